# The best red in the country is pressed from gorged moths, and someone lights their way to dinner.

truths-livestock-mutilated:
  kind: truth
  add:
    - id: true-crimson
      about: A priceless red is pressed from gorged moths, lured by lamps to the neighbors' herds
      topics: [blood, insects, harm to animals]
      weathers: [clear, cloud, mist]
      wheres: [field of fire, cursed meadow, old windmill]
      natures: [field, ruin]
      themes:
        Infested: "Any flame draws d4 fist-sized moths. Its bearer takes 1 Harm in each Space."
        Corrupted: "Red dust coats everything, and stops blood clotting. Untended Wounds bleed 1 Health a Space."
        Decomposed: "Heaps of pressed moth give off gas. A dropped flame flares, outshining everything for one round."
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
        - "*Lights Out* for {treader.full}"
        - {text: "Blood and *Glass* at {town}", if: {motif: glass}}
        - {text: "The *Swooning* of {treader.full}", if: {motif: trance}}
        - {text: "The Last *Drop* in {town}", if: {motif: essence}}
      subtitles:
        - "A shocking disclosure, in one color"
        - "Warranted never to fade"
      pitch:
        - "Each dawn another herd near {town} is found standing up, white and hollow as paper lanterns. Above it hangs a lamp, still warm.[[ The town has never been so rich.]]"
        - "Cardinals fight duels over the red cloth of {town}.[[ It stays warm all night.]] Meanwhile {head} cattle have been sucked flat, each beneath a lamp that nobody owns."
      story:
        - "The crimson of {town} is pressed from blood-gorged moths. Their mother, {foe}, drains cattle to suckle them. A hooded stranger hangs lamps to guide her[[, hires **{treader.full}** to tread the young, and sells the dye through the dyeworks hatch]]."
        - "Someone hooded hangs lamps over the herds. A giant moth, {foe}, drains whatever is lit, and feeds her young. They are trodden like grapes for crimson dye[[ by a hireling, **{treader.full}**. It is sold by night, through the dyeworks hatch]]."
      rule:
        - "The moth always flies to the brightest flame, and drinks whatever is warm beneath it.[[ Even in mid-bite she leaves for a brighter. {A token} outshines three torches.]]"
      questions:
        where: "Where are the moths pressed?"
        who: "Who hangs the lamps?"
        how: "How can the moth be destroyed?"
      clock:
        - time: "Lamp-lighting"
          text:
            - "The last bull is drained, and dropped through a roof."
            - "The coach arrives, lamps lit, with four empty horses."
        - time: "The small hours"
          text:
            - "A man who reads in bed is found flat[[, like a bookmark]]."
            - "The moth drinks everyone at a wake[[, sparing only the corpse]]."
        - time: "Tomorrow night"
          text:
            - "The Dyers' Ball lights a thousand candles, under a skylight."
      cast:
        - id: grazier
          trades: {Farmer: "cattle breeder", Noble: "ruined cattle baron"}
          manners:
            Haughty: "Recites dead cows' pedigrees. Hear one through, and you are family."
            Dangerous: "Shoots out any light on {grazier.his} land. Approach in the dark, singing."
            Grieving: "Keeps the prize heifer, folded, in a drawer. Ask to see her."
          wants:
            Seek revenge: "The lamp hanger staked out under a chandelier."
            Collect a debt: "Every drop paid for[[, at the price of dye]]."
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
          trades: {Tradesperson: "gold-toothed dyer", Occultist: "gold-toothed color chemist"}
          manners:
            Greedy: "Crimson from wig to heels. Opens up to a rival's secrets."
            Friendly: "Kisses everyone, and leaves a mark. Indiscreet when admired."
            Cunning: "Receives callers from the bath. Respects whoever stays."
          wants:
            Obtain power: "A title[[, to be announced at the Dyers' Ball]]."
            Repay a debt: "Forty yards for {buyer}[[, who has hanged a tailor]]."
          secret:
            - "{Dyer.he} buys the dye through a hatch[[, and cannot make a drop]]."
            - "{Dyer.he} drinks a glass of the dye nightly[[, and looks ten years younger]]."
          ties:
            - {to: painter, label: "keeps", text: "Keeps {painter} in a garret, and pays in dregs."}
            - {to: watchman, label: "fines", text: "Fines {watchman} for every street lamp found dark."}
          lines:
            - "Madder is a vegetable, my dear. Feel this. It has a *pulse*."
            - "Nobody asks what is in a sausage."
        - id: painter
          trades: {Performer: "painter of martyrs", Mystic: "altar painter"}
          manners:
            Fatalistic: "Reeks of turpentine. Talks to anyone who will pose as dying."
            Haughty: "Reeks of turpentine. Insult the work intelligently, and be loved."
            Anxious: "Reeks of turpentine. Asks what color things are. Answer patiently."
          wants:
            Chronicle events: "One wound painted exactly right."
            Seek the truth: "To watch the thing feed[[, from close by]]."
          secret:
            - "{Painter.he} follows the lamps to sketch the dying[[, and has warned nobody]]."
            - "{Painter.his} finest reds are {painter.his} own[[. Both arms are bandaged]]."
          ties:
            - {to: treader, label: "adores", text: "Has painted {treader} as eleven saints, all flayed."}
            - {to: grazier, label: "pesters", text: "Keeps asking {grazier} for the carcasses."}
          lines:
            - "Real blood goes brown. God never solved that. Somebody here has."
            - "Hold that. No, the agony."
        - id: watchman
          trades: {Soldier: "hook-handed night watch", Pilgrim: "hook-handed orphanage porter"}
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
            - {to: dyer, label: "petitions", text: "Begs {dyer} weekly to pay for shutters."}
          lines:
            - "Past ten, and a dark night, thank God."
            - "It's soft. That's what nobody expects. It's like being tucked in."
        - id: treader
          at: heart
          trades: {Farmer: "moth treader", Criminal: "chained moth treader"}
          manners:
            Fatalistic: "Red to the thighs, drunk on fumes. Cold water brings sense."
            Loyal: "Red to the thighs. Has named the moths; ask to be introduced."
          wants:
            Revolt against power: "To put the hooded employer through the press."
            Explore the world: "To see something green[[, or blue]]."
          secret:
            - "{Treader.he} lets the little ones feed[[, and has come to like it]]."
          ties:
            - {to: watchman, label: "hides from", text: "Writes to {watchman} that {treader.he} works in a vineyard."}
          lines:
            - "You get used to the popping."
            - "Put that out. Put it *out*. Oh, you poor fool."
      culprits:
        - id: dyer
          story: "**{dyer.full}** hangs the lamps, and only pretends to buy the dye.[[ Terror brightens the color. {Dyer.he} has planned the Dyers' Ball as a vintage, and invited every creditor.]]"
          secret: "{Dyer.he} hangs the lamps[[, and will leave the Ball early]]."
          accused: "Laughs, throws a flaring lamp into a Rogue's arms, and ducks."
          clues:
            - {at: grazier, text: "{Grazier.he} fired at the lamp hanger. In the flash, gold teeth grinned."}
            - {at: painter, text: "Nobody ever comes to the hatch where {dyer} claims to buy dye.[[ It is painted shut.]]"}
            - {at: watchman, text: "{Dyer} has ordered the ballroom skylight removed, and a bolt put outside the doors."}
            - {at: site, rooms: [laboratory, workshop, library], see: "A **sample book** bleeds through its covers.", text: "*Ox, calm. Ox, frightened.* A blank for *Guests.* The bookplate is {dyer}'s."}
        - id: painter
          story: "**{painter.full}** hangs the lamps. {Painter.he} is going blind, and this red is all that still shows.[[ It must be stronger every week. Selling the surplus buys oil.]]"
          secret: "{Painter.he} hangs the lamps[[, and can see nothing now but crimson]]."
          accused: "Begs for one more night. The picture lacks only the wound."
          clues:
            - {at: grazier, text: "The lamps burn turpentine. Beside each, three legs have dented the turf[[, as of an easel]]."}
            - {at: dyer, text: "The hooded seller always keeps back the best pint, ground in linseed oil[[, which is useless for cloth]]."}
            - {at: treader, text: "The employer rearranges the dead cattle, steps back, and squints past one thumb."}
            - {at: site, rooms: [gallery, shrine, hall], see: "A huge **Crucifixion** covers a sailcloth, all in red.", text: "Still wet, and signed {painter.surname}. Spare lamps are stacked behind it."}
        - id: watchman
          story: "**{watchman.full}** hangs the lamps, to draw the moth from the orphanage's night lights.[[ Dye money buys the oil. Well fed, the moth has tripled in size.]]"
          secret: "{Watchman.he} hangs the lamps[[, having once found a cot with a husk in it]]."
          accused: "Hands over the lamp. \"Dusk is at six. You choose where.\""
          topics: [harm to children]
          clues:
            - {at: grazier, text: "Every lamp's handle is scratched bright in one spot, as by an iron hook."}
            - {at: dyer, text: "The hooded seller counts money one-handed, and once asked to be paid in children's shoes."}
            - {at: painter, text: "On killing nights nobody calls the hours outside the orphanage.[[ {Watchman} comes back muddy.]]"}
            - {at: site, rooms: [library, poor chamber, storeroom], see: "A **map** is stuck with burnt matches.", text: "Each lamp leads away from the orphanage. In the margin, {watchman}'s duty hours."}
      twists:
        - id: volunteers
          story: "The best grade of dye is human. The poor sell it, a coin a pint.[[ Fetched in a closed cart, forty families live by it.]]"
          evidence: {see: "Six **couches** stand under six rushlights.", text: "A rota lists forty townspeople, with pints and pay.[[ *Please do not stop,* someone adds. *Rent.*]]"}
          ending:
            - name: "The Bleeders' Guild"
              text: "Give the press and the young moths to those who feed them."
              price: "They grow rich, and pale[[, and the young are growing]]."
        - id: still-alive
          story: "The drained are alive, and so is the dye. Poured back, it restores them.[[ Many have been buried.]]"
          topics: [burial alive]
          evidence: {see: "A flat **calf** lies under a dripping shelf.", text: "Where the dye has soaked in, one leg is plump, and kicking."}
          ending:
            - name: "The Great Refilling"
              text: "Dig up the husks, wring out the cloth, and fetch a funnel."
              price: "The blood is mixed.[[ Some people low, and one cow prays.]]"
        - id: ordnance
          story: "The army is buying the moth's eggs, to loose on enemy campfires.[[ It will burn {town} if cheated.]]"
          evidence: {see: "Straw-packed **crates** bear the Board of Ordnance's stamp.", text: "Eggs like grapefruit. The order: *Sixty, for use on cities. Dragoons will collect.*"}
          ending:
            - name: "Spoiled in Transit"
              text: "Boil the eggs, repack them, and let the dragoons sign."
              price: "The receipt names the Rogues.[[ One egg was missed.]]"
      solutions:
        - id: moon
          story: "To end it, put out every flame in {town} at moonrise.[[ The moth will fly at the moon until she freezes. The dyers will fight for their furnace.]]"
          answer: "Douse every flame, and she flies to the moon."
          clues:
            - {at: watchman, text: "When a gale blew out every light, the moth climbed moonward[[ out of sight]], until someone struck a match."}
            - {at: grazier, text: "Far out on the fireless moor, {grazier.he} found small moths fallen from the sky, frozen."}
            - {at: treader, text: "The employer's one rule: never leave the moth in darkness with the moon up."}
            - {at: site, rooms: [level change, gallery, passage], see: "A **canvas screen** is rigged on pulleys.", text: "It hides the moon from her. Chalked: *If all lamps fail, we lose her upward.*"}
          ending:
            - name: "Red Snow"
              text: "She climbs until she freezes, and bursts.[[ It snows crimson for an hour.]]"
              price: "The furnace cracks cold[[, and three hundred dyers are idle]]."
        - id: alum
          story: "To end it, feed the moth warm bait full of alum, which sets her solid.[[ Alum fixes dye. The dyeworks has barrels. Dead bait cools too quickly.]]"
          answer: "Get her to drink from warm bait full of alum."
          clues:
            - {at: dyer, text: "One pinch of alum sets a vat of crimson hard as sealing wax.[[ {Dyer.he} has barrels.]]"}
            - {at: grazier, text: "One cow had been dosed with alum for scours. The moths on her died, solid."}
            - {at: treader, text: "No alum is allowed near the mother. She can't taste it[[, and would drink anything warm]]."}
            - {at: site, rooms: [storeroom, workshop, pantry], see: "A **moth** of solid ruby lies by a saucer.", text: "The saucer held warm blood and alum. Its tongue is still in it."}
          ending:
            - name: "Fast Color"
              text: "She sets in mid-swallow, a ton of red glass."
              price: "The bait is still attached[[, and must be chiseled free]]."
        - id: mirror
          story: "To end it, show the moth a large mirror when she is gorged.[[ Her belly then outshines any flame. {Dyer} owns the only pier glass.]]"
          answer: "Let her gorge until she glows, then show her a mirror."
          clues:
            - {at: painter, text: "Full, the moth outglows any lamp. Once she passed over the millpond, and attacked it."}
            - {at: dyer, text: "A small gorged moth got indoors, and burst itself against {dyer.his} pier glass."}
            - {at: road, text: "Every pond on the moth's way has been carefully covered with straw, to stop reflections."}
            - {at: site, rooms: [washroom, rich chamber, pool], see: "A **shaving glass** is starred and splashed.", text: "Glowing young lie burst beneath it. Scrawled: *NO MIRRORS after feeding.*"}
          ending:
            - name: "Her Own Light"
              text: "She dives into herself, and explodes."
              price: "Everyone present is dyed crimson for life."
      where-clues:
        - {at: grazier, text: "Each lamp's foot is caked with {trace}, found nowhere on {grazier.his} land."}
        - {at: dyer, text: "Every cask of raw crimson must be strained for {trace}."}
        - {at: painter, text: "{Painter.he} sketched a red glow sinking at dawn, just behind {sight}."}
        - {at: watchman, text: "{Treader}, who left for secret night work, writes of being kept awake by {sound}."}
        - {at: road, text: "A cow has been dropped in a treetop. Her hide is floured with {trace}."}
      hook:
        - "**{grazier.full}** walks up carrying a whole bull under one arm. \"Empty. There was {a token} hung over him.[[ Somebody is *serving* my cattle to something.]]\""
        - "A shot smashes the Rogues' lantern. Something vast goes over. \"You're welcome,\" says **{grazier.full}**.[[ \"Someone hung {a token} in my pasture, and that ate the herd.\"]]"
      deadline:
        - "Tomorrow night's Dyers' Ball, with its thousand candles."
        - "The cattle run out tonight. Tomorrow is the Dyers' Ball."
      withheld:
        - "{Grazier.he} means to take over the trade[[, using other people's cows]]."
        - "Two hired herdsmen were drained too[[. {Grazier.he} counts them among the stock]]."
      actions:
        Steal:
          task: ["Find where the herd's blood went, and steal it back."]
          gate: "iron shutter"
          thing:
            - {see: "A **key** hangs inside a burning lantern, furred with moths.", text: "It opens {heart}. Light something brighter, or reach in for 2 Harm."}
          ending:
            - name: "Nine Gallons"
              text: "The cask from {heart} buys a new herd[[, with change]]."
              price: "It glows. She follows it[[ to every inn on the road]]."
        Capture:
          task: ["Take the thing that drinks the herds, alive. It will be evidence."]
          thing:
            - {see: "A **hay net** hangs above an unlit brazier.", text: "Make this the brightest flame, and she comes. Someone warm must stand under it."}
          ending:
            - name: "The Chief Witness"
              text: "Netted, she is shown at the assizes[[, then at fairs]]."
              price: "She needs an ox weekly[[, and showmen economize]]."
        Punish:
          task: ["Catch whoever hangs the lamps, with proof that will stand."]
          thing:
            - {see: "A hooded **cloak** hangs here, thick with wing dust.", text: "The dust shines by moonlight for a month. So will the wearer's neck."}
          ending:
            - name: "The Lamp Post"
              text: "The drovers tie {culprit} beneath {a token}, and go indoors."
              price: "Nobody steers the moth afterward.[[ She tries the windows.]]"
      motivations:
        out of revenge or punishment: "{pay} coins[[, and double if the guilty party is delivered after dark]]."
        for monetary reward: "{pay} coins[[, and a fifth of any dye recovered]]."
        to claim power: "{pay} coins, and forty acres[[ of empty pasture, with the vote that goes with them]]."
      aid:
        - "{Grazier} gives three signal rockets. Each is the brightest flame in the sky for one round."
        - "{Grazier} lends the last ox, who is called Bishop and follows anyone."
      opposition:
        - "{Culprit} hangs {a token} on the roof above the Rogues' beds."
        - "{Culprit} has doctored the Rogues' torches. One in three flares white, and cannot be put out."
      settlement:
        - "The gutters run red, the ducks are pink, and the butcher has nothing to sell. Carpenters are glazing a ballroom."
        - "Crimson cloth hangs across every street, dripping on the passersby. On windless days it swells and falls."
      rumors:
        true:
          - "A burning hayrick saved my cows. It went straight there."
          - "The new red scabs over if you tear it."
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
          text: "{A token} burns on a **pole** above a shepherd's hut.[[ Test Agility to fetch it down. The wings are already audible, and it must go somewhere.]]"
      hearts:
        - name: "The Treading Vat"
          look: "A vat of live moths, tight as plums. Each bursts with a squeak underfoot."
          things:
            - see: "**{Foe}** hangs above {a token}, disgorging into her young."
              text: "The lamp is all that keeps her there."
              test: {skill: agility, success: "unhook it, and lead her anywhere.", complication: "that, but it is chained to your wrist.", miss: "into the vat; 2 Harm."}
          table:
            name: "The light changes"
            rows:
              - "The lamp gutters. What is the next brightest?"
              - "A Rogue's sleeve catches fire."
              - "A hoop snaps: a knee-deep wave of blood."
              - "{Treader} absently lights a pipe."
        - name: "The Chandelier"
          look: "Gorged moths hang in glowing clusters from a cartwheel. Beneath it waits a cider press."
          things:
            - see: "**{Foe}** embraces an ox, which is getting smaller."
              text: "{A token} is tied between its horns. She will finish in three rounds."
              test: {skill: stealth, success: "pass under her wings to the press.", complication: "that, dusted and glittering.", miss: "the tongue finds you; 2 Harm."}
          table:
            name: "What falls"
            rows:
              - "A ripe moth, bursting on someone's head."
              - "Wing dust. Every flame flares double."
              - "The ox, drifting like a leaf."
              - "A hired man's boots, with the skin in them."
      spaces:
        - name: "The Lamp Store"
          room: Storeroom
          detail: Glaring
          look: "Stolen lights of every size, ranked from a rush dip to a lighthouse burner."
          things:
            - see: "The **burner** is full."
              text: "Nothing outshines it. It takes two to carry."
              test: {skill: mending, success: "its shutter works: on and off at will.", complication: "it works once.", miss: "it lights, and sticks; she comes."}
        - name: "The Drying Lines"
          room: Gallery
          detail: Tapestry
          look: "Trial lengths of crimson hang in wet aisles. They lean toward passing throats."
          things:
            - see: "The finest **bolt** is worth 20 coins."
              text: "It has a heartbeat."
              test: {skill: will, success: "you roll it up and walk on.", complication: "you have to wear it.", miss: "it wraps you; 2 Harm."}
        - name: "The Caterpillar Run"
          room: Tunnel
          detail: Animal
          look: "Caterpillars like bolsters browse on hides. They are furred in a lovely rose."
          things:
            - see: "One **caterpillar** rears up to be scratched."
              text: "Its musk marks a Rogue as family."
              test: {skill: creature mind, success: "she will not bite you today.", complication: "that, but she tries to feed you.", miss: "stinging hairs; 2 Harm."}
        - name: "The Husk Loft"
          room: Crypt
          detail: Remains
          look: "Emptied animals are folded in stacks, like laundry. The bottom stack has buttons."
          topics: [body horror]
          things:
            - see: "A flat **exciseman** still holds his notebook."
              text: "He timed her."
              test: {skill: investigation, success: "after a full meal she cannot fly for three rounds.", complication: "that, and his eyes move; take a Fear Token.", miss: "the stacks topple; Suffer Fate."}
        - name: "The Lees"
          room: Pool
          detail: Bloody
          look: "A pond of waste blood has grown a skin thick enough to walk on."
          things:
            - see: "A dropped **purse** dimples the middle."
              text: "It holds 9 coins. The pond is warm, and would do as bait."
              test: {skill: agility, success: "there and back.", complication: "that, red to the waist.", miss: "under; 2 Harm, and moths follow you."}
        - name: "The Dark Walk"
          room: Passage
          detail: Dark
          look: "Black felt roofs the way. Its walls are ten thousand folded wings."
          things:
            - see: "A greasy **handrail** runs through."
              text: "One spark wakes them all."
              test: {skill: focus, success: "through blind, with feelers brushing your lips.", complication: "through, with one inside your shirt.", miss: "a buckle strikes flint; Suffer Fate."}
      signs:
        - {see: "A **breastplate** has two neat holes, a foot apart.", text: "Its owner is still inside, rattling. He was holding a torch."}
        - {see: "A **wing scale** lies here, broad as a plate.", text: "Crumbled into a flame, it triples the light for one round."}
        - {see: "A **candle stub** stands in a ring of dead mice.", text: "All are flat. A live one sits just outside the light's reach."}
        - {see: "A **boulder** has been embraced, and cracked.", text: "Someone left a lamp on it after a hot day."}
      threats:
        - id: duchess
          creature: Blood Sack Moth
          pronouns: she
          called: ["the Scarlet Duchess", "Madam Carmine"]
          look:
            - "Wings like theater curtains, an ermine ruff, a belly glowing red.[[ Things turn over slowly inside it.]]"
          wants: ["To fill her young, who keep disappearing."]
          tactics: ["Folds the light bearer in her wings, and drinks while rising."]
          weakness: ["A squeezed youngster's squeak turns her aside[[ for one round, even from flame]]."]
        - id: singed
          creature: Blood Sack Moth
          pronouns: she
          called: ["Old Tinder", "the Burnt Bride"]
          look:
            - "Scorched bald, wings in smoking rags, dragging a belly like a haywain.[[ She screams with pleasure.]]"
          wants: ["To get inside a flame at last, and stay there."]
          tactics: ["Crashes through the fire, scattering it, then gallops after the biggest piece."]
          weakness: ["Two equal flames, held apart, leave her spinning[[ between them until one falters]]."]
      fates:
        waste:
          - "Small moths smother the torch with their bodies. Decrease Ud."
          - "The water has turned thick and salty. Decrease Ud."
        complication:
          - "Oil has soaked a Rogue's coat. One spark will do."
          - "Someone unhoods {a token} just behind the Rogues."
        loss:
          - "Grubs have eaten everything woolen[[, including what is being worn]]."
          - "A Rogue's color is drunk, for good: hair, lips and eyes."
        danger:
          - "A fat moth bursts overhead. Test Agility, or be blinded awhile."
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
        - "A silver **candle snuffer** stands guard over nothing."
        - "A **tasting cup** is stained past scouring."
        - "A **tinderbox** has been wired shut."
      milestones:
        - "Steer the moth with a flame."
        - "Unhood the lamp hanger."
        - "Bring {treader} out to daylight."
        - "Get everyone through the Dyers' Ball."
        - "Stand in the dark while she passes."
      handouts:
        - title: "The Dyers' Ball"
          form: notice
          lines:
            - "A GRAND ILLUMINATION of One Thousand Candles, visible in three counties."
            - "Dancing until all are exhausted. A heavy supper. Necks will be worn bare."
        - title: "Shades Now Offered"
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
