# Honest bakers are ducked by an honest crowd, because the city's standard weight is false.

truths-outbreak-of-conflict:
  kind: truth
  add:
    - id: short-measure
      about: The city's standard pound has been made heavy, so every honest loaf weighs short
      land: city
      topics: [mob violence, drowning]
      wheres: [harbor, old windmill, crumbling ruins]
      natures: [estate, ruin, catacomb]
      themes:
        Guarded: "Hired porters (Rank 4) pass through each Space in pairs. Anyone carrying a sack is ignored."
        Corrupted: "Every watchman here has a price: 2 coins.[[ For 3, he tells the next comer who paid him.]]"
        Infested: "Hoarded flour has bred clouds of moths. They smother any uncovered light[[, and rise wherever someone moves]]."
      motifs:
        Tumult: "Shutters slam, one after another, ahead of {foe}. There is time to cross one Space."
        Apparatus: "Hanging scale pans tremble as {foe} approaches, and dip toward that side."
        Commissioner: "A boy runs ahead of {foe}, chalking a cross on whoever is to be seized."
      tokens:
        - name: "bread ticket"
        - name: "baker's tally"
        - name: "ration token"
      titles:
        - "*Short Measure* in {town}"
        - "The {town} *Pound*"
        - "*Found Wanting* in {town}"
        - "An *Ounce* for {baker.full}"
        - "The *Ducking* of {baker.full}"
        - {text: "The {town} *Bread Riot*", if: {motif: tumult}}
        - {text: "The *Great Beam* of {town}", if: {motif: apparatus}}
        - {text: "The *Assize* of {town}", if: {motif: commissioner}}
      subtitles:
        - "A history of the late disturbances concerning bread"
        - "In which nobody is lying, except one"
      pitch:
        - "Every loaf in {town} weighs two ounces short. The bakers swear that they weigh true, even as the ducking stool goes under. One has not come up."
        - "Nine bakers have been tried at the public scales of {town}, and nine ducked.[[ The crowd is scrupulously fair.]] Now the ovens are going out[[, and the city has three days' bread]]."
      story:
        - "All weights in {town} are tried against one brass pound. Someone has swapped it for a heavier copy, so honest loaves weigh short.[[ The true pound is hidden among confiscated goods at {site}, with **{founder.full}**, who cast the false one.]]"
        - "Bakers and crowd are both honest. The city's standard pound has been swapped for a heavier copy, so true loaves weigh short.[[ Its maker, **{founder.full}**, is locked up with the original at {site}, where the city stores confiscated goods.]]"
      rule:
        - "Cry \"To the scales!\" and any crowd halts for a public weighing. It ducks whoever loses.[[ Any weight that disagrees with the standard is presumed false.]]"
      questions:
        where: "Where is the true pound hidden?"
        who: "Who changed the standard?"
        how: "What will convince the crowd?"
      clock:
        - time: "Noon tomorrow"
          text:
            - "Three more bakers are ducked. The rest draw their fires."
            - "The bakers add two ounces and raise the price.[[ Their shops are sacked.]]"
        - time: "The next dawn"
          text:
            - "Bakers' men fire on a bread queue[[, killing a girl with {a token} in her hand]]."
            - "Lord {lord.surname}[[, who collects the bread fines,]] seizes the city's flour."
        - time: "Quarter day"
          text:
            - "The bakers' warden is drowned.[[ The true pound is melted, and {founder} silenced.]]"
            - "Six bakers drown together.[[ The true pound is melted, and {founder} disappears.]]"
      cast:
        - id: baker
          trades: {Tradesperson: "warden of the bakers", Soldier: "army baker, guild warden"}
          manners:
            Haughty: "Would sooner drown than add an ounce. Praise the crust."
            Frightened: "Weighs the same loaf over and over. Say that you believe it."
            Strong: "Still coughing canal water. Trusts anyone who will knead."
          wants:
            Protect a community: "Forty bakehouses open, and their names cleared."
            Seek the truth: "To know that {baker.he} is not going mad."
          secret:
            - "Has muskets under the flour[[, and the apprentices know where]]."
            - "Did sell short once, twenty years ago[[, and takes this for judgment]]."
          ties:
            - {to: printer, label: "raised", text: "Fed {printer} as an orphan, and is now libeled daily in return."}
            - {to: factor, label: "owes", text: "Has pledged the bakehouse to {factor} for flour."}
          lines:
            - "Thirty years. I can weigh a pound in my sleep, and I do."
            - "They were very polite. They let me take off my shoes."
        - id: assayer
          trades: {Philosopher: "keeper of the weights", Tradesperson: "city weigher"}
          manners:
            Diligent: "Wears white gloves. Answers only exact questions, exactly."
            Grieving: "Buried a child last famine. Opens up to anyone hungry."
            Anxious: "Dreads the crowd's cheers. Talks in a locked room."
          wants:
            Protect a community: "No child in {town} to go short again."
            Repay a debt: "To be excused from the next weighing."
          secret:
            - "Lost the Weigh House key for one night[[, and has sworn otherwise]]."
            - "Felt the difference at once[[, but had already condemned a man by it]]."
          ties:
            - {to: baker, label: "must try", text: "Must try {baker}, an old friend, on quarter day."}
            - {to: factor, label: "serves under", text: "Holds office at {factor}'s pleasure."}
          lines:
            - "The standard cannot be wrong. It is what wrong is measured by."
            - "I only read the needle."
        - id: factor
          trades: {Noble: "alderman and grain dealer", Tradesperson: "councillor and grain dealer"}
          manners:
            Greedy: "Sucks peppermints. Will trade any secret for a better one."
            Friendly: "Offers peppermints and posts. Accept one, and be confided in."
            Cunning: "Sucks peppermints, and denies nothing that is already proved. Bluff."
          wants:
            Obtain power: "The mayor's chain, for restoring order."
            Collect a debt: "Forty bakers' flour bills, before they all drown."
          secret:
            - "Is hoarding grain[[, and meets a barge by night]]."
            - "Pays {printer} to leave the council out of it[[, in unmarked purses]]."
          ties:
            - {to: printer, label: "spies on", text: "Has a warrant ready for {printer}, and an informer."}
            - {to: assayer, label: "leans on", text: "Borrows {assayer}'s keys to show visitors the Weigh House."}
          lines:
            - "While they are ducking bakers, they are not ducking us."
            - "A city is three meals, and I own two."
        - id: printer
          trades: {Performer: "printer and street orator", Rogue: "printer of seditious handbills"}
          manners:
            Brave: "Inked to the elbows. Befriends whoever heckles well."
            Suspicious: "Takes everyone for a spy, until they have been arrested."
            Loyal: "Will hear anything against the council, nothing against the crowd."
          wants:
            Revolt against power: "The council thrown out by the poor."
            Seek revenge: "Someone to answer for last winter's hunger."
          secret:
            - "Has lost control of the crowd[[, and runs to stay in front]]."
            - "Breaks into the Weigh House by night[[, to copy the council's accounts]]."
          ties:
            - {to: factor, label: "denounces", text: "Has twice been pilloried by {factor}."}
            - {to: assayer, label: "idolizes", text: "Calls {assayer} the one honest officer, in large type."}
          lines:
            - "We weigh first. When did a judge do as much for us?"
            - "Two ounces a loaf is one child in eight."
        - id: founder
          at: heart
          trades: {Tradesperson: "captive brass founder", Criminal: "captive coiner"}
          manners:
            Haughty: "Vain of the copy. Call it clumsy, and hear everything."
            Timid: "Will not stir without a disguise."
          wants:
            Repay a debt: "To undo it without being named."
            Collect a debt: "The second half of the fee."
          secret:
            - "Took the order from a masked customer[[, and signed the work inside]]."
            - "Has the door half unscrewed[[, but fears the crowd more]]."
          ties:
            - {to: baker, label: "buys from", text: "Has bought {baker}'s bread for years, and cannot swallow it now."}
          lines:
            - "I copied every scratch. I was told it was for a collector."
            - "Who was it that drowned? Not the one on the corner?"
      mentioned:
        - {id: lord, pronouns: he}
      culprits:
        - id: assayer
          topics: [starvation]
          story: "**{assayer.full}**, the weigher, did it to make every loaf bigger.[[ {Assayer.his} child starved last winter, by about two ounces a day. {Assayer.he} thought that the bakers would simply add dough.]]"
          secret: "Changed the pound to feed the poor[[, and reads out each verdict knowing it]]."
          accused: "Asks for one more week. The orphans have begun to gain weight."
          clues:
            - {at: factor, text: "The standard's case was never forced. Its wax seal was renewed[[, perfectly,]] with the weigher's own stamp."}
            - {at: printer, text: "Last spring {assayer} petitioned for a larger loaf, by exactly two ounces.[[ The council laughed.]]"}
            - {at: site, rooms: [library, workshop], see: "A **drawing** of the pound is pinned to a board.", text: "Measured to a hair, on Weigh House paper. On the back, a child's weight, falling weekly."}
            - {at: founder, text: "The masked customer checked the work with a weigher's tweezers[[, and wept, and said it would have been enough]]."}
        - id: factor
          story: "**{factor.full}**, the grain dealer, did it to ruin the bakers.[[ Each has pledged a bakehouse for flour, and a conviction calls in the debt. By quarter day {factor.he} will own every oven.]]"
          secret: "Changed the pound[[, and has foreclosed on nine bakehouses under a cousin's name]]."
          accused: "Offers the Rogues a tenth share. Refused, has them denounced as bakers' spies."
          clues:
            - {at: baker, text: "This spring the grain dealer rewrote every loan: bakehouse forfeit on conviction for short weight."}
            - {at: assayer, text: "One morning the standard's case smelled of peppermint.[[ A councillor had borrowed the keys.]]"}
            - {at: site, rooms: [library, storeroom], see: "Forty new **shop signs** are stacked under sacking.", text: "All read *{factor.surname}'s Bread*. The painter's bill predates the first ducking."}
            - {at: founder, text: "The masked customer crunched peppermints, and paid in grain warrants[[, after beating the price down]]."}
        - id: printer
          story: "**{printer.full}**, the printer, did it to start a revolution.[[ People who would not march for liberty will march for bread. On quarter day {printer.he} will expose the false pound, and blame the council.]]"
          secret: "Changed the pound[[, and reckons a few bakers a fair price for a republic]]."
          accused: "Leaps on a barrel, and cries that the council has sent assassins."
          clues:
            - {at: factor, text: "Handbills crying *Two Ounces Short* were dry on the walls before the first loaf was weighed."}
            - {at: assayer, text: "There was a thumbprint inside the standard's case, in printer's ink.[[ Nothing will shift it.]]"}
            - {at: site, rooms: [storeroom, library], see: "A bale of **handbills** is dated next week.", text: "*The Council Forged the Pound!* Printed by {printer.surname}[[, with a diagram]]."}
            - {at: founder, text: "The masked customer had black fingers, and read the pound's inscription backward from the mold[[, as fast as forward]]."}
      twists:
        - id: filed
          story: "The old pound was the cheat[[, filed down for a century, like the coinage]]. The copy matches the city's charter.[[ Remove it, and the poor lose their due.]]"
          evidence: {see: "A stone **charter weight** is being used as a doorstop.", text: "The city's first pound. It is two ounces heavier than any baker's[[, exactly like the false standard]]."}
          ending:
            - name: "The Charter Pound"
              text: "Keep the heavy pound, pardon the bakers, and bill the council."
              price: "The forger becomes a hero[[, and the council remembers the Rogues]]."
        - id: garrison
          story: "A false standard forfeits the city's charter. A Crown regiment waits outside for public proof.[[ Clear the bakers openly, and {town} loses its liberties.]]"
          evidence: {see: "A Crown **courier** lies drugged beside his bag.", text: "His orders: *On proof of false measure, enter, dissolve the council and quarter the troops.*"}
          ending:
            - name: "A Miracle of Honesty"
              text: "Put the true pound back by night. Every loaf passes[[, and the regiment marches away]]."
              price: "The crowd concludes that ducking works."
        - id: martyr
          topics: [hanging]
          story: "One baker, believed drowned, is alive. The guild hides him, needing a martyr.[[ The porter who held the rope hangs for it on quarter day.]]"
          evidence: {see: "A confiscated **pie** has a letter under its crust.", text: "From the drowned baker, yesterday: *{Baker}, how long must I stay dead?[[ That porter has children.]]*"}
          ending:
            - name: "The Resurrection"
              text: "Produce the drowned man at the gallows.[[ The porter is freed, and the crowd will hear anything the Rogues say.]]"
              price: "{Baker} has lied once, and is ruined."
      solutions:
        - id: coins
          story: "To end it, weigh the standard publicly against new pennies, forty to the pound.[[ They must come from the crowd's own pockets, and the hungry lend nothing easily.]]"
          answer: "Weigh the standard against forty of the crowd's own new pennies."
          clues:
            - {at: factor, text: "The Mint strikes forty new pennies to the pound, and answers to no city."}
            - {at: printer, text: "The crowd trusts no weight brought by a stranger, only what comes from its own pockets."}
            - {at: site, rooms: [workshop, storeroom], see: "New **pennies** are stacked beside a small balance.", text: "Forty in one pile, forty-five in another. A note: *Pray nobody tries coin.*"}
            - {at: road, text: "A bank messenger has been flogged. His pound bags of new pennies all weighed short[[, though the count was right]]."}
          ending:
            - name: "Forty Pennies"
              text: "The forty-fifth penny tips the beam, in dead silence."
              price: "The crowd ducks the weigher, guilty or not[[, and every debt in the city is disputed]]."
        - id: oven
          story: "To end it, get the standard into a baker's oven before the crowd.[[ The copy is cored with lead, which runs in ten minutes. Someone must hold the door.]]"
          answer: "Bake the standard in public, until its lead core runs out."
          clues:
            - {at: assayer, text: "The standard should be solid brass, and ring. It thuds like lead[[, and is never allowed near the stove]]."}
            - {at: baker, text: "Set on a hot loaf tin, the standard sweated one gray bead.[[ An oven is far hotter, and will melt lead.]]"}
            - {at: site, rooms: [forge, workshop], see: "Spoiled **castings** lie in a cold brazier.", text: "Hollow brass pounds. Heat has made their lead fillings run out."}
            - {at: road, text: "A plumber sold lead to a brass founder, who feared a bread oven might melt it."}
          ending:
            - name: "The Proof of the Baking"
              text: "Lead runs from the oven. Reweighed, the standard itself is short[[, and is solemnly ducked]]."
              price: "Nobody trusts any measure.[[ Trade stops for a month.]]"
        - id: everyone
          story: "To end it, make the crowd's leaders bring their own goods to the scales.[[ Butcher, chandler and fishwife will all prove two ounces short, and each knows one honest person.]]"
          answer: "Have the accusers' own goods weighed against the standard."
          clues:
            - {at: assayer, text: "Only bread has been tried. Yet any accused may have the accuser's goods weighed too."}
            - {at: printer, text: "The butcher who leads the duckings tried his own pound privately.[[ He came out white.]] He has not spoken since."}
            - {at: site, rooms: [pantry, storeroom], see: "**Butter**, candles and nails are laid out in pounds.", text: "Each is ticketed *2 oz. short.* A note: *Keep them to bread, or all is lost.*"}
            - {at: road, text: "A fishwife hates bakers. \"If they called *my* pound short, I'd know the standard was wrong.\""}
          ending:
            - name: "A City of Cheats"
              text: "By the sixth honest tradesman, the crowd is looking at the brass."
              price: "The first five were ducked.[[ One had a weak heart.]]"
      where-clues:
        - {at: assayer, unless: {culprit: assayer}, text: "One morning last month, the Weigh House mat was soiled with {trace}."}
        - {at: baker, text: "A boy delivers one prisoner's ration daily, blindfolded. He hears {sound}."}
        - {at: factor, unless: {culprit: factor}, text: "The watch saw a missing brass founder led off by night, toward {sight}."}
        - {at: printer, unless: {culprit: printer}, text: "A note was found in a gutter: *Held for making a weight. I can see {sight}.*"}
        - {at: road, text: "A brass founder's shop stands empty. Whoever fetched the tools tracked in {trace}."}
      hook:
        - "**{baker.full}** is hauled from the canal at the Rogues' feet, {a token} nailed to one sleeve.[[ \"It was a pound when it left my shop. And the week this began, {founder} the brass founder vanished.\"]]"
        - "The Rogues' breakfast loaf hides {a token}, marked *Cellar.* There waits **{baker.full}**.[[ \"Forty bakers, all short by the same two ounces? Something has been done to the city's pound.\"]]"
      deadline:
        - "Quarter day, three days off, when {baker} is tried again."
        - "Three days. On quarter day the ducking has no time limit."
      withheld:
        - "If the Rogues fail, the guild will burn the Weigh House."
        - "The fee is the drowned baker's burial fund[[, and his wife has not been asked]]."
        - "{Baker} has been promised a pardon for naming six others[[, and has made the list]]."
      actions:
        Revolt:
          task: ["Turn the crowd from the bakers onto whoever is behind this.", "Raise the streets against the real cheat."]
          thing:
            - {see: "Twenty **coal heavers** are waiting to be paid.", text: "They are paid by weight. Show what a heavy pound costs them, and they march."}
          ending:
            - name: "The Committee of Weights"
              text: "Bakers and crowd storm the council together, and seize {culprit}."
              price: "The stool stays up.[[ By winter, opinions are being weighed.]]"
        Steal:
          task: ["Find the pound that the bakers' weights were made from, and steal it.", "Steal back the city's true pound."]
          gate: "strongroom door"
          thing:
            - {see: "A **key** lies in one pan of a balance.", text: "It opens {heart}. Lift it without substituting three ounces, and a bell rings."}
          ending:
            - name: "Two Pounds"
              text: "The bakers parade the true pound. Half the city believes them."
              price: "{Town} now has two standards[[, two markets and a barricade]]."
        Punish:
          task: ["Prove who has done this, and put them in the ducking stool.", "Find the real cheat, with proof that a crowd can see."]
          thing:
            - {see: "A plaster **mold** lies in two halves.", text: "It made the false pound. The customer who held it left a whole handprint."}
          ending:
            - name: "Nine Times Under"
              text: "The crowd ducks {culprit} once for each baker[[, counting aloud]]."
              price: "Seven would have done.[[ The Rogues are handed the rope.]]"
      motivations:
        for monetary reward: "{pay} coins from the guild chest[[, counted rather than weighed]]."
        to claim power: "{pay} coins, and the guild's seat on the council[[, for a Rogue]]."
        out of revenge or punishment: "{pay} coins, collected at the drowned baker's funeral."
      aid:
        - "{Baker} lends a bread cart with a false floor, and the keys of forty cellars."
        - "{Baker} gives each Rogue {a token}. Any baker's apprentice will hide its bearer."
      opposition:
        - "{Culprit} has flour rubbed into the Rogues' coats. Every crowd takes them for bakers."
        - "{Culprit} warns Lord {lord.surname}, who profits by the fines. His men follow the Rogues."
      settlement:
        - "Queues form at midnight outside boarded shops. Before the Weigh House stand the scales and the dripping stool. People fight over {a token}."
        - "No street smells of bread. Children play at weighing and ducking, and {a token} changes hands for a day's wage."
      rumors:
        true:
          - "Every baker was short by exactly the same amount."
          - "A pickpocket cried \"To the scales!\" and the whole chase stopped."
          - "Lord {lord.surname} gets a coin for every {token} forfeited."
          - "The loaves are no smaller. I have last year's, as a doorstop."
          - "{Founder}, the brass founder, has not been home for a month."
        false:
          - "The bakers meet at night to agree the shortage."
          - "The missing ounces are sold to the enemy."
          - "It's the yeast. Foreign yeast is lighter."
          - "The weigher keeps a thumb on the pan."
      waypoints:
        - name: "The Tenth Baker"
          place: Fountain
          text: "A **crowd** is ducking an old woman[[, who will not survive it]]. Take her place (2 Harm), and win its trust."
        - name: "The Barricade"
          place: Market
          text: "**Pickets** search everyone for flour. Lose an hour, or take the roofs and test Agility.[[ A Miss is 2 Harm, and draws the crowd.]]"
        - name: "The Carriage"
          place: Palace
          text: "**Lord {lord.surname}**[[, who collects the bread fines,]] offers a ride, and 20 coins for all the Rogues know.[[ Whomever they name is dead by morning.]]"
      hearts:
        - name: "The Great Balance"
          look: "A wagon scale hangs over a drop. Each pan could hold six people."
          things:
            - see: "The **true pound** sits on the farther pan."
              text: "Whoever steps on one pan lifts the other. At that moment, {foe} arrives."
              test: {skill: agility, success: "you have it, and choose who goes up.", complication: "you have it, dangling.", miss: "the pan drops; 2 Harm."}
          table:
            name: "The balance shifts"
            rows:
              - "Three people jump on together."
              - "A chain link starts to open."
              - "The pound slides toward the edge."
              - "Someone cries, \"To the scales!\" and proposes weighing a Rogue."
        - name: "The Secret Foundry"
          look: "A furnace roars among flour sacks. The air is white, and one spark would do."
          things:
            - see: "The **true pound** hangs over the crucible."
              text: "A guard holds the cord, with orders to drop it. {Foe} is close behind you."
              test: {skill: diplomacy, success: "his mother queues for bread; he hands it over.", complication: "that, for 10 coins.", miss: "it drops; three rounds to melt."}
          table:
            name: "In the white air"
            rows:
              - "A sack bursts. Nobody can tell friend from baker."
              - "A pistol is cocked. Firing deals everyone 3 Harm."
              - "{Culprit} slips in, masked, to finish it."
              - "{Founder} picks up the ladle."
      spaces:
        - name: "The Forfeited Bread"
          room: Pantry
          detail: Mildew
          look: "Two thousand confiscated loaves are going green. Each has {a token} skewered to it."
          things:
            - see: "**Children** are passing loaves out through a crack."
              text: "They know every way in."
              test: {skill: diplomacy, success: "they scout ahead, and can fetch a crowd in minutes.", complication: "that, but the crowd comes anyway.", miss: "they scatter, shrieking; Suffer Fate."}
        - name: "The Condemned Weights"
          room: Storeroom
          detail: Broken
          look: "Bakers' weights hang from a rack, each branded *False*."
          things:
            - see: "A pocket **balance** lies among them."
              text: "They all agree with each other perfectly."
              test: {skill: investigation, success: "one bears last year's stamp of approval; advantage with any official.", complication: "that, but it is at the bottom.", miss: "the rack falls; 2 Harm."}
        - name: "The New Stool"
          room: Pool
          detail: Wooden
          look: "A ducking stool with six seats is being tested over a tank, on sandbags."
          things:
            - see: "Its **counterweight** is held by one pin."
              text: "The carpenter's order says *For quarter day. Need not rise.*"
              test: {skill: crafting, success: "rig it to throw its operator in.", complication: "that, but the carpenter will be blamed.", miss: "it takes you under; 2 Harm."}
        - name: "The Hoard"
          room: Level Change
          detail: Dusty
          look: "Loose wheat slopes up out of sight: a month's bread for the city."
          things:
            - see: "A **plank walk** lies sunk in the grain."
              text: "A sluice below would spill it all outside, drawing off any crowd."
              test: {skill: exploration, success: "reach the sluice lever.", complication: "that, and lose your weapon in the wheat.", miss: "sinking; 1 Harm a round."}
        - name: "The Informers' Box"
          room: Library
          detail: Hidden
          look: "Denunciations are sorted into pigeonholes, by street. Many are from bakers."
          things:
            - see: "Tomorrow's **list** lies ready for the crier."
              text: "The crowd will weigh whoever is on it."
              test: {skill: stealth, success: "add or remove any one name.", complication: "that, in a recognizable hand.", miss: "the clerk returns; Suffer Fate."}
        - name: "The Dead Measures"
          room: Gallery
          detail: Past
          look: "Abolished yards and bushels stand in rows. An iron cage holds a former weigher."
          things:
            - see: "His **skeleton** wears a placard of old law."
              text: "It is in Latin, and still in force."
              test: {skill: lore, success: "whoever holds a standard may not be struck; crowds respect this.", complication: "that, while held overhead.", miss: "the cage falls; Suffer Fate."}
      signs:
        - {see: "A wet **apron** is nailed up like a pelt.", text: "The drowned baker's. Shown it, any crowd hesitates one round."}
        - {see: "A **door** lies trampled into staves.", text: "The crowd has been here once, hunting flour. It left coins for the damage."}
        - {see: "A dead **clerk** sits propped over his sums.", text: "He had got as far as *18 oz.* A dove-gray glove lies near.", if: {threat: farmer}}
        - {see: "Chalked **strokes** run in a row, reaching two hundred.", text: "Seconds under water, by baker. Each count is longer than the last."}
      threats:
        - id: crowd
          creature: Mob
          called: ["the Bread Jury", "the Fair Weight Club"]
          look:
            - "Three hundred thin people in good order, carrying scales like a saint.[[ The stool follows on a cart. Mothers hold children up to see.]]"
          wants: ["Sixteen ounces, and for someone to admit it."]
          tactics: ["Surrounds, appoints a foreman and weighs whatever the Rogues carry. It takes anyone found with a weight for the forger."]
          weakness: ["It has never gone against a weighing[[, however absurd, and will duck its own foreman]]."]
        - id: farmer
          creature: Murderous Noble
          rank: "8"
          pronouns: he
          called: ["Lord {lord.surname}"]
          look:
            - "A slender man in dove gray, who collects the bread fines.[[ He noticed the fraud in a day, and has killed twice to prolong it.]]"
          wants: ["The true pound melted, and everyone who has seen it drowned."]
          tactics: ["Sends four porters (Rank 4) to shout \"Baker!\" at his enemies. Arrives to offer rescue, and stabs during the handshake."]
          weakness: ["Challenged to the scales before witnesses, he must come[[. His own porters will carry him]]."]
      fates:
        waste:
          - "Food has gone, and {a token} is left. Decrease Ud."
          - "Pickets confiscate a share, and leave {a token}. Decrease Ud."
        complication:
          - "A sack bursts. The Rogues now look exactly like bakers."
          - "{Printer} arrives with a notebook[[, and will publish whatever is said]]."
        loss:
          - "A purse is seized as light coin[[, against a receipt]]."
          - "A witness has been bought[[, and now remembers the Rogues doing it]]."
        danger:
          - "A hoist drops a hundredweight. Test Agility or take 3 Harm."
          - "The crowd has {baker}'s apprentice, and is looking for water."
        adversary:
          - "Lord {lord.surname}'s porters, d4 (Rank {minion-rank}), with hooks."
          - "Bakers' men, d4 (Rank {minion-rank})[[, who think the Rogues have sold them]]."
        fear:
          - "A splash. The crowd counts past two hundred. Take a Fear Token."
          - "Your own weight is chalked up, correctly. Take a Fear Token."
      treasure:
        - "A month's bread fines, {3d6+20} coins, in bags marked with the bakers' names."
        - "A nest of silver assay weights (25 coins), and a fresh loaf daily for life."
      relics:
        - "A brass **plumb bob** hangs slightly off true."
        - "A **bread stamp** lies wrapped in a christening cap."
        - "One **scale pan** has been polished thin."
      milestones:
        - "Win a public weighing."
        - "Save a baker from the stool."
        - "Hold the true pound."
        - "Name who changed it."
        - "Get the ovens lit again."
      handouts:
        - title: "The Assize of Bread"
          form: ledger
          lines:
            - "Crumb Lane, 14 oz. | ducked"
            - "Bridge Foot, 14 oz. | ducked"
            - "The Convent, 14 oz. | ducked"
            - "{baker.surname}, 14 oz. | ducked twice"
            - "Pie Corner, 14 oz. | not recovered"
        - title: "Citizens of {town}!"
          form: notice
          lines:
            - "WHERE ARE YOUR TWO OUNCES?"
            - "Touch no one unweighed. Spare no one short. The scales have no cousins."
            - "Assemble on quarter day. Bring rope."
            - "Printed by {printer.full}"
        - title: "Left in a Cold Oven"
          form: letter
          lines:
            - "Wife,"
            - "They weigh me tomorrow. I have tried the loaves eleven times with Father's weights. I could slip in more dough, but that would be saying he was a thief. Keep the leaven warm."
