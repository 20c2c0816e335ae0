# A tontine's first subscriber was buried alive with the deed, and calls on the rest in order.

truths-rumors-of-a-dangerous-curse:
  kind: truth
  add:
    - id: last-signature
      about: A subscriber buried alive calls on the rest of the tontine in the order they signed
      tone: grim
      topics: [burial alive]
      weathers: [cloud, rain, mist, snow]
      wheres: [modest estate, cemetery, woodland chapel]
      natures: [estate, grave, barrow]
      themes:
        Haunted: "The smothered dead steal breath here. Speaking above a murmur puts the next test at disadvantage."
        Desolate: "No cry carries here. Rogues in different Spaces cannot hear one another, even screaming."
        Corrupted: "The air has been used. Flames shrink to beads, and resting costs 1 Harm."
      motifs:
        Knock: "Before {foe} appears, something knocks from below: three, a rest, then three weaker."
        Coffin: "When {foe} is near, each Rogue feels boards against both elbows."
        Glass: "Glass and steel mist over as {foe} approaches, in slow, small breaths."
      tokens:
        - name: "numbered ring"
        - name: "ivory share counter"
        - name: "pewter medal"
      words:
        fund: ["two thousand", "three thousand", "eighteen hundred"]
        years: ["seven", "five", "nine"]
      titles:
        - "The {town} *Tontine*"
        - "The Last *Signature* at {town}"
        - "*Survivors* of {first.full}"
        - "{nurse.full} Is *Tenth*"
        - "The *Undersigned* of {town}"
        - {text: "A *Knock* for {nurse.full}", if: {motif: knock}}
        - {text: "*Elm* for {first.full}", if: {motif: coffin}}
        - {text: "A *Breath* on {first.surname}'s Glass", if: {motif: glass}}
      subtitles:
        - "To the longest liver, the whole"
        - "An account of twelve friends"
      pitch:
        - "Twelve friends in {town} pooled their savings, all to go to the last alive. Seven have died this month[[, pressed deep into their mattresses]]. The rest know who is next."
        - "They say the {town} tontine is cursed. Its fortune goes to the last survivor, and its members are smothering in their beds[[, in the order that they signed]]."
      story:
        - "Twelve friends made a tontine: the last alive takes all. The first, **{first.full}**, was buried in a trance[[ {years} years ago]], with the deed. {First.he} has risen[[, dragged the coffin to a lair,]] and smothers the others in order.[[ Four remain.]]"
        - "**{first.full}** signed first in a tontine (last survivor takes all). Someone buried {first.him} alive with the deed. {First.he} has dug out[[, after {years} years]], and smothers the others in turn.[[ Four remain.]]"
      rule:
        - "The risen thing harms only the next subscriber, and attackers. Accepting someone's {token} means taking their place[[ in the order. It cannot be thrown away]]."
        - "The risen thing harms only whoever is next[[, or strikes it]]. Each subscriber has {a token}; accepting one takes their place."
      questions:
        where: "Where does it lie by day?"
        who: "Who knowingly closed the coffin?"
        how: "How can the visits be ended?"
      clock:
        - time: "Tonight"
          text:
            - {text: "It visits the ninth, sexton {sexton.full}.", unless: {twist: sold-on}}
            - {text: "It passes the sexton's door, and smothers the dairymaid[[ beside her sleeping husband]].", if: {twist: sold-on}}
        - time: "Two nights on"
          text:
            - "It visits the tenth, {nurse.full}[[, who has left the door unlatched]]."
            - "It visits the tenth, {nurse.full}[[, and uses its own old key]]."
        - time: "Within the week"
          text:
            - "Notary and doctor die. The deed continues: *and their heirs.*"
      cast:
        - id: nurse
          kin: first
          trades: {Tradesperson: "lacemaker, signed tenth", Farmer: "beekeeper, signed tenth"}
          manners:
            Caring: "Nursed {first} for twenty years. Talks once somebody else makes the tea."
            Fatalistic: "Nursed {first}, and is past fear. Answers only blunt questions."
            Anxious: "Nursed {first}, and still listens for breathing. Sit close and quiet."
          wants:
            Seek the truth: "To know whether {first} is in pain."
            Protect a community: "Nobody else to die in {nurse.his} place."
          secret:
            - "{Nurse.he} slept through the coffining[[, after promising {first} to test with a pin]]."
            - "{Nurse.he} leaves a blanket out for the thing[[, and it is always taken]]."
          ties:
            - {to: doctor, label: "trusted", text: "Took {doctor}'s word on everything, for twenty years."}
            - {to: sexton, label: "godparent", text: "Is godparent to {sexton}'s youngest, and has been asked to take her."}
          lines:
            - "{First} could never bear a shut door."
            - "We were all so fond of each other. That was the idea."
        - id: sexton
          trades: {Tradesperson: "sexton, signed ninth", Soldier: "gravedigger, signed ninth"}
          manners:
            Frightened: "Will not lie down. Talks to anyone who keeps {sexton.him} awake."
            Diligent: "Is splitting three winters' firewood for the children. Take an axe."
          wants:
            Protect a community: "The children out of the house by dark."
            Repay a debt: "To beg {first}'s pardon for digging so deep."
          secret:
            - {text: "{Sexton.he} saw the grave's turf heaving last spring[[, and put a slab on it]].", unless: {twist: sold-on}}
            - {text: "{Sexton.he} has sold the {token}[[, and only pretends to be next]].", if: {twist: sold-on}}
          ties:
            - {to: notary, label: "begs", text: "Has begged {notary} for a loophole, kneeling."}
            - {to: doctor, label: "hates", text: "Hates {doctor} for having been late to the signing."}
          lines:
            - "Six feet, and I trod it down. I took pride."
            - "I only signed ninth because I held the door for Tom."
        - id: notary
          trades: {Philosopher: "notary, signed eleventh", Noble: "attorney, signed eleventh"}
          manners:
            Cautious: "Treasurer of the fund. Answers anything put as a hypothetical case."
            Friendly: "Treasurer of the fund. Cannot bear silence, and fills it unwisely."
          wants:
            Obtain power: "To buy a later place, at any price."
            Find a missing person: "{First} found, and the deed got back."
          secret:
            - "{Notary.he} wrote *and their heirs* into the deed."
            - "{Notary.he} has bought a pistol[[, and stands outside {doctor}'s window with it]]."
          ties:
            - {to: nurse, label: "avoids", text: "Has not met {nurse}'s eye since the funeral."}
            - {to: doctor, label: "bids against", text: "Offers {doctor} more each day to change places."}
          lines:
            - "It is a perfectly sound instrument. That is what frightens me."
            - "Seven wills this month. I used to dine with them."
        - id: doctor
          trades: {Philosopher: "doctor, signed last", Occultist: "physician, signed last"}
          manners:
            Somber: "Takes everyone's pulse. Confides in those who view the bodies unflinching."
            Haughty: "Has never been wrong. Suggest otherwise and {doctor.he} produces case notes."
          wants:
            Chronicle events: "To sit through one visit, with a watch."
            Destroy an evil: "The thing burned before anyone can question it."
          secret:
            - "{Doctor.he} certified the death from the doorway[[, being late for dinner]]."
            - "{Doctor.he} gives each subscriber laudanum on their night[[. It has never been enough]]."
          ties:
            - {to: sexton, label: "attends", text: "Has measured {sexton}'s chest, and estimates four hours."}
            - {to: nurse, label: "pities", text: "Told {nurse} that {first} might live forty years more."}
          lines:
            - "No wounds. Only a great weight, applied very patiently."
            - "Yes, I am last. You may imagine how I am looked at."
      mentioned:
        - {id: first}
      culprits:
        - id: nurse
          story: "{First}'s {nurse:brother/sister} **{nurse.full}** felt the pulse, and said nothing.[[ After twenty years of nursing, {nurse.he} wanted one night's sleep. {First} loved the deed, so {nurse.he} tucked it in.]]"
          secret: "{Nurse.he} knew {first} was alive[[, and slept fourteen hours]]."
          accused: "\"I meant to say something in the morning.\" Asks to be left out for it."
          clues:
            - {at: doctor, text: "{First}'s trances always broke at a pinprick. Whoever did the nursing swore to having tried it."}
            - {at: sexton, text: "The family had the lid down before {sexton.he} came.[[ There was only one of the family.]]"}
            - {at: site, see: "A **pillow** from the coffin lies here, chewed.", text: "Stitched for the burial: *Sleep, and let me.* The initials are {nurse.full}'s."}
            - {at: notary, text: "Only one person borrowed the deed that week, \"to read at the bedside.\"[[ They shared a surname.]]"}
        - id: notary
          story: "Treasurer **{notary.full}** had spent the fund, and {first} had noticed.[[ Alone with the coffin, {notary.he} slipped in the deed and its accounts. The eyes opened. {Notary.he} had brought screws.]]"
          secret: "{Notary.he} screwed down the lid[[ to hide an empty fund]]."
          accused: "Offers the Rogues {notary.his} {token} as a bribe, calling it worth {fund} coins."
          clues:
            - {at: nurse, text: "The day before the trance, {first} demanded to see the fund's accounts[[, and came home shaking]]."}
            - {at: sexton, text: "The treasurer asked for ten minutes alone with the body[[, and came out with a blistered palm]]."}
            - {at: site, see: "The coffin's **lid** leans here, gouged on the inside.", text: "Its screws were sealed over with red wax, from a lawyer's habit."}
            - {at: road, text: "A banker's rider says the tontine's chest was emptied years ago[[, on its treasurer's signature]]."}
        - id: doctor
          story: "Doctor **{doctor.full}** signed last, and did it on purpose, knowing what would rise.[[ {Doctor.he} drugged {first}, supplied the deed as a list, and wrongly expects it to spare the winner.]]"
          secret: "{Doctor.he} made the thing on purpose[[, and has chosen a house in the capital]]."
          accused: "Checks {doctor.his} watch. \"I need only be detained for a week.\" Keeps a lancet in one cuff."
          clues:
            - {at: nurse, text: "{First}'s last trance followed a new medicine. Its giver urged burial the same day."}
            - {at: notary, text: "One subscriber waited an hour in the rain, so as to sign after everybody else."}
            - {at: site, see: "A scrap of **shroud** has a note pinned on.", text: "*Begin at the top.* It is written on a prescription blank."}
            - {at: road, text: "A peddler once sold a treatise on the risen dead. The buyer took his pulse."}
      twists:
        - id: sold-on
          story: "The sexton has secretly sold the ninth place to a dairymaid[[, newly married, who thinks it a fortune]]. Nobody is guarding her."
          evidence: {see: "A stolen **milking stool** stands with a list scratched on.", text: "The ninth name is scored out. Below: *Joan, at the dairy.*"}
          ending:
            - name: "The Ninth Place"
              text: "Take the {token} from the dairymaid, and she never learns why.[[ She thinks herself robbed.]]"
              price: "Somebody must accept it[[: a Rogue, or the sexton, in front of the children]]."
        - id: the-bell
          story: "The grave's bell rang. Every subscriber heard it from the funeral supper[[, counted their improved chances,]] and stayed seated."
          evidence: {see: "The tontine's **minute book** lies under a small bell.", text: "*Funeral supper. A ringing from the churchyard. Resolved, that it is the wind. Unanimous.*"}
          ending:
            - name: "Unanimous"
              text: "Read the minutes in church, and the village ties the subscribers out.[[ It finishes the four, and lies down.]]"
              price: "The sexton's five children go on the parish[[, and know who read]]."
        - id: asking
          story: "{First} means no harm. {First.he} is going to each friend for help, and clinging.[[ For {first.him} it is still the first night.]]"
          evidence: {see: "**Scratches** cover a plank, in a neat, failing hand.", text: "Seven names, each followed by *would not wake.* Then: *Try {sexton}. So cold.*"}
          ending:
            - name: "Sitting Up"
              text: "Hold it upright, by a fire, and it harms nobody.[[ Near morning it says, \"I had such a dream.\"]]"
              price: "Someone must do so every night[[, and shutter it before dawn]]. {Nurse} begins again."
      solutions:
        - id: sunrise
          story: "To end it, keep it out until sunrise by passing the next {token} between runners.[[ It always turns toward the holder, and cannot go home unfinished.]]"
          answer: "Pass the next {token} from hand to hand until sunrise."
          clues:
            - {at: doctor, text: "The sixth ran until nearly dawn. It would not give up, though its back smoked."}
            - {at: sexton, text: "Two brothers kept snatching the fourth place from each other[[, for love]]. It turned each time, for hours."}
            - {at: site, see: "A burnt **finger** lies under a chink of daylight.", text: "It crumbles in the sun. The thing has stuffed every other crack with rags."}
            - {at: road, text: "A shepherd saw it crossing open pasture after its quarry, screaming at the gray east[[, unable to turn back]]."}
          ending:
            - name: "Morning"
              text: "It stops in an open field, and turns its face up.[[ It breathes in, all the way, and goes to ash.]]"
              price: "The last runner was caught briefly[[, and can never again sleep lying down]]."
        - id: own-hand
          story: "To end it, put the next {token} into its own hand, making it next.[[ It opens that hand only to someone reaching down to pull it from its coffin.]]"
          answer: "Reach down as a rescuer, with the next {token} in your palm."
          clues:
            - {at: notary, text: "Nothing bars a subscriber from accepting a second place. Even the first might be made next."}
            - {at: nurse, text: "{First} woke from every trance with one hand up, and would grasp whatever was in yours."}
            - {at: site, see: "A **root** hangs low, polished by gripping.", text: "Beneath is its shape in the dirt. It takes hold of anything that reaches down."}
            - {at: road, text: "A boy found it lying in a ditch, reaching up. It accepted his apple[[, and sobbed when he let go]]."}
          ending:
            - name: "Next"
              text: "It reads the number. It lies back, and pulls the lid across.[[ The knocking lasts until dawn.]]"
              price: "Whoever reached had to let go[[, and feels that grip in every handshake]]."
        - id: struck-out
          story: "To end it, all four survivors must strike their names from the deed, which it keeps.[[ They must come in person, and forfeit everything.]]"
          answer: "Bring all four survivors to strike their own names from the deed."
          clues:
            - {at: notary, text: "A tontine dissolves if every survivor strikes out their own name, on the original deed."}
            - {at: sexton, text: "One man signed, then crossed himself out. When his turn came, it walked past his house."}
            - {at: heart, see: "The **deed** lies in the coffin, beside a pen.", text: "One signer struck out his own name. Its finger has worn a path around that line."}
            - {at: road, text: "An old carrier crossed his own name off the tontine's deed. It passed him without turning."}
          ending:
            - name: "Dissolved"
              text: "The last name is struck. \"Then I've won,\" it says, and dies.[[ It had looked at every face.]]"
              price: "By summer, one has walked into the river."
              topics: [suicide]
            - name: "Dissolved"
              text: "It searches the canceled page for someone to go to, and dies."
              price: "The fund is forfeit[[, and seven bereaved households blame the Rogues]]."
      where-clues:
        - {at: doctor, text: "{Doctor.he} finds {trace} in every victim's bed, pressed into the nightshirt."}
        - {at: sexton, text: "The grave is empty, coffin and all. {Sexton.he} followed the drag marks until {sexton.he} heard {sound}."}
        - {at: nurse, text: "As a child, {first} always hid in one place, by {sight}."}
        - {at: notary, text: "It has tried {notary.his} latch already, leaving {trace} on the step."}
        - {at: road, text: "A coffin handle lies in a long furrow, clotted with {trace}."}
      hook:
        - "**{nurse.full}** is giving away {nurse.his} furniture in the road. \"I'm tenth[[, you see. We each have {a token}]]. It's my {first:brother/sister} doing it.[[ We buried {first.him} {years} years ago, and I've seen the hands.]]\""
        - "[[Bearers struggle past with a corpse still sunk in its mattress. ]]**{nurse.full}** watches the latest funeral, gripping {a token}. \"The sexton, then me.[[ I don't ask to live.]] I want {first} at rest.\""
      deadline:
        - "It comes every second night. Tonight is one."
        - "The ninth is due tonight; {nurse}, two nights later."
      withheld:
        - {text: "{First} had deathlike trances, and was buried after one day[[, though everyone had sworn to wait seven]].", unless: {culprit: nurse}}
        - {text: "{Nurse.he} has spoken with it through the door.[[ It asked what time it was.]]", unless: {culprit: nurse}}
        - {text: "{Nurse.he} wants it silenced before it reaches {nurse.him} and asks why.", if: {culprit: nurse}}
      actions:
        Steal:
          task: ["Steal the tontine's deed from wherever the dead thing keeps it."]
          gate: "chained gate"
          thing:
            - {see: "The **second subscriber's corpse** sits here, jaw tied shut.", text: "In his mouth is the key to {heart}.[[ Untied, he lets out his last breath, which is a scream.]]"}
          ending:
            - name: "Out of Order"
              text: "Without the deed it loses its place, and the four are spared."
              price: "It tries any door now, feeling sleepers' faces."
        Capture:
          task: ["Take {first} unharmed, and bring {first.him} home."]
          thing:
            - {see: "A lead-lined **chest** stands open, long enough for two.", text: "The thing will follow whoever is next inside.[[ The bait has one round to roll clear before the lid drops.]]"}
          ending:
            - name: "The Second Lid"
              text: "It is shut in, and the visits stop.[[ It says, quite clearly, \"Please. I'm awake.\"]]"
              price: "It cannot die in there[[, and the Rogues hear it whenever they lie down]]."
        Track:
          task: ["Follow the thing to where it sleeps, and learn what it wants."]
          thing:
            - {see: "Two **furrows** part in the dirt.", text: "Toward {onward}, fingernails lie in the track. Toward {astray}, only a dragged mattress passed."}
          ending:
            - name: "Found by Daylight"
              text: "Found asleep, it can be dragged into the sun.[[ It wakes halfway, and thanks the Rogues for coming.]]"
              price: "The last four begin poisoning one another[[, having got used to the idea]]."
      motivations:
        out of desperation: "{pay} coins and the house[[, which {nurse} does not expect to need]]."
        to find a cure: "{pay} coins, doubled if {first} can be made to know {nurse.him}."
        to claim power: "{pay} coins, or {nurse.his} {token}[[: a claim on {fund} coins]]."
      aid:
        - "{Nurse} teaches the song that calmed {first}'s wakings. Sung, it holds the thing still for one round."
        - {text: "{Nurse} lends a silver bodkin (+1 to attack it), and asks that it be quick.", unless: {action: capture}}
      opposition:
        - "{Culprit} has paid two poachers (Rank {minion-rank}) to burn the lair, with the Rogues inside."
        - "{Culprit} bribes the potboy to tell {town} that one Rogue has accepted {a token}. No house will shelter them."
      settlement:
        - "Seven good houses are shuttered. Outside four more, the neighbors have already laid straw to quiet the street."
        - "Mattresses smolder on the green. Nobody here will sign anything, or take what is handed to them."
      rumors:
        true:
          - "It climbed over the miller's wife to reach him. Never woke her."
          - "Accept no gifts here, least of all {a token}."
          - "{First} was laid out for dead twice before, and sat up."
          - "The seventh fled forty miles. It was only a night late."
          - "The body was still limber at the funeral."
        false:
          - "Sleep in the church and it can't reach you."
          - "{Sexton} does it, with a sack of earth."
          - "The money was the Devil's, and he's collecting."
          - "It takes whoever says {first}'s name."
      waypoints:
        - name: "The Eighth's House"
          place: Lodge
          text: "A **widow** shows the hollowed bed. Lie there: take a Fear Token, learn the thing's weakness."
        - name: "The Coach"
          place: Trail
          text: "The seventh subscriber's **coach** stands roofless, its horses still harnessed.[[ They are starving. Freeing them takes an hour, and gains two mounts.]]"
        - name: "The Bell Seller"
          place: Chapel
          text: "A **peddler** sells grave bells, 2 coins. They ring when anything nearby cannot breathe.[[ One in his pack is ringing now, faintly.]]"
      hearts:
        - name: "The Annual Dinner"
          look: "Twelve chairs. Flattened corpses fill most. At the head, an open coffin stands in a hole."
          things:
            - see: "**{Foe}** lies inside, one finger on the deed."
              text: "By day it stirs only if touched. At dusk it reads the next name aloud."
              test: {skill: stealth, success: "ease the deed from under its finger.", complication: "that, but it has your sleeve.", miss: "it pulls you in; 2 Harm."}
          table:
            name: "In its old voice"
            rows:
              - "\"I can hear you all talking up there.\""
              - "\"{Nurse}? The door has stuck.\""
              - "\"It's only one of my turns.\""
              - "\"I shan't be cross. I shan't tell anyone.\""
        - name: "The Bed"
          look: "Stolen blankets, heaped head high around a sunken coffin. The heap rises and falls."
          things:
            - see: "**{Foe}** is underneath, hugging the deed."
              text: "Reaching it means crawling in, singly, without a light. It feels each face that comes."
              test: {skill: will, success: "lie still; it answers one question.", complication: "that, but take a Fear Token.", miss: "you flinch, which counts as striking it."}
          table:
            name: "Under the blankets"
            rows:
              - "A subscriber, cold, tucked in."
              - "The heap settles. Test Strength or take 1 Harm."
              - "A hand takes yours. Your friends are all behind you."
              - "The way back has been folded shut."
      spaces:
        - name: "The Doors"
          room: Gallery
          detail: Wooden
          look: "Seven bedroom doors lie in a row, torn off whole, their bolts still shot."
          things:
            - see: "The **last door** is sheathed in iron."
              text: "It held for an hour. Set in any gap, it will again."
              test: {skill: strength, success: "carry it along.", complication: "carry it, at half pace.", miss: "it falls on you; 2 Harm."}
        - name: "The Tally"
          room: Passage
          detail: Markings
          look: "Scratches in fives cover every surface. They count breaths, and run to many thousands."
          things:
            - see: "A **line** is ruled where the count should have ended."
              text: "After it, the marks are deeper, and made with bone."
              test: {skill: investigation, success: "it always stops to count; scatter anything, and gain a round.", complication: "that, but take a Fear Token.", miss: "you count too; an hour passes."}
        - name: "The Washing Place"
          room: Pool
          detail: Stained
          look: "Brown water, a comb full of scalp, a sliver of soap. It tidies itself before calling."
          things:
            - see: "A **hand mirror** lies face down under a stone."
              text: "Shown its face, it hides for two rounds. This works once."
              test: {skill: focus, success: "lift it without looking.", complication: "you glimpse yourself, jaw bound; a Fear Token.", miss: "it breaks; Suffer Fate."}
        - name: "The Lodger"
          room: Poor Chamber
          detail: Hidden
          look: "A tramp's fire, a tramp's bundle. He has lived beside the thing for weeks."
          things:
            - see: "The **tramp** keeps his hands in his armpits."
              text: "He signed nothing, so it steps over him. He accepts no gift."
              test: {skill: diplomacy, success: "he gives its hours, and the way to {heart}.", complication: "that, if you leave him your light.", miss: "he shrieks; Suffer Fate."}
        - name: "The Spare Graves"
          room: Grave
          detail: Open
          look: "Four trenches, dug by hand, each the length of someone still living. Then five short ones."
          things:
            - see: "A **silver plate** shows in the deepest."
              text: "Off the coffin, and sharp enough to serve as a blade. The sides are loose."
              test: {skill: agility, success: "down and up with it.", complication: "you have it, and are buried to the waist.", miss: "buried; 1 Harm a round until dug out."}
        - name: "The Dog"
          room: Corridor
          detail: Animal
          look: "A gray-muzzled spaniel lies on a shroud. It waited by the grave, and was right."
          things:
            - see: "The **spaniel** thumps its tail."
              text: "It is {first}'s. The thing will not lie on anyone who holds it."
              test: {skill: creature mind, success: "it comes with you.", complication: "it comes, and howls at dusk.", miss: "it runs to wake its owner."}
      signs:
        - {see: "A **breastplate** lies pressed as flat as a dish.", text: "The third subscriber slept in it. No blow did this, only weight."}
        - {see: "A **cutlass** is bent double, a hand still on it.", text: "A hired guard's. His partner stood still, and was not touched."}
        - {see: "A silver **spoon** lies in a ring of footprints.", text: "The thing has walked around this every night, and never come within a yard."}
        - {see: "Dead **sparrows** lie in a row, unmarked.", text: "Each has been held too tightly, by something trying to get warm."}
      threats:
        - id: visitor
          creature: Trezlya
          called: ["the First Subscriber", "the Caller"]
          look:
            - "Tall, in burial linen, jaw tied. Its fingers end at the knuckle.[[ It wipes its feet before it comes in.]]"
          wants: ["To lie against each old friend, and hear them breathe."]
          tactics: ["Knocks, waits, removes the door. Puts defenders to sleep, then lies on its host: 1 Harm an hour."]
          weakness: ["It must knock and wait a full minute at every closed door[[, even one carried by hand]]."]
        - id: crawler
          creature: Trezlya
          called: ["the Sleeper", "the Late {first.surname}"]
          look:
            - "Set in the coffin's shape, it travels on its back, fast[[, palms pushing at a lid that is not there]]."
          wants: ["Air. It sucks it from the mouths of those it knows."]
          tactics: ["Comes along the ceiling and lowers itself onto its host: 1 Harm an hour. Struck, it folds the striker up."]
          weakness: ["The sound of hammering nails makes it freeze and plead[[ for one round, once for each Rogue]]."]
      fates:
        waste:
          - "The lights gasp and dwindle. Decrease Ud."
          - "The water tastes of elm and varnish. Decrease Ud."
        complication:
          - "A Rogue falls rigid for ten minutes, hearing everything[[, with no pulse]]."
          - "{Notary} arrives, begging anyone to accept {a token}."
        loss:
          - "Earth slides, and buries a pack."
          - "A Rogue's fingernails come away. Disadvantage on Crafting until healed."
        danger:
          - "The ground gives. Test Agility, or take 2 Harm[[ and be buried]]."
          - "{Sexton}'s eldest has followed, meaning to offer herself instead."
        adversary:
          - "A smothered subscriber (Rank {minion-rank}) rises, wanting someone's breath."
          - "An heir (Rank {minion-rank}) attacks[[, who needs the deaths to continue]]."
        fear:
          - "You blink, and wood touches your nose. Take a Fear Token."
          - "Your friends' voices are overhead, going away. Take a Fear Token."
      treasure:
        - "The tontine's silver loving cup (20 coins), and {a token} from each victim ({3d6+6} coins)."
        - "Seven nightcaps, one stuffed with {3d6+15} coins, and {a token} whose turn has passed."
      relics:
        - "A **coffin screw** has been bitten almost through."
        - "A long **pin** stands in a strip of clean linen."
        - "A **goose quill** lies here, its ink still wet."
      milestones:
        - "Keep a subscriber alive until morning."
        - "Learn who closed the coffin."
        - "Accept {a token}, knowing what it means."
        - "Speak to {first} by name."
        - "End the visits."
      handouts:
        - title: "The Subscribers"
          form: ledger
          lines:
            - "1. {first.full} | buried"
            - "2 to 8. | this month, in bed"
            - "9. {sexton.full} | living"
            - "10. {nurse.full} | living"
            - "11. {notary.full} | living"
            - "12. {doctor.full} | living"
        - title: "Kept in the Family Bible"
          form: letter
          lines:
            - "If I should seem dead, I beg you will not be hasty. Try the pin. Try the feather. Leave me a week with the door ajar. I can generally hear what is said."
            - "Your loving {first}"
        - title: "The Subscribers' Toast"
          form: verse
          lines:
            - "Here's to the first of us, cold in the clay,"
            - "And here's to the last, with the gold;"
            - "And here's to the others, who go the same way,"
            - "Each in his turn, as enrolled."
