# Each creature's poses. catalog.py explains the keys.

# The Bestiary
Aesche Giant:
  - use: brutes/looming
    sky: rays
    ground: fire
    light: below
    with: &giant
      {head: heads/corpse, side-head: heads/ghoul-profile, flesh: ash, complexion: ash, eye: eyes/lamp, mouth: mouths/scream}
  - {use: brutes/stooping, sky: gloom, glow: [-38, 14, 5], ground: fire, light: side, with: *giant}
Bogge Trolle:
  - use: brutes/looming
    sky: moon
    ground: marsh
    with: &bog-troll
      head: heads/troll
      side-head: heads/troll-profile
      flesh: bark
      complexion: muzzle
      mouth: mouths/tusks
      ears: heads/long-ear
      headgear: brutes/stump-and-beard
      side-headgear: brutes/stump
      mantle: brutes/moss
  - {use: brutes/stooping, sky: moon, glow: [-16, 40, 34], ground: marsh, with: *bog-troll}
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
  - {use: brutes/stooping, sky: cave, glow: [-20, 46, 26], light: side, with: *trezlya}
Wirwalf:
  - {use: wolves/man-reaching, sky: moon, glow: [-14, 46, 42], ground: firs, with: &wolf {eye: eyes/beast}}
  - {use: wolves/man-crouching, sky: halo, ground: graves, with: *wolf}

# The bases of Make A Creature
Wolf:
  - {use: wolves/prowling, sky: moon, glow: [-14, 46, 36], ground: firs, with: *wolf}
  - {use: wolves/howling, sky: halo, glow: [-10, 34, 30], ground: firs, with: *wolf}
Troll:
  - use: brutes/looming
    sky: cave
    with: &troll
      head: heads/troll
      side-head: heads/troll-profile
      flesh: warty
      complexion: muzzle
      mouth: mouths/tusks
      ears: heads/long-ear
  - {use: brutes/stooping, sky: moon, glow: [-16, 40, 34], ground: firs, with: *troll}
Demon:
  - use: brutes/striking
    sky: rays
    ground: fire
    with: &demon
      head: heads/corpse
      side-head: heads/ghoul-profile
      complexion: muzzle
      eye: eyes/burning
      mouth: mouths/needles
      ears: heads/pointed-ear
      crown: growths/goat-horn
      talons: 1
  - {use: brutes/crawling, sky: window, glow: [0, 36, 32], with: *demon}
