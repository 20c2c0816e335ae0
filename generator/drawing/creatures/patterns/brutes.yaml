# Bare bodies, for trolls, giants, devils and the risen dead. Each takes a `head` or a `side-head`.
looming:
  - {use: back, at: 14 42, mirror: true, size: 0.85}
  - {use: tail, spine: "16 100, 40 88, 47 62, 42 36, 47 16"}
  - stuff: flesh
    mirror: true
    mass: 0 20, 12 22, 26 32, 28 52, 22 72, 23 90, 26 112, 0 112
    puff: 0.7
    ridges: 4 56 4, 13 56 6, 21 50 3; 5 72 3, 5 96 3.4; 10 26 3, 22 35 3; 12 70 1, 17 69 1.4, 22 64 1 >3> 12 81 1, 17 80 1.4, 21 76 1
    hollows: 0 54 1, 0 98 1.2; 2 65, 13 66, 23 57 @1.3; 1 78, 9 78 @.9; 1 86, 9 86 @.9
    across: true
  - {use: chest, at: 0 70, size: 1.3}
  - {use: arm, joints: "26 39, 40 62, 33 81", size: 1.3, bend: -14, mirror: true, sway: 2.5, with: {hand: limbs/hanging}}
  - {use: mantle, at: 0 34}
  - {use: head, at: -2 35, size: 1.15, tilt: -7, sway: 6, turn: -0.18}
stooping:
  - {use: back, at: 20 34, size: 0.8, tilt: -8}
  - {use: tail, spine: "34 104, 48 86, 45 60, 48 38, 41 20"}
  - {use: arm, joints: "0 46, -6 70, -24 74", size: 0.95, flip: true, bend: -30}
  - stuff: flesh
    mass: -14 32, 0 22, 18 20, 34 32, 42 56, 42 84, 48 112, 12 112, 10 88, 0 68, -12 54
    puff: 0.7
    ridges: 30 52 1.2, 18 62 1.7, 5 62 1 >5> 34 76 1.2, 24 84 1.7, 13 83 1; -10 38 2, 6 32 4, 20 30 4
    grain: -12 40, 16 40, 40 60; 0 70, 40 80
  - {use: flank, at: 25 72, tilt: 70}
  - {use: arm, joints: "14 41, 24 68, 4 84", size: 1.3, bend: -10, with: {hand: limbs/hanging}}
  - {use: mantle, at: 10 32, tilt: 12, size: 0.8}
  - {use: side-head, at: -19 38, size: 1.15, tilt: -8, sway: 6}
# Over a ledge, toward the viewer.
crawling:
  - {use: back, at: 10 48, mirror: true, size: 0.8}
  - {use: tail, spine: "10 60, 24 40, 18 22, 28 10, 40 14"}
  - {use: limbs/hindleg, joints: "12 44, 27 27, 22 62, 26 84", size: 0.55, mirror: true, sway: 3}
  - stuff: flesh
    mass: -21 54, -16 42!, -11 39, -7 31, 2 27!, 9 32, 13 39, 18 41!, 22 54, 13 66, 0 72, -13 66
    ridges: 2 27 1.6, 1 44 2; 3 32 1, 10 35 1.3, 15 43 .8 >3> 3 42 1, 12 46 1.3, 18 54 .8; 0 32 1, -8 35 1.3, -14 43 .8 >3> 0 42 1, -11 46 1.3, -17 54 .8
    across: true
  - {use: chest, at: 1 42, size: 1.1}
  - {stuff: wood, mass: "-120 93!, -40 90, 0 88, 50 91, 120 90!, 120 112!, -120 112!", ragged: 0.8, puff: 0.4, grain: "0 0, 1 0"}
  - {use: arm, joints: "17 54, 42 46, 33 76", size: 0.95, bend: -12, with: {hand: limbs/hanging}}
  - {use: arm, joints: "-16 56, -42 56, -27 78", size: 0.95, flip: true, bend: 22, with: {hand: limbs/hanging}}
  - {use: head, at: -1 60, size: 1.25, tilt: 20, sway: 8, turn: 0.12}
# Upright, with something `held`.
standing:
  - {use: back, at: 12 46, mirror: true, size: 0.85}
  - {use: tail, spine: "10 102, 34 94, 46 76, 42 56, 47 42"}
  - use: brutes/torso
    at: 2 44
    tilt: -9
  - {use: arm, joints: "21 47, 35 66, 30 80", size: 1, bend: -10, with: {hand: limbs/hanging}}
  - {use: arm, joints: "-16 52, -21 76, -33 68", size: 1, flip: true, bend: -32, with: {hand: limbs/fist}}
  - {use: mantle, at: 1 42, tilt: -9, size: 0.8}
  - {use: head, at: -4 33, size: 1, tilt: -12, sway: 5, turn: -0.26}
torso:
  - stuff: flesh
    mirror: true
    mass: 0 -12, 6 -10, 9 -3, 20 2, 20 16, 16 32, 11 46, 15 70, 0 70
    puff: 0.7
    ridges: 2 4 1, 10 3 1.2, 18 2 1; 4 12 3, 13 11 4; 3 21 1, 10 24 1.3, 17 19 .8 >4> 7 33 1, 11 36 1.3, 14 33 .8; 3 38 2, 3 60 2.4
    hollows: 0 6 .8, 0 60 1.1; 2 18, 10 18.6, 18 13 @1
    across: true
  - {use: chest, at: 0 20, size: 1.25}

moss:
  - {stuff: hair, mirror: true, mass: "0 -15, 14 -13, 28 -2, 32 8, 22 4, 12 0, 0 0", grain: "4 -14, 24 -6, 34 14"}
stump:
  - stuff: bark
    mass: -10.6 -5!, -10 -14, -11 -22!, -7.6 -18!, -6 -26!, -2.6 -19!, 1 -23!, 3.6 -17.6!, 7 -21!, 9.6 -16!, 11.4 -5!, 0 -8
    limb: 8 -12 1.6, 15 -17 1, 17 -25 .1; 14 -16 .8, 21 -18 .1
    grain: 0 0, 0 1
    joint: 0 -2 9
shag:
  - {stuff: hair, mirror: true, mass: "0 -15, 9 -13, 14 -4, 15 10, 12 8, 10 -5, 0 -9", grain: "1 -14, 12 -8, 17 16"}
  - use: brutes/beard
shag-aside:
  - {stuff: hair, mass: "-6 -9, 2 -15, 12 -11, 18 2, 16 14, 9 8, 6 -5; -11 17, 0 15, 7 9, 4 20, -6 25", grain: "-5 -11, 10 -9, 20 14; -4 12, -6 30"}
stump-aside:
  - use: brutes/shag-aside
  - use: brutes/stump
beard:
  - {stuff: hair, mirror: true, mass: "0 17, 8 15, 11 9, 11 17, 6 25, 0 28", grain: "6 10, 4 34"}
stump-and-beard:
  - use: brutes/shag
  - use: brutes/stump
lank-hair:
  - stuff: jet
    mirror: true
    limb: .4 -15.4 .4, 6 -12 .55, 8.6 -3 .5, 9.6 8 .45, 8.4 22 0 ~5~ 3 -15.6 .4, 9 -12 .6, 11.6 -3 .6, 12.6 8 .5, 14 26 0
lank-side-hair:
  - {stuff: jet, limb: "-2 -14 .3, 5 -12 .6, 8 -3 .5, 8 8 .45, 10 20 0 ~6~ 3 -15.6 .4, 11 -13 .6, 15 -4 .6, 17 6 .5, 22 16 0"}
# At full length, down on its haunches.
squatting:
  - {use: back, at: 14 44, size: 0.8}
  - {use: tail, spine: "30 80, 44 76, 47 56, 41 40, 46 24"}
  - {use: arm, joints: "-2 50, -12 66, -26 62", size: 0.75, flip: true, bend: -24, with: {hand: limbs/fist}}
  - stuff: flesh
    mass: -10 42, 4 33, 20 38, 31 56, 33 78, 22 86, 8 74, -6 60
    ridges: 22 48 1, 13 56 1.4, 2 56 .8 >4> 28 64 1, 21 70 1.4, 12 69 .8
    grain: -8 46, 16 46, 32 70
  - {use: flank, at: 16 58, tilt: 50, size: 0.9}
  - {use: hindleg, joints: "24 78, 4 72, 22 90, 8 94", size: 0.72}
  - {use: arm, joints: "8 45, 15 64, -4 78", size: 0.85, bend: -24, with: {hand: limbs/hanging}}
  - {use: side-head, at: -14 34, size: 1.15, tilt: -4, sway: 6}
boot:
  - {stuff: wood, tone: 1.3, mass: "-12 -4.6!, 2 -4!, 13 -2!, 15 5!, -12 5!", ragged: 0.5}
