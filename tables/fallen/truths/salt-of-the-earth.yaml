# A poor town has grown rich on brine, because someone has tethered a sea-horror in its spring.

truths-spreading-illness:
  kind: truth
  add:
    - id: salt-of-the-earth
      about: A town grows rich, and turns slowly to salt, on the sea-horror tethered in its spring
      tone: grim
      topics: [body horror, drowning, harm to children]
      weathers: [cloud, mist, clear]
      wheres: [peaceful creek, harbor, swamp]
      natures: [mine, quarry]
      themes:
        Corrupted: "Water left standing turns to brine in ten minutes. Shaken constantly, a skinful stays fresh."
        Sacrificial: "Salt seals each way behind the Rogues. Tears or blood (1 Harm) melt it open."
        Desolate: "The air drinks. Every third Space, swallow some of your water or take 1 Harm."
      motifs:
        Horseman: "Hoofbeats sound in the Rogues' own pulses when {foe} turns their way."
        Crystal: "Salt furs every eyelash a minute before {foe} comes."
        Trance: "When {foe} is near, each Rogue notices how easily the next could be held under."
      tokens:
        - {name: "salt tear"}
        - {name: "crystal tooth"}
        - {name: "white fingertip"}
      words:
        years: ["three", "four", "five"]
        sick: ["forty", "thirty", "fifty"]
      titles:
        - "The White *Harvest* of {town}"
        - "*Thirst* at {town}"
        - "A *Pillar* Named {walker.full}"
        - "*High Tide* in {town}"
        - "The {town} *Brine*"
        - {text: "The Red *Rider* of {town}", if: {motif: horseman}}
        - {text: "{walker.full}, by the *Bushel*", if: {motif: crystal}}
        - {text: "What {boiler.full} *Dreams*", if: {motif: trance}}
      subtitles:
        - "An account of a town's good fortune"
        - "Or, the sea comes inland"
      pitch:
        - "The wells of {town} turned to brine, and made it rich. Now its people weep grit and crack when they kneel.[[ Every night, they dream of holding each other under.]]"
        - "Nobody rots in {town}. The sick grow thirsty, then stiff, then white, and a cart comes for them.[[ Married couples sleep tied to opposite walls.]]"
      story:
        - "Someone has tethered {foe}, a Nuckelavee, in {town}'s hidden spring. Its brine brings wealth, and salts people solid. The sick, including **{walker.full}**, pump the [[freshwater ]]moat that holds it.[[ The culprit, masked, carts them there by night. Their families are told it is a hospital.]]"
        - "{town}'s precious brine seeps from {foe}, a Nuckelavee tethered in a distant spring. It turns people to salt[[ and fouls their dreams]]. The sick, including **{walker.full}**, pump its [[freshwater ]]moat[[ until they set]].[[ Its keeper, masked, fetches them in a \"hospital\" cart.]]"
      rule:
        - "{Foe} cannot cross fresh running water, however thin. A poured skinful bars it one round.[[ Sleeping above a stream stops the dreams and the salting.]]"
      questions:
        where: "Where does the brine rise?"
        who: "Who tethered the thing in the spring?"
        how: "How can the spring be sweetened?"
      clock:
        - time: "Tonight"
          text:
            - "A mother sleepwalks to the washtub with her baby.[[ The Rogues are near enough to hear.]]"
            - "Each Rogue dreams of drowning another[[, and wakes with wet sleeves]]."
        - time: "Tomorrow"
          text:
            - "The last sweet brook turns brackish.[[ Water sells for a coin a cup.]]"
            - "The cart takes {boiler}[[, whose knees no longer bend]]."
        - time: "The spring tide"
          text:
            - "{Walker} sets solid, and the pump stops.[[ {Foe} snaps its tether and walks to town.]]"
            - "The pump fails. All {town} walks to the pans[[, in pairs, asleep. Half walk back]]."
      cast:
        - id: boiler
          trades: {Tradesperson: "salt boiler", Farmer: "pan raker"}
          manners:
            Grieving: "Dares not cry, because it cuts. Trusts whoever brings water."
            Strong: "Creaks when moving. Respects anyone who will shake hands."
          wants:
            Find a missing person: "{Walker} back, in whatever state."
            Seek the truth: "To see the hospital that nobody has seen."
          secret:
            - "{Boiler.he} woke holding {walker} under, and sent for the cart."
            - "{Boiler.he} found {walker}'s ring in the salt, and kept raking."
          ties:
            - {to: overseer, label: "owes life to", text: "Survived the famine on {overseer}'s soup."}
            - {to: doctor, label: "doubts", text: "Has asked {doctor} nine times for a visiting day."}
          lines:
            - "I kissed {walker} goodbye, and was thirsty for two days."
            - "We have glass in the windows now."
        - id: overseer
          pronouns: she
          trades: {Noble: "overseer of the poor", Farmer: "almshouse keeper"}
          manners:
            Somber: "Wears four clinking lockets. Listens to anyone who has starved."
            Haughty: "Wears four clinking lockets. Softens if asked whose they were."
          wants:
            Protect a community: "No child ever again to eat bark."
            Repay a debt: "To deserve outliving her four children."
          secret:
            - "She is salt to the waist[[, and hides it from the cart]]."
            - "Unsigned letters pay her to list the sick. She does."
          ties:
            - {to: doctor, label: "pays", text: "Pays {doctor} to call it gout."}
            - {to: netmaker, label: "took in", text: "Took in {netmaker}, who arrived barefoot from the coast."}
          lines:
            - "Hunger took ninety in one winter. This takes twelve a year."
            - "Look how fat the children are."
        - id: doctor
          pronouns: he
          trades: {Philosopher: "physician", Occultist: "physician and alchemist"}
          manners:
            Diligent: "Wears green spectacles, and tastes his patients. Loves an intelligent question."
            Cautious: "Hides behind green spectacles. Unbends if you greet his motionless wife."
          wants:
            Seek the truth: "To learn whether the salted still think."
            Chronicle events: "One more year with his dying wife."
          secret:
            - "His wife set solid in spring. Her eyes still move."
            - "He has written up a hospital that he never saw."
          ties:
            - {to: boiler, label: "measures", text: "Weighs {boiler} weekly, and will not give the figure."}
            - {to: netmaker, label: "questions", text: "Pays {netmaker} for tales of island monsters."}
          lines:
            - "I have never been able to certify one of them dead."
            - "Nothing spreads in salt. Not even a tumor."
        - id: netmaker
          trades: {Pilgrim: "island netmaker", Rogue: "island netmaker, once smuggler"}
          manners:
            Frightened: "Knots tarred twine incessantly. Talks only while standing in the brook."
            Fatalistic: "Knots tarred twine incessantly. Answers whoever holds the other end."
          wants:
            Protect a community: "The last children on {netmaker.his} island left alive."
            Destroy an evil: "Never to hear those hoofs again."
          secret:
            - "{Netmaker.he} knows the sickness from home[[, and fears to be blamed for bringing it]]."
            - "{Netmaker.he} sleeps under the mill wheel, and has warned nobody."
          ties:
            - {to: boiler, label: "warns", text: "Leaves rainwater at {boiler}'s door."}
            - {to: overseer, label: "indebted to", text: "Cannot meet the eye of {overseer}, who was kind."}
          lines:
            - "At home we do not say its name. We run for the brook."
            - "There were eleven villages on my island."
        - id: walker
          kin: boiler
          at: heart
          trades: {Farmer: "cowkeeper", Performer: "chapel singer"}
          manners:
            Brave: "White to the jaw. Speaks only if the lips are wetted."
            Loyal: "Treads without stopping. Will step down only for a replacement."
          wants:
            Protect a community: "The pump kept going."
            Repay a debt: "{Boiler} told that it was only a dream."
          secret:
            - "The treaders who have set are still awake."
          ties:
            - {to: boiler, label: "married to", text: "Married {boiler}, and has dreamed of drowning {boiler.him} too."}
          lines:
            - "Don't pull. Things come off."
            - "If I stop, it goes to our house first."
      culprits:
        - id: overseer
          story: "**{overseer.full}** bought the creature from whalers, after famine killed her four children.[[ She has counted both kinds of death, and this kind is fewer.]]"
          secret: "She tethered it[[, and drives the cart herself, masked]]."
          accused: "Shows the burial register, before and since. Offers to tread the pump herself."
          clues:
            - {at: boiler, text: "The masked carter who took {walker} clinked at the throat, like several small medals."}
            - {at: doctor, text: "{Overseer} ordered salt pans with the poor fund, a month before the wells turned."}
            - {at: site, see: "A huge tarred **cask** lies staved in.", text: "Its whaler's label: *Live goods. Charge to the poor fund, {town}.*"}
            - {at: walker, text: "Their masked keeper brings soup, and calls every treader by one of four children's names."}
        - id: doctor
          story: "**{doctor.full}** had the creature shipped here, because salt halts his wife's cancer.[[ She has lasted {years} years. She has been asking him to stop for two.]]"
          secret: "He tethered it[[, and bathes his wife nightly in the strongest brine]]."
          accused: "Asks them to lower their voices. His wife's eyes go to the water jug, and plead."
          clues:
            - {at: boiler, text: "The masked carter took {walker}'s pulse. Something green flashed in the eyeholes."}
            - {at: overseer, text: "{Doctor}'s wife began salting a month before the wells turned. He looked happy."}
            - {at: site, see: "A silk-lined **hip bath** stands crusted white.", text: "Beside it are a green lens and a chart: *Her tumor no larger.*"}
            - {at: road, text: "A wagoner once hauled a screaming cask here, labeled *Medical Specimen*[[, for a man in colored spectacles]]."}
        - id: netmaker
          story: "**{netmaker.full}** netted the creature, and hauled it inland to save {netmaker.his} island.[[ {Netmaker.he} chose {town} because it was starving, and would not ask questions.]]"
          secret: "{Netmaker.he} tethered it[[, and has come to love the people it is killing]]."
          accused: "Names the island's dead, village by village, and asks where else it should be put."
          clues:
            - {at: boiler, text: "The masked carter tied {walker} in with tarred twine, and a knot nobody here knows."}
            - {at: overseer, text: "The wells turned the week {netmaker} came, with an empty wagon and rope-burned hands."}
            - {at: site, see: "An enormous **net** hangs stiff with old blood.", text: "Hand-knotted in tarred twine, and mended this week."}
            - {at: doctor, text: "The same sickness ravaged one northern island. It ceased the month {netmaker} left there."}
      twists:
        - id: held-together
          story: "Only brine holds the {sick} worst cases together. When the water sweetens, they will dissolve[[, awake]]."
          evidence: {see: "Fresh water drips on a seated **salt woman**.", text: "It has taken her shoulder. Scratched by her foot: *Still here. Move me.*"}
          ending:
            - {name: "The Dry Loft", text: "Carry the salted to a sealed loft first.[[ Their families visit on dry days, and read to them.]]", price: "They never die[[, and cannot say whether they want to]]."}
        - id: mate
          story: "Waste brine is salting the river, making a road from the sea. Its mate is coming[[, a mile nearer each night]]."
          evidence: {see: "A **river chart** is stuck with dated pins.", text: "They advance from the sea. *Second one. Answers when ours screams. Follows our spillage.*"}
          ending:
            - {name: "Cold Pans", text: "Smash the pans, and the river runs fresh before the mate arrives.", price: "It is stranded beside another village[[, which the Rogues passed through]]."}
        - id: ballot
          story: "The aldermen know there is no hospital. They voted to ask no questions[[, and to report only the poor as sick. It will go on without the culprit]]."
          evidence: {see: "A **ballot jar** has been left as an offering.", text: "Twelve beans, all white. *From the aldermen, to whoever brings the brine: take the poor.*"}
          ending:
            - {name: "Every House in Turn", text: "Make the aldermen tread the pump themselves, an hour each.[[ They look at it, and vote again.]]", price: "They vote to continue, using strangers."}
      solutions:
        - id: flood
          story: "To end it, open the old flood sluice above {heart}.[[ It takes three rounds. Someone must stay below, keeping {foe} under the spout.]]"
          answer: "Lure it beneath the old sluice, and let the fresh water in."
          clues:
            - {at: netmaker, text: "One was killed once, under a burst millpond. It melted like a slug."}
            - {at: overseer, text: "The old diggers dammed a whole lake above their workings. Its sluice was never opened."}
            - {at: site, see: "A **sluice key** hangs under a painted warning.", text: "*Never. Lake above spring. Would kill it.*"}
            - {at: heart, see: "A **sluice gate** drips overhead.", text: "Each sweet drop burns a hole in the creature. It keeps well aside."}
          ending:
            - {name: "Sweet Water", text: "It runs away in red strings, both mouths screaming.[[ By morning the wells taste of nothing.]]", price: "Any treader not carried clear goes with it."}
        - id: summer
          story: "To end it, counterfeit summer: fires, hay and a harvest song.[[ It sleeps while the song lasts, and can be carted to the sea in three days.]]"
          answer: "Lull it with fire, hay and summer songs, then cart it seaward."
          clues:
            - {at: netmaker, text: "At home it slept all summer. Once, a burning hayrick and singing reapers fooled it."}
            - {at: doctor, text: "Nobody dreamed on the night the hay barn burned, while drunkards sang harvest songs."}
            - {at: site, see: "A caged **cuckoo** sits by a brazier and some hay.", text: "The keeper's note: *To move it, make it think June. Keep singing.*"}
            - {at: walker, text: "{Walker.he} sang a haymaking song once, by torchlight. It knelt, and began to snore."}
          ending:
            - {name: "A False June", text: "They sing it all the way to the shore[[, in relays, through cracked lips]].", price: "It wakes in autumn, near somebody's boats."}
        - id: skin
          story: "To end it, unplait the tether, which is its own skin, and clothe the creature.[[ That takes four rounds, inside the moat, with nothing holding it.]]"
          answer: "Unplait the tether, and give the creature back its skin."
          clues:
            - {at: netmaker, text: "They are harmless until flayed, and only a rope of their own hide holds them."}
            - {at: boiler, text: "In every dream {boiler.he} is raw and cold, and begs someone to unplait a rope."}
            - {at: site, see: "An offcut of gray **rope** flinches when touched.", text: "Unplaited, it is living skin. It crawls toward {heart}."}
            - {at: heart, see: "The **tether** has hair, and gooseflesh.", text: "The creature keeps trying to pull it over its shoulders."}
          ending:
            - {name: "Clothed", text: "A gray horse and a naked stranger walk off toward the sea.[[ Neither looks back.]]", price: "The hands that dressed it never heal[[, and {town} is poor again]]."}
      where-clues:
        - {at: boiler, text: "The sick cart always comes back empty, its wheels caked with {trace}."}
        - {at: doctor, text: "Every patient dreams of doing the drowning in one place, within sight of {sight}."}
        - {at: netmaker, text: "Put an ear to the brine pump: far up the water, hoofs and {sound}."}
        - {at: overseer, text: "The well strainers clog every morning with {trace}."}
        - {at: road, text: "A runaway patient has set solid, pointing back toward {sight}."}
      hook:
        - "**{boiler.full}** shows the Rogues {a token}. \"That came off my {walker}.[[ A masked carter fetches the sick at night.]] Nobody has seen the hospital they go to.\""
        - "**{boiler.full}** [[stops the Rogues from drinking, and ]]shows them {a token}. \"It's all I have of {walker}.[[ A masked carter came by night.]] Whatever makes our salt is making this.\""
      deadline:
        - "The sickness leaps at each spring tide, three nights off."
        - "At the rate the salt climbs, {walker} has three days."
      withheld:
        - "{Boiler} has begun dreaming about the Rogues[[, and knows which to drown first]]."
        - "The salt on the Rogues' supper is partly people[[. {Boiler} has found hair in the pans]]."
      actions:
        Revolt:
          task: ["Find the sick, and raise them against their keeper."]
          thing:
            - {see: "Eight white **treaders** lie resting between shifts.", text: "They will follow anyone who can keep the moat running without them."}
          ending:
            - {name: "Down Tools", text: "The treaders walk home, and stand in their own doorways.", price: "The moat dries in an hour.[[ Only the tether is left.]]"}
        Rescue:
          task: ["Bring {walker} home while {walker.he} can still bend."]
          thing:
            - {see: "A **brine gutter** trembles, brim full.", text: "It floods this Space once {walker} leaves the pump. Leave by {back}."}
          ending:
            - {name: "A Bed in the Brook", text: "Nursed in the mill, over running water, {walker} lives[[, and can move one hand]].", price: "Another is carted off to fill the place."}
        Punish:
          task: ["Find who brought this sickness, with proof enough for the town."]
          thing:
            - {see: "The carter's leather **mask** hangs on a spike.", text: "Salt has cast the inside of it.[[ Pressed with clay, it gives the wearer's face.]]"}
          ending:
            - {name: "The Treadwheel", text: "{Culprit} is chained to the pump[[, and lasts until Easter]].", price: "The town keeps the brine, and finds more criminals."}
      motivations:
        to find a cure: "{pay} coins.[[ The Rogues have drunk here, and their own eyes are already gritty.]]"
        out of revenge or punishment: "{pay} coins: the sum left on {boiler}'s step in exchange for {walker}."
        to claim power: "{pay} coins, and {boiler}'s share in the pans[[, worth a fortune while the sickness lasts]]."
      aid:
        - "{Boiler} gives up {boiler.his} hoard: six skins of rainwater."
        - "{Boiler} lends a gardener's watering pot, which pours a line for three rounds."
      opposition:
        - "{Culprit} reports one Rogue as sick. The cart comes tonight, with two porters (Rank {minion-rank})."
        - "{Culprit} has the Rogues' waterskins filled with brine. Only tasting reveals it."
      settlement:
        - "New slate roofs, dead orchards, steam from twenty pans. Every tub is padlocked at night. Children play jacks with {a token}."
        - "Silk hangs on people who cannot bend to sit. Gulls have come. The sweeper finds {a token} in the church most Sundays."
      rumors:
        true:
          - "The miller's family, living over the race, never dream."
          - "The brine rises and falls twice a day, like the sea."
          - "Everyone sleeps soundly when rain runs in the gutters."
          - "The carter is one of us. The dogs don't bark."
          - "The statue in the market is the old mayor."
        false:
          - "The hospital has feather beds, and a view."
          - "Carry {a token} and you can't catch it."
          - "It is caught by kissing."
          - "Drown someone, and the dreams stop."
      waypoints:
        - {name: "The Crowded Ford", place: Rapids, text: "A **family** camps midstream. Build them a platform (two hours) for four full waterskins.[[ They have stood here nine days, holding the children up, and have not dreamed once.]]"}
        - {name: "The Salt Lick", place: Fields, text: "Cattle lick a salt **milkmaid**. Shelter her (an hour), or take a Fear Token.[[ Most of one arm is gone. Her eyes follow the Rogues.]]"}
        - {name: "The Tidal Pond", place: Pond, text: "[[A duck pond has grown kelp. ]]Wading the **tide** saves an hour. Test Will, or hold a friend under (2 Harm)."}
      hearts:
        - name: "The Springhead"
          look: "White figures tread a wheel. It feeds a moat, one hand wide, around a black pool."
          things:
            - see: "**{Foe}** walks the end of its tether."
              text: "Its long arms stop dead above the moat.[[ It watches the weakest treader.]]"
              test: {skill: strength, success: "take a turn treading; one treader is free to go.", complication: "that, but your feet whiten.", miss: "the moat fails for one round."}
          table:
            name: "The wheel falters"
            rows:
              - "A treader's ankle snaps. Someone must step in."
              - "One has set, and jams the wheel."
              - "{Foe} flicks salt at the moat, damming it."
              - "{Walker} falls asleep, and reaches for a neighbor's neck."
        - name: "The White Chapel"
          look: "Former patients stand in rings, facing a pool. The newest tread a pump, feeding its moat."
          things:
            - see: "**{Foe}** lies tethered underwater, looking up."
              text: "It lends its dream to whoever meets its eye."
              test: {skill: will, success: "you look back; it sinks for three rounds.", complication: "that, but take a Fear Token.", miss: "you shove a friend toward the moat."}
          table:
            name: "The tide comes in"
            rows:
              - "Brine laps within an inch of the moat."
              - "A standing figure topples across the channel, blocking it."
              - "The masked keeper arrives with a new patient."
              - "{Foe} rises, and a strand of the tether parts."
      spaces:
        - name: "The Hospital"
          room: Poor Chamber
          detail: Barren
          look: "One bed, never slept in, and a desk. There was never any more than this."
          things:
            - see: "Cheerful **letters** home are stacked, dated months ahead."
              text: "All say that the food is good."
              test: {skill: investigation, success: "the keeper's timetable; choose when you meet.", complication: "that, and a letter from you.", miss: "an hour lost."}
        - name: "The Grinding Floor"
          room: Workshop
          detail: Remains
          look: "Mallets, sieves and sacks stamped *Finest Table*. A basket is full of buttons."
          things:
            - see: "A white **old man** lies next on the block."
              text: "Wet his lips, and he can speak one sentence."
              test: {skill: healing, success: "he tells the creature's weakness.", complication: "that, and begs for the mallet.", miss: "his jaw dissolves; take a Fear Token."}
        - name: "The Sweet Leat"
          room: Passage
          detail: Wooden
          look: "A plank trough carries fresh water through. Mice and wrens huddle along its edges."
          things:
            - see: "A swinging **spout** can turn the stream."
              text: "Fill skins here. This is what feeds the moat."
              test: {skill: crafting, success: "split the flow, barring one exit to {foe}.", complication: "that, for ten minutes.", miss: "the moat runs low; Suffer Fate."}
        - name: "The Dreamers' Trough"
          room: Washroom
          detail: Tortured
          look: "Sleepers kneel along a trough, each holding a straw doll under the water."
          things:
            - see: "One **sleeper** has lost her doll, and is feeling about."
              text: "She will accept anything with a neck."
              test: {skill: stealth, success: "pass, and take the keeper's spare mask.", complication: "pass, leaving your cloak in her hands.", miss: "held under; 2 Harm."}
        - name: "The Crust"
          room: Pool
          detail: Trapped
          look: "A white floor that rises and sinks. Herring turn slowly underneath."
          things:
            - see: "A **strongbox** sits in the middle."
              text: "It holds 20 coins of salt money."
              test: {skill: agility, success: "fetch it on your belly.", complication: "that, but your water spills.", miss: "through; 2 Harm, and stiff joints."}
        - name: "The First Stall"
          room: Pit
          detail: Shattered
          look: "Iron bars, burst outward. Three keepers are spread thinly over the rock."
          things:
            - see: "A fourth **keeper** crouches, salt, holding a bucket."
              text: "He stood in still water, and trusted it."
              test: {skill: lore, success: "his leaking backpack cask pours a line for five rounds.", complication: "that, but it needs filling.", miss: "he crumbles over you; Suffer Fate."}
      signs:
        - {see: "Finned **hoofprints** end at a trickle.", text: "They pace beside it for yards. It is an inch wide."}
        - {see: "A pit **pony** stands without its skin.", text: "One breath did this. It has been too well salted to fall."}
        - {see: "Long **finger marks** score the ground.", text: "Five yards from the nearest hoofprint. That is its reach."}
        - {see: "A **tidemark** of kelp runs at chin height.", text: "It is wet. The brine comes through here when the creature screams."}
      threats:
        - id: rider
          creature: Nuckelavee
          called: ["the Flayed Rider", "the Wet Horseman"]
          look:
            - "A skinless horse, with a skinless man growing from its back.[[ Black blood moves in yellow veins. His knuckles trail on the ground.]]"
          wants: ["To walk through every door in {town}, slowly."]
          tactics: ["Throws salted bodies into running water to dam it, then crosses on them."]
          weakness: ["The smoke of burning seaweed maddens it into charging the fire[[, whatever lies between]]."]
        - id: mare
          creature: Nuckelavee
          called: ["the Brine Mare", "the Red Dam"]
          look:
            - "A skinless mare, with a skinless woman rooted in its spine.[[ She cannot hold up her own head, and hums. Both are shivering.]]"
          wants: ["The sea. Failing that, to make one here."]
          tactics: ["Sends its dream into whoever holds the water, and waits for them to use it."]
          weakness: ["A shell held toward it stops it for two rounds, listening[[, once for each shell]]."]
      fates:
        waste:
          - "The rations are too salt to swallow. Decrease Ud."
          - "The wick crusts over, spitting yellow. Decrease Ud."
        complication:
          - "A Rogue's knees stiffen: disadvantage on Agility until washed."
          - "A Rogue sheds {a token}. It has begun."
        loss:
          - "A waterskin has turned, and holds a live shrimp."
          - "A blade rusts through in its sheath."
        danger:
          - "The pump stops. Count three rounds before it resumes."
          - "{Boiler} has followed, and is setting in a doorway."
        adversary:
          - "Two masked porters (Rank {minion-rank}), with mallets."
          - "Sleepwalkers (d4, Rank 4), carrying a full tub."
        fear:
          - "Your hands are on a friend's neck. Take a Fear Token."
          - "A statue swallows. Take a Fear Token."
      treasure:
        - "Salt money: {3d6+25} coins, rusted into a loaf around {a token}."
        - "Patients' wedding rings (24 coins), each tied to {a token} and a name."
      relics:
        - "A **hoof pick** of narwhal ivory lies in the crust."
        - "A pewter **saltcellar** stands in a ring of damp."
        - "A **glass float** rolls a little with the tide."
      milestones:
        - "Halt the horror with running water."
        - "Give a salted person a last word."
        - "Unmask the carter."
        - "Take a turn at the pump."
        - "Sweeten the wells."
      handouts:
        - title: "From the Hospital"
          form: letter
          lines:
            - "Dear husband or wife,"
            - "I am much better. The food is good. Do not come, as it would only unsettle me. Do not send shoes."
            - "Your loving {walker}"
        - title: "Bylaws of {town}"
          form: notice
          lines:
            - "Tubs to be emptied by dusk."
            - "No person to bathe a child alone."
            - "Dreams are not evidence."
            - "The sick are to be kept out of the rain."
        - title: "Yield of the Pans"
          form: ledger
          lines:
            - "Spring | 200 bushels | 2 sick"
            - "Summer | 40 bushels | none"
            - "Autumn | 450 bushels | 7 sick"
            - "Winter | 900 bushels | not counted"
