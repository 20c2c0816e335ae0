# Livings for one Position.

trade-any:
  about: "A trade and a look for a Position that has no table of its own"
  kind: trade
  rows:
    - look: "{Npc.he} is tall and stooping, in a brown coat that has been carefully patched at both elbows."
      trade: "{position}"
      youngest: 24
      oldest: 60
    - look: "{Npc.he} is short and freckled, with a chipped front tooth and a red neckcloth."
      trade: "{position}"
      youngest: 20
      oldest: 40
    - look: "{Npc.he} has iron-gray hair tied back with string, and spectacles mended with thread."
      trade: "{position}"
      youngest: 50
      oldest: 72
    - look: "{Npc.he} is stout and quick on {npc.his} feet, and {npc:wears} a hat with a jay’s feather in it."
      trade: "{position}"
      youngest: 28
      oldest: 55
    - look: "{Npc.he} has a long, sallow face and one gold earring, and {npc:is} muddy from the road."
      trade: "{position}"
      youngest: 24
      oldest: 60
    - look: "{Npc.he} has thick black eyebrows and a green cloak that was made for someone richer."
      trade: "{position}"
      youngest: 30
      oldest: 65
