# Clothed figures at half length. Each takes a `head` or a `side-head`, and something `held`.
facing:
  - {use: back, at: 12 54, mirror: true, size: 0.85}
  - {use: tail, spine: "20 104, 40 92, 47 70, 43 48, 47 32"}
  - {use: people/cloak, at: 1 48}
  - {use: trunk, at: 1 48}
  - {use: arm, joints: "21 57, 31 84, 12 84", size: 0.95, bend: 8, with: {hand: other-hand}}
  - {use: mantle, at: 1 48}
  - {use: behind-head, at: -1 32, size: 1.05, tilt: -4}
  - {use: head, at: -1 32, size: 1.05, tilt: -4, sway: 3, turn: -0.24}
  - {use: arm, joints: "-19 58, -22 85, -33 75", size: 0.95, flip: true, bend: -38, with: {hand: limbs/fist}}
aside:
  - {use: back, at: 22 56, size: 0.85, tilt: -15}
  - {use: tail, spine: "30 104, 46 88, 44 62, 48 42, 42 26"}
  - stuff: garb
    mass: 12 46, 26 50, 38 66, 52 88, 66 112!, 10 112!
    ridges: 18 50 .6, 26 76 1.6, 28 112 2.4 ~4~ 26 52 .6, 44 80 1.6, 60 112 2.4
    grain: 16 48, 26 112; 26 50, 62 112
  - use: people/side-trunk
  - {use: flank, at: 12 84, tilt: 80}
  - {use: side-head, at: 7 30, size: 1.1, tilt: -5, sway: 3}
  - {use: side-neckwear, at: 9 49}
  - {use: arm, joints: "17 60, 8 84, -14 76", size: 1.05, flip: true, bend: -20, with: {hand: limbs/fist}}
side-trunk:
  - stuff: garb
    mass: 4 48, 18 46, 28 58, 30 84, 34 112!, -4 112!, -3 90, -6 68
    ridges: 2 54 .6, -2 72 1.2, 1 110 1.4 ~4~ 18 50 .6, 25 74 1.2, 28 110 1.4
    white: oval -3 66 .8; oval -3.2 73 .8; oval -2 80 .8; oval -1 87 .8; oval -1 94 .8
# Hunched under a load, and looking out at the viewer.
skulking:
  - {use: back, at: 14 44, size: 0.8}
  - {use: tail, spine: "34 104, 48 86, 45 60, 48 38, 41 20"}
  - {use: load, at: 26 40}
  - stuff: garb
    mass: -12 46, 2 34, 20 36, 32 54, 38 84, 44 112!, -6 112!, -6 84, -14 64
    ridges: -6 56 .6, 0 80 1.6, -1 112 2 ~6~ 18 38 .6, 32 70 1.6, 40 112 2
    grain: -8 50, -2 112; 18 38, 42 112
  - {use: flank, at: 8 84, tilt: 80}
  - {use: behind-head, at: -11 40, size: 1.1, tilt: -10}
  - {use: head, at: -11 40, size: 1.1, tilt: -10, sway: 4, turn: 0.14}
  - {use: arm, joints: "14 52, 6 80, -22 74", size: 1.05, flip: true, bend: -12, with: {hand: limbs/fist}}
# With its hands crossed on its breast, as if laid out.
folded:
  - {use: back, at: 10 50, mirror: true, size: 0.9}
  - {use: tail, spine: "14 104, 36 96, 46 76, 43 52, 47 34"}
  - {use: people/cloak, at: 0 44, size: 0.88, tall: 1.25}
  - {use: trunk, at: 0 44, size: 0.88, tall: 1.25}
  - {use: mantle, at: 0 43, size: 0.9}
  - {use: arm, joints: "18 53, 25 86, 5 80", size: 0.85, flip: true, bend: 26, with: {hand: limbs/hanging}}
  - {use: arm, joints: "-18 53, -25 84, -4 75", size: 0.85, bend: -20, with: {hand: limbs/hanging}}
  - {use: behind-head, at: 0 27, tilt: 5}
  - {use: head, at: 0 27, tilt: 5, sway: 3, turn: 0.1}
# Leaning out at the viewer, with its head on one side.
leaning:
  - {use: back, at: 10 44, mirror: true, size: 0.9}
  - {use: tail, spine: "14 104, 36 96, 46 76, 43 52, 47 34"}
  - {use: people/cloak, at: 2 35, tilt: 3, size: 0.8, tall: 1.55}
  - {use: trunk, at: 2 35, tilt: 3, size: 0.8, tall: 1.55}
  - {use: arm, joints: "17 44, 27 68, 13 74", size: 0.85, bend: -34, with: {hand: limbs/hanging}}
  - {use: behind-head, at: 0 24, size: 0.88, tall: 1.08, tilt: -15}
  - {use: head, at: 0 24, size: 0.88, tall: 1.08, tilt: -15, sway: 3, turn: -0.2}
  - {use: arm, joints: "-14 43, -15 68, -27 62", size: 0.85, flip: true, bend: -34}
# Borne forward off the ground, with its rags streaming behind.
drifting:
  - {use: back, at: 10 42, size: 0.8, tilt: -10}
  - {use: tail, spine: "18 80, 38 74, 46 52, 40 34, 46 18"}
  - stuff: garb
    mass: >-
      -15 42, -4 31, 10 33, 20 48, 32 68, 56 88!, 44 86!, 52 99!, 36 90!, 38 103!, 26 91!, 24 104!, 15 90!, 11 102!,
      5 88!, 1 96!, -7 76, -15 58
    ridges: -11 46 .5, -3 72 1.3, 6 98 1 ~7~ 9 36 .5, 26 64 1.3, 52 90 1
    grain: -12 46, -3 74, 6 100; 9 34, 28 64, 56 90
  - {use: flank, at: 8 62, tilt: 60, size: 0.8}
  - {use: arm, joints: "1 44, -3 66, -23 64", size: 0.85, flip: true, bend: -22}
  - {use: side-head, at: -9 22, size: 0.82, tilt: -10, sway: 4}

# The rest hang from the base of the neck.
cloak:
  - stuff: garb
    mirror: true
    mass: 0 -3, 16 0, 27 9, 34 34, 40 64!, 0 64!
    ridges: 20 4 .6, 26 30 1.4, 27 64 1.8; 25 8 .6, 32 34 1.2, 37 64 1.6
    grain: 20 4, 34 64
    tone: 0.8
coat:
  - stuff: garb
    mirror: true
    mass: 0 -6, 8 -4, 21 4, 21 24, 17 42, 21 64!, 0 64!
    ridges: 8 0 1.2, 9 14 2, 5 30 1.2, 7 60 1.2; 14 8 2.6, 14 20 2.6
    black: 0 0, 6 0, 5 16, 2 30, 3 64!, 0 64!
    white: oval 6 26 .85; oval 5 33 .85; oval 5.2 40 .85; oval 5.6 47 .85
  - {use: chest, at: 0 30}
robe:
  - stuff: garb
    mirror: true
    mass: 0 -6, 9 -4, 21 4, 21 26, 20 44, 25 64!, 0 64!
    ridges: 2 4 .5, 3 34 1.3, 2 64 1.7 ~4~ 17 4 .5, 17 34 1.3, 22 64 1.7
    grain: 2 0, 2 64; 18 0, 22 64
  - {use: chest, at: 0 28}
cuirass:
  - stuff: steel
    mirror: true
    mass: 0 -6, 8 -5, 19 4, 20 22, 15 38!, 22 64!, 0 64!
    ridges: 0 6 1.2, 0 36 1.4
    lines: 0 40 1, 8 39 1, 15.4 37 1; 0 46 .8, 17 43 .8; 0 52 .8, 18.6 49 .8; 0 5 .8, 7 3 .8, 11 -2 .8
    white: 0 11!, 1.2 11!, 1.2 16!, 6 16!, 6 18.4!, 1.2 18.4!, 1.2 30!, 0 30!
plain-cuirass:
  - stuff: steel
    mirror: true
    mass: 0 -6, 8 -5, 19 4, 20 22, 16 38!, 20 64!, 0 64!
    lines: 0 5 .8, 7 3 .8, 11 -2 .8; 0 18 .8, 10 17.4 .8, 20 15 .8 >6> 0 50 .8, 10 49.4 .8, 18 47 .8
    cuts: 0 19 .4, 10 18.4 .4, 19 16 .4 >6> 0 51 .4, 10 50.4 .4, 17 48 .4
cravat:
  - {stuff: garb, mirror: true, mass: "5 2!, 9 -12, 16 -17!, 16 -4, 11 6"}
  - {stuff: lace, mirror: true, mass: "0 -6, 5.6 -6, 5 1, 2.6 3!, 5.6 11, 4 19!, 2 17, 0 21!", ridges: "1 4, 3.4 16 @.9", lines: "0 2.6 .5, 4.6 0 .3; 1 4, 2.4 11, 2 17 @.4; 0 11 .4, 2.6 13 .4, 5.4 11 .2"}
capes:
  - {stuff: garb, mirror: true, mass: "0 -4, 12 -3, 24 4, 31 18!, 16 20, 3 12!, 0 2; 0 -5, 11 -5, 21 1, 25 8!, 13 10, 0 3", ridges: "10 0, 15 18 @1.2; 17 2, 26 17 @1.2", cuts: "2 4 .4, 13 10 .5, 25 8 .4"}
  - use: people/cravat
rook-collar:
  - {stuff: hair, mirror: true, mass: "0 12, 7 0, 13 -14, 24 -8, 26 8, 12 16", grain: "6 8, 24 -18"}
  - {use: hats/rook, at: 26 0, size: 0.8}
  - {use: hats/rook, at: -10 40, size: 0.9, flip: true, tilt: 14}
neck:
  - {stuff: complexion, tone: 0.8, mass: "-4.4 -8, 4.4 -8, 5 0, 8 3!, 0 14!, -8 3!, -5 0"}
fairy-collar:
  - use: people/neck
  - use: people/rook-collar
side-cravat:
  - {stuff: lace, mass: "-6 -3, 3 -2, 0 3, -7 4, -9 12, -13 17!, -13 10, -15 8!, -10 3", lines: "-8 3, -11 9, -12.4 15 @.4; -7 1, -13 7 @.4"}
  - {stuff: garb, mass: "-4 5!, 1 -3, 12 -9!, 14 2, 19 9!, 6 10"}
gorget:
  - {stuff: steel, mass: "-7 -2!, 10 -4!, 16 8!, 2 10, -11 8!", lines: "-8 2 .7, 2 3 .7, 12 0 .7; -10 5 .7, 2 6.4 .7, 14 4 .7", across: true}
side-rook-collar:
  - {stuff: hair, mass: "-8 8, 2 0, 12 -10, 22 0, 20 14, 4 16", grain: "-4 10, 26 -14"}
  - {use: hats/rook, at: 24 2, size: 0.9}
sack:
  - {stuff: bone, limb: "-6 -10 1.2, -13 -26 1; -14.6 -26.6 1.7, -14 -27 1.7; -12 -28 1.7, -11.6 -28 1.7; 8 -10 1.2, 16 -23 1; 15.4 -24.6 1.6, 16 -25 1.6; 17.6 -23 1.6, 18 -23 1.6"}
  - {use: props/skull, at: 0 -8, size: 1.1, tilt: 14}
  - {stuff: wood, mass: "-15 -12!, 0 -10, 16 -12!, 19 8, 15 30!, -10 30!", across: true, lines: "-10 -11 .8, -8 30 .8 >6> 13 -11 .8, 13 30 .8", cuts: "-15 -11.4 1, 0 -9.4 1, 16 -11.4 1"}
conjuring:
  - {use: props/sigil, at: 6 -24, size: 0.95}
  - {use: props/grimoire, at: 1 -5, size: 0.9}

mob-advancing:
  - {use: props/pitchfork, at: -44 52, tilt: -12}
  - {use: props/torch, at: -27 48, tilt: -5}
  - {use: props/pitchfork, at: -8 50, tilt: 4}
  - {use: props/scythe, at: 34 60, tilt: 8}
  - {use: props/torch, at: 18 50, tilt: 5}
  - {use: props/torch, at: 60 56, tilt: 12}
  - {use: props/hook, at: -64 62, tilt: -8}
  - {use: people/rioter, at: -58 62, size: 0.55, with: {headgear: hats/tricorn}}
  - {use: people/rioter, at: 62 64, size: 0.55, with: {headgear: hats/tall}}
  - {use: people/rioter, at: -16 49, size: 0.5, with: {headgear: hats/tall}}
  - {use: people/rioter, at: 20 52, size: 0.5, flip: true, with: {headgear: people/capped}}
  - {use: people/rioter, at: -34 63, size: 0.66, tilt: -6, with: {behind-head: hats/cowl, headgear: hats/hood}}
  - {use: people/rioter, at: 37 67, size: 0.66, flip: true, tilt: 6, with: {headgear: hats/bone-man}}
  - {use: people/rioter, at: 2 70, size: 0.85, with: {headgear: people/muffled}}
muffled:
  - use: hats/scarf
  - use: hats/tall
capped:
  - use: hats/side-locks
  - use: hats/tricorn
rioter:
  - {stuff: garb, mirror: true, mass: "0 8, 12 14, 24 24, 30 60, 32 110!, 0 110!", ridges: "4 22, 8 50, 8 100 @1.6; 14 20, 22 50, 24 100 @1.6"}
  - use: behind-head
  - {use: heads/man, turn: 0.2, sway: 6, with: {eye: eyes/cold}}
mob-marching:
  - {use: props/pitchfork, at: -12 48, tilt: -16}
  - {use: props/torch, at: 12 46, tilt: -8}
  - {use: props/hook, at: 30 54, tilt: -10}
  - {use: props/pitchfork, at: 46 52, tilt: -6}
  - {use: props/torch, at: 68 54, tilt: -6}
  - {use: people/marcher, at: 68 62, size: 0.6, with: {side-headgear: hats/tall-aside}}
  - {use: people/marcher, at: 2 50, size: 0.58, with: {side-headgear: hats/hood-aside}}
  - {use: people/marcher, at: 36 56, size: 0.64, with: {side-headgear: hats/bone-man-aside}}
  - {use: people/marcher, at: -14 64, size: 0.78, with: {side-headgear: hats/bone-man-aside}}
  - {use: limbs/sleeve, joints: "-12 86, -27 82, -33 62", size: 0.75, flip: true, bend: -62, with: {hand: limbs/fist, held: props/torch}}
  - {use: people/marcher, at: 20 76, size: 0.82, with: {side-headgear: hats/hood-aside}}
marcher:
  - {stuff: garb, mass: "-4 16, 10 12, 24 26, 34 70, 36 100!, -12 100!, -10 40", ridges: "0 22, -3 50, -2 96 @1.6 ~4~ 14 18, 26 50, 30 96 @1.6"}
  - {use: heads/profile, tilt: -4, sway: 6}
  - {stuff: garb, mass: "-4 20!, 3 13, 11 8!, 14 20, 6 25"}

guiser:
  - {use: hats/guiser, at: 0 5, size: 0.95}
straw-cape:
  - {stuff: straw, mirror: true, mass: "0 -4, 14 -2, 24 8, 24 20, 0 26", grain: "2 0, 3 30; 14 0, 30 26"}
shouldered-scythe:
  - {use: props/scythe, at: 4 16, tilt: 16}
hood-and-beard:
  - {stuff: nap, tone: 1.6, mirror: true, mass: "0 12.6, 4 11.6, 7.8 6, 7.4 16, 0 26", grain: "5 8, 1 30"}
  - use: hats/hood
pilgrim:
  - {stuff: nap, mirror: true, mass: "0 12.6, 4 11.6, 7.8 6, 7.4 16, 0 22", grain: "5 8, 2 30"}
  - use: hats/side-locks
  - {use: hats/tall, at: 0 -1.6, size: 1.15, tall: 0.62, unless: crown}
perched:
  - {use: hats/rook, at: 0 -3.6, flip: true}
streaming-hair:
  - {stuff: hair, mass: "-7.6 -10, -3 -16, 8 -16, 18 -8, 30 2, 20 8, 8 6, 2 -3, -2 -8", grain: "-6 -12, 10 -12, 34 4; 4 0, 26 14"}
raised-pistol:
  - {use: props/pistol, at: 2 -1, tilt: -62, size: 1.2}
gladius:
  - {use: props/sword, size: 1.15, tall: 0.6}
