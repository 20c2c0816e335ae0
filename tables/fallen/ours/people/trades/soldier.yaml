# Livings for one Position.

trade-soldier:
  about: "A trade and a look for the Position “soldier”"
  kind: trade
  rows:
    - look: "{Npc.he} has a bunch of ribbons in {npc.his} hat, a splendid red coat, and a voice worn down to a croak."
      trade: "recruiting sergeant"
      youngest: 32
      oldest: 52
      rank: 6
    - look: "Blue specks of powder are burned into {npc.his} cheek, and {npc.he} turns {npc.his} left ear to whoever is speaking."
      trade: "gunner"
      youngest: 24
      oldest: 50
      rank: 6
    - look: "{Npc.he} walks bowlegged in thigh boots, and {npc:carries} a saddle over one shoulder."
      trade: "dragoon without a horse"
      means: [poor]
      youngest: 22
      oldest: 40
      rank: 6
    - look: "{Npc.his} uniform was cut for someone larger, and {npc.his} fingers tap on whatever is nearest."
      trade: "regimental drummer"
      means: [poor]
      youngest: 17
      oldest: 22
    - look: "{Npc.his} coat is brushed threadbare, and the sword is the only thing about {npc.him} that has not been mended."
      trade: "lieutenant on half pay"
      youngest: 28
      oldest: 55
      rank: 6
    - look: "{Npc.he} is short and stooped, with clay in every crease, and {npc:glances} at ceilings on entering."
      trade: "sapper"
      youngest: 25
      oldest: 48
      rank: 6
    - look: "{Npc.he} has a wooden leg with a notch for each campaign, and one medal, polished nearly smooth."
      trade: "army pensioner"
      youngest: 58
      oldest: 76
    - look: "{Npc.he} is the only plump person in the regiment, and {npc:has} a ring of keys and a pencil on a string."
      trade: "quartermaster"
      youngest: 35
      oldest: 58
      rank: 6
    - look: "{Npc.he} wears a greatcoat over a blanket, {npc:has} a streaming cold, and {npc:leans} on a musket like a crutch."
      trade: "sentry from the town gate"
      youngest: 19
      oldest: 45
      rank: 6
    - look: "{Npc.he} is tall even without the bearskin cap, and two fingers of {npc.his} right glove are sewn down."
      trade: "captain of grenadiers"
      youngest: 30
      oldest: 50
      rank: 8
