lights:
  moon: {gloom: [70, 110, 0.35]}
  side: {key: [-0.8, -0.3, 0.5], rim: [1, -0.2], gloom: [55, 105, 0.55]}
  above: {key: [-0.25, -0.7, 0.62], rim: [0.7, -0.7], gloom: [70, 110, 0.3]}
  below: {key: [-0.4, 0.6, 0.6], rim: [0.6, -0.8]}

# The words of Make A Creature, and the slots that each fills.
features:
  Frost: {with: {fringe: icicles, hide: skin, muzzle: face, cloth: linen, warty: skin, chitin: skin, fur: straw}}
  Blood: {with: {fringe: clots gore, hide: skin, muzzle: face, cloth: linen, warty: skin, chitin: skin, eyes/pit: eyes/weeping}}
  Hair: {with: {coat: tresses, fringe: locks}}
  Metallic: {with: {hide: plate, skin: plate, warty: plate, chitin: plate, cloth: plate, linen: plate, fur: wire, muzzle: steel}}
  Ethereal: {with: {fringe: wisps, coat: mist, hide: skin, muzzle: face, cloth: linen, warty: skin, chitin: skin, fur: straw}}
  Heat: {with: {fringe: flames, hide: cinder, skin: cinder, warty: cinder, chitin: cinder, cloth: cinder, linen: cinder, eye: eyes/burning}}
  Acid: {with: {fringe: drips fumes, coat: pits}}
  Water: {with: {fringe: drips, coat: streams}}
  Bark: {with: {fringe: twigs, hide: bark, skin: bark, warty: bark, chitin: bark, cloth: bark, linen: bark, fur: bark}}
  Skeletal:
    with:
      chest: growths/ribs
      flank: growths/flank-ribs
      muzzle: bone
      chitin: bone
      eye: eyes/pit
      heads/man: heads/skull
      heads/corpse: heads/skull
      heads/lady: heads/skull
      heads/troll: heads/skull
      heads/lady-profile: heads/ghoul-profile
      heads/troll-profile: heads/ghoul-profile
      heads/profile: heads/ghoul-profile
      complexion: bone
      limbs/arm: limbs/arm-bones
      limbs/gaunt-arm: limbs/arm-bones
      foreleg: limbs/leg-bones
      hindleg: limbs/leg-bones
  Antlers: {with: {crown: growths/antler, other-crown: growths/antler}, smaller: 0.84}
  Wings: {with: {back: growths/wing}, smaller: 0.9}
  Scales: {with: {mail: scales}}
  Hooves: {with: {limbs/claw: limbs/cloven-hoof, limbs/hanging: limbs/cloven-hoof, limbs/paw: limbs/cloven-hoof, limbs/hoof: limbs/cloven-hoof, other-hand: limbs/cloven-hoof, tiptoe: limbs/cloven-hoof}}
  Odorous: {with: {swarm: growths/flies}, smaller: 0.92}
  Fangs: {with: {fangs: 1, mouth: mouths/needles}}
  Tail: {with: {tail: growths/tail}, smaller: 0.92}
  Eyeless: {with: {eye: "", eyes/pit: "", eyes/aside: "", hats/brim-shadow: "", eyeless: 1}}
  Horns: {with: {crown: growths/ram-horn, other-crown: growths/broken-horn}}
  Speech: {with: {swarm: growths/scroll, mouths/shut: mouths/scream}, smaller: 0.86}

  # What truths ask of particular creatures.
  Bald: {with: {fur: warty, nap: hide, brutes/lank-hair: "", brutes/lank-side-hair: ""}}
  Long Ears: {with: {ears: heads/long-ear}}
  Owl Mask: {with: {people/hood-and-beard: hats/owl, people/aside: people/skulking}}
