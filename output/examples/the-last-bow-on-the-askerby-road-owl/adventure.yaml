# Edit anything, then run: fallen render adventure.yaml
# {braces} refer to people and places by id: change a `name` once and every mention follows.
# Small layouts leave out what is in [[double brackets]].
format: 2
game: fallen
seed: owl
title: "The *Last Bow* on the {town} Road"
subtitle: "With his gallantries, his charities and his one murder"
pitch: "Every soul in {town} would lie to a judge for Jack Candlemas, the highwayman who pays their rent. On Monday he shot a passenger, bowed to the body and carried off the driver."
rank: 6
hours: 3
warnings:
- confinement
- fire
- hanging
- murder
players_warnings:
- confinement
- killing
trouble: Violent group of highway rogues
action: Punish
token: green cockade
tone: comic

truth:
  id: one-coat
  culprit: teacher
  twist: drover
  story: "The highwayman Jack Candlemas is really the whist club of {town}, whose members take turns in one green coat. They are **{justice.full}** the {justice.trade}, **{tailor.full}** the {tailor.trade}, **{parson.full}** the {parson.trade} and **{teacher.full}** the {teacher.trade}. On Monday one of them wore it to murder a moneylender, **{victim.full}**, and kidnapped the coach's driver, **{postilion.full}**. It is now Wednesday, and the club hires the Rogues to learn which member did it. At midnight the killer's hired gang will shoot {postilion} at {site}. The gang's officer, Lieutenant **{lieutenant.full}**, will wear the coat and pose as the highwayman, while the killer plays cards in town for an alibi."
  guilt: "The killer is **{teacher.full}**, whom {victim} jilted after an engagement of nineteen years."
  turn: "Ten years ago the club let a drover hang in its place. Every member kept silent, and admits it with shame if asked. The lieutenant is the drover's {lieutenant:daughter}, and took this job to learn who Jack Candlemas really is."
  rule: "The cottagers and the gang obey whoever they believe is Jack Candlemas, and they know him by his coat. A copy of the coat, or anything else green, fools them for a few seconds. That is too short for them to do anyone a favor. Jack Candlemas leaves {a token} as a badge wherever he goes. A cottager or a gang member will answer one question in exchange for {a token}, but none of them knows who the killer is."
  pacing: "At the briefing, each member tells the lie given under The People. Other questions, and any gifts, must wait for a visit. The members go home at ten in the morning, and the clock starts. Show the players its track, and tell them what each thing costs. Each visit to a lead or a person costs one scene, including any accusation made there. Riding to or from {site} costs one scene, and exploring that whole house costs another. Splitting up saves no time."
  escalations:
  - time: Afternoon
    text: "Cottagers take {coach} apart for souvenirs. Anyone who visits it now must pay 2 coins to see the clues."
    scene: 4
    changes: coach
  - time: Dusk
    text: "Twenty dragoons (Rank 6) arrive. They take the poster for a hoax, and won't leave town tonight. They arrest {tollkeeper} for shouting, unless {tollkeeper.he} is with the Rogues. Visiting {tollkeeper.him} then takes 5 coins for bail, as well as the scene."
    scene: 6
    changes: tollkeeper
  - time: Midnight
    text: "The club sits down to cards. If the finale has not been played, play it now. Rogues who are not at {site} lose it without a roll. Afterward the club hears one last accusation, if it is needed."
    scene: 8
    changes: postilion
  answers:
  - when: After their first visit
    text: "A cottager brings a pie that says *Go home* in pastry. Nobody knows who sent it."
  - when: After their third visit
    text: "The constable finds {victim}'s watch planted in their baggage. Nobody saw who put it there. He holds them for a scene, unless they show him a pardon from the magistrate. He takes no excuse or bribe, and fighting or fleeing him also costs a scene."
  - when: After their first accusation
    text: "Three cutthroats (Rank 4) attack them, and flee when one falls. This costs no scene."
  questions:
  - conclusion: who
    question: "Who killed in the green coat?"
    answer: "{teacher.full}."
  summary:
  - label: The secret
    text: "The highwayman Jack Candlemas is a whist club that shares one coat. One member, {teacher.full}, wore it to murder a moneylender. The club hires the Rogues to learn who."
  - label: The hostage
    text: "The killer's gang holds the driver, {postilion}, at {site}. Lieutenant {lieutenant.surname} will wear the coat to shoot {postilion.him} at midnight."
  - label: The twist
    text: The club once let the lieutenant's father hang in its place.

history:
- when: Sixteen years ago
  text: "The club invented Jack Candlemas to pay the cottagers' rents, and locked his coat in {belfry}."
  trace: "Only members have keys, and they all put on the same voice."
- when: This spring
  text: "{Victim} gave every member a private reason for hatred."
  trace: Each of them lies about it.
- when: Saturday night
  text: "{Teacher} put on the coat, and hired a gang of nine cutthroats and their lieutenant."
  trace: "They have seen their employer only on horseback in the dark, and can describe nothing but the coat."
- when: Monday at dusk
  text: "{Teacher} stopped the coach, carelessly greeted the driver by name, and shot {victim}. To keep the driver quiet, {teacher} left {postilion.him} with the gang."
  trace: "The tollkeeper, {tollkeeper.full}, was watching. It was nobody's turn to ride, and no member has an alibi."
- when: Tuesday
  text: "The club voted to hire strangers, and {teacher} dared not object. {Teacher} wants an outsider to be seen in the coat while the club sits at cards. So {teacher.he} sent the coat to the lieutenant, with unsigned orders to wear it for the shooting and to ignore any later message."
  trace: The shooting is advertised on posters.

operation:
  patron: justice
  hook: "{Justice.full}, the magistrate, stuffs a napkin in the keyhole. \"We take turns at being Jack Candlemas. Nobody else can unlock the coat or ride the mare, so one of us shot {victim.full}. The law would hang us all. You will want to see {coach}, {oak}, {icehouse}, {belfry}, {paddock} and the tollkeeper.\""
  task: "Find out which member is the killer, see them punished, and bring {postilion} home alive."
  motivation: out of revenge or punishment
  pay: "27 coins for avenging Jack Candlemas's good name, and {a token} now."
  deadline: ""
  withheld: ""
  side: for
  stake: ""

settlement:
  name: Askerby
  text: "Nobody in this poor village is behind with the rent. The reward poster hangs in {tavern}, where the constable dusts it."
  tavern: The Raven’s Den
  offers: "ale and liquor, fine rooms, and stables"
  cost: 8
  peace: "Seven beeches on a knoll, knee-deep in dry leaves, overlooking every approach."
  nearby:
  - id: site
    name: Arrears Court
    text: "The gang has moved into a manor that {victim} seized for debt. For {a token}, the doorkeeper lets all the Rogues in, by whichever outer door they choose. Without one, a Rogue tests Stealth to sneak them in. A Miss on that test starts the finale, and so does firing a gun or setting the house alight. Once inside, the Rogues pass for spectators and may talk to anyone. Whoever came with them waits outside until the finale begins."
  rumors: []
  plan:
    layout: green
    size: village
    streets:
    - [-14, 20, 40, -3]
    - [40, -3, 14, -20]
    - [14, -20, -40, 3]
    - [-40, 3, -14, 20]
    - [-14, 20, -41, 57, -68, 92]
    - [40, -3, 67, -2, 94, 1, 122, 8]
    - [14, -20, 42, -55, 68, -92]
    - [-40, 3, -67, 2, -94, -2, -122, -8]
    green: [-14, 20, 40, -3, 14, -20, -40, 3]

cast:
- id: justice
  name: Joachim Windfaire
  pronouns: he
  role: magistrate
  manner: "Barks, and offers to settle every doubt by wager."
  wants: To end this with nobody put on oath.
  secret: Has arrest warrants ready for all the other members.
  line: "I have hunted myself for sixteen years, and very ably too."
  favor: "A blank pardon for one petty offense, which satisfies the constable and serves as {tollkeeper}'s bail."
  accused: "Fines each Rogue a coin for contempt, declares the room a court, and conducts both the defense and the prosecution."
  age: 58
  look: A purple face glares from under a huge wig.
  found: At the courthouse.
  knows: Dragoons are coming at dusk.
  lie: Claims never to have owed anyone a penny.
  won: "A Rogue who loses a bet to {justice.him}, and takes it well."
  building: hall
- id: tailor
  name: Christoph Rochefort
  pronouns: he
  role: tailor
  manner: "Is in mourning for the coat's good name, and trails off into sobs."
  wants: To get the coat back and unpick it.
  secret: "Has made three spare coats, just to look at."
  line: "If it's been in a hedge, and it will have been, then the velvet, no, I can't think about it."
  favor: "The spare coats, which help in the finale."
  accused: "Swallows a pin, crawls under the nearest table, and from there confesses to years of overcharging for thread."
  age: 41
  look: Two wet eyes peer over a mouthful of pins.
  found: At the shop.
  knows: A second green coat would baffle the gang at the shooting.
  lie: "Claims that {victim} never set foot in the shop."
  won: Sincere praise of the buttonholes.
  building: shop
- id: parson
  name: Esther Martineau
  pronouns: she
  role: parson
  manner: "Whispers and wanders, except when describing a robbery."
  wants: To save Jack Candlemas's good name.
  secret: "Kept one stolen necklace, and hides it in the font."
  line: "I remember a duchess, a charming woman, she had a parrot, and I forget why I mention it."
  favor: "A lesson in Jack Candlemas's voice, which lets a Rogue reroll one test of Will or Diplomacy."
  accused: "Forgives the Rogues at great length, rings for witnesses, and preaches on the sin of bearing false witness."
  age: 74
  look: "White hair floats around a mild, pink, wicked old face."
  found: At the parsonage.
  knows: Everyone believes that Jack Candlemas never loses a button.
  lie: "Claims never to have met {victim} at all."
  won: A Rogue who hears a whole story out.
  building: church
- id: teacher
  name: Samuel Blount
  pronouns: he
  role: schoolteacher
  manner: Waits in silence until somebody owns up to something.
  wants: To have the school roof mended.
  secret: "Wrote all the ballads about Jack Candlemas, even the rude one."
  line: "You mean *whom* did I murder. Sit up straight and ask again."
  favor: "{A token}, confiscated from a pupil."
  accused: "Makes the Rogues write the charge out on a slate, corrects the spelling, and reads it to the neighbors in a funny voice."
  age: 45
  look: A ruler hangs from the belt like a dagger.
  found: At the school.
  knows: "The cottagers are privately uneasy, and would listen to an eyewitness."
  lie: Claims never to have had a tender feeling for anyone.
  won: A well-phrased apology for anything.
  building: hall
- id: tollkeeper
  name: Hannah Dorn
  pronouns: she
  role: tollkeeper
  manner: "Shouts, and tries to charge a toll on each question."
  wants: "To see somebody hang, and to sit in the front row."
  line: "He never paid the toll neither! Write that down!"
  favor: "{Tollkeeper.he} comes along, to describe the murder in the finale. {Tollkeeper.he} will keep the club's secrets if asked."
  age: 63
  look: Three shawls and a saucepan serve as armor.
  found: "At {tollhouse}."
  knows: "Saw the masked killer through a knothole, and recalls only the clues below."
  belief: "Jack Candlemas is one man, whose height varies with the weather."
  won: "Saving the tollhouse, or paying for it."
  clues:
  - conclusion: who
    text: "\"I smelled him from upstairs! Like feet, it was, only it made me want a biscuit!\""
    fits:
    - tailor
    - parson
    - teacher
  - conclusion: twist
    text: "\"They hanged a drover for Jack Candlemas once! {Lieutenant.surname}, his name was!\""
  building: away
- id: postilion
  name: Genevieve Jessop
  pronouns: she
  role: coach driver
  manner: "Hums ballads about Jack Candlemas, and makes excuses for him."
  wants: To get out without hurting anyone's feelings.
  line: "He knew my name! Fancy him knowing my name!"
  favor: "{Postilion.he} stops humming, which gives advantage on stealing the sentry's key."
  at: space-3
  age: 22
  look: A hopeful face sticks out of the top of a sack.
  knows: "Was greeted by the masked killer, and fainted at once. Has since seen green velvet under the lieutenant's cloak."
  belief: The shooting will be a joke.
  won: Being told that the guns are loaded.

mentioned:
- id: victim
  name: Bertram Winthorpe
  pronouns: he
- id: lieutenant
  name: Miriam Balfour
  pronouns: she

scenes:
- id: tollhouse
  name: The Tollhouse
  section: opening
  look: "It is nine in the morning, and twenty cottagers are pulling down {town}'s tollhouse with ropes and many apologies. The tollkeeper sits on the roof, throwing turnips. A poster invites everyone to see Jack Candlemas shoot a prisoner at {site} at midnight."
  text: "The cottagers say that Jack Candlemas ordered it. Each Rogue may try once to stop the work, with a test of Strength or Will. The house falls only if they all roll a Miss. If the house falls, the tollkeeper, **{tollkeeper.full}**, won't speak until {tollkeeper.he} is paid 5 coins."
  secret: "The killer ordered this, to frighten a witness. Afterward the club hurries the Rogues into {tavern}, so questioning the tollkeeper takes a later visit."
  features:
  - name: Cutthroat
    see: "A **cutthroat** directs the work by waving {a token}."
    text: "He is Rank 4, and surrenders if hurt. He will then describe the gang's house, but he has never seen Jack Candlemas's face. Taking his {token} stops the work. The cottagers will not take orders from a messenger again."
  - name: Tablecloth
    see: "A green **tablecloth** hangs on the washing line."
    text: "If anyone wears it, the cottagers bow, and then feel too foolish to go on."
  clues:
  - conclusion: twist
    text: "The cutthroat grumbles aloud that his officer, Lieutenant {lieutenant.surname}, keeps asking about some drover."
- id: coach
  name: The Wrecked Coach
  section: leads
  look: The coach lies in the ditch beyond the tollhouse. Admirers have covered it with valentines.
  text: "The killer left {a token} on the roof."
  features:
  - name: Door
    see: "The killer's shot went through the **door**."
    text: "The shot made one neat hole, no wider than a finger."
    clue: who
    fits:
    - justice
    - tailor
    - teacher
  - name: Writ
    see: "A legal **writ** is stuck in a wheel."
    text: "It lets {victim} seize the house of {justice.full} for debt."
    clue: lie
    fits:
    - justice
    - tailor
    - parson
    - teacher
- id: oak
  name: The Hollow Oak
  section: leads
  look: A huge hollow oak leans over the road.
  text: The killer waited here for the coach. No other member has used the tree this year.
  features:
  - name: Scorecard
    see: "The killer dropped a **scorecard** here."
    text: "It says, in capitals, *Number 4, too runny. Number 5, good rind.*"
    clue: who
    fits:
    - tailor
    - parson
    - teacher
- id: icehouse
  name: The Icehouse
  section: leads
  look: "{Victim} is laid out behind {tavern}, between a salmon and a pudding."
  text: "The sexton says that nobody came to mourn, but the whist club came to make sure."
  features:
  - name: Saucer
    see: "A **saucer** holds whatever was taken from the wound."
    text: "There is only one small ball, beautifully made."
    clue: who
    fits:
    - justice
    - tailor
    - teacher
  - name: Suit
    see: "The corpse wears a beautiful **suit**."
    text: "Inside is a bill from {tailor.full}: *Eleventh suit. No charge, for your silence.*"
    clue: lie
    fits:
    - justice
    - tailor
    - parson
    - teacher
  building: tavern
- id: belfry
  name: The Belfry
  section: leads
  look: "At the top of the church tower, an iron chest stands open and empty."
  text: "The lock was opened with a key, and no innocent member has been up since."
  features:
  - name: Splinter
    see: "The killer dropped and trod on a **splinter** of something white."
    text: "It is a thin clay tube, with tooth marks at one end."
    clue: who
    fits:
    - justice
    - parson
    - teacher
  - name: Diary
    see: "The club's **diary** hangs on a nail."
    text: "{Parson.full} wrote in Lent: *Stopped {victim.surname}. Was called a dear old thing. Vengeance is mine.*"
    clue: lie
    fits:
    - justice
    - tailor
    - parson
    - teacher
  - name: Resolution
    see: "A **resolution** is chalked on the wall."
    text: "*Agreed, to say nothing about poor {lieutenant.surname} the drover, hanged in error.*"
    clue: twist
  building: church
- id: paddock
  name: The Secret Paddock
  section: leads
  look: The famous black mare grazes in a hollow behind the church.
  text: "Since Monday the mare has bitten every member alike. One Rogue may test Creature Mind. On a Success or a Complication, the mare follows the Rogues to the finale. She won't let them ride her."
  features:
  - name: Gatepost
    see: "There is a smudge on the **gatepost**."
    text: "On Monday the killer waited here, and knocked something against the post. Three thimblefuls of ash lie below it."
    clue: who
    fits:
    - justice
    - parson
    - teacher
  - name: Heart
    see: "A **heart** is carved on an oak."
    text: "It joins {teacher.full} to {victim}, whose name has been crossed out with an axe."
    clue: lie
    fits:
    - justice
    - tailor
    - parson
    - teacher
  building: church

play:
  form: mystery
  suspects:
  - justice
  - tailor
  - parson
  - teacher
  dossiers:
  - suspect: justice
    motive: "Lost 900 coins at cards to {victim}, who was coming to seize the house."
    broken_at: coach
  - suspect: tailor
    motive: "Was being blackmailed by {victim}, who had recognized the coat's buttonholes."
    broken_at: icehouse
  - suspect: parson
    motive: "Held up {victim} in Lent, and was laughed at until the horses joined in."
    broken_at: belfry
  - suspect: teacher
    motive: "Was engaged to {victim} for nineteen years, and was jilted through a lawyer."
    broken_at: paddock
  marks:
  - sides:
    - sign: is very tall
      who:
      - teacher
    - sign: is very short
      who:
      - justice
      - tailor
      - parson
  - sides:
    - sign: takes snuff
      who:
      - tailor
    - sign: smokes a pipe
      who:
      - justice
      - parson
      - teacher
      shown_at:
      - belfry
      - paddock
  - sides:
    - sign: owns dueling pistols
      who:
      - justice
      - tailor
      - teacher
      shown_at:
      - icehouse
      - coach
    - sign: owns a blunderbuss
      who:
      - parson
  - sides:
    - sign: spent Monday morning whitewashing the church
      who:
      - justice
    - sign: spent Monday morning judging cheeses
      who:
      - tailor
      - parson
      - teacher
      shown_at:
      - oak
      - tollkeeper
  unknown: the killer
  caught: "{Teacher} puts down the ruler. \"Ten out of ten.\" Then {teacher} bolts, and one Rogue tests Agility. On a Miss, {teacher} hides at {site}, and is caught there after the finale. On any other result, {teacher} is caught now, admits the whole plan, comes quietly and counts as won over. The shooting still goes ahead."
  mistaken: "The club cuts the fee by a third, and the accused withholds any gift not yet given."
  scenes_to_finale: 1
  confession: "{Teacher} puts down the ruler. \"Ten out of ten.\""

moves:
- move: Lock up the whole club
  text: "The members agree, and bring cards, but the gang already has its orders."
- move: "Follow a member, or search a house"
  text: "This costs a scene, and reveals that member's secret, but no sign of guilt."
- move: Threaten or attack a member
  text: "Any of them (Rank 6) confesses at the first Harm, guilty or not, but gives no details and soon takes it back. If one dies, the rest will pay only for proof of guilt."
- move: Give away the club's secret
  text: "The cottagers won't believe it. The dragoons arrest the whole club, so nobody pays the Rogues."
- move: Go straight to the gang
  text: "Anyone can point the way. After an early finale, the Rogues may ride back and go on asking until midnight."
- move: Bring an innocent member along
  text: "None of them dares be seen at {site}."
- move: Bribe the lieutenant
  text: No sum of money stops or delays the shooting.

sides:
- name: A pair of spectacles
  asker: tollkeeper
  at: space-1
  text: "{Tollkeeper}'s aunt lost her spectacles on a visit to {site}, and now {tollkeeper} must read sermons aloud to her every night. They are in {space-1}."
  reward: "The aunt sends them her late husband's spyglass, and {tollkeeper} gets {tollkeeper.his} evenings back."

journey:
  type: ""
  rule: ""
  waypoints: []

site:
  where: Modest estate
  nature: Estate
  ground: "Stolen luggage is heaped against the walls, and a cutthroat in a ball gown is asleep on top."
  spaces:
  - id: space-1
    name: The Robbers' Banquet
    look: Coach doors make a table under a huge chandelier.
    marked: true
    features:
    - name: Lieutenant
      see: "The **lieutenant**, wrapped in a cloak, sits among six cutthroats."
      text: "The coat shows at the hem of {lieutenant.his} cloak, and can't be stolen. Exposing the coat starts the finale."
    - name: Spectacles
      see: "A pair of thick **spectacles** glints underfoot."
      text: "Used as a magnifying glass, they give advantage on one Investigation test. On a Miss, they crack."
    on_plan: hall
  - id: space-2
    name: The Pay Office
    look: Nine wages of one coin each lie on a breadboard.
    marked: true
    features:
    - name: Paybook
      see: "A **paybook** pokes out of the oven."
      text: It proves that the lieutenant has kept three quarters of the gang's wages. Showing it to the gang starts the finale.
    on_plan: kitchen
  - id: space-3
    name: The Prisoner's Cellar
    look: A humming sack is chained to the wall.
    marked: true
    features:
    - name: Sentry
      see: "A **sentry** wears the key around his neck."
      text: "He can't be talked out of the key. Once freed, {postilion} is safe. The shooting still goes ahead, because a cottager proudly volunteers to be the prisoner."
      test:
        skill: Stealth
        success: you free the prisoner unseen.
        complication: "you free the prisoner, but the sentry notices, and the finale begins."
        miss: "he yells, and the finale begins."
        to: "steal the key, or knock the sentry out"
    on_plan: cellar
  routes:
  - start: space-1
    end: space-4
    name: door
    headings:
    - north
    - south
  - start: space-1
    end: space-5
    name: stairs
    headings:
    - up
    - down
  - start: space-3
    end: space-2
    name: stairs
    headings:
    - up
    - down
  - start: space-2
    end: space-1
    name: door
    headings:
    - east
    - west
  - start: space-6
    end: space-1
    name: door
    headings:
    - west
    - east
  - start: space-2
    end: space-4
    name: door
    headings:
    - north
    - south
  rooms:
  - id: space-4
    name: The Front Court
    look: "Stone urns stand on the gateposts, with grass growing in them."
    room: Transition
    entrance: north gate
    on_plan: forecourt
  - id: space-5
    name: The Red Chamber
    look: "A warming pan hangs by the bed, and a nightcap hangs on the bedpost."
    room: Rich Chamber
    on_plan: bedchamber
  - id: space-6
    name: The Little Parlor
    look: A pack of cards and a dish of nutshells have been left on the table.
    room: Rich Chamber
    entrance: east door
    on_plan: parlor
  plan:
    kind: manor
    arrangement: wings
    storeys:
    - {level: -1, name: cellars}
    - {level: 0, name: ground}
    - {level: 1, name: chambers}
    rooms:
    - {id: hall, use: hall, outline: [-35, -18, 0, 0], windows: [-4, 0, -13, 0, -21, 0, -30, 0, -4, -18], hearth: [0, -13]}
    - {id: parlor, use: parlor, outline: [19, 0, 0, 0, 0, -24, 4, -24, 6, -28, 12, -28, 16, -24, 19, -24], windows: [15, 0, 5, 0, 14, -26, 19, -19, 0, -21], hearth: [19, -7]}
    - {id: kitchen, use: kitchen, outline: [-54, -24, -35, 0], windows: [-39, 0, -49, 0, -54, -4, -48, -24], hearth: [-54, -11]}
    - {id: forecourt, use: forecourt, outline: [-44, -43, 10, -9], fabric: walled}
    - {id: bedchamber, use: bedchamber, outline: [-35, -18, 0, 0], storey: 1, windows: [-4, 0, -13, 0, -21, 0, -30, 0, -35, -4, -21, -18, -13, -18, -4, -18, 0, -13, 0, -4]}
    - {id: cellar, use: cellar, outline: [-54, -24, -35, 0], storey: -1}
    openings:
    - {kind: gate, room: forecourt, at: [-17, -43], width: 7}
    - {kind: door, room: hall, at: [-17, -18], to: forecourt, width: 5}
    - {kind: stairs, room: hall, at: [-33, -9, -33, -18], to: bedchamber, width: 4}
    - {kind: stairs, room: cellar, at: [-52, -15, -52, -24], to: kitchen, width: 4}
    - {kind: door, room: kitchen, at: [-35, -7], to: hall}
    - {kind: door, room: parlor, at: [0, -8], to: hall}
    - {kind: door, room: kitchen, at: [-39, -24], to: forecourt}
    - {kind: door, room: parlor, at: [19, -12]}

threat:
  called: "Lieutenant {lieutenant.surname}"
  pronouns: she
  look: "The lieutenant has cropped hair and six pistols, and leads nine cutthroats (Rank 4)."
  wants: "To learn the name of every member, and so avenge the drover. The lieutenant checks any names before acting, so a lie gains nothing."
  tactics: "Attacking {lieutenant.him} starts the finale. Once the finale is over, the lieutenant fights only if attacked, and does so alone."
  weakness: The cutthroats are unpaid.
  blocks:
  - name: Rogue
    stats:
      rank: 10
      armor: 0
      fear: 0
      menace: 1
      harm: 5
    plate: none
  verse: "A bow, a smile, a scented glove; your purse, madam, and then your love."

finale:
  name: The Last Bow
  start: "This begins in {space-1} at midnight, or earlier if the Rogues raise an alarm or challenge the lieutenant. In the uproar {lieutenant.he} slips out to put on a mask, while the cottagers pour in."
  look: "The candles are lit, and a masked figure in green velvet steps onto the table and bows. The prisoner is stood against the wall, wearing an apple."
  secret: "The figure is the lieutenant, whom everyone takes for Jack Candlemas. Any attack counts as the task *Fence for a button*."
  weakness: The gang will not shoot for a chief whom the crowd has stopped believing in.
  progress: the crowd's doubt
  goal: 18
  per_rogue: 4
  rounds:
  - "The figure makes a speech, and the cottagers cheer."
  - "Cutthroats rush to defend their chief, and the firing party loads."
  - "The firing party takes aim, and the figure counts to three."
  tasks:
  - name: Give contrary orders
    skill: Will
    text: Claim to be the real Jack Candlemas.
    cost: "Someone shoots at you, for 1 Harm."
  - name: Tell the truth
    skill: Diplomacy
    text: Describe the murder to the cottagers.
    cost: A pie hits you. Roll Ud.
  - name: Stir up the gang
    skill: Focus
    text: Work out aloud what each man is owed.
    cost: They take 2 coins from you on account.
  - name: Fence for a button
    skill: Agility
    text: "Cut a button off the coat, to make its wearer look clumsy."
    cost: Take 2 Harm.
  - name: Tip the table
    skill: Strength
    text: Spoil the speech from below.
    cost: "The soup lands on you, for 1 Harm."
  preparations:
  - text: The spare coats
    at: tailor
    task: Give contrary orders
  - text: An eyewitness
    at: tollkeeper
    task: Tell the truth
  - text: The paybook
    at: space-2
    task: Stir up the gang
  - text: "The mare, who snubs the lieutenant"
    at: paddock
    marks: 1
  - text: "The killer, caught and brought along"
    at: teacher
    marks: 2
  win: "The cottagers pull off the mask and boo. They decide that the murderer was an impostor too, so the club's secret is safe. They leave the killer to the Rogues, and tell the dragoons nothing. The gang runs, leaving the prisoner and the coat. The lieutenant asks for the names of all who let the drover hang. Giving every name leads to the ending *The Drover's Due*. With anything less, the lieutenant takes nobody and leaves peacefully. The killer won't name the others."
  loss: "The prisoner is shot, the crowd throws the Rogues in the pond, and the gang rides off with the coat. The club pays nothing, even if the killer is named."
  odds:
    unprepared: 0.47
    prepared: 0.84

suffer_fate:
- faces: [1, 1]
  text: A cutthroat slits your pack. Decrease Ud.
- faces: [2, 4]
  text: "A ballad singer follows you, rhyming all that you say. Your next test has disadvantage."
- faces: [5, 6]
  text: Your purse is given to the poor.
- faces: [7, 7]
  text: "Stolen horses stampede past. Test Agility, and on a Miss take 2 Harm."
- faces: [8, 9]
  text: "Two cutthroats (Rank 4) swing in on ropes, and flee if hurt. This raises no alarm."
- faces: [10, 10]
  text: You find a poster for your own shooting. Take a Fear Token.

endings:
- name: The Assizes
  text: "The other members pay any fee that is due, and flee abroad for fear of what the trial will bring out. {Teacher} hangs."
  price: "With no highwayman, thirty families cannot pay their rent."
  id: assizes
  how: "The Rogues hand {teacher} to the dragoons as a murderer."
  by: tollkeeper
  plea: "{Tollkeeper} demands it."
  dead:
  - teacher
- name: Under New Management
  text: "The Rogues ride on Thursdays, and the rents are paid."
  price: Whoever wears the coat is wanted for murder.
  id: new-management
  how: "The Rogues banish {teacher} quietly, and take the empty place in the club."
  by: justice
  plea: The innocent members beg for this.
  sequel: A thief-taker arrives with a very good description of one Rogue.
  escaped:
  - teacher
- name: The Drover's Due
  text: "The lieutenant calls off any shooting, and marches the whole club off to prison."
  price: "Nobody pays the Rogues, or the rents."
  id: drovers-due
  how: "The Rogues give the lieutenant every member's name, before or after the finale."
  by: tollkeeper
  plea: "{Tollkeeper} says that the drover's family is owed that much."
  sequel: "An evicted cottager recognizes the Rogues on the road, and tells the whole inn what they did."
- name: Another Hand of Whist
  text: "The club blames the gang, and by Friday {teacher} is dealing the cards again."
  price: "There is no fee, and another member is dead by Christmas."
  id: another-rubber
  how: "The Rogues leave, or the night ends, before the killer has been named."
  is_failure: true
  escaped:
  - teacher
treasure: []

milestones:
- Stop somebody by wearing green.
- "Bring {postilion} home alive."
- Name the killer at the first try.

handouts:
- title: "Wanted: Jack Candlemas"
  form: notice
  lines:
  - "Tall, or short. Voice hoarse, like a bad actor's. Wears a green coat and {a token}."
  - Formerly for robbery. Now for murder.

solo:
  beats:
  - text: "The cottagers say that Jack Candlemas asked them to. The tollkeeper, **{tollkeeper.full}**, howls for help, and the walls are already leaning."
    at: tollhouse
  - text: "He will then describe the gang's house, but he has never seen Jack Candlemas's face. The cottagers do whatever he says, for as long as he holds that badge."
    at: tollhouse/cutthroat
  - text: "It is just the shade of the famous coat, and about the size."
    at: tollhouse/tablecloth
  - text: "The cottagers bow, and then feel too foolish to go on. The tollkeeper climbs down and shakes your hand."
    gain:
    - tollhouse-settled
    - won-tollkeeper
    at: tollhouse
    do: "Put on the tablecloth, and strike a pose"
    lacks:
    - tollhouse-settled
  - gain:
    - tollhouse-settled
    at: tollhouse
    do: "Seize the ropes, or shout the cottagers down (Strength or Will)"
    lacks:
    - tollhouse-settled
    test:
    - strength
    - will
    success:
      text: They drop the ropes and apologize to the house.
      gain:
      - won-tollkeeper
    complication:
      text: "You save the house, but a slate lands on you."
      gain:
      - won-tollkeeper
      harm: 1
    miss:
      text: "They beg your pardon and heave. The house folds up, with the tollkeeper on top."
  - text: "Some respectable townsfolk hurry you into {tavern}. They are the whist club. Everyone knows, they say, that on Monday the highwayman Jack Candlemas shot the moneylender **{victim.full}**, and carried off the coach's driver, **{postilion.full}**. Then **{justice.full}**, the magistrate, bolts the door. \"We are Jack Candlemas. All of us, in turns, in one green coat. We keep the coat locked in a belfry. Only we have keys, and only we can ride the mare, so one of us is a murderer. We can't go to the law without hanging.\""
    at: hook
  - text: "{A token}, the highwayman's badge, which the gang respects."
    at: have/badge
  - text: "A blank pardon from the magistrate, for any constable or dragoon."
    at: have/won-justice
  - text: "A spare green coat, which would fool the gang."
    at: have/won-tailor
  - text: "The highwayman's mare, who follows you but won't be ridden."
    at: have/won-paddock
  - text: "Sleeping drops, for a guard."
    at: have/drops
  - text: The gang's paybook.
    at: have/paybook
  - text: "The killer, on a rope."
    at: have/caught
  - text: "The cottagers and the gang obey whoever wears the green coat. Its badge is {a token}, which they also respect, and you now carry one. The gang holds the coach's driver, {postilion.full}, at {site}, under Lieutenant {lieutenant.surname}."
    gain:
    - badge
    at: rule
  - text: "Souvenir hunters have got at {coach}. You will have to pay to see what they took."
    gain:
    - picked-over
    at: clock/1
    lacks:
    - seen-coach
  - text: "Souvenir hunters have stripped {coach}. It is as well that you got there first."
    at: clock/1
    needs:
    - seen-coach
  - text: "The money box is still full, so this was no robbery. The killer left {a token} on top."
    gain:
    - seen-coach
    at: coach
  - text: "You pocket it, in place of the one that you lost."
    gain:
    - badge
    at: coach
    lacks:
    - badge
  - text: The cottagers charge you to put everything back where it was.
    coins: -2
    at: coach
    needs:
    - picked-over
  - text: The killer waited here for the coach. No other member has used the tree this year.
    at: oak
  - text: "Twenty dragoons ride in, and arrest {tollkeeper} for shouting. You can still call on {tollkeeper.him}, at their lockup."
    gain:
    - arrested
    at: clock/2
  - text: "The church clock strikes twelve, which is the hour set for the shooting."
    at: clock/3
  - text: "A cottager brings you a pie that says *Go home* in pastry. Nobody knows who ordered it."
    at: answer/1
  - text: "The constable stops you, and finds {victim}'s watch in your baggage. Somebody has planted it."
    at: answer/2
  - text: "He salutes it, and forgets the whole matter."
    at: answer/2
    do: Show the magistrate's pardon
    needs:
    - won-justice
  - text: "He takes your statement, one letter at a time."
    scenes: 1
    at: answer/2
    do: "Explain yourself (a scene)"
  - text: "In the street, cutthroats set on you. They will run as soon as one of them falls."
    at: answer/3
  - text: "They snatch off their hats, and back away down the street."
    at: answer/3
    do: "Put on the spare green coat, and order them off"
    needs:
    - won-tailor
  - at: answer/3
    do: "Hold up the badge, and order them off (Will)"
    needs:
    - badge
    test:
    - will
    helped:
    - won-parson
    success:
      text: "They beg your pardon, and go to look for somebody else."
    complication:
      text: "They go, but take the badge with them."
      lose:
      - badge
    miss:
      text: "\"Anybody can get one of those,\" says the biggest."
      fight: minion
  - fight: minion
    at: answer/3
    do: Fight the nearest
  - text: Since Monday the mare has bitten every member alike. She eyes your fingers.
    at: paddock
  - at: paddock
    do: "Make friends with the mare (Creature Mind)"
    test:
    - creature mind
    success:
      text: "She blows in your ear, and will now follow you anywhere, though she won't be ridden."
      gain:
      - won-paddock
    complication:
      text: "She bites you once, for form's sake, and will now follow you anywhere, though she won't be ridden."
      gain:
      - won-paddock
      harm: 1
    miss:
      text: "She bites you, and walks off."
      harm: 1
  - text: "\"Dragoons are coming at dusk. Whatever you mean to ask in this town, ask it before then.\""
    at: justice/knows
  - gain:
    - won-justice
    at: justice
    do: "Take a wager, and lose it gracefully"
    lacks:
    - won-justice
    price: 1
  - text: "\"Oath? Overruled!\" You get nothing more."
    at: justice
    do: Ask for a statement on oath
  - text: "**{Justice} is won over**, and signs you a blank pardon. It would satisfy any constable or dragoon."
    at: justice/gives
  - text: "{Justice} fines you a coin for contempt, declares the room a court, and conducts both the defense and the prosecution."
    coins: -1
    at: justice/accused
  - text: "\"If there were two green coats at once, the gang wouldn't know which to, not that there are two, oh dear.\""
    at: tailor/knows
  - text: "{Tailor} has to lie down under the counter."
    at: tailor
    do: Point out that it is only a coat
  - gain:
    - won-tailor
    at: tailor
    do: Praise the coat's buttonholes
    lacks:
    - won-tailor
  - text: "**{Tailor} is won over**, and unlocks a cupboard with three spare green coats in it. By candlelight, you could pass for Jack Candlemas."
    at: tailor/gives
  - text: "\"They all believe that he never loses a button, you know. If he lost one in public, I don't know what they would think.\""
    at: parson/knows
  - gain:
    - won-parson
    at: parson
    do: Hear a whole story out
    lacks:
    - won-parson
  - text: "**{Parson} is won over**, and teaches you Jack Candlemas's voice. It would help with a bluff."
    at: parson/gives
  - text: "\"The cottagers are less sure of him than they pretend. They would listen to an eyewitness.\""
    at: teacher/knows
  - gain:
    - won-teacher
    at: teacher
    do: "Apologize, in a well-formed sentence"
    lacks:
    - won-teacher
  - text: "**{Teacher} is won over**, and offers you {a token}, confiscated from a pupil. You have one already."
    at: teacher/gives
    needs:
    - badge
  - text: "**{Teacher} is won over**, and gives you {a token}, confiscated from a pupil."
    gain:
    - badge
    at: teacher/gives
    lacks:
    - badge
  - text: "{Tollkeeper} is in the dragoons' lockup, and they allow no questions."
    at: tollkeeper
    needs:
    - arrested
  - text: "\"Not a word until somebody pays for my house!\""
    at: tollkeeper
    lacks:
    - won-tollkeeper
  - gain:
    - won-tollkeeper
    at: tollkeeper
    do: Pay for the tollhouse
    lacks:
    - won-tollkeeper
    price: 5
  - text: "The sergeant reads it twice, and unlocks the door."
    lose:
    - arrested
    at: tollkeeper
    do: Show the magistrate's pardon
    needs:
    - arrested
    - won-justice
  - text: The sergeant is glad of the quiet.
    lose:
    - arrested
    at: tollkeeper
    do: Pay the dragoons' fine
    needs:
    - arrested
    price: 5
  - at: tollkeeper
    do: "Reason with the dragoons (Diplomacy)"
    needs:
    - arrested
    test:
    - diplomacy
    helped:
    - won-parson
    success:
      text: "The sergeant has a headache, and unlocks the door."
      lose:
      - arrested
    miss:
      text: The sergeant offers to lock you up as well.
  - at: tollkeeper/talks
    needs:
    - won-tollkeeper
    lacks:
    - arrested
  - text: "{Tollkeeper} watched the whole murder through a knothole."
    at: tollkeeper/knows
  - text: "**{Tollkeeper} is won over.** \"I saw the murder! Call on me and I'll tell you, and I'll say it again in public tonight!\""
    at: tollkeeper/gives
  - text: "\"I fainted on Monday, so I missed it. But the lieutenant has green velvet on under that cloak, isn't that funny?\""
    at: postilion/knows
  - gain:
    - won-postilion
    at: postilion
    do: Describe the poster
  - text: "The humming stops. {Postilion} promises to keep quiet and do as you say."
    at: postilion/gives
  - text: "The members agree, and bring cards. But the gang already has its orders, and you let them out again."
    at: moves
    do: Lock up the whole club
    lacks:
    - knows-culprit
  - text: "Every gun has been cleaned, and every basket of Monday's washing has been boiled."
    scenes: 1
    at: moves
    do: "Search the members' houses (a scene)"
    lacks:
    - knows-culprit
  - text: "They laugh until they have to sit down, and give you a pie."
    usage: up
    at: moves
    do: Tell the cottagers who Jack Candlemas is
  - text: "Then {teacher.he} dives for the window, and you dive too."
    at: caught
    lacks:
    - aftermath
    test:
    - agility
    success:
      text: "You hold on to an ankle, and the club finds a rope. {Teacher} is your prisoner until the night is over, but can't call off the shooting. Lieutenant {lieutenant.surname} will wear the coat for it, and has orders to ignore any message."
      gain:
      - caught
    miss:
      text: "You are left holding a shoe. {Teacher} runs for {site}, and will be found there when this is over."
  - text: "The club is deeply offended, and will hear no more accusations from you."
    at: mistaken
  - text: "Far off at {site}, there is a volley and a cheer. {Postilion} has been shot."
    at: too-late
  - text: "Green velvet shows at the hem. {Lieutenant.he} says that the chief will appear at midnight, and asks you to wipe your feet."
    at: space-1/lieutenant
  - text: "He is bored and unpaid. He says that if the prisoner got away, some cottager would volunteer to be shot instead."
    at: space-3/sentry
  - at: space-3/sentry
    do: "Steal the key (Stealth)"
    test:
    - stealth
    helped:
    - won-postilion
    success:
      text: "You unlock the chain, and {postilion} slips away. Upstairs, a cottager proudly volunteers to be shot instead."
      gain:
      - slipped
      go: finale
    complication:
      text: "You have the key, but he misses it before the chain is off. The prisoner is hauled upstairs, and you follow."
      go: finale
    miss:
      text: "He yells. The prisoner is hauled upstairs, and so are you."
      hinder: true
      go: finale
  - text: It proves that the lieutenant has kept three quarters of the gang's wages. You take it.
    gain:
    - paybook
    - taken-paybook
    at: space-2/paybook
    note: The Pay Office
  - text: "You are wearing one of the spare coats, which will help you to give contrary orders."
    at: preparation/1/text
  - text: "The dragoons could not bear the shouting, and have let {tollkeeper} go."
    at: preparation/2/text
    needs:
    - arrested
  - text: "{Tollkeeper} is in the front row, which will help you to tell the truth."
    at: preparation/2/text
  - at: preparation/3
    needs:
    - paybook
  - text: "You have the paybook, which will help you to stir up the gang."
    at: preparation/3/text
  - text: "The mare has followed you in, and snubs the false chief."
    at: preparation/4/text
  - at: preparation/5
    needs:
    - knows-culprit
    - caught
  - text: "You have brought the killer along, on a rope."
    at: preparation/5/text
  - text: "Cutthroats rush at you. Dodge them!"
    at: round/2
    test:
    - agility
    miss:
      harm: 2
  - text: Someone shoots at you.
    harm: 1
    at: cost/1
  - text: A pie hits you.
    usage: roll
    at: cost/2
  - text: They take something from you on account.
    coins: -2
    at: cost/3
  - text: The great man pinks you.
    harm: 2
    at: cost/4
  - text: "The soup lands on you, scalding hot."
    harm: 1
    pierces: true
    at: cost/5
  - text: "The cottagers pull off the mask, find the lieutenant under it, and boo. The gang runs, leaving the coat. Nobody is shot, and {postilion} is safe."
    at: finale/win
  - text: "The candles are lit, and a masked figure in green velvet steps onto the table and bows."
    at: finale/look
  - text: "{Postilion}, the coach's driver, is stood against the wall, wearing an apple."
    at: finale/look
    lacks:
    - slipped
  - text: "The volunteer stands against the wall in {postilion}'s place, wearing an apple."
    at: finale/look
    needs:
    - slipped
  - text: "Your purse is lightened, for the good of the poor."
    coins: -3
    at: fate/loss
  - text: "Stolen horses stampede past. Jump!"
    at: fate/danger
    test:
    - agility
    miss:
      harm: 2
  - text: A cutthroat swings in on a rope.
    at: fate/adversary
  - text: "He salutes, and swings out again."
    at: fate/adversary
    do: Show him the spare green coat
    needs:
    - won-tailor
    again: true
  - text: "He pins it on, and goes to show his friends."
    lose:
    - badge
    at: fate/adversary
    do: "Give him your only badge, which you can then show to nobody else"
    needs:
    - badge
    again: true
  - fight: minion
    at: fate/adversary
    do: Fight him
    again: true
  - at: ending/assizes/how
    do: "Hand {teacher} to the dragoons"
  - text: "{Teacher} hangs. The other members flee abroad, for fear of what the trial will bring out, but they leave a purse for you."
    at: ending/assizes
  - text: "{Tollkeeper} wants {teacher} handed to the dragoons."
    at: ending/assizes/plea
  - at: ending/new-management/how
    do: "Banish {teacher} quietly, and take the empty place in the club"
  - text: "The other members would rather keep it quiet, and mention that the club has a vacancy."
    at: ending/new-management/plea
  - text: "You ride on Thursdays, and the rents are paid."
    at: ending/new-management
  - at: ending/drovers-due/how
    do: Give the members' names to the lieutenant
    needs:
    - knows-twist
  - at: ending/drovers-due/pay
    silent: true
  - text: "{Tollkeeper} has worked something out. \"That drover who hanged for the club was the lieutenant's father! The family is owed something!\""
    at: ending/drovers-due/plea
  - text: "The lieutenant comes back for them, and marches the whole club off to prison."
    at: ending/drovers-due
  - text: "*Later:* An evicted cottager recognizes you on the road, and tells the whole inn what you did."
    at: ending/drovers-due/sequel
  spoilers:
  - about: culprit
    text: "The highwayman Jack Candlemas is a whist club that shares one coat. One member, {teacher.full}, wore it to murder a moneylender. The club hires the Rogues to learn who."
  - about: culprit
    text: "{Teacher} put on the coat, and hired a gang of nine cutthroats and their lieutenant."
  - about: culprit
    text: "{Teacher} stopped the coach, carelessly greeted the driver by name, and shot {victim}. To keep the driver quiet, {teacher} left {postilion.him} with the gang."
  - about: culprit
    text: "The club voted to hire strangers, and {teacher} dared not object. {Teacher} wants an outsider to be seen in the coat while the club sits at cards. So {teacher.he} sent the coat to the lieutenant, with unsigned orders to wear it for the shooting and to ignore any later message."
  - about: culprit
    text: "The other members pay any fee that is due, and flee abroad for fear of what the trial will bring out. {Teacher} hangs."
  - about: culprit
    text: "The Rogues hand {teacher} to the dragoons as a murderer."
  - about: culprit
    text: "The Rogues banish {teacher} quietly, and take the empty place in the club."
  - about: culprit
    text: "The club blames the gang, and by Friday {teacher} is dealing the cards again."
  - about: culprit
    text: "Then {teacher} bolts, and one Rogue tests Agility. On a Miss, {teacher} hides at {site}, and is caught there after the finale. On any other result, {teacher} is caught now, admits the whole plan, comes quietly and counts as won over. The shooting still goes ahead."
  - about: culprit
    text: "Then {teacher.he} dives for the window, and you dive too."
  - about: culprit
    text: "You hold on to an ankle, and the club finds a rope. {Teacher} is your prisoner until the night is over, but can't call off the shooting. Lieutenant {lieutenant.surname} will wear the coat for it, and has orders to ignore any message."
  - about: culprit
    text: "You are left holding a shoe. {Teacher} runs for {site}, and will be found there when this is over."
  - about: culprit
    text: "Hand {teacher} to the dragoons"
  - about: culprit
    text: "{Teacher} hangs. The other members flee abroad, for fear of what the trial will bring out, but they leave a purse for you."
  - about: culprit
    text: "{Tollkeeper} wants {teacher} handed to the dragoons."
  - about: culprit
    text: "Banish {teacher} quietly, and take the empty place in the club"

cover:
  landmark: modest-estate
  weather: storm
  hour: night
  composition: looming
  subject: highwayman

record:
  version: 0.1.0
  tables: 7a327b33
  request: {}
  fingerprint: 95bb16c081ff
  rolls:
  - {part: action, table: action, die: d6, face: 5, result: Punish}
  - {part: form, table: forms, die: d2, face: 2, result: mystery}
  - {part: trouble, table: what, die: d12, face: 9, result: Violent group of highway rogues}
  - {part: truth, table: truths-violent-group-of-highway-rogues, die: d2, face: 1, result: one-coat}
  - {part: where, table: where, die: d12, face: 4, result: Modest estate}
  - {part: nature, table: nature, die: d10, face: 10, result: Estate}
  - {part: side, table: from-or-for, die: d6, face: 4, result: For}
  - {part: motivation, table: operation-motivation, die: d6, face: 3, result: out of revenge or punishment}
  - {part: suspects/3, table: one-coat/suspects, die: d5, face: 5, result: teacher}
  - {part: suspects/4, table: one-coat/suspects, die: d5, face: 3, result: parson}
  - {part: culprit, table: one-coat/culprits, die: d4, face: 4, result: teacher}
  - {part: twist, table: one-coat/twists, die: d2, face: 1, result: drover}
  - {part: token, table: one-coat/tokens, die: d3, face: 2, result: green cockade}
  - {part: cast/justice/name, table: given-name, die: d220, face: 72, result: Joachim}
  - {part: cast/justice/surname, table: family-name, die: d200, face: 191, result: Windfaire}
  - {part: cast/justice/trait, table: trait, die: d20, face: 4, result: Brave}
  - {part: cast/justice/motive, table: motive, die: d12, face: 12, result: Protect a community}
  - {part: cast/justice/line, table: one-coat/cast/justice/lines, die: d2, face: 1, result: I have hunted myself for years...}
  - {part: words/years, table: one-coat/words/years, die: d3, face: 3, result: sixteen}
  - {part: cast/tailor/name, table: given-name, die: d220, face: 22, result: Christoph}
  - {part: cast/tailor/surname, table: family-name, die: d200, face: 153, result: Rochefort}
  - {part: cast/tailor/trait, table: trait, die: d20, face: 18, result: Grieving}
  - {part: cast/tailor/motive, table: motive, die: d12, face: 10, result: Destroy an evil}
  - {part: cast/tailor/line, table: one-coat/cast/tailor/lines, die: d2, face: 2, result: "If it's been in a hedge,..."}
  - {part: cast/parson/name, table: given-name, die: d220, face: 154, result: Esther}
  - {part: cast/parson/surname, table: family-name, die: d200, face: 119, result: Martineau}
  - {part: words/hero, table: one-coat/words/hero, die: d4, face: 3, result: Jack Candlemas}
  - {part: cast/parson/trait, table: trait, die: d20, face: 6, result: Timid}
  - {part: cast/parson/motive, table: motive, die: d12, face: 3, result: Chronicle events}
  - {part: cast/parson/line, table: one-coat/cast/parson/lines, die: d2, face: 2, result: "I remember a duchess, a charming..."}
  - {part: cast/teacher/name, table: given-name, die: d220, face: 102, result: Samuel}
  - {part: cast/teacher/surname, table: family-name, die: d200, face: 21, result: Blount}
  - {part: cast/teacher/trait, table: trait, die: d20, face: 11, result: Suspicious}
  - {part: cast/teacher/motive, table: motive, die: d12, face: 1, result: Seek the truth}
  - {part: cast/teacher/line, table: one-coat/cast/teacher/lines, die: d2, face: 1, result: You mean whom did I murder....}
  - {part: cast/tollkeeper/name, table: given-name, die: d220, face: 169, result: Hannah}
  - {part: cast/tollkeeper/surname, table: family-name, die: d200, face: 50, result: Dorn}
  - {part: cast/tollkeeper/trait, table: trait, die: d20, face: 8, result: Greedy}
  - {part: cast/tollkeeper/motive, table: motive, die: d12, face: 5, result: Seek revenge}
  - {part: cast/tollkeeper/line, table: one-coat/cast/tollkeeper/lines, die: d2, face: 1, result: "He never paid the toll neither!..."}
  - {part: cast/postilion/name, table: given-name, die: d220, face: 161, result: Genevieve}
  - {part: cast/postilion/surname, table: family-name, die: d200, face: 97, result: Jessop}
  - {part: cast/postilion/trait, table: trait, die: d20, face: 7, result: Loyal}
  - {part: cast/postilion/motive, table: motive, die: d12, face: 7, result: Repay a debt}
  - {part: cast/postilion/line, table: one-coat/cast/postilion/lines, die: d2, face: 1, result: "He knew my name! Fancy him..."}
  - {part: cast/victim/name, table: given-name, die: d220, face: 17, result: Bertram}
  - {part: cast/victim/surname, table: family-name, die: d200, face: 192, result: Winthorpe}
  - {part: cast/lieutenant/name, table: given-name, die: d220, face: 199, result: Miriam}
  - {part: cast/lieutenant/surname, table: family-name, die: d200, face: 13, result: Balfour}
  - {part: title, table: one-coat/titles, die: d8, face: 4, result: The Last Bow on the town...}
  - {part: title/subtitle, table: one-coat/subtitles, die: d2, face: 2, result: "With his gallantries, his charities and..."}
  - {part: pitch, table: one-coat/pitch, die: d2, face: 2, result: Every soul in town would lie...}
  - {part: clock/1, table: one-coat/clock, die: d2, face: 1, result: Cottagers take coach apart for souvenirs....}
  - {part: operation/hook, table: one-coat/hook, die: d2, face: 2, result: "Justice.full, the magistrate, stuffs a napkin..."}
  - {part: operation/task, table: one-coat/actions/task, die: d2, face: 1, result: Find out which member is the...}
  - {part: place/name, table: one-coat/place/names, die: d3, face: 3, result: Arrears Court}
  - {part: settlement/name, table: town-name, die: d200, face: 8, result: Askerby}
  - {part: settlement/tavern, table: tavern, die: d10, face: 10, result: The Raven’s Den}
  - {part: settlement/offers, table: offers, die: d4, face: 4, result: "Ale and liquor, fine rooms, and stables"}
  - {part: settlement/text, table: one-coat/settlement, die: d2, face: 2, result: Nobody in this poor village is...}
  - {part: settlement/peace, table: place-of-peace, die: d6, face: 5, result: Copse of healthy trees}
  - {part: settlement/peace/text, table: peace, die: d30, face: 22, result: "Seven beeches on a knoll, knee-deep..."}
  - {part: fates/waste, table: one-coat/fates/waste, die: d2, face: 2, result: A cutthroat slits your pack. Decrease...}
  - {part: fates/complication, table: one-coat/fates/complication, die: d2, face: 2, result: "A ballad singer follows you, rhyming..."}
  - {part: fates/loss, table: one-coat/fates/loss, die: d2, face: 1, result: Your purse is given to the...}
  - {part: milestones/1, table: one-coat/milestones, die: d3, face: 1, result: Stop somebody by wearing green.}
  - {part: milestones/2, table: one-coat/milestones, die: d3, face: 3, result: Bring postilion home alive.}
  - {part: milestones/3, table: one-coat/milestones, die: d3, face: 2, result: Name the killer at the first...}
  - {part: cover/subject, table: covers, die: d334, face: 62, result: looming highwayman}
  - {part: cover/landmark, table: views, die: d2, face: 2, result: looming before modest-estate}
  - {part: cover/weather, table: weathers, die: d6, face: 6, result: storm}
  - {part: cover/hour, table: hours, die: d2, face: 2, result: night}
  - {part: clues/marks/1, table: one-coat/marks, die: d7, face: 6, result: gun}
  - {part: clues/marks/2, table: one-coat/marks, die: d7, face: 4, result: tobacco}
  - {part: clues/marks/3, table: one-coat/marks, die: d7, face: 2, result: height}
  - {part: clues/marks/4, table: one-coat/marks, die: d7, face: 1, result: hand}
  - {part: clues/marks/5, table: one-coat/marks, die: d7, face: 3, result: eyes}
  - {part: clues/marks/6, table: one-coat/marks, die: d7, face: 7, result: monday}
  - {part: clues/lies/justice, table: one-coat/suspects/justice/evidence, die: d2, face: 2, result: It lets victim seize the house...}
  - {part: clues/lies/tailor, table: one-coat/suspects/tailor/evidence, die: d2, face: 1, result: "Inside is a bill from tailor.full:..."}
  - {part: clues/lies/parson, table: one-coat/suspects/parson/evidence, die: d2, face: 1, result: "Parson.full wrote in Lent: Stopped victim.surname...."}
  - {part: clues/lies/teacher, table: one-coat/suspects/teacher/evidence, die: d2, face: 2, result: "It joins teacher.full to victim, whose..."}
  - {part: sides/1, table: side-trouble, die: d26, face: 16, result: A pair of spectacles}
  - {part: sides/1/at, table: spaces, die: d3, face: 1, result: space-1}
