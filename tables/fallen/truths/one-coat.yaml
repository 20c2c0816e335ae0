# A beloved highwayman is one coat with several wearers, and one of them has killed in it.

truths-violent-group-of-highway-rogues:
  kind: truth
  add:
    - id: one-coat
      form: mystery
      tone: comic
      about: A whist club shares one highwayman's coat, and one member has killed in it
      topics: [murder, hanging, confinement]
      shuns: [unnatural, ghost, spirit, coiner, smuggler, highwaym]
      cover-hours: [dusk, night]
      covers: [looming highwayman, figure highwayman, emblem pistols, sign pistols, landscape modest-estate]
      wheres: [modest estate]
      natures: [estate]
      tokens:
        - name: "gilt acorn"
        - name: "green cockade"
        - name: "heron plume"
      words:
        hero: ["Lord Lapwing", "Beau Nightjar", "Jack Candlemas", "Sir Tomorrow"]
        years: ["twelve", "fourteen", "sixteen"]
      titles:
        - "The *Green Coat* of {town}"
        - "Who Rides to {town} *Tonight*?"
        - "No *Alibis* in {town}"
        - "The *Last Bow* on the {town} Road"
        - "What {tollkeeper.full} *Saw*"
        - "The Best-Loved *Thief* in {town}"
        - "The *Late* {victim.full}"
        - "*Midnight* for {postilion.full}"
      subtitles:
        - "A true relation of a robber who was never at home"
        - "With his gallantries, his charities and his one murder"
      pitch:
        - "For {years} years {hero} robbed the rich, danced with their wives and never hurt a soul. On Monday he shot a moneylender. The cottagers still leave supper out for him."
        - "Every soul in {town} would lie to a judge for {hero}, the highwayman who pays their rent. On Monday he shot a passenger, bowed to the body and carried off the driver."
      story:
        - "The highwayman {hero} is really the whist club of {town}, whose members take turns in one green coat. They are {suspects}. On Monday one of them wore it to murder a moneylender, **{victim.full}**, and kidnapped the coach's driver, **{postilion.full}**. It is now Wednesday, and the club hires the Rogues to learn which member did it. At midnight the killer's hired gang will shoot {postilion} at {site}. The gang's officer, Lieutenant **{lieutenant.full}**, will wear the coat and pose as the highwayman, while the killer plays cards in town for an alibi."
      rule:
        - "The cottagers and the gang obey whoever they believe is {hero}, and they know him by his coat. A copy of the coat, or anything else green, fools them for a few seconds. That is too short for them to do anyone a favor. {Hero} leaves {a token} as a badge wherever he goes. A cottager or a gang member will answer one question in exchange for {a token}, but none of them knows who the killer is."
      summary:
        - label: "The secret"
          text: "The highwayman {hero} is a whist club that shares one coat. One member, {culprit.full}, wore it to murder a moneylender. The club hires the Rogues to learn who."
        - label: "The hostage"
          text: "The killer's gang holds the driver, {postilion}, at {site}. Lieutenant {lieutenant.surname} will wear the coat to shoot {postilion.him} at midnight."
        - {label: "The twist", text: "{Postilion} is a spy, and means to hang the whole club.", if: {twist: spy}}
        - {label: "The twist", text: "The club once let the lieutenant's father hang in its place.", if: {twist: drover}}
      history:
        - date: "{Years} years ago"
          text: "The club invented {hero} to pay the cottagers' rents, and locked his coat in {belfry}."
          trace: "Only members have keys, and they all put on the same voice."
        - date: "This spring"
          text: "{Victim} gave every member a private reason for hatred."
          trace: "Each of them lies about it."
        - date: "Saturday night"
          text: "{Culprit} put on the coat, and hired a gang of nine cutthroats and their lieutenant."
          trace: "They have seen their employer only on horseback in the dark, and can describe nothing but the coat."
        - date: "Monday at dusk"
          text: "{Culprit} stopped the coach, carelessly greeted the driver by name, and shot {victim}. To keep the driver quiet, {culprit} left {postilion.him} with the gang."
          trace: "The tollkeeper, {tollkeeper.full}, was watching. It was nobody's turn to ride, and no member has an alibi."
        - date: "Tuesday"
          text: "The club voted to hire strangers, and {culprit} dared not object. {Culprit} wants an outsider to be seen in the coat while the club sits at cards. So {culprit.he} sent the coat to the lieutenant, with unsigned orders to wear it for the shooting and to ignore any later message."
          trace: "The shooting is advertised on posters."
      opening:
        - id: tollhouse
          name: "The Tollhouse"
          look: "It is nine in the morning, and {twenty|thirty} cottagers are pulling down {town}'s tollhouse with ropes and many apologies. The tollkeeper sits on the roof, throwing {crockery|turnips}. A poster invites everyone to see {hero} shoot a prisoner at {site} at midnight."
          text: "The cottagers say that {hero} ordered it. Each Rogue may try once to stop the work, with a test of Strength or Will. The house falls only if they all roll a Miss. If the house falls, the tollkeeper, **{tollkeeper.full}**, won't speak until {tollkeeper.he} is paid 5 coins."
          secret: "The killer ordered this, to frighten a witness. Afterward the club hurries the Rogues into {tavern}, so questioning the tollkeeper takes a later visit."
          things:
            - see: "A **cutthroat** directs the work by waving {a token}."
              text: "He is Rank 4, and surrenders if hurt. He will then describe the gang's house, but he has never seen {hero}'s face. Taking his {token} stops the work. The cottagers will not take orders from a messenger again."
            - see: "A green **tablecloth** hangs on the washing line."
              text: "If anyone wears it, the cottagers bow, and then feel too foolish to go on."
      hook:
        - "{Justice.full}, the magistrate, bolts the door. \"We are {hero}. All of us, in turns. We keep the coat locked in a belfry. Only we have keys, and only we can ride the mare, so one of us shot {victim.full}. We can't go to the law without hanging. Try {coach}, {oak}, {icehouse}, {belfry} and {paddock}, and ask the tollkeeper.\""
        - "{Justice.full}, the magistrate, stuffs a napkin in the keyhole. \"We take turns at being {hero}. Nobody else can unlock the coat or ride the mare, so one of us shot {victim.full}. The law would hang us all. You will want to see {coach}, {oak}, {icehouse}, {belfry}, {paddock} and the tollkeeper.\""
      actions:
        Punish:
          task:
            - "Find out which member is the killer, see them punished, and bring {postilion} home alive."
            - "Name the killer, make them answer for it, and save {postilion} before midnight."
      motivations:
        for monetary reward: "{pay} coins from the club's card money, and {a token} now."
        out of revenge or punishment: "{pay} coins for avenging {hero}'s good name, and {a token} now."
      unknown: "the killer"
      question: "Who killed in the green coat?"
      scenes-to-finale: 1
      pacing:
        - "At the briefing, each member tells the lie given under The People. Other questions, and any gifts, must wait for a visit. The members go home at ten in the morning, and the clock starts. Show the players its track, and tell them what each thing costs. Each visit to a lead or a person costs one scene, including any accusation made there. Riding to or from {site} costs one scene, and exploring that whole house costs another. Splitting up saves no time."
      clock:
        - time: "Afternoon"
          changes: coach
          text:
            - "Cottagers take {coach} apart for souvenirs. Anyone who visits it now must pay 2 coins to see the clues."
            - "A showman ropes off {coach} as an attraction. Seeing the clues there now costs 2 coins."
        - time: "Dusk"
          changes: tollkeeper
          text:
            - "Twenty dragoons (Rank 6) arrive. They take the poster for a hoax, and won't leave town tonight. They arrest {tollkeeper} for shouting, unless {tollkeeper.he} is with the Rogues. Visiting {tollkeeper.him} then takes 5 coins for bail, as well as the scene."
        - time: "Midnight"
          changes: postilion
          text:
            - "The club sits down to cards. If the finale has not been played, play it now. Rogues who are not at {site} lose it without a roll. Afterward the club hears one last accusation, if it is needed."
      answers:
        - after: "After their first visit"
          text: "A cottager brings a pie that says *Go home* in pastry. Nobody knows who sent it."
        - after: "After their third visit"
          text: "The constable finds {victim}'s watch planted in their baggage. Nobody saw who put it there. He holds them for a scene, unless they show him a pardon from the magistrate. He takes no excuse or bribe, and fighting or fleeing him also costs a scene."
        - after: "After their first accusation"
          text: "Three cutthroats (Rank {minion-rank}) attack them, and flee when one falls. This costs no scene."
      cast:
        - id: justice
          building: hall
          age: 58
          trades: {Noble: "magistrate"}
          look: ["A purple face glares from under a huge wig."]
          manners:
            Haughty: "Cross-examines everyone, and overrules the answers."
            Brave: "Barks, and offers to settle every doubt by wager."
          lines:
            - "I have hunted myself for {years} years, and very ably too."
            - "Find the villain. Alive, if you must, but gagged."
          found: ["At the courthouse."]
          wants:
            Protect a community: "To end this with nobody put on oath."
          knows: ["Dragoons are coming at dusk."]
          lie: ["Claims never to have owed anyone a penny."]
          secret: ["Has arrest warrants ready for all the other members."]
          won: ["A Rogue who loses a bet to {justice.him}, and takes it well."]
          gives: ["A blank pardon for one petty offense, which satisfies the constable and serves as {tollkeeper}'s bail."]
        - id: tailor
          building: shop
          age: 41
          trades: {Tradesperson: "tailor"}
          look: ["Two wet eyes peer over a mouthful of pins."]
          manners:
            Anxious: "Measures people while talking, and never finishes a sentence."
            Grieving: "Is in mourning for the coat's good name, and trails off into sobs."
          lines:
            - "It's all in the shoulders, you see, anybody would be brave in it, only I never, oh, the lining."
            - "If it's been in a hedge, and it will have been, then the velvet, no, I can't think about it."
          found: ["At the shop."]
          wants:
            Destroy an evil: "To get the coat back and unpick it."
          knows: ["A second green coat would baffle the gang at the shooting."]
          lie: ["Claims that {victim} never set foot in the shop."]
          secret: ["Has made three spare coats, just to look at."]
          won: ["Sincere praise of the buttonholes."]
          gives: ["The spare coats, which help in the finale."]
        - id: parson
          building: church
          age: 74
          trades: {Mystic: "parson"}
          look: ["White hair floats around a mild, pink, wicked old face."]
          manners:
            Friendly: "Rambles happily, and turns every question into an old robbery."
            Timid: "Whispers and wanders, except when describing a robbery."
          lines:
            - "That was the year I leapt the millrace, or was it the year of the bishop? Nineteen feet, at any rate."
            - "I remember a duchess, a charming woman, she had a parrot, and I forget why I mention it."
          found: ["At the parsonage."]
          wants:
            Chronicle events: "To save {hero}'s good name."
          knows: ["Everyone believes that {hero} never loses a button."]
          lie: ["Claims never to have met {victim} at all."]
          secret: ["Kept one stolen necklace, and hides it in the font."]
          won: ["A Rogue who hears a whole story out."]
          gives: ["A lesson in {hero}'s voice, which lets a Rogue reroll one test of Will or Diplomacy."]
        - id: surgeon
          building: hall
          age: 49
          trades: {Philosopher: "surgeon"}
          look: ["Cold eyes seem to be choosing where to cut."]
          manners:
            Fatalistic: "Tells everyone, briefly, what they will die of."
            Diligent: "Is blunt, and takes the pulse of whoever is speaking."
          lines:
            - "Shot. Dead. Next question. Put out your tongue."
            - "One of us did it. Liver, in your case, by the way."
          found: ["At the hospital."]
          wants:
            Protect a community: "To go on robbing until the hospital has a roof."
          knows: ["The gang is unpaid, says a patient with boils."]
          lie: ["Claims to have been on excellent terms with {victim}."]
          secret: ["Never qualified, and trained only on horses."]
          won: ["A Rogue who submits to an examination."]
          gives: ["One dose of sleeping drops, which gets the key from the prisoner's sentry with no test."]
        - id: teacher
          building: hall
          age: 45
          trades: {Philosopher: "schoolteacher"}
          look: ["A ruler hangs from the belt like a dagger."]
          manners:
            Haughty: "Corrects everyone's grammar, and scores it out of ten."
            Suspicious: "Waits in silence until somebody owns up to something."
          lines:
            - "You mean *whom* did I murder. Sit up straight and ask again."
            - "I can wait all day. It is your own time that you are wasting."
          found: ["At the school."]
          wants:
            Seek the truth: "To have the school roof mended."
          knows: ["The cottagers are privately uneasy, and would listen to an eyewitness."]
          lie: ["Claims never to have had a tender feeling for anyone."]
          secret: ["Wrote all the ballads about {hero}, even the rude one."]
          won: ["A well-phrased apology for anything."]
          gives: ["{A token}, confiscated from a pupil."]
        - id: tollkeeper
          building: away
          usually: she
          asks: true
          age: 63
          trades: {Tradesperson: "tollkeeper"}
          look: ["Three shawls and a saucepan serve as armor."]
          manners:
            Brave: "Shouts, and keeps a teapot ready to throw."
            Greedy: "Shouts, and tries to charge a toll on each question."
          lines:
            - "He never paid the toll neither! Write that down!"
            - "I know what I saw, and I'll say it to anybody!"
          found: ["At {tollhouse}."]
          wants:
            Seek revenge: "To see somebody hang, and to sit in the front row."
          knows: ["Saw the masked killer through a knothole, and recalls only the clues below."]
          belief: ["{Hero} is one man, whose height varies with the weather."]
          won: ["Saving the tollhouse, or paying for it."]
          gives: ["{Tollkeeper.he} comes along, to describe the murder in the finale. {Tollkeeper.he} will keep the club's secrets if asked."]
        - id: postilion
          recast: {trades: [coach driver], oldest: 30, unless: {twist: spy}}
          at: cellar
          age: 22
          trades: {Tradesperson: "coach driver"}
          look: ["A hopeful face sticks out of the top of a sack."]
          manners:
            Loyal: "Hums ballads about {hero}, and makes excuses for him."
          lines:
            - "He knew my name! Fancy him knowing my name!"
            - "He paid for my mother's coffin. I expect he's just tired."
          wants:
            Repay a debt: "To get out without hurting anyone's feelings."
          knows: ["Was greeted by the masked killer, and fainted at once. Has since seen green velvet under the lieutenant's cloak."]
          belief: ["The shooting will be a joke."]
          won: ["Being told that the guns are loaded."]
          gives: ["{Postilion.he} stops humming, which gives advantage on stealing the sentry's key."]
      mentioned:
        - {id: victim, usually: he}
        - {id: lieutenant, usually: she}
      suspects:
        - id: justice
          motive: "Lost 900 coins at cards to {victim}, who was coming to seize the house."
          accused: "Fines each Rogue a coin for contempt, declares the room a court, and conducts both the defense and the prosecution."
          guilt: "The killer is **{justice.full}**, who owed {victim} 900 coins and could not pay."
          caught: "{Justice} sums up, finds the case proved, and looks astonished."
          evidence:
            - {at: icehouse, see: "A **wallet** lies on the ice.", text: "It holds a gambling debt of 900 coins, signed by {justice.full}."}
            - {at: coach, see: "A legal **writ** is stuck in a wheel.", text: "It lets {victim} seize the house of {justice.full} for debt."}
        - id: tailor
          motive: "Was being blackmailed by {victim}, who had recognized the coat's buttonholes."
          accused: "Swallows a pin, crawls under the nearest table, and from there confesses to years of overcharging for thread."
          guilt: "The killer is **{tailor.full}**, whom {victim} was blackmailing over the coat."
          caught: "{Tailor} finishes a sentence at last: \"{Victim.he} wanted a twelfth suit, so I shot {victim.him}.\""
          evidence:
            - {at: icehouse, see: "The corpse wears a beautiful **suit**.", text: "Inside is a bill from {tailor.full}: *Eleventh suit. No charge, for your silence.*"}
            - {at: coach, see: "The victim's **trunk** has burst, and spills new suits.", text: "Each suit has a ticket from {tailor.full}: *No charge. Please don't tell.*"}
        - id: parson
          spare: true
          motive: "Held up {victim} in Lent, and was laughed at until the horses joined in."
          accused: "Forgives the Rogues at great length, rings for witnesses, and preaches on the sin of bearing false witness."
          guilt: "The killer is **{parson.full}**, who once tried to rob {victim} and was laughed at."
          caught: "{Parson} draws a deep breath and looks twenty years younger. \"Nobody laughed on Monday.\""
          evidence:
            - {at: belfry, see: "The club's **diary** hangs on a nail.", text: "{Parson.full} wrote in Lent: *Stopped {victim.surname}. Was called a dear old thing. Vengeance is mine.*"}
            - {at: paddock, see: "A **sermon** is stuffed into the hedge.", text: "It is by {parson.full}, and is called *Why {victim.surname}, Who Laughed at Me, Is Damned.*"}
        - id: surgeon
          spare: true
          motive: "Lost three patients to the cold after {victim} sold the hospital's firewood."
          accused: "Diagnoses softening of the brain, calls in two porters, and lays out the instruments for treating it, largest first."
          guilt: "The killer is **{surgeon.full}**, whose patients froze when {victim} sold the hospital's firewood."
          caught: "{Surgeon} nods. \"Correct. Best operation I ever did.\""
          evidence:
            - {at: icehouse, see: "A **certificate** is tied to one toe.", text: "{Surgeon.full} has given the cause of death as *Sold my firewood. Deserved it.*"}
            - {at: paddock, see: "A carved **turnip** sits on the wall.", text: "It has {victim}'s face, and is stuck full of lancets stamped *{surgeon.surname}*."}
        - id: teacher
          spare: true
          motive: "Was engaged to {victim} for nineteen years, and was jilted through a lawyer."
          accused: "Makes the Rogues write the charge out on a slate, corrects the spelling, and reads it to the neighbors in a funny voice."
          guilt: "The killer is **{teacher.full}**, whom {victim} jilted after an engagement of nineteen years."
          caught: "{Teacher} puts down the ruler. \"Ten out of ten.\""
          evidence:
            - {at: belfry, see: "A bundle of **letters** is wedged behind the bell.", text: "{Teacher.full} wrote them to *my own {victim}*, who sent them back with a bill for postage."}
            - {at: paddock, see: "A **heart** is carved on an oak.", text: "It joins {teacher.full} to {victim}, whose name has been crossed out with an axe."}
      marks:
        - id: hand
          sides:
            - sign: "is left-handed"
              traces:
                - {at: oak, see: "The killer sat here whittling, and forgot the **knife**.", text: "It is stuck in the ground beside the killer's seat, on the side nearest the heart."}
                - {at: coach, see: "The killer's **note** is pinned to the seat.", text: "It says, in plain capitals, *I regret the upholstery.* Every word is smudged, because the writer's fist followed the pen across the wet ink."}
                - {at: icehouse, see: "The corpse's **face** is bruised.", text: "The killer stood in front of {victim} and slapped {victim.him}. The print of the palm is on {victim}'s right cheek."}
                - {at: tollkeeper, text: "\"He wore his sword on his right hip, and drew it across himself, the show-off!\""}
            - sign: "is right-handed"
              traces:
                - {at: oak, see: "The killer sat here whittling, and forgot the **knife**.", text: "It is stuck in the ground beside the killer's seat, on the side away from the heart."}
                - {at: icehouse, see: "The corpse's **face** is bruised.", text: "The killer stood in front of {victim} and slapped {victim.him}. The print of the palm is on {victim}'s left cheek."}
                - {at: tollkeeper, text: "\"He wore his sword on his left hip, and drew it across himself, the show-off!\""}
        - id: height
          sides:
            - sign: "is very tall"
              traces:
                - {at: oak, see: "The killer bored a **spyhole** in the trunk.", text: "Most people would need a stool to see through it."}
                - {at: paddock, see: "The **saddle** is as the killer left it.", text: "The stirrups are let down to the last hole, and a new hole has been punched below that."}
                - {at: belfry, see: "**Cobwebs** hang from the beams.", text: "Most people would pass well beneath them, but the killer's head has swept a path to the chest."}
                - {at: tollkeeper, text: "\"The coat stopped at his knees! Other years I've seen it reach his ankles!\""}
            - sign: "is very short"
              traces:
                - {at: oak, see: "The killer bored a **spyhole** in the trunk.", text: "Most people would have to stoop low to see through it."}
                - {at: paddock, see: "The **saddle** is as the killer left it.", text: "The stirrups are taken up to the top hole, and there are boot marks on an upturned bucket."}
                - {at: belfry, see: "Some **hymnbooks** are stacked under the hat peg.", text: "The killer stood on them. Most people could reach that peg without stretching."}
                - {at: tollkeeper, text: "\"The coat trailed behind him like a bride's train! He trod on it twice!\""}
        - id: eyes
          sides:
            - sign: "is nearsighted"
              traces:
                - {at: oak, see: "A **shepherd** grazes his flock close by.", text: "On Monday a masked rider leapt out at his hay cart, and had to come within a yard to see that it was no coach."}
                - {at: belfry, see: "A coach **timetable** leans on the windowsill.", text: "The killer studied it, and left the greasy print of a nose beside Monday."}
                - {at: paddock, see: "A **cow** stands by, wearing a bridle.", text: "The killer mistook this cow for the mare, although it was still daylight."}
                - {at: tollkeeper, text: "\"Before the coach came, he bowed to my pump and told it to stand and deliver!\""}
            - sign: "is farsighted"
              traces:
                - {at: oak, see: "A **shepherd** grazes his flock close by.", text: "On Monday a masked rider spotted the coach two miles off, but needed help to read a pocket watch."}
                - {at: belfry, see: "A coach **timetable** leans on the windowsill.", text: "Footprints in the dust show that the killer propped it there, and then took two steps back to read it."}
                - {at: tollkeeper, text: "\"He took a paper off the body, and read it at the full stretch of his arm, leaning backward!\""}
        - id: tobacco
          sides:
            - sign: "takes snuff"
              traces:
                - {at: oak, see: "A **woodcutter** is working close by.", text: "On Monday she heard the tree tap a little box, sniff twice and sneeze."}
                - {at: coach, see: "The killer's **handkerchief** is caught in a hinge.", text: "It is blotched with brown, and whoever shakes it out sneezes for a minute."}
                - {at: belfry, see: "The killer spilled some **dust** on the lid.", text: "It is fine and brown, smells of roses, and makes the nose prickle violently."}
                - {at: icehouse, see: "The corpse clutches a **pocket**, torn from the killer's waistcoat.", text: "Its seams are full of a scented brown powder that makes the sexton sneeze."}
            - sign: "smokes a pipe"
              traces:
                - {at: oak, see: "A **woodcutter** is working close by.", text: "On Monday she saw small blue rings rise out of the tree, one after another."}
                - {at: paddock, see: "There is a smudge on the **gatepost**.", text: "On Monday the killer waited here, and knocked something against the post. Three thimblefuls of ash lie below it."}
                - {at: belfry, see: "The killer dropped and trod on a **splinter** of something white.", text: "It is a thin clay tube, with tooth marks at one end."}
                - {at: icehouse, see: "The corpse clutches a **pocket**, torn from the killer's waistcoat.", text: "It is scorched inside in small round patches, as if something is often put away still warm."}
        - id: pet
          sides:
            - sign: "keeps cats"
              traces:
                - {at: oak, see: "The killer's **stocking** snagged on a root.", text: "It is covered in fine tabby hairs, as if something winds around that ankle daily."}
                - {at: belfry, see: "The killer left some **oddments** here while changing.", text: "They are a fish head in paper, and a much-bitten feather on a string."}
                - {at: icehouse, see: "The corpse clutches a **cuff**, torn from the killer's shirt.", text: "It is pulled into hundreds of tiny loops, as if it were kneaded daily with needles."}
                - {at: coach, see: "The killer's **parcel** lies beside a wheel.", text: "It holds a sardine, and a collar three inches across with a tiny bell on it."}
            - sign: "keeps a dog"
              traces:
                - {at: oak, see: "The killer's **slipper** lies among the roots.", text: "It has been carried about in a large, wet mouth, and buried at least once."}
                - {at: belfry, see: "The killer left some **oddments** here while changing.", text: "They are a mutton bone, and a leather ball that has been chewed almost flat."}
                - {at: coach, see: "The killer's **parcel** lies beside a wheel.", text: "It holds a hard biscuit, and six feet of strap with a loop at one end and a clip at the other."}
                - {at: tollkeeper, text: "\"When the horses fidgeted he said, 'Sit! Stay!' Then he asked them who was a good boy!\""}
        - id: gun
          sides:
            - sign: "owns dueling pistols"
              traces:
                - {at: oak, see: "The killer shot at a **bottle** for practice.", text: "The neck is clipped off cleanly, at twenty measured paces."}
                - {at: icehouse, see: "A **saucer** holds whatever was taken from the wound.", text: "There is only one small ball, beautifully made."}
                - {at: coach, see: "The killer's shot went through the **door**.", text: "The shot made one neat hole, no wider than a finger."}
                - {at: tollkeeper, text: "\"It went crack, quite genteel, and he put it back in a little case beside its twin!\""}
            - sign: "owns a blunderbuss"
              traces:
                - {at: oak, see: "Broken **glass** shows where the killer shot at a bottle for practice.", text: "Dozens of pellets went into the bush behind it, all from one shot."}
                - {at: icehouse, see: "A **saucer** holds whatever was taken from the wound.", text: "There are nineteen nails, some gravel and a button."}
                - {at: coach, see: "The killer's shot went through the **door**.", text: "The shot made forty holes, spread wider than a hat."}
                - {at: tollkeeper, text: "\"I thought he'd brought a trumpet, until it went off and sat him down in the road!\""}
        - id: monday
          sides:
            - sign: "spent Monday morning whitewashing the church"
              traces:
                - {at: oak, see: "The killer's back left a **smear** on the bark.", text: "It is chalky and pale, and smells of lime."}
                - {at: paddock, see: "The **reins** lie where the killer dropped them.", text: "They are crusted with chalky fingerprints that smell of lime."}
                - {at: icehouse, see: "The killer gripped the corpse's black **collar**.", text: "Five chalky fingerprints remain, and they smell of lime."}
                - {at: coach, see: "The killer knelt on the coach's **step**.", text: "Pale flakes came off the breeches, along with some long, stiff bristles."}
            - sign: "spent Monday morning judging cheeses"
              traces:
                - {at: oak, see: "The killer dropped a **scorecard** here.", text: "It says, in capitals, *Number 4, too runny. Number 5, good rind.*"}
                - {at: paddock, see: "The **reins** lie where the killer dropped them.", text: "They smell like old stockings, and mice have nibbled them just where they were held."}
                - {at: coach, see: "The killer dropped a little steel **scoop** on the step.", text: "It is long and hollow, and has a pungent, blue-veined crumb in it."}
                - {at: tollkeeper, text: "\"I smelled him from upstairs! Like feet, it was, only it made me want a biscuit!\""}
      leads:
        - id: coach
          name: "The Wrecked Coach"
          look: "The coach lies in the ditch beyond the tollhouse. Admirers have covered it with {flowers|valentines}."
          text: "The killer left {a token} on the roof."
        - id: oak
          name: "The Hollow Oak"
          look: "A huge hollow oak leans over the road."
          text: "The killer waited here for the coach. No other member has used the tree this year."
        - id: icehouse
          building: tavern
          name: "The Icehouse"
          look: "{Victim} is laid out behind {tavern}, between a salmon and a {pudding|jelly}."
          text: "The sexton says that nobody came to mourn, but the whist club came to make sure."
        - id: belfry
          building: church
          name: "The Belfry"
          look: "At the top of the church tower, an iron chest stands open and empty."
          text: "The lock was opened with a key, and no innocent member has been up since."
        - id: paddock
          building: church
          name: "The Secret Paddock"
          look: "The famous black mare grazes in a hollow behind the church."
          text: "Since Monday the mare has bitten every member alike. One Rogue may test Creature Mind. On a Success or a Complication, the mare follows the Rogues to the finale. She won't let them ride her."
      caught:
        - "Then {culprit} bolts, and one Rogue tests Agility. On a Miss, {culprit} hides at {site}, and is caught there after the finale. On any other result, {culprit} is caught now, admits the whole plan, comes quietly and counts as won over. The shooting still goes ahead."
      mistaken:
        - "The club cuts the fee by a third, and the accused withholds any gift not yet given."
      moves:
        - move: "Lock up the whole club"
          text: "The members agree, and bring cards, but the gang already has its orders."
        - move: "Follow a member, or search a house"
          text: "This costs a scene, and reveals that member's secret, but no sign of guilt."
        - move: "Threaten or attack a member"
          text: "Any of them (Rank 6) confesses at the first Harm, guilty or not, but gives no details and soon takes it back. If one dies, the rest will pay only for proof of guilt."
        - move: "Give away the club's secret"
          text: "The cottagers won't believe it. The dragoons arrest the whole club, so nobody pays the Rogues."
        - move: "Go straight to the gang"
          text: "Anyone can point the way. After an early finale, the Rogues may ride back and go on asking until midnight."
        - move: "Bring an innocent member along"
          text: "None of them dares be seen at {site}."
        - move: "Bribe the lieutenant"
          text: "No sum of money stops or delays the shooting."
      twists:
        - id: drover
          words: {new-price: ["Whoever wears the coat is wanted for murder."], lieutenants-aim: ["To learn the name of every member, and so avenge the drover. The lieutenant checks any names before acting, so a lie gains nothing."], unmasked: ["The lieutenant asks for the names of all who let the drover hang. Giving every name leads to the ending *The Drover's Due*. With anything less, the lieutenant takes nobody and leaves peacefully. The killer won't name the others."]}
          story: "Ten years ago the club let a drover hang in its place. Every member kept silent, and admits it with shame if asked. The lieutenant is the drover's {lieutenant:daughter}, and took this job to learn who {hero} really is."
          sources:
            - {at: tollhouse, text: "The cutthroat grumbles aloud that his officer, Lieutenant {lieutenant.surname}, keeps asking about some drover."}
            - {at: tollkeeper, text: "\"They hanged a drover for {hero} once! {Lieutenant.surname}, his name was!\""}
            - {at: belfry, see: "A **resolution** is chalked on the wall.", text: "*Agreed, to say nothing about poor {lieutenant.surname} the drover, hanged in error.*"}
          ending:
            - id: drovers-due
              name: "The Drover's Due"
              how: "The Rogues give the lieutenant every member's name, before or after the finale."
              by: tollkeeper
              plea: "{Tollkeeper} says that the drover's family is owed that much."
              text: "The lieutenant calls off any shooting, and marches the whole club off to prison."
              price: "Nobody pays the Rogues, or the rents."
              sequel: "An evicted cottager recognizes the Rogues on the road, and tells the whole inn what they did."
        - id: spy
          words: {new-price: ["The spy adds their names to the list."], lieutenants-aim: ["To carry out the order, and keep the coat."], unmasked: ["The lieutenant surrenders."]}
          story: "{Postilion} is a Crown spy, though a very trusting one. {Postilion.he} has learned every member's name, though not which one killed, and sadly means to hang them all.[[ {Postilion.he} has not yet sent in the names. The club has no idea, and would want {postilion.him} saved even if it knew.]]"
          sources:
            - {at: tollhouse, text: "The cutthroat grumbles aloud that the prisoner keeps asking how to spell everyone's name."}
            - {at: tollkeeper, text: "\"That driver posts a fat letter to the Crown's attorney every week! On those wages!\""}
            - {at: coach, see: "The driver's **boot** has a loose heel.", text: "Inside is a royal commission, and a list of the club headed *To hang.*"}
          ending:
            - id: one-name
              name: "One Name Only"
              how: "The spy swears to report only the killer."
              by: postilion
              plea: "If rescued and confronted, {postilion} offers this, provided that the Rogues can name the killer."
              text: "{Culprit} hangs without naming the others, and the club rides on."
              price: "The Rogues must lie in court, and the spy knows it."
              sequel: "A letter from the spy asks for a small, illegal favor."
              dead: [culprit]
      settlement:
        - "Every sill has a pie cooling for the highwayman, and every baby is named after him. Even the constable has held the highwayman's horse."
        - "Nobody in this poor village is behind with the rent. The reward poster hangs in {tavern}, where the constable dusts it."
      place:
        kinds: [manor]
        names: ["Mortgage Hall", "Forfeit House", "Arrears Court"]
        text: ["The gang has moved into a manor that {victim} seized for debt. For {a token}, the doorkeeper lets all the Rogues in, by whichever outer door they choose. Without one, a Rogue tests Stealth to sneak them in. A Miss on that test starts the finale, and so does firing a gun or setting the house alight. Once inside, the Rogues pass for spectators and may talk to anyone. Whoever came with them waits outside until the finale begins."]
        look: ["Stolen luggage is heaped against the walls, and a cutthroat in a ball gown is asleep on top."]
        spaces:
          - id: banquet
            name: "The Robbers' Banquet"
            uses: [hall]
            look: "Coach doors make a table under a huge chandelier."
            things:
              - see: "The **lieutenant**, wrapped in a cloak, sits among six cutthroats."
                text: "The coat shows at the hem of {lieutenant.his} cloak, and can't be stolen. Exposing the coat starts the finale."
          - id: cellar
            name: "The Prisoner's Cellar"
            uses: [cellar, wine-cellar]
            look: "A humming sack is chained to the wall."
            things:
              - see: "A **sentry** wears the key around his neck."
                text: "He can't be talked out of the key. Once freed, {postilion} is safe. The shooting still goes ahead, because a cottager proudly volunteers to be the prisoner."
                test: {skill: stealth, to: "steal the key, or knock the sentry out", success: "you free the prisoner unseen.", complication: "you free the prisoner, but the sentry notices, and the finale begins.", miss: "he yells, and the finale begins."}
          - id: pay-office
            name: "The Pay Office"
            uses: [kitchen]
            look: "Nine wages of one coin each lie on a breadboard."
            things:
              - see: "A **paybook** pokes out of the oven."
                text: "It proves that the lieutenant has kept three quarters of the gang's wages. Showing it to the gang starts the finale."
      threats:
        - id: lieutenant
          plate: none
          creature: Rogue
          rank: "10"
          plain-fight: false
          pronouns: she
          called: ["Lieutenant {lieutenant.surname}"]
          look: ["The lieutenant has cropped hair and six pistols, and leads nine cutthroats (Rank {minion-rank})."]
          wants: ["{lieutenants-aim}"]
          tactics: ["Attacking {lieutenant.him} starts the finale. Once the finale is over, the lieutenant fights only if attacked, and does so alone."]
          weakness: ["The cutthroats are unpaid."]
      finale:
        - name: "The Last Bow"
          start: "This begins in {banquet} at midnight, or earlier if the Rogues raise an alarm or challenge the lieutenant. In the uproar {lieutenant.he} slips out to put on a mask, while the cottagers pour in."
          look: "The candles are lit, and a masked figure in green velvet steps onto the table and bows. The prisoner is stood against the wall, wearing an apple."
          secret: "The figure is the lieutenant, whom everyone takes for {hero}. Any attack counts as the task *Fence for a button*."
          weakness: "The gang will not shoot for a chief whom the crowd has stopped believing in."
          progress: "the crowd's doubt"
          rounds:
            - "The figure makes a speech, and the cottagers cheer."
            - "Cutthroats rush to defend their chief, and the firing party loads."
            - "The firing party takes aim, and the figure counts to three."
          tasks:
            - {name: "Give contrary orders", skill: will, text: "Claim to be the real {hero}.", cost: "Someone shoots at you, for 1 Harm."}
            - {name: "Tell the truth", skill: diplomacy, text: "Describe the murder to the cottagers.", cost: "A pie hits you. Roll Ud."}
            - {name: "Stir up the gang", skill: focus, text: "Work out aloud what each man is owed.", cost: "They take 2 coins from you on account."}
            - {name: "Fence for a button", skill: agility, text: "Cut a button off the coat, to make its wearer look clumsy.", cost: "Take 2 Harm."}
            - {name: "Tip the table", skill: strength, text: "Spoil the speech from below.", cost: "The soup lands on you, for 1 Harm."}
          preparations:
            - {text: "The spare coats", at: tailor, task: "Give contrary orders"}
            - {text: "An eyewitness", at: tollkeeper, task: "Tell the truth"}
            - {text: "The paybook", at: pay-office, task: "Stir up the gang"}
            - {text: "The mare, who snubs the lieutenant", at: paddock, marks: 1}
            - {text: "The killer, caught and brought along", at: culprit, marks: 2}
          win: "The cottagers pull off the mask and boo. They decide that the murderer was an impostor too, so the club's secret is safe. They leave the killer to the Rogues, and tell the dragoons nothing. The gang runs, leaving the prisoner and the coat. {unmasked}"
          loss: "The prisoner is shot, the crowd throws the Rogues in the pond, and the gang rides off with the coat. The club pays nothing, even if the killer is named."
      fates:
        waste:
          - "A helpful cottager washes your gunpowder. Decrease Ud."
          - "A cutthroat slits your pack. Decrease Ud."
        complication:
          - "A cutthroat follows you, begging for his wages. Your next test has disadvantage."
          - "A ballad singer follows you, rhyming all that you say. Your next test has disadvantage."
        loss: ["Your purse is given to the poor.", "Your hat is taken as a souvenir."]
        danger: ["Stolen horses stampede past. Test Agility, and on a Miss take 2 Harm."]
        adversary: ["Two cutthroats (Rank {minion-rank}) swing in on ropes, and flee if hurt. This raises no alarm."]
        fear: ["You find a poster for your own shooting. Take a Fear Token."]
      endings:
        - id: assizes
          name: "The Assizes"
          how: "The Rogues hand {culprit} to the dragoons as a murderer."
          by: tollkeeper
          plea: "{Tollkeeper} demands it."
          text: "The other members pay any fee that is due, and flee abroad for fear of what the trial will bring out. {Culprit} hangs."
          price: "With no highwayman, thirty families cannot pay their rent."
          dead: [culprit]
        - id: new-management
          name: "Under New Management"
          how: "The Rogues banish {culprit} quietly, and take the empty place in the club."
          by: justice
          plea: "The innocent members beg for this."
          text: "The Rogues ride on Thursdays, and the rents are paid."
          price: "{new-price}"
          sequel: "A thief-taker arrives with a very good description of one Rogue."
          escaped: [culprit]
        - id: another-rubber
          name: "Another Hand of Whist"
          failure: true
          how: "The Rogues leave, or the night ends, before the killer has been named."
          text: "The club blames the gang, and by Friday {culprit} is dealing the cards again."
          price: "There is no fee, and another member is dead by Christmas."
          escaped: [culprit]
      milestones:
        - "Stop somebody by wearing green."
        - "Name the killer at the first try."
        - "Bring {postilion} home alive."
      handouts:
        - title: "Wanted: {hero}"
          form: notice
          lines:
            - "Tall, or short. Voice hoarse, like a bad actor's. Wears a green coat and {a token}."
            - "Formerly for robbery. Now for murder."
      solo:
        - beats:
            - {at: tollhouse, text: "The cottagers say that {hero} asked them to. The tollkeeper, **{tollkeeper.full}**, howls for help, and the walls are already leaning."}
            - {at: tollhouse/cutthroat, text: "He will then describe the gang's house, but he has never seen {hero}'s face. The cottagers do whatever he says, for as long as he holds that badge."}
            - {at: tollhouse/tablecloth, text: "It is just the shade of the famous coat, and about the size."}
            - at: tollhouse
              do: "Put on the tablecloth, and strike a pose"
              lacks: [tollhouse-settled]
              text: "The cottagers bow, and then feel too foolish to go on. The tollkeeper climbs down and shakes your hand."
              gain: [tollhouse-settled, won-tollkeeper]
            - at: tollhouse
              do: "Seize the ropes, or shout the cottagers down (Strength or Will)"
              lacks: [tollhouse-settled]
              gain: [tollhouse-settled]
              test: [strength, will]
              success: {text: "They drop the ropes and apologize to the house.", gain: [won-tollkeeper]}
              complication: {text: "You save the house, but a slate lands on you.", harm: 1, gain: [won-tollkeeper]}
              miss: {text: "They beg your pardon and heave. The house folds up, with the tollkeeper on top."}
            - {at: hook, text: "Some respectable townsfolk hurry you into {tavern}. They are the whist club. Everyone knows, they say, that on Monday the highwayman {hero} shot the moneylender **{victim.full}**, and carried off the coach's driver, **{postilion.full}**. Then **{justice.full}**, the magistrate, bolts the door. \"We are {hero}. All of us, in turns, in one green coat. We keep the coat locked in a belfry. Only we have keys, and only we can ride the mare, so one of us is a murderer. We can't go to the law without hanging.\""}
            - {at: have/badge, text: "{A token}, the highwayman's badge, which the gang respects."}
            - {at: have/won-justice, text: "A blank pardon from the magistrate, for any constable or dragoon."}
            - {at: have/won-tailor, text: "A spare green coat, which would fool the gang."}
            - {at: have/won-paddock, text: "The highwayman's mare, who follows you but won't be ridden."}
            - {at: have/drops, text: "Sleeping drops, for a guard."}
            - {at: have/paybook, text: "The gang's paybook."}
            - {at: have/caught, text: "The killer, on a rope."}
            - {at: rule, text: "The cottagers and the gang obey whoever wears the green coat. Its badge is {a token}, which they also respect, and you now carry one. The gang holds the coach's driver, {postilion.full}, at {site}, under Lieutenant {lieutenant.surname}.", gain: [badge]}
            - {at: clock/1, lacks: [seen-coach], text: "Souvenir hunters have got at {coach}. You will have to pay to see what they took.", gain: [picked-over]}
            - {at: clock/1, needs: [seen-coach], text: "Souvenir hunters have stripped {coach}. It is as well that you got there first."}
            - {at: coach, text: "The money box is still full, so this was no robbery. The killer left {a token} on top.", gain: [seen-coach]}
            - {at: coach, lacks: [badge], text: "You pocket it, in place of the one that you lost.", gain: [badge]}
            - {at: coach, needs: [picked-over], text: "The cottagers charge you to put everything back where it was.", coins: -2}
            - {at: oak, text: "The killer waited here for the coach. No other member has used the tree this year."}
            - {at: clock/2, text: "Twenty dragoons ride in, and arrest {tollkeeper} for shouting. You can still call on {tollkeeper.him}, at their lockup.", gain: [arrested]}
            - {at: clock/3, text: "The church clock strikes twelve, which is the hour set for the shooting."}
            - {at: answer/1, text: "A cottager brings you a pie that says *Go home* in pastry. Nobody knows who ordered it."}
            - {at: answer/2, text: "The constable stops you, and finds {victim}'s watch in your baggage. Somebody has planted it."}
            - {at: answer/2, do: "Show the magistrate's pardon", needs: [won-justice], text: "He salutes it, and forgets the whole matter."}
            - {at: answer/2, do: "Explain yourself (a scene)", text: "He takes your statement, one letter at a time.", scenes: 1}
            - {at: answer/3, text: "In the street, cutthroats set on you. They will run as soon as one of them falls."}
            - {at: answer/3, do: "Put on the spare green coat, and order them off", needs: [won-tailor], text: "They snatch off their hats, and back away down the street."}
            - {at: answer/3, do: "Hold up the badge, and order them off (Will)", needs: [badge], test: [will], helped: [won-parson], success: {text: "They beg your pardon, and go to look for somebody else."}, complication: {text: "They go, but take the badge with them.", lose: [badge]}, miss: {text: "\"Anybody can get one of those,\" says the biggest.", fight: minion}}
            - {at: answer/3, do: "Fight the nearest", fight: minion}
            - {at: paddock, text: "Since Monday the mare has bitten every member alike. She eyes your fingers."}
            - at: paddock
              do: "Make friends with the mare (Creature Mind)"
              test: [creature mind]
              success: {text: "She blows in your ear, and will now follow you anywhere, though she won't be ridden.", gain: [won-paddock]}
              complication: {text: "She bites you once, for form's sake, and will now follow you anywhere, though she won't be ridden.", harm: 1, gain: [won-paddock]}
              miss: {text: "She bites you, and walks off.", harm: 1}
            - {at: justice/knows, text: "\"Dragoons are coming at dusk. Whatever you mean to ask in this town, ask it before then.\""}
            - {at: justice, do: "Take a wager, and lose it gracefully", price: 1, lacks: [won-justice], gain: [won-justice]}
            - {at: justice, do: "Ask for a statement on oath", text: "\"Oath? Overruled!\" You get nothing more."}
            - {at: justice/gives, text: "**{Justice} is won over**, and signs you a blank pardon. It would satisfy any constable or dragoon."}
            - {at: justice/accused, text: "{Justice} fines you a coin for contempt, declares the room a court, and conducts both the defense and the prosecution.", coins: -1}
            - {at: tailor/knows, text: "\"If there were two green coats at once, the gang wouldn't know which to, not that there are two, oh dear.\""}
            - {at: tailor, do: "Point out that it is only a coat", text: "{Tailor} has to lie down under the counter."}
            - {at: tailor, do: "Praise the coat's buttonholes", lacks: [won-tailor], gain: [won-tailor]}
            - {at: tailor/gives, text: "**{Tailor} is won over**, and unlocks a cupboard with three spare green coats in it. By candlelight, you could pass for {hero}."}
            - {at: parson/knows, text: "\"They all believe that he never loses a button, you know. If he lost one in public, I don't know what they would think.\""}
            - {at: parson, do: "Hear a whole story out", lacks: [won-parson], gain: [won-parson]}
            - {at: parson/gives, text: "**{Parson} is won over**, and teaches you {hero}'s voice. It would help with a bluff."}
            - {at: surgeon/knows, text: "\"The gang hasn't been paid. One of them told me. Boils.\""}
            - {at: surgeon, do: "Submit to an examination", lacks: [won-surgeon], gain: [won-surgeon]}
            - {at: surgeon/gives, text: "**{Surgeon} is won over**, and gives you drops that would put any guard to sleep.", gain: [drops]}
            - {at: teacher/knows, text: "\"The cottagers are less sure of him than they pretend. They would listen to an eyewitness.\""}
            - {at: teacher, do: "Apologize, in a well-formed sentence", lacks: [won-teacher], gain: [won-teacher]}
            - {at: teacher/gives, needs: [badge], text: "**{Teacher} is won over**, and offers you {a token}, confiscated from a pupil. You have one already."}
            - {at: teacher/gives, lacks: [badge], text: "**{Teacher} is won over**, and gives you {a token}, confiscated from a pupil.", gain: [badge]}
            - {at: tollkeeper, needs: [arrested], text: "{Tollkeeper} is in the dragoons' lockup, and they allow no questions."}
            - {at: tollkeeper, lacks: [won-tollkeeper], text: "\"Not a word until somebody pays for my house!\""}
            - {at: tollkeeper, do: "Pay for the tollhouse", price: 5, lacks: [won-tollkeeper], gain: [won-tollkeeper]}
            - {at: tollkeeper, do: "Show the magistrate's pardon", needs: [arrested, won-justice], lose: [arrested], text: "The sergeant reads it twice, and unlocks the door."}
            - {at: tollkeeper, do: "Pay the dragoons' fine", price: 5, needs: [arrested], lose: [arrested], text: "The sergeant is glad of the quiet."}
            - at: tollkeeper
              do: "Reason with the dragoons (Diplomacy)"
              needs: [arrested]
              test: [diplomacy]
              helped: [won-parson]
              success: {text: "The sergeant has a headache, and unlocks the door.", lose: [arrested]}
              miss: {text: "The sergeant offers to lock you up as well."}
            - {at: tollkeeper/talks, needs: [won-tollkeeper], lacks: [arrested]}
            - {at: tollkeeper/knows, text: "{Tollkeeper} watched the whole murder through a knothole."}
            - {at: tollkeeper/gives, text: "**{Tollkeeper} is won over.** \"I saw the murder! Call on me and I'll tell you, and I'll say it again in public tonight!\""}
            - {at: postilion/knows, text: "\"I fainted on Monday, so I missed it. But the lieutenant has green velvet on under that cloak, isn't that funny?\""}
            - {at: postilion, do: "Describe the poster", gain: [won-postilion]}
            - {at: postilion/gives, text: "The humming stops. {Postilion} promises to keep quiet and do as you say."}
            - {at: moves, do: "Lock up the whole club", lacks: [knows-culprit], text: "The members agree, and bring cards. But the gang already has its orders, and you let them out again."}
            - {at: moves, do: "Search the members' houses (a scene)", lacks: [knows-culprit], text: "Every gun has been cleaned, and every basket of Monday's washing has been boiled.", scenes: 1}
            - {at: moves, do: "Tell the cottagers who {hero} is", text: "They laugh until they have to sit down, and give you a pie.", usage: up}
            - {at: caught, lacks: [aftermath], text: "Then {culprit.he} dives for the window, and you dive too.", test: [agility], success: {text: "You hold on to an ankle, and the club finds a rope. {Culprit} is your prisoner until the night is over, but can't call off the shooting. Lieutenant {lieutenant.surname} will wear the coat for it, and has orders to ignore any message.", gain: [caught]}, miss: {text: "You are left holding a shoe. {Culprit} runs for {site}, and will be found there when this is over."}}
            - {at: mistaken, text: "The club is deeply offended, and will hear no more accusations from you."}
            - {at: too-late, text: "Far off at {site}, there is a volley and a cheer. {Postilion} has been shot."}
            - {at: banquet/lieutenant, text: "Green velvet shows at the hem. {Lieutenant.he} says that the chief will appear at midnight, and asks you to wipe your feet."}
            - {at: cellar/sentry, text: "He is bored and unpaid. He says that if the prisoner got away, some cottager would volunteer to be shot instead."}
            - at: cellar/sentry
              do: "Steal the key (Stealth)"
              test: [stealth]
              helped: [won-postilion]
              success: {text: "You unlock the chain, and {postilion} slips away. Upstairs, a cottager proudly volunteers to be shot instead.", gain: [slipped], go: finale}
              complication: {text: "You have the key, but he misses it before the chain is off. The prisoner is hauled upstairs, and you follow.", go: finale}
              miss: {text: "He yells. The prisoner is hauled upstairs, and so are you.", hinder: true, go: finale}
            - {at: pay-office/paybook, text: "It proves that the lieutenant has kept three quarters of the gang's wages. You take it.", note: "The Pay Office", gain: [paybook, taken-paybook]}
            - {at: preparation/1/text, text: "You are wearing one of the spare coats, which will help you to give contrary orders."}
            - {at: preparation/2/text, needs: [arrested], text: "The dragoons could not bear the shouting, and have let {tollkeeper} go."}
            - {at: preparation/2/text, text: "{Tollkeeper} is in the front row, which will help you to tell the truth."}
            - {at: preparation/3, needs: [paybook]}
            - {at: preparation/3/text, text: "You have the paybook, which will help you to stir up the gang."}
            - {at: preparation/4/text, text: "The mare has followed you in, and snubs the false chief."}
            - {at: preparation/5, needs: [knows-culprit, caught]}
            - {at: preparation/5/text, text: "You have brought the killer along, on a rope."}
            - {at: round/2, text: "Cutthroats rush at you. Dodge them!", test: [agility], miss: {harm: 2}}
            - {at: cost/1, text: "Someone shoots at you.", harm: 1}
            - {at: cost/2, text: "A pie hits you.", usage: roll}
            - {at: cost/3, text: "They take something from you on account.", coins: -2}
            - {at: cost/4, text: "The great man pinks you.", harm: 2}
            - {at: cost/5, text: "The soup lands on you, scalding hot.", pierces: true, harm: 1}
            - {at: finale/win, text: "The cottagers pull off the mask, find the lieutenant under it, and boo. The gang runs, leaving the coat. Nobody is shot, and {postilion} is safe."}
            - {at: finale/look, text: "The candles are lit, and a masked figure in green velvet steps onto the table and bows."}
            - {at: finale/look, lacks: [slipped], text: "{Postilion}, the coach's driver, is stood against the wall, wearing an apple."}
            - {at: finale/look, needs: [slipped], text: "The volunteer stands against the wall in {postilion}'s place, wearing an apple."}
            - {at: fate/loss, text: "Your purse is lightened, for the good of the poor.", coins: -3}
            - {at: fate/danger, text: "Stolen horses stampede past. Jump!", test: [agility], miss: {harm: 2}}
            - {at: fate/adversary, text: "A cutthroat swings in on a rope."}
            - {at: fate/adversary, do: "Show him the spare green coat", again: true, needs: [won-tailor], text: "He salutes, and swings out again."}
            - {at: fate/adversary, do: "Give him your only badge, which you can then show to nobody else", again: true, needs: [badge], lose: [badge], text: "He pins it on, and goes to show his friends."}
            - {at: fate/adversary, do: "Fight him", again: true, fight: minion}
            - {at: ending/assizes/how, do: "Hand {culprit} to the dragoons"}
            - {at: ending/assizes, text: "{Culprit} hangs. The other members flee abroad, for fear of what the trial will bring out, but they leave a purse for you."}
            - {at: ending/assizes/plea, text: "{Tollkeeper} wants {culprit} handed to the dragoons."}
            - {at: ending/new-management/how, do: "Banish {culprit} quietly, and take the empty place in the club"}
            - {at: ending/new-management/plea, text: "The other members would rather keep it quiet, and mention that the club has a vacancy."}
            - {at: ending/new-management, text: "You ride on Thursdays, and the rents are paid."}
        - if: {suspect: surgeon}
          beats:
            - {at: cellar/sentry, do: "Put the surgeon's drops in his beer", needs: [drops], text: "He slides down the wall. You unlock the chain, and {postilion} slips away. Upstairs, a cottager proudly volunteers to be shot instead.", gain: [slipped], go: finale}
        - if: {twist: drover}
          beats:
            - {at: ending/drovers-due/how, do: "Give the members' names to the lieutenant", needs: [knows-twist]}
            - {at: ending/drovers-due/pay, silent: true}
            - {at: ending/drovers-due/plea, text: "{Tollkeeper} has worked something out. \"That drover who hanged for the club was the lieutenant's father! The family is owed something!\""}
            - {at: ending/drovers-due, text: "The lieutenant comes back for them, and marches the whole club off to prison."}
            - {at: ending/drovers-due/sequel, text: "*Later:* An evicted cottager recognizes you on the road, and tells the whole inn what you did."}
        - if: {twist: spy}
          beats:
            - {at: ending/one-name/how, do: "Make the spy swear to report only the killer", needs: [knows-twist]}
            - {at: ending/one-name/plea, text: "{Postilion} stops humming, admits to being a Crown spy, and offers you a bargain."}
            - {at: ending/new-management/price, text: "{Postilion}, who is a Crown spy, adds your name to a list."}
