# The last adventure of the scheme of the same name.

last-truths:
  kind: truth
  add:
    - id: the-protector
      form: rising
      about: A town has voted itself a Protector, whose guards are the brigands that it feared
      tone: swashbuckling
      wheres: [crumbling ruins]
      titles:
        - "The *Protection* of {town}"
        - "*Pay Day* at {site}"
        - "{town} Is *Saved*"
        - "The *Gates* of {town}"
        - "*Midnight* Comes to {town}"
        - "A *Blue Coat* for {town}"
        - "The *Gold* of {site}"
        - "Three Days' *Liberty* in {town}"
      subtitles:
        - "A rebellion, at short notice"
        - "Or, the season's last stand"
      pitch:
        - "{town} has been saved from the brigands by two hundred guards in blue, who are just the same height as the brigands. Now somebody must save it from the guards."
        - "This morning {town} voted itself a Protector. By noon there was a curfew, a tax on doors and a warrant for the Rogues."
      story:
        - "**{villain.full}** invented the brigand Captain Midnight, and this morning the frightened council made {villain.him} Protector of {town}. The hired company that played the brigands has marched in as the Blue Guard. In three days it will be paid at {site}, swear its oath, and be given the town's charter to tear up. The pay is gilded lead. **{patron.full}** asks the Rogues to raise the town, storm the pay parade and show the soldiers their money. The townspeople are split into {leader-count} factions, and one of their leaders informs on the rest."
      rule:
        - "The Blue Guard fights only for pay. No soldier believes a coin that a stranger shows him, but any who sees one from the pay chest itself cut or melted will lay down his arms."
      summary:
        - {label: "The Protector", text: "{Villain.full} holds {town} with two hundred hired guards. In three days they are paid at {site}, in gilded lead. The town must storm the parade and show them."}
        - {label: "The informer", text: "{Culprit.full} betrays every secret to the Protector."}
      history:
        - {date: "All this season", text: "{Villain} had an actor, {agent.full}, spread tales of Captain Midnight. A sergeant, {enforcer.full}, hired a company to act them out.", trace: "Black masks in {barracks}."}
        - {date: "Early in the season", text: "Having no money left, {villain} had the company's pay made from lead, meaning to replace it out of taxes.", trace: "The chest in {treasury} is too heavy."}
        - {date: "A month ago", text: "Fearing that some tyrant would profit by the panic, {patron} began to sound out the town's leaders, and trusted each with some secrets.", trace: "The Protector has since learned about {betrayed}."}
        - {date: "Three weeks ago", text: "{Villain} found a hold over {culprit}.", trace: "Nothing shows, so the leaders suspect one another."}
        - {date: "This morning", text: "The company staged an attack in masks, changed coats behind a hill, and rescued the town. The council voted at once.", trace: "Some guards still have burnt cork on their necks."}
      opening:
        - id: arrest
          name: "The Warrant"
          look: "Trumpets sound, and the square outside {tavern} fills with blue coats. A sergeant reads out your names. Two guards have already seized the potboy, for saying that he knew one of them with a mask on."
          text: "The sergeant is {enforcer}. Four guards (Rank {minion-rank}) come for the Rogues, and give up when two fall or the Rogues reach the roofs. A coin shown to them gets a laugh. If the potboy is not freed, he is taken to {site}."
          secret: "The guards went straight to the back room, though {patron} had told only the town's leaders of it. Afterward {patron} leads the Rogues to a hiding place in a malt loft."
          things:
            - see: "A great blue **banner** hangs across the square from one rope."
              text: "It would cover all four guards."
              test: {skill: agility, to: "swing down on it", success: "they are netted, and the potboy runs free.", complication: "the same, but you land badly and take 1 Harm.", miss: "you are netted with them, and they strike first."}
      hook:
        - "\"We have three days until the pay parade,\" says {patron}. \"We can't beat two hundred soldiers, but enough of us could reach that chest and open it in front of them. Go and see {leaders}. And take care, because one of them has sold us.\""
      actions:
        Revolt:
          task: ["Raise {town}, and show the Blue Guard its pay before it swears the oath."]
      motivations:
        in service to duty: "{pay} coins, and the freedom of the town, if it has any."
        out of revenge or punishment: "{pay} coins, which is exactly the price on their heads."
      pacing:
        - "Start that afternoon. Each event ends a day. {Patron} has horses, so a visit to {site} costs one scene. Splitting up saves no time, since the leaders will deal only with the whole party."
      clock:
        - {time: "The first curfew", changes: patron, text: ["The guards seize {patron}'s house and papers. {Patron.he} can no longer go out by day."]}
        - {time: "The second curfew", changes: treasury, text: ["The pay chest is carried from {treasury} to {parade}, under ten guards. It can no longer be tampered with."]}
        - {time: "The pay parade", changes: parade, text: ["This is the last chance to play the finale. At sunset the guards take their pay in sealed bags, and swear."]}
      answers:
        - {after: "When one faction has joined", text: "Posters offer a reward for the Rogues, with insulting portraits."}
        - {after: "When two have joined", text: "Two guards (Rank {minion-rank}) recognize them in the street. They accept 5 coins, and run if wounded."}
        - {after: "When three have joined, or on the last morning", text: "{Enforcer}, unless won over, corners them and offers single combat at Rank 6. A Rogue who loses takes a Wound, and is left for dead."}
      cast:
        - id: patron
          recast: {office: patron}
          building: warehouse
          asks: true
          trades: {Philosopher: "patron"}
          manners: {Brave: "{Patron.he} has a price on {patron.his} head now, and is rather proud of the amount."}
          lines: ["I have always believed in going through the proper channels. This one comes out behind the brewery."]
          found: ["In the malt loft. Visits cost no scene."]
          wants: {Protect a community: "The charter saved, with nobody killed."}
          knows: ["The public may watch the parade, unarmed."]
          belief: ["The whole town will rise as soon as it knows the truth."]
          won: ["A promise to spare any guard who yields."]
          gives: ["A pair of tin shears, for cutting coins."]
        - id: brewer
          building: warehouse
          age: 54
          trades: {Tradesperson: "brewer"}
          look: ["A leather apron strains over a chest like a barrel."]
          manners: {Brave: "Roars, and thumps whatever is nearest."}
          lines: ["Two hundred of them, drinking on credit! I'd sooner have had the brigands!"]
          found: ["At the brewery."]
          wants: {Collect a debt: "To be paid for all that the guard has drunk since breakfast."}
          knows: ["The guards' masks are still in {barracks}."]
          belief: ["One Drayman is worth ten soldiers."]
          gives: ["A ride into {site} in an empty cask."]
        - id: fencer
          building: hall
          age: 63
          trades: {Soldier: "fencing teacher"}
          look: ["A waxed gray curl stands over a much-mended shirt."]
          manners: {Haughty: "Is exquisitely polite, and takes offense at nearly everything."}
          lines: ["I have been asked to hand in my sword. I inquired which end they would like."]
          found: ["At the fencing school."]
          wants: {Seek revenge: "To cross swords with the Protector."}
          knows: ["{Enforcer} has never broken a contract, or forgiven anyone who did."]
          belief: ["The guards will attack one at a time."]
          gives: ["A rapier (d8)."]
        - id: washer
          building: cottage
          asks: true
          age: 45
          trades: {Tradesperson: "keeper of the washhouse"}
          look: ["Two boiled red arms are folded over a wet apron."]
          manners: {Suspicious: "Is blunt, and wants everything said twice."}
          lines: ["I washed those shirts for the brigands on Monday, and today the guards are wearing them. I know my own darning."]
          found: ["At the washhouse."]
          wants: {Protect a community: "To get the soldiers out of people's houses."}
          knows: ["The pay chest is in {treasury} until the second night."]
          belief: ["Somebody else will start it."]
          gives: ["Blue coats for everyone, which pass at a distance."]
        - id: ringer
          building: church
          asks: true
          age: 19
          trades: {Performer: "leader of the apprentices"}
          look: ["A cap with a pheasant's feather keeps slipping over two scared eyes."]
          manners: {Anxious: "Talks very fast, and changes plan in the middle."}
          lines: ["We've got a password, and a song, or we could do the roofs, is it treason if you're under twenty-one?"]
          found: ["In the belfry."]
          wants: {Revolt against power: "To have done something before it is all over."}
          knows: ["The Protector's list of informers' reports is kept in {parade}."]
          belief: ["Captain Midnight is real, and might help."]
          gives: ["A guide over the roofs, to escape any one pursuit."]
        - id: enforcer
          recast: {office: enforcer}
          at: barracks
          trades: {Mercenary: "mercenary sergeant"}
          manners: {Diligent: "{Enforcer.he} wears a blue coat now, and does not care for it."}
          lines: ["Nothing personal. We're paid on Friday."]
          wants: {Collect a debt: "The company's wages."}
          knows: ["The informer's notes are unsigned."]
          belief: ["The chest is full of gold."]
          won: ["A coin from the chest in {treasury}, cut while {enforcer.he} watches it being taken."]
          gives: ["Slow orders at the parade. The soldiers must still see for themselves."]
        - id: villain
          recast: {office: villain}
          at: parade
          trades: {Noble: "Protector"}
          manners: {Haughty: "{Villain.he} has put on a sash and a sword, and is surprisingly good with the sword."}
          lines: ["They were frightened, and now they are not. Does it matter that I arranged both?"]
          wants: {Obtain power: "To hold the town until the taxes come in."}
          knows: ["Who the informer is."]
          lie: ["Says that the pay is sealed up to keep it from thieves."]
          won: ["Nothing, until the guards have deserted."]
          gives: ["The charter, and a confession."]
      mentioned:
        - {id: agent, recast: {office: agent}}
      factions:
        - id: brewer
          name: "the Draymen"
          text: "They have the horses and the shoulders."
          prices:
            - {errand: horses, text: "Bringing back {horses}, which the Draymen need for their wagons."}
            - {errand: powder, text: "Bringing {powder}, so that the Draymen can blow in a gate."}
            - {errand: seal, text: "Bringing {seal}, to stamp the guards' beer bill as a debt of the town."}
          grudges:
            - {against: fencer, text: "The Old Blades called them cattle at the last fair.", mend: "Get {fencer} to drink with them. This takes a test of Diplomacy, or 5 coins for a wine that is good enough."}
            - {against: ringer, text: "The Apprentices let a dray roll into the river for a joke.", mend: "Haul it out with a test of Strength, or pay 5 coins for a crane."}
            - {against: washer, text: "The Washhouse tips its suds above the brewery's intake.", mend: "Dig a new drain with a test of Mending, or pay 5 coins."}
          reprisal: ["The guards stave in every cask at the brewery, and lock up the six biggest Draymen."]
          deed: {at: parade, task: "Hold the gate", text: "The Draymen jam the gateway with a loaded wagon."}
          guilt: "The informer is **{brewer.full}**, who is bankrupt, and has been promised the only license to sell beer."
          caught: "{Brewer} speaks softly for once. \"Four generations. I couldn't be the one who shut it.\""
        - id: fencer
          name: "the Old Blades"
          text: "They are retired officers, with an average age of seventy."
          prices:
            - {errand: colors, text: "Bringing {colors}, without which the Old Blades will not march."}
            - {errand: horses, text: "Bringing {horses}, because an officer does not rebel on foot."}
            - {errand: actor, text: "Handing over {actor}, to answer for an impression of the colonel."}
          grudges:
            - {against: ringer, text: "The Apprentices put a chamber pot on the general's statue.", mend: "Climb up and fetch it, with a test of Agility. A Miss costs 1 Harm, but brings it down."}
            - {against: brewer, text: "The Draymen splashed their annual parade, on purpose.", mend: "Stand in for {brewer} in a duel to the first touch, or pay 5 coins for the cleaning."}
            - {against: washer, text: "The Washhouse shrank their dress uniforms.", mend: "Let them out with a test of Mending, or tell the truth about their waists with a test of Will."}
          reprisal: ["The guards take the Old Blades' swords from over their mantels, and put the fiercest of them to bed under arrest."]
          deed: {at: parade, task: "Duel the Protector", text: "The Old Blades engage the officers, with compliments."}
          guilt: "The informer is **{fencer.full}**, who once ran from a battle. The Protector has the only proof."
          caught: "{Fencer} offers a sword, hilt first. \"It seems that I have now run away twice.\""
        - id: washer
          name: "the Washhouse"
          text: "Its women go in and out of every door in town."
          prices:
            - {errand: seal, text: "Bringing {seal}, to cancel the orders that billet soldiers in their homes."}
            - {errand: actor, text: "Bringing {actor}, to confess on the washhouse steps."}
            - {errand: colors, text: "Bringing {colors}, which their grandmothers sewed, to hang over their own door."}
          grudges:
            - {against: fencer, text: "The Old Blades have not paid a laundry bill in nine years.", mend: "Collect it with a test of Will, or pay the 5 coins."}
            - {against: ringer, text: "The Apprentices cut the drying lines to make rope ladders.", mend: "Splice them with a test of Mending, or pay 5 coins for new."}
            - {against: brewer, text: "The Draymen cheered the Protector in, and were given a free drink.", mend: "Get {brewer} to turn the mangle for an hour in public, with a test of Diplomacy."}
          reprisal: ["The guards put out the washhouse coppers, and march a dozen women off to scrub the barracks."]
          deed: {at: barracks, task: "Melt the pay", text: "The Washhouse carries in a lighted copper, under the week's linen."}
          guilt: "The informer is **{washer.full}**, whose son has enlisted in the Blue Guard. He will be flogged if the reports stop."
          caught: "{Washer} goes on folding. \"He's seventeen. You'd have done it too.\""
        - id: ringer
          name: "the Apprentices"
          text: "They are many, quick and hard to keep quiet."
          prices:
            - {errand: powder, text: "Bringing {powder}, for a purpose that the Apprentices have not settled."}
            - {errand: seal, text: "Bringing {seal}, to stamp all their indentures as served."}
            - {errand: actor, text: "Bringing {actor}, because they want to be led by Captain Midnight."}
          grudges:
            - {against: brewer, text: "The Draymen ducked three of them in the mash tub.", mend: "Arrange a tug of war, and see that the Apprentices win it. This takes a test of Strength, or 5 coins in bribes."}
            - {against: fencer, text: "The Old Blades had their football banned.", mend: "Get {fencer} to kick off a match, with a test of Diplomacy."}
            - {against: washer, text: "The Washhouse told their mothers where they go at night.", mend: "Talk the mothers around with a test of Will, or spend 5 coins on flowers."}
          reprisal: ["The guards raid the belfry, and press twenty Apprentices into digging a ditch."]
          deed: {at: treasury, task: "Reach the chest", text: "The Apprentices come over the walls on ropes."}
          guilt: "The informer is **{ringer.full}**, who believes that the notes go to Captain Midnight, and that he is coming to free the town."
          caught: "{Ringer} goes white. \"But he wrote back. He said I was his right hand.\""
      errands:
        - id: horses
          name: "The Impounded Horses"
          building: market
          look: "Every horse in town but your own is penned in the market, under a sign that says *Voluntary Gift*."
          text: "Two guards (Rank {minion-rank}) sit on the gate, and will look away for 10 coins."
          things:
            - {see: "The lead **mare** is watching the latch.", text: "The rest will follow her anywhere.", test: {skill: creature mind, to: "ride her over the rails", success: "they all stream after you.", complication: "they follow, and you take 1 Harm from a shop sign.", miss: "they get out, but the guards must be fought."}}
        - id: powder
          name: "The Keg of Powder"
          building: hall
          look: "The militia's last keg is in the watch house, where the porter is using it as a seat."
          text: "He is smoking a pipe."
          things:
            - {see: "A **skylight** is open just above him.", text: "He stands up whenever he hears the Protector's name.", test: {skill: stealth, to: "hook the keg away", success: "he sits down on a bucket, and notices nothing.", complication: "you have it, and he has seen your face. Suffer Fate.", miss: "you have it, but his pipe falls in the spillings. Take 2 Harm."}}
        - id: seal
          name: "The Town Seal"
          building: hall
          look: "The town clerk has locked himself in the clock tower with the seal, and has run out of biscuits."
          text: "He will give it only to someone who comes by the outside, since guards hold the stairs."
          things:
            - {see: "The clock's **minute hand** passes just under his window.", text: "It will bear one person.", test: {skill: agility, to: "ride it up", success: "you have the seal, and a cheer from the street.", complication: "you have it, and leave a piece of gear on the hand.", miss: "you have it, and come down through an awning for 2 Harm."}}
        - id: colors
          name: "The Old Colors"
          building: tavern
          look: "The town's battle flag is being used as a tablecloth by four guards playing dice."
          text: "They are Rank {minion-rank}, and will stake it against 6 coins."
          things:
            - {see: "One **corner** of it hangs within reach.", text: "There are nine full mugs on it.", test: {skill: focus, to: "whip it away", success: "not a mug moves, and they applaud.", complication: "you have it, and must buy a round for 3 coins.", miss: "you have it, and two of them attack."}}
        - id: actor
          name: "The Captive Brigand"
          building: away
          look: "Captain Midnight is on show in a cage at the crossroads, snarling at children."
          text: "It is the actor, {agent.full}, who has just learned that Friday's hanging will be real. {Agent.he} does not know who the informer is."
          things:
            - {see: "The **padlock** is a real one too.", text: "The sentry leaves it only to watch a good death scene.", test: {skill: mending, to: "pick it while the actor dies", success: "you are both away before the applause.", complication: "you are away, after an encore. Suffer Fate.", miss: "it must be smashed, and the sentry shoots you for 2 Harm."}}
      secrets:
        - {name: "the printing press", text: "A small press is hidden under a pigsty.", betrayed: "It is still there, but every letter E has been taken.", kept: "It is ready to print, and the pig has not been disturbed."}
        - {name: "the muskets", text: "Twelve muskets are inside the church organ.", betrayed: "They are all there, and the flints have been replaced with cheese.", kept: "They are oiled and whole, and the dust on the pipes is unmarked."}
        - {name: "the pigeon", text: "One pigeon is kept in an attic, to carry a plea to the Crown.", betrayed: "The basket holds a receipt for one pie.", kept: "It is fat and bored, and the hair across the door is unbroken."}
        - {name: "the tunnel", text: "An old drain leads out under the town wall.", betrayed: "A new grating has been fitted, with a blue ribbon on it.", kept: "It is open, and the only prints in the mud are a fox's."}
      channel:
        - "The informer drops unsigned notes in the Protector's suggestion box, among all the others."
      unmasked:
        - "The faction follows a deputy, and still wants its price. If spared, {culprit} will send one false report."
      betrayal:
        - "Their leader has told them the wrong day."
      moves:
        - {move: "Attack the Protector", text: "At {site}, this starts the finale, because the chest is near and the guards come running. In town {villain} has thirty guards, and the Rogues must flee."}
        - {move: "Show the guards a lead coin", text: "They say that anyone can make a bad coin. It costs a scene, and they talk of it afterward, but do nothing."}
        - {move: "Steal the whole chest", text: "It weighs half a ton. If it vanished, {villain} would blame the town and let the guards loot it."}
        - {move: "Outbid the Protector", text: "The company is owed six thousand coins, and the whole town has not got two."}
        - {move: "Send to the Crown", text: "The vote was lawful, and an answer would take a month."}
        - {move: "Follow or search a leader", text: "This costs a scene, and shows only that every householder must put a paper in the suggestion box daily."}
        - {move: "Threaten or kill a leader", text: "They admit nothing. Their faction is lost, unless it is shown that they were the informer."}
      twists:
        - id: unpaid
          story: "The soldiers are starving, and have families camped behind {site}. If they are turned off with nothing, they will become the brigands that they have been playing."
          sources:
            - {at: arrest, text: "One guard stops in the middle of the arrest to pocket a crust from a table. His boots are tied on with string."}
            - {at: washer, text: "\"There's baby clothes in their wash. Dozens. Where do you think that lot will go, with no wages?\""}
            - {at: barracks, see: "A child's **drawing** is pinned over a bunk.", text: "It shows rows of tents behind the castle, and says *When Da is paid we will have dinner.*"}
      settlement:
        - "There is a blue coat on every corner, and a suggestion box in the square. People cheer when they are looked at."
      place:
        kinds: [keep]
        names: ["Redmarl Keep"]
        text: ["The Protector lives here, with half of the guard. Petitioners may come as far as {parade}. Elsewhere, the guards throw out whomever they see."]
        look: ["A new blue flag flies over old red walls. The whole ridge smells of garlic and boot polish."]
        spaces:
          - id: parade
            name: "The Parade Ground"
            uses: [courtyard]
            look: "A platform has been built, with a table for the pay and a brazier for the charter."
            things:
              - {see: "The Protector's **order book** lies on the table.", text: "Under *Reports received* it lists {betrayed}. No source is named. Reading it takes a test of Stealth."}
          - id: barracks
            name: "The Barracks"
            uses: [barracks, guardroom]
            look: "Every bunk has two pegs. One is for a blue coat, and the other holds a black mask."
            things:
              - {see: "The company's **contract** is nailed to the door.", text: "It is void if any part of the pay is bad. It also says that the soldiers may then take what they are owed wherever they find it."}
          - id: treasury
            name: "The Pay Room"
            uses: [strongroom, storeroom]
            look: "The floorboards sag toward one corner, and are scored with drag marks."
            things:
              - {see: "Until the second night, the **pay chest** stands there.", text: "The coins are sewn up in bags. Weakening the seams, with a test of Mending, will help in the finale."}
      threats:
        - id: protector
          creature: Murderous Noble
          person: villain
          look: ["{Villain} wears a blue sash, and keeps one eye on a silver watch."]
          wants: ["The oath sworn before any bag is opened."]
          tactics: ["{Villain.he} fences on stairs and tables, with two guards (Rank {minion-rank}) always near."]
          weakness: ["{Villain.he} cannot bear to be behind time, and looks at the watch whenever anyone says that it is late."]
      finale:
        - name: "The Pay Parade"
          start: "This is played in {parade}. If the Rogues come before the third day, {villain} hears that a crowd is on the road and holds the parade at once."
          look: "Two hundred blue coats stand in ranks before an iron chest. The Protector holds the town's charter over a brazier. \"Raise your right hands,\" {villain.he} says."
          secret: "Guards shield the Protector, so attacks only earn marks."
          weakness: "Each soldier who sees a coin from the chest cut or melted stops fighting, and tells the next."
          progress: "the soldiers who have seen the lead"
          rounds:
            - "The front rank turns about, and lowers its pikes."
            - "{Villain} leaps onto the chest, sword in hand, and promises double pay."
            - "The gunners on the wall swing a cannon inward."
            - "{Villain} drops the charter on the coals, and starts reading the oath very fast."
          tasks:
            - {name: "Reach the chest", skill: agility, text: "Go over the ranks by rope, rail or shoulders, and throw out bags.", cost: "A pike deals you 2 Harm."}
            - {name: "Duel the Protector", skill: focus, text: "Keep {villain.him} too busy to give orders.", cost: "You are pinked for 2 Harm."}
            - {name: "Hold the gate", skill: strength, text: "Keep out the guards who are coming from town.", cost: "You are crushed for 1 Harm."}
            - {name: "Melt the pay", skill: will, text: "Stand still amid the fight, and hold a pan of coins over the heat.", cost: "Hot lead deals you 1 Harm."}
          preparations:
            - {text: "The informer sends a false report.", at: culprit, marks: 1}
            - {text: "The seams are weakened, or {enforcer} is won over.", at: treasury, marks: 1}
          win: "A gray puddle spreads across the table, and two hundred pikes clatter down. Everyone looks at {villain}. Choose an ending."
          loss: "The oath is sworn, and the crowd is driven down the hill. The ending is *Under Protection*."
      fates:
        waste: ["A guard requisitions your supplies. Decrease Ud."]
        complication: ["A small boy recognizes you from the poster, and follows you, cheering."]
        loss: ["There is a new tax on whatever you are holding. Pay 2 coins, or lose it."]
        danger: ["A patrol turns the corner, and the only way out is a roof. Test Agility, and on a Miss take 2 Harm."]
        adversary: ["Two guards (Rank {minion-rank}) ask for your papers."]
        fear: ["Carpenters are building a gallows, with one place for each of you. Take a Fear Token."]
      endings:
        - {id: paid-in-kind, name: "Paid in Kind", how: "They leave {villain} to the soldiers.", by: brewer, plea: "\"Let them collect!\" roars {brewer}.", text: "The company marches away with {villain}, who is not seen again.", price: "Two hundred hungry soldiers take to the hills, and now the brigands are real.", sequel: "Someone calling himself Captain Midnight stops the mail.", dead: [villain]}
        - {id: town-pays, name: "The Town Pays", how: "They put {villain} on trial, and persuade {town} to feed and settle the company.", by: patron, plea: "\"They were cheated too,\" says {patron}.", text: "{Villain} goes to prison, and the soldiers mend the roads.", price: "The rates are doubled for ten years, and everyone blames the Rogues.", sequel: "The Rogues are made to sit on the rates committee."}
        - {id: new-captains, name: "The Free Company", how: "They take over the contract, and lead the soldiers away to find real wages.", by: enforcer, plea: "\"We need officers who can count,\" says {enforcer}.", text: "{town} is free by nightfall. {Villain} slips off in a spare mask.", price: "The Rogues owe two hundred soldiers six thousand coins.", sequel: "A distant town offers to hire them, against a brigand whom nobody has seen.", escaped: [villain]}
        - {id: protected, name: "Under Protection", failure: true, how: "The rising fails, or never comes.", text: "When the bags are opened, {villain} blames the town's coiners, and lets the guard collect from house to house.", price: "{town} loses its charter and its spoons, and the Rogues are outlaws.", escaped: [villain]}
      treasure:
        - "{Villain}'s watch, sword and sash will sell for {3d6+40} coins."
      milestones:
        - "Unmask the informer."
        - "Make a guard lay down his arms without a blow."
        - "End the scheme."
      handouts:
        - title: "Posted on Every Corner"
          form: notice
          lines:
            - "The people of {town} are now safe, and will remain indoors."
            - "Gratitude may be expressed between nine and four. Suggestions are compulsory."
      solo:
        - beats:
            - {at: arrest, text: "The sergeant is {enforcer}. Four guards come for you, and you make for the roofs."}
            - {at: arrest/banner, do: "Swing down on the banner (Agility)", test: [agility], success: {text: "They are netted, and the potboy runs free."}, complication: {text: "They are netted, but you land badly.", harm: 1}, miss: {text: "You are netted with them, and kicked before you get clear.", harm: 2}}
            - {at: rule, text: "**{villain.full}** invented Captain Midnight, and has been made Protector for defeating him. The Blue Guard fights only for pay, and its pay is gilded lead. Any soldier who sees a coin from the chest itself cut or melted will lay down his arms."}
            - {at: patron, do: "Promise to spare any guard who yields", gain: [won-patron]}
            - {at: patron/gives, text: "{Patron} is relieved, and shares what food there is in the loft.", usage: up}
            - {at: brewer/gives, text: "The Draymen stand you a dinner and a bed.", gain: [rested]}
            - {at: fencer/gives, text: "The Old Blades take up a collection.", coins: 5}
            - {at: washer/knows, text: "\"The pay chest is in {treasury}, up at {site}, until the second night.\""}
            - {at: washer/gives, text: "The Washhouse gives you a blue coat. It will help you to meddle unnoticed at {site}.", gain: [coat]}
            - {at: ringer/knows, text: "\"There's a book, in {parade}, up at {site}, with all the informer's reports in it, or was it a list?\""}
            - {at: ringer/gives, text: "The Apprentices show you the ways over the roofs.", gain: [roofs]}
            - {at: enforcer, do: "Cut a coin from the chest in front of {enforcer.him}", needs: [coin], gain: [won-enforcer]}
            - {at: enforcer/gives, text: "{Enforcer} looks at the gray metal for a long time, and will be slow with orders at the parade.", gain: [softened]}
            - {at: villain, do: "Ask why the pay is sealed up", text: "\"To keep it from thieves,\" says {villain}, and looks at a silver watch."}
            - {at: mend, do: "Make amends out of your own purse", price: 5}
            - {at: brewer/mend/fencer, do: "Get {fencer} to drink with the Draymen (Diplomacy)", test: [diplomacy]}
            - {at: brewer/mend/ringer, do: "Haul the dray out of the river (Strength)", test: [strength]}
            - {at: brewer/mend/washer, do: "Dig a new drain (Mending)", test: [mending]}
            - {at: fencer/mend/ringer, do: "Fetch the pot down from the statue (Agility)", test: [agility]}
            - {at: fencer/mend/brewer, do: "Stand in for {brewer} in a duel (Focus)", test: [focus]}
            - {at: fencer/mend/washer, do: "Tell them the truth about their waists (Will)", test: [will]}
            - {at: washer/mend/fencer, do: "Collect the laundry bill (Will)", test: [will]}
            - {at: washer/mend/ringer, do: "Splice the drying lines (Mending)", test: [mending]}
            - {at: washer/mend/brewer, do: "Get {brewer} to turn the mangle (Diplomacy)", test: [diplomacy]}
            - {at: ringer/mend/brewer, do: "Help the Apprentices to win a tug of war (Strength)", test: [strength]}
            - {at: ringer/mend/fencer, do: "Get {fencer} to kick off a match (Diplomacy)", test: [diplomacy]}
            - {at: ringer/mend/washer, do: "Talk their mothers around (Will)", test: [will]}
            - {at: horses, text: "Two guards sit on the gate."}
            - {at: horses/mare, do: "Ride the mare over the rails (Creature Mind)", test: [creature mind], success: {text: "They all stream after you.", gain: [won-horses]}, miss: {text: "They follow, but the guards' cudgels catch you.", harm: 2, gain: [won-horses]}}
            - {at: powder/skylight, do: "Hook the keg away (Stealth)", test: [stealth], success: {text: "He sits down on a bucket, and notices nothing.", gain: [won-powder]}, miss: {text: "You have it, but his pipe falls in the spillings.", harm: 2, gain: [won-powder]}}
            - {at: seal/minute-hand, do: "Ride the minute hand up (Agility)", test: [agility], success: {text: "You have the seal, and a cheer from the street.", gain: [won-seal]}, miss: {text: "You have it, and come down through an awning.", harm: 2, gain: [won-seal]}}
            - {at: colors, text: "They are too busy to look up."}
            - {at: colors/corner, do: "Whip the flag away (Focus)", test: [focus], success: {text: "Not a mug moves, and they applaud.", gain: [won-colors]}, miss: {text: "You have it, and must buy a round.", coins: -3, gain: [won-colors]}}
            - {at: actor/padlock, do: "Pick the lock while the actor dies (Mending)", test: [mending], success: {text: "You are both away before the applause.", gain: [won-actor]}, miss: {text: "You have to smash it, and the sentry shoots you.", harm: 2, gain: [won-actor]}}
            - {at: moves, do: "Show the guards a lead coin", text: "They say that anyone can make a bad coin."}
            - {at: moves, do: "Ask about sending to the Crown", text: "The vote was lawful, and an answer would take a month."}
            - {at: answer/1, text: "Posters offer a reward for you, with an insulting portrait."}
            - {at: answer/2, text: "Two guards recognize you in the street."}
            - {at: answer/2, do: "Take to the roofs (Agility)", test: [agility], helped: [roofs], success: {text: "You lose them."}, miss: {text: "You lose them, and some skin.", harm: 2}}
            - {at: answer/2, do: "Pay them to forget", price: 5}
            - {at: answer/3, lacks: [won-enforcer], text: "{Enforcer} corners you, and offers single combat.", test: [strength, agility], success: {text: "You win, and are saluted."}, miss: {text: "You are left for dead.", harm: 4}}
            - {at: clock/2, text: "The pay chest is put under ten guards, and can no longer be tampered with.", gain: [guarded]}
            - {at: clock/3, text: "The trumpets sound for the pay parade. You must rise now, with whoever has joined."}
            - {at: site, text: "Petitioners may come as far as the parade ground, and nobody watches them closely."}
            - {at: parade/order-book, text: "The Protector writes down here whatever the informer reports. A sentry is near it."}
            - {at: parade/order-book, do: "Read the order book, and hope not to be seen (Stealth)", test: [stealth], helped: [coat], text: "Under *Reports received* it lists {betrayed}. So the informer is one of those who were told that secret.", note: "The Informer", success: {gain: [evidence]}, miss: {text: "The sentry helps you out with a pike.", harm: 2, gain: [evidence]}}
            - {at: treasury/pay-chest, lacks: [guarded], text: "The coins are sewn up in bags. You work one coin loose, and keep it.", gain: [coin]}
            - {at: treasury/pay-chest, needs: [guarded], text: "Only the drag marks are left."}
            - {at: treasury/pay-chest, do: "Weaken the seams of the bags (Mending)", lacks: [guarded], test: [mending], helped: [coat], success: {text: "They will burst at a touch.", gain: [softened]}, miss: {text: "A guard looks in, and you have to leave off."}}
            - {at: preparation/1, needs: [knows-culprit]}
            - {at: preparation/1/text, text: "The informer's false report has sent half of the guards to the wrong gate."}
            - {at: preparation/2, needs: [softened]}
            - {at: preparation/2/text, text: "What you did at {site} has made the soldiers readier to doubt their pay."}
            - {at: cost/1, text: "A pike catches you.", harm: 2}
            - {at: cost/2, text: "You are pinked.", harm: 2}
            - {at: cost/3, text: "You are crushed against the gate.", harm: 1}
            - {at: cost/4, text: "Hot lead splashes you.", harm: 1}
            - {at: finale/win, text: "A gray puddle spreads across the table, and two hundred pikes clatter down. Everyone looks at {villain}."}
            - {at: finale/loss, text: "The oath is sworn, and the crowd is driven down the hill."}
            - {at: fate/loss, text: "There is a new tax on whatever you are holding.", coins: -2}
            - {at: fate/danger, text: "A patrol turns the corner, and the only way out is a roof.", test: [agility], miss: {harm: 2}}
            - {at: fate/adversary, text: "A guard asks for your papers.", fight: minion}
            - {at: ending/paid-in-kind/how, do: "Leave {villain} to the soldiers"}
            - {at: ending/town-pays/how, do: "Put {villain} on trial, and persuade {town} to feed the company"}
            - {at: ending/new-captains/how, do: "Take over the contract, and lead the soldiers away"}
