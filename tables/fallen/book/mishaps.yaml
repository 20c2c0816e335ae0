# Fallen (Perplexing Ruins, 2021): the tables that the rules call for in play. Sentences are retold.

initiative:
  about: Who leads a round of Violence
  die: d6
  rows:
    1-3: Foes take lead
    4-6: Party takes lead

venture-complication:
  about: What else comes of a Complication on Venture
  die: d6
  rows:
    1-4: Suffer Fate
    5-6: No further event

suffer-fate:
  about: What a Miss costs; Healing rolls it on d4, and Stealth's Complication on d8
  die: d10
  rows:
    1: Supplies go to waste. Step a Usage die down, or lose whatever suits the scene.
    2-4: Something new comes up and makes matters harder.
    5-6: A thing of value is gone for good.
    7: Danger falls at once on you or on someone you know.
    8-9: A new foe appears, or the surroundings turn against you.
    10: You are shaken, and gain 1 Fear Token.

injury:
  about: What a Rogue is left with after surviving at zero Health
  die: d4
  rows:
    - "Lighter Wound: {lighter-wound}"
    - "Shocked: gain 1 Fear Token"
    - "Broken Bone: {broken-bone}"
    - "Gaping Wound: every test is at -2 until it heals"

lighter-wound:
  about: Where a Lighter Wound falls
  die: d6
  rows:
    - Head
    - Stomach
    - Arm
    - Leg
    - Hands
    - Eye

broken-bone:
  about: Which bone breaks
  die: d4
  rows:
    - Arm
    - Leg
    - Head
    - Rib

curse:
  about: What a Miss on Incantation brings down
  die: d6
  rows:
    - "Exchanged: the power bursts, dealing d4 Harm to you and everyone near"
    - "Restrained: magic takes offense, and your voice with it, until the day is out"
    - "Dark Tidings: you hallucinate that what you meant to do is being done to you"
    - "Rift Sick: the botched working turns your stomach, and costs you your next action"
    - "Blighted: for a while, rotting greenery covers you or someone close to you"
    - "Seared: your lips parch, burn and split"
