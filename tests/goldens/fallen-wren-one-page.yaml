# Edit anything, then run: fallen render adventure.yaml
# {braces} refer to people and places by id: change a `name` once and every mention follows.
# Small layouts leave out what is in [[double brackets]].
format: 2
game: fallen
seed: wren
title: "Half of {captive.full}'s *Bread*"
subtitle: What was heard behind the wainscot
pitch: "Every night a woman screams inside the walls of {town}: every wall, all at once.[[ Under the floors are only rats.]] She was given up for drowned five months ago."
rank: 6
hours: 2
warnings:
- blood
- cannibalism
- confinement
- drowning
- fire
- harm to animals
- harm to children
- insects
- madness
- plague
- poison
- rats
- starvation
players_warnings:
- confinement
- cruelty
- drowning
- fire
- grisly sights
- harm to children
- hunger
- killing
- mental distress
- poison
- sickness
- swarming creatures
trouble: Shrieking noises nightly
action: Rescue
token: collar of hair
tone: tragic

truth:
  id: rat-chorus
  culprit: apothecary
  twist: infant
  solution: silence
  story: "**{captive.full}** is thought to have drowned, but she is locked up at {site}. She shares her bread with rats, and they carry her cries through the city.[[ Her jailer comes in the dark, and never speaks. She does not know who it is, or where she is. The rats love her. They let the jailer pass, but attack anyone taking her away.]]"
  guilt: "**{apothecary.full}** keeps {captive} for her blood, which cures spotted fever.[[ She had refused to give any more. Now {apothecary} drugs her, and bleeds her as she sleeps. Ninety patients have lived. {Apothecary} believes that the cell is safe from smoke.]]"
  turn: "{Captive}[[, already carrying her {merchant:husband}'s child when taken,]] has given birth in the cell. The rats keep the baby warm[[, and hidden from the jailer. It sickens without them]]."
  rule: "A rat repeats and believes the next dozen words of whoever feeds it.[[ Any rat wearing {a token} will take her a question, and return in an hour.]]"
  remedy: "To free her, feed the swarm in silence, so that it forgets her.[[ Persuade {baker} to give a sack of bread, and carry it to {space-3}. Test Will to stay silent as they climb you. On a Miss, you take 4 Harm in bites before they forget.]]"
  escalations:
  - time: "Tonight, Tuesday"
    text: "Neighbors tear up their floors[[, and club every rat that speaks]]."
  - time: Wednesday
    text: "Her voice weakens.[[ Her answers shrink to three words.]]"
  - time: Thursday noon
    text: "The city smokes every drain with brimstone. She suffocates.[[ Surviving rats repeat the coughing for weeks.]]"
  questions:
  - conclusion: where
    question: "Where is {captive} shut up?"
    answer: "{Site}."
  - conclusion: who
    question: "Who is her jailer?"
    answer: "{Apothecary.full}."
  - conclusion: how
    question: "What will make the rats give her up?"
    answer: Feed them all without a word spoken.
  evidence: space-2

operation:
  patron: catcher
  hook: "Ratcatcher **{catcher.full}** lays down {a token}. \"That was on a rat. My drowned daughter {captive} tied that knot.[[ She is alive. Somebody has her, and the rats know where.]]\""
  task: "Find {captive}, and bring her up into the air."
  motivation: out of revenge or punishment
  pay: "36 coins, and as much again for the jailer, alive."
  deadline: "Thursday noon, in two days, when the city fumigates with brimstone."
  withheld: "The brimstone was {catcher}'s own proposal[[, and the fee is spent]]."
  side: from
  stake: "{Apothecary} leaves poisoned bread at the Rogues' lodging. Any rat fed on it dies mid-sentence."

settlement:
  name: Lacegate
  text: "Traps line the gutters, each with something sobbing in it. Everyone calls it a haunting."
  tavern: The Raised House
  offers: cider and gossip
  cost: 2
  peace: "The church's ringing chamber, among the ropes. Weapons wait at the stairfoot."
  nearby:
  - id: place-2
    name: Saint Osyth's Footings
    text: A rumbling organ shakes the minster's undercroft. Furry white saltpeter grows on a pillar carved with imps.
  - id: site
    name: Bankrupt's Quay
    text: "Squabbling gulls perch on a treadwheel crane, above a disused dock plastered with herring scales."
  - id: place-1
    name: the Alderman's Lodge
    text: A swearing parrot haunts the court behind a gilded stone pineapple. Crushed oyster shell paves the drive.
  rumors:
  - text: "I swore at one that stole my cheese. It's still swearing, in my voice."
    'true': true
  - text: "They ate her corpse in the river, and got the voice that way."
    'true': false
  - text: She ran off with a sailor.
    'true': false
  - text: "{Catcher} breeds them, to drum up trade."
    'true': false
  - text: "There's a huge one that leads them. It says the same, but slower."
    'true': true
  - text: "She asks what month it is. Do ghosts ask that?"
    'true': true
  city: true
  plan:
    layout: walled
    size: ward
    streets:
    - [124, 4, 93, 9, 62, 11, 31, 8, 1, 2, -33, -10, -63, -11, -93, -9, -124, -4]
    - [-3, -82, -3, -51, -1, -18, 3, 18, 2, 48, 5, 82]
    lanes:
    - [123, -27, 96, -21, 65, -21, 39, -21, 9, -29, -19, -35, -47, -41, -50, -10]
    - [125, 35, 96, 38, 67, 40, 40, 39, 11, 33, -16, 27, -45, 21, -50, -10]
    - [48, -72, 50, -39, 53, -4, 54, 27, 57, 61, 57, 92]
    market: [15, -6, -13, -9, -13, 3, 15, 14]
    wall: [141, -90, -52, -100, -68, -47, -71, 3, -52, 79, 149, 90]

cast:
- id: catcher
  name: Phineas Dufresne
  pronouns: he
  role: parish ratcatcher
  manner: Will break the arm of anyone who kicks a rat.
  wants: "To tell {catcher.his} daughter that {catcher.he} heard."
  secret: "{Catcher.he} keeps one rat boxed[[, unfed, so it will go on saying *{catcher:Father/Mother}*]]."
  tie:
    to: merchant
    label: in-law of
    text: "Has not forgiven {merchant} for courting again so soon."
  line: She was always frightened of them. She'd not come in the shed.
  favor: "Comes along, and takes the first bite meant for a Rogue."
  clues:
  - conclusion: who
    text: "A rat said, \"I wake with my arm cut, and very neatly bandaged.\""
  - conclusion: how
    text: "Rats that rob the mute beggar's bowl come away silent, and stop going back to {captive}."
  - conclusion: where
    text: The rats with the freshest messages have herring scales in their fur.
  building: cottage
- id: merchant
  name: Maurice Ackroyd
  pronouns: he
  role: "tea importer, her {merchant:widower}"
  manner: Cannot watch a hen killed. Gives way to any raised voice.
  wants: "The voice stopped before {merchant.he} remarries on Friday."
  secret: "{Merchant.he} answers it every night[[, too softly, and never thought to offer food]]."
  tie:
    to: baker
    label: avoids
    text: "Cannot face {baker}, who knew {merchant.his} wife best."
  line: "It does her little cough. Why would it do her cough?"
  favor: "Gives {captive}'s shawl. Small rats will not bite its wearer."
  clues:
  - conclusion: who
    text: "After her fever, someone kept wanting her blood. She refused, the week she vanished."
  - conclusion: where
    text: "A rat in {merchant.his} bed said, \"Once, through a chink, I saw a treadwheel crane.\""
  building: mansion
- id: baker
  name: Harriet Swale
  pronouns: she
  role: miller and baker
  manner: Keeps a silent boy of ten close. Trusts whoever is gentle with him.
  wants: "The rats starved out, before the bakery fails."
  secret: "{Baker.he} feeds rats at the back door[[, saying, \"Be quiet, please be quiet\"]]."
  tie:
    to: captive
    label: oldest friend
    text: "Shared a slate with {captive} at the charity school."
  line: I'm up at three. I get the worst of it.
  favor: "Gives bread for the whole swarm, to anyone who swears to leave {baker.his} boy unquestioned."
  clues:
  - conclusion: who
    text: A red cordial for spotted fever went on sale the week after she vanished. It works.
  - conclusion: where
    text: "One rat said, \"I can hear squabbling gulls. Does that help? Does anyone know it?\""
  building: shop
- id: apothecary
  name: Kenelm Crake
  pronouns: he
  role: apothecary
  manner: Trades a fact for a look at your tongue.
  wants: "An end to spotted fever, at any cost."
  secret: "{Apothecary.he} is {captive}'s jailer[[, and wastes not a drop]]."
  tie:
    to: captive
    label: treated
    text: "Nursed {captive}, her street's only survivor of spotted fever."
  line: It is weaker than last week. I chart it.
  favor: Supplies three doses of antidote to rat Poison.
  accused: "Produces a list of the cured, and asks which names to cross off."
  building: shop
- id: captive
  name: Rachel Dufresne
  pronouns: she
  role: seamstress
  manner: Takes any voice for a rat's. Believes only a warm hand.
  wants: To be told why.
  secret: She hides a baby under the rats.
  tie:
    to: catcher
    label: daughter of
    text: "Thought that {catcher}, of all people, would listen."
  line: "Who fed you that? Who have you been to?"
  at: space-3
  kin: catcher

fixed_pronouns:
  captive: she

journey:
  type: Perilous
  rule: "Cellar flaps gape underfoot. Carry a light and be seen, or each Venture Miss also deals 1 Harm."
  waypoints:
  - id: waypoint-a
    name: The Mother's Rat
    place: Asylum
    text: "A **madwoman** is starving a rat that has her dead child's voice. Feeding would erase it.[[ Teach her to feed it the child's own words, and she gives three rations. Otherwise it dies tonight.]]"
    clues:
    - conclusion: how
      text: "No rat speaks near the silent nuns, who put out scraps daily."
  - id: waypoint-b
    name: The Tail Bounty
    place: Town square
    text: "**Boys** are drowning a sackful of rats that plead. Buy it for 2 coins.[[ One wears {a token}, and will carry messages. Walk on, and {captive} hears that you did.]]"

site:
  where: harbor
  nature: Estate
  theme: Infested
  ground: "The house beyond was built on a spice fortune[[, which lasted one generation]]. Its **garden wicket** also leads in."
  rule: "Rats pick up every crumb. Plans made over food reach the jailer[[, who waits at {space-3}]]."
  motif: Groan
  omen: "Small rats fall silent before {foe} comes. Then one deep throat clears itself."
  spaces:
  - id: space-1
    name: The Treadwheel Crane
    look: "A crane leans over the dead dock, white with gulls. Herring scales silver the cobbles."
    room: Landmark
    entrance: Wharf gate
    marked: true
    features:
    - name: Bank of rats
      see: "A **bank of rats** watches everyone in, without stirring."
      text: "[[When she leaves her cell, ]]rats block this way. The only way out is then {space-7}[[, which smells of ferret]]."
    - name: Dumb rats
      see: "Some **dumb rats** doze around a burst meal sack."
      text: "Nobody spoke while they ate. They have forgotten her, and ignore the others' summons."
      clue: how
    - name: Barrels
      see: "Stacks of **barrels** make alleys along the wharf."
      text: "The porters kept one stack hollow, for sleeping on wages."
      test:
        skill: Exploration
        success: a hidden room with spy holes and a cargo hook.
        complication: "that, but everyone smells of herring."
        miss: "a stack rolls; 2 Harm."
        to: find that stack
  - id: space-2
    name: The Poison Floor
    look: "The jailer has laid arsenic. Hundreds lie on their sides, saying \"please\" more and more slowly."
    room: Storeroom
    detail: Dead
    marked: true
    features:
    - name: Loaves
      see: "Nine **loaves** are stacked ready, some poisoned."
      text: A poisoned one deals a Giant Rat 3 Harm.
      test:
        skill: Lore
        success: "six clean rations, three deadly."
        complication: "that, by tasting; 1 Harm."
        miss: "your own food is tainted; decrease Ud."
        to: sort them
    - name: Cooing rat
      see: "A **cooing rat** sits apart from the rest."
      text: "It gurgles like an infant. Another says, \"Baby goes blue unless you lie on her.\""
    on_plan: shop
  - id: space-3
    name: The Iron Door
    look: "An iron door, with a slot. Rats lie against it, waist deep, all murmuring."
    room: Heart
    marked: true
    features:
    - name: "{Foe}"
      see: "**{Foe}** has a muzzle in the slot."
      text: "It guards {captive} and her baby. Drawing the bolts takes three rounds.[[ Meanwhile the swarm deals 1 Harm a round. Unlike stray rats, it learns only her words.]]"
      test:
        skill: Creature Mind
        success: the swarm lets you draw the bolts in peace.
        complication: "that, but it takes a ration."
        miss: "you go under; 2 Harm."
        to: reach the bolts unbitten
    table:
      name: "Each round, the heap says"
      rows:
      - "\"I am not dead. I am not dead. It's {captive}.\""
      - "\"I'll be good. Whatever it was, I'm sorry.\""
      - "\"That's all there is. No. No, that's my hand.\""
      - "\"Don't open it, they'll think you're taking me.\""
    on_plan: cellar
  routes:
  - start: space-1
    end: space-4
    name: door
    headings:
    - ""
    - south
  - start: space-4
    end: space-5
    name: stairs
    headings:
    - up
    - down
  - start: space-3
    end: space-6
    name: stairs
    headings:
    - up
    - down
  - start: space-2
    end: space-4
    name: door
    headings:
    - west
    - east
  - start: space-6
    end: space-4
    name: door
    headings:
    - east
    - west
  - start: space-4
    end: space-7
    name: door
    headings:
    - north
    - south
  - start: space-6
    end: space-7
    name: door
    headings:
    - north
    - south
  rooms:
  - id: space-4
    name: The Flagged Passage
    look: The walls have been rubbed to a shine at the height of a shoulder.
    room: Passage
    on_plan: passage
  - id: space-5
    name: The Little Chamber
    look: "A jug and basin stand under a small, spotted mirror."
    room: Rich Chamber
    on_plan: bedchamber
  - id: space-6
    name: The Kitchen
    look: "A spit stands before the fire, with a pan of cold dripping under it."
    room: Workshop
    on_plan: kitchen
  - id: space-7
    name: The Yard
    look: "A midden steams against the wall, under a cloud of flies."
    room: Well
    entrance: north garden wicket
    on_plan: yard
  plan:
    kind: townhouse
    arrangement: double
    storeys:
    - {level: -1, name: cellars}
    - {level: 0, name: ground}
    - {level: 1, name: upper}
    rooms:
    - {id: passage, use: passage, outline: [-10, 0, 0, 24]}
    - {id: shop, use: shop, outline: [18, 0, 0, 0, 0, 24, 3, 24, 6, 28, 12, 28, 15, 24, 18, 24], windows: [14, 0, 5, 0, 5, 26, 10, 28, 14, 26, 18, 19, 18, 11, 18, 3]}
    - {id: kitchen, use: kitchen, outline: [-10, 0, -28, 0, -28, 24, -25, 24, -22, 28, -16, 28, -13, 24, -10, 24], windows: [-14, 0, -28, 12, -28, 20, -23, 26, -18, 28, -14, 26], hearth: [-10, 17]}
    - {id: yard, use: yard, outline: [-28, -20, 18, 0], fabric: walled}
    - {id: bedchamber, use: bedchamber, outline: [-10, 0, 0, 24], storey: 1, windows: [-10, 12, -10, 20, -4, 24, 0, 19, 0, 11, 0, 3]}
    - {id: cellar, use: cellar, outline: [-10, 0, -28, 0, -28, 24, -25, 24, -22, 28, -16, 28, -13, 24, -10, 24], storey: -1}
    openings:
    - {kind: door, room: passage, at: [-5, 24], width: 5}
    - {kind: stairs, room: passage, at: [-8, 9, -8, 0], to: bedchamber, width: 4}
    - {kind: stairs, room: cellar, at: [-26, 9, -26, 0], to: kitchen, width: 4}
    - {kind: door, room: shop, at: [0, 11], to: passage}
    - {kind: door, room: kitchen, at: [-10, 12], to: passage}
    - {kind: door, room: passage, at: [-4, 0], to: yard}
    - {kind: door, room: kitchen, at: [-18, 0], to: yard}
    - {kind: gate, room: yard, at: [-4, -20], width: 5}

threat:
  called: the Choir
  pronouns: it
  look: "Three Giant Rats, tails knotted together.[[ They lead the swarm. Each has a dozen of her words, and by taking turns they converse.]]"
  wants: "More words, and her alive to supply them."
  tactics: "The three surround one Rogue, and bite in turn. Killing them does not scatter the swarm."
  weakness: "Throw food two ways, and it tears at itself.[[ Each rat loses a round, and takes 1 Harm.]]"
  blocks:
  - name: Giant Rat
    stats:
      rank: 6
      armor: 0
      fear: 0
      menace: 1
      harm: 3
    abilities:
    - label: Pack
      text: They usually come in threes and fours.
    - label: "Reaction: Shriek"
      text: "On falling to Rank 4, it has a 50% chance to call another Giant Rat, which calls no more."
    - label: "Special: Toxin"
      text: "While at Rank 6, its Wounds cause Poison, which is -1 Will until an antidote is taken."
    plate: none
  verse: "One in the barley, two in the byre, three on the stair, and who fed the fire?"
  danger: "Going by these stats alone, four Rank 6 Rogues should win a fight to the finish, but someone dies in about one fight in 2."

suffer_fate:
- faces: [1, 1]
  text: The candles have been eaten to the wick. Decrease Ud.
- faces: [2, 4]
  text: "Her voice calls from behind, quite close. Following wastes an hour."
- faces: [5, 6]
  text: Every strap has been gnawed. One weapon is gone.
- faces: [7, 7]
  text: "{Catcher} blunders in, with a Giant Rat close behind."
- faces: [8, 9]
  text: "A stray Giant Rat (Rank 4) attacks, apologizing."
- faces: [10, 10]
  text: "All of them stop, and breathe in. Take a Fear Token."

endings:
- name: Carried Out
  text: "Carry her out through the swarm.[[ Her bearer tests Strength, taking 3 Harm on a Miss. {Apothecary} flees. The baby comes too, ailing.]]"
  price: "Surviving rats find her, wherever she lodges[[, and scream to be fed]]."
  id: as-hired
- name: Not a Word
  text: "The voices go out one by one, and {captive} walks home.[[ The brimstone is called off, and {apothecary} is tried.]]"
  price: "She never speaks at meals again.[[ Without its rats, her baby dies by winter.]]"
  id: cured
- name: The Nurses
  text: "Have {captive} feed the rats a promise that they may come too.[[ They let mother and baby go. Hide a dozen at {catcher}'s house, and the baby thrives. {Apothecary} flees.]]"
  price: "The brimstone kills the rest.[[ The child only ever repeats what others say.]]"
  id: twist

treasure:
- "In her cell, a nest of 24 coins, tied with {a token}."

milestones:
- Give away the last of your food.
- Name her jailer.
- "Let {town} sleep."

handouts:
- title: Abatement of a Nuisance
  form: notice
  lines:
  - "On Thursday at noon, brimstone will be fired in every drain and vault of {town}."
  - "The noise has been examined, and found to resemble speech only by accident."
  - Householders are not to reply.
- title: A Skipping Rhyme
  form: verse
  lines:
  - "{Captive}, {captive}, under the floor,"
  - Gave us a crumb and she hasn't got more.
  - "Who's got the candle? Who's got the key?"
  - "How many days till there's nothing of me?"
  - "One, two, three..."

cover:
  landmark: nearby
  weather: rain
  hour: night
  composition: interior
  subject: bedchamber

record:
(stamp)
(stamp)
  request:
    size: one-page
  fingerprint: c18c856cd036
  rolls:
  - {part: action, table: action, die: d6, face: 2, result: Rescue}
  - {part: form, table: forms, die: d2, face: 1, result: search}
  - {part: trouble, table: what, die: d12, face: 5, result: Shrieking noises nightly}
  - {part: truth, table: truths-shrieking-noises-nightly, die: d2, face: 2, result: rat-chorus}
  - {part: threat, table: rat-chorus/threats, die: d2, face: 2, result: knot}
  - {part: where, table: where, die: d12, face: 12, result: harbor}
  - {part: landmark, table: landmark, die: d59, face: 27, result: harbor}
  - {part: nature, table: nature, die: d10, face: 10, result: Estate}
  - {part: site/ground, table: ground, die: d48, face: 6, result: The house beyond was built on...}
  - {part: place, table: ground/kinds, die: d2, face: 2, result: townhouse}
  - {part: theme, table: theme, die: d10, face: 8, result: Infested}
  - {part: side, table: from-or-for, die: d6, face: 2, result: From}
  - {part: motivation, table: operation-motivation, die: d6, face: 3, result: out of revenge or punishment}
  - {part: motif, table: esoterica-noun, die: d100, face: 56, result: Groan}
  - {part: culprit, table: rat-chorus/culprits, die: d3, face: 3, result: apothecary}
  - {part: twist, table: rat-chorus/twists, die: d3, face: 1, result: infant}
  - {part: solution, table: rat-chorus/solutions, die: d3, face: 1, result: silence}
  - {part: token, table: rat-chorus/tokens, die: d3, face: 1, result: collar of hair}
  - {part: site/space-3, table: rat-chorus/hearts, die: d2, face: 1, result: The Iron Door}
  - {part: site/space-1, table: landmark/fronts, die: d2, face: 1, result: The Treadwheel Crane}
  - {part: site/space-2/room, table: room-type, die: d12, face: 8, result: Storeroom}
  - {part: site/space-2/detail, table: detail, die: d20, face: 20, result: Dead}
  - {part: site/space-2, table: rat-chorus/spaces, die: d8, face: 3, result: The Poison Floor}
  - {part: cast/catcher/name, table: given-name, die: d220, face: 95, result: Phineas}
  - {part: cast/catcher/surname, table: family-name, die: d200, face: 52, result: Dufresne}
  - {part: cast/catcher/position, table: position, die: d12, face: 5, result: Mercenary}
  - {part: cast/catcher/trait, table: trait, die: d20, face: 5, result: Dangerous}
  - {part: cast/catcher/motive, table: motive, die: d12, face: 7, result: Repay a debt}
  - {part: cast/catcher/secret, table: rat-chorus/cast/catcher/secret, die: d2, face: 2, result: "Catcher.he keeps one rat boxed, unfed,..."}
  - {part: cast/catcher/tie, table: rat-chorus/cast/catcher/ties, die: d2, face: 1, result: Has not forgiven merchant for courting...}
  - {part: cast/catcher/line, table: rat-chorus/cast/catcher/lines, die: d2, face: 2, result: She was always frightened of them....}
  - {part: cast/merchant/name, table: given-name, die: d220, face: 86, result: Maurice}
  - {part: cast/merchant/surname, table: family-name, die: d200, face: 1, result: Ackroyd}
  - {part: cast/merchant/position, table: position, die: d12, face: 9, result: Tradesperson}
  - {part: cast/merchant/trait, table: trait, die: d20, face: 6, result: Timid}
  - {part: cast/merchant/motive, table: motive, die: d12, face: 12, result: Protect a community}
  - {part: cast/merchant/secret, table: rat-chorus/cast/merchant/secret, die: d2, face: 2, result: "Merchant.he answers it every night, too..."}
  - {part: cast/merchant/tie, table: rat-chorus/cast/merchant/ties, die: d2, face: 1, result: "Cannot face baker, who knew merchant.his..."}
  - {part: cast/merchant/line, table: rat-chorus/cast/merchant/lines, die: d2, face: 2, result: It does her little cough. Why...}
  - {part: cast/baker/name, table: given-name, die: d220, face: 170, result: Harriet}
  - {part: cast/baker/surname, table: family-name, die: d200, face: 166, result: Swale}
  - {part: cast/baker/trade, table: rat-chorus/cast/baker/trades, die: d2, face: 2, result: miller and baker}
  - {part: cast/baker/trait, table: trait, die: d20, face: 13, result: Caring}
  - {part: cast/baker/motive, table: motive, die: d12, face: 7, result: Repay a debt}
  - {part: cast/baker/secret, table: rat-chorus/cast/baker/secret, die: d2, face: 2, result: Baker.he feeds rats at the back...}
  - {part: cast/baker/tie, table: rat-chorus/cast/baker/ties, die: d2, face: 1, result: Shared a slate with captive at...}
  - {part: cast/baker/line, table: rat-chorus/cast/baker/lines, die: d2, face: 1, result: I'm up at three. I get...}
  - {part: cast/apothecary/name, table: given-name, die: d220, face: 76, result: Kenelm}
  - {part: cast/apothecary/surname, table: family-name, die: d200, face: 41, result: Crake}
  - {part: cast/apothecary/position, table: position, die: d12, face: 7, result: Philosopher}
  - {part: cast/apothecary/trait, table: trait, die: d20, face: 3, result: Cunning}
  - {part: cast/apothecary/motive, table: motive, die: d12, face: 10, result: Destroy an evil}
  - {part: cast/apothecary/secret, table: rat-chorus/cast/apothecary/secret, die: d2, face: 1, result: Apothecary.he signed her death certificate for...}
  - {part: cast/apothecary/tie, table: rat-chorus/cast/apothecary/ties, die: d2, face: 1, result: "Nursed captive, her street's only survivor..."}
  - {part: cast/apothecary/line, table: rat-chorus/cast/apothecary/lines, die: d2, face: 1, result: It is weaker than last week....}
  - {part: cast/captive/name, table: given-name, die: d220, face: 210, result: Rachel}
  - {part: cast/captive/trade, table: rat-chorus/cast/captive/trades, die: d2, face: 1, result: seamstress}
  - {part: cast/captive/trait, table: trait, die: d20, face: 9, result: Frightened}
  - {part: cast/captive/motive, table: motive, die: d12, face: 1, result: Seek the truth}
  - {part: cast/captive/secret, table: rat-chorus/cast/captive/secret, die: d3, face: 1, result: She hides a baby under the...}
  - {part: cast/captive/line, table: rat-chorus/cast/captive/lines, die: d2, face: 1, result: "Who fed you that? Who have..."}
  - {part: title, table: rat-chorus/titles, die: d8, face: 5, result: Half of captive.full's Bread}
  - {part: title/subtitle, table: rat-chorus/subtitles, die: d2, face: 2, result: What was heard behind the wainscot}
  - {part: pitch, table: rat-chorus/pitch, die: d2, face: 1, result: Every night a woman screams inside...}
  - {part: words/months, table: rat-chorus/words/months, die: d3, face: 3, result: five}
  - {part: clock/1, table: rat-chorus/clock, die: d2, face: 2, result: "Neighbors tear up their floors, and..."}
  - {part: clock/2, table: rat-chorus/clock, die: d2, face: 1, result: Her voice weakens. Her answers shrink...}
  - {part: operation/hook, table: rat-chorus/hook, die: d2, face: 2, result: Ratcatcher catcher.full lays down a token....}
  - {part: operation/deadline, table: rat-chorus/deadline, die: d2, face: 1, result: "Thursday noon, in two days, when..."}
  - {part: operation/withheld, table: rat-chorus/withheld, die: d2, face: 1, result: "The brimstone was catcher's own proposal,..."}
  - {part: operation/stake, table: rat-chorus/opposition, die: d2, face: 2, result: Culprit leaves poisoned bread at the...}
  - {part: settlement/place-1, table: landmark, die: d59, face: 30, result: Modest estate}
  - {part: settlement/place-2, table: landmark, die: d59, face: 9, result: beneath hallowed halls}
  - {part: landmark/name, table: landmark/names, die: d4, face: 4, result: Bankrupt's Quay}
  - {part: settlement/place-1/name, table: landmark/names, die: d4, face: 2, result: the Alderman's Lodge}
  - {part: settlement/place-2/name, table: landmark/names, die: d4, face: 4, result: Saint Osyth's Footings}
  - {part: settlement/name, table: ward-name, die: d120, face: 71, result: Lacegate}
  - {part: settlement/tavern, table: tavern, die: d10, face: 8, result: The Raised House}
  - {part: settlement/offers, table: offers, die: d4, face: 2, result: Cider and gossip}
  - {part: settlement/text, table: rat-chorus/settlement, die: d2, face: 2, result: "Traps line the gutters, each with..."}
  - {part: settlement/peace, table: place-of-peace, die: d6, face: 1, result: Cathedral}
  - {part: settlement/peace/text, table: peace, die: d30, face: 5, result: "The church's ringing chamber, among the..."}
  - {part: rumors/true/1, table: rat-chorus/rumors/true, die: d5, face: 1, result: I swore at one that stole...}
  - {part: rumors/true/2, table: rat-chorus/rumors/true, die: d5, face: 5, result: There's a huge one that leads...}
  - {part: rumors/true/3, table: rat-chorus/rumors/true, die: d5, face: 3, result: She asks what month it is....}
  - {part: rumors/false/1, table: rat-chorus/rumors/false, die: d4, face: 3, result: "Catcher breeds them, to drum up..."}
  - {part: rumors/false/2, table: rat-chorus/rumors/false, die: d4, face: 1, result: They ate her corpse in the...}
  - {part: rumors/false/3, table: rat-chorus/rumors/false, die: d4, face: 4, result: She ran off with a sailor.}
  - {part: journey/type, table: journey-type, die: d4, face: 2, result: Perilous}
  - {part: journey/waypoint-a/place, table: in-the-city, die: d20, face: 6, result: Asylum}
  - {part: journey/waypoint-a, table: rat-chorus/waypoints, die: d4, face: 2, result: The Mother's Rat}
  - {part: journey/waypoint-b/place, table: in-the-city, die: d20, face: 15, result: Town square}
  - {part: journey/waypoint-b, table: rat-chorus/waypoints, die: d4, face: 1, result: The Tail Bounty}
  - {part: journey/rule, table: road-rule, die: d34, face: 12, result: Cellar flaps gape underfoot. Carry a...}
  - {part: threat/called, table: rat-chorus/threats/called, die: d2, face: 1, result: the Choir}
  - {part: fates/waste, table: rat-chorus/fates/waste, die: d2, face: 2, result: The candles have been eaten to...}
  - {part: fates/complication, table: rat-chorus/fates/complication, die: d2, face: 2, result: "Her voice calls from behind, quite..."}
  - {part: fates/loss, table: rat-chorus/fates/loss, die: d2, face: 1, result: Every strap has been gnawed. One...}
  - {part: fates/danger, table: rat-chorus/fates/danger, die: d2, face: 2, result: "Catcher blunders in, with a Giant..."}
  - {part: fates/adversary, table: rat-chorus/fates/adversary, die: d2, face: 1, result: "A stray Giant Rat (Rank minion-rank)..."}
  - {part: fates/fear, table: rat-chorus/fates/fear, die: d2, face: 2, result: "All of them stop, and breathe..."}
  - {part: treasure, table: rat-chorus/treasure, die: d2, face: 1, result: "In her cell, a nest of..."}
  - {part: milestones/1, table: rat-chorus/milestones, die: d5, face: 3, result: Give away the last of your...}
  - {part: milestones/2, table: rat-chorus/milestones, die: d5, face: 2, result: Name her jailer.}
  - {part: milestones/3, table: rat-chorus/milestones, die: d5, face: 5, result: Let town sleep.}
  - {part: handouts/1, table: rat-chorus/handouts, die: d3, face: 2, result: Abatement of a Nuisance}
  - {part: handouts/2, table: rat-chorus/handouts, die: d3, face: 3, result: A Skipping Rhyme}
  - {part: cover/subject, table: covers, die: d290, face: 211, result: interior bedchamber}
  - {part: cover/weather, table: weathers, die: d6, face: 3, result: rain}
  - {part: clues/who/1, table: rat-chorus/culprits/clues, die: d4, face: 4, result: "After her fever, someone kept wanting..."}
  - {part: clues/who/2, table: rat-chorus/culprits/clues, die: d4, face: 1, result: "A rat said, \"I wake with..."}
  - {part: clues/who/3, table: rat-chorus/culprits/clues, die: d4, face: 2, result: A red cordial for spotted fever...}
  - {part: clues/how/1, table: rat-chorus/solutions/clues, die: d4, face: 4, result: No rat speaks near the silent...}
  - {part: clues/how/2, table: rat-chorus/solutions/clues, die: d4, face: 3, result: Nobody spoke while they ate. They...}
  - {part: clues/how/3, table: rat-chorus/solutions/clues, die: d4, face: 1, result: Rats that rob the mute beggar's...}
  - {part: site/placing/clues/how/2, table: spaces, die: d2, face: 1, result: space-1}
  - {part: clues/where/1, table: rat-chorus/where-clues, die: d5, face: 2, result: "One rat said, \"I can hear..."}
  - {part: clues/where/2, table: rat-chorus/where-clues, die: d5, face: 3, result: "A rat in merchant.his bed said,..."}
  - {part: clues/where/3, table: rat-chorus/where-clues, die: d5, face: 1, result: The rats with the freshest messages...}
  - {part: site/placing/evidence, table: spaces, die: d2, face: 2, result: space-2}
