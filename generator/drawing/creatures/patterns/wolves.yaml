# Wolves and the wolf-man. A head in profile has its jaw's hinge at the origin.
head:
  - {use: other-crown, at: -8 -19, flip: true, tilt: 25, size: 1.1}
  - {stuff: muzzle, tone: 0.4, mass: "-7 -20!, -3 -28, 5 -35!, 6 -26, 3 -19!"}
  - {stuff: ink, mass: "2 -6!, -28 -7!, -22 1, -20 8!, 0 6!"}
  - {use: wolves/jaw, tilt: gape}
  - stuff: ivory
    limb: >-
      -35 -6 .5, -34.8 -3.4 0; -33.2 -6 .55, -33 -3 0; -29.6 -6.4 1.3, -29.8 -2 1, -28 3.6 0;
      -25 -5.4 .7, -24.6 -2.4 0 ~6~ -11 -2.6 1, -10.6 .6 0
  - {use: mouths/sabers, at: -31 -6, size: 1.25, if: fangs}
  - {stuff: pelt, mass: "-3 -20, 6 -21, 12 -11, 11 3, 3 11, -4 5", tone: 1.2, grain: "-4 -18, 14 -20; -4 -6, 16 -2; -6 4, 6 16"}
  - stuff: muzzle
    mass: >-
      -37.4 -9, -36 -12, -30 -12.8, -27 -14.6, -25 -14.2, -23 -15.8, -20 -16, -16 -20.4, -8 -23.4, 1 -22.6,
      5 -13, 3 -2, -3 4, -7 -.8!, -13 -3, -21 -4.6, -27 -7.2, -32 -6.2, -36 -5.8
    puff: 0.7
    ridges: -19 -17 1.4, -13 -19.4 2, -6 -20 2; -15 -9.6 1.5, -7 -10.6 2.8, 0 -9 3; -33 -9 2, -26 -10 2
    hollows: -20 -12.6 1, -14 -14.6 2.6, -6 -17 1.2
    dark: -35 -6 .8, -27 -7 1.1, -13 -3.2 1.2, -6 -.6 1.5
    grain: -36 -11, -23 -14, -14 -21, 0 -23; -34 -7, -20 -8, -8 -8, 4 -6; -10 -2, 0 4
    black: -38.2 -11!, -35.6 -12.6, -32 -12.4!, -32.6 -9.4, -36.4 -7.2!
    lines: -30.6 -13, -28.6 -11.4, -27 -8.6 @.7 >4> -21.6 -15.6, -19.6 -13.6, -18 -10.6 @.7; -18 -9, -10 -6.6, -5 -2, -5 3 @.9
    cuts: -37.2 -10.8, -35.6 -11.7, -33 -11.6 @.45; -35.4 -6.2, -31 -6.6, -27 -7.4, -20 -4.8, -11 -2.9 @.45
  - {use: eye, at: -14.2 -14.8, size: 1.2, tilt: -12}
  - {stuff: nap, mass: "-11 -20.6, -5 -23, 2 -22, 5 -12, 2 1, -4 -2, -7 -8, -3 -15", tone: 1.1, grain: "-12 -20, 8 -24; -8 -9, 8 -6; -5 -3, 3 3"}
  - {use: wolves/ear, at: 3 -17}
  - {use: crown, at: -4 -20, size: 1.2}
  - {use: swarm, at: -12 -8}
jaw:
  - {stuff: ink, mass: "0 0!, -22 0!, -19 -8!"}
  - {stuff: chitin, limb: "-6 -1 2, -15 -2.6 1.7, -22 -2.4 1.3, -26 -4.4 .4"}
  - {stuff: ivory, limb: "-31.4 0 .5, -31.8 -2.8 0; -28.4 0 1.2, -28.8 -3.4 .9, -27.4 -7.4 0; -24 .6 .7, -24 -2 0 ~5~ -12 .6 .9, -12 -2.4 0"}
  - stuff: muzzle
    mass: -1 -2, -12 0, -23 0, -31 -1, -32.4 1, -30 3.6, -19 5.6, -8 9, 4 9
    dark: -31 -.4 1, -12 .6 1.2
    grain: -30 1, -14 4, 2 5
  - {stuff: nap, limb: "-24 4.4 .8, -12 7 1.6, 0 8 4"}
ear:
  - stuff: muzzle
    mass: -3 -4, 4 -11, 17 -15!, 13 -6, 8 0, 2 1
    grain: 0 -1, 16 -13
    joint: -2 1 6
    black: 2 -2!, 6.6 -8, 14.6 -13!, 10.4 -4.6, 6 -.4
    cuts: 3 -4.6 .5, 6.4 -3 0 >6> 10.6 -10.4 .45, 13 -9.4 0
face:
  - {use: wolves/ear, at: 10 -13, tilt: -14, size: 0.9, mirror: true}
  - {stuff: pelt, mirror: true, mass: "0 -18, 11 -16, 17 -6, 17 6, 11 15, 0 20", tone: 1.25, grain: "6 -12, 20 -16; 8 -2, 24 2; 6 8, 16 22"}
  - {stuff: muzzle, mirror: true, mass: "0 4, 8 6, 7.4 16, 5.2 23, 0 25.4", black: "0 6, 7 7, 6 14, 4.2 20.6, 0 22"}
  - {mirror: true, cuts: ".6 14, 1.2 17, .8 19.6 @.4; 1.8 15, 2.4 17, 2 19 @.3"}
  - {stuff: ivory, mirror: true, limb: "3.7 21 .95, 4.2 18 .7, 3.9 14.8 0; .7 22 .5, .7 20 .1; 2.1 21.8 .5, 2.1 19.8 .1"}
  - {stuff: ivory, mirror: true, limb: "5.2 7 1.25, 5.6 11 .95, 4.8 16.4 0; .7 8 .6, .7 10.6 .1 >3> 3.3 7.6 .6, 3.3 10.8 .1"}
  - {use: mouths/sabers, at: 2.6 8, size: 1.1, tilt: 10, mirror: true, if: fangs}
  - stuff: muzzle
    mirror: true
    mass: 0 -19, 8 -17.6, 12.6 -11, 13.4 -3, 10 3, 8.4 9!, 6 7.2, 3 7.6, 0 8.4
    puff: 0.6
    ridges: 0 -8 2, 0 1 3.6; 2.6 -9 1.4, 6 -12 2, 10 -12.6 1.6; 3.4 4.6 2, 6 4 2; 7.6 -2.6 1.6, 11 -4.6 1.8
    hollows: 3.6 -5.4 1.2, 7 -8 2.2, 11 -10 1; 0 -17 1, 0 -10 .8
    grain: 1 4, 2 -8, 3 -19; 5 5, 8 -4, 14 -10
    black: 0 .4, 2.8 .7, 3.6 2.4, 1.6 4.8, 0 5.6
    lines: 0 -2 .7, 3 -1.8 .6, 5.6 1 0 >3> 0 -6.2 .6, 2 -6 .5, 4 -3.8 0; 0 5 .6, 0 8 .6; 4.6 -4, 7.6 0, 9 6 @.8
    cuts: 0 1.2 .5, 2.4 1.4 0
  - {stuff: nap, mirror: true, tone: 1.2, mass: "0 -19.6, 8 -18.4, 13 -12, 14.6 -3, 11.4 4, 10.6 -2, 11.6 -9, 8 -14, 0 -14", grain: "2 -12, 6 -22; 10 -8, 20 -8; 10 0, 17 8"}
  - {use: eye, at: 6.4 -7.4, size: 0.85, tilt: -16, mirror: true}
  - {use: heads/anchors, at: 0 -4, size: 1.15}

man-reaching:
  - {use: back, at: 28 50, size: 0.95, tilt: -25}
  - {use: tail, spine: "38 104, 47 84, 44 60, 47 38, 40 24"}
  - stuff: hide
    mass: -4 52, 20 36, 42 52, 48 80, 50 112, 14 112, 8 94, -2 76
    ridges: 22 62 1.3, 10 70 1.8, -1 68 1 >6> 30 90 1.3, 20 97 1.8, 11 95 1
    grain: 40 60, 16 78, -6 76
  - {use: flank, at: 14 82, tilt: 70}
  - {stuff: pelt, mass: "-4 30, 10 19, 26 21, 39 34, 46 56, 46 76, 36 58, 24 50, 14 58, 4 70, -5 68, -8 52", grain: "0 28, 22 20, 42 32, 52 62; 2 40, 22 40, 36 52; 0 48, 8 58, 4 76"}
  - {use: limbs/shaggy-arm, joints: "29 60, 18 86, -14 80", size: 1.15, bend: -14, flip: true}
  - {use: wolves/head, at: 0 44, size: 0.98, tilt: -6, sway: 6}
man-crouching:
  - {use: back, at: 16 44, mirror: true, size: 0.8}
  - {use: tail, spine: "20 96, 42 82, 46 58, 40 36, 45 20"}
  - {stuff: hide, mirror: true, mass: "0 30, 22 36, 25 60, 18 84, 22 110, 0 110", ridges: "3 72 1, 12 76 1.5, 20 70 1 >4> 3 88 1, 10 92 1.5, 17 88 1", across: true}
  - {use: chest, at: 0 84}
  - {use: limbs/shaggy-arm, joints: "22 44, 41 60, 31 78", size: 1.12, bend: -22, mirror: true, sway: 2, with: {hand: limbs/hanging, talons: 1}}
  - {stuff: pelt, mirror: true, mass: "0 15, 14 17, 26 28, 28 42, 17 56, 8 68, 0 72", grain: "4 22, 22 22, 34 38; 8 44, 16 56, 12 72"}
  - {use: wolves/face, at: -2 42, size: 1.2, tilt: 9, sway: 6, turn: -0.16}
prowling:
  - {use: back, at: 12 44, size: 0.85, tilt: -20}
  - {use: growths/brush, spine: "64 50, 76 58, 80 80", unless: tail}
  - {use: tail, spine: "62 50, 64 34, 46 24, 30 24, 22 12"}
  - {use: hindleg, joints: "54 58, 44 74, 52 85, 47 95", size: 0.85}
  - {use: foreleg, joints: "6 58, 13 72, 15 86, 12 94", size: 0.9}
  - {stuff: hide, mass: "-6 44, 14 38, 38 44, 60 44, 68 56, 58 68, 42 66, 22 75, 2 74", ridges: "18 50, 22 60, 19 72 @1.4 >5> 38 52, 41 58, 39 66 @1.2", grain: "0 50, 30 58, 68 54"}
  - {use: flank, at: 28 58}
  - {use: hindleg, joints: "58 55, 56 73, 70 82, 70 94", size: 0.95}
  - {use: foreleg, joints: "4 56, 1 73, -12 86, -18 93", size: 1}
  - {stuff: nap, mass: "16 38, 38 43, 60 43, 64 51, 40 50, 18 50", grain: "16 40, 64 48"}
  - {stuff: pelt, mass: "-16 42, -2 34, 14 33, 22 42, 14 56, 2 68, -10 70, -16 60", grain: "-14 42, 4 32, 26 32; -10 56, 4 60, 10 72"}
  - {use: wolves/head, at: -17 57, size: 0.8, tilt: -12, sway: 5}
howling:
  - {use: back, at: 20 70, size: 0.9, tilt: -10}
  - {use: tail, spine: "36 104, 46 84, 42 60, 46 40, 38 26"}
  - {use: foreleg, joints: "-6 80, -14 96, -30 90, -36 97", size: 1.05}
  - {stuff: hide, mass: "-12 72, 14 60, 36 78, 48 112, -10 112", grain: "0 60, 20 112"}
  - {use: flank, at: 20 92, tilt: 50}
  - {stuff: pelt, mass: "-14 44, 6 34, 18 46, 28 68, 32 82, 14 80, 2 94, -12 86, -18 66", grain: "8 36, 22 54, 38 82; -10 44, -14 66, -4 96"}
  - {use: wolves/head, at: -3 45, size: 0.95, tilt: 48, sway: 5, with: {gape: -18}}
