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
      cover-hours: [dusk, night]
      covers: [emblem shears, interior bedchamber, sign shears, figure lady, landscape settlement]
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
              need: ["{mistress} would not let the pupils go back to linen, which ruins the eyes"]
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
          The famous lace of {town} is made of spider silk. The village lays its dead in {site}. A giant spider called {foe} lives there, and gives a hank of silk for each body.
          This year too few have died. So {giver-in-full}, has been leaving lace collars as gifts for the living.
          {Giver} ties each collar to one of the spider's long threads, and the spider reels in whoever puts it on.
          Three nights ago the spider took the lacemaker **{bride.full}**, who is still alive.
          Tonight {bride}'s {carter:husband}, **{carter.full}**, begs the Rogues to go underground and bring {bride.him} out.
      rule:
        - "The spider is blind, and hunts by feeling movement in her web or in lace. She walks past people who keep still. In a fight, a Rogue can spend an action shaking lace, and the spider then wastes her next attack on the lace."
      summary:
        - label: "What is going on"
          text: "{town}'s lace is silk from a giant spider, who is paid in corpses. These ran short, so {giver} now gives the living collars tied to the spider's line. The lacemaker {bride} hangs alive in {site}."
      history:
        - date: "Thirty years ago"
          text: "In a winter too hard for digging, the village put its dead in {site}. The elders found silk in place of the bodies, and told everyone that the silk came from abroad."
          trace: "The churchyard has no newer grave."
        - date: "Ten years ago"
          text: "The last elder passed the secret to the lace dealer, {dealer.full}, and the lace teacher, {mistress.full}. Only {giver} collects the silk."
          trace: "The scales in {scales}."
        - date: "Last winter"
          text: "Nobody died, so the silk ran out. But {need}."
          trace: "Half the lacemakers sit idle."
        - date: "Since spring"
          text: "{Giver} has been leaving collars for {chosen}. So far {taken} have been dragged off, and more collars went out this week."
          trace: "Heel marks on the burial path."
        - date: "Monday night"
          text: "{Bride} was dragged out of bed. {Carter} followed as far as {front}, lost {carter.his} light and ran. Today is Thursday, and nobody dares go back with {carter.him}."
          trace: "{Carter}'s cut hands."
      opening:
        - id: street
          name: "The Peddler's Collar"
          look: >-
            It is dusk. A peddler comes up the street on his back, heels drumming, with nothing pulling him that you can see.
            A {carter:man} with bleeding hands runs after him, screaming, "Keep still! Keep still!"
          text: >-
            The peddler stole his lace collar from a doorstep. A thread runs from the collar toward the hill, and will drag him out of reach in three rounds.
            A Rogue can save him by cutting the thread (test Strength), or by talking him into going limp (test Will). A Complication is enough. Shaking a scrap of lace against the thread also saves him, with no test, because whatever is pulling takes the lace instead.
          secret: "The {carter:man} with bleeding hands is {carter}. If the peddler is saved, he gives the Rogues 5 coins and runs. If not, he is dead before he reaches the hill."
      hook:
        - "\"You saw it. You saw, didn't you? That's how {bride} went, my {bride:wife}, on Monday. I had hold of {bride.him}. The thread goes up to where we put the dead.\""
      actions:
        Rescue:
          task: ["Find {bride} in {site}, and bring {bride.him} out alive tonight."]
      motivations:
        out of desperation: "{pay} coins, which were saved toward a cradle."
        out of revenge or punishment: "{pay} coins, doubled for the name of whoever left the collar."
      pacing:
        - "The clock starts at dusk, after the talk with {carter}. Show the players its track. Entering any Space costs one scene, which includes any walk from the village. Visiting one villager, fighting, keeping still and freeing {bride} also cost one scene each. Searching takes no scene and no test. Talking to someone who is already present takes no scene either. There is no time to rest."
      clock:
        - time: "Moonrise"
          changes: front
          text:
            - "{Giver} plucks the threads to rouse the spider. The Rogues meet the spider in the next Space that they enter. Skip this if {giver} has confessed. Having {giver} watched makes no difference."
        - time: "Midnight"
          changes: bride
          text:
            - "An old bite numbs {bride}'s legs, whether or not {bride.he} has been freed. From now on {bride.he} must be carried, by a Rogue who then can't attack. That Rogue can still take a task in the finale."
        - time: "Moonset"
          changes: bride
          text:
            - "If {bride} is still in the web, the spider eats {bride.him}, and the ending is One More Hank. If {bride} is free, the whole hill shakes with the spider's rage, and each Rogue takes a Fear Token."
      answers:
        - after: "After they first meet the spider"
          text: "She thrums her threads to copy {carter}'s voice, and begs them to leave {bride} behind. The voice can do no harm."
        - after: "When shaken lace has fooled the spider twice"
          text: "From then on, fooling her takes a Stealth test."
        - after: "When the spider first takes a Wound"
          text: "She spits silk at their lights, and the light die shrinks a step (see *Going In*)."
      settlement:
        - "The village lies half a mile below {site}. Scraps of lace are free, and safe to carry."
      cast:
        - id: carter
          building: warehouse
          usually: he
          age: 26
          trades: {Tradesperson: "carter"}
          manners:
            Frightened: "{Carter.he} starts sentences in the middle."
          wants:
            Find a missing person: "{Bride} home. {Carter.he} will lead the Rogues to either entrance, and will then wait there. Nothing can make {carter.him} go in, or leave."
          lines:
            - "{Bride.he} kept saying sorry. All the way across the yard. Sorry, sorry. I can still feel it pulling."
          found: ["With the Rogues, until they go in."]
          knows: ["Screams come from the hill at moonset, so {carter.he} fears that {bride} has only until then. There is a back entrance, but thorns make going in that way cost an extra scene. {Carter.he} knows nothing of the spider or of who left the collar."]
          lie: ["{Carter.he} says that the thread tore {bride} away. In truth {carter.he} let go, because the thread was cutting {bride.him} in half."]
          won: ["Bandaging {carter.his} hands, which takes no test or scene."]
          gives: ["{Carter.his} cart lantern, which raises the light die a step."]
        - id: mistress
          usually: she
          age: 67
          trades: {Tradesperson: "blind lace teacher"}
          manners:
            Haughty: "{Mistress.he} is blunt, and reads faces with {mistress.his} fingers."
          wants:
            Protect a community: "A living for {mistress.his} forty pupils."
          lines:
            - "Working linen blinded me at thirty. Silk has not blinded one child. Now say what you came to say."
          found: ["In the lace school."]
          knows: ["If asked, {mistress.he} admits that the dead are traded for silk, and explains how the spider hunts. {Mistress.he} can also listen along a thread, by biting it. This tells {mistress.him} that {bride} is alive, in a place where one can hear {heard}. The Rogues can listen for it underground."]
          belief:
            - {if: {giver: dealer}, text: "{Mistress.he} thinks that the spider has started hunting by herself, and does not suspect {dealer}."}
          lie:
            - {if: {giver: mistress}, text: "{Mistress.he} denies making the collars, though nobody else in the village can work their pattern."}
          won: ["A gift of 5 coins toward windows for the school, or 7 or more on one Diplomacy test."]
          gives: ["A lesson in moving very slowly, which helps only in the finale."]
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
          knows: ["If asked, {dealer.he} admits that the dead are traded for silk. {Lost}. {Dealer} can give directions to that Space."]
          belief:
            - {if: {giver: mistress}, text: "{Dealer.he} thinks that wool keeps the spider away, and that a stranger leaves the collars."}
          lie:
            - {if: {giver: dealer}, text: "{Dealer.he} denies ever seeing the collars, though each has the pinholes of a warehouse ticket."}
          won: ["Checking {dealer.his} warehouse for the spider's threads, which {dealer.he} dreads. There are none, and it takes no extra scene."]
          gives: ["An unfinished royal veil, which helps only in the finale."]
        - id: bride
          usually: she
          kin: carter
          at: prison
          age: 23
          trades: {Tradesperson: "lacemaker"}
          look: ["Only the face is bare. The eyes are open, and the lips hardly dare to move."]
          manners:
            Brave: "{Bride.he} whispers, and shuts {bride.his} eyes whenever the spider is near."
          wants:
            Protect a community: "To warn {town} against the collars."
          lines:
            - "Don't nod. Don't run. There were three of us hanging here on Tuesday."
          knows: ["By listening to the threads, {bride.he} has learned that {giver} left the collar. {Bride} warns that freeing {bride.him} will spring a trap, which will shut the entrance that the Rogues used."]
          lie: ["{Bride} says that another captive, {lodger} the thatcher, was eaten by chance. In truth {bride} shook {lodger}'s thread, so that the spider would eat {lodger} first."]
          won: ["Hearing that {carter} sent them."]
          gives: ["Directions to any Space."]
      mentioned:
        - {id: lodger, usually: he}
        - {id: widow, usually: she}
      twists:
        - id: eggs
          words: {aftermath: ["lace hatches on its wearers all over the kingdom"]}
          story: "Every knot in the lace holds an egg, and all will hatch when the spider dies. Boiling the lace kills the eggs."
          sources:
            - {at: bride, text: "{Bride.he} has watched the spider push something like a seed into every inch of thread."}
            - {at: mistress, text: "{Mistress.he} can feel something ticking in every knot of lace, until the lace is boiled."}
            - {at: pool, see: "A lace **cuff** twitches beside a smaller spider, which has just died.", text: "It is made of that smaller spider's silk. Its knots have split, and tiny spiders are pouring out."}
          ending:
            - id: recall
              name: "The Long Recall"
              how: "They have all the lace called back and boiled before the spider is killed."
              by: mistress
              plea: "\"Boil it first,\" says {mistress}. \"Babies sleep in it.\""
              text: "It takes a year, and nothing hatches."
              price: "Feeding the spider meanwhile takes every cow in {town}."
              sequel: "A duchess refuses to give up her christening gown."
        - id: awake
          words: {aftermath: ["the dead stay awake in the lace"]}
          topics: [burial alive]
          story: "The people whom the spider eats become her silk, and stay awake in the lace. They feel the pins. They will sleep if the lace is buried."
          sources:
            - {at: bride, text: "{Bride.he} still hears {lodger}, a captive whom the spider ate. The voice comes from the new thread, and begs to be buried."}
            - {at: mistress, text: "{Mistress.he} finds faces in the finished lace, and they flinch from the needle."}
            - {at: pool, see: "One **skein** hangs apart on the bank, as warm as an arm.", text: "Held to the ear, it speaks in an old woman's voice. It asks who is feeding the hens, and begs to be buried."}
          ending:
            - id: unpicking
              name: "The Unpicking"
              how: "They bury every yard of lace, and either kill the spider or wall her in."
              by: mistress
              plea: "\"I have been sticking pins in my own mother,\" says {mistress}. \"Dig.\""
              text: "Thirty years of the dead fall asleep."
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
          - "Mourners leave their dead in the first chamber, and hurry out. The web is too tangled for anyone to follow a single thread. Shafts have rungs, and need no test."
        look:
          - "The path ends at a hole in the hill. A few threads run into it, humming."
        spaces:
          - id: scales
            uses: [adit, cave-mouth]
            name: "The Bier Room"
            sign: "dead flowers"
            look: "Stone biers stand in rows, all empty. The ends of a dozen threads hang from the roof, ready for tying."
            things:
              - if: {giver: dealer}
                see: "A pair of **scales** is half hidden in a niche."
                text: "Beside the scales is a list of the missing, each with a weight of silk. It is written on tickets printed *{dealer.surname}, Fine Lace.*"
              - if: {giver: mistress}
                see: "A pair of **scales** is half hidden in a niche."
                text: "Beside the scales is a list of the missing, each with a weight of silk. The list is pricked in card, to be read by fingertip."
          - id: pillow
            uses: [lair]
            name: "The Pillow"
            sign: "wood creaking"
            look: "A mound of moss fills the chamber, pinned with bones. Dead people have been worked into the pattern on it."
            things:
              - see: "A **great bobbin** creaks on its axle."
                text: "The thread of every collar ends here. Smashing the bobbin takes a scene, and makes the collars harmless."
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
            look: "A black pool laps at its banks, where new hanks of silk lie soaking."
            things:
              - see: "No web touches the **water**."
                text: "If they meet the spider here, they can wade past her without a test."
          - id: sampler
            spare: true
            uses: [carved-chamber, ore-floor]
            name: "The Sampler"
            sign: "something white"
            look: "One wall is covered by a single sheet of lace. It shows the village, with a small figure in every bed."
            things:
              - see: "Below the picture is a **maze**, with knots that move."
                text: "It is a map. One Rogue may test Lore, once. On 7 or more, they learn the way to {bride}, and where the spider is now."
          - id: nursery
            spare: true
            uses: [roost, storeroom]
            name: "The Nursery"
            sign: "a cradle rocking"
            look: "A cradle hangs from the roof, rocking by itself. Something in it is wearing a bonnet."
            things:
              - see: "A jointed **leg** hangs over the side."
                text: "It is a young spider, asleep. If touched, it bites for 2 Harm and runs off."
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
        text: ["Gossamer in the air clogs every wick, so lights fail fast, however many are lit."]
        dark: ["Every test has disadvantage until they find light or reach the finale. The first time that the light fails, each Rogue also takes a Fear Token."]
        finds:
          - {sign: "a smell of beeswax", see: "Funeral **candles** lie in a heap, where the spider drops them.", text: "The candles raise the light die a step, and are then used up. One step up from Dark is a d4."}
          - {sign: "a smell of lamp oil", see: "A sexton's **lantern** hangs in the web, with the hand still on it.", text: "Its oil raises the light die a step, and is then used up. One step up from Dark is a d4."}
      obstacles:
        inward:
          - id: bobbins
            name: "the cast skin"
            find: {sign: "a huge, still shape", see: "The spider's **cast skin** crouches here, split down the back.", text: "There is just enough to wrap everyone's boots, for crossing the trip lines in {inward-bar}. The skin has no other use."}
            bar: {sign: "bobbins clicking", see: "**Trip lines** cover the floor, hung with bobbins.", text: "Boots wrapped in the cast skin from {inward-find} cross safely. Otherwise one Rogue tests Stealth for all, on each visit. On a Miss, the spider comes."}
          - id: brood
            name: "the bee smoker"
            find: {sign: "a smell of old smoke", see: "A dead beekeeper sits here, holding a **bee smoker**.", text: "It holds just enough rag to clear the spiderlings from {inward-bar}, and has no other use."}
            bar: {sign: "a patter like rain", see: "**Spiderlings** rain from the roof, making for ears and mouths.", text: "The bee smoker from {inward-find} clears them for good. Otherwise each Rogue tests Will on each visit, and takes a Fear Token on a Miss."}
        captive:
          - id: scissors
            name: "the pair of scissors"
            words:
              tool: ["the silver scissors"]
              lost: ["An elder once fled from {captive-find}, and left behind silver scissors that cut the web"]
            find: {sign: "a gleam of silver", see: "Silver **scissors** lie on the floor.", text: "Silk does not stick to them. They will free {bride} and help in the finale, but are too small for other work."}
            bar: {see: "A silk **shroud** is slung within reach, with a living face in it.", text: "This is {bride} (see The Captive). The scissors from {captive-find} free {bride.him} quietly. Any other blade also works, but shakes the web, so the spider comes."}
          - id: oil
            name: "the almond oil"
            words:
              tool: ["the almond oil"]
              lost: ["An elder once fled from {captive-find}, and left behind an oil that loosens the web"]
            find: {sign: "a smell of almonds", see: "A stone jar of **almond oil** stands where no web has stuck.", text: "It loosens silk. There is just enough to free {bride} and to help in the finale, with none to spare."}
            bar: {see: "A silk **shroud** is slung within reach, with a living face in it.", text: "This is {bride} (see The Captive). The oil from {captive-find} frees {bride.him} quietly. A blade also works, but shakes the web, so the spider comes."}
        outward:
          - id: gum
            name: "the sack of lime"
            find: {sign: "white dust", see: "A sack of burial **lime** has split here, and the web around it is dry.", text: "There is just enough to lay a path over the gum in {outward-bar}."}
            bar: {sign: "a wet shine", see: "The floor shines with **gum**, and has a boot stuck in it.", text: "Lime from {outward-find} makes a dry path. Otherwise one Rogue tests Strength for all, on each visit. A Complication or a Miss costs an extra scene."}
          - id: hands
            name: "the passing bell"
            find: {sign: "one faint chime", see: "The **passing bell**, which is rung at funerals, swings on a thread.", text: "Its handle reads *Lie down, lie down.* It quiets the dead arms in {outward-bar}, and affects nothing else."}
            bar: {sign: "fingers snapping", see: "Dead **arms** are stitched along the walls, and grope at whatever passes.", text: "They go limp for the night if the bell from {outward-find} is rung. Otherwise each Rogue tests Agility on each visit, and takes 2 Harm on a Miss."}
      wanderers:
        - name: "the spider"
          always: true
          home: pillow
          sign: "Every thread trembles."
          text: "On meeting her, the Rogues choose to fight, keep still or slip past. Keeping still takes a scene, and needs no test. Slipping past takes no scene, but one Rogue tests Stealth for all. A Miss starts a fight, and it is then too late to keep still. After any meeting, the spider leaves that Space. Wherever the text says *the spider comes*, they meet her at once."
        - name: "the thatcher"
          sign: "Bare feet drag, out of step."
          text: "This is the empty skin of {lodger}, whom the spider ate. It walks on threads like a puppet, and pats one Rogue's face. That Rogue tests Will, and on a Miss the spider comes. She also comes if the skin is cut down."
        - name: "the old bearer"
          sign: "Someone hums a burial hymn."
          text: "He once carried a corpse in too far, and has lived here since by moving very slowly. He tries to pinch out their lights, so roll the light die. If given food, he gives directions to one Space. He will not leave, and knows nothing of the collars."
        - name: "the drift"
          sign: "The flame leans and spits."
          text: "A cloud of young spiders floats by on gossamer. Unless the Rogues cover their lights and wait a scene, the light die shrinks a step."
      wills:
        - id: bobbin
          at: pillow
          demand: "{Bride} will not leave until the great bobbin in {pillow} is smashed, because more collars have been given out."
          granted: "{Bride} goes with them willingly. If they have smashed the bobbin already, that counts."
          refused: "{Bride} must be carried, by a Rogue who then can't attack. Tomorrow night the spider reels in someone else."
        - id: neighbor
          at: larder
          demand: "{Bride} will not leave without {bride.his} neighbor {widow}, who hangs unconscious among the dead in {larder}."
          granted: "Only {bride} can pick out the right bundle. Lowering it gently takes a scene, and does not bring the spider. {Widow} wakes, and follows them out without needing help."
          refused: "{Bride} must be carried, by a Rogue who then can't attack. {Widow} wakes and calls after them, for as long as they are inside."
        - id: hank
          at: pool
          demand: "{Bride} will not leave without the hank of silk that the spider spun from {lodger}'s body. It lies in {pool}, and {bride} means to take it to {lodger}'s mother."
          granted: "Only {bride} can pick it out, which takes a scene. {Bride} then confesses to shaking {lodger}'s thread."
          refused: "{Bride} must be carried, by a Rogue who then can't attack. {Bride} walks back into the hill alone within the week."
      changes:
        - id: curtains
          name: "The curtains fall"
          trigger: &trigger "Freeing {bride} springs the spider's trap, and no trick prevents it."
          look: "A line runs away through the roof, hissing. Far off, something wet and heavy unrolls, and then another. A cold draft begins to blow from one direction."
          text: "Thick curtains of wet silk have dropped, and would take a day to cut or burn."
          chase: &chase "A draft shows the Rogues the way to the open entrance. From now on, ignore the wanderers' table. The spider follows close behind the party. They meet her only at Moonrise, or when the text says that she comes."
        - id: roof
          name: "The roof comes down"
          trigger: *trigger
          look: "A line snaps tight, and plucks a row of wedges out of the rock. You feel rock falling somewhere, and dust rolls over the light."
          text: "The roof has fallen in places, and would take a day to dig through."
          chase: *chase
      moves:
        - move: "Attack the spider"
          text: "She fights for two rounds, and then escapes across the roof. Her Wounds are still there when they next meet."
        - move: "Kill the spider"
          text: "The Rogues start the finale with 2 extra marks (see *The Last Gap*). For the rest of tonight, a swarm of her young does whatever she would have done. The swarm is Rank {minion-rank}, has none of her other stats, and gathers again after each defeat. At dawn it scatters, and the collars go slack. Any lace that the Rogues carry can still be shaken as a decoy."
        - move: "Burn the web"
          text: "It only smolders. Trying shrinks the light die a step."
        - move: "Accuse or seize {giver}"
          text: "{Giver} confesses if shown the list from {scales}, and then counts as won over. The villagers keep {giver} under guard. Without that proof, the villagers step in before {giver} can be seized or hurt."
        - move: "Raise the village"
          text: "No villager will go underground, fight, or give up a collar tonight, and no magistrate would come before morning."
        - move: "Lure the spider away"
          text: "Nothing done in the village can draw her off. Underground, shaking the web outside a fight only means that the spider comes."
        - move: "Offer the spider a trade"
          text: "She does not bargain, and no animal will tempt her tonight."
        - move: "Wear a collar"
          text: "The peddler's collar is ruined, and finding another on a doorstep takes a scene. A Rogue who puts it on is dragged through the front entrance to {pillow}, which takes one more scene. Anyone holding on is scraped off outside. The wearer takes 3 Harm, and is held fast until cut free."
        - move: "Split up"
          text: "Groups in different Spaces both act in each scene, and the spider meets only one of them. They still share one light die. Every Rogue arrives in time for the finale, wherever they were."
      threats:
        - id: spinner
          creature: Giant Flay Spider
          pronouns: she
          plain-fight: false
          called: ["the Old Lacemaker", "Mother Bobbin"]
          look: ["She is as wide as a hay wagon, and her eyes have gone white."]
          wants: ["To finish her pattern."]
          tactics: ["Once a round she attacks whoever moved last, and comes within reach to do it."]
          weakness: ["If a Rogue tears some lace, the spider stops to mend it. The party can then end the fight without a test, and stays in that Space. This works only once. She also dreads fire, and a Rogue can swing a torch as a d4 weapon."]
      finale:
        - name: "The Last Gap"
          start: "This begins when the Rogues bring {bride} into the Space that has the open entrance. That last Space needs no Exploration test, and the finale comes before any clock event that is due. The spider's young have nearly laced the entrance shut, and the spider is close behind. There is starlight enough to see by, but Fear Tokens still count."
          look: "You can see stars through a hole the size of a plate. Hundreds of small legs are drawing it closed. Behind you, a dark shape fills the tunnel from wall to wall."
          weakness: "The spider can't tell a person from shaken lace, and flinches from fire."
          progress: "the widening of the gap"
          rounds:
            - "The spider feels along the floor for them, one foot at a time."
            - "She thrums her threads to speak in {lodger}'s voice, and asks why {bride} shook {lodger.his} thread."
            - "She gives up feeling for them, and bites at everything."
          tasks:
            - {name: "Cut the gap", skill: strength, text: "Hack faster than the young can mend.", cost: "They bite, for 2 Harm."}
            - {name: "Draw the spider off", skill: agility, text: "Shake lace or a strip of web, and dodge.", cost: "She catches you, for 3 Harm."}
            - {name: "Ease {bride} through", skill: will, text: "Move an inch at a time, while the spider's feet pass over you.", cost: "Take a Fear Token."}
            - {name: "Burn the young", skill: focus, text: "Pick them off with flame or sparks.", cost: "Your sleeve catches, for 2 Harm."}
          preparations:
            - {at: captive-find, task: "Cut the gap", text: "They have {tool}."}
            - {at: dealer, task: "Draw the spider off", text: "They have the royal veil."}
            - {at: mistress, task: "Ease {bride} through", text: "They had the lesson."}
            - {at: errand, marks: 2, text: "{Bride} got {bride.his} way before leaving."}
          win: "Everyone tumbles out, and nothing follows them tonight. The villagers hear {bride}'s story, and hold {giver} for the magistrate. What the Rogues do about the spider and the lace decides the ending."
          loss: "Each Rogue tears through with a Wound, but the spider takes {bride} back. The ending is One More Hank. A living Rogue may choose to be eaten in {bride}'s place, which turns the loss into a win and spares the others their Wounds."
      fates:
        waste: ["Silk smothers the wicks. The light die shrinks a step."]
        complication: ["A thread catches an ankle. Test Agility, and on a Miss the spider comes."]
        loss: ["A thread lifts one weapon into the roof, and it is lost."]
        danger: ["The last in line is hoisted off the floor. Test Agility, and on a Miss take 2 Harm."]
        adversary: ["A spider as big as a saddle drops on a Rogue. It is Rank {minion-rank}."]
        fear: ["Your name is already worked into the web. Take a Fear Token."]
      endings:
        - id: carried-home
          name: "Carried Home"
          how: "They leave the spider alive, to be fed on the dead as before."
          by: dealer
          plea: "\"Only the dead, from now on,\" says {dealer}, \"and who does that hurt?\""
          text: "{Bride} is well again by summer, and the village keeps its trade."
          price: "The spider has learned to like her food fresh."
          sequel: "After the next mild winter, she comes down to {town} on foot."
        - id: smoked-out
          name: "Smoked Out"
          how: "They kill the spider with weapons or a bonfire's smoke, and do nothing about the lace."
          by: carter
          plea: "\"Burn her out,\" says {carter}. \"Burn her, burn her out.\""
          text: "Nobody is dragged out of bed again."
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
      solo:
        - beats:
            - {at: have/tool, text: "{Tool}, for freeing {bride} quietly."}
            - {at: have/list, text: "The list of the missing, from the scales."}
            - {at: have/won-dealer, text: "An unfinished royal veil, to shake in the final struggle."}
            - {at: street, text: "A thread runs from the peddler's lace collar toward the hill, and it is dragging him away. More lace hangs in every window. You have time to try one thing."}
            - {at: street, do: "Snatch some lace from a window, and shake it", lacks: [tried], gain: [tried], text: "The thread goes slack, as if whatever holds it had turned to listen. You undo the collar. The peddler, who stole it from a doorstep, pays you and runs.", coins: 5}
            - at: street
              do: "Cut the thread, or talk him into going limp (Strength or Will)"
              lacks: [tried]
              gain: [tried]
              test: [strength, will]
              success: {text: "The pulling stops, and you undo the collar. The peddler, who stole it from a doorstep, pays you and runs.", coins: 5}
              miss: {text: "He kicks, and the thread pulls harder. He is dead before he reaches the hill."}
            - {at: hook, text: "The {carter:man} with the bleeding hands is **{carter.full}**. \"You saw it. You saw, didn't you? That's how {bride} went, my {bride:wife}, on Monday. I had hold of {bride.him}. The thread goes up to where we put the dead.\""}
            - {at: rule, text: "Whatever pulls the threads is blind, and hunts by feeling movement. It can't find you if you keep still, and shaken lace will draw it off. You pocket a scrap of lace."}
            - {at: back-way, text: "Cutting through the thorns takes one scene, and going in takes another.", scenes: 1}
            - {at: clock/1, lacks: [confessed], text: "Someone from the village is plucking the threads, to rouse what lives in the hill. It is coming for you now, and neither waiting nor another turning will avoid it.", gain: [roused]}
            - {at: clock/1, needs: [confessed], text: "The moon comes up, and the threads hang quiet."}
            - {at: clock/2, lacks: [free], text: "The church bell strikes twelve. {Bride} will not live past moonset, so hurry."}
            - {at: clock/2, needs: [free], text: "Venom has numbed {bride}'s legs, and you must carry {bride.him} until the feeling comes back.", hinder: true}
            - {at: clock/3, lacks: [free], text: "Every thread jerks at once, and goes on jerking for some time. The spider is eating {bride}."}
            - {at: clock/3, needs: [free], text: "The spider has missed her meal, and the whole web shakes with her rage.", fear: 1}
            - {at: answer/1, text: "Behind you, she thrums her threads to copy {carter}'s voice. It begs you to turn back."}
            - {at: answer/2, text: "She has learned your tread now, and you hardly dare to put a foot down.", hinder: true}
            - {at: answer/3, text: "As she goes, she spits silk at your light.", gain: [light-down]}
            - {at: carter/knows, text: "\"It's at moonset, the screaming, so we have until then. Flames choke in there. I got as far as the biers and my light went, and I ran. There's a back way, but it's all thorns. Ask the lace teacher, ask the dealer. They know something.\""}
            - {at: carter, do: "Bandage {carter.his} hands", gain: [won-carter]}
            - {at: carter/gives, text: "**{Carter} is won over**, and gives you {carter.his} cart lantern.", gain: [light-up]}
            - {at: mistress/knows, text: "\"The lace is spider silk. A spider in the hill spins it, and we give her our dead.\" {Mistress} bites a thread, and listens. \"{Bride} is alive. I hear {heard} close to {bride.him}. Listen for that at each turning.\""}
            - {at: mistress, do: "Give something toward windows for the school", price: 5, lacks: [won-mistress], gain: [won-mistress]}
            - at: mistress
              do: "Plead for {mistress.his} help (Diplomacy)"
              lacks: [won-mistress]
              test: [diplomacy]
              success: {gain: [won-mistress]}
              miss: {text: "\"Talk is free. Glass is not.\""}
            - {at: mistress/gives, text: "**{Mistress} is won over**, and teaches you to move very slowly. It will help in the final struggle."}
            - {at: dealer/knows, text: "\"There's a spider, as you may have heard, and we pay her in corpses, only corpses.\" {Lost}. {Dealer} tells you the way.", gain: [way-to-tool]}
            - {at: dealer, do: "Offer to search the warehouse for threads", lacks: [won-dealer], text: "There are none.", gain: [won-dealer]}
            - {at: dealer/gives, text: "**{Dealer} is won over**, and gives you an unfinished royal veil. Shaking it will help in the final struggle."}
            - {at: bride/knows, text: "\"{Giver} left the collar. I heard it in the threads. Listen, cutting me down springs a trap, and the way you came will shut. Fetch whatever you need first.\""}
            - {at: bride, do: "Say that {carter} sent you", gain: [won-bride]}
            - {at: bride/gives, text: "{Bride} weeps without moving. \"{Carter} let go of me, you know. It was cutting me in half. I'm not angry.\""}
            - {at: bride/gives, lacks: [tool], text: "{Bride.he} tells you where to find something that will free {bride.him} quietly.", gain: [way-to-tool]}
            - {at: moves, do: "Try to raise the village", text: "The shutters stay closed, and no magistrate would come before morning. You will have to do this yourself."}
            - {at: pillow/great-bobbin, text: "The thread of every collar ends here. This is how the spider reels people in."}
            - {at: larder/bundles, text: "Taking their rings would set the whole row swinging."}
            - {at: larder/bundles, do: "Take the burial rings, worth 12 coins, though the spider will feel it", coins: 12, gain: [comes]}
            - {at: pool/water, text: "The spider's threads all stop short of it. You wash the gossamer from your face, and breathe freely for a moment."}
            - {at: sampler/maze, text: "It is a map of this place, if you can read it.", test: [lore], success: {text: "One knot is struggling. That must be {bride}.", gain: [way-to-captive]}, miss: {text: "The knots will not hold still, and you learn nothing."}}
            - {at: nursery/leg, text: "It belongs to a young spider, which is asleep. You leave it so."}
            - {at: light-find/candles, text: "You take the best of them, which will keep your light going.", gain: [light-up]}
            - {at: light-find/lantern, text: "You take its oil, which will keep your light going.", gain: [light-up]}
            - {at: dark, text: "Your light has gone out. Something brushes your cheek."}
            - {at: prison/shroud, needs: [free], text: "It hangs open and empty."}
            - {at: prison/shroud, lacks: [free], text: "This is {bride}, and {bride.he} is alive. A blade would free {bride.him}, but it would shake the web and bring the spider."}
            - {at: prison/bar, do: "Free {bride} quietly with {tool} (a scene)", needs: [tool], text: "The shroud falls open without a tremor.", gain: [free], scenes: 1}
            - {at: prison/bar, do: "Cut {bride} down with a blade, though the spider will feel it (a scene)", lacks: [tool], text: "The whole web shakes as you saw through it.", gain: [free, comes], scenes: 1}
            - {at: wanderer/the-spider, text: "The spider is here, as wide as a hay wagon. Her eyes have gone white, and she feels for you with one foot."}
            - {at: wanderer/the-spider, do: "Shake your scrap of lace, and throw it (this works once)", text: "She pounces on it, stops to mend it, and carries it off."}
            - {at: wanderer/the-spider, do: "Keep still until she has gone (a scene)", again: true, text: "A foot comes down beside yours, and stays there for a long time. At last she moves on.", scenes: 1}
            - at: wanderer/the-spider
              do: "Slip past her (Stealth)"
              again: true
              test: [stealth]
              success: {text: "You step between the threads, and she goes the other way."}
              complication: {text: "She misses you, but a claw rakes your back as she goes.", harm: 2}
              miss: {text: "She bites you, and you tear yourself loose. She goes off to wait for the venom.", harm: 5}
            - at: wanderer/the-spider
              do: "Drive her off (Strength or Focus)"
              again: true
              test: [strength, focus]
              success: {text: "You hurt her, and she escapes across the roof."}
              complication: {text: "She escapes across the roof, but she bites you first.", harm: 5}
              miss: {text: "She bites you and rolls you over, and leaves you for later.", harm: 5, fear: 1}
            - {at: wanderer/the-thatcher, text: "The empty skin of a man comes walking on threads, like a puppet. It pats your face, and you must not flinch.", test: [will], success: {text: "It shuffles on."}, complication: {text: "It shuffles on, and leaves you shaking.", hinder: true}, miss: {text: "You flinch, and every thread feels it.", gain: [comes]}}
            - {at: wanderer/the-old-bearer, text: "An old man creeps by, humming a burial hymn. He once carried a corpse in too far, and has lived here since. He pinches at any flame.", gain: [light-roll]}
            - {at: wanderer/the-old-bearer, do: "Give him food, and ask the way to {bride}", usage: roll, gain: [way-to-captive]}
            - {at: wanderer/the-old-bearer, do: "Let him go by", again: true, text: "It takes him a long time to turn the corner."}
            - {at: wanderer/the-drift, text: "A cloud of young spiders floats toward you on gossamer, thick enough to choke a flame."}
            - {at: wanderer/the-drift, do: "Cover your light, and wait (a scene)", again: true, scenes: 1}
            - {at: wanderer/the-drift, do: "Push through, and lose some light", again: true, gain: [light-down]}
            - {at: fate/waste, text: "Silk smothers your wick.", gain: [light-down]}
            - {at: fate/complication, text: "A thread catches your ankle, and you must ease it off.", test: [agility], success: {text: "It comes away."}, complication: {text: "It comes away, but leaves you limping.", hinder: true}, miss: {text: "It twangs, and the spider feels it.", gain: [comes]}}
            - {at: fate/loss, text: "A thread lifts some of your food into the roof.", usage: down}
            - {at: fate/danger, text: "A snare of silk hoists you off the floor.", test: [agility], success: {text: "You wriggle out, and land on your feet."}, complication: {text: "You wriggle out, and land winded.", hinder: true}, miss: {text: "You land on your head.", harm: 2}}
            - {at: fate/adversary, text: "A spider as big as a saddle drops on you.", fight: minion}
            - {at: fate/fear, text: "Your name is already worked into the web.", fear: 1}
            - {at: preparation/1, needs: [tool]}
            - {at: preparation/1/text, text: "You have {tool}, which will help you to cut the gap."}
            - {at: preparation/2/text, text: "You have the royal veil, which will help you to draw the spider off."}
            - {at: preparation/3/text, text: "You had {mistress}'s lesson, which will help you to ease {bride} through."}
            - {at: preparation/4, needs: [errand]}
            - {at: preparation/4/text, text: "You did as {bride} asked, so {bride.he} tears at the lace beside you."}
            - {at: unprepared, lacks: [tool], text: "You did not find {tool}."}
            - {at: unprepared, lacks: [won-dealer], text: "You did not win over {dealer}, who had a veil to shake."}
            - {at: unprepared, lacks: [won-mistress], text: "You did not win over {mistress}, who had a lesson to give."}
            - {at: unprepared, lacks: [errand], text: "You did not do as {bride} asked."}
            - {at: finale/look, text: "The spider's young have nearly laced the way out shut. You can see stars through a hole the size of a plate, and hundreds of small legs are drawing it closed. Behind you, the spider fills the tunnel from wall to wall."}
            - {at: round/1, text: "The spider feels along the floor for you, one foot at a time."}
            - {at: round/2, text: "The spider thrums her threads to speak in the voice of {lodger}, a captive whom she ate. \"{Bride}, why did you shake my thread?\""}
            - {at: round/3, text: "The spider gives up feeling for you, and bites at everything."}
            - {at: cost/1, text: "The young bite you.", harm: 2}
            - {at: cost/2, text: "She catches you.", harm: 3}
            - {at: cost/3, text: "A foot comes to rest on your face.", fear: 1}
            - {at: cost/4, text: "Your sleeve catches fire.", harm: 2}
            - {at: finale/win, text: "You tumble out together, and the spider will not follow tonight. {Bride} tells the village that {giver} left the collars, to buy silk with the living. {Giver} is locked up for the magistrate, and everyone looks to you."}
            - {at: finale/loss, text: "You tear through the gap, bleeding. When you reach back for {bride}, the spider has already taken {bride.him}."}
            - {at: ending/carried-home/how, do: "Leave the spider alive, to be fed on the dead as before"}
            - {at: ending/smoked-out/how, do: "Kill the spider with the smoke of a bonfire"}
        - if: {giver: dealer}
          beats:
            - {at: scales/scales, text: "Beside the scales is a list of the missing, each with a weight of silk. It is on tickets printed *{dealer.surname}, Fine Lace.* You take it. If you go back to the village before the rescue, you can show it to its owner.", note: "The Bier Room", gain: [list]}
            - {at: dealer, do: "Show {dealer.him} the list from the scales", needs: [list], text: "{Dealer} confesses to leaving the collars, and swears to touch no thread tonight.", gain: [confessed, won-dealer]}
        - if: {giver: mistress}
          beats:
            - {at: scales/scales, text: "Beside the scales is a list of the missing, each with a weight of silk. It is pricked in card, to be read by fingertip. You take it. If you go back to the village before the rescue, you can show it to its owner.", note: "The Bier Room", gain: [list]}
            - {at: mistress, do: "Show {mistress.him} the list from the scales", needs: [list], text: "{Mistress} confesses to leaving the collars, and swears to touch no thread tonight.", gain: [confessed, won-mistress]}
        - if: {inward: bobbins}
          beats:
            - {at: inward-find/cast-skin, text: "You wrap your boots in it. They would now cross a trip line without its being felt.", gain: [skin]}
            - {at: have/skin, text: "Cast skin on your boots, for crossing trip lines."}
            - {at: inward-bar/trip-lines, text: "They are tuned to feel anything but the spider's own skin. Now that you have crossed them once, you know where to tread."}
            - {at: inward-bar/bar, needs: [skin], text: "With your boots wrapped in the cast skin, you cross the trip lines unnoticed."}
            - {at: inward-bar/bar, lacks: [skin], text: "You must creep across the trip lines.", test: [stealth], success: {text: "Not one bobbin clicks."}, complication: {text: "You get across, but so slowly that your light burns down.", gain: [light-roll]}, miss: {text: "The bobbins all rattle together.", gain: [comes]}}
        - if: {inward: brood}
          beats:
            - {at: inward-find/bee-smoker, text: "You take it. It holds enough rag to clear one room of falling spiderlings, but is too weak for a fight.", gain: [smoker]}
            - {at: have/smoker, text: "A bee smoker, for clearing one room of spiderlings."}
            - {at: inward-bar/spiderlings, text: "Most of them have fallen now, and they will not trouble you again."}
            - {at: inward-bar/bar, needs: [smoker], text: "A few puffs of the bee smoker clear the spiderlings away."}
            - {at: inward-bar/bar, lacks: [smoker], text: "You must walk through the spiderlings.", test: [will], success: {text: "You keep your mouth shut, and your head."}, complication: {text: "You keep your head, but they swarm over your light.", gain: [light-roll]}, miss: {text: "You can feel one deep in your ear.", fear: 1}}
        - if: {captive: scissors}
          beats:
            - {at: captive-find/scissors, text: "Silk does not stick to them, so you take them. They could cut the web without shaking it, and will help in the final struggle.", gain: [tool]}
        - if: {captive: oil}
          beats:
            - {at: captive-find/almond-oil, text: "It loosens silk, so you take it. It could open the web without shaking it, and will help in the final struggle.", gain: [tool]}
        - if: {outward: gum}
          beats:
            - {at: outward-find/lime, text: "You fill your pockets. It would make a dry path over anything sticky.", gain: [lime]}
            - {at: have/lime, text: "Lime, for a path over anything sticky."}
            - {at: outward-bar/gum, text: "There is a foot in the boot. You have made a path now, and can cross again freely."}
            - {at: outward-bar/bar, needs: [lime], text: "You scatter the lime, and cross the gum on a dry path."}
            - {at: outward-bar/bar, lacks: [lime], text: "You must wade through the gum.", test: [strength], success: {text: "You wrench your way across."}, complication: &stuck {text: "You stick fast, and are a long time getting loose.", scenes: 1}, miss: *stuck}
        - if: {outward: hands}
          beats:
            - {at: outward-find/passing-bell, text: "Its handle reads *Lie down, lie down.* It might quiet the dead, so you take it.", gain: [bell]}
            - {at: have/bell, text: "A passing bell, which might quiet the dead."}
            - {at: outward-bar/arms, text: "They belonged to the village's dead. Now that you have passed them once, you know their reach."}
            - {at: outward-bar/bar, needs: [bell], text: "You ring the passing bell, and the dead arms go limp."}
            - {at: outward-bar/bar, lacks: [bell], text: "You must dodge between the dead arms.", test: [agility], success: {text: "They close on air."}, complication: {text: "You get by, but one wrenches your shoulder.", hinder: true}, miss: {text: "Their nails have gone on growing.", harm: 2}}
        - if: {will: bobbin}
          beats:
            - {at: demand, do: "Smash the great bobbin (a scene)", needs: [free], text: "It splits, and all the threads go slack. The spider will reel nobody in tomorrow.", gain: [errand], scenes: 1}
            - {at: refused, text: "The great bobbin is still whole, and tomorrow night it will reel in someone else."}
        - if: {will: neighbor}
          beats:
            - {at: demand, do: "Cut {widow} down (a scene)", needs: [free], text: "{Bride} picks out the right bundle. {Widow} wakes, and follows you without a word.", gain: [errand], scenes: 1}
            - {at: refused, text: "You left {widow} behind, and can hear {widow.him} calling from the hill."}
        - if: {will: hank}
          beats:
            - {at: demand, text: "{Bride} will not leave without the hank of silk that was spun from {lodger}, another captive. It lies in {pool}, and must go to {lodger}'s mother."}
            - {at: demand, do: "Find the hank that was spun from {lodger} (a scene)", needs: [free], text: "{Bride} knows it at once. \"I shook {lodger}'s thread,\" {bride.he} says, \"so that the spider wouldn't take me first.\"", gain: [errand], scenes: 1}
            - {at: finale/win, needs: [errand], text: "Before dawn, {bride} carries the hank to {lodger}'s mother."}
            - {at: refused, text: "You left the hank behind. Within the week, {bride} will go back into the hill for it alone."}
        - if: {twist: eggs}
          beats:
            - {at: ending/recall/how, do: "Have all the lace called back and boiled, to kill the eggs in it, and then kill the spider", needs: [knows-twist]}
        - if: {twist: awake}
          beats:
            - {at: ending/unpicking/how, do: "Wall the spider in, and bury the lace so that the dead in it can sleep", needs: [knows-twist]}
            - {at: ending/unpicking/plea, text: "{Mistress} has understood at last whose faces are in the lace, and sends you a message. \"I have been sticking pins in my own mother. Bury it all.\""}
            - {at: ending/unpicking/sequel, text: "*Later:* A lace cuff that was sold abroad learns to write, and asks for you."}
