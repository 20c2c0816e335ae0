# Stories for one Motive. A `matter` must read well after “about”.

story-obtain-power:
  about: "What someone wants and hides, for the Motive “obtain power”"
  kind: story
  rows:
    - matter: "the election"
      want: "{npc} is standing for the town council, and is three votes short. {Npc.he} wants three particular voters either persuaded or taken on a long outing on polling day."
      secrets:
        - "{npc} has promised the same paid post to five different supporters, who will all be at the same dinner tonight."
        - "Eleven of {npc}’s voters are in the churchyard. {Npc.he} only copied their names, but they have sent word that they mean to attend."
      won_by: "Call {npc.him} “Councillor” in front of other people."
      unless: {means: [poor]}
    - matter: "my claim to the manor"
      want: "{npc} believes {npc.himself} the rightful heir to the empty manor on the hill. The proof is a marriage certificate buried with {npc.his} grandmother, and {npc.he} needs help with the digging."
      secrets:
        - "{npc} means to put the certificate into the coffin, not take it out. The ink is barely dry."
        - "The claim is good, but no heir has lived a year after moving in. {npc} intends to let a cousin have it first."
      won_by: "Treat {npc.him} as though {npc.he} had the manor already."
      unless: {means: [grand]}
    - matter: "the vacant magistrate’s seat"
      want: "The old magistrate is dying, and {npc} means to have the naming of the next one. {Npc.he} wants to know what the other candidate does on Thursday nights."
      secrets:
        - "{npc} needs a friend on the bench before the autumn, when a case against {npc.him} comes up."
        - "{npc} has been paying the sickroom nurse to keep the old man’s death quiet. He died on Monday."
      won_by: "Bring {npc.him} a piece of gossip that {npc.he} has not heard."
      unless: {means: [poor]}
    - matter: "the masked dinner"
      want: "Everything here is decided by twelve people who dine together in masks. {npc} has been offered a seat, if {npc.he} brings the bishop’s ring to the next dinner."
      secrets:
        - "There are only ever twelve seats, and {npc} has been told which member {npc.he} must get rid of. It is {npc.his} godfather."
        - "The invitation is a hoax by some neighbors. {npc} half knows it, but has already sold {npc.his} furniture to pay the fee."
      won_by: "Let {npc.him} believe that you have friends in high places."
      unless: {means: [poor]}
    - matter: "the ferry lease"
      want: "Whoever holds the ferry lease can tax the whole valley, and it is to be auctioned on Friday. {npc} wants the only other bidder to arrive late."
      secrets:
        - "{npc} has no money at all, and plans to pay for the lease out of the first week’s fares."
        - "The other bidder is {npc}’s mother, who taught {npc.him} everything and has hired people of her own."
      won_by: "Ask for free passage for life instead of a fee. {Npc.he} likes people who believe that {npc.he} will win."
      unless: {means: [poor]}
    - matter: "the missing page"
      want: "{npc} owns a book that teaches how to make anyone obey, but the last page has been cut out. A collector nearby has it framed on his wall, and {npc} wants it."
      secrets:
        - "{npc} has tried the spell without the last page. A neighbor now does whatever {npc.he} says, and has to be told to eat."
        - "The last page only explains the cost. The collector paid it, and cut the page out to stop anyone else from finishing."
      won_by: "Refuse {npc.him} something to {npc.his} face. {Npc.he} respects nobody who gives way."
    - matter: "the command of the night watch"
      want: "{npc} wants to be made captain of the night watch, and thinks that catching a notorious housebreaker would do it. {Npc.he} will pay 12 coins for the capture, if {npc.he} gets the credit."
      secrets:
        - "There is no housebreaker. {npc} did the burglaries to make the present captain look useless, and now needs someone to arrest."
        - "The housebreaker is {npc}’s nephew, and {npc} has known it from the start."
      won_by: "Let {npc.him} take the credit for some small thing, and never mention it afterward."
      unless: {means: [grand, poor]}
    - matter: "my courtship"
      want: "{npc} means to marry into the richest family in the district, and has one month before their heir is promised elsewhere. {Npc.he} wants to be seen rescuing someone, and {npc:needs} some ruffians."
      secrets:
        - "{npc} is married already, to someone who has just got off the coach."
        - "The family knows all about the scheme and is delighted. They need someone to marry in before midwinter, and it will not be for long."
      won_by: "Lose a fight to {npc.him} convincingly."
      unless: {age: [old], means: [grand]}
    - matter: "the grain business"
      want: "{npc} is quietly buying every sack of grain in the district, so that by February the town must do as {npc.he} says. One farmer will not sell, and {npc} wants to know his price."
      secrets:
        - "{npc} lost two sisters in a famine, and truly means to share it out fairly. {Npc.he} trusts nobody else to do it."
        - "The grain already stored has turned black, and those who have eaten it are seeing things."
      won_by: "Bargain hard with {npc.him}, and then keep to the terms exactly."
      unless: {means: [poor]}
    - matter: "the headship of my family"
      want: "{npc}’s grandmother rules forty relations from her bed, and will leave her keys to whoever brings her a white hare. {npc} wants it caught before the cousins get it."
      secrets:
        - "{npc} has a brown hare and a bucket of whitewash, in case the Rogues fail."
        - "The old woman means to move her soul into the hare and carry on. {npc} overheard this, and has bought a stewpot."
      won_by: "Take {npc.his} side against a cousin, loudly and at once."
      unless: {age: [old], means: [poor]}
    - matter: "the beggars’ crown"
      want: "The beggars of this county choose a king on Saturday, who takes a tenth of all alms. {npc} means to be chosen, and wants the favorite shown up as a man with two good legs."
      secrets:
        - "The last three kings were each found in the river within a year. {npc} knows who put them there, and has come to terms."
        - "{npc} once sold the beggars’ passwords to the constable, and the favorite has the receipt."
      won_by: "Give up your coat to a beggar while {npc.he} is watching."
      if: {means: poor}
    - matter: "the saint’s voice"
      want: "A village nearby will obey anyone whom its stone saint calls by name. {npc} wants someone with a good voice to hide behind it on Sunday."
      secrets:
        - "{npc} went to look at the hiding place last night, and the saint really did speak. It said somebody else’s name."
        - "{npc} was whipped out of that village as a child, and means to make it kneel."
      won_by: "Rehearse the speech with {npc.him}, and do not laugh."
      if: {means: poor}
    - matter: "the dead courier’s commission"
      want: "{npc} has found a royal commission on a dead courier, with the name left blank. {Npc.he} needs good clothes and a few attendants, in order to arrive in town as the new inspector."
      secrets:
        - "The courier was not quite dead when {npc} found him, and may have recovered."
        - "The last two inspectors were poisoned at their dinners of welcome. {npc} means to have a Rogue taste everything."
      won_by: "Bow to {npc.him} in public."
      if: {means: poor}
    - matter: "my seat at court"
      want: "A place in the queen’s household has fallen vacant, and {npc} has one rival for it. {Npc.he} will pay 20 coins for the letters that the rival keeps in a hunting lodge."
      secrets:
        - "The letters are {npc}’s own, and would ruin {npc.him} if they were read."
        - "Nobody has held that place for more than a year without going white-haired and mute. {npc} puts it down to overwork."
      won_by: "Use {npc.his} full title, and get it right."
      if: {means: grand}
