# How one Trait shows, and how it sounds.

manner-any:
  about: "A manner for a Trait that has no table of its own"
  kind: manner
  rows:
    - "{Npc.he} is known to everyone here as {trait}, and {npc:shows} it within the first minute."
    - "{Npc.he} is {trait} with strangers, and even more so with friends."
    - "{Npc.he} tries hard not to seem {trait}, and {npc:keeps} it up for a sentence or two."

line-any:
  about: "A line to speak for a Trait that has no table of its own"
  kind: sentence
  rows:
    - "You’re not from here, are you? Good. Then I can talk to you about {matter}."
    - "People will tell you that I’m {trait}. Let them. They haven’t had to deal with {matter}."
    - "Have you a moment? It’s about {matter}, and I’ve run out of other people to ask."
    - "I’ll come straight to the point. I need help with {matter}, and you look as if you need work."
    - "I wasn’t always so {trait}, you know. Ask anyone who knew me before I had {matter} to deal with."
    - "I don’t know where to begin with {matter}. Ask me something, and I’ll go on from there."
