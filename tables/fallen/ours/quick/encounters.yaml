# Meetings with creatures, wanderers and rivals. A row with no `grounds` suits any, and one with no
# key serves the rows that a pack adds to the book's tables.

encounter-kind:
  about: What sort of meeting an encounter is
  die: d6
  rows:
    1-3: Creature
    4-5: Wanderer
    6: Rival

encounter-ground:
  about: Where an encounter happens. No wanderer comes to a lonely ground.
  rows:
    - Road
    - Woods
    - Marsh
    - Hills
    - Town
    - {text: Ruin, tags: [lonely]}
    - {text: Underground, tags: [lonely]}

encounter-terrain:
  about: For each ground, something there that either side can use
  kind: remark
  rows:
    - {key: Road, text: "The road runs between high banks here, and a wagon could not turn. Anyone on top of a bank has advantage on attacks."}
    - {key: Road, text: "A narrow stone bridge crosses a fast stream. Only two can stand abreast on it."}
    - {key: Road, text: "An empty gibbet marks a crossroads, with a deep ditch on every side to hide in."}
    - {key: Road, text: "Rain has turned the road to deep mud. Running takes a test of Agility, and firearms are at -1."}
    - {key: Road, text: "A hay wagon stands unhitched at the top of a slope, with one stone under its wheel."}
    - {key: Road, text: "The mail coach is due in five minutes, at a gallop, and stops for nothing."}
    - {key: Woods, text: "The firs grow so close that nobody can see or shoot more than ten paces."}
    - {key: Woods, text: "Woodcutters have left a great beech half sawn through. One push would drop it, for 3 Harm."}
    - {key: Woods, text: "Dry leaves lie knee deep, so that every step is heard. They would burn very fast."}
    - {key: Woods, text: "A gamekeeper's ladder leads up to a platform in an oak, with room for two."}
    - {key: Woods, text: "A thicket of brambles lies to one side. Pushing through it deals 1 Harm, and nothing large can follow."}
    - {key: Woods, text: "A charcoal mound is smoking in a clearing. Breaking it open fills the place with smoke."}
    - {key: Marsh, text: "The only firm footing is a plank causeway, barely as wide as a cart. Anyone who steps off sinks to the waist."}
    - {key: Marsh, text: "Fog lies on the water as high as a man's chest. Whoever crouches is hidden."}
    - {key: Marsh, text: "A flat boat is tied to a stake, with room for three and only one pole."}
    - {key: Marsh, text: "The tide is coming in, and will cover the path in a quarter of an hour."}
    - {key: Marsh, text: "The reeds are ten feet high and full of ducks, which fly up and betray anyone who moves."}
    - {key: Marsh, text: "A patch of bright green turf looks like a lawn, but will swallow anything heavier than a dog."}
    - {key: Hills, text: "The path is a ledge, with a thirty-foot drop on one side (3 Harm)."}
    - {key: Hills, text: "A slope of loose stones lies above. A shot or a shout would bring it sliding down."}
    - {key: Hills, text: "A round stone sheepfold stands close by, with chest-high walls and one gap."}
    - {key: Hills, text: "The wind is so strong that words carry only five paces, and shots have disadvantage."}
    - {key: Hills, text: "Cloud is rolling down the hill, and will hide everything in three rounds."}
    - {key: Hills, text: "An old mine shaft opens in the heather, with a rotten windlass and forty feet of rope."}
    - {key: Town, text: "The alley is so narrow that the upper windows almost touch. A ladder leads to the roofs."}
    - {key: Town, text: "The market is packing up, and there are barrows, awnings and crates of hens everywhere."}
    - {key: Town, text: "It is after curfew. Any loud noise brings four watchmen (Rank 4) in three rounds."}
    - {key: Town, text: "A builder's scaffold covers one house, with a load of bricks hanging from its hoist."}
    - {key: Town, text: "The street ends in slippery steps down to the river, where a boat is tied up."}
    - {key: Town, text: "A church door stands open close by. Nobody has ever dared to shed blood inside."}
    - {key: Ruin, text: "Half of the floor has fallen into the cellar, and one beam crosses the gap."}
    - {key: Ruin, text: "A staircase climbs twenty feet and stops in midair. One person could hold it against many."}
    - {key: Ruin, text: "A tall chimney stands alone, and sways in the wind. A rope would bring it down."}
    - {key: Ruin, text: "Hundreds of pigeons roost overhead. If they are startled, nobody can see for a round."}
    - {key: Ruin, text: "One room still has a stout door, with the bar on the inside."}
    - {key: Ruin, text: "A well lies hidden under the ivy, in the very middle of the floor."}
    - {key: Underground, text: "The roof is so low that everyone must stoop, and long weapons have disadvantage."}
    - {key: Underground, text: "One wooden prop holds up the roof. Knocking it out would close the passage for good."}
    - {key: Underground, text: "A black stream crosses the floor, waist deep, and runs out through a low arch."}
    - {key: Underground, text: "A strong draft blows here. Each round, any open flame goes out on a roll of 1 on a d6."}
    - {key: Underground, text: "Every sound echoes, so that four people can pass for twenty."}
    - {key: Underground, text: "An ore cart stands on rails that run downhill into the dark."}
    - {text: "There is good cover on one side, and only one quick way out."}

encounter-creature:
  about: What each creature is doing, and what it wants
  kind: meeting
  rows:
    - doing: "A giant made of gray ash is kneeling on the ground, trying to build a cottage out of loose stones. It keeps falling down."
      key: "Aesche Giant"
      grounds: [road, hills]
      wants: "It wants to find the burned village where it was born, and cannot remember the way."
      helped: "It follows anyone who shows it a map or points with confidence, and will lift or break one thing for them."
      crossed: "It throws the stones, and then the Rogues, but does not chase them far."

    - doing: "Warm ash is falling like snow. A huge gray figure is going from one fire to the next, scooping up the embers and eating them."
      key: "Aesche Giant"
      grounds: [woods, town, hills]
      wants: "It is going cold, and wants a big fire before it crumbles."
      helped: "Given a bonfire, it sleeps beside it for a week. Its footprints hold {2d6} melted coins."
      crossed: "It takes their lanterns and powder by force, and then sets light to the nearest roof."
      unless: {met: at home}

    - doing: "A moth as big as a sail is circling a wagon, where a family are frantically trying to put out their campfire."
      key: "Blood Sack Moth"
      grounds: [woods, marsh, hills, road]
      wants: "It wants blood, and flies at whichever light is brightest."
      helped: "A lantern sent off on a mule or a raft draws it away. The family give the Rogues rations (Ud) and a ride."
      crossed: "It settles on whoever carries a light, and leaves when it has fed once."
      unless: {met: at home}

    - doing: "What looks like a red lamp overhead is the belly of a huge moth, gorged and asleep. A man is held in its legs, and he is signaling with his eyes."
      key: "Blood Sack Moth"
      grounds: [ruin, underground]
      wants: "It wants to sleep until dusk, and to finish the man then."
      helped: "A test of Stealth frees him, if something of the same weight is put in his place. He is a mapmaker, and knows the way ahead."
      crossed: "It wakes at any flame or shout, but is too full to fly for the first two rounds."

    - doing: "A heap of wet reeds stands up and turns out to have arms. It has laid out a row of lost boots across the path, and waits beside them."
      key: "Bogge Trolle"
      grounds: [marsh, woods]
      wants: "It has seen people keep shops, and wants to trade. It does not understand money."
      helped: "For anything that it has never seen before, it gives a boot. One has 6 coins in the toe, and the Trolle will point out the safe path too."
      crossed: "It sinks out of sight, and moves the path markers so that they lead into the mire."

    - doing: "A mossy creature as big as a bullock is caught by the leg in an iron trap. It is cursing in a voice like a drain."
      key: "Bogge Trolle"
      grounds: [marsh, road, hills]
      wants: "It wants to be freed, but expects to be killed and swings at anyone who comes near."
      helped: "Calmed with Creature Mind and let loose, it follows at a distance, and joins in the Rogues' next fight."
      crossed: "It tears the trap out of the ground, and uses it as a flail."

    - doing: "A stooped man in a good coat is measuring a sleeping beggar with a tape, while a small boy holds the sack."
      key: "Bone Collector"
      grounds: [town, ruin, underground, road]
      wants: "He has an order for a skeleton of just this height, and is not willing to wait much longer."
      helped: "He will pay 8 coins to be shown any other body, and gossips freely about his customers."
      crossed: "He whistles for his thugs and slips away. That night he measures one of the Rogues."

    - doing: "A man has dropped a stack of boxes, and is sorting hundreds of labeled bones back into them. He asks you to watch your feet."
      key: "Bone Collector"
      grounds: [marsh, ruin, underground, hills]
      wants: "He wants one skull that has rolled into a dark hole, where something is growling."
      helped: "The growler is only a stray terrier. The man pays 5 coins, and names the noble who ordered the skull."
      crossed: "He offers 3 coins for their silence, and sends thugs after them if they refuse."

    - doing: "A knight in rusted armor stands across the way, singing hoarsely. Black tears run out from under his visor."
      key: "Dead Knight"
      grounds: [road, ruin, hills]
      wants: "He wants somebody to hear his confession, and no priest has ever stayed long enough."
      helped: "Whoever listens to the end must test Will or take 1 Fear Token. He then kneels, and lets everyone pass."
      crossed: "He attacks the eldest person present, and ignores the others unless they strike him."

    - doing: "An armored corpse is dragging an old woman along by the wrist. She is hitting him with a shoe, and calling for help."
      key: "Dead Knight"
      grounds: [town, ruin, underground]
      wants: "He takes her for the lady whom he failed to protect four hundred years ago, and wants to bring her to safety."
      helped: "If she plays along and releases him from his vow, he falls to pieces. His spurs are worth 12 coins."
      crossed: "He puts her gently behind him, and fights to the end."

    - doing: "A boar with shining eyes is ramming an oak, again and again. Three huntsmen and a duke are up in the branches."
      key: "Demon Boar"
      grounds: [woods]
      wants: "It wants the man who carries the hunting horn, and has no quarrel with anyone else."
      helped: "If the horn is thrown down, it tramples it and leaves. The duke pays 15 coins, provided that nobody ever hears of this."
      crossed: "It charges whoever is carrying a gun. The tree falls in three rounds, whatever else happens."

    - doing: "A huge black boar lies across the path with a broken spear in its side. Its eyes light up the ground in front of it."
      key: "Demon Boar"
      grounds: [woods, marsh, road, hills]
      wants: "It wants the spear out, and cannot reach it."
      helped: "Drawing it takes a test of Healing. Afterward, no wild beast in this district will attack the healer."
      crossed: "It gets up and fights, already one Wound down. A physician would pay 30 coins for its eyes."

    - doing: "A woman in a towering costume of straw and bells is running toward you, with a midwife's bag under her arm."
      key: "Galdr"
      grounds: [woods, hills, road, marsh]
      wants: "She wants to reach a woman in labor at the next farm. Men with sticks have turned her back twice, calling her a witch."
      helped: "Escorted there, she saves both lives. She then sings over the Rogues, and each recovers 2 Health."
      crossed: "She sings a curse on their boots, which gives disadvantage on the next Venture."
      unless: {met: at home}

    - doing: "A woman hung with little bells is digging up a pale root, and singing to it so that it will not scream."
      key: "Galdr"
      grounds: [town, woods, hills]
      wants: "She needs somebody to take over the song for one minute, while she pulls."
      helped: "It takes a test of Will, and a Miss deafens the singer for an hour. She pays with Crimson Lichen Jelly, which cures most poisons."
      crossed: "She stops singing and covers her ears. The root's scream deals 1 Harm to everyone else."

    - doing: "A brown lump on a tall stump slowly unfolds eight legs. Just below it, a girl is gathering mushrooms and has noticed nothing."
      key: "Giant Flay Spider"
      grounds: [woods, marsh]
      wants: "It wants to eat, and sees only what moves."
      helped: "If the girl can be made to freeze, it will chase a thrown hat or a loose horse instead. Her father is a gunsmith, and very grateful."
      crossed: "It runs down whoever flees first, but will not cross fire."

    - doing: "Five people are standing perfectly still, in awkward positions. One whispers that they have been there for two hours, and that the spider is right above you."
      key: "Giant Flay Spider"
      grounds: [ruin, underground]
      wants: "It wants to eat, but can see only what moves. The five want to get away from it."
      helped: "A flame or a rolling barrel distracts it for long enough. The five are surveyors, who give the Rogues a map and 10 coins."
      crossed: "It drops on the first person to draw a weapon, and the other five run."

    - doing: "A rat as big as a sheep is backing along with a cradle in its teeth. Something in the cradle is gurgling happily."
      key: "Giant Rat"
      grounds: [town, underground, ruin]
      wants: "It wants the blankets for its nest, and has no interest in the baby yet."
      helped: "It swaps the cradle for any food or warm cloak. The baby's name is sewn in its cap, and the parents will give all that they have, 7 coins."
      crossed: "It drops the cradle and squeals for its pack."

    - doing: "A huge gray rat sits up and begs. It is wearing a collar with a little bell."
      key: "Giant Rat"
      grounds: [road, marsh, underground, ruin]
      wants: "It was raised by a rat catcher, who is lying nearby with a broken leg. It wants someone to follow it."
      helped: "The rat catcher knows every hole and drain for miles, and tells the Rogues a secret way into wherever they are going."
      crossed: "It bites, and runs back to its master, who has a pistol."

    - doing: "A small, gray, long-armed person in a stolen wig steps out and bows. Behind it, a table has been laid for tea, with stones for cakes."
      key: "Grigling"
      grounds: [underground, ruin, hills]
      wants: "It wants to be treated as a gentleman, just once."
      helped: "If the Rogues sit down and make conversation, it shows them a tunnel that avoids the next danger."
      crossed: "If anyone laughs, it pulls a cord and drops a net on them. Then it fights to the death."

    - doing: "A sign says “FREE GOLD,” with an arrow pointing at a patch of loose straw. Someone small is giggling behind a barrel."
      key: "Grigling"
      grounds: [woods, road, town, underground]
      wants: "It has dug its very first pit, and badly wants someone to fall in."
      helped: "Whoever falls in on purpose (it is two feet deep) makes a friend for life. It gives them a bag of iron spikes (Ud)."
      crossed: "It is mortified, and follows them. Its second trap, that night, is a much better one."

    - doing: "A rider with no head reins in across the way. He holds out a hat, upside down, and points to his empty collar."
      key: "Headless Rider & Demon Steed"
      grounds: [road, hills, marsh]
      wants: "He wants his head, which is on a spike over the gate of the nearest town."
      helped: "If they promise to fetch it, he rides beside them as a guard until dawn. He will come back in three nights to collect."
      crossed: "He rides them down. He cannot pass anything made of pure gold."
      unless: {met: at home}

    - doing: "A fat man in a nightshirt runs up and hides behind you. Hoofbeats follow him, and then a black horse with a headless rider."
      key: "Headless Rider & Demon Steed"
      grounds: [road, town, woods]
      wants: "The rider was beheaded on this man's false evidence, and wants him to admit it."
      helped: "If the man signs a confession, the rider takes it and goes. The man will offer 20 coins to be protected instead."
      crossed: "The rider cuts down anyone in between, and leaves at cockcrow."
      unless: {met: at home}

    - doing: "A woman in a scholar's gown is standing inside a chalk circle, looking very tired. Something invisible is walking around and around it."
      key: "Magician"
      grounds: [ruin, underground, woods, hills]
      wants: "She called it up two days ago, and wants somebody to hand her the book that she dropped just out of reach."
      helped: "Fetching it takes a test of Agility, and a Miss deals 2 Harm. She dismisses the thing, and gives the Rogues a Pamphlet."
      crossed: "She smudges the circle on their side, so that it goes for them first."

    - doing: "A well-dressed man is following a swinging pendulum. It leads him straight up to one of you, and stops."
      key: "Magician"
      grounds: [town, road, marsh, ruin]
      wants: "His calculations say that this Rogue will do something remarkable, and he wants a lock of their hair."
      helped: "He pays 6 coins for it. From then on he always knows where they are, and sometimes sends useful warnings."
      crossed: "He apologizes, and tries to steal the hair that night."

    - doing: "Forty people with torches are hauling a baker toward the pond. They say that he puts chalk in his bread."
      key: "Mob"
      grounds: [town, road]
      wants: "They are hungry, and want someone to be punished for it."
      helped: "The miller is the real cheat, as the sealed flour sacks prove. If the Rogues show this, the baker feeds them for life."
      crossed: "The crowd decides that the Rogues are the baker's friends. A shot in the air halts it for one round."
      unless: {met: at home}

    - doing: "A crowd armed with scythes surrounds you, cheering. Their leader has just run away, and they are looking for another."
      key: "Mob"
      grounds: [road, hills, town, woods]
      wants: "They want somebody with a sword to lead them against the new toll gate."
      helped: "The toll keeper gives up at once. The Rogues are heroes in this parish, and are named on a warrant in the next."
      crossed: "The crowd takes their weapons, for the cause, and marches on."
      unless: {met: at home}

    - doing: "A gentleman in gray silk is wiping a small knife, beside a man who has stopped moving. He says, “How lucky. You saw him attack me.”"
      key: "Murderous Noble"
      grounds: [road, town, woods]
      wants: "He wants witnesses who will swear to that."
      helped: "He pays 10 coins each. The dead man's sister finds the Rogues within the week, and begs for the truth."
      crossed: "He shouts “Murder!” and tells the constable that he saw them do it."

    - doing: "A masked lady is pacing up and down with a watch in her hand. She says, “You are late. Here is the address, and half of the money.”"
      key: "Murderous Noble"
      grounds: [ruin, underground, town]
      wants: "She wants her stepson killed tonight."
      secret: "She has mistaken the Rogues for the assassins she hired by letter."
      helped: "The purse holds 15 coins, and the stepson would pay as much for a warning. The real assassins arrive in ten minutes."
      crossed: "She cannot let them leave knowing her voice, and calls for her bodyguard."

    - doing: "The puddles taste of salt. A skinless thing, half horse and half rider, is pacing along one side of a little stream, and glaring at the village beyond."
      key: "Nuckelavee"
      grounds: [marsh, road]
      wants: "It wants a way across, because it cannot touch fresh water. It promises to spare whoever lays a plank."
      helped: "It keeps its word, and the village loses its harvest. If the Rogues warn the village instead, they are given 15 coins."
      crossed: "It attacks anyone on its own side of the stream. A full waterskin is a weapon."
      unless: {met: at home}

    - doing: "A ring of sleepwalkers are pouring sacks of salt into a pool. Something raw and red is rising from the middle."
      key: "Nuckelavee"
      grounds: [marsh, underground, hills]
      wants: "It wants the pool salty enough to live in, and has sent these people dreams to make them do the work."
      unless: {met: at home}
      helped: "Each sleeper who is woken gently runs home. With fewer than three left, the thing sinks away until winter."
      crossed: "It comes out, and the sleepers cling to the Rogues' legs."

    - doing: "Pale lights hang in the sky above you, around a pair of wide, silent wings. One of you has dreamed of this for three nights."
      key: "Reegant"
      grounds: [hills, woods, road, marsh]
      wants: "It wants that Rogue to turn aside from the way that they are going."
      secret: "It is the spirit of their ancestor."
      helped: "If they follow it, they lose two hours and miss an ambush by six robbers."
      crossed: "It swoops at them until they turn back, keeping out of the reach of swords."
      unless: {met: at home}

    - doing: "A great winged shape hovers overhead, with lights drifting around it. Below it, a man sits in his shirt, smiling and half frozen."
      key: "Reegant"
      grounds: [hills, town]
      wants: "It wants to keep him dreaming until he dies, because it is fond of him and he is unhappy when awake."
      helped: "If someone gives him a good reason to live, it lets him go. It leaves a feather that glows like a candle forever."
      crossed: "It sends the Rogues the same sweet dream, and fights if they resist."

    - doing: "A masked rider in a beautiful coat levels two pistols at you, and then notices your boots. “Oh dear,” she says. “Has somebody robbed you already?”"
      key: "Rogue"
      grounds: [road, woods, hills]
      wants: "She wants help in stopping the bishop's coach, which is due in ten minutes with four guards."
      helped: "The Rogues' share is 20 coins, and their descriptions are posted at every inn."
      crossed: "She takes one coin from each of them, for the sake of her reputation, and gallops off."
      unless: {met: at home}

    - doing: "A man in a torn lace shirt is hopping along in leg irons, with a velvet mask in his hand. He keeps looking behind him."
      key: "Rogue"
      grounds: [town, ruin, marsh, underground]
      wants: "He escaped from the prison cart this morning, and wants the irons off."
      helped: "He tells them where he hid 25 coins. It is true, but he will try to get there first."
      crossed: "He snatches at a pistol and takes a hostage. The reward for him is 15 coins."

    - doing: "A twisted thing in the rags of a shroud is crouching over a child's shoe, and turning it around in its claws."
      key: "Trezlya"
      grounds: [ruin, underground]
      wants: "It has eaten all of its family but one small daughter, and wants to be stopped before it finds her."
      helped: "It lies still while it is bound with silver or buried again, which takes an hour. Every ten minutes, someone must talk it out of changing its mind."
      crossed: "It attacks at terrible speed, and then goes to find the child."

    - doing: "Something with too many teeth drops in front of you and sniffs each of you in turn. “Not you,” it says. “Where is the pale one?”"
      key: "Trezlya"
      grounds: [woods, road, town, underground]
      wants: "It is hunting an Upior that passed this way, and wants to know where such a creature might sleep."
      helped: "If it is sent to any likely tomb, the two destroy each other. The tomb holds 20 coins."
      crossed: "It decides that they are the Upior's servants. It must be under cover by dawn."
      unless: {met: at home}

    - doing: "A pale young woman in an old-fashioned dress is standing outside a door. She asks if you would be so kind as to knock and say that Clara is home."
      key: "Upior"
      grounds: [town, ruin, road]
      wants: "She wants to see her mother, and cannot go in unless she is invited."
      secret: "She died last winter. She is very thirsty, and knows it."
      helped: "If the Rogues stay and hold her back, she says goodbye and returns to her grave. She leaves them a ring worth 10 coins."
      crossed: "She feeds on a Rogue instead, so as to be safe for her mother."
      unless: {met: at home}

    - doing: "A gentleman is sitting in a broken coffin, trying to mend the lid with his cravat. He asks, very politely, whether you have any nails."
      key: "Upior"
      grounds: [underground, ruin]
      wants: "He wants a sound box to sleep in, and porters to carry him in it to the nearest town."
      helped: "He pays 20 coins, and swears to leave the Rogues alone. He makes no promise about the town that they carry him to."
      crossed: "He takes the largest Rogue's cloak and some of their blood, and bolts."

    - doing: "A naked man is chaining himself to a post, and his hands are shaking too much to close the lock. He shouts at you to help or run."
      key: "Wirwalf"
      grounds: [woods, hills, road, marsh]
      wants: "He wants to be locked up before he changes, in about three rounds."
      helped: "The chain holds, just. In the morning he proves to be the local judge, and he owes them a great favor."
      crossed: "He changes, and hunts them until dawn. Calling him by name makes him hesitate for a round."

    - doing: "An enormous wolf is lying with its head on a woman's shawl, and whining. It looks at you with a man's eyes."
      key: "Wirwalf"
      grounds: [ruin, town, underground, woods]
      wants: "It wants to know whether its wife survived last night, and dares not go to look."
      helped: "She is hurt but alive, at the nearest farm. If it is told so, it leaves the district forever."
      crossed: "If it is attacked, or told that she is dead, it fights with no care for its life."

    - doing: "Something is crouched over a dead traveler's pack, and pulling out the contents one by one. It is the creature that people call {creature}."
      wants: "It is hungry and has been hurt, and wants to be left alone with what it has found."
      helped: "If it is given food and room, it goes away. The pack still holds {2d6} coins and an undelivered letter."
      crossed: "It fights until it takes a Wound, and then flees and follows them at a distance."

encounter-wanderer:
  about: What each wanderer is doing, and wants
  kind: meeting
  rows:
    - doing: "A merchant, {npc}, has spread a cloth with saints' teeth and splinters, and is backing away from it. One of the teeth is hopping about."
      key: "Relic Merchant"
      wants: "{Npc} wants somebody to take the tooth away."
      secret: "{Npc} has sold fakes for twenty years, and this is the first to turn out real."
      helped: "The tooth is free. It chatters whenever anything dead is walking within fifty paces."
      crossed: "{Npc} slips it into a Rogue's pocket anyway, and reports it stolen."

    - doing: "Three angry pilgrims are holding a relic merchant, {npc}, upside down. Each has been sold the same saint's left thumb."
      key: "Relic Merchant"
      wants: "{Npc} wants a learned-looking stranger to declare that the saint had three."
      helped: "It takes a test of Lore. {Npc} pays 5 coins and a bottle of real holy water."
      crossed: "{Npc} cries out that the Rogues are the wholesalers."

    - doing: "A cart loaded with ale and newspapers has lost a wheel. Its driver, {npc}, is hurriedly stuffing one bundle of papers under a bush."
      key: "Ale and paper cart"
      wants: "{Npc} wants the wheel back on before the patrol comes by."
      secret: "The hidden papers call for a rising, and carrying them is a hanging matter."
      helped: "It takes a test of Strength. {Npc} gives them a keg, and the password of the local rebels."
      crossed: "The patrol arrives in ten minutes, and {npc} says that the bundle is theirs."
      grounds: [road, woods, marsh, hills]

    - doing: "A driver named {npc} is selling ale and news from a cart. The front page has a drawing of a wanted murderer, who looks very like one of you."
      key: "Ale and paper cart"
      wants: "{Npc} has noticed the likeness, and wants 5 coins for the whole stack."
      helped: "The papers are burned, and {npc} tells them where the real murderer was last seen."
      crossed: "The papers are all over the district by nightfall."

    - doing: "A chandler, {npc}, and a cobbler are sawing their shared cart in half. They have not spoken since Tuesday."
      key: "Chandler and cobbler cart"
      wants: "{Npc} wants a stranger to judge which of them should get the donkey."
      helped: "Whoever is given the donkey pays with candles (Ud) or new boots (Armor 1). If the Rogues reconcile the pair, they get both."
      crossed: "The two unite against the Rogues, and blacken their name in the next town."

    - doing: "A cart hung with boots and candles has stopped dead. The driver, {npc}, is staring at an order for thirty black candles and one pair of child's shoes."
      key: "Chandler and cobbler cart"
      wants: "{Npc} has been paid to deliver them to a ruin at midnight, and wants company."
      helped: "{Npc} pays 6 coins. The customers are harmless mourners, whose dead child really does come for the shoes."
      crossed: "{Npc} goes alone, and the cart is found empty the next day."

    - doing: "Thirty barefoot pilgrims are standing around a statue on a litter, and one bearer has fainted. Their leader, {npc}, is looking at your shoulders."
      key: "Religious procession"
      wants: "{Npc} wants a new bearer for the last mile, because the statue must not touch the ground."
      helped: "It takes a test of Strength. The bearer loses all Fear Tokens, and the party is fed at the shrine."
      crossed: "The statue falls and breaks, showing that it is full of smuggled tobacco. The pilgrims blame the Rogues."

    - doing: "A line of hooded penitents goes by in silence. The last one is wearing riding boots, and their leader, {npc}, keeps glancing back at him."
      key: "Religious procession"
      wants: "{Npc} signs to the Rogues to take that man away. The penitents have vowed not to speak."
      secret: "He is a robber, who is hiding among them to get into the shrine."
      helped: "He gives up quietly if he is surrounded. There is a reward of 12 coins for him."
      crossed: "He robs the shrine that night, and the Rogues, as strangers, are suspected."

    - doing: "A farmer, {npc}, is driving a load of turnips very slowly. The turnips sneeze."
      key: "Farmer’s cart"
      wants: "{Npc} wants company past the soldiers who are a little way ahead."
      secret: "A deserter, a boy of sixteen, is hidden under the turnips."
      helped: "If the Rogues distract the soldiers, they can count on a bed and a hiding place at the farm for life."
      crossed: "{Npc} has a fowling piece under the seat, and is desperate enough to use it."

    - doing: "A dozen pigs come running toward you, followed by an empty cart and a breathless farmer named {npc}."
      key: "Farmer’s cart"
      wants: "{Npc} wants the pigs caught. They are the whole year's rent."
      helped: "Each Rogue may test Agility to catch three. {Npc} gives them a ham (Ud), and a warning about what frightened the pigs."
      crossed: "The pigs scatter, and the Rogues meet the cause unwarned. It is a mad bull (Rank 8)."

    - doing: "Six soldiers have put a pole across the way. Their sergeant, {npc}, is holding a written order upside down."
      key: "Soldiers"
      rank: 6
      wants: "{Npc} asks one of the Rogues to read the order aloud, to prove that they have understood it."
      secret: "{Npc} cannot read, and dreads the men finding out."
      helped: "It says to arrest anyone of the Rogues' description. {Npc} will believe whatever they say it says."
      crossed: "{Npc} holds them for three hours, until an officer comes who can read."

    - doing: "Five soldiers are drawing straws, beside a prisoner who is digging a hole. Their corporal, {npc}, looks sick."
      key: "Soldiers"
      rank: 6
      wants: "They have been ordered to shoot the man for stealing a hen, and {npc} wants any excuse not to."
      helped: "Any official-looking paper or staged escape will do. The prisoner is a locksmith, and joins the Rogues for nothing."
      crossed: "The soldiers take out their shame on the Rogues, and seize their powder."

    - doing: "A king, a devil and a shepherdess are pushing a painted wagon. The devil introduces {npc.himself} as {npc}, the manager."
      key: "Performance troupe"
      wants: "Their leading man has eloped, and {npc} wants someone to be murdered on stage tonight at the manor."
      helped: "The part pays 4 coins, and gets the whole party into the manor, with costumes."
      crossed: "The Rogues appear as the villains of a new comic song, which reaches every town before they do."

    - doing: "A troupe of acrobats are calling “Duchess!” in all directions. Their leader, {npc}, is carrying a broken chain and a bun."
      key: "Performance troupe"
      wants: "{Npc} wants their dancing bear back before the local hunt finds her."
      helped: "A test of Survival finds her in a beehive. The troupe teach one Rogue to slip out of ropes."
      crossed: "The bear (Rank 8) smells the Rogues' rations, and visits them that night."

    - doing: "Eight ragged people with green ribbons step out around you. Their captain, {npc}, asks whether you are for the people or the crown."
      key: "Rebels"
      rank: 6
      wants: "They have not eaten for two days, and {npc} wants food without having to steal it."
      helped: "For a share of rations (roll Ud), they give the Rogues a ribbon that is a safe conduct in these parts."
      crossed: "They take the food, and leave a receipt. Only two of their muskets are loaded."
      grounds: [road, woods, marsh, hills]

    - doing: "A band of rebels are arguing around a gagged tax collector. Their leader, {npc}, admits that they meant to capture somebody else."
      key: "Rebels"
      rank: 6
      wants: "{Npc} wants a neutral party to take him home, without his learning where he has been."
      helped: "The rebels pay 5 coins, and the tax collector pays 10 for his rescue. He then asks the Rogues to lead soldiers back."
      crossed: "The rebels decide that they now have several hostages."

    - doing: "A surveyor, {npc}, is measuring the same stretch of ground for the fifth time, and is close to tears."
      key: "Surveyor"
      wants: "It comes out ten yards longer going than coming back, and {npc} wants a witness."
      helped: "The missing ten yards hold a cottage that can be seen only by walking backward. It is empty, and a perfect hiding place."
      crossed: "{Npc} gives them wrong directions out of spite, for disadvantage on the next Venture."

    - doing: "A surveyor, {npc}, has climbed a post to get away from a dozen cottagers, who are burning the measuring poles."
      key: "Surveyor"
      wants: "{Npc} wants to be got safely away. The cottagers want the plan of a canal that would run through their homes."
      helped: "{Npc} pays 8 coins and a good map. For 3 coins from the cottagers, {npc} could also be persuaded to move the line."
      crossed: "Whichever side they offend remembers them: the cottagers with stones, or the canal company with a lawsuit."
      grounds: [road, woods, marsh, hills]

    - doing: "A masked figure steps out and says, “Stand and, um.” It is {npc}, on {npc.his} first day as a robber, and the pistol is shaking."
      key: "Highway Rogue"
      rank: 6
      wants: "{Npc} needs 6 coins by tonight, to keep a sister out of the debtors' prison."
      helped: "Given the money or a better plan, {npc} becomes a devoted lookout and guide."
      crossed: "The pistol goes off by accident, for 2 Harm, and {npc} bursts into tears."

    - doing: "A robber named {npc} sits on a stolen trunk, with one pistol aimed at you and the other at the trunk. Something inside it is knocking."
      key: "Highway Rogue"
      rank: 6
      wants: "{Npc} wants someone else to open it, and offers half of whatever is inside."
      helped: "It holds 20 coins and a judge's runaway daughter, who asks to join the gang."
      crossed: "{Npc} fires once and rides off, leaving the Rogues with the trunk as the constables arrive."

    - doing: "A party of travelers has halted beside a lame horse. The one who speaks for them is {npc}."
      wants: "{Npc} wants to reach shelter by dark, because something has been following them since noon."
      helped: "A test of Healing gets the horse moving. They pay 4 coins, and describe what lies ahead."
      crossed: "They tag along behind the Rogues anyway, and so does their follower, a wolf (Rank 6)."

encounter-rival:
  about: What each rival is doing, and wants
  kind: meeting
  rows:
    - doing: "{Npc} is on hands and knees with a lantern, following a line of wet prints, and hisses at you not to tread on them."
      key: "Hunter"
      grounds: [town, ruin, underground]
      wants: "{Npc} wants someone to block the far way out, while {npc.he} drives the beast toward it."
      secret: "{Npc} says that it is a fox. It is a Giant Rat (Rank 6), and the last helper lost a hand."
      helped: "The reward is 16 coins. {Npc} hands over half, if somebody insists."
      crossed: "{Npc} drives the beast toward the Rogues anyway."
    - doing: "{Npc} is lying in wait with a long rifle, and signs to you to get down. You are standing next to the bait."
      key: "Hunter"
      rank: 8
      wants: "{Npc} has tracked a man-eating wolf for a month, and wants the Rogues to stay just where they are."
      helped: "The wolf (Rank 8) comes in ten minutes. {Npc} shares the bounty of 20 coins, but takes all of the credit."
      crossed: "{Npc} smears their packs with aniseed, so that they will be bait wherever they go."
      grounds: [road, woods, marsh, hills]

    - doing: "{Npc} is hanging upside down from {npc.his} own snare, and trying to look as though this were planned."
      key: "Hunter"
      rank: 8
      wants: "{Npc} wants to be cut down, and for nobody ever to hear of it."
      helped: "{Npc} tells them truthfully what is laired nearby, and owes them a favor, which rankles."
      crossed: "{Npc} gets free in an hour, and sets the next snare for them."
      grounds: [road, woods, marsh, hills]

    - doing: "{Npc} is waiting for you with two troopers and a warrant. The space for the name has been left blank."
      key: "Soldier"
      rank: 8
      wants: "{Npc} needs to bring in somebody for a mail robbery, and would prefer the real thief."
      helped: "If they help to catch the thief, who is hiding within a mile, {npc} gives them the blank warrant."
      crossed: "{Npc} writes in a Rogue's name."

    - doing: "{Npc} is sitting alone on a pay chest, with a bandaged head and a drawn sword. The rest of the escort have deserted."
      key: "Soldier"
      rank: 8
      wants: "{Npc} wants help in carrying the chest to the fort, and hates having to ask."
      helped: "The deserters (four, Rank 4) try once to take it. The fort pays 12 coins, and {npc} is promoted."
      crossed: "The chest holds 60 coins. {Npc} fights for it, and will hunt whoever takes it for years."

    - doing: "{Npc} is piling wood around a frightened old man, and reading aloud from a contract."
      key: "Holy Mercenary"
      rank: 8
      topics: [fire]
      wants: "A bishop pays {npc} for each sorcerer, and {npc.he} wants two witnesses to sign."
      helped: "If the Rogues show that the old man is only a clockmaker, {npc} lets him go, and asks their help with a real sorcerer."
      crossed: "{Npc} adds their names to the contract, at 10 coins a head."
      grounds: [road, woods, hills, town, ruin]

    - doing: "{Npc} is kneeling in a ring of salt with a drawn sword, and has clearly not slept for days."
      key: "Holy Mercenary"
      rank: 8
      wants: "Something is following {npc.him}, and {npc.he} wants someone to keep watch for four hours."
      helped: "A ghost (Rank 6, Fear 1) comes, and only wants an apology. {Npc} pays with a set of silver spikes (Ud)."
      crossed: "{Npc} gives the ghost the Rogues' names, and it follows them instead."

    - doing: "{Npc} is waist deep in a hole, and quickly sits on a piece of paper when {npc.he} sees you."
      key: "Treasure Hunter"
      rank: 6
      wants: "{Npc} has struck a stone lid that is too heavy for one, and wants help for the smallest possible share."
      helped: "There are 30 coins beneath it. {Npc} agrees to half, and tries to leave in the night with all of it."
      crossed: "{Npc} sells them the map for 3 coins, after altering it."
      grounds: [road, woods, hills, ruin, underground]

    - doing: "{Npc} comes running toward you, pushes a golden idol into your hands, and says, “Hold this.”"
      key: "Treasure Hunter"
      rank: 6
      wants: "{Npc} wants the Rogues to keep the idol for ten minutes."
      secret: "Its five angry owners (Rank 4) are just behind, and will chase whoever has it."
      helped: "{Npc} turns up the next day to collect it, and offers a third of its worth of 30 coins."
      crossed: "If it is given back, the owners reward them with 5 coins, and {npc} sets out to steal something of theirs."

    - doing: "{Npc} is having lunch at a folding table, with two footmen and a painter who is recording the expedition."
      key: "Social Elite"
      rank: 4
      wants: "{Npc} is after the same thing as the Rogues, for a bet, and wants to hire them to do the dirty part."
      helped: "{Npc} pays 15 coins, and the newspapers say that {npc.he} did it all alone."
      crossed: "{Npc} buys up every horse, guide and bed on the way ahead."
      grounds: [road, woods, marsh, hills, ruin]

    - doing: "{Npc} is limping along in one satin shoe, covered in mud, and greets you as dear old friends."
      key: "Social Elite"
      rank: 4
      wants: "{Npc} has been robbed by {npc.his} own servants, and wants an escort home and complete discretion."
      helped: "The Rogues are invited to a ball, where they can meet anyone of importance."
      crossed: "{Npc} tells all of good society that the Rogues were the robbers."

    - doing: "Somebody calls one of you by a childhood nickname. It is {npc}, who is wearing a coat that you lent {npc.him} years ago."
      key: "Past Acquaintance"
      rank: 6
      wants: "{Npc} wants 10 coins to get clear of some debts."
      secret: "{Npc} ran up the debts in that Rogue's name."
      helped: "{Npc} gives the name back, along with a letter that was sent to it, offering well-paid work."
      crossed: "The creditors are told where to find the real owner of the name."

    - doing: "{Npc} is waiting for you with two swords laid out on a cloth. One of you left {npc.him} behind, once, on a bad night."
      key: "Past Acquaintance"
      rank: 6
      wants: "{Npc} wants a duel or an apology, and has not decided which."
      helped: "After either one, {npc} warns them that somebody has been paying for news of their route."
      crossed: "{Npc} goes to that somebody and sells the news."

    - doing: "{Npc} is sitting in your way, and has plainly been waiting for some time."
      wants: "{Npc} is after the same thing as the Rogues, and wants to trade what each side knows."
      helped: "{Npc} tells them one true thing about the danger ahead, and then races them to it."
      crossed: "{Npc} follows at a distance, to take the prize once they have done the work."

