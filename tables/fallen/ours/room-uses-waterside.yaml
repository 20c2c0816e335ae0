# The words for the rooms of ships and wharves.
room-use:
  kind: room-use
  add:
    - use: deck
      names: [Main Deck, Waist]
      types: [Hall]
      lines:
        - "The planks are scrubbed white, and the pitch between them sticks to the shoes."
        - "Every rope is coiled on its own pin. A hen coop is lashed beside the hatch."
        - "The rigging taps overhead, in a way that is easily taken for footsteps."

    - use: quarterdeck
      names: [Quarterdeck]
      types: [Gallery, Level Change]
      lines:
        - "The wheel is lashed, and tugs a little at its lashing."
        - "A lamp burns beside the compass, and a sandglass hangs next to the bell."
        - "The whole length of the deck can be watched from the rail."

    - use: forecastle
      names: [Forecastle]
      types: [Poor Chamber]
      lines:
        - "Wet clothes hang from every beam, and nobody can stand upright."
        - "Each sea chest has its owner's mark burned into the lid."
        - "Names and dates are cut into the timbers, some with a cross after them."

    - use: great-cabin
      names: [Great Cabin, Captain's Cabin]
      types: [Rich Chamber]
      lines:
        - "Windows run across the whole stern, and light from the water moves on the ceiling."
        - "A chart is held flat on the table by a pistol and a decanter."
        - "The floor is canvas, painted in squares to look like marble."

    - use: cabin
      names: [Mate's Cabin, Surgeon's Cabin, Purser's Cabin, Passenger's Cabin, Carpenter's Cabin, Gunner's Cabin]
      types: [Poor Chamber]
      lines:
        - "The cot is the size and shape of a coffin, and hangs from two hooks."
        - "The walls are thin boards, and every word next door comes through."
        - "A small portrait is screwed to the wall where it can be seen from the pillow."
        - "A coat swings on its peg with the roll of the ship."
        - "A plant in a cracked mug has been kept alive on someone's water ration."
        - "Tobacco and damp have turned everything the same brown."

    - use: galley
      names: [Galley, Cook Room]
      types: [Pantry]
      lines:
        - "The stove stands in a bed of sand, with a rail to keep the pots on."
        - "Salt beef is soaking in a tub. It is hard enough to carve into buttons."
        - "This is the one warm place aboard, and the cat has the best of it."

    - use: berth-deck
      names: [Berth Deck, Lower Deck]
      types: [Poor Chamber, Corridor]
      lines:
        - "Hammocks hang so close that they all swing together."
        - "The only light falls in squares through a grating."
        - "Tables hang from the beams on ropes, and the air is thick with tar and sleep."

    - use: sick-bay
      names: [Sick Bay]
      types: [Laboratory, Poor Chamber]
      lines:
        - "The floor is painted red, and the place has been washed down with vinegar."
        - "Bottles chink in a rack, above a roll of saws."
        - "Canvas, a needle and two round shot are kept ready under the last cot."

    - use: brig
      names: [Brig, Black Hole]
      types: [Poor Chamber, Pit]
      lines:
        - "An iron bar is bolted to the floor, with shackles that slide along it."
        - "Days have been scratched on the door in bundles of seven."
        - "There is no light, and the sea can be heard a few inches from one's head."

    - use: hold
      names: [Main Hold, Fore Hold, After Hold]
      types: [Storeroom]
      lines:
        - "Casks are wedged in tiers, with a crawlway over the top."
        - "The cargo creaks against its ropes. Rats' eyes shine between the bales."
        - "The smells of old cargoes lie in layers: pepper, hides and something sweetish."

    - use: cable-tier
      names: [Cable Tier]
      types: [Storeroom]
      lines:
        - "The anchor cable lies in coils as thick as a thigh, with room to hide in the middle."
        - "Harbor mud has come in with the cable, along with small pale crabs."
        - "Water drains from the rope all day through the slatted floor."

    - use: sail-room
      names: [Sail Room, Sail Locker]
      types: [Storeroom, Workshop]
      lines:
        - "Spare sails lie in long bundles, each with a wooden label."
        - "The heaped canvas deadens every sound."
        - "A sailmaker's needle has been left halfway along a seam."

    - use: bread-room
      names: [Bread Room, Steward's Store]
      types: [Pantry]
      lines:
        - "The walls are lined with tin against the rats, who have come through the floor."
        - "In a silence, the weevils can be heard at work in the biscuit."
        - "The steward's scales hang from a beam, with a lump of wax under one pan."

    - use: powder-room
      names: [Powder Room]
      types: [Storeroom]
      lines:
        - "A lamp shines in through thick glass, since no flame may enter."
        - "Felt slippers wait by the door, behind a curtain of wet wool."
        - "The kegs are hooped with copper, and black grains lie in the cracks of the floor."

    - use: lazarette
      names: [Lazarette, Captain's Store]
      types: [Storeroom]
      lines:
        - "The captain's own wine and cheese are kept here, and the levels are marked."
        - "The chests of those who died on the voyage are corded and sealed."
        - "The rudder thuds on the other side of the planks."

    - use: bilge
      names: [Bilge, Pump Well]
      types: [Pool, Well]
      lines:
        - "Black water slides over the ballast stones, and its stink tarnishes silver."
        - "A sounding rod hangs by the pump. The wet mark is higher than the chalk one."
        - "A candle burns low and blue down here."

    - use: quay
      names: [Quay, Old Quay]
      types: [Hall, Transition]
      lines:
        - "Fish scales make the stones slippery, and there is no rail at the edge."
        - "Goods stand about under tarpaulins, with narrow lanes between them."
        - "Green steps go down into the water, beside an iron ring as wide as a collar."

    - use: jetty
      names: [Jetty, Landing Stage]
      types: [Passage, Transition]
      lines:
        - "The water shows between the planks, and two of them are missing."
        - "A lantern hangs from a pole at the far end, over a weedy ladder."
        - "The piles are black with mussels, and the whole stage sways when a boat touches it."

    - use: slipway
      names: [Slipway, Careening Slip]
      types: [Workshop]
      lines:
        - "The timbers are greased with tallow and run straight down under the water."
        - "A boat lies on its side with half of its ribs showing."
        - "A kettle of pitch stands among the shavings."

    - use: warehouse
      names: [Warehouse, Bonded Warehouse, Wool Store]
      types: [Storeroom]
      lines:
        - "Bales are stacked to the beams, each stenciled with a different port."
        - "A hook hangs from a hoist, at about the height of a head."
        - "Spilled sugar has made the floor sticky, and every step can be heard."

    - use: custom-house
      names: [Custom House, Searchers' Office]
      types: [Hall, Library]
      lines:
        - "Brass weights stand in a row, beside long steel rods for probing bales."
        - "The table of duties covers one wall and has been corrected many times."
        - "Seized goods are heaped behind a rail, with tickets tied to them."

    - use: boathouse
      names: [Boathouse]
      types: [Workshop, Storeroom]
      lines:
        - "Oars stand in a rack, and one pair is wrapped in rags."
        - "A boat rests on trestles, with her name scraped off."
        - "Cork floats and lobster pots hang from the rafters."

    - use: ropewalk
      names: [Rope Shop, Ropewalk]
      types: [Workshop]
      lines:
        - "Half-twisted strands run the length of the room at waist height."
        - "Hemp dust hangs in the air, and a notice forbids pipes on pain of dismissal."
        - "Finished coils stand by the tar kettle, ticketed for ships and for the gaol."

    - use: net-loft
      names: [Net Loft]
      types: [Workshop, Storeroom]
      lines:
        - "Nets hang from the rafters in brown curtains, and catch at buttons."
        - "A net is spread for mending, with a hole in it as big as a door."
        - "Dried weed and starfish crunch underfoot."
