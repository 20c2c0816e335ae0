# A cabal has added an hour to the night, and one life is paying for it.

truths-reports-of-a-conspiracy:
  kind: truth
  add:
    - id: thirteenth-hour
      about: A cabal walks in an extra hour of the night, cut from the end of one life
      tone: swashbuckling
      weathers: [clear, snow, mist]
      shuns: [skylark, cricket, bankrupt, auction, law courts, siege]
      topics: [madness]
      cover-hours: [night]
      covers: [emblem watch, interior library, sign watch, emblem hourglass, landscape settlement]
      wheres: [old windmill, ruined abbey, crumbling ruins]
      natures: [ruin, estate]
      themes:
        Enchanted: "Whatever is let go here hangs in the air for a minute.[[ A thrown plank will bear one Rogue.]]"
        Ancient: "Older hours have pooled here. Any object put down ages ten years.[[ Food rots, and blades rust.]]"
        Haunted: "Scenes from {copyist}'s stolen years drift here. Whoever interrupts one takes a Fear Token."
      motifs:
        Glass: "Mirrors, blades and puddles show {foe} a minute early, doing what is about to be done."
        Trance: "Flames stand still, then dust, then the Rogues' hair. When pulses slow, {foe} has arrived."
        Apparatus: "Every hinge and buckle begins to tick. The beat quickens as {foe} closes."
      tokens:
        - name: "handless watch"
        - name: "jet key"
        - name: "ivory numeral"
      words:
        cabal: ["town aldermen", "bank's directors", "parish vestry"]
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
        - {text: "In {town}, wills change inside locked boxes. People blink at midnight and are in other beds.[[ Watchers see nothing: the wine is in the glass, and then it has been drunk.]] Dogs hear the clock strike once more.", topics: [harm to animals]}
        - "Between midnight and one second past, somebody crossed {town}, opened eleven locks and played a game of chess.[[ The snow shows that they strolled.]] It happens every night."
      story:
        - if: {threat: regulator}
          text: "Six masked citizens[[, the {cabal},]] rob {town}[[ and rewrite its wills]] during an extra hour.[[ Their hidden clock strikes it each midnight.]] Each night costs **{copyist.full}** three months of life.[[ Someone pledged that life in writing. Fifty years are gone, and nine months remain.]] **{Foe}** leads this cabal."
        - {unless: {threat: regulator}, text: "Six masked citizens[[, the {cabal},]] rob {town}[[ and rewrite its wills]] during an extra hour.[[ This cabal's hidden clock strikes it each midnight.]] Each night costs **{copyist.full}** three months of life.[[ Someone pledged that life in writing. Fifty years are gone, and nine months remain.]] **{Foe}**, a creature bred in that hour, guards their clock."}
      rule:
        - "The extra hour freezes anyone not carrying {a token} or held by a carrier.[[ Linked Rogues fight one-handed, with disadvantage on Agility. The site freezes people all day long. If every Rogue freezes, they wake in {town} tomorrow.]]"
      questions:
        where: "Where is the hidden clock?"
        who: "Who pledged {copyist}'s life?"
        how: "How is {copyist} released?"
      clock:
        - time: "First midnight"
          text:
            - "The Rogues' weapons are laid out neatly, with a card[[: *Do go home*]]."
            - "The magistrate wakes on the church roof[[, and resigns]]."
        - time: "Second midnight"
          text:
            - {text: "The town charter now names six hereditary governors.", if: {threat: regulator}}
            - {text: "{Foe} lingers a second into real time[[, and is seen by everyone awake]].", if: {seeks: escape}}
            - {text: "Sleepers are found with small, tidy pieces missing.", if: {seeks: flesh}, topics: [body horror]}
            - {text: "{Foe} moves into a house.[[ Its family is found stacked outside.]]", if: {seeks: home}}
        - time: "Third midnight"
          text:
            - "{Copyist}'s last season is spent. {Copyist.he} dies.[[ A newborn is pledged next.]]"
      cast:
        - id: copyist
          trades: {Philosopher: "law copyist, aged twenty-four", Tradesperson: "engraver, aged twenty-five"}
          favors:
            Philosopher: "Forges a summons that draws away one of the six."
            Tradesperson: "Engraves a false {token}, good enough to fool the cabal."
          manners:
            Fatalistic: "Has canceled the milk. Answers exactly, and dislikes sympathy."
            Diligent: "Times every conversation. Be brief, and be trusted."
            Haughty: "Is furious, in a low voice. Prefers figures to comfort."
          wants:
            Collect a debt: "Fifty years back, whoever else suffers."
            Seek the truth: "To know who did it[[, and what they got]]."
          secret:
            - "{Copyist.he} can no longer picture next year[[, or want anything in it]]."
          ties:
            - {to: attorney, label: "betrothed to", text: "Is to marry {attorney} in June, and has not mentioned the difficulty."}
            - {to: aunt, label: "raised by", text: "Was raised by {aunt:Uncle/Aunt/Cousin} {aunt}, and never allowed upstairs."}
          lines:
            - "I feel perfectly well. It is being taken from the other end."
            - "I planted a pear tree last year. It seems presumptuous now."
        - id: aunt
          usually: she
          kin: copyist
          trades: {Mystic: "sick nurse", Noble: "{aunt:gentlewoman} turned sick nurse"}
          favors:
            Mystic: "Gives smelling salts that wake one frozen person for three rounds."
            Noble: "Lends evening clothes and masks, to pass as the cabal's guests."
          manners:
            Caring: "Listens for a noise upstairs. Offer to sit up."
            Somber: "Speaks freely only in the dark."
            Loyal: "Answers whatever is asked for {copyist}'s sake."
          wants:
            Protect a community: "{Copyist} kept at home[[, and the wedding called off]]."
            Repay a debt: "{Copyist}'s questions stopped[[, before they lead upstairs]]."
          secret:
            - "{Aunt.he} hides {copyist}'s mad mother upstairs[[, and gives her out for dead]]."
          ties:
            - {to: attorney, label: "distrusts", text: "Counts the spoons after {attorney} calls."}
            - {to: clockmaker, label: "visits", text: "Calls on {clockmaker} weekly, though {aunt.he} owns no clock."}
          lines:
            - "People speak of long life as if they had seen one."
            - "Someone turns my pillow at midnight. I never asked them to."
        - id: attorney
          building: mansion
          trades: {Noble: "attorney of good family", Philosopher: "attorney"}
          favors:
            Noble: "Wins a spare {token} at cards, and lends it."
            Philosopher: "Drafts a writ that makes one of the six stand aside."
          manners:
            Cunning: "Writes in violet ink, and concedes anything that is already proved."
            Friendly: "Leaves charming notes in violet ink. Cannot refuse a game of cards."
            Anxious: "Has violet ink on one cuff. Talks to fill any silence."
          wants:
            Obtain power: "A judgeship, which means pleasing the six."
            Seek the truth: "{Copyist}'s notes, before any scandal gets out."
          secret:
            - "One altered will left {attorney.him} a farm.[[ {Attorney.he} has not reported it.]]"
          ties:
            - {to: copyist, label: "betrothed to", text: "Is betrothed to {copyist}, and has put off ordering the ring."}
            - {to: clockmaker, label: "woke beside", text: "Woke in {clockmaker}'s bed on Tuesday, as the cabal's joke."}
          lines:
            - "That will has my seal and my spelling. I did not write it."
            - "One should never ask what time it is. It sounds like an accusation."
        - id: clockmaker
          building: shop
          trades: {Tradesperson: "clockmaker", Occultist: "clockmaker and astrologer"}
          favors:
            Tradesperson: "Lends an alarm watch that unfreezes its wearer, once."
            Occultist: "Casts the night's horoscope: reroll one test in the hour."
          manners:
            Haughty: "Never removes the eyeglass. Will correct any wrong account of an escapement."
            Philosophical: "Studies you through an eyeglass. Trades answers for paradoxes."
            Frightened: "Polishes an eyeglass, and will not talk near anything that ticks."
          wants:
            Chronicle events: "The clock kept running, to be studied."
            Create discord: "The six humbled, and their clock unharmed."
          secret:
            - "{Clockmaker.he} once cut a thirteen-toothed wheel[[ for a masked customer, and asked nothing]]."
          ties:
            - {to: copyist, label: "taught", text: "Had {copyist} as an apprentice, and never forgave the leaving."}
            - {to: aunt, label: "pities", text: "Mends the lock on {aunt}'s upstairs room, and tells nobody."}
          lines:
            - "My clocks are right. It is the night that is long."
            - "Somebody reads my books at midnight, and corrects them."
      mentioned:
        - {id: master}
      culprits:
        - id: aunt
          words: {after: ["{Copyist} goes mad at thirty, and lives to be seventy-five."]}
          story: "{Copyist}'s {aunt:aunt}, **{aunt.full}**, signed the pledge out of love.[[ The family goes mad at thirty. {Aunt.he} nurses {copyist}'s mad mother upstairs. The cabal promised to take only the mad years, and lied.]]"
          secret: "{Aunt.he} pledged {copyist}'s later years[[, having nursed the mother through the same ones]]."
          accused: "Unlocks the room upstairs, and asks whether they would want fifty years of that."
          topics: [madness]
          clues:
            - {at: copyist, text: "{Copyist.his} birth certificate is gone from a box that only family can open."}
            - {at: attorney, text: "An unsigned letter asked whether a guardian can sign away a ward's old age."}
            - {at: clockmaker, text: "A note on a medicine label asked if a clock could stop a life at thirty."}
            - {at: site, see: "The cabal's **minute book** lies on a lectern.", text: "*{Aunt.he} refuses payment, and begs again that we leave {aunt.his} sister's child until thirty.*"}
        - id: attorney
          words: {after: ["There is no wedding."]}
          story: "{Copyist}'s betrothed, **{attorney.full}**, sold that life for a judgeship.[[ The pledge was hidden in the marriage contract. {Attorney} is truly fond, and has chosen a beautiful headstone.]]"
          secret: "{Attorney.he} sold {copyist}'s years[[, and carries {a token}]]."
          accused: "Asks for until midnight to explain. Unless relieved of {attorney.his} {token}, {attorney.he} then escapes."
          clues:
            - {at: copyist, text: "It began the night {copyist.he} signed a marriage contract, with one page folded under."}
            - {at: aunt, text: "{Copyist}'s betrothed has booked no church for June, and has been measured for black."}
            - {at: road, text: "A mason is cutting {copyist}'s headstone, from an order in violet ink.[[ It says *Almost mine.*]]"}
            - {at: site, see: "The cabal's **minute book** lies on a lectern.", text: "*Received, one life, by way of marriage settlement.* The entry is in violet ink."}
        - id: clockmaker
          words: {after: ["{Clockmaker} never mends another watch."]}
          story: "**{clockmaker.full}** built the clock, and pledged {copyist}'s life.[[ {Copyist} was once {clockmaker.his} apprentice, and the indentures promised *all my time*. The clock is the only perfect thing {clockmaker} has made.]]"
          secret: "{Clockmaker.he} runs the clock on {copyist}[[, and goes nightly just to listen]]."
          accused: "Asks eagerly what they thought of it. Will help if promised that it won't be smashed."
          clues:
            - {at: copyist, text: "{Copyist.his} old apprenticeship papers, promising *all my time*, were never given back."}
            - {at: aunt, text: "{Copyist}'s old master called, took {copyist.his} pulse, and said, \"A beautiful movement.\""}
            - {at: road, text: "A carrier hauls brass wheels this way for someone with a ring worn round one eye."}
            - {at: site, see: "The cabal's **minute book** lies on a lectern.", text: "*The maker supplies the life, from old stock.*[[ An eyeglass marks the page.]]"}
      twists:
        - id: the-elder
          unless: {culprit: aunt}
          words: {stops: ["The elder {copyist} vanishes."], repaid: ["The elder {copyist} vanishes, pen in hand."]}
          story: "The spent years have become an elderly {copyist}, who lives happily at the site.[[ The elder will vanish if the clock stops or the years are repaid. Young {copyist} could prevent this by signing the years over.]]"
          evidence: {see: "An **old {copyist:man/woman}** sits in an armchair, writing a memoir.", text: "Cheerful, and wants to finish it. \"I am {copyist}'s spent years.[[ Unless my young self signs them over, I die when the clock stops or repays.]]\""}
          ending:
            - name: "The Interview"
              text: "Bring young {copyist} to meet the elder, and test Diplomacy.[[ {Copyist} signs, or on a Miss refuses forever. The elder becomes real, stops the clock, and lives twenty years. The six flee with {culprit}.]]"
              price: "The young {copyist} dies in spring[[, nursed by the old one]]."
        - id: just-hands
          topics: [domestic abuse]
          words: {stops: ["The rescued wives wake at home."], repaid: ["Nine husbands find their wives returned."]}
          story: "The cabal also carries beaten wives to safety.[[ If the clock stops or the years are repaid, every one of them wakes at home again.]]"
          evidence: {see: "A **casebook** lists each night's errands.", text: "It records burglaries and rescued wives, all signed.[[ It would hang the six. A warning: *If the clock stops or repays, the wives go back.*]]"}
          ending:
            - name: "By Subscription"
              text: "Threaten the six with their casebook, and test Diplomacy.[[ Cowed, they feed the clock their own lives instead. The thefts end, and the wives stay safe. On a Miss, they attack.]]"
              price: "{Copyist} has only months left[[, and spends none on {culprit}]]."
        - id: substitute
          words: {stops: ["Nobody mentions the forgery."], repaid: ["{Copyist} never apologizes for the forgery."]}
          story: "In despair, {copyist} has forged a pledge of the Rogues' lives.[[ The cabal collected it, but has not read it. Placed in the clock's drawer, it would repay {copyist} out of their years.]]"
          evidence: {see: "An unopened **letter** is addressed in {copyist}'s writing.", text: "It is a pledge, with the Rogues' forged signatures.[[ *Put this in the drawer, and repay me from these. The signers may own the clock.*]]"}
          ending:
            - name: "Fair Shares"
              text: "The Rogues put the forged pledge in the drawer. {Copyist} recovers.[[ The clock now obeys the Rogues, and the hour is theirs. The six flee with {culprit}.]]"
              price: "The Rogues lose fifty years between them."
      solutions:
        - id: cockcrow
          story: "To end it, make a rooster crow beside the clock. Morning voids the pledge.[[ Borrow the town's last rooster from {aunt}. Carry it to {heart}, show it a lantern, and test Creature Mind. On a Miss it flies into the works, and crows only after three rounds of fighting.]]"
          answer: "Make a rooster crow at a lantern, beside the clock."
          favors:
            aunt: "Lends {aunt.his} rooster, once told that {copyist} has only days to live."
          clues:
            - {at: aunt, text: "{Aunt.hers} is the last rooster in {town}. It crows at any lantern."}
            - {at: attorney, text: "A scrap of contract blew in: *void, and all repaid, at cockcrow beside the clock.*"}
            - {at: road, text: "A poulterer was paid to remove every rooster in {town}. Only {aunt} would not sell."}
            - {at: site, see: "A **weathercock** lies here with its beak wired shut.", text: "A label: *Take no chances. One crow in our hour, and it is morning.*"}
          ending:
            - name: "Cockcrow"
              text: "The sun rises, the clock bursts, and {copyist}'s years return.[[ The six are arrested, and name {culprit}. {after}]]"
              price: "{town} sleeps nine days, and its sick die untended.[[ {repaid}]]"
        - id: unwind
          story: "To end it, persuade {copyist} to come and turn the clock's hands backward.[[ This takes three rounds, while the cabal attacks. Test Strength to shield {copyist.him}. On a Miss, only half the years return. Everyone else present repays an equal share.]]"
          answer: "Bring {copyist} to turn the clock backward."
          favors:
            copyist: "Comes to turn the hands, if a Rogue swears to stand between {copyist.him} and the six."
          clues:
            - {at: copyist, text: "{Copyist.he} idly turned a watch backward at midnight, and felt a whole summer return."}
            - {at: clockmaker, text: "Any clock can be run backward, but only by whatever drives it."}
            - {at: site, see: "A **portrait** of {copyist} is posted for the guards.", text: "*This person must never touch the hands. Everyone present would repay.*"}
            - {at: heart, see: "The clock's **hands** are scratched with an arrow, pointing backward.", text: "The long one has worn to fit a grip with {copyist}'s writing callus."}
          ending:
            - name: "Repayment"
              text: "{Copyist} winds back the years, and the clock breaks.[[ The six wither in their evening clothes, and name {culprit}. {after}]]"
              price: "The Rogues age five years each.[[ {repaid}]]"
        - id: the-yew
          story: "To free {copyist}, pledge the churchyard yew instead.[[ The parson, at the church, will christen it for 5 coins. Test Stealth to slip its certificate into the clock's drawer. On a Miss the exchange is made, but the cabal sees it and attacks.]]"
          answer: "Have the old yew christened, and pledge it in {copyist}'s place."
          clues:
            - {at: attorney, text: "In law, a life is anything christened and entered in the register.[[ A bell once inherited.]]"}
            - {at: clockmaker, text: "The longest-running thing in {town} is the churchyard yew, with a thousand years left.[[ A pity it has no name.]]"}
            - {at: site, see: "A **tortoise shell** wears a christening ribbon.", text: "*First trial. Any baptized thing serves. On changing pledges, the last is refunded.*"}
            - {at: heart, see: "A little **drawer** in the clock holds {copyist}'s name.", text: "Engraved: *One christened life. Exchanges honored.*[[ Someone has doodled a tree, and crossed it out.]]"}
          ending:
            - name: "Evergreen"
              text: "{Copyist}'s years return, and the clock spends the yew instead.[[ The old pledge drops out, in {culprit}'s writing. {after}]]"
              price: "The cabal goes on robbing {town}.[[ {repaid}]]"
      where-clues:
        - {at: copyist, text: "Each midnight {copyist.he} feels a tug, and for an instant sees {sight}."}
        - {at: attorney, text: "Inside the locked deed box, on the altered will, lay {trace}."}
        - {at: aunt, text: "A feverish patient of {aunt.hers} hears a thirteenth stroke nightly, and {sound}."}
        - {at: clockmaker, text: "A watch found in the street gains an hour nightly. Its case holds {trace}."}
        - {at: road, text: "Strolling footprints appear all at once each midnight, shedding {trace}."}
      hook:
        - "**{copyist.full}** shows a palm with almost no lifeline. \"Some clock makes an extra hour from my life.[[ The town freezes, and six masked thieves go out. Whoever holds {a token} can move. I have two for you. The rest must hold hands.]]\""
        - "[[At midnight the candle flames stand still. ]]**{copyist.full}** grips a Rogue, holding {a token}. \"A hidden clock makes an extra hour from my life.[[ Six masked thieves use it. It freezes anyone without one. I stole two; share them by holding hands.]]\""
      deadline:
        - "By {copyist.his} arithmetic, three midnights remain."
        - "{Copyist.his} lifeline will be gone in three midnights."
      withheld:
        - "{Copyist} has used the hour to read everyone's letters."
        - "{Copyist} loves the hour[[, and dreads giving it up]]."
      actions:
        Steal:
          task: ["Steal the clock's pendulum, before it spends {copyist}'s last months."]
          gate: "glass door"
          thing:
            - {see: "A **footman** stands frozen in mid-stumble, a key flying.", text: "The key opens {heart}.[[ Test Agility to take it. On a Miss you have it, but he topples: Suffer Fate.]]"}
          ending:
            - name: "Stopped"
              text: "Without its pendulum the clock takes no more.[[ The cabal scatters, and {culprit} leaves town.]]"
              price: "{Copyist} has only months to live.[[ {stops}]]"
        Capture:
          task: ["Capture the clock's keeper, so that the clock runs down."]
          thing:
            - {see: "A tall **clock case** stands empty, its door ajar.", text: "Anyone shut inside is frozen. Knocking brings {foe}, alone.[[ Test Strength to shove the keeper in. On a Miss, a Rogue is shut in instead.]]"}
          ending:
            - name: "Kept"
              text: "With {foe} shut away, the clock runs down.[[ The cabal scatters, and {culprit} leaves town.]]"
              price: "{Copyist} has only months to live.[[ {stops}]]"
        Revolt:
          task: ["Turn the thieves' servants against their masters, and get {copyist}'s pledge canceled."]
          thing:
            - see: "The cabal's twelve **servants** wait with cloaks, gray with tiredness."
              text: "Each has {a token}, and works the extra hour unpaid."
              test: {skill: diplomacy, to: "raise them", success: "they seize the cabal, leaving you {foe}.", complication: "that, for 12 coins down.", miss: "they only stand aside; Suffer Fate."}
          ending:
            - name: "The Servants' Hour"
              text: "The town jails the six and {culprit}, and cancels {copyist}'s pledge."
              price: "{Copyist} has months left.[[ The town keeps the clock, and draws lots to feed it.]]"
      motivations:
        for monetary reward: "{pay} coins.[[ They were saved for old age.]]"
        to find a cure: "{pay} coins[[, and one more for each year recovered]]."
        to claim power: "{pay} coins[[, and every {token} they can take]]."
      aid:
        - "{Copyist} lends a long silk cord. Tied wrists count as holding hands."
        - "{Copyist} has watched the six, and knows their habits: advantage on Stealth against them."
      opposition:
        - "{Culprit} warns the cabal. Two bravos (Rank {minion-rank}) come at midnight to take back every {token}."
        - "{Culprit} has the mayor's spoons planted in the Rogues' packs. The fine is 10 coins."
      settlement-size: town
      shares-town: true
      settlement:
        - "A handsome market town where people sleep tied to their bedposts, and reread their own wills every morning."
        - "A market town of scrubbed steps and new locks. At a minute to midnight everyone sits down and composes their face."
      rumors:
        true:
          - "Some of our best people are always yawning, and always lucky."
          - "A masked lady appeared from nowhere at midnight, with {a token} at her feet."
          - "A man fell off a roof at midnight, and landed on a mattress from next door."
          - "{Aunt} buys supper for three, and only two live there."
          - "The annuity office has refused {copyist} at any price."
        false:
          - "Stay awake with your eyes open, and you will see them."
          - "It is the church clock. Stop that, and it ends."
          - "They cannot enter a room with a cat in it."
          - "{Copyist} forges the wills, and is shamming."
      waypoints:
        - name: "The Stopped Owl"
          place: Woods
          text: "An **owl** hangs frozen, snagged on a lost {token}'s ribbon. Climb for it: test Agility[[, or take 2 Harm]]."
        - name: "The Laid Table"
          place: Lodge
          text: "**Supper** is laid, with the Rogues' names on cards. Whoever eats regains 2 Health.[[ The cabal then knows their faces: disadvantage on Stealth at the site.]]"
        - name: "The Standing Weir"
          place: Rapids
          text: "A strip of **river** has never restarted. Test Agility to walk it[[; on a Miss it wakes, for 2 Harm. Going round loses an hour]]."
        - name: "The Moved Sleeper"
          place: Fields
          text: "A **judge** sits in bed among turnips. He refused the cabal a verdict.[[ Walk him to the road, losing an hour, and he signs a warrant: one of the six surrenders to it.]]"
      kinds: [manor, priory, mill]
      heart-rooms: [dining-room, gallery, chapter-house, refectory, granary]
      hearts:
        - name: "The Movement"
          look: "A glass clock, two stories high. Its weight is a small figure of {copyist}, nearly down."
          things:
            - see: "**{Foe}** rides the pendulum, watching the door."
              text: "The hands and the pledge drawer are at the top.[[ The pledge names {culprit}. Unhooking the pendulum (two rounds) stops the clock, but repays nothing. The cabal arrives in three rounds.]]"
              test: {skill: agility, to: "climb the works", success: "you reach the top.", complication: "there, but nipped; 1 Harm.", miss: "caught in the teeth; 3 Harm."}
          table:
            name: "Each round, the clock strikes"
            rows:
              - "Joined hands jolt apart. Test Strength to keep hold."
              - "Everyone must repeat their last action."
              - "A season of {copyist}'s blows through: snow, and a grandchild's voice."
              - "A hanging pistol ball resumes. One Rogue dodges, or takes 2 Harm."
        - name: "The Midnight Supper"
          look: "The masked cabal dines beneath a thirteen-hour clock. Frozen townspeople hold the candles."
          things:
            - see: "**{Foe}** presides, and has had extra places laid."
              text: "Nobody attacks until the clock is touched.[[ Its hands and pledge drawer are within reach. The pledge names {culprit}. Unhooking the pendulum (two rounds) stops the clock, but repays nothing.]]"
              test: {skill: stealth, to: "lift a diner's {token}", success: "that diner freezes, fork raised.", complication: "that, but the others notice next round.", miss: "yours is lifted instead."}
          table:
            name: "While they talk"
            rows:
              - "The Rogues are offered membership, sincerely."
              - "The parson is carried in, frozen, to hold the fruit."
              - "Pears, from a tree that {copyist} would have grown."
              - "A vote on whose life is next. Guests may nominate."
      spaces:
        - name: "The Cloakroom"
          room: Storeroom
          detail: Figure
          look: "People who asked questions stand in a row, mid-word. Cloaks are hung on them."
          things:
            - see: "A **constable** has been pointing for months."
              text: "He moves while anyone with {a token} holds his hand."
              test: {skill: diplomacy, to: "break the news", success: "he fights for you, hand in hand.", complication: "he does, for one round only.", miss: "he finishes his shout; Suffer Fate."}
        - name: "The Hanging Shot"
          room: Corridor
          detail: Trapped
          look: "Forty pistol balls hang in the air, each trailing a thread of smoke."
          things:
            - see: "A winding **gap** is just wide enough."
              text: "Any ball that is brushed resumes its flight."
              test: {skill: exploration, to: "thread it", success: "through, with one pocketed: 4 Harm when thrown.", complication: "through, grazed; 1 Harm.", miss: "2 Harm."}
        - name: "The Copying Room"
          room: Library
          detail: Tools
          look: "Every seal and key in {town} hangs here, labeled. Wills dry on a line."
          things:
            - see: "Tonight's **out tray** is not yet full."
              text: "Whatever is left here is planted at midnight, unread."
              test: {skill: lore, to: "draft it in legal form", success: "one will, deed or warrant of yours passes as genuine.", complication: "it does, with one word wrong.", miss: "a clerk sees; Suffer Fate."}
        - name: "The Offcuts"
          room: Pantry
          detail: Beautiful
          look: "Stoppered jars hold minutes left over from {copyist}'s life. Some are sunlit."
          things:
            - see: "One **jar** is labeled *Aged 61, an afternoon.*"
              text: "Opened, it gives one extra turn.[[ {Copyist} will never have that minute.]]"
              test: {skill: investigation, to: "find a second", success: "another extra turn.", complication: "that, but the first one spills.", miss: "a funeral; take a Fear Token."}
        - name: "The Still Minuet"
          room: Hall
          detail: Majestic
          look: "Borrowed sleepers stand posed in a minuet, in their nightclothes, under unfalling confetti."
          things:
            - see: "One **dancer** has just blinked."
              text: "A footman of the cabal hides among them, with {a token}."
              test: {skill: investigation, to: "pick him out", success: "he surrenders it.", complication: "he drops it, and runs for help.", miss: "a pin in the back; 2 Harm."}
        - name: "The Weight Shaft"
          room: Level Change
          detail: Dark
          look: "A chain descends past fifty painted marks, one for each year. It is nearly out."
          things:
            - see: "A **ratchet** holds it, clicking."
              text: "Jammed, it spares {copyist} for one midnight, then shears."
              test: {skill: mending, to: "jam it", success: "the Rogues gain one more night.", complication: "that, but it takes your weapon.", miss: "the chain slips; one midnight is lost."}
        - name: "The Trial Clocks"
          room: Workshop
          detail: Broken
          look: "Twelve failed clocks stand in a row, each with a dead mouse for a weight."
          things:
            - see: "The last **clock** still twitches."
              text: "Its dial is ringed with planetary signs."
              test: {skill: lore, to: "set it", success: "carried, it freezes one foe for two rounds, once.", complication: "that, but it bites; 1 Harm.", miss: "it ages you; 2 Harm."}
        - name: "The Takings"
          room: Rich Chamber
          detail: Valuables
          look: "Stolen furniture hangs in the air wherever it was let go."
          things:
            - see: "A **strongbox** floats above a stair of chairs."
              text: "Each chair bears weight for a moment."
              test: {skill: exploration, to: "pick a way up", success: "12 coins.", complication: "half of that.", miss: "everything lands; 2 Harm."}
      signs:
        - {see: "A **moth** hangs in the air, its wings removed.", text: "The wings hang beside it. It does not know yet.[[ {Foe} does this to pass the time.]]", topics: [harm to animals]}
        - {see: "A **sketch** lies on a stool, the ink wet.", text: "It shows the Rogues as they stand now, from very close."}
        - {see: "A **chessboard** is set out, with a game in progress.", text: "{Foe} cannot resist a game.[[ Make a move, and the next alarm goes unanswered.]]", if: {threat: regulator}}
        - {see: "A **chalk ring** marks where members must not tread.", text: "{Foe} rests here. A footman who trod inside has been unpicked like a watch.", if: {threat: tenant}}
        - {see: "A **footman's glove** lies with the hand in it.", text: "He dropped his {token} while fleeing {foe}, who kept the rest of him."}
      threats:
        - id: regulator
          plate: Magician, Owl Mask
          creature: Magician
          called: ["Regulator {master.surname}"]
          look:
            - "The cabal's head, in gray velvet and an owl mask.[[ The other five fight as one Rank 6 band, and yield if their leader falls.]]"
          wants: ["A fourteenth hour, and in time a whole day without other people."]
          tactics: ["The Regulator snatches at one {token} each round. Its carrier tests Agility to keep it."]
          weakness: ["The Regulator loses a turn when first interrupted.[[ Nobody has done it for months.]]"]
        - id: tenant
          made:
            origin: [from a tower, from an incantation, from nightmares]
            seeks: [Escape, Flesh, Home]
            base: [Spirit, Wraith, Spider, Bat, Demon]
          called: ["the Tenant", "the Small Hour"]
          look:
            - "Long, thin and exact, it moves only in ticks.[[ The six fight beside it as one Rank 6 band. Killing it leaves the clock running.]]"
          wants: [{text: "To get out into one o'clock.", if: {seeks: escape}}, {text: "A body that can be late, grow warm and sleep.", if: {seeks: flesh}}, {text: "A house, and a family that keeps still.", if: {seeks: home}}]
          tactics: ["It plucks at one {token} each round. The carrier tests Agility to keep it."]
          weakness: ["It stops for one round to count a chime.[[ A struck glass or blade will fool it, twice at most.]]"]
      fates:
        waste:
          - "The torches are suddenly an hour shorter. Decrease Ud."
          - "Your food has been tasted, with cutlery. Decrease Ud."
        complication:
          - "You blink, and are in the previous Space, hair combed."
          - "Two Rogues have swapped clothes: disadvantage on their next test."
        loss:
          - "Your weapon is now a calling card."
          - "Your {token} slips. Freeze until someone takes your hand."
        danger:
          - "A knife hangs at your eye. Test Agility, or 3 Harm."
          - "The floor is suddenly missing. Test Agility, or 2 Harm."
        adversary:
          - "Two hired bravos (Rank {minion-rank}) arrive between blinks, swords drawn."
          - "Footmen, d4 (Rank {minion-rank}), come with a trolley to remove you."
        fear:
          - "Your cheek is wet from a kiss. Take a Fear Token."
          - "Your lifeline is shorter. Take a Fear Token."
      treasure:
        - "Thirteen clock rubies, worth {2d6+20} coins, and one spare minute in a scent bottle."
        - "The true wills of {town}, for which the heirs would give {3d6+18} coins."
      relics:
        - see: "A **sandglass** lies on its side, still running."
          powers:
            Regain: "Turn it to retake one test.[[ It takes a month off your life.]]"
            Elapse: "Turn it, and one lock or rope ages a century.[[ So does something in your pack.]]"
        - see: "A **candle snuffer** hangs in the air at shoulder height."
          powers:
            Detain: "Snuff someone's candle, and they freeze one round.[[ You lose your next turn.]]"
            Hover: "It stays wherever it is let go, bearing any weight[[, until a clock strikes]]."
        - see: "A pocket **sundial** shows a shadow in the dark."
          powers:
            Scry: "It shows what happened here last midnight.[[ Whoever was present dreams of you.]]"
            Doom: "It shows how many years anyone has left.[[ Each reading costs them one.]]"
      milestones:
        - "Walk in the thirteenth hour."
        - "Tell {copyist} who did it."
        - "Leave an enemy frozen."
        - "Win back a year."
        - "Give up {a token} willingly."
      handouts:
        - title: "Found in a Closed Fist"
          given: "after the Rogues' first midnight in town"
          form: letter
          lines:
            - "We called at midnight, and found you at home. You have a loose button, which we have sewn on, and a pistol, which we have unloaded. The morning coach is very comfortable."
        - title: "{copyist}'s Measurements"
          given: "when the Rogues meet {copyist}"
          form: ledger
          lines:
            - "Easter | lifeline to the wrist"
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
