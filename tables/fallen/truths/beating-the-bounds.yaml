# A headless surveyor rides the parish boundary, and someone is moving one of the stones.

truths-rumors-of-a-dangerous-curse:
  kind: truth
  add:
    - id: beating-the-bounds
      about: A headless surveyor cuts whatever lies on the boundary, and someone is moving a stone
      tone: grim
      topics: [blood, harm to children]
      weathers: [clear, mist, cloud]
      wheres: [crossroads, cursed meadow, distant hillside]
      natures: [field, barrow, quarry]
      themes:
        Ancient: "Older lines cross here. Walking straight between two Spaces costs 1 Harm[[, a thin cut]]. Weave."
        Haunted: "Those he has cut stand about in halves. They lean away from where he will ride."
        Sacrificial: "Blood spilled on any rock here makes it a boundary stone until dawn."
      motifs:
        Horseman: "Hoofbeats arrive a full minute before {foe}, along the exact line he will take."
        Apparatus: "Everything that hangs swings out level, pointing to where {foe} will pass."
        Executioner: "Whoever stands in the path of {foe} feels a cold thread across the throat."
      tokens:
        - name: "brass survey pin"
        - name: "chain link"
        - name: "plumb bob"
      words:
        stone: ["Gospel Stone", "Gray Wether", "Weeping Stone"]
        years: ["Sixty", "Eighty", "Seventy"]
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
        - "Something has always ridden around {town} at midnight[[, and the parish has slept well for it]]. On Monday it rode through a barn. On Tuesday, a bed."
        - "A cut has appeared in {town}, a hair wide and perfectly straight[[, through a wall, a table and a man]]. Each morning there is another, nearer the church."
      story:
        - "[[{years} years ago ]]{town} beheaded surveyor **{surveyor.full}**. He rides its boundary nightly[[, and his measuring chain cuts down intruders]]. Someone is dragging one marker, the {stone}, farther each dusk, so his line sweeps through houses.[[ Putting it back is useless: he distrusts an emptied socket.]]"
        - "**{surveyor.full}** came to survey {town}, and was beheaded[[ with a hay knife]]. He rides its boundary nightly[[, his measuring chain slicing whatever lies across]]. Now someone keeps moving one marker, the {stone}, and his line crosses the village.[[ He will not trust its old socket again.]]"
      rule:
        - "The rider goes straight between stones, cutting everything.[[ An inch aside is safe.]] Set any rock on {a token}, and he detours there[[: he can be aimed]]."
      questions:
        where: "Where is the {stone} now?"
        who: "Who is moving it?"
        how: "How can the rider be stopped?"
      clock:
        - time: "Tonight"
          text:
            - "The line crosses the almshouse.[[ Five beds stand in a row.]]"
            - "The line crosses the inn[[, and the Rogues' room]]."
        - time: "Tomorrow"
          text:
            - "The parish stakes a vagrant on the line.[[ It changes nothing.]]"
            - "A family flees by night, across the line.[[ The horse arrives.]]"
        - time: "Saturday"
          text:
            - "Everyone shelters in church. The line runs down the nave."
      cast:
        - id: weaver
          trades: {Tradesperson: "weaver", Farmer: "flax grower"}
          manners:
            Grieving: "Speaks in measurements. Ask how far, how long, how deep."
            Frightened: "Never stands still. Walk beside {weaver.him}."
            Brave: "Goes out each midnight to look. Respects those who come."
          wants:
            Protect a community: "Somewhere to lay {weaver.his} daughter down tonight."
            Seek revenge: "The hands that moved the stone."
          secret:
            - "They had changed sides of the bed[[ that night, because {weaver} was cold]]."
            - "{Weaver.he} heard hooves, rolled clear, and did not call out."
          ties:
            - {to: reeve, label: "tenant of", text: "Still pays {reeve} rent on the whole house."}
            - {to: herder, label: "turned away", text: "Would not help {herder} carry her son's coffin."}
          lines:
            - "Four inches. I have measured it over and over."
            - "The blanket didn't even fray."
        - id: reeve
          trades: {Noble: "reeve and landlord", Farmer: "reeve and landowner"}
          manners:
            Haughty: "Carries a white staff. Yields to anything with a precedent."
            Cautious: "Points with a white staff. Talks only out of doors."
          wants:
            Obtain power: "Order kept, and no word reaching the county."
            Collect a debt: "Every rent paid, cut or uncut."
          secret:
            - "{Reeve.he} sleeps down the well[[, while forbidding tenants to leave their beds]]."
            - "{Reeve.his} own family keeps the knife that beheaded the surveyor[[, and oils it]]."
          ties:
            - {to: smith, label: "whipped", text: "Held the rod when {smith} was taught the stones."}
            - {to: herder, label: "refused", text: "Refused {herder}'s son a churchyard grave."}
          lines:
            - "A house unslept in is forfeit. I did not make the custom."
            - "No wolf, no bailiff, no soldier. Did you think that was free?"
        - id: herder
          pronouns: she
          trades: {Farmer: "gooseherd", Mystic: "gooseherd and charmer"}
          manners:
            Somber: "Feathers in her hair. Answers those who ask her dead son's name."
            Strong: "Lost a son. Will talk to whoever helps drive the geese."
          wants:
            Repay a debt: "Prayers for her son, buried outside the parish."
            Revolt against power: "Her son's grave counted as parish ground."
          secret:
            - "She slips across the line nightly[[, to lie on her son's grave]]."
            - "She leaves oats for the horse.[[ It has begun slowing for her.]]"
          ties:
            - {to: smith, label: "salves", text: "Dresses {smith}'s old scars with goose grease."}
            - {to: reeve, label: "curses", text: "Has not spoken to {reeve} since the burial."}
          lines:
            - "Only parish dead rise on the Day. Parson said."
            - "Geese know. They won't step over it."
        - id: smith
          trades: {Tradesperson: "blacksmith", Soldier: "farrier and smith"}
          manners:
            Disfigured: "Whipped at each stone as a child, to remember them. Ask gently."
            Timid: "Whipped at each stone in childhood. Recites them if anyone shouts."
          wants:
            Destroy an evil: "No child whipped round the bounds again."
            Explore the world: "To cross the boundary once, without being sick."
          secret:
            - "{Smith.he} shoes the horse every quarter[[, blindfolded, and is paid in old money]]."
            - "{Smith.he} has forgotten one stone[[, and thinks all this is the punishment]]."
          ties:
            - {to: weaver, label: "shelters", text: "Hides {weaver}'s daughter at the forge whenever the elders call."}
            - {to: reeve, label: "fears", text: "Still takes off {smith.his} cap when {reeve} passes, and shakes."}
          lines:
            - "Thorn Stone, Ford Stone, Cold Stone. That one was my collarbone."
            - "There were two of us went round that year."
      mentioned:
        - {id: surveyor, pronouns: he}
      culprits:
        - id: reeve
          story: "Reeve **{reeve.full}** moves it to clear the village for sheep.[[ The leases cannot be broken, but they end with the tenants' lives.]]"
          secret: "{Reeve.he} moves the stone[[, and has already ordered the flock]]."
          accused: "Rings the parish bell, and names the Rogues as the stone movers."
          clues:
            - {at: weaver, text: "The landlord had the new tenancy list drawn up on Monday, without those who died Tuesday."}
            - {at: smith, text: "Someone's white staff came for mending, cracked from levering something heavy."}
            - {at: site, see: "A **rent roll** is weighted with a crowbar.", text: "Lines are ruled across it, dated ahead. All miss the landlord's own house."}
            - {at: road, text: "A drover is bringing six hundred sheep for the reeve. He was told there'd be room."}
        - id: herder
          story: "Gooseherd **{herder.full}** is dragging it past her son's outcast grave, to bring him into the parish.[[ She knows about the houses. She has ninety yards to go.]]"
          secret: "She moves the stone[[, alone, in a harness]]."
          accused: "Shows her flayed shoulders. \"Until Saturday. Then do as you like.\""
          clues:
            - {at: reeve, text: "One person asked whether a grave outside the parish would count, should the boundary change."}
            - {at: smith, text: "The empty socket was slick with goose grease[[, to start the stone sliding]]."}
            - {at: site, see: "A rope **harness** lies beside a small grave.", text: "Bloody, and padded with goose down. The drag marks are making for that grave."}
            - {at: weaver, text: "The geese have gone unpenned every dusk since this began.[[ Their keeper cannot lift her arms.]]"}
        - id: smith
          story: "Blacksmith **{smith.full}** is aiming the line at those who whip children to teach them the boundary.[[ {Smith.his} twin died of that lesson. Innocents share their beds, and {smith.he} knows it.]]"
          secret: "{Smith.he} moves the stone[[, and has four houses left]]."
          accused: "Kneels and bares {smith.his} back, from habit. Then runs for the stone."
          clues:
            - {at: reeve, text: "Every house cut held someone who whipped the children one year. One of those children lived."}
            - {at: herder, text: "She heard someone hauling in the dark, reciting the stones in a whipped child's singsong."}
            - {at: site, see: "A set of iron **rollers** lies in the weeds.", text: "New forged, with the same punch mark as every horseshoe in {town}."}
            - {at: weaver, text: "The forge has been cold each dusk since Monday[[, and its chain hoist is gone]]."}
      twists:
        - id: fever
          story: "Plague has emptied every neighboring parish. Only the rider keeps it out of {town}."
          topics: [plague]
          evidence: {see: "Dead **rats** lie in a drift, all halved.", text: "All were heading for {town}, all plague-swollen. Beyond the boundary, no chimney smokes."}
          ending:
            - name: "A Wider Parish"
              text: "Reset every stone clear of the houses, and let him ride."
              price: "The sick come begging[[, carrying children,]] and die on the line."
        - id: true-line
          story: "The old boundary was the lie. Half of {town} stands on a poorer village's common[[, and the surveyor died for proving it]]."
          evidence: {see: "The surveyor's **field book** lies wrapped in oilskin.", text: "*Stones false. Half {town} belongs to Thin Acre, where they starve. Shall report tomorrow.*"}
          ending:
            - name: "The True Line"
              text: "Set the stones by his book. He rides once, and is done.[[ Thin Acre comes with handcarts.]]"
              price: "Twenty families lose their homes[[, {weaver}'s first]]."
        - id: footing
          story: "The elders mean to reset the stone the old way, upon a child.[[ The lot has fallen on the weaver's daughter.]] It would work."
          topics: [harm to children]
          evidence: {see: "A small white **smock** is hidden here, newly sewn.", text: "With it, a lot marked *{weaver.surname}*, and a note: *Under the stone, living, as before.*"}
          ending:
            - name: "The Footing"
              text: "An adult may lie there instead, if willing. The old line holds.[[ The stone mover would do.]]"
              price: "The Rogues must lower the stone[[, slowly, or it will not sit true]]."
      solutions:
        - id: crossed
          story: "To end it, set four stones so that the rider's line crosses itself.[[ His own trailing chain will cut him. Someone must place the last as he comes.]]"
          answer: "Set stones close, so that he rides across his own chain."
          clues:
            - {at: smith, text: "The first rule of the stones: the line must never cross itself.[[ Nobody says why.]]"}
            - {at: herder, text: "At the sharpest corner he grazes his own trailing chain, and screams."}
            - {at: site, see: "A horse's **ear** lies at a hairpin turn.", text: "He turned too tightly, and met his own trailing chain. Nothing else has marked him."}
            - {at: road, text: "Children lay pebbles in a figure eight, singing, \"Cross his track and he won't come back.\""}
          ending:
            - name: "The Figure Eight"
              text: "He hears his own chain ahead, and cannot swerve.[[ Horse and rider go on a little way, in slices.]]"
              price: "Whoever set the last stone loses the fingers[[ of that hand]]."
        - id: head
          story: "To end it, free the surveyor's head from inside the {stone}, and return it.[[ The giver must stand on the line, and hold it up.]]"
          answer: "Break his head out of the stone; offer it on the line."
          clues:
            - {at: reeve, text: "The {stone} is mortar, cast around something head-sized[[, the old accounts say,]] *lest he see, and stop.*"}
            - {at: weaver, text: "The rider picked up the severed head, and tried it on.[[ Then he felt his way toward the {stone}.]]"}
            - {at: heart, see: "Gray **hair** grows from a crack in the stone.", text: "Within, a voice counts yards. The rider reaches toward it, every pass."}
            - {at: road, text: "A scarecrow on the line stands uncut. He stopped for its turnip head, and took it."}
          ending:
            - name: "Sight"
              text: "He puts it on, sees the houses, and dismounts.[[ He asks who was in them.]]"
              price: "He remembers who killed him[[, and their grandchildren have the same faces]]."
        - id: witness
          story: "To end it, walk twelve parishioners along the old boundary at midnight, confessing the murder.[[ Sworn witness outranks any stone. Nobody may break line as he comes.]]"
          answer: "Have twelve parishioners walk the old boundary at midnight, confessing his murder."
          clues:
            - {at: reeve, text: "In law, twelve parishioners walking a boundary overrule any stone, provided they conceal nothing."}
            - {at: smith, text: "At one stone the yearly procession says, \"Here nothing happened.\" Something always groans."}
            - {at: site, see: "His **commission** is nailed to a stake.", text: "*To ride until twelve of the parish walk the line and tell the whole truth.*"}
            - {at: road, text: "A drunk on the line blurted, \"We killed you.\" The rider halted, and signed *eleven more.*"}
          ending:
            - name: "Perambulation"
              text: "He rides behind them at a walk, writing. Then he leaves.[[ It is the first time he has turned.]]"
              price: "His report reaches the county[[, and so do the wolves and bailiffs]]."
      where-clues:
        - {at: weaver, text: "The cut through {weaver.his} bed was dusted with {trace}."}
        - {at: smith, text: "Ear to the anvil, {smith.he} hears him turn at the stone, near {sound}."}
        - {at: reeve, text: "Sighted along, the newest cut points at {sight}."}
        - {at: herder, text: "One goose followed the line, and came home carrying {trace}."}
        - {at: road, text: "A gate lies sliced. Hoofprints returning past it hold {trace}."}
      hook:
        - "**{weaver.full}** shows the Rogues a bed in two pieces. \"My {weaver:wife/husband} was on that side.[[ The rider keeps to the boundary, always has. Someone has moved a stone.]]\"[[ In the straw lies {a token}.]]"
        - "**{weaver.full}** pulls a Rogue one step left. \"That's where he rode. Through my bed, through my {weaver:wife/husband}.[[ Someone has moved our boundary stone.\" {Weaver.he} holds out {a token}. \"This was in the hole.]]\""
      deadline:
        - "At this rate the cuts reach the church on Saturday."
        - "Every midnight costs a house. Saturday, the church."
      withheld:
        - "The parish made the rider, on purpose.[[ Every child is told at seven.]]"
        - "Two strangers were hired already.[[ They were buried in four boxes.]]"
      actions:
        Track:
          task: ["Trace the {stone} to wherever it has been dragged."]
          thing:
            - {see: "**Sledge ruts** divide here.", text: "Toward {astray} they are shallow: an empty sledge. Toward {onward}, water stands in them."}
          ending:
            - name: "Elsewhere"
              text: "Find the stone, and haul it until the line misses {town}."
              price: "Now it crosses the high road[[, which the night coach uses]]."
        Punish:
          task: ["Learn who moved the stone, and give them the old penalty: burial on the line."]
          thing:
            - {see: "A narrow **pit** has a collar of oak.", text: "For stone movers, buried to the neck. Shown two clues, the parish will fill it."}
          ending:
            - name: "The Old Penalty"
              text: "{Culprit} is planted on the line, facing the way he comes.[[ The children are made to watch.]]"
              price: "Next midnight there are two riders."
        Revolt:
          task: ["Raise the tenants against the reeve, who evicts anyone fleeing a house on the line."]
          thing:
            - {see: "Nine **tenants** hide here, with their bedding.", text: "They will rise for anyone who stands an inch from the rider, and lives."}
          ending:
            - name: "Aimed"
              text: "The tenants carry the stone until the line crosses the reeve's hall.[[ They bar the doors.]]"
              price: "The servants are inside.[[ And now everyone knows how it is done.]]"
      motivations:
        out of revenge or punishment: "{pay} coins, saved for an old age together."
        in service to duty: "{pay} coins from the poor box[[, and graves inside the parish, if needed]]."
        to claim power: "{pay} coins, and any land the new boundary gains."
      aid:
        - "{Weaver} gives a gold wedding ring, cut through. Laid on the line, it stops him once."
        - "{Weaver} gives {a token} and forty yards of red thread, for marking where he will ride."
      opposition:
        - "{Culprit} puts {a token} under the hearthstone of wherever the Rogues sleep."
        - "{Culprit} lays a false line in lime, a yard from the true one."
      settlement:
        - "Cuts fan across the village like clock hands. They give a bearing on the missing stone, but three places lie that way. Families sleep standing up."
        - "Half a cottage stands, its pictures still hung. The cuts give only a bearing, and three places lie that way."
      rumors:
        true:
          - "There's {a token} under every stone. That's how he knows them."
          - "A hare sat an inch off his line, and went on eating."
          - "He cuts from the cellar to the weathercock. Lying flat won't help."
          - "We stood another rock in the hole. He didn't believe it."
          - "He will not ride over gold."
        false:
          - "He takes only sinners."
          - "He can't pass through a church."
          - "The stone walks by itself, to drink."
          - "The next parish moved it. We should burn them out."
      waypoints:
        - name: "The Standing Cow"
          place: Fields
          text: "A **cow** stands very still, a red thread round her. Touched, she falls in two.[[ The cut gives last night's bearing.]]"
        - name: "The Socket"
          place: Cairn
          text: "Where the stone stood, {a token} lies among small **bones**. Taking it costs a Fear Token."
        - name: "The Lesson"
          place: Trail
          text: "**Elders** whip a boy so he will remember a boundary stone. Intervene, and he guides you[[ past the next Waypoint, but no elder will help again]]."
      hearts:
        - name: "The Turning Point"
          look: "The {stone} sits on a sledge. Old cuts meet beneath it like spokes."
          things:
            - see: "A **lantern** far off grows without moving aside."
              text: "It is {foe}, three rounds away. He turns here[[, every hour of darkness. By day there is time to prepare]]."
              test: {skill: strength, success: "shift the stone; choose where his line falls.", complication: "it shifts, onto your foot.", miss: "it slides; the line now crosses you."}
          table:
            name: "As he comes"
            rows:
              - "The sledge starts downhill."
              - "Mist hides the line."
              - "{Culprit} arrives, and takes up the rope."
              - "{Weaver}'s daughter has followed. She is standing on the line."
        - name: "The Closing Error"
          look: "The {stone} leans amid a hundred lesser rocks. The ground between is scored like a board."
          things:
            - see: "After dark, **{foe}** gallops from rock to rock."
              text: "[[His satchel has split, and ]]any rock may hide {a token}. To cross, test Agility or take 3 Harm."
              test: {skill: investigation, success: "see his order; cross freely.", complication: "see it, from the middle.", miss: "you kick a rock; the pattern changes."}
          table:
            name: "His next line"
            rows:
              - "Between two Rogues who are touching."
              - "Through whatever gives light."
              - "Across the way out."
              - "To the pebble in a Rogue's shoe."
      spaces:
        - name: "The Halved Fold"
          room: Poor Chamber
          detail: Bloody
          look: "A shepherd's hut, parted down the ridge. One half is swept and lived in."
          things:
            - see: "A **shepherd** holds his own side shut."
              text: "He has not dared move since midnight. He saw the stone go by."
              test: {skill: healing, success: "he lives, and shows the way to {heart}.", complication: "he shows it, then lets go.", miss: "he opens; take a Fear Token."}
        - name: "The Rods"
          room: Shrine
          detail: Wooden
          look: "Peeled willow rods stand in sheaves, a sheaf a year. Each bears a child's name."
          things:
            - see: "One **rod** has rooted."
              text: "Whoever is struck with it (1 Harm) knows where the line lies, all night."
              test: {skill: will, success: "you bear it silently.", complication: "you cry out in a child's voice.", miss: "you pass it on, harder."}
        - name: "The Surveyor's Camp"
          room: Workshop
          detail: Abandoned
          look: "A tripod, a stool, two cups. He had poured one for his visitors."
          things:
            - see: "His **sighting glass** still turns."
              text: "Through it, his line shows as a wire of light."
              test: {skill: crafting, success: "it unscrews whole.", complication: "cracked; good for three looks.", miss: "you see him looking back; Suffer Fate."}
        - name: "The Spare Stones"
          room: Storeroom
          detail: Stone
          look: "Six markers lie ready dressed. Each is hollowed beneath, about the size of a crouching child."
          things:
            - see: "A **hand sledge** is frozen into the mud."
              text: "With it, two Rogues can move a stone one Space in ten minutes."
              test: {skill: strength, success: "it comes free, with {a token} beneath.", complication: "free, but it shrieks when hauled.", miss: "a marker topples; 2 Harm."}
        - name: "The Watering"
          room: Pool
          detail: Uncanny
          look: "A pond in two halves, with a dry slot between. It has not closed."
          things:
            - see: "A **sovereign** shines in the slot."
              text: "Pure gold. His hoofprints stop short of it, and leap."
              test: {skill: agility, success: "snatch it.", complication: "snatch it, and the water shuts on your pack.", miss: "the edge is still sharp; 2 Harm."}
        - name: "The Straight Way"
          room: Passage
          detail: Tracks
          look: "A slot one horse wide, with sheer sides. One hairline runs down the middle."
          things:
            - see: "Shallow **niches** dent the sides, twenty paces apart."
              text: "Each hides one person, breathing in. There is one too few."
              test: {skill: survival, success: "time it, and all pass.", complication: "he comes; share a niche, and lose a pack.", miss: "he comes; 3 Harm to the last."}
      signs:
        - {see: "An **anvil** lies in two, mirror bright.", text: "Someone hid behind it. Armor does not count on the line."}
        - {see: "A **foxglove** stands whole beside a severed boulder.", text: "They are an inch apart. The rider never leans or reaches."}
        - {see: "A **cairn** of pebbles covers {a token}.", text: "Hoofprints swerve to it, turn and go on. It is portable."}
        - {see: "An **owl** lies here in two neat parts.", text: "It was flying. There is no over or under, only aside."}
      threats:
        - id: chainman
          creature: Headless Rider & Demon Steed
          pronouns: he
          called: ["the Surveyor", "Mr. {surveyor.surname}"]
          look:
            - "A brown coat, buttoned to the stump. Behind him, a singing chain.[[ The horse's eyes are sewn shut.]]"
          wants: ["To finish the survey, and go home to his wife."]
          tactics: ["Never chases. Whoever is on the line takes his Harm. Attacked, he drops {a token} behind the attacker, and comes round."]
          weakness: ["Call out a wrong distance, and he must stop to remeasure[[, for one round]]."]
        - id: warden
          creature: Headless Rider & Demon Steed
          pronouns: he
          called: ["Old Straight", "the Warden"]
          look:
            - "Wreathed in years of harvest straw, a chain dragging from his neck.[[ Wrens nest in the collar.]]"
          wants: ["Nothing to cross. He no longer remembers why."]
          tactics: ["Marks whoever steps over his line, and plants stones around them, closer each round."]
          weakness: ["He cannot harm anyone touching a boundary stone[[, until they let go]]."]
      fates:
        waste:
          - "A pack parts in two, silently. Decrease Ud."
          - "Every candle has been halved lengthwise. Decrease Ud."
        complication:
          - "The stone has moved again. All bearings are wrong."
          - "The party is split by the line, and hooves are coming."
        loss:
          - "A weapon, held out too far, is shorter by half."
          - "A Rogue's shadow is cut off at the neck."
        danger:
          - "A tree, cut days ago, falls. Test Agility or take 2 Harm."
          - "Last night's cut is still sharp. Take 2 Harm."
        adversary:
          - "Here come d4 masked elders (Rank {minion-rank}), with rods and a spade."
          - "The front half of a mastiff (Rank {minion-rank}), still guarding."
        fear:
          - "A red thread circles your wrist. Don't move. Take a Fear Token."
          - "You know every stone's name, and each hurts. Take a Fear Token."
      treasure:
        - "His silver compass (20 coins), and his unspent fee of {3d6+10} coins, in a purse with {a token}."
        - "His spare {token}, which cuts any rope or bar once, and {3d6+10} coins left as offerings."
      relics:
        - "A **willow whistle** is tied to a stake."
        - "Half a **horseshoe** lies here, still warm."
        - "A pair of **dividers** stands upright in the ground."
      milestones:
        - "Find the {stone}."
        - "Name who moved it."
        - "Stand an inch from the line as he passes."
        - "Aim him."
        - "Give {town} one whole night."
      handouts:
        - title: "The Children's Lesson"
          form: verse
          lines:
            - "Thorn to Ford and Ford to Cold,"
            - "Beat me young, I'll know it old."
            - "Stone to stone and straight between,"
            - "Never stand where he has been."
        - title: "Custom of the Manor"
          form: notice
          lines:
            - "A house unslept in one night is forfeit."
            - "A house divided pays as two."
            - "Who moves a stone shall be set in its place."
        - title: "Never Posted"
          form: letter
          lines:
            - "My dear,"
            - "One more day's chaining and I have done. The people were sullen at first, but tonight they have all come up to my camp together, with lanterns. I believe it is some kind of festival."
            - "{surveyor}"
