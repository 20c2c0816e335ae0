# A bell cast from coffin plates calls up everyone who is named in it, to work for nothing.

campaign-scheme:
  kind: scheme
  add:
    - id: the-great-bell
      last: the-great-bell
      aim: "{Villain} is casting a great bell out of coffin plates, under {lair}. Everyone whose name is melted into it will rise when it rings, and work for the ringer forever, unpaid."
      weakness: "Any of these dead will lie down again if a living person calls them by name."
      tell: "{Villain.he} takes an aniseed drop from a little tin, and cracks it between {villain.his} teeth."
      early: "{Villain} has the town's good opinion, and nothing can be proved yet. Until the last week, the chapel at {lair} is empty and the ways under it are walled up. The workers use a shaft in the woods, which is hidden and barred from below. A lieutenant who is caught admits only the errand, and is bailed out within a day."
      unmasking: "Once the Rogues have answered, a neighbor hammers on the door. One of the Rogues' friends was carried off in the night, and chalky footprints lead toward {lair}. The kidnappers dropped their orders, which are in the handwriting of {villain}: *Bring this one alive. My bell needs a voice, and will have all of it by dawn.*"
      mark: "a small bell"
      dirt: "lumps of white chalk"
      trace: "an aniseed drop"
      lair:
        names: ["Saint Orrin's", "Old Saint Bride's", "Saint Ebb's"]
        about: "It is a shut chapel among yew trees, on a hill of white chalk."
        sight: chapel
      agent: {trade: "dealer in old brass", age: 48, look: "Green stains run up both arms to the elbow.", manner: "Chatters, and weighs everything in one hand.", line: "Any old brass? It must have writing on. Don't ask me, it's what the customer likes.", wants: "A penny a name, and no questions."}
      enforcer: {trade: "bell founder", age: 55, look: "Old burns shine on a huge, hairless face.", manner: "Is nearly deaf, and watches people's lips.", line: "Speak up. No, don't. I've heard one perfect note, and I'm saving room for the next.", wants: "To cast one flawless bell, whatever it is for."}
      stages:
        - {text: "{Villain} has cast a handbell from a few coffin plates, and it works. {Agent} is sent out to buy more.", news: "Old brass has doubled in price, and door knockers are being stolen."}
        - {text: "Too few plates are for sale, so {villain} pays sextons to dig for them.", news: "The sexton has a new coat, and the turf in the churchyard looks patched."}
        - {text: "The handbell's few dead are set to dig a casting pit, and {enforcer} builds the mold.", news: "No charcoal can be had, because someone has bought the whole year's burning."}
        - {text: "{Villain} begins to offer labor, through unsigned letters, to every farm and mill in the region.", news: "Laborers have been told that they will not be wanted next quarter. Nobody knows who will do the work."}
        - {text: "The bell is poured, and is left to cool in its pit.", news: "One night there was a red glow on the clouds, and every dog in town howled until morning."}
        - {text: "With time to spare, {villain} has the bell tapped once, to try it. It only shudders.", news: "The ground trembled at midnight. In the morning, all the graves had sunk an inch."}
        - {text: "{Villain} has begun to collect the names of the living, for a second bell that will call them to work when they die.", news: "Every brass nameplate in town has been unscrewed from its door."}
      signs:
        - {name: "Any Old Brass", met: agent, look: "A dealer is resting beside a handcart with a small bell painted on it. The wheels are caked with something white.", text: "This is {agent.full}, who is passing through. The white is chalk, though there is none on this road. Under a layer of kettles, the cart is full of coffin plates. {Agent} leaves them at a milestone for a customer whom {agent.he} claims never to have seen.", gist: "A dealer was collecting coffin plates for an unknown customer. The cart's wheels were caked with white chalk.", means: "The milestone is at the foot of the chalk hill of {lair}, so this tells where."}
        - {name: "The Order", look: "A letter has been dropped in the mud. Its seal shows a small bell.", text: "It reads: *Plates only, and the names must be legible. A penny each. I need three thousand.* It is unsigned, on good paper. A sticky splinter in the fold smells of aniseed.", gist: "An unsigned order asked for three thousand coffin plates with legible names. It smelled of aniseed.", means: "{Villain.full} wrote it while eating aniseed drops, so this tells who."}
        - {name: "The Ditcher", look: "A carrier is telling a story to anyone who will listen, and his hands are shaking.", text: "Last week, near {home}, he heard a handbell, and saw a man digging a ditch in the dark. It was his uncle, who is three years dead. He cried out, \"Tom Avery!\" and his uncle sighed and lay down. Another digger, whom he did not know, kept on.", gist: "A dead man was seen digging to the sound of a handbell. He lay down when his nephew called his name.", means: "These dead stop when they are called by name, so this tells what can stop the scheme."}
        - {name: "Forty Fathoms of Rope", met: enforcer, look: "Someone very large is loading a rope as thick as an arm onto a mule. The mule's blanket is stuck all over with flat, dark needles.", text: "This is {enforcer.full}, who is passing through, and who says that it is for a well. It has a woolen grip, as only a bell rope does. The needles are yew.", gist: "A bell founder was fetching a huge bell rope. The mule was covered in yew needles.", means: "The mule is stabled under the yews of {lair}, so this tells where."}
        - {name: "The Prospectus", look: "A farmer who is passing through asks you to read him a paper, which is headed with a small bell.", text: "It offers *hands who need no wages, food or sleep.* He had it after dark from someone in a closed carriage, who spoke like a person from {home}. He kept hearing a little tin open, and then a crack.", gist: "Someone from {home} was offering laborers who need no food or sleep, and kept cracking something taken from a tin.", means: "It was {villain.full}, with the aniseed drops, so this tells who."}
        - {name: "Rules for the Overseers", look: "A printed card has been used to wedge a window. It is headed with a small bell.", text: "It reads: *The hands are to be called by number only. Any overseer who reads a plate aloud will be dismissed. The register is to be kept locked.*", gist: "A card of rules said that certain workers must be called by number only, and never by name.", means: "The scheme fears its workers' names, so this tells what can stop it."}
        - {name: "The Sexton's Conscience", look: "A tramp with a spade asks whether you think that the dead mind things.", text: "He was a sexton near {home}, and sold two hundred coffin plates, his own mother's among them. Now he dreams that she is being put into a harness. He was paid in a bag that held lumps of chalk and an aniseed drop.", gist: "A sexton had sold two hundred coffin plates. His pay came with chalk and an aniseed drop in the bag.", means: "The bag was filled by {villain.full} at {lair}, so this tells both who and where."}
      omens:
        - "Every farm and mill around {home} has been promised new hands, all to start on the same morning."
        - "The sexton of {home} has put his ear to the ground, and says that it sounds like a dormitory just before the bell."
        - "Somebody has been buying up the linnets of {home}, and wants only those with the clearest voices."
