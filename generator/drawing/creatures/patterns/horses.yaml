# Horses and those who ride them. All face left.
head:
  - {use: other-crown, at: -3 -8, flip: true, tilt: 50, size: 0.9}
  - {stuff: complexion, tone: 0.5, mass: "0 -8, 5 -14, 12 -17!, 9 -10, 5 -6"}
  - {stuff: ink, mass: "-22 3!, -34 4!, -31.6 10!, -20 8!"}
  - {cuts: "-33.4 4.4 .8, -33.2 6.6 0 >4> -27.6 4.8 .7, -27.6 6.4 0"}
  - {use: mouths/sabers, at: -31 4, size: 0.95, if: fangs}
  - stuff: complexion
    mass: >-
      5 -8, -5 -9.8, -11 -8.6, -20 -6, -29 -5, -34.6 -3, -36.6 1, -35 4.6!, -29 4.6, -23 5.6!, -27 7.6, -32.6 8.4!, -31.4 11,
      -26 11, -20 10, -13 10.6, -5 13.4, 3 11, 8 2
    puff: 0.7
    ridges: -6 5 4, 0 4 4.6; -21 0 .7, -12 1.4 1, -6 .4 1; -13 -6.6 .9, -7 -7.6 1.4; -33 -2 1.2, -28 -3 1.4; -26 2.6 .6, -14 5 .8
    hollows: -13 9, -12 4, -9 1.6 @1; -4 -6.4 1.2, -2 -5.6 1.2; -24 -2, -14 -2 @1
    grain: -36 -2, -20 -5, 4 -8; -32 9, -14 8, 4 10
    black: -34.6 .4, -33.6 -2, -30.4 -2.4, -29 -1!, -31.6 -.2, -33 1.6
  - {use: eye, at: -9 -3.8, size: 0.9, tilt: 14}
  - {stuff: complexion, mass: "2 -7, 8 -11.6, 16 -12!, 11 -6, 5 -3", black: "6 -6.4, 9 -9.6, 14 -11!, 10 -7", joint: 2 -4 4, grain: "0 0, 2 -1"}
  - {stuff: mane, limb: "3 -8.6 1.8, -4 -9.6 1.2", grain: "3 -9, -12 -9"}
  - {use: crest, at: 3 -9, tilt: 40}
  - {use: crown, at: 0 -8, tilt: 25}
  - {use: swarm, at: -14 2}
plumes:
  - {stuff: jet, limb: "0 0 .6, -3 -9 1.3, -9 -14 0 ~5~ 0 0 .6, -1 -13 1.6, 0 -23 0 ~5~ 0 0 .6, 3 -9 1.3, 10 -14 0", tilt: -8}
# Laid along a spine from the shoulders to the head.
neck:
  - {stuff: mane, limb: "10 14 3, 50 11.6 4, 100 7 2.6", grain: "100 4, 60 22; 50 8, 5 26"}
  - stuff: flesh
    mass: -14 -10, 20 -11, 60 -7.4, 104 -6, 104 6, 60 8.6, 20 12, -14 12
    ridges: 5 -5, 50 -3, 98 -1 @2.4; 10 6, 50 4.6, 92 3.6 @2.4
    hollows: 15 -8, 55 -5.4, 95 -4 @.8
    grain: 0 0, 100 0
    joint: -12 0 15
barrel:
  - stuff: flesh
    mass: -25 0, -21 -11, -10 -15, 4 -11, 20 -14, 30 -8, 31 4, 20 10, 6 12, -8 14, -20 11
    ridges: -6 -6, -2 2, -4 11 @1.1 >5> 10 -5, 13 1, 11 8 @1
    grain: -24 -6, 0 -8, 30 -8; -22 6, 0 11, 28 4
  - {use: flank, at: 2 1, size: 0.85}
hair-tail:
  - {stuff: mane, limb: "0 0 1.6, 40 0 3.6, 90 0 2"}
rearing:
  - {use: back, at: 4 54, size: 0.8}
  - {use: horses/hair-tail, spine: "32 70, 43 70, 48 88", unless: tail}
  - {use: tail, spine: "31 72, 44 68, 47 50, 41 34, 46 20", size: 0.8}
  - {use: hindleg, joints: "22 72, 9 81, 17 89, 8 94", size: 0.66, with: {foot: hoof}}
  - {use: foreleg, joints: "-9 56, -17 62, -32 58, -36 68", size: 0.62, with: {foot: hoof}}
  - {use: horses/barrel, at: 9 65, size: 0.8, tilt: 30}
  - {use: hindleg, joints: "24 71, 19 84, 32 88, 30 95", size: 0.76, with: {foot: hoof}}
  - {use: horses/neck, spine: "-4 55, -8 42, -16 32", size: 0.78}
  - {use: foreleg, joints: "-4 58, -9 69, -24 72, -22 83", size: 0.68, bend: -25, with: {foot: hoof}}
  - {use: horses/head, at: -19 32, size: 0.66, tilt: -30, sway: 8}
  - {use: rider, at: 12 55, size: 0.88, tilt: 6}
charging:
  - {use: back, at: 18 60, size: 0.9, tilt: -10}
  - {use: horses/hair-tail, spine: "62 70, 76 68, 88 80", unless: tail}
  - {use: tail, spine: "60 70, 60 50, 46 38, 42 24, 47 12"}
  - {use: foreleg, joints: "0 80, -10 88, -29 84, -38 92", size: 0.85, with: {foot: hoof}}
  - {use: horses/barrel, at: 27 80, size: 1.2, tilt: 4}
  - {use: hindleg, joints: "52 78, 56 98, 72 104, 84 112", size: 1.1, with: {foot: hoof}}
  - {use: horses/neck, spine: "8 76, 0 56, -14 45", size: 1.15}
  - {use: foreleg, joints: "7 78, 2 94, -16 100, -12 114", size: 0.95, with: {foot: hoof}}
  - {use: horses/head, at: -18 46, size: 0.92, tilt: -38, sway: 6}
  - {use: rider, at: 24 66, size: 1.1, tilt: -12}
screaming:
  - {use: back, at: 26 62, size: 0.95, tilt: -32}
  - {use: tail, spine: "44 104, 48 80, 42 60, 47 40, 42 22"}
  - {use: foreleg, joints: "4 96, -8 94, -26 78, -36 88", size: 0.95, with: {foot: hoof}}
  - {use: horses/barrel, at: 40 108, size: 1.6, tilt: 14}
  - {use: horses/neck, spine: "20 98, 18 62, 2 36", size: 1.55}
  - {use: flank, at: 20 86, tilt: 80}
  - {use: horses/head, at: -2 36, size: 1.22, tilt: -24, sway: 8}
many-knees:
  - {use: limbs/foreleg, with: {foot: horses/another-leg}}
another-leg:
  - stuff: flesh
    limb: 0 0 3, 7 -7 1.7, 13 -13 2.8; 13 -13 2.8, 19 -6 1.6, 25 0 2.5
    across: true
  - {use: limbs/hoof, at: 25 0, tilt: 30}

# A rider sits at the origin.
headless:
  - stuff: cloth
    mass: -2 -29, 8 -30, 20 -30, 34 -35!, 29 -26, 42 -22!, 31 -18, 39 -9!, 26 -10, 26 -1!, 12 -6, 2 -6
    ridges: 4 -28, 18 -28, 31 -32 @1.2; 4 -26, 20 -23, 38 -22 @1.4; 4 -24, 18 -17, 35 -11 @1.4; 4 -20, 14 -11, 24 -4 @1.2
    grain: 2 -28, 34 -32; 2 -16, 26 -3
  - {use: limbs/sleeve, joints: "3 -26, 12 -34, 9 -45", size: 0.45, bend: -10, with: {hand: limbs/fist, held: horses/saber}}
  - {stuff: cloth, tone: 1.3, mass: "-7 -27, 0 -30, 7 -27, 7 -12, 10 2, -5 3, -6 -12", white: "oval -4 -22 .55; oval -4 -18 .55; oval -3.6 -14 .55", cuts: "6 -27 1, -5 -9 1"}
  - {stuff: felt, mass: "-5 -26!, -5.4 -31!, -2.6 -29.4!, -1 -30.6!, 1 -29.6!, 3 -30.6!, 6.4 -32.4!, 6 -27!, 0 -25"}
  - {stuff: lace, mass: "-4.6 -28!, -1.6 -27!, -3.6 -21, -6.4 -18!, -6.6 -23", lines: "-3.6 -27, -4.6 -23, -5.6 -20 @.5"}
  - {stuff: felt, tone: 1.4, limb: "2 -1 4.6, -9 6 3.2; -9 5 3.8, -7 11 2.8, -5 19 2; -5 20 2, -11 22 1.1"}
  - {use: limbs/sleeve, joints: "3 -25, 3 -14, -6 -10", size: 0.48, flip: true, with: {hand: limbs/fist}}
saber:
  - {use: props/sword, size: 1.1}
flayed:
  - {use: limbs/gaunt-arm, joints: "4 -28, 20 -24, 27 -10", size: 0.6, with: {hand: limbs/hanging}}
  - stuff: flesh
    mass: -9 -27, -2 -33, 7 -30, 9 -18, 6 -6, 13 4, -10 4, -4 -6, -7 -16
    ridges: 6 -25, 0 -21, -7 -22 @.9 >4> 6 -13, 1 -10, -4 -11 @.8
    joint: 2 5 10
  - {use: limbs/gaunt-arm, joints: "0 -27, 1 -6, -9 12", size: 0.72, with: {hand: limbs/hanging}}
  - {use: heads/ghoul-profile, at: -9 -36, size: 0.62, tilt: -24, sway: 8}
