# How one Trait shows, and how it sounds.

manner-somber:
  about: "A manner for the Trait “Somber”"
  kind: manner
  rows:
    - "{Npc.he} speaks slowly and seldom, and {npc:waits} for jokes to be over."
    - "{Npc.he} takes off {npc.his} hat whenever the dead are mentioned, however long ago they died."
    - "{Npc.he} has a low, level voice that makes a remark about the weather sound like a verdict."
    - "{Npc.he} folds {npc.his} hands before speaking, and {npc:leaves} long silences that others rush to fill."
    - "{Npc.he} has not been seen to smile for years, and {npc:thanks} people gravely for trying."

line-somber:
  about: "A line to speak for the Trait “Somber”"
  kind: sentence
  rows:
    - "I will tell you about {matter} once. I would ask you not to make light of it."
    - "You were laughing as you came along. I don’t grudge it. I used to laugh myself, before I had {matter} on my mind."
    - "The days are drawing in. I should like to be done with {matter} before the dark."
    - "I don’t drink, thank you, and I don’t play cards. I walk a good deal, and I think about {matter}."
    - "Nobody will be the happier for my dealing with {matter}. It ought to be done, and that is all."
    - "Let us be quiet a moment before we speak of {matter}. There. Thank you."
    - "I have no small talk. There is {matter}, and there is the weather, and you can see the weather."
    - "If you agree to help with {matter}, put your affairs in order first. I say that to everyone."
    - "I passed the churchyard this morning, and thought how little any of them would care about {matter}. I envied them somewhat."
