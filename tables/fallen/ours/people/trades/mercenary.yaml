# Livings for one Position.

trade-mercenary:
  about: "A trade and a look for the Position “mercenary”"
  kind: trade
  rows:
    - look: "{Npc.he} is the color of road dust from hat to boots, and {npc:carries} a blunderbuss wrapped in oilcloth."
      trade: "caravan guard"
      means: [poor]
      youngest: 22
      oldest: 48
      rank: 6
    - look: "{Npc.he} is slim and neat in a black shirt that will not show blood, and {npc:keeps} flexing one wrist."
      trade: "duelist for hire"
      youngest: 23
      oldest: 42
      rank: 8
    - look: "{Npc.he} wears a good livery with the badge cut off, and always {npc:stands} facing the way in."
      trade: "bodyguard between employers"
      youngest: 28
      oldest: 50
      rank: 6
    - look: "{Npc.he} wears a dented cuirass and a sash taken from each side in the last war."
      trade: "captain of a free company"
      youngest: 38
      oldest: 58
      rank: 8
    - look: "{Npc.he} has a broken nose and a pocket full of handbills, and a pair of manacles clinks under {npc.his} coat."
      trade: "thief-taker"
      youngest: 28
      oldest: 55
      rank: 6
    - look: "{Npc.he} has a bruise that never leaves {npc.his} right cheekbone, and a long rifle in a knitted cover."
      trade: "sharpshooter"
      youngest: 22
      oldest: 45
      rank: 6
    - look: "{Npc.he} has a tarred pigtail and a rolling walk, and {npc:wears} a boarding axe where others wear a purse."
      trade: "privateer’s boarder"
      youngest: 22
      oldest: 45
      rank: 6
    - look: "{Npc.he} has cropped white hair and a helmet fifty years out of date, which {npc.he} also cooks in."
      trade: "old pikebearer"
      youngest: 55
      oldest: 68
      rank: 6
    - look: "{Npc.he} has flattened knuckles and a small hat, and {npc:is} wearing a coat that was seized from someone thinner."
      trade: "bailiff’s bruiser"
      youngest: 22
      oldest: 45
      rank: 6
    - look: "{Npc.he} has eight fingers and no eyebrows, and {npc:asks} people nearby to put out their pipes."
      trade: "powder expert"
      youngest: 28
      oldest: 55
      rank: 6
