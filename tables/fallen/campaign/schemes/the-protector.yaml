# A sham army of brigands frightens a town into hiring the same men to protect it.

campaign-scheme:
  kind: scheme
  add:
    - id: the-protector
      last: the-protector
      aim: "{Villain} has invented a brigand called Captain Midnight, and keeps a hired company at {lair} to play his band. When {home} is frightened enough, it will make {villain} its Protector, and the same company will march in as its guard."
      weakness: "The company is paid in gilded lead, and will desert if it sees a coin from its own pay chest cut or melted."
      tell: "{Villain.he} winds a silver watch while talking, and whistles the same three falling notes."
      early: "{Villain} has the town's good opinion, and nothing can be proved yet. Until the company marches, it hides in the woods whenever anyone comes near {lair}. The pay chest is hidden until then, and the soldiers believe no coin that a stranger shows them. A lieutenant who is caught is bailed out within a day."
      unmasking: "While the Rogues talk, there is distant gunfire, and then cheering. Once the Rogues have answered, the crier passes under the window: the council has just made {villain} Protector, with headquarters at {lair}. The post brings {patron} a confession from a gilder, who has fled abroad after making the soldiers' pay out of lead."
      mark: "a black crescent"
      dirt: "crumbs of red clay"
      trace: "a silver watch key"
      lair:
        names: ["Redmarl Keep", "Ruddle Castle", "Raddle Tower"]
        about: "It is an empty toll castle on a ridge of red clay, where wild garlic grows."
        sight: tower
      agent: {trade: "actor", age: 42, look: "A noble profile is spoiled by traces of burnt cork behind the ears.", manner: "Cannot tell a story without doing all the voices.", line: "I was there, friends! I saw his eyes! I have been asked to see them again on Thursday.", wants: "A long run in a leading part."}
      enforcer: {trade: "mercenary sergeant", age: 50, look: "A gray crop and a split ear top a very straight back.", manner: "Speaks in short orders, and counts the exits.", line: "I don't ask what it's for. I ask when it's paid.", wants: "Full pay for the company, to the last coin."}
      stages:
        - {text: "{Agent} tours the taverns, telling of a brigand called Captain Midnight. {Enforcer} begins to recruit.", news: "Everyone is talking of a brigand called Captain Midnight, though nobody knows anyone who has been robbed by him."}
        - {text: "The company, in black masks, raids some empty barns where it is sure to be seen. {Villain} has a wagonload of lead coins gilded for its pay.", news: "Masked riders have been seen near the town, and the lead has been stolen from the roof of the town hall."}
        - {text: "{Villain} sends the town a demand from Captain Midnight.", news: "A demand for a thousand coins has been found pinned to the town hall with a dagger."}
        - {text: "{Villain} has the town's plea for royal troops stolen from the mail, and forges a refusal.", news: "The Crown has written that it can spare no soldiers, and the council sat until dawn."}
        - {text: "{Villain} lets friends propose a Protector with full powers, and has uniforms made for the company.", news: "A petition is going around for a Protector to be appointed, and people are afraid not to sign."}
        - {text: "With time to spare, {villain} has the town's own militia disarmed.", news: "The militia's muskets have been called in for cleaning, and have not come back."}
        - {text: "{Villain} has drawn up a list of those to be arrested, with the Rogues at the top.", news: "Somebody has chalked a small number on certain doors, and yours is 1."}
      signs:
        - {name: "The Survivor", met: agent, look: "A traveler with a bandaged head is telling how Captain Midnight's brigands left a black crescent on the door and spared nobody.", text: "This is {agent.full}, who is passing through. There is no wound under the bandage, and the story is written out inside {agent.his} hat. {Agent.he} claims to have come from the coast, but {agent.his} boots are thick with red clay.", gist: "A supposed victim of Captain Midnight was an actor with a script. The actor's boots were thick with red clay.", means: "{Agent} rehearses at {lair}, so this tells where."}
        - {name: "The Bill Sticker", look: "A man is pasting up a threat from Captain Midnight, signed with a black crescent. He is whistling three falling notes.", text: "He has two hundred more, and was hired in {home} by someone who stayed behind a screen. He caught the tune from that person, who kept winding something. He also has bills for later, which call for a Protector.", gist: "One person in {home} ordered both the brigand's threats and the calls for a Protector. That person whistled three notes and kept winding something.", means: "It was {villain.full}, with the watch, so this tells who."}
        - {name: "The Bad Coin", look: "A peddler is cursing over a new gold piece, which has bent in his teeth.", text: "It is gilded lead, stamped with a crescent. It fell from a chest on a wagon, labeled *Company's pay, not to be opened until the day*. He once saw a regiment paid in bad money, and says that it went home within the hour.", gist: "A chest of pay for some company of soldiers held only gilded lead.", means: "The company will desert if it sees what is in that chest, so this tells what can stop the scheme. One stray coin will not convince it."}
        - {name: "The Recruiter", met: enforcer, look: "A soldier in no uniform looks you over. \"Steady work. Two costumes provided. Paid in gold at the end.\"", text: "This is {enforcer.full}, who is passing through, and withdraws the offer on hearing their names. {Enforcer.his} bag holds a black mask and a pattern for a guard's blue coat, in the same size. Everything in it reeks of wild garlic.", gist: "A sergeant was hiring soldiers to wear both a brigand's mask and a guard's coat. The kit reeked of wild garlic.", means: "The company camps in the garlic at {lair}, so this tells where."}
        - {name: "The Timetable", look: "A paper has blown against a fence. It is headed with a black crescent.", text: "It lists Captain Midnight's outrages, to the minute, including some that are still to come. The last line is *Town saved, 9:15 in the morning*. A silver watch key is tied to one corner.", gist: "A timetable listed the brigand's raids in advance, and ended with the town being saved. A silver watch key was tied to it.", means: "It belongs to {villain.full}, who is always winding a watch, so this tells who."}
        - {name: "The Gilder", look: "A traveler with trembling hands and yellow fingernails asks the way to the nearest port.", text: "He has gilded six thousand lead coins for a customer in {home}, and has learned that they are for soldiers. He says that a scratch or a hot pan will show the gray, and he wants to be abroad by then.", gist: "A gilder had made six thousand false coins for paying soldiers. A scratch or a hot pan shows the lead.", means: "The company's pay is false, so this tells what can stop the scheme."}
        - {name: "The Lost Brigand", look: "A young man in a black mask is sitting by the road, eating his lunch. He has lost the rest of the raid.", text: "He says that nobody is to be hurt, and that next they will all be guards. He was marched in by night, and knows only that the mud is red there. The chief inspects them from a carriage, whistling.", gist: "A lost brigand said that the band would soon be guards. Their camp had red mud, and their chief whistled.", means: "The camp is at {lair}, and the chief is {villain.full}. This tells both where and who."}
      omens:
        - "Captain Midnight has sent word that he will soon come to sack {home}."
        - "The council of {home} will vote on a Protector if the brigands come any nearer."
        - "A tailor in {home} has made two hundred blue coats, and does not know who is to wear them."
