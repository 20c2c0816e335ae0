# How one Trait shows, and how it sounds.

manner-diligent:
  about: "A manner for the Trait “Diligent”"
  kind: manner
  rows:
    - "{Npc.he} goes on working while {npc.he} talks, and {npc:hands} the nearest Rogue something to hold."
    - "{Npc.he} keeps a small notebook of things to be done, and {npc:adds} the Rogues to it."
    - "{Npc.he} has been up since four, and {npc:mentions} it."
    - "{Npc.he} cannot pass a crooked or dirty thing without putting it right."
    - "{Npc.he} numbers {npc.his} points, and {npc:goes} back to the first if interrupted."

line-diligent:
  about: "A line to speak for the Trait “Diligent”"
  kind: sentence
  rows:
    - "I can give you six minutes on {matter}. Hold this while I talk. No, level."
    - "I see to my work from five until seven, and to {matter} from seven until ten. I’ve not missed an evening yet."
    - "I have asked forty-one people about {matter}. You are the forty-second. Name, please?"
    - "If you’re going to help with {matter}, do it properly. I’ve no time to go round after you."
    - "Here’s all that I have on {matter}, in order of date. The red thread marks what I’ve checked twice."
    - "I’m not clever, so I have to be thorough. I’ll get to the bottom of {matter} if it takes me until I’m ninety."
    - "Rest? I’ll rest when I’ve dealt with {matter}. And the gutters. And then there’s the mending."
    - "We’ll start on {matter} at dawn. By dawn I mean dawn, and not after breakfast."
    - "First, thank you for stopping. Second, I need help with {matter}. Third, your bootlace is undone."
