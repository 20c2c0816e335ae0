# Honest bakers are ducked by an honest crowd, because the city's standard weight is false.

truths-outbreak-of-conflict:
  kind: truth
  add:
    - id: short-measure
      about: The city's standard pound has been made heavy, so every honest loaf weighs short
      tone: swashbuckling
      land: city
      topics: [mob violence, drowning, murder, confinement]
      shuns: [larch, shell, conch, "state bed", coiner, squatter, bracken, hermit, "banned sect", "belled coat", duel, "dower house"]
      covers: [sign scales, emblem scales, landscape settlement, figure watchman]
      wheres: [harbor, old windmill, crumbling ruins]
      natures: [ruin, catacomb]
      themes:
        Guarded: "Hired porters (Rank 4) patrol in pairs, throwing out strangers. Anyone carrying a sack is ignored."
        Corrupted: "Every watchman here has a price: 2 coins.[[ For 3, he tells the next comer who paid him.]]"
        Infested: "Hoarded flour has bred clouds of moths. They smother any uncovered light[[, and rise wherever someone moves]]."
      motifs:
        Tumult: "Shutters slam, one after another, ahead of {foe}. There is time to cross one Space."
        Apparatus: "Hanging scale pans tremble as {foe} approaches, and dip toward that side."
        Commissioner: "A boy runs ahead of {foe}, chalking a cross on whoever is to be seized."
      tokens:
        - name: "bread ticket"
        - name: "bread tally"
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
        - "In which every loaf has a fair trial"
      pitch:
        - "Every loaf in {town} weighs two ounces short. The bakers swear that they weigh true, even as the ducking stool goes under. One has not come up."
        - "Nine bakers have been tried at the public scales of {town}, and nine ducked.[[ The crowd is scrupulously fair.]] Now the ovens are going out[[, and the city has three days' bread]]."
      story:
        - "Someone has swapped the city's standard pound for a heavier copy. Honest loaves now weigh short, and crowds duck the bakers.[[ One baker, {drowned}, never came up. The magistrate, {lord:Lord/Lady/Justice} {lord.surname}, pockets the fines and hides the fraud. {Lord.he} has locked the old pound in a secret store, with the copy's maker, **{founder.full}**. Showing that pound gives advantage before any crowd.]]"
      rule:
        - "Cry \"To the scales!\" and any crowd tries your accusation. Test Diplomacy.[[ On a Success, the accused is ducked, for 2 Harm. On a Miss, you are ducked instead. On a Complication, you both are.]]"
      questions:
        where: "Where is the old pound hidden?"
        who: "Who changed the standard?"
        how: "What will convince the crowd?"
      clock:
        - time: "Noon tomorrow"
          text:
            - "Three more bakers are ducked. The rest draw their fires."
            - "The bakers add two ounces and raise the price.[[ Their shops are sacked.]]"
        - time: "The next dawn"
          text:
            - "Bakers' men fire on a bread queue[[, killing a girl who still holds her mother's {token}]]."
            - "{lord:Lord/Lady/Justice} {lord.surname} seizes the city's flour for unpaid fines."
        - time: "Quarter day"
          text:
            - "{Baker} is drowned, and the city riots.[[ {lord:Lord/Lady/Justice} {lord.surname} has {founder} killed.]]"
            - "Six bakers drown, and the granaries burn.[[ {lord:Lord/Lady/Justice} {lord.surname} has {founder} killed.]]"
      cast:
        - id: baker
          building: shop
          trades: {Tradesperson: "warden of the bakers", Soldier: "army baker, guild warden"}
          favors:
            Tradesperson: "Opens any bakehouse, with its oven and six apprentices."
            Soldier: "Lends a bread wagon that porters wave through."
          manners:
            Haughty: "Would sooner drown than add an ounce. Praise the crust."
            Frightened: "Weighs the same loaf over and over. Say that you believe it."
            Strong: "Still coughing canal water. Trusts anyone who will knead."
          wants:
            Protect a community: "The bakers cleared, and the loaf no bigger."
            Seek the truth: "A public apology from {assayer}."
          secret:
            - {unless: {twist: martyr}, text: "Has muskets under the flour[[, and the apprentices know where]]."}
            - {unless: {twist: martyr}, text: "Did sell short once, twenty years ago[[, and takes this for judgment]]."}
            - {if: {twist: martyr}, text: "Hides {drowned} in the loft.[[ Confronted, begs the Rogues to let {printer} hang.]]", topics: [hanging]}
          ties:
            - {to: printer, label: "raised", text: "Fed {printer} as an orphan, and is now libeled daily in return."}
            - {to: factor, label: "owes", text: "Has pledged the bakehouse to {factor} for flour."}
          lines:
            - "Thirty years. I can weigh a pound in my sleep, and I do."
            - "They were very polite. They let me take off my shoes."
        - id: assayer
          building: hall
          trades: {Philosopher: "keeper of the weights", Tradesperson: "city weigher"}
          favors:
            Philosopher: "Explains the procedure: advantage on one test before a crowd."
            Tradesperson: "Lends the Weigh House key for an hour."
          manners:
            Diligent: "Wears white gloves. Answers only exact questions, exactly."
            Grieving: "Buried a child last famine. Opens up to anyone hungry."
            Anxious: "Dreads the crowd's cheers. Talks in a locked room."
          wants:
            Protect a community: "Bigger loaves, whatever they cost the bakers."
            Repay a debt: "To resign before quarter day, which {factor} forbids."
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
          building: mansion
          trades: {Noble: "{factor:alderman} and grain dealer", Tradesperson: "councillor and grain dealer"}
          favors:
            Noble: "Signs a pass that any hired porter obeys."
            Tradesperson: "Gives a cartload of grain, to divert one crowd."
          manners:
            Greedy: "Sucks peppermints. Will trade any secret for a better one."
            Friendly: "Offers peppermints and posts. Accept one, and be confided in."
            Cunning: "Sucks peppermints, and denies nothing that is already proved. Bluff."
          wants:
            Obtain power: "The mayor's chain, for putting down {printer}'s crowd."
            Collect a debt: "{Baker}'s flour bill paid, or else the bakehouse."
          secret:
            - "Is hoarding grain until the price doubles."
            - "Pays {printer} to leave the council out of it[[, in unmarked purses]]."
          ties:
            - {to: printer, label: "spies on", text: "Has a warrant ready for {printer}, and an informer."}
            - {to: assayer, label: "leans on", text: "Borrows {assayer}'s keys to show visitors the Weigh House."}
          lines:
            - "While they are ducking bakers, they are not ducking us."
            - "A city is three meals, and I own two."
        - id: printer
          building: shop
          trades: {Performer: "printer and street orator", Rogue: "printer of seditious handbills"}
          favors:
            Performer: "Gathers a crowd anywhere, within the hour."
            Rogue: "Prints one handbill, believed until next day."
          manners:
            Brave: "Inked to the elbows. Befriends whoever heckles well."
            Suspicious: "Takes everyone for a spy, until they have been arrested."
            Loyal: "Will hear anything against the council, nothing against the crowd."
          wants:
            Revolt against power: "{Factor} and the council thrown out."
            Seek revenge: "The bakers to answer for last winter's hunger."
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
          trades: {Tradesperson: "captive brass founder", Criminal: "captive brass founder"}
          manners:
            Haughty: "Vain of the copy. Call it clumsy, and hear everything."
            Timid: "Will not stir without a disguise."
          wants:
            Repay a debt: "To undo it without being named."
            Collect a debt: "Freedom, and the rest of the fee."
          secret:
            - "Guessed what the copy was for, and cast it anyway."
            - "Has hidden a file, but fears the crowd outside."
          ties:
            - {to: baker, label: "buys from", text: "Has bought {baker}'s bread for years, and cannot swallow it now."}
          lines:
            - "I copied every scratch. I was told it was for a collector."
            - "Who was it that drowned? Not the one on the corner?"
      mentioned:
        - {id: lord, usually: he}
        - {id: drowned, usually: he}
      culprits:
        - id: assayer
          topics: [starvation]
          story: "**{assayer.full}**, the weigher, changed the pound to make loaves bigger.[[ {Assayer.his} child starved last winter. {Assayer.he} expected the bakers to add dough, but they cannot afford it.]]"
          secret: "Changed the pound to feed the poor[[, and reads out each verdict knowing it]]."
          accused: "Asks for one more week. Gives in if taken to meet {drowned}'s wife."
          clues:
            - {at: factor, text: "The standard's case was opened with a key one night, and perfectly resealed.[[ Few people have the knack.]]"}
            - {at: printer, text: "Last spring {assayer} petitioned for a larger loaf, by exactly two ounces.[[ The council laughed.]]"}
            - {at: site, rooms: [library, workshop], see: "A **drawing** of the pound is pinned to a board.", text: "Measured to a hair, on Weigh House paper. On the back, a child's weight, falling weekly.", topics: [harm to children, starvation]}
            - {at: founder, text: "The masked customer checked the work with a weigher's tweezers[[, and wept over the two ounces]]."}
        - id: factor
          story: "**{factor.full}**, the grain dealer, changed the pound to ruin the bakers.[[ They all owe {factor.him} for flour. On quarter day, {factor} takes every convicted baker's shop.]]"
          secret: "Changed the pound[[, and stands to gain nine bakehouses]]."
          accused: "Offers the Rogues a tenth share. Refused, has them denounced as bakers' spies."
          clues:
            - {at: baker, text: "This spring the grain dealer rewrote every loan: anyone convicted of short weight forfeits the bakehouse."}
            - {at: assayer, text: "One morning the standard's case smelled of peppermint.[[ A councillor had borrowed the keys.]]"}
            - {at: site, rooms: [library, storeroom], see: "The **order** for the copy lies among seized papers.", text: "On its back, a grain dealer's bill for forty shop signs: *Under New Ownership.*"}
            - {at: founder, text: "The masked customer crunched peppermints, and paid in grain warrants[[, after beating the price down]]."}
        - id: printer
          story: "**{printer.full}**, the printer, changed the pound to start a revolution.[[ Once enough have died, {printer.he} will expose the copy and blame the council.]]"
          secret: "Changed the pound[[, and reckons a few bakers a fair price for a republic]]."
          accused: "Cries that the council has sent assassins. Helps the Rogues if they will blame the council."
          clues:
            - {at: factor, text: "Handbills crying *Two Ounces Short* were dry on the walls before the first loaf was weighed."}
            - {at: assayer, text: "There was a thumbprint inside the standard's case, in printer's ink.[[ Nothing will shift it.]]"}
            - {at: site, rooms: [storeroom, library], see: "A seized bale of **handbills** is dated next week.", text: "*The Council Forged the Pound!* Printed before anyone could know, in {printer}'s type."}
            - {at: founder, text: "The masked customer had black fingers, and read the pound's inscription backward from the mold[[, as fast as forward]]."}
      twists:
        - id: filed
          story: "The old pound was always too light. By chance, the copy is the lawful weight.[[ The poor have been cheated for a century.]]"
          evidence: {see: "A stone **charter weight** is being used as a doorstop.", text: "Carved *One Pound, by Charter.* Its tag: *Matches the new standard.[[ The old was two ounces light.]]*"}
          ending:
            - name: "The Charter Pound"
              text: "Carry the charter weight to {assayer}, who must make it law.[[ Test Diplomacy; on a Miss, d4 bakers (Rank {minion-rank}) attack first. Loaves grow, the duckings stop, and {founder} is let go.]]"
              price: "Half the bakers are ruined.[[ {Culprit} becomes a hero.]]"
        - id: garrison
          story: "If the fraud is proved in public, the city loses its charter.[[ A royal regiment is waiting to march in and take over.]]"
          evidence: {see: "A royal **dispatch bag** lies slit open.", text: "Orders for a regiment: *On proof of false measure, enter and dissolve the council.*"}
          ending:
            - name: "A Miracle of Honesty"
              text: "Persuade {assayer} to put the old pound back quietly.[[ Test Diplomacy; on a Miss, bribe the watch 20 coins. Every loaf passes, the regiment leaves, and {founder} is let go.]]"
              price: "The crowd concludes that ducking works[[, and {culprit} can never be charged]]."
        - id: martyr
          topics: [hanging]
          story: "{Drowned} did not drown. {Baker} is hiding {drowned.him}, to give the bakers a martyr.[[ {Printer}, who led the crowd that day, is to be arrested and hanged for it on quarter day.]]"
          evidence: {see: "A confiscated **pie** has a letter under its crust.", text: "From {drowned}, the drowned baker: *Wife, I am alive in {baker}'s loft.[[ They say {printer} will hang for me.]]*"}
          ending:
            - name: "The Resurrection"
              text: "Show {baker} the letter, and lead {drowned} before the crowd.[[ Test Diplomacy; on a Miss, {baker} is ducked. Either way, {printer} is spared, and calls off the duckings in gratitude.]]"
              price: "{Baker} is ruined for the lie.[[ The false pound stays, and {founder} is never freed.]]"
      solutions:
        - id: coins
          story: "To end it, weigh the standard against forty new pennies, which equal the old pound.[[ {lord:Lord/Lady/Justice} {lord.surname} hides them all in {heart}. Persuade {printer} to bring the crowd there, and {assayer} the standard. Test Focus to count aloud. On a Miss, a baker is drowned before the recount.]]"
          favors:
            printer: "Leads the crowd anywhere, if promised a lord caught cheating, and the right to print it first."
            assayer: "Brings the standard anywhere, if challenged to a reweighing before witnesses. The oath of office forbids refusing."
            founder: "Shows the flagstone that hides the new pennies, to anyone who promises a way out."
          answer: "Let the crowd weigh the standard against {lord:Lord/Lady/Justice} {lord.surname}'s new pennies."
          clues:
            - {at: factor, text: "The Mint strikes forty new pennies to the old pound, and answers to no city."}
            - {at: printer, text: "{lord:Lord/Lady/Justice} {lord.surname} has carted off every new penny. The crowd would believe them[[, if it found them itself]]."}
            - {at: site, rooms: [workshop, storeroom], see: "A **slate** of sums leans on an empty coin tray.", text: "*Old pound, forty pennies. New, forty-five.* {lord:Lord/Lady/Justice} {lord.surname}'s note: *Hide the coin.*"}
            - {at: road, text: "A bank messenger was flogged here, because his forty new pennies weighed less than the standard."}
          ending:
            - name: "Forty Pennies"
              topics: [hanging]
              unless: {twist: [garrison, filed]}
              text: "The forty-fifth penny levels the beam. The bakers are cleared[[, {founder} is freed, and {lord:Lord/Lady/Justice} {lord.surname} flees]]."
              price: "The fines are gone, and nine bakehouses close.[[ {Printer} hangs, unless {drowned} is produced.]]"
            - name: "Forty Pennies"
              if: {twist: garrison}
              text: "The forty-fifth penny levels the beam. The bakers are cleared[[, {founder} is freed, and {lord:Lord/Lady/Justice} {lord.surname} flees]]."
              price: "The regiment marches in, and eats the city's bread."
            - name: "Forty Pennies"
              if: {twist: filed}
              text: "The forty-fifth penny levels the beam. The bakers are cleared[[, {founder} is freed, and {lord:Lord/Lady/Justice} {lord.surname} flees]]."
              price: "The old pound returns, and every loaf shrinks."
        - id: oven
          story: "To end it, heat the standard before the crowd, until its lead core runs out.[[ Only {founder}, chained in {heart}, can find the plug. Persuade {assayer} to bring the standard there. The crowd follows. Test Strength to hold them back. On a Miss, they kill {founder} as the lead runs.]]"
          favors:
            assayer: "Brings the standard anywhere, if challenged to a reweighing before witnesses. The oath of office forbids refusing."
            founder: "Draws the plug in public, if a Rogue swears to stand between {founder.him} and the crowd."
          answer: "Have {founder} unplug the standard, and melt out its lead in public."
          clues:
            - {at: assayer, text: "The standard should be solid brass, and ring. It thuds like lead[[, and is never allowed near the stove]]."}
            - {at: baker, text: "A forged weight once wept lead in {baker.his} oven.[[ Its maker had to show them the plug first.]]"}
            - {at: site, rooms: [forge, workshop], see: "Spoiled **castings** lie in a cold brazier.", text: "Hollow brass pounds, each with a hidden plug. Unplugged and heated, they have leaked lead."}
            - {at: road, text: "A passing plumber sold lead to the brass founder, who asked whether ovens would melt it."}
          ending:
            - name: "The Proof of the Baking"
              topics: [hanging]
              unless: {twist: [garrison, filed]}
              text: "Lead runs out of the standard. The bakers are cleared[[, and {lord:Lord/Lady/Justice} {lord.surname} flees]]."
              price: "Trade stops for a month.[[ {Printer} hangs, unless {drowned} is produced.]]"
            - name: "The Proof of the Baking"
              if: {twist: garrison}
              text: "Lead runs out of the standard. The bakers are cleared[[, and {lord:Lord/Lady/Justice} {lord.surname} flees]]."
              price: "The regiment marches in, and eats the city's bread."
            - name: "The Proof of the Baking"
              if: {twist: filed}
              text: "Lead runs out of the standard. The bakers are cleared[[, and {lord:Lord/Lady/Justice} {lord.surname} flees]]."
              price: "The old pound returns, and every loaf shrinks."
        - id: everyone
          story: "To end it, let the crowd weigh its own goods, which all prove short.[[ {lord:Lord/Lady/Justice} {lord.surname} allows only bread on the public scales. Persuade {printer} to bring the crowd to the scales in {heart}, and {assayer} the standard. Test Diplomacy. On a Miss, the crowd drowns a butcher first.]]"
          favors:
            printer: "Leads the crowd anywhere, if promised a lord caught cheating, and the right to print it first."
            assayer: "Brings the standard anywhere, if challenged to a reweighing before witnesses. The oath of office forbids refusing."
          answer: "Have the crowd weigh its own goods, on the scales in the store."
          clues:
            - {at: assayer, text: "{lord:Lord/Lady/Justice} {lord.surname} allows only bread to be weighed.[[ {Lord.he} has carted off every other pair of scales.]]"}
            - {at: printer, text: "A butcher in the crowd tried his own pound against the standard, and turned white."}
            - {at: site, rooms: [pantry, storeroom], see: "**Butter**, candles and nails are laid out in pounds.", text: "Each is ticketed *2 oz. short.* A note: *Keep them to bread, or all is lost.*"}
            - {at: road, text: "A passing fishwife: \"If they called *my* pound short, I'd know the standard was wrong.\""}
          ending:
            - name: "A City of Cheats"
              topics: [hanging]
              unless: {twist: [garrison, filed]}
              text: "Found short itself, the crowd blames the standard. The bakers are cleared[[, {founder} is freed, and {lord:Lord/Lady/Justice} {lord.surname} flees]]."
              price: "The butchers are fined next.[[ {Printer} hangs, unless {drowned} is produced.]]"
            - name: "A City of Cheats"
              if: {twist: garrison}
              text: "Found short itself, the crowd blames the standard. The bakers are cleared[[, {founder} is freed, and {lord:Lord/Lady/Justice} {lord.surname} flees]]."
              price: "The regiment marches in, and eats the city's bread."
            - name: "A City of Cheats"
              if: {twist: filed}
              text: "Found short itself, the crowd blames the standard. The bakers are cleared[[, {founder} is freed, and {lord:Lord/Lady/Justice} {lord.surname} flees]]."
              price: "The old pound returns, and every loaf shrinks."
      where-clues:
        - {at: assayer, unless: {culprit: assayer}, text: "The porters who cart off confiscated loaves leave {trace} on the mat."}
        - {at: baker, text: "An apprentice was made to cart confiscated bread somewhere, blindfolded. He heard {sound}."}
        - {at: factor, unless: {culprit: factor}, text: "{Founder}, the brass founder, was seen being led off by night, toward {sight}."}
        - {at: printer, unless: {culprit: printer}, text: "A note was found in a gutter: *Held for making a weight. I can see {sight}.*"}
        - {at: road, text: "The missing brass founder's shop stands nearby. Whoever fetched the tools tracked in {trace}."}
      hook:
        - "**{baker.full}** is hauled from the canal, {a token} nailed to one sleeve.[[ \"My loaf was a pound when it left the shop. Someone has changed the city's weight. And where is {founder}, the brass founder?\"]]"
        - "**{baker.full}** takes the Rogues' {token}, and keeps hold of the loaf.[[ \"Nine bakers, all short by the same two ounces? Someone has changed the city's weight. And where is {founder}, the brass founder?\"]]"
      deadline:
        - "Quarter day, three days off, when {baker} is tried again."
        - "Three days. On quarter day the ducking has no time limit."
      withheld:
        - "If the Rogues fail, the guild will burn the Weigh House."
        - "The fee is {drowned}'s burial fund[[, and {drowned.his} wife has not been asked]]."
        - "{Baker} has been promised a pardon for naming six others[[, and has made the list]]."
      actions:
        Revolt:
          task: ["Turn the crowd from the bakers onto whoever is behind this.", "Raise the streets against the real cheat."]
          thing:
            - {see: "Twenty **coal heavers** are waiting to be paid.", text: "They are paid by weight, so a heavy pound cheats them.[[ Told so, they will start a rising. Test Diplomacy. On a Miss, they start by sacking {baker}'s shop.]]"}
          ending:
            - name: "The Committee of Weights"
              unless: {twist: [garrison]}
              text: "Led by the coal heavers, the crowd frees {founder} and seizes {culprit}.[[ The ovens are relit.]]"
              price: "The stool stays up.[[ By winter, opinions are being weighed.]]"
            - name: "The Committee of Weights"
              if: {twist: garrison}
              text: "Led by the coal heavers, the crowd frees {founder} and seizes {culprit}.[[ The ovens are relit.]]"
              price: "The regiment marches in, shooting."
        Steal:
          task: ["The city's pound has been swapped. Find the old one, and steal it.", "Steal back the city's old pound."]
          gate: "strongroom door"
          thing:
            - {see: "A **key** lies in one pan of a balance.", text: "It opens {heart}. Lifting it rings for two porters[[, unless three coins take its place]]."}
          ending:
            - name: "Two Pounds"
              unless: {twist: [garrison]}
              text: "The bakers parade the old pound[[, with {founder} as witness]]. Half the city believes them.[[ The other half calls it a forgery.]]"
              price: "{Town} now has two standards[[, and a barricade]]."
            - name: "Two Pounds"
              if: {twist: garrison}
              text: "The bakers parade the old pound[[, with {founder} as witness]]. Half the city believes them.[[ The other half calls it a forgery.]]"
              price: "The parade is proof enough for the regiment."
        Punish:
          task: ["Prove who has done this, and put them in the ducking stool.", "Find the real cheat, with proof that a crowd can see."]
          thing:
            - {see: "A plaster **mold** lies in two halves.", text: "The copy was cast in it. It bears {culprit}'s handprint[[, which will convince any crowd]]."}
          ending:
            - name: "Nine Times Under"
              topics: [hanging]
              unless: {twist: [garrison]}
              text: "The crowd ducks {culprit} once for each baker.[[ {Founder} is freed, and the ovens relit.]]"
              price: "It is fatal.[[ The Rogues are handed the rope, and later outlawed for it.]]"
            - name: "Nine Times Under"
              if: {twist: garrison}
              text: "The crowd ducks {culprit} once for each baker.[[ {Founder} is freed, and the ovens relit.]]"
              price: "It is fatal.[[ The regiment marches in, and hangs {baker} for it.]]"
      motivations:
        for monetary reward: "{pay} coins from the guild chest[[, counted rather than weighed]]."
        to claim power: "{pay} coins, and the guild's seat on the council[[, for a Rogue]]."
        out of revenge or punishment: "{pay} coins, collected at the drowned baker's funeral."
      aid:
        - "{Baker} lends a bread cart with a false floor, and the keys of forty cellars."
        - "{Baker} gives each Rogue {a token}. Any baker's apprentice will hide its bearer."
      opposition:
        - "{Culprit} has flour rubbed into the Rogues' coats. Every crowd takes them for bakers."
        - "{Culprit} sends {lord:Lord/Lady/Justice} {lord.surname} an unsigned warning. Two of {lord.his} porters follow the Rogues, and join any fight."
      settlement:
        - "Queues form at midnight, since each loaf needs {a token}. Before the Weigh House stand the public scales and the dripping ducking stool."
        - "Bread is rationed, one loaf to {a token}. Children play at ducking outside the Weigh House, where the standard pound is kept."
      rumors:
        true:
          - "Every baker was short by exactly the same amount."
          - "A pickpocket cried \"To the scales!\" and the whole chase stopped."
          - "{lord:Lord/Lady/Justice} {lord.surname} gets a coin for every {token} forfeited."
          - "The loaves are no smaller. I have last year's, as a doorstop."
          - "{Founder}, the brass founder, has not been home for a month."
        false:
          - "The bakers meet at night to agree the shortage."
          - "The missing ounces are sold to the enemy."
          - "It's the yeast. Foreign yeast is lighter."
          - "The weigher keeps a thumb on the pan."
      waypoints:
        - name: "The Next Baker"
          place: Fountain
          text: "A **crowd** is drowning an old baker. Take her place (2 Harm), or she dies.[[ Her rescuer has advantage on one test before a crowd.]]"
        - name: "The Barricade"
          place: Market
          text: "**Pickets** search everyone for flour. Lose an hour, or take the roofs and test Agility.[[ A Miss is 2 Harm, and draws the crowd.]]"
        - name: "The Carriage"
          place: Palace
          text: "**{lord:Lord/Lady/Justice} {lord.surname}** offers 20 coins for the name of the Rogues' best informant.[[ \"I only wish to send something.\" Whomever they name is dead by morning.]]"
        - name: "The Bread Queue"
          place: Town square
          text: "A **queue** blocks the street, fainting by turns. Share food (decrease Ud), or lose an hour.[[ Those fed will speak up once, sparing a Rogue a ducking.]]"
      kinds: [wharf, mill, catacomb, manor]
      heart-rooms: [warehouse, granary, cellar, rotunda]
      hearts:
        - name: "The Great Balance"
          look: "A wagon scale hangs over a drop. Each pan could hold six people."
          things:
            - see: "The **old pound** sits on the farther pan, by a brazier."
              text: "Stepping on one pan lifts the other. {Foe} arrives as soon as anyone does."
              test: {skill: agility, to: "cross and seize it", success: "you have it, and get back.", complication: "you have it, but dangle for a round.", miss: "the pan drops; 2 Harm."}
          table:
            name: "Each round on the balance"
            rows:
              - "The beam lurches. Anyone aboard tests Agility, or takes 2 Harm."
              - "A chain link opens. The pans fall in two rounds."
              - "The pound slides off next round. Fetching it takes an hour."
              - "{Founder} shrieks advice. Two porters (Rank 4) come running."
        - name: "The Secret Foundry"
          look: "Scales and a small furnace stand behind flour sacks. The air is white."
          things:
            - see: "The **old pound** hangs over the crucible."
              text: "A porter will drop it in if he is rushed. {Foe} arrives in three rounds."
              test: {skill: diplomacy, to: "talk the porter round", success: "his mother queues for bread; he hands it over.", complication: "that, for 10 coins.", miss: "it drops; fishing it out costs 2 Harm."}
          table:
            name: "Each round, in the white air"
            rows:
              - "A sack bursts: advantage on Stealth this round."
              - "A pistol is cocked. Firing ignites the flour: 3 Harm to all."
              - "{Culprit}, masked, has followed the Rogues, and grabs at the old pound."
              - "{Founder} flings the ladle: 2 Harm to the nearest porter."
      spaces:
        - name: "The Forfeited Bread"
          room: Pantry
          detail: Mildew
          look: "Two thousand confiscated loaves are going green. Each has its baker's name skewered to it."
          things:
            - see: "**Children** are passing loaves out through a crack."
              text: "They know every way in."
              test: {skill: diplomacy, to: "recruit them", success: "they scout ahead, and can fetch a crowd in minutes.", complication: "that, but they want 5 coins.", miss: "they scatter, shrieking; Suffer Fate."}
        - name: "The Condemned Weights"
          room: Storeroom
          detail: Broken
          look: "Bakers' weights hang from a rack, each branded *False*."
          things:
            - see: "A pocket **balance** lies among them."
              text: "It shows that the condemned weights all agree perfectly."
              test: {skill: investigation, to: "search the rack", success: "one bears last year's stamp of approval; advantage with any official.", complication: "that, after an hour.", miss: "the rack falls; 2 Harm."}
        - name: "The New Stool"
          room: Pool
          detail: Wooden
          look: "A ducking stool with six seats is being tested over a tank, on sandbags."
          things:
            - see: "Its **counterweight** is held by one pin."
              text: "The carpenter's order says *For quarter day. Need not rise.*"
              test: {skill: crafting, to: "sabotage it", success: "quarter day's ducking is put off one day.", complication: "that, but the carpenter will be blamed.", miss: "it takes you under; 2 Harm."}
        - name: "The Hoard"
          room: Level Change
          detail: Dusty
          look: "Loose wheat slopes up out of sight: a month's bread for the city."
          things:
            - see: "A **plank walk** lies sunk in the grain."
              text: "A sluice below would spill it all outside, drawing off any crowd."
              test: {skill: exploration, to: "cross to the sluice", success: "pull its cord whenever you choose.", complication: "that, and lose your weapon in the wheat.", miss: "1 Harm a round, until a friend hauls you out."}
        - name: "The Informers' Box"
          room: Library
          detail: Hidden
          look: "Denunciations are sorted into pigeonholes, by street. Many are from bakers."
          things:
            - see: "Tomorrow's **list** lies ready for the crier."
              text: "The crowd will weigh whoever is on it."
              test: {skill: investigation, to: "match the clerk's hand", success: "add or remove any one name.", complication: "that, but the clerk adds yours.", miss: "the clerk returns; Suffer Fate."}
        - name: "The Dead Measures"
          topics: [confinement]
          room: Gallery
          detail: Past
          look: "Abolished yards and bushels stand in rows. An iron cage holds a former weigher."
          things:
            - see: "His **skeleton** wears a placard of old law."
              text: "It is in Latin, and still in force."
              test: {skill: lore, to: "construe it", success: "recited once, it stops all fighting for three rounds.", complication: "that, for one round.", miss: "the cage falls; Suffer Fate."}
        - name: "The Seized Ovens"
          room: Forge
          detail: Ashen
          look: "Oven doors, seized for unpaid fines, lean in a maze. Each has a family's name."
          things:
            - see: "A floury **trail** winds between them."
              text: "Somebody's cat has found a way."
              test: {skill: exploration, to: "follow it", success: "it leads to a door light enough for a shield (Armor 1).", complication: "that, after an hour.", miss: "doors topple; 2 Harm."}
        - name: "The Fines Office"
          room: Hall
          detail: Valuables
          look: "Coins stand in columns, one to a baker. A clerk snores behind them."
          things:
            - see: "The **Assize of Bread** lies under his elbow."
              text: "It is the law on weighings, unread for years."
              test: {skill: lore, to: "find a loophole", success: "any accused may appeal: the clock's next event comes a day later.", complication: "that, for a 5-coin fee.", miss: "he wakes; Suffer Fate."}
      signs:
        - {see: "A wet **apron** is nailed up like a pelt.", text: "It was {drowned}'s. Any crowd that sees it hesitates for one round."}
        - {see: "A **barricade** of flour barrels stands half built.", text: "{lord:Lord/Lady/Justice} {lord.surname}'s porters built it. They will run from any crowd."}
        - {see: "A dead **auditor** sits propped over his sums.", text: "He had got as far as *18 oz.* A dove-gray glove lies near.", if: {threat: farmer}}
        - {see: "Chalked **strokes** run in a row, reaching two hundred.", text: "Seconds under water, by baker. Each count is longer than the last."}
      threats:
        - id: crowd
          creature: Mob
          called: ["the Bread Jury", "the Fair Weight Club"]
          look:
            - "Thirty thin ringleaders, carrying scales like a saint.[[ The stats are for all of them; beaten, they scatter until next day.]]"
          wants: ["Sixteen ounces, and for someone to admit it."]
          tactics: ["It follows the Rogues, hunting for hidden flour. It surrounds them, and accuses one of hoarding. It attacks anyone who refuses trial."]
          weakness: ["It obeys any verdict.[[ If a Rogue wins at the scales, it ducks its own foreman, and leaves for an hour.]]"]
        - id: farmer
          plate: none
          creature: Murderous Noble
          rank: "8"
          pronouns: he
          called: ["{lord:Lord/Lady/Justice} {lord.surname}"]
          look:
            - "A slender {lord:man} in dove gray, who collects the bread fines.[[ \"I have never tasted it myself. I am told that it is filling.\"]]"
          wants: ["The fines kept coming, and everyone who has seen the old pound drowned."]
          tactics: ["{Lord.his} two porters (Rank 4) attack first. {Lord.he} calls them off, {lord:apologizes}, and stabs during the handshake."]
          weakness: ["{Lord.he} dreads crowds.[[ If a Rogue cries \"To the scales!\" {lord.he} hides for three rounds. This works once.]]"]
      fates:
        waste:
          - "The Rogues' bread is seized for weighing. Decrease Ud."
          - "Pickets confiscate a share, and leave {a token}. Decrease Ud."
        complication:
          - "A flour sack bursts. Crowds now take the Rogues for bakers."
          - "{Printer} arrives with a notebook[[, and will publish whatever is said]]."
        loss:
          - "A purse is seized as light coin[[, against a receipt]]."
          - "Pickets confiscate a weapon, as a possible weight."
        danger:
          - "A hoist drops a hundredweight. Test Agility or take 3 Harm."
          - "A crowd is ducking {baker}'s apprentice. Lose an hour, or he drowns."
        adversary:
          - "{lord:Lord/Lady/Justice} {lord.surname}'s porters, d4 (Rank {minion-rank}), with hooks."
          - "Bakers' men, d4 (Rank {minion-rank})[[, who think the Rogues have sold them]]."
        fear:
          - "A splash, a long count, a floating {token}. Take a Fear Token."
          - "Your own weight is chalked up, correctly. Take a Fear Token."
      treasure:
        - "A month's bread fines, {3d6+20} coins, in bags each tagged with {a token}."
        - "Silver assay weights (25 coins), and {a token} good for life."
      relics:
        - see: "A brass **plumb bob** hangs slightly off true."
          powers:
            Testify: "It swings when anyone nearby lies, and hardest for its holder."
            Infer: "Hung over anything, it dips toward a forgery. Merchants refuse to serve you."
        - see: "A **bread stamp** lies wrapped in a christening cap."
          powers:
            Stamp: "Bread marked with it feeds six. The stamper goes hungry: 1 Harm."
            Affirm: "Anything stamped passes one inspection, then goes moldy."
        - see: "One **scale pan** has been polished thin."
          powers:
            Exaggerate: "Whatever it holds weighs double for a minute. Then your pack does, for an hour."
            Confront: "Beaten like a gong, it gathers a crowd, which demands that somebody be weighed."
      milestones:
        - "Win a public weighing."
        - "Save a baker from the stool."
        - "Hold the old pound."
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
          topics: [hanging]
          form: notice
          lines:
            - "WHERE ARE YOUR TWO OUNCES?"
            - "Touch no one unweighed. Spare no one short. The scales have no cousins."
            - "Assemble on quarter day. Bring rope."
            - "Printed by {printer.full}"
        - title: "Left in a Cold Oven"
          given: "when the Rogues ask about {drowned}"
          form: letter
          lines:
            - "Wife,"
            - "They weigh me tomorrow. I have tried the loaves eleven times with Father's weights. I could slip in more dough, but that would be saying he was a thief. Keep the leaven warm."
