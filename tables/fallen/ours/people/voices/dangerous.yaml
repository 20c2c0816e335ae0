# How one Trait shows, and how it sounds.

manner-dangerous:
  about: "A manner for the Trait “Dangerous”"
  kind: manner
  rows:
    - text: "{Npc.he} speaks very softly, and people nearby find reasons to leave."
      formidable: true
    - text: "{Npc.he} looks at each Rogue’s hands and throat before saying hello."
      formidable: true
    - text: "{Npc.he} is perfectly pleasant until contradicted, and then {npc:goes} quite still."
      formidable: true
    - text: "{Npc.he} pares an apple with a knife that is much too big for the job."
      formidable: true
    - text: "{Npc.he} stands a little too close, and never blinks first."
      formidable: true

line-dangerous:
  about: "A line to speak for the Trait “Dangerous”"
  kind: sentence
  rows:
    - "The last man who made a joke about {matter} is getting along nicely. He can manage soup now."
    - "I’m going to tell you about {matter}, and you’re going to listen. Then we’ll all go home with our teeth."
    - "I have been very patient about {matter}. Ask anyone. They’re all surprised at me."
    - "I promised my mother that I’d try asking nicely first. So this is me, asking nicely, about {matter}."
    - "You’ve a loose strap there, just over the kidney. I’d get that seen to. Now, what do you know about {matter}?"
    - "I don’t want to hurt anybody over {matter}. I never do want to."
    - "Hands where I can see them. Good. You’ve heard about {matter}? Then you know that I’m in no mood."
    - "If you help me with {matter}, I’m your friend for life. If you say that you will and then don’t, that’s for life too."
    - "I know where you slept last night. It’s a drafty place, and the latch is poor. Shall we talk about {matter}?"
