# A giant of ash follows the fire that made it, while a parish burns itself for revenge.

truths-outbreak-of-conflict:
  kind: truth
  add:
    - id: ash-walks-home
      about: A giant of ash follows the coals that lit a fatal fire, while the parish burns back
      tone: grim
      topics: [fire, harm to children, mob violence]
      weathers: [clear, cloud, mist, snow]
      wheres: [field of fire, battlefield, small village, abandoned farm]
      natures: [ruin, field]
      themes:
        Desolate: "Ash lies ankle deep, and keeps every footprint. Running raises it[[, blinding everyone for a round]]."
        Haunted: "Closing anything starts fists beating on its other side. Open it, or take a Fear Token."
        Sacrificial: "Burn something that you love, and the giant stands still an hour[[, once for each giver]]."
      motifs:
        Groan: "Hot timber groans where there is none, a minute before {foe} comes."
        Veil: "Gray flakes fall ahead of {foe}, thickest on the side from which it comes."
        Knock: "A sound of palms on a barn door goes before {foe}, quickening as it nears."
      tokens:
        - name: "clay firepot"
        - name: "warming pan"
        - name: "ember horn"
      words:
        dead: ["eleven", "nine", "fourteen"]
        upper: ["Hillside", "Overwater", "Church End"]
        lower: ["Brookside", "Fen End", "Mill End"]
      titles:
        - "*Ash* Walks Home to {town}"
        - "The *First Brand* in {town}"
        - "What {town} *Reaped*"
        - "A *Coal* for {daughter.full}"
        - "The *Cold Hearths* of {town}"
        - {text: "How {town} *Groans*", if: {motif: groan}}
        - {text: "*Gray Snow* over {town}", if: {motif: veil}}
        - {text: "The *Barn Door* at {town}", if: {motif: knock}}
      subtitles:
        - "A lamentable account of a harvest home"
        - "Every fire is lit from another"
      pitch:
        - "At harvest, {dead} young reapers burned in the {town} tithe barn. Each half of the parish blames the other[[, and has begun burning back]]. On the ninth night the ashes stood up."
        - "Something as tall as the steeple crosses {town} by night[[, a field at a time, shedding cinders and small bones]]. Wherever it points, the neighbors find a murderer[[, and nail that door shut]]."
      story:
        - "The tithe barn burned with {dead} reapers inside. {Upper} and {lower}[[, the parish's halves,]] blame each other. The ashes rose as a giant, seeking the hearth that lit them.[[ The guilty one has moved those coals to {site}, where burned-out families now huddle around them.]]"
        - "A barn fire killed {dead} reapers, and set {upper} and {lower}[[, the parish's halves,]] burning each other. A giant of ash hunts the coals that began it.[[ Their owner hid them at {site}. Homeless families have since found that fire, and keep it fed.]]"
      rule:
        - "The giant walks by night toward those coals. Carry one nearer, and it follows you.[[ Plain water cannot quench them. By day it lies as drifted ash.]]"
      questions:
        where: "Where is the giant going?"
        who: "Whose hearth lit the barn?"
        how: "How is the giant laid down?"
      clock:
        - time: "First night"
          text:
            - "The giant passes a cottage. {Upper} burns it[[, with the grandmother upstairs]]."
            - "The giant walks through the school.[[ Each side says that the other steered it.]]"
        - time: "Second night"
          text:
            - "{Lower} fires the seed corn.[[ There will be no sowing.]]"
            - "The only survivor is dragged out to name someone[[, and to stop the pain, does]]."
        - time: "Third night"
          text:
            - "The giant lies down on the families at {site}.[[ Both mobs, following, hold the ways out.]]"
            - "It reaches the coals, and the families around them.[[ At dusk it rises twice as tall.]]"
      cast:
        - id: sexton
          trades: {Tradesperson: "sexton and beekeeper", Pilgrim: "sexton, keeper of bees"}
          manners:
            Somber: "Digs while talking. Take the other spade."
            Caring: "Dresses burns with honey. Trusts whoever holds the patient."
            Frightened: "Has not slept. Talks if someone else keeps watch."
          wants:
            Protect a community: "To dig no more small graves."
            Repay a debt: "Something of the dead to bury."
          secret:
            - "Filled the coffins with hearth ash[[, and let the parents kiss them]]."
            - "Was drunk, and rang the fire bell late[[ by a quarter of an hour]]."
          ties:
            - {to: smith, label: "pleads with", text: "Pleads nightly with {smith} to spare the next house."}
            - {to: fiddler, label: "nurses", text: "Changes {fiddler}'s dressings, and cannot meet {fiddler.his} eye."}
          lines:
            - "I dug them all the same size. There was no telling."
            - "It stopped at the churchyard wall. I think it was reading."
        - id: smith
          trades: {Tradesperson: "smith, leading {upper}", Soldier: "farrier, leading {upper}"}
          manners:
            Grieving: "Carries a daughter's clog. Softens if asked about her."
            Dangerous: "Asks which side you are on. Respects a refusal."
            Strong: "Forges long door nails all day. Stop the hammer to be heard."
          wants:
            Seek revenge: "One house in {lower} for every reaper."
            Destroy an evil: "The giant gone[[, before it shows a daughter's face again]]."
          secret:
            - "Cursed {smith.his} daughter that evening[[, and told her never to come home]]."
            - "Heard a child indoors, and went on nailing."
          ties:
            - {to: reeve, label: "blames", text: "Lost a daughter, {daughter}, who loved {reeve}'s nephew."}
            - {to: nurse, label: "drove out", text: "Burned out {nurse} for sheltering the wrong people."}
          lines:
            - "She was twenty. All I found was the buckle I made her."
            - "If it was nobody's fault, what am I to do all day?"
        - id: reeve
          trades: {Noble: "tithe reeve, leading {lower}", Farmer: "tithe collector, leading {lower}"}
          manners:
            Haughty: "Counts every loss aloud. Correct a figure to win attention."
            Cautious: "Sleeps dressed, among buckets. Bargains for any safe night."
            Cunning: "Never orders a burning; only mentions who is out. Ask directly."
          wants:
            Obtain power: "Soldiers sent for, and {upper} cleared."
            Protect a community: "A truce that looks like victory."
          secret:
            - "Carried the tithe books out first[[, and could not go back]]."
            - "Has a cart packed[[, and will abandon {lower} on the third night]]."
          ties:
            - {to: smith, label: "fears", text: "Was {smith}'s friend for thirty years. Lost a nephew."}
            - {to: fiddler, label: "pays", text: "Pays for {fiddler}'s laudanum, and asks what {fiddler.he} remembers."}
          lines:
            - "They have had four of our roofs. We have had three."
            - "My nephew slept there. It saved him the walk."
        - id: fiddler
          trades: {Performer: "fiddler, the sole survivor", Farmer: "reaper, the sole survivor"}
          manners:
            Disfigured: "Bandaged to the eyes. Talks once every flame is out."
            Fatalistic: "Expects to be fetched. Will go, if someone comes too."
            Timid: "Both sides want a name. Trusts whoever asks for none."
          wants:
            Chronicle events: "The dead remembered for something besides this."
            Seek the truth: "To ask the giant whether it still hurts."
          secret:
            - "Got out by standing on someone[[, and knows who]]."
            - "Smoked a pipe in the straw[[, and wrongly believes that was the cause]]."
          ties:
            - {to: sexton, label: "depends on", text: "Has asked {sexton} for one of the spare graves."}
            - {to: smith, label: "hides from", text: "Heard {smith}'s daughter die, and has said it was quick."}
          lines:
            - "There is a gap in its side. It is just my size."
            - "We had been singing. Nobody was from anywhere."
        - id: nurse
          pronouns: she
          at: heart
          trades: {Mystic: "herbwife to the homeless", Farmer: "dairymaid turned nurse"}
          manners:
            Brave: "Meets strangers with a billhook. Yields to anyone bringing blankets."
            Diligent: "Has no time for warnings. Show her."
          wants:
            Protect a community: "Twenty people kept warm until they can walk."
            Repay a debt: "To thank whoever left this fire burning."
          secret:
            - "Five patients will die if moved[[, or if the fire is taken]]."
            - "One of her patients burned her house.[[ The others would kill him.]]"
          ties:
            - {to: sexton, label: "hides from", text: "Has not told even {sexton}, an old friend, where she is."}
          lines:
            - "It was here when we came, in {a token}. I called it a mercy."
            - "Speak low. They think that noise is thunder."
      mentioned:
        - {id: daughter, pronouns: she, kin: smith}
      culprits:
        - id: sexton
          story: "**{sexton.full}** smoked a wasps' nest out of the barn thatch that evening[[, so that the reapers would sleep unstung. One spark stayed. By the time {sexton.he} could speak, confessing meant burning]]."
          secret: "Lit the fire by accident[[, and digs as a penance]]."
          accused: "Kneels, with relief, and asks to be taken to the parents."
          clues:
            - {at: fiddler, text: "The wasps in the thatch were gone by bedtime. It smelled of beekeeper's smoke."}
            - {at: smith, text: "A scorched ladder lay behind the barn. It was the short one used for graves."}
            - {at: site, see: "A scorched **glove** lies where someone knelt.", text: "It is sticky with beeswax, and has churchyard clay in its seams."}
            - {at: reeve, text: "The giant first walked toward the churchyard cottage. Next morning that chimney was cold[[, and it turned]]."}
        - id: smith
          story: "**{smith.full}** lit wet straw at the barn door, to drive out a daughter and her lover.[[ The wind turned. Every house {smith.he} has burned since is to prove that someone else did it.]]"
          secret: "Lit the fire[[ to shame {daughter}, and had wedged the far door to catch her]]."
          accused: "Calls the mob on the Rogues. Hearing {daughter}'s name, stops."
          clues:
            - {at: fiddler, text: "Before the smoke, someone outside called {daughter} by her baby name[[, and counted to ten]]."}
            - {at: sexton, text: "Raking the ruin, {sexton.he} found forge clinker at the door[[, and the far door wedged with a hoof rasp]]."}
            - {at: site, see: "Long **tongs** lie dropped beside spilled cinders.", text: "They are a smith's, marked *{smith.surname}*, and too hot to lift even now."}
            - {at: reeve, text: "The giant first walked toward the forge. Next day its fire was cold[[, after forty years]]."}
        - id: reeve
          story: "**{reeve.full}** had sold the tithe grain, and burned the barn to hide it.[[ {Reeve.he} heard snoring, stood a while with the brand, and decided that they would wake.]]"
          secret: "Fired the barn[[, and feeds the feud to hide it]]."
          accused: "Offers the grain money. Refused, sends the mob to {site}."
          clues:
            - {at: fiddler, text: "The tithe sacks they slept on held chaff. At midnight someone unlocked the collector's own door."}
            - {at: sexton, text: "The ruin held no burnt grain. Yet {reeve} swears to four hundred bushels lost."}
            - {at: site, see: "Half-burned **kindling** lies in a neat bundle.", text: "It is made of tithe tallies[[, which only the collector holds]], wrapped in a grain dealer's receipt."}
            - {at: road, text: "A carter hauled grain from the barn by night. The tithe collector held the lantern."}
      twists:
        - id: borrowed-fire
          story: "Neighbors borrowed from the guilty hearth. Its fire now burns in half the parish.[[ After {site}, the giant will visit every one.]]"
          evidence: {see: "A child's **lantern** burns in a pail of water.", text: "She lit it at home, from borrowed fire.[[ Half the parish has hearths that will not go out.]]"}
          ending:
            - name: "The Dark Parish"
              text: "Gather every hearth's fire onto one cart, and drive it away.[[ The giant follows.]]"
              price: "The driver can never stop two nights anywhere."
        - id: still-inside
          story: "The dead are awake inside the giant, and feel every blow.[[ They mean no harm. They are lost in smoke, making for the only light that they can see.]]"
          evidence: {see: "A **hand** of ash has crawled ahead, and scratches letters.", text: "*DARK. WHERE IS DOOR. TELL MAM WE ARE ALL TOGETHER.*[[ It grips any hand offered.]]"}
          ending:
            - name: "The Door"
              text: "Raise a barn door in its path, and open it.[[ They run out, one by one, into the wind.]]"
              price: "Their parents learn how long they were awake."
        - id: nobody-ran
          story: "[[The reapers could have been saved. ]]Each side thought only the other's children were inside, and stood watching.[[ Now both need a culprit.]]"
          evidence: {see: "The parish **fire buckets** are hidden under turf.", text: "Both sides' marks. Cobwebs inside, soot outside: carried to the barn, and never filled."}
          ending:
            - name: "The Buckets"
              text: "Set each bucket at its owner's door.[[ The burning stops that night. They come out and face the giant together.]]"
              price: "Many do not step aside.[[ By spring, {town} is empty.]]"
      solutions:
        - id: confession
          story: "To end it, whoever lit the fire must hand the giant the coals, and say so.[[ It costs both hands, unless someone shares the load (4 Harm).]]"
          answer: "The guilty one hands it the coals, and confesses."
          clues:
            - {at: fiddler, text: "It bent over {fiddler.him}, cupped its hands and breathed, \"Who?\"[[ It waited a long time.]]"}
            - {at: sexton, text: "An old register says another fell when *the doer gave back the fire, and confessed.*"}
            - {at: road, text: "A mother told it, \"I did it,\" to end things. It searched her hands for fire[[, and walked on]]."}
            - {at: site, see: "A child's **drawing** shows the giant kneeling, hands cupped.", text: "Someone is giving it something red. Underneath: *It only wants them to say sorry.*"}
          ending:
            - name: "Given Back"
              text: "It closes its hands on the coals, and settles.[[ Everyone has heard.]]"
              price: "The parish reunites, to burn {culprit}[[, unless the Rogues stand in the way]]."
        - id: pond
          story: "To end it, bless the village pond, and wade in carrying the coals.[[ The way leads between both mobs, and the bearer must stay under until the giant follows.]]"
          answer: "Bless the pond, and lead it in with the coals."
          clues:
            - {at: sexton, text: "Rain does nothing to it. But pond water from the font took off a finger."}
            - {at: smith, text: "It never looks down. It walked straight into a ditch. The pond is deeper."}
            - {at: site, see: "One dead **coal** lies in a christening cup.", text: "The only one ever quenched. There is duckweed in the cup."}
            - {at: road, text: "A friar blessed a puddle of pond water. The giant trod there, and left its foot."}
          ending:
            - name: "Gray Water"
              text: "It wades in after the bearer, and comes apart.[[ The steam is full of voices.]]"
              price: "Nothing is left to bury[[, and the parish has no other water]]."
        - id: names
          story: "To end it, every bereaved household must meet it together, and call their dead home.[[ Each takes away an armful. One absence, and it walks over them.]]"
          answer: "All the bereaved, together, call their dead out by name."
          clues:
            - {at: smith, text: "{Smith.he} shouted \"{daughter}!\" and one arm fell away.[[ It crawled a yard homeward.]] The others pulled it back."}
            - {at: fiddler, text: "They died holding on to each other. They swore that none would leave unless all did."}
            - {at: reeve, text: "{Lower}'s mothers called their dead, and half of it knelt. {Upper}'s half dragged it on."}
            - {at: site, see: "A hoarse **widow** rocks an apronful of ash.", text: "She called her son, and this much came. The rest awaits his friends."}
          ending:
            - name: "Called In"
              text: "It comes down by armfuls, and is carried home in aprons."
              price: "By the truce, no burning is ever punished."
      where-clues:
        - {at: sexton, unless: {culprit: sexton}, text: "A woman comes by night to beg bandages. Her hem is thick with {trace}."}
        - {at: smith, unless: {culprit: smith}, text: "Scouts sighted along the giant's latest steps. Far off on that line is {sight}."}
        - {at: reeve, unless: {culprit: reeve}, text: "A burned-out child[[, back for her doll,]] says she sleeps by a good fire, near {sound}."}
        - {at: fiddler, text: "Asleep, {fiddler.he} sees what the giant sees: one red spark, and {sight}."}
        - {at: road, text: "Someone carried coals this way, scorching the hedge. The returning prints hold {trace}."}
      hook:
        - "**{sexton.full}** is filling a grave, and asks the Rogues to look up. Gray footprints, cart-long, cross the hill.[[ \"The night it turned, I saw a light go ahead of it. Somebody with {a token}.\"]]"
        - "A cottage is burning, and forty people watch. **{sexton.full}** fights it alone[[, then turns to the Rogues. \"They found {a token} on her step. That is all it takes now.\"]]"
      deadline:
        - "Three nights. The giant has stopped wandering, and walks straight."
        - "Both sides have sworn to finish it on the third night."
      withheld:
        - {text: "The giant once stood an hour outside {sexton}'s window[[, and {sexton.he} has told nobody]].", unless: {culprit: sexton}}
        - {text: "{Sexton} let an innocent house be blamed[[, to draw the mob from a fuller one]].", unless: {culprit: sexton}}
        - {text: "{Sexton} hid the coals, and dares not say where[[, but longs to be found out]].", if: {culprit: sexton}}
      actions:
        Punish:
          task: ["Find who lit the barn, so that only one need suffer.", "Prove whose fire it was, before both sides."]
          thing:
            - {see: "The first **brand** lies here, one end still red.", text: "It flares in the hand that lit it. Both sides will accept that ordeal."}
          ending:
            - name: "One House More"
              text: "Both sides nail {culprit} indoors with the coals, and await the giant."
              price: "It walks again[[ by spring, with one more face]]."
        Track:
          task: ["Get ahead of the giant, and learn what it is walking toward.", "Find where the giant's line ends."]
          thing:
            - {see: "Two lines of **scorch marks** part here.", text: "Those still warm lead to {onward}. Cold ones, from torches, lead to {astray}."}
          ending:
            - name: "Turned Aside"
              text: "Carry the coals off in {a token}, and the giant turns.[[ It passes over the border.]]"
              price: "There are villages there too[[, and the feud goes on]]."
        Rescue:
          task: ["Find {nurse} and the burned-out families, and get them from the giant's path.", "Bring {nurse} and twenty missing homeless to the church."]
          thing:
            - {see: "Tarred **bundles** have been stacked here by stealth.", text: "Once anyone moves the families, a watcher lights them. Only {back} stays clear."}
          ending:
            - name: "Carried on Doors"
              text: "The families reach the church, and both sides let them pass."
              price: "Five die of cold.[[ A child has brought a coal along.]]"
      motivations:
        out of revenge or punishment: "{pay} coins, the dead reapers' wages[[, which no parent will touch]]."
        out of desperation: "The church plate, worth {pay} coins."
        in service to duty: "{pay} coins, and the parish cross to carry[[, which both sides respect]]."
      aid:
        - "{Sexton} lends a wet bull's hide, which turns all Harm from fire, once."
        - "{Sexton} will toll the bell on request. Both sides stop for it, for ten minutes."
      opposition:
        - {text: "{Culprit} has kept one coal back, and hides it under the Rogues' lodging tonight.", unless: {culprit: sexton}}
        - {text: "{Sexton} panics whenever the Rogues near the truth, and tolls the bell to bring the mob.", if: {culprit: sexton}}
        - "{Culprit} tells each side that the other has hired the Rogues."
      settlement:
        - "One street, with a barricade across it. Families have taken their own doors off. To own {a token} is evidence."
        - "Black gables stand among the whole ones, turn and turn about. Nobody dares be seen carrying {a token}."
      rumors:
        true:
          - "It changed course the night somebody ran by with {a token}."
          - "It has never struck anyone. It only does not go around."
          - "The dead were from both sides, about evenly."
          - "The burned-out have all gone somewhere with a fire that rain can't touch."
          - "By day you can walk on it. It is warm."
        false:
          - "{Lower} got its own children out first."
          - "It was lightning, and the giant is God's."
          - "Give it one life for each of theirs, and it will lie down."
          - "{Fiddler} barred the door from outside."
      waypoints:
        - name: "The Nailed House"
          place: Village
          text: "Six **neighbors** are nailing a family indoors. Talking them down takes an hour[[, or a better name to blame. One holds {a token}, and hopes to be stopped]]."
        - name: "Where It Lies"
          place: Fields
          text: "A warm gray **drift** blocks the way, breathing. Lose an hour, or cross[[ while hands close on your ankles]]: 1 Fear Token."
        - name: "The Supper"
          place: Well
          text: "A **mother** sits in the giant's path[[, with a plate kept hot]]. Only a promise of her son's ashes moves her[[. Then she guides the Rogues, saving an hour]]."
      hearts:
        - name: "The Good Fire"
          look: "Twenty burned people lie with their feet to a small fire. Nobody has felt safer."
          things:
            - see: "The **coals** glow around {a token}."
              text: "At night the Aesche Giant arrives in five rounds, with torches behind it."
              test: {skill: diplomacy, success: "the families give up their fire.", complication: "they do, but someone hides a coal.", miss: "they fight for it."}
          table:
            name: "Each round"
            rows:
              - "Hot ash falls. A blanket catches."
              - "A woman knows a face in it, and runs forward."
              - "A thrown torch lands among the litters."
              - "A child picks up a coal, and flees."
        - name: "The Second Barn"
          look: "The homeless have built a shelter of hurdles and straw. It has one door."
          things:
            - see: "Inside, **coals** spill from {a token}."
              text: "By night a mob bars the door. The Aesche Giant is five rounds away."
              test: {skill: strength, success: "a second way out, wide enough for litters.", complication: "that, while you hold the roof up.", miss: "the straw catches; 2 Harm."}
          table:
            name: "Through the wall"
            rows:
              - "A neighbor's voice, asking who is in there."
              - "A hammer, and the first nail."
              - "Gray fingers, feeling gently along the thatch."
              - "The reapers' song, from forty feet up."
      spaces:
        - name: "What They Saved"
          room: Storeroom
          detail: Mementos
          look: "A clock, half a cradle, a bowl of door keys. Everything smells of smoke."
          things:
            - see: "A **quilt** is sewn with the whole parish's names."
              text: "It shows how everyone is related."
              test: {skill: investigation, success: "name any attacker's cousin here, and he lowers his torch.", complication: "that, but the cousin has died.", miss: "it crumbles; Suffer Fate."}
        - name: "The Dressing Place"
          room: Washroom
          detail: Stained
          look: "Bandages dry on thorn branches. A man lies in a trough, only his mouth above water."
          things:
            - see: "The **burned man** asks who is there."
              text: "He was carrying the torch, and knows his side's plans."
              test: {skill: healing, success: "he lives, and will call off his brothers.", complication: "he gives their signal, and dies.", miss: "he screams; Suffer Fate."}
        - name: "The Ashfall"
          room: Pit
          detail: Ashen
          look: "Ash blown ahead of the giant has filled a hollow. Under the crust, it glows."
          things:
            - see: "A **sickle** stands in the middle, ribboned for harvest."
              text: "The giant will not tread on whoever holds it."
              test: {skill: exploration, success: "a firm way across.", complication: "you have it, and leave your boots.", miss: "through, to the thigh; 2 Harm."}
        - name: "The Children's Game"
          room: Poor Chamber
          detail: Charming
          look: "Three children have built a village of twigs. They take turns being the one inside."
          things:
            - see: "The **smallest** hides something bright in a mug."
              text: "A coal, for her doll. She will carry it wherever she is taken."
              test: {skill: diplomacy, success: "she gives it up.", complication: "she does, for a promise to find her mother.", miss: "she runs off with it."}
        - name: "The Harvest Queen"
          room: Shrine
          detail: Figure
          look: "The last sheaf stands dressed in a bonnet. The homeless of both sides pray here."
          things:
            - see: "**Letters** to the dead are tucked into the straw."
              text: "Nothing in them shows which side wrote."
              test: {skill: lore, success: "recall the harvest truce: nobody may strike beside this sheaf.", complication: "that, but it holds for minutes only.", miss: "a mourner sees; Suffer Fate."}
        - name: "The Torch Works"
          room: Workshop
          detail: Acrid
          look: "Tow, staves and a pitch kettle. Some young men have found this place."
          things:
            - see: "A **boy** sleeps against sixty finished torches."
              text: "He is twelve, and has been promised the first throw."
              test: {skill: stealth, success: "spoil them all; the mob comes blind.", complication: "that, but he will be blamed.", miss: "he wakes and whistles; Suffer Fate."}
      signs:
        - {see: "A **ewe** stands perfectly still, gray all over.", text: "Ash, to the center. It grazed where the giant lay, and walked this far.", topics: [harm to animals]}
        - {see: "A **door** lies flat, with nails all around its edge.", text: "The mob's work. The inside is scored by fingernails. It would make a litter."}
        - {see: "A warm **drift** has a row of teeth in it.", text: "Blown from the giant. It creeps toward the nearest coal, and serves as a compass."}
        - {see: "A dropped **{token}** has been stamped flat.", text: "Clog prints surround it. Anyone seen carrying fire is taken for the murderer."}
      threats:
        - id: giant
          creature: Aesche Giant
          rank: "10"
          called: ["the Gleaner", "the Harvest Child"]
          look:
            - "Forty feet of ash on charred rafters, stooping as if under smoke.[[ Faces surface in it, cough, and go under.]]"
            - "A gray giant with {dead} pairs of arms, all holding on.[[ Its chest is the barn door, and bulges.]]"
          wants: ["To reach the coals, and lie down on them."]
          tactics: ["Walks straight, at a child's pace. It lifts whoever resists and presses them into itself: test Strength, or begin to smother."]
          weakness: ["Between two equally near coals, it stands still[[, swaying, until one is moved]]."]
        - id: mob
          creature: Mob
          called: ["the Burning Party", "the Night Reaping"]
          look:
            - "Forty neighbors with sooted faces, carrying hammers and long nails.[[ They follow the giant in silence, and take its course for a verdict.]]"
          wants: ["To find someone at the end of the giant's road, and be finished."]
          tactics: ["Blocks every way out, asks once who is inside, and lights it whatever the answer."]
          weakness: ["Whoever is named, and has the soot wiped off, goes home.[[ Three such lower its Rank.]]"]
      fates:
        waste:
          - "Ash has got into the food. Decrease Ud."
          - "The water is needed for a burn. Decrease Ud."
        complication:
          - "A coal has lodged in a Rogue's gear."
          - "A scout sees a Rogue near {a token}, and runs."
        loss:
          - "A pack smolders through. Lose what was most needed."
          - "Smoke takes a Rogue's voice until morning."
        danger:
          - "The wind turns, bringing fire. Test Agility or take 2 Harm."
          - "{Fiddler} has followed, and is walking toward the giant."
        adversary:
          - "Bereaved fathers, d4 of them (Rank {minion-rank}), with scythes."
          - "A fallen piece of the giant (Rank {minion-rank}), crawling."
        fear:
          - "Ash on your lips says, \"Let me out.\" Take a Fear Token."
          - "You smell roasting, and are hungry. Take a Fear Token."
      treasure:
        - "A lump of melted harvest wages, worth {3d6+10} coins. A ring is sunk in it."
        - "One coal, if any is kept: it never needs fuel. An alchemist would pay 30 coins."
      relics:
        - "A **corn dolly** lies unscorched in a ring of soot."
        - "A **whetstone** is tied with a girl's hair ribbon."
        - "An iron **door latch** is still warm."
      milestones:
        - "Stop a burning."
        - "Turn the giant from a living person."
        - "Learn whose fire it was."
        - "Bring {smith} and {reeve} to one table."
        - "Give the dead a grave."
      handouts:
        - title: "Nailed to the Barricade"
          form: notice
          lines:
            - "To {lower}."
            - "Give us who did it. Until you do we shall take one roof a night, beginning from the left."
            - "You know us. We were at your weddings."
        - title: "The Sexton's Book"
          form: ledger
          lines:
            - "{daughter.full}, 20 | a buckle"
            - "Two reapers | could not be parted"
            - "One reaper | by the door"
            - "One reaper | by the door"
            - "One reaper | by the door"
            - "The rest | risen"
        - title: "The Reapers' Song"
          form: verse
          lines:
            - "We've plowed and we've sown and we've carried it in,"
            - "And there's straw for our bed tonight."
            - "So bank up the fire for us, mother, at home,"
            - "And we'll find our way back by the light."
