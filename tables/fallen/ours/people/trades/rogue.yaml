# Livings for one Position.

trade-rogue:
  about: "A trade and a look for the Position “rogue”"
  kind: trade
  rows:
    - look: "{Npc.he} has beautiful hands and wide lace cuffs, and the rest of {npc.him} could do with a wash."
      trade: "cardsharp"
      youngest: 22
      oldest: 55
      rank: 6
    - look: "{Npc.he} wears a long coat with bulging skirts, and a ferret looks out of the collar."
      trade: "poacher"
      youngest: 20
      oldest: 62
      rank: 6
    - look: "{Npc.he} has fine boots and a fast horse’s sweat on {npc.his} breeches, and {npc:is} sunburned only above the nose."
      trade: "highway robber"
      means: [poor]
      youngest: 21
      oldest: 40
      rank: 6
    - look: "{Npc.he} carries a short spade and a much-folded map, and {npc:has} candle wax all over {npc.his} hat."
      trade: "treasure seeker"
      youngest: 25
      oldest: 58
      rank: 6
    - look: "{Npc.he} looks like a bishop’s secretary, and {npc:carries} a tube of parchments that smell of tea."
      trade: "seller of false pedigrees"
      youngest: 30
      oldest: 62
    - look: "{Npc.he} wears sea boots far from the sea, and {npc:gurgles} slightly on sitting down."
      trade: "brandy runner"
      youngest: 20
      oldest: 50
      rank: 6
    - look: "{Npc.he} has outgrown {npc.his} jacket, {npc:has} cut {npc.his} own hair, and {npc:carries} everything in a knotted apron."
      trade: "runaway apprentice"
      means: [poor]
      youngest: 17
      oldest: 21
    - look: "{Npc.he} stands with {npc.his} heels at right angles, and {npc:carries} two foils and a loaf in the same bag."
      trade: "wandering sword teacher"
      means: [poor]
      youngest: 32
      oldest: 58
      rank: 8
    - look: "{Npc.he} owns one excellent suit of clothes, and there is always cake in its pockets."
      trade: "professional wedding guest"
      youngest: 25
      oldest: 60
    - look: "{Npc.he} is small and wiry, in felt slippers, and {npc:has} a coil of black rope for a belt."
      trade: "roof climber"
      youngest: 18
      oldest: 34
      rank: 6
