# Livings for one Position.

trade-tradesperson:
  about: "A trade and a look for the Position “tradesperson”"
  kind: trade
  rows:
    - look: "{Npc.he} wears a split leather apron, {npc:smells} of burnt hoof, and {npc:talks} around a mouthful of nails."
      trade: "farrier"
      youngest: 24
      oldest: 58
      rank: 6
    - look: "{Npc.he} has flour in {npc.his} eyebrows and oven burns on both wrists, and {npc:is} half asleep by noon."
      trade: "baker"
      youngest: 24
      oldest: 62
    - look: "{Npc.he} has a lens pushed up on {npc.his} forehead, and {npc:ticks} faintly from several pockets."
      trade: "clockmaker"
      youngest: 32
      oldest: 74
    - look: "{Npc.he} is blue to the elbows, and there is a blue thumbprint beside {npc.his} nose."
      trade: "dyer"
      youngest: 22
      oldest: 58
    - look: "{Npc.he} has elm shavings in {npc.his} hair and a folding rule, and cannot help glancing at people’s height."
      trade: "coffin maker"
      youngest: 30
      oldest: 68
    - look: "{Npc.he} wears a folded paper cap, and can read anything on a desk upside down."
      trade: "printer"
      youngest: 24
      oldest: 60
    - look: "{Npc.he} has skin like {npc.his} own goods, and {npc:has} learned to stand downwind."
      trade: "tanner"
      youngest: 25
      oldest: 60
    - look: "{Npc.he} is powdered white all down the front, with a comb behind each ear, and {npc:is} quite bald."
      trade: "wigmaker"
      youngest: 28
      oldest: 66
    - look: "{Npc.he} wears a string of molars across {npc.his} waistcoat, and {npc:has} a surprisingly gentle touch."
      trade: "barber and tooth drawer"
      youngest: 26
      oldest: 62
    - look: "{Npc.he} has slack cheeks and a scorched forelock, and {npc:feels} the cold badly away from the furnace."
      trade: "glassblower"
      youngest: 22
      oldest: 55
