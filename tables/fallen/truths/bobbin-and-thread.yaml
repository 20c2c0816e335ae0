# A village's famous lace is spider silk, and someone pays for the thread in people.

truths-several-disappearances:
  kind: truth
  add:
    - id: bobbin-and-thread
      about: A village's lace is spider silk, paid for in people, and the spider feels every thread
      tone: horror
      topics: [spiders, murder, body horror, confinement]
      shuns: ["bent pins", drover, dyer, drawbridge, constable, smuggler, coiner, "bear garden", fairground, luncheon, mallard, "decoy man"]
      weathers: [mist, cloud, rain, clear]
      wheres: [ancient forest, woodland chapel, strange valley]
      natures: [woods, lair]
      themes:
        Infested: "Spiderlings rain down, spinning. Whoever lingers ten minutes counts as wearing lace, until brushed down."
        Sacrificial: "Every exit is laced shut. It parts for blood (1 Harm, once for all)[[; cutting it tells {foe} where]]."
        Enchanted: "Whoever handles any lace here must test Will or put it on."
      motifs:
        Veil: "Gossamer settles on every face. It lies thickest on whoever {foe} means to take first."
        Convulsion: "Wrapped bundles hang everywhere. They all jerk together each time {foe} takes a step."
        Grandmother: "An old woman's counting song carries down the threads. It counts the Spaces between {foe} and the Rogues."
      tokens:
        - name: "lace collar"
        - name: "lace nightcap"
        - name: "lace garter"
      words:
        taken: ["six", "seven", "nine"]
        pattern: ["honeysuckle", "rose and ladder", "running river"]
      titles:
        - "*Bobbin* and Thread at {town}"
        - "The *Winding* of {bride.full}"
        - "{town} *Point*, by the Yard"
        - "Something *White* for {bride.full}"
        - "Keep *Still*, {bride.full}"
        - {text: "The *Veiling* of {bride.full}", if: {motif: veil}}
        - {text: "What *Twitches* at {town}", if: {motif: convulsion}}
        - {text: "The *Counting Song* of {town}", if: {motif: grandmother}}
      subtitles:
        - "Of fine work, and what it costs the ounce"
        - "A pattern in {taken} figures"
      pitch:
        - "Queens are married in the lace of {town}. This year {taken} people have left their beds by the window, backward."
        - "In {town}, where the lace comes from, {taken} people have vanished since spring. Each had just been given a present.[[ The last left fingernails in the sill.]]"
      story:
        - "The lace of {town} is spun by a giant spider, {foe}.[[ By custom, she gives one hank of silk for one body. Corpses have run short.]] Someone now leaves gifts of lace for the living.[[ Each is knotted to the spider's line, and she reels the wearer in.]] **{bride.full}** hangs alive in her web."
      rule:
        - "The spider is blind. She feels any movement in her web, or in lace within five miles.[[ She loses anyone who keeps still. Shaking lace draws her next attack to it. Every villager has some.]]"
      questions:
        where: "Where does the thread lead?"
        who: "Who leaves the gifts of lace?"
        how: "How can the spider be beaten?"
      clock:
        - time: "At candle-lighting"
          text:
            - "{Carter} finds {a token} on {carter.his} bed[[, and keeps it, meaning to follow {carter.his} {bride:wife}]]."
            - "A Rogue's shirt comes back mended in lace[[, with a thread that runs under the door]]."
        - time: "Next noon"
          text:
            - {text: "A schoolgirl gets a gift, and is taken[[, still holding her bobbins]].", topics: [harm to children]}
            - {text: "Every piece of lace in {town} tightens[[. Babies are cut from their caps]].", topics: [harm to children]}
        - time: "Feast, in two days"
          text:
            - "{Bride} is eaten. The spider comes to the Feast."
      cast:
        - id: carter
          building: warehouse
          usually: he
          trades: {Tradesperson: "carter", Farmer: "beekeeper"}
          favors:
            Tradesperson: "Lends harness bells: shaken with lace, they decoy the spider two rounds."
            Farmer: "Lends a bee smoker: it clears spiders for one round."
          manners:
            Grieving: "Has not slept since. Talks only while walking and calling {bride.his} name."
            Strong: "{Carter.his} palms are cut to the bone. Trusts whoever dresses them."
            Suspicious: "Searches visitors for lace. Submit, and {carter.he} holds nothing back."
          wants:
            Find a missing person: "{Bride} home, whoever is taken instead."
            Seek revenge: "To burn all the lace in {town}."
          secret:
            - {unless: {twist: stand-in}, text: "{Carter.he} held {bride.him} for an hour. Then {carter.he} let go[[, because it was cutting {bride.him} in half]]."}
            - {unless: {twist: stand-in}, text: "{Carter.he} thought the gift a lover's, and wished {bride.him} dead[[, aloud, at supper]]."}
            - {if: {twist: stand-in}, text: "{Carter.he} hides {sister} in {carter.his} loft.[[ {Sister.he} keeps saying that the present was {sister.hers}.]]"}
          ties:
            - {to: dealer, label: "carries for", text: "Hauls {dealer}'s bales to the coast, and has heard them rustle."}
            - {to: healer, label: "leans on", text: "Begs sleeping drops from {healer}, and is saving them up.", topics: [suicide]}
            - {to: mistress, label: "blames", text: "Blames {mistress} for keeping {bride} at work past midnight."}
          lines:
            - "{Bride.he} kept saying {bride.he} was sorry. All the way across the yard."
            - "I can still feel it pulling."
        - id: mistress
          usually: she
          trades: {Tradesperson: "blind lace {mistress:mistress}", Mystic: "blind pattern maker"}
          favors:
            Tradesperson: "Teaches stillness: advantage on Stealth in the web."
            Mystic: "Pricks out the web's pattern: advantage on one Exploration test."
          manners:
            Haughty: "Reads faces with {mistress.his} fingers. Answers nobody who flinches."
            Caring: "Feeds {mistress.his} forty pupils first. Be kind to one, and {mistress.he} hears."
            Diligent: "Works as {mistress.he} talks. {Mistress.his} bobbins stop when {mistress.he} lies."
          wants:
            Protect a community: "Silk for {mistress.his} pupils[[, because linen blinds them]]."
            Chronicle events: "The lace trade kept alive[[, in spite of {carter}]]."
          secret:
            - "{Mistress.he} knew by touch what the thread was[[, years ago, and went on teaching]]."
            - "{Mistress.he} finds faces in the finished lace, and unpicks them[[ by night]]."
          ties:
            - {to: bride, label: "taught", text: "Taught {bride} from the age of five, and keeps {bride.his} stool empty."}
            - {to: dealer, label: "despises", text: "Despises {dealer}, who fines the children for bleeding on the work."}
          lines:
            - "Linen is worked in dark cellars. Ask me what that costs."
            - "Stand still, child. Stiller than that."
        - id: dealer
          building: mansion
          trades: {Noble: "lace dealer at court", Tradesperson: "lace dealer"}
          favors:
            Noble: "Orders the lacemakers to obey the Rogues, once."
            Tradesperson: "Gives six yards of lace for decoys."
          manners:
            Greedy: "Weighs everything in pocket scales. Talks to anyone placing an order."
            Anxious: "Picks threads off {dealer.his} sleeves. Will say anything to avoid being alone."
            Friendly: "Drapes samples on callers. Refuse, and {dealer.he} asks what you know."
          wants:
            Obtain power: "The royal wedding veil finished[[. It lacks only the last yard]]."
            Repay a debt: "One more good season[[, and then never to see {town} again]]."
          secret:
            - "{Dealer.he} wears plain wool, and sleeps tied to the bed[[, having seen one go]]."
            - "{Dealer.he} strips the lace from the victims' houses[[, and sells it as new]]."
          ties:
            - {to: mistress, label: "owns", text: "Holds the lease of {mistress}'s school, and mentions it."}
            - {to: healer, label: "bribes", text: "Pays {healer} to tell strangers that the missing ran away."}
          lines:
            - "Ten times its weight in gold. Do you know how little it weighs?"
            - "People leave villages. I would."
        - id: healer
          trades: {Philosopher: "physician", Mystic: "herb doctor"}
          favors:
            Philosopher: "Gives an antidote to one spider bite."
            Mystic: "Gives an oil that frees one person from silk."
          manners:
            Somber: "Takes your pulse unasked. Trades a frank answer for a frank answer."
            Caring: "Has sat up three nights. Take over a sickbed, and {healer.he} talks."
            Fatalistic: "Guesses how long each caller has. Respects those who ask."
          wants:
            Seek the truth: "The victims' fate discovered[[, which {dealer} forbids]]."
            Destroy an evil: "The lace school closed[[, whoever goes hungry]]."
          secret:
            - "{Healer.he} found one victim's skin, whole, and hid it[[ from the family]]."
            - "{Healer.he} has stitched wounds with the silk[[, and dares not say whose]]."
          ties:
            - {to: mistress, label: "failed", text: "Treated {mistress}'s eyes, and believes that the treatment blinded {mistress.him}."}
            - {to: carter, label: "watches", text: "Looks in on {carter} nightly, and cannot meet {carter.his} eye."}
          lines:
            - "There are worse ways to go. I attend most of them."
            - "It does not bite to kill. I wish I did not know that."
        - id: bride
          usually: she
          kin: carter
          at: heart
          trades: {Tradesperson: "lacemaker", Performer: "lacemaker and psalm singer"}
          manners:
            Brave: "Speaks without moving {bride.his} lips. Signals danger by shutting {bride.his} eyes."
            Frightened: "Will thrash at the sight of rescue, unless calmed first."
          wants:
            Protect a community: "Every child in {town} undressed of lace[[, tonight]]."
            Seek the truth: "To be told honestly how {bride.his} legs look."
          secret:
            - "When the man beside {bride.him} slept, {bride.he} shook his thread[[, so that he was eaten first]]."
          ties:
            - {to: carter, label: "{bride:wife} of", text: "Married {carter} in May. Does not want {carter.him} to see {bride.him}."}
          lines:
            - "Don't nod. Don't run. She's just above you."
            - "There were three of us on Tuesday."
      mentioned:
        - {id: sister, usually: she}
      culprits:
        - id: mistress
          topics: [harm to children]
          story: "**{mistress.full}** leaves the gifts, to keep the silk coming.[[ Working linen in dark cellars blinded {mistress.him}, and silk spares {mistress.his} pupils' eyes. {Mistress.he} picks the houses by lot.]]"
          secret: "{Mistress.he} leaves the gifts[[, and puts {mistress.his} very best work into each]]."
          accused: "Has {mistress.his} smallest pupil describe the view. Helps the Rogues if they promise the school a daylit room."
          clues:
            - {at: healer, text: "Whoever left the gifts crossed pitch-dark bedrooms with no candle[[, and felt along every wall]]."}
            - {at: dealer, text: "The gifts are in the old {pattern} pattern, which was never taught to any pupil."}
            - {at: road, text: "A blind person's guide cord runs beside the path, knotted like one in the lace school."}
            - {at: site, rooms: [library, gallery, workshop], see: "A **pricked card** hangs from a thorn.", text: "The victims' names, in pinholes, for reading by fingertip.[[ Beside them, forty pupils' names.]]"}
        - id: dealer
          story: "**{dealer.full}** leaves the gifts, to get thread for a royal order.[[ The advance is spent. {Dealer.he} picks households that ask for better wages.]]"
          secret: "{Dealer.he} buys the silk with troublemakers[[, and enters them under *materials*]]."
          accused: "Offers a tenth share, and shakes on it with threaded lace. Test Agility, or be dragged for 2 Harm."
          clues:
            - {at: mistress, text: "Each gift was a piece {mistress.he} had already sold, and still had its warehouse ticket."}
            - {at: carter, text: "The missing had all put their marks to a petition against the lace dealer's prices.[[ {Bride} wrote it.]]"}
            - {at: healer, text: "{Dealer} promises delivery by the ounce, always two days before somebody vanishes[[, and is never short]]."}
            - {at: site, rooms: [storeroom, hall, shrine], see: "A merchant's **steelyard** hangs from a hook.", text: "Someone checks the spider's weights. Its tickets are printed *{dealer.surname}, Fine Lace.*"}
        - id: healer
          topics: [poison]
          story: "**{healer.full}** leaves the gifts for dying patients.[[ {Healer.he} believes that the death is quick, and gives the silk to their families. Lately {healer.he} has condemned people for a cough.]]"
          secret: "{Healer.he} sends the dying to the spider[[, and has twice been wrong about the dying]]."
          accused: "Asks if it is quick. Told the truth, puts on lace and runs."
          clues:
            - {at: carter, text: "{Healer} had called at every victim's house that week[[, and at {carter.hers}, about a cough]]."}
            - {at: dealer, text: "New silk is brought in by the bereaved. Each found it in a medicine wrapper[[, marked *for your keep*]]."}
            - {at: mistress, text: "The gifts smell of poppy syrup, as {healer}'s bag does.[[ Somebody meant the wearers to sleep through it.]]"}
            - {at: site, rooms: [crypt, grave, laboratory], see: "Little **phials** lie beneath an empty cocoon.", text: "Sleeping drops, labeled in a healer's hand: *Take all, on putting on the lace.*"}
      twists:
        - id: eggs
          story: "Every knot in the lace holds an egg. The eggs hatch when the spider dies.[[ The lace has been sold all over the kingdom. Only boiling kills the eggs.]]"
          evidence: {see: "A **christening gown** crawls beside a dead lesser spider.", text: "Its knots were eggs, and hatched when their mother died.[[ All village lace has the same knots. A boiled cuff nearby lies quiet.]]"}
          ending:
            - name: "The Long Recall"
              topics: [harm to animals]
              text: "Persuade {dealer} to recall and boil the lace.[[ Meanwhile, feed the spider cattle. Test Diplomacy; on a Miss, the Rogues must fetch it themselves. The first cow buys back {bride}.]]"
              price: "{Dealer} is ruined[[, and a year's feeding takes every cow in {town}]]."
        - id: awake
          topics: [burial alive]
          story: "The spider spins what she eats, and the eaten are awake in the lace.[[ They feel the pins. Burial would let them sleep.]]"
          evidence: {see: "A fresh **hank** hangs, warm as an arm.", text: "Held to the ear, it speaks: \"We are all awake in the lace. Bury us.\""}
          ending:
            - name: "The Unpicking"
              text: "Show {mistress} the hank, and test Diplomacy. {Mistress.he} buries the lace.[[ On a Miss, {mistress.he} hides one bale. The spider, feeling no lace nearby, wanders away. {Bride} is cut down.]]"
              price: "The village starves.[[ Some lace was sold abroad, and is ironed weekly.]]"
        - id: stand-in
          story: "The gift was meant for {bride}'s {sister:sister}, **{sister}**. {Bride} wore it instead.[[ {Sister} is nine, and lives with {carter}. If the spider loses {bride}, she will come for the child.]]"
          topics: [harm to children]
          evidence: {see: "A small, empty **cocoon** hangs ready.", text: "A gift label is stuck to it: *For {sister}.*[[ {Bride} has struck out {bride.his} {sister:sister}'s name, and written {bride.his} own.]]"}
          ending:
            - name: "Fair Exchange"
              text: "Find an adult to wear the gift, and both sisters live.[[ {Carter} agrees if asked. To shame {culprit} into it, test Diplomacy; on a Miss, {culprit.he} flees. Fed, the spider sleeps until spring.]]"
              price: "The volunteer is eaten[[, and the spider wakes hungry]]."
      solutions:
        - id: dance
          story: "To end it, have the whole village dance in its lace, which stuns the spider.[[ Persuade {mistress} to call the dance for an agreed hour. Be in {heart} at that hour, and test Strength to kill the spider. On a Miss, she bites off {bride}'s hand as she dies.]]"
          answer: "Have the whole village dance in its lace, which stuns her."
          favors:
            mistress: "Calls the dance, if pledged 20 coins for schoolroom windows."
          clues:
            - {at: carter, text: "At {carter.his} wedding, guests defied custom and danced in lace. Something far off screamed throughout."}
            - {at: mistress, text: "A by-law as old as the silk forbids dancing in lace.[[ {Mistress.he} alone may lift it.]]"}
            - {at: bride, text: "When a gale shook all the washing lines, the spider fell and lay clenched[[ for an hour]]."}
            - {at: site, rooms: [hall, cavern, pit], see: "The village's **fiddles** hang here, crushed.", text: "The spider has stolen every one, and the dancing shoes. She dreads a dance."}
          ending:
            - name: "The Last Reel"
              unless: {twist: [eggs, awake]}
              text: "While they dance, the spider is killed and {bride} cut down.[[ {Culprit} is left to the bereaved.]]"
              price: "The oldest dancers die of it[[, and the village loses its living]]."
            - name: "The Last Reel"
              if: {twist: eggs}
              text: "While they dance, the spider is killed and {bride} cut down.[[ {Culprit} is left to the bereaved.]]"
              price: "Every piece of lace hatches, on the dancers.[[ Boiling it first saves them, but not the customers.]]"
            - name: "The Last Reel"
              if: {twist: awake}
              text: "While they dance, the spider is killed and {bride} cut down.[[ {Culprit} is left to the bereaved.]]"
              price: "The eaten stay awake in the lace."
        - id: own-leg
          story: "To end it, throw a lace veil over the spider, who then attacks herself.[[ She shakes off anything smaller. Persuade {dealer} to give up the royal wedding veil. In {heart}, test Agility to throw it. On a Miss, it covers the thrower too, who takes 4 Harm before crawling out.]]"
          answer: "Throw {dealer}'s royal veil over the spider, and she attacks herself."
          favors:
            dealer: "Gives up the royal veil, kept under {dealer.his} mattress, if the Rogues sign a confession that they stole it."
          clues:
            - {at: healer, text: "A dog brought home a giant spider's leg, snagged with lace.[[ She had chewed it off herself.]]", topics: [harm to animals]}
            - {at: bride, text: "A scrap of lace fell on the spider. She bit herself until it dropped off.[[ A veil would have stayed on.]]"}
            - {at: dealer, text: "Never lay lace on whoever spun it, says the trade.[[ {Dealer} has a royal veil, all but finished.]]"}
            - {at: site, rooms: [crypt, grave, pit], see: "A male spider's **husk** lies knotted up.", text: "A sheet of lace covers his back. He has bitten himself to death through it."}
          ending:
            - name: "From the Outside In"
              unless: {twist: [eggs, awake]}
              text: "The spider eats herself, leg by leg. {Bride} is cut down alive.[[ {Culprit} is left to the bereaved.]]"
              price: "The Rogues are wanted for stealing the queen's veil[[, and the village loses its living]]."
            - name: "From the Outside In"
              if: {twist: awake}
              text: "The spider eats herself, leg by leg. {Bride} is cut down alive.[[ {Culprit} is left to the bereaved.]]"
              price: "The eaten, awake in the veil, feel every bite.[[ The Rogues are wanted for stealing it.]]"
            - name: "From the Outside In"
              if: {twist: eggs}
              text: "The spider eats herself, leg by leg. {Bride} is cut down alive.[[ {Culprit} is left to the bereaved.]]"
              price: "Every piece of lace in the kingdom hatches."
        - id: first-pin
          story: "To end it, draw the web's first pin. Web, lace and spider all unravel.[[ Only {mistress} can tell which pin it is, so persuade {mistress.him} to come to {heart}. Test Strength to draw it. On a Miss, the spider kills {mistress} before it comes free.]]"
          answer: "Bring {mistress} to find the web's first pin, and draw it."
          favors:
            mistress: "Comes to find the first pin, if pledged 20 coins for schoolroom windows."
          clues:
            - {at: mistress, text: "Draw the first pin, and any lace comes undone. {Mistress.he} can find it by touch."}
            - {at: road, text: "Children skip to a rhyme: *Brass pin, pull it thin, wind the old gray lady in.*"}
            - {at: bride, text: "The spider checks one pin hourly. When it slipped, her own legs began to unravel."}
            - {at: heart, see: "Hundreds of **brass pins** hold the web.", text: "It is all one thread, starting at some pin and ending in the spider."}
          ending:
            - name: "One Bobbin"
              topics: [harm to children]
              unless: {twist: [eggs, awake]}
              text: "Web, lace and spider run onto one bobbin. {Bride} drops free.[[ {Culprit} is left to the bereaved.]]"
              price: "The children go back to linen, and blindness."
            - name: "One Bobbin"
              if: {twist: eggs}
              text: "Web, lace and spider run onto one bobbin. {Bride} drops free.[[ {Culprit} is left to the bereaved.]]"
              price: "The bobbin is all eggs, and already stirring."
            - name: "One Bobbin"
              if: {twist: awake}
              text: "Web, lace and spider run onto one bobbin. {Bride} drops free.[[ {Culprit} is left to the bereaved.]]"
              price: "The eaten are awake on it, wound tight."
      where-clues:
        - {at: carter, text: "{Carter.he} saved a yard of the thread that took {bride.him}. It is gummed with {trace}."}
        - {at: mistress, text: "With a taut thread between {mistress.his} teeth, {mistress.he} hears {sound} at the far end."}
        - {at: dealer, text: "Every new hank has to be washed clean of {trace}."}
        - {at: healer, text: "A patient who slept in lace raved of hanging upside down, looking at {sight}."}
        - {at: road, text: "The lace on a wayside cross has changed its pattern. It now shows {sight}."}
      hook:
        - "**{carter.full}** stops the Rogues in the road[[, {carter.his} hands wrapped in rags]]. \"Someone gave my {bride:wife} {a token}. It pulled {bride.him} out the window.[[ I had hold of {bride.him}.]]\""
        - "[[A {carter:man} is cutting down every washing line in {town}. ]]**{carter.full}** turns, knife out. \"Wear none of it. My {bride:wife} got {a token}, and something reeled {bride.him} in.\""
      deadline:
        - "The Lacemakers' Feast, in two days, when everyone wears it."
        - "New thread is promised for the Feast, two days off."
      withheld:
        - "{Carter.he} heard the giver on the stairs, and went back to sleep."
        - "{Carter.he} offered the thread a neighbor's name, to make it stop."
      actions:
        Rescue:
          task: ["Cut {bride} down and bring {bride.him} home.", "Reach {bride} while there is enough of {bride.him} to save."]
          thing:
            - {see: "A lace **curtain** is looped back overhead.", text: "It drops across this exit when {bride} is freed.[[ It is too gummy to cut. The only way out is then {back}.]]"}
          ending:
            - name: "Carried Home"
              unless: {twist: [stand-in]}
              text: "Cut down (three rounds) and stripped of lace, {bride} gets home alive."
              price: "The spider takes two in {bride.his} place[[, and {culprit} chooses them]]."
            - name: "Carried Home"
              if: {twist: stand-in}
              text: "Cut down (three rounds) and stripped of lace, {bride} gets home alive."
              price: "The spider takes {sister} that night."
        Track:
          task: ["Follow the thread that took {bride}, and mark the way for the village."]
          thing:
            - {see: "Two **threads** part here, both trembling.", text: "The thread toward {onward} carries {bride}'s pulse.[[ The other runs toward {astray}. Touching that one fetches the spider.]]"}
          ending:
            - name: "Shown the Way"
              unless: {twist: [stand-in]}
              text: "The villagers come with torches, hold the spider off, and free {bride}."
              price: "Half burn their lace. The rest draw lots[[, with {culprit} holding the hat]]."
            - name: "Shown the Way"
              if: {twist: stand-in}
              text: "The villagers come with torches, hold the spider off, and free {bride}."
              price: "The spider takes {sister} that night."
        Steal:
          task: ["Bring {bride} home, and take away the reel that dragged {bride.him} off."]
          gate: "silk trapdoor"
          thing:
            - {see: "Silver **scissors** hang from a dead woman's belt.", text: "Nothing else will cut a way into {heart}.[[ Lifting them safely takes a slow minute. Snatching them fetches the spider.]]"}
          ending:
            - name: "The Great Bobbin"
              text: "Decoy the spider, cut {bride} down, and roll the great bobbin away.[[ It takes two Rogues. Without it, the spider can reel in nobody.]]"
              price: "By winter, she hunts {town} on foot."
      motivations:
        out of desperation: "{pay} coins[[, saved toward a cradle]]."
        out of revenge or punishment: "{pay} coins from the bereaved families[[, doubled for the name of the giver]]."
        for monetary reward: "{Carter.his} {bride:wife}'s last finished yard, worth {pay} coins[[ to anyone willing to carry it]]."
      aid:
        - "{Carter} lends a clockwork roasting jack, to shake lace. It fools the spider for three rounds, once."
        - "{Carter} will wear lace and run, once, wherever and whenever the Rogues say."
      opposition:
        - "{Culprit} has an inch of lace sewn inside one Rogue's coat. Only a search finds it."
        - "{Culprit} tells the lacemakers that the Rogues have come to steal patterns. No door opens before dark."
      settlement:
        - {unless: {twist: eggs}, text: "Bobbins click in every doorway. The inn sign is {a token}. Nobody has seen a fly in years."}
        - {unless: {twist: eggs}, text: "The shutters are nailed from inside. At one window {a token} stirs, though there is no wind."}
        - {if: {twist: eggs}, text: "Bobbins click in every doorway. Hold {a token} to the light, and each knot shows a dark speck, with eight legs folded."}
      rumors:
        true:
          - "Fresh thread always comes a few days after someone goes."
          - "My bedridden aunt got a gift. She can't move, so nothing came."
          - "A cat got tangled in a cuff, and went over the church roof."
          - "A duchess who wears our lace says it breathes."
          - "There's not a spinning wheel in the parish."
        false:
          - "The thread comes from nuns, over the border."
          - "If you feel it pull, run."
          - "{Carter} killed {carter.his} {bride:wife}, and the others to cover it."
          - "Lace dipped in holy water is safe."
      waypoints:
        - name: "The Heel Marks"
          place: Trail
          text: "Two **furrows** run straight through thorns. Following saves an hour, for 1 Harm.[[ Every sapling has been clutched bare.]]"
        - name: "The Bleaching Green"
          place: Fields
          text: "An acre of **lace** lies drying. Go around (lose an hour), or alert the spider[[: she acts first when met]]."
        - name: "The Peddler"
          place: Woods
          text: "A **peddler** hugs a tree, a stolen gift hauling at him. Freeing him costs 1 Harm.[[ He pays 6 coins.]]"
        - name: "The Christening Party"
          topics: [harm to children]
          place: Chapel
          text: "A gift meant for its mother lifts a **baby**. Its rescuer takes 2 Harm[[ cutting the thread, or loses an hour holding it still]]."
      hearts:
        - name: "The Pillow"
          look: "A mound of moss, barn-high, pinned with bones. People are worked into the pattern."
          things:
            - see: "**{Foe}** crouches over a great bobbin, finishing {a token}."
              text: "Each foot rests on a different thread. Cutting {bride} down takes three rounds."
              test: {skill: stealth, to: "reach the spider or {bride}", success: "cross between the threads, unfelt.", complication: "that, but stuck for a round.", miss: "she drops; 2 Harm."}
          table:
            name: "Each round, along the threads"
            rows:
              - "Someone in {town} rocks a cradle. The spider loses a round, listening."
              - "A figure in the pattern struggles, and draws her next attack."
              - "{Bride} coughs. The spider reaches {bride.him} in two rounds."
              - "She plucks a thread, and a Rogue's arm lifts: disadvantage next test."
        - name: "The Winding Place"
          look: "Threads come in from every horizon to one great bobbin. Wrapped shapes hang around it."
          things:
            - see: "**{Foe}** turns the bobbin, inch by inch."
              text: "She is reeling in her old lines.[[ Cutting {bride} down takes three rounds.]]"
              test: {skill: strength, to: "jam the bobbin", success: "the bobbin jams, and she spends three rounds freeing it.", complication: "that, but she attacks next round.", miss: "a hand is wound in; 2 Harm."}
          table:
            name: "Each round, she winds in"
            rows:
              - "A nightshirt, buttoned, empty."
              - "A live goat, kicking. She is busy for two rounds."
              - "A bedpost, with a hand still holding it."
              - "{Carter}, making no effort to resist."
      spaces:
        - name: "The Wardrobe"
          room: Gallery
          detail: Remains
          topics: [body horror]
          look: "Human skins hang in a row, each pricked all over with a lace pattern."
          things:
            - see: "The newest **skin** still has its hair."
              text: "The pricking is a plan of the web."
              test: {skill: investigation, to: "read it", success: "a slack way to {heart}; advantage on Stealth there.", complication: "that, but take a Fear Token.", miss: "it slides down over you; Suffer Fate."}
        - name: "The Paying Stone"
          room: Shrine
          detail: Stained
          look: "A slab, hollowed by a century of corpses. The recent stains have splashed."
          things:
            - see: "A **bell pull** of gray silk dangles."
              text: "One tug means *payment*. The spider comes, and expects some."
              test: {skill: lore, to: "recall the old signals", success: "three tugs mean *tomorrow*; the clock's next event comes a day later.", complication: "that, but she attacks the ringer first.", miss: "she comes now."}
        - name: "The Still Man"
          room: Corridor
          detail: Figure
          look: "A tinker stands in mid-stride, cobwebbed, stolen lace at his throat. His eyes follow you."
          things:
            - see: "Rain has kept the **tinker** alive for five days."
              text: "If he moves, the spider comes. His knees are going."
              test: {skill: focus, to: "unfasten his lace", success: "freed, he gives you the lace and 5 coins.", complication: "it comes off, stuck to you.", miss: "he falls, and is snatched away."}
        - name: "The Cradles"
          room: Poor Chamber
          detail: Uncanny
          look: "Egg sacs lie tucked into stolen cradles. Threads from the village rock them."
          things:
            - see: "One **sac** is small enough to carry."
              text: "The spider spares its holder for three rounds."
              test: {skill: creature mind, to: "lift it", success: "it stays quiet all night.", complication: "it will hatch in an hour.", miss: "it bursts up your sleeve; 2 Harm."}
        - name: "The Drop"
          room: Pit
          detail: Shrouded
          look: "A vast lace tablecloth is stretched over a hole full of shoes."
          things:
            - see: "A **lantern** lies in the middle, full of oil."
              text: "Thrown burning, it clears one Space of silk."
              test: {skill: exploration, to: "find footing across", success: "fetched, treading only on the roses.", complication: "fetched, but the spider comes.", miss: "through; 2 Harm."}
        - name: "The Cast Skin"
          room: Cavern
          detail: Dusty
          look: "Last year's spider stands here, split down the back and clear as horn."
          things:
            - see: "Two people could crouch inside the **molt**."
              text: "The spider ignores anyone inside who keeps silent."
              test: {skill: crafting, to: "rig it as a disguise", success: "rigged with sticks, it walks.", complication: "it walks for one Space.", miss: "it is full of young; Suffer Fate."}
        - name: "The Shoe Heap"
          room: Storeroom
          detail: Mementos
          look: "Whatever the spider cannot digest is sorted into heaps: buckles, teeth, left shoes."
          things:
            - see: "One **shoe** is still warm."
              text: "It is {bride}'s. {Bride.he} dropped things on purpose."
              test: {skill: investigation, to: "search the heaps", success: "{bride.his} flask of oil, which frees one person from silk at once.", complication: "that, but the heap slides; roll Ud.", miss: "spiderlings; 2 Harm."}
        - name: "The Sampler"
          room: Gallery
          detail: Tapestry
          look: "Sheets of lace hang in ranks, from crude nets to portraits that almost breathe."
          things:
            - see: "The oldest **sheet** shows a woman teaching a spider."
              text: "The woman is tapping a signal on a thread."
              test: {skill: lore, to: "recognize the signal", success: "it means *rest*; tapped, it stops her for three rounds, once.", complication: "that, for one round.", miss: "you tap *dinner*; Suffer Fate."}
        - name: "The Warp"
          room: Passage
          detail: Trapped
          look: "Hundreds of threads cross at every height, humming with the village's footsteps."
          things:
            - see: "One **strand** hangs slack."
              text: "Its wearer is dead, so the spider ignores it."
              test: {skill: exploration, to: "follow it through", success: "unfelt; surprise her at the next meeting.", complication: "through, but leave your pack.", miss: "the threads slice; 2 Harm."}
      signs:
        - {see: "A **stag** hangs in a perfect lace stocking.", text: "It is peeled to the shoulders, and breathing.", topics: [harm to animals]}
        - {see: "A **horseshoe** lies sliced in two.", text: "A taut thread crosses here at shin height. Runners take 2 Harm."}
        - {see: "A **scorch** marks where someone dropped a torch.", text: "The spider's tracks swing wide of it. Brandished fire holds her off one round."}
        - {see: "A **rag doll** in lace has been bitten through.", text: "The wind had been swinging it, so the spider struck. A motionless hare sits untouched."}
      threats:
        - id: spinner
          creature: Giant Flay Spider
          pronouns: she
          called: ["the Old Lacemaker", "Mother Bobbin"]
          look:
            - "Bark-brown, wide as a hay wagon, her eyes gone white.[[ Her front feet are worn small and clever, and never stop working.]]"
          wants: ["To finish her pattern. It has room for two hundred figures."]
          tactics: ["She pins one Rogue, and hauls them aloft. Then she waits for the others to come running."]
          weakness: ["She spends a round mending any lace that is torn.[[ This works once for each Rogue.]]"]
        - id: aunt
          creature: Giant Flay Spider
          pronouns: she
          called: ["the White Aunt", "the Godmother"]
          look:
            - "A horse-sized spider, reared up and hooded to pass for a woman.[[ She thrums threads to mimic those she has eaten.]]"
          wants: ["To be wearing enough people to come to church."]
          tactics: ["She calls for help from the dark, in a dead victim's voice. She seizes whoever comes."]
          weakness: ["If her hood is torn off, she hides for three rounds.[[ Test Agility to reach it.]]"]
      fates:
        waste:
          - "Silk has smothered the lantern wicks. Decrease Ud."
          - "The bread is hollow, and something runs out. Decrease Ud."
        complication:
          - "A Rogue is suddenly wearing {a token}.[[ Unpicking it takes three rounds.]]"
          - "A thread catches an ankle. Keep still a minute, or she comes."
        loss:
          - "A weapon is drawn softly from its sheath, and upward."
          - "A pack is whisked away[[, and comes down later, peeled]]."
        danger:
          - "{Bride} screams once. {Bride.he} has lost a foot."
          - "The last in line is hoisted. Test Agility, or 2 Harm."
        adversary:
          - "Her daughters drop, d4 of them, dog-sized (Rank {minion-rank})."
          - "A dead lacemaker (Rank {minion-rank}) walks in on threads[[, shears working]]."
        fear:
          - "Something measures your neck, gently, from behind. Take a Fear Token."
          - "Your own face is begun in the lace. Take a Fear Token."
      treasure:
        - "A silk shift that turns blades (Armor 1), with {a token} to match. Both count as lace."
        - "The victims' rings, knotted in {a token}: {3d6+15} coins, or their families' thanks."
      relics:
        - see: "A **bone bobbin**, spangled with milk teeth, turns slowly."
          powers:
            Trail: "Tie its thread to anyone, and it points to them. They feel you too."
            Gather: "It reels in any small loose object in sight, slicing you for 1 Harm."
        - see: "A **thimble** stands upright, full of dew."
          powers:
            Stifle: "Its wearer has advantage on Stealth in any web. That hand feels nothing."
            Prick: "Tap someone with it, and both of you freeze for a round."
        - see: "A lacemaker's **water globe** holds a point of light."
          powers:
            Illumine: "It turns one candle into daylight, showing every thread. You are dazzled for a round."
            Peer: "Look through it to see anyone wearing lace. Their lace tightens: 1 Harm."
      milestones:
        - "Bring {bride} out alive."
        - "Name the giver of the lace."
        - "Keep still while the spider walks over you."
        - "Tell {town} what its thread is."
        - "Take lace off someone in time."
      handouts:
        - title: "A Lace School Tell"
          form: verse
          lines:
            - "Nineteen pins and a yard to go,"
            - "Who's at the window, stepping slow?"
            - "Eighteen pins, and she's on the sill."
            - "Down with your bobbins, girls. Sit still."
        - title: "Pinned to the Gift"
          form: letter
          lines:
            - "This is yours. You have been thought of for some time."
            - "Wear it to bed. There is a loose thread, which you are not to cut."
            - "A Well-Wisher"
        - title: "Thread Received at the School"
          form: ledger
          lines:
            - "Lady Day | one hank, coarse, gray"
            - "Whitsun | one hank, strong, reddish"
            - "Lammas | half a hank, very soft"
            - "The Feast | one hank, expected"
