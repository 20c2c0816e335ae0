# Headgear, in the space of a head. The names of those for a profile end in `aside`.
brim-shadow:
  - {black: "-9.4 -8, 0 -10, 9.4 -8, 9 -2.6, 4 -3, 0 -4, -4 -3, -9 -2.6"}
tricorn:
  - {stuff: felt, mirror: true, mass: "0 -20, 7 -18.6, 10 -11, 0 -8"}
  - {stuff: felt, mirror: true, mass: "0 -3.4!, 6 -7, 12 -6.6, 20 -9!, 15 -16, 8 -16, 3 -11.6, 0 -8", cuts: "0 -7.4 .6, 3.4 -11.6 .8, 8 -15.4 .8, 14.6 -15.4 .8, 19 -9.4 .6", grain: "0 0, 1 0"}
tricorn-aside:
  - {stuff: linen, limb: "4 -17 1, 14 -22 3, 23 -18 3, 27 -9 .3", ragged: 0.6, lines: "8 -19, 12 -17 @.4 ~9~ 25 -14, 22 -11 @.4; 5 -18, 14 -22.4, 23 -18, 26.6 -10 @.5"}
  - {stuff: felt, mass: "-7 -11, -4 -19, 5 -20, 10 -12"}
  - {stuff: felt, mass: "-18 -7!, -10 -12, -2 -13.6, 5 -18, 11 -16, 16 -5!, 6 -6, -6 -6", cuts: "-17 -7.4 .5, -10 -11.4 .8, -2 -13 .8, 5 -17.2 .8, 10.6 -15.4 .8, 15.2 -5.6 .5", grain: "0 0, 1 0"}
tall:
  - use: hats/brim-shadow
  - {stuff: felt, mass: "-18 -5, -9 -10, 9 -10, 18 -6, 9 -4.6, 0 -5, -9 -4", grain: "0 0, 1 0"}
  - {stuff: felt, tone: 1.3, mass: "-9.4 -8!, -7.4 -26!, 0 -27, 7.4 -26!, 9.4 -8!, 0 -7", cuts: "-9 -11.6 .5, 0 -10.6 .5, 9 -11.6 .5"}
tall-aside:
  - {use: hats/tall, at: 1 -1, tilt: -4}
mask:
  - {mirror: true, black: "0 -3.4, 5 -4.6, 9.2 -3.4!, 9 1, 5 2.6, 2 1.4, 0 1", white: "2.4 -.6!, 4 -1.5, 6.2 -1.2!, 4.3 -.1", lines: "4.1 -1.7 1.2, 4.1 -.4 1.2"}
scarf:
  - {stuff: cloth, mirror: true, mass: "0 3, 5 4.4, 9.6 3.4!, 9 12, 5 19, 0 25!", ridges: "0 8 .8, 5 8 .8, 9 5 .4; 0 14 1, 5 12.6 .8, 9 8 .4; 0 20 1, 5 17 .8, 8.6 11 .4", grain: "0 10, 9 5"}
queue:
  - {stuff: hair, mass: "-1 -9, 9 -10, 12 0, 13 10, 17 22, 11 18, 6 6, 4 -3", grain: "0 -8, 10 0, 15 22"}
side-locks:
  - {stuff: hair, mirror: true, mass: "8.6 -8, 11.6 -6, 13 6, 13 14, 9.6 12, 9.6 0", grain: "10 -8, 12 16"}
highwayman:
  - use: hats/side-locks
  - use: hats/mask
  - use: hats/scarf
  - use: hats/tricorn
highwayman-aside:
  - use: hats/queue
  - {black: "-9.6 -4.4!, -2 -4, 6 -4.4!, 6 -2.4!, -2 0, -6 2, -10.8 .8!", white: "-7 -1.2!, -5.6 -1.9, -3.8 -1.2!, -5.6 -.5", lines: "-6.2 -2 1, -6.2 -.5 1; -9.8 7.4, -7 7.8, -4.4 6.6 @1"}
  - use: hats/tricorn-aside
bone-man:
  - use: brutes/lank-hair
  - use: hats/tall
bone-man-aside:
  - use: brutes/lank-side-hair
  - use: hats/tall-aside
wig:
  - stuff: curls
    mirror: true
    mass: 0 -10.6!, 0 -17!, 5 -21, 11 -18, 14 -8, 16 6, 18 20, 15 30, 9 27, 8.4 12, 8.8 0, 7.4 -8, 3 -10
    ragged: 0.5
    grain: 10 -20, 14 30
wig-aside:
  - stuff: curls
    mass: -7.6 -10, -8 -17, -1 -21, 9 -17, 14 -6, 17 10, 21 26, 12 31, 3 26, 1.6 10, 1 -2, -2 -8
    ragged: 0.5
slick-hair:
  - {stuff: felt, tone: 1.6, mirror: true, mass: "0 -8!, 3.6 -11.4, 7 -10, 8.6 -2!, 10.4 -2, 10 -10, 6 -15.4, 0 -17", grain: "0 -8, 2 -17; 8 -3, 10 -14"}
long-hair:
  - use: hats/side-locks
  - use: hats/slick-hair
slick-hair-aside:
  - use: hats/queue
  - {stuff: felt, tone: 1.6, mass: "-7.8 -10.6!, -4 -15, 3 -16.4, 10 -12, 11.6 -2, 8 4!, 6 -2.6, 1 -3!, -1.6 -9", grain: "-7 -11, 3 -14, 11 -4"}
# A hood comes in two halves, one behind the head and one over it.
cowl:
  - stuff: garb
    mirror: true
    mass: 0 -23, 8 -20, 14 -10, 16 4, 20 17, 16 26, 0 32
    ridges: 1 -21 .4, 10 -14 .9, 14 2 1.1, 16 16 1.2, 4 29 .8
    grain: 8 -20, 16 0, 18 26
    black: 0 -17, 8 -12, 11.4 0, 11.4 13, 6 22, 0 27
hood:
  - {black: "-9.6 0, -8 -11, 0 -16, 8 -11, 9.6 0, 7 -5, 0 -7, -7 -5"}
  - {stuff: garb, mass: "0 -20, 9 -15, 12.4 0!, 8 -7, 1 -10.4, -6 -8.6, -12.4 2!, -9.6 -14", ridges: "-11 -2, -6 -12, 2 -14, 10 -6 @1", grain: "-12 0, 0 -14, 12 0", joint: 0 -22 9}
hood-aside:
  - stuff: garb
    mass: -13 -7!, -7 -16, 3 -19, 13 -14, 19 -2, 22 12, 20 24, 4 26, -5 22!, 0 12, 0 1, -4 -5
    ridges: -10 -9 .5, 0 -7 1, 4 4 1.2, 1 20 .8 ~4~ -2 -17 .5, 12 -11 1, 17 4 1.2, 17 22 .8
    grain: -8 -14, 6 -2, 8 24
    black: -13 -7!, -4 -5.6, .6 0, .6 12, -5 22!, -2 11, -2.4 1, -5 -3.6
helm:
  - {stuff: steel, mirror: true, mass: "0 -23!, 6 -18, 11 -11, 12.4 0, 13 15!, 8 19!, 8 6, 8.6 -3.4!, 4 -5, 0 -3.6!", ridges: "0 -22 .8, 0 -6 .8", cuts: "0 -6 .5, 4 -7 .5, 11 -5.6 .5", white: "oval 10.6 2 .55; oval 10.8 8 .55; oval 10.8 14 .55"}
helm-aside:
  - {stuff: steel, mass: "-13 -4.6!, -9 -9, -5 -16, 3 -19, 11 -14, 14 -3, 16 7, 23 14!, 10 12, 2 8!, 1 -3, -5 -4.4", cuts: "-11 -6 .5, 1 -6 .5, 13 -1 .5", white: "oval 3.6 -1.6 .9; oval 6 7 .5; oval 11 8 .5"}
galea:
  - {stuff: hair, mirror: true, mass: "0 -17, 0 -27, 11 -25, 18 -16, 11 -11", grain: "1 -12, 2 -30; 8 -10, 24 -20"}
  - use: hats/helm
galea-aside:
  - {stuff: hair, mass: "-5 -17, -5 -25, 6 -27, 17 -20, 20 -8, 12 -10", grain: "-2 -14, -2 -30; 10 -10, 24 -18"}
  - use: hats/helm-aside
mortarboard:
  - use: brutes/beard
  - {stuff: felt, mass: "-10.4 -5.6!, -9 -14!, 9 -14!, 10.4 -5.6!, 0 -7; -21 -14!, 0 -20!, 21 -14!, 0 -10!", cuts: "-20 -14 .5!, 0 -10.6 .5!, 20 -14 .5"}
  - {lines: "-15 -13 1.4, -15 -7 .5, -15 -4 1.3, -15 -3 0; 12 -12 1.4, 12 -3 .5, 12 0 1.3, 12 1 0; -3 -7 1.6, -3 -4 .5; 18 -14 1.2, 18 -9 .4, 18 -7 1.1, 18 -6 0"}
mortarboard-aside:
  - {use: hats/mortarboard, at: 1 -1, with: {brutes/beard: ""}}
  - {stuff: hair, mass: "-11 16, 0 13, 6 6, 5 18, -6 26", grain: "0 8, -6 30"}
veil:
  - lines: -9 -5 .3, -10.6 8 .35, -10 22 0 >13> 9 -5 .3, 10.6 8 .35, 10 22 0
  - use: hats/tall
veil-aside:
  - lines: -13 -5 .3, -14 8 .35, -11 22 0 >14> 9 -5 .3, 10.6 8 .35, 10 22 0
  - use: hats/tall-aside
# Four faces' worth, badly joined.
seams:
  - lines: .6 -11 .5, -.6 -3 .6, 1 6 .6, -.4 18 .5; -9 3 .5, -2 1.6 .6, 3 3.6 .6, 9 2 .5; -7.4 1.4, -7 4 @.4 ~8~ 7 1, 7.4 3.6 @.4
  - use: hats/hood
rook-crown:
  - {stuff: hair, mirror: true, mass: "0 -9.6, 6 -9, 10 -1, 13 -8, 10 -18, 0 -22", grain: "1 -8, 2 -26; 9 -4, 18 -20"}
  - {use: hats/rook, at: 1 -21, size: 0.8}
rook-crown-aside:
  - {stuff: hair, mass: "-7 -10, -4 -18, 8 -20, 15 -10, 12 3, 4 -2, -1 -8", grain: "-6 -10, 8 -16, 20 -22; 2 -2, 18 -6"}
  - {use: hats/rook, at: 4 -19, size: 0.8}
rook:
  - stuff: felt
    tone: 1.5
    mass: -12 -11!, -7 -13, -4 -14, -1 -11, 5 -7, 15 1!, 5 -1, -2 -1, -6 -6, -7 -10
    grain: -6 -10, 14 0
    white: oval -5 -11.8 .55; -12 -11!, -7.4 -12.6!, -7.2 -10.8!
# A mask of linen under a tower of straw.
guiser:
  - {stuff: straw, mirror: true, mass: "0 -34, 4 -32, 9 -16, 13 -6, 0 -6", grain: "3 -4, 2 -40; 11 -6, 9 -36"}
  - {stuff: straw, mirror: true, mass: "0 10, 9 -8, 14 -4, 18 14, 10 22, 0 24", grain: "10 -6, 20 26; 2 10, 3 30"}
  - stuff: face
    mirror: true
    mass: 0 -11, 7 -9, 8.6 0, 6.4 10, 0 17!
    ridges: 0 -4 .7, 0 5 1.3
    across: true
    black: 1.8 -1.4!, 4 -3, 6.8 -.6!, 4 .4; 0 8, 1.6 9, 1.6 12, 0 13.4
    lines: 4.2 1, 4.2 8 @.8; 1.4 -5 .5, 4.6 -6.4 .7, 7 -4.6 0; 0 -10, 0 -5 @1
  - {stuff: felt, limb: "-11 -9 1.3, 0 -11 1.3, 11 -9 1.3; -5 -24 1, 5 -24 1"}
  - {use: props/bell, at: 14 -7, size: 0.4, mirror: true}
owl:
  - stuff: lace
    mirror: true
    mass: 0 -5!, 4 -8.6, 9 -6, 10 1, 6.6 7, 0 10.6!
    hollows: 3.4 -1 2.4, 5.4 -1 2.4
    grain: 0 0, 1 0
    black: 1.8 .6!, 2.8 -2.4, 5.6 -2.6, 7.2 -.6, 5.4 1.8; 0 1.6, 1.1 4, 0 8.4!
    lines: 3 -3.8, 2.6 -6 @.35 >4> 7.6 -2.8, 9 -4.4 @.35 >4> 7 2, 8.4 3.6 @.35 >3> 3.4 3, 3.4 6.4 @.35
  - use: hats/hood
