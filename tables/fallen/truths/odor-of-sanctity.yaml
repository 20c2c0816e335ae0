# A manufactory boils paupers into saints, and the next saint must have a limp.

truths-permeating-stench:
  kind: truth
  add:
    - id: odor-of-sanctity
      about: "A manufactory boils paupers into saints' relics, and has run out of dead ones"
      land: city
      topics: [grave robbing, murder, confinement, body horror]
      shuns: [bog butter, squatter, chieftain, ocher, hunters, knapping, bucking, wolf, coiner, hermit, cheese, clay foreman, wayside, underground stars, stope, midwinter, cold cache, banked fire, cockers, rubbing place, saltpeter works, "bailiff's despair"]
      cover-hours: [dusk, night]
      covers: [sign lantern, landscape settlement, emblem lantern, figure watchman, emblem skull]
      wheres: [cemetery, ruined abbey]
      natures: [catacomb, grave]
      themes:
        Sacred: "The thugs half believe. None strikes first at anyone holding a bone[[, but they still bar the way]]."
        Decomposed: "Every surface is filmed with fat. Runners test Agility, or fall and lose a round."
        Guarded: "A doorkeeper visits each Space hourly and counts everyone.[[ He counts only the upright: anyone lying still is stock.]]"
      motifs:
        Essence: "A gust of rosewater runs a minute ahead of {foe}, who bathes in it."
        Relick: "Strung finger bones click before {foe} appears. They are his samples."
        Contribution: "Lookouts rattle an alms box as {foe} nears."
      tokens:
        - {name: "bishop's seal"}
        - {name: "relic ticket"}
        - {name: "cathedral ribbon"}
      words:
        saint: ["Saint Gerold the Halt", Saint Wendel Crookshank, "Saint Blaise the Late"]
        smell: ["mutton broth and roses", glue and lilies, "wet dog and incense"]
      titles:
        - "The *Odor* of {town}"
        - "*Saint* {lamplighter.surname}"
        - "The Blessed *Shin* of {lamplighter.full}"
        - "All *Saints* at {town}"
        - "{lamplighter.full}, *Martyr*"
        - {text: "*Rosewater* for {lamplighter.full}", if: {motif: essence}}
        - {text: "The True *Bones* of {town}", if: {motif: relick}}
        - {text: "*Alms* for {lamplighter.full}", if: {motif: contribution}}
      subtitles: ["Or, the poor are always with us, in installments", "A life of the saints, with prices"]
      pitch:
        - "All {town} stinks of {smell}. Someone has been following lame people with a measuring tape[[, very politely]], and last night the street lamps went unlit."
        - "[[Nobody in {town} has opened a window since Lent. ]]The drains run warm and smell of {smell}. Paupers' coffins have grown very light[[ to carry]]. Now the lame lamplighter has vanished."
      story:
        - "The stench comes from a manufactory that boils dead paupers into saints' relics.[[ Its owner is a secret. The cathedral has innocently ordered the bones of {saint}, who limped. No corpse fits.]] So the foreman, {foe}, has seized the lame lamplighter, **{lamplighter.full}**.[[ Four thugs guard {front}, and four attend him.]]"
        - "A hidden manufactory boils dead paupers and sells them as saints.[[ The stench rises from every drain alike. The cathedral has innocently ordered the bones of {saint}, who limped. No corpse fits.]] The foreman, {foe}, means to boil the lame lamplighter, **{lamplighter.full}**.[[ Four thugs guard {front}, and four attend him.]]"
      rule:
        - "Nobody may stop a load carried behind a lit candle, under {a token}.[[ Even the thugs kneel. They rise if the candle goes out. Its bearer tests Agility to keep it lit past each group of thugs.]]"
      questions:
        where: "Where are the saints made?"
        who: "Who owns the manufactory?"
        how: "How can the trade be ruined?"
      clock:
        - {time: "Tomorrow morning", text: ["A blind beggar is taken[[, to fill an order for Saint Lucy]].", "Three poorhouse inmates vanish[[, in order of height]]."]}
        - {time: "Tomorrow night", text: ["{Lamplighter} is shaved, and given a good dinner.", "{Lamplighter}'s clothes turn up on a rag stall."]}
        - {time: "The night after", text: ["{Lamplighter} is boiled."]}
      cast:
        - id: cobbler
          building: shop
          trades: {Tradesperson: "cobbler", Soldier: "army cobbler"}
          favors:
            Tradesperson: "Soles everyone's boots with felt: advantage on Stealth."
            Soldier: "Brings three old comrades to carry a casket, or a door."
          manners:
            Grieving: "Stops dead at every footstep outside. Wait, and {cobbler.he} goes on."
            Suspicious: "Reads people by their heels, and trusts only the badly shod."
            Strong: "Hammers while talking. Hold the last steady and be told everything."
          wants:
            Find a missing person: "To hear that step on the stairs[[: one loud, one soft]]."
            Seek the truth: "The whole trade exposed, whoever it ruins."
          secret:
            - "{Cobbler.he} sold a polite stranger {lamplighter}'s boot pattern."
            - "They quarreled that night. {Cobbler.he} called {lamplighter} slow."
          ties:
            - {to: almoner, label: "shuns", text: "Would starve before queuing for {almoner}'s soup again."}
            - {to: bonesetter, label: "blames", text: "Blames {bonesetter} for setting {lamplighter}'s leg crooked."}
          lines:
            - "Six years I've walked slow. I can't get the trick of the other way."
            - "Two inches of cork, that heel. Nobody walks off without it."
        - id: almoner
          building: hall
          trades: {Pilgrim: "soup kitchen almoner", Noble: "soup kitchen founder"}
          favors:
            Pilgrim: "Sends forty paupers to block any street, or follow any candle."
            Noble: "Introduces the Rogues to any churchman as wealthy relic buyers."
          manners:
            Caring: "Ladles as {almoner.he} talks. Ten minutes' peeling buys any answer."
            Diligent: "Counts everything aloud, and forgives anyone who corrects the sum."
            Haughty: "Smells of onions, behaves like a duke. Expects to be thanked."
          wants:
            Protect a community: "Four hundred bowls filled, and no scandal."
            Collect a debt: "Silence about the smell[[, until the Bishop pays his promised alms]]."
          secret:
            - "{Almoner.he} keeps dead paupers on the books[[, to draw their bread]]."
            - {text: "{Almoner.he} buys cheap bones for the soup[[, and has lately stopped asking whose]].", topics: [cannibalism]}
          ties:
            - {to: scribe, label: "feeds", text: "Lets {scribe} sit among the dying, taking notes."}
            - {to: bonesetter, label: "sends for", text: "Sends for {bonesetter} whenever a pauper drops, and pays cash."}
          lines:
            - "Nobody has starved here in six years. Ask them over the river."
            - "Blessed are the poor. Next."
        - id: bonesetter
          trades: {Tradesperson: "bonesetter", Performer: "fairground bonesetter"}
          favors:
            Tradesperson: "Lends a wired skeleton, which could stand in for a prisoner."
            Performer: "Teaches a Rogue to lie like a corpse: advantage on playing dead."
          manners:
            Friendly: "Shakes hands too long, feeling the wrist. Talks to any patient."
            Haughty: "Cannot hear a bone misnamed without giving a long, careless lecture."
            Greedy: "Pockets full of splints. Charges a coin a question."
          wants:
            Obtain power: "{Lamplighter}'s skeleton, in time[[, to impress the College of Surgeons]]."
            Repay a debt: "{Cobbler} to stop talking about that leg."
          secret:
            - "{Bonesetter.he} has a stolen skeleton under the bed."
            - "{Bonesetter.he} lames beggars on request[[, since it doubles their takings]]."
          ties:
            - {to: lamplighter, label: "lamed", text: "Set {lamplighter}'s leg, and still follows it down the street, frowning."}
            - {to: scribe, label: "corrects", text: "Writes to {scribe} weekly, correcting the anatomy of martyrdoms."}
          lines:
            - "You have a lovely skull. Has nobody told you?"
            - "Under the skin, a countess and a fishwife differ at the knees."
        - id: scribe
          trades: {Philosopher: "writer of saints' lives", Mystic: "seller of saints' lives"}
          favors:
            Philosopher: "Forges {a token}, and a pedigree for any box."
            Mystic: "Cries a miracle, drawing every bystander away for ten minutes."
          manners:
            Timid: "Inky to the elbow. Opens up to anyone who has read {scribe.him}."
            Somber: "Trades any answer for the story of someone you have buried."
            Philosophical: "Turns everything into a parable. Ask who it was really about."
          wants:
            Chronicle events: "A real martyr to write about.[[ {Lamplighter} would do.]]"
            Revolt against power: "The relics left unquestioned[[, so that bishops kneel to washerwomen]]."
          secret:
            - "{Scribe.he} invents the martyrdoms."
            - "{Scribe.he} saw {lamplighter} put into a casket[[, and knelt]]."
          ties:
            - {to: cobbler, label: "lodges with", text: "Lodges over {cobbler}, and hears {cobbler.him} lay two plates."}
          lines:
            - "A saint is only somebody who was written down."
            - "I have used up wheels and arrows. Is there anything in bees?"
        - id: lamplighter
          kin: cobbler
          at: heart
          trades: {Tradesperson: "lamplighter", Soldier: "lamplighter and old sailor"}
          manners:
            Friendly: "Knows every thug's children by name, and can beg one round's delay."
            Fatalistic: "Hates to be a trouble. Moves fastest if told {cobbler} needs help."
          wants:
            Protect a community: "The lamp on Fish Stairs lit."
            Repay a debt: "To tell {cobbler} where the rent is hidden."
          secret: ["{Lamplighter.he} has never been so admired[[, and is ashamed to have liked it]]."]
          ties:
            - {to: cobbler, label: "married to", text: "Married {cobbler}, who never once walked ahead."}
          lines:
            - "They won't let me have beer. It yellows you, apparently."
            - "I'm to be patron of ferrymen. I don't even like boats."
      mentioned:
        - {id: girl, usually: she, kin: cobbler}
      culprits:
        - id: almoner
          topics: [cannibalism]
          words: {shut: [{text: "{Almoner}'s kitchen shuts, and four hundred go hungry.", topics: [starvation]}], open: ["{Almoner}'s four hundred go on eating."]}
          story: "The owner is **{almoner.full}**, who runs the soup kitchen.[[ Every coin buys food. One dead pauper feeds four hundred for a month. {Almoner} has decided that a living one is worth it too.]]"
          secret: "{Almoner.he} owns the manufactory[[, and has willed it {almoner.his} own body]]."
          accused: "Hands over the ladle. \"There is the queue. Go and tell them.\""
          clues:
            - {at: scribe, text: "The Bishop stopped all alms six years ago. The free soup got thicker[[, the very month the smell began]]."}
            - {at: bonesetter, text: "Everyone who takes the free soup is weighed and measured first."}
            - {at: site, rooms: [library, storeroom], see: "The owner's **account book** has slipped behind a crate.", text: "Each saint's price is converted into barley and onions."}
            - {at: road, text: "A porter[[ stinking of {smell}]] carries a cash box. \"For the owner. The door with the queue.\""}
        - id: bonesetter
          words: {shut: [{text: "{Bonesetter} hangs, and the surgeons buy the bones.", topics: [hanging]}], open: ["{Bonesetter} goes on setting legs."]}
          story: "The owner is the bonesetter, **{bonesetter.full}**, who wants to make a masterpiece.[[ Six years ago {bonesetter.he} set {lamplighter}'s leg crooked on purpose, copying the saint's picture. {Bonesetter} has been waiting for this order ever since.]]"
          secret: "{Bonesetter.he} owns the manufactory[[, and has more patients ripening]]."
          accused: "Asks, eagerly, what gave it away. Then offers a partnership, and whistles for two thugs."
          clues:
            - {at: cobbler, text: "{Lamplighter}'s break was a clean one. Whoever set it kept consulting a holy picture[[, and sent no bill]]."}
            - {at: almoner, text: "The paupers who were measured in the street had all broken a limb once[[, and been treated free]]."}
            - {at: site, rooms: [workshop, laboratory], see: "A **casebook** lies under a roll of splints.", text: "The owner's patients, each matched to a saint. *{lamplighter.surname}: set two inches short. My best.*"}
            - {at: road, text: "A reeking porter carries a cash box. \"For the owner, who splinted my arm once.\""}
        - id: scribe
          words: {shut: [{text: "{Scribe} hangs, and the paupers are nobody again.", topics: [hanging]}], open: ["{Scribe} starts another Life."]}
          story: "The owner is **{scribe.full}**, who writes saints' lives and wants paupers honored.[[ {Scribe.his} own mother had a pauper's grave. Now queens kiss the old woman's jawbone. {Scribe} truly believes that this is a kindness to {lamplighter}.]]"
          secret: "{Scribe.he} owns the manufactory[[, and writes a Life for everyone boiled]]."
          accused: "Reads aloud the Life of {lamplighter}, weeping. It is beautiful, and it has an ending."
          clues:
            - {at: cobbler, text: "The new Life of {saint} has {lamplighter}'s private jokes, as if overheard through a floor."}
            - {at: almoner, text: "Dying paupers tell their stories to one visitor. Each reappears in print[[ a month later]], with a halo."}
            - {at: site, rooms: [library, gallery, shrine], see: "Printer's **proofs** hang on a spike marked *Owner*.", text: "Lives of saints not yet boiled, with the author's corrections."}
            - {at: road, text: "A reeking porter drops the owner's orders, written on a draft of a saint's Life."}
      twists:
        - id: sold-self
          story: "{Lamplighter} is dying, and volunteered in return for a pension for {cobbler}.[[ The kidnapping was a sham. {Lamplighter} has a year left, and will leave only if told that {cobbler} would rather have the year.]]"
          evidence: {see: "A **contract** is pinned over a row of aprons.", text: "{Lamplighter}'s mark: *Sold, myself, having a year to live, for {cobbler}'s pension.*"}
          ending:
            - name: "Delivery Deferred"
              text: "Offer {foe} the bones after a natural death, and test Diplomacy.[[ On a Miss, he demands a Rogue's too. {Lamplighter} goes home with the pension. The couple have ten months. {open}]]"
              price: "The manufactory must stay open[[, and a man calls each Friday to ask after {lamplighter.his} health]]."
        - id: daughter
          story: "{Lamplighter}'s dead {girl:daughter}, **{girl}**, is already a saint.[[ {Girl.he} lies bricked into the cathedral's altar. If the trade is exposed, the Bishop will have every false relic burned, and {girl.him} with them.]]"
          evidence: {see: "A **delivery book** has a plait for a marker.", text: "*{girl} {lamplighter.surname}, the lamplighter's dead {girl:daughter}. Now Saint Agatha.[[ Bricked into the high altar. If we are exposed, they burn {girl.him}.]]*"}
          ending:
            - name: "Saint Agatha's Visitors"
              text: "Show {culprit} the delivery book, and promise silence. {Lamplighter} is released.[[ The parents visit {girl}'s altar daily. {open}]]"
              price: "Other daughters are boiled[[, and theirs can never be called by {girl.his} name]]."
        - id: understudy
          story: "If only {lamplighter} is saved, the foreman boils his second choice.[[ This is a lame sweeper, who works outside {tavern} and has three children.]]"
          evidence: {see: "Two plaster **leg casts** stand side by side.", text: "One is {lamplighter}'s. The other: *Second choice. The sweeper outside {tavern}.*"}
          ending:
            - name: "The Understudy"
              text: "Free {lamplighter}, then show the sweeper his cast. Both flee abroad.[[ They travel behind a candle, as relics. {Cobbler} follows with the sweeper's children. {open}]]"
              price: "The foreman reflects that a limp can be made[[, and buys a mallet]]."
      solutions:
        - id: resurrection
          story: "To end it, deliver {lamplighter} alive to the cathedral, in the saint's casket.[[ Nobody buys relics that sit up. Ask {almoner}'s soup queue for four bearers. In {heart}, test Stealth to carry off the casket with {lamplighter} inside. On a Miss, the foreman snuffs the candle, and four thugs attack.]]"
          answer: "Deliver {lamplighter} to the cathedral altar alive, in the saint's casket."
          favors:
            almoner: "Lends four bearers, if asked aloud before the whole queue and given 5 coins for the pot."
          clues:
            - {at: scribe, text: "Relics are first opened at the altar. One held a live mouse, ruining its dealer."}
            - {at: bonesetter, text: "The Bishop ignores all complaints. He believes only what climbs out at him during Mass."}
            - {at: site, rooms: [storeroom, workshop], see: "A **docket** is made out to the cathedral's high altar.", text: "*One saint, opened at Mass. Make SURE it's dead, or we are finished.*"}
            - {at: road, text: "Bearers rehearse with a casket. One mutters, \"One live saint at the altar would finish us.\""}
          ending:
            - name: "The Miracle"
              text: "{Lamplighter} sits up at Mass, and tells everything.[[ The Bishop faints, the manufactory is shut, and {cobbler} brings the boot. {shut}]]"
              price: "Believers hunt {lamplighter} with scissors, for life."
              unless: {twist: daughter}
            - name: "The Miracle"
              text: "{Lamplighter} sits up at Mass, and tells everything.[[ The Bishop faints, the manufactory is shut, and {cobbler} brings the boot. {shut}]]"
              price: "{Girl}'s bones are burned."
              if: {twist: daughter}
        - id: three-heads
          story: "To end it, bring three abbots to {heart}. Each was sold Saint Denis's only head.[[ {Scribe} knows their inns. Each comes if promised the rest of the saint. Test Diplomacy to turn them on the foreman. On a Miss they brawl first, and spill the cauldron: 2 Harm each.]]"
          answer: "Bring the three abbots who own Saint Denis's head to the manufactory."
          favors:
            scribe: "Tells where the three abbots lodge, to anyone who promises a good death scene for {scribe.his} next book."
          clues:
            - {at: scribe, text: "Three visiting abbots each commissioned a pamphlet on owning Saint Denis's head."}
            - {at: almoner, text: "Three abbots' processions pass {almoner.his} door, one head apiece. Someone pays well to keep them apart."}
            - {at: site, rooms: [hall, library, gallery], see: "A **street map** bears three colored threads.", text: "Three abbots' lodgings are tagged *Head of Denis*. Underlined: *NEVER let them call here together.*"}
            - {at: road, text: "A boy is paid to misdirect three abbots, so that their relics never share a square."}
          ending:
            - name: "The Three Heads"
              text: "The furious abbots wreck the manufactory, and free {lamplighter}.[[ Every buyer in the province wants his money back. {shut}]]"
              price: "The abbots have thirty poor workwomen branded for sacrilege[[, and nobody will hire them again]]."
              unless: {twist: daughter}
            - name: "The Three Heads"
              text: "The furious abbots wreck the manufactory, and free {lamplighter}.[[ Every buyer in the province wants his money back. {shut}]]"
              price: "{Girl}'s bones are burned."
              if: {twist: daughter}
        - id: claimed
          story: "To end it, bring twelve mourners to {heart} to name their dead.[[ By church law, twelve such claims close a workshop. Ask for them in {almoner}'s soup queue. Test Will to keep them looking through the bones. On a Miss they finish, but thugs first club two to death.]]"
          answer: "Bring twelve mourners to identify their dead among the stock."
          favors:
            almoner: "Calls twelve mourners out of the queue, if asked in its hearing and given 5 coins for the pot."
          clues:
            - {at: scribe, text: "By church law a relic recognized by its kin is void. Twelve such close the workshop[[ that sold them]]."}
            - {at: bonesetter, text: "A widow recognized a saint's thumb. The dealer paid her not to bring eleven neighbors."}
            - {at: site, rooms: [hall, passage, workshop], see: "**Shop rules** are painted on a coffin lid.", text: "*File off all marks. Admit no relations. Twelve claims and we are shut.*"}
            - {at: cobbler, text: "A neighbor recognized his wife in a reliquary, and the priest had to unsaint her."}
          ending:
            - name: "The Naming"
              text: "They say the names. The workmen quit, and release {lamplighter}.[[ A carter knows his wife by her needle-notched tooth. {shut}]]"
              price: "Some find only part of someone[[, and beg the Rogues to fetch the rest from abroad]]."
              unless: {twist: daughter}
            - name: "The Naming"
              text: "They say the names. The workmen quit, and release {lamplighter}.[[ A carter knows his wife by her needle-notched tooth. {shut}]]"
              price: "Relics already sold are burned, {girl} among them."
              if: {twist: daughter}
      where-clues:
        - {at: cobbler, text: "The bearers who dropped {lamplighter}'s boot left {trace} behind them."}
        - {at: almoner, text: "The man who collects dead paupers tracks in {trace}."}
        - {at: bonesetter, text: "A scalded workman, stinking of {smell}, complained of working next to {sound}."}
        - {at: scribe, text: "{Scribe.he} has heard a reliquary's bearers grumble about the long walk from {sight}."}
        - {at: road, text: "Every stray dog is heading one way. Those coming back are fat, and matted with {trace}."}
      hook:
        - "Cobbler **{cobbler.full}** hugs one built-up boot. \"My {lamplighter:husband's/wife's}. It fell from a relic casket[[, with {a token} in the laces. {Lamplighter} was inside. A man had measured that leg with a tape. And I *knelt.* I knelt and let it go by]].\""
        - "Cobbler **{cobbler.full}** is lighting the lamps, badly. \"It's my {lamplighter:husband's/wife's} round. {Lamplighter.he} has been taken.[[ A man put a tape to {lamplighter.his} bad leg, and tied {a token} on it. Next night, {lamplighter.his} boot fell from a relic casket.]]\""
      deadline:
        - "Two nights. The man with the tape promised as much."
        - "Two nights, until the cathedral's lame saint is due."
      withheld:
        - "{Cobbler.he} let a polite stranger coffin their {girl:daughter} free[[, and never dared lift the lid]]."
        - "{Cobbler.he} has already asked the watch[[, who sold the conversation. The foreman expects company]]."
      actions:
        Rescue:
          task:
            - "Bring {lamplighter} home, in one piece and uncooked."
            - "Find {lamplighter}, who cannot run, and get {lamplighter.him} out."
          thing:
            - {see: "A **vat** of hot fat hangs over the way in.", text: "Any alarm tips it, blocking this door. The only way out is then {back}."}
          ending:
            - name: "One Loud, One Soft"
              text: "Carried out behind a candle, {lamplighter} passes kneeling guards.[[ {Cobbler} hears the step on the stairs, and cannot get up.]]"
              price: "The boiling goes on.[[ {Culprit} fills the order with a stranger.]]"
              unless: {twist: understudy}
            - name: "One Loud, One Soft"
              text: "Carried out behind a candle, {lamplighter} passes kneeling guards.[[ {Cobbler} hears the step on the stairs, and cannot get up.]]"
              price: "{Culprit} has the sweeper boiled instead."
              if: {twist: understudy}
        Punish:
          task: ["Get {lamplighter} back, and make whoever is behind this suffer for it."]
          thing:
            - {see: "A blank **certificate** is weighted with a kneecap.", text: "Write the owner's name on it, and the thugs fetch and crate that person instead.[[ They never question paperwork.]]"}
          ending:
            - name: "Translated"
              text: "{Culprit} is crated as the saint, and {lamplighter} goes home.[[ The crate is misdirected abroad, knocking. Nobody on four hundred miles of road may open it.]]"
              price: "The foreman inherits the business[[, and has no scruples about supply]]."
              unless: {twist: understudy}
            - name: "Translated"
              text: "{Culprit} is crated as the saint, and {lamplighter} goes home.[[ The crate is misdirected abroad, knocking. Nobody on four hundred miles of road may open it.]]"
              price: "The foreman inherits the business, and boils the sweeper."
              if: {twist: understudy}
        Steal:
          task: ["Steal {lamplighter} back, so quietly that nobody comes looking."]
          gate: "sanctuary grille"
          thing:
            - {see: "A plaster **Saint Peter** holds one real key.", text: "The key opens {heart}.[[ Unless something as heavy is left in its place, a bell brings two thugs.]]"}
          ending:
            - name: "The Substitute"
              text: "Leave any skeleton in {lamplighter}'s place, and slip home.[[ The foreman files its leg down himself, and never tells {culprit}.]]"
              price: "The boiling goes on[[, and the new saint works miracles]]."
              unless: {twist: understudy}
            - name: "The Substitute"
              text: "{Lamplighter} slips home. The foreman consults his list."
              price: "{Culprit} has the sweeper boiled instead."
              if: {twist: understudy}
      motivations:
        out of desperation: "{pay} coins, from pawning every tool."
        out of revenge or punishment: "{pay} coins from the burial club."
        for monetary reward: "{pay} coins, and boots for life."
      aid:
        - "{Cobbler} builds one Rogue a boot that gives the same limp. By nightfall, thugs carry its wearer to {front}."
        - "{Cobbler} lends a handbarrow, a candle and one torn {token}, good for a single procession."
      opposition:
        - "{Culprit} thinks that one Rogue would make an excellent Saint Sebastian. Two thugs follow, and pounce when that Rogue is alone."
        - "{Culprit} denounces the Rogues as relic thieves. The watch holds them an hour, unless they travel behind a candle."
      settlement:
        - "Tenements in greasy fog. Hourly a candle goes by, then a box under {a token}, and the whole street kneels."
        - "The city's poorest quarter exports saints, each under {a token}. The dogs are magnificent."
      rumors:
        true:
          - "Old Meg's coffin blew off the cart. *Blew* off."
          - "Hang {a token} on a box and the King himself can't look inside."
          - "It was a mild winter. The man who collects the dead was in tears."
          - "The new Saint Jerome has my uncle's teeth."
          - "Walk straight if you can. They're looking at legs."
        false:
          - "The smell is holiness. It cures warts."
          - "{Lamplighter} ran off with a dancing teacher."
          - "Ghouls have tunneled into the paupers' pit."
          - {text: "It's the pie shop. It's always the pie shop.", topics: [cannibalism]}
      waypoints:
        - name: "The Knocking Casket"
          topics: [burial alive]
          place: Market
          text: "The market kneels to a knocking **casket**. Open it, freeing a beggar[[ who gives you {a token}]], and flee[[ the crowd: test Agility or take 1 Harm]]."
        - name: "The Light Funeral"
          place: Cemetery
          text: "A **child** carries her father's coffin unaided. It is empty.[[ Help bury it, losing an hour, and she gives you the funeral candle.]]"
        - name: "The Valuation"
          place: Apothecary
          text: "A **clerk** offers 5 coins for any Rogue's skeleton, collected later.[[ Sellers get {a token} tied to one ankle. The contract does not say how much later.]]"
        - name: "The Warm Drain"
          place: Sewer
          text: "Fat has blocked a **drain**, flooding the street. Detour, losing an hour, or wade[[, and stink enough to pass for workmen: advantage on the first Stealth test at the site]]."
      kinds: [catacomb]
      heart-rooms: [embalming-room, rotunda, crypt]
      hearts:
        - name: "The Great Copper"
          look: "{Lamplighter} hangs caged over a cauldron. The saint's casket waits among racks of bones."
          things:
            - see: "**{Foe}** tests the water, one hand on the winch."
              text: "If attacked, he lets go.[[ Unless someone grabs the winch within three rounds, {lamplighter} is boiled.]]"
              test: {skill: diplomacy, to: "pass as buyers", success: "he lands {lamplighter} for inspection.", complication: "that, but wants 10 coins down.", miss: "he lets go."}
          table:
            name: "Each round, on the shop floor"
            rows:
              - "A finished saint is carried through. Everyone kneels for a round."
              - "The copper boils over: 1 Harm to anyone beside it."
              - "Steam hides everything beyond arm's length."
              - "{Lamplighter} kicks over a lamp: advantage on Stealth."
        - name: "The Fitting Room"
          look: "Jeweled skeletons recline around a steaming cauldron. {Lamplighter} lies in the saint's casket, being fitted."
          things:
            - see: "**{Foe}** is trying the lid for size."
              text: "If alarmed, he locks it, leaving five rounds of air.[[ Test Agility to snatch his key, or Strength to break the lid.]]"
              test: {skill: lore, to: "find fault with the leg", success: "he lifts {lamplighter} out, and goes for his tape.", complication: "that, but he measures yours first.", miss: "he locks the lid."}
          table:
            name: "While they talk, someone comes in"
            rows:
              - "A deaf old nun, with the laundry. Nobody fights until she leaves."
              - "Two porters, who carry off the casket unless stopped."
              - "A gilder, who knows {lamplighter} and will help."
              - "{Cobbler}, with an awl."
      spaces:
        - name: "The Sorting Tables"
          room: Workshop
          detail: Bones
          look: "Bins marked *Virgins*, *Bishops* and *Fingers, Asstd.* Women sort at speed, discussing their knees."
          things:
            - see: "One **sorter** has something hidden in her apron."
              text: "Her husband's hand. She is stealing him back a piece a day."
              test: {skill: exploration, to: "find his skull", success: "she lends aprons: advantage on Stealth and on posing as workmen.", complication: "that, after an hour's sorting.", miss: "a bin topples; Suffer Fate."}
        - name: "The Martyring Shop"
          room: Forge
          detail: Tools
          look: "Arrows, a gridiron, a set of lion's teeth on a handle. Damage is added here."
          things:
            - see: "An **apprentice** frowns from a skull to a picture."
              text: "He cannot read, and does not know how this saint died."
              test: {skill: lore, to: "tell him", success: "he lends you his candle and {a token}.", complication: "that, after an hour's chiseling.", miss: "wrong saint; he calls two thugs."}
        - name: "The Tea Bath"
          room: Pool
          detail: Stained
          look: "Skeletons steep in a brown cistern. A board gives the times: one day per century."
          things:
            - see: "A **sluice** holds back the brew."
              text: "Opened, it floods this Space, flooring any pursuers for a round."
              test: {skill: crafting, to: "rig it", success: "it opens when you pull a cord.", complication: "that, but you are soaked; 1 Harm.", miss: "you fall in; take a Fear Token."}
        - name: "Left Effects"
          room: Storeroom
          detail: Mementos
          look: "What was in their pockets, shelved by year. Spoons, mostly. A rag doll. Half a comb."
          things:
            - see: "The newest **bundles** have no mold on them."
              text: "Five people, with door keys and tomorrow's bread. The foreman has stopped waiting for deaths."
              test: {skill: investigation, to: "identify them", success: "one was a thug's mother; told, he changes sides.", complication: "that, but he goes roaring off alone.", miss: "the shelves fall; Suffer Fate."}
        - name: "The Ripening Ward"
          room: Poor Chamber
          detail: Charming
          look: "Six old paupers lie in clean beds, placed in a carefully arranged draft."
          things:
            - see: "The **patients** have saints' names over their pillows."
              text: "They know. They have never had sheets before, and refuse to die out of spite."
              test: {skill: healing, to: "coach them in dying", success: "six false deathbeds draw every thug for ten minutes.", complication: "that, and one is not acting.", miss: "they ring for two thugs."}
        - name: "Goods Outward"
          room: Hall
          detail: Valuables
          look: "Gilt caskets on carrying poles, addressed to four kingdoms. Candles by the gross."
          things:
            - see: "A dozing **packer** sits on a box of labels."
              text: "Each empty casket holds one Rogue, and needs only {a token} from under him."
              test: {skill: stealth, to: "rob him", success: "take three.", complication: "take one, made out for Portugal.", miss: "he wakes and shouts; Suffer Fate."}
        - name: "The Small Coppers"
          room: Washroom
          detail: Odorous
          look: "Nine pots simmer, each with a saint's name chalked on. This is the smell."
          things:
            - see: "**Flues** vanish into the steam overhead."
              text: "One is cold, and wide enough to crawl."
              test: {skill: exploration, to: "find it", success: "it overlooks {heart}; advantage on your first test there.", complication: "that, but scalded; 1 Harm.", miss: "wrong flue; 2 Harm."}
        - name: "The Pedigree Office"
          room: Library
          detail: Dusty
          look: "Parchments are being smoked like kippers. Trained mice nibble the corners."
          things:
            - see: "A blank **papal letter** hangs ready."
              text: "It needs only convincing Latin."
              test: {skill: lore, to: "fill it in", success: "the workmen obey one order as the Pope's.", complication: "they obey, then ask {foe}.", miss: "the first reader laughs, and calls two thugs."}
        - name: "Returned Goods"
          room: Crypt
          detail: Broken
          look: "Rejected saints sit along a bench, labeled *Two left feet* and *Customer knew him*."
          things:
            - see: "One **saint** rattles."
              text: "A workman hides his pilferings in the stock."
              test: {skill: investigation, to: "find them", success: "10 coins in gold teeth, a candle and {a token}.", complication: "that, but he sees, and wants half.", miss: "the whole bench collapses; Suffer Fate."}
      signs:
        - {see: "A **measuring tape** hangs over a chalked outline.", text: "The figures are one Rogue's, correct to the inch."}
        - {see: "A **sandbag** lies on a velvet cushion.", text: "The thugs' only weapon. They are fined for every bone they break."}
        - {see: "A **skeleton** wears a watchman's hat.", text: "Labeled *Asked questions. Saint Thomas, 40 coins.*"}
        - {see: "Two **dents** are worn in a hassock.", text: "The foreman's knees. He drops for every relic."}
      threats:
        - id: connoisseur
          plate: Bone Collector, Bald
          creature: Bone Collector
          pronouns: he
          called: ["Mr. Lovibond", "Mr. Quill-Sweeting"]
          look: ["Small, pink and hairless from steam. He looks just beneath your face."]
          wants: ["One flawless saint, delivered on time, that he need not apologize for."]
          tactics:
            - "He compliments the Rogues' frames while two thugs get behind them. If killed, he is replaced within the week."
          weakness:
            - "He will concede almost anything to stop a good bone being broken[[, including one still inside a Rogue]]."
        - id: penitent
          plate: none
          creature: Bone Collector
          pronouns: he
          called: [Brother Simmer, Brother Tallow]
          look:
            - "An unfrocked giant, scalded to the shoulders, carrying a six-foot skimming hook.[[ He begs each skull's pardon, and asks it to put in a word.]]"
          wants: ["A hundred saints in Heaven who owe him their position. He has ninety-nine."]
          tactics:
            - "He hooks the nearest Rogue, who tests Strength or is scalded for 2 Harm. If killed, he is replaced within the week."
          weakness: ["He obeys any voice from inside a casket or skull[[, until he sees lips move]]."]
      fates:
        waste:
          - "Grease gets into the rations[[, and nobody can face them]]. Decrease Ud."
          - "Wet steam drowns the lights. Decrease Ud."
        complication:
          - "A procession comes through. Kneel for an hour, or be noticed."
          - "The smell soaks in. Dogs follow you: disadvantage on Stealth."
        loss:
          - "A Rogue's pack is crated by mistake."
          - "A workman pulls a Rogue's tooth, for stock. 1 Harm."
        danger:
          - "A lye barrel bursts. Test Agility or take 2 Harm."
          - "{Cobbler} has followed, and is dragged off to {heart}."
        adversary:
          - "Four thugs (Rank {minion-rank} together), with sandbags."
          - "A pilgrim (Rank {minion-rank}) defends the bones[[ that cured his wife]]."
        fear:
          - "The pot turns over a face you know. Take a Fear Token."
          - {text: "The smell makes you hungry. Take a Fear Token.", topics: [cannibalism]}
      treasure:
        - "The saint's garnet eyes (20 coins), {3d6+10} coins off dead eyelids, and {a token}."
        - "A silver arm reliquary (25 coins, or Armor 1 if worn), and the petty cash, {2d6} coins."
      relics:
        - see: "A **knucklebone** lies in a dish marked *Not ours. Real?*"
          powers:
            Benefit: "Once a day its touch heals 2 Harm.[[ Whoever sees it done follows you, praying aloud.]]"
            Denounce: "It raps loudly beside any false relic or forged paper[[, including your own]]."
        - see: "A pauper's **thimble** shines, untouched by the grease."
          powers:
            Testify: "Tapped on a bone, it makes the bone say its name[[, and go on saying it for an hour]]."
            Regain: "It draws one person's scattered bones together[[, across any distance, through anyone in the way]]."
        - see: "A **candle end** has a pilgrim badge stuck in it."
          powers:
            Adore: "Lit, the candle holds every eye for a round[[, the Rogues' included. It will light three times]]."
            Repose: "The badge's wearer, lying still, looks three centuries dead[[, and needs ten minutes to get up]]."
      milestones:
        - "Get {lamplighter} home alive."
        - "Name the manufactory's owner."
        - "Travel as a relic."
        - "Return somebody's bones to their family."
        - "Put out the fires for good."
      handouts:
        - title: "Concerning Holy Carriage"
          form: notice
          lines:
            - "Whatever goes behind a candle, under {a token}, shall be neither halted, opened nor weighed, so long as the candle burn."
            - "All persons shall kneel."
            - "Noises from within are to be considered miraculous."
        - title: "Bill of Mortality, {town}"
          form: ledger
          lines:
            - "Fever | 9"
            - "Old age | 4"
            - "Suddenly | 5"
            - "Total dead | 18"
            - "Spades worn out by the sexton | none"
        - title: "Hymn for the New Saint"
          form: verse
          lines:
            - "His left leg lacked two inches,"
            - "He went both up and down;"
            - "He bore the poor man's pinches,"
            - "And now he wears a crown."
