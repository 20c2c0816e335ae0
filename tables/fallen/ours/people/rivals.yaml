# How rivals look, behave and speak.

rival-trade-any:
  about: "A look for a rival that has no table of its own"
  kind: trade
  rows:
    - look: "{Npc.he} has iron-gray hair tied back with string, and spectacles mended with thread."
      trade: "adventurer"
      youngest: 50
      oldest: 72
      rank: 6
    - look: "{Npc.he} is stout and quick on {npc.his} feet, and {npc:wears} a hat with a jay’s feather in it."
      trade: "adventurer"
      youngest: 28
      oldest: 55
      rank: 6
    - look: "{Npc.he} has a long, sallow face and one gold earring, and {npc:is} muddy from the road."
      trade: "adventurer"
      youngest: 24
      oldest: 60
      rank: 6
    - look: "{Npc.he} has thick black eyebrows and a green cloak that was made for someone richer."
      trade: "adventurer"
      youngest: 30
      oldest: 65
      rank: 6

rival-trade-hunter:
  about: "A trade and a look for the rival “hunter”"
  kind: trade
  rows:
    - look: "{Npc.he} wears a gray pelt with the ears on, and three silent hounds follow at {npc.his} heel."
      trade: "wolf hunter"
      youngest: 28
      oldest: 58
      rank: 8
    - look: "{Npc.he} has a long oilskin coat, and a wallet of handbills with most of the faces crossed out."
      trade: "bounty hunter"
      youngest: 26
      oldest: 50
      rank: 8
    - look: "{Npc.he} wears green velveteen with crested buttons, and {npc:carries} a beautiful double-barreled gun."
      trade: "royal gamekeeper"
      youngest: 32
      oldest: 58
      rank: 6
    - look: "{Npc.he} is hung about with chains and springs, and {npc:smells} of aniseed and old bait."
      trade: "trapper"
      youngest: 28
      oldest: 60
      rank: 6
    - look: "{Npc.he} has claw marks down one forearm, and {npc:travels} with an empty cage on wheels."
      trade: "supplier to menageries"
      youngest: 30
      oldest: 55
      rank: 6

rival-trade-soldier:
  about: "A trade and a look for the rival “soldier”"
  kind: trade
  rows:
    - look: "{Npc.he} wears a brass helmet with a horsehair tail, and two troopers ride behind {npc.him}."
      trade: "captain of dragoons"
      youngest: 28
      oldest: 48
      rank: 8
    - look: "{Npc.he} is square and close-cropped, and {npc:carries} a book of regulations with a bullet lodged in it."
      trade: "provost sergeant"
      youngest: 34
      oldest: 54
      rank: 8
    - look: "{Npc.his} uniform has never been rained on, and an old corporal murmurs advice at {npc.his} elbow."
      trade: "ensign with a bought commission"
      youngest: 18
      oldest: 24
      rank: 6
    - look: "{Npc.he} has a telescope under one arm, and {npc:looks} at every building as if deciding where to put the powder."
      trade: "major of engineers"
      youngest: 36
      oldest: 58
      rank: 6
    - look: "{Npc.he} wears what is left of three uniforms, all mud-colored, and {npc:arrives} without being heard."
      trade: "scout"
      youngest: 22
      oldest: 44
      rank: 6

rival-trade-holy-mercenary:
  about: "A trade and a look for the rival “holy mercenary”"
  kind: trade
  rows:
    - look: "{Npc.he} wears a tall black hat, and {npc:carries} a case of long pins and a printed scale of fees."
      trade: "witch finder"
      youngest: 32
      oldest: 60
      rank: 8
    - look: "{Npc.he} wears a darned white surcoat over a modern cuirass, and {npc:has} calluses on both knees."
      trade: "knight of a dissolved order"
      youngest: 40
      oldest: 62
      rank: 8
    - look: "{Npc.he} is dressed in purple and steel, and {npc:carries} a pardon for whatever {npc.he} does next."
      trade: "bishop’s swordbearer"
      youngest: 26
      oldest: 48
      rank: 8
    - look: "{Npc.he} has a crowbar engraved with a psalm, and a padded box chained to one wrist."
      trade: "recoverer of stolen relics"
      youngest: 28
      oldest: 54
      rank: 6
    - look: "A hair shirt shows at {npc.his} collar, and {npc.he} ties a knot in a cord for everyone {npc.he} has killed."
      trade: "armed penitent"
      youngest: 26
      oldest: 52
      rank: 6

rival-trade-treasure-hunter:
  about: "A trade and a look for the rival “treasure hunter”"
  kind: trade
  rows:
    - look: "{Npc.he} has stone dust in {npc.his} hair, and {npc:wears} rings from four different centuries."
      trade: "tomb breaker"
      youngest: 26
      oldest: 54
      rank: 6
    - look: "{Npc.he} carries a roll of numbered labels, and {npc:sticks} one on anything that {npc.he} means to have."
      trade: "agent for a museum"
      youngest: 28
      oldest: 56
      rank: 6
    - look: "{Npc.he} has a barrel chest and bloodshot eyes, and {npc:wears} a gold piece hammered into an earring."
      trade: "wreck diver"
      youngest: 22
      oldest: 44
      rank: 6
    - look: "{Npc.he} has a leather tube slung on {npc.his} back, and a hired porter who carries the shovels."
      trade: "dealer in old maps"
      youngest: 36
      oldest: 64
      rank: 6
    - look: "{Npc.he} wears a frock coat and a miner’s candle hat, and {npc:licks} stones to see what is in them."
      trade: "ruined mine owner"
      youngest: 40
      oldest: 62
      rank: 6

rival-trade-social-elite:
  about: "A trade and a look for the rival “social elite”"
  kind: trade
  rows:
    - look: "{Npc.he} is never without two admirers, who laugh when {npc.he} does and are taking note of the Rogues’ clothes."
      trade: "leader of fashion"
      youngest: 24
      oldest: 45
      rank: 6
    - look: "{Npc.he} has a smooth, well-fed face, and a pocketful of blank warrants that are already signed."
      trade: "magistrate’s favorite {npc:nephew/niece/godchild}"
      youngest: 20
      oldest: 30
      rank: 6
    - look: "{Npc.he} travels with a cook, a folding bath and a pair of pistols that have never been fired."
      trade: "banker with a taste for adventure"
      youngest: 36
      oldest: 58
      rank: 6
    - look: "{Npc.he} looks just like the frontispiece of {npc.his} own memoirs, and {npc:takes} trouble to stand the same way."
      trade: "celebrated traveler"
      youngest: 30
      oldest: 55
      rank: 8
    - look: "{Npc.he} has a soft voice and a hard eye, and a secretary follows with a list of the deserving."
      trade: "patron of charities"
      youngest: 42
      oldest: 68
      rank: 6

rival-trade-past-acquaintance:
  about: "A trade and a look for the rival “past acquaintance”"
  kind: trade
  rows:
    - look: "{Npc.he} still has the other half of a pair of pistols that they bought together."
      trade: "former partner of one of the Rogues"
      youngest: 26
      oldest: 50
      rank: 6
    - look: "{Npc.he} has the same gap in {npc.his} teeth as ever, and {npc:uses} a nickname that the Rogue had hoped was forgotten."
      trade: "childhood friend of one of the Rogues"
      youngest: 22
      oldest: 40
      rank: 6
    - look: "{Npc.he} looks annoyingly well, and {npc:is} wearing a present that the Rogue once gave {npc.him}."
      trade: "old sweetheart of one of the Rogues"
      youngest: 24
      oldest: 45
      rank: 6
    - look: "{Npc.he} is grayer and smaller than the Rogue remembers, and still {npc:notices} every fault of posture."
      trade: "former teacher of one of the Rogues"
      youngest: 52
      oldest: 68
      rank: 8
    - look: "{Npc.he} has done well since, and {npc:wears} wide gold bracelets over the marks of the irons."
      trade: "former cellmate of one of the Rogues"
      youngest: 26
      oldest: 52
      rank: 6

rival-manner-cruel-and-determined:
  about: "A manner for the Reputation “Cruel and determined”"
  kind: manner
  rows:
    - "{Npc.he} finds out what each person is ashamed of, and {npc:brings} it up in company."
    - "{Npc.he} never raises {npc.his} voice or {npc:changes} {npc.his} mind, and {npc:has} ridden two horses to death this year."
    - "{Npc.he} is courteous to equals, and {npc:makes} servants cry for practice."
    - "{Npc.he} keeps a list of those who have crossed {npc.him}, and {npc:reads} out the ones that are struck through."

rival-line-cruel-and-determined:
  about: "A line to speak for the Reputation “Cruel and determined”"
  kind: sentence
  rows:
    - "I don’t hate you. I shall simply fight you over {matter} until one of us is dead, and I take very good care of my health."
    - "Your friend at the inn told me all that I needed about {matter}. He held out for longer than you would think."
    - "Do go on. I like to hear people being hopeful about {matter}. It makes it better afterward."
    - "I walked forty miles on a broken foot once, over something much smaller than {matter}."
    - "Which of you is the weakest? No, don’t tell me. I’ll begin there, unless we can agree about {matter}."
    - "You will get tired of fighting me over {matter}. You’ll want to sleep, or someone you love will fall ill. I shall wait."
    - "I gave you a chance to give way about {matter}. I didn’t enjoy doing it, and I’m glad that you refused."
    - "Beg, if you like. It won’t change my mind about {matter}, but I have a few minutes."
    - "That is a nice horse. I should be sorry if it were hurt in a quarrel over {matter}."
    - "No. Whatever you were going to say about {matter}, no."

rival-manner-charming-and-deceitful:
  about: "A manner for the Reputation “Charming and deceitful”"
  kind: manner
  rows:
    - "{Npc.he} remembers everyone’s birthday, and {npc:lies} even when the truth would serve better."
    - "{Npc.he} greets the Rogues like dear friends, and {npc:has} usually just paid for their dinner with their own money."
    - "{Npc.he} confesses to small faults so winningly that nobody looks for large ones."
    - "{Npc.he} listens as though nobody had ever been so interesting, while reading the papers on the table."

rival-line-charming-and-deceitful:
  about: "A line to speak for the Reputation “Charming and deceitful”"
  kind: sentence
  rows:
    - "My dears! I was so afraid that you’d be cross about {matter}. Let me buy you dinner and explain it all beautifully."
    - "I have quite stopped caring about {matter}, on my honor. Which road were you thinking of taking, by the way?"
    - "Between ourselves, you’re the only one of your friends that I could ever talk to about {matter}. Do they appreciate you?"
    - "Yes, I lied about {matter}. But I felt dreadful, and I do think that ought to count for something."
    - "What a ridiculous thing for people like us to fall out over, {matter}! Here’s my hand. No, the other one."
    - "You look so well! Danger suits you. I hardly like to bring up {matter}."
    - "I’m going to be completely honest with you about {matter}. I’ve been meaning to try it."
    - "Somebody has been telling you wicked stories about me and {matter}. Tell me who, so that I can forgive them."
    - "Take the bridge, it’s perfectly safe, I came over it myself. We can settle {matter} on the other side."
    - "I told the magistrate that you couldn’t possibly have done it. He hadn’t asked, but I was upset about {matter}."

rival-manner-loyal-and-destructive:
  about: "A manner for the Reputation “Loyal and destructive”"
  kind: manner
  rows:
    - "{Npc.he} would die for {npc.his} employer, and {npc:leaves} every place needing a carpenter."
    - "{Npc.he} treats {npc.his} followers like family, and {npc:opens} doors with gunpowder when there is a key."
    - "{Npc.he} apologizes sincerely for the damage, and then {npc:does} some more."
    - "{Npc.he} quotes {npc.his} patron at every turn, and {npc:breaks} small objects while listening."

rival-line-loyal-and-destructive:
  about: "A line to speak for the Reputation “Loyal and destructive”"
  kind: sentence
  rows:
    - "I gave my word about {matter}. If the town is still standing afterward, so much the better."
    - "It’s nothing personal. There are people counting on me over {matter}, and you’re in front of the wall that I need to go through."
    - "I’m sorry about the inn. And the bridge. I get carried away when it comes to {matter}."
    - "Say what you like about me, but one word against my people and we’ll settle {matter} here, with the furniture."
    - "I’ve never left a friend behind, and I’ve never left an enemy a roof. Think about which you’d like to be, as regards {matter}."
    - "You could offer me the moon to give way over {matter}, and I’d only have to go home and say that I’d been offered it."
    - "I did knock. Then I thought about {matter}, and knocked harder, and now there’s no door."
    - "If I can’t have my way over {matter}, nobody will have anything. I’ve brought enough powder to be sure of it."
    - "I like you, you know. If I’d met you first, I’d be smashing things for you. But there’s {matter}."
    - "Is everybody out of that building? Good. Now, about {matter}."

rival-manner-controlling-and-risk-taking:
  about: "A manner for the Reputation “Controlling and risk-taking”"
  kind: manner
  rows:
    - "{Npc.he} tells everyone where to stand, and then {npc:does} the most dangerous part {npc.himself}."
    - "{Npc.he} has a timetable for everything, and it always depends on one leap that nobody has tried."
    - "{Npc.he} orders for the whole table, and {npc:raises} any stake that is mentioned."
    - "{Npc.he} cannot watch someone tie a knot without taking it away, and {npc:has} broken most of {npc.his} bones."

rival-line-controlling-and-risk-taking:
  about: "A line to speak for the Reputation “Controlling and risk-taking”"
  kind: sentence
  rows:
    - "Here is what you are going to do about {matter}. Don’t interrupt. It has one chance in five, which is plenty."
    - "I have allowed for you in my plans concerning {matter}. Kindly be where I expect."
    - "Let’s settle {matter} now. One pistol loaded, one empty, and you may choose first. No, not that one."
    - "Nobody moves until I say so. I’ve staked all that I own on {matter}, and some things that I don’t."
    - "Of course the roof will hold. I’ve calculated it. You go on worrying about roofs, and leave {matter} to me."
    - "You’re four minutes late, and you’ve brought the wrong rope. How do you expect to get the better of me over {matter}?"
    - "Work for me. You’d have no say in anything and you’d probably be killed, but we would settle {matter} by Thursday."
    - "I could have dealt with {matter} safely a month ago. But where would be the interest in that?"
    - "I’ve paid your bill, dismissed your guide and sent your bags ahead. Now you have time to discuss {matter}."
    - "Double or nothing on {matter}. Come along, I haven’t all day, and the fuse is lit."

rival-manner-any:
  about: "A manner for a Reputation that has no table of its own"
  kind: manner
  rows:
    - "{Npc.he} is said to be {reputation}, and {npc:takes} some pride in living up to it."
    - "{Npc.he} knows that people call {npc.him} {reputation}, and {npc:watches} to see if the Rogues have heard."

rival-line-any:
  about: "A line to speak for a Reputation that has no table of its own"
  kind: sentence
  rows:
    - "So you’re the ones. I had hoped that we could settle {matter} without meeting."
    - "I’ll say this once, and politely. Leave {matter} to me."
    - "You’ve heard what they say about me? Then you know how I mean to deal with {matter}."
    - "There’s no need for us to be enemies over {matter}. You could simply go home."

rival-tell:
  about: "How each Quirk shows"
  kind: sentence
  rows:
    - text: "{Npc.he} points at people with a cane that has a golden duck’s head, and {npc:raps} it twice when {npc.he} has finished speaking."
      if: {quirk: ["Uses a cane with a golden duck head"]}
    - text: "{Npc.he} leans on a cane with a golden duck’s head, and {npc:turns} the duck to face whoever is lying."
      if: {quirk: ["Uses a cane with a golden duck head"]}
    - text: "{Npc.he} offers odds on everything, from the weather to which Rogue will die first, and cannot refuse a bet."
      if: {quirk: ["Compulsive gambler"]}
    - text: "{Npc.he} rattles a pair of dice in one fist all the time, and will stop in the middle of a chase for a game."
      if: {quirk: ["Compulsive gambler"]}
    - text: "{Npc.he} is dressed in spotless dove-gray silk, whatever else {npc.he} has on, and {npc:has} a couplet for every occasion."
      if: {quirk: ["Always finely dressed, recites poetry"]}
    - text: "{Npc.he} changes {npc.his} linen twice a day, even in a swamp, and {npc:recites} odes while others are trying to listen for danger."
      if: {quirk: ["Always finely dressed, recites poetry"]}
    - text: "Over everything else {npc.he} wears a farmer’s smock, and is often told to go round to the back door."
      if: {quirk: ["Wears farmer’s clothing"]}
    - text: "{Npc.he} goes everywhere in a plowman’s muddy gaiters, and {npc:lets} people think {npc.him} simple."
      if: {quirk: ["Wears farmer’s clothing"]}
    - text: "{Npc.he} is hung with amulets, and will break off any quarrel to ask how an Incantation was done."
      if: {quirk: ["Obsessed with magic"]}
    - text: "{Npc.he} buys every Pamphlet that {npc.he} hears of, and {npc:mutters} words from them hopefully at locks and candles."
      if: {quirk: ["Obsessed with magic"]}
    - text: "A white scar runs straight across {npc.his} forehead, and turns red just before {npc.he} loses {npc.his} temper."
      if: {quirk: ["Scar across forehead"]}
    - text: "{Npc.he} wears {npc.his} hat pushed back to show the scar across {npc.his} forehead, and {npc:waits} for people to ask."
      if: {quirk: ["Scar across forehead"]}
    - text: "{Npc.he} sets up an easel wherever {npc.he} stops, and {npc:asks} the Rogues to hold still in the middle of an argument."
      if: {quirk: ["Outdoor painter"]}
    - text: "{Npc.he} has paint on both cuffs and a wet canvas on {npc.his} back, and will halt anything for a good sunset."
      if: {quirk: ["Outdoor painter"]}
    - text: "{Npc.he} leads a very large goose on a red leash. It is called the Archdeacon, and it hates one Rogue in particular."
      if: {quirk: ["Walks a large goose on a leash"]}
    - text: "A goose the size of a calf walks ahead of {npc.him} on a silver chain, and {npc.he} consults it before any decision."
      if: {quirk: ["Walks a large goose on a leash"]}
