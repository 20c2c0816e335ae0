# Each creature's poses. catalog.py explains the keys.

# The Bestiary
Aesche Giant:
  - use: brutes/looming
    nearer: 1.12
    sky: rays
    ground: fire
    light: below
    with: &giant
      {head: heads/corpse, side-head: heads/ghoul-profile, flesh: ash, complexion: ash, eye: eyes/burning, mouth: mouths/scream}
  - {use: brutes/stooping, nearer: 1.12, sky: gloom, glow: [-38, 14, 5], ground: fire, light: side, with: *giant}
Bogge Trolle:
  - use: brutes/looming
    nearer: 1.12
    sky: moon
    ground: marsh
    with: &bog-troll
      head: heads/troll
      side-head: heads/troll-profile
      flesh: bark
      complexion: muzzle
      mouth: mouths/tusks
      headgear: brutes/stump-and-beard
      side-headgear: brutes/stump-aside
      mantle: brutes/moss
  - {use: brutes/stooping, nearer: 1.12, sky: moon, glow: [-16, 40, 34], ground: marsh, with: *bog-troll}
Trezlya:
  - use: brutes/crawling
    sky: moon
    ground: graves
    light: side
    with: &trezlya
      head: heads/corpse
      side-head: heads/ghoul-profile
      arm: limbs/gaunt-arm
      flesh: skin
      mouth: mouths/needles
      headgear: brutes/lank-hair
      side-headgear: brutes/lank-side-hair
      talons: 1
  - {use: brutes/stooping, nearer: 1.12, sky: cave, glow: [-20, 46, 26], light: side, with: *trezlya}
Wirwalf:
  - {use: wolves/man-reaching, sky: moon, glow: [-14, 46, 42], ground: firs, with: &wolf {eye: eyes/beast}}
  - {use: wolves/man-crouching, sky: halo, ground: graves, with: *wolf}
Blood Sack Moth:
  - {use: fliers/moth-spread, sky: moon, glow: [0, 28, 24], ground: fire}
  - {use: fliers/moth-stooping, sky: rays, glow: [-30, 90, 20], ground: fire}
Bone Collector:
  - use: people/skulking
    nearer: 1.12
    sky: moon
    ground: graves
    light: side
    with: &collector
      head: heads/man
      side-head: heads/profile
      headgear: hats/bone-man
      side-headgear: hats/bone-man-aside
      side-neckwear: people/side-cravat
      arm: limbs/sleeve
      flesh: skin
      load: people/sack
      eye: eyes/cold
      held: props/lantern
  - {use: people/aside, nearer: 1.12, sky: window, glow: [-4, 40, 32], with: {<<: *collector, held: props/skull}}
Dead Knight:
  - use: people/facing
    nearer: 1.12
    sky: window
    light: side
    with: &knight
      head: heads/corpse
      side-head: heads/ghoul-profile
      headgear: hats/helm
      side-headgear: hats/helm-aside
      side-neckwear: people/gorget
      eye: eyes/weeping
      mouth: mouths/scream
      trunk: people/cuirass
      arm: limbs/mailed-arm
      other-hand: limbs/hanging
      held: props/sword
  - {use: people/aside, nearer: 1.12, sky: moon, glow: [-6, 36, 32], ground: graves, with: *knight}
Demon Boar:
  - {use: beasts/boar-charging, sky: moon, glow: [-10, 40, 36], ground: trunks, with: &glowing {eye: eyes/burning}}
  - {use: beasts/boar-facing, sky: halo, ground: firs, light: above, with: *glowing}
Galdr:
  - use: people/facing
    nearer: 1.12
    sky: gloom
    glow: [32, 16, 7]
    ground: snow
    with: &galdr
      head: people/guiser
      mantle: people/straw-cape
      trunk: people/robe
      arm: limbs/wide-sleeve
      flesh: skin
      held: props/sickle
      other-hand: limbs/hanging
  - {use: people/skulking, nearer: 1.12, sky: moon, ground: snow, with: {<<: *galdr, held: props/bell, load: people/shouldered-scythe}}
Giant Flay Spider:
  - {use: spiders/stalking, sky: moon, ground: trunks, light: above, with: &flay {belly: nap, leg-fur: spiders/furry}}
  - {use: spiders/dropping, sky: moon, glow: [0, 54, 40], ground: trunks, with: *flay}
Giant Rat:
  - {use: beasts/rat-pack, sky: halo, glow: [-6, 42, 42], with: &rat {eye: eyes/burning}}
  - {use: beasts/rat-descending, sky: moon, glow: [-10, 40, 36], ground: roofs, with: *rat}
Grigling:
  - use: brutes/squatting
    sky: cave
    glow: [-8, 46, 36]
    with: &grigling
      head: heads/corpse
      side-head: heads/ghoul-profile
      arm: limbs/gaunt-arm
      flesh: warty
      complexion: muzzle
      ears: heads/pointed-ear
      eye: eyes/beast
      mouth: mouths/grin
      held: props/dagger
      gape: -8
  - {use: brutes/crawling, sky: cave, glow: [0, 46, 36], with: {<<: *grigling, ears: heads/long-ear}}
Headless Rider & Demon Steed:
  - {use: horses/rearing, sky: moon, glow: [2, 40, 36], ground: firs, with: &rider {rider: horses/headless, complexion: muzzle, eye: eyes/burning}}
  - {use: horses/charging, sky: halo, glow: [16, 32, 28], with: *rider}
Magician:
  - use: people/facing
    nearer: 1.12
    sky: halo
    glow: [0, 32, 26]
    light: side
    with: &magician
      head: heads/man
      side-head: heads/profile
      behind-head: hats/cowl
      headgear: people/hood-and-beard
      side-headgear: hats/hood-aside
      eye: eyes/cold
      trunk: people/robe
      arm: limbs/wide-sleeve
      flesh: skin
      held: props/skull
      other-hand: limbs/hanging
  - {use: people/aside, nearer: 1.12, sky: rays, glow: [-28, 52, 14], with: {<<: *magician, held: people/conjuring}}
Mob:
  - {use: people/mob-advancing, sky: rays, glow: [0, 50, 24], light: below}
  - {use: people/mob-marching, sky: moon, glow: [-10, 36, 32], with: {flesh: skin}}
Murderous Noble:
  - use: people/facing
    nearer: 1.12
    sky: window
    with: &noble
      head: heads/man
      side-head: heads/profile
      headgear: hats/wig
      side-headgear: hats/wig-aside
      side-neckwear: people/side-cravat
      mantle: people/cravat
      eye: eyes/cold
      arm: limbs/sleeve
      flesh: skin
      held: props/dagger
      other-hand: limbs/hanging
  - {use: people/aside, nearer: 1.12, sky: gloom, glow: [-32, 20, 7], ground: roofs, with: *noble}
Nuckelavee:
  - use: horses/rearing
    sky: moon
    glow: [-4, 40, 34]
    ground: marsh
    with: &nuckelavee {rider: horses/flayed, flesh: sinew, complexion: sinew, mane: ink, talons: 1}
  - {use: horses/charging, sky: gloom, glow: [-34, 14, 7], ground: marsh, with: *nuckelavee}
Reegant:
  - {use: fliers/reegant-waiting, sky: moon, glow: [0, 34, 32], ground: snow}
  - {use: fliers/reegant-flying, sky: halo, glow: [0, 40, 30], ground: snow}
Rogue:
  - use: people/facing
    nearer: 1.12
    sky: moon
    ground: firs
    with: &rogue
      head: heads/man
      side-head: heads/profile
      headgear: hats/highwayman
      side-headgear: hats/highwayman-aside
      side-neckwear: people/side-cravat
      mantle: people/capes
      arm: limbs/sleeve
      flesh: skin
      held: people/raised-pistol
      other-hand: limbs/hanging
  - {use: people/aside, nearer: 1.12, sky: moon, glow: [-4, 38, 34], ground: trunks, with: {<<: *rogue, held: props/pistol}}
Upior:
  - use: people/folded
    nearer: 1.12
    sky: window
    with: &upior
      head: heads/man
      side-head: heads/profile
      headgear: hats/long-hair
      side-headgear: hats/slick-hair-aside
      side-neckwear: people/side-cravat
      mantle: people/cravat
      mouth: mouths/biting
      eye: eyes/cold
      arm: limbs/sleeve
      flesh: skin
      talons: 1
  - {use: people/aside, nearer: 1.12, sky: moon, ground: roofs, with: {<<: *upior, limbs/fist: limbs/claw, fangs: 1}}

# The bases of Make A Creature
Human:
  - use: people/facing
    nearer: 1.12
    sky: moon
    ground: firs
    with: &pilgrim
      head: heads/man
      side-head: heads/profile
      headgear: people/pilgrim
      trunk: people/robe
      arm: limbs/wide-sleeve
      flesh: skin
      held: props/staff
      other-hand: limbs/hanging
  - {use: people/skulking, nearer: 1.12, sky: halo, ground: trunks, light: side, with: {<<: *pilgrim, held: props/lantern}}
Spirit:
  - use: people/drifting
    sky: gloom
    glow: [34, 18, 8]
    ground: graves
    with: &spirit
      head: heads/lady
      side-head: heads/lady-profile
      headgear: brutes/lank-hair
      side-headgear: people/streaming-hair
      garb: linen
      flesh: skin
      trunk: people/robe
      arm: limbs/gaunt-arm
  - {use: people/folded, nearer: 1.12, sky: window, with: {<<: *spirit, arm: limbs/wide-sleeve}}
Wraith:
  - use: people/leaning
    nearer: 1.12
    sky: gloom
    glow: [-36, 16, 7]
    ground: graves
    light: side
    with: &wraith
      head: heads/corpse
      side-head: heads/ghoul-profile
      behind-head: hats/cowl
      headgear: hats/hood
      side-headgear: hats/hood-aside
      mouth: mouths/scream
      garb: linen
      flesh: skin
      trunk: people/robe
      arm: limbs/wide-sleeve
      talons: 1
  - {use: people/drifting, sky: gloom, glow: [34, 18, 8], ground: marsh, with: *wraith}
Spider:
  - {use: spiders/stalking, sky: cave, glow: [-6, 52, 48], light: above}
  - {use: spiders/dropping, sky: halo, glow: [0, 52, 36]}
Horse:
  - {use: horses/screaming, sky: moon, glow: [-10, 42, 38], with: &horse {complexion: muzzle, eye: eyes/burning}}
  - {use: horses/rearing, sky: halo, glow: [-6, 42, 32], ground: graves, with: {<<: *horse, crest: horses/plumes}}
Bat:
  - {use: fliers/bat-flying, sky: moon, glow: [0, 44, 38], ground: roofs, with: &bat {eye: eyes/burning}}
  - {use: fliers/bat-crawling, sky: window, glow: [0, 40, 36], with: *bat}
Vampire:
  - use: people/folded
    nearer: 1.12
    sky: moon
    ground: graves
    with: &vampire
      <<: *upior
      head: heads/corpse
      side-head: heads/ghoul-profile
      headgear: brutes/lank-hair
      side-headgear: brutes/lank-side-hair
      eye: eyes/pit
      mouth: mouths/biting
  - {use: people/skulking, nearer: 1.12, sky: window, with: {<<: *vampire, limbs/fist: limbs/claw, mouth: mouths/needles}}
Wolf:
  - {use: wolves/prowling, sky: moon, glow: [-14, 46, 36], ground: firs, with: *wolf}
  - {use: wolves/howling, sky: halo, glow: [-10, 34, 30], ground: firs, with: *wolf}
Troll:
  - use: brutes/looming
    nearer: 1.12
    sky: cave
    with: &troll
      head: heads/troll
      side-head: heads/troll-profile
      flesh: warty
      complexion: muzzle
      mouth: mouths/tusks
      headgear: brutes/shag
      side-headgear: brutes/shag-aside
  - {use: brutes/stooping, nearer: 1.12, sky: moon, glow: [-16, 40, 34], ground: firs, with: *troll}
Demon:
  - use: brutes/standing
    nearer: 1.12
    sky: rays
    ground: graves
    with: &demon
      head: heads/corpse
      side-head: heads/ghoul-profile
      complexion: muzzle
      eye: eyes/burning
      mouth: mouths/needles
      ears: heads/pointed-ear
      crown: growths/goat-horn
      held: props/hook
      talons: 1
  - {use: brutes/crawling, sky: window, glow: [0, 36, 32], with: *demon}

# Albion
Lingering Centurion:
  - use: people/facing
    nearer: 1.12
    sky: cave
    with: &centurion
      <<: *knight
      headgear: hats/galea
      side-headgear: hats/galea-aside
      eye: eyes/pit
      mouth: mouths/shut
      gape: -4
      trunk: people/plain-cuirass
      held: people/gladius
  - {use: people/aside, nearer: 1.12, sky: halo, with: *centurion}
Bronze Molossus:
  - {use: beasts/mastiff-seated, sky: window, with: &molossus {flesh: steel, eye: eyes/burning}}
  - {use: beasts/mastiff-stalking, sky: cave, glow: [-10, 50, 36], with: *molossus}
Fairy Gentlewoman:
  - use: people/aside
    nearer: 1.12
    sky: moon
    ground: trunks
    with: &fairy
      head: heads/lady
      side-head: heads/lady-profile
      headgear: hats/rook-crown
      side-headgear: hats/rook-crown-aside
      side-neckwear: people/side-rook-collar
      mantle: people/fairy-collar
      eye: eyes/cold
      garb: fur
      flesh: skin
      trunk: people/robe
      arm: limbs/gaunt-arm
      held: people/perched
  - {use: people/folded, nearer: 1.12, sky: halo, with: *fairy}
Redcap:
  - use: brutes/squatting
    sky: moon
    ground: graves
    with: &redcap
      head: heads/troll
      side-head: heads/troll-profile
      headgear: hats/mortarboard
      side-headgear: hats/mortarboard-aside
      ears: heads/pointed-ear
      mouth: mouths/grin
      foot: brutes/boot
      held: props/staff
  - {use: people/skulking, nearer: 1.12, sky: cave, light: side, with: {<<: *redcap, arm: limbs/wide-sleeve, flesh: skin}}
Sapper Devil:
  - use: brutes/squatting
    sky: cave
    glow: [-8, 46, 36]
    with: &sapper {<<: *demon, crown: growths/worn-horn, held: props/pick, foot: limbs/cloven-hoof, gape: -10}
  - {use: brutes/standing, nearer: 1.12, sky: cave, with: *sapper}
Siege Worm:
  - {use: prodigies/worm-rearing, sky: rays, glow: [-10, 44, 26]}
  - {use: prodigies/worm-boring, sky: cave, glow: [0, 50, 40]}
Mother Cheese:
  - {use: prodigies/cheese-heaped, sky: gloom, glow: [-40, 12, 4], light: above}
  - {use: prodigies/cheese-folding, sky: cave, glow: [-24, 76, 14]}
Rind Walker:
  - use: people/leaning
    nearer: 1.12
    sky: cave
    with: &walker
      <<: *wraith
      head: heads/lady
      side-head: heads/lady-profile
      headgear: hats/seams
      mouth: mouths/shut
      garb: rind
      talons: ""
  - {use: people/aside, nearer: 1.12, sky: gloom, glow: [-32, 20, 7], with: {<<: *walker, held: props/lantern}}
Elder Nephilim:
  - {use: prodigies/giant-groping, sky: moon, glow: [-4, 40, 36], ground: roofs, with: &nephilim {flesh: skin}}
  - {use: prodigies/giant-sleeping, sky: gloom, glow: [-26, 18, 9], ground: firs, with: *nephilim}
Night Mare:
  - {use: horses/rearing, sky: halo, glow: [-10, 54, 40], with: &mare {complexion: muzzle, eye: eyes/burning, foreleg: horses/many-knees}}
  - {use: horses/charging, sky: moon, glow: [-14, 56, 40], with: *mare}
Barrow Antiquary:
  - use: people/facing
    nearer: 1.12
    sky: cave
    with: &antiquary
      <<: *noble
      head: heads/corpse
      side-head: heads/ghoul-profile
      headgear: hats/veil
      side-headgear: hats/veil-aside
      eye: eyes/pit
      gape: -2
      held: props/trowel
  - {use: people/aside, nearer: 1.12, sky: moon, ground: graves, with: {<<: *antiquary, held: props/skull}}
Articulated Specimen:
  - {use: prodigies/specimen-standing, sky: gloom, glow: [-40, 10, 4]}
  - {use: prodigies/specimen-crawling, sky: gloom, glow: [-36, 14, 6], ground: graves}
