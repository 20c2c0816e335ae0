# Stories for one Motive. A `matter` must read well after “about”.

story-seek-the-truth:
  about: "What someone wants and hides, for the Motive “seek the truth”"
  kind: story
  rows:
    - matter: "my father’s death"
      want: "{npc}’s father was found dead at the foot of the mill stairs last winter, with his boots on the wrong feet. {npc} will pay 10 coins to learn who put them on him."
      secrets:
        - "{npc} quarreled with the old man that same night and left him drunk and alone, and is hoping to hear that someone else came afterward."
        - "{npc} has already had the body dug up by night. The coffin held nothing but sacks of bran."
      won_by: "Go and look at the stairs yourself, and say honestly what you think."
      unless: {age: [old]}
    - matter: "my parentage"
      want: "{npc} was left at a church door as a baby, with half a silver spoon. {Npc.he} wants help getting into the parish chest, where the old registers are locked up."
      secrets:
        - "{npc} has seen the other half of the spoon on the mantel of the magistrate’s wife, and has not dared to speak to her."
        - "The story of the spoon belongs to a dead friend. {npc} took it over, hoping that there is money at the end of it."
      won_by: "Tell {npc.him} something true and unflattering about your own family."
      unless: {age: [old], means: [grand]}
    - matter: "the bell in the pond"
      want: "Every night at two, {npc} hears a bell ringing under the duck pond. {Npc.he} wants someone to sit up with {npc.him} and say whether they hear it too."
      secrets:
        - "{npc}’s mother heard the same bell, and was shut up in an asylum for saying so. The family has already written to the doctor."
        - "{npc} has been counting the strokes. There were forty at first, there is one fewer each night, and last night there were six."
      won_by: "Sit up for one night, and do not laugh."
      unless: {means: [poor]}
    - matter: "the fire at the orphanage"
      want: "The coroner blamed a candle for the orphanage fire, but {npc} saw the furniture carted away the day before. {Npc.he} wants the Rogues to find the carter."
      secrets:
        - "{npc} bought a cheap clock off that very cart, and asked no questions until it was too late."
        - "The orphans all got out, and {npc} is hiding three of them, who saw the warden lay the kindling."
      won_by: "Say in front of other people that you do not believe the coroner."
    - matter: "my so-called brother’s return"
      want: "A man has come home from nine years at sea, claiming to be {npc}’s brother. He knows all the family stories, but he is left-handed now. {npc} wants him tested."
      secrets:
        - "{npc} likes this man far better than the real brother, and may not act on the answer."
        - "{npc} knows that he is false, having buried the real brother in the orchard. What {npc.he} needs to learn is who coached him."
      won_by: "Come to supper with the family, and notice something that {npc.he} has missed."
      unless: {age: "young"}
    - matter: "my friend’s trial"
      want: "{npc}’s closest friend was hanged for a theft in the spring, on the word of one witness. {npc} wants that witness found and asked again, without the constable in the room."
      secrets:
        - "{npc} could have sworn that the friend was elsewhere, but kept quiet, because they had spent that night together and both were married."
        - "{npc} has since found the stolen plate under the friend’s floor, and cannot accept what that means."
      won_by: "Visit the grave with {npc.him}, and speak of the dead as innocent."
    - matter: "my missing week"
      want: "{npc} woke in a ditch last month with a week missing from {npc.his} memory and a new key on a string around {npc.his} neck. {Npc.he} wants to find the lock."
      secrets:
        - "There was dried blood in {npc.his} cuffs that morning, and {npc.he} burned the shirt before anyone saw it."
        - "{npc} paid a wise woman to take that week away, and wrote {npc.himself} a note begging {npc.him} not to ask. {Npc.he} has read it, and {npc:is} asking anyway."
      won_by: "Promise to tell {npc.him} what you find, however bad it is."
    - matter: "the weeping statue"
      want: "The stone saint in the chapel has begun to weep, and the poor are giving it their last coins. {npc} wants to get behind it for ten minutes with a lantern."
      secrets:
        - "{npc} has prayed to it in private, and the prayer was answered. {Npc.he} badly wants it to be a fraud, because of what {npc.he} promised in return."
        - "{npc} fitted the pipe and the sponge {npc.himself}, as a joke. They were taken out a month ago, and it is still weeping."
      won_by: "Keep the sexton talking for a quarter of an hour."
    - matter: "my aunt’s will"
      want: "{npc}’s aunt left everything to her doctor, in a will signed on a day when she could not hold a cup. {npc} wants a word with the maid who witnessed it."
      secrets:
        - "{npc} had a forged will ready too, and the doctor simply got his in first."
        - "The aunt is alive. She staged her death to see how the family would behave, and {npc} has begun to suspect it."
      won_by: "Ask what the aunt was like before you ask what she was worth."
    - matter: "my cousin’s letters"
      want: "{npc} still gets a letter every month from a cousin who died two years ago. The handwriting is right and the news is fresh. {Npc.he} wants the post followed back to its source."
      secrets:
        - "{npc} has been answering the letters, and has told them things that could send {npc.him} to prison."
        - "The latest letter says that the cousin is coming to stay on Friday. {npc} has aired the bed."
      won_by: "Read the letters through, and take them seriously."
      unless: {age: [young], means: [poor]}
