# Waypoints in the wild: scenes on the way, each with a choice.

waypoint:
  kind: waypoint
  about: A scene on the way, with a choice or an omen
  rows:
    - name: "The Pointing General"
      if: {land: wild}
      place: Statue
      text: "A bronze **general** points across country. Follow: save an hour, lose a boot.[[ Carters have been turning him for years to spite a tollkeeper, whose dry road costs 1 coin each.]]"

    - name: "The Carried Stones"
      if: {land: wild}
      place: Cairn
      text: "Carry a **stone** up to the cairn: 1 Harm, but lose a Fear Token.[[ Custom says it must weigh as much as the worst thing you have done.]]"

    - name: "The Unrelieved Sentry"
      if: {land: wild}
      place: Outpost
      text: "A gray **sentry** gives his musket to anyone who convincingly orders him home.[[ His war ended nineteen years ago. Test Diplomacy; on a Miss he takes you for the enemy.]]"

    - name: "The Short Rope"
      if: {land: wild}
      place: Well
      text: "The well **rope** falls short. Leave yours on it for a tinker's spare lantern.[[ Otherwise somebody goes down headfirst, held by the ankles, or all go thirsty: roll Ud.]]"

    - name: "The Leech Wife"
      if: {land: wild}
      place: Pond
      topics: [blood]
      text: "A **leech gatherer** pays 3 coins for bare legs in her pond: 1 Harm.[[ Her own are used up. Anyone who does not scream also gets a jar, good against one venom.]]"

    - name: "The Land Light"
      if: {land: wild}
      place: Lighthouse
      text: "Haul oil up the **beacon** (1 Harm) for advantage on your next Venture.[[ It was built to guide travelers over the waste, and its lame keeper can point out every soft place.]]"

    - name: "The Lending Saint"
      if: {land: wild}
      place: Chapel
      text: "A wooden **saint** lends her sword. Unreturned in a week, it turns on you.[[ The terms are painted on the chapel wall, above a row of nailed-up gloves, each short a finger.]]"

    - name: "The Keeper's Count"
      if: {land: wild}
      place: Lodge
      text: "A **gamekeeper** offers a hound's loan if you will swear to seeing poachers.[[ He needs an arrest by quarter day, and has a family in mind. The hound tracks anything but them.]]"

    - name: "The Jammed Wheel"
      if: {land: wild}
      place: Mill
      text: "Clear the **mill wheel** for rations (Ud). Test Agility, or take 2 Harm.[[ A hurdle is wedged under the paddles, and the miller swears that his sluice gate will hold this time.]]"

    - name: "The Bear's Lodging"
      if: {land: wild}
      place: Lair
      text: "An escaped **dancing bear** blocks the path. Give it a tune, or your rations.[[ It dens under the bank, and rises miserably at any music. Unbuckle its collar, and keep 5 coins' worth of bells.]]"

    - name: "The Wet Ledge"
      if: {land: wild}
      place: Waterfall
      text: "A **ledge** behind the fall saves an hour, but soaks all powder.[[ The dry way climbs two hundred steps, past a woman who sells oilskin by the yard, at 2 coins.]]"

    - name: "The Beaten Bounds"
      if: {land: wild}
      place: Fields
      text: "Parishioners offer 4 coins to bump a stranger on their **boundary stone**: 1 Harm.[[ It fixes the spot in the memory. The next parish is waiting with 6, and a different spot.]]"

    - name: "The Surveyor's Chain"
      if: {land: wild}
      place: Trail
      text: "Drag a **surveyor's** chain an hour, and he sketches the ground ahead.[[ That is advantage on one Exploration. Cottagers watch from the hedge he means to abolish, and they remember faces.]]"

    - name: "The Stilt Hire"
      if: {land: wild}
      place: Swamp
      text: "A reed cutter hires out **stilts**, 1 coin. Waders spoil their rations: roll Ud.[[ Anyone in Armor must test Agility aloft. Her brother, farther out, charges 3 for pulling people upright.]]"

    - name: "The Charcoal Watch"
      if: {land: wild}
      place: Camp
      text: "Watch a **charcoal burner's** mound while he naps, and earn a smoke pot.[[ It fills a room. He lends his one-legged stool; test Focus, or nod off and owe him 5 coins.]]"

    - name: "The Last Chimney"
      if: {land: wild}
      place: Ruin
      text: "A **kettle** sits high in a ruin's chimney. Test Agility: {2d6} coins, or 2 Harm.[[ The floors fell away from under that hearth, and the ivy has already dropped one ladder.]]"

    - name: "The Timber Raft"
      if: {land: wild}
      place: Rapids
      text: "**Raftsmen** offer a ride that saves hours. Test Strength, or lose something overboard.[[ They are a hand short at the sweep, and change the subject when asked since when.]]"

    - name: "The Thirteenth Guest"
      if: {land: wild}
      place: Village
      text: "A **wedding** of thirteen begs one more guest. Stay: heal 2, but arrive drunk.[[ That means disadvantage on your next test. Refuse, and the bride's mother curses you in detail, from memory.]]"

    - name: "The Mantrap Notice"
      if: {land: wild}
      place: Woods
      text: "A **notice** promises mantraps. Go around (roll Ud), or through, testing Exploration.[[ The squire could afford only one. A Success finds it, yours to carry off; so does a Miss, for 2 Harm.]]"

    - name: "The Toll by Legs"
      if: {land: wild}
      place: Bridge
      text: "The **toll** is a coin for every leg touching the bridge. The ford soaks powder.[[ The keeper is a strict reader of his charter, and has let acrobats over for nothing.]]"
