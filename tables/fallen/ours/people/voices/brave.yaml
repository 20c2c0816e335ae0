# How one Trait shows, and how it sounds.

manner-brave:
  about: "A manner for the Trait “Brave”"
  kind: manner
  rows:
    - "{Npc.he} stands between any danger and whoever is smallest, without seeming to notice."
    - "{Npc.he} says out loud what everyone else is only thinking, whoever may be listening."
    - "{Npc.he} walks toward any sudden noise."
    - "{Npc.he} grows calmer and more cheerful as things get worse."
    - "{Npc.he} has a fresh black eye from standing up for a stranger, and {npc:waves} away questions about it."

line-brave:
  about: "A line to speak for the Trait “Brave”"
  kind: sentence
  rows:
    - "I’ve been told to keep quiet about {matter}, so I am telling everyone I meet. Good morning."
    - "I mean to see to {matter} whether you come or not. I’d just like someone to know where I went."
    - "Of course I’m afraid. I’ve been afraid ever since I first thought about {matter}. What has that to do with it?"
    - "If there’s trouble over {matter}, get behind me and give them my name. I’ll spell it for you."
    - "Somebody has to do something about {matter}. I looked around for somebody, and there was only me."
    - "They can only kill me once, and they haven’t managed it yet. Now, about {matter}."
    - "Tell me the worst that you’ve heard about {matter}. Don’t wrap it up. I’d sooner know."
    - "I won’t ask you to take any risk over {matter} that I don’t take first."
    - "Everyone says that I should forget about {matter}. They’re very sensible people, and I’m ashamed of them."
