# A woman declared dead is shut up somewhere, and shares her bread with rats that repeat her words.

truths-shrieking-noises-nightly:
  kind: truth
  add:
    - id: rat-chorus
      about: A woman declared dead gives her bread to the rats, who scream her message through the city
      tone: grim
      land: city
      topics: [rats, confinement, starvation]
      wheres: [sewers, nearby, harbor]
      natures: [catacomb, estate, lair]
      themes:
        Infested: "Rats pick up every dropped crumb. Whatever is said over food here is soon repeated everywhere."
        Guarded: "The jailer has strung every Space with bells. Hurrying rings them[[, and moves the clock on an hour]]."
        Desolate: "Nothing edible remains, even glue. Anyone carrying food is followed, by more rats in each Space."
      motifs:
        Groan: "Small rats fall silent before {foe} comes. Then one deep throat clears itself."
        Grandmother: "A cracked lullaby precedes {foe}, in the voice of some old woman long since eaten."
        Plague: "Fleas leap onto the Rogues in hundreds, a minute before {foe} arrives."
      tokens:
        - name: "collar of hair"
        - name: "petticoat ribbon"
        - name: "red thread"
      words:
        months: ["fourteen", "sixteen", "twelve"]
      titles:
        - "The {town} *Chorus*"
        - "{captive.full} Is Not *Dead*"
        - "*Crumbs* from {captive.full}"
        - "The *Walls* Speak for {captive.full}"
        - "Half of {captive.full}'s *Bread*"
        - {text: "A *Voice* Under {town}", if: {motif: groan}}
        - {text: "*Lullaby* for {captive.full}", if: {motif: grandmother}}
        - {text: "The *Vermin* of {town}", if: {motif: plague}}
      subtitles:
        - "A dozen words to the mouthful"
        - "What was heard behind the wainscot"
      pitch:
        - "Every night a woman screams inside the walls of {town}: every wall, all at once.[[ Those who pull up their floors find only rats.]] She has been dead {months} months."
        - "The rats of {town} have begun to shriek in a woman's voice.[[ They do it in cradles and flour bins, and in the traps.]] They say, \"I am not dead. Please. It's {captive}.\""
      story:
        - "**{captive.full}**, declared drowned {months} months ago, is locked in the dark. [[She knows neither where, nor who keeps her. ]]She gives her bread to the rats, who carry her cries, and will kill to keep her."
        - "**{captive.full}**, thought drowned, lives in a lightless cell, fed by someone who never speaks. She spends her bread sending messages by rat.[[ A stranger lies in her grave, so the city calls it a haunting.]] The rats have grown huge, and possessive."
      rule:
        - "Rats repeat the last dozen words of whoever fed them[[, in that voice]]. Any wearing {a token} returns to {captive}[[, and brings her answer within the hour]]."
      questions:
        where: "Where is {captive} shut up?"
        who: "Who is her jailer?"
        how: "What will make the rats give her up?"
      clock:
        - time: "Tonight"
          text:
            - "Neighbors lay arsenic.[[ All night, her voice dies under every floor.]]"
            - "A mob burns a house to silence it.[[ The voice runs out in all directions.]]"
        - time: "Tomorrow"
          text:
            - "Her jailer bricks up the bread hatch.[[ The rats cry, \"What is that noise?\"]]"
            - "The message changes to her last will.[[ She leaves everyone something.]]"
        - time: "Thursday noon"
          text:
            - "The city smokes every drain with brimstone. She suffocates.[[ Survivors repeat the coughing for weeks.]]"
      cast:
        - id: catcher
          trades: {Tradesperson: "ratcatcher", Mercenary: "parish ratcatcher"}
          manners:
            Grieving: "Half deaf. Say things twice, facing {catcher.him}, and never in pity."
            Diligent: "Goes round springing {catcher.his} own traps. Talks to whoever helps."
            Dangerous: "Will break the arm of anyone who kicks a rat."
          wants:
            Find a missing person: "{Catcher.his} daughter, in whatever state."
            Repay a debt: "To tell {catcher.his} daughter that {catcher.he} heard."
          secret:
            - "{Catcher.he} identified the body by its coat[[, unable to look at the face]]."
            - "{Catcher.he} keeps one in a box[[, unfed, so it will go on saying *{catcher:Father/Mother}*]]."
          ties:
            - {to: merchant, label: "in-law of", text: "Was paid by {merchant} to stay away from the wedding."}
            - {to: apothecary, label: "buys from", text: "Owes {apothecary} for forty pounds of arsenic."}
          lines:
            - "A penny a tail, I got. I bought a hat."
            - "She was always frightened of them. She'd not come in the shed."
        - id: merchant
          trades: {Noble: "tea merchant, her widower", Tradesperson: "tea importer, her widower"}
          pronouns: he
          manners:
            Timid: "Cannot watch a hen killed. Gives way to any raised voice."
            Friendly: "Hires fiddlers to play all night. Talks when they stop."
          wants:
            Obtain power: "His wedding to an alderman's daughter, on Friday."
            Protect a community: "The voice stopped before his bride asks questions."
          secret:
            - "He knew the voice at once[[, and has told everyone it is nothing like]]."
            - "He answers it every night[[, too softly, and never thought to offer food]]."
          ties:
            - {to: baker, label: "avoids", text: "Will not have {baker}'s bread in the house."}
            - {to: apothecary, label: "depends on", text: "Cannot sleep without {apothecary}'s drops."}
          lines:
            - "I paid for a very good stone."
            - "It does her little cough. Why would it do her cough?"
        - id: baker
          trades: {Tradesperson: "baker", Farmer: "miller and baker"}
          manners:
            Caring: "Keeps a silent boy of ten close. Trusts whoever is gentle with him."
            Suspicious: "Stands between strangers and {baker.his} young son. Ask only about bread."
          wants:
            Protect a community: "{Baker.his} boy safely apprenticed at sea."
            Repay a debt: "Bread for the Rope Street fire's orphans."
          secret:
            - "{Baker.he} was to meet {captive} on the quay that night[[, and was late]]."
            - "{Baker.he} feeds rats at the back door[[, saying, \"Be quiet, please be quiet\"]]."
          ties:
            - {to: captive, label: "oldest friend", text: "Shared a bed and a slate with {captive} at the charity school."}
            - {to: catcher, label: "feeds", text: "Leaves {catcher} a loaf daily, and does not knock."}
          lines:
            - "I'm up at three. I get the worst of it."
            - "She always gave away her crusts. Even then."
        - id: apothecary
          trades: {Philosopher: "apothecary", Occultist: "apothecary and coroner"}
          manners:
            Cunning: "Smells of camphor. Trades a fact for a look at your tongue."
            Philosophical: "Reeks of camphor. Cannot resist explaining anything called a miracle."
          wants:
            Destroy an evil: "To cure spotted fever, which {captive} survived."
            Seek the truth: "To find where a rat keeps the voice."
          secret:
            - "{Apothecary.he} signed the death certificate for a fee[[, though the corpse was too tall]]."
            - "{Apothecary.he} has opened sixty rats alive[[, taking down what they said]]."
          ties:
            - {to: captive, label: "treated", text: "Sat with {captive} through the fever that killed her whole street."}
            - {to: merchant, label: "advises", text: "Told {merchant} that brimstone would be kindest."}
          lines:
            - "It is weaker than last week. I chart it."
            - "Rats have always done this. Who ever fed one, and talked?"
        - id: captive
          pronouns: she
          kin: catcher
          at: heart
          trades: {Tradesperson: "seamstress", Performer: "chapel singer"}
          manners:
            Brave: "Speaks twelve words at a time. Light hurts her; shade it."
            Frightened: "Takes any voice for a rat's. Believes only a warm hand."
          wants:
            Seek the truth: "To be told why."
            Seek revenge: "One night as her jailer's jailer."
          secret:
            - "She has eaten some of them.[[ They begged her not to, in her voice.]]"
            - "She has taught one to say good night[[, and cannot leave it behind]]."
          ties:
            - {to: catcher, label: "daughter of", text: "Thought that {catcher}, of all people, would listen to a rat."}
          lines:
            - "Who fed you that? Who have you been to?"
            - "Is it day? Don't tell me. Is it?"
      culprits:
        - id: merchant
          story: "Her husband, tea merchant **{merchant.full}**, wanted a richer wife and could not face murder.[[ He brings a smaller loaf each week, and hopes that it will happen by itself.]]"
          secret: "He is {captive}'s jailer[[, and thinks himself merciful]]."
          accused: "\"I never laid a finger on her.\" Weeps, then slips off to fetch bricks."
          clues:
            - {at: baker, text: "A rat said, \"My straw is from tea chests. The hand wears a wedding ring.\""}
            - {at: apothecary, text: "The widower ordered the gravestone two days before she went missing."}
            - {at: site, see: "The jailer's **stool** has a cushion and earplugs.", text: "Beside it, a fine teacup, and a guest list for Friday's wedding."}
            - {at: catcher, text: "One rat said, \"Whoever it is cries, and takes the stairs like my husband.\""}
        - id: baker
          story: "Baker **{baker.full}** is protecting a little son, who started a fatal fire. {Captive} saw it.[[ Her testimony would hang him. Once the boy is safely at sea, {baker} means to let her out.]]"
          secret: "{Baker.he} is {captive}'s jailer[[, and bakes her loaf first]]."
          accused: "Sends the boy out of the room. \"Nine more days until his ship. Please.\""
          clues:
            - {at: catcher, text: "A rat said, \"The bread comes hot, hours before any shop opens.\""}
            - {at: merchant, text: "Before vanishing, she lay awake over something she had seen an old friend's boy do."}
            - {at: site, see: "A row of **handprints** marks the jailer's way.", text: "Flour, every one. Beside them is chalked a tally of loaves, in thirteens."}
            - {at: road, text: "A watchman meets someone in a floury apron at four each morning, delivering a single loaf."}
        - id: apothecary
          story: "Apothecary **{apothecary.full}** keeps her for her blood, which cures spotted fever.[[ She refused to give more. Now she gets bread only when she puts an arm through the hatch. Ninety patients have lived.]]"
          secret: "{Apothecary.he} is {captive}'s jailer[[, and wastes not a drop]]."
          accused: "Produces a list of the cured, and asks which names to cross off."
          clues:
            - {at: catcher, text: "A rat said, \"The hand cuts my arm. It smells of camphor.\""}
            - {at: baker, text: "A red cordial for spotted fever went on sale the week after her funeral. It works."}
            - {at: site, see: "A **bleeding bowl** is wrapped in clean lint.", text: "With it, a lancet, camphor, and forty shop vials labeled for fever."}
            - {at: merchant, text: "After her fever, someone kept calling to bleed her. She finally said no, that last Sunday."}
      twists:
        - id: infant
          story: "{Captive} has borne a child in there, secretly. The rats warm and feed it[[, and it sickens away from them]]."
          topics: [harm to children]
          evidence: {see: "A **cooing rat** sits apart from the rest.", text: "It gurgles like an infant, then hiccups. Something very young has been sharing its food."}
          ending:
            - name: "The Nurses"
              text: "Take a dozen rats along, and the baby thrives.[[ She learns to sleep with them on the pillow.]]"
              price: "No landlord will have them.[[ The child only ever repeats.]]"
        - id: wrong-name
          story: "Despairing, {captive} blames her {catcher:father/mother} the ratcatcher. Tomorrow the rats will scream it[[, and the street will fetch a rope]]."
          evidence: {see: "A **cage** woven of straw holds thirty rats, gnawing out.", text: "Tomorrow's message: \"{catcher.full} did this. Who else would kill my rats?\"[[ Refeeding them takes a ration.]]"}
          ending:
            - name: "Unsaid"
              text: "Catch and refeed every accusing rat, and {catcher} never knows.[[ They go home together.]]"
              price: "One is missed.[[ It turns up in winter, at {catcher}'s bedside.]]"
        - id: flesh
          story: "Bread no longer tempts the rats. {Captive} pays with her flesh for every answer."
          topics: [body horror, self-harm]
          evidence: {see: "A **fat rat** drags something pale.", text: "A finger joint. It says, brightly, \"Yes, I can hear you. Ask me anything.\""}
          ending:
            - name: "The Reckoning"
              text: "Feed them a Rogue's finger, and they follow that Rogue instead.[[ She walks out unregarded.]]"
              price: "They never stop following[[, or asking, in the Rogue's own voice]]."
      solutions:
        - id: silence
          story: "To free her, feed the swarm in perfect silence. Rats fed without words forget their feeder.[[ It takes five rounds, and no player may speak.]]"
          answer: "Feed them all without a word spoken."
          clues:
            - {at: catcher, text: "Rats that rob the mute beggar's bowl come away silent, and stop going back to {captive}."}
            - {at: apothecary, text: "{Apothecary.he} once fed a specimen without speaking. It lost her voice, and all interest in leaving."}
            - {at: site, see: "Some **dumb rats** doze around a burst meal sack.", text: "Nobody spoke while they ate. They have forgotten her, and ignore the others' summons."}
            - {at: road, text: "No rat speaks near the silent nuns, who put out scraps daily."}
          ending:
            - name: "Not a Word"
              text: "The voices go out one by one. Only hers is left.[[ She has to be told that it is her own.]]"
              price: "She will not speak at meals again[[, or eat while others do]]."
        - id: say-dead
          story: "To free her, she must feed them saying, \"I am dead.\" They believe what they carry.[[ She needs food, and persuading: it is the one thing she swore never to say.]]"
          answer: "Have her feed them the words \"I am dead.\""
          clues:
            - {at: baker, text: "{Baker.he} dropped a crust, shouting \"Cat!\" The rat has been shouting it since, and hiding."}
            - {at: apothecary, text: "They believe what they repeat. One fed on \"I am drowning\" died on a dry table."}
            - {at: site, see: "Three **curled rats** murmur, \"I'm asleep.\"", text: "Nothing wakes them. They believe whatever she feeds them, and the rest believe she lives."}
            - {at: catcher, text: "One night she sent, \"I think I'm dying.\" Those rats left her, and never went back."}
          ending:
            - name: "I Am Dead"
              text: "She says it. They file away, telling the whole city.[[ She walks out behind the news.]]"
              price: "She stays dead in law[[, and half believes it]]."
        - id: grain-ship
          story: "To free her, lure the swarm aboard an outbound grain ship.[[ They follow the biggest rat, and it follows anyone singing her song, with bread. That person boards first.]]"
          answer: "Sing her song, scattering bread, all the way to the grain ship."
          clues:
            - {at: catcher, text: "She calls them with \"Lavender's Blue.\" {Catcher} hummed it, and had two hundred at heel."}
            - {at: merchant, text: "A grain ship lies ready to sail, planks down. No rat that boards her comes back."}
            - {at: site, see: "A **music box** has been gnawed to the spindle.", text: "It plays \"Lavender's Blue.\" Every rat turns, even from her, and follows it."}
            - {at: road, text: "A girl singing \"Lavender's Blue\" over her bun led fifty rats to the grain ship."}
          ending:
            - name: "Outward Bound"
              text: "The singer dives off the bow as the ship clears.[[ It goes down the river, screaming.]]"
              price: "It had a crew[[, and is bound for a famine]]."
      where-clues:
        - {at: catcher, text: "The rats with the freshest messages have {trace} in their fur."}
        - {at: baker, text: "One rat said, \"I can hear {sound}. Does that help? Does anyone know it?\"", unless: {where: sewers}}
        - {at: merchant, text: "A rat in his bed said, \"Before the hood went on, I saw {sight}.\""}
        - {at: apothecary, text: "Every talking rat {apothecary.he} has opened had swallowed {trace}."}
        - {at: road, text: "A rat stops, and says, \"Listen.\" Behind her breathing, you hear {sound}.", unless: {where: sewers}}
      hook:
        - "Ratcatcher **{catcher.full}** uncovers a cage. The rat wears {a token}. \"{catcher:Father/Mother},\" it says, \"I'm not dead.\"[[ \"I'm deaf, nearly,\" says {catcher}. \"I killed four hundred before somebody told me what they were saying.\"]]"
        - "[[A rat on the Rogues' pillow says, \"Fetch {catcher}, please, anyone.\" ]]Ratcatcher **{catcher.full}** is digging up {catcher.his} daughter's grave, holding {a token}. \"Off a rat. Her knot.[[ So who's this?]]\""
      deadline:
        - "At noon on Thursday the city smokes its drains with brimstone."
        - "Brimstone will be burned in every cellar at Thursday's noon bell."
      withheld:
        - "The brimstone was {catcher.his} own proposal[[, and {catcher.he} has spent the fee]]."
        - "The big ones ate the last person {catcher.he} hired.[[ Some have his voice.]]"
      actions:
        Rescue:
          task: ["Find {captive}, and bring her up into the air."]
          thing:
            - {see: "A **bank of rats** watches everyone in, without stirring.", text: "Once she is moved, they plug this Space solid. That leaves {back}."}
          ending:
            - name: "Carried Out"
              text: "Break the door and run. She weighs no more than a coat."
              price: "The rats find her, wherever she lodges[[, and wait to be fed]]."
        Track:
          task: ["Follow the rats back to {captive}."]
          thing:
            - {see: "Two **rat runs** cross here, both busy.", text: "Those from {astray} have last week's message. Those from {onward} say, \"Is someone there?\""}
          ending:
            - name: "Through the Wall"
              text: "Mark the place, and {catcher} digs down from the street.[[ It takes until Thursday morning.]]"
              price: "The rats come up first, over {catcher}.[[ She knows {catcher.him} by the boots.]]"
        Punish:
          task: ["Find who took {captive}, and make the whole city know it."]
          thing:
            - {see: "A rat is shut in the jailer's **bread basket**.", text: "Full of crumbs, it mutters in {culprit}'s voice, \"Be quiet, {captive}.\"[[ Feed it, and this proof is gone.]]"}
          ending:
            - name: "The Name"
              text: "Feed every rat the jailer's name. The neighbors wall {culprit} up[[, with one loaf]]."
              price: "Soon the rats have a new voice."
      motivations:
        out of desperation: "{pay} coins, all in tail money.[[ {Catcher.he} cannot bear to have it in the house.]]"
        in service to duty: "{pay} coins from the ward[[, which has not slept for a month]]."
        out of revenge or punishment: "{pay} coins, and as much again for the jailer, alive."
      aid:
        - "{Catcher} lends a caged rat wearing {a token}, and three crusts: three questions for {captive}."
        - "{Catcher} lends bite-proof leathers (Armor 1 against rats), and a terrier that now refuses to kill."
      opposition:
        - "{Culprit} pays a street girl to feed rats the words, \"Go home. I am at peace.\""
        - "{Culprit} slips poisoned bread into the Rogues' packs. Any rat they feed dies mid-sentence."
      settlement:
        - "Every mousehole is stopped with rag. People eat in silence, over basins. The children skip to the words."
        - "Traps line the gutters, each with something sobbing in it. By day everyone agrees that it is only a noise."
      rumors:
        true:
          - "I swore at one that stole my cheese. It's still swearing, in my voice."
          - "Some wear {a token}. Somebody has tied them on."
          - "She asks what month it is. Do ghosts ask that?"
          - "That coffin was long for such a small woman."
          - "There's one the size of a calf. It says the same, but slower."
        false:
          - "They ate her corpse, and got the voice that way."
          - "Answer it, and you drown within the year."
          - "{Catcher} breeds them, to drum up trade."
          - "She ran off with a mate off a collier."
      waypoints:
        - name: "The Tail Bounty"
          place: Town square
          text: "**Boys** are drowning a sackful that pleads. Buy it for 2 coins: six messengers.[[ One wears {a token}.]]"
        - name: "The Mother's Rat"
          place: Asylum
          text: "An **inmate** guards a rat with her dead child's voice. It is starving.[[ Feeding it may erase him. She asks the Rogues to decide, and gives them her bread.]]"
        - name: "The Confessional"
          place: Church
          text: "**Rats** fed on dropped wafer recite the parish's sins. Listen an hour: learn one person's secret."
      hearts:
        - name: "The Hatch"
          look: "An iron door, with a slot. Rats lie against it, waist deep, all murmuring."
          things:
            - see: "**{Foe}** has a muzzle in the slot."
              text: "{Captive} is behind. The bolts take three rounds; each round the heap deals 1 Harm."
              test: {skill: creature mind, success: "wade in with food held high, unbitten.", complication: "that, but they take all of it.", miss: "you go under; 2 Harm."}
          table:
            name: "The heap says"
            rows:
              - "\"I am not dead. I am not dead. It's {captive}.\""
              - "\"I'll be good. Whatever it was, I'm sorry.\""
              - "\"That's all there is. No. No, that's my hand.\""
              - "\"Don't open it, they'll think you're taking me.\""
        - name: "The Dry Cistern"
          look: "A grating over a twenty-foot drop. The bottom moves. A woman's voice comes from everywhere."
          things:
            - see: "**{Foe}** lies curled around something thin."
              text: "That is {captive}. Light sets the swarm climbing. In darkness, only touch can find her."
              test: {skill: focus, success: "pick out the one voice that changes its words.", complication: "that, but take a Fear Token.", miss: "you embrace the wrong thing; 2 Harm."}
          table:
            name: "Each round below"
            rows:
              - "They start on the rope."
              - "\"Over here,\" from four sides."
              - "The swarm rises to the chest."
              - "Overhead, {culprit} is closing the grating."
      spaces:
        - name: "The Old Messages"
          room: Gallery
          detail: Past
          look: "Gray, toothless rats sit along a ledge, still carrying her first weeks."
          things:
            - see: "The **eldest** says, \"Hello? There's been some mistake.\""
              text: "Heard in order, they pass from politeness to prayer to counting."
              test: {skill: investigation, success: "one gives the jailer's hour: four in the morning.", complication: "that, but take a Fear Token.", miss: "they all start screaming; Suffer Fate."}
        - name: "The First Cell"
          room: Poor Chamber
          detail: Abandoned
          look: "A pallet, a bucket, a hole begun with a spoon. She got four feet."
          things:
            - see: "The **hole** has been finished by teeth."
              text: "A slim Rogue can crawl through it to {heart}, against the traffic."
              test: {skill: agility, success: "arrive unnoticed.", complication: "arrive, without your pack.", miss: "stuck; they try your face; 2 Harm."}
        - name: "The Poison Floor"
          room: Storeroom
          detail: Dead
          look: "The jailer has laid arsenic. Hundreds lie on their sides, saying \"please\" more and more slowly."
          things:
            - see: "Baited **loaves** are stacked ready."
              text: "One will drop a giant rat by a Rank. Some are still wholesome."
              test: {skill: healing, success: "sort them: six clean, three deadly.", complication: "sorted, by tasting; 1 Harm.", miss: "one is wrong; the Spinner knows which."}
        - name: "The Mason"
          room: Passage
          detail: Remains
          look: "Clean bones in a leather apron. He built the cell, and came back to ask why."
          things:
            - see: "The rat in his **ribcage** has a man's voice."
              text: "\"Get off. Oh God. The hinges, I left the hinges soft.\""
              test: {skill: exploration, success: "his chisel: it opens the cell in one round.", complication: "that, but the ribs are a nest; 1 Harm.", miss: "the rat calls others; Suffer Fate."}
        - name: "The Ford"
          room: Pool
          detail: Polluted
          look: "Black water, crossed by a bridge of living rats. Those underneath talk in bubbles."
          things:
            - see: "The **bridge** would bear a person."
              text: "It holds for anyone wearing {a token}. Swimming spoils all food."
              test: {skill: will, success: "cross, though each step begs you to stop.", complication: "cross, with a Fear Token.", miss: "it parts; 2 Harm."}
        - name: "The Offerings"
          room: Shrine
          detail: Valuables
          look: "Things the rats have brought for her, too big for the hole: shoes, a doll, candles."
          things:
            - see: "A heap of **keys** tops the pile."
              text: "She once asked for a key. They have stolen nine hundred."
              test: {skill: crafting, success: "one fits the house of anyone you name.", complication: "that, after an hour.", miss: "the heap slides; Suffer Fate."}
      signs:
        - {see: "A **mastiff's collar** lies buckled around nothing.", text: "The tooth marks are as wide as chisels. Three different sets."}
        - {see: "A **lead pipe** has been bitten through.", text: "Greasy fur has polished a track beside it, at the height of a hip."}
        - {see: "A steel **trap** has been sprung with a stick.", text: "The bait is gone. Two sets of prints: one held the stick."}
        - {see: "A **boot** stands upright, occupied to the ankle.", text: "Its owner went toward a woman's voice, calling that he was coming."}
      threats:
        - id: favorite
          creature: Giant Rat
          called: ["the Favorite", "the Firstfed"]
          look:
            - "Calf-sized and bald, wearing {a token}. It was her first.[[ It has her voice from when she still hoped.]]"
          wants: ["To be fed by her, and nobody else, forever."]
          tactics: ["Calls for help from the dark, in her voice. Two others wait behind whoever answers."]
          weakness: ["She named it Button. Called so, it sits up and begs[[ for a round, once for each Rogue]]."]
        - id: knot
          creature: Giant Rat
          called: ["the Choir", "the Rat King"]
          look:
            - "Four great rats, tails knotted, each with part of a sentence.[[ By choosing who speaks, they have learned to converse.]]"
          wants: ["More words. It keeps people alive while they have food and talk."]
          tactics: ["Bargains in scraps of her pleading. Surrounds one Rogue, and bites until they scream something new."]
          weakness: ["Food thrown two ways sets it tearing at itself[[, for a round and 1 Harm]]."]
      fates:
        waste:
          - "Something is in the rations, saying thank you. Decrease Ud."
          - "The candles have been eaten to the wick. Decrease Ud."
        complication:
          - "A rat took a crumb, and runs off repeating the Rogues' plan."
          - "Her voice calls from behind, quite close. Following wastes an hour."
        loss:
          - "Every strap has been gnawed. One weapon is gone."
          - "A bite festers in the throat. One Rogue is mute until healed."
        danger:
          - "The brimstone men test a pot. Test Strength or take 2 Harm."
          - "{Catcher} blunders in, deaf to what is behind {catcher.him}."
        adversary:
          - "A swarm (Rank {minion-rank}) pours down, apologizing."
          - "Tail hunters, d4 of them (Rank {minion-rank}), defend their living."
        fear:
          - "A rat has your voice. It is screaming. Take a Fear Token."
          - "All of them stop, and breathe in. Take a Fear Token."
      treasure:
        - "A nest lined with {3d6+15} coins and a pearl earring, strung on {a token}."
        - "A rat wearing {a token}, carrying a dead miser's words about a hearthstone ({3d6+20} coins)."
      relics:
        - "A **spoon** lies here, worn down to a sliver."
        - "A **chessman** has been modeled from gray bread."
        - "A **darning needle** is stuck through a tiny skull."
      milestones:
        - "Tell {captive} that someone has heard."
        - "Name her jailer."
        - "Give away the last of your food."
        - "Bring her into daylight."
        - "Let {town} sleep."
      handouts:
        - title: "Heard in the Wainscot"
          form: ledger
          lines:
            - "Sunday | I am {captive.full}. I am not dead."
            - "Monday | I don't know where. It is dark."
            - "Tuesday | This is half my bread. Please listen."
            - "Wednesday | Is anybody getting these?"
            - "Friday | This is all my bread."
        - title: "Abatement of a Nuisance"
          form: notice
          lines:
            - "On Thursday at noon, brimstone will be fired in every drain and vault of {town}."
            - "The noise has been examined, and found to resemble speech only by accident."
            - "Householders are not to reply."
        - title: "A Skipping Rhyme"
          form: verse
          lines:
            - "{Captive}, {captive}, under the floor,"
            - "Gave us a crumb and she hasn't got more."
            - "Who's got the candle? Who's got the key?"
            - "How many days till there's nothing of me?"
            - "One, two, three..."
