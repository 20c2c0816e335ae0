# Livings for one Position.

trade-philosopher:
  about: "A trade and a look for the Position “philosopher”"
  kind: trade
  rows:
    - look: "{Npc.he} still wears the university gown, now green with age, and {npc:uses} its sleeves to carry books and bread."
      trade: "dismissed professor"
      youngest: 45
      oldest: 75
    - look: "{Npc.he} has very clean hands and a very dirty apron, and {npc:smells} of spirits of wine."
      trade: "anatomist"
      youngest: 30
      oldest: 62
    - look: "{Npc.he} is thin and inky, and {npc:has} not noticed the paper tail that a pupil pinned to {npc.his} coat."
      trade: "private tutor"
      youngest: 22
      oldest: 40
    - look: "{Npc.his} hair stands on end, {npc.his} cuffs are scorched, and {npc.he} carries a glass jar with great respect."
      trade: "electrical experimenter"
      youngest: 26
      oldest: 60
    - look: "{Npc.he} has cracked spectacles and a cough, and proof sheets stick out of every pocket."
      trade: "writer of pamphlets"
      youngest: 23
      oldest: 55
    - look: "{Npc.he} wears a hammer in {npc.his} belt, and {npc.his} coat is dragged out of shape by stones."
      trade: "fossil hunter"
      youngest: 25
      oldest: 68
    - look: "{Npc.he} has chalked figures all down one sleeve, and {npc:is} wearing one black shoe and one brown."
      trade: "mathematician"
      youngest: 21
      oldest: 65
    - look: "{Npc.he} has muddy knees and a nettle rash, and {npc:keeps} seedlings alive in the band of {npc.his} hat."
      trade: "botanist"
      youngest: 24
      oldest: 66
    - look: "{Npc.he} is large and shortsighted, and {npc:writes} people’s odder words on slips of paper as they speak."
      trade: "compiler of a dictionary"
      youngest: 42
      oldest: 76
    - look: "{Npc.he} has a hoarse voice and a stained neckcloth, and one forefinger is always half raised."
      trade: "coffeehouse debater"
      youngest: 25
      oldest: 60
