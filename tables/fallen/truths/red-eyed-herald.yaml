# A winged ancestor perches over whoever is about to be murdered, and takes the blame.

truths-reports-of-mysterious-creature:
  kind: truth
  add:
    - id: red-eyed-herald
      about: "The winged thing blamed for three deaths came to warn of them, and the murderer has noticed"
      tone: tragic
      topics: [murder, hanging]
      shuns: [skylark, cricket, pollen, bees, hive, gnat, frog, poppy, hops, lavender, watercress, ducks, cranes, blossom, butterfl, dragonfl, swallows, cuckoo, nightingale, wasp, flies, hay, harvest, summer, mud, ruts, rebel, fern, nettle, picnic, luncheon, carp, stilts, reed, wade, swim, thistle, berries, mowers, grass, meadow, clay pits, marmot, peacock, duckweed, toadstool, shallow ford, tinker, brook, cider]
      weathers: [snow, clear, mist]
      cover-hours: [night]
      covers: [looming herald, landscape settlement, interior bedchamber, figure pilgrim]
      wheres: [mountain pass, distant hillside, strange valley]
      natures: [quarry, mine]
      themes:
        Haunted: "The three dead follow, gasping. Any flame goes out after ten minutes in one Space."
        Desolate: "The cold is killing. Each hour without fire, or the creature's wing, costs 1 Harm."
        Sacred: "Drawn weapons grow too cold to hold: 1 Harm a round[[, unless drawn in another's defense]]."
      motifs:
        Gazer: "Two red points appear in ice, buckles and eyes, a minute before {foe} does."
        Visitation: "Snow stops falling wherever {foe} is about to land."
        Bedside: "When {foe} is near, everyone feels a blanket being drawn up to the chin."
      tokens:
        - {name: "gray feather"}
        - {name: "white feather"}
        - {name: "speckled feather"}
      words:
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
        - "A villager has smothered three old people[[, leaving a cushion's {token} in each throat]]. {Foe}, a winged Reegant, came to warn each victim, and is blamed.[[ It is the villagers' ancestor, and cannot speak.]] The victims' nurse, **{witness.full}**, hides at {site}.[[ {Witness.he} overheard the last murder, and fears that nobody will believe {witness.him}. The murderer is hunting {witness.him}, so the creature keeps watch there.]]"
        - "{Foe} is a winged Reegant that warns of murder.[[ It is the villagers' ancestor, and cannot speak.]] {town} blames it for three deaths, but a neighbor smothered all three[[ with a feather cushion]]. The victims' nurse, **{witness.full}**, hides at {site}.[[ {Witness.he} overheard the last murder, and fears that nobody will believe {witness.him}. The murderer is hunting {witness.him}, so the creature keeps watch there.]]"
      rule:
        - "When anyone resolves to kill a person, {foe} perches over the intended victim.[[ A newer resolve calls it away, until that one lapses. A Rogue can make such a resolve by testing Will and taking a Fear Token.]]"
      questions:
        where: "Where is {witness} hiding?"
        who: "Who smothered the three?"
        how: "How can the murderer be exposed?"
      clock:
        - time: "Tonight"
          text:
            - "The murderer creeps up on a sleeping Rogue.[[ {Foe} lands overhead, and the figure flees.]]"
            - "The murderer creeps up on {carter}[[, who may know something. {Foe} lands overhead, and the figure flees]]."
        - time: "Tomorrow"
          text:
            - "The village casts its bell into shot.[[ Hunters now fire on sight.]]"
            - "A family tear off their own roof[[, so that nothing can perch, and freeze]]."
        - time: "Third night"
          text:
            - "The murderer smothers {witness}.[[ The village shoots {foe} off the body.]]"
            - "Hunters net {foe}. The murderer smothers {witness}."
      cast:
        - id: carter
          building: warehouse
          trades: {Tradesperson: "sledge driver", Farmer: "goatherd"}
          manners:
            Frightened: "Keeps glancing up. Can think clearly only in a cellar."
            Dangerous: "Sleepless, with a loaded fowling piece. Yields to plain speaking."
            Loyal: "Calls {witness}'s name from the gate hourly. Loves whoever joins in."
          wants:
            Find a missing person: "{Witness} home, with all {witness.his} fingers."
            Destroy an evil: "{Witness} back, and the creature dead."
          secret:
            - {text: "{Witness} came knocking that night. {Carter} dared not open.", unless: {twist: old-perches}}
            - {text: "{Carter.he} heard the second victim's heels drumming, and stayed abed.", unless: {twist: old-perches}}
            - {text: "{Carter.he} killed {carter.his} father[[, and thinks the creature has come back about that]].", if: {twist: old-perches}}
          ties:
            - {to: broker, label: "owes", text: "Owes {broker} for the winter's hay."}
            - {to: trapper, label: "relies on", text: "Has given {trapper} a shirt of {witness}'s, for the scent."}
          lines:
            - "It looked at me as my mother used to."
            - "It doesn't even eat them."
          favors:
            Tradesperson: "Drives the Rogues by sledge: advantage on one Venture test."
            Farmer: "Lends goatskins and a flask of hot milk, enough to revive {witness}."
        - id: parson
          building: church
          usually: he
          trades: {Mystic: "parson and granary keeper", Philosopher: "curate and granary keeper"}
          manners:
            Caring: "Gives {parson.his} dinner to children. Trusts whoever does the same."
            Diligent: "Counts barley aloud. Confides in anyone who checks {parson.his} sums."
            Somber: "Thin as a rake. Talks freely if given food for others."
          wants:
            Protect a community: "The search abandoned[[, since searchers eat double rations]]."
            Repay a debt: "No more lives risked[[ in searching for {witness}]]."
          secret:
            - "{Parson.he} was glad of three fewer mouths, and cannot pray."
          ties:
            - {to: broker, label: "begs from", text: "Begs {broker} weekly to forgive the parish's debts."}
            - {to: trapper, label: "pities", text: "Could not save {trapper}'s mother from hanging."}
          lines:
            - "Ninety mouths, and seventy days. Forgive me: eighty-seven."
            - "I have preached on manna three Sundays running."
          favors:
            Mystic: "Rings the bell, gathering the whole village wherever the Rogues ask."
            Philosopher: "Opens the parish register, and will swear to any story once."
        - id: trapper
          building: cottage
          trades: {Rogue: "fur trapper", Mercenary: "wolf hunter"}
          manners:
            Suspicious: "Three-fingered. Answers questions only while walking the snares."
            Strong: "Splits wood with a three-fingered hand. Respects whoever keeps up."
            Cautious: "Hides a three-fingered hand. Thaws if asked about dogs."
          wants:
            Seek revenge: "To shoot the creature[[, before the Rogues can]]."
            Seek the truth: "The creature spared[[ until someone sees it kill]]."
          secret:
            - "The victims were jurors who hanged {trapper.his} mother.[[ {Trapper.he} is glad they are dead.]]"
          ties:
            - {to: parson, label: "poaches for", text: "Leaves hares for {parson}, who gives them away."}
            - {to: carter, label: "guides", text: "Has promised {carter} to find {witness} first."}
          lines:
            - "It never comes down off the roof. I've looked."
            - "I was nine. They stood me on a barrel to see Mother hanged."
          favors:
            Rogue: "Lends snowshoes and a wire snare, which holds a person two rounds."
            Mercenary: "Calls the village hunters off the creature for one night."
        - id: broker
          building: shop
          usually: she
          trades: {Noble: "moneylender", Tradesperson: "grocer and moneylender"}
          manners:
            Friendly: "Reeks of clove oil, for {broker.his} toothache. Gossips for flattery."
            Greedy: "Chews cloves for {broker.his} toothache. Sells any answer for a coin."
            Anxious: "Chews cloves for {broker.his} toothache, and adores whoever eases it."
          wants:
            Collect a debt: "{Carter}'s debt paid[[ before the Rogues get a coin]]."
            Explore the world: "The creature blamed[[, and no questions asked about {broker.him}]]."
          secret:
            - "{Broker.he} inherits all three cottages, and expects to hang."
            - "{Broker.he} is penniless, and has burned {broker.his} own bed."
          ties:
            - {to: witness, label: "employs", text: "Buys old people's houses for pensions. Hired {witness} to nurse them."}
            - {to: parson, label: "resents", text: "Buys old people's houses for pensions. {Parson} calls it usury."}
          lines:
            - "I have never known such a winter for expenses."
            - "One does grow fond of them."
          favors:
            Noble: "Spreads any story through the village within the hour."
            Tradesperson: "Gives {broker.his} last lamp oil: everyone increases Ud."
        - id: witness
          kin: carter
          at: heart
          trades: {Farmer: "night nurse, nineteen", Pilgrim: "sickbed watcher, twenty"}
          manners:
            Frightened: "Frostbitten and hoarse. Trusts only empty hands."
            Brave: "Has not slept for days. Will play bait if asked."
          wants:
            Seek the truth: "To stay hidden until there is proof."
            Protect a community: "To warn the other old people."
          secret: ["{Witness.he} could have cried out, and kept still."]
          ties:
            - {to: carter, label: "child of", text: "Fears bringing the murderer home to {witness.his} {carter:father/mother}, {carter}."}
          lines:
            - "It keeps the snow off me. I wish it would hide."
            - "I think I know who. But it's my word against a neighbor's."
      culprits:
        - id: parson
          story: "**{parson.full}** is the murderer. {Parson.he} kills the oldest villagers, so that the barley will feed the children.[[ No more grain can come before the thaw. By {parson.his} sums six more must die, and {parson.he} means to be the last.]]"
          secret: "{Parson.he} smothers the old[[, after absolving them]]."
          accused: "Hands over {parson.his} sums, and begs the Rogues to find a mistake. There is none."
          clues:
            - {at: broker, text: "Each victim's barley ration was struck off the list the day before the death."}
            - {at: trapper, text: "Each corpse had a thumbprint of holy oil on its brow, before anyone was sent for."}
            - {at: site, see: "Someone hunting {witness} has dropped a split, feather-stuffed **hassock**.", text: "Brought from the church, to use again. It has tooth marks."}
            - {at: witness, text: "From under the bed, {witness.he} heard whispered Latin, and a stomach growling."}
          topics: [starvation, suicide]
          words:
            cost: ["The barley fails, and nine children starve."]
            toll: ["Children starve before the thaw."]
            effigy: ["it has ten fingers, which clears {trapper}"]
            knees: ["the knees are a tall {parson:man}'s, which clears {broker}"]
        - id: trapper
          words:
            cost: ["The four jurors die in bed, respected."]
            toll: ["The jury goes unpunished."]
            effigy: ["it wears no cassock, which clears {parson}"]
            knees: ["the knees wore hide leggings, which clears {broker}"]
          story: "**{trapper.full}** is the murderer. The victims were jurors who hanged {trapper.his} mother.[[ That was {ago} years ago. This autumn one of them admitted that they knew she was innocent. Four jurors are still alive.]]"
          secret: "{Trapper.he} is killing the jury[[, allowing each as long as the rope took]]."
          accused: "Offers to hang quietly after the last juror. Refused, takes to the snow with a rifle."
          clues:
            - {at: parson, text: "The dead once sat on one jury, and hanged a woman. They die in voting order."}
            - {at: broker, text: "{Broker.he} viewed the last body. The bruise on its shoulder showed only three fingers."}
            - {at: site, see: "Someone hunting {witness} has left a broken **snowshoe**.", text: "Mended with snare wire. Seven notches in the frame; three are crossed through."}
            - {at: witness, text: "From under the bed, {witness.he} smelled fox bait, and heard, \"That's for Mother.\""}
        - id: broker
          words:
            cost: ["Five old people lose their pensions."]
            toll: ["The pensions stop."]
            effigy: ["it has ten fingers, which clears {trapper}"]
            knees: ["the knees are a small {broker:woman}'s, which clears {parson}"]
          story: "**{broker.full}** is the murderer. {Broker.he} pays old people pensions, and gets their houses when they die.[[ They have lived far too long. {Broker.he} will be ruined unless five more die by spring.]]"
          secret: "{Broker.he} smothers {broker.his} pensioners[[, with the cushion {broker.he} brings for their backs]]."
          accused: "Looks hurt, and makes everyone tea. Something heavy settles on the roof, directly above the Rogues."
          clues:
            - {at: parson, text: "Each victim died the night before some money was due to them."}
            - {at: trapper, text: "The third cottage was advertised for sale, in a dealer's hand, while its owner lived."}
            - {at: site, see: "Someone hunting {witness} has dropped a **muff**.", text: "Inside are clove oil for toothache, and a list of old people, with yearly costs."}
            - {at: witness, text: "From under the bed, {witness.he} smelled cloves, and heard someone pacing out the room."}
      twists:
        - id: old-perches
          story: "{Foe} also perched over eleven older deaths, which were all called natural.[[ If it is proved to warn of murder, those deaths will be reopened. One was {carter}'s killing of a brutal father.]]"
          evidence: {see: "Clawed **pictures** of houses cover a slab.", text: "Fourteen murders, each under wings. Eleven are old.[[ In one, {carter} stands over {carter.his} father.]]"}
          ending:
            - name: "Only a Bird"
              text: "Show {culprit} two clues, and offer a secret exile.[[ Test Diplomacy. On a Miss, {culprit} kills once more before leaving. {Witness} comes home, and the old deaths stay closed.]]"
              price: "The creature keeps the blame, and is shot.[[ {toll}]]"
          topics: [domestic abuse]
          words:
            after: ["Eleven old deaths are reopened, and {carter} is arrested."]
        - id: deadfall
          story: "{Witness} has hung a deadfall over the way into {heart}.[[ {Witness.he} hopes never to need it. Anyone who enters without calling out takes 4 Harm.]]"
          evidence: {see: "A charcoal **sketch** covers a flat stone.", text: "It is {witness}'s plan for a deadfall at {heart}.[[ Beneath is written: *Friends will call out.*]]"}
          ending:
            - name: "Let It Fall"
              text: "Tell {culprit} where {witness} hides, and let the deadfall work.[[ Test Diplomacy to seem unsuspecting. On a Miss, {culprit} brings {carter}, and both are crushed. The killings stop.]]"
              price: "{Witness} is a killer, and found it easy.[[ {toll}]]"
          words:
            after: ["{Witness} sets traps round {witness.his} bed for life."]
        - id: catching
          topics: [self-harm]
          story: "People who watch {foe} begin to dream of killing.[[ It does not know this. {Carter} has watched it most, and will kill someone at the thaw unless it leaves.]]"
          evidence: {see: "A frozen **hermit** has chained his own wrists.", text: "His slate: *Watch it, and you long to kill. Ask it to go.*[[ Below: *{Carter} has the dreams too.*]]"}
          ending:
            - name: "Unwatched"
              text: "Read {foe} the hermit's slate, and it leaves forever.[[ Test Creature Mind to make it carry off {culprit} too. On a Miss, the murderer stays. The dreams fade, and {witness} comes home.]]"
              price: "The next murder comes unannounced.[[ {toll}]]"
          words:
            after: ["At the thaw, {carter} kills a neighbor."]
      solutions:
        - id: true-name
          story: "To expose the murderer, call {foe} by its old name, {elder}, and ask \"Who?\"[[ It guards {witness}, so persuade {parson} to lead everyone to {heart}. Test Creature Mind. The creature points at {culprit}. On a Miss, {culprit} first stabs a Rogue for 3 Harm.]]"
          favors:
            parson: "Leads the whole village to the creature, suspects included, if the Rogues give their own rations to the children (decrease Ud)."
          answer: "Bring the suspects before the creature, call it {elder}, and ask who."
          clues:
            - {at: parson, text: "The village's founder, {elder}, swore to point out any murderer \"if asked by name.\""}
            - {at: carter, text: "An old counting rhyme: *{elder}, tell me who. Spread your wings and point me true.*"}
            - {at: site, rooms: [crypt, grave, shrine], see: "A **tomb** has been opened from inside.", text: "Wing marks score the lid: *{elder}. Name me and ask, and I will show.*", topics: [grave robbing]}
            - {at: heart, see: "A **christening bracelet** is sunk in the creature's ankle.", text: "*{elder}.* At the first syllable, the head turns, waiting for a question."}
          ending:
            - name: "Asked at Last"
              text: "The other villagers seize {culprit}, and {witness} comes home."
              price: "Named, it calls nightly for its long-dead children.[[ {cost} {after}]]"
        - id: false-funeral
          story: "To expose the murderer, accuse each suspect privately, and watch {foe}.[[ First bring {witness} home, to tell the village what its perching means. When {culprit} is accused, the creature flies to the accuser, and everyone understands. The accuser tests Agility. On a Miss, {culprit} stabs them for 3 Harm.]]"
          favors:
            witness: "Comes home and explains the creature's warnings, if a Rogue swears to sit up by {witness.his} bed every night."
          answer: "Accuse each suspect privately, and see when the creature flies to the accuser."
          clues:
            - {at: trapper, text: "{Trapper.he} once whispered \"Cheat\" to a gambler, who gripped a knife. The creature appeared over {trapper.him}."}
            - {at: broker, text: "The second victim said that she had accused someone, privately. It was already on her roof."}
            - {at: site, rooms: [library, poor chamber], see: "Three clawed **drawings** run along a stone.", text: "One figure whispers to another. The listener hides a knife. Wings open over the whisperer."}
            - {at: witness, text: "\"Tell each of them, 'I know it was you.' Then see when it moves.\""}
          ending:
            - name: "The Whisper"
              text: "{Culprit} is seized, knife in hand.[[ {Witness} is safe, and the creature is cleared.]]"
              price: "The two innocent suspects never forgive the accusation.[[ {cost} {after}]]"
        - id: shared-dream
          story: "To expose the murderer, sleep under {foe}'s wing at {heart}, holding a victim's feather.[[ {Carter} has one, and must be persuaded to lend it. All {town} then dreams the murder, and sees who did it. The sleeper tests Will. On a Miss, the sleeper is half smothered, and takes 3 Harm.]]"
          favors:
            carter: "Lends the {token} from the last corpse, to anyone who swears to find {witness} before doing anything else."
          answer: "Sleep under its wing with {a token}, and everyone dreams the murder."
          clues:
            - {at: carter, text: "A child dozed beneath it, clutching {a token}. All {town} dreamed of hands[[, until she was snatched away]]."}
            - {at: road, text: "A peddler says that his grandmother's village tried murders asleep, \"under the wing, holding the evidence.\""}
            - {at: site, rooms: [shrine, gallery, hall], see: "A worn **carving** shows a sleeper under a wing.", text: "*Hold what stopped the breath. Sleep where it roosts, and all shall see.*"}
            - {at: heart, see: "One **wing** is held out like a bed curtain.", text: "Shown {a token}, the creature pats the ground beneath and mimes sleep."}
          ending:
            - name: "One Dream"
              text: "At dawn the village takes {culprit} in silence. {Witness} comes home."
              price: "Everyone remembers doing it, the children too.[[ {cost} {after}]]"
      where-clues:
        - {at: carter, text: "The creature dropped {witness}'s mitten down the chimney, with {trace} in the wool."}
        - {at: trapper, text: "Once, when the snow thinned, {trapper.he} saw red eyes sinking toward {sight}."}
        - {at: parson, text: "Since it passed over, {parson.he} dreams of {witness} crouching, and {parson:hears} {sound}."}
        - {at: broker, text: "On the dead people's roofs, {broker.he} saw claw marks packed with {trace}."}
        - {at: road, text: "A woodcutter saw someone in a nurse's shawl, running toward {sight}."}
      hook:
        - "**{carter.full}** [[digs the Rogues out of a drift, and ]]unfolds {a token}. \"One in each corpse's mouth.[[ That thing sat over them all.]] Now it has my {witness:son/daughter}, {witness}.\""
        - "[[Something heavy crosses the roof of {tavern}. ]]**{carter.full}** holds {a token}. \"From the last one's throat. My {witness:son/daughter} {witness} nursed her, and has vanished.\""
      deadline:
        - "Three nights. Nobody lasts longer in this cold."
        - "Three nights, until the snow hardens and anyone can reach {witness}."
      withheld:
        - "The feather is from a cushion.[[ {Carter} would rather have a monster than suspect a neighbor.]]"
        - "{Witness}'s boots and a loaf are gone too.[[ Nobody carried off by a monster stops to pack.]]"
      actions:
        Capture:
          task: ["Net the creature, so that it can be made to give up {witness}."]
          thing:
            - {see: "A weighted **cargo net** hangs from a hoist.", text: "The net holds {foe} for a day.[[ To lure it underneath, stand a companion there, and resolve to kill them.]]"}
          ending:
            - name: "Caged"
              text: "{Town} burns the netted creature, and welcomes {witness} home.[[ Everyone sleeps with doors unbarred.]]"
              price: "{Culprit} kills on, with nothing to give warning[[. {Witness} is first]]."
        Track:
          task:
            - "Find the creature's roost, and learn what became of {witness}."
          thing:
            - {see: "Two lines of **footprints** part in the rime.", text: "{Witness}'s footprints lead to {onward}. The murderer's, still searching, lead to {astray}."}
          ending:
            - name: "Over the Pass"
              text: "Found, {witness} begs to be taken far away, and lives.[[ The creature goes back to the rooftops.]]"
              price: "{Culprit} is never named[[, and the killings go on]]."
        Rescue:
          task: ["Bring {witness} home alive."]
          thing:
            - {see: "A **snow cornice** overhangs the way in.", text: "It collapses when {witness} is brought near. The only way out is then {back}."}
          ending:
            - name: "Home to Bed"
              text: "{Witness} is carried home. Every neighbor calls with soup, {culprit} included."
              price: "Unless guarded, {witness} is smothered that week.[[ The creature is blamed.]]"
      motivations:
        in service to duty: "{pay} coins from the parish[[, and board until the thaw]]."
        for monetary reward: "The parish wolf bounty, trebled: {pay} coins."
        out of desperation: "{pay} coins and {carter}'s whole woodpile[[, with the worst of the winter to come]]."
      aid:
        - "{Carter} lends a sledge, furs and a sheepdog who knows {witness}'s voice."
        - "{Carter} comes too, with a fowling piece (2 Harm), and fires at any wing."
      opposition:
        - "{Culprit} kindly gives the Rogues a crossbow, and follows half a mile behind."
        - "{Culprit} says that the creature follows strangers: disadvantage on Diplomacy in {town} until tomorrow."
      settlement:
        - "Scythes bristle from every roof ridge. Three coffins wait in a snowbank, each with {a token} nailed to the lid as evidence."
        - "Paths run between head-high drifts. The old sleep in woodsheds. Children dare each other to touch {a token}."
      rumors:
        true:
          - "It lands hours before the death, and never comes indoors."
          - "It beats on the slates, as if to wake the house."
          - "Its wings are bare skin. So where did the {token} come from?"
          - "It perched during the smith's quarrel, and left when they shook hands."
          - "All three drew pensions, ate parish barley, and once shared a jury."
        false:
          - "It draws your breath up the chimney."
          - "{Witness} called it here, and rides it."
          - "Meet its eyes and you are next."
          - "Burning feathers on the hearth drives it away."
      waypoints:
        - name: "Two Brothers"
          place: Lodge
          text: "Two snowed-in **brothers** have one loaf. Leave food (decrease Ud), or the elder kills for it.[[ Fresh claw marks score the roof above the younger's bunk.]]"
        - name: "The Old Woman's Sledge"
          place: Trail
          text: "A **grandmother** is leaving home, to draw the creature away. Taking her back costs two hours.[[ Left, she freezes. Her split pillow sheds {a token}, like those in the corpses. The creature has none.]]"
        - name: "The Following Lantern"
          place: Pond
          text: "The murderer's **lantern** follows. To lose it across the ice, test Agility (Miss: 2 Harm).[[ It goes out if approached. If the Rogues do not lose it, the murderer steals a weapon when they next rest.]]"
        - name: "The Bait"
          place: Fields
          text: "Three **hunters** have staked out an old beggar as bait. Freeing him costs 3 coins.[[ The creature has not come, for they mean him no harm. Left, he freezes. Freed, he says that {weak}.]]"
      kinds: [quarry, mine]
      heart-rooms: [den, rock-face, cavern, lair]
      hearts:
        - name: "The Roost"
          look: "Red light on hoarfrost. Someone lies in a nest of stolen shawls."
          things:
            - see: "**{Foe}** hangs above, wings spread against the cold."
              text: "It guards {witness}, and attacks anyone who comes near with a weapon.[[ It does not pursue.]]"
              test: {to: "get past it", skill: creature mind, success: "it lets you reach {witness}.", complication: "that, if you disarm.", miss: "it screams; take a Fear Token."}
          table:
            name: "Each round, the red eyes move"
            rows:
              - "To the best armed Rogue. It attacks unless they disarm."
              - "To the way out. A wolf (Rank {minion-rank}) has followed the Rogues."
              - "To {witness}, who wakes, screams, and must be calmed."
              - "They close. {Witness} has stopped shivering, and needs fire within the hour."
        - name: "The Founders' Table"
          look: "Rock-cut statues of the village's founders sit around a slab. Someone breathes beneath it."
          things:
            - see: "**{Foe}** crouches among them, as still as stone."
              text: "It guards {witness}, and attacks anyone who comes near with a weapon.[[ It does not pursue.]]"
              test: {to: "greet it as an ancestor", skill: lore, success: "it lets you reach {witness}.", complication: "that, if you disarm.", miss: "it sweeps you back; 2 Harm."}
          table:
            name: "Each round, in the dark"
            rows:
              - "{Witness} mutters, asleep: \"Why have you brought a cushion?\""
              - "A hunter fires at the creature, and runs. It blames the Rogues."
              - "The creature's wingbeats put out every flame."
              - "{Carter} arrives, and takes aim at the wings."
      spaces:
        - name: "The Hoard of Alarms"
          room: Storeroom
          detail: Broken
          look: "Cowbells, rattles and pan lids, heaped high. Claws have ruined every one."
          things:
            - see: "One **handbell** still has its clapper."
              text: "{Foe} has been trying to learn to ring them."
              test: {to: "repair it", skill: mending, success: "the creature rings it whenever the murderer is near.", complication: "that, but the murderer hears too.", miss: "the heap slides; Suffer Fate."}
        - name: "The Effigies"
          room: Gallery
          detail: Figure
          look: "Three sleepers are modeled in frost, mouths open. A fourth is half made."
          things:
            - see: "A faceless **figure** bends over each."
              text: "{Foe} is trying to show what happened."
              test: {to: "study it", skill: investigation, success: "{effigy}.", complication: "that, but take a Fear Token.", miss: "it collapses; Suffer Fate."}
        - name: "The First Camp"
          room: Poor Chamber
          detail: Ashen
          look: "{Witness} hid here first: a lean-to, a gnawed candle, a fire stamped out."
          things:
            - see: "A **bundle** lies under a shawl, like a sleeper."
              text: "A decoy. Somebody has knelt on its face."
              test: {to: "read the marks", skill: investigation, success: "{knees}.", complication: "that, but take a Fear Token.", miss: "an hour lost."}
        - name: "The Ice Stair"
          room: Level Change
          detail: Trapped
          look: "Steps glazed as smooth as a plate. An empty bucket stands at the top."
          things:
            - see: "The **hand rope** is cut to one strand."
              text: "The murderer's work, last night."
              test: {to: "find safe footing", skill: exploration, success: "everyone crosses safely.", complication: "cross, but the rope parts.", miss: "fall; 2 Harm."}
        - name: "The Black Cistern"
          room: Pool
          detail: Dark
          look: "Clear ice over deep water. Knives, cords and hammers lie on the bottom."
          things:
            - see: "A worn **inscription** rings a hole in the ice."
              text: "The first villagers came here to renounce a killing."
              test: {to: "perform the rite", skill: lore, success: "drop a weapon in; lose all Fear Tokens.", complication: "that, but name someone you have wished dead.", miss: "your hand freezes to it; 1 Harm."}
        - name: "The Powder Store"
          room: Workshop
          detail: Tools
          look: "Stonecutters' drills stand racked in frost. Shed wing skin hangs over them."
          things:
            - see: "One **keg** is still dry."
              text: "Frost has made the powder touchy."
              test: {to: "draw the charge", skill: crafting, success: "you have one blast, of 4 Harm.", complication: "half spills; the rest deals 2.", miss: "it flashes; 2 Harm."}
        - name: "The Chalk Crosses"
          room: Passage
          detail: Dark
          look: "Dozens of crawl holes pierce the rock. Most have been crossed off, neatly, in chalk."
          things:
            - see: "Three **holes** are still unmarked."
              text: "The murderer is searching in order."
              test: {to: "try them first", skill: exploration, success: "one is a shortcut to {heart}.", complication: "that, but your pack stays behind.", miss: "wedged for an hour; 1 Harm."}
        - name: "The Cradles"
          room: Shrine
          detail: Mementos
          look: "Worn-out cradles from every house in {town} stand in rows, kept clear of snow."
          things:
            - see: "A **family tree** is clawed into the rock above."
              text: "Every villager descends from one winged figure. These are its children's beds."
              test: {to: "trace it", skill: lore, success: "learn that {weak}.", complication: "that, after an hour.", miss: "a cradle rocks; take a Fear Token."}
      signs:
        - {see: "A **wolf** lies broken, dropped from a height.", text: "It was following {witness}'s tracks."}
        - {see: "A **shawl** has been tucked around a frozen lamb.", text: "Claw holes show who did it. The shawl is warm, and would fit a Rogue.", topics: [harm to animals]}
        - {see: "Flattened **musket balls** lie in a tidy heap.", text: "Picked from its own hide. It has never struck back."}
        - {see: "Frozen **loaves** have been left in a row.", text: "Each has claw holes. It is feeding somebody."}
      threats:
        - id: grandmother
          plate: Reegant, pose 1
          creature: Reegant
          pronouns: it
          called: ["the Gray Wife", "the Nightcap"]
          words:
            elder: ["Goody Annis", "Mother Sunniva", "Dame Ursel"]
            weak: ["any new resolve to kill draws the creature away"]
          look:
            - "Nine feet of folded gray skin, and eyes like stove doors.[[ A rag of nightcap is tied under its jaw.]]"
          wants: ["One of its descendants to wake in time."]
          tactics:
            - "It stays overhead, and swoops at anyone who is armed. Its target tests Agility, or is carried outside."
          weakness: ["It must leave whenever someone elsewhere resolves to kill.[[ It will do so even in mid-fight.]]"]
        - id: watchman
          plate: Reegant, pose 1
          creature: Reegant
          pronouns: it
          called: ["the Watchman", "the Roof Sitter"]
          words:
            elder: ["Gaffer Orm", "Father Wystan", "Old Ketil"]
            weak: ["the cry \"All's well\" puts the creature to sleep"]
          look:
            - "A moth's wings, an old man's shins, red lamps for eyes.[[ Its mouth has healed over, and works constantly.]]"
          wants: ["To be relieved, having slept through one murder in life."]
          tactics:
            - "It stays overhead, and shows attackers the victims' last minutes. Each attacker tests Will, or takes a Fear Token."
          weakness:
            - "Call \"All's well,\" and it lands to sleep for three rounds.[[ Any weapon can reach it then.]]"
      fates:
        waste:
          - "The oil has frozen. Decrease Ud."
          - "Someone has slit the ration bag. Decrease Ud."
        complication:
          - "Red light clings to a Rogue: disadvantage on Stealth for an hour."
          - "Someone has doubled the party's tracks. Circling wastes an hour."
        loss:
          - "A glove is gone, and by dusk a fingertip: 1 Harm."
          - "Someone has crept up and taken a rope or lantern."
        danger:
          - "Icicles fall, and not by themselves. Test Agility or take 2 Harm."
          - "{Carter} has followed, and collapsed. Rewarming {carter.him} takes an hour."
        adversary:
          - "Village hunters (d4, Rank 4 each), firing at anything."
          - "Two starved wolves (Rank {minion-rank} each), after {witness}."
        fear:
          - "You cough up {a token}. Take a Fear Token."
          - "You remember pressing down. Take a Fear Token."
      treasure:
        - "Old offerings at {heart}: {3d6+20} coins, with {a token} frozen to them."
        - "At {heart}, beside {a token}, a frozen tear (25 coins). It glows when its bearer is marked for death."
      relics:
        - see: "A **watchman's rattle** is frozen to a stone."
          powers:
            Admonish: "It sounds by itself when anyone nearby draws a weapon.[[ That includes its bearer.]]"
            Drum: "Whirled, it wakes every sleeper within a mile.[[ The whirler cannot rest that night.]]"
        - see: "An iron **weathercock** lies here, bent by perching claws."
          powers:
            Locate: "Spun, it points to whoever nearby is closest to death.[[ Each spin costs a Fear Token.]]"
            Hover: "Hold it, and you fall as softly as snow.[[ You always land on a roof, if there is one.]]"
        - see: "A sickroom **nightlight** of red glass stands unlit."
          powers:
            Repose: "Nobody sleeping in its light can be touched without waking.[[ It burns blood: 1 Harm a night.]]"
            Illumine: "Lit, it shows handprints left in the past day.[[ Its bearer's eyes glow red until dawn.]]"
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
          given: "once the Rogues suspect a villager"
          form: verse
          lines:
            - "Red eye, red eye, over the thatch,"
            - "Who is that with a thumb on the latch?"
            - "Nobody, baby, but someone we know,"
            - "Come with a pillow, over the snow."
