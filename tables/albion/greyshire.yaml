# Greyshire: its trouble, its inns, and what its people do for their friends.

albion-what:
  about: "The trouble in Greyshire"
  rows:
    - "Vanished scholars"

albion-truths-vanished-scholars:
  about: "What became of the scholars. Each truth adds itself from its own file"
  kind: truth
  rows: []

albion-town-name:
  about: "The town nearest Rope Crown Hill"
  rows:
    - "Greyshire"

albion-tavern:
  about: "An inn in Greyshire"
  rows:
    - "The Eagle and Truckle"
    - "The Druid's Arms"
    - "The Late Lamented"
    - "The Moderate Devil"
    - "The Rind and Crown"
    - "The Ninth Legion"
    - "The Wicker Arms"
    - "The Third Moon"
    - "The Changeling's Rest"
    - "The Gill and Bonnet"
    - "The Quiet Woman's Return"
    - "The Curd in Hand"

albion-offers:
  about: "What an inn offers, and its cost in shillings"
  fields: [cost]
  rows:
    - {text: "Bread, cheese and a bench", cost: 1}
    - {text: "Mild ale and strong cheese", cost: 1}
    - {text: "Toasted cheese and a shared bed", cost: 2}
    - {text: "Eel pie and rooms with bolts on both sides", cost: 3}
    - {text: "Mutton, porter and a bed nobody has returned to", cost: 4}
    - {text: "Five courses, four of them cheese, and a hot bath", cost: 8}

albion-favor:
  about: "What a person of each Position does for a party that wins them over"
  kind: keyed
  rows:
    - {key: "Noble", text: "Writes a letter that makes one official stand up."}
    - {key: "Noble", text: "Lends the second-best sacrificial dagger: silver, d6 damage."}
    - {key: "Noble", text: "Has one arrest treated as a misunderstanding."}
    - {key: "Noble", text: "Sends a hamper: a satisfying meal for everyone."}
    - {key: "Soldier", text: "Lends a rifle and two bullets, against a receipt."}
    - {key: "Soldier", text: "Finds a helmet whose owner has finished with it."}
    - {key: "Soldier", text: "Drills the party: +1 to the first roll of one fight."}
    - {key: "Soldier", text: "Signs out one bomb (3d6 damage) as lost."}
    - {key: "Mystic", text: "Reads a hen, and answers one question yes or no."}
    - {key: "Mystic", text: "Ties a knot that tightens when its wearer is watched."}
    - {key: "Mystic", text: "Has a word with a god: one reroll."}
    - {key: "Mystic", text: "Lays on cold hands, mending d6 HP."}
    - {key: "Farmer", text: "Lends a pony that refuses to approach real danger."}
    - {key: "Farmer", text: "Parts with a ten-year cheese, which will bribe anyone local."}
    - {key: "Farmer", text: "Offers the hayloft and breakfast: comfort and a meal."}
    - {key: "Farmer", text: "Knows a field path that saves an hour."}
    - {key: "Philosopher", text: "Translates anything overnight, with corrections."}
    - {key: "Philosopher", text: "Lends the right book: +1 to one Intelligence roll."}
    - {key: "Philosopher", text: "Witnesses the report, which adds 5 pounds to its price."}
    - {key: "Philosopher", text: "Keeps anyone the party names talking for two hours."}
    - {key: "Occultist", text: "Lends a dowsing rod that points at magic, rudely."}
    - {key: "Occultist", text: "Puts one question to any dead person in the parish."}
    - {key: "Occultist", text: "Chalks a ward on a coat: 1 armor until it rains."}
    - {key: "Occultist", text: "Decants a bottled soul, of no great character."}
    - {key: "Tradesperson", text: "Mends anything by morning, and says who broke it."}
    - {key: "Tradesperson", text: "Allows 2 pounds' credit, which is unheard of."}
    - {key: "Tradesperson", text: "Lends a handcart, fifty feet of rope and a nephew."}
    - {key: "Tradesperson", text: "Supplies lamps, oil and a pound of salt."}
    - {key: "Criminal", text: "Opens one lock and was never there."}
    - {key: "Criminal", text: "Forges any document shorter than a page."}
    - {key: "Criminal", text: "Buys anything from the hill, without curiosity."}
    - {key: "Criminal", text: "Supplies an alibi, with witnesses in two sizes."}
    - {key: "Performer", text: "Lends any costume from last year's pageant."}
    - {key: "Performer", text: "Draws a crowd wherever one is wanted."}
    - {key: "Performer", text: "Teaches one voice well enough to pass through a door."}
    - {key: "Performer", text: "Has any story all over town by closing time."}

albion-peace:
  about: "Somewhere in Greyshire to rest comfortably"
  kind: keyed
  rows:
    - {key: "Cathedral", text: "The temple of Minerva, whose owl wakes sleepers at any hour requested."}
    - {key: "Cathedral", text: "The druids' reading room. The wicker chairs are perfectly safe."}
    - {key: "Babbling brook", text: "A moored punt below the dairy. The nymph talks, but expects no answer."}
    - {key: "Babbling brook", text: "The warm outfall of the public baths, with towels at a penny."}
    - {key: "Comfy inn", text: "A temperance hotel with feather beds. The late proprietor still brings up the tea."}
    - {key: "Comfy inn", text: "Rooms over the bakery, warm all night. Lodgers must knock back the dough at four."}
    - {key: "Solitary cave", text: "A dry barrow, to let by the night while its owner walks."}
    - {key: "Solitary cave", text: "A disused cheese cave with hammocks. Dreams are vivid."}
    - {key: "Copse of healthy trees", text: "A sacred grove, between sacrifices. Sleepers should wear the card marked VISITOR."}
    - {key: "Copse of healthy trees", text: "An orchard that was wassailed too well, and tucks people in."}
    - {key: "Anonymous bustle of a city", text: "The Cheese Exchange gallery, where everyone is asleep after lunch."}
    - {key: "Anonymous bustle of a city", text: "The coach office waiting room. The Londinium coach has been expected since March."}
