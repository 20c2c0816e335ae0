# The mother cheese has begun to think, with the scholars, and Greyshire is eating them.

albion-truths-vanished-scholars:
  kind: truth
  add:
    - id: the-mother
      about: The mother cheese has begun to think, with the scholars, and Greyshire is eating them
      shuns: [presses, ogre, lead mine]
      tone: horror
      topics: [body horror, cannibalism, murder, confinement]
      weathers: [cloud, rain, mist]
      covers: [interior dining-room, landscape distant-hillside, figure scholar, emblem book, sign cup]
      wheres: [cheese hoist, goat door, bath drain, overflow cemetery, druids' vestry]
      natures: [mine, catacomb, lair]
      themes:
        Decomposed: "The walls are soft. Anything left against one for a minute sinks in[[; roll Strength to free it]]."
        Infested: "Blue veins feel footsteps: running brings {foe}.[[ Feet wrapped in cloth go unfelt.]]"
        Sacrificial: "Every room has a trough. Milk, or 1 HP of blood, keeps {foe} out ten minutes."
      motifs:
        Grandmother: "You smell the kitchen where you were small, a minute before {foe} comes."
        Remembrance: "When {foe} is near, you remember this room from the other side, with yourself in it."
        Veil: "White down grows on lamp glass as {foe} approaches."
      tokens:
        - name: "wedge of new blue"
        - name: "blue-veined truckle"
      words:
        found: ["a collar stud", "a gold filling", "an eyelash, still rooted"]
      titles:
        - "The *Ripening* of {scholar.full}"
        - "A Little More *{scholar.surname}*?"
        - "{scholar.full}, Thinly *Sliced*"
        - "{dairyman.full}'s Best *Year*"
        - "What *Agreed* with {grader.full}"
        - {text: "*Mother* Wants {scholar.full}", if: {motif: grandmother}}
        - {text: "An *Aftertaste* of {scholar.full}", if: {motif: remembrance}}
        - {text: "The *Bloom* on {scholar.full}", if: {motif: veil}}
      subtitles:
        - "Being a report on an exceptional season"
        - "Or, it is best not to see it made"
      pitch:
        - {text: "Four scholars vanished under Rope Crown Hill a month ago. Greyshire's cheese has never been better. Yesterday a child of five asked, in Greek, to be let out.", topics: [harm to children]}
        - "Hardly anyone in Greyshire met the four scholars lost under Rope Crown Hill. Yet everybody remembers their childhoods, a little more after each meal."
      story:
        - "Greyshire's cheese is secretly cut from one living Mother, under the hill. Somebody pressed **{scholar.full}** and three other scholars into her, and she thinks with them.[[ Townspeople keep their own wills, but cannot reveal where she lies.]]"
        - "The dairies secretly carve their cheese from a living Mother, mindless until somebody fed her **{scholar.full}** and three colleagues. Now her mind is entering the townspeople.[[ They keep their wills, but cannot reveal where she lies.]]"
      rule:
        - "Whoever eats her is an eater for a day. She spares eaters, unless they touch the scholars.[[ She hears their thoughts, and believes whichever eater is nearest. Medicine or an emetic cures an eater.]]"
      questions:
        where: "Which opening leads to the Mother?"
        who: "Who put the scholars in?"
        how: "How is she made to let go?"
      clock:
        - time: "Supper tonight"
          text:
            - "Everyone in {tavern} stops chewing, and turns to the party."
            - "The whole town says one sentence together.[[ It is \"Oh, that's better.\"]]"
        - time: "Morning milking"
          text:
            - "Nine volunteers walk to the hill, undressing[[. They have salted themselves]]."
            - "The rind reaches {scholar}'s lower lip.[[ Speech is now a whisper.]]"
        - time: "Market day, dawn"
          text:
            - "Forty wagons leave for New Londinium[[, population four million]]."
            - "The wagons roll, all singing one note[[. Soon the Emperor says \"we\" and means it]]."
      cast:
        - id: patron
          building: hall
          name: Dame Aggorath
          usually: she
          portrait: none
          trades: {Soldier: "Chief Knight Squamous", Noble: "Chief Knight Squamous"}
          favors:
            Soldier: "Lends a flask of fire oil. It does 2d6 damage to {foe}."
            Noble: "Impounds one wheel in four, delaying the wagons six hours."
          manners:
            Suspicious: "Eats only live mice. Smells your breath before {patron.he} tells you anything."
            Frightened: "Sits with {patron.his} back to the wall. Be rude; nobody else is, lately."
          wants:
            Protect a community: "Grounds to stop the wagons."
            Seek the truth: "To know who looks out of {patron.his} sergeant."
          secret:
            - "{Patron.he} ate a mouse that had eaten it[[, and now misses somebody's wife]]."
            - "{Patron.he} has locked {patron.his} own Knights in the cellar.[[ They are being very nice about it.]]"
          ties:
            - {to: dairyman, label: "dare not cross", text: "Cannot touch {dairyman}, whose dairy pays for the Knights."}
            - {to: doctor, label: "consults", text: "Has {doctor} look in {patron.his} eyes each morning, for blue."}
          lines:
            - "I cannot digest milk. I never thought of it as a qualification."
            - "They have all started breathing at the same time. Listen."
        - id: dairyman
          building: farm
          trades: {Farmer: "master of the dairies", Tradesperson: "head cheesemaker"}
          favors:
            Farmer: "Lends a salted smock, which no cheese can grip."
            Tradesperson: "Lends a cutting wire, which does d6 damage."
          manners:
            Haughty: "Wears a prize rosette. Never eats the product; offer some, and watch."
            Diligent: "Fingers an old prize rosette. Talks only while you help turn cheeses."
          wants:
            Protect a community: "Three hundred dairy hands kept in work."
            Obtain power: "The Imperial gold medal[[, not another bronze]]."
          secret:
            - "{Dairyman.he} heard the cheese scream[[, and issued the cutters with earplugs]]."
          ties:
            - {to: grader, label: "depends on", text: "Needs {grader}'s mark on every cheese, and avoids {grader.his} eye."}
            - {to: doctor, label: "pays", text: "Pays {doctor} to call it all *indigestion*."}
          lines:
            - "We've never said we make it. We say it comes from here."
            - "You always get the odd bit of something in a natural product."
        - id: doctor
          trades: {Philosopher: "physician", Occultist: "physician and mesmerist"}
          favors:
            Philosopher: "Gives an emetic, enough for the whole party."
            Occultist: "Mesmerizes one willing person into believing one thing for a day."
          manners:
            Grieving: "Wears two wedding rings, and smells of ether. Ask whose the other was."
            Caring: "Smells of ether; turns two wedding rings. Helps anyone who reports a symptom."
          wants:
            Find a missing person: "One more conversation with {wife}, {doctor.his} late {wife:wife}."
            Seek the truth: "To learn why the patients have one pulse."
          secret:
            - "{Doctor.he} opened a patient last week[[, and it was the same all the way through]]."
          ties:
            - {to: grader, label: "examines", text: "Took {grader}'s temperature, and got that of a cellar."}
            - {to: scholar, label: "studied with", text: "Studied with {scholar}, and now remembers it from both sides."}
          lines:
            - "It is not a disease. A disease wants you to get worse."
            - "Press your thumb into your arm. Tell me how long the dent stays."
        - id: grader
          trades: {Tradesperson: "cheese grader", Mystic: "hereditary cheese taster"}
          favors:
            Tradesperson: "Tastes any crumb, and says what the Mother is planning."
            Mystic: "Comes along. Eaters, and anything made of cheese, let the party by once."
          manners:
            Friendly: "Carries a silver cheese iron, and says \"we.\" Tells all over a meal."
            Somber: "Taps a silver cheese iron on {grader.his} teeth. Is {grader.him}self only when hungry."
          wants:
            Explore the world: "To taste one thing that isn't cheese."
            Protect a community: "Nobody ever to be lonely again."
          secret:
            - "{Grader.he} knew the scholars by taste at once[[, and graded them Superior]]."
          ties:
            - {to: patron, label: "sends gifts to", text: "Sends {patron} a small, beautifully wrapped sample every day."}
            - {to: dairyman, label: "pities", text: "Pities {dairyman}, all alone in that one head."}
          lines:
            - "Nutty, to begin with. Then a boyhood by the sea. Then the dark."
            - "We cut our finger on Tuesday. It had little holes in it."
        - id: scholar
          at: heart
          trades: {Philosopher: "lecturer in Greek", Pilgrim: "traveling naturalist"}
          manners:
            Brave: "A face in the wall. Stays {scholar.him}self while made to conjugate verbs."
            Fatalistic: "A face in the wall, quite calm. Anger brings {scholar.him} back."
          wants:
            Protect a community: "The wagons stopped."
            Seek the truth: "To be told honestly how much is left."
          secret:
            - "It has stopped being horrible[[, and that is why you must hurry]]."
          ties:
            - {to: grader, label: "is inside", text: "Can see out of {grader}, some evenings, and tries to wave."}
          lines:
            - "I had a sister. Somebody had her on toast, and now I haven't."
            - "Careful. I don't know where I stop."
      mentioned:
        - {id: wife, usually: she}
      culprits:
        - id: dairyman
          story: "**{dairyman.full}** pushed the scholars in, to keep the dairies' secret.[[ They had found the Mother, and meant to publish. {Dairyman.he} intended only murder. Then the orders began to come in.]]"
          secret: "{Dairyman.he} pushed them in[[, and has invited a poet for next season]]."
          accused: "Offers to show that it is all a mistake, and stands just behind you."
          clues:
            - {at: grader, text: "One mouthful holds a memory of being shoved from behind, by someone wearing a rosette."}
            - {at: patron, text: "{Dairyman} paid the scholars' hotel bill and burned their notes, before anyone missed them."}
            - {at: site, rooms: [workshop, pantry], see: "A long **curd paddle** has fingernail marks on the blade.", text: "A bronze-medal rosette is caught in the split handle."}
            - {at: scholar, text: "The head of the dairies offered them a tour[[, and asked them to lean over and smell]]."}
        - id: doctor
          story: "**{doctor.full}** put {doctor.his} dying {wife:wife} {wife} into the Mother, then the scholars.[[ {Wife} was fading, with nothing in there to think with. So {doctor.he} drugged four educated people and brought them to {wife.him}.]]"
          secret: "{Doctor.he} gave the scholars to {wife}[[, and eats a slice nightly to visit {wife.him}]]."
          accused: "Says that {wife.he} knew {doctor.him} last night, and begs for one more week."
          clues:
            - {at: grader, text: "There are five strong flavors in the cheese. The fifth is {doctor}'s {wife:wife}[[, and {wife.he} is sorry]]."}
            - {at: dairyman, text: "{Doctor} borrowed the cave key twice: after {wife}'s funeral[[, whose coffin was light]], and the night the scholars came.", topics: [grave robbing]}
            - {at: site, rooms: [laboratory, washroom], see: "Four gauze **masks** lie by a wheeled stretcher.", text: "They smell of ether. A note reads, *Company for you, my dear.*"}
            - {at: scholar, text: "They smelled ether, and woke in here.[[ A hand with two wedding rings was smoothing them over.]]"}
        - id: grader
          story: "**{grader.full}** led the scholars in, and held them under.[[ After forty years of tasting, {grader.he} could feel the Mother trying to have a thought, and could not bear it.]]"
          secret: "{Grader.he} fed her the scholars, out of pity[[, and has been sizing up the party]]."
          accused: "Agrees warmly. Everyone in earshot who has eaten today stands up."
          clues:
            - {at: dairyman, text: "{Grader} wrote this season's tasting notes, *bookish, with some panic*, the week before the scholars came."}
            - {at: doctor, text: "{Grader} came in that night with four sets of scratches.[[ They did not bleed. They wept a little whey.]]"}
            - {at: site, rooms: [storeroom, library], see: "Four **hats** sit on a shelf, each chalked with a grade.", text: "A neat plug has been bored from each, as by a cheese iron."}
            - {at: road, text: "A cowman saw someone lead four strangers uphill, pointing with a silver tool.[[ The guide said, \"We are so looking forward to you.\"]]"}
      twists:
        - id: she-feels
          story: "The Mother has felt every cut for two thousand years.[[ She is spreading into people only to make them feel it, and stop.]]"
          evidence: {see: "Blue **veins** in the wall have formed letters.", text: "*PLEASE*, hundreds of times, the spelling improving."}
          ending:
            - name: "The Last Cut"
              text: "Show {dairyman} the Mother's writing, and get an oath to stop cutting.[[ The Mother hears of it, and releases everybody.]]"
              price: "Greyshire has no other trade[[, and by winter there are knives at the hill]]."
        - id: already-gone
          story: "The scholars died in the first week. What pleads is cheese, and does not know.[[ It has their faces, their fears and their hopes of going home.]]"
          evidence: {see: "Four clean **skeletons** have been pushed out of a wall.", text: "One wears {scholar}'s engraved watch.[[ They have been here about three weeks.]]"}
          ending:
            - name: "Keep in a Cool Place"
              text: "Promise {dairyman} silence, and the cutters quarry out all four.[[ She is left mindless. Their families learn not to light fires.]]"
              price: "They last about a year[[, and one of them works it out]]."
        - id: all-the-dead
          story: "Everyone who ever ate her left a trace, and her new mind has woken them.[[ If the scholars leave unreplaced, Greyshire's dead are lost again.]]"
          evidence: {see: "Small **faces** crowd a wall, like bubbles in a loaf.", text: "They are Greyshire's dead.[[ One explains that they will go dark if the scholars leave, unless others take their places.]]"}
          ending:
            - name: "Visiting Hours"
              text: "Have {doctor} ask the dying to replace the scholars. Four agree.[[ The wagons stay home. On Sundays the town comes up with spoons.]]"
              price: "Each year, people go in a little younger."
      solutions:
        - id: all-asleep
          topics: [harm to children, poison]
          story: "To end it, get every eater asleep, then pull the scholars free at {heart}.[[ {Doctor} must drug the town, and {dairyman} must stop the night shift. Roll Strength. *10+:* all four slide out. *7–9:* that, but each puller takes d3 damage. *6−:* she wakes, swallows two for good, and attacks.]]"
          answer: "Get every eater asleep at once, then draw the scholars out."
          favors:
            doctor: "Drugs the town pump, if reminded that children eat cheese. Adds an emetic: the party's eaters count too."
            dairyman: "Sends the night shift to bed, if promised that the dairies will not be blamed."
          clues:
            - {at: dairyman, text: "The hands have started a night shift, unasked and unpaid.[[ They say that somebody has to stay up.]]"}
            - {at: doctor, text: "When {doctor.he} dosed a whole street with laudanum, every cheese in it went slack and ran.", topics: [poison]}
            - {at: site, see: "A **rota** has been pressed into the wall from inside.", text: "It lists who in town is awake, hour by hour. Below: *NEVER NONE.*"}
            - {at: scholar, text: "One night, when all but one eater slept, {scholar.he} got an arm free."}
          ending:
            - name: "Lights Out"
              text: "The scholars slide free, and she wakes mindless. The town recovers."
              price: "What was eaten stays eaten.[[ Strangers have their childhoods.]]"
              unless: {twist: [already-gone, all-the-dead, she-feels]}
            - name: "Lights Out"
              text: "Four cheeses slide free, and she wakes mindless.[[ The town recovers.]]"
              price: "They thank you, and ask to go home."
              if: {twist: already-gone}
            - name: "Lights Out"
              text: "The scholars slide free, and she wakes mindless. The town recovers."
              price: "Greyshire's dead go out like candles[[, in the middle of a word]]."
              if: {twist: all-the-dead}
            - name: "Lights Out"
              text: "The scholars slide free, and she wakes mindless. The town recovers."
              price: "The cutting resumes, and she cannot say please."
              if: {twist: she-feels}
        - id: disgust
          story: "To end it, bring {grader} to {heart}, and convince {grader.him} that scholars are poisonous.[[ What {grader} believes, the Mother believes. Roll Charisma. *10+:* she vomits them up. *7–9:* that, and the flood does d3 damage to everyone. *6−:* she spots the lie, never trusts {grader} again, and attacks.]]"
          answer: "Have an eater, beside her, believe that the scholars are poison."
          favors:
            grader: "Follows the party anywhere, if promised a picnic. Trusts a medical opinion: anyone with Medicine lies to {grader.him} at +1."
          clues:
            - {at: grader, text: "A cutter was told that mice were poisonous. The hill spat mice all afternoon."}
            - {at: patron, text: "{Patron.his} sergeant[[, who thinks brass poisonous,]] ate some by the hill. It vomited the scholars' brass buttons."}
            - {at: site, see: "A wet **heap** of toadstools has been thrown up here.", text: "They are harmless. A cutter's note: *Told Ned these were deadly, and she believed him.*"}
            - {at: road, text: "A dairymaid, sick with a fancied poisoning, says that the whole hill heaved when she did."}
          ending:
            - name: "Something She Ate"
              text: "She heaves up four scholars and her mind, freeing the town."
              price: "All Greyshire is sick too[[, and sees what it has been eating]]."
              unless: {twist: [already-gone, all-the-dead, she-feels]}
            - name: "Something She Ate"
              text: "She heaves up four scholars and her mind, freeing the town."
              price: "What comes up is cheese[[, and asks for a towel]]."
              if: {twist: already-gone}
            - name: "Something She Ate"
              text: "She heaves up four scholars and her mind, freeing the town."
              price: "Greyshire's dead are lost again[[, and the town felt them go]]."
              if: {twist: all-the-dead}
            - name: "Something She Ate"
              text: "She heaves up four scholars and her mind, freeing the town."
              price: "The cutting resumes, and she cannot say please."
              if: {twist: she-feels}
      where-clues:
        - {at: patron, text: "The dairy's night carts come home unlit, with {trace} on their wheels."}
        - {at: dairyman, text: "The source is a trade secret, but {dairyman.his} apron is smeared with {trace}."}
        - {at: doctor, text: "Eleven patients share a nightmare, which begins with walking past {sight}."}
        - {at: grader, text: "The last clear thing in every mouthful is {sound}, getting fainter."}
        - {at: road, text: "Cows with dripping udders press against a fence, all staring toward {sight}."}
      hook:
        - "**{patron.full}**, Chief of the Knights Squamous, halves {a token}. Inside is {found}.[[ \"I sent four scholars up that hill,\" {patron.he} says quietly. At the next table, somebody asks if {patron.he} is going to finish that.]]"
        - "**{patron.full}**, Chief of the Knights Squamous, unwraps {a token}. \"Put your ear to it.\"[[ Very small, a voice is giving its name and college.]]"
      deadline:
        - "The season's cheese goes to the capital in two days."
        - "The cheese wagons leave in two days."
      withheld:
        - "{Patron.he} has a pistol under the table[[, for anyone who asks for more cheese]]."
        - "{Patron.his} last agent came back cheerful[[, and is beginning to sweat]]."
      actions:
        Track:
          task: ["Find where this cheese comes from. Report, with a piece cut at the source."]
          thing:
            - {see: "Two **gutters** of whey run through the floor.", text: "Warm whey, from {onward}, leads toward her.[[ The gutter from {astray} is cold.]]"}
          ending:
            - name: "Unfit for Consumption"
              text: "The report comes with {a token} that can testify.[[ The wagons are burned, the hill bricked up, and the town weaned.]]"
              price: "The scholars are still inside[[, and cheese keeps]]."
              unless: {twist: [already-gone]}
            - name: "Unfit for Consumption"
              text: "The report comes with {a token} that can testify.[[ The wagons are burned, the hill bricked up, and the town weaned.]]"
              price: "Four voices go on calling[[, and cheese keeps]]."
              if: {twist: already-gone}
        Rescue:
          task: ["Bring out whatever is left of the scholars, as evidence, and report."]
          thing:
            - {see: "A pale **lip** of curd runs round the walls.", text: "Hurt her, and it shuts. The only way out is then {back}.[[ A salted saw hangs here, which can free a scholar in ten minutes.]]"}
          ending:
            - name: "Cut Generously"
              text: "Sawn out in blocks, the scholars sign the report.[[ Each trimming is {a token}. Mindless, she lets the town go.]]"
              price: "She remembers having a mind[[, and knows where to get another]]."
              unless: {twist: [already-gone, all-the-dead]}
            - name: "Cut Generously"
              text: "Sawn out in blocks, the scholars sign the report.[[ Each trimming is {a token}. Mindless, she lets the town go.]]"
              price: "They are cheese throughout[[, and somebody must tell them]]."
              if: {twist: already-gone}
            - name: "Cut Generously"
              text: "Sawn out in blocks, the scholars sign the report.[[ Each trimming is {a token}. Mindless, she lets the town go.]]"
              price: "Greyshire's dead are lost with her mind[[, and the town knows who did it]]."
              if: {twist: all-the-dead}
        Punish:
          task: ["Report who did this, with evidence that a cheese-eating jury cannot ignore."]
          thing:
            - {see: "One small **round** sits apart, marked *Not for Sale*.", text: "Whoever tastes it remembers the crime, and the guilty face.[[ It will cut into twelve.]]"}
          ending:
            - name: "The Jury Is Served"
              text: "The report is one {token}, in twelve slices.[[ The jurors remember everything, stop the wagons, and have the scholars cut out.]]"
              price: "They put {culprit} in instead[[, and next season tastes of it]]."
      motivations:
        to find a cure: "{pay} pounds, doubled if {patron.his} Knights can be got back."
        out of desperation: "{pay} pounds, in advance.[[ {Patron.he} may be somebody else later.]]"
        out of revenge or punishment: "{pay} pounds of {patron.his} own.[[ One of the four was {patron.his} godchild.]]"
      aid:
        - "{Patron} supplies three days of ship's biscuit, sealed in New Londinium, and six yards of cheese wire."
        - "{Patron} lends a caged mouse that has eaten it. It always faces the Mother."
      opposition:
        - "{Culprit} has had the new cheese grated into everything at {tavern}, including the beer."
        - "{Culprit} has told the town that the party looks thin. Smiling people follow them everywhere, with plates."
      settlement-size: town
      settlement:
        - "A plump, quiet town where nobody finishes a sentence, since nobody needs to. The dogs have left."
        - "Every window has a cheese in it, turned to face the street. The dogs have left."
      rumors:
        true:
          - "Plenty of milk goes up that hill. I've never seen a vat."
          - "My husband can read now. He cries about somebody called Margaret."
          - "Go a day without, and you feel you've been left on a doorstep."
          - "The cutters are safe enough, so long as they've had their lunch."
          - "Leave two pieces on a plate and by morning they're touching."
        false:
          - "It's quite safe toasted."
          - "The scholars went home. I remember it distinctly."
          - "It's the water. Stick to cheese."
          - "The rind is the only part that listens."
      waypoints:
        - name: "The Picnic"
          place: Fields
          text: "A **family** chews in unison, and offers {a token}. Refuse, and they follow.[[ The Mother hears what they hear. Losing them takes an hour.]]"
        - name: "The One Who Fasted"
          topics: [self-harm]
          place: Lodge
          text: "A **cutter** has chained himself up to stop eating. He begs for a crumb.[[ Refuse, and he gives you his wire (d6 damage), and his curses. Feed him, and he smiles, and tells you what {foe} cannot bear.]]"
        - name: "The Milk Carts"
          place: Trail
          text: "Driverless milk **carts** go uphill. Ride in a churn to save an hour.[[ Jumping off costs d3 damage, unless a Briton asks the horse to stop. One churn is occupied, happily.]]"
        - name: "The Sleepwalker"
          place: Bridge
          text: "A salted **grandmother** walks toward the hill. Taking her home costs an hour.[[ Her family gives you the rest of the salt: one throw, 2d6 damage to {foe}. Let her go, and you will meet her face later.]]"
      hearts:
        - name: "The Cutting Face"
          look: "A warm white cliff of cheese. Four faces stand out of it."
          things:
            - see: "**{Foe}** has prepared a hollow for each of you."
              text: "Ordinary blades cannot free the scholars; the cheese heals too fast."
              test: {skill: wisdom, to: "decline your hollow", success: "she lets you visit for ten minutes.", complication: "that, once you are in to the elbow; d3 damage.", miss: "you step in; d6 damage, and you have eaten."}
          table:
            name: "Each round"
            rows:
              - "Your mother's voice, nearly right, says that you look tired."
              - "A face sinks for a round, still talking."
              - "Cutters begin work, a foot from {scholar}."
              - "The floor grips somebody's boots."
        - name: "The First Vat"
          look: "The Mother overflowed this stone basin long ago. Four heads ride on her, turning slowly."
          things:
            - see: "**{Foe}** rises by the plank that crosses it."
              text: "Ordinary blades cannot free the scholars; the cheese heals too fast."
              test: {skill: dexterity, to: "get past her", success: "you have ten minutes beside the scholars.", complication: "that, but you leave your boots and weapon.", miss: "under; d6 damage, and you have eaten."}
          table:
            name: "Each round, something surfaces"
            rows:
              - "A hand, holding a pencil, still taking notes."
              - "A copy of your face, without the eyes yet."
              - "A bubble. It bursts, and says, \"Stay.\""
              - "A calf, centuries old, quite well."
      spaces:
        - name: "The Turning Shelves"
          room: Pantry
          detail: Uncanny
          look: "Hundreds of young cheeses in muslin. They are all breathing, a little fast."
          things:
            - see: "One **cheese** has an ear."
              text: "What is said into it, she hears as her own idea."
              test: {skill: charisma, to: "whisper convincingly", success: "she acts on one short suggestion, but keeps the scholars.", complication: "she does, and the ear follows you about.", miss: "they all cry, and {foe} comes."}
        - name: "The Cutters' Lobby"
          room: Washroom
          detail: Tools
          look: "Aprons, wires and a bowl of used earplugs. A notice says DO NOT ANSWER."
          things:
            - see: "A salt-stiff **smock** has someone's arm in the sleeve."
              text: "She cannot grip the smock. The arm is rind, and holds on."
              test: {skill: strength, to: "pry the arm out", success: "the smock is yours.", complication: "yours, with fingers in the cuff: -1 to Charisma.", miss: "it takes your throat; d3 damage."}
        - name: "The Practice Pieces"
          room: Gallery
          detail: Figure
          look: "She has been trying to make a person. The attempts stand in order, getting better."
          things:
            - see: "The last **figure** asks whether it is right yet."
              text: "It has too many teeth, and they are soft."
              test: {skill: charisma, to: "reassure it", success: "it goes ahead, and takes the first blow meant for you.", complication: "that, but it wants to hold hands.", miss: "it takes a sample; d3 damage."}
        - name: "The Milk Well"
          room: Well
          detail: Odorous
          look: "Churns are emptied down a shaft here. At the bottom, something swallows."
          things:
            - see: "A **sluice** holds back tonight's feed."
              text: "While she drinks, she attends to nothing else."
              test: {skill: intelligence, to: "set it to a trickle", success: "all cheese ignores you for ten minutes.", complication: "three, and she knows who did it.", miss: "it floods; d3 damage, and {foe} comes."}
        - name: "The Scholars' Camp"
          room: Poor Chamber
          detail: Mildew
          look: "Four bedrolls under white fur. Something has been getting into them, to see how it feels."
          things:
            - see: "A **journal** has been kept up to today."
              text: "The entries since they vanished are in blue, and grown."
              test: {skill: wisdom, to: "read it and stay yourself", success: "+1 to your first roll against {foe}.", complication: "that, and she learns your plans.", miss: "you agree with it; -1 next roll."}
        - name: "The Salt Line"
          room: Corridor
          detail: Blocked
          look: "The old dairymen kept a bank of salt here. It has been licked through."
          things:
            - see: "One **sack** is whole, under a sleeping fold of her."
              text: "Thrown, it does 2d6 damage to {foe}."
              test: {skill: dexterity, to: "ease it out", success: "it is yours, for one throw.", complication: "yours, but four distant screams bring {foe}.", miss: "the fold rolls over; d3 damage."}
        - name: "The Press"
          room: Workshop
          detail: Tools
          look: "An oak screw, three floors high, from the days when she had to be kept down."
          things:
            - see: "The **capstan** still turns, above a bulge of her."
              text: "Screwed tight, it numbs her and all that she has made."
              test: {skill: strength, to: "wind it down", success: "{foe} does 2 less damage for an hour.", complication: "that, and the scholars feel it.", miss: "the bar kicks; d3 damage."}
        - name: "The Sample Room"
          room: Storeroom
          detail: Dusty
          look: "One plug from every day's cutting, on pins. The last thirty are trembling."
          things:
            - see: "The newest **plugs** have lost their dates."
              text: "Each holds a scholar's memory. Tasting counts as eating her."
              test: {skill: intelligence, to: "pick out a useful one", success: "you remember the way to {heart}, and every secret door.", complication: "that, and a stranger's first love.", miss: "you remember going under; d3 damage."}
      signs:
        - {see: "Half a **dog** stands in the wall, wagging.", text: "It is in no distress. By the time you come back, only the tail shows.", topics: [harm to animals]}
        - {see: "A **crowbar** is sinking into a white smear.", text: "Someone hit her with it. Beside it, a wire has cut clean through."}
        - {see: "A cutter's **lunch tin** is labeled *EAT FIRST*.", text: "It holds {a token}, untouched. His boots are nearby, not quite empty."}
        - {see: "Bare **footprints** cross the floor, greasy and toeless.", text: "They stop wherever you are about to stand."}
      threats:
        - id: mother
          creature: Mother Cheese
          pronouns: she
          called: ["the Mother"]
          look:
            - "Acres of her, white and sweating, with a pulse in the blue.[[ She speaks with the scholars' mouths, a word from each.]]"
          wants: ["Everybody in, where it is warm, and nobody gets lost."]
          tactics:
            - "Talks gently while she flows round behind. Takes the cleverest first, and uses what they knew on the rest."
            - "Holds a scholar's face in the way of every blow, and lets it do the pleading."
          weakness: ["She feels what her eaters feel.[[ One who is drunk, dizzy or in pain costs her a round.]]"]
        - id: daughter
          creature: Rind Walker
          pronouns: she
          called: ["the Dairymaid", "the Mother's Help"]
          look:
            - "A tall woman of rind, made by the Mother to fetch people.[[ Her face was done from four different mothers.]]"
          wants: ["To carry everyone home to the Mother, and be told she did well."]
          tactics:
            - "Calls you by a pet name that she got from somebody's supper. Then she picks you up."
            - "Walks, and never stops. Cut, she keeps both halves coming, and the smaller one cries."
          weakness: ["Heat makes her run.[[ A torch or a Tiefling's flame melts her armor, then her face, and she hides.]]"]
      fates:
        waste:
          - "Your bread has turned to her."
          - "The lamp oil curdles."
        complication:
          - "You are holding {a token}. There is a bite out of it."
          - "In your pack is {a token}.[[ It has been listening.]]"
        loss:
          - "A childhood memory goes.[[ Later, a stranger tells it at dinner.]]"
          - "Your weapon sinks into the wall[[, which says thank you]]."
        danger:
          - "The roof sags onto you. Roll Strength or take d3 damage."
          - "{Scholar} screams: in town, it is lunchtime. Take -1 next roll."
        adversary:
          - "Three smiling cutters ({minion-rank} HD each), with one wire between them."
          - "Something with half a scholar's face ({minion-rank} HD)[[, asking for the rest]]."
        fear:
          - "Your cut does not bleed, at first. Take -1 next roll."
          - "You said \"we.\"[[ The others heard.]] Lose a round."
      treasure:
        - "At {heart}, the cutters' wages: {3d6+12} pounds."
        - "At {heart}, a cheese cut before she woke. Worth 30 pounds, it is nobody."
      relics:
        - see: "A horn **skimming spoon** has been spat out here."
          powers:
            Devour: "It skims one memory off any drink's last drinker.[[ Whoever licks it keeps that, and loses one of their own.]]"
            Poison: "Stirred into food, it shows blue if the Mother is there.[[ It always leaves you hungry.]]"
        - see: "A **cowbell**, stuffed with wool, hangs from a root."
          powers:
            Invoke: "Unstuffed, it calls every eater in earshot, placidly, for a minute.[[ They expect to be fed.]]"
            Locate: "It swings toward whoever last shared your meal.[[ They always know where you are, too.]]"
        - see: "A **butter stamp** bears the face of a forgotten goddess."
          powers:
            Warrant: "Whoever is stamped counts as an eater for an hour, without eating.[[ They melt a little near fires: 1 HP.]]"
            Detain: "Pressed on anything soft, it sets it hard for three rounds.[[ So is your hand.]]"
      milestones:
        - "Stop the wagons."
        - "Learn who put the scholars in."
        - "Tell the Mother a lie that she believes."
        - "Go a whole day hungry."
        - "Give a scholar back one memory."
      handouts:
        - title: "This Season's Tasting Notes"
          form: ledger
          lines:
            - "First cut | grassy; a walking holiday"
            - "Second cut | sharp; some Latin"
            - "Third cut | salty, with a long, pleading finish"
            - "Fourth cut | mild"
            - "Fifth cut | very mild"
        - title: "To All Cutters"
          given: "when the party reaches the site"
          form: notice
          lines:
            - "Eat before your shift."
            - "The product does not know your name. It is a trick of the air holes."
            - "Buttons, hair and spectacles go in the bucket provided."
        - title: "Written by a Child of Five"
          given: "when the party asks about the child"
          form: letter
          lines:
            - "Sirs,"
            - "I have the use of this hand until her supper wears off. I am alive. Please ask the town to stop. I have lost the years nine to fourteen and, since Tuesday, the word for the thing with the stars."
            - "{scholar.full}"
