# The words for the rooms of places. A line must be true of its room in any plot.
room-use:
  about: What each use of room is called, and a line for one that has no keyed text
  kind: room-use
  rows:
    - use: hall
      names: [Great Hall, Hall, Old Hall]
      types: [Hall]
      lines:
        - "A long oak table runs down the room, and the rafters over it are black with smoke."
        - "Antlers and faded banners hang too high for anyone to dust. Every footstep carries."
        - "The fireplace is wide enough to stand in, yet the far end of the room is always cold."

    - use: porch
      names: [Porch]
      types: [Transition, Passage]
      lines:
        - "There is a bench on each side, and a boot scraper worn as thin as a knife."
        - "Swallows have nested over the inner door, and nobody has scrubbed the step beneath them."
        - "Dead leaves have blown into the corners. A horn lantern hangs from a hook."

    - use: passage
      names: [Passage, Long Passage, Flagged Passage]
      types: [Passage, Corridor]
      lines:
        - "A draft runs along the floor and lays any candle flame on its side."
        - "Cloaks hang from a row of pegs, and in poor light they look like people waiting."
        - "The walls have been rubbed to a shine at the height of a shoulder."

    - use: staircase
      names: [Great Stair, Stair Hall]
      types: [Level Change, Transition]
      lines:
        - "The stairs are broad and shallow, with a carved beast on each post."
        - "The third step creaks loudly. The carpet is worn at one edge, where people step round the spot."
        - "Anyone standing at the foot of the stairs can hear what is said at the top."

    - use: landing
      names: [Landing, Stairhead]
      types: [Level Change, Corridor]
      lines:
        - "Spare candlesticks stand in a row on a linen chest, ready for bedtime."
        - "The floor slopes so much that a dropped coin would roll to the stairs."
        - "A chair has been set where its sitter can see every door."

    - use: gallery
      names: [Long Gallery, Picture Gallery]
      types: [Gallery, Corridor]
      lines:
        - "Portraits line one wall, and the same long chin appears in most of them."
        - "The room is meant for walking in wet weather. Its rush matting muffles every step."
        - "Plaster busts stand between the windows, two of them under dust sheets."

    - use: gatehouse
      names: [Gatehouse, Gate Passage]
      types: [Transition, Passage]
      lines:
        - "Cart wheels have cut two ruts in the paving. There are holes in the vault overhead for dropping things through."
        - "The gates are studded with iron, and the bar for them takes two people to lift."
        - "Old proclamations are nailed one over another just inside the arch."

    - use: parlor
      names: [Parlor, Oak Parlor, Winter Parlor, Little Parlor]
      types: [Rich Chamber]
      lines:
        - "The best chairs are drawn up to the hearth, and a piece of sewing lies on one of them."
        - "Dark paneling swallows the light. A clock ticks a little unevenly."
        - "A pack of cards and a dish of nutshells have been left on the table."

    - use: dining-room
      names: [Dining Room, Supper Room]
      types: [Hall, Rich Chamber]
      lines:
        - "The table has been waxed until it reflects the ceiling. The room smells of old gravy."
        - "Pewter plates stand along the dresser in order of size."
        - "One chair has arms and a cushion. The others have neither."

    - use: library
      names: [Library, Book Room]
      types: [Library]
      lines:
        - "Most of the books are sermons, and many still have their pages uncut."
        - "Damp has swollen the volumes on the bottom shelf so that none can be pulled out alone."
        - "The largest books are chained to their shelves. A set of steps stands ready for the rest."

    - use: study
      names: [Study, Writing Room]
      types: [Library, Rich Chamber]
      lines:
        - "Letters are stacked on the desk under a stone, and the ink has dried in the well."
        - "The room smells of pipe smoke and sealing wax. There is only one comfortable chair."
        - "An almanac lies open, with the weather noted in its margin in a small hand."

    - use: music-room
      names: [Music Room]
      types: [Gallery, Rich Chamber]
      lines:
        - "The strings of a spinet hum faintly whenever a door shuts."
        - "Gilt chairs stand in a half circle, facing a music stand."
        - "A bass viol leans in the corner with one string curling loose."

    - use: bedchamber
      names: [Best Chamber, Red Chamber, Blue Chamber, Green Chamber, Little Chamber, Old Chamber]
      types: [Rich Chamber]
      lines:
        - "The bed curtains are heavy enough to hide anyone who lay behind them."
        - "A warming pan hangs by the bed, and a nightcap hangs on the bedpost."
        - "The clothes press smells of lavender and does not quite shut."
        - "A jug and basin stand under a small, spotted mirror."
        - "The feather bed is so high that there is a stool for climbing into it."

    - use: nursery
      names: [Nursery]
      types: [Poor Chamber, Rich Chamber]
      lines:
        - "A wooden horse has lost its tail and most of its paint."
        - "Children's heights are notched on the doorpost, each with a year."
        - "The windows are barred to waist height, and a high guard stands round the fire."

    - use: closet
      names: [Closet, Linen Room, Dressing Room]
      types: [Storeroom, Washroom]
      lines:
        - "Sheets are folded on slatted shelves, with sprigs of wormwood to keep off moths."
        - "Wigs sit on wooden blocks, and hair powder has settled on everything."
        - "Coats that are forty years out of fashion hang thickly enough to hide in."

    - use: servants-room
      names: [Servants' Room, Maids' Room]
      types: [Poor Chamber]
      lines:
        - "The narrow beds stand close together, each with a locked box beneath it."
        - "Stockings dry on a string. A ballad sheet has been pasted over a crack in the wall."
        - "There is no fire here, and coats have been spread over the blankets."

    - use: attic
      names: [Attic, Lumber Room, Garret]
      types: [Storeroom, Poor Chamber]
      lines:
        - "Broken chairs and old trunks are pushed under the slope of the roof."
        - "Buckets stand under three leaks, and each drips on a different note."
        - "Only the middle of the floor is boarded. A foot put anywhere else would go through the ceiling below."

    - use: strongroom
      names: [Strongroom, Plate Room, Muniment Room]
      types: [Storeroom]
      lines:
        - "The door is lined with iron, and the chests are bolted to the floor."
        - "Deeds lie in bundles tied with tape, each with a wax seal hanging from it."
        - "The air is dry and stale. An inventory is nailed to the back of the door."

    - use: laboratory
      names: [Laboratory, Still Room]
      types: [Laboratory]
      lines:
        - "Glass vessels crowd the bench, and something has eaten a hole through its top."
        - "Bunches of herbs hang over a copper still. The smell makes the eyes water."
        - "The jars are labeled with signs instead of words, and the ceiling is scorched."

    - use: hidden-room
      names: [Hidden Room, Hiding Hole]
      types: [Poor Chamber, Storeroom]
      lines:
        - "There is a straw mattress, a candle end and a row of scratches that count nineteen days."
        - "Air comes in by a pipe no wider than a thumb. The door can be bolted from inside."
        - "The walls are hung with sacking to deaden any sound."

    - use: kitchen
      names: [Kitchen]
      types: [Workshop, Pantry]
      lines:
        - "A spit stands before the fire, with a pan of cold dripping under it."
        - "Copper pans hang in a row. The chopping block has been scrubbed into a hollow."
        - "Hams and onions hang from the beams, low enough to strike a tall person's head."

    - use: larder
      names: [Larder, Pantry, Meat Store]
      types: [Pantry]
      lines:
        - "Cheeses and a cold pie sit on a slate shelf, under covers of wire."
        - "Two hares and a brace of partridges hang from hooks, and are nearly ready."
        - "Crocks of pickles and salt pork line the wall. A mousetrap has been sprung and is empty."

    - use: buttery
      names: [Buttery]
      types: [Pantry, Storeroom]
      lines:
        - "A cask of small beer drips into a saucer, and the day's jugs are chalked up on the wall."
        - "Leather tankards hang on pegs above a box of candle ends."
        - "The floor is sticky, and the key of the best cask is missing from its nail."

    - use: laundry
      names: [Laundry, Wash House]
      types: [Washroom]
      lines:
        - "Wet sheets hang in rows, so that nobody can see from one end of the room to the other."
        - "The copper is crusted with soap, and the air smells sharply of lye."
        - "Flatirons stand by the hearth. The floor slopes to a drain and is always slippery."

    - use: brewhouse
      names: [Brewhouse, Malt House]
      types: [Workshop]
      lines:
        - "A thick brown froth is working in the vat, and the fumes make the head swim."
        - "Sacks of malt and hops lean by the door. The mash paddle is as long as an oar."
        - "Empty casks have been scalded and left upside down to drain."

    - use: bakehouse
      names: [Bakehouse]
      types: [Workshop, Pantry]
      lines:
        - "The bricks of the oven stay warm all night, and the cat knows it."
        - "Flour lies on the floor thickly enough to take a footprint."
        - "Dough is rising under a cloth in a trough the size of a coffin."

    - use: dairy
      names: [Dairy]
      types: [Pantry, Workshop]
      lines:
        - "Milk stands in wide, shallow pans for the cream to rise. It is the cleanest room in the place."
        - "Whey drips from a cheese press into a pail."
        - "A stone with a hole in it hangs over the churn, to keep the butter from being bewitched."

    - use: storeroom
      names: [Storeroom, Store]
      types: [Storeroom]
      lines:
        - "Crates and sacks are stacked to the ceiling, with a crooked lane left between them."
        - "There is lamp oil here, with rope, nails and tallow, all counted on a slate."
        - "Rats have opened one of the sacks, and dried peas crunch underfoot."

    - use: cellar
      names: [Cellar, Undercroft, Wood Cellar]
      types: [Storeroom]
      lines:
        - "The vault is low, and white salts grow on the bricks like fur."
        - "Firewood fills one end, and turnips bedded in sand fill the other."
        - "A line on the wall, knee high, shows where the water came to one winter."

    - use: wine-cellar
      names: [Wine Cellar, Wine Vault]
      types: [Storeroom]
      lines:
        - "Casks lie in ranks with their years chalked on them. The oldest sounds hollow."
        - "The bottles are gray with cobweb, except for a few near the door."
        - "A candle, a gimlet and a single glass are kept on an upturned barrel."

    - use: cistern
      names: [Cistern, Old Cistern, Water Vault]
      types: [Pool, Well]
      lines:
        - "Rainwater stands in a stone tank, black and perfectly still."
        - "Each drip echoes. A narrow, slimy ledge runs round the water."
        - "A bucket hangs on a chain over the tank, and an overflow gurgles somewhere out of sight."

    - use: nave
      names: [Nave]
      types: [Hall, Shrine]
      lines:
        - "The roof is lost in shadow. Feet have worn the names from the gravestones in the floor."
        - "A painted Judgment is showing through the whitewash, devils first."
        - "The seats at the front have cushions and name plates. Those at the back are bare planks."

    - use: chancel
      names: [Chancel, Choir]
      types: [Shrine, Ritual]
      lines:
        - "The altar cloth has been darned with great care, and a small lamp hangs before it."
        - "Under each seat in the stalls is a carving of some animal behaving badly."
        - "Colored glass fills the end window, patched here and there with plain."

    - use: aisle
      names: [Aisle, Pilgrims' Aisle, Poor Aisle]
      types: [Corridor, Shrine]
      lines:
        - "Memorial tablets crowd the wall, and a stone knight lies with his nose worn away."
        - "The parish bier is kept here, along with the fire hooks and a row of leather buckets."
        - "An alms box with three locks is chained to a pillar."

    - use: transept
      names: [Transept, Founder's Transept, Guild Transept]
      types: [Shrine, Hall]
      lines:
        - "Wax models of hands, eyes and feet hang round a side altar, left by people who were cured."
        - "The banners of the guilds hang overhead, too rotten to be carried."
        - "A glass strip has been cemented across a crack in the wall, to show whether it is widening."

    - use: chapel
      names: [Chapel, Lady Chapel, Chantry]
      types: [Shrine, Ritual]
      lines:
        - "Candle stubs cover an iron stand before a wooden saint."
        - "Painted stars are flaking from the ceiling and lie in blue scraps on the floor."
        - "There are only a few seats, and one kneeler is far more worn than the rest."

    - use: vestry
      names: [Vestry, Sacristy]
      types: [Storeroom, Shrine]
      lines:
        - "Surplices hang behind the door. The register of births and burials lies in an iron-bound chest."
        - "The cupboard holds candles, incense and a bottle of wine with its level marked."
        - "Notes for a sermon lie on the table, with most of the second page crossed out."

    - use: tower
      names: [Tower, Old Tower, Jackdaw Tower]
      types: [Transition, Level Change]
      lines:
        - "The walls are so thick that no sound comes in from outside."
        - "Jackdaws have dropped sticks down from above until they lie in a heap."
        - "Masons' marks and the initials of idlers are cut into every stone within reach."

    - use: belfry
      names: [Belfry, Bell Chamber]
      types: [Level Change, Shrine]
      lines:
        - "The bells hang in a cage of oak beams, and murmur when the wind blows through the slats."
        - "Pigeon droppings lie inches deep. There is a view for miles between the boards."
        - "The largest bell has a name and a prayer cast round its lip. Anyone here when it rings is deaf for an hour."

    - use: crypt
      names: [Crypt, Burial Vault]
      types: [Crypt]
      lines:
        - "Coffins are stacked on ledges, and the lowest have been crushed by those above."
        - "Squat pillars hold up the vault. It is as cold here in summer as in winter."
        - "Wreaths have dried to wire, and the name plates have turned green."

    - use: tomb
      names: [Founder's Tomb, Family Vault, Sealed Tomb]
      types: [Grave, Crypt]
      lines:
        - "An alabaster couple lie side by side, with a little dog at their feet."
        - "Iron railings surround one great tomb. Its inscription lists virtues for eleven lines."
        - "A space has been left on the stone for one more name."

    - use: ossuary
      names: [Charnel, Bone House]
      types: [Crypt, Grave]
      lines:
        - "Skulls are stacked along one wall and thighbones along another, as neatly as firewood."
        - "These bones were dug up to make room for newer ones. A few have names inked on them."
        - "A heap of bones has slumped across the floor, and rattles underfoot."

    - use: cloister
      names: [Cloister]
      types: [Corridor, Passage]
      lines:
        - "A covered walk runs round a square of grass, with a well in the middle."
        - "Boards for some game have been scratched into the stone seats along the walk."
        - "Each pillar is carved with different leaves. A whisper carries round the corner."

    - use: chapter-house
      names: [Chapter House]
      types: [Hall, Ritual]
      lines:
        - "Seats run round the walls, so that whoever is confessing a fault must stand in the middle."
        - "The rule of the house lies on a lectern, open at the chapter on silence."
        - "The former heads of the house are buried under the floor, in order."

    - use: refectory
      names: [Refectory]
      types: [Hall]
      lines:
        - "Each place at the table has a wooden bowl, a spoon and a folded napkin."
        - "There is a pulpit from which someone reads aloud during meals."
        - "The smell of boiled beans has soaked into the walls."

    - use: dormitory
      names: [Dormitory]
      types: [Poor Chamber]
      lines:
        - "The beds stand in rows, each with a gray blanket and a pair of felt night shoes."
        - "One lamp is kept here so that nobody can leave a bed unseen."
        - "The mattresses are straw, and rustle at the least movement."

    - use: infirmary
      names: [Infirmary, Sick Room]
      types: [Laboratory, Poor Chamber]
      lines:
        - "The beds have the only soft pillows in the place. A jar of leeches stands on the sill."
        - "The floor has been washed with vinegar, and rolled bandages fill a basket."
        - "A screen stands round the bed that is nearest the door."

    - use: scriptorium
      names: [Scriptorium, Copying Room]
      types: [Library, Workshop]
      lines:
        - "Sloping desks stand under the windows. No fire is allowed, and the ink freezes in winter."
        - "A page lies half copied, with a gap left for its first letter."
        - "There are goose quills, scraping knives and oyster shells of paint on every ledge."

    - use: guardroom
      names: [Guardroom]
      types: [Hall, Poor Chamber]
      lines:
        - "Dice and a heel of bread lie on the table. The turns of duty are chalked on the wall."
        - "Halberds stand in a rack, and wet cloaks steam by the hearth."
        - "There is a board of hooks for keys, with a number painted over each."

    - use: barracks
      names: [Barracks]
      types: [Poor Chamber]
      lines:
        - "The place smells of feet and gun oil. Each cot has a knapsack for a pillow."
        - "Someone has drawn the commanding officer on the wall in charcoal, and it is a good likeness."
        - "Shirts hang from the beams, and a drum serves as a card table."

    - use: armory
      names: [Armory]
      types: [Storeroom, Workshop]
      lines:
        - "Pikes and muskets stand in racks. Those in front are polished, and those behind are rusty."
        - "Breastplates are stacked like bowls, beside a barrel of sand for scouring them."
        - "A grindstone and a bullet mold share the bench with a heap of broken locks."

    - use: magazine
      names: [Powder Magazine]
      types: [Storeroom]
      lines:
        - "Kegs of powder stand on wooden racks. Felt slippers are kept by the door, since a boot nail could strike a spark."
        - "Every hinge and hoop here is copper, and black grains lie in the cracks of the floor."
        - "A notice forbids any flame, in letters too small to read without one."

    - use: battlements
      names: [Fighting Deck, Gun Loft]
      types: [Transition, Level Change]
      lines:
        - "The wind whistles in through the gun ports, and every road to the place can be seen from them."
        - "Round shot is piled beside a gun that has a bird's nest in its mouth."
        - "An iron basket of pitch and kindling stands ready to be hoisted as a beacon."

    - use: cell
      names: [Bare Cell, Narrow Cell, Cold Cell, End Cell, Damp Cell, Old Cell, Low Cell]
      types: [Poor Chamber]
      lines:
        - "There is a plank to sleep on, a bucket and nothing else."
        - "A former occupant has scratched a very fine ship on the wall."
        - "A track has been worn in the floor, four paces each way."
        - "The straw is old, and it moves a little by itself."
        - "Crumbs have been set out in a neat row beside a mouse hole."
        - "A prayer has been begun on the plaster several times and never finished."

    - use: ward
      names: [Common Ward, Debtors' Ward]
      types: [Poor Chamber, Hall]
      lines:
        - "Chalk lines divide the floor into sleeping places. Those farthest from the bucket cost money."
        - "A shoe on a long string is kept here, for begging through the bars."
        - "The inmates' own rules are written on the wall, with a fine for each."

    - use: dungeon
      names: [Dungeon, Old Dungeon]
      types: [Pit, Poor Chamber]
      lines:
        - "Iron rings are set in the wall, and water runs down between them."
        - "A grating in the floor covers a hole that is too narrow to sit down in."
        - "No daylight has ever reached this room. The straw has rotted to black paste."

    - use: torture-room
      names: [Question Room]
      types: [Workshop, Pit]
      lines:
        - "The irons are laid out in order of size. There is a desk for the clerk, with a cushion on its stool."
        - "A rope runs over a pulley in the vault, and stone weights stand beneath it."
        - "The door is padded with leather, and the floor has been freshly sanded."

    - use: courtroom
      names: [Courtroom, Justice Room]
      types: [Hall]
      lines:
        - "The judge's seat is strewn with herbs against gaol fever. The rail of the dock is spiked."
        - "The oath book is tied shut with string, and greasy from being kissed."
        - "The public benches are carved all over with names."

    - use: taproom
      names: [Taproom, Common Room]
      types: [Hall]
      lines:
        - "High-backed settles stand round the fire, and what each customer owes is chalked on a beam."
        - "The ceiling is low and brown with smoke. The sawdust on the floor is changed weekly."
        - "Each regular has a mug on a hook, and a stranger who takes one will hear about it."

    - use: guest-room
      names: [Lion Room, Rose Room, Lamb Room, Star Room, Angel Room, Swan Room]
      types: [Poor Chamber, Rich Chamber]
      lines:
        - "The bed is meant for three travelers, whether or not they know one another."
        - "The wall is only a board, and every word from next door comes through it."
        - "The sheets are damp, and the candle is charged for by the inch."
        - "A former guest has left one boot under the bed."
        - "The bolt on the door is new, and the wood round it has been mended."

    - use: shop
      names: [Shop, Front Shop]
      types: [Workshop, Storeroom]
      lines:
        - "A bell on a spring rings when the door opens. Brass scales stand on the counter."
        - "Small labeled drawers cover the wall from floor to ceiling."
        - "A bad coin has been nailed to the counter as a warning."

    - use: counting-room
      names: [Counting Room, Office]
      types: [Library]
      lines:
        - "Ledgers stand in order of their years, and paid bills are stuck on a spike."
        - "There is a high desk, a sand shaker and a little pair of scales for weighing coins."
        - "Notched tally sticks hang in bundles, one for each debtor."

    - use: workshop
      names: [Workshop, Back Workshop]
      types: [Workshop]
      lines:
        - "Each tool hangs over its own painted outline. Shavings lie ankle deep."
        - "A pot of glue has set hard beside a job that is still in its clamps."
        - "Things that are waiting to be mended take up most of the floor."

    - use: forge
      names: [Forge, Smithy]
      types: [Forge]
      lines:
        - "The coals are banked, and a few strokes of the bellows would wake them."
        - "Horseshoes hang along a beam, above a trough of black water."
        - "The floor is gritty with scale, and the anvil rings at a touch."

    - use: mill-floor
      names: [Meal Floor, Mill Floor]
      types: [Workshop, Hall]
      lines:
        - "Flour comes down a wooden spout into a waiting sack. Even the cobwebs are white."
        - "A great shaft rises through the ceiling, and when it turns the whole floor trembles."
        - "The miller's toll dish hangs by the scales, and looks rather deep."

    - use: stone-floor
      names: [Stone Floor]
      types: [Workshop]
      lines:
        - "The millstones lie in round wooden cases. A little bell rings when the hopper runs empty."
        - "One stone has been lifted to have its grooves recut, and leans on a single wedge."
        - "When the stones are turning, nobody here can be heard without shouting."

    - use: wheel-pit
      names: [Gear Room, Cog Pit]
      types: [Pit, Workshop]
      lines:
        - "Wooden cogs as tall as a man mesh in the dark, and would take in a loose sleeve."
        - "Everything is slick with tallow. A long lever throws the works out of gear."
        - "Spare teeth of apple wood hang on a string, beside a mallet."

    - use: kiln
      names: [Drying Kiln]
      types: [Forge, Workshop]
      lines:
        - "Grain is spread to dry on pierced tiles over a slow fire."
        - "The air is hot and smells of toast. A wooden shovel stands by the door."
        - "Husks are heaped up for fuel, closer to the firebox than is wise."

    - use: granary
      names: [Granary, Bin Loft]
      types: [Storeroom]
      lines:
        - "The bins are deep enough to drown in, and a hole is cut in the door for the cat."
        - "Sacks are stacked by owner, each with a different mark in red."
        - "Dust hangs in the air so thickly that it shows every beam of light."

    - use: loft
      names: [Loft, Hoist Loft]
      types: [Storeroom, Level Change]
      lines:
        - "A rope runs over a pulley to a hatch, with a long drop beneath it."
        - "An owl lives in the rafters, and the boards are littered with the bones of mice."
        - "Someone has made a bed of empty sacks in the warmest corner."

    - use: barn
      names: [Barn, Great Barn]
      types: [Hall, Storeroom]
      lines:
        - "Sheaves are piled to the beams on both sides of the threshing floor."
        - "Flails, rakes and scythes hang along the wall. Daylight comes in between the boards."
        - "A wagon stands with one wheel off, and hens are laying in it."

    - use: stable
      names: [Stable]
      types: [Storeroom, Poor Chamber]
      lines:
        - "The horses shift and blow when a stranger comes in."
        - "Harness hangs on pegs, and the stable hand's blanket lies in the end stall."
        - "The place is warm and smells of hay. A lantern hangs well clear of the straw."

    - use: byre
      names: [Byre, Cow House]
      types: [Storeroom, Poor Chamber]
      lines:
        - "Each cow's name is chalked over her place. A gutter runs down the middle of the floor."
        - "A milking stool and a pail stand by the door, under a sprig of rowan."
        - "A calf is penned in the corner, and bawls at anyone who might have milk."

    - use: coach-house
      names: [Coach House, Cart Shed]
      types: [Storeroom]
      lines:
        - "A carriage stands under a sheet, with its shafts in the air."
        - "Spare wheels lean on the wall, beside a tub of axle grease."
        - "The mud on the wheels has dried in layers of different colors."

    - use: kennel
      names: [Kennel]
      types: [Poor Chamber]
      lines:
        - "The door is deeply scratched on the inside, and gnawed bones lie in the straw."
        - "Collars and leashes hang out of reach, above a cauldron for boiling scraps."
        - "The dogs sleep in a heap on a low bench. If one wakes, they all do."

    - use: dovecote
      names: [Dovecote]
      types: [Storeroom]
      lines:
        - "Hundreds of nesting holes line the wall, with a ladder that swings round to reach them."
        - "The birds burst out through the roof when the door opens, and can be seen a long way off."
        - "The floor is soft with droppings and feathers."

    - use: forecourt
      names: [Forecourt, Front Court]
      types: [Transition]
      lines:
        - "The gravel has been raked, and crunches under the lightest step."
        - "There is a mounting block by the door. Every front window looks down on this court."
        - "Stone urns stand on the gateposts, with grass growing in them."

    - use: courtyard
      names: [Courtyard, Inner Court]
      types: [Hall, Well]
      lines:
        - "High walls keep out the sun, and moss grows between the cobbles."
        - "The windlass of the well squeals loudly enough to be heard indoors."
        - "Any sound here comes back from the walls a moment later."

    - use: yard
      names: [Yard]
      types: [Well, Transition]
      lines:
        - "Hens pick about between the well and the woodpile."
        - "Planks have been laid across the worst of the puddles."
        - "A midden steams against the wall, under a cloud of flies."

    - use: garden
      names: [Knot Garden, Walled Garden, Herb Garden]
      types: [Gallery, Transition]
      lines:
        - "Low box hedges make a pattern that can only be seen properly from above."
        - "Pear trees are trained flat against the wall, as regular as ladders."
        - "Rue, sage and lavender spill over the paths, and scent the clothes of anyone who brushes by."

    - use: kitchen-garden
      names: [Kitchen Garden]
      types: [Pantry]
      lines:
        - "Cabbages and leeks stand in rows, in soft earth that keeps every footprint."
        - "A scarecrow in a good old coat stands among the bean poles."
        - "Straw beehives sit along the sunny side, and the bees are easily offended."

    - use: orchard
      names: [Orchard]
      types: [Pantry, Transition]
      lines:
        - "The apple trees are old and low, and several lean on crutches."
        - "A ladder has been left against a tree. The grass is long enough to lie hidden in."
        - "Geese graze under the trees, and raise the alarm better than any dog."

    - use: churchyard
      names: [Churchyard, Burying Ground]
      types: [Grave]
      lines:
        - "So many have been buried here that the ground stands higher than the path."
        - "The headstones lean every way, and a sheep is tethered among them to keep the grass down."
        - "One grave has been dug ahead of need, and has planks laid over it."

    - use: paddock
      names: [Paddock, Home Close]
      types: [Transition]
      lines:
        - "An old horse comes to the fence to see whether anyone has brought it something."
        - "The grass is cropped short, except for the thistles. The gateway is deep mud."
        - "Tufts of hair on the rails show where the beasts scratch themselves."

    - use: rickyard
      names: [Rickyard]
      types: [Storeroom]
      lines:
        - "The ricks are thatched like cottages, and stand on stone feet to keep the rats out."
        - "One rick has been cut into, and the hay knife is still sticking in it."
        - "Loose straw lies everywhere, and one spark would take the lot."

    - use: pond
      names: [Pond, Duck Pond]
      types: [Pool]
      lines:
        - "Duckweed covers the water so evenly that it could be taken for a lawn."
        - "An eel trap is tied to a stake. The bank is soft and gives way easily."
        - "The water is deeper than it looks, and a heron stands at the edge of it."
