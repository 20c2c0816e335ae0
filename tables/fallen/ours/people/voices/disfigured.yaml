# How one Trait shows, and how it sounds.

manner-disfigured:
  about: "A manner for the Trait “Disfigured”"
  kind: manner
  rows:
    - "A burn has drawn one side of {npc.his} face tight. {Npc.he} turns that side toward strangers first, to get it over with."
    - "{Npc.he} wears a painted tin nose, tied on with ribbon, and {npc:taps} it when {npc.he} is thinking."
    - "Smallpox has pitted {npc.his} face and closed one eye. {Npc.he} watches with the other to see who flinches."
    - "{Npc.his} jaw was broken once and set crooked, so {npc.he} speaks slowly and will not repeat {npc.himself}."
    - "A scar runs from {npc.his} lip to where the ear used to be. {Npc.he} tells a different story about it every time."

line-disfigured:
  about: "A line to speak for the Trait “Disfigured”"
  kind: sentence
  rows:
    - "Go on, have a good look. Finished? Then let’s talk about {matter}."
    - "No, my face has nothing to do with {matter}. People always hope that it will."
    - "You looked me in the eye just now. Most people pick a spot over my shoulder. I think that I’ll tell you about {matter}."
    - "I’d ask around about {matter} myself, but people remember me, and children follow me down the street."
    - "It doesn’t hurt, except in frost. I lose far more sleep over {matter}."
    - "Folk think that anyone who looks like me must be either wicked or a saint. I’m just someone who needs help with {matter}."
    - "You should have seen me at seventeen. I could have got a dozen people to help with {matter} by smiling."
    - "Come round to this side, where I hear better. Now, what have they told you about {matter}?"
    - "I can do without your pity, thank you. If you’ve any to spare, spend it on {matter}."
