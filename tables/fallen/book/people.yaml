# Fallen (Perplexing Ruins, 2021): names and NPCs.

first-name:
  about: A first name
  die: d20
  fields: [pronouns]
  rows:
    - {text: Beatrice, pronouns: she}
    - {text: Philippa, pronouns: she}
    - {text: Agnes, pronouns: she}
    - {text: Mabel, pronouns: she}
    - {text: Godelena, pronouns: she}
    - {text: Antonia, pronouns: she}
    - {text: Fanny, pronouns: she}
    - {text: Eliza, pronouns: she}
    - {text: Peggy, pronouns: she}
    - {text: Algerna, pronouns: she}
    - {text: Adolphus, pronouns: he}
    - {text: Angelo, pronouns: he}
    - {text: Athelstane, pronouns: he}
    - {text: Carlos, pronouns: he}
    - {text: Francis, pronouns: he}
    - {text: Samuel, pronouns: he}
    - {text: Gaius, pronouns: he}
    - {text: Jethro, pronouns: he}
    - {text: Twill, pronouns: he}
    - {text: Fabian, pronouns: he}

surname:
  about: A surname
  die: d12
  rows:
    - Brilliana
    - Randolph
    - Danbury
    - Bloodsworth
    - Blackmire
    - Dirtsvile
    - Winthorpe
    - Mucker
    - Aldelbarth
    - Theodosia
    - Windfaire
    - Arrowsby

position:
  about: An NPC's place in the world
  die: d12
  rows:
    - Noble
    - Soldier
    - Mystic
    - Farmer
    - Mercenary
    - Rogue
    - Philosopher
    - Occultist
    - Tradesperson
    - Criminal
    - Performer
    - Pilgrim

trait:
  about: An NPC's personality or trait
  die: d20
  rows:
    - Haughty
    - Philosophical
    - Cunning
    - Brave
    - Dangerous
    - Timid
    - Loyal
    - Greedy
    - Frightened
    - Disfigured
    - Suspicious
    - Friendly
    - Caring
    - Fatalistic
    - Anxious
    - Cautious
    - Diligent
    - Grieving
    - Somber
    - Strong

motive:
  about: What an NPC means to do
  die: d12
  rows:
    - Seek the truth
    - Collect a debt
    - Chronicle events
    - Obtain power
    - Seek revenge
    - Revolt against power
    - Repay a debt
    - Create discord
    - Explore the world
    - Destroy an evil
    - Find a missing person
    - Protect a community
