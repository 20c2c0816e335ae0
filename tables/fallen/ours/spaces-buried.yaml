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
            success: "you get a cord on the wedge; one pull drops it for 3 Harm."
            complication: "that, but the cord is only two paces long."
            miss: "it drops on you; 2 Harm."
        - see: "A **felt skullcap** lies trodden into the clay."
          text: "Baked hard with resin, it turns one blow and splits."

    - name: "The Propped Walk"
      if: {family: buried}
      room: Corridor
      detail: Wooden
      look: "Larch props stand in pairs, bowed like old men's legs. They tick under the weight."
      things:
        - see: "Every **prop** bears a woodman's notches."
          text: "Larch groans before it breaks. Oak gives no notice."
          test:
            skill: lore
            success: "you learn their speech, and are warned of the next falling stone or trap."
            complication: "that, but now you hear every tick; 1 Fear Token."
            miss: "you lean on the oak; 2 Harm."
        - see: "A **spare timber** lies along the wall."
          text: "Two can carry it. It bars, bridges or batters one thing."

    - name: "The Swearing Stone"
      if: {family: buried}
      room: Ritual
      detail: Stone
      look: "A gray slab stands on edge, pierced by a hole worn smooth by wrists."
      things:
        - see: "Clasped hands are scratched around the **hole**."
          text: "Bargains were struck through it, with a form of words."
          test:
            skill: lore
            success: "you recall them; whoever breaks an oath sworn here takes 3 Harm."
            complication: "that, but you must swear something first."
            miss: "it grips your wrist; 1 Fear Token."
        - see: "Halves of **broken coins** fill a crack."
          text: "An hour's matching makes {d4+1} whole ones, and annuls as many betrothals."

    - name: "The Clay Foreman"
      if: {family: buried}
      room: Shrine
      detail: Figure
      look: "Diggers have thumbed a squat man out of clay and given him a real hat."
      things:
        - see: "His **lap** is heaped with pipes and crusts."
          text: "He is owed something by all who go underground."
          test:
            skill: lore
            success: "you leave the proper crust; ignore your next Suffer Fate here."
            complication: "that, but he takes a meal; roll Ud."
            miss: "you whistle, which he hates; Suffer Fate."
        - see: "The **hat** is good beaver, and would fit."
          text: "Worth 4 coins. Its wearer's light always goes out first."

    - name: "The Dripstone Sleeper"
      if: {family: buried}
      room: Crypt
      detail: Remains
      look: "Lime water has glazed an old skeleton to its shelf, like a fruit in sugar."
      things:
        - see: "Something yellow shows under the **glaze**."
          text: "The crust is thin in one place, and rings there."
          test:
            skill: investigation
            success: "one tap frees a brooch worth {2d6} coins."
            complication: "that, but the breastbone comes with it, for good."
            miss: "the shelf shears onto your foot; 2 Harm."
        - see: "**Stone icicles** hang over it in a row."
          text: "Each snaps off as a dagger, good for one thrust."

    - name: "The Spare Grave"
      if: {family: buried}
      room: Grave
      detail: Open
      look: "A grave lies open, beautifully squared and never used. Its spoil has set hard beside it."
      things:
        - see: "A **canvas sheet** is folded at its foot."
          text: "Pegged out and dusted, it would pass for floor."
          test:
            skill: stealth
            success: "the first foe across falls in and loses two rounds."
            complication: "that, but one of you must stand as bait."
            miss: "you back into it; 1 Harm."
        - see: "A **measuring rod** leans in the corner."
          text: "Six feet of ash, for prodding. Its notch matches the tallest Rogue."

    - name: "The Pick Bench"
      if: {family: buried}
      room: Workshop
      detail: Tools
      look: "Blunt picks and spades lean along a plank bench, each tagged for sharpening."
      things:
        - see: "A treadle **grindstone** sits in a dry trough."
          text: "It runs out of true, and screams unless wetted."
          test:
            skill: mending
            success: "one blade deals 1 more Harm through its next fight."
            complication: "that, but the noise carries; Suffer Fate."
            miss: "the edge is spoiled; reduce its Gd."
        - see: "Iron **plugs and feathers** fill a bucket."
          text: "These wedges split any one stone, given ten minutes' loud hammering."

    - name: "The Coiner's Hearth"
      if: {family: buried}
      room: Forge
      detail: Scorched
      look: "A hearth no bigger than a hat has burned the roof black. Pewter freckles the floor."
      things:
        - see: "Plaster **coin molds** lie in the cinders."
          text: "They show a king two reigns dead, squinting."
          test:
            skill: investigation
            success: "one holds 20 false coins, good enough by candlelight."
            complication: "only ten, and they bend."
            miss: "a shard opens your palm; 1 Harm."
        - see: "**Hand bellows** hang from a spike."
          text: "Charged with ash, they blind one foe for a round."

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
            success: "the Spinner tells you the size and use of two unvisited Spaces."
            complication: "of one only, and it takes a candle; roll Ud."
            miss: "you misread; disadvantage on your next Exploration."
        - see: "Split **tally sticks** hang on a thong."
          text: "One is a debt of 6 coins, still good in {town}."

    - name: "The Ocher Herd"
      if: {family: buried}
      room: Gallery
      detail: Animal
      look: "Red cattle of no living breed run along the wall. Lamplight moves their legs."
      things:
        - see: "The painted **hunters** climb out of sight overhead."
          text: "Their last scene is on a ledge, twelve feet up."
          test:
            skill: exploration
            success: "you copy their ambush from above: advantage on the party's next first attack."
            complication: "that, but you drop something that breaks."
            miss: "the ledge sheds you; 2 Harm."
        - see: "A mussel shell holds **red ocher**, still greasy."
          text: "Smeared on, it hides one person's scent for a day."

    - name: "The Bailiff's Despair"
      if: {family: buried}
      room: Rich Chamber
      detail: Furniture
      look: "A bankrupt hid his parlor down here: six chairs, a walnut desk, a swollen spinet."
      things:
        - see: "The **desk** is deeper than its drawers."
          text: "Damp has jammed everything but one inlaid rosette."
          test:
            skill: investigation
            success: "it releases six silver spoons, worth {2d6+2} coins."
            complication: "that, but crested, and any buyer will send for creditors."
            miss: "a spring blade; 1 Harm."
        - see: "Three keys of the **spinet** are sinking slowly."
          text: "Pressed, each sounds a full minute later, when you are elsewhere."

    - name: "The Squatter's Shelf"
      if: {family: buried}
      room: Poor Chamber
      detail: Rustic
      look: "A wattle hurdle screens a bracken bed, a milking stool and a horn spoon."
      things:
        - see: "The **bracken** is piled higher than comfort requires."
          text: "Whoever lived here rent-free slept on all she owned."
          test:
            skill: investigation
            success: "you find tinder, a knife and rushlights (Ud)."
            complication: "the knife only, by the blade; 1 Harm."
            miss: "an adder (Rank {minion-rank}) finds you."
        - see: "The **hurdle** is daubed to match the wall."
          text: "Carried elsewhere, it hides two crouching people from a passing light."

    - name: "The Saltpeter Works"
      if: {family: buried}
      room: Laboratory
      detail: Acrid
      look: "White fur grows on heaps of stale earth. The air stings like a stable drain."
      things:
        - see: "A **boiling pan** is crusted with needles of niter."
          text: "Charcoal and brimstone stand by, in unmarked crocks."
          test:
            skill: crafting
            success: "you mix a petard: 3 Harm to all near, or one door."
            complication: "that, but its fuse is anybody's guess."
            miss: "it flashes; 2 Harm, no eyebrows."
        - see: "A bunged **lant cask** holds very old urine."
          text: "One whiff wakes anybody from any faint, sleep or trance."

    - name: "The Diggers' Trough"
      if: {family: buried}
      room: Washroom
      detail: Stained
      look: "A trickle fills a stone trough. Generations of washing have dyed the wall rust red."
      things:
        - see: "Things have settled in the **silt trap**."
          text: "Soap and cold water loosen a great many rings."
          test:
            skill: investigation
            success: "you sieve out {d4} of them, at 3 coins each."
            complication: "one, and your arm is red for a month."
            miss: "a lost razor; 1 Harm."
        - see: "A crock of **soft soap** stands on the rim."
          text: "Slicks ten feet of floor, or slips one wrist from irons."

    - name: "The Run Brandy"
      if: {family: buried}
      room: Storeroom
      detail: Hidden
      look: "A wall of painted sailcloth sags at one corner. Behind it, little kegs are stacked."
      things:
        - see: "The **kegs** bear smugglers' marks, all different."
          text: "Most hold brine, to disappoint the excise."
          test:
            skill: lore
            success: "you pick the brandy: 8 coins, or one Fear Token drunk away."
            complication: "that, but it leaks a trail behind you."
            miss: "you swallow lye; 2 Harm."
        - see: "A **spout lantern** hangs on a nail."
          text: "It throws one thin beam, invisible from either side."

    - name: "The Cheese Ledges"
      if: {family: buried}
      room: Pantry
      detail: Mildew
      look: "Cheeses, left to ripen in the cool, have grown gray pelts. So have the shelves."
      things:
        - see: "A **cheese iron** sticks out of the nearest."
          text: "The soundest wheels are on the highest, softest plank."
          test:
            skill: exploration
            success: "you fetch down rations (Ud) that any guard would take as a bribe."
            complication: "that, but you sneeze: disadvantage on your next Stealth."
            miss: "everything comes down; 2 Harm."
        - see: "One **great wheel** has dried as hard as oak."
          text: "Bowled, it fells the first person it meets: 2 Harm."

    - name: "The Candle Drowner"
      if: {family: buried}
      room: Pit
      detail: Dead
      look: "Dead air fills a hollow ten feet deep. Any flame lowered in goes out."
      things:
        - see: "A **knapsack** lies at the bottom, still buckled."
          text: "It is one held breath away, in the dark."
          test:
            skill: exploration
            success: "you bring up rope, a pistol and {d6} coins."
            complication: "that, but you gasp once; 1 Harm."
            miss: "you are hauled out blue; 3 Harm."
        - see: "A lidded **pail** stands at the brink."
          text: "Dipped and carried level, its bad air pours out and snuffs any flame."

    - name: "The Organ Pipe"
      if: {family: buried}
      room: Tunnel
      detail: Shrieking
      look: "The draft crosses a crack in this round bore and holds one high, flayed note."
      things:
        - see: "The **crack** runs up beyond arm's reach."
          text: "Stopped at the right spot, it would change its tune."
          test:
            skill: exploration
            success: "you can silence it or make it bellow; foes nearby come to look."
            complication: "it sticks at a bellow, and they come now."
            miss: "deafened; disadvantage on your next test."
        - see: "Plugs of **waxed wool** lie on a ledge."
          text: "Two pairs. A wearer hears no voice, however persuasive."

    - name: "The Basket Hoist"
      if: {family: buried}
      room: Level Change
      detail: Rotten
      look: "The floor drops by a man's height twice. A windlass sags over the steps, soft as cake."
      things:
        - see: "Its **counterweight**, a basket of rocks, hangs overhead."
          text: "Only one strand in the rope is sound."
          test:
            skill: investigation
            success: "you find it, and can cut it when you please: 3 Harm below."
            complication: "that, but it parts by itself in ten minutes."
            miss: "it parts now; 2 Harm."
        - see: "The **axle** glows green with foxfire."
          text: "A chunk gives a day's dim light that no draft puts out."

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
            success: "you pledge yours rightly; you will wake here the first time you are dropped."
            complication: "that, but limping: disadvantage to flee."
            miss: "wrong foot; 1 Fear Token."
        - see: "A groove in the sill is packed with **salt**."
          text: "Enough to draw one line. Anything unnatural pauses there a round."

    - name: "The Whispering Piers"
      if: {family: buried}
      room: Hall
      detail: Pillars
      look: "Twelve pillars of living rock were left to hold the roof. Footsteps arrive from wrong directions."
      things:
        - see: "One **pillar** has a greasy patch at ear height."
          text: "The vault gathers sound to a spot somewhere near it."
          test:
            skill: exploration
            success: "standing there, you overhear whatever goes on in the nearest occupied Space."
            complication: "that, and they hear you."
            miss: "only your own breath, behind; 1 Fear Token."
        - see: "Another, robbed of stone, has a **wasp waist**."
          text: "Three sledge blows fell it: 3 Harm to all near, striker included."

    - name: "The Underground Stars"
      if: {family: buried}
      room: Cavern
      detail: Cosmic
      look: "Mica pricks the high roof. One candle makes a whole night sky of it."
      things:
        - see: "Some **constellations** have been joined up with soot."
          text: "An almanac maker once worked here, out of the weather."
          test:
            skill: lore
            success: "you cast a horoscope; ask the Spinner what happens next if nobody interferes."
            complication: "that, and your own death date; 1 Fear Token."
            miss: "hours pass; the clock advances."
        - see: "A fallen **mica sheet** is broad as a tray."
          text: "It serves as a mirror, for corners or for gazes best avoided."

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
            success: "you give up something dear, and lose every Fear Token."
            complication: "lose one, and forget who gave you the thing."
            miss: "the grief comes fresh; 1 Fear Token."
        - see: "A **stone glove** hangs within reach."
          text: "It still fits. A punch deals 2 Harm, and shatters it."

    - name: "The Pin Well"
      if: {family: buried}
      room: Well
      detail: Damp
      look: "A knee-high well sweats in the floor. Every surface beads, and sleeves hang heavy."
      things:
        - see: "Thousands of **bent pins** glint under the water."
          text: "One was dropped for each question, and the bubbles read."
          test:
            skill: lore
            success: "the well answers one question truly, yes or no."
            complication: "that, after you answer one of the Spinner's aloud."
            miss: "your reflection sinks; 1 Fear Token."
        - see: "A **lodestone** dangles on a fishing line."
          text: "It draws keys and pins through gratings, from a hand's breadth off."
