# Stories for one Motive. A `matter` must read well after “about”.

story-protect-a-community:
  about: "What someone wants and hides, for the Motive “protect a community”"
  kind: story
  rows:
    - matter: "the crack in the dam"
      want: "{npc} has found a crack in the dam above the village, and it is wider every week. The owner will not drain the lake, so {npc} wants the sluice opened by force."
      secrets:
        - "{npc} was paid to inspect the dam last year, and signed the paper without going to look."
        - "There is something at the bottom of the lake that the village drowned on purpose. {npc} knows, and thinks it the smaller danger."
      won_by: "Climb up and put your own hand in the crack."
      unless: {means: [poor]}
    - matter: "this business of the soldiers"
      want: "Sixty unpaid soldiers are eating their way up the valley, and will reach {npc}’s village in four days. {Npc.he} wants help making the place look as if it had the plague."
      secrets:
        - "There really is a case of plague in the village, and {npc} is hiding it from the neighbors."
        - "{npc} has already sent the soldiers a map that shows the next village as much richer."
      won_by: "Give up a day to digging false graves."
      unless: {means: [poor]}
    - matter: "the lamp oil"
      want: "{npc} lights nine lamps along the marsh every dusk, as {npc.his} family always has, and nothing has ever come out of it. The parish has stopped paying for oil, and there is enough for two nights."
      secrets:
        - "{npc} missed one lamp last week. There has been one more person in church ever since, and nobody can say which."
        - "{npc} does not believe in it at all, and has been selling half of the oil for years."
      won_by: "Walk the round with {npc.him}, and carry the can."
      unless: {age: [young], means: [grand, poor]}
    - matter: "the trouble in our street"
      want: "A gang takes a coin a week from every house in the street where {npc} grew up, and has just lamed a baker who was late. {npc} wants them frightened off for good."
      secrets:
        - "The gang’s leader is {npc}’s cousin, and {npc} taught him the trade."
        - "{npc} has been collecting a second coin from every house to hire help, and has only half of it left."
      won_by: "Stand in the baker’s doorway on collection day."
      unless: {means: [grand]}
    - matter: "the trouble at the quarry"
      want: "Thirty refugees are living in the old quarry, and the town has started to blame them for its sick cattle. {npc} wants the real cause found before Saturday, when the men will be drinking."
      secrets:
        - "The cause is a spoiled load of fodder, which {npc}’s own family sold."
        - "One of the refugees is doing it, a girl of ten who cannot help it. {npc} has seen her, and will lie to anyone."
      won_by: "Go to the quarry and share a meal there."
    - matter: "the village charter"
      want: "The village is free of rent for as long as it can show its charter, and the new landlord has asked to see it on Monday. Mice have eaten it. {npc} needs a forger and some old parchment."
      secrets:
        - "There never was a charter. Each generation has forged a new one, and {npc} is the only person living who knows."
        - "It was not mice. {npc} sold it to a collector in a bad year, and the collector is dining with the landlord on Sunday."
      won_by: "Swear to keep the matter from the villagers, who think that they are safe."
      unless: {means: [grand, poor]}
    - matter: "the harvest offering"
      want: "Every harvest, {npc}’s village leaves a calf at the edge of the wood, and is left in peace. This year the calf was sent back, with a child’s shoe tied to it. {npc} wants someone to go and negotiate."
      secrets:
        - "The elders have already drawn lots among the children. {npc} held the hat, and made sure that {npc.his} own niece was not in it."
        - "{npc} has been leaving a sick calf for three years, and selling the good one."
      won_by: "Say plainly that no child is going, whatever happens."
      unless: {age: [young], means: [grand, poor]}
    - matter: "the fever in the lower town"
      want: "{npc} is sure that the fever in the lower town comes from one pump, and nobody will listen. {Npc.he} wants the handle stolen, and stolen again each time that it is replaced."
      secrets:
        - "{npc} proved it by giving the water to a lodger, who died."
        - "{npc} knows what is in the cistern under the pump, because {npc.he} helped to put the body there."
      won_by: "Look at {npc.his} map of the deaths until you see the pattern yourself."
    - matter: "the almshouse"
      want: "Twelve old people will be turned out of the almshouse if their number ever falls below twelve, and the trustees count them on Friday. One has just died, and {npc} needs a stand-in."
      secrets:
        - "There have been only seven for years. The other five are {npc}’s relations in wigs, and they are asking for more money."
        - "The one who died has offered to attend anyway, and {npc} is running out of polite ways to refuse."
      won_by: "Spend an hour listening to the inmates."
      unless: {age: "young"}
    - matter: "the wrecking"
      want: "Someone is showing false lights on the headland, and the navy has sworn to burn the fishing village if one more ship is lost. {npc} wants the wreckers caught first."
      secrets:
        - "The whole village is in it, except for {npc}. {Npc.he} has begun to notice the new furniture."
        - "The lights are carried by the drowned crew of the first ship. {npc} lit that first lantern {npc.himself}, to guide a smuggler in."
      won_by: "Promise that whoever is caught will be judged by the village, and not by the navy."
      unless: {means: [poor]}
    - matter: "the camp under the bridge"
      want: "Twenty homeless people sleep under the town bridge, and the watch means to burn their shelters on Friday. {npc} wants help finding them another roof first."
      secrets:
        - "{npc} knows of an empty house, and has not mentioned why it is empty."
        - "The watch is coming because of a theft that {npc} committed."
      won_by: "Spend one night under the bridge."
      if: {means: poor}
    - matter: "the travelers’ barn"
      want: "Every tramp on this road sleeps in one barn, and lately one sleeper in ten is gone by morning. {npc} wants armed people to lie there tonight and pretend to snore."
      secrets:
        - "{npc} was awake the last time, and lay still while a friend was carried out."
        - "The farmer’s wife gives {npc} a loaf for every stranger sent there. {Npc.he} has only now understood why."
      won_by: "Share your supper with whoever else is in the barn."
      if: {means: poor}
    - matter: "my tenants"
      want: "A creditor will seize {npc}’s estate on Monday, and means to turn out forty families. {npc} wants the family jewels fetched from a flooded vault in time to pay him."
      secrets:
        - "{npc} sold the jewels years ago. What is really in the vault might frighten the creditor off."
        - "The debt is from one night at cards, and the tenants believe that it came of the bad harvest."
      won_by: "Visit one of the cottages, and tell {npc.him} frankly what it needs."
      if: {means: grand}
