# What wanderers ask of the Rogues. Each must suit any company.

wanderer-story-errand:
  about: "What a wanderer wants and hides, for each interaction"
  kind: story
  rows:
    - matter: "the toll money"
      want: "{npc} must raise 8 coins by nightfall to get the company over the toll bridge, and offers {wares} for that."
      secrets:
        - "The toll is only 2 coins. The rest is for a man at the bridge who knows something about {npc}."
      won_by: "Pay the price without haggling, or get them over the bridge some other way."
      if: {interaction: ["They have something to sell, and hope you will buy"]}
    - matter: "this unpaid order"
      want: "A customer ordered {wares} and died before paying. {npc} has carried it for forty miles, and will take 6 coins to be rid of it."
      secrets:
        - "{npc} has sold it three times already. Each morning it is back among the baggage."
      won_by: "Ask who the customer was, and drink to his memory."
      if: {interaction: ["They have something to sell, and hope you will buy"]}
    - matter: "this little sale"
      want: "{npc} offers {wares} for only 3 coins, provided that the Rogues take it now and carry it openly through the next village."
      secrets:
        - "Someone in that village has sworn to shoot whoever turns up with it, and {npc} wants to know if he meant it."
      won_by: "Say that you can see there is a catch, and ask cheerfully what it is."
      if: {interaction: ["They have something to sell, and hope you will buy"]}
    - matter: "the state of our provisions"
      want: "The company has not eaten since yesterday morning. {npc} asks 7 coins for {wares}, but would much rather have three days’ rations."
      secrets:
        - "They had plenty of food until last night, when {npc} gave it all to something that came to the edge of the firelight and asked."
      won_by: "Share a meal before any business is discussed."
      if: {interaction: ["They have something to sell, and hope you will buy"]}
    - matter: "my sister’s wedding present"
      want: "{npc} is on the way to a sister’s wedding with nothing to give her. {Npc.he} will sell {wares} for 9 coins, or swap it for anything pretty."
      secrets:
        - "{npc} has not been invited, and was told at their last meeting never to come back."
      won_by: "Help {npc.him} to work out what to say at the door."
      if: {interaction: ["They have something to sell, and hope you will buy"]}
    - matter: "the empty valley"
      want: "Every house in the next valley stands open, with dinner on the table and nobody there. {npc} wants the Rogues to turn back, or else to carry word to a magistrate."
      secrets:
        - "{npc} went through the empty houses and filled a bag. {Npc.he} also ate some of the dinner, and {npc:has} felt strange since."
      won_by: "Write down what {npc.he} says, and read it back to {npc.him}."
      if: {interaction: ["They bring a warning of dark tidings from the next valley"]}
    - matter: "the sickness over the hill"
      want: "Soldiers have closed the next valley because of a sleeping sickness, and are shooting anyone who tries to leave. {npc} wants a letter taken to a cousin inside."
      secrets:
        - "The company came out of that valley last night, by a sheep track, and one of them has started to yawn."
      won_by: "Take the letter, and do not back away from {npc.him}."
      if: {interaction: ["They bring a warning of dark tidings from the next valley"]}
    - matter: "the business at the bridge ahead"
      want: "The keepers of the bridge ahead have been killed, and the men now taking the toll are wearing their clothes. {npc} wants someone to stop them before the school wagon crosses tomorrow."
      secrets:
        - "{npc} got across alive by telling them that a richer party was coming along behind."
      won_by: "Ask how many there are and how they are armed, like someone who means to go."
      if: {interaction: ["They bring a warning of dark tidings from the next valley"]}
    - matter: "that church service"
      want: "The dead of the next valley got up on Sunday and went to church, and they are still in there. {npc} wants to find a priest who is willing to go and finish the service."
      secrets:
        - "{npc} saw {npc.his} own mother among them, and she had kept a place for {npc.him} in the pew."
      won_by: "Believe {npc.him}. Three villages have laughed already."
      if: {interaction: ["They bring a warning of dark tidings from the next valley"]}
    - matter: "the water in the next valley"
      want: "The river in the next valley has turned black, and the cattle that drank from it have begun to hunt. {npc} wants help warning the farms downstream before dark."
      secrets:
        - "It began an hour after {npc} tipped some barrels into the stream for a stranger, at a coin a barrel."
      won_by: "Take half of the farms yourself."
      if: {interaction: ["They bring a warning of dark tidings from the next valley"]}
    - matter: "the attacks at the next village"
      want: "Something has killed five people at the next village, where {npc}’s sister lives. {Npc.he} has had no word from her, and {npc:wants} armed company for the last few miles."
      secrets:
        - "The sister’s last letter said that she had been bitten by a dog and was feeling wonderfully well."
      won_by: "Walk at {npc.his} pace, which is nearly a run."
      if: {interaction: ["They are bound for the next village, for news of a creature’s violent attacks"]}
    - matter: "the reward for the beast"
      want: "The next village offers 30 coins for the creature that is tearing the doors off its barns. {npc} thinks that {npc.he} knows its lair, and will go halves with anyone who does the fighting."
      secrets:
        - "The reward is really 60 coins. {npc} has been taking down the notices along the road."
      won_by: "Show {npc.him} a scar, and tell {npc.him} what made it."
      if: {interaction: ["They are bound for the next village, for news of a creature’s violent attacks"]}
    - matter: "the creature"
      want: "A creature is taking one person from the next village at each new moon. The same thing happened where {npc} was born, and {npc.he} wants to reach them and say what worked."
      secrets:
        - "What worked was giving it the person who had wronged it. {npc} was the one who pointed."
      won_by: "Ask what happened in {npc.his} own village, and wait through the silence."
      if: {interaction: ["They are bound for the next village, for news of a creature’s violent attacks"]}
    - matter: "Friday’s hanging"
      want: "The next village has blamed a simple-minded herdsman for a beast’s killings, and will hang him on Friday. {npc} was with him on one of the nights, and wants protection while {npc.he} says so."
      secrets:
        - "They were robbing the squire’s fishpond together, so the testimony will put {npc} in the same cell."
      won_by: "Promise to stand beside {npc.him} in front of the crowd."
      if: {interaction: ["They are bound for the next village, for news of a creature’s violent attacks"]}
    - matter: "this footprint"
      want: "{npc} has followed reports of the same creature through four villages, always a day late. {Npc.he} wants fresh eyes to look at {npc.his} plaster cast of its footprint."
      secrets:
        - "{npc} raised it from a cub, and turned it loose when it grew too big. {Npc.he} still has its collar."
      won_by: "Suggest that it might be taken alive."
      if: {interaction: ["They are bound for the next village, for news of a creature’s violent attacks"]}
    - matter: "my nephew’s running off"
      want: "A band of rebels passed this way with {npc}’s nephew, who is fourteen and thinks it all a great adventure. {npc} wants him fetched out before they meet the army."
      secrets:
        - "The boy ran away from {npc}, and with good reason."
      won_by: "Say which way the band went, or help to find its tracks."
      if: {interaction: ["They are on the trail of a band of rebels"]}
    - matter: "our stolen money"
      want: "A band of rebels took the company’s savings at gunpoint, and left a receipt payable after the revolution. {npc} offers a fifth of the 50 coins for help in cashing it early."
      secrets:
        - "Among the coins is a list of names that would hang {npc} if the rebels troubled to read it."
      won_by: "Read the receipt, and keep a straight face."
      if: {interaction: ["They are on the trail of a band of rebels"]}
    - matter: "the ambush"
      want: "A band of rebels is marching toward an ambush at the ford, and {npc} has been trying to catch up with them for two days. {Npc.he} needs someone faster."
      secrets:
        - "{npc} knows about the ambush because {npc.he} sold the army their route, and has since thought better of it."
      won_by: "Set off at once, and leave your baggage with {npc.him}."
      if: {interaction: ["They are on the trail of a band of rebels"]}
    - matter: "the price on the rebel leader’s head"
      want: "There are 40 coins on the head of a rebel called Captain Thistle, whose band broke away from the rest and camped near here last night. {npc} will share with anyone who helps."
      secrets:
        - "Captain Thistle is {npc}’s twin, and {npc} means to take the reward and then arrange an escape."
      won_by: "Find something at the cold campfire that {npc.he} overlooked."
      if: {interaction: ["They are on the trail of a band of rebels"]}
    - matter: "the burning of the tollhouse"
      want: "A band of rebels burned a tollhouse with the keeper inside, and he was {npc}’s friend. {npc} wants to find them and learn which one barred the door."
      secrets:
        - "{npc} had told them that the house would be empty that night, and believed it."
      won_by: "Agree that one person should answer for it, and not the whole band."
      if: {interaction: ["They are on the trail of a band of rebels"]}
    - matter: "this map"
      want: "{npc} has heard of a village where nobody has been ill for sixty years, and has paid 10 coins for a map to it. The map ends here, and {npc.he} wants help with the rest."
      secrets:
        - "One of the company has a rash under their scarf, and {npc} means to get them through the gate before it shows."
      won_by: "Look at the map, and do not say that {npc.he} has been cheated."
      if: {interaction: ["They hope to settle in a village that no disease is said to touch"]}
    - matter: "our letter of character"
      want: "The company has buried four people since spring, and is making for a village that no fever touches. It admits only those with a letter of good character, and {npc} wants the Rogues to write one."
      secrets:
        - "{npc} has been told that the village stays well by sending its sicknesses elsewhere, and that {npc.his} own town was where they went."
      won_by: "Write the letter, and sign it with a grand title."
      if: {interaction: ["They hope to settle in a village that no disease is said to touch"]}
    - matter: "my cough"
      want: "{npc} has a cough that will kill {npc.him} by spring, unless {npc.he} reaches a certain village where no disease can live. {Npc.he} wants help getting the company over the hill road."
      secrets:
        - "{npc} does not believe in the place at all. {Npc.he} only wants the others settled somewhere before {npc.he} dies."
      won_by: "Talk to {npc.him} about next summer as though {npc.he} will see it."
      if: {interaction: ["They hope to settle in a village that no disease is said to touch"]}
    - matter: "the invitation from my cousin"
      want: "A cousin has written that nobody is ever ill in her new village, and that {npc} must come at once and bring everyone. {Npc.he} wants the Rogues’ opinion of the letter."
      secrets:
        - "The first letters of its lines spell STAY AWAY. {npc} has noticed, but has already sold the house."
      won_by: "Offer to go ahead and look at the place first."
      if: {interaction: ["They hope to settle in a village that no disease is said to touch"]}
    - matter: "the village’s one condition"
      want: "A village that has never known plague will take in the whole company, if they bring one stranger with them to stay a single night. {npc} asks whether any of the Rogues would oblige."
      secrets:
        - "{npc} asked what becomes of the stranger, and was told that it is better not to get to know them."
      won_by: "Ask {npc.him} directly what {npc.he} is not saying. {Npc.he} is longing to be asked."
      if: {interaction: ["They hope to settle in a village that no disease is said to touch"]}
    - matter: "the festival in the foothills"
      want: "{npc} has to get a prize cheese to the festival in the foothills by noon tomorrow, and a rival parish has people out to stop it. {Npc.he} wants guards."
      secrets:
        - "The cheese is hollow, and there is a keg of untaxed brandy inside."
      won_by: "Taste a sample, and say that it is the best you ever had."
      if: {interaction: ["They are on their way to a festival in the foothills"]}
    - matter: "the wrestling at the festival"
      want: "The company’s champion was to wrestle at the festival for a purse of 20 coins, but has put his back out. {npc} wants one of the Rogues to go in under his name."
      secrets:
        - "{npc} has bet everything on the other side, and is looking for someone who will lose."
      won_by: "Throw {npc.him}, or anyone else, in a friendly bout on the grass."
      if: {interaction: ["They are on their way to a festival in the foothills"]}
    - matter: "last year’s dance"
      want: "At last year’s lantern festival {npc} danced all night with someone in a fox mask, and promised to come back. {Npc.he} wants help finding them among two thousand masks."
      secrets:
        - "{npc} has since learned that the festival is held for the dead, and that half of the dancers are the guests of honor. {Npc.he} is going anyway."
      won_by: "Teach {npc.him} a dance step, or lend {npc.him} something fine to wear."
      if: {interaction: ["They are on their way to a festival in the foothills"]}
    - matter: "this invitation"
      want: "{npc} has been invited to be crowned with barley at a festival in the foothills, though {npc.he} knows nobody there. {Npc.he} would like some friends in the crowd."
      secrets:
        - "{npc} has tried to find anyone who was crowned in an earlier year, and cannot."
      won_by: "Promise to stay sober, and to keep {npc.him} in sight."
      if: {interaction: ["They are on their way to a festival in the foothills"]}
    - matter: "our friend’s last wish"
      want: "An old friend of the company never missed the midsummer bonfire in the foothills, so they are taking his ashes to it. The priest has forbidden this, and {npc} needs a distraction."
      secrets:
        - "The ashes blew away on the second day. {npc} refilled the jar from a campfire."
      won_by: "Listen to three stories about the dead man."
      if: {interaction: ["They are on their way to a festival in the foothills"]}
    - matter: "the box that I buried"
      want: "The company fled with ten minutes’ warning when the fighting reached them. {npc} buried a box under the pear tree at home, and offers half of its 40 coins to anyone who will go back."
      secrets:
        - "The box also holds the letters in which {npc} told the enemy where the town’s wall was weak."
      won_by: "Ask about the house, and let {npc.him} describe every room."
      if: {interaction: ["They have fled a region where the conflict is spreading"]}
    - matter: "the border crossing"
      want: "The war is two days behind them, and the guards ahead turn back anyone without a pass. {npc} wants the Rogues to claim the company as their servants."
      secrets:
        - "One of the company is the losing side’s general, with his whiskers shaved off."
      won_by: "Say yes before {npc.he} has finished asking."
      if: {interaction: ["They have fled a region where the conflict is spreading"]}
    - matter: "this business of the child"
      want: "While fleeing the fighting, the company found a small girl sitting alone in a burned village. She has not spoken, and {npc} wants help finding someone who knows her."
      secrets:
        - "Every place where they have stopped with her has been burned within three days, and {npc} has started to count."
      won_by: "Get the child to smile."
      if: {interaction: ["They have fled a region where the conflict is spreading"]}
    - matter: "the search for my mother"
      want: "The company was split in two when a bridge was blown up behind them. {npc}’s mother was on the other side, and {npc.he} wants word left for her at every inn that the Rogues pass."
      secrets:
        - "{npc} lit the fuse, to stop the cavalry, and knew who had not yet crossed."
      won_by: "Learn the message by heart, and repeat it back."
      unless: {age: [old]}
      if: {interaction: ["They have fled a region where the conflict is spreading"]}
    - matter: "the thieving at night"
      want: "Five deserters have trailed the company ever since it fled the war, and take something from it every night. {npc} wants the Rogues to share the camp tonight, and stay awake."
      secrets:
        - "{npc} was the sixth of that gang, and left with the whole of its plunder."
      won_by: "Take the worst watch, the one before dawn."
      if: {interaction: ["They have fled a region where the conflict is spreading"]}
    - matter: "the accident at the ford"
      want: "One of the company slipped at the ford an hour ago, and the bone is sticking out of his shin. {npc} needs someone who can set it, or at least hold him down."
      secrets:
        - "{npc} had been told that the ford was unsafe, and took it to save a toll of one coin."
      won_by: "Roll up your sleeves at once. A successful test of Healing makes {npc.him} a friend for life."
      if: {interaction: ["One of their company is injured, and they need a healer"]}
    - matter: "the bite that will not close"
      want: "Something bit one of the company two nights ago, and the wound has begun to grow gray fur. {npc} wants a healer, or directions to one who will not talk."
      secrets:
        - "{npc} was bitten too, less deeply, and has told nobody."
      won_by: "Look at the wound without reaching for a weapon."
      if: {interaction: ["One of their company is injured, and they need a healer"]}
    - matter: "the pistol ball in my friend’s shoulder"
      want: "One of the company has a pistol ball in her shoulder, and is getting feverish. {npc} says that it was a hunting accident, and offers 8 coins to have it taken out."
      secrets:
        - "{npc} fired the shot, in the dark, and the patient does not know who it was."
      won_by: "Do what you can, and ask no questions until afterward."
      if: {interaction: ["One of their company is injured, and they need a healer"]}
    - matter: "the old man’s fall"
      want: "The oldest of the company fell on his head this morning, and woke up speaking a language that nobody knows. {npc} wants a healer, or failing that a scholar."
      secrets:
        - "{npc} understands it perfectly well. The old man is describing, over and over, a crime that they committed together."
      won_by: "Sit with the patient, and keep him calm."
      if: {interaction: ["One of their company is injured, and they need a healer"]}
    - matter: "this birth"
      want: "A woman who is traveling with the company has had a bad fall, and her baby is coming a month early. {npc} needs hot water, a shelter and anyone who has done this before."
      secrets:
        - "She is the runaway wife of a powerful man, whose riders are a few hours behind."
      won_by: "Stay until it is over, however long it takes."
      if: {interaction: ["One of their company is injured, and they need a healer"]}

wanderer-story-any:
  about: "What a wanderer wants and hides, for any other interaction"
  kind: story
  rows:
    - matter: "the road ahead"
      want: "{npc} does not like the look of the next few miles, and wants the two parties to travel together until morning."
      secrets:
        - "{npc} has been this way before, and left a debt at every inn."
      won_by: "Share your fire and your news."
    - matter: "the way that we have lost"
      want: "The company took a wrong turning two days ago. {npc} will pay 3 coins to be put on the right road."
      secrets:
        - "{npc} took the wrong turning on purpose, to avoid someone who is waiting on the right one."
      won_by: "Walk with them as far as the signpost."

wanderer-secret:
  about: "A secret that anyone on the road might have"
  kind: sentence
  rows:
    - "{npc} is traveling under a false name, and is sometimes slow to answer to it."
    - "{npc} has 40 stolen coins sewn into {npc.his} coat, and their owner is a day behind."
    - "{npc} met the rest of the company only yesterday, and is afraid of them."
    - "Something has followed the company for three nights, and {npc} has been leaving food out for it."
    - "{npc} walked out on a family in the spring, and the road ahead goes past their door."
    - "Last night {npc} dreamed this whole meeting, and in the dream one of the Rogues killed {npc.him}."
    - "{npc} is going blind, and has learned the road by heart so that the others will not find out."
    - "One of the company died at an inn last week, and was with them again at breakfast. {npc} has asked the others not to mention it."
    - "{npc} was paid 5 coins this morning to delay any armed party on this road for an hour."
    - "The company left its last inn by the window, and {npc} still has the landlord’s spoons."
    - "{npc} saw a murder from behind a hedge yesterday, and the murderer looked very like one of the Rogues."
    - "{npc} walks in {npc.his} sleep, always toward the same hill, and has to be tied to a tree at night."
    - "A letter in {npc}’s pocket says that {npc.he} has inherited a fortune. {Npc.he} is keeping it from the others, so as not to share."
    - "{npc} ran over a beggar in the fog two days ago, and rolled the body into a ditch."
    - "{npc} owes {npc.his} place in the company to a forged reference, and its supposed author lives in the next town."
    - "There is a warrant out for {npc} in the next county, for a bigamy that {npc.he} regards as a misunderstanding."
    - "{npc} took a ring from a hanged man at the last crossroads, and now cannot get it off."
    - "{npc} means to leave the others tonight, while they sleep, and take the food."
    - "A stranger gave {npc} a sealed packet to carry, and was found dead an hour later. {Npc.he} has not opened it."
    - "{npc} has passed the same milestone three times since morning, and does not want to alarm anyone."
    - "{npc} is the parent of the youngest in the company, who believes {npc.him} to be a cousin."
    - "{npc} belongs to a forbidden church, and slips away to pray whenever they pass a stream."
    - "The company drank from a spring yesterday, and only {npc} saw what was lying in it farther up."
    - "{npc} knows one of the Rogues from long ago, and is praying not to be recognized."
    - "{npc} sold the company’s only map for a bottle of gin, and has been guessing since."
    - "Wherever the company camps, a barn burns down. {npc} has found the tinderbox in a friend’s blanket."
    - "{npc} once served a sentence on this very road, breaking stones, and buried something under it."
    - "A doctor told {npc} to go to bed for a month, or die. That was three weeks ago."
    - "{npc} has been robbed already today, of everything that mattered, and is too proud to say so."
    - "{npc} can read, and has pretended otherwise for years in order to see what people leave lying about."
    - "{npc} is carrying a ransom of 50 coins, and has already spent 6 of them."
    - "{npc} was declared dead two years ago, and has found it so convenient that {npc.he} avoids the old parish."
    - "{npc} reports on everyone met along this road to a magistrate, who pays a coin a name."
    - "{npc} has not cast a shadow since Tuesday, and takes care to stand in other people’s."
    - "{npc} left the gate of a plague village open, and has been walking away from it ever since."
    - "{npc} has a sore under one arm, and is afraid to look at it."
    - "{npc} sold {npc.his} own skeleton to a surgeon in advance, and has seen the surgeon’s man twice this week."
    - "{npc} knows where a mail coach lies sunk with its strongbox, but cannot swim."
    - "{npc} has promised to marry a different person in each of the next three towns."
    - "{npc} hears a second set of footsteps on every bridge, and they are getting closer."
    - "{npc} is a deserter from the navy, and goes pale at the sound of a whistle."
    - "{npc} found a baby’s shoe in {npc.his} blanket this morning, for the fourth day running."
    - "{npc} once let another person hang for a stolen watch, and still winds it every night."
    - "{npc} has been paying for everything with false coins, and has only three left."
    - "{npc} is the child of the county hangman, and is expected home to take over the trade."
    - "{npc} swallowed a ruby to get it past the customs, three days ago, and is growing anxious."
    - "{npc} cannot remember anything before last spring, and has made up the rest."
    - "{npc} has been poisoning a companion very slightly, so as to be needed as a nurse."
    - "{npc} took shelter in a tomb last week, and promised its owner to come back with a guest."
    - "{npc} carries a list of the Rogues’ names, which was handed over by a stranger at the last inn."
    - "{npc} is in love with a companion, who is about to marry somebody else on {npc.his} advice."
    - "{npc} set fire to a landlord’s haystack on Monday, and did not know that a tramp was asleep in it."
    - "{npc} has not eaten for three days, and has been slipping {npc.his} share to the others."
    - "{npc} buried a companion at the last camp, and has begun to doubt that he was dead."
    - "{npc} has the key of the next town’s jail, and a brother inside it."
    - "{npc} is followed by a crow that speaks with {npc.his} dead mother’s voice, and it disapproves of the Rogues."
    - "{npc} won a house at cards, and is taking the longest possible road to it after hearing the stories."
    - "{npc} has told everyone that {npc.he} fought in the great battle. {Npc.he} spent it in a hen house."
    - "{npc} is being blackmailed by a child of nine, who waits at every second milestone."
    - "{npc} has a wolf’s tooth growing at the back of {npc.his} mouth, and files it down each week."
    - "{npc} turned a signpost round for a joke, and a coach has not been seen since."
    - "{npc} is carrying a bishop’s love letters, and has not decided whom to sell them to."
    - "{npc} drinks from a flask all day. It holds holy water, and it has begun to burn."
    - "{npc} was a judge’s clerk, and left with the only copy of a will."
    - "{npc} cut a purse at the last fair, and found a human finger in it, wearing a ring that {npc.he} knew."
    - "{npc} has been told by a fortune-teller that {npc.he} will die beside a stranger with a scar, and is looking the Rogues over."
    - "{npc} keeps a dead friend’s pension going, by dressing up as the friend every quarter day."
    - "{npc} left a child at an inn as security for the bill, and is 7 coins short of going back."
    - "{npc} knows a dry path across the marsh, and has watched two people drown sooner than give it away."
    - "{npc} has woken with wet, muddy feet every morning this month, however dry the camp."
    - "{npc} is a foreign spy, but has had no orders for six years and fears that {npc.he} has been forgotten."
    - "{npc} stole the boots that {npc.he} is wearing from a corpse, and they keep turning toward the churchyard."
    - "{npc} has agreed to leave a lantern burning tonight, as a signal to robbers."
    - "{npc} ran away from a rich family, which offers 30 coins for news of {npc.him}."
    - "{npc} faints at the sight of blood, and has so far managed never to be looking."
    - "{npc} killed a man in a fair fight, and sends money to the widow under the dead man’s name."
    - "{npc} has an egg under {npc.his} shirt, which {npc.he} found in a grave. It is nearly ready to hatch."
    - "{npc} was turned out of the next village as a witch, and has dyed {npc.his} hair to get through it."
    - "{npc} has been given a pardon to deliver to a condemned man, and is walking as slowly as possible."
    - "{npc} sees a gray figure standing behind anyone who will die within the month, and keeps glancing past one of the Rogues."
    - "{npc} has pawned everything that the others own, and the buyer collects in the next town."
    - "{npc} wrote the ballad that is being sung against the duke, and hums it without noticing."
    - "{npc} is deaf in both ears, and has got by for a year on reading lips."
    - "{npc} threw a stone into an old well last night, and something threw it back with {npc.his} name scratched on it."
    - "{npc} helped a prisoner to escape on Sunday, and has since learned what he was in for."
    - "{npc} has a twin, who follows a day behind and steals from everyone {npc} has made friends with."
    - "{npc} has the receipt for a grave in the next churchyard, with Friday’s date on it, and did not order one."
    - "{npc} sold a neighbor’s cow to pay for this journey, and the neighbor has hired a thief-taker."
    - "{npc} swore never to cross running water again, and has been inventing reasons for every detour."
    - "{npc} found a nobleman’s lapdog, and is waiting for the reward to go up. It is in the baggage, drugged."
    - "{npc} once nursed a wounded robber chief, and has a token that gets {npc.him} safely past any of his gang."
    - "{npc} talks in {npc.his} sleep in a language that {npc.he} does not know, and lately something has been answering."
    - "{npc} gave evidence against a gang of smugglers, and the last of them was let out on Monday."
    - "{npc} is carrying a dead child’s doll home to its parents, and finds it a little heavier each day."
    - "{npc} took money to guide a family over the hills, and lost them in the fog."
    - "{npc} has seen {npc.his} own face on a wanted notice, for a crime that is dated next week."
    - "{npc} has been using a saint’s stolen knucklebone as a die, and has not lost a game since."
    - "{npc} cannot sleep without laudanum, and took the last of it two nights ago."
    - "{npc} knows that the next inn murders its guests, and gets a free bed there for keeping quiet."
    - "{npc} broke a church window to steal the poor box, and left a glove behind with {npc.his} name in it."
    - "{npc} has been married for a year to someone whom {npc.he} has only ever met after dark."
    - "{npc} has a map tattooed on {npc.his} back, and has never trusted anyone enough to ask what it shows."
    - "{npc} owes a ferryman for a crossing, and he said that he would come for the fare in person. He had no face."
    - "{npc} is saving up to have someone killed, and is 4 coins short."
    - "{npc} let a sick companion fall behind yesterday, and told the others that he had gone home."
    - "{npc} picked up a purse that one of the Rogues lost long ago, and still has the keepsake that was in it."
    - "{npc} has been sleeping in other people’s family vaults to save money, and has overheard a good deal."
    - "{npc} was the only one to leave a certain wedding alive, and has told nobody that {npc.he} was there."
    - "{npc} carries a pistol with one silver ball, and has promised a companion to use it when the time comes."
    - "{npc} has been chalking a small mark on the gate of every house that has no dog."
    - "{npc} dug up a crock of old coins on Sunday, and has aged a year each day since."
    - "{npc} is wanted as a witness in a great lawsuit, and both sides have paid {npc.him} to disappear."
    - "{npc} shot a white deer last week, and found a wedding ring on its foreleg."
    - "{npc} has a letter from home that {npc.he} has not dared to open since Easter."
    - "{npc} was once a famous child preacher, and is terrified of being asked to work another miracle."
    - "{npc} has told the others that a legacy is waiting at the end of the road. There is none."
    - "{npc} drew the short straw in a secret society, and must shoot the first bishop that {npc.he} meets."
    - "{npc} was bitten by a fox nine days ago, and has begun to dislike the sight of water."
    - "{npc} knows the Rogues’ last employer, and has heard that they were never meant to come back."
    - "{npc} stole a scarecrow’s hat, and has seen the same scarecrow in every field since."
    - "{npc} has a second set of papers in another name, and can no longer remember which set is true."
    - "{npc} goes back along the road every night to rub out the company’s tracks, and will not say who might follow them."
    - "{npc} paid a wise woman to make a rival ill, and has just heard that the rival is dying."
    - "{npc} has sewn a stolen altar cloth into {npc.his} coat as a lining, and cannot now tell a lie while wearing it."
    - "{npc} has been offered 20 coins for any healthy stranger who can be brought to a certain house, and is ashamed of thinking about it."
    - "{npc} is the last person alive who knows the way into the old duke’s tomb."
    - "{npc} opened a toll gate for the enemy in the last war, and the next village was burned because of it."
    - "{npc} has not felt {npc.his} own heart beat since falling into a river in March."
    - "{npc} keeps a diary of the others’ faults, and lost it somewhere in last night’s camp."
    - "{npc} leaves a chalk mark on every gate for someone who is following, and will not say who."
    - "Two of the company are plotting to get rid of {npc}. {Npc.he} overheard them, and {npc:is} pretending that {npc.he} did not."
    - "{npc} is carrying a lock of hair to a witch, to have a curse put on an old employer."
    - "{npc} promised a dying friend to deliver a message in the next village, and has forgotten what it was."
    - "Every dog on the road has howled at {npc} since Sunday, and {npc.he} has stopped feeling the cold."
    - "{npc} informed on a neighbor for the reward, and the neighbor’s sons have just been let out of prison."
    - "{npc} can read, and has hidden it for years, because people leave such interesting things lying about."
