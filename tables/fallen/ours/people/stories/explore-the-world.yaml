# Stories for one Motive. A `matter` must read well after “about”.

story-explore-the-world:
  about: "What someone wants and hides, for the Motive “explore the world”"
  kind: story
  rows:
    - matter: "my journey to the sea"
      want: "{npc} has never seen the sea, and has finally packed a bag. {Npc.he} wants to travel with people who know the road, and will make it worth their while."
      secrets:
        - "A doctor has given {npc} until the autumn. {Npc.he} has told the family that {npc.he} is visiting an aunt."
        - "{npc} has set out four times before. Each time, the road has brought {npc.him} back to the same signpost by evening."
      won_by: "Describe the sea to {npc.him}, and do not exaggerate."
      unless: {means: [grand]}
    - matter: "the blank place on my map"
      want: "Every map that {npc} owns leaves the same valley blank, ten miles from here. {Npc.he} wants to walk into it with a compass and some armed company."
      secrets:
        - "{npc} has been there once, with two friends, and came back alone with no memory of it. {Npc.he} still has their hats."
        - "The valley is left blank because runaway serfs live there. {npc} has been offered 50 coins by their owner for a good map."
      won_by: "Give {npc.him} a sketch of somewhere that you have been."
    - matter: "the underground river"
      want: "The river goes into a cave above the town, and nobody knows where it comes out. {npc} has built a boat, and needs a crew."
      secrets:
        - "{npc} sent a goose through first, with a label on its leg. It came back a month later with a reply."
        - "{npc} cannot swim, is terrified of the dark, and made the boast while drunk. {Npc.he} is praying that someone will forbid it."
      won_by: "Get into the boat while it is still on dry land, and admire it."
    - matter: "the balloon"
      want: "{npc} has sunk everything into a silk balloon, and means to see what lies beyond the mountains. The bailiffs have locked it in a barn, and the wind will be right on Tuesday."
      secrets:
        - "The balloon will lift two people, and {npc} has promised places to five."
        - "On {npc.his} only ascent, {npc} saw something above the clouds that turned to look at {npc.him}. {Npc.he} has thought of nothing else since."
      won_by: "Volunteer to go up."
      unless: {means: [poor]}
    - matter: "my uncle’s last voyage"
      want: "{npc}’s uncle sent home one letter from an island where, he said, nobody ever dies. {npc} wants help getting his chart back from the pawnbroker, who has suddenly refused to sell."
      secrets:
        - "The letter has a second page, which {npc} shows to nobody. It says “Do not come” eleven times."
        - "The uncle never went farther than the debtors’ prison, and wrote the letter there to amuse a child. {npc} has been told, and does not believe it."
      won_by: "Ask to be counted in before you have seen the chart."
    - matter: "the door in the hillside"
      want: "A landslip has uncovered a door in the hill, with steps going down. {npc} has been as far as the three-hundredth step, and wants companions and more candles."
      secrets:
        - "At the three-hundredth step {npc} found {npc.his} own initials, cut long ago and furred with moss."
        - "{npc} brought back a small gold cup, and each night since, the footsteps on the stairs have come a little higher."
      won_by: "Let {npc.him} go in front, and let {npc.him} name whatever is found."
    - matter: "my book of travels"
      want: "{npc} is the author of a popular book about distant countries, and has been asked to guide an expedition to them. {Npc.he} wants some seasoned travelers to come as {npc.his} servants."
      secrets:
        - "{npc} has never been more than twenty miles from home, and took it all from sailors’ talk."
        - "{npc} invented one of the cities entirely. Last week a man arrived from there, with a complaint."
      won_by: "Back up one of {npc.his} stories in company."
      unless: {means: [poor]}
    - matter: "the pass over the mountains"
      want: "{npc} believes that there is an old road over the mountains which would save nine days. The only shepherd who knows it will not speak to {npc.him}, and {npc.he} wants the Rogues to try."
      secrets:
        - "The shepherd’s son guided {npc} last year, and {npc} cut the rope to save {npc.himself}."
        - "{npc} needs to be over the border before a certain trunk is opened at the coach office."
      won_by: "Tell {npc.him} about the worst night that you ever spent outdoors."
    - matter: "the swallows’ journey"
      want: "{npc} means to follow the swallows this autumn, and find out where they spend the winter. {Npc.he} needs help tying red threads to fifty of them, in a belfry that is said to be haunted."
      secrets:
        - "One of last year’s birds came back with a lock of hair in its thread. It belongs to {npc}’s dead sister."
        - "{npc} is to be married in October, and would follow almost anything that was leaving."
      won_by: "Handle a bird gently."
    - matter: "the midnight coach"
      want: "A black coach with no driver stops at the crossroads at every new moon, and waits with its door open. {npc} means to get in, and would like not to go alone."
      secrets:
        - "{npc} has a ticket. {Npc.he} found it in the hand of a dead man, and the name on it has slowly changed to {npc.his} own."
        - "{npc} has persuaded three other people to get in, on other nights, and each time has stepped back at the last moment."
      won_by: "Ask what {npc.he} is packing, and suggest something useful."
