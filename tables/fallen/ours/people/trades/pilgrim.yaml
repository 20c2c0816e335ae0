# Livings for one Position.

trade-pilgrim:
  about: "A trade and a look for the Position “pilgrim”"
  kind: trade
  rows:
    - look: "{Npc.he} wears a gray sheet and a rope, and {npc.his} feet are bound in bloodstained rags."
      trade: "barefoot penitent"
      means: [poor]
      youngest: 25
      oldest: 62
    - look: "{Npc.he} walks to shrines for people too busy to go, and {npc:has} their names on tags around {npc.his} neck."
      trade: "pilgrim for hire"
      means: [poor]
      youngest: 28
      oldest: 60
    - look: "{Npc.he} wears a patched brown habit and enormous sandals, and a wooden bowl hangs at {npc.his} belt."
      trade: "wandering {npc:friar/nun/preacher}"
      means: [poor]
      youngest: 30
      oldest: 70
    - look: "{Npc.he} is yellowish and short of breath, and {npc:clinks} with flasks from every holy well on the road."
      trade: "seeker of a cure"
      means: [poor]
      youngest: 22
      oldest: 62
    - look: "{Npc.he} carries a lantern that was lit two hundred miles away, and {npc:shields} it from every draft."
      trade: "bearer of a parish’s candle"
      means: [poor]
      youngest: 19
      oldest: 50
    - look: "{Npc.his} hat is so covered in lead badges that it droops, and {npc.his} calves are like a porter’s."
      trade: "veteran of forty shrines"
      means: [poor]
      youngest: 55
      oldest: 78
    - look: "{Npc.he} has a newly cropped head, which {npc.he} keeps feeling, and {npc:stares} at everything as if for the last time."
      trade: "novice on the way to the cloister"
      means: [poor]
      youngest: 17
      oldest: 23
    - look: "{Npc.he} has a small painted chest strapped to {npc.his} back, and {npc:sets} it down where it can see the view."
      trade: "carrier of a relative’s bones"
      means: [poor]
      youngest: 28
      oldest: 62
    - look: "{Npc.he} has an iron-shod staff and a whistle, and {npc:counts} any group of people without meaning to."
      trade: "pilgrims’ guide"
      means: [poor]
      youngest: 30
      oldest: 62
      rank: 6
    - look: "{Npc.he} has the best boots and knapsack that money can buy, and very bad blisters."
      trade: "retired grocer under a vow"
      youngest: 52
      oldest: 72
