# How one Trait shows, and how it sounds.

manner-timid:
  about: "A manner for the Trait “Timid”"
  kind: manner
  rows:
    - "{Npc.he} begins every sentence twice, and {npc:apologizes} at the end of it."
    - "{Npc.he} hovers nearby for several minutes, hoping to be spoken to first."
    - "{Npc.he} talks to the Rogues’ feet, so quietly that they have to lean in."
    - "{Npc.he} agrees with whoever spoke last, and {npc:looks} wretched about it."
    - "{Npc.he} has written down what {npc.he} wants to say, and {npc:reads} it from a damp scrap of paper."

line-timid:
  about: "A line to speak for the Trait “Timid”"
  kind: sentence
  rows:
    - "Excuse me. I’m sorry. It’s only about {matter}, and it can wait if you’re busy. You look busy."
    - "I don’t suppose that you’d want to hear about {matter}? No. No, of course. Oh, you would?"
    - "I did try to speak to someone about {matter}, but there was a person ahead of me, and then they closed."
    - "Please don’t be cross. I’ve been practicing how to tell you about {matter}, and now it’s all gone out of my head."
    - "I wouldn’t want any fuss made over {matter}. Well, perhaps a very small fuss, if someone else made it."
    - "You’re standing on my foot. It’s quite all right. While you’re here, might I mention {matter}?"
    - "It’s silly, really. Other people have much worse to bear than {matter}. I’m sorry that I brought it up."
    - "If anybody asks, could you say that it was you who first mentioned {matter}? I go red, you see."
    - "I’ve nearly spoken to you four times. I expect you noticed. It’s, um. It’s about {matter}."
