# Stock Spaces for the open family: Woods, Quarry and Field.
space:
  kind: space
  add:
    - name: "The Hollow Way"
      if: {family: open}
      room: Passage
      detail: Tracks
      look: "Centuries of carts have sunk this lane below head height. Its clay takes every print."
      things:
        - see: "A **wet patch** spans the lane from bank to bank."
          text: "Everything that passes on foot leaves its prints there."
          test:
            skill: investigation
            to: "read the prints"
            success: "learn whether anyone is in the next Space, and how many."
            complication: "you learn that, and leave your own plain trail."
            miss: "you sink to the thigh, and lose a boot."
        - see: "A wagon's **brake chain** lies in the rut."
          text: "Stretched between the banks, the chain will throw a horse."

    - name: "The Stranded Wain"
      if: {family: open}
      room: Passage
      detail: Blocked
      look: "A timber wagon has sunk to its axles across the track, under one enormous trunk."
      things:
        - see: "The **binding chain** is twisted tight with a pole."
          text: "It is all that keeps the trunk from rolling downhill."
          test:
            skill: strength
            to: "slacken the chain"
            success: "you can release the trunk when you like, for 3 Harm to anyone downhill."
            complication: "it goes at once, shaking the ground."
            miss: "the pole whips around, for 2 Harm."
        - see: "A **grease horn** swings beneath the axle."
          text: "Smeared on, it gets a Rogue out of any grip or shackle, once."

    - name: "The Narrow Cut"
      if: {nature: quarry}
      room: Passage
      detail: Dusty
      look: "A slot has been sawn through the rock, just wide enough for a sledge. Stone dust lies in it like flour."
      things:
        - see: "The **wall** is scraped at hub height, except in places."
          text: "The haulers cut niches there to dodge the sledges, and dust has hidden them."
          test:
            skill: exploration
            to: "find them"
            success: "you dig out a niche each, and can let pursuers go by."
            complication: "you fit, but somebody is going to cough."
            miss: "a drift slides over you; roll Ud."
        - see: "A **warning horn** hangs at the bend."
          text: "It warned of blasting, so local people throw themselves flat on hearing it."

    - name: "The Rope Walk"
      if: {family: open}
      room: Corridor
      detail: Abandoned
      look: "Trestles march dead straight for two hundred paces. The ropemakers left halfway through a cable."
      things:
        - see: "Three **strands** stretch the whole length, still twisted tight."
          text: "A single peg somewhere holds all that strain."
          test:
            skill: exploration
            to: "find the peg"
            success: "when it is pulled, the strands lash everyone along the walk for 2 Harm."
            complication: "it is working loose, and goes in {d4+1} rounds."
            miss: "you find it with your shin, for 2 Harm."
        - see: "A **tar kettle** sits on three stones."
          text: "The tar is soft under its crust, and there is enough to waterproof a pack or make six torches."

    - name: "The Stone Avenue"
      if: {family: open}
      room: Corridor
      detail: Pillars
      look: "Two rows of rough pillars, each taller than a rider, lead from nothing to nothing."
      things:
        - see: "A chalk **tally** is scrawled on each stone."
          text: "The stones are said to be uncountable, and no two tallies agree."
          test:
            skill: focus
            to: "count the stones"
            success: "you get the same number twice, and may once step behind one stone and out from another."
            complication: "it works, but the Spinner picks the stone."
            miss: "there is one more stone at each count; take 1 Fear Token."
        - see: "One **pillar** has a hole worn through it."
          text: "Hands clasped through it make a bargain no local dares break."

    - name: "The Cockshoot"
      if: {nature: woods}
      room: Corridor
      detail: Shady
      look: "A straight, shaded path is cut through dense holly. Woodcock use it as a road."
      things:
        - see: "**Pulleys** hang from two facing trees."
          text: "A fowler's net, fine as hair, is furled up there somewhere."
          test:
            skill: exploration
            to: "find its line"
            success: "you can drop the net on anything that runs or flies through."
            complication: "it will bag the nearest Rogue as well."
            miss: "its stone weight finds you, for 2 Harm."
        - see: "The fowler's **hide** is a hollowed bush."
          text: "Two people can hide in it.[[ A flask of gin has been left inside.]]"

    - name: "The Turf Maze"
      if: {family: open}
      room: Ritual
      detail: Complex
      look: "One path, a foot wide, coils for a quarter mile inside a ring twelve paces across."
      things:
        - see: "A **rhyme** is cut on the starting stone, half worn away."
          text: "Carters ran the maze to leave their bad luck in the middle."
          test:
            skill: lore
            to: "piece the rhyme together"
            success: "you run the maze properly, and lose 1 Fear Token."
            complication: "you lose 1 Fear Token, but it passes to whoever enters next."
            miss: "you pick up a fear that a carter left here; take 1 Fear Token."
        - see: "**Left shoes** are heaped at the center."
          text: "If you add one of yours, anything tracking you must walk the whole maze first."

    - name: "The Shepherd's Sky"
      if: {family: open}
      room: Ritual
      detail: Cosmic
      look: "White pebbles, thousands of them, map the stars across a patch of beaten earth."
      things:
        - see: "Seven **colored stones** lie out of place, kicked by sheep."
          text: "These are the planets. Their keeper moved them nightly."
          test:
            skill: lore
            to: "set them right"
            success: "you may then nudge one, and choose the weather for the next hour."
            complication: "you get the weather that you chose, much harder than you wanted."
            miss: "the sky lurches; take 1 Fear Token."
        - see: "The **pole star** is a lump of lodestone."
          text: "Hung on a thread, it points north. It can also draw a key under a door."

    - name: "The Last Sheaf"
      if: {nature: field}
      room: Ritual
      detail: Figure
      look: "One tuft of wheat, spared at some harvest, is plaited into a woman with open arms."
      things:
        - see: "**Sickles** lie around her in a ring."
          text: "Reapers cut her down by throwing them, and whoever succeeds has her protection."
          test:
            skill: focus
            to: "throw one"
            success: "she falls; carry her, and she takes your next Wound for you."
            complication: "she will take a Wound for you, but every bird for miles follows you."
            miss: "the sickle comes back, for 2 Harm."
        - see: "A **harvest keg** waits at her feet."
          text: "By custom, whoever shares it is your ally for a day."

    - name: "The Rag Thorn"
      if: {family: open}
      room: Shrine
      detail: Mementos
      look: "Garters, bandages and cap strings smother a hawthorn. Every one was somebody's ailment."
      things:
        - see: "The **knots** differ according to the complaint."
          text: "Each rag holds an ailment, which passes to whoever unties it."
          test:
            skill: lore
            to: "choose a rag"
            success: "you cut down a rag that gives a sneezing fit to whoever is tricked into untying it."
            complication: "you get it, and sneeze at the next bad moment."
            miss: "you catch somebody's toothache, for 1 Harm."
        - see: "**Pennies** are hammered edgewise into the trunk."
          text: "{2d4} coins can be pried out.[[ All are bent, and locals know why.]]"

    - name: "The Mile God"
      if: {family: open}
      unless: {tone: grim}
      room: Shrine
      detail: Statue
      look: "A squat stone idol has been recut as a milestone. Travelers still butter its head."
      things:
        - see: "Older **lettering** shows beneath the mileage."
          text: "It gives the idol's name. The idol helps travelers who greet it by that name."
          test:
            skill: lore
            to: "make out the name"
            success: "you greet it, and the next journey you make passes one Waypoint without incident."
            complication: "it gives one safe Waypoint, in return for food; step Ud down."
            miss: "you say the name wrong, and your next Exploration has disadvantage."
        - see: "The **offering ledge** is crowded with small comforts."
          text: "Anyone may take one thing. Whoever leaves nothing in return is lame by evening."
      table:
        name: "On the ledge"
        rows:
          - "Dry stockings, darned."
          - "A tinderbox that lights first time."
          - "A toll ticket, worth a coin in {town}."
          - "A clay pipe, filled; sharing it gives advantage on Diplomacy."

    - name: "The Quarrymen's Saint"
      if: {nature: quarry}
      room: Shrine
      detail: Marble
      look: "A saint stands half freed from a marble face. Each quarryman gave her one stroke yearly."
      things:
        - see: "A **mallet and point** lie at her unfinished feet."
          text: "She protects anyone who adds a stroke to the carving."
          test:
            skill: mending
            to: "strike a stroke"
            success: "the stroke is clean, and the next thing to fall on you misses."
            complication: "the next thing to fall on you hits the person beside you instead."
            miss: "a finger breaks off; Suffer Fate."
        - see: "Numbered **tin tags** hang from her fingers."
          text: "If you take one and leave it with a friend, it rattles whenever you are trapped or lost."

    - name: "The Waiting House"
      if: {family: open}
      room: Crypt
      detail: Stone
      look: "Coffins were left in this open stone shelter when the road to the churchyard was impassable."
      things:
        - see: "The **bearers' bench** is scratched with tallies and a cup."
          text: "By custom, each party of bearers hid a gift here for the next."
          test:
            skill: investigation
            to: "find the last gift"
            success: "a loose stone hides plum spirit; {d4+1} swallows, each healing 1 Harm."
            complication: "you find one swallow of spirit, and must leave a gift or be cursed."
            miss: "the bench tips on you, for 1 Harm."
        - see: "The **parish coffin** stands on end, its bottom hinged."
          text: "Few people will stop or search four mourners carrying it."

    - name: "The Robbed Dolmen"
      if: {family: open}
      room: Crypt
      detail: Dead
      topics: [grave robbing]
      look: "A capstone rests on three legs over a dug-out floor. The dead were laid here folded."
      things:
        - see: "One **dead chieftain** remains, brown and small as a saddle."
          text: "The diggers did not like to move him."
          test:
            skill: investigation
            to: "search beneath him"
            success: "he is sitting on an amber cup, worth {3d6} coins."
            complication: "you get it, and his hand, which will not detach."
            miss: "he unfolds with a sigh; take 1 Fear Token."
        - see: "**Flint arrowheads** lie in the spoil."
          text: "There are {d4+1} that are still keen, and cut things that iron will not."

    - name: "The Hollow Yew"
      if: {nature: woods}
      room: Crypt
      detail: Bones
      look: "A full churchyard sent its old bones here. They fill the trunk of a hollow yew."
      things:
        - see: "The **skulls** are painted with names and little wreaths."
          text: "Each is painted with a tool, and will whisper advice about that trade."
          test:
            skill: lore
            to: "read the emblems"
            success: "you borrow a skull for a day, which gives advantage on {Healing|Mending|Survival}."
            complication: "a skull helps you once, but grinds its teeth all day."
            miss: "the stack pours out; Suffer Fate."
        - see: "A straight **bough** has been marked by a bowyer."
          text: "Cut, it makes a staff that the dead are reluctant to pass."

    - name: "The Carter's Horse"
      topics: [harm to animals]
      if: {family: open}
      room: Grave
      detail: Bones
      look: "A horse was buried where it dropped, too shallowly. Its ribs stand up like barrel hoops."
      things:
        - see: "The **skull** still wears a bridle, with a pouch attached."
          text: "The pouch holds several small, unlabeled bottles."
          test:
            skill: lore
            to: "identify the contents"
            success: "it holds a horseman's secret oil, and no beast will cross a line drawn with it."
            complication: "it works, but gets on you; animals bolt."
            miss: "one sniff floors you; Suffer Fate."
        - see: "A **headboard** reads *Captain, Who Never Once Refused*."
          text: "It is a cart's tailgate, and makes a clumsy shield[[: Armor 1 until a Wound splits it]]."

    - name: "The Peddler's Cairn"
      if: {family: open}
      room: Grave
      detail: Remote
      topics: [grave robbing]
      look: "Stones are heaped where a peddler was found, long ago. Each passerby has added one."
      things:
        - see: "A **pack strap** sticks out near the bottom."
          text: "He was buried with his pack, and nobody has dared to rob it."
          test:
            skill: investigation
            to: "ease the pack out"
            success: "inside are two bottles of cordial, each healing 2 Harm."
            complication: "one cordial survives, as the cairn noisily subsides."
            miss: "stones close on your wrist, for 1 Harm."
        - see: "His **staff** stands upright, hung with a bell."
          text: "Cottagers still open their doors to anyone who rings its bell."
      table:
        name: "In the pack"
        rows:
          - "Spectacles: advantage on one Investigation test."
          - "Forty yards of scarlet ribbon, strong as cord."
          - "A love powder, which is pepper."
          - "An almanac, correct about tomorrow."

    - name: "The Plowed Battle"
      topics: [body horror, grave robbing]
      if: {nature: field}
      room: Grave
      detail: Past
      look: "The crop grows darker over one long trench. Buttons and teeth come up with every plowing."
      things:
        - see: "**Finds** are heaped at the edge of the field."
          text: "There is a drum among them. The buried soldiers still answer its call."
          test:
            skill: lore
            to: "beat the right drum call"
            success: "unseen ranks march past, scattering living foes once."
            complication: "you are enlisted too, and march a Space away."
            miss: "a volley is fired from nowhere, for 2 Harm."
        - see: "A **breastplate** serves as a bird scarer."
          text: "It gives Armor 1[[, although there is a hole over the heart]]."
      table:
        name: "Turned up by the plow"
        rows:
          - "A grenade, which has an even chance of dealing 1 Wound."
          - "A surgeon's tourniquet: heals 2 Harm, once."
          - "A boot, with {2d4} coins and a foot in it."
          - "A fife that makes old soldiers stand to attention."

    - name: "The Hurdle Yard"
      if: {family: open}
      room: Workshop
      detail: Wooden
      look: "Split hazel lies in white drifts. Woven hurdles lean in stacks, big as doors."
      things:
        - see: "A **wooden vise** holds a pole bent nearly double."
          text: "With a cord and a notched peg, it would make a trap."
          test:
            skill: mending
            to: "rig the trap"
            success: "you make a spring snare that hoists the next passer by one ankle."
            complication: "it holds its catch for just one round."
            miss: "the pole hits you under the chin, for 2 Harm."
        - see: "The **top hurdles** are light and sound."
          text: "Each makes a ladder, a stretcher or a path over mud, once."

    - name: "The Sawpit"
      if: {family: open}
      room: Workshop
      detail: Tools
      look: "A trunk lies half sawn over a trench, with wedges and a chalk line laid ready."
      things:
        - see: "The seven-foot **pit saw** is pinched in its cut."
          text: "Wedges, driven in the right order, will free it."
          test:
            skill: mending
            to: "free it"
            success: "you get it out, and with it two people can cut any beam or door in three rounds."
            complication: "it comes free, and wails whenever it is carried."
            miss: "it springs out, for 2 Harm."
        - see: "**Sawdust** fills the trench to the chest."
          text: "It breaks any fall, and hides anyone who can breathe through a hat."

    - name: "The Charcoal Clamp"
      if: {nature: woods}
      room: Workshop
      detail: Hearth
      topics: [fire]
      look: "A turfed dome, ten feet high, has been smoldering for weeks. The ground is hearth warm."
      things:
        - see: "**Vents** leak white smoke here, blue smoke there."
          text: "Blue means the fire has eaten a hollow under the turf."
          test:
            skill: exploration
            to: "cross the dome"
            success: "you learn where the crust holds; anything following you over takes 1 Wound."
            complication: "you cross, and your soles catch, for 1 Harm."
            miss: "one leg goes through, for 3 Harm."
        - see: "A **one-legged stool** lies by the windbreak."
          text: "Nobody can fall asleep on it, by nature or by Incantation."

    - name: "The Tinker's Pitch"
      if: {family: open}
      room: Forge
      detail: Scorched
      look: "A clay hearth sits in a ring of burnt ground, spattered with bright beads of solder."
      things:
        - see: "The **hearth bottom** has been lifted and relaid."
          text: "This tinker mended pans by day and had another trade besides."
          test:
            skill: investigation
            to: "search under it"
            success: "you find a coiner's mold and {3d6} pewter coins, good enough by candlelight."
            complication: "the coins are good, but the king faces backward."
            miss: "a jar of etching acid breaks, for 2 Harm."
        - see: "A string of **unclaimed pans** hangs from a stake."
          text: "Strung across a path, they can be heard three Spaces off."

    - name: "The Bloomery"
      if: {family: open}
      room: Forge
      detail: Barren
      look: "Nothing grows on the slag around this chest-high clay furnace. The ground clinks."
      things:
        - see: "A spongy **lump of iron** is stuck in the furnace throat."
          text: "It has never been forged, and country people say that such iron pierces anything."
          test:
            skill: strength
            to: "break some off"
            success: "a fist of it, thrown, ignores a foe's Armor once."
            complication: "you get a piece that ignores Armor once, but cut your hand for 1 Harm."
            miss: "the furnace falls in, for 1 Harm."
        - see: "Glassy **slag** lies in sheets."
          text: "Strewn over a path, it makes silent approach impossible."

    - name: "The Sharpening Stance"
      if: {nature: quarry}
      room: Forge
      detail: Shrieking
      look: "A wind vane drives the toolsmith's grindstone, which shrieks against a chisel left clamped to it."
      things:
        - see: "The **quenching tubs** are marked with daubs of color."
          text: "The colors are the smith's notes on how to harden a blade."
          test:
            skill: investigation
            to: "follow his marks"
            success: "one blade deals 1 extra Harm for this adventure."
            complication: "one blade deals 1 extra Harm, but snaps on your first Miss."
            miss: "the grindstone throws your blade back, for 2 Harm."
        - see: "The **clamp** can be undone by hand."
          text: "Undoing it stops the shriek, which drowns all other noise.[[ The sudden silence alerts everything nearby.]]"

    - name: "The Tree of Names"
      if: {family: open}
      room: Library
      detail: Carved
      look: "Generations of sweethearts have cut their names in one beech. The oldest have stretched a handspan."
      things:
        - see: "The **initials** include strikings-out, additions and remarks."
          text: "They record every love affair and quarrel in {town}."
          test:
            skill: investigation
            to: "climb and read"
            success: "you may name a local person, and learn whom they love or hate."
            complication: "you learn it, and blurt it out on meeting them."
            miss: "a branch drops you, for 2 Harm."
        - see: "A **clasp knife** is grown into the bark."
          text: "Two people who carve their names with it feel each other's hurts thereafter."
      table:
        name: "Higher up"
        rows:
          - "A gallows, a date, and the words *Told You*."
          - "One man's name, with five different women's, all in one summer."
          - "A wedding ring on a nail, worth 4 coins."
          - "A fair map of the two nearest Spaces."

    - name: "The Hedge School"
      if: {family: open}
      room: Library
      detail: Mildew
      look: "Turf benches face a bank. The school's nine books are kept in a churn, growing mold."
      things:
        - see: "The master's **commonplace book** is gray with mildew."
          text: "He took his fees in stories from the pupils' grandmothers."
          test:
            skill: lore
            to: "search it"
            success: "learn one thing that your chief foe wants."
            complication: "learn two things, one of them false."
            miss: "one story describes you; take 1 Fear Token."
        - see: "**Slates** and chalk are stacked under a sod."
          text: "One caricatures a local worthy, who would give 3 coins to wipe it."

    - name: "The Stone Pages"
      if: {nature: quarry}
      room: Library
      detail: Remains
      look: "Split shale stands in rows like folios. Every leaf holds the remains of something with fins."
      things:
        - see: "An antiquary's **tickets** mark the slabs he meant to buy."
          text: "The slabs hold fossils, and he overlooked the best one."
          test:
            skill: investigation
            to: "find the best slab"
            success: "you split out a winged lizard, worth {4d6} coins if it gets home whole."
            complication: "you find a fine fossil, but it is the size of a door."
            miss: "the row goes over like cards, for 2 Harm."
        - see: "Coiled **snakestones** fill a bucket."
          text: "Country people take them as cures, and will trade a meal for one."

    - name: "The Keeper's Rail"
      if: {family: open}
      room: Gallery
      detail: Remains
      topics: [harm to animals]
      look: "Stoats, moles and crows are nailed along a fence by size, dried flat as gloves."
      things:
        - see: "**Tally sticks** hang between the exhibits."
          text: "The vermin catcher notched down where he set every trap."
          test:
            skill: lore
            to: "read his marks"
            success: "you recover a toothed trap, which deals 2 Harm."
            complication: "you find a trap when it snaps on your coat, with a loud rattle."
            miss: "you step in a trap, for 2 Harm."
        - see: "A **polecat** at the end still stinks."
          text: "Dragged behind the party, it hides their trail from anything that hunts by nose."

    - name: "The Mason's Samples"
      if: {family: open}
      room: Gallery
      detail: Symbol
      look: "Unsold headstones line the track, displaying hourglasses, anchors, broken columns and winged skulls."
      things:
        - see: "A **pattern board** prices the emblems without explaining them."
          text: "Each emblem is an order to the dead, such as *rest* or *stay down*."
          test:
            skill: lore
            to: "read the emblems"
            success: "you chalk the sign for *rest* on your own breast, and lose 1 Fear Token."
            complication: "it works, but you are drowsy: disadvantage next test."
            miss: "you draw the sign for *follow me* by mistake; Suffer Fate."
        - see: "One **blank stone** has a chisel lying on it."
          text: "A name can be cut on it in ten minutes, to make a pursuer think that person dead."

    - name: "The Scarecrow Parish"
      if: {nature: field}
      unless: {tone: grim}
      room: Gallery
      detail: Uncanny
      look: "Twenty scarecrows stand in rows, each a recognizable likeness of somebody from {town}."
      things:
        - see: "Their **pockets** bulge, and their poses are unkind."
          text: "The maker noticed everything, and put it in."
          test:
            skill: investigation
            to: "read the likenesses"
            success: "pick a local; their effigy shows what they want most."
            complication: "you learn it, but the effigy collapses past repair."
            miss: "rooks burst from the chest; Suffer Fate."
        - see: "Two **poles** stand vacant."
          text: "A Rogue who poses on one as a scarecrow is overlooked by everything except crows."

    - name: "The Luncheon Tent"
      if: {family: open}
      unless: {tone: grim}
      room: Rich Chamber
      detail: Tapestry
      look: "Gentry came for the view and never sent for their pavilion. Woven nymphs sag between poles."
      things:
        - see: "A **traveling canteen** in sharkskin has a dozen little drawers."
          text: "The footman locked it, but the case is deeper than its drawers."
          test:
            skill: investigation
            to: "find the catch"
            success: "a false bottom holds a spyglass and {2d4} coins of card winnings."
            complication: "you find only a spyglass, boldly engraved with its owner's arms."
            miss: "the pepper drawer bursts; Suffer Fate."
        - see: "One **guy rope** takes all the strain."
          text: "Cut it, and everyone inside spends two rounds under wet cloth."
      table:
        name: "Under the campstools"
        rows:
          - "A marked deck, and a list of who has not noticed."
          - "Smelling salts that cancel one Miss on a Will test."
          - "A watercolor of the nearest Space, showing it accurately."
          - "A lapdog's collar, with garnets worth 6 coins."

    - name: "The Lord's Seat"
      if: {family: open}
      room: Rich Chamber
      detail: Majestic
      look: "A throne is cut into an outcrop, under a stone canopy, facing everything its maker owned."
      things:
        - see: "**Sighting notches** are filed along the arms."
          text: "Each points at a spot where the lord liked to watch his people working."
          test:
            skill: exploration
            to: "line them up"
            success: "you see what moves in any two Spaces under the sky."
            complication: "you see into one Space, but can be seen from all of them."
            miss: "the footrest gives way, for 2 Harm."
        - see: "A brass **speaking trumpet** is chained to the arm."
          text: "Orders given through it carry half a mile, and sound like the landlord's."

    - name: "The Lime Bower"
      if: {nature: woods}
      unless: {tone: grim}
      room: Rich Chamber
      detail: Furniture
      look: "Living limes have been grafted into walls, a table, six chairs and a curtained bed."
      things:
        - see: "The **bureau** has grown its drawers shut."
          text: "A lady met her lover here, and kept his presents in it."
          test:
            skill: investigation
            to: "find the seam"
            success: "inside are garnets worth {3d6} coins."
            complication: "you get a few garnets, but the rest have grown into the wood."
            miss: "the drawer closes on you, for 1 Harm."
        - see: "The **bed** is deep in moss."
          text: "An hour's sleep in it is as good as a night's[[, but sleepers must be cut free of the tendrils]]."

    - name: "The Squatter's Hearth"
      if: {family: open}
      room: Poor Chamber
      detail: Rustic
      look: "Knee-high turf walls surround a bracken bed. The builder got as far as the chimney."
      things:
        - see: "The **hearth** is laid with kindling, but has never been lit."
          text: "By old custom, this plot belongs to whoever first makes the chimney smoke."
          test:
            skill: lore
            to: "light it in due form"
            success: "the plot is yours by law; no local, living or dead, enters uninvited."
            complication: "the plot is yours, but the smoke shows everyone where you are."
            miss: "the chimney slumps onto you, for 1 Harm."
        - see: "A **crock** is sunk to its neck beside the bed."
          text: "It holds enough oatmeal to give everyone one supper."

    - name: "The Drovers' Beds"
      if: {family: open}
      room: Poor Chamber
      detail: Odorous
      look: "Man-shaped hollows line the lee of a wall. They reek of wet dog, onions and cattle."
      things:
        - see: "The **wall stones** are loose above each bed."
          text: "Drovers never sleep with their takings on them, and sometimes wake drunk."
          test:
            skill: investigation
            to: "search the wall"
            success: "a forgotten stocking holds {2d6} coins and a dog whistle."
            complication: "you get it, but the wall slumps noisily."
            miss: "an adder bites you, for 2 Harm."
        - see: "A greasy **plaid** is spread over a bush."
          text: "Its wearer smells like a bullock to anything that tracks people."

    - name: "The Crow Scarer's Nest"
      if: {nature: field}
      room: Poor Chamber
      detail: Rotten
      look: "A heap of black, rotting straw has been burrowed into a bedroom for one."
      things:
        - see: "**Strings** run from the burrow in all directions."
          text: "They lead to rattles all around, which a boy pulled to scare crows."
          test:
            skill: mending
            to: "knot them afresh"
            success: "you can make a racket in any adjoining Space, three times."
            complication: "you can make a racket once, and then they all snap."
            miss: "the heap caves in; lose one item."
        - see: "The **middle** of the heap steams."
          text: "It is hot enough to dry soaked powder or revive the half frozen."

    - name: "The Simpler's Patch"
      if: {family: open}
      room: Laboratory
      detail: Overgrown
      topics: [poison]
      look: "A healer's herb beds have run wild and grown together, chest high."
      things:
        - see: "Slate **labels** stand where the plants used to be."
          text: "The cures and the poisons have changed places since."
          test:
            skill: lore
            to: "tell them apart"
            success: "you gather woundwort (heals 2 Harm) and poppy enough to put one drinker to sleep."
            complication: "you gather a cure and a poison; the Spinner secretly decides which is which."
            miss: "you get poisonous monkshood in a cut, for 2 Harm."
        - see: "A **glass bell** covers one weed."
          text: "Pressed between ear and ground, it gives a minute's warning of footsteps."

    - name: "The Fireworker's Ground"
      if: {family: open}
      unless: {tone: grim}
      room: Laboratory
      detail: Shattered
      look: "A fireworks maker was asked to work out here. Shattered mortars ring a crater."
      things:
        - see: "Three **rockets** lie in an oilcloth, marked with planetary signs."
          text: "The signs stand for the metals in the mixture."
          test:
            skill: lore
            to: "read the signs"
            success: "you learn that one lights the whole site, one smokes, one deals 3 Harm."
            complication: "you are sure of one; the Spinner picks which."
            miss: "one goes off in hand, for 2 Harm."
        - see: "A coil of **slow match** is knotted at intervals."
          text: "It burns for five minutes a knot, and so makes a timed fuse."

    - name: "The Lime Trials"
      if: {nature: quarry}
      room: Laboratory
      detail: Power
      look: "Twelve numbered tubs hold twelve burnings of lime. A sample has split the boulder beside them."
      things:
        - see: "The **trial board** records each batch in a builder's shorthand."
          text: "One batch swells when wet, with enough force to split stone."
          test:
            skill: investigation
            to: "read the shorthand"
            success: "you take a bag that, wetted in a crack, bursts any wall in an hour."
            complication: "it starts working in your pack at the first damp."
            miss: "the bag that you choose boils over, for 2 Harm."
        - see: "A bottle of **sweet oil** stands ready for accidents."
          text: "It heals 2 Harm from any burn, and clears blinded eyes."

    - name: "The Sheep Dip"
      topics: [poison]
      if: {family: open}
      room: Washroom
      detail: Acrid
      look: "A long trough of tobacco water and brimstone lies between two pens. The fumes sting."
      things:
        - see: "A **tipping plank** looks like part of the walkway."
          text: "It was built to surprise sheep. A hidden pin locks it."
          test:
            skill: exploration
            to: "find the pin"
            success: "you pull the pin, and the next to cross falls in and is blinded for two rounds."
            complication: "it tips only if somebody stands by to kick."
            miss: "the pin is already out, and you fall in, for 1 Harm."
        - see: "A **dipping crook** lies across the pens."
          text: "It is eight feet long, and shaped to hold a neck at that distance."

    - name: "The Dyers' Stream"
      if: {family: open}
      unless: {tone: grim}
      room: Washroom
      detail: Stained
      look: "Rinsing stones stand in a brook, one red, one blue, one yellow. The frogs are dyed to match."
      things:
        - see: "Lengths of **cloth** are still stretched on the tenterhooks."
          text: "Each color was ordered by somebody with a right to wear it."
          test:
            skill: lore
            to: "tell whose is whose"
            success: "you pick out the constables' blue; sashes of it give advantage on one Diplomacy test."
            complication: "you can pass for constables, until sweat makes the dye run."
            miss: "a hook goes through your palm, for 1 Harm."
        - see: "A washing **bat** lies on the red stone."
          text: "It leaves red dye like a wound on whatever it hits, which is useful for playing dead."

    - name: "The Retting Ditch"
      if: {nature: field}
      room: Washroom
      detail: Polluted
      look: "Flax rots under stones in black water. Nothing lives for a mile downstream."
      things:
        - see: "One **bundle** is tied with a different knot."
          text: "People hide things where no bailiff will put his arm."
          test:
            skill: exploration
            to: "wade out to it"
            success: "it hides a sealed crock: {2d6} coins and a poacher's folding gun."
            complication: "you get what is hidden there, but stink, for disadvantage on Stealth until you wash."
            miss: "you swallow some of the water, for 2 Harm."
        - see: "A **flax comb** with sixty steel spikes hangs on a post."
          text: "Hidden in long grass, it deals 2 Harm to whoever treads on it."

    - name: "The Carrier's Drop"
      if: {family: open}
      room: Storeroom
      detail: Shrouded
      look: "Rotting tar sheets hang over a row of stone platforms, where a carrier once left goods."
      things:
        - see: "A few **bales** remain, with labels under their cords."
          text: "One bale is too heavy for what its label says."
          test:
            skill: investigation
            to: "spot the false one"
            success: "the bale marked *hymnals* holds a pistol, with powder and shot (Ud)."
            complication: "the pistol is there, with one damp charge."
            miss: "the stack topples, for 2 Harm."
        - see: "The **end sheet** covers nothing but a frame."
          text: "Three people crouching under it make a convincing bale."
      table:
        name: "In the bales"
        rows:
          - "Forty left-hand gloves; the rights traveled separately, to cheat the customs."
          - "A judge's wig and gown, slightly nibbled."
          - "Ten pounds of snuff, enough to disable a room."
          - "A bass viol, with spare strings strong enough to climb."

    - name: "The Cordwood Stack"
      if: {family: open}
      unless: {tone: grim}
      room: Storeroom
      detail: Hidden
      look: "Cordwood is stacked head high and ten paces square, gray with years of weather."
      things:
        - see: "One **log end** is polished by handling."
          text: "The stack is hollow. Smugglers built it as a hiding place."
          test:
            skill: exploration
            to: "find the way in"
            success: "it opens on a roofless den for five, with a keg worth 8 coins."
            complication: "you find a keg worth 8 coins, but the smugglers will learn who took it."
            miss: "the logs roll down on you, for 2 Harm."
        - see: "A **spout lantern** hangs behind a log."
          text: "Its beam can be seen only by the person it points at."
      table:
        name: "Left by the traders"
        rows:
          - "Boots with the soles on backward."
          - "A white sheet and rattling chain, for clearing roads."
          - "Lace worth 10 coins, and a fine of 20 if found."
          - "Felt shoes for a horse."

    - name: "The Rejected Blocks"
      if: {nature: quarry}
      room: Storeroom
      detail: Valuables
      look: "Dressed blocks of porphyry and alabaster stand in streets, each chalked with a bankrupt's name."
      things:
        - see: "A **ringing hammer** hangs from the end block."
          text: "Sound stone sings. Flawed stone clacks, and may be hollow."
          test:
            skill: investigation
            to: "sound the blocks"
            success: "one opens on a nest of amethyst, worth {4d6} coins."
            complication: "you find amethyst worth 8 coins, but it takes an hour, and any clock advances."
            miss: "a splinter flies in your eye, for 1 Harm."
        - see: "A mason's **iron anchor** sits in its socket."
          text: "It locks into any hole in stone, and holds a rope for six people."

    - name: "The Bee Wall"
      if: {family: open}
      room: Pantry
      detail: Charming
      topics: [insects]
      look: "A wall is pierced with niches for straw hives. Old wax has blackened every sill."
      things:
        - see: "A scrap of **black ribbon** is pinned to every hive."
          text: "These bees are used to being told the family's news, and give honey in return."
          test:
            skill: diplomacy
            to: "address them properly"
            success: "you tell them a true secret, and may take honey; increase rations (Ud) one step."
            complication: "they allow it, but your secret gets around {town}."
            miss: "they object to your manners, for 2 Harm."
        - see: "The **smallest hive** lifts off its board."
          text: "Carried in a bag and then thrown, it scatters any crowd[[, friends included]]."

    - name: "The Turnip Clamp"
      if: {family: open}
      unless: {tone: grim}
      room: Pantry
      detail: Animal
      look: "A long mound of earthed-up roots has been breached. Gnawed turnips lie all around."
      things:
        - see: "A **sow** (Rank {minion-rank}) is rooting there, trailing a broken leash."
          text: "She was trained to sniff out truffles, and works for food."
          test:
            skill: creature mind
            to: "hire her"
            success: "she leads you to the source of any one scent."
            complication: "she finds what you want, and tramples it."
            miss: "she reverses over you, for 2 Harm."
        - see: "One giant **turnip** has been hollowed into a face."
          text: "Lit and left, it keeps the superstitious out of a Space."

    - name: "The Poacher's Larder"
      topics: [harm to animals]
      if: {nature: woods}
      room: Pantry
      detail: Caliginous
      look: "Cold mist never leaves this dell. A poacher's old hooks turn slowly in it, overhead."
      things:
        - see: "**Cords** come down among the roots, a dozen at least."
          text: "A few of them let down hidden meat. The rest set off traps meant for gamekeepers."
          test:
            skill: survival
            to: "choose a cord"
            success: "it lowers a smoked haunch; increase rations (Ud) two steps."
            complication: "you step rations (Ud) up once, but a cowbell clanks overhead."
            miss: "a log swings down, for 2 Harm."
        - see: "A bone **whistle** hangs on a twig."
          text: "It squeals like a hurt hare, and brings any hunter to look."

    - name: "The Wolf Pit"
      topics: [harm to animals]
      if: {family: open}
      room: Pit
      detail: Trapped
      look: "A cartwheel on a post marks an old wolf pit, half covered with gray brushwood."
      things:
        - see: "The **brushwood** sags toward the middle."
          text: "The pit is twelve feet deep. The trapper crossed on one hidden beam."
          test:
            skill: exploration
            to: "find the beam"
            success: "whoever chases you across it falls in and stays."
            complication: "you reach the post, and the beam cracks behind you."
            miss: "you fall straight through, for 3 Harm."
        - see: "A **bait cord** runs from the wheel to a stake."
          text: "It will hoist a lantern or a piece of meat over the pit, as a lure."

    - name: "The Swallow Hole"
      topics: [harm to children]
      if: {family: open}
      room: Pit
      detail: Dark
      look: "A brook runs across the grass, tips into a black hole and makes no sound landing."
      things:
        - see: "**Rubbish** has lodged on ledges down the throat."
          text: "People bring things here that they never want to see again."
          test:
            skill: exploration
            to: "climb down"
            success: "you find a pistol, thrown away after one use and still sound."
            complication: "you get it, but your light goes down the hole."
            miss: "a ledge peels away, for 3 Harm."
        - see: "A **turf dam** lies half built upstream."
          text: "If it is finished and then kicked down, the flood sweeps anyone at the brink into the hole."
      table:
        name: "On the ledges"
        rows:
          - "A bailiff's hat, with his warrant in the band."
          - "A baker's false weights; he will pay 6 coins for silence."
          - "A sound sword, engraved *To My Faithful Friend*."
          - "A cradle, and a coral teether worth 3 coins."

    - name: "The Marl Pit"
      if: {nature: field}
      room: Pit
      detail: Damp
      look: "Gray, sweating clay slopes to a puddle. Long finger marks run down every side."
      things:
        - see: "A buried **cart ramp** makes one slope firmer than the rest."
          text: "The other slopes are too slippery to climb. Weeds grow only along the ramp."
          test:
            skill: survival
            to: "trace it"
            success: "you can walk in and out freely; anyone else needs a rope."
            complication: "you manage, but cannot flee until your boots are scraped."
            miss: "you slide down on your back; Suffer Fate."
        - see: "A **cart wheel** lies at the brink, its tire sprung."
          text: "If it is rolled in, it circles the pit three times, felling whoever is upright."

    - name: "The Bramble Creep"
      if: {family: open}
      room: Tunnel
      detail: Bloody
      look: "Brambles arch over a tunnel thirty feet long. The thorns are tufted with wool and old blood."
      things:
        - see: "All the **thorns** lean one way, like a pike's teeth."
          text: "Badgers get through unscratched, by keeping hard to one side."
          test:
            skill: exploration
            to: "find their line"
            success: "you slip through, and anything larger takes 2 Harm if it follows."
            complication: "you get through, but one item stays hanging behind you."
            miss: "you are hooked fast until cut loose, for 1 Harm."
        - see: "A hedger's **gauntlet** hangs halfway along."
          text: "It is thick horsehide, and reaches the elbow.[[ The wearer can grasp a blade or fill a biting mouth unhurt.]]"

    - name: "The Cattle Creep"
      if: {family: open}
      room: Tunnel
      detail: Threshold
      look: "A stone tunnel takes the herd under a bank. Rowan twigs are wedged above its sill."
      things:
        - see: "A line of old **ash** crosses the floor."
          text: "Cattle were driven over a fire here each year, to rid them of evil spirits."
          test:
            skill: lore
            to: "repeat the rite"
            success: "you jump over a new fire, and lose 1 Fear Token or one curse."
            complication: "it works, until you next pass this way."
            miss: "a spirit leaps on your back; take 1 Fear Token."
        - see: "A **drop gate** is pegged up at one end."
          text: "It holds a bull, and can be tripped by string from outside."

    - name: "The Windfall Crawl"
      if: {nature: woods}
      room: Tunnel
      detail: Broken
      look: "One old storm laid forty firs across each other. A crawlway runs beneath the snapped trunks."
      things:
        - see: "Bent **boughs** creak under the weight."
          text: "Some are still drawn like crossbows."
          test:
            skill: exploration
            to: "spot the one to nick"
            success: "the tunnel shuts on whoever is behind you."
            complication: "it shuts early, with the last Rogue inside."
            miss: "it lets fly, for 3 Harm."
        - see: "**Resin** hangs in lumps from the breaks."
          text: "Rubbed on the hands, it gives advantage on one climb."

    - name: "The Packhorse Steps"
      if: {family: open}
      room: Level Change
      detail: Crumbling
      look: "Log-fronted steps climb a bank of rubble. Every footfall sends a little of it downhill."
      things:
        - see: "Oak **stakes** pin the logs in place."
          text: "Most are rotten, and a single sound one holds up the whole stair."
          test:
            skill: exploration
            to: "find that stake"
            success: "you can collapse the stair with one kick, and nobody can then follow without a rope."
            complication: "you can collapse the stair, but it takes two rounds."
            miss: "a step gives way under you, for 2 Harm."
        - see: "A **resting stone** stands at the top, shoulder high."
          text: "Lying on it, a marksman has advantage against anyone on the steps."

    - name: "The Salmon Stair"
      if: {family: open}
      room: Level Change
      detail: Beautiful
      look: "A stream comes down nine stone basins, fern hung, each spilling in one unbroken sheet."
      things:
        - see: "The **tallest fall** stands well out from the rock."
          text: "Small birds fly into it and come out dry, so there must be a space behind."
          test:
            skill: exploration
            to: "get behind the water"
            success: "a ledge behind hides everyone from sight, scent and hearing."
            complication: "it hides all but one."
            miss: "you are washed down three basins, for 2 Harm."
        - see: "A poacher's **gaff** is tucked under the ferns."
          text: "This long hook will trip a foe, or pull down something out of reach."

    - name: "The Balance Incline"
      if: {nature: quarry}
      room: Level Change
      detail: Complex
      look: "Two sledges share one rope over a drum. The full one hauls the empty one up."
      things:
        - see: "Three **levers** stand beside the drum, none labeled."
          text: "One brakes the sledges, one starts them and one tips them over."
          test:
            skill: investigation
            to: "work them out"
            success: "you can ride up or down at speed, or send a ton of stone at someone."
            complication: "you get one trip, and then the brake is burnt out."
            miss: "you pull the lever that tips you out, for 2 Harm."
        - see: "A **signal wire** runs to a gong at the bottom."
          text: "A tug rings the gong, which will signal to a friend or distract a foe."

    - name: "The Bound Stone"
      if: {family: open}
      room: Transition
      detail: Markings
      look: "Three parishes meet at a stone chiseled all over with initials, arrows and corrections."
      things:
        - see: "The **boundary marks** were the subject of a long lawsuit."
          text: "One sliver of ground ended up in no parish at all."
          test:
            skill: lore
            to: "find the sliver"
            success: "no oath, warrant or curse binds whoever stands there."
            complication: "you find a spot where no oath or curse binds, but it has room for only one foot."
            miss: "you trespass in three parishes at once; Suffer Fate."
        - see: "Peeled **willow wands** lie about, from beating the bounds."
          text: "Anyone who is tapped with one here can always find the way back to this stone."

    - name: "The Gibbet Gate"
      if: {family: open}
      room: Transition
      detail: Tortured
      topics: [torture, hanging, confinement, starvation]
      look: "An empty man-shaped cage has been rehung as a gate. The bars are bent from inside."
      things:
        - see: "An iron **rivet** in its collar is loose, and scored by teeth."
          text: "The man who died in the cage bit on it, and never betrayed his friends."
          test:
            skill: will
            to: "take it in your mouth"
            success: "while it is under your tongue, nothing can make you speak or obey."
            complication: "it works, and you taste his thirst; take 1 Fear Token."
            miss: "the cage swings shut; Suffer Fate."
        - see: "The cage's **latch** still closes."
          text: "Lifted off its hinges, the gate holds one prisoner of any strength."

    - name: "The Dole Stone"
      if: {nature: field}
      room: Transition
      detail: Stain
      look: "Feuding farms once traded at this hollowed stone without meeting. Vinegar has left a brown stain."
      things:
        - see: "**Pebbles and twigs** lie on top in rows."
          text: "One farmer still trades here, and lays them out as a coded list of prices."
          test:
            skill: investigation
            to: "answer it"
            success: "you leave 2 coins, and within the hour, any common item you ask for appears."
            complication: "the item that you ask for appears, but costs 4 coins."
            miss: "you give offense; Suffer Fate."
        - see: "The **hollow** still holds sharp vinegar."
          text: "A cloth soaked in it keeps out smoke and stench for one Space."

    - name: "The Wrestling Ring"
      if: {family: open}
      room: Hall
      detail: Open
      look: "Three tiers of turf seats circle a bare floor. Daisies have spread over the seats."
      things:
        - see: "The **umpire's post** carries a board of rules in dialect."
          text: "Local quarrels were settled here by wrestling, and the custom still holds."
          test:
            skill: lore
            to: "make out the rules"
            success: "you learn a formal challenge. Any local foe must wrestle you unarmed, or lose their followers."
            complication: "you can challenge a local foe to wrestle, but have disadvantage in the first round."
            miss: "you bellow an insult instead; Suffer Fate."
        - see: "A **prize belt** is buckled around the post."
          text: "It gives advantage on Strength when grappling.[[ Every big man in {town} will want to try you.]]"

    - name: "The Empty Fairground"
      if: {family: open}
      unless: {tone: grim}
      room: Hall
      detail: Rustic
      look: "Bare booth frames line a trampled green. A greased pole leans in the middle."
      things:
        - see: "A **bag** still hangs from the pole, with the winnings in it."
          text: "The pole is thirty feet high, and its grease has mostly worn off."
          test:
            skill: agility
            to: "climb for it"
            success: "you win a silver-laced hat, worth 8 coins, and free drinks throughout {town}."
            complication: "you get it, and land badly, for 1 Harm."
            miss: "you slide down through the splinters, for 2 Harm."
        - see: "The **stocks** stand open at one end."
          text: "They take three pairs of ankles, and close with a peg."
      table:
        name: "Trodden into the grass"
        rows:
          - "Loaded dice, which always throw seven."
          - "A tooth-drawer's pincers, good for nails too."
          - "A puppeteer's reed, which disguises any voice."
          - "A hiring token; its bearer is expected at some farm."

    - name: "The Threshing Floor"
      if: {nature: field}
      room: Hall
      detail: Dusty
      look: "Dusty chaff has drifted around a ring of beaten clay, as smooth as a ballroom."
      things:
        - see: "The **floor** booms at a footstep."
          text: "Pots are buried beneath it, to make the flails ring in time."
          test:
            skill: exploration
            to: "find the loudest spot"
            success: "three people stamping sound like thirty."
            complication: "you sound like thirty people, and are heard in every Space."
            miss: "a pot breaks under you, for 1 Harm."
        - see: "**Winnowing fans** lean on the curb."
          text: "Two of them can raise a storm of chaff, in which nobody can shoot for three rounds."

    - name: "The Leaning Rock"
      if: {family: open}
      room: Cavern
      detail: Ashen
      look: "A barn-sized boulder overhangs the ashes of a thousand campfires."
      things:
        - see: "Vagrants' **soot signs** cover the underside."
          text: "Travelers have always left one another frank advice."
          test:
            skill: lore
            to: "read them"
            success: "name a person in {town}; gain advantage on Diplomacy with them."
            complication: "the advice is old, and they resent its use."
            miss: "you sit on buried embers, for 1 Harm."
        - see: "The **ash bed** is dry and a yard deep."
          text: "A Rogue who rolls in it and lies still passes for a stone."

    - name: "The Echo Hollow"
      if: {family: open}
      room: Cavern
      detail: Shrieking
      look: "A great scoop of bare rock turns every breath of wind into a scream."
      things:
        - see: "**Standing places** are marked on the ground in whitewash."
          text: "A guide used to show off the echo for pennies."
          test:
            skill: exploration
            to: "find his best spot"
            success: "it repeats you a full minute later, when you are elsewhere."
            complication: "it repeats everything you have said here."
            miss: "you hear your own scream before you make it; take 1 Fear Token."
        - see: "The guide's **toy cannon** is loaded with powder only."
          text: "Fired here, it sounds like a battery[[, and brings down stones: 1 Harm to all by the walls]]."

    - name: "The Root Vault"
      if: {nature: woods}
      room: Cavern
      detail: Pillars
      look: "Floods have washed the earth from under an oak. Its roots stand like church pillars."
      things:
        - see: "**Flotsam** is wedged overhead in layers."
          text: "Every flood has left something there."
          test:
            skill: exploration
            to: "climb to it"
            success: "you find a one-man coracle, light enough to wear: Armor 1 for one fight."
            complication: "it is rotten, and turns one blow only."
            miss: "a hundredweight of silt drops, for 1 Harm."
        - see: "The **taproot** hums faintly."
          text: "Whoever bites it can feel how many creatures are walking in each adjoining Space."

    - name: "The Dew Pond"
      if: {family: open}
      room: Pool
      detail: Glaring
      look: "A perfectly round pond, lined with white clay, throws any light straight back in your face."
      things:
        - see: "The **rim** has been trodden low at one spot."
          text: "From the right place, the water mirrors all the ground around."
          test:
            skill: exploration
            to: "find that place"
            success: "you can lie hidden and watch every approach; you cannot be surprised here."
            complication: "whoever you see can see you too."
            miss: "you slide in, pack first; roll Ud."
        - see: "A heap of **puddling clay** lies under wet sacks."
          text: "It will take the print of a key, stop a leak, or whiten someone to look like a ghost."

    - name: "The Quaking Green"
      topics: [drowning, harm to animals]
      if: {family: open}
      room: Pool
      detail: Overgrown
      look: "A perfect lawn, ten paces wide, ripples when you stamp. There is a pond under it."
      things:
        - see: "**Rushes** stand up from the weed here and there."
          text: "They grow only where there is solid footing."
          test:
            skill: survival
            to: "cross by them"
            success: "you stroll over as though it were turf, and whoever chases you goes under."
            complication: "you cross, but too gingerly to fool anyone."
            miss: "you sink to the neck; step Ud down."
        - see: "A cow's **horns** stick up near the edge."
          text: "The sunken cow is stuck fast, and will anchor a rope."

    - name: "The Flooded Working"
      topics: [drowning]
      if: {nature: quarry}
      room: Pool
      detail: Abandoned
      look: "Green water has filled the lowest pit. An abandoned crane stands on the bottom, still loaded."
      things:
        - see: "The **pay table** is visible two fathoms down."
          text: "The pit flooded on payday, and the wages are still there."
          test:
            skill: strength
            to: "dive to it"
            success: "you raise the wage box: {2d6+12} coins, in named packets."
            complication: "you raise {d6+2} coins, but cramp gives disadvantage on your next test."
            miss: "you are dragged out half drowned, for 2 Harm."
        - see: "The **crane's tip** just breaks the surface."
          text: "Someone balanced on it appears to be standing on the water."

    - name: "The Staring Spring"
      if: {family: open}
      room: Well
      detail: Uncanny
      look: "A spring rises in a stone basin. Reflections in it lag a breath behind their owners."
      things:
        - see: "Your **reflection** is still looking when you turn away."
          text: "It answers one question for anyone who can outstare it."
          test:
            skill: will
            to: "hold its gaze"
            success: "it blinks, and points the way to any person you name."
            complication: "it points, but no mirror shows you for a day."
            miss: "you blink first; take 1 Fear Token."
        - see: "**Moss** grows thick below the overflow."
          text: "Packed in the ears, it shuts out every voice, however persuasive."

    - name: "The Well Sweep"
      if: {family: open}
      unless: {tone: grim}
      room: Well
      detail: Wooden
      look: "A thirty-foot pole seesaws on a forked trunk, balancing a bucket against a boulder."
      things:
        - see: "The **pivot** is worn loose enough to swing sideways."
          text: "The boulder outweighs a person, so anyone in the bucket is lifted high."
          test:
            skill: agility
            to: "ride the bucket"
            success: "you land on any high place in sight, or beyond a foe."
            complication: "you land well, and the pole breaks."
            miss: "you are flung off, for 2 Harm."
        - see: "A **butter crock** hangs down the shaft on a string."
          text: "It is watertight, and nobody would think to search it for something hidden."

    - name: "The Ebbing Well"
      if: {nature: woods}
      room: Well
      detail: Markings
      look: "A basin among tree roots fills from below, gulps, and drains. Scored lines ladder its side."
      things:
        - see: "A woodward's **tallies** cover the rim."
          text: "He spent years working out when the water rises and falls."
          test:
            skill: investigation
            to: "follow his reckoning"
            success: "you can foretell it to the second, and showing this off gives advantage on one Diplomacy test."
            complication: "you are right, after a long wait; roll Ud."
            miss: "it drains, taking one small item along."
        - see: "A slab **lid** lies alongside."
          text: "If it is put on the empty basin, it blows off ten minutes later with a bang like a cannon."
