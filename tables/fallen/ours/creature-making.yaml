# What each word of Make A Creature adds to the creature. A row's `text` is the book's word; the
# row `other` serves any word that you add to the book's tables. Rows with the same word take turns
# at random. Armor, Fear and Menace are summed over the six parts.
#
# The lore reads: "<Base>, <Feature 1> and <Feature 2>. <Origin> <Acts> <Seeks>"

made-base:
  about: A made creature's body and starting stats
  kind: creature-part
  rows:
    - text: Wolf
      name: "{Wolf|Hound|Shuck}"
      lore: "a wolf {as tall as a pony|that sometimes walks upright}"
      ranks: [6, 8]
      menace: 1
    - text: Human
      name: "{Hermit|Pilgrim|Stranger|Beggar}"
      lore: "{something that was christened once|a person, to judge by the clothes}"
      ranks: [4, 6, 6]
    - text: Spirit
      name: "{Shade|Haunt|Fetch}"
      lore: "{a figure seen best in windowpanes|a spirit whose feet never quite reach the floor}"
      ranks: [6, 8]
      fear: 1
    - text: Troll
      name: "{Troll|Ogre|Lubber}"
      lore: "a troll {as broad as a hayrick|whose knuckles plow the road}"
      ranks: [8, 10, 12]
      armor: 1
      menace: 1
    - text: Wraith
      name: "{Wraith|Wight|Mourner}"
      lore: "{a tall thing in grave linen|a wraith that makes the candles lean away}"
      ranks: [8, 10]
      fear: 2
      menace: 1
    - text: Spider
      name: "{Spider|Weaver|Attercop}"
      lore: "a spider {as wide as a cartwheel|that can fold itself into a chimney}"
      ranks: [6, 8, 10]
      fear: 1
      menace: 1
    - text: Demon
      name: "{Demon|Fiend|Devil}"
      lore: "a demon {with too many joints|that stoops under any ceiling}"
      ranks: [10, 12]
      armor: 1
      fear: 2
      menace: 2
    - text: Horse
      name: "{Mare|Steed|Colt}"
      lore: "a horse {that no one has ever bridled|still in its funeral plumes}"
      ranks: [6, 8]
      menace: 1
    - text: Bat
      name: "{Bat|Flitter|Reremouse}"
      lore: "a bat {the size of a coachman’s cloak|that crawls head first down walls}"
      ranks: [4, 6]
    - text: Vampire
      name: "{Vampire|Leech|Revenant}"
      lore: "{a corpse in the fashion of sixty years ago|one of the hungry dead}"
      ranks: [10, 12]
      fear: 1
      menace: 2
    - {text: other, name: "{word.title}", lore: "{a word.lower}", ranks: [6, 8, 10], menace: 1}

made-feature-1:
  about: A made creature's substance, with the weakness and the Reaction that come of it
  kind: creature-part
  rows:
    - text: Frost
      name: "{Rime|Hoarfrost|Winter}"
      lore: "{white with hoarfrost|hung with icicles}"
      abilities:
        - kind: weakness
          name: Fire
          text: &plus-one Attacks that use it gain +1.
          effect: {weak-to: fire}
        - kind: reaction
          name: Killing Cold
          falls-to: 8
          text: the air freezes, and each Rogue close by must test Strength or lose a turn.
          effect: {tell: freezes the air about it, target: close, save: strength, turns: 1}
    - text: Blood
      name: "{Gore|Crimson|Shambles}"
      lore: "{slick with blood that never dries|sweating blood}"
      fear: 1
      abilities:
        - kind: weakness
          name: Salt
          text: *plus-one
          effect: {weak-to: salt}
        - kind: reaction
          name: Red Rain
          falls-to: 8
          text: it bursts a vein, and a nearby Rogue must dodge or take -2 on their next attack.
          effect: {tell: bursts a vein, save: dodge, next-attack: 2}
    - text: Hair
      name: "{Shaggy|Elflock|Tatter}"
      lore: "{matted with long human hair|trailing yards of gray hair}"
      abilities:
        - kind: weakness
          name: Fire
          text: *plus-one
          effect: {weak-to: fire}
        - kind: reaction
          name: Snarl
          falls-to: 8
          text: its hair snares a nearby Rogue, who is held until they pass a test of Strength.
          effect: {tell: throws out its hair like a net, hinders: held}
    - text: Metallic
      name: "{Iron|Brazen|Pewter}"
      lore: "{plated in tarnished metal|clanking like a dropped kettle}"
      armor: 2
      abilities:
        - kind: weakness
          name: Hammers
          text: Attacks with them gain +1.
          effect: {weak-to: hammer}
        - kind: reaction
          name: Turn the Edge
          falls-to: 8
          text: the weapon that struck it steps its Gear die down.
          effect: {tell: rings like an anvil, target: opponent, loses: a step of the weapon’s Gear die}
    - text: Ethereal
      name: "{Mist|Gloaming|Gossamer}"
      lore: "{thin enough to see the moon through|fraying into mist}"
      fear: 1
      armor: -1
      abilities:
        - kind: weakness
          name: Silver
          text: Attacks with pure silver gain +1.
          effect: {weak-to: silver}
        - kind: reaction
          name: Thin Away
          falls-to: 8
          text: it fades, and for a round only silver and Incantations can harm it.
          effect: {tell: thins to a mist, fades-but-for: [silver, incantations]}
    - text: Heat
      name: "{Ember|Cinder|Kiln}"
      lore: "{glowing like a banked fire|wavering with heat}"
      menace: 1
      abilities:
        - kind: weakness
          name: Cold water
          text: *plus-one
          effect: {weak-to: cold-water}
        - kind: reaction
          name: Flare
          falls-to: 8
          text: it blazes up, and each Rogue close by must dodge or take 2 Harm.
          effect: {tell: blazes up, target: close, save: dodge, harm: 2}
    - text: Acid
      name: "{Vitriol|Gall|Canker}"
      lore: "{dripping vitriol|wet with something that pits stone}"
      abilities:
        - kind: weakness
          name: Quicklime
          text: *plus-one
          effect: {weak-to: quicklime}
        - kind: reaction
          name: Spatter
          falls-to: 8
          text: a nearby Rogue must dodge or step their armor’s Gear die down.
          effect: {tell: spatters vitriol, save: dodge, loses: a step of the armor’s Gear die}
    - text: Water
      name: "{Weir|Millpond|Brine}"
      lore: "{streaming with pond water|swollen like the drowned}"
      abilities:
        - kind: weakness
          name: Hot iron
          text: *plus-one
          effect: {weak-to: hot-iron}
        - kind: reaction
          name: Drench
          falls-to: 8
          text: it floods the ground, putting out every flame and spoiling every loaded shot.
          effect: {tell: floods the ground, target: all, hinders: unloaded}
    - text: Bark
      name: "{Briar|Elder|Blackthorn}"
      lore: "{grown over with bark|creaking in a rind of old oak}"
      armor: 1
      abilities:
        - kind: weakness
          name: Axes
          text: Attacks with them gain +1.
          effect: {weak-to: [axe, hatchet]}
        - kind: reaction
          name: Take Root
          falls-to: 8
          text: it roots itself where it stands, and gains 1 Armor until it moves.
          effect: {tell: roots itself where it stands, armor: 1}
    - text: Skeletal
      name: "{Bone|Charnel|Gibbet}"
      lore: "{worn down to the bone|rattling in what is left of its skin}"
      fear: 1
      abilities:
        - kind: weakness
          name: Hammers
          text: Attacks with them gain +1.
          effect: {weak-to: hammer}
        - kind: reaction
          name: Knit
          falls-to: 8
          text: it falls in a heap, with a 50% chance to rise next round and regain 1 Rank, once a fight.
          at-lowest: it falls in a heap, with a 50% chance to rise next round at full Health.
          effect:
            tell: falls in a heap, and puts itself together again
            chance: 50
            regains-rank: true
            otherwise: falls in a heap, and gets up with pieces missing
    - {text: other, name: "{word.title}", lore: "marked all over ({word.lower})"}

made-feature-2:
  about: A made creature's most striking part, and what it does with it
  kind: creature-part
  rows:
    - text: Antlers
      name: "{Antlered|Crowned}"
      lore: "{crowned with a stag’s antlers|bowed under a thicket of antlers}"
      abilities:
        - kind: special
          name: Toss
          text: A target must dodge or take 1 Harm and be flung out of melee.
          effect: {tell: sweeps its antlers low, save: dodge, harm: 1, hinders: pushed}
    - text: Wings
      name: "{Winged|Swooping}"
      lore: "{borne on ragged wings|wrapped in wings too large for it}"
      abilities:
        - kind: initiative
          name: Stoop
          text: A random Rogue must dodge or be lifted and dropped for 2 Harm.
          effect: {tell: stoops to lift and drop its prey, target: any, save: dodge, harm: 2}
    - text: Scales
      name: "{Scaled|Mailed}"
      lore: "{scaled like a pike|shedding scales as big as shillings}"
      armor: 1
      abilities:
        - kind: reaction
          name: Slough
          falls-to: 6
          text: it sheds its skin and slips any net or grip.
          effect: {tell: wriggles out of its own skin, breaks-off: true}
    - text: Hooves
      name: "{Cloven|Trampling}"
      lore: "{shod by no earthly smith|walking on split hooves}"
      abilities:
        - kind: special
          name: Trample
          text: A target must dodge or take 2 Harm and be knocked flat.
          effect: {tell: rears and comes down, save: dodge, harm: 2, turns: 1}
    - text: Odorous
      name: "{Reeking|Fetid}"
      lore: "{stinking of opened graves|smelling sweetly of lilies and rot}"
      abilities:
        - kind: initiative
          name: Stench
          text: Each Rogue close by must test Focus or retch for a turn.
          effect: {tell: brings its stench with it, target: close, save: focus, turns: 1}
    - text: Fangs
      name: "{Fanged|Grinning}"
      lore: "{unable to close its mouth for teeth|fanged like an adder}"
      menace: 1
      abilities:
        - kind: special
          name: Worry
          text: "After it deals a Wound, it hangs on for 1 Harm a round until struck."
          effect: {upon: wound, tell: locks its jaws, grip: 1}
    - text: Tail
      name: "{Long-Tailed|Lashing}"
      lore: "{dragging a tail like a bell rope|followed by two yards of naked tail}"
      abilities:
        - kind: special
          name: Lash
          text: A Rogue who attacks it from behind takes 1 Harm.
          effect: {upon: flank, tell: whips its tail around, harm: 1}
    - text: Eyeless
      name: "{Eyeless|Blind}"
      lore: "{smooth where the eyes should be|listening with its whole eyeless face}"
      fear: 1
      abilities:
        - {kind: trait, name: Hunts by ear, text: "Darkness is nothing to it, but it can’t find a Rogue who keeps still."}
    - text: Horns
      name: "{Horned|Goring}"
      lore: "{horned like a ram|carrying one horn whole and one broken}"
      abilities:
        - kind: initiative
          name: Charge
          text: Its first attack deals +2 Harm.
          effect: {tell: lowers its horns, next-harm: 2}
    - text: Speech
      name: "{Whispering|Prating}"
      lore: "{speaking in the voices of the lately dead|dreadfully well spoken}"
      fear: 1
      abilities:
        - kind: special
          name: Call by Name
          text: A target must test Will or spend a turn walking toward it.
          effect: {tell: calls out a name in a dear voice, target: any, save: will, turns: 1}
    - {text: other, lore: "like no other ({word.lower})"}

made-origin:
  about: Where a made creature came from
  kind: creature-part
  rows:
    - text: from a curse
      name: Gallows
      lore: "{A hanged woman’s last words made it.|It is a deathbed curse, still being carried out.}"
      verse: Ill was wished and ill was done; ill gets up at set of sun.
      menace: 1
    - text: from a lie
      name: Hearsay
      lore: "{Somebody made it up to hide a crime, and was believed.|It began as a false oath, and grows with each retelling.}"
      verse: Tell it once and tell it twice; the third time it will name its price.
    - text: from an incantation
      name: Candle
      lore: "{One mispronounced word let it in.|A scholar called it up and died before sending it back.}"
      verse: Easy to call and hard to pay, and never a word to send away.
    - text: from the dark woods
      name: Thicket
      lore: "{Woodcutters opened the grove that had held it.|It followed the timber carts out of the deep woods.}"
      verse: Take the bough and take the tree, but leave the dark beneath to me.
    - text: from nightmares
      name: Midnight
      lore: "{A child dreamed it nine nights running, and on the tenth slept well.|It climbed out of somebody’s fever dream.}"
      verse: Wake, my dear, it’s only sleep. Then what is that among the sheep?
      fear: 1
    - text: from a well
      name: Well
      lore: "{It came up in the bucket, when it was small.|The dry summer uncovered it at the bottom of a well.}"
      verse: Down went the bucket, light and slow; who tugged the rope from down below?
    - text: from a cave
      name: Cavern
      lore: "{Miners broke into its cave and did not stay to wall it up.|It was painted on a cave wall before there were churches.}"
      verse: Under the turf and under the stone, something was better off left alone.
    - text: from a tower
      name: Belfry
      lore: "{It was kept in a tower until the last keeper died.|Lightning opened the bricked-up tower where it grew.}"
      verse: A hundred steps and a door of lead, and nobody left to take up bread.
    - text: from Nature
      name: Heath
      lore: "{The land brings one forth whenever it is badly used.|It is as natural as hail, and older than the parish.}"
      verse: Hedge and ditch and call it yours; the owner’s waiting out of doors.
    - text: from humans
      name: Parish
      lore: "{A surgeon made it, with the best intentions.|Ordinary people made it, by years of ordinary cruelty.}"
      verse: Ask who made it, door by door; each will tell you, those before.
    - {text: other, lore: "Its origin: {word}."}

made-acts:
  about: How a made creature behaves, and the Reaction that comes of it
  kind: creature-part
  rows:
    - text: Aggressive
      lore: Whatever moves, it attacks.
      menace: 1
      abilities:
        - kind: reaction
          name: Frenzy
          falls-to: 4
          text: it attacks at once and out of turn.
          effect: {tell: goes mad with pain, attacks: true}
    - text: Jealous
      lore: Other people’s happiness draws it like a lamp.
      abilities:
        - kind: reaction
          name: Covet
          falls-to: 4
          text: it snatches at a Rogue’s finest possession; they must test Agility or lose it.
          effect: {tell: snatches, save: agility, loses: a prized possession}
    - text: Bold
      lore: Daylight and crowds do not deter it.
      rank-steps: 1
      abilities:
        - kind: reaction
          name: Stand Fast
          falls-to: 4
          text: it turns on the strongest Rogue, and takes the lead next round.
          effect: {tell: plants itself and roars, lead: next}
    - text: Mysterious
      lore: No two witnesses agree on what it was doing.
      abilities:
        - kind: reaction
          name: Vanish
          falls-to: 4
          text: it has a 50% chance to be gone, leaving some small token behind.
          effect:
            tell: is simply not there, and a small token lies where it stood
            chance: 50
            leaves: escaped
            otherwise: wavers like a reflection, and stays
    - text: Hostile
      lore: Trespassers get one warning.
      abilities:
        - kind: reaction
          name: Drive Off
          falls-to: 4
          text: it bellows, and each Rogue must test Will or fall back out of melee.
          effect: {tell: bellows, target: close, save: will, hinders: pushed}
    - text: Wounded
      lore: An old wound, still open, keeps it from rest.
      rank-steps: -1
      abilities:
        - kind: reaction
          name: Agony
          falls-to: 4
          text: it thrashes, for 1 Harm to each Rogue close by and 1 to itself.
          effect: {tell: thrashes, target: close, harm: 1, self-harm: 1}
    - text: Reclusive
      lore: Given room, it would rather hide than fight.
      menace: -1
      abilities:
        - kind: reaction
          name: Go to Ground
          falls-to: 4
          text: it bolts for its lair and leaves a trail.
          effect: {tell: bolts for its lair and leaves a trail, leaves: escaped}
    - text: Cunning
      lore: No trick works on it twice.
      abilities:
        - kind: reaction
          name: Play Dead
          falls-to: 4
          text: it drops as if slain, and deals 2 Harm to the first Rogue who comes near.
          effect: {tell: drops as if slain and waits for someone to look, harm: 2}
    - text: Vengeful
      lore: Hurt it, and it will learn where you sleep.
      menace: 1
      abilities:
        - kind: reaction
          name: Grudge
          falls-to: 4
          text: it marks whoever struck it, and deals them +2 Harm from then on.
          effect: {tell: takes note of who struck it, target: opponent, grudge: 2}
    - text: Stealthy
      lore: By the time it is seen, it has been near for an hour.
      abilities:
        - kind: reaction
          name: Slip Away
          falls-to: 4
          text: it has a 50% chance to hide, and to take the lead when it returns.
          effect:
            tell: slips out of sight
            chance: 50
            breaks-off: true
            lead: next
            otherwise: tries to hide, and is seen
    - {text: other, lore: "Its manner: {word.lower}."}

made-seeks:
  about: What a made creature wants
  kind: creature-part
  rows:
    - text: Blood
      lore: Blood is what it comes for, a little more each time.
      verse: A thimble, a cup, a basin, a pail; and who in the house is looking pale?
      menace: 1
    - text: Revenge
      lore: "{Three people|Two brothers|Twelve jurors} wronged it, and it has begun on them."
      verse: One for the deed and one for the lie, and one for the neighbor who just stood by.
    - text: Flesh
      lore: Its hunger began with the sheep.
      verse: First the fold and then the stall, then the cradle by the wall.
      menace: 1
    - text: Artifact
      lore: "Someone has its {ring|bell|comb|key|cup}, and it is searching house by house."
      verse: What you found was never lost. Put it back, or count the cost.
    - text: Mate
      lore: All night it calls for a mate, and lately it has started leaving gifts.
      verse: A bone on the step and a rose on the sill; if you won’t have me, your sister will.
    - text: Uncertain
      lore: What it wants, nobody knows.
      verse: We left it bread, we left it beer; it looked at both, and still it’s here.
    - text: Home
      lore: All it wants is to go home, where other people now live.
      verse: That was my window and that was my tree, and who is that sleeping there, if not me?
    - text: Safety
      lore: Something worse is hunting it, and it wants a place to hide.
      verse: Bar the door when it goes past, and pray that it was coming last.
      menace: -1
    - text: Escape
      lore: Something binds it to this place, and it would do anything to be let go.
      verse: Round by the boundary, round by the stone, wearing a road that is all its own.
    - text: Power
      lore: Already a few people bring it offerings, and it means to have more.
      verse: First it begged and then it bade; now we bring it all we had.
      rank-steps: 1
    - {text: other, lore: "What it seeks: {word.lower}."}
