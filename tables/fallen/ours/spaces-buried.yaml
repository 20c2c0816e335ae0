# Spaces underground: barrows, catacombs, lairs, graves and mines.

space:
  kind: space
  about: A Space of a location, with things to handle
  rows:
    - name: "The Chalked Stoop"
      if: {family: buried}
      room: Passage
      detail: Markings
      look: "The roof sinks to chest height. Chalk crosses mark wherever somebody once struck his head."
      things:
        - see: "One **hanging slab** is chalked with three crosses."
          text: "It rests on a single wedge, somewhere behind it."
          test:
            skill: exploration
            to: "reach the wedge"
            success: "you get a cord on the wedge; one pull drops it for 3 Harm."
            complication: "you can drop the slab for 3 Harm, but only from two paces away."
            miss: "it drops on you, for 2 Harm."
        - see: "A **felt skullcap** lies trodden into the clay."
          text: "Baked hard with resin, it turns one blow and splits."

    - name: "The Clay Register"
      if: {family: buried}
      room: Passage
      detail: Tracks
      look: "The floor is soft clay. It has kept every footprint for a century, one on top of another."
      things:
        - see: "The newest **prints** still have sharp edges."
          text: "A light held at ankle height sorts them by age."
          test:
            skill: investigation
            to: "read them"
            success: "you learn which adjoining Spaces have anyone in them."
            complication: "you learn of one, and your own trail is plain."
            miss: "you trample them; Suffer Fate."
        - see: "A poacher's **wooden overshoes** stick out of the muck."
          text: "Their wearer leaves the tracks of a cow, going the other way."

    - name: "The Rubbing Place"
      if: {nature: [Lair]}
      room: Passage
      detail: Animal
      look: "Ages of passing flanks have polished both walls. Claw marks cover them."
      things:
        - see: "Old **musk** has caked on a jutting rock."
          text: "Bears, wolves and badgers have all rubbed their scent here."
          test:
            skill: survival
            to: "take on the scent"
            success: "you wear it well; no animal attacks you first today."
            complication: "it works, but people recoil: disadvantage on Diplomacy."
            miss: "you smell like a rival to every beast; Suffer Fate."
        - see: "A shed **claw** is wedged in a crack."
          text: "Any damage done with it will be blamed on a beast."

    - name: "The Propped Walk"
      if: {family: buried}
      room: Corridor
      detail: Wooden
      look: "Old timbers shore the roof in pairs, bowed like knees. They tick under the weight."
      things:
        - see: "Every **prop** bears a woodman's notches."
          text: "The notches tell which timbers groan before they break."
          test:
            skill: lore
            to: "read the notches"
            success: "you learn what to listen for, and are warned of the next falling stone or trap."
            complication: "you succeed, but now you hear every tick; take 1 Fear Token."
            miss: "you lean on a bad prop, and it breaks, for 2 Harm."
        - see: "A **spare timber** lies along the wall."
          text: "Two can carry it. It will bar a door, bridge a gap or serve as a ram, once."

    - name: "The Sightless Furlong"
      if: {family: buried}
      room: Corridor
      detail: Dark
      look: "The walls are black shale. A lantern shows the hand that holds it, and no more."
      things:
        - see: "A knotted **guide rope** runs along at hip height."
          text: "Anyone hurrying through will trust it, wherever it is tied."
          test:
            skill: focus
            to: "retie it blind"
            success: "pursuers run into the wall for 2 Harm."
            complication: "it works, but you leave some gear in the dark."
            miss: "you follow it yourself, for 2 Harm."
        - see: "Your shoulder finds a **recess**."
          text: "Two people can stand in it unseen, an arm's length from anyone passing."

    - name: "The Street of Skulls"
      if: {nature: [Catacomb]}
      room: Corridor
      detail: Bones
      look: "Thighbones are stacked like firewood on both sides, with a course of skulls every yard."
      things:
        - see: "A **gap** runs between the stack and the roof."
          text: "Only the front of the stack is firm. Loose bones lie behind it."
          test:
            skill: exploration
            to: "climb into it"
            success: "you find a firm perch, and can topple the stack on a foe for 2 Harm."
            complication: "you find it, but rattle whenever you move."
            miss: "you sink to the neck; take 1 Fear Token."
        - see: "One **skull** has a candle stub inside."
          text: "Lit and left somewhere, it stops any superstitious person for a round."

    - name: "The Swearing Stone"
      if: {family: buried}
      room: Ritual
      detail: Stone
      look: "A gray slab stands on edge, pierced by a hole worn smooth by wrists."
      things:
        - see: "Clasped hands are scratched around the **hole**."
          text: "Bargains were struck through it, in words that old people still know."
          test:
            skill: lore
            to: "recall the words"
            success: "whoever breaks an oath sworn here takes 3 Harm."
            complication: "you succeed, but you must swear something first."
            miss: "it grips your wrist; take 1 Fear Token."
        - see: "Halves of **broken coins** fill a crack."
          text: "Lovers left them as pledges. An hour's matching makes {d4+1} whole coins."

    - name: "The Beggar's Labyrinth"
      if: {family: buried}
      room: Ritual
      detail: Symbol
      look: "A sevenfold maze of white pebbles serves those too poor to go on pilgrimage."
      things:
        - see: "Kicked **pebbles** have confused the inner turns."
          text: "The maze must be followed on the knees, without crossing a line."
          test:
            skill: exploration
            to: "find the way in"
            success: "you reach the center, and rise with advantage on your next test of Will."
            complication: "you get there, bleeding at the knees, for 1 Harm."
            miss: "you lose an hour, and any clock advances."
        - see: "A tin **pilgrim badge** lies ready on a ledge."
          text: "It earns a free bed in {town}, if you can describe the journey."

    - name: "The Midwinter Slot"
      if: {nature: [Barrow]}
      room: Ritual
      detail: Carved
      look: "Carved spirals cover every slab, and tighten toward a basin where the sun once reached."
      things:
        - see: "One **spiral** is worn brighter than the rest."
          text: "It shines like the sun if it is lit from exactly the right place."
          test:
            skill: investigation
            to: "find that place"
            success: "your lamp, set there, fills the Space with true daylight for a minute."
            complication: "it works once, and drains the lamp; roll Ud."
            miss: "the spirals turn; take 1 Fear Token."
        - see: "Three knobbed **stone balls** rest in the basin."
          text: "Thrown, each deals 2 Harm. An antiquary would pay 3 coins apiece."

    - name: "The Clay Foreman"
      if: {family: buried}
      room: Shrine
      detail: Figure
      look: "Diggers have thumbed a squat man out of clay and given him a real hat."
      things:
        - see: "His **lap** is heaped with pipes and crusts."
          text: "Diggers believe that everyone who goes underground must leave him a gift."
          test:
            skill: lore
            to: "pay him rightly"
            success: "you leave the proper crust; ignore your next Suffer Fate here."
            complication: "you succeed, but he takes a meal; roll Ud."
            miss: "you whistle, which he hates; Suffer Fate."
        - see: "The **hat** is good beaver, and would fit."
          text: "It is worth 4 coins. Its wearer's light always goes out first."

    - name: "The Tallow Saint"
      if: {family: buried}
      room: Shrine
      detail: Statue
      look: "Candle drippings have swallowed a statue to the eyes. Nobody could now say whose it is."
      things:
        - see: "Its raised **hand** is a club of wax."
          text: "The fingers inside are thin plaster, and hold something."
          test:
            skill: agility
            to: "pare it open"
            success: "you free a silver heart, worth 5 coins."
            complication: "you get a silver heart (5 coins), but the hand breaks off and twitches; take 1 Fear Token."
            miss: "the saint topples on you, for 2 Harm."
        - see: "The **drippings** come away in slabs."
          text: "They make candles (Ud), or take the impression of a key."
      table:
        name: "Also sunk in the wax"
        rows:
          - "A silver eye, worth 5 coins, that waters near a lie."
          - "A pardon for one offense, the particulars left blank."
          - "A vial of oil that heals 2, or silences any hinge."
          - "A child's milk tooth, in a locket worth 2 coins."

    - name: "The Hunters' Apology"
      topics: [harm to animals]
      if: {nature: [Lair]}
      room: Shrine
      detail: Past
      look: "Seven bear skulls face inward on a slab, as hunters left them before there was iron."
      things:
        - see: "The largest **skull** has its jaws tied shut."
          text: "Something was put in its mouth, by way of amends."
          test:
            skill: investigation
            to: "undo the knot"
            success: "you ease out an amber cub; a beast shown it hesitates one round."
            complication: "you take it, and owe the next beast your rations."
            miss: "the jaws close, for 2 Harm."
        - see: "A **bone flute** lies among them."
          text: "Its three notes make every animal in earshot answer, wherever it hides."

    - name: "The Dripstone Sleeper"
      topics: [grave robbing]
      if: {family: buried}
      room: Crypt
      detail: Remains
      look: "Lime water has glazed an old skeleton to its shelf, like a fruit in sugar."
      things:
        - see: "Something yellow shows under the **glaze**."
          text: "A gold brooch lies under the crust, which is thin in one place."
          test:
            skill: investigation
            to: "find the place"
            success: "one tap frees a brooch worth {2d6} coins."
            complication: "you free a brooch worth 4 coins, with a piece of breastbone stuck to it for good."
            miss: "the shelf shears onto your foot, for 2 Harm."
        - see: "**Stone icicles** hang over it in a row."
          text: "Each snaps off as a dagger, good for one thrust."

    - name: "The Hanging Coffins"
      topics: [grave robbing]
      if: {family: buried}
      room: Crypt
      detail: Remote
      look: "Someone afraid of floods had his family's coffins pegged to the wall, far out of reach."
      things:
        - see: "A line of **peg holes** climbs the wall."
          text: "They serve as toeholds. Something glints on the highest coffin."
          test:
            skill: exploration
            to: "climb"
            success: "you gain a perch no blade can reach, and a chain worth {2d6} coins."
            complication: "you are up, but need help to get down."
            miss: "a coffin comes down with you, for 2 Harm."
        - see: "One **lead coffin** has slipped to its last peg."
          text: "A shot or a thrown stone brings it down, for 3 Harm to anyone beneath."

    - name: "The Dressed Brethren"
      topics: [grave robbing]
      if: {nature: [Catacomb]}
      room: Crypt
      detail: Shrouded
      look: "Dried burghers stand wired in niches, veiled in muslin, wearing the clothes of their trades."
      things:
        - see: "A **placard** at each throat gives a guild motto."
          text: "Each corpse holds a tool, and will lend it to a member of its guild."
          test:
            skill: lore
            to: "greet one as a brother"
            success: "a dead hand opens, and offers any small tool that you name."
            complication: "you get a tool, but the hand strokes yours; take 1 Fear Token."
            miss: "he falls on your neck; Suffer Fate."
        - see: "One **niche** is vacant, its veil left on the hook."
          text: "Whoever stands still in it passes for dead."
      table:
        name: "In other hands"
        rows:
          - "A glazier's diamond, which cuts a pane in silence."
          - "A barber's pincers, for drawing teeth or nails."
          - "A vintner's gimlet, for spyholes."
          - "A baker's false weight, worth 6 coins to any baker."

    - name: "The Spare Grave"
      if: {family: buried}
      room: Grave
      detail: Open
      look: "A grave lies open, beautifully squared and never used. The dug earth has set hard beside it."
      things:
        - see: "A **canvas sheet** is folded at its foot."
          text: "Pegged over the hole and dusted, it would pass for floor."
          test:
            skill: stealth
            to: "lay the trap"
            success: "the first foe across falls in and loses two rounds."
            complication: "you succeed, but one of you must stand as bait."
            miss: "you back into it, for 1 Harm."
        - see: "A **measuring rod** leans in the corner."
          text: "It is six feet long, and good for prodding. It is notched at the height of the tallest Rogue."

    - name: "The Rose Mound"
      if: {family: buried}
      room: Grave
      detail: Overgrown
      look: "White briars, with thorns but no leaves, have heaped themselves over one narrow grave."
      things:
        - see: "A single colorless **rose** has opened without sun."
          text: "By custom, whoever picks it must first tell the dead person something."
          test:
            skill: lore
            to: "ask for it properly"
            success: "you tell the year's news and pick it. Put under a pillow, it sends anyone to sleep."
            complication: "it is yours, but you yawn: disadvantage on Focus today."
            miss: "the briar closes, for 2 Harm."
        - see: "The longest **runners** are tough as wire."
          text: "Cut with gloves, they bind a captive who takes 1 Harm by struggling."

    - name: "The Stacked Parish"
      topics: [burial alive, grave robbing]
      if: {nature: [Grave]}
      room: Grave
      detail: Broken
      look: "Coffins lie nine deep, the lowest crushed flat as books. Split ends jut from the earth."
      things:
        - see: "A **bell cord** runs into a coffin high in the stack."
          text: "The man in that coffin feared being buried alive. His bell hangs near the roof."
          test:
            skill: exploration
            to: "climb up quietly"
            success: "you take the bell and forty feet of cord: a ready alarm."
            complication: "you get them, but the bell rings first; Suffer Fate."
            miss: "your leg goes through somebody; take 1 Fear Token."
        - see: "An **elm lid** has come away whole."
          text: "It serves as a stretcher, or as Armor 1 for one fight."

    - name: "The Pick Bench"
      if: {family: buried}
      room: Workshop
      detail: Tools
      look: "Blunt picks and spades lean along a plank bench, each tagged for sharpening."
      things:
        - see: "A treadle **grindstone** sits in a dry trough."
          text: "It wobbles on its axle, and screeches."
          test:
            skill: mending
            to: "straighten it and grind a blade"
            success: "one blade deals 1 more Harm through its next fight."
            complication: "you succeed, but the noise carries; Suffer Fate."
            miss: "the edge is spoiled; step its Gear die down."
        - see: "Iron **wedges** fill a bucket."
          text: "These wedges split any one stone, given ten minutes' loud hammering."

    - name: "The Knapping Floor"
      if: {family: buried}
      room: Workshop
      detail: Shattered
      look: "Broken flint is heaped around a seat, where people once made arrowheads and gunflints."
      things:
        - see: "Small leaf-shaped **points** turn up among the waste."
          text: "Farmers say that a few were made by elves, and can be told by their taste."
          test:
            skill: lore
            to: "tell a true one"
            success: "you find one that, fired or thrown, ignores Armor once."
            complication: "you find it with your tongue, for 1 Harm."
            miss: "you get a cramp, and have disadvantage on your next test."
        - see: "A sack of **chippings** stands tied."
          text: "Strewn on a floor, they crunch under the softest tread and lame bare feet."

    - name: "The Stamping Floor"
      if: {nature: [Mine]}
      room: Workshop
      detail: Power
      look: "A buried waterwheel still turns, lifting nothing. Four iron-shod hammers hang over the ore bench."
      things:
        - see: "The **clutch lever** is high up among the gears."
          text: "The way to it is along the turning axle."
          test:
            skill: exploration
            to: "reach it"
            success: "you can start the hammers at will, for 3 Harm to anything under them."
            complication: "they start, and will never stop; all must shout."
            miss: "a gear catches your coat, for 2 Harm."
        - see: "Bright **sludge** has settled in the washing trough."
          text: "Ten minutes' panning yields {d4+2} coins in silver."

    - name: "The Coiner's Hearth"
      if: {family: buried}
      unless: {tone: grim}
      room: Forge
      detail: Scorched
      look: "A hearth no bigger than a hat has burned the roof black. Pewter freckles the floor."
      things:
        - see: "Plaster **coin molds** lie in the cinders."
          text: "A forger made them, and left his last batch inside."
          test:
            skill: investigation
            to: "sift them"
            success: "one holds 20 false coins, good enough by candlelight."
            complication: "you find ten false coins, which bend."
            miss: "a shard opens your palm, for 1 Harm."
        - see: "**Hand bellows** hang from a spike."
          text: "Filled with ash, they blind one foe for a round."

    - name: "The Banked Fire"
      if: {family: buried}
      room: Forge
      detail: Hearth
      look: "A smith built his hearth over a smoldering seam of coal. It has burned unfed for sixty years."
      things:
        - see: "An iron **damper** is rusted half shut."
          text: "It lets air into the fire, and is worked by a lever as long as an oar."
          test:
            skill: strength
            to: "shift it"
            success: "you control the fire, which can melt any metal or blast a foe for 3 Harm."
            complication: "it gives one blast, and the lever snaps."
            miss: "it coughs in your face, for 2 Harm."
        - see: "A lidded **fire pot** sits on the anvil."
          text: "It carries a live coal all day, showing no light."

    - name: "The Wayside Smith"
      if: {nature: [Barrow]}
      room: Forge
      detail: Tools
      look: "Green bronze tongs and hammers are laid around a stone anvil, ready for the morning."
      things:
        - see: "A **hollow** in the anvil just fits a coin."
          text: "Old tales tell of an unseen smith, who works for a coin while nobody looks."
          test:
            skill: lore
            to: "hire him"
            success: "you pay and turn away; one broken thing is made whole, in bronze."
            complication: "it is mended, but he keeps your whole purse."
            miss: "somebody peeps; a spark deals 2 Harm."
        - see: "A bronze **ax** sits unfinished in its mold."
          text: "It can be knocked free, and harms creatures that iron cannot."

    - name: "The Wall of Tallies"
      if: {family: buried}
      room: Library
      detail: Complex
      look: "Scratched reckonings cover the wall, in columns that borrow from one another and double back."
      things:
        - see: "One **column** counts paces instead of baskets."
          text: "Some digger measured the whole place, in shepherds' numerals."
          test:
            skill: lore
            to: "read it"
            success: "the Spinner names two unvisited Spaces, and the way to each."
            complication: "you learn of one Space only, and it takes a candle; roll Ud."
            miss: "you misread; disadvantage on your next Exploration."
        - see: "Split **tally sticks** hang on a thong."
          text: "One is a debt of 6 coins, still good in {town}."

    - name: "The Hidden Registers"
      if: {family: buried}
      room: Library
      detail: Dusty
      look: "Parish registers, hidden during some war and never fetched, lie under dust as thick as felt."
      things:
        - see: "The **volumes** are stacked in no order."
          text: "The clerk kept his opinions in the margins."
          test:
            skill: investigation
            to: "look up a family"
            success: "name someone in {town}; an old scandal gives advantage on Diplomacy with them."
            complication: "you learn a local scandal, but your coughing is heard in the next Space."
            miss: "you lose an hour, and any clock advances."
        - see: "One **tithe book** has oak boards, four inches through."
          text: "Worn under a coat, it stops one pistol ball."
      table:
        name: "Between the pages"
        rows:
          - "A marriage license, sealed, with both names blank."
          - "A warrant to search any house for untaxed hearths."
          - "A certificate that the bearer is dead, and owes nothing."
          - "Half a banknote, which a gambler would take for 5 coins."

    - name: "The Epitaph Office"
      if: {nature: [Catacomb]}
      room: Library
      detail: Marble
      look: "Marble tablets stand filed on edge like folios, removed from tombs whose rent ran out."
      things:
        - see: "One **tablet** has everything cut but the name."
          text: "It says “Fell asleep,” with today's date. Whoever is named on it will do so."
          test:
            skill: incantation
            to: "cut a name"
            success: "whoever's name you cut sleeps ten minutes, on next sitting down."
            complication: "it works, and you sleep too."
            miss: "you cut your own initial; take 1 Fear Token."
        - see: "The **rent book** hangs on a chain."
          text: "A proud family in {town} would pay 5 coins to burn page nine."

    - name: "The Ocher Herd"
      if: {family: buried}
      room: Gallery
      detail: Animal
      look: "Red cattle of no living breed run along the wall. Lamplight moves their legs."
      things:
        - see: "The painted **hunters** climb out of sight overhead."
          text: "The last picture, which shows how they made their kill, is above a ledge twelve feet up."
          test:
            skill: exploration
            to: "climb to it"
            success: "you copy their ambush from above: advantage on the party's next first attack."
            complication: "you gain advantage on your next ambush, but drop something that breaks."
            miss: "you fall from the ledge, for 2 Harm."
        - see: "A mussel shell holds **red ocher**, still greasy."
          text: "Smeared on the skin, it hides one person's scent for a day."

    - name: "The Moldering Hunt"
      if: {family: buried}
      unless: {tone: grim}
      room: Gallery
      detail: Tapestry
      look: "Looted tapestries hang from spikes in the rock. Mold has given all the ladies beards."
      things:
        - see: "The great **boar hunt** drags at its fastenings."
          text: "This tapestry is sodden, and weighs as much as a pony."
          test:
            skill: stealth
            to: "hide behind it"
            success: "you wait unseen, and can drop it over three foes."
            complication: "it nets one foe, and one of you."
            miss: "your boots show; Suffer Fate."
        - see: "One woven **huntsman** has a coat of gold thread."
          text: "The thread is worth {d6+2} coins. The woven hounds turn to watch whoever unpicks it."

    - name: "The Wax Relations"
      topics: [grave robbing]
      if: {nature: [Grave]}
      room: Gallery
      detail: Glaring
      look: "Wax death masks line a family vault. Their glass eyes are all set to meet yours."
      things:
        - see: "One **mask** is looking somewhere else."
          text: "The mourner who reset its eyes wanted to remember a spot."
          test:
            skill: investigation
            to: "follow its stare"
            success: "you find a loose brick, and a ring worth 8 coins."
            complication: "you find it, and now that one glares too."
            miss: "one blinks; take 1 Fear Token."
        - see: "The **handsomest face** lifts off its hook."
          text: "Set on top of a stuffed coat, it draws a foe's first shot."

    - name: "The Bailiff's Despair"
      if: {family: buried}
      unless: {tone: grim}
      room: Rich Chamber
      detail: Furniture
      look: "A bankrupt hid his parlor down here: six chairs, a walnut desk, a swollen spinet."
      things:
        - see: "The **desk** is deeper than its drawers."
          text: "It has a secret compartment, which is opened by an inlaid rosette."
          test:
            skill: investigation
            to: "work the rosette"
            success: "it releases a pair of gilt candlesticks, worth {2d6+2} coins."
            complication: "you find gilt candlesticks, but they bear a crest, and any buyer will send for the creditors."
            miss: "a hidden needle pricks you, for 1 Harm."
        - see: "Three keys of the **spinet** are sinking slowly."
          text: "Damp has slowed it. A key sounds a full minute after it is pressed, which makes a good decoy."

    - name: "The Spar Grotto"
      if: {family: buried}
      room: Rich Chamber
      detail: Beautiful
      look: "This hollow was once lined with shells and violet spar. They glitter in any light."
      things:
        - see: "A fist-sized **crystal** crowns the vault."
          text: "The only handholds are oyster shells, set in old mortar."
          test:
            skill: exploration
            to: "climb to it"
            success: "you twist it free, and it is worth 12 coins."
            complication: "it breaks; you save 5 coins' worth."
            miss: "you slide down the shells, for 2 Harm."
        - see: "A **couch** is cut into the wall, facing a lamp bracket."
          text: "A light set there dazzles all comers, and hides whoever reclines."

    - name: "The Chieftain's Supper"
      topics: [grave robbing]
      if: {nature: [Barrow]}
      room: Rich Chamber
      detail: Valuables
      look: "A bronze couch stands on little wheels, beside a cauldron big enough to bathe in."
      things:
        - see: "Nine **drinking horns** hang above it, banded with gold."
          text: "The dead chieftain lets a guest keep a horn, but punishes a thief."
          test:
            skill: lore
            to: "toast the host properly"
            success: "you keep one, worth {2d6+3} coins."
            complication: "you keep it, but must never refuse a drink."
            miss: "your arm goes dead, for 2 Harm."
        - see: "Black **mead** has dried in the cauldron."
          text: "One Rogue who chews it ignores Fear for a fight, and must then rest for an hour."

    - name: "The Squatter's Shelf"
      if: {family: buried}
      room: Poor Chamber
      detail: Rustic
      look: "Somebody homeless once lived on this ledge. A wattle hurdle screens a bed of musty straw."
      things:
        - see: "The **straw** is piled higher than comfort requires."
          text: "Whoever lived here rent-free slept on all she owned."
          test:
            skill: investigation
            to: "search it"
            success: "you find tinder, a knife and rushlights (Ud)."
            complication: "you find only a knife, by its blade, for 1 Harm."
            miss: "a hidden fishhook catches you, for 1 Harm."
        - see: "The **hurdle** is daubed to match the wall."
          text: "Carried elsewhere, it hides two crouching people from a passing light."

    - name: "The Hired Hermit's Cell"
      if: {family: buried}
      unless: {tone: grim}
      room: Poor Chamber
      detail: Charming
      look: "A paid hermit once lodged here. He left gingham curtains around a painted window."
      things:
        - see: "His **jackdaw** has stayed on, among the teacups."
          text: "It says \"All is vanity\" and holds out a foot."
          test:
            skill: creature mind
            to: "befriend it"
            success: "it rides along, and screams its motto when anyone is creeping up."
            complication: "it comes, but also preaches during Stealth."
            miss: "it makes off with something small."
        - see: "His false **beard** hangs on a peg."
          text: "With the gown that hangs under it, it makes a complete disguise for one."

    - name: "The Stolen Washing"
      if: {nature: [Lair]}
      room: Poor Chamber
      detail: Abandoned
      look: "Some earlier tenant lined a hollow with wool, hair and stolen washing. The bed is cold."
      things:
        - see: "A **rowan collar** lies in the bedding, bitten through."
          text: "Shepherds plaited such collars to tame beasts, saying a rhyme over each knot."
          test:
            skill: lore
            to: "retie it"
            success: "any beast that wears it cannot bite."
            complication: "it will hold for three rounds only."
            miss: "your own jaw locks for an hour."
        - see: "The **washing** goes down in layers."
          text: "Knotted, it makes thirty feet of rope, good for one climber."

    - name: "The Saltpeter Works"
      if: {family: buried}
      room: Laboratory
      detail: Acrid
      look: "White fur grows on heaps of stale earth. The air stings like a stable drain."
      things:
        - see: "A **boiling pan** is crusted with needles of niter."
          text: "With the charcoal and brimstone beside it, the niter would make gunpowder."
          test:
            skill: crafting
            to: "mix powder"
            success: "you make a bomb, which will break a door or deal 3 Harm to all near."
            complication: "you succeed, but its fuse is anybody's guess."
            miss: "it flashes in your face, for 2 Harm."
        - see: "A small **cask** holds ammonia."
          text: "One whiff wakes anybody from any faint, sleep or trance."

    - name: "The Cold Still"
      if: {family: buried}
      room: Laboratory
      detail: Caliginous
      look: "Fumes from a cracked jar lie in a brown murk, chest deep. Glass clinks underfoot."
      things:
        - see: "The neck of a **glass still** stands above the fog."
          text: "Its bench is down there somewhere, with whatever was bottled last."
          test:
            skill: exploration
            to: "grope for the bench"
            success: "you bring up a flask of vitriol: 2 Harm, thrown."
            complication: "you surface with it, retching, for 1 Harm."
            miss: "you kneel in vitriol, for 2 Harm."
        - see: "The **cracked jar** is still leaking."
          text: "Smashed in another Space, it makes a fog that gives disadvantage on all shots."
      table:
        name: "In other flasks"
        rows:
          - "Aqua fortis. Eats through one lock in ten minutes."
          - "Phosphorus in water. Writes in letters that shine."
          - "Sweet oil of vitriol. On a cloth, brings an hour's sleep."
          - "Spirit of hartshorn. Brings anyone out of a faint."

    - name: "The Assay Cupboard"
      if: {nature: [Mine]}
      room: Laboratory
      detail: Shady
      look: "A screen shades the assayer's bench from all onlookers. He kept two sets of weights."
      things:
        - see: "A forked **hazel rod** lies in his instrument case."
          text: "It is a dowsing rod, and works for anyone who knows the right words."
          test:
            skill: lore
            to: "recall the words"
            success: "you put a scrap of anything in its fork, and it points once to the nearest thing of that kind."
            complication: "it points, and drags you a Space that way."
            miss: "it whips your face, for 1 Harm."
        - see: "A black **touchstone** sits by the scales."
          text: "It tells true gold from false. The drawer beneath holds a gilded lead bar."

    - name: "The Diggers' Trough"
      if: {family: buried}
      room: Washroom
      detail: Stained
      look: "A trickle fills a stone trough. Generations of washing have dyed the wall rust red."
      things:
        - see: "Things have settled in the **silt trap**."
          text: "A great many rings have slipped off soapy fingers here."
          test:
            skill: investigation
            to: "sieve it"
            success: "you find a gold band, worth 4 coins."
            complication: "you find one; your arm stays red for a month."
            miss: "a lost razor cuts you, for 1 Harm."
        - see: "A crock of **soft soap** stands on the rim."
          text: "There is enough to make ten feet of floor slippery, or to slip one wrist out of irons."
      table:
        name: "Other rings in the silt"
        rows:
          - "A wedding band. Its owner in {town} will give a week's lodging."
          - "A cramp ring of coffin iron: advantage on one test of Strength."
          - "A notary's signet, worth 3 coins, or more to a forger."
          - "A cardsharp's ring, with a mirror on the palm side."

    - name: "The Sweating Closet"
      if: {family: buried}
      room: Washroom
      detail: Ashen
      look: "Ash coats the benches of a low sweat bath. Crutches hang where the cured left them."
      things:
        - see: "A heap of **cobbles** sits over charcoal, ready laid."
          text: "Heated and splashed with water, they make a healing steam."
          test:
            skill: healing
            to: "give the cure"
            success: "all who strip and sweat heal 2."
            complication: "all heal 1, and the powder gets damp."
            miss: "the patient faints onto the stones, for 1 Harm."
        - see: "A tub of **lye** stands by the ladle."
          text: "It takes out any stain or writing. Thrown, it deals 2 Harm."

    - name: "The Laying-Out Slab"
      if: {nature: [Grave]}
      room: Washroom
      detail: Stain
      look: "A guttered slab bears a body-shaped stain, left by three centuries of washing the dead."
      things:
        - see: "A **comb**, a jaw band and two pennies lie ready."
          text: "The dead were prepared with these, to a rhyme. It can make the living seem dead too."
          test:
            skill: lore
            to: "recall the rhyme"
            success: "one Rogue, so prepared, lies cold and pulseless until called by name."
            complication: "it works, but they dream; take 1 Fear Token."
            miss: "the jaw band tightens, for 1 Harm."
        - see: "A flask of **rosemary vinegar** stands in the gutter."
          text: "On a kerchief, it wards off any stench or fume for an hour."

    - name: "The Smugglers' Recess"
      if: {family: buried}
      room: Storeroom
      detail: Hidden
      look: "Sailcloth, painted to look like rock, has rotted from the mouth of a dry recess."
      things:
        - see: "A few **kegs** bear smugglers' marks, all different."
          text: "One holds brandy. The rest hold lye, to fool the customs men."
          test:
            skill: lore
            to: "read the marks"
            success: "you find the brandy, which sells for 8 coins or removes 1 Fear Token."
            complication: "you succeed, but it leaks a trail behind you."
            miss: "you swallow lye, for 2 Harm."
        - see: "A **spout lantern** hangs on a nail."
          text: "It throws one thin beam, invisible from either side."

    - name: "The Refuge"
      if: {family: buried}
      room: Storeroom
      detail: Trapped
      look: "Families once hid their goods from soldiers here. Each household's mark is painted over its corner."
      things:
        - see: "A wire runs from one chest to a **spring gun**."
          text: "The gun fires at whoever opens the chest, and is still well greased."
          test:
            skill: investigation
            to: "disarm it"
            success: "you can reset it anywhere (3 Harm); the chest holds {2d6} coins."
            complication: "you get the coins, but it fires wide, loudly."
            miss: "a second wire fires it, for 3 Harm."
        - see: "An empty **linen press** has air holes bored in it."
          text: "It holds one person, and bolts from inside."
      table:
        name: "What they saved from the soldiers"
        rows:
          - "A pewter service, worth 9 coins. It clanks."
          - "A wedding suit, fine enough for any front door."
          - "The enemy's flag, neatly sewn, just in case."
          - "A boar spear and a very small cuirass (Armor 1)."

    - name: "The Sexton's Perquisites"
      if: {nature: [Grave]}
      room: Storeroom
      detail: Furniture
      look: "Biers, trestles and coffin handles are stacked for selling a second time."
      things:
        - see: "The **parish coffin** has a hinged bottom."
          text: "It has attended four hundred funerals. The catch is stiff."
          test:
            skill: mending
            to: "ease it"
            success: "it works silently; whatever is seen shut inside can be dropped out unseen."
            complication: "it works once, with a bang."
            miss: "it shuts on your fingers, for 1 Harm."
        - see: "A **rag bag** bulges under the biers."
          text: "Each rummage turns up one thing, and takes ten minutes."
      table:
        name: "In the rag bag"
        rows:
          - "A widow's veil, thick enough to hide a beard."
          - "A parson's bands and half his sermon."
          - "Six pairs of funeral gloves, worth a coin each."
          - "Felt overshoes for bearers: advantage on one test of Stealth."

    - name: "The Moldy Ledges"
      if: {family: buried}
      room: Pantry
      detail: Mildew
      look: "Food was stored here once, for the cool. The shelves have grown gray pelts."
      things:
        - see: "A few **cheeses** survive, up under the roof."
          text: "The only good ones are on the highest shelf, which is rotten."
          test:
            skill: exploration
            to: "reach them"
            success: "you fetch down rations (Ud) that any guard would take as a bribe."
            complication: "you get rations (Ud), but the mold makes you sneeze, for disadvantage on your next Stealth."
            miss: "everything comes down, for 2 Harm."
        - see: "One **huge cheese** has dried as hard as oak."
          text: "Rolled along the ground, it knocks down the first person it meets, for 2 Harm."

    - name: "The Bog Butter"
      if: {family: buried}
      unless: {tone: grim}
      room: Pantry
      detail: Odorous
      look: "Wooden tubs stand sunk to their lids in wet black earth. The smell is cheese, then feet."
      things:
        - see: "Each **lid** is cut with a dairy mark and a year."
          text: "The tubs hold buried butter. One is much heavier than the rest."
          test:
            skill: investigation
            to: "search it"
            success: "you find a dairymaid's savings in it: {2d6} greasy coins."
            complication: "you get them, but reek; beasts can follow you anywhere."
            miss: "it bursts over your rations; roll Ud."
        - see: "A **ham** hangs above, black and hard as a mallet."
          text: "Any hungry animal will stop for it, and be ten minutes chewing."

    - name: "The Ice Shelf"
      if: {nature: [Lair]}
      room: Pantry
      detail: Barren
      look: "A shelf of old ice has been licked hollow. Some beast once kept its food here."
      things:
        - see: "Deep in the **ice**, a dark shape remains."
          text: "It is a peddler's pack, which some beast dragged in for the bacon inside."
          test:
            skill: survival
            to: "thaw the pack out"
            success: "the pack holds a blanket, a knife and candles (Ud)."
            complication: "you get it, but burn much fuel; roll Ud."
            miss: "a slab of ice falls on you, for 2 Harm."
        - see: "A trickle of **meltwater** runs along a groove."
          text: "Dammed with a coat, it freezes across the floor, and anyone who runs there falls."
      table:
        name: "Deeper in the pack"
        rows:
          - "A pound of pepper. A handful ruins any nose for a day."
          - "Twelve mousetraps, and the string to join them."
          - "A spyglass with a tooth mark, worth 6 coins."
          - "The bacon, after all: rations (Ud)."

    - name: "The Candle Drowner"
      topics: [drowning]
      if: {family: buried}
      room: Pit
      detail: Dead
      look: "Dead air fills a hollow ten feet deep. Any flame lowered in goes out."
      things:
        - see: "A **knapsack** lies at the bottom, still buckled."
          text: "Whoever goes down for it must hold their breath and work in the dark."
          test:
            skill: exploration
            to: "fetch it"
            success: "you bring up rope, a pistol and {d4+2} coins."
            complication: "you bring up a rope and a pistol, but gasp once, for 1 Harm."
            miss: "you are hauled out blue, for 3 Harm."
        - see: "A lidded **pail** stands at the brink."
          text: "It can be filled with the bad air, which puts out any flame that it is poured on."

    - name: "The Little Ease"
      if: {family: buried}
      room: Pit
      detail: Tortured
      topics: [torture, confinement]
      look: "Over a pit hangs a cage too short to stand in, its bars gnawed bright."
      things:
        - see: "The **cage lock** has four lettered rings."
          text: "It opens to a four-letter word that jailers were fond of."
          test:
            skill: lore
            to: "guess the word"
            success: "it opens to WAIT, and the cage will hold anything man-sized."
            complication: "it opens with the last tenant's sigh; take 1 Fear Token."
            miss: "the cage swings, for 2 Harm."
        - see: "An iron **catch** holds the chain on its drum."
          text: "A kick releases it, and the cage falls twenty feet, for 3 Harm to anyone in or under it."

    - name: "The Wolf Hole"
      topics: [harm to animals]
      if: {nature: [Lair]}
      room: Pit
      detail: Trapped
      look: "Hunters once dug a pitfall in the den itself. The bait post still stands."
      things:
        - see: "The **floor** around the post is suspiciously level."
          text: "It is a wicker lid on a pivot, pinned somewhere."
          test:
            skill: investigation
            to: "find the pin"
            success: "you pull the pin, and the next creature to cross falls twelve feet."
            complication: "you find the pin, but must stand right beside the pit to pull it."
            miss: "it tips you in, for 2 Harm."
        - see: "A **barbed hook** dangles over it on a chain."
          text: "It once held the bait, and would make a good grappling hook."

    - name: "The Organ Pipe"
      if: {family: buried}
      room: Tunnel
      detail: Shrieking
      look: "Wind blows across a crack in this round tunnel, and makes one high, endless note."
      things:
        - see: "The **crack** runs up beyond arm's reach."
          text: "Plugging it at the right spot would change the note."
          test:
            skill: exploration
            to: "find the spot"
            success: "you can silence it, or make it bellow so that nearby foes come to look."
            complication: "it sticks at a bellow, and they come now."
            miss: "you are deafened, for disadvantage on your next test."
        - see: "Plugs of **waxed wool** lie on a ledge."
          text: "There are two pairs. Whoever wears them cannot hear, or be charmed by a voice."

    - name: "The Choked Crawl"
      if: {family: buried}
      room: Tunnel
      detail: Blocked
      look: "At one point, rubble chokes the tunnel to within two feet of the roof. Everyone must crawl over it."
      things:
        - see: "A **crowbar** sticks out from under the biggest block."
          text: "Its owner tried to lever the block aside, and was too light."
          test:
            skill: strength
            to: "lever the block"
            success: "you free the bar and poise the block; a push stops pursuers ten minutes."
            complication: "you get the bar, bent, and the crash carries."
            miss: "the block settles on you, for 2 Harm."
        - see: "A wheeled **tray** waits on a loop of cord."
          text: "It whisks one prone person across in a round, conscious or otherwise."

    - name: "The Resurrection Burrow"
      if: {nature: [Grave]}
      room: Tunnel
      detail: Wooden
      topics: [grave robbing]
      look: "Body snatchers shored this tunnel with coffin boards. Nameplates shine overhead like shop signs."
      things:
        - see: "One **board** is held by a turn button."
          text: "They cached their kit between jobs, and distrusted each other."
          test:
            skill: investigation
            to: "open it safely"
            success: "behind it are a dark lantern, a hooked rope and a surgeon's promissory note, 8 coins."
            complication: "you get the lantern before the earth slumps."
            miss: "a gin trap snaps on you, for 2 Harm."
        - see: "A **wooden spade** leans on the shoring."
          text: "It digs without a sound, at half the speed."

    - name: "The Basket Hoist"
      if: {family: buried}
      room: Level Change
      detail: Rotten
      look: "Steps drop twelve feet beneath a sagging windlass, its timbers as soft as cake."
      things:
        - see: "Its **counterweight**, a basket of rocks, hangs overhead."
          text: "It hangs by the one sound strand of a rotten rope."
          test:
            skill: investigation
            to: "find that strand"
            success: "you can cut it when you please, for 3 Harm to anyone below."
            complication: "you succeed, but it parts by itself in ten minutes."
            miss: "it parts now, for 2 Harm."
        - see: "The **axle** glows green with foxfire."
          text: "The glow is a fungus. A chunk gives a day's dim light that no draft puts out."

    - name: "The Sugar Stair"
      if: {family: buried}
      room: Level Change
      detail: Crumbling
      look: "Steps cut in rotten sandstone go down in a curve. Each footfall sets them trickling."
      things:
        - see: "Some **treads** are only a crust."
          text: "The rest are sound, and whoever goes first must work out which."
          test:
            skill: exploration
            to: "pick a way down"
            success: "you learn it; anyone chasing you here falls for 2 Harm."
            complication: "you learn it by breaking one, for 1 Harm."
            miss: "you fall down the whole flight, for 2 Harm."
        - see: "Fine **sand** has drifted at the turn."
          text: "A stocking filled with it will knock someone out without leaving a mark."

    - name: "The Breech-Leather Slide"
      if: {nature: [Mine]}
      unless: {tone: grim}
      room: Level Change
      detail: Wooden
      look: "Two polished rails plunge down the slope, beside a great many steps. Miners rode them seated."
      things:
        - see: "Leather **aprons** hang ready, to be worn behind."
          text: "Miners sat on them to slide down the rails, braking with a rope."
          test:
            skill: agility
            to: "ride down"
            success: "you reach the bottom at once, ahead of any pursuer."
            complication: "you reach the bottom with a skinned palm, for 1 Harm."
            miss: "you leave the rails, for 2 Harm."
        - see: "A loaded **ore tub** stands chocked at the top."
          text: "If it is let go, it deals 3 Harm to anyone on the slope, and is heard everywhere."

    - name: "The Salted Sill"
      if: {family: buried}
      room: Transition
      detail: Threshold
      look: "A whitewashed sill crosses the floor. On one side of it the air is colder."
      things:
        - see: "Old **shoes** are lined along it, all left feet."
          text: "Diggers left one apiece, as a pledge of coming back."
          test:
            skill: lore
            to: "pledge your own"
            success: "you leave a shoe. The next time that you fall to zero, you wake here alive."
            complication: "the pledge will save you once, but with one shoe you have disadvantage to Flee."
            miss: "you pledge the wrong shoe, and something laughs; take 1 Fear Token."
        - see: "A groove in the sill is packed with **salt**."
          text: "There is enough to draw one line. Anything unnatural pauses there a round."

    - name: "The Weeping Curtain"
      if: {family: buried}
      room: Transition
      detail: Shrouded
      look: "Roots and dripping water hang across the way like a wet sheet. Shapes beyond it waver."
      things:
        - see: "The **drip** slackens and swells like a pulse."
          text: "Anyone who learns its rhythm can step through dry."
          test:
            skill: focus
            to: "catch the beat"
            success: "your flames and powder cross dry, and pursuers' do not."
            complication: "all cross dry but the last."
            miss: "every light goes out; Suffer Fate."
        - see: "A digger's **tarred cape** hangs on the near side."
          text: "It keeps off water and acid, but its crackling gives disadvantage on Stealth."

    - name: "The Bowing Stone"
      if: {nature: [Barrow]}
      room: Transition
      detail: Threshold
      look: "The lintel is set so low that all comers must bow to whoever was buried here."
      things:
        - see: "A **hollow** above the lintel is black with old soot."
          text: "A guard used to crouch there, to strike at visitors as they bowed."
          test:
            skill: exploration
            to: "climb into it"
            success: "you find the toeholds; from there, your first blow ignores Armor."
            complication: "you fit only without pack or Armor."
            miss: "you stick, legs dangling; Suffer Fate."
        - see: "A dog's **skeleton** lies across the sill, collared in bronze."
          topics: [harm to animals]
          text: "If a scrap of food is left for it, it barks once when anyone follows you."

    - name: "The Echoing Piers"
      if: {family: buried}
      room: Hall
      detail: Pillars
      look: "Twelve rough pillars hold up the roof. Footsteps arrive from wrong directions."
      things:
        - see: "One **pillar** has a greasy patch at ear height."
          text: "The vault gathers sound to a spot somewhere near it."
          test:
            skill: exploration
            to: "find the spot"
            success: "you hear which adjoining Spaces are occupied, and by how many."
            complication: "you succeed, and they hear you."
            miss: "you hear breathing just behind you; take 1 Fear Token."
        - see: "A **thin pillar** has had most of its stone cut away."
          text: "Three hammer blows would bring it down, for 3 Harm to all near, the striker included."

    - name: "The Cockers' Parliament"
      if: {family: buried}
      unless: {tone: grim}
      room: Hall
      detail: Bloody
      topics: [blood, harm to animals]
      look: "Benches ring a cockpit, dug out of the magistrate's sight. Old blood has varnished the boards."
      things:
        - see: "The bookmaker's **chair** is bolted to the floor."
          text: "He was often searched, and nothing was ever found on him."
          test:
            skill: investigation
            to: "find his hiding place"
            success: "a hollow arm holds {2d6} coins and a pair of loaded dice."
            complication: "you find only loaded dice, and they are known in {town}."
            miss: "you grasp a steel spur, for 1 Harm."
        - see: "A man-sized **basket** hangs from a pulley."
          text: "Gamblers who could not pay were hoisted in it. It lifts one Rogue clear of any fight."

    - name: "The Bench of Elders"
      if: {nature: [Barrow]}
      room: Hall
      detail: Past
      look: "Twelve burial urns sit in council on a ring of thirteen stone seats."
      things:
        - see: "The **empty seat** has a speaker's staff across it."
          text: "The dead in the urns will advise anyone who sits there and claims to be their kin."
          test:
            skill: lore
            to: "claim descent"
            success: "you may describe two plans, and the urns hum at the safer one."
            complication: "they answer, and expect your ashes in due course."
            miss: "they all hum; take 1 Fear Token."
        - see: "The **staff** is yew, ringed with jet."
          text: "Nobody can interrupt its holder for three sentences. After that, it crumbles."

    - name: "The Underground Stars"
      if: {family: buried}
      room: Cavern
      detail: Cosmic
      look: "Flecks of mica glitter in the high roof. One candle makes a whole night sky of it."
      things:
        - see: "Some **constellations** have been joined up with soot."
          text: "An almanac maker once worked here, out of the weather."
          test:
            skill: lore
            to: "read his chart"
            success: "you cast a horoscope; ask the Spinner what happens next if nobody interferes."
            complication: "you may ask what happens next, but also learn when you will die; take 1 Fear Token."
            miss: "you lose an hour, and any clock advances."
        - see: "A fallen **mica sheet** is broad as a tray."
          text: "It serves as a mirror, for looking around corners or at a deadly gaze."

    - name: "The Ribbed Cavern"
      if: {family: buried}
      room: Cavern
      detail: Majestic
      look: "The roof soars off in ribs, like a minster's. Folded stone hangs down in banners."
      things:
        - see: "Thousands of **bats** hang from the roof."
          text: "They shift together at any sound, like a crowd turning."
          test:
            skill: creature mind
            to: "learn what startles them"
            success: "one click of your tongue brings them down, and every foe here loses a round."
            complication: "they will come, but on friend and foe alike."
            miss: "they come now; take 1 Fear Token."
        - see: "One **stone banner** is thin enough to show light."
          text: "When struck, it rings through every Space, and can serve as a signal or a lure."

    - name: "The Old Workings"
      if: {nature: [Mine]}
      room: Cavern
      detail: Glaring
      look: "Worked-out rock gapes eighty feet high. Its glittering walls throw back the lamplight."
      things:
        - see: "Wooden **beams** are wedged across it, rung above rung."
          text: "Earlier miners climbed them to a pocket they never finished."
          test:
            skill: exploration
            to: "follow them up"
            success: "you chip out {2d6} coins of wire silver, and command the floor from above."
            complication: "you get the silver, but the rungs below fall."
            miss: "a beam rolls, for 3 Harm."
        - see: "Brassy **cubes** of fool's gold litter the floor."
          text: "A pouchful passes for a fortune with anyone but a miner."

    - name: "The Petrifying Basin"
      if: {family: buried}
      room: Pool
      detail: Mementos
      look: "Gloves, dolls and a wig hang in the drip above a pool, turning slowly to stone."
      things:
        - see: "The oldest **keepsakes** have dropped into the shallows."
          text: "People hung up whatever they wished to stop grieving for."
          test:
            skill: will
            to: "part with something dear"
            success: "you leave it hanging, and lose every Fear Token."
            complication: "you lose 1 Fear Token, and forget who gave you the thing."
            miss: "the grief comes fresh; take 1 Fear Token."
        - see: "A **stone glove** hangs within reach."
          text: "It can still be worn. One punch with it deals 2 Harm, and shatters it."

    - name: "The Glass Floor"
      if: {family: buried}
      room: Pool
      detail: Uncanny
      look: "The pool is so clear and still that a dropped feather appears to hang in air."
      things:
        - see: "A **sword** lies on the bottom, and seems to be within reach."
          topics: [drowning]
          text: "It is eighteen feet down, in water that stops the breath."
          test:
            skill: exploration
            to: "dive for it"
            success: "you bring it up unrusted; it beads with wet when danger is near."
            complication: "you have it, and shake for an hour, for 1 Harm."
            miss: "you surface without your own weapon."
        - see: "White, eyeless **fish** hang motionless."
          text: "They all turn to face the largest creature nearby, even through rock."

    - name: "The Copper Sump"
      if: {nature: [Mine]}
      room: Pool
      detail: Stained
      look: "Vitriol water, blue as a jay's wing, has dyed the timbers waist high."
      things:
        - see: "Drowned **tools** gleam red along the bottom."
          text: "Iron left here turns slowly to copper. Miners sank scrap on purpose."
          test:
            skill: investigation
            to: "drag the bottom"
            success: "you find their sunken basket: 10 coins of copper, very heavy."
            complication: "you hook it, but ruin a blade; step its Gear die down."
            miss: "you slip in, for 2 Harm."
        - see: "A **leather bottle** hangs from a nail."
          text: "Filled from the pool, it holds enough to eat through a bar or chain within the hour."

    - name: "The Pin Well"
      if: {family: buried}
      room: Well
      detail: Damp
      look: "A knee-high well sweats in the floor. Every surface beads, and sleeves hang heavy."
      things:
        - see: "Thousands of **bent pins** glint under the water."
          text: "People dropped in a pin to ask a question, and read the answer in the bubbles."
          test:
            skill: lore
            to: "read the bubbles"
            success: "name an exit; you learn whether danger lies just beyond it."
            complication: "you learn whether one exit is safe, but must first tell the well a secret aloud."
            miss: "your reflection sinks; take 1 Fear Token."
        - see: "A **lodestone** dangles on a fishing line."
          text: "It draws keys and pins through gratings, from a hand's breadth off."

    - name: "The Tanners' Sink"
      if: {family: buried}
      room: Well
      detail: Polluted
      look: "Something uphill drains into this well. The water has a skin on it, and the rope is orange."
      things:
        - see: "Iron **rungs** go down to a ledge of snagged rubbish."
          text: "Everything that has been washed down for years has ended up there."
          test:
            skill: exploration
            to: "climb down"
            success: "you bring up a purse of {2d4} slimy coins."
            complication: "you find 3 coins, but the water burns you for 1 Harm."
            miss: "a rung breaks, and you fall in, for 2 Harm."
        - see: "The **scum** gives off a marshy gas."
          text: "A flame dropped in makes it explode, for 2 Harm to anyone at the rim."
      table:
        name: "Also on the ledge"
        rows:
          - "A constable's brass-tipped staff, which still commands respect."
          - "A ring of skeleton keys, as good as lockpicks."
          - "Ivory teeth on gold springs, worth 7 coins."
          - "A corked bottle holding a dry fuse and a pound of powder."

    - name: "The Toy Harbor"
      if: {nature: [Catacomb]}
      unless: {tone: grim}
      room: Well
      detail: Charming
      look: "Quarrymen carved a toy town around this well, with steps, a harbor and a thumb-sized gallows."
      things:
        - see: "The tiny **customs house** has a real hinge."
          text: "The carvers hid their treasures in it, behind a puzzle of chimneys."
          test:
            skill: investigation
            to: "solve the puzzle"
            success: "the roof lifts on {d4+2} coins and a token any mason will honor with a favor."
            complication: "you get the token, but snap the steeple; Suffer Fate."
            miss: "the little house tips its treasure down the well."
        - see: "One fat **carp** circles in the water."
          text: "It was put there to test the water, and flees from a single drop of any poison."
