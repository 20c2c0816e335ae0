# What a Rogue's sheet needs beside the book's tables. The Foldings and reminders are its rules, retold.

# A tag names a topic: an adventure that avoids it gives no ready-made Rogue that calling.
rogue-calling:
  about: "What a Rogue was before, and the Skills that it taught, best first"
  fields: [skills, past]
  rows:
    - text: Rat-catcher
      tags: [rats]
      skills: "Creature Mind, Exploration, Stealth"
      past: "You cleared the cellars of a cathedral, and let one rat go because it asked."
    - text: Bear-leader
      skills: "Creature Mind, Venture, Diplomacy"
      past: "You toured eleven counties with a bear, who retired on better terms than you."
    - text: Horse-doctor
      skills: "Creature Mind, Healing, Venture"
      past: You were called to a mare that had been ridden all night in a locked stable.
    - text: Apothecary’s drudge
      skills: "Crafting, Healing, Lore"
      past: "You relabeled your master’s jars correctly, and were dismissed when the deaths stopped."
    - text: Moonshiner
      skills: "Crafting, Stealth, Survival"
      past: Your last batch let a whole parish see what stands behind the parson.
    - text: Perfumer
      skills: "Crafting, Diplomacy, Investigation"
      past: You made a widow a scent of her husband. He followed it home.
    - text: Duelist’s second
      skills: "Diplomacy, Healing, Investigation"
      past: You talked thirty quarrels to a handshake. The thirty-first was your own.
    - text: False heir
      skills: "Diplomacy, Stealth, Lore"
      past: "You were a lost viscount for two years, until the real one was dug up."
    - text: Strolling player
      skills: "Diplomacy, Venture, Mending"
      past: You played the Devil so well that a stranger came backstage with corrections.
    - text: Resurrectionist
      tags: [grave-robbing]
      skills: "Exploration, Stealth, Healing"
      past: You sold the surgeons the same gentleman three times. He kept going back.
    - text: Chimney sweep
      skills: "Exploration, Mending, Stealth"
      past: "You went up a flue in one house and came down in another, long since burned."
    - text: Sapper
      skills: "Exploration, Mending, Survival"
      past: You dug under a fortress and met something digging the other way.
    - text: Barber-surgeon
      skills: "Healing, Crafting, Diplomacy"
      past: You took a ball out of a colonel who had never been shot at.
    - text: Plague nurse
      tags: [plague]
      skills: "Healing, Survival, Lore"
      past: "You were nailed into a house with nine people, and came out with ten."
    - text: Bonesetter
      skills: "Healing, Creature Mind, Mending"
      past: "You can count bones through a coat, and wish some people had fewer."
    - text: Unfrocked exorcist
      skills: "Incantation, Lore, Diplomacy"
      past: "You cast a thing out of a bishop, and the diocese preferred him as he was."
    - text: Hedge witch
      skills: "Incantation, Crafting, Creature Mind"
      past: "They ducked you in the millpond. The pond gave you back, with its compliments."
    - text: Fairground medium
      skills: "Incantation, Diplomacy, Investigation"
      past: "You did the rapping with your knee, until the night your knee kept still."
    - text: Printer’s devil
      skills: "Incantation, Mending, Lore"
      past: "You set a pamphlet backward, read the proof aloud, and lost the shop."
    - text: Thief-taker
      skills: "Investigation, Stealth, Diplomacy"
      past: "You hanged the right man on the wrong evidence, and he writes to say so."
    - text: Coroner’s clerk
      skills: "Investigation, Lore, Healing"
      past: "You wrote “visitation of God” forty times, then went to see who was visiting."
    - text: Exciseman
      skills: "Investigation, Venture, Exploration"
      past: You opened a cask marked herring and resigned the same afternoon.
    - text: Expelled scholar
      skills: "Lore, Incantation, Investigation"
      past: You returned a library book with more pages than it had when you took it out.
    - text: Ballad-seller
      skills: "Lore, Diplomacy, Venture"
      past: "You printed a murder ballad a week before the murder, with the names right."
    - text: Sexton
      skills: "Lore, Exploration, Mending"
      past: You kept the burial register until it began to run ahead of you.
    - text: Clockmaker
      skills: "Mending, Investigation, Crafting"
      past: You mended a clock that had been stopped on purpose.
    - text: Tinker
      skills: "Mending, Venture, Diplomacy"
      past: "You patched a kettle in every village on the moor, including one that is not there."
    - text: Gunsmith
      skills: "Mending, Crafting, Survival"
      past: "You cast six silver balls for a customer, who came back on all fours to complain."
    - text: Housebreaker
      skills: "Stealth, Exploration, Mending"
      past: You broke into a shuttered house and found a place laid for you.
    - text: Dismissed servant
      skills: "Stealth, Investigation, Diplomacy"
      past: You know what the family keeps in the east wing. You used to carry up its tray.
    - text: Highway robber
      skills: "Stealth, Venture, Creature Mind"
      past: "You stopped a black coach, and the passenger said, “Not yet.”"
    - text: Poacher
      skills: "Survival, Stealth, Creature Mind"
      past: You snared a hare that was wearing the squire’s wedding ring.
    - text: Deserter
      skills: "Survival, Venture, Mending"
      past: You left your regiment the night before the battle. It still marches past on Thursdays.
    - text: Charcoal burner
      skills: "Survival, Lore, Crafting"
      past: "You sat up with the kiln nine winters, and learned which voices not to answer."
    - text: Mail-coach guard
      skills: "Venture, Survival, Mending"
      past: "You never lost a letter, though you once arrived with an extra passenger."
    - text: Smuggler
      skills: "Venture, Stealth, Exploration"
      past: "You know every path across the marsh, and what each one charges."
    - text: Proxy pilgrim
      skills: "Venture, Lore, Healing"
      past: You walk to shrines for rich sinners. Some of the sins have stayed on.

rogue-look:
  about: How a Rogue looks and behaves
  rows:
    - "Long and stooped, with a white forelock; ducks under doorways that are high enough."
    - "Small and square, powder-burned about the jaw; counts the exits aloud."
    - "Handsome from the left; arranges to be seen from the left."
    - "Freckled and gap-toothed; whistles hymns at dance tempo."
    - "Gray before thirty; sleeps sitting up, in boots."
    - "Broad as a door, with a small, careful voice; apologizes to furniture."
    - "One brown eye and one of glass, in blue; polishes it when thinking."
    - "Dark and fine-boned, in a dead man’s spectacles; looks over them to see."
    - "Pockmarked and cheerful; eats as if the plate might be recalled."
    - "A shaved head under a very good wig; removes it to fight."
    - "Ink to the wrists; writes down everyone’s last words, in case."
    - "Sunburned and bowlegged; distrusts any floor above the first."
    - "A rope scar, worn with a high collar; never finishes the story."
    - "Round-faced and rosy; is always asked for directions, and always gives some."
    - "All elbows, with a nose broken both ways; cracks walnuts during prayers."
    - "Black braids pinned with a coffin nail; never sits with a window behind."
    - "Hollow-cheeked, with beautiful hands; warms them at unlit hearths."
    - "Three fingers on the left hand; orders drinks for five with it."
    - "Tall, brown and unhurried; winds a watch that has no hands."
    - "A port-wine mark the shape of a county; claims to own it."
    - "Red hair cropped with a knife; bites every coin, even when paying."
    - "Heavy-lidded and soft-footed; smells faintly of snuffed candles."
    - "A silver tooth and a churchwarden pipe; has been out of tobacco since spring."
    - "Stout, with a dancer’s ankles; bows to magpies."
    - "Weathered like a gatepost; foretells rain, correctly, without pleasure."
    - "Young, with an old person’s cough; saves string."
    - "Deaf on the cannon side; turns that ear to bad advice."
    - "Straight-backed and threadbare; darns by the fire and calls it embroidery."
    - "Eyebrows singed off and penciled back; seems surprised by nothing else."
    - "A tattooed swallow on each thumb; ties knots in anything left lying."
    - "Pale as tallow, with a huge laugh; is asked to leave funerals."
    - "Tight gray curls and a parade-ground voice; whispers at the same volume."
    - "Walks with a hitch and a blackthorn; is faster without the stick."
    - "Amber-eyed and narrow; dogs cross the road to be introduced."
    - "Neat as a pin from the knees up; leaves a crust on every windowsill."
    - "A face that people think they have seen on a handbill; signs it if asked."

rogue-drive:
  about: What a Rogue’s Motivation comes down to
  fields: [of]
  rows:
    - {of: Debt, text: "You owe {200|300|450} coins to a creditor who has since died, and grown stricter."}
    - {of: Debt, text: You stood surety for a brother. He sends word from abroad that he is well.}
    - {of: Debt, text: A stranger paid to have you cut down from the gallows. The bill has not come.}
    - {of: Debt, text: "You pawned your mother’s grave, and the ticket runs out at {Michaelmas|Candlemas|midsummer}."}
    - {of: Debt, text: A village fed you through a famine. You have since learned what it went without.}
    - {of: Debt, text: You lost a year of your life at cards. The winner has not said which.}
    - {of: Honor, text: "You ran once. Nobody saw, and you have been making it up to them ever since."}
    - {of: Honor, text: Your family’s name is a local word for cheat. You mean to change the dictionary.}
    - {of: Honor, text: "You gave your word to a dying enemy, and it was a very long list."}
    - {of: Honor, text: Your sword was broken before the regiment for an order you were right to refuse.}
    - {of: Honor, text: A ballad credits you with another’s deed. You intend to catch up with it.}
    - {of: Honor, text: "You have never told a lie, and have been run out of {four|six|nine} towns."}
    - {of: Duty, text: You are the last of a night watch of twelve. Nobody has come to relieve you.}
    - {of: Duty, text: You carry a letter for someone who has always just left.}
    - {of: Duty, text: "Your grandmother kept something shut. She left you the job, but not the address."}
    - {of: Duty, text: "Every coin you can spare goes to a dead friend’s household, who think he sends it."}
    - {of: Duty, text: "You swore to a queen who reigned {nine days|one winter|an afternoon}. The oath gave no end date."}
    - {of: Duty, text: "You saw it, and you lived. You take that for an appointment."}
    - {of: Wealth, text: "You mean to buy the house where you scrubbed floors, and walk on them wet."}
    - {of: Wealth, text: You have priced a tomb that nothing can get into or out of.}
    - {of: Wealth, text: "You were rich for one week in {June|Lent|the war}, and have never got over it."}
    - {of: Wealth, text: "A pardon costs {500|800|900} coins. You need two."}
    - {of: Wealth, text: "You want an inn on a dull road, where nothing has ever happened."}
    - {of: Wealth, text: Your beloved’s father named a sum as a joke. You asked for it in writing.}
    - {of: Revenge, text: "Five people signed the paper. You have the paper, and two names are crossed out."}
    - {of: Revenge, text: "Something wore your sister’s face for a month, and was kinder. You want it anyway."}
    - {of: Revenge, text: A magistrate sold your village to a reservoir. You keep a bottle of it for him.}
    - {of: Revenge, text: Your partner left you in a vault with one candle. You have kept the stub.}
    - {of: Revenge, text: "You know your enemy only by a cough, and listen for it in every crowd."}
    - {of: Revenge, text: The one who ruined you died in bed. You are looking into ways around that.}
    - {of: Zeal, text: "You hold that every horror has a natural cause, and will shoot it until it does."}
    - {of: Zeal, text: A saint spoke to you from a well. You did not catch all of it.}
    - {of: Zeal, text: No one should kneel to anyone. You have pamphlets.}
    - {of: Zeal, text: Every dead person is owed a name and six feet of earth. You keep the accounts.}
    - {of: Zeal, text: "You are compiling a complete catalog of devils, and have reached {C|F|H}."}
    - {of: Zeal, text: "The world ends in {three|seven|eleven} years, and you want it left tidy."}

rogue-outfit:
  about: "What every new Rogue has; read whole, not rolled"
  rows:
    - {text: Torches, tags: [usage-die]}
    - {text: Rations, tags: [usage-die]}
    - {text: Shoddy hooded cloak, tags: [no-slot]}
    - {text: Worn clothes, tags: [no-slot]}

rogue-finery:
  about: A new Rogue’s one good thing to wear
  rows:
    - {text: Fine sash, tags: [no-slot]}
    - {text: Rare hat plumage, tags: [no-slot]}
    - {text: Gloves, tags: [no-slot]}

rogue-belonging:
  about: A word more about something that a Rogue owns
  fields: [of]
  rows:
    - {of: Horse, text: "{Bishop|Arrears|Small Mercy|Widow|Tuesday|Alibi|Parsnip|Lazarus}, {a gray who bites clergy|a roan who will not pass gibbets|a piebald of great age|a bay who stops at every inn}. Rank 4; +1 to Flee and Venture; kicks once a fight for 2 Harm."}
    - {of: Small cart, text: "{It has another’s name on the side|One wheel sings|It was a plague cart, and is given room}."}
    - {of: Fine sash, text: "{Crimson|Sea-green|Mourning violet|Saffron}, {of an order since abolished|won in a raffle|with one neat hole}."}
    - {of: Rare hat plumage, text: "{Egret|Black ostrich|Peacock|From no bird that anyone can name}."}
    - {of: Gloves, text: "{Gray kid|Yellow doeskin|Black lace|Oxblood}, {almost a pair|a parting gift|always slightly warm}."}
    - {of: Bone, text: "{A saint’s knuckle, one of the eleven known|A whistle that only the buried hear|Your own, from the arm}."}
    - {of: Mirror, text: "{It runs a moment slow|Cracked, with an eye painted on the back|Kept for holding to lips}."}
    - {of: Fabric, text: "{A corner of a captured flag|A yard of wedding silk|A sampler with one word unpicked}."}
    - {of: Brass construction, text: "{A wind-up wren|An orrery with a planet too many|A lock with no door}."}
    - {of: Dice, text: "{Honest, to your regret|Cut from a gallows|A pair that never shows seven}."}
    - {of: Deck of cards, text: "{It has five queens|The knaves are all portraits of you|Marked by somebody cleverer}."}
    - {of: Tool, text: "{A tooth-drawer’s key|A coffin-maker’s rule|A very small saw}."}
    - {of: Crystal, text: "{A drop from a palace chandelier|It clouds before thunder|There is a gnat inside, on some days}."}
    - {of: Bag, text: "{Earth from home|Sewn shut, and not to be opened yet|Forty buttons from forty coats}."}
    - {of: Candle, text: "{From your christening|Black, and lit just once|It gutters toward the north}."}

rogue-aspect:
  about: "An Aspect: the book’s eleven examples, then ours"
  rows:
    - Ambitious
    - Cautious
    - Clever
    - Courageous
    - Gritty
    - Loyal
    - Merciful
    - Quick
    - Sneaky
    - Thoughtful
    - Willful
    - Devout
    - Gallant
    - Light-sleeping
    - Patient
    - Plausible
    - Sharp-eyed
    - Sure-footed
    - Thrifty
    - Unshockable

rogue-folding:
  about: The nine Foldings, their cost in Tarnish Points, and what each does to each kind of item
  fields: [cost, melee, weapon, headgear, armor, vessel, organic, any, harm, armor-value]
  rows:
    - text: Space of Shadows
      cost: 2
      any: Take 1 Fear Token to raise a 12-foot globe of shadow for two rounds, in one spot. All inside get +2 to Defense and a free action.
    - text: Temptation to Despair
      cost: 2
      any: Its touch makes anyone with no Fear rating lose heart, and give up a turn or their ground.
    - text: Bone Grafted
      cost: 4
      harm: 1
      armor-value: 1
      melee: +1 Harm, already counted. Once a day, even odds of at once regaining 1 Health lost in melee.
      armor: +1 Armor, already counted. Once a day, even odds of at once regaining 1 Health lost in melee.
    - text: Dust Touched
      cost: 2
      weapon: It sheds a dust that only you see glow crimson, and that the undead cannot cross.
      headgear: Shake out its dust and blow, and hidden things show. +1 to Exploration and Investigation.
    - text: Blight Touched
      cost: 3
      weapon: Flesh that it Harms breaks out in weeping boils.
      armor: It stands up to acid and corruption.
      vessel: Under a full moon, what you pour from it turns to poisonous liquid silver.
    - text: Illusory Will
      cost: 3
      armor-value: 1
      weapon: It has a mind, and joins in. A Success to attack adds d4 Harm; on a 4, take 1 Fear Token.
      armor: It mutters in the dark, and swallows 1 more Harm, already counted.
    - text: Forest Born
      cost: 3
      organic: Call on it for +1 to Crafting and a stronger product. On a Miss it rots to dust.
    - text: Light Ward
      cost: 4
      any: Your holy symbol, giving +1 to Incantation and even odds of escaping Fear. To part with it takes a rite and d6 Fear Tokens.
    # It has no cost of its own: *X* stands for the points put into it.
    - text: Constellated in Silver
      any: Thrown, it is gone for good in a little sky of silver stars, dealing *X* Harm to whatever silver hurts.

rogue-stuff:
  about: "What a Rogue’s things are, for Foldings that ask; read whole, not rolled"
  rows:
    - {text: Unfashionable helmet, tags: [headgear]}
    - {text: Tricorn hat, tags: [headgear, organic]}
    - {text: Shoddy hooded cloak, tags: [organic]}
    - {text: Rare hat plumage, tags: [headgear, organic]}
    - {text: Fine sash, tags: [organic]}
    - {text: Gloves, tags: [organic]}
    - {text: Rope, tags: [organic]}
    - {text: Whip, tags: [organic]}
    - {text: Bone, tags: [organic]}
    - {text: Fabric, tags: [organic]}
    - {text: Brewing kit, tags: [vessel]}
    - {text: Lantern & oil, tags: [vessel]}
    - {text: Horse, tags: [unwieldy]}
    - {text: Small cart, tags: [unwieldy]}
    - {text: Fine saddle, tags: [unwieldy]}
    - {text: Worn clothes, tags: [unwieldy]}

rogue-reminder:
  about: "The rules at the foot of a Rogue’s sheet; read whole, not rolled"
  fields: [rule]
  rows:
    - text: Tests
      rule: "Roll 2d6 plus one Ability or Skill. 10 or more is a Success, 7–9 a Complication, 6 or less a Miss. With advantage keep the best two of 3d6; with disadvantage, the worst."
    - text: Luck
      rule: "Before a test, burn an Ability’s die to add a d6. That Ability is +0 until tomorrow."
    - text: Attack
      rule: "Strength in melee, Focus at range. A Success deals a Wound, a Complication your weapon’s Harm. A Miss is −1 to the next initiative."
    - text: Defense
      rule: "Agility. A Success deals 1 Harm. A Complication takes the foe’s Harm, less Armor; a Miss takes a Wound."
    - text: Health
      rule: "Harm crosses off pips in your Rank; a Wound takes the whole row. At zero test Will, and die on a Miss."
    - text: Usage and Gear dice
      rule: "Roll after use, or after a fight. A 1 or 2 steps the die down; below d4 the thing is gone."

rogue-credit:
  about: The credit on a Rogue’s sheet
  rows:
    - "Fallen is by Perplexing Ruins (2021). This sheet is unofficial, and needs that book to play."
