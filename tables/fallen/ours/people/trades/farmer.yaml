# Livings for one Position.

trade-farmer:
  about: "A trade and a look for the Position “farmer”"
  kind: trade
  rows:
    - look: "{Npc.he} is broad and pink, {npc:carries} a scratching stick, and {npc:is} followed everywhere by a spotted sow."
      trade: "pig keeper"
      youngest: 22
      oldest: 65
    - look: "{Npc.he} wears a fleece with the wool inward, and {npc:has} the creased eyes of someone who is always counting."
      trade: "hill shepherd"
      youngest: 20
      oldest: 70
    - look: "{Npc.he} wears a straw hat with the veil thrown back, and one eyelid is swollen from a sting."
      trade: "beekeeper"
      youngest: 30
      oldest: 75
    - look: "{Npc.he} has scrubbed red forearms and wooden clogs, and {npc:smells} faintly of sour milk."
      trade: "dairy farmer"
      youngest: 25
      oldest: 60
    - look: "{Npc.his} hands are stained black with apple juice, and wasps follow {npc.him} about."
      trade: "cider maker"
      youngest: 30
      oldest: 68
    - look: "{Npc.he} wears a sack over {npc.his} shoulders against the rain, and {npc.his} boots are tied on with twine."
      trade: "tenant of nine wet acres"
      youngest: 25
      oldest: 60
    - look: "{Npc.he} carries a long wand with a red rag on it, and {npc.his} shins are covered in peck marks."
      trade: "goose drover"
      youngest: 18
      oldest: 50
    - look: "{Npc.he} is long and thin like one of {npc.his} own poles, and {npc:has} green scratches up both arms."
      trade: "hop grower"
      youngest: 30
      oldest: 62
    - look: "{Npc.he} has a sunburned neck and a clean smock, and {npc:walks} as if one foot were still in the furrow."
      trade: "plow hand"
      means: [poor]
      youngest: 17
      oldest: 30
      rank: 6
    - look: "{Npc.he} wears good gaiters and {npc:chews} a straw, and {npc:looks} at people’s teeth when they talk."
      trade: "horse breeder"
      youngest: 32
      oldest: 65
      rank: 6
