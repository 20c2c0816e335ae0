# Stories for one Motive. A `matter` must read well after “about”.

story-chronicle-events:
  about: "What someone wants and hides, for the Motive “chronicle events”"
  kind: story
  rows:
    - matter: "my history of the siege"
      want: "{npc} is writing down what happened in the last siege, and only one survivor has refused to talk. She lives alone on the marsh, and {npc} needs an escort."
      secrets:
        - "The old woman knows who opened the gate to the enemy. It was {npc}’s father, and {npc} means to leave that out."
        - "Every survivor has told {npc} the same lie about what they ate that winter, in exactly the same words."
      won_by: "Give {npc.him} an account of a fight that you lost."
    - matter: "my list of the dead"
      want: "The parish stopped counting its dead during the fever, so {npc} is going from door to door with a notebook. One street will not answer, and {npc.he} wants help there."
      secrets:
        - "{npc} has found eleven people who were buried that summer and are now back at their work."
        - "{npc} brought the fever here, in a bundle of secondhand clothes. The list is {npc.his} penance."
      won_by: "Give {npc.him} the name of someone you have lost, and spell it out."
    - matter: "my book"
      want: "{npc} has decided to write the lives of the Rogues, and wants to follow them about for a week, asking what they were thinking at the time."
      secrets:
        - "A printer has paid in advance for the book, on condition that it ends with their deaths."
        - "{npc} sends a copy of every chapter to the magistrate, who pays by the page."
      won_by: "Ask to hear a passage read aloud, and praise one sentence in particular."
    - matter: "my weather diary"
      want: "{npc} has noted the weather daily for years, and has found that someone vanishes whenever fog follows a red sunset. Last night’s sunset was red, and {npc.he} wants a watch kept."
      secrets:
        - "{npc} noticed the pattern four victims ago, and kept quiet so as to be sure of it."
        - "On each of those dates the diary is in a handwriting that {npc} does not recognize."
      won_by: "Check three of the dates against the gravestones."
      unless: {age: [young], means: [poor]}
    - matter: "Saturday’s hanging"
      want: "{npc} attends executions and takes down the last words. A woman is to hang on Saturday who will speak only in her cell, and {npc} needs a way past the turnkey."
      secrets:
        - "The last five prisoners have each said one line of the same verse, though they never met. {npc} must have the sixth."
        - "{npc} sells the speeches to the ballad printers, much improved, and one of {npc.his} improvements got an innocent man arrested."
      won_by: "Tell {npc.him} what you would like your own last words to be."
    - matter: "my stolen manuscript"
      want: "{npc} spent three years on a true account of the leading families here, and the only copy has been taken from under {npc.his} bed. {Npc.he} offers 15 coins for its return."
      secrets:
        - "{npc} hid it {npc.himself}, to see which family would look most relieved. Now it has really gone from the hiding place."
        - "Each family had been paying {npc} to be left out of it. All of them are in it."
      won_by: "Bring back even one page, and do not admit to having read it."
      unless: {age: [young], means: [poor]}
    - matter: "the harvest song"
      want: "{npc} is writing down the songs of the hill villages before they are forgotten. The last man who knows the harvest song is dying, and the road to him is not safe."
      secrets:
        - "The song is never sung to the end, because the last verse calls something in from the fields. {npc} has been told so, and wants it complete."
        - "{npc} cannot write. The notebook is full of scribbles, and {npc.he} is carrying two hundred songs in {npc.his} head."
      won_by: "Sing {npc.him} something from your childhood, however badly."
    - matter: "the flooding of the valley"
      want: "The valley where {npc} was born is to be flooded for a canal next month. {Npc.he} wants help copying every gravestone and door lintel before the water comes."
      secrets:
        - "{npc} was the first to sell to the canal company, and was paid extra to persuade the neighbors."
        - "One grave there must never be under water, according to {npc}’s grandmother. {Npc.he} does not know which, and {npc:hopes} that the stone will say."
      won_by: "Do an afternoon’s copying without asking what the use of it is."
    - matter: "my account of the riot"
      want: "The newspaper says that nobody died in the bread riot. {npc} counted nine bodies, and needs two more witnesses to sign their names before the printer will touch it."
      secrets:
        - "{npc} threw the first stone, and the soldiers fired because of it."
        - "{npc} was not there at all. The account comes from a soldier who fired, and who is hiding in {npc.his} loft."
      won_by: "Put your own name to the paper."
    - matter: "my daughter’s long sleep"
      want: "{npc} writes down each day’s events for a daughter who has been asleep for three years, so that she will not be behind when she wakes. {Npc.he} wants news of the wider world, and will pay a coin a story."
      secrets:
        - "The girl has begun to talk in her sleep, and she corrects the diary."
        - "The girl fell asleep after a dose that {npc} measured out by a bad light."
      won_by: "Come and tell your story at the bedside, and address it to her."
      unless: {age: [young], means: [poor]}
