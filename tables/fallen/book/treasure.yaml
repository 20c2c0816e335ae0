# Fallen (Perplexing Ruins, 2021): artifacts, treasure and trinkets. Effects are retold.

treasure:
  about: The kind of a treasure, and the table to roll next
  die: d8
  fields: [table]
  rows:
    - {text: Jewelry, table: treasure-jewelry}
    - {text: Vessel, table: treasure-vessel}
    - {text: Weapon, table: treasure-weapon}
    - {text: Coin & Stones, table: treasure-coin}
    - {text: Armor, table: treasure-armor}
    - {text: Elixirs, table: elixir}
    - {text: Pamphlet, table: incantation}
    - {text: Miscellaneous, table: treasure-miscellaneous}

treasure-jewelry:
  about: Jewelry found as treasure
  die: d4
  rows:
    - Ring
    - Talisman
    - Necklace
    - Earring

treasure-vessel:
  about: A vessel found as treasure
  die: d4
  rows:
    - Powder box
    - Leather pouch
    - Glass bottle
    - Chalice

treasure-weapon:
  about: A weapon found as treasure, with the Harm and cost of the nearest in the equipment list
  die: d4
  fields: [harm, cost]
  rows:
    - {text: Dagger, harm: d4, cost: 2}
    - {text: Sabre, harm: d6, cost: 4}
    - {text: Pistol, harm: d6, cost: 6, tags: [ranged]}
    - {text: Whip, harm: d6, cost: 3}

treasure-coin:
  about: Coin and stones found as treasure
  die: d4
  fields: [amount, one, many]
  rows:
    - {text: 2d6 coin, amount: 2d6, one: coin, many: coins}
    - {text: 2d6 x 2 coin, amount: 2d6 x 2, one: coin, many: coins}
    - {text: d4 emeralds & rubies, amount: d4, one: "{emerald|ruby}", many: emeralds and rubies}
    - {text: d4 diamonds, amount: d4, one: diamond, many: diamonds}

treasure-armor:
  about: Armor found as treasure
  die: d4
  fields: [armor]
  rows:
    - {text: Hat, armor: 1}
    - {text: Cloak, armor: 1}
    - {text: Helmet, armor: 1}
    - {text: Boots, armor: 1}

elixir:
  about: An Elixir and what it does
  die: d10
  fields: [effect]
  rows:
    - text: Twilight Honey
      effect: Restores 1 Health.
    - text: Bitter Infusion
      effect: Gives +1 on the next Skill test.
    - text: Moon Glass
      effect: For a day, Fear Tokens take nothing from tests.
    - text: Slug Brew
      effect: For a day, gives +1 on Ability tests.
    - text: Bark Tea
      effect: For a day, gives +1 on tests of Will against Fear.
    - text: Black Root Tea
      effect: Stands in for two days’ food and drink.
    - text: Raven’s Blood Scourge
      effect: For a day, the body gives off no scent and makes no sound.
    - text: Crimson Lichen Jelly
      effect: A purge that cures most poisons.
    - text: Crushed Beetle Powders
      effect: Deals d4 Harm to a human, and none to anything else.
    - text: Fungal Root Grease
      effect: One smearing gives armor +1 Armor for half a day, and steps its Gear die down.

treasure-miscellaneous:
  about: A trinket
  die: d10
  rows:
    - Bone
    - Mirror
    - Fabric
    - Brass construction
    - Dice
    - Deck of cards
    - Tool
    - Crystal
    - Bag
    - Candle
