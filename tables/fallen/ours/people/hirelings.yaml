# Who is for hire, and what they refuse.

hireling-trade-any:
  about: "A look for a hireling that has no table of its own"
  kind: trade
  rows:
    - look: "{Npc.he} is tall and stooping, in a brown coat that has been carefully patched at both elbows."
      trade: "{position}"
      youngest: 24
      oldest: 60
    - look: "{Npc.he} is short and freckled, with a chipped front tooth and a red neckcloth."
      trade: "{position}"
      youngest: 20
      oldest: 40
    - look: "{Npc.he} has iron-gray hair tied back with string, and spectacles mended with thread."
      trade: "{position}"
      youngest: 50
      oldest: 72
    - look: "{Npc.he} is stout and quick on {npc.his} feet, and {npc:wears} a hat with a jay’s feather in it."
      trade: "{position}"
      youngest: 28
      oldest: 55

hireling-trade-escaped-criminal:
  about: "A trade and a look for the hireling “escaped criminal”"
  kind: trade
  rows:
    - look: "{Npc.he} has a shaved head under a stolen bonnet, and a rag tied round the sore on each ankle."
      trade: "runaway from the prison hulks"
      means: [poor]
      youngest: 22
      oldest: 48
    - look: "{Npc.he} is wearing a scarecrow’s clothes, and {npc:eats} with one arm curled round the plate."
      trade: "sheep stealer who broke jail"
      means: [poor]
      youngest: 20
      oldest: 50
    - look: "{Npc.he} keeps a scarf wound high, {npc:holds} {npc.his} head a little to one side, and {npc:speaks} in a whisper."
      trade: "thief who survived the gallows"
      means: [poor]
      youngest: 24
      oldest: 45
    - look: "{Npc.he} has the remains of a good suit and a prison pallor, and both palms are skinned from the rope."
      trade: "debtor who went over the wall"
      means: [poor]
      youngest: 32
      oldest: 58
    - look: "{Npc.he} has tar in the cracks of {npc.his} hands, and {npc:has} tried to burn a ship’s name off one forearm."
      trade: "mutineer"
      means: [poor]
      youngest: 22
      oldest: 45

hireling-trade-folklorist:
  about: "A trade and a look for the hireling “folklorist”"
  kind: trade
  rows:
    - look: "{Npc.he} carries a fat notebook tied with tape, and {npc:has} a sprig of rowan in every buttonhole."
      trade: "collector of ghost stories"
      youngest: 28
      oldest: 66
    - look: "{Npc.he} is toothless and bright-eyed, and {npc:carries} a three-legged stool everywhere."
      trade: "village storyteller"
      youngest: 55
      oldest: 76
    - look: "{Npc.he} wears stout boots and a sunbonnet, and {npc.his} fingers are black from taking rubbings of tombs."
      trade: "curate’s child turned antiquary"
      youngest: 20
      oldest: 32
    - look: "{Npc.he} has a pair of iron scissors on a cord, and {npc:nods} politely to every elder tree."
      trade: "retired midwife’s helper"
      youngest: 48
      oldest: 68
    - look: "{Npc.he} has a strip of seaweed pinned to {npc.his} hat to tell the weather, and {npc:knows} whose saint’s day it is."
      trade: "almanac writer"
      youngest: 32
      oldest: 64

hireling-trade-shepherd:
  about: "A trade and a look for the hireling “shepherd”"
  kind: trade
  rows:
    - look: "{Npc.he} has a horn-handled crook and an old collie, which keeps trying to herd the Rogues."
      trade: "shepherd whose flock was sold"
      youngest: 35
      oldest: 66
    - look: "{Npc.he} is brown and scabby-kneed, with a sling in {npc.his} belt, and would sooner sit on a wall than a chair."
      trade: "goatherd"
      means: [poor]
      youngest: 17
      oldest: 26
    - look: "{Npc.he} wears a plaid that is also {npc.his} bed, and {npc:has} soaped the soles of {npc.his} stockings against blisters."
      trade: "cattle drover"
      means: [poor]
      youngest: 26
      oldest: 55
    - look: "{Npc.he} has a bent back and {npc:hands} as soft as a baby’s, from the grease in the wool."
      trade: "traveling shearer"
      means: [poor]
      youngest: 22
      oldest: 48
    - look: "{Npc.he} carries a pair of stilts across {npc.his} shoulders, and {npc:shivers} with ague every other afternoon."
      trade: "marsh shepherd"
      youngest: 28
      oldest: 60

hireling-trade-scholar:
  about: "A trade and a look for the hireling “scholar”"
  kind: trade
  rows:
    - look: "{Npc.he} has sold everything but a gown and a Greek dictionary, and {npc:looks} hard at other people’s dinners."
      trade: "student who has run out of money"
      means: [poor]
      youngest: 18
      oldest: 25
    - look: "{Npc.he} wears singed mittens, and {npc:carries} the catalog, which is all that was saved."
      trade: "librarian of a burned library"
      youngest: 45
      oldest: 70
    - look: "{Npc.he} has chalk in the seams of a rusty black coat, and {npc:says} “Quietly, please” without thinking."
      trade: "country schoolteacher"
      youngest: 26
      oldest: 58
    - look: "{Npc.he} has one shoulder higher than the other from copying, and {npc:ties} up {npc.his} luggage with red tape."
      trade: "lawyer’s clerk"
      youngest: 22
      oldest: 50
    - look: "{Npc.he} peers through a reading glass on a stick, and {npc:swears} in something that nobody else can follow."
      trade: "translator of dead languages"
      youngest: 32
      oldest: 68

hireling-trade-clergyperson:
  about: "A trade and a look for the hireling “clergyperson”"
  kind: trade
  rows:
    - look: "{Npc.his} collar is made of paper, {npc.his} shoes let in water, and {npc.his} prayer book is swollen with rain."
      trade: "curate without a parish"
      means: [poor]
      youngest: 24
      oldest: 40
    - look: "{Npc.he} wears cavalry boots under a cassock, and can get through the burial service in a minute and a half."
      trade: "army chaplain"
      youngest: 35
      oldest: 60
    - look: "{Npc.he} has rolled sleeves and a basket of lint, and {npc:smells} of vinegar."
      trade: "{npc:brother/sister/member} of a nursing order"
      youngest: 28
      oldest: 62
    - look: "{Npc.he} has a voice that carries half a mile, and egg stains on {npc.his} hat from the last village."
      trade: "field preacher"
      means: [poor]
      youngest: 28
      oldest: 60
    - look: "{Npc.he} is gray and soft-footed, and {npc:keeps} tobacco in a hollowed-out hymnbook."
      trade: "prison chaplain"
      youngest: 42
      oldest: 68

hireling-trade-mercenary:
  about: "A trade and a look for the hireling “mercenary”"
  kind: trade
  rows:
    - look: "{Npc.he} wears a uniform coat dyed brown in a bucket, and the old red shows at the seams."
      trade: "discharged musketeer"
      means: [poor]
      youngest: 24
      oldest: 48
      rank: 6
    - look: "{Npc.he} has a gray crop and a reversible sash, and can fall asleep standing up."
      trade: "veteran of both sides"
      means: [poor]
      youngest: 40
      oldest: 58
      rank: 6
    - look: "{Npc.he} has flat feet and a dented lantern, and {npc:tries} the handle of every door that {npc.he} passes."
      trade: "former watch officer"
      youngest: 32
      oldest: 54
      rank: 6
    - look: "{Npc.he} wears a leather stock that keeps {npc.his} chin up, and {npc:stands} with {npc.his} feet well apart."
      trade: "ship’s marine"
      youngest: 22
      oldest: 42
      rank: 6
    - look: "{Npc.he} has a new sword belt and a saucepan-shaped haircut, and {npc:has} plainly been practicing a scowl."
      trade: "farmhand turned soldier of fortune"
      youngest: 18
      oldest: 24
      rank: 6

hireling-trade-highway-rogue:
  about: "A trade and a look for the hireling “highway rogue”"
  kind: trade
  rows:
    - look: "{Npc.he} has a caped coat, silver spurs and very sore feet."
      trade: "highway robber whose horse has died"
      means: [poor]
      youngest: 24
      oldest: 45
      rank: 6
    - look: "{Npc.he} has soot behind {npc.his} ears from last night’s disguise, and {npc:walks} on the grass beside any path."
      trade: "footpad"
      means: [poor]
      youngest: 20
      oldest: 42
      rank: 6
    - look: "{Npc.he} has a gray lovelock and a lace cravat, and {npc:carries} the ballad in which {npc.he} gets half a line."
      trade: "survivor of a famous gang"
      means: [poor]
      youngest: 42
      oldest: 60
      rank: 6
    - look: "{Npc.he} still wears the company’s greatcoat, and {npc:knows} the time of every mail on the road."
      trade: "coach guard who changed sides"
      youngest: 26
      oldest: 48
      rank: 6
    - look: "{Npc.he} has a silk mask in one pocket, and manners much too good for the work."
      trade: "{npc:gentleman/lady/person of quality} ruined by cards"
      youngest: 23
      oldest: 40
      rank: 6

hireling-trade-alchemist:
  about: "A trade and a look for the hireling “alchemist”"
  kind: trade
  rows:
    - look: "{Npc.he} carries forty small drawers in a frame on {npc.his} back, and {npc:rattles} at every step."
      trade: "apothecary who lost the shop"
      youngest: 35
      oldest: 64
    - look: "{Npc.he} wears court dress full of burn holes, and quicksilver has given {npc.him} a tremor."
      trade: "goldmaker to a late prince"
      youngest: 48
      oldest: 72
    - look: "{Npc.he} has a copper coil slung across {npc.his} chest like a hunting horn, and watering eyes."
      trade: "distiller"
      youngest: 26
      oldest: 56
    - look: "{Npc.he} has bunches of leaves drying from {npc.his} hat brim, and a green tongue from tasting them."
      trade: "herb doctor"
      youngest: 32
      oldest: 70
    - look: "{Npc.his} hair is growing back in patches, and {npc.he} ducks whenever anything fizzes."
      trade: "laboratory assistant"
      youngest: 18
      oldest: 28

hireling-limit:
  about: "What a hireling will not do"
  kind: sentence
  rows:
    - "{Npc.he} will not go underground, having once been buried for two days by a fall of earth."
    - "{Npc.he} will not work on a Sunday, though {npc.he} will stand nearby and give advice."
    - "{Npc.he} will not touch a corpse, or anything that has been taken from one."
    - "{Npc.he} will not get into a boat, and would walk ten miles to find a bridge."
    - "{Npc.he} will not be left alone on watch. With even a dog for company, {npc.he} is perfectly steady."
    - "{Npc.he} will not lie to a priest, and {npc:goes} scarlet if anyone else does."
    - "{Npc.he} will not let an animal be harmed, and {npc:gives} notice on the spot if one is used as bait."
    - "{Npc.he} will not start the day without something hot to drink, whoever is in pursuit."
    - "{Npc.he} will not climb anything higher than a hayloft."
    - "{Npc.he} will not be the last in the line, because of what happened to the last in the line on {npc.his} previous job."
    - "{Npc.he} will not stay in a room where an Incantation is being read."
    - "{Npc.he} will not take orders from more than one Rogue, and {npc:chooses} which on the first day."
    - "{Npc.he} will not enter the next town by daylight, and would rather not say why."
    - "{Npc.he} will not rob the poor, and {npc:counts} anyone without a second pair of shoes as poor."
    - "{Npc.he} will not sleep under a roof where someone has lately died."
    - "{Npc.he} will not be called a servant. Anyone who uses the word must apologize before {npc.he} takes another step."
    - "{Npc.he} will not carry gunpowder, or sit near anyone who does."
    - "{Npc.he} will not leave a body unburied, even an enemy’s, and will stay behind to do it alone."
    - "{Npc.he} will not go on with a journey after seeing a single magpie, until {npc.he} has seen a second."
    - "{Npc.he} will not raise a hand against anyone in uniform, because {npc.his} brother wears one."
    - "{Npc.he} will not look into a mirror after dark, and {npc:turns} them to the wall wherever {npc.he} stays."
    - "{Npc.he} will not wait for {npc.his} share of anything. {Npc.he} has been cheated before, and {npc:wants} it counted out at sunset."
    - "{Npc.he} will not go near a sickbed, and {npc:holds} a vinegar rag to {npc.his} face if anyone sneezes."
    - "{Npc.he} will not abandon a child, whatever the plan was."
    - "{Npc.he} will not open a door that has been locked from the outside. Somebody had a reason, {npc.he} says."
    - "{Npc.he} will not drink, and {npc:asks} the Rogues to stop {npc.him} if {npc.he} ever seems about to."
    - "{Npc.he} will not go anywhere without a candle of {npc.his} own, and will not lend it."
    - "{Npc.he} will not draw a weapon in a church, whatever is happening there."
    - "{Npc.he} will not have a prisoner hurt, and will quietly untie one who has been."
    - "{Npc.he} will not travel more than three days from {npc.his} mother, to whom {npc.he} writes every night."
