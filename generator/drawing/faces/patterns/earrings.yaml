hoop: [{cuts: oval -3.8 11 1.7 2 @1.2}, {lines: oval -3.8 11 1.7 2 @.55}]
drop: [{stuff: ivory, mass: "-3.8 9.4!, -2.6 12.4, -3.8 13.8, -5 12.4"}]
