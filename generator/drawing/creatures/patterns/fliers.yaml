# The moth, the bat and the Reegant. A wing grows from the origin toward the right.
moth-wings:
  - stuff: dust
    mass: 1 4, 22 8, 35 22, 33 38, 24 42, 19 54!, 12 40, 2 26
    ragged: 0.8
    puff: 0.25
    light: 29 16, 27 30, 14 36 @2.4
    dark: 22 10, 21 24, 8 29 @2; 34 22, 31 36, 18 43 @1.6
    grain: 2 6, 34 20; 2 8, 28 38; 2 12, 14 46
    lines: 3 8 .7, 33 22 .2 >4> 3 12 .7, 17 46 .2
  - stuff: dust
    mass: 1 -4, 14 -22, 32 -36, 48 -40!, 45 -24, 46 -6, 39 10, 20 13, 2 8
    ragged: 0.8
    puff: 0.25
    light: 22 -28, 28 -10, 23 11 @2.4; 39 -37, 40 -14, 34 10 @2
    grain: 2 -2, 46 -40; 2 0, 46 -10; 2 4, 38 11
    lines: >-
      3 -1 .8, 45 -36 .2 >6> 3 4 .8, 38 9 .2; 15 -22 2!, 20 -17 3!, 18 -10 3!, 22 -5 3!, 18 3 3!, 19 12 2;
      29 -33 2!, 35 -26 3.4!, 32 -19 3.4!, 36 -11 3.4!, 31 -3 3.4!, 30 11 2; 44 -36 1, 42 -24 1.6, 43 -6 1.6, 37 9 1
moth-body:
  - stuff: sinew
    tone: 1.25
    limb: 0 10 7, 0 24 11, 0 37 9, 0 48 1.6
    hollows: -10 17, 0 20, 10 17 @1 >5> -6 40, 0 43, 6 40 @.8
    lines: -10 17, 0 20.4, 10 17 @.8 >5> -6 40, 0 43.4, 6 40 @.7
    across: true
  - {use: spiders/leg, joints: "5 4, 15 10, 17 22, 11 30", size: 0.45, mirror: true, sway: 4}
  - {use: spiders/leg, joints: "6 0, 19 2, 25 14, 22 24", size: 0.45, mirror: true, sway: 4}
  - {stuff: pelt, tone: 1.35, mirror: true, mass: "0 -16, 10 -14, 14 -4, 9 7, 0 13", grain: "2 -8, 18 -12; 4 -2, 12 12; 0 0, 0 16"}
  - {use: fliers/feeler, at: 2 -14, mirror: true, sway: 7}
  - {stuff: ivory, mirror: true, limb: "2.6 -3 1.4, 3.8 5 1.2, 1.4 17 0"}
  - {stuff: nap, tone: 0.35, mirror: true, mass: "0 -15, 7 -13, 9 -7, 5 -1, 0 0", grain: "1 -4, 8 -18"}
  - {use: eyes/lamp, at: 4.8 -8, size: 1.15, mirror: true}
feeler:
  - stuff: jet
    limb: >-
      0 0 .5, 3 -10 .4, 9 -19 .3, 16 -23 0; 1.4 -5 .25, -2 -9 0 >6> 6 -15 .25, 2.6 -21 0 >5> 13 -22 .2, 12.6 -25 0;
      1.4 -5 .25, 5.6 -6 0 >6> 6 -15 .25, 12.4 -14 0 >5> 13 -22 .2, 16 -20.6 0
moth-spread:
  - {use: fliers/moth-wings, at: 2 44, mirror: true, sway: 3}
  - {use: fliers/moth-body, at: 0 44}
moth-stooping:
  - {use: fliers/moth-wings, at: 0 46, size: 0.95, tall: 0.7, tilt: 78, flip: true}
  - {use: fliers/moth-wings, at: 0 52, size: 1.15, tall: 0.75, tilt: -38}
  - {use: fliers/moth-body, at: -8 54, size: 1.05, tilt: -52}

bat-face:
  - stuff: muzzle
    mirror: true
    mass: 3 -8, 6 -19, 15 -29!, 18 -17, 15 -6, 9 -1
    black: 7 -7, 9 -17, 14.4 -25!, 15.4 -16, 12.6 -7
    cuts: 8.4 -9, 13 -9.6 @.5 >6> 12.4 -21, 15 -21 @.4
    grain: 6 -4, 15 -28
  - {stuff: nap, mirror: true, mass: "0 -12, 9 -10, 13 0, 10 10, 0 15", grain: "1 -4, 4 -16; 4 2, 16 6"}
  - stuff: muzzle
    tone: 1.2
    mirror: true
    mass: 0 -7, 6 -6, 9 -1, 8 7, 5 15, 0 17.4
    ridges: 1.6 -3.6 1, 7 -5.4 1.2; 2 4 1.4, 6.6 3.4 1.6
    grain: 0 4, 9 -4
  - {use: mouths/needles, at: 0 6.6, size: 1.2}
  - {use: mouths/sabers, at: 2 6, size: 0.8, tilt: 12, mirror: true, if: fangs}
  - {stuff: chitin, tone: 1.3, mirror: true, mass: "0 -6!, 1.6 -2, 3.6 1.6, 2.6 4, 0 4.4", black: ".6 1, 2 .6, 2.4 2.6, 1 3"}
  - {use: eye, at: 5.4 -2, size: 0.72, tilt: -14, mirror: true}
  - {use: heads/anchors, at: 0 2, size: 0.9}
bat-flying:
  - {use: back, at: 4 72, size: 0.6, tilt: 30, mirror: true}
  - {use: fliers/bat-spread, at: 0 52, tilt: -10, sway: 5}
bat-spread:
  - {use: tail, spine: "0 24, 4 38, 18 42, 30 34, 40 38", size: 0.7}
  - {use: growths/wing, at: 6 -2, size: 0.85, tall: 1.15, mirror: true, sway: 4}
  - {use: limbs/gaunt-arm, joints: "5 16, 12 22, 13 31", size: 0.42, mirror: true, with: {hand: limbs/hanging}}
  - {stuff: pelt, mirror: true, mass: "0 -12, 10 -8, 12 6, 7 20, 0 26", grain: "2 -6, 14 4; 2 0, 3 28"}
  - {use: chest, at: 0 14, size: 0.7}
  - {use: fliers/bat-face, at: 0 -9, size: 0.85, turn: -0.12}
bat-crawling:
  - {use: back, at: 6 36, size: 0.6, tilt: -30, mirror: true}
  - {use: tail, spine: "0 24, 4 10, 18 6, 30 12, 40 6", size: 0.7}
  - {use: limbs/gaunt-arm, joints: "5 32, 17 26, 14 14", size: 0.55, mirror: true}
  - {use: growths/wing, at: 8 56, size: 0.72, tall: -1.35, tilt: -8, mirror: true, sway: 3}
  - {stuff: pelt, mirror: true, mass: "0 22, 9 28, 16 46, 14 62, 0 70", grain: "4 66, 6 20"}
  - {use: chest, at: 0 38, size: 0.8}
  - {use: fliers/bat-face, at: 0 68, size: 1.3, tilt: 8, sway: 6, turn: 0.12}

pinions:
  - stuff: membrane
    tone: 0.8
    limb: 8 -4 2, 8 12 3, 5 30 .2 ~6~ 26 -24 2, 36 -6 3.4, 40 18 .2 ~6~ 32 -30 2, 48 -32 3, 66 -34 .2
    lines: 8 -4 .5, 8 12 .6, 5 28 0 >6> 26 -24 .5, 36 -6 .6, 40 16 0 >6> 32 -30 .5, 48 -32 .6, 64 -34 0
    grain: 8 -4, 8 30; 26 -24, 44 14; 32 -30, 66 -26
  - {stuff: pelt, tone: 0.8, limb: "0 0 5, 14 -10 5, 29 -28 4", grain: "4 -4, 10 14; 26 -26, 42 -14"}
reegant-head:
  - {stuff: nap, tone: 0.4, mirror: true, mass: "0 -9, 7 -10, 11 -15!, 12 -2, 8 8, 0 14", grain: "2 0, 12 -14; 4 4, 3 16"}
  - {use: eyes/lamp, at: 5 -1, size: 1.35, mirror: true}
lights:
  - {use: eyes/lamp, at: -40 22, size: 0.7}
  - {use: eyes/lamp, at: 41 70, size: 0.55}
  - {use: eyes/lamp, at: -38 74, size: 0.45}
reegant-waiting:
  - stuff: membrane
    mirror: true
    tone: 0.75
    mass: 4 36, 12 22, 20 6!, 29 22, 33 50, 30 80, 24 104!, 20 88!, 15 102!, 11 84!, 6 70
    ridges: 19 10 .6, 13 50 1.6, 14 98 .8 ~4~ 21 10 .6, 30 50 1.6, 25 98 .8
    grain: 14 20, 10 100; 24 12, 33 50, 26 100
  - {use: limbs/gaunt-arm, joints: "5 66, 7 84, 5 102", size: 0.8, mirror: true}
  - {stuff: hair, tone: 0.7, mirror: true, mass: "0 26, 12 28, 15 42, 9 62, 0 72", grain: "6 26, 5 76"}
  - {use: limbs/gaunt-arm, joints: "14 40, 19 58, 12 72", size: 0.62, mirror: true, sway: 3, with: {hand: limbs/hanging, flesh: skin, talons: 1}}
  - {use: fliers/reegant-head, at: 0 30, tilt: 12, sway: 6}
  - use: fliers/lights
reegant-flying:
  - {use: fliers/reegant-aloft, at: 0 44, tilt: 12, sway: 4}
  - use: fliers/lights
reegant-aloft:
  - {use: fliers/pinions, at: 5 0, mirror: true, size: 0.95, sway: 4}
  - {use: limbs/gaunt-arm, joints: "4 16, 10 28, 5 38", size: 0.62, mirror: true, sway: 4, with: {talons: 1, hand: limbs/hanging}}
  - {stuff: hair, tone: 0.7, mirror: true, mass: "0 -8, 10 -6, 11 6, 6 18, 0 22", grain: "5 -6, 3 26"}
  - {use: fliers/reegant-head, at: 0 -7, size: 0.95}
