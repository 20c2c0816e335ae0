# How one Trait shows, and how it sounds.

manner-strong:
  about: "A manner for the Trait “Strong”"
  kind: manner
  rows:
    - text: "{Npc.he} has the strength of a dray horse, and {npc:handles} cups and children with enormous care."
      formidable: true
    - text: "{Npc.he} cracks walnuts in one fist while thinking, and {npc:passes} them round."
      formidable: true
    - text: "{Npc.he} moves people out of the way by lifting them, and {npc:begs} their pardon."
      formidable: true
    - text: "{Npc.he} has a handshake that leaves the fingers numb, and {npc:has} no idea of it."
      formidable: true
    - text: "{Npc.he} picked up a full barrel some time ago, and {npc:has} forgotten to put it down."
      formidable: true

line-strong:
  about: "A line to speak for the Trait “Strong”"
  kind: sentence
  rows:
    - "If {matter} were a thing that I could pick up and throw in the river, I wouldn’t need you."
    - "I’m no talker. It’s about {matter}. Will you help or not?"
    - "People only ever want me for shifting wardrobes. Nobody asks what I think about {matter}, and I think a good deal."
    - "Sorry. Was that yours? I grip things when I get to thinking about {matter}."
    - "You do the thinking about {matter}. When you come to a door, call me."
    - "I carried a heifer four miles once, for a bet, and it didn’t tire me half as much as {matter}."
    - "My mother told me never to hit anyone smaller than myself. That’s everyone. So I need another way to deal with {matter}."
    - "Arm-wrestle me. If you last to a count of ten, I’ll tell you about {matter}."
    - "There’s not much of you, is there? Never mind. It’s brains that I need, to deal with {matter}."
