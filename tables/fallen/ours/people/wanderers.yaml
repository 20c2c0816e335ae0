# Who is on the road, and what they hide.

wanderer-trade-relic-merchant:
  about: "The company and who speaks for it, for the wanderer “relic merchant”"
  kind: trade
  rows:
    - look: "{Npc.he} wears a pilgrim’s hat and a jeweler’s eyeglass."
      trade: "relic seller"
      youngest: 35
      oldest: 66
      company: "A mule comes along under a cabinet of tiny drawers, led by a boy who rings a bell."
      wares: "a saint’s knucklebone in a glass tube"
    - look: "{Npc.he} is plump and hushed, and {npc:smells} of incense and glue."
      trade: "dealer in holy bones"
      youngest: 30
      oldest: 60
      company: "Two porters are carrying a glass coffin with most of a martyr in it, and their employer walks ahead."
      wares: "a vial of a martyr’s tears"
    - look: "{Npc.his} coat is lined with rows of little labeled packets."
      trade: "unfrocked sacristan"
      youngest: 40
      oldest: 68
      company: "Two people are pushing a wheelbarrow with a canopy over it and a candle burning at each corner."
      wares: "a nail from a saint’s coffin"

wanderer-secret-relic-merchant:
  about: "A secret for the wanderer “relic merchant”"
  kind: sentence
  rows:
    - "All but one of the relics came from a butcher. {npc} does not know which is the real one, but something in the stock hums at night."
    - "{npc} took the best piece from a village altar, and six of the villagers are half a day behind."
    - "{npc} has sold the same saint’s skull to three abbeys, whose abbots are about to meet."
    - "One of the fingers in the stock is {npc}’s own. It has worked two cures, which frightens {npc.him} badly."
    - "{npc} lost {npc.his} faith years ago, but gives the goods away to anyone who is really dying."
    - "The newest bones are not old at all, and {npc} has begun to wonder where {npc.his} supplier gets them."
    - "A dead saint visits {npc} in dreams to ask for her jaw back. {Npc.he} sold it in the spring, and cannot remember to whom."
    - "The reliquaries have false bottoms, in which {npc} carries letters for a banned sect."
    - "{npc} is an agent of the bishop, and is making a list of everyone who buys."
    - "{npc} swallowed a small holy pearl to get it past a customs post, and has been unable to tell a lie since."

wanderer-trade-ale-and-paper-cart:
  about: "The company and who speaks for it, for the wanderer “ale and paper cart”"
  kind: trade
  rows:
    - look: "{Npc.he} has a tap in one pocket and printer’s ink on both thumbs."
      trade: "ale carter and news seller"
      youngest: 28
      oldest: 58
      company: "A cart creaks up with two barrels behind and newspapers pegged along a line. A girl sits on the tailboard, calling out the headlines."
      wares: "a small cask of October ale"
    - look: "{Npc.he} wears a writing desk on a strap, ringed with the marks of mugs."
      trade: "traveling letter writer"
      youngest: 30
      oldest: 64
      company: "A donkey cart has stopped under a sign that says ALE, PAPER, LETTERS WRITTEN. An old man is rinsing the mugs in a ditch."
      wares: "a ream of gilt-edged paper"
    - look: "{Npc.he} is sturdy and sunburned, and {npc:wears} a hat folded from a ballad sheet."
      trade: "brewer’s {npc:son/daughter/child}"
      youngest: 18
      oldest: 28
      company: "Two cousins are walking beside a dray loaded with kegs and bales of paper, arguing about which should go under the tarpaulin."
      wares: "a keg of strong porter"

wanderer-secret-ale-and-paper-cart:
  about: "A secret for the wanderer “ale and paper cart”"
  kind: sentence
  rows:
    - "The third barrel holds no ale, but a wanted printer, who needs to be let out soon."
    - "{npc} steams open the letters that people give {npc.him} to carry, and sells what {npc.he} learns."
    - "When news is scarce {npc} makes it up, and last month’s invented murder has since happened in every detail."
    - "The ale was brewed with water from below a churchyard, and those who drink it dream other people’s memories."
    - "The blank paper is written all over in lemon juice, and {npc} is paid not to hold it near a fire."
    - "One of the newspapers has a good likeness of a Rogue in it, with a reward, and {npc} has just noticed."
    - "{npc} has watered the ale so often that {npc.he} is afraid to let anyone taste the last barrel."
    - "{npc} cannot read, and recites the news from memory after having it read to {npc.him} once."
    - "The cart belongs to a man whom {npc} found dead on the seat last week. {Npc.he} simply took up the reins."
    - "{npc} has carried a letter for six years without delivering it, because it would end a friend’s marriage."

wanderer-trade-chandler-and-cobbler-cart:
  about: "The company and who speaks for it, for the wanderer “chandler and cobbler cart”"
  kind: trade
  rows:
    - look: "{Npc.he} has a mouthful of tacks, and {npc:looks} at people’s feet before their faces."
      trade: "traveling cobbler"
      youngest: 30
      oldest: 66
      company: "A covered cart sways along with boots hanging down one side and candles down the other. A married couple are driving it, one rein each."
      wares: "a pair of hardly worn riding boots"
    - look: "{Npc.he} is glazed with grease to the elbows, and dogs adore {npc.him}."
      trade: "tallow chandler"
      youngest: 28
      oldest: 60
      company: "A handcart smelling of mutton fat comes up the road, with a cobbler sitting on top and hammering as it goes."
      wares: "a dozen church candles"
    - look: "{Npc.he} wears odd shoes, both excellent, as samples."
      trade: "bootmaker’s {npc:widower/widow/heir}"
      youngest: 42
      oldest: 68
      company: "An old horse pulls a wagon shaped like a boot. An apprentice walks behind, picking up the candles that fall off."
      wares: "a storm lantern with a month’s candles"

wanderer-secret-chandler-and-cobbler-cart:
  about: "A secret for the wanderer “chandler and cobbler cart”"
  kind: sentence
  rows:
    - "The secondhand boots come from a battlefield, and one pair keeps turning in the night to point toward home."
    - "{npc} cuts a notch in the heel of every rich customer, so that friends down the road will know whom to follow."
    - "The last batch of tallow came cheap from a hospital, and faces show in the smoke."
    - "{npc} found a diamond in the heel of a boot left for mending, and left town before the owner called."
    - "{npc} mended a shoe last week that was made for a hoof, and was paid in advance for a second pair."
    - "One candle in the stock is as long as {npc}’s life, according to the witch who sold it. It has got mixed in with the others."
    - "Somebody small finishes the shoes every night. {npc} has never dared to look, and has forgotten how to do the work."
    - "{npc} recognizes the boots that one of the Rogues has on. {Npc.he} made them for someone who was later found in a ditch."
    - "A candle that {npc} sold burned down a house, with a family in it, and {npc.he} has not been back that way since."
    - "The boxes marked as candles are full of cartridges, and the rest of the company does not know."

wanderer-trade-religious-procession:
  about: "The company and who speaks for it, for the wanderer “religious procession”"
  kind: trade
  rows:
    - look: "{Npc.his} vestments are pinned up out of the mud, and {npc.he} has a blister on each heel."
      trade: "parish priest"
      youngest: 40
      oldest: 70
      company: "Thirty villagers come singing behind a wooden saint, who sways on a litter and is wearing a real wig."
      wares: "a blessed banner"
    - look: "{Npc.he} pushes back {npc.his} hood to show a mild face, like a grocer’s."
      trade: "leader of a band of penitents"
      youngest: 30
      oldest: 58
      company: "A dozen hooded figures shuffle along in single file, dragging chains and keeping time to one drum."
      wares: "a pardon with the name left blank"
    - look: "{Npc.he} rides a very small donkey, and {npc:holds} an umbrella over the relics."
      trade: "{npc:prior/prioress/head of a priory}"
      youngest: 48
      oldest: 74
      company: "Nine members of a religious house are walking in pairs with lit tapers, carrying their chapel bell on a pole."
      wares: "a jar of the priory’s healing salve"

wanderer-secret-religious-procession:
  about: "A secret for the wanderer “religious procession”"
  kind: sentence
  rows:
    - "The procession set out with one fewer than it has now, and {npc} cannot work out who the extra one is."
    - "{npc} dropped the holy relic in a river on the second day. The casket now holds a spoon."
    - "{npc} has been lost since Tuesday, and is too ashamed to tell the people who are following."
    - "The vision that started them all walking was something that {npc} made up, to get out of an awkward conversation."
    - "Two of the walkers are eloping, and {npc} has promised to marry them before their fathers catch up."
    - "The load that they carry grows heavier with each mile. {npc} believes that it does not want to arrive."
    - "The parish silver is under {npc}’s robes, and {npc.he} means to slip away with it at the next town."
    - "One of the walkers is to be left at the shrine as an offering. Only {npc} knows which."
    - "{npc} has not been able to pray since the winter, and only moves {npc.his} lips."
    - "The bishop has forbidden the procession, and {npc} has the letter in {npc.his} sleeve."

wanderer-trade-farmers-cart:
  about: "The company and who speaks for it, for the wanderer “farmers cart”"
  kind: trade
  rows:
    - look: "{Npc.he} has a sack for a hood, and earth in every line of {npc.his} hands."
      trade: "turnip farmer"
      youngest: 30
      oldest: 66
      company: "An ox cart heaped with turnips takes up the whole road. A grandmother and three children ride on top."
      wares: "a whole smoked ham"
    - look: "{Npc.he} has feathers stuck to {npc.his} coat, and {npc:shouts} from habit."
      trade: "poultry farmer"
      youngest: 24
      oldest: 60
      company: "A cart stacked with crates of furious hens comes round the bend, with a hired man running behind to catch the strays."
      wares: "a crate of laying hens"
    - look: "{Npc.he} is long and sleepy-looking, and {npc:carries} a pitchfork with one bent tine."
      trade: "hay farmer"
      youngest: 22
      oldest: 58
      company: "A hay wagon as tall as a house is creeping along, with two pairs of legs dangling from the top."
      wares: "a sound young cart horse"

wanderer-secret-farmers-cart:
  about: "A secret for the wanderer “farmers cart”"
  kind: sentence
  rows:
    - "There is a wounded deserter under the load, and blood has begun to drip through the boards."
    - "{npc}’s landlord is under the load, dead. It was an accident, more or less."
    - "{npc} plowed up a gold crown last month, and has it in the nose bag, with no idea how to sell it."
    - "Everything on the cart grew in a single night, on the spot where a star fell. {npc} has not eaten any of it."
    - "{npc} lost the farm at cards, and has not yet told the family why they are all going on this outing."
    - "The youngest of the company was found in a furrow, and {npc} has noticed that it never blinks."
    - "The cart and the load belong to a neighbor, who is tied up in his own barn."
    - "{npc} counts the soldiers at every bridge, and is paid a coin a week for the numbers."
    - "{npc}’s cattle have the murrain, and {npc.he} has slipped past the cordon by night."
    - "{npc} promised the first creature that {npc.he} met on this road to the thing that guards {npc.his} fields. {Npc.he} had been hoping for a rabbit."

wanderer-trade-soldiers:
  about: "The company and who speaks for it, for the wanderer “soldiers”"
  kind: trade
  rows:
    - look: "{Npc.he} has a gray pigtail, and {npc:is} carrying two muskets besides {npc.his} own."
      trade: "sergeant"
      youngest: 32
      oldest: 54
      rank: 6
      company: "Eight foot soldiers are trudging along out of step, with a goose hanging from one bayonet."
      wares: "a spare musket with the crown filed off"
    - look: "{Npc.he} has a boil on {npc.his} neck and a map that {npc.he} keeps turning round."
      trade: "cornet of horse"
      youngest: 18
      oldest: 24
      rank: 6
      company: "Five troopers come up at a walk on tired horses, leading a sixth with an empty saddle."
      wares: "a dead comrade’s saddle"
    - look: "{Npc.he} is plastered with mud, and somewhat deaf."
      trade: "corporal of artillery"
      youngest: 26
      oldest: 48
      rank: 6
      company: "Six gunners are hauling a small cannon along by ropes, and have plainly been doing so for days."
      wares: "half a keg of army powder"

wanderer-secret-soldiers:
  about: "A secret for the wanderer “soldiers”"
  kind: sentence
  rows:
    - "They have all deserted together, and keep marching in uniform because nobody stops a patrol."
    - "Their officer was shot in the back last week. {npc} writes his reports and draws his pay."
    - "{npc} has sealed orders to burn a village, has read them, and is traveling as slowly as possible."
    - "Their powder was sold for drink a month ago, and the cartridges are full of sand."
    - "They were all killed at a ford nine days ago. Only {npc} has realized it, and {npc.he} does not know how to tell the others."
    - "{npc} enlisted under a dead cousin’s name, and the cousin turns out to have been wanted for murder."
    - "They are carrying the regiment’s pay in their knapsacks, and {npc} has overheard two of them planning to share it."
    - "The war that they are marching to ended a month ago. {npc} has heard, but has no home to go to."
    - "{npc} ran away in {npc.his} only battle, and was promoted by mistake for bringing the news."
    - "They were told to bring in any four armed vagrants, to be hanged for a robbery. {npc} is counting the Rogues."

wanderer-trade-performance-troupe:
  about: "The company and who speaks for it, for the wanderer “performance troupe”"
  kind: trade
  rows:
    - look: "{Npc.he} wears a stage king’s robe as a traveling coat."
      trade: "actor-manager"
      youngest: 40
      oldest: 66
      company: "A painted wagon rolls up with a pasteboard castle roped to the roof. Six actors walk behind, running through their lines."
      wares: "a trunk of costumes"
    - look: "{Npc.he} has a tired, sensible face, with white paint still in the creases."
      trade: "clown"
      youngest: 28
      oldest: 60
      company: "A family of tumblers is coming along the road, the eldest on stilts and the youngest asleep on a dancing bear."
      wares: "a trained magpie that picks pockets"
    - look: "{Npc.he} has a showman’s cane and a spare glass eye in {npc.his} waistcoat pocket."
      trade: "owner of a waxwork show"
      youngest: 35
      oldest: 64
      company: "A wagon passes with a dozen famous murderers sitting in rows, all wax. Two musicians are squeezed in among them."
      wares: "a wax head that looks very like one of the Rogues"

wanderer-secret-performance-troupe:
  about: "A secret for the wanderer “performance troupe”"
  kind: sentence
  rows:
    - "While the show goes on, the smallest member of the company goes through the audience’s houses."
    - "Their new piece acts out a real murder, and {npc} is taking it from town to town to see who faints."
    - "The newest member of the company is a duke’s runaway heir, and {npc} has written to ask about the reward."
    - "Someone in the audience has died at each of the last three performances, always during the same song."
    - "{npc} has had no money to pay the company since Easter, and the cash box is full of buttons."
    - "One of the company put on a devil’s mask in June and has not been able to get it off. {npc} says that he is rehearsing."
    - "They are engaged to play at midnight in a house that burned down years ago. {npc} has spent the advance."
    - "{npc} carries messages for the rebels, hidden in the order of the songs."
    - "{npc} has begun to forget words, even everyday ones, and a child in the company whispers them to {npc.him}."
    - "The pistol that they use in the show was found loaded last night. It is pointed at {npc} in the second act."

wanderer-trade-rebels:
  about: "The company and who speaks for it, for the wanderer “rebels”"
  kind: trade
  rows:
    - look: "{Npc.he} wears a green ribbon and a dead officer’s boots."
      trade: "rebel captain"
      youngest: 28
      oldest: 52
      rank: 8
      company: "Ten people with scythes and fowling pieces rise out of the ditch on both sides, and then look unsure what to do next."
      wares: "a case of the governor’s own wine"
    - look: "{Npc.he} has a stoop from the loom, and a pistol that {npc.he} holds like a shuttle."
      trade: "weaver turned rebel"
      youngest: 24
      oldest: 56
      rank: 6
      company: "A ragged column is marching under a flag made from a tablecloth, with one word of its motto misspelled."
      wares: "a blank pass with the governor’s seal"
    - look: "{Npc.he} has long hair and a cough, and {npc.his} pockets are stuffed with proclamations."
      trade: "student agitator"
      youngest: 18
      oldest: 26
      company: "Seven mourners are following a coffin that clanks. All of them are young, and all wear the same green ribbon."
      wares: "a captured officer’s sword"

wanderer-secret-rebels:
  about: "A secret for the wanderer “rebels”"
  kind: sentence
  rows:
    - "{npc} has been promised a pardon for leading the others to a certain bridge on Friday."
    - "The great leader whose orders they follow died in the winter. {npc} has been writing the letters since."
    - "{npc} is the child of the very landlord whom they have sworn to hang."
    - "They shot a man as an informer last week, and {npc} has since found out that it was the wrong man."
    - "The rising was called off ten days ago. {npc} got the message and ate it."
    - "Three of the band are government spies, each unknown to the others. {npc} knows, and keeps them because they work hardest."
    - "Their money comes from a foreign ambassador, to whom {npc} has signed away the whole province."
    - "{npc} only joined to be near someone who has since gone home, and now cannot find a way to resign."
    - "They have a hostage hidden nearby, a boy of twelve, and {npc} means to let him escape tonight."
    - "{npc} has a wound under {npc.his} coat that has gone bad, and is hiding it because nobody else can hold them together."

wanderer-trade-surveyor:
  about: "The company and who speaks for it, for the wanderer “surveyor”"
  kind: trade
  rows:
    - look: "One of {npc.his} eyes is screwed up from habit, and {npc.his} stockings are full of burrs."
      trade: "canal surveyor"
      youngest: 28
      oldest: 58
      company: "Someone is peering through a brass instrument on three legs, while an assistant stands in a bog with a striped pole."
      wares: "a good spyglass"
    - look: "{Npc.he} has a sunburned nose, and colored inks in a bandolier."
      trade: "government mapmaker"
      youngest: 26
      oldest: 56
      company: "Two people are dragging a measuring chain down the middle of the road, and a third is writing down the number."
      wares: "an accurate map of the district"
    - look: "{Npc.he} wears a town hat tied on with a scarf, and {npc:counts} {npc.his} paces under {npc.his} breath."
      trade: "boundary commissioner"
      youngest: 42
      oldest: 68
      company: "A clerk is pushing a measuring wheel, a laborer follows with a barrow of marker stones, and their chief walks behind."
      wares: "a pocket compass"

wanderer-secret-surveyor:
  about: "A secret for the wanderer “surveyor”"
  kind: sentence
  rows:
    - "{npc} has measured this road three times, and it is forty yards longer each time."
    - "{npc} takes bribes to move the line, and has now promised it to both sides of the same hill."
    - "The survey is for an invading army, and what {npc} really notes is which bridges will bear cannon."
    - "{npc} has found silver in a stream, and is leaving that valley off the map until {npc.he} can buy it."
    - "{npc} put a village that does not exist on the last map, to catch copyists. Yesterday {npc.he} walked through it."
    - "The line that {npc} is drawing will go through {npc.his} own mother’s cottage, and {npc.he} has not told her."
    - "The real surveyor fell down a shaft in May. {npc} was carrying the pole, and has kept up the work for the salary."
    - "{npc} moved an old standing stone that was in the way, and it has been a little closer to the camp each morning."
    - "The company that sent them went bankrupt in the spring, and {npc} has been paying the assistants out of {npc.his} savings."
    - "The instrument shows a tall figure standing in every view. It cannot be seen with the naked eye, and {npc} has stopped mentioning it."

wanderer-trade-highway-rogue:
  about: "The company and who speaks for it, for the wanderer “highway rogue”"
  kind: trade
  rows:
    - look: "{Npc.he} wears a black silk mask pushed up on {npc.his} forehead like a nightcap."
      trade: "highway robber"
      youngest: 22
      oldest: 44
      rank: 6
      company: "A rider on a tall bay horse is waiting in the middle of the road, pistols still in their holsters. A boy on a pony keeps watch behind."
      wares: "a gold watch with someone else’s initials"
    - look: "{Npc.he} has a cudgel, a wet blanket and a hungry look."
      trade: "footpad"
      youngest: 20
      oldest: 50
      rank: 6
      company: "Two people step out from behind a gibbet, count the Rogues’ weapons, and put their own away."
      wares: "a lady’s traveling case, still locked"
    - look: "{Npc.he} wears a laced hat of the last reign, and {npc:puts} on spectacles to see who is there."
      trade: "aging terror of the turnpike"
      youngest: 54
      oldest: 68
      rank: 6
      company: "A voice from the hedge cries “Stand!” and then, after a pause, “No, never mind.” Its owner climbs out, helped by a grandchild."
      wares: "a pair of silver-mounted pistols"

wanderer-secret-highway-rogue:
  about: "A secret for the wanderer “highway rogue”"
  kind: sentence
  rows:
    - "{npc}’s pistols have not worked for a year. Nobody has ever made {npc.him} prove it."
    - "The last coach that {npc} stopped had only a baby in it. It is asleep behind the hedge, and {npc.he} has no idea what to do."
    - "By day {npc} is a parish constable, and is in charge of the hunt for {npc.himself}."
    - "{npc} took a necklace from a passenger who turned out to be a corpse, and she has been following on foot ever since."
    - "Four friends of {npc}’s are waiting a mile ahead. If {npc.he} waves {npc.his} hat, the Rogues are worth robbing."
    - "{npc} has a stolen letter that proves a judge to be a traitor, and it is the most dangerous thing {npc.he} has ever owned."
    - "{npc}’s family believes that {npc.he} travels in buttons, and {npc.he} carries a case of samples to take home."
    - "{npc} shot a coachman last winter without meaning to, and leaves money on the widow’s step every month."
    - "An innkeeper tells {npc} whom to rob and takes two thirds. {Npc.he} would give a good deal to be free of her."
    - "Another person is to hang on Monday for {npc}’s robberies, and {npc.he} is trying not to think about it."

wanderer-trade-any:
  about: "The company and who speaks for it, for a wanderer that has no table of its own"
  kind: trade
  rows:
    - look: "{Npc.he} is gray with dust, and {npc:carries} a staff cut from the hedge that morning."
      trade: "traveler"
      youngest: 25
      oldest: 60
      company: "A small party has stopped at a milestone to shake the stones out of their shoes."
      wares: "a good wool cloak"
    - look: "{Npc.he} wears a wide hat tied down with a scarf, and {npc:has} a peeling nose."
      trade: "traveler"
      youngest: 25
      oldest: 60
      company: "A few people and a laden mule come slowly over the rise, and one of them waves."
      wares: "a brass lantern"
