# A quarter is shut up for a painted plague, and emptied house by house.

truths-reports-of-a-conspiracy:
  kind: truth
  add:
    - id: forty-days
      about: A quarter is quarantined for a painted plague, and its dead are carted off alive
      tone: grim
      land: city
      topics: [plague, confinement]
      weathers: [mist, rain, cloud]
      wheres: [harbor, cemetery, sewers]
      natures: [grave, catacomb, ruin]
      themes:
        Decomposed: "Offal is strewn to keep inspectors off. Whoever lingers tests Will, or retches[[ and brings a guard]]."
        Desolate: "Every sound carries to the next Space. So does every word the Rogues say[[, and somebody writes it down]]."
        Guarded: "Masked guards (Rank {minion-rank}) count heads hourly. They never unmask[[, so only the number has to be right]]."
      motifs:
        Knock: "Two knocks and a pause: the prisoners pass this along whenever {foe} starts walking."
        Essence: "Hot vinegar stings the eyes a full minute before {foe} arrives."
        Commissioner: "A clerk goes ahead of {foe}, chalking a cross on whatever is to be removed."
      tokens:
        - name: "red wand"
        - name: "lazar bell"
        - name: "yellow sash"
      words:
        quarter: ["Glovers' Close", "Saint Anne's Ward", "Old Ropewalk"]
        taken: ["sixty", "eighty", "ninety"]
      titles:
        - "Forty *Days* in {town}"
        - "The *Shut* Houses of {town}"
        - "A Clean *Bill* for {town}"
        - "The *Late* Doctor {doctor.surname}"
        - "Lord Have *Mercy* on {town}"
        - {text: "Two *Knocks* for {doctor.full}", if: {motif: knock}}
        - {text: "*Vinegar* for {doctor.full}", if: {motif: essence}}
        - {text: "By *Order* of {chief.full}", if: {motif: commissioner}}
      subtitles:
        - "A journal of a very orderly plague"
        - "In which nobody is seen to fall ill"
      pitch:
        - "Soldiers have sealed {quarter}. People go to bed well, and leave on the dead-cart.[[ Neighbors watch each other through the shutters.]] In thirty-seven days of plague, nobody has heard a cough."
        - "The plague in {town} keeps to one side of the street.[[ It spares lodgers. It has a taste for corner houses.]] The last person to remark on this died the same night."
      story:
        - "There is no plague. A resident of {quarter} drugs householders and paints on the spots. **{Foe}** carts them off alive[[, locks them up]] and buys each house for nothing. Doctor **{doctor.full}** noticed[[, and joined the {taken} prisoners]]."
        - "**{Foe}** invented the plague to buy {quarter} cheaply. Someone inside paints spots on drugged sleepers, and dead-carts take them to a secret prison. Doctor **{doctor.full}** is there[[, with {taken} others]]."
      rule:
        - "Nobody, however armed, will touch or stop a person with spots and {a token}.[[ The guards believe in the plague too. But anyone spotted who lies down is hooked onto a cart.]]"
      questions:
        where: "Where do the dead-carts go?"
        who: "Who paints the sleepers?"
        how: "How is the quarantine lifted?"
      clock:
        - time: "Day thirty-eight"
          text:
            - "Whoever has helped the Rogues most is found spotted[[ at dawn]]."
            - "Neighbors nail up a family for sneezing[[, and stop their food]]."
        - time: "Day thirty-nine"
          text:
            - "The Rogues' names appear among the dead.[[ Killing them is now no crime.]]"
        - time: "Day forty"
          text:
            - {text: "The prisoners go under quicklime, and {quarter} is burned[[ clean]].", topics: [fire, burial alive]}
            - "The prisoners are shipped to the plantations[[, under other names]]."
      cast:
        - id: watchman
          pronouns: he
          trades: {Soldier: "night watchman", Mercenary: "hired night watchman"}
          manners:
            Anxious: "Jingles every house's padlock key. Talks only while walking his round."
            Somber: "Carries every padlock key. Trusts whoever shakes his bare hand."
            Suspicious: "Sleeps on the padlock keys. Tells each Rogue something different, to see."
          wants:
            Repay a debt: "To open every door he has locked."
            Seek the truth: "To see one grave[[ with somebody in it]]."
          secret:
            - "He sleeps through his watch[[, after a hot drink that someone leaves him]]."
          ties:
            - {to: searcher, label: "lets in", text: "Unlocks each house for {searcher}, and never meets her eye."}
            - {to: painter, label: "watches", text: "Notes down every hour at which {painter}'s candle burns."}
          lines:
            - "Don't look up. Third shutter. She reports on Tuesdays."
            - "I've known these people thirty years. I did the nails myself."
        - id: searcher
          pronouns: she
          trades: {Mystic: "searcher of corpses", Pilgrim: "almswoman, searcher of corpses"}
          manners:
            Frightened: "Chews rue, and recites her oath. Talks if promised a hiding place."
            Disfigured: "Pocked, shunned, and always chewing rue. Sit beside her."
            Greedy: "Chews rue to dull her hunger. Sells answers for meat."
          wants:
            Protect a community: "Her three grandchildren past the soldiers."
            Repay a debt: "To beg Doctor {doctor.surname}'s pardon[[ for certifying the body]]."
          secret:
            - "She certifies the dead without touching them[[, being terrified]]."
          ties:
            - {to: notary, label: "reports to", text: "Brings {notary} each death, and is paid through the letter slot."}
            - {to: doctor, label: "certified", text: "Pronounced {doctor} dead, a day after they quarreled."}
          lines:
            - "Fourpence a body. I never had a winter with coal before."
            - "They keep their color wonderfully, this year."
        - id: notary
          trades: {Philosopher: "notary", Noble: "notary, of decayed family"}
          manners:
            Cautious: "Wears green spectacles, and answers only hypothetical questions."
            Friendly: "Beams through green spectacles, and asks where you sleep. Trade gossip."
            Diligent: "Peers through green spectacles. Cannot leave an error uncorrected; make one."
          wants:
            Obtain power: "A seat on the Board of Health."
            Chronicle events: "Every will in order[[ before the end]]."
          secret:
            - "{Notary.he} has seen one buyer on every deed[[, and is too afraid to say so]]."
          ties:
            - {to: painter, label: "would evict", text: "Is {painter}'s landlord, and has lately stopped asking for rent."}
            - {to: watchman, label: "bribes", text: "Pays {watchman} to carry letters out after curfew."}
          lines:
            - "Do you own your home? I ask everyone."
            - "I would not repeat that. The doctor said something similar."
        - id: painter
          trades: {Tradesperson: "sign painter", Performer: "theater face painter"}
          manners:
            Cunning: "Hides purple fingers. Will deal with anyone who confesses a crime first."
            Timid: "Has purple fingers, and a bag packed. Whisper."
            Brave: "Goes everywhere by the roofs. Trusts whoever dares to follow."
          wants:
            Find a missing person: "{Painter.his} old master[[, carted off in the first week]]."
            Revolt against power: "To see the barricade come down."
          secret:
            - "{Painter.he} sells false spots to debtors[[, and expects to be blamed for everything]]."
          ties:
            - {to: searcher, label: "suspects", text: "Follows {searcher} over the roofs, and has been seen."}
            - {to: notary, label: "fears", text: "Has been asked by {notary}, twice, about next of kin."}
          lines:
            - "Seven spots on every one. Nature never repeats a pattern."
            - "Who sent you? Who else have you talked to?"
        - id: doctor
          at: site
          trades: {Philosopher: "physician, officially dead", Noble: "court physician, officially dead"}
          manners:
            Haughty: "Takes the Rogues for spies, until told something only a neighbor knows."
            Caring: "Has slipped the chain, but will not leave without the others."
          wants:
            Protect a community: "All {taken} out[[, the weakest first]]."
            Seek revenge: "To testify[[, in this shroud]]."
          secret:
            - "{Doctor.he} signed the first plague certificate unseen[[, being late for dinner]]."
          ties:
            - {to: painter, label: "confided in", text: "Told {painter} of {doctor.his} doubts, and was taken that night."}
          lines:
            - "One of us in here gets extra bread. Say nothing yet."
            - "I heard my own will read, through the sacking."
      mentioned:
        - {id: chief}
      culprits:
        - id: watchman
          story: "**{watchman.full}** paints them, believing that the carts smuggle them to safety.[[ He was told that everyone left will be burned. He began with his friends, and none has written.]]"
          secret: "He paints his friends, to save them[[, and has begun to doubt it]]."
          accused: "Asks, \"But they are all right?\" Told the truth, he hands over every key."
          clues:
            - {at: searcher, text: "Every stricken house was padlocked from outside all night. No lock was forced."}
            - {at: painter, text: "The spots are done by a lantern held low, on the hour[[, in the order of somebody's round]]."}
            - {at: doctor, text: "Half drugged, {doctor.he} heard keys, and a man saying, \"You'll thank me.\""}
            - {at: site, see: "Confiscated **bundles** are heaped on a barrow.", text: "Someone packed each sleeper a lunch, wrapped in a page of the watch book."}
        - id: searcher
          story: "**{searcher.full}** paints them by night, and certifies them by morning.[[ Her grandchildren go on the cart the first day that she finds nobody. She picks those who used to spit at her.]]"
          secret: "She makes the corpses she finds[[, to keep her grandchildren off the cart]]."
          accused: "Shows spots on her own arm, screams \"Plague!\" and walks away through the panic."
          clues:
            - {at: watchman, text: "One person always waits at the right door, before anyone has reported a death[[, chewing]]."}
            - {at: notary, text: "Three corpses were certified, with a shaky cross, the evening before they died."}
            - {at: doctor, text: "Half drugged, {doctor.he} felt an old hand with a brush, and smelled rue."}
            - {at: site, see: "Spent **paint pots** fill a basket.", text: "Chewed rue is stuck to each lid.[[ A note asks, *Are the children safe another day?*]]"}
        - id: notary
          story: "**{notary.full}** calls about the will, drugs the wine and paints the client.[[ {Notary.he} has spent twenty years drawing a perfect square to replace these alleys, and it will bear {notary.his} name.]]"
          secret: "{Notary.he} paints {notary.his} clients[[, and has a model of the square that will replace them]]."
          accused: "Points out that the Rogues look feverish, and rings for the cart."
          clues:
            - {at: watchman, text: "Each victim had a caller about a will, the evening before.[[ Two glasses were always washed.]]"}
            - {at: searcher, text: "Every corpse has fresh ink on the thumb, and sealing wax on the blanket."}
            - {at: doctor, text: "Half drugged, {doctor.he} saw a candle reflected in two green circles."}
            - {at: site, see: "A **street plan** is pinned to a board.", text: "The next victims are listed in law hand, as *the aforesaid*[[, each entry stamped and witnessed]]."}
      twists:
        - id: real-fever
          story: "Crowding has bred a real fever among the prisoners. Freed at once, they will spread it.[[ Nobody will believe a second warning.]]"
          evidence: {see: "One **prisoner** lies apart, behind a hung blanket.", text: "Her rash does not rub off, and she is burning.[[ Five others are hiding the same.]]"}
          ending:
            - name: "Forty More"
              text: "Seize the prison, and keep it locked. The fever dies there[[, with eleven people]]."
              price: "The Rogues are the jailers now[[, and are begged by name]]."
        - id: nominations
          story: "Most victims were suggested by their neighbors, in unsigned notes.[[ The prisoners have been shown them, know the handwriting, and are sharpening spoons.]]"
          evidence: {see: "A **sack** spills unsigned notes.", text: "*Try number nine, she has a cough and a good bed.* Hundreds.[[ The prisoners have read them.]]"}
          ending:
            - name: "The Act of Oblivion"
              text: "Burn the notes, and swear they were forged. The street believes it[[, because it must]]."
              price: "The informers keep the furniture[[, and say good morning]]."
        - id: burial-money
          story: "The families have spent the burial money, and will hang if the dead return.[[ Some know, and will betray any rescue.]]"
          topics: [hanging]
          evidence: {see: "A **burial club notice** is posted for prisoners to read.", text: "It lists their families' claims. *False claimants hang.*[[ Some prisoners have stopped trying the door.]]"}
          ending:
            - name: "New Lodgers"
              text: "Bring them home under new names. The whole quarter swears to it[[, and widows marry their husbands]]."
              price: "The dead own nothing. The house sales stand."
      solutions:
        - id: wash
          story: "To end it, wash a victim with gin before the colonel at the barricade.[[ He is honest and terrified, and has anyone shot who brings a body within ten paces.]]"
          answer: "Wash off a victim's spots with gin, in front of the colonel."
          clues:
            - {at: painter, text: "The spots look like a purple {painter.he} uses. Water leaves it; gin lifts it."}
            - {at: notary, text: "The barricade's colonel can lift the quarantine on the evidence of his own eyes.[[ He has never seen a case.]]"}
            - {at: road, text: "A drunk spilled gin on a corpse, and its spots ran. He seeks the colonel."}
            - {at: site, see: "The carters' **standing orders** are nailed to a post.", text: "*No gin near the goods. Never uncover them where the colonel can see.*"}
          ending:
            - name: "Gin and a Rag"
              text: "The colonel looks at the rag, and marches on {site}.[[ By night the barricade is firewood.]]"
              price: "Warned by the drums, {foe} escapes[[ with the deeds]]."
        - id: own-medicine
          story: "To end it, paint spots on {foe}. The guards will burn the quarantine order.[[ All of a patient's papers go, deeds included, and no appeal is heard.]]"
          answer: "Paint the spots on {foe}, and let the guards see."
          clues:
            - {at: notary, text: "Any infected person's papers are burned, whatever their rank. {Foe} carries the quarantine order[[ everywhere]]."}
            - {at: watchman, text: "The guards carted off their own sergeant for a blackberry stain.[[ He shouted orders all the way.]]"}
            - {at: site, see: "A **shaving mirror** hangs beside a worn sponge.", text: "{Foe} checks hourly for smudges. A note: *One spot, and they would cart even me.*"}
            - {at: doctor, text: "A fleck of purple once landed on {foe}'s cuff. The guards reached for their hooks."}
          ending:
            - name: "No Exceptions"
              text: "The papers burn, and the quarantine lapses. {Foe} goes on the cart[[, explaining]]."
              price: "The city still believes in the plague[[, and shuns the freed for life]]."
        - id: vigil
          story: "To end it, keep the whole quarter awake together for one deathless night.[[ By statute that lifts the quarantine. Each household must be coaxed out, believing that company kills.]]"
          answer: "Keep everyone awake, in each other's sight, for one whole night."
          clues:
            - {at: notary, text: "By statute, a single night without a death ends any quarantine.[[ There has been one every night.]]"}
            - {at: searcher, text: "Nobody has ever been stricken while awake, or in company."}
            - {at: road, text: "A family with a screaming baby has not slept for weeks, and alone is spared[[ in its street]]."}
            - {at: site, see: "A **calendar** has every night ticked.", text: "*Never miss one, or the order lapses. Forbid all wakes and gatherings.*"}
          ending:
            - name: "The Wake"
              text: "Dawn finds everyone alive, and the barricade must open.[[ They go together to fetch their dead.]]"
              price: "{Culprit} is caught with the brush[[, and the crowd does not wait for a judge]]."
      where-clues:
        - {at: watchman, text: "The carts come back too soon for the plague pits, their wheels caked with {trace}."}
        - {at: searcher, text: "The same shrouds keep coming back, still warm, and soiled with {trace}."}
        - {at: painter, text: "{Painter.he} rode under a cart until {painter.his} grip failed, within sight of {sight}."}
        - {at: notary, text: "A dead client has smuggled out a note: *Alive. Dark. Can hear {sound}.*"}
        - {at: road, text: "A dead-cart's tracks show where someone jumped off, and was dragged back. The draggers shed {trace}."}
      hook:
        - "**{watchman.full}** checks every window. \"I loaded Doctor {doctor.surname} on the dead-cart.[[ Spots all over, and {a token} on the chest, as the law requires.]] The corpse took hold of my sleeve.\""
        - "[[A basket drops over the barricade, holding {a token} and a note: *Carry this and they let you in.* Inside, ]]**{watchman.full}** bolts his door. \"I've seen {taken} go on the dead-cart. Last night one was snoring.\""
      deadline:
        - "On the fortieth day, three from now, the quarter is \"cleansed.\""
        - "Three days remain of the forty. Nobody will say what follows."
      withheld:
        - {text: "He asked two others before the Rogues. Both went on the cart.", unless: {culprit: watchman}}
        - {text: "He must report all strangers, and has already reported the Rogues.", unless: {culprit: watchman}}
        - {text: "He knows that they left alive[[, and needs to hear that they still are]].", if: {culprit: watchman}}
      actions:
        Rescue:
          task: ["Find where the carts go, and bring back everyone still breathing."]
          thing:
            - {see: "A loaded **lime cart** stands on a single chock.", text: "At any alarm it is tipped, blocking this Space. That leaves {back}."}
          ending:
            - name: "The Dead Walk"
              text: "Spotted and shrouded, the prisoners walk out. Every guard backs away[[, praying]]."
              price: "Their own families bar the door."
        Punish:
          task: ["Learn what becomes of the carted, and see the guilty answer for it."]
          thing:
            - {see: "A **cash box** is sunk in a vinegar tub.", text: "Receipts for paint and laudanum, at so much a head, marked by {culprit}."}
          ending:
            - name: "Shut Up"
              text: "Shown proof, the neighbors nail {culprit} indoors for forty days.[[ Nobody is named to bring food.]]"
              price: "{Foe} keeps the houses[[, and sends condolences]]."
        Capture:
          task: ["Seize whoever commands the dead-carts, alive and able to confess."]
          thing:
            - {see: "A spare **coffin** has air holes and an outside bolt.", text: "{Foe} inspects any delivery said to hold a rich householder, leaning well in."}
          ending:
            - name: "One for the Cart"
              text: "Boxed as a corpse, {foe} passes every guard, and confesses[[ by the second night]]."
              price: "The confession names the judge[[ who must hear it]]."
      motivations:
        in service to duty: "{pay} coins, and a watchman's oath, which excuses the Rogues from curfew."
        for monetary reward: "{pay} coins, in a jar of vinegar[[, collected from eleven houses]]."
        out of desperation: "The deed to his house, worth {pay} coins.[[ He feels safer without it.]]"
      aid:
        - "{Watchman} lends {a token} and a carter's waxed coat, and tells them when the cart passes."
        - "{Watchman} will leave any one door unlocked, and cry the wrong hour as a warning."
      opposition:
        - "{Culprit} drugs one Rogue's supper. Unless someone keeps watch, that Rogue wakes spotted, on the cart."
        - "{Culprit} pays children to follow the Rogues. Everyone they visit gets a chalk mark on the door."
      settlement:
        - "In {quarter}, grass grows between padlocked doors. Each shutter has an eyehole. Anyone suspected must carry {a token}."
        - "Behind the barricade, people pay with tongs, and cross the street from {a token}. Surveyors' pegs stand in the gardens of the dead."
      rumors:
        true:
          - "It only takes people who own their houses."
          - "The rats have never looked better."
          - "A thief with {a token} walked through the guardroom and took the colonel's dinner."
          - "The dead-carts buy a great deal of bread."
          - "Someone on this street is being paid."
        false:
          - "It is caught by talking about it."
          - "{Painter} brought it in, in a bale of foreign canvas."
          - "The colonel gets a coin for every corpse."
          - "Anyone who reports three neighbors is let out."
      waypoints:
        - name: "The Inspection"
          place: Town square
          text: "**Soldiers** strip all comers, looking for spots. Submit and lose any weapons, or show some[[, and be followed by a cart]]."
        - name: "The Auction"
          place: Market
          text: "A dead man's **house** is going for 3 coins. Bid, and meet the only buyer[[: a clerk of {foe}'s, who asks where the Rogues lodge]]."
        - name: "The Cart"
          place: Stables
          text: "A **dead-cart** stands unattended. Lie among the warm bodies, and ride to {front}.[[ Test Will to keep still when the hook goes in (1 Harm).]]"
      hearts:
        - name: "The Signing Room"
          look: "Prisoners in shrouds queue at a desk. Behind it is an open lime pit."
          things:
            - see: "**{Foe}** offers each a pen, and a backdated deed."
              text: "Those who sign are fed. Four masked guards (Rank {minion-rank}) keep their distance."
              test: {skill: stealth, success: "you reach the desk in the queue, unremarked.", complication: "that, but a prisoner recognizes you.", miss: "you are counted twice; Suffer Fate."}
          table:
            name: "Next in line"
            rows:
              - "A widow who will not sign. She is walked toward the pit."
              - "A man who offers to point out intruders, for bread."
              - "A sleeper, just waking, who starts to scream."
              - "A guard's own mother. He thought that she was dead."
        - name: "The Pest Ward"
          look: "Rows of healthy people lie strapped to cots. Many now believe they are dying."
          things:
            - see: "**{Foe}** makes the rounds, with laudanum and a deed box."
              text: "Four masked guards (Rank {minion-rank}) watch from a distance, carrying hooks."
              test: {skill: healing, success: "you convince a row that they are well; six rise.", complication: "they rise too soon.", miss: "they cry for the guards."}
          table:
            name: "On this round"
            rows:
              - "{Foe} stops at the nearest cot, and counts again."
              - "Every third patient is dosed. A fourth spoonful kills."
              - "A guard wonders aloud why {foe} needs no mask."
              - "A patient is pronounced dead, over her objections."
      spaces:
        - name: "The Unloading Bay"
          room: Hall
          detail: Shrouded
          look: "Last night's dead lie in sewn sacks. The sacking rises and falls."
          things:
            - see: "One **sack** has stopped moving."
              text: "Too much laudanum. There are three rounds left."
              test: {skill: healing, success: "a locksmith wakes, and will open anything.", complication: "she wakes, loudly.", miss: "she dies; take a Fear Token."}
        - name: "The Furniture"
          room: Storeroom
          detail: Furniture
          look: "Whole parlors are stacked by house number. Some labels are for houses still lived in."
          things:
            - see: "An **inventory** lies on a child's bed."
              text: "Its last page lists the Rogues' belongings, accurately."
              test: {skill: investigation, success: "you learn whose house is tonight's.", complication: "that, and it is {watchman}'s neighbor, in an hour.", miss: "a wardrobe topples; 2 Harm."}
        - name: "The Smoking Shed"
          room: Washroom
          detail: Acrid
          look: "Waxed coats and beaked masks hang in brimstone smoke, like a row of people."
          things:
            - see: "The fifth **coat** has boots under it."
              text: "A guard, hiding. He has found a pimple, and knows what happens next."
              test: {skill: diplomacy, success: "he gives up his mask and the password.", complication: "that, if you take him along.", miss: "he denounces you first; Suffer Fate."}
        - name: "The Empty Pit"
          room: Pit
          detail: Open
          look: "A mass grave, with a board reading *{taken} souls*. Rain has sunk its lime crust."
          things:
            - see: "**Shapes** show under the lime."
              text: "Straw dummies, for inspectors. One would be evidence."
              test: {skill: agility, success: "you hook one out.", complication: "you get one, and lime burns (1 Harm).", miss: "this one is an inspector; 1 Fear Token."}
        - name: "The Trusty's Corner"
          room: Poor Chamber
          detail: Shady
          look: "Three prisoners sit unchained, peeling turnips. They stop talking."
          things:
            - see: "Each **peeler** signals that another is the informer."
              text: "It is the thinnest, who is paid in letters from home."
              test: {skill: investigation, success: "you spot her, and can feed {foe} any lie.", complication: "you spot her, and so do the others.", miss: "you trust her; Suffer Fate."}
        - name: "The Touching-Up Room"
          room: Workshop
          detail: Stained
          look: "A barber's chair with straps. Prisoners' spots are freshened here, to keep the guards afraid."
          things:
            - see: "A pot of **purple** stands on a pattern card."
              text: "Enough for five people, and {a token} each."
              test: {skill: crafting, success: "your spots would fool a physician.", complication: "they will run in an hour.", miss: "they fail at the worst moment."}
      signs:
        - {see: "A twelve-foot **corpse hook** leans in reach.", text: "There is hair on it, and the marks of someone's teeth."}
        - {see: "A **death certificate** lies drying under a stone.", text: "It describes one of the Rogues. {Foe} has signed it, and dated it tomorrow."}
        - {see: "A brass **speaking tube** pokes out at ear height.", text: "It runs to {heart}. Somebody at the other end is breathing, and stops."}
        - {see: "A **place setting** is laid on a clean cloth.", text: "{Foe} lunches here among the infected, ungloved.[[ The guards think it saintly.]]"}
      threats:
        - id: commissioner
          creature: Murderous Noble
          called: ["Commissioner {chief.surname}"]
          look:
            - "The Board of Health in person: gray silk, a pomander, no mask.[[ Remembers everyone's name, and the width of their frontage.]]"
          wants: ["The last nine houses, and a statue for stopping the plague."]
          tactics: ["Looks closely at one Rogue, steps back, and says, \"Oh, my poor friend.\" The guards level their hooks."]
          weakness: ["Must pretend to fear the spotted while any guard is watching[[, and so can be herded]]."]
        - id: contractor
          creature: Bone Collector
          pronouns: he
          called: ["Contractor {chief.surname}", "Undertaker {chief.surname}"]
          look:
            - "The dead-cart contractor, in a dead alderman's furs.[[ He feels each hand that he shakes for the quality of the bones.]]"
          wants: ["To be a landlord. Those who will not sign, he sells to anatomists."]
          tactics: ["Has the lamps put out, then sends in hooks and sacks. Avoids damaging skulls."]
          weakness: ["Dreads that the plague has come true. A cough routs him[[, if it sounds real]]."]
      fates:
        waste:
          - "Your supplies are seized for fumigation. Decrease Ud."
          - "Lime gets into the food. Decrease Ud."
        complication:
          - "Dust catches your throat. Test Will, or cough."
          - "A prisoner begs you by name, loudly.[[ You have never met.]]"
        loss:
          - "Your coat is hooked off and burned, pockets and all."
          - "Your notes are gone. In their place is {a token}."
        danger:
          - "The water was drugged. Test Strength, or sleep an hour."
          - "{Painter} is carried past in a sack, eyes open."
        adversary:
          - "Carters, d4 (Rank {minion-rank}), one body short of their quota."
          - "A musketeer (Rank {minion-rank}) shoots from far off, weeping with fright."
        fear:
          - "That spot will not rub off. Take a Fear Token."
          - "A shroud, your size, already labeled. Take a Fear Token."
      treasure:
        - "The relief fund, {3d6+20} coins, and a blank pass through any quarantine."
        - "A bucket of wedding rings in vinegar, worth {2d6+20} coins. Their owners are alive."
      relics:
        - "A silver **pomander** has rolled into a corner."
        - "A **door knocker** lies wrapped in a nightcap."
        - "Someone has hidden a **house key** in a loaf."
      milestones:
        - "Pass a guard by seeming sick."
        - "Ride the dead-cart."
        - "Learn who holds the brush."
        - "Reunite a corpse with its family."
        - "Trust someone, and be right."
      handouts:
        - title: "Orders of the Board of Health"
          form: notice
          lines:
            - "The infected shall carry {a token}. None shall touch or hinder them."
            - "The dead shall not be viewed, washed or spoken to."
            - "Doubt is an early symptom, and must be reported."
        - title: "The Weekly Bill"
          form: ledger
          lines:
            - "Aged | 1"
            - "Teeth | 2"
            - "Plague, householders | 14"
            - "Plague, lodgers | 0"
            - "Plague, persons asking after the above | 3"
        - title: "Pushed Under the Door"
          form: letter
          lines:
            - "You were seen at the pump, and again at the corner. You asked four questions. I have not told anyone yet. Leave a loaf on the sill."
            - "A Neighbor"
