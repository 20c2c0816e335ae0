# A tontine's first subscriber was buried alive with the deed, and calls on the rest in order.

truths-rumors-of-a-dangerous-curse:
  kind: truth
  add:
    - id: last-signature
      about: A subscriber buried alive calls on the rest of the tontine in the order they signed
      tone: horror
      topics: [burial alive, murder, body horror]
      weathers: [cloud, rain, mist, snow]
      shuns: [monks, boudoir, horoscope, highway, trapper, chisel, sexton, auction, droning bees, leech wife]
      wheres: [modest estate, woodland chapel]
      natures: [estate, grave]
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
        handover: ["Hands over the ninth {token}"]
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
        - "Twelve friends made a tontine, a fund for the last one alive. The first signer, **{first.full}**, fell into a trance. Someone knowingly buried {first.him} alive, with the deed.[[ The corpse took {years} years to claw its way out. Now it smothers the other signers in order, one every second night. Four remain.]]"
        - "**{first.full}** signed first of twelve in a tontine, where the last survivor takes all. During one of {first.his} trances, someone knowingly buried {first.him} with the deed.[[ The corpse has spent {years} years digging out. Every second night, it smothers the next signer on the list. Four remain.]]"
      rule:
        - "The corpse hunts the deed's next signer. Whoever accepts a signer's {token} takes that place on the deed.[[ The corpse hides by day, burrows from sunlight, and fights anyone who hinders it. If cut down, it rises at dusk.]]"
      questions:
        where: "Where does it lie by day?"
        who: "Who knowingly closed the coffin?"
        how: "How can the visits be ended?"
      clock:
        - time: "Tonight"
          text:
            - {text: "It smothers the ninth, {sexton.full}[[, whose children hear it]].", unless: {twist: sold-on}}
            - {text: "It passes {sexton}'s bed, and smothers Joan the lodger.", if: {twist: sold-on}}
        - time: "Two nights on"
          text:
            - "It smothers the tenth, {nurse.full}[[, who is sitting up for it]]."
            - "It smothers the tenth, {nurse.full}[[, in the room where it was nursed]]."
        - time: "Within the week"
          text:
            - "{Notary} and {doctor} die. Nobody is left to inherit."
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
            Seek the truth: "To see {first} again[[, before anyone harms {first.him}]]."
            Protect a community: "The visits ended, without {first} being burned."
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
          building: church
          trades: {Tradesperson: "sexton, signed ninth", Soldier: "veteran sexton, signed ninth"}
          favors:
            Tradesperson: "Lends spade, hammer and nails, and digs out anyone who is buried."
            Soldier: "Barricades any one room, which delays the corpse an hour."
          manners:
            Frightened: "Jumps at every knock. Talks to anyone who answers the door."
            Diligent: "Is splitting three winters' firewood for the children. Take an axe."
          wants:
            Protect a community: "The children out of the house by dark."
            Repay a debt: "To beg {first}'s pardon for digging so deep."
          secret:
            - {text: "{Sexton.he} saw the grave's turf heaving last spring[[, and put a slab on it]].", unless: {twist: sold-on}}
            - {text: "{Sexton.he} sold the ninth place to Joan, {sexton.his} lodger.[[ She is upstairs, choosing curtains.]]", if: {twist: sold-on}}
          ties:
            - {to: notary, label: "begs", text: "Once begged {notary} for a loophole, kneeling."}
            - {to: doctor, label: "hates", text: "Hates {doctor} for having been late to the signing."}
          lines:
            - "Six feet, and I trod it down. I took pride."
            - "I only signed ninth because I held the door."
        - id: notary
          building: shop
          trades: {Philosopher: "notary, signed eleventh", Noble: "gentry notary, signed eleventh"}
          favors:
            Philosopher: "Summons every survivor to any place, with no test."
            Noble: "Lends two fast horses, and a silver paper knife (+1 against the corpse)."
          manners:
            Cautious: "The fund's treasurer. Talks once the Rogues have signed a receipt."
            Friendly: "The fund's treasurer. Cannot bear silence, and fills it unwisely."
          wants:
            Obtain power: "To buy a later place, at any price."
            Find a missing person: "{First} found, and shut away quietly."
          secret:
            - "{Notary.he} has offered {notary.his} {token} to three beggars[[, as alms]]."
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
            - "{Doctor.he} was drunk when {doctor.he} certified {first} dead."
            - {text: "{Doctor.he} gives each signer laudanum on their night[[. It has never been enough]].", topics: [poison]}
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
          story: "{First}'s {nurse:brother/sister} **{nurse.full}** felt a pulse, and let the funeral go on.[[ After twenty years of nursing, {nurse} wanted one night's sleep. {Nurse.he} tucked the deed into the coffin as a keepsake.]]"
          secret: "{Nurse.he} knew {first} was alive[[, and slept fourteen hours]]."
          accused: "\"I meant to say something in the morning.\" Asks to be left out for it."
          clues:
            - {at: doctor, text: "{First}'s trances always broke at a pinprick. Whoever did the nursing swore to having tried it."}
            - {at: sexton, text: "The family had the lid down before {sexton.he} came.[[ There was only one of the family.]]"}
            - {at: site, see: "A **pillow** from the coffin lies here, chewed.", text: "Stitched inside the case: *Sleep, and let me.* The initials are {nurse.full}'s."}
            - {at: notary, text: "Only one person borrowed the deed that week, \"to read at the bedside.\"[[ They shared a surname.]]"}
        - id: notary
          story: "The treasurer, **{notary.full}**, had spent the fund, and {first} had noticed.[[ {Notary} was hiding the deed and accounts in the coffin when {first}'s eyes opened. {Notary} screwed down the lid.]]"
          secret: "{Notary.he} screwed down the lid[[ to hide an empty fund]]."
          accused: "Offers {notary.his} {token} as a bribe, \"worth {fund} coins.\" Whoever accepts becomes eleventh."
          clues:
            - {at: nurse, text: "The day before the trance, {first} demanded to see the fund's accounts[[, and came home shaking]]."}
            - {at: sexton, text: "The treasurer asked for ten minutes alone with the body[[, and came out with a blistered palm]]."}
            - {at: site, see: "A muddy **account book** from the coffin lies here.", text: "It shows the fund empty. Scratched across it: *The treasurer saw me wake.*"}
            - {at: road, text: "A banker's rider says the tontine's chest was emptied years ago[[, on its treasurer's signature]]."}
        - id: doctor
          story: "The doctor, **{doctor.full}**, drugged {first} into the trance, knowing what would rise.[[ {Doctor} put the deed in the coffin as a list of victims. Having signed last, {doctor.he} expects to inherit. The corpse will not stop at eleven.]]"
          secret: "{Doctor.he} made the thing on purpose[[, and has chosen a house in the capital]]."
          accused: "Checks {doctor.his} watch. \"I need only be detained for a week.\" Keeps a lancet in one cuff."
          clues:
            - {at: nurse, text: "{First}'s last trance followed a new medicine. Its giver urged burial the same day."}
            - {at: notary, text: "One signer waited an hour in the rain, so as to sign after everybody else."}
            - {at: site, see: "A scrap of **shroud** has a note pinned on.", text: "*Begin at the top.* It is written on a prescription blank."}
            - {at: road, text: "A peddler once sold a treatise on the risen dead. The buyer took his pulse."}
      twists:
        - id: sold-on
          words: {handover: ["Admits that Joan has the ninth {token},"]}
          story: "{Sexton} has secretly sold the ninth place to {sexton.his} lodger, Joan.[[ She is a cheerful laundress, who thinks it a fortune. Told the truth, she gives it to anyone.]]"
          evidence: {see: "The corpse has scratched a list on a **slate**.", text: "{Sexton}'s name is scored out. Below it: *Ninth: Joan, the lodger. Bought it.*"}
          ending:
            - name: "The Ninth Place"
              text: "Tell Joan the truth, accept her place, and run.[[ Test Agility to get a start; a Miss costs 3 Harm. The corpse follows forever, so nobody else dies, even {culprit}.]]"
              price: "A Rogue never sleeps twice in one bed."
        - id: the-bell
          story: "{First} rang the coffin's safety bell. All eleven friends heard it, and stayed at supper.[[ Each was thinking of the fund.]]"
          evidence: {see: "The tontine's **minute book** lies under a small bell.", text: "*Funeral supper. A ringing from the churchyard. Resolved, that it is the wind. Unanimous.*"}
          ending:
            - name: "Unanimous"
              text: "Show the survivors the minutes, and bring them to beg pardon.[[ Test Diplomacy. The corpse smothers only {culprit}, and rests. On a Miss, it takes {sexton} too.]]"
              price: "The village drives out the survivors[[, and {sexton}'s children with them]]."
        - id: asking
          story: "{First} means no harm, but goes to each friend for help, and clings too hard.[[ {First} believes that it is still the night of the funeral.]]"
          evidence: {see: "**Scratches** cover a plank, in a neat, failing hand.", text: "Seven names, each followed by *Asked for help. Would not wake.*[[ Then: *Somebody sit me up.*]]"}
          ending:
            - name: "Sitting Up"
              text: "Bring {nurse} to sit the corpse upright, and hold it.[[ Test Healing to loosen its grip; on a Miss, {nurse}'s ribs break. The visits stop. It says, \"I had such a dream.\"]]"
              price: "{Nurse} must hold it every night, for life.[[ The Rogues get begging letters.]]"
      solutions:
        - id: sunrise
          story: "To end it, keep the corpse chasing until sunrise.[[ Show it the next signer's {token} in {heart}, just before any dawn. It follows, too eager to burrow. Three runners pass the {token} along, each testing Agility. A Miss costs 3 Harm. After three Misses, the corpse escapes.]]"
          answer: "Pass the next {token} from hand to hand until sunrise."
          favors:
            sexton: "{Handover} to anyone who swears to feed the children."
            nurse: "Gives the tenth {token} to anyone promising {first} gentleness."
          clues:
            - {at: doctor, text: "The sixth ran until nearly dawn. It would not give up, though its back smoked."}
            - {at: sexton, text: "The fourth signer and his wife passed his {token} back and forth. The corpse kept turning."}
            - {at: site, see: "A burnt **finger** lies under a chink of daylight.", text: "It crumbles in the sun. The thing has stuffed every other crack with rags."}
            - {at: road, text: "A shepherd saw it crossing open pasture after its quarry, screaming at the gray east[[, unable to turn back]]."}
          ending:
            - name: "Morning"
              topics: [hanging]
              text: "It turns its face up, breathes in, and goes to ash.[[ Its last breath names {culprit}, who hangs.]]"
              price: "The last runner's ribs never mend[[: lose 2 Health for good]]."
              unless: {twist: [asking, the-bell]}
            - name: "Morning"
              text: "It turns its face up, breathes in, and goes to ash.[[ Its last breath names {culprit}, who hangs.]]"
              price: "It only wanted help, and it burns[[, asking why everyone ran]]."
              if: {twist: asking}
            - name: "Morning"
              text: "It turns its face up, breathes in, and goes to ash.[[ Its last breath names {culprit}, who hangs.]]"
              price: "The last runner loses 2 Health for good.[[ The others who heard the bell prosper.]]"
              if: {twist: the-bell}
        - id: own-hand
          story: "To end it, make the corpse its own next victim.[[ First, persuade the next signer to give up the {token}. In {heart}, reach down like a rescuer with it in your palm, and test Will. On a Miss, the corpse accepts it but crushes the hand: take a Wound.]]"
          answer: "Reach down as a rescuer, with the next {token} in your palm."
          favors:
            sexton: "{Handover} to anyone who swears to feed the children."
            nurse: "Gives the tenth {token} to anyone promising {first} gentleness."
          clues:
            - {at: notary, text: "By the deed, whoever accepts {a token} takes its place.[[ Even {first} could be made next.]]"}
            - {at: nurse, text: "{First} always woke reaching for a hand.[[ \"{First} would accept anything from it, even the next place.\"]]"}
            - {at: site, see: "A **ring of footprints** circles a dropped glove.", text: "Scratched beside it: *Must not take what they hold out. I would be next.*"}
            - {at: road, text: "A boy handed it a dead signer's {token}. It throttled itself[[, until it noticed that the turn had passed]]."}
          ending:
            - name: "Next"
              text: "It lies back, and smothers itself.[[ The survivors are spared. {Culprit} hears knocking, and confesses.]]"
              price: "Whoever reached loses the use of two fingers[[: disadvantage on Crafting]]."
              unless: {twist: [asking, the-bell]}
            - name: "Next"
              text: "It lies back, and smothers itself.[[ The survivors are spared. {Culprit} hears knocking, and confesses.]]"
              price: "It thought that it was being rescued[[, and whoever reached had to let go]]."
              if: {twist: asking}
            - name: "Next"
              text: "It lies back, and smothers itself.[[ The survivors are spared. {Culprit} hears knocking, and confesses.]]"
              price: "Whoever reached loses the use of two fingers.[[ The others who heard the bell prosper.]]"
              if: {twist: the-bell}
        - id: struck-out
          story: "To end it, every survivor must strike their own name from the deed.[[ That forfeits the fund, so each must be persuaded to come to {heart}. Test Will to hold the deed while they write. On a Miss, the corpse attacks the last writer, who needs two more rounds.]]"
          answer: "Bring every survivor to strike their own name from the deed."
          favors:
            nurse: "Strikes out {nurse.his} name, if promised a moment to speak to {first}."
            sexton: "Sees the ninth name struck out, for anyone who swears to feed the children."
            notary: "Strikes out {notary.his} name, for a signed promise that nobody will audit the fund."
            doctor: "Strikes out {doctor.his} name, once asked what will stop the corpse at eleven."
          clues:
            - {at: notary, text: "A tontine dissolves if every survivor strikes out their own name, on the original deed."}
            - {at: sexton, text: "A friend signed, then struck out his own name. The corpse walked past his door."}
            - {at: heart, see: "A **pen** is tied to the deed.", text: "One extra signature was struck out by its writer. The corpse has skipped it."}
            - {at: road, text: "An old carrier signed too, but struck out his name that same day. It ignores him."}
          ending:
            - name: "Dissolved"
              topics: [starvation]
              text: "It searches the canceled page for a name, finds none, and dies.[[ {Culprit} confesses over the body.]]"
              price: "The fund is forfeit[[, and {sexton}'s children go hungry by spring]]."
              unless: {twist: [asking, sold-on]}
            - name: "Dissolved"
              text: "It searches the canceled page for a name, finds none, and dies.[[ {Culprit} confesses over the body.]]"
              price: "It dies believing that it had no friends[[, and the fund is forfeit]]."
              if: {twist: asking}
            - name: "Dissolved"
              text: "It searches the canceled page for a name, finds none, and dies.[[ {Culprit} confesses over the body.]]"
              price: "Joan loses the savings that she paid {sexton}."
              if: {twist: sold-on}
      where-clues:
        - {at: doctor, text: "{Doctor.he} finds {trace} in every victim's bed, pressed into the nightshirt."}
        - {at: sexton, text: "The grave is empty. {Sexton} followed a furrow from it, and turned back on hearing {sound}."}
        - {at: nurse, text: "As a child, {first} always hid in one place, by {sight}."}
        - {at: notary, text: "When it passed {notary.his} gate on its rounds, it left {trace} on the road."}
        - {at: road, text: "A coffin handle lies in a long furrow, clotted with {trace}."}
      hook:
        - "**{nurse.full}** is giving away {nurse.his} furniture. \"My dead {first:brother/sister} {first} is smothering our tontine, in order. I'm tenth.[[ We each have {a token}. We buried {first.him} with the deed.]]\""
        - "**{nurse.full}** grips {a token}. \"My dead {first:brother/sister} {first} is smothering our tontine, in order. I'm tenth.[[ It has the deed. I don't ask to live. I want {first.him} at rest.]]\""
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
            - {see: "The **second signer's corpse** sits here, jaw tied shut.", text: "The key to {heart} is in his mouth.[[ If his jaw is untied without muffling him, he screams: Suffer Fate.]]"}
          ending:
            - name: "Out of Order"
              text: "Without the deed it loses its place, and {nurse} is spared.[[ So is every survivor, and {culprit} is never tried.]]"
              price: "It tries any door now, feeling sleepers' faces[[, and smothers about one a year]]."
        Capture:
          task: ["Bring {first} home unharmed. {Nurse} means to nurse {first.him} again."]
          thing:
            - {see: "A long **chest** stands open on a handcart.", text: "The corpse will follow the next signer inside.[[ That person tests Agility to roll clear as the lid drops. On a Miss, they take 3 Harm before being pulled out.]]"}
          ending:
            - name: "The Second Lid"
              text: "The corpse is wheeled home in the chest. The visits stop.[[ It says, quite clearly, \"{Culprit}? I'm awake.\"]]"
              price: "It cannot die in there[[, and the Rogues hear it whenever they lie down]]."
        Track:
          task: ["Track {first} to where {first.he} hides by day, then lead {nurse} there."]
          thing:
            - {see: "Two **furrows** part in the dirt.", text: "Fingernails lie in the furrow toward {onward}. A dragged mattress made the one toward {astray}."}
          ending:
            - name: "The Night Nurse"
              text: "{Nurse} lies down with the corpse, and asks to be buried deep.[[ With company, it stays down. The visits stop.]]"
              price: "{Nurse} dies there[[, and the Rogues do the shoveling]]."
      motivations:
        out of desperation: "{pay} coins and the house[[, which {nurse} does not expect to need]]."
        to find a cure: "{pay} coins, doubled if {first} can be made to know {nurse.him}."
        to claim power: "{pay} coins, or {nurse.his} {token}[[: a claim on {fund} coins]]."
      aid:
        - "{Nurse} teaches the song that calmed {first}'s wakings. It holds the corpse still for one round."
        - {text: "{Nurse} lends a silver bodkin, for defense only: +1 to attack the corpse.", unless: {action: capture}}
      opposition:
        - {text: "{Culprit} has paid two poachers (Rank {minion-rank}) to trail the Rogues, and burn whatever they find. They strike at {heart}.", unless: {culprit: nurse}}
        - {text: "{Nurse} begs the Rogues to gag it on sight, and withholds half the pay if it speaks.", if: {culprit: nurse}}
        - "{Culprit} lets slip that one Rogue has accepted {a token}. No house will shelter them, and Diplomacy in {town} has disadvantage."
      settlement-size: town
      shares-town: true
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
          text: "A **widow** shows the hollowed bed. She slept through it.[[ Whoever lies there takes a Fear Token, but has advantage on one test against the corpse.]]"
        - name: "The Coach"
          topics: [harm to animals]
          place: Trail
          text: "The seventh signer's **coach** has come home roofless, its horses still harnessed.[[ They are starving. Freeing them takes an hour, and gains two mounts.]]"
        - name: "The Bell Seller"
          place: Chapel
          text: "A **peddler** sells grave bells, 2 coins. They ring a round before the dead come near.[[ One in his pack is ringing now, faintly.]]"
        - name: "The Heir"
          place: Well
          text: "A dead signer's **son** fears that heirs come next. Promised help, he lends a silver stick.[[ It gives +1 against the corpse. Refused, he follows clumsily: Suffer Fate.]]"
      hearts:
        - name: "The Annual Dinner"
          look: "Twelve chairs stand at a long table. The corpse has dug up guests for them."
          things:
            - see: "**{Foe}** lies on the table, one finger on the deed."
              text: "By day the corpse stirs only if touched.[[ At dusk it reads the next name aloud.]]"
              test: {skill: stealth, to: "get within reach unnoticed", success: "you may take the deed, or act first.", complication: "that, but it has your sleeve; 1 Harm.", miss: "it pulls you in; 2 Harm."}
          table:
            name: "Each round, it says"
            rows:
              - "\"I can hear you all talking up there.\""
              - "\"{Nurse}? The door has stuck.\""
              - "\"It's only one of my turns.\""
              - "\"I shan't be cross. I shan't tell anyone.\""
        - name: "The Bed"
          look: "Stolen blankets are heaped head high. The heap rises and falls."
          things:
            - see: "**{Foe}** is underneath, hugging the deed."
              text: "The Rogues must crawl in one at a time. The corpse feels each face."
              test: {skill: will, to: "lie still under its hands", success: "you may take the deed, or act first.", complication: "that, but take a Fear Token.", miss: "you flinch, and it attacks."}
          table:
            name: "Each time someone crawls in"
            rows:
              - "A signer, fetched from the grave and tucked in."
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
        - name: "The Breath Count"
          room: Passage
          detail: Markings
          look: "Scratches cover every surface. The corpse is counting the breaths it took in the coffin."
          things:
            - see: "A **line** is ruled where the count should have ended."
              text: "After it, the marks are deeper, and made with bone."
              test: {skill: investigation, to: "study the marks", success: "it cannot help counting; scatter anything to gain a round.", complication: "that, but take a Fear Token.", miss: "you count too; an hour passes."}
        - name: "The Washing Place"
          room: Pool
          detail: Stained
          look: "Brown water, a comb full of scalp, a sliver of soap. The corpse washes before calling."
          things:
            - see: "A **hand mirror** lies face down under a stone."
              text: "Shown its own face, the corpse hides for two rounds. This works once."
              test: {skill: lore, to: "lift it as mourners do, veiled", success: "it is yours, safely.", complication: "you glimpse yourself, jaw bound; a Fear Token.", miss: "it breaks; Suffer Fate."}
        - name: "The Tramp's Corner"
          room: Poor Chamber
          detail: Hidden
          look: "A tramp's fire, a tramp's bundle. He lives beside the corpse, and tells nobody."
          things:
            - see: "The **tramp** keeps his hands in his armpits."
              text: "He signed nothing, so the corpse steps over him. He accepts no gift."
              test: {skill: investigation, to: "make sense of his mumbling", success: "you learn its habits; advantage on Stealth in {heart}.", complication: "that, if you leave him your light.", miss: "he shrieks; Suffer Fate."}
        - name: "The Digging"
          room: Grave
          detail: Open
          look: "A shaft has been clawed straight up. The corpse digs in its sleep, from habit."
          things:
            - see: "A **silver plate** is wedged near the top."
              text: "It is the coffin plate, worn sharp by digging. It counts as a silver weapon."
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
          look: "Seven wreaths and seven mourning cards are laid out. The corpse has read them all."
          things:
            - see: "Its own **burial service** lies open, corrected in pencil."
              text: "Every *departed* has been changed to *present*."
              test: {skill: lore, to: "read it as amended", success: "spoken again, it holds the corpse still for two rounds.", complication: "for one round.", miss: "you read the original; Suffer Fate."}
      signs:
        - {see: "A **breastplate** lies pressed as flat as a dish.", text: "The third signer slept in it. No blow did this, only weight."}
        - {see: "A **cutlass** is bent double, a hand still on it.", text: "A hired guard's. His partner stood still, and was not touched."}
        - {see: "A silver **spoon** lies in a ring of footprints.", text: "The thing has walked around this every night, and never come within a yard."}
        - {see: "Dead **sparrows** lie in a row, unmarked.", text: "Each has been held too tightly, by something trying to get warm."}
      threats:
        - id: visitor
          plate: none
          creature: Trezlya
          called: ["the First Subscriber", "the Caller"]
          look:
            - "Tall, in burial linen, jaw tied. Its fingers end at the knuckle.[[ It wipes its feet before it comes in.]]"
          wants: ["To lie against each old friend, and hear them breathe."]
          tactics: ["It removes the door and makes for the bed. Its victim smothers in ten rounds."]
          weakness: ["It must knock and wait two rounds at every closed door[[, even one carried by hand]]."]
        - id: crawler
          plate: none
          creature: Trezlya
          called: ["the Sleeper", "the Late {first.surname}"]
          look:
            - "Set in the coffin's shape, it travels on its back, fast[[, palms pushing at a lid that is not there]]."
          wants: ["Air, and whoever is next on the deed."]
          tactics: ["It crawls overhead and drops on the bed. Its victim smothers in ten rounds."]
          weakness: ["Hammering on wood makes it freeze for a round.[[ Each Rogue can do this once.]]"]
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
          - {text: "{Sexton}'s eldest has followed, meaning to offer herself instead.", topics: [harm to children, suicide]}
        adversary:
          - "A smothered signer (Rank {minion-rank}) rises, wanting someone's breath."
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
        - "Keep a signer alive until morning."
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
