# Each suits any Space of its families, and every Detail has one for each family.
# Each is one local thing. None fills the Space with dark, fog, noise or water, or covers its floor.
# `misfits` are the spots that it avoids: see space-footing in rooms.yaml.
# `clashes` are the Details of stock Spaces that it would contradict.

detail-feature:
  about: For each Detail of a Space, something to see and what it means in play
  kind: detail-feature
  rows:
    - see: "Cold **drips** fall steadily on one spot, and have filled a tin cup."
      text: "Anyone who stands under them has wet gunpowder until it is dried. Left here empty, the cup takes just an hour to fill."
      key: Damp
      clashes: [Dusty, Scorched, Ashen]
      unless: {family: open}
    - see: "A broad puddle of **standing water** lies to one side."
      misfits: [wet, upstairs]
      text: "Rings spread across it when anything heavy is coming, which gives a round's warning. Whoever steps in it leaves prints in the next Space."
      key: Damp
      clashes: [Dusty, Scorched, Ashen]
    - see: "Thick gray **mold** has grown over a dropped cloak."
      text: "Anyone who shakes the cloak coughs for an hour, and has disadvantage on Stealth. There are 3 coins sewn into its hem."
      key: Mildew
    - see: "A **satchel** lies to one side, green with mildew."
      text: "The letters inside have rotted together, but the blue mold on its cheese is a good dressing. It gives advantage on one Healing test."
      key: Mildew
    - see: "A deep **alcove** is set well away from everything else."
      misfits: [open]
      text: "No sound gets into it or out of it, whether it is a shot or a call for help. Two people could sleep there undisturbed."
      key: Remote
      clashes: [Shrieking]
    - see: "Someone has left a **bedroll** here, well out of everyone's way."
      misfits: [cramped, wet]
      text: "It belonged to a deserter, who hid here for a year and moved on last month. A day's food is still rolled inside it."
      key: Remote
    - see: "Thick **dust** covers a dry slab, except for one clean square."
      misfits: [wet, open]
      text: "A small chest stood there until yesterday. Its thieves dropped the key, which fits the next lock that the Rogues meet."
      key: Dusty
      clashes: [Damp, Polluted, Mildew]
    - see: "Fine **dust** leaks from a split sack, and lies in a soft heap."
      misfits: [wet, open]
      text: "Kicked up on purpose, it hides the party for a round. Everyone then coughs, and has disadvantage on their next test of Stealth."
      key: Dusty
      clashes: [Damp, Polluted, Mildew]
    - see: "**Locks of hair** are pinned up in rows, each with a name and date."
      text: "A nurse kept one from each child that she raised. One of those children is now a rich merchant, who would pay 5 coins for his."
      key: Mementos
      unless: {family: open}
    - see: "A soldier's **keepsakes** have been laid out on a handkerchief."
      text: "There is a medal worth 3 coins, a child's tooth and an unsent letter. Whoever delivers the letter will always have a bed at that farm."
      key: Mementos
    - see: "One entrance is half stopped by a **barricade** of planks and barrels."
      text: "Whoever built it is no longer here. Climbing over takes a round. Clearing it takes an hour quietly, or ten minutes loudly."
      key: Blocked
      unless: {family: open}
    - see: "A **fall of rubble** has half closed one entrance."
      misfits: [upstairs]
      text: "Climbing over it takes a round. Ten minutes' work would close the gap against any pursuer."
      key: Blocked
      unless: {family: open}
    - see: "A **smudge pot** smolders to one side, in its own small cloud of murk."
      misfits: [open]
      text: "Kicked over, it hides the party in smoke for three rounds. With its lid on, it can be carried off and used later."
      key: Caliginous
      clashes: [Glaring]
    - see: "A wisp of cold **mist** rises from a crack underfoot."
      misfits: [upstairs]
      text: "It takes the shape of the last person or creature that passed, and holds it for a few breaths."
      key: Caliginous
      clashes: [Glaring]
    - see: "Somebody has scratched a **count of days**, low down."
      text: "It reaches 212, and the last mark is fresh. The prisoner who made it has just got loose, and is listening from close by."
      key: Markings
    - see: "A line of **chalk arrows** leads across and out."
      misfits: [last]
      text: "A thief drew them, pointing away from the safe road in order to fool rivals. Going against them gives advantage on the next Exploration."
      key: Markings
    - see: "Fresh **flowers** stand in a jug, beside a neatly folded shawl."
      misfits: [cramped]
      text: "An old woman comes every noon to sit where she was courted. She knows the whole place, and likes company."
      key: Charming
      clashes: [Tortured, Bloody, Polluted]
    - see: "A little **music box** has been left here, painted with shepherds."
      text: "It is worth 6 coins. Wound up, it plays for two minutes, and any beast that hears it stops to listen for one round."
      key: Charming
    - see: "A thick curtain of pale **ivy** hangs to one side."
      text: "It will bear a climber, and a person standing behind it cannot be seen. Somebody's lost hatchet (d4 Harm) is tangled in the stems."
      key: Overgrown
      clashes: [Barren]
      unless: {family: buried}
    - see: "A tangle of pale **roots** has pushed up through one patch of ground."
      misfits: [upstairs]
      text: "Anyone who runs across them must test Agility or fall. Cut and twisted together, the roots make twenty feet of rope."
      key: Overgrown
      clashes: [Barren]
    - see: "A few **loose stones** overhead let fall a trickle of grit."
      text: "A poke with a pole brings them down, for 2 Harm to whoever is beneath."
      key: Crumbling
      unless: {family: open}
    - see: "A narrow **rift** runs across the ground, and its edges are falling in."
      misfits: [cramped, wet, upstairs]
      text: "One person at a time can step over safely. Two together, or anything heavy, drops ten feet for 2 Harm."
      key: Crumbling
    - see: "A **covered dish** has been tucked away here, and smells of roast meat."
      text: "It holds a stolen goose, still warm. The two thieves (Rank 4) will be back soon, and will share it to keep the Rogues quiet."
      key: Odorous
    - see: "A cracked **bottle of musk** lies to one side, and smells sickly sweet."
      text: "The scent clings for a day to anyone who touches it. A rag soaked in it would lay a false trail."
      key: Odorous
    - see: "Small **bones** lie in a heap to one side."
      misfits: [wet]
      text: "An animal left them over many years. One is a finger bone, and still wears a ring worth 4 coins."
      key: Bones
    - see: "A human **skeleton** has been laid out neatly, without its skull."
      text: "The skull has been hidden close by. Whoever finds and returns it hears a sigh, and loses 1 Fear Token."
      key: Bones
    - see: "A **dead man** sits on the ground with his boots beside him."
      text: "He was a surveyor, and died of a snakebite a month ago. His notebook describes any two Spaces, and the adder now lives in his left boot (1 Harm)."
      key: Remains
    - see: "The **remains of a camp** lie scattered about: three blankets and a pot."
      misfits: [cramped, wet]
      text: "Only two people left, and they were running. Their rations (Ud) are still good."
      key: Remains
    - see: "A **ladder** lies here, snapped in the middle."
      text: "Somebody sawed it half through, and the person who fell has crawled off to hide. An hour's work would mend it."
      key: Broken
    - see: "A **strongbox** lies on its side with the lid wrenched off."
      text: "The thieves left their crowbar, and missed the false bottom, which holds {2d6} coins."
      key: Broken
    - see: "A pair of **manacles** hangs from a post, worn bright inside."
      misfits: [cramped]
      text: "They still lock, and the key is on a nail just out of a prisoner's reach. The name of the torturer is scratched beneath them."
      key: Tortured
      clashes: [Charming]
      topics: [torture]
    - see: "A thick **iron chain** lies here, twisted like wet washing."
      text: "Something very strong was once chained here, and went mad. It is long gone, but horses and dogs refuse to enter."
      key: Tortured
      clashes: [Charming]
    - see: "A **meal** was laid out here a century ago, and never cleared."
      misfits: [cramped, wet]
      text: "At dusk the three diners appear, and repeat the quarrel in which one was killed. A listener learns where they hid {2d6} coins: under the flat stone by the way in."
      key: Past
      unless: {family: open}
    - see: "A faded **proclamation** is nailed up, in the name of a king long dead."
      text: "It pardons whoever bears it for any one crime, and the name was never filled in. A country constable might well accept it."
      key: Past
    - see: "A patch of thick **darkness** hangs to one side, and no light goes into it."
      text: "Inside it, flames shrink to blue beads and everything must be done by touch. Whatever hunts by sight will not follow the Rogues in."
      key: Dark
      clashes: [Glaring, Open]
      unless: {family: open}
    - see: "A tub of **lampblack** has been spilled, and makes a patch as dark as a hole."
      text: "A Rogue who rubs it on has advantage on Stealth until washed, and leaves black handprints."
      key: Dark
      clashes: [Glaring, Open]
      unless: {family: open}
    - see: "One great **slab** in the ground has an iron ring in it."
      misfits: [wet, upstairs]
      text: "Two people can lift it. Beneath is a dry hole that would hide three, with a stub of candle and a pack of cards."
      key: Stone
    - see: "A round **boulder** is held on a slope by one small wedge."
      misfits: [cramped, wet]
      text: "With the wedge knocked out, it rolls to the way in and blocks it, dealing 3 Harm to anyone there."
      key: Stone
      unless: {family: built}
    - see: "A pair of squat **pillars** flanks the way in."
      misfits: [cramped]
      text: "They give cover from shots. One sounds hollow, and has a little door, behind which are a pistol (d6 Harm) and a priest's collar."
      key: Pillars
      unless: {family: open}
    - see: "A cracked **pillar** leans, tied back with a rope."
      misfits: [cramped, open]
      text: "If the rope is cut, the pillar falls across the middle, dealing 3 Harm and making a wall waist high."
      key: Pillars
    - see: "Dozens of **carved faces** all look toward the same spot."
      text: "A loose stone there covers the mason's savings, {2d6} coins. If they are taken, the faces turn to watch the thief."
      key: Carved
      unless: {family: open}
    - see: "A **carved panel** shows this very place, with tiny people in it."
      misfits: [open, last]
      text: "It is an accurate plan, and gives advantage on the next Exploration."
      key: Carved
    - see: "A drift of soft **ash** lies to one side."
      misfits: [wet]
      text: "A handful thrown in the face blinds someone for a round. There are live embers deep inside, which deal 1 Harm to anyone who digs."
      key: Ashen
      clashes: [Damp]
    - see: "A heap of **burned papers** is still faintly warm."
      misfits: [wet]
      text: "One scrap can be read: “Come on Thursday, by the back way, and bring the sacks.” Whoever burned them left ten minutes ago."
      key: Ashen
      clashes: [Damp]
    - see: "A brown **streak** runs down from a plugged hole in one wall."
      misfits: [upstairs, built]
      text: "Water has built up behind the plug. If it is pulled out, the jet knocks down whoever is in front of it."
      key: Stained
      clashes: [Dusty, Ashen, Scorched, Hearth, Furniture]
      unless: {family: open}
    - see: "Splashes of **blue dye** have stained everything near a burst keg."
      text: "The puddle is still wet. It marks skin for a month, and blue footprints show that someone has just left."
      key: Stained
    - see: "A **coat** hangs on a peg, above a half-eaten loaf that has gone hard."
      text: "The owner left in a hurry and never came back. The pocket holds 3 coins and a key, which opens the next lock that the Rogues meet."
      key: Abandoned
      unless: {family: open}
    - see: "A **wheelbarrow** has been left here, half loaded."
      misfits: [cramped, wet, upstairs]
      text: "It holds rope, a shovel and a lantern. Its owner heard something here, and is too frightened to come back for it."
      key: Abandoned
    - see: "Stinging yellow **fumes** curl from the neck of a stone bottle."
      misfits: [upstairs]
      text: "The bottle can be corked and carried off. Thrown, it deals 1 Harm to everyone within two paces of where it breaks."
      key: Acrid
    - see: "A leaking **jar of acid** stands to one side, and smells sharp."
      text: "There is enough left to eat through one lock or chain. Carried without a stopper, it spills on any Miss, for 2 Harm."
      key: Acrid
    - see: "A basket of bottles has been dropped, and is now a heap of **broken glass**."
      misfits: [wet]
      text: "Strewn in a path, it crunches under anyone who tries to creep up. Whoever falls on it takes 1 Harm."
      key: Shattered
    - see: "Somebody has half pieced together a shattered **mirror**."
      text: "Finishing it takes an hour. It then shows, once, the last person who looked in it and what was standing behind them."
      key: Shattered
    - see: "A draft blows from behind a **stack of old boards**."
      misfits: [cramped]
      text: "They hide a recess big enough for four, with a spyhole. Somebody has been sitting there lately, eating apples."
      key: Hidden
      unless: {family: open}
    - see: "A **painted canvas**, made to look like stone, has slipped from the mouth of a niche."
      text: "The niche is empty, and would hide one person. Rolled up, the canvas can be carried off and hung elsewhere."
      key: Hidden
      unless: {family: open}
    - see: "A large **tapestry** of a stag hunt hangs from a pole."
      misfits: [cramped, wet]
      text: "It is worth 15 coins, and takes two people to carry. A pair of shoes shows beneath it, but there is nobody in them."
      key: Tapestry
      unless: {family: open}
    - see: "An unfinished **tapestry** is stretched on a frame."
      misfits: [cramped, wet]
      text: "It shows the Rogues arriving here, and grows by a row whenever nobody is looking. Waiting an hour shows where the prize is hidden."
      key: Tapestry
      unless: {family: open}
    - see: "An **iron rod** stands in the ground, humming, and your hair lifts near it."
      misfits: [upstairs, built]
      text: "It stores lightning. The first person to touch it with metal takes 3 Harm, and then it is harmless until the next storm."
      key: Power
    - see: "Loose pebbles hang in the air above a **ring of scorched ground**."
      misfits: [wet, upstairs]
      text: "An Incantation made inside the ring has advantage. The pebbles then drop, and the power is spent."
      key: Power
    - see: "Tiny **white flowers** grow here, and give off a faint light."
      misfits: [upstairs]
      text: "Anyone who sits by them for an hour loses 1 Fear Token. They wither at once if picked."
      key: Beautiful
      clashes: [Dark, Caliginous]
    - see: "A cluster of glittering **crystals** has grown from one wall."
      misfits: [upstairs, built]
      text: "An hour's chipping yields 8 coins' worth, and makes a great noise."
      key: Beautiful
      unless: {family: open}
    - see: "A few **planks** set in the floor are black and soft."
      misfits: [wet, upstairs, open]
      text: "They cover an old drain. Anyone who steps on them goes through to the waist, and is stuck for a round."
      key: Rotten
    - see: "A heap of **rotten apples** is buzzing with drunken wasps."
      misfits: [wet]
      text: "Anyone who treads on them slips and is stung, for 1 Harm. A stone jar of strong cider has been hidden underneath."
      key: Rotten
      topics: [insects]
    - see: "Six good **chairs** stand in a ring, facing outward."
      misfits: [cramped, wet]
      text: "Six people once sat here all night, keeping watch in every direction. One of them dropped a loaded pistol (d6 Harm) under a cushion."
      key: Furniture
    - see: "A big **trunk** has been dumped here, tied shut with rope."
      misfits: [cramped]
      text: "It holds a bailiff (Rank 4), who has been there since yesterday. He will be very grateful, and then try to seize the Rogues' goods."
      key: Furniture
      topics: [confinement]
      unless: {family: open}
    - see: "One **recess** stays in shadow, wherever the light is held."
      text: "Anyone who stands in it cannot be seen. A pickpocket (Rank 4) is standing in it now."
      key: Shady
      clashes: [Glaring]
      unless: {family: open}
    - see: "A **screen of sacking** hides an upturned barrel and two stools."
      misfits: [cramped, wet]
      text: "A receiver of stolen goods does business here at dusk. She pays half of what anything is worth, and asks no questions."
      key: Shady
      unless: {family: built}
    - see: "**Straw dolls** and bunches of herbs hang from a string."
      text: "Country people hung them against spirits. Whoever carries a doll has advantage on one test of Will against the dead."
      key: Rustic
    - see: "A shepherd's **crook and smock** have been left on a milking stool."
      misfits: [cramped]
      text: "The smock would disguise one Rogue. A round of hard cheese (Ud) is wrapped in its sleeve."
      key: Rustic
    - see: "Your **shadows** move a moment before you do."
      text: "Anyone who watches a foe's shadow has advantage on Defense here, and must afterward test Will or take 1 Fear Token."
      key: Uncanny
    - see: "A **toy** lies on the ground, exactly like one that a Rogue lost as a child."
      text: "It is the same one. Whoever keeps it may reroll one test, and then dreams each night of something that wants to be thanked."
      key: Uncanny
    - see: "Broad steps rise to a huge **stone seat**."
      misfits: [cramped, wet]
      text: "Whoever sits in it speaks with a voice like thunder, and has advantage on Diplomacy. They must test Will to give it up."
      key: Majestic
      clashes: [Rustic]
      unless: {family: built}
    - see: "A royal **banner** hangs here, twelve feet long and stiff with gold thread."
      misfits: [cramped]
      text: "It is worth 20 coins, though selling it is treason. Any old soldier who sees it carried will salute and stand aside."
      key: Majestic
      clashes: [Rustic]
      unless: {family: open}
    - see: "A bed of **trampled straw** is still warm."
      misfits: [cramped, wet, upstairs]
      text: "A she-bear (Rank 8) sleeps here, and will be back in a quarter of an hour. She wants only to be left alone, and can be led off with food."
      key: Animal
    - see: "A thin **dog** watches you from a little way off."
      text: "Its master died nearby. If it is fed, it follows the Rogues, and growls a round before any ambush."
      key: Animal
    - see: "A sheet of **polished tin** throws your light back in your eyes."
      text: "It can be carried off, and used to signal, to look around corners or to dazzle one foe for a round."
      key: Glaring
      clashes: [Dark, Caliginous, Shady]
      unless: {family: open}
    - see: "A patch of fresh **whitewash** glares from one wall."
      misfits: [cramped]
      text: "It was put on to cover some writing, which shows when wetted: “My savings are behind this stone.” There are {2d6} coins."
      key: Glaring
      clashes: [Dark, Caliginous, Shady]
      unless: {family: open}
    - see: "A greasy **green trickle** runs across the ground, with dead beetles beside it."
      text: "It leaks from a cask of rat poison. Swallowing it deals 2 Harm, and enough could be scooped up to spoil one meal."
      key: Polluted
      clashes: [Charming]
      topics: [poison]
    - see: "A slick of **black oil** has spread from a row of split casks."
      misfits: [cramped, wet]
      text: "It is slippery, and burns for ten minutes if lit, dealing 2 Harm to anyone who crosses. There is enough to fill every lantern."
      key: Polluted
      clashes: [Charming]
    - see: "A roll of **tools** lies open, with one loop empty."
      text: "They are a burglar's, and give advantage on opening one lock. The owner has the missing chisel with her, and is coming back."
      key: Tools
    - see: "A **pick and shovel** stand beside a freshly dug hole."
      misfits: [cramped, wet, upstairs]
      text: "The digger gave up a foot too soon. Ten minutes' more work uncovers a crock of {2d6} coins."
      key: Tools
    - see: "A carved **whistle** hangs on a cord, and is shaped like a screaming face."
      text: "When blown, it shrieks like a person being murdered. Anyone within two Spaces comes to look."
      key: Shrieking
      clashes: [Remote]
    - see: "A caged **parrot** gives one shriek when it sees you."
      misfits: [upstairs]
      text: "It was left as an alarm, and is starving. Once fed, it repeats its owner's words: “Under the cage, my dear.” There are 6 coins hidden there."
      key: Shrieking
      clashes: [Remote]
    - see: "A bare patch underfoot is white with **salt**, and nothing lives near it."
      misfits: [wet]
      text: "No spirit will step on it. A pocketful will draw one line across a doorway."
      key: Barren
      clashes: [Overgrown, Animal, Mildew]
    - see: "One patch has been stripped bare, and **drag marks** lead away from it."
      misfits: [cramped, wet, last]
      text: "They end at a hiding place close by, where looters have piled goods worth 6 coins and gone to fetch a cart."
      key: Barren
      clashes: [Furniture, Valuables]
    - see: "A thin **wire** glints at the height of a shin."
      text: "It fires a hidden blunderbuss, for 3 Harm. Anyone moving carefully can step over it, or unhook the gun and take it (d8 Harm, one shot)."
      key: Trapped
    - see: "One **square patch** underfoot is cleaner than the rest, and a hat lies beside it."
      misfits: [cramped, wet, upstairs]
      text: "It is a tilting lid over a ten-foot pit (2 Harm). The hat's owner is at the bottom, with a sprained ankle and 5 coins to offer."
      key: Trapped
    - see: "Bare **footprints** come in, and booted ones go out."
      text: "A runaway prisoner found a dead man's clothes here. He is still close by, and will claim to be a gentleman."
      key: Tracks
    - see: "Two **furrows** show where somebody was dragged through by the arms."
      misfits: [wet, last]
      text: "The victim dropped a button every few yards on purpose. Following them gives advantage on the next Exploration."
      key: Tracks
    - see: "A trail of **fresh blood** crosses the ground."
      text: "It leads to a wounded smuggler (Rank 4), hiding just out of sight. If she is bandaged, she tells the Rogues what attacked her and where it went."
      key: Bloody
      clashes: [Charming]
      topics: [blood]
    - see: "A **bucket of blood** stands here, with a brush in it."
      misfits: [wet]
      text: "It is pig's blood. Somebody has been painting handprints to scare people away from a cache of brandy, worth 10 coins, behind the nearest of them."
      key: Bloody
      clashes: [Charming]
      topics: [blood]
    - see: "White **sheets** cover several tall shapes, and one of them stirs."
      misfits: [cramped, wet]
      text: "They are only stacked crates, and a cat. There are enough sheets to make a rope, or to dress the whole party as ghosts."
      key: Shrouded
    - see: "Old **cobwebs** hang in curtains, with one tall gap torn through them."
      misfits: [cramped]
      text: "Whatever made the gap was eight feet high, and passed this morning. The webs burn in a flash, which blinds everyone for a round."
      key: Shrouded
      topics: [spiders]
      unless: {family: open}
    - see: "A **chalk circle** has been rubbed out and redrawn many times."
      misfits: [wet]
      text: "It is now correct but for one gap. If that is closed, the next spirit or demon to step inside is held there until dawn."
      key: Symbol
    - see: "An **open eye** is painted where it can see everyone who enters."
      text: "A magician in the nearest town sees through it, and will send a letter offering the Rogues work. Covering it makes an enemy of her."
      key: Symbol
    - see: "Three **colored cords** run up into a tangle of pulleys."
      misfits: [cramped, open]
      text: "The red cord drops a net on whoever pulls it, the white one rings a distant bell, and the black one lowers a basket of candles (Ud)."
      key: Complex
    - see: "A **knotted cord** is strung between dozens of pegs, in a very complex pattern."
      misfits: [cramped, wet]
      text: "It is a thief's map of this place. Ten minutes' study shows the way to the prize."
      key: Complex
      unless: {family: open}
    - see: "A stack of **new timber** smells of resin."
      misfits: [cramped, wet]
      text: "There is enough to bar a door, bridge a gap or build a raft. The carpenter who left it has chalked, “Not for any money.”"
      key: Wooden
    - see: "A carved **wooden mask** of a devil lies face up."
      text: "It was made for a pageant. In poor light, its wearer has advantage on frightening anyone."
      key: Wooden
    - see: "A **statue** of a beggar holds out its hand."
      misfits: [cramped, last]
      text: "If a coin is put in the hand, the other arm swings up and points to the safest way on. If one is taken, the fingers close, for 1 Harm."
      key: Statue
    - see: "A **stone child** has been given a real woolen scarf."
      text: "A grieving father leaves food for it every week. A runaway girl, who is hiding close by, eats the food and knows this place well."
      key: Statue
    - see: "A tall **figure** stands at the far end, facing away."
      misfits: [cramped, open]
      text: "It is a tailor's dummy in a good leather coat (Armor 1). A string runs from the coat to a bell, which brings its owner (Rank 6)."
      key: Figure
    - see: "A **veiled woman** sits very still, with her hands in her lap."
      misfits: [cramped]
      text: "She is a ghost, and asks what year it is. If told the truth, she answers one question about this place and fades away."
      key: Figure
    - see: "A patch of ground is burned black, except for one **clean circle**."
      misfits: [wet]
      text: "A conjurer stood there when his experiment went wrong. His ring lies in the middle, and its wearer takes no Harm from the next fire."
      key: Scorched
      clashes: [Damp]
      topics: [fire]
    - see: "A long **scorch mark** ends just short of a split keg."
      misfits: [wet]
      text: "The keg holds gunpowder. Any flame brought within two paces sets it off, for 2 Harm."
      key: Scorched
      clashes: [Damp]
    - see: "A fat **purse** lies in plain sight."
      text: "It holds {2d6} coins, and is tied by a thread to a stack of tin plates. The crash can be heard two Spaces away."
      key: Valuables
      clashes: [Barren]
    - see: "Six **silver candlesticks** are bundled in a sheet, ready to go."
      text: "They are worth 18 coins, and bear the mark of the nearest church, which would give 6 and its blessing. The thief returns at dusk."
      key: Valuables
      clashes: [Barren]
    - see: "An **air shaft** stands open overhead, and a draft comes down it."
      misfits: [built]
      text: "It is just wide enough to climb. With a rope and hook, it is a way to the surface."
      key: Open
      clashes: [Dark]
      unless: {family: open}
    - see: "Three **open boxes** lie here, with their contents tipped out."
      misfits: [cramped]
      text: "Somebody searched here within the hour, and did not find what they wanted. It is a sealed will, which has slipped down behind the nearest box."
      key: Open
      unless: {family: open}
    - see: "A brass **model of the planets** turns by itself, with one planet too many."
      misfits: [cramped]
      text: "Holding the extra planet still stops time for everyone else for one round. It then breaks off, and the holder takes 1 Fear Token."
      key: Cosmic
    - see: "A **puddle** reflects a sky full of unknown stars."
      misfits: [wet]
      text: "It is a hole into that sky. Anything dropped in is gone for good, and an arm put in comes back frostbitten, for 1 Harm."
      key: Cosmic
    - see: "A **line of salt** crosses the way in, and is scuffed in one place."
      text: "It was laid to keep out a ghost (Rank 6, Fear 1). The ghost will notice the gap in ten minutes, unless it is mended."
      key: Threshold
    - see: "A worn **doorstep** is carved with the words “Say your name.”"
      text: "Whoever gives their true name is treated as a guest, and the next trap or guardian spares them. Whoever gives a false name trips, for 1 Harm."
      key: Threshold
      unless: {family: open}
    - see: "A dark **stain** on the ground has the shape of a kneeling person."
      misfits: [wet]
      text: "A monk died here at his prayers. Anyone who kneels in the same spot sees what he saw: a loose stone, with a silver cross (5 coins) behind it."
      key: Stain
    - see: "A **wet patch** spreads a little whenever someone speaks."
      misfits: [wet]
      text: "It spreads fastest when the speaker is hiding something. A cloth soaked in it keeps the power until it dries, in about an hour."
      key: Stain
    - see: "A white **marble slab** has a gutter cut around its edge."
      misfits: [cramped, wet, upstairs]
      text: "A surgeon used it, and it is always ice cold. Anyone laid on it stops bleeding, which gives advantage on Healing."
      key: Marble
    - see: "A **marble bust** of a judge lies on its side."
      text: "It is worth 12 coins, and as heavy as a child. Dropped from a height, it deals 3 Harm."
      key: Marble
    - see: "A **cooking fire** has been laid ready in a ring of bricks, with a full kettle."
      misfits: [cramped, wet, upstairs]
      text: "Travelers keep it so by custom. A rest here restores 1 Health, and whoever fails to lay it again has disadvantage on the next Venture."
      key: Hearth
    - see: "The **ashes** of a cooking fire are still warm, and there are buttons in them."
      misfits: [wet]
      text: "A deserter burned his uniform here an hour ago. He is hiding nearby, and will do nearly anything for a suit of clothes."
      key: Hearth
    - see: "**Dead mice and moths** lie in a ring around a low spot in the ground."
      misfits: [wet, upstairs, open]
      text: "Bad air collects there. A candle goes out in it, and anyone who stoops for the coin in the middle must test Strength or faint."
      key: Dead
      clashes: [Animal]
    - see: "A **dead peddler** lies under his pack, without a mark on him."
      text: "He died of fright. The pack holds needles, ribbon and a spyglass, and he has 3 coins in his shoe."
      key: Dead
    - see: "A **fallen tree** lies across the way in."
      text: "Climbing over it takes a round, and no horse can follow. A woodcutter has left his hatchet (d4 Harm) in the trunk."
      key: Blocked
      if: {family: open}
    - see: "A black **yew** stands to one side, and it is as dark as night beneath it."
      text: "Anyone under its branches has advantage on Stealth. Its berries would poison one drink."
      key: Dark
      if: {family: open}
    - see: "A **turf-covered hatch** lies slightly askew."
      text: "Under it is a poacher's dugout, big enough for four, with a spyhole and a bag of apples."
      key: Hidden
      if: {family: open}
    - see: "A stolen **tapestry** has been pegged out as a tent."
      misfits: [cramped, wet]
      text: "It is worth 15 coins, and takes two people to carry. The thief (Rank 4) is asleep under it."
      key: Tapestry
      if: {family: open}
    - see: "Scraps of **bright tin** spin on strings, and flash in your eyes."
      text: "They were hung to scare birds, and give disadvantage on shooting here. One can be taken, to signal with."
      key: Glaring
      if: {family: open}
    - see: "A bare **hummock** stands open to view on every side."
      text: "Anyone who climbs it is seen a mile off. A shepherd is watching, and for a coin will come and say who else has passed."
      key: Open
      clashes: [Dark, Caliginous, Hidden, Shady]
      if: {family: open}
    - see: "A sodden **blanket** hangs from a spike, and drips."
      text: "Wrapped around a Rogue, it keeps off the Harm of one fire, but spoils their gunpowder."
      key: Damp
      clashes: [Dusty, Scorched, Ashen]
    - see: "A nailed-up **notice** says, “No help comes this far.”"
      text: "The constables never come here, so outlaws leave messages behind the notice. Today's says where 5 coins are hidden close by."
      key: Remote
      clashes: [Shrieking]
    - see: "A **bag of lime dust** hangs from a spike, and has powdered everything near it."
      text: "A handful thrown in the face blinds someone for a round. There are three handfuls left."
      key: Dusty
      clashes: [Damp, Polluted, Mildew]
    - see: "A few **stones** by the way in crumble at a touch, like stale cake."
      text: "Anyone who climbs or leans on them falls, for 1 Harm. A good kick brings down enough to delay a pursuer for a round."
      key: Crumbling
    - see: "A **cairn** of flat stones has been piled up by the way in."
      text: "Visitors add a stone for luck. Whoever does so may reroll one test of Exploration today."
      key: Stone
    - see: "Two knee-high **stone posts** flank the way in."
      text: "They are the stumps of pillars. A rope tied between them trips the first person to run through."
      key: Pillars
    - see: "A **grinning head** has been carved on a stone by the way in."
      text: "Its tongue is loose. Behind it are {2d6} coins, which the carver hid there."
      key: Carved
    - see: "A cracked **urn** is wedged by the way in, and leaks gray ash."
      text: "It holds a drover who asked to be taken home. His name and village are on the lid, and his widow would pay 5 coins."
      key: Ashen
    - see: "Purple **handprints** stain the way in, at the height of a child."
      text: "A girl comes here to eat stolen berries, and is hiding close by. For a coin, she says what lives in this place."
      key: Stained
    - see: "A **knapsack** has been left by the way in, with its straps neatly buckled."
      text: "Its owner meant to come back. It holds twenty feet of rope, a candle and a letter that begins, “If I am not home by Sunday.”"
      key: Abandoned
    - see: "A torn **strip of tapestry** is caught on a spike, and shows half a unicorn."
      text: "A lady in the nearest town has the other half, and would pay 8 coins for this one."
      key: Tapestry
    - see: "A black **lodestone** hangs on a cord, and every buckle strains toward it."
      text: "Attacks with iron weapons have disadvantage near it. Carried off, it will draw a key from three feet away."
      key: Power
    - see: "A string of **glass prisms** turns any light into drifting rainbows."
      text: "Anyone who watches them for an hour loses 1 Fear Token. They would sell for 6 coins."
      key: Beautiful
      clashes: [Dark, Caliginous]
    - see: "A **handrail** by the way in is black and soft with rot."
      text: "It snaps under the first person who trusts it, who falls for 1 Harm. The pieces glow faintly in the dark for a day."
      key: Rotten
    - see: "A three-legged **stool** stands by the way in, with a cushion tied to it."
      text: "A lookout used to sit here. Her whistle and 3 coins are sewn into the cushion."
      key: Furniture
    - see: "A **smuggler's sign** is chalked in the deepest of the shadows."
      text: "It marks a hole where goods are left. Coins put in it are replaced overnight with their worth in gunpowder or brandy."
      key: Shady
      clashes: [Glaring]
    - see: "A gilded **coat of arms** has been set up by the way in, with lions and a crown."
      text: "A king once stopped here. The gilding would scrape off for 8 coins, but it takes an hour and is treason."
      key: Majestic
      clashes: [Rustic]
    - see: "A **dead sapling** stands in a pot, and not even a fly comes near it."
      text: "Its wood soaks up poison. Stirring a drink with its one twig makes the drink safe, once."
      key: Barren
      clashes: [Overgrown, Animal, Mildew]
    - see: "Muddy **paw prints** come as far as the way in, and turn back."
      text: "A lost hound made them, and is still close by. If it is called and fed, it growls a round before any ambush."
      key: Tracks
    - see: "A length of **black crepe** has been draped across the way in."
      text: "Somebody died here, and is still mourned. Local people will not pass it, even in pursuit."
      key: Shrouded
    - see: "A **puzzle box** with dozens of sliding panels is chained by the way in."
      text: "Opening it takes an hour, or a Success on Investigation. It holds {2d6} coins. Smashing it can be heard all over the place."
      key: Complex
    - see: "A little **wax figure** has been left by the way in, with a pin through its knee."
      text: "It is the likeness of a miller in the nearest town. Drawing the pin cures his limp, and he would pay 5 coins to hear of it."
      key: Figure
    - see: "A **charred beam** leans by the way in, and still smells of smoke."
      text: "Its soot will blacken every face in the party, for advantage on one test of Stealth in the dark."
      key: Scorched
    - see: "A small iron **locker** hangs open, with its key still in the lock."
      text: "It has been emptied, but the key also fits the next lock that the Rogues meet."
      key: Open
    - see: "A rust-red **blotch** by the way in has the shape of a hand."
      text: "It marks where a murderer leaned, and cannot be washed off. It turns wet when anyone who has killed today goes by."
      key: Stain
    - see: "A small iron **brazier** hangs on a chain, with charcoal laid ready in it."
      text: "It lights at the first spark. Ten minutes beside it dries clothes and gunpowder."
      key: Hearth
    - see: "The first thing that anyone notices is **how {detail.lower} it is**."
      text: "Somebody made it so on purpose, to keep visitors from looking closely. Ten minutes' search turns up their savings, {2d6} coins."
