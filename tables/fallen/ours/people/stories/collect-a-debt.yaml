# Stories for one Motive. A `matter` must read well after “about”.

story-collect-a-debt:
  about: "What someone wants and hides, for the Motive “collect a debt”"
  kind: story
  rows:
    - matter: "the miller’s debt"
      want: "The miller borrowed 40 coins from {npc} two harvests ago, and now sets his dogs on {npc.him}. {npc} offers a quarter of it to anyone who can get as far as the door."
      secrets:
        - "The money was not {npc}’s to lend. It belongs to a burial club, whose oldest member is now very ill."
        - "The miller paid in full last spring. {npc} gambled it away that night, and has told {npc.his} family that it never came."
      won_by: "Get any part of it, even one coin, and hand it over without taking a share."
      unless: {means: [poor]}
    - matter: "the colonel’s note of hand"
      want: "{npc} holds a note for 60 coins, signed by a colonel who has since died. {Npc.he} wants company when {npc.he} presents it to the widow, who has four large sons."
      secrets:
        - "{npc} added the nought to the note {npc.himself}. The colonel borrowed 6."
        - "The colonel still comes to {npc}’s window on quarter days and tries to pay in grave dirt. {npc} only wants the account closed."
      won_by: "Dress respectably, stand behind {npc.him}, and let {npc.him} do the talking."
      unless: {means: [poor]}
    - matter: "this business of the mare"
      want: "{npc} lent a gray mare to a curate for one afternoon in May. The curate is now preaching two parishes away, and still riding her. {npc} wants her back."
      secrets:
        - "There are thirty coins and a treasonable letter sewn into the saddle, and the curate has not found them yet."
        - "{npc} stole the mare in the first place, and the curate knows it. That is why {npc.he} has not gone to the constable."
      won_by: "Know something about horses, and ask what she is called."
      unless: {means: [poor]}
    - matter: "the judge’s promise"
      want: "{npc} once pulled a boy out of the river, and was promised anything that {npc.he} cared to ask. The boy is now a judge, and {npc} needs help getting past his clerks."
      secrets:
        - "{npc} means to ask for the release of a prisoner who is certainly guilty, and who will do it again."
        - "It was {npc} who knocked the boy into the river, by accident, and the judge has lately remembered."
      won_by: "Agree that a promise binds a great man as much as a small one."
      unless: {age: [young], means: [grand]}
    - matter: "my sister’s dowry"
      want: "{npc}’s sister was sent home a month after her wedding, but the husband kept the dowry: a bed, six spoons and a cow. {npc} wants every item fetched back."
      secrets:
        - "The sister came home because she saw what the husband keeps in his cellar. {npc} knows, and has not warned the Rogues."
        - "The sister has been meeting her husband in secret, and wants to go back. {npc} has been burning his letters."
      won_by: "Be civil to the sister, whom everyone else treats as a joke."
      unless: {age: [old], means: [grand]}
    - matter: "the wager"
      want: "{npc} spent a whole night in the charnel house for a bet of 25 coins, and the young gentleman who made it says that he was joking. {npc} wants him made to pay."
      secrets:
        - "{npc} climbed out of the window at midnight. Whatever the witnesses saw sitting there until dawn, it was not {npc.him}."
        - "Something in the charnel house was promised half of the winnings, and it has started to ask for its share."
      won_by: "Make the gentleman look foolish in front of his friends."
    - matter: "my share of the wreck"
      want: "Five people hauled a chest out of a wreck last autumn, and four of them have new coats. {npc} was the fifth, and wants help calling on the others, one at a time."
      secrets:
        - "There was a live sailor clinging to the chest. All five agreed to leave him in the water, and {npc} spoke first."
        - "Two of the four have since been found drowned in dry beds. {npc} wants the money anyway."
      won_by: "Offer to work for a share of what is recovered, and nothing if it fails."
      unless: {means: [grand]}
    - matter: "the roof money"
      want: "{npc} lent the parish 50 coins to mend the church roof. The roof still leaks, and the churchwarden has a new carriage. {npc} wants a look at his account book."
      secrets:
        - "{npc} was to have had a third of whatever the churchwarden skimmed, and is angry only at being left out."
        - "{npc} has already taken the communion cup as security, and now cannot think how to put it back."
      won_by: "Go through {npc.his} figures patiently, and find that they add up."
      unless: {means: [poor]}
    - matter: "the cash box"
      want: "{npc}’s partner in a small venture went out for tobacco with the cash box under his arm. He has been seen at a fair nearby, under another name, and {npc} wants him brought back."
      secrets:
        - "{npc} cares nothing for the cash box. {Npc.he} is in love with the man, and {npc:has} never said so."
        - "The venture was selling plots in a graveyard that they did not own, and the buyers have begun to die."
      won_by: "Swear to bring him back unhurt."
      unless: {means: [grand]}
    - matter: "the rent on my cottage"
      want: "{npc} inherited a cottage whose tenant has paid no rent for a year and never opens the shutters. {Npc.he} wants someone to go in and collect 12 coins."
      secrets:
        - "{npc} has sent two bailiffs already. Neither came out, and {npc.he} has told nobody."
        - "The tenant died last winter, and her three children have been keeping up the pretense. {npc} has guessed, and wants someone else to be the one who finds out."
      won_by: "Go in first, and do not ask why {npc.he} is staying at the gate."
      unless: {means: [poor]}
    - matter: "my back wages"
      want: "{npc} worked a whole harvest for a farmer who then set the dogs on {npc.him} instead of paying. {Npc.he} wants the 9 coins, or else a pig of the same value."
      secrets:
        - "The farmer did it because {npc} saw what is buried under the new barn."
        - "{npc} has already taken one pig, and it has not stopped talking since."
      won_by: "Say that a wage is a wage, however small."
      if: {means: poor}
    - matter: "the prince’s loan"
      want: "{npc} lent a prince 200 coins, on the security of a locked casket. The prince is passing through on Friday, and {npc} wants five minutes with him, past his guards."
      secrets:
        - "{npc} has opened the casket. It holds a heart, which is still beating."
        - "The prince is an impostor. {npc} knows it, and would rather lose the money than be laughed at."
      won_by: "Never once call it moneylending."
      if: {means: grand}
