# A poor town has grown rich on brine, because someone has tethered a sea-horror in its spring.

truths-spreading-illness:
  kind: truth
  add:
    - id: salt-of-the-earth
      about: A town grows rich, and turns slowly to salt, on the sea-horror tethered in its spring
      tone: horror
      topics: [body horror, drowning, harm to children, confinement, harm to animals]
      weathers: [cloud, mist, clear]
      shuns: [monks, boudoir, horoscope, highway, trapper, siege, rock salt]
      covers: [emblem cup, landscape settlement, interior dining-room, sign cup, figure lady]
      wheres: [peaceful creek, distant hillside]
      natures: [mine, quarry]
      themes:
        Corrupted: "Standing water turns to brine in ten minutes. Running or shaken water stays fresh."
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
        - "{Foe}, a skinless sea horror, is tethered in {town}'s hidden spring. Its brine makes the town rich, and turns drinkers to salt.[[ They dream of drowning each other. A masked keeper carts the sick to a supposed hospital, while two porters waylay followers. The sick tread a pump, which fills the moat that holds the creature. The newest patient is **{walker.full}**.]]"
      rule:
        - "{Foe} cannot cross fresh running water. Pouring a waterskin stops it for one round.[[ If the pump stops, it breaks loose in an hour. A sick person who sleeps above a stream gets no worse.]]"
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
            - "The church cistern turns brackish.[[ Water sells for a coin a cup.]]"
            - "The cart takes {boiler}[[, whose knees no longer bend]]."
        - time: "Third night"
          text:
            - "{Walker}, the last strong treader, sets. The pump stops.[[ {Foe} snaps its tether and walks to town.]]"
            - "{Walker}[[, the last strong treader,]] sets solid. [[The pump stops. ]]Sleepwalkers drown half of {town}."
      cast:
        - id: boiler
          building: warehouse
          trades: {Tradesperson: "salt boiler", Farmer: "salt raker"}
          favors:
            Tradesperson: "Lends a boiler's leather suit: Armor 1 against the creature."
            Farmer: "Lends a long salt rake, which clears a dammed moat from safety."
          manners:
            Grieving: "Dares not cry, because it cuts. Trusts whoever brings water."
            Strong: "Creaks when moving. Respects anyone who will shake hands."
          wants:
            Find a missing person: "{Walker} home, even if the pump stops."
            Seek the truth: "The hospital opened to visitors[[, which {doctor} refuses]]."
          secret:
            - "{Boiler.he} woke holding {walker} under, and sent for the cart."
            - "{Boiler.he} found a patient's ring in the salt[[, and kept raking]]."
          ties:
            - {to: overseer, label: "owes life to", text: "Survived the famine on {overseer}'s soup."}
            - {to: doctor, label: "doubts", text: "Has asked {doctor} nine times for a visiting day."}
          lines:
            - "I kissed {walker} goodbye, and was thirsty for two days."
            - "We have glass in the windows now."
        - id: overseer
          building: hall
          usually: she
          trades: {Noble: "overseer of the poor", Farmer: "almshouse keeper"}
          favors:
            Noble: "Orders four paupers to carry water for the Rogues: eight skins."
            Farmer: "Lends the almshouse wagon, with a barrel of rainwater."
          manners:
            Somber: "Wears four clinking lockets. Listens to anyone who has starved."
            Haughty: "Wears four clinking lockets. Softens if asked whose they were."
          wants:
            Protect a community: "The salt pans kept open, whoever sickens."
            Repay a debt: "No questions asked while the children are fed."
          secret:
            - "{Overseer.he} is salt to the knees[[, and hides it from the cart]]."
            - "Unsigned letters pay {overseer.him} to list the sick. {Overseer.he} does."
          ties:
            - {to: doctor, label: "pays", text: "Pays {doctor} to call it gout."}
            - {to: netmaker, label: "took in", text: "Took in {netmaker}, who arrived from the coast {years} years ago."}
          lines:
            - {text: "Hunger took ninety in one winter. This takes a dozen a year.", topics: [starvation]}
            - "Look how fat the children are."
        - id: doctor
          usually: he
          trades: {Philosopher: "physician", Occultist: "physician and alchemist"}
          favors:
            Philosopher: "Gives a rinse that frees stiff joints and heals 2 Harm, once."
            Occultist: "Gives drops that keep everyone awake, and dreamless, for two nights."
          manners:
            Diligent: "Wears green spectacles, and tastes {doctor.his} patients. Loves an intelligent question."
            Cautious: "Hides behind green spectacles. Unbends if you greet {wife}, {doctor.his} motionless {wife:wife}."
          wants:
            Seek the truth: "{Walker} left undisturbed, for study."
            Chronicle events: "The brine kept flowing[[, since it preserves {doctor.his} {wife:wife}]]."
          secret:
            - "{Doctor.his} {wife:wife}, {wife}, is solid. {Wife.his} eyes still move."
            - "{Doctor.he} has written up a hospital that {doctor.he} never saw."
          ties:
            - {to: boiler, label: "measures", text: "Weighs {boiler} weekly, and will not give the figure."}
            - {to: netmaker, label: "questions", text: "Pays {netmaker} for tales of island monsters."}
          lines:
            - "I have never been able to certify one of them dead."
            - "Nothing spreads in salt. Not even a tumor."
        - id: netmaker
          building: cottage
          trades: {Pilgrim: "island netmaker", Rogue: "island netmaker, once smuggler"}
          favors:
            Pilgrim: "Teaches an island charm: advantage on one test against the creature."
            Rogue: "Lends a hand pump, which pours a line for three rounds."
          manners:
            Frightened: "Knots tarred twine incessantly. Talks only while standing in the brook."
            Fatalistic: "Knots tarred twine incessantly. Answers whoever holds the other end."
          wants:
            Protect a community: "Nothing sent back toward {netmaker.his} island."
            Destroy an evil: "The pans closed[[, though it ruins {overseer}'s poor]]."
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
            Loyal: "Treads without stopping. Will step down once the other treaders agree."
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
      mentioned:
        - {id: wife, usually: she, kin: doctor}
      culprits:
        - id: overseer
          topics: [starvation]
          words: {after: ["{Overseer} starts counting the hungry again."]}
          story: "The keeper is **{overseer.full}**.[[ Famine killed {overseer.his} four children, so {overseer.he} bought the creature from whalers to give the town a trade. {Overseer.he} has counted both kinds of death, and this kind is fewer.]]"
          secret: "{Overseer.he} tethered it[[, and drives the cart {overseer.himself}, masked]]."
          accused: "Shows the burial register, before and since. Helps the Rogues if they promise food for the winter."
          clues:
            - {at: boiler, text: "The masked carter who took {walker} clinked at the throat, like several small medals."}
            - {at: doctor, text: "{Overseer} ordered salt pans with the poor fund, a month before the wells turned."}
            - {at: site, see: "A huge tarred **cask** lies staved in.", text: "Its whaler's label: *Live goods. Charge to the poor fund, {town}.*"}
            - {at: walker, text: "Their masked keeper brings soup, and calls every treader by one of four children's names."}
        - id: doctor
          words: {after: ["{Doctor}'s {wife:wife} is able to die."]}
          story: "The keeper is **{doctor.full}**.[[ {Doctor.he} shipped the creature here because salt halts the cancer of {doctor.his} {wife:wife}, {wife}. {Wife.he} has lasted {years} years. {Wife.he} begged {doctor.him} to stop, while {wife.he} could speak.]]"
          secret: "{Doctor.he} tethered it[[, and brings home the strongest brine for {doctor.his} {wife:wife}]]."
          accused: "Asks them to lower their voices. Gives in if made to ask {wife}, who blinks {wife.his} answer."
          clues:
            - {at: boiler, text: "The masked carter took {walker}'s pulse. Something green flashed in the eyeholes."}
            - {at: overseer, text: "{Doctor}'s {wife:wife} began salting a month before the wells turned. {Doctor.he} looked happy."}
            - {at: site, see: "The keeper's **satchel** lies by a row of brine flasks.", text: "Inside are a green lens and a chart: *{Wife.his} tumor no larger.*"}
            - {at: road, text: "A wagoner once hauled a screaming cask here, labeled *Medical Specimen*[[, for a {doctor:man} in colored spectacles]]."}
        - id: netmaker
          words: {after: ["{Netmaker} goes home to the island."]}
          story: "The keeper is **{netmaker.full}**.[[ The creature was destroying {netmaker.his} island, so {netmaker.he} netted it and hauled it inland. That was {years} years ago.]]"
          secret: "{Netmaker.he} tethered it[[, and has come to love the people it is killing]]."
          accused: "Names the island's dead, village by village. Helps the Rogues if they swear to keep it from the island."
          clues:
            - {at: boiler, text: "The masked carter tied {walker} in with tarred twine, and a knot nobody here knows."}
            - {at: overseer, text: "The wells turned the week {netmaker} came, with an empty wagon and rope-burned hands."}
            - {at: site, see: "An enormous **net** hangs stiff with old blood.", text: "Hand-knotted in tarred twine, and mended this week."}
            - {at: doctor, text: "The same sickness ravaged one northern island. It ceased the month {netmaker} left there."}
      twists:
        - id: held-together
          story: "{Sick} people have set solid, and are still awake. Sweet water will dissolve them.[[ Anyone who can still move is safe from it.]]"
          evidence: {see: "Fresh water drips on a seated **salt woman**.", text: "The water has taken her shoulder. Her message is scratched below: *Awake. Sweet water kills.*"}
          ending:
            - name: "Kept in Brine"
              text: "Read out the message, and test Diplomacy to empty the town.[[ Everyone moves away, {walker} included, and turns the brook to ring the creature in. On a Miss, half stay, and set.]]"
              price: "The living are beggars.[[ The solid stand awake forever.]]"
        - id: mate
          story: "The creature's mate is coming upriver, and will arrive in a week.[[ It follows the waste from the salt pans. If the pans close, it will lose the scent.]]"
          evidence: {see: "A **river chart** is stuck with dated pins.", text: "The pins advance from the sea, toward {town}.[[ *Its mate. Follows the waste from our pans. One week more.*]]"}
          ending:
            - name: "Cold Pans"
              text: "Show {overseer} the chart, and test Diplomacy. {Overseer.he} closes the pans.[[ On a Miss, the Rogues must smash them. The mate turns aside. Volunteers take over the pump, and {walker} comes home.]]"
              price: "The mate lands at another village[[, and poisons it]]."
        - id: ballot
          story: "The householders know that there is no hospital. They voted to ask nothing.[[ The poor, who have no vote, were never told.]]"
          evidence: {see: "A **ballot jar** has been left as an offering.", text: "Every bean in it is white.[[ A label reads:]] *From the householders, unanimously. Take the poor.*"}
          ending:
            - name: "Every House in Turn"
              text: "Show the jar at the salt pans, and test Diplomacy.[[ The workers make the householders tread the pump. On a Miss, they burn the houses first. {Walker} comes home, and lives.]]"
              price: "The town keeps the brine[[, and votes to use strangers next]]."
      solutions:
        - id: flood
          story: "To end it, open the reservoir sluice above {heart}. Fresh water melts the creature.[[ Persuade {overseer} to hand over the sluice key. One Rogue stands inside the moat as bait. Another tests Strength to turn the key. On a Miss, the water comes late, and the bait takes 4 Harm.]]"
          favors:
            overseer: "Gives the sluice key from {overseer.his} belt, if promised winter food for the poor."
          answer: "Get {overseer}'s key, and open the sluice on the creature."
          clues:
            - {at: netmaker, text: "One was killed once, under a burst millpond. It melted like a slug."}
            - {at: overseer, text: "There is a reservoir of rain above the old workings. {Overseer.he} keeps the sluice key."}
            - {at: site, see: "A painted **warning** shows a wheel and a skull.", text: "*Never. Reservoir above spring. Would kill it.*"}
            - {at: heart, see: "A locked **sluice gate** drips overhead.", text: "Each sweet drop burns a hole in the creature. It keeps well aside."}
          ending:
            - name: "Sweet Water"
              text: "The creature melts, both mouths screaming, and the wells run sweet.[[ {Walker} recovers. {after}]]"
              price: "Those already solid stay so[[, and {town} is poor again]]."
              unless: {twist: [held-together, mate]}
            - name: "Sweet Water"
              text: "The creature melts, both mouths screaming, and the wells run sweet.[[ {Walker} recovers. {after}]]"
              price: "The solid dissolve, awake[[. {town} is poor again]]."
              if: {twist: held-together}
            - name: "Sweet Water"
              text: "The creature melts, both mouths screaming, and the wells run sweet.[[ {Walker} recovers. {after}]]"
              price: "Its mate hears, and comes for revenge.[[ {town} has a week to dig a moat.]]"
              if: {twist: mate}
        - id: summer
          story: "To end it, make the creature think it is summer, when it sleeps.[[ Persuade {netmaker} to come to {heart} and sing a harvest song. Burn hay, stop the pump, and test Will to join in. The creature sleepwalks after {netmaker} to the sea. On a Miss, it kills a treader first.]]"
          favors:
            netmaker: "Comes and sings, if the Rogues swear to lead it far from {netmaker.his} island."
          answer: "Lull it with burning hay and {netmaker}'s song, then lead it seaward."
          clues:
            - {at: netmaker, text: "At home it sleepwalked all summer. Burning hay and {netmaker.his} harvest song could fool it."}
            - {at: doctor, text: "Nobody dreamed on the night the hay barn burned, while drunkards sang harvest songs."}
            - {at: site, see: "A caged **cuckoo** sits by a brazier and some hay.", text: "The keeper's note: *To move it, make it think June. Keep singing.*"}
            - {at: walker, text: "{Walker.he} sang a haymaking song once, by torchlight. It knelt, and began to snore."}
          ending:
            - name: "A False June"
              text: "The creature walks snoring into the sea, and the wells run sweet.[[ {Walker} recovers. {after}]]"
              price: "It wakes in autumn, near somebody's boats[[, and {town} is poor again]]."
              unless: {twist: [held-together, mate]}
            - name: "A False June"
              text: "The creature walks snoring into the sea, and the wells run sweet.[[ {Walker} recovers. {after}]]"
              price: "The solid dissolve, awake[[. It wakes near somebody's boats]]."
              if: {twist: held-together}
            - name: "A False June"
              text: "The creature walks snoring into the sea, and the wells run sweet.[[ {Walker} recovers. {after}]]"
              price: "It meets its mate offshore[[, and they breed]]."
              if: {twist: mate}
        - id: skin
          story: "To end it, give the creature back its skin, which is plaited into the tether.[[ Persuade {doctor} to give up {doctor.his} oil, which softens salted skin. Step inside the moat, and test Agility to unplait the tether. On a Miss, the creature kills a treader before it understands.]]"
          favors:
            doctor: "Gives the oil, kept for {doctor.his} {wife:wife}'s eyelids, if the Rogues ask {wife.him}. {Wife.he} blinks yes."
          answer: "Soften the tether with {doctor}'s oil, and give back the creature's skin."
          clues:
            - {at: netmaker, text: "Such creatures are harmless until flayed. Their hide makes rope.[[ Oil like {doctor}'s would soften it.]]"}
            - {at: boiler, text: "In every dream {boiler.he} is raw and cold, and {boiler:begs} someone to unplait a rope."}
            - {at: site, see: "An offcut of gray **rope** flinches when touched.", text: "It is living skin, stiff with salt.[[ A dab of {doctor}'s oil has softened one end.]]"}
            - {at: heart, see: "The **tether** has hair, and gooseflesh.", text: "The creature keeps trying to pull it over its shoulders."}
          ending:
            - name: "Clothed"
              text: "A gray horse and rider walk seaward. The wells run sweet.[[ {Walker} recovers. {after}]]"
              price: "The hands that dressed it never heal[[, and {town} is poor again]]."
              unless: {twist: [held-together, mate]}
            - name: "Clothed"
              text: "A gray horse and rider walk seaward. The wells run sweet.[[ {Walker} recovers. {after}]]"
              price: "The solid dissolve, awake[[. {town} is poor again]]."
              if: {twist: held-together}
            - name: "Clothed"
              text: "A gray horse and rider walk seaward. The wells run sweet.[[ {Walker} recovers. {after}]]"
              price: "Its skinless mate still comes.[[ {town} has a week to dig a moat.]]"
              if: {twist: mate}
      where-clues:
        - {at: boiler, text: "The sick cart always comes back empty, its wheels caked with {trace}."}
        - {at: doctor, text: "Every patient dreams of doing the drowning in one place, within sight of {sight}."}
        - {at: netmaker, text: "Put an ear to the brine pump: far up the water, hoofs and {sound}."}
        - {at: overseer, text: "The well strainers clog every morning with {trace}."}
        - {at: road, text: "A runaway patient has set solid, pointing back toward {sight}."}
      hook:
        - "**{boiler.full}** shows the Rogues {a token}. \"That came off my {walker:husband/wife}, {walker}.[[ A masked carter fetches the sick at night.]] Nobody has seen the hospital they go to.\""
        - "**{boiler.full}** [[stops the Rogues from drinking, and ]]shows them {a token}. \"It's all I have of my {walker:husband/wife}, {walker}.[[ A masked carter takes our sick to a hospital. None comes back.]]\""
      deadline:
        - "Three nights, until the spring tide, when the sick always worsen."
        - "At the rate the salt climbs, {walker} has three days."
      withheld:
        - "{Boiler} has begun dreaming about the Rogues[[, and knows which to drown first]]."
        - "The salt on the Rogues' supper is partly people[[. {Boiler} has found hair in the sacks]]."
      actions:
        Revolt:
          task: ["Find the sick, and get them to throw off whoever holds them."]
          thing:
            - {see: "Eight white **treaders** lie resting between shifts.", text: "They will rebel if others take over the pump.[[ Test Diplomacy, and they seize the keeper at midnight. On a Miss, they abandon the pump at once.]]"}
          ending:
            - name: "Down Tools"
              text: "The treaders chain {culprit} to the pump, beside healthy volunteers.[[ Bedded over running water, {walker} and the rest live, half stiff.]]"
              price: "The wells stay brine[[, and volunteers grow scarcer every month]]."
        Rescue:
          task: ["Bring {walker} home while {walker.he} can still bend."]
          thing:
            - {see: "A **brine gutter** trembles, brim full.", text: "It floods this Space if the pump falters, as it will when {walker} steps off.[[ The only way out is then {back}.]]"}
          ending:
            - name: "A Bed in the Brook"
              text: "Nursed in the mill, over running water, {walker} lives[[, and can move one hand]]."
              price: "The brine flows on[[, and {culprit} carts off another to fill the place]]."
        Punish:
          task: ["Find who brought this sickness, with proof enough for the town."]
          thing:
            - {see: "The carter's leather **mask** hangs on a spike.", text: "Salt has made a cast of the inside.[[ Mud pressed into it shows the face of {culprit}.]]"}
          ending:
            - name: "The Treadwheel"
              text: "The mask convicts {culprit}, who is chained to the pump.[[ {Walker} comes home to a bed over the millrace, and lives.]]"
              price: "The town keeps the brine, and finds more criminals."
      motivations:
        to find a cure: "{pay} coins.[[ Having drunk here, the Rogues must sleep above streams until the wells are sweetened.]]"
        out of revenge or punishment: "{pay} coins: the sum left on {boiler}'s step in exchange for {walker}."
        to claim power: "{pay} coins, and {boiler}'s share in the pans[[, worth a fortune while the sickness lasts]]."
      aid:
        - "{Boiler} gives up {boiler.his} hoard: six skins of rainwater."
        - "{Boiler} lends a gardener's watering pot, which pours a line for three rounds."
      opposition:
        - "{Culprit} marks one Rogue as sick. Two porters (Rank {minion-rank}) come tonight, to drag them to the pump."
        - "{Culprit} has the Rogues' waterskins filled with brine. Only tasting reveals it."
      settlement-plans: [harbor]
      settlement:
        - "New slate roofs, dead orchards, steam from twenty pans. Every tub is padlocked at night. Children play jacks with {a token}."
        - "Silk hangs on people who cannot bend to sit. The sweeper finds {a token} in the church most Sundays."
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
        - {name: "The Tidal Pond", place: Pond, text: "[[A duck pond has grown kelp, and shells. ]]Wading the **tide** saves an hour. Test Will, or hold a friend under (2 Harm)."}
        - name: "The Water Seller"
          place: Well
          text: "A **girl** sells rainwater, 1 coin a skin. Her brother is stiffening beside the barrel.[[ Tell her to bed him over a stream, and she gives three skins and her pierced tin, which pours a line for two rounds.]]"
      kinds: [mine, quarry]
      heart-rooms: [sump, pool, spring]
      hearts:
        - name: "The Springhead"
          look: "The sick tread a pump. Its water runs around a black pool, in a narrow moat."
          things:
            - see: "**{Foe}** walks the end of its tether."
              text: "Its long arms stop dead above the moat.[[ {Culprit} calls each midnight.]]"
              test: {skill: strength, to: "relieve a treader", success: "one treader is free while you tread.", complication: "that, but your feet stiffen; 1 Harm.", miss: "the moat dips, and it claws you; 2 Harm."}
          table:
            name: "Each round at the pump"
            rows:
              - "A treader's ankle snaps. Step in, or the creature claws someone: 2 Harm."
              - "A treader sets, jamming the wheel. Test Strength to free it."
              - "{Foe} dams the moat with salt. Clearing it takes a round."
              - "{Walker} falls asleep, and reaches for a neighbor's neck."
        - name: "The White Chapel"
          look: "Former patients stand in rings, facing a pool. The newest tread a pump, feeding its moat."
          things:
            - see: "**{Foe}** lies tethered underwater, looking up."
              text: "Its stare makes people drown their friends.[[ {Culprit} calls each midnight.]]"
              test: {skill: will, to: "outstare it", success: "you look back; it sinks for three rounds.", complication: "that, but take a Fear Token.", miss: "you shove a friend over the moat."}
          table:
            name: "Each round, as the tide comes in"
            rows:
              - "Brine slops over the moat. Whoever is nearest takes 1 Harm."
              - "A figure topples, blocking the moat. Clearing it takes a round."
              - "Two porters (Rank {minion-rank}) arrive with a new patient."
              - "{Foe} strains. The second time this is rolled, the tether snaps."
      spaces:
        - name: "The Hospital"
          room: Poor Chamber
          detail: Barren
          look: "One bed, never slept in, and a desk."
          things:
            - see: "Cheerful **letters** home are stacked, dated months ahead."
              text: "All say that the food is good."
              test: {skill: investigation, to: "search the desk", success: "a timetable; advantage on ambushing the keeper.", complication: "that, and your own letter; take a Fear Token.", miss: "an hour lost."}
        - name: "The Grinding Floor"
          room: Workshop
          detail: Remains
          look: "The porters' sideline: mallets, sieves, sacks stamped *Finest Table*. A basket holds buttons."
          things:
            - see: "A white **old man** lies next on the block."
              text: "Wet his lips, and he can speak one sentence."
              test: {skill: healing, to: "wet them gently", success: "he tells the creature's weakness.", complication: "that, and begs for the mallet; a Fear Token.", miss: "his jaw dissolves; take a Fear Token."}
        - name: "The Sweet Leat"
          room: Passage
          detail: Wooden
          look: "A plank trough brings brook water through. Mice and wrens huddle along its edges."
          things:
            - see: "A swinging **spout** can turn the stream."
              text: "Fill skins here. It feeds the moat."
              test: {skill: crafting, to: "split the flow", success: "a second stream, which {foe} cannot pass, crosses this Space.", complication: "that, for ten minutes.", miss: "the moat runs low; Suffer Fate."}
        - name: "The Dreamers' Trough"
          room: Washroom
          detail: Tortured
          look: "Off-shift patients kneel asleep at a trough, each holding a straw doll under the water."
          things:
            - see: "One **sleeper** has lost her doll, and is feeling about."
              text: "She shares the creature's dream, and wants anything with a neck."
              test: {skill: investigation, to: "piece together her muttering", success: "advantage on one test against the creature.", complication: "that, but take a Fear Token.", miss: "held under; 2 Harm."}
        - name: "The Crust"
          room: Pool
          detail: Trapped
          look: "A floor of salt over deep brine, rising as the creature breathes."
          things:
            - see: "A **strongbox** sits in the middle."
              text: "It holds the porters' wages: 20 coins."
              test: {skill: exploration, to: "find a firm way across", success: "you fetch it.", complication: "that, but your water spills.", miss: "through the crust; 2 Harm."}
        - name: "The First Stall"
          room: Pit
          detail: Shattered
          look: "The creature's first cage has burst outward. Its first three handlers coat the rock."
          things:
            - see: "A fourth **handler** crouches, salt, wearing a water cask."
              text: "He stood holding fresh water, and trusted it."
              test: {skill: lore, to: "see why it failed him", success: "water must run; poured, it bars the creature five rounds.", complication: "three rounds; it leaks.", miss: "he crumbles over you; Suffer Fate."}
        - name: "The Tide Hole"
          room: Well
          detail: Damp
          look: "Brine rises and falls in a shaft, forty miles from the sea."
          things:
            - see: "A **ledge** of shells and seaweed shows at each ebb."
              text: "A big conch lies there, moaning."
              test: {skill: exploration, to: "climb down between surges", success: "blown, it halts the homesick creature for two rounds, once.", complication: "that, but 1 Harm.", miss: "caught by the surge; 2 Harm."}
        - name: "The Shoes"
          room: Storeroom
          detail: Mementos
          look: "Patients' shoes stand in pairs, each with a luggage label."
          things:
            - see: "A **prayer book** lies open on the newest pair."
              text: "The treaders have marked one psalm with white thumbs."
              test: {skill: lore, to: "find its tune", success: "sung, it keeps the pump from faltering for five rounds.", complication: "for two rounds.", miss: "the creature joins in; take a Fear Token."}
      signs:
        - {see: "Old, finned **hoofprints** end at a trickle.", text: "The creature paced here for yards, unable to cross an inch of running water."}
        - {see: "A cart **pony** lies salted, without its skin.", text: "It hauled the creature here. One touch blistered its skin right off."}
        - {see: "Old **finger marks** score the ground.", text: "The creature made them on its way in. Its reach is five yards."}
        - {see: "A **tidemark** of kelp runs at chin height.", text: "It is wet. The brine comes through here when the creature screams."}
      threats:
        - id: horseman
          creature: Nuckelavee
          called: ["the Flayed Rider", "the Wet Horseman"]
          look:
            - "A skinless horse, with a skinless man growing from its back.[[ Black blood moves in yellow veins. His knuckles trail on the ground.]]"
          wants: ["To walk through every door in {town}, slowly."]
          tactics: ["It dams running water with salted bodies, and crosses on them. If weapons kill it, it revives in an hour."]
          weakness: ["It chases burning kelp for two rounds, ignoring everyone.[[ Dry kelp litters the workings. This works twice.]]"]
        - id: mare
          creature: Nuckelavee
          called: ["the Brine Wife", "the Red Bride"]
          look:
            - "A skinless mare, with a skinless woman rooted in its spine.[[ She cannot hold up her own head, and hums. Both are shivering.]]"
          wants: ["The sea. Failing that, to make one here."]
          tactics: ["Whoever holds water near it must test Will, or spill the water. If weapons kill it, it revives in an hour."]
          weakness: ["Offered a seashell, it stops for two rounds to listen.[[ Shells litter the workings. This works twice.]]"]
      fates:
        waste:
          - "The rations are too salt to swallow. Decrease Ud."
          - "The wick crusts over, spitting yellow. Decrease Ud."
        complication:
          - "A Rogue's knees stiffen: disadvantage on Agility until washed."
          - "A Rogue sheds {a token}. Take 1 Harm."
        loss:
          - "A waterskin has turned, and holds a live shrimp."
          - "A blade rusts through in its sheath."
        danger:
          - "Brine surges through, chest high. Test Strength, or 2 Harm."
          - "{Boiler} has followed, and is stiffening. Give a waterskin, or carry {boiler.him}."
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
        - see: "A **hoof pick** of narwhal ivory lies in the crust."
          powers:
            Loosen: "It picks the salt from one stiffened person. The user's fingers stiffen until tomorrow."
            Gallop: "A horse groomed with it can gallop over water, but always pulls seaward."
        - see: "A pewter **saltcellar** stands in a ring of damp."
          powers:
            Stifle: "A pinch stops any wound worsening for a week. Meanwhile it cannot heal."
            Detain: "A pinch on someone's tongue fixes them for two rounds. The giver takes 1 Harm."
        - see: "A **glass float** rolls a little with the tide."
          powers:
            Rain: "Broken, it releases five rounds of fresh rain, which also dissolves any salted person."
            Hover: "Its bearer cannot be held underwater, and dreams nightly of those who were."
      milestones:
        - "Halt the horror with running water."
        - "Give a salted person a last word."
        - "Unmask the carter."
        - "Take a turn at the pump."
        - "Sweeten the wells."
      handouts:
        - title: "From the Hospital"
          given: "when the Rogues ask after the sick"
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
          given: "when the Rogues ask about the salt trade"
          form: ledger
          lines:
            - "Spring | 200 bushels | 2 sick"
            - "Summer | 40 bushels | none"
            - "Autumn | 450 bushels | 7 sick"
            - "Winter | 900 bushels | not counted"
