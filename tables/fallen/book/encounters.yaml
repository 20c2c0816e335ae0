# Fallen (Perplexing Ruins, 2021): wanderers, hirelings and rivals. Sentences are retold.

wanderer:
  about: Who is met on the road
  die: d10
  rows:
    - Relic Merchant
    - Ale and paper cart
    - Chandler and cobbler cart
    - Religious procession
    - Farmer’s cart
    - Soldiers
    - Performance troupe
    - Rebels
    - Surveyor
    - Highway Rogue

interaction:
  about: A wanderer's business
  die: d8
  rows:
    - They have something to sell, and hope you will buy
    - They bring a warning of dark tidings from the next valley
    - They are bound for the next village, for news of a creature’s violent attacks
    - They are on the trail of a band of rebels
    - They hope to settle in a village that no disease is said to touch
    - They are on their way to a festival in the foothills
    - They have fled a region where the conflict is spreading
    - One of their company is injured, and they need a healer

hireling:
  about: Help for hire, with the cost in coins a day
  die: d8
  fields: [cost, pay, service, weapon, loyalty]
  rows:
    - text: Escaped criminal
      cost: 0
      pay: a place to hide
      service: An extra pair of hands, and no questions asked.
      weapon: "{Knife (d4 Harm)|Pistol (d6 Harm)}"
      loyalty: In a city or a crowd, roll 2d6. Runs off unless a die shows 6.
    - text: Folklorist
      cost: 2
      service: Gives +1 on tests of Creature Mind and Lore.
    - text: Shepherd
      cost: 3
      service: Gives +1 on tests of Creature Mind and Survival.
      weapon: Knife (d4 Harm)
    - text: Scholar
      cost: 4
      service: Gives +1 on tests of Lore and Investigation.
    - text: Clergyperson
      cost: 5
      service: Once a day, restores 1 Health on the spot, even in a fight.
      weapon: Knife (d4 Harm)
    - text: Mercenary
      cost: 6
      service: Joins the party as a new character with a single Skill point. Gives +1 on Initiative.
      tags: [rolls-weapon]
      loyalty: At the end of each day, roll d6 + Diplomacy. Stays on 6 or more.
    - text: Highway Rogue
      cost: 7
      service: Joins the party as a full new character.
      tags: [rolls-weapon]
      loyalty: At the end of each day, roll 2d6 + Diplomacy. Stays on 9 or more.
    - text: Alchemist
      cost: 8
      service: Brews one Elixir a day. Keeps out of all Violence.

rival:
  about: Who the rival is
  die: d6
  rows:
    - Hunter
    - Soldier
    - Holy Mercenary
    - Treasure Hunter
    - Social Elite
    - Past Acquaintance

reputation:
  about: What is said of a rival
  die: d4
  rows:
    - Cruel and determined
    - Charming and deceitful
    - Loyal and destructive
    - Controlling and risk-taking

quirk:
  about: How a rival is known on sight
  die: d8
  rows:
    - Uses a cane with a golden duck head
    - Compulsive gambler
    - Always finely dressed, recites poetry
    - Wears farmer’s clothing
    - Obsessed with magic
    - Scar across forehead
    - Outdoor painter
    - Walks a large goose on a leash
