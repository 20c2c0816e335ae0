# From Block, Dodge, Parry (version 2) by Lars Huijbregts / Dice Goblin Games. CC BY-SA 4.0: see LICENSE.txt.

bdp-career:
  about: "A career and its skills; which Ability it favors is our addition"
  fields: [favors, skills]
  rows:
    - text: Assassin
      favors: DEX
      skills: "Escape Artist, Master of Disguise, Piercing Proficiency, Poison Resistance, Poisoner, Quick Draw, Savage Strikes, Stashcraft, Surveillance, Tunnel Vision"
    - text: Blacksmith
      favors: STR
      skills: "Armor Expert, Bludgeoning Proficiency, Crafty, Firm Grip, Lumberjack, Market Access, Protect, Savage Strikes"
    - text: Destitute
      favors: DEX
      skills: "Alert, Fancy Footwork, Friends in Low Places, Haggler, Lockpicker, Master of Disguise, Pickpocket, Pocket Change, Scavenger, Sleuth, Stashcraft, Subtle, Surveillance"
    - text: Farmer
      favors: STR
      skills: "Animal Attuned, Animal Companion, Cook, Crafty, Herbalist, Lumberjack, Mount Mastery, Poison Resistance, Survival Expert"
    - text: Gladiator
      favors: STR
      skills: "Bloodlust, Brutal Blows, Defensive Posture, Friends in High Places, Hard to Kill, Impressive Skills, Merciless, Piercing Proficiency, Provocateur, Showfighter, Slashing Proficiency, Tunnel Vision"
    - text: Hunter
      favors: DEX
      skills: "Animal Attuned, Cook, Crippling Shot, Heightened Senses, Herbalist, Lumberjack, Mount Mastery, Night Sight, Piercing Proficiency, Poison Resistance, Poisoner, Scout, Sensitive Nose, Skilled Climber, Survival Expert, Tailshaker, Tracker, Trap Master"
    - text: Magic-User
      favors: WIL
      skills: "Companion, Elemental, Gifted, Heightened Senses, Loremaster, Magic-Sense, Night Sight, Third Eye"
    - text: Mercenary
      favors: STR
      skills: "Alert, Bloodlust, Bludgeoning Proficiency, Brawler, Brutal Blows, Commander, Hard to Kill, Merciless, Momentum Master, Piercing Proficiency, Savage Strikes, Slashing Proficiency"
    - text: Merchant
      favors: WIL
      skills: "Appraiser, Bureaucrat, Carouser, Companion, Friends in High Places, Haggler, Market Access, Mediator, Scout, Sleuth, Smooth Talker, Socialite"
    - text: Minstrel
      favors: WIL
      skills: "Carouser, Defensive Posture, Impressive Skills, Inspiring, Master of Disguise, Mediator, Opportunist, Pocket Change, Provocateur, Rousing Words, Singer, Sleuth, Smooth Talker, Socialite"
    - text: Noble
      favors: WIL
      skills: "Bureaucrat, Carouser, Commander, Companion, Defensive Posture, Friends in High Places, Impressive Skills, Inspiring, Learned, Mounted Warrior, Provocateur, Smooth Talker, Socialite"
    - text: Priest
      favors: WIL
      skills: "Bludgeoning Proficiency, Devotion, Healer, Lay On Hands, Learned, Librarian, Loremaster, Mediator, Sensitive Nose, Third Eye, True Strikes, Words of Grace"
    - text: Sailor
      favors: DEX
      skills: "Acrobat, Brawler, Fancy Footwork, Friends in Low Places, Opportunist, Sea Legs, Singer, Skilled Climber"
    - text: Scribe
      favors: WIL
      skills: "Bureaucrat, Counterfeiter, Learned, Librarian, Loremaster, Third Eye"
    - text: Soldier
      favors: STR
      skills: "Armor Expert, Commander, Firm Grip, Hard to Kill, Healer, Inspiring, Mount Mastery, Mounted Warrior, Piercing Proficiency, Protect, Singer, Slashing Proficiency, Trooper"
    - text: Thief
      favors: DEX
      skills: "Acrobat, Alert, Escape Artist, Friends in Low Places, Haggler, Lockpicker, Market Access, Night Sight, Opportunist, Pickpocket, Skilled Climber, Stashcraft, Subtle, Surveillance, Tailshaker, Trap Master"
    - text: Wanderer
      favors: DEX
      skills: "Animal Attuned, Animal Companion, Cook, Escape Artist, Fancy Footwork, Heightened Senses, Herbalist, Magic-Sense, Poison Resistance, Poisoner, Quick Draw, Scout, Sensitive Nose, Singer, Spelunker, Subtle, Survival Expert, Tailshaker, Tracker, Well-Traveled"

bdp-weapon:
  about: "A weapon: its kind, speed, die and tags"
  fields: [type, speed, damage, traits]
  rows:
    - {text: Sling, type: ranged, speed: Fast, damage: d6}
    - {text: Shortbow, type: ranged, speed: Fast, damage: d6, traits: "Bulky, Piercing"}
    - {text: Longbow, type: ranged, speed: Fast, damage: d8, traits: "Bulky, Piercing, Heavy (1)"}
    - {text: Crossbow, type: ranged, speed: Fast, damage: d8, traits: "Bulky, Piercing"}
    - {text: Greatbow, type: ranged, speed: Fast, damage: d10, traits: Bulky}
    - {text: Dagger, type: piercing, speed: Fast, damage: d6}
    - {text: Ceremonial Dagger, type: piercing, speed: Fast, damage: d6, traits: "Bleed (5)"}
    - {text: Parrying Dagger, type: piercing, speed: Fast, damage: d6, traits: "Counter (1)"}
    - {text: Rapier, type: piercing, speed: Balanced, damage: d8, traits: "Counter (2)"}
    - {text: Spear, type: piercing, speed: Balanced, damage: d8, traits: "Reach, Push (6)"}
    - {text: War Pick, type: piercing, speed: Balanced, damage: d8, traits: "Bleed (7)"}
    - {text: Pitch Fork, type: piercing, speed: Slow, damage: d10}
    - {text: Boar-Hunting Spear, type: piercing, speed: Slow, damage: d10, traits: "Bulky, Reach, Push (7)"}
    - {text: Cudgel, type: bludgeoning, speed: Fast, damage: d6}
    - {text: Simple Staff, type: bludgeoning, speed: Fast, damage: d6, traits: Reach}
    - {text: Sage’s Staff, type: bludgeoning, speed: Fast, damage: d6, traits: "Reach, Shock (6)"}
    - {text: Flail, type: bludgeoning, speed: Balanced, damage: d8, traits: "Heavy (1)"}
    - {text: Mace, type: bludgeoning, speed: Balanced, damage: d8, traits: "Shock (8)"}
    - {text: Spiked Mace, type: bludgeoning, speed: Balanced, damage: d8, traits: "Shock (7)"}
    - {text: Maul, type: bludgeoning, speed: Slow, damage: d10, traits: "Bulky, Shock (6)"}
    - {text: Warhammer, type: bludgeoning, speed: Slow, damage: d10, traits: "Bulky, Shock (7)"}
    - {text: Shortsword, type: slashing, speed: Fast, damage: d6}
    - {text: Axe, type: slashing, speed: Balanced, damage: d8, traits: "Heavy (1)"}
    - {text: Longsword, type: slashing, speed: Balanced, damage: d8, traits: "Sweep (7)"}
    - {text: Katana, type: slashing, speed: Balanced, damage: d8, traits: "Quick (2)"}
    - {text: Scimitar, type: slashing, speed: Balanced, damage: d8, traits: "Sweep (6)"}
    - {text: Executioner’s Axe, type: slashing, speed: Balanced, damage: d8, traits: "Brutal (5)"}
    - {text: Flamberge, type: slashing, speed: Balanced, damage: d8, traits: "Bleed (6)"}
    - {text: Halbert, type: slashing, speed: Balanced, damage: d8, traits: "Bulky, Sweep (8)"}
    - {text: Greataxe, type: slashing, speed: Slow, damage: d10, traits: "Bulky, Heavy (2)"}
    - {text: Greatsword, type: slashing, speed: Slow, damage: d10, traits: "Bulky, Sweep (6)"}

bdp-damage-type:
  about: "A damage type, and what proficiency in it gives"
  fields: [rule, skill]
  rows:
    - {text: Bludgeoning, skill: Bludgeoning Proficiency, rule: Your bludgeoning blows pass 1 Armor.}
    - {text: Piercing, skill: Piercing Proficiency, rule: Your piercing blows pass all Armor on the die’s top face.}
    - {text: Slashing, skill: Slashing Proficiency, rule: Your slashing blows deal +1 to the unarmored.}

bdp-ability:
  about: "The Abilities, and the words for 6 or lower and 15 or higher; read whole, not rolled"
  fields: [weak, strong]
  rows:
    - {text: STR, weak: Frail, strong: Tough}
    - {text: DEX, weak: Clumsy, strong: Deft}
    - {text: WIL, weak: Undisciplined, strong: Resolute}

bdp-age:
  about: The optional rule of age, with its dice for careers and years, and its effect on each Ability
  die: d6
  fields: [careers, years, str, dex, wil]
  rows:
    1: {text: Young, careers: 1, years: 17+d6, str: -1, dex: 2, wil: -2}
    2: {text: Emerging, careers: 2d4kl1, years: 23+d10, str: 0, dex: 1, wil: -1}
    3-4: {text: Prime, careers: d4, years: 33+d10, str: 1, dex: 0, wil: 0}
    5: {text: Wizened, careers: 2d4kh1, years: 43+d10, str: 0, dex: -1, wil: 1}
    6: {text: Old, careers: 4, years: 53+d10, str: -1, dex: -2, wil: 2}

bdp-species:
  about: "The optional rule of species, with the attribute that each takes"
  fields: [attribute, rule]
  rows:
    - text: Human
      weight: 5
      attribute: Adaptable
      rule: "Once a day, make a Save with another Ability than the one asked for."
    - text: Half-elf
      attribute: Adaptable
      rule: "Once a day, make a Save with another Ability than the one asked for."
    - {text: Dwarf, attribute: Tough, rule: "Once a day, stay at 1 HP when you would drop to 0."}
    - {text: Orc, attribute: Tough, rule: "Once a day, stay at 1 HP when you would drop to 0."}
    - text: Elf
      attribute: Arcane
      rule: "Once a day, try a small magic of your ancestry. The Warden may ask for a Save."
    - text: Demon
      attribute: Arcane
      rule: "Once a day, try a small magic of your ancestry. The Warden may ask for a Save."
    - {text: Halfling, attribute: Cunning, rule: "Once a day, reroll a Save."}
    - {text: Goblin, attribute: Cunning, rule: "Once a day, reroll a Save."}

bdp-loadout:
  about: The three choices of weapon and armor
  fields: [wears, armor, weapons, speed, damage]
  rows:
    - {text: Light, wears: Light armor, armor: 1, weapons: 2, speed: Fast, damage: d6}
    - {text: Shield, wears: Shield, armor: 1, weapons: 1, speed: Balanced, damage: d8, tags: [one-hand]}
    - {text: Medium, wears: Medium armor, armor: 2, weapons: 1, speed: Slow, damage: d10, tags: [bulky]}

bdp-outfit:
  about: "What every new character has; read whole, not rolled"
  fields: [note, usage]
  rows:
    - {text: Rations, note: three days}
    - {text: Waterskin, usage: d8}
    - {text: Torch, usage: d8}
    - {text: Flint and steel, tags: [no-slot]}
    - {text: Backpack, tags: [no-slot]}

bdp-luck:
  about: "What a Luck roll comes to; read whole, not rolled"
  fields: [rule]
  rows:
    - {text: under, rule: "Things go your way, and 1 Luck is burned for good."}
    - {text: equal, rule: "Things go your way, and you gain 1 Luck."}
    - {text: over, rule: Things go against you.}
    - {text: passed, rule: The Save succeeds with no Luck burned.}
    - {text: bought, rule: Burned Luck turns the Save into a success.}
    - {text: failed, rule: "There is too little Luck to mend the Save, so none is burned."}

bdp-reminder:
  about: "The rules at the foot of a sheet; read whole, not rolled"
  fields: [rule]
  rows:
    - {text: Saves, rule: Roll a d20. Equal to the Ability or under it succeeds.}
    - text: Hit Protection
      rule: It is how long you avoid a real hit. A breather and a drink restore it. What you cannot guard against goes past it.
    - text: Slots
      rule: "Bulky things take two, and Fatigue takes them too. With all ten full you are at 0 HP."
    - {text: Usage die, rule: "A 1 or 2 steps it down: d8, d6, d4, empty."}

bdp-luck-rule:
  about: "The optional rule of Luck, as a sheet gives it"
  rows:
    - "Roll a d20 in place of the Die of Fate. Under: it goes your way; burn 1. Equal: it goes your way; gain 1. Over: it does not. You may also burn Luck to lower a Save, point for point."

bdp-credit:
  about: The credit on everything made from these tables
  rows:
    - "From Block, Dodge, Parry (version 2) by Lars Huijbregts / Dice Goblin Games, reworded and added to. Unofficial. Licensed CC BY-SA 4.0: creativecommons.org/licenses/by-sa/4.0"
