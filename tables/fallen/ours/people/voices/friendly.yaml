# How one Trait shows, and how it sounds.

manner-friendly:
  about: "A manner for the Trait “Friendly”"
  kind: manner
  rows:
    - "{Npc.he} has a nickname for each Rogue within a minute, and {npc:shares} whatever {npc.he} is eating."
    - "{Npc.he} takes people by the arm, and {npc:is} sure that {npc.he} knows one of their cousins."
    - "{Npc.he} laughs before the end of {npc.his} own stories, and so seldom reaches it."
    - "{Npc.he} greets every passerby by name, which makes any conversation slow."
    - "{Npc.he} asks where everyone is from, and {npc:is} delighted by each answer."

line-friendly:
  about: "A line to speak for the Trait “Friendly”"
  kind: sentence
  rows:
    - "There you are! I don’t know you, but you look like just the people to tell about {matter}. Have a pear."
    - "Now, you’ll have come by the top road, so you’ll have passed my cousin’s, with the green gate, only it’s brown now, and it was she who said I should tell someone about {matter}."
    - "No, no, put your money away. You can pay me by listening to me go on about {matter}. Everyone else has heard it."
    - "I like you. I said to myself as soon as I saw you, there’s someone who would understand about {matter}."
    - "You must come to supper, all of you, and we won’t say a word about {matter} until the pudding."
    - "What a fine coat! Did your mother make it? Mine couldn’t sew at all, bless her. I wonder what she’d have said about {matter}."
    - "I’m as happy as the day is long, me. Well, apart from {matter}. But you don’t want to hear about that. Well, since you ask."
    - "Any friend of mine is a friend of yours, and that’s nearly everybody. Not one of them is any use about {matter}, mind you."
    - "Isn’t this nice? I was only saying to the cat this morning, I wish that somebody new would come along, whom I could tell about {matter}."
