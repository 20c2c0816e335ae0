# Stock Spaces for the built family: Ruin and Estate.
space:
  kind: space
  add:
    - name: "The Servants' Run"
      if: {family: built}
      room: Passage
      detail: Tracks
      look: "This bare brick passage is only as wide as your shoulders. Servants' feet have worn a gutter down it."
      things:
        - see: "Hollows in the **worn floor** show where servants stopped."
          text: "Each hollow marks a place to listen through the wall."
          test:
            skill: exploration
            to: "find the best place"
            success: "you hear who or what is in one adjoining Space."
            complication: "you hear it, and are heard in turn."
            miss: "a rotten lath snaps in your face, for 1 Harm."
        - see: "A **tray shelf** hangs folded on its hinge."
          text: "When it is let down, it spans the passage at throat height.[[ A running pursuer takes 2 Harm.]]"

    - name: "The Lumber Passage"
      if: {family: built}
      unless: {tone: grim}
      room: Passage
      detail: Blocked
      look: "Furniture that was too big for the stairs has been left in this passage. People have been edging past for decades."
      things:
        - see: "A **harpsichord** is wedged on end, wall to wall."
          text: "It would turn, if lifted from exactly the right corner."
          test:
            skill: strength
            to: "turn it"
            success: "it swings like a gate, and you can jam it shut behind you."
            complication: "it moves, with a chord heard two Spaces away."
            miss: "it pins you until someone helps, for 1 Harm."
        - see: "A **sedan chair** stands with its blinds down."
          text: "Carried briskly, it draws every eye and every shot[[, whether or not anyone is in it]]."
      table:
        name: "In the heap"
        rows:
          - "A stuffed bear on casters."
          - "A fire engine for two pumpers, still half full."
          - "Stilts, which cross any flooded or fouled floor."
          - "A bust of a disgraced minister, worth 6 coins to his friends."

    - name: "The Shored Entry"
      if: {nature: ruin}
      room: Passage
      detail: Crumbling
      look: "Both walls lean inward on a thicket of props. Mortar trickles down whenever anyone speaks."
      things:
        - see: "Dated **plaster patches** bridge the cracks."
          text: "A surveyor set them to learn which wall would go first."
          test:
            skill: investigation
            to: "read the cracks"
            success: "you find the weak wall, and can drop it on pursuers with one shout, for 1 Wound."
            complication: "you learn that any loud noise will drop it, including yours."
            miss: "a stone falls on you, for 2 Harm."
        - see: "An iron **screw jack** stands among the props."
          text: "It lifts a ton by six inches.[[ Taking it brings this passage down within the hour.]]"

    - name: "The Singing Boards"
      if: {family: built}
      room: Corridor
      detail: Shrieking
      look: "A jealous builder laid this floor to shriek underfoot. Every plank has its own note."
      things:
        - see: "A few **nailheads** are brass among the iron."
          text: "Somebody marked a quiet way across, and kept it well polished."
          test:
            skill: exploration
            to: "follow it"
            success: "you learn the steps, and can cross silently even at a run."
            complication: "you can cross silently, but only barefoot and out of Armor."
            miss: "the whole floor screams; Suffer Fate."
        - see: "A round **doorstop** is cast as a curled-up pug."
          text: "Bowled along the boards, it sounds just like someone running away."

    - name: "The Antler Walk"
      if: {family: built}
      room: Corridor
      detail: Bones
      look: "Stags' skulls crowd both walls until the tines nearly meet. Hats hang where they were caught."
      things:
        - see: "Each **skull** is inked with a date and a boast."
          text: "One belonged to a stag that was said to be unkillable."
          test:
            skill: lore
            to: "pick it out"
            success: "you dig out the bullet that killed it. Fired again, it cannot miss."
            complication: "you get the bullet, and the skull screams."
            miss: "the jaw clacks shut; take 1 Fear Token."
        - see: "The **lowest tines** have been tipped with corks."
          text: "With the corks off, they deal 2 Harm to anyone shoved against the wall."

    - name: "The Bell Wires"
      if: {nature: estate}
      room: Corridor
      detail: Complex
      look: "Thirty wires run along the cornice, through cranks and pulleys, to a row of sprung bells."
      things:
        - see: "The **labels** have dropped off and lie in a heap."
          text: "They said which room each wire runs to. Every wire has a bell at both ends."
          test:
            skill: investigation
            to: "trace a wire"
            success: "you can ring a bell in any Space you like, from here."
            complication: "you can ring any bell, but the next Space's rings too."
            miss: "all thirty bells ring at once; Suffer Fate."
        - see: "A **coil** of spare wire hangs on the last crank."
          text: "Tied across any doorway, it rings here when someone passes."

    - name: "The Marked Hearth"
      if: {family: built}
      room: Ritual
      detail: Markings
      look: "Hundreds of circles are scratched on the chimney beam. Each was drawn on a bad night, to keep witches out."
      things:
        - see: "A stoneware **witch bottle** stands neck down under the hearthstone."
          text: "It holds pins and hair, and once protected the house from spells."
          test:
            skill: lore
            to: "renew the charm"
            success: "you add your own hair, and the bottle will absorb the next Incantation against you."
            complication: "it will absorb one Incantation, but its pins prick you for 1 Harm."
            miss: "you smell its maker's terror; take 1 Fear Token."
        - see: "Iron **dividers** hang on a nail."
          text: "Whoever draws a circle with them has advantage on Will while touching it."

    - name: "The Brethren's Closet"
      if: {family: built}
      unless: {tone: grim}
      room: Ritual
      detail: Symbol
      look: "A dining club swore in members here. Its emblem, an eye in a soup tureen, is painted on the floor."
      things:
        - see: "The **order of ceremony** is framed beside a blindfold."
          text: "It is mostly about drinking, but gives the members' secret handshake in cipher."
          test:
            skill: lore
            to: "decipher it"
            success: "you learn the handshake; any gentleman past fifty will do you one small favor."
            complication: "you learn it, but whoever you use it on expects 5 coins in dues."
            miss: "you read the oath's penalties; take 1 Fear Token."
        - see: "A **sacrificial dagger** rests on a cushion."
          text: "The blade slides into the hilt and squirts red ink.[[ It will fake one murder.]]"

    - name: "The Mourning Room"
      if: {nature: estate}
      room: Ritual
      detail: Shrouded
      look: "Black baize swaddles the walls, chairs and chandelier. Widows sat here for forty days to receive callers."
      things:
        - see: "The **looking glass** is veiled and tied with tape."
          text: "There is a proper way to uncover it, eyes down, corner first."
          test:
            skill: lore
            to: "unveil it"
            success: "it shows one adjoining Space, and whoever is in it."
            complication: "you see that, and yourself laid out; take 1 Fear Token."
            miss: "it cracks from edge to edge; Suffer Fate."
        - see: "A box of **mourning clothes** holds veils in every size."
          text: "They hide the face entirely, and manners forbid lifting one."

    - name: "The Wax Limbs"
      if: {family: built}
      room: Shrine
      detail: Mementos
      look: "Wax legs, ears and eyes hang in bunches around a niche, each left for a cure."
      things:
        - see: "A **vow board** is covered in cramped writing."
          text: "It tells the sick to hang up a wax copy of what hurts, and make a vow."
          test:
            skill: lore
            to: "word the vow"
            success: "ignore one Injury until you leave this place."
            complication: "you may ignore one Injury, but only while unarmed."
            miss: "you name the wrong limb, and it aches too, for 1 Harm."
        - see: "Ash **crutches** are stacked beneath, no longer needed."
          text: "Two of them and a coat make a stretcher.[[ Any local will recognize them, and object.]]"

    - name: "The Founder's Toe"
      if: {family: built}
      unless: {tone: grim}
      room: Shrine
      detail: Statue
      look: "A bronze benefactor holds out a bronze loaf. Kisses have worn one toe away entirely."
      things:
        - see: "His **alms box** has three locks and a slot."
          text: "A dishonest trustee had a secret way of opening it."
          test:
            skill: investigation
            to: "find the trick"
            success: "the bottom slides out, with {3d6} coins meant for the poor."
            complication: "you catch {d4+1} coins, and the rest roll everywhere, loudly."
            miss: "the slot skins your finger, for 1 Harm."
        - see: "A **hatch** opens in the statue's back."
          text: "One person fits inside, and any voice comes out enormous."

    - name: "The Fallen Bell"
      if: {nature: ruin}
      room: Shrine
      detail: Broken
      look: "The chapel bell came through the roof and split the altar. It lies on its side, cracked."
      things:
        - see: "An **inscription** circles the lip, half buried."
          text: "It gives the bell's name. A bell that is called by name has power over evil."
          test:
            skill: lore
            to: "make out its name"
            success: "you may strike it once, calling its name; every foe in earshot loses a round."
            complication: "it works, and leaves you deaf for an hour."
            miss: "it rings a sour note, and everyone takes 1 Harm."
        - see: "The **clapper** has been thrown clear."
          text: "It breaks any padlock at a blow, but fills two Inventory slots."

    - name: "The Heart Cupboard"
      if: {family: built}
      unless: {tone: grim}
      room: Crypt
      detail: Valuables
      topics: [grave robbing, body horror]
      look: "Those who died abroad sent their hearts home. Eleven caskets share a shelf, like tea caddies."
      things:
        - see: "The **silver caskets** are engraved with foreign ports."
          text: "Most are plated lead. All of them slosh."
          test:
            skill: investigation
            to: "sort silver from lead"
            success: "one is solid, worth {3d6} coins once emptied."
            complication: "you find one, but it leaks, so any beast can follow you."
            miss: "a casket spills its heart over you, and you take 1 Fear Token."
        - see: "A **traveling keg** still bears its customs seals."
          text: "It holds a gallon of good brandy, in which a heart was shipped home."
      table:
        name: "Packed in a casket"
        rows:
          - "A lock of hair, labeled with a name other than his wife's."
          - "The bullet responsible, which will never miss a second time."
          - "Cloves and nutmeg worth 4 coins, if nobody asks."
          - "A note: *Could not find his. This is a sheep's.*"

    - name: "The Lead Coffins"
      topics: [grave robbing, body horror]
      if: {family: built}
      room: Crypt
      detail: Dead
      look: "Seven lead coffins lie on trestles, beaten so close that they show noses and knees."
      things:
        - see: "One **lead shell** has swollen tight as a bladder."
          text: "It is full of foul gas. Sextons know where to drill such a coffin safely."
          test:
            skill: lore
            to: "tap it safely"
            success: "you draw off a bottle of the stench; uncorked, it empties any room."
            complication: "you fill the bottle, but soak your sleeve and reek all day."
            miss: "it bursts over you, for 1 Harm and 1 Fear Token."
        - see: "**Offcuts** of lead curl under the trestles."
          text: "There is enough for a dozen bullets[[, or to wrap one small, dangerous object]]."

    - name: "The Floating Vault"
      topics: [grave robbing]
      if: {nature: ruin}
      room: Crypt
      detail: Damp
      look: "Rain has filled the lower half of the vault waist deep. The coffins have left their shelves and nudge about."
      things:
        - see: "The **biggest coffins** ride high, nose to tail."
          text: "A light foot could cross on them without getting wet."
          test:
            skill: exploration
            to: "cross"
            success: "you reach the top shelf, safe from anything wading, and find {2d4} coins."
            complication: "you arrive, but your last foothold sinks."
            miss: "you go knee deep through a lid, and take 1 Fear Token."
        - see: "A tarred **spare coffin** bobs about with no lid."
          text: "It floats one Rogue, or keeps everyone's powder dry."

    - name: "The Unfinished Tomb"
      if: {family: built}
      room: Grave
      detail: Carved
      look: "A marble alderman reclines here, carved to the last buttonhole. The death date is blank."
      things:
        - see: "The tomb's **lid** is raised by a finger's width."
          text: "The tomb is empty, and the lid still rests on the mason's rollers."
          test:
            skill: exploration
            to: "find where to push"
            success: "it glides at a touch, and two people can hide inside."
            complication: "it closes easily, but opens only from outside."
            miss: "it rolls across your knuckles, for 2 Harm."
        - see: "The mason's **bill** is wedged under the marble chin."
          text: "It was never paid.[[ The alderman's heirs in {town} will give 5 coins to keep that quiet.]]"

    - name: "The Hounds' Corner"
      topics: [harm to animals]
      if: {family: built}
      unless: {tone: grim}
      room: Grave
      detail: Animal
      look: "Twelve little slabs commemorate dogs, in verse. A thirteenth, smaller, reads *Also My Husband*."
      things:
        - see: "The **verses** record each dog's talent and favorite call."
          text: "One slab is warm, because a dog's ghost still lies on it."
          test:
            skill: creature mind
            to: "call that dog"
            success: "unseen claws follow you, and growl once before the next ambush."
            complication: "it comes, and barks at everyone you meet."
            miss: "something unseen bites you, for 1 Harm."
        - see: "A **spiked collar** hangs from an urn."
          text: "It fits a human neck.[[ Whatever goes for the throat takes 2 Harm.]]"

    - name: "The Upright Steward"
      if: {nature: estate}
      unless: {tone: grim}
      room: Grave
      detail: Uncanny
      look: "A steward had himself buried standing in the wall, behind a pane, to watch the staff."
      things:
        - see: "His **inventory** is chained beneath the glass."
          text: "It lists everything in the house. The ink is always wet."
          test:
            skill: investigation
            to: "look something up"
            success: "name an ordinary object; it is in the next Space you enter."
            complication: "the object that you name is in the next Space, but nothing that you own can now be carried out until dawn."
            miss: "you notice that his eyes have moved, and take 1 Fear Token."
        - see: "A little **curtain** has been fitted by the maids."
          text: "Unless it is drawn over his face, he shouts at anyone who takes anything[[, and is heard two Spaces away]]."

    - name: "The Tallow Shop"
      if: {family: built}
      room: Workshop
      detail: Odorous
      look: "Mutton fat has soaked into the very walls. The smell gets onto the tongue."
      things:
        - see: "A **dipping wheel** hangs with half-made candles."
          text: "Some candles are marked with red rings, for measuring time."
          test:
            skill: investigation
            to: "pick out sound ones"
            success: "you find {d4+2} candles that burn exactly a minute per ring, wet or dry."
            complication: "you find one timing candle, but your greasy hands give your next attack disadvantage."
            miss: "the wheel drops its whole load; Suffer Fate."
        - see: "A tub of **skimmings** has grown a gray rind."
          text: "There is enough to silence every hinge here, or make one stair impassable."

    - name: "The Joiner's Shop"
      if: {family: built}
      room: Workshop
      detail: Tools
      look: "Every tool hangs on its own painted outline. Shavings are heaped under the bench."
      things:
        - see: "An **apprentice's box** on the bench has no visible opening."
          text: "It is a puzzle box of forty joints, and one of them is false."
          test:
            skill: investigation
            to: "open it"
            success: "you learn the trick, and nobody else can get at what you keep inside."
            complication: "it falls to bits, spilling {d4+2} coins."
            miss: "a chisel slips, for 1 Harm."
        - see: "A **brace and bit** lies ready."
          text: "It makes a spyhole in any door in one quiet minute."
      table:
        name: "Under the shavings"
        rows:
          - "Six wedges, each good for jamming a door."
          - "A wooden leg, hollow, never collected."
          - "Hide glue that holds a man's weight after an hour."
          - "A folding rule of boxwood and brass, worth 2 coins."

    - name: "The Clockwork Clerk"
      if: {nature: estate}
      unless: {tone: grim}
      room: Workshop
      detail: Figure
      look: "A life-sized figure sits at a desk, its back open, among the files that made it."
      things:
        - see: "Its clockwork **writing arm** is poised over a blank page."
          text: "It was built to copy any handwriting set before it."
          test:
            skill: mending
            to: "set it going"
            success: "it forges one page, perfectly, from any sample."
            complication: "it forges one page, but signs it *Your obedient engine*."
            miss: "the pen goes through your hand, for 2 Harm."
        - see: "Its wax **head** lifts off."
          text: "Put around a corner, it blinks, nods and takes the first shot."

    - name: "The Farrier's Hearth"
      if: {family: built}
      room: Forge
      detail: Ashen
      look: "Ash is heaped in the hearth, soft as flour. Horseshoes climb the wall in order of size."
      things:
        - see: "Ox-hide **bellows**, long as a coffin, sag at the seams."
          text: "The nozzle swivels, and could be aimed into the ash."
          test:
            skill: mending
            to: "patch them"
            success: "one stroke of the bellows blinds everyone in front for a round."
            complication: "it works once, and blinds the pumper too."
            miss: "the counterweight falls, for 2 Harm."
        - see: "A keg of **bent nails** awaits straightening."
          text: "Twisted in pairs, they will cover one doorway, and deal 1 Harm to whoever treads there."

    - name: "The Locksmith's Forge"
      if: {family: built}
      room: Forge
      detail: Trapped
      look: "Key blanks fringe a small, neat forge. Thirty sample locks are screwed to one freestanding door."
      things:
        - see: "The **finest lock** has a lion's mouth for a keyhole."
          text: "It takes hold of any wrist that brings the wrong key."
          test:
            skill: investigation
            to: "find its catch"
            success: "you disarm the lock, and can fit it to any door or chest."
            complication: "it comes away, with your lockpick or knife inside."
            miss: "it grips your hand until someone files you out, for 1 Harm."
        - see: "**Files** and a lump of wax lie by the vise."
          text: "Any key held for a minute can be copied here in ten."

    - name: "The Strippers' Hearth"
      if: {nature: ruin}
      room: Forge
      detail: Hearth
      look: "Thieves melted down the roof's lead in this fireplace. Some has run across the hearthstone."
      things:
        - see: "A row of **lead ingots** lies in sand molds."
          text: "One of the gang was holding out on the others."
          test:
            skill: investigation
            to: "learn what he hid"
            success: "one is only a skin of lead over a silver cup, worth {3d6} coins."
            complication: "you find a silver cup, but everyone knows that it is the parish's."
            miss: "one drops on your foot, for 2 Harm."
        - see: "Their **roof ladder** has a hook at one end."
          text: "It is fourteen feet long, and padded so as to make no noise."

    - name: "The Chained Books"
      if: {family: built}
      room: Library
      detail: Mildew
      look: "Folios stand chained to their desks, furred with mildew. Several have swollen and burst their clasps."
      things:
        - see: "A **county history** lies open, its pages stuck in slabs."
          text: "The author measured this building, and disliked its owners."
          test:
            skill: lore
            to: "follow his survey"
            success: "the Spinner names two Spaces you have not seen."
            complication: "you learn of one unseen Space before the page turns to paste."
            miss: "you breathe a lungful of spores, for 1 Harm."
        - see: "One **locking rod** secures all the chains."
          text: "Pulling it out frees twelve yards of chain[[, with a book attached every few feet]]."
      table:
        name: "Still legible"
        rows:
          - "A farriery manual: advantage on one Creature Mind test."
          - "Sermons, hollowed out around {2d4} coins."
          - "A letter-writer's guide, with a model apology for every offense."
          - "An atlas thick enough to stop one pistol ball."

    - name: "The Muniment Room"
      if: {family: built}
      room: Library
      detail: Dusty
      look: "Deeds fill the pigeonholes, under dust so thick that it has rounded every corner."
      things:
        - see: "The **rolled deeds** are filed by reign, then by grudge."
          text: "Nearly every family in {town} has signed something unwise."
          test:
            skill: lore
            to: "search them"
            success: "you find an unpaid bond signed by a local of your choice, who will bargain for it."
            complication: "you find a local's unpaid bond, and they will try to steal it."
            miss: "you have a loud sneezing fit; Suffer Fate."
        - see: "A **seal press** still holds its die."
          text: "Any paper stamped with it looks official to those who cannot read."
      table:
        name: "Pulled at random"
        rows:
          - "A license to keep a bear, transferable."
          - "A pardon for one offense, unspecified, by the last king but two."
          - "A builder's plan, which shows the exits of one unvisited Space."
          - "A lease on a pew, worth 8 coins to a social climber."

    - name: "The Jackdaws' Library"
      if: {nature: ruin}
      room: Library
      detail: Abandoned
      look: "The readers left, and jackdaws have shredded the books to line a nest six feet high."
      things:
        - see: "The **nest** glints in several places."
          text: "Its owners watch from the cornice, and understand trade."
          test:
            skill: creature mind
            to: "barter"
            success: "for one bright thing, the birds give {a diamond shoe buckle, worth 12 coins|a signet ring, worth 8 coins}."
            complication: "the birds trade, but then follow you, shouting."
            miss: "they mob you, and take your smallest valuable."
        - see: "The **library steps** run on a brass rail."
          text: "One push carries a Rogue the length of the room, above reach."

    - name: "The Boar Hunt"
      if: {family: built}
      room: Gallery
      detail: Tapestry
      look: "A long tapestry follows one boar from breakfast to the spit. The greens have turned blue."
      things:
        - see: "The **last panel** hangs farther out than the rest."
          text: "The weave is thin at the boar's eye."
          test:
            skill: exploration
            to: "slip behind it"
            success: "a recess behind hides three, with a view of the whole gallery."
            complication: "everyone fits, but their boots show."
            miss: "the pole comes down, for 2 Harm."
        - see: "Gilt **thread** glints in the huntsmen's coats."
          text: "Unpicking it yields {2d6} coins' worth, but takes an hour, and any clock advances."

    - name: "The Bought Ancestors"
      if: {family: built}
      unless: {tone: grim}
      room: Gallery
      detail: Marble
      look: "Marble busts line both sides, purchased by the dozen and given the family nose in putty."
      things:
        - see: "The **plinths** bear names from a made-up pedigree."
          text: "One head is a real antique, from a temple that gave oracles."
          test:
            skill: lore
            to: "pick it out"
            success: "that bust comes alive, and answers one question yes or no."
            complication: "it answers, then asks one that you must answer truly."
            miss: "you pick the wrong head, and it topples on you for 1 Harm."
        - see: "One **pedestal** is vacant, and hollow behind."
          text: "A Rogue with a floured face can watch the gallery from it."

    - name: "The Glass Gallery"
      if: {nature: estate}
      room: Gallery
      detail: Glaring
      look: "Mirrors face mirrors for sixty feet. One candle becomes a thousand."
      things:
        - see: "Several **panels** swivel on pins."
          text: "The hostess angled them to watch her guests' cards."
          test:
            skill: exploration
            to: "angle them anew"
            success: "the first attack on each of you here hits glass."
            complication: "the mirrors spoil each side's first attack, including yours."
            miss: "you walk into a mirror, for 1 Harm."
        - see: "A **hand glass** hangs on a ribbon."
          text: "It lets you look around a corner, or at a creature without meeting its eye."

    - name: "The State Bed"
      if: {family: built}
      room: Rich Chamber
      detail: Majestic
      look: "Ostrich plumes top a bed fourteen feet high, built for a royal visit that never came."
      things:
        - see: "The **canopy** hangs from the beams by one tasseled rope."
          text: "It weighs as much as two men, and its rope is tied somewhere out of sight."
          test:
            skill: exploration
            to: "trace the rope"
            success: "you can drop the canopy when you like, pinning whoever is beneath."
            complication: "it slips; someone must hold it until wanted."
            miss: "it comes down on you, for 3 Harm."
        - see: "An ermine-trimmed **nightgown** lies ready."
          text: "At twenty paces, by candle, the wearer passes for somebody very important."

    - name: "The Shell Closet"
      if: {family: built}
      unless: {tone: grim}
      room: Rich Chamber
      detail: Beautiful
      look: "Two sisters spent thirty years covering this room in shells. It gleams like a wet pearl."
      things:
        - see: "Great **conches** are set at the height of an ear."
          text: "Each shell keeps the last words spoken into it, and can repeat them."
          test:
            skill: focus
            to: "catch the knack"
            success: "you take a shell that repeats your words when you choose, wherever you leave it."
            complication: "the shell repeats your words, but a minute too soon."
            miss: "you hear only the sea all day, for disadvantage on listening."
        - see: "A **cameo** forms the heart of the finest flower."
          text: "It is worth 10 coins.[[ Pry it out, and the whole wall patters down behind it.]]"

    - name: "The Bailiff's Lots"
      if: {nature: estate}
      room: Rich Chamber
      detail: Valuables
      look: "Everything bears a chalked lot number, from the gilt clock to the chamber pot."
      things:
        - see: "The **sale catalog** is annotated by a dealer."
          text: "The dealer meant to get one lot cheap, and so described it as worthless."
          test:
            skill: investigation
            to: "spot which lot"
            success: "the *tin snuffbox* is gold under paint, worth {4d6} coins."
            complication: "you find a gold snuffbox, but the creditors will miss it."
            miss: "you pocket actual tin, and Suffer Fate."
        - see: "The **bailiff's staff** lies across a chair."
          text: "Whoever carries it is taken for a bailiff[[, and has advantage on Diplomacy with anyone in debt]]."
      table:
        name: "Other lots"
        rows:
          - "Lot 9: dueling pistols, one of which shoots straight."
          - "Lot 23: an ear trumpet that hears through a door."
          - "Lot 40: steel stays, Armor 1, no running."
          - "Lot 61: an alarm watch, loud, settable to the minute."

    - name: "The Box Beds"
      if: {family: built}
      room: Poor Chamber
      detail: Wooden
      look: "Twelve servants slept in these six plank cupboards. Their heads have polished the wood."
      things:
        - see: "The **sliding panels** are notched with years of service."
          text: "People with no locks learn to hide things well."
          test:
            skill: investigation
            to: "search them"
            success: "a knothole yields a maid's savings: {2d4} coins and a clasp knife."
            complication: "you find a clasp knife, but some coins drop out of reach."
            miss: "the upper bunk collapses, for 1 Harm."
        - see: "A **waking cord** runs through all six beds."
          text: "It is twenty feet long, with a loop for each sleeper's toe. One tug wakes them all in silence."

    - name: "The Hired Hermitage"
      if: {family: built}
      unless: {tone: grim}
      room: Poor Chamber
      detail: Remote
      look: "In this farthest, quietest corner, a hermit was paid to sit and be looked at."
      things:
        - see: "A **plank bed** is furnished with an hourglass and a crust."
          text: "The hermit was well fed, and hid his comforts somewhere near it."
          test:
            skill: investigation
            to: "find his comforts"
            success: "underneath are ham, port and cushions. Everyone heals 2 Harm."
            complication: "everyone feasts and heals 2 Harm, but you oversleep by two hours."
            miss: "you eat a ham that has turned, for 1 Harm."
        - see: "A **horsehair beard** hangs with a sackcloth gown."
          text: "Country people take its wearer for a holy man, and tell him their secrets."

    - name: "The Goatherd's Parlor"
      if: {nature: ruin}
      unless: {tone: grim}
      room: Poor Chamber
      detail: Rustic
      look: "A hut of woven sticks has been built inside a drawing room, using the mantelpiece as one wall."
      things:
        - see: "An old **nanny goat** stands on the remains of a spinet."
          text: "She knows every sound floor and ledge in the ruin."
          test:
            skill: creature mind
            to: "win her over"
            success: "she leads the way, for advantage on your next two Exploration tests."
            complication: "she leads once, after eating any one paper you carry."
            miss: "she butts you through the wall, for 1 Harm."
        - see: "A **sling** hangs over a bowl of marble fingers."
          text: "It deals 2 Harm, quietly, and the fingers serve as shot."

    - name: "The Burst Retort"
      if: {family: built}
      unless: {tone: grim}
      room: Laboratory
      detail: Shattered
      look: "Glass is driven into the plaster on every side, except for one clean, man-shaped patch."
      things:
        - see: "One **flask** survives, holding a waxy lump under water."
          text: "The label warns that the lump catches fire in the air."
          test:
            skill: lore
            to: "handle it safely"
            success: "it holds phosphorus, which draws marks that glow for an hour."
            complication: "it works, but your hands glow as well."
            miss: "it dries and bursts into flame, for 2 Harm."
        - see: "A **leather mask** with mica eyes hangs on its peg."
          text: "It keeps out fumes and splinters.[[ The chemist was not wearing it.]]"

    - name: "The Sulfur Globe"
      if: {family: built}
      room: Laboratory
      detail: Power
      look: "A yellow ball is mounted on a crank. Feathers cling to it, and your hair lifts."
      things:
        - see: "A **chain** leads from the ball into a foil-coated jar."
          text: "The jar stores sparks. A shaky label warns against touching its knob."
          test:
            skill: lore
            to: "work the machine"
            success: "you charge the jar, which stuns whoever next touches its knob for two rounds."
            complication: "the jar is charged, but leaks away within the hour."
            miss: "it discharges through you, for 2 Harm."
        - see: "A **pith ball** dangles from a silk thread."
          text: "It leans toward any Incantation at work in the same Space."

    - name: "The Open Observatory"
      if: {nature: ruin}
      room: Laboratory
      detail: Cosmic
      look: "The dome has fallen in around a brass model of the heavens, tall as a man."
      things:
        - see: "Its **planets** still turn on a stiff crank."
          text: "A dial sets them to the hour of anyone's birth."
          test:
            skill: lore
            to: "set the dial"
            success: "you cast a horoscope for one Rogue, who may reroll one test before leaving."
            complication: "one Rogue gains a reroll, but the Spinner may also force one."
            miss: "you read the date of your death, and take 1 Fear Token."
        - see: "A **telescope lens** lies whole in the rubble."
          text: "This lens shows writing that has been scraped out[[, or fetches 8 coins]]."

    - name: "The Buck Wash"
      if: {family: built}
      room: Washroom
      detail: Stained
      look: "Laundry blue has dyed the floor, the tubs and the walls as high as an elbow."
      things:
        - see: "A **box mangle**, loaded with cobbles, rests on its rollers."
          text: "It weighs half a ton, and can roll the length of the room."
          test:
            skill: strength
            to: "get it moving"
            success: "you can shove it to block a doorway, or to deal a foe 1 Wound."
            complication: "it moves, but crushes your coat and one item."
            miss: "it rolls back on you, for 2 Harm."
        - see: "Muslin **blue bags** lie in a dish."
          text: "Wetted and thrown, one marks its target for a week."

    - name: "The Barber's Closet"
      if: {family: built}
      room: Washroom
      detail: Bloody
      topics: [blood]
      look: "The household was shaved and bled here every quarter. Notched basins stand in brown rings."
      things:
        - see: "A **roll of instruments** lies open on the chair."
          text: "It holds lancets, silk and a curved needle, all in good order."
          test:
            skill: healing
            to: "use them"
            success: "you stitch one Rogue properly, which heals 1 Wound."
            complication: "it holds, but the patient screams."
            miss: "you cut a vein, for 2 Harm."
        - see: "**Leeches** climb the inside of a jar."
          text: "They draw out any venom if applied within the hour, but the patient takes 1 Harm."

    - name: "The Powder Closet"
      if: {nature: estate}
      unless: {tone: grim}
      room: Washroom
      detail: Charming
      look: "Painted cupids wash one another around a tiny room. Six wigs wait on six smiling blocks."
      things:
        - see: "A **patch box** comes with a chart of the face."
          text: "It holds false beauty spots. The gentry send signals by where they wear them."
          test:
            skill: lore
            to: "read the chart"
            success: "you learn a code of beauty spots, and can signal unnoticed in any company."
            complication: "you learn the code, but one signal also proposes marriage."
            miss: "you try a spot, and its old glue burns you for 1 Harm."
        - see: "A **powder bellows** is loaded with wig powder."
          text: "It has three puffs left. Each will show up a draft, a handprint or an invisible thing."

    - name: "The Lamp Room"
      if: {family: built}
      room: Storeroom
      detail: Dark
      look: "This room is windowless, and its walls are black with soot."
      things:
        - see: "Unlit **lanterns** knock together overhead."
          text: "Dozens hang on hooks, and most are broken."
          test:
            skill: exploration
            to: "pick a good one"
            success: "you find a full lantern with a shutter, which shows no light until wanted."
            complication: "you find a shuttered lantern, but it springs open whenever you run."
            miss: "oil empties into your pack; roll Ud."
        - see: "A **lampblack crock** stands just where a foot goes."
          text: "Blacked faces and blades give advantage on Stealth[[, and disadvantage on Diplomacy]]."

    - name: "The Pageant Store"
      if: {family: built}
      unless: {tone: grim}
      room: Storeroom
      detail: Figure
      look: "Wicker giants slump under a canvas sky. A dragon's head rests on a pile of clouds."
      things:
        - see: "The **dragon** has a harness and a pull-cord jaw."
          text: "It is a costume for three people, who must move in step."
          test:
            skill: diplomacy
            to: "work it together"
            success: "its roar routs all foes of Rank {minion-rank} or less, once."
            complication: "its roar routs weak foes once, but they soon return with weapons."
            miss: "you are stuck inside for the first round of any trouble."
        - see: "A **thunder sheet** hangs from a beam."
          text: "Shaken, it covers any noise nearby, even a pistol shot."
      table:
        name: "Among the props"
        rows:
          - "Death's costume, with luminous ribs."
          - "Angel's wings, with a flying harness and forty feet of line."
          - "A bag of gilt counters that chink like money."
          - "Three flash pots, each dazzling for a round."

    - name: "The Picked Cellar"
      if: {nature: ruin}
      room: Storeroom
      detail: Barren
      look: "Scavengers once stripped this cellar of its casks and shelves. They even took the nails."
      things:
        - see: "**Bin numbers** are painted along the bare wall."
          text: "They run from one to twenty, and there are nineteen bins."
          test:
            skill: investigation
            to: "find the missing bin"
            success: "behind some bricks are {d4+1} bottles of Tokay, worth 4 coins each."
            complication: "the bricks fall inward, and spare only one bottle of wine."
            miss: "you knock for an hour and find nothing; roll Ud."
        - see: "A strip of **sand** crosses the floor."
          text: "If you smooth it as you leave, it will show later who has been through."

    - name: "The Cheese Room"
      if: {family: built}
      unless: {tone: grim}
      room: Pantry
      detail: Rotten
      look: "Cheeses have slumped through their racks and hang in ropes. The rinds are hard as hooves."
      things:
        - see: "A **cheese iron** sticks out of the largest."
          text: "It bores out a sample to sniff. Somewhere in here is a sound cheese."
          test:
            skill: survival
            to: "find a sound cheese"
            success: "you find a magnificent blue cheese; step your rations (Ud) up."
            complication: "you find one, but its smell stops its bearer surprising anyone."
            miss: "one taste gives you disadvantage on your next test."
        - see: "Dried **calf stomachs** hang on a string, for rennet."
          text: "Soaked and blown up, four will float a Rogue in Armor."

    - name: "The Salting Room"
      if: {family: built}
      room: Pantry
      detail: Acrid
      look: "Brine has eaten the hinges and furred the walls white. The air smarts in every cut."
      things:
        - see: "The **salting trough** is crusted over like a pond."
          text: "The oldest layer of salt is strong enough to use as medicine."
          test:
            skill: lore
            to: "tell the right layer"
            success: "you chip out a fistful of salt, which closes a cut (heal 2) or blinds a foe."
            complication: "you get enough salt to blind a foe, but it stings for 1 Harm."
            miss: "you go face first through the crust, for 1 Harm."
        - see: "A **side of bacon** has gone hard as a plank."
          text: "It keeps any beast busy for three rounds."

    - name: "The Butler's Pantry"
      if: {nature: estate}
      room: Pantry
      detail: Hidden
      look: "Green baize lines every cupboard, faded around the shapes of the missing silver."
      things:
        - see: "The **plate racks** are worn bright at one end."
          text: "The butler slept near the silver, somewhere."
          test:
            skill: exploration
            to: "find his bed"
            success: "a rack swings out, showing a cot that hides two and a loaded blunderbuss."
            complication: "you find the cot by setting off his blunderbuss, loudly."
            miss: "forty dish covers fall; Suffer Fate."
        - see: "A **decanter** is labeled *For Guests Who Stay*."
          text: "Whoever drinks a glass feels an urgent wish to go home."

    - name: "The Ice Pit"
      if: {family: built}
      room: Pit
      detail: Caliginous
      look: "Cold fog fills a brick funnel twenty feet deep. Lanterns barely show through it."
      things:
        - see: "**Straw** hides the ice at the bottom, and some deep cracks."
          text: "The ice men left a firm path, marked with pegs."
          test:
            skill: exploration
            to: "follow it down"
            success: "you reach a frozen salmon, which serves as a club until it thaws into rations (Ud)."
            complication: "you get a frozen salmon, but drop one item down a crack."
            miss: "you fall ten feet into slush, for 2 Harm."
        - see: "**Ice tongs** dangle from a pulley."
          text: "Tied to a rope, they will grip and lift anything up to a person's weight."

    - name: "The Cockpit"
      topics: [harm to animals, blood]
      if: {family: built}
      room: Pit
      detail: Stain
      look: "Steep benches funnel down to a matted ring. A black stain has soaked through every mat."
      things:
        - see: "A **cheat's basket** hangs above the ring."
          text: "Gamblers who could not pay were hoisted in it. The tackle is tangled."
          test:
            skill: mending
            to: "untangle it"
            success: "you rig it to scoop up whoever stands on the stain."
            complication: "it will scoop up a foe, if a Rogue jumps as the counterweight."
            miss: "the pulley block drops on you, for 2 Harm."
        - see: "A pair of **silver spurs** lies under a bench."
          text: "Worn between the fingers, they make a punch count as a dagger."

    - name: "The Bottle Dungeon"
      if: {nature: ruin}
      room: Pit
      detail: Tortured
      topics: [torture, confinement]
      look: "A fallen wall has laid open a jug-shaped cell, too narrow at the bottom for sitting."
      things:
        - see: "**Scratches** spiral up the inside, higher than seems possible."
          text: "One prisoner spent years making holds, and disguising them."
          test:
            skill: exploration
            to: "find the holds"
            success: "you can climb out at will, and nobody else can."
            complication: "you climb out, but find a prisoner's fingernails, and take 1 Fear Token."
            miss: "you fall and are wedged at the bottom, for 2 Harm."
        - see: "**Leg irons** lie open on the brink."
          text: "They lock with a tap, and no key survives."

    - name: "The Great Drain"
      if: {family: built}
      room: Tunnel
      detail: Polluted
      look: "Every gutter in the place empties through this culvert, which is coated with gray slime."
      things:
        - see: "A **grating** across the drain is clogged with a century's rubbish."
          text: "Whatever fell down the drains is still in there, elbow deep."
          test:
            skill: investigation
            to: "grope through it"
            success: "you find a silver ladle and a thimble, worth {2d4+2} coins."
            complication: "you find only a thimble, and stink: disadvantage on Diplomacy until washed."
            miss: "you find the point of a carving knife, for 2 Harm."
        - see: "A **sluice gate** holds back a tank of black water."
          text: "If it is raised, the water sweeps everyone in the tunnel off their feet, once."

    - name: "The Barrel Run"
      if: {family: built}
      room: Tunnel
      detail: Stone
      look: "Two stone rails slope through a low vault, polished by casks. Niches gape at long intervals."
      things:
        - see: "A full **hogshead** waits at the top, on a chock."
          text: "The cellarmen knew which niches were deep enough for a man."
          test:
            skill: exploration
            to: "find the deep ones"
            success: "you can loose the barrel from safety; whoever is on the rails takes 3 Harm."
            complication: "you can loose the barrel, but one of you has nowhere to shelter."
            miss: "the barrel breaks loose and hits you, for 3 Harm."
        - see: "A **cellarman's sled** hangs on the wall."
          text: "It carries two down the rails faster than anything can run."

    - name: "The Peach Flue"
      if: {nature: estate}
      room: Tunnel
      detail: Scorched
      look: "A crawlway of scorched brick carried hot air behind the hothouse. Soot hangs in velvet rags."
      things:
        - see: "Iron **dampers** jut from the roof, each stamped with a number."
          text: "They share out the smoke among the rooms."
          test:
            skill: investigation
            to: "work out the numbers"
            success: "a fire lit here can smoke out any one Space."
            complication: "you can smoke out any one Space, but this tunnel fills too."
            miss: "a soot fall douses every light; roll Ud."
        - see: "A **sweep's rod** lies in eight screwed lengths."
          text: "It reaches thirty feet, and bends around one corner."

    - name: "The Double Stair"
      if: {family: built}
      room: Level Change
      detail: Complex
      look: "Two spirals wind around one core, so that an estranged couple need never meet."
      things:
        - see: "**Slits** pierce the core at odd heights."
          text: "Footsteps on either flight sound as though they are on yours."
          test:
            skill: exploration
            to: "learn how the flights cross"
            success: "you can once pass a foe here unseen, or come out behind it."
            complication: "it works, but splits the party between flights."
            miss: "you meet what you were avoiding; Suffer Fate."
        - see: "A stone **newel ball** turns loose on its peg."
          text: "Sent bounding down one flight, it draws any listener to the wrong stair."

    - name: "The Sack Hoist"
      if: {family: built}
      room: Level Change
      detail: Tools
      look: "Ladders zigzag up a shaft hung with hooks, slings and blocks. Flaps divide floor from floor."
      things:
        - see: "A **counterweight** hangs from a rope in the shaft."
          text: "Anyone who holds its rope and lets off the brake is whisked up or down."
          test:
            skill: agility
            to: "ride it"
            success: "you reach either end instantly, and act first against anyone there."
            complication: "you arrive; your pack goes the other way."
            miss: "you meet the weight halfway, for 2 Harm."
        - see: "The **flaps** open only upward."
          text: "One person standing on them stops anything climbing from below."

    - name: "The Ivy Stair"
      if: {nature: ruin}
      room: Level Change
      detail: Overgrown
      look: "Half the steps are gone. Thigh-thick ivy has kept their shape."
      things:
        - see: "The **leaves** hide which treads still have stone beneath."
          text: "A small weed grows only on the sound treads, and shows where to step."
          test:
            skill: exploration
            to: "climb"
            success: "you reach an unlooted closet, which holds {a rapier|a spyglass|a buff coat, Armor 1}."
            complication: "you get up, but the last sound tread drops behind you."
            miss: "you step on nothing but leaves, and fall for 2 Harm."
        - see: "An **owl** roosts at the turn."
          text: "It screeches at everyone who has not fed it, and so makes a good sentry."

    - name: "The Porter's Lobby"
      if: {family: built}
      room: Transition
      detail: Furniture
      look: "This lobby has benches for tradesmen, chairs for gentlemen, and a hooded leather seat for the porter."
      things:
        - see: "The **porter's chair** has a drawer between its legs."
          text: "He kept whatever callers gave him, and passed nothing on."
          test:
            skill: investigation
            to: "open the drawer"
            success: "you find a blank letter of introduction, for advantage on one Diplomacy test."
            complication: "you find a letter of introduction, but its signer is notorious."
            miss: "a spring snaps on your fingers, for 1 Harm."
        - see: "A **sword rack** holds what visitors never reclaimed."
          text: "One walking cane conceals a dagger, and will pass any search."

    - name: "The Luck Step"
      if: {family: built}
      room: Transition
      detail: Threshold
      look: "A hollowed doorsill divides the old building from the older. Everyone trips on it."
      things:
        - see: "Builders' **offerings** show through a gap beneath the sill."
          topics: [harm to animals]
          text: "A shoe and a dried cat were left to make the sill trip enemies. It needs a new gift."
          test:
            skill: lore
            to: "make the right gift"
            success: "you add a garment, and the next enemy to cross falls flat."
            complication: "it will trip your next enemy, in return for an item that you will miss."
            miss: "it takes against you; Suffer Fate."
        - see: "A heavy **door bar** slides out of a hole in the wall."
          text: "Run across the opening, it holds back any pursuer for three rounds."

    - name: "The Petitioners' Anteroom"
      if: {nature: estate}
      room: Transition
      detail: Past
      look: "People once waited here for years. A row of greasy ovals marks where their heads rested."
      things:
        - see: "Folded **petitions** are stuffed behind the wainscot."
          text: "A lazy clerk hid them there instead of sending out the answers."
          test:
            skill: investigation
            to: "sift them"
            success: "you find one that was granted. Deliver it in {town}, and its owner will always shelter you."
            complication: "one was granted, but its owner is dead and the heirs will sue you."
            miss: "you read until your candle fails; roll Ud."
        - see: "A **door panel** has been thinned by a secretary's knife."
          text: "From behind it, every murmur in this room is distinct."

    - name: "The Rent Hall"
      if: {family: built}
      room: Hall
      detail: Past
      look: "Tenants' names run down the walls, with their rents: two hens, a rose, nine days' digging."
      things:
        - see: "The **table of customs** hangs over the steward's dais."
          text: "It lists the tenants' rights in Latin, and is still the law."
          test:
            skill: lore
            to: "translate it"
            success: "you learn an old form of words that obliges any local person to stop and hear you out."
            complication: "you learn how to make a local person hear you out, but must pay them 3 coins."
            miss: "you read out that you owe a debt; Suffer Fate."
        - see: "A round **rent table** spins on its pedestal."
          text: "It has twelve identical drawers.[[ A thing hidden in one takes a searcher three rounds to find.]]"

    - name: "The Tennis Court"
      if: {family: built}
      unless: {tone: grim}
      room: Hall
      detail: Markings
      look: "Black walls rise thirty feet around a floor ruled with lines. Every step echoes twice."
      things:
        - see: "A crooked **buttress** juts from one wall, scarred by balls."
          text: "Whatever hits it comes off at an unfair angle."
          test:
            skill: focus
            to: "judge the angle"
            success: "you learn the bounce, so your shots here ignore cover and never betray you."
            complication: "one shot can be bounced around cover, but it smashes your lantern."
            miss: "your trial shot comes straight back at you, for 1 Harm."
        - see: "A tarred **net** is fixed to a winch."
          text: "It lies flat until the winch is turned, and then trips everyone who is charging."

    - name: "The Roofless Hall"
      if: {nature: ruin}
      room: Hall
      detail: Open
      look: "The roof is gone, and nettles cover the floor. Fireplaces hang in the walls, three stories up."
      things:
        - see: "Empty **joist holes** climb toward the highest hearth."
          text: "Nobody has been able to loot that mantelpiece."
          test:
            skill: exploration
            to: "climb up"
            success: "you see into every adjoining Space, and find a candlestick worth 6 coins."
            complication: "you get the view, but cannot get down unaided."
            miss: "a hole crumbles, and you fall for 3 Harm."
        - see: "An iron **fireback** lies in the nettles."
          text: "Two people can carry this iron plate as a shield, and it stops any shot."

    - name: "The Undercroft"
      if: {family: built}
      room: Cavern
      detail: Pillars
      look: "Rows of squat pillars carry the weight of everything above. Every aisle looks like the last."
      things:
        - see: "The **vault ribs** carry small sounds a long way."
          text: "A whisper at one pillar comes out at another, far away."
          test:
            skill: exploration
            to: "find the pairs"
            success: "you can throw your voice anywhere in here, drawing foes after it."
            complication: "you can throw your voice, but anyone nearby has overheard your plans."
            miss: "you wander in circles; roll Ud."
        - see: "A timber **prop** stands in for one missing pillar."
          text: "If it is pulled away with a rope, stones fall for 3 Harm to anyone beneath."

    - name: "The Great Tun"
      if: {family: built}
      room: Cavern
      detail: Wooden
      look: "You stand inside a wine cask as big as a cottage. Crystals of dried wine glitter on its walls."
      things:
        - see: "The **dregs** lie in a purple crust, which bubbles faintly."
          text: "Bad air collects down there. A candle would show how high."
          test:
            skill: investigation
            to: "gauge the bad air"
            success: "it lies knee high, so anyone knocked down here passes out in two rounds."
            complication: "it lies knee high, and a breath gives your next test disadvantage."
            miss: "you stoop to look, and faint; Suffer Fate."
        - see: "A cooper's **mallet** leans against the staves."
          text: "One blow with it on the outside of the cask deafens everyone inside for an hour."

    - name: "The Joke Grotto"
      if: {nature: estate}
      unless: {tone: grim}
      room: Cavern
      detail: Trapped
      look: "A joker once made this room into a sham cave, with lead mermen. Every seat has a small hole in it."
      things:
        - see: "**Stopcocks** hide behind a nymph, beside the only dry flagstone."
          text: "The host soaked his guests from here."
          test:
            skill: exploration
            to: "trace the pipes"
            success: "you can douse any flame or powder in the grotto at will."
            complication: "all the jets come on, and stay on."
            miss: "a jet soaks your powder; roll Ud."
        - see: "A **water organ** gurgles in the rockwork."
          text: "Five minutes after its tap is opened, it makes a noise like a party arriving."
      table:
        name: "If a loose flagstone is trodden on"
        rows:
          - "A curtain of water hides half the grotto."
          - "A lead hermit lurches out, drawing the first attack."
          - "The floor runs slick; disadvantage on Agility."
          - "A gilt crown, worth 5 coins, rises on a jet."

    - name: "The Stew Tank"
      if: {family: built}
      room: Pool
      detail: Shady
      look: "In the permanent shade of an arch lies the tank that kept fish for the table."
      things:
        - see: "One enormous **carp** has outlived the cooks."
          text: "It wears a ring through its gill, and rises to a whistle."
          test:
            skill: creature mind
            to: "coax it up"
            success: "it lets you slip off the ring, worth {2d4} coins."
            complication: "you get the ring, but it takes a whole meal; step rations (Ud) down."
            miss: "you fall in, and your powder is soaked."
        - see: "A watertight **box** lies sunk on a chain."
          text: "Whatever is stowed inside cannot be seen or scented."

    - name: "The Cold Plunge"
      topics: [drowning]
      if: {family: built}
      room: Pool
      detail: Marble
      look: "Marble steps descend into spring water so cold and clear that it looks like nothing."
      things:
        - see: "A physician's **tablet** prescribes three total immersions."
          text: "It promises a cure for melancholy and night terrors."
          test:
            skill: will
            to: "take the cure"
            success: "you stay under for three full dips, and lose 1 Fear Token."
            complication: "it works, but your teeth chatter; disadvantage on Stealth."
            miss: "the cold stops your breath, for 2 Harm."
        - see: "A **ducking chair** hangs over the water."
          text: "One dip wakes anyone from a faint, a drug or a trance."

    - name: "The Sunken Pavement"
      if: {nature: ruin}
      room: Pool
      detail: Beautiful
      look: "A foot of rainwater covers a mosaic of sea gods. Newts swim through their beards."
      things:
        - see: "The **pattern** sags in places, over an old heating vault."
          text: "Only the pictures of dolphins will bear any weight. Something gleams in the middle."
          test:
            skill: exploration
            to: "wade out"
            success: "you reach a small bronze Mercury, worth {3d6} coins."
            complication: "you reach a bronze statuette, but are stranded until thrown a rope."
            miss: "the pavement gives way under you, for 2 Harm."
        - see: "Gold **glass cubes** make up a trident."
          text: "They are worth {2d4} coins.[[ Lifting them clouds the water for a day.]]"

    - name: "The Treadwheel Well"
      if: {family: built}
      room: Well
      detail: Power
      look: "An oak wheel twelve feet high stands over the shaft. One person walking in it can lift a full barrel."
      things:
        - see: "The **well rope** runs down through a greasy block."
          text: "Tied to something else, it would pull with the strength of six people."
          test:
            skill: mending
            to: "rig it"
            success: "it can tear away one door, grate or foe, here or in an adjoining Space."
            complication: "it pulls once, then the axle splits deafeningly."
            miss: "the wheel runs away with you, for 2 Harm."
        - see: "The **bucket** is a whole barrel."
          text: "One Rogue can hang out of sight in it[[, trusting a friend to come back]]."

    - name: "The Cursing Well"
      if: {family: built}
      room: Well
      detail: Dark
      look: "No light gets more than a yard down this shaft. Slates are stacked around its lip."
      things:
        - see: "The **slates** are scratched with initials, written backward."
          text: "People curse an enemy by dropping in a slate with the name, and saying the right words."
          test:
            skill: lore
            to: "word the curse"
            success: "your chosen enemy's next attack goes wide, wherever they are."
            complication: "it works, and they learn who asked."
            miss: "the slate floats up with your name on it, and you take 1 Fear Token."
        - see: "A long **dredging spoon** belonged to the well's keeper."
          text: "It will fish a name back out, which lifts the curse.[[ People in {town} would pay for that.]]"
      table:
        name: "Dredged up"
        rows:
          - "The name of an innkeeper, who will give a week's board to have it back."
          - "The same name eleven times, in eleven hands."
          - "A slate wrapped around {2d4} coins, to hurry things."
          - "A Rogue's own initials. They must test Will or take 1 Fear Token."

    - name: "The Pump Room"
      if: {nature: estate}
      unless: {tone: grim}
      room: Well
      detail: Remains
      look: "A capped well sweats beneath what remains of a patent engine. Its parts lie in rows."
      things:
        - see: "A leather **hose** ends in a brass nozzle."
          text: "It belongs to the engine, a pump that was taken apart and never rebuilt."
          test:
            skill: mending
            to: "assemble the engine"
            success: "its jet knocks one foe down each round, while two people pump."
            complication: "it gives one good blast, and then the hose splits."
            miss: "the handle kicks, for 2 Harm."
        - see: "The **sounding line** is wound on a frame."
          text: "It is ninety feet long, with a sticky weight that picks up small things."
