# Livings for one Position.

trade-mystic:
  about: "A trade and a look for the Position “mystic”"
  kind: trade
  rows:
    - look: "{Npc.he} wears three shawls and {npc:has} brown-stained fingers, and {npc:carries} {npc.his} own cup in a stocking."
      trade: "reader of tea leaves"
      youngest: 35
      oldest: 75
    - look: "{Npc.he} is barefoot, in a coat of sacking, and a wren has been taking {npc.his} hair for its nest."
      trade: "hermit"
      means: [poor]
      youngest: 50
      oldest: 80
    - look: "{Npc.he} is wet to the knees, and the hazel fork in {npc.his} belt twitches now and then by itself."
      trade: "dowser"
      youngest: 30
      oldest: 70
    - look: "{Npc.he} is thin and gray, with crumbs down {npc.his} black waistcoat, and people step off the path to avoid {npc.him}."
      trade: "sin-eater"
      means: [poor]
      youngest: 35
      oldest: 70
    - look: "{Npc.he} wears a board that gives the date of the world’s end. The date has been painted over twice."
      trade: "street prophet"
      means: [poor]
      youngest: 25
      oldest: 60
    - look: "{Npc.he} has heavy eyelids and a pillow crease on one cheek, and {npc:wears} a nightshirt under {npc.his} coat."
      trade: "interpreter of dreams"
      youngest: 25
      oldest: 65
    - look: "{Npc.he} has large, very warm hands, which {npc.he} keeps wrapped in flannel between patients."
      trade: "faith healer"
      youngest: 28
      oldest: 60
    - look: "{Npc.he} is pale and dressed in gray silk, and sometimes {npc:moves} aside for people who are not there."
      trade: "spirit medium"
      youngest: 19
      oldest: 45
    - look: "{Npc.his} sleeves are always dripping, and {npc.he} wears a necklace of the bent pins that visitors throw in."
      trade: "keeper of a holy well"
      youngest: 40
      oldest: 78
    - look: "{Npc.he} has a stiff neck and a brass quadrant, and yawns all through the hours of daylight."
      trade: "astrologer"
      youngest: 35
      oldest: 72
