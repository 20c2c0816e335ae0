# How one Trait shows, and how it sounds.

manner-philosophical:
  about: "A manner for the Trait “Philosophical”"
  kind: manner
  rows:
    - "{Npc.he} answers a question by asking what exactly is meant by it."
    - "{Npc.he} lights a pipe, {npc:begins} to think aloud, and {npc:lets} it go out again."
    - "{Npc.he} sees both sides of everything, including threats to {npc.his} own life."
    - "{Npc.he} stops in the middle of a sentence to watch a bird, and then {npc:goes} on from the same word."
    - "{Npc.he} explains things by arranging pebbles, crusts or whatever else is at hand."

line-philosophical:
  about: "A line to speak for the Trait “Philosophical”"
  kind: sentence
  rows:
    - "I often ask myself whether I would be happier if I forgot about {matter}. I think that I would. Isn’t it odd that I don’t?"
    - "In a hundred years nobody will care about {matter}. Unfortunately I have to live in this week."
    - "Do you think that we choose what we care about? I never chose to care about {matter}, and yet I think of it every morning before my feet touch the floor."
    - "There are three ways of looking at {matter}. No, four. Have you eaten? This may take some time."
    - "My grandmother used to say that everything happens for a reason. I should like to hear her explain {matter}."
    - "Suppose that a stranger told you about {matter}. Would you be obliged to help? I ask purely as a question, though I am about to tell you."
    - "I was watching an ant carry a crumb up a wall, and it fell six times, and I thought, well, there you are, that’s me and {matter}."
    - "I may be quite wrong about {matter}. I have been wrong before, and it felt exactly like being right."
    - "Is it worse to do a bad thing, or to stand by and do nothing? I used to enjoy that question, before I had {matter} to think about."
