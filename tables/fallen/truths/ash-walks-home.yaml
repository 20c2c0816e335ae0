# A giant of ash follows the fire that made it, while a parish burns itself for revenge.

truths-outbreak-of-conflict:
  kind: truth
  add:
    - id: ash-walks-home
      about: "A giant of ash follows the coals that lit a fatal fire, while the parish burns back"
      tone: tragic
      topics: [fire, harm to children, mob violence, murder]
      shuns: [luncheon, nymph, "keeper's rail", coffin rest, trapper, picnic, fairground, tulip, stew tank, bishop, poets, gentry, cold hearths, stilt hire]
      weathers: [clear, cloud, mist, snow]
      cover-hours: [night]
      covers: [looming giant, figure reaper, landscape settlement, emblem lantern]
      wheres: [field of fire, battlefield, small village, abandoned farm]
      natures: [ruin, field]
      themes:
        Desolate: "Ash lies ankle deep, and keeps every footprint. Running raises it[[, blinding everyone for a round]]."
        Haunted: "Shutting anything starts fists beating behind it. Open it, or take a Fear Token."
        Sacrificial: "Burn something that you love, and the mob stands back for a round[[, once for each giver]]."
      motifs:
        Groan: "Unseen timber groans, a minute before the giant comes."
        Veil: "Gray flakes fall ahead of the giant, thickest on its side."
        Knock: "Unseen palms beat on a door, faster as the giant nears."
      tokens:
        - {name: "clay firepot"}
        - {name: "warming pan"}
        - {name: "fire pail"}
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
        - "Since the barn fire, a giant of ash has crossed {town} by night. Wherever it pauses, the neighbors find a murderer[[, nail that door shut, and light the thatch]]."
      story:
        - "A barn fire killed {dead} reapers. Their ashes have risen as a giant. It seeks the coals that lit the barn, hidden at {site}.[[ The culprit carried them there in {a token}. The parish's halves, {upper} and {lower}, are at feud. **{nurse.full}** and twenty homeless people camp around the coals.]]"
      rule:
        - "The giant walks only by night, straight toward any coal being carried.[[ While the coals lie still it wanders, and a mob burns any house where it pauses. Common water cannot quench them.]]"
      questions:
        where: "Where are the coals that the giant seeks?"
        who: "Who lit the barn?"
        how: "How is the giant laid down?"
      clock:
        - time: "First night"
          text:
            - "The giant passes a cottage. {Upper} burns it[[, with the grandmother upstairs]]."
            - "The giant walks through the school.[[ Each side says that the other steered it.]]"
        - time: "Second night"
          text:
            - "{Lower} fires the seed corn.[[ There will be no sowing.]]"
            - {text: "{Fiddler} is beaten for a name[[, and gives the Rogues']].", topics: [torture]}
        - time: "Third night"
          text:
            - "The giant finds the coals, and smothers the families[[ who sleep around them]]."
      cast:
        - id: sexton
          building: church
          trades: {Tradesperson: "sexton and beekeeper", Pilgrim: "sexton, keeper of bees"}
          manners:
            Somber: "Digs while talking. Take the other spade."
            Caring: "Dresses burns with honey. Trusts whoever holds the patient."
            Frightened: "Has not slept. Talks if someone else keeps watch."
          wants:
            Protect a community: "To dig no more small graves."
            Repay a debt: "The giant's ashes buried[[, as the dead deserve]]."
          secret:
            - "{Sexton.he} filled the coffins with hearth ash[[, and let the parents kiss them]]."
            - "{Sexton.he} was drunk, and rang the fire bell late."
          ties:
            - {to: smith, label: "pleads with", text: "Pleads nightly with {smith} to spare the next house."}
            - {to: fiddler, label: "nurses", text: "Changes {fiddler}'s dressings daily, unpaid."}
          lines:
            - "I dug them all the same size. There was no telling."
            - "It stopped at the churchyard wall. I think it was reading."
          favors:
            Tradesperson: "Gives honey dressings that heal 2 Health, three times."
            Pilgrim: "Lends a handcart, and a flask of blessed pond water."
        - id: smith
          building: forge
          trades: {Tradesperson: "smith, leading {upper}", Soldier: "farrier, leading {upper}"}
          manners:
            Grieving: "Carries a {daughter:daughter}'s clog. Softens if asked about {daughter.him}."
            Dangerous: "Asks which side you are on. Respects a refusal."
            Strong: "Forges long door nails all day. Stop the hammer to be heard."
          wants:
            Seek revenge: "One house in {lower} for every reaper."
            Destroy an evil: "The giant destroyed[[, because it wears {daughter}'s face]]."
          secret:
            - "{Smith.he} told {smith.his} {daughter:daughter} never to come home[[, that very evening]]."
            - "{Smith.he} heard a child indoors, and went on nailing."
          ties:
            - {to: reeve, label: "blames", text: "Lost a {daughter:daughter}, {daughter}, who loved {reeve}'s nephew."}
            - {to: nurse, label: "drove out", text: "Lost a {daughter:daughter}, {daughter}. Burned out {nurse} for preaching peace."}
          lines:
            - "{Daughter.he} was twenty. All I found was the buckle I made {daughter.him}."
            - "If it was nobody's fault, what am I to do all day?"
          favors:
            Tradesperson: "Lends gauntlets that halve Harm from fire."
            Soldier: "Brings {upper}'s households wherever the Rogues ask, unarmed."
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
            - "{Reeve.he} carried the tithe books out first[[, and could not go back]]."
            - "{Reeve.he} has a cart packed[[, to abandon {lower}]]."
          ties:
            - {to: smith, label: "fears", text: "Was {smith}'s friend for thirty years. Lost a nephew."}
            - {to: fiddler, label: "pays", text: "Pays for {fiddler}'s laudanum, and asks what {fiddler.he} remembers."}
          lines:
            - "They have had four of our roofs. We have had three."
            - "My nephew slept there. It saved him the walk."
          favors:
            Noble: "Orders {lower}'s households wherever the Rogues ask, unarmed."
            Farmer: "Lends a wagon, which blocks the mob three rounds."
        - id: fiddler
          building: cottage
          trades: {Performer: "fiddler, the sole survivor", Farmer: "reaper, the sole survivor"}
          manners:
            Disfigured: "Bandaged to the eyes. Talks once every flame is out."
            Fatalistic: "Expects to be fetched. Will go, if someone comes too."
            Timid: "Both sides want a name. Trusts whoever asks for none."
          wants:
            Chronicle events: "The giant unharmed[[, for it is all {fiddler.his} friends]]."
            Seek the truth: "To ask the giant whether it still hurts."
          secret:
            - "{Fiddler.he} got out by standing on someone[[, and knows who]]."
            - "{Fiddler.he} smoked in the straw[[, and wrongly blames that]]."
          ties:
            - {to: sexton, label: "depends on", text: "Has asked {sexton} for one of the spare graves."}
            - {to: smith, label: "hides from", text: "Heard {smith}'s {daughter:daughter} {daughter} die, and has said it was quick."}
          lines:
            - "There is a gap in its side. It is just my size."
            - "We had been singing. Nobody was from anywhere."
          favors:
            Performer: "Plays the reapers' song, which gives advantage on one test against the giant."
            Farmer: "Walks ahead of the Rogues. Neither side will strike first."
        - id: nurse
          usually: she
          at: heart
          trades: {Mystic: "{nurse:herbalist/herbwife/herbalist} to the homeless", Farmer: "{nurse:dairyman/dairymaid/milker} turned nurse"}
          manners:
            Brave: "Meets strangers with a billhook. Yields to anyone bringing blankets."
            Diligent: "Ignores warnings. Listens to anyone who helps change a dressing."
          wants:
            Protect a community: "Twenty people kept warm until they can walk."
            Repay a debt: "To keep this fire[[, and thank whoever left it]]."
          secret:
            - "Five of {nurse.his} patients would not survive being moved."
            - "One of {nurse.his} patients helped to burn {nurse.his} house."
          ties:
            - {to: sexton, label: "hides from", text: "Has not told even {sexton}, an old friend, where {nurse.he} is."}
          lines:
            - "It was here when we came, in {a token}. I called it a mercy."
            - "Speak low. They think that noise is thunder."
      mentioned:
        - {id: daughter, usually: she, kin: smith}
      culprits:
        - id: sexton
          story: "**{sexton.full}** lit the barn by accident.[[ {Sexton.he} took coals from home to smoke wasps out of the thatch, so that the reapers would sleep unstung. One spark stayed. By morning, to confess was to be burned alive.]]"
          secret: "{Sexton.he} lit the fire by accident[[, and digs as a penance]]."
          accused: "Kneels, with relief, and tells where the coals are."
          clues:
            - {at: fiddler, text: "The wasps in the thatch were gone by bedtime. Someone had kindly smoked them out."}
            - {at: smith, text: "A scorched ladder lay behind the barn. It was the short one used for graves."}
            - {at: site, see: "A scorched **glove** lies where someone knelt.", text: "It is sticky with beeswax, and has churchyard clay in its seams."}
            - {at: reeve, text: "The giant first walked toward the churchyard. One chimney there went cold, and it turned."}
        - id: smith
          story: "**{smith.full}** lit the barn with coals from the forge.[[ {Smith.his} {daughter:daughter} {daughter} was inside with a lover, and {smith} meant only to smoke them out. {Smith} now burns houses to prove that someone else did it.]]"
          secret: "{Smith.he} lit the fire[[, and wedged the far door]]."
          accused: "Calls the mob on the Rogues. Hearing {daughter}'s name, stops."
          clues:
            - {at: fiddler, text: "Before the smoke, someone outside called {smith}'s {daughter:daughter} by {daughter.his} baby name[[, and counted to ten]]."}
            - {at: sexton, text: "In the ruin, {sexton.he} found the far door wedged with a hoof rasp."}
            - {at: site, see: "Long **tongs** lie dropped beside spilled cinders.", text: "They are a yard long, made for holding hot iron, and still too hot to lift."}
            - {at: reeve, text: "The giant first walked toward the forge end of {upper}. Next night it turned away."}
        - id: reeve
          topics: [body horror]
          story: "**{reeve.full}** had secretly sold the tithe grain, and burned the barn to hide the theft.[[ {Reeve.he} heard snoring inside, and decided that the sleepers would wake in time.]]"
          secret: "{Reeve.he} fired the barn[[, and feeds the feud to hide it]]."
          accused: "Offers the grain money. Refused, sends the mob to {site}."
          clues:
            - {at: fiddler, text: "The tithe sacks they slept on held chaff. At midnight, someone outside had keys."}
            - {at: sexton, text: "The ruin held no burnt grain. Yet the tithe book claims four hundred bushels lost."}
            - {at: site, see: "Half-burned **kindling** lies in a neat bundle.", text: "It is made of tithe tallies[[, which only the collector holds]], wrapped in a grain dealer's receipt."}
            - {at: road, text: "A passing carter hauled grain from the barn by night, for someone with a ledger."}
      twists:
        - id: borrowed-fire
          story: "One coal warmed a stillborn baby to life. She breathes only beside it.[[ It goes out if the giant lies down, or leaves her behind.]]"
          evidence: {see: "A burned **mother** rocks a baby beside one potted coal.", text: "\"She was born dead. This coal woke her.[[ It dims whenever the giant rests.]]\""}
          ending:
            - name: "The Long Road"
              text: "Shown the baby, {culprit} repents and carts off child and coals.[[ The giant follows them forever. The burning stops.]]"
              price: "The baby's mother, too burned to travel, loses her."
          words:
            after: ["The baby dies with her coal."]
            left: ["The baby dies with her coal."]
        - id: still-inside
          topics: [torture, body horror]
          story: "The dead are awake inside the giant, and feel every blow.[[ The barn door is sunk in its back. If someone opens that door, they can leave without pain.]]"
          evidence: {see: "A **hand** of ash has crawled ahead, and scratches letters.", text: "*AWAKE. IT HURTS. DOOR IN OUR BACK. OPEN IT. TELL MAM.*"}
          ending:
            - name: "The Door"
              text: "Climb the giant, and open the door.[[ Test Agility: on a Miss, it opens but deals 4 Harm. The dead run out, and the giant falls. The camp is spared.]]"
              price: "They run home still burning[[, and every mother opens her door]]."
          words:
            after: ["The dead scream as they go."]
            left: ["The dead are still awake inside."]
        - id: nobody-ran
          story: "Both sides stood and watched the barn burn.[[ Each thought that only the other's children were inside. They need a culprit so that they need not blame themselves.]]"
          evidence: {see: "The parish's **fire buckets** have been hidden here.", text: "They are full of cobwebs. A note says, *Both sides stood and watched the barn.*"}
          ending:
            - name: "The Buckets"
              text: "Show the buckets to the mob, and test Diplomacy.[[ The shamed neighbors carry the coals to the giant, which lies down on them for good. On a Miss, they attack instead.]]"
              price: "Forty neighbors die[[, and {culprit} is never named]]."
          words:
            after: ["Nobody ever admits to standing by."]
            left: ["Those who stood by feel acquitted."]
      solutions:
        - id: confession
          story: "To end it, {culprit} must hand the giant the coals at {heart}, and confess.[[ {Culprit} comes if shown two clues to the guilt. A Rogue must steady {culprit.his} hands, and test Will. On a Miss, {culprit} bolts, and that Rogue must finish the handing over for 4 Harm.]]"
          answer: "The guilty one hands it the coals, and confesses."
          clues:
            - {at: fiddler, text: "It bent over {fiddler.him}, cupped its hands and breathed, \"Who?\"[[ It waited a long time.]]"}
            - {at: sexton, text: "An old register says such giants fall when *the doer returns the fire, and confesses.*"}
            - {at: road, text: "A passing mother says, \"I confessed, falsely. It searched my hands for fire.\""}
            - {at: site, see: "A child's **drawing** shows the giant kneeling, hands cupped.", text: "She saw it beg so at every door, peering at each person's hands for fire."}
          ending:
            - name: "Given Back"
              text: "It takes the coals, and settles for good.[[ The families go home. {after}]]"
              price: "The parish reunites, to burn {culprit}."
        - id: pond
          story: "To end it, quench the coals with blessed pond water while the giant watches.[[ Haul a barrelful from {sexton} to {heart}. Test Will to pour as the giant stoops. On a Miss, it falls on the camp as it dies, dealing everyone 3 Harm.]]"
          answer: "Quench the coals before its eyes, with blessed pond water."
          favors:
            sexton: "Blesses and carts the pond water, if the Rogues help dig a grave."
          clues:
            - {at: sexton, text: "Rain does nothing to it. But pond water, blessed for a christening, took off a finger."}
            - {at: smith, text: "A stray coal burned on in {smith.his} trough. Blessed pond water killed it[[, and the watching giant shrank]]."}
            - {at: site, see: "One dead **coal** lies in a christening cup.", text: "A patient quenched it with blessed water. There is duckweed in the cup."}
            - {at: road, text: "A friar blessed a puddle of pond water. The giant trod there, and left its foot."}
          ending:
            - name: "Gray Water"
              text: "The giant slumps into gray mud. The families go home.[[ {after}]]"
              price: "The parents have nothing to bury.[[ They never forgive the Rogues.]]"
        - id: names
          story: "To end it, the bereaved of both sides must call their dead by name, together.[[ {Smith} and {reeve} must bring them to {heart}. Lifting the coals draws the giant. Test Diplomacy to lead the calling. On a Miss, the sides brawl first, and five patients are trampled.]]"
          answer: "All the bereaved, together, call their dead out by name."
          favors:
            smith: "Brings {upper}'s bereaved, if told that {daughter} is waiting."
            reeve: "Brings {lower}'s bereaved, if promised a general pardon."
          clues:
            - {at: smith, text: "{Smith.he} shouted \"{daughter}!\" and one arm fell away.[[ It crawled a yard homeward.]] The others pulled it back."}
            - {at: fiddler, text: "They died holding on to each other. They swore that none would leave unless all did."}
            - {at: reeve, text: "{Lower}'s mothers called their dead, and half of it knelt. {Upper}'s half dragged it on."}
            - {at: site, see: "A hoarse **widow** rocks an apronful of ash.", text: "She called her son, and this much came. The rest awaits his friends."}
          ending:
            - name: "Called In"
              text: "It comes down by armfuls, and is carried home in aprons.[[ The families return under a truce. {after}]]"
              price: "Every parent is burned to the elbows.[[ The truce pardons everyone, even {culprit}.]]"
      where-clues:
        - {at: sexton, unless: {culprit: sexton}, text: "{Nurse} came once, to beg bandages, with {trace} on {nurse.his} hem."}
        - {at: smith, unless: {culprit: smith}, text: "Scouts report that the giant's zigzags all bend toward {sight}."}
        - {at: reeve, unless: {culprit: reeve}, text: "A homeless child[[, back for her doll,]] said she sleeps by a fire, hearing {sound}."}
        - {at: fiddler, text: "Asleep, {fiddler.he} sees what the giant sees: one red spark, and {sight}."}
        - {at: road, text: "Someone carried coals past here, scorching the verge. The returning prints hold {trace}."}
      hook:
        - "Sexton **{sexton.full}** points to huge gray footprints. \"That giant is hunting something. Wherever it pauses, the neighbors burn a house.[[ Now {nurse}, our nurse, has vanished with twenty of the homeless.]]\""
        - "Sexton **{sexton.full}** fights a cottage fire alone. \"The giant paused here, hunting for something. So the neighbors lit the thatch.[[ Now {nurse}, our nurse, has vanished with twenty of the homeless.]]\""
      deadline:
        - "Three nights. Then both sides burn whatever still stands."
        - "Both sides have sworn to finish it on the third night."
      withheld:
        - {text: "{Sexton} let an innocent house be blamed[[, to save a fuller one]].", unless: {culprit: sexton}}
        - {text: "{Sexton} hid the coals, and longs to be caught[[, knowing nothing of the camp]].", if: {culprit: sexton}}
      actions:
        Punish:
          task:
            - "Find who lit the barn, so that only one need suffer."
            - "Prove whose fire it was, before both sides."
          thing:
            - {see: "One **coal** lies apart, in a cracked dish.", text: "It flares near whoever lit the barn.[[ Both sides accept that as proof.]]"}
          ending:
            - name: "One House More"
              text: "{Culprit} is nailed indoors with the coals. The giant settles there.[[ The feud ends. {left}]]"
              price: "It walks again by spring[[, with one more face]]."
        Track:
          task:
            - "Find what the giant is hunting, and get it out of the parish."
            - "Reach what the giant wants before it does, and lead it away."
          thing:
            - {see: "Two lines of **scorch marks** part here.", text: "The warm marks lead to {onward}. The cold ones lead to {astray}."}
          ending:
            - name: "Turned Aside"
              text: "Carry the coals over the border. The giant follows, sparing the families.[[ {left}]]"
              price: "There are villages there too.[[ The feud goes on, fed by {culprit}'s silence.]]"
        Rescue:
          task:
            - "Find {nurse} and the homeless, and bring them safely to the church."
            - "Find the twenty missing homeless, and bring them to the church."
          thing:
            - {see: "Dry **brushwood**, the families' fuel, is stacked along the way.", text: "[[When the families leave, ]]a mob scout lights it. The only way out is then {back}."}
          ending:
            - name: "Carried on Doors"
              text: "Carried out by day, the families reach the church.[[ The giant sleeps on the coals until spring. {left}]]"
              price: "Five patients die on the way.[[ {Culprit} stays silent, and the feud goes on.]]"
      motivations:
        out of revenge or punishment: "{pay} coins, the dead reapers' wages[[, which no parent will touch]]."
        out of desperation: "The church plate, worth {pay} coins."
        in service to duty: "{pay} coins, and the parish cross to carry[[, which both sides respect]]."
      aid:
        - "{Sexton} lends a wet bull's hide, which turns all Harm from fire, once."
        - "{Sexton} will toll the bell on request. Both sides stop for it, for ten minutes."
      opposition:
        - {text: "{Culprit} leaves {a token} at the Rogues' door. The mob calls it proof of arson.", unless: {culprit: sexton}}
        - {text: "Losing {sexton.his} nerve, {sexton} tells the mob to watch the Rogues: disadvantage on Stealth.", if: {culprit: sexton}}
        - {text: "{Culprit} tells each side that the other hired the Rogues: disadvantage on their first Diplomacy.", unless: {culprit: sexton}}
      settlement-plans: [street]
      settlement:
        - "One street, barricaded. Families have taken their own doors off, and hidden every {token}."
        - "Black gables stand among the whole ones. Nobody dares be seen carrying {a token}."
      rumors:
        true:
          - "It changed course the night somebody ran by with {a token}."
          - "It hurts only those in its way. It does not go around."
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
          text: "Six **neighbors** are nailing a family indoors for owning {a token}.[[ Dissuading them takes an hour, or another suspect's name.]]"
        - name: "Where It Lies"
          place: Fields
          text: "A warm **drift** blocks the way. Detour an hour, or cross for a Fear Token.[[ The giant shed it, and hands close on your ankles.]]"
        - name: "The Supper"
          place: Well
          text: "A **mother** awaits the giant[[, with her son's supper kept hot]]. Only promising his ashes moves her.[[ Then she gives the supper: increase Ud. Otherwise it walks over her tonight.]]"
        - name: "The Picket"
          place: Bridge
          text: "Five **pickets** demand, \"Which side?\" Unless you say \"{upper},\" they hold you an hour.[[ Say it, and they soot your faces like the mob's.]]"
      kinds: [field, farm, manor]
      heart-rooms: [barn, pasture, cellar, ruin]
      hearts:
        - name: "The Good Fire"
          look: "Twenty burned people lie with their feet to a small fire. Nobody has felt safer."
          things:
            - see: "The **coals** glow around {a token}."
              text: "Lifting them after dark brings the giant in five rounds.[[ {crowd}]]"
              test: {to: "ask for them", skill: diplomacy, success: "the families give up their fire.", complication: "they do, but curse you; take a Fear Token.", miss: "they fight, as one Rank 4 band."}
          table:
            name: "Each round, once the coals are lifted"
            rows:
              - "Hot ash falls. Test Agility or take 1 Harm."
              - "A woman knows a face in it, and runs forward."
              - "A torch lands among the litters. Smothering it takes a round."
              - "A child picks up a coal, and flees."
        - name: "The Second Barn"
          look: "The homeless have built a shelter of hurdles and straw. It has one door."
          things:
            - see: "Inside, the **coals** spill from {a token}."
              text: "Lifting them after dark brings the giant in five rounds.[[ {crowd}]]"
              test: {to: "break a second way out", skill: strength, success: "it is wide enough for litters.", complication: "that, while you hold the roof up.", miss: "the straw catches; 2 Harm."}
          table:
            name: "Each round, once the coals are lifted"
            rows:
              - "A neighbor's voice, asking who is in there."
              - "A hammer, and the first nail."
              - "Gray fingers, feeling gently along the thatch."
              - "The reapers' song, from forty feet up."
      spaces:
        - name: "What They Saved"
          room: Storeroom
          detail: Mementos
          look: "What the homeless carried out: a clock, half a cradle, a bowl of door keys."
          things:
            - see: "A **quilt** is sewn with the whole parish's names."
              text: "It shows how everyone is related."
              test: {to: "trace the kinships", skill: investigation, success: "you can name anyone in the mob: advantage on Diplomacy with it.", complication: "that, after an hour.", miss: "it crumbles; Suffer Fate."}
        - name: "The Dressing Place"
          room: Washroom
          detail: Stained
          look: "Bandages dry on a line. A man lies in a trough, only his face above water."
          things:
            - see: "The **burned man** asks who is there."
              text: "He led the mob, until his own torch caught him."
              test: {to: "save him", skill: healing, success: "he will hold back the mob for three rounds.", complication: "that, but the effort kills him.", miss: "he screams; Suffer Fate."}
        - name: "The Ashfall"
          room: Pit
          detail: Ashen
          look: "Ash blown ahead of the giant has filled a hollow. Under the crust, it glows."
          things:
            - see: "A **sickle** stands in the middle, ribboned for harvest."
              text: "The giant knows it, and will not strike whoever holds it."
              test: {to: "reach it", skill: exploration, success: "it is yours.", complication: "yours, but scorched; 1 Harm.", miss: "through, to the thigh; 2 Harm."}
        - name: "The Children's Game"
          room: Poor Chamber
          detail: Charming
          look: "Three children have built a village of twigs. They take turns being the one inside."
          things:
            - see: "The **children** have hidden something that smokes."
              text: "One of the coals. Carried, it draws the giant."
              test: {to: "find it", skill: investigation, success: "it is in a doll's mug, and yours.", complication: "that, but it burns you; 1 Harm.", miss: "the smallest runs off with it; Suffer Fate."}
        - name: "The Harvest Queen"
          room: Shrine
          detail: Figure
          look: "The last sheaf stands dressed in a bonnet. The homeless of both sides pray here."
          things:
            - see: "**Letters** to the dead are tucked into the straw."
              text: "Nothing in them shows which side wrote."
              test: {to: "recall the harvest truce", skill: lore, success: "carrying the sheaf, act first against any mob.", complication: "that, once.", miss: "it falls apart; take a Fear Token."}
        - name: "The Scout's Nest"
          room: Workshop
          detail: Acrid
          look: "Tow, staves and a pitch pot. One of the mob has found this place."
          things:
            - see: "A **boy** sleeps against a heap of torches."
              text: "He is twelve, and has told nobody yet. He wants the first throw."
              test: {to: "take his whistle and torches", skill: stealth, success: "he goes home, ashamed.", complication: "he trails the Rogues, crying.", miss: "he runs; the mob comes in an hour."}
        - name: "The Bolt Run"
          room: Passage
          detail: Broken
          look: "The homeless have piled rubbish into a maze, to lose a mob in."
          things:
            - see: "Knotted **rags** mark some of the turnings."
              text: "One way fits a litter. The rest end in stakes."
              test: {to: "learn it", skill: exploration, success: "pursuers led through here lose three rounds.", complication: "they lose only one.", miss: "a stake; 2 Harm."}
        - name: "The Small Grave"
          room: Grave
          detail: Past
          look: "A gray, man-shaped mound, where the homeless have buried what ash blew their way."
          things:
            - see: "A **board** stands at its head, lettered in charcoal."
              text: "It bears half of the reapers' grace. The mound stirs when it is read."
              test: {to: "recall the rest", skill: lore, success: "spoken aloud, it halts the giant for three rounds, once.", complication: "it halts the giant for one round.", miss: "the mound sighs; take a Fear Token."}
      signs:
        - {see: "A gray **ewe** stands perfectly still.", text: "The giant turned her to ash. Kicked, she blinds pursuers for a round.", topics: [harm to animals]}
        - {see: "A **door** lies flat, with nails all around its edge.", text: "The homeless brought it as a litter. The inside is scored by fingernails."}
        - {see: "A warm **drift** has a row of teeth in it.", text: "Blown from the giant. It creeps toward the nearest coal, and serves as a compass.", topics: [body horror]}
        - {see: "A **blanket** bears a gray handprint, five feet across.", text: "The wool has turned to ash. So does anything that the giant lies on."}
      threats:
        - id: giant
          creature: Aesche Giant
          rank: "10"
          called: ["the Ash Giant"]
          words: {crowd: ["The mob (Rank 8, Armor 2) follows to burn the camp. Shaming it takes a Diplomacy test."]}
          look:
            - {text: "Forty feet of ash on charred rafters, stooping as if under smoke.[[ Faces surface in it, cough, and go under.]]", topics: [body horror]}
            - {text: "A gray giant with {dead} pairs of arms, all holding on.[[ Faces surface in it, and cough.]]", topics: [body horror]}
          wants: ["To reach the coals, and lie down on them."]
          tactics:
            - "It hugs whoever blocks its way: test Strength, or take 2 Harm. Slain, it rises next dusk."
          weakness:
            - "Two people carrying coals apart confuse it for three rounds.[[ Then it goes for the nearer one.]]"
          weight: "2"
        - id: mob
          creature: Mob
          called: ["the Burning Party"]
          words: {crowd: ["The mob follows to burn the camp."]}
          look:
            - {text: "Forty sooted neighbors with long nails, fighting as one Mob.[[ Ahead stoops the giant: forty feet of ash and coughing faces.]]", topics: [body horror]}
          wants: ["Someone to burn at the end of the giant's road."]
          tactics:
            - "The mob nails up the exits, and lights them. The giant strikes only those in its way. Both return nightly if beaten."
          weakness:
            - "Anyone called by name goes home ashamed.[[ Each round of naming costs the mob 2 Rank. {Nurse} knows every name.]]"
          also: Aesche Giant
      fates:
        waste:
          - "Ash has got into the food. Decrease Ud."
          - "The water is needed for a burn. Decrease Ud."
        complication:
          - "Giant's ash has clogged every lantern. Cleaning them takes an hour."
          - "A scout sees a Rogue near {a token}. The mob suspects them."
        loss:
          - "A pack smolders through. Lose one item."
          - "Smoke takes a Rogue's voice until morning."
        danger:
          - "The wind turns, bringing fire. Test Agility or take 2 Harm."
          - "{Fiddler} has followed, and collapses. Tending {fiddler.him} takes an hour."
        adversary:
          - "Bereaved fathers (d4, Rank {minion-rank} each), with scythes."
          - {text: "A fallen piece of the giant (Rank {minion-rank}), crawling.", topics: [body horror]}
        fear:
          - "Ash on your lips says, \"Let me out.\" Take a Fear Token."
          - {text: "You smell roasting, and are hungry. Take a Fear Token.", topics: [cannibalism]}
      treasure:
        - "From the parish, if the burning stops: {3d6+10} coins."
        - "The dead reapers' harvest ale, six casks, which nobody here will drink (30 coins)."
      relics:
        - see: "A **corn dolly** lies unscorched in a ring of soot."
          powers:
            Burn: "It takes the next 4 Harm from fire in your place.[[ It screams in a reaper's voice.]]"
            Gather: "Hung up, it makes any people, even a mob, eat together for ten minutes.[[ Once only.]]"
        - see: "A dead reaper's **whetstone** is tied with a hair ribbon."
          powers:
            Grind: "A blade honed on it deals +1 Harm to ash and smoke.[[ You hear who was cut.]]"
            Labor: "Its bearer works all night without tiring[[, then sleeps through the next day]]."
        - see: "The barn's iron **latch** lies here, still warm."
          powers:
            Loosen: "Pressed to any barred or nailed door, it opens it.[[ It burns the hand: 1 Harm.]]"
            Detain: "Laid on a door, it holds it shut for an hour.[[ You hear everyone behind it.]]"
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
          given: "when the Rogues ask about the dead"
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
