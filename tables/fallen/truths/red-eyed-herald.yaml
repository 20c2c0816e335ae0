# A winged ancestor perches over whoever is about to be murdered, and takes the blame.

truths-reports-of-mysterious-creature:
  kind: truth
  add:
    - id: red-eyed-herald
      about: The winged thing blamed for three deaths came to warn of them, and the murderer has noticed
      tone: grim
      topics: [hanging]
      weathers: [snow, clear, mist]
      wheres: [mountain pass, distant hillside, strange valley]
      natures: [quarry, mine, ruin]
      themes:
        Haunted: "The three dead follow one Space behind, unable to breathe. Flames go out wherever Rogues linger."
        Desolate: "The cold is killing. Each hour without fire costs 1 Harm[[, and smoke shows the murderer the way]]."
        Sacred: "Drawn weapons grow too cold to hold: 1 Harm a round[[, unless drawn in another's defense]]."
      motifs:
        Gazer: "Two red points appear in ice, buckles and eyes, a minute before {foe} does."
        Visitation: "Snow stops falling wherever {foe} is about to land."
        Bedside: "When {foe} is near, everyone feels a blanket being drawn up to the chin."
      tokens:
        - {name: "gray feather"}
        - {name: "curl of down"}
        - {name: "broken quill"}
      words:
        first: ["the old bell ringer", "the old ferryman", "the blind weaver"]
        ago: ["twenty", "thirty", "eighteen"]
      titles:
        - "What *Perches* on {town}"
        - "A *Roof* for {witness.full}"
        - "The {town} *Deathwatch*"
        - "Hard *Winter* at {town}"
        - "*Wings* over {witness.full}"
        - {text: "Red *Eyes* above {town}", if: {motif: gazer}}
        - {text: "Fair *Warning* to {town}", if: {motif: visitation}}
        - {text: "Sit *Up* with {witness.full}", if: {motif: bedside}}
      subtitles:
        - "A winter's tale of three quiet deaths"
        - "Or, the bearer of bad news"
      pitch:
        - "Three times this winter a red-eyed thing has sat all night on a roof in {town}. Three times, someone beneath was dead by morning.[[ Now a fourth is missing.]]"
        - "Snow has closed the road to {town}. Something winged perches on the houses, and wherever it perches an old neighbor dies.[[ People have begun sawing through their own rafters.]]"
      story:
        - "Someone has smothered three old villagers[[ with a feather cushion]]. {Foe}, a Reegant and the village's ancestor, came each time to warn them[[, and is blamed]]. **{witness.full}** half saw the last murder and fled.[[ Now it perches over {witness.his} hiding place, and the murderer has learned to follow it.]]"
        - "{Foe}, a Reegant, is a dead forebear who warns of murder. Three old people were smothered [[with a feather cushion ]]while neighbors hid[[ from the warning]]. A witness, **{witness.full}**, has fled to its roost.[[ The murderer searches there nightly, guided by the red eyes.]]"
      rule:
        - "When anyone firmly resolves to kill, {foe} perches over the victim until it is done or renounced.[[ This includes the Rogues. They can summon it so, but must mean it.]]"
      questions:
        where: "Where is {witness} hiding?"
        who: "Who smothered the three?"
        how: "How can the murderer be exposed?"
      clock:
        - time: "Tonight"
          text:
            - "{Foe} perches over whichever Rogue asked the most questions.[[ Someone tries the latch.]]"
            - "{Foe} perches over {carter}, who wakes fighting a cushion[[ and sees nobody]]."
        - time: "Tomorrow"
          text:
            - "The village casts its bell into shot[[, at the murderer's suggestion]]."
            - "A family tear off their own roof[[, so that nothing can perch, and freeze]]."
        - time: "The great frost"
          text:
            - "On the third night, {witness} is smothered.[[ The village shoots {foe} off the body.]]"
            - "Hunters net {foe} on the third night.[[ The murderer stays behind to comfort {witness}.]]"
      cast:
        - id: carter
          trades: {Tradesperson: "sledge driver", Farmer: "goatherd"}
          manners:
            Frightened: "Keeps glancing up. Can think clearly only in a cellar."
            Dangerous: "Sleepless, with a loaded fowling piece. Yields to plain speaking."
            Loyal: "Calls {witness}'s name from the gate hourly. Loves whoever joins in."
          wants:
            Find a missing person: "{Witness} home, with all {witness.his} fingers."
            Destroy an evil: "Those wings nailed to the barn."
          secret:
            - "{Witness} came knocking that night. {Carter.he} dared not open."
            - "{Carter.he} heard the second victim's heels drumming, and stayed abed."
          ties:
            - {to: broker, label: "owes", text: "Owes {broker} for the winter's hay."}
            - {to: trapper, label: "relies on", text: "Has given {trapper} a shirt of {witness}'s, for the scent."}
          lines:
            - "It looked at me as my mother used to."
            - "It doesn't even eat them."
        - id: parson
          pronouns: he
          trades: {Mystic: "parson and granary keeper", Philosopher: "curate and granary keeper"}
          manners:
            Caring: "Gives his dinner to children. Faints if kept standing."
            Diligent: "Counts barley aloud. Confides in anyone who checks his sums."
            Somber: "Thin as a rake. Cannot lie inside the church."
          wants:
            Protect a community: "The barley stretched until the thaw."
            Repay a debt: "To bury no children this year."
          secret:
            - "Half the grain sacks hold sand.[[ He fills them by night.]]"
            - "He was glad of three fewer mouths, and cannot pray."
          ties:
            - {to: broker, label: "begs from", text: "Begs {broker} weekly to open a private larder."}
            - {to: trapper, label: "pities", text: "Pities {trapper}, whose mother he could not save from hanging."}
          lines:
            - "Ninety mouths, and seventy days. Forgive me: eighty-seven."
            - "The old eat more than one would think."
        - id: trapper
          trades: {Rogue: "three-fingered trapper", Mercenary: "three-fingered wolf hunter"}
          manners:
            Suspicious: "Answers questions only while walking the snares."
            Strong: "Splits wood for every widow. Respects whoever keeps up."
            Cautious: "Sits facing the door. Thaws if asked about dogs."
          wants:
            Seek revenge: "{Trapper.his} hanged mother moved into the churchyard."
            Seek the truth: "To learn why {trapper.his} mother was hanged."
          secret:
            - "{Trapper.he} had one clear shot, but the creature was weeping."
            - "All three victims convicted {trapper.his} mother.[[ {Trapper.he} has spat on each coffin.]]"
          ties:
            - {to: parson, label: "poaches for", text: "Leaves hares for {parson}, who gives them away."}
            - {to: carter, label: "guides", text: "Has promised {carter} to find {witness} first."}
          lines:
            - "It never comes down off the roof. I've looked."
            - "I was nine. They stood me on a barrel to see."
        - id: broker
          pronouns: she
          trades: {Noble: "annuity broker", Tradesperson: "grocer and annuity broker"}
          manners:
            Friendly: "Chews cloves, asks after your health, and gossips for flattery."
            Greedy: "Chews cloves. Sells anything, including her alibi."
            Anxious: "Chews cloves for toothache. Adores whoever eases it."
          wants:
            Collect a debt: "The three dead people's cottages, as contracted."
            Explore the world: "Never to spend another winter here."
          secret:
            - "She profits by all three deaths, and expects to hang."
            - "She is penniless, and has burned her own bed."
          ties:
            - {to: witness, label: "employs", text: "Hired {witness} to sit up with her aged clients."}
            - {to: parson, label: "resents", text: "Resents {parson} for keeping her pensioners so long alive."}
          lines:
            - "I pay them weekly until they die. Then I have the house."
            - "One does grow fond of them."
        - id: witness
          kin: carter
          at: heart
          trades: {Farmer: "night nurse, nineteen", Pilgrim: "sickbed watcher, twenty"}
          manners:
            Frightened: "Frostbitten and hoarse. Trusts only empty hands."
            Brave: "Has not slept for days. Will play bait if asked."
          wants:
            Seek the truth: "To know which neighbor it was."
            Protect a community: "To warn the other old people."
          secret:
            - "{Witness.he} was under the bed throughout, and kept still."
          ties:
            - {to: carter, label: "child of", text: "Fears bringing the murderer home to {carter}, {witness.his} parent."}
          lines:
            - "It keeps the snow off me. I wish it would hide."
            - "They wiped their feet. It was someone we know."
      culprits:
        - id: parson
          story: "**{parson.full}** is the murderer. The barley will not last, so he is killing the oldest[[ to feed the children. His sums need six more, and has put himself last]]."
          secret: "He smothers the old with a hassock[[, after absolving them]]."
          accused: "Hands over his sums, and begs the Rogues to find a mistake. There is none."
          clues:
            - {at: broker, text: "Each victim was struck off the granary's ration list the day before dying."}
            - {at: trapper, text: "Each corpse had a thumbprint of holy oil on its brow, before anyone was sent for."}
            - {at: site, see: "Someone hunting {witness} has dropped a split, feather-stuffed **hassock**.", text: "Church property, with tooth marks. Barley husks cling to the seam."}
            - {at: witness, text: "From under the bed, {witness.he} heard the whole absolution, and a stomach growling."}
        - id: trapper
          story: "**{trapper.full}** is the murderer. The victims were jurors who hanged {trapper.his} mother {ago} years ago.[[ One confessed this autumn that they knew her innocent. Four more are living.]]"
          secret: "{Trapper.he} is killing the jury[[, allowing each as long as the rope took]]."
          accused: "Offers to hang quietly after the last juror. Refused, takes to the snow with a rifle."
          clues:
            - {at: parson, text: "The dead were all jurors who hanged {trapper}'s mother. They are dying in voting order."}
            - {at: broker, text: "She viewed the last body. The bruise on its shoulder showed only three fingers."}
            - {at: site, see: "Someone hunting {witness} has left a broken **snowshoe**.", text: "Mended with snare wire. Seven notches in the frame; three are crossed through."}
            - {at: witness, text: "From under the bed, {witness.he} smelled fox bait, and heard, \"That's for Mother.\""}
        - id: broker
          story: "**{broker.full}** is the murderer. She pensions the old until they die, then takes their houses.[[ They have lived far too long, and she is ruined unless five more go by spring.]]"
          secret: "She smothers her pensioners[[, with the cushion she brings for their backs]]."
          accused: "Looks hurt, and makes everyone tea. Something heavy settles on the roof, directly above the Rogues."
          clues:
            - {at: parson, text: "Each victim died on the eve of an annuity payment. The pillows smelled of cloves."}
            - {at: trapper, text: "{Broker} wrote advertising the third cottage for sale. The letter left while its owner lived."}
            - {at: site, see: "Someone hunting {witness} has dropped a down-filled **muff**.", text: "Inside are chewed cloves and a list of pensioners, with yearly costs."}
            - {at: witness, text: "From under the bed, {witness.he} smelled cloves, and heard a woman measuring the room."}
      twists:
        - id: old-perches
          story: "{Foe} has perched before, over deaths called natural. Explain the warning, and eleven old murders surface[[, including that of {carter}'s brutal father]]."
          evidence: {see: "Clawed **pictures** of houses cover a slab.", text: "Fourteen roofs, most long weathered. One is {carter}'s, with {carter.his} late father inside."}
          ending:
            - {name: "Only a Bird", text: "Stop the murderer privately, and tell {town} that the creature was guilty.[[ Eleven households let out their breath.]]", price: "It is shot at whenever it brings warning."}
        - id: deadfall
          story: "{Witness} has rigged a deadfall, resolved to kill whoever comes first.[[ So {foe} keeps flying out to hover over the Rogues.]]"
          evidence: {see: "A cut **rope** and fresh levers lie about.", text: "Small mittens have hauled stones toward {heart}.[[ Entering unannounced costs 4 Harm.]]"}
          ending:
            - {name: "Let It Fall", text: "Stand aside, and let the murderer go in first.[[ The red eyes watch the Rogues decide.]]", price: "{Witness} finds it easy[[, and does it again in spring]]."}
        - id: catching
          story: "The warning is catching. Sleepers near {foe} dream of murdering, and wake wanting to.[[ Three neighbors have begun choosing victims.]]"
          evidence: {see: "A frozen **hermit** has chained his own wrists.", text: "His slate: *It means well. But I dream its warnings, and I enjoy them.*"}
          ending:
            - {name: "Unwatched", text: "Show {foe} the hermit's slate. It understands, and flies north for good.", price: "The next murder in {town} comes unannounced."}
      solutions:
        - id: true-name
          story: "To expose the murderer, call {foe} by its living name, {elder}, and ask \"Who?\"[[ It flies to the guilty for one hour, leaving {witness} unguarded.]]"
          answer: "Call the creature {elder}, and ask it who."
          clues:
            - {at: parson, text: "The village's founder, {elder}, swore to point out any murderer \"if asked by name.\""}
            - {at: carter, text: "An old counting rhyme: *{elder}, tell me who. Spread your wings and point me true.*"}
            - {at: site, rooms: [crypt, grave, shrine], see: "A **tomb** has been opened from inside.", text: "Wing marks score the lid: *{elder}. Name me and ask, and I will show.*"}
            - {at: heart, see: "A **christening bracelet** is sunk in the creature's ankle.", text: "*{elder}.* At the first syllable, the head turns, waiting for a question."}
          ending:
            - {name: "Asked at Last", text: "{Foe} settles on {culprit}'s shoulders before the whole village.[[ The snow is too deep to run.]]", price: "Named, the creature remembers its children[[, and goes from roof to roof calling them]]."}
        - id: false-funeral
          story: "To expose the murderer, fake {witness}'s death, then name a Rogue as {witness.his} confidant.[[ Tell one suspect at a time, and watch the roof.]]"
          answer: "Fake {witness}'s death, then bait each suspect in turn with a Rogue."
          clues:
            - {at: trapper, text: "It left {first} while he lay in a faint, thought dead. It returned when he woke."}
            - {at: broker, text: "The second victim boasted of knowing something. Within a minute it was on her roof."}
            - {at: site, rooms: [library, poor chamber], see: "An old **constable's notebook** is wrapped in oilskin.", text: "*Gave out the girl was dead, and had told me. Tried each man singly.[[ At the third, wings.]]*"}
            - {at: witness, text: "\"Say I died, and told you everything. Tell them one by one, and look up.\""}
          ending:
            - {name: "The Fourth Bed", text: "Wings fold overhead. At two, {culprit} tiptoes in with a cushion[[, before hidden witnesses]].", price: "The bait never again sleeps lying down."}
        - id: shared-dream
          story: "To expose the murderer, sleep beneath {foe}'s wing, holding {a token}.[[ Test Will to turn the killer's face to the light; everyone in {town} dreams it too.]]"
          answer: "Sleep under its wing with {a token}, and everyone dreams the murder."
          clues:
            - {at: carter, text: "A child dozed beneath it, clutching {a token}. All {town} dreamed of hands[[, until she was snatched away]]."}
            - {at: road, text: "A peddler says that his grandmother's village tried murders asleep, \"under the wing, holding the evidence.\""}
            - {at: site, rooms: [shrine, gallery, hall], see: "A **stone bed** lies beneath a claw-worn perch.", text: "Carved: *Hold what stopped the breath. Sleep here, and all shall see.*"}
            - {at: heart, see: "One **wing** is held out like a bed curtain.", text: "Shown {a token}, the creature pats the ground beneath and mimes sleep."}
          ending:
            - {name: "One Dream", text: "At dawn the village stands silent at {culprit}'s door[[, still in its nightclothes]].", price: "Everyone remembers doing it, the children too."}
      where-clues:
        - {at: carter, text: "It dropped {witness}'s mitten down the chimney, full of {trace}."}
        - {at: trapper, text: "The red lights hang all night in one direction, over {sight}."}
        - {at: parson, text: "Since it passed over, he dreams of {witness} crouching, and hears {sound}."}
        - {at: broker, text: "Sweeping the dead people's roofs, she found claw marks packed with {trace}."}
        - {at: road, text: "A snowbound tinker met someone running, shawl over head, who asked the way to {sight}."}
      hook:
        - "**{carter.full}** [[digs the Rogues out of a drift, and ]]unfolds {a token}. \"One in each corpse's mouth.[[ That thing sat over them all.]] Now it has my {witness}.\""
        - "[[Something heavy crosses the roof of {tavern}. ]]**{carter.full}** shows the Rogues {a token}. \"From the last one's throat. My {witness} was nursing her, and has vanished.\""
      deadline:
        - "Nobody lasts three more nights in this cold."
        - "The almanac promises a killing frost on the third night."
      withheld:
        - "The {token} is from a common goose.[[ {Carter} knows it, and would rather have a monster than suspect a neighbor.]]"
        - "{Witness}'s boots and a loaf are gone too.[[ Nobody carried off by a monster stops to pack.]]"
      actions:
        Capture:
          task: ["Take the creature alive, for the village to burn."]
          thing:
            - {see: "A weighted **hay net** hangs from a beam.", text: "Stand someone beneath it, and truly resolve to kill them.[[ {Foe} comes.]]"}
          ending:
            - {name: "Caged", text: "Netted, {foe} strains always toward the next victim[[, like a compass needle]].", price: "{Town} sleeps soundly, with its doors unbarred."}
        Track:
          task: ["Follow the creature to its roost, and learn what became of {witness}."]
          thing:
            - {see: "Two lines of **footprints** part in the rime.", text: "One stumbles toward {onward}. Another, steady and searching, goes toward {astray}."}
          ending:
            - {name: "A Broken Trail", text: "The Rogues find {witness}[[, too frostbitten to walk,]] and go back for a sledge.", price: "Their tracks lead anyone straight there."}
        Rescue:
          task: ["Bring {witness} home alive."]
          thing:
            - {see: "A **snow cornice** overhangs the way in.", text: "Once {witness} is found, someone outside brings it down, leaving only {back}."}
          ending:
            - {name: "Home to Bed", text: "{Witness} is carried home, and every neighbor calls with soup.[[ One offers to sit up with {witness.him}.]]", price: "That night, the rafters creak."}
      motivations:
        in service to duty: "{pay} coins[[, and the debt owed by any snowbound guest to the village that feeds them]]."
        for monetary reward: "The parish wolf bounty, trebled: {pay} coins."
        out of desperation: "{pay} coins and {carter}'s whole woodpile[[, with the worst of the winter to come]]."
      aid:
        - "{Carter} lends a sledge, furs and a sheepdog who knows {witness}'s voice."
        - "{Carter} follows with a fowling piece (Rank 4), and fires at any wing."
      opposition:
        - "{Culprit} kindly gives the Rogues a crossbow, and follows half a mile behind."
        - "{Culprit} says the creature follows strangers. No house will shelter them after dark."
      settlement:
        - "Scythes bristle from every roof ridge. Three coffins wait in a snowbank, each with {a token} nailed to the lid as evidence."
        - "Paths run between head-high drifts. The old have been moved into woodsheds, and are searched each morning for {a token}."
      rumors:
        true:
          - "It sat on the pigsty all night before we killed the pig."
          - "It beats on the slates, as if to wake the house."
          - "Its wings are bare skin. So whose was the {token}?"
          - "It perched during the smith's quarrel, and left when they shook hands."
          - "All three sold their houses for pensions, and once shared a jury."
        false:
          - "It draws your breath up the chimney."
          - "{Witness} called it here, and rides it."
          - "Meet its eyes and you are next."
          - "Burning feathers on the hearth drives it away."
      waypoints:
        - {name: "Two Brothers", place: Lodge, text: "Two snowed-in **brothers** have one loaf. Leave food (decrease Ud), or only one survives.[[ Fresh claw marks score the roof above the younger's bunk.]]"}
        - {name: "The Old Woman's Sledge", place: Trail, text: "A **grandmother** is leaving home, to spare her family. Taking her back costs two hours.[[ Her pillow has split, and is shedding something very like {a token}.]]"}
        - {name: "The Following Lantern", place: Pond, text: "A **lantern** follows. Lose it across the ice: test Agility, or take 2 Harm.[[ It stops when the Rogues stop. Left alone, it leads the murderer straight to {witness}.]]"}
      hearts:
        - name: "The Roost"
          look: "Red light on hoarfrost. Someone lies in a nest of stolen shawls."
          things:
            - see: "**{Foe}** hangs above, wings spread against the wind."
              text: "It shields {witness}. The murderer arrives ten minutes after the Rogues, offering help."
              test: {skill: creature mind, success: "it lets you reach {witness}.", complication: "that, if you disarm.", miss: "it screams; take a Fear Token."}
          table:
            name: "The red eyes move"
            rows:
              - "To a Rogue. Somebody outside has decided."
              - "To the entrance. Which Rogue has decided?"
              - "Toward {town}, then back. It cannot cover both."
              - "They close. {Witness} has stopped shivering."
        - name: "The Founders' Table"
          look: "The first settlers sit frozen around a slab. One seat is empty. Something breathes beneath."
          things:
            - see: "**{Foe}** crouches on the slab, covering it."
              text: "It shields {witness}.[[ The murderer is ten minutes behind the Rogues, muffled and calling sweetly.]]"
              test: {skill: lore, success: "greet it as kin, and it moves aside.", complication: "that, but it embraces you; 1 Harm.", miss: "it takes you for the murderer."}
          table:
            name: "From the dark"
            rows:
              - "\"Come out, child. I have brought you a cushion.\""
              - "A shot, which tears one wing."
              - "Smoke. Someone has lit wet straw."
              - "{Carter}, shouting, led here by a friend."
      spaces:
        - name: "The Hoard of Alarms"
          room: Storeroom
          detail: Broken
          look: "Cowbells, rattles and pan lids, heaped high. Claws have ruined every one."
          things:
            - see: "One **handbell** still has its clapper."
              text: "{Foe} has been trying to learn to ring them."
              test: {skill: mending, success: "tie it on, and it warns of every ambush.", complication: "that, but the murderer hears too.", miss: "the heap slides; Suffer Fate."}
        - name: "The Snow Effigies"
          room: Gallery
          detail: Figure
          look: "Three sleepers are modeled in snow, mouths open. A fourth is half made."
          things:
            - see: "A faceless **figure** bends over each."
              text: "{Foe} has only seen it from above."
              test: {skill: investigation, success: "its build rules out one innocent suspect.", complication: "that, but a fifth sleeper resembles you.", miss: "it collapses; Suffer Fate."}
        - name: "The First Camp"
          room: Poor Chamber
          detail: Ashen
          look: "A lean-to of slates, a gnawed candle, a fire stamped out in haste."
          things:
            - see: "A **bundle** lies under a shawl, like a sleeper."
              text: "A decoy. Somebody has knelt on its face."
              test: {skill: survival, success: "the kneeler's tracks; you cannot be surprised here.", complication: "that, but they circle behind you.", miss: "an hour lost."}
        - name: "The Ice Stair"
          room: Level Change
          detail: Trapped
          look: "Steps glazed as smooth as a plate. An empty bucket stands at the top."
          things:
            - see: "The **hand rope** is cut to one strand."
              text: "The murderer's work, last night."
              test: {skill: agility, success: "cross, and reset it for whoever follows.", complication: "cross, but it parts.", miss: "fall; 2 Harm."}
        - name: "The Black Cistern"
          room: Pool
          detail: Dark
          look: "Clear ice over deep water. Knives, cords and hammers lie on the bottom."
          things:
            - see: "A worn **kneeler** faces a hole in the ice."
              text: "People once came here to renounce a killing."
              test: {skill: will, success: "drop a weapon in; lose all Fear Tokens.", complication: "that, but name whom it was for.", miss: "your hand will not open."}
        - name: "The Powder Store"
          room: Workshop
          detail: Tools
          look: "Stonecutters' drills stand racked in frost. Shed wing skin hangs over them."
          things:
            - see: "A **keg** has a new fuse."
              text: "Someone means to bury the roost, should the cushion fail."
              test: {skill: crafting, success: "draw the charge: one blast, 4 Harm.", complication: "half of it spills.", miss: "it flashes; 2 Harm."}
      signs:
        - {see: "A **wolf** lies broken, dropped from a height.", text: "It was following {witness}'s tracks."}
        - {see: "A **stoat** stalks a hare beneath a clawed ledge.", text: "A small red light hovers over the hare until the stoat gives up."}
        - {see: "Flattened **musket balls** lie in a tidy row.", text: "Picked from its own hide. It has never struck back."}
        - {see: "Frozen **loaves** have been dropped from above.", text: "Each has claw holes. It is feeding somebody."}
      threats:
        - id: grandmother
          creature: Reegant
          pronouns: it
          called: ["the Gray Wife", "Old Mother Midnight"]
          words: {elder: ["Goody Annis", "Mother Sunniva", "Dame Ursel"]}
          look:
            - "Nine feet of folded gray skin, and eyes like stove doors.[[ A rag of nightcap is tied under its jaw.]]"
          wants: ["One of its children to wake in time."]
          tactics: ["Snatches up anyone who nears {witness} armed, and drops them in a distant drift."]
          weakness: ["It must leave for any newer resolve to kill[[, even mid-fight]]."]
        - id: watchman
          creature: Reegant
          pronouns: it
          called: ["the Night Watchman", "the Roof Sitter"]
          words: {elder: ["Gaffer Orm", "Father Wystan", "Old Ketil"]}
          look:
            - "A moth's wings, an old man's shins, red lamps for eyes.[[ Its mouth has healed over, and works constantly.]]"
          wants: ["To be relieved, having slept through one murder in life."]
          tactics: ["Hangs out of reach, forcing the victims' last minutes into each attacker's mind."]
          weakness: ["Call the hour and \"All's well,\" and it lands and sleeps[[ for three rounds]]."]
      fates:
        waste:
          - "The oil has frozen. Decrease Ud."
          - "Someone has slit the ration bag. Decrease Ud."
        complication:
          - "Red eyes settle over a Rogue, lighting every move."
          - "The party's tracks have one more set than before."
        loss:
          - "A glove is gone, and by dusk a fingertip."
          - "The rope left behind has been coiled and taken."
        danger:
          - "{Witness} bolts barefoot, mistaking the Rogues for the murderer."
          - "{Carter} has followed, and lies asleep in the snow."
        adversary:
          - "Village hunters (d4, Rank 4), firing at anything."
          - "Two starved wolves (Rank {minion-rank}), after {witness}."
        fear:
          - "You cough up {a token}. Take a Fear Token."
          - "You remember pressing down. Take a Fear Token."
      treasure:
        - "Grave gifts of {3d6+10} coins. A shed wing, warmer than any cloak (15 coins), with {a token} caught in it."
        - "A frozen red tear (25 coins), with {a token} inside. It glows when its bearer is marked for death."
      relics:
        - "A **watchman's rattle** is frozen to a stone."
        - "An iron **weathercock** lies here, crushed by claws."
        - "A **nightlight** of red glass stands unlit."
      milestones:
        - "Understand the warning."
        - "Renounce a killing."
        - "See {witness} through a night."
        - "Name the murderer."
        - "Thank the creature."
      handouts:
        - title: "Burials, Deferred for Frost"
          form: ledger
          lines:
            - "Advent, aged 81 | in bed; creature seen"
            - "St. Lucy, aged 77 | in bed; creature seen"
            - "Twelfth Night, aged 74 | in bed; nails broken"
        - title: "If It Lights on Your Roof"
          form: notice
          lines:
            - "Leave the eldest where they lie."
            - "Go quietly to a neighbor's."
            - "Do not stop to lock the door."
            - "Do not return for any noise."
        - title: "A Cradle Song of {town}"
          form: verse
          lines:
            - "Red eye, red eye, over the thatch,"
            - "Who is that with a thumb on the latch?"
            - "Nobody, baby, but someone we know,"
            - "Come with a pillow, over the snow."
