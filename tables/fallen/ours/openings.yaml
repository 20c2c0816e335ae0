opening:
  about: What an exit is called where the plan's own word would not do, and what a hard one asks
  fields: [name, note]
  rows:
    - {text: open, name: opening}
    - {text: spiral, name: winding stair}
    - {text: grate, name: iron grate}
    - {text: secret, note: "hidden, but found by anyone who searches"}
    - {text: climb, note: "a hard way, which takes a test"}
