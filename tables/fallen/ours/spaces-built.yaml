# Stock Spaces for the built family: Ruin and Estate.
space:
  kind: space
  add:
    - name: "The Servants' Run"
      if: {family: built}
      room: Passage
      detail: Tracks
      look: "Shoulder-wide and unplastered. Generations of feet have worn a gutter down the middle of the bricks."
      things:
        - see: "Hollows in the **worn floor** show where servants stopped."
          text: "Each marks a place to listen through the wall."
          test:
            skill: exploration
            success: "overhear whatever is happening in one adjoining Space."
            complication: "you hear it, and are heard in turn."
            miss: "a rotten lath snaps in; 1 Harm."
        - see: "A **tray shelf** hangs folded on its hinge."
          text: "Let down, it spans the passage at throat height.[[ A running pursuer takes 2 Harm.]]"

    - name: "The Singing Boards"
      if: {family: built}
      room: Corridor
      detail: Shrieking
      look: "A jealous builder laid this floor to shriek underfoot. Every plank has its own note."
      things:
        - see: "A few **nailheads** are brass among the iron."
          text: "Somebody marked a quiet way across, and kept it well polished."
          test:
            skill: exploration
            success: "learn the steps; you cross silently hereafter, even at a run."
            complication: "silent, but only barefoot and out of Armor."
            miss: "half a jig, fortissimo; Suffer Fate."
        - see: "A lead **doorstop** is cast as a sleeping pug."
          text: "Bowled along the boards, it sounds just like someone running away."

    - name: "The Marked Hearth"
      if: {family: built}
      room: Ritual
      detail: Markings
      look: "Compass-drawn rosettes and taper burns cover the chimney beam, hundreds deep. Each was one bad night."
      things:
        - see: "A stoneware **witch bottle** stands neck down under the hearthstone."
          text: "Pins, hair and old urine, corked against ill wishing."
          test:
            skill: lore
            success: "add your own hair; it bursts in place of the next Incantation against you."
            complication: "it will serve, after a swallow; 1 Harm."
            miss: "you smell its maker's terror; 1 Fear Token."
        - see: "Iron **dividers** hang on a nail."
          text: "Scribe a rosette without lifting the point: advantage on Will while touching it."

    - name: "The Wax Limbs"
      if: {family: built}
      room: Shrine
      detail: Mementos
      look: "Wax legs, ears and eyes hang in bunches around a niche, each left for a cure."
      things:
        - see: "A **vow board** lists the terms in cramped abbreviations."
          text: "Hang up a likeness of what hurts, and promise something."
          test:
            skill: lore
            success: "ignore one Injury until you leave this place."
            complication: "it eases only while you give up your weapon."
            miss: "wrong limb; now that aches too. 1 Harm."
        - see: "Ash **crutches** are stacked beneath, no longer needed."
          text: "Two and a coat make a litter.[[ Any local will recognize them, and object.]]"

    - name: "The Heart Cupboard"
      if: {family: built}
      room: Crypt
      detail: Valuables
      topics: [grave robbing]
      look: "Those who died abroad sent their hearts home. Eleven caskets share a shelf, like tea caddies."
      things:
        - see: "The **silver caskets** are engraved with foreign ports."
          text: "Most are plated lead. All of them slosh."
          test:
            skill: investigation
            success: "one is solid, worth {3d6} coins once emptied."
            complication: "it leaks; anything with a nose can follow you."
            miss: "a lid gives, overhead; 1 Fear Token."
        - see: "A **traveling keg** still bears its customs seals."
          text: "Holds a gallon of excellent brandy, used once."

    - name: "The Unfinished Tomb"
      if: {family: built}
      room: Grave
      detail: Carved
      look: "A marble alderman reclines here, carved to the last buttonhole. The death date is blank."
      things:
        - see: "The **lid** sits a finger's width above the chest."
          text: "He died elsewhere, in debt. The mason never took his rollers out."
          test:
            skill: exploration
            success: "it glides at a touch, hiding two people in comfort."
            complication: "it closes easily, but opens only from outside."
            miss: "it rolls across your knuckles; 2 Harm."
        - see: "The mason's **bill** is wedged under the marble chin."
          text: "Payable to bearer.[[ The heirs in {town} will give 5 coins to keep it quiet.]]"

    - name: "The Tallow Shop"
      if: {family: built}
      room: Workshop
      detail: Odorous
      look: "Mutton fat has soaked into the very walls. The smell gets onto the tongue."
      things:
        - see: "A **dipping wheel** hangs with half-made candles."
          text: "One batch is ringed in red, for timing auctions."
          test:
            skill: investigation
            success: "find {d4+2} that burn exactly a minute per ring, wet or dry."
            complication: "find one, and grease your grip; next attack has disadvantage."
            miss: "the wheel sheds everything; Suffer Fate."
        - see: "A tub of **skimmings** has grown a gray rind."
          text: "Enough to silence every hinge here, or make one stair impassable."

    - name: "The Farrier's Hearth"
      if: {family: built}
      room: Forge
      detail: Ashen
      look: "Ash lies ankle deep and soft as flour. Horseshoes climb the wall in order of size."
      things:
        - see: "Ox-hide **bellows**, long as a coffin, sag at the seams."
          text: "The nozzle swivels, and could be aimed into the ash."
          test:
            skill: mending
            success: "one stroke blinds everyone in front of it for a round."
            complication: "it works once, and blinds the pumper too."
            miss: "the counterweight falls; 2 Harm."
        - see: "A keg of **bent nails** awaits straightening."
          text: "Twisted in pairs, they make caltrops enough for one doorway: 1 Harm."

    - name: "The Chained Books"
      if: {family: built}
      room: Library
      detail: Mildew
      look: "Folios stand chained to their desks, furred with mildew. Several have swollen and burst their clasps."
      things:
        - see: "A **county history** lies open, its pages stuck in slabs."
          text: "The author measured this building, and disliked its owners."
          test:
            skill: lore
            success: "the Spinner names two Spaces you have not seen, and their old uses."
            complication: "learn one; the page comes away as paste."
            miss: "a lungful of spores; 1 Harm."
        - see: "One **locking rod** secures all the chains."
          text: "Draw it for twelve yards of chain[[, with theology attached every few feet]]."
      table:
        name: "Still legible"
        rows:
          - "A farriery manual: advantage on one Creature Mind test."
          - "Sermons, hollowed out around {2d4} coins."
          - "A letter-writer's guide, with a model apology for every offense."
          - "An atlas thick enough to stop one pistol ball."

    - name: "The Boar Hunt"
      if: {family: built}
      room: Gallery
      detail: Tapestry
      look: "A long tapestry follows one boar from breakfast to the spit. The greens have turned blue."
      things:
        - see: "The **last panel** hangs farther out than the rest."
          text: "The weave is thin at the boar's eye."
          test:
            skill: exploration
            success: "a recess behind hides three, with a view of the whole gallery."
            complication: "everyone fits, but their boots show."
            miss: "the pole comes down; 2 Harm."
        - see: "Gilt **thread** glints in the huntsmen's coats."
          text: "Unpicking yields {2d6} coins' worth, and the clock advances."

    - name: "The State Bed"
      if: {family: built}
      room: Rich Chamber
      detail: Majestic
      look: "Ostrich plumes top a bed fourteen feet high, built for a royal visit that never came."
      things:
        - see: "The **canopy** hangs from the beams by one tasseled rope."
          text: "Three hundredweight of oak and damask, made fast somewhere out of sight."
          test:
            skill: exploration
            success: "find the cleat; drop it when you like, pinning whoever is beneath."
            complication: "it slips; someone must hold it until wanted."
            miss: "down it comes, on you; 3 Harm."
        - see: "An ermine-trimmed **nightgown** lies ready."
          text: "At twenty paces, by candle, the wearer passes for somebody very important."

    - name: "The Box Beds"
      if: {family: built}
      room: Poor Chamber
      detail: Wooden
      look: "Twelve servants slept in these six plank cupboards. Their heads have polished the wood."
      things:
        - see: "The **sliding panels** are notched with years of service."
          text: "People with no locks learn to hide things well."
          test:
            skill: investigation
            success: "a knothole yields a home-filed key; it fits any one common lock."
            complication: "the key will turn once, then jam there forever."
            miss: "the upper bunk collapses; 1 Harm."
        - see: "A **waking cord** runs through all six beds."
          text: "Twenty feet long, with toe loops: one tug silently rouses every sleeper."

    - name: "The Burst Retort"
      if: {family: built}
      room: Laboratory
      detail: Shattered
      look: "Glass is driven into the plaster on every side, except for one clean, man-shaped patch."
      things:
        - see: "One **flask** survives, holding a waxy lump under water."
          text: "The label gives a recipe beginning with sixty buckets of urine."
          test:
            skill: lore
            success: "phosphorus; draw with it for marks that glow for an hour."
            complication: "it works, but your hands glow as well."
            miss: "you let it dry; 2 Harm."
        - see: "A **leather mask** with mica eyes hangs on its peg."
          text: "Proof against fumes and splinters.[[ He really should have worn it.]]"

    - name: "The Buck Wash"
      if: {family: built}
      room: Washroom
      detail: Stained
      look: "Laundry blue has dyed the floor, the tubs and the walls as high as an elbow."
      things:
        - see: "A **box mangle**, loaded with cobbles, rests on its rollers."
          text: "Half a ton, and it runs the length of the room."
          test:
            skill: strength
            success: "shove it to block a doorway, or deal a foe 1 Wound."
            complication: "it goes, taking your coat and one item along."
            miss: "it rolls back; 2 Harm."
        - see: "Muslin **blue bags** lie in a dish."
          text: "Wetted and thrown, one marks its target for a week."

    - name: "The Lamp Room"
      if: {family: built}
      room: Storeroom
      detail: Dark
      look: "Windowless, and so black with soot that a flame shows only the hand that holds it."
      things:
        - see: "Unseen **lanterns** knock together overhead."
          text: "Dozens hang on hooks. They must be sorted by touch."
          test:
            skill: exploration
            success: "find a shuttered dark lantern, full, that shows no light until wanted."
            complication: "its shutter springs open whenever you run."
            miss: "oil empties into your pack; roll Ud."
        - see: "A **lampblack crock** stands just where a foot goes."
          text: "Blacked faces and blades give advantage on Stealth[[, and disadvantage on Diplomacy]]."

    - name: "The Cheese Room"
      if: {family: built}
      room: Pantry
      detail: Rotten
      look: "Cheeses have slumped through their racks and hang in ropes. The rinds are hard as hooves."
      things:
        - see: "A **cheese iron** sticks out of the largest."
          text: "Bore, draw, sniff. Somewhere in here is a sound one."
          test:
            skill: survival
            success: "a magnificent blue; increase rations (Ud) one step."
            complication: "good eating, but its bearer cannot surprise anyone."
            miss: "one taste; disadvantage on your next test."
        - see: "Dried **calf stomachs** hang on a string, for rennet."
          text: "Soaked and blown up, four will float a Rogue in Armor."

    - name: "The Ice Pit"
      if: {family: built}
      room: Pit
      detail: Caliginous
      look: "Cold fog fills a brick funnel twenty feet deep. Lanterns shrink to the size of plums."
      things:
        - see: "**Straw** covers the ice below, and the gaps in it."
          text: "The ice men left a firm path, marked with pegs."
          test:
            skill: exploration
            success: "cross freely; pursuers go through to the armpits."
            complication: "you cross, numb-fingered; drop one item down a crack."
            miss: "ten feet into slush; 2 Harm."
        - see: "**Ice tongs** dangle from a pulley."
          text: "They grip harder the more their load weighs, or struggles."

    - name: "The Great Drain"
      if: {family: built}
      room: Tunnel
      detail: Polluted
      look: "Every sink and privy emptied through this culvert. Gray grease coats it like bark."
      things:
        - see: "A **grating** has combed the flow for a century."
          text: "Whatever the scullions dropped is still in there, elbow deep."
          test:
            skill: investigation
            success: "{d4+1} silver spoons, worth 2 coins each."
            complication: "one spoon, and a reek: disadvantage on Diplomacy until washed."
            miss: "a carving knife, point first; 2 Harm."
        - see: "A **flushing paddle** holds back a tank of black water."
          text: "Raised, it sweeps everyone in the tunnel off their feet, once."

    - name: "The Double Stair"
      if: {family: built}
      room: Level Change
      detail: Complex
      look: "Two spirals wind around one core, so that an estranged couple need never meet."
      things:
        - see: "**Slits** pierce the core at odd heights."
          text: "Footsteps on either flight sound as though they are on yours."
          test:
            skill: exploration
            success: "master the trick; once, pass a foe here unseen or come out behind it."
            complication: "it works, but splits the party between flights."
            miss: "you meet what you were avoiding; Suffer Fate."
        - see: "A stone **newel ball** turns loose on its peg."
          text: "Sent down either flight, it deals 2 Harm to everyone climbing."

    - name: "The Porter's Lobby"
      if: {family: built}
      room: Transition
      detail: Furniture
      look: "Benches for tradesmen, chairs for gentlemen, and a hooded leather seat for telling them apart."
      things:
        - see: "The **porter's chair** has a drawer between its legs."
          text: "He kept whatever callers gave him, and passed nothing on."
          test:
            skill: investigation
            success: "a letter of introduction, name left blank: advantage on one Diplomacy test."
            complication: "the letter's signer is notorious, as you will learn."
            miss: "his thief-catching spring; 1 Harm."
        - see: "A **sword rack** holds what visitors never reclaimed."
          text: "One walking cane conceals a dagger, and will pass any search."

    - name: "The Rent Hall"
      if: {family: built}
      room: Hall
      detail: Past
      look: "Tenants' names run down the walls, with their rents: two hens, a rose, nine days' digging."
      things:
        - see: "The **table of customs** hangs over the steward's dais."
          text: "Written in law Latin, and never repealed."
          test:
            skill: lore
            success: "anyone touching the dais may demand a hearing; local people will honor that."
            complication: "the right costs 3 coins, paid on the spot."
            miss: "you read yourself into a debt; Suffer Fate."
        - see: "A round **rent table** spins on its pedestal."
          text: "Twelve identical drawers.[[ Put something in, give it a turn, and let them guess.]]"

    - name: "The Undercroft"
      if: {family: built}
      room: Cavern
      detail: Pillars
      look: "Sixty squat pillars carry the weight of everything above. Every aisle looks like the last."
      things:
        - see: "The **vault ribs** carry small sounds a long way."
          text: "Certain pillars are paired, mouth to ear."
          test:
            skill: exploration
            success: "find the pairs; throw your voice anywhere in here, drawing foes after it."
            complication: "one pair works, and has already broadcast your plans."
            miss: "you wander in circles; roll Ud."
        - see: "A timber **prop** stands in for one missing pillar."
          text: "Pulled away by rope, it drops a cartload of vault: 3 Harm."

    - name: "The Stew Tank"
      if: {family: built}
      room: Pool
      detail: Shady
      look: "In the permanent shade of an arch lies the tank that kept fish for the table."
      things:
        - see: "One enormous **carp** has outlived the cooks."
          text: "It wears a ring through its gill, and rises to a whistle."
          test:
            skill: creature mind
            success: "it lets you slip off the ring, worth {2d4} coins."
            complication: "the ring costs a whole meal; decrease rations (Ud)."
            miss: "in you go; your powder is soaked."
        - see: "A **keep box** lies sunk on a chain."
          text: "Whatever is stowed inside cannot be seen or scented."

    - name: "The Treadwheel Well"
      if: {family: built}
      room: Well
      detail: Power
      look: "An oak wheel twelve feet high stands over the shaft. One person walking lifts a hogshead."
      things:
        - see: "The **well rope** runs down through a greasy block."
          text: "Led off sideways, it would pull almost anything out of anything."
          test:
            skill: mending
            success: "tear away one door, grate or foe, here or in an adjoining Space."
            complication: "it pulls once, then the axle splits deafeningly."
            miss: "the wheel runs away with you; 2 Harm."
        - see: "The **bucket** is a whole barrel."
          text: "One Rogue can hang out of sight in it[[, trusting a friend to come back]]."
