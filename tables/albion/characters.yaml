# Albion, by jacinto: making a character, and the 2d6 roll. Its rules are retold.
# Ids have "pc" in them so that none stands in for one of Fallen's tables in an adventure.

albion-pc-attribute:
  about: "The six attributes and what each is for; read whole, not rolled"
  fields: [rule]
  rows:
    - {text: Strength, rule: force and melee}
    - {text: Constitution, rule: pain and hardship}
    - {text: Dexterity, rule: aim and dodging}
    - {text: Intelligence, rule: wit and memory}
    - {text: Wisdom, rule: senses and spirits}
    - {text: Charisma, rule: charm and presence}

albion-pc-skill:
  about: A skill
  fields: [rule]
  rows:
    - {text: Burglary, rule: "Locks, traps and other people’s pockets."}
    - {text: Bushcraft, rule: "Hunting, tracking, and naming plants and beasts."}
    - {text: Linguistics, rule: Picking up languages.}
    - {text: Lore, rule: Remembering what is obscure or forbidden.}
    - {text: Medicine, rule: Reviving the fallen and curing the sick.}
    - {text: Repair, rule: "Keeping armor, weapons, tools and devices working."}

albion-pc-talent:
  about: "A talent, the attribute that it leans on, and what it grants"
  fields: [attribute, rule]
  rows:
    - text: Hawkeye
      attribute: Dexterity
      rule: "Your level is added to ranged damage, and is counted on this sheet."
      tags: [ranged]
    - text: English Magic
      attribute: Intelligence
      rule: "Cast the spells you know as often as you dare, usually with Int; magic is neither safe nor predictable. Others must be found."
      tags: [spells]
    - text: Glamour
      attribute: Charisma
      rule: "Change your looks, or become a creature, usually with Cha. A subtle or mighty change may fail."
      tags: [forms]
    - text: Pact
      attribute: Wisdom
      rule: "Call on your patron for magic of your domains as often as you like, usually with Wis. Giving offense or losing control is dire."
      tags: [pact]
    - {text: Prodigy, rule: You gain another skill at every level., tags: [skills]}
    - text: Prowess
      attribute: Strength
      rule: "Your level is added to melee damage, and is counted on this sheet."
      tags: [melee]

albion-pc-bloodline:
  about: A bloodline
  fields: [rule, hp]
  rows:
    - {text: Briton, rule: Your chieftaincy has old treaties with the wild. Roll Wis to talk with animals.}
    - text: Changeling
      rule: "A true fairy is among your forebears. You cannot lie outright or break a promise, and no oath sworn to you can be broken."
    - text: Deep One
      rule: "Your ancestors came up from under the water. You breathe it, and swim as fast as you walk."
    - text: Nephilim
      rule: "You come of exiled angels, by way of giants. Add 6 whenever you roll your Hit Dice."
      hp: 6
    - text: New Londoner
      rule: The goddess Gloriana has irradiated you with curiosity. Study a fallen enemy to learn one fact or secret of its kind.
    - text: Roman
      rule: "The Empire’s experiments have left you slightly undead. You can cast Speak with Dead: a corpse answers a few questions, as it sees fit."
    - text: Tiefling
      rule: "An ancestor came over with Hell’s invasion, and stayed. Make and throw small flames at will (d6, if it matters)."

albion-pc-item:
  about: "An item: a d6 for its group and a d6 within it"
  die: d36
  fields: [group, note, damage, hands]
  rows:
    - {text: Hatchet, group: Weapons, damage: d6+1, hands: 1, tags: [melee]}
    - {text: Spear, group: Weapons, note: reach, damage: d6+1, hands: 2, tags: [melee]}
    - {text: Great-axe, group: Weapons, damage: d6+2, hands: 2, tags: [melee]}
    - {text: Shortbow, group: Weapons, note: 10 arrows, damage: d6, hands: 2, tags: [ranged]}
    - {text: Longbow, group: Weapons, note: 5 arrows, damage: d6+1, hands: 2, tags: [ranged]}
    - {text: Rifle, group: Weapons, note: "4 bullets, very loud", damage: d6+2, hands: 2, tags: [ranged]}
    - {text: Cuirass, group: Armor, tags: [armor]}
    - {text: Helmet, group: Armor, tags: [armor]}
    - {text: Greaves, group: Armor, tags: [armor]}
    - {text: Shield, group: Armor, hands: 1, tags: [armor]}
    - {text: Bracers, group: Armor, tags: [armor]}
    - {text: Heavy cloak, group: Armor, tags: [armor]}
    - {text: Grappling hook, group: Tools, note: with 10 feet of rope}
    - {text: Crowbar, group: Tools}
    - {text: Caltrops, group: Tools}
    - {text: 10-foot pole, group: Tools}
    - {text: Weighted net, group: Tools}
    - {text: 50 feet of rope, group: Tools}
    - {text: Pound of salt, group: Paraphernalia}
    - {text: Book, group: Paraphernalia, note: "*{albion-pc-book}*"}
    - {text: Horseshoe, group: Paraphernalia}
    - {text: Bottled soul, group: Paraphernalia, note: "{albion-pc-soul}"}
    - text: Dowsing rod
      group: Paraphernalia
      note: finds magic and water
      damage: d6
      hands: 1
      tags: [melee]
    - {text: Silver wire, group: Paraphernalia, note: 10 feet}
    - {text: Pound of lard, group: Odds and Ends}
    - {text: Bag of marbles, group: Odds and Ends}
    - {text: Beehive in a sack, group: Odds and Ends, note: alive}
    - {text: Spyglass, group: Odds and Ends}
    - {text: Choice cut of meat, group: Odds and Ends}
    - {text: Box of matches, group: Odds and Ends}
    - {text: Bombs, group: Dubious Goods, note: "{d6} in the bag", damage: 3d6}
    - {text: Vial of virulent poison, group: Dubious Goods}
    - {text: Flask of fire oil, group: Dubious Goods}
    - {text: Glass cutter, group: Dubious Goods}
    - {text: Flask of acid, group: Dubious Goods}
    - {text: Collapsible knife, group: Dubious Goods, damage: d6, hands: 1, tags: [melee]}

albion-pc-outcome:
  about: "What a roll of 2d6 comes to; read whole, not rolled"
  fields: [rule]
  rows:
    - {text: success, rule: A complete success.}
    - {text: partial, rule: "A partial success, with a cost or complication."}
    - {text: failure, rule: "A complete failure, and something bad happens."}

albion-pc-reminder:
  about: "The rules at the foot of a sheet; read whole, not rolled"
  fields: [rule]
  rows:
    - text: Casting the dice
      rule: "Roll 2d6 and add an attribute. 10 or more succeeds; 7–9 succeeds at a cost; 6 or less fails, and worse follows. In work that you have the skill for, a failure counts as 7–9."
    - text: Fighting
      rule: "Roll Str in melee, and Dex to shoot or dodge. Each piece of armor worn takes 1 from damage. At 0 HP you are down until revived with Medicine."
    - text: Resting
      rule: "Roll your Hit Dice afresh for your maximum HP. A comfortable rest sets one die to 6, and a good meal sets another."

albion-pc-credit:
  about: The credit on a sheet
  rows:
    - "Albion is by jacinto. This sheet is unofficial; its spell effects, patrons and particulars are ours."
