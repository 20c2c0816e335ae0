# Livings for one Position.

trade-performer:
  about: "A trade and a look for the Position “performer”"
  kind: trade
  rows:
    - look: "{Npc.he} wears darned spangles under an old coat, and {npc:walks} along the edge of anything that has one."
      trade: "rope dancer"
      means: [poor]
      youngest: 18
      oldest: 34
      rank: 6
    - look: "{Npc.he} has a hook-nosed puppet on one hand, which looks at whoever {npc.he} is not looking at."
      trade: "puppeteer"
      youngest: 28
      oldest: 70
    - look: "{Npc.he} has song sheets pinned all over {npc.his} cloak, and {npc:keeps} {npc.his} throat wrapped in red flannel."
      trade: "ballad singer"
      means: [poor]
      youngest: 19
      oldest: 60
    - look: "{Npc.he} has a magnificent profile and {npc:keeps} it turned to the company. There is old greasepaint in {npc.his} ears."
      trade: "tragic actor"
      youngest: 38
      oldest: 68
    - look: "{Npc.he} has blistered lips and a singed fringe, and {npc.his} breath smells of lamp oil."
      trade: "fire-eater"
      means: [poor]
      youngest: 22
      oldest: 48
    - look: "{Npc.his} coat has been clawed and patched many times, and an elderly bear waits behind {npc.him}, holding the hat."
      trade: "bear leader"
      means: [poor]
      youngest: 30
      oldest: 60
      rank: 6
    - look: "{Npc.he} has a callus under {npc.his} jaw, and the fiddle is better wrapped against the weather than {npc.he} is."
      trade: "fiddler"
      youngest: 20
      oldest: 75
    - look: "{Npc.he} wears a belt of six matched knives, and {npc:has} lately begun to squint."
      trade: "knife thrower"
      youngest: 24
      oldest: 48
      rank: 6
    - look: "{Npc.he} is stately and swathed in scarves, and {npc:hums} a scale before saying anything important."
      trade: "opera singer"
      youngest: 28
      oldest: 58
    - look: "{Npc.he} wears a tailcoat with too many seams, and something in the lining coos."
      trade: "fairground conjuror"
      youngest: 24
      oldest: 62
