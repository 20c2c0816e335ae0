# The places that clues point to, each with its three signs and its first Space.

landmark:
  about: "A landmark for each Where"
  kind: landmark
  rows:
    - where: "Abandoned farm"
      if: {land: wild}
      names: ["Gander's Farm", "Quitrent", "Plowshare Grange", "the Goose Holding"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "A plow on a roof marks a farm held by hissing geese. Goose down drifts everywhere."
      trace: "goose down"
      sound: "hissing geese"
      sight: "a plow on a roof"
      entrance: "Yard gate"
      fronts:
        - name: "The Goose Yard"
          unless: {tone: grim}
          look: "The last tenant hoisted his plow onto the roof and left. His geese stayed, hissing."
          things:
            - see: "**Nests** fill the carts, troughs and doorways."
              text: "There is one way through that offends nobody."
              test:
                skill: exploration
                to: "find that way"
                success: "a silent crossing, and a hatful of eggs (Ud)."
                complication: "across, with a gander in tow."
                miss: "mobbed; 1 Harm and much noise."
            - see: "The **plow** hangs by one rope."
              text: "Cut it to drop 3 Harm on the doorstep."
        - name: "The Farm Kitchen"
          look: "Goose down lies deep on the table. An eviction notice is pinned there with a fork."
          things:
            - see: "The **bacon loft** is nailed shut overhead."
              text: "The tenant left nothing for the bailiffs that he could help."
              test:
                skill: investigation
                to: "open it safely"
                success: "a ham (Ud) and a fowling piece (d6 Harm)."
                complication: "the ham, and a faceful of soot."
                miss: "his parting deadfall; 2 Harm."
            - see: "A crock of **goose grease** stands by the hearth."
              text: "Enough to silence every hinge, or ruin one staircase."

    - where: "Abandoned farm"
      if: {land: wild}
      names: ["Three Cowls", "Bitterbine Farm", "the Cold Oasts", "Pickers' End"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Braying donkeys run wild round three pointed kilns. Papery hop litter smothers the abandoned farm."
      trace: "papery hop litter"
      sound: "braying donkeys"
      sight: "three pointed kilns"
      entrance: "Oast door"
      fronts:
        - name: "The Hop Garden"
          look: "Unpicked hops have pulled their poles into tunnels. Three pointed kilns show above, and donkeys bray."
          things:
            - see: "The poleman's **stilts** lean on a wire."
              text: "From twelve feet up, the tangle has a plan."
              test:
                skill: exploration
                to: "walk on them"
                success: "the layout is plain; advantage on the next Exploration."
                complication: "that, but so is the climber, to everyone."
                miss: "a long way down; 2 Harm."
            - see: "A **donkey** still wears its panniers."
              text: "It will carry anything anywhere, at its own pace."
        - name: "The Drying Floor"
          look: "Papery hops lie knee-deep under the kiln's cone. The smell makes eyelids heavy."
          things:
            - see: "A **hop pocket** hangs through the floor, sewn shut."
              text: "Growers padded the weight with whatever was to hand."
              test:
                skill: will
                to: "search it and stay awake"
                success: "a flatiron and {2d6} coins."
                complication: "that, after a nap; roll Ud."
                miss: "everyone dozes; Suffer Fate."
            - see: "The **cowl** turns on a long rod."
              text: "Swung about, it can signal to anyone within two miles."

    - where: "ancient forest"
      if: {land: wild}
      names: ["the Verderer's Oak", "Old Holt", "the Unfelled", "Grandsire Wood"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry]
      blurb: "Hooting owls crowd an oak with a door. Slimy orange fungus makes the roots treacherous."
      trace: "slimy orange fungus"
      sound: "hooting owls"
      sight: "an oak with a door"
      entrance: "Oak door"
      fronts:
        - name: "The Court Oak"
          look: "The oak is twelve paces round and has a door. Owls hoot in it, all hours."
          things:
            - see: "A **map** is carved right around the trunk."
              text: "The bark has been stretching it for three hundred years."
              test:
                skill: exploration
                to: "read it"
                success: "allowing for growth, it gives advantage on the next Exploration."
                complication: "that, after a wasted circuit; roll Ud."
                miss: "it misleads; Suffer Fate."
            - see: "A poachers' **stocks** stands among the roots."
              text: "The hasp still shuts, and holds anything with ankles."
        - name: "The Fungus Stair"
          look: "Shelves of orange fungus, broad as tables, step up an oak too old to die."
          things:
            - see: "**Owl pellets** lie heaped below."
              text: "The birds hunt the whole site, and swallow whatever glints."
              test:
                skill: creature mind
                to: "sift them without alarming the birds"
                success: "a garnet earring (5 coins), and the owls stay quiet."
                complication: "the earring, and a storm of hooting."
                miss: "talons in the scalp; 1 Harm."
            - see: "Dry **tinder fungus** shelves the bark."
              text: "One slab carries a spark all day and shows no light."

    - where: "ancient forest"
      if: {land: wild}
      names: ["the King's Masts", "Admiralty Wood", "Pannage Deep", "the Tall Reserve"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Grunting swine root under pines branded with crowns. Amber resin oozes from every brand."
      trace: "amber resin"
      sound: "grunting swine"
      sight: "pines branded with crowns"
      entrance: "Marked pines"
      fronts:
        - name: "The King's Pines"
          look: "Each pine was branded for a navy never built. They have had two centuries to grow."
          things:
            - see: "The **brands** are numbered."
              text: "The surveyor worked in a spiral, toward the best ground."
              test:
                skill: exploration
                to: "follow the spiral"
                success: "the numbers give bearings; advantage on the next Exploration."
                complication: "that, but resin gums one weapon's sheath."
                miss: "round in a circle; roll Ud."
            - see: "**Resin cups** brim on the trunks."
              text: "One will glue a latch, a scabbard or a boot to the floor."
        - name: "The Felled Mast"
          look: "One crown-branded giant lies over a saw pit, half cut. Wild swine grunt beneath it."
          things:
            - see: "An old **sow** watches from the sawdust."
              text: "She remembers swineherds, and what they kept in their pockets."
              test:
                skill: creature mind
                to: "befriend her"
                success: "the herd will come once to a whistle, at a charge."
                complication: "that, but it eats first; roll Ud."
                miss: "tusked; 2 Harm."
            - see: "The **pit saw** is still in the cut."
              text: "Two people can get through any beam or door in minutes."

    - where: "Battlefield"
      if: {land: wild}
      names: ["the Colonel's Mistake", "Cannon Lea", "Forlorn Hope", "the Red Redoubt"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "An upended cannon marks the redoubt. Flapping banners rot on their poles, and flaky rust colors the soil."
      trace: "flaky rust"
      sound: "flapping banners"
      sight: "an upended cannon"
      entrance: "Gun ramp"
      fronts:
        - name: "The Redoubt"
          look: "A cannon stands upended for a monument. Both sides' banners flap, bleached the same gray."
          things:
            - see: "Rusty **caltrops** lie thick in the grass."
              text: "The defenders left themselves one crooked lane."
              test:
                skill: exploration
                to: "find the lane"
                success: "the lane, and a bagful to strew behind: 1 Harm."
                complication: "the lane only, at a crawl."
                miss: "through the boot; 2 Harm."
            - see: "A **drum** lies under a gabion."
              text: "Beat the retreat, and any old soldier, living or dead, falls back."
        - name: "The Gun Line"
          look: "Wheels and breastplates flake to rust in a row, just as the order found them."
          things:
            - see: "One **swivel gun** still has its tompion in."
              text: "It was loaded on the day and never fired."
              test:
                skill: mending
                to: "put it in order"
                success: "it will fire once, for 3 Harm."
                complication: "it will fire, a round later than wished."
                miss: "it fires now; 2 Harm."
            - see: "A **surgeon's chest** serves as a step."
              text: "It holds a bone saw, a tourniquet and a well-bitten strap."

    - where: "Battlefield"
      if: {land: wild}
      names: ["Helmet Hill", "the Dear Victory", "Poppy Charge", "Widowmaker's Lea"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "A pyramid of helmets makes a hollow moaning in any breeze. Spent lead shot peppers the old battlefield."
      trace: "spent lead shot"
      sound: "a hollow moaning"
      sight: "a pyramid of helmets"
      entrance: "Trophy mound"
      fronts:
        - name: "The Trophy"
          look: "The victors stacked the losers' helmets twenty feet high. Air moans through the visors."
          things:
            - see: "Old **saps** zigzag through the turf."
              text: "The besiegers dug them to approach without being shot."
              test:
                skill: exploration
                to: "follow them"
                success: "they still serve; the Rogues strike first in the next fight."
                complication: "that, but clay clogs one firearm."
                miss: "a sharpened stake; 2 Harm."
            - see: "One **helmet** near the bottom is sound."
              text: "Armor 1. Removing it brings down the other nine hundred."
        - name: "The Sutlers' Ground"
          look: "Old tent pegs mark out the camp in squares. Beyond them moans the pile of helmets."
          things:
            - see: "Dry **poppy heads** rattle waist-high."
              text: "The camp surgeon sowed them, and knew his business."
              test:
                skill: crafting
                to: "boil them down"
                success: "a syrup that puts one drinker to sleep."
                complication: "that, but the maker yawns; disadvantage on Focus."
                miss: "the maker sleeps an hour; roll Ud."
            - see: "A **pay chest** lies open and empty."
              text: "Its lock is excellent, and the key is in it."

    - where: "beneath hallowed halls"
      if: {land: wild}
      names: ["the Crutch Crypt", "Saint Odo's Undercroft", "Pilgrims' Bottom", "the Low Shrine"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Quarry]
      blurb: "Muffled chanting sinks to a pilgrims' crypt, with a wall of crutches. Incense gum coats the floor."
      trace: "incense gum"
      sound: "muffled chanting"
      sight: "a wall of crutches"
      entrance: "Crypt steps"
      fronts:
        - name: "The Crutch Crypt"
          look: "The cured have hung a wall with crutches. Chanting comes muffled through the shrine floor above."
          things:
            - see: "The **crutches** hang six deep."
              text: "The sacristan keeps things behind them, and they fall like skittles."
              test:
                skill: exploration
                to: "reach behind"
                success: "his lantern and a flask of holy oil."
                complication: "the lantern, then a long clatter."
                miss: "all come down; 1 Harm."
            - see: "A **speaking tube** rises to the saint's statue."
              text: "Whatever is said here, the pilgrims above take as an order."
        - name: "The Censer Store"
          look: "Old incense has dripped through the chapel floor and hangs in amber icicles."
          things:
            - see: "A barrel-sized **censer** rests on its chain."
              text: "It once swung the length of the nave, and wants to again."
              test:
                skill: mending
                to: "rehang it"
                success: "it swings on demand: 2 Harm and a smokescreen."
                complication: "it will swing once."
                miss: "the chain runs out; 1 Harm."
            - see: "Spare **pilgrim gowns** fill a hamper."
              text: "Hooded, and each stitched with a sin to be pitied for."

    - where: "beneath hallowed halls"
      if: {land: wild}
      names: ["the Sunken Baptistery", "Saint Bride's Cistern", "the Under-Font", "Dipper's Crypt"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Quarry]
      blurb: "Below the priory, plinking drips fall on an eight-sided pool. Bat dung carpets the steps."
      trace: "bat dung"
      sound: "plinking drips"
      sight: "an eight-sided pool"
      entrance: "Well stair"
      fronts:
        - name: "The Old Baptistery"
          look: "The church above was built over this one. Drips plink into an eight-sided pool."
          things:
            - see: "Seven **steps** descend on each side, under the water."
              text: "Converts went in at the west and left their old lives there."
              test:
                skill: exploration
                to: "wade in and search"
                success: "a heathen arm ring, worth 9 coins."
                complication: "that, but chilled; disadvantage on the next Agility test."
                miss: "an eighth step is missing; roll Ud."
            - see: "The **water** leaks from the font upstairs."
              text: "It is holy, at second hand. There are gallons."
        - name: "The Bat Vault"
          look: "Painted apostles stand knee-deep in bat dung. Somewhere ahead, water plinks."
          things:
            - see: "The **ceiling** is furred and breathing."
              text: "Ten thousand bats would all leave by the same way."
              test:
                skill: stealth
                to: "creep beneath"
                success: "they sleep on; one clap later will blind any foe for a round."
                complication: "a few wake, and follow the lantern."
                miss: "all wake; every light goes out."
            - see: "A **lead dove** hangs on a chain."
              text: "It unscrews, and holds a cupful of good lamp oil."

    - where: "beneath hallowed halls"
      if: {land: city}
      names: ["the Minster Undercroft", "the Organ Cellar", "Canons' Deep", "Saint Osyth's Footings"]
      natures: [Ruin, Estate, Catacomb, Lair, Grave, Mine, Barrow, Quarry]
      blurb: "A rumbling organ shakes the minster's undercroft. Furry white saltpeter grows on a pillar carved with imps."
      trace: "furry white saltpeter"
      sound: "a rumbling organ"
      sight: "a pillar carved with imps"
      entrance: "Undercroft door"
      fronts:
        - name: "The Imp Pillar"
          look: "One vast pillar carries the minster. The masons carved it with imps, all straining."
          things:
            - see: "One **imp** in each tier is pointing."
              text: "The masons left directions for those who came to do repairs."
              test:
                skill: exploration
                to: "follow the fingers"
                success: "their plan of the footings; advantage on the next Exploration."
                complication: "that, but a verger hears."
                miss: "an imp comes off; 1 Harm."
            - see: "**Saltpeter** furs the stone."
              text: "Scraped and mixed with lamp soot, it makes one blinding flash."
        - name: "The Bellows Vault"
          unless: {tone: grim}
          look: "The organ's lungs fill this cellar, each as big as a bed. The floor rumbles."
          things:
            - see: "The **wind trunk** has a leather patch."
              text: "Whoever controls the air controls the noise upstairs."
              test:
                skill: mending
                to: "tap it"
                success: "the Rogues can sound one note that brings the whole congregation."
                complication: "that, but only the organist comes."
                miss: "a bellows closes on someone; 2 Harm."
            - see: "**Lead weights** sit on the bellows."
              text: "Twenty pounds each, with handles. The music flattens as they go."

    - where: "cemetery"
      if: {land: wild}
      names: ["Cagefield", "the Iron Beds", "Yew Garth", "Sexton's Acre"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "A squealing gate opens on graves in iron cages. Dry yew needles lie inches deep."
      trace: "dry yew needles"
      sound: "a squealing gate"
      sight: "graves in iron cages"
      entrance: "Lych-gate"
      fronts:
        - name: "The Caged Graves"
          look: "Every grave that could afford it wears an iron cage. Yew needles deaden all footsteps."
          things:
            - see: "The **cages** stand close, some on undermined ground."
              text: "The sexton has a route that he takes with the barrow."
              test:
                skill: exploration
                to: "follow it"
                success: "it passes his cache: a spade, a crowbar and gin."
                complication: "the spade, and a turned ankle; 1 Harm."
                miss: "a grave gives way; 2 Harm."
            - see: "One **cage** is open, marked *To Let*."
              text: "It bolts from either side and would stop a bear."
        - name: "The Lych-Gate"
          look: "The roofed gate squeals on its pin. Beyond it, caged graves stretch away under yews."
          things:
            - see: "A **spring gun** swivels on the coffin rest."
              text: "Three tripwires, set against body snatchers, run off through the needles."
              test:
                skill: mending
                to: "unhook it"
                success: "it can be carried and reset: 3 Harm, once."
                complication: "it works, but only here."
                miss: "it goes off; 2 Harm."
            - see: "The parish **bier** stands on wheels."
              text: "It carries anything person-sized, and nobody asks to look."

    - where: "cemetery"
      if: {land: wild}
      names: ["the Blown Yard", "Strangers' Rest", "Dune Kirkyard", "the Shifting Stones"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Whirring tin toys surround a black obelisk. Fine silver sand buries and unburies the graves around it."
      trace: "fine silver sand"
      sound: "whirring tin toys"
      sight: "a black obelisk"
      entrance: "Sand steps"
      fronts:
        - name: "The Shifting Graves"
          look: "Sand moves through the cemetery a yard a year. A black obelisk keeps its head above."
          things:
            - see: "A different **row** is uncovered at each visit."
              text: "Some of the vault roofs beneath are rotten through."
              test:
                skill: exploration
                to: "cross"
                success: "firm footing, and a mourning brooch worth 6 coins."
                complication: "the brooch, whose family will know it."
                miss: "a roof goes; 2 Harm."
            - see: "The **sand** takes perfect prints."
              text: "Smooth it now, and later it tells who followed."
        - name: "The Obelisk"
          unless: {tone: grim}
          look: "Tin whirligigs spin on every grave around the obelisk, to keep moles from the dead."
          things:
            - see: "The obelisk's **epitaph** runs to nine hundred words."
              text: "It promises a legacy to whoever reads it all aloud."
              test:
                skill: focus
                to: "get through it"
                success: "the last line locates {3d6} coins under the plinth."
                complication: "that, but everything nearby has heard."
                miss: "the place is lost; so is an hour."
            - see: "A **whirligig** pulls up easily."
              text: "Set indoors, it whirs when any door is opened."

    - where: "cemetery"
      if: {land: city}
      names: ["the Heaped Ground", "Saint Odo Overfull", "Pennylot", "the Angel Yard"]
      natures: [Ruin, Estate, Catacomb, Lair, Grave, Barrow, Mine, Woods, Field]
      blurb: "Masons' clinking chisels surround a wingless stone angel. Quicklime dusts the overfilled ground."
      trace: "quicklime"
      sound: "clinking chisels"
      sight: "a wingless stone angel"
      entrance: "Cemetery gate"
      fronts:
        - name: "The Heaped Ground"
          look: "Burials have raised the yard to the neighbors' windowsills. A wingless angel stands knee-deep."
          things:
            - see: "**Planks** cross the soft places."
              text: "The diggers move them daily, and not always to the right spots."
              test:
                skill: exploration
                to: "pick a way over"
                success: "the Rogues learn which plank to pull from under a pursuer."
                complication: "that, but lime eats someone's boots."
                miss: "down through three coffins; 2 Harm."
            - see: "A barrow of **quicklime** waits."
              text: "A thrown handful blinds for a round. Keep it dry."
        - name: "The Masons' Row"
          look: "Chisels clink beyond the wall. Spoiled headstones are dumped here, around an angel without wings."
          things:
            - see: "The angel's **wings** lie crated, awaiting payment."
              text: "The carver hid his tools in the straw, from his own creditors."
              test:
                skill: investigation
                to: "find them"
                success: "a mallet and chisels: advantage on forcing anything stone."
                complication: "that, but a mason sees."
                miss: "the crate tips; 1 Harm."
            - see: "A **blank headstone** leans apart."
              text: "Chalk a name on it, and the quarter believes that person dead."

    - where: "Crossroads"
      if: {land: wild}
      names: ["Gibbet Cross", "the Four Wants", "Cage Corner", "Highwayman's Perch"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "An empty gibbet cage swings on a creaking chain. Black tar drips on whoever passes under."
      trace: "black tar"
      sound: "a creaking chain"
      sight: "an empty gibbet cage"
      entrance: "Gibbet steps"
      fronts:
        - name: "The Empty Cage"
          look: "Four roads meet beneath a tarred gibbet. The cage was built before anyone was caught."
          things:
            - see: "The **post** is spiked against climbers, badly."
              text: "Carriers use the crossbeam as a post office for contraband."
              test:
                skill: exploration
                to: "climb it"
                success: "a pistol in oilcloth, loaded."
                complication: "that, but its powder is damp."
                miss: "a spike; 1 Harm."
            - see: "The **cage** lowers on its creaking chain."
              text: "It locks with a pin and would hold something man-sized."
        - name: "The Carriers' Corner"
          look: "Ruts knot together around a mounting block. Overhead, an empty cage creaks and drips tar."
          things:
            - see: "**Vagrants' marks** cover the block."
              text: "Each road is reviewed, with its dogs and its constables."
              test:
                skill: lore
                to: "read them"
                success: "the marks name one danger within the site."
                complication: "that, but understate it."
                miss: "misread; disadvantage on the next Exploration."
            - see: "The parish **tar pot** stands half full."
              text: "Enough for six torches, or one very sticky threshold."

    - where: "Crossroads"
      if: {land: wild}
      names: ["Seven Fingers", "Drovers' Doubt", "Liar's Post", "Raddle Cross"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Lowing cattle are penned by a seven-armed fingerpost. Drovers have left scarlet marking grease on every rail."
      trace: "scarlet marking grease"
      sound: "lowing cattle"
      sight: "a seven-armed fingerpost"
      entrance: "Drovers' gate"
      fronts:
        - name: "The Seven Fingers"
          look: "The fingerpost has seven arms and only four roads. Strayed cattle low in the drovers' pens."
          things:
            - see: "Three **arms** point at nothing."
              text: "Their roads are under the turf, and once skirted this place."
              test:
                skill: exploration
                to: "trace them"
                success: "one gives a hidden approach; advantage on the next Stealth."
                complication: "that, through nettles and noise."
                miss: "an hour astray; roll Ud."
            - see: "The **post** turns in its socket."
              text: "A quarter turn sends the next pursuers to the wrong county."
        - name: "The Drovers' Pens"
          unless: {tone: grim}
          look: "Unclaimed cattle crowd the pens at the crossing, each daubed with scarlet grease."
          things:
            - see: "The **lead cow** wears a horn-tip of brass."
              text: "Where she goes, forty go, through whatever is there."
              test:
                skill: creature mind
                to: "master her"
                success: "she will lead one stampede where pointed: 3 Harm."
                complication: "that, but somebody must ride her."
                miss: "pressed against the rails; 2 Harm."
            - see: "A **pot of raddle** hangs on the gate."
              text: "Smeared on a latch, it marks the next hand for weeks."

    - where: "Crossroads"
      if: {land: city}
      names: ["Five Ways", "Pillory Corner", "the Old Pump", "Scolds' Meet"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Quarry, Field]
      blurb: "A wheezing pump faces a double pillory where five lanes meet. Rotten cabbage slicks the cobbles."
      trace: "rotten cabbage"
      sound: "a wheezing pump"
      sight: "a double pillory"
      entrance: "Pump-house door"
      fronts:
        - name: "Five Ways"
          unless: {tone: grim}
          look: "Five lanes meet at a double pillory, built for married couples. Old cabbage lies around it."
          things:
            - see: "The corner houses' **balconies** nearly touch."
              text: "They are let by the hour on punishment days."
              test:
                skill: exploration
                to: "climb up"
                success: "an unlocked one, and a spyglass left behind."
                complication: "that, but the landlady wants 2 coins."
                miss: "a rail gives; 2 Harm."
            - see: "The **pillory** has its pins in."
              text: "Passersby will pelt whoever is in it and believe nothing they say."
        - name: "The Pump Corner"
          look: "The parish pump wheezes by itself, like an old dog. Cabbage leaves choke its trough."
          things:
            - see: "The **pump** is chained, by order."
              text: "The main beneath is under more pressure than the parish admits."
              test:
                skill: mending
                to: "tap the main"
                success: "a jet on demand, enough to floor one foe."
                complication: "that, but it cannot be shut off."
                miss: "the handle kicks; 1 Harm."
            - see: "A **sedan chair** stands abandoned, curtains drawn."
              text: "Nobody stops a chair that is being carried briskly."

    - where: "Crumbling ruins"
      if: {land: wild}
      names: ["Castle Lack", "the Stump", "Jackdaw Keep", "Baron's Leavings"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Chattering jackdaws circle a stair ending in air. Pink mortar crumbles off at a touch."
      trace: "pink mortar"
      sound: "chattering jackdaws"
      sight: "a stair ending in air"
      entrance: "Broken gatehouse"
      fronts:
        - name: "The Stair to Nothing"
          look: "The tower fell and left its stair, sixty steps of it, ending in air."
          things:
            - see: "Jackdaws' **nests** clog the top steps."
              text: "The birds have been robbing the district for generations."
              test:
                skill: exploration
                to: "climb to them"
                success: "{d4+1} silver spoons, worth 2 coins each."
                complication: "that, but the flock rises, shouting."
                miss: "a tread tips; 3 Harm."
            - see: "A **gargoyle** lies loose on the tenth step."
              text: "One shove drops it on the approach: 2 Harm."
        - name: "The Broken Gatehouse"
          look: "Half an arch hangs overhead, dribbling pink mortar. Jackdaws comment from the arrow slits."
          things:
            - see: "The **portcullis** is jammed halfway."
              text: "Its winch lacks only a pawl and some grease."
              test:
                skill: mending
                to: "repair it"
                success: "it drops or rises at the Rogues' pleasure."
                complication: "it will drop once, for good."
                miss: "the handle spins; 2 Harm."
            - see: "A **fireplace** clings to the wall, one floor up."
              text: "It hides two people, directly above anyone entering."

    - where: "Crumbling ruins"
      if: {land: wild}
      names: ["the Giant's Foot", "Emperor's Heel", "the Broken Villa", "Old Sandal"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Whistling marmots burrow under a colossal marble foot. The fallen villa's floors have crumbled to mosaic rubble."
      trace: "mosaic rubble"
      sound: "whistling marmots"
      sight: "a colossal marble foot"
      entrance: "Marble steps"
      fronts:
        - name: "The Marble Foot"
          look: "Of the colossus, one sandaled foot remains. Marmots whistle from between its toes."
          things:
            - see: "**Pieces** of the statue lie across the slope."
              text: "It fell pointing, and the hand held something."
              test:
                skill: exploration
                to: "find the hand"
                success: "a gilt laurel leaf, long as an oar: 12 coins."
                complication: "that, but it flashes for miles."
                miss: "a burrow; 1 Harm."
            - see: "The **ankle** is hollow."
              text: "It holds three, and gives any voice an emperor's depth."
        - name: "The Mosaic Floor"
          look: "A banquet in mosaic comes loose underfoot. Beyond stands a foot taller than a horse."
          things:
            - see: "The **pavement** rings hollow over old heating flues."
              text: "The pictured servants stand where the piers are."
              test:
                skill: lore
                to: "read the picture"
                success: "the Rogues know the sound spots; heavy foes fall through."
                complication: "that, after cracking one loudly."
                miss: "through the floor; 1 Harm."
            - see: "A **mosaic dog** guards the threshold."
              text: "Living dogs will not cross it, even in pursuit."

    - where: "Crumbling ruins"
      if: {land: city}
      names: ["the Fallen Playhouse", "the Old Phoenix", "Harlequin's Wreck", "the Duke's Theater"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Quarry, Woods]
      blurb: "A huge grinning mask fronts the fallen playhouse. Booming tin hangs over a litter of tarnished spangles."
      trace: "tarnished spangles"
      sound: "booming tin"
      sight: "a huge grinning mask"
      entrance: "Stage door"
      fronts:
        - name: "The Grinning Door"
          look: "The playhouse is entered through a huge plaster grin. Behind it, the galleries have come down."
          things:
            - see: "The fallen **boxes** lie stacked like crates."
              text: "The audience left in a hurry, in their best things."
              test:
                skill: exploration
                to: "search them"
                success: "a spyglass and a fan, worth 7 coins together."
                complication: "that, but spangles mark the searcher's trail."
                miss: "a gallery settles; 2 Harm."
            - see: "The mask's **eyes** are windows."
              text: "A lantern behind them clears the street of the superstitious."
        - name: "The Open Stage"
          unless: {tone: grim}
          look: "Spangles glint between the boards. A thunder sheet hangs from the last beam, booming in drafts."
          things:
            - see: "A painted **cloud** hangs on counterweights."
              text: "Gods descended on it, nightly, at some speed."
              test:
                skill: mending
                to: "rerig it"
                success: "it lifts or drops two people in an instant."
                complication: "it works once."
                miss: "a sandbag arrives; 2 Harm."
            - see: "A **property basket** has burst."
              text: "A crown, a false beard, and a dagger whose blade slides in."

    - where: "cursed meadow"
      if: {land: wild}
      names: ["the Unmown Acre", "Mowers' Rue", "Nobody's Hay", "the Grudge"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Ringing steel betrays a circle of upright scythes. The hay sheds black chaff, and nobody mows it."
      trace: "black chaff"
      sound: "ringing steel"
      sight: "a circle of upright scythes"
      entrance: "Meadow gate"
      fronts:
        - name: "The Scythe Ring"
          look: "Nine scythes stand ringing where the mowers quit. The dead hay sheds black chaff."
          things:
            - see: "The **blades** ring louder toward anything that moves."
              text: "A patient listener can map the meadow by their notes."
              test:
                skill: exploration
                to: "read the notes"
                success: "the Rogues know how many creatures are in each adjoining Space."
                complication: "that, but sneezing gives them away."
                miss: "a fallen blade; 2 Harm."
            - see: "One **scythe** has never rusted."
              text: "It deals d6 Harm. Its bearer cannot sit down while holding it."
        - name: "The Last Haycock"
          look: "One haycock stands in uncut grass, black with chaff. Somewhere beyond it, steel is ringing."
          things:
            - see: "A **corn doll** is tied on top."
              text: "Each year the parish picks someone to apologize to it."
              test:
                skill: lore
                to: "make the apology"
                success: "the right words; advantage on the next Will test."
                complication: "that, but it expects a gift; roll Ud."
                miss: "the grass turns to look; 1 Fear Token."
            - see: "A **cider keg** lies in the shade."
              text: "One cup brings an hour's sleep. Four cups remain."

    - where: "cursed meadow"
      if: {land: wild}
      names: ["the Straw Dance", "Thistle Lot", "Barren Piece", "Scarecrows' Wedding"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Clacking bird rattles guard scarecrows holding hands. Nothing grows for them to protect but clinging burrs."
      trace: "clinging burrs"
      sound: "clacking bird rattles"
      sight: "scarecrows holding hands"
      entrance: "Hurdle gap"
      fronts:
        - name: "The Straw Dance"
          look: "Each tenant who failed here left a scarecrow. Thirty now hold hands among the thistles."
          things:
            - see: "**Rattle strings** run from sleeve to sleeve."
              text: "There is one place where the dancers have let go."
              test:
                skill: exploration
                to: "find the gap"
                success: "through in silence; anyone following sets off the rattles."
                complication: "through, but a scarecrow keeps someone's hat."
                miss: "all thirty jig and clack; Suffer Fate."
            - see: "One **pole** stands empty."
              text: "A Rogue who takes the place is overlooked by everything."
        - name: "The Cursing Stone"
          look: "Burdock crowds a boundary stone that somebody once moved. Bird rattles clack all around."
          things:
            - see: "The stone's **old socket** gapes ten feet away."
              text: "The cheated neighbor cursed the ground until it is put back."
              test:
                skill: strength
                to: "carry the stone back"
                success: "it is home; each lifter may reroll one Miss here."
                complication: "home, on someone's foot; 1 Harm."
                miss: "it falls face down; 1 Fear Token."
            - see: "A **sack of chaff** stuffs one scarecrow."
              text: "Shaken out, it shows every draft and every unseen movement."

    - where: "distant hillside"
      if: {land: wild}
      names: ["the Pale Mare", "Scouring Hill", "Old Dobbin", "Whitehorse Down"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Mewing buzzards hang above a huge white horse cut in the turf. Wet chalk clogs the path."
      trace: "wet chalk"
      sound: "mewing buzzards"
      sight: "a huge white horse"
      entrance: "The horse's eye"
      fronts:
        - name: "The Horse's Eye"
          look: "Close to, the white horse is only trenches of wet chalk. Buzzards mew overhead."
          things:
            - see: "The **trenches** wind across the slope, waist-deep."
              text: "Anyone who can picture the whole horse can crawl it unseen."
              test:
                skill: exploration
                to: "keep your bearings"
                success: "the Rogues arrive unseen, and strike first in the next fight."
                complication: "that, but white to the neck."
                miss: "they come out at the tail; roll Ud."
            - see: "The **eye** is a polished flint boulder."
              text: "Whoever stands on it hears any speech on the hillside."
        - name: "The Scouring Ground"
          unless: {tone: grim}
          look: "Below the white horse's chin lie the trestles and litter of its seven-yearly cleaning."
          things:
            - see: "A **chalk sledge** stands loaded at the brink."
              text: "At the fair, young men race it down the hill."
              test:
                skill: strength
                to: "haul it round"
                success: "it is aimed and ready: a getaway, or 3 Harm."
                complication: "that, but the peg holds only an hour."
                miss: "it leaves early, with someone's pack."
            - see: "A **prize cheese** is lodged in a thornbush."
              text: "Hard as a wheel, and still food: rations (Ud)."

    - where: "distant hillside"
      if: {land: wild}
      names: ["Furze Beacon", "the Watchman's Hill", "Nanny Knap", "Alarm Hill"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Bleating goats graze round a beacon basket on a pole. Dry gorse prickles stick to every climber."
      trace: "dry gorse prickles"
      sound: "bleating goats"
      sight: "a beacon basket on a pole"
      entrance: "Goat gate"
      fronts:
        - name: "The Gorse Slope"
          unless: {tone: grim}
          look: "Gorse covers the hill, higher than a rider. Goats bleat from somewhere inside it."
          things:
            - see: "**Goat tunnels** thread the thorns."
              text: "They go everywhere, at the height of a goat."
              test:
                skill: exploration
                to: "crawl through"
                success: "the Rogues arrive unseen; advantage on the next Stealth."
                complication: "that, but bloodied; 1 Harm."
                miss: "stuck fast; a cloak or pack is lost."
            - see: "A **billy goat** stands tethered."
              text: "Loosed, he charges the tallest person present: 1 Harm."
        - name: "The Beacon"
          look: "An iron basket on a pole awaits an invasion. Goats have eaten the watchman's hut."
          things:
            - see: "The **basket** is laid with pitch and gorse."
              text: "Its ladder was requisitioned long ago."
              test:
                skill: agility
                to: "climb the pole"
                success: "a fuse is run down; lit, it brings the militia in an hour."
                complication: "that, but they will want paying."
                miss: "into the gorse; 1 Harm."
            - see: "A **sighting tube** is fixed to a stump."
              text: "It swivels, and shows anyone leaving the settlement."

    - where: "field of fire"
      if: {land: wild}
      topics: [fire]
      names: ["the Long Smolder", "Hob's Hearth", "Burning Moss", "the Warm Acres"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Quarry, Field]
      blurb: "Peat burns with an underground crackling around a lone chimney. Hot red ash fills every footprint."
      trace: "hot red ash"
      sound: "an underground crackling"
      sight: "a lone chimney"
      entrance: "Smoking causeway"
      fronts:
        - name: "The Burning Moss"
          look: "The peat has been alight for thirty years. It crackles underfoot, beneath hot red ash."
          things:
            - see: "Patches of **green rush** dot the crust."
              text: "They grow where the ground is still solid, mostly."
              test:
                skill: exploration
                to: "cross by them"
                success: "a firm line; pursuers who miss it take 2 Harm."
                complication: "that, but soles char through."
                miss: "a leg goes in; 2 Harm."
            - see: "A **vent** glows beside the track."
              text: "It will destroy anything dropped in, or roast a turnip."
        - name: "The Lone Chimney"
          look: "A cottage sank into the burning peat. Its chimney stands alone, and still draws."
          things:
            - see: "An **oven door** shows at ankle height."
              text: "The family kept their savings where no thief would reach."
              test:
                skill: agility
                to: "snatch them out"
                success: "{2d6} coins, too hot to hold."
                complication: "that, and blisters; 1 Harm."
                miss: "a sleeve catches; 2 Harm."
            - see: "Turf cutters' **pattens** hang on a nail."
              text: "Iron-soled: they cross embers safely, and ring on stone."

    - where: "field of fire"
      if: {land: wild}
      topics: [fire]
      names: ["the Everlasting", "Blue Candle Field", "Naphtha Flat", "the Devil's Wick"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Sputtering gas feeds a row of blue flames across a bare field. Rainbow rock oil slicks the puddles."
      trace: "rainbow rock oil"
      sound: "sputtering gas"
      sight: "a row of blue flames"
      entrance: "Scorched path"
      fronts:
        - name: "The Blue Flames"
          look: "Flames stand in a row along a crack in the ground, knee-high and sputtering."
          things:
            - see: "Unlit **vents** shimmer between them."
              text: "A lantern carried over the wrong one makes a column of fire."
              test:
                skill: exploration
                to: "find them all"
                success: "the vents are marked; one spark deals a foe 3 Harm."
                complication: "that, and no eyebrows."
                miss: "found the quick way; 2 Harm."
            - see: "A cottager's **griddle** straddles one flame."
              text: "It has been red-hot for years, and has a wooden handle."
        - name: "The Oil Seeps"
          look: "Rainbow puddles lie among scorched stones. At the field's far side, blue flames lean together."
          things:
            - see: "A **skimming feather** lies by some flasks."
              text: "Peddlers bottle the oil, and sell it for lamps and sores."
              test:
                skill: crafting
                to: "skim some"
                success: "{d4} flasks that burn on water: 2 Harm each."
                complication: "that, but the maker's clothes are soaked in it."
                miss: "a flash; 2 Harm."
            - see: "A wet **oxhide** soaks in a trough."
              text: "It smothers any fire, or gets one person through it."

    - where: "harbor"
      if: {land: wild}
      names: ["Dry Haven", "the Stranded Quay", "Port Meadow", "Tide's End"]
      natures: [Ruin, Estate, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field, Barrow]
      blurb: "Wailing curlews pass over a ship in a meadow. The silted quay is white with crusted salt."
      trace: "crusted salt"
      sound: "wailing curlews"
      sight: "a ship in a meadow"
      entrance: "Quay steps"
      fronts:
        - name: "The Stranded Ship"
          look: "The sea left, and the ship stayed, properly moored, in a meadow crusted with salt."
          things:
            - see: "Her **ratlines** still reach the masthead."
              text: "Some are tarred hemp, and some are now mostly bindweed."
              test:
                skill: exploration
                to: "climb them"
                success: "a view of the adjoining Spaces, and a signal rocket."
                complication: "the view, but curlews cry the alarm."
                miss: "bindweed; 2 Harm."
            - see: "Her **anchor** hangs over the path."
              text: "One mallet blow lets it go: 3 Harm."
        - name: "The Dry Quay"
          look: "Bollards and mooring rings face a mile of salt grass, where curlews wail."
          things:
            - see: "The **customs locker** is sealed with lead and salt."
              text: "Its last seizure is still awaiting a ruling."
              test:
                skill: strength
                to: "force it"
                success: "a keg of brandy, worth 8 coins or one large blaze."
                complication: "that, but it leaks a trail."
                miss: "the lid snaps shut; 1 Harm."
            - see: "A **salt pan** has dried to a thick cake."
              text: "Enough to line every threshold in a house."

    - where: "harbor"
      if: {land: wild}
      names: ["Whalers' Rest", "Blubber Hythe", "Jawbone Quay", "Seal Haven"]
      natures: [Ruin, Estate, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field, Barrow]
      blurb: "Barking seals lie along a silted quay, under an arch of whale jaws. Dried seaweed drapes everything."
      trace: "dried seaweed"
      sound: "barking seals"
      sight: "an arch of whale jaws"
      entrance: "Jawbone arch"
      fronts:
        - name: "The Jawbone Quay"
          look: "Two whale jaws arch over a quay choked with weed. Seals have taken the berths."
          things:
            - see: "The **seals** lie flank to flank, barking."
              text: "A way winds between them, if one knows bulls from cows."
              test:
                skill: exploration
                to: "pick a way through"
                success: "through; the herd closes behind and delays any pursuit."
                complication: "through, at the price of a ration; roll Ud."
                miss: "a bull; 2 Harm."
            - see: "A **harpoon** is lashed to the arch."
              text: "It deals d6 Harm, and has sixty feet of line."
        - name: "The Try Works"
          look: "Iron pots big enough to bathe in stand along the silted harbor, hung with dry seaweed."
          things:
            - see: "One **pot** is lidded and still full."
              text: "The oil is under a foot of something worse."
              test:
                skill: will
                to: "dip for it"
                success: "three flasks of clear oil that burns without smoke."
                complication: "that, but dogs follow the dipper for days."
                miss: "retching; disadvantage on the next test."
            - see: "A **capstan** stands ready, bars shipped."
              text: "It hauled whales ashore, and would draw any door like a cork."

    - where: "harbor"
      if: {land: city}
      names: ["Herring Dock", "the Treadwheel Wharf", "Gull Basin", "Bankrupt's Quay"]
      natures: [Ruin, Estate, Catacomb, Lair, Grave, Mine, Quarry, Barrow]
      blurb: "Squabbling gulls perch on a treadwheel crane, above a disused dock plastered with herring scales."
      trace: "herring scales"
      sound: "squabbling gulls"
      sight: "a treadwheel crane"
      entrance: "Wharf gate"
      fronts:
        - name: "The Treadwheel Crane"
          look: "A crane leans over the dead dock, white with gulls. Herring scales silver the cobbles."
          things:
            - see: "Stacks of **barrels** make alleys along the wharf."
              text: "The porters kept one stack hollow, for sleeping on wages."
              test:
                skill: exploration
                to: "find that stack"
                success: "a hidden room with spy holes and a cargo hook."
                complication: "that, but everyone smells of herring."
                miss: "a stack rolls; 2 Harm."
            - see: "The **treadwheel** still turns."
              text: "One walker can lift a ton, or hold it over someone."
        - name: "The Gutting Stage"
          look: "Long tables run out over the water, scaled like fish. Gulls squabble from habit."
          things:
            - see: "A **drift net** is hoisted overhead to dry."
              text: "A single slipknot holds all two hundred yards of it."
              test:
                skill: agility
                to: "climb to the knot"
                success: "it is rigged to drop on up to three foes."
                complication: "it will drop on friends too."
                miss: "it drops now; Suffer Fate."
            - see: "A tub of **fish heads** ripens."
              text: "Whoever wears the contents is mobbed by gulls for a round."

    - where: "Modest estate"
      if: {land: wild}
      names: ["Gambit Hall", "Bishop's Move", "Yewcourt", "the Squire's Folly"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Field]
      blurb: "Screaming peacocks stalk among hedges shaped like chessmen. Brown box leaf litters the lawns."
      trace: "brown box leaf"
      sound: "screaming peacocks"
      sight: "hedges shaped like chessmen"
      entrance: "Garden door"
      fronts:
        - name: "The Chess Lawn"
          look: "Hedges shaped like chessmen stand in tubs, shaggy and mid-game. Dead box leaves fill the squares."
          things:
            - see: "The black **queen** is hollow, with a footworn tub."
              text: "The squire hid inside somewhere to overhear his guests."
              test:
                skill: exploration
                to: "find the way in"
                success: "a seat for two, unseen, and his brandy (Ud)."
                complication: "that, but leaving it is noisy."
                miss: "a peacock was there first; 1 Harm."
            - see: "The **tubs** run on iron wheels."
              text: "One Rogue can push a rook along as cover: Armor 1."
        - name: "The Peacock Terrace"
          unless: {tone: grim}
          look: "Peacocks line the balustrade of a small, proud house, and scream at all callers."
          things:
            - see: "The oldest **peacock** blocks the steps, tail spread."
              text: "The rest take their opinion from him."
              test:
                skill: creature mind
                to: "win him over"
                success: "he approves; the flock screams only at others."
                complication: "he approves, for a meal; roll Ud."
                miss: "uproar; the whole site is warned."
            - see: "A **garden roller** is chocked atop the steps."
              text: "Kick the chock: 2 Harm to whatever is coming up."

    - where: "Modest estate"
      if: {land: wild}
      names: ["Pippin Hall", "Corkscrew House", "Codling Manor", "Windfall Grange"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Field]
      blurb: "A grating weathercock tops a corkscrew gable. Sour cider sludge lies heaped about the manor's press house."
      trace: "sour cider sludge"
      sound: "a grating weathercock"
      sight: "a corkscrew gable"
      entrance: "Press-house door"
      fronts:
        - name: "The Press Yard"
          look: "Cider lees sour in the gutters below a corkscrew gable. The weathercock grates at every breath."
          things:
            - see: "**Espaliered trees** ladder the house wall."
              text: "A daughter of the house pruned them with elopement in mind."
              test:
                skill: exploration
                to: "climb them"
                success: "her bundle is still up there: a rope and {2d6} coins."
                complication: "that, but a window breaks."
                miss: "dead wood; 2 Harm."
            - see: "A **hogshead** lies chocked on the slope."
              text: "Sixty gallons of vinegar, ready to roll: 2 Harm."
        - name: "The Cider Porch"
          unless: {tone: grim}
          look: "The manor's porch doubles as its cider store. Boots have trodden pulp into the family crest."
          things:
            - see: "The **visitors' book** lies open under a jug."
              text: "Guests signed after tasting, and were frank about the house."
              test:
                skill: investigation
                to: "read their scrawls"
                success: "one complaint describes a neighboring Space."
                complication: "that, but not which Space."
                miss: "the jug smashes; Suffer Fate."
            - see: "A stone bottle of **applejack** props the door."
              text: "A swallow removes a Fear Token, and gives disadvantage on Agility."

    - where: "Modest estate"
      if: {land: city}
      names: ["Pineapple House", "the Alderman's Lodge", "Nutmeg Court", "Sugarloaf House"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Woods, Field]
      blurb: "A swearing parrot haunts the court behind a gilded stone pineapple. Crushed oyster shell paves the drive."
      trace: "crushed oyster shell"
      sound: "a swearing parrot"
      sight: "a gilded stone pineapple"
      entrance: "Carriage gate"
      fronts:
        - name: "The Carriage Sweep"
          look: "A gilded pineapple tops the gate of a sea captain's house. The drive is oyster shell."
          things:
            - see: "The **drive** crunches at every step."
              text: "The servants had a silent way across, for coming home late."
              test:
                skill: exploration
                to: "find their path"
                success: "flagstones under the weeds; advantage on Stealth here and next door."
                complication: "that, but one at a time."
                miss: "a cucumber frame; 1 Harm and noise."
            - see: "The **pineapple** rocks on its pier."
              text: "Worth 12 coins, weighs as much as a man, and rolls."
        - name: "The Captain's Porch"
          unless: {tone: grim}
          look: "A parrot, left the house by will, swears from the porch of a narrow mansion."
          things:
            - see: "The **parrot** sidles along its rail."
              text: "It does the late captain's voice, including *Stand or I fire!*"
              test:
                skill: creature mind
                to: "befriend it"
                success: "it rides along and performs on cue."
                complication: "it rides along and picks its own cues."
                miss: "it takes an earlobe; 1 Harm."
            - see: "A brass **speaking trumpet** holds the walking sticks."
              text: "It makes one Rogue sound like the watch."

    - where: "mountain pass"
      if: {land: wild}
      names: ["the Gossips", "Packman's Gap", "the Cold Shoulder", "Saint Orrin's Notch"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry]
      blurb: "Wind blows a long horn note between two leaning peaks. The road is all glittering mica."
      trace: "glittering mica"
      sound: "a long horn note"
      sight: "two leaning peaks"
      entrance: "Toll arch"
      fronts:
        - name: "The Toll Arch"
          look: "Two leaning peaks almost touch. A customs arch plugs the gap, glittering with mica."
          things:
            - see: "**Iron pegs** climb to the excisemen's perch."
              text: "Every third peg was loosened to discourage inspectors."
              test:
                skill: exploration
                to: "climb"
                success: "a spyglass, and a shelf that overlooks all comers."
                complication: "that, but the pegs fall after one descent."
                miss: "a peg turns; 2 Harm."
            - see: "The **toll bar** is weighted with a boulder."
              text: "Unpinned, it drops across one pursuer for 2 Harm."
        - name: "The Wind Horn"
          look: "A bronze horn, mortared into the cliff to guide travelers, sounds one endless note."
          things:
            - see: "The horn's **throat** is wide enough to crawl into."
              text: "Travelers toss coins inside for luck, beyond the reach of arms."
              test:
                skill: agility
                to: "fetch them out"
                success: "{2d6} coins, and mica in every crease."
                complication: "that, but deaf for an hour."
                miss: "stuck; the silence warns the whole site."
            - see: "A **refuge box** is bolted to the rock."
              text: "Blankets and biscuit (Ud). The lid lists those who left nothing."

    - where: "mountain pass"
      if: {land: wild}
      names: ["Mule's Despair", "the Thread", "Smugglers' Stitch", "Dizzy Gap"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry]
      blurb: "A rope bridge spans the pass, above rattling scree. Packtrains have left every rock matted with mule hair."
      trace: "mule hair"
      sound: "rattling scree"
      sight: "a rope bridge"
      entrance: "Bridge house"
      fronts:
        - name: "The Rope Bridge"
          look: "The bridge sags across the gorge, one mule wide. Far below, scree rattles without stopping."
          things:
            - see: "A **cargo net** is slung beneath the planks."
              text: "Smugglers hung their goods there while being searched above."
              test:
                skill: exploration
                to: "climb under"
                success: "a bolt of lace, worth 10 coins."
                complication: "that, but a plank is gone for good."
                miss: "a jerk on one rope; 2 Harm."
            - see: "Two **toggles** hold the handropes."
              text: "Knock out either, and anyone crossing must crawl."
        - name: "The Mule Stand"
          look: "Mules waited here to cross, and rubbed the rocks smooth. Their hair fills every crack."
          things:
            - see: "A **plank dam** holds back the scree."
              text: "The muleteers built it, and prayed each time they passed."
              test:
                skill: mending
                to: "rig it"
                success: "a cord is rigged to release it: 3 Harm below."
                complication: "that, but it may go unasked."
                miss: "it slips a little; 1 Harm."
            - see: "Leather **blindfolds** hang in a row."
              text: "Any beast wearing one can be led anywhere."

    - where: "nearby"
      if: {land: wild}
      names: ["the Shut House", "Lane's End", "the Blue House", "Old Maid's Lodge"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "A banging shutter marks the lane's last house. Blue paint flakes from a door with three knockers."
      trace: "blue paint flakes"
      sound: "a banging shutter"
      sight: "a door with three knockers"
      entrance: "Blue door"
      fronts:
        - name: "The Three Knockers"
          look: "Three heirs shared this house, and each fitted a knocker. The blue door is peeling."
          things:
            - see: "A row of **flowerpots** leads around the wall."
              text: "Each heir hid money from the other two."
              test:
                skill: exploration
                to: "search the pots"
                success: "a knotted stocking, holding {2d6} coins."
                complication: "that, but a pot smashes loudly."
                miss: "a rat trap; 1 Harm."
            - see: "A **shutter** bangs at steady intervals."
              text: "A blow or shot timed to it goes unremarked."
        - name: "The Shut Hall"
          look: "Sheeted furniture lines a hall adrift with blue paint flakes. Upstairs, a shutter bangs."
          things:
            - see: "Years of **letters** lie heaped on the mat."
              text: "Mostly bills, growing ruder toward the top."
              test:
                skill: investigation
                to: "sift them"
                success: "a builder's account describes one adjoining Space."
                complication: "that, but slowly; roll Ud."
                miss: "the hatstand topples; Suffer Fate."
            - see: "One **dust sheet** covers nothing but an empty chair."
              text: "A Rogue beneath it passes for furniture."

    - where: "nearby"
      if: {land: wild}
      names: ["Lavender Cottage", "the Spite House", "Thin House", "Miss Pell's"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "A twanging harp stands in the lane's shut house, behind an attic porthole. Dried lavender chokes the path."
      trace: "dried lavender"
      sound: "a twanging harp"
      sight: "an attic porthole"
      entrance: "Garden gate"
      fronts:
        - name: "The Lavender Path"
          look: "Dead lavender crowds up to a shut house with an attic porthole. Inside, a harp twangs."
          things:
            - see: "A **washing line** runs up to the porthole."
              text: "The last owner never came down, and shopped by basket."
              test:
                skill: exploration
                to: "haul the basket down"
                success: "her final order is still in it: candles, tea and {2d6} coins."
                complication: "that, but the neighbors are watching."
                miss: "the pulley falls; 1 Harm."
            - see: "The **lavender** crumbles at a touch."
              text: "Rolled in, it hides a person's scent for an hour."
        - name: "The Music Room"
          look: "A harp stands in the draft from a porthole, twanging. Lavender bags hang everywhere."
          things:
            - see: "One **string** sounds whenever a door opens elsewhere."
              text: "Each room's draft finds a different note."
              test:
                skill: focus
                to: "learn the notes"
                success: "the Rogues can tell from here which Spaces are in use."
                complication: "they learn of one Space only."
                miss: "a string snaps; 1 Harm."
            - see: "Spare **harp wire** is coiled on the stool."
              text: "Ten yards, nearly invisible at ankle height."

    - where: "nearby"
      if: {land: city}
      names: ["the Clockmaker's", "Number Nine", "the Stopped Shop", "Dial House"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Field]
      blurb: "Ragged ticking comes from the alley's shut shop, under a clock without hands. Brass filings gild the step."
      trace: "brass filings"
      sound: "ragged ticking"
      sight: "a clock without hands"
      entrance: "Shop door"
      fronts:
        - name: "The Shut Shop"
          look: "Forty clocks tick raggedly behind the shutters, driven by a drip from the roof."
          things:
            - see: "**Wires** run from the clocks across the floor."
              text: "The clockmaker feared burglars, and had time on his hands."
              test:
                skill: exploration
                to: "trace them"
                success: "the wires can be reset as an alarm against someone else."
                complication: "across, but one clock starts counting down."
                miss: "all forty strike; the site is warned."
            - see: "A **pocket alarm** lies on the counter."
              text: "It rings loudly after any delay up to an hour."
        - name: "Under the Dial"
          look: "The alley ends at a shop sign, a clock without hands. Brass filings fill the cracks."
          things:
            - see: "A **repairs box** has a lock of lettered rings."
              text: "Customers left their watches here. The last was never collected."
              test:
                skill: focus
                to: "feel out the word"
                success: "a silver watch, worth 8 coins."
                complication: "that, engraved with a magistrate's name."
                miss: "a spring blade; 1 Harm."
            - see: "The clock's **hands** lie in the gutter."
              text: "A yard long each: a pry bar and a poor sword (d4)."

    - where: "Old windmill"
      if: {land: wild}
      names: ["the Idle Mill", "Gaffer's Mill", "the Widow Grinder", "Shortweight Mill"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Four ragged sails turn with a slow wooden knocking. Weevily flour sifts from every seam."
      trace: "weevily flour"
      sound: "a slow wooden knocking"
      sight: "four ragged sails"
      entrance: "Mill door"
      fronts:
        - name: "Under the Sails"
          look: "Four ragged sails sweep the yard at head height, knocking once each turn."
          things:
            - see: "The lowest **sail** is barred like a ladder."
              text: "It will carry one rider over the roof and round."
              test:
                skill: exploration
                to: "ride it"
                success: "the whole site lies below; advantage on the next Exploration."
                complication: "that, but pockets empty at the top; roll Ud."
                miss: "thrown off; 2 Harm."
            - see: "A **brake rope** dangles."
              text: "Hauling it stops the knocking, which everyone for a mile will notice."
        - name: "The Meal Floor"
          look: "Weevily flour lies ankle-deep. Overhead, a wooden cog with one tooth missing knocks and knocks."
          things:
            - see: "The miller's **toll dish** hangs on a chain."
              text: "It is deeper inside than the law allows, and heavier."
              test:
                skill: investigation
                to: "examine it"
                success: "a false bottom holds {2d6} coins."
                complication: "that, but flour whitens the searcher for hours."
                miss: "the bin above empties; 1 Harm."
            - see: "A **sack** sags on the hoist."
              text: "Slit, it whitens everything below, visible or otherwise."

    - where: "Old windmill"
      if: {land: wild}
      names: ["the Dutchman's Screw", "Sucking Mill", "the Fen Engine", "Dikereeve's Mill"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "A drainage mill turns a giant wooden screw with a steady slurping. Green ditch slime coats the dike."
      trace: "green ditch slime"
      sound: "a steady slurping"
      sight: "a giant wooden screw"
      entrance: "Sluice door"
      fronts:
        - name: "The Great Screw"
          look: "The windmill turns a screw as long as a ship, slurping the same water uphill forever."
          things:
            - see: "**Green slime** covers ditch and towpath alike."
              text: "The dikereeve's white stakes, mostly fallen, told which was which."
              test:
                skill: exploration
                to: "find the path"
                success: "the stakes are reset, to guide friends or ditch pursuers."
                complication: "across, green to the thighs."
                miss: "it was ditch; roll Ud."
            - see: "The **screw** lifts whatever falls in."
              text: "A rider reaches the mill's top in a minute, wet and unheard."
        - name: "The Wheel Pit"
          look: "Under the mill, wooden gears drip green slime. Flood marks are burned into the beam."
          things:
            - see: "A **reversing lever** is tied off with eelskin."
              text: "In wartime, the mill was meant to flood the road."
              test:
                skill: strength
                to: "throw it over"
                success: "the approach goes knee-deep; anything following is slowed and heard."
                complication: "that, and so are the Rogues, leaving."
                miss: "the gears bite; 2 Harm."
            - see: "A **vaulting pole** stands in the corner."
              text: "It clears any gap of twelve feet, given a run."

    - where: "Old windmill"
      if: {land: city}
      names: ["the Snuff Mill", "Sneezer's Tower", "the Bastion Mill", "Old Rappee"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Quarry, Field]
      blurb: "A one-armed windmill on the ramparts drives thudding pestles. Brown snuff stains the whole street."
      trace: "brown snuff"
      sound: "thudding pestles"
      sight: "a one-armed windmill"
      entrance: "Bastion door"
      fronts:
        - name: "The Mill Bastion"
          look: "A windmill with one arm left lurches round on the city wall, shedding brown snuff."
          things:
            - see: "The **reefing stage** circles the tower, missing planks."
              text: "The arm comes by at uneven intervals."
              test:
                skill: exploration
                to: "walk round it"
                success: "a view into every yard; the Spinner describes one adjoining Space."
                complication: "that, but a sneeze carries."
                miss: "the arm arrives; 2 Harm."
            - see: "A **tobacco carrot** lies forgotten, thick as a leg."
              text: "It buys any sentry's absence for ten minutes."
        - name: "The Pestle Floor"
          unless: {tone: grim}
          look: "Iron-shod pestles thud into empty mortars. Snuff hangs in the air like brown fog."
          things:
            - see: "A sealed **jar** sits between two pestles."
              text: "It holds the best blend, kept where apprentices would not reach."
              test:
                skill: agility
                to: "snatch it"
                success: "snuff worth 9 coins, or a roomful of sneezing."
                complication: "half of it, and streaming eyes."
                miss: "a pestle lands; 2 Harm."
            - see: "A **peg** holds the largest pestle up."
              text: "Pull it to crack any lock, box or helmet placed beneath."

    - where: "peaceful creek"
      if: {land: wild}
      names: ["Wishing Water", "Ribbon Beck", "the Lady's Wade", "Cress Hollow"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Tinkling chimes hang from a willow tied with ribbons. The shallows are thick with peppery watercress."
      trace: "peppery watercress"
      sound: "tinkling chimes"
      sight: "a willow tied with ribbons"
      entrance: "Stepping stones"
      fronts:
        - name: "The Ribbon Willow"
          look: "A willow trails a thousand ribbons in clear water. Chimes made of spoons tinkle among them."
          things:
            - see: "**Stepping stones** hide under the watercress."
              text: "Wishers drop a coin from each, and two of them rock."
              test:
                skill: exploration
                to: "gather the coins"
                success: "{2d6} coins, and the knack of tipping a pursuer."
                complication: "the coins, and wet powder."
                miss: "a ducking; roll Ud."
            - see: "Each **ribbon** has a wish inked on it."
              text: "Read a dozen for advantage on one Diplomacy test with a local."
        - name: "The Cress Beds"
          look: "The creek idles through plank-edged beds of watercress. Little chimes keep the ducks off."
          things:
            - see: "The **chime strings** cross the water at shin height."
              text: "Touch one and all of them ring."
              test:
                skill: stealth
                to: "untie one silently"
                success: "a string comes away whole: an alarm for any doorway."
                complication: "that, after one bright jingle."
                miss: "tangled and ringing; Suffer Fate."
            - see: "A **punt** lies under the ribboned willow."
              text: "It carries three, hidden by the cress cutter's awning."

    - where: "peaceful creek"
      if: {land: wild}
      names: ["Otter's Ease", "Humpback Water", "the Osier Holt", "Weavers' Wade"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Quacking ducks idle under a humpbacked bridge. Basket makers have left the banks strewn with peeled willow bark."
      trace: "peeled willow bark"
      sound: "quacking ducks"
      sight: "a humpbacked bridge"
      entrance: "Footbridge"
      fronts:
        - name: "The Duck Decoy"
          unless: {tone: grim}
          look: "Past the humpbacked bridge, the creek slips into curving tunnels of net. Ducks quack, unsuspecting."
          things:
            - see: "**Reed screens** overlap along the bank."
              text: "The decoyman could walk the whole water without being seen."
              test:
                skill: exploration
                to: "learn his route"
                success: "the Rogues pass unseen; advantage on the next Stealth."
                complication: "that, until the ducks go up."
                miss: "into the net; Suffer Fate."
            - see: "The **net tunnel** narrows to a purse."
              text: "Anything chased in must be cut out."
        - name: "The Osier Bank"
          look: "Peeled bark curls on the grass beside a humpbacked bridge. Bundled rods soak in the shallows."
          things:
            - see: "A half-woven **coracle** lies upturned."
              text: "It wants ten minutes' work and somebody's coat."
              test:
                skill: mending
                to: "finish it"
                success: "a boat light enough to wear: Armor 1 for one fight."
                complication: "it turns one blow only."
                miss: "it springs apart; 1 Harm."
            - see: "A **laundry hamper** awaits collection."
              text: "It holds one person, who can see out."

    - where: "Ruined abbey"
      if: {land: wild}
      names: ["Saint Wendel's Abbey", "the Bare Choir", "Culver Priory", "the Monks' Wheel"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Cooing doves fill an empty rose window. Splinters of colored glass work into every boot."
      trace: "splinters of colored glass"
      sound: "cooing doves"
      sight: "an empty rose window"
      entrance: "West door"
      fronts:
        - name: "The Roofless Nave"
          look: "An empty rose window stands against the sky. Its colored glass lies all over the grass."
          things:
            - see: "A **labyrinth** is tiled beneath the weeds."
              text: "Monks walked it instead of going on pilgrimage."
              test:
                skill: exploration
                to: "trace it"
                success: "whoever reaches the center sheds a Fear Token, now or later."
                complication: "that, but it takes an hour; roll Ud."
                miss: "glass in the knees; 1 Harm."
            - see: "**Doves** pack the tracery."
              text: "They burst out whenever anyone crosses the nave: a free sentry."
        - name: "The Porter's Lodge"
          look: "Doves coo in the abbey's gate. Someone once began sorting the fallen glass by color."
          things:
            - see: "Half a **glass saint** is laid out on a bench."
              text: "The rest of her is somewhere in the heaps."
              test:
                skill: focus
                to: "piece her together"
                success: "her face, whole: 10 coins to any churchman."
                complication: "her face, and cut fingers; 1 Harm."
                miss: "the bench tips; everything within hears."
            - see: "The **sanctuary ring** hangs on its boss."
              text: "No local will strike a person who is holding it."

    - where: "Ruined abbey"
      if: {land: wild}
      names: ["Inkhorn Abbey", "the Stewponds", "Gall Priory", "Brothers' Fast"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Splashing carp crowd the ponds below a single standing arch. Oak-gall ink still seeps from the abbey's scriptorium."
      trace: "oak-gall ink"
      sound: "splashing carp"
      sight: "a single standing arch"
      entrance: "Water gate"
      fronts:
        - name: "The Stewponds"
          unless: {tone: grim}
          look: "One arch of the abbey stands, doubled in its fishponds. Fat carp splash toward any footstep."
          things:
            - see: "Sunken **walls** divide the ponds."
              text: "The monks walked on them to impress the peasantry."
              test:
                skill: exploration
                to: "find them"
                success: "the Rogues can cross the water upright, to like effect."
                complication: "across, with one loud stumble."
                miss: "among the carp; roll Ud."
            - see: "The oldest **carp** wears a gold ring in its fin."
              text: "Worth 7 coins. It comes trustingly to anyone who chants."
        - name: "The Scriptorium"
          look: "Stone desks face the weather under a lone arch. A burst vat has inked the floor."
          things:
            - see: "Scraps of **vellum** are stuffed in the cracks."
              text: "Novices practiced on them, and copied more than they should."
              test:
                skill: lore
                to: "piece them together"
                success: "one is a whole Pamphlet."
                complication: "that, but reading it brings 1 Fear Token."
                miss: "a curse on book thieves; Suffer Fate."
            - see: "The abbot's **seal** props a desk leg."
              text: "With the ink, it makes any paper look three centuries binding."

    - where: "Ruined abbey"
      if: {land: city}
      names: ["Washday Priory", "the Gray Friary", "Saint Suds", "the Laundresses' Cloister"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Woods, Field]
      blurb: "Slapping wet linen hangs from a row of headless monks. The ruined friary runs with soapsuds."
      trace: "soapsuds"
      sound: "slapping wet linen"
      sight: "a row of headless monks"
      entrance: "Friary gate"
      fronts:
        - name: "The Drying Cloister"
          look: "Laundresses have strung the ruined cloister with lines, tied to a row of headless stone monks."
          things:
            - see: "Wet **sheets** hang in a slapping maze."
              text: "Only feet show, and only to someone lying down."
              test:
                skill: exploration
                to: "thread the maze"
                success: "the Rogues can cross unseen, and count any other feet."
                complication: "that, but trailing a stranger's shirt."
                miss: "a line at throat height; 1 Harm."
            - see: "A **basket** holds the quarter's washing."
              text: "Livery, a cassock or a watchman's coat, all slightly damp."
        - name: "The Friars' Trough"
          look: "Soapsuds slide from the friars' washing trough and over the tombs in the floor."
          things:
            - see: "A **copper** of lye simmers on the old altar step."
              text: "It tilts on a pivot, toward the way the Rogues came."
              test:
                skill: strength
                to: "prop it"
                success: "it is propped to tip at a tug: 2 Harm."
                complication: "that, but the fire goes out, smoking."
                miss: "it slops; 1 Harm."
            - see: "The monks' stone **heads** weight a linen press."
              text: "In a bed or at a window, one passes for a person."

    - where: "Sewers"
      if: {land: wild}
      names: ["the Lion's Gullet", "the Emperor's Drain", "Great Gargle", "the Old Outfall"]
      natures: [Ruin, Estate, Catacomb, Lair, Grave, Mine, Barrow, Quarry]
      blurb: "A stone lion's mouth drains a vanished city with a deep gurgling. Stinking black silt fans out below."
      trace: "stinking black silt"
      sound: "a deep gurgling"
      sight: "a stone lion's mouth"
      entrance: "Lion's mouth"
      fronts:
        - name: "The Lion's Mouth"
          look: "A stone lion gapes from the bank, tall as a barn, gurgling. Its city is gone."
          things:
            - see: "**Black silt** spreads below the jaw."
              text: "A paved spillway runs somewhere under it."
              test:
                skill: exploration
                to: "find the spillway"
                success: "dry footing, and {2d6} coins of a dead emperor."
                complication: "the coins, and a stink that carries."
                miss: "in to the chest; roll Ud."
            - see: "A **tooth** is loose."
              text: "It makes a wedge that no door or sluice can shift."
        - name: "The Settling Basin"
          look: "Behind the lion's teeth, black silt fills a basin of better masonry than any church."
          things:
            - see: "A bronze **sluice wheel** holds back the gurgling."
              text: "A thousand years of water waits on a quarter turn."
              test:
                skill: strength
                to: "free it"
                success: "it is eased; one pull sweeps this Space clear."
                complication: "that, but it leaks, loudly."
                miss: "it kicks; 2 Harm."
            - see: "A **bronze rake** leans in a niche."
              text: "Twelve feet long, and worth 5 coins to an antiquary."

    - where: "Sewers"
      if: {land: city}
      names: ["the Dyers' Gut", "Purple Ditch", "the Rainbow Drain", "Madder Sink"]
      natures: [Ruin, Estate, Catacomb, Lair, Grave, Mine, Barrow, Quarry]
      blurb: "Purple dye scum pours through a grate like a sunburst, with a roar of falling water."
      trace: "purple dye scum"
      sound: "a roar of falling water"
      sight: "a grate like a sunburst"
      entrance: "Outfall grate"
      fronts:
        - name: "The Dyers' Outfall"
          look: "Purple water roars through a grate shaped like a sunburst. Even the bricks are dyed."
          things:
            - see: "**Tidemarks** of different colors stripe the wall."
              text: "Each dyehouse empties its vats at a fixed hour."
              test:
                skill: exploration
                to: "read them"
                success: "the Rogues can time the next flood, and who stands in it."
                complication: "that, but they are purple for a week."
                miss: "it comes now, hot; 2 Harm."
            - see: "Lost **cloth** is wound around the bars."
              text: "Twenty yards, stout as rope."
        - name: "The Scum Stair"
          look: "Steps descend beside the falls, slick with purple scum. Speech is useless in the roar."
          things:
            - see: "A **skimmer's boom** reaches over the current."
              text: "Its owner sells the scum back to the dyers."
              test:
                skill: agility
                to: "edge along it"
                success: "a pot of dye that marks anyone for a month."
                complication: "that, and a ruined coat."
                miss: "swept against the grate; 2 Harm."
            - see: "A dry **alcove** lies behind the falling water."
              text: "Three can stand there, unseen and unheard."

    - where: "Sewers"
      if: {land: city}
      topics: [rats]
      names: ["the Shambles Sink", "Tosher's Hall", "the Fat Mile", "Seven Mouths"]
      natures: [Ruin, Estate, Catacomb, Lair, Grave, Mine, Barrow, Quarry]
      blurb: "Squeaking rats throng a junction of seven round tunnels. Rancid gray fat coats the walls."
      trace: "rancid gray fat"
      sound: "squeaking rats"
      sight: "seven round tunnels"
      entrance: "Iron hatch"
      fronts:
        - name: "The Seven Mouths"
          look: "Seven round tunnels empty the butchers' quarter into one chamber. Most are plugged with gray fat."
          things:
            - see: "Scavengers' **tallies** are scratched over each mouth."
              text: "They record what washes out, and who did not come back."
              test:
                skill: exploration
                to: "choose a mouth"
                success: "the lucky mouth yields {2d6} coins and a cleaver."
                complication: "that, but greased hands drop the next thing drawn."
                miss: "foul air; 2 Harm."
            - see: "The **fat** comes away in blocks."
              text: "It burns for hours, or slides a person through any gap."
        - name: "The Ratcatcher's Landing"
          look: "A brick ledge overlooks a raft of rancid fat, squeaking from end to end."
          things:
            - see: "A **cage trap** hangs out over it, full."
              text: "The catcher is paid by the tail, and breeds them here."
              test:
                skill: creature mind
                to: "quiet the rats"
                success: "thirty rats, portable, to be loosed when wanted."
                complication: "that, but they are never quiet."
                miss: "the door falls open; 1 Harm."
            - see: "His **thigh boots** stand by the wall."
              text: "Armor 1 against anything below the waist."

    - where: "Small hut"
      if: {land: wild}
      names: ["the Collier's Cone", "Smutty Tom's", "the Black Hovel", "Burner's Rest"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "A screeching jay lives atop a cone of turf, where burners slept. Charcoal dust blackens everything."
      trace: "charcoal dust"
      sound: "a screeching jay"
      sight: "a cone of turf"
      entrance: "Sacking door"
      fronts:
        - name: "The Burners' Hearth"
          look: "A cone of turf stands on a black circle. Its resident jay screeches at everything."
          things:
            - see: "Old **charcoal clamps** hump the ground."
              text: "Some burned hollow beneath a crust that looks like path."
              test:
                skill: exploration
                to: "sound them"
                success: "the hollow ones are marked; a lured foe takes 2 Harm."
                complication: "that, but one boot is lost."
                miss: "through to the armpits; 1 Harm."
            - see: "A **one-legged stool** lies ready."
              text: "It topples anyone who dozes. A watch kept on it never fails."
        - name: "The Turf Hut"
          look: "Inside the cone, two bracken beds and a kettle are furred with charcoal dust."
          things:
            - see: "A **jay** peers down the smoke hole."
              text: "The burners taught it to screech at bailiffs, for bacon."
              test:
                skill: creature mind
                to: "tame it"
                success: "it follows, and gives warning of the next ambush."
                complication: "it follows, and also announces the Rogues."
                miss: "it steals something small and needed."
            - see: "Black **smocks** hang from a peg."
              text: "Advantage on Stealth in darkness. They mark whatever they brush."

    - where: "Small hut"
      if: {land: wild}
      names: ["the Eelman's Perch", "Longlegs", "Grig House", "Heron Lodge"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Woods, Quarry, Field]
      blurb: "Creaking wicker hangs from a hut on stilts. Eel slime glazes its ladder and its traps."
      trace: "eel slime"
      sound: "creaking wicker"
      sight: "a hut on stilts"
      entrance: "Stilt ladder"
      fronts:
        - name: "Among the Stilts"
          look: "The hut stands ten feet up, hung with creaking wicker. Everything is slimed."
          things:
            - see: "**Trap lines** run from the stilts into the water."
              text: "One of the twenty was never meant for eels."
              test:
                skill: exploration
                to: "pick the right line"
                success: "a sealed crock, holding {2d6} coins."
                complication: "that, but the biter on it deals 1 Harm."
                miss: "hauled in headfirst; roll Ud."
            - see: "A **smudge pot** hangs from a brace."
              text: "Lit, it hides the hut in smoke and spoils any scent."
        - name: "The Eelman's Room"
          unless: {tone: grim}
          look: "One swaying room holds a hammock, a stove and a barrel that slowly churns."
          things:
            - see: "The **barrel** is full of live eels."
              text: "Tipped, it would make any floor impassable."
              test:
                skill: strength
                to: "shift it"
                success: "it is lowered whole, to be rolled where wanted."
                complication: "half arrives; enough for one doorway."
                miss: "it tips here; a fall, 1 Harm."
            - see: "A barbed **eel spear** lies in the rafters."
              text: "Deals d4 Harm, and fetches things from nine feet down."

    - where: "Small hut"
      if: {land: city}
      names: ["the Bottle House", "Ragpicker's Castle", "the Dustman's Lodge", "Cinder Cot"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Quarry, Field]
      blurb: "A hut built of bottles makes a glassy humming on the dust heaps. Shredded rag blows everywhere."
      trace: "shredded rag"
      sound: "a glassy humming"
      sight: "a hut built of bottles"
      entrance: "Hovel door"
      fronts:
        - name: "The Dust Heaps"
          look: "Among hills of sorted refuse, a hut built of bottles hums to itself."
          things:
            - see: "The **heaps** are graded: rag, bone, cinder and doubtful."
              text: "Everything the city loses comes here in the end."
              test:
                skill: exploration
                to: "search them"
                success: "a set of lockpicks, thrown away in a hurry."
                complication: "that, but the search takes an hour."
                miss: "a heap slides; 1 Harm."
            - see: "A **rag cart** stands loaded."
              text: "Two can hide in it, and no sentry cares to probe."
        - name: "The Bottle Parlor"
          look: "Green light falls through walls of bottles onto a floor of shredded rag."
          things:
            - see: "Some **bottles** were mortared in still corked."
              text: "The builder could not read apothecaries' labels."
              test:
                skill: crafting
                to: "pick a wholesome one"
                success: "one holds Twilight Honey, which restores 1 Health."
                complication: "that, or a purge; only drinking tells."
                miss: "vitriol; 1 Harm."
            - see: "The **bottle necks** point outward, humming."
              text: "The note drops whenever someone stands outside, and shows which side."

    - where: "Small village"
      if: {land: wild}
      names: ["Lost Tolling", "Maypole End", "Nether Nothing", "the Left Hamlet"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "A leaning maypole marks a deserted hamlet, left to yowling cats and moldy thatch."
      trace: "moldy thatch"
      sound: "yowling cats"
      sight: "a leaning maypole"
      entrance: "Village street"
      fronts:
        - name: "The Empty Green"
          look: "Nine cottages slump around a leaning maypole. The people left for the towns; the cats declined."
          things:
            - see: "The **cottages** share one long, moldy loft."
              text: "Each household left behind what it could not carry or admit to."
              test:
                skill: exploration
                to: "search the loft"
                success: "any one common tool that the Rogues name."
                complication: "that, with one use left in it."
                miss: "the thatch caves in; 1 Harm."
            - see: "The **maypole** is rotten at the foot."
              text: "One push fells it in any direction: 2 Harm."
        - name: "The Village Pound"
          unless: {tone: grim}
          look: "Cats yowl along the wall of the cattle pound. Moldy thatch has slid into the street."
          things:
            - see: "A one-eared **tomcat** sits on the gatepost."
              text: "He knows every dry corner, and which ones to avoid."
              test:
                skill: creature mind
                to: "befriend him"
                success: "he comes along, and bristles outside any dangerous Space."
                complication: "that, while fed; roll Ud."
                miss: "he objects; 1 Harm."
            - see: "The **pound gate** is the only sound timber left."
              text: "Built for bulls, it latches itself behind whatever enters."

    - where: "Small village"
      if: {land: wild}
      names: ["Crockerton", "Old Wasters", "Shard End", "Cold Kilns"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Crowing cocks rule a deserted potters' hamlet, with a wall made of jugs. Crushed crockery paves the street."
      trace: "crushed crockery"
      sound: "crowing cocks"
      sight: "a wall made of jugs"
      entrance: "Potters' street"
      fronts:
        - name: "The Street of Shards"
          look: "The potters left when the clay did. Their spoiled jugs make the walls, where fowls nest."
          things:
            - see: "**Crockery** covers the street and cracks underfoot."
              text: "The children had a quiet way, along the wall tops."
              test:
                skill: exploration
                to: "follow their route"
                success: "a silent approach, while anyone else is heard coming."
                complication: "that, but a cock starts crowing."
                miss: "a wall of jugs collapses; 1 Harm."
            - see: "A **puzzle jug** sits on a sill."
              text: "It soaks any drinker who lacks the trick. Good for one wager."
        - name: "The Last Firing"
          look: "Cocks crow on a kiln that was bricked up, fired and never opened."
          things:
            - see: "The **kiln door** is three bricks thick."
              text: "The whole hamlet's last month of work is stacked against it."
              test:
                skill: mending
                to: "unbrick it gently"
                success: "a perfect blue punch bowl: 14 coins, if unbroken."
                complication: "a chipped one, worth 5."
                miss: "it all comes out; Suffer Fate."
            - see: "A crock of wet **clay** is sealed with wax."
              text: "It takes the impression of a key, a seal or a face."

    - where: "strange valley"
      if: {land: wild}
      names: ["the Devil's Copper", "Brimstone Bottom", "the Seethe", "Kettle Dale"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "A pillar of steam stands over plopping mud. Yellow sulfur crusts the grass, and the sheep."
      trace: "yellow sulfur"
      sound: "plopping mud"
      sight: "a pillar of steam"
      entrance: "Duckboards"
      fronts:
        - name: "The Mud Pots"
          look: "Gray mud plops in a dozen basins. Between them, the ground is yellow and thin."
          things:
            - see: "A **spout** throws up a pillar of steam."
              text: "It keeps regular time, and hides anyone who can match it."
              test:
                skill: exploration
                to: "time it"
                success: "the Rogues learn its beat and cross unseen, now and later."
                complication: "that, but their powder is damp."
                miss: "scalded; 2 Harm."
            - see: "A **net** hangs in a boiling pool."
              text: "Shepherds cook here. It holds six very hard eggs."
        - name: "The Failed Spa"
          unless: {tone: grim}
          look: "One marble bath stands in the steam, sulfur-crusted. The town around it was never built."
          things:
            - see: "The bath's **stopcock** is seized with crystals."
              text: "A plaque promises relief from forty complaints, including grief."
              test:
                skill: mending
                to: "free it"
                success: "one bather heals 2 Health or sheds a Fear Token."
                complication: "that, but reeks; disadvantage on Stealth."
                miss: "it bursts, boiling; 2 Harm."
            - see: "Lumps of **brimstone** lie about."
              text: "One, lit, empties a small room of anything that breathes."

    - where: "strange valley"
      if: {land: wild}
      names: ["Answering Dale", "the Seven Sayings", "Teeter Combe", "the Dry Sea"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "A sevenfold echo haunts the valley of a balanced boulder. The ground is snail-shell grit."
      trace: "snail-shell grit"
      sound: "a sevenfold echo"
      sight: "a balanced boulder"
      entrance: "Boulder gap"
      fronts:
        - name: "The Answering Floor"
          look: "Every word comes back seven times. The ground crunches: it is made of tiny stone snails."
          things:
            - see: "Shepherds' **cairns** mark spots where the echo misbehaves."
              text: "At one it dies. At another it comes from somewhere else."
              test:
                skill: exploration
                to: "find both spots"
                success: "both are found: a silent camp, and a thrown voice."
                complication: "one is found, by shouting."
                miss: "all seven echoes announce the Rogues."
            - see: "A **stone snail** lies apart, big as a loaf."
              text: "Scholars pay 6 coins, and parsons 8 to be rid of it."
        - name: "The Rocking Stone"
          look: "A boulder the size of a cottage balances on a point. Its grinding echoes seven times."
          things:
            - see: "A **handprint** is worn into one side."
              text: "Locals hold that it rocks only for the honest."
              test:
                skill: focus
                to: "find its balance"
                success: "it rocks; villagers who hear of it trust that Rogue."
                complication: "it rocks, and booms for an hour."
                miss: "it rocks back; 2 Harm."
            - see: "A **hollow** opens beneath when it tilts."
              text: "Anything left there is safe until someone rocks it again."

    - where: "Swamp"
      if: {land: wild}
      names: ["Coachman's Error", "the Bishop's Shortcut", "Swallow Moss", "the Slough"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Woods, Quarry, Field]
      blurb: "Belching marsh gas surrounds a half-sunken coach. Sodden bog moss covers the road that it was following."
      trace: "sodden bog moss"
      sound: "belching marsh gas"
      sight: "a half-sunken coach"
      entrance: "Log road"
      fronts:
        - name: "The Sunken Coach"
          look: "A crested coach stands in the bog up to its door handles. Gas belches from inside."
          things:
            - see: "A **log road** runs just under the moss."
              text: "It bends where the coachman did not."
              test:
                skill: exploration
                to: "follow it"
                success: "the bend is found; pursuers will go straight on."
                complication: "that, after losing a boot."
                miss: "mired to the waist; roll Ud."
            - see: "A **trunk** is strapped to the roof."
              text: "Court dress for two, dry, and sixty years out of fashion."
        - name: "The Quaking Lawn"
          topics: [drowning]
          look: "Bog moss stretches flat as a bowling green around a coach roof. Every step ripples it."
          things:
            - see: "The coach's **strongbox chain** leads under the moss."
              text: "Others have pulled on it. Their hats are still here."
              test:
                skill: strength
                to: "haul it in"
                success: "up comes a box of {3d6} coins."
                complication: "that, but the puller sinks; 1 Harm."
                miss: "the bog takes one carried item."
            - see: "Strings of **bubbles** rise through the moss."
              text: "They quicken a full minute before anything large arrives."

    - where: "Swamp"
      if: {land: wild}
      names: ["Wisp Carr", "the Drowned Alders", "Leechwife's Ground", "Jack's Lanterns"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Woods, Quarry, Field]
      blurb: "Bugling cranes stalk along a line of crooked lanterns. Rotten reed mats the swamp's only causeway."
      trace: "rotten reed"
      sound: "bugling cranes"
      sight: "a line of crooked lanterns"
      entrance: "Lantern causeway"
      fronts:
        - name: "The Lantern Causeway"
          look: "Lanterns lean on poles along the causeway, unlit. Cranes bugle among the dead alders."
          things:
            - see: "Some **poles** have been moved."
              text: "Wreckers, lacking a coast, made do with carts."
              test:
                skill: exploration
                to: "find the true line"
                success: "dry feet, and a wrecked peddler's pack of needles and ribbon."
                complication: "the line, with wet legs."
                miss: "the wreckers' line; lose one item."
            - see: "One **lantern** still has oil."
              text: "Hung over deep mud, it looks exactly like safety."
        - name: "The Leech Ground"
          look: "Rotten reed floats on brown water. Leech gatherers sat as bait on this half-sunk bench."
          things:
            - see: "Their **crocks** hang from a crooked lantern pole."
              text: "Filling one takes a quarter hour and bare legs."
              test:
                skill: will
                to: "sit it out"
                success: "a crockful: advantage on three Healing tests."
                complication: "that, and 1 Harm."
                miss: "too many, too high; 1 Fear Token."
            - see: "**Mud boards** are stacked on the bench."
              text: "Strapped on, they cross any mire at a waddle."

    - where: "two valleys distant"
      if: {land: wild}
      names: ["the Cloven Tower", "Farthest Peel", "Raven's Fork", "the Two Halves"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Croaking ravens roost on a tower split in two, far off. Gray beard lichen drapes the stones."
      trace: "gray beard lichen"
      sound: "croaking ravens"
      sight: "a tower split in two"
      entrance: "Tower door"
      fronts:
        - name: "The Cloven Tower"
          look: "Lightning split this tower from top to bottom. Lichen beards both halves, and ravens croak between."
          things:
            - see: "The **crack** shows every floor, like a cut cake."
              text: "A long-legged climber can bridge it all the way up."
              test:
                skill: exploration
                to: "climb"
                success: "the watchman's locker: fifty feet of rope and a horn."
                complication: "the rope, but the ravens raise an alarm."
                miss: "the gap widens; 2 Harm."
            - see: "An **iron cramp** ties the halves together."
              text: "Knock out its wedge, and a ton of parapet comes down."
        - name: "The Ravens' Yard"
          look: "The long road ends under a split tower. Ravens walk the yard like proprietors."
          things:
            - see: "One **raven** wears a silver leg ring."
              text: "It belonged to the garrison, and still expects its ration."
              test:
                skill: creature mind
                to: "tempt it down"
                success: "for meat, it scouts one Space and croaks the count."
                complication: "that, but it counts corpses too."
                miss: "it follows, shouting \"Halt!\""
            - see: "**Beard lichen** hangs in armfuls."
              text: "It dresses a cut well: advantage on one Healing test."

    - where: "two valleys distant"
      if: {land: wild}
      names: ["Far Shieling", "the Last Dairy", "Turf Top", "Cheesewright's Steading"]
      natures: [Ruin, Estate, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "A sloshing churn works itself at a far steading with a grass-grown roof. Sour whey soaks the yard."
      trace: "sour whey"
      sound: "a sloshing churn"
      sight: "a grass-grown roof"
      entrance: "Dairy door"
      fronts:
        - name: "The Far Steading"
          look: "The house is sunk to its grassy eaves. A stream works a churn that nobody empties."
          things:
            - see: "A **cheese wire** runs down into the next valley."
              text: "Its cradle carried the week's produce to the road."
              test:
                skill: exploration
                to: "find its brake"
                success: "a swift ride home for two, whenever wanted."
                complication: "that, but it stops short, over a bog."
                miss: "the cradle leaves empty, ringing."
            - see: "The **roof** can be walked onto."
              text: "Its smoke hole gives a view in, and takes a dropped object."
        - name: "The Cold Dairy"
          look: "Whey runs over slate shelves. In the corner, a water-driven churn sloshes on and on."
          things:
            - see: "Tithe **cheeses** are stacked, each carved with a year."
              topics: [insects]
              text: "The collector never came so far. One is oddly light."
              test:
                skill: investigation
                to: "pick it out"
                success: "it is rind only, around {2d6} coins."
                complication: "that, and mites up both sleeves."
                miss: "the stack rolls; 1 Harm."
            - see: "A tub of old **butter** stands in the stream."
              text: "It serves as lamp fuel, axle grease or, bravely, rations (Ud)."

    - where: "Woodland chapel"
      if: {land: wild}
      names: ["Saint Avice's Chapel", "the Foresters' Chapel", "Greencandle Chapel", "the Rooted Church"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "A tree through a steeple nudges a cracked bell. Pilgrims have coated the steps in green candle wax."
      trace: "green candle wax"
      sound: "a cracked bell"
      sight: "a tree through a steeple"
      entrance: "Chapel porch"
      fronts:
        - name: "The Rooted Porch"
          look: "An ash tree has grown through the steeple. Each sway clanks the cracked bell."
          things:
            - see: "The **trunk** fills the tower, studded with coins."
              text: "Those with the gravest illnesses hammered theirs in highest."
              test:
                skill: exploration
                to: "climb it"
                success: "{2d6} coins, and a hidden seat above the porch."
                complication: "that, but a cut festers; 1 Harm."
                miss: "a limb breaks; 2 Harm."
            - see: "The **bell rope** is grown into the bark."
              text: "Cut, it drops the bell on the threshold: 3 Harm."
        - name: "The Candle Steps"
          look: "Green wax has run down the chapel steps for two centuries, rounding them like moss."
          things:
            - see: "Small **offerings** show deep in the wax."
              text: "Foresters left a model of whatever the axe had spared."
              test:
                skill: focus
                to: "cut one out"
                success: "a silver foot comes free, worth 6 coins."
                complication: "that, but its taker limps until tomorrow."
                miss: "a long slide down; 1 Harm."
            - see: "A box of **candles** asks a coin apiece."
              text: "Paid for, one stays lit in any wind. Stolen, it spits."

    - where: "Woodland chapel"
      if: {land: wild}
      topics: [insects]
      names: ["the Hive Chapel", "Saint Hubert's Cell", "Honeywall", "the Stag Chapel"]
      natures: [Ruin, Barrow, Catacomb, Lair, Grave, Mine, Woods, Quarry, Field]
      blurb: "Droning bees fill a chapel guarded by a saint with antlers. Dark honey runs down the walls."
      trace: "dark honey"
      sound: "droning bees"
      sight: "a saint with antlers"
      entrance: "Vestry door"
      fronts:
        - name: "The Honeyed Nave"
          look: "Combs hang from the rafters like banners. Dark honey drips on a wooden saint with antlers."
          things:
            - see: "The **bees** fly in fixed lanes between the pews."
              text: "Whoever learns the lanes can walk between them."
              test:
                skill: exploration
                to: "learn the lanes"
                success: "unstung, with a comb that heals 2 Health."
                complication: "the comb, and an eye swollen shut."
                miss: "a hundred stings; 2 Harm."
            - see: "A **straw skep** sits in the font."
              text: "Thrown, it clears a room for two rounds."
        - name: "The Hunters' Porch"
          look: "An antlered saint leans over the chapel door, droning. Bees go in at his mouth."
          things:
            - see: "A **knocking stone** hangs by the hive."
              text: "Custom requires that visitors tell the bees their business."
              test:
                skill: lore
                to: "address them properly"
                success: "the bees approve, and harry the Rogues' next foe."
                complication: "they approve only after hearing a real secret."
                miss: "they take offense; 1 Harm."
            - see: "A **boar spear** is chained up as an offering."
              text: "Good for d6 Harm, but every local hunter knows where it belongs."
