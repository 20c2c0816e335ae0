# A cabal has added an hour to the night, and one life is paying for it.

truths-reports-of-a-conspiracy:
  kind: truth
  add:
    - id: thirteenth-hour
      about: A cabal walks in an extra hour of the night, cut from the end of one life
      weathers: [clear, snow, mist]
      wheres: [old windmill, ruined abbey, crumbling ruins]
      natures: [ruin, mine, estate]
      themes:
        Enchanted: "Whatever is let go here hangs in the air for a minute.[[ A thrown plank will bear one Rogue.]]"
        Ancient: "Older hours have pooled here. Each Space entered twice has aged ten years[[: ropes rot, locks rust through]]."
        Haunted: "Scenes from {copyist}'s unlived years drift here. Whoever interrupts one takes a Fear Token[[; guards stop to watch them]]."
      motifs:
        Glass: "Mirrors, blades and puddles show {foe} a minute early, doing what is about to be done."
        Trance: "Flames stand still, then dust, then the Rogues' hair. When pulses slow, {foe} has arrived."
        Apparatus: "Every hinge and buckle begins to tick. The beat quickens as {foe} closes."
      tokens:
        - name: "handless watch"
        - name: "jet clock key"
        - name: "ivory numeral"
      words:
        cabal: ["Latecomers", "Small Hours Club", "Intercalary Society"]
      titles:
        - "The Thirteenth *Hour* at {town}"
        - "The *Remainder* of {copyist.full}"
        - "*After* Midnight in {town}"
        - "{town} Keeps *Late* Hours"
        - "The *Late* Years of {copyist.full}"
        - {text: "{copyist.full}'s *Glass*", if: {motif: glass}}
        - {text: "*Still* Life in {town}", if: {motif: trance}}
        - {text: "The {town} *Escapement*", if: {motif: apparatus}}
      subtitles:
        - "A conspiracy that takes no time at all"
        - "Concerning an interval, and who is charged for it"
      pitch:
        - "In {town}, wills change inside locked boxes. People blink at midnight and are in other beds.[[ Watchers see nothing: the wine is in the glass, and then it has been drunk.]] Dogs hear the clock strike once more."
        - "Between midnight and one second past, somebody crossed {town}, opened eleven locks and played a game of chess.[[ The snow shows that they strolled.]] It happens every night."
      story:
        - {text: "A cabal of six[[, the {cabal},]] owns a clock that adds a private hour to the night. Each takes a season off **{copyist.full}**'s life[[, from the far end. Three are left]].", if: {threat: regulator}}
        - {text: "A cabal of six[[, the {cabal},]] lengthens the night with a hidden clock[[, and robs at leisure]]. Each added hour cuts a season from **{copyist.full}**'s life.[[ Three seasons remain.]]", if: {threat: regulator}}
        - {text: "A cabal of six[[, the {cabal},]] has a clock that adds an hour nightly. Each costs **{copyist.full}** a season of life[[, and three remain]]. **{Foe}** came in the works[[, from a fallen belfry]].", if: {origin: from a tower}}
        - {text: "A cabal of six[[, the {cabal},]] has a clock that adds an hour nightly. Each costs **{copyist.full}** a season of life[[, and three remain]]. Their spell also made **{foe}**, who collects.", if: {origin: from an incantation}}
        - {text: "A cabal of six[[, the {cabal},]] has a clock that adds an hour nightly. Each costs **{copyist.full}** a season of life[[, and three remain]]. Interrupted dreams have curdled into **{foe}**.", if: {origin: from nightmares}}
      rule:
        - "For an hour after midnight, only those carrying {a token} can move.[[ So can anyone holding their hand. Beside the clock itself, it is always that hour.]]"
      questions:
        where: "Where is the hidden clock?"
        who: "Who pledged {copyist}'s life?"
        how: "How is {copyist} released?"
      clock:
        - time: "First midnight"
          text:
            - "The Rogues' weapons are laid out neatly, with a card[[: *Do go home*]]."
            - "The one honest magistrate wakes on the church roof[[, and resigns]]."
        - time: "Second midnight"
          text:
            - {text: "The town charter now names six hereditary governors.", if: {threat: regulator}}
            - {text: "{Foe} lingers a second into real time[[, and is seen by everyone awake]].", if: {seeks: escape}}
            - {text: "Sleepers are found with small, tidy pieces missing.", if: {seeks: flesh}, topics: [body horror]}
            - {text: "{Foe} moves into a house.[[ Its family is found stacked outside.]]", if: {seeks: home}}
        - time: "Third midnight"
          text:
            - "{Copyist} dies in mid-sentence.[[ The clock is given a newborn.]]"
      cast:
        - id: copyist
          trades: {Philosopher: "law copyist, aged twenty-four", Tradesperson: "engraver, aged twenty-five"}
          manners:
            Fatalistic: "Has canceled the milk. Answers exactly, and dislikes sympathy."
            Diligent: "Times every conversation. Be brief, and be trusted."
            Haughty: "Is furious, in a low voice. Prefers figures to comfort."
          wants:
            Collect a debt: "Fifty years, returned in full."
            Seek the truth: "To know who did it[[, and what they got]]."
          secret:
            - "{Copyist.he} can no longer picture next year[[, or want anything in it]]."
          ties:
            - {to: attorney, label: "betrothed to", text: "Is to marry {attorney} in June, and has not mentioned the difficulty."}
            - {to: aunt, label: "raised by", text: "Was raised by {aunt}, and has never been allowed upstairs."}
          lines:
            - "I feel perfectly well. It is being taken from the other end."
            - "I planted a pear tree last year. It seems presumptuous now."
        - id: aunt
          pronouns: she
          kin: copyist
          trades: {Mystic: "sick nurse", Noble: "gentlewoman turned sick nurse"}
          manners:
            Caring: "Smells of camphor, and listens for a noise upstairs. Offer to sit up."
            Somber: "Smells of camphor. Speaks freely only in the dark."
            Loyal: "Smells of camphor. Answers whatever is asked for {copyist}'s sake."
          wants:
            Protect a community: "{Copyist} spared what runs in the family."
            Repay a debt: "To keep a promise to {copyist}'s mother."
          secret:
            - "{Copyist}'s mother is alive upstairs[[, and has known nobody since she was thirty]]."
          ties:
            - {to: attorney, label: "distrusts", text: "Counts the spoons after {attorney} calls."}
            - {to: clockmaker, label: "visits", text: "Calls on {clockmaker} weekly, though she owns no clock."}
          lines:
            - "People speak of long life as if they had seen one."
            - "Someone turns my pillow at midnight. I have not asked them to."
        - id: attorney
          trades: {Noble: "attorney of good family", Philosopher: "attorney"}
          manners:
            Cunning: "Writes in violet ink, and concedes anything that is already proved."
            Friendly: "Leaves charming notes in violet ink. Cannot refuse a game of cards."
            Anxious: "Has violet ink on one cuff. Talks to fill any silence."
          wants:
            Obtain power: "A judge's robe before forty."
            Seek the truth: "To learn how much {copyist} has found out."
          secret:
            - "One altered will left {attorney.him} a farm.[[ {Attorney.he} has not reported it.]]"
          ties:
            - {to: copyist, label: "betrothed to", text: "Is betrothed to {copyist}, and has put off ordering the ring."}
            - {to: clockmaker, label: "woke beside", text: "Woke in {clockmaker}'s bed on Tuesday. Neither can explain it."}
          lines:
            - "It is my hand, my seal and my spelling. I did not write it."
            - "One should never ask what time it is. It sounds like an accusation."
        - id: clockmaker
          trades: {Tradesperson: "clockmaker", Occultist: "clockmaker and astrologer"}
          manners:
            Haughty: "Never removes the eyeglass. Will correct any wrong account of an escapement."
            Philosophical: "Studies you through an eyeglass. Trades answers for paradoxes."
            Frightened: "Polishes an eyeglass, and will not talk near anything that ticks."
          wants:
            Chronicle events: "To measure what happens at midnight."
            Create discord: "The town's six leading citizens humbled[[, for unpaid bills]]."
          secret:
            - "{Clockmaker.he} once cut a thirteen-toothed wheel[[ for a masked customer, and asked nothing]]."
          ties:
            - {to: copyist, label: "taught", text: "Had {copyist} as an apprentice, and never forgave the leaving."}
            - {to: aunt, label: "pities", text: "Mends the lock on {aunt}'s upstairs room, and tells nobody."}
          lines:
            - "My clocks are right. It is the night that is long."
            - "Candles here burn eight hours and last seven. Somebody is reading by them."
      mentioned:
        - {id: master}
      culprits:
        - id: aunt
          story: "**{aunt.full}** pledged that life, out of love. The family goes mad at thirty[[, as {copyist}'s mother did. She gave only the years after that, but the cabal has not stopped]]."
          secret: "She pledged {copyist}'s later years[[, having nursed the mother through the same ones]]."
          accused: "Unlocks the room upstairs, and asks whether they would want fifty years of that."
          topics: [madness]
          clues:
            - {at: copyist, text: "{Copyist.his} baby curl is gone from its locket, which now smells of camphor."}
            - {at: attorney, text: "A veiled woman asked whether a guardian can sign away a ward's old age."}
            - {at: clockmaker, text: "Someone in a nurse's apron asked if a clock could be made to stop at thirty."}
            - {at: site, see: "The cabal's **minute book** lies on a lectern.", text: "*She refuses payment, and begs again that we leave her sister's child until thirty.*"}
        - id: attorney
          story: "**{attorney.full}**, {copyist}'s betrothed, pledged that life for a place in the cabal.[[ The clause was in the marriage contract. {Attorney.he} is truly fond, and has chosen a beautiful headstone.]]"
          secret: "{Attorney.he} sold {copyist}'s years[[, and carries {a token}]]."
          accused: "Asks for until midnight to explain. At one second past, {attorney.he} is gone."
          clues:
            - {at: copyist, text: "It began the night {copyist.he} signed a marriage contract, with one page folded under."}
            - {at: aunt, text: "Somebody adores {copyist}, yet has booked neither church nor dinner for June[[, and has been measured for black]]."}
            - {at: road, text: "A mason is cutting {copyist}'s headstone, from an order in violet ink.[[ It says *Almost mine.*]]"}
            - {at: site, see: "The cabal's **minute book** lies on a lectern.", text: "*Received, one life, by way of marriage settlement.* The entry is in violet ink."}
        - id: clockmaker
          story: "**{clockmaker.full}** built the clock, and pledged {copyist}, a former apprentice.[[ The indentures said *all your time*, and were never canceled. It is the only perfect thing {clockmaker.he} has made.]]"
          secret: "{Clockmaker.he} runs the clock on {copyist}[[, and goes nightly just to listen]]."
          accused: "Asks eagerly whether they have seen it, and what they thought."
          clues:
            - {at: copyist, text: "{Copyist.his} old apprenticeship papers, promising *all my time*, were never given back."}
            - {at: aunt, text: "A caller took {copyist}'s pulse against a watch, and said, \"A beautiful movement.\""}
            - {at: road, text: "A carrier hauls brass wheels this way for someone with a ring worn round one eye."}
            - {at: site, see: "The cabal's **minute book** lies on a lectern.", text: "*The maker supplies the life, from old stock.*[[ An eyeglass marks the page.]]"}
      twists:
        - id: the-elder
          story: "The spent years have become a person: {copyist} at seventy, alive only in the hour.[[ Ending it ends that life, which has been happy.]]"
          evidence: {see: "An **armchair** is still warm, beside a half-written memoir.", text: "The hand is {copyist}'s, grown old. *I have only an hour a night. Please.*"}
          ending:
            - name: "The Interview"
              text: "Bring the two together. The elder tells everything, then gives way[[, and one year comes back for each story]]."
              price: "Nothing will ever surprise {copyist} again."
        - id: just-hands
          story: "The cabal's meddling is mostly merciful: debts erased, beaten wives carried to safety.[[ If the clock stops, every change comes undone.]]"
          evidence: {see: "A **casebook** lists each night's errands.", text: "Orphans restored to wills, wives carried from brutes. *All reverts if the clock stops.*"}
          ending:
            - name: "By Subscription"
              text: "Make the six pledge their own lives, in turn. The mercies stand[[, and become much rarer]]."
              price: "{Copyist} keeps what is left: under a year."
        - id: substitute
          story: "{Copyist} has hedged: the receipt for the Rogues' pay secretly pledges their lives instead.[[ If they fail, {copyist.he} will put it in the clock.]]"
          evidence: {see: "Blank **pledges** are stacked under a paperweight.", text: "Folded, one looks exactly like the receipt that {copyist} had the Rogues sign."}
          ending:
            - name: "Fair Shares"
              text: "Honor the receipt. The Rogues' years go to {copyist}[[, who thanks them and does not apologize]]."
              price: "Each Rogue will die ten years sooner."
      solutions:
        - id: cockcrow
          story: "To end it, make a rooster crow inside the hour. Morning voids the pledge.[[ The bird needs {a token} and a bright light. The cabal has left only one alive.]]"
          answer: "Tie {a token} to a rooster, and make it crow during the hour."
          clues:
            - {at: aunt, text: "One midnight, every rooster in town was strangled but hers[[, which sleeps in a hatbox]]."}
            - {at: attorney, text: "A scrap of strange contract blew in: *void, and all repaid, at cockcrow within the hour.*"}
            - {at: road, text: "A poulterer is paid to take roosters away[[, by customers who flinch when one clears its throat]]. Hens may stay."}
            - {at: site, see: "A **weathercock** lies here with its beak wired shut.", text: "A label: *Take no chances. One crow in our hour, and it is morning.*"}
          ending:
            - name: "Cockcrow"
              text: "The sun rises at midnight, once. {Copyist}'s years come back[[, and six citizens are seen where they stand]]."
              price: "No one in {town} sleeps well again."
        - id: unwind
          story: "To end it, {copyist} must turn the clock backward by hand, during the hour.[[ It takes five rounds. The years return out of everyone then carrying {a token}.]]"
          answer: "Bring {copyist} to turn the clock backward during the hour."
          clues:
            - {at: copyist, text: "{Copyist.he} idly turned a watch backward at midnight, and felt a whole summer return."}
            - {at: clockmaker, text: "Any clock can be run backward, but only by whatever drives it."}
            - {at: site, see: "A **portrait** of {copyist} is posted for the guards.", text: "*This person must never touch the hands. We should have to pay it all back.*"}
            - {at: heart, see: "The clock's **crank** is chained against turning left.", text: "The grip has worn to fit one hand, with {copyist}'s writing callus."}
          ending:
            - name: "Repayment"
              text: "{Copyist} winds back fifty years. The six wither[[ in their evening clothes]]."
              price: "Any Rogue carrying {a token} ages ten years."
        - id: the-yew
          story: "To end it, christen the churchyard yew, and put its name in the clock instead.[[ It needs a parish entry and two godparents. The clock refunds the old pledge.]]"
          answer: "Have the old yew christened, and pledge it in {copyist}'s place."
          clues:
            - {at: attorney, text: "In law, a life is anything christened and entered in the register.[[ A bell once inherited.]]"}
            - {at: clockmaker, text: "The longest-running thing in {town} is the churchyard yew, with a thousand years left.[[ A pity it has no name.]]"}
            - {at: site, see: "A **tortoise shell** wears a christening ribbon.", text: "*First trial. Any baptized thing serves. On changing pledges, the last is refunded.*"}
            - {at: heart, see: "A little **drawer** in the clock holds {copyist}'s name.", text: "Engraved: *One christened life. Exchanges honored.*[[ Someone has doodled a tree, and crossed it out.]]"}
          ending:
            - name: "Evergreen"
              text: "{Copyist}'s years return. The yew drops a few needles[[, and will last eleven years]]."
              price: "The hour goes on[[, and the Rogues are invited to join]]."
      where-clues:
        - {at: copyist, text: "Each midnight {copyist.he} feels a tug, and for an instant sees {sight}."}
        - {at: attorney, text: "Inside the locked deed box, on the altered will, lay {trace}."}
        - {at: aunt, text: "Her patient screams at midnight about a thirteenth stroke, and {sound}."}
        - {at: clockmaker, text: "A customer's watch gains exactly an hour nightly. Its case is full of {trace}."}
        - {at: road, text: "Six sets of footprints appear all at once, strolling. They have tracked in {trace}."}
      hook:
        - "**{copyist.full}** holds out a palm with almost no lifeline. \"It shortens every midnight.[[ In spring it reached the wrist.]] Then I found this {token}[[ on my pillow, and last night I heard thirteen strike]].\""
        - "[[Midnight strikes, and the candle flames stand still. ]]**{copyist.full}** grips a Rogue's hand, holding {a token}. \"Someone dropped this.[[ Look: an hour that nobody else gets.]] I am paying for it, in years.\""
      deadline:
        - "By {copyist.his} arithmetic, three midnights remain."
        - "{Copyist.his} lifeline will be gone in three midnights."
      withheld:
        - "{Copyist.he} has spent two of the hours reading everyone's letters[[, including the Rogues']]."
        - "{Copyist.he} loves the hour[[, and is not sure of being able to give it up]]."
      actions:
        Steal:
          task: ["Find the clock that strikes thirteen, and steal its pendulum."]
          gate: "glass door"
          thing:
            - {see: "A **footman** stands frozen in mid-stumble, a key flying.", text: "It opens {heart}. Touch him with {a token}, and he finishes falling, loudly."}
          ending:
            - name: "Stopped"
              text: "Without its pendulum the clock takes no more.[[ The night closes like water.]]"
              price: "{Copyist} has only the months that were left."
        Capture:
          task: ["Take whoever rules the extra hour, and hold them until morning."]
          thing:
            - {see: "A man-high **clock case** stands empty, its door ajar.", text: "No time passes inside. {Foe} will investigate anything heard ticking in it."}
          ending:
            - name: "Kept"
              text: "Shut away, {foe} cannot open the hour.[[ The cabal offers anything for the key.]]"
              price: "Someone must guard it forever[[, and nothing is repaid]]."
        Revolt:
          task: ["Bring the townspeople into the hour, to see who rules them."]
          thing:
            - {see: "The cabal's **servants** wait with cloaks, gray with tiredness.", text: "They work twenty-five hours for the old wage. Offered better, they bring five {token.plural}."}
          ending:
            - name: "Hand in Hand"
              text: "The town enters the hour in one long chain, and sees.[[ The six are found in the bank.]]"
              price: "It votes to keep the hour[[, and draw lots]]."
      motivations:
        for monetary reward: "{pay} coins, against a signed receipt.[[ They were saved for old age.]]"
        to find a cure: "{pay} coins, against a signed receipt[[, and one more for each year recovered]]."
        to claim power: "{pay} coins, against a signed receipt[[, and every {token} they can take]]."
      aid:
        - "{Copyist} lends the {token}, and a silk cord. Tied wrists count as holding hands."
        - "{Copyist} has followed the six for a night, and can say where each will be at any minute."
      opposition:
        - "{Culprit} tells the cabal. Each midnight, any Rogue who is not moving is carried a mile away and tucked in."
        - "{Culprit} has the cabal put the mayor's spoons in the Rogues' packs, at midnight."
      settlement:
        - "A handsome market town where people sleep tied to their bedposts, and reread their own wills every morning."
        - "A market town of scrubbed steps and new locks. At a minute to midnight everyone sits down and composes their face."
      rumors:
        true:
          - "Six of our best people are always yawning, and always lucky."
          - "The mayor's wife goes nowhere without {a token}."
          - "A man fell off a roof at midnight, and landed on a mattress from next door."
          - "The miller's wife blinked, and was in a convent. She has stayed."
          - "The annuity office has refused {copyist} at any price."
        false:
          - "Stay awake with your eyes open, and you will see them."
          - "It is the church clock. Stop that, and it ends."
          - "They cannot enter a room with a cat in it."
          - "{Copyist} forges the wills, and is shamming."
      waypoints:
        - name: "The Stopped Owl"
          place: Woods
          text: "An **owl** hangs above a mouse, {a token} just fallen from its claws. Take it[[, and both resume. Its owner is coming back to look]]."
        - name: "The Laid Table"
          place: Lodge
          text: "**Supper** is set, with the Rogues' names. Eat, heal 2, and be expected.[[ A card offers 30 coins to leave. It answers something they said a minute ago.]]"
        - name: "The Standing Weir"
          place: Rapids
          text: "A strip of **river** has never restarted. Walk over it and save an hour.[[ Test Agility; on a Miss, {a token} touches it, and it wakes (2 Harm).]]"
      hearts:
        - name: "The Movement"
          look: "A glass clock, two stories high. Its weight is a small figure of {copyist}, nearly down."
          things:
            - see: "**{Foe}** rides the pendulum, watching the door."
              text: "Whoever climbs the works can reach the hands in two rounds."
              test: {skill: agility, success: "you pass between the wheels on the beat.", complication: "through, but a year older.", miss: "caught in the teeth; 3 Harm."}
          table:
            name: "The clock strikes, and"
            rows:
              - "Joined hands jolt apart. Test Strength to keep hold."
              - "The last round happens again."
              - "A season of {copyist}'s blows through: snow, and a grandchild's voice."
              - "Every dropped or fired thing arrives at once."
        - name: "The Midnight Supper"
          look: "Six masked diners sit beneath a thirteen-hour clock. Frozen townspeople hold the candles."
          things:
            - see: "**{Foe}** presides, and has had extra places laid."
              text: "Nobody is attacked before the last course.[[ The diners (Rank 4) each wear {a token}.]]"
              test: {skill: stealth, success: "you lift a neighbor's {token}; she stops, fork raised.", complication: "that, but her wine hangs in the air.", miss: "yours is lifted instead."}
          table:
            name: "With the next course"
            rows:
              - "The Rogues are offered membership, sincerely."
              - "{Aunt} is carried in, frozen, to hold the fruit."
              - "Pears, from a tree that {copyist} would have grown."
              - "A vote on whose life is next. Guests may nominate."
      spaces:
        - name: "The Cloakroom"
          room: Storeroom
          detail: Figure
          look: "People who asked questions stand in a row, mid-word. Cloaks are hung on them."
          things:
            - see: "A **constable** has been pointing since April."
              text: "He moves while anyone with {a token} holds his hand."
              test: {skill: diplomacy, success: "he takes it calmly, and fights for you.", complication: "he does, once told about his wife.", miss: "he finishes his shout; Suffer Fate."}
        - name: "The Hanging Shot"
          room: Corridor
          detail: Trapped
          look: "Forty pistol balls hang in the air, each trailing a thread of smoke."
          things:
            - see: "A winding **gap** is just wide enough."
              text: "Any ball brushed by {a token} resumes its flight.[[ They can be turned first.]]"
              test: {skill: agility, success: "through, with one pocketed: 4 Harm, when woken.", complication: "through, without your hat.", miss: "2 Harm."}
        - name: "The Copying Room"
          room: Library
          detail: Tools
          look: "Every seal and key in {town} hangs here, labeled. Wills dry on a line."
          things:
            - see: "Tonight's **out tray** is not yet full."
              text: "Whatever is left here is planted at midnight, unread."
              test: {skill: crafting, success: "one document of your choice becomes law.", complication: "it does, with one word wrong.", miss: "your hand is recognized; Suffer Fate."}
        - name: "The Offcuts"
          room: Pantry
          detail: Beautiful
          look: "Stoppered jars hold minutes left over from {copyist}'s life. Some are sunlit."
          things:
            - see: "One **jar** is labeled *Aged 61, an afternoon.*"
              text: "Opened, it gives one Rogue an extra turn.[[ {Copyist} will never have it.]]"
              test: {skill: will, success: "you take the turn and do not look.", complication: "you look, and must tell {copyist}.", miss: "it was a funeral; take a Fear Token."}
        - name: "The Winter Ballroom"
          room: Hall
          detail: Majestic
          look: "Borrowed sleepers are posed in a minuet, in their nightclothes, under unfalling snow."
          things:
            - see: "One **dancer** has just blinked."
              text: "A member of the cabal, hiding among them with {a token}."
              test: {skill: focus, success: "you pick the right one, who surrenders it.", complication: "the right one, who runs.", miss: "wrong; a pin in the back, 2 Harm."}
        - name: "The Weight Shaft"
          room: Level Change
          detail: Dark
          look: "A chain descends past fifty painted marks, one for each year. It is nearly out."
          things:
            - see: "A **ratchet** holds it, clicking."
              text: "Jammed, it spares {copyist} for one midnight."
              test: {skill: mending, success: "the Rogues gain one more night.", complication: "that, but it takes your weapon to do it.", miss: "a season slips; the clock advances."}
      signs:
        - {see: "A **moth** hangs in the air, its wings removed.", text: "They hang beside it, neatly. It does not know yet.[[ {Foe} does this to pass the time.]]"}
        - {see: "A **sketch** lies on a stool, the ink wet.", text: "It shows the Rogues as they stand now, from very close."}
        - {see: "A **chessboard** is set out, with a game in progress.", text: "Make a move and blink: {foe} has answered it[[, and is too absorbed to hunt]].", if: {threat: regulator}}
        - {see: "A **chalk ring** marks where members must not tread.", text: "Inside it: {tracks}, and {spoor}. They were not there a blink ago.", if: {threat: tenant}}
        - {see: "A **member's glove** lies with the hand in it.", text: "He let go of his {token} while running from {foe}, halfway through a door."}
      threats:
        - id: regulator
          creature: Magician
          called: ["Regulator {master.surname}"]
          look:
            - "The cabal's head, in gray velvet, who casts a shadow slightly late.[[ Has not hurried, or been interrupted, since spring.]]"
          wants: ["A fourteenth hour, and in time a whole day without other people."]
          tactics: ["Goes for the hand that holds the {token}, then arranges the frozen above a long drop."]
          weakness: ["[[Has forgotten how to deal with people who move. ]]Loses a turn whenever interrupted in mid-sentence."]
        - id: tenant
          made:
            origin: [from a tower, from an incantation, from nightmares]
            seeks: [Escape, Flesh, Home]
            base: [Spirit, Wraith, Spider, Bat, Demon]
          called: ["the Tenant", "the Small Hour"]
          look:
            - "Long, thin and exact, it moves only in ticks.[[ It lives in the hour, and nowhere else. The cabal bows to it.]]"
          wants: [{text: "To get out into one o'clock.", if: {seeks: escape}}, {text: "A body that can be late, grow warm and sleep.", if: {seeks: flesh}}, {text: "A house, and a family that keeps still.", if: {seeks: home}}]
          tactics: ["Sees only what moves. Plucks the {token} from one Rogue, and carries off the statue."]
          weakness: ["It must stop and count whenever a bell is struck[[, one round for every three strokes, once for each bell]]."]
      fates:
        waste:
          - "The torches are suddenly an hour shorter. Decrease Ud."
          - "Your food has been tasted, with cutlery. Decrease Ud."
        complication:
          - "You blink, and are in the previous Space, hair combed."
          - "Two Rogues are wearing each other's clothes and packs."
        loss:
          - "Your weapon is now a calling card."
          - "Your {token} slips, and hangs just out of reach."
        danger:
          - "A knife hangs at your eye, starting to move. Test Agility[[, or 3 Harm]]."
          - "{Copyist} has followed, and sits down, suddenly very cold."
        adversary:
          - "Two members (Rank {minion-rank}) arrive between blinks, swords already drawn."
          - "Footmen, d4 (Rank {minion-rank}), come with a trolley to remove you."
        fear:
          - "Your cheek is wet from a kiss. Take a Fear Token."
          - "Your lifeline is shorter. Take a Fear Token."
      treasure:
        - "Thirteen clock rubies, worth {2d6+20} coins, and one spare minute in a scent bottle."
        - "The true wills of {town}, for which the heirs would give {3d6+18} coins."
      relics:
        - "A **sandglass** lies on its side, still running."
        - "A **candle snuffer** hangs in the air at shoulder height."
        - "A pocket **sundial** shows a shadow in the dark."
      milestones:
        - "Walk in the thirteenth hour."
        - "Tell {copyist} who did it."
        - "Leave an enemy frozen."
        - "Win back a year."
        - "Give up {a token} willingly."
      handouts:
        - title: "Found in a Closed Fist"
          form: letter
          lines:
            - "We called at midnight, and found you at home. You have a loose button, which we have sewn on, and a pistol, which we have unloaded. The morning coach is very comfortable."
        - title: "{copyist}'s Measurements"
          form: ledger
          lines:
            - "Lady Day | lifeline to the wrist"
            - "Midsummer | two inches"
            - "Michaelmas | a barleycorn"
            - "Monday | used a lens"
            - "Thursday | need not measure"
        - title: "What the Children Count"
          form: verse
          lines:
            - "Ten for the candle, eleven the stair,"
            - "Twelve for the blanket and twelve for the prayer."
            - "One more for the gentlefolk, walking about,"
            - "And whose is the sand that is all running out?"
