# Fallen (Perplexing Ruins, 2021): what a new Rogue rolls.

rogue-motivation:
  about: What drives a Rogue
  die: d6
  rows:
    - Debt
    - Honor
    - Duty
    - Wealth
    - Revenge
    - Zeal

place-of-peace:
  about: Where a few hours' rest removes all Fear Tokens
  die: d6
  rows:
    - Cathedral
    - Babbling brook
    - Comfy inn
    - Solitary cave
    - Copse of healthy trees
    - Anonymous bustle of a city

place-of-disturbance:
  about: Where a few hours' stay calls for a test of Will
  die: d6
  rows:
    - Cathedral
    - Deep forest
    - Large body of water
    - Solitary cave
    - Palace
    - Agitated bustle of a city

gear:
  about: Gear, with its cost in coins; a new Rogue rolls three times
  die: d20
  fields: [cost]
  rows:
    - {text: Rope, cost: 2}
    - {text: Small cart, cost: 5, tags: [no-slot]}
    - {text: Lockpicks, cost: 1, tags: [usage-die]}
    - {text: Grappling hook, cost: 3}
    - {text: Brewing kit, cost: 4, tags: [usage-die]}
    - {text: Shovel, cost: 1}
    - {text: Sleeping bag, cost: 1}
    - {text: Pack of candles, cost: 1, tags: [usage-die]}
    - {text: Lantern & oil, cost: 2, tags: [usage-die]}
    - {text: Spyglass, cost: 4}
    - {text: Horse, cost: 10, tags: [no-slot]}
    - {text: Writing kit, cost: 2, tags: [usage-die]}
    - {text: Set of silver spikes, cost: 4, tags: [usage-die]}
    - {text: Iron spikes, cost: 1, tags: [usage-die]}
    - {text: Animal trap, cost: 2, tags: [usage-die]}
    - {text: Fine saddle, cost: 5}
    - {text: Venison jerky, cost: 1, tags: [usage-die]}
    - {text: Needle & thread, cost: 1}
    - {text: Silver chain 12’, cost: 6}
    - {text: Rags, cost: 1, tags: [usage-die]}

weapon:
  about: A weapon, with its Harm and its cost in coins
  die: d10
  fields: [harm, cost]
  rows:
    - {text: Dagger, harm: d4, cost: 2}
    - {text: Flintlock pistol, harm: d6, cost: 6, tags: [ranged]}
    - {text: Whip, harm: d6, cost: 3}
    - {text: Pole arm, harm: d6, cost: 4}
    - {text: Musket, harm: d8, cost: 8, tags: [ranged]}
    - {text: Sabre, harm: d6, cost: 4}
    - {text: Hatchet, harm: d4, cost: 3}
    - {text: Rifle, harm: d10, cost: 12, tags: [ranged]}
    - {text: Rapier, harm: d6, cost: 5}
    - {text: Smith’s hammer, harm: d6, cost: 3}

protection:
  about: Protection, with its Armor Value and its cost in coins
  die: d8
  fields: [armor, cost]
  rows:
    - {text: Unfashionable helmet, armor: 1, cost: 4}
    - {text: Buff coat, armor: 1, cost: 2}
    - {text: Thin cloak, armor: 1, cost: 1}
    - {text: Leather long coat, armor: 1, cost: 5}
    - {text: Tricorn hat, armor: 1, cost: 1}
    - {text: Cassock, armor: 2, cost: 5}
    - {text: Cuirass, armor: 2, cost: 7}
    - {text: Sturdy boots, armor: 1, cost: 2}

random-item:
  about: A new Rogue's last possession
  die: d4
  fields: [item]
  rows:
    - Nothing
    - {text: Random Pamphlet, item: Pamphlet}
    - Random Elixir
    - Random Trinket
