# A parish shares its wolf curse by the month. Someone drew the lot and stayed home.

truths-livestock-mutilated:
  kind: truth
  add:
    - id: wolf-rota
      about: A parish takes turns at being the wolf, and one woman's relief never came
      tone: tragic
      topics: [harm to animals, harm to children, cannibalism, body horror]
      weathers: [snow, clear, cloud, mist]
      shuns: [monks, boudoir, horoscope, highway, trapper, bear garden, pleasure garden, mulberry, dust heaps, packtrain, gnats]
      wheres: [mountain pass, abandoned farm]
      natures: [lair, quarry, woods]
      themes:
        Ancient: "Wolves of long ago scratched advice here. Ten minutes' reading gives advantage on one test."
        Desolate: "The air is dead still. After any rest, the wolf knows where the Rogues are."
        Sacred: "No blow may be struck here before a greeting. Break the custom, and Suffer Fate."
      motifs:
        Phase: "The moon shows full in any water that the wolf has passed within the hour."
        Fidelity: "A stray pup trails the Rogues. He wags his tail when the wolf is one Space away."
        Groan: "Before {holder.he} hunts, a {holder:woman}'s voice calls, \"Go indoors.\" There is a minute's grace."
      tokens:
        - name: "wolfskin belt"
        - name: "wolfskin shawl"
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
        - "The people of {town} take turns as the werewolf, a month each. The teacher, **{holder.full}**, is ending {holder.his} third month. {Holder.his} secretly chosen successor stayed home.[[ That person drew the black bean, wrapped in directions to a forgotten den. Custom forbids a second draw. {Holder} now craves human flesh. A successor would inherit that, so {holder.he} refuses relief.]]"
        - "In {town}, a secret draw of beans picks each month's werewolf. Whoever drew the black bean never came to relieve the teacher, **{holder.full}**.[[ The bean came wrapped in directions to a forgotten den. Custom forbids a second draw. After three months, {holder} craves human flesh. A successor would inherit that, so {holder.he} refuses relief.]]"
      rule:
        - "The curse is in {a token}, and passes only if {holder} gives it away.[[ Beheading {holder.him} destroys the curse. {Holder.he} can still talk. Anyone who gives {holder.him} something they treasure is safe from {holder.him} until dawn.]]"
      questions:
        where: "Where has the wolf hidden?"
        who: "Who drew the lot and stayed home?"
        how: "How will {holder.he} give it up?"
      clock:
        - time: "First moonrise"
          text:
            - "The wolf kills the plow team[[, and tries the farmhouse latch]]."
            - "The wolf carries off a scarecrow[[, and eats its face]]."
        - time: "Second moonrise"
          text:
            - "{Elder} calls to {holder.him}[[ from the pasture]], and loses an arm."
            - "The young men melt the church plate for bullets."
        - time: "Third moonrise, full"
          text:
            - "The wolf comes down to {town}[[, where {holder.he} knows every child's bed]]."
      cast:
        - id: elder
          building: cottage
          trades: {Farmer: "oldest shepherd", Pilgrim: "old bell ringer"}
          favors:
            Farmer: "Lends a crook. {Holder} knows it, and will not strike its bearer first."
            Pilgrim: "Rings the church bell on request, calling all the parish together."
          manners:
            Somber: "Tells strangers nothing until they have accepted bread and salt."
            Loyal: "Says \"our neighbor,\" never \"the beast.\" Do the same."
            Disfigured: "Scarred by three turns. Will explain any scar, if asked gently."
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
          building: church
          trades: {Philosopher: "churchwarden", Noble: "squire and churchwarden"}
          favors:
            Philosopher: "Reads out old werewolves' diaries: advantage on one test to calm {holder}."
            Noble: "Orders the tenants out: advantage on gathering or persuading neighbors."
          manners:
            Diligent: "Lists every loss, through spectacles. Yields to better arguments."
            Haughty: "College bred, spectacled and mortified by this place. Treat it as civilized."
            Grieving: "Lost a father to the curse. Wipes {warden.his} spectacles if asked."
          wants:
            Destroy an evil: "No child here ever to draw the lot."
            Chronicle events: "Every holder's name honored[[ on the church wall]]."
          secret:
            - "{Warden.he} has written to a wolf hunter[[, and not yet sent the letter]]."
            - "{Warden.he} has never drawn the black bean[[, and is ashamed of the luck]]."
          ties:
            - {to: holder, label: "taught by", text: "Learned {warden.his} letters on {holder}'s knee."}
            - {to: grazier, label: "distrusts", text: "Disputes every claim that {grazier} makes on the parish."}
          lines:
            - "Because it is old, they suppose that it is right."
            - "We draw beans in the dark. Whoever gets the black one goes."
        - id: weaver
          building: cottage
          pronouns: she
          because: "she may have stayed home because she is with child"
          trades: {Tradesperson: "weaver and dyer", Farmer: "grower of dye plants"}
          favors:
            Tradesperson: "Gives a cloak woven for {holder}. Offered, it buys ten minutes' calm."
            Farmer: "Rubs the Rogues with weld, hiding their scent: advantage on one Stealth test."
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
            - "{Holder.he} only took a little bag."
        - id: grazier
          building: farm
          trades: {Farmer: "grazier", Tradesperson: "stock dealer"}
          favors:
            Farmer: "Gives a live ewe, which occupies the wolf for three rounds."
            Tradesperson: "Lends a gun and one silver bullet, and asks no questions."
          usually: he
          manners:
            Greedy: "Strokes {grazier.his} red {grazier:beard/braid/braid}, pricing everything. Ask {grazier.his} advice on a purchase."
            Strong: "Red-bearded, and buries the neighbors' cattle unasked. Pick up a spade."
            Dangerous: "Red-bearded, and carries a gun to church. Respects whoever objects."
          wants:
            Obtain power: "The high pastures, all in one hand."
            Seek revenge: "Payment for {grazier.his} mare[[, in hide if need be]]."
          secret:
            - "{Grazier.he} has shot {holder.him} once already[[, and heard {holder.him} apologize]]."
            - "{Grazier.he} married in, and was told only afterward[[. {Grazier.he} has never forgiven it]]."
          ties:
            - {to: elder, label: "defies", text: "Has told {elder} that the old ways die with {elder.him}."}
            - {to: warden, label: "presses", text: "Calls on {warden} daily to demand a hunt."}
          lines:
            - "I was fond of {holder.him} too. I was fond of the mare."
            - "Somebody always pays. I like to know who."
        - id: holder
          usually: she
          at: heart
          trades: {Philosopher: "{holder:schoolmistress}", Mystic: "dame school teacher"}
          manners:
            Caring: "Asks after each pupil, and drools. Remind {holder.him} of their lessons."
            Diligent: "Recites the alphabet to stay {holder.himself}. Prompt {holder.him} when {holder.he} sticks."
          wants:
            Protect a community: "To be stopped, without anyone else suffering this."
            Seek the truth: "To know why nobody came."
          secret:
            - "{Holder.he} has chosen who will be first[[, and thinks about it all day]]."
          ties:
            - {to: elder, label: "trusts", text: "Left {holder.his} old dog {dog} with {elder}, for a month."}
          lines:
            - "I had the kettle on. I thought they were only late."
            - "Stand downwind, please. I should like to attend to you."
      culprits:
        - id: warden
          topics: [murder]
          words: {after: ["{Warden} leaves the parish."]}
          story: "**{warden.full}** drew the black bean, and stayed home to end the curse forever.[[ That means beheading {holder}. The parish will agree only after {holder.he} kills a neighbor. {Warden} has an axe ready for the morning after the full moon.]]"
          secret: "{Warden.he} is letting {holder} ripen for the axe[[, and has not slept since]]."
          accused: "Admits it, and asks how many more centuries the Rogues would recommend."
          clues:
            - {at: grazier, text: "{Warden} ordered a silvered axe the morning after the draw, before any beast was harmed."}
            - {at: weaver, text: "On relief day someone sat at the parish boundary until dark, polishing a pair of spectacles."}
            - {at: holder, text: "Instead of relief came a note: *It ends with you.* {Holder.he} taught that hand[[, and saw it off to college]]."}
            - {at: site, rooms: [gallery, library, passage], see: "Someone has built a watcher's **blind**.", text: "Inside are the black bean, a spectacle case, and notes on {holder.his} decline[[, blistered with tears]]."}
        - id: weaver
          words: {after: ["{Weaver}'s child is born in March, alive."]}
          story: "**{weaver.full}** drew the black bean, and stayed home because she is with child.[[ She has buried three babies, and the change would kill this one. She has told nobody, for fear of bad luck.]]"
          secret: "She drew the lot. She is five months gone[[, and it kicks]]."
          accused: "Puts a Rogue's hand on her belly. Then fetches her boots."
          clues:
            - {at: elder, text: "The black bean was left on {elder.his} step, in a rag stained with blue dye."}
            - {at: warden, text: "{Weaver} fainted at the draw. She has avoided church since[[, and let out her dresses]]."}
            - {at: road, text: "On a stile, a small handprint in blue dye. Someone was sick here, and turned back."}
            - {at: site, rooms: [pantry, storeroom, shrine], see: "A **basket** has been thrown here from a distance.", text: "Blue-thumbed loaves, and a note: *It was my turn. Only wait until March.*"}
        - id: grazier
          words: {after: ["{Grazier} is made to give back the farms."]}
          story: "**{grazier.full}** drew the black bean, and stayed home to let the wolf ruin {grazier.his} neighbors.[[ {Grazier.he} has bought four of their farms. {Grazier.he} went up a month late, saw what {holder} had become, and ran unseen.]]"
          secret: "{Grazier.he} drew the lot[[, and has gained four farms by it]]."
          accused: "Offers the farms back. Will do anything except go up."
          clues:
            - {at: warden, text: "{Grazier} sent {grazier.his} best herd out of the valley the morning after the draw."}
            - {at: weaver, text: "Her cousin was offered ten coins, at the cattle market, to take a rich {grazier:man}'s turn."}
            - {at: elder, text: "At the draw, held in darkness, someone gasped, and a {grazier:beard/braid/braid} brushed past."}
            - {at: site, rooms: [pit, well, pool], see: "A dropped **pouch** lies among running bootprints.", text: "It holds the black bean, and deeds to four farms, made out to {grazier.surname}."}
      twists:
        - id: canker
          story: "{Holder} has a cancer, which only the curse holds back.[[ If {holder.he} gives up the curse, {holder.he} will die within weeks. {Holder.he} has told nobody.]]"
          evidence: {see: "A **surgeon's letter** is folded very small.", text: "It gives {holder} until last month. {Holder.he} has added, *No pain since the wolf.*"}
          ending:
            - name: "One Week in Four"
              text: "Bring {elder} to offer {holder.him} the curse one week in four.[[ Test Diplomacy. {Holder.he} agrees, and teaches ten years more. On a Miss, {holder.he} mauls {elder} before {holder.he} agrees.]]"
              price: "{Elder} serves the other weeks, in chains[[, and craves what {holder.he} craved]]."
        - id: watchdog
          story: "{Holder.his} digging woke a Trezlya, a ravenous corpse. Only a strong wolf's scent restrains it.[[ Left a whole day, it rises (Rank 12, Harm 6, Fear 3) and walks to {town}.]]"
          evidence: {see: "A clawed **boulder** rocks in its socket.", text: "Something dead pushes from beneath. Chalked: *Trezlya. Fears the wolf. Be back by dawn.*"}
          ending:
            - name: "The Last Duty"
              text: "Ask {holder.him} to fight the Trezlya, and roll back the boulder.[[ Test Strength; on a Miss, it strikes a Rogue first. {Holder.he} kills it, which spends {holder.his} craving, and gives {elder} the curse.]]"
              price: "The Trezlya blinds {holder.him}.[[ {Holder.he} never teaches again.]]"
        - id: peddler
          topics: [murder, hanging, suicide]
          story: "{Holder} has already killed a peddler, and means to hang for it.[[ {Holder.he} will consent to live only if the parish shares the blame.]]"
          evidence: {see: "A neat **grave** has a peddler's pack for headstone.", text: "A slate reads: *I killed him. I shall hang, unless the parish owns it too.*"}
          ending:
            - name: "We Did It"
              text: "Have the parish sign a confession, and read it to {holder.him}.[[ Test Diplomacy; on a Miss, {holder.he} attacks until told who shirked. No court can hang everyone. {Holder.he} gives {elder} the curse, and lives.]]"
              price: "{Elder} spends years in chains[[, until the craving fades]]."
      solutions:
        - id: shares
          story: "To free {holder.him}, divide the {token} among thirty neighbors.[[ A thirtieth of the craving is harmless. {Elder} must gather them. In {heart}, test Will to hold the crowd steady while {holder.he} cuts. On a Miss some run, and each Rogue becomes a wolf one night a month.]]"
          answer: "Divide it among thirty neighbors, who all accept together."
          favors:
            elder: "Gathers thirty neighbors, if the Rogues swear to stand between them and {holder.him}."
          clues:
            - {at: elder, text: "In the plague year it grew too heavy. Thirty went up together, with shears."}
            - {at: weaver, text: "She has mended the {token}. It is thirty old pieces, sewn together[[, each with a name]]."}
            - {at: holder, text: "\"No one person could bear it now. A day of it, perhaps.\""}
            - {at: site, rooms: [shrine, gallery, hall], see: "An old **carving** shows a crowd around one wolf.", text: "Thirty people each hold a scrap. Each has one pointed ear."}
          ending:
            - name: "A Day Each"
              text: "Thirty voices accept, and walk {holder.him} home[[. Each is a wolf one night a month, and wants only scraps]].[[ {after}]]"
              price: "{Holder}'s cancer returns[[, and {holder.he} dies before Easter]]."
              if: {twist: canker}
            - name: "A Day Each"
              text: "Thirty voices accept, and walk {holder.him} home[[. Each is a wolf one night a month, and wants only scraps]].[[ {after}]]"
              price: "The Trezlya rises[[, unafraid of thirty faint wolves]]."
              if: {twist: watchdog}
            - name: "A Day Each"
              text: "Thirty voices accept, and walk {holder.him} home[[. Each is a wolf one night a month, and wants only scraps]].[[ {after}]]"
              price: "{Holder} goes to the magistrate[[, and hangs for the peddler]]."
              if: {twist: peddler}
        - id: pardon
          story: "To free {holder.him}, the owners of the dead beasts must call them gifts.[[ Forgiveness ends the craving. Bring {grazier}, {weaver} and {warden} to {heart}. Test Diplomacy to keep them civil. On a Miss {grazier} curses {holder.him}, and {holder.he} attacks until {grazier.he} is paid 10 coins to unsay it.]]"
          answer: "Have the owners tell {holder.him} that what {holder.he} killed was given."
          favors:
            grazier: "Calls {grazier.his} mare a gift, rather than be the only one who refused."
            weaver: "Calls her lambs a gift, if a Rogue will stand before {holder.him}."
            warden: "Calls {warden.his} oxen a gift, if promised a vote on ending the custom."
          clues:
            - {at: elder, text: "At every handover, the sheep's owner says, \"It was given,\" and the hunger goes down."}
            - {at: warden, text: "One farmer shouted at the hills that {holder.he} was welcome to his cow. Weeping answered[[, in a human voice]]."}
            - {at: road, text: "The parish sheepfold has words over its gate: *Call it given, and the wolf lets go.*"}
            - {at: site, rooms: [library, poor chamber, crypt], see: "**Cowbells** hang in a row, each labeled *Stolen*.", text: "One is relabeled *Given, he says.* The claw marks below it shrink to fingernails."}
          ending:
            - name: "It Was Given"
              text: "They say it, beast by beast. {Holder.he} gives {elder} the {token}.[[ {Holder.he} walks home, and the monthly turns resume. {after}]]"
              price: "{Holder}'s cancer returns[[, and {holder.he} dies before Easter]]."
              if: {twist: canker}
            - name: "It Was Given"
              text: "They say it, beast by beast. {Holder.he} gives {elder} the {token}.[[ {Holder.he} walks home, and the monthly turns resume. {after}]]"
              price: "The Trezlya rises[[, and a one-month wolf cannot stop it]]."
              if: {twist: watchdog}
            - name: "It Was Given"
              text: "They say it, beast by beast. {Holder.he} gives {elder} the {token}.[[ {Holder.he} walks home, and the monthly turns resume. {after}]]"
              price: "Nobody can give the peddler[[. {Holder.he} goes to the magistrate, and hangs]]."
              if: {twist: peddler}
        - id: old-dog
          story: "To free {holder.him}, have {holder.him} give the curse to {holder.his} old dog, {dog}.[[ No dog could crave people. {Elder} has him. In {heart}, test Creature Mind to lead the dog to {holder.him}. On a Miss he snarls, and {holder.he} attacks for two rounds first.]]"
          answer: "Have {holder.him} give it to {holder.his} old dog, {dog}."
          favors:
            elder: "Gives up {dog}, if the Rogues swear that nobody will shoot him."
          clues:
            - {at: elder, text: "{Holder}'s dog {dog} takes anything from {holder.his} hand[[, even physic]], and howls to go to {holder.him}."}
            - {at: warden, text: "The old charter says *any soul that loves the giver* may accept. It never says *person*."}
            - {at: grazier, text: "{Grazier.his} collie chewed a scrap of the {token}. It grew fangs overnight, and stayed gentle."}
            - {at: site, rooms: [crypt, grave, shrine], see: "A **slate** has a dog drawn on it.", text: "*{Dog} would take it, and never hurt a soul. How could I ask him?*"}
          ending:
            - name: "Good Dog"
              text: "{Dog} takes it, wagging, and grows huge. {Holder.he} walks home.[[ Nobody draws beans again. {after}]]"
              price: "{Holder}'s cancer returns.[[ {Dog} howls outside while {holder.he} dies.]]"
              if: {twist: canker}
            - name: "Good Dog"
              text: "{Dog} takes it, wagging, and grows huge. {Holder.he} walks home.[[ Nobody draws beans again. {after}]]"
              price: "{Dog} must lie on the Trezlya's boulder forever[[, and does not understand]]."
              if: {twist: watchdog}
            - name: "Good Dog"
              text: "{Dog} takes it, wagging, and grows huge. {Holder.he} walks home.[[ Nobody draws beans again. {after}]]"
              price: "{Holder} hangs for the peddler[[, and {dog} waits for {holder.him}]]."
              if: {twist: peddler}
      where-clues:
        - {at: elder, text: "The wolf once complained through {elder.his} door that {holder.he} lies awake, hearing {sound}."}
        - {at: warden, text: "{Holder} still leaves corrected copybooks at the school. The last was smeared with {trace}."}
        - {at: weaver, text: "{Holder} once said that, if it came to it, {holder.he} would die looking at {sight}."}
        - {at: grazier, text: "{Grazier.his} hounds once trailed the wolf by night, and lay down on hearing {sound}."}
        - {at: road, text: "Huge paw prints cross the way. They have carried {trace} from wherever {holder.he} sleeps."}
      hook:
        - "**{elder.full}** is burying a horse. \"We take turns at being the wolf. Nobody came to relieve {holder}, our teacher.[[ {Holder.he} wears {a token}. We don't know who shirked, or where {holder.he} hides. {Holder.he}'s not to be killed.]]\""
        - "**{elder.full}** serves supper first. \"We take turns at being the wolf. Nobody came to relieve {holder}, our teacher.[[ I put the {token} on {holder.him} myself. {Holder.he} chose a new lair. Only the shirker has directions.]]\""
      deadline:
        - "The full moon, three nights off."
        - "Three nights, until the full moon ends {holder.his} third month."
      withheld:
        - "{Elder} met {holder.him} last week[[, and {holder.he} mistook {elder.him} for food]]."
        - "{Elder} carries a silver knife[[, and promised {holder} to use it]]."
      actions:
        Capture:
          task: ["Bring {holder} down alive and bound, before the young men shoot {holder.him}."]
          thing:
            - {see: "Silvered **chains** lie here, padded with lambswool.", text: "If asked, {holder} holds still for one round. Test Agility to chain {holder.him}.[[ Once chained, {holder.he} walks home quietly. On a Miss, the wolf takes over, and must be beaten down first.]]", topics: [confinement]}
          ending:
            - name: "The Tithe Barn"
              topics: [confinement]
              text: "Chained in the barn, {holder.he} harms nobody, and the herds recover.[[ Neighbors read to {holder.him} in turns, {culprit} oftenest.]]"
              price: "The craving grows. By spring {holder.he} has no words."
              unless: {twist: watchdog}
            - name: "The Tithe Barn"
              text: "Chained in the barn, {holder.he} harms nobody, and the herds recover.[[ Neighbors read to {holder.him} in turns, {culprit} oftenest.]]"
              price: "The Trezlya rises behind {holder.him}[[, and follows them down]]."
              if: {twist: watchdog}
        Track:
          task: ["Find where {holder} has gone, and tell {holder.him} that {holder.he} is not forgotten."]
          thing:
            - {see: "Two **trails** leave here, one faint, one very plain.", text: "The faint trail goes to {onward}. {Holder} faked the other, toward {astray}.[[ {Holder.he} wants to keep searchers safe.]]"}
          ending:
            - name: "Over the Tops"
              text: "Found and thanked, {holder.he} takes the curse beyond all houses.[[ {town} never loses another sheep. {Culprit} is never asked why.]]"
              price: "{Holder.he} finds another village, and kills a child."
              unless: {twist: watchdog}
            - name: "Over the Tops"
              text: "Found and thanked, {holder.he} takes the curse beyond all houses.[[ {town} never loses another sheep. {Culprit} is never asked why.]]"
              price: "The Trezlya rises behind {holder.him}[[, and {town} has no wolf]]."
              if: {twist: watchdog}
        Punish:
          task: ["Learn who shirked their turn, and bring them to face {holder}."]
          thing:
            - {see: "A forgotten **oath stone** has a hand-shaped hollow.", text: "It reads: *Name the shirker, and they shall come.* The guilty person must walk here.[[ A wrong name costs the speaker 2 Harm.]]"}
          ending:
            - name: "The Turn Served"
              text: "Facing {culprit}, {holder.he} is angry enough to hand it over, hunger included.[[ The killing stops, and {holder.he} gives {holder.himself} up for the peddler.]]"
              price: "{Culprit} spends years in chains[[, until the hunger fades]]."
              unless: {culprit: weaver}
              if: {twist: peddler}
            - name: "The Turn Served"
              text: "Facing {culprit}, {holder.he} is angry enough to hand it over, hunger included.[[ {Holder.he} walks home, and dies of {holder.his} cancer by Easter.]]"
              price: "{Culprit} spends years in chains[[, until the hunger fades]]."
              unless: {culprit: weaver}
              if: {twist: canker}
            - name: "The Turn Served"
              topics: [confinement]
              text: "Facing {culprit}, {holder.he} is angry enough to hand it over, hunger included.[[ {Holder.he} walks home human.]]"
              price: "{Culprit} is chained to the Trezlya's boulder for life."
              unless: {culprit: weaver}
              if: {twist: watchdog}
            - name: "Until March"
              text: "Seeing {weaver}'s belly, {holder} offers to keep it until the birth."
              price: "{Holder.he} does, in chains[[, and there is nobody left inside to thank]]."
              if: {culprit: weaver}
      motivations:
        in service to duty: "{pay} coins from the parish box[[, and a neighbor's rights here for life]]."
        to find a cure: "{pay} coins[[, and all that the parish has learned about living with curses]]."
        out of desperation: "{pay} coins, in small change[[, collected door to door]]."
      aid:
        - "{Elder} gives a dead spouse's ring to be used as a gift. It protects one Rogue."
        - "{Elder} teaches the holders' greeting. The first time {holder.he} hears it, {holder.he} answers in words."
      opposition:
        - "{Culprit} tells the herdsmen that the Rogues hunt bounties. Six (Rank 4) bar the path: surrender all silver weapons, or lose two hours."
        - {text: "{Culprit} has the Rogues' boots greased with mutton fat: disadvantage on Stealth against the wolf until they are scrubbed.", unless: {culprit: weaver}}
      settlement:
        - "Stone houses with no locks. Half the adults have the same scars, and all are gentle with one another."
        - "The school is shut. A place is laid for somebody at every table, and no one looks at a neighbor."
      rumors:
        true:
          - "First month sheep, second month cattle. Nobody has ever served a third."
          - "A boy gave it his only knife, and it walked him home."
          - "No new lot can be drawn until the last is honored."
          - "It left a coin on my dead cow."
          - "It has started killing things that wear clothes. Blanketed horses, first."
        false:
          - "A bite passes it on."
          - "Wolfsbane over the door keeps it off."
          - "{Holder.he}'s dead, and this is some foreign wolf."
          - "Throw it any old trinket and you're safe."
      waypoints:
        - name: "The Holders' Cairn"
          place: Cairn
          text: "Each werewolf leaves a **stone** here until relieved. {Holder}'s remains.[[ Carry it to {holder.him}, and {holder.he} listens for a round. It takes both hands.]]"
        - name: "The Living Ox"
          place: Fields
          text: "A torn **ox** has been bandaged with a petticoat. An hour's nursing saves it.[[ Its owner then speaks up for the Rogues: advantage on one Diplomacy test in {town}.]]"
        - name: "The Hunter's Fire"
          place: Camp
          text: "A foreign **hunter** (Rank 6) offers 10 coins to be taken along.[[ Refused, he follows, and shoots {holder} on sight. Misdirecting him takes an hour.]]"
        - name: "The Truants"
          place: Trail
          text: "Three **pupils** are taking their teacher an apple. Walking them home costs an hour.[[ They hand over the apple, all they have: a gift that protects one Rogue. Left alone, they follow.]]"
      hearts:
        - name: "The Schoolroom"
          look: "Sheep skulls sit in rows, each with a slate. The sums have stopped making sense."
          things:
            - see: "**{Foe}** crouches before them, gripping the {token}."
              text: "{Holder.he} stays {holder.himself} while somebody keeps asking {holder.him} questions."
              test: {skill: diplomacy, to: "hold {holder.his} attention", success: "{holder.he} will not attack for ten minutes.", complication: "one minute only, and {holder.he} counts it aloud.", miss: "{holder.he} says, \"Run,\" and {holder:attacks} next round."}
          table:
            name: "While they talk"
            rows:
              - "\"Has anyone been watering my leeks?\""
              - "\"Which of you has a cut?\""
              - "\"Was it something I did?\""
              - "{Holder.he} has lost the word, and begins to pace."
        - name: "The Waiting Place"
          look: "A swept hearthstone, two cups, a packed bag. Gnawed bones are stacked out of sight."
          things:
            - see: "**{Foe}** has roped {holder.himself} down, clutching the {token}."
              text: "The rope has three strands. Each shout breaks one. When all break, {holder.he} attacks."
              test: {skill: creature mind, to: "approach {holder.him} calmly", success: "{holder.he} listens, and {holder:lets} you retie {holder.him}.", complication: "that, but {holder.he} bites; 1 Harm.", miss: "two strands part."}
          table:
            name: "While they talk"
            rows:
              - "{Holder.he} tries to pour tea, and the cup breaks in {holder.his} claws."
              - "Children's voices carry from the valley."
              - "{Holder.he} asks for the axe, politely."
              - "{Holder.his} jaw lengthens in the middle of a name."
      spaces:
        - name: "The Changing Place"
          room: Washroom
          detail: Mementos
          look: "A peg, a bench, a basin. A gray {holder:coat/dress/coat} hangs where {holder.he} left it."
          things:
            - see: "The **{holder:coat/dress/coat}** has been sniffed threadbare."
              text: "{Holder.he} visits it to remember."
              test: {skill: mending, to: "repair it", success: "offered, it stops {holder.him} attacking for ten minutes.", complication: "for one minute.", miss: "it tears, and {holder.he} hears; Suffer Fate."}
        - name: "The Tally"
          room: Gallery
          detail: Markings
          look: "Days are scored on a slab: thirty neat strokes, thirty ragged, then gouges."
          things:
            - see: "A **diary** runs beneath the strokes."
              text: "Day thirty-one reads, *Perhaps the path is icy.*"
              test: {skill: investigation, to: "read to the end", success: "{holder.he} sleeps at noon; advantage on Stealth then.", complication: "that, and {holder.his} dreams; take a Fear Token.", miss: "an hour lost."}
        - name: "The Spared Lamb"
          room: Pantry
          detail: Animal
          look: "Carcasses lie heaped around a small pen, in which one lamb is perfectly well."
          things:
            - see: "The **lamb** has fresh water."
              text: "While it lives, {holder.he} knows that {holder.he} can stop."
              test: {skill: creature mind, to: "lead it", success: "it follows; {holder.he} will not strike whoever carries it.", complication: "that, bleating; disadvantage on Stealth.", miss: "it bolts toward {holder.him}; Suffer Fate."}
        - name: "{Holder.his} Own Trap"
          room: Pit
          detail: Trapped
          look: "A staked pit, dug with claws. {Holder.he} has jumped into it more than once."
          topics: [self-harm]
          things:
            - see: "One **stake** is tipped with a silver thimble."
              text: "It counts as a silver weapon."
              test: {skill: exploration, to: "find a way down", success: "fetched cleanly.", complication: "fetched; 1 Harm.", miss: "2 Harm, and {holder.he} smells blood; Suffer Fate."}
        - name: "The Welcome"
          room: Shrine
          detail: Rustic
          look: "{Holder.he} laid out comforts for {holder.his} successor: tobacco, dry socks, a riddle. All are moldy."
          things:
            - see: "{Holder.his} **parcel** says, *For whoever comes.*"
              text: "Custom has words for opening it, and {holder.he} is listening."
              test: {skill: lore, to: "give the proper thanks", success: "you are guests; {holder.he} forgoes {holder.his} first attack.", complication: "that, if you leave something you love.", miss: "{holder.he} is insulted; Suffer Fate."}
        - name: "The Lookout"
          room: Level Change
          detail: Tracks
          look: "A ledge worn smooth by lying. The school roof shows far off, very small."
          things:
            - see: "{Holder.his} **tracks** lead off along the edge."
              text: "{Holder.he} takes the same way down every night."
              test: {skill: exploration, to: "trace {holder.his} path from here", success: "you block it; tonight {holder.he} harms nothing.", complication: "that, but it takes an hour.", miss: "the ledge gives; 2 Harm."}
        - name: "The Copybooks"
          room: Library
          detail: Mementos
          look: "Twenty copybooks lie under a stone, marked in red. The later corrections are claw holes."
          things:
            - see: "One **copybook** has been licked almost blank."
              text: "{Holder.he} keeps returning to the same child's."
              test: {skill: investigation, to: "make out the name", success: "saying the child's name stops {holder.him} for one round.", complication: "that, but take a Fear Token.", miss: "it falls apart; Suffer Fate."}
        - name: "The First Holder"
          room: Grave
          detail: Bones
          look: "Huge bones lie curled under moss, wolf to the waist. The skull is human."
          things:
            - see: "A **rhyme** is cut around the skull."
              text: "The words are in the parish's oldest speech."
              test: {skill: lore, to: "construe it", success: "recited, it gives advantage on one test with {holder.him}.", complication: "that, but it takes an hour.", miss: "you howl it; Suffer Fate."}
      signs:
        - {see: "A **bull** lies here in two places.", text: "One bite. Afterward, someone closed its eyes."}
        - {see: "A **wolf trap** has been sprung with a stick.", text: "Its spring is tied in a bow. Chalked beside it: *Not strong enough.*"}
        - {see: "A **board** reads, *Please go no farther.*", text: "Lower down, in a worse hand: *Come on then.*"}
        - {see: "A child's **cap** lies licked flat.", text: "Stolen from a washing line. {Holder.he} will follow it anywhere."}
      threats:
        - id: fasting
          creature: Wirwalf
          person: holder
          look:
            - "Gray, tall as a door, starved to the ribs.[[ {Holder.he} talks through a muzzle made from {holder.his} apron.]]"
          wants: ["To get through tonight without eating anyone."]
          tactics: ["{Holder.he} wounds one Rogue and {holder:retreats}, hoping that they will leave. If they stay, {holder.he} fights to kill."]
          weakness: ["{Holder.he} stops for a round to correct any misquoted lesson.[[ This works three times.]]"]
        - id: reasonable
          creature: Wirwalf
          person: holder
          look:
            - "Sleek, upright, shawled, with {holder.his} own eyes.[[ The wolf has learned {holder.his} classroom voice, and uses it kindly.]]"
          wants: ["The wolf in {holder.him} wants one particular pupil."]
          tactics: ["{Holder.he} puts out the lights, and calls one Rogue aside by name. {Holder.he} attacks whoever comes alone."]
          weakness: ["Sincere thanks stop {holder.him} for a round.[[ This works once for each speaker.]]"]
      fates:
        waste:
          - "The meat in the packs has drawn crows. Decrease Ud."
          - "A long howl, and nobody moves until the torch dies. Decrease Ud."
        complication:
          - "A pupil has followed. Guard her, or lose an hour."
          - "An old cut opens. {Holder.he} knows where that Rogue is."
        loss:
          - "Whatever silver the Rogues carry is gone[[. {Holder.he} means to swallow it]]."
          - "The pack animal is taken, without a sound."
        danger:
          - "A snare meant for {holder.him}. Test Agility, or 2 Harm."
          - "{Holder.he} lunges past, apologizing. Test Agility, or 2 Harm."
        adversary:
          - "Common wolves, d4 (Rank {minion-rank}), who live on {holder.his} leavings."
          - "A ruined herdsman (Rank {minion-rank}), shooting at whatever moves."
        fear:
          - "Your friend's neck smells wonderful. Take a Fear Token."
          - "Close by, {holder.he} is praying not to. Take a Fear Token."
      treasure:
        - "The holders' silver cup (20 coins), which {holder.he} brought for the handing over."
        - "{Holder.his} savings, {3d6+10} coins, divided into packets for the owners of the cattle."
      relics:
        - see: "A **slate pencil** has been bitten almost through."
          powers:
            Admonish: "Whoever's name it writes stands still one round. The writer takes 1 Harm."
            Regain: "Writing your name with it sheds a Fear Token. You forget one childhood lesson."
        - see: "A **shepherd's whistle** hangs on a red thread."
          powers:
            Gather: "Everyone within a mile who owes you help hears it. So does every wolf."
            Banish: "One blast sends any beast away for three rounds. It returns hungrier: +1 Harm."
        - see: "A pewter **porringer** is dented by teeth."
          powers:
            Participate: "Those who eat from it together may divide Harm among them today. None can refuse."
            Suffice: "One meal from it stills any craving for a night. Next day it is doubled."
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
