# `worth` is in coins, and is for each one where the book rolls an amount. Rows with no key serve
# the treasures that a pack adds.

treasure-particular:
  about: For each of the book's treasures, a particular one
  kind: particular
  rows:
    - look: "A gold mourning ring, with a plait of gray hair under a crystal."
      note: "The name inside is that of a judge who is still alive. He would pay double to learn who ordered it."
      worth: 8
      key: "Ring"
    - look: "A heavy silver signet, cut with a heron swallowing an eel."
      note: "It is the seal of a family of wine merchants. A letter sealed with it will get credit at any inn, until they hear of it."
      worth: 10
      key: "Ring"
    - look: "A garnet ring whose stone lifts on a tiny hinge."
      note: "The hollow beneath holds one dose of a sleeping powder, which works in a minute and lasts an hour."
      worth: 14
      key: "Ring"
    - look: "A pierced gold coin on a white ribbon, worn smooth by rubbing."
      note: "A king once hung it on a sick child. Country people believe that it heals, and will trade a week's lodging for a touch of it."
      worth: 9
      key: "Talisman"
    - look: "A sailor's charm: a scrap of dried skin, sewn into a silver locket."
      note: "It is believed to prevent drowning. Any ship's captain will take it in place of the whole party's fare."
      worth: 6
      key: "Talisman"
    - look: "A branch of red coral, mounted in silver and hung with three bells."
      note: "It was stolen from a cradle at the great house, and a nursemaid is in jail for the theft."
      worth: 11
      key: "Talisman"
    - look: "A string of forty small pearls, with a clasp like two hands."
      note: "The pearls can be sold one at a time. The six nearest the clasp are glass, put there by an owner who had debts."
      worth: 24
      key: "Necklace"
    - look: "A collar of carved jet, in a case lined with purple silk."
      note: "It is the kind worn by rich widows. Its wearer is let into any funeral, and is seldom asked questions."
      worth: 12
      key: "Necklace"
    - look: "A mayor's chain of gilded links, with a town's arms on the badge."
      note: "The town cannot lawfully hold a market without it, and offers 25 coins for its return."
      worth: 18
      key: "Necklace"
    - look: "A single pearl, shaped like a pear, on a gold wire."
      note: "An actress wears its twin every night, in the hope that the man she gave this one to will see it."
      worth: 10
      key: "Earring"
    - look: "A thick gold hoop, engraved with the name of a port."
      note: "Sailors wear these to pay for their burial. Any sailor who sees it will ask whether the owner got one."
      worth: 7
      key: "Earring"
    - look: "A cluster of tiny diamonds, set on springs so that they tremble."
      note: "They quiver at any footstep within ten paces, which a watchful wearer can feel."
      worth: 16
      key: "Earring"
    - look: "A round tortoiseshell box, with a swansdown puff and a mirror in the lid."
      note: "Behind the mirror is a list of five officers, with a sum of money beside each name."
      worth: 7
      key: "Powder box"
    - look: "A flat horn box for gunpowder, carved with a map of a river."
      note: "It keeps powder dry even under water. The map marks a ford that is on no other."
      worth: 5
      key: "Powder box"
    - look: "An enameled box, painted with a shepherdess and full of white face powder."
      note: "The powder is mostly arsenic. A spoonful in food deals d4 Harm."
      worth: 9
      key: "Powder box"
      topics: [poison]
    - look: "A tobacco pouch of green leather, stamped with a regiment's badge."
      note: "The tobacco is excellent. Sharing it gives advantage on Diplomacy with any soldier, three times."
      worth: 3
      key: "Leather pouch"
    - look: "A courier's pouch with a brass lock and the royal arms."
      note: "Toll keepers wave through whoever carries it. Inside is a pardon for a man who is to be transported next week."
      worth: 6
      key: "Leather pouch"
    - look: "A soft deerskin pouch, holding six tulip bulbs wrapped in paper."
      note: "They look just like onions. A collector would pay triple if he could see one in flower."
      worth: 15
      key: "Leather pouch"
    - look: "A blue scent bottle with a gold stopper, half full."
      note: "The scent was made for one duchess alone. In the dark, her servants and her dogs take the wearer for her."
      worth: 8
      key: "Glass bottle"
    - look: "A squat bottle of brandy, sealed in the year of the great comet."
      note: "No magistrate or bishop in the country could refuse it as a bribe."
      worth: 12
      key: "Glass bottle"
    - look: "A clear bottle with a model warship inside, rigged with human hair."
      note: "A prisoner of war made it. The sails are cut from a letter, which tells where he buried his ship's pay."
      worth: 7
      key: "Glass bottle"
    - look: "A silver communion cup, dented where it once stopped a bullet."
      note: "The village that lost it has been using a teacup ever since. It can pay nothing, but would hide the Rogues from anyone."
      worth: 16
      key: "Chalice"
    - look: "A goblet made from a coconut shell, on a stem of gilded silver."
      note: "It is said to sweat at the touch of poison. It does not, but a nervous baron would pay double for it."
      worth: 12
      key: "Chalice"
    - look: "A pewter loving cup with two handles and a false bottom."
      note: "Pressing one handle lets a hidden spoonful of anything into the drink, after the host has tasted it."
      worth: 5
      key: "Chalice"
    - look: "A slim dagger that slides into the spine of a prayer book."
      note: "It passes any ordinary search. The flyleaf is inscribed to an abbess, from her loving brother."
      worth: 6
      key: "Dagger"
    - look: "A left-hand dagger with a deeply notched back and a wire-bound grip."
      note: "Once in a fight, a Success on Defense can trap a foe's blade in the notches instead of dealing Harm."
      worth: 5
      key: "Dagger"
    - look: "A hunting knife with a staghorn handle and a blade inlaid with silver."
      note: "It counts as silver against creatures that fear it. Six small crosses have been filed on the guard, and half of a seventh."
      worth: 9
      key: "Dagger"
    - look: "A hussar's sabre with a blued blade and a faded crimson tassel."
      note: "It belonged to a famous duelist. Young officers recognize it, and want to be able to say that they fought its owner."
      worth: 9
      key: "Sabre"
    - look: "A presentation sabre with a gilt hilt, which has never been sharpened."
      note: "The blade thanks a colonel for holding a bridge. He ran away, and would pay well to stop it being talked about."
      worth: 14
      key: "Sabre"
    - look: "A sea officer's short sabre, with a sharkskin grip and a brass guard."
      note: "The pommel unscrews. Inside are a fishhook, a flint, and a tiny chart of an island."
      worth: 5
      key: "Sabre"
    - look: "A dueling pistol with a walnut stock, in a case made for two."
      note: "The barrel is secretly rifled, which is cheating. Its twin is evidence in a trial, and both lawyers want this one."
      worth: 12
      key: "Pistol"
    - look: "A lady's pistol, no longer than a hand, with an ivory butt."
      note: "It can be hidden in a muff or a boot, and fires only to the length of a room."
      worth: 10
      key: "Pistol"
    - look: "A coachman's brass pistol with two barrels, one above the other."
      note: "It can be fired twice before reloading. The mail company's number is on the butt, so honest dealers will not touch it."
      worth: 14
      key: "Pistol"
    - look: "A coach whip with a holly stock and a silver collar."
      note: "It was the prize in a famous race. Any coachman will give its bearer a free ride, to hear how it was come by."
      worth: 6
      key: "Whip"
    - look: "A drover's whip of plaited hide, twelve feet long."
      note: "It will bear a person's weight, and its crack can be heard a mile away."
      worth: 4
      key: "Whip"
    - look: "A riding whip with a gold knob, which is filled with lead."
      note: "Held by the wrong end it is a club, and may be carried into houses where weapons are not allowed."
      worth: 8
      key: "Whip"
    - look: "The coins are knotted into the toe of a darned stocking."
      note: "A note with them says, “For Annie's schooling.” Annie is the pot girl at the nearest inn."
      worth: 1
      key: "2d6 coin"
    - look: "The coins are sewn into a canvas belt, each in its own pocket."
      note: "The belt can be worn under a shirt, where no robber has ever found it."
      worth: 1
      key: "2d6 coin"
    - look: "The coins rattle in a china pig that has lost one ear."
      note: "The pig also holds a pawn ticket, good for a fine saddle at half its price."
      worth: 1
      key: "2d6 coin"
    - look: "The coins are new, and still rolled in the paper of an army paymaster."
      note: "The rest of that payroll was stolen last month. Spending them near a barracks will bring questions."
      worth: 1
      key: "2d6 x 2 coin"
    - look: "The coins are green with age, and fill a small clay pot."
      note: "They show a queen whom no history mentions. An antiquary would pay double, and want to be shown the spot."
      worth: 1
      key: "2d6 x 2 coin"
    - look: "The coins are in a gambler's silk purse, along with one extra."
      note: "The extra coin is worthless as money, because it has a head on both sides."
      worth: 1
      key: "2d6 x 2 coin"
    - look: "Pressed into a cake of soap, with one bright corner showing."
      note: "The smuggler who thought of this is going from house to house buying up soap."
      worth: 10
      key: "d4 emeralds & rubies"
    - look: "Wrapped in a page torn from a hymnbook."
      note: "A statue in the cathedral has lost its jewels. The dean pays their full worth for any that come back, and asks no questions."
      worth: 10
      key: "d4 emeralds & rubies"
    - look: "Kept in a pillbox, labeled “One to be taken in an emergency.”"
      note: "No village can change so much money. A stone must be sold in a city, or given whole as a bribe."
      worth: 10
      key: "d4 emeralds & rubies"
    - look: "Hidden in the hollow heel of a dancing shoe."
      note: "A countess fled the revolution in that shoe. She now takes in washing, two towns away."
      worth: 20
      key: "d4 diamonds"
    - look: "Uncut, dull as washing soda, and kept in a goose quill."
      note: "Only a jeweler will believe that a rough diamond is valuable, but its edge will cut a windowpane without a sound."
      worth: 20
      key: "d4 diamonds"
    - look: "Folded in a jeweler's paper, marked with a weight and a date."
      note: "Every jeweler in the province has been sent that description, and the insurers offer half the worth as a reward."
      worth: 20
      key: "d4 diamonds"
    - look: "A black three-cornered hat, with a steel cap sewn inside the crown."
      note: "There is a bullet hole through the brim, and the last owner's tailor's bill is in the band, unpaid."
      worth: 5
      key: "Hat"
    - look: "A wide beaver hat with three ostrich plumes, stiff enough to turn a blade."
      note: "It is the well-known hat of a highway robber. Coachmen who see it stop and put up their hands."
      worth: 8
      key: "Hat"
    - look: "A parson's broad black hat, quilted inside with old sermons."
      note: "Its wearer is trusted by strangers, and is sometimes called in to the dying."
      worth: 3
      key: "Hat"
    - look: "A heavy riding cloak, scarlet on one side and gray on the other."
      note: "It can be turned in a moment, which gives advantage on losing a pursuer in a crowd."
      worth: 7
      key: "Cloak"
    - look: "A wolfskin cloak, with the head left on as a hood."
      note: "Its wearer can sleep in snow unharmed. Dogs and horses take a day to get used to it."
      worth: 9
      key: "Cloak"
    - look: "A smuggler's oilskin cloak, with eleven hidden pockets."
      note: "Ten of the pockets are empty. The last holds a list of the nights on which the coast is not watched."
      worth: 6
      key: "Cloak"
    - look: "A dragoon's brass helmet, with a long black horsehair tail."
      note: "In poor light, sentries salute it. The regiment would like to know what happened to its owner."
      worth: 7
      key: "Helmet"
    - look: "A pikeman's steel pot from the civil wars, black with soot."
      note: "It has been used for cooking for fifty years, and still serves well for both purposes."
      worth: 4
      key: "Helmet"
    - look: "A miner's hard leather helmet, with a candle holder and a tin reflector."
      note: "It gives light while leaving both hands free."
      worth: 4
      key: "Helmet"
    - look: "A pair of postilion's boots, ribbed with iron and reaching to the thigh."
      note: "The wearer can step in an animal trap without Harm, but cannot run quietly."
      worth: 6
      key: "Boots"
    - look: "A pair of soft gray boots, soled with thick felt."
      note: "They give advantage on Stealth indoors, until they get wet. They were made for a burglar, who is out of jail next month."
      worth: 7
      key: "Boots"
    - look: "A pair of fine riding boots with silver spurs, hardly worn."
      note: "A small file and a coin are hidden in the left heel."
      worth: 9
      key: "Boots"
    - look: "A spoonful of dark violet honey, in a walnut shell sealed with wax."
      note: "It comes from bees that fly only at dusk, and moths will follow whoever carries it."
      worth: 4
      key: "Twilight Honey"
    - look: "A piece of gray honeycomb, in a tin with a convent's label."
      note: "The nuns give a free night's lodging to anyone who brings back the tin."
      worth: 4
      key: "Twilight Honey"
    - look: "A thin brown liquid in a medicine bottle, labeled “Before examinations.”"
      note: "It tastes so foul that the drinker cannot help shouting."
      worth: 3
      key: "Bitter Infusion"
    - look: "A silver hip flask, holding one mouthful that smells of wormwood."
      note: "The flask is engraved to a surgeon, from a grateful patient with one leg."
      worth: 6
      key: "Bitter Infusion"
    - look: "A vial of something like cold milk, which glows faintly at night."
      note: "Until it is drunk, it gives just enough light to read by."
      worth: 6
      key: "Moon Glass"
    - look: "A clear lozenge like a piece of ice, wrapped in black velvet."
      note: "It melts away in sunlight, so it must be kept covered."
      worth: 6
      key: "Moon Glass"
    - look: "A stone bottle of thick green beer, with something at the bottom."
      note: "Prizefighters swear by it, and will pay double on the morning of a match."
      worth: 5
      key: "Slug Brew"
    - look: "A jam jar of gray slime, labeled in a child's handwriting."
      note: "It is perfectly made. An alchemist would give 10 coins to meet the child."
      worth: 5
      key: "Slug Brew"
    - look: "A twist of red bark in a paper, with directions for steeping it."
      note: "It needs ten minutes and boiling water. The paper is torn from an exorcist's diary."
      worth: 3
      key: "Bark Tea"
    - look: "A soldier's canteen of cold, rust-colored tea."
      note: "It was issued before an attack, and the canteen's owner chose not to drink it."
      worth: 3
      key: "Bark Tea"
    - look: "A hard black brick the size of a thumb, stamped with an anchor."
      note: "It stains the teeth for a week, so that the drinker is taken for a sailor."
      worth: 2
      key: "Black Root Tea"
    - look: "A pilgrim's gourd of something like ink, stopped with a rag."
      note: "The stages of a pilgrimage are scratched on the gourd, with a warning against one of the inns."
      worth: 2
      key: "Black Root Tea"
    - look: "A black syrup in a hollow quill, sealed at both ends."
      note: "The drinker cannot speak while it lasts. Merely owning it is taken as proof of burglary."
      worth: 8
      key: "Raven’s Blood Scourge"
    - look: "A tiny smoked-glass bottle, which makes no sound when it is tapped."
      note: "It was made to order for an assassin, who has paid in advance and is looking for it."
      worth: 8
      key: "Raven’s Blood Scourge"
    - look: "A pot of bright red jelly, easily mistaken for jam."
      note: "Whoever takes it is helplessly sick for ten minutes, whether poisoned or not."
      worth: 6
      key: "Crimson Lichen Jelly"
    - look: "A locket full of red paste, with a little spoon on the chain."
      note: "It belonged to a nobleman's food taster, who has not yet noticed the loss."
      worth: 9
      key: "Crimson Lichen Jelly"
    - look: "A snuffbox of glittering green dust."
      note: "It looks very like snuff, and the box should not be left where friends can find it."
      worth: 6
      key: "Crushed Beetle Powders"
      topics: [poison]
    - look: "A paper packet, labeled “For the rats” in a shaky hand."
      note: "It does nothing to rats, as the buyer well knew. Her husband's name is on the back."
      worth: 4
      key: "Crushed Beetle Powders"
      topics: [poison]
    - look: "A round tin of yellow grease that smells of cellars."
      note: "Tiny mushrooms sprout from the armor the next day. They are good to eat."
      worth: 5
      key: "Fungal Root Grease"
    - look: "A cow's horn packed with brown wax, with a rag for rubbing it in."
      note: "An armorer's name is burned into the horn. He will refill it once, for news of his runaway apprentice."
      worth: 5
      key: "Fungal Root Grease"
    - look: "A finger bone in a little glass case, labeled as a saint's."
      note: "Two churches already own this same finger, and either would pay double to have it disappear."
      worth: 8
      key: "Bone"
    - look: "A whale's tooth, engraved with a ship and a woman's face."
      note: "The woman keeps a shop in the nearest port, and has never been told what became of the ship."
      worth: 5
      key: "Bone"
    - look: "A flute made from the wing bone of a swan."
      note: "Its highest note cannot be heard by people, but brings every dog within a mile."
      worth: 4
      key: "Bone"
    - look: "A silver hand mirror, with a border of cupids."
      note: "Breathing on it shows some words that were written with a soapy finger: “He is not my husband.”"
      worth: 9
      key: "Mirror"
    - look: "A painter's black mirror, in a sharkskin case."
      note: "It makes everything look far away. A horror that is seen only in it calls for no test of Fear."
      worth: 6
      key: "Mirror"
    - look: "A small steel shaving mirror, with a hole in the center."
      note: "It was made for signaling, and the army's code is scratched on the back."
      worth: 3
      key: "Mirror"
    - look: "Six yards of crimson silk, wound on a board."
      note: "It has no customs stamp, so it must be sold quietly. It is strong enough to lower a person from a window."
      worth: 15
      key: "Fabric"
    - look: "A christening gown of very old lace."
      note: "Eleven names are stitched inside the hem. The last is that of an heir whose birth the family denies."
      worth: 10
      key: "Fabric"
    - look: "A regiment's flag, scorched and folded small."
      note: "The regiment has been in disgrace since losing it, and every man in it would owe the finder a favor."
      worth: 12
      key: "Fabric"
    - look: "A clockwork finch, which hops and sings for one minute when wound."
      note: "It can be set to start after a delay of up to an hour, which makes it a fine distraction."
      worth: 14
      key: "Brass construction"
    - look: "A pocket sundial with a compass in its base."
      note: "It gives advantage on one Venture test in each journey, provided that the sun is out."
      worth: 7
      key: "Brass construction"
    - look: "A jointed brass hand, with straps for the wrist."
      note: "It locks shut at the touch of a catch, and will then hold any weight. Its owner, a retired captain, misses it badly."
      worth: 11
      key: "Brass construction"
    - look: "A pair of ivory dice in a leather cup."
      note: "They are loaded to throw seven. A practiced gambler will notice after the third throw."
      worth: 3
      key: "Dice"
    - look: "Three dice that were cut from musket balls by a prisoner."
      note: "They are known in every jail in the country, and whoever shows them is treated there as a friend."
      worth: 2
      key: "Dice"
    - look: "A pair of amber dice, with a small fly caught in each."
      note: "A lord lost his estate with them, and has sworn to buy them at any price and smash them."
      worth: 8
      key: "Dice"
    - look: "A gilt-edged pack, in which the court cards are rude portraits of the government."
      note: "Owning it is sedition. Rebels use it to recognize one another."
      worth: 6
      key: "Deck of cards"
    - look: "A fortune-teller's pack, soft with use and wrapped in a silk scarf."
      note: "The card for Death has been taken out. A reading earns a coin or a meal in any village."
      worth: 4
      key: "Deck of cards"
    - look: "An ordinary-looking pack, with tiny pinpricks in the corners."
      note: "With an evening's practice, the owner can read the cards by touch and has advantage at play."
      worth: 3
      key: "Deck of cards"
    - look: "A surgeon's saw and probes, in a mahogany case."
      note: "They give advantage on Healing when a bullet has to come out. The sight of them makes most prisoners talk."
      worth: 10
      key: "Tool"
    - look: "A glazier's diamond, set in a boxwood handle."
      note: "It takes a pane out of a window in a minute, with hardly any noise."
      worth: 8
      key: "Tool"
    - look: "A ring of twelve skeleton keys, each wrapped in flannel."
      note: "One of them fits any cheap lock. The twelfth is labeled “Bishop, back door.”"
      worth: 6
      key: "Tool"
    - look: "A ball of rock crystal, as big as an apple, on an ebony stand."
      note: "It shows no visions, but will start a fire in a minute of sunshine. It has already burned down one owner's house."
      worth: 12
      key: "Crystal"
    - look: "A clear slab of spar, through which everything looks double."
      note: "Held up to a cloudy sky, it shows where the sun is, so that its owner is never lost by day."
      worth: 6
      key: "Crystal"
    - look: "A cut pendant from a chandelier, as long as a finger."
      note: "By candlelight it passes for a huge diamond with anyone but a jeweler."
      worth: 3
      key: "Crystal"
    - look: "A doctor's black bag, with a brass plate and a dozen empty bottles."
      note: "Whoever carries it is let through any crowd or gate, and is then expected to help."
      worth: 5
      key: "Bag"
    - look: "A carpetbag with a false bottom."
      note: "The hidden part holds a wig, a pair of spectacles, and a passport in the name of Mrs. Abigail Stroud."
      worth: 4
      key: "Bag"
    - look: "A beaded evening bag, with a dance card still inside."
      note: "One man has signed for every dance. He was murdered that night, and the constable would like to know whose card it is."
      worth: 6
      key: "Bag"
      topics: [murder]
    - look: "A tall beeswax candle, blessed by a bishop and marked off in hours."
      note: "It burns for twelve hours, and no draft can blow it out."
      worth: 4
      key: "Candle"
    - look: "A thick yellow candle that is oddly heavy."
      note: "Most of its worth is in the gold coins that were cast inside it, which drop out as it burns."
      worth: 9
      key: "Candle"
    - look: "A black candle in a pewter stick, smelling of poppies."
      note: "Everyone in a closed room where it burns must test Will or fall asleep. There is enough for two uses."
      worth: 6
      key: "Candle"
    - look: "{small-pamphlet}"
      note: "The Church burns such papers, and pays 3 coins for the name of anyone who owns one."
      worth: 10
      key: "Pamphlet"
    - look: "{small-pamphlet}"
      note: "The last owner has written in the margin, “Not indoors.”"
      worth: 10
      key: "Pamphlet"
    - look: "{small-pamphlet}"
      note: "It bears the stamp of a magicians' lending library, which sends a polite man to collect what is overdue."
      worth: 10
      key: "Pamphlet"
    - look: "{small-pamphlet}"
      note: "It is one of a pair. Whoever has the other will know at once when this one is read, and where."
      worth: 10
      key: "Pamphlet"
    - look: "One dose, in a twisted glass vial that is warm to the touch."
      note: "The alchemist who made it has lost the recipe, and would pay double to have it back."
      worth: 15
      key: "Elixir"
    - look: "One dose, in a gilded eggshell, packed in a box of bran."
      note: "It breaks if its carrier takes a Wound, and then works on whoever is nearest."
      worth: 15
      key: "Elixir"
    - look: "One dose, in a lead flask, labeled “Trial 41. Do not give to the dog again.”"
      note: "Whoever takes it has blue lips for a week, which any magician will recognize."
      worth: 15
      key: "Elixir"
    - look: "It is finely made, and wrapped in a piece of old sailcloth."
      note: "A crest has been half filed off it. The family would pay double to have it back, and would ask who was selling it."
      worth: 8
    - look: "It is packed in straw, in a box addressed to a bishop."
      note: "The carrier who lost it is in jail for theft, and would be freed if it were delivered."
      worth: 12
    - look: "It is old and well cared for, and has a pawnbroker's ticket tied to it."
      note: "The widow who pawned it has saved nearly enough to redeem it, and does not know that it is gone."
      worth: 6
