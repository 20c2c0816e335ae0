# A manufactory boils paupers into saints, and the next saint must have a limp.

truths-permeating-stench:
  kind: truth
  add:
    - id: odor-of-sanctity
      about: A manufactory boils paupers into saints' relics, and has run out of dead ones
      land: city
      topics: [grave robbing]
      wheres: [beneath hallowed halls, cemetery, ruined abbey]
      natures: [catacomb, grave]
      themes:
        Sacred: "The workmen half believe. None will strike a Rogue who holds a finished bone."
        Decomposed: "Every surface is filmed with fat. Running means testing Agility or falling."
        Guarded: "A doorkeeper visits each Space hourly and counts everyone.[[ He counts only the upright: anyone lying still is stock.]]"
      motifs:
        Essence: "A gust of rosewater runs a minute ahead of {foe}, who bathes in it."
        Relick: "Strung finger bones click before {foe} appears. They are his samples."
        Contribution: "Lookouts rattle an alms box as {foe} nears."
      tokens:
        - name: "bishop's seal"
        - name: "relic ticket"
        - name: "cathedral ribbon"
      words:
        saint: ["Saint Gerold the Halt", "Saint Wendel Crookshank", "Saint Blaise the Late"]
        smell: ["mutton broth and roses", "glue and lilies", "wet dog and incense"]
      titles:
        - "The *Odor* of {town}"
        - "*Saint* {lamplighter.surname}"
        - "The Blessed *Shin* of {lamplighter.full}"
        - "All *Saints* at {town}"
        - "{lamplighter.full}, *Martyr*"
        - {text: "*Rosewater* for {lamplighter.full}", if: {motif: essence}}
        - {text: "The True *Bones* of {town}", if: {motif: relick}}
        - {text: "*Alms* for {lamplighter.full}", if: {motif: contribution}}
      subtitles:
        - "Or, the poor are always with us, in installments"
        - "A life of the saints, with prices"
      pitch:
        - "All {town} stinks of {smell}. Someone has been following lame people with a measuring tape[[, very politely]], and last night the street lamps went unlit."
        - "[[Nobody in {town} has opened a window since Lent. ]]The drains run warm and smell of {smell}. Paupers' coffins have grown very light[[ to carry]]. Now the lame lamplighter has vanished."
      story:
        - "The stench is a manufactory, boiling paupers into saints' relics.[[ Orders have outrun the death rate.]] The cathedral wants {saint}, with a short left leg. So the foreman, {foe}, holds lamplighter **{lamplighter.full}**."
        - "[[For six years ]]{foe} has boiled dead paupers and sold them as saints[[, on behalf of a secret owner]]. Now the cathedral has ordered {saint}[[, and no corpse has the limp]]. Lame lamplighter **{lamplighter.full}** is locked up, awaiting the pot."
      rule:
        - "Nobody may stop or search anything carried behind a candle under {a token}. Everyone kneels, eyes down[[, even the foreman's thugs. The privilege ends when the load touches ground]]."
      questions:
        where: "Where are the saints made?"
        who: "Who owns the manufactory?"
        how: "How can the trade be ruined?"
      clock:
        - time: "Tomorrow's matins"
          text:
            - "A blind beggar is taken[[, to fill an order for Saint Lucy]]."
            - "The poorhouse's three oldest inmates die[[ overnight, in order of height]]."
        - time: "Tomorrow's vespers"
          text:
            - "{Lamplighter} is shaved, and given a good dinner."
            - "{Lamplighter}'s clothes turn up on a rag stall."
        - time: "The matins after"
          text:
            - "{Lamplighter} is boiled."
      cast:
        - id: cobbler
          trades: {Tradesperson: "cobbler", Soldier: "army cobbler"}
          manners:
            Grieving: "Stops dead at every footstep outside. Wait, and {cobbler.he} goes on."
            Suspicious: "Reads people by their heels, and trusts only the badly shod."
            Strong: "Hammers while talking. Hold the last steady and be told everything."
          wants:
            Find a missing person: "To hear that step on the stairs[[: one loud, one soft]]."
            Seek the truth: "To learn why their daughter's coffin weighed nothing[[ last winter]]."
          secret:
            - "{Cobbler.he} gave a polite stranger {lamplighter}'s measurements."
            - "They quarreled that night. {Cobbler.he} called {lamplighter} slow."
          ties:
            - {to: almoner, label: "shuns", text: "Would starve before queuing for {almoner}'s soup again."}
            - {to: bonesetter, label: "blames", text: "Blames {bonesetter} for setting {lamplighter}'s leg crooked."}
          lines:
            - "Thirty years I've walked slow. I can't get the trick of the other way."
            - "Two inches of cork, that heel. Nobody walks off without it."
        - id: almoner
          trades: {Pilgrim: "soup kitchen almoner", Noble: "soup kitchen founder"}
          manners:
            Caring: "Ladles as {almoner.he} talks. Ten minutes' peeling buys any answer."
            Diligent: "Counts everything aloud, and forgives anyone who corrects the sum."
            Haughty: "Smells of onions, behaves like a duke. Expects to be thanked."
          wants:
            Protect a community: "Four hundred bowls filled."
            Collect a debt: "The nine years' alms the Bishop promised."
          secret:
            - "{Almoner.he} keeps dead paupers on the books."
            - "{Almoner.he} buys cheap bones for the soup[[, and has lately stopped asking whose]]."
          ties:
            - {to: scribe, label: "feeds", text: "Lets {scribe} sit among the dying, taking notes."}
            - {to: bonesetter, label: "sends for", text: "Sends for {bonesetter} whenever a pauper drops, and pays cash."}
          lines:
            - "Nobody has starved here in six years. Ask them over the river."
            - "Blessed are the poor. Next."
        - id: bonesetter
          trades: {Tradesperson: "bonesetter", Performer: "fairground bonesetter"}
          manners:
            Friendly: "Shakes hands too long, feeling the wrist. Talks to any patient."
            Haughty: "Cannot hear a bone misnamed without giving a long, careless lecture."
            Greedy: "Charges by the question, and splints each answer with another fee."
          wants:
            Obtain power: "A seat in the College of Surgeons[[, who laughed]]."
            Repay a debt: "To make amends for one bad leg[[, set while drunk]]."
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
          manners:
            Timid: "Inky to the elbow. Opens up to anyone who has read {scribe.him}."
            Somber: "Trades any answer for the story of someone you have buried."
            Philosophical: "Turns everything into a parable. Ask who it was really about."
          wants:
            Chronicle events: "Every pauper's life written down."
            Revolt against power: "To see a bishop kneel to a washerwoman."
          secret:
            - "{Scribe.he} invents the martyrdoms."
            - "{Scribe.he} saw {lamplighter} put into a casket[[, and knelt]]."
          ties:
            - {to: cobbler, label: "lodges with", text: "Lodges over {cobbler}, and hears {cobbler.him} lay two plates."}
            - {to: almoner, label: "owes", text: "Has eaten at {almoner}'s kitchen for years, calling it research."}
          lines:
            - "A saint is only somebody who was written down."
            - "I have used up wheels and arrows. Is there anything in bees?"
        - id: lamplighter
          kin: cobbler
          at: heart
          trades: {Tradesperson: "lamplighter", Soldier: "lamplighter and old sailor"}
          manners:
            Friendly: "Knows every guard's children by name, and can beg one small favor."
            Fatalistic: "Hates to be a trouble. Moves only if told {cobbler} needs help."
          wants:
            Protect a community: "The lamp on Fish Stairs lit."
            Repay a debt: "To tell {cobbler} where the rent is hidden."
          secret:
            - "{Lamplighter.he} has never been so admired[[, and is ashamed to have liked it]]."
            - "{Lamplighter.he} knew a skull here by its chipped tooth[[, and sings to it at night]]."
          ties:
            - {to: cobbler, label: "married to", text: "Married {cobbler}, who never once walked ahead."}
          lines:
            - "They won't let me have beer. It yellows you, apparently."
            - "I'm to be patron of ferrymen. I don't even like boats."
      culprits:
        - id: almoner
          story: "The owner is **{almoner.full}**, of the soup kitchen. Every coin buys food.[[ One dead pauper feeds four hundred for a month. {Almoner.he} has now done the same sum for the living.]]"
          secret: "{Almoner.he} owns the manufactory[[, and has willed it {almoner.his} own body]]."
          accused: "Hands over the ladle. \"There is the queue. Go and tell them.\""
          clues:
            - {at: scribe, text: "The Bishop stopped all alms six years ago. The free soup got thicker[[, the very month the smell began]]."}
            - {at: bonesetter, text: "Everyone who takes the free soup is weighed and measured first."}
            - {at: site, rooms: [library, storeroom], see: "The owner's **account book** hangs on a string.", text: "Each saint's price is converted into barley and onions."}
            - {at: road, text: "A porter carries a locked cash box every Saturday[[, stinking of {smell},]] to a kitchen door with a queue."}
        - id: bonesetter
          story: "The owner is bonesetter **{bonesetter.full}**, who wants to be known for a masterpiece.[[ Eleven years ago {bonesetter.he} set {lamplighter}'s leg crooked on purpose, copying the saint's picture, and has waited for the order.]]"
          secret: "{Bonesetter.he} owns the manufactory[[, and has nine more patients ripening]]."
          accused: "Asks, eagerly, what gave it away. Then offers a partnership, and whistles for two thugs."
          clues:
            - {at: cobbler, text: "{Lamplighter}'s break was a clean one. Whoever set it kept consulting a holy picture[[, and sent no bill]]."}
            - {at: almoner, text: "The paupers who were measured in the street had all been splinted once[[, free of charge, by the same hands]]."}
            - {at: site, rooms: [workshop, laboratory], see: "A **casebook** lies under a roll of splints.", text: "The owner's patients, each matched to a saint. *{lamplighter.surname}: set two inches short. My best.*"}
            - {at: road, text: "A porter delivers the relic money to a house full of splints."}
        - id: scribe
          story: "The owner is **{scribe.full}**, who writes saints' lives and wants paupers honored.[[ {Scribe.his} mother was tipped into lime; now queens kiss her jaw. {Scribe.he} truly believes that {lamplighter} is being done a kindness.]]"
          secret: "{Scribe.he} owns the manufactory[[, and chooses only people {scribe.he} loves]]."
          accused: "Reads aloud the Life of {lamplighter}, weeping. It is beautiful, and it has an ending."
          clues:
            - {at: cobbler, text: "The new pamphlet on {saint} has {lamplighter}'s very jokes.[[ Only its author ever sat and wrote them down.]]"}
            - {at: almoner, text: "Dying paupers tell their stories to one visitor. Each reappears in print[[ a month later]], with a halo."}
            - {at: site, rooms: [library, gallery, shrine], see: "Printer's **proofs** are spiked on the owner's desk.", text: "Lives of saints not yet boiled, corrected by the author."}
            - {at: road, text: "A porter takes the foreman his orders, written on spoiled pamphlets."}
      twists:
        - id: sold-self
          story: "{Lamplighter} volunteered, having a growth and a year to live. The price is a pension[[ for {lamplighter.his} {cobbler:husband/wife}, who is going blind and thinks nobody knows]]."
          evidence: {see: "A **contract** is pinned over a row of aprons.", text: "{Lamplighter}'s mark: *Myself, being mortally ill, for {cobbler}'s keep.*"}
          ending:
            - name: "Delivery Deferred"
              text: "Haggle for a natural death, and {lamplighter} goes home.[[ They have ten months, and walk out every evening.]]"
              price: "The manufactory must stay open[[, and a man calls each Friday to ask after {lamplighter.his} health]]."
        - id: daughter
          story: "{Lamplighter}'s dead daughter is already enshrined as a saint. Exposed relics are thrown in the river."
          evidence: {see: "A **delivery book** has a plait for a marker.", text: "*Girl {lamplighter.surname}, fever: Saint Agatha, foundling chapel. If exposed, goes in the river.*"}
          ending:
            - name: "Saint Agatha's Visitors"
              text: "Trade silence for {lamplighter}'s life. The parents visit their daughter daily."
              price: "The boiling goes on[[, and they may never call her by her name]]."
        - id: understudy
          story: "Save only {lamplighter}, and the foreman takes his second choice, a lame crossing sweeper[[ with three children]]."
          evidence: {see: "Two plaster **leg casts** stand side by side.", text: "Identical. The second says, *Failing {lamplighter.surname}, the sweeper on Fish Stairs.*"}
          ending:
            - name: "The Understudy"
              text: "Carry every lame pauper out of the city as relics."
              price: "The foreman reflects that a limp can be made[[, and buys a mallet]]."
      solutions:
        - id: resurrection
          story: "To end it, carry {lamplighter} alive to the cathedral altar, inside the saint's casket.[[ Once a relic sits up and talks, nobody will buy.]]"
          answer: "Deliver {lamplighter} to the cathedral altar alive, in the saint's casket."
          clues:
            - {at: scribe, text: "Relics are first opened at the altar. One held a live mouse, ruining its dealer."}
            - {at: bonesetter, text: "The Bishop ignores all complaints. He believes only what climbs out at him during Mass."}
            - {at: site, rooms: [storeroom, workshop], see: "The saint's **casket** waits, addressed to the high altar.", text: "Roomy, with air holes. Chalked: *Make SURE it's dead, or we are finished.*"}
            - {at: road, text: "A boy sneezes inside a casket[[ at rehearsal]]. A bearer blanches. \"One live saint would finish us.\""}
          ending:
            - name: "The Miracle"
              text: "The lid lifts. {Lamplighter} sits up and names the lot.[[ The Bishop faints, and the coppers are cold by night.]]"
              price: "Believers hunt {lamplighter} with scissors, for life."
        - id: three-heads
          story: "To end it, make three visiting abbots' processions meet. Each carries Saint Denis's head[[, bought as the only one]]."
          answer: "Make the three abbots' heads of Saint Denis meet in public."
          clues:
            - {at: scribe, text: "Three visiting abbots each commissioned a pamphlet on owning Saint Denis's head."}
            - {at: almoner, text: "Three abbots' processions pass {almoner.his} door, one head apiece. Someone pays well to keep them apart."}
            - {at: site, rooms: [hall, library, gallery], see: "A **street map** bears three colored threads.", text: "Each is tagged *Head of Denis*. Underlined: *These must NEVER meet.*[[ One moved barrier would do it.]]"}
            - {at: road, text: "A boy is paid to misdirect three abbots, so that their relics never share a square."}
          ending:
            - name: "The Three Heads"
              text: "Three processions meet, and none may be stopped.[[ After the brawl, every buyer in the province wants his money back.]]"
              price: "Every relic is now doubted[[, and the dying of {town} have nothing to hold]]."
        - id: claimed
          story: "To end it, bring the bereaved to name their dead.[[ Church law unmakes any relic that kin can identify by a mark. Twelve claims close the workshop.]]"
          answer: "Bring twelve mourners to identify their dead among the stock."
          clues:
            - {at: scribe, text: "By church law a relic recognized by its kin is void. Twelve such close the workshop[[ that sold them]]."}
            - {at: bonesetter, text: "A widow recognized a saint's thumb. The dealer paid her not to bring her neighbors."}
            - {at: site, rooms: [hall, passage, workshop], see: "**Shop rules** are painted on a coffin lid.", text: "*File off all marks. Admit no relations. Twelve claims and we are shut.*"}
            - {at: cobbler, text: "A neighbor recognized his wife in a reliquary, and the priest had to unsaint her.[[ Twelve families want to look.]]"}
          ending:
            - name: "The Naming"
              text: "They go along the shelves, saying names.[[ A carter knows his wife by her needle-notched tooth. The workmen take off their caps.]]"
              price: "Some find only part of someone[[, and beg the Rogues to fetch the rest from abroad]]."
      where-clues:
        - {at: cobbler, text: "{Lamplighter}'s cap was dropped by the bearers of a reliquary. Their boots left {trace}."}
        - {at: almoner, text: "The man who collects dead paupers tracks in {trace}."}
        - {at: bonesetter, text: "A scalded workman came to be dressed. He raved about {sound}."}
        - {at: scribe, text: "{Scribe.he} has seen forty reliquaries come out past {sight}."}
        - {at: road, text: "Every stray dog is heading one way. Those coming back are fat, and matted with {trace}."}
      hook:
        - "[[Through the stink of {smell}, ]]cobbler **{cobbler.full}** comes hugging one built-up boot. \"My {lamplighter:husband's/wife's}. It fell out of a procession[[, with {a token} caught in the laces. And I *knelt.* I knelt and let it go by]].\""
        - "Cobbler **{cobbler.full}** is lighting the street lamps, badly[[, and needs the ladder held]]. \"It's my {lamplighter:husband's/wife's} round.[[ A man measured {lamplighter.his} bad leg on Monday, and tied {a token} on it.]] I'm only keeping the place.\""
      deadline:
        - "Two nights. A carter has firewood ordered for the second."
        - "Two nights, until the cathedral's new saint is packed for Sunday."
      withheld:
        - "{Cobbler.he} let a stranger bury their daughter free[[, and has never dared ask where]]."
        - "{Cobbler.he} has already asked the watch[[, who sold the conversation. The foreman expects company]]."
      actions:
        Rescue:
          task: ["Bring {lamplighter} home, in one piece and uncooked.", "Find {lamplighter}, who cannot run, and get {lamplighter.him} out."]
          thing:
            - {see: "A **vat** of hot fat hangs over the way in.", text: "At any alarm it is tipped: 3 Harm to cross. That leaves {back}."}
          ending:
            - name: "One Loud, One Soft"
              text: "Carried out behind a candle, {lamplighter} passes kneeling guards.[[ {Cobbler} hears the step on the stairs, and cannot get up.]]"
              price: "The order stands.[[ Some stranger fills it, and the Rogues see the procession.]]"
        Punish:
          task: ["Find who is behind this, with proof, and see them suffer for it."]
          thing:
            - {see: "A blank **certificate** is weighted with a kneecap.", text: "Shown proof of the owner, the workmen will certify {culprit.him} a relic[[, and crate the goods]]."}
          ending:
            - name: "Translated"
              text: "{Culprit} is shipped abroad under {a token}, knocking.[[ Nobody along four hundred miles of road may open the box.]]"
              price: "The foreman inherits the business[[, and has no scruples about supply]]."
        Steal:
          task: ["Steal the kidnappers' forged die, which stamps every {token}, so their caskets can be searched."]
          gate: "sanctuary grille"
          thing:
            - {see: "A plaster **Saint Peter** holds one real key.", text: "The key opens {heart}, where the die is.[[ Unweighted, his hand rings a bell.]]"}
          ending:
            - name: "Open to Inspection"
              text: "Without the die, the next casket is searched.[[ The watch finds {lamplighter}, in whatever condition.]]"
              price: "Every smuggler in the city learns who has it."
      motivations:
        out of desperation: "{pay} coins, from pawning every tool."
        out of revenge or punishment: "{pay} coins from the burial club."
        for monetary reward: "{pay} coins, and boots for life."
      aid:
        - "{Cobbler} builds one Rogue a boot that gives the very same limp. The wearer will be kidnapped by nightfall."
        - "{Cobbler} lends a handbarrow, a candle and one torn {token}, good for a single procession."
      opposition:
        - "{Culprit} has noticed that one Rogue would make an excellent Saint Sebastian. Two thugs follow, with a tape."
        - "{Culprit} denounces the Rogues as relic thieves. The watch searches them at every corner, unless they are being carried."
      settlement:
        - "Tenements in greasy fog. Hourly a candle goes by, a box behind it, and the whole street kneels."
        - "The poorest quarter in the city, and the chief exporter of saints. The dogs are magnificent."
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
          - "It's the pie shop. It's always the pie shop."
      waypoints:
        - name: "The Knocking Casket"
          place: Market
          text: "The market kneels to a **casket** that knocks. Opening it frees a beggar, and enrages everyone.[[ Follow it, and skip the next Venture test.]]"
        - name: "The Light Funeral"
          place: Cemetery
          text: "A **child** carries her father's coffin unaided. Tell her why, and she follows.[[ Help her bury it, and lose an hour and a Fear Token.]]"
        - name: "The Valuation"
          place: Apothecary
          text: "A **clerk** offers 5 coins for any Rogue's skeleton, collected later.[[ Sellers get {a token} tied to one ankle. The contract does not say how much later.]]"
      hearts:
        - name: "The Great Copper"
          look: "A cauldron as wide as a millpond. Above it, in a padded cage, sits {lamplighter}."
          things:
            - see: "**{Foe}** tests the water, one hand on the winch."
              text: "Let go, the cage sinks in three rounds."
              test: {skill: diplomacy, success: "he takes the Rogues for buyers, and lands the goods for inspection.", complication: "that, but wants 10 coins down.", miss: "he lets go."}
          table:
            name: "Meanwhile, on the shop floor"
            rows:
              - "A finished saint is carried through. Everyone kneels for a round."
              - "The copper boils over: 1 Harm to anyone beside it."
              - "Steam hides everything beyond arm's length."
              - "{Lamplighter} reaches through the bars and puts out the lamp."
        - name: "The Showroom"
          look: "Forty jeweled skeletons recline in glass cases. In the last, {lamplighter} is being fitted."
          things:
            - see: "**{Foe}** is puttying the lid down."
              text: "Smothering leaves no mark. Once sealed, the case holds five rounds of air."
              test: {skill: lore, success: "find fault with the leg, and he opens up to measure.", complication: "that, but he eyes yours.", miss: "he works faster."}
          table:
            name: "Who comes in"
            rows:
              - "An abbess, shopping. Nobody dares be violent until she leaves."
              - "Two porters, who carry off the wrong case."
              - "A gilder, who knew {lamplighter} and had not been told."
              - "{Cobbler}, with an awl."
      spaces:
        - name: "The Sorting Tables"
          room: Workshop
          detail: Bones
          look: "Bins marked *Virgins*, *Bishops* and *Fingers, Asstd.* Women sort at speed, discussing their knees."
          things:
            - see: "One **sorter** has something hidden in her apron."
              text: "Her husband's hand. She is stealing him back a piece a day."
              test: {skill: exploration, success: "find his skull, and she will do anything.", complication: "found, but already sold and counted.", miss: "a bin topples; Suffer Fate."}
        - name: "The Martyring Shop"
          room: Forge
          detail: Tools
          look: "Arrows, a gridiron, a set of lion's teeth on a handle. Damage is added here."
          things:
            - see: "An **apprentice** frowns from a skull to a picture."
              text: "He cannot read, and will do whatever the Rogues say the order says."
              test: {skill: crafting, success: "help, and earn aprons that pass anywhere.", complication: "that, after an hour's chiseling.", miss: "wrong saint; he calls the foreman."}
        - name: "The Tea Bath"
          room: Pool
          detail: Stained
          look: "Skeletons steep in a brown cistern. A board gives the times: one day per century."
          things:
            - see: "A **sluice** holds back the brew."
              text: "Opened, it sweeps the next Space clear."
              test: {skill: strength, success: "it opens just when wanted.", complication: "it opens now.", miss: "in among them; take a Fear Token."}
        - name: "Left Effects"
          room: Storeroom
          detail: Mementos
          look: "What was in their pockets, shelved by year. Spoons, mostly. A rag doll. Half a comb."
          things:
            - see: "The newest **bundles** have no mold on them."
              text: "Five people, with door keys and tomorrow's bread. They did not die in bed."
              test: {skill: investigation, success: "one was a guard's mother; told, he changes sides.", complication: "that, but he goes roaring off alone.", miss: "the shelves fall; Suffer Fate."}
        - name: "The Ripening Ward"
          room: Poor Chamber
          detail: Charming
          look: "Six old paupers in clean beds, every window and crack stuck open to the draft."
          things:
            - see: "The **patients** have saints' names over their pillows."
              text: "They know. They have never had sheets before, and refuse to die out of spite."
              test: {skill: healing, success: "they stage six deathbeds at once, drawing every guard.", complication: "that, and one is not acting.", miss: "they ring for the nurse."}
        - name: "Goods Outward"
          room: Hall
          detail: Valuables
          look: "Gilt caskets on carrying poles, addressed to four kingdoms. Candles by the gross."
          things:
            - see: "A dozing **packer** sits on a box of labels."
              text: "Each empty casket holds one Rogue, and needs only {a token} from under him."
              test: {skill: stealth, success: "take three.", complication: "take one, made out for Portugal.", miss: "he wakes and demands a docket."}
      signs:
        - {see: "A **measuring tape** hangs over a chalked outline.", text: "The figures are one Rogue's, correct to the inch."}
        - {see: "A **sandbag** lies on a velvet cushion.", text: "The thugs' only weapon. They are fined for broken bones[[, and shrink from anyone who threatens to jump]]."}
        - {see: "A small **skeleton** wears a watchman's hat.", text: "Labeled *Asked questions. Holy Innocent, 40 coins.* His rattle brings the watch."}
        - {see: "Two **dents** are worn in a hassock.", text: "The foreman's knees. He drops for every relic."}
      threats:
        - id: connoisseur
          creature: Bone Collector
          pronouns: he
          called: ["Mr. Lovibond", "Mr. Quill-Sweeting"]
          look:
            - "Small, pink and hairless from steam. He looks just beneath your face."
          wants: ["One flawless saint, delivered on time, that he need not apologize for."]
          tactics: ["Compliments the Rogues' frames while his thugs get behind them with sandbags. Takes prisoners, for stock."]
          weakness: ["He will concede almost anything to stop a good bone being broken[[, including one still inside a Rogue]]."]
        - id: penitent
          creature: Bone Collector
          pronouns: he
          called: ["Brother Simmer", "Brother Tallow"]
          look:
            - "An unfrocked giant, scalded to the shoulders, carrying a six-foot skimming hook.[[ He begs each skull's pardon, and asks it to put in a word.]]"
          wants: ["A hundred saints in Heaven who owe him their position. He has ninety-nine."]
          tactics: ["Hooks the nearest Rogue toward something boiling, while absolving them. His thugs hold the exits."]
          weakness: ["He obeys any voice that comes from a reliquary[[, until he sees lips move]]."]
      fates:
        waste:
          - "Grease gets into the rations[[, and nobody can face them]]. Decrease Ud."
          - "Wet steam drowns the lights. Decrease Ud."
        complication:
          - "A procession comes through. Kneel and lose time, or be noticed."
          - "The smell has soaked in. Dogs follow the Rogues[[, hopefully]]."
        loss:
          - "A Rogue's pack is crated by mistake."
          - "A workman pulls a Rogue's tooth."
        danger:
          - "A lye barrel bursts. Test Agility or take 2 Harm."
          - "{Cobbler} has followed, and is caught."
        adversary:
          - "Here come d4 thugs (Rank {minion-rank})."
          - "A pilgrim (Rank {minion-rank}) defends the bones[[ that cured his wife]]."
        fear:
          - "The pot turns over a face you know. Take a Fear Token."
          - "The smell makes you hungry. Take a Fear Token."
      treasure:
        - "The saint's garnet eyes (20 coins), {3d6+10} coins off dead eyelids, and {a token}."
        - "A silver arm reliquary (25 coins, or Armor 1 if worn), and one unused {token}."
      relics:
        - "A **knucklebone** lies in a dish marked *Not ours.*"
        - "A pauper's **thimble** shines, untouched by the grease."
        - "A tin **pilgrim badge** is stuck in a candle end."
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
            - "Whatever goes behind a candle, under {a token}, shall be neither halted, opened nor weighed, so long as it touch not the ground."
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
