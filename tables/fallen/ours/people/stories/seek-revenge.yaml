# Stories for one Motive. A `matter` must read well after “about”.

story-seek-revenge:
  about: "What someone wants and hides, for the Motive “seek revenge”"
  kind: story
  rows:
    - matter: "my brother’s leg"
      want: "A drunken surgeon took the wrong leg off {npc}’s brother, and then sent a bill. {npc} wants the man ruined in front of his richest patients."
      secrets:
        - "It was {npc} who bought the surgeon his drinks that night, to steady his hand."
        - "The brother has forgiven the surgeon, and plays cards with him on Sundays. He knows nothing of the plan."
      won_by: "Meet the brother, and talk to him without staring."
    - matter: "the killing of my dog"
      want: "The squire’s gamekeeper shot {npc}’s old dog on the public road, for sport. {npc} wants him to lose his place, and has 9 coins saved for the purpose."
      secrets:
        - "The dog still comes home every night and scratches at the door. {npc} believes that it will rest once the thing is done."
        - "The dog had bitten a child that morning and was foaming at the mouth. {npc} knows that the keeper was right."
      won_by: "Ask what the dog’s name was, and remember it."
      unless: {means: [grand]}
    - matter: "that false oath"
      want: "{npc} served four years in the prison hulks on a neighbor’s false oath. The neighbor is now a churchwarden, and {npc} wants him brought to a quiet barn for a conversation."
      secrets:
        - "{npc} has told the Rogues that {npc.he} only wants a confession. The grave is already dug behind the barn."
        - "{npc} was innocent of that crime, but did a worse one on the same night, and the false oath is {npc.his} only alibi."
      won_by: "Show {npc.him} that you have been locked up yourself, or have got someone out."
      unless: {age: [young], means: [grand]}
    - matter: "Saturday’s wedding"
      want: "{npc} was left standing in church by someone who is to marry another on Saturday. {Npc.he} wants the wedding spoiled, in any way that people will still talk about in ten years."
      secrets:
        - "{npc} has bought rat poison as well, and has not yet decided about the cake."
        - "{npc}’s own father paid the sweetheart to go away. {npc} has the receipt in a bundle of papers that {npc.he} has never read."
      won_by: "Say that {npc.he} was badly treated, and do not tell {npc.him} to get over it."
      unless: {age: "young"}
    - matter: "the burning of our house"
      want: "Six dragoons burned the house that {npc} grew up in. {Npc.he} has found five of them, and the sixth is now a monk in a priory that admits no visitors."
      secrets:
        - "The other five are all dead, and there is a price of 30 coins on whoever did it."
        - "The sixth went back into the fire and carried {npc} out. {Npc.he} remembers that, and {npc:does} not know what {npc.he} will do when they meet."
      won_by: "Ask what {npc.he} means to do afterward. Nobody else ever has."
    - matter: "Sunday’s duel"
      want: "A fencing master picked a quarrel with {npc}’s young cousin, and killed him in ten seconds. {npc} has challenged the man for Sunday, and needs either lessons or a way to cheat."
      secrets:
        - "{npc} does not expect to win, and has already given away most of what {npc.he} owns."
        - "The fencing master was paid to do it by {npc}’s uncle, who inherits. {npc} has been borrowing money from the same uncle for the lessons."
      won_by: "Offer to stand as {npc.his} second."
    - matter: "that pamphlet"
      want: "An unsigned pamphlet has accused {npc} of robbing the dead, and now nobody will shake {npc.his} hand. {Npc.he} wants the author found and made to eat a copy in the market square."
      secrets:
        - "Every word of the pamphlet is true, and only one other person could have known."
        - "The author is {npc}’s oldest friend, who has been most sympathetic and is helping with the search."
      won_by: "Shake {npc.his} hand in public."
    - matter: "the thing in the millpond"
      want: "Something came out of the millpond and took {npc}’s sister while she was washing sheets. {npc} has a boathook and a plan, and needs three people to hold the rope."
      secrets:
        - "The plan needs live bait, and {npc} has not told the Rogues which end of the rope they will be on."
        - "The sister went willingly, and has come to the bank twice to say that she is happy. {npc} will not hear of it."
      won_by: "Believe {npc.him} the first time that {npc.he} tells it."
      unless: {means: [grand]}
    - matter: "my mother’s death"
      want: "A moneylender turned {npc}’s mother out in January over a debt of 3 coins, and she died of the cold. {npc} wants his ledgers stolen and burned, so that nobody owes him anything."
      secrets:
        - "She had written to {npc} for the 3 coins, and {npc.he} had put off answering."
        - "{npc} owes the man 70 coins {npc.himself}, and would gain more than anyone from the loss of the ledgers."
      won_by: "Pay off some poor stranger’s small debt where {npc.he} can see it."
      unless: {age: [old], means: [grand]}
    - matter: "my old schoolmaster’s cruelty"
      want: "{npc} still cannot close one hand, because of a schoolmaster’s ruler. The man is to be given a medal next week, and {npc} wants to be on the platform when it happens."
      secrets:
        - "{npc} has been to look at him, and he is now a gentle old man who remembers nothing. That has only made it worse."
        - "One boy never came home from that school, and {npc} knows which floorboards he is under."
      won_by: "Listen to the whole story without saying that it was a long time ago."
      unless: {age: [old]}
