# What makes a treasure odd or magical. A treasure may be one thing or several (Boots, Dice), so no
# sentence here calls it "it".

odd-quirk:
  about: What is odd about a treasure whose Esoterica verb has no power written for it
  kind: esoterica-shape
  rows:
    - {name: Warmth, wording: "The owner's hands grow warm near anyone who is keeping a secret from them."}
    - {name: Dreams, wording: "Whoever sleeps beside this treasure dreams of the next place that they will visit."}
    - {name: Dead, wording: "The lately dead can see the owner, and will answer one question if asked politely."}

odd-word:
  about: For each Incantation word, an epithet and one way to read it
  fields: [epithet, reading]
  rows:
    - {text: Ashen, epithet: Ashen, reading: turn an armful of anything to cold ash}
    - {text: Pillage, epithet: Thieving, reading: call a thing out of another’s hand or pocket}
    - {text: Decay, epithet: Moldering, reading: "age rope, wood or food by fifty years"}
    - {text: Ruin, epithet: Ruinous, reading: bring down a door or a yard of wall}
    - {text: Deplete, epithet: Thirsting, reading: "drain a lamp, a cask or a foe’s strength"}
    - {text: Ghost, epithet: Ghostly, reading: pass through one wall like a draft}
    - {text: Carve, epithet: Graven, reading: cut stone or iron with a fingernail}
    - {text: Beast, epithet: Feral, reading: borrow an animal’s shape for an hour}
    - {text: Darkness, epithet: Benighted, reading: put out every light in sight}
    - {text: Explode, epithet: Fulminating, reading: make a small object burst like a keg of powder}
    - {text: Lightning, epithet: Thunderstruck, reading: draw a bolt down on the tallest thing near}
    - {text: Swarm, epithet: Swarming, reading: breathe out a cloud of stinging flies}
    - {text: Claw, epithet: Taloned, reading: rake a foe from across the room}
    - {text: Entrails, epithet: Augur’s, reading: read one true answer in a fresh carcass}
    - {text: Silence, epithet: Hushed, reading: smother all sound within ten paces}
    - {text: Writhe, epithet: Writhing, reading: "set ropes, roots or limbs twisting like eels"}
    - {text: Blood, epithet: Bleeding, reading: follow anyone by a drop of their blood}
    - {text: Rot, epithet: Festering, reading: "spoil a wound, a well or a harvest"}
    - {text: Illuminate, epithet: Shining, reading: fill a room with noon and show what hides there}
    - {text: Reflect, epithet: Mirrored, reading: turn a gaze or an Incantation back on its sender}
    - {text: Ward, epithet: Warding, reading: draw a line that the unholy can’t cross}
    - {text: Orb, epithet: Moonlit, reading: send a floating light ahead and see by it}
    - {text: Mend, epithet: Mending, reading: make one broken thing whole}
    - {text: Summon, epithet: Beckoning, reading: "call someone by name, and be heard at any distance"}
    - {text: Shroud, epithet: Veiled, reading: go unnoticed for as long as a breath is held}
    - {text: Repel, epithet: Forbidding, reading: throw everything near back five paces}
    - {text: Web, epithet: Cobwebbed, reading: stop a doorway with silk as strong as rope}
    - {text: Field, epithet: Sheltering, reading: raise a still circle that no shot or storm can enter}
    - {text: Portal, epithet: Wayfaring, reading: make one door open onto another already seen}
    - {text: Dream, epithet: Dreaming, reading: walk into a sleeper’s dream and speak}
    - {text: Mind, epithet: Knowing, reading: hear the thought behind someone’s words}
    - {text: Wood, epithet: Budding, reading: make dead timber sprout and bend to order}
    - {text: Bone, epithet: Sainted, reading: ask a bone one question about its owner}
    - {text: Moss, epithet: Mossy, reading: "soften a fall, a footstep or a wound with sudden green"}
    - {text: Raise, epithet: Rising, reading: lift a cart’s weight into the air}
    - {text: Hold, epithet: Binding, reading: "fix a door, a blade or a person fast for a minute"}

odd-use:
  about: How the words in a treasure are called on
  fields: [use]
  rows:
    - {text: Pamphlet, use: "Read it aloud, once. It then turns to dust."}
    - {text: Elixir, use: One dose. Whoever takes it may use either word or both as an Incantation within the hour.}
    - {text: Artifact, use: "Once {a day|a night|a week}, the owner may use its word as an Incantation."}

odd-substance:
  about: The form of a new Elixir
  rows: [Cordial, Tincture, Syrup, Salts, Bitters, Unguent, Snuff, Vinegar]

odd-drawback:
  about: What a magical treasure costs its owner
  rows:
    - Each use takes a night’s sleep.
    - After each use, test Will or gain 1 Fear Token.
    - Each use must be paid for with 1 Health, in blood.
    - For a day after each use, dogs and horses won’t come near.
    - Each use turns a lock of hair white. Nobody knows what happens after the last.
    - The maker feels every use, and is getting closer.
    - For an hour after each use, the owner can’t tell a lie.
    - Each use sours the owner’s rations. Roll their Usage die.
    - Nothing happens within sound of a church bell.
    - With each use, someone who knew the owner forgets their name.
    - On each use roll d6. On a 1, roll a Curse as well.
    - The power sleeps until the owner confesses something aloud.
