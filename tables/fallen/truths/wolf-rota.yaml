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
      wheres: [mountain pass, abandoned farm]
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
          The people of {town} take turns at being a werewolf, a month each. Two months ago, the
          person who should have relieved the teacher, **{holder.full}**, stayed home. {Holder} now
          craves human flesh, and runs from all help, because whoever took the curse would inherit
          the craving. {Holder.he} keeps away from the houses by walking a strict circuit of {site}
          every night. After the full moon, three nights off, that will fail. The Rogues must
          trap {holder.him} before **{grazier.full}**, a cattle farmer, kills
          {holder.him}.
      rule:
        - "The curse is in {a token}, which comes off only if {holder} gives it away. Anyone who gives {holder.him} something that they treasure is safe from {holder.him} until the next dawn."
      summary:
        - label: What is wrong
          text: "The people of {town} take monthly turns as a werewolf. {Shirker} never came to relieve {holder}, who now craves human flesh and runs from help. {Grazier} means to kill {holder.him}."
      twists:
        - id: warden
          topics: [murder]
          words: {shirker: ["{warden}"]}
          story: "The one who stayed home was **{warden.full}**, the churchwarden. Beheading the wolf would end the curse forever, and {warden.he} knows that the parish will allow it only once {holder} has killed someone."
          sources:
            - {at: dawn, see: "A **note** drops from the wolf's apron.", text: "It says *Forgive me, it ends with you,* and closes with a line of Latin."}
            - {at: weaver, text: "On the day that {holder}'s month ended, she saw a far-off figure sit at the boundary until dark, polishing something small and bright."}
            - {at: hut, see: "A **black bean** lies in the weeds outside.", text: "Whoever hid here to watch dropped a spectacle case beside it."}
        - id: weaver
          words: {shirker: ["{weaver}"]}
          story: "The one who stayed home was **{weaver.full}**, the weaver. She is secretly with child after three stillbirths, and the change would kill the baby."
          sources:
            - {at: dawn, see: "A **note** drops from the wolf's apron.", text: "It says *Only wait until spring,* and has a blue thumbprint on it."}
            - {at: warden, text: "Someone fainted in the dark at the draw, and was later sick in the church porch."}
            - {at: hut, see: "A **black bean** lies in the weeds outside.", text: "It has been left in a very small knitted sock."}
        - id: grazier
          words: {shirker: ["{grazier}"]}
          story: "The one who stayed home was **{grazier.full}**, who meant to let the wolf ruin the neighbors and buy their land. {Grazier.he} went up a month late, saw what {holder} had become, and ran."
          sources:
            - {at: dawn, see: "Some **papers** drop from {grazier}'s coat.", text: "They are deeds to four farms, all bought cheaply in the last six weeks."}
            - {at: warden, text: "One herd was sent out of the valley on the morning after the draw, before any cow was harmed. It was {grazier}'s."}
            - {at: hut, see: "A **black bean** lies in the weeds outside.", text: "It is wrapped in a farrier's bill for shoeing a mare."}
      history:
        - {date: "Two centuries ago", text: "The parish agreed to share the curse. Each month the adults draw beans in the dark, and the black bean is the next wolf.", trace: "Half of them have the same scars."}
        - {date: "Three months ago", text: "{Elder.full}, the oldest shepherd, handed the {token} to {holder}.", trace: "The school is shut."}
        - {date: "Two months ago", text: "{Shirker} drew the black bean and told nobody. Custom forbids a second draw.", trace: "The bean is at {hut}."}
        - {date: "Five weeks ago", text: "{Holder} began killing cattle, and took {grazier}'s mare.", trace: "{Grazier} cast silver bullets."}
        - {date: "Last week", text: "{Elder} drove out a cart of trapping gear, but the horse bolted across {site}.", trace: "Nobody dares fetch the scattered gear."}
      opening:
        - id: dawn
          name: "The Child at the Wall"
          look: >-
            You are nearing {town} at dawn, in a hard frost. A gray wolf as tall as a door, wearing
            an apron, stands over a little girl by the road. It is drooling, and it says, "Go
            indoors, dear. Please." A red-haired farmer is aiming a rifle, and the girl is in
            the way. An old shepherd shouts, "Give something! Something you love!"
          text: "The farmer is {grazier}, and the shepherd is {elder}. The girl, a pupil, is too frightened to move."
          secret: "Each Rogue tests Will against the wolf's Fear of 2, and has one action before {grazier} fires. Then the wolf runs, too fast to follow."
          moves:
            - {move: "They give something", text: "If it is truly treasured, {holder} weeps with relief and leaves the girl."}
            - {move: "They spoil the shot, or snatch the girl", text: "Test Agility. It works on a Complication too, but the Rogue takes 2 Harm."}
            - {move: "Nobody succeeds", text: "The bullet breaks the girl's arm."}
      hook:
        - "\"That was {holder}, our teacher,\" says {elder}. \"We take turns at it, you see, a month each, by drawing beans. Whoever drew the black one never went up. Now {holder.he} won't stand still to be helped, and after the third night from now there'll be nobody left in there to help.\""
      actions:
        Capture:
          task: ["Trap {holder} alive, and hold {holder.him} until {holder.he} will listen."]
      motivations:
        in service to duty: "{pay} coins from the parish box[[, and a neighbor's rights here for life]]."
        out of desperation: "{pay} coins, in small change[[, collected door to door]]."
      pacing:
        - "The clock starts at eight on the first morning, after the opening.[[ Everything is within an hour's walk, and after a Miss on Exploration they try again in the same scene. Only one herd boy dares guide them, so splitting up saves no scenes.]]"
      clock:
        - time: "The first night ends"
          changes: weaver
          text: ["Going back to the lair, {holder} tries the latch of {weaver}'s cottage.[[ From now on, {weaver} talks only to someone who promises to protect her.]]"]
        - time: "The second night ends"
          changes: elder
          text: ["{Elder} goes out to plead with {holder}, and loses an arm.[[ {Elder.he} can still talk, from bed.]]"]
        - time: "The third night ends"
          changes: holder
          text: ["If {holder} is alive and free, {holder.he} comes down to {town}.[[ See the last ending.]]"]
      answers:
        - {after: "After their first visit to {site}", text: "{Holder} leaves a slate on their path, reading *Please go no farther.*"}
        - {after: "After they fetch any makings", text: "{Grazier} sends two herdsmen (Rank {minion-rank}) to buy them for 5 coins, or take them with cudgels."}
        - {after: "After they build a trap", text: "On their way home, the wolf drags one Rogue off, who must give a gift or take a Wound. It has not seen the trap."}
      settlement:
        - "The stone houses stand below {site}, and none has a lock. A place is laid for {holder} at every table."
      disturbance: ["The shut school, where the sums are still on the board."]
      cast:
        - id: elder
          age: 71
          building: farm
          asks: true
          trades: {Farmer: "oldest shepherd"}
          look: ["A bent, scarred figure, followed by an old dog."]
          manners:
            Loyal: "Rambles, and always says \"our neighbor,\" never \"the beast.\""
          lines: ["Other places have a monster. We have a turn. It's like carrying a neighbor's coffin, you know, only for longer."]
          found: ["In the lambing shed."]
          wants:
            Repay a debt: "To keep a promise to {holder} that someone would come."
          knows: ["Where each piece of gear fell. Also that thirty people once cut up the {token} and shared it safely."]
          belief: ["That {holder} could never hurt {elder.him}."]
          won: ["Swearing that nobody will shoot."]
          gives: ["The old dog, {dog}, who is {holder}'s."]
        - id: warden
          age: 34
          building: church
          asks: true
          trades: {Philosopher: "churchwarden"}
          look: ["A thin scholar in spectacles, who polishes them when upset."]
          manners:
            Haughty: "Speaks like a lecturer, and quotes Latin."
          lines: ["Because it is old, they suppose that it is right. Do you imagine that I enjoy this?"]
          found: ["In the vestry."]
          wants:
            Destroy an evil: "That no child here should ever draw a bean."
          knows: ["Beheading the wolf ends the curse. The charter says that any creature who loves the wearer may take the {token}."]
          lie: [{text: "Claims to have drawn a white bean. Breaks down when shown the note and the spectacle case.", if: {twist: warden}}]
          belief: [{text: "That nothing of {holder} is left.", unless: {twist: warden}}]
          won: ["Promising to let the parish vote on ending the custom."]
          gives: ["The school handbell."]
        - id: weaver
          age: 31
          building: cottage
          asks: true
          pronouns: she
          because: "she may have stayed home because she is with child"
          trades: {Tradesperson: "weaver"}
          look: ["A pale woman in a big loose smock, with hands dyed blue."]
          manners:
            Frightened: "Talks fast, and keeps glancing at the door."
          lines: ["It isn't the teeth, it's how lonely you are up there, and {holder.he} only took a little bag. Is that door shut?"]
          found: ["At her loom."]
          wants:
            Protect a community: "Everyone alive until spring."
          knows: ["{Holder} would be calmer for knowing who stayed home."]
          lie: [{text: "Says that she drew a white bean. Shown the note and the sock, she puts a Rogue's hand on her belly.", if: {twist: weaver}}]
          belief: [{text: "That a bite passes on the curse.", unless: {twist: weaver}}]
          won: ["Offering to carry food to {holder}."]
          gives: ["A child's cap, left by one of the pupils."]
        - id: grazier
          age: 48
          building: away
          usually: he
          trades: {Farmer: "cattle farmer"}
          look: ["A broad, red-haired figure with a rifle."]
          manners:
            Dangerous: "Blunt. Respects anyone who argues back."
          lines: ["I was fond of {holder.him} too. I was fond of the mare."]
          found: ["See *The Rival*. Talking there takes no extra scene."]
          wants:
            Seek revenge: "The wolf dead before it kills a child."
          knows: ["The wolf always runs after one round of fighting."]
          lie: [{text: "Denies drawing the black bean. Faced with the deeds and the bill, {grazier.he} admits it.", if: {twist: grazier}}]
          belief: [{text: "That no trap can hold a werewolf.", unless: {twist: grazier}}]
          won: ["10 coins for the mare, and an oath to kill the wolf if the trap fails."]
          gives: ["Help at the trap, in place of {grazier.his} own hunt."]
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
          gives: ["The {token}, in whatever way the Rogues ask."]
      quarry: "the wolf"
      lore: "Fresh frost settles each midnight. Noises carry to the village, but the echo hides their direction. Custom forbids spying on the wolf, so nobody has pieced this together."
      wary: "A trap must be sprung by hand. After one watch the wolf has their scent, and avoids them until dawn."
      roused: "The wolf talks for two minutes and then runs, returning once they have gone. It would notice any trap built here."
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
          bait: {at: weaver, text: "When a boy took the school handbell out herding, something gray followed him about all day, and sat when he sat."}
          fear: {at: weaver, text: "One cow has grazed out all month unharmed. She wore the school handbell until yesterday, having lost her own."}
        dog:
          name: "the old dog {dog}"
          at: elder
          bait: {at: warden, text: "{Holder}'s dog {dog} strayed one night, and came home licked wet from nose to tail."}
          fear: {at: warden, text: "Where {holder}'s dog {dog} strayed, huge prints met his small ones, and went off in long leaps."}
        cap:
          name: "a child's cap"
          at: weaver
          bait: {at: elder, text: "A gale blew a whole line of washing onto {site}. Only the children's caps were never found."}
          fear: {at: elder, text: "The wolf has raided every pasture but one, where a child's cap was left on the gatepost."}
      makings:
        net: {name: "the net", see: "A tarred **net** has been spilled from a cart.", text: "It is made of ship's rope."}
        saw: {name: "the ice saw", see: "A long **saw** lies beside a cart rut.", text: "It is made for cutting ice."}
        chain: {name: "the chain", see: "A **chain** trails from a broken tailboard.", text: "It is silvered, and someone has padded it with lambswool."}
      rival:
        person: grazier
        plan: "{Grazier} (Rank 8) means to shoot the wolf and behead it, and makes no secret of where {grazier.he} will wait. {Grazier.he} can be won over, tied up, or misled for one night by a Diplomacy test."
        nights:
          - "Nothing comes, and {grazier.he} shoots a stray calf."
          - "{Grazier.he} has the wrong watch, but {grazier:works} out the right one from the prints."
          - "{Grazier.he} kills {holder}, unless the Rogues have stopped {grazier.him}, made the wolf skip this stop, or sprung their trap by then."
      vigils:
        - id: truants
          name: "The Truants"
          look: "A lantern bobs toward you. Three small children are bringing their teacher an apple."
          text: "They go home if a Rogue promises to deliver it. It counts as a treasured gift."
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
              - {see: "The **ice** is broken only at one edge.", text: "If the middle were cut round, it would tip a heavy beast into neck-deep water."}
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
              - {see: "The iron **door** shrieks on its hinges.", text: "It has no bolt, but the hut is solid stone. Days are scratched on it: thirty neat strokes, and then gouges."}
          - id: thicket
            uses: [thicket]
            name: "The Holly Brake"
            look: "Thousands of starlings roost in these hollies."
            things:
              - {see: "One **lamb** stands in a tiny pen, perfectly well.", text: "{Holder} spared it, and will not strike anyone who carries it."}
          - id: ford
            uses: [ford]
            spare: true
            name: "The Clay Ford"
            look: "Thin ice covers the stream, between soft banks of yellow clay."
            things:
              - {see: "A peddler's **knapsack** hangs on a thorn.", text: "It holds the Elixir called Moon Glass."}
          - id: knoll
            uses: [knoll]
            spare: true
            name: "The Beacon Knoll"
            look: "An iron fire basket creaks on its pole above a heap of old cinders."
            things:
              - {see: "Twenty **copybooks** lie under a stone.", text: "{Holder} has gone on marking them. The later corrections are claw holes."}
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
          unvisited: {see: "**Dust** lies thick on the floor.", text: "It has not been disturbed for a month."}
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
        - {move: "Follow the tracks", text: "Between stops the wolf never goes the same way twice, so it can't be waylaid. An extra scene and a Success at Survival show which stop is next."}
        - {move: "Attack the wolf", text: "{Holder} runs after one round, heals by dusk and keeps to the circuit. {Elder} must be won over again. If they do bring {holder} down, go to the endings."}
        - {move: "Offer to take the turn", text: "{Holder} thanks them and refuses, for fear of passing on the craving. {Holder.he} does say what {holder.he} longs to see: {bait}."}
        - {move: "Call out the parish", text: "The neighbors will not hunt one of their own, and the magistrate is four days away. For 5 coins, a herdsman fetches one piece of gear by the next scene."}
        - {move: "Use torches", text: "Nothing frozen will catch, but the wolf skips any stop where there are flames."}
        - {move: "Accuse {shirker}", text: "Two clues win a confession, which will calm {holder} in the finale. If made to take the turn afterward, {shirker} inherits the craving, and must be tied up for years."}
        - {move: "Empty the village, or leave", text: "The people will not abandon {holder}. If the Rogues go, {grazier} kills {holder.him} on the third night."}
      threats:
        - id: fasting
          creature: Wirwalf
          person: holder
          look: ["The wolf is all ribs, and wears the {token} over an apron."]
          wants: ["To get through tonight without eating anyone."]
          tactics: ["{Holder.he} strikes once and {holder:runs}, apologizing. Only beheading kills {holder.him}."]
          weakness: ["{Holder.he} stops for a round to correct a misquoted lesson. This works once."]
      finale:
        - name: "The Springing of the Trap"
          start: "This begins when the wolf reaches their trap, which is one of these."
          look: "You hear the alphabet, coming closer. At the letter M it stops. \"Oh, you shouldn't have,\" says a gentle voice. \"I can't answer for what I do now.\""
          secret: "If {grazier} is still hunting, {grazier.he} arrives in round 2, and one Rogue must spend that round stopping {grazier.him}. A treasured gift spares its giver all Harm here."
          weakness: "The wolf tires quickly when it can't run."
          progress: "the wolf's strength giving out"
          rounds:
            - "The trap closes, and the wolf hurls itself at every side."
            - "It speaks in {holder}'s classroom voice, and asks kindly to be let out."
            - "It gets its head and one arm free, and {holder} screams at them to run."
          tasks:
            - {name: "Hold the trap", skill: strength, text: "Throw your weight on whatever is giving way.", cost: "Take 2 Harm."}
            - {name: "Draw the wolf", skill: creature mind, text: "Keep its eyes on you.", cost: "Take 2 Harm."}
            - {name: "Drive it back", skill: agility, text: "Reach each gap first.", cost: "It tears away something that you carry."}
            - {name: "Talk to {holder}", skill: will, text: "Ask questions that only a teacher could answer.", cost: "Take a Fear Token."}
          preparations:
            - {text: "The bait: {bait}", at: bait-keeper, task: "Draw the wolf"}
            - {text: "The fear: {fear}", at: fear-keeper, task: "Drive it back"}
            - {text: "{Grazier}'s help", at: grazier, task: "Hold the trap"}
            - {text: "Telling {holder} who stayed home", at: hut, task: "Talk to {holder}"}
          win: "{Holder} lies still and listens. The neighbors come up, and the Rogues choose one of the first three endings."
          loss: "The wolf wrecks the trap and escapes. If a night remains, they may build one at another stop."
      fates:
        waste: ["Crows get into the packs. Decrease Ud."]
        complication: ["A pupil has followed them, and must be kept safe."]
        loss: ["Something silver falls from a pack, and is lost."]
        danger: ["One of {grazier}'s snares springs. Test Agility, or take 2 Harm."]
        adversary: ["A ruined herdsman (Rank {minion-rank}) shoots at whatever moves."]
        fear: ["A torn bull has had its eyes gently closed. Take a Fear Token."]
      endings:
        - id: shared
          name: "A Day Each"
          how: "Thirty neighbors cut up the {token}."
          by: elder
          plea: "{Elder} says, \"We carry our own.\""
          text: "A thirtieth of the craving is harmless, and {holder} walks home."
          price: "The curse goes on, and the children will inherit it."
          sequel: "One piece is sold to a stranger."
        - id: old-dog
          name: "Good Dog"
          how: "{Holder} gives the curse to {dog}."
          by: weaver
          plea: "{Weaver} says, \"He'd never hurt anyone.\""
          text: "He takes it, wagging, and she is right. Nobody draws beans again."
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
          how: "The wolf is still free when the third night ends."
          text: "It goes from house to house, and {holder} knows where every child sleeps."
          price: "Five people die, and the wolf never speaks again."
          sequel: "It starts on the next valley."
          escaped: [holder]
      treasure: ["{Holder}'s savings, {3d6+10} coins, are in the apron, meant for the owners of the cattle."]
      milestones:
        - "Give the wolf something that you will miss."
        - "Tell {holder} why nobody came."
      handouts:
        - title: "On the School Door"
          form: notice
          lines:
            - "School is closed for one month. I shall know if you have not done your reading."
            - "{holder.full}"
