# Travelers are robbed of their errands, to keep a creature too busy for its own.

truths-violent-group-of-highway-rogues:
  kind: truth
  add:
    - id: stand-and-forget
      about: A gang steals travelers' errands, and feeds them to a thing that must run them
      tone: grim
      weathers: [cloud, rain, mist, snow]
      wheres: [two valleys distant, strange valley, crossroads]
      natures: [lair, barrow, mine]
      themes:
        Enchanted: "Spilled errands hang in the air. Entering a Space, say why aloud."
        Ancient: "Centuries of dropped errands lie underfoot. Whoever rests here wakes needing to warn a dead king."
        Infested: "The mice have been at the errands. Thousands hurry about with crumbs."
      motifs:
        Knock: "Three polite knocks come before {foe} enters anywhere. Call \"Not at home,\" and it waits one round."
        Quest: "Near {foe}, everyone's feet itch to go where it is going."
        Remembrance: "As {foe} approaches, each Rogue recalls someone whom they promised to visit. Ask the players who."
      tokens:
        - name: "blue bottle"
        - name: "horn snuffbox"
        - name: "stoppered gourd"
      words:
        aim:
          - {text: "escape to the cities and empty them", if: {seeks: escape}}
          - {text: "raze {town} for the bell that binds it", if: {seeks: artifact}}
          - {text: "make all {town} its servants", if: {seeks: power}}
          - {text: "open people, to learn what they are for", if: {seeks: uncertain}}
        count: ["nineteen", "twenty-three", "thirty"]
      titles:
        - "*Stand and Forget* at {town}"
        - "Where {groom.full} Was *Going*"
        - "The *Errands* of {town}"
        - "Nobody *Arrives* at {town}"
        - "{bride.full} *Waits*"
        - {text: "Three *Knocks* in {town}", if: {motif: knock}}
        - {text: "The *Long Way* to {town}", if: {motif: quest}}
        - {text: "*Something* I Had to Do in {town}", if: {motif: remembrance}}
      subtitles:
        - "Of robbers who left every purse where it was"
        - "It cannot have been anything important"
      pitch:
        - "A midwife, a bridegroom and a rider with a pardon sit beside the {town} road[[, purses full]]. None knows where they were going.[[ Something else is keeping their appointments.]]"
        - "The robbers on the {town} road take no money. They ask where you are going, and afterward you do not know.[[ Then something else arrives in your place, stooping for the door.]]"
      story:
        - {if: {origin: from an incantation}, text: "A wizard chanted up {foe} to run messages[[, and died without dismissing it]]. Idle, it would {aim}. So its keeper feeds it travelers' errands, stolen by a gang[[ of earlier victims]]."}
        - {if: {origin: from a lie}, text: "\"Someone is on the way,\" {town} told its dying[[, until {foe} came true]]. Idle, it would {aim}. So its keeper feeds it travelers' errands, stolen by a gang[[ of earlier victims]]."}
        - {if: {origin: from a cave}, text: "Well diggers broke into a cave and woke {foe}[[, which had never had anything to do]]. Idle, it would {aim}. So its keeper feeds it travelers' errands, stolen by a gang[[ of earlier victims]]."}
        - {if: {origin: from a tower}, text: "A sentry forgotten in a tower became {foe}[[, after a century without orders]]. Idle, it would {aim}. So its keeper feeds it travelers' errands, stolen by a gang[[ of earlier victims]]."}
      rule:
        - "Speak your errand into {a token} and you forget it. Whoever swallows it must do it[[ at once]]."
      questions:
        where: "Where are the errands taken?"
        who: "Who keeps the creature and directs the gang?"
        how: "How is the creature ended for good?"
      clock:
        - time: "This evening"
          text:
            - "It comes to church in a robbed bridegroom's place[[, and cannot get the words out]]."
            - "It brings a son's apology to his mother[[, and breaks in to be forgiven]]."
        - time: "Saturday noon"
          text:
            - "A prisoner, {prisoner}, is executed.[[ The rider with his pardon sits a mile off.]]"
            - "A prisoner, {prisoner}, dies for want of a pardon.[[ Travelers abandon the road.]]"
        - time: "Sunday night"
          text:
            - {if: {seeks: escape}, text: "Out of errands, it leaves for the capital.[[ Behind it, whole towns sit down in the street.]]"}
            - {if: {seeks: artifact}, text: "Out of errands, it pulls down {town}[[, and eats the church bell]]."}
            - {if: {seeks: power}, text: "Out of errands, it starts giving them.[[ All {town} carries stones uphill, unfed.]]"}
            - {if: {seeks: uncertain}, text: "Out of errands, it goes door to door[[, looking inside people for their purpose]]."}
      cast:
        - id: bride
          pronouns: she
          trades: {Farmer: "shepherd and bride", Tradesperson: "wool spinner and bride"}
          manners:
            Loyal: "Six days in her wedding dress. Talks if someone waits beside her."
            Strong: "Is eating the wedding feast alone. Pull up a chair."
            Somber: "Mistrusts promises. Keep a small one."
          wants:
            Find a missing person: "{Groom} at the church door."
            Seek the truth: "To know whether he would have come."
          secret:
            - "She slips out nightly to sit with {groom}[[, who takes her for a kind stranger]]."
            - "When he failed to come, she was relieved[[ for a whole minute, and cannot forgive it]]."
          ties:
            - {to: groom, label: "betrothed to", text: "Knew {groom} twenty years before he spoke."}
            - {to: innkeeper, label: "owes", text: "Owes {innkeeper} for a feast that nobody ate."}
          lines:
            - "He asked if I was expecting somebody. He hoped they would come soon."
            - "I am forty-one. I had stopped minding, and then he asked."
        - id: innkeeper
          trades: {Tradesperson: "innkeeper", Criminal: "innkeeper and smuggler"}
          manners:
            Friendly: "Will tell anything to delay a goodbye."
            Greedy: "Puts answers on the bill, a coin each. They are accurate."
            Caring: "Carries soup to the robbed. Take the other handle."
          wants:
            Protect a community: "The robbed under a roof before the frost."
            Collect a debt: "Somebody's family to come and settle up."
          secret:
            - "Opens the guests' letters by night[[, to find their families]]."
            - "Has told one robbed traveler that they are married.[[ They have been very happy.]]"
          ties:
            - {to: midwife, label: "lodges", text: "Hides {midwife}'s bag, to stop her crying."}
            - {to: jailer, label: "supplies", text: "Sends {jailer} the condemned man's dinners."}
          lines:
            - "No hurry. There is never any hurry, here."
            - "They keep their boots on in bed, in case it comes back to them."
        - id: jailer
          trades: {Soldier: "jailer", Mercenary: "jailer and hangman"}
          manners:
            Grieving: "Wears a daughter's ribbon. Ask her name, and listen."
            Diligent: "Obeys any rule that is quoted confidently."
            Suspicious: "Confides only in people who are locked up."
          wants:
            Repay a debt: "To do right by a dead daughter."
            Seek the truth: "To hear {prisoner} say what happened."
          secret:
            - "Walks the road all night, looking for the pardon."
            - "Has left the cell unlocked twice.[[ The prisoner will not go.]]"
          ties:
            - {to: bride, label: "godparent to", text: "Was to give {bride} away, having nobody else to give."}
            - {to: midwife, label: "remembers", text: "Remembers {midwife} delivering the daughter whom {prisoner}'s cart killed."}
          lines:
            - "Saturday noon, unless I am handed a paper. Handed, it says."
            - "I hear it go by at night. It walks like someone who is needed."
        - id: midwife
          pronouns: she
          trades: {Tradesperson: "midwife, lately robbed", Mystic: "wise woman and midwife"}
          manners:
            Anxious: "Boils water, not knowing why. Give her a patient."
            Philosophical: "Rested at last. Answers slow questions."
            Brave: "Will go anywhere with anyone who sounds sure."
          wants:
            Find a missing person: "Whoever it was that sent for her."
            Destroy an evil: "To make the robbers feel this."
          secret:
            - "She has twice gone out with the gang[[, to be told where to stand]]."
            - "She dawdled that night, to finish her supper."
          ties:
            - {to: bride, label: "sits with", text: "Envies {bride} for knowing what she has lost."}
            - {to: innkeeper, label: "mistrusts", text: "Wonders why {innkeeper} keeps telling her to rest."}
          lines:
            - "I had clean linen and my small scissors. I was running."
            - "It is like a tooth out. I keep putting my tongue there."
        - id: groom
          pronouns: he
          at: site
          trades: {Farmer: "bridegroom turned robber", Tradesperson: "joiner turned robber"}
          manners:
            Friendly: "Robs people apologetically, and follows any firm instruction."
            Timid: "Shows everyone a ring, in case it is theirs."
          wants:
            Seek the truth: "To know why he is so well dressed."
            Repay a debt: "To put back the errands he has taken."
          secret:
            - "He sips other people's errands[[, just enough to feel expected somewhere]]."
            - "He carries {a token} with his own name on[[, empty, and licks the rim]]."
          ties:
            - {to: bride, label: "has forgotten", text: "Has forgotten {bride}, who was his whole errand."}
          lines:
            - "Stand, please. Where are you going? Is it nice there?"
            - "I have had my hair cut. It must have been for something."
      mentioned:
        - {id: prisoner, pronouns: he}
      culprits:
        - id: bride
          story: "The keeper is **{bride.full}**, like her mother before her.[[ She took only small errands until, wanting a week free to marry, she ordered large ones. It swallowed her bridegroom's.]]"
          secret: "She keeps the creature[[, and has not had a whole night's sleep since her mother died]]."
          accused: "Holds out {a token}. \"Then you do it. Every night. Who will you choose?\""
          clues:
            - {at: midwife, text: "A figure stood behind the robbers, cloaked. Below the cloak hung a white hem."}
            - {at: jailer, text: "{Bride}'s mother walked out every night with a clinking basket. Since the funeral, someone else does."}
            - {at: site, rooms: [library, poor chamber], see: "A **feeding calendar** is scratched on a slab.", text: "Sixty years of nights. One recent week is ringed: *Large ones, to last. My wedding.*"}
            - {at: groom, text: "The veiled chief screamed when he was brought in. She straightens his collar[[, and wears a ring like his]]."}
        - id: innkeeper
          story: "The keeper is **{innkeeper.full}**, whose inn was failing.[[ One errand a week would do. But people with nowhere to go take rooms, and have full purses, so {innkeeper.he} has ten stolen.]]"
          secret: "Keeps the creature, and chooses victims by their luggage.[[ Every bed is let.]]"
          accused: "Pours a drink to talk it over. It holds an errand to the coast."
          clues:
            - {at: midwife, text: "A room at the inn bore her name before she was robbed."}
            - {at: jailer, text: "Everyone robbed could afford a month's lodging. Beggars pass freely."}
            - {at: site, rooms: [storeroom, pantry], see: "**Crates** of empties are stacked in straw.", text: "Each is branded *{tavern}*. The gang's orders are written on bar bills."}
            - {at: road, text: "A robbed pilgrim recalls that the hooded chief smelled of ale, and recommended the inn."}
        - id: jailer
          story: "The keeper is the jailer, **{jailer.full}**, who needs one pardon to go astray.[[ The condemned man killed {jailer.his} daughter. Any traveler might be the bearer, so all are stopped.]]"
          secret: "Keeps the creature[[, and wears the pardon bearer's errand on the key ring, unfed]]."
          accused: "Looks at the clock. \"Ask me on Saturday, at five past twelve.\""
          clues:
            - {at: midwife, text: "The hooded chief jingled with keys, and asked if she was bound for the jail."}
            - {at: innkeeper, text: "Robberies were rare until {prisoner} appealed. Since then the jail has stood unattended every night."}
            - {at: site, rooms: [storeroom, pit, passage], see: "A huge **leash** is made of leg irons.", text: "The irons are stamped *{town} Jail*, freshly oiled."}
            - {at: groom, text: "The hooded chief locks every door twice, and counts the gang at bedtime."}
      twists:
        - id: nursing
          story: "The creature ran the midwife's errand. The mother died, and it is keeping the baby alive.[[ The child will take food from nobody else.]]"
          evidence: {see: "A **cradle** has been bent together from cart springs.", text: "A newborn sleeps, fat and clean, in {midwife}'s missing shawl. It screams at human hands."}
          ending:
            - name: "The Nurse"
              text: "Let {midwife} give it the errand of raising the child.[[ That is twenty years' peace.]]"
              price: "She never cares for a baby again.[[ One day the child will be grown.]]"
        - id: jilting
          story: "The robbed bridegroom, {groom}, was coming to jilt {bride}.[[ Now he is falling in love with her.]] Cured, he will leave."
          evidence: {see: "A wedding **coat** hangs with its pockets turned out.", text: "A speech, much corrected: *{Bride}, I cannot.* Newer: *Who is she? Ask her name.*"}
          ending:
            - name: "One Left Out"
              text: "Lead the robbed home, but never tell {groom}.[[ He courts her from the beginning, and they marry in spring.]]"
              price: "He stops on thresholds all his life[[, with something to say]]."
        - id: already-robbed
          story: "The Rogues were robbed on their way here, and have forgotten.[[ They were fetching medicine for someone dear. Ask the players who. It is six days late.]]"
          evidence: {see: "One dusty **flask** is labeled with the Rogues' names.", text: "Swallowed, it all returns: the sickbed, the promise, the medicine still in their pack.[[ The drinker must leave at once.]]"}
          ending:
            - name: "What We Came For"
              text: "Feed it the Rogues' own errand.[[ It runs all night, and arrives in time.]]"
              price: "Someone they loved lives, and is nothing to them.[[ The creature will be back.]]"
      solutions:
        - id: endless
          story: "To end the creature, feed it an errand that can never be finished.[[ An old woman on the road still seeks her drowned son.]]"
          answer: "Feed it an errand that can never be finished."
          clues:
            - {at: innkeeper, text: "A child was robbed while chasing the moon. The creature was gone until it waned."}
            - {at: midwife, text: "She saw it hunt all night for a shop that had closed. It cannot give up."}
            - {at: site, rooms: [library, storeroom], see: "A **chalked board** lists errands, with times.", text: "*Eggs, one hour. Lost dog, nine days.* Below: *If only one had no end.*"}
            - {at: road, text: "An old woman passes, seeking a son drowned forty years ago. \"I shall never be done.\""}
          ending:
            - name: "Still Looking"
              text: "It sets off, coughing up every other errand.[[ Sailors report it for years, wading west.]]"
              price: "Whoever gave up that hope has no other[[, and sits down by the road]]."
        - id: last-journey
          story: "To end the creature, feed it the errand of someone going home to die.[[ An old soldier on the road has one.]]"
          answer: "Feed it the errand of someone going home to die."
          clues:
            - {at: midwife, text: "Running a sick man's errand to the doctor, it caught his cough.[[ It takes on whatever the traveler was going to do.]]"}
            - {at: jailer, text: "The gang robbed a dying nun, bound for her grave. Terrified, they gave the errand back."}
            - {at: site, rooms: [shrine, hall, crypt], see: "A painted **notice** instructs the gang.", text: "*Never from the dying. It once ate a going-to-bed, and slept.*"}
            - {at: road, text: "An old soldier is walking home to die. The robbers fled from him[[, saying he would kill it]]."}
          ending:
            - name: "Home Before Dark"
              text: "It finds a stranger's cottage, lies down and dies.[[ The errands rise off it like larks.]]"
              price: "The one who gave it cannot die[[, and follows the Rogues, asking where he lives]]."
        - id: ask-it
          story: "To end the creature, ask where it is going, between errands, and catch the answer.[[ It is free to kill while it speaks.]]"
          answer: "Between errands, ask where it is going, and trap the answer."
          clues:
            - {at: bride, text: "A child asked where it was going. It began answering, and the gang dragged her off."}
            - {at: innkeeper, text: "Between errands it mutters some business of its own.[[ It could be robbed like anyone.]]"}
            - {at: site, rooms: [ritual, workshop, laboratory], see: "A huge empty **jar** stands ready, its lid beside it.", text: "An old label: *For ITS errand. Ask when it is empty. I had not the courage.*"}
            - {at: heart, see: "The creature's **muzzle** hangs on a peg.", text: "Stitched on the strap: *Never ask it the question. It always answers.*"}
          ending:
            - name: "The Last Robbery"
              text: "It answers, looks puzzled and sits down.[[ The other errands fly home. By summer there is moss on it.]]"
              price: "The Rogues must guard its errand forever.[[ It smells delicious.]]"
      where-clues:
        - {at: bride, unless: {culprit: bride}, text: "Something left a posy on her sill. It was full of {trace}."}
        - {at: midwife, text: "She dreams from inside her lost errand: a shelf, darkness, and {sound}."}
        - {at: innkeeper, unless: {culprit: innkeeper}, text: "The robbed all turn their chairs one way. Given chalk, they draw {sight}."}
        - {at: jailer, unless: {culprit: jailer}, text: "{Jailer.he} once locked up a robber. The man's boots were thick with {trace}."}
        - {at: road, text: "Signs of the creature: {tracks}, and {trace} from its den."}
      hook:
        - "**{bride.full}** stops the Rogues, in her wedding dress.[[ Before they can speak, she covers their mouths.]] \"Robbers caught my bridegroom's errand in {a token}.\""
        - "[[Over a stale wedding feast, ]]**{bride.full}** shows the Rogues {a token}. \"Robbers caught my bridegroom's reason for coming in one of these.\""
      deadline:
        - "Saturday noon, two days off, when {prisoner} dies unpardoned."
        - "Two days. On Saturday {prisoner} is executed, unless his pardon arrives."
      withheld:
        - {text: "The creature has called already, with {groom}'s knock.[[ She held its hand.]]", unless: {culprit: bride}}
        - {text: "She told a stranger which road he would take[[, and at what hour]].", unless: {culprit: bride}}
        - {text: "She is hoping to be caught[[, so that it will be somebody else's turn]].", if: {culprit: bride}}
      actions:
        Steal:
          task: ["Steal back the errands that have not yet been swallowed.", "Rob the robbers of their store of errands."]
          gate: "larder hatch"
          thing:
            - {see: "A **porter** walks in a small circle, holding a key.", text: "The key opens {heart}. He surrenders it to anyone who says, \"That's for me.\""}
          ending:
            - name: "Late Arrivals"
              text: "Along the road, {count} people stand up and run.[[ Some labels were wrong.]]"
              price: "The creature has nothing left to do[[ but what it wants]]."
        Track:
          task: ["Follow the thing that pays the calls, and find {groom} where it lives.", "Trace the stolen errands to wherever they end."]
          thing:
            - {see: "Two **trails** part here, one straight and one wandering.", text: "Only the creature walks straight, past {spoor}, to {onward}. The gang's leads to {astray}[[, wasting an hour]]."}
          ending:
            - name: "The End of the Road"
              text: "Shown the place, {town} fetches its people[[, and stands a long while looking at the creature]]."
              price: "The village votes to go on feeding it[[, with strangers only]]."
        Revolt:
          task: ["Turn the gang against whoever commands it.", "Rouse the robbed to rise and walk out."]
          thing:
            - {see: "A dozen **robbers** sit in their traveling clothes.", text: "Tell one who is waiting for them[[, truly or not]], and they follow. Six make a mutiny."}
          ending:
            - name: "Somewhere to Be"
              text: "The gang walks out, leaving {culprit} alone with the creature."
              price: "They follow the Rogues everywhere[[, and the creature goes unfed]]."
      motivations:
        to find a cure: "{pay} coins from the families."
        out of desperation: "Her dowry, {pay} coins."
        in service to duty: "The Post Office's standing reward, {pay} coins."
      aid:
        - "{Bride} inks the task on the Rogues' forearms, so that they can go on if robbed."
        - "{Bride} gives them {a token} holding someone's trip to feed the hens. It takes an hour."
      opposition:
        - "{Culprit} posts a friendly old man at the first stile, to ask where they are off to. Mind his sleeve."
        - "{Culprit} feeds the creature a bailiff's errand: to find the Rogues and remove their boots."
      settlement:
        - "Strangers sit along every wall with their luggage on their knees. When a door opens, they all look up."
        - "Nobody here says where they are going, even upstairs. Lamps burn at noon in {count} windows."
      rumors:
        true:
          - "Something brought Granny her eggs. Afterward she found {tracks}."
          - "A horse dealer lied to the robbers, and rode on untouched."
          - "A dog licked out {a token}, and went to be confirmed."
          - "One of the robbers is our own curate, robbed in May."
          - "Wherever a lost traveler was expected, you find {spoor}."
        false:
          - "The robbed are shamming, to get out of their obligations."
          - "A knot in your handkerchief keeps an errand safe."
          - "Kill the creature and every errand flies home."
          - "{Midwife} drugs them, and only pretends to be robbed."
      waypoints:
        - name: "The Pardon"
          place: Trail
          text: "A king's **rider** is folding the pardon into a boat. Delivering both costs three hours[[; it is valid only from his hand]]."
        - name: "The Polite Ambush"
          place: Bridge
          text: "Five **robbers** hold out {a token}. \"Where are you going?\" Test Will to lie.[[ On a Miss, that Rogue forgets the task.]]"
        - name: "The Visit"
          place: Lodge
          text: "A blind **grandfather** says his grandson called, and has grown. Lie kindly[[ about how the boy looked]], and get a lantern."
      hearts:
        - name: "The Larder of Errands"
          look: "Shelves of labeled vessels tremble, each edging toward the place where it is needed."
          things:
            - see: "**{Foe}** waits at the rack, mouth open."
              text: "Between errands it has three rounds of free will. Then the gang feeds it."
              test: {skill: investigation, success: "find any errand that you can name.", complication: "that, but another breaks and you inhale it.", miss: "a shelf falls; Suffer Fate."}
          table:
            name: "What it swallows next"
            rows:
              - "To collect a debt. It picks a Rogue."
              - "To beg a sister's pardon. It kneels to the nearest."
              - "To pull a tooth."
              - "To see the sea once. It goes through whoever is between."
        - name: "The Waiting Room"
          look: "Coach seats stand in rows. The robbed sit watching one creature have somewhere to go."
          things:
            - see: "**{Foe}** is being dressed in a traveler's hat."
              text: "It ignores whoever does not delay it. Stolen errands fill a basket at its feet."
              test: {skill: stealth, success: "put what you like into its next mouthful.", complication: "that, but it has your sleeve.", miss: "it asks where you are going."}
          table:
            name: "Who stands up"
            rows:
              - "A doctor, half remembering. Two robbers hush him."
              - "{Culprit}, hooded, bringing tonight's basket."
              - "A girl, who offers the creature her own supper."
              - "Everyone. The basket is empty."
      spaces:
        - name: "The Undelivered"
          room: Storeroom
          detail: Mementos
          look: "A christening cup, a crutch, a cake gone green. Every parcel is addressed."
          things:
            - see: "One **hamper** is scratching."
              text: "A homing pigeon, robbed like the rest."
              test: {skill: investigation, success: "match a parcel to a robber, who weeps and joins you.", complication: "that, but he runs off to deliver it.", miss: "the heap slides; Suffer Fate."}
        - name: "The Rinsing Trough"
          room: Washroom
          detail: Damp
          look: "Empties drain on pegs. The rinse water creeps uphill, in several directions."
          things:
            - see: "**Dregs** have collected in a saucer."
              text: "One sip gives a stranger's urgency: ignore Fear for an hour."
              test: {skill: will, success: "that, and you choose where to run.", complication: "that, but you must find someone called Ned.", miss: "you bolt for {front}."}
        - name: "The Practice Door"
          room: Transition
          detail: Threshold
          look: "A cottage door stands alone in its frame. The knocker is worn to a wire."
          things:
            - see: "A **straw family** sits behind it."
              text: "Here the creature rehearses being welcome."
              test: {skill: creature mind, success: "say \"We were so worried,\" and it stands still two rounds.", complication: "that, but it then embraces you; 2 Harm.", miss: "three knocks; Suffer Fate."}
        - name: "The Signposts"
          room: Gallery
          detail: Wooden
          look: "Uprooted fingerposts lean together. The robbed read them aloud, hoping."
          things:
            - see: "An old **courier** has reached the letter M."
              text: "He was robbed thirty years ago."
              test: {skill: lore, success: "his badge names his town; he shows you every hidden way.", complication: "that, but the town is gone, and he asks.", miss: "he wails; Suffer Fate."}
        - name: "The Bad Errands"
          room: Pit
          detail: Hidden
          look: "A shaft, with black-sealed vessels hung down it on strings. They knock together angrily."
          things:
            - see: "The nearest **label** says *To kill my brother.*"
              text: "These are never fed to it. Their owners are the gentlest of the gang."
              test: {skill: agility, success: "draw up one: a murder, an arson or an eviction.", complication: "that, but it is leaking.", miss: "it breaks; attack a friend once."}
        - name: "The Creature's Bed"
          room: Poor Chamber
          detail: Tracks
          look: "A hollow lined with worn-out shoes. It has tried to wear them all."
          things:
            - see: "**Keepsakes** are set out on a ledge."
              text: "Its tips: a bun, a penny, a drawing."
              test: {skill: exploration, success: "find its favorite; it will not strike whoever holds that.", complication: "that, but it follows the holder.", miss: "the shoes give way; 1 Harm."}
      signs:
        - {see: "A **breach** runs dead straight through everything here.", text: "Beside it you find {tracks}. On an errand, the creature goes around nothing."}
        - {see: "A **peddler** lies flattened, hat in hand.", text: "He stood in its way. Near him you find {spoor}."}
        - {see: "One **word** is gouged here, over and over.", text: "*MINE,* begun between errands and never quite finished. Each attempt gets further."}
        - {see: "A cracked **{token}** rolls slowly past.", text: "It holds someone's walk home. The creature turns aside to eat such strays."}
      threats:
        - id: runner
          made: {origin: [from an incantation, from a lie], seeks: [Artifact, Uncertain], base: [Human, Spirit, Wraith, Horse]}
          rank: "8"
          called: ["the Caller", "the Latecomer"]
          look:
            - "Long in the leg, and hung with other people's hats.[[ It wears the anxious, hopeful face of whoever it last swallowed.]]"
            - "It leans forward even at rest, out of breath.[[ It wears wedding ribbons and mourning bands.]]"
          wants: ["To be the one who was expected. Failing that, to {aim}."]
          tactics: ["Says \"Excuse me\" once, then walks through. If held, it sucks out the holder's errand, mouth to mouth."]
          weakness: ["It cannot pass a door without knocking[[, or leave until someone has answered]]."]
        - id: glutton
          made: {origin: [from a cave, from a tower], seeks: [Escape, Power], base: [Troll, Spider, Bat, Wolf]}
          rank: "10"
          called: ["Old Tarry", "the Drudge"]
          look:
            - "Huge, footsore and furious, it is dragged about by its own legs.[[ Voices in its belly repeat addresses.]]"
          wants: ["One hour to itself, in which to {aim}."]
          tactics: ["Bargains while its body runs the errand. Offers anyone their heart's purpose if they will smash the rest."]
          weakness: ["It cannot help swallowing any errand thrown at its mouth[[, and must drop everything to begin]]."]
      fates:
        waste:
          - "You have poured your oil into {a token}. Decrease Ud."
          - "An hour passes, staring at {a token}. Decrease Ud."
        complication:
          - "A spilled errand: one Rogue must buy thread, urgently."
          - "A robber decides that a Rogue is his destination, and clings."
        loss:
          - "A Rogue mutters near {a token}, and loses a lifelong ambition."
          - "The creature takes a Rogue's best possession."
        danger:
          - "{Groom} is about to drink something labeled *To the wars.*"
          - "The creature comes through, straight. Test Agility or take 3 Harm."
        adversary:
          - "Mild, lost and armed: d4 robbers (Rank {minion-rank})."
          - "A robber (Rank {minion-rank}) who has swallowed a duel."
        fear:
          - "It greets you exactly as your mother did. Take a Fear Token."
          - "Why did you ever leave home? Nothing comes. Take a Fear Token."
      treasure:
        - "Unclaimed wedding presents worth {3d6+12} coins, and a smuggler's errand that leads its drinker to 30 more."
        - "A pilgrim's errand, sixty years in the cask. A bishop would give 40 coins to want something so much."
      relics:
        - "A **walking staff** stands upright with nobody holding it."
        - "A knotted **handkerchief** lies on a milestone."
        - "A **baby's shoe** waits in its shop paper."
      milestones:
        - "Finish a stranger's errand."
        - "Get the pardon to the jail."
        - "Name the keeper."
        - "Make the creature run an errand of yours."
        - "Bring {groom} and {bride} face to face."
      handouts:
        - title: "Persons Found on the Road"
          form: ledger
          lines:
            - "Woman, running | linen, small scissors"
            - "Man, new haircut | one ring"
            - "King's rider | paper, sealed, urgent"
            - "Old man | spade, rose cutting"
            - "Girl | a speech, beginning \"Father\""
        - title: "Pushed Under a Door"
          form: letter
          lines:
            - "Dear Aunt,"
            - "I CAME AS PROMISED. You were under the bed. I have left the jam. I am sorry about the wall and the dog. Was it right? Is that how it is done?"
            - "Your loving niece"
        - title: "A Skipping Rhyme of {town}"
          form: verse
          lines:
            - "Where are you going, and what will you do?"
            - "Nowhere, and nothing, and nothing to you."
            - "Who is that knocking, so late and so tall?"
            - "Somebody's somebody, paying a call."
