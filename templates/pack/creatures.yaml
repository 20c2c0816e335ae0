# yaml-language-server: $schema=pack.schema.json
# Try: fallen creature "mill toad" --tables THIS-FOLDER
# A creature enters an adventure when a truth names it among its threats, as truth.yaml does.

bestiary:
  kind: creature
  add:
    - text: Mill Toad
      rank: 6
      armor: 1
      fear: 1
      menace: 0
      lore: It has sat under the wheel since the mill was built.
      abilities:
        - {kind: weakness, name: Salt, text: Attacks that use it gain +1.}
        - {kind: reaction, name: Dive, falls-to: 4, text: it drops into the race.}
