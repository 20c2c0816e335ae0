# A wax child is made to take the place of the region's heir, and to do as it is told.

campaign-scheme:
  kind: scheme
  add:
    - id: the-understudy
      last: the-understudy
      aim: "The region's heir is a Duke of nine years old, who is brought up in hiding. {Villain} is making a living copy of him in wax, at {lair}. With one kiss it will take his breath and his place, and then it will name {villain} as regent."
      weakness: "The wax child softens in any warmth, and cannot help going toward anyone who offers to hold it."
      tell: "{Villain.he} wears a sprig of rosemary, and keeps pinching it and smelling {villain.his} fingers."
      early: "{Villain} has the town's good opinion, and nothing can be proved yet. Until the last night, {lair} shows only a candle works. At any alarm, whatever has been made of the child is driven off in the ice cart, so searchers find only some toys in the icehouse. A lieutenant who is caught admits only the errand, and is bailed out within a day."
      unmasking: "Once the Rogues have answered, a carter's boy brings a note that {agent} wrote this morning: *{Villain} takes my wax boy from {lair} tonight, to kiss the Duke and have his breath. I mean to speak against it. Don't hurt him. He only needs holding.*"
      mark: "a crowned bee"
      dirt: "heads of lavender"
      trace: "a sprig of rosemary"
      lair:
        names: ["Tansy Mill", "Sweetwater Works", "Skep Mill"]
        about: "It is an old works among lavender fields, with a roof of green slate."
        sight: works
        is_site: false
      agent: {trade: "dismissed nursery servant", age: 59, look: "A starched collar is worn above a bag full of old toys.", manner: "Speaks to everyone as though they were six, and tired.", line: "I had him from the day he was born, and they gave me a week's notice. Wipe your feet.", wants: "To have a child to look after again."}
      enforcer: {trade: "ice carter", age: 40, look: "Wet sacking covers two shoulders like a bull's.", manner: "Speaks slowly, and is careful with small things.", line: "I keep it cold. That's all I do. It asks me for stories.", wants: "To be paid, and not to think about it."}
      stages:
        - {text: "{Agent}, who once served in the Duke's nursery, gathers his hair, his old toys, and the milk teeth that were sent home as keepsakes.", news: "It is the little Duke's ninth birthday. His health is drunk, though nobody has seen him since he was sent away for safety."}
        - {text: "{Villain} buys all the beeswax in the region, and the body is modeled. {Enforcer} brings ice to keep it firm. Before long it wakes, and begins to wander.", news: "There are no wax candles to be had, and the church is burning tallow."}
        - {text: "The wax child is told that it is the real Duke, and that an impostor has stolen its breath. It learns to sign his name.", news: "The fishmongers can get no ice, and the toyshop has sold its rocking horse to a buyer who came after dark."}
        - {text: "The child is taught to bow, to dance and to kiss a sleeper without waking him.", news: "A dancing teacher has come back from a private engagement, and has given up teaching children."}
        - {text: "{Villain} has the Duke's letters opened, to learn where he is hidden.", news: "The post is a day late, and the seals look as if they had been warmed."}
        - {text: "With time to spare, {villain} has the Duke's most loyal guards sent away.", news: "Six old soldiers of the Duke's guard are drinking at {inn}. They were dismissed by letter."}
        - {text: "{Villain} has the proclamation of the regency printed, and begins a second wax figure.", news: "Someone has been buying the sweepings from the barber, and asked which were yours."}
      signs:
        - {name: "The Keepsakes", met: agent, look: "An elderly traveler has spilled a bag marked with a crowned bee, and is picking up a child's things.", text: "This is {agent.full}, once of the little Duke's nursery, who is passing through. There are milk teeth, a bag of hair clippings, and a list headed *Still needed, to make him exact*. Fresh lavender is caught all over {agent.his} hem and stockings.", gist: "A servant from the little Duke's nursery was collecting his hair and teeth, to make something exact. The servant had been walking through lavender.", means: "{Agent} has come through the fields at {lair}, so this tells where."}
        - {name: "The Glass Eyes", look: "A carrier has dropped a small box, marked with a crowned bee. Two gray eyes look up out of it.", text: "They are glass, and a child's size. They are going back to the maker with an unsigned note from {home}: *The Duke's are bluer. Try again.* A bruised sprig of rosemary has fallen in with them.", gist: "Someone in {home} was ordering glass eyes to match the little Duke's. There was rosemary in the box.", means: "The rosemary fell from the coat of {villain.full}, so this tells who."}
        - {name: "The Dairymaid's Apron", look: "A traveling dairymaid is trying to scrape something off her apron. It is the print of a small cheek, in wax.", text: "One night, when she had lost her way, she met a cold little boy in a lane, and held out her arms. He came at once, though a voice was ordering him not to. As she held him he grew soft, and could not stand. Someone large carried him off in wet sacking.", gist: "A wax boy disobeyed his keeper to be hugged, and grew too soft to stand.", means: "The copy cannot resist being held, and warmth disables it. This tells what can stop the scheme."}
        - {name: "Ice for the Nursery", met: enforcer, look: "A dripping cart has stopped to rest its horse. On top of the ice lies a new picture book.", text: "The carter is {enforcer.full}, who is passing through, and says that both are for a sick child. The book falls open at a tale of a boy who kisses his sleeping twin, and takes his breath and his place. The ice is weighted down with broken roof slates, which are green.", gist: "A carter was taking a child some ice, and a tale of a kiss that steals the breath. The load was weighted with green slates.", means: "The slates fell from the roof of {lair}, so this tells where."}
        - {name: "The Copybook", look: "A page from a copybook is caught in a hedge. The pencil has left greasy marks.", text: "A child has written the Duke's signature forty times, and then *I name as my Regent my dear*, where the page is torn. In the margin is a drawing of a tall person, holding a sprig of something to their nose.", gist: "A child had been practicing the Duke's signature, and naming a regent. It had drawn someone smelling a sprig.", means: "The drawing is of {villain.full}, so this tells who."}
        - {name: "Rules for the Nursery", look: "A card marked with a crowned bee has been dropped by the roadside.", text: "It reads: *No fires. No hot food. No sitting in the sun. Above all he is not to be picked up, however he asks, for he will go to anyone.*", gist: "Some nursery's rules forbade all warmth, and above all picking the child up.", means: "Warmth and kindness undo the copy, so this tells what can stop the scheme."}
        - {name: "The First Attempt", look: "A tinker is selling candle ends. One of them has a fingernail.", text: "He found a heap of small wax hands in a ditch, among lavender stalks. One was still moving, and held on to his thumb. It had been clutching a sprig of rosemary.", gist: "Spoiled wax hands, one still moving, had been thrown out among lavender. One held a sprig of rosemary.", means: "They were made at {lair}, for {villain.full}. This tells both where and who."}
      omens:
        - "The little Duke is to be brought out of hiding before long, and shown to the people of {home}."
        - "A coach builder in {home} has made a carriage with a lead lining and a drain, like an icebox."
        - "Somebody in {home} has ordered a regent's chain, and has had it fitted."
