# A headless surveyor rides the parish boundary, and someone is moving one of the stones.

truths-rumors-of-a-dangerous-curse:
  kind: truth
  add:
    - id: beating-the-bounds
      about: "A headless surveyor cuts whatever lies on the boundary, and someone is moving a stone"
      tone: horror
      topics: [blood, murder, harm to children, body horror, torture]
      weathers: [clear, mist, cloud]
      shuns: [smugglers, simpler, tenter, tulip, skylark, fairground, luncheon, coiner, squatter, bog butter, run brandy, fireworker, cockers, cheese, hired hermit, bound stone, wolf pit, contraband]
      cover-hours: [night]
      covers: [landscape settlement, interior bedchamber, interior nave, figure watchman, landscape two-valleys-distant]
      wheres: [crossroads, cursed meadow, distant hillside]
      natures: [field, quarry]
      themes:
        Ancient: "Old cuts still hang in the air. Running between Spaces costs 1 Harm.[[ Walking is safe.]]"
        Haunted: "Those {surveyor.he} has cut stand about in halves. They lean away from where {surveyor.he} will ride."
        Sacrificial: "Blood (1 Harm) spilled on any rock here draws the rider to it[[ for one pass]]."
      motifs:
        Horseman: "Hoofbeats arrive a full minute before the rider, along the exact line {surveyor.he} will take."
        Apparatus: "Everything that hangs swings out level, pointing to where {foe} will pass."
        Executioner: "Whoever stands in the path of {foe} feels a cold thread across the throat."
      tokens:
        - {name: "survey pin"}
        - {name: "chain link"}
        - {name: "plumb bob"}
      words:
        stone: [Gospel Stone, Gray Wether, Weeping Stone]
        years: [sixty, eighty, seventy]
      titles:
        - "The *Bounds* of {town}"
        - "The {town} *Line*"
        - "{surveyor.surname}'s *Chain*"
        - "The *Half* of {weaver.full}'s House"
        - "*Rogation* at {town}"
        - {text: "{surveyor.full} *Rides*", if: {motif: horseman}}
        - {text: "A True *Survey* of {town}", if: {motif: apparatus}}
        - {text: "*Neck* High at {town}", if: {motif: executioner}}
      subtitles:
        - "Cursed be he that removeth his neighbor's landmark"
        - "The shortest way between two stones"
      pitch:
        - "Something has always ridden around {town} by night[[, and the parish has slept well for it]]. This week it rode through a barn. Then through a bed."
        - "A cut has appeared in {town}, a hair wide and perfectly straight[[, through a wall, a table and a bed]]. Each morning there is another, nearer the church."
      story:
        - "{town} beheaded the surveyor **{surveyor.full}**[[ {years} years ago]]. {Surveyor.his} ghost, {foe}, rides the parish boundary[[ every hour of the night]]. {Surveyor.his} chain slices everything. Someone has carted off one marker, the {stone}. {Surveyor.his} ride there crosses the village.[[ Each dusk the stone is levered a little farther, and the cut creeps nearer the church.]]"
      rule:
        - "The rider goes straight from stone to stone.[[ Anyone on {surveyor.his} line tests Agility or takes 4 Harm, ignoring Armor.]] Any rock set on {a token} fools {surveyor.him}.[[ {Surveyor.he} rides to it, once.]]"
      questions:
        where: "Where is the {stone} now?"
        who: "Who is moving it?"
        how: "How can the rider be stopped?"
      clock:
        - {time: "Tonight", text: ["The line crosses the almshouse.[[ Five die.]]", "The line crosses the mill.[[ The miller loses both feet.]]"]}
        - {time: "Tomorrow", text: ["The parish stakes a vagrant on the line.[[ It changes nothing.]]", "A family flees by night, across the line.[[ Only the horse arrives.]]"]}
        - {time: "Third night", text: ["Everyone shelters in church[[, by {reeve}'s leave]]. The line runs down the nave."]}
      cast:
        - id: weaver
          building: cottage
          trades: {Tradesperson: "weaver", Farmer: "flax grower"}
          favors:
            Tradesperson: "Stretches red thread along tonight's line, so that nobody blunders onto it."
            Farmer: "Lends an ox, which can haul the stone a mile in an hour."
          manners:
            Grieving: "Speaks in measurements. Ask how far, how long, how deep."
            Frightened: "Never stands still. Walk beside {weaver.him}."
            Brave: "Goes out each midnight to look. Respects those who come."
          wants:
            Protect a community: "Leave to move {weaver.his} {girl:daughter} out[[, which {reeve} refuses]]."
            Seek revenge: "The hands that moved the stone."
          secret:
            - "The couple had changed sides of the bed[[ that night, because {weaver} was cold]]."
            - "{Weaver.he} heard hooves, rolled clear, and did not call out."
          ties:
            - {to: reeve, label: "tenant of", text: "Still pays {reeve} rent on both halves of the house."}
            - {to: herder, label: "turned away", text: "Would not help {herder} bury {herder.his} unbaptized son."}
          lines:
            - "Four inches. I have measured it over and over."
            - "The blanket didn't even fray."
        - id: reeve
          trades: {Noble: "reeve and {reeve:landlord}", Farmer: "reeve and landowner"}
          favors:
            Noble: "Orders twelve parishioners to go wherever the Rogues say, once."
            Farmer: "Lends a gold sovereign, to lay in the rider's way."
          manners:
            Haughty: "Carries a white staff. Yields to anything with a precedent."
            Cautious: "Points with a white staff. Talks only out of doors."
          wants:
            Obtain power: "Every tenant at home, and every custom observed."
            Collect a debt: "Every rent paid, cut or uncut."
          secret:
            - "{Reeve.he} sleeps outside the village[[, while evicting tenants who leave their beds]]."
            - "{Reeve.he} wears the murdered surveyor's watch[[, an heirloom]]."
          ties:
            - {to: smith, label: "whipped", text: "Whipped {smith} at each boundary stone, as custom teaches children."}
            - {to: herder, label: "refused", text: "Had {herder}'s unbaptized son buried outside the parish."}
          lines:
            - "A house unslept in is forfeit. I did not make the custom."
            - "No wolf, no bailiff, no soldier. Did you think that was free?"
        - id: herder
          building: cottage
          usually: she
          trades: {Farmer: "gooseherd", Mystic: "gooseherd and charmer"}
          favors:
            Farmer: "Lends a goose, which will not step where {surveyor.he} is about to ride."
            Mystic: "Charms one cut shut, undoing 4 Harm."
          manners:
            Somber: "Feathers in {herder.his} hair. Answers anyone who asks after {herder.his} dead baby."
            Strong: "Feathers in {herder.his} hair. Talks to whoever helps drive the geese."
          wants:
            Repay a debt: "{Herder.his} unbaptized baby reburied inside the parish.[[ {Reeve} forbids it.]]"
            Revolt against power: "{Reeve} ruined[[, for burying {herder.his} unbaptized baby outside the parish]]."
          secret:
            - "{Herder.he} slips across the line nightly[[, to lie on {herder.his} son's grave]]."
            - "{Herder.he} leaves oats for the horse.[[ It has begun slowing for {herder.him}.]]"
          ties:
            - {to: smith, label: "salves", text: "Dresses {smith}'s old scars with goose grease."}
            - {to: reeve, label: "curses", text: "Has not spoken to {reeve} since {herder.his} baby was buried."}
          lines:
            - "Only the parish dead rise on Judgment Day. Mine lies outside."
            - "Geese know. They won't step on {surveyor.his} line."
        - id: smith
          building: forge
          trades: {Tradesperson: "blacksmith", Soldier: "farrier and smith"}
          favors:
            Tradesperson: "Forges {a token} for each Rogue, good enough to fool the rider."
            Soldier: "Lends a sledgehammer, and stands by: advantage on one Will test."
          manners:
            Disfigured: "Whipped at each stone as a child, to remember them. Ask gently."
            Timid: "Whipped at each stone in childhood. Recites them if anyone shouts."
          wants:
            Destroy an evil: "An end to {reeve}'s boundary whippings."
            Explore the world: "To leave forever.[[ {Reeve} will not release the only smith.]]"
          secret:
            - "{Smith.he} forgot one stone as a child[[, and let {smith.his} twin take the whipping]]."
            - "{Smith.he} has forgotten one stone[[, and thinks all this is the punishment]]."
          ties:
            - {to: weaver, label: "shelters", text: "Hides {weaver}'s {girl:daughter} whenever children are fetched for the boundary whipping."}
            - {to: reeve, label: "fears", text: "Still takes off {smith.his} cap when {reeve} passes, and shakes."}
          lines:
            - "Thorn Stone, Ford Stone, Cold Stone. That one was my collarbone."
            - "My twin and I went round the stones together. I came back."
      mentioned:
        - {id: surveyor, usually: he}
        - {id: girl, usually: she, kin: weaver}
      culprits:
        - id: reeve
          story: "The reeve, **{reeve.full}**, moves the stone.[[ {Reeve.he} wants the village cleared for sheep. The leases end only when the tenants die.]]"
          secret: "{Reeve.he} moves the stone[[, and has already ordered the flock]]."
          accused: "Rings the parish bell, and names the Rogues as the stone movers."
          clues:
            - {at: weaver, text: "Next year's rent list was drawn up last week. It already omits those since killed."}
            - {at: smith, text: "A boy brought a white staff for mending, cracked from levering something heavy."}
            - {at: site, see: "A **rent roll** is weighted with a crowbar.", text: "Lines are ruled across it, dated ahead. All miss the landlord's own house."}
            - {at: road, text: "A drover is bringing six hundred sheep. {town}'s landlord promised him there would be room."}
        - id: herder
          story: "The gooseherd, **{herder.full}**, moves the stone.[[ {Herder.his} baby lies buried outside the parish, and {herder.he} believes that only parish dead are saved. In three more nights the boundary will take in his grave. {Herder.he} knows about the houses.]]"
          secret: "{Herder.he} moves the stone[[, alone, in a harness]]."
          accused: "Shows {herder.his} flayed shoulders. \"Three nights. Then do as you like.\""
          clues:
            - {at: reeve, text: "An unsigned note asked whether a grave would become parish ground, should the boundary move."}
            - {at: smith, text: "The empty socket was slick with goose grease[[, to start the stone sliding]]."}
            - {at: site, see: "A rope **harness** lies beside a child's cap.", text: "Bloody from hauling, and padded with goose down."}
            - {at: weaver, text: "Every dusk since this began, geese have wandered the street unpenned."}
        - id: smith
          story: "The smith, **{smith.full}**, moves the stone.[[ The parish whips its children at each marker, to teach them the boundary. {Smith}'s twin died of that lesson. {Smith} is aiming the rider at those who held the rods.]]"
          secret: "{Smith.he} moves the stone[[, and is saving the church for last]]."
          accused: "Kneels and bares {smith.his} back, from habit. Then runs for the stone."
          clues:
            - {at: reeve, text: "Every house cut held someone who whipped a pair of twins round the boundary."}
            - {at: herder, text: "{Herder.he} heard someone hauling in the dark, reciting the stones in a whipped child's singsong."}
            - {at: site, see: "A set of iron **rollers** lies in the weeds.", text: "New forged, with the same punch mark as every horseshoe in {town}."}
            - {at: weaver, text: "The forge has been cold each dusk since this began[[, and its chain hoist is gone]]."}
      twists:
        - id: fever
          story: "Plague has reached the neighboring parishes. Its carriers dare not cross the rider's boundary.[[ If {surveyor.he} is laid to rest, nothing keeps them out.]]"
          topics: [plague]
          evidence: {see: "A dead **peddler** lies here in two halves.", text: "He has plague sores. His note: *Every parish is dying but {town}.[[ Only the rider keeps us out.]]*"}
          ending:
            - name: "A Closed Parish"
              topics: [plague]
              text: "Haul the stone home, and keep the rider.[[ Show {reeve} the peddler's note, and the roads are watched by day. The plague stays out. {Culprit} is made to burn the dead.]]"
              price: "The sick come begging[[, carrying children,]] and die on the line."
        - id: true-line
          story: "Half of {town} stands on stolen common land.[[ The surveyor was killed for proving it. {Surveyor.he} will rest if the stone is set where {surveyor.his} field book says.]]"
          evidence: {see: "The surveyor's **field book** lies wrapped in oilskin.", text: "It marks the stone's true place. *Half {town} is stolen common.*[[ {Surveyor.his} ghost has added: *Set this right, and I can rest.*]]"}
          ending:
            - name: "The True Line"
              text: "Haul the stone where the book says. The rider rests.[[ The county reclaims the common, and jails {culprit}.]]"
              price: "Twenty families lose their homes[[, {weaver}'s first]]."
        - id: footing
          story: "Once the stone is found, the parish will bury {weaver}'s {girl:daughter} **{girl}** under it.[[ A stone set on a living person can never be moved again.]]"
          topics: [harm to children]
          evidence: {see: "A small white **smock** is hidden here, newly sewn.", text: "A note: *For {girl} {weaver.surname}, when the stone comes home.[[ A living body fixes it forever. Any age serves.]]*"}
          ending:
            - name: "The Footing"
              text: "Show {weaver} the smock, and {weaver.he} takes {girl}'s place.[[ The stone is hauled home, and never moves again. The {girl:girl} grows up next door to {culprit}.]]"
              price: "The Rogues must lower the stone on {weaver}[[, slowly, or it will not sit true]]."
      solutions:
        - id: crossed
          story: "To end it, make the rider cross {surveyor.his} own chain.[[ Have {smith} forge four {token.plural}. Set rocks on them in a figure eight, in {heart}. Test Agility to place the last as {surveyor.he} comes. On a Miss {surveyor.he} is destroyed, but {surveyor:takes} off your hand.]]"
          favors:
            smith: "Forges the four {token.plural}, for anyone who swears that no child will be whipped round the stones again."
          answer: "Set four rocks in a figure eight, so {surveyor.he} crosses {surveyor.his} own chain."
          clues:
            - {at: smith, text: "Rocks set in a figure eight would kill the rider.[[ {Smith.he} could forge the four {token.plural} needed.]]"}
            - {at: herder, text: "At the sharpest corner {surveyor.he} grazes {surveyor.his} own trailing chain, and {surveyor:screams}."}
            - {at: site, see: "A horse's **ear** lies at a hairpin turn.", text: "The rider turned too tightly, and met {surveyor.his} own chain. Nothing else has marked {surveyor.him}.", topics: [harm to animals]}
            - {at: road, text: "Children lay four pebbles in a figure eight, singing, \"Cross {surveyor.his} track, {surveyor.he} won't come back.\""}
          ending:
            - name: "The Figure Eight"
              text: "{Surveyor.he} crosses {surveyor.his} chain, and rides on a little, in slices.[[ Nothing is cut again, and {culprit} is left to the bereaved.]]"
              price: "{town} has lost its guard.[[ Wolves and press gangs come by winter.]]"
              unless: {twist: fever}
            - name: "The Figure Eight"
              text: "{Surveyor.he} crosses {surveyor.his} chain, and rides on a little, in slices.[[ Nothing is cut again, and {culprit} is left to the bereaved.]]"
              price: "The plague walks in within the week."
              if: {twist: fever}
        - id: head
          story: "To end it, return the surveyor's head. It is sealed inside the {stone}.[[ Borrow {smith}'s sledgehammer, and break it out. Stand on the line, hold up the head, and test Will. On a Miss {surveyor.he} still takes it, but {surveyor:rides} through you: 4 Harm.]]"
          favors:
            smith: "Lends the sledgehammer, to anyone who swears that no child will be whipped round the stones again."
          answer: "Break {surveyor.his} head out of the stone; offer it on the line."
          clues:
            - {at: reeve, text: "The old accounts show a payment for sealing a head inside the {stone}[[, *lest {surveyor.he} see, and stop*]]."}
            - {at: weaver, text: "The rider groped about the bed, as if for a head. Then toward the {stone}."}
            - {at: heart, see: "Gray **hair** grows from a crack in the stone.", text: "Within, a voice counts yards. The rider reaches toward it, every pass."}
            - {at: road, text: "A headless scarecrow stands uncut on the line. The rider stopped to take its turnip."}
          ending:
            - name: "Sight"
              text: "The rider dons {surveyor.his} head, sees the houses, and dismounts forever.[[ {Surveyor.he} asks {culprit} who was in them.]]"
              price: "{Surveyor.he} names {surveyor.his} killers.[[ The six still living were children then, and are hanged.]]"
              unless: {twist: fever}
            - name: "Sight"
              text: "The rider dons {surveyor.his} head, sees the houses, and dismounts forever.[[ {Surveyor.he} asks {culprit} who was in them.]]"
              price: "The plague walks in within the week."
              if: {twist: fever}
        - id: witness
          story: "To end it, have twelve parishioners confess the murder in {heart}, by night.[[ They come if {reeve} orders it, or if {weaver} begs them. As the rider charges, test Will to hold them steady. On a Miss they finish the confession, but {surveyor.he} cuts down three.]]"
          favors:
            reeve: "Orders twelve parishioners to confess, if the Rogues sign a paper laying any fine on the tenants alone."
            weaver: "Begs twelve neighbors into confessing, once the Rogues have found {girl} a bed far from the line."
          answer: "Have twelve parishioners confess {surveyor.his} murder at the stone, by night."
          clues:
            - {at: reeve, text: "In law, twelve parishioners swearing at a stone can close any survey[[, provided they conceal nothing]]."}
            - {at: smith, text: "Every year the parish swears, \"We never saw the surveyor.\" That night the rider screams."}
            - {at: site, see: "{Surveyor.his} **commission** is nailed to a stake.", text: "{Surveyor.his} ghost has added: *I ride until twelve of the parish tell me the truth.*"}
            - {at: road, text: "A drunk once blurted, \"We killed you.\" The rider halted, he says, and scratched *eleven more.*"}
          ending:
            - name: "Perambulation"
              text: "The twelve confess. The rider writes it down, and leaves forever.[[ {Surveyor.his} report names {culprit}, and {town} sleeps again.]]"
              price: "The county fines {town} into beggary."
              unless: {twist: fever}
            - name: "Perambulation"
              text: "The twelve confess. The rider writes it down, and leaves forever.[[ {Surveyor.his} report names {culprit}, and {town} sleeps again.]]"
              price: "The plague walks in within the week."
              if: {twist: fever}
      where-clues:
        - {at: weaver, text: "The rider's chain left {trace} in the cut through {weaver.his} bed."}
        - {at: smith, text: "Ear to the anvil, {smith.he} can hear the stone being dragged, and {sound}."}
        - {at: reeve, text: "From the church tower, {reeve.he} saw the rider's lantern turn beside {sight}."}
        - {at: herder, text: "One goose followed the drag marks, and came home trailing {trace}."}
        - {at: road, text: "A gate lies sliced. Hoofprints returning past it hold {trace}."}
      hook:
        - "**{weaver.full}** shows a bed in two pieces. \"My {weaver:wife/husband} lay there.[[ The headless rider always kept to our boundary.]] Someone has moved a boundary stone.[[ I found {a token} in the cut. I still have our {girl:daughter}, {girl}.]]\""
        - "**{weaver.full}** points. \"The headless rider went through my bed, and my {weaver:wife/husband}. Someone has moved a boundary stone.[[ Our {girl:daughter} {girl} was four inches away.]]\""
      deadline:
        - "In three nights the cuts reach the church, the last refuge."
        - "Every night costs a house. In three nights, the church."
      withheld:
        - "The parish murdered the rider.[[ Every child is told at seven.]]"
        - "Two strangers were hired already.[[ They were buried in four boxes.]]"
      actions:
        Track:
          task: ["Trace the missing {stone}, and put it back where it belongs."]
          thing:
            - {see: "**Sledge ruts** divide here.", text: "The fresh ruts lead to {onward}. The old ruts lead to {astray}."}
          ending:
            - name: "As It Was"
              text: "Haul the stone home. The rider returns to {surveyor.his} old line.[[ It takes a day, with an ox or six helpers. The parish guards the stone against {culprit}.]]"
              price: "The children are whipped twice as hard[[, so that nobody forgets again]]."
        Punish:
          task: ["Stop whoever is moving the stone, and give them the old penalty: burial on the line."]
          thing:
            - {see: "A narrow **pit** has a collar of oak.", text: "Stone movers were buried here to the neck.[[ Shown evidence of who is guilty, the parish will use the pit again.]]", topics: [burial alive]}
          ending:
            - name: "The Old Penalty"
              text: "{Culprit} is planted in the pit, and the rider passes.[[ The parish hauls the stone home.]]"
              price: "Next midnight there are two riders."
        Revolt:
          task:
            - "Stop the cuts. Find the tenants who fled, and lead them to seize the stone."
          thing:
            - {see: "Nine runaway **tenants** hide here, with their bedding.", text: "Test Diplomacy, and they will haul the stone anywhere.[[ On a Miss they still help, but one of them warns {reeve}, who arrives with four men.]]"}
          ending:
            - name: "Aimed"
              text: "The tenants haul the line off their homes, onto {reeve}'s.[[ By morning they have no landlord, and they guard the stone themselves.]]"
              price: "The servants were inside.[[ And now everyone knows how it is done.]]"
      motivations:
        out of revenge or punishment: "{pay} coins, saved for an old age together."
        in service to duty: "{pay} coins from the poor box[[, and graves inside the parish, if needed]]."
        to claim power: "{pay} coins, and any land the new boundary gains."
      aid:
        - "{Weaver} gives a gold wedding ring. Laid on the line, it turns the rider back for an hour."
        - "{Weaver} gives forty yards of red thread, for marking {surveyor.his} line: advantage on dodging {surveyor.him}."
      opposition:
        - "{Culprit} puts {a token} under the Rogues' hearthstone tonight, bringing the rider through their room. Anyone keeping watch hears {surveyor.him} in time."
        - "{Culprit} limes a false line beside the true one. Whoever trusts it has disadvantage on dodging the rider."
      settlement:
        - "Parallel cuts cross the village. In one lies {a token}. Few flee, because the reeve confiscates any house left empty overnight."
        - "Half a cottage stands, {a token} on its step. Most tenants stay, because the reeve confiscates any house left empty overnight."
      rumors:
        true:
          - "Set a rock on {a token}, and {surveyor.he}'ll ride to it. Once."
          - "A hare sat an inch off {surveyor.his} line, and went on eating."
          - "{Surveyor.he} cuts from the cellar to the weathercock. Lying flat won't help."
          - "The cuts only move at dusk. Somebody does it before supper."
          - "{Surveyor.he} will not ride over gold. As if we had enough."
        false:
          - "{Surveyor.he} takes only sinners."
          - "{Surveyor.he} can't pass through a church."
          - "The stone walks by itself, to drink."
          - "The next parish moved it. We should burn them out."
      waypoints:
        - name: "The Standing Cow"
          topics: [harm to animals]
          place: Fields
          text: "A halved **cow** still stands, blocking the path. Go round, losing an hour, or push past[[ and take a Fear Token as she opens]]."
        - name: "The Socket"
          place: Cairn
          text: "In the stone's **socket** lies {a token}, under an old cut. Taking it costs 1 Harm."
        - name: "The Lesson"
          place: Trail
          text: "A **man** whips a boy, to teach him the boundary. Intervene, and the boy guides you[[: advantage on Venture. The man strikes once, for 1 Harm]]."
        - name: "The Sliced Bridge"
          place: Bridge
          text: "A **footbridge** has been cut lengthwise. Wade, losing an hour, or test Agility to cross.[[ On a Miss the halves part; take 2 Harm.]]"
      kinds: [field, quarry]
      heart-rooms: [pasture, stones, quarry-floor, stone-yard]
      hearts:
        - name: "The Turning Point"
          look: "The {stone} sits on a sledge, at the tip of two long cuts."
          things:
            - see: "A worn **rope** is tied to the sledge."
              text: "{Culprit} drags it a few yards each dusk.[[ The rider follows three rounds later, and then hourly. Six people or an ox can take the stone away.]]"
              test: {skill: strength, to: "lever the stone a yard", success: "{surveyor.his} next pass misses whomever you choose.", complication: "that, but it crushes a foot; 1 Harm.", miss: "it slides onto you; 2 Harm."}
          table:
            name: "Each round as {surveyor.he} comes"
            rows:
              - "The sledge starts downhill. Test Strength, or take 2 Harm."
              - "Mist hides the line: disadvantage on dodging."
              - "{Culprit} throws a rock and {a token} at a Rogue's feet."
              - "{Girl} has followed the Rogues. {Girl.he} is standing on the line."
        - name: "The Closing Error"
          look: "The {stone} leans amid a hundred lesser rocks. The ground between is scored with cuts."
          things:
            - see: "Dozens of **{token.plural}** glint among the rocks."
              text: "These decoys guard the stone. Hourly after dark, the rider zigzags among them[[, then resumes {surveyor.his} line]]."
              test: {skill: investigation, to: "work out {surveyor.his} route", success: "everyone has advantage on dodging {surveyor.him}.", complication: "only you do.", miss: "you have it backward; disadvantage on your first dodge."}
            - see: "A **crowbar** juts from under the stone."
              text: "{Culprit} levers it each dusk[[, and hides among the decoys if disturbed]]. Six people or an ox can take it away."
          table:
            name: "Each round {surveyor.he} rides (dodge, or 4 Harm)"
            rows:
              - "Between two Rogues who are touching."
              - "Through whatever gives light."
              - "Across the way out."
              - "To the pebble in a Rogue's shoe."
      spaces:
        - name: "The Halved Fold"
          room: Poor Chamber
          detail: Bloody
          look: "A shepherd's hut of turf, parted down the ridge. One half is swept and lived in."
          things:
            - see: "A **shepherd** holds his own side shut."
              text: "He has not dared move since the rider passed."
              test: {skill: healing, to: "stitch him", success: "he lives, and gives you {a token}.", complication: "he gives it, then lets go.", miss: "he opens; take a Fear Token."}
        - name: "The Rods"
          room: Shrine
          detail: Wooden
          look: "Peeled willow rods stand in sheaves, a sheaf a year. Each bears a child's name."
          things:
            - see: "One **rod** has rooted."
              text: "Whoever is struck with it (1 Harm) may learn the line by heart."
              test: {skill: will, to: "bear the blow", success: "you have advantage on dodging the rider.", complication: "that, but take a Fear Token.", miss: "you learn nothing, and strike the nearest Rogue."}
        - name: "The Surveyor's Camp"
          room: Workshop
          detail: Abandoned
          look: "A tripod, a stool, two cups. {Surveyor.he} had poured one for {surveyor.his} visitors."
          things:
            - see: "{Surveyor.his} **sighting glass** still turns."
              text: "Through it, {surveyor.his} line shows as a wire of light."
              test: {skill: crafting, to: "remove it", success: "it unscrews whole.", complication: "cracked; good for three looks.", miss: "you see {surveyor.him} looking back; Suffer Fate."}
        - name: "The Spare Stones"
          room: Storeroom
          detail: Stone
          look: "Six markers lie ready dressed. Each is hollowed beneath, about the size of a crouching child."
          things:
            - see: "A **hand sledge** is sunk in the mud."
              text: "With it, two Rogues can haul any stone."
              test: {skill: strength, to: "free it", success: "it comes free.", complication: "that, but it shrieks: disadvantage on Stealth.", miss: "a marker topples; 2 Harm."}
        - name: "The Watering"
          room: Pool
          detail: Uncanny
          look: "A pond in two halves, with a dry slot between. It has not closed."
          things:
            - see: "A **sovereign** shines in the slot."
              text: "Pure gold. {Surveyor.his} hoofprints stop short of it, and leap."
              test: {skill: agility, to: "snatch it", success: "it is yours, to lay in {surveyor.his} way.", complication: "that, but the water takes your pack.", miss: "the edge is still sharp; 2 Harm."}
        - name: "The Straight Way"
          room: Passage
          detail: Tracks
          look: "A trench one horse wide. One hairline runs down the middle."
          things:
            - see: "A surveyor's **pouch** lies halfway along."
              text: "Even by day, the old cut in the air draws blood."
              test: {skill: exploration, to: "edge along to it", success: "it holds {a token} and 6 coins.", complication: "that, but your pack is halved; decrease Ud.", miss: "2 Harm."}
        - name: "The Place of Lanterns"
          room: Grave
          detail: Past
          look: "Forty rusted lanterns stand in a ring, just where the parish set them down."
          things:
            - see: "In the middle are a **block** and a hay knife."
              text: "The surveyor died here. The handle is notched with family marks."
              test: {skill: investigation, to: "read them", success: "every family struck once; saying so gives advantage on Diplomacy in {town}.", complication: "that, but take a Fear Token.", miss: "the knife turns; 2 Harm."}
        - name: "The Scored Slab"
          room: Gallery
          detail: Carved
          look: "A fallen slab bears the parish map. Each night's ride has scratched itself across it."
          things:
            - see: "Surveyor's **figures** run down the edge."
              text: "They give {surveyor.his} pace, in chains and links."
              test: {skill: lore, to: "work the sum", success: "you know {surveyor.his} timing; advantage on one test as {surveyor.he} comes.", complication: "that, after an hour.", miss: "you are a minute out; disadvantage instead."}
        - name: "The Offerings"
          room: Ritual
          detail: Symbol
          look: "Corn dolls hang along a rail, one for each harvest. None has a head."
          things:
            - see: "A **bowl** of coins stands beneath them."
              text: "The parish's conscience money. Taking it needs the old boundary prayer."
              test: {skill: lore, to: "recite it", success: "take 9 coins.", complication: "that, but the dolls turn; 1 Fear Token.", miss: "a thread of air cuts you; 2 Harm."}
        - name: "The Sliced Thicket"
          room: Tunnel
          detail: Overgrown
          look: "Thorn roots and boulders stand packed together, every one cut through and not yet fallen."
          things:
            - see: "The surveyor's **satchel** hangs deep inside."
              text: "A breath could bring everything down."
              test: {skill: exploration, to: "find a way in", success: "it holds four {token.plural} and a hammer.", complication: "you snatch only the hammer.", miss: "it all slides; 2 Harm."}
        - name: "The Hauler's Rest"
          room: Transition
          detail: Abandoned
          look: "The stone stood here one night. It has left a pit, and two cuts meeting."
          things:
            - see: "**Footprints** circle the pit."
              text: "Someone sat here afterward, facing {town}, and listened."
              test: {skill: investigation, to: "read them", success: "one person, who comes at dusk; advantage on an ambush.", complication: "that, but it takes an hour.", miss: "you step on the cut; 2 Harm."}
      signs:
        - {see: "An **anvil** lies in two, mirror bright.", text: "Someone hid behind it. Armor does not count on the line."}
        - {see: "A **foxglove** stands whole beside a severed boulder.", text: "The two are an inch apart. The rider never leans or reaches."}
        - {see: "A **cairn** of pebbles covers {a token}.", text: "Hoofprints swerve to it, turn and go on."}
        - {see: "An **owl** lies here in two neat parts.", text: "It was flying. There is no over or under, only aside."}
      threats:
        - id: chainman
          plate: Headless Rider & Demon Steed, Eyeless
          creature: "Headless Rider & Demon Steed"
          pronouns: he
          called: [the Surveyor, the Chainman]
          look:
            - {text: "A brown coat, buttoned to the stump. Behind {surveyor.him}, a singing chain.[[ The horse's eyes are sewn shut.]]", topics: [harm to animals]}
          wants: ["To finish the survey, and go home to {surveyor.his} wife."]
          tactics:
            - "{Surveyor.he} never chases. {Surveyor.he} throws a rock behind any attacker, and rides for it next round: test Agility or take 4 Harm."
          weakness: ["Gold on {surveyor.his} line turns {surveyor.him} back for an hour.[[ It crumbles. Common coins are silver. Slain, {surveyor.he} returns next dusk.]]"]
        - id: warden
          plate: none
          creature: "Headless Rider & Demon Steed"
          pronouns: he
          called: [Old Straight, the Warden]
          look:
            - "Wreathed in years of harvest straw, a chain dragging from {surveyor.his} neck.[[ Wrens nest in the collar.]]"
          wants: ["That nothing cross {surveyor.his} line. {Surveyor.he} no longer remembers why."]
          tactics:
            - "{Surveyor.he} ignores bystanders. {Surveyor.he} rings any attacker with stones for two rounds, then rides through: test Agility or take 4 Harm."
          weakness: ["Gold on {surveyor.his} line turns {surveyor.him} back for an hour.[[ It crumbles. Common coins are silver. Slain, {surveyor.he} returns next dusk.]]"]
      fates:
        waste:
          - "A pack parts in two, silently. Decrease Ud."
          - "Every candle has been halved lengthwise. Decrease Ud."
        complication:
          - "You follow an old cut by mistake. Lose an hour."
          - "Hooves. Test Agility, or whatever you hold is halved."
        loss:
          - "A weapon, held out too far, is halved, and ruined."
          - "A Rogue's purse is sliced open. Lose d6 coins."
        danger:
          - "A tree, cut days ago, falls. Test Agility or take 2 Harm."
          - "Last night's cut is still sharp. Take 2 Harm."
        adversary:
          - "Four masked parishioners (Rank {minion-rank} together), silencing strangers with rods."
          - "The front half of a mastiff (Rank {minion-rank}), still guarding."
        fear:
          - "A red thread circles your wrist. Don't move. Take a Fear Token."
          - "You know every stone's name, and each hurts. Take a Fear Token."
      treasure:
        - "The surveyor's silver compass (20 coins), and {surveyor.his} unspent fee of {3d6+10} coins."
        - "A yard of the surveyor's chain, which cuts any bar once, and {3d6+10} coins left as offerings."
      relics:
        - see: "A **willow whistle** is tied to a stake."
          powers:
            Hint: "It sounds by itself when its bearer stands on the line[[, in a whipped child's voice, spoiling any Stealth]]."
            Detain: "Blown, it halts any horse for a round.[[ The blower takes a willow welt: 1 Harm.]]"
        - see: "Half a **horseshoe** lies here, still warm."
          powers:
            Gallop: "Its bearer can run as fast as a horse[[, but only dead straight, until something stops them]]."
            Seek: "It slides toward the rider, wherever {surveyor.he} is.[[ Each use, {surveyor.he} learns where you are.]]"
        - see: "The surveyor's **dividers** stand upright in the ground."
          powers:
            Traverse: "Walked across a map, they move you one Space[[, straight through everything, for 1 Harm]]."
            Destroy: "A line scratched with them parts any object[[, at the next midnight, and no sooner]]."
      milestones:
        - "Find the {stone}."
        - "Name who moved it."
        - "Stand an inch from the line as {surveyor.he} passes."
        - "Aim {surveyor.him}."
        - "Give {town} one whole night."
      handouts:
        - title: "The Children's Lesson"
          form: verse
          lines:
            - "Thorn to Ford and Ford to Cold,"
            - "Beat me young, I'll know it old."
            - "Stone to stone and straight between,"
            - "Never stand where {surveyor.he} has been."
        - title: "Custom of the Manor"
          form: notice
          lines:
            - "A house unslept in one night is forfeit."
            - "A house divided pays as two."
            - "Who moves a stone shall be set in its place."
        - title: "Never Posted"
          given: "once the Rogues have learned how the surveyor died"
          form: letter
          lines:
            - "My dear,"
            - "One more day's chaining and I have done. The people were sullen at first, but tonight they have all come up to my camp together, with lanterns. I believe it is some kind of festival."
            - "{surveyor}"
