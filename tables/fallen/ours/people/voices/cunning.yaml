# How one Trait shows, and how it sounds.

manner-cunning:
  about: "A manner for the Trait “Cunning”"
  kind: manner
  rows:
    - "{Npc.he} pretends to be a little deaf, and {npc:misses} nothing."
    - "{Npc.he} asks questions to which {npc.he} knows the answers, to see who lies."
    - "{Npc.he} lets other people finish {npc.his} sentences, and then {npc:agrees} that it was their idea."
    - "{Npc.he} has a friendly word for each Rogue separately, and it is a different word each time."
    - "{Npc.he} acts slow and puzzled until money is mentioned."

line-cunning:
  about: "A line to speak for the Trait “Cunning”"
  kind: sentence
  rows:
    - "Oh, I wouldn’t dream of troubling you with {matter}. It would take somebody really clever. Forget that I spoke."
    - "Let’s say that I never mentioned {matter}, and you never heard me. Now, what would two such people do next?"
    - "I gave your name at the gate as my cousin’s, so you owe me a small kindness already. Let me tell you about {matter}."
    - "You tell me what you’ve heard about {matter}, and I’ll tell you which parts I put about myself."
    - "I’m a simple soul, and I don’t understand these things. But if a person wanted help with {matter}, what might that cost a person?"
    - "Another party has offered to help me with {matter}, and very cheaply too. I just thought it fair to let you bid."
    - "Smile as though I’d said something funny. Good. That man has stopped looking, so we can talk about {matter}."
    - "I don’t need an answer about {matter} today. Keep the coin either way. No, really, I like people to have something of mine."
    - "There’s what I tell the neighbors about {matter}, and there’s what I’ll tell you, because I can see that you’re not easily fooled."
