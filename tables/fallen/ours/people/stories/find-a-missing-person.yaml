# Stories for one Motive. A `matter` must read well after “about”.

story-find-a-missing-person:
  about: "What someone wants and hides, for the Motive “find a missing person”"
  kind: story
  rows:
    - matter: "my sister’s disappearance"
      want: "{npc}’s sister went into service at a big house in March, and her letters stopped in June. The housekeeper says that no such girl ever worked there. {npc} wants someone to get inside."
      secrets:
        - "{npc} pushed her to take the place, though she begged not to go, and has been spending her wages."
        - "The sister is now the lady of that house, under the dead lady’s name. {npc} glimpsed her at a window, and cannot make sense of it."
      won_by: "Study the little portrait that {npc.he} carries, and ask to borrow it."
      unless: {age: [old], means: [grand]}
    - matter: "my son’s disappearance"
      want: "{npc}’s son, who is nine, followed a puppet show out of town three weeks ago. The show is due at a fair nearby, and {npc} wants help searching the wagons."
      secrets:
        - "{npc} has seen the show again since. There is a new puppet, and it has the boy’s crooked tooth."
        - "The boy ran away because {npc} beat him, once, and harder than {npc.he} meant to."
      won_by: "Start looking at once, without discussing pay."
      unless: {age: [young, old]}
    - matter: "my father’s disappearance"
      want: "{npc}’s father, whose mind is going, walked out on Sunday in his old regimental coat. He thinks that the war is still on, and {npc} wants him found before the frost."
      secrets:
        - "{npc} saw him go, and was so tired that {npc.he} waited an hour before raising the alarm."
        - "The old man is making for the place where his company buried its pay chest. {npc} left the door unlocked on purpose, but lost the trail."
      won_by: "Agree to salute the old man, and to bring him orders to come home."
      unless: {age: [old], means: [poor]}
    - matter: "my friend’s last journey"
      want: "{npc}’s friend, a carrier, drove into the forest with a load of clocks. The horse came out with the cart and every clock, all stopped at ten past four. {npc} wants to go in after him."
      secrets:
        - "It was {npc}’s errand, and {npc.he} pretended to be ill so that the friend would take it."
        - "Every day at ten past four, {npc} hears the friend calling from just behind {npc.him}, a little fainter each time."
      won_by: "Be ready to leave at dawn, and be there before {npc.him}."
    - matter: "my twin’s silence"
      want: "{npc} has always felt whatever {npc.his} twin feels, and for six days {npc.he} has been cold, hungry and in the dark. {Npc.he} can tell the direction but not the distance, and {npc:wants} company."
      secrets:
        - "Since this morning {npc} has felt nothing at all, and is pretending otherwise so that the search will go on."
        - "The two changed places a month ago, for a joke. Whoever took the twin was after {npc}."
      won_by: "Give {npc.him} a hot meal and a blanket, in case it gets through to the other."
    - matter: "the search for my old teacher"
      want: "The woman who taught {npc} to read has vanished from her cottage, leaving the kettle on and a circle chalked on the floor. {npc} wants someone who understands such things to look at it."
      secrets:
        - "{npc} rubbed out part of the circle with {npc.his} foot before thinking, and fears that this is why she has not come back."
        - "{npc} took a notebook from her table before calling anyone. It is a list of her old pupils, and those who have died are ticked."
      won_by: "Feed her cat, which {npc} cannot get near."
      unless: {age: [old]}
    - matter: "my sweetheart’s disappearance"
      want: "{npc}’s betrothed went to buy ribbon on the eve of the wedding, and never came back. Everyone says that it was cold feet. {npc} has found one shoe by the lime kiln, and wants it looked into."
      secrets:
        - "{npc} has had a letter that says “Do not look for me.” {Npc.he} has shown it to nobody, because the spelling is too good."
        - "{npc}’s own mother came home late that night, with lime on her hem. {npc} brushed it off and has said nothing."
      won_by: "Never once suggest that it was cold feet."
      unless: {age: [old]}
    - matter: "the search for my child"
      want: "Sixteen years ago {npc} left a baby at the foundling hospital, with a blue button as a token. The child was apprenticed somewhere nearby, and the clerk wants 10 coins to say where."
      secrets:
        - "{npc} has already found a likely youth, who is in jail for robbery, and is hoping very much to be wrong."
        - "A rich relation has left everything to the child, and {npc} would have the managing of it. {Npc.he} is no longer sure which reason came first."
      won_by: "Do not ask why {npc.he} did it."
      unless: {age: [young], means: [grand]}
    - matter: "the lodger’s disappearance"
      want: "A quiet man who lodged in the same house as {npc} went out a month ago, leaving his spectacles and 40 coins. Nobody else cares, and {npc} wants to know what became of him."
      secrets:
        - "{npc} has spent 15 of the coins, and needs to know whether he is coming back for them."
        - "The lodger’s trunk holds years of notes about {npc}, going back to the day that {npc.he} was born."
      won_by: "Remember the lodger’s name, which everyone else gets wrong."
      unless: {age: [young], means: [grand, poor]}
    - matter: "my brother’s desertion"
      want: "{npc}’s brother is posted as a deserter, but his whole patrol vanished with him, at a farm that the army has since put out of bounds. {npc} wants help getting past the sentries."
      secrets:
        - "{npc} had written urging him to desert, and the letter is among his things, which an officer is now going through."
        - "The brother came home one night, stood in the yard without breathing, and walked back toward the farm. {npc} did not open the door."
      won_by: "Speak of the brother as a good soldier."
      unless: {age: [old]}
    - matter: "my friend from the road"
      want: "{npc} shared the road for six years with an old tinker, who went to beg at a lonely house on Tuesday and never came out. No constable will listen, and {npc} wants someone to knock."
      secrets:
        - "{npc} sent him to that door as a joke, having heard the stories about it."
        - "{npc} has seen him since at an upper window, in fine clothes, and he looked away."
      won_by: "Ask the tinker’s name before you ask about pay."
      if: {means: poor}
