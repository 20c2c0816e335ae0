# Waypoints in the wild: scenes on the way, each with a choice.

waypoint:
  kind: waypoint
  about: A scene on the way, with a choice or an omen
  rows:
    - name: "The Pointing General"
      if: {land: wild}
      unless: {tone: grim}
      place: Statue
      text: "A bronze **general** points across a bog.[[ Carters keep turning him to spite the tollkeeper.]] Obey, and lose a boot, or pay the turnpike[[ 1 coin each]]."

    - name: "The Nail Man"
      topics: [harm to children]
      if: {land: wild}
      place: Statue
      text: "An oak **giant** bristles with nails.[[ Behind you comes a girl carrying kindling.]] Add one: heal 2, and the next traveler aches[[ in your place]]."

    - name: "The Stranded Queen"
      if: {land: wild}
      unless: {tone: grim}
      place: Statue
      text: "A marble **queen** lies mired.[[ The carter has been delivering her so long that there is now a king.]] Heave, testing Strength: 6 coins, or 2 Harm[[ as she rolls]]."

    - name: "The Weeping Shepherd"
      if: {land: wild}
      place: Statue
      text: "A stone **shepherd** weeps[[, as he does for travelers with a fight ahead]]. Dry him: 1 Fear Token, but your kerchief foretells one ambush[[ by turning wet]]."

    - name: "The Carried Stones"
      if: {land: wild}
      place: Cairn
      text: "A **cairn** crowns the hill.[[ By custom, each stone weighs as much as its bearer's worst deed.]] Carry yours up: 1 Harm, but lose a Fear Token."

    - name: "The Travelers' Box"
      if: {land: wild}
      place: Cairn
      text: "A cairn's **box** holds rope, biscuit and flints[[, for travelers in need]]. Trade fairly with it, or Suffer Fate."

    - name: "The Two Heaps"
      if: {land: wild}
      place: Cairn
      text: "Two **cairns** mark two paths; robbers built one.[[ A goatherd in three people's clothes will say which for 2 coins.]] Test Survival to choose, or lose a pack."

    - name: "The Coffin Rest"
      if: {land: wild}
      place: Cairn
      text: "Tired **bearers** rest a coffin.[[ The churchyard is a mile off.]] Help an hour, gaining four friends[[ who will answer one call]], or take 1 Fear Token."

    - name: "The Unrelieved Sentry"
      if: {land: wild}
      unless: {tone: grim}
      place: Outpost
      text: "A gray **sentry** awaits relief[[, nineteen years overdue]]. Order him home, testing Diplomacy: gain his musket, or 2 Harm[[ from it]]."

    - name: "The Customs Scale"
      if: {land: wild}
      place: Outpost
      text: "An **exciseman** bars the road.[[ He has a poor eye for anything in a boot.]] Pay a coin per weapon, or have each wired shut[[ in its sheath, costing a round to draw]]."

    - name: "The Empty Blockhouse"
      if: {land: wild}
      place: Outpost
      text: "A deserted blockhouse keeps one **signal rocket**.[[ The standing orders are nailed up beside it.]] Fired, it brings dragoons[[ within the hour]], who arrest everybody present."

    - name: "The Short Rope"
      if: {land: wild}
      place: Well
      text: "Coins glint down a **well**.[[ Its rope is a yard short.]] Dangle someone, testing Strength: {2d6} coins, or 2 Harm."

    - name: "The Iron Water"
      if: {land: wild}
      unless: {tone: grim}
      place: Well
      text: "A **spa** runs red.[[ The attendant is a hundred, or else thirty.]] Drink: heal 2, but[[ your stomach growls, giving]] disadvantage on your next Stealth."

    - name: "The Donkey's Holiday"
      if: {land: wild}
      unless: {tone: grim}
      place: Well
      text: "The well's **donkey** refuses work.[[ He has heard every argument.]] Tread his wheel an hour, or go thirsty: roll Ud."

    - name: "The Early Echo"
      if: {land: wild}
      place: Well
      text: "This **well** echoes what you will next scream.[[ Local people draw water with their ears stopped.]] Listen: 1 Fear Token, one reroll[[, claimed by screaming those words]]."

    - name: "The Leech Wife"
      if: {land: wild}
      place: Pond
      topics: [blood]
      text: "A **leech gatherer** needs bare legs in her pond.[[ Her own are used up.]] Wade: 3 coins, and 1 Harm.[[ Whoever keeps silent also gets a jar, good against one venom.]]"

    - name: "The Drained Stew"
      if: {land: wild}
      place: Pond
      text: "Carp flap in a drained **pond**.[[ The bailiff dozes on the sluice.]] Poach, testing Stealth: rations (Ud), or a 5-coin fine."

    - name: "The Moon Rakers"
      if: {land: wild}
      unless: {tone: grim}
      place: Pond
      text: "Yokels rake a **pond** for smuggled brandy[[, playing simple]].[[ An exciseman rides just behind you.]] Take a keg, or 6 coins for informing[[, and the ill will of all their cousins]]."

    - name: "The Decoy Man"
      if: {land: wild}
      place: Pond
      text: "A **fowler** waves you down[[ beside his pond, where four hundred mallard are settling]]. Crawl past, losing an hour, or his ducks announce you[[ for miles]]."

    - name: "The Land Light"
      if: {land: wild}
      place: Lighthouse
      text: "A **beacon** guides travelers[[ over the waste, and its keeper is lame]]. Haul up its oil: 1 Harm, but advantage on Venture[[ once, for he points out every soft place]]."

    - name: "The Bird Harvest"
      topics: [harm to animals]
      if: {land: wild}
      unless: {tone: grim}
      place: Lighthouse
      text: "Stunned **geese** ring a road beacon[[, having flown at the lamp]]. Take rations (Ud), or revive one: a noisy sentry[[ that screams at every stranger, even those you are stalking]]."

    - name: "The Failing Beacon"
      if: {land: wild}
      place: Lighthouse
      text: "A road **beacon** is failing.[[ Its oil is three weeks late.]] Give your candles, earning a reroll, or[[ see it go dark behind you and]] take 1 Fear Token."

    - name: "The Lending Saint"
      if: {land: wild}
      place: Chapel
      text: "A wooden **saint** lends her sword[[, on terms painted above a row of gloves]]. It ignores Armor once. Return it[[ within the week]], or lose a finger."

    - name: "The Anchoress's Slot"
      if: {land: wild}
      place: Chapel
      text: "A walled-in **anchoress** listens at her slot. Trade a secret for a reroll[[; it must be true, and your own]]. She repeats it[[ to the next caller]]."

    - name: "The Backward Pilgrims"
      if: {land: wild}
      unless: {tone: grim}
      place: Chapel
      text: "**Pilgrims** fill the road[[, walking backward to keep an eye on their sins]]. Join an hour, losing a Fear Token, or shove: 1 Harm[[ from the stewards' staves]]."

    - name: "The Bell on Trust"
      if: {land: wild}
      unless: {tone: grim}
      place: Chapel
      text: "A **curate** begs a congregation.[[ Nobody has come since the road moved.]] Lose two hours to his sermon, and gain a reroll[[ each, with his blessing]]."

    - name: "The Keeper's Count"
      if: {land: wild}
      place: Lodge
      text: "A **gamekeeper** needs an arrest[[ by quarter day, and has a family in mind]]. Swear falsely against them, and borrow his hound[[, which tracks anything]]."

    - name: "The Laid Table"
      if: {land: wild}
      unless: {tone: grim}
      place: Lodge
      text: "**Dinner** awaits an absent lord.[[ His steward is nearly blind.]] Impersonate him, testing Diplomacy: heal 2, or lose an hour[[ to eleven years' accounts]]."

    - name: "The Beaters' Line"
      if: {land: wild}
      unless: {tone: grim}
      place: Lodge
      text: "A **hunt** bars the way.[[ The gentlemen have lunched well.]] Wait an hour, or beat for 3 coins, risking 2 Harm[[ on a d6 roll of 1]]."

    - name: "The Trappers' Rule"
      if: {land: wild}
      place: Lodge
      text: "An open **hut** offers a fire: heal 1. Spend an hour restocking, or be robbed[[ by the trapper, who takes one thing and chooses well]]."

    - name: "The Jammed Wheel"
      if: {land: wild}
      place: Mill
      text: "A **mill wheel** is jammed.[[ The miller swears that his sluice will hold this time.]] Clear it, testing Agility: rations (Ud), or 2 Harm."

    - name: "The Powder Mill"
      if: {land: wild}
      place: Mill
      text: "A **powder mill** sells kegs, 3 coins.[[ The foreman bargains from behind an earth bank.]] Lit or dropped, one deals 3 Harm[[ to all near]]."

    - name: "The Paper Cart"
      if: {land: wild}
      unless: {tone: grim}
      place: Mill
      text: "A **paper mill** needs rags. Give your shirt for a stamped deed, blank and expired[[, which fools anyone but a lawyer]]."

    - name: "The Miller's Thumb"
      if: {land: wild}
      place: Mill
      text: "A **miller** is shorting a widow[[ at the scale, and sees you notice]]. Take his 3 coins, or speak, for her loaf[[: rations (Ud)]]."

    - name: "The Bear's Lodging"
      topics: [harm to animals]
      if: {land: wild}
      unless: {tone: grim}
      place: Lair
      text: "An escaped **dancing bear** blocks the path.[[ It rises miserably at any music.]] Give it a tune, or your rations."

    - name: "The Vixen's Larder"
      if: {land: wild}
      place: Lair
      text: "A watch glints in a **fox earth**.[[ Something breathes behind it.]] Reach in (1 Harm), or dig an hour[[, for a prize worth 6 coins]]."

    - name: "The Sow's Right"
      if: {land: wild}
      place: Lair
      text: "A wild **sow** (Rank {minion-rank}) holds the path[[, her litter behind her]]. Feed her (roll Ud), or run: 2 Harm[[ to whoever is last]]."

    - name: "The Retired Highwayman"
      if: {land: wild}
      unless: {tone: grim}
      place: Lair
      text: "An aged **highwayman** totters out[[ of his cave, with a pistol that proves loaded]]. Pay 2 coins, acting terrified, for advantage on one ambush[[, as he shares a trick]]."

    - name: "The Wet Ledge"
      if: {land: wild}
      place: Waterfall
      text: "A **ledge** runs behind the fall.[[ The dry way climbs two hundred steps.]] Take it, saving an hour but soaking all powder."

    - name: "The Hide Oracle"
      if: {land: wild}
      place: Waterfall
      text: "An **oxhide** lies behind the fall[[, where drovers go to dream]]. Lie in it: one true answer[[ of a single word]], and 1 Fear Token."

    - name: "The Salmon Basket"
      if: {land: wild}
      place: Waterfall
      text: "A **basket** in the fall holds salmon[[ that missed the leap]].[[ Its owner will go halves.]] Fetch it, testing Agility: rations, or 2 Harm."

    - name: "The Fiddler's Lesson"
      if: {land: wild}
      unless: {tone: grim}
      place: Waterfall
      text: "The **fall** is fiddling. Throw it meat (roll Ud), and learn one irresistible tune.[[ Played once, it sets all hearers jigging for a round, friends included.]]"

    - name: "The Beaten Bounds"
      if: {land: wild}
      unless: {tone: grim}
      place: Fields
      text: "Parishioners surround a **boundary stone**.[[ Bumping a stranger on it fixes the spot in memory.]] Be bumped: 4 coins, and 1 Harm.[[ The next parish is waiting with 6, and a different spot.]]"

    - name: "The Scarecrow's Coat"
      if: {land: wild}
      place: Fields
      text: "A **scarecrow** wears a good buff coat (Armor 1). Take it, and the crows follow[[, visible a mile off]].[[ Leaving your own coat satisfies them.]]"

    - name: "The Plowman's Crop"
      if: {land: wild}
      place: Fields
      text: "A **farmer** sells plowed-up grenades[[ from his grandfather's day, knocking the mud off against a wheel]], 2 coins each. Half still work: 3 Harm."

    - name: "The Bull's Acre"
      if: {land: wild}
      place: Fields
      text: "A **bull** guards the shortcut.[[ Its gate has been mended many times.]] Cross, testing Creature Mind: save an hour, or take 2 Harm[[ on its horns]]."

    - name: "The Surveyor's Chain"
      if: {land: wild}
      place: Trail
      text: "A **surveyor** needs a chainman.[[ Cottagers watch from the hedge he means to abolish.]] Give an hour, for advantage on one Exploration[[ from his sketch of the ground ahead]]."

    - name: "The Cobbler's Mile"
      if: {land: wild}
      unless: {tone: grim}
      place: Trail
      text: "[[After a mile of freshly spread flints, ]]a **cobbler** sells felt soles, 2 coins: advantage on Stealth until wet."

    - name: "The Beggars' Chalk"
      if: {land: wild}
      place: Trail
      text: "Beggars' **chalk marks** rate two farms.[[ One feeds strangers, and one keeps a mastiff.]] Choose, testing Lore: rations (Ud), or 1 Harm."

    - name: "The Tarred Geese"
      if: {land: wild}
      unless: {tone: grim}
      place: Trail
      text: "A thousand **geese** fill the lane[[, walking to market in little tar boots]]. Shuffle along an hour, or push through: 1 Harm[[, and the drover's lasting ill will]]."

    - name: "The Stilt Hire"
      if: {land: wild}
      place: Swamp
      text: "The road is flooded.[[ A reed cutter waits beside it.]] Hire **stilts** for 1 coin, or wade, wetting rations: roll Ud."

    - name: "The Bottled Light"
      if: {land: wild}
      place: Swamp
      text: "A **turf cutter** sells bottled marsh light, 3 coins. It burns forever, but pulls toward water[[: its bearer must test Will to walk past any]]."

    - name: "The Sunken Causeway"
      if: {land: wild}
      place: Swamp
      text: "A **plank road** lies just underwater.[[ Its markers have been borrowed for eel traps.]] Follow, testing Exploration: save an hour, or lose something heavy."

    - name: "The Sinking Coach"
      if: {land: wild}
      place: Swamp
      topics: [harm to animals, drowning]
      text: "A **coach** is sinking.[[ There is time for one rescue.]] Save the lady's trunk for 8 coins, or the horses[[, for only the coachman's thanks and a ride]]."

    - name: "The Charcoal Watch"
      if: {land: wild}
      place: Camp
      text: "A **charcoal burner** needs sleep[[, after three nights at his mound]]. Watch for an hour, and earn a smoke pot[[ that will fill one room]]."

    - name: "The Warm Ashes"
      if: {land: wild}
      place: Camp
      text: "A **stew** simmers, unattended.[[ Tinkers watch from the bracken.]] Eat, healing 1, or stir it and have one thing mended[[ by its grateful owners]]."

    - name: "The Last Chimney"
      if: {land: wild}
      place: Ruin
      text: "A **kettle** sits high in a ruin[[, on a hearth whose floor has fallen away]]. Climb, testing Agility: {2d6} coins, or 2 Harm."

    - name: "The Standing Door"
      if: {land: wild}
      place: Ruin
      text: "Only a **door** stands.[[ Through it come firelight and a smell of baking.]] Enter, testing Will: lose a Fear Token, or an hour."

    - name: "The Lead Strippers"
      if: {land: wild}
      place: Ruin
      text: "**Thieves** are unroofing a ruin where paupers live. Keep lookout an hour for 4 coins[[, or stop them, for a few eggs]]."

    - name: "The Relic Quarry"
      if: {land: wild}
      unless: {tone: grim}
      place: Ruin
      text: "A **relic merchant** chips holy stones off a pigsty.[[ Pilgrims are coming with their savings.]] Take 3 coins, or expose him[[ and share their dinner]]."

    - name: "The Timber Raft"
      topics: [drowning]
      if: {land: wild}
      place: Rapids
      text: "**Raftsmen** are a hand short[[, and will not say since when]]. Ride, testing Strength: save an hour, or lose something overboard."

    - name: "The Rope Chair"
      if: {land: wild}
      unless: {tone: grim}
      place: Rapids
      text: "A **ferry chair** crosses the rapids.[[ Its owner has brought her knitting.]] Pay 1 coin, then 2 halfway, or jump: 2 Harm."

    - name: "The Key Log"
      if: {land: wild}
      place: Rapids
      text: "A **timber jam** spans the river[[, groaning]]. Cross, testing Agility: save an hour, or take 2 Harm.[[ Kicked loose behind you, it stops all pursuit.]]"

    - name: "The Fleece Weir"
      if: {land: wild}
      place: Rapids
      text: "Pegged **fleeces** glitter in the race[[, set to catch gold dust]]. Steal {2d6} coins' worth, and soak your powder.[[ Or reset the loose one, and their owner gives you dinner.]]"

    - name: "The Thirteenth Guest"
      if: {land: wild}
      unless: {tone: grim}
      place: Village
      text: "A **wedding** of thirteen begs another guest.[[ The bride's mother has her curse ready.]] Stay: heal 2, but[[ leave drunk, with]] disadvantage on your next test."

    - name: "The Sin Eater's Day"
      if: {land: wild}
      place: Village
      text: "A funeral lacks its **sin eater**.[[ The family is vague about the old man's life.]] Eat the loaf: 6 coins, and 1 Fear Token."

    - name: "The Ball Game"
      if: {land: wild}
      unless: {tone: grim}
      place: Village
      text: "A **ball** lands at your feet[[, with two hundred villagers behind it]]. Run with it, testing Strength: borrowed horses, or 1 Harm."

    - name: "The Cold Hearths"
      if: {land: wild}
      place: Village
      text: "Every **hearth** is cold[[, by a yearly custom]], until a stranger brings fire. Give up your tinderbox, and heal 2[[ at the first hot meal in nine days]]."

    - name: "The Mantrap Notice"
      if: {land: wild}
      unless: {tone: grim}
      place: Woods
      text: "A **notice** warns of mantraps.[[ The squire has his keeper move them on Sundays.]] Detour an hour, or test Exploration against 2 Harm."

    - name: "The Bee Line"
      if: {land: wild}
      unless: {tone: grim}
      place: Woods
      topics: [insects]
      text: "A **honey hunter** needs a climber.[[ He would go himself, but they know him.]] Take 1 Harm; keep a pot of angry bees[[, which scatters any crowd for a round]]."

    - name: "The King's Arrow"
      if: {land: wild}
      place: Woods
      text: "A **woodward** marks the cottagers' oaks[[ for felling]]. Steal his hammer, testing Stealth: 5 coins[[ from them]], or 1 Harm."

    - name: "The Turned Coats"
      if: {land: wild}
      place: Woods
      text: "The same **stump** passes three times. Turn your coats, losing Armor[[ until you next cross a threshold]], or wander an hour."

    - name: "The Toll by Legs"
      if: {land: wild}
      unless: {tone: grim}
      place: Bridge
      text: "The **toll** is a coin for every leg touching the bridge.[[ The keeper has let acrobats over for nothing.]] The ford soaks powder."

    - name: "The First Across"
      if: {land: wild}
      place: Bridge
      text: "Nobody dares cross the new **bridge**.[[ The mason promised the first soul over to a certain party.]] Go first: 8 coins, and 1 Fear Token."

    - name: "The Fencing Master"
      if: {land: wild}
      unless: {tone: grim}
      place: Bridge
      text: "A **duelist** (Rank 6) holds the footbridge[[, to advertise her school]]. Fight to first blood[[ for her second-best rapier]], or wade: roll Ud."
