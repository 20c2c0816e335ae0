# How one Trait shows, and how it sounds.

manner-grieving:
  about: "A manner for the Trait “Grieving”"
  kind: manner
  rows:
    - "{Npc.he} wears a black armband for a friend who died a month ago, and still {npc:turns} to share a joke with them."
    - "{Npc.he} buried {npc.his} mother last week, and {npc:breaks} off now and then to stare at nothing."
    - "{Npc.he} wears a dead brother-in-law’s coat, which does not fit, and will not take it off."
    - "{Npc.he} is brisk and dry-eyed about a recent death in the family, until somebody is kind."
    - "{Npc.he} still carries the collar of a dog that died at Easter, and {npc:winds} it round {npc.his} fingers."

line-grieving:
  about: "A line to speak for the Trait “Grieving”"
  kind: sentence
  rows:
    - "Forgive me. I’ve had a loss, and I keep forgetting what I’m saying. It was about {matter}, wasn’t it?"
    - "People tell me to keep busy, so I think about {matter}. It gets me as far as the evening."
    - "There was someone I used to talk to about {matter}. I still save things up to tell them."
    - "Please don’t say that you’re sorry. Everybody is sorry. Say that you’ll help with {matter}."
    - "I put out two breakfasts again this morning. Isn’t that stupid? Anyway. Anyway, you wanted to know about {matter}."
    - "I thought that I’d stop caring about {matter}, after the funeral. But it seems to be the only thing left."
    - "It’s nothing, it’s only the wind in my eyes. Give me a moment, and I’ll tell you about {matter}."
    - "The sun keeps coming up, and people keep buying onions, and I don’t know how they can. And there’s still {matter} to see to."
    - "I can’t lose anything else this year. I just can’t. So you’ll be careful about {matter}, won’t you?"
