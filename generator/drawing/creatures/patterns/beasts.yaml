# The rat, the boar and the mastiff. Heads in profile face left, hinged at the origin.
rat-head:
  - {stuff: muzzle, tone: 0.5, mass: oval -1 -19 4 4.6}
  - {stuff: ink, mass: "0 -3!, -24 -3!, -19 9!, 0 5!"}
  - {stuff: ivory, limb: "-19 9 1.1, -21.6 6.4 .8, -22 1.6 0; -27 -3 1.3, -27.6 1 1, -26 6 0"}
  - {cuts: "-20 -2.4 1.1, -19.6 1 0 ~5~ -10 -1 1, -10 1.6 0; -16.6 6.6 1, -17 3.8 0 ~3~ -11 4 .9, -11.4 2 0"}
  - {stuff: muzzle, mass: "-2 -1, -11 4, -20 8, -20 11, -11 11.6, 2 10", grain: "-20 9, 2 4"}
  - stuff: muzzle
    tone: 0.7
    mass: -33 -6, -30 -9, -20 -14, -9 -18, 3 -17, 9 -8, 6 6, -3 6, -8 0!, -16 -2.6, -23 -2, -29 -2
    ridges: -28 -5.6 2, -21 -6 2.6; -10 -5 2.6, 0 -3 4; -17 -13.6 1, -9 -15 1.6
    grain: -32 -7, -18 -13, 4 -17; -28 -3, -10 -3, 6 2
    white: -33.6 -6.4, -32 -8.2, -30 -7.6, -31 -5
    lines: -27 -10, -25 -8, -24.6 -6 @.6 >3> -21 -13, -19.4 -11, -19 -9 @.6
  - {stuff: nap, mass: "-8 -17, 3 -17, 9 -8, 6 7, -2 6, -5 -6", grain: "-10 -14, 10 -16; -6 0, 10 4"}
  - {use: eye, at: -13.6 -10.4, size: 0.75, tilt: -18}
  - {stuff: muzzle, at: 2 -3, size: 0.8, mass: "2 -13, 2 -20, 7 -24, 12 -21!, 10.6 -19.6!, 13 -18, 11 -12, 6 -10", hollows: "6 -14 2, 7.6 -18 2.6", black: "4.6 -12, 4.6 -17, 7.6 -19, 7 -15"}
  - {stuff: jet, limb: "-27 -6 .15, -34 -13 .13, -38 -20 0; -26 -5 .15, -35 -1 .13, -41 5 0; -25 -5 .15, -16 -3 .13, -6 2 0; -25 -6 .15, -15 -7 .13, -4 -5 0"}
rat:
  - {use: growths/tail, spine: "48 12, 66 8, 72 -10, 58 -28, 60 -42", size: 0.9}
  - {use: limbs/gaunt-arm, joints: "6 6, 6 20, -8 26", size: 0.6, with: {hand: limbs/hanging, flesh: skin}}
  - {stuff: pelt, tone: 0.8, mass: "0 -13, 14 -22, 32 -25, 48 -14, 54 6, 46 22, 24 22, 4 14", grain: "0 -12, 26 -26, 56 -12; 2 8, 26 14, 50 22"}
  - {use: limbs/gaunt-arm, joints: "40 14, 50 22, 42 27", size: 0.6, with: {hand: limbs/hanging, flesh: skin}}
  - {use: limbs/gaunt-arm, joints: "16 6, 20 20, 6 28", size: 0.7, with: {hand: limbs/hanging, flesh: skin}}
  - {stuff: pelt, tone: 0.8, limb: "14 2 6, 19 14 3.4"}
  - {use: beasts/rat-head, size: 0.9, tilt: -8, sway: 6}
rat-pack:
  - {use: beasts/rat, at: 16 17, size: 0.36}
  - {use: beasts/rat, at: -30 19, size: 0.4}
  - {stuff: wood, mass: "-120 32!, 120 24!, 120 29!, -120 37!", puff: 0.5, grain: "0 0, 30 -1"}
  - {use: beasts/rat, at: -14 66, size: 0.95}
rat-descending:
  - {stuff: wood, mass: "-60 112!, 120 22!, 120 112!", ragged: 0.6, puff: 0.4, grain: "0 0, 2 -1"}
  - {use: beasts/rat, at: -10 56, size: 1.15, tilt: -24}

boar-head:
  - {stuff: ink, mass: "0 0!, -30 2!, -27 12!, 0 10!"}
  - {stuff: muzzle, mass: "0 0, -14 6, -29 9, -30 12, -18 15, 0 17, 8 8", grain: "-30 10, 4 8"}
  - stuff: muzzle
    mass: -37 -5!, -30 -6, -20 -11, -10 -20, 2 -24, 11 -14, 10 4, -2 9, -10 4!, -20 3.6, -24 1, -28 3.6, -35 4.4!
    ridges: -18 -11 1.2, -9 -15 2.2; -12 -3 2, 0 -2 4.6; -27 -1 1.4, -21 -2 2
    hollows: -15 -8, -8 -10.6 @2.4
    grain: -36 -4, -20 -10, 2 -24; -34 2, -14 0, 10 0
    lines: -32 -5.6, -30.6 -3, -31 0 @.7 >4> -22 -10, -20 -7, -20 -4 @.7
  - {stuff: chitin, tone: 1.4, mass: "-37.6 -6.4, -35 -4, -34 2, -36 5, -38.6 0", black: oval -36.8 -.6 .9 1.9}
  - {stuff: pelt, mass: "-8 -21, 3 -25, 12 -14, 12 6, 2 18, -8 16, -2 4, -2 -10", grain: "-8 -20, 12 -28; -2 -4, 16 -4; -4 12, 8 22"}
  - {use: eye, at: -11.6 -9.6, size: 0.95}
  - {use: wolves/ear, at: 1 -18, size: 0.8, tilt: -16}
  - {stuff: bone, limb: "-21 9 2.2, -26.6 3 2, -27.6 -5 1.4, -23 -14 0; -17 4 1.4, -19 -1 1.1, -16.6 -6 0"}
boar-charging:
  - {use: hindleg, joints: "56 62, 62 76, 74 82, 82 88", size: 0.85, with: {foot: beasts/trotter}}
  - {use: foreleg, joints: "4 66, -2 80, -14 86, -22 90", size: 0.85, with: {foot: beasts/trotter}}
  - {stuff: jet, limb: "-8 36 1.4, -9 20 0 ~14~ 20 28 1.6, 28 11 0 ~16~ 58 44 1.2, 68 36 0"}
  - {stuff: pelt, mass: "-12 40, 2 27, 20 26, 42 36, 64 46, 68 64, 56 74, 30 78, 2 78", grain: "-8 36, 20 24, 66 42; 0 66, 30 72, 60 74"}
  - {use: foreleg, joints: "14 62, 22 78, 14 87, 17 92", size: 1, with: {foot: beasts/trotter}}
  - {stuff: nap, limb: "13 54 11, 20 74 6"}
  - {use: beasts/boar-head, at: -5 58, size: 1.02, tilt: -18, sway: 4}
trotter:
  - {use: limbs/cloven-hoof, size: 0.6}
boar-facing:
  - {stuff: jet, mirror: true, limb: "1 24 1.5, 1 3 0 ~12~ 26 40 1.3, 38 27 0"}
  - {use: foreleg, joints: "20 60, 26 76, 24 86, 25 90", size: 1.1, mirror: true, with: {foot: beasts/trotter}}
  - {stuff: pelt, mirror: true, mass: "0 15, 13 20, 27 38, 32 60, 22 78, 0 86", grain: "2 30, 12 14; 14 40, 36 42; 14 60, 28 82"}
  - {use: beasts/boar-face, at: -2 52, size: 1.25, tilt: 7, sway: 5}
boar-face:
  - {use: wolves/ear, at: 11 -12, size: 0.95, mirror: true}
  - {stuff: pelt, tone: 1.3, mirror: true, mass: "0 -18, 12 -14, 18 0, 15 14, 0 24", grain: "2 -8, 4 -24; 8 0, 24 6; 6 12, 12 26"}
  - {stuff: muzzle, mirror: true, mass: "0 12, 10 13, 8 23, 0 27", black: "0 14, 9 14, 6.6 21.6, 0 24"}
  - stuff: muzzle
    mirror: true
    tone: 0.65
    mass: 0 -15, 8 -12, 12.6 -4, 10.6 5, 10 15, 6 18, 0 19
    ridges: 0 -8 2, 0 10 4.6; 3 -5 1.2, 10 -8 1.8; 8 2 1.4, 11 -1 1.4
    hollows: 4 -2, 10 -4.6 @2
    grain: 2 16, 2 -14; 8 14, 12 -6
    lines: 0 7 .8, 4 7.6 .7, 7 10 0 >4> 0 -1 .6, 2 -.6 .5, 4.4 2 0
  - {stuff: chitin, tone: 1.2, mirror: true, mass: "0 9.6, 4.6 11, 6.6 16, 4 18.6, 0 19", black: oval 2.7 15 1.4 1.9}
  - {stuff: nap, mirror: true, mass: "0 -16, 9 -13, 14 -4, 12 6, 11.6 -6, 5 -8, 0 -4", grain: "1 0, 3 -18; 10 -2, 20 -2"}
  - {use: eye, at: 7.2 -2.6, size: 0.8, tilt: -22, mirror: true}
  - {stuff: bone, mirror: true, limb: "8 20 1.9, 13.6 17 1.8, 17 9 1.2, 15.6 0 0; 9 15 1.1, 11.6 12 .9, 11.6 7 0"}

mastiff-head:
  - {stuff: ink, mass: "0 0!, -20 0!, -18 11!, 0 10!"}
  - {stuff: ivory, limb: "-19 11 1.1, -20.4 7 .7, -19.6 4 0; -15 11 .7, -15 8.6 0 >3> -9 10 .7, -9 7.6 0"}
  - {stuff: flesh, mass: "2 2, -8 9, -20 10, -20 14, -8 16, 6 14", grain: "0 0, 1 0"}
  - stuff: flesh
    mass: -24 -7, -21 -10, -14 -11.6, -11 -15, -1 -17.6, 9 -15, 12 -3, 7 9, -2 10, -7 9, -12 5, -18 3.4, -23 1
    ridges: -11 -14.6 1.6, -3 -15 2; -19 -3 2.6, -10 1 3; 0 -4 3, 3 0 3.6
    hollows: -11 -10, -4 -11 @2.2; -12 -7, -6 -2, -3 7 @1
    black: -25 -7, -22.6 -10.4, -19 -10!, -20.4 -6, -23.6 -4
    lines: -17 -10.6, -14.6 -8, -14 -5 @.7; -14 -11.4, -11.6 -8, -10.6 -4 @.7
    grain: -24 -6, 10 -12
  - {use: eye, at: -8.6 -10, size: 0.75, tilt: -10}
  - {use: wolves/ear, at: 3 -14, size: 0.62, with: {muzzle: flesh}}
  - {stuff: ivory, limb: "-20.6 2.6 1, -21 5.6 .7, -20 9 0; -16.6 4 .6, -16.6 6.4 0 >3> -11.6 5.6 .6, -11.6 7.6 0"}
collar:
  - {stuff: ivory, limb: "-13 3 1.2, -18 7 0; -6 5 1.2, -8 11 0; 2 5 1.2, 3 11 0; 9 3 1.2, 13 8 0; 14 0 1.2, 20 1 0"}
  - {stuff: felt, limb: "-14 0 2.4, 0 3.4 2.6, 14 -1 2.4", white: "oval -9 1.6 .9; oval -3 3 .9; oval 3 3 .9; oval 9 1.2 .9"}
mastiff-seated:
  - {use: growths/tail, spine: "38 92, 48 84, 47 66", with: {tail-skin: flesh}}
  - {use: foreleg, joints: "-4 58, -8 72, -15 84, -17 92", size: 1, bend: 50}
  - {stuff: flesh, mass: "-16 44, -2 30, 12 36, 22 56, 38 76, 40 96, 14 96, 2 78, -15 66", ridges: "14 56, 16 66, 10 74 @1.3 >3> 24 66, 24 74, 19 80 @1.2"}
  - {use: hindleg, joints: "30 84, 16 82, 30 94, 16 96", size: 0.9}
  - {use: foreleg, joints: "3 56, 5 73, 1 86, 0 92", size: 1.15, bend: 55}
  - {use: beasts/collar, at: -2 44, tilt: -24}
  - {use: beasts/mastiff-head, at: -9 29, size: 0.86, tilt: -8, sway: 5}
mastiff-stalking:
  - {use: growths/tail, spine: "64 50, 76 46, 80 30", with: {tail-skin: flesh}}
  - {use: foreleg, joints: "6 58, 14 72, 17 86, 14 93", size: 1}
  - {stuff: flesh, mass: "-18 42, 10 34, 38 42, 60 42, 68 56, 58 68, 42 66, 22 76, -6 72", ridges: "18 50, 22 60, 19 72 @1.4 >4> 38 52, 41 58, 39 66 @1.2", grain: "0 50, 30 58, 68 54"}
  - {use: hindleg, joints: "58 55, 56 73, 70 82, 70 93", size: 1.05}
  - {use: foreleg, joints: "6 54, 3 73, -10 85, -16 92", size: 1.2}
  - {use: beasts/collar, at: -6 54, tilt: -72, size: 1.1}
  - {use: beasts/mastiff-head, at: -20 53, size: 0.88, tilt: -10, sway: 5}
