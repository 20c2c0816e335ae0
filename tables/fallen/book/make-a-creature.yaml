# Fallen (Perplexing Ruins, 2021): the six rolls of Make A Creature.

creature-base:
  about: What a made creature is at bottom
  die: d10
  rows:
    - Wolf
    - Human
    - Spirit
    - Troll
    - Wraith
    - Spider
    - Demon
    - Horse
    - Bat
    - Vampire

creature-feature-1:
  about: A made creature's first Feature
  die: d10
  rows:
    - Frost
    - Blood
    - Hair
    - Metallic
    - Ethereal
    - Heat
    - Acid
    - Water
    - Bark
    - Skeletal

creature-feature-2:
  about: A made creature's second Feature
  die: d10
  rows:
    - Antlers
    - Wings
    - Scales
    - Hooves
    - Odorous
    - Fangs
    - Tail
    - Eyeless
    - Horns
    - Speech

creature-origin:
  about: Where a made creature came from
  die: d10
  rows:
    - from a curse
    - from a lie
    - from an incantation
    - from the dark woods
    - from nightmares
    - from a well
    - from a cave
    - from a tower
    - from Nature
    - from humans

creature-acts:
  about: How a made creature Acts
  die: d10
  rows:
    - Aggressive
    - Jealous
    - Bold
    - Mysterious
    - Hostile
    - Wounded
    - Reclusive
    - Cunning
    - Vengeful
    - Stealthy

creature-seeks:
  about: What a made creature Seeks
  die: d10
  rows:
    - Blood
    - Revenge
    - Flesh
    - Artifact
    - Mate
    - Uncertain
    - Home
    - Safety
    - Escape
    - Power
