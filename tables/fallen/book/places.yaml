# Fallen (Perplexing Ruins, 2021): journeys, locations, rooms and taverns.

journey-type:
  about: The kind of a journey, and the dice for its Waypoints or a location's Spaces
  die: d4
  fields: [waypoints]
  rows:
    - {text: Disquieting, waypoints: d4+1}
    - {text: Perilous, waypoints: d6+1}
    - {text: Foreboding, waypoints: d8+2}
    - {text: Portentous, waypoints: d10+3}

in-the-wild:
  about: A landmark in the wild
  die: d20
  rows:
    - Statue
    - Cairn
    - Outpost
    - Well
    - Pond
    - Lighthouse
    - Chapel
    - Lodge
    - Mill
    - Lair
    - Waterfall
    - Fields
    - Trail
    - Swamp
    - Camp
    - Ruin
    - Rapids
    - Village
    - Woods
    - Bridge

in-the-city:
  about: A landmark in the city (Stables is there twice)
  die: d20
  rows:
    - Cemetery
    - Clock tower
    - Windmill
    - Factory
    - Prison
    - Asylum
    - Hideout
    - Statue
    - Fountain
    - Stables
    - Palace
    - Market
    - Sewer
    - Apothecary
    - Town square
    - Catacombs
    - Church
    - Workshop
    - Atelier
    - Stables

theme:
  about: A location's Theme
  die: d10
  rows:
    - Haunted
    - Sacred
    - Ancient
    - Enchanted
    - Desolate
    - Corrupted
    - Decomposed
    - Infested
    - Guarded
    - Sacrificial

nature:
  about: A location's Nature
  die: d10
  rows:
    - Ruin
    - Barrow
    - Woods
    - Catacomb
    - Lair
    - Grave
    - Mine
    - Quarry
    - Field
    - Estate

room-type:
  about: What kind of room a Space is
  die: d12
  either: true
  rows:
    - Passage / Corridor
    - Ritual / Shrine
    - Crypt / Grave
    - Workshop / Forge
    - Library / Gallery
    - Rich Chamber / Poor Chamber
    - Laboratory / Washroom
    - Storeroom / Pantry
    - Pit / Tunnel
    - Level Change / Transition
    - Hall / Cavern
    - Pool / Well

detail:
  about: What stands out about a Space
  die: d20
  either: true
  rows:
    - Damp / Mildew / Remote
    - Dusty / Mementos / Blocked
    - Caliginous / Markings / Charming
    - Overgrown / Crumbling / Odorous
    - Bones / Remains / Broken
    - Tortured / Past / Dark
    - Stone / Pillars / Carved
    - Ashen / Stained / Abandoned
    - Acrid / Shattered / Hidden
    - Tapestry / Power / Beautiful
    - Rotten / Furniture / Shady
    - Rustic / Uncanny / Majestic
    - Animal / Glaring / Polluted
    - Tools / Shrieking / Barren
    - Trapped / Tracks / Bloody
    - Shrouded / Symbol / Complex
    - Wooden / Statue / Figure
    - Scorched / Valuables / Open
    - Cosmic / Threshold / Stain
    - Marble / Hearth / Dead

tavern:
  about: A tavern's name
  die: d10
  rows:
    - The Black Humors
    - The Smoking Hearth
    - The Shod Pony
    - The Ale & Scraps
    - Warick’s Tavern
    - The Forgotten Dragon
    - Jorgen’s Tavern
    - The Raised House
    - White Plank Inn
    - The Raven’s Den

offers:
  about: What a tavern offers, and its cost in coins
  die: d4
  fields: [cost]
  rows:
    - {text: "Cider, ale, and light fare", cost: 1}
    - {text: Cider and gossip, cost: 2}
    - {text: "Cider, stark rooms, and stables", cost: 4}
    # The book gives this row no cost; 8 continues the doubling.
    - {text: "Ale and liquor, fine rooms, and stables", cost: 8}
