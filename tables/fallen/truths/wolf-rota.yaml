# A parish shares its wolf curse by the month. Someone drew the lot and stayed home.

truths-livestock-mutilated:
  kind: truth
  add:
    - id: wolf-rota
      about: A parish takes turns at being the wolf, and one woman's relief never came
      tone: grim
      topics: [harm to animals]
      weathers: [snow, clear, cloud, mist]
      wheres: [small hut, mountain pass, abandoned farm]
      natures: [lair, quarry, woods]
      themes:
        Ancient: "Past wolves have scratched advice everywhere. Reading it gives advantage on one test in each Space."
        Desolate: "Nothing else warm is left here. After any rest, the wolf knows where the Rogues are."
        Sacred: "No blow may be struck here before a greeting. The wolf still keeps this custom."
      motifs:
        Phase: "The moon shows full in any water that the wolf has passed within the hour."
        Fidelity: "A stray sheepdog trails the Rogues. He wags his tail when the wolf is one Space away."
        Groan: "Before she hunts, a woman's voice calls, \"Go indoors.\" There is a minute's grace."
      tokens:
        - name: "wolfskin belt"
        - name: "wolfskin mitten"
        - name: "gray hood"
      words:
        since: ["two hundred years", "nine generations", "three centuries"]
        dog: ["Moss", "Tarn", "Button"]
      titles:
        - "The Long *Month* of {holder.full}"
        - "*Turn* About at {town}"
        - "*Relief* for {holder.full}"
        - "What {town} *Owes*"
        - "{holder.full} Is *Overdue*"
        - {text: "The Third *Moon* over {town}", if: {motif: phase}}
        - {text: "The *Dog* of {holder.full}", if: {motif: fidelity}}
        - {text: "Go *Indoors*, {town}", if: {motif: groan}}
      subtitles:
        - "Concerning the least of the parish offices"
        - "A burden, and the manner of carrying it"
      pitch:
        - "{town} has always lost one sheep a month, and never complained. Now it is cattle, horses, whole folds.[[ The people will not set a trap. They look ashamed.]]"
        - "Something is tearing the herds of {town} apart, and shutting the gates behind it.[[ Nobody there will call it a beast.]] Last night it stood an hour outside the school."
      story:
        - "For {since} {town} has shared a werewolf curse, a month each, by secret lot. Kept three months, it wants people. Whoever should have relieved **{holder.full}** never came.[[ Nobody else was told her hiding place. Now she dares not hand it on.]]"
        - "In {town} the werewolf is a parish office, passed on monthly before it can want people. Whoever drew the latest secret lot stayed home. **{holder.full}** is ending her third month[[, at a retreat known only to the shirker, and is past letting go]]."
      rule:
        - "The curse passes only as a gift[[, with {a token}]]. The wolf spares[[, until moonset,]] anyone who gives her something they treasure."
      questions:
        where: "Where has the wolf hidden?"
        who: "Who drew the lot and stayed home?"
        how: "How will she give it up?"
      clock:
        - time: "First moonrise"
          text:
            - "The wolf kills the plow team[[, and tries the farmhouse latch]]."
            - "The wolf carries off a scarecrow[[, and eats its face]]."
        - time: "Second moonrise"
          text:
            - "{Elder} walks out to relieve her, and loses an arm."
            - "The young men melt the church plate for bullets."
        - time: "Full moon"
          text:
            - "The wolf comes down to {town}[[, where she knows every child's bed]]."
      cast:
        - id: elder
          trades: {Farmer: "oldest shepherd", Pilgrim: "old bell ringer"}
          manners:
            Somber: "Tells strangers nothing until they have accepted bread and salt."
            Loyal: "Says \"our neighbor,\" never \"the beast.\" Do the same."
            Disfigured: "Scarred by eleven turns. Will explain any scar, if asked gently."
          wants:
            Protect a community: "The custom kept[[, and nobody killed for it]]."
            Repay a debt: "To keep a promise to {holder}[[: that someone would come]]."
          secret:
            - "{Elder.he} misses being the wolf[[, and is afraid of how much]]."
            - "{Elder.he} once kept it five weeks[[, and remembers how a child smelled]]."
          ties:
            - {to: holder, label: "gave it to", text: "Handed {holder} the curse, saying, \"Only a month.\""}
            - {to: warden, label: "raised", text: "Raised {warden}, and no longer understands {warden.him}."}
          lines:
            - "Other places have a monster. We have a turn."
            - "You'd carry a neighbor's coffin. It's no more than that."
        - id: warden
          trades: {Philosopher: "spectacled churchwarden", Noble: "spectacled squire"}
          manners:
            Diligent: "Has every loss written down. Yields to a better argument."
            Haughty: "College bred, and mortified by this place. Treat it as civilized."
            Grieving: "Lost a father to the office. Ask about him."
          wants:
            Destroy an evil: "No child here ever to draw the lot."
            Chronicle events: "Every holder's name honored[[ on the church wall]]."
          secret:
            - "{Warden.he} has written to a wolf hunter[[, and not yet sent the letter]]."
            - "{Warden.he} has never drawn the lot[[, and is ashamed of the luck]]."
          ties:
            - {to: holder, label: "taught by", text: "Learned {warden.his} letters on {holder}'s knee."}
            - {to: grazier, label: "distrusts", text: "Disputes every claim that {grazier} makes on the parish."}
          lines:
            - "Because it is old, they suppose that it is right."
            - "We draw beans in the dark. Whoever gets the black one goes."
        - id: weaver
          pronouns: she
          trades: {Tradesperson: "blue-handed weaver", Farmer: "blue-handed woad grower"}
          manners:
            Timid: "Stays behind her work, in a big shawl. Talks to one visitor only."
            Caring: "Nurses the mauled animals. Hold one for her."
            Brave: "Meets every eye. Answers a plain question if nobody else hears."
          wants:
            Protect a community: "Everyone alive until spring."
            Repay a debt: "To get food and blankets to {holder}."
          secret:
            - "She leaves her own lambs out for the wolf[[, and reports them lost]]."
            - "She met the wolf last week, and ran[[ while it was saying please]]."
          ties:
            - {to: holder, label: "nursed by", text: "{Holder} sat with her through three stillbirths."}
            - {to: grazier, label: "rents from", text: "Is a year behind with {grazier}'s rent."}
          lines:
            - "It isn't the teeth. It's how lonely you are, up there."
            - "She only took a little bag."
        - id: grazier
          trades: {Farmer: "red-bearded grazier", Tradesperson: "red-bearded stock dealer"}
          pronouns: he
          manners:
            Greedy: "Prices everything. Ask his advice on a purchase."
            Strong: "Buries the neighbors' cattle unasked. Pick up a spade."
            Dangerous: "Carries a gun to church. Respects whoever tells him to stop."
          wants:
            Obtain power: "The high pastures, all in one hand."
            Seek revenge: "Payment for his mare[[, in hide if need be]]."
          secret:
            - "He has shot her once already[[, and heard her apologize]]."
            - "He married in, and was told only afterward[[. He has never forgiven it]]."
          ties:
            - {to: elder, label: "defies", text: "Has told {elder} that the old ways die with {elder.him}."}
            - {to: warden, label: "presses", text: "Calls on {warden} daily to demand a hunt."}
          lines:
            - "I was fond of her too. I was fond of the mare."
            - "Somebody always pays. I like to know who."
        - id: holder
          pronouns: she
          at: heart
          trades: {Philosopher: "schoolmistress", Mystic: "dame school teacher"}
          manners:
            Caring: "Asks after each pupil, and drools. Remind her of their lessons."
            Diligent: "Recites the alphabet to stay herself. Prompt her when she sticks."
          wants:
            Protect a community: "To be stopped before the full moon."
            Seek the truth: "To know why nobody came."
          secret:
            - "She has chosen who will be first[[, and thinks about it all day]]."
          ties:
            - {to: elder, label: "trusts", text: "Left her old dog {dog} with {elder}, for a month."}
          lines:
            - "I had the kettle on. I thought they were only late."
            - "Stand downwind, please. I should like to attend to you."
      culprits:
        - id: warden
          story: "**{warden.full}** drew the lot, and stayed home so that {holder} must be beheaded.[[ That ends the curse forever, and the parish will never consent until she takes one of its own.]]"
          secret: "{Warden.he} is letting {holder} ripen for the axe[[, and has not slept since]]."
          accused: "Admits it, and asks how many more centuries the Rogues would recommend."
          clues:
            - {at: grazier, text: "{Warden} ordered a silvered axe the morning after the draw, before any beast was harmed."}
            - {at: weaver, text: "On relief day someone sat at the parish boundary until dark, polishing a pair of spectacles."}
            - {at: holder, text: "Instead of relief came a note: *It ends with you.* She taught that hand[[, and saw it off to college]]."}
            - {at: site, rooms: [gallery, library, passage], see: "Someone has built a watcher's **blind**.", text: "Inside are the losing lot, a spectacle case, and notes on her decline[[, blistered with tears]]."}
        - id: weaver
          story: "**{weaver.full}** drew the lot, and stayed home because she is with child.[[ She has buried three, and the change would kill this one. She dares not tempt fate by saying so.]]"
          secret: "She drew the lot. She is five months gone[[, and it kicks]]."
          accused: "Puts a Rogue's hand on her belly. Then fetches her boots."
          clues:
            - {at: elder, text: "The black bean, the losing lot, came back to {elder.him} in blue-fingermarked paper."}
            - {at: warden, text: "{Weaver} fainted at the draw. She has avoided church since[[, and let out her dresses]]."}
            - {at: road, text: "Halfway up, someone was sick, and turned back. The stile has a blue handprint."}
            - {at: site, rooms: [pantry, storeroom, shrine], see: "A **basket** has been thrown here from a distance.", text: "Blue-thumbed loaves, and a note: *It was my turn. Only wait until March.*"}
        - id: grazier
          story: "**{grazier.full}** drew the lot, and stayed home for profit.[[ He is buying ruined neighbors' land. He meant to go up a month late, and then lost his nerve.]]"
          secret: "He drew the lot[[, and has gained four farms by it]]."
          accused: "Offers the farms back. Will do anything except go up."
          clues:
            - {at: warden, text: "{Grazier} sent his best herd out of the valley the morning after the draw."}
            - {at: weaver, text: "A red-bearded man offered her cousin ten coins to take a turn for a friend."}
            - {at: elder, text: "At the draw, held in darkness, someone gasped, and a beard brushed past."}
            - {at: site, rooms: [pit, well, pool], see: "A dropped **pouch** lies among running bootprints.", text: "It holds the losing lot, and deeds to four farms, made out to {grazier.surname}."}
      twists:
        - id: canker
          story: "{Holder} has a cancer that only the wolf holds back. Relieved, she dies within weeks.[[ She has told nobody.]]"
          evidence: {see: "A **surgeon's letter** is folded very small.", text: "It gives {holder} until last month. She has added, *No pain since the wolf.*"}
          ending:
            - name: "One Week in Four"
              text: "The parish hands it back to her monthly, and she lives[[ for years]]."
              price: "The wolf remembers her[[, and someone must always sit by with silver]]."
        - id: watchdog
          story: "The parish wolf keeps a Trezlya, a ravenous corpse, shut in the hills.[[ End the curse, or weaken it, and that comes down.]]"
          evidence: {see: "A **boulder** is clawed on both sides.", text: "Every holder for {since} has rolled it back. Something dead is pushing from beneath."}
          ending:
            - name: "The Last Duty"
              text: "Let her keep it one more night, to kill the Trezlya.[[ No one-month wolf could.]]"
              price: "She wins, hungry, with the Rogues nearest."
        - id: peddler
          story: "{Holder} has already killed a peddler, and wishes to hang for it.[[ By custom, the wolf's deeds belong to the whole parish.]]"
          evidence: {see: "A neat **grave** has a peddler's pack for headstone.", text: "Her slate says, *I did this, not the office.* The pack holds a daughter's letters."}
          ending:
            - name: "We Did It"
              text: "All {town} confesses to the peddler's daughter.[[ No court can hang them all.]]"
              price: "The secret is out[[, and hunters come every winter]]."
      solutions:
        - id: shares
          story: "To end it, cut the {token} in thirty, and bring thirty neighbors to accept.[[ She knows that it has grown too heavy for one.]]"
          answer: "Divide it among thirty neighbors, who all accept together."
          clues:
            - {at: elder, text: "In the plague year it grew too heavy. Thirty went up together, with shears."}
            - {at: weaver, text: "She has mended the {token}. It is thirty old pieces, sewn together[[, each with a name]]."}
            - {at: holder, text: "\"No one person could bear it now. A day of it, perhaps.\""}
            - {at: site, rooms: [shrine, gallery, hall], see: "An old **carving** shows a crowd around one wolf.", text: "Thirty people each hold a scrap. Each has one pointed ear."}
          ending:
            - name: "A Day Each"
              text: "Thirty voices accept, and walk her home[[ in a borrowed coat]]."
              price: "Only twenty-nine came. A Rogue makes up the number."
        - id: pardon
          story: "To end it, each owner must tell her that the dead beasts were gifts.[[ Shame makes her cling to it. They are ruined, and must mean it.]]"
          answer: "Have the owners tell her that what she killed was given."
          clues:
            - {at: elder, text: "At every handover, the sheep's owner says, \"It was given.\" Nobody can let go before that."}
            - {at: warden, text: "One farmer shouted at the hills that she was welcome to his cow. Weeping answered[[, in a human voice]]."}
            - {at: road, text: "The parish sheepfold has words over its gate: *Call it given, and the wolf lets go.*"}
            - {at: site, rooms: [library, poor chamber, crypt], see: "**Cowbells** hang in a row, each labeled *Stolen*.", text: "One is relabeled *Given, he says.* The claw marks below it shrink to fingernails."}
          ending:
            - name: "It Was Given"
              text: "They say it, beast by beast. She holds out the {token}."
              price: "Nobody can claim a penny now[[, and a Rogue is standing nearest]]."
        - id: old-dog
          story: "To end it, bring her old dog {dog} to accept it.[[ She will burden no person now. He takes anything from her hand, and could never want people.]]"
          answer: "Have her give it to her old dog, {dog}."
          clues:
            - {at: elder, text: "Her dog {dog} takes anything from her hand[[, even physic]], and howls to go to her."}
            - {at: warden, text: "The old charter says *any soul that loves the giver* may accept. It never says *person*."}
            - {at: grazier, text: "His wife's grandmother had a collie that held the office a whole year, and hurt nobody."}
            - {at: site, rooms: [crypt, grave, shrine], see: "One **headstone** among the old holders' is very small.", text: "*Fly, a sheepdog, who took it when no Christian could, and stayed gentle.*"}
          ending:
            - name: "Good Dog"
              text: "{Dog} takes it, wagging, and grows huge[[. He guards the hills thereafter]]."
              price: "He can never come indoors again[[, and does not understand]]."
      where-clues:
        - {at: elder, text: "[[Holders choose among many old retreats. ]]One night she came to {elder.his} door, and left {trace} on the step."}
        - {at: warden, text: "She still sends down corrected copybooks. The last was smeared with {trace}."}
        - {at: weaver, text: "{Holder} once said that, if it came to it, she would die looking at {sight}."}
        - {at: grazier, text: "He trailed her by night until he heard {sound}, and his hounds lay down."}
        - {at: road, text: "Huge paw prints dwindle into bare feet. Both have tracked {trace} down from the hills."}
      hook:
        - "**{elder.full}** is burying a horse[[, and asks the Rogues to help]]. \"A neighbor did this. She's not to be killed.[[ She wears {a token}; you'll know her by that.]]\""
        - "**{elder.full}** gives the Rogues supper first. \"We take turns at being the wolf. One of us is overdue.[[ I put the {token} on her myself.]]\""
      deadline:
        - "The full moon, three nights off."
        - "At the third moonrise, the parish votes to hunt."
      withheld:
        - "Whoever reaches her may be asked to take the next turn."
        - "{Elder.he} carries a silver knife[[, and promised her to use it]]."
      actions:
        Capture:
          task: ["Bring {holder} down alive, and bound."]
          thing:
            - {see: "Silvered **chains** lie here, padded with lambswool.", text: "She cannot work the lock herself. Asked, she holds still for one round."}
          ending:
            - name: "The Tithe Barn"
              text: "Chained in the barn, she harms nobody.[[ Neighbors read to her in turns.]]"
              price: "By spring she has no words left."
        Track:
          task: ["Find where {holder} has gone, and tell her that she is not forgotten."]
          thing:
            - {see: "Two **trails** leave here, one of paws, one barefoot.", text: "The paws go to {onward}. She laid the other, to {astray}, to save searchers."}
          ending:
            - name: "Over the Tops"
              text: "Found and thanked, she agrees to go beyond all houses."
              price: "There are houses everywhere.[[ Word comes in autumn.]]"
        Punish:
          task: ["Learn who shirked their turn, and bring them to face {holder}."]
          thing:
            - {see: "The parish **oath stone** has a hand-shaped hollow.", text: "Name the shirker here, with one proof, and they must come by moonrise."}
          ending:
            - name: "The Turn Served"
              text: "Facing {culprit}, she is angry enough to give it, all three months."
              price: "{Culprit} must be chained for life[[, and she regrets it daily]]."
              unless: {culprit: weaver}
            - name: "Until March"
              text: "Seeing {weaver}'s belly, {holder} offers to keep it until the birth."
              price: "She does, in chains[[, and there is nobody left inside to thank]]."
              if: {culprit: weaver}
      motivations:
        in service to duty: "{pay} coins from the parish box[[, and a neighbor's rights here for life]]."
        to find a cure: "{pay} coins[[, and all that the parish has learned about living with curses]]."
        out of desperation: "{pay} coins, in pennies[[. Every house but one has given]]."
      aid:
        - "{Elder} gives a dead spouse's ring to be used as a gift. It protects one Rogue."
        - "{Elder} teaches the holders' greeting. The first time she hears it, she answers in words."
      opposition:
        - "{Culprit} tells the herdsmen that the Rogues are bounty hunters. Six (Rank 4) bar the path."
        - {text: "{Culprit} has the Rogues' boots greased with mutton fat. The wolf always scents them first.", unless: {culprit: weaver}}
      settlement:
        - "Stone houses with no locks. Everyone over twenty has the same scars, and is gentle with everyone else."
        - "The school is shut. A place is laid for somebody at every table, and no one looks at a neighbor."
      rumors:
        true:
          - "First month sheep, second month cattle. There's never been a third."
          - "A boy gave it his only knife, and it walked him home."
          - "No new lot can be drawn until the last is honored."
          - "It left a coin on my dead cow."
          - "It has started killing things that wear clothes. Blanketed horses, first."
        false:
          - "A bite passes it on."
          - "Wolfsbane over the door keeps it off."
          - "She's dead, and this is some foreign wolf."
          - "Throw it any old trinket and you're safe."
      waypoints:
        - name: "The Holders' Cairn"
          place: Cairn
          text: "Each holder adds a **stone** going up, and removes it coming down. One remains.[[ Carry it to her, and she listens for a round. It takes both hands.]]"
        - name: "The Living Ox"
          place: Fields
          text: "A torn **ox** has been bandaged with a petticoat. An hour's nursing saves it.[[ Its owner would then follow the Rogues anywhere.]]"
        - name: "The Hunter's Fire"
          place: Camp
          text: "A foreign **hunter** (Rank 6) offers 10 coins to be taken along.[[ Refused, he follows. Misdirecting him takes an hour.]]"
      hearts:
        - name: "The Schoolroom"
          look: "Sheep skulls sit in rows, each with a slate. The sums have stopped making sense."
          things:
            - see: "**{Foe}** crouches before them, gripping the {token}."
              text: "She can talk while somebody keeps asking her questions."
              test: {skill: diplomacy, success: "ten minutes of her own mind.", complication: "one minute, and she counts it aloud.", miss: "she says, \"Run.\""}
          table:
            name: "What she says next"
            rows:
              - "\"Has anyone been watering my beans?\""
              - "\"Which of you has a cut?\""
              - "\"Was it something I did?\""
              - "She has lost the word, and begins to pace."
        - name: "The Waiting Place"
          look: "A swept hearthstone, two cups, a packed bag. Gnawed bones are stacked out of sight."
          things:
            - see: "**{Foe}** has roped herself down, {a token} in her lap."
              text: "Three strands are left. Each raised voice parts one."
              test: {skill: creature mind, success: "come near enough to retie her.", complication: "that, but she closes her jaws on your wrist.", miss: "two strands part."}
          table:
            name: "As the light goes"
            rows:
              - "She pours tea, and the cup breaks in her hand."
              - "Children's voices carry from the valley."
              - "She asks for the axe, politely."
              - "Her jaw lengthens in the middle of a name."
      spaces:
        - name: "The Changing Place"
          room: Washroom
          detail: Mementos
          look: "Pegs, a bench, a basin. A gray dress hangs where it was left for a month."
          things:
            - see: "The **dress** has been sniffed threadbare."
              text: "She visits it to remember."
              test: {skill: mending, success: "repaired and offered, it buys an hour in her own shape.", complication: "it buys a minute.", miss: "it tears; she hears."}
        - name: "The Tally"
          room: Gallery
          detail: Markings
          look: "Days are scored on a slab: thirty neat strokes, thirty ragged, then gouges."
          things:
            - see: "A **diary** runs beneath the strokes."
              text: "Day thirty-one reads, *Perhaps the path is icy.*"
              test: {skill: investigation, success: "she sleeps at noon; advantage on Stealth then.", complication: "that, and what she dreams; take a Fear Token.", miss: "she is behind you."}
        - name: "The Spared Lamb"
          room: Pantry
          detail: Animal
          look: "Carcasses lie heaped around a small pen, in which one lamb is perfectly well."
          things:
            - see: "The **lamb** has fresh water."
              text: "While it lives, she knows that she can stop."
              test: {skill: creature mind, success: "it follows you; she will not strike past it.", complication: "it follows, bleating.", miss: "it bolts toward her; Suffer Fate."}
        - name: "Her Own Trap"
          room: Pit
          detail: Trapped
          look: "A staked pit, dug with claws. She has jumped into it more than once."
          topics: [self-harm]
          things:
            - see: "One **stake** is tipped with a silver thimble."
              text: "It counts as a silver weapon."
              test: {skill: agility, success: "fetched cleanly.", complication: "fetched; 1 Harm.", miss: "2 Harm, and she smells blood."}
        - name: "The Gift Shelf"
          room: Shrine
          detail: Rustic
          look: "Each holder leaves something for the next: tobacco, dry socks, a riddle."
          things:
            - see: "Her **parcel** says, *For whoever comes.*"
              text: "Opening it is accepting her hospitality."
              test: {skill: lore, success: "give the right thanks; as guests, you get one warning.", complication: "that, but leave something you love.", miss: "you have volunteered; Suffer Fate."}
        - name: "The Lookout"
          room: Level Change
          detail: Tracks
          look: "A ledge worn smooth by lying. Through a gap, the village playground shows, very small."
          things:
            - see: "A **hand bell** lies muffled in moss."
              text: "Rung, it sends all {town} indoors."
              test: {skill: survival, success: "you also spot her way down, and can head her off.", complication: "that, but it takes an hour.", miss: "the ledge gives; 2 Harm."}
      signs:
        - {see: "A **bull** lies here in two places.", text: "One bite. Afterward, someone closed its eyes."}
        - {see: "A **wolf trap** has been sprung with a stick.", text: "Its spring is tied in a bow. Chalked beside it: *Not strong enough.*"}
        - {see: "A **board** reads, *Please go no farther.*", text: "Lower down, in a worse hand: *Come on then.*"}
        - {see: "A child's **cap** lies licked flat.", text: "Stolen from a washing line. She will follow it anywhere."}
      threats:
        - id: fasting
          creature: Wirwalf
          person: holder
          look:
            - "Gray, tall as a door, starved to the ribs.[[ She has tied her own muzzle shut with an apron string.]]"
          wants: ["To get through tonight. She no longer plans further."]
          tactics: ["Wounds one Rogue and retreats, hoping that they will leave. The second time, she stays."]
          weakness: ["A child's lesson, recited wrongly, stops her for a round[[. She has to correct it]]."]
        - id: reasonable
          creature: Wirwalf
          person: holder
          look:
            - "Sleek, upright, shawled, with her own eyes.[[ The wolf has learned her classroom voice, and uses it kindly.]]"
          wants: ["One person, somebody old, who would hardly be missed. She has a list."]
          tactics: ["Puts out the lights, calls the Rogues by name, and reasons with each apart."]
          weakness: ["Sincere thanks shame her back to herself[[, for a round, once from each speaker]]."]
      fates:
        waste:
          - "The meat in the packs has drawn crows. Decrease Ud."
          - "A long howl, and nobody moves until the torch dies. Decrease Ud."
        complication:
          - "A pupil has followed, bringing her an apple."
          - "An old cut opens. She knows where that Rogue is."
        loss:
          - "Whatever silver the Rogues carry is gone[[. She means to swallow it]]."
          - "The pack animal is taken, without a sound."
        danger:
          - "A snare meant for her. Test Agility, or 2 Harm."
          - "She offers the {token} from the dark[[, then snatches it back]]. 2 Harm."
        adversary:
          - "Common wolves, d4 (Rank {minion-rank}), who live on her leavings."
          - "A ruined herdsman (Rank {minion-rank}), shooting at whatever moves."
        fear:
          - "Your friend's neck smells wonderful. Take a Fear Token."
          - "Close by, she is praying not to. Take a Fear Token."
      treasure:
        - "The holders' silver cup (20 coins). Every adult in {town} has drunk from it."
        - "Her savings, {3d6+10} coins, divided into packets for the owners of the cattle."
      relics:
        - "A **slate pencil** has been bitten almost through."
        - "A **shepherd's whistle** hangs on a red thread."
        - "A pewter **porringer** is dented by teeth."
      milestones:
        - "Give the wolf something you will miss."
        - "Learn who stayed home."
        - "Tell {holder} why nobody came."
        - "See the full moon set with nobody dead."
        - "Offer to take a turn."
      handouts:
        - title: "On the School Door"
          form: notice
          lines:
            - "School is closed for one month."
            - "The big ones are to hear the little ones read. I shall know if you have not."
            - "{holder.full}"
        - title: "Said at the Handing Over"
          form: verse
          lines:
            - "What have you there? A heavy thing."
            - "Whose is it? It is ours."
            - "Then give it here, and go you down,"
            - "And I will keep the hours."
        - title: "Paid from the Parish Box"
          form: ledger
          lines:
            - "Midsummer to August | one ewe a month"
            - "September | one ewe, as usual"
            - "October | six cows"
            - "November | nine cows, two horses"
            - "Since | box empty"
