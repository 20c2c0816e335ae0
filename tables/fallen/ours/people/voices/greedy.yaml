# How one Trait shows, and how it sounds.

manner-greedy:
  about: "A manner for the Trait “Greedy”"
  kind: manner
  rows:
    - "{Npc.he} prices everything that the Rogues are wearing, and {npc.his} lips move as {npc.he} adds it up."
    - "{Npc.he} bites every coin, and {npc:is} slow to hand back anything that {npc.he} has been shown."
    - "{Npc.he} pockets candle ends, crusts and bits of string while talking."
    - "{Npc.he} eats from other people’s plates, and {npc:is} elsewhere when the bill comes."
    - "{Npc.he} winces at the mention of any sum that {npc.he} might have to pay."

line-greedy:
  about: "A line to speak for the Trait “Greedy”"
  kind: sentence
  rows:
    - "Have you any idea what {matter} has cost me so far? I have. I’ve got it written down."
    - "I’ll tell you all about {matter} for a coin. Oh, very well, for nothing, but I want it remembered."
    - "When I said that there’d be a reward for helping with {matter}, I was thinking chiefly of the satisfaction."
    - "Anything that you happen to find while seeing to {matter} is mine. That’s usual. Ask anyone."
    - "Are you going to finish that? Thank you. Worrying about {matter} gives me such an appetite."
    - "People say that money isn’t everything, and after all my trouble over {matter} I’ve come to agree. There’s also land."
    - "Half now and half afterward? For {matter}? Let’s say none now, and afterward we’ll see how we all feel."
    - "That’s a nice buckle. Is it silver? If you should be killed while helping me with {matter}, might I have it?"
    - "I’m not made of money, whatever you’ve heard. I had to give up sugar over {matter}. Other people’s, even."
