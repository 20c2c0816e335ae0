# What a feature adds at a creature's anchors. Each grows from the origin, up and to the right.
antler:
  - stuff: horn
    sway: 7
    limb: >-
      0 0 1.7, 5 -5 1.3, 12 -10 1.2, 17 -18 1, 17 -27 .7, 14 -34 0; 3 -3 1.1, 1 -8 .7, 2 -13 0;
      8 -7.6 1.1, 6.6 -14 .7, 4 -19 0; 13.6 -12 1, 11 -19 .7, 8.6 -26 0; 15.6 -15 1, 22 -19 .7, 25 -26 0;
      17.4 -22 .8, 21 -27 .5, 21.4 -33 0; 12 -10 .9, 19 -10 .6, 24 -14 0
ram-horn:
  - stuff: horn
    spine: 0 1, 4 -6, 12 -8, 18 -2, 17 7, 11 10, 7.6 6
    limb: 0 0 3, 30 0 3.4, 60 0 2.3, 85 0 1.2, 100 0 0
    tone: 1.3
    across: true
    lines: 4 -3, 5.6 0, 4 3 @.6 >9> 50 -2.8, 51.6 0, 50 2.8 @.6 >6> 84 -1.3, 85 0, 84 1.3 @.4
broken-horn:
  - {stuff: horn, tone: 1.3, mass: "-3 1, -1 -5, 4 -9.6, 10 -11!, 8.4 -9!, 12 -8!, 9 -6.6!, 11 -4.4!, 5.6 -3, 3 2", lines: "-1.6 -3, 1 -1, 4 -1 @.6 >4> 5 -10, 6.6 -7, 7 -4 @.6"}
goat-horn:
  - stuff: horn
    spine: 0 1, 3 -6, 10 -11, 13 -18, 10 -26
    limb: 0 0 2.8, 30 0 2.4, 70 0 1.3, 100 0 0
    across: true
    lines: 4 -3, 6 0, 4 3 @.55 >10> 70 -1.3, 72 0, 70 1.3 @.4
worn-horn:
  - {stuff: horn, mass: "-2.6 1, -1 -4, 1 -7.6!, 6 -7.6!, 4 -3, 3 2", cuts: "1 -7.2 .7, 5.8 -7.2 .7", across: true}
wing:
  - stuff: membrane
    mass: 0 0!, 12 -12!, 22 -36!, 40 -38, 60 -28!, 51 -22, 57 -4!, 46 -6, 45 14!, 35 7, 26 22!, 18 15, 2 22!
    puff: 0.25
    hollows: 25 -33, 39 -29, 52 -21 @3; 25 -30, 38 -17, 46 -6 @3.4; 23 -28, 31 -9, 35 6 @3.4; 19 -22, 18 -3, 15 14 @4
    ridges: 22 -36, 42 -24, 56 -5 @2; 22 -36, 37 -12, 45 13 @2; 22 -36, 27 -8, 26 21 @2
    grain: 22 -36, 60 -26; 22 -36, 56 -4; 22 -36, 44 14; 22 -36, 24 22
  - stuff: horn
    limb: >-
      0 0 3, 12 -12 2; 12 -12 2.1, 18 -25 1.3, 22 -36 1.8; 22 -36 1.2, 40 -38 .8, 61 -28 .1; 22 -36 1, 42 -24 .8, 58 -3 .1;
      22 -36 1, 37 -12 .8, 45 15 .1; 22 -36 1, 27 -8 .7, 26 23 .1; 22 -36 1.3, 21 -41 .8, 17 -43 0
# A tail is laid along a spine.
tail:
  - stuff: tail-skin
    limb: 0 0 3.2, 25 0 2.6, 50 0 2, 75 0 1.2, 100 0 .1
    across: true
    lines: 4 -3, 5 0, 4 3 @.45 >26> 90 -.6, 90.4 0, 90 .6 @.3
brush:
  - {stuff: pelt, limb: "0 0 2.6, 40 0 4.6, 90 0 2"}
# Open flesh, about twenty units across.
ribs:
  - {stuff: ink, mass: "0 -11, 9 -9, 13 0, 12 11, 6 13, 0 8", mirror: true}
  - {stuff: bone, mirror: true, limb: "1 -9 .8, 6 -9.6 .9, 10 -7 .6 >6> 2 6 .7, 7 11 .9, 12 9 .6; 0 -11 1.4, 0 6 1"}
flank-ribs:
  - {stuff: ink, mass: "-13 -9, 0 -11, 14 -9, 14 4, 2 12, -12 10"}
  - {stuff: bone, limb: "-11 -10 .9, -8 0 1.1, -11 11 .5 >7> 11 -10 .9, 14 -3 1, 12 4 .5; -14 -10 1.3, 0 -11.4 1.3, 15 -10 1.3"}
# A speech scroll, as in old woodcuts, arched over the head.
scroll:
  - {use: growths/scroll-length, spine: "-15 9, -25 2, -27 -12, -15 -26, 4 -30, 22 -24", size: 0.95}
scroll-length:
  - stuff: ivory
    mass: 0 0!, 15 -2, 35 -3, 55 -3, 80 -3, 100 -3.4!, 93 0!, 100 3.4!, 80 3, 55 3, 35 3, 15 2
    lines: >-
      18 1, 20 -1.2 @.6 ~6~ 35 1.4, 37 -1.4 @.7; 43 1.4, 45 -1.4 @.7 ~5~ 58 1.4, 60 -1.4 @.7;
      66 1.4, 68 -1.4 @.7 ~7~ 86 1.4, 88 -1.4 @.7
flies:
  - {use: growths/fly, at: -20 -14, size: 0.6, sway: 90}
  - {use: growths/fly, at: -27 -9, size: 0.45, sway: 90}
  - {use: growths/fly, at: -31 -19, size: 0.5, sway: 90}
  - {use: growths/fly, at: -23 -23, size: 0.4, sway: 90}
  - {use: growths/fly, at: -17 4, size: 0.6, sway: 90}
  - {use: growths/fly, at: -25 9, size: 0.5, sway: 90}
  - {use: growths/fly, at: -33 1, size: 0.4, sway: 90}
  - {use: growths/fly, at: -21 18, size: 0.45, sway: 90}
  - {use: growths/fly, at: 19 -4, size: 0.6, sway: 90}
  - {use: growths/fly, at: 27 -12, size: 0.45, sway: 90}
  - {use: growths/fly, at: 22 -21, size: 0.4, sway: 90}
  - {use: growths/fly, at: 30 3, size: 0.45, sway: 90}
fly:
  - {stuff: jet, mirror: true, mass: ".2 -.4!, 2 .2, 2.6 2, 1 1.6", limb: "0 -1.3 .6, 0 -.3 .8, 0 1.2 .7"}
