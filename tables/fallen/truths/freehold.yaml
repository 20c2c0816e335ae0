# A vampire needs no invitation to a house that it owns, and someone is selling it the village.

truths-merciless-tyrant:
  kind: truth
  add:
    - id: freehold
      about: A vampire is buying the village house by house, and needs no invitation to its own property
      tone: grim
      topics: [blood, harm to children]
      wheres: [small village, crumbling ruins, two valleys distant]
      natures: [estate, catacomb, ruin]
      themes:
        Guarded: "Everything here bears a numbered tag. {Foe} knows the whereabouts of anyone carrying a tagged thing."
        Corrupted: "The ground is fed on the surplus rent. Healing restores 1 less here."
        Ancient: "An old right of way protects anyone crossing a Space without stopping."
      motifs:
        Knock: "{Foe} knocks three times before entering any Space, counts ten, and comes in."
        Lodging: "Bolts slide back and knots fall open as {foe} approaches, the nearest first."
        Contribution: "Old cuts reopen when {foe} is one Space away. The drops run along the ground toward {foe.him}."
      tokens:
        - {name: "rent cup", words: {mark: "scored at the half pint"}}
        - {name: "silver lancet", words: {mark: "engraved with a house number"}}
        - {name: "linen wristband", words: {mark: "stamped PAID across the stain"}}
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
        - "{Foe}, an Upior, needs no invitation to {foe.his} own property. Someone is selling {foe.him} the village's deeds. Rent is blood; **{pledge.full}** is held for arrears.[[ The children sleep in the schoolhouse, still unsold.]]"
        - "[[Every deed in {town} lies pawned in the parish chest. ]]Someone is selling the deeds to {foe}, an Upior, who enters uninvited and takes rent in blood. **{pledge.full}** is held for arrears. Only the schoolhouse[[, sheltering the children,]] is unsold."
      rule:
        - "{Foe} cannot reach into another's ground. Each villager may chalk out one grave, anywhere, and own it[[, or sell the right. That yard is a fortress]]."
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
          trades: {Philosopher: "schoolteacher", Pilgrim: "preacher and schoolteacher"}
          manners:
            Brave: "Sleeps across the school doorway. Trusts anyone who takes a watch."
            Anxious: "Counts the children between sentences. Count too, and be confided in."
            Haughty: "Corrects grammar to keep from weeping. Ask for a lesson."
          wants:
            Protect a community: "All {children} children alive."
            Find a missing person: "{Pledge} home alive."
          secret:
            - "{Teacher.he} has enough poppy to kill every child[[, should the key turn]]."
            - "{Teacher.he} talks with {foe} through the door each night."
          ties:
            - {to: notary, label: "nurses", text: "Takes broth to {notary}, whose cough will not see spring."}
            - {to: miller, label: "failed", text: "Heard {miller}'s wife knock, the night she froze, and lay still."}
          lines:
            - "I have told them it is a holiday. The older ones play along."
            - "Do not say it. Just push the door, and I shall step aside."
        - id: notary
          trades: {Philosopher: "consumptive notary", Noble: "consumptive magistrate"}
          manners:
            Cautious: "Holds a parish chest key. Answers only hypothetical questions."
            Fatalistic: "Holds a parish chest key. Draws up any paper for brandy."
            Diligent: "Holds a parish chest key. Cannot leave a legal error uncorrected."
          wants:
            Chronicle events: "To finish a history of {town}."
            Seek the truth: "One flaw in the landlord's title."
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
          pronouns: he
          trades: {Tradesperson: "widowed miller", Farmer: "widowed miller and maltster"}
          manners:
            Grieving: "Wears his parish chest key on his wife's ribbon. Ask her name."
            Strong: "Wears a parish chest key. Talks only to those who carry sacks."
            Somber: "Wears a parish chest key. Leaves his door open, and honors guests."
          wants:
            Collect a debt: "An apology for his wife's death."
            Revolt against power: "Ten neighbors with scythes."
          secret:
            - "He slips out nightly to pay sick neighbors' rent."
            - "He has asked {foe} to raise his wife."
          ties:
            - {to: teacher, label: "feeds", text: "Sends {teacher} bread for the children, and never a word."}
            - {to: midwife, label: "trusts", text: "Speaks only to {midwife}, who was away when his wife froze."}
          lines:
            - "My wife knocked all down the street. Nobody dared answer."
            - "Nobody here says come in. I used to think that was prudence."
        - id: midwife
          pronouns: she
          trades: {Mystic: "midwife and herbalist", Tradesperson: "midwife and bloodletter"}
          manners:
            Caring: "Keeps a parish chest key among her scissors. Helps whoever is hurt."
            Suspicious: "Keeps a parish chest key. Opens up if her frail daughter likes you."
            Cunning: "Keeps a parish chest key. Trades gossip for red meat."
          wants:
            Protect a community: "Her frail daughter {daughter} brought safely to childbed."
            Repay a debt: "A way out for her pregnant daughter, {daughter}."
          secret:
            - "She eked out one rent with pig's blood."
            - "She slips out nightly to feed a hidden newborn."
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
            Loyal: "Too weak to stand. Knows all the landlord's habits."
            Timid: "Apologizes for being so little use. Obeys anyone gentle."
          wants:
            Repay a debt: "To last until {day}."
            Destroy an evil: "A stake, and help lifting it."
          secret:
            - "{Pledge.he} will sell {pledge.his} grave for a penny."
          ties:
            - {to: teacher, label: "twin of", text: "Is {teacher}'s twin, and was paying rent for both."}
          lines:
            - "I am thanked afterward. Every time."
            - "The interest is more than I can make in a night."
      mentioned:
        - {id: owner}
        - {id: daughter, pronouns: she, kin: midwife}
      culprits:
        - id: notary
          story: "**{notary.full}** is the seller, and is dying. The price is to be made an Upior."
          secret: "{Notary.he} sells the deeds to escape death."
          accused: "Shows the bloody handkerchief, and offers to include the Rogues."
          clues:
            - {at: miller, text: "Before each sale somebody passes the mill at night, stopping every twenty yards to cough."}
            - {at: midwife, text: "{Notary} has a month to live, and has just taken a ninety-nine-year lease."}
            - {at: site, rooms: [library, hall], see: "Canceled **conveyances** are threaded on a wire.", text: "Flawless law Latin, unsigned. Each page is finely sprayed with blood."}
            - {at: pledge, text: "The seller visits, wheezing, quotes statutes, and always asks, \"Does the change hurt?\""}
        - id: miller
          story: "**{miller.full}** is the seller. His wife froze in the street, knocking at doors that nobody dared open.[[ He sells the houses in the order that she tried them, a penny each. The school was her last.]]"
          secret: "He sells the deeds to punish his neighbors."
          accused: "Recites the doors in order. Will stop if everyone says her name."
          clues:
            - {at: teacher, text: "The houses are sold in a zigzag order: the path of {miller}'s wife's last footprints[[ in the snow]]."}
            - {at: notary, text: "The parish chest was opened with a key. There was flour in the lock."}
            - {at: site, rooms: [library, storeroom], see: "A **purchase book** lies open on a stand.", text: "A penny a house. The widower's one condition: *Knock first, as my wife did.*"}
            - {at: pledge, text: "The seller brings deeds in a meal sack, and leaves white footprints."}
        - id: midwife
          story: "**{midwife.full}** is the seller. Each deed buys her pregnant daughter, {daughter}, a week free of rent."
          secret: "She sells the deeds to spare {daughter}."
          accused: "Lays the Rogues' hands on {daughter}'s belly, and asks for one more week."
          clues:
            - {at: miller, text: "Each house is left bandages and beef tea by {midwife}, the day before it is sold."}
            - {at: teacher, text: "One adult in {town} has unmarked wrists: {midwife}'s daughter."}
            - {at: site, rooms: [library, rich chamber], see: "A **rent roll** hangs from a brass hook.", text: "Against {daughter.full}, week after week: *Excused, in consideration of her mother's services.*"}
            - {at: road, text: "A carter saw a woman hurry by with parchments in a birthing bag."}
      twists:
        - id: neighbors
          story: "Three wilder Upiors wait at the parish boundary. Only the landlord's title keeps them out."
          evidence: {see: "Three **letters** are pinned under a fanged skull.", text: "Other Upiors ask to hunt in {town}. Each is endorsed *Refused while I am owner.*"}
          ending:
            - {name: "A Fair Rent", text: "Threaten the title, then bargain: a spoonful weekly, no children.", price: "The lease is perpetual."}
        - id: lodger
          story: "{Pledge} has died, and is unknowingly becoming an Upior[[, one who was long ago invited into the schoolhouse]]."
          evidence: {see: "A small **coffin plate** lies freshly engraved.", text: "*{pledge.full}, died Tuesday. Has entry to the schoolhouse.* [[Chalked behind: ]]*Release when thirsty.*"}
          ending:
            - {name: "Signed Away", text: "Tell {pledge} the truth. {Pledge.he} asks to see the sunrise.", price: "{Teacher} never forgives it."}
        - id: walled-child
          story: "The village's founders murdered {foe} for this land. {Foe.his} small son lies under the schoolhouse[[ hearth. Every purchase has been a search for him]]."
          evidence: {see: "**Floor plans** of every house lie stacked by a toy horse.", text: "All but the schoolhouse are marked *My son is not here. Ask his murderers' heirs.*"}
          ending:
            - {name: "Under the Hearthstone", text: "Dig up the boy and bring him.[[ {Foe} carries the bones away in both arms, and never collects again.]]", price: "The knife beside him names the village's best family."}
      solutions:
        - id: probate
          story: "To end it, read {foe} the will hidden under {foe.his} chair.[[ It takes four rounds; everything passes to the heirs.]]"
          answer: "Take the will from under the landlord's chair, and read it aloud there."
          clues:
            - {at: notary, text: "The dead own property until their will is read to them."}
            - {at: teacher, text: "A child, playing, recited \"being of sound mind.\" Outside, the landlord screamed."}
            - {at: site, rooms: [crypt, grave, pit], see: "A **lawyer's skeleton** has its jaw wired shut.", text: "His diary: *Tonight I read my client the will, and my client will own nothing.*"}
            - {at: pledge, text: "The landlord keeps a will beneath that chair, and dreads hearing it read."}
          ending:
            - {name: "Last Will and Testament", text: "With nowhere lawful to stand, {foe} comes apart.", price: "A living heir evicts half the village for sheep."}
        - id: encumbrance
          story: "To end it, sell {foe.him} Cockcrow Acre, whose owner must stand on it at sunrise.[[ Its deed is in the church Bible. {Foe.he} reads everything, unless hurried by a rival bidder.]]"
          answer: "Use a rival bidder to rush the landlord into buying Cockcrow Acre."
          clues:
            - {at: notary, text: "Whoever owns Cockcrow Acre must stand there every sunrise. The deed marks the church Bible."}
            - {at: miller, text: "Outbid on a pigsty, the landlord signed without reading.[[ Its deed requires a pig.]] {Foe.he} now obeys every clause."}
            - {at: road, text: "A shepherd was glad to give Cockcrow Acre to the church: \"Owner stands there every sunrise.\""}
            - {at: site, rooms: [library, gallery, hall], see: "An **estate map** is inked red, but for one field.", text: "Cockcrow Acre, ringed hungrily: *Deed not yet seen. Nobody else must have it.*"}
          ending:
            - {name: "Subject to Covenants", text: "{Foe} reads the clause, bows, and walks out to meet the sun.", price: "The rival bidder inherits the Acre[[, and every sunrise on it, for life]]."}
        - id: enclosure
          story: "To end it, twelve villagers must ring {foe.him} with their graves until sunrise[[, standing in them while {foe.he} talks]]."
          answer: "Ring the landlord with twelve chalked graves, and wait for sunrise."
          clues:
            - {at: midwife, text: "Hemmed in by a dozen graves one dawn, the landlord began smoking, and barely squeezed out."}
            - {at: teacher, text: "Children sing: *Twelve graves round and none between, hold him till the sun is seen.*"}
            - {at: site, rooms: [shrine, gallery, crypt], see: "An old **carving** has been hacked at.", text: "Twelve peasants stand in oblongs, edge to edge. Within, something burns under a rising sun."}
            - {at: road, text: "A bailiff confiscates chalk. His orders forbid twelve tenants to stand in a ring."}
          ending:
            - {name: "The Enclosure", text: "The ring holds till daylight finds {foe.him}.", price: "The twelve hear each other's worst secrets."}
      where-clues:
        - {at: teacher, text: "{Pledge} was allowed one letter. It says that {pledge.he} is well, and can hear {sound}."}
        - {at: notary, text: "The landlord's seal is new-cut, after the custom, with a view of home: {sight}."}
        - {at: miller, text: "The landlord wipes {foe.his} feet on entering. Every doormat in {town} is full of {trace}."}
        - {at: midwife, text: "Those bitten all dream of one place: {sight}."}
        - {at: road, text: "The rent cart passes, its churns slopping. The wheels are clogged with {trace}."}
      hook:
        - "**{teacher.full}** shows the Rogues {a token}[[, {mark}]]. \"Our landlord takes the rent in blood.[[ My twin fell behind, and was fetched.]] Now this has come, for the children.\""
        - "[[Nobody in {town} will ask the Rogues in. ]]At dusk **{teacher.full}** shows them a child-sized {token}[[, {mark}]]. \"The landlord has sent {children}.[[ Someone is selling our deeds out of the parish chest, and the school is next.]]\""
      deadline:
        - "The schoolhouse is sold at {day}, the third midnight."
        - "Notice expires at {day}, two nights after this one."
      withheld:
        - "{Teacher.he} has been offered safety for five children[[, and has made the list]]."
        - "Strangers who sleep in {town} become tenants, and owe rent."
      actions:
        Revolt:
          task: ["Raise the tenants against {foe}, and stop the rent."]
          thing:
            - {see: "Six **debtors** scrub churns, sleeves pinned back.", text: "They rise if shown {foe} halted by a chalk line."}
          ending:
            - {name: "The Rent Strike", text: "Every tenant sleeps in a chalked grave, and {foe} starves.", price: "It takes eleven years[[, and anyone who rolls over in the night is lost]]."}
        Steal:
          task: ["Steal back the {houses} deeds from the landlord's strongbox."]
          gate: "muniment grille"
          thing:
            - {see: "A blind **housekeeper** sorts {houses} door keys by touch.", text: "She lends the key of {heart} to anyone delivering {a token}."}
          ending:
            - {name: "Nine Points of the Law", text: "Carry off the deeds in {heart}, and every threshold holds again.", price: "{Foe} starts buying every inn the Rogues sleep in."}
        Punish:
          task: ["Find who is selling the deeds, and bring proof before the village."]
          thing:
            - {see: "A **counterpart** of the seller's contract hangs framed.", text: "Unsigned. Clause nine: *Protection ends if the seller is publicly named.*"}
          ending:
            - {name: "Put Out of Doors", text: "Named, {culprit} yields the schoolhouse deed and is shut outside at dusk.[[ The knocking goes on until about two.]]", price: "The other houses stay sold."}
      motivations:
        out of desperation: "{pay} coins in farthings, collected by the children."
        to claim power: "{pay} coins, and any one house recovered."
        out of revenge or punishment: "{pay} coins from the burial club[[, doubled if the landlord is made to ask for mercy]]."
      aid:
        - "{Teacher} sells the Rogues {teacher.his} own grave for a penny, and lends them the school chalk."
        - "{Teacher} lends a primer of land law. Quoting it makes {foe} stop for one round to reply."
      opposition:
        - "{Culprit} enters the Rogues on the rent roll, a month in arrears. Two bailiffs (Rank {minion-rank}) call tomorrow."
        - "{Culprit} leaves {a token} on each Rogue's pillow, and tells {foe} which of them sleeps soundest."
      settlement:
        - "Every door has lost its bolt, and has {a token} hanging beside it. People rest halfway along the street."
        - "The roofs have never been in such repair. At sunset the children file into school, and each parent sets out {a token}."
      rumors:
        true:
          - "The landlord walks all the way around the churchyard, and never across a grave."
          - "We are each born owning one grave, wherever we care to chalk it."
          - "Three people hold keys to the parish chest, and the lock was never forced."
          - "The sexton passed out in the plot he had bought, and was not collected from."
          - "The landlord has never told a lie, or taken a drop over."
        false:
          - "Garlic sours the blood, and gets you let off."
          - "{Teacher} is fattening those children on commission."
          - "Burn your own house down and the debt goes with it."
          - "Children are exempt. There is surely a law."
      waypoints:
        - {name: "The Woman in Chalk", place: Fields, text: "A **widow** camps safely in her own chalked grave.[[ Polished shoes have worn a path around it.]] For food, she sells her drowned husband's."}
        - {name: "The New Tollgate", place: Bridge, text: "The **toll** is a spoonful each: 1 Harm. Fording loses an hour[[, but keeps the Rogues off the rent roll]]."}
        - {name: "The Evicted", place: Camp, text: "An evicted **grandmother** lies dying. Shelter her (two hours), and she gives up her grave.[[ She will need it by morning.]]"}
      hearts:
        - name: "The Rent Table"
          look: "A round table of numbered drawers, each lined with lead. Chairs are set for visitors."
          things:
            - see: "**{Foe}** sits by the deed box, warming {a token}."
              text: "{Foe.he} harms nobody during business, which ends when somebody lies."
              test: {skill: diplomacy, success: "completion is put back one night.", complication: "that, for 2 Harm on account.", miss: "you have agreed to something; Suffer Fate."}
          table:
            name: "The landlord offers"
            rows:
              - "{Pledge}, free, for any Rogue's childhood home."
              - "The seller's name, for one child of the Rogues' choosing."
              - "A stewardship: 100 coins a year, and no night work."
              - "Ten minutes' start."
        - name: "The Village in Little"
          look: "{town} stands modeled knee-high, every roof lifted off but one. The dolls have real hair."
          things:
            - see: "**{Foe}** leans from a chair, the deed box open."
              text: "{Foe.he} is laying out {children} very small beds, and would like their names."
              test: {skill: stealth, success: "palm a model house; {foe.he} searches for three rounds.", complication: "that, but its real chimney falls.", miss: "a cold hand takes yours; 2 Harm."}
          table:
            name: "Without looking up"
            rows:
              - "{Foe} lays a doll on its back. Somebody has died."
              - "New dolls come out of a pocket: the Rogues."
              - "{Pledge} is asked, kindly, for the other arm."
              - "The candles are pinched out, one each round."
      spaces:
        - name: "The Dairy"
          room: Pantry
          detail: Stained
          look: "Shallow pans stand on slate, skinning over. Each is labeled with a family and a date."
          things:
            - see: "One **churn** is marked for tonight's table."
              text: "{Foe} drinks from it at dusk, unquestioningly."
              test: {skill: healing, success: "dose it with the dairy's poppy; {foe.he} loses First blood.", complication: "that, but {pledge} must taste it first.", miss: "it tips over; Suffer Fate."}
        - name: "The Doors"
          room: Gallery
          detail: Threshold
          look: "Old front doors stand in rows, scratched at latch height by a century of patient fingernails."
          things:
            - see: "One **door** still has its frame and doorstep."
              text: "It was never paid for. {Foe} cannot pass through it."
              test: {skill: strength, success: "carry it along, to block any one route.", complication: "it takes two, and both hands.", miss: "the rows topple; 2 Harm."}
        - name: "The Waiting Bench"
          room: Corridor
          detail: Dead
          look: "Tenants who came to ask for more time sit in line, hats on knees, quite dry."
          things:
            - see: "Each holds a **petition**."
              text: "Unburied, they still own their graves."
              test: {skill: investigation, success: "one leaves his grave to whoever tells his wife.", complication: "that, but his fingers come with the paper.", miss: "a bell rings: next, please. Suffer Fate."}
        - name: "The Nursery"
          room: Rich Chamber
          detail: Charming
          look: "New cots stand ready, {children} of them. Under each runs a little tin gutter."
          things:
            - see: "A living **carpenter** is planing the last."
              text: "Two of the children are his. He has made theirs softer."
              test: {skill: diplomacy, success: "he lays down the plane, and cuts stakes for everyone.", complication: "that, if his two are saved first.", miss: "he rings for the bailiffs; Suffer Fate."}
        - name: "The Disputed Strip"
          room: Transition
          detail: Markings
          look: "Two surveyors' cords cross the ground, a foot apart. Between them the dust lies untrodden."
          things:
            - see: "A **writ** is nailed to a boundary peg."
              text: "The bishop claims this strip. Stand sideways in it, and be safe."
              test: {skill: lore, success: "read rightly, the claim runs on into one neighboring Space.", complication: "it does, until midnight.", miss: "the peg pulls out, ending the claim."}
        - name: "The Distraint Pound"
          room: Storeroom
          detail: Furniture
          look: "Seized goods rise in ticketed stacks: clocks, cradles, a wooden leg, somebody's braid."
          things:
            - see: "A muzzled **sheepdog** is ticketed with the rest."
              text: "It was {pledge}'s, and can find {pledge.him}."
              test: {skill: creature mind, success: "it leads silently toward {heart}.", complication: "it leads, barking for joy.", miss: "it has been turned; 2 Harm."}
      signs:
        - {see: "Narrow **footprints** swerve around a bare oblong.", text: "A pauper's grave. {Foe} has walked around it nightly for years."}
        - {see: "An oak **bar** lies snapped, with a coin on it.", text: "Broken one-handed. A note regrets the damage."}
        - {see: "A bent **stake** is displayed on a cushion.", text: "Labeled *Two inches left of the heart. Tenant's family since let go.*"}
        - {see: "A **visiting card** lies where the Rogues must step.", text: "It lists them by name, with the rate of each one's pulse."}
      threats:
        - id: squire
          creature: Upior
          pronouns: he
          called: ["Squire {owner.surname}", "Mr. {owner.surname}"]
          look:
            - "A small gray gentleman in overshoes, flushed like a baby."
            - "Snuff-colored coat, inky cuff, wet red gums.[[ He spreads a napkin over the pillow before he begins.]]"
          wants: ["An estate that will feed him forever, bred and culled on sound principles."]
          tactics: ["Asks trespassers to leave, once. Then he charms the strongest and breaks the hand that holds the chalk."]
          weakness: ["He must count any payment offered, and write a receipt[[: two rounds]]."]
        - id: dowager
          creature: Upior
          pronouns: she
          called: ["Dowager {owner.surname}", "Lady {owner.surname}"]
          look:
            - "Tall, charitable, in a veil stiff and brown from the mouth down."
            - "She wears her shroud altered to this year's fashion.[[ Keys hang from her waist to the floor, and make no sound.]]"
          wants: ["To be asked in, just once, by someone who means it."]
          tactics: ["Sits just outside any refuge, and has a debtor hurt until somebody steps out."]
          weakness: ["Offered refreshment, she is a guest, and harms nobody until she finishes."]
      fates:
        waste:
          - "A bailiff's ticket appears on the lamp oil. Decrease Ud."
          - "A scratch will not stop running. Decrease Ud."
        complication:
          - "A Rogue has bled on the ground. That makes them a tenant."
          - "Damp creeps over the Rogues' chalk.[[ The next line drawn lasts three rounds.]]"
        loss:
          - "A weapon is gone. In its place, a receipt[[ and {a token}]]."
          - "A letter: {foe} has bought a Rogue's birthplace."
        danger:
          - "A schoolchild has followed the Rogues[[, to ask the landlord to let her mother sleep]]."
          - "{Pledge} is bled again, and has one night left."
        adversary:
          - "Two bailiffs (Rank {minion-rank}) with a churn."
          - "Tenants (d4, Rank 4), promised a rent-free month."
        fear:
          - "Your sleeve has been rolled up, neatly. Take a Fear Token."
          - "At your ear: \"Pray continue.\" Take a Fear Token."
      treasure:
        - "The repair fund: {3d6+20} coins. A gilt {token}, worth 12."
        - "A deed to one square yard in the capital. A garnet-studded {token} (18 coins)."
      relics:
        - "A brass **door knocker** lies wrapped in flannel."
        - "A **surveyor's plumb** hangs slightly off the vertical."
        - "A stick of black **sealing wax** is still soft."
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
