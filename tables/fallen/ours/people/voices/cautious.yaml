# How one Trait shows, and how it sounds.

manner-cautious:
  about: "A manner for the Trait “Cautious”"
  kind: manner
  rows:
    - "{Npc.he} tests a chair before sitting on it, and a statement before agreeing to it."
    - "{Npc.he} counts to five before answering any question."
    - "{Npc.he} carries two of everything, and always {npc:knows} the way out."
    - "{Npc.he} never says yes, only that {npc.he} sees no objection at present."
    - "{Npc.he} wants every arrangement repeated back to {npc.him}, with the times."

line-cautious:
  about: "A line to speak for the Trait “Cautious”"
  kind: sentence
  rows:
    - "I’ll tell you a little about {matter} today. If nothing bad comes of that, I’ll tell you some more tomorrow."
    - "Let us not be hasty about {matter}. I knew a man who was hasty, and they only ever found his hat."
    - "Before we go into {matter}, how would you get away if it went wrong? And if that way were blocked?"
    - "I don’t say that I want help with {matter}, and I don’t say that I don’t. What would it commit me to?"
    - "Try something small first, and let me see how you do it. Then we might discuss {matter}."
    - "I have thought about {matter} from every side, and I believe that I’m nearly ready to make inquiries."
    - "Nothing in writing, please, and no names. If you must refer to {matter}, call it ‘the parcel.’"
    - "Mind that stone, it’s loose. I’ve never fallen over it, because I mind it. I take the same view of {matter}."
    - "We’ll go by daylight, and we’ll tell someone when to expect us. I won’t take a step about {matter} on any other terms."
