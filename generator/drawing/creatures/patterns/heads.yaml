# Heads of human shape. The crown is at y = -15, the eyes at -1 and the chin at 16.
# Those in profile face left.
anchors:
  - {use: crown, at: 5 -11}
  - {use: other-crown, at: -5 -11, flip: true}
  - {use: swarm}
side-anchors:
  - {use: crown, at: 1 -11}
  - {use: swarm}
far-crown:
  - {use: other-crown, at: -3 -11, flip: true, size: 0.85, tilt: 22}

man:
  - &man
    unless: eyeless
    stuff: complexion
    mirror: true
    mass: 0 -15, 6 -13, 8.8 -7, 8.8 -1, 9 3, 7.4 8, 5.8 12.4, 2.8 16, 0 16.4
    puff: 0.75
    ridges: 1 -3.8 1, 4.4 -4.6 1.2, 8 -3.4 .8; 4.4 3.6 1.2, 7.6 2.4 1.4; 0 -3 .8, 0 1 1.2, 0 4.6 1.7; 0 13.6 1.6, 1.4 13.6 1.4
    hollows: 2.6 -1.4 1.5, 5.6 -1 1.7; 7.2 5.4 1.2, 5.6 10 1.1
    grain: 0 0, 0 1
    across: true
    black: 0 6.7, 1.2 6.1, 2.2 5.5!, 1 5.4, 0 5.8
    lines: 2.2 3.6, 2.5 4.8, 2 5.7 @.3; 2.9 5, 4.2 7.6, 4.5 10.6 @.35; 1.4 -3 .5, 4.4 -3.9 .8, 7.4 -3 0
  - <<: *man
    unless: ""
    if: eyeless
    ridges: 0 -3 .8, 0 1 1.2, 0 4.6 1.7; 0 13.6 1.6, 1.4 13.6 1.4
    hollows: 7.2 5.4 1.2, 5.6 10 1.1
  - {use: eye, at: 4.1 -1, size: 0.9, mirror: true}
  - {use: mouth, at: 0 9.2}
  - {use: headgear}
  - {use: heads/anchors}
corpse:
  - {use: ears, at: 8.4 0, mirror: true}
  - &corpse
    unless: eyeless
    stuff: complexion
    mirror: true
    mass: 0 -15.4, 6.4 -13, 9.2 -7, 8.6 -2, 9.6 2.6, 6.8 7.4, 5.8 13, 3.4 18.6, 0 19.8
    puff: 0.75
    ridges: 1 -3.6 1.1, 4.4 -4.8 1.3, 8 -3.6 1; 3.8 3.8 1, 8 2.8 1.5; 0 -2 .7, 0 2 1
    hollows: 3.4 -1 2.4, 5.4 -.6 2.4; 7.2 6.6 1.6, 5.6 12 1.1; 8.4 -8 1.2, 8 -5 1.2
    grain: 0 0, 0 1
    across: true
    black: .15 2!, 1.5 4.6, 1.2 6, .15 5.4!
    lines: .7 -3.6, .6 -6, 1.2 -8.6 @.3; 2.4 4.6, 4 7, 4.4 11 @.35
  - <<: *corpse
    unless: ""
    if: eyeless
    ridges: 0 -2 .7, 0 2 1
    hollows: 7.2 6.6 1.6, 5.6 12 1.1
  - {use: eye, at: 4.3 -.9, mirror: true}
  - {use: mouth, at: 0 9.2}
  - {use: headgear}
  - {use: heads/anchors}
skull:
  - stuff: bone
    mirror: true
    mass: 0 -15, 6.6 -13, 9.8 -7, 9 -1, 9.8 3, 7 5.6!, 6.8 10.6, 3.6 15.4, 0 16
    puff: 0.8
    ridges: 1 -3.6 1, 4.4 -4.8 1.2, 8 -3.4 1; 3.8 3.8 1, 8.4 3 1.4
    hollows: 8.6 -7 1.3, 8.4 -4 1.2
    grain: 0 0, 0 1
    across: true
    black: .1 1.4!, 1.7 4.6, 1.2 6.2, .1 5.6!; 4.4 6.4!, 6.6 5.4!, 5.8 10!, 4.6 10
  - {use: eyes/pit, at: 4.4 -.7, size: 1.15, mirror: true}
  - {use: mouths/grin, at: 0 9.2, size: 0.92, unless: fangs}
  - {use: mouths/needles, at: 0 8.6, if: fangs}
  - {use: headgear}
  - {use: heads/anchors}
troll:
  - {use: ears, at: 11 -2, mirror: true}
  - &troll
    unless: eyeless
    stuff: complexion
    mirror: true
    mass: 0 -13, 6 -12, 10 -7, 11.6 -2, 12.6 4, 12.6 11, 8 17, 0 19
    puff: 0.7
    ridges: 0 -4.4 1.6, 5 -5.4 2, 10 -3.6 1.4; 5 3.4 1.4, 10 2.6 2; 0 14.6 1.6, 6 14.6 1.6; 0 8 1.2, 6 8.6 1.2
    hollows: 3.4 -1.4 2, 7 -1 2; 4.4 4.6 .6, 8 8 .9, 9.4 13 .8
    dark: 2.6 -1.4 1.8, 8 -1.2 1.8
    grain: 0 0, 0 1
    across: true
    lines: 0 -8.4 .4, 4 -9 .4, 7.6 -7.6 0; 0 -10.6 .35, 5 -10.6 0
  - <<: *troll
    unless: ""
    if: eyeless
    ridges: 0 14.6 1.6, 6 14.6 1.6; 0 8 1.2, 6 8.6 1.2
    hollows: 4.4 4.6 .6, 8 8 .9, 9.4 13 .8
    dark: ""
  - {use: eye, at: 5.2 -1.2, size: 0.85, mirror: true}
  - {use: mouth, at: 0 10}
  - {stuff: complexion, mirror: true, mass: "0 -3.6, 1.4 -3, 2.2 2, 4 5, 3.2 6.6, 0 7.6", black: ".9 6.2, 2.2 5.2, 3.2 5.9, 2 6.7", joint: 0 -3 4, across: true}
  - {use: headgear}
  - {use: heads/anchors}
pointed-ear:
  - {stuff: complexion, mass: "-1 -2, 3 -5, 8.6 -10!, 6.6 -2, 3.6 3.4, 0 5", black: "1 0, 3.4 -3.4, 6.6 -7!, 4 -.4, 1.8 2.6"}
long-ear:
  - {stuff: complexion, mass: "-1 -3, 5 -4, 11 -2, 18 3!, 11 4, 5 5.4, -1 4", black: "1 -.6, 6 -1.6, 14 1.6!, 7 1.8, 3 3", grain: "0 0, 1 .2"}

profile:
  - use: heads/far-crown
  - {stuff: complexion, tone: 0.8, limb: "3 6 5.4, 5 20 5.6", across: true}
  - stuff: complexion
    mass: >-
      1 -15, -5 -13.4, -8.2 -9, -9.4 -4, -8.7 -1.8, -10.6 1, -12.2 4.4!, -9.7 5.8!, -10 8.2, -8.8 9.2!, -9.4 10.4,
      -8.4 11.8, -8.9 14.4, -6.6 16, 0 13, 4 8, 9 4, 10.4 -4, 8 -12
    puff: 0.6
    ridges: -8.6 -4 1, -4 -4 1.2; -5.6 3 .8, 1 1.6 1.1; -7 14 .8, 2 9.6 .6
    hollows: -7 -1 1.4, -4.6 -1 1.6; -3.6 9 .4, -2 6.4 .7, 1.6 4.4 .4
    grain: -10 -4, 10 2
    lines: -9 9.2 .6, -7 9.2 .5, -5.4 10 0; -10.8 5, -8.8 4.7, -8.4 3.4 @.5; -7.8 4, -5.6 6.6, -4.6 10.6 @.35; 3 -1.4, 5.2 -1.4, 5.2 2, 3.4 4.4 @.6
  - {use: eyes/aside, at: -6.2 -1}
  - {use: mouths/sabers, at: -8.4 9.2, size: 0.36, if: fangs}
  - {use: side-headgear}
  - {use: heads/side-anchors}
# A dead or devilish head, with its jaw hinged at the origin of `lower-jaw`.
ghoul-profile:
  - use: heads/far-crown
  - {stuff: ink, mass: "3 4, -9 6!, -8 12, -7 17!, 3 11"}
  - {use: heads/lower-jaw, at: 3 5, tilt: gape}
  - {stuff: ivory, limb: "-10 6.6 .55, -10.2 9.4 0 ~7~ -2.4 6.6 .5, -2.6 8.4 0; -8 6.6 .8, -8.2 9.4 .55, -7.4 12.4 0"}
  - {use: mouths/sabers, at: -9.6 6.6, size: 0.62, if: fangs}
  - stuff: complexion
    mass: 2 -15, -4 -13, -7.6 -8.6, -10 -4.2, -8.6 -2, -10.4 1.4!, -9 3.6!, -10.8 7!, -6 6.6, -1 7, 4 8, 10 4, 12.4 -4, 9.6 -12
    puff: 0.65
    ridges: -9 -4.2 1.2, -3 -4.6 1.3; -6 2.8 1.1, 3 1.4 1.4
    hollows: -7 -1 2, -4 -1 2.2; -3 5.6 .5, 2 4.4 .8
    grain: -10 -4, 10 -1
    black: -9.8 1.6!, -8 2.6, -8 4, -9.2 3.8!
  - {use: eye, at: -5.4 -1.1, size: 0.9}
  - {use: ears, at: 4 0}
  - {use: side-headgear}
  - {use: heads/side-anchors}
lower-jaw:
  - {stuff: ivory, limb: "-12.2 4 .55, -12.4 1.2 0 ~6~ -5 3.6 .5, -5.2 2 0"}
  - {stuff: complexion, mass: "1.6 -2, -2 2, -7 3.4, -12.8 3.6!, -13 6.6, -11.4 8.4, -4 7.4, 1.6 5", grain: "0 0, 1 0"}
troll-profile:
  - use: heads/far-crown
  - stuff: complexion
    mass: 4 -13, -3 -11, -7 -7.6, -11 -5, -9.4 -2.4, -11 6, -11.6 9!, -14 10, -13.6 14, -10 18.4, 0 17, 8 11, 12.6 0, 11 -9
    puff: 0.65
    ridges: -10 -5 1.6, -2 -5 1.8; -5 3 1.4, 3 1.6 2; -12 12 1.2, -4 13 1.2; -9 16 1.2, 5 11 1.6
    hollows: -7.6 -1.6 2, -3.6 -1.4 2; -7 5, -3 8, -1 13 @1
    grain: -10 -4, 10 0
    black: -12.4 8.6!, -7 8.6, -1.6 11.6!, -7 10.6, -12.6 10.4!
  - {stuff: complexion, mass: "-8 -3.4, -11 -1, -13.6 2.6, -13.6 6, -11 6.6, -7.4 5.6, -7 1", black: "-12.6 5.4, -10.6 4, -8.6 5.4, -10.6 6.4", joint: -6 0 4}
  - {use: eye, at: -5.4 -1.6, size: 0.8}
  - {stuff: ivory, limb: "-8 11 1.1, -8.2 7.6 .85, -6.4 3.6 0; -11.6 10.4 .6, -11.8 8.2 .1; -4.6 11 .6, -4.6 9 .1"}
  - {use: mouths/sabers, at: -11 9, size: 0.7, if: fangs}
  - {use: side-headgear}
  - {use: ears, at: 5 -1}
  - {use: heads/side-anchors}

lady:
  - stuff: lace
    mirror: true
    mass: 0 -15, 6 -13, 8.4 -7, 8.4 1, 6.8 8, 3.4 13.4, 0 15.4
    puff: 0.7
    ridges: 0 -2 .7, 0 4.4 1.2; 4.4 3.4 1.4, 7 2.4 1.4
    hollows: 2.6 -1.4 1.2, 5.6 -1.2 1.3
    across: true
    black: 0 8.8, 1 8.3, 2.7 9.4!, 1.2 10.8, 0 11
    lines: 0 6 .4, 1.6 5.3 .3; 1.4 -3.2, 4.6 -4.8, 7.4 -4 @.5
    cuts: 0 9.6 .25, 2 9.5 0
  - {use: eye, at: 4 -1, size: 0.9, tilt: -8, mirror: true}
  - {use: mouths/needles, at: 0 9, size: 0.8, if: fangs}
  - {use: headgear}
  - {use: heads/anchors}
lady-profile:
  - use: heads/far-crown
  - {stuff: lace, limb: "2.6 6 4, 4 20 4.2", across: true}
  - stuff: lace
    mass: >-
      1 -15, -5 -13.4, -8 -9, -8.8 -4, -8.5 -1.6, -9.8 1.6, -11.2 4.4!, -9.2 5.8!, -9.7 8!, -8.6 8.9!, -9.2 10!,
      -8.1 11.2, -8.2 13.4, -6 14.6, 0 12, 4 7, 9 4, 10.4 -4, 8 -12
    puff: 0.55
    ridges: -5 3 1.3, 1 1.6 1.7
    grain: -10 -4, 10 2
    black: -9.8 7.9!, -6.4 9.1!, -9.2 10.2!
    lines: -10 4.9, -8.6 4.7, -8.2 3.8 @.35
  - {use: eyes/aside, at: -5.8 -1, size: 0.9}
  - {use: mouths/sabers, at: -8.2 9, size: 0.36, if: fangs}
  - {use: side-headgear}
  - {use: heads/side-anchors}
