# How one Trait shows, and how it sounds.

manner-anxious:
  about: "A manner for the Trait “Anxious”"
  kind: manner
  rows:
    - "{Npc.he} pats each pocket in turn, and then {npc:starts} again with the first."
    - "{Npc.he} asks whether the Rogues are angry with {npc.him}, about once a minute."
    - "{Npc.he} has bitten {npc.his} nails to the quick, and {npc:has} started on a cuff."
    - "{Npc.he} thinks of a new thing that could go wrong just as everything is agreed."
    - "{Npc.he} talks very fast, and {npc:comes} back twice after saying goodbye."

line-anxious:
  about: "A line to speak for the Trait “Anxious”"
  kind: sentence
  rows:
    - "You won’t forget about {matter}? Should I write it down? I’ll write it down. What if you lose the paper?"
    - "I lay awake until three over {matter}, and then I lay awake over how tired I’d be."
    - "Did I explain {matter} properly? I feel that I left something out. Let me start again from the beginning."
    - "What if it rains? I hadn’t even thought about rain. Oh, that changes everything about {matter}."
    - "You paused just then. When I mentioned {matter}, you paused. Is it worse than I thought?"
    - "I’m sure that it’s nothing. Everybody says that I make too much of {matter}. Do you think that I do? You do, don’t you?"
    - "I’ve made a list of what could go wrong with {matter}. This is the first page."
    - "I’ve had a pain just here ever since I started worrying about {matter}. Is that the side where the liver is?"
    - "I’m early, I know, I’m sorry, I was afraid of being late. It’s about {matter}. Did I leave a candle burning?"
