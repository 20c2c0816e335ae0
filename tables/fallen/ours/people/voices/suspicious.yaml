# How one Trait shows, and how it sounds.

manner-suspicious:
  about: "A manner for the Trait “Suspicious”"
  kind: manner
  rows:
    - "{Npc.he} asks each Rogue the same question separately, and {npc:compares} the answers."
    - "{Npc.he} sniffs any drink that {npc.he} is offered, and then {npc:swaps} cups."
    - "{Npc.he} writes down the Rogues’ names, and {npc:asks} them again later to see if they have changed."
    - "{Npc.he} repeats the last thing that was said to {npc.him}, slowly, as though it were evidence."
    - "{Npc.he} distrusts kindness above all, and {npc:relaxes} a little when insulted."

line-suspicious:
  about: "A line to speak for the Trait “Suspicious”"
  kind: sentence
  rows:
    - "Funny, you turning up just when I was thinking about {matter}. Very funny. Who sent you?"
    - "I never said a word about {matter}. So how is it that you look as if you knew?"
    - "You’re being very pleasant. The last person who was pleasant to me about {matter} went off with my umbrella."
    - "I’ve told three people three different things about {matter}, and I’m waiting to see which one comes back to me."
    - "What’s your interest in {matter}? None? Nobody has none."
    - "Say your name again. Hm. That’s what you said the first time. All right, I’ll tell you a little about {matter}."
    - "They’re all in it, you know. The baker, the parson, that woman with the ducks. Just mention {matter}, and watch their faces."
    - "Turn out your pockets, and then we’ll discuss {matter}. I’ll turn out mine after. Some of them."
    - "I’ve left a sealed letter about {matter} with a friend. I shan’t say which friend. I don’t altogether trust him."
