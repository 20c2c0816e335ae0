leg:
  - {stuff: jet, limb: "10 -2 .3, 14 -6.4 0 ~7~ 80 -1 .25, 85 -4 0; 34 2 .3, 39 6 0 ~5~ 78 1 .25, 83 4 0"}
  - stuff: chitin
    limb: 0 0 2.6, 12 0 3.3, 26 0 2.3, 30 0 2.8; 30 0 2.8, 38 0 2.6, 56 0 1.6, 60 0 2; 60 0 1.9, 72 0 1.3, 90 0 .6
    light: 24 0 2, 27 0 2; 52 0 2, 56 0 2
    lines: 28 -3 .7, 28 3 .7; 58 -2 .6, 58 2 .6
    grain: 0 0, 90 0
  - {use: leg-fur}
  - {use: tiptoe, at: 84 0, size: 0.55}
furry:
  - {stuff: nap, limb: "4 0 2.6, 24 0 2.4; 34 0 2.2, 46 0 1.6", light: "20 0 3, 25 0 3"}
face:
  - {use: spiders/palp, mirror: true}
  - {stuff: chitin, mirror: true, mass: "0 -13, 8 -11, 12 -3, 10 5, 0 7", ridges: "0 -10 2, 0 -2 3"}
  - {stuff: ivory, mirror: true, limb: "5 15 1.5, 5 21 1.1, 1 27 0"}
  - {use: mouths/sabers, at: 7 10, size: 1.2, tilt: 10, mirror: true, if: fangs}
  - {stuff: chitin, tone: 1.2, mirror: true, limb: "3.6 5 3.2, 4.6 11 3.6, 4.8 16 2.2"}
  - {stuff: nap, mirror: true, limb: "3.6 4 2.6, 4.4 8 2.6"}
  - unless: eyeless
    use: spiders/eyes
    mirror: true
  - {use: heads/anchors, at: 0 1}
eyes:
  - {use: spiders/eye, at: 2.9 -3.4, size: 1.1}
  - {use: spiders/eye, at: 7.8 -6.4, size: 0.75}
  - {use: spiders/eye, at: 2 1.2, size: 0.5}
  - {use: spiders/eye, at: 6 .6, size: 0.55}
eye:
  - {black: oval 0 0 2.6, white: oval 0 0 1.9, lines: "-1.5 .3, -.8 .3, 1 .3, 1.7 .3 @3", cuts: "-.9 -.3, .1 -.7 @.9"}
palp:
  - {stuff: chitin, limb: "9 2 1.8, 14 8 1.7, 13 16 1.4, 10 21 .8"}
belly:
  - stuff: belly
    mirror: true
    mass: 0 -22, 12 -18, 19 -4, 16 12, 0 20
    grain: 0 18, 0 -22; 12 14, 19 -4, 12 -18
    light: 0 -14, 5 -11, 11 -13 @2; 0 -6, 6 -3, 14 -6 @2; 0 3, 6 6, 13 3 @2
    dark: 0 -10, 6 -7, 13 -9 @1.8; 0 -1, 6 1.6, 14 -1 @1.8
  - {use: chest, size: 1.1}
stalking:
  - {use: back, at: 2 52, size: 0.8, tilt: -20}
  - {use: tail, spine: "38 46, 46 32, 40 16, 26 10, 16 16", size: 0.8}
  - {use: spiders/leg, joints: "-6 62, -20 30, -36 16, -47 30", size: 0.85, sway: 3}
  - {use: spiders/leg, joints: "-8 66, -32 52, -44 68, -46 96", size: 0.8}
  - {use: spiders/leg, joints: "0 66, 4 50, 0 76, -6 96", size: 0.7}
  - {use: spiders/leg, joints: "4 66, 22 56, 32 76, 33 96", size: 0.7}
  - {use: spiders/belly, at: 24 54, tilt: 66, size: 1.05}
  - {stuff: belly, mass: oval -2 66 13 10, grain: "0 0, 1 0"}
  - {use: spiders/leg, joints: "6 69, 30 62, 48 74, 58 97", size: 0.95}
  - {use: spiders/leg, joints: "2 70, 12 44, 22 72, 19 98", size: 1}
  - {use: spiders/leg, joints: "-3 68, -4 36, -14 14, -28 8", size: 1, sway: 3}
  - {use: spiders/leg, joints: "-2 72, -4 82, -16 88, -26 98", size: 0.95}
  - {use: spiders/face, at: -19 62, size: 0.95, tilt: 24, sway: 4, turn: -0.3}
dropping:
  - {stuff: jet, limb: "20 -60 .3, 14 8 .3"}
  - {use: spiders/dangling, at: 0 50, tilt: 20, sway: 6}
dangling:
  - {use: back, at: 8 -6, mirror: true, size: 0.75}
  - {use: tail, spine: "2 -42, 14 -48, 28 -42, 32 -30, 40 -26", size: 0.8}
  - {use: spiders/leg, joints: "5 -2, 24 -18, 24 -40, 8 -54", size: 0.8, mirror: true, sway: 2}
  - {use: spiders/leg, joints: "6 0, 28 -10, 44 -18, 52 -2", size: 0.8, mirror: true, sway: 3}
  - {use: spiders/belly, at: 0 -24, size: 0.95}
  - {use: spiders/leg, joints: "6 3, 28 4, 42 18, 38 36", size: 0.9, mirror: true, sway: 3}
  - {use: spiders/leg, joints: "6 6, 22 16, 25 34, 12 47", size: 0.95, mirror: true, sway: 3}
  - {use: spiders/face, at: 0 8}
