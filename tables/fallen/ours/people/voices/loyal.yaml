# How one Trait shows, and how it sounds.

manner-loyal:
  about: "A manner for the Trait “Loyal”"
  kind: manner
  rows:
    - "{Npc.he} will not hear a word against anyone whose bread {npc.he} has eaten."
    - "{Npc.he} wears a faded ribbon from an old employer, and {npc:touches} it when making a promise."
    - "{Npc.he} says “we” far more often than “I,” and {npc:means} people who are not there."
    - "{Npc.he} remembers every kindness that was ever done to {npc.him}, with the date."
    - "{Npc.he} shakes hands on everything, and {npc:regards} the handshake as binding until death."

line-loyal:
  about: "A line to speak for the Trait “Loyal”"
  kind: sentence
  rows:
    - "I gave my word about {matter}. I know that it was a foolish word, but it’s given."
    - "You can ask me anything about {matter}, except to speak ill of my friends."
    - "Stand by me over {matter}, and you can knock at my door at any hour for the rest of your life."
    - "I’ve been offered money to forget about {matter}. I threw it in the road. I did go back later, but only to make sure that it was gone."
    - "Everyone else has lost interest in {matter}. I don’t blame them. I’m just not made that way."
    - "Before I tell you about {matter}, I must know whose side you’re on. I only ever have the one."
    - "My people have always stuck by their own, and I’ll not be the first to stop, not even over {matter}."
    - "It isn’t for myself that I care about {matter}. There are people who trust me, and I have to look at them every day."
    - "If I say that I’ll be there, I’ll be there, if I have to be carried. Can you say the same about {matter}?"
