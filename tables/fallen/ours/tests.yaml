# Fallen (Perplexing Ruins, 2021): what each test's result means, and what follows from it. The
# rules are the book's and the sentences are ours. docs/rules.md explains the keys.

test:
  about: What can be tested, and the three results of each
  kind: trial
  rows:
    - text: Test
      adds: modifier
      success: &success It goes as you meant it to.
      complication: &cost You get some of what you wanted, and a new difficulty or a loss with it.
      miss: &miss It comes to nothing, and fresh trouble may be on its way.

    - {text: Strength, success: *success, complication: *cost, miss: *miss}
    - {text: Focus, success: *success, complication: *cost, miss: *miss}
    - {text: Agility, success: *success, complication: *cost, miss: *miss}
    - {text: Will, success: *success, complication: *cost, miss: *miss}

    - text: Creature Mind
      less: half-rank
      success: The beast warms to you. It may calm, show you something, or follow as a companion.
      complication: The Spinner chooses. It may grow fiercer, or offer something and bolt.
      miss: A beast of Rank 4 runs. Anything greater attacks, and has the initiative.

    - text: Crafting
      success: For 2 coins in materials, you make what you set out to make.
      complication:
        text: For 2 coins in materials, you make something, though chance decides what.
        then: elixir
      miss:
        text: The brew turns on you, and your 2 coins go up in smoke.
        then: [{takes: one}, {usage: roll}]

    - text: Diplomacy
      success: They come around, and you have what you asked for.
      complication: Something gets in the way. They may attack, run, or go to the authorities.
      miss: {text: You have misjudged them., then: suffer-fate}

    - text: Exploration
      success: You reach the next Space.
      complication: {text: "You reach the next Space, at some cost.", then: {usage: roll}}
      miss:
        text: You get no farther, and one Rogue, picked at random, Suffers Fate.
        then: [{usage: roll}, suffer-fate]

    - text: Healing
      success: {text: The treatment takes., then: {heals: by-level}}
      complication:
        text: It helps a little, and eats into your supplies.
        then: [{heals: one}, {usage: roll}]
      miss: {text: Nothing you try does any good., then: {roll: suffer-fate, die: 4}}

    - text: Incantation
      means: incantations
      success: The power answers. Roll as many of your unspent dice as you like.
      complication: The power answers grudgingly. Roll just one of your unspent dice.
      miss: {text: "The power turns on you, though no die is spent.", then: [{fear: 1}, curse]}

    - text: Investigation
      success: You learn something of use, or find something useful that was hidden.
      complication: What you find makes matters harder. It is a danger, a trap or a new thread.
      miss: {text: The search turns up only trouble., then: suffer-fate}

    - text: Lore
      success: You learn something that you did not know.
      complication: The study costs you 1 Fear Token or, just before a fight, the initiative.
      miss: {text: The old tales fail you., then: suffer-fate}

    - text: Mending
      success:
        text: The repair is sound. You may agree on an improvement with the Spinner instead.
        then: {gear: up}
      complication:
        text: The repair holds, but takes materials.
        then: [{gear: up}, {usage: roll}]
      miss: {text: You leave it worse than you found it., then: {gear: down}}

    - text: Stealth
      success: It is done, and nobody is the wiser.
      complication: {text: "It is done, but not cleanly.", then: {roll: suffer-fate, die: 8}}
      miss: {text: You bungle it., then: suffer-fate}

    - text: Survival
      success:
        text: The land provides, and everyone in the party recovers 1 Health.
        then: [{usage: up}, {heals: one}]
      complication:
        text: You find what you need, and get hurt doing it.
        then: [{usage: up}, {takes: one}]
      miss: {text: You use more than you find., then: [{usage: down}, suffer-fate]}

    - text: Venture
      success:
        text: You reach the next Waypoint safely.
        then: [{usage: roll}, &waypoint {roll: in-the-wild, sight: small-wild}]
      complication:
        text: You reach the next Waypoint, but the way is hard.
        then: [{usage: roll}, *waypoint, venture-complication]
      miss:
        text: The road turns treacherous, and the Waypoint is still ahead.
        then: [{usage: down}, suffer-fate]

    - text: Attack
      means: weapon
      adds: Strength or Focus
      success: {text: You strike true., then: {deals: wound}}
      complication: {text: You land a lesser blow., then: {deals: weapon}}
      miss: You hit nothing, and the party’s next Initiative roll is at -1.

    - text: Defense
      means: parry
      adds: Agility
      success: {text: "You parry, and strike back.", then: {deals: one}}
      complication:
        text: You are caught for the foe’s Harm, which is half its Rank, less your Armor.
        then: {takes: foes-harm}
      miss: {text: "The blow lands in full, whatever your Armor.", then: {takes: wound}}

    - text: Flee
      adds: Will
      success: {text: You get to a safe distance., then: &parting {takes: one, if-close: true}}
      complication: {text: "You get away, and into other trouble.", then: [*parting, suffer-fate]}
      miss: There is no way out this round.

    - text: Fear
      adds: Will
      less: fear
      success: You look it in the face, and your nerve holds.
      complication: You are rattled, but gain no Fear Token.
      miss: {text: The horror gets into you., then: {fear: 1}}

    - text: At zero
      adds: Will
      success: {text: "You live, and rise at Rank 4 with an Injury.", then: injury}
      complication:
        text: You barely live. You rise at Rank 4 with an Injury, and Suffer Fate.
        then: [injury, suffer-fate]
      miss: You die.

consequence:
  about: What a rolled result calls for in its turn, by the words that it starts with
  kind: consequence
  rows:
    - {text: Suffer Fate, then: suffer-fate}
    - {text: Supplies go to waste, then: {usage: down}}
    - {text: You are shaken, then: {fear: 1}}
    - {text: Shocked, then: {fear: 1}}
    - {text: Gaping Wound, then: {penalty: 2}}
    - {text: Exchanged, then: {takes: d4}}

loyalty:
  about: The hirelings who may leave, and the roll that keeps them
  kind: loyalty
  rows:
    - {text: Escaped criminal, dice: 2, needs: 6, any-die: true, each: Crowd}
    - {text: Mercenary, dice: 1, needs: 6, each: Day}
    - {text: Highway Rogue, dice: 2, needs: 9, each: Day}
