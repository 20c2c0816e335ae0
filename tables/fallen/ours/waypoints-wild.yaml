# Waypoints in the wild: scenes on the way, each with a choice.

waypoint:
  kind: waypoint
  about: A scene on the way, with a choice or an omen
  rows:
    - name: "The Pointing General"
      if: {land: wild}
      unless: {tone: grim}
      place: Statue
      text: "A bronze **general** points the way straight across a bog.[[ Carters keep turning him, to spite the toll keeper.]] Follow his finger and someone loses a boot, or take the turnpike for 1 coin each."

    - name: "The Nail Man"
      topics: [harm to children]
      if: {land: wild}
      place: Statue
      text: "A wooden **giant** bristles with nails[[, each driven in by someone in pain]]. Whoever adds one heals 2, and the next traveler suffers instead.[[ Behind you comes a girl carrying kindling.]]"

    - name: "The Stranded Queen"
      if: {land: wild}
      unless: {tone: grim}
      place: Statue
      text: "A cart with a marble **queen** on it is stuck in the mud.[[ The carter has been delivering her for so long that there is now a king.]] Test Strength to heave it out: he pays 6 coins, but a Miss deals 2 Harm."

    - name: "The Weeping Shepherd"
      if: {land: wild}
      place: Statue
      text: "A stone **shepherd** is weeping[[, as he does for travelers with a fight ahead]]. Whoever dries his face takes 1 Fear Token, but their handkerchief turns wet just before the next ambush."

    - name: "The Carried Stones"
      if: {land: wild}
      place: Cairn
      text: "Travelers each carry a stone up to this **cairn**[[, and it weighs as much as their worst deed]]. Whoever carries theirs takes 1 Harm, but loses a Fear Token."

    - name: "The Travelers' Box"
      if: {land: wild}
      place: Cairn
      text: "A **box** in the cairn holds rope, biscuit and flints[[, for travelers in need]]. Anyone may take something and leave its worth. Whoever takes without giving Suffers Fate."

    - name: "The Two Heaps"
      if: {land: wild}
      place: Cairn
      text: "Two **cairns** mark two paths, and robbers built one of them.[[ A goatherd will say which for 2 coins.]] Test Survival to choose. On a Miss, the robbers take someone's pack."

    - name: "The Coffin Rest"
      if: {land: wild}
      place: Cairn
      text: "Four tired **bearers** have set down a coffin[[, a mile from the churchyard]]. Help them for an hour, and they will come once when called. Walk by, and take 1 Fear Token."

    - name: "The Unrelieved Sentry"
      if: {land: wild}
      unless: {tone: grim}
      place: Outpost
      text: "A gray **sentry** is waiting for a relief that is nineteen years late. Test Diplomacy to order him home, and he gives you his musket. On a Miss he fires it, for 2 Harm."

    - name: "The Customs Scale"
      if: {land: wild}
      place: Outpost
      text: "An **exciseman** bars the road.[[ He never thinks to look in a boot.]] Pay 1 coin for each weapon, or he wires it into its sheath, so that it takes a round to draw."

    - name: "The Empty Blockhouse"
      if: {land: wild}
      place: Outpost
      text: "A deserted blockhouse still has one **signal rocket**, which you may take. Whenever it is fired, dragoons come within the hour and arrest everybody present."

    - name: "The Short Rope"
      if: {land: wild}
      place: Well
      text: "{2d6} coins glint at the bottom of a **well**[[, and its rope is a yard too short]]. Test Strength to dangle a friend down to them. On a Miss, the friend falls for 2 Harm."

    - name: "The Iron Water"
      if: {land: wild}
      unless: {tone: grim}
      place: Well
      text: "A **spring** runs red with iron[[, and its attendant sells it as a cure]]. Whoever drinks heals 2, but their stomach growls, giving disadvantage on their next Stealth."

    - name: "The Donkey's Holiday"
      if: {land: wild}
      unless: {tone: grim}
      place: Well
      text: "The **donkey** that turns the well's wheel refuses to work. Tread the wheel yourselves and lose an hour, or go on thirsty and roll Ud."

    - name: "The Early Echo"
      if: {land: wild}
      place: Well
      text: "This **well** echoes the next thing that you will scream.[[ Local people draw water with their ears stopped.]] Whoever listens takes 1 Fear Token, and may later reroll one test by screaming those words."

    - name: "The Leech Wife"
      if: {land: wild}
      place: Pond
      topics: [blood]
      text: "A **leech gatherer** needs fresh legs to stand in her pond. Whoever wades in takes 1 Harm and earns 3 coins.[[ If they do not cry out, she adds a jar of leeches that will cure one venom.]]"

    - name: "The Drained Stew"
      if: {land: wild}
      place: Pond
      text: "Carp are flapping in a drained **pond**, and the bailiff is dozing beside it. Test Stealth to take rations (Ud). On a Miss he wakes, and fines you 5 coins."

    - name: "The Moon Rakers"
      if: {land: wild}
      unless: {tone: grim}
      place: Pond
      text: "Villagers are raking a **pond** for smuggled brandy[[, and an exciseman is riding up behind you]]. Warn them and they give you a keg, or inform on them for 6 coins[[ and the ill will of all their cousins]]."

    - name: "The Decoy Man"
      if: {land: wild}
      place: Pond
      text: "A **fowler** begs you not to startle the four hundred ducks on his pond. Crawl past and lose an hour, or walk on, and the ducks tell everyone for miles that you are coming."

    - name: "The Land Light"
      if: {land: wild}
      place: Lighthouse
      text: "The lame keeper of a **beacon** needs his oil hauled up the stairs. Whoever does it takes 1 Harm. He then points out the safe way, for advantage on the next Venture."

    - name: "The Bird Harvest"
      topics: [harm to animals]
      if: {land: wild}
      unless: {tone: grim}
      place: Lighthouse
      text: "Stunned **geese** lie around a beacon[[, having flown at the lamp]]. Take them as rations (Ud), or revive one as a sentry. It screams at every stranger, even when you are hiding."

    - name: "The Failing Beacon"
      if: {land: wild}
      place: Lighthouse
      text: "A **beacon** is about to go out[[, because its oil is three weeks late]]. Give the keeper your candles, and his blessing earns one reroll. Otherwise it goes dark behind you, and you take 1 Fear Token."

    - name: "The Lending Saint"
      if: {land: wild}
      place: Chapel
      text: "A wooden **saint** holds a real sword, which travelers may borrow. It ignores Armor once. A notice warns that whoever keeps it for more than a week loses a finger."

    - name: "The Anchoress's Slot"
      if: {land: wild}
      place: Chapel
      text: "A holy **woman** lives walled up in the chapel, and listens at a slot. Tell her a true secret of your own, and gain a reroll. She repeats it to her next caller."

    - name: "The Backward Pilgrims"
      if: {land: wild}
      unless: {tone: grim}
      place: Chapel
      text: "**Pilgrims** fill the road[[, walking backward to keep an eye on their sins]]. Walk with them for an hour and lose a Fear Token, or shove through and take 1 Harm from their staves."

    - name: "The Bell on Trust"
      if: {land: wild}
      unless: {tone: grim}
      place: Chapel
      text: "A lonely **curate** begs you to come in and be his congregation.[[ Nobody has come since the road moved.]] His sermon takes two hours, and his blessing gives each Rogue a reroll."

    - name: "The Keeper's Count"
      if: {land: wild}
      place: Lodge
      text: "A **gamekeeper** must arrest a poacher by quarter day, and has picked an innocent family. Swear falsely against them, and he lends you a hound that can track anything.[[ Warn them instead, and they will hide you whenever you ask.]]"

    - name: "The Laid Table"
      if: {land: wild}
      unless: {tone: grim}
      place: Lodge
      text: "**Dinner** is laid for an absent lord, whose steward is nearly blind. Test Diplomacy to pass as the lord, and everyone eats and heals 2. On a Miss, you lose an hour hearing the accounts."

    - name: "The Beaters' Line"
      if: {land: wild}
      unless: {tone: grim}
      place: Lodge
      text: "A **shooting party** bars the way[[, and the gentlemen have been drinking]]. Wait for an hour, or cross as beaters for 3 coins each. Each beater rolls a d6, and on a 1 is shot for 2 Harm."

    - name: "The Trappers' Rule"
      if: {land: wild}
      place: Lodge
      text: "A trapper's **hut** stands open, and a rest by its fire heals 1. Custom says to spend an hour cutting fresh wood. If you do not, he follows and steals your best possession."

    - name: "The Jammed Wheel"
      if: {land: wild}
      place: Mill
      text: "A log has jammed the **mill wheel**, and the miller offers rations (Ud) for clearing it. Test Agility. On a Miss the wheel starts, for 2 Harm."

    - name: "The Powder Mill"
      if: {land: wild}
      place: Mill
      text: "A **powder mill** sells kegs for 3 coins each.[[ The foreman bargains from behind an earth bank.]] A keg deals 3 Harm to everyone near if it is lit, or if its carrier falls."

    - name: "The Paper Cart"
      if: {land: wild}
      unless: {tone: grim}
      place: Mill
      text: "A **paper mill** is desperate for rags. For the shirt off your back, the owner gives a blank deed with an old official stamp[[, which would fool anyone but a lawyer]]."

    - name: "The Miller's Thumb"
      if: {land: wild}
      place: Mill
      text: "A **miller** is cheating a widow at the scales, and sees you notice. He offers 3 coins for your silence. If you speak up instead, she gives you rations (Ud)."

    - name: "The Bear's Lodging"
      topics: [harm to animals]
      if: {land: wild}
      unless: {tone: grim}
      place: Lair
      text: "An escaped **dancing bear** sits hungrily in the path. Any tune makes it stand and dance, so that you can slip by. Otherwise it takes your rations."

    - name: "The Vixen's Larder"
      if: {land: wild}
      place: Lair
      text: "A watch worth 6 coins glints in a **fox's den**[[, and something is breathing behind it]]. Reach in and be bitten for 1 Harm, or spend an hour digging it out."

    - name: "The Sow's Right"
      if: {land: wild}
      place: Lair
      text: "A wild **sow** (Rank {minion-rank}) holds the path, with her litter behind her. Throw her food and roll Ud, or run past, and she deals 2 Harm to whoever is last."

    - name: "The Retired Highwayman"
      if: {land: wild}
      unless: {tone: grim}
      place: Lair
      text: "A very old **highwayman** totters out of his cave with a pistol. Pay him 2 coins and act terrified, and he teaches you a trick that gives advantage on one ambush.[[ Laugh, and he fires for 2 Harm.]]"

    - name: "The Wet Ledge"
      if: {land: wild}
      place: Waterfall
      text: "A **ledge** runs behind the waterfall[[, and the dry way climbs two hundred steps]]. Taking the ledge saves an hour, but soaks all your powder."

    - name: "The Hide Oracle"
      if: {land: wild}
      place: Waterfall
      text: "Drovers sleep in an **oxhide** behind the fall, to dream the answers to questions. Whoever lies in it gets one true answer of a single word, and takes 1 Fear Token."

    - name: "The Salmon Basket"
      if: {land: wild}
      place: Waterfall
      text: "A **basket** hangs in the waterfall, full of salmon[[, and its owner will share them with whoever fetches it]]. Test Agility to gain rations (Ud). On a Miss, you fall for 2 Harm."

    - name: "The Fiddler's Lesson"
      if: {land: wild}
      unless: {tone: grim}
      place: Waterfall
      text: "Something under the **waterfall** is playing a fiddle. Throw it meat (roll Ud), and it teaches you a tune. Played once, the tune makes everyone dance for a round, friends included."

    - name: "The Beaten Bounds"
      if: {land: wild}
      unless: {tone: grim}
      place: Fields
      text: "Villagers offer 4 coins to bump a stranger on their **boundary stone**[[, so that the spot will be remembered]]. It deals 1 Harm.[[ The next parish offers 6 coins to do it at a different spot, and a fight will follow.]]"

    - name: "The Scarecrow's Coat"
      if: {land: wild}
      place: Fields
      text: "A **scarecrow** is wearing a good buff coat (Armor 1). If you take it, the crows follow you in a cloud that is seen a mile off[[, unless you leave a coat of your own]]."

    - name: "The Plowman's Crop"
      if: {land: wild}
      place: Fields
      text: "A **farmer** has plowed up some old grenades[[, and is knocking the mud off them against a wheel]]. He sells them for 2 coins each. One in two still works, for 3 Harm."

    - name: "The Bull's Acre"
      if: {land: wild}
      place: Fields
      text: "A **bull** stands in the field that is your shortcut. Test Creature Mind to cross and save an hour. On a Miss, it tosses you for 2 Harm."

    - name: "The Surveyor's Chain"
      if: {land: wild}
      place: Trail
      text: "A **surveyor** needs someone to hold his chain for an hour. He pays with a sketch that gives advantage on one Exploration.[[ The cottagers whose common he is fencing will remember your faces.]]"

    - name: "The Cobbler's Mile"
      if: {land: wild}
      unless: {tone: grim}
      place: Trail
      text: "[[After a mile of suspiciously fresh flints, you meet a cobbler. ]]The **cobbler** sells felt soles for 2 coins. They give advantage on Stealth until they get wet."

    - name: "The Beggars' Chalk"
      if: {land: wild}
      place: Trail
      text: "Beggars have left **chalk marks** on the gates of two farms. Test Lore to read which one feeds strangers, and gain rations (Ud). On a Miss, you meet the other's mastiff, for 1 Harm."

    - name: "The Tarred Geese"
      if: {land: wild}
      unless: {tone: grim}
      place: Trail
      text: "A thousand **geese** fill the lane[[, walking to market in little boots of tar]]. Shuffle behind them and lose an hour, or push through and be pecked for 1 Harm."

    - name: "The Stilt Hire"
      if: {land: wild}
      place: Swamp
      text: "The road is flooded, and a reed cutter hires out **stilts** for 1 coin. Anyone who wades instead gets their rations wet, and rolls Ud."

    - name: "The Bottled Light"
      if: {land: wild}
      place: Swamp
      text: "A **turf cutter** sells a bottle of marsh light for 3 coins. It burns forever, but its bearer must test Will to pass any deep water without walking in."

    - name: "The Sunken Causeway"
      if: {land: wild}
      place: Swamp
      text: "A **plank road** lies just under the water[[, and its markers have been stolen]]. Test Exploration to follow it and save an hour. On a Miss, you fall in and lose something heavy."

    - name: "The Sinking Coach"
      if: {land: wild}
      place: Swamp
      topics: [harm to animals, drowning]
      text: "A **coach** is sinking in the bog, and there is time for only one rescue. The lady offers 8 coins for her trunk. The coachman begs for his horses, and can offer only a ride."

    - name: "The Charcoal Watch"
      if: {land: wild}
      place: Camp
      text: "A **charcoal burner** has not slept for three nights. Watch his fire for an hour, and he gives you a smoke pot that will fill one room."

    - name: "The Warm Ashes"
      if: {land: wild}
      place: Camp
      text: "A **stew** is simmering in an empty camp[[, while its owners watch from the bracken]]. Whoever eats it heals 1. If you only stir it, grateful tinkers come out and mend one thing."

    - name: "The Last Chimney"
      if: {land: wild}
      place: Ruin
      text: "A **kettle** holding {2d6} coins sits high in a ruin[[, on a hearth whose floor has fallen away]]. Test Agility to climb up to it. On a Miss, you fall for 2 Harm."

    - name: "The Standing Door"
      if: {land: wild}
      place: Ruin
      text: "Only one **door** of a house is standing, yet firelight and a smell of baking come through it. Whoever steps in loses a Fear Token, but must test Will or stay for an hour."

    - name: "The Lead Strippers"
      if: {land: wild}
      place: Ruin
      text: "**Thieves** are stripping the roof from a ruin where paupers live. They offer 4 coins if you keep watch for an hour. If you chase them off, the paupers can give you only eggs."

    - name: "The Relic Quarry"
      if: {land: wild}
      unless: {tone: grim}
      place: Ruin
      text: "A **relic merchant** is chipping “holy stones” off a pigsty, and pilgrims are coming with their savings. He offers 3 coins for your silence. Expose him, and the pilgrims share their dinner."

    - name: "The Timber Raft"
      topics: [drowning]
      if: {land: wild}
      place: Rapids
      text: "Some **raftsmen** are one hand short, and offer a ride through the rapids. Test Strength to steer and save an hour. On a Miss, something of yours goes overboard."

    - name: "The Rope Chair"
      if: {land: wild}
      unless: {tone: grim}
      place: Rapids
      text: "An old woman hauls travelers over the rapids in a **chair** on a rope, for 1 coin. Halfway across, she stops and asks for 2 more. Pay, or jump and take 2 Harm."

    - name: "The Key Log"
      if: {land: wild}
      place: Rapids
      text: "A **jam of logs** spans the river. Test Agility to cross it and save an hour; a Miss deals 2 Harm.[[ If you kick it loose behind you, nobody can follow.]]"

    - name: "The Fleece Weir"
      if: {land: wild}
      place: Rapids
      text: "**Fleeces** have been pegged in the stream to catch gold dust. Wade in, soaking your powder, and you can steal {2d6} coins' worth.[[ Peg back the loose one instead, and their owner gives you dinner.]]"

    - name: "The Thirteenth Guest"
      if: {land: wild}
      unless: {tone: grim}
      place: Village
      text: "A **wedding** has thirteen at the table, and the bride begs you to join them for luck. Whoever stays heals 2, but leaves drunk, with disadvantage on their next test."

    - name: "The Sin Eater's Day"
      if: {land: wild}
      place: Village
      text: "A funeral needs a **sin eater**, to take on the dead man's sins by eating a loaf off his chest.[[ The family are vague about his life.]] Whoever eats earns 6 coins, and takes 1 Fear Token."

    - name: "The Ball Game"
      if: {land: wild}
      unless: {tone: grim}
      place: Village
      text: "A **ball** lands at your feet, with two hundred villagers running after it. Test Strength to carry it to the goal, and the winners lend you horses. On a Miss, you are trampled for 1 Harm."

    - name: "The Cold Hearths"
      if: {land: wild}
      place: Village
      text: "By a yearly custom, every **hearth** in the village stays cold until a stranger brings fire. Give them your tinderbox to keep, and everyone heals 2 at the feast that follows."

    - name: "The Mantrap Notice"
      if: {land: wild}
      unless: {tone: grim}
      place: Woods
      text: "A **notice** warns that the wood is full of mantraps. Go around and lose an hour, or test Exploration to go through. On a Miss, a trap deals 2 Harm."

    - name: "The Bee Line"
      if: {land: wild}
      unless: {tone: grim}
      place: Woods
      topics: [insects]
      text: "A **honey hunter** needs someone to climb to a wild hive. The climber takes 1 Harm from stings, and is paid with a pot of angry bees[[, which will scatter any crowd for a round]]."

    - name: "The King's Arrow"
      if: {land: wild}
      place: Woods
      text: "A royal **forester** is marking the cottagers' oaks for felling. They offer 5 coins if you steal his marking hammer. Test Stealth. On a Miss, he hits you with it for 1 Harm."

    - name: "The Turned Coats"
      if: {land: wild}
      place: Woods
      text: "You pass the same **stump** three times, for the wood is bewitched. Wander for an hour, or break the spell by turning your coats inside out. They then give no Armor until you next go indoors."

    - name: "The Toll by Legs"
      if: {land: wild}
      unless: {tone: grim}
      place: Bridge
      text: "The **toll** is one coin for every leg that touches the bridge[[, so hopping is half price]]. The ford beside it is free, but soaks your powder."

    - name: "The First Across"
      if: {land: wild}
      place: Bridge
      text: "Nobody dares to cross the new **bridge**, because the mason promised the Devil the first soul over it. The village pays 8 coins to whoever goes first. That Rogue takes 1 Fear Token."

    - name: "The Fencing Master"
      if: {land: wild}
      unless: {tone: grim}
      place: Bridge
      text: "A **duelist** (Rank 6) challenges everyone who crosses the footbridge[[, to advertise her school]]. Beat her to first blood and win a rapier, or wade the river and roll Ud."
