# The last adventure of the scheme of the same name.

last-truths:
  kind: truth
  add:
    - id: the-understudy
      form: pursuit
      about: A wax child is driven through the night to take a real child's breath and place
      tone: tragic
      topics: [harm to children]
      weathers: [clear, cloud]
      wheres: [crossroads]
      words:
        lake-name: ["Stillwater", "Heron Mere", "Glasswater"]
        abbey-name: ["Monks Ferry", "Saint Anne's Reach", "Priors Pool"]
        hill-name: ["High Minster", "Cold Abbey", "Saint Kenelm's"]
      titles:
        - "The *Understudy* from {town}"
        - "A *Kiss* for {duke.full}"
        - "The *Cold Coach* from {town}"
        - "*Good Night*, {duke.full}"
        - "The Other *{duke.full}*"
        - "The *Heir* of {town}"
        - "*Wax* and {duke.full}"
        - "The *Thaw* at {town}"
      subtitles:
        - "Of two boys, and one breath"
        - "Or, the season's last ride"
      pitch:
        - "A carriage has left {town} by night, dripping as it goes. There is a little boy in it, who has been promised that he will soon be warm."
        - "The little Duke has been hidden for years, and the people of {town} would not know him from a copy. Tonight somebody is counting on that."
      story:
        - >-
          The heir to the region is Duke **{duke.full}**, a boy of nine, who is kept hidden at an inn called {site}, at {goal}.
          **{villain.full}** has made a living copy of him out of wax, and has told it that it is the real Duke, whose breath was stolen.
          If it kisses the sleeping boy, it will take his breath and become flesh, and he will die. It will then name {villain} as regent.
          {Villain} has found out where the Duke is, and tonight {villain.he} sets out with the wax child in a carriage full of ice.
          **{patron.full}** sends the Rogues after it.
      rule:
        - "The wax child must go to anyone who holds out their arms to it and means it. A round of being held makes it too soft to walk for an hour, and three rounds kill it."
      summary:
        - {label: "The chase", text: "{Villain.full} is driving a living wax copy of the little Duke to {site}. Its kiss will kill the boy and let it take his place."}
        - {label: "The twist", text: "The copy has guessed what it is, and goes on only because it wants to be loved."}
      history:
        - {date: "Six years ago", text: "The Duke was sent into hiding, and {agent.full} was dismissed from his nursery. Last year {villain} offered {agent.him} a child who could never be taken away.", trace: "{Agent} still carries the toys."}
        - {date: "This season", text: "The copy was modeled around the Duke's hair and milk teeth. {Enforcer.full} kept it cold.", trace: "The nursery in the icehouse."}
        - {date: "Last month", text: "The copy found the spoiled hands of earlier attempts, and told nobody.", trace: "It has stopped asking when it will go home."}
        - {date: "Last week", text: "A letter from the Duke's guardian, {guardian.full}, at last gave away the place. {Villain} sent a groom ahead to order ice along the road.", trace: "The groom talked at every stop."}
        - {date: "Today", text: "{Agent} learned what the kiss will do to the real boy, protested, and was left behind.", trace: "{Agent} is locked in the icehouse."}
      opening:
        - id: works
          name: "The Icehouse"
          building: away
          look: >-
            You reach the old works at dusk, through the lavender. A black carriage is already far down the road, and a small white face looks back from its window.
            Behind you the wax vats have been set alight. Someone is beating on the icehouse door from inside.
          text: "The carriage has four fresh horses, and the Rogues' are blown. It takes {lead} hours to get others. The carriage's road leads back past {town}, so the chase is counted from there. Inside the icehouse is a nursery, with a rocking horse and no fireplace."
          topics: [fire]
          things:
            - see: "Burning wax is running toward the **door**."
              text: "{Agent} is behind it."
              test: {skill: strength, to: "break it in", success: "{agent} is unhurt, and won over.", complication: "the same, but you take 1 Harm.", miss: "{agent} crawls out by the drain, scalded, and does not trust you."}
      actions:
        Track:
          task: ["Follow the carriage or get ahead of it, and keep the wax child from the Duke."]
      hook:
        - "\"The Duke is moved between three places,\" says {patron}. \"They are {lake-name}, {abbey-name} and {hill-name}, all beyond the edge of our map. I don't know which has him now, but a groom was sent ahead, and grooms talk. Ride. I'll keep up as I can.\""
      motivations:
        in service to duty: "{pay} coins, from the Duke's estate."
        out of desperation: "{pay} coins, which {patron} has borrowed."
      pacing:
        - "The clock starts {lead} hours after dusk, when the Rogues ride out. Each road or lane is a scene, and so is each hour that they choose to spend."
      clock:
        - {time: "The toys", changes: agent, text: ["{Agent} breaks down, and admits to loving both boys. Unless comforted, {agent.he} will not sing the lullaby or teach it."]}
        - {time: "The forged letter", changes: guardian, text: ["{Guardian} gets a letter from {villain}, warning of kidnappers who look like the Rogues. Getting into the inn now needs a test of Diplomacy or Stealth."]}
        - {time: "The sleeping draft", changes: duke, text: ["A maid, bribed by the groom, puts poppy in {duke}'s milk. From now on he cannot be woken, and must be carried."]}
      answers:
        - {after: "At the first stop", text: "A note has been left for them. {Villain} asks which of two children they mean to kill, since it must be one."}
        - {after: "At the second stop", text: "Two outriders (Rank {minion-rank}) go for the horses, and flee once hurt. Unless they are stopped in two rounds, catching the horses takes an hour."}
        - {after: "At the inn", text: "{Villain} tells the wax child that the Rogues have come to melt it. It hides its face from them until someone speaks gently."}
      cast:
        - id: patron
          recast: {office: patron}
          building: away
          trades: {Philosopher: "patron"}
          found: ["Riding with the Rogues."]
          manners: {Somber: "Tonight {patron.he} rides badly and {patron:does} not complain."}
          wants: {Protect a community: "The Duke alive."}
          knows: ["What is known of each of the three places."]
          belief: ["The copy is only a doll, and feels nothing."]
          won: ["A promise that the living boy will come first."]
          gives: ["A letter that wins over {guardian} at once."]
          lines: ["I wish that it had not looked out of the window."]
        - id: agent
          recast: {office: agent}
          building: away
          trades: {Tradesperson: "dismissed nursery servant"}
          found: ["Riding behind the Rogues, whether asked or not."]
          manners: {Grieving: "Tonight {agent.he} rambles about both boys, and {agent:mixes} them up."}
          wants: {Find a missing person: "Neither child hurt."}
          knows: ["How the kiss works, and what being held does."]
          lie: ["{Agent.he} says that the copy suspects nothing."]
          won: ["A rescue, or a promise not to use fire on it."]
          gives: ["The lullaby that both boys know."]
          lines: ["He doesn't like the crusts. No, that's the other. Mine doesn't eat, he only likes to be asked."]
        - id: enforcer
          recast: {office: enforcer}
          building: away
          trades: {Tradesperson: "ice carter"}
          found: ["Driving the carriage, and afterward in {stable}."]
          manners: {Somber: "Tonight {enforcer.he} will not meet anyone's eye, and fights at Rank 6 only if struck."}
          wants: {Repay a debt: "Somebody to say that it is all right to stop."}
          knows: ["The child asked last night whether wax goes to heaven."]
          belief: ["The real Duke will only catch a chill."]
          won: ["The truth about the kiss, from {agent} or {patron}."]
          gives: ["{Enforcer.he} leaves the ice in the yard, and stands aside."]
          lines: ["Never picked him up. Not once, without the sacking. That was the rule."]
        - id: villain
          recast: {office: villain}
          building: away
          trades: {Noble: "would-be regent"}
          found: ["In the carriage, in furs."]
          manners: {Haughty: "Tonight {villain.he} is tender to the child, and never {villain:touches} it."}
          wants: {Obtain power: "Twelve years as regent."}
          knows: ["That the copy will forget everything once it is flesh."]
          lie: ["{Villain.he} has promised to hold the child as soon as it is warm."]
          won: ["Nothing, until the child has refused."]
          gives: ["The recipe, which says how wax can be kept alive."]
          lines: ["There will be one boy tomorrow, as there was yesterday. He will simply be fonder of me."]
        - id: guardian
          at: tap
          asks: true
          age: 66
          trades: {Soldier: "the Duke's guardian"}
          look: ["An old cavalry coat is buttoned to the chin."]
          manners: {Suspicious: "Is blunt, and answers a question by cocking a pistol."}
          wants: {Protect a community: "To hand the boy over alive, and then sleep."}
          knows: ["Every stair and door in the inn."]
          lie: ["Says that the boy is a grandson, called Tom."]
          won: ["{Patron}'s letter, {agent}'s word, or a sight of the copy."]
          gives: ["Fires lit in every room, and a pistol on their side."]
          lines: ["Six years. Eleven inns. Nobody gets up those stairs."]
        - id: duke
          pronouns: he
          because: "the whole scheme speaks of a boy"
          at: nursery
          age: 9
          trades: {Noble: "the little Duke"}
          look: ["He is small and pale, with a gap in his teeth."]
          manners: {Friendly: "He asks questions without stopping, since he so seldom meets anyone."}
          wants: {Explore the world: "Another child to play with."}
          knows: ["He has dreamed all season of being cold, in a room with a rocking horse."]
          belief: ["The boy in the dreams is his brother."]
          won: ["Being told the truth."]
          gives: ["He will speak to the copy. Its kiss can harm him only while he sleeps."]
          lines: ["Is he coming here? Does he like soldiers? He can have the ones with heads."]
      twists:
        - id: knows
          story: "The wax child knows that it is the copy. It is going through with the kiss because {villain} has promised to hold it afterward. It was held once, for a moment, by a stranger in a lane, and has thought of nothing else since."
          sources:
            - {at: works, text: "Under the nursery pillow is a row of spoiled wax hands, tucked in like dolls. A slate beside them says *my brothers*."}
            - {at: enforcer, text: "\"He knows what he is. Asked me not to tell, in case it made anybody sad.\""}
            - {at: stable, see: "Small **letters** are scratched on an ice block that was sent ahead from the nursery.", text: "They say *Sorry to the real one.*"}
      settlement:
        - "The streets of {town} are being hung with flags for the Duke's return."

      quarry: "the carriage"
      skill: venture
      mounts: {name: "horses"}
      supplies: {name: "lamp oil"}
      roads:
        safe:
          - "A turnpike runs on under the stars."
          - "A chalk road shows white between hedges."
          - "A towpath follows a sleeping canal."
          - "A carriage drive curves through a park."
          - "The post road passes one dark farm after another."
          - "A line of poplars marks a level way."
          - "A broad green road crosses the common."
          - "A paved way runs beside a long wall."
        rough:
          - "A cart track climbs through wet bracken."
          - "A hollow lane is roofed with thorn."
          - "A field path crosses stile after stile."
          - "A road of loose stones drops into a valley."
          - "A forest ride is crossed by roots."
          - "A farm lane is deep in mire."
          - "A sheep walk wanders over the moor."
          - "An old road has lost its paving."
        perilous:
          - "A path runs along the lip of a quarry."
          - "A ford roars in the dark."
          - "A footbridge has lost its rail."
          - "A landslip has left a yard of road."
          - "A line of posts leads out across a marsh."
          - "A stair is cut in the side of a ravine."
          - "The way lies over the sill of a weir."
      stops:
        - {id: posting, name: "The Posting House", mark: lodge, mounts: true, look: "An ostler's wife sits up beside an empty cradle, as she has every night for a year. She asks whether you are looking for a child too.", text: "Hearing her story takes an hour. She then gives a quilt, for advantage once on *Hold out your arms*."}
        - {id: toll, name: "The Toll Bar", mark: outpost, supplies: true, look: "The keeper has been given a gold piece to let nobody through tonight. He is ashamed, and he has six children.", text: "They can pay 4 coins, or test Diplomacy. A Miss loses an hour."}
        - {id: chapel, name: "The Children's Chapel", mark: chapel, look: "Wax arms, legs and hearts hang all over the walls, left by parents who prayed for a cure. A priest is dusting them.", text: "Asked whether wax can have a soul, he says that he has always assumed so. An hour's rest here clears Fear Tokens."}
        - {id: bees, name: "The Bee Garden", mark: fields, supplies: true, look: "An old man is going from hive to hive in the dark, telling the bees that his wife has died. He has forty still to tell.", text: "Helping takes an hour, or no time with a Success at Creature Mind. He gives a honeycomb that heals 2 Harm."}
        - {id: ferry, name: "The Ferry", mark: rapids, look: "The ferry rope has parted, and the boat is turning in the stream with the ferryman's daughter aboard.", text: "Test Strength to haul it in; a Miss loses an hour. Her father shows them a shortcut that takes 1 off the Lead."}
        - {id: school, name: "The Charity School", mark: village, look: "A boy in a nightshirt is halfway down the wall on a knotted sheet. He asks whether you have come to adopt anybody.", text: "Taking him back in costs an hour. If they are kind to him, he gives a tin soldier, which cancels one cost in the finale."}
        - {id: fair, name: "The Showman's Wagon", mark: camp, mounts: true, look: "A showman is burying a worn-out marionette by lantern light. \"Thirty years,\" he says. \"You can't just put them in the stove.\"", text: "If a Rogue says a few words, he lends his horses for nothing. If anyone laughs, he wants 6 coins."}
        - {id: mill, name: "The Night Mill", mark: mill, supplies: true, look: "The miller's twins are fighting in the yard over which of them is the elder. Their mother begs you to separate them.", text: "Test Will to be obeyed; on a Miss, a Rogue takes 1 Harm. She says that one was not breathing at birth, and the other cried until he did."}
        - {id: well, name: "The Wishing Well", mark: well, look: "A woman is letting down a lantern on a string. She has dropped her ring, and dares not go home without it.", text: "Test Agility to climb down; a Miss loses an hour. She tells of a gap in the hedges, for advantage on the next road."}
      ends:
        - {id: lake, name: "{lake-name}", mark: pond, known: "This village is on a lake, and has a horse fair. It has no abbey.", why: "The Duke was brought here to learn to swim. He is at {site}.", astray: "The Duke's rooms are shut up. A boatman says that the old soldier took the boy to {goal}."}
        - {id: abbey, name: "{abbey-name}", mark: chapel, known: "This village is on a lake, and has an abbey. It holds no fair.", why: "The Duke was brought here for lessons with the monks. He is at {site}.", astray: "The monks are at their night prayers. The porter is sending on a child's boots to {goal}."}
        - {id: hill, name: "{hill-name}", mark: ruin, known: "This hill town has an abbey and a horse fair. It is far from any lake.", why: "The Duke was brought here for the air, after a cough. He is at {site}.", astray: "A horse dealer has sold the old soldier a pony, and was told to deliver it at {goal}."}
      signs:
        - {fits: [lake, abbey], shows: &water "is on a lake", text: "The groom who came to order ice said that the last mile would be by boat."}
        - {fits: [lake, abbey], shows: *water, text: "The groom who came ahead bought a fishing line here, for while he waited."}
        - {fits: [lake, abbey], shows: *water, text: "The groom who came ahead complained that he would be eaten by midges off the water."}
        - {fits: [lake, abbey], shows: *water, text: "The groom who came ahead asked how deep a weighted sack should be sunk."}
        - {fits: [lake, abbey], shows: *water, text: "The groom who came ahead promised to bring someone here a fresh pike."}
        - {fits: [lake, hill], shows: &fair "has a horse fair", text: "The groom who came ahead meant to sell his mare at the end of the journey."}
        - {fits: [lake, hill], shows: *fair, text: "The groom who came ahead feared that dealers would have taken every stall."}
        - {fits: [lake, hill], shows: *fair, text: "The groom who came ahead bought ribbons here, for plaiting a mane to show."}
        - {fits: [lake, hill], shows: *fair, text: "The groom who came ahead said that one more carriage would not be noticed in such a week."}
        - {fits: [lake, hill], shows: *fair, text: "The groom who came ahead left with a string of ponies that was going the same way."}
        - {fits: [abbey, hill], shows: &monks "has an abbey", text: "The groom who came ahead said that the thing must be done before the bell for night prayers."}
        - {fits: [abbey, hill], shows: *monks, text: "The groom who came ahead asked here how one addresses a prior."}
        - {fits: [abbey, hill], shows: *monks, text: "The groom who came ahead ate two dinners here, expecting nothing but fast days."}
        - {fits: [abbey, hill], shows: *monks, text: "The groom who came ahead bought a brown robe here, so as to pass in the street."}
        - {fits: [abbey, hill], shows: *monks, text: "The groom who came ahead grumbled that the chanting would keep him awake."}
      tricks:
        - {misleads: true, see: "A line of **drips** leads toward {false-way}.", text: "They are too evenly spaced, as anyone who dismounts can see. Finding the real trail takes an hour, or none with a Success at Survival.", secret: "An outrider was sent that way with a leaking bucket."}
        - {misleads: true, see: "A child's **cap** lies on the road to {false-way}.", text: "It is warm and dry inside, so the wax child never wore it. Finding the real trail takes an hour, or none with a Success at Investigation.", secret: "An outrider planted it."}
        - {see: "Blocks of **ice** are strewn down the road to {true-way}.", text: "Taking that road costs an hour, unless one Rogue picks a line with a Success at Focus."}
        - {see: "A **gate** has been chained across the road to {true-way}.", text: "Taking that road costs an hour, unless one Rogue gets a Success at Mending."}
        - {see: "A **hay wagon** lies overturned on the road to {true-way}.", text: "Taking that road costs an hour, unless one Rogue gets a Success at Strength."}
      corrections:
        - "No carriage has passed, but a shepherd saw lamps moving toward {true-way}."
        - "The road here is dry. A carter says that it is wet all the way through {true-way}."
        - "Nobody has seen the carriage, but a load of ice went by for {true-way}."
        - "All is quiet here. A child's thin singing carries from the direction of {true-way}."
        - "The carriage has not been here. A tramp was nearly run down by it near {true-way}."
      meetings:
        early: ["They come up with the carriage, which is locked and has no handles outside. Each Rogue may try one thing before it breaks away. Anyone who speaks kindly at the window sees a small hand pressed to the glass. The Lead then becomes 0."]
        first: ["They are ahead of it. The carriage rolls in when the Lead reaches 1, and goes to {stable}."]
        behind: ["The carriage is in {stable}. The child has softened on the road, and is being packed in fresh ice until it can walk."]
        late: ["One boy lies still in {nursery}, and another sits beside him, pink and crying. The breath can still be given back before it settles. Play the finale at once, with no errands."]
      place:
        kinds: [inn]
        names: ["The Quiet Rest", "The Lamb and Lantern", "The Halfway House"]
        look: ["A small inn stands back from the road. One upstairs window has a night light."]
        spaces:
          - id: tap
            uses: [taproom]
            name: "The Taproom"
            look: "One chair has been placed to face the door and the stairs."
            things:
              - {see: "A **warming pan** hangs by the hearth.", text: "Warming the passages with it is an errand, and slows the wax child in the finale."}
          - id: nursery
            uses: [guest-room]
            name: "The Duke's Room"
            look: "Tin soldiers guard a small bed. The trunk has never been unpacked."
            things:
              - {see: "A second **pillow** has been laid on the bed.", text: "The Duke puts it out every night, for the boy in his dreams."}
          - id: stable
            uses: [stable]
            name: "The Stable"
            look: "One stall has been filled with ice and straw, by order of a groom who has since run off."
            things:
              - {see: "A **drain** runs under the stall.", text: "Tipping the ice down it delays the child, and takes 1 off the Lead."}
          - id: kitchen
            spare: true
            uses: [kitchen]
            name: "The Kitchen"
            look: "A maid is warming milk, and keeps touching something in her pocket."
            things:
              - {see: "A small **bottle** shows through her apron.", text: "It is poppy, and she was told that it is a tonic. One question makes her give it up, which prevents the last event."}
      moves:
        - {move: "Melt or smash the child", text: "It does not resist. A torch or a blow destroys it, once a Rogue is past {villain} in the finale. Everyone who watches takes a Fear Token."}
        - {move: "Kill or seize {villain}", text: "The child goes on alone, to do as it was told. Play the finale, with 2 marks at the start."}
        - {move: "Carry the Duke away", text: "The child can feel where he is, and follows on foot. Play the finale at the next house along the road."}
        - {move: "Keep the Duke awake", text: "It is an errand, and makes him safe for the first round of the finale. He is nine, and then falls asleep."}
        - {move: "Split up", text: "Keep a Lead for each group. Whoever reaches the inn first can start on errands."}
        - {move: "Call in the law", text: "No magistrate is told where the Duke is. An hour gets a pass, for advantage on Diplomacy."}
        - {move: "Wait, or go home", text: "{Agent} rides on alone, and the ending is *Long Live the Duke*."}
      threats:
        - id: maker
          creature: Magician
          person: villain
          look: ["{Villain} is wrapped in furs, and leads by a ribbon a boy who does not breathe. The child is Rank 4, and never fights."]
          wants: ["One kiss."]
          tactics: ["{Villain.he} stands between the child and anyone kind, and leaves fighting to two outriders (Rank {minion-rank})."]
          weakness: ["{Villain.he} cannot bring {villain.himself} to touch the child, even when it asks."]
      finale:
        - name: "The Good-Night Kiss"
          start: "Begin when the Lead reaches {limit}, or when the Rogues confront {villain}. If they came too late, the marks stand for persuading the child to give the breath back."
          look: "A little boy in a wet velvet suit is walking toward the Duke's bed, leaving small, shining footprints. \"Please don't be cross,\" he says. \"I'm only going to say good night.\""
          weakness: "The child must turn toward anyone who truly offers to hold it, and {villain} will never offer."
          progress: "the child's trust"
          rounds:
            - "The outriders draw, and {villain} tells the child to shut its eyes and walk."
            - "{Villain} says, \"They only want you soft, so that you cannot get there.\""
            - "The child stops by the pillow, and asks {villain} to hold it first. {Villain} steps back."
          tasks:
            - {name: "Hold out your arms", skill: will, text: "Kneel in its way, and mean it.", cost: "It is so cold that you take 1 Harm."}
            - {name: "Tell it the truth", skill: diplomacy, text: "Say what it is, and what will happen, in words fit for a child.", cost: "It asks something that you cannot answer. Take a Fear Token."}
            - {name: "Hold off the outriders", skill: strength, text: "Keep the swords away from both boys.", cost: "You are cut for 2 Harm."}
            - {name: "Shield the Duke", skill: agility, text: "Keep him out of reach without frightening either.", cost: "{Villain}'s cane deals you 1 Harm."}
          preparations:
            - {text: "They know the lullaby.", at: agent, task: "Hold out your arms"}
            - {text: "The Duke has a message for it.", at: duke, task: "Tell it the truth"}
            - {text: "{Guardian} fights beside them.", at: guardian, task: "Hold off the outriders"}
            - {text: "{Enforcer} stands aside.", at: enforcer, marks: 1}
            - {text: "The passages are warmed.", at: tap, marks: 1}
          win: "The child lets go of the ribbon, and the Duke is breathing. The outriders put up their swords. Choose an ending."
          loss: "The child says good night. The ending is *Long Live the Duke*."
      fates:
        waste: ["A lamp gutters out in the wind. Decrease Ud."]
        complication: ["A horse picks up a stone. Lose 1 Attrition, or an hour."]
        loss: ["A strap breaks. Lose an item, or an hour in finding it."]
        danger: ["{Patron} falls asleep in the saddle. Test Agility to catch {patron.him}, or lose an hour."]
        adversary: ["An outrider (Rank {minion-rank}) has waited behind a wall, and flees if hurt."]
        fear: ["A small wax finger lies in the road, still curling. Take a Fear Token."]
      endings:
        - {id: held, name: "Warm", how: "They let the child be held for as long as it likes.", by: agent, plea: "\"He has only ever asked for one thing,\" says {agent}.", text: "It says that this is very nice. By morning there is a suit of velvet, and some milk teeth. {Villain} is taken to prison.", price: "The child is dead, and the Duke stops dreaming.", sequel: "When he is grown, the Duke sends for the Rogues, to ask what his brother was like."}
        - {id: kept-cold, name: "The Winter Brother", how: "They trade {villain}'s freedom for the recipe, and keep the child alive in an icehouse.", by: enforcer, plea: "\"I can get ice,\" says {enforcer}. \"I can always get ice.\"", text: "The two boys play together every winter, in mittens.", price: "The child can never be held and never grows, and {villain} goes free.", sequel: "Beeswax is growing scarce in another duchy.", escaped: [villain]}
        - {id: shared, name: "Half Each", how: "They let the Duke, awake and willing, give the child half of his breath.", by: duke, plea: "\"I've got lots,\" says {duke}.", text: "There are two warm boys, and both give evidence against {villain}.", price: "Neither will ever be able to run, or live much past thirty.", sequel: "Two parties form at court, one for each Duke."}
        - {id: long-live, name: "Long Live the Duke", failure: true, how: "The child keeps the Duke's breath.", text: "A rosy boy is shown to the people of {town}, and names his regent. He remembers nothing.", price: "The real Duke is dead, and {villain} never does pick the new one up.", dead: [duke], escaped: [villain]}
      treasure:
        - "A regent's gold chain is under the carriage seat, and is worth {3d6+40} coins."
      milestones:
        - "Outrun the carriage."
        - "Tell the wax child the truth."
        - "End the scheme."
      handouts:
        - title: "Posted in the Market"
          form: notice
          lines:
            - "His Grace the Duke, being now nine years old, will shortly be shown to his loving people."
            - "He has been delicate, and is not to be touched."
      solo:
        - beats:
            - {at: works, text: "Your horse is blown, and getting another will take {lead} hours. The icehouse has been fitted up as a nursery, with no fireplace."}
            - {at: works/door, do: "Break in the door (Strength)", test: [strength], success: {text: "{Agent} is unhurt.", gain: [won-agent]}, complication: {text: "{Agent} is unhurt, but the wax scalds you.", harm: 1, gain: [won-agent]}, miss: {text: "{Agent} crawls out by the drain, and does not trust you."}}
            - {at: rule, text: "**{villain.full}**, who has been behind all this season's oddities, is in that carriage with a wax copy of the little Duke. If it kisses the sleeping boy, it will take his breath and his place. It must go to anyone who holds out their arms to it and means it, but warmth will melt it."}
            - {at: leaving, text: "{Patron} and {agent} are coming too. Talking costs no time, so win their help before you ride."}
            - {at: riding, test: [venture, agility]}
            - {at: patron, do: "Promise that the living boy will come first", lacks: [doubted], gain: [won-patron]}
            - {at: patron, do: "Say that you can't choose between two children", lacks: [won-patron], text: "\"Then I can't vouch for you,\" says {patron}, and puts a letter back in {patron.his} pocket.", gain: [doubted]}
            - {at: patron/gives, text: "{Patron} gives you a letter that will win over the Duke's guardian at once."}
            - {at: agent, do: "Promise not to use fire on the wax child", lacks: [won-agent, hard], gain: [won-agent]}
            - {at: agent, do: "Say that it is only wax, after all", lacks: [won-agent], text: "{Agent} will not speak to you again.", gain: [hard]}
            - {at: agent/gives, text: "{Agent} teaches you the lullaby that both boys know."}
            - {at: clock/1, text: "{Agent} breaks down, and admits to loving both boys."}
            - {at: clock/2, text: "A forged letter has gone ahead of you, warning of a kidnapper who looks just like you.", gain: [suspected]}
            - {at: clock/3, text: "At the inn, a bribed maid puts poppy in the Duke's milk.", gain: [drugged]}
            - {at: answer/1, text: "A note has been left for you. {Villain} asks which of two children you mean to kill, since it must be one."}
            - {at: answer/2, text: "An outrider goes for your horse.", test: [strength, agility], success: {text: "You drive him off."}, miss: {text: "Catching it takes an hour.", count: lead}}
            - {at: answer/3, text: "{Villain} has told the wax child that you have come to melt it."}
            - {at: meeting/early, text: "You have caught up! The carriage is locked, and has no handles outside."}
            - {at: meeting/early, do: "Speak kindly at the window", again: true, text: "A small hand is pressed to the glass, and then the carriage breaks away."}
            - {at: meeting/behind, text: "You are in time. The child has softened on the road, and is being packed in fresh ice in the stable."}
            - {at: meeting/late, text: "You are too late. One boy lies still, and another sits beside him, pink and crying."}
            - {at: stop/posting, silent: true}
            - {at: stop/posting, do: "Say that you are, and ride on", text: "She nods, and goes on rocking."}
            - {at: stop/posting, do: "Hear her story (an hour)", text: "It is a short story, and she tells it slowly. Afterward she fills your saddlebag.", count: lead, usage: up}
            - {at: stop/toll, silent: true}
            - {at: stop/toll, do: "Pay him to be ashamed elsewhere", price: 4}
            - {at: stop/toll, do: "Tell him what is at stake (Diplomacy)", test: [diplomacy], success: {text: "He lifts the bar."}, miss: {text: "He takes an hour to decide.", count: lead}}
            - {at: stop/chapel, text: "You ask whether wax can have a soul. He says that he has always assumed so."}
            - {at: stop/bees, silent: true}
            - {at: stop/bees, do: "Take off your hat, and ride on"}
            - {at: stop/bees, do: "Help him, and risk an hour (Creature Mind)", test: [creature mind], success: {text: "He gives you a honeycomb.", usage: up}, miss: {text: "It takes an hour.", count: lead}}
            - {at: stop/ferry, silent: true}
            - {at: stop/ferry, do: "Haul in the boat, and risk an hour (Strength)", test: [strength], success: {text: "Her father shows you a shortcut.", gain: [shortcut]}, miss: {text: "It takes an hour.", count: lead}}
            - {at: stop/school, silent: true}
            - {at: stop/school, do: "Tell him gently to climb back in", text: "He does, and drops you a tin soldier for the boy that you are looking for."}
            - {at: stop/fair, text: "You say a few words over it, and he thanks you."}
            - {at: stop/mill, text: "You step between them. Their mother says that one was not breathing at birth, and the other cried until he did.", test: [will], miss: {harm: 1}}
            - {at: stop/well, silent: true}
            - {at: stop/well, do: "Climb down, and risk an hour (Agility)", test: [agility], success: {text: "She tells you of a gap in the hedges.", gain: [shortcut]}, miss: {text: "It takes an hour.", count: lead}}
            - {at: stop/well, do: "Leave her fishing for it"}
            - {at: trick/drips, do: "Check the trail, and risk an hour (Survival or Focus)", test: [survival, focus], success: {text: "The drips are too even. You soon find the real trail."}, miss: {text: "The drips are too even. Finding the real trail takes an hour.", count: lead}}
            - {at: trick/cap, do: "Check the trail, and risk an hour (Investigation or Focus)", test: [investigation, focus], success: {text: "The cap is warm, so the wax child never wore it. You soon find the real trail."}, miss: {text: "The cap is warm, so the wax child never wore it. Finding the real trail takes an hour.", count: lead}}
            - {at: trick/ice, text: "You pick a line through the ice.", test: [focus], miss: {text: "It takes an hour.", count: lead}}
            - {at: trick/gate, text: "You set to work on the chain.", test: [mending, strength], miss: {text: "It takes an hour.", count: lead}}
            - {at: trick/hay-wagon, text: "You put your shoulder to the wagon.", test: [strength], miss: {text: "It takes an hour.", count: lead}}
            - {at: site, text: "Each ally that you win here is worth a mark in the final struggle."}
            - {at: tap/warming-pan, text: "Warm passages would slow the wax child."}
            - {at: tap, do: "Warm the passages (an hour)", gain: [warmed], count: lead}
            - {at: stable/drain, text: "It is running with meltwater."}
            - {at: kitchen/bottle, text: "It is poppy, and she was told that it is a tonic. She gives it up at once, and wakes the boy.", lose: [drugged]}
            - {at: guardian, do: "Show {patron}'s letter", needs: [won-patron], lacks: [won-guardian], gain: [won-guardian]}
            - {at: guardian, do: "Explain everything (an hour)", lacks: [won-guardian, suspected], gain: [won-guardian], count: lead}
            - {at: guardian/gives, text: "{Guardian} lights a fire in every room, and will fight beside you."}
            - {at: duke, needs: [drugged], text: "He has been given poppy, and is falling asleep as he speaks."}
            - {at: duke, do: "Tell him the truth (an hour)", lacks: [drugged, soothed], gain: [won-duke], count: lead}
            - {at: duke, do: "Tell him that there is nothing to fear (an hour)", lacks: [drugged, won-duke], text: "Grown people always say that. He asks you no more questions.", gain: [soothed], count: lead}
            - {at: duke/gives, text: "He thinks it over, and gives you a message for his brother."}
            - {at: enforcer, silent: true}
            - {at: stable, do: "Tell {enforcer}, who drove the carriage, what the kiss will do (an hour)", text: "\"He knows what he is. Asked me not to tell.\"", gain: [won-enforcer, knows-twist], count: lead}
            - {at: enforcer/gives, text: "{Enforcer} leaves the ice in the yard, and stands aside."}
            - {at: preparation/1/text, text: "You know the lullaby, which will help you to hold out your arms."}
            - {at: preparation/3/text, text: "{Guardian} fights beside you, which will help you to hold off the outriders."}
            - {at: preparation/5, needs: [warmed]}
            - {at: round/2, lacks: [won-agent, won-duke], text: "{Villain} says that you only want it soft. You know nothing that would comfort it, and it believes {villain.him}.", fear: 1}
            - {at: round/2, needs: [won-agent], text: "{Villain} says that you only want it soft, but it has heard you humming its lullaby."}
            - {at: round/2, needs: [won-duke], lacks: [won-agent], text: "{Villain} says that you only want it soft, but it wants to hear what the Duke told you."}
            - {at: cost/1, text: "It is so cold that it burns.", pierces: true, harm: 1}
            - {at: cost/2, text: "It asks something that you cannot answer.", fear: 1}
            - {at: cost/3, text: "You are cut.", harm: 2}
            - {at: cost/4, text: "{Villain} canes you.", harm: 1}
            - {at: finale/win, text: "The child lets go of the ribbon, and the Duke is breathing. The outriders put up their swords."}
            - {at: finale/loss, text: "The child says good night."}
            - {at: fate/complication, text: "Your horse picks up a stone.", hinder: true}
            - {at: fate/loss, text: "A strap breaks, and some of your food is lost.", usage: down}
            - {at: fate/danger, text: "{Patron} falls asleep in the saddle, and you grab for {patron.him}.", test: [agility], miss: {text: "Getting {patron.him} up again takes an hour.", count: lead}}
            - {at: fate/adversary, text: "An outrider has waited behind a wall.", fight: minion}
            - {at: ending/held/how, do: "Let the child be held for as long as it likes"}
            - {at: ending/kept-cold/how, do: "Trade {villain}'s freedom for the recipe, and keep the child alive in an icehouse"}
            - {at: ending/shared/how, do: "Let the Duke give the child half of his breath"}
