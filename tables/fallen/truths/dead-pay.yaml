# Someone still draws the pay of a company that died, so its captain still calls the roll.

truths-shrieking-noises-nightly:
  kind: truth
  add:
    - id: dead-pay
      about: A dead captain fills his ranks with whoever spends his dead men's pay
      wheres: [battlefield, cemetery, ruined abbey, distant hillside]
      natures: [grave, barrow, catacomb, field]
      themes:
        Haunted: "Unseen soldiers stand in every Space. Anyone running collides with one and drops something[[, and is sworn at]]."
        Guarded: "Unseen sentries challenge at each Space. Answer \"Friend,\" or take 1 Harm.[[ Any recruit or old soldier can say so.]]"
        Desolate: "Nobody has brought supplies for {years} years. Food set down vanishes, and buys one unwatched Space[[ per ration]]."
      motifs:
        Drummer: "A drum taps twice a minute before {foe} appears anywhere. Tap back, and he waits to be approached."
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
        - "Every midnight something screams {men} names over the roofs of {town}, and waits after each.[[ The village sleeps with wool in its ears.]] On Sunday a boy sat up in bed and said, \"Here.\"[[ He has not been seen since.]]"
        - "The screaming over {town} has begun to have words in it.[[ They are names, in alphabetical order.]] Three people have answered in their sleep[[, dressed neatly,]] and marched out of the house."
      story:
        - "Captain **{captain.full}** and his {men} men died {years} years ago[[, {end}]]. The Crown still pays them[[, in {token.plural} that {town} spends as money]]. Undischarged, they have risen[[, but six were too broken to stand]]. He calls the roll nightly, filling the gaps with the living[[: three so far, the latest being **{recruit.full}**]]."
        - "[[Of the {men} men whom {town} sent to war, one came home. ]]The dead were never struck off the roll, and the Crown still pays them[[, in {token.plural} that pass as money]]. Captain **{captain.full}** has risen with his company, six men short, and is enlisting the living.[[ He has three, the latest being **{recruit.full}**.]]"
      rule:
        - "The dead see only those who carry {a token}, or who strike them.[[ A carrier must test Will to disobey the captain, and is enlisted by answering to any name at the midnight roll.]]"
      questions:
        where: "Where does the company muster?"
        who: "Who draws the dead men's pay?"
        how: "How is the company stood down?"
      clock:
        - time: "Tonight"
          text:
            - "{Veteran} answers the roll[[, and is found at dawn lashed to the pump by {veteran.his} own belt, weeping]]."
            - "Two more sleepers answer[[, one of them the only midwife]]."
        - time: "Tomorrow night"
          text:
            - "The recruits come home to requisition horses[[, boots and bread]].[[ They apologize to their families, and do it.]]"
            - "The captain billets his men in {town}[[: each house gains a cold bed with a dent in it]]."
        - time: "Third dawn"
          text:
            - "The last gaps filled, the company marches underground[[, the living in step with the rest]]."
      cast:
        - id: patron
          pronouns: she
          trades: {Farmer: "dairy farmer", Tradesperson: "laundress"}
          favors:
            Farmer: "Packs fresh milk, which wakes a recruit from obedience for an hour."
            Tradesperson: "Lends three old uniforms, starched: advantage on Stealth among the dead."
          manners:
            Grieving: "Keeps a plate warm; trusts whoever sits and eats from it."
            Diligent: "Cannot talk with idle hands, hers or yours. Hands out chores."
            Haughty: "Has never been pitied, and shuts the door on anyone who starts."
          wants:
            Find a missing person: "{Recruit} home[[, at whatever cost to the other mothers]]."
            Seek revenge: "The name of whoever sold her son[[, and five minutes alone with them]]."
          secret:
            - "She heard {recruit} get up, and pretended to sleep[[, because she was afraid to be called next]]."
            - "She has twice tried to enlist in her son's place.[[ The captain found her too short.]]"
          ties:
            - {to: clerk, label: "owes money to", text: "Owes {clerk} for two years of her son's Latin."}
            - {to: veteran, label: "feeds", text: "Feeds {veteran} on Fridays, and has never asked about the battle."}
          lines:
            - "He folded his nightshirt. Seventeen years I asked him to."
            - "He can't be a soldier. He faints when we kill the pig."
        - id: clerk
          pronouns: he
          trades: {Philosopher: "parish clerk", Noble: "justice of the peace"}
          favors:
            Philosopher: "Copies out the company's roll, so the Rogues know every man's name."
            Noble: "Draws up any order on sealed paper, without reading it."
          manners:
            Timid: "Agrees with whoever spoke last, so see {clerk.him} alone."
            Cautious: "Says nothing aloud, but will answer anything put in writing."
            Friendly: "Presses seed cake on callers, and grows indiscreet by the third slice."
          wants:
            Chronicle events: "A true list of the fallen[[, to be cut over the church door]]."
            Obtain power: "A post in the capital[[, which one whiff of scandal would lose]]."
          secret:
            - "{Clerk.he} seals every quarter's return unread[[, being nearly blind and terrified that it will be noticed]]."
          ties:
            - {to: widow, label: "courts", text: "Proposes to {widow} each Easter, and is told she is married."}
            - {to: veteran, label: "houses", text: "Lets {veteran} sleep in the vestry, and dreads what {veteran.he} mutters."}
          lines:
            - "Officially, you understand, they are all in excellent health."
            - "I have written to the Ministry about the noise."
        - id: widow
          pronouns: she
          trades: {Tradesperson: "chandler, a soldier's widow", Performer: "ballad-selling soldier's widow"}
          favors:
            Tradesperson: "Gives tallow for the ears: the wearer cannot hear the captain's orders."
            Performer: "Teaches the company's marching song. The dead stand easy while it is sung."
          manners:
            Loyal: "Speaks of her husband in the present tense. Do likewise or leave."
            Cunning: "Sells every answer for another, and remembers what she is told."
            Fatalistic: "Has sewn her own shroud; will go anywhere if dared."
          wants:
            Protect a community: "Bread for the company's nineteen widows[[, whoever has to be lied to]]."
            Seek the truth: "One more word with her husband[[, Private Fell of the second rank]]."
          secret:
            - "She leaves her window open at midnight[[, just to hear her husband's name said aloud]]."
          ties:
            - {to: veteran, label: "cannot forgive", text: "Cannot forgive {veteran} for being the one who came back."}
            - {to: patron, label: "envies", text: "Envies {patron}, who at least has someone left to lose."}
          lines:
            - "They called him eleventh last night. He always was slow to answer."
            - "A widow gets one black dress. A wife gets fourpence a day."
        - id: veteran
          pronouns: he
          trades: {Soldier: "old drummer", Criminal: "poacher, once a corporal"}
          favors:
            Soldier: "Teaches the drumbeat for Halt, which stops the ranks for one round."
            Criminal: "Shows where the sentries never looked: advantage on the first Stealth test."
          manners:
            Frightened: "Stuffs his ears with tallow. Obeys any order barked loudly enough."
            Disfigured: "Half a jaw. Talks freely to anyone who looks straight at him."
            Somber: "Sets out {men} pebbles and names them. Let him finish."
          wants:
            Repay a debt: "To bury the men he left[[, if someone will go with him]]."
            Destroy an evil: "To shoot the captain[[, as he should have before the battle]]."
          secret:
            - "He lived because he was asleep in a hayrick[[, and has let it be called a miracle]]."
          ties:
            - {to: recruit, label: "drilled", text: "Taught {recruit} his drill with a broom, for a joke."}
            - {to: widow, label: "avoids", text: "Owes {widow}'s husband a week's tobacco, and crosses the street from her."}
          lines:
            - "He's not a cruel man. He's just never been told to stop."
            - "You don't answer. Not a cough, not a creak of the bed."
        - id: recruit
          pronouns: he
          kin: patron
          at: heart
          trades: {Philosopher: "schoolboy of seventeen", Farmer: "cowherd of seventeen"}
          manners:
            Brave: "Volunteers for everything, and would volunteer to help the Rogues."
            Anxious: "Wears a dead man's name; his own, said thrice, rouses him."
          wants:
            Protect a community: "The other two recruits sent home first."
            Explore the world: "To go abroad[[. He has not grasped how far]]."
          secret:
            - "His feet have been cold since Sunday[[, and this morning it reached the knee]]."
          ties:
            - {to: patron, label: "son of", text: "Is more afraid of {patron} than of the captain."}
          lines:
            - "They've given me boots. There was someone in them, but he moved up."
            - "Is Mother very angry?"
      mentioned:
        - {id: captain, pronouns: he}
      culprits:
        - id: clerk
          story: "**{clerk.full}** forges the men's marks each quarter.[[ It began as cowardice: {clerk.he} could not face writing {men} letters. Then the money came, and sending it back would have needed explaining.]]"
          secret: "{Clerk.he} signs for the whole company[[, and has grown fond of doing their different hands]]."
          accused: "Asks to fetch {clerk.his} hat, and runs for {site} to enlist."
          clues:
            - {at: widow, text: "Her husband could not write. His latest receipt is signed, with Latin abbreviations[[ and a rather fine flourish]]."}
            - {at: veteran, text: "Each quarter night he sees a candle in the vestry[[, and hears one person trying out different coughs and voices]]."}
            - {at: site, rooms: [library, gallery, poor chamber], see: "Pay **receipts** are spiked on a bayonet.", text: "All are written on the backs of spoiled baptism forms[[, in {men} hands and one ink]]."}
            - {at: road, text: "A post rider complains that the army's pay bag is signed for at the vestry door[[, by someone who apologizes]]."}
        - id: widow
          story: "**{widow.full}** burned the casualty list and draws the pay.[[ The Crown gives a soldier fourpence a day and his widow nothing. She shares it out to the farthing and keeps none.]]"
          secret: "She swears each quarter that the company lives[[, and leaves its pay on nineteen doorsteps]]."
          accused: "Fetches her accounts, and asks which of the children should stop eating."
          clues:
            - {at: clerk, text: "The casualty list never reached {clerk.him}. [[The courier stopped for a drink of water, and ]]it was last seen in {widow}'s kitchen."}
            - {at: patron, text: "Money appears on the soldiers' doorsteps each quarter, in paper twists like those from {widow}'s shop[[, and always the exact share]]."}
            - {at: site, rooms: [shrine, ritual, grave, crypt], see: "Fresh **posies** lie in a row, one for each man.", text: "Each has a note: *Forgive me, one quarter more.* The eleventh adds, *my husband.*"}
            - {at: road, text: "A post rider hands the army's pay bag, every quarter, to a soldier's wife[[ who speaks of him as if he were in the next room]]."}
        - id: patron
          story: "**{patron.full}** draws the pay, as the captain's old washerwoman[[, with a seal that she found in his shirt. It has all gone on her son, and that is why he was called]]."
          secret: "She has the captain's seal[[, and every stitch on her son's back was bought with it]]."
          accused: "Denies nothing, doubles the fee, and begs that {recruit} never be told."
          clues:
            - {at: clerk, text: "The quarterly returns come properly sealed, but starched and ironed[[, and smelling of the same blue soap as {patron}'s apron]]."}
            - {at: widow, text: "{Patron} earns five coins a month and spends twenty on her son.[[ She speaks of an uncle. There is no uncle.]]"}
            - {at: site, rooms: [washroom, rich chamber, storeroom], see: "The captain's **trunk** stands open.", text: "His seal is gone. A note says, *Left in shirt; ask {patron}.*[[ It is dated the eve of the march.]]"}
            - {at: recruit, text: "He played as a child with a brass seal from his mother's peg bag.[[ The captain has the same crest on his gorget.]]"}
      twists:
        - id: war-goes-on
          story: "On paper the company still guards the border, so no fresh levy has touched {town}.[[ Strike it off, and the press gang comes for {men} more.]]"
          evidence: {see: "A **dispatch case** hangs on a pike.", text: "This year's levy exempts {town}, *its company being at full strength.*[[ Every other parish owes a man in five.]]"}
          ending:
            - name: "The Paper Company"
              text: "Enlist six scarecrows, properly named, and the captain sends the living home.[[ He inspects them nightly and finds them the steadiest men he has had.]]"
              price: "The screaming never stops[[, and the Rogues' names go on the next forged return]]."
        - id: willing
          story: "The recruits answered gladly. Each has a father in those ranks[[, and is getting to know him. Fetched home by force, they will not forgive it]]."
          evidence: {see: "Two **stools** are drawn close together.", text: "Between them, a half-carved boat: two whittlers, one teaching.[[ On its stern, *For {recruit}, sorry it is late.*]]"}
          ending:
            - name: "A Week's Leave"
              text: "Ask the captain for furlough, and the dead walk their children home.[[ They mend some gates, sit for seven suppers, and lie down for good.]]"
              price: "One child follows them back.[[ The Rogues see it happen, and could shout.]]"
        - id: sold-out
          story: "The captain knows that they are dead. He sold their powder before the battle[[, and dares not dismiss men who will then be free to say so]]."
          evidence: {see: "Six **powder kegs** are stacked with suspicious ease.", text: "Sand. [[In one, ]]a bill of sale, signed {captain.surname}[[ and dated the day before the battle]]."}
          ending:
            - name: "The Mutiny"
              text: "Show the ranks the bill of sale. They drag the captain under[[, and let the living go]]."
              price: "Leaderless and unpaid, the dead turn highwaymen[[ on the only road to market]]."
      solutions:
        - id: witness
          story: "To end it, someone at {heart} must answer every name at midnight with \"Dead, sir.\"[[ It takes five rounds, and a Will test each round to be heard; a Miss loses that round. The captain attacks the speaker, if he can see them.]]"
          answer: "Answer every name at roll call with \"Dead, sir.\""
          clues:
            - {at: veteran, text: "Someone should have answered \"Dead, sir\" for each fallen man.[[ The captain would have ruled a line. Nobody did.]]"}
            - {at: widow, text: "An old woman once shouted \"Dead!\" at her son's name.[[ She was only cross.]] It was never called again."}
            - {at: site, rooms: [library, hall], see: "The **Articles of War** are nailed up at eye level.", text: "Thumbed black: *No man quits the roll until reported dead, aloud, on parade.*"}
            - {at: heart, see: "The **muster roll** lies open on a drumhead.", text: "One name is ruled through, *reported dead.* That man's place stays empty[[, and nobody is sought to fill it]]."}
          ending:
            - name: "All Accounted For"
              text: "At the last name he rules a line, and falls.[[ The recruits wake barefoot among the bones, asking what day it is.]]"
              price: "The pay stops, and {town} goes hungry.[[ Whoever answered can never again lie about a death.]]"
        - id: outrank
          story: "To end it, pass as a colonel and order the company dismissed.[[ Carry {a token} to be seen, face him at {heart}, and test Diplomacy, with advantage for a sash or a sealed paper from {clerk}. On a Miss he arrests the impostor.]]"
          answer: "Pass as a superior officer, and order the company dismissed."
          clues:
            - {at: veteran, text: "The captain would obey anything in a colonel's sash.[[ He once stood a day in a river because nobody said to come out.]]"}
            - {at: clerk, text: "A letter lay on {clerk.his} step, cold and earthy: *Request orders to stand down.*[[ One comes each month, addressed to any colonel.]]"}
            - {at: road, text: "A player walking home in a stage general's coat was saluted by the dark.[[ A voice asked, hopefully, if there were orders.]]"}
            - {at: site, rooms: [rich chamber, storeroom, crypt], see: "A **colonel's sash** is laid out on a camp chair.", text: "Brushed daily. A card: *For the officer who comes to dismiss us.*"}
          ending:
            - name: "Dismissed"
              text: "The ranks ground arms, cheer once and are gone.[[ {Recruit} and the others walk home. The captain stays a moment, to ask whether he did well.]]"
              price: "The false colonel is now on the Crown's books[[, and owes it {years} years of embezzled pay]]."
        - id: pay-parade
          story: "To end it, put {a token} into each dead man's hand at {heart}.[[ Paid men may take their discharge. Gathering {men} in {town} takes an evening and a Diplomacy test; on a Miss the villagers hide theirs, and they must be stolen.]]"
          answer: "Pay each dead man {a token}, into his own hand."
          clues:
            - {at: veteran, text: "Their time was up before the battle. [[They stayed because ]]they were owed wages, and no man leaves unpaid."}
            - {at: patron, text: "A neighbor threw {a token} at the noise.[[ Something caught it, and said, \"Much obliged.\"]] Next night, one name fewer."}
            - {at: site, rooms: [hall, storeroom, passage], see: "A **pay table** has a rut worn up to it.", text: "Bootprints queue nightly. One set leads away, from where {a token} fell[[, and fades after ten paces]]."}
            - {at: heart, see: "The dead stand with their **right hands** out.", text: "Palms up, all but one, who clutches {a token}.[[ He has lain down, and looks comfortable.]]"}
          ending:
            - name: "Paid Off"
              text: "Each man bites his wages, nods and lies down.[[ The captain, paid last, signs the recruits' discharge.]]"
              price: "It takes all the savings in {town}.[[ The Rogues who collected them are not asked to stay.]]"
      where-clues:
        - {at: patron, text: "Her son's cap was returned[[, with a receipt]]. It is caked with {trace}."}
        - {at: veteran, text: "Behind the screaming he hears {sound}[[, as he did the morning he went to look for the others]]."}
        - {at: widow, text: "Her husband's last letter[[, dictated,]] complains of having nothing to look at but {sight}."}
        - {at: clerk, text: "The company's requisitions come under {clerk.his} door, soiled with {trace}[[ and correct in every particular]]."}
        - {at: road, text: "Three sets of bare footprints pass in perfect step. [[They have been back this way, and ]]they shed {trace}."}
      hook:
        - "**{patron.full}** finds the Rogues at {tavern}, and lays down {a token}[[, {marked}]]. \"That was on my son's pillow.[[ We've all been spending them for years, and nobody asks where from.]] He's been *enlisted.*\""
        - "[[At midnight the windows of {tavern} buzz with screamed names. When it stops, ]]**{patron.full}** pushes {a token} across the table[[, {marked}]]. \"My son had this in his fist when he answered.\""
      deadline:
        - "The roll will be finished by the third dawn."
        - "The voice has announced a march for the third dawn."
      withheld:
        - {text: "She gave {recruit} the {token} herself[[, for his birthday]].", unless: {culprit: patron}}
        - {text: "She means to pay the Rogues in the same money[[, which will put them on the roll]].", unless: {culprit: patron}}
        - {text: "She knows exactly where the money comes from[[, and hopes it can be ended without anyone asking]].", if: {culprit: patron}}
      actions:
        Rescue:
          task: ["Bring {recruit} home before the company marches.", "Get {recruit} out of the ranks alive."]
          thing:
            - {see: "A **sentry box** stands empty, for now.", text: "Once a recruit is rescued, six pikemen hold this Space.[[ They are Rank {minion-rank}.]] Leave by {back}."}
          ending:
            - name: "The Deserter"
              text: "Take the {token} from {recruit}'s pocket, and he can be carried out[[, kicking in time]]."
              price: "Someone else's child is called instead[[, and {recruit} must never again answer to any name]]."
        Steal:
          task: ["Steal the pay chest, so that nobody else can be handed {a token}."]
          gate: "guardroom grating"
          thing:
            - {see: "A dead **sergeant** sleeps at attention, a key at his belt.", text: "It opens {heart}. He hands it to anyone who says they are his relief."}
          ending:
            - name: "The Empty Chest"
              text: "Without the chest from {heart} he can enlist nobody new.[[ It takes two to carry.]]"
              price: "He keeps those he has[[, and follows the chest wherever it goes, one day behind]]."
        Punish:
          task: ["Find who brought this on {town}, prove it, and hand them over."]
          thing:
            - {see: "A **provost's satchel** hangs from a noose.", text: "A blank charge sheet. Pin a clue to it, and the captain convicts[[ whoever is named]].", topics: [hanging]}
          ending:
            - name: "The Drumhead Court"
              text: "Charged with proof, {culprit} is sentenced to serve for everyone.[[ The other recruits are sent home.]]"
              price: "{Culprit.he} answers to all {men} names, nightly[[, and the whole village knows the voice]]."
      motivations:
        for monetary reward: "{pay} coins[[, and whatever the dead have in their pockets, which she does not wish to hear about]]."
        in service to duty: "The parish swears the Rogues in as constables: {pay} coins[[, and the right to search any house by daylight]]."
        out of desperation: "Her cow, now, on a rope.[[ It is worth {pay} coins, and it is all she has.]]"
      aid:
        - "{Patron} lends her son's school bell. Rung, it makes any recruit stop and look round for one round."
        - "{Patron} comes too, with a lantern and a copper stick (Rank 4). She cannot be made to whisper."
      opposition:
        - "{Culprit} wants the pay to last, and has {a token} slipped into each Rogue's bedding tonight."
        - "{Culprit} has spread word that the Rogues are Crown auditors. Diplomacy is at disadvantage until they disprove it."
      settlement:
        - "A village of women, boys and new roofs. Every bed has been dragged away from the window, and nobody calls anybody by name."
        - "Too prosperous for a place with no men of forty. Mothers tie their children's jaws shut at bedtime, with ribbon."
      rumors:
        true:
          - "The names are all men of ours who went to the war."
          - "Everyone taken had been shopping that day."
          - "The tinker, who takes only eggs in payment, sleeps right through it."
          - "It stopped once, to ask a dog for its name and rank."
          - "The Crown has never sent so much as a letter of condolence."
        false:
          - "Give a false name and it has to let you go."
          - "{Veteran} does the screaming himself, down a drainpipe."
          - "The company is alive abroad, and has married foreigners."
          - "It cannot cross a line of salt."
      waypoints:
        - name: "The Recruiting Table"
          place: Camp
          text: "Free **ale** waits, unattended. {A token} lies at the bottom of each mug.[[ Drinking heals 2 Health, and counts as accepting it.]]"
        - name: "The Straggler"
          place: Trail
          text: "A dead **private** with bad feet begs the air for a lift.[[ Whoever does takes a Fear Token, but he vouches for them at the next challenge.]]"
        - name: "The Farewell Bridge"
          place: Bridge
          text: "The **planks** beat time to a march.[[ Keep step, and skip the next Venture test, but test Will or arrive saluting, with a Fear Token. Wading under it costs an hour.]]"
        - name: "The Requisitioned Mill"
          place: Mill
          text: "The **miller** must deliver bread to the dead, and dares not.[[ Carry his six loaves, and the first sentry waves you through. He pays with {a token}.]]"
      hearts:
        - name: "The Parade Ground"
          look: "Dead men in three ranks, dressed by the right. Among them, three pink faces."
          things:
            - see: "**{Foe}** paces before an iron pay chest."
              text: "He offers {a token} from it to anyone he can see.[[ He is courteous until refused.]]"
              test: {skill: lore, to: "recall the drill book", success: "regulations forbid him to strike anyone saluting.", complication: "that, but take a Fear Token.", miss: "he hears, and asks who spoke."}
          table:
            name: "His next order"
            rows:
              - "\"Count off!\" The Rogues had better know their numbers."
              - "\"Kit inspection!\" Anything untidy is confiscated."
              - "\"About face!\" Every back is turned for one round."
              - "\"That man, two paces forward.\" He means {recruit}."
        - name: "The Orderly Room"
          look: "Rotten canvas, a clean desk. The dead queue round it, three living recruits among them."
          things:
            - see: "**{Foe}** sits on the pay chest, sharpening a pen."
              text: "He will hear any petition made standing at attention[[, and ends each by holding out {a token}]]."
              test: {skill: diplomacy, to: "petition for a delay", success: "he puts off the march one day.", complication: "that, if a Rogue enlists.", miss: "put on a charge; Suffer Fate."}
          table:
            name: "Next in the queue"
            rows:
              - "A pikeman, reporting that he has lost his other arm."
              - "A recruit, asking why she cannot see her breath."
              - "A corporal, who has found the Rogues' footprints."
              - "{Recruit}, to be measured for a coffin."
      spaces:
        - name: "The Horse Lines"
          room: Corridor
          detail: Bones
          look: "Twelve skeletons stand tethered in a row, nosebags on, shifting their weight."
          things:
            - see: "A **charger** still wears the captain's saddle."
              text: "It carries anyone who brings it a real apple."
              test: {skill: creature mind, to: "coax it", success: "it kneels; mounted, a Rogue passes for an officer.", complication: "that, but it whinnies.", miss: "kicked; 2 Harm."}
        - name: "The Cookhouse"
          room: Pantry
          detail: Hearth
          look: "A kettle hangs over a fire that went out before the battle. Someone keeps stirring."
          things:
            - see: "Three **bowls** have been used."
              text: "The recruits are fed on clay.[[ Real food brings one to their senses for an hour.]]"
              test: {skill: investigation, to: "search the cook's things", success: "a duty roster: {recruit} comes here alone at dusk.", complication: "that, but the cook wants a hand.", miss: "the kettle goes over; Suffer Fate."}
        - name: "The Surgeon's Pitch"
          room: Laboratory
          detail: Tools
          topics: [body horror]
          look: "A door on two barrels. Legs are stacked beside it like firewood, each with a label."
          things:
            - see: "Blank **sick notes** are weighted with a saw."
              text: "One excuses its bearer from any single order."
              test: {skill: healing, to: "write a better one", success: "a convincing disease; it excuses a recruit outright.", complication: "that, but the surgeon wishes to operate.", miss: "marked fit, and sent to {heart}."}
        - name: "The Post Bag"
          room: Library
          detail: Mementos
          look: "Letters from home, years of them, pegged out unopened on a line to dry."
          things:
            - see: "Dead **privates** gaze at them, unable to read."
              text: "Read one aloud, and its owner will not lift a hand against you."
              test: {skill: exploration, to: "sort through them", success: "one for the captain; handed over, it halts him two rounds.", complication: "that, but it brings bad news.", miss: "the line falls; Suffer Fate."}
        - name: "The Black Hole"
          room: Pit
          detail: Dark
          look: "The company's lockup: a shaft with a cartwheel over it. Somebody below is whistling."
          things:
            - see: "A **defaulter** has served {years} years of a seven-day sentence."
              text: "Hauled up, he guides the Rogues anywhere, complaining."
              test: {skill: strength, to: "shift the wheel", success: "the wheel lifts quietly.", complication: "it lifts, and rolls off through the camp.", miss: "in you go; 2 Harm."}
        - name: "The Wives' Lines"
          room: Poor Chamber
          detail: Abandoned
          look: "Blanket huts, swept daily, for families who never followed. Old drums serve as cradles."
          things:
            - see: "A **laundry pass** is pinned to every flap."
              text: "Camp followers go anywhere unchallenged, with their arms full."
              test: {skill: lore, to: "read its small print", success: "by old custom a wife may buy one man out, for 10 coins.", complication: "that, but she must marry him first.", miss: "a dead corporal proposes; Suffer Fate."}
        - name: "The Powder Park"
          room: Storeroom
          detail: Blocked
          look: "Gun carriages are drawn up axle to axle. Moss has grown over the muzzles."
          things:
            - see: "One **falconet** has been kept clean."
              text: "It is loaded. Fired, it brings every dead man here for ten minutes."
              test: {skill: exploration, to: "find a dry fuse", success: "a long one: fire it from two Spaces away.", complication: "a short one: the gunner is caught here.", miss: "it goes off now."}
        - name: "The Chaplain's Drum"
          room: Shrine
          detail: Symbol
          look: "An altar of stacked drums. The chaplain's bones kneel at it, stuck at the same page."
          things:
            - see: "His **prayer book** has been opened at the burial service."
              text: "The captain forbade him to read it without orders."
              test: {skill: investigation, to: "read his margins", success: "he has listed those who long to rest; named, d4 soldiers stand aside.", complication: "that, but he grips your wrist; 1 Harm.", miss: "he calls the guard; Suffer Fate."}
      signs:
        - {see: "A **practice dummy** hangs in two halves.", text: "One stroke, through an iron breastplate.[[ The name chalked on it is a Rogue's.]]"}
        - {see: "Black **drips** cross the ground, evenly spaced.", text: "The captain's tears. They mark his rounds, which he walks on the hour."}
        - {see: "A **magpie** sits in a tiny pillory.", text: "Its placard reads *Talking in the ranks.*[[ Any voice above a murmur here brings a corporal.]]"}
        - {see: "Spare **uniforms** lie folded, with earth in the creases.", text: "One fits each Rogue exactly. Wearers pass among the ranks until they speak."}
      threats:
        - id: martinet
          creature: Dead Knight
          pronouns: he
          called: ["Captain {captain.surname}", "the Captain"]
          look:
            - "Rusted half armor, pipe-clayed daily. Black tears run into his collar.[[ His throat has worn through with shouting, and the names come out there.]]"
          wants: ["Every place in the ranks filled, once, so that he can report it."]
          tactics: ["Gives three warnings, numbered. Then he puts the living recruits in the front rank and advances."]
          weakness: ["He must stop and return any salute[[, which costs him his next attack, once for each Rogue]]."]
        - id: galloper
          creature: Headless Rider & Demon Steed
          pronouns: he
          called: ["Captain {captain.surname}", "the Mounted Captain"]
          look:
            - "A cannonball took his head. It travels in a nosebag, screaming names[[, while the body sits its horse beautifully and ticks them off]]."
          wants: ["To lead one charge that arrives with as many men as it started with."]
          tactics: ["Rides down whoever runs. Those who stand still are circled, inspected and told to get a haircut."]
          weakness: ["The body obeys whoever holds the head[[, so long as the head is gagged]]."]
      fates:
        waste:
          - "A dead quartermaster requisitions the torches. Decrease Ud.[[ He leaves a receipt.]]"
          - "The rations have turned to campaign biscuit[[, with tenants]]. Decrease Ud."
        complication:
          - "A Rogue finds {a token} in one boot[[, and has been walking on it for hours]]."
          - "Someone calls a Rogue's name. Test Will, or answer[[ and be seen]]."
        loss:
          - "A weapon is condemned as irregular, and snapped[[ over a knee that is mostly kneecap]]."
          - "A Rogue's surname goes on the roll.[[ Nobody living can remember it afterward.]]"
        danger:
          - "{Recruit} is sentenced to run the gauntlet, now[[, for looking homeward]]."
          - "{Veteran} has followed the Rogues, and is recognized[[ by men he left]]."
        adversary:
          - "A press gang of d4 dead pikemen (Rank {minion-rank})[[, with a tape measure]]."
          - "A living recruit attacks[[, under orders, apologizing]]."
        fear:
          - "Your name, in your own voice, answers \"Here.\" Take a Fear Token."
          - "You are marching[[, and cannot tell for how long]]. Take a Fear Token."
      treasure:
        - "The captain's silver gorget (Armor 1, 12 coins). The pay chest holds {3d6+20} coins, every one of them owed."
        - "The company's colors, worth 25 coins to the regiment and a year's free lodging to {town}."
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
