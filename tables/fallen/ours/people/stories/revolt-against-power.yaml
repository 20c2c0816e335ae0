# Stories for one Motive. A `matter` must read well after “about”.

story-revolt-against-power:
  about: "What someone wants and hides, for the Motive “revolt against power”"
  kind: story
  rows:
    - matter: "the fences on the common"
      want: "The landlord has fenced the common, and thirty families have nowhere to graze a cow. {npc} means to pull the fences down on the next dark night, and needs the keepers drawn off."
      secrets:
        - "One of the six people who know the date is an informer. {npc} has narrowed it to two, and one of them is {npc.his} brother."
        - "{npc} sold the landlord the timber for the fences, through a cousin, and will sell him the next lot too."
      won_by: "Pull up one fence post in daylight."
      unless: {means: [grand, poor]}
    - matter: "the salt tax"
      want: "The tax on salt has doubled, and nobody can afford to cure a pig this winter. {npc} wants help emptying the government warehouse and leaving a bag on every doorstep."
      secrets:
        - "The tax collector is in the plot. He has been selling the salt, and needs a robbery before the auditors come."
        - "{npc} has a keg of powder hidden under the warehouse, and has not told the others that the watchman sleeps there."
      won_by: "Carry a bag of untaxed salt past the gate for {npc.him}."
      unless: {means: [grand]}
    - matter: "the printing press"
      want: "{npc} prints a weekly sheet that lists what the governor spends on his dinners. The soldiers are searching street by street, and the press must be moved tonight. It weighs half a ton."
      secrets:
        - "The figures come from the governor’s own daughter, whose latest note is two days late."
        - "{npc} ran out of facts in the spring, and has been making the figures up. A cook has been flogged for leaking them."
      won_by: "Paste a copy on the barracks door."
      unless: {means: [poor]}
    - matter: "the press gang"
      want: "The navy’s press gang has eleven local men locked in a cellar, and marches them to the coast on Thursday. {npc} wants them out before then."
      secrets:
        - "{npc} gave the gang those eleven names, in return for leaving {npc.his} own brother off the list."
        - "Ten of them want rescuing. The eleventh is wanted for murder, was glad to be pressed, and will raise the alarm."
      won_by: "Refuse an officer’s order while {npc.he} is watching."
    - matter: "the strike at the mill"
      want: "The mill hands have been out for five weeks, and are down to boiling nettles. {npc} wants the wagon of hired replacements turned back before it reaches the bridge."
      secrets:
        - "The strike fund is empty, because {npc} lent it to a man who promised to double it."
        - "The owner gave in to every demand a week ago, by letter. {npc} has kept the letter back, because {npc.he} wants to see him broken."
      won_by: "Bring food for the strikers’ children, and do not make a speech about it."
      unless: {means: [grand, poor]}
    - matter: "the bishop’s tithe barn"
      want: "The bishop’s barn is full, and the parish is eating its seed corn. {npc} has a copy of the key, and wants a few people who can load a cart quietly."
      secrets:
        - "The key came from the bishop’s steward, who will be waiting inside with constables. {npc} suspects this, and is sending the Rogues in first."
        - "{npc} is the bishop’s unacknowledged child, and lives on an allowance from him."
      won_by: "Take nothing for yourself from the first cartload."
    - matter: "this business of the judge"
      want: "The circuit judge has hanged nineteen people this year, one of them for taking a hen. {npc} means to stop his coach on the heath and put him on trial, and needs a jury."
      secrets:
        - "The verdict is written out already, and {npc} has brought the rope."
        - "{npc} sat on the jury in the matter of the hen, and voted guilty so as to get home before dark."
      won_by: "Insist that the judge be given a fair defense. {Npc.he} will shout, and then be grateful."
    - matter: "the lottery for the mine"
      want: "Each year the count draws ten names to work in his mine, and none of them comes back. The draw is on Sunday, and {npc} wants every slip in the urn to bear the count’s own name."
      secrets:
        - "{npc}’s name was drawn last year, and a cousin went instead for 5 coins."
        - "There is no ore in the mine. {npc} has learned that the ten are fed to something, and has no plan for what it will do when they stop coming."
      won_by: "Put your own name in the urn."
      unless: {means: [grand]}
    - matter: "the curfew"
      want: "The garrison shoots at anyone who is outdoors after eight, and last week it was the midwife. {npc} wants the whole town to go for a walk at nine, and needs someone to be first."
      secrets:
        - "{npc} is in love with one of the garrison’s officers, and tells him more than {npc.he} means to."
        - "The soldiers are not shooting at the townspeople, but at something that walks the streets in their shapes. {npc} has been told so, and thinks it a lie."
      won_by: "Walk across the square with {npc.him} after the bell."
    - matter: "the rising"
      want: "Forty people have sworn to rise against the duke as soon as {npc} gets them muskets. The muskets are at the coast, in coffins, and {npc.he} needs some mourners to travel with them."
      secrets:
        - "There are not forty sworn, but four. {npc} has told each of them that the other thirty-six must stay unknown."
        - "The muskets were paid for by the duke’s brother, who would be a good deal worse."
      won_by: "Take the oath, with your hand on a loaf of bread."
