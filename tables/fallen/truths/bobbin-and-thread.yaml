# A village's famous lace is spider silk, and someone pays for the thread in people.

truths-several-disappearances:
  kind: truth
  add:
    - id: bobbin-and-thread
      form: delve
      about: A village's lace is spider silk, paid for in people, and the spider feels every thread
      tone: horror
      topics: [spiders, murder, body horror, confinement, fire]
      # Nothing alive, and nothing comic, could have been left in the web.
      shuns: [goose, bees, brindled, apprentice, kittens, parrot, wager, portfolio, romance, spectacles, toothache, wilting, trunk, recipe, ladder]
      weathers: [mist, cloud, clear]
      wheres: [strange valley, distant hillside]
      natures: [lair]
      words:
        taken: ["six", "seven", "nine"]
      choices:
        giver:
          - id: dealer
            words:
              giver: ["{dealer}"]
              giver-in-full: ["**{dealer.full}**, the lace dealer"]
              need: ["{dealer} had been paid for a royal wedding veil that was not yet finished"]
              chosen: ["people who had asked for better wages"]
          - id: mistress
            words:
              giver: ["{mistress}"]
              giver-in-full: ["**{mistress.full}**, the blind lace teacher"]
              need: ["{mistress} would not put the pupils back to linen, which is worked in dark cellars and ruins the eyes"]
              chosen: ["people picked by lot"]
      titles:
        - "*Bobbin* and Thread at {town}"
        - "The *Winding* of {bride.full}"
        - "{town} *Point*, by the Yard"
        - "Something *White* for {bride.full}"
        - "Keep *Still*, {bride.full}"
        - "The *Veiling* of {bride.full}"
        - "What *Twitches* at {town}"
        - "A *Present* for {bride.full}"
      subtitles:
        - "Of fine work, and what it costs the ounce"
        - "A pattern in {taken} figures"
      pitch:
        - "Queens are married in the lace of {town}. This year {taken} people have left their beds by the window, backward."
        - "In {town}, where the lace comes from, {taken} people have vanished since spring. Each had just been given a present."
      story:
        - >-
          The famous lace of {town} is made of spider silk. The village lays its dead in {site}, where a giant spider, {foe}, gives a hank of silk for each body.
          This year too few have died. So {giver-in-full}, has been leaving lace collars as gifts for the living.
          Each is tied to a line, by which the spider reels the wearer in.
          Three nights ago the spider took the lacemaker **{bride.full}**, who is still alive.
          Tonight {bride}'s {carter:husband}, **{carter.full}**, begs the Rogues to go underground and bring {bride.him} out.
      rule:
        - "The spider is blind. She feels any movement in her web, or in lace within five miles. She loses anyone who keeps still, and lace that is shaken draws her next attack."
      summary:
        - label: "What is going on"
          text: "{town}'s lace is silk from a giant spider, who is paid in corpses. These ran short, so {giver} now gives the living collars tied to the spider's line. The lacemaker {bride} hangs alive in {site}."
      history:
        - date: "Sixty years ago"
          text: "In a winter too hard for digging, the village put its dead in {site}. The elders found silk in their place, and told everyone that it came from abroad."
          trace: "The churchyard has no newer grave."
        - date: "Ten years ago"
          text: "The last elder passed the secret to the lace dealer, {dealer.full}, and the lace teacher, {mistress.full}. Only {giver} collects the silk."
          trace: "The scales in {scales}."
        - date: "Last winter"
          text: "Nobody died, so the silk ran out, and {need}."
          trace: "Half the lace pillows are bare."
        - date: "Since spring"
          text: "{Giver} has left collars for {taken} {chosen}. They were taken at night, and their neighbors prefer to think that they ran away."
          trace: "Heel marks on the burial path."
        - date: "Monday night"
          text: "{Bride} was dragged out of bed. {Carter} followed as far as {front}, lost {carter.his} light and ran. Today is Thursday, and nobody will go back with {carter.him}."
          trace: "{Carter}'s cut hands."
      opening:
        - id: street
          name: "The Peddler's Collar"
          look: >-
            It is dusk. A peddler comes up the street on his back, heels drumming, with nothing pulling him that you can see.
            A {carter:man} with bleeding hands runs after him, screaming, "Keep still! Keep still!" The doors begin to shut.
          text: >-
            The peddler stole his lace collar from a doorstep. A thread runs from it toward the hill, and will drag him out of reach in three rounds.
            It slackens whenever he goes limp or anyone shakes other lace, and the collar can then be undone. Sawing through it takes two rounds, and a Strength test to hold him.
          secret: "The {carter:man} is {carter}. If the peddler is saved, he gives the Rogues 5 coins and runs. If not, he is dead before he reaches the hill."
      hook:
        - "\"You saw it. You saw, didn't you? That's how {bride} went, my {bride:wife}, on Monday. I had hold of {bride.him}. It goes up to where we put the dead.\""
      actions:
        Rescue:
          task: ["Find {bride} in {site}, and bring {bride.him} out alive tonight."]
      motivations:
        out of desperation: "{pay} coins, which were saved toward a cradle."
        out of revenge or punishment: "{pay} coins, doubled for the name of whoever left the collar."
      pacing:
        - "The clock starts at dusk, after the talk with {carter}. Entering any Space costs one scene, even from the village. So does a visit in the village, a fight, keeping still, or freeing {bride}. Searching is free."
      clock:
        - time: "Moonrise"
          changes: front
          text:
            - "{Giver} fears what {bride} will tell. Unless exposed or guarded, {giver} slips up to {front}, plucks the lines to rouse the spider, and goes home. After that, Stealth tests inside have disadvantage."
        - time: "Midnight"
          changes: bride
          text:
            - "Monday's bite reaches {bride}'s legs. From now on {bride.he} must be carried, by a Rogue who can't also attack."
        - time: "Moonset"
          changes: bride
          text:
            - "If {bride} is still in the web, the spider eats {bride.him}. If {bride.he} is free but inside, the spider attacks in every scene."
      answers:
        - after: "When the spider first attacks"
          text: "She leaves a scrap of lace on her target's back. Until someone looks there, she can feel that Rogue breathe, so keeping still fails."
        - after: "When shaken lace has fooled her twice"
          text: "She learns. From then on, the trick takes a Stealth test."
        - after: "When she is first wounded"
          text: "She bites at the flame, and the light die shrinks a step."
      settlement:
        - "The village lies half a mile below {site}. Every house has lace, and scraps can be had for the asking. Only the gift collars are tied to lines."
      cast:
        - id: carter
          building: warehouse
          usually: he
          age: 26
          trades: {Tradesperson: "carter"}
          manners:
            Frightened: "{Carter.he} starts sentences in the middle."
          wants:
            Find a missing person: "{Bride} home. {Carter.he} will lead the Rogues to either entrance, but can't make {carter.himself} go in."
          lines:
            - "{Bride.he} kept saying sorry. All the way across the yard. Sorry, sorry. I can still feel it pulling."
          found: ["With the Rogues, until they go in."]
          knows: ["Flames choke inside the hill, and there is a back entrance among the thorns."]
          lie: ["{Carter.he} says that the thread tore {bride} from {carter.him}. In truth {carter.he} let go, because it was cutting {bride.him} in half."]
          won: ["Dressing {carter.his} hands."]
          gives: ["{Carter.his} cart lantern, which raises the light die a step."]
        - id: mistress
          usually: she
          age: 67
          asks: true
          trades: {Tradesperson: "blind lace teacher"}
          manners:
            Haughty: "{Mistress.he} is blunt, and reads faces with {mistress.his} fingers."
          wants:
            Protect a community: "A living for {mistress.his} forty pupils."
          lines:
            - "Linen took my eyes at thirty. Silk has not taken one child's. Now say what you came to say."
          found: ["In the lace school."]
          knows: ["The spider's rule, which {mistress.he} tells to anyone going in. With lace between {mistress.his} teeth {mistress.he} can hear the web, and reports {heard} close to {bride}."]
          belief:
            - {if: {giver: dealer}, text: "{Mistress.he} thinks that the spider has started hunting by herself."}
          lie:
            - {if: {giver: mistress}, text: "{Mistress.he} denies making the collars, though they are in a pattern that {mistress.he} never taught."}
          won: ["A promise of 10 coins, to put windows in the school."]
          gives: ["A lesson in moving as slowly as a plant grows, for the finale."]
        - id: dealer
          age: 48
          asks: true
          trades: {Tradesperson: "lace dealer"}
          building: warehouse
          manners:
            Anxious: "{Dealer.he} wears plain wool, and rambles so as not to be left alone."
          wants:
            Repay a debt: "To escape all blame."
          lines:
            - "People do leave villages, you know, I've often thought of it myself, only there's the stock, and is that a thread on your sleeve?"
          found: ["At the warehouse, behind nailed shutters."]
          knows: ["{Lost}. {Dealer.he} can give directions."]
          belief:
            - {if: {giver: mistress}, text: "{Dealer.he} thinks that wool keeps the spider away. It does nothing."}
          lie:
            - {if: {giver: dealer}, text: "{Dealer.he} denies ever seeing the collars, though each has the pinholes of a warehouse ticket."}
          won: ["A signed note saying that the Rogues stole the royal veil."]
          gives: ["The veil, nine yards of lace, for the finale."]
        - id: bride
          usually: she
          kin: carter
          at: prison
          age: 23
          trades: {Tradesperson: "lacemaker"}
          look: ["Only the face is bare. The eyes are open, and the lips do not move with the words."]
          manners:
            Brave: "{Bride.he} whispers, and shuts {bride.his} eyes whenever the spider is near."
          wants:
            Protect a community: "Every child in {town} out of lace by morning."
          lines:
            - "Don't nod. Don't run. There were three of us on Tuesday."
          knows: ["By listening to the threads, {bride.he} has learned the spider's round, the way to both entrances, and that {giver} left the collar."]
          lie: ["{Bride} says that {lodger}, the thatcher, was eaten by chance. In truth {bride} shook {lodger.his} thread while {lodger.he} slept, to avoid being first."]
          won: ["Being told honestly how {bride.his} legs look."]
          gives: ["A warning that cutting {bride.him} down will spring a trap."]
      mentioned:
        - {id: lodger, usually: he}
        - {id: widow, usually: she}
      twists:
        - id: eggs
          words: {aftermath: ["lace hatches on its wearers all over the kingdom"]}
          story: "Every knot in the lace holds an egg, and all will hatch when the spider dies. Only boiling kills them."
          sources:
            - {at: bride, text: "{Bride.he} has watched the spider push something like a seed into every inch of thread."}
            - {at: mistress, text: "Lace that has been boiled feels lighter to {mistress.him}, and stops ticking."}
            - {at: pool, see: "A lace **cuff** is crawling beside the husk of a smaller spider.", text: "This one spun it, and has just died. The knots have split, and tiny spiders are pouring out."}
          ending:
            - id: recall
              name: "The Long Recall"
              how: "They have all the lace called back and boiled before the spider is killed."
              by: mistress
              plea: "\"Boil it first,\" says {mistress}. \"Babies sleep in it.\""
              text: "It takes a year, and nothing hatches."
              price: "Feeding her meanwhile takes every cow in {town}."
              sequel: "A duchess refuses to give up her christening gown."
        - id: awake
          words: {aftermath: ["the dead stay awake in the lace"]}
          topics: [burial alive]
          story: "The spider spins what she eats, and the eaten are awake in the lace. They feel the pins. Only burial lets them sleep."
          sources:
            - {at: bride, text: "{Bride.he} still hears {lodger} at night, from the new thread."}
            - {at: mistress, text: "{Mistress.he} finds faces in the finished lace, and they flinch from the needle."}
            - {at: pool, see: "One **skein** hangs apart on the bank, as warm as an arm.", text: "Held to the ear, it asks who has been feeding its hens, and begs for earth."}
          ending:
            - id: unpicking
              name: "The Unpicking"
              how: "They wall the spider in, and bury every yard of lace."
              by: mistress
              plea: "\"I have been sticking pins in my own mother,\" says {mistress}. \"Dig.\""
              text: "Sixty years of the dead fall asleep."
              price: "The village buries all its wealth, and goes hungry."
              sequel: "A lace cuff that was sold abroad learns to write, and asks for the Rogues."
      place:
        kinds: [mine, cave]
        names:
          - {if: {place: mine}, text: "the Old Lead Mine"}
          - {if: {place: mine}, text: "Sexton's Mine"}
          - {if: {place: cave}, text: "the Burying Cave"}
          - {if: {place: cave}, text: "Bier Hole"}
        text:
          - "Mourners leave their dead in the first chamber, and hurry out. Every surface is webbed. Shafts have rungs, and need no test."
        look:
          - "The path ends at a hole in the hill. A few threads run into it, humming."
        spaces:
          - id: scales
            uses: [adit, cave-mouth]
            name: "The Bier Room"
            sign: "dead flowers"
            look: "Stone biers stand in rows, all empty. The ends of a dozen lines hang from the roof, ready for tying."
            things:
              - if: {giver: dealer}
                see: "A pair of **scales** is half hidden in a niche."
                text: "The missing are listed beside it, each with a weight of silk, on tickets printed *{dealer.surname}, Fine Lace.*"
              - if: {giver: mistress}
                see: "A pair of **scales** is half hidden in a niche."
                text: "The missing are listed beside it, each with a weight of silk. The list is pricked in card, to be read by fingertip."
          - id: pillow
            uses: [lair]
            name: "The Pillow"
            sign: "wood creaking"
            look: "A mound of moss fills the chamber, pinned with bones. People have been worked into the pattern on it."
            things:
              - see: "A **great bobbin** creaks on its axle."
                text: "Every line from the village ends here. Smashing it takes a scene, and the spider can then reel nobody in."
          - id: larder
            uses: [ossuary, cavern]
            name: "The Larder"
            sign: "a hollow knocking"
            look: "The village's dead dangle in rows, sucked hollow and knocking together."
            things:
              - see: "Some **bundles** still wear their burial rings."
                text: "The rings are worth 12 coins. Taking them sets the row swinging, so the spider comes."
          - id: pool
            uses: [sump]
            name: "The Rinsing Pool"
            sign: "lapping water"
            look: "A black pool laps at its banks, where new hanks of silk lie soaking. They are still a little pink."
            things:
              - see: "No web touches the **water**."
                text: "The spider can't feel anyone who wades in it."
          - id: sampler
            spare: true
            uses: [carved-chamber, ore-floor]
            name: "The Sampler"
            sign: "something white"
            look: "One wall is covered by a single sheet of lace. It shows the village, with a small figure in every bed."
            things:
              - see: "Under the village is a **maze**, with knots that move."
                text: "It is this place, as the spider feels it. A Lore test reads from it where she and {bride} are."
          - id: nursery
            spare: true
            uses: [roost, storeroom]
            name: "The Nursery"
            sign: "a cradle rocking"
            look: "A cradle hangs from the roof, rocking by itself. Something in it is wearing a bonnet."
            things:
              - see: "A jointed **leg** hangs over the side."
                text: "It is a young spider, asleep. Its mother will not attack whoever carries it, but after three scenes it wakes and bites for 2 Harm."
      prisons:
        - {id: pillow, words: {heard: ["wood creaking"]}}
        - {id: larder, words: {heard: ["a hollow knocking"]}}
        - {id: pool, words: {heard: ["water lapping"]}}
      traces:
        - {sign: "a smell of lavender", see: "Grave clothes lie here, neatly folded, with the lavender still in them."}
        - {sign: "a line of shoes", see: "Shoes stand along the wall in order of size."}
        - {sign: "a faint ticking", see: "A watch hangs on a thread. Something has been keeping it wound."}
        - {sign: "finger marks", see: "Ten furrows cross the floor, and one has a fingernail in it."}
        - {sign: "a glint of brass", see: "Thousands of brass pins have been pushed into the cracks."}
        - {sign: "a sour, warm draft", see: "The web here is wet, and still warm."}
        - {sign: "a low hum", see: "Threads cross overhead, and carry the sound of someone snoring in the village."}
        - {sign: "drifting hair", see: "Hair has been combed out here and sorted by color."}
        - {sign: "a chalk arrow", see: "Someone has chalked an arrow, then crossed it out and written *sorry*."}
        - {sign: "a smell of bread", see: "A loaf and a cup of milk have been set out, as if for a pet."}
      light:
        text: ["Gossamer in the air clogs every wick, so lights fail fast."]
        dark: ["Every test has disadvantage, and each Rogue takes a Fear Token."]
        finds:
          - {sign: "a smell of beeswax", see: "Funeral **candles** lie in a heap, where the spider drops them.", text: "They raise the light die a step, or restore it to a d4."}
          - {sign: "a smell of lamp oil", see: "A sexton's **lantern** hangs in the web, with the hand still on it.", text: "Its oil raises the light die a step, or restores it to a d4."}
      obstacles:
        inward:
          - id: bobbins
            name: "the cast skin"
            find: {sign: "a huge, still shape", see: "The spider's **cast skin** crouches here, split down the back.", text: "She ignores the touch of her own hair. Boots wrapped in it can cross the trip lines in {inward-bar}."}
            bar: {sign: "bobbins clicking", see: "**Trip lines** cover the floor, hung with bobbins.", text: "Boots wrapped in the cast skin from {inward-find} cross safely. Otherwise one Rogue tests Stealth for all, and on a Miss the spider comes."}
          - id: brood
            name: "the bee smoker"
            find: {sign: "a smell of old smoke", see: "A dead beekeeper sits here, holding a **bee smoker**.", text: "It is still packed with rag, and will clear the spiderlings from {inward-bar}."}
            bar: {sign: "a patter like rain", see: "**Spiderlings** rain from the roof, making for ears and mouths.", text: "The bee smoker from {inward-find} clears them for good. Otherwise each Rogue who crosses tests Will, and on a Miss takes a Fear Token."}
        captive:
          - id: scissors
            name: "the pair of scissors"
            words:
              tool: ["the silver scissors"]
              lost: ["An elder once fled from {captive-find}, and left behind silver scissors that cut the web"]
            find: {sign: "a gleam of silver", see: "Silver **scissors** lie on the floor.", text: "Silk does not stick to them. They will free {bride}, and help in the finale."}
            bar: {see: "A silk **shroud** is slung within reach, with a living face in it.", text: "This is {bride} (see The Captive). The scissors from {captive-find} free {bride.him} quietly. Any other blade sticks and drags, so the spider comes."}
          - id: oil
            name: "the almond oil"
            words:
              tool: ["the almond oil"]
              lost: ["An elder once fled from {captive-find}, and left behind an oil that loosens the web"]
            find: {sign: "a smell of almonds", see: "A stone jar of **almond oil** stands where no web has stuck.", text: "Silk slides off it. It will free {bride}, and help in the finale."}
            bar: {see: "A silk **shroud** is slung within reach, with a living face in it.", text: "This is {bride} (see The Captive). The oil from {captive-find} frees {bride.him} quietly. A dry blade sticks and drags, so the spider comes."}
        outward:
          - id: gum
            name: "the sack of lime"
            find: {sign: "white dust", see: "A sack of burial **lime** has split here, and the web around it is dry.", text: "There is enough to lay a path over the gum in {outward-bar}."}
            bar: {sign: "a wet shine", see: "The floor shines with **gum**, and has a boot stuck in it.", text: "Lime from {outward-find} makes a dry path. Otherwise one Rogue tests Strength for all, and on less than a Success the crossing costs an extra scene."}
          - id: hands
            name: "the passing bell"
            find: {sign: "one faint chime", see: "The **passing bell**, which is rung at funerals, swings on a thread.", text: "Its handle reads *Lie down, lie down.* It quiets the arms in {outward-bar}."}
            bar: {sign: "fingers snapping", see: "Dead **arms** are stitched along the walls, and grope at whatever passes.", text: "They go limp at the bell from {outward-find}. Otherwise each Rogue who crosses tests Agility, and on a Miss takes 2 Harm."}
      wanderers:
        - name: "the spider"
          always: true
          home: pillow
          sign: "Every thread trembles."
          text: "If everyone keeps still, she walks over them and goes on. To slip past instead, one Rogue tests Stealth for all, and on a Miss she attacks. When *the spider comes*, she is met at once in this way, then returns to her round."
        - name: "the thatcher"
          sign: "Bare feet drag, out of step."
          text: "This is the empty skin of {lodger}, a victim, walked on threads like a puppet. It pats one Rogue's face. If that Rogue misses a Will test, or anyone cuts it down, the spider comes."
        - name: "the old bearer"
          sign: "Someone hums a burial hymn."
          text: "He once carried a corpse in too far, and has lived here since by moving very slowly. He pinches at any flame, so roll the light die. For food, he gives directions."
        - name: "the drift"
          sign: "The flame leans and spits."
          text: "A cloud of young spiders floats by on gossamer. Unless the Rogues cover their lights and wait a scene, the light die shrinks a step."
      wills:
        - id: bobbin
          at: pillow
          demand: "{Bride} will not leave until the great bobbin in {pillow} is smashed, because more collars have been given out."
          granted: "If it is smashed, now or earlier, {bride.he} does whatever the Rogues say."
          refused: "{Bride.he} has to be dragged. Tomorrow night the spider reels in someone else."
        - id: neighbor
          at: larder
          demand: "{Bride} will not leave without {bride.his} neighbor {widow}, who is senseless among the dead in {larder}."
          granted: "{Bride} knows the bundle at once. {Widow} is alive, wakes when cut down, and can walk if led."
          refused: "{Bride} has to be dragged. {Widow} wakes and calls after them, for as long as they are inside."
        - id: hank
          at: pool
          demand: "{Bride} will not leave without the hank spun from {lodger}, which lies in {pool}. It must go to {lodger}'s mother."
          granted: "{Bride} picks it out at once, confesses, and is steadier afterward."
          refused: "{Bride} has to be dragged, and walks back into the hill alone within the week."
      changes:
        - id: curtains
          name: "The curtains fall"
          trigger: &trigger "{Bride}'s weight holds a trap line taut, as anyone can see. The trap springs when {bride.he} is freed or the spider is killed. Tying off or weighting the line delays it by one scene."
          look: "A line runs away through the roof, hissing. Far off, something wet and heavy unrolls, and then another. The draft changes."
          text: "The curtains are soaked silk, a yard thick, and would take a day to cut or burn."
          chase: &chase "Once the Rogues move on, the spider follows one Space behind. They meet her whenever they double back or stop for a scene, and then she falls behind again. Other wanderers stay where they are."
        - id: roof
          name: "The roof comes down"
          trigger: *trigger
          look: "A line snaps tight, and plucks a row of wedges out of the rock. You feel two falls through your feet, and dust rolls over the light."
          text: "The fallen stone would take a day to dig through."
          chase: *chase
      moves:
        - move: "Attack the spider"
          text: "She fights for two rounds, then escapes across the roof, keeping her Wounds. If she is killed, her young pour out and take her place in all that follows. They fight as one Rank {minion-rank} foe, and always gather again."
        - move: "Burn the web"
          text: "It is too damp for fire to spread. A torch clears one Space, where she can then feel nobody, but the light die shrinks."
        - move: "Accuse or seize {giver}"
          text: "Faced with the list in {scales} or with {bride}, {giver} confesses and helps. Without proof, the villagers free {giver} after two scenes."
        - move: "Raise the village"
          text: "Nobody will enter, and the magistrate is two days away. With a Success at Diplomacy, they will dance in their lace at an agreed time, which stuns the spider for two scenes."
        - move: "Offer her a trade"
          text: "She gives nothing back, but a side of mutton holds her still for two scenes, once."
        - move: "Follow a line, or wear a collar"
          text: "The lines are soon lost among the web. A Rogue in a collar is dragged to {pillow} in one scene, alone, for 3 Harm."
        - move: "Split up"
          text: "Both groups move in each scene, and each has a light die one step smaller."
        - move: "Wait for morning, or leave"
          text: "The hill is just as dark by day, and {bride} is eaten at moonset."
      threats:
        - id: spinner
          creature: Giant Flay Spider
          pronouns: she
          called: ["the Old Lacemaker", "Mother Bobbin"]
          look: ["She is as wide as a hay wagon, and her eyes have gone white. Her front feet are worn small and clever, and never stop working."]
          wants: ["To finish her pattern. It has room for two hundred figures."]
          tactics: ["She attacks whoever moved last, and tries to haul them up to the roof."]
          weakness: ["She can't leave torn lace alone, and spends a round mending it. This works once in each fight."]
      finale:
        - name: "The Last Gap"
          start: "This begins when the Rogues bring {bride} to the entrance that is still open. The spider's young have nearly laced it shut, and the spider is close behind. If they leave without springing the trap, there is no finale."
          look: "You can see stars through a hole the size of a plate. Hundreds of small legs are drawing it closed. Behind you, the tunnel fills up from wall to wall."
          weakness: "She can't tell a person from shaken lace, and she flinches from fire."
          progress: "how wide the gap is"
          rounds:
            - "She feels along the floor for them, one foot at a time."
            - "She thrums her threads to speak in {lodger}'s voice, and asks {bride} why."
            - "She gives up feeling for them, and bites at everything."
          tasks:
            - {name: "Cut the gap", skill: strength, text: "Hack faster than the young can mend.", cost: "They bite, for 1 Harm."}
            - {name: "Draw her off", skill: agility, text: "Shake lace or a strip of web, and dodge.", cost: "She catches you, for 2 Harm."}
            - {name: "Ease {bride} through", skill: will, text: "Move an inch at a time, while her feet pass over you.", cost: "Take a Fear Token."}
            - {name: "Burn the young", skill: focus, text: "Pick them off with flame or sparks.", cost: "Your sleeve catches, for 1 Harm."}
          preparations:
            - {at: captive-find, task: "Cut the gap", text: "They have {tool}."}
            - {at: dealer, task: "Draw her off", text: "They have the royal veil."}
            - {at: mistress, task: "Ease {bride} through", text: "They had the lesson."}
            - {at: errand, marks: 2, text: "They did as {bride} asked."}
          win: "Everyone tumbles out, and the spider will not follow tonight."
          loss: "The spider takes {bride} back. Each Rogue tears through with a Wound. One may stay in {bride}'s place, and be eaten."
      fates:
        waste: ["Silk smothers the wicks. The light die shrinks a step."]
        complication: ["A thread catches an ankle. Keep still for a scene, or the spider comes."]
        loss: ["A weapon is drawn softly from its sheath, and upward."]
        danger: ["The last in line is hoisted off the floor. Test Agility, or take 2 Harm."]
        adversary: ["A spider as big as a saddle drops on a Rogue. It is Rank {minion-rank}."]
        fear: ["Your name is already worked into the web. Take a Fear Token."]
      endings:
        - id: carried-home
          name: "Carried Home"
          how: "They leave the spider alive, to be fed on the dead as before."
          by: dealer
          plea: "\"Only the dead, from now on,\" says {dealer}, \"and who does that hurt?\""
          text: "{Bride} walks again by summer, and the village keeps its trade."
          price: "The spider has learned to like her food fresh."
          sequel: "After the next mild winter, she comes down to {town} on foot."
        - id: smoked-out
          name: "Smoked Out"
          how: "They kill the spider, by steel or by a bonfire in the last entrance."
          by: carter
          plea: "\"Burn it,\" says {carter}. \"Burn it, burn all of it.\""
          text: "{Giver} is left to the bereaved."
          price: "The village loses its living, and {aftermath}."
          sequel: "A lacemaker comes begging, with children."
        - id: eaten
          name: "One More Hank"
          failure: true
          how: "{Bride} is left to the spider."
          text: "On Sunday there is a new hank in {scales}, and it is very fine."
          price: "{Carter} puts on a collar, and goes to bed with the window open."
          dead: [bride, carter]
      milestones:
        - "Bring {bride} out alive."
        - "Prove who left the collars."
      handouts:
        - title: "The Note with the Collar"
          form: letter
          lines:
            - "For {bride}, from a friend who admires your work."
            - "Wear it to bed, for luck. Leave the window open a little."
