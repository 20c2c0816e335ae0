# Stock Spaces for the open family: Woods, Quarry and Field.
space:
  kind: space
  add:
    - name: "The Hollow Way"
      if: {family: open}
      room: Passage
      detail: Tracks
      look: "Centuries of carts have sunk this lane below head height. Its clay takes every print."
      things:
        - see: "A **wet patch** spans the lane from bank to bank."
          text: "Nothing passes on foot without signing it."
          test:
            skill: investigation
            success: "learn what last came through, how many, and which way."
            complication: "you learn which way, and leave your own plain trail."
            miss: "sunk to the thigh; lose a boot."
        - see: "A **drag shoe** lies in the rut, trailing chain."
          text: "Stretched between the banks, the chain will throw a horse."

    - name: "The Rope Walk"
      if: {family: open}
      room: Corridor
      detail: Abandoned
      look: "Trestles march dead straight for two hundred paces. The ropemakers left halfway through a cable."
      things:
        - see: "Three **strands** stretch the whole length, still twisted tight."
          text: "A single peg somewhere holds all that strain."
          test:
            skill: exploration
            success: "find it; when pulled, the strands lash everyone along the walk for 2 Harm."
            complication: "it is working loose, and goes in {d4} rounds."
            miss: "you find it with your shin; 2 Harm."
        - see: "A **tar kettle** sits on three stones."
          text: "Soft under its crust: enough to waterproof a pack or make six torches."

    - name: "The Turf Maze"
      if: {family: open}
      room: Ritual
      detail: Complex
      look: "One path, a foot wide, coils for a quarter mile inside a ring twelve paces across."
      things:
        - see: "A **rhyme** is cut on the starting stone, half worn away."
          text: "Carters ran the maze to leave bad luck in the middle."
          test:
            skill: lore
            success: "run it properly, backward, and leave 1 Fear Token behind."
            complication: "your Token passes to whoever enters next."
            miss: "you collect a carter's; 1 Fear Token."
        - see: "**Left shoes** are heaped at the center."
          text: "Add yours, and anything tracking you must walk the whole maze first."

    - name: "The Rag Thorn"
      if: {family: open}
      room: Shrine
      detail: Mementos
      look: "Garters, bandages and cap strings smother a hawthorn. Each was left to be rid of something."
      things:
        - see: "The **knots** differ according to the complaint."
          text: "As a rag rots, its ailment fades. Untying one takes it on."
          test:
            skill: lore
            success: "cut down a sneezing fit, knot intact, to plant on someone else."
            complication: "you get it, and sneeze at the next bad moment."
            miss: "somebody's toothache; 1 Harm."
        - see: "**Pennies** are hammered edgewise into the trunk."
          text: "{2d4} coins can be pried out.[[ All are bent, and locals know why.]]"

    - name: "The Waiting House"
      if: {family: open}
      room: Crypt
      detail: Stone
      look: "An open-sided shelter of slabs, where coffins lay when the road to the churchyard was impassable."
      things:
        - see: "The **bearers' bench** is scratched with tallies and a cup."
          text: "By custom, each party left something for the next."
          test:
            skill: investigation
            success: "a loose stone hides plum spirit; {d4+1} swallows, each healing 1 Harm."
            complication: "one swallow, and a curse on whoever leaves nothing."
            miss: "the bench tips on you; 1 Harm."
        - see: "The **parish coffin** stands on end, its bottom hinged."
          text: "Few people will stop or search four mourners carrying it."

    - name: "The Carter's Horse"
      if: {family: open}
      room: Grave
      detail: Bones
      look: "A horse was buried where it dropped, too shallowly. Its ribs stand up like barrel hoops."
      things:
        - see: "The **skull** still wears a bridle, with a pouch attached."
          text: "Horsemen kept their secrets in such pouches, and never wrote them down."
          test:
            skill: lore
            success: "jading oil; no beast will cross a line drawn with it."
            complication: "it works, but gets on you; animals bolt."
            miss: "one sniff floors you; Suffer Fate."
        - see: "A **headboard** reads *Captain, Who Never Once Refused*."
          text: "It is a cart's tailgate, and makes a clumsy shield[[: Armor 1 until a Wound splits it]]."

    - name: "The Hurdle Yard"
      if: {family: open}
      room: Workshop
      detail: Wooden
      look: "Split hazel lies in white drifts. Woven hurdles lean in stacks, big as doors."
      things:
        - see: "The **cleaving brake** holds a pole bent nearly double."
          text: "With a cord and a notched peg, it would make a trap."
          test:
            skill: mending
            success: "a spring snare that hoists the next passer by one ankle."
            complication: "it holds its catch for just one round."
            miss: "it takes you under the chin; 2 Harm."
        - see: "The **top hurdles** are light and sound."
          text: "Each makes a ladder, a stretcher or a path over mud, once."

    - name: "The Tinker's Pitch"
      if: {family: open}
      room: Forge
      detail: Scorched
      look: "A clay hearth sits in a ring of burnt ground, spattered with bright beads of solder."
      things:
        - see: "The **hearth bottom** has been lifted and relaid."
          text: "This tinker mended pans by day and had another trade besides."
          test:
            skill: investigation
            success: "a coiner's mold and {3d6} pewter coins, good enough by candlelight."
            complication: "the coins are good, but the king faces backward."
            miss: "a jar of etching acid breaks; 2 Harm."
        - see: "A string of **unclaimed pans** hangs from a stake."
          text: "Strung across a path, they can be heard three Spaces off."

    - name: "The Tree of Names"
      if: {family: open}
      room: Library
      detail: Carved
      look: "Generations of sweethearts have cut their names in one beech. The oldest have stretched a handspan."
      things:
        - see: "The **initials** include strikings-out, additions and remarks."
          text: "A truer register than the one kept in {town}."
          test:
            skill: investigation
            success: "name a local; learn whom they once loved, and how it ended."
            complication: "you learn it, and blurt it out on meeting them."
            miss: "a branch drops you; 2 Harm."
        - see: "A **clasp knife** is grown into the bark."
          text: "Two people who carve their names with it feel each other's hurts thereafter."
      table:
        name: "Higher up"
        rows:
          - "A gallows, a date, and the words *Told You*."
          - "One man's name, with five different women's, all in one summer."
          - "A wedding ring on a nail, worth 4 coins."
          - "A fair map of the two nearest Spaces."

    - name: "The Keeper's Rail"
      if: {family: open}
      room: Gallery
      detail: Remains
      topics: [harm to animals]
      look: "Stoats, moles and crows are nailed along a fence by size, dried flat as gloves."
      things:
        - see: "**Tally sticks** hang between the exhibits."
          text: "The vermin catcher notched down where he set every trap."
          test:
            skill: lore
            success: "read his marks and recover a toothed gin; set, it deals 2 Harm."
            complication: "you find it with your hem; the chain rattles horribly."
            miss: "it is underfoot; 2 Harm."
        - see: "A **polecat** at the end is still ripe."
          text: "Dragged behind, it ruins any trail for anything that hunts by nose."

    - name: "The Luncheon Tent"
      if: {family: open}
      room: Rich Chamber
      detail: Tapestry
      look: "Gentry came for the view and never sent for their pavilion. Woven nymphs sag between poles."
      things:
        - see: "A **traveling canteen** in sharkskin has a dozen little drawers."
          text: "The footman locked it, but the case is deeper than its drawers."
          test:
            skill: investigation
            success: "a false bottom holds a spyglass and {2d4} coins of card winnings."
            complication: "the spyglass only, boldly engraved with its owner's arms."
            miss: "the pepper drawer bursts; Suffer Fate."
        - see: "One **guy rope** takes all the strain."
          text: "Cut it, and everyone inside spends two rounds under wet nymphs."

    - name: "The Squatter's Hearth"
      if: {family: open}
      room: Poor Chamber
      detail: Rustic
      look: "Knee-high turf walls surround a bracken bed. The builder got as far as the chimney."
      things:
        - see: "A **hatchet** lies on the hearth beside laid kindling."
          text: "Old custom rewards whoever first makes this chimney smoke."
          test:
            skill: lore
            success: "the plot is yours by law; no local, living or dead, enters uninvited."
            complication: "yours, but the smoke shows everyone where you are."
            miss: "the chimney slumps onto you; 1 Harm."
        - see: "A **crock** is sunk to its neck beside the bed."
          text: "Oatmeal under a seal of lard: one supper for everyone."

    - name: "The Simpler's Patch"
      if: {family: open}
      room: Laboratory
      detail: Overgrown
      topics: [poison]
      look: "An herb-woman's beds have bolted and mingled, chest high. Her turf still-oven is lost in comfrey."
      things:
        - see: "Slate **labels** stand where the plants used to be."
          text: "The cures and the poisons have changed places since."
          test:
            skill: lore
            success: "gather woundwort (heals 2 Harm) and poppy enough to put one drinker to sleep."
            complication: "gather both; the Spinner secretly decides which is which."
            miss: "monkshood, on a cut finger; 2 Harm."
        - see: "A glass **cucumber bell** covers one weed."
          text: "Pressed between ear and ground, it gives a minute's warning of footsteps."

    - name: "The Sheep Dip"
      if: {family: open}
      room: Washroom
      detail: Acrid
      look: "A stone trough of tobacco water and brimstone lies between two pens. The fumes sting."
      things:
        - see: "A **tipping plank** looks like part of the walkway."
          text: "It was built to surprise sheep. A hidden pin locks it."
          test:
            skill: exploration
            success: "draw the pin; the next to cross goes under, blinded for two rounds."
            complication: "it tips only if somebody stands by to kick."
            miss: "the pin was already out; 1 Harm."
        - see: "A **dipping crook** lies across the pens."
          text: "Eight feet long, and shaped to hold a neck at that distance."

    - name: "The Carrier's Drop"
      if: {family: open}
      room: Storeroom
      detail: Shrouded
      look: "Tarred sheets shroud a row of bales on staddle stones. The carrier's customers never came."
      things:
        - see: "**Waybills** are tucked under the cords."
          text: "Duty was paid on the goods as described. The weights disagree."
          test:
            skill: investigation
            success: "the bale marked *hymnals* holds a pistol, with powder and shot (Ud)."
            complication: "the pistol is there, with one damp charge."
            miss: "the stack topples; 2 Harm."
        - see: "The **end sheet** covers nothing but a frame."
          text: "Three people crouching under it make a convincing bale."
      table:
        name: "In the bales"
        rows:
          - "Forty left-hand gloves; the rights traveled separately, to cheat the customs."
          - "A judge's wig and gown, slightly nibbled."
          - "Ten pounds of snuff, enough to disable a room."
          - "A bass viol, with spare strings strong enough to climb."

    - name: "The Bee Wall"
      if: {family: open}
      room: Pantry
      detail: Charming
      topics: [insects]
      look: "Straw hives sit in a row of niches, each under its own little painted roof."
      things:
        - see: "A scrap of **crape** is pinned to every hive."
          text: "These bees are used to being told the news."
          test:
            skill: lore
            success: "tell them a true secret and take comb freely; increase rations (Ud) one step."
            complication: "they allow it, but your secret gets around {town}."
            miss: "they object to your manners; 2 Harm."
        - see: "The **smallest skep** lifts off its board."
          text: "Bagged, then thrown, it scatters any crowd[[, friends included]]."

    - name: "The Wolf Pit"
      if: {family: open}
      room: Pit
      detail: Trapped
      look: "A post with a cartwheel on top rises from a suspiciously tidy circle of brushwood."
      things:
        - see: "The **brushwood** sags toward the middle."
          text: "Twelve feet deep. The trapper crossed on one hidden beam."
          test:
            skill: exploration
            success: "find the beam; whoever chases you across it falls in and stays."
            complication: "you reach the post, and the beam cracks behind you."
            miss: "straight through; 3 Harm."
        - see: "A **bait cord** runs from the wheel to a stake."
          text: "Hoists a lantern, a hat or a ham to where it tempts most."

    - name: "The Bramble Creep"
      if: {family: open}
      room: Tunnel
      detail: Bloody
      look: "Brambles arch over a thirty-foot crawl. The thorns are tufted with wool and old blood."
      things:
        - see: "All the **thorns** lean one way, like a pike's teeth."
          text: "There is a knack to it, and badgers have it."
          test:
            skill: exploration
            success: "slip through; anything larger takes 2 Harm following."
            complication: "through, but one item stays hanging behind you."
            miss: "hooked fast until cut loose; 1 Harm."
        - see: "A hedger's **gauntlet** hangs halfway along."
          text: "Horsehide to the elbow.[[ The wearer can grasp a blade or fill a biting mouth unhurt.]]"

    - name: "The Packhorse Steps"
      if: {family: open}
      room: Level Change
      detail: Crumbling
      look: "Log-fronted steps climb a bank of rubble. Every footfall sends a little of it downhill."
      things:
        - see: "Oak **stakes** pin the logs in place."
          text: "Most are rotten. One is doing the work of all."
          test:
            skill: exploration
            success: "find it; one kick sends the flight down on anyone below for 3 Harm."
            complication: "it needs two rounds of kicking."
            miss: "you ride a log down; 2 Harm."
        - see: "A **resting stone** stands at the top, shoulder high."
          text: "Lying on it, a marksman has advantage against anyone on the steps."

    - name: "The Bound Stone"
      if: {family: open}
      room: Transition
      detail: Markings
      look: "Three parishes meet at a stone chiseled all over with initials, arrows and corrections."
      things:
        - see: "The **boundary marks** were the subject of a long lawsuit."
          text: "One sliver of ground ended up in no parish at all."
          test:
            skill: lore
            success: "find it; no oath, warrant or curse binds whoever stands there."
            complication: "it has room for one foot only."
            miss: "trespass in three parishes at once; Suffer Fate."
        - see: "Peeled **willow wands** lie about, from beating the bounds."
          text: "Anyone switched with one here can always find the way back."

    - name: "The Wrestling Ring"
      if: {family: open}
      room: Hall
      detail: Open
      look: "Three tiers of turf seats circle a bare floor. There is no cover for forty paces."
      things:
        - see: "The **stickler's post** carries a board of rules in dialect."
          text: "Quarrels were settled here, three falls, no iron."
          test:
            skill: lore
            success: "learn the challenge; a local who refuses it loses all followers' respect."
            complication: "you learn it, and must give away the first fall."
            miss: "you bellow an insult instead; Suffer Fate."
        - see: "A **prize belt** is buckled around the post."
          text: "Advantage on Strength when grappling.[[ Every big man in {town} will want to try you.]]"

    - name: "The Leaning Rock"
      if: {family: open}
      room: Cavern
      detail: Ashen
      look: "A barn-sized boulder overhangs a floor made entirely of other people's campfires."
      things:
        - see: "Vagrants' **soot signs** cover the underside."
          text: "Travelers have always left one another frank advice."
          test:
            skill: lore
            success: "name a person in {town}; learn what softens them."
            complication: "the advice is old, and they resent its use."
            miss: "you sit on buried embers; 1 Harm."
        - see: "The **ash bed** is dry and a yard deep."
          text: "Rolled in it and lying still, a Rogue passes for a stone."

    - name: "The Dew Pond"
      if: {family: open}
      room: Pool
      detail: Glaring
      look: "A perfectly round pond, lined with white clay, throws any light straight back in your face."
      things:
        - see: "The **rim** has been trodden low at one spot."
          text: "From the right place, the water mirrors all the ground around."
          test:
            skill: exploration
            success: "lie hidden and watch every approach; you cannot be surprised here."
            complication: "whoever you see can see you too."
            miss: "you slide in, pack first; roll Ud."
        - see: "A heap of **puddling clay** lies under wet sacks."
          text: "Takes the print of a key, stops a leak or whitens a ghost."

    - name: "The Pin Well"
      if: {family: open}
      room: Well
      detail: Uncanny
      look: "A spring rises in a stone basin, paved with bent pins. They all point at you."
      things:
        - see: "A **horn cup** hangs on a chain."
          text: "People float a pin in it to ask after the absent."
          test:
            skill: lore
            success: "name someone; the pin points toward them, or sinks if they are dead."
            complication: "it answers, and they feel the prick."
            miss: "it stands on end; 1 Fear Token."
        - see: "**Moss** grows thick below the overflow."
          text: "Packed in the ears, it shuts out every voice, however persuasive."
