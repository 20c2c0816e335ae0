# A limb is drawn straight, with a joint every 30 units, and a pose lays it along its `joints`.
# Elbows point toward -y. Hands and feet point along x from the origin.
arm:
  - stuff: flesh
    limb: 0 0 6, 7 0 6.4, 17 .4 5.4, 30 0 3.7; 30 0 3.9, 38 0 4.8, 50 0 3, 60 0 2.3
    ridges: 1 0 3, 7 -.6 3.4, 13 0 1; 12 2 1, 19 2.2 2.8, 27 1 1; 32 2 1, 38 2 2.2, 56 1 .5; 33 -2 1, 41 -2 1.8, 57 -1 .5
    hollows: 13 -1.4, 20 -1, 27 -.6 @1
    grain: 0 0, 60 0
    across: true
    joint: -3 0 9
  - {use: hand, at: 60 0}
gaunt-arm:
  - stuff: flesh
    limb: 0 0 4.4, 6 0 4, 17 0 2.7, 26 0 2.3, 30 0 3; 30 0 3, 36 0 3, 50 0 1.9, 60 0 2
    ridges: 33 1.2, 42 1, 58 .8 @.9; 33 -1.4, 44 -1, 58 -.8 @.8; 10 .6, 19 .8, 27 0 @1.2
    grain: 0 0, 60 0
    across: true
    joint: -3 0 7
  - {use: hand, at: 60 0}
shaggy-arm:
  - use: limbs/arm
  - {stuff: nap, limb: "31 -1.6 3.4, 40 -3 2.6, 52 -2 1", grain: "30 0, 50 -14"}
  - {stuff: pelt, limb: "-1 0 7, 7 -.6 6.4, 18 -3 3", grain: "0 0, 30 -6"}
arm-bones:
  - stuff: bone
    limb: 0 0 3, 4 0 1.7, 16 0 1.3, 26 0 1.5, 29 0 2.4; 32 1 1.5, 38 1.5 .9, 54 1.2 .8, 59 1 1.2; 31 -1.2 1.5, 38 -1.5 .9, 54 -1.2 .7, 59 -1 1.1
    across: true
  - {use: hand, at: 60 0, with: {flesh: bone}}
sleeve:
  - {use: hand, at: 60 0, size: 0.85}
  - {stuff: linen, mass: "53 -3!, 60 -4.6!, 59 -2, 61.4 0!, 59.6 2, 61 4.8!, 53 3!", lines: "55 -2, 60 -3 @.3 >4> 55 2, 60 3 @.3"}
  - stuff: garb
    limb: 0 0 6, 12 0 6, 30 0 5.2; 30 0 5.2, 40 0 5, 50 0 4
    ridges: 14 -4, 19 0, 21 5 @1.1 ~5~ 42 -4, 39 0, 37 5 @1.1
    grain: 0 0, 60 0
    joint: -4 0 8
  - {stuff: garb, tone: 1.3, mass: "44 -6.4!, 55 -4.6!, 55.6 0, 55 4.6!, 44 6!, 45 0", white: oval 47.5 -3 .7; oval 47.8 .2 .7}
wide-sleeve:
  - {use: hand, at: 58 0, size: 0.9}
  - stuff: garb
    limb: 0 0 6, 14 0 6.4, 30 0 6.4
    mass: 27 -5, 38 -9, 52 -15!, 54 -5, 56 4!, 42 5.4, 29 6
    ridges: 4 -3, 16 -2, 28 -4 @1.3; 6 3, 18 2, 28 3 @1.2; 31 -4, 41 -7, 51 -12 @1.2 ~4~ 32 4, 43 3, 54 2 @1.1
    black: 52 -13.6!, 55.4 -6, 55.6 -2.6!, 52.6 -4
    grain: 0 0, 60 0
    joint: -4 0 8
mailed-arm:
  - {stuff: steel, limb: "0 0 5, 30 0 4.2; 30 0 4.4, 40 0 4.4, 58 0 3", grain: "0 0, 60 0", lines: "14 -5, 16 0, 14 5 @.7 >3> 23 -4.6, 25 0, 23 4.6 @.7"}
  - {use: hand, at: 60 0, with: {flesh: steel}}
  - {stuff: steel, mass: "50 -5!, 60 -3!, 60 3!, 50 5!, 51.6 0; 26 -4, 30 -8.6!, 34 -4, 34 3, 30 5, 26 3"}
  - {stuff: steel, mass: "-6 0, -3 -7, 5 -8.4, 13 -7!, 15 0, 13 7!, 4 8, -3 6", lines: "3 -8, 5.6 0, 3 8 @.8; 8 -8, 10.4 0, 8 7.6 @.8", across: true, grain: "0 0, 1 0"}

claw:
  - stuff: flesh
    limb: >-
      0 -.8 1.7, 7.4 -4.6 1.35, 11 -7.4 .8, 14 -8.6 1.05, 17.6 -8 .7, 19.4 -7 .65;
      0 0 2, 9 -2 1.5, 13.4 -3.6 .9, 17 -3.8 1.15, 20.6 -2 .8, 22.4 -.4 .7;
      0 .4 2, 9.4 1 1.5, 14 .8 .9, 17.4 1.6 1.15, 20.4 4.2 .8, 21.4 6 .7;
      0 .8 2, 8.6 3.4 1.5, 12.4 4.8 .9, 15 6.4 1.1, 16.4 9.4 .8, 16.4 11 .7;
      0 1 1.9, 3.4 5 1.6, 4.6 8.6 1.1, 7 11.6 .8
    ridges: 1 -1 .3, 7.4 -4.6 .9 >4> 1 1 .3, 8.6 3.4 1
    grain: 0 0, 1 0
    across: true
    joint: -1 0 3.6
  - stuff: jet
    limb: >-
      19.4 -7 .7, 22 -5.6 .5, 23.6 -3 0; 22.4 -.4 .75, 24.6 2 .55, 25.2 5.4 0; 21.4 6 .75, 22.4 9 .55, 21.6 12.4 0;
      16.4 11 .75, 16 14 .5, 14 16.4 0; 7 11.6 .8, 8.6 14 .5, 11.4 15 0
# From the back, with the fingers long and slack.
hanging:
  - stuff: flesh
    limb: >-
      0 -.8 1.6, 8 -3 1.2, 11.4 -4.2 .75, 14 -4.8 .9, 18.6 -4.6 .55; 0 0 1.9, 9 -1 1.3, 13 -1.6 .8, 16 -1.9 1, 22 -1.4 .6;
      0 .4 1.9, 9.4 1.2 1.3, 13.6 1.4 .8, 17 1.4 1, 23 1.2 .6; 0 .8 1.8, 9 3.2 1.3, 12.6 4.2 .8, 15.6 4.7 1, 21 4.2 .6;
      0 1 1.7, 4 4.2 1.4, 7.6 6.6 1, 12 7.4 .65
    ridges: 1 -1 .3, 8 -3 .8 >4> 1 1 .3, 9 3.2 .9
    grain: 0 0, 1 0
    across: true
    joint: -1 0 3.4
  - if: talons
    stuff: jet
    limb: 18 -4.6 .6, 23.6 -3.8 0; 21.4 -1.4 .65, 28 -.6 0; 22.4 1.2 .65, 29 1 0; 20.4 4.2 .65, 26.6 3.2 0; 11.6 7.4 .7, 16 7.4 0
# It grips whatever is `held`, which stands up through it along -y.
fist:
  - {use: held, at: 7.6 0}
  - {stuff: flesh, limb: "0 0 2.2, 4 0 3.3, 6 0 3.6", across: true, joint: -1 0 3.4}
  - stuff: flesh
    limb: 6 -2.8 1.2, 9 -3 1.1, 10.6 -2.6 .9 >4> 5.6 3.2 1, 8 3.2 .95, 9.6 3.4 .8; 2 -1.6 1.5, 5 -4.2 1.2, 8.4 -4.6 .8
    across: true
    lines: 6.4 -1.9, 11 -1.7 @.4 >3> 6.2 2.2, 10.2 2.4 @.4
other-fist:
  - {use: limbs/fist, with: {held: other-held}}
paw:
  - stuff: flesh
    limb: -2 0 2.5, 2 0 3.2; 1 0 2, 4 2.6 1.7, 6 5.6 1.4; 1 0 2, 5 0 1.7, 7.4 2.4 1.4; 1 -1 2, 5 -2.4 1.6, 7.6 -1 1.3
    lines: 3.4 1, 6.6 4 @.5; 4 -1.4, 8 .8 @.5
    joint: -2 0 4
  - {stuff: ivory, limb: "6.4 6 .7, 8 8 .4, 9.6 8.4 0; 8 3 .7, 10.4 4.4 0; 8.4 -.6 .6, 10.6 .6 0"}
hoof:
  - {stuff: flesh, limb: "-2 0 2.3, 1 0 3, 5 .4 2.3", across: true, joint: -2 0 3.6}
  - {stuff: steel, mass: "5 -2.6!, 10.4 -3!, 11 4.8!, 5 3.2!, 4.4 0", grain: "0 0, 1 0"}
cloven-hoof:
  - {stuff: flesh, limb: "-2 0 2.3, 2 0 3.3, 7 0 3", across: true, joint: -2 0 3.6}
  - {stuff: steel, mass: "7 .3!, 7 3.8, 12 4.8, 18 2!, 13 .9; 7 -.3!, 7 -3.8, 12 -4.8, 18 -2!, 13 -.9", grain: "0 0, 1 0"}
  - {stuff: nap, limb: "0 0 2.8, 3 0 3"}

# Shoulder, elbow, wrist and foot; then hip, stifle, hock and foot.
foreleg:
  - stuff: flesh
    limb: 0 0 8, 14 0 8, 30 0 5; 30 0 5, 38 0 4.6, 54 0 2.5, 60 0 2.9; 60 0 2.8, 68 0 2, 90 0 2
    ridges: 2 2, 14 3, 28 1 @3; 10 -4, 20 -3, 29 -2 @2.4; 32 1.6, 40 1.4, 57 .6 @1.6; 64 -.8, 88 -.8 @.6
    grain: 0 0, 90 0
    joint: 2 0 13
  - {use: foot, at: 90 0}
hindleg:
  - stuff: flesh
    limb: 0 0 11, 14 0 10.6, 30 0 6.6; 30 0 6.4, 40 0 5, 54 0 2.6, 60 0 3.2; 60 0 3, 68 0 2.1, 90 0 2
    ridges: 0 4, 14 5, 28 2 @3.6; 4 -5, 16 -5, 30 -3 @3; 34 -2, 44 -2, 59 -2 @1.2
    grain: 0 0, 90 0
    joint: -2 0 14
  - {use: foot, at: 90 0}
leg-bones:
  - stuff: bone
    limb: 0 0 4.4, 8 0 2.2, 24 0 1.8, 29 0 3; 32 0 2.6, 38 0 1.7, 54 0 1.4, 59 0 2.4; 62 0 2.2, 68 0 1.3, 84 0 1.2, 90 0 2
    across: true
  - {use: foot, at: 90 0, with: {flesh: bone}}
