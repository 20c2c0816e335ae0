# Travelers are robbed of their errands, to keep a creature too busy for its own.

truths-violent-group-of-highway-rogues:
  kind: truth
  add:
    - id: stand-and-forget
      about: A gang steals travelers' errands, and feeds them to a thing that must run them
      tone: horror
      weathers: [cloud, rain, mist, snow]
      topics: [hanging]
      shuns: [queen, chieftain, siege, bear garden]
      covers: [figure pilgrim, landscape mountain-pass, emblem letter, sign lantern]
      wheres: [two valleys distant, strange valley, crossroads]
      natures: [lair, mine]
      themes:
        Enchanted: "Spilled errands hang in the air. Whoever runs tests Will, or loses a round[[ hunting a stranger's goat]]."
        Ancient: "Centuries of dropped errands lie underfoot. Resting here heals nothing[[: sleepers pace about, to warn a dead king]]."
        Infested: "Mice have been at the errands, and carry things off. Anything put down goes to {heart}."
      motifs:
        Knock: "Three polite knocks come before {foe} enters anywhere. Call \"Not at home,\" and it waits one round."
        Quest: "A round before {foe} arrives, everyone's feet itch to go its way."
        Remembrance: "As {foe} approaches, each Rogue recalls someone whom they promised to visit. Ask the players who."
      tokens:
        - name: "blue bottle"
        - name: "stone flask"
        - name: "corked gourd"
      words:
        aim:
          - {text: "go and lay waste the cities", if: {seeks: escape}}
          - {text: "raze {town} to get its church bell", if: {seeks: artifact}}
          - {text: "enslave {town}", if: {seeks: power}}
          - {text: "open people, to learn what they are for", if: {seeks: uncertain}}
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
        - "A midwife, a doctor and a tax collector sit beside the {town} road[[, purses full]]. None knows where they were going.[[ Something else is keeping their appointments.]]"
        - "The robbers on the {town} road take no money. They ask where you are going, and afterward you do not know.[[ Then something else arrives in your place, stooping for the door.]]"
      story:
        - {if: {origin: from an incantation}, text: "**{Foe}** was a dead wizard's messenger.[[ If left idle, it will {aim}.]] A hooded keeper keeps it busy with errands stolen from travelers.[[ The robbed have nowhere to go, so many join the keeper's gang.]] The latest victim is **{groom}**, {groom:a bridegroom/a bride/newly betrothed}."}
        - {if: {origin: from a lie}, text: "**{Foe}** is a huge creature[[, born of broken promises to visit. If left idle, it will {aim}]]. A hooded keeper keeps it busy with errands stolen from travelers.[[ The robbed have nowhere to go, so many join the keeper's gang.]] The latest victim is **{groom}**, {groom:a bridegroom/a bride/newly betrothed}."}
        - {if: {origin: from a cave}, text: "**{Foe}** is a huge creature[[ out of a cave. If left idle, it will {aim}]]. A hooded keeper keeps it busy with errands stolen from travelers.[[ The robbed have nowhere to go, so many join the keeper's gang.]] The latest victim is **{groom}**, {groom:a bridegroom/a bride/newly betrothed}."}
        - {if: {origin: from a tower}, text: "**{Foe}** is a forgotten sentry, grown monstrous.[[ If left idle, it will {aim}.]] A hooded keeper keeps it busy with errands stolen from travelers.[[ The robbed have nowhere to go, so many join the keeper's gang.]] The latest victim is **{groom}**, {groom:a bridegroom/a bride/newly betrothed}."}
      rule:
        - "Speak your errand into {a token}, and you forget it[[, and everyone it concerned]]. Whoever swallows it must run it.[[ Only swallowing your own cures you. When robbers ask where you are going, test Will or be robbed.]]"
      questions:
        where: "Where are the errands taken?"
        who: "Who keeps the creature and directs the gang?"
        how: "How is the creature ended for good?"
      clock:
        - time: "This evening"
          text:
            - "The creature delivers a robbed man's eggs[[, through his aunt's wall]]."
            - "The creature brings home a robbed son's apology[[, and breaks in to be forgiven]]."
        - time: "Saturday noon"
          text:
            - "{Jailer} catches a robber, and hangs him.[[ He was the curate.]]"
            - "{Jailer} hangs a robber[[, who asks where they are going]]."
        - time: "Sunday night"
          text:
            - {if: {seeks: escape}, text: "Travelers stop coming. It eats {groom}'s errand, the last.[[ Then it leaves for the capital.]]"}
            - {if: {seeks: artifact}, text: "Travelers stop coming. It eats {groom}'s errand, the last.[[ Then it pulls down {town}.]]"}
            - {if: {seeks: power}, text: "Travelers stop coming. It eats {groom}'s errand, the last.[[ Then it enslaves {town}.]]"}
            - {if: {seeks: uncertain}, text: "Travelers stop coming. It eats {groom}'s errand, the last.[[ Then it goes door to door, opening people.]]", topics: [body horror]}
      cast:
        - id: bride
          building: cottage
          usually: she
          trades: {Farmer: "shepherd and {bride:bride}", Tradesperson: "wool spinner and {bride:bride}"}
          favors:
            Farmer: "Lends {bride.his} sheepdog, which barks a round before the creature comes."
            Tradesperson: "Ties memory threads: each wearer withstands one robbery."
          manners:
            Loyal: "Still in {bride.his} wedding {bride:coat/dress/clothes}. Talks if someone waits beside {bride.him}."
            Strong: "Is eating the wedding feast alone. Pull up a chair."
            Somber: "Mistrusts promises. Keep a small one."
          wants:
            Find a missing person: "{Groom} at the altar, before {jailer} hangs {groom.him}."
            Seek the truth: "{Groom} cured, before {jailer} can hang {groom.him}."
          secret:
            - "{Bride.he} walks the road nightly[[, hoping {groom} will rob {bride.him} too]]."
            - "When {groom.he} failed to come, {bride.he} was relieved[[ for a whole minute, and cannot forgive it]]."
          ties:
            - {to: groom, label: "betrothed to", text: "Knew {groom} twenty years before {groom.he} spoke."}
            - {to: innkeeper, label: "owes", text: "Owes {innkeeper} for a feast that nobody ate."}
          lines:
            - "I told the fiddler to come back at four. That was Monday."
            - "I am forty-one. I had stopped minding, and then {groom.he} asked."
        - id: innkeeper
          building: tavern
          trades: {Tradesperson: "innkeeper", Criminal: "innkeeper and smuggler"}
          favors:
            Tradesperson: "Gives an empty {token}, ready for use."
            Criminal: "Shows a smugglers' path: skip one Venture test."
          manners:
            Friendly: "Will tell anything to delay a goodbye."
            Greedy: "Puts answers on the bill, a coin each. They are accurate."
            Caring: "Carries soup to the robbed. Take the other handle."
          wants:
            Protect a community: "The robbed left uncured.[[ They are happier so.]]"
            Collect a debt: "The robbed kept here until they pay."
          secret:
            - "Opens the guests' letters by night[[, to find their families]]."
            - "Has told one robbed traveler that they are married.[[ They have been very happy.]]"
          ties:
            - {to: midwife, label: "lodges", text: "Hides {midwife}'s bag, to stop {midwife.him} crying."}
            - {to: jailer, label: "supplies", text: "Gives {jailer} free beer, and hears everything."}
          lines:
            - "No hurry. There is never any hurry, here."
            - "They keep their boots on in bed, in case it comes back to them."
        - id: jailer
          building: gaol
          trades: {Soldier: "jailer", Mercenary: "jailer and {jailer:hangman/hangwoman/executioner}"}
          favors:
            Soldier: "Promises to hang nobody until Monday."
            Mercenary: "Lends a hanging rope that holds the creature three rounds."
          manners:
            Grieving: "Wears mourning for everyone {jailer.he} has hanged. Ask about them."
            Diligent: "Obeys any rule that is quoted confidently."
            Suspicious: "Confides only in people who are locked up."
          wants:
            Repay a debt: "Every robber hanged, {groom} included."
            Seek the truth: "{Groom} in irons, and questioned."
          secret:
            - "Was robbed once, and has never learned of what."
            - "Has twice left a robber's cell unlocked.[[ The man had nowhere to go.]]"
          ties:
            - {to: bride, label: "godparent to", text: "Was to give {bride} away, having nobody else to give."}
            - {to: midwife, label: "blames", text: "Blames {midwife} for being out on the road at night."}
          lines:
            - "Robbery is robbery. The law does not ask whether they remember."
            - "I hear it go by at night. It walks like someone who is needed."
        - id: midwife
          building: cottage
          usually: she
          trades: {Tradesperson: "midwife, lately robbed", Mystic: "hedge midwife, lately robbed"}
          favors:
            Tradesperson: "Comes along, and heals 2 Health each, once."
            Mystic: "Can tell any errand by its smell, unopened."
          manners:
            Anxious: "Boils water, not knowing why. Give {midwife.him} a patient."
            Philosophical: "Rested at last. Answers slow questions."
            Brave: "Will go anywhere with anyone who sounds sure."
          wants:
            Find a missing person: "{Midwife.his} errand back.[[ {Innkeeper} says {midwife.he} is better without.]]"
            Destroy an evil: "The robbers' own errands smashed, {groom}'s too."
          secret:
            - "{Midwife.he} is sleeping well at last[[, and dreads being cured]]."
            - "{Midwife.he} remembers dawdling over supper that night[[, and fears that it mattered]]."
          ties:
            - {to: bride, label: "sits with", text: "Envies {bride} for knowing what {bride.he} has lost."}
            - {to: innkeeper, label: "mistrusts", text: "Wonders why {innkeeper} keeps telling {midwife.him} to rest."}
          lines:
            - "I had clean linen and my small scissors. I was running."
            - "It is like a tooth out. I keep putting my tongue there."
        - id: groom
          usually: he
          at: site
          trades: {Farmer: "{groom:bridegroom/bride/sweetheart} turned robber", Tradesperson: "joiner turned robber"}
          manners:
            Friendly: "Robs people apologetically, and follows any firm instruction."
            Timid: "Shows everyone a ring, in case it is theirs."
          wants:
            Seek the truth: "To know why {groom.he} is so well dressed."
            Repay a debt: "To put back the errands {groom.he} has taken."
          secret:
            - "{Groom.he} reads the labels on other people's errands[[, and pretends they are {groom.hers}]]."
            - "{Groom.he} carries an empty {token}[[, and licks the rim]]."
          ties:
            - {to: bride, label: "has forgotten", text: "Has forgotten {bride}, who was {groom.his} whole errand."}
          lines:
            - "Stand, please. Where are you going? Is it nice there?"
            - "I have had my hair cut. It must have been for something."
      culprits:
        - id: bride
          story: "The keeper is **{bride.full}**, like {bride.his} mother before {bride.him}.[[ {Bride.his} gang robbed {groom} by mistake. {Bride.he} is afraid to learn what {groom.he} was coming to say. {Bride.he} hires the Rogues in the hope of being stopped.]]"
          secret: "{Bride.he} keeps the creature[[, and never sleeps a whole night]]."
          accused: "Holds out {a token}. \"Then you do it. Every night. Who will you choose?\""
          clues:
            - {at: midwife, text: "The robbers' hooded chief had a white lace hem showing."}
            - {at: jailer, text: "{Bride}'s mother walked out every night with a clinking basket. Since the funeral, someone else does."}
            - {at: site, rooms: [library, poor chamber], see: "A **feeding calendar** is scratched on a slab.", text: "Sixty years of nights, mother's writing, then {bride:daughter}'s. Monday is ringed: *My wedding.*"}
            - {at: groom, text: "The hooded chief screamed on seeing {groom.him} robbed, and keeps straightening {groom.his} wedding collar."}
        - id: innkeeper
          story: "The keeper is **{innkeeper.full}**, whose inn was failing.[[ {Innkeeper.he} first fed the creature to protect the town. Then {innkeeper.he} noticed that people with nowhere to go take rooms.]]"
          secret: "Keeps the creature, and chooses victims by their luggage.[[ Every bed is let.]]"
          accused: "Pours drinks. Whoever swallows one tests Will, or walks toward the coast for three hours."
          clues:
            - {at: midwife, text: "A room at the inn bore {midwife.his} name before {midwife.he} was robbed."}
            - {at: jailer, text: "Everyone robbed could afford a month's lodging. Beggars pass freely."}
            - {at: site, rooms: [storeroom, pantry], see: "**Crates** of empties are stacked in straw.", text: "Each is branded *{tavern}*. The gang's orders are written on bar bills."}
            - {at: road, text: "A robbed pilgrim recalls that the hooded chief smelled of ale, and recommended the inn."}
        - id: jailer
          story: "The keeper is the jailer, **{jailer.full}**.[[ The jail has always fed the creature on the errands of prisoners. This year the cells stood empty, so {jailer} turned to the road. {Jailer.he} hangs any robber who begins to remember.]]"
          secret: "Keeps the creature[[, and hangs the witnesses]]."
          accused: "Holds out both wrists. \"Lock me up, then. Who is going to feed it?\""
          clues:
            - {at: midwife, text: "The robbers' hooded chief jingled with keys, and told {midwife.him} to face the wall."}
            - {at: innkeeper, text: "The robberies began when the last prisoner was freed. The jail is now unattended nightly."}
            - {at: site, rooms: [storeroom, pit, passage], see: "A huge **leash** is made of leg irons.", text: "The irons are stamped *{town} Jail*, freshly oiled."}
            - {at: groom, text: "The hooded chief locks every door twice, and counts the gang at bedtime."}
      twists:
        - id: nursing
          topics: [harm to children]
          words: {wedding: ["{Groom} marries {bride}."], cured: ["The wedding is held a week late."], left: ["The baby starves."]}
          story: "The creature ran {midwife}'s errand, and delivered a baby.[[ The mother died.]] It nurses the child[[, who will take milk from nobody else]]."
          evidence: {see: "A **cradle** has been bent together from cart springs.", text: "A newborn, tagged *{Midwife}'s errand. Mother dead. Takes milk only from the creature.*"}
          ending:
            - name: "The Nurse"
              text: "Show {midwife} the baby, and bottle {midwife.his} vow to raise it.[[ The creature swallows it, and is busy for twenty years. {Culprit} retires, and {groom} is cured.]]"
              price: "{Midwife} forgets {midwife.his} calling.[[ One day the child will be grown.]]"
        - id: jilting
          words: {wedding: ["{Groom} remembers, and jilts {bride}."], cured: ["{Groom} calls off the wedding."], left: ["{Bride} never takes off the dress."]}
          story: "{Groom} was coming to jilt {bride}.[[ Since forgetting {bride.him}, {groom.he} has seen {bride.him} on the road and fallen in love.]] If cured, {groom.he} will leave {bride.him}."
          evidence: {see: "A folded **paper** is tucked in a wedding hat.", text: "{Groom}'s speech: *{Bride}, I cannot marry you.* Added since: *Who {bride:is} {bride.he}? I love {bride.him}.*"}
          ending:
            - name: "One Left Out"
              text: "Show {groom} {groom.his} speech, and {groom.he} pours {groom.his} errand away.[[ {Groom.he} courts {bride} from the beginning, and they marry in spring.]]"
              price: "{Culprit} must go on feeding the creature[[, and {groom} stops on thresholds all {groom.his} life, with something to say]]."
        - id: already-robbed
          words: {wedding: ["{Groom} marries {bride}."], cured: ["The wedding is held a week late."], left: ["Their friend dies, and they remember who it was."]}
          story: "The Rogues were robbed last week, while carrying medicine to a dear friend.[[ The friend will die on Saturday. Only the creature can now get there in time. The robbers remember them, and blush.]]"
          evidence: {see: "One dusty **{token}** is labeled with the Rogues' names.", text: "A vial is tied on: *Medicine for their friend, who dies Saturday.*[[ The address is five days off by horse, and one by creature. Ask the players who the friend is.]]"}
          ending:
            - name: "What We Came For"
              text: "Feed the creature the Rogues' errand, and hand it the vial.[[ It arrives in time. While it is gone, they cure {groom}.]]"
              price: "Someone they loved lives, and is nothing to them.[[ The creature will be back, for {culprit} to feed.]]"
      solutions:
        - id: endless
          story: "To end it, feed it an endless errand.[[ Widow Sarn, at the inn, seeks her drowned son. She will bottle that search if someone promises to remember him. In {heart}, test Agility to throw it into the creature's mouth. On a Miss, a Rogue must give up a lifelong quest instead.]]"
          answer: "Feed it an errand that can never be finished."
          clues:
            - {at: innkeeper, text: "A child was robbed while chasing the moon. The creature was gone until it waned."}
            - {at: midwife, text: "{Midwife.he} saw it hunt all night for a shop that had closed. It cannot give up."}
            - {at: site, rooms: [library, storeroom], see: "A **chalked board** lists errands, with times.", text: "*Eggs, one hour. Lost dog, nine days.* Below: *If only one had no end.*"}
            - {at: road, text: "Widow Sarn passes, seeking a son drowned forty years ago. \"I shall never be done.\""}
          ending:
            - name: "Still Looking"
              text: "It wades out to sea forever.[[ Uneaten errands cure their owners, who confront {culprit}. {wedding}]]"
              price: "The widow forgets that she had a son.[[ {left}]]"
        - id: last-journey
          topics: [suicide]
          story: "To end it, feed it a dying man's journey home.[[ Sergeant Pike rests at the inn. He will bottle it if someone promises to support his wife. In {heart}, test Agility to throw it into the creature's mouth. On a Miss, push it in, taking 4 Harm.]]"
          answer: "Feed it the errand of someone going home to die."
          clues:
            - {at: midwife, text: "Running a sick man's errand to the doctor, it caught his cough.[[ It takes on whatever the traveler was going to do.]]"}
            - {at: jailer, text: "The gang robbed a dying nun, bound for her grave. Terrified, they gave the errand back."}
            - {at: site, rooms: [shrine, hall, crypt], see: "A painted **notice** instructs the gang.", text: "*Never from the dying. It once ate a going-to-bed, and slept.*"}
            - {at: road, text: "Sergeant Pike is walking home to die. Robbers refused his errand[[, saying it would kill the creature]]."}
          ending:
            - name: "Home Before Dark"
              text: "It finds the sergeant's cottage, lies down and dies.[[ Uneaten errands cure their owners, who confront {culprit}. {wedding}]]"
              price: "The sergeant can never die, or heal.[[ {left}]]"
        - id: ask-it
          story: "To end it, rob the creature of its own errand.[[ It answers only the robbed, so persuade {midwife} to come to {heart}. {Midwife.he} asks where it is going. Test Will to hold {a token} to its mouth. On a Miss you catch the errand, but {midwife} is crippled.]]"
          answer: "Have someone robbed ask where it is going, and bottle the answer."
          favors:
            midwife: "Comes to question the creature, for anyone who promises to find out what became of the woman {midwife.he} was running to."
          clues:
            - {at: bride, text: "A robbed child asked where it was going. It began answering, and the gang panicked."}
            - {at: innkeeper, text: "Between errands it mutters some business of its own.[[ It could be robbed like anyone.]]"}
            - {at: site, rooms: [ritual, workshop, laboratory], see: "An empty **{token}** stands apart, tied with red thread.", text: "An old label: *For ITS errand. One of the robbed must ask.*"}
            - {at: heart, see: "The creature's **muzzle** hangs on a peg.", text: "Stitched on the strap: *It always answers the robbed. Never let them ask.*"}
          ending:
            - name: "The Last Robbery"
              text: "It forgets its purpose, and sits down forever.[[ Uneaten errands cure their owners, who confront {culprit}. {wedding}]]"
              price: "The Rogues must guard its errand for life.[[ {left}]]"
      where-clues:
        - {at: bride, unless: {culprit: bride}, text: "The creature left a stranger's parcel on {bride.his} step, covered in {trace}."}
        - {at: midwife, text: "Before robbing {midwife.him}, the gang grumbled that they cannot sleep for {sound}."}
        - {at: innkeeper, unless: {culprit: innkeeper}, text: "The robbed all turn their chairs one way. Given chalk, they draw {sight}."}
        - {at: jailer, unless: {culprit: jailer}, text: "{Jailer.he} once locked up a robber. The man's boots were thick with {trace}."}
        - {at: road, text: "Huge footprints cross the road, dead straight, shedding {trace}."}
      hook:
        - "**{bride.full}** [[stops the Rogues, in {bride.his} wedding {bride:coat/dress/clothes}. {Bride.he} ]]holds up {a token}. \"Robbers catch people's errands in these. My {groom} has forgotten our wedding.[[ Now {groom.he} robs with them. Keep this one. It is empty.]]\""
        - "[[Over a stale wedding feast, ]]**{bride.full}** shows {a token}. \"Robbers ask where you're going, and bottle the answer. My {groom} forgot our wedding.[[ {Groom.he} has joined them. They feed these errands to some creature. Keep this one. It is empty.]]\""
      deadline:
        - "Sunday night, when the creature eats {groom.his} errand. It is Thursday."
        - "It is Thursday. By Sunday night {groom.his} errand will be eaten."
      withheld:
        - {text: "{Bride.he} thinks that {groom} had doubts[[, and fears to have {groom.him} cured]].", unless: {culprit: bride}}
        - {text: "{Bride.he} told half {town} which road {groom.he} would take[[, and {bride:blames} {bride.himself}]].", unless: {culprit: bride}}
        - {text: "{Bride.he} knows everything, and cannot bring {bride.himself} to confess.", if: {culprit: bride}}
      actions:
        Steal:
          task: ["Steal back {groom}'s errand, and make {groom.him} swallow it.", "Rob the robbers of their errands, and cure {groom}."]
          gate: "larder hatch"
          thing:
            - {see: "A **porter** walks in a small circle, holding a key.", text: "The key opens {heart}. He surrenders it to anyone who says, \"That's for me.\""}
          ending:
            - name: "Late Arrivals"
              text: "Those whose errands are still uneaten swallow them, and run.[[ {cured}]]"
              price: "Left idle, the creature starts on {town}[[, unless {culprit} robs afresh]]."
        Track:
          task: ["Follow the robbers to their den, and bring {groom} home cured.", "Trace {groom}'s errand to where it is kept, and return it to {groom.him}."]
          thing:
            - {see: "Two **trails** part here, one straight and one wandering.", text: "The straight trail is the creature's, and leads to {onward}.[[ The wandering one leads to {astray}.]]"}
          ending:
            - name: "The End of the Road"
              text: "Shown the den, {town} takes back every uneaten errand.[[ {cured}]]"
              price: "{town} helps {culprit} feed the creature, robbing only strangers."
        Revolt:
          task: ["Turn the robbers against their hooded chief, and bring {groom} home.", "Rouse the robbers to mutiny, and bring {groom} home cured."]
          thing:
            - {see: "Six **robbers** sit in their traveling clothes.", text: "Tell them that somebody is waiting for them, and test Diplomacy. They mutiny.[[ On a Miss, half mutiny, and the rest run to warn the keeper.]]"}
          ending:
            - name: "Somewhere to Be"
              text: "The gang seizes the uneaten errands, and walks out.[[ {cured}]]"
              price: "Unfed, the creature turns toward {town}[[, which blames {culprit}]]."
      motivations:
        to find a cure: "{pay} coins from the families."
        out of desperation: "{Bride.his} dowry, {pay} coins."
        in service to duty: "{pay} coins, voted by the parish."
      aid:
        - "{Bride} inks the task on the Rogues' forearms, in case they are robbed."
        - "{Bride} gives them someone's bottled trip to feed the hens. It occupies any drinker for an hour."
      opposition:
        - {unless: {culprit: bride}, text: "{Culprit} posts an old man at the inn, to ask where they are going. His sleeve hides {a token}."}
        - {unless: {culprit: bride}, text: "{Culprit} feeds the creature a bailiff's errand: to seize the Rogues' boots tonight."}
        - {if: {culprit: bride}, text: "Losing {bride.his} nerve, {bride} sends three robbers at dusk to steal the task back."}
      settlement:
        - "The robbed sit along every wall, luggage on their knees. When a door opens, they all look up."
        - "Nobody here says where they are going, even upstairs. Robbed strangers stand about the square, patting their pockets."
      rumors:
        true:
          - "Something ten feet tall brought Granny eggs, and left {tracks}."
          - "A horse dealer lied to the robbers, and rode on untouched."
          - "A dog licked out {a token}, and went to be confirmed."
          - "One of the robbers is our own curate, robbed in May."
          - "The robbers' chief goes hooded, and walks back toward town."
        false:
          - "The robbed are shamming, to get out of their obligations."
          - "A knot in your handkerchief keeps an errand safe."
          - "The robbers are ghosts, and cannot be hurt."
          - {text: "{Midwife} drugs them, and only pretends to be robbed.", topics: [poison]}
      waypoints:
        - name: "The Doctor's Horse"
          place: Trail
          text: "A robbed **doctor** grazes his horse. His bag is labeled *Mill, urgent*.[[ Taking him there costs two hours, and saves a child. He gives a cordial that heals 2 Harm.]]"
        - name: "The Polite Ambush"
          place: Bridge
          text: "Two **robbers** hold out {a token}. \"Where are you going?\" Test Will to lie.[[ On a Miss, you forget the task. A friend can test Agility to snatch it back.]]"
        - name: "The Visit"
          place: Lodge
          text: "A blind **grandfather** says his grandson called, and has grown. It was the creature.[[ Lie kindly, and he gives you a lantern. Tell the truth, and he shuts the door.]]"
        - name: "The Bucket"
          place: Well
          text: "A robbed **girl** holds a full bucket. Smoke rises behind her.[[ Fighting the fire costs an hour, and saves her father, who gives 5 coins.]]"
      kinds: [cave, mine]
      heart-rooms: [lair, cavern, hideout]
      hearts:
        - name: "The Larder of Errands"
          look: "Racks of labeled errands tremble. {Groom}'s, tied with white ribbon, is kept for last."
          things:
            - see: "**{Foe}** waits at the rack, mouth open."
              text: "Two robbers will feed it in five rounds.[[ It then leaves for an hour.]]"
              test: {skill: investigation, to: "find one person's errand", success: "you have it.", complication: "you have it, and the creature attacks.", miss: "a rack falls; Suffer Fate."}
          table:
            name: "When they feed it, its errand is"
            rows:
              - "To collect 10 coins. It picks a Rogue."
              - "To beg a sister's pardon. It kneels to the nearest."
              - "To pull a tooth. The nearest Rogue takes 2 Harm."
              - "To see the sea once. It goes through whoever is between."
        - name: "The Waiting Room"
          look: "Four robbers guard a basket of labeled errands. {Groom}'s is at the bottom."
          things:
            - see: "**{Foe}** is being dressed in a traveler's hat."
              text: "It attacks only those who meddle.[[ In five rounds it is fed, and leaves for an hour.]]"
              test: {skill: stealth, to: "take a chosen errand", success: "done unseen.", complication: "done, but the robbers attack.", miss: "the creature strikes you."}
          table:
            name: "Each round, someone stands up"
            rows:
              - "A doctor, half remembering. Two robbers hush him."
              - "{Culprit}, hooded, bringing tonight's basket."
              - "A girl, who offers the creature her own supper."
              - "Everyone, thinking the coach has come. The basket is unwatched for a round."
      spaces:
        - name: "The Undelivered"
          room: Storeroom
          detail: Mementos
          look: "A christening cup, a crutch, a cake gone green. Every parcel is addressed."
          things:
            - see: "A robber nurses a scratching **hamper**."
              text: "A homing pigeon, robbed like the rest."
              test: {skill: investigation, to: "find the robber's own parcel", success: "he weeps, and joins you.", complication: "he helps once, then runs off.", miss: "the heap slides; Suffer Fate."}
        - name: "The Rinsing Trough"
          room: Washroom
          detail: Damp
          look: "Empties drain on pegs. The rinse water creeps uphill, in several directions."
          things:
            - see: "**Dregs** have collected in a saucer."
              text: "They are the ends of a hundred errands."
              test: {skill: lore, to: "skim off pure urgency", success: "one dose; it cancels a Fear Token.", complication: "that, but the drinker shouts for Ned.", miss: "you bolt to {front}."}
        - name: "The Practice Door"
          room: Transition
          detail: Threshold
          look: "A cottage door stands alone in its frame. The knocker is worn to a wire."
          things:
            - see: "A **straw family** sits behind it."
              text: "Here the creature rehearses being welcome."
              test: {skill: creature mind, to: "learn what it longs to hear", success: "say you were worried, and it halts two rounds, once.", complication: "that, but its embrace deals 2 Harm.", miss: "three knocks; Suffer Fate."}
        - name: "The Signposts"
          room: Gallery
          detail: Wooden
          look: "Uprooted fingerposts lean together. The robbed read them aloud, hoping."
          things:
            - see: "An old **courier** has reached the letter M."
              text: "He has been reading since spring."
              test: {skill: lore, to: "name his town from his badge", success: "he shows you every secret way.", complication: "that, if you promise to take him home.", miss: "he wails; Suffer Fate."}
        - name: "The Bad Errands"
          room: Pit
          detail: Hidden
          look: "A shaft, with black-sealed vessels hung down it on strings. They knock together angrily."
          things:
            - see: "The nearest **label** says *To kill my brother.*"
              text: "Murders are never fed to it. Their owners are the gentlest of the gang."
              test: {skill: exploration, to: "climb down for one", success: "whoever it splashes attacks a friend once.", complication: "that, but take 1 Harm.", miss: "it breaks; attack a friend once."}
        - name: "The Creature's Bed"
          room: Poor Chamber
          detail: Tracks
          look: "A hollow lined with worn-out shoes. It has tried to wear them all."
          things:
            - see: "**Keepsakes** are set out on a ledge."
              text: "Its tips: a bun, a ribbon, a drawing."
              test: {skill: investigation, to: "find its favorite", success: "it spares the holder for three rounds.", complication: "that, but it follows the holder.", miss: "the shoes slide; 1 Harm."}
        - name: "The Worn Round"
          room: Passage
          detail: Tracks
          look: "Robbers off duty have paced a knee-deep maze into the ground."
          things:
            - see: "One **rut** runs straighter than the rest."
              text: "Somebody nearly remembered."
              test: {skill: exploration, to: "follow it", success: "it ends at his luggage: a pistol and 6 coins.", complication: "that, after an hour.", miss: "you fall into step; Suffer Fate."}
        - name: "The Labeling Desk"
          room: Workshop
          detail: Tools
          look: "Paste, string and a pair of scales. Errands are graded here by the hour."
          things:
            - see: "An unlabeled **errand** tugs at its string."
              text: "It holds a funeral, five miles off."
              test: {skill: focus, to: "listen at the stopper", success: "fed this, the creature is gone two hours.", complication: "that, but you weep loudly.", miss: "it spills; take a Fear Token."}
      signs:
        - {see: "A **cart** lies in two halves, with footprints between.", text: "On an errand, the creature goes around nothing."}
        - {see: "A **peddler** lies flattened, hat in hand.", text: "He stood between the creature and an appointment."}
        - {see: "One **word** is gouged here, over and over.", text: "*MINE.* The creature writes it between errands."}
        - {see: "A cracked **{token}** rolls slowly past.", text: "It holds someone's walk home. The creature turns aside to eat such strays."}
      threats:
        - id: runner
          plate: none
          made: {origin: [from an incantation, from a lie], seeks: [Artifact, Uncertain], base: [Human, Spirit, Wraith], feature-1: [Ethereal, Skeletal, Hair], feature-2: [Speech, Odorous]}
          rank: "8"
          called: ["the Caller", "the Latecomer"]
          look:
            - "Long in the leg, and hung with other people's hats.[[ It wears the hopeful face of whoever's errand it runs.]]"
            - "It leans forward even at rest, out of breath.[[ It wears wedding ribbons and mourning bands.]]"
          wants: ["To be the one who was expected. Failing that, to {aim}."]
          tactics: ["It says \"Excuse me\" once. Then it walks through whoever is in the way."]
          weakness: ["It waits three rounds at any door, even one held up.[[ This works once. If slain, it rises at dusk.]]"]
        - id: glutton
          plate: none
          made: {origin: [from a cave, from a tower], seeks: [Escape, Power], base: [Troll, Human], feature-1: [Hair, Metallic, Skeletal], feature-2: [Speech, Hooves]}
          rank: "10"
          called: ["Old Tarry", "the Drudge"]
          look:
            - "Huge, footsore and furious, it is dragged about by its own legs.[[ Voices in its belly repeat addresses.]]"
          wants: ["One hour to itself, in which to {aim}."]
          tactics: ["It begs the Rogues to smash the stored errands. In a fight, it tramples whoever is nearest."]
          weakness: ["Any errand thrown into its mouth sends it away.[[ Test Agility to throw. If slain, it rises at dusk.]]"]
      fates:
        waste:
          - "You have poured out your oil, and forget why. Decrease Ud."
          - "You stand an hour, wondering what you came for. Decrease Ud."
        complication:
          - "A spilled errand sends one Rogue back a Space, for thread."
          - "A robber clings to you: disadvantage until given somewhere to go."
        loss:
          - "A Rogue mutters near {a token}, and loses a lifelong ambition."
          - "The creature takes a Rogue's best possession."
        danger:
          - "A robber swallows a woodcutter's errand. Dodge, or take 2 Harm."
          - "The creature comes through, straight. Test Agility or take 3 Harm."
        adversary:
          - "Mild, lost and armed: d4 robbers (Rank {minion-rank})."
          - "A robber (Rank {minion-rank}) who has swallowed a duel."
        fear:
          - "It greets you exactly as your mother did. Take a Fear Token."
          - "Why did you ever leave home? Nothing comes. Take a Fear Token."
      treasure:
        - "Unclaimed wedding presents worth {3d6+12} coins, and a smuggler's errand, leading to 30 more."
        - "A pilgrim's errand. A bishop would give 40 coins to want something so much."
      relics:
        - see: "A **walking staff** stands upright with nobody holding it."
          powers:
            Locate: "It falls toward anyone you name.[[ You cannot sleep until you have called on them.]]"
            Journey: "Its bearer walks all night untired[[, but cannot turn back before dawn]]."
        - see: "A knotted **handkerchief** lies on a milestone."
          powers:
            Regain: "Untie it to recall one forgotten thing.[[ Retying it costs another memory.]]"
            Detain: "Knot it, and one listener forgets their business for a round.[[ So do you.]]"
        - see: "An undelivered **letter** has no address."
          powers:
            Usher: "Any doorkeeper admits its bearer as expected.[[ The household then expects bad news.]]"
            Dispatch: "Whoever accepts it carries it where you say.[[ They read it, and learn your worst secret.]]"
      milestones:
        - "Finish a stranger's errand."
        - "Save a robber from the gallows."
        - "Name the keeper."
        - "Make the creature run an errand of yours."
        - "Bring {groom} and {bride} face to face."
      handouts:
        - title: "Persons Found on the Road"
          form: ledger
          lines:
            - "Woman, running | linen, small scissors"
            - "Man, new haircut | one ring"
            - "Doctor | a saw, still clean"
            - "Old man | spade, rose cutting"
            - "Girl | a speech, beginning \"Father\""
        - title: "Pushed Under a Door"
          given: "when the Rogues ask what is keeping the appointments"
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
