# Edit anything, then run: fallen render adventure.yaml
# {braces} refer to people and places by id: change a `name` once and every mention follows.
# Small layouts leave out what is in [[double brackets]].
format: 2
game: fallen
seed: heron
title: "Something *White* for {bride.full}"
subtitle: "Of fine work, and what it costs the ounce"
pitch: "Queens are married in the lace of {town}. This year seven people have left their beds by the window, backward."
rank: 6
hours: 3
warnings:
- blood
- body horror
- confinement
- fire
- hanging
- murder
- poison
- spiders
- torture
players_warnings:
- confinement
- fire
- grisly sights
- killing
- swarming creatures
trouble: Several disappearances
action: Rescue
token: ""
tone: horror

truth:
  id: bobbin-and-thread
  twist: eggs
  story: "The famous lace of {town} is made of spider silk. The village lays its dead in {site}. A giant spider called {foe} lives there, and gives a hank of silk for each body. This year too few have died. So **{dealer.full}**, the lace dealer, has been leaving lace collars as gifts for the living. {Dealer} ties each collar to one of the spider's long threads, and the spider reels in whoever puts it on. Three nights ago the spider took the lacemaker **{bride.full}**, who is still alive. Tonight {bride}'s {carter:husband}, **{carter.full}**, begs the Rogues to go underground and bring {bride.him} out."
  turn: "Every knot in the lace holds an egg, and all will hatch when the spider dies. Boiling the lace kills the eggs."
  rule: "The spider is blind, and hunts by feeling movement in her web or in lace. She walks past people who keep still. In a fight, a Rogue can spend an action shaking lace, and the spider then wastes her next attack on the lace."
  pacing: "The clock starts at dusk, after the talk with {carter}. Show the players its track. Entering any Space costs one scene, which includes any walk from the village. Visiting one villager, fighting, keeping still and freeing {bride} also cost one scene each. Searching takes no scene and no test. Talking to someone who is already present takes no scene either. There is no time to rest."
  escalations:
  - time: Moonrise
    text: "{Dealer} plucks the threads to rouse the spider. The Rogues meet the spider in the next Space that they enter. Skip this if {dealer} has confessed. Having {dealer} watched makes no difference."
    scene: 7
    changes: space-1
  - time: Midnight
    text: "An old bite numbs {bride}'s legs, whether or not {bride.he} has been freed. From now on {bride.he} must be carried, by a Rogue who then can't attack. That Rogue can still take a task in the finale."
    scene: 11
    changes: bride
  - time: Moonset
    text: "If {bride} is still in the web, the spider eats {bride.him}, and the ending is One More Hank. If {bride} is free, the whole hill shakes with the spider's rage, and each Rogue takes a Fear Token."
    scene: 15
    changes: bride
  answers:
  - when: After they first meet the spider
    text: "She thrums her threads to copy {carter}'s voice, and begs them to leave {bride} behind. The voice can do no harm."
  - when: When shaken lace has fooled the spider twice
    text: "From then on, fooling her takes a Stealth test."
  - when: When the spider first takes a Wound
    text: "She spits silk at their lights, and the light die shrinks a step (see *Going In*)."
  summary:
  - label: What is going on
    text: "{town}'s lace is silk from a giant spider, who is paid in corpses. These ran short, so {dealer} now gives the living collars tied to the spider's line. The lacemaker {bride} hangs alive in {site}."

history:
- when: Thirty years ago
  text: "In a winter too hard for digging, the village put its dead in {site}. The elders found silk in place of the bodies, and told everyone that the silk came from abroad."
  trace: The churchyard has no newer grave.
- when: Ten years ago
  text: "The last elder passed the secret to the lace dealer, {dealer.full}, and the lace teacher, {mistress.full}. Only {dealer} collects the silk."
  trace: "The scales in {space-1}."
- when: Last winter
  text: "Nobody died, so the silk ran out. But {dealer} had been paid for a royal wedding veil that was not yet finished."
  trace: Half the lacemakers sit idle.
- when: Since spring
  text: "{Dealer} has been leaving collars for people who had asked for better wages. So far seven have been dragged off, and more collars went out this week."
  trace: Heel marks on the burial path.
- when: Monday night
  text: "{Bride} was dragged out of bed. {Carter} followed as far as {space-1}, lost {carter.his} light and ran. Today is Thursday, and nobody dares go back with {carter.him}."
  trace: "{Carter}'s cut hands."

operation:
  patron: carter
  hook: "\"You saw it. You saw, didn't you? That's how {bride} went, my {bride:wife}, on Monday. I had hold of {bride.him}. The thread goes up to where we put the dead.\""
  task: "Find {bride} in {site}, and bring {bride.him} out alive tonight."
  motivation: out of desperation
  pay: "36 coins, which were saved toward a cradle."
  deadline: ""
  withheld: ""
  side: for
  stake: ""

settlement:
  name: Ragwort
  text: "The village lies half a mile below {site}. Scraps of lace are free, and safe to carry."
  tavern: The Raised House
  offers: "cider, stark rooms, and stables"
  cost: 4
  peace: A hazel copse where wrens come to hand. Nobody may bring an axe.
  nearby:
  - id: site
    name: Bier Hole
    text: "Mourners leave their dead in the first chamber, and hurry out. The web is too tangled for anyone to follow a single thread. Shafts have rungs, and need no test."
  rumors: []
  plan:
    layout: street
    size: village
    streets:
    - [124, 10, 92, 4, 61, 0, 33, 2, 0, 1, -33, -2, -62, -2, -94, -6, -124, -10]
    lanes:
    - [28, 0, 30, -28, 35, -54, 37, -82]
    - [-16, 0, -19, 29, -24, 55, -29, 82]
    - [63, 2, 55, 31, 28, 30, 1, 31, -29, 29, -55, 29, -63, -2]
    market: [20, -8, -19, -5, -20, 5, 19, 8]

cast:
- id: carter
  name: Samuel Dirtsvile
  pronouns: he
  role: carter
  manner: "{Carter.he} starts sentences in the middle."
  wants: "{Bride} home. {Carter.he} will lead the Rogues to either entrance, and will then wait there. Nothing can make {carter.him} go in, or leave."
  line: "{Bride.he} kept saying sorry. All the way across the yard. Sorry, sorry. I can still feel it pulling."
  favor: "{Carter.his} cart lantern, which raises the light die a step."
  age: 26
  found: "With the Rogues, until they go in."
  knows: "Screams come from the hill at moonset, so {carter.he} fears that {bride} has only until then. There is a back entrance, but thorns make going in that way cost an extra scene. {Carter.he} knows nothing of the spider or of who left the collar."
  lie: "{Carter.he} says that the thread tore {bride} away. In truth {carter.he} let go, because the thread was cutting {bride.him} in half."
  won: "Bandaging {carter.his} hands, which takes no test or scene."
  building: warehouse
- id: mistress
  name: Alice Boddy
  pronouns: she
  role: blind lace teacher
  manner: "{Mistress.he} is blunt, and reads faces with {mistress.his} fingers."
  wants: "A living for {mistress.his} forty pupils."
  line: Working linen blinded me at thirty. Silk has not blinded one child. Now say what you came to say.
  favor: "A lesson in moving very slowly, which helps only in the finale."
  age: 67
  found: In the lace school.
  knows: "If asked, {mistress.he} admits that the dead are traded for silk, and explains how the spider hunts. {Mistress.he} can also listen along a thread, by biting it. This tells {mistress.him} that {bride} is alive, in a place where one can hear water lapping. The Rogues can listen for it underground."
  belief: "{Mistress.he} thinks that the spider has started hunting by herself, and does not suspect {dealer}."
  won: "A gift of 5 coins toward windows for the school, or 7 or more on one Diplomacy test."
  clues:
  - conclusion: twist
    text: "{Mistress.he} can feel something ticking in every knot of lace, until the lace is boiled."
- id: dealer
  name: Beatrice Prynne
  pronouns: she
  role: lace dealer
  manner: "{Dealer.he} wears plain wool, and rambles so as not to be left alone."
  wants: To escape all blame.
  line: "People do leave villages, you know, I've often thought of it myself, only there's the stock, and is that a thread on your sleeve?"
  favor: "An unfinished royal veil, which helps only in the finale."
  age: 48
  found: "At the warehouse, behind nailed shutters."
  knows: "If asked, {dealer.he} admits that the dead are traded for silk. An elder once fled from {space-11}, and left behind silver scissors that cut the web. {Dealer} can give directions to that Space."
  lie: "{Dealer.he} denies ever seeing the collars, though each has the pinholes of a warehouse ticket."
  won: "Checking {dealer.his} warehouse for the spider's threads, which {dealer.he} dreads. There are none, and it takes no extra scene."
  building: warehouse
- id: bride
  name: Jacoba Dirtsvile
  pronouns: she
  role: lacemaker
  manner: "{Bride.he} whispers, and shuts {bride.his} eyes whenever the spider is near."
  wants: "To warn {town} against the collars."
  line: Don't nod. Don't run. There were three of us hanging here on Tuesday.
  favor: Directions to any Space.
  at: space-10
  kin: carter
  age: 23
  look: "Only the face is bare. The eyes are open, and the lips hardly dare to move."
  knows: "By listening to the threads, {bride.he} has learned that {dealer} left the collar. {Bride} warns that freeing {bride.him} will spring a trap, which will shut the entrance that the Rogues used."
  lie: "{Bride} says that another captive, {lodger} the thatcher, was eaten by chance. In truth {bride} shook {lodger}'s thread, so that the spider would eat {lodger} first."
  won: "Hearing that {carter} sent them."
  clues:
  - conclusion: twist
    text: "{Bride.he} has watched the spider push something like a seed into every inch of thread."

mentioned:
- id: lodger
  name: Giles Askew
  pronouns: he
- id: widow
  name: Thomasin Corbet
  pronouns: she

scenes:
- id: street
  name: The Peddler's Collar
  section: opening
  look: "It is dusk. A peddler comes up the street on his back, heels drumming, with nothing pulling him that you can see. A {carter:man} with bleeding hands runs after him, screaming, \"Keep still! Keep still!\""
  text: "The peddler stole his lace collar from a doorstep. A thread runs from the collar toward the hill, and will drag him out of reach in three rounds. A Rogue can save him by cutting the thread (test Strength), or by talking him into going limp (test Will). A Complication is enough. Shaking a scrap of lace against the thread also saves him, with no test, because whatever is pulling takes the lace instead."
  secret: "The {carter:man} with bleeding hands is {carter}. If the peddler is saved, he gives the Rogues 5 coins and runs. If not, he is dead before he reaches the hill."

play:
  form: delve
  front: space-1
  back: space-7
  light:
    die: 8
    text: "Gossamer in the air clogs every wick, so lights fail fast, however many are lit."
    dark: "Every test has disadvantage until they find light or reach the finale. The first time that the light fails, each Rogue also takes a Fear Token."
    found: space-4
  wanderers:
  - name: the spider
    sign: Every thread trembles.
    text: "On meeting her, the Rogues choose to fight, keep still or slip past. Keeping still takes a scene, and needs no test. Slipping past takes no scene, but one Rogue tests Stealth for all. A Miss starts a fight, and it is then too late to keep still. After any meeting, the spider leaves that Space. Wherever the text says *the spider comes*, they meet her at once."
    round:
    - space-9
    - space-8
    - space-11
    - space-10
  - name: the old bearer
    sign: Someone hums a burial hymn.
    text: "He once carried a corpse in too far, and has lived here since by moving very slowly. He tries to pinch out their lights, so roll the light die. If given food, he gives directions to one Space. He will not leave, and knows nothing of the collars."
    round:
    - space-1
    - space-2
    - space-5
    - space-2
  finds:
  - name: the cast skin
    found: space-6
    needed: space-8
  - name: the pair of scissors
    found: space-11
    needed: space-10
  - name: the sack of lime
    found: space-3
    needed: space-9
  captive:
    person: bride
    demand: "{Bride} will not leave without {bride.his} neighbor {widow}, who hangs unconscious among the dead in {space-5}."
    at: space-5
    granted: "Only {bride} can pick out the right bundle. Lowering it gently takes a scene, and does not bring the spider. {Widow} wakes, and follows them out without needing help."
    refused: "{Bride} must be carried, by a Rogue who then can't attack. {Widow} wakes and calls after them, for as long as they are inside."
  change:
    name: The curtains fall
    trigger: "Freeing {bride} springs the spider's trap, and no trick prevents it."
    look: "A line runs away through the roof, hissing. Far off, something wet and heavy unrolls, and then another. A cold draft begins to blow from one direction."
    text: "Thick curtains of wet silk have dropped, and would take a day to cut or burn."
    chase: "A draft shows the Rogues the way to the open entrance. From now on, ignore the wanderers' table. The spider follows close behind the party. They meet her only at Moonrise, or when the text says that she comes."
    between:
    - space-1
    - space-2
    way_out:
    - space-10
    - space-9
    - space-7
    other_way_out:
    - space-10
    - space-9
    - space-7
    - space-6
    - space-3
    - space-1

moves:
- move: Attack the spider
  text: "She fights for two rounds, and then escapes across the roof. Her Wounds are still there when they next meet."
- move: Kill the spider
  text: "The Rogues start the finale with 2 extra marks (see *The Last Gap*). For the rest of tonight, a swarm of her young does whatever she would have done. The swarm is Rank 4, has none of her other stats, and gathers again after each defeat. At dawn it scatters, and the collars go slack. Any lace that the Rogues carry can still be shaken as a decoy."
- move: Burn the web
  text: It only smolders. Trying shrinks the light die a step.
- move: "Accuse or seize {dealer}"
  text: "{Dealer} confesses if shown the list from {space-1}, and then counts as won over. The villagers keep {dealer} under guard. Without that proof, the villagers step in before {dealer} can be seized or hurt."
- move: Raise the village
  text: "No villager will go underground, fight, or give up a collar tonight, and no magistrate would come before morning."
- move: Lure the spider away
  text: "Nothing done in the village can draw her off. Underground, shaking the web outside a fight only means that the spider comes."
- move: Offer the spider a trade
  text: "She does not bargain, and no animal will tempt her tonight."
- move: Wear a collar
  text: "The peddler's collar is ruined, and finding another on a doorstep takes a scene. A Rogue who puts it on is dragged through the front entrance to {space-9}, which takes one more scene. Anyone holding on is scraped off outside. The wearer takes 3 Harm, and is held fast until cut free."
- move: Split up
  text: "Groups in different Spaces both act in each scene, and the spider meets only one of them. They still share one light die. Every Rogue arrives in time for the finale, wherever they were."

sides:
- name: The christening spoon
  asker: dealer
  at: space-2
  text: "A magpie flew off with the silver spoon that {dealer} had bought for a godchild, and the christening is on Sunday. It dropped its loot in {space-2}."
  reward: "They are asked to the christening feast, where a guest gives them a Pamphlet that she dares not keep."

journey:
  type: ""
  rule: ""
  waypoints: []

site:
  where: strange valley
  nature: Lair
  ground: "The path ends at a hole in the hill. A few threads run into it, humming."
  spaces:
  - id: space-1
    name: The Bier Room
    look: "Stone biers stand in rows, all empty. The ends of a dozen threads hang from the roof, ready for tying."
    entrance: east tunnel
    marked: true
    features:
    - name: Scales
      see: "A pair of **scales** is half hidden in a niche."
      text: "Beside the scales is a list of the missing, each with a weight of silk. It is written on tickets printed *{dealer.surname}, Fine Lace.*"
    on_plan: cave-mouth
    sign: dead flowers
  - id: space-2
    name: The Grotto
    look: "Water drips onto a hundred stone spikes, and each gives its own note. Someone has chalked an arrow, then crossed it out and written *sorry*."
    room: Gallery
    features:
    - name: Heap of bright things
      see: "A little **heap of bright things** lies among some twigs."
      text: "There are buttons, a thimble, 2 coins and a silver spoon with {dealer}'s initials on it."
    on_plan: grotto-2
    sign: a chalk arrow
  - id: space-3
    name: The High Cavern
    look: A lantern shows neither the roof nor the far wall.
    room: Hall
    features:
    - name: Lime
      see: "A sack of burial **lime** has split here, and the web around it is dry."
      text: "There is just enough to lay a path over the gum in {space-9}."
    on_plan: cavern-2
    sign: white dust
  - id: space-4
    name: The Sleeping Place
    look: "Sacking has been hung across a corner, with beds of straw behind it."
    room: Poor Chamber
    features:
    - name: Lantern
      see: "A sexton's **lantern** hangs in the web, with the hand still on it."
      text: "Its oil raises the light die a step, and is then used up. One step up from Dark is a d4."
    on_plan: hideout
    sign: a smell of lamp oil
  - id: space-5
    name: The Larder
    look: "The village's dead dangle in rows, sucked hollow and knocking together."
    marked: true
    features:
    - name: Bundles
      see: "Some **bundles** still wear their burial rings."
      text: "The rings are worth 12 coins. Taking them sets the row swinging, so the spider comes."
    on_plan: cavern
    sign: a hollow knocking
  - id: space-6
    name: The Nursery
    look: "A cradle hangs from the roof, rocking by itself. Something in it is wearing a bonnet."
    marked: true
    features:
    - name: Leg
      see: "A jointed **leg** hangs over the side."
      text: "It is a young spider, asleep. If touched, it bites for 2 Harm and runs off."
    - name: Cast skin
      see: "The spider's **cast skin** crouches here, split down the back."
      text: "There is just enough to wrap everyone's boots, for crossing the trip lines in {space-8}. The skin has no other use."
    on_plan: roost
    sign: a cradle rocking
  - id: space-7
    name: The Organ Loft
    look: "Stone hangs from the roof in folds, thin enough for a candle to shine through. Grave clothes lie here, neatly folded, with the lavender still in them."
    room: Gallery
    entrance: west tunnel
    on_plan: grotto
    sign: a smell of lavender
  - id: space-8
    name: The Charnel
    look: "Skulls are stacked along one wall and thighbones along another, as neatly as firewood."
    room: Crypt
    features:
    - name: Trip lines
      see: "**Trip lines** cover the floor, hung with bobbins."
      text: "Boots wrapped in the cast skin from {space-6} cross safely. Otherwise one Rogue tests Stealth for all, on each visit. On a Miss, the spider comes."
    on_plan: ossuary
    sign: bobbins clicking
  - id: space-9
    name: The Pillow
    look: "A mound of moss fills the chamber, pinned with bones. Dead people have been worked into the pattern on it."
    marked: true
    features:
    - name: Great bobbin
      see: "A **great bobbin** creaks on its axle."
      text: "The thread of every collar ends here. Smashing the bobbin takes a scene, and makes the collars harmless."
    - name: Gum
      see: "The floor shines with **gum**, and has a boot stuck in it."
      text: "Lime from {space-3} makes a dry path. Otherwise one Rogue tests Strength for all, on each visit. A Complication or a Miss costs an extra scene."
    on_plan: lair
    sign: wood creaking
  - id: space-10
    name: The Rinsing Pool
    look: "A black pool laps at its banks, where new hanks of silk lie soaking."
    marked: true
    features:
    - name: Water
      see: "No web touches the **water**."
      text: "If they meet the spider here, they can wade past her without a test."
    - name: Shroud
      see: "A silk **shroud** is slung within reach, with a living face in it."
      text: "This is {bride} (see The Captive). The scissors from {space-11} free {bride.him} quietly. Any other blade also works, but shakes the web, so the spider comes."
    - name: Cuff
      see: "A lace **cuff** twitches beside a smaller spider, which has just died."
      text: "It is made of that smaller spider's silk. Its knots have split, and tiny spiders are pouring out."
      clue: twist
    on_plan: sump
    sign: lapping water
  - id: space-11
    name: The Still Water
    look: White fish without eyes gather wherever the surface is touched.
    room: Pool
    features:
    - name: Scissors
      see: "Silver **scissors** lie on the floor."
      text: "Silk does not stick to them. They will free {bride} and help in the finale, but are too small for other work."
    on_plan: lake
    sign: a gleam of silver
  routes:
  - start: space-4
    end: space-3
    name: tunnel
    headings:
    - southwest
    - northeast
  - start: space-1
    end: space-2
    name: tunnel
    headings:
    - southwest
    - northeast
  - start: space-5
    end: space-2
    name: tunnel
    headings:
    - east
    - west
  - start: space-6
    end: space-3
    name: tunnel
    headings:
    - east
    - west
  - start: space-7
    end: space-5
    name: tunnel
    headings:
    - southeast
    - northwest
  - start: space-1
    end: space-3
    name: tunnel
    headings:
    - northwest
    - southeast
  - start: space-7
    end: space-6
    name: tunnel
    headings:
    - northeast
    - southwest
  - start: space-1
    end: space-4
    name: tunnel
    headings:
    - north
    - south
  - start: space-9
    end: space-8
    name: tunnel
    headings:
    - southeast
    - northwest
  - start: space-10
    end: space-11
    name: tunnel
    headings:
    - east
    - west
  - start: space-9
    end: space-10
    name: tunnel
    headings:
    - east
    - west
  - start: space-8
    end: space-10
    name: tunnel
    headings:
    - north
    - south
  - start: space-8
    end: space-11
    name: tunnel
    headings:
    - northeast
    - southwest
  - start: space-9
    end: space-7
    name: shaft
    headings:
    - up
    - down
  - start: space-8
    end: space-5
    name: ladder
    headings:
    - up
    - down
  - start: space-2
    end: space-3
    name: tunnel
    way: secret
    note: "hidden, but found by anyone who searches"
    headings:
    - north
    - south
  plan:
    kind: cave
    arrangement: round
    storeys:
    - {level: -1, name: lower-level}
    - {level: 0, name: upper-level}
    rooms:
    - {id: cave-mouth, use: cave-mouth, outline: [16, -2, 20, -10, 26, -13, 36, -13, 42, -8, 44, 0, 43, 5, 36, 14, 30, 13, 21, 10, 17, 4], fabric: rock}
    - {id: hideout, use: hideout, outline: [13, -30, 16, -39, 25, -41, 31, -37, 33, -30, 30, -23, 22, -21, 15, -25], fabric: rock}
    - {id: grotto, use: grotto, outline: [-28, -5, -24, 3, -27, 8, -34, 11, -41, 7, -42, -2, -34, -7], fabric: rock}
    - {id: cavern, use: cavern, outline: [-11, 13, -7, 20, -10, 29, -16, 32, -23, 28, -27, 21, -23, 14, -18, 11], fabric: rock}
    - {id: roost, use: roost, outline: [-29, -28, -20, -33, -13, -32, -8, -27, -8, -17, -11, -11, -18, -8, -25, -7, -31, -14, -32, -21], fabric: rock}
    - {id: grotto-2, use: grotto, outline: [3, 9, 11, 10, 16, 17, 13, 25, 6, 27, -1, 23, 0, 14], fabric: rock}
    - {id: cavern-2, use: cavern, outline: [-2, -23, 6, -25, 13, -19, 12, -13, 2, -10, -3, -15], fabric: rock}
    - {id: lair, use: lair, outline: [-29, -5, -25, -1, -27, 8, -32, 11, -39, 9, -41, 0, -39, -6], storey: -1, fabric: rock}
    - {id: ossuary, use: ossuary, outline: [-8, 18, -6, 25, -11, 30, -17, 32, -26, 29, -28, 23, -27, 16, -21, 12, -14, 12], storey: -1, fabric: rock}
    - {id: sump, use: sump, outline: [-15, -9, -9, -14, -2, -8, -4, 1, -9, 3, -16, -1], storey: -1, fabric: rock}
    - {id: lake, use: lake, outline: [30, -11, 32, -5, 32, 5, 27, 8, 19, 11, 11, 10, 6, 5, 6, -4, 9, -10, 15, -16, 23, -17], storey: -1, fabric: rock}
    openings:
    - {kind: tunnel, room: hideout, at: [19, -28, 14, -22, 8, -20], to: cavern-2}
    - {kind: tunnel, room: cave-mouth, at: [30, 1, 17, 11, 8, 18], to: grotto-2, width: 6}
    - {kind: tunnel, room: cavern, at: [-11, 21, -4, 23, 3, 19], to: grotto-2, width: 4}
    - {kind: tunnel, room: roost, at: [-13, -19, -5, -21, 1, -18], to: cavern-2, width: 4}
    - {kind: tunnel, room: grotto, at: [-30, 6, -26, 11, -21, 17], to: cavern}
    - {kind: tunnel, room: cave-mouth, at: [24, -3, 15, -10, 9, -14], to: cavern-2}
    - {kind: tunnel, room: grotto, at: [-33, 2, -30, -8, -20, -20], to: roost, width: 6}
    - {kind: tunnel, room: cave-mouth, at: [30, 1, 29, -18, 23, -31], to: hideout, width: 8}
    - {kind: tunnel, room: cave-mouth, at: [30, 1, 44, 1, 49, 1], width: 8}
    - {kind: tunnel, room: grotto, at: [-38, 2, -42, 2, -47, 2]}
    - {kind: tunnel, room: lair, at: [-33, 3, -24, 10, -17, 22], to: ossuary, width: 8}
    - {kind: tunnel, room: sump, at: [-4, -5, 3, -2, 11, -4], to: lake, width: 4}
    - {kind: tunnel, room: lair, at: [-28, 1, -20, 2, -14, -3], to: sump, width: 4}
    - {kind: tunnel, room: ossuary, at: [-15, 16, -12, 8, -10, 0], to: sump, width: 4}
    - {kind: tunnel, room: ossuary, at: [-17, 22, -5, 16, 7, 7, 19, -3], to: lake, width: 8}
    - {kind: shaft, room: lair, at: [-37, -2], to: grotto, width: 4}
    - {kind: ladder, room: ossuary, at: [-12, 27], to: cavern, width: 4}
    - {kind: tunnel, room: grotto-2, at: [8, 13, 8, 7, 7, -7, 5, -13], to: cavern-2, width: 2, secret: true}
    feet: 2

threat:
  called: the Old Lacemaker
  pronouns: she
  look: "She is as wide as a hay wagon, and her eyes have gone white."
  wants: To finish her pattern.
  tactics: "Once a round she attacks whoever moved last, and comes within reach to do it."
  weakness: "If a Rogue tears some lace, the spider stops to mend it. The party can then end the fight without a test, and stays in that Space. This works only once. She also dreads fire, and a Rogue can swing a torch as a d4 weapon."
  blocks:
  - name: Giant Flay Spider
    stats:
      rank: 10
      armor: 1
      fear: 3
      menace: 2
      harm: 5
    abilities:
    - label: "Weakness: Fire"
      text: "Attacks that use it gain +1."
    - label: "Initiative: Ambush"
      text: It drops on a Rogue for 2 Harm.
    - label: "Reaction: Climb"
      text: "On falling to Rank 4, it has a 50% chance to climb out of reach and regain 1 Rank, once a fight."
    - label: "Special: Toxin"
      text: "While at Rank 10, its Wounds cause Poison, which is -1 Will until an antidote is taken."
    plate: Giant Flay Spider
  verse: "That knot was on the other tree. Walk on, and do not look at me."

finale:
  name: The Last Gap
  start: "This begins when the Rogues bring {bride} into the Space that has the open entrance. That last Space needs no Exploration test, and the finale comes before any clock event that is due. The spider's young have nearly laced the entrance shut, and the spider is close behind. There is starlight enough to see by, but Fear Tokens still count."
  look: "You can see stars through a hole the size of a plate. Hundreds of small legs are drawing it closed. Behind you, a dark shape fills the tunnel from wall to wall."
  weakness: "The spider can't tell a person from shaken lace, and flinches from fire."
  progress: the widening of the gap
  goal: 19
  per_rogue: 5
  rounds:
  - "The spider feels along the floor for them, one foot at a time."
  - "She thrums her threads to speak in {lodger}'s voice, and asks why {bride} shook {lodger.his} thread."
  - "She gives up feeling for them, and bites at everything."
  tasks:
  - name: Cut the gap
    skill: Strength
    text: Hack faster than the young can mend.
    cost: "They bite, for 2 Harm."
  - name: Draw the spider off
    skill: Agility
    text: "Shake lace or a strip of web, and dodge."
    cost: "She catches you, for 3 Harm."
  - name: "Ease {bride} through"
    skill: Will
    text: "Move an inch at a time, while the spider's feet pass over you."
    cost: Take a Fear Token.
  - name: Burn the young
    skill: Focus
    text: Pick them off with flame or sparks.
    cost: "Your sleeve catches, for 2 Harm."
  preparations:
  - text: They have the silver scissors.
    at: space-11
    task: Cut the gap
  - text: They have the royal veil.
    at: dealer
    task: Draw the spider off
  - text: They had the lesson.
    at: mistress
    task: "Ease {bride} through"
  - text: "{Bride} got {bride.his} way before leaving."
    at: space-5
    marks: 2
  win: "Everyone tumbles out, and nothing follows them tonight. The villagers hear {bride}'s story, and hold {dealer} for the magistrate. What the Rogues do about the spider and the lace decides the ending."
  loss: "Each Rogue tears through with a Wound, but the spider takes {bride} back. The ending is One More Hank. A living Rogue may choose to be eaten in {bride}'s place, which turns the loss into a win and spares the others their Wounds."
  odds:
    unprepared: 0.3
    prepared: 0.78

suffer_fate:
- faces: [1, 1]
  text: Silk smothers the wicks. The light die shrinks a step.
- faces: [2, 4]
  text: "A thread catches an ankle. Test Agility, and on a Miss the spider comes."
- faces: [5, 6]
  text: "A thread lifts one weapon into the roof, and it is lost."
- faces: [7, 7]
  text: "The last in line is hoisted off the floor. Test Agility, and on a Miss take 2 Harm."
- faces: [8, 9]
  text: A spider as big as a saddle drops on a Rogue. It is Rank 4.
- faces: [10, 10]
  text: Your name is already worked into the web. Take a Fear Token.

endings:
- name: Carried Home
  text: "{Bride} is well again by summer, and the village keeps its trade."
  price: The spider has learned to like her food fresh.
  id: carried-home
  how: "They leave the spider alive, to be fed on the dead as before."
  by: dealer
  plea: "\"Only the dead, from now on,\" says {dealer}, \"and who does that hurt?\""
  sequel: "After the next mild winter, she comes down to {town} on foot."
- name: Smoked Out
  text: Nobody is dragged out of bed again.
  price: "The village loses its living, and lace hatches on its wearers all over the kingdom."
  id: smoked-out
  how: "They kill the spider with weapons or a bonfire's smoke, and do nothing about the lace."
  by: carter
  plea: "\"Burn her out,\" says {carter}. \"Burn her, burn her out.\""
  sequel: "A lacemaker comes begging, with children."
- name: The Long Recall
  text: "It takes a year, and nothing hatches."
  price: "Feeding the spider meanwhile takes every cow in {town}."
  id: recall
  how: They have all the lace called back and boiled before the spider is killed.
  by: mistress
  plea: "\"Boil it first,\" says {mistress}. \"Babies sleep in it.\""
  sequel: A duchess refuses to give up her christening gown.
- name: One More Hank
  text: "On Sunday there is a new hank in {space-1}, and it is very fine."
  price: "{Carter} puts on a collar, and goes to bed with the window open."
  id: eaten
  how: "{Bride} is left to the spider."
  is_failure: true
  dead:
  - bride
  - carter
treasure: []

milestones:
- "Bring {bride} out alive."
- Prove who left the collars.
handouts: []

solo:
  beats:
  - text: "The silver scissors, for freeing {bride} quietly."
    at: have/tool
  - text: "The list of the missing, from the scales."
    at: have/list
  - text: "An unfinished royal veil, to shake in the final struggle."
    at: have/won-dealer
  - text: "A thread runs from the peddler's lace collar toward the hill, and it is dragging him away. More lace hangs in every window. You have time to try one thing."
    at: street
  - text: "The thread goes slack, as if whatever holds it had turned to listen. You undo the collar. The peddler, who stole it from a doorstep, pays you and runs."
    gain:
    - tried
    coins: 5
    at: street
    do: "Snatch some lace from a window, and shake it"
    lacks:
    - tried
  - gain:
    - tried
    at: street
    do: "Cut the thread, or talk him into going limp (Strength or Will)"
    lacks:
    - tried
    test:
    - strength
    - will
    success:
      text: "The pulling stops, and you undo the collar. The peddler, who stole it from a doorstep, pays you and runs."
      coins: 5
    miss:
      text: "He kicks, and the thread pulls harder. He is dead before he reaches the hill."
  - text: "The {carter:man} with the bleeding hands is **{carter.full}**. \"You saw it. You saw, didn't you? That's how {bride} went, my {bride:wife}, on Monday. I had hold of {bride.him}. The thread goes up to where we put the dead.\""
    at: hook
  - text: "Whatever pulls the threads is blind, and hunts by feeling movement. It can't find you if you keep still, and shaken lace will draw it off. You pocket a scrap of lace."
    at: rule
  - text: "Cutting through the thorns takes one scene, and going in takes another."
    scenes: 1
    at: back-way
  - text: "Someone from the village is plucking the threads, to rouse what lives in the hill. It is coming for you now, and neither waiting nor another turning will avoid it."
    gain:
    - roused
    at: clock/1
    lacks:
    - confessed
  - text: "The moon comes up, and the threads hang quiet."
    at: clock/1
    needs:
    - confessed
  - text: "The church bell strikes twelve. {Bride} will not live past moonset, so hurry."
    at: clock/2
    lacks:
    - free
  - text: "Venom has numbed {bride}'s legs, and you must carry {bride.him} until the feeling comes back."
    hinder: true
    at: clock/2
    needs:
    - free
  - text: "Every thread jerks at once, and goes on jerking for some time. The spider is eating {bride}."
    at: clock/3
    lacks:
    - free
  - text: "The spider has missed her meal, and the whole web shakes with her rage."
    fear: 1
    at: clock/3
    needs:
    - free
  - text: "Behind you, she thrums her threads to copy {carter}'s voice. It begs you to turn back."
    at: answer/1
  - text: "She has learned your tread now, and you hardly dare to put a foot down."
    hinder: true
    at: answer/2
  - text: "As she goes, she spits silk at your light."
    gain:
    - light-down
    at: answer/3
  - text: "\"It's at moonset, the screaming, so we have until then. Flames choke in there. I got as far as the biers and my light went, and I ran. There's a back way, but it's all thorns. Ask the lace teacher, ask the dealer. They know something.\""
    at: carter/knows
  - gain:
    - won-carter
    at: carter
    do: "Bandage {carter.his} hands"
  - text: "**{Carter} is won over**, and gives you {carter.his} cart lantern."
    gain:
    - light-up
    at: carter/gives
  - text: "\"The lace is spider silk. A spider in the hill spins it, and we give her our dead.\" {Mistress} bites a thread, and listens. \"{Bride} is alive. I hear water lapping close to {bride.him}. Listen for that at each turning.\""
    at: mistress/knows
  - gain:
    - won-mistress
    at: mistress
    do: Give something toward windows for the school
    lacks:
    - won-mistress
    price: 5
  - at: mistress
    do: "Plead for {mistress.his} help (Diplomacy)"
    lacks:
    - won-mistress
    test:
    - diplomacy
    success:
      gain:
      - won-mistress
    miss:
      text: "\"Talk is free. Glass is not.\""
  - text: "**{Mistress} is won over**, and teaches you to move very slowly. It will help in the final struggle."
    at: mistress/gives
  - text: "\"There's a spider, as you may have heard, and we pay her in corpses, only corpses.\" An elder once fled from {space-11}, and left behind silver scissors that cut the web. {Dealer} tells you the way."
    gain:
    - way-to-tool
    at: dealer/knows
  - text: There are none.
    gain:
    - won-dealer
    at: dealer
    do: Offer to search the warehouse for threads
    lacks:
    - won-dealer
  - text: "**{Dealer} is won over**, and gives you an unfinished royal veil. Shaking it will help in the final struggle."
    at: dealer/gives
  - text: "\"{Dealer} left the collar. I heard it in the threads. Listen, cutting me down springs a trap, and the way you came will shut. Fetch whatever you need first.\""
    at: bride/knows
  - gain:
    - won-bride
    at: bride
    do: "Say that {carter} sent you"
  - text: "{Bride} weeps without moving. \"{Carter} let go of me, you know. It was cutting me in half. I'm not angry.\""
    at: bride/gives
  - text: "{Bride.he} tells you where to find something that will free {bride.him} quietly."
    gain:
    - way-to-tool
    at: bride/gives
    lacks:
    - tool
  - text: "The shutters stay closed, and no magistrate would come before morning. You will have to do this yourself."
    at: moves
    do: Try to raise the village
  - text: The thread of every collar ends here. This is how the spider reels people in.
    at: space-9/great-bobbin
  - text: Taking their rings would set the whole row swinging.
    at: space-5/bundles
  - gain:
    - comes
    coins: 12
    at: space-5/bundles
    do: "Take the burial rings, worth 12 coins, though the spider will feel it"
  - text: "The spider's threads all stop short of it. You wash the gossamer from your face, and breathe freely for a moment."
    at: space-10/water
  - text: "It belongs to a young spider, which is asleep. You leave it so."
    at: space-6/leg
  - text: "You take the best of them, which will keep your light going."
    gain:
    - light-up
    at: space-4/candles
  - text: "You take its oil, which will keep your light going."
    gain:
    - light-up
    at: space-4/lantern
  - text: Your light has gone out. Something brushes your cheek.
    at: dark
  - text: It hangs open and empty.
    at: space-10/shroud
    needs:
    - free
  - text: "This is {bride}, and {bride.he} is alive. A blade would free {bride.him}, but it would shake the web and bring the spider."
    at: space-10/shroud
    lacks:
    - free
  - text: The shroud falls open without a tremor.
    gain:
    - free
    scenes: 1
    at: space-10/bar
    do: "Free {bride} quietly with the silver scissors (a scene)"
    needs:
    - tool
  - text: The whole web shakes as you saw through it.
    gain:
    - free
    - comes
    scenes: 1
    at: space-10/bar
    do: "Cut {bride} down with a blade, though the spider will feel it (a scene)"
    lacks:
    - tool
  - text: "The spider is here, as wide as a hay wagon. Her eyes have gone white, and she feels for you with one foot."
    at: wanderer/the-spider
  - text: "She pounces on it, stops to mend it, and carries it off."
    at: wanderer/the-spider
    do: "Shake your scrap of lace, and throw it (this works once)"
  - text: "A foot comes down beside yours, and stays there for a long time. At last she moves on."
    scenes: 1
    at: wanderer/the-spider
    do: "Keep still until she has gone (a scene)"
    again: true
  - at: wanderer/the-spider
    do: "Slip past her (Stealth)"
    again: true
    test:
    - stealth
    success:
      text: "You step between the threads, and she goes the other way."
    complication:
      text: "She misses you, but a claw rakes your back as she goes."
      harm: 2
    miss:
      text: "She bites you, and you tear yourself loose. She goes off to wait for the venom."
      harm: 5
  - at: wanderer/the-spider
    do: "Drive her off (Strength or Focus)"
    again: true
    test:
    - strength
    - focus
    success:
      text: "You hurt her, and she escapes across the roof."
    complication:
      text: "She escapes across the roof, but she bites you first."
      harm: 5
    miss:
      text: "She bites you and rolls you over, and leaves you for later."
      harm: 5
      fear: 1
  - text: "The empty skin of a man comes walking on threads, like a puppet. It pats your face, and you must not flinch."
    at: wanderer/the-thatcher
    test:
    - will
    success:
      text: It shuffles on.
    complication:
      text: "It shuffles on, and leaves you shaking."
      hinder: true
    miss:
      text: "You flinch, and every thread feels it."
      gain:
      - comes
  - text: "An old man creeps by, humming a burial hymn. He once carried a corpse in too far, and has lived here since. He pinches at any flame."
    gain:
    - light-roll
    at: wanderer/the-old-bearer
  - gain:
    - way-to-captive
    usage: roll
    at: wanderer/the-old-bearer
    do: "Give him food, and ask the way to {bride}"
  - text: It takes him a long time to turn the corner.
    at: wanderer/the-old-bearer
    do: Let him go by
    again: true
  - text: "A cloud of young spiders floats toward you on gossamer, thick enough to choke a flame."
    at: wanderer/the-drift
  - scenes: 1
    at: wanderer/the-drift
    do: "Cover your light, and wait (a scene)"
    again: true
  - gain:
    - light-down
    at: wanderer/the-drift
    do: "Push through, and lose some light"
    again: true
  - text: Silk smothers your wick.
    gain:
    - light-down
    at: fate/waste
  - text: "A thread catches your ankle, and you must ease it off."
    at: fate/complication
    test:
    - agility
    success:
      text: It comes away.
    complication:
      text: "It comes away, but leaves you limping."
      hinder: true
    miss:
      text: "It twangs, and the spider feels it."
      gain:
      - comes
  - text: A thread lifts some of your food into the roof.
    usage: down
    at: fate/loss
  - text: A snare of silk hoists you off the floor.
    at: fate/danger
    test:
    - agility
    success:
      text: "You wriggle out, and land on your feet."
    complication:
      text: "You wriggle out, and land winded."
      hinder: true
    miss:
      text: You land on your head.
      harm: 2
  - text: A spider as big as a saddle drops on you.
    fight: minion
    at: fate/adversary
  - text: Your name is already worked into the web.
    fear: 1
    at: fate/fear
  - at: preparation/1
    needs:
    - tool
  - text: "You have the silver scissors, which will help you to cut the gap."
    at: preparation/1/text
  - text: "You have the royal veil, which will help you to draw the spider off."
    at: preparation/2/text
  - text: "You had {mistress}'s lesson, which will help you to ease {bride} through."
    at: preparation/3/text
  - at: preparation/4
    needs:
    - errand
  - text: "You did as {bride} asked, so {bride.he} tears at the lace beside you."
    at: preparation/4/text
  - text: You did not find the silver scissors.
    at: unprepared
    lacks:
    - tool
  - text: "You did not win over {dealer}, who had a veil to shake."
    at: unprepared
    lacks:
    - won-dealer
  - text: "You did not win over {mistress}, who had a lesson to give."
    at: unprepared
    lacks:
    - won-mistress
  - text: "You did not do as {bride} asked."
    at: unprepared
    lacks:
    - errand
  - text: "The spider's young have nearly laced the way out shut. You can see stars through a hole the size of a plate, and hundreds of small legs are drawing it closed. Behind you, the spider fills the tunnel from wall to wall."
    at: finale/look
  - text: "The spider feels along the floor for you, one foot at a time."
    at: round/1
  - text: "The spider thrums her threads to speak in the voice of {lodger}, a captive whom she ate. \"{Bride}, why did you shake my thread?\""
    at: round/2
  - text: "The spider gives up feeling for you, and bites at everything."
    at: round/3
  - text: The young bite you.
    harm: 2
    at: cost/1
  - text: She catches you.
    harm: 3
    at: cost/2
  - text: A foot comes to rest on your face.
    fear: 1
    at: cost/3
  - text: Your sleeve catches fire.
    harm: 2
    at: cost/4
  - text: "You tumble out together, and the spider will not follow tonight. {Bride} tells the village that {dealer} left the collars, to buy silk with the living. {Dealer} is locked up for the magistrate, and everyone looks to you."
    at: finale/win
  - text: "You tear through the gap, bleeding. When you reach back for {bride}, the spider has already taken {bride.him}."
    at: finale/loss
  - at: ending/carried-home/how
    do: "Leave the spider alive, to be fed on the dead as before"
  - at: ending/smoked-out/how
    do: Kill the spider with the smoke of a bonfire
  - text: "Beside the scales is a list of the missing, each with a weight of silk. It is on tickets printed *{dealer.surname}, Fine Lace.* You take it. If you go back to the village before the rescue, you can show it to its owner."
    gain:
    - list
    at: space-1/scales
    note: The Bier Room
  - text: "{Dealer} confesses to leaving the collars, and swears to touch no thread tonight."
    gain:
    - confessed
    - won-dealer
    at: dealer
    do: "Show {dealer.him} the list from the scales"
    needs:
    - list
  - text: You wrap your boots in it. They would now cross a trip line without its being felt.
    gain:
    - skin
    at: space-6/cast-skin
  - text: "Cast skin on your boots, for crossing trip lines."
    at: have/skin
  - text: "They are tuned to feel anything but the spider's own skin. Now that you have crossed them once, you know where to tread."
    at: space-8/trip-lines
  - text: "With your boots wrapped in the cast skin, you cross the trip lines unnoticed."
    at: space-8/bar
    needs:
    - skin
  - text: You must creep across the trip lines.
    at: space-8/bar
    lacks:
    - skin
    test:
    - stealth
    success:
      text: Not one bobbin clicks.
    complication:
      text: "You get across, but so slowly that your light burns down."
      gain:
      - light-roll
    miss:
      text: The bobbins all rattle together.
      gain:
      - comes
  - text: "Silk does not stick to them, so you take them. They could cut the web without shaking it, and will help in the final struggle."
    gain:
    - tool
    at: space-11/scissors
  - text: You fill your pockets. It would make a dry path over anything sticky.
    gain:
    - lime
    at: space-3/lime
  - text: "Lime, for a path over anything sticky."
    at: have/lime
  - text: "There is a foot in the boot. You have made a path now, and can cross again freely."
    at: space-9/gum
  - text: "You scatter the lime, and cross the gum on a dry path."
    at: space-9/bar
    needs:
    - lime
  - text: You must wade through the gum.
    at: space-9/bar
    lacks:
    - lime
    test:
    - strength
    success:
      text: You wrench your way across.
    complication:
      text: "You stick fast, and are a long time getting loose."
      scenes: 1
    miss:
      text: "You stick fast, and are a long time getting loose."
      scenes: 1
  - text: "{Bride} picks out the right bundle. {Widow} wakes, and follows you without a word."
    gain:
    - errand
    scenes: 1
    at: demand
    do: "Cut {widow} down (a scene)"
    needs:
    - free
  - text: "You left {widow} behind, and can hear {widow.him} calling from the hill."
    at: refused
  - at: ending/recall/how
    do: "Have all the lace called back and boiled, to kill the eggs in it, and then kill the spider"
    needs:
    - knows-twist

cover:
  landmark: small-village
  weather: cloud
  hour: dusk
  composition: interior
  subject: bedchamber

record:
  version: 0.1.0
  tables: 7a327b33
  request: {}
  fingerprint: 9ae3f21f3013
  rolls:
  - {part: action, table: action, die: d6, face: 2, result: Rescue}
  - {part: form, table: forms, die: d2, face: 2, result: delve}
  - {part: trouble, table: what, die: d12, face: 1, result: Several disappearances}
  - {part: truth, table: truths-several-disappearances, die: d2, face: 1, result: bobbin-and-thread}
  - {part: where, table: where, die: d12, face: 3, result: strange valley}
  - {part: nature, table: nature, die: d10, face: 5, result: Lair}
  - {part: place, table: place/kinds, die: d2, face: 2, result: cave}
  - {part: side, table: from-or-for, die: d6, face: 4, result: For}
  - {part: motivation, table: operation-motivation, die: d6, face: 4, result: out of desperation}
  - {part: giver, table: bobbin-and-thread/givers, die: d2, face: 1, result: dealer}
  - {part: twist, table: bobbin-and-thread/twists, die: d2, face: 1, result: eggs}
  - {part: prison, table: bobbin-and-thread/prisons, die: d3, face: 3, result: pool}
  - {part: will, table: bobbin-and-thread/wills, die: d2, face: 2, result: neighbor}
  - {part: change, table: bobbin-and-thread/changes, die: d2, face: 1, result: curtains}
  - {part: inward, table: bobbin-and-thread/inwards, die: d2, face: 1, result: bobbins}
  - {part: captive, table: bobbin-and-thread/captives, die: d2, face: 1, result: scissors}
  - {part: outward, table: bobbin-and-thread/outwards, die: d2, face: 1, result: gum}
  - {part: cast/carter/name, table: given-name, die: d220, face: 102, result: Samuel}
  - {part: cast/carter/surname, table: family-name, die: d200, face: 49, result: Dirtsvile}
  - {part: cast/carter/trait, table: trait, die: d20, face: 9, result: Frightened}
  - {part: cast/carter/motive, table: motive, die: d12, face: 11, result: Find a missing person}
  - {part: cast/mistress/name, table: given-name, die: d220, face: 116, result: Alice}
  - {part: cast/mistress/surname, table: family-name, die: d200, face: 22, result: Boddy}
  - {part: cast/mistress/trait, table: trait, die: d20, face: 1, result: Haughty}
  - {part: cast/mistress/motive, table: motive, die: d12, face: 12, result: Protect a community}
  - {part: cast/dealer/name, table: given-name, die: d220, face: 126, result: Beatrice}
  - {part: cast/dealer/surname, table: family-name, die: d200, face: 144, result: Prynne}
  - {part: cast/dealer/trait, table: trait, die: d20, face: 15, result: Anxious}
  - {part: cast/dealer/motive, table: motive, die: d12, face: 7, result: Repay a debt}
  - {part: cast/bride/name, table: given-name, die: d220, face: 179, result: Jacoba}
  - {part: cast/bride/trait, table: trait, die: d20, face: 4, result: Brave}
  - {part: cast/bride/motive, table: motive, die: d12, face: 12, result: Protect a community}
  - {part: cast/lodger/name, table: given-name, die: d220, face: 56, result: Giles}
  - {part: cast/lodger/surname, table: family-name, die: d200, face: 9, result: Askew}
  - {part: cast/widow/name, table: given-name, die: d220, face: 218, result: Thomasin}
  - {part: cast/widow/surname, table: family-name, die: d200, face: 39, result: Corbet}
  - {part: title, table: bobbin-and-thread/titles, die: d8, face: 4, result: Something White for bride.full}
  - {part: title/subtitle, table: bobbin-and-thread/subtitles, die: d2, face: 1, result: "Of fine work, and what it..."}
  - {part: pitch, table: bobbin-and-thread/pitch, die: d2, face: 1, result: Queens are married in the lace...}
  - {part: words/taken, table: bobbin-and-thread/words/taken, die: d3, face: 2, result: seven}
  - {part: place/name, table: bobbin-and-thread/place/names, die: d4, face: 4, result: Bier Hole}
  - {part: settlement/name, table: town-name, die: d200, face: 145, result: Ragwort}
  - {part: settlement/tavern, table: tavern, die: d10, face: 8, result: The Raised House}
  - {part: settlement/offers, table: offers, die: d4, face: 3, result: "Cider, stark rooms, and stables"}
  - {part: settlement/peace, table: place-of-peace, die: d6, face: 5, result: Copse of healthy trees}
  - {part: settlement/peace/text, table: peace, die: d30, face: 21, result: A hazel copse where wrens come...}
  - {part: site/light-find, table: bobbin-and-thread/light/finds, die: d2, face: 2, result: A sexton's lantern hangs in the...}
  - {part: site/space-2/trace, table: bobbin-and-thread/traces, die: d10, face: 9, result: "Someone has chalked an arrow, then..."}
  - {part: site/space-7/trace, table: bobbin-and-thread/traces, die: d10, face: 1, result: "Grave clothes lie here, neatly folded,..."}
  - {part: threat/called, table: bobbin-and-thread/threats/called, die: d2, face: 1, result: the Old Lacemaker}
  - {part: milestones/1, table: bobbin-and-thread/milestones, die: d2, face: 1, result: Bring bride out alive.}
  - {part: milestones/2, table: bobbin-and-thread/milestones, die: d2, face: 2, result: Prove who left the collars.}
  - {part: cover/subject, table: covers, die: d332, face: 68, result: interior bedchamber}
  - {part: cover/weather, table: weathers, die: d3, face: 2, result: cloud}
  - {part: cover/hour, table: hours, die: d2, face: 1, result: dusk}
  - {part: wanderers/2, table: bobbin-and-thread/wanderers, die: d4, face: 3, result: the old bearer}
  - {part: sides/1, table: side-trouble, die: d26, face: 18, result: The christening spoon}
  - {part: sides/1/at, table: spaces, die: d11, face: 2, result: space-2}
