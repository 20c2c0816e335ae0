# Stories for one Motive. A `matter` must read well after “about”.

story-destroy-an-evil:
  about: "What someone wants and hides, for the Motive “destroy an evil”"
  kind: story
  rows:
    - matter: "the thing in the well"
      want: "Something in the parish well calls to children in their mothers’ voices. {npc} has bought a keg of powder, and needs someone to be lowered down with it."
      secrets:
        - "It calls to {npc} too, and {npc.he} goes most nights to listen, because {npc.he} has no other way to hear that voice."
        - "It is the only good water for six miles, and {npc} has not told the village what the powder is for."
      won_by: "Lean over the edge, listen, and tell {npc.him} whose voice you heard."
    - matter: "the portrait at the hall"
      want: "Whoever sleeps under a certain portrait at the hall wastes away, while the face in it grows rosier. A new governess arrives on Monday, and {npc} wants it burned before then."
      secrets:
        - "{npc} recommended the last two governesses for the post, and was paid for each."
        - "The face in the portrait is {npc}’s own great-grandmother, and {npc.he} has never had a day’s illness. {Npc.he} suspects that this will end when it burns."
      won_by: "Warn the governess, even though she will think you mad."
    - matter: "the baby farm"
      want: "A respectable couple take in unwanted infants for 10 coins each, and never seem to have more than three. {npc} wants someone to pose as a customer and get a look at the garden."
      secrets:
        - "{npc} left a child with them two years ago, and has been sending money for its keep ever since."
        - "The infants are alive. The couple sell them to something in the woods, and {npc} has seen them there, grown much too fast."
      won_by: "Lose your temper when you hear the story."
      unless: {age: "young"}
    - matter: "the wolf"
      want: "A wolf has killed four people since harvest, and it opens gates. {npc} has melted the family spoons into three bullets, and wants someone who can shoot straight."
      secrets:
        - "{npc} is nearly sure that the wolf is {npc.his} brother, and has been washing the man’s shirts without a word."
        - "{npc} was bitten at the last full moon. The third bullet is meant for {npc.him}, and {npc.he} will explain when the time comes."
      won_by: "Promise to fire when {npc.he} says so, no matter who is standing there."
      unless: {means: [grand, poor]}
    - matter: "that book"
      want: "{npc} has a book that has driven three owners to murder. It will not burn or sink, so {npc.he} wants an escort to the bell foundry, to have it cast inside a block of bronze."
      secrets:
        - "{npc} has read the first chapter, only to be sure, and has begun to notice how loudly other people chew."
        - "The book is an ordinary almanac. {npc} was present at all three murders, and remembers none of them."
      won_by: "Carry the book for a day without opening it."
    - matter: "the doctor’s cordial"
      want: "A traveling doctor sells a cordial that makes people feel wonderful, and after a month they do not cast a shadow. {npc} wants his wagon wrecked before the next fair."
      secrets:
        - "{npc} takes a spoonful every morning, and keeps out of the sun. {Npc.he} means to save one crate."
        - "{npc} sold the doctor the recipe, which {npc.he} found in a tomb and never tried."
      won_by: "Pour a bottle of it into the road."
    - matter: "the tree on the green"
      want: "Seven people have hanged themselves from the oak on the green, all cheerful the day before. The parish will not have it felled, so {npc} wants it done by night."
      secrets:
        - "{npc} woke under it last Tuesday with a halter in {npc.his} hand, and now sleeps tied to the bed."
        - "The tree has nothing to do with it. All seven had lent money to the parish clerk, who is helping {npc} with the plan."
      won_by: "Take the first swing with the axe."
    - matter: "the workhouse"
      want: "The master of the workhouse has not aged in thirty years, and no pauper lasts more than two. {npc} wants someone to be admitted as an inmate and unbolt the door at night."
      secrets:
        - "{npc} was an inmate once, and got out by choosing who would be sent upstairs instead."
        - "The parish officers know exactly what the master is, and keep him because he is cheap. {npc} has just confided the plan to one of them."
      won_by: "Eat a bowl of the workhouse gruel, so that you know what {npc.he} is talking about."
      unless: {age: [young], means: [grand]}
    - matter: "the thing in the attic"
      want: "For five generations {npc}’s family has fed something in a locked attic, and has prospered. The key has now come to {npc}, who wants help killing it."
      secrets:
        - "{npc} stopped feeding it nine days ago. Since yesterday there has been no sound, and the skylight is broken."
        - "It is {npc}’s great-great-grandfather. He is perfectly sane, and has asked very politely to be spared."
      won_by: "Refuse the bribe that {npc.his} relations will offer you."
      unless: {means: [poor]}
    - matter: "the new bell"
      want: "The new church bell was cast from old gibbet irons, and someone dies each time that it is rung. There is a wedding on Saturday with a full peal, and {npc} wants the clapper stolen."
      secrets:
        - "{npc} gave the parish the iron, to save money, and said that it came from a ship."
        - "{npc} has rung it once on purpose, at night, while thinking hard about a creditor. It worked."
      won_by: "Climb the tower with {npc.him}. {Npc.he} is afraid of heights, and will not say so."
