# Those who keep a tavern, a shop or a town.

tavern-keeper:
  about: "The look of a tavern keeper"
  kind: trade
  rows:
    - look: "{Npc.he} is wide and slow, with a wet cloth over one shoulder and the cellar key on a bootlace."
      trade: "tavern keeper"
      youngest: 35
      oldest: 62
    - look: "{Npc.he} was a prizefighter once, and {npc:has} the ears to prove it. A mallet hangs within reach."
      trade: "tavern keeper"
      youngest: 40
      oldest: 62
      rank: 6
    - look: "{Npc.he} inherited the house last year, and {npc.his} apron still goes round {npc.him} twice."
      trade: "tavern keeper"
      youngest: 22
      oldest: 30
    - look: "{Npc.he} is tiny and wrinkled, and {npc:rules} the room from a high stool, pointing with a ladle."
      trade: "tavern keeper"
      youngest: 60
      oldest: 78
    - look: "{Npc.he} was a ship’s cook, and still {npc:hangs} everything on hooks in case the house should roll."
      trade: "tavern keeper"
      youngest: 38
      oldest: 60
    - look: "{Npc.he} used to be a servant in a great house, and {npc:pours} small beer in white gloves."
      trade: "tavern keeper"
      youngest: 42
      oldest: 66
    - look: "{Npc.he} is thin and floury, and {npc:has} a toddler on one hip and four mugs in the other hand."
      trade: "tavern keeper"
      youngest: 30
      oldest: 55
    - look: "{Npc.he} has a purple nose and carpet slippers, and {npc:tastes} every jug before it goes out."
      trade: "tavern keeper"
      youngest: 35
      oldest: 60
    - look: "{Npc.he} has chalk behind both ears, and {npc:keeps} everyone’s score on the sleeve of {npc.his} black coat."
      trade: "tavern keeper"
      youngest: 32
      oldest: 58
    - look: "{Npc.he} followed the army with a gin cart for years, and {npc:wears} a hussar’s jacket over {npc.his} apron."
      trade: "tavern keeper"
      youngest: 45
      oldest: 68
      rank: 6
    - look: "{Npc.he} is so tall that {npc.he} has a permanent bruise from the beams, and a jackdaw rides on {npc.his} shoulder."
      trade: "tavern keeper"
      youngest: 30
      oldest: 60
    - look: "{Npc.he} has a glass eye that does not match, and {npc:leaves} it on the counter to watch the till."
      trade: "tavern keeper"
      youngest: 35
      oldest: 64
    - look: "{Npc.he} has red hair, red forearms and a scalded thumb, and {npc:smells} of hops and onions."
      trade: "tavern keeper"
      youngest: 28
      oldest: 50
    - look: "{Npc.he} wears a curled wig that is too grand for the house, and {npc:takes} it off to change a barrel."
      trade: "tavern keeper"
      youngest: 48
      oldest: 70
    - look: "{Npc.he} is neat and pale, and {npc:drinks} nothing but milk, from a mug that nobody else may touch."
      trade: "tavern keeper"
      youngest: 30
      oldest: 55
    - look: "{Npc.he} drove the mail coach until {npc.his} hip gave out, and {npc:calls} closing time on a post horn."
      trade: "tavern keeper"
      youngest: 40
      oldest: 66

shopkeeper:
  about: "The look of a shopkeeper"
  kind: trade
  rows:
    - look: "{Npc.he} is bent and dusty, in a skullcap and mittens, and can lay a hand on anything without looking."
      trade: "shopkeeper"
      youngest: 55
      oldest: 76
    - look: "{Npc.he} is minding the business for a sick parent, and {npc:has} the prices written on {npc.his} wrist."
      trade: "shopkeeper"
      youngest: 20
      oldest: 28
    - look: "{Npc.he} is round and shiny, with a ball of string in {npc.his} apron and scissors on a chain."
      trade: "shopkeeper"
      youngest: 35
      oldest: 60
    - look: "{Npc.he} lost an arm in the wars, and {npc:ties} up parcels faster with {npc.his} teeth than most can with two hands."
      trade: "shopkeeper"
      youngest: 38
      oldest: 62
      rank: 6
    - look: "{Npc.he} wears two pairs of spectacles, one for the goods and one for the customers."
      trade: "shopkeeper"
      youngest: 30
      oldest: 58
    - look: "{Npc.he} is gaunt and very clean, in paper cuffs, and {npc:follows} customers about with a feather duster."
      trade: "shopkeeper"
      youngest: 32
      oldest: 60
    - look: "{Npc.he} has a pencil stuck through {npc.his} hair, and a fat gray cat draped round {npc.his} neck."
      trade: "shopkeeper"
      youngest: 28
      oldest: 55
    - look: "{Npc.he} was a peddler for twenty years, and still {npc:stands} as though there were a pack on {npc.his} back."
      trade: "shopkeeper"
      youngest: 40
      oldest: 66
    - look: "{Npc.he} is so short that {npc.he} walks along a plank behind the counter, and {npc:has} a deep, carrying voice."
      trade: "shopkeeper"
      youngest: 30
      oldest: 60
    - look: "{Npc.he} has snuff all down {npc.his} front, and {npc:sneezes} before naming any price."
      trade: "shopkeeper"
      youngest: 35
      oldest: 65
    - look: "{Npc.he} dresses out of the stock, and one or two things that {npc.he} is wearing still have tickets on."
      trade: "shopkeeper"
      youngest: 26
      oldest: 50
    - look: "{Npc.he} has a gray plait and a sailor’s tattoos, and {npc:does} sums aloud in a foreign language."
      trade: "shopkeeper"
      youngest: 42
      oldest: 68

ruler:
  about: "The look of a ruler"
  kind: trade
  rows:
    - look: "{Npc.he} wears the chain of office at all hours, and it has left a green mark round {npc.his} neck."
      trade: "mayor"
      youngest: 42
      oldest: 68
      hold: "{npc} has been elected nine times, because {npc.he} owns the only hall where a vote can be held."
    - look: "{Npc.he} has a weathered face and a shapeless hat, and {npc:prods} other people’s pigs with a cane."
      trade: "{npc:squire/lady of the manor/holder of the manor}"
      youngest: 40
      oldest: 74
      hold: "{npc} owns every roof in the place, and can turn a family out at a week’s notice."
    - look: "{Npc.he} is tall and dry, in well-cut black, and {npc:carries} the key of the parish chest."
      trade: "{npc:parson/abbess/head of the priory}"
      youngest: 45
      oldest: 74
      hold: "{npc} has known everyone’s secrets for twenty years, and never needs to mention it."
    - look: "{Npc.he} dresses more plainly than {npc.his} debtors, and {npc:carries} one small red book."
      trade: "moneylender"
      youngest: 40
      oldest: 72
      hold: "There is a council, but five of its seven members owe {npc} money."
    - look: "{Npc.he} wears {npc.his} master’s cast-off coats, and {npc:has} a seal ring that is too big for {npc.him}."
      trade: "steward to an absent lord"
      youngest: 36
      oldest: 62
      hold: "{npc} rules by letters from a lord whom nobody has seen for eleven years."
    - look: "{Npc.he} has a stiff knee and a faded sash, and an orderly follows with a camp chair."
      trade: "garrison commander"
      youngest: 36
      oldest: 58
      rank: 8
      hold: "{npc} was posted here with twelve soldiers during an emergency, and has never declared it over."
    - look: "{Npc.he} has a gold-headed cane and cold fingers, and {npc:takes} the pulse of anyone who shakes hands."
      trade: "physician"
      youngest: 38
      oldest: 68
      hold: "{npc} brought the place through a fever when the gentry fled, and people have done as {npc.he} says ever since."
    - look: "{Npc.he} has a pew at the front of the church, and a cutlass scar that runs up under {npc.his} wig."
      trade: "retired smuggler"
      youngest: 52
      oldest: 72
      rank: 6
      hold: "{npc} holds no office, but the constable calls every morning to ask if there is anything that {npc.he} needs."
    - look: "{Npc.he} is thickset and dusty, with one broad thumb, and {npc:shouts} from a lifetime beside the stones."
      trade: "miller"
      youngest: 36
      oldest: 64
      rank: 6
      hold: "{npc} has the only millstones for ten miles, and those who cross {npc.him} find that their grain must wait."
    - look: "{Npc.he} has a port-wine complexion and a lapdog, and {npc:keeps} a Bible in one pocket for swearing people on the spot."
      trade: "magistrate"
      youngest: 45
      oldest: 72
      hold: "{npc} tries every case in {npc.his} own dining room, and the sentences are lighter after lunch."
    - look: "{Npc.he} wears city shoes in the mud, and {npc:consults} a watch that keeps the time of the head office."
      trade: "agent of a distant company"
      youngest: 28
      oldest: 50
      hold: "The company bought the place outright, and {npc} pays the wages in tokens that are good nowhere else."
    - look: "{Npc.he} is carried about in a kitchen chair by two great-grandsons, wrapped in a quilt."
      trade: "parish elder"
      youngest: 84
      oldest: 96
      hold: "Nearly everyone here is descended from {npc} or married to someone who is, and nothing is done until {npc.he} nods."
    - look: "{Npc.he} is in new mourning that is already short in the sleeve, and an uncle stands just behind {npc.him}."
      trade: "{npc:heir/heiress/heir} to the manor"
      youngest: 17
      oldest: 21
      hold: "{npc} inherited everything last spring, and has begun to overrule the guardians."
    - look: "{Npc.he} is small and straight-backed, and grown men take their hands out of their pockets as {npc.he} passes."
      trade: "schoolteacher"
      youngest: 48
      oldest: 70
      hold: "{npc} taught every member of the council to read, and still corrects their decisions."
    - look: "{Npc.he} has a painted staff and a tight belt, and {npc:wears} the key of the lockup like a medal."
      trade: "constable"
      youngest: 34
      oldest: 58
      rank: 6
      hold: "The magistrate lives two days away, so the law is whatever {npc} remembers it to be."
    - look: "{Npc.he} is rosy and well upholstered, and {npc:wears} a silver tasting cup on a chain."
      trade: "brewer"
      youngest: 38
      oldest: 66
      hold: "{npc} employs a third of the people and supplies the rest, and once stopped the beer for a week to win an argument."
