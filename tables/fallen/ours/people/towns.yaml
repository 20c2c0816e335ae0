# Towns, for the `town` command.

town-size:
  about: A town's size, and the dice for its population
  fields: [population]
  rows:
    - {text: Hamlet, population: (d6+8)*10}
    - {text: Village, population: (d10+4)*50, weight: 2}
    - {text: Market town, population: (d30+10)*100, weight: 2}

town-livelihood:
  about: "What a town lives by, and the trouble that it has"
  kind: livelihood
  rows:
    - text: "{town} lives by its eels, which are trapped in the fen, smoked in every chimney and accepted as rent."
      plans: [river]
      look: "The houses stand on tarred stilts along a dike, with a punt tied at each door."
      trouble: "The traps have been coming up full of old coins instead of eels, and people are rich and hungry."
      behind: "Something in the fen is paying in advance. The last time, a century ago, it came to collect eleven children."
      outcome: "At the new moon the water rises to the doorsteps, and it comes for what it has bought."
    - text: "{town} lives by wool, and there are forty sheep to every person."
      plans: [street]
      look: "Gray stone cottages climb a steep street, with wet cloth stretched on frames all over the hill behind."
      trouble: "Sheep are being found shorn to the skin in the night, unhurt, and neighbors are accusing each other."
      behind: "The parish orphans do it, on the orders of a matron who sells the fleeces over the hill."
      outcome: "On Saturday the shepherds sit up with guns, and shoot a boy of ten."
    - text: "{town} lives by its lead mine, and few of the men see fifty."
      look: "Nothing grows near the smelter’s chimney, and the washing on the lines is gray."
      trouble: "Six miners were walled in by a fall nine days ago. The knocking has not stopped, and now comes from more than six places."
      behind: "The six are alive, in an older working whose dead are knocking with them. The manager has stopped the digging to save money."
      outcome: "In three days the wives break in with gunpowder, and let everything out."
    - text: "{town} lives by the coach road, and everyone is a groom, a cook or a thief."
      plans: [street]
      look: "It is one wide street of archways and stable yards, and a horn is always sounding somewhere."
      trouble: "The night mail has arrived three times with one passenger fewer than it set out with, and nobody aboard can remember who."
      behind: "The new guard drugs the travelers’ flask, and sells the sleeper to a surgeon at the second milestone."
      outcome: "The company moves the route at the end of the month, after one more passenger has gone."
    - text: "{town} lives by the pilgrims who come to see its saint, who has not decayed in three hundred years."
      look: "Every house sells candles or lets beds, and discarded crutches are used for fencing."
      trouble: "The saint has begun to smell, and the feast is in five days."
      behind: "The real saint was stolen a month ago. The sacristan replaced her with a vagrant who died at the gate, and is being blackmailed."
      outcome: "The pilgrims find out at the feast, and burn the sacristy with him in it."
    - text: "{town} lives by salt, which is boiled from a brine spring in great iron pans."
      look: "Steam hangs over everything, and the houses tilt where the ground has been pumped from under them."
      trouble: "A house sank overnight with a family in it, and their lamp can still be seen, far down."
      behind: "The owners have been pumping secretly at night, and have opened a cavern. The family is alive on a ledge."
      outcome: "The lamp goes out in two days, and the whole street sinks on the third."
    - text: "{town} lives by cider, and wages are partly paid in it."
      look: "Orchards come right up to the back doors, and the whole place smells of bruised apples."
      trouble: "The oldest orchard has blossomed out of season, and those who walk in it come home a day later than they went."
      behind: "The new owner stopped the custom of pouring the first barrel on the roots, and the trees are taking their due in time instead."
      outcome: "A wedding party is to be held there on Sunday, and will be gone for seven years."
    - text: "{town} lives by its river ferry, and by overcharging those who have missed it."
      plans: [river]
      look: "The houses crowd down to a slipway, and each has the heights of old floods cut in its doorpost."
      trouble: "A bridge is being built upstream, and each night the day’s work is pulled down. The ferrymen are blamed."
      behind: "The contractor is doing it himself, because he is paid by the week."
      outcome: "Soldiers arrive on Monday to hang a ferryman as an example."
    - text: "{town} lives by making lace, which the women work in damp cellars to keep the thread supple."
      look: "The streets are silent and very clean, with a lit window at ankle height in every house."
      trouble: "The same strange pattern has appeared in everyone’s work, though nobody meant to make it."
      behind: "Laid side by side, the pieces make a plan of the manor, with one room marked. A lacemaker who vanished last year died in it."
      outcome: "The women begin to walk there in their sleep, carrying their scissors."
    - text: "{town} lives by burning charcoal for ironworks that nobody here has seen."
      look: "Smoking mounds stand among the houses, and all the faces are black to the eyes."
      trouble: "One mound has been burning for six weeks and will not go out, and its owner is missing."
      behind: "His partner killed him and hid him in it. It will burn until someone says so aloud."
      outcome: "The fire is creeping along the roots, and reaches the houses in four days."
    - text: "{town} lives by herring in the season, and by whatever washes ashore during the rest of the year."
      plans: [harbor]
      look: "Upturned boats serve as roofs, and nets are hung across the lanes to dry."
      trouble: "A boat that was lost two years ago has come home with all its crew, who think that they have been gone one night."
      behind: "They are just what they seem. But their wives have remarried and the insurance is spent, and some people would like them lost again."
      outcome: "The crew is invited to a supper in the net loft on Friday, and the door will be barred."
    - text: "{town} lives by casting bells, and is never quiet."
      look: "Cracked bells serve as water butts and hen houses, and people talk with their hands."
      trouble: "The great bell for the cathedral has failed three times in the casting, and the old hands say that it wants a life."
      behind: "The founder’s son has been stealing the tin and making up the weight with lead."
      outcome: "The fourth casting is on Thursday, and a friendless apprentice has been told to stand near the pit."
    - text: "{town} lives by its medicinal spring, which tastes of eggs and attracts rich invalids."
      look: "One white crescent of lodging houses hides the hovels of those who carry the water."
      trouble: "The invalids have really begun to get well, and the servants who bathe them are sickening with the same complaints."
      behind: "The new bath doctor has found an Incantation that moves an illness to the next person in the water."
      outcome: "A duke with the plague arrives on Wednesday, and six local girls have been hired to attend him."
    - text: "{town} lives by its horse fair, held four times a year, and sleeps in between."
      plans: [green]
      look: "It is built round a green much too large for it, with an iron ring in every wall."
      trouble: "Every horse in the place has stood facing north since Tuesday, and will not eat."
      behind: "A dealer has a foal in his barn that he caught on the moor. Its dam is no ordinary horse, and she is coming."
      outcome: "She arrives on the eve of the fair, and every horse goes with her, through whatever is in the way."
    - text: "{town} lives by quarrying slate, and even the beds and the cradles are made of it."
      look: "Blue-black terraces shine in the rain, under a hill that is half gone."
      trouble: "The quarrymen split a block and found a hollow inside, in the shape of a man. Since then, food has been going missing, and two men have been found dead."
      behind: "What came out is harmless, frightened and very old. The two deaths were the work of a foreman, who finds it a convenient thing to blame."
      outcome: "The hunt for it sets out on Sunday, and the foreman’s third enemy will not come back."
    - text: "{town} lives by supplying the county jail, which stands over it like a castle."
      plans: [crossroads, walled]
      look: "The lanes are full of cookshops and cheap lawyers, and of families who have come to be near someone."
      trouble: "No food has been ordered for the jail in eight days, though the sentries still walk the walls."
      behind: "The prisoners have taken it, and are wearing the uniforms while they dig. The real guards are in the cells, starving."
      outcome: "The tunnel comes up in the school on Friday, and ninety people come out of it."

town-disturbance:
  about: "A Place of Disturbance in or near a town"
  kind: keyed
  rows:
    - key: "Cathedral"
      text: "A great church was begun here and never roofed. The wind in its pillars sounds like a congregation whispering."
    - key: "Cathedral"
      text: "The old minster has been locked since its clergy all died in one night. The candles inside are still burning."
    - key: "Cathedral"
      text: "A ruined abbey stands beyond the last house, and all its carved saints have turned their faces to the wall."
    - key: "Deep forest"
      text: "A wood of black firs begins at the end of the lane. No bird sings there, and the paths are never where they were."
    - key: "Deep forest"
      text: "In the old forest, every tree has a face cut in it, and some of the faces are of people who are still living."
    - key: "Deep forest"
      text: "The hanging wood is so thick that it is dusk at noon. People who gather sticks there rope themselves together."
    - key: "Large body of water"
      text: "The mere is perfectly still in any wind, and nobody has found the bottom. Things thrown in are returned, dry, to the thrower’s bed."
    - key: "Large body of water"
      text: "A lake covers the older village, and the top of its steeple makes a ripple."
    - key: "Large body of water"
      text: "The flooded clay pits stretch for a mile, and reflect a sky with different weather."
    - key: "Solitary cave"
      text: "A cave in the hill breathes in all morning and out all afternoon."
    - key: "Solitary cave"
      text: "Behind a thorn bush is a cave where the plague victims were sent. Their bowls are still set out in a row."
    - key: "Solitary cave"
      text: "There is a cave whose echo answers a little too late, and not always with the same words."
    - key: "Palace"
      text: "A prince built a summer palace here, and stayed one night. The table is still laid under the dust sheets."
    - key: "Palace"
      text: "The bishop’s old palace has ninety windows from outside and eighty-nine from within."
    - key: "Palace"
      text: "A mad duchess’s palace is falling down in its park. Dance music is heard there before a death."
    - key: "Agitated bustle of a city"
      text: "At the weekly hiring fair, crowds from the city shove and bawl in a yard with one gate, and someone is trampled every year."
    - key: "Agitated bustle of a city"
      text: "The city road passes close by, jammed day and night with carts and people who all seem to be fleeing something."
    - key: "Agitated bustle of a city"
      text: "The slaughter market draws buyers from the city before dawn, and the shouting and bellowing never stop."

town-peace:
  about: "A Place of Peace that adventures have only in cities"
  kind: keyed
  rows:
    - key: "Anonymous bustle of a city"
      text: "On market mornings the city’s dealers fill the square, and nobody gives a stranger a second look."
    - key: "Anonymous bustle of a city"
      text: "The wharf where the city barges load is always crowded, and anyone may sit on a bale all day unnoticed."
    - key: "Anonymous bustle of a city"
      text: "The city coaches change horses at the crossroads, and the waiting room is full of people who will never meet again."

ruler-story-any:
  about: "What a ruler wants done about a town's trouble"
  kind: story
  rows:
    - matter: "this trouble of ours"
      want: "{npc} wants the trouble ended before the bishop’s visit, and will pay 20 coins to outsiders who can be blamed if it goes wrong."
      secrets:
        - "{npc} was warned of it in a letter a month ago, and used the letter to light a pipe."
      won_by: "Report to {npc.him} first, and in private."
    - matter: "the present difficulty"
      want: "{npc} insists in public that nothing is wrong. In private {npc.he} offers 15 coins to have it put right without anyone noticing."
      secrets:
        - "{npc} has a carriage packed, and means to be gone if it is not settled in three days."
      won_by: "Agree with {npc.him} in front of the townspeople, whatever you say afterward."
    - matter: "all this talk"
      want: "{npc} wants someone arrested for the trouble by Sunday, and is not particular about whom."
      secrets:
        - "{npc} has guessed what is behind it, and is afraid of looking a fool by saying so."
      won_by: "Bring {npc.him} proof, and let {npc.him} announce it."
    - matter: "this wretched business"
      want: "{npc} will pay nothing in coin, but will give a cottage, rent free for life, to whoever ends the trouble."
      secrets:
        - "{npc} has spent the town’s whole reserve on a swindler who promised to help, and has not told the council."
      won_by: "Take the job before you have heard the terms."
    - matter: "this strange affair"
      want: "{npc} has not slept since the trouble began, and will lend the Rogues keys, horses and two strong servants to look into it."
      secrets:
        - "{npc} believes that it is a judgment on a sin of {npc.his} own, and is getting ready to confess in church."
      won_by: "Tell {npc.him} that it is not {npc.his} fault, and be able to show why."
    - matter: "our little local problem"
      want: "{npc} wants the trouble to last one more week, until a rival has been blamed for it, and then to end. {Npc.he} will pay 25 coins for good timing."
      secrets:
        - "{npc} has been buying up the houses of frightened people at half their worth."
      won_by: "Find out something to the rival’s discredit."
    - matter: "the state of this place"
      want: "{npc} wants the Rogues to leave by morning, since strangers only make things worse. If they stay, {npc.he} wants to be told everything that they find."
      secrets:
        - "The last stranger who looked into it is locked in {npc}’s cellar, and {npc.he} does not know how to let her go."
      won_by: "Hand over your weapons for one night, as a sign of good faith."
    - matter: "this misfortune"
      want: "{npc} will pay 18 coins to have the trouble ended, provided that {npc.his} own family is not questioned."
      secrets:
        - "{npc}’s youngest has been slipping out at night and has seen the cause of it, but is too frightened to tell."
      won_by: "Be gentle with {npc.his} family when you question them anyway."
