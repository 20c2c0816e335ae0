# A fairy court is examining the scholars on pain of upholstery, and they will not stop answering.

albion-truths-vanished-scholars:
  kind: truth
  add:
    - id: viva-voce
      about: A fairy court is examining the scholars on pain of upholstery, and they will not stop answering
      covers: [interior library, landscape distant-hillside, figure scholar, emblem book, sign letter]
      wheres: [fairy postern, goat door, druids' vestry, drowned stair, bath drain]
      natures: [barrow, lair]
      themes:
        Enchanted: "Figures of speech come true here, for a minute.[[ Keeping your eyes peeled costs 1 HP.]]"
        Sacred: "Saying *thank you* incurs a debt, collected at once[[: one item, chosen by something under the furniture]]."
        Infested: "Fairy undergraduates lie about every room. They steal anything put down[[, and return it for an essay]]."
      motifs:
        Riddle: "Everything said near {foe} rises at the end, like a question. The steeper the rise, the nearer."
        Glass: "Sand trickles from the roof a minute before {foe} arrives, and heaps on whoever will be called on."
        University: "Clothes blacken and grow long sleeves as {foe} approaches. For that minute, anybody passes for a Fellow."
      tokens:
        - name: "gilded oak leaf"
        - name: "foxglove thimble"
      words:
        question: ["Why?", "What is it all for?", "Where does the dark go?"]
      titles:
        - "The *Examination* of {scholar.full}"
        - "{scholar.full} Will Be *Brief*"
        - "No *Conferring*, {scholar.full}"
        - "*Honors* for {scholar.full}"
        - "{scholar.full}'s *Finals*"
        - {text: "A Hard *Question* for {scholar.full}", if: {motif: riddle}}
        - {text: "{scholar.full} and the *Hourglass*", if: {motif: glass}}
        - {text: "The Borrowed *Gown* of {scholar.full}", if: {motif: university}}
      subtitles:
        - "Being a report on the dangers of higher education"
        - "Or, candidates should attempt all questions"
      pitch:
        - "Three scholars vanished under Rope Crown Hill nine days ago. Put an ear to any molehill, and you can hear one of them talking.[[ The voice is nearly gone. It has just said, \"Secondly.\"]]"
        - "The washout opened Rope Crown Hill, and three scholars strolled in.[[ That was nine days ago.]] Their families have since received, by owl, a polite inquiry about their taste in upholstery."
      story:
        - "The fairy court can summon anyone whose full name it is given. It has asked **{scholar.full}** and two juniors *{question}* Whoever finishes answering wrongly becomes furniture.[[ So for nine days the three have talked in relays.]]"
        - "The fairy court[[, lately turned university,]] can summon anyone whose full name it is given. It has asked **{scholar.full}** and two juniors *{question}* Whoever finishes answering wrongly becomes furniture.[[ For nine days the three have taken turns not finishing.]]"
      rule:
        - "Anyone questioned by the holder of {a token} spends d6 rounds answering.[[ Each works once. Mortals may waffle, but fairies and Changelings must tell the truth.]]"
      questions:
        where: "Which door leads to the examination?"
        who: "Who gave the fairies the scholars' names?"
        how: "How can the examination be safely ended?"
      clock:
        - time: "Moonrise"
          text:
            - "The youngest scholar's voice fails[[. He continues in mime]]."
            - "The town's signposts all become questions[[, and the carrier is stuck at one]]."
        - time: "Next moonrise"
          text:
            - "The fairies summon the infant school[[, for an entrance paper]]."
            - "One scholar says \"In conclusion\"[[, and the others have to sit on him]]."
        - time: "The cockcrow after"
          text:
            - "{Scholar} runs out of things to say.[[ The marking takes four seconds.]]"
            - "{Scholar} says \"That is all\"[[, from habit, and the court gains three chairs]]."
      cast:
        - id: patron
          building: hall
          name: Dame Aggorath
          usually: she
          portrait: none
          trades: {Soldier: "Chief Knight Squamous", Noble: "Chief Knight Squamous"}
          favors:
            Soldier: "Lends an iron saber (d6+1 damage), which no fairy will look at."
            Noble: "Appoints one of the party External Examiner. Lesser fairies stand aside."
          manners:
            Suspicious: "Tastes the air while you speak. Likes answers of one syllable."
            Strong: "Straightens horseshoes when bored. Finish before {patron.he} runs out."
          wants:
            Destroy an evil: "Grounds to run a railway through the fairies."
            Seek the truth: "The facts[[, from somebody who can stop giving them]]."
          secret:
            - "{Patron.his} first name is Bunty[[, and {patron.he} lives in terror of the fairies learning it]]."
            - "{Patron.he} went {patron.himself}, and was asked {patron.his} age.[[ {Patron.he} has not been back.]]"
          ties:
            - {to: midwife, label: "was hatched by", text: "Was hatched by {midwife}, who brings it up in company."}
            - {to: printer, label: "is suing", text: "Is suing {printer} over a pamphlet about {patron.his} tail."}
          lines:
            - "I left school at nine. It was on fire."
            - "Be civil, eat nothing, and carry something made of iron."
        - id: midwife
          building: cottage
          usually: she
          trades: {Mystic: "midwife and charmer", Farmer: "midwife and beekeeper"}
          favors:
            Mystic: "Gives each a false middle name. The first fairy spell on them misses."
            Farmer: "Gives honey, which keeps the scholars talking six hours longer."
          manners:
            Caring: "Calls everyone by all their names. Ties red wool on those {midwife.he} likes."
            Somber: "Winds red wool beside an empty cradle. Hold the skein and {midwife.he} talks."
          wants:
            Find a missing person: "{Midwife.his} daughter back from the fairies[[, after thirty years]]."
            Protect a community: "Iron over every cradle in town[[, at the parish's expense]]."
          secret:
            - "{Midwife.he} raised the changeling left {midwife.him}[[, a turnip, and it is doing well in insurance]]."
          ties:
            - {to: student, label: "mothers", text: "Leaves soup for {student}, and burns the worse essays."}
            - {to: scholar, label: "delivered", text: "Delivered {scholar}, who came out objecting."}
          lines:
            - "A middle name is a lock, dear. That's why we choose such horrible ones."
            - "They're not wicked. They've just never been sorry."
        - id: printer
          building: shop
          trades: {Tradesperson: "printer and bookseller", Criminal: "pirate publisher"}
          favors:
            Tradesperson: "Prints a review of {scholar}, flattering or savage: +1 to persuade {scholar.him}."
            Criminal: "Forges a doctorate. Its holder is treated as a Fellow until questioned."
          manners:
            Greedy: "Black-thumbed. Tells anything to someone who might have a memoir in them."
            Friendly: "Shakes hands inkily. Reads backward by habit, including your notes."
          wants:
            Repay a debt: "To shift nine hundred unsold treatises[[, now holding up the roof]]."
            Create discord: "A good public quarrel."
          secret:
            - "{Printer.he} sells the fairies textbooks[[, and has been paid entirely in acorns]]."
          ties:
            - {to: scholar, label: "publishes", text: "Publishes {scholar}, and has sold eleven copies, all to {scholar}."}
            - {to: student, label: "underpays", text: "Pays {student} a penny a page to read proofs."}
          lines:
            - "There's nothing wrong with an author that a black border won't cure."
            - "I asked for a preface once. It's in three volumes."
        - id: student
          trades: {Philosopher: "student, fourteenth year", Performer: "student and busker"}
          favors:
            Philosopher: "Comes along, and can say nothing at length for ten minutes."
            Performer: "Imitates {scholar}'s voice, and can cover three rounds of silence."
          manners:
            Anxious: "Writes notes on {student.his} cuffs. Freezes at questions; responds well to statements."
            Fatalistic: "Wears cuffs gray with crib notes. Will try anything that is not marked."
          wants:
            Obtain power: "A degree[[, of any class, from anyone]]."
            Repay a debt: "To stop costing Mother a cow a year."
          secret:
            - "{Student.he} saw the scholars being led off, and hid[[ in a ditch, being sick]]."
          ties:
            - {to: scholar, label: "was failed by", text: "Has been failed seven times by {scholar}, once by post."}
            - {to: patron, label: "hides from", text: "Must join {patron}'s Knights if {student.he} ever leaves college."}
          lines:
            - "I know it all until somebody wants it."
            - "I have this dream where I'm prepared, and then I wake up."
        - id: scholar
          at: heart
          trades: {Philosopher: "professor of everything", Occultist: "reader in metaphysics"}
          manners:
            Haughty: "Cannot stop lecturing, but hides messages in it. Never admits ignorance unflattered."
            Brave: "Croaks on, scribbling notes to you. Would sacrifice even dignity for the juniors."
          wants:
            Protect a community: "A glass of water for the others."
            Seek the truth: "To reach the third point[[, which is really rather good]]."
          secret:
            - "{Scholar.he} lost the thread on Tuesday[[, and has since been reciting a laundry list]]."
          ties:
            - {to: student, label: "despairs of", text: "Keeps failing {student}, having nobody else to talk to."}
          lines:
            - "Which brings me, *fetch help*, to the Stoics."
            - "But first we must ask what we mean by *mean*."
      culprits:
        - id: midwife
          story: "**{midwife.full}** traded the scholars' names for an hour with {midwife.his} stolen daughter.[[ {Midwife.he} had heard all three names as a midwife. The daughter was civil, and asked what a {midwife:mother} was for.]]"
          secret: "{Midwife.he} sold three names for one visit[[, and has been offered another for six more]]."
          accused: "Says that {midwife.he} would do it again, and shows the list {midwife.he} has ready."
          clues:
            - {at: printer, text: "{Midwife} came in to check the spelling of three middle names[[, which {midwife.he} had only ever heard at the font]]."}
            - {at: student, text: "{Midwife} walked to the hill in {midwife.his} best hat[[ the night before]], carrying a thirty-year-old rattle."}
            - {at: site, rooms: [library, shrine], see: "Three **entry forms** are pinned to a toadstool.", text: "They are tied with red wool, and give each candidate's weight at birth."}
            - {at: road, text: "A passing hare remarks that a {midwife:woman} with red wool bought an hour's visiting[[, and wasted most of it crying]]."}
        - id: printer
          story: "**{printer.full}** copied the scholars' names from their contracts, and gave them to a fairy hare.[[ At home, the three sold eleven copies a year. Carried off, they are in a fourth edition. A tragic end would mean a fifth.]]"
          secret: "{Printer.he} entered the scholars to boost their sales[[, and has their obituaries in type]]."
          accused: "Offers ten percent and a dedication, then sends the fairies the party's names."
          clues:
            - {at: student, text: "{Student.he} was given the scholars' memorial edition to proofread[[, at the shop,]] two days before they vanished."}
            - {at: patron, text: "{Printer} ordered a ton of black-edged paper last month."}
            - {at: site, rooms: [library, workshop], see: "Three **entry forms** hang from a bramble.", text: "They are beautifully typeset, with one black thumbprint[[ and an advertisement on the back]]."}
            - {at: scholar, text: "They have signed their full names only once, on a publisher's contract[[, and the summons had the same misprint]]."}
        - id: student
          story: "**{student.full}** was summoned first, panicked, and gave the fairies {student.his} examiners' names instead.[[ The three had signed {student.his} seven certificates of failure. {Student} wanted them to know, for one afternoon, how it feels.]]"
          secret: "{Student.he} was the real candidate, and named substitutes[[, and has not slept since]]."
          accused: "Faints. Revived, offers to take their place, and would last about a minute."
          clues:
            - {at: midwife, text: "{Student} begged a charm against a fairy summons[[, then returned it next day, saying that it was sorted out]]."}
            - {at: printer, text: "The scholars sign in full only on certificates of failure.[[ Only {student} has been failed by all three.]]"}
            - {at: site, rooms: [hall, poor chamber], see: "A starched **cuff** is filed on a thorn.", text: "Among tiny crib notes are three names, and *please take these instead*."}
            - {at: road, text: "You meet a goose girl, who saw a student kneeling to a hare[[, and giving it a list]]."}
      twists:
        - id: comes-true
          story: "Nothing said in court can be false, so whatever the scholars suppose comes true.[[ It lasts while the examination does. They have abolished toothache, and will shortly suppose that there is no Greyshire.]]"
          evidence: {see: "A **transcript** unrolls from a spider's loom.", text: "*Suppose swans were green.* A green feather marks the place.[[ All supposings lapse when the examination ends.]]"}
          ending:
            - name: "Let Us Suppose"
              text: "Pass {scholar} a note: *Suppose we were home.* They are.[[ The report says that all ended well, and encloses a green swan.]]"
              price: "Somebody must stay behind, talking, or it lapses."
        - id: own-child
          story: "{Scholar} is the court's lost child, and is in no danger.[[ The examination is the family's way of asking how {scholar.he} has been getting on. The two juniors are in earnest peril.]]"
          evidence: {see: "A fairy **scrapbook** lies open, much thumbed.", text: "Every review {scholar} ever had, and a baby's pointed cap.[[ The hostile reviewers are pressed between the pages.]]"}
          ending:
            - name: "Home for the Holidays"
              text: "Show {scholar} the scrapbook, and the examination becomes tea.[[ The juniors go free. The report encloses the cap.]]"
              price: "{Scholar.he} stays for good[[, and sends back the human original, a stranger of sixty]]."
        - id: tithe
          story: "The court owes Hell three newly failed candidates.[[ If the scholars get away, it must send three of its own children.]]"
          evidence: {see: "Three small **trunks** are packed, with scorched labels.", text: "*To Hell, unless three candidates fail.* Each holds a toy and a blank entry form.[[ The form says: *Anything with a name may enter. Silence fails. Hand this to the examiner.*]]"}
          ending:
            - name: "The Marks Are Adjusted"
              text: "Name three cheeses on the entry forms, and hand them to {foe}.[[ The cheeses fail, and Hell takes them. The grateful court frees the scholars. The report encloses Hell's receipt.]]"
              price: "Hell appeals[[, and calls the party as witnesses, below]]."
      solutions:
        - id: dont-know
          story: "To end it, get {scholar} to give the right answer: \"I don't know.\"[[ Read out {printer}'s flattering review at {heart}, and roll Charisma. *10+:* {scholar} says it. *7–9:* {scholar} says it, once you have confessed something shameful. *6−:* {scholar} never will, and {foe} attacks.]]"
          answer: "Get a scholar to say \"I don't know.\""
          favors:
            printer: "Prints a review calling {scholar} too great to fear admitting ignorance. The price is the rights to the party's memoirs."
          clues:
            - {at: midwife, text: "The only mortal ever to pass was a plowboy who knew nothing, and said so."}
            - {at: student, text: "Fairies mark only for truth.[[ A crow told {student.him} that]] the right answer has three words, and starts with *I*."}
            - {at: site, see: "An **honors board** bears one name.", text: "*Simple Wat, first class.* His portrait shows him shrugging."}
            - {at: road, text: "You meet a fairy child, who asks why the sky is up. Admitting ignorance wins applause[[ from the entire hedge]]."}
          ending:
            - name: "First Class Honors"
              text: "The court cheers, and all three go home doctors.[[ The report encloses the diploma, which no university believes.]]"
              price: "{Scholar} is ruined professionally[[, and knows whom to thank]]."
              unless: {twist: [tithe, own-child]}
            - name: "First Class Honors"
              text: "The court passes all three, in silence.[[ The report encloses the diploma, which no university believes.]]"
              price: "Three fairy children go to Hell instead[[, with their trunks]]."
              if: {twist: tithe}
            - name: "First Class Honors"
              text: "The court cheers, and all three go home doctors.[[ The report encloses the diploma, which no university believes.]]"
              price: "{Scholar}'s fairy family loses {scholar.him} again[[, and blights the party's milk for life]]."
              if: {twist: own-child}
        - id: credentials
          story: "To end it, hold {a token} and ask {foe} the court's own question.[[ A stumped examiner forfeits the candidates. Wear {student}'s gown to {heart}, and roll Dexterity to speak first. *10+:* stumped. *7–9:* stumped, but your hand turns to walnut. *6−:* you become a fourth candidate, and must keep talking.]]"
          answer: "Take {a token}, and put the question back."
          favors:
            student: "Lends a gown, without which nobody may question an examiner. Wants to be told, by anyone, that {student.he} has passed something."
          clues:
            - {at: printer, text: "The fairies have ordered every book that might answer *{question}*[[ They ask for plain wrappers.]]"}
            - {at: patron, text: "Fairy law voids any riddle whose setter cannot answer it.[[ {Patron.his} aunt got a husband back that way.]]"}
            - {at: site, see: "A sealed **envelope** is marked *Correct Answer*.", text: "The sheet inside is blank, but for *Hope nobody asks.*"}
            - {at: scholar, text: "The examiners take notes hungrily[[, like people cribbing]], and flinch whenever a candidate says \"What do you think?\""}
          ending:
            - name: "The Examiner Is Stumped"
              text: "The scholars walk out while the court hunts its examiner.[[ The report encloses a mortarboard, with a bite out of it.]]"
              price: "Whoever asked inherits the chair[[, and must examine every seventh year]]."
              unless: {twist: [tithe]}
            - name: "The Examiner Is Stumped"
              text: "The scholars walk out while the court hunts its examiner.[[ The report encloses a mortarboard, with a bite out of it.]]"
              price: "Whoever asked inherits the chair[[, and must choose three fairy children for Hell]]."
              if: {twist: tithe}
      where-clues:
        - {at: patron, text: "The owl that brought the scholars' hats home had been through {trace}."}
        - {at: midwife, text: "{Midwife.his} tea leaves, asked where the scholars are, keep showing {sight}."}
        - {at: printer, text: "An order for three diplomas or three dust sheets says to deliver beside {sight}."}
        - {at: student, text: "Listening at a molehill, {student.he} made out {sound} behind the lecture."}
        - {at: road, text: "A hare in a porter's hat lopes by with a water jug, trailing {trace}."}
      hook:
        - "**{patron.full}**[[, Chief of the Knights Squamous,]] passes {a token} with tongs. \"Fairies took my three scholars, and dropped this.[[ It makes people answer. My corporal wasted another on the cook.]]\""
        - "**{patron.full}** has the party listen at a molehill. Somebody is lecturing. \"My scholars. And {a token}: fairies.\"[[ The Chief of the Knights Squamous hands it over. \"It compels one answer. I cannot invade on a hunch.\"]]"
      deadline:
        - "{Patron.his} surgeon gives that voice two more nights."
        - "Results are to be posted at cockcrow, two nights from now."
      withheld:
        - "{Patron.he} lost the last party {patron.he} sent."
        - "The treaty forbids {patron.him} to send anyone."
      actions:
        Rescue:
          task: ["Bring back the scholars, and a report, with their testimony as evidence."]
          thing:
            - {see: "A **notice** reads *No Leaving During the Examination*.", text: "When a scholar leaves, thorns seal this entrance. The only way out is then {back}.[[ Fairies cannot touch anyone who is still answering, or whoever carries them.]]"}
          ending:
            - name: "Carried Out Talking"
              text: "Carried off still answering, the scholars cannot be marked.[[ The report encloses {a token}, and the first nine days of their testimony.]]"
              price: "They must never finish[[, and now lecture in shifts, for life]]."
              unless: {twist: [comes-true, tithe]}
            - name: "Carried Out Talking"
              text: "Carried off still answering, the scholars cannot be marked.[[ The report encloses {a token}, and the first nine days of their testimony.]]"
              price: "They must never finish[[, and the swans stay green]]."
              if: {twist: comes-true}
            - name: "Carried Out Talking"
              topics: [harm to children]
              text: "Carried off still answering, the scholars cannot be marked.[[ The report encloses {a token}, and the first nine days of their testimony.]]"
              price: "They must never finish[[, and Hell collects three fairy children]]."
              if: {twist: tithe}
        Capture:
          task: ["Report on the hill, and bring back its chief official as evidence."]
          thing:
            - {see: "An iron **birdcage** is labeled *Do Not Touch*.", text: "Any fairy gets in, if told that it wouldn't fit.[[ For {foe}, roll Charisma. *10+:* caged. *7–9:* caged, after one attack. *6−:* {foe} flattens the cage.]]", topics: [confinement]}
          ending:
            - name: "Exhibit A"
              text: "Caged, {foe} confirms the report, and is exchanged for the scholars.[[ The testimony takes one {token} and eleven hours.]]"
              price: "Every cow in Greyshire gives ink[[ for a year and a day]]."
              unless: {twist: [tithe]}
            - name: "Exhibit A"
              text: "Caged, {foe} confirms the report, and is exchanged for the scholars.[[ The testimony takes one {token} and eleven hours.]]"
              price: "The three small trunks are sent for[[, with their owners]]."
              if: {twist: tithe}
        Track:
          task: ["Find the scholars, and report, with a map as evidence."]
          thing:
            - {see: "Two **signposts** both say *Candidates This Way*.", text: "Dropped cough drops lead to {onward}. Toward {astray} they turn into beetles."}
          ending:
            - name: "The Ordnance Survey"
              text: "The report's map pins the fairies down. Knights fetch the scholars[[, in iron boots. The evidence includes {a token}]]."
              price: "Mapped, the court dies[[, down to the smallest and most harmless]]."
              unless: {twist: [own-child]}
            - name: "The Ordnance Survey"
              text: "The report's map pins the fairies down. Knights fetch the scholars[[, in iron boots. The evidence includes {a token}]]."
              price: "Mapped, the court dies[[, and {scholar} is orphaned without being introduced]]."
              if: {twist: own-child}
      motivations:
        for monetary reward: "{pay} pounds, in gold that {patron.he} lets the party test with iron."
        out of revenge or punishment: "{pay} pounds, and five more for each fairy made to look silly."
        in service to duty: "{pay} pounds from the Education Fund."
      aid:
        - "{Patron} issues iron underwear. It is 1 armor against fairies, and can be heard coming."
        - "{Patron} lends a corporal too dull to enchant ({minion-rank} HD). He answers every question with \"Couldn't say, {patron:sir/ma'am/Chief}.\""
      opposition:
        - "The court has one of the party's names, coaxed out of {culprit}. That person takes -1 against fairies."
        - "{Culprit} has had the party's iron nails and buckles swapped for painted licorice."
      settlement-size: town
      settlement:
        - "Cheese lofts, a small college and a horseshoe on every door. People have taken to ending their questions with \"not that I'm asking.\""
        - "A gray town with its coats on inside out, as a precaution. Even the dead have pulled their lids to."
      rumors:
        true:
          - "The scholars were called by their middle names, and went like lambs."
          - "The fairies have started wearing little square hats."
          - "They can't touch you while you're still answering."
          - "A fairy can't lie, but it can be very tiring."
          - "The fairies have ordered a great deal of furniture polish."
        false:
          - "Eat their cake and you'll know all the answers."
          - "It's the same voice as last year. It's only the drains."
          - "Fairies can't hear you if you whistle."
          - "The scholars are being paid by the word."
      waypoints:
        - name: "The Entrance Paper"
          place: Bridge
          text: "A gowned **troll** asks your favorite book. Roll Intelligence to defend it.[[ *10+:* he awards {a token}. *7–9:* that, after an hour's discussion. *6−:* he reads you a better one, for two hours.]]"
        - name: "The Previous Candidate"
          place: Woods
          text: "A spectacled **bench** is still mumbling. Listen an hour: +1 to one roll against fairies.[[ It was a school inspector, and got as far as its ninth point.]]"
        - name: "The Boat Race"
          place: Rapids
          text: "Eight **fairies** in an eggshell want their rivals sunk. Oblige, and earn {a token}.[[ The rivals are pike. A Deep One sinks them easily; anyone else rolls Dexterity or takes d3 damage.]]"
        - name: "The Crammer"
          place: Lodge
          text: "An **owl** offers coaching, at 5 shillings or one mouse. It takes an hour.[[ Pupils learn the weakness of {foe}.]]"
      hearts:
        - name: "The Examination Schools"
          look: "Thirty fairies in cobweb gowns. Three gray scholars take turns at a lectern, swaying."
          things:
            - see: "**{Foe}** toys with {a token}, awaiting the end."
              text: "{Foe.he} allows remarks from the floor.[[ A Changeling counts as a Fellow, and needs no roll.]]"
              test: {skill: charisma, to: "take the floor", success: "for ten minutes, the scholars can confer with your friends.", complication: "that, but for one round only.", miss: "heckled; d3 damage."}
          table:
            name: "Each round"
            rows:
              - "A scholar dries up. Prompt him this round, or he grows a drawer."
              - "Two candidates disagree, and forget the danger entirely."
              - "\"And what would you say?\" The nearest visitor loses a round."
              - "Sherry is served. It takes a year off whoever drinks."
        - name: "High Table"
          look: "Thirty fairies, nine days into a feast. The scholars stand on the table, talking."
          things:
            - see: "**{Foe}** passes the port, and {a token} with it."
              text: "{Foe.he} will not harm a seated guest. One chair is empty.[[ A Changeling may simply take it.]]"
              test: {skill: dexterity, to: "slip into the chair", success: "you get the {token}, and are safe for three rounds.", complication: "that, but you must drink: -1 next roll.", miss: "you pass the port the wrong way; {foe} attacks."}
          table:
            name: "Each round, a new course"
            rows:
              - "A swan, with a supplementary question. Somebody loses a round."
              - "A covered dish with {scholar}'s name on it, still empty."
              - "A toast. Everybody shuts their eyes for one round."
              - "Cheese. Whoever eats cannot leave before cockcrow."
      spaces:
        - name: "The Porter's Lodge"
          room: Transition
          detail: Animal
          look: "Pigeonholes, with pigeons. A square of perfect lawn takes up most of the floor."
          things:
            - see: "A **badger** in a bowler guards the grass."
              text: "Only Fellows may cross."
              test: {skill: charisma, to: "stroll across", success: "he calls you Doctor, and hands over your post: {a token}.", complication: "he lets you by, for a shilling.", miss: "thrown off; d3 damage."}
        - name: "The Failed Candidates"
          room: Gallery
          detail: Furniture
          look: "Hatstands, footstools and a very anxious sofa, each with a brass plate giving its marks."
          things:
            - see: "A **hatstand** is trying to attract your attention."
              text: "A former logician, it taps once for yes."
              test: {skill: intelligence, to: "frame the questions", success: "three true answers about the court.", complication: "one, and it insists on coming.", miss: "it topples on you; d3 damage."}
        - name: "The Library"
          room: Library
          detail: Overgrown
          look: "The fairies have heard of books, and planted some. Several have come up."
          things:
            - see: "A ripe **dictionary** hangs just overhead."
              text: "It is mostly fiber."
              test: {skill: constitution, to: "get it down", success: "once, you can answer any question without stopping what you are doing.", complication: "that, but in words from A to M.", miss: "hiccups, in Greek; -1 next roll."}
        - name: "The Robing Closet"
          room: Rich Chamber
          detail: Tapestry
          topics: [spiders]
          look: "Spiders on piecework are running up gowns. Three cushion covers hang ready, with names."
          things:
            - see: "An examiner's **gown** awaits collection."
              text: "There is {a token} in the sleeve."
              test: {skill: dexterity, to: "lift it from the web", success: "both are yours, and you pass for a Fellow.", complication: "that, but it unravels in ten minutes.", miss: "stuck fast, and hemmed; d3 damage."}
        - name: "The Department of Iron"
          room: Laboratory
          detail: Trapped
          look: "One horseshoe nail lies under a glass dome, behind sandbags. Tiny goggles hang nearby."
          things:
            - see: "The **dome** is wired to a peal of harebells."
              text: "No fairy will come within a yard of the nail.[[ Burglary takes it without a roll.]]"
              test: {skill: dexterity, to: "take the nail", success: "it is yours, in silence.", complication: "yours, but the bells bring {foe}.", miss: "doused in dew; asleep ten minutes."}
        - name: "The Pool of Tears"
          room: Pool
          detail: Damp
          look: "Candidates compose themselves here. It is four feet deep."
          things:
            - see: "A **crib** glimmers on the bottom."
              text: "The water brings back your worst schoolday."
              test: {skill: wisdom, to: "wade out for it", success: "the court's statutes: any candidate may demand one ten-minute recess.", complication: "that, but your sobbing brings {foe}.", miss: "you are six; -1 next roll."}
        - name: "The Buttery"
          room: Pantry
          detail: Odorous
          look: "Nine days of washing up, being done by a brownie with two degrees."
          things:
            - see: "A **cask** of audit ale blocks the hatch."
              text: "Any fairy offered a mug must toast the founder, for a round."
              test: {skill: strength, to: "tip it gently", success: "three mugs, without a sound.", complication: "one mug, and your boots squelch.", miss: "it rolls over you; d6 damage."}
        - name: "The Marking Room"
          room: Workshop
          detail: Stained
          look: "Red ink drips from the roof. Three pots of varnish stand ready."
          things:
            - see: "The **red pen** is six feet long, and asleep."
              text: "It serves as a spear (d6+1 damage)."
              test: {skill: wisdom, to: "approach with a blameless mind", success: "it is yours, and ignores fairy armor.", complication: "yours, but it corrects you aloud.", miss: "underlined twice; d6 damage."}
      signs:
        - {see: "A **footstool** is wearing a wedding ring.", text: "It is warm, and flinches at a rising tone of voice."}
        - {see: "A **mole** stands rigid, its mouth open.", text: "It was asked its purpose on Monday. Supply one, and it leaves you {a token}."}
        - {see: "An oak **desk** has been cut in two.", text: "A slip on each half reads *See me.*[[ The cut goes on into the floor.]]"}
        - {see: "A fairy **porter** stands gagged with his own scarf.", text: "He knows things, and dreads being asked.[[ He will pay {a token} not to be.]]"}
      threats:
        - id: examiner
          creature: Fairy Gentlewoman
          pronouns: she
          called: ["the Chief Examiner", "the Regius Lady"]
          look:
            - "Seven feet tall, in a gown of rooks, several still living."
          wants: ["To be taken seriously by a real university."]
          tactics:
            - "She asks the strongest visitor to account for themselves. She deals with the rest in the meantime."
            - "Says \"Do go on\" until somebody contradicts a friend, then has them settle it with weapons."
          weakness: ["Cite a book, and she must hurry off to read it[[, even if you made it up. It works twice]]."]
        - id: proctor
          creature: Redcap
          pronouns: he
          called: ["the Senior Proctor", "the Invigilator"]
          look:
            - "A squat old fairy in flint boots and a dripping red mortarboard."
          wants: ["A failure, soon. His hat is drying out."]
          tactics:
            - "He asks questions that have only short answers. Then he walks up behind whoever has finished."
            - "Paces behind the party, breathing. Kicks whoever confers, and dips his hat in the result."
          weakness: ["He must chase anyone seen passing a note[[, to the exclusion of all else]]."]
      fates:
        waste:
          - "Your food turns to leaves.[[ Your tea, already leaves, turns to gravel.]]"
          - "Undergraduates borrow your lantern[[, and put it on a steeple]]."
        complication:
          - "A fairy child with {a token} asks why.[[ Then it asks why again.]]"
          - "A porter raises {a token}, and asks what you are plotting."
        loss:
          - "You are fined your singing voice."
          - "One item wins a scholarship, and leaves."
        danger:
          - "Far off, the lecture stops. Shout something, or the clock advances."
          - "The floor is marked wrong. Roll Dexterity or take d6 damage."
        adversary:
          - "Two bulldogs in bowler hats ({minion-rank} HD each)."
          - "A dining club of d4 elves ({minion-rank} HD each)."
        fear:
          - "You have not studied, and are undressed. Take -1 next roll."
          - "Something reads out your middle name.[[ Roll Wisdom, or walk toward it.]]"
      treasure:
        - "The university mace, at {heart}, is a gilded bulrush worth 25 pounds."
        - "A blank diploma lies at {heart}. Whatever it certifies, its holder can do, one night a year."
      relics:
        - see: "A prize **inkwell**, carved from a hazelnut, sits on moss."
          powers:
            Testify: "Nothing false can be written from it.[[ It will not do *Yours sincerely*.]]"
            Solve: "Spilled, it spells the answer to one question a day.[[ It then asks you one, in front of everybody.]]"
        - see: "A **hand bell** with a bee for a clapper lies here."
          powers:
            Detain: "Rung, it makes everyone put down what they hold.[[ So do you, and the bee stings: 1 HP.]]"
            Banish: "Once a day, it sends lesser fairies off to their next lecture.[[ They return with friends.]]"
        - see: "Somebody has confiscated a silver **peashooter**."
          powers:
            Denounce: "Whoever it hits blurts out what they were thinking.[[ Everyone knows at once who did it.]]"
            Stifle: "Whoever it hits cannot speak for a round.[[ Mind the scholars.]]"
      milestones:
        - "Get a straight answer from a fairy."
        - "Learn who gave up the names."
        - "Make a scholar stop talking, and live."
        - "Leave the hill on fewer than four legs."
        - "Hand in a report of one page."
      handouts:
        - title: "Instructions to Candidates"
          given: "when the party reaches the site"
          form: notice
          lines:
            - "There is one question. It is *{question}*"
            - "Take as long as you like. Marking begins when you finish."
            - "Candidates should state a preference for oak or walnut."
        - title: "Delivered by Owl"
          given: "when the party asks for word of the scholars"
          form: letter
          lines:
            - "To the family of {scholar.full},"
            - "Your relative is giving a very full answer. Should the result be disappointing, would you have room in the hall?"
            - "The Registrar, Under the Hill"
        - title: "A Skipping Rhyme"
          form: verse
          lines:
            - "Ask me once and ask me twice,"
            - "Ask me in the hill;"
            - "Granny stopped to take a breath,"
            - "Grandad's talking still."
