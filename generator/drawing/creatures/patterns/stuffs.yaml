# What creatures are made of. relief/parts.py explains the keys.
# `mail`, `coat` and `fringe` are slots for the markings that a feature adds to a body.
stuffs:
  ink: {tone: 0, edge: 0}
  jet: {tone: 0, edge: 0.3}
  ivory: {pale: true, tone: 0, edge: 0.4}
  hide: {tone: 0.72, ambient: 0.16, rough: 0.07, broken: 0.5, pitch: 0.95, markings: [mail, coat, fringe]}
  muzzle: {tone: 0.85, ambient: 0.2, rough: 0.04, broken: 0.5, pitch: 0.85, rim: 0.3, shadow: 0.6, edge: 0.3, markings: [fringe]}
  fur: {lock: 11, tone: 0.62, ambient: 0.26, shadow: 0.7, edge: 0, markings: [mail, coat, fringe]}
  nap: {lock: 6, tone: 0.62, ambient: 0.28, shadow: 0.6, edge: 0, markings: [mail, coat, fringe]}
  hair: {lock: 17, tone: 0.55, ambient: 0.28, shadow: 0.6, edge: 0}
  mane: {lock: 15, tone: 0.55, ambient: 0.3, shadow: 0.5, edge: 0}
  tail-skin: {pale: true, tone: 1.2, gloss: 1, edge: 0.7}
  wire: {lock: 9, tone: 1, gloss: 4, ambient: 0.15, edge: 0, markings: [plates, mail]}
  lace: {pale: true, tone: 1.3, ambient: 0.2, gloss: 1, shadow: 0.6, edge: 0.5}
  curls: {pale: true, tone: 1.1, gloss: 1, rim: 0.3, rough: 0.1, edge: 0.6, markings: [ringlets]}
  dust: {tone: 0.75, gloss: 1, rim: 0.2, broken: 0.7, bend: 0, edge: 0.4}
  straw: {lock: 15, tone: 1.1, ambient: 0.3, shadow: 0.85, edge: 0}
  skin: {pale: true, tone: 1.08, gloss: 1, rim: 0.35, rough: 0.06, pitch: 0.9, edge: 0.6, markings: [mail, coat, fringe]}
  face: {pale: true, tone: 1.3, gloss: 1, rim: 0.3, shadow: 0.75, rough: 0.02, broken: 0.05, pitch: 0.8, edge: 0.6, markings: [fringe]}
  bone: {pale: true, tone: 1.3, gloss: 1, rim: 0.3, shadow: 0.6, rough: 0.05, pitch: 0.85, edge: 0.6, markings: [fringe]}
  linen: {pale: true, tone: 1.15, gloss: 1.1, rim: 0.3, edge: 0.6, bend: 0.2, markings: [mail, coat, fringe]}
  cloth: {tone: 0.68, gloss: 2.4, ambient: 0.15, rim: 0.5, bend: 0.2, markings: [mail, coat, fringe]}
  felt: {tone: 0.42, gloss: 3, ambient: 0.04, rim: 0.5, edge: 0.4}
  horn: {tone: 0.85, gloss: 2.5, rough: 0.12, broken: 0.5, pitch: 0.85, edge: 0.4}
  wood: {tone: 0.7, rough: 0.1, broken: 0.9, bend: 0.1, edge: 0.4}
  steel: {tone: 1.5, gloss: 4, ambient: 0.12, rim: 0.9, broken: 0.1, pitch: 0.9, edge: 0.4}
  iron: {tone: 1, gloss: 5, ambient: 0.05, rim: 0.6, broken: 0.1, pitch: 1.05, edge: 0.5}
  plate: {tone: 1.5, gloss: 4, ambient: 0.15, rim: 0.9, broken: 0, pitch: 0.9, edge: 0.4, markings: [plates, mail]}
  chitin: {tone: 0.95, gloss: 3.5, ambient: 0.08, rim: 0.7, broken: 0.4, edge: 0.4, markings: [mail, coat, fringe]}
  membrane: {tone: 0.62, gloss: 1.6, ambient: 0.1, rim: 0.2, broken: 0.45, bend: 0.15, edge: 0.4}
  sinew: {pale: true, tone: 0.95, ambient: 0.16, gloss: 1, rim: 0.5, broken: 0.7, bend: 0.25, edge: 0.7, markings: [veins]}
  bark: {tone: 0.8, gloss: 1.6, ambient: 0.12, rough: 0.22, broken: 1.1, pitch: 1.2, bend: 0.5, markings: [furrows, mail, coat, fringe]}
  warty: {tone: 0.8, ambient: 0.14, rough: 0.12, broken: 0.5, markings: [warts, mail, coat, fringe]}
  cinder: {tone: 0.55, ambient: 0.12, rough: 0.25, broken: 0.9, markings: [embers, mail, coat, fringe]}
  ash: {pale: true, tone: 0.98, gloss: 1.1, rim: 0.3, rough: 0.08, broken: 0.4, edge: 0.7, markings: [cracks]}
  rind: {pale: true, tone: 1.15, gloss: 1, rim: 0.3, rough: 0.08, edge: 0.7, markings: [mold]}

markings:
  scales:
    gap: 3.2
    lines: -1.7 -.5, -1.1 1.1, 0 1.9, 1.1 1.1, 1.7 -.5 @.75
    cuts: -1.1 -.4, -.6 .8, .2 1.1, .9 .3 @.7
  ringlets: {gap: 3.4, scatter: 0.3, glow: true, lines: "-1.8 -.6, -1 1.2, 1 1.3, 1.7 -.3, .3 -.6 @.8", cuts: "-1 -.4, -.4 .4, .7 .4 @.6"}
  warts: {gap: 5.5, scatter: 0.9, lines: "-.3 .4 .5, .3 .3 1.5, .8 0 .5", cuts: "-.7 .3, -.4 -.4, .4 -.6 @.6"}
  pits: {gap: 7, scatter: 1, wander: 2, glow: true, lines: "0 -1.4 0, 0 -.4 1.7, .2 1 .7, 0 6 0", cuts: "-.8 -1, -1 .4, -.4 3 @.4"}
  cracks: {gap: 8, wander: 2.6, lines: "-4 -2.3 .5, 0 0 .6, 4 -2.3 .1; 0 0 .6, 0 4.6 .2"}
  embers: {gap: 8, wander: 2.6, glow: true, cuts: "-4 -2.3 .3, 0 0 .9, 4 -2.3 .1; 0 0 .9, 0 4.6 .3"}
  veins: {gap: 11, scatter: 0.6, wander: 3, lines: "0 -5, 1 -2, -1 2, 0 6 @.55; 1 -2 .4, 3 1 .3, 3 4 0"}
  mold: {gap: 12, scatter: 0.9, wander: 3.5, lines: "-4 -2, -1 0, 1 -1, 4 2 @.8; -1 0 .6, -1 2 .4, -3 4 0; 2 -3, 2.8 -3 @.8"}
  furrows: {gap: 4.4, scatter: 0.6, wander: 1.2, lines: "0 -5, .4 0, 0 5 @1", cuts: "-.9 -4, -.6 0, -.9 4 @.6"}
  plates:
    gap: 11
    glow: true
    lines: -5.6 0 1, 0 .3 1, 5.6 0 1; 0 0 .8, 0 9.4 .8; -3.8 2, -1.8 2 @1.8; 1.8 2, 3.8 2 @1.8
    cuts: -5.6 .7 .35, 0 1 .35, 5.6 .7 .35; -3.4 1.9, -2.3 1.9 @1; 2.2 1.9, 3.3 1.9 @1
  rime: {gap: 7, scatter: 0.8, glow: true, cuts: "-1.2 0, 1.2 0 @.35; -.6 -1, .6 1 @.35; .6 -1, -.6 1 @.35"}
  gore:
    gap: 8
    scatter: 0.9
    glow: true
    lines: 0 -6 0, .2 -3 1.3, 0 3 .7, 0 4.6 1.5, 0 5.6 0
    cuts: -.2 -4, -.1 1 @.25
  streams: {gap: 6, scatter: 0.8, wander: 1, glow: true, lines: ".6 -6, .9 0, .6 6 @.6", cuts: "0 -6, .3 0, 0 6 @.5"}
  tresses:
    gap: 4.6
    scatter: 0.6
    wander: 1.6
    lines: 0 -7, 1 -2, -.6 3, .4 9 @2.4
    cuts: -.4 -7, .5 -2, -1 3, 0 8 @.42; .4 -6, 1.4 -2, -.1 3, .5 8 @.36
  icicles: {gap: 3.6, where: under, scatter: 0.8, glow: true, lines: "0 -1 1.9, 0 2 1.3, 0 7 0", cuts: "0 -1.2 1.3, 0 2 .75, 0 6 0"}
  clots:
    gap: 4.6
    where: under
    scatter: 0.8
    glow: true
    lines: 0 -1 2, 0 1.4 .7, 0 4.4 .6, 0 5.8 1.4, 0 6.8 0
    cuts: -.5 -.6, -.4 5 @.2
  drips:
    gap: 4
    where: under
    scatter: 0.9
    glow: true
    lines: 0 -1 1.4, 0 2 .8, 0 6 .7, 0 7.4 1.5, 0 8.6 0
    cuts: 0 -1 .9, 0 2 .35, 0 6 .25, 0 7.4 .95, 0 8.2 0
  locks:
    gap: 2
    where: under
    scatter: 0.7
    glow: true
    lines: 0 -4, .8 2, -.7 8, .6 15 @1.5
    cuts: 0 -4, .8 2, -.7 8, .4 13 @.36
  flames:
    gap: 5
    where: over
    scatter: 0.7
    glow: true
    lines: 0 1.4 2, -.6 -2 3.6, .9 -6 2, -.2 -9 1.1, .8 -12 0
    cuts: 0 2 1.4, -.6 -2 2.6, .9 -6 1.1, -.2 -9 .3, 0 -10 0
  fumes:
    gap: 7
    where: over
    scatter: 0.6
    glow: true
    lines: 0 0, -1.4 -4, 1.2 -9, -1 -14, 1 -18 @.5; 1.2 -1, 0 -4, 2.4 -9, .6 -13 @.35
    cuts: .6 0, -.7 -4, 1.8 -9, -.2 -14, 1.6 -18 @.6
  twigs:
    gap: 7
    where: over
    scatter: 0.8
    lines: 0 1 1.5, .8 -4 .9, -.4 -7 .6, .6 -11 0; .8 -4 .7, 3 -6 .5, 3.6 -9 0; .4 -2 .7, -2.4 -4.4 .5, -3 -7 0
  mist:
    gap: 7
    scatter: 0.8
    wander: 2
    glow: true
    cuts: -9 5, -3 3, 3 -2.4, 9 -5 @1.3
  wisps:
    gap: 3
    where: over
    scatter: 0.8
    glow: true
    cuts: -2 4, 1 0, 6 -2, 10 -6, 16 -7 @1.1
    lines: -1 1, 2 -1.4, 6 -3, 10 -7, 15 -8 @.35

slots:
  mail: ""
  coat: ""
  fringe: ""
  gape: -26
  flesh: hide
  complexion: face
  garb: cloth
  pelt: fur
  belly: chitin
  hoof: limbs/hoof
  trunk: people/coat
  arm: limbs/arm
  hand: limbs/claw
  other-hand: limbs/claw
  foot: limbs/paw
  foreleg: limbs/foreleg
  hindleg: limbs/hindleg
  eye: eyes/pit
  mouth: mouths/shut
  other-crown: crown
