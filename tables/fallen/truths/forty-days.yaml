# A quarter is shut up for a painted plague, and emptied house by house.

truths-reports-of-a-conspiracy:
  kind: truth
  add:
    - id: forty-days
      about: "A quarter is quarantined for a painted plague, and its dead are carted off alive"
      tone: horror
      land: city
      topics: [plague, confinement, poison]
      weathers: [mist, rain, cloud]
      shuns: [banned sect, pin well, dressed brethren, clay foreman, dripstone, cursing well, swearing stone, clockwork, tallow saint, hunters, chieftain, squatter, bog butter, ocher, coiner, hermit, knapping, bat vestry, wolf, jackdaw, goatherd, antler, boar hunt, ivy stair]
      covers: [sign bell, landscape settlement, emblem skull, figure watchman, interior staircase, emblem hourglass]
      wheres: [harbor, cemetery, sewers]
      natures: [grave, catacomb, ruin]
      themes:
        Decomposed: "Offal is strewn to keep inspectors off. On arriving, test Will, or retch[[ and bring a guard]]."
        Desolate: "Every sound carries to the next Space. Any shout or fight brings a guard."
        Guarded: "Masked guards (Rank {minion-rank}) count heads hourly. They never unmask[[, so only the number has to be right]]."
      motifs:
        Knock: "Two knocks and a pause: the prisoners pass this along whenever {foe} starts walking."
        Essence: "Hot vinegar stings the eyes a full minute before {foe} arrives."
        Commissioner: "A clerk goes ahead of {foe}, chalking a cross on whatever is to be removed."
      tokens:
        - {name: "red wand"}
        - {name: "lazar bell"}
        - {name: "yellow sash"}
      words:
        taken: [sixty, eighty, ninety]
      titles:
        - "Forty *Days* in {town}"
        - "The *Shut* Houses of {town}"
        - "A Clean *Bill* for {town}"
        - "The *Late* Doctor {doctor.surname}"
        - "Lord Have *Mercy* on {town}"
        - {text: "Two *Knocks* for {doctor.full}", if: {motif: knock}}
        - {text: "*Vinegar* for {doctor.full}", if: {motif: essence}}
        - {text: "By *Order* of {chief.full}", if: {motif: commissioner}}
      subtitles: ["A journal of an orderly plague", "In which nobody is seen to fall ill"]
      pitch:
        - "Masked guards have sealed {town}. People go to bed well, and leave on the dead-cart. In thirty-seven days of plague, nobody has heard a cough."
        - "The plague in {town} spares lodgers, and has a taste for corner houses. The last person to remark on this died the same night."
      story:
        - "There is no plague. **{chief.full}**, {foe}, invented it to get the quarter's houses. An accomplice paints spots on drugged householders. They are carted to {site} as dead.[[ There they are chained until they sign away their homes. Doctor **{doctor.full}** is one of {taken} prisoners. Twelve guards think them revived but infectious, and obey the quarantine order that {foe} carries.]]"
      rule:
        - "The guards back away from any unchained person who has spots and carries {a token}.[[ Every house has one of these plague badges. Anyone spotted without it is carted off. Any paint will do for spots.]]"
      questions:
        where: "Where do the dead-carts go?"
        who: "Who paints the sleepers?"
        how: "How is the quarantine lifted?"
      clock:
        - {time: "Day thirty-eight", text: ["Whoever has helped the Rogues most is carted off.", "Another household is carted off[[, and its neighbors nailed in]]."]}
        - {time: "Day thirty-nine", text: ["The Rogues' names appear among the dead.[[ Killing them is now no crime.]]"]}
        - {time: "Day forty", text: [{text: "The prisoners are buried alive, and {town} burned[[ for rebuilding]].", topics: [fire, burial alive, murder]}, "The prisoners are shipped to the plantations[[, and {town} is pulled down]]."]}
      cast:
        - id: watchman
          usually: he
          trades: {Soldier: "night {watchman:watchman}", Mercenary: "hired night {watchman:watchman}"}
          favors:
            Soldier: "Lends {watchman.his} padlock keys, and looks away for one night."
            Mercenary: "Lends {watchman.his} cudgel and {watchman.his} padlock keys for one night."
          manners:
            Anxious: "Jingles the padlock keys. Talks only while walking {watchman.his} round."
            Somber: "Carries every padlock key. Trusts whoever shakes {watchman.his} bare hand."
            Suspicious: "Sleeps on the padlock keys. Talks once shown an unspotted chest."
          wants:
            Repay a debt: "To open every door {watchman.he} has locked."
            Seek the truth: "To see one grave[[ with somebody in it]]."
          secret: ["{Watchman.he} sleeps through {watchman.his} watch."]
          ties:
            - {to: searcher, label: "lets in", text: "Unlocks each house for {searcher}, and never meets {searcher.his} eye."}
            - {to: painter, label: "watches", text: "Notes down every hour at which {painter}'s candle burns."}
          lines:
            - "Don't look up. Third shutter. She reports on Tuesdays."
            - "Thirty years my neighbors, and I padlocked them myself."
        - id: searcher
          building: cottage
          usually: she
          trades: {Mystic: "corpse inspector", Pilgrim: "{searcher:almsman/almswoman/pensioner} and corpse inspector"}
          favors:
            Mystic: "Certifies a Rogue dead, for a cart ride to the prison."
            Pilgrim: "Lends shrouds and {searcher.his} own {token}, and vouches for any spots."
          manners:
            Frightened: "Chews rue, and recites {searcher.his} oath. Talks if promised a hiding place."
            Disfigured: "Pocked, shunned, and always chewing rue. Sit beside {searcher.him}."
            Greedy: "Chews rue to dull {searcher.his} hunger. Sells answers for meat."
          wants:
            Protect a community: "{Searcher.his} three grandchildren safe[[, whoever else is carted]]."
            Repay a debt: "Forgiveness for a winter of profiting by deaths."
          secret: ["{Searcher.he} certifies the dead without touching them[[, being terrified]]."]
          ties:
            - {to: notary, label: "reports to", text: "Reports each death to {notary}, and is paid through the letter slot."}
            - {to: doctor, label: "certified", text: "Pronounced Doctor {doctor.surname} dead, and was thanked by the family."}
          lines:
            - "A coin a body. I never had a winter with coal before."
            - "They keep their color wonderfully, this year."
        - id: notary
          building: shop
          trades: {Philosopher: "notary", Noble: "notary, of decayed family"}
          favors:
            Philosopher: "Drafts a Board of Health pass that fools any one guard."
            Noble: "Writes to {foe}, who will receive the Rogues as house buyers."
          manners:
            Cautious: "Wears green spectacles. Talks freely once the shutters are closed."
            Friendly: "Beams through green spectacles, and asks where you sleep. Trade gossip."
            Diligent: "Peers through green spectacles. Cannot leave an error uncorrected; make one."
          wants:
            Obtain power: "A seat on the Board of Health."
            Chronicle events: "No scandal[[, since {notary.his} seal is on every deed]]."
          secret: ["{Notary.he} registers the dead's houses to {foe}[[, and is too afraid to say so]]."]
          ties:
            - {to: painter, label: "would evict", text: "Is {painter}'s landlord, and has lately stopped asking for rent."}
            - {to: watchman, label: "bribes", text: "Pays {watchman} to carry letters out after curfew."}
          lines:
            - "Do you own your home? I ask everyone."
            - "I would not repeat that. The doctor said something similar."
        - id: painter
          trades: {Tradesperson: "sign painter", Performer: "theater face painter"}
          favors:
            Tradesperson: "Gives a pot of spot paint, and gin to clean it off."
            Performer: "Paints the Rogues with spots that would fool a physician."
          manners:
            Cunning: "Hides stained fingers. Will deal with anyone who confesses a crime first."
            Timid: "Has stained fingers, and a bag packed. Whisper."
            Brave: "Goes everywhere by the roofs. Trusts whoever dares to follow."
          wants:
            Find a missing person: "To find {painter.his} sister[[, carted off weeks ago]]."
            Revolt against power: "To see the barricade come down."
          secret:
            - "{Painter.he} sells false spots to debtors[[, to scare off bailiffs, and expects to be blamed]]."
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
            Haughty: "Has slipped the chain to find water. Trusts whoever names a neighbor."
            Caring: "Has slipped the chain, but will not leave without the others."
          wants:
            Protect a community: "All {taken} out[[, the weakest first]]."
            Seek revenge: "To testify[[, in this shroud]]."
          secret: ["{Doctor.he} bought a dead neighbor's house cheaply[[, before growing suspicious]]."]
          ties:
            - {to: painter, label: "consulted", text: "Asked {painter} about the spots, was overheard, and was taken that night."}
          lines:
            - "I have examined everyone here. It is mostly paint."
            - "I heard my own will read, through the sacking."
      mentioned:
        - {id: chief, usually: he}
      culprits:
        - id: watchman
          story: "{watchman:Watchman} **{watchman.full}** is the accomplice. {Watchman.he} believes that the carts smuggle people to safety.[[ {Foe} told {watchman.him} so, and {watchman.he} began with {watchman.his} friends. None of them has written. {Watchman.he} hires the Rogues to learn why.]]"
          secret: "{Watchman.he} paints {watchman.his} friends, to save them[[, and has begun to doubt it]]."
          accused: "Asks, \"But they are all right?\" Told the truth, {watchman.he} hands over every key."
          clues:
            - {at: searcher, text: "Every stricken house was padlocked from outside all night. No lock was forced."}
            - {at: painter, text: "From the roofs {painter.he} saw a lantern enter each doomed house, by the padlocked door."}
            - {at: doctor, text: "Half drugged, {doctor.he} heard keys, and a {watchman:man} saying, \"You'll thank me.\""}
            - {at: site, see: "Prisoners' **bundles** are heaped on a barrow.", text: "Whoever painted them packed each a lunch, wrapped in the night watch's log."}
        - id: searcher
          story: "Corpse inspector **{searcher.full}** is the accomplice. {Searcher.he} certifies {searcher.his} own work.[[ {Foe} will cart off {searcher.his} grandchildren if {searcher.he} misses a night. {Searcher.he} began with the neighbors who used to spit at {searcher.him}.]]"
          secret: "{Searcher.he} makes the corpses {searcher.he} finds[[, to keep {searcher.his} grandchildren off the cart]]."
          accused: "Shows spots on {searcher.his} own arm, screams \"Plague!\" and walks away through the panic."
          clues:
            - {at: watchman, text: "One person always waits at the right door, before anyone has reported a death[[, chewing]]."}
            - {at: notary, text: "Three death certificates were made out the evening before the deaths."}
            - {at: doctor, text: "Half drugged, {doctor.he} felt an old hand with a brush, and smelled rue."}
            - {at: site, see: "Empty **paint pots**, returned for refilling, fill a basket.", text: "Chewed rue is stuck to each lid.[[ A note asks, *Are the children safe another day?*]]"}
        - id: notary
          story: "Notary **{notary.full}** is the accomplice. {Notary.he} calls about wills, and brings drugged wine.[[ {Notary} has spent twenty years designing a perfect square to replace these alleys. {Foe} has promised to build it.]]"
          secret: "{Notary.he} paints {notary.his} clients[[, and has a model of the square that will replace them]]."
          accused: "Points out that the Rogues look feverish, and rings for the cart."
          clues:
            - {at: watchman, text: "Each victim had a caller about a will, the evening before.[[ Two glasses were always washed.]]"}
            - {at: searcher, text: "Every corpse has fresh ink on the thumb, and sealing wax on the blanket."}
            - {at: doctor, text: "Half drugged, {doctor.he} saw a candle reflected in two green circles."}
            - {at: site, see: "A **street plan** is pinned to a board.", text: "The accomplice has marked the next victims, in legal script, as *the aforesaid*."}
      twists:
        - id: real-fever
          story: "Six prisoners have caught a real fever. The others may be carrying it.[[ If the prisoners go home within a month, it will spread through the quarter.]]"
          evidence: {see: "One **prisoner** lies apart, behind a hung blanket.", text: "Her rash does not rub off.[[ Five others have it, and whoever nurses them is next.]]"}
          ending:
            - name: "Forty More"
              text: "Persuade {doctor} to keep the prison shut for a month.[[ Test Diplomacy; on a Miss, you must bar it by force. {Foe} flees the real rash. The survivors walk home, and denounce {culprit}.]]"
              price: "Eleven prisoners die[[, begging the Rogues by name to open the door]]."
        - id: nominations
          topics: [murder, hanging]
          words: {after: ["The freed murder three informers, and one bystander."]}
          story: "Neighbors suggested many of the victims, in unsigned notes.[[ The prisoners have seen the notes, and know the handwriting. They mean to kill the writers.]]"
          evidence: {see: "A **sack** spills unsigned notes.", text: "Each suggests a victim. *Try number nine, she has a good bed.*[[ Prisoners have added the writers' names, and drawn nooses.]]"}
          ending:
            - name: "The Act of Oblivion"
              text: "Tell the prisoners that {foe} forged the notes.[[ Test Diplomacy, with advantage if {doctor} agrees. They strangle {chief.him}, take {chief.his} key, and go home. On a Miss, they kill one informer too.]]"
              price: "With {chief.him} dead, no house is returned.[[ {Culprit} and the informers go unpunished.]]"
        - id: burial-money
          words: {after: ["Six relatives hang for the burial money."]}
          story: "The prisoners' families have spent their burial club money.[[ The club will have them hanged for fraud if the dead come home under their own names.]]"
          topics: [hanging]
          evidence: {see: "A **burial club notice** is posted for prisoners to read.", text: "Their families have all been paid. *If the deceased is found living, the claimant hangs.*"}
          ending:
            - name: "New Lodgers"
              text: "Show {foe} the notice, and offer {chief.him} silence.[[ {Chief.he} gladly frees the prisoners under new names, and declares the plague over. Widows marry their own husbands, and nobody hangs.]]"
              price: "The dead own nothing. {Foe} keeps their houses."
      solutions:
        - id: wash
          story: "To end it, wash a prisoner's spots off with gin in front of the guards.[[ Buy gin at {tavern}, and bring it to {heart}. Test Diplomacy to make the guards look. On a Miss, they look only after {foe} has fled with the deeds.]]"
          answer: "Wash off a prisoner's spots with gin, in front of the guards."
          clues:
            - {at: painter, text: "The spots look like a paint {painter.he} uses. Water leaves it; gin lifts it."}
            - {at: notary, text: "The guards are honest men, and terrified. They would mutiny if one spot came off."}
            - {at: road, text: "A drunk says that he spilled gin on a corpse, and its spots ran."}
            - {at: site, see: "The guards' **standing orders** are nailed to a post.", text: "*Any guard who brings gin near the patients will be flogged. Never wash them.*"}
          ending:
            - name: "Gin and a Rag"
              text: "The guards see the rag, and open prison and quarter.[[ By night {culprit} is in irons.]]"
              price: "Three informers are murdered that night[[, and {foe} escapes in the uproar]]."
              if: {twist: nominations}
            - name: "Gin and a Rag"
              text: "The guards see the rag, and open prison and quarter.[[ {Culprit} is put in irons.]]"
              price: "Their fever spreads.[[ Everyone tries gin on it.]]"
              if: {twist: real-fever}
            - name: "Gin and a Rag"
              text: "The guards see the rag, and open prison and quarter.[[ {Culprit} is put in irons.]]"
              price: "The prisoners' families are arrested for the burial money."
              if: {twist: burial-money}
        - id: own-medicine
          story: "To end it, paint spots on {foe} in front of {chief.his} guards.[[ They will burn {chief.his} papers, including the quarantine order. Get paint from {painter}, reach {foe} at {heart}, and test Agility. On a Miss, you are both splashed, and the guards cart you off with {chief.him}.]]"
          answer: "Paint the spots on {foe}, and let the guards see."
          favors:
            painter: "Gives a pot of spot paint and a long brush, to anyone who swears never to say where they came from."
          clues:
            - {at: notary, text: "Any infected person's papers are burned, whatever their rank. {Foe} carries the quarantine order[[ everywhere]]."}
            - {at: watchman, text: "The guards carted off their own sergeant for a blackberry stain.[[ He shouted orders all the way.]]"}
            - {at: site, see: "A guard's **rule card** lies dropped.", text: "*Anyone spotted and without {a token} goes on the cart, whatever his rank. Burn his papers.*"}
            - {at: doctor, text: "Paint once flecked {foe}'s cuff. The guards reached for their corpse hooks."}
          ending:
            - name: "No Exceptions"
              topics: [murder]
              text: "The order and the deeds burn. The guards release everyone[[ but {foe}, who goes on the cart, naming {culprit}]]."
              price: "The freed go home, and kill the informers."
              if: {twist: nominations}
            - name: "No Exceptions"
              text: "The order and the deeds burn. The guards release everyone[[ but {foe}, who lies among the truly sick, naming {culprit}]]."
              price: "The real fever goes home with the freed."
              if: {twist: real-fever}
            - name: "No Exceptions"
              text: "The order and the deeds burn. The guards release everyone[[ but {foe}, who goes on the cart, naming {culprit}]]."
              price: "Six relatives hang for the burial money."
              if: {twist: burial-money}
        - id: vigil
          story: "To end it, stop the dead-cart for one night. A night without a death lifts the quarantine.[[ Persuade {watchman} to bring the neighbors to {front}, and block the cart there until dawn. Test Will when the guards charge. On a Miss, the line holds, but each Rogue takes 3 Harm.]]"
          answer: "Keep the dead-cart from going out, for one whole night."
          favors:
            watchman: "Unlocks every house, and leads the neighbors out to block the cart, once someone tells {watchman.him} of the prisoners' chains."
          clues:
            - {at: notary, text: "By statute, a single night without a death ends any quarantine.[[ There has been one every night.]]"}
            - {at: searcher, text: "No death counts in law until the cart has fetched the body. There is one cart."}
            - {at: road, text: "A carter once broke an axle. {Foe} mended it {chief.himself}, screaming that dawn was near."}
            - {at: site, see: "The guards' **calendar** has every night ticked.", text: "*The cart must fetch one body every night, or the quarantine order lapses.*"}
          ending:
            - name: "The Wake"
              text: "Dawn comes with nobody dead, and the quarantine lapses.[[ The guards go home. The neighbors break the chains, and {foe} flees.]]"
              price: "{after}[[ The mob hangs {culprit}.]]"
              topics: [mob violence, hanging]
              unless: {twist: real-fever}
            - name: "The Wake"
              text: "Dawn comes with nobody dead, and the quarantine lapses.[[ The guards go home. The neighbors break the chains, and {foe} flees.]]"
              price: "They embrace their dead, and catch the fever.[[ {Culprit} is the first to die of it.]]"
              if: {twist: real-fever}
      where-clues:
        - {at: watchman, text: "The carts never reach the plague pits. They return with {trace} on their wheels."}
        - {at: searcher, text: "The same shrouds keep coming back, still warm, and soiled with {trace}."}
        - {at: painter, text: "{Painter.he} clung under a cart until it neared {sight}, then fell."}
        - {at: notary, text: "A note came, in a dead client's writing: *Alive. Dark. Can hear {sound}.*"}
        - {at: road, text: "A shroud has fallen from a returning dead-cart. It holds crumbs and {trace}."}
      hook:
        - "{watchman:Watchman} **{watchman.full}** whispers, \"I put Doctor {doctor.surname} on the dead-cart[[, with {a token}]]. The corpse took my sleeve.[[ Where do those carts go?]]\""
        - "{watchman:Watchman} **{watchman.full}** whispers, \"I've seen {taken} go on the dead-cart[[, each with {a token}]]. Last night one was snoring.[[ Where do they go?]]\""
      deadline:
        - "On the fortieth day, three from now, the quarter is \"cleansed.\""
        - "Three days remain of the forty. Then the quarter is cleared."
      withheld:
        - {text: "{Watchman.he} asked two others before the Rogues. Both went on the cart.", unless: {culprit: watchman}}
        - {text: "{Watchman.he} must report all strangers, and has already reported the Rogues.", unless: {culprit: watchman}}
        - {text: "{Watchman.he} knows that they all left alive[[, and needs to hear that they still are]].", if: {culprit: watchman}}
      actions:
        Rescue:
          task: ["Find where the carts go, and bring back everyone still breathing."]
          thing:
            - {see: "A loaded **lime cart** stands on a single chock.", text: "A guard tips it at any alarm.[[ The lime blocks the way in.]] The only way out is then {back}."}
          ending:
            - name: "The Dead Walk"
              text: "Take {foe}'s key, and walk the prisoners out past cringing guards.[[ The sight of them ends the quarantine. {Foe} flees, and {culprit} must face them.]]"
              price: "Their own families bar the door."
              unless: {twist: real-fever}
            - name: "The Dead Walk"
              text: "Take {foe}'s key, and walk the prisoners out past cringing guards.[[ {Foe} flees, and {culprit} must face them.]]"
              price: "Their fever spreads, and the quarantine begins in earnest."
              if: {twist: real-fever}
        Punish:
          task: ["Learn what becomes of the carted, and see the guilty answer for it."]
          thing:
            - {see: "A **cash box** is sunk in a vinegar tub.", text: "It holds receipts for paint and laudanum, signed by {culprit}.[[ The neighbors will accept them as proof.]]"}
          ending:
            - name: "Shut Up"
              topics: [starvation, mob violence]
              text: "Shown the receipts, the neighbors nail {culprit} indoors, unfed.[[ The deaths stop. {Foe} declares the prisoners miraculously cured, and releases them.]]"
              price: "{Foe} keeps every house already signed away."
        Capture:
          task: ["Seize whoever commands the dead-carts, alive and able to confess."]
          thing:
            - {see: "A spare **coffin** has air holes and an outside bolt.", text: "Tell {foe} that it holds a rich householder. {Chief.he} comes alone, and leans well in.[[ Test Strength to tip {chief.him} in; a Miss brings guards.]]"}
          ending:
            - name: "One for the Cart"
              text: "Boxed as a corpse, {foe} passes every guard, and confesses.[[ The city frees the prisoners and the quarter, and arrests {culprit}.]]"
              price: "No house is returned[[, for they have all been sold on]]."
      motivations:
        in service to duty: "{pay} coins, from the watchmen's box."
        for monetary reward: "{pay} coins, in a jar of vinegar[[, collected from eleven houses]]."
        out of desperation: "The deed to {watchman.his} house, worth {pay} coins.[[ {Watchman.he} feels safer without it.]]"
      aid:
        - "{Watchman} lends {a token} and a carter's coat, which passes any guard at a distance."
        - "{Watchman} will unlock any door in the quarter, and cry the wrong hour as a warning."
      opposition:
        - {text: "{Culprit} drugs one Rogue's supper. Unless someone keeps watch, that Rogue wakes spotted, awaiting the cart, with a Fear Token.", unless: {culprit: watchman}}
        - "{Foe} pays children to follow the Rogues. Until they are outbid (2 coins), Stealth has disadvantage."
      settlement:
        - "Grass grows between padlocked doors. Each shutter has an eyehole, and each doorpost {a token}."
        - "People pay with tongs, and flee from {a token}. Surveyors' pegs stand in dead men's gardens."
      rumors:
        true:
          - "It only takes people who own their houses."
          - "The rats have never looked better."
          - "A spotted thief with {a token} walked up to the guards, and took their dinner."
          - "The dead-carts buy a great deal of bread."
          - "Someone in the quarter is out every night, carrying a small brush."
        false:
          - "It is caught by talking about it."
          - "{Painter} brought it in, in a bale of foreign canvas."
          - "It spares anyone who sleeps in a hat."
          - "Anyone who reports three neighbors is let out."
      waypoints:
        - name: "The Inspection"
          place: Town square
          text: "Masked **guards** question all comers for an hour.[[ Show them spots and {a token}, and they scatter.]]"
        - name: "The Auction"
          place: Market
          text: "A dead man's **furniture** is being auctioned by {foe}'s clerk.[[ Bid 3 coins for the bed, and find laudanum dregs in it: one dose, an hour's sleep.]]"
        - name: "The Cart"
          place: Stables
          text: "A parked **dead-cart** holds warm bodies. Ride among them to skip one Venture test.[[ Test Will to lie still under the carter's hook, or take 1 Harm and be chased off.]]"
        - name: "The Widow's Question"
          place: Church
          text: "A **widow** asks where to lay her wreath, since nobody will show her a grave.[[ Promise to find out, and she gives her husband's {token} and a flask of gin.]]"
      kinds: [catacomb, sewer, wharf, keep, priory]
      heart-rooms: [plague-pit, ward, infirmary, warehouse, cellar]
      hearts:
        - name: "The Signing Room"
          look: "Most of the prisoners queue here, on one chain, between desk and lime pit."
          things:
            - see: "**{Foe}** offers each a pen, and a backdated deed."
              text: "{Chief.he} holds the chain's key. Four guards (Rank {minion-rank}) stand by.[[ They think that the deeds are wills.]]"
              test: {skill: stealth, to: "queue unnoticed", success: "you come within arm's reach of {foe}.", complication: "that, but a prisoner cries your name.", miss: "the guards close in; Suffer Fate."}
          table:
            name: "Each round, the next in line"
            rows:
              - "A widow who will not sign. In three rounds, {foe} poisons her."
              - "A man who points out intruders, for bread."
              - "A sleeper, waking, whose screams distract the guards for a round."
              - "A guard's mother, plainly well. Shown her, he changes sides."
        - name: "The Pest Ward"
          look: "Most of the prisoners lie here, chained to cots. Many now believe they are dying."
          things:
            - see: "**{Foe}** makes the rounds, with laudanum and a deed box."
              text: "{Chief.he} holds the chains' key. Four guards (Rank {minion-rank}) stand by.[[ They think that the deeds are wills.]]"
              test: {skill: healing, to: "convince the patients that they are well", success: "they roar, and the guards flee.", complication: "they flee for two rounds.", miss: "they scream for the guards, who attack."}
          table:
            name: "Each round"
            rows:
              - "{Foe} counts heads, and finds the Rogues."
              - "A patient is overdosed, and dies in three rounds unless walked."
              - "A guard wonders why {foe} needs no mask. He will listen."
              - "A patient is pronounced dead, over her objections."
      spaces:
        - name: "The Unloading Bay"
          room: Hall
          detail: Shrouded
          look: "Last night's dead lie in sewn sacks. The sacking rises and falls."
          things:
            - see: "One **sack** has stopped moving."
              text: "Too much laudanum. She has three rounds left."
              test: {skill: healing, to: "rouse the sleeper", success: "a locksmith wakes, and will open anything.", complication: "she wakes, loudly.", miss: "she dies; take a Fear Token."}
        - name: "The Furniture"
          room: Storeroom
          detail: Furniture
          look: "Whole parlors are stacked by house number. Some labels are for houses still lived in."
          things:
            - see: "An **inventory** lies on a child's bed."
              text: "Its last page lists the Rogues' belongings, accurately."
              test: {skill: investigation, to: "read its code", success: "you learn tonight's victim, and can lie in wait for the accomplice.", complication: "that, after an hour.", miss: "a wardrobe topples; 2 Harm."}
        - name: "The Fumigating Room"
          room: Washroom
          detail: Acrid
          look: "Waxed coats and beaked masks hang in brimstone smoke, like a row of people."
          things:
            - see: "The fifth **coat** has boots under it."
              text: "A guard, hiding. He has found a pimple, and knows what happens next."
              test: {skill: diplomacy, to: "calm him", success: "he lends coats and masks; advantage on Stealth here.", complication: "that, if you take him along.", miss: "he denounces you; Suffer Fate."}
        - name: "The Empty Pit"
          room: Pit
          detail: Open
          look: "A mass grave, kept to show inspectors. A board reads *{taken} souls*."
          things:
            - see: "**Shapes** show under the lime."
              text: "Straw dummies. One would give advantage on convincing anybody of the fraud."
              test: {skill: exploration, to: "find firm footing", success: "you fetch one out.", complication: "that, with lime burns; 1 Harm.", miss: "you tread on a real inspector; 1 Fear Token."}
        - name: "The Soup Corner"
          room: Poor Chamber
          detail: Shady
          look: "Three spotted prisoners sit chained around a soup pail. They stop talking."
          things:
            - see: "One **woman** has butter on her cuff."
              text: "She informs for {foe}, and will report the Rogues."
              test: {skill: investigation, to: "catch her out", success: "she will carry {foe} any lie you choose.", complication: "that, once you protect her from the others.", miss: "she slips away; Suffer Fate."}
        - name: "The Touching-Up Room"
          room: Workshop
          detail: Stained
          look: "A barber's chair with straps. Here {foe} privately freshens the prisoners' spots."
          things:
            - see: "A pot of **paint** stands on a pattern card."
              text: "It will spot five people. Five {token.plural} lie beside it."
              test: {skill: crafting, to: "copy the pattern", success: "your spots would fool a physician.", complication: "they will run in an hour.", miss: "the first guard to look sees paint."}
        - name: "The Board's Registry"
          room: Library
          detail: Dusty
          look: "Death certificates hang drying on strings. Many are dated next week."
          things:
            - see: "The **plague statutes** lie open beside a blank form."
              text: "A correctly worded order would move any guard."
              test: {skill: lore, to: "draft one", success: "the guards obey one written command.", complication: "they obey, then check with {foe}.", miss: "you have certified yourself dead; Suffer Fate."}
        - name: "The Dispensary"
          room: Laboratory
          detail: Odorous
          look: "Forty jars promise cures in Latin. Only two have clean lids."
          things:
            - see: "The two **jars** look alike."
              text: "One brings an hour's deathlike sleep. The other wakes any sleeper."
              test: {skill: lore, to: "tell which is which", success: "take three doses of each.", complication: "take one of each; the rest spills.", miss: "you sniff the wrong one, and sleep an hour."}
        - name: "The Children's Cell"
          room: Tunnel
          detail: Markings
          look: "Five spotted orphans, who inherited houses, are chained here. They are quietly playing dead-carts."
          things:
            - see: "The smallest has brick **dust** on her knees."
              text: "They have dug a spy hole, and sworn not to tell."
              test: {skill: exploration, to: "find it", success: "it overlooks {heart}; advantage on your first test there.", complication: "that, but a guard hears; Suffer Fate.", miss: "it caves in; 1 Harm."}
          topics: [harm to children]
      signs:
        - {see: "A twelve-foot **corpse hook** leans in reach.", text: "The guards' tool: 2 Harm, from beyond a sword's reach."}
        - {see: "A **death certificate** lies drying under a stone.", text: "It describes one of the Rogues. {Foe} has signed it, and dated it tomorrow."}
        - {see: "A brass **speaking tube** pokes out at ear height.", text: "It runs to {heart}, where {foe} hears whatever is said here."}
        - {see: "A **place setting** is laid on a clean cloth.", text: "{Foe} lunches here among the infected, ungloved.[[ The guards think it saintly.]]"}
      threats:
        - id: commissioner
          plate: none
          creature: Murderous Noble
          pronouns: he
          called: ["the Commissioner"]
          look:
            - "Head of the Board of Health, in gray silk and no mask.[[ Remembers everyone's frontage.]]"
          wants: ["The last nine houses, and a statue for stopping the plague."]
          tactics:
            - "{Chief.he} points, saying, \"My poor friend.\" {Chief.his} guards hook that Rogue down, unless the Rogue passes an Agility test."
          weakness:
            - "{Chief.he} must pretend to fear spots while any guard is watching.[[ A spotted Rogue can herd {chief.him} anywhere.]]"
        - id: contractor
          plate: none
          creature: Bone Collector
          pronouns: he
          called: ["the Contractor"]
          look:
            - "A bone collector grown rich on dead-carts, in an alderman's furs.[[ {Chief.he} bought the Board of Health, and signs its orders.]]"
          wants: ["To be a landlord, and smell of nothing."]
          tactics: ["{Chief.his} Thugs count as guards, and {chief.he} fights behind them. If they back away, {chief.he} threatens a prisoner."]
          weakness: ["{Chief.he} dreads that the plague has come true.[[ A cough makes {chief.him} retreat for a round. This works twice.]]"]
      fates:
        waste:
          - "Your supplies are seized for fumigation. Decrease Ud."
          - "Lime gets into the food. Decrease Ud."
        complication:
          - "Dust catches your throat. Test Will, or cough and bring guards."
          - "A prisoner begs you loudly for help. Two guards come."
        loss:
          - "Your coat is hooked off and burned, pockets and all."
          - "A guard steals your purse, leaving {a token}."
        danger:
          - "The water was drugged. Test Strength, or sleep an hour."
          - "{Painter} is carried past in a sack. Rescue means fighting two guards."
        adversary:
          - "Two guards (Rank {minion-rank} each), one body short of their quota."
          - "A guard (Rank {minion-rank}) shoots from far off, weeping with fright."
        fear:
          - "That spot will not rub off. Take a Fear Token."
          - "A shroud, your size, already labeled. Take a Fear Token."
      treasure:
        - "The relief fund, {3d6+20} coins, and a blank pass through any quarantine."
        - "A bucket of wedding rings in vinegar, worth {2d6+20} coins. Their owners are alive."
      relics:
        - see: "A silver **pomander**, engraved *Breathe not*, lies in a corner."
          powers:
            Stifle: "Whoever sniffs it has no pulse or breath for ten minutes[[, hears everything, and cannot move]]."
            Reveal: "It stinks near anyone truly ill.[[ Each time, the holder feels their symptoms for an hour.]]"
        - see: "A **door knocker** lies wrapped in a nightcap."
          powers:
            Locate: "Knock and name someone; if alive, they knock back.[[ You hear from where, and so does everyone nearby.]]"
            Usher: "Knocked once, it wakes every sleeper within a street[[, however drugged. The user cannot sleep that night]]."
        - see: "A prisoner has hidden a **house key** in a loaf."
          powers:
            Loosen: "It opens any lock with someone shut behind it[[, three times. Then it snaps]]."
            Seek: "Hung on thread, it points to the nearest way out.[[ Each use costs a homesick Fear Token.]]"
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
          given: "once the Rogues have been asking questions"
          form: letter
          lines:
            - "You were seen at the pump, and again at the corner. You asked four questions. I have not told anyone yet. Leave a loaf on the sill."
            - "A Neighbor"
