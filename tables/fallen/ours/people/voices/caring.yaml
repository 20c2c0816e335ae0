# How one Trait shows, and how it sounds.

manner-caring:
  about: "A manner for the Trait “Caring”"
  kind: manner
  rows:
    - "{Npc.he} notices at once which Rogue is hurt or hungry, and will discuss nothing until it is seen to."
    - "{Npc.he} straightens people’s collars and picks burrs off them while they talk."
    - "{Npc.he} carries barley sugar for children and a clean rag for wounds, and {npc:is} nearly out of both."
    - "{Npc.he} asks how people are, and then {npc:waits} for the real answer."
    - "{Npc.he} has a sick hen tucked under one arm, and {npc:lowers} {npc.his} voice so as not to wake it."

line-caring:
  about: "A line to speak for the Trait “Caring”"
  kind: sentence
  rows:
    - "When did you last have anything hot? Never mind {matter}, that can wait until you’ve eaten."
    - "I don’t like to ask for help with {matter}. You’re somebody’s children, and you look so tired."
    - "Let me see that hand. Who tied this, a sailor? Hold still, and I’ll tell you about {matter} to take your mind off it."
    - "Whatever happens about {matter}, I don’t want anybody hurt who needn’t be. Will you promise me?"
    - "You’ll take my scarf. Don’t argue. I’d never forgive myself if you caught cold over {matter}."
    - "I keep thinking that everyone mixed up in {matter} was a baby once. It makes it very hard to know what to do."
    - "Oh, don’t worry about me. It’s only at night that I fret over {matter}, when there’s nobody who needs anything."
    - "That’s a nasty cough. I’ll tell you about {matter}, but you’re to stay out of the damp, do you hear?"
    - "If it gets dangerous, you’re to forget about {matter} and come straight back. I shan’t think any the less of you."
