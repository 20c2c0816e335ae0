# How one Trait shows, and how it sounds.

manner-haughty:
  about: "A manner for the Trait “Haughty”"
  kind: manner
  rows:
    - "{Npc.he} looks at the Rogues’ boots before their faces, and {npc:addresses} whichever of them is best dressed."
    - "{Npc.he} dusts anything that {npc.he} is handed, and never {npc:says} thank you."
    - "{Npc.he} gets the Rogues’ names wrong, and {npc:does} not care to be corrected."
    - "{Npc.he} waits in silence until hats have been taken off."
    - "{Npc.he} corrects other people’s grammar, even in an emergency."

line-haughty:
  about: "A line to speak for the Trait “Haughty”"
  kind: sentence
  rows:
    - "I do not usually discuss {matter} with people of your sort. However, nobody better has come."
    - "You may have heard some gossip about {matter}. You will oblige me by forgetting it, and listening to me."
    - "Stand a little farther off, please. Thank you. Now, I suppose that you have come about {matter}."
    - "I have already explained {matter} to three fools this week. Do try to be an improvement."
    - "I am not asking for help with {matter}. I am offering you the chance to be of use."
    - "My family was respected here when yours was eating acorns, and I will not be pitied over {matter}."
    - "Is there one of you who can read? Good. I shall speak to that one about {matter}, and the rest may wait."
    - "Naturally I could see to {matter} myself. One could also black one’s own boots."
    - "You will do, I suppose. Wipe your hands, and I shall tell you as much about {matter} as you need to know."
