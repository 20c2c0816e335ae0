# The best red in the country is pressed from gorged moths, and someone lights their way to dinner.

truths-livestock-mutilated:
  kind: truth
  add:
    - id: true-crimson
      about: A priceless red is pressed from gorged moths, lured by lamps to the neighbors' herds
      tone: swashbuckling
      topics: [blood, insects, harm to animals]
      weathers: [clear, cloud, mist]
      shuns: [slighted fort, cursing stone]
      cover-hours: [night, dawn]
      covers: [emblem lantern, landscape settlement, sign shears, figure watchman]
      wheres: [abandoned farm, cursed meadow, old windmill]
      natures: [field, ruin]
      themes:
        Infested: "Any flame draws fist-sized moths. Its bearer takes 1 Harm in each Space."
        Corrupted: "Red dust stops blood clotting. Anyone hurt loses 1 Health a Space, until bandaged[[ (test Healing)]]."
        Decomposed: "Heaps of pressed moth give off gas. Any dropped flame becomes a flare, for one round."
      motifs:
        Glass: "Lantern panes hum at each wingbeat of {foe}. They crack a round before she lands."
        Trance: "Whoever {foe} has chosen flushes, loosens their collar, and cannot stop watching the flame."
        Essence: "Anything dyed crimson turns wet again, and drips sideways, toward {foe}."
      tokens:
        - name: "mirrored lantern"
        - name: "ship's lamp"
        - name: "altar lamp"
      words:
        head: ["sixty", "ninety", "two hundred"]
        buyer: ["the Cardinal", "the King's mistress", "the Lord Chief Justice"]
      titles:
        - "The True *Crimson* of {town}"
        - "A *Lamp* for {grazier.full}"
        - "{town} *Red*"
        - "The White *Cattle* of {grazier.full}"
        - "The Red *Legs* of {treader.full}"
        - {text: "Blood and *Glass* at {town}", if: {motif: glass}}
        - {text: "The *Swooning* of {town}", if: {motif: trance}}
        - {text: "The Last *Drop* in {town}", if: {motif: essence}}
      subtitles:
        - "A shocking disclosure, in one color"
        - "Warranted never to fade"
      pitch:
        - "Each dawn another herd near {town} is found standing up, white and hollow as paper lanterns. Above it hangs a lamp, still warm.[[ The town has never been so rich.]]"
        - "Cardinals fight duels over the red cloth of {town}.[[ It stays warm all night.]] Meanwhile {head} cattle have been sucked flat, each beneath a lamp that nobody owns."
      story:
        - "A giant moth, **{foe}**, drains cattle to feed her young. Someone in a hood hangs lamps over the herds to guide her.[[ At her hidden roost, a hireling named **{treader.full}** treads the gorged young like grapes. Their juice is the crimson dye that has made {town} rich. Lately the moth has begun straying to other lights.]]"
        - "The famous crimson dye of {town} is pressed from blood-gorged moths. Their giant mother, **{foe}**, drains cattle to feed them.[[ Someone in a hood hangs lamps to guide her to the herds. The same person pays **{treader.full}** to tread the young at her hidden roost. Lately the moth has begun straying to other lights.]]"
      rule:
        - "The moth flies to the brightest flame in sight, and drinks whatever is warm beneath it.[[ {A token} outshines a torch. A bonfire outshines both. A flare outshines everything. Cancel the Dyers' Ball, and she visits the lamplit orphanage.]]"
      questions:
        where: "Where are the moths pressed?"
        who: "Who hangs the lamps?"
        how: "How can the moth be destroyed?"
      clock:
        - time: "Dusk today"
          text:
            - "A bull is drained, and dropped through a roof."
            - "The coach arrives, lamps lit, with four empty horses."
        - time: "The small hours"
          text:
            - "A man who reads in bed is found flat[[, like a bookmark]]."
            - "The moth drinks everyone at a wake[[, sparing only the corpse]]."
        - time: "Tomorrow night"
          text:
            - {text: "The Dyers' Ball lights a thousand candles.[[ The moth kills a guest each round. Dousing takes five rounds.]]", topics: [murder]}
      cast:
        - id: grazier
          building: farm
          trades: {Farmer: "cattle breeder", Noble: "ruined cattle baron"}
          favors:
            Farmer: "Lends a dark lantern, and a calf for bait."
            Noble: "Sends six drovers, who will fetch, carry or douse."
          manners:
            Haughty: "Recites dead cows' pedigrees. Hear one through, and you are family."
            Dangerous: "Shoots out any light on {grazier.his} land. Approach in the dark, singing."
            Grieving: "Keeps the prize heifer, folded, in a drawer. Ask to see her."
          wants:
            Seek revenge: "The lamp hanger staked out under a chandelier."
            Collect a debt: "Every drop paid for[[, though it ruins {dyer}]]."
          secret:
            - "{Grazier.he} once moved a lamp to a neighbor's field[[, where a cowherd was sleeping]]."
            - "{Grazier.he} wears crimson next to the skin[[, and can tell which cow]]."
          ties:
            - {to: dyer, label: "jilted by", text: "Was jilted by {dyer}, and has sued annually since."}
            - {to: treader, label: "dismissed", text: "Dismissed {treader} when there was nothing left to milk."}
          lines:
            - "Eleven hundredweight on Monday. On Tuesday the wind took her."
            - "I rapped on her side, and she *boomed*."
        - id: dyer
          building: shop
          trades: {Tradesperson: "master dyer", Occultist: "color chemist"}
          favors:
            Tradesperson: "Gives the keys of the dyeworks and its stores."
            Occultist: "Gives flash powder: a flare, for one round."
          manners:
            Greedy: "Crimson from wig to heels. Opens up to a rival's secrets."
            Friendly: "Kisses everyone, and leaves a mark. Indiscreet when admired."
            Cunning: "Receives callers from the bath. Respects whoever stays."
          wants:
            Obtain power: "To be remembered for the Dyers' Ball[[, whatever it costs]]."
            Repay a debt: "To be rid of thirty creditors[[, all coming to the Ball]]."
          secret:
            - "{Dyer.he} buys the dye from a hooded stranger[[, and cannot make a drop]]."
            - "{Dyer.he} drinks a glass of the dye nightly[[, and looks ten years younger]]."
          ties:
            - {to: painter, label: "keeps", text: "Keeps {painter} in a garret, and pays in dregs."}
            - {to: watchman, label: "fines", text: "Fines {watchman} for every street lamp found dark."}
          lines:
            - "Madder is a vegetable, my dear. Feel this. It has a *pulse*."
            - "Nobody asks what is in a sausage."
        - id: painter
          trades: {Performer: "painter of martyrs", Mystic: "altar painter"}
          favors:
            Performer: "Paints a decoy flame that fools the moth for a round."
            Mystic: "Lends the great altar candle, as bright as {a token}."
          manners:
            Fatalistic: "Talks to anyone who will pose as dying."
            Haughty: "Insult the work intelligently, and be loved."
            Anxious: "Stands too close. Talks if someone describes the sunset."
          wants:
            Chronicle events: "One wound painted exactly right."
            Seek the truth: "To watch the thing feed[[, from close by]]."
          secret:
            - "{Painter.he} follows the lamps to sketch the dying[[, and has warned nobody]]."
            - "{Painter.his} finest reds are {painter.his} own[[. Both arms are bandaged]]."
          ties:
            - {to: treader, label: "adores", text: "Painted {treader} as eleven saints, all flayed."}
            - {to: grazier, label: "pesters", text: "Keeps asking {grazier} for the carcasses."}
          lines:
            - "Real blood goes brown. God never solved that. Somebody here has."
            - "Hold that. No, the agony."
        - id: watchman
          trades: {Soldier: "hook-handed night watch", Pilgrim: "hook-handed orphanage porter"}
          favors:
            Soldier: "Cries a curfew: advantage on getting any light put out."
            Pilgrim: "Lends wet blankets, which hide a Rogue's warmth from the moth."
          manners:
            Frightened: "Never stops watching the sky. Talks freely in a cellar."
            Caring: "Sits up with the orphans. Take a turn at the cradles."
            Somber: "Goes about pinching out candles. Let {watchman.him} have yours."
          wants:
            Protect a community: "The orphanage safe[[. Its children scream without night lights]]."
            Destroy an evil: "The Dyers' Ball called off."
          secret:
            - "{Watchman.he} steals the street lamps' oil[[, to keep {town} dark]]."
            - "The moth took {watchman.his} hand[[, and {watchman.he} dreams of offering the other]]."
          ties:
            - {to: treader, label: "brought up", text: "Found {treader} on the orphanage step, twenty-five years ago."}
            - {to: dyer, label: "petitions", text: "Begs {dyer} to pay for shutters at the orphanage."}
          lines:
            - "Past ten, and a dark night, thank God."
            - "It's soft. That's what nobody expects. It's like being tucked in."
        - id: treader
          at: heart
          trades: {Farmer: "moth treader", Tradesperson: "moth treader"}
          manners:
            Fatalistic: "Red to the thighs, drunk on fumes. Cold water brings sense."
            Loyal: "Red to the thighs. Has named the moths; ask to be introduced."
          wants:
            Revolt against power: "To put the hooded employer through the press."
            Explore the world: "To see something green[[, or blue]]."
          secret:
            - "{Treader.he} lets the little ones feed[[, and has come to like it]]."
          ties:
            - {to: watchman, label: "writes to", text: "Writes to {watchman}, too ashamed to say where from."}
          lines:
            - "You get used to the popping."
            - "Put that out. Put it *out*. Oh, you poor fool."
      culprits:
        - id: dyer
          story: "The lamp hanger is the dyer, **{dyer.full}**, who pretends to buy the crimson from a stranger.[[ {Dyer} is deep in debt, and has invited every creditor to the Dyers' Ball. Its candles will bring the moth to drain them.]]"
          secret: "{Dyer.he} hangs the lamps[[, and will leave the Ball early]]."
          topics: [murder]
          accused: "Throws a lit flare at a Rogue, and runs. After dark, the moth arrives in three rounds."
          clues:
            - {at: grazier, text: "{Grazier.he} once fired at the lamp hanger, who dropped a bill for a thousand candles."}
            - {at: painter, text: "{Painter.his} garret overlooks the hatch where {dyer} claims to buy dye. Nobody ever comes."}
            - {at: watchman, text: "{Dyer} has had bolts fitted to the ballroom doors, on the outside."}
            - {at: site, rooms: [laboratory, workshop, library], see: "A **sample book** bleeds through its covers.", text: "*Ox, calm. Ox, frightened.* A blank for *Guests.* The bookplate is {dyer}'s."}
        - id: painter
          story: "The lamp hanger is the painter, **{painter.full}**, who is going blind.[[ Crimson is the last color that {painter} sees clearly, and {painter.his} masterpiece needs gallons. {Painter} sells the surplus to {dyer}, who never sees under the hood.]]"
          secret: "{Painter.he} hangs the lamps[[, and is going blind]]."
          accused: "Begs for one more night. The picture lacks only the wound."
          clues:
            - {at: grazier, text: "Beside each lamp, three wooden legs have dented the turf."}
            - {at: dyer, text: "The hooded seller always keeps back the best pint, ground in linseed oil[[, which is useless for cloth]]."}
            - {at: treader, text: "The employer rearranges the dead cattle, steps back, and squints past one thumb."}
            - {at: site, rooms: [gallery, shrine, hall], see: "A huge **Crucifixion** covers a sailcloth, all in red.", text: "Still wet, and signed {painter.surname}. Spare lamps are stacked behind it."}
        - id: watchman
          story: "The lamp hanger is **{watchman.full}**, who is luring the moth away from the orphanage's night lights.[[ {Watchman} pays for the oil by selling crimson to {dyer}, who never sees under the hood. So much feeding has tripled the moth's size.]]"
          secret: "{Watchman.he} hangs the lamps[[, having once found a cot with a husk in it]]."
          accused: "Hands over the lamp. \"Dusk is at six. You choose where.\""
          topics: [harm to children]
          clues:
            - {at: grazier, text: "Every lamp's handle is deeply scratched, as by iron."}
            - {at: dyer, text: "The hooded seller counts money one-handed, and once asked to be paid in children's shoes."}
            - {at: painter, text: "On killing nights nobody calls the hours outside the orphanage.[[ {Watchman} comes back muddy.]]"}
            - {at: site, rooms: [library, poor chamber, storeroom], see: "A **map** is stuck with burnt matches.", text: "Each lamp leads away from the orphanage. In the margin, {watchman}'s duty hours."}
      twists:
        - id: volunteers
          words: {loss: ["Forty families lose their living."]}
          story: "Forty poor families live by selling their blood to the young moths.[[ They are carted to the roost blindfolded. Without the moths, they cannot pay their rent.]]"
          evidence: {see: "Six **couches** stand under six rushlights.", text: "A rota lists forty townspeople, with pints and pay.[[ *Please do not stop,* someone adds. *Rent.*]]"}
          ending:
            - name: "The Bleeders' Guild"
              text: "Persuade {treader} to give the forty families the press.[[ Test Diplomacy; on a Miss, {treader} first warns {culprit}, who attacks. The families feed the moth in darkness, by turns. Herds and Ball are safe.]]"
              price: "The families grow rich and pale.[[ One person dies each winter.]]"
        - id: still-alive
          words: {loss: ["Any husk not yet refilled stays empty."]}
          story: "The drained are still alive, including three buried herdsmen. Crimson dye would refill them.[[ The dye works only while the moth lives. Refilling everyone takes until the morning after the Ball.]]"
          topics: [burial alive]
          evidence: {see: "A flat **calf** lies under a dripping shelf.", text: "Dye has refilled one leg, which kicks.[[ {Treader}'s note: *Works only while Mother lives. Refilling everyone would take until after the Ball.*]]"}
          ending:
            - name: "The Great Refilling"
              text: "Spare the moth, and pour {dyer}'s stock into the drained.[[ Test Healing; on a Miss the blood is mixed, and one cow prays. Herds and herdsmen rise.]]"
              price: "The moth attends the Ball.[[ {Treader} makes a flare of wing dust. Whoever draws her off with it takes a Wound.]]"
        - id: ordnance
          words: {loss: ["The army still gets its eggs."]}
          story: "The army has bought the moth's eggs, to loose on enemy cities.[[ Dragoons will collect the crates in three days. They have orders to burn {town} if any are missing.]]"
          evidence: {see: "Straw-packed **crates** bear the Board of Ordnance's stamp.", text: "They hold eggs. *For use on cities. Do not boil.*[[ *Collection in three days. Burn {town} if any are missing.*]]"}
          ending:
            - name: "Spoiled in Transit"
              topics: [hanging]
              text: "Have {treader} help boil the eggs, and reseal the crates.[[ Test Crafting; on a Miss, the dragoons notice and hang {treader}. Either way, the army takes the moth and {culprit}.]]"
              price: "The moth is still loose for the Ball.[[ The army's receipt names the Rogues.]]"
      solutions:
        - id: moon
          story: "To end it, leave the moth no flame. She will fly at the moon, and freeze.[[ First, persuade {watchman} to darken {town} tonight, even the orphanage. Then test Stealth to put out the lamp in {heart}. On a Miss, she attacks for two rounds before she rises.]]"
          favors:
            watchman: "Darkens all {town} tonight, once the Rogues find someone to sit up with the frightened orphans."
          answer: "Douse every flame, and she flies to the moon."
          clues:
            - {at: watchman, text: "When a gale blew out every light, the moth climbed moonward[[ out of sight]], until someone struck a match."}
            - {at: grazier, text: "Far out on the fireless moor, {grazier.he} found small moths fallen from the sky, frozen."}
            - {at: treader, text: "The employer's one rule: never leave the moth in darkness with the moon up."}
            - {at: site, rooms: [level change, gallery, passage], see: "A folded **canvas screen** is labeled *Moon*.", text: "Chalked on it: *Raise if the lamps fail, or we lose her upward.*"}
          ending:
            - name: "Red Snow"
              text: "She freezes, and bursts. It snows crimson.[[ The herds are safe, {treader} walks home, and {culprit} flees.]]"
              price: "Three hundred dyers are out of work.[[ {loss}]]"
        - id: alum
          story: "To end it, feed the moth alum, which will set her solid.[[ Get the alum from {dyer}, and beg {grazier}'s last ox. Dose the ox, and lead it under the lamp in {heart}. Test Creature Mind. On a Miss it bolts, and a Rogue must swallow alum and be bait.]]"
          favors:
            dyer: "Gives a barrel of alum to anyone who admires the crimson, and does not say what the alum is for."
            grazier: "Gives up the last ox, to anyone who asks its name and promises it a headstone."
          answer: "Get her to drink from warm bait full of alum."
          clues:
            - {at: dyer, text: "One pinch of alum sets a vat of crimson hard as sealing wax.[[ {Dyer.he} has barrels.]]"}
            - {at: grazier, text: "One cow had been dosed with alum for scours. The moths on her died, solid."}
            - {at: treader, text: "No alum is allowed near the mother. She can't taste it[[, and would drink anything warm]]."}
            - {at: site, rooms: [storeroom, workshop, pantry], see: "A **moth** of solid ruby lies by a saucer.", text: "The saucer held warm blood and alum. Its tongue is still in it."}
          ending:
            - name: "Fast Color"
              text: "She sets in mid-swallow, a ton of red glass.[[ {Treader} walks home, and {culprit} flees.]]"
              price: "The dye trade dies, and {town} is poor again.[[ {loss}]]"
        - id: mirror
          story: "To end it, show the moth her reflection. After feeding, she outglows any flame.[[ Borrow {dyer}'s tall mirror from the ballroom, and carry it to {heart} at night. Its holder tests Agility to jump clear as she dives. On a Miss, the holder takes 3 Harm when she hits the glass.]]"
          favors:
            dyer: "Lends the tall mirror, if told that it is needed for {dyer.his} portrait. It takes two to carry."
          answer: "Let her gorge until she glows, then show her a mirror."
          clues:
            - {at: painter, text: "Full, the moth outglows any lamp. Once she passed over the millpond, and attacked it."}
            - {at: dyer, text: "A small gorged moth got indoors, and burst itself against {dyer.his} pier glass."}
            - {at: road, text: "Every pond on the moth's way has been carefully covered with straw, to stop reflections."}
            - {at: site, rooms: [washroom, rich chamber, pool], see: "A **shaving glass** is starred and splashed.", text: "Glowing young lie burst beneath it. Scrawled: *NO MIRRORS after feeding.*"}
          ending:
            - name: "Her Own Light"
              text: "She dives at her reflection, and bursts.[[ The herds are safe, {treader} walks home, and {culprit} flees.]]"
              price: "Everyone present is dyed crimson for life.[[ {loss}]]"
      where-clues:
        - {at: grazier, text: "Each lamp's foot is caked with {trace}, found nowhere on {grazier.his} land."}
        - {at: dyer, text: "Every cask of raw crimson must be strained for {trace}."}
        - {at: painter, text: "{Painter.he} sketched a red glow sinking at dawn, just behind {sight}."}
        - {at: watchman, text: "{Treader}'s letters give no address, but mention {sound}."}
        - {at: road, text: "A cow has been dropped in a treetop. The moth's grip left {trace} on her hide."}
      hook:
        - "**{grazier.full}** walks up carrying a whole bull under one arm. \"Empty. There was {a token} hung over him.[[ Somebody is *serving* my cattle to something.]]\""
        - "A shot smashes the Rogues' lantern. Something vast goes over. \"You're welcome,\" says **{grazier.full}**.[[ \"Someone hung {a token} in my pasture. That thing came to it, and drank my herd.\"]]"
      deadline:
        - "Tomorrow night's Dyers' Ball, with its thousand candles."
        - "Tomorrow night, when the Dyers' Ball will draw the thing into town."
      withheld:
        - {text: "{Grazier.he} means to take over the trade[[, using other people's cows]].", unless: {twist: still-alive}}
        - {text: "{Grazier.he} has quietly buried three drained herdsmen[[, and counts them among the stock]].", topics: [body horror]}
      actions:
        Steal:
          task: ["Steal back the herd's blood, which must be worth something to somebody."]
          gate: "iron shutter"
          thing:
            - {see: "A **key** hangs inside a burning lantern, furred with moths.", text: "The key opens {heart}. Any brighter flame draws the moths off.[[ Reaching in among them costs 2 Harm.]]"}
          ending:
            - name: "Nine Gallons"
              text: "The cask, rolled out of {heart}, buys a new herd."
              price: "The moth lives, and goes to the Ball.[[ {Culprit} hires {treader} for another season.]]"
        Capture:
          task: ["Take the thing that drinks the herds, alive. It will be evidence."]
          thing:
            - {see: "A **chain net** hangs above a huge unlit brazier.", text: "Lighting this bonfire brings the moth. Test Agility to drop the net.[[ She struggles for two rounds, then can be carted away. On a Miss, the net falls on a Rogue.]]"}
          ending:
            - name: "The Chief Witness"
              text: "The moth is carted to {town}, and shown in court.[[ The Ball is safe, {treader} testifies, and {culprit} is jailed.]]"
              price: "She needs an ox weekly[[, and showmen economize]]."
        Punish:
          task: ["Catch whoever hangs the lamps, with proof that will stand."]
          thing:
            - {see: "A hooded **cloak** hangs here, thick with wing dust.", text: "The dust glows in darkness. So does {culprit}'s neck.[[ Shown both in a dark room, anyone in {town} is convinced.]]"}
          ending:
            - name: "The Lamp Post"
              text: "{Grazier} ties {culprit} beneath {a token}, and goes indoors.[[ {Treader} comes home.]]"
              price: "The moth drinks {culprit}, then goes to the Ball."
      motivations:
        out of revenge or punishment: "{pay} coins[[, and double if the guilty party is delivered after dark]]."
        for monetary reward: "{pay} coins[[, and a fifth of any dye recovered]]."
        to claim power: "{pay} coins, and forty acres[[ of empty pasture, with the vote that goes with them]]."
      aid:
        - "{Grazier} gives three signal rockets. Each is a flare, for one round."
        - "{Grazier} lends a hollow cow. Worn, it hides one Rogue from the moth."
      opposition:
        - "{Culprit} hangs {a token} on the Rogues' roof tonight. Unless a watcher douses it, the moth comes."
        - "{Culprit} has doctored a Rogue's torch. Lit, it is a flare for three rounds."
      settlement-size: town
      settlement-plans: [river]
      settlement:
        - "The gutters run red, the ducks are pink, and the butcher has nothing to sell. Carpenters are glazing a ballroom."
        - "Crimson cloth hangs across every street, dripping on the passersby. On windless days it swells and falls."
      rumors:
        true:
          - "A burning hayrick saved my cows. It went straight there."
          - "The new red scabs over if you tear it."
          - {text: "Three new mounds in {grazier}'s pasture rustle at night.", if: {twist: still-alive}}
          - "No madder or cochineal has come up the road in a year."
          - "{Buyer} wore our red to dinner, and the dogs went mad."
          - "It passed over a hundred sheep in the dark, for one lit goat."
        false:
          - "Fire keeps it off. Carry the biggest torch you can."
          - "It's a vampire count, and he can be reasoned with."
          - "It won't touch anyone wearing red."
          - "{Grazier} drains the cows, for the insurance."
      waypoints:
        - name: "The Standing Herd"
          place: Fields
          text: "Thirty hollow **cows** rock in the wind. A Rogue could wear one.[[ It hides warmth from the moth; climbing in costs a Fear Token.]]"
        - name: "The Vigil"
          place: Chapel
          text: "A **hermit** will not put out his holy flame. Snuff it, or he dies tonight.[[ Thwarted, he follows the Rogues, cursing loudly and striking a flint.]]"
        - name: "The Lit Fold"
          place: Outpost
          text: "{A token} burns on a **pole** above a shepherd's hut.[[ Test Agility to put it out, and keep it. On a Miss, fall for 2 Harm. Left burning, it kills the shepherd tonight.]]"
        - name: "The Chandler's Cart"
          place: Bridge
          text: "A **carter** with the Ball's candles has broken an axle.[[ Mend it, losing an hour, for a signal flare. Or tip them in the river: the Ball is put off a night, and he demands 10 coins.]]"
      kinds: [field, farm, manor]
      heart-rooms: [pasture, stones, paddock, rickyard, orchard, garden]
      hearts:
        - name: "The Treading Vat"
          look: "A vat of live moths stands under open sky. Each bursts with a squeak underfoot."
          things:
            - see: "**{Foe}** hangs above {a token}, disgorging into her young."
              text: "The lamp keeps the moth here between hunts. A cask of blood stands beneath it."
              test: {skill: agility, to: "unhook the lamp", success: "she follows it, attacking its bearer whenever they stop.", complication: "that, but take 1 Harm from the heat.", miss: "into the vat; 2 Harm."}
          table:
            name: "Each round"
            rows:
              - "The lamp gutters for a round. She takes the next brightest."
              - "A Rogue's sleeve catches fire: 1 Harm, and her attention."
              - "A hoop snaps. Test Agility, or be swept over: 1 Harm."
              - "{Treader} absently lights a pipe."
        - name: "The Chandelier"
          topics: [body horror]
          look: "Under open sky, gorged moths cluster on a hoisted cartwheel. Below stand press and cask."
          things:
            - see: "**{Foe}** embraces an ox, which is getting smaller."
              text: "{A token} hangs on the ox. In three rounds she seeks another light."
              test: {skill: stealth, to: "take the lamp", success: "she follows it, attacking its bearer whenever they stop.", complication: "that, but it burns you; 1 Harm.", miss: "the tongue finds you; 2 Harm."}
          table:
            name: "Each round, something falls"
            rows:
              - "A ripe moth, blinding one Rogue for a round."
              - "Wing dust. The nearest torch becomes a flare for a round."
              - "The ox, drifting like a leaf."
              - "A hired man's boots, with the skin in them."
      spaces:
        - name: "The Lamp Store"
          room: Storeroom
          detail: Glaring
          look: "Stolen lights of every size, ranked from a rush dip to a lighthouse burner."
          things:
            - see: "The **burner** is full."
              text: "Lit, it counts as a flare, for ten minutes. It takes two to carry."
              test: {skill: mending, to: "free its shutter", success: "on and off at will.", complication: "it works once.", miss: "it lights, and sticks; she comes."}
        - name: "The Drying Lines"
          room: Gallery
          detail: Tapestry
          look: "Trial lengths of crimson hang in wet aisles. They lean toward passing throats."
          things:
            - see: "The finest **bolt** is worth 20 coins."
              text: "It has a heartbeat."
              test: {skill: lore, to: "bind it with a dyer's knot", success: "it comes quietly.", complication: "it comes, but takes 1 Harm in blood.", miss: "it wraps you; 2 Harm."}
        - name: "The Caterpillar Run"
          room: Tunnel
          detail: Animal
          look: "Caterpillars like bolsters browse on hides. They are furred in a lovely rose."
          things:
            - see: "One **caterpillar** rears up to be scratched."
              text: "Its musk marks a Rogue as family."
              test: {skill: creature mind, to: "be rubbed with it", success: "the mother spares you until you attack.", complication: "that, but you reek; disadvantage on Stealth.", miss: "stinging hairs; 2 Harm."}
        - name: "The Husk Loft"
          room: Crypt
          detail: Remains
          look: "Emptied animals are folded in stacks, like laundry. The bottom stack has buttons."
          topics: [body horror]
          things:
            - see: "A flat **tax inspector** still holds his notebook."
              text: "He timed her."
              test: {skill: investigation, to: "read his figures", success: "after a full meal she cannot fly for three rounds.", complication: "that, and his eyes move; take a Fear Token.", miss: "the stacks topple; Suffer Fate."}
        - name: "The Lees"
          room: Pool
          detail: Bloody
          look: "A pond of waste blood has grown a skin thick enough to walk on."
          things:
            - see: "A dropped **purse** dimples the middle."
              text: "It holds 9 coins."
              test: {skill: exploration, to: "find where the skin bears", success: "there and back.", complication: "that, but lose a boot.", miss: "under; 2 Harm."}
        - name: "The Dark Walk"
          room: Passage
          detail: Dark
          look: "Black felt is stretched over the way, lined with ten thousand folded wings."
          things:
            - see: "A greasy **handrail** runs through."
              text: "One spark wakes them all."
              test: {skill: exploration, to: "go through unlit", success: "you find a dropped signal flare, good for one round.", complication: "that, but bitten; 1 Harm.", miss: "a buckle sparks; Suffer Fate."}
        - name: "The Cocoons"
          room: Gallery
          detail: Shrouded
          look: "Cocoons as long as hammocks hang from a rack, ticking."
          things:
            - see: "One **cocoon** is ready to reel."
              text: "Its silk would bind even the mother for three rounds."
              test: {skill: lore, to: "find the thread's end", success: "fifty feet of it.", complication: "that, after an hour.", miss: "it hatches, hungry; 2 Harm."}
        - name: "The Collar Heap"
          room: Pit
          detail: Mementos
          look: "Cowbells, collars and nose rings lie in a drift, spat out."
          things:
            - see: "A **silver bell** gleams far down."
              text: "It was the prize heifer's. Returned, it wins {grazier} over."
              test: {skill: investigation, to: "work it out quietly", success: "you have it, worth 8 coins.", complication: "that, after an hour.", miss: "every bell rings; Suffer Fate."}
      signs:
        - {see: "A **breastplate** has two neat holes, a foot apart.", text: "Its owner is still inside, rattling. He was holding a torch."}
        - {see: "A **wing scale** lies here, broad as a plate.", text: "Crumbled into a flame, it makes a flare for one round."}
        - {see: "A **candle stub** stands in a ring of dead mice.", text: "The mice are all flat. A live one sits just beyond where the light reached."}
        - {see: "A **boulder** has been embraced, and cracked.", text: "Someone left a lamp on it after a hot day."}
      threats:
        - id: duchess
          creature: Blood Sack Moth
          pronouns: she
          called: ["the Scarlet Duchess", "Madam Carmine"]
          look:
            - "Wings like theater curtains, an ermine ruff, a belly glowing red.[[ Things turn over slowly inside it.]]"
          wants: ["To fill her young, who keep disappearing."]
          tactics: ["She folds a light's bearer in her wings, and rises. Test Strength to break free, or be dropped for 2 Harm."]
          weakness: ["A young moth's squeak turns her aside for one round.[[ Felled by weapons, she heals by the next dusk.]]"]
        - id: singed
          plate: Blood Sack Moth, Bald
          creature: Blood Sack Moth
          pronouns: she
          called: ["Old Tinder", "the Burnt Bride"]
          look:
            - "Scorched bald, wings smoking, dragging a belly like a haywain.[[ She screams with pleasure.]]"
          wants: ["To get inside a flame at last, and stay there."]
          tactics: ["She crashes through the brightest flame, and the sparks deal 1 Harm to everyone nearby. Then she chases the biggest piece."]
          weakness: ["Two equal flames, held apart, leave her spinning three rounds.[[ Felled by weapons, she heals by the next dusk.]]"]
      fates:
        waste:
          - "Small moths smother the torch with their bodies. Decrease Ud."
          - "The water has turned thick and salty. Decrease Ud."
        complication:
          - "Oil soaks your coat. The next flame near it deals 2 Harm."
          - "A stolen lamp flares behind you. She comes in three rounds."
        loss:
          - "Grubs have eaten everything woolen[[, including what is being worn]]."
          - "A Rogue's color is drunk, for good: hair, lips and eyes."
        danger:
          - "A moth bursts overhead. Test Agility, or be blind three rounds."
          - "That warm scarf is feeding. 2 Harm."
        adversary:
          - "Her suitors arrive, d4 of them (Rank {minion-rank}), plumed and frantic."
          - "A hollow bull (Rank {minion-rank}) charges, worked from within by grubs."
        fear:
          - "Your veins show through, glowing faintly. Take a Fear Token."
          - "The flame looks so soft. Take a Fear Token."
      treasure:
        - "A quart of first pressing, worth 30 coins. Drunk, it heals all Wounds."
        - "A crimson cloak (Armor 1) that heals its own tears, and must be fed."
      relics:
        - see: "A silver **candle snuffer** stands guard over nothing."
          powers:
            Stifle: "Once a night it puts out any flame in sight.[[ Yours goes out too.]]"
            Gather: "It keeps one snuffed flame, to be let out later.[[ Moths follow it meanwhile.]]"
        - see: "A **tasting cup** is stained past scouring."
          powers:
            Interpret: "Blood sipped from it shows its owner's last minute.[[ Take a Fear Token.]]"
            Endow: "Bleed 2 Health into it, and the drinker regains 3[[, and blushes for life]]."
        - see: "A **tinderbox** has been wired shut."
          powers:
            Illumine: "Its spark is a flare, for a round.[[ The striker is blind for two.]]"
            Hypnotize: "One beast stares at its flame for three rounds[[, then follows you home]]."
      milestones:
        - "Steer the moth with a flame."
        - "Unhood the lamp hanger."
        - "Bring {treader} out to daylight."
        - "Keep the moth from the Dyers' Ball."
        - "Stand in the dark while she passes."
      handouts:
        - title: "The Dyers' Ball"
          form: notice
          lines:
            - "A GRAND ILLUMINATION of One Thousand Candles, visible in three counties."
            - "Dancing until all are exhausted. A heavy supper. Necks will be worn bare."
        - title: "Shades Now Offered"
          given: "when the Rogues ask about the dye"
          form: ledger
          lines:
            - "Shepherd's Blush | 2 coins the yard"
            - "Heifer | 5 coins"
            - "Furious Bull | 12 coins"
            - "Maiden's Alarm | inquire within"
        - title: "From a Customer"
          form: letter
          lines:
            - "The gown is divine. I have not taken it off for nine days, and now find that I cannot."
            - "I am a little tired. Send another for my daughter."
