# A tontine's first subscriber was buried alive with the deed, and calls on the rest in order.

truths-rumors-of-a-dangerous-curse:
  kind: truth
  add:
    - id: last-signature
      form: pursuit
      about: A subscriber buried alive steals a hearse, to call on the next of the tontine
      tone: swashbuckling
      topics: [burial alive, murder, harm to animals]
      # Nothing at the inn is climbed.
      shuns: [ladder, wager, bees]
      weathers: [mist]
      cover-hours: [dusk, night]
      covers: [looming shroud, landscape crossroads, sign skull, emblem letter, emblem hourglass]
      wheres: [crossroads]
      settlement-size: town
      shares-town: true
      words:
        fund: ["two thousand", "three thousand", "eighteen hundred"]
        years: ["Seven", "Five", "Nine"]
        harbor-name: ["Gullhaven", "Port Mercy", "Saltmouth"]
        resort-name: ["Belsands", "Fairstrand", "Regent's Bay"]
        fort-name: ["Highbarrack", "Castle Dunn", "Marchgate"]
      titles:
        - "The {town} *Tontine*"
        - "The Last *Signature* at {town}"
        - "*Survivors* of {first.full}"
        - "{nurse.full} Is *Tenth*"
        - "The *Undersigned* of {town}"
        - "The Night *Hearse* from {town}"
        - "{first.full} Takes the *Reins*"
        - "*Ride* for {captain.full}"
      subtitles:
        - "To the longest liver, the whole"
        - "A chase in twelve shares"
      pitch:
        - "Twelve friends in {town} pooled their savings, all to go to the last alive. The first to die has got up again and stolen a hearse. To horse!"
        - "Seven members of the {town} tontine have been smothered, in the order that they signed. The next has bolted, and something in a shroud is driving after."
      story:
        - >-
          Twelve friends signed a tontine, a fund of {fund} coins for the last one alive. Each took a numbered ring.
          The first signer, a mail driver named **{first.full}**, was buried alive with the deed that lists the signers. The corpse has dug its way out,
          and has smothered the next seven signers in order. The ninth, Captain **{captain.full}**, has fled to an inn called {site}, at {goal}.
          Nobody in {town} knows exactly where, but the corpse can sense the ninth ring. Tonight the corpse sets out by hearse.
          {First}'s {nurse:sister} **{nurse.full}**, who is tenth, hires the Rogues to chase it.
          Doctor **{doctor.full}**, who is twelfth, caused all this, and has paid some hired swords to stop the Rogues.
      rule:
        - "The corpse hunts the next name on the deed. If someone accepts a signer's ring, even in ignorance, the corpse hunts that person in the signer's place. The hunt ends only when the deed is taken from the corpse."
      summary:
        - {label: "The chase", text: "{first.full}, buried alive with a tontine's deed, is smothering the other signers in order. The corpse drives a hearse toward the ninth, {captain}, at {site}."}
        - {label: "The twist", text: "{Captain} gave the ring to {laundress}. {Doctor} arranged the burial, and {nurse} failed to test the body with a pin."}
      history:
        - date: "{Years} years ago"
          text: "{Doctor} drugged {first} into a trance and put the deed in the coffin, so that the corpse would rise and kill the other signers."
          trace: "A note from the doctor is still pinned to the shroud."
        - date: "That night"
          text: "{Nurse} had promised to prick the body with a pin, to be sure of death. {Nurse} fell asleep instead."
          trace: "{Nurse.he} still wears the pin."
        - date: "This month"
          text: "A long fog came down, and the corpse began killing. The fog is so thick that day counts as night, and it will outlast the chase."
          trace: "Seven front doors have been broken in."
        - date: "Last week"
          text: "Nobody in {town} would accept a ring, so {captain} fled, zigzagging to hide {captain.his} route."
          trace: "Every stop remembers {captain.him}."
        - date: "Yesterday"
          text: "{Captain} proposed marriage to a stranger, to be rid of the ring."
          trace: "The name on the deed has changed."
      opening:
        - id: theft
          name: "The Stolen Hearse"
          look: >-
            At dusk, every horse in town stampedes past {tavern}, yours among them. Behind them comes a hearse with green lamps,
            driven by a corpse. It draws a paper out of its ribs, reads "Ninth," tucks it back, and touches its hat to you.
          text: "Each Rogue tests Will against the corpse's Fear of 3. The paper is the deed, which cannot be taken before the finale. The corpse throws off anyone who climbs aboard, for 1 Harm, and does not stop to fight. The Rogues must spend {lead} hours catching their own horses, since no others are left in town."
          things:
            - see: "The **undertaker** is being dragged behind, by one foot."
              text: "This is {undertaker.full}, who owns the hearse."
              test:
                skill: agility
                to: "cut {undertaker.him} loose"
                success: "{undertaker.he} is unhurt, and won over."
                complication: "the same, but you take 1 Harm."
                miss: "{undertaker.he} comes loose in a ditch, and {undertaker:blames} you."
      actions:
        Track:
          task: ["Catch up with the hearse, and stop the corpse before it kills again."]
      hook:
        - >-
          "That was my {first:brother}, {first}. {First.he} is killing the members of our tontine in the order we signed, and I'm tenth. Whoever accepts a signer's ring
          takes that signer's turn. The captain is ninth, and has run to {harbor-name}, {resort-name} or {fort-name}.
          Get that deed away from {first}. I'm coming with you."
      motivations:
        out of desperation: "{pay} coins in all, and {nurse}'s Sunday dinners for life."
        to find a cure: "{pay} coins, doubled if {nurse} succeeds in waking {first}."
        in service to duty: "{pay} coins from the seven widows and widowers."
      pacing:
        - "Start when the Rogues ride out. The whole chase counts as one day, so burned Luck does not come back. Each road or lane is one scene, together with the stop at its end. Each hour of preparing at the inn is also a scene. If an event and the finale fall due together, play the event first."
      clock:
        - time: "The confession"
          changes: nurse
          text: ["{Nurse} breaks down, and admits to never pricking the body with the pin. Comforting {nurse.him} takes an hour. If the Rogues hurry on instead, {nurse.he} will not sing in the finale."]
        - time: "The captain's nerve"
          changes: captain
          text: ["At the inn, {captain} gets drunk. Unless the Rogues have already won {captain.him} over, cross {captain.his} help off the finale's table of preparations."]
        - time: "The doctor's drops"
          changes: nurse
          text: ["{Nurse} drinks from a flask that {doctor} drugged in town. {Nurse} seems dead until pricked with the pin, and wakes too hoarse to sing. Skip this if the Rogues know about the flask."]
      answers:
        - after: "At the first stop"
          text: "{Doctor} rides up alone, and promises the Rogues 30 coins to go home. {Doctor.he} carries no money."
        - after: "At the second stop"
          text: "Two hired swords (Rank {minion-rank}) try to cut the saddle girths, and attack nobody. Each flees once hurt. If either is still there after two rounds, mending the girths takes an hour."
        - after: "At the inn"
          text: "Three more hired swords attack as the Rogues arrive, and each flees once hurt. {Doctor} fights beside the hired swords, unless captured or won over. A fight of more than two rounds costs an hour."
      cast:
        - id: nurse
          usually: she
          kin: first
          age: 58
          trades: {Tradesperson: "lacemaker, signed tenth", Farmer: "beekeeper, signed tenth"}
          look: ["{Nurse.he} is small and upright, with a long pin in {nurse.his} collar."]
          found: ["Riding with the Rogues."]
          manners:
            Brave: "{Nurse.he} gives short orders, and {nurse:jumps} every gate."
            Fatalistic: "{Nurse.he} is past fear, and {nurse:answers} bluntly."
          wants:
            Seek the truth: "To speak to {first} once more."
          knows: ["The corpse reads the deed aloud at each victim's door, and again if the ring changes hands. {Nurse} also has a letter to show them (see *Handouts*)."]
          lie: ["{Nurse.he} says that {nurse.he} pricked the body with the pin before the funeral."]
          won: ["A promise to be gentle with {first}."]
          gives: ["Help in the finale, by singing the song that used to wake {first}."]
          lines:
            - "{First} could never bear a shut door. Ride on."
            - "We were all so fond of each other. That was the idea."
        - id: undertaker
          recast: {trades: [undertaker]}
          building: shop
          age: 47
          trades: {Tradesperson: "undertaker"}
          look: ["{Undertaker.he} is long, muddy and missing a boot."]
          found: ["Following the Rogues on horseback, uninvited."]
          manners:
            Anxious: "{Undertaker.he} rambles, mostly about varnish."
          wants:
            Collect a debt: "The hearse back, since it isn't paid for."
          knows: ["{Doctor} hurried the funeral, and slipped a paper into the coffin."]
          belief: ["The corpse has a complaint about the coffin."]
          won: ["Being cut loose in the opening, or a promise to spare the hearse."]
          gives: ["Tools for taking the inn's doors off, to use as shields in the finale. The job takes an hour."]
          lines:
            - "It was good elm, on top at any rate, and nobody has ever come back to complain before."
        - id: doctor
          building: mansion
          age: 52
          trades: {Philosopher: "doctor, signed last"}
          look: ["{Doctor.he} has a sword cane and a brass watch."]
          found: ["Following the Rogues, and willing to talk at any stop."]
          manners:
            Haughty: "{Doctor.he} fences at Rank 6, and {doctor:diagnoses} opponents as {doctor.he} goes."
          wants:
            Obtain power: "The fund, once the other eleven are dead."
          knows: ["The corpse will accept nothing while it has the deed."]
          belief: ["The corpse will spare the last signer."]
          won: ["Being shown {doctor.his} own note, which is pinned to the shroud (see *Catching Up*)."]
          gives: ["A confession, and a warning that {nurse} is carrying a drugged flask. {Doctor} takes no more part after that."]
          lines:
            - "Yes, I am last. You may imagine how I am looked at."
            - "You have a high color. I prescribe going home."
        - id: captain
          usually: he
          at: cards
          age: 45
          trades: {Soldier: "deserter and cardsharp, signed ninth"}
          look: ["{Captain.he} has a splendid coat, and a pale band on one finger."]
          manners:
            Frightened: "{Captain.he} swaggers until anyone knocks, and then {captain:babbles}."
          wants:
            Explore the world: "To slip away once the corpse has come and gone."
          knows: ["That {laundress} will die in {captain.his} place."]
          lie: ["{Captain.he} claims to have lost the ring at cards."]
          won: ["Being beaten at cards (test Focus), or shamed (test Diplomacy). A Complication is enough."]
          gives: ["Help in the finale. {Captain.he} will never take the ring back."]
          lines:
            - "Afraid? I, who led the charge at, what was that? Was that a knock? Oh, why didn't I sign later?"
        - id: laundress
          usually: she
          at: wash
          asks: true
          age: 29
          trades: {Tradesperson: "{laundress:launderer/laundress/launderer} at the inn"}
          look: ["{Laundress.he} has mighty arms, and a ring marked 9."]
          manners:
            Friendly: "{Laundress.he} laughs easily, and {laundress:hits} hard."
          wants:
            Explore the world: "A wedding, and no more sheets."
          knows: ["Every stair and shortcut in the inn."]
          belief: ["The 9 is for luck."]
          won: ["Being told the truth about the ring. This needs no test."]
          gives: ["The ring, if asked for it, and help in the finale."]
          lines:
            - "Two days I'd known {captain.him}, and down {captain.he} went on one knee! Shaking all over, the lamb."
      mentioned:
        - {id: first}
      twists:
        - id: sold-on
          story: "{Captain} has given the ninth ring to **{laundress.full}**, who washes the inn's linen, as a betrothal gift. The corpse is coming for {laundress.him}."
          sources:
            - {at: theft, text: "As it reads, the corpse mutters: \"Ninth. That name has changed since yesterday.\""}
            - {at: captain, text: "Asked about the pale finger, {captain.he} glances toward {wash}."}
            - {at: cards, see: "A **slate** hangs by the bar.", text: "*Drinks all around for our {laundress}, engaged to the Captain. Not paid.*"}
      settlement:
        - "The townsfolk are so afraid of the rings that they refuse all gifts."

      quarry: "the corpse"
      skill: venture
      mounts: {name: "horses"}
      supplies: {name: "lamp oil"}
      roads:
        safe:
          - "A broad turnpike runs between milestones."
          - "A paved road curves around the hill."
          - "A level towpath follows the canal."
          - "A gravel drive skirts a deer park."
          - "The post road has a lamp at every mile."
          - "An avenue of limes runs dead straight."
          - "A causeway with stout rails crosses the flats."
          - "A carriers' road ambles from farm to farm."
        rough:
          - "A rutted track dives into beech woods."
          - "A drove road is churned to mud."
          - "A sunken road is running with water."
          - "A moorland track fades into the fog."
          - "Loose flints cover a steep descent."
          - "A log road wobbles across a bog."
          - "A farm road is barred by gate after gate."
          - "A dry streambed serves as a road."
        perilous:
          - "A ledge one wagon wide hangs over a gorge."
          - "The road runs into a river in flood."
          - "An unfinished viaduct ends in planks."
          - "A mine tunnel goes straight through the hill."
          - "A timber slide drops out of sight."
          - "Stakes mark a way over quicksand."
          - "The top of a dam is slick with weed."
      stops:
        - id: parlor
          name: "The Card Parlor"
          mark: lodge
          mounts: true
          look: "A countess has won everything in the room, including the stable. \"Take what you need, darlings, but somebody must play me.\""
          text: "One Rogue tests Focus. A Success wins 10 coins, and a Miss loses an hour."
        - id: lock
          name: "The Canal Lock"
          mark: rapids
          supplies: true
          look: "Two barge families are fighting with boathooks over who goes first. A cradle is drifting toward the sluice, with a piglet in it."
          text: "Test Agility to reach the cradle; a Miss loses an hour. Either way, they are given a boathook, which gives advantage on one test in the finale."
        - id: tollgate
          name: "The Tollgate"
          mark: outpost
          supplies: true
          look: "The keeper aims a blunderbuss through the shutters. \"Two coins a head, living or dead! I'm making no more exceptions!\""
          text: "They can pay for each Rogue, argue for an hour, or jump the gate. If they jump, they all get over. One Rogue tests Agility, and takes 2 Harm on a Miss."
        - id: mail
          name: "The Stopped Mail"
          mark: trail
          mounts: true
          look: "A very young highwayman is holding up the mail coach, and the passengers are giving him advice."
          text: "The highwayman yields to any drawn weapon. If they let him go, he guides them along the next road, for +1 to its test."
        - id: duel
          name: "The Dueling Ground"
          mark: fields
          look: "Two gentlemen with pistols have paced so far into the fog that they have lost each other. Both take aim at you."
          text: "Test Diplomacy to talk them out of it. On a Miss, one Rogue takes 2 Harm. On any other result, the duelists' surgeon heals each Rogue 2 Health."
        - id: windmill
          name: "The Windmill"
          mark: mill
          supplies: true
          look: "The miller is going around on one of his own sails. \"I only climbed up,\" he calls, and on the next turn, \"to see the road!\""
          text: "Test Strength to stop the sails. A Miss loses an hour. Either way, he gets down and shows them a shortcut that takes 1 off the Lead."
        - id: players
          name: "The Players' Camp"
          mark: camp
          look: "Actors are rehearsing a ghost scene beside a wagon with three wheels. The ghost asks whether you have a moment."
          text: "One Rogue may test Mending, and a Success mends the wagon at once. Otherwise they can spend an hour on it, or ride on. If the wagon is mended, the actors give them a door from the stage set, which gives advantage on one test in the finale."
        - id: chapel
          name: "The Wayside Chapel"
          mark: chapel
          look: "A peddler is selling grave bells to a frightened congregation. One in his pack is ringing now, faintly."
          text: "He has one bell to spare, for 2 coins. It rings when the dead move, so its bearer can ignore one cost in the finale. Here, one hour's rest is enough to clear Fear Tokens."
        - id: bridge
          name: "The Dragoons' Bridge"
          mark: bridge
          mounts: true
          look: "Six dragoons bar the bridge. \"We're after body snatchers,\" says the sergeant, \"and you have an undertaker with you.\""
          text: "The Rogues can pay 5 coins in all, or test Diplomacy. On a Miss, they lose an hour in the guardhouse."
      ends:
        - id: harbor
          name: "{harbor-name}"
          mark: lighthouse
          known: "This port is on the sea, and has a garrison. Gambling is forbidden."
          why: "{Captain} came for a ship, and has been playing cards on the sly while the fog holds it in. Anyone here can point the way to {site}."
          astray: "A press gang tries to enlist the Rogues. Its bosun has seen no hearse, but knows of a captain in debt at {goal}."
        - id: resort
          name: "{resort-name}"
          mark: palace
          known: "This resort is on the sea, and has gaming rooms. It has no soldiers."
          why: "{Captain} came to win the price of a passage abroad, and keeps losing it. Anyone here can point the way to {site}."
          astray: "The Rogues are swept into a quadrille, where a dowager complains that {captain} has written from {goal} for money."
        - id: fort
          name: "{fort-name}"
          mark: outpost
          known: "This hill town has a garrison and gaming rooms. It is far inland."
          why: "{Captain} came to have thick walls around {captain.him}, and officers to fleece. Anyone here can point the way to {site}."
          astray: "The sentries fire a cannon at the Rogues, and miss. Their colonel apologizes, and mentions that the deserter {captain.surname} is at {goal}."
      signs:
        - {fits: [harbor, resort], shows: &sea "is on the sea", text: "{Captain} came through, and asked when high water would be on Friday."}
        - {fits: [harbor, resort], shows: *sea, text: "{Captain} left a half-written letter here, promising someone fresh oysters."}
        - {fits: [harbor, resort], shows: *sea, text: "{Captain} passed last week, grumbling that gulls would ruin {captain.his} coat."}
        - {fits: [harbor, resort], shows: *sea, text: "{Captain} traded a spur here for oilskins and a cure for queasiness."}
        - {fits: [harbor, resort], shows: *sea, text: "{Captain} asked everyone here whether the dead can swim, and how far."}
        - {fits: [harbor, fort], shows: &troops "has a garrison", text: "{Captain} bought false whiskers here, for fear of meeting an old colonel."}
        - {fits: [harbor, fort], shows: *troops, text: "{Captain} begged some wax here, expecting to be woken by bugles."}
        - {fits: [harbor, fort], shows: *troops, text: "{Captain} stopped here to snip the regimental crest off every button."}
        - {fits: [harbor, fort], shows: *troops, text: "{Captain} was seen here practicing how to walk past someone without saluting."}
        - {fits: [harbor, fort], shows: *troops, text: "{Captain} said here that {captain.he} would sleep better behind forty cannon."}
        - {fits: [resort, fort], shows: &gaming "has gaming rooms", text: "{Captain} had a little pocket sewn inside each cuff here."}
        - {fits: [resort, fort], shows: *gaming, text: "{Captain} sat here gluing a tiny mirror inside the lid of a snuffbox."}
        - {fits: [resort, fort], shows: *gaming, text: "{Captain} borrowed five coins here, and swore to make them fifty in one night."}
        - {fits: [resort, fort], shows: *gaming, text: "{Captain} dropped a list here: *Red, red, black, red, then double it.*"}
        - {fits: [resort, fort], shows: *gaming, text: "{Captain} spent an evening here drilling two small ivory cubes."}
      tricks:
        - misleads: true
          see: "Fresh **wheel ruts** turn toward {false-way}."
          text: "The fog hid which way the hearse went. Anyone who dismounts sees that the ruts are too shallow for a hearse. Learning which way the hearse really went takes an hour, unless a Rogue gets a Success at Survival."
          secret: "The corpse sent an empty cart that way."
        - misleads: true
          see: "A **green lamp** glimmers on the road to {false-way}."
          text: "A second look shows that the lamp is hanging on a cow. Learning which way the hearse really went takes an hour, unless a Rogue gets a Success at Investigation."
          secret: "The corpse hung it there as a decoy."
        - see: "A felled **elm** lies across the road to {true-way}."
          text: "Taking that road costs an extra hour, unless one Rogue gets a Success at Strength."
        - see: "Coffin **nails** glitter on the road to {true-way}."
          text: "Once they have chosen that road, one Rogue tests Focus. Anything but a Success costs an hour."
        - see: "Loose **bullocks** fill the road to {true-way}."
          text: "Once they have chosen that road, one Rogue tests Creature Mind. Without a Success, the cattle hold them up for an hour."
      corrections:
        - "Every dog is howling in the direction of {true-way}."
        - "An alarm bell is clanging at {true-way}."
        - "Rooks are streaming away from {true-way}."
        - "A rider has heard the hearse's horn near {true-way}."
        - "The fog glows green in the direction of {true-way}."
      meetings:
        early:
          - >-
            The hearse is just leaving, and a note flutters on the corpse's shroud. One Rogue may test Agility to snatch it, and fails only on a Miss.
            The note says *Begin at the top*, and is signed by {doctor}. If they try for the note or attack, the corpse whips its horses, which adds 1 to the Lead.
        first: ["They arrive just behind the hearse, and see the corpse go into {stable} to wash before it goes after the ring."]
        behind: ["The corpse is in {stable}, where it is washing before it goes after the ring."]
        late: ["{Laundress} lies smothered in {wash}. The corpse sees the tenth ring and turns on {nurse}. Play the finale at once, using the tenth ring. There is no time to prepare."]

      place:
        kinds: [inn]
        names: ["The Flying Horse", "The Last Trump", "The Postilion's Rest"]
        look:
          - "A coaching inn looms out of the fog, with every window lit."
        spaces:
          - id: cards
            uses: [taproom]
            name: "The Taproom"
            look: "Paper garlands hang over a dozen drinkers and a card table."
            things:
              - see: "A **cartwheel** of candles hangs from a rope."
                text: "Rigging it to drop on the corpse takes an hour, and no test."
          - id: wash
            uses: [laundry]
            name: "The Laundry"
            look: "Wet sheets hang in rows, and someone is singing behind them."
            things:
              - see: "A great **mangle** stands by the copper."
                text: "Whoever helps to turn it hears all about the proposal."
          - id: stable
            uses: [stable]
            name: "The Stable"
            look: "The inn's horses are all pressed against the far wall."
            things:
              - see: "A **bucket** of soapy water stands in the end stall."
                text: "The corpse washes in it. Hiding the bucket starts the finale at once, and so does touching the corpse or its note."
          - id: lodging
            spare: true
            uses: [guest-room]
            name: "The Captain's Room"
            look: "The bags are packed."
            things:
              - see: "A **letter of condolence** lies on the pillow."
                text: "It is to {laundress}'s mother, and is dated tomorrow. Showing it to {captain} wins {captain.him} over with no test, but still takes an hour."
      moves:
        - {move: "Take a ring", text: "Whoever accepts the ninth ring is hunted next, even another signer. The ring brings no share of the fund. If lost or melted, it turns up whole in its owner's pocket. A dead signer's ring is only jewelry, and {nurse} will not part with the tenth before the finale. A ring must be taken willingly, so planting one does nothing. Animals cannot accept it, and the corpse refuses it until the deed is taken."}
        - {move: "Let the ninth die", text: "The corpse turns on {nurse}. The finale begins, with the tenth ring in place of the ninth. The Rogues keep their preparations, except any help from the victim."}
        - {move: "Rest in town", text: "Clearing Fear Tokens at the Place of Peace takes 3 more hours, which adds 3 to the Lead."}
        - {move: "Flee with the ninth ring", text: "The corpse never tires. Play the finale at the next house, without the cartwheel."}
        - {move: "Destroy the corpse or the hearse", text: "While the corpse has the deed, it mends itself in moments, and so do the hearse and its horses."}
        - {move: "Seize the doctor", text: "{Doctor} yields once hurt, and admits nothing unless shown the note from the shroud. Taking a prisoner along causes no delay. The hired swords were paid in advance, and carry on whatever {doctor} says or suffers."}
        - {move: "Split up", text: "This never saves time, on the road or at the inn, and no two jobs can share an hour. The Lead is that of the slowest group."}
        - {move: "Fake a death, or pass a ring about early", text: "Neither fools the corpse, nor changes the Lead."}
        - {move: "Call in the law", text: "This wastes an hour, because no magistrate will act in time. After the finale, the law will jail anyone against whom there is a witness."}
        - {move: "Wait, or go home", text: "{Nurse} rides on alone, and the ending is *To the Longest Liver*."}
      threats:
        - id: visitor
          creature: Trezlya
          plate: "Wraith, pose 1"
          plain-fight: false
          called: ["the First Subscriber"]
          look: ["The corpse wears a driver's cape over its shroud, and wipes its feet at the door."]
          wants: ["To be rescued. It thinks that it is still in the coffin, and smothers each friend by clinging too hard."]
          tactics: ["It answers no questions. Before the finale, it leaves the Rogues alone unless they attack it. While it has the deed, nothing can destroy it, so ignore *Night-bound* in the stats below."]
          weakness: ["It must stop and knock at any closed door, even one carried by hand. It breaks through within seconds, so doors help only in the finale."]
      finale:
        - name: "The Last Call"
          start: "Begin when the hours for preparing are spent, or sooner if the Rogues wish. Everyone runs to {cards}. If no Rogue has the ring that the corpse is hunting, its owner throws it to one of them."
          secret: "In the finale, ignore the corpse's stats, including its weakness to silver. It does harm only through the costs of the tasks below."
          look: "Three knocks shake the inn, and the door comes off. The corpse takes out the deed, and begins to read."
          weakness: "This close to its prey, the corpse must stop and read the deed whenever the ring changes hands, so the Rogues can keep it busy by passing the ring around."
          progress: "the deed working loose from the corpse's grip"
          rounds:
            - "It strides over the tables, tossing benches aside."
            - "It runs up the wall, and comes on across the ceiling."
            - "It whistles, and its horses burst in through the wall."
          tasks:
            - {name: "Pass the ring", skill: agility, text: "Catch the ring, say \"Mine!\" and throw it on.", cost: "The corpse hugs you, for 2 Harm."}
            - {name: "Slam doors", skill: strength, text: "Hold a door shut in the corpse's face.", cost: "The door falls on you, for 1 Harm."}
            - {name: "Call its name", skill: will, text: "Remind the corpse who it was.", cost: "It answers. Take a Fear Token."}
            - {name: "Fence for the deed", skill: focus, text: "Pick at its fingers with a blade.", cost: "It twists your wrist, for 1 Harm."}
          preparations:
            - {text: "{Nurse} sings the waking song.", at: nurse, task: "Call its name"}
            - {text: "They have unhinged some doors.", at: undertaker, task: "Slam doors"}
            - {text: "{Laundress} guides them.", at: laundress, task: "Pass the ring"}
            - {text: "{Captain} fights beside them.", at: captain, marks: 1}
            - {text: "The cartwheel is rigged.", at: cards, marks: 1}
          win: "The deed comes away, and the corpse stands still, holding out an empty hand. It will hunt the living no more. What the Rogues do next decides the ending. The fund can't be shared out early. Destroying the deed, then or later, forfeits the fund and halves the Rogues' pay."
          loss: "The corpse catches the Rogue who last tested *Pass the ring*, and deals a Wound. {Nurse} takes the ring to save that Rogue. The ending is *To the Longest Liver*."
      fates:
        waste: ["A lamp smashes on a branch. Decrease Ud."]
        complication:
          - "A horse casts a shoe. The players choose to lose 1 Attrition or an hour."
          - "A fox hunt, lost for days, joins you. The next test is at -1."
        loss: ["A saddlebag bursts. The rider loses an item, unless they all search for an hour."]
        danger: ["{Undertaker}'s horse bolts. Test Agility to catch it, or lose an hour."]
        adversary: ["Two footpads (Rank {minion-rank}) want 5 coins, and flee if hurt."]
        fear: ["In the fog, you feel coffin boards against both elbows. Take a Fear Token."]
      endings:
        - id: own-hand
          name: "Next on the List"
          how: "They put the ring in the corpse's hand."
          by: captain
          plea: "\"Let it hunt itself!\" cries {captain}."
          text: "The corpse smothers itself, and lies down for good."
          price: "{Nurse} sees {first} smothered a second time, and the tontine still stands."
          sequel: "{Doctor}, if free, starts poisoning the other survivors."
          dead: [first]
          escaped: [doctor]
        - id: sitting-up
          name: "Sitting Up"
          how: "They let {nurse} prick the corpse's hand with the pin."
          by: nurse
          plea: "\"I owe {first.him} that,\" says {nurse}."
          text: "The corpse wakes, says, \"I had such a dream,\" and names the doctor who drugged it."
          price: "{Nurse} must sit up with it every night, for life."
          sequel: "{Nurse} begs the Rogues to take one night's watch."
        - id: night-mail
          name: "The Night Mail"
          how: "They hand the corpse the reins, and tear up the deed."
          by: undertaker
          plea: "\"Keep the hearse, I never saw it driven better,\" sighs {undertaker}."
          text: "The corpse drives off into the fog, sounding its horn."
          price: "The fund is forfeit, and the Rogues get half their pay."
          sequel: "A hearse stops for them on a bad night, and expects a fare."
          escaped: [first]
        - id: longest-liver
          name: "To the Longest Liver"
          failure: true
          how: "The corpse keeps the deed."
          text: "Within the week it has killed everyone who is named there."
          price: "{Nurse} dies, and so does the doctor."
          sequel: "The corpse starts on those who witnessed the deed."
          dead: [nurse, doctor]
      treasure:
        - "The seven victims' rings are in the hearse, and are worth {3d6+20} coins."
      milestones:
        - "Cut the Lead to 0."
        - "Learn who buried {first} alive."
        - "Accept a ring, knowing what it means."
      handouts:
        - title: "{first}'s Last Letter"
          given: "when {nurse} hires the Rogues"
          form: letter
          lines:
            - "If I should seem dead, I beg you will not be hasty. Try the pin. Leave me a week with the door ajar. I can generally hear what is said."
            - "Your loving {first}"
      solo:
        - beats:
            - {at: ending/night-mail/pay, text: "You are paid only in part.", coins: 12}
            - {at: have/note, text: "The doctor's note, from the shroud."}
            - {at: have/won-undertaker, text: "The undertaker's bag of tools."}
            - {at: have/song, text: "{Nurse}'s promise to sing."}
            - {at: have/doors, text: "Five doors, for shields."}
            - {at: have/cartwheel, text: "A cartwheel, rigged to drop."}
            - {at: theft, text: "No horse is left in town, and catching yours will take {lead} hours."}
            - {at: theft/undertaker, text: "This is {undertaker.full}, who owns the hearse. A rein is wound around {undertaker.his} ankle."}
            - at: theft/undertaker
              do: "Cut the undertaker loose (Agility)"
              test: [agility]
              success: {text: "{Undertaker.full} rolls clear, unhurt.", gain: [won-undertaker]}
              complication: {text: "{Undertaker.full} rolls clear, but a wheel clips you.", harm: 1, gain: [won-undertaker]}
              miss: {text: "{Undertaker.full} comes loose in a ditch, and blames you."}
            - {at: hook, text: "**{nurse.full}** stops you in the street. \"That was my {first:brother} {first}. Twelve of us signed a tontine, a fund for the last one alive, and each took a numbered ring. {First} signed first, and was the first to die. {Years} years ago, that was. I can't think how the deed that lists us got into the coffin. Now {first.he} is smothering the rest in order, and I'm tenth. Captain {captain.full} is ninth, and has run to {harbor-name}, {resort-name} or {fort-name}. Get that deed away from {first}. {First} wrote me this letter before the end. I'm coming with you.\""}
            - {at: leaving, text: "{Nurse} is already in the saddle, and {undertaker} the undertaker is coming too. Talking costs no time, so win their help before you ride."}
            - {at: riding, test: [venture, agility]}
            - {at: nurse/knows, text: "\"It reads the deed aloud at each door, and again if the ring changes hands. That is when its grip is loosest.\""}
            - {at: nurse, do: "Promise to be gentle with {first}", gain: [won-nurse]}
            - {at: nurse/gives, text: "{Nurse} will help you in the final struggle, by singing the song that used to wake {first}.", gain: [song]}
            - {at: undertaker/knows, text: "\"Doctor {doctor.full} was in a great hurry over that funeral, and slipped a paper into the coffin. Signed last of the twelve, you know.\""}
            - at: undertaker
              do: "Promise to spare the hearse (Diplomacy)"
              lacks: [won-undertaker]
              test: [diplomacy]
              success: {gain: [won-undertaker]}
              miss: {text: "{Undertaker} looks at your weapons, and does not believe you."}
            - {at: undertaker/gives, text: "{Undertaker} lends you a bag of tools. The corpse must stop and knock at any closed door, so with an hour to spare you could unhinge some doors for shields."}

            - {at: clock/1, text: "{Nurse} breaks down. \"I was to prick {first} with my pin, to be sure of death, and I fell asleep.\" Unless you comfort {nurse.him}, {nurse.he} will be in no state to sing in the final struggle."}
            - at: clock/1
              do: "Comfort {nurse} without stopping (Will or Diplomacy)"
              test: [will, diplomacy]
              success: {text: "{Nurse} sits up straight, and promises to sing.", gain: [song]}
              miss: {text: "You say the wrong thing, and {nurse} will not sing.", lose: [song]}
            - {at: clock/1, do: "Stop until {nurse} is calm (an hour)", text: "{Nurse} thanks you, and promises to sing.", gain: [song], count: lead}
            - {at: clock/2, lacks: [won-captain], text: "Meanwhile, Captain {captain.full} has called for brandy, and is now too drunk to help anyone.", gain: [drunk]}
            - {at: clock/2, needs: [won-captain], text: "Captain {captain.full} calls for brandy, catches your eye, and sends it back."}
            - {at: clock/3, lacks: [warned], text: "{Nurse} sips from a flask that the doctor gave {nurse.him}, and drops as if dead. You wake {nurse.him} with the pin, but {nurse.he} is too hoarse to sing.", lose: [song]}
            - {at: clock/3, needs: [warned], text: "The doctor's flask was drugged. Thanks to you, {nurse} has not touched it."}
            - {at: answer/1, text: "Doctor **{doctor.full}**, who signed the tontine last, rides up with a sword cane. \"You have a high color. I prescribe going home, and will pay you 30 coins to do it. {Nurse}, do try that flask I gave you, if the night grows long.\""}
            - {at: answer/1, do: "Refuse", text: "\"Then I fear for your health,\" says the doctor, and drops back into the fog."}
            - {at: answer/1, do: "Refuse, and make {nurse} pour that flask away", text: "The doctor watches it soak into the road, and rides off without a word.", gain: [warned]}
            - {at: answer/1, do: "Ask to see the money", text: "The doctor has none, and rides off in a temper."}
            - {at: answer/2, text: "A hired sword runs out of the fog, and makes for your saddle girth with a knife."}
            - at: answer/2
              do: "Drive him off (Strength or Agility)"
              test: [strength, agility]
              success: {text: "He runs, shouting that the doctor isn't paying enough for this."}
              complication: {text: "He cuts you before he runs.", harm: 1}
              miss: {text: "He cuts the girth, and mending it takes an hour.", count: lead}
            - {at: answer/2, do: "Pay him to go away", price: 5, text: "He bows, and says that the doctor paid only four."}
            - {at: answer/3, text: "Doctor {doctor.surname} bars the door, with two hired swords."}
            - {at: answer/3, do: "Show the doctor the note from the shroud", needs: [note], text: "The doctor turns gray, and waves you past. \"Don't let {nurse} drink from that flask.\"", gain: [warned]}
            - at: answer/3
              do: "Fight your way past (Strength or Agility)"
              test: [strength, agility]
              success: {text: "You scatter all three."}
              complication: {text: "You scatter them, but the sword cane finds your ribs.", harm: 3}
              miss: {text: "It takes you an hour to drive them off.", harm: 1, count: lead}
            - {at: answer/3, do: "Wait for a chance to slip by (an hour)", text: "At last they go off to search the road for you.", count: lead}
            - {at: meeting/early, text: "You have caught up! The hearse is just leaving, and the corpse has the deed locked in its ribs."}
            - {at: meeting/early, do: "Let it go, and lose no time", again: true, text: "The green lamps draw away into the fog."}
            - at: meeting/early
              do: "Snatch a note from its shroud, to learn who is behind this (Agility; the corpse will bolt, and gain an hour)"
              count: lead
              test: [agility]
              success: {text: "The note on the shroud says *Begin at the top*. It is signed by Doctor {doctor.full}.", gain: [note]}
              miss: {text: "The corpse touches its hat, and shoves you off."}
            - {at: meeting/behind, text: "You are in time. The corpse has gone into the stable, to wash before it goes after the ring."}
            - {at: meeting/behind, lacks: [drunk], text: "Through the taproom window you see the captain, eyeing the brandy. If you want {captain.his} help, ask for it first."}
            - {at: meeting/late, text: "You are too late. {Laundress.full}, who washed the inn's linen, lies smothered among the sheets. {Laundress.he} is wearing the ninth ring, which the captain gave {laundress.him} yesterday."}

            - {at: stop/parlor, silent: true}
            - {at: stop/parlor, do: "Plead a matter of life and death", text: "\"How dull,\" says the countess, and waves you toward the stable."}
            - at: stop/parlor
              do: "Play a hand for coins (Focus; a Miss costs an hour)"
              test: [focus]
              success: {text: "You win, and she is delighted.", coins: 10}
              miss: {text: "She insists on teaching you the game, for an hour.", count: lead}
            - {at: stop/lock, silent: true}
            - at: stop/lock
              do: "Leap for the cradle (Agility; a Miss costs an hour)"
              test: [agility]
              success: {text: "You save the piglet, and are given a good long boathook.", count: marks}
              miss: {text: "The piglet swims ashore. Fishing you out takes an hour.", count: lead}
            - {at: stop/lock, do: "Leave the piglet to the bargees", text: "They drop their boathooks, and all dive in at once."}
            - {at: stop/tollgate, silent: true}
            - {at: stop/tollgate, do: "Pay the toll", price: 2, text: "The gate swings open."}
            - at: stop/tollgate
              do: "Jump the gate (Agility)"
              test: [agility]
              success: {text: "You clear it, and the blunderbuss kills a signpost."}
              miss: {text: "Your horse stops at the gate, and you go over alone.", harm: 2}
            - {at: stop/tollgate, do: "Argue (an hour)", text: "The keeper makes one more exception.", count: lead}
            - {at: stop/mail, silent: true}
            - {at: stop/mail, do: "Draw your weapon, and send the boy home", text: "He yields at once, and the coachman offers you the pick of the team."}
            - {at: stop/mail, do: "Give him some advice too (an hour)", text: "He robs the coach beautifully, and gives you a share.", coins: 6, count: lead}
            - {at: stop/duel, silent: true}
            - at: stop/duel
              do: "Declare that honor is satisfied (Diplomacy)"
              test: [diplomacy]
              success: {text: "Both gentlemen are greatly relieved."}
              miss: {text: "Both fire, and one is a good shot.", harm: 4}
            - {at: stop/duel, do: "Lie low until they have fired (an hour)", text: "They shoot a tree apiece, and go to breakfast.", count: lead}
            - {at: stop/windmill, silent: true}
            - at: stop/windmill
              do: "Brake the wheel (Strength; a Miss costs an hour)"
              test: [strength]
              success: {text: "The miller climbs down, and shows you a shortcut.", gain: [shortcut]}
              miss: {text: "You go around with him for an hour, until the wind drops.", count: lead}
            - {at: stop/windmill, do: "Leave him to it", text: "His wife comes out with a ladder, in no hurry."}
            - {at: stop/players, silent: true}
            - {at: stop/players, do: "Say that you have no moment to spare", text: "The ghost sighs, and rattles its chains."}
            - at: stop/players
              do: "Mend the wagon for a reward (Mending or Strength; a Miss costs an hour)"
              test: [mending, strength]
              success: {text: "They give you a stage door on wheels, to shut in the corpse's face.", count: marks}
              miss: {text: "After an hour, the wagon has two wheels.", count: lead}
            - {at: stop/chapel, silent: true}
            - {at: stop/chapel, do: "Buy a bell that rings when the dead move", price: 2, text: "It will warn you each time the corpse lunges.", count: marks}
            - {at: stop/chapel, do: "Keep your money", text: "The peddler says that you will be sorry when you are buried."}
            - {at: stop/bridge, silent: true}
            - {at: stop/bridge, do: "Bribe the sergeant", price: 5, text: "He decides that you look respectable."}
            - at: stop/bridge
              do: "Explain that the body left by itself (Diplomacy)"
              test: [diplomacy]
              success: {text: "The sergeant turns pale, and lets you by."}
              miss: {text: "You spend an hour in the guardhouse.", count: lead}
            - at: trick/wheel-ruts
              do: "Find out which way the hearse really went (Survival or Focus; a Miss costs an hour)"
              test: [survival, focus]
              success: {text: "These ruts were made by an empty cart. You soon find the real ones."}
              miss: {text: "These ruts were made by an empty cart. Finding the real ones takes an hour.", count: lead}
            - at: trick/green-lamp
              do: "Find out which way the hearse really went (Investigation or Focus; a Miss costs an hour)"
              test: [investigation, focus]
              success: {text: "The lamp stops to graze, for it is hanging on a cow. You soon find the real trail."}
              miss: {text: "The lamp is hanging on a cow. Finding the real trail takes an hour.", count: lead}
            - {at: trick/elm, text: "You put your shoulder to the elm.", test: [strength], success: {text: "It rolls aside."}, miss: {text: "Shifting it takes an hour.", count: lead}}
            - {at: trick/nails, text: "You pick a line through the nails.", test: [focus], success: {text: "You get through."}, miss: {text: "Pulling them out of the hooves takes an hour.", count: lead}}
            - {at: trick/bullocks, text: "You ride in among the bullocks.", test: [creature mind, will], success: {text: "They make way."}, miss: {text: "They hem you in for an hour.", count: lead}}
            - {at: fate/waste, text: "A branch smashes one of your lamps, and you ride on half blind.", hinder: true}
            - {at: fate/complication, text: "Your horse casts a shoe, and labors on without it.", count: fatigue}
            - {at: fate/loss, text: "A saddlebag bursts, and spills your money along the road.", coins: -3}
            - {at: fate/danger, text: "{Undertaker}'s horse bolts, and you grab for its bridle.", test: [agility], success: {text: "You catch it."}, complication: {text: "You catch it, but it wrenches your arm.", hinder: true}, miss: {text: "The chase takes an hour.", count: lead}}
            - {at: fate/adversary, text: "Two footpads spring out, and you try to ride them down.", test: [strength], success: {text: "They dive into the ditch."}, miss: {text: "One lands a cudgel as you pass.", harm: 2}}
            - {at: fate/fear, text: "In the fog, you feel coffin boards against both elbows.", fear: 1}

            - {at: site, text: "Each ally or trap that you make ready is worth a mark in the final struggle. Doors for shields, or a guide who knows the house, would also give advantage on one of its tasks."}
            - {at: site, do: "Unhinge some doors, for shields (an hour)", needs: [won-undertaker], text: "You stack five doors by the bar.", gain: [doors], count: lead}
            - {at: cards/cartwheel, text: "It is heavy enough to pin a corpse, if it were rigged to fall."}
            - {at: cards, do: "Rig the cartwheel to drop on the corpse (an hour)", text: "One tug on the rope will now bring it down.", gain: [cartwheel], count: lead}
            - {at: wash/mangle, text: "As you turn it, {laundress} tells you how the captain proposed yesterday, and would not rest until {laundress.he} had accepted the ring.", gain: [knows-twist]}
            - {at: stable, text: "The corpse is scrubbing its neck in the end stall, and takes no notice of you."}
            - {at: stable, do: "Try to steal the deed while it washes", text: "The deed is locked behind its ribs. You must wait until the corpse takes it out to read."}
            - {at: stable/bucket, text: "The corpse is very thorough. It will make its call when it is clean."}
            - {at: lodging/letter-of-condolence, text: "The captain has written it to {laundress.full}'s mother, and dated it tomorrow.", gain: [knows-twist]}
            - {at: lodging, do: "Take the letter to the captain, and demand {captain.his} help (an hour)", lacks: [won-captain, drunk], text: "You read the letter aloud, and the captain weeps with shame.", gain: [won-captain], count: lead}
            - {at: captain, needs: [drunk], text: "{Captain.he} is too drunk to be of any use, and clenches both fists if anyone mentions the ring."}
            - {at: captain/knows, text: "\"The ring? Lost it at cards. Can't think who to.\""}
            - at: captain
              do: "Win {captain.his} help at cards, or by shame (Focus or Diplomacy; an hour)"
              lacks: [won-captain, drunk]
              count: lead
              test: [focus, diplomacy]
              success: {gain: [won-captain]}
              miss: {text: "{Captain} hides under the table, and stays there."}
            - {at: captain/gives, text: "{Captain} admits to giving the ring to {laundress}, to save {captain.his} own neck. {Captain.he} will fight beside you.", gain: [knows-twist]}
            - {at: laundress/knows, text: "\"It's my betrothal ring, from the captain. The 9 is for luck. Want showing around? I know every stair in this house.\"", gain: [knows-twist]}
            - {at: laundress, do: "Explain what the ring means, and ask for help (an hour)", gain: [won-laundress], count: lead}
            - {at: laundress/gives, text: "{Laundress} is quiet for a long time, and then rolls up both sleeves. {Laundress.he} will guide you through the house as you keep the ring moving.", gain: [knows-twist]}

            - {at: finale/look, text: "Three knocks shake the inn, and the taproom door comes off. The corpse takes out the deed, and reads the name of {laundress.full}, who washes the linen. The captain gave {laundress.him} the ninth ring as a betrothal gift. {Laundress.he} throws it to you."}
            - {at: preparation/1, needs: [song]}
            - {at: preparation/1/text, text: "{Nurse} sings the waking song, which gives advantage on *Call its name*."}
            - {at: preparation/2, needs: [doors]}
            - {at: preparation/2/text, text: "Your doors are ready, and give advantage on *Slam doors*."}
            - {at: preparation/3/text, text: "{Laundress} guides you, which gives advantage on *Pass the ring*."}
            - {at: preparation/4/text, text: "{Captain} fights beside you."}
            - {at: preparation/5, needs: [cartwheel]}
            - {at: preparation/5/text, text: "You tug the rope, and the cartwheel crashes down on the corpse."}
            - {at: cost/1, text: "The corpse hugs you.", harm: 2}
            - {at: cost/2, text: "The door falls on you.", harm: 1}
            - {at: cost/3, text: "The corpse answers you.", fear: 1}
            - {at: cost/4, text: "The corpse twists your wrist.", harm: 1}
            - {at: finale/win, text: "The deed comes away, and the corpse stands still, holding out an empty hand."}
            - {at: finale/loss, text: "The corpse catches you with the ring in your hand. {Nurse} snatches it to save you, and says, \"Mine.\""}
            - {at: ending/own-hand/plea, text: "\"Give it the ring, and let it hunt itself!\" cries the captain, from under a table."}
            - {at: ending/sitting-up/plea, text: "\"No,\" says {nurse}, and draws out the pin. \"Let me try to wake {first}. I owe {first.him} that.\""}
            - {at: ending/night-mail/plea, text: "\"Or let it drive away in my hearse,\" sighs {undertaker}. \"I never saw it driven better.\""}
            - {at: ending/own-hand/how, do: "Put the ring in its hand"}
            - {at: ending/sitting-up/how, do: "Let {nurse} take its hand, and prick it with the pin"}
            - {at: ending/night-mail/how, do: "Hand it the reins, and tear up the deed (for half your pay)"}
            - {at: ending/night-mail/sequel, text: "*Later:* A hearse stops for you on a bad night, and expects a fare."}
            - {at: ending/own-hand/sequel, text: "*Later:* Doctor {doctor.surname} starts poisoning the other survivors."}
            - {at: ending/longest-liver, text: "The corpse keeps the deed. Within the week it has killed everyone who is named there."}
