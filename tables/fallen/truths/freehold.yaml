# A vampire needs no invitation to a house that it owns, and someone has sold it the village.

truths-merciless-tyrant:
  kind: truth
  add:
    - id: freehold
      form: rising
      tone: horror
      about: A vampire has bought the village house by house, and needs no invitation to its own property
      topics: [blood, murder, harm to children, confinement]
      shuns: [dairy, collector, shell, "state bed", coiner, smuggler, crawl, elbows, squatter, sunlight, "banned sect", "land light", fiddle]
      cover-hours: [dusk, night]
      covers: [emblem keys, landscape modest-estate, sign keys, interior staircase, figure lady]
      wheres: [modest estate]
      natures: [estate]
      settlement-size: village
      words:
        children: ["nineteen", "twenty-three", "thirty"]
        day: ["Michaelmas", "Lady Day", "Martinmas"]
      titles:
        - "The Last *Freehold* in {town}"
        - "*Quiet Enjoyment* of {town}"
        - "The *Arrears* of {pledge.full}"
        - "{town}, with Vacant *Possession*"
        - "The {owner.surname} *Rents*"
        - "Three *Knocks* for {teacher.full}"
        - "No *Bolt* in {town}"
        - "What {town} *Owes*"
      subtitles:
        - "A conveyance, with all fixtures and inhabitants"
        - "Or, the owner will call after dark"
      pitch:
        - "{town} has a new landlord, who calls after dark and has a key to every house but one. In that house sleep {children} children."
        - "For a century nobody in {town} has said \"come in,\" and it kept them alive. Now their houses have been sold, and the buyer does not need asking."
      story:
        - "{Foe} is an Upior, a vampire, and has lawfully bought {town}. As landlord, {foe.he} can enter the houses uninvited, and takes the rent in blood. The children shelter in the school, which will not be {foe.his} property until sunset on {day}, in three days. The teacher, **{teacher.full}**, hires the Rogues to lead a rising. {Teacher}'s twin, **{pledge.full}**, is a prisoner at the landlord's manor, {site}. The tenants have split into {leader-count} factions, each led by a trustee of the parish. One trustee secretly sold the houses, and now informs on the others."
      rule:
        - "The landlord cannot break a contract, or reach onto ground that another person owns. By parish custom, any adult can own a grave by chalking its outline and standing inside, even indoors. The claim ends if the chalk is broken or the owner steps out. A grave protects only its owner, and children cannot claim one."
      summary:
        - label: "The landlord"
          text: "{Foe}, a vampire, has bought {town} and takes the rent in blood. At sunset on {day} {foe.he} gets the school, where the children shelter. The tenants must ring {foe.him} with chalked graves and let in the sun. {Pledge}, the teacher's twin, is a prisoner in {strongroom}."
        - label: "The informer"
          text: "{Culprit.full} sold the houses, and betrays every secret."
      history:
        - date: "Long ago"
          text: "The villagers gave their deeds to the trustees for safekeeping."
          trace: "Any one trustee can seal a sale."
        - date: "Last spring"
          text: "{Culprit} began selling the deeds to {foe}."
          trace: "The sales bear only the parish seal, so the trustees suspect one another."
        - date: "A month ago"
          text: "{Pledge} was taken to {site} for unpaid rent."
          trace: "{Teacher} has hardly slept since."
        - date: "Two weeks ago"
          text: "{Teacher} rediscovered the custom of the graves, and began plotting with the trustees."
          trace: "Some of their secrets have reached the landlord, but {teacher} does not know which."
        - date: "Last week"
          text: "{Culprit} sold the schoolhouse."
          trace: "Each child has been sent a tiny cup for the rent."
      opening:
        - id: collection
          name: "The Evening Collection"
          look: "You reach {town} after dark. In the street an old woman stands inside an oblong of chalk. A pale figure waits beside it with a cup. \"You are quite within your rights,\" the figure tells her. \"I have sent for some water.\""
          text: "The figure is {foe}, the landlord, who cannot reach across the chalk. A Rogue may pay the woman's rent by taking 2 Harm, or win her a week's delay with a test of Diplomacy. If nobody helps within three rounds, the chalk is washed away and the woman dies."
          secret: "On leaving, the landlord wishes the Rogues luck with their rebellion, which was meant to be a secret. {Teacher} then arrives, takes the Rogues to the school, and explains the graves and {pledge}'s capture."
          things:
            - see: "A **bailiff** is coming from the pump with a full bucket."
              text: "He is human, so chalk does not stop him. If the bucket is spilled, the landlord moves on."
      hook:
        - "\"We need the trustees and their followers,\" says {teacher}, \"though one trustee is telling tales. The landlord must receive tenants all day. If enough of us go, we can chalk our graves in a ring to trap {foe.him}, and open the shutters. Go and see {leaders}.\""
        - "{Teacher} shuts the door. \"We need the trustees and their followers, though one trustee has betrayed us. The landlord must receive tenants all day. Enough of us could trap {foe.him} in a ring of chalked graves, and open the shutters. Win over {leaders}.\""
      actions:
        Revolt:
          task:
            - "Raise the tenants, break the landlord's hold before sunset on {day}, and bring {pledge} home."
            - "Unite the tenants, keep the landlord out of the schoolhouse, and bring {pledge} home."
      motivations:
        out of desperation: "{pay} coins in farthings, collected by the children."
        out of revenge or punishment: "{pay} coins, which were saved toward {pledge}'s ransom."
      pacing:
        - "The clock starts the next morning. A whole visit to {site} costs one scene, whatever they do there. Fights cost none, and neither does asking {teacher} a question. Splitting up saves no time. The Rogues lodge safely at the school, but sleep too badly to heal. A rest at the Place of Peace costs one scene, restores all Rank and Health, and removes Fear Tokens. Healing costs no scene, and may be tried on each Rogue once a day."
      clock:
        - time: "The first day ends"
          changes: teacher
          text:
            - "The landlord counts the children aloud, and hints that five might be spared, but will sign nothing. In despair, {teacher} starts choosing."
            - "The landlord measures the schoolhouse for curtains, and hints that five children might be spared, but will sign nothing. In despair, {teacher} starts choosing."
        - time: "The second day ends"
          changes: strongroom
          text:
            - "The landlord bleeds {pledge} until {pledge.he} cannot walk. If {pledge} has been freed, a neighbor dies instead."
        - time: "{Day}, near sunset"
          changes: audit
          text:
            - "The Rogues must play the finale now, or the landlord enters the school."
      answers:
        - after: "When one faction has joined"
          text: "A bailiff hands the Rogues the *Rules of the Estate*, and warns them to leave."
        - after: "When two have joined"
          text: "Two bailiffs (Rank {minion-rank}) come to seize the Rogues' weapons. The bailiffs leave if they are paid 5 coins in all, or if either is hurt."
        - after: "When three have joined (or on the third morning, if that is sooner)"
          text: "Four bailiffs attack, and run when two fall. If the bailiffs win, they take every weapon and coin."
      cast:
        - id: teacher
          building: hall
          asks: true
          age: 34
          trades: {Philosopher: "schoolteacher"}
          look: ["Chalk has whitened both sleeves to the elbow."]
          manners:
            Anxious: "{Teacher} counts the children between sentences."
            Haughty: "{Teacher} corrects grammar to keep from weeping."
          lines:
            - "I have told them it is a holiday. The older ones play along."
            - "Do not ask to come in. Just push the door, and I shall step aside."
          found: ["At the school."]
          wants:
            Protect a community: "To keep the landlord out of the school."
          knows: ["Sunlight makes an Upior helpless, but does not kill it."]
          lie: ["{Teacher} says that {pledge} was careless about the rent. In truth, {pledge} was giving blood for both of them."]
          won: ["A promise to bring {pledge} home."]
          gives: ["Broth that heals 1 Harm for each Rogue, once."]
        - id: notary
          building: shop
          age: 61
          trades: {Philosopher: "notary"}
          look: ["A stained handkerchief hides gray lips."]
          manners:
            Cautious: "{Notary} talks in long clauses until a cough ends them."
            Diligent: "{Notary} rambles about the law."
          lines:
            - "It is monstrous, and yet I have never seen paperwork in better order."
            - "One might, without prejudice, and supposing that one were asked, which I do not admit, call it murder."
          found: ["At the office."]
          wants:
            Seek the truth: "To beat the landlord lawfully."
          knows: ["A contract binds the landlord, even if it is signed under threat."]
          belief: ["The judges will help."]
          gives: ["A writ that sends away one group of bailiffs. It is useless at {site}."]
        - id: miller
          usually: he
          building: mill
          age: 47
          trades: {Tradesperson: "miller"}
          look: ["A black ribbon is tied around one huge, floury wrist."]
          manners:
            Grieving: "{Miller} answers in a few words, and goes on working."
            Strong: "{Miller} is blunt, and never sits down."
          lines:
            - "My wife knocked all down the street. Nobody opened. She froze."
            - "Nobody here opens a door after dark. My wife froze, knocking."
          found: ["At the mill."]
          wants:
            Seek revenge: "To take the landlord's head off."
          knows: ["Watering the churn of blood in {pans} would weaken the landlord."]
          belief: ["Sunlight will kill the landlord."]
          gives: ["One carter's smock. The one Rogue who wears it to {site} has advantage on tests there, but not in the finale."]
        - id: midwife
          usually: she
          building: cottage
          asks: true
          age: 52
          trades: {Tradesperson: "midwife"}
          look: ["Rolled bandages fill every pocket of a boiled apron."]
          manners:
            Caring: "{Midwife} is brisk, and looks under everyone's eyelids."
            Suspicious: "{Midwife} asks two sharp questions for each one answered."
          lines:
            - "Left arm Mondays, right arm Tuesdays. Then we start on the ankles."
            - "I brought them all into the world. I know what each can spare."
          found: ["At home, boiling linen."]
          wants:
            Protect a community: "To have no more tenants killed."
          knows: ["{Pledge} is kept in {strongroom}."]
          belief: ["The landlord would spare the children for a double rent."]
          gives: ["Nursing that heals 2 Harm for each Rogue, once."]
        - id: sexton
          building: church
          asks: true
          age: 70
          trades: {Pilgrim: "sexton"}
          look: ["The muddy hands never stop shaking."]
          manners:
            Frightened: "{Sexton} whispers, loses the thread, and listens at the floor."
            Timid: "{Sexton} starts at every sound, and makes little sense."
          lines:
            - "So light, they are now. I carried two at once. You shouldn't be able to, should you? Two?"
            - "Three knocks, and then it wipes its feet. Who was that? It wipes its feet."
          found: ["In the churchyard."]
          wants:
            Repay a debt: "To see the dead left in peace."
          knows: ["The account book in {audit} names a secret that the informer has betrayed."]
          belief: ["Chalk stops bailiffs too."]
          gives: ["A sharpened spade (d6)."]
        - id: farmer
          building: away
          age: 39
          trades: {Farmer: "evicted farmer"}
          look: ["A useless door key hangs over a coat made of sacks."]
          manners:
            Brave: "{Farmer} shouts at everyone who has a roof."
            Dangerous: "{Farmer} shouts first, and apologizes afterward."
          lines:
            - "We said no, that's all we did, and you lot watched them put our beds in the road!"
            - "I've got people sleeping under hedges, and you want me to come to a meeting?"
          found: ["At a camp nearby."]
          wants:
            Revolt against power: "To go home."
          knows: ["No serving bailiff dares to change sides."]
          belief: ["Burning the deeds would undo the sales."]
          gives: ["A musket (d8)."]
      mentioned:
        - {id: owner}
        - {id: pledge, kin: teacher}
        - {id: daughter, pronouns: she, because: "she is with child", kin: midwife}
      factions:
        - id: notary
          name: "the Petitioners"
          text: "They are shopkeepers who trust the law."
          prices:
            - {errand: receipt, text: "Bringing {receipt}, so that the Petitioners can lay it before a judge."}
            - {errand: runaway, text: "Bringing {runaway} alive, to be kept in the office as a sworn witness."}
            - {errand: cordial, text: "Bringing {cordial} for the Petitioners' clerk, who is dying from loss of blood."}
          grudges:
            - {against: miller, text: "The Carters took the last petition to the landlord instead of the post.", mend: "Find the petition in the carters' loft with a test of Investigation, or pay 5 coins for a new copy."}
            - {against: midwife, text: "The Mothers stoned the office when {notary} called the leases valid.", mend: "Reglaze the windows with a test of Mending, or pay 5 coins."}
            - {against: farmer, text: "The Evicted have been robbing the shops for food.", mend: "Fill the camp's pot with a test of Survival, or pay 5 coins for what was taken."}
          reprisal: ["The landlord calls on everyone who signed the last petition, in order of signature. The first three are found dead at their counters."]
          deed: {at: audit, task: "Dispute the accounts", text: "The Petitioners raise forty objections."}
          guilt: "The informer is **{notary.full}**, who is dying, and has been promised life as an Upior. The promise is not in writing, and will not be kept."
          caught: "{Notary} coughs into a handkerchief, and shows the blood on it. \"I am dying, and the landlord promised to save me.\""
        - id: miller
          name: "the Carters"
          text: "They haul the blood to {site} in milk churns."
          prices:
            - {errand: horse, text: "Bringing {horse}, because the Carters now pull the rent cart themselves."}
            - {errand: runaway, text: "Handing over {runaway} to be hanged, because he whipped a carter to death."}
            - {errand: bell, topics: [drowning], text: "Bringing {bell}, which the Carters will sell to feed their widows."}
          grudges:
            - {against: notary, text: "The Petitioners ruled that the death of {miller}'s wife was nobody's fault.", mend: "Get the verdict overturned with a test of Lore, or pay 5 coins for a new inquest."}
            - {against: midwife, text: "The Mothers kept their doors shut while {miller}'s wife froze.", mend: "Bring the Mothers to the dead woman's grave to beg pardon. This takes a test of Diplomacy, or 5 coins for a wreath."}
            - {against: sexton, text: "The Burial Club put {miller}'s wife in a pauper's pit.", mend: "Dig her up and bury her decently. This takes a test of Will, or 5 coins for diggers."}
          reprisal: ["The landlord finds the churns a quart short, and drains the two youngest carters to make it up."]
          deed: {at: pans, task: "Hold off the bailiffs", text: "The Carters barricade bailiffs in {pans}."}
          guilt: "The informer is **{miller.full}**, who is punishing the neighbors. Last winter {miller.his} wife froze while they ignored her knocking."
          caught: "{Miller} says, \"They let my wife freeze. I sold their houses in the order she knocked.\""
        - id: midwife
          name: "the Mothers"
          text: "They stand outside the school each night."
          prices:
            - {errand: cot, text: "Winning {cot} for a girl of fifteen, who will be bled unless she sleeps in the school."}
            - {errand: cordial, text: "Bringing {cordial} for a nursing mother who has been bled too often."}
            - {errand: receipt, text: "Bringing {receipt}, to be filled in for a house with newborn twins."}
          grudges:
            - {against: miller, text: "The Carters delivered the children's cups, and took a tip.", mend: "Get the Carters to smash the cups in public. This takes a test of Will, or 5 coins for the fine."}
            - {against: notary, text: "The Petitioners gave the landlord a list of the children's ages.", mend: "Take the list back from a bailiff with a test of Stealth, or buy it for 5 coins."}
            - {against: sexton, text: "The Burial Club has already dug {children} graves for the children.", mend: "Fill them in while the Mothers watch. This takes a test of Strength, or 5 coins for diggers."}
          reprisal: ["The landlord doubles the rent of every woman who stands outside the school. By morning six of them cannot get up."]
          deed: {at: audit, task: "Chalk the ring", text: "The Mothers kneel with their chalk."}
          guilt: "The informer is **{midwife.full}**, whose pregnant daughter, {daughter}, is too frail to be bled. Each deed or secret that {midwife} hands over spares {daughter} for a week."
          caught: "{Midwife} weeps. \"My daughter is with child. Each secret that I told bought her one more week.\""
        - id: sexton
          spare: true
          name: "the Burial Club"
          text: "They are the oldest tenants."
          prices:
            - {errand: bell, topics: [drowning], text: "Bringing {bell} back to the church, so that the dead can be rung to rest."}
            - {errand: horse, text: "Bringing {horse} for the hearse, because the dead now go in a wheelbarrow."}
            - {errand: cot, text: "Winning {cot} for the oldest member, who wants to die unbitten."}
          grudges:
            - {against: midwife, text: "The Mothers proposed that the old should pay everyone's rent.", mend: "Bring both factions to one supper. This takes a test of Diplomacy, or 5 coins for meat."}
            - {against: miller, text: "The Carters drove the rent cart through a funeral, and broke the coffin.", mend: "Give the Carters a new coffin to carry. This takes a test of Mending, or 5 coins."}
            - {against: farmer, text: "The Evicted burned the club's coffins to keep warm.", mend: "Help the Evicted to build new ones. This takes a test of Focus, or 5 coins for a joiner."}
          reprisal: ["The landlord kills the four oldest tenants. They are found in their chairs, each holding a receipt."]
          deed: {at: audit, task: "Open the shutters", text: "The Burial Club brings a coffin full of crowbars."}
          guilt: "The informer is **{sexton.full}**, who obeys out of terror. The landlord once shut {sexton.him} in a coffin all night."
          caught: "{Sexton} sinks to the floor. \"It put me in a coffin, all night. It was sitting on the lid.\""
        - id: farmer
          spare: true
          name: "the Evicted"
          text: "They refused the rent, and sleep in chalk under hedges."
          prices:
            - {errand: horse, text: "Bringing {horse} to be eaten, because the camp is starving."}
            - {errand: runaway, text: "Handing over {runaway} to be driven into the marsh, because he carried out the evictions."}
            - {errand: cordial, text: "Bringing {cordial} for a shepherd who rolled out of his chalk while asleep."}
          grudges:
            - {against: notary, text: "The Petitioners bought the evicted families' furniture at auction.", mend: "Go from shop to shop and get the furniture back. This takes a test of Will, or 5 coins."}
            - {against: miller, text: "The Carters hauled the evicted families' beds away for a fee.", mend: "Help the Carters build huts at the camp, with a test of Survival or 5 coins for timber."}
            - {against: midwife, text: "The Mothers were slow to let the evicted children into the school.", mend: "Bring the Mothers to the camp with blankets. This takes a test of Diplomacy, or 5 coins."}
          reprisal: ["Bailiffs go along the hedges with buckets, washing away the sleepers' chalk. The landlord follows a few steps behind."]
          deed: {at: strongroom, task: "Cut off the retreat", text: "The Evicted smash the coffin in {strongroom}."}
          guilt: "The informer is **{farmer.full}**, who was evicted for show, and has been promised the best farm in the parish."
          caught: "{Farmer} stops shouting. \"Somebody was going to sell. I thought it might as well be me.\""
      errands:
        - id: receipt
          name: "The Blank Receipt"
          building: cottage
          look: "The old rent clerk sits dead at his kitchen table, quite dry."
          text: "He stole a signed receipt that would excuse one family from the rent forever. He hid the receipt by swallowing it. It cannot save the school."
          things:
            - see: "His **jaw** has been tied shut with office tape."
              text: "The paper is in his throat, rolled in a quill."
              test: {skill: healing, to: "draw it out", success: "you have it.", complication: "you have it, and he sighs. Take a Fear Token.", miss: "you must cut for it, and the widow screams. Suffer Fate."}
        - id: runaway
          name: "The Runaway Bailiff"
          building: away
          look: "A bailiff's coat lies outside the lime kiln, where somebody is crying."
          text: "The bailiff inside is nineteen, and deserted after being sent to measure the children. He knows nothing of the informer, or of the inside of {site}."
          things:
            - see: "A **pistol** points out of the stoke hole."
              text: "He asks where they will take him."
              test: {skill: diplomacy, to: "talk him out", success: "he comes quietly.", complication: "he comes, once a Rogue swears that he will live.", miss: "he fires for 2 Harm, and can then be dragged out."}
        - id: cordial
          name: "The Doctor's Cordial"
          building: house
          look: "The dead doctor's house stands unlocked."
          text: "One dose of his cordial is left inside. It cures only loss of blood, in the living."
          things:
            - see: "The landlord's **mastiff** looks out through the window."
              text: "It is Rank 6, and has a taste for blood."
              test: {skill: creature mind, to: "quiet it", success: "it lets you take the bottle.", complication: "you get the bottle by letting it drink. Take 1 Harm.", miss: "it attacks. You get the bottle once it is dead."}
        - id: horse
          name: "The Last Horse"
          building: farm
          look: "The parish's last horse stands in a barn full of seized clocks and cradles."
          text: "Two bailiffs (Rank {minion-rank}) play cards at the door. They will sell the horse for 12 coins, or for a jug of blood (4 Harm in all)."
          things:
            - see: "Some **planks** are loose in the back wall."
              text: "The gap can be widened."
              test: {skill: stealth, to: "lead the horse out", success: "nobody looks up.", complication: "the horse is out, but a stable boy is blamed and bled.", miss: "the clocks fall over, and you must beat the bailiffs to get the horse."}
        - id: bell
          name: "The Silver Bell"
          building: away
          look: "Something pale gleams at the bottom of the millpond."
          text: "The church's handbell annoyed the landlord, who had it sunk here with its ringer."
          things:
            - see: "A **rope** leads down from the bank."
              text: "It is tied to the ringer, who has not let go. Hauling him up costs each helper a Fear Token."
              test: {skill: strength, to: "dive for the bell instead", success: "you bring up the bell.", complication: "you bring it up, with his hand still on it. Take 1 Harm from the cold.", miss: "you take 2 Harm, and must haul after all."}
        - id: cot
          name: "The Empty Cot"
          building: away
          look: "Children cover the schoolroom floor, but one cot stands empty."
          text: "{Teacher} is keeping the cot for {pledge}. Like any errand, this takes a scene."
          things:
            - see: "A **fiddle** lies on the pillow."
              text: "It is {pledge}'s. If {pledge} has been freed, {pledge.he} will give up the cot with no test."
              test: {skill: diplomacy, to: "persuade the teacher", success: "the cot is given up.", complication: "it is given up once a Rogue swears in blood to rescue {pledge}. The oath costs 1 Harm.", miss: "it is given up, but the Rogues lose half of their pay."}
      secrets:
        - name: "the hidden baby"
          text: "A newborn who is not on the rent roll sleeps in the dovecote."
          betrayed: "The baby is well, but a numbered ticket is tied to one ankle."
          kept: "The baby is well, and the flour sprinkled on the ladder shows only the mother's small feet."
        - name: "the pikes"
          text: "Twenty pikes are buried under the smithy floor."
          betrayed: "They are all there, but each point has been neatly sawn off."
          kept: "They are sharp, and the thread tied across the bundle is unbroken."
        - name: "the boat"
          text: "A boat for two is hidden in the reeds."
          betrayed: "It has no oars, and a bill for mooring lies on the seat."
          kept: "A moorhen is nesting in it, and the mud around it is smooth."
        - name: "the pig's blood"
          text: "A cask of pig's blood is hidden in the icehouse, to be mixed into the rent."
          betrayed: "The cask is empty, and a folded napkin lies on the lid."
          kept: "The cask is full, and the frost on its lid is unmarked."
        - name: "the man in the loft"
          text: "A tenant who faked his death is living in the church loft."
          betrayed: "He will not speak, and there is a fresh bandage on his arm."
          kept: "He is pink and bored, and asks for something to read."
      channel:
        - "Each dusk the informer slips an unsigned note into a rent churn."
      unmasked:
        - "A deputy takes over the faction. Its price and grudge are unchanged, and if it has joined, it stays. In return for mercy, {culprit} will send the landlord a false report, which would help on the day."
      betrayal:
        - "The informer has sent that faction to the wrong place."
      moves:
        - move: "Attack the landlord or the shutters"
          text: "At {site} by day, this starts the finale with the factions that have joined. At night the landlord escapes unhurt, and kills a tenant in revenge."
        - move: "Take the children away"
          text: "The landlord owns every road and river, so {teacher} refuses."
        - move: "Ring the school with graves"
          text: "Bailiffs wash away any chalk around the school. Once the landlord owns the building, they will come in and wash the floor too."
        - move: "Burn the manor or the deeds"
          text: "The sales still stand, because they are registered in the capital. The landlord survives a fire. {Pledge} does not, if still a prisoner."
        - move: "Go to the law"
          text: "Judges have upheld every sale."
        - move: "Buy off the landlord"
          text: "{Foe.he} will not release {pledge} or the houses for coin or blood, but will trade proof of who the informer is for any one child."
        - move: "Follow or search a leader"
          text: "This costs a scene, and finds nothing. Searching the rent churns finds a note in capitals, which any leader could have left."
        - move: "Threaten or kill a leader"
          text: "The leader admits nothing, and that faction will not rise. If the informer is killed, the reprisals stop."
      twists:
        - id: neighbors
          words: {vacancy: ["Three wilder Upiors arrive the next night, and kill anyone caught outdoors."]}
          story: "Three wilder Upiors want to hunt here, and only the landlord's ownership keeps them out."
          sources:
            - {at: collection, text: "Three thin figures watch from beyond the boundary stone. They back away when the landlord looks at them."}
            - {at: miller, text: "\"Three more vampires at the boundary. Every night. They don't cross while the landlord owns the place.\""}
            - {at: audit, see: "Three **letters** are stuck on a spike.", text: "Other Upiors ask to hunt in {town}. Each letter is marked *Refused while I am owner.*"}
          ending:
            - id: gamekeeper
              name: "The Gamekeeper"
              how: "The landlord is made to return the houses, and keeps only a strip of land around the parish."
              by: teacher
              plea: "{Teacher} suggests this on hearing of the three wilder Upiors."
              text: "They cannot cross the strip."
              price: "The landlord may feed on anyone who crosses it after dark."
              sequel: "A peddler vanishes, and his family comes asking."
        - id: lodger
          words: {vacancy: ["{Pledge} becomes an Upior, and kills a neighbor within the week. Only beheading {pledge.him} prevents it, and {teacher} never forgives that."]}
          story: "{Pledge} has died without noticing, and will become an Upior on the night of {day}. There is no cure. Until then {pledge.he} is harmless, and can bear daylight.[[ {Teacher} does not know, and will not believe it before seeing {pledge.him}.]]"
          sources:
            - {at: collection, text: "The landlord remarks in passing that the schoolteacher's twin, who is {foe.his} prisoner, has lately stopped needing meals."}
            - {at: midwife, text: "\"I was sent for to bandage {pledge} last week, and I couldn't find a pulse. {Pledge.he} kept looking at my neck.\""}
            - {at: strongroom, see: "A new **coffin plate** lies on a shelf.", text: "It reads *{pledge.full}*, with a date ten days ago."}
          ending:
            - id: signed-away
              name: "Signed Away"
              how: "The landlord signs everything over to {pledge}, expecting to rule through {pledge.him}."
              by: teacher
              plea: "{Teacher} begs for this, so that {teacher.his} twin need not be beheaded."
              text: "{Pledge} kills the landlord and cancels the rents."
              price: "{town} belongs to a kind Upior, who is getting thirsty and whom no contract binds."
      settlement:
        - "No door has a bolt, and a cup hangs beside each one."
        - "Everyone has one sleeve pinned up, and the street is silent by sunset."
      place:
        kinds: [manor]
        names: ["Quitrent Hall", "Tithe House", "Mortmain"]
        text: ["The landlord spends each day in {audit}. Callers are shown to that room with no test, and can slip away from there. A missed test in this house may be tried again. After any two Misses in one visit, the Rogues are thrown out. They keep what they have gained, and may visit again."]
        look: ["The brass is polished, and every shutter is nailed closed."]
        spaces:
          - id: audit
            name: "The Rent Hall"
            uses: [hall]
            look: "Tenants wait by candlelight before the landlord's table."
            things:
              - see: "An **account book** lies open on a stand."
                text: "Reading today's page takes a test of Stealth, or a fee in blood (2 Harm). It names one betrayed secret: *{betrayed}*. The book shows nothing else of use."
          - id: pans
            name: "The Skimming Pans"
            uses: [kitchen]
            look: "Shallow pans of blood stand on slate shelves."
            things:
              - see: "One **churn** is marked for the landlord's table."
                text: "Watering it weakens the landlord for the finale. It needs a test of Crafting, with no coins spent, and only a Miss fails."
          - id: strongroom
            name: "The Securities"
            uses: [cellar, wine-cellar]
            look: "Deed boxes are stacked around a stone coffin, which only a crowd could break."
            things:
              - see: "A bandaged **prisoner** is chained to the wall."
                text: "It is {pledge}, who says, \"The landlord thanks me after every bleeding.\" A test of Strength breaks the chain. {Pledge} can then be smuggled to the school in an empty churn, with no test, even if the Rogues are thrown out."
      threats:
        - id: squire
          plate: "Upior, pose 1"
          plain-fight: false
          creature: Upior
          pronouns: he
          called: ["Squire {owner.surname}", "Mr. {owner.surname}"]
          look: ["He is a small gray gentleman in overshoes, who spreads a napkin on the pillow before he begins."]
          wants: ["An estate that will feed him forever, bred and culled on sound principles."]
          tactics: ["He leaves fighting to his bailiffs (Rank {minion-rank}), and can hire more. The law keeps the bailiffs out of the school until the sale takes effect."]
          weakness: ["Sunlight leaves him helpless, and his Charm cannot cross a chalk line."]
        - id: dowager
          plate: none
          plain-fight: false
          creature: Upior
          pronouns: she
          called: ["Dowager {owner.surname}", "Lady {owner.surname}"]
          look: ["She is tall and gracious, and her veil is stiff and brown from the mouth down."]
          wants: ["Every door in {town}, and the children for her old age."]
          tactics: ["She leaves fighting to her bailiffs (Rank {minion-rank}), and can hire more. The law keeps the bailiffs out of the school until the sale takes effect."]
          weakness: ["Sunlight leaves her helpless, and her Charm cannot cross a chalk line."]
      finale:
        - name: "The Audit"
          start: "This is played in {audit}, by day. If no faction comes, the tenants who are waiting there will stand in the graves."
          look: "The landlord blots a line and looks up. \"So many of you. Is it about the rent?\" Sunlight edges the shutters."
          secret: "The enemy deals only the Harm listed below. Treat any attack as the task *Hold off the bailiffs*. A Rogue who shelters in a grave can do no task."
          weakness: "The landlord cannot leave a closed ring of graves."
          progress: "the closing of the trap"
          rounds:
            - "The landlord reads out each tenant's arrears."
            - "Bailiffs bring buckets. Whoever takes *Chalk the ring* must also test Agility, and takes 2 Harm on a Miss."
            - "The landlord stares at one Rogue, who must test Will, and takes a Fear Token on a Miss."
            - "The landlord stands up, and takes off {foe.his} gloves."
          tasks:
            - {name: "Chalk the ring", skill: focus, text: "Line up the tenants' graves edge to edge.", cost: "A claw deals you 2 Harm."}
            - {name: "Dispute the accounts", skill: will, text: "Keep the landlord seated.", cost: "You are bled for 1 Harm."}
            - {name: "Hold off the bailiffs", skill: strength, text: "Keep the water from the chalk.", cost: "A cudgel deals you 2 Harm."}
            - {name: "Open the shutters", skill: strength, text: "Draw the nails.", cost: "Falling glass deals you 1 Harm."}
            - {name: "Cut off the retreat", skill: agility, text: "Block the doors.", cost: "A tenant dies in your place."}
          preparations:
            - {text: "The informer is unmasked and spared, and sends a false report.", at: culprit, marks: 1}
            - {text: "The churn is watered.", at: pans, marks: 1}
          win: "The landlord lies helpless in the sunlight. The Rogues can free any prisoner, and choose among the *Endings*. The landlord would sooner die than sign terms that are not listed there."
          loss: "The tenants run, and the ending is *Completion*."
      fates:
        waste:
          - "A bailiff's ticket appears on your supplies. Decrease Ud."
          - "A scratch will not stop running. Decrease Ud."
        complication:
          - "A frightened tenant shouts for the bailiffs. Your next test has disadvantage."
          - "A tenant follows you everywhere, writing down what you say. Your next test has disadvantage."
        loss: ["A weapon is gone, and a receipt is in its place.", "Your purse is seized for arrears."]
        danger: ["A child has followed you, and a bailiff grabs her. Pay him 2 coins, or fight him."]
        adversary: ["Two bailiffs (Rank {minion-rank}) demand a fine of 3 coins, and fight if refused.", "You meet d4 tenants (Rank 4) who were promised a free month for beating you. They run if hurt."]
        fear: ["Your sleeve has been rolled up, neatly. Take a Fear Token."]
      endings:
        - id: vacant-possession
          name: "Vacant Possession"
          how: "The Rogues take the landlord's head."
          by: miller
          plea: "{Miller} has brought an axe."
          text: "There is no heir, so the sales lapse."
          price: "{vacancy}"
          sequel: "A letter from {town} begs for chalk."
        - id: fair-rent
          name: "A Fair Rent"
          how: "The landlord is made to sign a new lease."
          by: notary
          plea: "{Notary} has already drafted one."
          text: "It spares children, and takes a spoonful of blood a week from adults."
          price: "Every adult in {town} bleeds for life, and so will each child who grows up."
        - id: completion
          name: "Completion"
          failure: true
          how: "The rising fails, or never comes."
          text: "The landlord enters the school. The parents stand outside, forbidden to trespass, and listen."
          price: "Nobody in {town} ever resists again."
          escaped: [culprit]
      treasure:
        - "The landlord's table holds the repair fund, {3d6+32} coins."
      milestones:
        - "Bring {pledge} home."
        - "Unmask the informer."
        - "Pay a stranger's rent."
      handouts:
        - title: "Rules of the Estate"
          form: notice
          lines:
            - "Tenants will not wear high collars."
            - "Marriages require consent, and are encouraged."
            - "Death does not end a tenancy."
      solo:
        - beats:
            - {at: have/writ, text: "A writ that will send away one group of bailiffs."}
            - {at: have/smock, text: "A carter's smock, for meddling unnoticed at {site}."}
            - {at: collection, text: "The schoolteacher has secretly sent for you, to lead a rebellion against the landlord of {town}. This is that landlord, {foe}, who is an Upior: a vampire. {Foe.he} cannot reach across the chalk. Once it is washed away, the woman will die."}
            - {at: collection/bailiff, text: "He is human, so chalk does not stop him."}
            - {at: collection, do: "Let the landlord take her rent from you (2 Health)", lacks: [stepped-in], text: "The landlord fills the cup, writes you a receipt, and wishes you luck with your rebellion. It was meant to be a secret.", harm: 2, pierces: true, gain: [stepped-in]}
            - at: collection
              do: "Trip the bailiff (Agility)"
              lacks: [stepped-in]
              gain: [stepped-in]
              test: [agility]
              success: {text: "The bucket spills. The landlord sighs, wishes you luck with your rebellion, and moves on. It was meant to be a secret."}
              complication: {text: "The bucket spills, and he cudgels you for it. The landlord wishes you luck with your rebellion, which was meant to be a secret.", harm: 1}
              miss: {text: "He steps over your foot, and pours. When the woman is dead, the landlord wishes you luck with your rebellion. It was meant to be a secret.", fear: 1}
            - {at: hook, lacks: [stepped-in], text: "Behind you, water splashes on the cobbles. The woman does not cry out for long."}
            - {at: hook, text: "**{teacher.full}**, the teacher who sent for you, pulls you into the school. \"{Foe} has bought every other house, so {foe.he} needs no invitation. On {day}, three days from now, {foe.he} gets this one, with {children} children in it. My twin, {pledge}, is already a prisoner at {foe.his} manor, {site}. The tenants have split into factions, and one of their leaders is telling tales. But if enough of us go there by day, we can trap the landlord in a ring of graves, and open the shutters.\""}
            - {at: rule, text: "The landlord cannot break a contract, or reach onto ground that another person owns. By parish custom, any adult can claim one grave by chalking its outline and standing in it. Children cannot."}
            - {at: teacher/knows, text: "\"Sunlight will not kill an Upior, but it leaves one helpless. The leaders are the parish trustees, and one of them must have sold our deeds. You have no time to meet them all and check every secret too.\""}
            - {at: teacher, do: "Promise to bring {pledge} home", gain: [won-teacher]}
            - {at: teacher/gives, text: "\"{Pledge} was paying my rent too,\" {teacher} admits, and gives you what bread the school can spare.", usage: up}
            - {at: notary/knows, text: "\"A contract binds the landlord, even one that is signed under threat. I merely observe it.\""}
            - {at: notary/gives, text: "The Petitioners give you a writ that will send away one group of bailiffs.", gain: [writ]}
            - {at: miller/knows, text: "\"Up at {site}, one churn in the dairy is for the landlord's own table. Water it, and {foe.he} will be slow on the day.\""}
            - {at: miller/gives, text: "The Carters give you a smock. It will help you to meddle unnoticed at {site}.", gain: [smock]}
            - {at: midwife/knows, text: "\"{Pledge} is chained in a vault, up at {site}. You could wait until after the rising, but {pledge.he} will suffer for it.\""}
            - {at: midwife/gives, text: "The Mothers dress your hurts and feed you.", gain: [rested]}
            - {at: sexton/knows, text: "\"It writes it all down. What it's told. In the big account book, up at {site}. Was that a knock?\""}
            - {at: sexton/gives, text: "The Burial Club gives you what is left of its fund.", coins: 5}
            - {at: farmer/knows, text: "\"Don't waste your breath on bailiffs! Not one of them dares to change sides. But they run quick enough when they're hurt.\""}
            - {at: farmer/gives, text: "The Evicted give you a poached hare, which they can hardly spare.", usage: up}
            - {at: mend, do: "Make amends out of your own purse", price: 5}
            - {at: notary/mend/miller, do: "Search the carters' loft for the petition (Investigation)", test: [investigation]}
            - {at: notary/mend/midwife, do: "Reglaze the office windows (Mending)", test: [mending]}
            - {at: notary/mend/farmer, do: "Fill the camp's pot, so that the thefts stop (Survival)", test: [survival]}
            - {at: miller/mend/notary, do: "Get the verdict overturned (Lore)", test: [lore]}
            - {at: miller/mend/midwife, do: "Bring the Mothers to her grave to beg pardon (Diplomacy)", test: [diplomacy]}
            - {at: miller/mend/sexton, do: "Dig her up, and bury her decently (Will)", test: [will]}
            - {at: midwife/mend/miller, do: "Make the Carters smash the cups in public (Will)", test: [will]}
            - {at: midwife/mend/notary, do: "Steal the list back from a bailiff (Stealth)", test: [stealth]}
            - {at: midwife/mend/sexton, do: "Fill in the graves (Strength)", test: [strength]}
            - {at: sexton/mend/midwife, do: "Bring both factions to one supper (Diplomacy)", test: [diplomacy]}
            - {at: sexton/mend/miller, do: "Build a new coffin for the Carters to bear (Mending)", test: [mending]}
            - {at: sexton/mend/farmer, do: "Help the Evicted to build new coffins (Focus)", test: [focus]}
            - {at: farmer/mend/notary, do: "Go from shop to shop, and demand it back (Will)", test: [will]}
            - {at: farmer/mend/miller, do: "Help the Carters to build huts at the camp (Survival)", test: [survival]}
            - {at: farmer/mend/midwife, do: "Bring the Mothers to the camp with blankets (Diplomacy)", test: [diplomacy]}
            - {at: receipt, text: "He stole a signed receipt that would excuse one family from the rent forever. His widow says that he swallowed it."}
            - at: receipt/jaw
              do: "Draw the receipt out of his throat (Healing)"
              test: [healing]
              success: {text: "You have it, rolled in a quill.", gain: [won-receipt]}
              complication: {text: "You have it, and the dead man sighs.", fear: 1, gain: [won-receipt]}
              miss: {text: "You have to cut for it, and the widow screams.", fate: true, gain: [won-receipt]}
            - {at: runaway, text: "The runaway is nineteen. He deserted after being sent to measure the children."}
            - {at: runaway/pistol, text: "It is shaking. The boy behind it asks where you mean to take him."}
            - {at: runaway, do: "Swear that you will plead for his life", needs: [won-runaway], text: "He nods. You will hand him over only on a promise that he is not hanged, and the tenants keep their promises."}
            - at: runaway/pistol
              do: "Talk him out (Diplomacy)"
              test: [diplomacy]
              success: {text: "He comes quietly.", gain: [won-runaway]}
              complication: {text: "He comes, once you swear that he will live.", gain: [won-runaway]}
              miss: {text: "He fires, and you drag him out before he can reload.", harm: 2, gain: [won-runaway]}
            - {at: cordial, text: "One dose of the doctor's cordial is left inside. It cures loss of blood in the living."}
            - {at: cordial/mastiff, text: "It has a taste for blood, and it is lying against the medicine chest."}
            - at: cordial/mastiff
              do: "Quiet the mastiff, and take the cordial (Creature Mind)"
              test: [creature mind]
              success: {text: "It lets you take the bottle.", gain: [won-cordial]}
              complication: {text: "You get the bottle by letting the dog drink from your wrist.", pierces: true, harm: 1, gain: [won-cordial]}
              miss: {text: "You snatch the bottle, and the dog mauls you all the way to the door.", harm: 3, gain: [won-cordial]}
            - {at: horse, text: "Two bailiffs play cards at the door. They will sell the horse for coin or blood."}
            - at: horse/planks
              do: "Lead the horse out through the back wall (Stealth)"
              lacks: [won-horse]
              test: [stealth]
              success: {text: "She is out, and nobody looks up.", gain: [won-horse]}
              complication: {text: "She is out, but a stable boy is blamed and bled.", gain: [won-horse]}
              miss: {text: "The clocks fall over. You ride her out past two swinging cudgels.", harm: 2, gain: [won-horse]}
            - {at: horse, do: "Buy the horse", price: 12, lacks: [won-horse], text: "They hand you the halter.", gain: [won-horse]}
            - {at: horse, do: "Pay in blood (4 Health)", lacks: [won-horse], text: "They fill a jug, and hand you the halter.", harm: 4, pierces: true, gain: [won-horse]}
            - {at: bell, text: "The church's handbell annoyed the landlord, who had it sunk here with its ringer."}
            - {at: bell/rope, text: "It is tied to the ringer, who has not let go of the bell."}
            - at: bell/rope
              do: "Dive for the bell (Strength)"
              lacks: [won-bell]
              test: [strength]
              success: {text: "You bring up the bell.", gain: [won-bell]}
              complication: {text: "You bring it up, half frozen, with the ringer's hand still on it.", pierces: true, harm: 1, gain: [won-bell]}
              miss: {text: "You nearly drown, and have to haul up the ringer to get the bell.", pierces: true, harm: 2, fear: 1, gain: [won-bell]}
            - {at: bell, do: "Haul up the bell, ringer and all (a Fear Token)", lacks: [won-bell], text: "He comes up face first. You pry the bell from his fingers.", fear: 1, gain: [won-bell]}
            - {at: cot/fiddle, text: "It is {pledge}'s."}
            - at: cot/fiddle
              do: "Persuade {teacher} to give up the cot (Diplomacy)"
              lacks: [won-cot]
              test: [diplomacy]
              success: {text: "{Teacher} takes the fiddle off the pillow. The cot is yours to give.", gain: [won-cot]}
              complication: {text: "{Teacher} gives up the cot, once you have sworn in blood to stand by {pledge}.", pierces: true, harm: 1, gain: [won-cot]}
              miss: {text: "{Teacher} gives up the cot, in tears, and you feel like a bailiff.", hinder: true, gain: [won-cot]}
            - {at: cot, do: "Ask {pledge} for the cot", needs: [freed], lacks: [won-cot], text: "{Pledge} gives it up at once, and takes a chair.", gain: [won-cot]}
            - {at: moves, do: "Urge {teacher} to take the children away (no time)", text: "The landlord owns every road and river, so {teacher} refuses."}
            - {at: moves, do: "Propose a ring of graves around the school (no time)", text: "It has been tried. Bailiffs washed the chalk away in the night."}
            - {at: moves, do: "Ask about the law (no time)", text: "The judges have upheld every sale. The deeds are registered in the capital, so burning them would do no good."}
            - {at: answer/1, text: "A bailiff stops you in the street, and warns you to leave {town}."}
            - {at: answer/2, text: "Two bailiffs come to seize your weapons."}
            - {at: answer/2, do: "Pay them to go away", price: 5, text: "They give you a receipt."}
            - {at: answer/2, do: "Show them the writ", needs: [writ], text: "They read it twice, and take it away with them.", lose: [writ]}
            - {at: answer/2, do: "Slip away down an alley (Agility)", test: [agility], success: {text: "You lose them."}, miss: {text: "You get away, but a cudgel catches you first.", harm: 2}}
            - {at: answer/2, do: "Fight the bigger one", text: "The other stands well back.", fight: minion}
            - {at: answer/3, text: "Four bailiffs close in on you with cudgels."}
            - {at: answer/3, do: "Show them the writ", needs: [writ], text: "They read it twice, and take it away with them.", lose: [writ]}
            - {at: answer/3, do: "Shout for the tenants to stand by you (Will)", test: [will], success: {text: "Doors open all down the street, and the bailiffs back away."}, complication: {text: "The doors open, but only after the first blow.", harm: 2}, miss: {text: "No door opens. They beat you, and go through your purse.", harm: 3, coins: -5}}
            - {at: answer/3, do: "Fight their leader", text: "The rest wait to see how he does.", fight: minion}
            - {at: clock/2, lacks: [freed], text: "Word comes that the landlord has bled {pledge} until {pledge.he} cannot walk."}
            - {at: clock/2, needs: [freed], text: "The landlord misses {pledge}, and drains a neighbor instead."}
            - {at: clock/3, text: "The school changes hands within the hour. You must rise now, with whoever has joined."}
            - {at: site, text: "The landlord receives tenants all day, so nobody stops you at the door. {Pledge} is held somewhere below."}
            - {at: audit/account-book, text: "The landlord writes down here whatever the informer reports. A clerk is watching it."}
            - at: audit/account-book
              do: "Read the account book, and hope not to be seen (Stealth)"
              test: [stealth]
              helped: [smock]
              success: {text: "The clerk notices nothing.", gain: [evidence]}
              complication: {text: "The clerk sees you, and takes a reading fee in blood.", pierces: true, harm: 1, gain: [evidence]}
              miss: {text: "The clerk catches you, and takes a reading fee in blood.", pierces: true, harm: 2, gain: [evidence]}
              text: "Today's page reads, *Information received: {betrayed}.* So the informer is one of those who were told that secret."
              note: "The Informer"
            - {at: pans/churn, text: "If it were watered, the landlord would be weaker on the day."}
            - {at: pans/churn, do: "Water the churn (Crafting)", test: [crafting], helped: [smock], success: {text: "You thin it by half, and match the color with beet juice.", gain: [watered]}, miss: {text: "It turns pink. A servant will notice, and pour it away."}}
            - {at: strongroom/prisoner, lacks: [freed], text: "It is {pledge}, who says, \"The landlord thanks me after every bleeding.\""}
            - {at: strongroom/prisoner, needs: [freed], text: "The chain hangs empty."}
            - at: strongroom/prisoner
              do: "Break the prisoner's chain (Strength)"
              lacks: [freed]
              test: [strength]
              success: {text: "The staple comes out of the wall. You send {pledge} to the school, hidden in an empty churn.", gain: [freed]}
              miss: {text: "You tear your hands, but it gives at last. You send {pledge} to the school, hidden in an empty churn.", pierces: true, harm: 2, gain: [freed]}
            - {at: strongroom/look, needs: [freed], text: "Deed boxes are stacked around a stone coffin. A broken chain hangs on the wall."}
            - {at: unmasked, do: "Show mercy, and have the false report sent", text: "It goes up to {site} in the next churn.", gain: [false-report]}
            - {at: unmasked, do: "Lock the informer up for the tenants to judge", text: "No report goes to {site}. The tenants are glad, and fill your pack.", usage: up}
            - {at: preparation/1, needs: [false-report]}
            - {at: preparation/1/text, text: "The informer's false report has sent half of the bailiffs away."}
            - {at: preparation/2, needs: [watered]}
            - {at: preparation/2/text, text: "The landlord has dined on watered blood, and is slow."}
            - {at: round/2, text: "Bailiffs come in with buckets of water."}
            - {at: round/3, text: "The landlord stares at you, and you try to look away.", test: [will], success: {text: "You keep your eyes on the chalk."}, miss: {text: "You look for too long.", fear: 1}}
            - {at: cost/1, text: "A claw rakes you.", harm: 2}
            - {at: cost/2, text: "You are bled as a fine.", pierces: true, harm: 1}
            - {at: cost/3, text: "A cudgel strikes you.", harm: 2}
            - {at: cost/4, text: "Falling glass cuts you.", harm: 1}
            - {at: finale/win, text: "The ring closes, and the shutters come down. The landlord lies helpless in the sunlight."}
            - {at: finale/win, lacks: [freed], text: "Tenants break {pledge}'s chain, and carry {pledge.him} up from {strongroom}."}
            - {at: finale/win, text: "The {children} children will sleep in the school tonight, with the door open."}
            - {at: finale/loss, text: "The ring is never closed. The landlord steps through the gap, and the tenants run."}
            - {at: fate/loss, text: "Part of your purse is seized for arrears.", coins: -5}
            - {at: fate/danger, text: "A child has followed you, and a bailiff grabs her. You take the blow that was meant for her.", harm: 2}
            - {at: fate/adversary, text: "A tenant attacks you. He has been promised a month free of rent.", fight: "4"}
            - {at: ending/vacant-possession/how, do: "Take the landlord's head"}
            - {at: ending/vacant-possession/plea, text: "Someone has brought the miller's axe, and holds it out to you."}
            - {at: ending/vacant-possession, text: "The landlord has no heir, so the sales lapse, and the houses go back to their people."}
            - {at: ending/fair-rent/how, do: "Make the landlord sign a gentler lease"}
            - {at: ending/fair-rent/plea, text: "A clerk has a new lease drafted. It would spare the children, but the adults would go on paying in blood."}
            - {at: ending/fair-rent, text: "The landlord signs. The lease spares children, and takes a spoonful of blood a week from adults."}
        - if: {twist: neighbors}
          beats:
            - {at: strongroom/look, lacks: [freed], text: "Deed boxes are stacked around a stone coffin. A bandaged **prisoner** is chained to the wall."}
            - {at: ending/gamekeeper/how, do: "Make the landlord return the houses, and keep only the boundary"}
            - {at: ending/gamekeeper/plea, text: "{Teacher} has heard of the three thin figures at the boundary stone. \"They are Upiors too, and only the landlord keeps them out. Could we not keep {foe.him} for that?\""}
            - {at: ending/gamekeeper, text: "The landlord signs, and the three wilder Upiors stay out."}
        - if: {twist: lodger}
          beats:
            - {at: strongroom/look, lacks: [freed], text: "Deed boxes are stacked around a stone coffin. A bandaged **prisoner** is chained to the wall. A new **coffin plate** lies on a shelf."}
            - {at: ending/signed-away/how, do: "Make the landlord sign everything over to {pledge}"}
            - {at: ending/signed-away/plea, text: "{Teacher} has felt for {pledge}'s pulse, and found none. \"Tonight my twin will be an Upior too, with nothing to live on. Give {pledge.him} the estate, I beg you.\""}
