# Fallen (Perplexing Ruins, 2021): the parts of an Operation.

action:
  about: What an Operation asks the Rogues to do
  die: d6
  rows:
    - Steal
    - Rescue
    - Capture
    - Revolt
    - Punish
    - Track

from-or-for:
  about: Whether an Operation's NPC is the opposition (From) or the patron (For)
  die: d6
  rows:
    1-3: From
    4-6: For

operation-motivation:
  about: Why an Operation is undertaken
  die: d6
  rows:
    - for monetary reward
    - in service to duty
    - out of revenge or punishment
    - out of desperation
    - to claim power
    - to find a cure

where:
  about: Where an Operation leads
  die: d12
  either: true
  rows:
    - Old windmill / mountain pass
    - Woodland chapel / ancient forest
    - Small hut / strange valley
    - Modest estate / cursed meadow
    - Crumbling ruins / distant hillside
    - Crossroads / nearby
    - Battlefield / field of fire
    - Abandoned farm / two valleys distant
    - Sewers / beneath hallowed halls
    - Ruined abbey / peaceful creek
    - Swamp / cemetery
    - Small village / harbor

what:
  about: The trouble behind an Operation
  die: d12
  rows:
    - Several disappearances
    - Livestock mutilated
    - Permeating stench
    - Rumors of a dangerous curse
    - Shrieking noises nightly
    - Merciless tyrant
    - Reports of mysterious creature
    - Spreading illness
    - Violent group of highway rogues
    - Outbreak of conflict
    - Emergence of secret society
    - Reports of a conspiracy
