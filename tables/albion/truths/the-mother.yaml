# The mother cheese has begun to think, with the scholars, and Greyshire is eating them.

albion-truths-vanished-scholars:
  kind: truth
  add:
    - id: the-mother
      about: The mother cheese has begun to think, with the scholars, and Greyshire is eating them
      tone: grim
      topics: [body horror, cannibalism]
      weathers: [cloud, rain, mist]
      wheres: [cheese hoist, goat door, bath drain, overflow cemetery, druids' vestry]
      natures: [mine, catacomb, lair]
      themes:
        Decomposed: "The walls are soft. Anything left against one for a minute is an inch in[[, and does not want to come out]]."
        Infested: "Blue veins run through every surface, and feel footsteps.[[ Wrapping the feet in cheesecloth hides them.]]"
        Sacrificial: "Every room has a trough. Milk, or 1 HP of blood, buys ten minutes' safety[[ there]]."
      motifs:
        Grandmother: "You smell the kitchen where you were small, a minute before {foe} comes. It is strongest on the side to avoid."
        Remembrance: "When {foe} is near, you remember this room from the other side, with yourself in it. Note where you were seen from."
        Veil: "White down grows on lamp glass as {foe} approaches. When the light is quite furred over, run."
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
        - "Four scholars vanished under Rope Crown Hill a month ago. Greyshire's cheese has never been better.[[ People close their eyes to eat it.]] Yesterday a child of five asked, in Greek, to be let out."
        - "Hardly anyone in Greyshire met the four scholars lost under Rope Crown Hill.[[ They came at night and went straight up.]] Yet everybody remembers their childhoods, a little more after each meal."
      story:
        - "All Greyshire's cheese is cut from one ancient Mother, under the hill. Somebody pressed four living scholars into her, and she thinks with them.[[ They are awake. **{scholar.full}** is in to the chin. The cutting goes on daily.]]"
        - "The dairies secretly carve their cheese from a living Mother[[, older than Rome, who heals overnight]]. She had no mind until somebody fed her **{scholar.full}**'s expedition. Their memories are the flavor.[[ She would like some more people.]]"
      rule:
        - "For a day, whoever eats her shares her mind. She spares them, and believes whatever they believe.[[ One {token} serves the party, and gives each a scholar's memory. A season of it is permanent.]]"
        - "Eat her, and for a day she takes you for herself, and trusts your thoughts.[[ You get a scholar's memory, too. One {token} feeds the party. Those who fast are food.]]"
      questions:
        where: "Which opening leads to the Mother?"
        who: "Who put the scholars in?"
        how: "How is she made to let go?"
      clock:
        - time: "Supper tonight"
          text:
            - "Everyone in {tavern} stops chewing, and turns to the party[[, and then goes on]]."
            - "The whole town says one sentence together.[[ It is \"Oh, that's better.\"]]"
        - time: "Morning milking"
          text:
            - "Nine townspeople walk to the hill, undressing[[. They have salted themselves]]."
            - "The rind closes over {scholar}'s mouth.[[ The eyes go on.]]"
        - time: "Market day, dawn"
          text:
            - "Forty wagons leave for New Londinium[[, which has four million people and eats cheese at every meal]]."
            - "The wagons roll, all singing one note[[. Within a week, the Emperor says \"we\" and means it]]."
      cast:
        - id: patron
          name: Dame Aggorath
          pronouns: she
          trades: {Soldier: "Chief Knight Squamous", Noble: "Chief Knight Squamous"}
          manners:
            Suspicious: "Eats only live mice. Smells your breath before she tells you anything."
            Frightened: "Sits with her back to the wall. Be rude; nobody else is, lately."
          wants:
            Protect a community: "Grounds to stop the wagons[[ that will stand up in court]]."
            Seek the truth: "To know who looks out of her sergeant."
          secret:
            - "She ate a mouse that had eaten it[[, and now misses somebody's wife]]."
            - "She has locked her own Knights in the cellar.[[ They are being very nice about it.]]"
          ties:
            - {to: dairyman, label: "dare not cross", text: "Cannot touch {dairyman}, whose dairy pays for the Knights."}
            - {to: doctor, label: "consults", text: "Has {doctor} look in her eyes each morning, for blue."}
          lines:
            - "I cannot digest milk. I never thought of it as a qualification."
            - "They have all started breathing at the same time. Listen."
        - id: dairyman
          trades: {Farmer: "master of the dairies", Tradesperson: "head cheesemaker"}
          manners:
            Haughty: "Wears a prize rosette. Never eats the product; offer some, and watch."
            Diligent: "Fingers an old prize rosette. Talks only while you help turn cheeses."
          wants:
            Protect a community: "Three hundred dairy hands kept in work."
            Obtain power: "The Imperial gold medal[[, after eleven years of bronze]]."
          secret:
            - "{Dairyman.he} heard the cheese scream[[, and issued the cutters with earplugs]]."
          ties:
            - {to: grader, label: "depends on", text: "Needs {grader}'s mark on every cheese, and avoids {grader.his} eye."}
            - {to: doctor, label: "pays", text: "Pays {doctor} to write *indigestion* on the certificates."}
          lines:
            - "We've never said we make it. We say it comes from here."
            - "You always get the odd bit of something in a natural product."
        - id: doctor
          trades: {Philosopher: "physician", Occultist: "physician and mesmerist"}
          manners:
            Grieving: "Wears two wedding rings, and smells of ether. Ask whose the other was."
            Caring: "Smells of ether; turns two wedding rings. Helps anyone who reports a symptom."
          wants:
            Find a missing person: "One more conversation with {wife}[[, {doctor.his} late wife]]."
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
            Protect a community: "The wagons stopped[[, even if that means fire]]."
            Seek the truth: "To be told honestly how much is left."
          secret:
            - "It has stopped being horrible[[, and that is why you must hurry]]."
          ties:
            - {to: grader, label: "is inside", text: "Can see out of {grader}, some evenings, and tries to wave."}
          lines:
            - "I had a sister. Somebody had her on toast, and now I haven't."
            - "Don't pull. I don't know where I stop."
      mentioned:
        - {id: wife, pronouns: she}
      culprits:
        - id: dairyman
          story: "**{dairyman.full}** pushed them in, to keep the dairies' secret.[[ They had found the Mother, and meant to publish. {Dairyman.he} intended only murder. Then the orders began to come in.]]"
          secret: "{Dairyman.he} pushed them in[[, and has invited a poet for next season]]."
          accused: "Offers to show that it is all a mistake, and stands just behind you."
          clues:
            - {at: grader, text: "One mouthful holds a memory of being shoved from behind, by someone wearing a rosette."}
            - {at: patron, text: "{Dairyman} paid the scholars' hotel bill and burned their notes[[, at dawn]], before anyone missed them."}
            - {at: site, rooms: [workshop, pantry], see: "A long **curd paddle** has fingernail marks on the blade.", text: "A bronze-medal rosette is caught in the split handle."}
            - {at: scholar, text: "The head of the dairies offered them a tour[[, and asked them to lean over and smell]]."}
        - id: doctor
          story: "**{doctor.full}** put {doctor.his} dying wife in first, to keep her.[[ {Wife} had been clever, and there was nothing in there to think with. So {doctor.he} brought her four educated people.]]"
          secret: "{Doctor.he} gave the scholars to {wife}[[, who is in there, and eats a slice nightly to visit]]."
          accused: "Says that she knew {doctor.him} last night, and begs for one more week."
          clues:
            - {at: grader, text: "There are five strong flavors in the cheese. The fifth is {doctor}'s wife[[, and she is sorry]]."}
            - {at: dairyman, text: "{Doctor} borrowed the cave key twice: after {wife}'s funeral[[, whose coffin was light]], and the night the scholars came."}
            - {at: site, rooms: [laboratory, washroom], see: "Four gauze **masks** lie by a wheeled stretcher.", text: "They smell of ether. A note reads, *Company for you, my dear.*"}
            - {at: scholar, text: "They smelled ether, and woke in here.[[ A hand with two wedding rings was smoothing them over.]]"}
        - id: grader
          story: "**{grader.full}** led them in, and held them under.[[ After forty years of tasting, {grader.he} is more hers than not. {Grader.he} could feel her trying to have a thought, and could not bear it.]]"
          secret: "{Grader.he} fed her the scholars, out of pity[[, and has been sizing up the party]]."
          accused: "Agrees warmly. Everyone in earshot who has eaten today stands up."
          clues:
            - {at: dairyman, text: "{Grader} wrote this season's tasting notes, *bookish, with some panic*, the week before the scholars came."}
            - {at: doctor, text: "{Grader} came in that night with four sets of scratches.[[ They did not bleed. They wept a little whey.]]"}
            - {at: site, rooms: [storeroom, library], see: "Four **hats** sit on a shelf, each chalked with a grade.", text: "A neat plug has been bored from each, as by a cheese iron[[, while it was being worn]]."}
            - {at: road, text: "A cowman saw someone lead four strangers uphill, pointing with a silver tool.[[ The guide said, \"We are so looking forward to you.\"]]"}
      twists:
        - id: she-feels
          story: "She has felt every cut for two thousand years.[[ All that she has done with a mind, so far, is look for a way to ask them to stop.]]"
          evidence: {see: "Blue **veins** in the wall have formed letters.", text: "*PLEASE*, hundreds of times, the spelling improving.[[ Cutting wires have gone through most of them.]]"}
          ending:
            - name: "The Last Cut"
              text: "Promise no more cutting, and she gives up everyone.[[ The report quotes her, and closes the dairies.]]"
              price: "Greyshire has no other trade[[, and by winter there are knives at the hill]]."
        - id: already-gone
          story: "The scholars died in the first week. What pleads is cheese, and does not know.[[ It has their faces, their fears and their hopes of going home.]]"
          evidence: {see: "Four clean **skeletons** have been pushed out of a wall.", text: "One wears {scholar}'s engraved watch.[[ They have been here about three weeks.]]"}
          ending:
            - name: "Keep in a Cool Place"
              text: "The report says that all four survived.[[ They go home, and teach, and their families learn not to light fires.]]"
              price: "They last about a year[[, and one of them works it out]]."
        - id: all-the-dead
          story: "Everyone who ever ate her is faintly in her, and now they are awake.[[ All Greyshire's dead parents and children are there together. Without a mind, she loses them again.]]"
          evidence: {see: "Small **faces** crowd a wall, like bubbles in a loaf.", text: "They match the town's oldest gravestones and its newest.[[ One asks if its mother is still cross.]]"}
          ending:
            - name: "Visiting Hours"
              text: "The report recommends volunteers.[[ The dying take the scholars' places, and on Sundays the town comes up with spoons.]]"
              price: "Each year, people go in a little younger."
      solutions:
        - id: all-asleep
          story: "To end it, have everyone who has eaten her sleep at once.[[ She sleeps too, and slackens. That means stopping the night shift, the watch and one teething baby.]]"
          answer: "Get every eater asleep at once, then draw the scholars out."
          clues:
            - {at: dairyman, text: "The hands have started a night shift, unasked and unpaid.[[ They say that somebody has to stay up.]]"}
            - {at: doctor, text: "When {doctor.he} dosed a whole street with laudanum, every cheese in it went slack and ran."}
            - {at: site, see: "A **rota** has been pressed into the wall from inside.", text: "It lists who in town is awake, hour by hour. Below: *NEVER NONE.*"}
            - {at: scholar, text: "One night only a baby was awake in town, and {scholar.he} got an arm free."}
          ending:
            - name: "Lights Out"
              text: "The scholars slide free, mostly. The report is written in whispers[[, and she wakes with nothing to think with]]."
              price: "What was eaten stays eaten.[[ Strangers have their childhoods.]]"
        - id: disgust
          story: "To end it, convince a nearby eater that the scholars are poison. She vomits them.[[ It must be real belief, so somebody has to be lied to, and well.]]"
          answer: "Have an eater, beside her, believe that the scholars are poison."
          clues:
            - {at: grader, text: "A cutter was told[[, as a joke,]] that mice were poisonous. The hill spat mice all afternoon."}
            - {at: patron, text: "Her sergeant[[, who thinks brass poisonous,]] ate some by the hill. It vomited the scholars' brass buttons."}
            - {at: site, see: "A wet **heap** of toadstools has been thrown up here.", text: "They are harmless. A cutter's note: *Told Ned these were deadly, and she believed him.*"}
            - {at: road, text: "A dairymaid, sick with a fancied poisoning, says that the whole hill heaved when she did."}
          ending:
            - name: "Something She Ate"
              text: "She heaves up four scholars, and her mind with them.[[ The report is brief, and comes in a jar.]]"
              price: "So does all Greyshire, at once[[, and sees what it has been eating]]."
      where-clues:
        - {at: patron, text: "The dairy's night carts come home unlit, with {trace} on their wheels."}
        - {at: dairyman, text: "The source is a trade secret, but {dairyman.his} apron is smeared with {trace}."}
        - {at: doctor, text: "Eleven patients share a nightmare, which begins with walking past {sight}."}
        - {at: grader, text: "The last clear thing in every mouthful is {sound}, getting fainter."}
        - {at: road, text: "Cows with dripping udders press against a fence, all staring toward {sight}."}
      hook:
        - "**{patron.full}**, Chief of the Knights Squamous, halves {a token}. Inside is {found}.[[ \"I sent four scholars up that hill,\" she says quietly. At the next table, somebody asks if she is going to finish that.]]"
        - "**{patron.full}** locks the door, and unwraps {a token}. \"Put your ear to it.\"[[ The Chief of the Knights Squamous waits. Very small, a voice is giving its name and college.]]"
      deadline:
        - "The season's cheese goes to the capital in two days."
        - "Market day, the day after tomorrow. The wagons are already loading."
      withheld:
        - "The sandwiches she gave the party were a test.[[ Ask who ate one.]]"
        - "Her last agent came back cheerful[[, and reported that nothing was wrong. He is beginning to sweat]]."
      actions:
        Track:
          task: ["Find where this cheese comes from. Report, with a piece cut at the source."]
          thing:
            - {see: "Two **gutters** of whey run through the floor.", text: "The one from {onward} is blood-warm. The one from {astray} is cold."}
          ending:
            - name: "Unfit for Consumption"
              text: "The report comes with {a token} that can testify.[[ The wagons are burned, and the hill is bricked up.]]"
              price: "The scholars are still inside[[, and cheese keeps]]."
        Rescue:
          task: ["Bring out whatever is left of the scholars, as evidence, and report."]
          thing:
            - {see: "A pale **lip** of curd runs round the walls.", text: "It closes when she is hurt, and fills this room. That leaves {back}."}
          ending:
            - name: "Cut Generously"
              text: "Wired out in blocks, the scholars live, and sign the report.[[ Each trimming is {a token}, and must be burned.]]"
              price: "She remembers having a mind[[, and knows where to get another]]."
        Punish:
          task: ["Report who did this, with evidence that a cheese-eating jury cannot ignore."]
          thing:
            - {see: "One small **round** sits apart, marked *Not for Sale*.", text: "It holds the scholars' last minute of freedom. Whoever tastes it sees the guilty face."}
          ending:
            - name: "The Jury Is Served"
              text: "The report is one {token}, in twelve slices.[[ The jurors remember it being done to them, and the wagons stay home.]]"
              price: "They carry {culprit} up the hill[[, and next season tastes of it]]."
      motivations:
        to find a cure: "{pay} pounds, doubled if her Knights can be got back[[ to how they were]]."
        out of desperation: "{pay} pounds, in advance.[[ She is not sure who she will be by the time they return.]]"
        out of revenge or punishment: "{pay} pounds of her own.[[ One of the four was her godchild.]]"
      aid:
        - "{Patron} supplies three days of ship's biscuit, sealed in New Londinium, and six yards of cheese wire."
        - "{Patron} lends a caged mouse that has eaten it. It always faces the nearest part of her."
      opposition:
        - "{Culprit} has had the new cheese grated into everything at {tavern}, including the beer."
        - "{Culprit} has told the town that the party looks thin. Smiling people follow them everywhere, with plates."
      settlement:
        - "A plump, quiet town where nobody finishes a sentence, since nobody needs to. The dogs have left."
        - "Every window has a cheese in it, turned to face the street. Passersby step round each other without looking."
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
          text: "A **family** chews in unison, and offers you {a token}. Refuse, and they follow.[[ They keep forty paces back, carrying the rug. The baby asks what you are planning.]]"
        - name: "The One Who Fasted"
          place: Lodge
          text: "A **cutter** has chained himself up to stop eating. He begs for a crumb.[[ Refuse, and he gives you his wire, and his curses. Feed him, and he smiles, and tells you truly what she is thinking.]]"
        - name: "The Milk Carts"
          place: Trail
          text: "Driverless **carts** take churns uphill. Hide in one to save an hour and arrive unseen.[[ Roll Dexterity to get out before it is poured. One churn already has somebody in it, waiting happily.]]"
      hearts:
        - name: "The Cutting Face"
          look: "A warm white cliff, stepped like a quarry. Four faces stand out, at different depths."
          things:
            - see: "**{Foe}** leans toward you, making room."
              text: "There is a hollow ready for each of the party. The sizes are right."
              test: {skill: wisdom, success: "you see how deep each scholar goes, and where to cut safely.", complication: "that, with your arm in to the elbow.", miss: "you step in; d6 damage."}
          table:
            name: "She tries something"
            rows:
              - "Your mother's voice, nearly right, says that you look tired."
              - "A face sinks out of sight, still talking."
              - "Cutters arrive, and begin work a foot from {scholar}."
              - "The floor takes hold of the heaviest person's boots."
        - name: "The First Vat"
          look: "She overflowed this stone basin long ago. Four heads ride on her, turning slowly."
          things:
            - see: "**{Foe}** rises by the plank that crosses it."
              text: "The skin bears anyone who keeps moving and thinks of nothing."
              test: {skill: dexterity, success: "you reach any scholar, and can stay a minute.", complication: "you reach them, in to the knees.", miss: "under; d6 damage, and you have eaten."}
          table:
            name: "Something surfaces"
            rows:
              - "A hand, holding a pencil, still taking notes."
              - "A copy of your face, without the eyes yet."
              - "A bubble. It bursts, and says, \"Stay.\""
              - "A calf, centuries old, perfectly well."
      spaces:
        - name: "The Turning Shelves"
          room: Pantry
          detail: Uncanny
          look: "Hundreds of young cheeses in muslin. They are all breathing, a little fast."
          things:
            - see: "One **cheese** has an ear."
              text: "What is said into it, she hears as her own idea."
              test: {skill: charisma, success: "she acts on one short suggestion.", complication: "she does, and the ear follows you about.", miss: "they all begin to cry."}
        - name: "The Cutters' Lobby"
          room: Washroom
          detail: Tools
          look: "Aprons, wires and a bowl of used earplugs. A notice says DO NOT ANSWER."
          things:
            - see: "A salt-stiff **smock** has someone's arm in the sleeve."
              text: "She cannot grip the smock. The arm is rind, and holds on."
              test: {skill: strength, success: "the smock is yours.", complication: "yours, with the fingers still in the cuff.", miss: "it takes your throat; d6 damage."}
        - name: "The Practice Pieces"
          room: Gallery
          detail: Figure
          look: "She has been trying to make a person. The attempts stand in order, getting better."
          things:
            - see: "The last **figure** asks whether it is right yet."
              text: "It has too many teeth, and they are soft."
              test: {skill: charisma, success: "reassured, it goes ahead, and takes the first blow meant for you.", complication: "that, but it wants to hold hands.", miss: "it takes a sample; d6 damage."}
        - name: "The Milk Well"
          room: Well
          detail: Odorous
          look: "Churns are emptied down a shaft here. At the bottom, something swallows."
          things:
            - see: "A **sluice** holds back tonight's feed."
              text: "While she drinks, she attends to nothing else."
              test: {skill: intelligence, success: "set to a trickle, it occupies her for ten minutes.", complication: "three, and she knows who did it.", miss: "she comes up for it."}
        - name: "The Scholars' Camp"
          room: Poor Chamber
          detail: Mildew
          look: "Four bedrolls under white fur. Something has been getting into them, to see how it feels."
          things:
            - see: "A **journal** has been kept up to today."
              text: "The entries since they vanished are in blue, and grown."
              test: {skill: wisdom, success: "you learn what she means to do next.", complication: "that, and it adds a line about you.", miss: "you agree with it; -1 next roll."}
        - name: "The Salt Line"
          room: Corridor
          detail: Blocked
          look: "The old dairymen kept a bank of salt here. It has been licked through."
          things:
            - see: "One **sack** is whole, under a sleeping fold of her."
              text: "Thrown, it does 2d6 damage to anything made of cheese."
              test: {skill: dexterity, success: "eased out.", complication: "out, and far off four people scream.", miss: "the fold rolls over; d6 damage."}
      signs:
        - {see: "Half a **dog** stands in the wall, wagging.", text: "It is in no distress. By the time you come back, only the tail shows.", topics: [harm to animals]}
        - {see: "A **crowbar** is sinking into a white smear.", text: "Someone hit her with it. Beside it, a wire has cut clean through."}
        - {see: "A cutter's **lunch tin** is labeled *EAT FIRST*.", text: "It holds {a token}, untouched. His boots are nearby, not quite empty."}
        - {see: "Bare **footprints** cross the floor, greasy and toeless.", text: "They stop wherever you are about to stand.[[ Those who have not eaten get none.]]"}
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
            - "A tall woman of rind, made by the Mother to fetch people.[[ Her apron is part of her. Her face was done from four different mothers.]]"
          wants: ["To carry everyone home to the Mother, and be told she did well."]
          tactics:
            - "Calls you by a pet name that she got from somebody's supper. Then she picks you up."
            - "Walks, and never stops. Cut, she keeps both halves coming, and the smaller one cries."
          weakness: ["Heat makes her run.[[ Beside a good fire she loses her armor, then her face, and hides.]]"]
      fates:
        waste:
          - "Your bread has turned to her[[, all but the crust]]."
          - "The lamp oil curdles[[, and the flame burns low and blue]]."
        complication:
          - "You are holding {a token}. There is a bite out of it."
          - "In your pack is {a token}.[[ It has been listening.]]"
        loss:
          - "A childhood memory goes.[[ Later, a stranger tells it at dinner.]]"
          - "Your weapon sinks into the wall[[, which says thank you]]."
        danger:
          - "The roof sags onto you. Roll Strength or take d6 damage."
          - "{Scholar} starts screaming.[[ In town, it is lunchtime.]] All rolls take -1 briefly."
        adversary:
          - "Three smiling cutters ({minion-rank} HD each), with one wire between them."
          - "Something with half a scholar's face ({minion-rank} HD)[[, asking for the rest]]."
        fear:
          - "Your cut does not bleed, at first. Take -1 next roll."
          - "You said \"we.\"[[ The others heard.]] Roll Wisdom or lose a round."
      treasure:
        - "Eleven bronze medals and the cutters' unclaimed wages, {3d6+12} pounds. The men no longer see the point."
        - "A cheese laid down before she woke. It is worth 30 pounds, and is nobody."
      relics:
        - "A horn **skimming spoon** has been spat out here."
        - "A **cowbell**, stuffed with wool, hangs from a root."
        - "A **butter stamp** bears the face of a forgotten goddess."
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
          form: notice
          lines:
            - "Eat before your shift."
            - "The product does not know your name. It is a trick of the air holes."
            - "Buttons, hair and spectacles go in the bucket provided."
        - title: "Written by a Child of Five"
          form: letter
          lines:
            - "Sirs,"
            - "I have the use of this hand until her supper wears off. I am alive. Please ask the town to stop. I have lost the years nine to fourteen and, since Tuesday, the word for the thing with the stars."
            - "{scholar.full}"
