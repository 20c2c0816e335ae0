# Fallen (Perplexing Ruins, 2021): the Bestiary. The figures and rules are the book's; the lore,
# the verses and the wording are ours, as is the name of any ability that the book leaves unnamed.
#
# `falls-to` and `while-at` hold an ability's trigger, so that it can move with the creature's Rank.
# `at-lowest` stands in for `text` when the creature starts at Rank 4 and has no Rank to regain.
# `effect` is what the ability does in `fallen fight`; docs/rules.md explains its keys.

bestiary:
  about: The creatures of the Bestiary
  kind: creature
  die: d20
  rows:
    - text: Aesche Giant
      plate: Aesche Giant
      rank: 8
      armor: 1
      fear: 0
      menace: 1
      lore: >-
        Where a village has burned or a plague pit smolders, the cold ash sometimes heaves and
        stands up. The young ones batter each other among the cinders. The survivor wanders off
        to grow, and years later, it is thought, comes looking for the place where it was born.
      verse: Rake the hearth and wet the floor; what burned here once is at the door.
      abilities:
        - kind: weakness
          name: Blessed pond water
          text: Attacks that use it gain +1.
          effect: {weak-to: blessed-pond-water}
        - kind: trait
          name: Fireproof
          text: Flame does it no Harm.
          effect: {immune-to: fire}
        - kind: reaction
          name: Rage
          falls-to: 6
          text: it deals 1 Harm to a nearby Rogue.
          effect: {tell: flails in a storm of cinders, harm: 1}
        - kind: reaction
          name: Desperate
          falls-to: 4
          text: >-
            it charges a nearby Rogue, who must test Agility (7 or more) or take 2 Harm, and it
            never has initiative again.
          effect: {tell: lowers its head and charges, save: agility, harm: 2, lead: never}

    - text: Blood Sack Moth
      plate: Blood Sack Moth
      rank: 12
      armor: 1
      fear: 1
      menace: 2
      lore: >-
        Any fire lit in the wild may bring it down on barred wings. Villages call off their
        bonfires when one is abroad, and armies post sentries to watch the sky. It drinks through
        two great fangs until its belly throbs a furious red.
      verse: Eat it cold and sleep unlit; the dark is kinder far than it.
      abilities:
        - kind: initiative
          name: Sweeping Stoop
          text: >-
            A random Rogue must dodge with a Success or suffer Vertigo, which bars ranged weapons
            on their next attack.
          effect:
            tell: stoops out of the dark on barred wings
            target: any
            save: dodge
            needs-success: true
            hinders: no-shot

    - text: Bogge Trolle
      plate: Bogge Trolle
      rank: 6
      armor: 1
      fear: 0
      menace: 0
      lore: >-
        The swamp bears it and raises it hard, so that it grows up wary, clever and foul of
        temper. Most never leave the reeds. A few, half grown, come out among the farms in search
        of something, and nobody has ever learned what.
      verse: Count the stumps as you go by; the odd one out has half an eye.
      abilities:
        - kind: trait
          name: Camouflage
          text: In swamp or boggy forest it always has initiative.
          effect: {tell: is one stump among many, where: [swamp, boggy-forest], lead: always}
        - kind: reaction
          name: Illusory
          falls-to: 4
          text: it has a 50% chance to slip away and regain 1 Rank, once a fight.
          at-lowest: it has a 50% chance to slip away and regain its Health.
          effect:
            tell: is suddenly only a stump, and rises somewhere else
            chance: 50
            regains-rank: true
            breaks-off: true
            otherwise: tries to melt away, and fools nobody

    - text: Bone Collector
      plate: Bone Collector
      rank: 6
      armor: 0
      fear: 0
      menace: 1
      lore: >-
        He keeps his hours in opium dens, plague tents and paupers’ graveyards, wherever the dead
        are fresh and unguarded. Wicked nobles and strayed Magicians pay him by the piece.
        Urchins find the goods for him, and thugs see that nobody objects.
      verse: A penny a finger, a shilling a shin; die quiet, my dear, or he’ll let himself in.
      abilities:
        - kind: initiative
          name: Leader
          text: d4 Thugs of Rank 4 arrive.
          effect: {tell: whistles through his teeth, calls: {name: Thug, rank: 4, most: 4}}
        - kind: reaction
          name: Concede
          falls-to: 4
          text: he begs for his life and offers what he knows, if no Thug is left.
          effect: {tell: kneels and offers all he knows, alone: true, leaves: yielded}

    - text: Dead Knight
      plate: Dead Knight
      rank: 10
      armor: 1
      fear: 0
      menace: 2
      lore: >-
        He lost his honor in the Holy Wars, and death has not discharged him. Now he walks the
        churches and burying grounds, cutting down the old and scattering the rest. He screams
        songs of ruin as he comes, and black tears run down his yellow face.
      verse: No priest would shrive, no ground would keep; he sings the hymn that murders sleep.
      abilities:
        - kind: weakness
          name: Incantations
          text: Incantation tests against him gain +1.
          effect: {weak-to: incantations}
        - kind: special
          name: Darkness
          text: >-
            When he attacks, the target must test Will (7 or more) or take -1 on Violence tests
            until healed.
          effect:
            upon: attack
            tell: screams a hymn, and the light fails
            save: will
            condition: Darkness (-1 on Violence tests)
            penalty: {violence: 1}

    - text: Demon Boar
      plate: Demon Boar
      rank: 10
      armor: 2
      fear: 1
      menace: 1
      lore: >-
        After centuries of horns and hounds, the forest has sent its answer. Kill it and it is
        back another season, unless someone stays to cut out the shining eyes. These crumble to a
        healing powder for which physicians will pay almost anything.
      verse: Long we hunted, long we fed; now the wood hunts us instead.
      abilities:
        - kind: trait
          name: Glowing eyes
          text: It returns from death unless its eyes are cut out.
          effect: {upon: defeat, tell: will be back unless its eyes are cut out}
        - kind: reaction
          name: Wrathful
          text: "After it loses a Rank, its next attack deals +1 Harm."
          effect: {upon: rank-lost, tell: screams and tears up the ground, next-harm: 1}
        - kind: reaction
          name: Confused
          falls-to: 4
          text: it blunders and Rogues gain +1 to dodge it.
          effect: {tell: blunders in circles, clumsy: 1}
        - kind: special
          name: Ferocity
          text: A Rogue who attacks it in melee takes 1 Harm.
          effect: {upon: melee, tell: hooks at whoever comes near, harm: 1}

    - text: Galdr
      plate: Galdr
      rank: 4
      armor: 1
      fear: 1
      menace: 0
      lore: >-
        They deliver the village’s children and dress its wounds, and are slandered for knowing
        how. They live close together and keep the old songs. At the feasts of wood and harvest
        they parade through the snow in towering costumes, with bells and farm tools in hand.
      verse: She sang you in when you were born; take care she does not sing you gone.
      abilities:
        - {kind: trait, name: Singer, text: Knows two or three Incantations.}
        - kind: special
          name: Answering song
          text: >-
            When harmed, incants at the attacker (d6): 1–2 Decay, a Usage die steps down;
            3–4 Swarm, bees deal 2 Harm; 5–6 Writhe, the next turn is lost.
          effect:
            upon: harmed
            one-of:
              - {tell: sings Decay, save: will, needs-success: true, loses: a step of a Usage die}
              - {tell: sings up a Swarm of bees, save: will, needs-success: true, harm: 2}
              - {tell: sings Writhe, save: will, needs-success: true, turns: 1}

    - text: Giant Flay Spider
      plate: Giant Flay Spider
      rank: 10
      armor: 1
      fear: 3
      menace: 2
      lore: >-
        Brown, white and black, it passes for a burl on the trunk until it peels slowly free and
        drops. It hunts by sight and movement, and runs its prey down like a wolf. Having no
        venom, it simply holds on, and eats from the outside in.
      verse: That knot was on the other tree. Walk on, and do not look at me.
      abilities:
        - kind: weakness
          name: Fire
          text: Attacks that use it gain +1.
          effect: {weak-to: fire}
        - kind: initiative
          name: Ambush
          text: It drops on a Rogue for 2 Harm.
          effect: {tell: peels itself free overhead and drops, target: any, harm: 2}
        - kind: reaction
          name: Climb
          falls-to: 4
          text: it has a 50% chance to climb out of reach and regain 1 Rank, once a fight.
          at-lowest: it has a 50% chance to climb out of reach and regain its Health.
          effect:
            tell: runs up out of reach, and comes down fresher
            chance: 50
            regains-rank: true
            breaks-off: true
            otherwise: scrabbles for a hold and slides back
        - kind: special
          name: Toxin
          while-at: 10
          text: its Wounds cause Poison, which is -1 Will until an antidote is taken.
          effect:
            upon: wound
            tell: leaves filth in the wound
            condition: Poison (-1 Will)
            penalty: {will: 1}

    - text: Giant Rat
      plate: Giant Rat
      rank: 6
      armor: 0
      fear: 0
      menace: 1
      lore: >-
        When the sheep began to die, people said that the wolves were back. Then the things got
        into the houses, and somebody saw by rushlight that the ears were round. They are the
        plague rat’s brutal offspring, and they seldom come alone.
      verse: One in the barley, two in the byre, three on the stair, and who fed the fire?
      abilities:
        - kind: trait
          name: Pack
          text: They usually come in threes and fours.
          effect: {pack: [3, 4]}
        - kind: reaction
          name: Shriek
          falls-to: 4
          text: it has a 50% chance to call another Giant Rat, which calls no more.
          effect:
            tell: shrieks, and something answers
            chance: 50
            calls: Giant Rat
            otherwise: shrieks, but nothing answers
        - kind: special
          name: Toxin
          while-at: 6
          text: its Wounds cause Poison, which is -1 Will until an antidote is taken.
          effect:
            upon: wound
            tell: leaves filth in the bite
            condition: Poison (-1 Will)
            penalty: {will: 1}

    - text: Grigling
      plate: Grigling
      rank: 4
      armor: 0
      fear: 0
      menace: 0
      lore: >-
        They have long wanted a place among people, and long been refused one. So they keep to the
        caves, where their tunnels prove finer than anyone supposed. They like a trap, a trick or
        an ambush best, but once a fight begins they never leave it.
      verse: Turned from the gate and turned from the door, they’re making their way in under the floor.
      abilities:
        - {kind: trait, name: Vicious, text: It fights to the death.}
        - kind: special
          name: Ferocity
          text: A Rogue who attacks it in melee takes 1 Harm.
          effect: {upon: melee, tell: bites whatever comes in reach, harm: 1}

    - text: Headless Rider & Demon Steed
      plate: Headless Rider & Demon Steed
      rank: 8
      armor: 0
      fear: 2
      menace: 2
      lore: >-
        Some felon or soldier, dead with a score to settle, has taken to the road again, and
        pestilence and dark days follow the hoofbeats. Honor his memory or grant what he wants,
        and he may go back where he came from. He cannot ride past pure gold.
      verse: He wears no hat, he bears no light, and yet he knows the road tonight.
      abilities:
        - {kind: trait, name: Gold, text: Pure gold bars the Rider’s way.}
        - kind: reaction
          name: Portal
          falls-to: 4
          text: the Rider has a 50% chance to vanish through a portal.
          effect:
            tell: tears a door in the air and goes through it
            chance: 50
            leaves: escaped
            otherwise: claws at the air, but no door opens
        - kind: special
          name: Repel Entrails
          text: When the Steed falls, the Rider bursts it, for 2 Harm to each Rogue close by.
          effect:
            upon: companion-falls
            tell: bursts the carcass in a sheet of scalding blood
            target: close
            save: will
            needs-success: true
            harm: 2
      companion:
        name: Demon Steed
        rank: 6
        armor: 1
        abilities:
          - kind: reaction
            name: Kick
            falls-to: 4
            text: it kicks at a nearby Rogue, who must dodge with a Success or take 1 Harm.
            effect: {tell: lashes out with both heels, save: dodge, needs-success: true, harm: 1}

    - text: Magician
      plate: Magician
      rank: 6
      armor: 0
      fear: 1
      menace: 0
      lore: >-
        Ceremonialists, alchemists, hunters of holy books and students of worse ones: no two
        believe the same thing. Theirs is almost the only table at which a duke sits down with a
        tanner. Some can call up strange creatures, and some merely know enough to ruin a minister.
      verse: Chalk on the sleeve and wax on the floor; one went in, but I hear one more.
      abilities:
        - kind: initiative
          name: Shroud
          text: Incants for +1 Armor.
          effect: {tell: draws the shadows close, armor: 1}
        - kind: special
          name: Claw
          text: Incants to burn claw marks into a target for 2 Harm.
          effect: {tell: rakes the air with three fingers, save: will, needs-success: true, harm: 2}
        - kind: special
          name: Summon
          text: "Once a day, calls up a Malevolent Entity of Rank 6."
          effect:
            tell: speaks a name backward
            once: true
            calls: {name: Malevolent Entity, rank: 6}

    - text: Mob
      plate: Mob
      rank: 8
      armor: 2
      fear: 0
      menace: 1
      lore: >-
        Thrones are shaking, science is at the throat of faith, and everybody has a side and a
        bullet mold. Singly they are your neighbors. Together they are giddy with rage, bent on
        hauling the old world into the new, and nobody can say which way they will turn.
      verse: A hundred hands to pull the rope, and not a one that did it.
      abilities:
        - kind: weakness
          name: Ranged attacks
          text: They gain +1 against it.
          effect: {weak-to: ranged}
        - kind: special
          name: Filch
          text: A Rogue who rolls a Miss to dodge it loses 1 coin.
          effect: {upon: miss, tell: has a hand in every pocket, loses: 1 coin}

    - text: Murderous Noble
      plate: Murderous Noble
      rank: 6
      armor: 1
      fear: 0
      menace: 2
      lore: >-
        Every great family intrigues, with its deeds and seals and cousins at court. This one
        carries the game into the gutter, and plays for wars, dead kings and the course of science
        itself. Such people are feeble in a fight, but can afford the very worst of help.
      verse: The glove is white, the hand is clean; there’s always someone in between.
      abilities:
        - kind: reaction
          name: Bodyguard
          falls-to: 4
          text: the Noble has a 50% chance to call a bodyguard of Rank 8.
          effect:
            tell: snaps two gloved fingers
            chance: 50
            calls: {name: Bodyguard, rank: 8}
            otherwise: calls for help, and none comes
        - kind: special
          name: Hidden dagger
          text: A Rogue who dodges with a Success takes 1 Harm.
          effect: {upon: parry, tell: has a second blade up one sleeve, harm: 1}

    - text: Nuckelavee
      plate: Nuckelavee
      rank: 12
      armor: 1
      fear: 3
      menace: 3
      lore: >-
        The lake that it lives in turns to brine. When it draws near a village, the people dream
        themselves half mad and wake suspecting each other, and the harvest is expected to spoil.
        Only two things are known to keep it off: fresh water, and summer.
      verse: Salt in the millpond, blight in the rye; run for the brook when the rider goes by.
      abilities:
        - kind: weakness
          name: Fresh water
          text: Attacks that use it gain +1.
          effect: {weak-to: fresh-water}
        - kind: initiative
          name: Relentless
          text: It always has initiative.
          effect: {upon: start, tell: comes on without a pause, lead: always}
        - kind: reaction
          name: Ruin Mind
          falls-to: 6
          text: it incants, and each Rogue must test Will or gain 1 Fear Token.
          effect:
            tell: pours its dreams into every head
            target: all
            save: will
            needs-success: true
            fear: 1
        - kind: special
          name: Blood Raise
          text: A target’s skin blisters and weeps, for -3 on Focus tests until healed.
          effect:
            tell: calls the blood up through the skin
            save: will
            needs-success: true
            condition: weeping blisters (-3 Focus)
            penalty: {focus: 3}
        - kind: special
          name: Deplete Dream
          text: A target takes -1 on Will tests for two days.
          effect:
            tell: breathes out a salt fog
            save: will
            needs-success: true
            condition: two days of ruined sleep (-1 Will)
            penalty: {will: 1}

    - text: Reegant
      plate: Reegant
      rank: 8
      armor: 2
      fear: 2
      menace: 3
      lore: >-
        In winter it follows travelers for days on soundless wings, with odd lights about it, and
        they dream of it so vividly that some think it can enter the mind. A few have been found
        afterward. It is an ancestor keeping watch, or else a herald of doom.
      verse: Three nights I dreamed it on the wing; the fourth, I did not dream a thing.
      abilities:
        - kind: trait
          name: Out of reach
          text: Only ranged weapons can harm it.
          effect: {only-harmed-by: ranged}

    - text: Rogue
      plate: Rogue
      rank: 6
      armor: 0
      fear: 0
      menace: 1
      lore: >-
        The terror of the country roads is rich, odd and beautifully dressed. Such robbers prefer
        a crested carriage, and some take pains to be loved by the poor for it. On a slow night,
        however, the mask goes on for whoever happens by.
      verse: A bow, a smile, a scented glove; your purse, madam, and then your love.

    - text: Trezlya
      plate: Trezlya
      rank: 12
      armor: 0
      fear: 3
      menace: 2
      lore: >-
        Years after burial the cursed one climbs out, twisted, swift and terribly strong, and goes
        home to feed on the family first. Afterward it keeps to the woods and caves nearby, all
        teeth and claws. It hates the Upior and the Wirwalf to the death.
      verse: Seven years we kept his chair. Hush now, mother. Someone’s there.
      abilities:
        - kind: weakness
          name: Silver
          text: Attacks with pure silver gain +1.
          effect: {weak-to: silver}
        - kind: trait
          name: Night-bound
          text: It is seen only at night, and sunlight or a drenching in Upior blood destroys it.
        - kind: initiative
          name: First blood
          text: Its first attack deals +2 Harm.
          effect: {tell: springs before anyone has seen it move, next-harm: 2}
        - kind: reaction
          name: Calloused Skin
          falls-to: 10
          text: it gains 1 Armor.
          effect: {tell: hardens like old leather, armor: 1}
        - kind: reaction
          name: Hide
          falls-to: 6
          text: >-
            it has a 50% chance to hide and regain 2 Health; if it fails, the next attack on it
            gains +2.
          effect:
            tell: slips into the dark to lick its wounds
            chance: 50
            heals: 2
            breaks-off: true
            otherwise: {tell: turns to hide and is caught in the open, exposed: 2}
        - kind: special
          name: Dream
          text: A target sleeps for 2 rounds.
          effect: {tell: croons an old lullaby, save: will, needs-success: true, turns: 2}

    - text: Upior
      plate: Upior
      rank: 10
      armor: 1
      fear: 1
      menace: 2
      lore: >-
        It was a person until death gave birth to it. Now it hunts by night for living blood,
        without a sound, stronger than any man and with senses far keener. Those it does not
        drain it may make over in its own likeness.
      verse: No breath on the glass, no step on the stair, and two cold lips to say your prayer.
      abilities:
        - kind: trait
          name: Undying
          text: It stays dead only if its head or heart is taken.
          effect: {upon: defeat, tell: will rise again unless its head or heart is taken}
        - kind: trait
          name: Bite
          text: A Rogue who is bitten and lives has nightmares for d6 nights.
          effect: {upon: wound, tell: drinks, condition: nightmares for d6 nights}
        - kind: initiative
          name: First blood
          text: Its first attack deals +1 Harm.
          effect: {tell: comes without a sound, next-harm: 1}
        - kind: reaction
          name: Regenerate
          falls-to: 6
          text: it has a 50% chance to regain 1 Rank, once a fight.
          at-lowest: it has a 50% chance to regain its Health.
          effect:
            tell: closes its wounds like so many mouths
            chance: 50
            regains-rank: true
            otherwise: strains to close its wounds, and fails
        - kind: reaction
          name: Regenerate
          falls-to: 4
          text: it has a 50% chance to regain 1 Rank, once a fight.
          at-lowest: it has a 50% chance to regain its Health.
          effect:
            tell: closes its wounds like so many mouths
            chance: 50
            regains-rank: true
            otherwise: strains to close its wounds, and fails
        - kind: special
          name: Charm
          text: A target loses their action in the next round.
          effect: {tell: smiles like an old friend, turns: 1}

    - text: Wirwalf
      plate: Wirwalf
      rank: 12
      armor: 2
      fear: 2
      menace: 3
      lore: >-
        Few see the beast; most see only what it has left in the road. A human mind stays awake
        inside it, and outthinks the hunters. But that mind can still love, grieve and be ashamed,
        and there it can be reached.
      verse: He helped us set the traps at noon, and stepped around them by the moon.
      abilities:
        - kind: weakness
          name: Silver
          text: Attacks with pure silver gain +1.
          effect: {weak-to: silver}
        - kind: trait
          name: Cursed
          text: Only beheading ends the curse.
          effect: {upon: defeat, tell: stays cursed unless it is beheaded}
        - kind: reaction
          name: Erratic Anger
          falls-to: 8
          text: it lashes out, for 1 Harm to a Rogue and 1 to itself.
          effect: {tell: lashes out at everything, harm: 1, self-harm: 1}
        - kind: reaction
          name: Final Madness
          falls-to: 4
          text: it lashes out, for 2 Harm to a Rogue and 2 to itself.
          effect: {tell: tears at friend and foe and its own hide, harm: 2, self-harm: 2}
