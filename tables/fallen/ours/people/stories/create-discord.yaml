# Stories for one Motive. A `matter` must read well after “about”.

story-create-discord:
  about: "What someone wants and hides, for the Motive “create discord”"
  kind: story
  rows:
    - matter: "this wedding"
      want: "The two chief families here have made peace after sixty years, and a wedding is to seal it. {npc} will pay 10 coins to have a lady’s glove left in the wrong bedroom."
      secrets:
        - "{npc} has been selling powder and shot to both families for years, through a cousin."
        - "{npc} has learned that the bride and groom are half brother and sister, and swore to their dying mother never to tell."
      won_by: "Tell {npc.him} something spiteful about either family."
      unless: {age: [young], means: [poor]}
    - matter: "this business of the letters"
      want: "Unsigned letters have set half the street against the other half. {npc} wants three more pushed under certain doors tonight, and says that {npc.he} is only passing them on."
      secrets:
        - "{npc} writes them all. Nobody visited when {npc.he} lay ill last winter, and now they all come round to talk."
        - "{npc} wrote the first five. Someone else has written the rest, in the same hand, and the latest was addressed to {npc.him}."
      won_by: "Call on {npc.him} for no reason except to ask how {npc.he} is."
      unless: {means: [poor]}
    - matter: "the quarrel in the garrison"
      want: "The garrison’s foot soldiers believe that the cavalry are better paid, because {npc} told them so. {Npc.he} wants a forged pay list dropped in the canteen, to bring it to blows."
      secrets:
        - "While the soldiers are fighting, {npc}’s friends mean to empty the armory."
        - "{npc} is paid by a foreign power, whose army is four days’ march away."
      won_by: "Start an argument between two strangers, and walk away from it."
    - matter: "all this preaching"
      want: "A new preacher has the whole parish sober, agreeable and in bed by nine. {npc} cannot bear it, and wants the congregation split over any point of doctrine at all."
      secrets:
        - "{npc} has noticed that the converts all blink at the same moment. Making them angry is the only thing that wakes them."
        - "{npc} owns a half share in the gin shop, which has not sold a glass since Easter."
      won_by: "Ask an awkward question in the middle of the sermon."
    - matter: "the boundary stone"
      want: "Two villages share one meadow, with a stone to mark the line. {npc} wants help moving it forty yards by night, and does not mind in which direction."
      secrets:
        - "A lawyer has promised {npc} a tenth of his fees for as long as the case lasts."
        - "The stone holds something down, and it has been asking {npc} in {npc.his} dreams to shift it. {Npc.he} thinks that the prank is {npc.his} own idea."
      won_by: "Laugh at one of {npc.his} practical jokes when you are the victim."
    - matter: "the smugglers’ truce"
      want: "Two gangs of smugglers have stopped fighting each other, and now have leisure to rob everyone else. {npc} wants a cargo stolen from one and hidden in the other’s cellar."
      secrets:
        - "{npc} is a sworn member of both gangs, and they are about to compare their lists."
        - "{npc}’s younger brother guards that cellar, and will be the first one killed. {npc} does not know that he has joined."
      won_by: "Point out the flaw in {npc.his} plan, and then mend it."
    - matter: "the flower show"
      want: "The same three ladies have ruled local society for twenty years, by always agreeing. {npc} wants the labels on their prize marrows exchanged before the judging."
      secrets:
        - "The three once refused {npc}’s mother a place in the almshouse, and she died in a barn."
        - "The three are witches, and their agreement is all that keeps the river in its bed. {npc} thinks that they are merely snobs."
      won_by: "Be snubbed by one of the ladies, and come and tell {npc.him} about it."
      unless: {age: [young], means: [poor]}
    - matter: "the brewery business"
      want: "Two brothers own the brewery, and trust each other completely. {npc} wants each of them to hear, from a stranger, that the other has been to see a lawyer."
      secrets:
        - "{npc} means to buy the brewery cheap when they fall out, and has already borrowed the money."
        - "The elder brother really is poisoning the younger, slowly. {npc} has no proof, and can think of no other way to put him on his guard."
      won_by: "Tell a barefaced lie in front of {npc.him}, and get away with it."
      unless: {means: [poor]}
    - matter: "this business of the bank"
      want: "{npc} wants it said in three taverns, on the same evening, that the county bank has no gold left. {Npc.he} will pay 3 coins a tavern."
      secrets:
        - "{npc} made the story up out of spite, over a refused loan. It happens to be true, and the banker will kill to find out who talked."
        - "{npc}’s own mother has all her savings in that bank, and has never told {npc.him}."
      won_by: "Improve the story with a detail that {npc.he} wishes {npc.he} had thought of."
    - matter: "the old lord’s inheritance"
      want: "Two young men each claim to be the old lord’s lost son, and the town has begun to take sides. {npc} wants evidence planted for whichever one is losing."
      secrets:
        - "{npc} found and coached both of them. Neither knows about the other’s arrangement."
        - "The real son is alive, and is safe only while everyone is busy with the false ones. {npc} promised his nurse to keep it so."
      won_by: "Argue for one claimant at dinner and for the other at supper."
