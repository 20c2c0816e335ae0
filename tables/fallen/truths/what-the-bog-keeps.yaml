# A village sinks its sins in the bog. Someone has robbed it, and the rest are coming up.

truths-permeating-stench:
  kind: truth
  add:
    - id: what-the-bog-keeps
      about: Sins told to the bog are rising, and everyone stinks of what they did
      weathers: [mist, rain, cloud]
      wheres: [swamp, peaceful creek, small hut]
      natures: [lair, field, woods]
      themes:
        Decomposed: "The ground is rotten with old sins. Whoever lies aloud sinks to the knee[[, then the waist]]."
        Sacred: "Nothing heard here can be repeated outside, except by the one who did it."
        Corrupted: "Bubbles burst in every Space. Test Will, or remember a stranger's sin as your own[[ until dawn]]."
      motifs:
        Confessor: "A low voice says, \"Go on,\" from whichever tussock {foe} is about to be."
        Remembrance: "Each Rogue recalls someone they wronged. The face is clearer the nearer {foe} stands."
        Honesty: "Within earshot of {foe}, polite remarks come out as what was meant."
      tokens:
        - name: "butter crock"
        - name: "stone bottle"
        - name: "mustard pot"
      titles:
        - "What the *Bog* Keeps at {town}"
        - "The Good *Name* of {mayor.full}"
        - "*Downwind* of {town}"
        - "{mayor.full} *Opens a Window*"
        - "A Change of *Air* for {town}"
        - {text: "Who *Listens* at {town}", if: {motif: confessor}}
        - {text: "*Lest* {town} Remember", if: {motif: remembrance}}
        - {text: "The *Honest* Air of {town}", if: {motif: honesty}}
      subtitles:
        - "An inquiry into the drains, and other matters"
        - "In which everything comes up"
      pitch:
        - "{town} has had no crime in living memory. Since Tuesday it can be smelled six miles off.[[ Each inhabitant stinks of something different, and none of them can think why.]]"
        - "The mayor of {town} smells of smoke, the parson of pennies, and the midwife will not leave the pond.[[ Washing makes it worse.]] They would like somebody to look at the drains."
      story:
        - "People here speak their sins into jars[[ ({a token} will do)]]. A blind troll, {foe}, holds these under the bog. Someone robbed him, and he has let go[[ to hunt the thief]]. Now everyone stinks[[ of what they did]]."
        - "{town} speaks its sins into jars[[ ({a token} will do)]], which a blind troll keeps under the bog. Someone stole from him. While {foe} hunts the thief, the rest rise, and their owners stink[[ of the deed]]."
      rule:
        - "Everyone smells of their worst deed. Tell it, and the hearer wears the smell instead[[, until dawn]].[[ The troll recognizes nothing else. Ask each player what their Rogue smells of.]]"
      questions:
        where: "Where does the troll keep the sins?"
        who: "Who robbed the bog?"
        how: "What will clear the air?"
      clock:
        - time: "By supper"
          text:
            - "A wife recognizes her husband's smell: her sister's lavender."
            - "The Rogues begin to smell[[, and children follow them, guessing]]."
        - time: "Saturday"
          text:
            - "The troll comes sniffing, and drags off the wrong person."
            - "The worst smelling are driven out[[, on no other evidence]]."
        - time: "Sunday service"
          text:
            - "Every jar bursts, and speaks. By dusk {town} burns."
      cast:
        - id: mayor
          trades: {Noble: "mayor, smelling of smoke", Tradesperson: "mayor, smelling of soot"}
          manners:
            Haughty: "Notices no smell whatever. Helpful to anyone who agrees."
            Anxious: "Conducts all business from downwind. Step closer, and {mayor.he} gives way."
            Friendly: "Offers everyone a clothes peg. Decline it, and {mayor.he} nearly weeps."
          wants:
            Protect a community: "Everyone able to say good morning again."
            Obtain power: "To be returned unopposed[[, as usual]]."
          secret:
            - "{Mayor.he} burned a rival's barn[[, and had not known about the tramp]]."
            - "{Mayor.he} burned {mayor.his} father's will[[. A brother died in the poorhouse]]."
          ties:
            - {to: cutter, label: "licenses", text: "Renews {cutter}'s peat license without ever meeting {cutter.his} eye."}
            - {to: potter, label: "avoids", text: "Was {potter}'s best friend, and has not called since the funeral."}
          lines:
            - "It is a very close summer. That is the council's position."
            - "We are not better than other people. We were tidier."
        - id: parson
          pronouns: he
          trades: {Mystic: "parson, smelling of pennies", Philosopher: "curate, smelling of pennies"}
          manners:
            Timid: "Brightens painfully at any caller. Confess something, however small."
            Philosophical: "Is classifying the smells in Latin. Bring him a new one."
            Somber: "Sits daily in an unused confessional. Answers from inside."
          wants:
            Seek the truth: "To be told one thing that matters."
            Destroy an evil: "The bog drained[[, and its custom with it]]."
          secret:
            - "He robs the poor box[[, and tells the bog like everybody else]]."
            - "He laid pennies on a woman's eyes[[ and left, though she was still breathing]]."
          ties:
            - {to: potter, label: "calls on", text: "Calls on {potter} weekly, and is kept on the step."}
            - {to: mayor, label: "dines with", text: "Has dined with {mayor} for twenty years, discussing weather."}
          lines:
            - "I thought I had been sent to a parish of saints. It was very lonely."
            - "One does not like to lose to a pond."
        - id: cutter
          trades: {Farmer: "digger, smelling of dog", Criminal: "poacher, smelling of dog"}
          manners:
            Cunning: "Sniffs callers, and smiles. Trades only in other people's business."
            Suspicious: "Used to being the one who smells. Shake hands, and {cutter.he} softens."
            Strong: "Digs while talking, and stops talking when you stop digging."
          wants:
            Collect a debt: "An apology from everyone[[ who ever held their nose]]."
            Explore the world: "The fare to somewhere dry."
          secret:
            - "{Cutter.he} drowned an old dog rather than feed it[[. It swam back twice]]."
          ties:
            - {to: mayor, label: "resents", text: "Has never been let past {mayor}'s scullery."}
            - {to: potter, label: "feeds", text: "Leaves eels at {potter}'s door, and denies it."}
          lines:
            - "Forty years I've been the dirty one."
            - "Now we all stink, and mine's only dog."
        - id: potter
          pronouns: he
          trades: {Tradesperson: "potter, smelling of feathers", Farmer: "crockmaker, smelling of feathers"}
          manners:
            Grieving: "Pauses for his late wife to finish his sentences. Wait with him."
            Caring: "The only one who still shakes hands. Answers whoever asks after him."
            Diligent: "Makes the jars that everyone buys. Talks while the wheel turns."
          wants:
            Repay a debt: "To be blamed by somebody."
            Chronicle events: "To remember his dead wife's voice."
          secret:
            - "His dying wife asked for the pillow, and he obliged[[. He thinks that she asked]]."
          ties:
            - {to: parson, label: "pities", text: "Has nearly told {parson} something, eleven times."}
            - {to: mayor, label: "misses", text: "Still sets out the checkers for {mayor}."}
          lines:
            - "I don't mind it. It's how her room smelled."
            - "My wife only went to the bog once. I never asked."
      mentioned:
        - {id: wife, pronouns: she, kin: potter}
      culprits:
        - id: parson
          story: "**{parson.full}** stole a barrowload of sins. In twenty years nobody has confessed to him.[[ He followed a sinner to the place. Each night he opens a jar in the vestry, and forgives it.]]"
          secret: "He has the stolen jars[[, and has never been so happy in his work]]."
          accused: "Asks whether he might confess, and to whom."
          clues:
            - {at: mayor, text: "Last Sunday's sermon described {mayor.his} own sin exactly[[, which {mayor.he} has told only to the bog]]."}
            - {at: cutter, text: "Someone's barrow stuck in the bog on Monday night. Its owner swore in Latin."}
            - {at: potter, text: "Voices of people long dead come from the vestry. A living one answers, \"Go in peace.\""}
            - {at: site, rooms: [pool, shrine, pit], see: "A **rake** lies beside a row of empty sockets.", text: "Its handle smells of pennies. A torn white preaching band is caught in it."}
        - id: cutter
          story: "**{cutter.full}** dug up the best families' sins, for blackmail.[[ They have called {cutter.him} filthy for forty years. The price is an invitation to tea.]]"
          secret: "{Cutter.he} has the stolen jars under the bed[[, and a new hat]]."
          accused: "Sniffs the accuser, names their sin, and suggests terms."
          clues:
            - {at: mayor, text: "An unsigned note quotes {mayor.his} sin, and demands respect. It smells of wet dog."}
            - {at: parson, text: "Since Monday the four best families have each had {cutter} to tea[[, in silence]]."}
            - {at: road, text: "A sledge has come this way, dripping bog water. Its track ends at {cutter}'s shed."}
            - {at: site, rooms: [pit, storeroom, grave], see: "A **trench** has been cut where jars once lay.", text: "Beautiful spadework, by someone who digs daily. It reeks of wet dog."}
        - id: potter
          story: "**{potter.full}** stole his dead wife's one jar, to hear her voice again.[[ It will speak only once. He has sat with it since Monday, unable to draw the stopper.]]"
          secret: "He has his wife's jar, unopened.[[ It says that she ate the last pear.]]"
          accused: "Fetches it, and asks the Rogues to stay while he listens."
          clues:
            - {at: mayor, text: "{Potter} has stopped visiting his wife's grave. He lays two places again[[, with something muddy at one]]."}
            - {at: cutter, text: "Someone waded the bog all Monday night, softly calling {potter}'s dead wife."}
            - {at: parson, text: "{Potter} asked him whether a voice would keep, in clay, and for how long."}
            - {at: site, rooms: [grave, shrine, pool], see: "One small **hollow** has flowers in it.", text: "Only this jar was taken. A tally says *{wife.full}.* The mud smells of feathers."}
      twists:
        - id: first-sin
          story: "The troll was the first thing sunk here: somebody's unwanted baby.[[ He listens to every jar in case it mentions him.]]"
          topics: [harm to children]
          evidence: {see: "An ancient **cradle** is weighted with stones.", text: "A huge body has tried to lie in it. The name carved there is {mayor.surname}."}
          ending:
            - name: "One of the Family"
              text: "{Mayor} owns him as kin. He is christened, and comes indoors."
              price: "Dry, he lives one winter.[[ Nobody keeps anything down again.]]"
        - id: innocent
          story: "One jar would clear a maid now in prison for the schoolmaster's theft.[[ Any quiet ending leaves her there.]]"
          evidence: {see: "One **jar** has been pushed up again and again.", text: "The schoolmaster's voice: *I took the spoons, and let the maid get fourteen years.*"}
          ending:
            - name: "Read in Court"
              text: "Carry that jar to the judge, and the maid comes home."
              price: "The Crown sends a dredger for the rest[[, and a hangman]]."
        - id: no-remorse
          story: "Sinking a sin removes the remorse, so people do it again.[[ The stench is the first thing that has ever stopped them.]]"
          evidence: {see: "Two hundred matching **jars** stand in a row.", text: "All are the smith's, and say, *I hit her again.*[[ None is dated this week.]]"}
          ending:
            - name: "Let It Stink"
              text: "Send the troll away. Each smell fades as amends are made."
              price: "Some wrongs are past mending[[, and those people live alone]]."
      solutions:
        - id: put-back
          story: "To end it, the thief must return what was taken, and tell the troll why.[[ He will try to drown the speaker before the end.]]"
          answer: "The thief returns what was stolen, and confesses to the troll."
          clues:
            - {at: mayor, text: "The last such stench ended when a thief took a jar back, and owned up."}
            - {at: cutter, text: "Something goes round the doors at night, saying, \"Bring it back and say so.\""}
            - {at: road, text: "Words are smeared on a wall in peat: *WHO TOOK, BRING. WHO BRINGS, TELL.*"}
            - {at: heart, see: "One new, empty **jar** is set apart.", text: "It is marked *For the thief to tell.* Beside it, room for the stolen goods."}
          ending:
            - name: "Down Again"
              text: "He hears {culprit} out, and lies down on the jars.[[ The air clears.]]"
              price: "Everyone remembers who smelled of what[[, and is extremely polite]]."
        - id: hear-him
          story: "To end it, someone must ask the troll what he has done, and listen until dawn.[[ He is too full to hold any more. Nobody has ever asked.]]"
          answer: "Hear the troll's own confession, all night."
          clues:
            - {at: potter, text: "After each telling, the troll draws breath as if to speak. People always hurry off."}
            - {at: parson, text: "Something huge sat in the confessional one night, said, \"I,\" and lost its nerve."}
            - {at: cutter, text: "A child once asked the troll how he was. The air was sweet for a month."}
            - {at: site, rooms: [poor chamber, workshop, cavern], see: "A huge, clumsy **urn** has been molded by hand.", text: "He has tried telling it something. Scratched on it: *NO GOOD WITHOUT SOMEONE.*"}
          ending:
            - name: "His Turn"
              text: "The troll once let a traveler drown, having both hands full.[[ Told, he can bear the rest.]]"
              price: "The listener smells of bog water[[ for life]]."
        - id: deliver
          story: "To end it, carry each jar to the person wronged, and open it there.[[ Heard, it is empty. Once a dozen are delivered, the village does the rest.]]"
          answer: "Open each jar before the person it wronged."
          clues:
            - {at: parson, text: "One boy has stopped smelling. He blurted it out to the sister he had robbed."}
            - {at: mayor, text: "Each smell is worst near one particular neighbor, and strains toward them like a dog."}
            - {at: road, text: "Two old women sit by an open jar, not speaking. They smell of nothing at all."}
            - {at: site, rooms: [library, storeroom, gallery], see: "The troll's **pegs** sort the jars by household.", text: "Each is filed under the person wronged, and marked *TO BE CALLED FOR.*"}
          ending:
            - name: "The Delivery"
              text: "It takes three days, and the air clears.[[ Most had already known.]]"
              price: "Five marriages end.[[ The troll, unneeded, stands at the edge of the fields.]]"
      where-clues:
        - {at: mayor, text: "The troll leads sinners in blindfold. {Mayor} always comes home with {trace} underfoot."}
        - {at: parson, text: "The troll leads people there blindfold. Every Saturday they track {trace} into church."}
        - {at: cutter, text: "{Cutter.his} blindfold slipped once, as the troll led {cutter.him} in, and showed {sight}."}
        - {at: potter, text: "Everyone goes blindfold, holding the troll's finger. He remembers hearing {sound}."}
        - {at: road, text: "{A token} has come bobbing down the ditch, muttering. It is crusted with {trace}."}
      hook:
        - "**{mayor.full}** interviews the Rogues across a wide field, by speaking trumpet. \"It is the drains.[[ Should you find {a token}, on no account open it.]]\""
        - "The Rogues' horses refuse the parish boundary. **{mayor.full}** comes out, trailing flies. \"We have a slight atmosphere.[[ It may involve {a token} or two.]]\""
      deadline:
        - "Sunday, when everyone must sit in one room."
        - "The bishop comes on Sunday, in two days, with his nose."
      withheld:
        - "{Mayor.he} knows all about the troll[[, and has nineteen jars down there]]."
        - "{Mayor.he} will have the Rogues run out afterward[[, for knowing too much]]."
      actions:
        Track:
          task: ["Follow the stench to its source, and report in private."]
          thing:
            - {see: "Two **smells** cross here, thick enough to lean on.", text: "The troll's, plain wet peat, leads to {onward}. A murder leads to {astray}."}
          ending:
            - name: "The Report"
              text: "Shown the place, the council caps it with clay."
              price: "The troll is underneath.[[ On still nights he can be heard saying, \"Go on.\"]]"
        Steal:
          task: ["Fetch the largest jar marked {mayor.surname} from the source of the smell, unopened."]
          gate: "bog oak hatch"
          thing:
            - {see: "An iron **key** lies down a well of clear slime.", text: "It opens {heart}. It rises a foot for each shameful truth told over it."}
          ending:
            - name: "One Clean Citizen"
              text: "With the jar from {heart} sealed in lead, {mayor} smells of nothing."
              price: "{Mayor.he} sits in judgment on the rest[[, severely]]."
        Punish:
          task: ["Find who started the smell, and see them answer for it."]
          thing:
            - {see: "A **ducking stool** has grown into the peat.", text: "Whoever sits there tells their latest sin aloud. It can be dug out and carried."}
          ending:
            - name: "The Common Sewer"
              text: "Everyone tells their sins to {culprit}, daily, and goes home fresh."
              price: "{Culprit} lives a mile downwind[[, and is not told anything else]]."
      motivations:
        to find a cure: "{pay} coins on the first fresh morning[[, boiled]]."
        for monetary reward: "{pay} coins[[, half for the work and half for never mentioning it]]."
        in service to duty: "{pay} coins as Inspectors of Nuisances[[, entitled to sniff anybody]]."
      aid:
        - "{Mayor} lends a goose, the town's one blameless inhabitant. It hisses at any stump that is a troll."
        - "{Mayor} issues each Rogue {a token}. A sin told into it leaves them scentless for an hour."
      opposition:
        - "{Culprit} leaves a stolen jar's tally in a Rogue's pack. Tonight the troll takes that Rogue for the thief."
        - "{Culprit} points out that the smell grew worse when the Rogues came. Nobody will lodge them."
      settlement:
        - "Whitewashed, prizewinning and unbearable. Neighbors converse across the width of the street. The stocks have never been used."
        - "Washing hangs on every line, and the soap is gone. Married couples sit at opposite ends of their gardens."
      rumors:
        true:
          - "The babies smell of nothing, and nor does the hangman."
          - "I told my cousin mine, and she stank of it all night."
          - "The potter sells more jars than we have butter."
          - "Something sniffed at my keyhole and said, \"Not you.\""
          - "The bog has been talking since Monday, in our grandparents' voices."
        false:
          - "The worse the smell, the worse the sin."
          - "It's a dead whale, somehow."
          - "The troll repeats everything to the Devil."
          - "Smash your own jar, and you're free."
      waypoints:
        - name: "The Bather"
          place: Pond
          text: "A raw-scrubbed **midwife** begs someone to hear her sin.[[ It takes an hour. She swapped two babies, and both are happy. The listener smells of milk.]]"
        - name: "The Early Riser"
          place: Swamp
          text: "{A token} ticks in the **reeds**. Open it, or push it under?[[ Opened, it gives a hold over any one villager, who somehow knows.]]"
        - name: "The Leaving Cart"
          place: Bridge
          text: "A **family** flees the smell, taking it along. Persuade them home, and earn a ham.[[ Their smallest asks why Father smells of Grandmother's stairs.]]"
      hearts:
        - name: "The Keeping Pool"
          look: "Thousands of jars jostle in black water, all murmuring. Their keeper's shape dents the mud."
          things:
            - see: "**{Foe}** is back, pushing down {a token}. Two more rise."
              text: "He sniffs each comer for the thief."
              test: {skill: strength, success: "hold some down; he rests, and will talk.", complication: "that, but one opens in your face.", miss: "pulled under; 2 Harm."}
          table:
            name: "A jar bursts"
            rows:
              - "\"I watered the milk.\" It is sobbing."
              - "\"I heard him calling, and finished my dinner.\""
              - "\"I loved the other one more.\""
              - "A child: \"I wished it, and then it happened.\""
        - name: "The Telling Stool"
          look: "A stool, worn to a shine, faces a mossy bank. Jars are erupting all around."
          things:
            - see: "The bank is **{foe}**, resting from the search."
              text: "He holds out {a token}. He never harms anyone seated and telling."
              test: {skill: will, success: "tell a true one; lose a Fear Token, and he listens.", complication: "that, but everyone hears.", miss: "he smells a lie; 2 Harm."}
          table:
            name: "What he says"
            rows:
              - "\"That's not all of it.\""
              - "\"Your friend has one about you.\""
              - "\"I've had worse. I've had that twice.\""
              - "\"Nobody ever comes to say it turned out well.\""
      spaces:
        - name: "The Children's Shelf"
          room: Gallery
          detail: Charming
          look: "Thimbles and eggcups, stopped with wax, are laid on the softest moss."
          things:
            - see: "One **eggcup** is as heavy as an anvil."
              text: "A boy thinks that he caused his mother's fever."
              test: {skill: healing, success: "explain it; the cup floats, and the troll owes you.", complication: "that, but the boy is eighty now.", miss: "it drops; 1 Harm."}
        - name: "The Waiting Bench"
          room: Corridor
          detail: Furniture
          look: "A bench with high partitions, so that neighbors need not meet. Blindfolds hang on pegs."
          things:
            - see: "Each **blindfold** smells of its owner."
              text: "Wearing one, a Rogue is that villager to the troll."
              test: {skill: investigation, success: "pick someone he is fond of.", complication: "someone he is tired of.", miss: "someone he suspects; he comes."}
        - name: "The First Scapegoat"
          room: Grave
          detail: Remains
          look: "A leather corpse lies in the peat, from before they thought of using jars."
          things:
            - see: "The **corpse** would like a word."
              text: "He was sunk for everyone's sins, and wonders if it helped."
              test: {skill: diplomacy, success: "comforted, he tells the troll's weakness.", complication: "that, but you smell of a whole tribe.", miss: "he holds on; Suffer Fate."}
        - name: "The Deep End"
          room: Pit
          detail: Odorous
          look: "Seven jars are chained at the bottom of a shaft. Nothing grows near it."
          things:
            - see: "One **chain** has nearly rusted through."
              text: "Thrown, that jar empties any Space of the living."
              test: {skill: mending, success: "it is yours, safely stopped.", complication: "yours, but leaking.", miss: "you hear it; take a Fear Token."}
        - name: "The Troll's Corner"
          room: Poor Chamber
          detail: Mementos
          look: "All his wages, neatly kept: a bun, a mitten, and a note saying *Thanks*."
          things:
            - see: "The **note** is worn soft with touching."
              text: "He has never known what it says."
              test: {skill: creature mind, success: "read to him, it stops any attack.", complication: "it does, but he wants it again and again.", miss: "it tears; Suffer Fate."}
        - name: "The Conscience Moss"
          room: Transition
          detail: Uncanny
          look: "Bright moss floats on deep water. It bears people according to their consciences."
          things:
            - see: "A lost **strongbox** sits halfway over."
              text: "It holds 12 coins of conscience money."
              test: {skill: agility, success: "over and back; advantage if you have just confessed.", complication: "that, without your boots.", miss: "through; 2 Harm."}
      signs:
        - {see: "A **handprint** in the peat would hold a calf.", text: "It is years deep. Little jars are rising between the fingers."}
        - {see: "A **scarecrow** has been pushed into the ground, hat deep.", text: "It wore a sinner's old coat, and would not answer him."}
        - {see: "One **stump** has been sniffed clean of moss.", text: "Somebody guilty sat here. The clean patch is a yard wide."}
        - {see: "A fallen **nest** has been put back, very clumsily.", text: "The fingermarks have crushed the branch. Every egg is whole."}
      threats:
        - id: weary
          creature: Bogge Trolle
          rank: "8"
          pronouns: he
          called: ["Old Hush", "the Keeper"]
          look:
            - "A peat stack with enormous ears, bent double from holding things down.[[ His eyes grew over long ago, out of tact.]]"
          wants: ["To be trusted again. He had never lost one."]
          tactics: ["Passes for a bank, sniffs, then presses the guiltiest gently under and waits."]
          weakness: ["He must stop for anyone who begins, \"I did a thing,\"[[ for as long as it is true]]."]
        - id: soured
          creature: Bogge Trolle
          rank: "10"
          pronouns: he
          called: ["Gaffer Know-All", "Tell-Me-Tom"]
          look:
            - "Bloated, eyeless, studded with jars.[[ They have leaked into him, and he thinks that he did it all.]]"
          wants: ["To be punished, by somebody strong enough."]
          tactics: ["Recites a Rogue's sin in their own voice, and charges whoever gasps."]
          weakness: ["Told \"That wasn't you,\" he stands puzzled[[ for a round, once for each sin named]]."]
      fates:
        waste:
          - "The bread tastes of somebody's adultery. Decrease Ud."
          - "Marsh gas burns the torches down in a breath. Decrease Ud."
        complication:
          - "{A token} breaks underfoot. That Rogue smells of a stranger's crime."
          - "A villager, come to fetch a jar, sees the Rogues see."
        loss:
          - "The bog takes whatever a Rogue came by least honestly."
          - "A happy memory goes down with a boot."
        danger:
          - "A bubble of old spite bursts. Test Will, or strike someone."
          - "The guiltiest Rogue sinks. Test Strength, or 2 Harm."
        adversary:
          - "Respectable people, d4 (Rank {minion-rank}), with spades and masks."
          - "An old murder (Rank {minion-rank}) gets up, made of peat."
        fear:
          - "A jar speaks in your father's voice. Take a Fear Token."
          - "One is already labeled for you, next year. Take a Fear Token."
      treasure:
        - "Ill-gotten things, sunk with their stories: {3d6+15} coins, and the owners' names."
        - "A gold torc (25 coins). Its wearer is told things by strangers."
      relics:
        - "A black **ear trumpet** pokes from the moss."
        - "A **pomander** has been worn smooth."
        - "A bog oak **stopper** fits nothing here."
      milestones:
        - "Tell another Rogue the worst thing you did."
        - "Learn who robbed the bog."
        - "Leave a jar unopened."
        - "Carry somebody else's smell for them."
        - "Thank the troll."
      handouts:
        - title: "By Order of the Council"
          form: notice
          lines:
            - "There is no smell."
            - "Persons are not to guess at one another's."
            - "Sunday's service will be held with the doors off."
        - title: "Said over the Jar"
          form: verse
          lines:
            - "Here's what I did, and here's the lid."
            - "Take it, neighbor, keep it hid."
            - "Down it goes and home go I,"
            - "You stay wet, and I stay dry."
        - title: "The Apothecary's Casebook"
          form: ledger
          lines:
            - "The miller | chalk | no mystery"
            - "Both Miss Pyms | the same hair oil | not speaking"
            - "The sexton | gold teeth | soap, no effect"
            - "Myself | almonds | not relevant"
