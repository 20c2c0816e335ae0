# The road from Greyshire to Rope Crown Hill.

albion-waypoint:
  about: "A scene on the way to the hill, with a choice"
  kind: waypoint
  rows:
    - name: "The Current Emperor"
      place: Statue
      text: "A **mason** changing the emperor's head needs a lift. Roll Strength; he pays 5 shillings.[[ On a 6- it rolls into the river, which is treason. Either way you may keep the old head.]]"
    - name: "Gloriana's Wayside Lamp"
      place: Statue
      text: "A lead **goddess** glows faintly. Touch her: one true answer, and d6 damage.[[ The grass is dead for six yards round, and remarkably well informed.]]"
    - name: "The Unquiet Cairn"
      place: Cairn
      text: "A dead **farmer** wants more stones on top. An hour's work earns his spade.[[ He keeps getting up, he says, and it is the lightness that does it. The spade does d6+1 damage to the dead.]]"
    - name: "The Boundary Heap"
      place: Cairn
      text: "Each traveler adds a **stone** and leaves a worry. Take one for +1, once.[[ You also get the worry, which concerns a stranger's chimney and keeps you awake tonight.]]"
    - name: "The Last Legionary"
      place: Outpost
      text: "A **sentry** wants relieving for an hour. Oblige, and he lends his helmet.[[ He has needed to go behind the hedge since the spring. His officer inspects on a 1 in 6.]]"
    - name: "The Squamous Picket"
      place: Outpost
      text: "A **Knight Squamous** is stuck halfway through shedding. Pull, and keep the skin.[[ Roll Dexterity. Whole, it is a piece of armor; on a 6- it tears, and so does he, and he reports it.]]"
    - name: "The Head's Well"
      place: Well
      text: "A severed **head** asks to be combed. Do it gently for one true rumor.[[ It takes an hour, and there are things living in the parting. Refusers find their water tastes of hair.]]"
    - name: "The Pin Well"
      place: Well
      text: "Drop in a **pin**, and someone you name is pricked at noon tomorrow.[[ They will jump, drop what they hold, and know perfectly well who did it.]]"
    - name: "The Cousins' Picnic"
      place: Pond
      text: "A **Deep One** family needs its grandmother carried to the water. She tips in pearls.[[ Roll Strength: one pearl, worth 2 pounds. On a 6- she takes a liking to you and does not let go at the edge.]]"
    - name: "The Green Lady"
      place: Pond
      topics: [drowning]
      text: "A **hag** in the duckweed will ferry you across for a tooth, saving an hour.[[ She is not particular whose. She has never drowned a paying passenger, and would like that more widely known.]]"
    - name: "The Inland Light"
      place: Lighthouse
      text: "The **keeper** trades a storm lantern for news of the sea. Lies will do.[[ He was posted here against its return. Tell him it is coming, and he lights the lamp and shows everyone where you are.]]"
    - name: "The Reformed Druids"
      topics: [murder]
      place: Chapel
      text: "A **druid** needs a volunteer for a purely symbolic sacrifice. There is lunch.[[ The lunch is a satisfying meal. Roll Dexterity: on a 6- the elderly celebrant forgets about the reforms, for d6 damage.]]"
    - name: "The Tin Tabernacle"
      place: Chapel
      text: "A retired **devil** preaches temperance. Sign his pledge: +1 Constitution until you drink.[[ It is a perfectly ordinary pledge. He is hurt when people read the back, where the penalty is.]]"
    - name: "The Wild Hunt's Kennels"
      place: Lodge
      text: "The **kennelman** lends a white hound to anyone who will walk it.[[ It tracks anything by its guilt, and must be back by dark. After dark it starts on whoever holds the lead.]]"
    - name: "The Dowager's Gate"
      topics: [blood]
      place: Lodge
      text: "A **dowager** opens her park, saving an hour, to anyone who admires her daggers.[[ Roll Charisma. On a 6- she offers to show how the small one is used, and rings for a basin.]]"
    - name: "The Bone Mill"
      topics: [cannibalism]
      place: Mill
      text: "A Nephilim **miller** has a cart stuck. Push, and he gives you a loaf.[[ It is a satisfying meal, from his grandfather's recipe. He says that nowadays it is nearly all wheat.]]"
    - name: "The Worm's Toll"
      place: Lair
      text: "An elderly **worm** lies across the road. Give it milk, or climb over.[[ Climbing needs a Dexterity roll, with d6 damage on a 6-. Walking round the tail takes an hour.]]"
    - name: "The Washer's Ford"
      topics: [blood]
      place: Waterfall
      text: "A **washerwoman** is scrubbing your shirt, which you are also wearing. Ask about the stain.[[ She shows where the wound will be: ignore the next damage you take. Her fee is the shirt you have on.]]"
    - name: "The Cheese Rolling"
      place: Fields
      unless: {tone: grim}
      text: "A runaway **cheese** is coming downhill. Roll Strength to stop it, or stand aside.[[ Stopped, it is four satisfying meals, and six injured men want a word. On a 6-, d6 damage.]]"
    - name: "The Corn King"
      topics: [murder]
      place: Fields
      text: "This year's **Corn King** offers anyone his crown. Farmers deny its wearer nothing.[[ He is well fed, garlanded and sweating. The appointment ends at harvest, and he would rather not go into how.]]"
    - name: "The Corpse Road"
      topics: [burial alive]
      place: Trail
      text: "Four **bearers** have lost their passenger. Lie in for him, and ride, saving an hour.[[ He got out to stretch his legs. Roll Charisma at the far end to persuade the widow not to go through with it.]]"
    - name: "The Straight Road"
      place: Trail
      text: "The Roman **road** goes through a cottage. Pay a shilling, or lose an hour.[[ The family is at dinner on either side of it. Anyone who wipes their feet is handed a dumpling in passing.]]"
    - name: "The Bog Gentleman"
      place: Swamp
      topics: [hanging]
      text: "A leathery **man** in the peat knows the dry path. He wants his noose loosened.[[ It saves an hour. He was sacrificed to keep the rain off, and once he is comfortable it pours.]]"
    - name: "The Lantern Strike"
      place: Swamp
      text: "The **will-o'-the-wisps** are on strike. For 2 shillings, one lights you all day.[[ It will not lead anybody astray until its demands are met, but cannot help drifting toward holes.]]"
    - name: "The Goblin Stall"
      place: Camp
      text: "A **goblin** sells plums that mend 2d6 HP, for a lock of hair each.[[ All other food then tastes of flannel for a month, and no meal is satisfying.]]"
    - name: "The Veterans' Reunion"
      place: Camp
      text: "Old **soldiers** and old devils dispute who won. Rule, and the winners give you a bomb.[[ It does 3d6 damage. The losers follow for a mile, throwing things: roll Dexterity or take d6 damage.]]"
    - name: "The Improved Villa"
      place: Ruin
      text: "A dead **matron** is showing her ruin to buyers. Feign interest, and rest comfortably.[[ It takes two hours, with the hypocaust. Roll Charisma to leave without having made an offer.]]"
    - name: "The Salmon of Knowledge"
      place: Rapids
      text: "A **salmon** stranded on the rocks offers one true answer to be put back.[[ Eaten, it gives three, but the eater can never again let an error pass in conversation.]]"
    - name: "Nether Yesterday"
      place: Village
      text: "This **hamlet** is a day behind. Lunch here regains an hour, but undoes your last purchase.[[ It offended a fairy. The inhabitants would be grateful to know what the weather is going to do.]]"
    - name: "The Oak Moot"
      place: Woods
      text: "The **oaks** demand that all axes be left here. Comply, and they drop you mistletoe.[[ It cures one poisoning. Those who smuggle an axe through roll Dexterity, or take d6 damage from a bough.]]"
    - name: "The Devil's Bridge"
      place: Bridge
      text: "The **builder** is owed the first soul across each day. Nobody has crossed yet.[[ He will accept a hen, or a bottled one. Nine farmers are waiting on the bank, being polite to each other. Wading takes an hour.]]"

albion-road-rule:
  about: "What holds on the road, for each type of journey"
  kind: keyed
  rows:
    - {key: "Disquieting", text: "The dead lean on their gates to watch you pass. Wish each good day, or one tags along."}
    - {key: "Disquieting", text: "The hill looks no nearer until somebody stops looking at it. One of the party must walk backward."}
    - {key: "Disquieting", text: "Every sheep faces the hill. Whoever counts them sleeps for an hour."}
    - {key: "Perilous", text: "The washout took the road. At each stop, the leader rolls Dexterity or loses an item to the mud."}
    - {key: "Perilous", text: "The hunt is out, and short of a fox. Anyone who runs is chased, for d6 damage."}
    - {key: "Perilous", text: "Hell's old mines are working up through the verge. Leaving the road means rolling Wisdom or 2d6 damage."}
    - {key: "Foreboding", text: "An undertaker follows at a tactful distance. He will carry baggage in return for your measurements."}
    - {key: "Foreboding", text: "A black dog keeps pace behind the hedge. Fed, it howls once before your next ambush."}
    - {key: "Foreboding", text: "The milestones bear your names and falling numbers. Chalk one out for +1 to a roll now, and -1 when the referee likes."}
    - {key: "Portentous", text: "It rains small, live fish. Whoever eats one raw may reroll once today, and smells of it."}
    - {key: "Portentous", text: "Both moons are up. The first spell cast today works twice, the second time on the caster."}
    - {key: "Portentous", text: "An eagle drops a laurel wreath on one of the party. Romans defer to them, and take notes."}
