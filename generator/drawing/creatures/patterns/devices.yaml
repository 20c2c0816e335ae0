# The devices of emblems and signboards. Each fits within 34 of the origin.
keys:
  - {use: devices/key, tilt: 38, mirror: true}
key:
  - stuff: iron
    limb: >-
      0 -34 2, 0 16 2.3; -3.4 12 1.3, 3.4 12 1.3; -2.6 8.6 1, 2.6 8.6 1; -2.6 -13 1, 2.6 -13 1;
      oval -6 23 5 @1.7; oval 6 23 5 @1.7; oval 0 31 5 @1.7
    mass: 1 -32!, 14 -32!, 14 -28!, 9 -28!, 9 -25.6!, 14 -25.6!, 14 -22.6!, 6 -22.6!, 6 -20!, 14 -20!, 14 -16.6!, 1 -16.6!
skull:
  - {use: devices/bone, at: 0 14, tilt: 62, mirror: true}
  - {use: heads/skull, at: 0 -8, size: 1.6, turn: 0.16}
bone:
  - {stuff: bone, limb: "0 -29 3.4, 0 -20 2.2, 0 20 2.2, 0 29 3.4; -2.6 -31 3, -2.4 -30 3; 2.6 -31 3, 2.4 -30 3; -2.6 31 3, -2.4 30 3; 2.6 31 3, 2.4 30 3"}
bell:
  - {use: devices/swung-bell, tilt: 10}
swung-bell:
  - {stuff: wood, mass: "-24 -30!, -10 -31, 0 -35, 10 -31, 24 -30!, 24 -23!, -24 -23!", across: true}
  - {stuff: jet, mass: oval 0 22 26 6}
  - {stuff: bone, limb: "3 16 1.2, 6 26 1.6, 7 29 4, 7.4 31 3"}
  - stuff: iron
    mass: 0 -23, 12 -22, 15 -10, 16 4, 20 14, 27 21!, 14 19, 0 18, -14 19, -27 21!, -20 14, -16 4, -15 -10, -12 -22
    grain: -10 -22, -15 4, -26 21; 10 -22, 15 4, 26 21
    lines: -14 -12 1.2, 0 -14 1.2, 14 -12 1.2; -19 12 1.4, 0 9 1.4, 19 12 1.4
    cuts: -14 -13.2 .7, 0 -15.2 .7, 14 -13.2 .7; -14.6 -8 .6, 0 -10 .6, 14.6 -8 .6; -19.6 13.4 .8, 0 10.4 .8, 19.6 13.4 .8; -6 -33 1.2, -6 -23 1.2; 6 -33 1.2, 6 -23 1.2
hourglass:
  - stuff: lace
    mirror: true
    mass: 0 -26!, 11 -26!, 14 -14, 2 -2, 2 2, 14 14, 11 26!, 0 26!
    black: 0 -11!, 9 -11.6!, 1 -2.6, .4 0!, .4 15!, 11 23, 10 26!, 0 26!
  - {stuff: horn, tone: 1.3, mirror: true, limb: "18 -26 1.4, 18 -18 2.6, 18 -7 1.2, 18 0 3, 18 7 1.2, 18 18 2.6, 18 26 1.4"}
  - {stuff: iron, mass: "-22 -32!, 22 -32!, 23 -29, 21 -26!, -21 -26!, -23 -29; -22 32!, 22 32!, 23 29, 21 26!, -21 26!, -23 29", grain: "-22 0, 22 0"}
scales:
  - stuff: iron
    mass: 0 22, 4 26, 15 30, 16 33!, -16 33!, -15 30, -4 26; 0 -35!, 3 -29, 0 -25!, -3 -29
    limb: 0 -26 1.5, 0 4 1.8, 0 14 3.8, 0 20 1.6, 0 26 2.4
  - {stuff: iron, limb: "-23 -16 1, -12 -21 1.6, 0 -21 2.6, 12 -26 1.6, 23 -25 1; oval 0 -21 2.6 @1.4"}
  - {use: devices/pan, at: -22 -16}
  - {use: devices/pan, at: 22 -25}
pan:
  - {stuff: jet, limb: "0 0 .45, -10 27 .45; 0 0 .45, 10 27 .45; 0 0 .45, 0 27 .45"}
  - {stuff: iron, mass: "-11.6 26!, 11.6 26!, 8 32, 0 34, -8 32", cuts: "-11 26.8 .7, 11 26.8 .7"}
pistols:
  - {use: devices/pistol, at: -20 17, tilt: -36, mirror: true}
pistol:
  - {stuff: wood, tone: 1.4, limb: "-8 11 4.6, -5 3 3, 2 -2.4 3.2, 14 -3 3, 44 -3.6 1.7"}
  - stuff: iron
    limb: 10 -6.4 2.3, 58 -6.4 1.7, 60 -6.4 2.2; 5 -4 1.3, 2.6 -9 1, 7 -13 1.3, 9 -11 .8; 12 -8 .9, 14 -14 .8; 5 0 .7, 6 6 .7, 13 6 .7, 16 0 .7; 10 0 .7, 9 3.6 .5; -9 13 4, -8.6 12 4.6
    cuts: 14 -7 .9, 57 -7 .7
  - {stuff: ivory, mass: "2 -3!, 8 -4.6, 17 -3.6!, 16 -1!, 6 -.6"}
swords:
  - {use: devices/rapier, at: -18 21, tilt: 41, mirror: true}
rapier:
  - {stuff: ivory, mass: "-2.2 -7!, -1.7 -60!, 0 -70!, 1.7 -60!, 2.2 -7!", lines: "1 -7 2, .7 -58 1.7, 0 -68 0"}
  - {stuff: iron, limb: "-12 -8 1.5, -7 -4 .9, 7 -5 .9, 12 -1 1.5; 0 -4 1.7, 0 3 2.1, 0 9 1.6; 0 11 3, 0 12 3; -6 -4 .8, -9 4 .8, -2 11 .8", mass: "-7 -6!, -5 -12, 0 -13.6, 5 -12, 7 -6!"}
cup:
  - stuff: iron
    mirror: true
    mass: 0 -27!, 20 -27!, 18 -10, 11 0, 3 4!, 3 8, 7 11, 3 14, 3 21, 9 26, 17 28, 18 31!, 0 32!
    ridges: 4 -12 1.6, 2 0 .6; 11 -13 1.6, 6 -1 .6
    cuts: 0 -18 .8, 10 -18.6 .8, 19 -21 .8; 0 -15.6 .5, 10 -16.2 .5, 18.6 -18.6 .5; 0 29.4 .6, 16 28.6 .6
  - {stuff: ivory, mass: oval 0 -27 20 4, black: oval 0 -26.6 17.6 2.6}
flask:
  - {stuff: bone, mass: "-4.6 -34!, 4.6 -34!, 3.6 -26!, -3.6 -26!"}
  - stuff: iron
    mirror: true
    mass: 0 -28!, 7 -28!, 7 -25!, 4.6 -24!, 5 -10, 20 -3, 25 14, 19 29, 12 32!, 0 32!
    grain: 1 -28, 1 32; 5 -20, 22 2, 22 22, 12 32
  - {stuff: ivory, mass: "-12 4!, 0 5.4, 12 4!, 12 21!, 0 22.6, -12 21!", lines: "-8 9, 0 10.4, 8 9 @1.6; -9 13.4, 0 14.6, 9 13.4 @.8; -6 17, 0 18, 6 17 @.8"}
book:
  - {use: devices/taper, at: 0 2, size: 0.72}
  - {stuff: wood, mirror: true, mass: "0 4!, 28 0!, 34 25!, 5 28!, 0 30!"}
  - stuff: lace
    mirror: true
    mass: 0 2!, 9 -5, 26 -3!, 31 22!, 12 20, 0 26!
    lines: 0 2 1, 0 26 1; 3 4, 10 -.6, 23 .6 @1 >7> 3 20, 12 15.6, 26.6 17.6 @1; 0 27 .5, 12 22 .5, 31.6 23.6 .5
candle:
  - {use: devices/taper, at: 0 12, size: 0.95}
  - {stuff: iron, grain: "0 -30, 0 30", limb: "oval 22 20 5 @1.4", mass: "-8 9!, 8 9!, 5 13, 5 22, 3 25!, -3 25!, -5 22, -5 13"}
  - {stuff: iron, mass: "-24 24!, 0 25, 24 24!, 16 31, 0 32.6, -16 31", cuts: "-23 24.8 .7, 0 26 .9, 23 24.8 .7"}
taper:
  - {stuff: lace, mass: "-4 0!, -4 -27!, 0 -25.6, 4 -28!, 4 0!", limb: "4 -26 1, 4.6 -16 1.3; -4 -25 .8, -4.4 -20 1", grain: "0 -28, 0 0"}
  - {stuff: ivory, mass: "0 -28, -5 -32, -3 -40, 1 -49!, 2 -41, 5 -33", lines: "0 -25 1, 0 -31 .8; -1.6 -30, -2 -34, .4 -41 @.7; 1.6 -30, 2.2 -33, .6 -39 @.6"}
watch:
  - {stuff: iron, grain: "0 -30, 0 30", limb: "oval 0 -28 6 5 @1.3; 0 -25 2.6, 0 -18 2", mass: oval 0 6 26}
  - stuff: ivory
    mass: oval 0 6 21
    lines: oval 0 6 19.4 @.5; oval 0 6 12.6 @.5; 0 6 1.6, 0 -4 2.4, 0 -11 0; 0 6 1.4, -3 -2 1.4, -6 -11 0
    black: oval 0 6 2
  - {use: devices/hour-marks, at: 0 6}
  - {use: devices/hour-marks, at: 0 6, tilt: 60}
  - {use: devices/hour-marks, at: 0 6, tilt: 120}
hour-marks:
  - {use: devices/hour-mark}
  - {use: devices/hour-mark, tilt: 180}
hour-mark:
  - lines: 0 -18.6 0, 0 -16 2.4, 0 -13.4 0
  - {tilt: 30, lines: "0 -18 1.1, 0 -14 .7"}
lantern:
  - {stuff: iron, grain: "0 -30, 0 30", limb: "oval 0 -29 5 @1.2", mass: "-4 -25!, 4 -25!, 7 -19, 19 -11!, 16 -9!, 14 26!, 18 32!, -18 32!, -14 26!, -16 -9!, -19 -11!, -7 -19"}
  - white: -7 -8!, 7 -8!, 6 25!, -6 25!; 9 -8!, 13.6 -8!, 11.8 25!, 8 25!; -9 -8!, -13.6 -8!, -11.8 25!, -8 25!
  - {use: devices/taper, at: 0 25, size: 0.6}
shears:
  - {use: devices/blade, tilt: 20, mirror: true}
  - {stuff: ivory, mass: oval 0 2 1.8}
blade:
  - {stuff: iron, limb: "0 4 2, -1 15 1.7; oval -3 24 6.4 8.4 @1.7", mass: "-3 6!, -3.6 -14, 0 -36!, 3.4 -6, 3 6!", cuts: "2 -4, 1.4 -16, 0 -33 @1.2"}
picks:
  - {use: props/pick, at: -4 5, tilt: 36, size: 1, tall: 1.05}
  - {use: devices/spade, tilt: -38}
spade:
  - {stuff: wood, tone: 1.3, limb: "0 -14 1.6, 0 30 1.6; -6 31 1.7, 6 31 1.7"}
  - {stuff: iron, mass: "-9 -13!, 9 -13!, 9 -29, 0 -38!, -9 -29", ridges: "0 -13 2, 0 -28 .4"}
letter:
  - {stuff: lace, tilt: -8, puff: 0.3, mass: "-29 -19!, 29 -19!, 29 19!, -29 19!", lines: "-29 -19 .7!, 0 4 1!, 29 -19 .7!; -29 19 .5, -7 -1 .5; 29 19 .5, 7 -1 .5"}
  - {stuff: cloth, tone: 1.3, mass: "-3 6!, 2 8!, -5 32!, -8 27!, -13 29!; 0 8!, 5 6!, 15 28!, 10 26.6!, 7 31!"}
  - {stuff: iron, mass: oval 1 4 9, ragged: 0.5, cuts: "oval 1 4 5.6 @.7; 1 0 .9, 1 8 .9; -2.4 3 .9, 4.4 3 .9"}

# It ties the foot of a wreath.
ribbon:
  - stuff: ivory
    mirror: true
    mass: 0 -2, 9 0, 17 4, 26 1, 36 3!, 31.6 5!, 35 8.6!, 26 6, 17 9, 8 5, 0 2
    lines: 2 0, 9 2.6, 16 7 @1; 19 5.4, 25 3.6, 30 4.6 @.7; 3 1.6, 8 4, 13 7 @.6
  - {use: heads/skull, at: 0 -2, size: 0.36}
