# The kinds of place that a location can be. `kind` is one of generator/places/kinds/, and `ground`
# is where its occupant would be met. The row with no key serves the Natures that a pack adds.

location-premises:
  about: For each Nature, a kind of place and what this one was
  kind: premises
  rows:
    - text: "A small castle was blown open in the civil wars, and has been left to fall down."
      key: Ruin
      name: Keep
      kind: keep
      ground: Ruin
    - text: "A priory has stood empty since its monks were turned out, and its lead has been stripped."
      key: Ruin
      name: Priory
      kind: priory
      ground: Ruin
    - text: "A manor house was abandoned after a fire, and the weather has been getting in ever since."
      key: Ruin
      name: Manor
      kind: manor
      setting: wild
      ground: Ruin
    - text: "The old jail was closed as unsafe, and nobody has paid to have it pulled down."
      key: Ruin
      name: Jail
      kind: gaol
      setting: city
      ground: Ruin
    - text: "A coaching inn has been falling to pieces since the road was moved."
      key: Ruin
      name: Inn
      kind: inn
      ground: Ruin
    - text: "A manor house has been shut up for years, while its heirs go to law."
      key: Estate
      name: Manor
      kind: manor
      ground: Ruin
    - text: "A merchant's tall house has been locked since the day that he went bankrupt."
      key: Estate
      name: House
      kind: townhouse
      setting: city
      ground: Ruin
    - text: "The home farm of a great estate has had no tenant since the last one ran away."
      key: Estate
      name: Farm
      kind: farm
      setting: wild
      ground: Ruin
    - text: "A rich family built this church to be buried in, and it was locked after the last funeral."
      key: Grave
      name: Church
      kind: church
      ground: Ruin
    - text: "This priory served as a hospital in the plague year, and was abandoned with its dead inside."
      key: Grave
      name: Priory
      kind: priory
      ground: Ruin
    - text: "Something has made its den in an old inn, and the landlord has not been seen since."
      key: Lair
      name: Inn
      kind: inn
      ground: Ruin
    - text: "Robbers held this tower until something worse moved in."
      key: Lair
      name: Keep
      kind: keep
      setting: wild
      ground: Ruin
    - text: "The neighbors have all moved away from this house, because of what lives in it now."
      key: Lair
      name: House
      kind: townhouse
      setting: city
      ground: Ruin
    - text: "A farm stands empty in the middle of its fields, with the last crop rotting around it."
      key: Field
      name: Farm
      kind: farm
      setting: wild
      ground: Ruin
    - text: "A mill stands alone among fields that nobody has plowed for ten years."
      key: Field
      name: Mill
      kind: mill
      setting: wild
      ground: Ruin
    - text: "This mound was raised over a heathen queen and her household, and robbers have broken into it."
      key: Barrow
      name: Barrow
      kind: barrow
      ground: Underground
    - text: "Nobody knows who lies in this burial mound, but the grass on it is never grazed."
      key: Barrow
      name: Barrow
      kind: barrow
      ground: Underground
    - text: "These galleries were cut when the churchyards filled up, two centuries ago."
      key: Catacomb
      name: Catacomb
      kind: catacomb
      ground: Underground
    - text: "A banned sect dug these tunnels, to worship and bury its dead in peace."
      key: Catacomb
      name: Catacomb
      kind: catacomb
      ground: Underground
    - text: "One family dug these vaults, generation by generation, until it died out."
      key: Grave
      name: Catacomb
      kind: catacomb
      ground: Underground
    - text: "Wolves denned in these caves, until something drove them out."
      key: Lair
      name: Caves
      kind: cave
      setting: wild
      ground: Underground
    - text: "The sewer men have stopped going into this stretch of the drains."
      key: Lair
      name: Sewer
      kind: sewer
      setting: city
      ground: Underground
    - text: "Three companies went bankrupt digging for tin here, and the last left its tools behind."
      key: Mine
      name: Mine
      kind: mine
      ground: Underground
    - text: "This lead mine was closed after a roof fall, and not everyone was brought out."
      key: Mine
      name: Mine
      kind: mine
      ground: Underground
    - text: "This quarry supplied the stone for the whole district, until the workers refused to go on."
      key: Quarry
      name: Quarry
      kind: quarry
      ground: Hills
    - text: "Slate was cut here for roofs in three counties, and the workings have been left to the weather."
      key: Quarry
      name: Quarry
      kind: quarry
      ground: Hills
    - text: "This wood was a royal hunting ground, until the kings stopped coming."
      key: Woods
      name: Wood
      kind: wood
      setting: wild
      ground: Woods
    - text: "This was a nobleman's park, which has been locked up so long that it has grown into a wood."
      key: Woods
      name: Wood
      kind: wood
      ground: Woods
    - text: "These fields were common land, until they were fenced and the cottagers were turned off."
      key: Field
      name: Fields
      kind: field
      ground: Hills
    - text: "These were good meadows, until the dike broke and nobody mended it."
      key: Field
      name: Marsh
      kind: marsh
      setting: wild
      ground: Marsh
    - text: "An old house stands here, shut up and half forgotten."
      name: Manor
      kind: manor
      ground: Ruin

space-housing:
  about: The rooms that a stock Space can be, where its Room Type alone would allow too many
  kind: housing
  rows:
    - {name: "The Servants' Run", uses: [passage]}
    - {name: "The Lumber Passage", uses: [passage, landing]}
    - {name: "The Shored Entry", uses: [passage, porch, gatehouse]}
    - {name: "The Singing Boards", uses: [passage, gallery, landing]}
    - {name: "The Antler Walk", uses: [passage, gallery]}
    - {name: "The Bell Wires", uses: [passage]}
    - {name: "The Marked Hearth", uses: [kitchen, parlor, servants-room]}
    - {name: "The Brethren's Closet", uses: [closet, parlor, study]}
    - {name: "The Mourning Room", uses: [parlor, bedchamber]}
    - {name: "The Wax Limbs", uses: [chapel, aisle, transept]}
    - {name: "The Founder's Toe", uses: [chapel, chancel, transept]}
    - {name: "The Fallen Bell", uses: [chapel, tower, nave]}
    - {name: "The Heart Cupboard", uses: [crypt, tomb]}
    - {name: "The Lead Coffins", uses: [crypt, tomb]}
    - {name: "The Floating Vault", uses: [crypt, tomb]}
    - {name: "The Unfinished Tomb", uses: [tomb, crypt, chapel]}
    - {name: "The Hounds' Corner", uses: [tomb, crypt, kennel]}
    - {name: "The Upright Steward", uses: [tomb, crypt, cellar]}
    - {name: "The Tallow Shop", uses: [workshop]}
    - {name: "The Joiner's Shop", uses: [workshop]}
    - {name: "The Clockwork Clerk", uses: [workshop, study, counting-room]}
    - {name: "The Farrier's Hearth", uses: [forge, stable]}
    - {name: "The Locksmith's Forge", uses: [forge, workshop]}
    - {name: "The Strippers' Hearth", uses: [forge, kiln, kitchen]}
    - {name: "The Chained Books", uses: [library, scriptorium, study]}
    - {name: "The Muniment Room", uses: [library, study, counting-room, strongroom]}
    - {name: "The Jackdaws' Library", uses: [library, scriptorium, study]}
    - {name: "The Boar Hunt", uses: [gallery]}
    - {name: "The Bought Ancestors", uses: [gallery]}
    - {name: "The Glass Gallery", uses: [gallery]}
    - {name: "The State Bed", uses: [bedchamber, guest-room]}
    - {name: "The Shell Closet", uses: [closet, parlor]}
    - {name: "The Bailiff's Lots", uses: [parlor, bedchamber, dining-room]}
    - {name: "The Box Beds", uses: [servants-room, attic, dormitory, barracks, loft]}
    - {name: "The Hired Hermitage", uses: [cell, attic]}
    - {name: "The Goatherd's Parlor", uses: [parlor, servants-room, byre]}
    - {name: "The Burst Retort", uses: [laboratory, infirmary]}
    - {name: "The Sulfur Globe", uses: [laboratory, study]}
    - {name: "The Open Observatory", uses: [laboratory]}
    - {name: "The Buck Wash", uses: [laundry]}
    - {name: "The Barber's Closet", uses: [closet, infirmary]}
    - {name: "The Powder Closet", uses: [closet]}
    - {name: "The Lamp Room", uses: [storeroom, cellar]}
    - {name: "The Pageant Store", uses: [storeroom, attic, loft, barn]}
    - {name: "The Picked Cellar", uses: [cellar, wine-cellar]}
    - {name: "The Cheese Room", uses: [dairy, larder]}
    - {name: "The Salting Room", uses: [larder, cellar]}
    - {name: "The Butler's Pantry", uses: [buttery, larder]}
    - {name: "The Ice Pit", uses: [cellar]}
    - {name: "The Cockpit", uses: [cellar, barn]}
    - {name: "The Bottle Dungeon", uses: [dungeon]}
    - {name: "The Great Drain", uses: [cellar, cistern]}
    - {name: "The Barrel Run", uses: [cellar, wine-cellar]}
    - {name: "The Peach Flue", uses: [cellar]}
    - {name: "The Double Stair", uses: [staircase]}
    - {name: "The Sack Hoist", uses: [staircase, tower, loft, granary]}
    - {name: "The Ivy Stair", uses: [staircase, tower]}
    - {name: "The Porter's Lobby", uses: [porch, gatehouse]}
    - {name: "The Luck Step", uses: [porch, gatehouse]}
    - {name: "The Petitioners' Anteroom", uses: [porch, landing]}
    - {name: "The Rent Hall", uses: [hall, courtroom, chapter-house]}
    - {name: "The Tennis Court", uses: [hall]}
    - {name: "The Roofless Hall", uses: [hall, refectory]}
    - {name: "The Undercroft", uses: [cellar, crypt]}
    - {name: "The Great Tun", uses: [wine-cellar, brewhouse]}
    - {name: "The Joke Grotto", uses: [cellar, cistern]}
    - {name: "The Stew Tank", uses: [cistern]}
    - {name: "The Cold Plunge", uses: [cistern]}
    - {name: "The Sunken Pavement", uses: [cistern, cellar]}
    - {name: "The Treadwheel Well", uses: [cistern]}
    - {name: "The Cursing Well", uses: [cistern, crypt]}
    - {name: "The Pump Room", uses: [cistern, laundry]}
