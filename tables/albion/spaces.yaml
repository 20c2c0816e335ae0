# The rooms under Rope Crown Hill: what Romans, fairies, devils and dairymen have left there.

albion-space:
  about: "A room under the hill"
  kind: space
  rows:
    - name: "The Imperial Mile"
      room: Corridor
      detail: Stone
      look: "Forty feet of perfect Roman road, with gutters. It was meant to be joined up later."
      things:
        - see: "A **milestone** gives the distance to Rome."
          text: "Whoever reads the figure aloud marches ten paces toward it."
          test:
            skill: intelligence
            success: "you find the phrasing that makes a listener march instead."
            complication: "that, but you go along too."
            miss: "into the wall; d6 damage."
        - see: "An iron **horseshoe** lies in the gutter."
          text: "No fairy will cross it or forgive it."
    - name: "The Widdershins Walk"
      room: Passage
      detail: Uncanny
      look: "The passage curves gently left for a good deal more than a full circle."
      things:
        - see: "A **string** runs along the wall, tied to itself."
          text: "Walking backward gets through. Pursuers seldom think of it."
          test:
            skill: wisdom
            success: "you arrive ten minutes before you set out."
            complication: "you arrive with your clothes on inside out."
            miss: "an hour lost, following your own backs."
        - see: "A **sandwich** waits on a ledge."
          text: "It is yours, from later. Replace it or go hungry."
    - name: "The Good Intentions"
      room: Corridor
      detail: Markings
      look: "Hell's engineers paved this stretch. Every slab is engraved with something somebody meant to do."
      things:
        - see: "One loose **slab** has your name on it."
          text: "It concerns a letter you never wrote."
          test:
            skill: constitution
            success: "you read it through, and are steadied: +1 to one roll."
            complication: "that, but the others have read it too."
            miss: "you sit down for an hour."
        - see: "A paver's **mallet** lies where it was dropped."
          text: "It does d6+1 damage, and means well."
    - name: "The Rolling Road"
      room: Passage
      detail: Tracks
      look: "Two grooves run down a long slope, polished by generations of traveling cheeses."
      things:
        - see: "A petrified **cheese** is chocked at the top."
          text: "It weighs as much as a pony."
          test:
            skill: strength
            success: "poised to roll when you like: 2d6 damage to all below."
            complication: "poised, but it goes in ten minutes regardless."
            miss: "over your foot; d6 damage."
        - see: "**Refuges** are cut in the wall."
          text: "Each hides one person, or two dairymaids."
    - name: "The Spare Gods"
      room: Shrine
      detail: Statue
      look: "Conquered gods stand on shelves, each with an Imperial inventory number. Several are still hopeful."
      things:
        - see: "A small **river god** follows you with its eyes."
          text: "It has had no worshiper since its river was piped."
          test:
            skill: wisdom
            success: "one prayer buys a bathful of water, wherever you point."
            complication: "that, but it expects you every Sunday."
            miss: "the others are jealous; d6 damage."
        - see: "The **offertory box** has no bottom."
          text: "Whatever is posted through it is gone for good."
    - name: "The Everyday Altar"
      topics: [blood]
      room: Ritual
      detail: Stained
      unless: {tone: grim}
      look: "A family sacrificing room, with a wipe-clean slab and a sampler reading BLESS THIS MESS."
      things:
        - see: "A **canteen of daggers** is laid out by size."
          text: "There is a correct one to start with."
          test:
            skill: intelligence
            success: "it comes free: sterling silver, d6 damage, 4 pounds."
            complication: "that, but it breaks up the set, audibly."
            miss: "the fish dagger bites; d6 damage."
        - see: "Rubber **aprons** hang behind the slab."
          text: "Each turns one splash of anything."
    - name: "The Bull Room"
      room: Shrine
      detail: Carved
      look: "Benches face a carving of a young man killing a bull. Both look embarrassed."
      things:
        - see: "A stone **hand** sticks out at waist height."
          text: "It waits for the lodge handshake."
          test:
            skill: dexterity
            success: "a drawer opens: a member's ring, which Romans respect."
            complication: "that, and a bill for subscriptions."
            miss: "it grips for ten minutes."
        - see: "Animal **masks** hang in order of seniority."
          text: "The raven sees in the dark, but only sideways."
    - name: "The Saucer Shrine"
      room: Ritual
      detail: Charming
      look: "Hundreds of saucers cover the floor, left for the fairies by people who wanted no trouble."
      things:
        - see: "One **saucer** at the center is full and fresh."
          text: "Its milk mends d6 HP. The rest are an alarm."
          test:
            skill: dexterity
            success: "there and back without a clink."
            complication: "there; you will have to think about back."
            miss: "a noise like a falling dresser."
        - see: "A **broom** leans in the corner."
          text: "Sweep a path, and it closes behind you."
    - name: "The Pigeonholes"
      room: Crypt
      detail: Dusty
      look: "Roman ashes fill the walls, one urn to a niche. They converse in a dry undertone."
      things:
        - see: "A talkative **urn** wants a better niche."
          text: "It has overheard everything for centuries."
          test:
            skill: charisma
            success: "moved up, it says truly what is in one neighboring room."
            complication: "that, but its new neighbor screams."
            miss: "spilled; you are wearing a magistrate."
        - see: "A **jar** marked *Miscellaneous* stands apart."
          text: "Thrown, it blinds one foe for a round."
    - name: "The Chariot Burial"
      topics: [grave robbing, harm to animals]
      room: Grave
      detail: Bones
      look: "A chieftain's bones sit in her chariot, behind the bones of two disappointed ponies."
      things:
        - see: "The wheel **scythes** are still bright."
          text: "She will lend one to anybody rude about Romans."
          test:
            skill: charisma
            success: "she laughs her jaw off: a blade, d6+2 damage."
            complication: "that, but she wants it back used."
            miss: "she takes it personally; d6 damage."
        - see: "A pot of **woad** has kept."
          text: "It counts as 1 armor, if nothing else is worn."
    - name: "The Vacant Possession"
      room: Crypt
      detail: Abandoned
      topics: [confinement]
      look: "Six stone coffins stand open and aired. A slate says BACK SHORTLY."
      things:
        - see: "One **coffin** has been fitted with a mattress."
          text: "An hour in it is a comfortable rest, lid down."
          test:
            skill: constitution
            success: "you wake refreshed, and smell dead until washed."
            complication: "that, but you oversleep an hour."
            miss: "the lid sticks; everyone hears you."
        - see: "Six pairs of **slippers** wait in a row."
          text: "They make no sound whatever."
    - name: "The Foreign Field"
      topics: [grave robbing]
      room: Grave
      detail: Ashen
      look: "Devils who fell in the invasion lie under neat rows of cinders, each still warm."
      things:
        - see: "A regimental **pitchfork** marks the end grave."
          text: "It may be drawn by anyone who says a few unkind words."
          test:
            skill: charisma
            success: "well said: d6+1 damage, reach, and it toasts."
            complication: "yours, but it wails in holy places."
            miss: "you were kind; d6 damage."
        - see: "A **wreath** of nettles is quite fresh."
          text: "Any devil uncovers and stands still for it."
    - name: "The Curse Works"
      room: Workshop
      detail: Tools
      look: "Lead sheet, punches and a price list. Boils were the popular line."
      things:
        - see: "A **stamping press** is set up for one more."
          text: "It needs a name and a strong arm."
          test:
            skill: strength
            success: "whoever is named sneezes at a moment you choose."
            complication: "that, and so do you."
            miss: "your thumb; d6 damage."
        - see: "**Offcuts** of lead fill a bucket."
          text: "They would make six bullets, each mildly spiteful."
    - name: "The Changeling Bench"
      room: Workshop
      detail: Wooden
      look: "Fairy joiners carved substitutes here. Half-finished aldermen lean against the wall."
      things:
        - see: "A blank **log** has arms and legs roughed out."
          text: "Dressed in your coat, it passes for you until spoken to."
          test:
            skill: dexterity
            success: "a fine likeness, which can walk ten yards."
            complication: "a fair likeness, which people prefer."
            miss: "it follows you about, knocking."
        - see: "A **glue pot** is still tacky."
          text: "It holds any one door or boot for an hour."
    - name: "The Field Forge"
      room: Forge
      detail: Scorched
      look: "An infernal farrier's pitch. The shoes on the rack are all in two halves."
      things:
        - see: "A single **coal** has stayed alight for a century."
          text: "It brightens near a lie."
          test:
            skill: constitution
            success: "you get it into a lantern, where it keeps."
            complication: "that, but the lantern will not go dark."
            miss: "it clings; d6 damage."
        - see: "The **anvil** is screwed to a trolley."
          text: "It will block a doorway, or arrive downhill."
    - name: "The Press Room"
      room: Workshop
      detail: Odorous
      look: "Iron cheese presses stand in a row. The smell has had time to organize."
      things:
        - see: "The largest **press** would take a person."
          text: "Its screw comes out, and will jack open anything."
          test:
            skill: strength
            success: "out it comes, good for one door or boulder."
            complication: "that, with a shriek of rust."
            miss: "the plate drops; d6 damage."
        - see: "A **cheese wire** hangs coiled on a nail."
          text: "Strung at shin height, it does d6 damage."
    - name: "The Mosaic Emperors"
      room: Gallery
      detail: Glaring
      look: "Emperors glare from the walls. The heads are on pegs, for ease of replacement."
      things:
        - see: "One **emperor** has real sapphires for eyes."
          text: "He reports damage, loudly, in Latin."
          test:
            skill: dexterity
            success: "both eyes, 8 pounds, before he notices."
            complication: "one eye; the other will know you again."
            miss: "he bawls for the guard."
        - see: "A crate holds spare **heads**."
          text: "Shown round a corner, one draws the first shot."
    - name: "The Borrowed Names"
      room: Library
      detail: Mementos
      look: "Luggage labels hang in thousands, each with a name that somebody gave a fairy."
      things:
        - see: "A **label** near the roof looks distinguished."
          text: "Its wearer is that person, to strangers, until sunrise."
          test:
            skill: dexterity
            success: "got it: you are an archdruid."
            complication: "got it: you are wanted for bigamy."
            miss: "your own snags; nobody recalls it today."
        - see: "A **stepladder** is built for someone a foot tall."
          text: "It reaches any height, very slowly."
    - name: "The Propaganda Store"
      room: Library
      detail: Acrid
      look: "Bales of Hell's leaflets, never dropped, reek of sulfur. YOUR SWEETHEART IS ALREADY WITH US."
      things:
        - see: "One **bale** is marked *Officers Only*."
          text: "Whoever reads a leaflet believes it for a minute."
          test:
            skill: wisdom
            success: "you pocket three without looking; each says SURRENDER."
            complication: "one, and you glimpsed it: -1 to your next roll."
            miss: "you surrender to the nearest person."
        - see: "Loose **paper** lies knee deep."
          text: "One match fills the room with smoke."
    - name: "The Painted Hunt"
      room: Gallery
      detail: Animal
      look: "Ocher beasts cover the rock. They are a little farther along whenever the light moves."
      things:
        - see: "A painted **aurochs** has turned to face you."
          text: "It goes where a lantern drives it."
          test:
            skill: wisdom
            success: "it follows along the walls, and bellows once at danger."
            complication: "it follows, and bellows at everything."
            miss: "gored, flatly; d6 damage."
        - see: "A shell holds wet **ocher**."
          text: "A handprint made with it grips whatever touches it, once."
    - name: "The Dining Couches"
      room: Rich Chamber
      detail: Furniture
      look: "Three couches surround a Roman dinner, adjourned some centuries ago between courses."
      things:
        - see: "A sealed **jar** holds dormice in honey."
          text: "They count as a satisfying meal, if kept down."
          test:
            skill: constitution
            success: "delicious, and there are three more helpings."
            complication: "edible, but you must lie down to digest."
            miss: "-1 to your next two rolls."
        - see: "A long **feather** stands in a vase."
          text: "Applied to the throat, it undoes anything swallowed."
    - name: "The Hermit's Situation"
      room: Poor Chamber
      detail: Rustic
      look: "A cell for an ornamental hermit, with his terms of employment nailed over the straw."
      things:
        - see: "His **beard** and sacking hang on a hook."
          text: "Nobody of breeding can bring themselves to notice the wearer."
          test:
            skill: charisma
            success: "you have the stoop: ignored until you speak."
            complication: "ignored, but asked for wisdom first."
            miss: "fleas; -1 to your next roll."
        - see: "A **skull** has a cork in it."
          text: "Sherry, half a pint."
    - name: "The Fairy Boudoir"
      room: Rich Chamber
      detail: Beautiful
      look: "Silk, gilt and candlelight. From the corner of the eye it is a hole with leaves."
      things:
        - see: "A **pot of ointment** stands before the mirror."
          text: "One dab shows things as they are."
          test:
            skill: wisdom
            success: "one eye sees through disguises until you sleep."
            complication: "that, including your friends'."
            miss: "that eye shuts for an hour."
        - see: "A dish holds twenty gold **sovereigns**."
          text: "They are beech leaves by morning. Spend briskly."
    - name: "The Turner's Bothy"
      room: Poor Chamber
      detail: Mildew
      look: "A cot, a stove and a calendar, all furred blue. Somebody lived here to turn cheeses."
      things:
        - see: "His **alarm clock** is a masterpiece of bells."
          text: "It can be heard three rooms away."
          test:
            skill: intelligence
            success: "set for any minute you please."
            complication: "set, to within a quarter of an hour."
            miss: "it goes off now."
        - see: "The blue **blanket** is mostly mold."
          text: "Bound on a cut, it mends 2 HP."
    - name: "The Hot Room"
      room: Washroom
      detail: Marble
      look: "Marble benches sweat. The furnace went out long ago, but nobody has told the floor."
      things:
        - see: "A **ladle** stands in a basin beside hot stones."
          text: "One ladleful hides everyone in steam for a minute."
          test:
            skill: constitution
            success: "you can keep it up for ten, and see through it."
            complication: "five, and then you must sit down."
            miss: "you faint; d6 damage."
        - see: "A flask of **oil** stands by the scrapers."
          text: "On marble, it fells whoever is running."
    - name: "The Augury Department"
      topics: [harm to animals]
      room: Laboratory
      detail: Remains
      look: "Model livers stand in rows, numbered. A coop of sacred chickens has been dead for ages."
      things:
        - see: "The skeletal **chickens** still peck at crumbs."
          text: "They eat heartily if a plan is sound."
          test:
            skill: wisdom
            success: "state a plan; the referee names its worst flaw."
            complication: "that, but it costs all your bread."
            miss: "they turn their backs."
        - see: "A bronze **liver** props the coop shut."
          text: "A collector would give 3 pounds."
    - name: "The Failed Experiment"
      room: Laboratory
      detail: Cosmic
      look: "Imperial sorcerers left a hole in the air here. Black stars show through it."
      things:
        - see: "The **hole** is plugged with a folded toga."
          text: "Unplugged, it sucks in anything lighter than a dog."
          test:
            skill: strength
            success: "you can open and stop it at will."
            complication: "it stops, having taken one of your items."
            miss: "your arm comes back older; d6 damage."
        - see: "A wax **tablet** lies underneath."
          text: "*Do not repeat.* Below that, the method, worth 5 pounds."
    - name: "The Twelve-Seater"
      room: Washroom
      detail: Open
      unless: {tone: grim}
      look: "A Roman latrine, arranged for conversation. Clean water still runs beneath the seats."
      things:
        - see: "The **drain** carries voices from elsewhere in the hill."
          text: "One has to put one's head right in."
          test:
            skill: constitution
            success: "you overhear whoever is nearest, for a minute."
            complication: "that, and they hear you breathing."
            miss: "wedged, until two people pull."
        - see: "**Sponges** on sticks stand in a jar."
          text: "Any Roman gives ground before one."
    - name: "The Long Maturing"
      room: Pantry
      detail: Odorous
      look: "Cheeses laid down for heirs who never came of age. The oldest are in cages."
      things:
        - see: "A **Greyshire Furious** strains at its muslin."
          text: "Unwrapped, it clears a room of anything with a nose."
          test:
            skill: constitution
            success: "safely bagged, for one use."
            complication: "bagged, but you cannot sneak while carrying it."
            miss: "it goes off; everyone out."
        - see: "A mild **truckle** sits by itself."
          text: "A satisfying meal for four."
    - name: "The Fish Sauce Reserve"
      room: Storeroom
      detail: Acrid
      look: "The Empire's strategic stock of fish sauce stands in pointed jars, making the eyes run."
      things:
        - see: "One **amphora** is bulging."
          text: "It wants very little encouragement."
          test:
            skill: dexterity
            success: "carried level, it is a bomb: 2d6 damage, and lasting shame."
            complication: "that, but it leaks a trail."
            miss: "d6 damage; cats follow you."
        - see: "Packing **straw** is heaped to the roof."
          text: "It hides four people, or breaks one fall."
    - name: "The Soul Cellar"
      room: Storeroom
      detail: Valuables
      look: "Racks left by Hell's commissariat, mostly drunk dry. The labels give parish, year and principal sin."
      things:
        - see: "One **bottled soul** has rolled under the rack."
          text: "A locksmith's. It offers advice in return for eventual uncorking."
          test:
            skill: dexterity
            success: "fished out whole; it talks you through any one lock."
            complication: "cracked; it lasts an hour."
            miss: "smashed; it haunts your teeth."
        - see: "A **corkscrew** turns the wrong way."
          text: "It puts anything back in its bottle, once."
    - name: "The Tooth Store"
      room: Pantry
      detail: Bones
      look: "Bins of milk teeth, sorted by county. A fairy ledger values them at sixpence each."
      things:
        - see: "The **float** is kept in a bag overhead."
          text: "It is reached by climbing the bins."
          test:
            skill: dexterity
            success: "{3d6} shillings, all in sixpences."
            complication: "that, but you leave a tooth."
            miss: "an avalanche; d6 damage."
        - see: "A **scoop** stands in the molars."
          text: "A scoopful on the floor serves as caltrops."
    - name: "The Oubliette"
      topics: [confinement]
      room: Pit
      detail: Dark
      look: "A bottle-shaped pit. People who look away from it forget that it is there."
      things:
        - see: "The **rim** has a great many fingernail marks."
          text: "Anyone chased through here is likely to go in."
          test:
            skill: intelligence
            success: "you keep it in mind, and can steer a foe over it."
            complication: "you remember, if you keep saying so aloud."
            miss: "what pit? Take d6 damage."
        - see: "A knotted **handkerchief** lies near the edge."
          text: "Its holder cannot be made to forget anything."
    - name: "The Hypocaust"
      room: Tunnel
      detail: Pillars
      look: "A forest of knee-high brick pillars holds up a floor. One proceeds on the elbows."
      things:
        - see: "One **pillar** is doing most of the work."
          text: "A rope round it would bring the roof down behind you."
          test:
            skill: intelligence
            success: "rigged: 2d6 damage to followers, and an hour's digging."
            complication: "rigged, but it is already creaking."
            miss: "wrong pillar; d6 damage."
        - see: "**Soot** lies inches deep."
          text: "Rolled in, it gives +1 to hide."
    - name: "The Bottomless Pit"
      room: Pit
      detail: Threshold
      unless: {tone: grim}
      look: "A railing, a turnstile and a sign: BOTTOMLESS, ONE PENNY. It is eleven feet deep."
      things:
        - see: "Visitors' **offerings** glint on a black velvet floor."
          text: "A person lying down there is invisible from above."
          test:
            skill: strength
            success: "down and up again with {2d6} shillings."
            complication: "down with ease; up needs a friend."
            miss: "the railing gives; d6 damage."
        - see: "A **speaking trumpet** is fixed below the lip."
          text: "It makes any scream dwindle convincingly."
    - name: "The Knockers' Heading"
      room: Tunnel
      detail: Crumbling
      look: "Pit props bow under loose chalk. Small, professional knocks come from inside the wall."
      things:
        - see: "A **ledge** is worn smooth by offerings of crust."
          text: "The knockers know which roofs are about to fall."
          test:
            skill: wisdom
            success: "fed, they rap twice before your next danger."
            complication: "that, but they want the whole pie."
            miss: "you knock something rude; d6 damage."
        - see: "A spare **prop** lies by the wall."
          text: "Ten feet long, and sound."
    - name: "The Triumphal Stair"
      room: Level Change
      detail: Majestic
      look: "Forty marble steps commemorate a victory over some people who were out at the time."
      things:
        - see: "Bronze **trumpets** line the balustrade."
          text: "Certain treads sound a fanfare."
          test:
            skill: intelligence
            success: "you mark the silent ones; followers will announce themselves."
            complication: "you mark most of them."
            miss: "your arrival is proclaimed throughout the hill."
        - see: "A gilt **wreath** hangs from a wire."
          text: "Worth 3 pounds. It murmurs that you are mortal."
    - name: "The Descending Room"
      room: Level Change
      detail: Complex
      look: "An infernal lift, all chains and levers. Nine of its ten buttons are sensibly plastered over."
      things:
        - see: "The **brake** is a lever shaped like a leg."
          text: "The cage can be dropped on whoever is beneath."
          test:
            skill: intelligence
            success: "mastered: a quiet ride, or 2d6 damage below."
            complication: "it works, and plays music."
            miss: "a short plunge; d6 damage."
        - see: "The attendant's **cap** has holes for horns."
          text: "People tell its wearer where they are going."
    - name: "The Shrinking Door"
      room: Transition
      detail: Hidden
      look: "The way narrows to a fairy door. So, on approaching it, does the visitor."
      things:
        - see: "The **doormat** says MIND YOUR SIZE."
          text: "Whoever neglects to wipe their feet stays six inches tall awhile."
          test:
            skill: wisdom
            success: "you may stay small for as long as suits you."
            complication: "you stay small for exactly ten minutes."
            miss: "one arm stays small until morning."
        - see: "A **thimble** stands beside the mat."
          text: "Carried away, it becomes a bucket, then a helmet."
    - name: "The Washout"
      room: Transition
      detail: Damp
      look: "The flood has sliced through everything: Roman tile, burnt layer, bones, another burnt layer."
      things:
        - see: "A **sword hilt** sticks out of the wet bank."
          text: "It is holding up a fair amount of history."
          test:
            skill: strength
            success: "a bronze sword, d6+1 damage, which the dead respect."
            complication: "that, but the slide takes your pack."
            miss: "buried to the waist; d6 damage."
        - see: "Smooth **mud** covers the floor."
          text: "It will show whoever passes after you."
    - name: "The Mead Hall"
      room: Hall
      detail: Past
      look: "Benches, shields and a long cold hearth, buried entire so that a party could continue."
      things:
        - see: "A **drinking horn** refills itself for a good boast."
          text: "The benches thump for those they believe."
          test:
            skill: charisma
            success: "thunderous; the mead mends d6 HP."
            complication: "that, but you must now do it."
            miss: "a bench throws you; d6 damage."
        - see: "One **shield** is not worm-eaten."
          text: "It gives 1 armor, and hums in company."
    - name: "The Glowworm Ballroom"
      room: Cavern
      detail: Beautiful
      look: "Stalactites have been cut into chandeliers. The glowworms in them still keep fairy hours."
      things:
        - see: "The **glowworms** take their cue from a baton."
          text: "It lies on a stalagmite, just out of reach."
          test:
            skill: dexterity
            success: "you command the light here: blinding, or none."
            complication: "you do, but only in waltz time."
            miss: "a chandelier falls; d6 damage."
        - see: "A lost **slipper** is made of glass."
          text: "Broken, it cuts rope, or a pursuer's foot."
    - name: "The Provincial Arena"
      room: Hall
      detail: Trapped
      look: "An amphitheater for thirty spectators. The sand is raked, and suspiciously square in places."
      things:
        - see: "The **governor's seat** has three levers."
          text: "They work trapdoors, over cages long since empty."
          test:
            skill: intelligence
            success: "you know which is which, and can drop anyone."
            complication: "you know two of them."
            miss: "the third is under the seat."
        - see: "A weighted **net** hangs on the barrier."
          text: "It holds one foe for a round, then tears."
    - name: "The Late Echo"
      room: Cavern
      detail: Remote
      look: "A great bare cave, whose echo is running about ten minutes behind."
      things:
        - see: "The **echo** is best from a chalked cross."
          text: "Whatever is shouted now will be heard after you have left."
          test:
            skill: wisdom
            success: "you time it exactly, and hear who was here last."
            complication: "you time it roughly."
            miss: "it repeats your plan to the next comer."
        - see: "**Bats** hang in a sulk."
          text: "Startled, they put out every naked flame."
    - name: "The Sword Return"
      room: Pool
      detail: Shrouded
      look: "Mist lies on a black pool. A samite-clad arm rests on the edge, drumming."
      things:
        - see: "The **arm** holds out an empty hand."
          text: "It takes weapons in, and occasionally issues one."
          test:
            skill: charisma
            success: "yours comes back keener: +1 damage until dawn."
            complication: "somebody else's comes back, with a claim to Mercia."
            miss: "it keeps yours."
        - see: "A **punt** is tied to a stalagmite."
          text: "Out in the mist, three people cannot be seen."
    - name: "The Petrifying Well"
      room: Well
      detail: Stone
      look: "Hats, boots and a bicycle hang under the drip, turning to stone at various rates."
      things:
        - see: "The **drip** is fastest at the back."
          text: "It hardens cloth in a minute."
          test:
            skill: dexterity
            success: "your coat becomes a piece of armor."
            complication: "that, with the sleeves fixed as they were."
            miss: "a stone hand for an hour."
        - see: "A stone **loaf** looks very fresh."
          text: "It does d6 damage, thrown or bitten."
    - name: "The Brine Bath"
      room: Pool
      detail: Damp
      look: "Cheeses were salted in this tank. Nothing sinks in it, and the walls glitter."
      things:
        - see: "A **salt crust** reaches almost across."
          text: "It bears one careful person, and no hasty ones."
          test:
            skill: dexterity
            success: "you learn the firm line; pursuers will not."
            complication: "across, soaked and stinging."
            miss: "through it; d6 damage from the edges."
        - see: "A **salt shovel** stands in a heap."
          text: "A poured line stops the dead for a minute, from politeness."
    - name: "The Complaining Well"
      room: Well
      detail: Polluted
      look: "A wishing well, choked with pins, pennies and bent spoons. It sighs when approached."
      things:
        - see: "A long **rake** lies beside it."
          text: "Nobody has ever asked what the well would like."
          test:
            skill: strength
            success: "cleared, it grants one wish worth under a pound."
            complication: "that, grudgingly and tomorrow."
            miss: "you get someone else's wish: a pony."
        - see: "The **bucket rope** is nearly new."
          text: "Fifty feet, and nobody is looking."

albion-space-housing:
  about: "The rooms of a plan that each of these can be"
  kind: housing
  rows:
    - {name: "The Imperial Mile", uses: [burial-gallery, working]}
    - {name: "The Widdershins Walk", uses: [burial-gallery, rotunda]}
    - {name: "The Good Intentions", uses: [burial-gallery, adit]}
    - {name: "The Rolling Road", uses: [burial-gallery, working]}
    - {name: "The Spare Gods", uses: [shrine, chapel]}
    - {name: "The Everyday Altar", uses: [shrine, chapel]}
    - {name: "The Bull Room", uses: [shrine, chapel]}
    - {name: "The Saucer Shrine", uses: [shrine, grotto]}
    - {name: "The Pigeonholes", uses: [urn-chamber, crypt]}
    - {name: "The Chariot Burial", uses: [burial-chamber, tomb]}
    - {name: "The Vacant Possession", uses: [tomb, crypt]}
    - {name: "The Foreign Field", uses: [burial-chamber, plague-pit]}
    - {name: "The Curse Works", uses: [ore-floor, embalming-room]}
    - {name: "The Changeling Bench", uses: [hideout, working]}
    - {name: "The Field Forge", uses: [forge]}
    - {name: "The Press Room", uses: [ore-floor, storeroom]}
    - {name: "The Mosaic Emperors", uses: [carved-chamber, rotunda]}
    - {name: "The Borrowed Names", uses: [carved-chamber, ossuary]}
    - {name: "The Propaganda Store", uses: [storeroom, magazine]}
    - {name: "The Painted Hunt", uses: [carved-chamber, grotto]}
    - {name: "The Dining Couches", uses: [rotunda, hoard]}
    - {name: "The Hermit's Situation", uses: [cell, hideout]}
    - {name: "The Fairy Boudoir", uses: [grotto, hoard]}
    - {name: "The Turner's Bothy", uses: [hideout, stable]}
    - {name: "The Hot Room", uses: [embalming-room, pump-room]}
    - {name: "The Augury Department", uses: [embalming-room, roost]}
    - {name: "The Failed Experiment", uses: [lair, embalming-room]}
    - {name: "The Twelve-Seater", uses: [cistern, pump-room]}
    - {name: "The Long Maturing", uses: [storeroom, working]}
    - {name: "The Fish Sauce Reserve", uses: [storeroom, urn-chamber]}
    - {name: "The Soul Cellar", uses: [storeroom, crypt]}
    - {name: "The Tooth Store", uses: [ossuary, hoard]}
    - {name: "The Oubliette", uses: [cell, lair]}
    - {name: "The Hypocaust", uses: [collapse, working]}
    - {name: "The Bottomless Pit", uses: [chasm]}
    - {name: "The Knockers' Heading", uses: [working]}
    - {name: "The Triumphal Stair", uses: [vestibule, winding-room]}
    - {name: "The Descending Room", uses: [winding-room]}
    - {name: "The Shrinking Door", uses: [vestibule, adit, cave-mouth]}
    - {name: "The Washout", uses: [collapse]}
    - {name: "The Mead Hall", uses: [cavern, rotunda]}
    - {name: "The Glowworm Ballroom", uses: [cavern, grotto]}
    - {name: "The Provincial Arena", uses: [cavern, rotunda]}
    - {name: "The Late Echo", uses: [cavern, roost]}
    - {name: "The Sword Return", uses: [lake, sump]}
    - {name: "The Petrifying Well", uses: [well-chamber]}
    - {name: "The Brine Bath", uses: [sump, cistern]}
    - {name: "The Complaining Well", uses: [well-chamber]}
