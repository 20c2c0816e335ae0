# On a hat.
feather: [{stuff: ivory, limb: "3 1 .3, -3 -4 1.6, -10 -9 1.7, -16 -11 0", lines: "3 1, -6 -6.2, -15 -10.6 @.4"}]
cockade: [{use: hats/cockade}]
