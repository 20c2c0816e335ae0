# Livings for one Position.

trade-criminal:
  about: "A trade and a look for the Position “criminal”"
  kind: trade
  rows:
    - look: "{Npc.he} wears three watches, each with someone else’s initials, and {npc:keeps} a jeweler’s glass on a ribbon."
      trade: "receiver of stolen goods"
      youngest: 38
      oldest: 70
    - look: "{Npc.he} has clay on {npc.his} boots and a wooden spade, which makes less noise, and {npc.he} sucks peppermints constantly."
      trade: "body snatcher"
      youngest: 24
      oldest: 55
      rank: 6
    - look: "{Npc.his} thumbs are shiny with small burns, and {npc.he} pays for everything with bright new money."
      trade: "coiner"
      youngest: 28
      oldest: 60
    - look: "{Npc.he} is slight and forgettable, and one of the arms folded across {npc.his} chest is made of wood."
      trade: "pickpocket"
      means: [poor]
      youngest: 17
      oldest: 30
    - look: "{Npc.he} is compact and quiet, in dark corduroy, and {npc:carries} scraps of meat for other people’s dogs."
      trade: "housebreaker"
      youngest: 22
      oldest: 48
      rank: 6
    - look: "{Npc.he} has a clerk’s stoop and a green eyeshade, and {npc:hesitates} before signing {npc.his} own name."
      trade: "forger"
      youngest: 32
      oldest: 68
    - look: "{Npc.he} has walnut dye under {npc.his} nails and sugar in {npc.his} pockets, and {npc:limps} from an old kick."
      trade: "horse thief"
      means: [poor]
      youngest: 19
      oldest: 45
      rank: 6
    - look: "{Npc.he} is burned dark by a foreign sun, and still {npc:takes} the short steps of someone in leg irons."
      trade: "returned convict"
      means: [poor]
      youngest: 30
      oldest: 60
      rank: 6
    - look: "{Npc.he} has mud to the thighs and a boathook, and {npc:wears} a ship captain’s hat."
      trade: "river pirate"
      means: [poor]
      youngest: 22
      oldest: 50
      rank: 6
    - look: "{Npc.he} wears a flowered waistcoat and a ring on every finger, and two large youths wait just out of earshot."
      trade: "head of a street gang"
      youngest: 32
      oldest: 58
      rank: 8
