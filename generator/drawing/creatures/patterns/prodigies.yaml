# Albion's shapeless and outsize foes.
worm-length:
  - stuff: plate
    limb: 0 0 10, 40 0 11.6, 100 0 12
    across: true
    hollows: 4 -12, 6 0, 4 12 @1.1 >11> 94 -12, 96 0, 94 12 @1.1
    lines: 4 -11, 6 0, 4 11 @1.1 >11> 94 -12, 96 0, 94 12 @1.1
  - {stuff: ivory, mass: "66 -6!, 77 -6!, 77 6!, 66 6!", lines: "68 -4 .9, 75 -1.6 .9; 68 -1.6 .9, 75 -4 .9; 68 .6 .9, 75 .6 .9; 68 3.2 .9, 75 3.2 .9"}
maw:
  - {stuff: plate, mass: oval 0 0 18, black: oval 0 0 13.6, ragged: 0.4, joint: 16 -10 5}
  - {use: prodigies/teeth, mirror: true, size: 0.58, tall: -1}
  - {use: prodigies/teeth, mirror: true}
teeth:
  - cuts: >-
      2.4 -13.2 2.6, 1.8 -10 1.5, 2.4 -6.6 0; 7.4 -11.2 2.2, 6 -9.4 1.2, 5.8 -7.4 0; 11.2 -7.4 2.6, 8.4 -6 1.5, 6.4 -3 0;
      13.2 -2.4 2, 11.2 -2.2 1.1, 9.4 -1 0; 13.2 2.4 2.6, 10 1.8 1.5, 6.8 2.4 0; 11.2 7.4 2, 9.4 6 1.1, 7.6 5.6 0;
      7.4 11.2 2.6, 6 8.4 1.5, 3.2 6.4 0; 2.4 13.2 2.2, 2.2 11 1.2, 1 9 0
rubble:
  - {stuff: wood, mass: "-120 96!, -50 94, -30 88, 0 92, 20 86, 44 90, 120 94!, 120 112!, -120 112!", ragged: 1.6, puff: 0.5, grain: "0 0, 1 0"}
worm-rearing:
  - {use: prodigies/worm-length, spine: "16 108, 26 76, 26 42, 8 24, -14 34", size: 1.1}
  - {use: prodigies/maw, at: -16 36, size: 0.72, tall: 1.45, tilt: -30}
  - use: prodigies/rubble
worm-boring:
  - {use: prodigies/worm-length, spine: "56 104, 46 64, 32 34, 12 32, -4 56", size: 1.4}
  - use: prodigies/rubble
  - {use: prodigies/maw, at: -8 62, size: 1.35, tall: 1.1, sway: 10}

wailing:
  - {use: mouths/scream, sway: 20}
  - {lines: "-5 -1, -2 -3, 2 -3, 5 -1 @.5; -4 8, 0 10.4, 4 8 @.6"}
cheese-heaped:
  - {stuff: rind, mass: "-34 50, -26 22, -4 12, 20 18, 34 40, 40 70, -40 70", ragged: 1, ridges: "-28 36, -10 26, 12 32, 30 30 @3; -30 52, -10 48, 16 52 @3", grain: "-30 40, 0 20, 30 40"}
  - {use: prodigies/wailing, at: -19 34, size: 0.9, tilt: 24}
  - {use: prodigies/wailing, at: 4 18, size: 0.7, tilt: -24}
  - {use: prodigies/wailing, at: 0 39, size: 1.5}
  - {use: prodigies/wailing, at: 22 38, size: 0.8, tilt: -20}
  - {stuff: rind, mass: "-70 80, -48 56, -26 52, -4 62, 22 52, 48 58, 72 84, 0 92", ragged: 1, grain: "-60 70, -26 56, -4 66, 22 56, 60 70"}
  - {use: prodigies/wailing, at: -32 62, size: 1.1, tilt: 20}
  - {use: prodigies/wailing, at: 26 62, size: 1.2, tilt: -12}
  - {stuff: rind, mass: "-110 104, -70 82, -40 84, -8 76, 24 84, 60 80, 110 100, 0 120", ragged: 1, grain: "-90 92, -8 80, 90 92"}
  - {use: prodigies/wailing, at: -8 84}
cheese-folding:
  - stuff: rind
    mass: -34 34, -20 14, 8 8, 40 20, 66 50, 100 104!, -10 112!, 8 84, 10 58, -2 44, -12 48, -16 62!, -21 48, -27 46, -30 56!
    ragged: 1
    ridges: -26 30, 4 22, 28 46, 30 100 @4; 10 14, 44 34, 66 96 @4
    grain: -30 30, 8 30, 22 100; 0 10, 46 30, 80 100
  - {use: prodigies/wailing, at: -14 26, size: 1.3, tilt: 30}
  - {use: prodigies/wailing, at: 14 30, size: 1.6, tilt: 10}
  - {use: prodigies/wailing, at: 36 50, size: 1.1, tilt: -14}
  - {use: prodigies/wailing, at: 22 68, size: 1.3, tilt: 14}
  - use: prodigies/rubble

giant-groping:
  - {stuff: flesh, limb: "30 112 12, 22 84 9.6, 14 66 7.6", across: true}
  - {use: limbs/claw, at: 14 66, size: 2.7, tall: -1, tilt: -128, with: {jet: horn}}
  - use: prodigies/rubble
giant-sleeping:
  - {use: heads/profile, at: 2 76, size: 3, tilt: 72, with: {complexion: flesh, eyes/aside: prodigies/shut-eye}}
  - use: prodigies/rubble
shut-eye:
  - lines: -1.6 .2, .6 .8, 3 0 @.5; -2.6 -2.8, 0 -3.1, 3.4 -1.9 @.8; -1.4 -1, .6 -1.4, 2.6 -.8 @.2

spine:
  - {stuff: bone, limb: "0 0 1.4, 100 0 1.4; 4 -3 .9, 4 3 .9 >12> 96 -3 .9, 96 3 .9", across: true}
bony-arm:
  - {use: limbs/arm-bones, with: {hand: limbs/hanging}}
specimen-standing:
  - {stuff: jet, limb: "-24 -60 .2, -24 26 .2; 2 -60 .2, 2 10 .2; 26 -60 .2, 26 30 .2; 41 -60 .2, 41 44 .2"}
  - {use: prodigies/bony-arm, joints: "14 44, 41 44, 40 66", size: 0.7, mirror: true, sway: 6}
  - {use: prodigies/spine, spine: "0 108, 3 80, -2 56, 2 28"}
  - {use: prodigies/spine, spine: "0 60, -14 48, -24 38", mirror: true, size: 0.8}
  - {use: growths/ribs, at: 2 78, size: 1.1, tilt: 10}
  - {use: growths/ribs, at: 0 52, size: 1.3, tilt: -6}
  - {use: prodigies/bony-arm, joints: "15 56, 30 70, 22 82", size: 0.75, mirror: true, sway: 4}
  - {use: heads/skull, at: -24 32, size: 0.66, tilt: -24, turn: -0.3}
  - {use: heads/skull, at: 26 34, size: 0.6, tilt: 30, turn: 0.3}
  - {use: heads/skull, at: 2 22, size: 0.85, tilt: 6, sway: 6}
  - {use: heads/skull, at: -9 68, size: 0.42, tilt: -40}
  - {use: heads/skull, at: 6 88, size: 0.42, tilt: 160}
specimen-crawling:
  - {use: prodigies/bony-arm, joints: "2 52, -16 66, -22 78", size: 0.7}
  - {use: prodigies/bony-arm, joints: "30 44, 48 58, 42 76", size: 0.7}
  - {use: prodigies/spine, spine: "-18 48, 4 34, 30 32, 50 44, 70 70"}
  - {use: growths/flank-ribs, at: 32 44, tilt: 14}
  - {use: growths/flank-ribs, at: 2 48, tilt: -18, size: 1.15}
  - {use: prodigies/bony-arm, joints: "24 38, 32 60, 20 76", size: 0.75}
  - {use: prodigies/bony-arm, joints: "-4 42, 8 62, -2 76", size: 0.8}
  - {use: heads/skull, at: 42 27, size: 0.45, tilt: 30}
  - {use: heads/skull, at: 24 22, size: 0.5, tilt: 10, turn: -0.3}
  - {use: heads/skull, at: 5 23, size: 0.55, tilt: -14, turn: -0.3}
  - {use: heads/skull, at: -14 29, size: 0.55, tilt: -30, turn: -0.3}
  - {use: heads/ghoul-profile, at: -29 48, size: 0.9, with: {complexion: bone}}
