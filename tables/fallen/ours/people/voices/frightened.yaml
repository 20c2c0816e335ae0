# How one Trait shows, and how it sounds.

manner-frightened:
  about: "A manner for the Trait “Frightened”"
  kind: manner
  rows:
    - "{Npc.he} keeps {npc.his} back to a wall, and {npc:loses} the thread whenever anyone walks past."
    - "{Npc.he} has not slept for days, and {npc:jumps} at {npc.his} own name."
    - "{Npc.he} grips the nearest Rogue’s sleeve, and {npc:does} not know that {npc.he} is doing it."
    - "{Npc.he} whispers, {npc:stops} to listen, and {npc:starts} again in the wrong place."
    - "{Npc.he} keeps a packed bag within reach, and {npc.his} hands shake too much to do up a button."

line-frightened:
  about: "A line to speak for the Trait “Frightened”"
  kind: sentence
  rows:
    - "Who told you about {matter}? Was it a tall man? Oh, God. Did he see which way you came?"
    - "Not here, not so loud. I never said anything about {matter}, I don’t know you, please don’t go."
    - "It’s about {matter}, and I thought that if I just kept quiet, but then on Tuesday the gate was open, and I always shut it, I always do."
    - "Did you hear that? No. No, it’s nothing. What was I saying? I was telling you about {matter}. There, that, did you hear it?"
    - "Walk with me as far as the corner, and I’ll tell you everything about {matter}. Only keep on the outside."
    - "I wish that I’d never heard of {matter}. I used to sleep. I used to just lie down and go to sleep."
    - "If I’m not here tomorrow, it’s because of {matter}, and I didn’t go willingly, whatever the note says."
    - "You’ve got weapons. That’s good. Are they loaded? Could you load them before I tell you about {matter}?"
    - "I’m all right. I’m perfectly all right. It’s only that when I think about {matter} I can’t feel my hands."
