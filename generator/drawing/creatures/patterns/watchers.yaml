# People on covers, seen from behind. They are 100 tall, and stand on the origin.
watchman:
  - {use: props/lantern, at: 27 -62, size: 0.72}
  - use: watchers/caped
  - {use: watchers/tricorn, at: 0 2}
pilgrim:
  - {use: props/staff, at: 27 -61, tilt: -2}
  - use: watchers/gowned
  - use: watchers/shoulder-cape
  - use: watchers/hair
  - use: watchers/collar
  - {use: watchers/broad-hat, at: 0 1.6}
duelist:
  - {use: props/sword, at: 19 -47, tilt: 152, size: 0.62, tall: 1.25}
  - use: watchers/legs
  - {stuff: cloth, limb: "10 -76 4.2, 16 -62 3.6, 18 -51 3.4"}
  - {stuff: felt, mass: oval 19 -46.6 2 2.6}
  - use: watchers/cloak
  - use: watchers/hair
  - use: watchers/collar
  - {use: watchers/broad-hat, at: 0 1.6}
  - {stuff: straw, mass: "5 -97, 0 -104, -10 -104, -20 -96, -23 -88!, -14 -95, -5 -98", grain: "5 -99, -8 -103, -24 -90"}
highwayman:
  - {use: props/pistol, at: 27 -62, tilt: -58, size: 0.62}
  - use: watchers/caped
  - {use: watchers/tricorn, at: 0 2}
lady:
  - {use: props/lantern, at: 27 -62, size: 0.66}
  - use: watchers/gowned
  - use: watchers/hood
scholar:
  - {use: props/lantern, at: 27 -62, size: 0.72}
  - use: watchers/gowned
  - use: watchers/hair
  - {stuff: linen, mass: "-9 -82!, 0 -83, 9 -82!, 7 -70, -1 -57!, -8 -70", ridges: "-6 -80, -1 -62 @1; 6 -80, 0 -62 @1"}
  - {stuff: felt, mass: "-5 -91!, -5 -96!, 5 -96!, 5 -91!, 0 -90"}
  - {stuff: jet, mass: "-13 -96!, 0 -99.6!, 13 -97!, 1 -94!", limb: "-9 -96 .3, -11 -91 .4, -13 -86 1"}
reaper:
  - {use: props/scythe, at: 27 -61, size: 0.85, flip: true, tilt: -3}
  - use: watchers/caped
  - {use: watchers/broad-hat, at: 0 1.6}
sexton:
  - {stuff: wood, limb: "27.6 -82 1, 26 -30 1; 23 -30 1, 29 -30 1"}
  - {stuff: steel, mass: "22.6 -80.4!, 32.6 -80!, 33 -92, 28.2 -98.6!, 23 -92.4", ridges: "27.6 -80 1.2, 28 -91 .3"}
  - use: watchers/caped
  - {stuff: felt, mass: "-5.4 -93!, -4.2 -106!, 4.8 -106!, 5.8 -93!", cuts: "-5 -96 .5, 5.4 -96 .5"}
  - {stuff: felt, mass: "-12 -91!, 0 -94.6, 12 -92!, 0 -89.6"}

caped:
  - use: watchers/legs
  - use: watchers/arm
  - use: watchers/cloak
  - use: watchers/shoulder-cape
  - use: watchers/hair
  - use: watchers/collar
gowned:
  - use: watchers/arm
  - stuff: cloth
    mass: 0 -84, 8 -81, 12.6 -75, 12 -58, 16 -30, 21 -2!, 10 2, 0 0!, -12 3, -22 0!, -38 -1!, -25 -14, -17 -40, -13 -60, -13 -75, -8 -81
    ridges: -9 -76 .3, -13 -40 1.1, -31 -2 2 ~7~ 9 -76 .3, 11 -40 1, 18 -1 1.8
    grain: -10 -78, -15 -40, -33 0; 10 -78, 12 -40, 20 0
legs:
  - stuff: felt
    limb: -5 -34 4, -6 -19 3.7, -6.6 -8 2.3, -7 -2 2.6; 6 -34 4, 8 -19 3.7, 9.4 -9 2.3, 9.6 -3 2.6
    mass: -9.6 -4, -4 -4, -4 1!, -12 .6!; 7 -5, 12 -5.4, 18 -2.4, 18 -.6!, 7 0!
arm:
  - {stuff: cloth, limb: "9 -76 4.4, 16 -62 4, 23 -61.6 3.4", ridges: "13 -70, 17 -62 @.8"}
  - {stuff: felt, mass: "21 -66.4!, 25 -63.6, 29 -64.6, 29.4 -60, 25 -60, 21 -57!", cuts: "27 -62.8 .2, 29 -62.8 .2; 27 -61.6 .2, 29 -61.6 .2"}
cloak:
  - stuff: cloth
    mass: 0 -84, 8 -82, 13 -76, 13 -58, 15 -38, 18 -21!, 10 -18, 1 -21!, -9 -17, -18 -22!, -27 -21, -37 -30!, -26 -40, -18 -58, -14 -76, -8 -82
    ridges: -10 -78 .4, -16 -50 1.2, -32 -27 2 ~6~ 10 -78 .4, 10 -50 1.1, 15 -20 1.8
    grain: -11 -78, -18 -50, -35 -27; 11 -78, 12 -50, 17 -20
shoulder-cape:
  - stuff: cloth
    mass: 0 -85, 9 -83, 14.6 -76, 17 -64!, 8 -61, 0 -63!, -10 -61, -22 -66!, -16 -76, -9 -83
    ridges: -7 -82 .3, -18 -65 1.2 ~5~ 7 -82 .3, 14 -64 1.2
    grain: -7 -83, -20 -65; 7 -83, 16 -64
hair:
  - {stuff: ivory, mass: "3 -93, 5.4 -92, 5.4 -87, 3.6 -83"}
  - {stuff: felt, mass: "0 -96, 4.6 -93, 4.8 -86, 5.6 -80!, -7.4 -80!, -5.4 -92", grain: "-3 -95, -5 -80; 3 -95, 2 -80"}
collar:
  - {stuff: cloth, mass: "-7.6 -88!, 0 -86, 7.6 -88!, 6.4 -81!, 0 -80, -6.4 -81!"}
hood:
  - stuff: cloth
    mass: 1 -98, 7 -95, 8 -87, 7 -81!, 13 -76, 15 -65!, 0 -59, -17 -66!, -13 -77, -7 -82!, -7 -92
    ridges: 2 -96 .5, -2 -86 1, -3 -72 1.2; 7 -82 .5, 2 -75 1, -3 -71 .5; -7 -82 .5, -6 -75 .8, -3 -71 .5; 10 -77 .4, 9 -64 1; -11 -76 .4, -12 -65 1
    grain: -4 -96, -12 -64; 5 -96, 11 -64
tricorn:
  - {stuff: felt, mass: "-5.4 -94, -4 -100, 4 -100, 5.6 -94"}
  - {stuff: felt, mass: "-13 -96.6!, -7 -97, 0 -101.6, 7 -97.4, 13.6 -97.4!, 7 -90.4, -6 -90", cuts: "-11.6 -95.8 .3, -7 -96 .5, 0 -100.2 .5, 7 -96.4 .5, 12 -96.6 .3"}
broad-hat:
  - {stuff: felt, mass: "-5.6 -93!, -4.6 -100, 0 -101, 4.6 -100.4, 5.6 -94!"}
  - {stuff: felt, mass: "-15 -89!, -7 -94, 4 -95, 15.6 -95!, 8 -90.6, -4 -88.6"}
