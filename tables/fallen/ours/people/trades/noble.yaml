# Livings for one Position.

trade-noble:
  about: "A trade and a look for the Position “noble”"
  kind: trade
  rows:
    - look: "{Npc.he} wears a velvet coat that has been turned twice, and a pale band on one finger shows where a ring was."
      trade: "{npc:baronet/baronet’s widow/titled landowner}"
      means: [grand]
      youngest: 35
      oldest: 70
    - look: "{Npc.he} is dressed for a ball that ended two days ago, and {npc:has} straw in {npc.his} hair."
      trade: "{npc:younger son/younger daughter/younger child} of an earl"
      means: [grand]
      youngest: 19
      oldest: 28
      rank: 6
    - look: "{Npc.he} wears the star of an order that no longer exists, and {npc:speaks} with a careful foreign accent."
      trade: "{npc:count/countess/noble} in exile"
      means: [grand, poor]
      youngest: 35
      oldest: 65
      rank: 6
    - look: "{Npc.he} has a red, weathered face and a muddy riding coat, and two hounds lean against {npc.his} legs."
      trade: "master of foxhounds"
      means: [grand]
      youngest: 35
      oldest: 65
      rank: 6
    - look: "{Npc.he} goes about in a gardening hat and a diamond pin, with one gouty foot in a slipper."
      trade: "{npc:lord/lady/holder} of the manor"
      means: [grand]
      youngest: 40
      oldest: 75
    - look: "{Npc.his} wig and heels were the height of fashion three years ago, and {npc.he} smells strongly of orange water."
      trade: "courtier out of favor"
      means: [grand]
      youngest: 28
      oldest: 55
    - look: "Everything that {npc.he} wears is new and yellow, and a footman follows with a folding stool."
      trade: "{npc:heir/heiress/heir} to a sugar fortune"
      means: [grand]
      youngest: 19
      oldest: 29
    - look: "{Npc.he} is small and upright, wrapped in foreign furs, and {npc:carries} a silver ear trumpet."
      trade: "retired ambassador"
      means: [grand]
      youngest: 58
      oldest: 78
    - look: "{Npc.he} has the long family nose that is on the old coins, and boots blacked with ink where they have cracked."
      trade: "{npc:marquis/marchioness/peer} with a mortgaged estate"
      means: [grand]
      youngest: 30
      oldest: 60
      rank: 6
    - look: "{Npc.he} wears a quilted silk gown out of doors, and a Roman key hangs from {npc.his} watch chain."
      trade: "collector of antiquities"
      means: [grand]
      youngest: 35
      oldest: 70
