# Waypoints in the wild: scenes on the way, each with a choice.

waypoint:
  kind: waypoint
  about: A scene on the way, with a choice or an omen
  rows:
    - name: "The Pointing General"
      if: {land: wild}
      place: Statue
      text: "A bronze **general** points across a bog. Obey, and lose a boot, or pay the turnpike.[[ Carters keep turning him to spite the tollkeeper, whose dry road costs 1 coin each.]]"

    - name: "The Nail Man"
      if: {land: wild}
      place: Statue
      text: "Drive a nail into the oak **giant**: heal 2, and the next traveler aches.[[ He is furred with iron from head to foot. A girl with a load of kindling is coming up behind you.]]"

    - name: "The Stranded Queen"
      if: {land: wild}
      place: Statue
      text: "A marble **queen** lies mired on her wagon. Heave (test Strength) for 6 coins.[[ On a Miss she rolls, for 2 Harm. The carter has been delivering her so long that there is now a king.]]"

    - name: "The Weeping Shepherd"
      if: {land: wild}
      place: Statue
      text: "Dry the stone **shepherd's** tears: 1 Fear Token, but your kerchief foretells one ambush.[[ He weeps only for travelers with a fight ahead of them. The cloth turns wet a minute beforehand.]]"

    - name: "The Carried Stones"
      if: {land: wild}
      place: Cairn
      text: "Carry a **stone** up to the cairn: 1 Harm, but lose a Fear Token.[[ Custom says it must weigh as much as the worst thing you have done.]]"

    - name: "The Travelers' Box"
      if: {land: wild}
      place: Cairn
      text: "The cairn's **box** holds rope, biscuit and flints. Trade fairly with it, or Suffer Fate.[[ The last traveler took a blanket and left a poem. His hat is a little farther on.]]"

    - name: "The Two Heaps"
      if: {land: wild}
      place: Cairn
      text: "Two **cairns** mark two paths; wreckers built one. Test Survival, or lose a pack.[[ A goatherd will say which for 2 coins. He is wearing three different people's clothes.]]"

    - name: "The Coffin Rest"
      if: {land: wild}
      place: Cairn
      text: "Tired **bearers** rest a coffin here. Shoulder it a mile, and gain four friends.[[ It costs an hour, and they will answer one call for help. To pass without offering is 1 Fear Token.]]"

    - name: "The Unrelieved Sentry"
      if: {land: wild}
      place: Outpost
      text: "A gray **sentry** gives his musket to anyone who convincingly orders him home.[[ His war ended nineteen years ago. Test Diplomacy; on a Miss he takes you for the enemy.]]"

    - name: "The Smoked Post"
      if: {land: wild}
      place: Outpost
      text: "**Soldiers** smoke all travelers against fever, ruining rations. A clean bill costs 3 coins.[[ The corporal writes them out beforehand. Those who choose the shed roll Ud, and smell of brimstone for a day.]]"

    - name: "The Customs Scale"
      if: {land: wild}
      place: Outpost
      text: "An **exciseman** taxes every weapon a coin, or seals it in its sheath.[[ Breaking the wire takes a round, whenever the need arises. He has a poor eye for anything in a boot.]]"

    - name: "The Empty Blockhouse"
      if: {land: wild}
      place: Outpost
      text: "A deserted blockhouse keeps one **signal rocket**. Fire it, and dragoons come within the hour.[[ The standing orders are nailed up beside it. They will arrest everybody present and sort it out afterward.]]"

    - name: "The Short Rope"
      if: {land: wild}
      place: Well
      text: "The well **rope** is short. Give up yours, or dangle someone: test Strength, or 2 Harm.[[ Whoever goes down headfirst finds that the bottom is paved with other people's pocket change: {2d6} coins.]]"

    - name: "The Iron Water"
      if: {land: wild}
      place: Well
      text: "The red **spa water** heals 2, but your stomach growls: disadvantage on your next Stealth.[[ The attendant, who is a hundred or else thirty, sells it corked for 2 coins.]]"

    - name: "The Donkey's Holiday"
      if: {land: wild}
      place: Well
      text: "The well's **donkey** refuses work. Tread his wheel an hour, or go thirsty: roll Ud.[[ Test Creature Mind to talk him around; on a Success he follows you instead, and his owner wants 4 coins.]]"

    - name: "The Early Echo"
      if: {land: wild}
      place: Well
      text: "This **well** echoes what you will next scream. Listen: 1 Fear Token, one reroll.[[ The player chooses the words now, and must use them to claim it. Local people draw water with their ears stopped.]]"

    - name: "The Leech Wife"
      if: {land: wild}
      place: Pond
      topics: [blood]
      text: "A **leech gatherer** pays 3 coins for bare legs in her pond: 1 Harm.[[ Her own are used up. Anyone who does not scream also gets a jar, good against one venom.]]"

    - name: "The Drained Stew"
      if: {land: wild}
      place: Pond
      text: "Carp flap in a drained **pond**. Wade for rations (Ud), but test Stealth.[[ They are the abbot's, and each has a name. His bailiff, asleep on the sluice, fines thieves 5 coins.]]"

    - name: "The Moon Rakers"
      if: {land: wild}
      place: Pond
      text: "Yokels rake a **pond**, playing simple. Keep quiet for a keg, or inform for 6 coins.[[ The brandy is sunk under the weed. A riding officer is just behind you, and they have cousins everywhere.]]"

    - name: "The Decoy Man"
      if: {land: wild}
      place: Pond
      text: "A **fowler** begs you to crawl past his pond. Crawl, and earn a duck call.[[ It takes an hour, and makes a signal nobody suspects. Walk upright, and four hundred mallard announce you for miles.]]"

    - name: "The Land Light"
      if: {land: wild}
      place: Lighthouse
      text: "Haul oil up the **beacon** (1 Harm) for advantage on your next Venture.[[ It was built to guide travelers over the waste, and its lame keeper can point out every soft place.]]"

    - name: "The Stranded Tower"
      if: {land: wild}
      place: Lighthouse
      text: "The water left this **lighthouse** long ago. Its keeper trades his spyglass for any ship news.[[ He still lights the lamp over the turnips. Tell him the truth instead, and he comes along, carrying things.]]"

    - name: "The Bird Harvest"
      if: {land: wild}
      place: Lighthouse
      text: "Stunned **geese** ring the lighthouse. Take rations (Ud), or revive one as a sentry.[[ They fly at the lamp. A revived goose screams at every stranger, including those you are creeping up on.]]"

    - name: "The Cracked Reflector"
      if: {land: wild}
      place: Lighthouse
      text: "A **lightkeeper** swaps his spare reflector for all your candles. It throws a blinding beam.[[ His oil is three weeks late. Refuse, and you will see the tower dark behind you: 1 Fear Token.]]"

    - name: "The Lending Saint"
      if: {land: wild}
      place: Chapel
      text: "A wooden **saint** lends her sword, which wounds ghosts. Return it within a week, or bleed.[[ The terms are painted on the chapel wall, above a row of gloves, each short a finger.]]"

    - name: "The Anchoress's Slot"
      if: {land: wild}
      place: Chapel
      text: "A walled-in **anchoress** trades a blessing for a true secret. She tells the next caller.[[ The blessing is advantage on one test. As a sample, she tells you something shocking about a cheesemonger.]]"

    - name: "The Backward Pilgrims"
      if: {land: wild}
      place: Chapel
      text: "A **procession** fills the road, walking backward. Join for an hour; lose a Fear Token.[[ They are keeping an eye on their sins. Shoving past to the chapel costs 1 Harm from the stewards' staves.]]"

    - name: "The Bell on Trust"
      if: {land: wild}
      place: Chapel
      text: "A **curate** lends his handbell, which halts the dead a round, if you hear his sermon.[[ Nobody has come since the road moved. It lasts two hours; test Focus, for he asks questions.]]"

    - name: "The Keeper's Count"
      if: {land: wild}
      place: Lodge
      text: "A **gamekeeper** offers a hound's loan if you will swear to seeing poachers.[[ He needs an arrest by quarter day, and has a family in mind. The hound tracks anything but them.]]"

    - name: "The Laid Table"
      if: {land: wild}
      place: Lodge
      text: "**Dinner** is laid daily for a lord who never comes. Impersonate him, and heal 2.[[ Test Diplomacy. The old steward is nearly blind, but on a Miss he presents eleven years' accounts.]]"

    - name: "The Beaters' Line"
      if: {land: wild}
      place: Lodge
      text: "A **hunt** bars the way. Wait an hour, or beat for it at 3 coins.[[ The gentlemen have lunched at the lodge. Each beater rolls d6, and on a 1 is shot for 2 Harm.]]"

    - name: "The Trappers' Rule"
      if: {land: wild}
      place: Lodge
      text: "An open **hut** offers bed and firewood: heal 1. Restock it, or be followed.[[ Splitting logs takes an hour. The trapper who follows defaulters takes only one thing, but chooses well.]]"

    - name: "The Jammed Wheel"
      if: {land: wild}
      place: Mill
      text: "Clear the **mill wheel** for rations (Ud). Test Agility, or take 2 Harm.[[ A hurdle is wedged under the paddles, and the miller swears that his sluice gate will hold this time.]]"

    - name: "The Powder Mill"
      if: {land: wild}
      place: Mill
      text: "A **powder mill** sells cheap: a keg for 3 coins. It dislikes being dropped.[[ It deals 3 Harm to all near. The foreman conducts the sale by shouting, from behind an earth bank.]]"

    - name: "The Paper Cart"
      if: {land: wild}
      place: Mill
      text: "An **ale and paper cart** trades a blank deed, stamped, for the shirt you wear.[[ The mill behind it is starved of rags. The stamp is last reign's, and fools anyone but a lawyer.]]"

    - name: "The Miller's Thumb"
      if: {land: wild}
      place: Mill
      text: "A **widow** asks you to watch her corn weighed. Test Investigation to catch the cheat.[[ She can pay with a loaf and a bed. The miller, smiling, has already slid 3 coins under your hand.]]"

    - name: "The Bear's Lodging"
      if: {land: wild}
      place: Lair
      text: "An escaped **dancing bear** blocks the path. Give it a tune, or your rations.[[ It dens under the bank, and rises miserably at any music. Unbuckle its collar, and keep 5 coins' worth of bells.]]"

    - name: "The Vixen's Larder"
      if: {land: wild}
      place: Lair
      text: "A **fox earth** glitters with a stolen watch. Reach in: 6 coins, 1 Harm.[[ Digging is safe, takes an hour, and brings the owner up the road in time to thank you for it.]]"

    - name: "The Sow's Right"
      if: {land: wild}
      place: Lair
      text: "A wild **sow** (Rank {minion-rank}) has farrowed on the path. Feed her (roll Ud), or run.[[ She charges whoever is last, for 2 Harm. Fed, she stays put for anyone following you.]]"

    - name: "The Retired Highwayman"
      if: {land: wild}
      place: Lair
      text: "An aged **highway rogue** demands your money from his cave. Humor him; learn a trick.[[ It costs 2 coins and a show of terror, and gives advantage on one ambush. Laugh, and the pistol proves loaded.]]"

    - name: "The Wet Ledge"
      if: {land: wild}
      place: Waterfall
      text: "A **ledge** behind the fall saves an hour, but soaks all powder.[[ The dry way climbs two hundred steps, past a woman who sells oilskin by the yard, at 2 coins.]]"

    - name: "The Hide Oracle"
      if: {land: wild}
      place: Waterfall
      text: "Lie behind the fall in an **oxhide**: one true answer, and 1 Fear Token.[[ Drovers do it to learn the price of beef. The answer is a single word, and the hide is not fresh.]]"

    - name: "The Salmon Basket"
      if: {land: wild}
      place: Waterfall
      text: "A **basket** hangs in the fall, full of salmon. Test Agility: rations, or 2 Harm.[[ Fish that miss the leap drop into it. Its owner, too stout now for the rope, will go halves.]]"

    - name: "The Fiddler's Lesson"
      if: {land: wild}
      place: Waterfall
      text: "Throw meat into the **fall**, and its fiddling teaches you one irresistible dance tune.[[ Roll Ud. Played once, the tune sets all hearers jigging for a round, friends included; the lesson splits your fingers for 1 Harm.]]"

    - name: "The Beaten Bounds"
      if: {land: wild}
      place: Fields
      text: "Parishioners offer 4 coins to bump a stranger on their **boundary stone**: 1 Harm.[[ It fixes the spot in the memory. The next parish is waiting with 6, and a different spot.]]"

    - name: "The Scarecrow's Coat"
      if: {land: wild}
      place: Fields
      text: "A **scarecrow** wears a good buff coat (Armor 1). Take it, and the crows follow.[[ They circle above the wearer whenever there is sky, and can be seen a mile off. Leaving your own coat satisfies them.]]"

    - name: "The Plowman's Crop"
      if: {land: wild}
      place: Fields
      text: "A **farmer's cart** sells plowed-up grenades, 2 coins each. Half still work: 3 Harm.[[ There was a battle here in his father's day. He knocks the mud off one against the wheel.]]"

    - name: "The Bull's Acre"
      if: {land: wild}
      place: Fields
      text: "Cross the **bull's** pasture and save an hour. Test Creature Mind, or take 2 Harm.[[ A boy on the gate rents out a cow, for 1 coin, to be led along as a distraction.]]"

    - name: "The Surveyor's Chain"
      if: {land: wild}
      place: Trail
      text: "Drag a **surveyor's** chain an hour, and he sketches the ground ahead.[[ That is advantage on one Exploration. Cottagers watch from the hedge he means to abolish, and they remember faces.]]"

    - name: "The Cobbler's Mile"
      if: {land: wild}
      place: Trail
      text: "A **chandler and cobbler** offer felt soles, 2 coins: advantage on Stealth until wet.[[ Their cart waits at the end of a mile of sharp flints, which the chandler is just returning from spreading.]]"

    - name: "The Beggars' Chalk"
      if: {land: wild}
      place: Trail
      text: "Beggars' **chalk marks** cover a gatepost. Test Lore to read which farm feeds strangers.[[ One gives rations (Ud); the other keeps a mastiff, for 1 Harm. Somebody has been at the marks with a wet thumb.]]"

    - name: "The Tarred Geese"
      if: {land: wild}
      place: Trail
      text: "A thousand **geese** fill the lane. Shuffle among them an hour, and leave no tracks.[[ They are walking to market in little tar boots. Pushing through costs 1 Harm and the drover's lasting ill will.]]"

    - name: "The Stilt Hire"
      if: {land: wild}
      place: Swamp
      text: "A reed cutter hires out **stilts**, 1 coin. Waders spoil their rations: roll Ud.[[ Anyone in Armor must test Agility aloft. Her brother, farther out, charges 3 for pulling people upright.]]"

    - name: "The Bottled Light"
      if: {land: wild}
      place: Swamp
      text: "A **turf cutter** sells a bottled marsh light, 3 coins. It never goes out.[[ It leans toward deep water, and whoever carries it must test Will to walk past any.]]"

    - name: "The Sunken Causeway"
      if: {land: wild}
      place: Swamp
      text: "A **plank road** lies just underwater. Test Exploration: save hours, or lose something heavy.[[ The withies that marked it have been borrowed for eel traps. The bank is safe and long; roll Ud.]]"

    - name: "The Sinking Coach"
      if: {land: wild}
      place: Swamp
      topics: [harm to animals]
      text: "A **coach** is sinking. Save the lady's trunk for 8 coins, or her coachman's horses.[[ There is time for one. The coachman can offer only a ride, and his oath that he owes you a life.]]"

    - name: "The Charcoal Watch"
      if: {land: wild}
      place: Camp
      text: "Watch a **charcoal burner's** mound while he naps, and earn a smoke pot.[[ It fills a room. He lends his one-legged stool; test Focus, or nod off and owe him 5 coins.]]"

    - name: "The Missing Murderer"
      if: {land: wild}
      place: Camp
      text: "**Players** need a villain for one rehearsal. Die well (test Diplomacy); keep the trick dagger.[[ Its blade slides into the hilt. On a Miss, you are handed the other one: 1 Harm.]]"

    - name: "The Rebels' Kettle"
      if: {land: wild}
      place: Camp
      text: "**Rebels** trade a pistol for news of soldiers. The soldiers, a mile on, pay 5 coins.[[ Both parties are lost, footsore and privately anxious to be told which way to avoid going.]]"

    - name: "The Warm Ashes"
      if: {land: wild}
      place: Camp
      text: "A **stew** simmers in an empty camp. Eat and heal 1, or wait and be trusted.[[ The tinkers are watching from the bracken. They mend one thing free for anyone who stirs it and takes none.]]"

    - name: "The Last Chimney"
      if: {land: wild}
      place: Ruin
      text: "A **kettle** sits high in a ruin's chimney. Test Agility: {2d6} coins, or 2 Harm.[[ The floors fell away from under that hearth, and the ivy has already dropped one ladder.]]"

    - name: "The Standing Door"
      if: {land: wild}
      place: Ruin
      text: "Only a **door** stands. Enter, testing Will: lose a Fear Token, or an hour.[[ For one pace there is a fire, a smell of baking, and somebody glad that you are home.]]"

    - name: "The Lead Strippers"
      if: {land: wild}
      place: Ruin
      text: "**Thieves** on an abbey roof offer 4 coins for an hour as lookout.[[ Three cottages' worth of paupers live under the part they are stripping, and can offer only eggs to have them stopped.]]"

    - name: "The Relic Quarry"
      if: {land: wild}
      place: Ruin
      text: "A **relic merchant** chips holy stones off a pigsty. Silence earns you a bishop's ring.[[ It is glass, but gets kissed. Pilgrims are coming up the path with their savings, and will feed whoever warns them.]]"

    - name: "The Timber Raft"
      if: {land: wild}
      place: Rapids
      text: "**Raftsmen** offer a ride that saves hours. Test Strength, or lose something overboard.[[ They are a hand short at the sweep, and change the subject when asked since when.]]"

    - name: "The Rope Chair"
      if: {land: wild}
      place: Rapids
      text: "The **ferry chair** costs 1 coin, and 2 more halfway. Or test Strength, risking 2 Harm.[[ The ferrywoman explains her rates when you are over the rocks, and has brought her knitting.]]"

    - name: "The Key Log"
      if: {land: wild}
      place: Rapids
      text: "Cross a **timber jam** and kick it loose behind you: test Agility, or 2 Harm.[[ Nobody can follow for a day. The washerwomen downstream would be glad of a warning, which gives pursuers one too.]]"

    - name: "The Fleece Weir"
      if: {land: wild}
      place: Rapids
      text: "Pegged **fleeces** glitter in the race. Steal {2d6} coins of gold dust, and be soaked.[[ Powder is useless until dried. Their owner pays a hot dinner to anyone who just resets the loose one.]]"

    - name: "The Thirteenth Guest"
      if: {land: wild}
      place: Village
      text: "A **wedding** of thirteen begs one more guest. Stay: heal 2, but arrive drunk.[[ That means disadvantage on your next test. Refuse, and the bride's mother curses you in detail, from memory.]]"

    - name: "The Sin Eater's Day"
      if: {land: wild}
      place: Village
      text: "The **sin eater** is ill. Eat a funeral loaf for 6 coins and a Fear Token.[[ The family is vague about what the old man did. They began by offering 2, and nobody haggled.]]"

    - name: "The Ball Game"
      if: {land: wild}
      place: Village
      text: "Two hundred villagers want the **ball** at your feet. Test Strength: borrowed horses, or 1 Harm.[[ The Uppies have the horses. The Downies have the inn, the constable and long memories.]]"

    - name: "The Cold Hearths"
      if: {land: wild}
      place: Village
      text: "Custom leaves every **hearth** cold until a stranger gives up a tinderbox. Give, and heal 2.[[ The feast is immediate. The village has been eating raw turnips for nine days, and follows you closely.]]"

    - name: "The Mantrap Notice"
      if: {land: wild}
      place: Woods
      text: "A **notice** promises mantraps. Detour (roll Ud), or test Exploration: gain one, or 2 Harm.[[ The squire could afford only the one, and has his keeper move it on Sundays.]]"

    - name: "The Bee Line"
      if: {land: wild}
      place: Woods
      topics: [insects]
      text: "A **honey hunter** needs a climber. Take 1 Harm; keep a pot of angry bees.[[ Thrown, it scatters any crowd for a round. He would go himself, but they know him.]]"

    - name: "The King's Arrow"
      if: {land: wild}
      place: Woods
      text: "A **surveyor** is marking oaks for the navy. Steal his hammer, and cottagers pay 5 coins.[[ Test Stealth. Or keep it: whatever bears its broad arrow is Crown property, and few will dare touch it.]]"

    - name: "The Turned Coats"
      if: {land: wild}
      place: Woods
      text: "The same **stump** passes three times. Turn your coats, or wander and roll Ud.[[ A coat worn inside out gives no Armor, and must stay so until its wearer next crosses a threshold.]]"

    - name: "The Toll by Legs"
      if: {land: wild}
      place: Bridge
      text: "The **toll** is a coin for every leg touching the bridge. The ford soaks powder.[[ The keeper is a strict reader of his charter, and has let acrobats over for nothing.]]"

    - name: "The First Across"
      if: {land: wild}
      place: Bridge
      text: "Nobody dares cross the new **bridge** first. Do it: 8 coins, 1 Fear Token.[[ The mason promised the first soul over to a certain party. A goat can be had for 3, but it knows.]]"

    - name: "The Fencing Master"
      if: {land: wild}
      place: Bridge
      text: "A **duelist** holds the footbridge against all comers. Fight to first blood, or wade.[[ She is Rank 6, and advertising her school. A winner gets her second-best rapier; waders roll Ud.]]"

    - name: "The Sappers' Fuse"
      if: {land: wild}
      place: Bridge
      text: "**Soldiers** are about to blow the bridge. Run now, or buy five minutes for 3 coins.[[ Runners test Agility or take 2 Harm. The sergeant is nearly sure that it is the right bridge.]]"
