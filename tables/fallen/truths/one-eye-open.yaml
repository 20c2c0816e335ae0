# Someone takes one eye a month from the demon boar, and sells it as the cure for the fever that its pain spreads.

truths-spreading-illness:
  kind: truth
  add:
    - id: one-eye-open
      about: A boar robbed monthly of one eye spreads the fever that the eye is sold to cure
      tone: tragic
      topics: [plague, harm to animals, body horror]
      shuns: [crawl, monks, boudoir, horoscope, highway, trapper, bear garden, dust heaps, pleasure garden, smugglers]
      covers: [emblem flask, sign flask, interior bedchamber, figure sexton, landscape settlement]
      wheres: [ancient forest, small hut, strange valley]
      natures: [woods, barrow, lair]
      themes:
        Sacrificial: "The place takes its half. Leave one of any pair in each Space, or Suffer Fate."
        Ancient: "The roots remember hunts. Anyone carrying a spear, horn or gun has disadvantage on Agility."
        Decomposed: "The muck is hot with fever. Whoever falls in it tests Strength or catches it."
      motifs:
        Gazer: "Every knothole and puddle blinks when {foe} is one Space away."
        Plague: "Sweat breaks out on everyone, and flies arrive, a minute ahead of {foe}."
        Cure: "Scabs drop off and old scars itch as {foe} comes near."
      tokens:
        - {name: "stoppered acorn"}
        - {name: "blue paper twist"}
        - {name: "waxed snail shell"}
      words:
        fever: ["the muck sweat", "the red shakes", "the ditch fever"]
        months: ["seven", "eight"]
        cured: ["sixty", "seventy"]
      titles:
        - "The *Left Eye* of {town}"
        - "A *Dose* for {sick.full}"
        - "*Swine* at {town}"
        - "The {town} *Wallow*"
        - "What {digger.full} Is *Owed*"
        - {text: "Who *Watches* {town}", if: {motif: gazer}}
        - {text: "*Fever* Prices in {town}", if: {motif: plague}}
        - {text: "The *Remedy* of {town}", if: {motif: cure}}
      subtitles:
        - "Or, a steady trade"
        - "Concerning a sure cure, and who can afford it"
      pitch:
        - "There is a sure cure for the fever in {town}. It costs a cow.[[ Those who had a cow are well, and squint, and dream of acorns.]] The rest are digging."
        - "Fever comes to {town} every month, and so does just too little medicine.[[ Nobody knows who sells it. The cured keep one eye covered, and will not say why.]]"
      story:
        - "Every new moon, a hooded seller kills {foe}, a Demon Boar, and sells one eye as medicine. The boar rises again. Its wound fouls the village wells with fever.[[ The medicine cures that fever, so the trade feeds itself. So far {cured} people have bought the cure. Twenty more lie sick. Twelve doses remain at {site}, where the boar keeps even the seller from them.]]"
      rule:
        - "The boar sees whatever the cured see, and mistakes it for its own surroundings.[[ Each new obstacle shown to the nearest cured person costs it a round. The fever gives disadvantage on Strength, and kills in five days.]]"
      questions:
        where: "Where does the boar wallow?"
        who: "Who takes the eye?"
        how: "How is the fever ended?"
      clock:
        - time: "Tonight"
          text:
            - "{Foe} walks through a cured man's wall[[, looking for its eye]]."
            - "One Rogue takes the fever.[[ The price of a dose doubles.]]"
        - time: "Tomorrow"
          text:
            - "The sick besiege the cured[[, having heard that their eyes work too]]."
            - "{Foe} roots up the graves of the fever dead."
        - time: "New moon, third night"
          text:
            - "{Sick} dies. The boar breaks the trap[[, and hunts down all {cured} of the cured]]."
            - "Another eye is taken, and {sick} dies.[[ The fever reaches the market town, where people have more cows.]]"
      cast:
        - id: digger
          building: cottage
          trades: {Farmer: "ditcher and gravedigger", Criminal: "poacher turned gravedigger"}
          favors:
            Farmer: "Digs a boar pit anywhere in two hours. It holds three rounds."
            Criminal: "Shows the poachers' paths: advantage on one test of the journey."
          manners:
            Dangerous: "Talks with a spade in hand. Trusts people with dirty nails."
            Grieving: "Swears without stopping. Goes quiet if you help dig."
          wants:
            Seek revenge: "The seller, face down in a ditch."
            Revolt against power: "One dose for {sick}, {digger.his} last {sick:brother}."
          secret:
            - "{Digger.he} afforded one dose, and gave it to a lover[[, who left]]."
            - {text: "{Digger.he} digs up the cured, and tries their eyes.", topics: [grave robbing, cannibalism]}
          ties:
            - {to: steward, label: "hates", text: "Sold {steward} the family's grazing, to pay for funerals."}
            - {to: nun, label: "carries for", text: "Collects {nun}'s failures every morning."}
          lines:
            - "Thirty-one I've buried, and not one with boots."
            - "Somebody's getting fat, and it isn't the worms."
        - id: butcher
          building: shop
          trades: {Tradesperson: "butcher", Mercenary: "pig gelder and butcher"}
          favors:
            Tradesperson: "Lends a boning knife that empties a socket in one round."
            Mercenary: "Lends a hog snare: advantage on one test to hold the boar."
          manners:
            Friendly: "Whistles, carving left-handed. Tells anything to a good eater."
            Greedy: "Whistles, counting coins left-handed. Cannot resist a wager."
          wants:
            Obtain power: "The boar's carcass[[, to sell for a front pew]]."
            Collect a debt: "Twenty years of unpaid meat bills."
          secret:
            - {text: "{Butcher.he} sells fever-dead pigs as sausage[[, and fears that began it]].", topics: [poison]}
            - "{Butcher.he} sells false doses, made of chalk and bacon."
          ties:
            - {to: steward, label: "envies", text: "Is made to use {steward}'s back door."}
            - {to: digger, label: "feeds", text: "Slips {digger} trotters, and calls them spoiled."}
          lines:
            - "You don't kill a thing you can milk. Any farmer knows that."
            - "They like the chop. They don't like the hand."
        - id: nun
          building: church
          usually: she
          trades: {Mystic: "nursing {nun:brother/sister/oblate}", Pilgrim: "pilgrim nurse"}
          favors:
            Mystic: "Gives bandages enough to blindfold everyone, and vinegar: advantage against fever."
            Pilgrim: "Preaches at the cured: advantage on one test to persuade them."
          manners:
            Caring: "Goes barefoot, reeking of vinegar. Talks only while you hold the basin."
            Brave: "Barefoot, reeks of vinegar, shouts at God. Likes being shouted back at."
          wants:
            Protect a community: "To lose nobody for one whole week."
            Destroy an evil: "Every dose for {nun.his} sickest patients[[, whoever else is waiting]]."
          secret:
            - "{Nun.he} robs the sleeping rich of half their doses."
            - {text: "{Nun.he} smothers those past hope, to free the beds.", topics: [murder]}
          ties:
            - {to: butcher, label: "borrows from", text: "Borrows {butcher}'s knives, and returns them very clean."}
            - {to: steward, label: "shames", text: "Lays {nun.his} dead on {steward}'s step until {steward.he} pays for shrouds."}
          lines:
            - "Forty years of prayer and broth. Then something that works."
            - "Wipe him or get out."
        - id: steward
          usually: he
          trades: {Noble: "estate steward", Soldier: "forest warden"}
          favors:
            Noble: "Lends a cured servant, who will look at whatever the Rogues choose."
            Soldier: "Unlocks the parish's twelve boar spears, and lends them all."
          manners:
            Haughty: "Wears yellow gloves and an eye patch. Defers to any title."
            Anxious: "Picks at yellow gloves, one eye patched. Talks if promised a guard."
          wants:
            Obtain power: "The boar kept alive[[, in case {steward.he} sickens again]]."
            Repay a debt: "To sell the timber before {steward.his} master's audit."
          secret:
            - "{Steward.he} has been cured twice, and craves acorns."
            - "{Steward.he} buys doses {steward.he} does not need, to resell."
          ties:
            - {to: digger, label: "fears", text: "Has noticed {digger} pacing out {steward.his} height."}
            - {to: butcher, label: "licenses", text: "Lets {butcher} into the forest, for a ham a month."}
          lines:
            - "Nobody is compelled to be cured."
            - "If it were free, they would only catch it again."
      mentioned:
        - {id: sick, usually: he, kin: digger}
      culprits:
        - id: butcher
          story: "The seller is **{butcher.full}**, who does it for money.[[ The village has always called {butcher.him} filth and paid late. Now it kneels in the mud, and pays in advance.]]"
          secret: "{Butcher.he} takes the eye[[, and hides nearby to hear customers beg]]."
          accused: "Offers a third share, then a half. Then reaches for the poleax."
          clues:
            - {at: steward, text: "Through the boar's eye, {steward.he} felt the knife come left-handed, and saw lips whistling."}
            - {at: nun, text: "Every cow paid for a dose turns up, jointed, in {butcher}'s window."}
            - {at: site, see: "A **tool roll** hangs from a gambrel.", text: "Poleax, steel and boning knife, all ground for a left hand."}
            - {at: digger, text: "At new moon someone goes into the forest, whistling, with a barrow of offal."}
        - id: nun
          story: "The seller is **{nun.full}**. The eye is the only medicine {nun.he} ever had that worked.[[ What the rich pay keeps {nun.his} fever barn in food and blankets. {Nun.he} has guessed what breeds the fever, and cannot stop with the beds full.]]"
          secret: "{Nun.he} takes the eye[[, and begs the beast's pardon each time]]."
          accused: "Strikes the accuser. Then points down the row of beds: \"After these.\""
          clues:
            - {at: steward, text: "Through the boar's eye, {steward.he} saw bare feet approach, and a hand make the cross."}
            - {at: butcher, text: "{Nun} has no income, yet buys blankets by the bale after each new moon."}
            - {at: site, see: "A **basin** and rolled bandages wait on a stump.", text: "The bandages reek of vinegar. Bare footprints show where someone dresses the socket afterward."}
            - {at: digger, text: "Each {token} smells of vinegar. Paupers in {nun}'s care sometimes recover, unaccountably, and squint."}
        - id: steward
          story: "The seller is **{steward.full}**, who wants the forest cleared of commoners.[[ They sell {steward.him} their grazing rights to afford the cure, or die and forfeit them. Nine families remain. {Steward.he} has taken a dose {steward.himself}.]]"
          secret: "{Steward.he} takes the eye[[, and chooses who will be outbid]]."
          accused: "Observes that the boar is estate property. Sends for four keepers (Rank 4)."
          clues:
            - {at: butcher, text: "A cured customer screamed at new moon that yellow fingers were coming for her eye."}
            - {at: nun, text: "A clipped coin {nun.he} paid for a dose came back next day, from {steward}'s purse."}
            - {at: site, see: "A **midden** of ruined gloves draws flies.", text: "One pair for each month, all yellow kid, bloody to the wrist."}
            - {at: road, text: "A sawyer built a giant pig trap, on estate credit, for a hooded gentleman."}
      twists:
        - id: foundlings
          topics: [harm to children]
          story: "The seller sends free medicine to a city orphanage every month.[[ Thirty children there have lung rot, which always returns. If the eyes stop coming, they will die.]]"
          evidence: {see: "A carrier's **crate** is stuffed with children's drawings.", text: "All show a kind pig. *Without next month's powder, our thirty orphans will die.*"}
          ending:
            - name: "A Decent Slaughterhouse"
              text: "Lure the boar far from any well, and harvest it yourselves.[[ Use the seller's mash, and test Creature Mind; on a Miss, it must be fought. The fever stops. {Sick} and the orphans live.]]"
              price: "It is butchered every month, forever[[, and it knows who arranged that]]."
        - id: litter
          story: "The boar has nine piglets with the same shining eyes.[[ {Culprit} has penned them, and is building nine small traps. The boar would follow them anywhere.]]"
          evidence: {see: "Nine striped **piglets** glow in a hurdle pen.", text: "Each has its left eye ringed in chalk, for cutting.[[ They follow anyone.]]"}
          ending:
            - name: "Nine in a Sack"
              text: "Carry the piglets beyond any road, and the boar follows.[[ Test Stealth for a head start; on a Miss, it gores the bearer. The fever ends. The seller's twelve doses save {sick}.]]"
              price: "Eight of the sick die.[[ In five years, nine Demon Boars own that forest.]]"
        - id: tethered-sight
          story: "If the boar dies for good, all the cured will go blind.[[ They do not know this yet. The seller does, and has written it down.]]"
          evidence: {see: "A **tally board** records each killing.", text: "*Whenever it lies dead, the cured are blind. If it stays dead, they stay so.*"}
          ending:
            - name: "The Parish Pensioner"
              text: "Show the tally board to the cured, who jail {culprit}.[[ They guard the boar while it heals, and the wells clear. The seller's twelve doses save {sick}, but eight of the sick die.]]"
              price: "It eats the poor's crops[[, and nobody may touch it]]."
      solutions:
        - id: both-eyes
          story: "To end it, cut out both the boar's eyes.[[ First have {steward} order the cured into blindfolds, which blinds the boar too. It then blunders into the trap at {heart}. Test Strength to hold the trap shut for the knife. On a Miss, it breaks out, and must be fought.]]"
          answer: "Blindfold the cured to blind it, then take both its eyes."
          favors:
            steward: "Orders all the cured into blindfolds for one night, and wears one {steward.himself}, if promised a dose against {steward.his} next fever."
          clues:
            - {at: butcher, text: "An old hunters' rule: *Take both eyes, and leave it none to borrow.*"}
            - {at: nun, text: "When {nun.he} bandaged {nun.his} cured patients' eyes, something in the forest crashed into trees."}
            - {at: site, rooms: [crypt, grave, shrine], see: "An older **boar's skull** has both sockets scraped.", text: "It stayed dead. Around it, carved villagers stand blindfolded."}
            - {at: road, text: "A blind beggar's village killed one for good. \"Both eyes out, and every dosed eye covered.\""}
          ending:
            - name: "The Last Two"
              text: "It stays dead, and the wells clear.[[ Its eyes and the shelved doses cure everyone, {sick} first. {Culprit} is ruined.]]"
              price: "Thirty orphans die within the year."
              if: {twist: foundlings}
            - name: "The Last Two"
              text: "It stays dead, and the wells clear.[[ Its eyes and the shelved doses cure everyone, {sick} first. {Culprit} is ruined.]]"
              price: "All the cured go blind[[, {sick} and any dosed Rogue included]]."
              if: {twist: tethered-sight}
            - name: "The Last Two"
              text: "It stays dead, and the wells clear.[[ Its eyes and the shelved doses cure everyone, {sick} first. {Culprit} is ruined.]]"
              price: "Its piglets are stolen, and nine more parishes sicken."
              if: {twist: litter}
        - id: tears
          story: "To end it, wash the boar's socket with the tears of the cured.[[ They will weep a cupful if {nun} shows them the sick. Carry it to {heart}, and test Healing to pour. On a Miss, the boar is healed, but first gores the pourer for 4 Harm.]]"
          answer: "Gather the tears of the cured, and wash its socket with them."
          favors:
            nun: "Marches the cured past {nun.his} sickbeds, and bottles their tears, for anyone who nurses there through one night."
          clues:
            - {at: nun, text: "The cured weep shining grit. It crawls off the pillow, toward the forest."}
            - {at: digger, text: "A cured widow wept on the boar's trail. The roaring stopped, and nobody sickened that day."}
            - {at: site, see: "A stolen **handkerchief** lies in a trampled bed.", text: "Stiff with glittering tears. The boar sleeps with its socket pressed to it."}
            - {at: road, text: "The boar knocked down a cured peddler, rubbed its socket in his tears, and sighed."}
          ending:
            - name: "Eyewash"
              text: "It blinks, whole, and leaves for good. The wells clear.[[ {Culprit}'s twelve shelved doses save {sick}, but eight go without.]]"
              price: "The cure leaves with the tears.[[ One in five of the cured dies.]]"
              unless: {twist: [foundlings, litter]}
            - name: "Eyewash"
              text: "It blinks, whole, and leaves for good. The wells clear.[[ {Culprit}'s twelve shelved doses save {sick}, but eight go without.]]"
              price: "The powder is finished[[, and thirty orphans die within the year]]."
              if: {twist: foundlings}
            - name: "Eyewash"
              text: "It blinks, whole, and leaves for good. The wells clear.[[ {Culprit}'s twelve shelved doses save {sick}, but eight go without.]]"
              price: "{Culprit} escapes with one piglet[[, and begins again elsewhere]]."
              if: {twist: litter}
        - id: truce
          story: "To end it, burn the trap and the parish's boar spears in front of the boar.[[ Persuade {steward} to give up the spears, and carry them to {heart}. As they burn, stand unarmed and test Will. On a Miss, someone flinches, and it tramples them (4 Harm) before making peace.]]"
          answer: "Burn the trap and every boar spear, while the boar looks on."
          favors:
            steward: "Gives up the parish's twelve boar spears, to anyone who swears that {steward.his} master will hear nothing against {steward.him}."
          clues:
            - {at: steward, text: "When {steward.he} watched a broken spear burn, the rage behind {steward.his} eye eased."}
            - {at: digger, text: "The boar spares one cottage: that of a cured poacher who burned his snares."}
            - {at: site, rooms: [shrine, ritual, hall], see: "A mossy **treaty stone** stands in old ashes.", text: "Carved people burn spears and a cage. A boar watches, then walks away."}
            - {at: heart, see: "Snapped **spears** are heaped against the trap.", text: "The boar has pushed dry brush against them[[, as if laying a fire for someone to light]]."}
          ending:
            - name: "The Forest's Peace"
              text: "Trap and spears burn, and the boar leaves for good.[[ The wells clear. {Culprit}'s twelve shelved doses save {sick}, but eight go without.]]"
              price: "Nobody in {town} may hunt again[[, and the winters are long]]."
              unless: {twist: [foundlings, litter]}
            - name: "The Forest's Peace"
              text: "Trap and spears burn, and the boar leaves for good.[[ The wells clear. {Culprit}'s twelve shelved doses save {sick}, but eight go without.]]"
              price: "Nobody may hunt again[[, and thirty orphans die within the year]]."
              if: {twist: foundlings}
            - name: "The Forest's Peace"
              text: "Trap and spears burn, and the boar leaves for good.[[ The wells clear. {Culprit}'s twelve shelved doses save {sick}, but eight go without.]]"
              price: "Nobody may hunt again[[, and in five years ten Demon Boars enforce it]]."
              if: {twist: litter}
      where-clues:
        - {at: steward, text: "When {steward.he} shuts one eye {steward.he} sees mud, and beyond it, from knee height, {sight}."}
        - {at: nun, text: "In delirium, all {nun.his} patients complain of the same noise: {sound}."}
        - {at: digger, text: "Before each outbreak the wells run warm, and the buckets bring up bristles and {trace}."}
        - {at: butcher, text: "{Butcher.his} sows broke out to visit it, and came home plastered with {trace}."}
        - {at: road, text: "A rubbing tree is worn half through, and smeared with pus and {trace}."}
      hook:
        - "**{digger.full}** [[climbs from a grave and ]]throws down {a token}[[, empty]]. \"Powdered boar's eye. It cures the fever, and costs a cow.[[ Someone in a hood sells it at new moon. My {sick:brother} has no cow, and {sick.he} won't last till then.]]\""
        - "**{digger.full}** holds up {a token}. \"One pinch of boar's eye cures {fever}. My {sick:brother} needs it.[[ Some bastard in a hood sells it, but only at new moon. Why is there never enough?]]\""
      deadline:
        - "{Digger}'s {sick:brother} {sick} will die in three nights, at new moon."
        - "The fever kills in five days. {Digger}'s {sick:brother} {sick} has had two."
      withheld:
        - "{Digger} drew the water that sickened {sick}[[, and cannot say so]]."
        - "{Digger} has the fever too[[, and has just shared a jug with the Rogues]]."
      actions:
        Steal:
          task: ["Steal the seller's hoard of powder, for those who cannot pay."]
          gate: "spiked hurdle"
          thing:
            - {see: "A chained **mastiff** wears a key and an eye patch.", text: "The key opens the hurdles around {heart}.[[ The boar simply leaps them. The dog has been cured, so the boar sees whoever takes the key.]]"}
          ending:
            - name: "Free Physic"
              text: "The hoard holds twelve doses. {Sick} gets the first.[[ {Culprit} kills the boar again at new moon.]]"
              price: "Eight go without, and the fever returns[[ every month]]."
              unless: {twist: foundlings}
            - name: "Free Physic"
              text: "The hoard holds twelve doses. {Sick} gets the first.[[ {Culprit} kills the boar again at new moon.]]"
              price: "The seller makes it up from the orphans' share[[, and the fever returns every month]]."
              if: {twist: foundlings}
        Capture:
          task: ["Catch the seller, and bring them back breathing, with a dose for {sick}."]
          thing:
            - {see: "A spare **drop gate** leans by a tub of mash.", text: "Rigged here, the gate pens whoever comes next.[[ The seller comes every dusk to stir the mash.]]"}
          ending:
            - name: "Drink Up"
              text: "{Culprit} is made to drink from the wallow, and quoted a price.[[ {Sick} is dosed. Left alone, the boar heals in a month, and the fever fades.]]"
              price: "Eight of the sick die.[[ Three neighbors ask, privately, how the trap works.]]"
              unless: {twist: foundlings}
            - name: "Drink Up"
              text: "{Culprit} is made to drink from the wallow, and quoted a price.[[ {Sick} is dosed. The parish takes over the trade, and keeps the orphans supplied.]]"
              price: "The fever returns every month[[, and the doses go by lottery]]."
              if: {twist: foundlings}
        Track:
          task: ["Track down what fouls the wells, stop it, and bring back a dose for {sick}."]
          thing:
            - {see: "Two **trails** of churned mud lead off.", text: "[[The half-blind boar always veers right. ]]Its curving trail leads to {onward}. The straight trail leads to {astray}."}
          ending:
            - name: "A New Ditch"
              text: "Lure the boar off, and drain its wallow away from the wells.[[ Test Strength to dig; on a Miss, it returns and attacks. {Sick} gets a dose from the shelf.]]"
              price: "Eight die, and the next parish gets the fever.[[ {Culprit} follows it.]]"
      motivations:
        out of revenge or punishment: "{pay} coins, taken off the eyelids of the dead[[, with their families' blessing]]."
        to find a cure: "{pay} coins, and first claim on any powder left[[ once {sick} is dosed]]."
        for monetary reward: "{pay} coins.[[ Any physician would give a hundred for a whole eye, as {digger} bitterly mentions.]]"
      aid:
        - "{Digger} has scraped a pinch from empties. It is too weak to cure, but gives the sight."
        - "{Digger} brings a cured goose girl, who reports what the boar sees. It watches through her."
      opposition:
        - {text: "{Culprit} doses a Rogue's beer. The boar now sees whatever they see, and cannot be surprised unless they are blindfolded.", topics: [poison]}
        - "{Culprit} posts an unsigned notice: no cure until the strangers leave. Diplomacy in {town} has disadvantage."
      settlement:
        - {text: "Empty byres and full beds. Uphill, people in eye patches eat behind shutters. Downhill, a child licks out {a token}.", topics: [harm to children]}
        - "The street stinks of sweat and wet straw. Doors that could pay have {a token} nailed up, to warn off the dead cart."
      rumors:
        true:
          - "The fever began the month after somebody first killed that boar."
          - "All the cured scream together at new moon."
          - "A cured man studied a painted gate, and the boar charged the wall."
          - "It has been seen dead {months} times."
          - "Those who drink only rainwater stay well."
        false:
          - "The poor get it from not washing."
          - "Any pig's eye will do, swallowed warm."
          - "The powder comes from a saint, by post."
          - "The boar is harmless on its blind side."
      waypoints:
        - {name: "The Blind Side", place: Woods, text: "Three sick men have treed a cured **woman**, and want her eye.[[ Drag them off, testing Strength against fever, and she pays 6 coins.]]"}
        - {name: "The Warm Ford", place: Rapids, text: "The **ford** steams[[, and yellow curds turn in it]]. Wade, testing Strength against fever, or lose an hour bridging it."}
        - {name: "The Rooting Man", place: Lodge, text: "A cured **gentleman** is rooting for acorns. The boar sees the Rogues through him.[[ Unless they blindfold him first, it cannot be surprised today.]]"}
        - name: "The Dead Cart"
          place: Trail
          text: "A **carter** has collapsed beside his load. One body is still breathing.[[ Sheltering them both takes an hour: test Strength, or catch the fever. He gives a hand mirror, and mash that distracts the boar for a round.]]"
      kinds: [wood, barrow, cave]
      heart-rooms: [clearing, lair, cavern]
      hearts:
        - name: "The Crush"
          look: "An oak trap, baited with mash, stands in a wallow. A shelf holds twelve doses."
          things:
            - see: "**{Foe}** circles it, craving the poppy in the bait."
              text: "It will not go in while it can see strangers.[[ It charges anyone who touches the shelf.]]"
              test: {skill: creature mind, to: "get beside it with food", success: "it eats from your hand, and stands three rounds.", complication: "that, once you drop your weapons.", miss: "tossed; 3 Harm."}
          table:
            name: "Each round, it sees elsewhere"
            rows:
              - "A cured man carves pork. It charges the nearest Rogue."
              - "A cured child is being sung to. It sways for a round."
              - "Someone cured sees the seller pass. It screams; take a Fear Token."
              - "Someone cured is watching the Rogues: disadvantage on Stealth."
        - name: "The Great Wallow"
          look: "Hot mud steams. On the bank are a trap, mash, and twelve shelved doses."
          things:
            - see: "**{Foe}** grinds its empty socket into the spring."
              text: "A new eye is coming through, like a tooth.[[ The boar charges at any sudden noise.]]"
              test: {skill: stealth, to: "creep through the mud", success: "reach its flank, or the shelf.", complication: "that, but it kicks; 1 Harm.", miss: "it rolls; 2 Harm and fever."}
          table:
            name: "Each round, in the mud"
            rows:
              - "An old carcass of the same boar surfaces."
              - "Gas: any flame flares for 1 Harm."
              - "The bank slumps. Test Agility, or fall in and catch the fever."
              - "The seller arrives, hooded, and tries to push someone into the trap."
      spaces:
        - name: "The Carcasses"
          room: Grave
          detail: Rotten
          look: "The same boar lies dead {months} times over, each riper than the last."
          things:
            - see: "The newest **hide** is nearly whole."
              text: "Worn, it smells like nobody worth goring."
              test: {skill: survival, to: "skin it", success: "a cloak: Armor 1, and one charge passes you by.", complication: "that, but test Strength or catch the fever.", miss: "the belly bursts; Suffer Fate."}
        - name: "The Drying Rack"
          room: Laboratory
          detail: Glaring
          look: "A mortar, a sieve and small scales. Everything glitters, and the mice are in wonderful health."
          things:
            - see: "A **rind of eye** turns on a thread."
              text: "It still sees. Cover it first."
              test: {skill: lore, to: "follow the seller's recipe", success: "you grind one dose.", complication: "you inhale it; the boar shares your sight.", miss: "the boar has seen you; Suffer Fate."}
        - name: "The Takings"
          room: Storeroom
          detail: Animal
          look: "Bedsteads, plows and a wedding dress, all paid for doses, await a distant auction."
          things:
            - see: "Unmilked **goats** bawl in a pen."
              text: "Each wears a family's name."
              test: {skill: investigation, to: "find the lead goat", success: "they follow, and scatter to draw one charge.", complication: "they follow, loudly; disadvantage on Stealth.", miss: "trampled; 1 Harm."}
        - name: "The Mash Tubs"
          room: Pantry
          detail: Odorous
          look: "Windfalls and poppy heads work in three tubs. Drunken wasps walk round the rims."
          things:
            - see: "One **bucket** is mixed ready."
              text: "This is how one person kills such a beast."
              test: {skill: lore, to: "judge the strength", success: "a draft that drops it for five rounds.", complication: "for two rounds.", miss: "the fumes fell you; an hour lost."}
        - name: "The Boar Run"
          room: Tunnel
          detail: Tracks
          look: "A greasy bore through roots, exactly one boar wide. The ground has begun to tremble."
          things:
            - see: "A looped **root** hangs overhead."
              text: "Wild hogs use the run too, and are coming."
              test: {skill: exploration, to: "find a hold in time", success: "they pass beneath, and show the way to {heart}.", complication: "they pass, taking your pack.", miss: "run down; 3 Harm."}
        - name: "The Poacher's Camp"
          room: Poor Chamber
          detail: Remains
          look: "Somebody stumbled on this place, sickened, and has been lying under sacks ever since."
          things:
            - see: "The old **poacher** is alive, and furious."
              text: "He has watched a harvest from hiding."
              test: {skill: investigation, to: "sort fact from fever", success: "he shows you its habits: advantage on your first test against it.", complication: "that, if you carry him along.", miss: "he coughs on you; catch the fever."}
        - name: "The Clean Spring"
          room: Well
          detail: Overgrown
          look: "Cold water rises above the filth, and joins it within a yard. Brambles have covered it."
          things:
            - see: "The **source** gurgles somewhere under the thorns."
              text: "It lies in a cleft too narrow for the boar's snout."
              test: {skill: exploration, to: "worm through to it", success: "a skinful; poured on the socket, it calms the beast two rounds.", complication: "that, and 1 Harm.", miss: "snagged for an hour."}
        - name: "The Seller's Hide"
          room: Transition
          detail: Hidden
          look: "A platform is lashed above tusk height, with a stool and a view of the mud."
          things:
            - see: "A spare **hood** hangs from the stool."
              text: "The boar hates the hood above everything, and charges whatever wears it."
              test: {skill: agility, to: "climb the greased pole", success: "the hood is yours.", complication: "that, but the platform falls; 1 Harm.", miss: "into the muck; catch the fever."}
      signs:
        - {see: "A **boar spear** lies bent double.", text: "It never pierced the hide. Its owner has been trodden into the ground beside it."}
        - {see: "A **scarecrow** in a hood lies gored to chaff.", text: "The seller goes hooded, so it attacks anything hooded first."}
        - {see: "A one-eyed **hare** watches, too steadily.", text: "It licked up spilled powder. Whatever it is shown, the boar believes."}
        - {see: "A yellow **puddle** steams in a hoofprint.", text: "The frogs in it are shivering. This is the fever, undiluted."}
      threats:
        - id: tusker
          plate: Demon Boar, pose 1
          creature: Demon Boar
          called: ["Old Winker", "the Parish Pig"]
          look:
            - "High as a hay wain, mud to the spine. One eye shines.[[ The other side of its face is a wet hole, where another buds.]]"
          wants: ["Its eye back, out of whoever has it."]
          tactics: ["It charges anyone in a hood first. Otherwise it goes for the cured, and roots at their faces."]
          weakness:
            - {if: {solution: both-eyes}, text: "Show a cured person a mirror, and the boar stops a round.[[ It wonders whose face it has.]]"}
            - {unless: {solution: both-eyes}, text: "Show a cured person a mirror, and the boar stops a round.[[ Killing it for good fouls the wells forever.]]"}
        - id: sow
          plate: Demon Boar, pose 1
          creature: Demon Boar
          called: ["the Black Sow", "Mother Gammon"]
          look:
            - "A gaunt sow, long as a boat, with one lantern eye.[[ The bristles have come back white over each death wound.]]"
          pronouns: it
          wants: ["Cold water for its wound, and never to see a spear again."]
          tactics: ["It shakes mud over everyone: test Strength, or catch the fever. Then it gores the slowest Rogue."]
          weakness:
            - {if: {solution: both-eyes}, text: "It cowers for a round if anyone rattles a bucket.[[ The seller always carries one. This works twice.]]"}
            - {unless: {solution: both-eyes}, text: "It cowers for a round if anyone rattles a bucket.[[ This works twice. Killing it for good fouls the wells forever.]]"}
      fates:
        waste:
          - "Wallow mud is in the food. Decrease Ud."
          - "Shivering, a Rogue burns extra fuel. Decrease Ud."
        complication:
          - "Foul mud splashes a Rogue. Test Strength against fever."
          - "Powder blows into a Rogue's eye. The boar now shares their sight."
        loss:
          - "The muck takes one boot, and keeps it."
          - "Wild pigs drag off a pack."
        danger:
          - "{Sick} has crawled here, and lies in the boar's path."
          - "{Digger} has caught the wrong suspect, and is digging."
        adversary:
          - "Cured householders (d4, Rank 4), guarding their supply."
          - "Two fevered hogs (Rank {minion-rank}), past feeling pain."
        fear:
          - "You see your own back, from low down. Take a Fear Token."
          - "You feel the knife go in. Take a Fear Token."
      treasure:
        - "At {heart}, {3d6+20} sweaty coins, and {a token}, empty."
        - "At {heart}, a shed tusk (20 coins), hollowed to hide {a token}."
      relics:
        - see: "A **nose ring** of green bronze is trodden into the mud."
          powers:
            Detain: "Any beast ringed with it follows meekly. Whoever leads it feels all its wounds."
            Trail: "Worn, it scents anyone who owes blood. The wearer craves acorns, and roots in sleep."
        - see: "A sharpened **egg spoon** hangs on a thong."
          powers:
            Extract: "It scoops one sickness out of anyone. Somebody must swallow it within the hour."
            Scry: "Its bowl shows what your last enemy sees. They see through you meanwhile."
        - see: "A cracked **hunting horn** has sprouted leaves."
          powers:
            Provoke: "Blown, it makes any beast leave its prey and charge the blower."
            Repose: "Blown softly, it lulls a wounded beast for two rounds. The blower takes 1 Harm."
      milestones:
        - "Fool the boar through borrowed eyes."
        - "Get {sick} a dose."
        - "Name the seller aloud."
        - "Clear the wells."
        - "Give away a cure."
      handouts:
        - title: "Nailed to the Pump"
          topics: [harm to children]
          form: notice
          lines:
            - "One dose, one cow, or value."
            - "At new moon only. Tie your payment to the gate, and shut your door."
            - "Children take a whole dose, and are not cheaper."
            - "Some disturbance of the sight is usual."
        - title: "The Gravedigger's Slate"
          form: ledger
          lines:
            - "Manor | 4 sick | 0 dead"
            - "High Street | 12 sick | 1 dead"
            - "Well Lane | 19 sick | 13 dead"
            - "Ditch End | 17 sick | 17 dead"
        - title: "Sung at the Pump"
          form: verse
          lines:
            - "This little pig had a fever,"
            - "This little pig had a cow,"
            - "This little pig had nothing at all,"
            - "And where is that little pig now?"
