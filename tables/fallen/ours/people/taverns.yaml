# Taverns: the room, the fare and the evening's business.

tavern-look:
  about: "What a tavern is like inside"
  kind: sentence
  rows:
    - "The taproom is three steps below the street, and so low that the hams hang at head height. One enormous settle takes all the heat of the fire."
    - "The house was a chapel once. The barrels stand where the altar did, and drinkers sit in box pews with the doors shut."
    - "The building leans so far that the tables have a rim on the downhill side. Dropped coins all roll to one corner, where the keeper sits."
    - "It is built from the timbers of a wrecked ship, and the stern windows look out on a cabbage patch. The walls still sweat salt in wet weather."
    - "The chimney has never drawn, so the smoke hangs at shoulder height and the regulars know one another by their legs."
    - "A live oak grows up through the middle of the room. People nail messages to it, and the oldest are now out of reach."
    - "The tables are scrubbed white, and strangers are expected to share. A dog in a wheel turns the spit."
    - "The front room is all brass and polish, and is never used. Customers sit in the kitchen, among the flour sacks."
    - "A stream runs through a stone channel in the floor, with jugs standing in it to cool. There is a plank for crossing to the fire."
    - "Stuffed pike in glass cases cover every wall. The floor is sanded, and a parrot calls for the bill in a dead man’s voice."
    - "The room is a warren of curtained booths, each with one candle. Everything said in one can be heard in the next."
    - "Half of the house burned down last year, and a sail has been hung across the gap. The seats near it are cheaper."
    - "A gallery runs round the room, with washing hung from the rail. Hens walk about under the tables."
    - "The county line runs through the taproom, marked in white paint. Certain customers are careful to stay on one side of it."
    - "Each regular has a pewter mug on a hook. Those of the dead are turned to the wall, and there are a great many."
    - "The taproom is cut into the rock, and everyone drinks by the light of rushes stuck in the cracks."

tavern-fare:
  about: "What each of a tavern's offers comes to"
  kind: sentence
  rows:
    - text: "There is eel pie tonight, and a cloudy cider that takes the skin off the teeth. There are no beds, but nobody is moved from the hearth."
      if: {offers: ["Cider, ale, and light fare"]}
    - text: "Supper is toasted cheese and pickled walnuts. The ale is warmed with a poker, whether you like it or not."
      if: {offers: ["Cider, ale, and light fare"]}
    - text: "The pot of pease pudding has not been empty in nine years. The ale is better than it looks."
      if: {offers: ["Cider, ale, and light fare"]}
    - text: "There are hot sheep’s trotters and brown bread, and the cider comes in a two-handled mug that goes round the table."
      if: {offers: ["Cider, ale, and light fare"]}
    - text: "There is nothing to eat but apples. The price of a jug includes a seat near the three old women who know everything."
      if: {offers: ["Cider and gossip"]}
    - text: "The cider is thin, but every carrier on the road stops here, and a piece of fresh news is good for a second mug."
      if: {offers: ["Cider and gossip"]}
    - text: "The week’s newspaper is read aloud at eight, and corrected by the company. The cider is served hot, with a crab apple in it."
      if: {offers: ["Cider and gossip"]}
    - text: "The barber shaves people in the corner while they drink, and passes on what the last customer told him."
      if: {offers: ["Cider and gossip"]}
    - text: "Guests sleep three to a bed under horse blankets. The stable is warmer, and the groom will take a coin to say nothing."
      if: {offers: ["Cider, stark rooms, and stables"]}
    - text: "Each room has a plank bed, a nail and a bolt on the outside. The horses are very well looked after."
      if: {offers: ["Cider, stark rooms, and stables"]}
    - text: "The rooms are one loft divided by sacking, and reached by a ladder that is taken away at ten."
      if: {offers: ["Cider, stark rooms, and stables"]}
    - text: "The beds are straw, changed at Easter. The only window upstairs looks into the stable, so you can watch your horse."
      if: {offers: ["Cider, stark rooms, and stables"]}
    - text: "There is plum brandy and roast goose, and a maid goes ahead with a warming pan. The best room has a second door behind the wardrobe."
      if: {offers: ["Ale and liquor, fine rooms, and stables"]}
    - text: "The rooms have feather beds and are named after admirals. Boots left outside are cleaned, and their mud is discussed in the kitchen."
      if: {offers: ["Ale and liquor, fine rooms, and stables"]}
    - text: "Rum punch is made at the table, and a hot bath can be had at an hour’s notice. Fresh horses are kept saddled until midnight."
      if: {offers: ["Ale and liquor, fine rooms, and stables"]}
    - text: "The brandy has paid no duty and is excellent. Each bedroom has a fire, a Bible and a good lock."
      if: {offers: ["Ale and liquor, fine rooms, and stables"]}

tavern-event:
  about: "Something going on in a tavern"
  kind: happening
  rows:
    - text: "A wake is going on, with the dead man propped in his usual chair. His two widows have just met."
      behind: "Each has a will in her favor. Unless someone makes peace (test Diplomacy), their brothers start fighting, and the corpse is missing when the candles are relit."
    - text: "A young farmer is losing his whole harvest at cards to a pleasant old lady."
      behind: "She deals from her knitting bag (test Investigation to see it). By midnight he has staked the farm, and he goes out quietly toward the millpond."
    - text: "A recruiting sergeant is buying drinks for everyone, and has been very generous to a boy of fifteen."
      behind: "There is a coin at the bottom of each mug, and whoever drains one has enlisted. Four soldiers come at closing time to collect."
    - text: "The coroner is holding an inquest at the long table, with the body under a cloth. He is short of jurors, and points at the Rogues."
      behind: "He wants a verdict of drowning before supper. Anyone who lifts the cloth can see that the hair is dry, and the mouth is full of wax."
    - text: "A full mug stands before an empty chair, and the level is slowly going down. Nobody else is looking at it."
      behind: "The chair belongs to a drover who died in it. If anyone sits there, he follows them to bed (test Will, or take a Fear Token) and whispers where he left his purse."
    - text: "A coach has lost a wheel, and its five passengers are stuck here. One of them has just announced that her jewel case is gone."
      behind: "Nobody may leave until it is found. Her own maid has slipped it into a Rogue’s pack, and means to get it back on the road."
    - text: "The house champion, a laundress, is offering 5 coins to anyone who can put her arm down."
      behind: "It takes a test of Strength with disadvantage. She is looking for someone strong enough to help her lift a certain slab, and will say so to a winner."
    - text: "A man in a wet coat runs in, begs everyone to say that he has been here all evening, and picks up someone’s hand of cards."
      behind: "Two constables arrive a minute later. He has only been poaching, but from the hedge he saw a murder, and the murderer is one of the constables."
    - text: "A wedding party has been waiting three hours for the groom, and has started on the cake."
      behind: "He is locked in the cellar, where the bride’s father put him. His knocking can be heard whenever the fiddler stops."
    - text: "A bailiff is auctioning a vanished lodger’s trunk, unopened. The bidding stands at 2 coins."
      behind: "A veiled woman will go up to 9, and follow whoever beats her. The trunk holds a surgeon’s tools and a list of six local people, with two crossed off."
    - text: "Everyone is speaking in whispers, because a very large man is asleep across the door with a pistol in his hand."
      behind: "He is waiting for someone who looks like one of the Rogues. Getting past takes a test of Stealth. If woken gently, he turns out to be bringing a legacy."
    - text: "A traveling dentist is drawing teeth for nothing, and even paying a coin for good ones."
      behind: "He sells them to a witch, who can then hear whatever their owners say. He leaves at dawn with a bag of forty."
    - text: "The weavers’ club is meeting upstairs, and has posted a child on the stairs to cough if strangers come."
      behind: "They are swearing to break the new looms tonight. An informer at the bar is about to slip out for the dragoons, unless somebody keeps him talking."
    - text: "A baby has been found in a basket among the coats, and the whole room is arguing about whom it looks like."
      behind: "Its mother is the potboy’s sister, who is watching through the window. If nobody kind has claimed it by closing time, it goes to the workhouse."
    - text: "The beer has begun to come up from the cellar warm, and the potboy who was sent to see why has not come back."
      behind: "He is unhurt, and staring at a hole that has opened behind the barrels. There are steps in it, and a hot wind that smells of bread."
    - text: "Two officers have quarreled over a dog, and will fight in the yard in ten minutes. Each needs a second."
      behind: "Both are terrified, and each will privately pay 5 coins to have the balls left out of the pistols. A third officer, who stands to be promoted, has brought spares."
    - text: "A blind fiddler is playing a tune that nobody asked for, and an old man by the fire has turned white."
      behind: "The tune was made up by a girl who disappeared forty years ago. The old man will follow the fiddler out, with a knife, to ask where he learned it."
    - text: "It is rent day, and the landlord’s agent is at a corner table with a cash box and a line of tenants."
      behind: "The widow at the end of the line is 4 coins short, and will be turned out tomorrow. Her sons are waiting on the road with blackened faces."
    - text: "Someone keeps knocking at the door, three slow knocks at a time. The regulars sing louder, and beg the Rogues not to answer."
      behind: "It comes on this night every year, since a peddler was left outside to freeze. If he is let in and given a drink, he thaws away and leaves his pack."
    - text: "A showman has a mermaid in a tub in the stable, at a coin a look."
      behind: "She is a kidnapped girl sewn into a sealskin, and mouths “help” at anyone who looks kind. The showman has a Rank 6 bruiser, and moves on at dawn."
    - text: "A prisoner on the way to the assizes is chained to the grate, while his two guards get drunk."
      behind: "He offers the whereabouts of 30 coins for a hairpin. The money is real, and so were the three murders."
    - text: "A stranger is paying for everyone’s drinks with old gold pieces that have earth on them."
      behind: "He dug them out of a barrow this afternoon. Its owner arrives at midnight, and will want each coin back from whoever has it."
    - text: "The yearly pie-eating match is about to begin, and one contestant has not turned up. The prize is a live pig."
      behind: "It takes a test of Will to win. The cook has lost her wedding ring in one of the pies, and is going along the table in tears."
    - text: "A lady in a fine cloak has been sitting alone with her trunk since noon, looking up whenever the door opens."
      behind: "The man she is eloping with has been paid to stay away, and her father is an hour off. She would now rather go anywhere than home, and can pay 10 coins."
