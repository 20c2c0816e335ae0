# A parish shares its wolf curse by the month. Someone drew the lot and stayed home.

truths-livestock-mutilated:
  kind: truth
  add:
    - id: wolf-rota
      form: hunt
      about: A parish takes turns at being the wolf, and one teacher's relief never came
      tone: tragic
      topics: [harm to animals, harm to children, cannibalism, body horror]
      weathers: [clear, cloud, mist]
      shuns: [spectacle, aunt, flies, gnats, bees, summer, blossom, trapper, bear garden, pleasure garden]
      cover-hours: [night, dawn]
      covers: [looming wolf, landscape settlement, figure watchman, sign bell, emblem lantern]
      wheres: [mountain pass, distant hillside]
      settlement-size: village
      tokens:
        - name: "wolfskin belt"
        - name: "wolfskin shawl"
      words:
        dog: ["Moss", "Tarn", "Button"]
      titles:
        - "The Long *Month* of {holder.full}"
        - "*Turn* About at {town}"
        - "*Relief* for {holder.full}"
        - "What {town} *Owes*"
        - "{holder.full} Is *Overdue*"
        - "The Third *Moon* over {town}"
        - "The *Rounds* of {holder.full}"
        - "Go *Indoors*, {town}"
      subtitles:
        - "Concerning the least of the parish offices"
        - "A burden, and the manner of carrying it"
      pitch:
        - "{town} has always lost one sheep a month, and never complained. Now it is losing cattle and horses.[[ The people want the beast taken alive, and they look ashamed.]]"
        - "Something is tearing the herds of {town} apart, and shutting the gates behind it.[[ Nobody there will call it a beast, and they want it brought home alive.]]"
      story:
        - >-
          The people of {town} take turns at being a werewolf, a month each. The teacher,
          **{holder.full}**, has been the wolf for three months, because the next person never came
          to take over. {Holder.he} now craves human flesh, and refuses help, since whoever took the curse
          would inherit the craving. To keep away from the houses, {holder.he} visits the same places
          on {site} every night. In three nights {holder.he} will lose all control. The Rogues must
          trap {holder.him} before then, and before the cattle farmer **{grazier.full}** kills
          {holder.him}.
      rule:
        - "The curse is in {a token}, which comes off only if {holder} gives it to a willing taker. If someone hands {holder.him} a treasured possession, {holder.he} leaves without hurting anyone present. The player must say why the gift matters, and never gets it back. Gifts do not work in a trap, or after the third night."
      summary:
        - label: What is wrong
          text: "The people of {town} take monthly turns as a werewolf. {Shirker} never came to relieve {holder}, who now craves human flesh and runs from help. {Grazier} means to kill {holder.him}."
      twists:
        - id: warden
          topics: [murder]
          words: {shirker: ["{warden}"]}
          story: "The person who should have taken over is **{warden.full}**, the churchwarden. Beheading the wolf would end the curse forever, and {warden} hopes that a starving wolf will frighten the parish into it."
          sources:
            - {at: dawn, see: "A **note** drops from the wolf's apron.", text: "It says *Forgive me, it ends with you,* and closes with a line of Latin. It is not signed."}
            - {at: weaver, text: "On the day that {holder}'s month ended, {weaver} saw a far-off figure sitting near {hut}, polishing something small and bright."}
            - {at: hut, see: "A **black bean** lies in the weeds outside.", text: "A spectacle case lies beside it."}
        - id: weaver
          words: {shirker: ["{weaver}"]}
          story: "The person who should have taken over is **{weaver.full}**, the weaver. She is secretly with child after three stillbirths, and the change would kill the baby."
          sources:
            - {at: dawn, see: "A **note** drops from the wolf's apron.", text: "It says *Only wait until spring,* and has a blue thumbprint on it. It is not signed."}
            - {at: warden, text: "Someone fainted in the dark when the beans were last drawn, and was later sick in the church porch."}
            - {at: hut, see: "A **black bean** lies in the weeds outside.", text: "It has been left in a very small knitted sock."}
        - id: grazier
          words: {shirker: ["{grazier}"]}
          story: "The person who should have taken over is {grazier}, who meant to let the wolf ruin the neighbors and then buy their land. Now {grazier.he} is afraid of what {grazier.he} has done."
          sources:
            - {at: dawn, see: "Some **papers** drop from the farmer's coat.", text: "They are deeds to four farms, all bought cheaply in the last month. The families who sold could have their land again, if they had these."}
            - {at: warden, text: "{Grazier} sent most of {grazier.his} cattle out of the valley on the morning after the draw, before any cow had been harmed."}
            - {at: hut, see: "A **black bean** lies in the weeds outside.", text: "It is wrapped in a farrier's bill for shoeing a mare."}
      history:
        - {date: "Two centuries ago", text: "The parish agreed to share the curse. Each month the adults draw beans in the dark. Whoever gets the black one goes to {hut} and becomes the wolf.", trace: "Half of the adults have the same scars."}
        - {date: "Three months ago", text: "{Elder.full}, the oldest shepherd, handed the {token} to {holder}.", trace: "The school is shut."}
        - {date: "Two months ago", text: "{Shirker} drew the black bean and told nobody. Custom forbids a second draw.", trace: "The bean is at {hut}."}
        - {date: "Five weeks ago", text: "{Holder} began killing cattle, and ate {grazier}'s mare.", trace: "{Grazier} cast silver bullets."}
        - {date: "Last week", text: "{Elder} drove out a cart of trapping gear, but the horse bolted across {site}.", trace: "The gear still lies where it fell."}
      opening:
        - id: dawn
          name: "The Child at the Wall"
          look: >-
            You are nearing {town} at dawn, in a hard frost. A gray wolf as tall as a door, wearing
            an apron, stands over a little girl by the road. It is drooling, and it says, "Go
            indoors, dear. Please." A red-haired farmer is aiming a rifle, and the girl is in
            the way. An old shepherd shouts, "Give something! Something you love!"
          text: "The farmer is {grazier}, and the shepherd is {elder}. The wolf is {holder}."
          secret: "Each Rogue makes a Fear test, subtracting the wolf's Fear of 2. Each then has one action before {grazier} can fire. After that the wolf runs off, too fast to follow."
          moves:
            - {move: "They give the wolf something", text: "If the gift is truly treasured, {holder} weeps with relief and leaves the girl. {Grazier} does not fire."}
            - {move: "They spoil the shot, or snatch the girl", text: "Test Agility. A Success saves the girl. So does a Complication, but the Rogue takes 2 Harm. Attacking the wolf does not save her, and the wolf does not strike back."}
            - {move: "Nobody saves the girl", text: "The bullet breaks the girl's arm."}
      hook:
        - "\"That was {holder}, our teacher,\" says {elder}. \"We take turns at being the wolf, you see, a month each, by drawing beans. Whoever drew the black one never came to take over. You have three nights before there's nothing left but wolf.[[ Come and see me, and try {warden} the churchwarden and {weaver} the weaver too. We have all heard things at night.]]\""
      actions:
        Capture:
          task: ["Trap {holder} alive, and hold {holder.him} until {holder.he} will listen."]
      motivations:
        in service to duty: "{pay} coins from the parish box when it is over[[, and a neighbor's rights here for life]]."
        out of desperation: "{pay} coins when it is over[[, collected door to door]]."
      pacing:
        - "The clock starts after breakfast on the first day.[[ By then {elder} and {grazier} have gone home. Scenes 4, 8 and 12 are the nights. The parish feeds and houses the Rogues, so each night counts as a rest, even if they lie in wait. A visit to the Place of Peace takes a daylight scene. Splitting up saves no time.]]"
      clock:
        - time: "The first night ends"
          changes: grazier
          text: ["The wolf has killed {grazier}'s bull.[[ Unless {grazier} is already won over, {grazier.his} price rises from 10 coins to 20.]]"]
        - time: "The second night ends"
          changes: elder
          text: ["If the wolf is still free, {elder} goes to plead with it, bringing no gift, and loses an arm.[[ {Elder.he} can still talk, from bed.]]"]
        - time: "The third night ends"
          changes: holder
          text: ["If {holder} is alive and free, {holder.he} comes down to {town}.[[ See the last ending.]]"]
      answers:
        - {after: "On their first visit to {site}", text: "They find a slate on which {holder} has written *Please go no farther.*"}
        - {after: "When they first pick up makings", text: "Two of {grazier}'s herdsmen (Rank {minion-rank}) try to take the gear away. The herdsmen give up if they are paid 2 coins in all, or if either is hurt."}
        - {after: "As they finish their first trap", text: "{Grazier} comes to smash it, unless {grazier.he} has been stopped (see *The Rival*). {Grazier.he} can't be won over here. A Wound, or 7 or more on a Diplomacy test, saves the trap but does not stop {grazier.his} hunt. A smashed trap takes a scene to rebuild."}
      settlement:
        - "The stone houses stand below {site}, and none has a lock."
      cast:
        - id: elder
          age: 71
          building: farm
          trades: {Farmer: "oldest shepherd"}
          look: ["A bent, scarred figure with an old dog."]
          manners:
            Loyal: "Rambles, and always says \"our neighbor,\" never \"the beast.\""
          lines: ["Other places have a monster. We have a turn. It's like carrying a neighbor's coffin, you know, only for longer."]
          found: ["In the lambing shed."]
          wants:
            Repay a debt: "To keep a promise to {holder} that someone would come. {Elder.he} means to go alone after the second night, and can't be talked out of it."
          knows: ["{Elder.he} can say where each piece of gear fell, but has no idea which places suit a trap. {Elder.he} has heard that thirty people once shared the curse safely, each wearing a strip of the {token}."]
          belief: ["That {holder} could never hurt {elder.him}."]
          won: ["Saying that they mean to bring {holder} home alive."]
          gives: ["{Holder}'s old dog, {dog}."]
        - id: warden
          age: 34
          building: church
          trades: {Philosopher: "churchwarden"}
          look: ["A thin scholar in spectacles, who polishes them when upset."]
          manners:
            Haughty: "Speaks like a lecturer, and quotes Latin."
          lines: ["Because it is old, they suppose that it is right. Do you imagine that I enjoy this?"]
          found: ["In the vestry."]
          wants:
            Destroy an evil: "That no child here should ever draw a bean."
          knows: ["Beheading the wolf ends the curse. The parish charter says that even an animal may take the {token}, if it loves the wearer."]
          lie: [{text: "{Warden.he} claims to have drawn a white bean.", if: {twist: warden}}]
          belief: [{text: "That nothing of {holder} is left.", unless: {twist: warden}}]
          won: ["Agreeing that the custom is cruel."]
          gives: ["The school handbell."]
        - id: weaver
          age: 31
          building: cottage
          pronouns: she
          because: "she may have stayed home because she is with child"
          trades: {Tradesperson: "weaver"}
          look: ["A pale woman in a big loose smock, with hands dyed blue."]
          manners:
            Frightened: "Talks fast, and keeps glancing at the door."
          lines: ["It isn't the teeth, it's how lonely you are up there, and {holder.he} only packed for a month. Is that door shut?"]
          found: ["At her loom."]
          wants:
            Protect a community: "Everyone alive until spring."
          knows: ["{Holder} would be calmer if shown the black bean and told who drew it. A child saw the bean lying near {hut}."]
          lie: [{text: "She claims to have drawn a white bean.", if: {twist: weaver}}]
          belief: [{text: "That {holder} could be talked home without a trap.", unless: {twist: weaver}}]
          won: ["Speaking kindly of {holder}."]
          gives: ["A child's cap, left by one of the pupils."]
        - id: grazier
          age: 48
          building: away
          usually: he
          trades: {Farmer: "cattle farmer"}
          look: ["A broad, red-haired figure with a rifle."]
          manners:
            Dangerous: "Blunt."
          lines: ["I was fond of {holder.him} too. I was fond of the mare."]
          found: ["In {grazier.his} cattle yard by day. For the nights, see *The Rival*."]
          wants:
            Seek revenge: "The wolf dead before it kills a child."
          knows: ["The wolf runs after one round of fighting, unless it is trapped."]
          lie: [{text: "{Grazier.he} claims to have drawn a white bean.", if: {twist: grazier}}]
          belief: [{text: "That no trap can hold a werewolf.", unless: {twist: grazier}}]
          won: ["Showing {grazier.him} the makings of any trap, and also paying 10 coins for the mare. After the first night the price is 20. {Grazier.he} takes no promises or goods."]
          gives: ["Help in the finale. {Grazier.he} also gives up {grazier.his} own hunt."]
        - id: holder
          age: 58
          usually: she
          at: lair
          trades: {Philosopher: "teacher"}
          look: ["A gray wolf, day and night, with a person's eyes."]
          manners:
            Diligent: "Is very polite, and recites the alphabet to stay calm."
          lines: ["I had the kettle on. I thought they were only late. Stand downwind, please."]
          found: ["In {lair} by day."]
          wants:
            Seek the truth: "To know why nobody came."
          knows: ["{Holder.his} own circuit, which {holder.he} will not tell."]
          belief: ["That the craving can't be shared or made harmless."]
          won: ["Nothing, until {holder.he} is held in a trap."]
          gives: ["Consent to the ending that the Rogues choose."]
      quarry: "the wolf"
      lore: "Fresh frost settles each midnight, just before the Small Hours. The wolf makes a noise at each stop, but echoes hide where it comes from. Custom forbids spying, so nobody knows the circuit but the wolf."
      wary: "A trap must be sprung by hand. They can't try a second watch that night, because the wolf would smell them."
      roused: "This is the lair. If the Rogues visit, the wolf answers three questions and then runs off until they leave. No trap will work here."
      watches:
        - {name: Dusk, told: "just after sunset"}
        - {name: Bedtime, told: "as the last candles go out", spare: true}
        - {name: Small Hours, told: "soon after the church clock strikes one", late: true}
        - {name: Moonset, told: "as the moon goes behind the hill", late: true, spare: true}
        - {name: Cockcrow, told: "just as the hens begin to stir", late: true}
      noises:
        iron: "a squeal of rusty metal"
        wings: "a great clatter of wings"
        ice: "a crack and a splash"
      early: ["The newest prints are furred over with white crystals."]
      late: ["The newest prints have crushed the frost flat."]
      witnesses:
        - {at: elder, text: "{Elder.he} hardly sleeps, and every night, {when}, {elder.he} hears {noise}, followed by one howl."}
        - {at: warden, text: "{Warden.his} journal shows that every night, {when}, there is {noise}, and then a howl."}
        - {at: weaver, text: "She is startled every night, {when}, by {noise}. A howl follows."}
      lures:
        bell:
          name: "the school handbell"
          at: warden
          bait: {at: weaver, text: "A boy rang the school handbell on {site} one evening. Something gray crept up, and sat very straight."}
          fear: {at: weaver, text: "One cow has grazed out all month unharmed. She wore the school handbell until yesterday, having lost her own."}
        dog:
          name: "the old dog {dog}"
          at: elder
          bait: {at: warden, text: "{Holder}'s dog {dog} strayed one night, and came home licked wet from nose to tail."}
          fear: {at: warden, text: "{Holder}'s dog {dog} strayed one night. Huge prints met his small ones, and then went off in long leaps."}
        cap:
          name: "a child's cap"
          at: weaver
          bait: {at: elder, text: "A gale blew a whole line of washing onto {site}. Only the children's caps were never found."}
          fear: {at: elder, text: "The wolf has raided every pasture but one, where a child's cap was left on the gatepost."}
      makings:
        net: {name: "the net", see: "A tarred **net** has been spilled from a cart.", text: "It is made of ship's rope."}
        saw: {name: "the ice saw", see: "A long **saw** lies beside a cart rut.", text: "It is made for cutting ice."}
        chain: {name: "the chain", see: "A **chain** trails from a broken tailboard.", text: "Someone has padded it with lambswool."}
      rival:
        person: grazier
        plan: "{Grazier} (Rank 8) means to shoot the wolf and behead it. {Grazier.he} tells any visitor where and when {grazier.he} will wait that night. Winning {grazier.him} over stops {grazier.him} for good. On a visit, the Rogues can instead stop {grazier.him} until the next dawn, by dealing a Wound or by lying about the wolf (a Success at Diplomacy). {Grazier.his} plans for later nights stay the same. Tying {grazier.him} up or robbing {grazier.him} does no good, because {grazier.his} herdsmen put it right by dusk."
        nights:
          - "Nothing comes."
          - "The place is right, but the watch is wrong. The prints tell {grazier.him} when to come back."
          - "Unless stopped, {grazier.he} kills {holder} as this watch ends, and the ending is *The Axe*. If the wolf has walked into the Rogues' trap by then, play the finale instead."
      vigils:
        - id: truants
          name: "The Truants"
          look: "A lantern bobs toward you. Three small children are bringing their teacher an apple."
          text: "They go home if a Rogue promises to deliver it."
        - id: scavengers
          name: "The Scavengers"
          look: "Gray shapes creep in from all sides. They are much too small."
          text: "These are four common wolves (Rank {minion-rank}), who leave once fed or hurt."
      place:
        kinds: [field, wood]
        names: ["The High Common", "Holders' Fell", "The Wolf's Portion"]
        look: ["Frozen paths wind between old landmarks. There is no snow."]
        spaces:
          - id: fold
            uses: [fold]
            name: "The Parish Fold"
            look: "Sheep daubed with red ochre stand behind an iron gate."
            things:
              - {see: "The **walls** are twice your height.", text: "If they were roofed with something strong, nothing could jump out."}
          - id: pond
            uses: [pool]
            name: "The Flax Pond"
            look: "Bundles of flax lie rotting under the ice, and the stink is dreadful."
            things:
              - {see: "The **ice** is broken only at one edge.", text: "If a circle were sawn in the middle, the ice would tip a heavy beast into neck-deep water."}
          - id: chapel
            uses: [ruin]
            name: "The Roofless Chapel"
            look: "Rooks nest above a painted heaven, which is peeling off the wall."
            things:
              - {see: "Steps lead down to a **vault**.", text: "Its oak door is sound, but there is nothing to fasten it with."}
          - id: hut
            uses: [hut]
            name: "The Waiting Hut"
            look: "This is where each wolf waits for the next. Two cups stand ready beside a burst goose-down mattress."
            things:
              - {see: "The iron **door** shrieks on its hinges.", text: "It has no bolt, but the hut is solid stone."}
          - id: thicket
            uses: [thicket]
            name: "The Holly Brake"
            look: "Thousands of starlings roost in these hollies."
            things:
              - {see: "One **lamb** stands in a tiny pen, perfectly well.", text: "{Holder} could not bear to eat it, and built the pen instead."}
          - id: ford
            uses: [ford]
            spare: true
            name: "The Clay Ford"
            look: "Thin ice covers the stream, between soft banks of yellow clay."
            things:
              - {see: "A peddler's **knapsack** hangs on a thorn.", text: "It holds 6 coins."}
          - id: knoll
            uses: [knoll]
            spare: true
            name: "The Beacon Knoll"
            look: "An iron fire basket creaks on its pole above a heap of old cinders."
            things:
              - {see: "Twenty **copybooks** lie under a stone.", text: "{Holder} has gone on marking them."}
      haunts:
        fold:
          known: "Sheep marked with red ochre, and an iron gate."
          noise: iron
          doing: "{Holder} counts the ewes, and tries to take none."
          tracks: "Huge **paw prints** go in at the gate."
          carried: "Where the wolf first lay down, there is a greasy red smear, like paint."
          unvisited: {see: "The **ewes** are calm and fat.", text: "Not one has been lost from here, and the only prints are theirs."}
          trap: {needs: [net], sprung: "The net drops across the walls. The ewes stampede under everyone's feet."}
        pond:
          known: "Rotting flax, under ice."
          noise: ice
          doing: "{Holder} breaks the ice, and washes."
          tracks: "Huge **paw prints** cross the bank."
          carried: "The incoming prints have long, foul-smelling fibers trodden into them."
          unvisited: {see: "A **hare** is drinking at the edge.", text: "Its tracks, many days' worth, are the only ones here."}
          trap: {needs: [saw], sprung: "The cut ice tips {holder} into the water. The Rogues must work from the slippery rim."}
        chapel:
          known: "Rooks, and peeling paintings of heaven."
          noise: wings
          doing: "{Holder} goes down into the vault to pray."
          tracks: "Huge **paw prints** go up the aisle."
          carried: "Where the wolf shook itself on arriving, there are tiny flakes of blue and gold."
          unvisited: {see: "Dead **leaves** fill the doorway.", text: "They are crisp and whole. Nothing heavy has crossed them since autumn."}
          bed: {see: "Something gray stirs on a **bed** of hassocks.", text: "It is the wolf, who has slept here for weeks."}
          trap: {needs: [chain], sprung: "The vault door slams and is chained. {Holder} starts to tear up through the floor."}
        hut:
          known: "A goose-down bed, and an iron door."
          noise: iron
          doing: "{Holder} looks in, to see whether anyone has come."
          tracks: "Huge **paw prints** cross the threshold."
          carried: "Wisps of soft white fluff lie along the incoming prints."
          unvisited: {see: "**Dust** lies thick on the floor.", text: "No paw has disturbed it for weeks."}
          bed: {see: "Something gray stirs under a **quilt**.", text: "It is the wolf, who has slept here for weeks."}
          trap: {needs: [chain], sprung: "The iron door is chained behind {holder}, who starts to tear through the roof."}
        thicket:
          known: "Hollies full of starlings."
          noise: wings
          doing: "{Holder} waters the lamb."
          tracks: "Huge **paw prints** circle the pen."
          carried: "On arriving, the wolf sat down and pulled several glossy, spiny leaves out of its coat."
          unvisited: {see: "Small **boot marks** lead to the pen.", text: "A child has taken over the lamb's care. There are no paw prints."}
          bed: {see: "Something gray stirs on a **bed** of bracken.", text: "It is the wolf, who has slept here for weeks."}
        ford:
          known: "Thin ice, and yellow clay."
          noise: ice
          doing: "{Holder} lies in the stream, to numb the hunger."
          tracks: "Huge **paw prints** come down to the water."
          carried: "The incoming prints are edged with something sticky, the color of mustard."
          unvisited: {see: "Both **banks** are smooth.", text: "They would take any print, and they show none."}
        knoll:
          known: "An iron fire basket, and cinders."
          noise: iron
          doing: "{Holder} climbs the pole to look at the school."
          tracks: "Huge **paw prints** climb the slope."
          carried: "The incoming prints are black, and gritty to the touch."
          unvisited: {see: "A **fox** is sunning itself at its hole.", text: "It has lived here undisturbed for weeks. There are no larger prints."}
          bed: {see: "Something gray stirs in a **hollow**.", text: "It is the wolf, who has slept here for weeks."}
      moves:
        - {move: "Follow the tracks", text: "While visiting a stop, the Rogues may spend an extra scene and test Survival. On 7 or more, they learn where the wolf goes next. It is too fast to be chased, or ambushed between stops."}
        - {move: "Attack the wolf", text: "{Holder} fights for one round, then runs off and heals completely. The circuit does not change."}
        - {move: "Offer to take the turn", text: "{Holder} thanks them and refuses, for fear of passing on the craving. {Holder.he} lets slip a longing for {bait}."}
        - {move: "Call out the parish", text: "The other villagers are too ashamed to help, and will not leave their homes. No magistrate will believe the story."}
        - {move: "Use other gear, or fire", text: "Nothing in the village or in their packs can replace the makings. It is too frosty to dig a pit, and the brush is too damp to kindle."}
        - {move: "Accuse {shirker}", text: "If told of any two clues marked *twist*, {shirker} confesses to drawing the black bean, but still refuses to be the wolf. An accusation, right or wrong, changes nothing else."}
      threats:
        - id: fasting
          creature: Wirwalf
          person: holder
          plain-fight: false
          look: ["The wolf is all ribs, and wears the {token} over an apron."]
          wants: ["To get through tonight without eating anyone."]
          tactics: ["By day {holder.he} can resist the craving. If the Rogues meet {holder.him} at night with no trap, they must hand over a treasured gift, or one of them is bitten for 2 Harm. Nothing but beheading kills {holder.him}."]
          weakness: ["{Holder} can't help correcting a misquoted lesson. The first time, this calms {holder.him} as a gift would."]
      finale:
        - name: "The Springing of the Trap"
          start: "This begins when the wolf reaches their trap."
          look: "You hear the alphabet, coming closer. At the letter M it stops. \"Oh, you shouldn't have,\" says a gentle voice. \"I can't answer for what I do now.\""
          secret: "Unless {grazier} has been stopped, {grazier.he} arrives in round 2 to kill the wolf. One Rogue must skip that round's task to disarm {grazier.him}, with no test. Otherwise the ending is *The Axe*."
          weakness: "The wolf tires quickly when it can't run."
          progress: "the wolf's strength giving out"
          rounds:
            - "The trap closes, and the wolf hurls itself at every side."
            - "It speaks in {holder}'s classroom voice, and asks kindly to be let out."
            - "It gets its head and one arm free, and {holder} screams at them to run."
          tasks:
            - {name: "Hold the trap", skill: strength, text: "Throw your weight on whatever is giving way.", cost: "Take 2 Harm."}
            - {name: "Draw the wolf", skill: creature mind, text: "Keep its eyes on you.", cost: "Take 2 Harm."}
            - {name: "Drive it back", skill: agility, text: "Reach each gap first.", cost: "It destroys one item of your choice."}
            - {name: "Talk to {holder}", skill: will, text: "Ask questions that only a teacher could answer.", cost: "Take a Fear Token."}
          preparations:
            - {text: "The bait: {bait}", at: bait-keeper, task: "Draw the wolf"}
            - {text: "What it fears: {fear}", at: fear-keeper, task: "Drive it back"}
            - {text: "{Grazier}'s help", at: grazier, task: "Hold the trap"}
            - {text: "The black bean, and a right guess at who drew it", at: hut, task: "Talk to {holder}"}
          win: "{Holder} lies still and listens. {Holder.he} stays calm until the next dusk, so the Rogues may visit anyone before deciding. Describe the first three endings to the players, and let them choose."
          loss: "The wolf wrecks the trap and escapes. It keeps to its circuit. If a day remains, the Rogues may try again with a trap at a different stop. They keep their makings and preparations."
      fates:
        waste: ["Crows get into the packs. Decrease Ud."]
        complication: ["A pupil has followed them, and will go home only for a coin."]
        loss: ["One of a Rogue's own items falls through the ice, and is lost."]
        danger: ["One of {grazier}'s snares springs. Test Agility, and on a Miss take 2 Harm."]
        adversary: ["A ruined herdsman (Rank {minion-rank}) fires one shot at a Rogue by mistake, and runs."]
        fear: ["They find a torn cow, whose eyes have been gently closed. Take a Fear Token."]
      endings:
        - id: shared
          name: "A Day Each"
          how: "{Holder} gives up the {token}, and thirty neighbors each wear a strip of it."
          by: elder
          plea: "{Elder} says, \"We carry our own.\""
          text: "A thirtieth of the craving is harmless, and {holder} walks home."
          price: "The curse goes on, and the children will inherit it."
          sequel: "One piece is sold to a stranger."
        - id: old-dog
          name: "Good Dog"
          how: "{Holder} gives the {token} to {holder.his} old dog, {dog}."
          by: weaver
          plea: "{Weaver} says, \"He'd never hurt anyone.\""
          text: "The dog takes it, wagging, and stays as gentle as ever. Nobody draws beans again."
          price: "He grows huge, and must live alone on {site}. He never understands why."
          sequel: "A bounty hunter hears of him."
        - id: axe
          name: "The Axe"
          how: "The Rogues or {grazier} behead the wolf."
          by: warden
          plea: "{Warden} says, \"Let it end.\""
          text: "The curse is gone forever."
          price: "{Holder} is dead, and the parish never forgives those who stood by."
          sequel: "A pupil comes looking for the Rogues."
          dead: [holder]
        - id: third-moon
          name: "The Third Moon"
          failure: true
          how: "{Holder} is still free when the third night ends."
          text: "The wolf goes from house to house, and it knows where every child sleeps."
          price: "Five people die, and the wolf never speaks again."
          sequel: "It starts on the next valley."
      treasure: ["{Holder}'s savings, {3d6+10} coins, are in the apron. {Holder.he} asks the Rogues to take them to the farmers who lost cattle, and would never know if they didn't."]
      milestones:
        - "Give the wolf something that you will miss."
        - "Tell {holder} why nobody came."
      solo:
        - beats:
            - {at: have/bean, text: "The black bean, which somebody drew and threw away."}
            - {at: have/won-elder, text: "{Holder}'s old dog, {dog}."}
            - {at: have/won-warden, text: "The school handbell."}
            - {at: have/won-weaver, text: "A child's cap."}
            - {at: dawn, text: "The farmer is **{grazier.full}**, and the shepherd is **{elder.full}**. You have time to try one thing before the rifle fires."}
            - {at: dawn, do: "Give the wolf a keepsake that you love", lacks: [acted], gain: [acted, girl-safe], text: "The wolf holds it close, weeps with relief, and lets the girl go. The farmer's finger leaves the trigger."}
            - at: dawn
              do: "Snatch the girl out of the way (Agility)"
              lacks: [acted]
              gain: [acted]
              test: [agility]
              success: {text: "You roll into the ditch with her, and the shot goes wide.", gain: [girl-safe]}
              complication: {text: "She is safe, but the bullet grazes you.", harm: 2, gain: [girl-safe]}
              miss: {text: "You slip on the ice."}
            - {at: hook, lacks: [girl-safe], text: "The rifle fires, and the bullet breaks the girl's arm."}
            - {at: hook, text: "The wolf runs off, too fast to follow. \"That was {holder}, our teacher,\" says {elder}. \"We take turns at being the wolf, you see, a month each, by drawing beans. Whoever drew the black one never came to take over, and now {holder} has begun to crave people. You have three nights before there's nothing left but wolf.\""}
            - {at: rule, text: "The curse is in {a token}, which comes off only if {holder} gives it away. {Holder.he} will not, for fear of passing on the craving."}
            - {at: rival, text: "**You have a rival.** {Grazier} means to kill the wolf, and will find it on the third night. Call on {grazier.him} if you want to stop that. Other people have gifts. Some will help you in the final struggle and some are useless, and each giver knows something of another's gift."}
            - {at: rival/1, text: "{Grazier} is cleaning {grazier.his} rifle for tonight."}
            - {at: rival/2, text: "**{Grazier} has now worked out where and when to find the wolf.** Unless you stop {grazier.him} today, or spring your trap in time, {grazier.he} will kill {holder} tonight. A call would tell you the hour."}
            - {at: rival/3, text: "One shot echoes across {site}, and then comes the sound of an axe. {Grazier} has killed {holder}. The curse is over, and nobody in {town} will look at you."}
            - {at: clock/1, text: "The wolf has killed {grazier}'s bull, and shut the gate behind it.", gain: [bull-dead]}
            - {at: clock/2, text: "{Elder} went up alone to plead with the wolf, and has lost an arm. You help to carry {elder.him} to bed.", fear: 1, gain: [maimed]}
            - {at: clock/3, text: "The wolf is still free, and it comes down to {town}."}
            - {at: answer/1, text: "A school slate has been propped beside the path. It says *Please go no farther.*"}
            - {at: answer/2, lacks: [won-grazier], text: "One of {grazier}'s herdsmen blocks your way, and tells you to put that down."}
            - {at: answer/2, do: "Pay him to look the other way", lacks: [won-grazier], price: 1, text: "He goes off to look for a cow."}
            - at: answer/2
              do: "Face him down (Will or Strength)"
              lacks: [won-grazier]
              test: [will, strength]
              success: {text: "He was {holder}'s pupil once. He steps aside."}
              miss: {text: "He cudgels you before he loses heart. You keep the gear.", harm: 2}
            - {at: answer/3, lacks: [stopped], text: "As you finish, {grazier} strides up with a sledgehammer, meaning to smash it."}
            - at: answer/3
              do: "Talk {grazier.him} into going home (Diplomacy)"
              lacks: [stopped]
              test: [diplomacy]
              success: {text: "\"It won't hold anyway,\" {grazier} says, and leaves it standing."}
              miss: {text: "{Grazier} smashes the trap. You still have the gear, but must build it again.", gain: [smashed]}
            - at: answer/3
              do: "Wrestle the hammer away (Strength)"
              lacks: [stopped]
              test: [strength]
              success: {text: "{Grazier} goes home without it, and the trap stands."}
              complication: {text: "You are badly bruised, but the trap stands.", harm: 2}
              miss: {text: "{Grazier} throws you off, and smashes the trap. You still have the gear, but must build it again.", gain: [smashed]}
            - {at: elder, needs: [maimed], text: "{Elder} lies in bed, very white, but can still talk."}
            - {at: elder/knows, text: "\"I drove out a cart of trapping gear, you know, and the horse bolted. I can tell you where it all fell.\"", gain: [knows-makings]}
            - {at: elder, do: "Say that you mean to bring {holder} home alive", gain: [won-elder]}
            - {at: elder/gives, text: "**{Elder} is won over**, and gives you {holder}'s old dog, {dog}."}
            - {at: warden/knows, text: "\"Beheading the wolf would end the curse. Or it could pass to an animal that loves the wearer. It is all in the charter. I drew a white bean myself, naturally.\""}
            - {at: warden, do: "Agree that the custom is cruel", gain: [won-warden]}
            - {at: warden/gives, text: "**{Warden} is won over**, and gives you the school handbell."}
            - {at: weaver/knows, text: "\"If you showed {holder} the black bean, and said who drew it, that would calm {holder.him}. Mine was white, it was.\""}
            - {at: weaver/knows, lacks: [bean], text: "\"A child saw the black one near {hut}.\""}
            - {at: weaver, do: "Speak kindly of {holder}", gain: [won-weaver]}
            - {at: weaver/gives, text: "**{Weaver} is won over**, and gives you a child's cap, left by one of the pupils."}
            - {at: grazier, lacks: [won-grazier, bull-dead], text: "The wolf ate {grazier}'s mare. For 5 coins to replace her, {grazier.he} would give up the hunt and help you."}
            - {at: grazier, needs: [bull-dead], lacks: [won-grazier], text: "The wolf has had {grazier}'s mare and bull. For 10 coins to replace them, {grazier.he} would give up the hunt and help you."}
            - {at: grazier/knows, text: "\"Drew white. Don't know who didn't. That wolf outruns anything, so you'll never beat it in the open.\""}
            - {at: grazier, do: "Pay for the mare", price: 5, lacks: [won-grazier, bull-dead], gain: [won-grazier]}
            - {at: grazier, do: "Pay for the mare and the bull", price: 10, needs: [bull-dead], lacks: [won-grazier], gain: [won-grazier]}
            - at: grazier
              do: "Remind {grazier.him} what {holder} was to the parish (Diplomacy)"
              lacks: [won-grazier]
              test: [diplomacy]
              helped: [girl-safe]
              success: {text: "{Grazier} thinks of the girl by the road, and unloads the rifle.", gain: [won-grazier]}
              miss: {text: "\"Was,\" says {grazier}."}
            - at: grazier
              do: "Steal the silver bullets, to stop {grazier.him} for tonight only (Stealth)"
              lacks: [stopped, thief]
              again: true
              test: [stealth]
              success: {text: "{Grazier} will spend tonight casting more, and hunt again tomorrow.", gain: [stopped]}
              miss: {text: "{Grazier} catches your wrist, and will not be careless again.", harm: 1, gain: [thief]}
            - {at: grazier/gives, text: "**{Grazier} is won over.** {Grazier.he} gives up the hunt for good, and will help you to hold the trap."}
            - {at: holder, do: "Offer to take the turn yourself", text: "\"How kind. No. You would get the craving too.\" {Holder} lets slip a longing for {bait}.", note: "{holder.full}"}
            - {at: holder, do: "Ask where {holder.he} goes at night", text: "\"I would rather you didn't know, dear. I am not myself after dark.\""}
            - {at: holder, do: "Try to seize {holder.him}", text: "One paw throws you across the ground. \"I am so sorry,\" {holder} says. Only a trap will hold {holder.him}.", harm: 2}
            - {at: hut/black-bean, text: "You pocket the bean. Whoever left it here should have taken over from {holder}.", gain: [bean]}
            - {at: ford/knapsack, coins: 6}
            - {at: truants, text: "You promise to deliver it, and send them home."}
            - {at: scavengers, text: "They are common wolves, and hungry."}
            - {at: scavengers, do: "Throw them some of your rations", text: "They eat, and slip away.", usage: down}
            - at: scavengers
              do: "Drive them off (Strength or Creature Mind)"
              test: [strength, creature mind]
              success: {text: "They think better of it."}
              miss: {text: "One bites you before they go.", harm: 2}
            - {at: moves, do: "Ask the parish for help (takes no time)", text: "The neighbors will not hunt one of their own, and will not leave their homes. No magistrate will believe the story."}
            - {at: sprung, do: "Hold up the black bean, and say that {warden} the churchwarden drew it", needs: [bean], gain: [blamed-warden]}
            - {at: sprung, do: "Hold up the black bean, and say that {weaver} the weaver drew it", needs: [bean], gain: [blamed-weaver]}
            - {at: sprung, do: "Hold up the black bean, and say that {grazier} the farmer drew it", needs: [bean], gain: [blamed-grazier]}
            - {at: finale/look, text: "The wolf has been reciting the alphabet. At the letter M it stops. \"Oh, you shouldn't have,\" says a gentle voice. \"I can't answer for what I do now.\""}
            - {at: preparation/1/text, text: "The wolf can't take its eyes off {bait}. That will help you to draw it."}
            - {at: preparation/2/text, text: "The wolf shrinks from {fear}. That will help you to drive it back."}
            - {at: preparation/3/text, text: "{Grazier} is beside you, and will help you to hold the trap."}
            - {at: preparation/4/text, text: "You were right about the bean, and {holder} knows at last why nobody came. That will help you to talk to {holder.him}."}
            - {at: round/2, text: "It speaks in {holder}'s classroom voice, and asks kindly to be let out."}
            - {at: round/2, lacks: [stopped], text: "The noise has brought {grazier}, and you must keep yourself between the rifle and the wolf.", hinder: true}
            - {at: round/3, text: "It gets its head and one arm free, and {holder} screams at you to run."}
            - {at: cost/1, text: "The trap bucks, and crushes your hand.", pierces: true, harm: 1}
            - {at: cost/2, text: "A claw reaches you.", harm: 2}
            - {at: cost/3, text: "It tears your pack open.", usage: down}
            - {at: cost/4, text: "It tells you how you smell.", fear: 1}
            - {at: finale/win, text: "{Holder} lies still, and listens. The parish comes up with lanterns."}
            - {at: finale/win, needs: [maimed], text: "{Elder} has insisted on coming too, and is carried up on a hurdle."}
            - {at: finale/loss, text: "The wolf wrecks the trap and escapes. It leaves its old rounds, and nobody can find it. When the third night ends, it comes down to {town}."}
            - {at: fate/waste, text: "Crows get into your pack.", usage: down}
            - {at: fate/complication, text: "A pupil has followed you, and you wear yourself out carrying him home.", hinder: true}
            - {at: fate/loss, text: "A coin slips from your cold fingers, and through the ice.", coins: -1}
            - {at: fate/danger, text: "One of {grazier}'s snares springs. Jump!", test: [agility], miss: {harm: 2}}
            - {at: fate/adversary, text: "A herdsman takes you for the wolf, fires once, and runs. Duck!", test: [agility], miss: {harm: 2}}
            - {at: fate/fear, text: "You find a torn cow, whose eyes have been gently closed.", fear: 1}
            - {at: ending/shared/how, do: "Cut up the {token}, and share the curse among thirty neighbors"}
            - {at: ending/shared/plea, text: "{Elder} says that thirty people once wore a strip of the {token} each, and none was harmed. The curse would go on, but \"we carry our own.\""}
            - {at: ending/old-dog/how, do: "Have {holder} give the curse to {dog}"}
            - {at: ending/old-dog/plea, text: "{Weaver} says that {holder}'s old dog, {dog}, would take it for love. He would hurt nobody, but he could never come home."}
            - {at: ending/axe/how, do: "Behead the wolf"}
            - {at: ending/axe/plea, text: "{Warden} says that only the axe will end the curse for certain, though {holder} would die of it."}
            - {at: ending/axe/sequel, text: "*Later:* A pupil comes looking for you."}
        - if: {twist: warden}
          beats:
            - {at: preparation/4, needs: [blamed-warden]}
            - {at: sprung, needs: [blamed-warden], text: "The wolf stops, and looks at the bean for a long time. \"So it was {warden} who should have come,\" it says. \"I thought that I had been forgotten.\" You have named the right person."}
            - {at: sprung, needs: [bean], lacks: [blamed-warden], text: "\"No, dear,\" says the wolf. \"I don't think so.\" You have named the wrong person, and the bean will be no help."}
        - if: {twist: weaver}
          beats:
            - {at: preparation/4, needs: [blamed-weaver]}
            - {at: sprung, needs: [blamed-weaver], text: "The wolf stops, and looks at the bean for a long time. \"So it was {weaver} who should have come,\" it says. \"I thought that I had been forgotten.\" You have named the right person."}
            - {at: sprung, needs: [bean], lacks: [blamed-weaver], text: "\"No, dear,\" says the wolf. \"I don't think so.\" You have named the wrong person, and the bean will be no help."}
        - if: {twist: grazier}
          beats:
            - {at: preparation/4, needs: [blamed-grazier]}
            - {at: sprung, needs: [blamed-grazier], text: "The wolf stops, and looks at the bean for a long time. \"So it was {grazier} who should have come,\" it says. \"I thought that I had been forgotten.\" You have named the right person."}
            - {at: sprung, needs: [bean], lacks: [blamed-grazier], text: "\"No, dear,\" says the wolf. \"I don't think so.\" You have named the wrong person, and the bean will be no help."}
