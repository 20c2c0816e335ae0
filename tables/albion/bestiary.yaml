# The creatures of Rope Crown Hill.

albion-bestiary:
  about: "A creature of Albion"
  kind: monster
  rows:
    - text: "Lingering Centurion"
      plate: "Lingering Centurion"
      hit-dice: 5
      armor: 2
      abilities:
        Attack: "Short sword, d6+1 damage, delivered by the manual."
        Shield Wall: "With a comrade at each shoulder, he has 1 more armor."
        Pensionable: "Destroyed, he reports for duty at the next dawn."
    - text: "Bronze Molossus"
      plate: "Bronze Molossus"
      hit-dice: 4
      armor: 3
      abilities:
        Attack: "Jaws, d6+2 damage; roll Strength or be carried off, quite gently."
        Nose: "It smells anything hidden, through any wrapping but cheese."
        Hollow: "It rings when it walks, and cannot surprise anyone."
    - text: "Fairy Gentlewoman"
      plate: "Fairy Gentlewoman"
      hit-dice: 5
      armor: 0
      abilities:
        Attack: "A cutting remark, d6+1 damage, ignoring armor."
        Transformation: "Once a fight, one foe rolls Wisdom or has a donkey's head until dawn."
        Cold Iron: "Iron does 2 more damage to her, and is thought very rude."
    - text: "Redcap"
      plate: "Redcap"
      hit-dice: 4
      armor: 1
      abilities:
        Attack: "Flint-shod staff or boots, d6+2 damage."
        Fleet: "Nobody outruns him in a straight line."
        Fast Dye: "He regains 2 HP whenever he wets his cap in a wound."
    - text: "Sapper Devil"
      plate: "Sapper Devil"
      hit-dice: 5
      armor: 1
      abilities:
        Attack: "Red-hot pick, d6+2 damage."
        Undermine: "In place of attacking, he drops the floor: roll Dexterity or fall ten feet, for d6 damage."
        Fireproof: "Flame only dries his socks."
    - text: "Siege Worm"
      plate: "Siege Worm"
      hit-dice: 7
      armor: 2
      abilities:
        Attack: "Boring teeth, 2d6 damage, to whatever is straight ahead."
        Through: "It moves through rock at a walking pace."
        Wide Turn: "It needs a whole round to face another way."
    - text: "Mother Cheese"
      plate: "Mother Cheese"
      hit-dice: 8
      armor: 0
      abilities:
        Attack: "A slow fold, d6 damage; roll Strength or be held, for d6 more each round."
        Soft: "Blunt weapons do nothing, and stay in. Wire does double damage."
        Bloom: "Whoever ends a fight beside her rolls Constitution or coughs blue: -1 to rolls until they rest."
    - text: "Rind Walker"
      plate: "Rind Walker"
      hit-dice: 5
      armor: 1
      abilities:
        Attack: "A damp embrace, d6+1 damage."
        Familiar: "The first time it speaks, roll Wisdom or lose a round listening."
        Divisible: "Cut in half, it is two, with half the HP each."
    - text: "Elder Nephilim"
      plate: "Elder Nephilim"
      hit-dice: 9
      armor: 1
      abilities:
        Attack: "A hand, 2d6 damage, to everyone standing together."
        Vast: "Only one part of him can be fought at a time."
        Voice: "When he speaks, roll Constitution or be deaf for an hour."
    - text: "Night Mare"
      plate: "Night Mare"
      hit-dice: 5
      armor: 0
      abilities:
        Attack: "Hooves, d6+1 damage, or 2d6 to a sleeper."
        Dream Logic: "Whoever runs from her rolls Wisdom or stays in the same place."
        Unreal: "Anyone who has just been pinched takes half damage."
    - text: "Barrow Antiquary"
      plate: "Barrow Antiquary"
      hit-dice: 6
      armor: 1
      abilities:
        Attack: "Trowel, d6 damage, and the victim forgets the last hour."
        Dry: "Arrows and bullets do half damage, and fire double."
        Cold Appraisal: "Whoever he studies for a round takes -1 to their next roll."
    - text: "Articulated Specimen"
      plate: "Articulated Specimen"
      hit-dice: 6
      armor: 2
      abilities:
        Attack: "Several arms, d6 damage each to two foes."
        Wired: "It folds flat, and can follow through any gap that admits a hand."
        Spare Parts: "It regains d6 HP in a round spent among bones."
