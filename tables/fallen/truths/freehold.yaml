# A vampire needs no invitation to a house that it owns, and someone is selling it the village.

truths-merciless-tyrant:
  kind: truth
  add:
    - id: freehold
      about: A vampire is buying the village house by house, and needs no invitation to its own property
      tone: horror
      topics: [blood, murder, harm to children, confinement]
      shuns: [dairy, collector, shell, "state bed", coiner, smuggler, crawl, elbows, squatter, sunlight, "banned sect", "land light"]
      wheres: [small village, crumbling ruins, two valleys distant]
      natures: [estate, catacomb, ruin]
      themes:
        Guarded: "Everything here bears a numbered tag. {Foe} can find anyone carrying one."
        Corrupted: "The ground is fed on the surplus rent. Healing restores 1 less here."
        Ancient: "An old right of way protects anyone crossing a Space from {foe}, until they touch something."
      motifs:
        Knock: "{Foe} knocks three times before entering any Space, counts ten, and comes in."
        Lodging: "Bolts slide back and knots fall open as {foe} approaches, the nearest first."
        Contribution: "Old cuts reopen when {foe} is one Space away. The drops run along the ground toward {foe.him}."
      tokens:
        - {name: "rent cup", words: {mark: "scored at the quarter pint"}}
        - {name: "silver lancet", words: {mark: "engraved with a child's name"}}
        - {name: "linen wristband", words: {mark: "clean, and marked DUE"}}
      words:
        houses: ["thirty-one", "twenty-four", "forty"]
        children: ["nineteen", "twenty-three", "thirty"]
        day: ["Michaelmas", "Lady Day", "Martinmas"]
      titles:
        - "The Last *Freehold* in {town}"
        - "*Quiet Enjoyment* of {town}"
        - "The *Arrears* of {pledge.full}"
        - "{town}, with Vacant *Possession*"
        - "The {owner.surname} *Rents*"
        - {text: "Three *Knocks* for {teacher.full}", if: {motif: knock}}
        - {text: "No *Bolt* in {town}", if: {motif: lodging}}
        - {text: "What {town} *Owes*", if: {motif: contribution}}
      subtitles:
        - "A conveyance, with all fixtures and inhabitants"
        - "Or, the owner will call after dark"
      pitch:
        - "{town} has a new landlord, who calls after dark and has a key to every house but one. In that house sleep {children} children."
        - "For a century nobody in {town} has said \"come in,\" and it kept them alive. Now their houses are being sold. The buyer does not need asking."
      story:
        - "{Foe} is an Upior, a vampire. Someone is selling {foe.him} the village's deeds. {Foe.he} enters {foe.his} own houses uninvited, and takes the rent in blood.[[ **{pledge.full}** fell behind, and is a prisoner. The children shelter in the schoolhouse, the last house unsold. {Culprit} always carries its deed. The landlord never sleeps, but sunlight would kill {foe.him}.]]"
      rule:
        - "{Foe} cannot break a contract, or reach uninvited into another's ground.[[ Each adult villager owns one grave, to chalk anywhere (one round) or give away. Few know that it shelters its owner. Children and strangers have none.]]"
      questions:
        where: "Where does the landlord keep house?"
        who: "Who is selling the deeds?"
        how: "How is the landlord dispossessed?"
      clock:
        - time: "Tonight"
          text:
            - "{Foe} inspects {tavern}[[, and the Rogues wake to find their pulses being taken]]."
            - "The rent doubles.[[ An old couple pay it hand in hand, and are found at breakfast.]]"
        - time: "Tomorrow night"
          text:
            - "{Foe} closes the road.[[ A family who try it are returned in their own cart, quite white.]]"
            - "The children are counted through the schoolhouse window."
        - time: "{day}, two nights on"
          text:
            - "The schoolhouse is sold at midnight.[[ The parents stand outside, forbidden to trespass, and listen.]]"
            - "The schoolhouse changes hands.[[ {Foe} wipes {foe.his} feet, goes in, and shuts the door.]]"
      cast:
        - id: teacher
          building: hall
          trades: {Philosopher: "schoolteacher", Pilgrim: "preacher and schoolteacher"}
          favors:
            Philosopher: "Gives the Rogues chalk, and a grave left to the school."
            Pilgrim: "Preaches up six tenants to follow the Rogues."
          manners:
            Brave: "Sleeps across the school doorway. Trusts anyone who takes a watch."
            Anxious: "Counts the children between sentences. Count too, and be confided in."
            Haughty: "Corrects grammar to keep from weeping. Ask for a lesson."
          wants:
            Protect a community: "The schoolhouse kept for the children alone."
            Find a missing person: "{Pledge} home, though the neighbors' rent must rise."
          secret:
            - {text: "{Teacher.he} has enough poppy to kill every child[[, should the key turn]].", topics: [poison]}
            - "{Teacher.he} let {pledge} pay {teacher.his} rent[[, and saw what it was doing]]."
          ties:
            - {to: notary, label: "nurses", text: "Takes broth to {notary}, whose cough will not see spring."}
            - {to: miller, label: "failed", text: "Heard {miller}'s wife knocking, the night she froze outside, and lay still."}
          lines:
            - "I have told them it is a holiday. The older ones play along."
            - "Do not say it. Just push the door, and I shall step aside."
        - id: notary
          building: shop
          trades: {Philosopher: "consumptive notary", Noble: "consumptive magistrate"}
          favors:
            Philosopher: "Drafts an objection, delaying the clock one step."
            Noble: "Signs a writ that the landlord's bailiffs obey."
          manners:
            Cautious: "Holds a parish chest key. Answers only hypothetical questions."
            Fatalistic: "Holds a parish chest key. Draws up any paper for brandy."
            Diligent: "Holds a parish chest key. Cannot leave a legal error uncorrected."
          wants:
            Chronicle events: "No violence, until {notary.his} history is finished."
            Seek the truth: "The landlord fought by law, never by force."
          secret:
            - "{Notary.he} found deeds missing months ago, and said nothing."
            - "{Notary.he} pays no rent, being unfit to drink."
          ties:
            - {to: midwife, label: "depends on", text: "Gets laudanum from {midwife}, and would sign anything for it."}
            - {to: miller, label: "fears", text: "Ruled the freezing of {miller}'s wife nobody's fault."}
          lines:
            - "It is monstrous, and I have never seen paperwork in better order."
            - "Property is the only prayer that such creatures hear."
        - id: miller
          building: mill
          usually: he
          trades: {Tradesperson: "widowed miller", Farmer: "widowed miller and maltster"}
          favors:
            Tradesperson: "Gives the Rogues {miller.his} own unchalked grave."
            Farmer: "Hides two Rogues among the rent cart's churns."
          manners:
            Grieving: "Wears {miller.his} parish chest key on {miller.his} wife's ribbon. Ask her name."
            Strong: "Wears a parish chest key. Talks only to those who carry sacks."
            Somber: "Wears a parish chest key. Leaves {miller.his} door open, and honors guests."
          wants:
            Collect a debt: "An apology from {teacher} for {miller.his} wife's death."
            Revolt against power: "The rent refused, whoever suffers for it."
          secret:
            - "{Miller.he} slips out nightly to pay sick neighbors' rent."
            - "{Miller.he} has asked {foe} to raise {miller.his} wife."
          ties:
            - {to: teacher, label: "feeds", text: "Sends {teacher} bread for the children, and never a word."}
            - {to: midwife, label: "trusts", text: "Speaks only to {midwife}, who was away when {miller.his} wife froze."}
          lines:
            - "My wife knocked all down the street. Nobody dared answer."
            - "Nobody here says come in. I used to think that was prudence."
        - id: midwife
          building: cottage
          usually: she
          trades: {Mystic: "midwife and herbalist", Tradesperson: "midwife and bloodletter"}
          favors:
            Mystic: "Gives a draft that cancels one bite's Harm."
            Tradesperson: "Binds up 2 Harm for each Rogue."
          manners:
            Caring: "Keeps a parish chest key among {midwife.his} scissors. Helps whoever is hurt."
            Suspicious: "Keeps a parish chest key. Opens up if {midwife.his} frail daughter likes you."
            Cunning: "Keeps a parish chest key. Trades gossip for red meat."
          wants:
            Protect a community: "A child's schoolhouse bed for {midwife.his} daughter, {daughter}."
            Repay a debt: "Nobody provoking the landlord before {daughter} gives birth."
          secret:
            - "{Midwife.he} eked out one rent with pig's blood."
            - "{Midwife.he} slips out nightly to feed a hidden newborn."
          ties:
            - {to: notary, label: "doses", text: "Doses {notary}, and has lied about how long is left."}
            - {to: teacher, label: "begs", text: "Has begged {teacher} for a schoolhouse bed. There is no room."}
          lines:
            - "Left arm Mondays, right arm Tuesdays. Then we start on the ankles."
            - "I brought them all into the world. I know what each can spare."
        - id: pledge
          kin: teacher
          at: heart
          trades: {Farmer: "hedger", Performer: "fiddler"}
          manners:
            Loyal: "Too weak to stand. Confides in anyone bringing news of the children."
            Timid: "Apologizes for being so little use. Obeys anyone gentle."
          wants:
            Repay a debt: "To last until {day}."
            Destroy an evil: "A stake, and help lifting it."
          secret:
            - {text: "{Pledge.he} has begun to look forward to being thanked.", unless: {twist: lodger}}
            - {text: "{Pledge.he} has no pulse, and is growing thirsty.", if: {twist: lodger}}
          ties:
            - {to: teacher, label: "twin of", text: "Is {teacher}'s twin, and fell behind by paying rent for both."}
          lines:
            - "I am thanked afterward. Every time."
            - "The interest is more than I can make in a night."
      mentioned:
        - {id: owner}
        - {id: daughter, pronouns: she, because: "she may be with child", kin: midwife}
      culprits:
        - id: notary
          words: {after: ["{Notary} is never made an Upior."]}
          story: "The seller is **{notary.full}**, who is dying of consumption.[[ {Notary.he} takes the deeds from the parish chest. In return for the last one, the landlord will make {notary.him} an Upior.]]"
          secret: "{Notary.he} sells the deeds to escape death."
          accused: "Shows the bloody handkerchief, and offers to include the Rogues. Changes sides if shown what {pledge} has suffered."
          clues:
            - {at: miller, text: "Before each sale somebody passes the mill at night, stopping every twenty yards to cough."}
            - {at: midwife, text: "The seller's candle was found by the parish chest, beside a handkerchief of coughed blood."}
            - {at: site, rooms: [library, hall], see: "Canceled **conveyances** are threaded on a wire.", text: "Flawless law Latin, unsigned. Each page is finely sprayed with blood."}
            - {at: pledge, text: "The seller visits, wheezing, quotes statutes, and always asks, \"Does the change hurt?\""}
        - id: miller
          words: {after: ["No door opens to {miller} again."]}
          story: "The seller is **{miller.full}**, the miller.[[ {Miller.his} wife froze last winter, knocking at doors that nobody dared open. {Miller.he} takes the deeds from the parish chest, and sells the houses in the order that she tried them.]]"
          secret: "{Miller.he} sells the deeds to punish {miller.his} neighbors."
          accused: "Recites the doors in order. Will stop if every householder begs {miller.his} pardon."
          clues:
            - {at: teacher, text: "The houses go in a zigzag order, like the footprints of a woman who froze[[ here last winter]]."}
            - {at: notary, text: "The parish chest was opened with a key. There was flour in the lock."}
            - {at: site, rooms: [library, storeroom], see: "A **purchase book** lies open on a stand.", text: "A penny a house. The {miller:widower}'s one condition: *Knock first, as my wife did.*"}
            - {at: pledge, text: "The seller brings deeds in a meal sack, and leaves white footprints."}
        - id: midwife
          words: {after: ["{Midwife} delivers {midwife.his} grandchild, and is never sent for again."]}
          story: "The seller is **{midwife.full}**, the midwife.[[ {Midwife.his} pregnant daughter, {daughter}, is too frail to survive the rent. Each deed from the parish chest buys {daughter} one week's rest.]]"
          secret: "{Midwife.he} sells the deeds to spare {daughter}."
          accused: "Lays the Rogues' hands on {daughter}'s belly, and asks for one more week."
          clues:
            - {at: miller, text: "Someone leaves each house bandages, tied like a navel cord, the day before its sale."}
            - {at: teacher, text: "The sales began the week that a pregnant tenant nearly died of the rent."}
            - {at: site, rooms: [library, rich chamber], see: "A **rent roll** hangs from a brass hook.", text: "Against {daughter.full}, week after week: *Excused, in consideration of her {midwife:mother}'s services.*"}
            - {at: road, text: "A passing carter saw a {midwife:woman} hurry by with parchments in a birthing bag."}
      twists:
        - id: neighbors
          story: "Three wilder Upiors want to hunt here. Only the landlord keeps them out."
          evidence: {see: "Three **letters** are pinned under a fanged skull.", text: "Other Upiors ask to hunt in {town}. Each is endorsed *Refused while I am owner.*"}
          ending:
            - name: "A Fair Rent"
              text: "Bring the landlord a lease from {notary}, and test Diplomacy.[[ The terms are {pledge} freed, no children, and a spoonful weekly. On a Miss, it is a cupful. The other Upiors stay out.]]"
              price: "Every adult in {town} bleeds for life."
        - id: lodger
          story: "{Pledge} has died without noticing, and is becoming an Upior.[[ {Teacher} once invited {pledge.him} into the schoolhouse, and the invitation still holds.]]"
          evidence: {see: "A small **coffin plate** lies freshly engraved.", text: "*{pledge.full}, died Tuesday. Has entry to the schoolhouse.* [[Chalked behind: ]]*Release when thirsty.*"}
          ending:
            - name: "Signed Away"
              text: "Show {pledge} the coffin plate, and test Diplomacy.[[ Newly strong, {pledge.he} drags the landlord into the sunrise, and both burn. On a Miss, {pledge.he} first drinks from a Rogue, for 3 Harm.]]"
              price: "{Teacher} loses a twin, and never forgives it."
        - id: walled-child
          story: "The village's founders murdered {foe}'s son.[[ His bones lie under the schoolhouse hearth. The landlord is buying houses in order to dig for him.]]"
          evidence: {see: "**Floor plans** of every house lie stacked by a toy horse.", text: "Every hearth but the schoolhouse's is crossed out: *Dug. My murdered son is not here.*"}
          ending:
            - name: "Under the Hearthstone"
              text: "Persuade {teacher} to dig up the hearth, and bring {foe} the bones.[[ Test Diplomacy. The landlord frees {pledge} and leaves. On a Miss, {foe.he} keeps {pledge}.]]"
              price: "The digging brings down the school.[[ The landlord keeps the deeds, and may come back hungry.]]"
      solutions:
        - id: probate
          story: "To end it, have the landlord's will read aloud in {heart}.[[ The dead own nothing once that is done. It must be a lawyer, {notary}, who reads. Test Agility to snatch the will from under the landlord's chair. On a Miss, {notary} is fatally bitten while reading.]]"
          answer: "Snatch the will from under the landlord's chair, for {notary} to read aloud."
          favors:
            notary: "Comes to read the will, if promised that {notary.he} will not die alone."
          clues:
            - {at: notary, text: "The dead own property until a lawyer reads their will to them."}
            - {at: teacher, text: "A child, playing, recited \"being of sound mind.\" Outside, the landlord screamed."}
            - {at: site, rooms: [crypt, grave, pit], see: "A **lawyer's skeleton** has its jaw wired shut.", text: "His diary: *Tonight I read my client the will, and my client will own nothing.*"}
            - {at: pledge, text: "The landlord keeps a will beneath that chair, and dreads hearing it read."}
          ending:
            - name: "Last Will and Testament"
              unless: {twist: [neighbors, lodger]}
              text: "Evicted, {foe} burns at sunrise. {Pledge} and the children go home.[[ {after}]]"
              price: "The houses fall to the Crown, which evicts half."
            - name: "Last Will and Testament"
              if: {twist: neighbors}
              text: "Evicted, {foe} burns at sunrise. {Pledge} and the children go home.[[ {after}]]"
              price: "The three wilder Upiors arrive next dusk."
            - name: "Last Will and Testament"
              if: {twist: lodger}
              text: "Evicted, {foe} burns at sunrise. {Pledge} is carried home.[[ {after}]]"
              price: "{Pledge} wakes thirsty, among the children."
        - id: encumbrance
          story: "To end it, sell the landlord Cockcrow Acre. Any buyer must stand there next sunrise.[[ {Miller} has the deed. In {heart}, one Rogue bids against the landlord, who then signs without reading. Test Diplomacy. On a Miss, {foe.he} first maims the bidder, for 4 Harm.]]"
          answer: "Get {miller}'s deed to Cockcrow Acre, and rush the landlord into buying."
          favors:
            miller: "Gives up Cockcrow Acre, if {teacher} begs {miller.his} pardon for letting {miller.his} wife freeze."
          clues:
            - {at: notary, text: "Whoever buys Cockcrow Acre must stand there next sunrise. {Miller} keeps that deed at home."}
            - {at: miller, text: "{Miller.he} owns Cockcrow Acre, whose buyer must greet the sunrise.[[ Facing a rival bidder, the landlord signs anything unread.]]"}
            - {at: road, text: "A shepherd says that {miller}, on buying Cockcrow Acre, had to stand there at sunrise."}
            - {at: site, rooms: [library, gallery, hall], see: "An **estate map** is inked red, but for one field.", text: "*Cockcrow Acre, {miller}'s. Some clause about sunrise? No time to read, if others bid.*"}
          ending:
            - name: "Subject to Covenants"
              unless: {twist: [neighbors, lodger]}
              text: "{Foe} bows, and walks into the sunrise. {Pledge} goes free[[, and the deeds lapse]].[[ {after}]]"
              price: "{Miller}, without {miller.his} field, loses the mill."
            - name: "Subject to Covenants"
              if: {twist: neighbors}
              text: "{Foe} bows, and walks into the sunrise. {Pledge} goes free[[, and the deeds lapse]].[[ {after}]]"
              price: "The three wilder Upiors arrive next dusk."
            - name: "Subject to Covenants"
              if: {twist: lodger}
              text: "{Foe} bows, and walks into the sunrise. {Pledge} goes free[[, and the deeds lapse]].[[ {after}]]"
              price: "{Pledge} wakes thirsty, among the children."
        - id: enclosure
          story: "To end it, ring the landlord with twelve chalked graves, and let in the sun.[[ {Teacher} must send twelve parents to {heart}. They chalk while the Rogues keep the landlord talking. By day, test Strength to unboard the skylight. On a Miss, it falls and kills three parents.]]"
          answer: "Have twelve parents ring the landlord with graves, then admit daylight."
          favors:
            teacher: "Sends twelve parents with chalk, once shown that a grave stops the landlord."
          clues:
            - {at: midwife, text: "Hemmed in by a dozen graves one dawn, the landlord began smoking, and barely squeezed out."}
            - {at: teacher, text: "Children sing: *Twelve graves round and none between, hold the ring till sun is seen.*"}
            - {at: site, rooms: [shrine, gallery, crypt], see: "An old **carving** has been hacked at.", text: "Twelve peasants stand in oblongs, edge to edge. Within, something burns under a rising sun."}
            - {at: road, text: "A passing bailiff has orders to stop twelve tenants ever chalking a ring."}
          ending:
            - name: "The Enclosure"
              unless: {twist: [neighbors, lodger]}
              text: "Daylight burns the landlord. {Pledge} is freed, and the deeds lapse.[[ {after}]]"
              price: "The twelve have spent their graves, and die unburied."
            - name: "The Enclosure"
              if: {twist: neighbors}
              text: "Daylight burns the landlord. {Pledge} is freed, and the deeds lapse.[[ {after}]]"
              price: "The three wilder Upiors arrive next dusk."
            - name: "The Enclosure"
              if: {twist: lodger}
              text: "Daylight burns the landlord. {Pledge} is freed, and the deeds lapse.[[ {after}]]"
              price: "{Pledge} wakes thirsty, among the children."
      where-clues:
        - {at: teacher, text: "{Pledge} was allowed one letter. It says that {pledge.he} is well, and can hear {sound}."}
        - {at: notary, text: "The landlord's seal is new-cut, after the custom, with a view of home: {sight}."}
        - {at: miller, text: "The landlord wipes {foe.his} feet on entering. Every doormat in {town} is full of {trace}."}
        - {at: midwife, text: "Those bitten all dream of one place: {sight}."}
        - {at: road, text: "The rent cart passes, its churns slopping. The wheels are clogged with {trace}."}
      hook:
        - "**{teacher.full}** shows the Rogues a very small {token}[[, {mark}]]. \"Our landlord drinks the rent.[[ My twin, {pledge}, fell behind, and was fetched. Now one has come for each child.]]\""
        - "At dusk **{teacher.full}** shows the Rogues a child-sized {token}[[, {mark}]]. \"The landlord has sent {children}.[[ Someone is selling our deeds, and my twin, {pledge}, is taken.]]\""
      deadline:
        - "The schoolhouse is sold at midnight on {day}, two nights off."
        - "The schoolhouse is sold at {day}, two nights after this one."
      withheld:
        - "{Teacher} has been offered safety for five children[[, and has made the list]]."
        - "Strangers who sleep in {town} owe rent: 1 Harm nightly."
      actions:
        Revolt:
          task: ["Raise the tenants, stop the rent, and bring {pledge} home."]
          thing:
            - {see: "Six **debtors** scrub churns, sleeves pinned back.", text: "They will raise the village if shown that chalk stops the landlord.[[ Test Diplomacy. On a Miss, one of them also warns the landlord.]]"}
          ending:
            - name: "The Rent Strike"
              unless: {twist: [neighbors, lodger]}
              text: "The tenants fetch {pledge} along a path of chalked graves.[[ They sleep in chalk, and make {culprit} surrender the school's deed. Starved, {foe} leaves.]]"
              price: "It takes a year[[, and restless sleepers die]]."
            - name: "The Rent Strike"
              if: {twist: lodger}
              text: "The tenants fetch {pledge} along a path of chalked graves.[[ They sleep in chalk, and make {culprit} surrender the school's deed. Starved, {foe} leaves.]]"
              price: "{Pledge}, thirsty, needs no invitation to the school."
            - name: "The Rent Strike"
              if: {twist: neighbors}
              text: "The tenants fetch {pledge} along a path of chalked graves.[[ They sleep in chalk, and make {culprit} surrender the school's deed. Starved, {foe} leaves.]]"
              price: "Three wilder Upiors come. The chalk stays forever."
        Steal:
          task: ["Steal back the {houses} deeds, and bring {pledge} home."]
          gate: "muniment grille"
          thing:
            - {see: "A blind **housekeeper** sorts {houses} door keys by touch.", text: "She lends the key of {heart} to anyone who brings {a token}.[[ The deeds are there, in a box. Test Stealth to lift them. On a Miss, the landlord attacks.]]"}
          ending:
            - name: "Nine Points of the Law"
              unless: {twist: [neighbors, lodger]}
              text: "Carry {pledge} and the deeds from {heart}. Every threshold holds again.[[ {Culprit} loses {culprit.his} key.]]"
              price: "{Foe} starts buying the Rogues' inns."
            - name: "Nine Points of the Law"
              if: {twist: neighbors}
              text: "Carry {pledge} and the deeds from {heart}. Every threshold holds again.[[ {Culprit} loses {culprit.his} key.]]"
              price: "The three wilder Upiors now hunt the lanes."
            - name: "Nine Points of the Law"
              if: {twist: lodger}
              text: "Carry {pledge} and the deeds from {heart}. Every threshold holds again.[[ {Culprit} loses {culprit.his} key.]]"
              price: "Brought home, {pledge} bites a pupil."
        Punish:
          task: ["Find who is selling the deeds, and bring proof before the village."]
          thing:
            - {see: "A **counterpart** of the seller's contract hangs framed.", text: "It is in {culprit}'s handwriting. Anyone in the village will know it."}
          ending:
            - name: "Put Out of Doors"
              text: "Shown the contract, the village shuts {culprit} outside at dusk.[[ The schoolhouse is never sold.]]"
              price: "The other houses stay sold; {pledge} never returns."
      motivations:
        out of desperation: "{pay} coins in farthings, collected by the children."
        to claim power: "{pay} coins, and any one house recovered."
        out of revenge or punishment: "{pay} coins from the burial club[[, doubled if the landlord is made to ask for mercy]]."
      aid:
        - "{Teacher} sells the Rogues {teacher.his} own grave for a penny."
        - "{Teacher} lends a primer of land law. Quoted, it halts the landlord one round, once."
      opposition:
        - "{Culprit} enters the Rogues on the rent roll, a month in arrears. Two bailiffs (Rank {minion-rank}) call tomorrow."
        - "{Culprit} leaves {a token} on each Rogue's pillow, and tells {foe} which of them sleeps soundest."
      settlement-plans: [street]
      settlement:
        - "Beside every boltless door hangs {a token}. People rest halfway along the street."
        - "At sunset the children file into school, and each parent sets out {a token}."
      rumors:
        true:
          - "The landlord walks all the way around the churchyard, and never across a grave."
          - "Come of age here, and you own one grave, wherever you chalk it."
          - "Three people hold keys to the parish chest, and the lock was never forced."
          - "The sexton passed out in the plot he had bought, and was not collected from."
          - "The landlord has never told a lie, or taken a drop over."
        false:
          - "Garlic sours the blood, and gets you let off."
          - "{Teacher} is fattening those children on commission."
          - "Burn your own house down and the debt goes with it."
          - "Children are exempt. There is surely a law."
      waypoints:
        - {name: "The Woman in Chalk", place: Fields, text: "A **widow** camps in her chalked grave[[, too frightened to leave]]. For food, she sells her drowned husband's grave."}
        - {name: "The New Tollgate", place: Bridge, text: "The **toll** is a spoonful of blood each: 1 Harm. Fording loses an hour."}
        - {name: "The Evicted", place: Camp, text: "An evicted **grandmother** is freezing. Shelter her (lose an hour), and she gives you her grave[[, still unchalked]]."}
        - name: "The Rent Churn"
          place: Trail
          text: "A **boy** has spilled his family's rent. Refill it (2 Harm), or they bleed twice.[[ In thanks he gives you chalk, and his drowned father's grave.]]"
      hearts:
        - name: "The Rent Table"
          look: "A round table of numbered drawers, each lined with lead. Chairs are set for visitors."
          things:
            - see: "**{Foe}** sits in a chair, warming {a token}."
              text: "{Foe.he} harms nobody during business. Business ends at the first lie or theft."
              test: {skill: diplomacy, to: "bargain for time", success: "the schoolhouse sale slips one night.", complication: "that, for 2 Harm on account.", miss: "you have agreed to something; Suffer Fate."}
          table:
            name: "While they talk, the landlord offers"
            rows:
              - "{Pledge}, free, for any Rogue's childhood home."
              - "The seller's name, for one child of the Rogues' choosing."
              - "A stewardship: 100 coins a year, and no night work."
              - "Ten minutes' start."
        - name: "The Village in Little"
          look: "{town} stands modeled knee-high, every roof lifted off but one. The dolls have real hair."
          things:
            - see: "**{Foe}** leans over it from a chair."
              text: "{Foe.he} is laying out {children} very small beds, and would like their names."
              test: {skill: stealth, to: "steal a model house", success: "the landlord goes off searching for three rounds.", complication: "that, but the real roof falls.", miss: "a cold hand takes yours; 2 Harm."}
          table:
            name: "Each round, without looking up"
            rows:
              - "{Foe} lays a doll flat. In {town}, a tenant dies."
              - "Dolls of the Rogues appear. Each Rogue takes a Fear Token."
              - "{Pledge} is asked, kindly, for the other arm."
              - "The candles are pinched out, one each round."
      spaces:
        - name: "The Skimming Pans"
          room: Pantry
          detail: Stained
          look: "Shallow pans stand on slate, skinning over. Each is labeled with a family and a date."
          things:
            - see: "One **churn** is marked for tonight's table."
              topics: [poison]
              text: "{Foe} drinks from it at dusk, unquestioningly."
              test: {skill: healing, to: "drug it", success: "{foe.he} loses {foe.his} first turn in tonight's fight.", complication: "that, but a milkmaid is blamed.", miss: "it tips over; Suffer Fate."}
        - name: "The Doors"
          room: Gallery
          detail: Threshold
          look: "Old front doors stand in rows, scratched at latch height by patient fingernails."
          things:
            - see: "One **door** still has its frame and doorstep."
              text: "It was never paid for. The landlord cannot pass it."
              test: {skill: exploration, to: "work it free of the rows", success: "carry it along, to block any one route.", complication: "it takes two, and both hands.", miss: "the rows topple; 2 Harm."}
        - name: "The Waiting Bench"
          room: Corridor
          detail: Dead
          look: "Tenants who came to ask for more time sit in line, hats on knees, quite dry."
          things:
            - see: "Each holds a **petition**."
              text: "Unburied, they still own their graves."
              test: {skill: investigation, to: "search the petitions", success: "one leaves his grave to whoever tells his wife.", complication: "that, but his fingers come with the paper.", miss: "a bell rings: next, please. Suffer Fate."}
        - name: "The Nursery"
          room: Rich Chamber
          detail: Charming
          look: "New cots stand ready, {children} of them. Under each runs a little tin gutter."
          things:
            - see: "A living **carpenter** is planing the last."
              text: "Two of the children are his. He has made theirs softer."
              test: {skill: diplomacy, to: "win him over", success: "he cuts everyone stakes: advantage against {foe}, once each.", complication: "that, if his two are saved first.", miss: "he rings for the bailiffs; Suffer Fate."}
        - name: "The Disputed Strip"
          room: Transition
          detail: Markings
          look: "Two surveyors' cords cross the ground, a foot apart. Between them the dust lies untrodden."
          things:
            - see: "A **writ** is nailed to a boundary peg."
              text: "The village also claims this strip, so the landlord cannot reach in."
              test: {skill: lore, to: "interpret the writ", success: "the claim also covers a strip in {heart}.", complication: "it does, until midnight.", miss: "the peg pulls out, ending the claim."}
        - name: "The Distraint Pound"
          room: Storeroom
          detail: Furniture
          look: "Seized goods rise in ticketed stacks: clocks, cradles, a wooden leg, somebody's braid."
          things:
            - see: "A muzzled **sheepdog** is ticketed with the rest."
              text: "It was {pledge}'s, and can find {pledge.him}."
              test: {skill: creature mind, to: "calm it", success: "it leads silently toward {heart}.", complication: "it leads, barking for joy.", miss: "it has been turned; 2 Harm."}
        - name: "The Abstracts of Title"
          room: Library
          detail: Dusty
          look: "Every tenant has a pigeonhole, holding a pedigree and a note of flavor."
          things:
            - see: "One **bundle** is tied in black."
              text: "It lists tenants drowned at sea, whose graves were never claimed."
              test: {skill: lore, to: "claim them as salvage", success: "each Rogue owns a grave to chalk.", complication: "one grave only.", miss: "you sign as a tenant; 2 Harm."}
        - name: "The Bailiffs' Corner"
          room: Poor Chamber
          detail: Bloody
          look: "The landlord's two bailiffs sleep in their boots, wrists bandaged like everyone else's."
          things:
            - see: "Their **round book** sticks out from under a pillow."
              text: "It gives the landlord's appointments."
              test: {skill: investigation, to: "decipher it", success: "at dusk, the landlord leaves {heart} for three rounds.", complication: "that, but one bailiff wakes.", miss: "both wake, armed with hooks."}
        - name: "The Rent Gutter"
          room: Level Change
          detail: Stained
          look: "A lead gutter slopes away into darkness, still wet from the evening's delivery."
          things:
            - see: "A cleaner's **ledge** runs beside it."
              text: "It follows the rent toward the landlord."
              test: {skill: exploration, to: "follow it", success: "a spyhole on {heart}; act first there.", complication: "that, but bloodied: no more Stealth.", miss: "you slip; 2 Harm."}
      signs:
        - {see: "Narrow **footprints** swerve around a bare oblong.", text: "A pauper's grave. Anyone standing on it is safe."}
        - {see: "An oak **bar** lies snapped, with a coin on it.", text: "Broken one-handed. A note regrets the damage."}
        - {see: "A bent **stake** is displayed on a cushion.", text: "Labeled *Missed the heart by two inches. Tenant's family since evicted.*"}
        - {see: "A **visiting card** lies where the Rogues must step.", text: "It lists them by name, with the rate of each one's pulse."}
      threats:
        - id: squire
          plate: none
          creature: Upior
          pronouns: he
          called: ["Squire {owner.surname}", "Mr. {owner.surname}"]
          look:
            - "A small gray gentleman in overshoes, flushed like a baby."
            - "Snuff-colored coat, inky cuff, wet red gums.[[ He spreads a napkin over the pillow before he begins.]]"
          wants: [{text: "An estate that will feed him forever, bred and culled on sound principles.", unless: {twist: walled-child}}, {text: "His son's bones. Failing those, the village's children.", if: {twist: walled-child}}]
          tactics: ["He asks trespassers to leave, once. Then he attacks whoever holds the chalk. His Charm cannot cross a chalk line."]
          weakness: ["Offered any payment, he must write a receipt.[[ This takes two rounds, and works once a night.]]"]
        - id: dowager
          plate: none
          creature: Upior
          pronouns: she
          called: ["Dowager {owner.surname}", "Lady {owner.surname}"]
          look:
            - "Tall, charitable, in a veil stiff and brown from the mouth down."
            - "She wears her shroud altered to this year's fashion.[[ Keys hang from her waist to the floor, and make no sound.]]"
          wants: [{text: "Every door in {town}, and the children for her old age.", unless: {twist: walled-child}}, {text: "Her son's bones. Failing those, the village's children.", if: {twist: walled-child}}]
          tactics: ["She sits beside any chalked grave, and hurts {pledge} until its owner steps out. Her Charm cannot cross a chalk line."]
          weakness: ["Offered refreshment, she harms nobody for three rounds.[[ This works once a night.]]"]
      fates:
        waste:
          - "A bailiff's ticket appears on the lamp oil. Decrease Ud."
          - "A scratch will not stop running. Decrease Ud."
        complication:
          - "A Rogue bleeds on the ground. {Foe} can now find them."
          - "Damp creeps over the Rogues' chalk.[[ The next line drawn lasts three rounds.]]"
        loss:
          - "A weapon is gone. In its place is a receipt."
          - "A bailiff's note: your purse is seized for arrears."
        danger:
          - "A schoolchild has followed the Rogues[[, to ask the landlord to let her mother sleep]]."
          - "{Pledge} is bled again, and must be carried."
        adversary:
          - "The landlord's two bailiffs (Rank {minion-rank}), who ignore chalk."
          - "Tenants (d4, Rank 4), promised a rent-free month."
        fear:
          - "Your sleeve has been rolled up, neatly. Take a Fear Token."
          - "At your ear: \"Pray continue.\" Take a Fear Token."
      treasure:
        - "The repair fund, {3d6+32} coins, under {a token}."
        - "A tenant's garnet ring (18 coins), forgotten beside {a token}."
      relics:
        - see: "A brass **door knocker** lies wrapped in flannel."
          powers:
            Usher: "Knock with it, and any householder says \"come in.\" Whatever is outside may follow."
            Detain: "Nailed up, it bars that door to everyone until dawn, you included."
        - see: "A **surveyor's plumb** hangs slightly off the vertical."
          powers:
            Locate: "It leans toward the owner of the ground beneath, who feels the tug."
            Reveal: "It hangs straight only over graves. Their occupants complain to you all night."
        - see: "A stick of black **sealing wax** is still soft."
          powers:
            Warrant: "A promise sealed with it costs 3 Harm to break. Yours too."
            Stamp: "Sealed with your blood (1 Harm), a square yard is yours until dawn."
      milestones:
        - "Face the landlord from a chalked grave."
        - "Name the seller."
        - "Get {pledge} out of the landlord's hands."
        - "Keep the schoolhouse door shut."
        - "Pay a stranger's rent."
      handouts:
        - title: "To the Occupier"
          form: letter
          lines:
            - "I have the pleasure to inform you that I now own your house. Pray do not sit up. I shall let myself in, and need only the left arm."
            - "Dogs should be tied."
            - "{owner.surname}"
        - title: "Rules of the Estate"
          form: notice
          lines:
            - "Tenants will eat liver twice weekly."
            - "Tenants will not wear high collars."
            - "Marriages require consent, and are encouraged."
            - "Death does not end a tenancy."
        - title: "Rents Received, Church Lane"
          form: ledger
          lines:
            - "No. 1, two adults | paid"
            - "No. 2, widow | paid, with difficulty"
            - "No. 3, two adults | paid by one"
            - "No. 4, old man | paid in full"
            - "No. 4 | to let"
