# Someone still draws the pay of a company that died, so its captain still calls the roll.

truths-shrieking-noises-nightly:
  kind: truth
  add:
    - id: dead-pay
      about: A dead captain fills his ranks with whoever spends his dead men's pay
      wheres: [battlefield, cemetery, ruined abbey, distant hillside]
      natures: [grave, barrow, catacomb, field]
      themes:
        Haunted: "Dead soldiers crowd every Space. Anyone running collides with one, and is seen."
        Guarded: "Sentries challenge anyone they see. Answer \"Friend,\" or take 1 Harm."
        Desolate: "The dead are famished. A ration set down draws them all from one Space."
      motifs:
        Drummer: "A minute before {foe} appears, a drum taps twice. Tap back, and he waits to be approached."
        Silver: "Every coin in a purse turns cold as {foe} draws near, and the dead men's coins coldest."
        Text: "Writing straightens into ruled columns when {foe} is close. The longest column points toward him."
      tokens:
        - name: "pay shilling"
          words:
            marked: "stamped with a broad arrow"
        - name: "billet ticket"
          words:
            marked: "good for a week's board at the Crown's expense"
        - name: "lead pay tally"
          words:
            marked: "good as coin at any counter"
      words:
        years: ["nine", "eleven", "sixteen"]
        men: ["thirty", "forty", "twenty-six"]
        end: ["in one afternoon", "holding a ford that nobody wanted", "under their own side's guns"]
      titles:
        - "The *Muster* at {town}"
        - "*Dead Pay* for {town}"
        - "Captain {captain.surname}'s *Company*"
        - "*Answer* for {recruit.full}"
        - "The {town} *Volunteers*"
        - {text: "A *Drum* for {recruit.full}", if: {motif: drummer}}
        - {text: "The Cold *Silver* of {town}", if: {motif: silver}}
        - {text: "{captain.surname}'s *Roll*", if: {motif: text}}
      subtitles:
        - "Being an account of a company kept up to strength"
        - "Or, the Crown's money and who must earn it"
      pitch:
        - "Every midnight something screams names over the roofs of {town}, and waits after each.[[ The village sleeps with wool in its ears.]] On Sunday a boy sat up in bed and said, \"Here.\"[[ He has not been seen since.]]"
        - "The screaming over {town} has begun to have names in it[[, in alphabetical order]]. Three people have answered in their sleep[[, dressed neatly,]] and marched away."
      story:
        - "Captain **{captain.full}** and his {men} men died {years} years ago[[, {end}]]. Somebody still draws their pay[[, in {token.plural} that {town} spends as money]]. Undischarged, most have risen. The captain fills the gaps with the living[[: three so far, including **{recruit.full}**]]."
        - "[[The war killed {men} men of {town}, {years} years ago. ]]Somebody still draws the dead company's pay[[, in {token.plural} that pass as money]]. So Captain **{captain.full}** has risen with most of his men, and fills the gaps with the living[[: three so far, including **{recruit.full}**]]."
      rule:
        - "The dead see only those who carry {a token}, address them or strike them.[[ A carrier who answers \"Here\" at midnight is enlisted, and obeys the captain while carrying it.]]"
      questions:
        where: "Where does the company muster?"
        who: "Who draws the dead men's pay?"
        how: "How is the company stood down?"
      clock:
        - time: "Tonight"
          text:
            - "{Veteran} nearly answers[[, and is found lashed to the pump, weeping]]."
            - "Two more sleepers enlist[[, one of them the only midwife]]."
        - time: "Tomorrow night"
          text:
            - "The recruits come home to requisition horses[[, boots and bread. They apologize to their families, and do it]]."
            - "The captain billets his men in {town}[[: each house gains a cold bed with a dent in it]]."
        - time: "Third dawn"
          text:
            - "The company marches underground forever[[, recruits and all]]."
      cast:
        - id: patron
          pronouns: she
          trades: {Farmer: "widowed dairy farmer", Tradesperson: "widowed laundress"}
          favors:
            Farmer: "Packs milk, which frees a recruit's will for an hour."
            Tradesperson: "Lends old uniforms, whose wearers pass for recruits."
          manners:
            Grieving: "Keeps a plate warm; trusts whoever eats from it."
            Diligent: "Cannot talk with idle hands, hers or yours. Hands out chores."
            Haughty: "Shuts the door on anyone who pities her."
          wants:
            Find a missing person: "Her son {recruit} home[[, at any cost]]."
            Seek revenge: "Her son {recruit} home[[, and somebody punished]]."
          secret:
            - "She heard {recruit} get up, and pretended to sleep[[, for fear of being called next]]."
            - "She tried to enlist in his place[[, but was too short]]."
          ties:
            - {to: clerk, label: "owes money to", text: "Owes {clerk} for her son's Latin."}
            - {to: veteran, label: "feeds", text: "Feeds {veteran} on Fridays, and asks nothing."}
          lines:
            - "He folded his nightshirt. Seventeen years I asked him to."
            - "He can't be a soldier. He faints when we kill the pig."
        - id: clerk
          pronouns: he
          trades: {Philosopher: "parish clerk", Noble: "genteel parish clerk"}
          favors:
            Philosopher: "Copies the company's roll: advantage on one test before the captain."
            Noble: "Seals any order unread. The dead obey it, once."
          manners:
            Timid: "Agrees with whoever spoke last, so see {clerk.him} alone."
            Cautious: "Answers only what is put in writing."
            Friendly: "Serves seed cake; grows indiscreet by the third slice."
          wants:
            Chronicle events: "A true list of the fallen."
            Obtain power: "A post in the capital[[, and no scandal]]."
          secret:
            - "{Clerk.he} is nearly blind[[, seals everything unread, and dreads its being noticed]]."
          ties:
            - {to: widow, label: "courts", text: "Proposes to {widow} each Easter, and is told she is married."}
            - {to: veteran, label: "houses", text: "Lets {veteran} sleep in the church porch."}
          lines:
            - "Officially, you understand, they are all in excellent health."
            - "I have written to the Ministry about the noise."
        - id: widow
          pronouns: she
          trades: {Tradesperson: "widowed chandler", Performer: "widowed ballad seller"}
          favors:
            Tradesperson: "Gives earplugs, proof against the captain's orders."
            Performer: "Teaches the company's song, which halts the dead one round."
          manners:
            Loyal: "Speaks of her husband as living. Do likewise."
            Cunning: "Sells every answer for another."
            Fatalistic: "Has sewn her own shroud; will go anywhere if dared."
          wants:
            Protect a community: "Bread for the company's widows."
            Seek the truth: "One more word with her husband."
          secret:
            - "She sits up[[ nightly]] to hear her husband's name called."
          ties:
            - {to: veteran, label: "cannot forgive", text: "Cannot forgive {veteran} for coming back."}
            - {to: patron, label: "envies", text: "Envies {patron}, who had someone left to lose."}
          lines:
            - "They call him eleventh. He always was slow to answer."
            - "Show me the paper that says I'm a widow."
        - id: veteran
          pronouns: he
          trades: {Soldier: "discharged drummer", Criminal: "poacher, a discharged corporal"}
          favors:
            Soldier: "Teaches the drumbeat for Halt, good for one round."
            Criminal: "Teaches skulking: advantage on one Stealth test."
          manners:
            Frightened: "Obeys any order barked loudly enough."
            Disfigured: "Half a jaw. Talks to whoever looks straight at him."
            Somber: "Sets out {men} pebbles and names them. Let him finish."
          wants:
            Repay a debt: "To bury the men he left."
            Destroy an evil: "To shoot the captain[[, belatedly]]."
          secret:
            - "He alone survived, by sleeping in a hayrick[[, and has let it be called a miracle]]."
          ties:
            - {to: recruit, label: "drilled", text: "Taught {recruit} drill, for a joke."}
            - {to: widow, label: "avoids", text: "Owes {widow}'s husband tobacco, and avoids her."}
          lines:
            - "The captain's not cruel. He's just never been told to stop."
            - "You don't answer. Not a cough, not a creak of the bed."
        - id: recruit
          pronouns: he
          kin: patron
          at: heart
          trades: {Philosopher: "schoolboy of seventeen", Farmer: "cowherd of seventeen"}
          manners:
            Brave: "Volunteers for everything, even helping the Rogues."
            Anxious: "Answers to a dead man's name. Use his own."
          wants:
            Protect a community: "The other two recruits sent home first."
            Explore the world: "To go abroad[[. He has not grasped how far]]."
          secret:
            - "His legs are cold to the knee[[, and it is rising]]."
          ties:
            - {to: patron, label: "son of", text: "Fears {patron} more than the captain."}
          lines:
            - "They've given me boots. There was someone in them, but he moved up."
            - "Is Mother very angry?"
      mentioned:
        - {id: captain, pronouns: he}
      culprits:
        - id: clerk
          story: "**{clerk.full}** forges the men's receipts, and spends the pay.[[ {Clerk.he} could not face writing {men} condolences, and then the money came.]]"
          secret: "{Clerk.he} signs for the dead[[, and enjoys doing their hands]]."
          accused: "Fetches {clerk.his} hat, and runs off to enlist."
          clues:
            - {at: widow, text: "Her husband could not write. His latest receipt is signed, in Latin."}
            - {at: veteran, text: "On pay nights, someone sits up late in the parish office, trying signatures."}
            - {at: site, rooms: [library, gallery, poor chamber], see: "Pay **receipts** are spiked on a bayonet.", text: "All are on spoiled parish forms[[, in {men} hands and one ink]]."}
            - {at: road, text: "A post rider delivers the army's pay to the parish office[[, where someone apologizes]]."}
        - id: widow
          story: "**{widow.full}** burned the casualty list and draws the pay.[[ Widows get no pension, so she shares it among them.]]"
          secret: "She draws the pay[[, and leaves it on widows' doorsteps]]."
          accused: "Asks which of the children should stop eating."
          clues:
            - {at: clerk, text: "The casualty list never came. Its courier had stopped at {widow}'s."}
            - {at: patron, text: "Money appears on widows' doorsteps, in paper twists like {widow}'s."}
            - {at: site, rooms: [shrine, ritual, grave, crypt], see: "Fresh **posies** lie in a row, one for each man.", text: "*Forgive me, one quarter more,* says each. The eleventh adds, *husband.*"}
            - {at: road, text: "A post rider hands the army's pay to a woman who insists her husband lives."}
        - id: patron
          story: "**{patron.full}**, once the captain's washerwoman, draws the pay[[ with a seal left in his shirt. She spends it on her son]]."
          secret: "She draws the pay[[, with the captain's seal]]."
          accused: "Begs that {recruit} never be told."
          clues:
            - {at: clerk, text: "The company's pay claims go out sealed, ironed, and smelling of {patron}'s soap."}
            - {at: widow, text: "{Patron} earns five coins a month, and spends twenty on her son."}
            - {at: site, rooms: [washroom, rich chamber, storeroom], see: "The captain's **trunk** stands open.", text: "A note in the empty seal case: *Left in shirt; ask {patron}.*"}
            - {at: recruit, text: "His mother keeps a seal in her peg bag, with the captain's crest."}
      twists:
        - id: war-goes-on
          words: {after: ["The press gang comes."]}
          story: "While the company exists on paper, {town} is spared the levy.[[ Stand it down, and the press gang takes {men} more.]]"
          evidence: {see: "A **dispatch case** hangs on a pike.", text: "*{town} is spared the levy while its company stays on the books.*"}
          ending:
            - name: "The Paper Company"
              text: "Offer scarecrows in uniform, and the captain sends the recruits home.[[ They are the steadiest men he has had. No levy comes.]]"
              price: "The screaming never stops[[, and {culprit} must keep drawing the pay]]."
        - id: willing
          words: {after: ["The recruits are orphaned twice."]}
          story: "The three recruits went gladly: their fathers are in those ranks.[[ They will not forgive a rescue.]]"
          evidence: {see: "Two **stools** are drawn close together.", text: "Between them, a toy boat, newly carved: *For {recruit}, from Father. Sorry it is late.*"}
          ending:
            - name: "A Week's Leave"
              text: "Show the captain the toy boat. A father himself, he grants leave.[[ The dead walk their children home, sit for seven suppers, and lie down for good.]]"
              price: "{Recruit} follows his father underground[[, unless the Rogues call him back. {Culprit} draws no more pay]]."
        - id: sold-out
          words: {after: ["The captain gets a statue."]}
          story: "The captain sold his men's powder before the battle[[, and dreads their finding out why they died]]."
          evidence: {see: "Six **powder kegs** are stacked with suspicious ease.", text: "Sand, and a bill of sale for the powder, signed {captain.surname}[[ before the battle]]."}
          ending:
            - name: "The Mutiny"
              text: "Show the ranks the bill of sale. They drag the captain under[[, and let {recruit} and the others go]]."
              price: "{Culprit}'s income stops, and the dead turn highwaymen[[ on the only road to market]]."
      solutions:
        - id: witness
          story: "To end it, answer the midnight roll at {heart} with \"Dead, sir.\"[[ It takes three Will tests, one a round, while the captain attacks the speaker. A Complication costs a Fear Token; a Miss, another round.]]"
          answer: "Answer every name at roll call with \"Dead, sir.\""
          clues:
            - {at: veteran, text: "Someone should have answered \"Dead, sir\" for each fallen man. He never dared."}
            - {at: widow, text: "A neighbor shouted \"Dead!\" at her son's name. It was never called again."}
            - {at: site, rooms: [library, hall], see: "The **Articles of War** are nailed up at eye level.", text: "Thumbed black: *No man quits the roll until reported dead, aloud, on parade.*"}
            - {at: heart, see: "The **muster roll** lies open on a drumhead.", text: "One name is ruled through: *Reported dead, aloud, at roll call.*"}
          ending:
            - name: "All Accounted For"
              text: "At the last name the company falls.[[ {Recruit} and the others walk home.]]"
              price: "The pay stops, and {culprit} is audited.[[ {after}]]"
        - id: outrank
          story: "To end it, pass as a colonel, and dismiss the company at {heart}.[[ Any sash will do. Test Diplomacy. On a Complication he obeys, but his handshake deals 2 Harm; on a Miss he attacks, and another Rogue must try.]]"
          answer: "Pass as a superior officer, and order the company dismissed."
          clues:
            - {at: veteran, text: "The captain would obey anything in a colonel's sash.[[ He once stood all day in a river, awaiting orders.]]"}
            - {at: clerk, text: "An earthy letter comes monthly, addressed to any colonel: *Request orders to stand down.*"}
            - {at: road, text: "An actor dressed as a colonel was saluted by the dark[[, and asked for orders]]."}
            - {at: site, rooms: [rich chamber, storeroom, crypt], see: "A **colonel's sash** is laid out on a camp chair.", text: "Brushed daily. A card: *For the officer who comes to dismiss us.*"}
          ending:
            - name: "Dismissed"
              text: "The ranks cheer once, and are gone.[[ {Recruit} and the others walk home. The captain stays a moment, to ask whether he did well.]]"
              price: "The Crown bills the colonel for {culprit}'s fraud.[[ {after}]]"
        - id: pay-parade
          story: "To end it, put {a token} into each dead man's hand at {heart}.[[ Collect them from the villagers, testing Diplomacy: a Complication costs three hours; a Miss, six. The captain allows a pay parade, but never opens his own chest for one.]]"
          answer: "Pay each dead man {a token}, into his own hand."
          clues:
            - {at: veteran, text: "Their time was up before the battle, but no man leaves unpaid."}
            - {at: patron, text: "A neighbor threw {a token} at the noise.[[ \"Much obliged,\" it said.]] Next night, one name fewer."}
            - {at: site, rooms: [hall, storeroom, passage], see: "A **pay table** has a rut worn up to it.", text: "Bootprints queue here. One man found {a token}: his prints lead away, and fade."}
            - {at: heart, see: "The dead stand with their **right hands** out.", text: "One has been given {a token}. He has lain down, and looks comfortable."}
          ending:
            - name: "Paid Off"
              text: "Each man bites his wages, and lies down.[[ {Recruit} and the others walk home.]]"
              price: "{Town} is beggared, and blames {culprit}.[[ {after}]]"
      where-clues:
        - {at: patron, text: "Her son's cap was returned[[, with a receipt]], caked with {trace}."}
        - {at: veteran, text: "Behind the screaming he hears {sound}."}
        - {at: widow, text: "She dreams of her husband on parade, facing {sight}."}
        - {at: clerk, text: "The company's requisitions arrive soiled with {trace}."}
        - {at: road, text: "Bare footprints pass in perfect step, shedding {trace}."}
      hook:
        - "**{patron.full}** [[finds the Rogues at {tavern}, and ]]lays down {a token}[[, {marked}]]. \"That was on my son's pillow.[[ We all spend them, and never ask.]] He's been *enlisted.*\""
        - "[[When the screaming stops, ]]**{patron.full}** shows the Rogues {a token}[[, {marked}]]. \"My son had one of these on him when he answered.\""
      deadline:
        - "The roll will be finished by the third dawn."
        - "The voice has announced a march for the third dawn."
      withheld:
        - {text: "She gave {recruit} his {token} herself[[, for his birthday]].", unless: {culprit: patron}}
        - {text: "She has heard her own name called[[, and nearly answered]].", unless: {culprit: patron}}
        - {text: "She knows where the money comes from.", if: {culprit: patron}}
      actions:
        Rescue:
          task: ["Bring {recruit} home before the company marches.", "Get {recruit} out of the ranks alive."]
          thing:
            - {see: "A **sentry box** stands empty, for now.", text: "Once a recruit is rescued, six pikemen (Rank {minion-rank}) hold this Space. That leaves {back}."}
          ending:
            - name: "The Deserter"
              text: "Take the {token} from {recruit}'s pocket, and he can be carried out[[, kicking in time]]."
              price: "Another child is called instead[[, and {culprit} goes on drawing the pay]]."
        Steal:
          task: ["Steal the dead captain's recruiting chest."]
          gate: "guardroom grating"
          thing:
            - {see: "A dead **sergeant** sleeps at attention, a key at his belt.", text: "His key opens {heart}. He hands it to anyone claiming to be his relief."}
          ending:
            - name: "The Empty Chest"
              text: "Without his chest, he can enlist nobody.[[ It is full of {token.plural}, so its two bearers are seen.]]"
              price: "He keeps {recruit}, and follows the chest[[, one day behind]]."
        Punish:
          task: ["Find who brought this on {town}, prove it, and hand them over."]
          thing:
            - {see: "A **provost's satchel** hangs from a noose.", text: "A blank charge sheet. Hand it in with two clues, and the captain convicts.", topics: [hanging]}
          ending:
            - name: "The Drumhead Court"
              text: "{Culprit} is sentenced to fill every gap.[[ The recruits are sent home.]]"
              price: "{Culprit.he} answers nightly[[, and the whole village knows the voice]]."
      motivations:
        for monetary reward: "{pay} coins[[, and whatever the dead have in their pockets]]."
        in service to duty: "{pay} coins, as parish constables[[, entitled to search any house]]."
        out of desperation: "Her only cow[[, now, on a rope]], worth {pay} coins."
      aid:
        - "{Patron} lends a school bell, which halts any recruit for one round."
        - "{Patron} comes too, with a rolling pin. She cannot whisper."
      opposition:
        - "{Culprit}, fearing exposure, slips {a token} into each Rogue's pack."
        - "{Culprit}, fearing exposure, hints that the Rogues are auditors: disadvantage on Diplomacy in {town}."
      settlement:
        - "A village of women, boys and new roofs. Nobody calls anybody by name."
        - "New roofs, and few men. Mothers tie their children's jaws shut at bedtime."
      rumors:
        true:
          - "The names are our men who went to war."
          - "Everyone taken had been shopping that day."
          - "The tinker, paid only in eggs, sleeps through it."
          - "It once asked a dog for its rank."
          - "The Crown never sent its condolences."
        false:
          - "Give a false name, and you're safe."
          - "{Veteran} does the screaming himself, down a drainpipe."
          - "The company is alive abroad, and remarried."
          - "It cannot cross a line of salt."
      waypoints:
        - name: "The Recruiting Table"
          place: Camp
          text: "Free **ale** waits, unattended, and heals 2 Health. Drinkers find {a token} in a pocket[[, if they look]]."
        - name: "The Straggler"
          place: Trail
          text: "A dead **private** with bad feet begs the air for a lift.[[ Carrying him costs a Fear Token. He tells the captain's weakness.]]"
        - name: "The Farewell Bridge"
          place: Bridge
          text: "The **planks** beat time to a march.[[ Cross, testing Will against a Fear Token, or lose an hour wading.]]"
        - name: "The Requisitioned Mill"
          place: Mill
          text: "The **miller** dares not deliver the company's bread.[[ Whoever carries it may address the dead unharmed. He pays with {a token}.]]"
      hearts:
        - name: "The Parade Ground"
          look: "Dead men in three ranks, dressed by the right. Among them, three pink faces."
          things:
            - see: "**{Foe}** guards an iron recruiting chest."
              text: "He offers {a token} to anyone he sees, and attacks if refused twice."
              test: {skill: lore, to: "recall the drill book", success: "he may not strike you for three rounds.", complication: "that, but take a Fear Token.", miss: "he sees you, and attacks."}
          table:
            name: "His next order"
            rows:
              - "\"Count off!\" Anyone he can see tests Will, or answers."
              - "\"Kit inspection!\" Each Rogue he sees loses one item."
              - "\"About face!\" Every back is turned for one round."
              - "\"That man, two paces forward.\" He means {recruit}, who comes within reach."
        - name: "The Orderly Room"
          look: "Rotten canvas, a clean desk. Three living recruits queue among the dead."
          things:
            - see: "**{Foe}** guards an iron recruiting chest."
              text: "He hears any petition made at attention."
              test: {skill: diplomacy, to: "petition for a delay", success: "he puts off the march one day.", complication: "that, but take {a token}.", miss: "put on a charge; Suffer Fate."}
          table:
            name: "Next in the queue"
            rows:
              - "A pikeman, reporting his other arm lost."
              - "A recruit, asking why her breath no longer shows."
              - "A corporal, reporting the Rogues' footprints; Suffer Fate."
              - "{Recruit}, to be measured for a coffin."
      spaces:
        - name: "The Horse Lines"
          room: Corridor
          detail: Bones
          look: "Skeleton horses stand tethered, nosebags on, shifting their weight."
          things:
            - see: "One **charger** wears an officer's saddle."
              text: "It misses apples."
              test: {skill: creature mind, to: "coax it", success: "its rider has advantage on Diplomacy here.", complication: "that, for one test.", miss: "kicked; 2 Harm."}
        - name: "The Cookhouse"
          room: Pantry
          detail: Hearth
          look: "The fire went out before the battle. Someone keeps stirring the kettle."
          things:
            - see: "Three **bowls** have been used."
              text: "The recruits are fed on clay."
              test: {skill: investigation, to: "search the cook's things", success: "a roster: {recruit} comes here alone at dusk.", complication: "that, after an hour's peeling.", miss: "the kettle goes over; Suffer Fate."}
        - name: "The Surgeon's Pitch"
          room: Laboratory
          detail: Tools
          topics: [body horror]
          look: "A door on two barrels. Legs are stacked beside it like firewood, each with a label."
          things:
            - see: "Blank **sick notes** are weighted with a saw."
              text: "Each excuses one order."
              test: {skill: healing, to: "write a better one", success: "one recruit is sent home.", complication: "that, after bleeding you; 1 Harm.", miss: "marked fit, and sent to {heart}."}
        - name: "The Post Bag"
          room: Library
          detail: Mementos
          look: "Letters from home, years of them, are pegged out on a line to dry."
          things:
            - see: "Dead **privates** gaze at them, unable to read."
              text: "Read a man his letter, and he will never fight you."
              test: {skill: exploration, to: "sort the letters", success: "one is the captain's; handed over, it halts him two rounds.", complication: "it halts him for one round.", miss: "the line falls; Suffer Fate."}
        - name: "The Black Hole"
          room: Pit
          detail: Dark
          look: "A cartwheel covers a shaft. Somebody below is whistling."
          things:
            - see: "A **defaulter** has served {years} years of a seven-day sentence."
              text: "Freed, he guides the Rogues, complaining."
              test: {skill: strength, to: "shift the wheel", success: "he is out.", complication: "out, but it crushes a toe; 1 Harm.", miss: "in you go; 2 Harm."}
        - name: "The Wives' Lines"
          room: Poor Chamber
          detail: Abandoned
          look: "Blanket huts, swept daily, for families who never followed. Old drums serve as cradles."
          things:
            - see: "A **laundry pass** is pinned to every flap."
              text: "Its bearer goes unchallenged, once."
              test: {skill: lore, to: "read its small print", success: "a mother may buy out one recruit, for 10 coins.", complication: "that, but the price is now 20.", miss: "a dead corporal proposes; Suffer Fate."}
        - name: "The Powder Park"
          room: Storeroom
          detail: Blocked
          look: "Mossy guns are drawn up axle to axle."
          things:
            - see: "One **falconet** has been kept clean."
              text: "Fired, it draws all the dead here for ten minutes."
              test: {skill: exploration, to: "find a dry fuse", success: "fire it from two Spaces away.", complication: "from only one Space away.", miss: "it bursts; 2 Harm."}
        - name: "The Chaplain's Drum"
          room: Shrine
          detail: Symbol
          look: "The chaplain's bones kneel at an altar of drums."
          things:
            - see: "His **prayer book** lies open at the burial service."
              text: "The captain forbade him to read it without orders."
              test: {skill: investigation, to: "read his margins", success: "he has noted the captain's weakness.", complication: "that, but he bites; 1 Harm.", miss: "he calls the guard; Suffer Fate."}
      signs:
        - {see: "A **practice dummy** hangs in two halves.", text: "One stroke, through an iron breastplate.[[ The name chalked on it is a Rogue's.]]"}
        - {see: "Black **drips** cross the ground, evenly spaced.", text: "The captain's tears. He walks his rounds hourly."}
        - {see: "A **magpie** sits in a tiny pillory.", text: "Its placard reads *Talking in the ranks.*"}
        - {see: "Spare **uniforms** lie folded, with earth in the creases.", text: "One fits each Rogue. Wearers pass for recruits."}
      threats:
        - id: martinet
          creature: Dead Knight
          pronouns: he
          called: ["Captain {captain.surname}", "the Captain"]
          look:
            - "Rusted half armor. Black tears run into his collar.[[ His throat has worn through with shouting.]]"
          wants: ["Full ranks, once, so that he can report it."]
          tactics: ["Gives three numbered warnings, then advances alone. Slain, he rises next midnight."]
          weakness: ["Returning a salute costs him his attack[[, once for each Rogue]]."]
        - id: galloper
          creature: Headless Rider & Demon Steed
          pronouns: he
          called: ["Captain {captain.surname}", "the Mounted Captain"]
          look:
            - "His head travels in a nosebag, screaming names[[, while the body sits its horse beautifully]]."
          wants: ["One charge that arrives with all its men."]
          tactics: ["Rides down runners, while the ranks watch. Slain or vanished, he returns next midnight."]
          weakness: ["Snatching the nosebag (test Agility) halts him two rounds."]
      fates:
        waste:
          - "A quartermaster requisitions the torches. Decrease Ud."
          - "The rations have turned to campaign biscuit[[, with tenants]]. Decrease Ud."
        complication:
          - "A Rogue finds {a token} in one boot."
          - "Someone calls a Rogue's name. Test Will, or answer[[ and be seen]]."
        loss:
          - "A weapon is condemned as irregular, and snapped."
          - "A Rogue's purse is stopped for kit: lose d6 coins."
        danger:
          - "Musket practice. Test Agility, or take 2 Harm."
          - "{Veteran} has followed, and will enlist unless talked down."
        adversary:
          - "Dead pikemen (d4, Rank {minion-rank}) blunder into you[[, with a tape measure]]."
          - "A dead corporal (Rank {minion-rank}) trips over you[[, and takes offense]]."
        fear:
          - "Your own voice answers \"Here.\" Take a Fear Token."
          - "You are marching[[, and cannot tell for how long]]. Take a Fear Token."
      treasure:
        - "The captain's silver gorget (Armor 1, 12 coins)."
        - "The company's colors, at {heart}, worth 25 coins."
      relics:
        - see: "A **sergeant's whistle** hangs on a nail."
          powers:
            Gather: "Blown, it makes everyone in earshot form a line[[, friends included, for one round]]."
            Detain: "Blown, it halts one runner in mid-stride[[ for as long as the blower's breath lasts]]."
        - see: "A flattened **musket ball** lies on a clean handkerchief."
          powers:
            Reward: "It has had its man. One shot at its bearer misses[[, and hits a friend]]."
            Testify: "Held in the mouth, it shows how any corpse died[[, from inside: take a Fear Token]]."
        - see: "A **mess spoon** stands upright in the ground."
          powers:
            Suffice: "Whatever is eaten with it is a day's ration.[[ It all tastes of clay.]]"
            Locate: "Spun, it points to the nearest food[[, and makes no distinction as to whose]]."
      milestones:
        - "Bring a recruit home."
        - "Learn who draws the pay."
        - "Carry a word from the ranks to {widow}."
        - "Refuse the captain to his face."
        - "Stand the company down."
      handouts:
        - title: "Found on the Pillow"
          form: letter
          lines:
            - "Madam,"
            - "I have the honor to inform you that your son has this night joined his company, from which he had been absent {years} years. No charge will be brought. He will want stockings."
            - "{captain.surname}, Captain"
        - title: "By Order of the Parish"
          form: notice
          lines:
            - "Persons in {town} are not to reply to anything after dark."
            - "Snorers will sleep in the cellar."
            - "Wool for the ears may be had at the vestry, one penny the pair."
        - title: "What the Voice Calls"
          form: ledger
          lines:
            - "Abbot, J., pikeman | no answer"
            - "Ayres, T., pikeman | here, sir"
            - "Bunce, W., musket | no answer"
            - "Cobb, R., cook | here, sir"
            - "Dunnage, P., fife | here, sir"
            - "Eames, H., corporal | tomorrow"
