# A tontine's first subscriber was buried alive with the deed, and calls on the rest in order.

truths-rumors-of-a-dangerous-curse:
  kind: truth
  add:
    - id: last-signature
      about: A subscriber buried alive calls on the rest of the tontine in the order they signed
      tone: grim
      topics: [burial alive, murder, body horror]
      weathers: [cloud, rain, mist, snow]
      shuns: [monks, boudoir, horoscope, highway, trapper, chisel, sexton, auction, droning bees, leech wife]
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
        - "Twelve friends made a tontine: the last alive takes all. Someone buried the first signer, **{first.full}**, alive[[, with the deed]]. {First.he} has clawed out[[ after {years} years, a walking corpse,]] and smothers the others in order[[, every second night. Four remain]]."
        - "**{first.full}** signed first of twelve in a tontine (last survivor takes all). Someone buried {first.him} alive with the deed. {First.he} has dug out[[ after {years} years, a walking corpse,]] and smothers the others in turn[[, every second night. Four remain]]."
      rule:
        - "The corpse harms only meddlers and the next signer. Accept a living subscriber's {token}, and take their place.[[ By day the corpse sleeps; hauling it into sunlight means four rounds' fighting. Merely cut down, it rises next dusk.]]"
        - "The corpse harms only meddlers and whoever is next. Accept a living subscriber's {token}, and take that place.[[ By day the corpse sleeps; hauling it into sunlight means four rounds' fighting. Merely cut down, it rises next dusk.]]"
      questions:
        where: "Where does it lie by day?"
        who: "Who knowingly closed the coffin?"
        how: "How can the visits be ended?"
      clock:
        - time: "Tonight"
          text:
            - {text: "It smothers the ninth, {sexton.full}[[, whose children can give {sexton.his} clues]].", unless: {twist: sold-on}}
            - {text: "It passes {sexton}'s door, and smothers Joan the dairymaid[[ beside her sleeping husband]].", if: {twist: sold-on}}
        - time: "Two nights on"
          text:
            - "It smothers the tenth, {nurse.full}[[, who is sitting up for it]]."
            - "It smothers the tenth, {nurse.full}[[, in the room where it was nursed]]."
        - time: "Within the week"
          text:
            - "{Notary} and {doctor} die. The deed continues: *and their heirs.*[[ So does the corpse.]]"
      cast:
        - id: nurse
          kin: first
          trades: {Tradesperson: "lacemaker, signed tenth", Farmer: "beekeeper, signed tenth"}
          favors:
            Tradesperson: "Gives {first}'s old shawl. The corpse spares its wearer for one round."
            Farmer: "Gives honey cake, {first}'s favorite. The corpse stops a round to smell it."
          manners:
            Caring: "Nursed {first} for twenty years. Talks once somebody else makes the tea."
            Fatalistic: "Nursed {first}, and is past fear. Answers only blunt questions."
            Anxious: "Nursed {first}, and still listens for breathing. Sit close and quiet."
          wants:
            Seek the truth: "To know whether {first} is in pain."
            Protect a community: "The visits ended before more neighbors die."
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
          trades: {Tradesperson: "sexton, signed ninth", Soldier: "veteran sexton, signed ninth"}
          favors:
            Tradesperson: "Lends spade, hammer and nails, and digs out anyone who is buried."
            Soldier: "Barricades any one room, which delays the corpse an hour."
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
          trades: {Philosopher: "notary, signed eleventh", Noble: "gentry notary, signed eleventh"}
          favors:
            Philosopher: "Summons every survivor to any place, with no test."
            Noble: "Lends two fast horses, and a silver paper knife (+1 against the corpse)."
          manners:
            Cautious: "The fund's treasurer. Answers anything put as a hypothetical case."
            Friendly: "The fund's treasurer. Cannot bear silence, and fills it unwisely."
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
          trades: {Philosopher: "doctor, signed last", Occultist: "astrologer doctor, signed last"}
          favors:
            Philosopher: "Gives smelling salts, which wake one Rogue whom the corpse puts to sleep."
            Occultist: "Foretells the minute of its arrival: advantage on the first test against it."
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
            - {to: sexton, label: "attends", text: "Has measured {sexton}'s chest, and estimates two minutes."}
            - {to: nurse, label: "pities", text: "Told {nurse} that {first} might live forty years more."}
          lines:
            - "No wounds. Only the breath pressed out, very patiently."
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
            - {at: site, see: "A **pillow** from the coffin lies here, chewed.", text: "Stitched inside the case: *Sleep, and let me.* The initials are {nurse.full}'s."}
            - {at: notary, text: "Only one person borrowed the deed that week, \"to read at the bedside.\"[[ They shared a surname.]]"}
        - id: notary
          story: "Treasurer **{notary.full}** had spent the fund, and {first} had noticed.[[ Alone with the coffin, {notary.he} slipped in the deed and its accounts. The eyes opened. {Notary.he} had brought screws.]]"
          secret: "{Notary.he} screwed down the lid[[ to hide an empty fund]]."
          accused: "Offers {notary.his} {token} as a bribe, \"worth {fund} coins.\" Whoever accepts becomes eleventh."
          clues:
            - {at: nurse, text: "The day before the trance, {first} demanded to see the fund's accounts[[, and came home shaking]]."}
            - {at: sexton, text: "The treasurer asked for ten minutes alone with the body[[, and came out with a blistered palm]]."}
            - {at: site, see: "The coffin's **lid** leans here, gouged on the inside.", text: "Its screws were sealed over with red wax, from a lawyer's habit."}
            - {at: road, text: "A banker's rider says the tontine's chest was emptied years ago[[, on its treasurer's signature]]."}
        - id: doctor
          story: "Doctor **{doctor.full}** signed last, and buried {first} on purpose, knowing what would rise.[[ {Doctor.he} supplied the deed as a list, and wrongly expects to be spared.]]"
          secret: "{Doctor.he} made the thing on purpose[[, and has chosen a house in the capital]]."
          accused: "Checks {doctor.his} watch. \"I need only be detained for a week.\" Keeps a lancet in one cuff."
          clues:
            - {at: nurse, text: "{First}'s last trance followed a new medicine. Its giver urged burial the same day."}
            - {at: notary, text: "One subscriber waited an hour in the rain, so as to sign after everybody else."}
            - {at: site, see: "A scrap of **shroud** has a note pinned on.", text: "*Begin at the top.* It is written on a prescription blank."}
            - {at: road, text: "A peddler once sold a treatise on the risen dead. The buyer took his pulse."}
      twists:
        - id: sold-on
          story: "{Sexton} has secretly sold the ninth place to Joan, a dairymaid[[, newly married, who thinks it a fortune]]. Nobody guards her."
          evidence: {see: "A stolen **milking stool** stands with a list scratched on.", text: "{Sexton}'s name is scored out. Below: *Ninth: Joan, at the dairy. Bought it.*"}
          ending:
            - name: "The Ninth Place"
              text: "Take Joan's {token}, and run. It follows, and the rest wait.[[ Nobody else dies, even {culprit}.]]"
              price: "A Rogue never sleeps twice in one bed."
        - id: the-bell
          story: "{First} rang the coffin's safety bell. Every subscriber heard[[ it from the funeral supper, counted their improved chances,]] and stayed seated."
          evidence: {see: "The tontine's **minute book** lies under a small bell.", text: "*Funeral supper. A ringing from the churchyard. Resolved, that it is the wind. Unanimous.*"}
          ending:
            - name: "Unanimous"
              text: "Read the minutes in church, and the village hands over the survivors.[[ It smothers them all. Their heirs renounce the fund, and it rests.]]"
              price: "{Sexton}'s five children go on the parish[[, and know who read]]."
        - id: asking
          story: "{First} means no harm, but goes to each friend for help, and clings.[[ {First.he} believes that it is still the night of the funeral, and does not know {first.his} own strength.]]"
          evidence: {see: "**Scratches** cover a plank, in a neat, failing hand.", text: "Seven names, each followed by *Asked for help. Would not wake.*[[ Then: *Somebody sit me up.*]]"}
          ending:
            - name: "Sitting Up"
              text: "Sit it upright by a fire, held, and the visits stop.[[ Near morning it says, \"I had such a dream.\"]]"
              price: "Someone must do so every night.[[ It asks for {culprit}.]]"
      solutions:
        - id: sunrise
          story: "To end it, keep it outdoors until sunrise by passing the next {token} between runners.[[ It chases the holder, any night. Make three Agility tests; each Miss costs 3 Harm, and is tried again.]]"
          answer: "Pass the next {token} from hand to hand until sunrise."
          clues:
            - {at: doctor, text: "The sixth ran until nearly dawn. It would not give up, though its back smoked."}
            - {at: sexton, text: "Two brothers kept snatching the fourth place from each other[[, for love]]. It turned each time, for hours."}
            - {at: site, see: "A burnt **finger** lies under a chink of daylight.", text: "It crumbles in the sun. The thing has stuffed every other crack with rags."}
            - {at: road, text: "A shepherd saw it crossing open pasture after its quarry, screaming at the gray east[[, unable to turn back]]."}
          ending:
            - name: "Morning"
              text: "It turns its face up, breathes in, and goes to ash.[[ The visits end, and {culprit} is left to sweep up.]]"
              price: "The last runner can never again sleep lying down."
              unless: {twist: [asking, the-bell]}
            - name: "Morning"
              text: "It turns its face up, breathes in, and goes to ash.[[ The visits end, and {culprit} is left to sweep up.]]"
              price: "Its last words are \"Why is everyone running?\""
              if: {twist: asking}
            - name: "Morning"
              text: "It turns its face up, breathes in, and goes to ash.[[ The visits end, and {culprit} is left to sweep up.]]"
              price: "Those who heard the bell live on[[, unpunished]]."
              if: {twist: the-bell}
        - id: own-hand
          story: "To end it, press the next {token} into its own hand, making it next.[[ Its holder gives it up gladly. Reach into the coffin like a rescuer, and test Will (Miss: 2 Harm, and try again).]]"
          answer: "Reach down as a rescuer, with the next {token} in your palm."
          clues:
            - {at: notary, text: "Nothing bars a subscriber from accepting a second place. Even the first might be made next."}
            - {at: nurse, text: "{First} woke from every trance with one hand up, and would grasp whatever was in yours."}
            - {at: site, see: "A **root** hangs low, polished by gripping.", text: "Beneath is its shape in the dirt. It takes hold of anything that reaches down."}
            - {at: road, text: "A boy found it lying in a ditch, reaching up. It accepted his apple[[, and sobbed when he let go]]."}
          ending:
            - name: "Next"
              text: "It lies back, pulls the lid across, and smothers itself.[[ The survivors are spared. {Culprit} hears knocking for life.]]"
              price: "Whoever reached feels that grip in every handshake."
              unless: {twist: [asking, the-bell]}
            - name: "Next"
              text: "It lies back, pulls the lid across, and smothers itself.[[ The survivors are spared. {Culprit} hears knocking for life.]]"
              price: "It thought that it was being rescued[[, and whoever reached had to let go]]."
              if: {twist: asking}
            - name: "Next"
              text: "It lies back, pulls the lid across, and smothers itself.[[ The survivors are spared. {Culprit} hears knocking for life.]]"
              price: "Those who heard the bell live on[[, unpunished]]."
              if: {twist: the-bell}
        - id: struck-out
          story: "To end it, every living holder of {a token} must strike that place from the corpse's deed.[[ Test Diplomacy to bring them to {heart}, for they forfeit the fund; on a Miss, only force will do.]]"
          answer: "Bring every survivor to strike their own name from the deed."
          clues:
            - {at: notary, text: "A tontine dissolves if every survivor strikes out their own name, on the original deed."}
            - {at: sexton, text: "A friend who struck out his name on signing day was passed by[[, though it tried his gate]]."}
            - {at: heart, see: "A **pen** lies in the coffin.", text: "It struck one extra name from the deed, on signing day. The corpse skips that one."}
            - {at: road, text: "An old carrier signed too, but struck out his name that same day. It ignores him."}
          ending:
            - name: "Dissolved"
              text: "It searches the canceled page for a name, finds none, and dies.[[ {Culprit} is made to sit seven days by the body.]]"
              price: "The fund is forfeit[[, and {sexton}'s children go hungry by spring]]."
              unless: {twist: [asking, sold-on]}
            - name: "Dissolved"
              text: "It searches the canceled page for a name, finds none, and dies.[[ {Culprit} is made to sit seven days by the body.]]"
              price: "It dies believing that it had no friends[[, and the fund is forfeit]]."
              if: {twist: asking}
            - name: "Dissolved"
              text: "It searches the canceled page for a name, finds none, and dies.[[ {Culprit} is made to sit seven days by the body.]]"
              price: "Joan loses the savings that she paid {sexton}."
              if: {twist: sold-on}
      where-clues:
        - {at: doctor, text: "{Doctor.he} finds {trace} in every victim's bed, pressed into the nightshirt."}
        - {at: sexton, text: "The grave is empty, coffin and all. {Sexton.he} followed the drag marks until {sexton.he} heard {sound}."}
        - {at: nurse, text: "As a child, {first} always hid in one place, by {sight}."}
        - {at: notary, text: "When it passed {notary.his} gate on its rounds, it left {trace} on the road."}
        - {at: road, text: "A coffin handle lies in a long furrow, clotted with {trace}."}
      hook:
        - "**{nurse.full}** is giving away {nurse.his} furniture. \"My dead {first:brother/sister} {first} is smothering our tontine, in order. I'm tenth.[[ We each have {a token}. We buried {first.him} with the deed, and {first.he} is going down the list.]]\""
        - "**{nurse.full}** grips {a token}. \"My dead {first:brother/sister} {first} is smothering our tontine, in order. I'm tenth.[[ It has the deed, and goes down the list. I don't ask to live. I want {first.him} at rest.]]\""
      deadline:
        - "It comes every second night. Tonight is one."
        - "The ninth is due tonight; {nurse}, two nights later."
      withheld:
        - {text: "{First} had deathlike trances, and was buried after one day[[, though everyone had sworn to wait seven]].", unless: {culprit: nurse}}
        - {text: "{Nurse.he} has spoken with it through the door.[[ It asked what time it was.]]", unless: {culprit: nurse}}
        - {text: "{Nurse} wants the corpse silenced[[ before it can accuse anyone]].", if: {culprit: nurse}}
      actions:
        Steal:
          task: ["Steal the deed from {first}, who needs it to know who is next."]
          gate: "chained gate"
          thing:
            - {see: "The **second subscriber's corpse** sits here, jaw tied shut.", text: "In his mouth is the key to {heart}.[[ Untied, he screams out his last breath: Suffer Fate, unless muffled first.]]"}
          ending:
            - name: "Out of Order"
              text: "Without the deed it loses its place, and {nurse} is spared.[[ So is every survivor, and {culprit} is never tried.]]"
              price: "It tries any door now, feeling sleepers' faces[[, and smothers about one a year]]."
        Capture:
          task: ["Take {first} unharmed, and bring {first.him} home."]
          thing:
            - {see: "A lead-lined **chest** stands open, long enough for two.", text: "The corpse will follow inside whoever holds the next {token}.[[ Test Agility to roll clear as the lid drops (Miss: 3 Harm, and try again).]]"}
          ending:
            - name: "The Second Lid"
              text: "It is carried home to {nurse}, shut in. The visits stop.[[ It says, quite clearly, \"{Culprit}? I'm awake.\"]]"
              price: "It cannot die in there[[, and the Rogues hear it whenever they lie down]]."
        Track:
          task: ["Follow {first} to where {first.he} lies by day, and put {first.him} to rest."]
          thing:
            - {see: "Two **furrows** part in the dirt.", text: "Toward {onward}, fingernails lie in the track. Toward {astray}, only a dragged mattress passed."}
          ending:
            - name: "Found by Daylight"
              text: "Dragged into the sun, fighting, it burns. {Nurse} is spared.[[ Its last word is \"{culprit}.\"]]"
              price: "The survivors begin poisoning one another, to be last."
              unless: {twist: asking}
            - name: "Found by Daylight"
              text: "Dragged into the sun, fighting, it burns. {Nurse} is spared.[[ Its last word is \"{culprit}.\"]]"
              price: "It thought, until it burned, that help had come."
              if: {twist: asking}
      motivations:
        out of desperation: "{pay} coins and the house[[, which {nurse} does not expect to need]]."
        to find a cure: "{pay} coins, doubled if {first} can be made to know {nurse.him}."
        to claim power: "{pay} coins, or {nurse.his} {token}[[: a claim on {fund} coins]]."
      aid:
        - "{Nurse} teaches the song that calmed {first}'s wakings. Sung, it holds the thing still for one round."
        - {text: "{Nurse} lends a silver bodkin (+1 to attack it), and asks that it be quick.", unless: {action: capture}}
      opposition:
        - {text: "{Culprit} has paid two poachers (Rank {minion-rank}) to trail the Rogues, and burn whatever they find. They strike at {heart}.", unless: {culprit: nurse}}
        - {text: "{Nurse} begs the Rogues to gag it on sight, and withholds half the pay if it speaks.", if: {culprit: nurse}}
        - "{Culprit} lets slip that one Rogue has accepted {a token}. No house will shelter them, and Diplomacy in {town} has disadvantage."
      settlement:
        - "Seven good houses are shuttered. Outside four more, the neighbors have already laid straw to quiet the street."
        - "Mattresses smolder on the green. Nobody here will sign anything, or take what is handed to them."
      rumors:
        true:
          - "It climbed over the miller's wife to reach him. Never woke her."
          - "Accept no gifts here, least of all {a token}."
          - "{First} was laid out for dead twice before, and sat up."
          - "The seventh fled forty miles. It still came on his night."
          - "The body was still limber at the funeral."
        false:
          - "Sleep in the church and it can't reach you."
          - "{Sexton} does it, with a sack of earth."
          - "The money was the Devil's, and he's collecting."
          - "It takes whoever says {first}'s name."
      waypoints:
        - name: "The Eighth's House"
          place: Lodge
          text: "A **widow** shows the hollowed bed. Lie there: take a Fear Token, learn the corpse's weakness.[[ She slept beside him throughout.]]"
        - name: "The Coach"
          place: Trail
          text: "The seventh subscriber's **coach** has come home roofless, its horses still harnessed.[[ They are starving. Freeing them takes an hour, and gains two mounts.]]"
        - name: "The Bell Seller"
          place: Chapel
          text: "A **peddler** sells grave bells, 2 coins. They ring a round before the dead come near.[[ One in his pack is ringing now, faintly.]]"
        - name: "The Heir"
          place: Well
          text: "A dead subscriber's **son** fears he is thirteenth. [[He has heard that the deed says *and their heirs*. ]]Promise help, and he lends a silver stick[[ (+1 against the corpse). Refused, he follows clumsily: Suffer Fate]]."
      hearts:
        - name: "The Annual Dinner"
          look: "Twelve chairs, seven holding exhumed victims. At the head lies an open coffin."
          things:
            - see: "**{Foe}** lies inside, one finger on the deed."
              text: "By day it stirs only if touched. At dusk it reads the next name aloud."
              test: {skill: stealth, to: "get within reach unnoticed", success: "you may take the deed, or act first.", complication: "that, but it has your sleeve; 1 Harm.", miss: "it pulls you in; 2 Harm."}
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
              test: {skill: will, to: "lie still under its hands", success: "you may take the deed, or act first.", complication: "that, but take a Fear Token.", miss: "you flinch, and it attacks."}
          table:
            name: "Under the blankets"
            rows:
              - "A subscriber, fetched from the grave and tucked in."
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
              test: {skill: strength, to: "lift it", success: "carry it along.", complication: "carry it, at half pace.", miss: "it falls on you; 2 Harm."}
        - name: "The Tally"
          room: Passage
          detail: Markings
          look: "Scratches cover every surface, counting the breaths it took in the coffin."
          things:
            - see: "A **line** is ruled where the count should have ended."
              text: "After it, the marks are deeper, and made with bone."
              test: {skill: investigation, to: "study the marks", success: "it cannot help counting; scatter anything to gain a round.", complication: "that, but take a Fear Token.", miss: "you count too; an hour passes."}
        - name: "The Washing Place"
          room: Pool
          detail: Stained
          look: "Brown water, a comb full of scalp, a sliver of soap. It tidies itself before calling."
          things:
            - see: "A **hand mirror** lies face down under a stone."
              text: "Shown its face, it hides for two rounds. This works once."
              test: {skill: lore, to: "lift it as mourners do, veiled", success: "it is yours, safely.", complication: "you glimpse yourself, jaw bound; a Fear Token.", miss: "it breaks; Suffer Fate."}
        - name: "The Lodger"
          room: Poor Chamber
          detail: Hidden
          look: "A tramp's fire, a tramp's bundle. He lives beside the corpse, and tells nobody."
          things:
            - see: "The **tramp** keeps his hands in his armpits."
              text: "He signed nothing, so it steps over him. He accepts no gift."
              test: {skill: investigation, to: "make sense of his mumbling", success: "its weakness, and the way to {heart}.", complication: "that, if you leave him your light.", miss: "he shrieks; Suffer Fate."}
        - name: "The Digging"
          room: Grave
          detail: Open
          look: "A shaft goes straight up, clawed from below. It digs in its sleep, from habit."
          things:
            - see: "A **silver plate** is wedged near the top."
              text: "The coffin plate, worn to a silver blade by digging."
              test: {skill: exploration, to: "find holds that will bear", success: "you fetch it.", complication: "you have it, and fall; 1 Harm.", miss: "buried; 1 Harm a round until dug out."}
        - name: "The Dog"
          room: Corridor
          detail: Animal
          look: "A gray-muzzled spaniel lies on a shroud. It waited by the grave, and was right."
          things:
            - see: "The **spaniel** thumps its tail."
              text: "It is {first}'s. The corpse spares whoever holds it, for three rounds."
              test: {skill: creature mind, to: "coax it along", success: "it comes with you.", complication: "it comes, howling; disadvantage on Stealth.", miss: "it runs to wake its owner; Suffer Fate."}
        - name: "The Air Holes"
          room: Tunnel
          detail: Crumbling
          look: "Every wall is pierced with finger holes, thousands of them. Those facing the sky are plugged."
          things:
            - see: "One **rag** is stuffed in a gap wide enough to crawl."
              text: "Somewhere beyond, daylight could be let in."
              test: {skill: exploration, to: "trace the gap", success: "by day, a sunbeam; the corpse cannot cross this Space.", complication: "that, but it takes an hour.", miss: "stuck; 1 Harm and a Fear Token."}
        - name: "The Funeral Things"
          room: Shrine
          detail: Mementos
          look: "Seven wreaths and seven mourning cards are laid out. It has read them all."
          things:
            - see: "Its own **burial service** lies open, corrected in pencil."
              text: "Every *departed* has been changed to *present*."
              test: {skill: lore, to: "read it as amended", success: "spoken again, it holds the corpse still for two rounds.", complication: "for one round.", miss: "you read the original; Suffer Fate."}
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
          tactics: ["Removes the door, puts defenders to sleep, and lies on its victim, who dies in ten rounds."]
          weakness: ["It must knock and wait two rounds at every closed door[[, even one carried by hand]]."]
        - id: crawler
          creature: Trezlya
          called: ["the Sleeper", "the Late {first.surname}"]
          look:
            - "Set in the coffin's shape, it travels on its back, fast[[, palms pushing at a lid that is not there]]."
          wants: ["Air, and whoever is next on the deed."]
          tactics: ["Comes along the ceiling and lowers itself onto its victim, who dies in ten rounds."]
          weakness: ["Hammering on any wood makes it freeze and plead[[ for one round, once for each Rogue]]."]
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
          - "The ground gives. Test Agility, or take 2 Harm."
          - "{Sexton}'s eldest has followed, meaning to offer herself instead."
        adversary:
          - "A smothered subscriber (Rank {minion-rank}) rises, wanting someone's breath."
          - "An heir (Rank {minion-rank}) attacks[[, who needs the deaths to continue]]."
        fear:
          - "You blink, and wood touches your nose. Take a Fear Token."
          - "Your friends' voices are overhead, going away. Take a Fear Token."
      treasure:
        - "A silver loving cup (20 coins), and {a token} from each victim, now harmless ({3d6+6} coins)."
        - "Seven nightcaps, one stuffed with {3d6+15} coins, and {a token} whose turn has passed."
      relics:
        - see: "A **coffin screw** has been bitten almost through."
          powers:
            Detain: "Driven into any door, it holds until dawn. Whoever drove it cannot breathe deeply meanwhile."
            Loosen: "Turned backward, it opens any lid or lock. Whatever was shut in calls your name."
        - see: "A long **pin** stands in a strip of clean linen."
          powers:
            Prick: "It wakes anyone from any sleep, for 1 Harm. The user cannot sleep that night."
            Repose: "Pricked, you seem dead for an hour. You hear everything, and cannot end it early."
        - see: "A **goose quill** lies here, its ink still wet."
          powers:
            Reveal: "It trembles toward anything breathing behind wood or earth, and scratches until they are freed."
            Register: "A promise signed with it cannot be broken. The writer's heirs are bound too."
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
