# Edit anything, then run: fallen render adventure.yaml
# {braces} refer to people and places by id: change a `name` once and every mention follows.
# Small layouts leave out what is in [[double brackets]].
format: 1
game: fallen
seed: first
title: "Captain {captain.surname}'s *Company*"
subtitle: "Or, the Crown's money and who must earn it"
pitch: "Every midnight something screams forty names over the roofs of {town}, and waits after each.[[ The village sleeps with wool in its ears.]] On Sunday a boy sat up in bed and said, \"Here.\"[[ He has not been seen since.]]"
rank: 6
hours: 3
warnings: []
trouble: Shrieking noises nightly
action: Rescue
token: billet ticket

truth:
  id: dead-pay
  culprit: clerk
  twist: sold-out
  solution: outrank
  story: "Captain **{captain.full}** and his forty men died eleven years ago[[, in one afternoon]]. Nobody told the Crown, so their pay still comes[[ and all {town} spends it]]. Undischarged, he calls the roll nightly[[, and fills each silence with someone living]]. **{recruit.full}** is his latest."
  guilt: "**{clerk.full}** forges the men's marks each quarter.[[ It began as cowardice: {clerk.he} could not face writing forty letters. Then the money came, and sending it back would have needed explaining.]]"
  turn: "The captain knows that they are dead. He sold their powder before the battle[[, and dares not dismiss men who will then be free to say so]]."
  rule: "Whoever holds {a token} is enlisted, and must obey him or test Will. He cannot see anyone else[[ until they strike him or answer to a name]]."
  remedy: "To end it, a superior officer must order the company dismissed.[[ He has not seen one in years: a sash, a sealed paper and sufficient rudeness will do.]]"
  escalations:
  - time: Tonight
    text: "Two more sleepers answer[[, one of them the only midwife]]."
  - time: Tomorrow night
    text: "The recruits come home to requisition horses[[, boots and bread]].[[ They do not know their families.]]"
  - time: Third dawn
    text: "Full strength at last, the company marches underground[[, the living in step with the rest]]."
  questions:
  - conclusion: where
    question: "Where does the company muster?"
    answer: "{Site}."
  - conclusion: who
    question: "Who draws the dead men's pay?"
    answer: "{Clerk.full}."
  - conclusion: how
    question: "How is the company stood down?"
    answer: "Pass as a superior officer, and order the company dismissed."

operation:
  patron: patron
  hook: "**{patron.full}** finds the Rogues at {tavern}, and lays down {a token}[[, good for a week's board at the Crown's expense]]. \"That was on my son's pillow.[[ We've all been spending them for years, and nobody asks where from.]] He's been *enlisted.*\""
  task: "Get {recruit} out of the ranks alive."
  motivation: for monetary reward
  pay: "24 coins[[, and whatever the dead have in their pockets, which she does not wish to hear about]]."
  deadline: The roll will be finished by the third dawn.
  withheld: "She means to pay the Rogues in the same money[[, which will put them on the roll]]."
  side: from
  stake: "{Clerk} wants the pay to last, and has {a token} slipped into each Rogue's bedding tonight."

settlement:
  name: Vinegar Hill
  text: "Too prosperous for a place with no men of forty. Mothers tie their children's jaws shut at bedtime, with ribbon."
  tavern: Warick’s Tavern
  offers: "cider, stark rooms, and stables"
  cost: 4
  peace: "A ring of limes with a bench, where custom forbids asking questions."
  nearby:
  - id: place-2
    name: Yew Garth
    text: A squealing gate opens on graves in iron cages. Dry yew needles lie inches deep.
  - id: site
    name: the Colonel's Mistake
    text: "An upended cannon marks the redoubt. Flapping banners rot on their poles, and flaky rust colors the soil."
  - id: place-1
    name: Culver Priory
    text: Cooing doves fill an empty rose window. Splinters of colored glass work into every boot.
  rumors:
  - text: Give a false name and it has to let you go.
    'true': false
  - text: Everyone taken had been shopping that day.
    'true': true
  - text: The names are all men of ours who went to the war.
    'true': true
  - text: "The company is alive abroad, and has married foreigners."
    'true': false
  - text: The Crown has never sent so much as a letter of condolence.
    'true': true
  - text: "The tinker, who takes only eggs in payment, sleeps right through it."
    'true': true

cast:
- id: patron
  name: Tabitha Hartog
  pronouns: she
  role: laundress
  manner: "Keeps a plate warm; trusts whoever sits and eats from it."
  wants: "{Recruit} home[[, at whatever cost to the other mothers]]."
  secret: "She has twice tried to enlist in her son's place.[[ The captain found her too short.]]"
  tie:
    to: clerk
    label: owes money to
    text: "Owes {clerk} for two years of her son's Latin."
  line: He folded his nightshirt. Seventeen years I asked him to.
  favor: Vouches for 10 coins' credit at any counter.
  clues:
  - conclusion: where
    text: "Her son's cap was returned[[, with a receipt]]. It is caked with flaky rust."
- id: clerk
  name: Maurice Gascoyne
  pronouns: he
  role: justice of the peace
  manner: "Agrees with whoever spoke last, so see {clerk.him} alone."
  wants: "A true list of the fallen[[, to be cut over the church door]]."
  secret: "{Clerk.he} signs for the whole company[[, and has grown fond of doing their different hands]]."
  tie:
    to: veteran
    label: houses
    text: "Lets {veteran} sleep in the vestry, and dreads what {veteran.he} mutters."
  line: "Officially, you understand, they are all in excellent health."
  favor: Writes a letter that opens one respectable door.
  accused: "Asks to fetch {clerk.his} hat, and runs for {site} to enlist."
  clues:
  - conclusion: how
    text: "A letter lay on {clerk.his} step, cold and earthy: *Request orders to stand down.*[[ One comes each month, addressed to any colonel.]]"
- id: widow
  name: Femke Colbeck
  pronouns: she
  role: ballad seller
  manner: "Sells every answer for another, and remembers what she is told."
  wants: "To hear how her husband died[[, from someone who saw it]]."
  secret: "She leaves her window open at midnight[[, just to hear her husband's name said aloud]]."
  tie:
    to: patron
    label: envies
    text: "Envies {patron}, who at least has someone left to lose."
  line: They called him eleventh last night. He always was slow to answer.
  favor: Teaches one Rogue to die convincingly.
  clues:
  - conclusion: where
    text: "Her husband's last letter[[, dictated,]] complains of having nothing to look at but an upended cannon."
- id: veteran
  name: Christoph Prynne
  pronouns: he
  role: "poacher, once a corporal"
  manner: Half a jaw. Talks freely to anyone who looks straight at him.
  wants: "To bury the men he left[[, if someone will go with him]]."
  secret: "He lived because he was asleep in a hayrick[[, and has let it be called a miracle]]."
  tie:
    to: widow
    label: avoids
    text: "Carries a last message for {widow}, and crosses the street."
  line: He's not a cruel man. He's just never been told to stop.
  favor: "Gets one message to anyone, however closely guarded."
  clues:
  - conclusion: who
    text: "Each quarter night he sees a candle in the vestry[[, and hears one person trying out different coughs and voices]]."
  - conclusion: where
    text: "Behind the screaming he hears flapping banners[[, as he did the morning he went to look for the others]]."
- id: recruit
  name: Percival Hartog
  pronouns: he
  role: schoolboy of seventeen
  manner: "Volunteers for everything, and would volunteer to help the Rogues."
  wants: "To go abroad[[. He has not grasped how far]]."
  secret: "His feet have been cold since Sunday[[, and this morning it reached the knee]]."
  tie:
    to: patron
    label: son of
    text: "Is more afraid of {patron} than of the captain."
  line: "Is Mother very angry?"
  at: space-7
  kin: patron

mentioned:
- id: captain
  name: Reuben Mucker
  pronouns: he

journey:
  type: Foreboding
  rule: "Travelers' bundles hang unclaimed along the hedge. Take one for rations (Ud) and a Fear Token."
  waypoints:
  - id: waypoint-a
    name: The Salmon Basket
    place: Waterfall
    text: "A **basket** hangs in the fall, full of salmon. Test Agility: rations, or 2 Harm.[[ Fish that miss the leap drop into it. Its owner, too stout now for the rope, will go halves.]]"
  - id: waypoint-b
    name: The Straggler
    place: Trail
    text: "A dead **private** with bad feet asks to be carried.[[ Whoever does takes a Fear Token, but he vouches for them at the next challenge.]]"
    clues:
    - conclusion: who
      text: "A post rider complains that the army's pay bag is signed for at the vestry door[[, by someone who apologizes]]."
    - conclusion: how
      text: "A player walking home in a stage general's coat was saluted by the dark.[[ A voice asked, hopefully, if there were orders.]]"

site:
  where: Battlefield
  nature: Barrow
  family: buried
  theme: Haunted
  ground: "The footings rest on a chambered tomb[[, raised before anyone here had iron]]. A **tilted capstone** leaves a second way in."
  rule: "Unseen soldiers stand in every Space. Anyone running collides with one and drops something[[, and is sworn at]]."
  motif: Drummer
  omen: "A drum taps twice a minute before {foe} appears anywhere. Tap back, and he waits to be approached."
  spaces:
  - id: space-1
    name: The Redoubt
    look: "A cannon stands upended for a monument. Both sides' banners flap, bleached the same gray."
    cell: [2, 3]
    room: Landmark
    entrance: Gun ramp
    side: south
    marked: true
    features:
    - name: Caltrops
      see: "Rusty **caltrops** lie thick in the grass."
      text: The defenders left themselves one crooked lane.
      test:
        skill: Exploration
        success: "the lane, and a bagful to strew behind: 1 Harm."
        complication: "the lane only, at a crawl."
        miss: "through the boot; 2 Harm."
    - name: Sentry box
      see: "A **sentry box** stands empty, for now."
      text: "Once a recruit goes missing, six pikemen hold this Space. Only {space-4} is unguarded."
    - name: Powder kegs
      see: "Six **powder kegs** are stacked with suspicious ease."
      text: "Sand. [[In one, ]]a bill of sale, signed {captain.surname}[[ and dated the day before the battle]]."
  - id: space-2
    name: The Black Hole
    look: "The company's lockup: a shaft with a cartwheel over it. Somebody below is whistling."
    cell: [1, 2]
    room: Pit
    detail: Dark
    marked: true
    features:
    - name: Defaulter
      see: "A **defaulter** has served eleven years of a seven-day sentence."
      text: "Hauled up, he guides the Rogues anywhere, complaining."
      test:
        skill: Strength
        success: the wheel lifts quietly.
        complication: "it lifts, and rolls off through the camp."
        miss: "in you go; 2 Harm."
  - id: space-3
    name: The Wives' Lines
    look: "Blanket huts, swept daily, for families who never followed. Old drums serve as cradles."
    cell: [1, 1]
    room: Poor Chamber
    detail: Abandoned
    marked: true
    features:
    - name: Laundry pass
      see: "A **laundry pass** is pinned to every flap."
      text: "Camp followers go anywhere unchallenged, with their arms full."
      test:
        skill: Lore
        success: "by old custom a wife may buy one man out, for 10 coins."
        complication: "that, but she must marry him first."
        miss: "a dead corporal proposes; Suffer Fate."
    - name: Tin spoon
      see: "A **tin spoon** stands upright in the ground."
      text: "Held to the brow, it lets you see through an inch of wood. It turns invisible whenever it is put down."
  - id: space-4
    name: The Spare Grave
    look: "A grave lies open, beautifully squared and never used. Its spoil has set hard beside it."
    cell: [0, 0]
    room: Grave
    detail: Open
    entrance: Tilted capstone
    side: north
    marked: true
    features:
    - name: Canvas sheet
      see: "A **canvas sheet** is folded at its foot."
      text: "Pegged over the hole and dusted, it would pass for floor."
      test:
        skill: Stealth
        success: the first foe across falls in and loses two rounds.
        complication: "that, but one of you must stand as bait."
        miss: "you back into it; 1 Harm."
    - name: Receipts
      see: "Pay **receipts** are spiked on a bayonet."
      text: "All are written on the backs of spoiled baptism forms[[, in forty hands and one ink]]."
      clue: who
  - id: space-5
    name: The Wayside Smith
    look: "Green bronze tongs and hammers are laid around a stone anvil, ready for the morning."
    cell: [0, 1]
    room: Forge
    detail: Tools
    marked: true
    features:
    - name: Colonel's sash
      see: "A **colonel's sash** is laid out on a camp chair."
      text: "Brushed daily. A card: *For the officer who comes to dismiss us.*"
      clue: how
    - name: Magpie
      see: "A **magpie** sits in a tiny pillory."
      text: "Its placard reads *Talking in the ranks.*[[ Any voice above a murmur here brings a corporal.]]"
  - id: space-6
    name: The Cookhouse
    look: A kettle hangs over a fire that went out before the battle. Someone keeps stirring.
    cell: [2, 0]
    room: Pantry
    detail: Hearth
    marked: true
    features:
    - name: Bowls
      see: "Three **bowls** have been used."
      text: "The recruits are fed on clay.[[ Real food brings one to their senses for an hour.]]"
      test:
        skill: Investigation
        success: "a duty roster: {recruit} comes here alone at dusk."
        complication: "that, but the cook wants a hand."
        miss: "the kettle goes over; Suffer Fate."
  - id: space-7
    name: The Parade Ground
    look: "Dead men in three ranks, dressed by the right. Among them, three pink faces."
    cell: [1, 0]
    room: Heart
    marked: true
    features:
    - name: "{Foe}"
      see: "**{Foe}** paces before an iron pay chest."
      text: "He offers {a token} from it to anyone he can see.[[ He is courteous until refused.]]"
      test:
        skill: Lore
        success: regulations forbid him to strike anyone saluting.
        complication: "that, but take a Fear Token."
        miss: "he hears, and asks who spoke."
    table:
      name: His next order
      rows:
      - "\"Count off!\" The Rogues had better know their numbers."
      - "\"Kit inspection!\" Anything untidy is confiscated."
      - "\"About face!\" Every back is turned for one round."
      - "\"That man, two paces forward.\" He means {recruit}."
  routes:
  - start: space-1
    end: space-2
    name: clay crawl
  - start: space-2
    end: space-3
    name: carved lintel
  - start: space-3
    end: space-4
    name: rough arch
  - start: space-3
    end: space-5
    name: rusted grate
    way: locked
    note: "locked: oil and lockpicks, or Strength"
  - start: space-3
    end: space-6
    name: propped gallery
  - start: space-4
    end: space-5
    name: winding burrow
  - start: space-4
    end: space-7
    name: dry watercourse
  - start: space-6
    end: space-7
    name: roped ledge

threat:
  called: "Captain {captain.surname}"
  pronouns: he
  look: "Rusted half armor, pipe-clayed daily. Black tears run into his collar.[[ His throat has worn through with shouting, and the names come out there.]]"
  wants: "Every place in the ranks filled, once, so that he can report it."
  tactics: "Gives three warnings, numbered. Then he puts the living recruits in the front rank and advances."
  weakness: "He must stop and return any salute[[, which costs him his next attack, once for each Rogue]]."
  blocks:
  - name: Dead Knight
    stats:
      rank: 10
      armor: 1
      fear: 0
      menace: 2
      harm: 5
    abilities:
    - label: "Weakness: Incantations"
      text: "Incantation tests against him gain +1."
    - label: "Special: Darkness"
      text: "When he attacks, the target must test Will (7 or more) or take -1 on Violence tests until healed."
  verse: "No priest would shrive, no ground would keep; he sings the hymn that murders sleep."

suffer_fate:
- faces: [1, 1]
  text: "The rations have turned to campaign biscuit[[, with tenants]]. Decrease Ud."
- faces: [2, 4]
  text: "Someone calls a Rogue's name. Test Will, or answer[[ and be seen]]."
- faces: [5, 6]
  text: "A Rogue's surname goes on the roll.[[ Nobody living can remember it afterward.]]"
- faces: [7, 7]
  text: "{Recruit} is sentenced to run the gauntlet, now[[, for looking homeward]]."
- faces: [8, 9]
  text: "A living recruit (Rank 4) attacks[[, crying, and under orders]]."
- faces: [10, 10]
  text: "Your name, in your own voice, answers \"Here.\" Take a Fear Token."

endings:
- name: The Deserter
  text: "Take the {token} from {recruit}, and he can be carried out[[, kicking in time]]."
  price: "Someone else's child is called instead[[, and {recruit} must never again answer to any name]]."
- name: Dismissed
  text: "The ranks ground arms, cheer once and are gone.[[ The captain stays a moment to ask whether he did well.]]"
  price: "The false colonel is now on the Crown's books[[, and owes it eleven years of embezzled pay]]."
- name: The Mutiny
  text: "Show the ranks the bill of sale. They drag the captain under[[, and let the living go]]."
  price: "Leaderless and unpaid, the dead turn highwaymen[[ on the only road to market]]."

treasure:
- "The company's colors, worth 25 coins to the regiment and a year's free lodging to {town}."
- "Tin spoon ({space-3.number})."

milestones:
- Learn who draws the pay.
- "Tell {widow} how her husband died."
- Stand the company down.

handouts:
- title: By Order of the Parish
  form: notice
  lines:
  - "Persons in {town} are not to reply to anything after dark."
  - Snorers will sleep in the cellar.
  - "Wool for the ears may be had at the vestry, one penny the pair."
- title: What the Voice Calls
  form: ledger
  lines:
  - "Abbot, J., pikeman | no answer"
  - "Ayres, T., pikeman | here, sir"
  - "Bunce, W., musket | no answer"
  - "Cobb, R., cook | here, sir"
  - "Dunnage, P., fife | here, sir"
  - "Eames, H., corporal | tomorrow"

cover:
  landmark: battlefield
  weather: storm
  hour: dawn

record:
  version: 0.1.0
  tables: 1810b085
  request:
    settings:
      truth: dead-pay
  fingerprint: 6fa470430dc0
  rolls:
  - {part: trouble, table: what, die: d12, face: 5, result: Shrieking noises nightly}
  - {part: truth, table: truths-shrieking-noises-nightly, die: d1, face: 1, result: dead-pay}
  - {part: threat, table: dead-pay/threats, die: d2, face: 1, result: martinet}
  - {part: where, table: where, die: d12, face: 7, result: Battlefield}
  - {part: landmark, table: landmark, die: d36, face: 3, result: Battlefield}
  - {part: nature, table: nature, die: d10, face: 2, result: Barrow}
  - {part: site/ground, table: ground, die: d40, face: 10, result: The footings rest on a chambered...}
  - {part: theme, table: theme, die: d10, face: 1, result: Haunted}
  - {part: action, table: action, die: d6, face: 2, result: Rescue}
  - {part: side, table: from-or-for, die: d6, face: 3, result: From}
  - {part: motivation, table: operation-motivation, die: d6, face: 1, result: for monetary reward}
  - {part: motif, table: esoterica-noun, die: d100, face: 7, result: Drummer}
  - {part: culprit, table: dead-pay/culprits, die: d3, face: 1, result: clerk}
  - {part: twist, table: dead-pay/twists, die: d3, face: 3, result: sold-out}
  - {part: solution, table: dead-pay/solutions, die: d3, face: 2, result: outrank}
  - {part: token, table: dead-pay/tokens, die: d3, face: 2, result: billet ticket}
  - {part: site/space-7, table: dead-pay/hearts, die: d2, face: 1, result: The Parade Ground}
  - {part: site/space-6, table: dead-pay/spaces, die: d6, face: 2, result: The Cookhouse}
  - {part: site/space-2, table: dead-pay/spaces, die: d6, face: 5, result: The Black Hole}
  - {part: site/space-3, table: dead-pay/spaces, die: d6, face: 6, result: The Wives' Lines}
  - {part: site/space-1, table: landmark/fronts, die: d2, face: 1, result: The Redoubt}
  - {part: site/space-4/room, table: room-type, die: d12, face: 3, result: Grave}
  - {part: site/space-4/detail, table: detail, die: d20, face: 18, result: Open}
  - {part: site/space-4, table: space, die: d216, face: 16, result: The Spare Grave}
  - {part: site/space-5/room, table: room-type, die: d12, face: 4, result: Forge}
  - {part: site/space-5/detail, table: detail, die: d20, face: 14, result: Tools}
  - {part: site/space-5, table: space, die: d216, face: 24, result: The Wayside Smith}
  - {part: cast/patron/name, table: given-name, die: d220, face: 217, result: Tabitha}
  - {part: cast/patron/surname, table: family-name, die: d200, face: 85, result: Hartog}
  - {part: cast/patron/position, table: position, die: d12, face: 9, result: Tradesperson}
  - {part: cast/patron/tie, table: dead-pay/cast/patron/ties, die: d2, face: 1, result: Owes clerk for two years of...}
  - {part: cast/patron/trait, table: trait, die: d20, face: 18, result: Grieving}
  - {part: cast/patron/motive, table: motive, die: d12, face: 11, result: Find a missing person}
  - {part: cast/patron/line, table: dead-pay/cast/patron/lines, die: d2, face: 1, result: He folded his nightshirt. Seventeen years...}
  - {part: cast/patron/secret, table: dead-pay/cast/patron/secret, die: d2, face: 2, result: She has twice tried to enlist...}
  - {part: cast/patron/favor, table: favor, die: d72, face: 54, result: Vouches for 10 coins' credit at...}
  - {part: cast/clerk/name, table: given-name, die: d220, face: 86, result: Maurice}
  - {part: cast/clerk/surname, table: family-name, die: d200, face: 74, result: Gascoyne}
  - {part: cast/clerk/position, table: position, die: d12, face: 1, result: Noble}
  - {part: cast/clerk/tie, table: dead-pay/cast/clerk/ties, die: d2, face: 2, result: "Lets veteran sleep in the vestry,..."}
  - {part: cast/clerk/trait, table: trait, die: d20, face: 6, result: Timid}
  - {part: cast/clerk/motive, table: motive, die: d12, face: 3, result: Chronicle events}
  - {part: cast/clerk/line, table: dead-pay/cast/clerk/lines, die: d2, face: 1, result: "Officially, you understand, they are all..."}
  - {part: cast/clerk/favor, table: favor, die: d72, face: 1, result: Writes a letter that opens one...}
  - {part: cast/widow/name, table: given-name, die: d220, face: 157, result: Femke}
  - {part: cast/widow/surname, table: family-name, die: d200, face: 38, result: Colbeck}
  - {part: cast/widow/position, table: position, die: d12, face: 11, result: Performer}
  - {part: cast/widow/tie, table: dead-pay/cast/widow/ties, die: d2, face: 2, result: "Envies patron, who at least has..."}
  - {part: cast/widow/trait, table: trait, die: d20, face: 3, result: Cunning}
  - {part: cast/widow/motive, table: motive, die: d12, face: 1, result: Seek the truth}
  - {part: cast/widow/line, table: dead-pay/cast/widow/lines, die: d2, face: 1, result: They called him eleventh last night....}
  - {part: cast/widow/favor, table: favor, die: d72, face: 65, result: Teaches one Rogue to die convincingly.}
  - {part: cast/veteran/name, table: given-name, die: d220, face: 22, result: Christoph}
  - {part: cast/veteran/surname, table: family-name, die: d200, face: 144, result: Prynne}
  - {part: cast/veteran/position, table: position, die: d12, face: 10, result: Criminal}
  - {part: cast/veteran/tie, table: dead-pay/cast/veteran/ties, die: d2, face: 2, result: "Carries a last message for widow,..."}
  - {part: cast/veteran/trait, table: trait, die: d20, face: 10, result: Disfigured}
  - {part: cast/veteran/motive, table: motive, die: d12, face: 7, result: Repay a debt}
  - {part: cast/veteran/line, table: dead-pay/cast/veteran/lines, die: d2, face: 1, result: He's not a cruel man. He's...}
  - {part: cast/veteran/favor, table: favor, die: d72, face: 56, result: "Gets one message to anyone, however..."}
  - {part: cast/recruit/name, table: given-name, die: d220, face: 94, result: Percival}
  - {part: cast/recruit/position, table: position, die: d12, face: 7, result: Philosopher}
  - {part: cast/recruit/trait, table: trait, die: d20, face: 4, result: Brave}
  - {part: cast/recruit/motive, table: motive, die: d12, face: 9, result: Explore the world}
  - {part: cast/recruit/line, table: dead-pay/cast/recruit/lines, die: d2, face: 2, result: "Is Mother very angry?"}
  - {part: cast/captain/name, table: given-name, die: d220, face: 99, result: Reuben}
  - {part: cast/captain/surname, table: family-name, die: d200, face: 123, result: Mucker}
  - {part: journey/type, table: journey-type, die: d4, face: 3, result: Foreboding}
  - {part: journey/waypoint-b, table: dead-pay/waypoints, die: d3, face: 2, result: The Straggler}
  - {part: journey/waypoint-a/place, table: in-the-wild, die: d20, face: 11, result: Waterfall}
  - {part: journey/waypoint-a, table: waypoint, die: d137, face: 43, result: The Salmon Basket}
  - {part: journey/rule, table: road-rule, die: d24, face: 13, result: Travelers' bundles hang unclaimed along the...}
  - {part: clues/who/1, table: dead-pay/culprits/clues, die: d4, face: 3, result: All are written on the backs...}
  - {part: clues/who/2, table: dead-pay/culprits/clues, die: d4, face: 2, result: Each quarter night he sees a...}
  - {part: clues/who/3, table: dead-pay/culprits/clues, die: d4, face: 4, result: A post rider complains that the...}
  - {part: site/placing/clues/who/1, table: spaces, die: d6, face: 4, result: space-4}
  - {part: words/men, table: dead-pay/words/men, die: d3, face: 2, result: forty}
  - {part: clues/how/1, table: dead-pay/solutions/clues, die: d4, face: 3, result: A player walking home in a...}
  - {part: clues/how/2, table: dead-pay/solutions/clues, die: d4, face: 2, result: "A letter lay on clerk.his step,..."}
  - {part: clues/how/3, table: dead-pay/solutions/clues, die: d4, face: 4, result: "Brushed daily. A card: For the..."}
  - {part: site/placing/clues/how/3, table: spaces, die: d6, face: 5, result: space-5}
  - {part: clues/where/1, table: dead-pay/where-clues, die: d5, face: 2, result: "Behind the screaming he hears sound,..."}
  - {part: clues/where/2, table: dead-pay/where-clues, die: d5, face: 3, result: "Her husband's last letter, dictated, complains..."}
  - {part: clues/where/3, table: dead-pay/where-clues, die: d5, face: 1, result: "Her son's cap was returned, with..."}
  - {part: title, table: dead-pay/titles, die: d8, face: 3, result: Captain captain.surname's Company}
  - {part: title/subtitle, table: dead-pay/subtitles, die: d2, face: 2, result: "Or, the Crown's money and who..."}
  - {part: pitch, table: dead-pay/pitch, die: d2, face: 1, result: Every midnight something screams men names...}
  - {part: story, table: dead-pay/story, die: d2, face: 1, result: Captain captain.full and his men men...}
  - {part: words/years, table: dead-pay/words/years, die: d3, face: 2, result: eleven}
  - {part: words/end, table: dead-pay/words/end, die: d3, face: 1, result: in one afternoon}
  - {part: clock/1, table: dead-pay/clock, die: d2, face: 2, result: "Two more sleepers answer, one of..."}
  - {part: clock/2, table: dead-pay/clock, die: d2, face: 1, result: The recruits come home to requisition...}
  - {part: operation/hook, table: dead-pay/hook, die: d2, face: 1, result: "patron.full finds the Rogues at tavern,..."}
  - {part: operation/task, table: dead-pay/actions/task, die: d2, face: 2, result: Get recruit out of the ranks...}
  - {part: operation/deadline, table: dead-pay/deadline, die: d2, face: 1, result: The roll will be finished by...}
  - {part: operation/withheld, table: dead-pay/withheld, die: d3, face: 2, result: She means to pay the Rogues...}
  - {part: operation/stake, table: dead-pay/opposition, die: d2, face: 1, result: "Culprit wants the pay to last,..."}
  - {part: settlement/name, table: town-name, die: d200, face: 182, result: Vinegar Hill}
  - {part: settlement/tavern, table: tavern, die: d10, face: 5, result: Warick’s Tavern}
  - {part: settlement/offers, table: offers, die: d4, face: 3, result: "Cider, stark rooms, and stables"}
  - {part: settlement/text, table: dead-pay/settlement, die: d2, face: 2, result: Too prosperous for a place with...}
  - {part: settlement/peace, table: place-of-peace, die: d6, face: 5, result: Copse of healthy trees}
  - {part: settlement/peace/text, table: peace, die: d30, face: 24, result: A ring of limes with a...}
  - {part: settlement/place-1, table: landmark, die: d36, face: 25, result: Ruined abbey}
  - {part: settlement/place-2, table: landmark, die: d36, face: 6, result: cemetery}
  - {part: landmark/name, table: landmark/names, die: d4, face: 1, result: the Colonel's Mistake}
  - {part: settlement/place-1/name, table: landmark/names, die: d4, face: 3, result: Culver Priory}
  - {part: settlement/place-2/name, table: landmark/names, die: d4, face: 3, result: Yew Garth}
  - {part: rumors/true/1, table: dead-pay/rumors/true, die: d5, face: 1, result: The names are all men of...}
  - {part: rumors/true/2, table: dead-pay/rumors/true, die: d5, face: 5, result: The Crown has never sent so...}
  - {part: rumors/true/3, table: dead-pay/rumors/true, die: d5, face: 2, result: Everyone taken had been shopping that...}
  - {part: rumors/true/4, table: dead-pay/rumors/true, die: d5, face: 3, result: "The tinker, who takes only eggs..."}
  - {part: rumors/false/1, table: dead-pay/rumors/false, die: d4, face: 3, result: "The company is alive abroad, and..."}
  - {part: rumors/false/2, table: dead-pay/rumors/false, die: d4, face: 1, result: Give a false name and it...}
  - {part: site/placing/evidence, table: spaces, die: d6, face: 1, result: space-1}
  - {part: relic, table: dead-pay/relics, die: d3, face: 3, result: A tin spoon stands upright in...}
  - {part: site/placing/relic, table: spaces, die: d6, face: 3, result: space-3}
  - {part: relic/power, table: esoterica-verb, die: d100, face: 13, result: Peer}
  - {part: relic/power/text, table: relic-power, die: d70, face: 12, result: "Held to the brow, it lets..."}
  - {part: relic/quirk, table: esoterica-adjective, die: d100, face: 4, result: Unseen}
  - {part: relic/quirk/text, table: relic-quirk, die: d60, face: 3, result: It turns invisible whenever it is...}
  - {part: threat/signs/1, table: dead-pay/signs, die: d4, face: 3, result: A magpie sits in a tiny...}
  - {part: site/placing/threat/signs/1, table: spaces, die: d6, face: 5, result: space-5}
  - {part: site/routes/1-2, table: passage, die: d162, face: 60, result: clay crawl}
  - {part: site/routes/2-3, table: passage, die: d162, face: 82, result: carved lintel}
  - {part: site/routes/3-4, table: passage, die: d162, face: 64, result: rough arch}
  - {part: site/routes/3-5, table: passage, die: d162, face: 97, result: rusted grate}
  - {part: site/routes/3-6, table: passage, die: d162, face: 56, result: propped gallery}
  - {part: site/routes/4-5, table: passage, die: d162, face: 65, result: winding burrow}
  - {part: site/routes/4-7, table: passage, die: d162, face: 74, result: dry watercourse}
  - {part: site/routes/6-7, table: passage, die: d162, face: 76, result: roped ledge}
  - {part: threat/called, table: dead-pay/threats/called, die: d2, face: 1, result: Captain captain.surname}
  - {part: fates/waste, table: dead-pay/fates/waste, die: d2, face: 2, result: The rations have turned to campaign...}
  - {part: fates/complication, table: dead-pay/fates/complication, die: d2, face: 2, result: Someone calls a Rogue's name. Test...}
  - {part: fates/loss, table: dead-pay/fates/loss, die: d2, face: 2, result: A Rogue's surname goes on the...}
  - {part: fates/danger, table: dead-pay/fates/danger, die: d2, face: 1, result: Recruit is sentenced to run the...}
  - {part: fates/adversary, table: dead-pay/fates/adversary, die: d2, face: 2, result: "A living recruit (Rank 4) attacks,..."}
  - {part: fates/fear, table: dead-pay/fates/fear, die: d2, face: 1, result: "Your name, in your own voice,..."}
  - {part: treasure, table: dead-pay/treasure, die: d2, face: 2, result: "The company's colors, worth 25 coins..."}
  - {part: milestones/1, table: dead-pay/milestones, die: d5, face: 2, result: Learn who draws the pay.}
  - {part: milestones/2, table: dead-pay/milestones, die: d5, face: 3, result: Tell widow how her husband died.}
  - {part: milestones/3, table: dead-pay/milestones, die: d5, face: 5, result: Stand the company down.}
  - {part: handouts/1, table: dead-pay/handouts, die: d3, face: 2, result: By Order of the Parish}
  - {part: handouts/2, table: dead-pay/handouts, die: d3, face: 3, result: What the Voice Calls}
  - {part: cover/weather, table: weathers, die: d6, face: 6, result: storm}
  - {part: cover/hour, table: hours, die: d3, face: 3, result: dawn}
