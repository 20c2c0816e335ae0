# How one Trait shows, and how it sounds.

manner-fatalistic:
  about: "A manner for the Trait “Fatalistic”"
  kind: manner
  rows:
    - "{Npc.he} shrugs at good news and at bad, and {npc:does} not bother to step out of the rain."
    - "{Npc.he} settles every choice by tossing a coin, and {npc:sighs} at the result."
    - "{Npc.he} has already paid for {npc.his} own funeral, and {npc:recommends} the undertaker."
    - "{Npc.he} says “if we’re spared” after any mention of tomorrow."
    - "{Npc.he} greets each new disaster with a small nod, like someone checking off a delivery."

line-fatalistic:
  about: "A line to speak for the Trait “Fatalistic”"
  kind: sentence
  rows:
    - "I’ll tell you about {matter} if you like. It won’t help."
    - "I knew that I’d have no luck with {matter}. There was an owl on the pump that morning."
    - "You can try to help with {matter}. If it’s meant, it’s meant, and if not, I’ll see that you’re decently buried."
    - "Nobody in my family ever got what they wanted, and I don’t see why {matter} should be any different. Still, one goes through the motions."
    - "So you’re the ones. I thought that somebody would come about {matter}, and I thought that they’d look about like that."
    - "Lovely morning, isn’t it? We’ll pay for it. I suppose that you want to hear about {matter}."
    - "I don’t worry about {matter}. Worrying is for people who think that it might turn out well."
    - "There’s a ball cast somewhere for each of us, so we may as well see to {matter} while we’re waiting."
    - "Take the left road or the right, it’s all one. I went a long way round to avoid thinking about {matter}, and here I am."
