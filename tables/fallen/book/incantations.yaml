# Fallen (Perplexing Ruins, 2021): the words of magic, in six groups.

incantation:
  about: An Incantation word, by a roll for the group and a roll within it
  die: d6
  fields: [side]
  rows:
    - {text: "{incanted = incantation-1}", side: Dark}
    - {text: "{incanted = incantation-2}", side: Light}
    - {text: "{incanted = incantation-3}", side: Dark}
    - {text: "{incanted = incantation-4}", side: Light}
    - {text: "{incanted = incantation-5}", side: Dark}
    - {text: "{incanted = incantation-6}", side: Light}

incantation-1:
  about: Incantation words, group 1 (Dark)
  die: d6
  rows:
    - Ashen
    - Pillage
    - Decay
    - Ruin
    - Deplete
    - Ghost

incantation-2:
  about: Incantation words, group 2 (Light)
  die: d6
  rows:
    - Illuminate
    - Reflect
    - Ward
    - Orb
    - Mend
    - Summon

incantation-3:
  about: Incantation words, group 3 (Dark)
  die: d6
  rows:
    - Carve
    - Beast
    - Darkness
    - Explode
    - Lightning
    - Swarm

incantation-4:
  about: Incantation words, group 4 (Light)
  die: d6
  rows:
    - Shroud
    - Repel
    - Web
    - Field
    - Portal
    - Dream

incantation-5:
  about: Incantation words, group 5 (Dark)
  die: d6
  rows:
    - Claw
    - Entrails
    - Silence
    - Writhe
    - Blood
    - Rot

incantation-6:
  about: Incantation words, group 6 (Light)
  die: d6
  rows:
    - Mind
    - Wood
    - Bone
    - Moss
    - Raise
    - Hold
