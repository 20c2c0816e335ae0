# What hides a secret way in a search.

passage:
  about: "A secret way between two Spaces"
  kind: passage
  rows:
    - {text: "sliding panel", way: secret, note: "secret: Exploration finds the draft", if: {family: built}}
    - {text: "priest hole", way: secret, note: "secret: Investigation finds a hollow wall", if: {family: built}}
    - {text: "false partition", way: secret, note: "secret: Exploration finds scrapes on the floor", if: {family: built}}
    - {text: "hinged flagstone", way: secret, note: "secret: Investigation finds a dustless edge", if: {family: built}}
    - {text: "plastered door", way: secret, note: "secret: Exploration finds its outline in damp", if: {family: built}}
    - {text: "pivoting niche", way: secret, note: "secret: Lore knows the builder's trick", if: {family: built}}
    - {text: "dry-stacked wall", way: secret, note: "secret: Investigation finds no mortar", if: {family: buried}}
    - {text: "hidden crawl", way: secret, note: "secret: Exploration sees a flame lean", if: {family: buried}}
    - {text: "balanced stone", way: secret, note: "secret: Exploration finds a hand-worn edge", if: {family: buried}}
    - {text: "clay-daubed hatch", way: secret, note: "secret: Investigation finds it rings hollow", if: {family: buried}}
    - {text: "folded cleft", way: secret, note: "secret: Creature Mind follows the bats", if: {family: buried}}
    - {text: "diggers' bolthole", way: secret, note: "secret: Lore reads the diggers' mark", if: {family: buried}}
    - {text: "poacher's run", way: secret, note: "secret: Survival spots the snare pegs", if: {family: open}}
    - {text: "ivy curtain", way: secret, note: "secret: Exploration sees it sway inward", if: {family: open}}
    - {text: "hollow hedge", way: secret, note: "secret: Creature Mind follows a fox", if: {family: open}}
    - {text: "overgrown path", way: secret, note: "secret: Exploration finds the marker stakes", if: {family: open}}
    - {text: "turfed drain", way: secret, note: "secret: Investigation finds a greener stripe", if: {family: open}}
    - {text: "old procession way", way: secret, note: "secret: Lore recalls the boundary rhyme", if: {family: open}}
