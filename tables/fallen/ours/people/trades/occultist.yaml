# Livings for one Position.

trade-occultist:
  about: "A trade and a look for the Position “occultist”"
  kind: trade
  rows:
    - look: "{Npc.his} fingers are yellow with acid, and the coins in {npc.his} purse have all been filed for samples."
      trade: "alchemist"
      youngest: 35
      oldest: 72
    - look: "{Npc.he} wears a secondhand cassock with bite marks in the sleeve, and {npc:carries} a handbell stuffed with wool."
      trade: "unlicensed exorcist"
      youngest: 32
      oldest: 65
      rank: 6
    - look: "{Npc.he} wears gray gloves and smoked glasses, and {npc.his} satchel is fastened with three padlocks."
      trade: "dealer in forbidden books"
      youngest: 35
      oldest: 70
    - look: "{Npc.he} jingles with little bottles of pins and hair, and {npc:wears} {npc.his} coat inside out on purpose."
      trade: "village curse-lifter"
      youngest: 40
      oldest: 78
    - look: "{Npc.he} has chalk on {npc.his} knees and a white streak in {npc.his} hair, and {npc:steps} carefully over thresholds."
      trade: "raiser of spirits"
      youngest: 28
      oldest: 60
      rank: 6
    - look: "{Npc.he} has pricked fingers and a tray of small wax hearts, and {npc:wears} a dried toad at {npc.his} throat."
      trade: "maker of charms"
      youngest: 22
      oldest: 65
    - look: "{Npc.he} wears an embroidered apron under {npc.his} coat, and {npc:tries} a peculiar handshake on everyone."
      trade: "last member of a secret lodge"
      youngest: 52
      oldest: 78
      rank: 6
    - look: "{Npc.he} wears a dead master’s robe, taken up with pins, and {npc.his} shadow lags slightly behind {npc.him}."
      trade: "sorcerer’s former servant"
      youngest: 19
      oldest: 40
    - look: "{Npc.he} has red-rimmed eyes, and {npc:carries} something round and heavy in a black velvet bag."
      trade: "crystal gazer"
      youngest: 22
      oldest: 58
    - look: "{Npc.he} has ink on {npc.his} lips, and writing runs up both arms where the paper gave out."
      trade: "copyist of spells"
      youngest: 20
      oldest: 50
