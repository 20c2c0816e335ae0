# Edit anything, then run: fallen render adventure.yaml
# {braces} refer to people and places by id: change a `name` once and every mention follows.
# Small layouts leave out what is in [[double brackets]].
format: 1
game: fallen
seed: owl
title: "*Relief* for {holder.full}"
subtitle: "A burden, and the manner of carrying it"
pitch: "Something is tearing the herds of {town} apart, and shutting the gates behind it.[[ Nobody there will call it a beast.]] Last night it stood an hour outside the school."
rank: 6
hours: 3
warnings:
- fire
- harm to animals
- harm to children
- self-harm
trouble: Livestock mutilated
action: Track
token: wolfskin shawl

truth:
  id: wolf-rota
  culprit: grazier
  twist: watchdog
  solution: old-dog
  story: "In {town}, a secret draw of beans picks each month's werewolf. Whoever drew the black bean never came to relieve the teacher, **{holder.full}**.[[ The bean came wrapped in directions to a forgotten den. Custom forbids a second draw. After three months, {holder} craves human flesh. A successor would inherit that, so she refuses relief.]]"
  guilt: "**{grazier.full}** drew the black bean, and stayed home to let the wolf ruin his neighbors.[[ He has bought four of their farms. He went up a month late, saw what {holder} had become, and ran unseen.]]"
  turn: "Her digging woke a Trezlya, a ravenous corpse. Only a strong wolf's scent restrains it.[[ Left a whole day, it rises (Rank 12, Harm 6, Fear 3) and walks to {town}.]]"
  rule: "The curse is in {a token}, and passes only if {holder} gives it away.[[ Beheading her destroys the curse. She can still talk. Anyone who gives her something they treasure is safe from her until dawn.]]"
  remedy: "To free her, have her give the curse to her old dog, Tarn.[[ No dog could crave people. {Elder} has him. In {space-7}, test Creature Mind to lead the dog to her. On a Miss he snarls, and she attacks for two rounds first.]]"
  escalations:
  - time: First moonrise
    text: "The wolf kills the plow team[[, and tries the farmhouse latch]]."
  - time: Second moonrise
    text: The young men melt the church plate for bullets.
  - time: "Third moonrise, full"
    text: "The wolf comes down to {town}[[, where she knows every child's bed]]."
  questions:
  - conclusion: where
    question: "Where has the wolf hidden?"
    answer: "{Site}."
  - conclusion: who
    question: "Who drew the lot and stayed home?"
    answer: "{Grazier.full}."
  - conclusion: how
    question: "How will she give it up?"
    answer: "Have her give it to her old dog, Tarn."
  evidence: space-5

operation:
  patron: elder
  hook: "**{elder.full}** serves supper first. \"We take turns at being the wolf. Nobody came to relieve {holder}, our teacher.[[ I put the {token} on her myself. She chose a new lair. Only the shirker has directions.]]\""
  task: "Find where {holder} has gone, and tell her that she is not forgotten."
  motivation: to find a cure
  pay: "27 coins[[, and all that the parish has learned about living with curses]]."
  deadline: "Three nights, until the full moon ends her third month."
  withheld: "{Elder} met her last week[[, and she mistook {elder.him} for food]]."
  side: for
  stake: "{Elder} teaches the holders' greeting. The first time she hears it, she answers in words."

settlement:
  name: Askerby
  text: "The school is shut. A place is laid for somebody at every table, and no one looks at a neighbor."
  tavern: The Raven’s Den
  offers: "ale and liquor, fine rooms, and stables"
  cost: 8
  peace: A hazel copse where wrens come to hand. Nobody may bring an axe.
  nearby:
  - id: place-1
    name: the Warm Acres
    text: Peat burns with an underground crackling around a lone chimney. Hot red ash fills every footprint.
  - id: place-2
    name: Miss Pell's
    text: "A twanging harp stands in the lane's shut house, behind an attic porthole. Dried lavender chokes the path."
  - id: site
    name: Three Cowls
    text: Braying donkeys run wild round three pointed kilns. Papery hop litter smothers the abandoned farm.
  rumors:
  - text: It left a coin on my dead cow.
    'true': true
  - text: "First month sheep, second month cattle. Nobody has ever served a third."
    'true': true
  - text: "A boy gave it his only knife, and it walked him home."
    'true': true
  - text: Wolfsbane over the door keeps it off.
    'true': false
  - text: A bite passes it on.
    'true': false
  - text: "She's dead, and this is some foreign wolf."
    'true': false

cast:
- id: elder
  name: Amalia Tazewell
  pronouns: she
  role: oldest shepherd
  manner: "Says \"our neighbor,\" never \"the beast.\" Do the same."
  wants: "The custom kept[[, and nobody killed for it]]."
  secret: "{Elder.he} once kept it five weeks[[, and remembers how a child smelled]]."
  tie:
    to: warden
    label: raised
    text: "Raised {warden}, and no longer understands {warden.him}."
  line: You'd carry a neighbor's coffin. It's no more than that.
  favor: "Gives up Tarn, if the Rogues swear that nobody will shoot him."
  clues:
  - conclusion: who
    text: "At the draw, held in darkness, someone gasped, and a beard brushed past."
  - conclusion: how
    text: "{Holder}'s dog Tarn takes anything from her hand[[, even physic]], and howls to go to her."
  - conclusion: where
    text: "The wolf once complained through {elder.his} door that she lies awake, hearing braying donkeys."
- id: warden
  name: Liesbeth Radcliffe
  pronouns: she
  role: squire and churchwarden
  manner: "Lost a father to the curse. Wipes {warden.his} spectacles if asked."
  wants: "Every holder's name honored[[ on the church wall]]."
  secret: "{Warden.he} has never drawn the black bean[[, and is ashamed of the luck]]."
  tie:
    to: grazier
    label: distrusts
    text: "Disputes every claim that {grazier} makes on the parish."
  line: "Because it is old, they suppose that it is right."
  favor: "Orders the tenants out: advantage on gathering or persuading neighbors."
  clues:
  - conclusion: who
    text: "{Grazier} sent his best herd out of the valley the morning after the draw."
  - conclusion: how
    text: "The old charter says *any soul that loves the giver* may accept. It never says *person*."
- id: weaver
  name: Sabine Peachey
  pronouns: she
  role: grower of dye plants
  manner: Meets every eye. Answers a plain question if nobody else hears.
  wants: Everyone alive until spring.
  secret: "She leaves her own lambs out for the wolf[[, and reports them lost]]."
  tie:
    to: holder
    label: nursed by
    text: "{Holder} sat with her through three stillbirths."
  line: She only took a little bag.
  favor: "Rubs the Rogues with weld, hiding their scent: advantage on one Stealth test."
  clues:
  - conclusion: where
    text: "{Holder} once said that, if it came to it, she would die looking at three pointed kilns."
- id: grazier
  name: Florian Noll
  pronouns: he
  role: grazier
  manner: "Red-bearded, and buries the neighbors' cattle unasked. Pick up a spade."
  wants: "The high pastures, all in one hand."
  secret: "He drew the lot[[, and has gained four farms by it]]."
  tie:
    to: elder
    label: defies
    text: "Has told {elder} that the old ways die with {elder.him}."
  line: Somebody always pays. I like to know who.
  favor: "Gives a live ewe, which occupies the wolf for three rounds."
  accused: Offers the farms back. Will do anything except go up.
- id: holder
  name: Nicolette Verhoeven
  pronouns: she
  role: schoolmistress
  manner: "Asks after each pupil, and drools. Remind her of their lessons."
  wants: "To be stopped, without anyone else suffering this."
  secret: "She has chosen who will be first[[, and thinks about it all day]]."
  tie:
    to: elder
    label: trusts
    text: "Left her old dog Tarn with {elder}, for a month."
  line: "Stand downwind, please. I should like to attend to you."
  at: space-7

journey:
  type: Portentous
  rule: "The wayside crosses all lean one way. Right one (test Strength) for advantage on the next Will test."
  waypoints:
  - id: waypoint-a
    name: The Living Ox
    place: Fields
    text: "A torn **ox** has been bandaged with a petticoat. An hour's nursing saves it.[[ Its owner then speaks up for the Rogues: advantage on one Diplomacy test in {town}.]]"
    clues:
    - conclusion: where
      text: Huge paw prints cross the way. They have carried papery hop litter from wherever she sleeps.
  - id: waypoint-b
    name: The Truants
    place: Trail
    text: "Three **pupils** are taking their teacher an apple. Walking them home costs an hour.[[ They hand over the apple, all they have: a gift that protects one Rogue. Left alone, they follow.]]"

site:
  where: Abandoned farm
  nature: Lair
  family: buried
  theme: Desolate
  ground: "Wolves denned in the caves below[[, until the bounty was doubled]]. A **split boulder** marks another way in."
  rule: "The air is dead still. After any rest, the wolf knows where the Rogues are."
  motif: Phase
  omen: The moon shows full in any water that the wolf has passed within the hour.
  spaces:
  - id: space-1
    name: The Drying Floor
    look: Papery hops lie knee-deep under the kiln's cone. The smell makes eyelids heavy.
    cell: [0, 3]
    room: Landmark
    entrance: Oast door
    side: south
    marked: true
    features:
    - name: Shepherd's whistle
      see: "A **shepherd's whistle** hangs on a red thread."
      text: Everyone within a mile who owes you help hears it. So does every wolf.
    - name: Wolf trap
      see: "A **wolf trap** has been sprung with a stick."
      text: "Its spring is tied in a bow. Chalked beside it: *Not strong enough.*"
  - id: space-2
    name: The Tally
    look: "Days are scored on a slab: thirty neat strokes, thirty ragged, then gouges."
    cell: [0, 2]
    room: Gallery
    detail: Markings
    marked: true
    features:
    - name: Diary
      see: "A **diary** runs beneath the strokes."
      text: "Day thirty-one reads, *Perhaps the path is icy.*"
      test:
        skill: Investigation
        success: "she sleeps at noon; advantage on Stealth then."
        complication: "that, and her dreams; take a Fear Token."
        miss: an hour lost.
        to: read to the end
  - id: space-3
    name: The Welcome
    look: "She laid out comforts for her successor: tobacco, dry socks, a riddle. All are moldy."
    cell: [1, 2]
    room: Shrine
    detail: Rustic
    marked: true
    features:
    - name: Parcel
      see: "Her **parcel** says, *For whoever comes.*"
      text: "Custom has words for opening it, and she is listening."
      test:
        skill: Lore
        success: "you are guests; she forgoes her first attack."
        complication: "that, if you leave something you love."
        miss: "she is insulted; Suffer Fate."
        to: give the proper thanks
    - name: Trails
      see: "Two **trails** leave here, one faint, one very plain."
      text: "The faint trail goes to {space-5}. {Holder} faked the other, toward {space-1}.[[ She wants to keep searchers safe.]]"
  - id: space-4
    name: The Lookout
    look: "A ledge worn smooth by lying. The school roof shows far off, very small."
    cell: [1, 1]
    room: Level Change
    detail: Tracks
    marked: true
    features:
    - name: Tracks
      see: "Her **tracks** lead off along the edge."
      text: She takes the same way down every night.
      test:
        skill: Exploration
        success: "you block it; tonight she harms nothing."
        complication: "that, but it takes an hour."
        miss: "the ledge gives; 2 Harm."
        to: trace her path from here
    - name: Slate
      see: "A **slate** has a dog drawn on it."
      text: "*Tarn would take it, and never hurt a soul. How could I ask him?*"
      clue: how
  - id: space-5
    name: The Changing Place
    look: "A peg, a bench, a basin. A gray dress hangs where she left it."
    cell: [2, 1]
    room: Washroom
    detail: Mementos
    marked: true
    features:
    - name: Dress
      see: "The **dress** has been sniffed threadbare."
      text: She visits it to remember.
      test:
        skill: Mending
        success: "offered, it stops her attacking for ten minutes."
        complication: for one minute.
        miss: "it tears, and she hears; Suffer Fate."
        to: repair it
    - name: Boulder
      see: "A clawed **boulder** rocks in its socket."
      text: "Something dead pushes from beneath. Chalked: *Trezlya. Fears the wolf. Be back by dawn.*"
  - id: space-6
    name: Her Own Trap
    look: "A staked pit, dug with claws. She has jumped into it more than once."
    cell: [2, 0]
    room: Pit
    detail: Trapped
    entrance: Split boulder
    side: north
    marked: true
    features:
    - name: Stake
      see: "One **stake** is tipped with a silver thimble."
      text: It counts as a silver weapon.
      test:
        skill: Exploration
        success: fetched cleanly.
        complication: "fetched; 1 Harm."
        miss: "2 Harm, and she smells blood; Suffer Fate."
        to: find a way down
    - name: Pouch
      see: "A dropped **pouch** lies among running bootprints."
      text: "It holds the black bean, and deeds to four farms, made out to {grazier.surname}."
      clue: who
  - id: space-7
    name: The Schoolroom
    look: "Sheep skulls sit in rows, each with a slate. The sums have stopped making sense."
    cell: [1, 0]
    room: Heart
    marked: true
    features:
    - name: "{Holder}"
      see: "**{Holder}** crouches before them, gripping the {token}."
      text: She stays herself while somebody keeps asking her questions.
      test:
        skill: Diplomacy
        success: she will not attack for ten minutes.
        complication: "one minute only, and she counts it aloud."
        miss: "she says, \"Run,\" and attacks next round."
        to: hold her attention
    table:
      name: While they talk
      rows:
      - "\"Has anyone been watering my leeks?\""
      - "\"Which of you has a cut?\""
      - "\"Was it something I did?\""
      - "She has lost the word, and begins to pace."
  routes:
  - start: space-1
    end: space-2
    name: stooping way
  - start: space-1
    end: space-3
    name: hewn tunnel
  - start: space-2
    end: space-4
    name: stone ramp
  - start: space-3
    end: space-4
    name: diggers' bolthole
    way: secret
    note: "secret: Lore reads the diggers' mark"
  - start: space-3
    end: space-5
    name: winding burrow
  - start: space-4
    end: space-5
    name: low tunnel
  - start: space-5
    end: space-6
    name: timbered gap
  - start: space-6
    end: space-7
    name: dripping passage

threat:
  called: "{holder.full}"
  pronouns: it
  look: "Gray, tall as a door, starved to the ribs.[[ She talks through a muzzle made from her apron.]]"
  wants: To get through tonight without eating anyone.
  tactics: "She wounds one Rogue and retreats, hoping that they will leave. If they stay, she fights to kill."
  weakness: "She stops for a round to correct any misquoted lesson.[[ This works three times.]]"
  blocks:
  - name: Wirwalf
    stats:
      rank: 12
      armor: 2
      fear: 2
      menace: 3
      harm: 6
    abilities:
    - label: "Weakness: Silver"
      text: "Attacks with pure silver gain +1."
    - label: Cursed
      text: Only beheading ends the curse.
    - label: "Reaction: Erratic Anger"
      text: "On falling to Rank 8, it lashes out, for 1 Harm to a Rogue and 1 to itself."
    - label: "Reaction: Final Madness"
      text: "On falling to Rank 4, it lashes out, for 2 Harm to a Rogue and 2 to itself."
  verse: "He helped us set the traps at noon, and stepped around them by the moon."
  danger: "Minions aside, four Rank 6 Rogues attacking head-on without Luck win in about 4 rounds; someone dies one fight in 12."

suffer_fate:
- faces: [1, 1]
  text: "A long howl, and nobody moves until the torch dies. Decrease Ud."
- faces: [2, 4]
  text: An old cut opens. She knows where that Rogue is.
- faces: [5, 6]
  text: "Whatever silver the Rogues carry is gone[[. She means to swallow it]]."
- faces: [7, 7]
  text: "A snare meant for her. Test Agility, or 2 Harm."
- faces: [8, 9]
  text: "Common wolves, d4 (Rank 4), who live on her leavings."
- faces: [10, 10]
  text: "Close by, she is praying not to. Take a Fear Token."

endings:
- name: Over the Tops
  text: "Found and thanked, she takes the curse beyond all houses.[[ {town} never loses another sheep. {Grazier} is never asked why.]]"
  price: "The Trezlya rises behind her[[, and {town} has no wolf]]."
- name: Good Dog
  text: "Tarn takes it, wagging, and grows huge. She walks home.[[ Nobody draws beans again. {Grazier} is made to give back the farms.]]"
  price: "Tarn must lie on the Trezlya's boulder forever[[, and does not understand]]."
- name: The Last Duty
  text: "Ask her to fight the Trezlya, and roll back the boulder.[[ Test Strength; on a Miss, it strikes a Rogue first. She kills it, which spends her craving, and gives {elder} the curse.]]"
  price: "The Trezlya blinds her.[[ She never teaches again.]]"

treasure:
- "Her savings, 20 coins, divided into packets for the owners of the cattle."
- "Shepherd's whistle: {space-1}."

milestones:
- Give the wolf something you will miss.
- Offer to take a turn.
- See the full moon set with nobody dead.

handouts:
- title: Said at the Handing Over
  form: verse
  lines:
  - "What have you there? A heavy thing."
  - "Whose is it? It is ours."
  - "Then give it here, and go you down,"
  - And I will keep the hours.
- title: On the School Door
  form: notice
  lines:
  - School is closed for one month.
  - The big ones are to hear the little ones read. I shall know if you have not.
  - "{holder.full}"

cover:
  landmark: abandoned-farm
  weather: mist
  hour: night

record:
  version: 0.1.0
  tables: 690023e6
  request: {}
  fingerprint: bb2fb9b7e4ed
  rolls:
  - {part: trouble, table: what, die: d12, face: 2, result: Livestock mutilated}
  - {part: truth, table: truths-livestock-mutilated, die: d2, face: 2, result: wolf-rota}
  - {part: threat, table: wolf-rota/threats, die: d2, face: 1, result: fasting}
  - {part: where, table: where, die: d12, face: 8, result: Abandoned farm}
  - {part: landmark, table: landmark, die: d59, face: 2, result: Abandoned farm}
  - {part: nature, table: nature, die: d10, face: 5, result: Lair}
  - {part: site/ground, table: ground, die: d40, face: 20, result: "Wolves denned in the caves below,..."}
  - {part: theme, table: theme, die: d10, face: 5, result: Desolate}
  - {part: action, table: action, die: d6, face: 6, result: Track}
  - {part: side, table: from-or-for, die: d6, face: 4, result: For}
  - {part: motivation, table: operation-motivation, die: d6, face: 6, result: to find a cure}
  - {part: motif, table: esoterica-noun, die: d100, face: 66, result: Phase}
  - {part: culprit, table: wolf-rota/culprits, die: d3, face: 3, result: grazier}
  - {part: twist, table: wolf-rota/twists, die: d3, face: 2, result: watchdog}
  - {part: solution, table: wolf-rota/solutions, die: d3, face: 3, result: old-dog}
  - {part: token, table: wolf-rota/tokens, die: d3, face: 2, result: wolfskin shawl}
  - {part: site/space-7, table: wolf-rota/hearts, die: d2, face: 1, result: The Schoolroom}
  - {part: site/space-1, table: landmark/fronts, die: d2, face: 2, result: The Drying Floor}
  - {part: site/space-2/room, table: room-type, die: d12, face: 5, result: Gallery}
  - {part: site/space-2/detail, table: detail, die: d20, face: 3, result: Markings}
  - {part: site/space-2, table: wolf-rota/spaces, die: d8, face: 2, result: The Tally}
  - {part: site/space-3/room, table: room-type, die: d12, face: 2, result: Shrine}
  - {part: site/space-3/detail, table: detail, die: d20, face: 12, result: Rustic}
  - {part: site/space-3, table: wolf-rota/spaces, die: d8, face: 5, result: The Welcome}
  - {part: site/space-4/room, table: room-type, die: d12, face: 10, result: Level Change}
  - {part: site/space-4/detail, table: detail, die: d20, face: 15, result: Tracks}
  - {part: site/space-4, table: wolf-rota/spaces, die: d8, face: 6, result: The Lookout}
  - {part: site/space-5/room, table: room-type, die: d12, face: 7, result: Washroom}
  - {part: site/space-5/detail, table: detail, die: d20, face: 2, result: Mementos}
  - {part: site/space-5, table: wolf-rota/spaces, die: d8, face: 1, result: The Changing Place}
  - {part: site/space-6/room, table: room-type, die: d12, face: 9, result: Pit}
  - {part: site/space-6/detail, table: detail, die: d20, face: 15, result: Trapped}
  - {part: site/space-6, table: wolf-rota/spaces, die: d8, face: 4, result: Her Own Trap}
  - {part: cast/elder/name, table: given-name, die: d220, face: 117, result: Amalia}
  - {part: cast/elder/surname, table: family-name, die: d200, face: 168, result: Tazewell}
  - {part: cast/elder/trade, table: wolf-rota/cast/elder/trades, die: d2, face: 1, result: oldest shepherd}
  - {part: words/dog, table: wolf-rota/words/dog, die: d3, face: 2, result: Tarn}
  - {part: cast/elder/tie, table: wolf-rota/cast/elder/ties, die: d2, face: 2, result: "Raised warden, and no longer understands..."}
  - {part: cast/elder/trait, table: trait, die: d20, face: 7, result: Loyal}
  - {part: cast/elder/motive, table: motive, die: d12, face: 12, result: Protect a community}
  - {part: cast/elder/line, table: wolf-rota/cast/elder/lines, die: d2, face: 2, result: You'd carry a neighbor's coffin. It's...}
  - {part: cast/elder/secret, table: wolf-rota/cast/elder/secret, die: d2, face: 2, result: "Elder.he once kept it five weeks,..."}
  - {part: cast/warden/name, table: given-name, die: d220, face: 189, result: Liesbeth}
  - {part: cast/warden/surname, table: family-name, die: d200, face: 148, result: Radcliffe}
  - {part: cast/warden/position, table: position, die: d12, face: 1, result: Noble}
  - {part: cast/warden/tie, table: wolf-rota/cast/warden/ties, die: d2, face: 2, result: Disputes every claim that grazier makes...}
  - {part: cast/warden/trait, table: trait, die: d20, face: 18, result: Grieving}
  - {part: cast/warden/motive, table: motive, die: d12, face: 3, result: Chronicle events}
  - {part: cast/warden/line, table: wolf-rota/cast/warden/lines, die: d2, face: 1, result: "Because it is old, they suppose..."}
  - {part: cast/warden/secret, table: wolf-rota/cast/warden/secret, die: d2, face: 2, result: Warden.he has never drawn the black...}
  - {part: cast/weaver/name, table: given-name, die: d220, face: 213, result: Sabine}
  - {part: cast/weaver/surname, table: family-name, die: d200, face: 137, result: Peachey}
  - {part: cast/weaver/position, table: position, die: d12, face: 4, result: Farmer}
  - {part: cast/weaver/tie, table: wolf-rota/cast/weaver/ties, die: d2, face: 1, result: Holder sat with her through three...}
  - {part: cast/weaver/trait, table: trait, die: d20, face: 4, result: Brave}
  - {part: cast/weaver/motive, table: motive, die: d12, face: 12, result: Protect a community}
  - {part: cast/weaver/line, table: wolf-rota/cast/weaver/lines, die: d2, face: 2, result: She only took a little bag.}
  - {part: cast/weaver/secret, table: wolf-rota/cast/weaver/secret, die: d2, face: 1, result: She leaves her own lambs out...}
  - {part: cast/grazier/name, table: given-name, die: d220, face: 47, result: Florian}
  - {part: cast/grazier/surname, table: family-name, die: d200, face: 128, result: Noll}
  - {part: cast/grazier/position, table: position, die: d12, face: 4, result: Farmer}
  - {part: cast/grazier/tie, table: wolf-rota/cast/grazier/ties, die: d2, face: 1, result: Has told elder that the old...}
  - {part: cast/grazier/trait, table: trait, die: d20, face: 20, result: Strong}
  - {part: cast/grazier/motive, table: motive, die: d12, face: 4, result: Obtain power}
  - {part: cast/grazier/line, table: wolf-rota/cast/grazier/lines, die: d2, face: 2, result: Somebody always pays. I like to...}
  - {part: cast/holder/name, table: given-name, die: d220, face: 201, result: Nicolette}
  - {part: cast/holder/surname, table: family-name, die: d200, face: 184, result: Verhoeven}
  - {part: cast/holder/trade, table: wolf-rota/cast/holder/trades, die: d2, face: 1, result: schoolmistress}
  - {part: cast/holder/trait, table: trait, die: d20, face: 13, result: Caring}
  - {part: cast/holder/motive, table: motive, die: d12, face: 12, result: Protect a community}
  - {part: cast/holder/line, table: wolf-rota/cast/holder/lines, die: d2, face: 2, result: "Stand downwind, please. I should like..."}
  - {part: journey/type, table: journey-type, die: d4, face: 4, result: Portentous}
  - {part: journey/waypoint-a/place, table: in-the-wild, die: d20, face: 12, result: Fields}
  - {part: journey/waypoint-a, table: wolf-rota/waypoints, die: d4, face: 2, result: The Living Ox}
  - {part: journey/waypoint-b/place, table: in-the-wild, die: d20, face: 13, result: Trail}
  - {part: journey/waypoint-b, table: wolf-rota/waypoints, die: d4, face: 4, result: The Truants}
  - {part: journey/rule, table: road-rule, die: d34, face: 27, result: The wayside crosses all lean one...}
  - {part: clues/who/1, table: wolf-rota/culprits/clues, die: d4, face: 3, result: "At the draw, held in darkness,..."}
  - {part: clues/who/2, table: wolf-rota/culprits/clues, die: d4, face: 4, result: "It holds the black bean, and..."}
  - {part: clues/who/3, table: wolf-rota/culprits/clues, die: d4, face: 1, result: Grazier sent his best herd out...}
  - {part: site/placing/clues/who/2, table: spaces, die: d6, face: 6, result: space-6}
  - {part: clues/how/1, table: wolf-rota/solutions/clues, die: d4, face: 4, result: "Dog would take it, and never..."}
  - {part: clues/how/2, table: wolf-rota/solutions/clues, die: d4, face: 1, result: Holder's dog dog takes anything from...}
  - {part: clues/how/3, table: wolf-rota/solutions/clues, die: d4, face: 2, result: The old charter says any soul...}
  - {part: site/placing/clues/how/1, table: spaces, die: d6, face: 4, result: space-4}
  - {part: clues/where/1, table: wolf-rota/where-clues, die: d5, face: 3, result: "Holder once said that, if it..."}
  - {part: clues/where/2, table: wolf-rota/where-clues, die: d5, face: 5, result: Huge paw prints cross the way....}
  - {part: clues/where/3, table: wolf-rota/where-clues, die: d5, face: 1, result: The wolf once complained through elder.his...}
  - {part: title, table: wolf-rota/titles, die: d8, face: 3, result: Relief for holder.full}
  - {part: title/subtitle, table: wolf-rota/subtitles, die: d2, face: 2, result: "A burden, and the manner of..."}
  - {part: pitch, table: wolf-rota/pitch, die: d2, face: 2, result: Something is tearing the herds of...}
  - {part: story, table: wolf-rota/story, die: d2, face: 2, result: "In town, a secret draw of..."}
  - {part: clock/1, table: wolf-rota/clock, die: d2, face: 1, result: "The wolf kills the plow team,..."}
  - {part: clock/2, table: wolf-rota/clock, die: d2, face: 2, result: The young men melt the church...}
  - {part: operation/hook, table: wolf-rota/hook, die: d2, face: 2, result: "elder.full serves supper first. \"We take..."}
  - {part: operation/deadline, table: wolf-rota/deadline, die: d2, face: 2, result: "Three nights, until the full moon..."}
  - {part: operation/withheld, table: wolf-rota/withheld, die: d2, face: 1, result: "Elder met her last week, and..."}
  - {part: operation/stake, table: wolf-rota/aid, die: d2, face: 2, result: Elder teaches the holders' greeting. The...}
  - {part: settlement/name, table: town-name, die: d200, face: 8, result: Askerby}
  - {part: settlement/tavern, table: tavern, die: d10, face: 10, result: The Raven’s Den}
  - {part: settlement/offers, table: offers, die: d4, face: 4, result: "Ale and liquor, fine rooms, and stables"}
  - {part: settlement/text, table: wolf-rota/settlement, die: d2, face: 2, result: The school is shut. A place...}
  - {part: settlement/peace, table: place-of-peace, die: d6, face: 5, result: Copse of healthy trees}
  - {part: settlement/peace/text, table: peace, die: d30, face: 21, result: A hazel copse where wrens come...}
  - {part: settlement/place-1, table: landmark, die: d59, face: 23, result: field of fire}
  - {part: settlement/place-2, table: landmark, die: d59, face: 34, result: nearby}
  - {part: landmark/name, table: landmark/names, die: d4, face: 1, result: Three Cowls}
  - {part: settlement/place-1/name, table: landmark/names, die: d4, face: 4, result: the Warm Acres}
  - {part: settlement/place-2/name, table: landmark/names, die: d4, face: 4, result: Miss Pell's}
  - {part: rumors/true/1, table: wolf-rota/rumors/true, die: d5, face: 2, result: A boy gave it his only...}
  - {part: rumors/true/2, table: wolf-rota/rumors/true, die: d5, face: 4, result: It left a coin on my...}
  - {part: rumors/true/3, table: wolf-rota/rumors/true, die: d5, face: 1, result: "First month sheep, second month cattle...."}
  - {part: rumors/false/1, table: wolf-rota/rumors/false, die: d4, face: 3, result: "She's dead, and this is some..."}
  - {part: rumors/false/2, table: wolf-rota/rumors/false, die: d4, face: 2, result: Wolfsbane over the door keeps it...}
  - {part: rumors/false/3, table: wolf-rota/rumors/false, die: d4, face: 1, result: A bite passes it on.}
  - {part: site/placing/evidence, table: spaces, die: d6, face: 5, result: space-5}
  - {part: relic, table: wolf-rota/relics, die: d3, face: 2, result: A shepherd's whistle hangs on a...}
  - {part: site/placing/relic, table: spaces, die: d6, face: 1, result: space-1}
  - {part: relic/power, table: esoterica-verb, die: d100, face: 72, result: Gather}
  - {part: threat/signs/1, table: wolf-rota/signs, die: d4, face: 2, result: A wolf trap has been sprung...}
  - {part: site/placing/threat/signs/1, table: spaces, die: d6, face: 1, result: space-1}
  - {part: site/routes/1-2, table: passage, die: d162, face: 73, result: stooping way}
  - {part: site/routes/1-3, table: passage, die: d162, face: 71, result: hewn tunnel}
  - {part: site/routes/2-4, table: passage, die: d162, face: 63, result: stone ramp}
  - {part: site/routes/3-4, table: passage, die: d162, face: 108, result: diggers' bolthole}
  - {part: site/routes/3-5, table: passage, die: d162, face: 65, result: winding burrow}
  - {part: site/routes/4-5, table: passage, die: d162, face: 55, result: low tunnel}
  - {part: site/routes/5-6, table: passage, die: d162, face: 72, result: timbered gap}
  - {part: site/routes/6-7, table: passage, die: d162, face: 59, result: dripping passage}
  - {part: fates/waste, table: wolf-rota/fates/waste, die: d2, face: 2, result: "A long howl, and nobody moves..."}
  - {part: fates/complication, table: wolf-rota/fates/complication, die: d2, face: 2, result: An old cut opens. She knows...}
  - {part: fates/loss, table: wolf-rota/fates/loss, die: d2, face: 1, result: Whatever silver the Rogues carry is...}
  - {part: fates/danger, table: wolf-rota/fates/danger, die: d2, face: 1, result: A snare meant for her. Test...}
  - {part: fates/adversary, table: wolf-rota/fates/adversary, die: d2, face: 1, result: "Common wolves, d4 (Rank minion-rank), who..."}
  - {part: fates/fear, table: wolf-rota/fates/fear, die: d2, face: 2, result: "Close by, she is praying not..."}
  - {part: endings/actions, table: wolf-rota/actions/ending, die: d2, face: 2, result: Over the Tops}
  - {part: endings/solutions, table: wolf-rota/solutions/ending, die: d3, face: 2, result: Good Dog}
  - {part: treasure, table: wolf-rota/treasure, die: d2, face: 2, result: "Her savings, 3d6+10 coins, divided into..."}
  - {part: milestones/1, table: wolf-rota/milestones, die: d5, face: 1, result: Give the wolf something you will...}
  - {part: milestones/2, table: wolf-rota/milestones, die: d5, face: 5, result: Offer to take a turn.}
  - {part: milestones/3, table: wolf-rota/milestones, die: d5, face: 4, result: See the full moon set with...}
  - {part: handouts/1, table: wolf-rota/handouts, die: d3, face: 2, result: Said at the Handing Over}
  - {part: handouts/2, table: wolf-rota/handouts, die: d3, face: 1, result: On the School Door}
  - {part: cover/weather, table: weathers, die: d4, face: 4, result: mist}
  - {part: cover/hour, table: hours, die: d3, face: 2, result: night}
