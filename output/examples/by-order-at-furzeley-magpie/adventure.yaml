# Edit anything, then run: fallen render adventure.yaml
# {braces} refer to people and places by id: change a `name` once and every mention follows.
# Small layouts leave out what is in [[double brackets]].
format: 1
game: fallen
seed: magpie
title: "By *Order*, at {town}"
subtitle: He has never been better
pitch: "Lord {lord.surname} has taxed stairs, banned Tuesday and had a goose flogged.[[ Everybody in {town} saw him only last week, looking splendid.]] On his birthday he starts hanging people."
rank: 6
hours: 3
warnings:
- domestic abuse
- hanging
- harm to children
- torture
trouble: Merciless tyrant
action: Rescue
token: boar's head seal

truth:
  id: his-lordship-is-resting
  culprit: tutor
  twist: many-hands
  solution: abdicate
  story: "Lord **{lord.full}** died two winters ago. Someone keeps the body[[, packed in salt and varnished,]] at a secret retreat, and forges his edicts.[[ Visitors are taken there blindfolded. Everyone suspects the truth, but all have sworn to seeing him alive.]] The sweep, **{sweep.full}**, called him dead, and will hang."
  guilt: "The tutor, **{tutor.full}**, keeps the body and forges the edicts, to provoke a revolution.[[ The people keep obeying, so {tutor.he} keeps making the edicts crueler.]]"
  turn: "Villagers have forged the cruelest edicts themselves, against their neighbors.[[ If the reign ends, the victims will find out.]]"
  rule: "Test Diplomacy to have any harsh order obeyed in his name.[[ On a Miss, Suffer Fate. His {token} gives advantage.]] Kind orders are taken for forgeries.[[ Orders about {sweep} count only in front of the corpse.]]"
  remedy: "To end it, forge his abdication, worded as a punishment.[[ It needs {a token}, peeled from any edict, and his favorite insults, which {lady} knows. Read it out at {space-7}, and test Diplomacy. On a Miss, it is judged too kind, and {tutor} attacks.]]"
  escalations:
  - time: Tonight's edict
    text: "Breathing through the nose is forbidden.[[ Pegs are issued, and charged for.]]"
  - time: Tomorrow's edict
    text: "Everyone who knows the sweep forfeits an ear.[[ A queue forms.]]"
  - time: His birthday
    text: "{Sweep} hangs, with nine others. Their families must applaud."
  questions:
  - conclusion: where
    question: "Where is His Lordship kept?"
    answer: "{Site}."
  - conclusion: who
    question: "Who writes his edicts?"
    answer: "{Tutor.full}."
  - conclusion: how
    question: "How can his reign be ended?"
    answer: "Forge a sealed abdication, worded as his cruelest punishment yet."
  evidence: space-5

operation:
  patron: cheesewright
  hook: "[[The Rogues are fined at the gate for arriving. ]]**{cheesewright.full}** [[pays for them, and ]]shows a warrant bearing {a token}. \"My {sweep:brother/sister} {sweep} swept His Lordship's chimney, and must hang.[[ They won't even say where it was.]]\""
  task: "Get {sweep} out of His Lordship's custody, unhanged."
  motivation: out of desperation
  pay: "33 coins, hidden in a cheese[[, since savings are illegal]]."
  deadline: "The hanging opens his birthday revels, the day after tomorrow."
  withheld: "Hiring strangers is a hanging matter[[, for the strangers]]."
  side: from
  stake: "{Tutor} issues an edict: strangers must hop. In public, hop (disadvantage on Agility) or be fined 2 coins."

settlement:
  name: Furzeley
  text: "People climb to bed by rope, to avoid the stair tax. Many lack an ear. All ask whether you have seen him yet."
  tavern: The Black Humors
  offers: "cider, ale, and light fare"
  cost: 1
  peace: "The parish church, where the sexton lends a blanket to anyone who sweeps."
  nearby:
  - id: place-2
    name: Helmet Hill
    text: A pyramid of helmets makes a hollow moaning in any breeze. Spent lead shot peppers the old battlefield.
  - id: place-1
    name: Blubber Hythe
    text: "Barking seals lie along a silted quay, under an arch of whale jaws. Dried seaweed drapes everything."
  - id: site
    name: the Two Halves
    text: "Croaking ravens roost on a tower split in two, far off. Gray beard lichen drapes the stones."
  rumors:
  - text: He used to come and watch the floggings. He loved them.
    'true': true
  - text: "Say he told you so himself. Who's going to ask him?"
    'true': true
  - text: "I saw a man flog himself because the paper had {a token}."
    'true': true
  - text: Everyone's met him lately. No two agree about the beard.
    'true': true
  - text: I saw him Thursday. He jumped a gate.
    'true': false
  - text: "He's a kind man, and doesn't know what's done in his name."
    'true': false

cast:
- id: cheesewright
  name: Cordelia Pargeton
  pronouns: she
  role: cheesemonger
  manner: Believes there has been some mistake. Break it gently.
  wants: "{Sweep} back[[, and shouted at properly]]."
  secret: "{Cheesewright.he} reported a neighbor for sighing[[, and now has the neighbor's cow]]."
  tie:
    to: lady
    label: petitions
    text: "Sends {lady} a cheese daily, with a petition inside."
  line: A wonderful man. Wonderful. Shut the door.
  favor: "Supplies a delivery note: advantage on one Diplomacy test at the retreat."
  clues:
  - conclusion: who
    text: "After each edict, someone with chalky cuffs comes to ask hopefully whether people are angry."
  - conclusion: where
    text: "{Sweep}'s brushes were sent home, clogged with gray beard lichen."
- id: lady
  name: Hilda Chalmont
  pronouns: she
  role: His Lordship's wife
  manner: "Pours left-handed, the right being crooked. Starved of gossip; bring some."
  wants: "To take her daughters abroad[[, without anybody inquiring after her husband]]."
  secret: "She has not been sent for in two years[[, and gives thanks nightly]]."
  tie:
    to: steward
    label: distrusts
    text: "Asks {steward} daily how her husband seemed. They agree: well."
  line: We have never been happier. He hardly says a word.
  favor: "Dictates his favorite insults, if the abdication also gives her sole custody of her daughters."
  kin: lord
  clues:
  - conclusion: who
    text: Her husband could barely spell. For two years his edicts have had Latin mottoes.
  - conclusion: how
    text: "His favorite threat was to go away forever, and see how they all liked that."
  - conclusion: where
    text: He always liked to be ill where he could see a tower split in two.
- id: steward
  name: Matthias Jessop
  pronouns: he
  role: estate steward
  manner: "Takes snuff constantly. Sells appointments, and anything else."
  wants: "The reign to last until {steward.he} is paid."
  secret: "{Steward.he} has sold four hundred audiences[[, and no buyer has dared complain]]."
  tie:
    to: sweep
    label: hired
    text: "Picked {sweep} for the job, as the cheapest."
  line: "He was saying so only this morning. You were there, I think?"
  favor: "Sells a genuine appointment: advantage on one Diplomacy test at the retreat."
  clues:
  - conclusion: who
    text: "The last six edicts follow, in order, a chapter on Caligula in the schoolroom."
  - conclusion: how
    text: A sealed pardon came once. It was burned as an obvious forgery. Nothing spiteful is questioned.
- id: tutor
  name: Gisela Newbold
  pronouns: she
  role: "tutor, of fallen family"
  manner: "Corrects everyone, in Latin. Make a mistake and be lectured usefully."
  wants: "The reign toppled[[, to finish {tutor.his} history of it]]."
  secret: "{Tutor.he} writes the edicts[[, and weeps when they are obeyed]]."
  tie:
    to: cheesewright
    label: agitates
    text: "Keeps lending {cheesewright} pamphlets, which come back round cheese."
  line: "What would it take? I ask purely as a historian."
  favor: "Introduces the Rogues as visiting gentry: advantage on Diplomacy with servants."
  accused: "\"At last!\" Begs to be torn apart by the people. Draws steel if they decline."
- id: sweep
  name: Ilse Pargeton
  pronouns: she
  role: sweep and petty thief
  manner: "Is kept gagged. Ungagged, tells the plain truth to everyone."
  wants: "{Cheesewright} kept out of it."
  secret: "{Sweep.he} could escape up the flue[[, but {cheesewright} would hang instead]]."
  tie:
    to: cheesewright
    label: raised by
    text: "Was brought up by {cheesewright}, the eldest, never to tell lies."
  line: There's a mouse lives in him.
  at: space-7
  kin: cheesewright

mentioned:
- id: lord
  name: Dietrich Chalmont
  pronouns: he

journey:
  type: Disquieting
  rule: "Somebody has swept the lane, backward. Keep to the verge, or anyone can follow the Rogues' tracks."
  waypoints:
  - id: waypoint-a
    name: The Empty Coach
    place: Trail
    text: "His Lordship's **coach** passes, empty. Everyone bows and converses with it.[[ Join in and lose an hour, or be reported and Suffer Fate. His hat, if taken, gives advantage on one order.]]"
    clues:
    - conclusion: how
      text: "A forger freed his brother with an edict \"condemning him to go home to his wife.\""
    - conclusion: where
      text: A carter takes lavender and varnish weekly to a spot near a tower split in two.
  - id: waypoint-b
    name: The Condemned Mill
    place: Mill
    text: "Two constables are flogging a **windmill**, for turning on Tuesday. Four hundred lashes remain.[[ Help for an hour, or announce a worse sentence. Either earns their spare warrant, bearing {a token}.]]"

site:
  where: two valleys distant
  nature: Estate
  family: built
  theme: Guarded
  ground: "A rambling dower house adjoins[[, enlarged by one widow after another]]. The **laundry steps** are another way in."
  rule: "Sentries guard the even-numbered Spaces, and pass anyone claiming an appointment[[. Repeat a claim, and Suffer Fate]]."
  motif: Baron
  omen: "A cry of \"Long may he live!\" passes from mouth to mouth as {tutor} approaches."
  spaces:
  - id: space-1
    name: The Ravens' Yard
    look: The long road ends under a split tower. Ravens walk the yard like proprietors.
    cell: [1, 3]
    room: Landmark
    entrance: Tower door
    side: south
    marked: true
    features:
    - name: Standing order
      see: "A sealed **standing order** hangs by a dozing guard."
      text: "If {sweep} escapes, musketeers hold this Space. The only way out is then {space-6}."
    - name: Raven
      see: "One **raven** wears a silver leg ring."
      text: "It belonged to the garrison, and still expects its ration."
      test:
        skill: Creature Mind
        success: "for meat, it scouts one Space and croaks the count."
        complication: "that, but it counts corpses too."
        miss: "it follows, shouting \"Halt!\""
        to: tempt it down
  - id: space-2
    name: The Repair Shop
    look: "Varnish, wire, glass eyes in egg cups. Three wax noses are labeled *Stern*, *Sterner*, *Sunday.*"
    cell: [0, 2]
    room: Workshop
    detail: Tools
    marked: true
    features:
    - name: Spare face
      see: "A **spare face** dries on a wig block."
      text: "Its wearer is His Lordship, at ten paces, until it softens."
      test:
        skill: Lore
        success: pass as him for an hour.
        complication: it lasts until the first candle.
        miss: "it sticks; 1 Harm to remove."
        to: copy his bearing from the portraits
    - name: Visitor's hat
      see: "A **visitor's hat** has a small, neat slit."
      text: "The Crown's inspector wore it, until someone stood politely aside to let him go first."
  - id: space-3
    name: The Sealing Room
    look: Next month's edicts hang drying on a line. The last few are only lists of names.
    cell: [2, 2]
    room: Library
    detail: Markings
    marked: true
    features:
    - name: Blank sheets
      see: "**Blank sheets** hang among them, each bearing {a token}."
      text: "Most are still wet, and would smear."
      test:
        skill: Investigation
        success: "it is yours: one order that needs no test."
        complication: "torn; there is room for five words."
        miss: "the line rings a bell; Suffer Fate."
        to: find the dry one
  - id: space-4
    name: The Presents
    look: "Two years of bribes stand unopened. Several hampers have air holes, and have stopped moving."
    cell: [2, 3]
    room: Storeroom
    detail: Dusty
    marked: true
    features:
    - name: Sedan chair
      see: "A **sedan chair** is buried at the back."
      text: "Curtains drawn, it might contain anybody."
      test:
        skill: Exploration
        success: "while you carry it, servants face the wall."
        complication: "that, but an hour passes."
        miss: "an avalanche of clocks; 2 Harm."
        to: work it free
    - name: Hand bell
      see: "A **hand bell** stands here, its clapper tied."
      text: "Rung, it fetches a servant who obeys one order, and afterward reports it."
  - id: space-5
    name: The Draft
    look: "Bellows, worked by a weight, pump air from somewhere. The ivy at the outlet has died."
    cell: [0, 1]
    room: Passage
    detail: Odorous
    marked: true
    features:
    - name: Duct
      see: "A canvas **duct** sags overhead, just wide enough."
      text: It keeps His Lordship aired.
      test:
        skill: Exploration
        success: "a peephole on {space-7}; advantage on your first test there."
        complication: "that, but take a Fear Token."
        miss: "it splits; 2 Harm."
        to: crawl up it
    - name: Pigeonhole
      see: "A **pigeonhole** is labeled *Not mine.*"
      text: "Ninety edicts forged by villagers against neighbors, sealed with carved turnips.[[ One blinded a man over a hedge.]]"
  - id: space-6
    name: The Physicians
    look: "Three doctors sit round a flask of cold tea, which they are told is his water."
    cell: [2, 1]
    room: Hall
    detail: Furniture
    entrance: Laundry steps
    side: east
    marked: true
    features:
    - name: Bulletin
      see: "Today's **bulletin** awaits a word for *better.*"
      text: "None has seen the patient. A fourth asked to, and is buried."
      test:
        skill: Lore
        success: "they pass you into {space-7} as a specialist."
        complication: "that, for a 3-coin share of your fee."
        miss: "they bleed you; 2 Harm."
        to: outdo them in medical Latin
  - id: space-7
    name: The Levee
    look: "Behind gauze, His Lordship sits rouged and nodding. {Sweep}, gagged, fans away the flies."
    cell: [2, 0]
    room: Heart
    marked: true
    features:
    - name: "{Tutor}"
      see: "**{Tutor}** waits to interpret the nods."
      text: Petitions are heard from ten paces. Whoever remarks on his condition is attacked.
      test:
        skill: Diplomacy
        success: "any harsh order is obeyed, until the next edict."
        complication: "obeyed, but a Rogue is kept as surety."
        miss: "he is said to be displeased; Suffer Fate."
        to: announce what he just whispered
    table:
      name: "Each round, everyone ignores this"
      rows:
      - A moth leaves his mouth.
      - He slides slowly off the chair.
      - A spaniel makes off with his hand.
      - His wig catches fire from a candle.
  routes:
  - start: space-1
    end: space-2
    name: flagged passage
  - start: space-1
    end: space-3
    name: covered way
  - start: space-1
    end: space-4
    name: brick passage
  - start: space-2
    end: space-5
    name: oak door
  - start: space-3
    end: space-4
    name: iron wicket
  - start: space-3
    end: space-6
    name: plastered passage
  - start: space-6
    end: space-7
    name: baize door

threat:
  called: "{tutor.full}"
  pronouns: it
  look: "{Tutor} arrives before the Rogues, wearing the dead man's dressing gown.[[ Its pocket holds a knife.]]"
  wants: One more week. There has only ever been one more week.
  tactics: "{Tutor} hands out death warrants, and stabs whoever stops to read one."
  weakness: "Any order in His Lordship's name costs {tutor.him} a round.[[ This works three times.]]"
  blocks:
  - name: Murderous Noble
    stats:
      rank: 6
      armor: 1
      fear: 0
      menace: 2
      harm: 3
    abilities:
    - label: "Reaction: Bodyguard"
      text: "On falling to Rank 4, the Noble has a 50% chance to call a bodyguard of Rank 8."
    - label: "Special: Hidden dagger"
      text: A Rogue who dodges with a Success takes 1 Harm.
  verse: "The glove is white, the hand is clean; there’s always someone in between."
  danger: "Minions aside, four Rank 6 Rogues attacking head-on win in about 2 rounds; someone loses a Rank one fight in 4."

suffer_fate:
- faces: [1, 1]
  text: A new edict taxes light. Decrease Ud.
- faces: [2, 4]
  text: "New edict: walk backward. Disadvantage on the next test."
- faces: [5, 6]
  text: "One Rogue is declared dead by edict, and politely ignored."
- faces: [7, 7]
  text: "{Cheesewright} has been arrested. Pay 5 coins, or {cheesewright.he} hangs too."
- faces: [8, 9]
  text: "Here come d4 bailiffs (Rank 4), with shears."
- faces: [10, 10]
  text: "A child shows you her branding, proudly. Take a Fear Token."

endings:
- name: He Told Us Himself
  text: "Get {sweep} out by {space-6}, under orders to be hanged elsewhere.[[ {Sweep} and {cheesewright} cross the border. {Tutor} goes on writing.]]"
  price: "The gallows is paid for, so a neighbor hangs."
- name: You Do Not Deserve Me
  text: "{town} is sentenced to govern itself, and to keep {sweep}.[[ People wail convincingly. {Tutor} must lay down the pen.]]"
  price: "His old sentences stand[[, and thirty neighbors stay in prison for life]]."
- name: All His Own Work
  text: "Promise {tutor} silence, if {tutor.he} will declare His Lordship dead.[[ Test Diplomacy; on a Miss, {tutor} attacks first. Burn the forgeries. {Sweep} goes free, and the dead man takes the blame.]]"
  price: "The victims never learn who maimed them[[, and go on lending them things]]."

treasure:
- "Two years' birthday presents, unopened (31 coins), and one blank warrant bearing {a token}."
- "Hand bell: {space-4}."

milestones:
- "Save {sweep} from the rope."
- "Say that he is dead, in company."
- Give an order in His Lordship's name.

handouts:
- title: Edicts Now in Force
  form: ledger
  lines:
  - "12. Hats to be lower | 1 coin"
  - "58. No Tuesday | the stocks"
  - "103. No sniffing | flogging"
  - "161. No past tense of His Lordship | an ear"
  - "199. No weeping at sentences | the same sentence"
- title: To the Family
  form: letter
  lines:
  - "His Lordship is pleased to hang {sweep.full} on his birthday, for an error of observation."
  - "You are invited. Rope, 2 coins. Ladder, 1 coin. You will bring a cake."

cover:
  landmark: two-valleys-distant
  weather: rain
  hour: night

record:
  version: 0.1.0
  tables: 690023e6
  request: {}
  fingerprint: 4f979584bcb4
  rolls:
  - {part: trouble, table: what, die: d12, face: 6, result: Merciless tyrant}
  - {part: truth, table: truths-merciless-tyrant, die: d2, face: 2, result: his-lordship-is-resting}
  - {part: threat, table: his-lordship-is-resting/threats, die: d2, face: 1, result: regent}
  - {part: where, table: where, die: d12, face: 8, result: two valleys distant}
  - {part: landmark, table: landmark, die: d59, face: 56, result: two valleys distant}
  - {part: nature, table: nature, die: d10, face: 10, result: Estate}
  - {part: site/ground, table: ground, die: d40, face: 7, result: "A rambling dower house adjoins, enlarged..."}
  - {part: theme, table: theme, die: d10, face: 9, result: Guarded}
  - {part: action, table: action, die: d6, face: 2, result: Rescue}
  - {part: side, table: from-or-for, die: d6, face: 3, result: From}
  - {part: motivation, table: operation-motivation, die: d6, face: 4, result: out of desperation}
  - {part: motif, table: esoterica-noun, die: d100, face: 91, result: Baron}
  - {part: culprit, table: his-lordship-is-resting/culprits, die: d3, face: 3, result: tutor}
  - {part: twist, table: his-lordship-is-resting/twists, die: d3, face: 1, result: many-hands}
  - {part: solution, table: his-lordship-is-resting/solutions, die: d3, face: 2, result: abdicate}
  - {part: token, table: his-lordship-is-resting/tokens, die: d3, face: 2, result: boar's head seal}
  - {part: site/space-7, table: his-lordship-is-resting/hearts, die: d2, face: 1, result: The Levee}
  - {part: site/space-1, table: landmark/fronts, die: d2, face: 2, result: The Ravens' Yard}
  - {part: site/space-2/room, table: room-type, die: d12, face: 4, result: Workshop}
  - {part: site/space-2/detail, table: detail, die: d20, face: 14, result: Tools}
  - {part: site/space-2, table: his-lordship-is-resting/spaces, die: d8, face: 2, result: The Repair Shop}
  - {part: site/space-3/room, table: room-type, die: d12, face: 5, result: Library}
  - {part: site/space-3/detail, table: detail, die: d20, face: 3, result: Markings}
  - {part: site/space-3, table: his-lordship-is-resting/spaces, die: d8, face: 6, result: The Sealing Room}
  - {part: site/space-4/room, table: room-type, die: d12, face: 8, result: Storeroom}
  - {part: site/space-4/detail, table: detail, die: d20, face: 2, result: Dusty}
  - {part: site/space-4, table: his-lordship-is-resting/spaces, die: d8, face: 8, result: The Presents}
  - {part: site/space-5/room, table: room-type, die: d12, face: 1, result: Passage}
  - {part: site/space-5/detail, table: detail, die: d20, face: 4, result: Odorous}
  - {part: site/space-5, table: his-lordship-is-resting/spaces, die: d8, face: 7, result: The Draft}
  - {part: site/space-6/room, table: room-type, die: d12, face: 11, result: Hall}
  - {part: site/space-6/detail, table: detail, die: d20, face: 11, result: Furniture}
  - {part: site/space-6, table: his-lordship-is-resting/spaces, die: d8, face: 3, result: The Physicians}
  - {part: cast/cheesewright/name, table: given-name, die: d220, face: 140, result: Cordelia}
  - {part: cast/cheesewright/surname, table: family-name, die: d200, face: 136, result: Pargeton}
  - {part: cast/cheesewright/position, table: position, die: d12, face: 9, result: Tradesperson}
  - {part: cast/cheesewright/tie, table: his-lordship-is-resting/cast/cheesewright/ties, die: d2, face: 1, result: "Sends lady a cheese daily, with..."}
  - {part: cast/cheesewright/trait, table: trait, die: d20, face: 7, result: Loyal}
  - {part: cast/cheesewright/motive, table: motive, die: d12, face: 11, result: Find a missing person}
  - {part: cast/cheesewright/line, table: his-lordship-is-resting/cast/cheesewright/lines, die: d2, face: 1, result: A wonderful man. Wonderful. Shut the...}
  - {part: cast/cheesewright/secret, table: his-lordship-is-resting/cast/cheesewright/secret, die: d2, face: 2, result: "Cheesewright.he reported a neighbor for sighing,..."}
  - {part: cast/lady/name, table: given-name, die: d220, face: 174, result: Hilda}
  - {part: cast/lord/surname, table: family-name, die: d200, face: 34, result: Chalmont}
  - {part: cast/lady/tie, table: his-lordship-is-resting/cast/lady/ties, die: d2, face: 1, result: Asks steward daily how her husband...}
  - {part: cast/lady/trait, table: trait, die: d20, face: 12, result: Friendly}
  - {part: cast/lady/motive, table: motive, die: d12, face: 9, result: Explore the world}
  - {part: cast/lady/line, table: his-lordship-is-resting/cast/lady/lines, die: d2, face: 1, result: We have never been happier. He...}
  - {part: cast/lady/secret, table: his-lordship-is-resting/cast/lady/secret, die: d2, face: 1, result: She has not been sent for...}
  - {part: cast/steward/name, table: given-name, die: d220, face: 85, result: Matthias}
  - {part: cast/steward/surname, table: family-name, die: d200, face: 97, result: Jessop}
  - {part: cast/steward/position, table: position, die: d12, face: 5, result: Mercenary}
  - {part: cast/steward/tie, table: his-lordship-is-resting/cast/steward/ties, die: d2, face: 2, result: "Picked sweep for the job, as..."}
  - {part: cast/steward/trait, table: trait, die: d20, face: 8, result: Greedy}
  - {part: cast/steward/motive, table: motive, die: d12, face: 2, result: Collect a debt}
  - {part: cast/steward/line, table: his-lordship-is-resting/cast/steward/lines, die: d2, face: 2, result: He was saying so only this...}
  - {part: cast/steward/secret, table: his-lordship-is-resting/cast/steward/secret, die: d2, face: 2, result: "Steward.he has sold four hundred audiences,..."}
  - {part: cast/tutor/name, table: given-name, die: d220, face: 164, result: Gisela}
  - {part: cast/tutor/surname, table: family-name, die: d200, face: 127, result: Newbold}
  - {part: cast/tutor/position, table: position, die: d12, face: 1, result: Noble}
  - {part: cast/tutor/tie, table: his-lordship-is-resting/cast/tutor/ties, die: d2, face: 1, result: "Keeps lending cheesewright pamphlets, which come..."}
  - {part: cast/tutor/trait, table: trait, die: d20, face: 1, result: Haughty}
  - {part: cast/tutor/motive, table: motive, die: d12, face: 3, result: Chronicle events}
  - {part: cast/tutor/line, table: his-lordship-is-resting/cast/tutor/lines, die: d2, face: 1, result: "What would it take? I ask..."}
  - {part: cast/sweep/name, table: given-name, die: d220, face: 177, result: Ilse}
  - {part: cast/sweep/trade, table: his-lordship-is-resting/cast/sweep/trades, die: d2, face: 2, result: sweep and petty thief}
  - {part: cast/sweep/trait, table: trait, die: d20, face: 14, result: Fatalistic}
  - {part: cast/sweep/motive, table: motive, die: d12, face: 7, result: Repay a debt}
  - {part: cast/sweep/line, table: his-lordship-is-resting/cast/sweep/lines, die: d2, face: 1, result: There's a mouse lives in him.}
  - {part: cast/sweep/secret, table: his-lordship-is-resting/cast/sweep/secret, die: d2, face: 2, result: "Sweep.he could escape up the flue,..."}
  - {part: cast/lord/name, table: given-name, die: d220, face: 32, result: Dietrich}
  - {part: journey/type, table: journey-type, die: d4, face: 1, result: Disquieting}
  - {part: journey/waypoint-a/place, table: in-the-wild, die: d20, face: 13, result: Trail}
  - {part: journey/waypoint-a, table: his-lordship-is-resting/waypoints, die: d4, face: 3, result: The Empty Coach}
  - {part: journey/waypoint-b/place, table: in-the-wild, die: d20, face: 9, result: Mill}
  - {part: journey/waypoint-b, table: his-lordship-is-resting/waypoints, die: d4, face: 4, result: The Condemned Mill}
  - {part: journey/rule, table: road-rule, die: d34, face: 29, result: "Somebody has swept the lane, backward...."}
  - {part: clues/who/1, table: his-lordship-is-resting/culprits/clues, die: d4, face: 2, result: "The last six edicts follow, in..."}
  - {part: clues/who/2, table: his-lordship-is-resting/culprits/clues, die: d4, face: 1, result: Her husband could barely spell. For...}
  - {part: clues/who/3, table: his-lordship-is-resting/culprits/clues, die: d4, face: 4, result: "After each edict, someone with chalky..."}
  - {part: clues/how/1, table: his-lordship-is-resting/solutions/clues, die: d4, face: 4, result: A forger freed his brother with...}
  - {part: clues/how/2, table: his-lordship-is-resting/solutions/clues, die: d4, face: 2, result: His favorite threat was to go...}
  - {part: clues/how/3, table: his-lordship-is-resting/solutions/clues, die: d4, face: 1, result: A sealed pardon came once. It...}
  - {part: clues/where/1, table: his-lordship-is-resting/where-clues, die: d5, face: 1, result: "Sweep's brushes were sent home, clogged..."}
  - {part: clues/where/2, table: his-lordship-is-resting/where-clues, die: d5, face: 3, result: He always liked to be ill...}
  - {part: clues/where/3, table: his-lordship-is-resting/where-clues, die: d5, face: 5, result: A carter takes lavender and varnish...}
  - {part: title, table: his-lordship-is-resting/titles, die: d8, face: 3, result: "By Order, at town"}
  - {part: title/subtitle, table: his-lordship-is-resting/subtitles, die: d2, face: 1, result: He has never been better}
  - {part: pitch, table: his-lordship-is-resting/pitch, die: d2, face: 1, result: "Lord lord.surname has taxed stairs, banned..."}
  - {part: story, table: his-lordship-is-resting/story, die: d2, face: 1, result: Lord lord.full died two winters ago....}
  - {part: words/keeping, table: his-lordship-is-resting/words/keeping, die: d3, face: 1, result: packed in salt and varnished}
  - {part: clock/1, table: his-lordship-is-resting/clock, die: d2, face: 2, result: Breathing through the nose is forbidden....}
  - {part: clock/2, table: his-lordship-is-resting/clock, die: d2, face: 2, result: Everyone who knows the sweep forfeits...}
  - {part: operation/hook, table: his-lordship-is-resting/hook, die: d2, face: 2, result: The Rogues are fined at the...}
  - {part: operation/deadline, table: his-lordship-is-resting/deadline, die: d2, face: 1, result: "The hanging opens his birthday revels,..."}
  - {part: operation/withheld, table: his-lordship-is-resting/withheld, die: d2, face: 2, result: "Hiring strangers is a hanging matter,..."}
  - {part: operation/stake, table: his-lordship-is-resting/opposition, die: d2, face: 1, result: "Culprit issues an edict: strangers must..."}
  - {part: settlement/name, table: town-name, die: d200, face: 70, result: Furzeley}
  - {part: settlement/tavern, table: tavern, die: d10, face: 1, result: The Black Humors}
  - {part: settlement/offers, table: offers, die: d4, face: 1, result: "Cider, ale, and light fare"}
  - {part: settlement/text, table: his-lordship-is-resting/settlement, die: d2, face: 2, result: "People climb to bed by rope,..."}
  - {part: settlement/peace, table: place-of-peace, die: d6, face: 1, result: Cathedral}
  - {part: settlement/peace/text, table: peace, die: d30, face: 1, result: "The parish church, where the sexton..."}
  - {part: settlement/place-1, table: landmark, die: d59, face: 26, result: harbor}
  - {part: settlement/place-2, table: landmark, die: d59, face: 6, result: Battlefield}
  - {part: landmark/name, table: landmark/names, die: d4, face: 4, result: the Two Halves}
  - {part: settlement/place-1/name, table: landmark/names, die: d4, face: 2, result: Blubber Hythe}
  - {part: settlement/place-2/name, table: landmark/names, die: d4, face: 1, result: Helmet Hill}
  - {part: rumors/true/1, table: his-lordship-is-resting/rumors/true, die: d5, face: 4, result: He used to come and watch...}
  - {part: rumors/true/2, table: his-lordship-is-resting/rumors/true, die: d5, face: 1, result: I saw a man flog himself...}
  - {part: rumors/true/3, table: his-lordship-is-resting/rumors/true, die: d5, face: 3, result: Everyone's met him lately. No two...}
  - {part: rumors/true/4, table: his-lordship-is-resting/rumors/true, die: d5, face: 5, result: Say he told you so himself....}
  - {part: rumors/false/1, table: his-lordship-is-resting/rumors/false, die: d4, face: 4, result: "He's a kind man, and doesn't..."}
  - {part: rumors/false/2, table: his-lordship-is-resting/rumors/false, die: d4, face: 1, result: I saw him Thursday. He jumped...}
  - {part: site/placing/evidence, table: spaces, die: d6, face: 5, result: space-5}
  - {part: relic, table: his-lordship-is-resting/relics, die: d3, face: 3, result: "A hand bell stands here, its..."}
  - {part: site/placing/relic, table: spaces, die: d6, face: 4, result: space-4}
  - {part: relic/power, table: esoterica-verb, die: d100, face: 85, result: Usher}
  - {part: threat/signs/1, table: his-lordship-is-resting/signs, die: d5, face: 5, result: "A visitor's hat has a small,..."}
  - {part: site/placing/threat/signs/1, table: spaces, die: d6, face: 2, result: space-2}
  - {part: site/routes/1-2, table: passage, die: d162, face: 1, result: flagged passage}
  - {part: site/routes/1-3, table: passage, die: d162, face: 8, result: covered way}
  - {part: site/routes/1-4, table: passage, die: d162, face: 9, result: brick passage}
  - {part: site/routes/2-5, table: passage, die: d162, face: 25, result: oak door}
  - {part: site/routes/3-4, table: passage, die: d162, face: 13, result: iron wicket}
  - {part: site/routes/3-6, table: passage, die: d162, face: 24, result: plastered passage}
  - {part: site/routes/6-7, table: passage, die: d162, face: 21, result: baize door}
  - {part: fates/waste, table: his-lordship-is-resting/fates/waste, die: d2, face: 1, result: A new edict taxes light. Decrease...}
  - {part: fates/complication, table: his-lordship-is-resting/fates/complication, die: d2, face: 2, result: "New edict: walk backward. Disadvantage on..."}
  - {part: fates/loss, table: his-lordship-is-resting/fates/loss, die: d2, face: 2, result: One Rogue is declared dead by...}
  - {part: fates/danger, table: his-lordship-is-resting/fates/danger, die: d2, face: 2, result: Cheesewright has been arrested. Pay 5...}
  - {part: fates/adversary, table: his-lordship-is-resting/fates/adversary, die: d2, face: 1, result: "Here come d4 bailiffs (Rank minion-rank),..."}
  - {part: fates/fear, table: his-lordship-is-resting/fates/fear, die: d2, face: 2, result: "A child shows you her branding,..."}
  - {part: endings/solutions, table: his-lordship-is-resting/solutions/ending, die: d2, face: 1, result: You Do Not Deserve Me}
  - {part: treasure, table: his-lordship-is-resting/treasure, die: d2, face: 2, result: "Two years' birthday presents, unopened (3d6+20..."}
  - {part: milestones/1, table: his-lordship-is-resting/milestones, die: d5, face: 1, result: Save sweep from the rope.}
  - {part: milestones/2, table: his-lordship-is-resting/milestones, die: d5, face: 4, result: "Say that he is dead, in..."}
  - {part: milestones/3, table: his-lordship-is-resting/milestones, die: d5, face: 3, result: Give an order in His Lordship's...}
  - {part: handouts/1, table: his-lordship-is-resting/handouts, die: d3, face: 1, result: Edicts Now in Force}
  - {part: handouts/2, table: his-lordship-is-resting/handouts, die: d3, face: 3, result: To the Family}
  - {part: cover/weather, table: weathers, die: d6, face: 3, result: rain}
  - {part: cover/hour, table: hours, die: d3, face: 2, result: night}
