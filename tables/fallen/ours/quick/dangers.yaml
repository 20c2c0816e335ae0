# What a location's Theme comes to in play. The row with no key serves the Themes that a pack adds.

location-danger:
  about: For each Theme, what holds throughout a location, and the danger in one Space
  kind: danger
  rows:
    - rule: "The dead of this place have not left it. Every hour somebody cries out, and all flames lean toward the sound."
      key: Haunted
      see: "A **child's ball** comes rolling toward you out of nowhere."
      text: "A dead girl wants to play. If the ball is rolled back, she leaves the Rogues in peace. If it is kept or ignored, she screams."
      test:
        skill: will
        to: "bear the scream"
        success: "you stand firm, and she runs off."
        complication: "you stand firm, but every light goes out."
        miss: "you take 1 Fear Token, and the occupant comes."

    - rule: "A servant who died here still goes about her work. Anything that the Rogues put down is tidied away to the first Space."
      key: Haunted
      see: "A **cold patch** hangs in the air, at the height of a face."
      text: "It is the ghost of a man who was killed on this spot, and he tries to step into whoever passes."
      test:
        skill: will
        to: "keep him out"
        success: "you push him off, and learn his name."
        complication: "you push him off, but shiver for an hour."
        miss: "he rides you for an hour, shouting for his murderer."

    - rule: "Footsteps follow the party one Space behind, and stop when they stop. Anyone left alone hears their own name whispered."
      key: Haunted
      see: "A **floating lantern** hangs in midair, as if someone were holding it."
      text: "A dead watchman asks who goes there. He attacks (Rank 6, Fear 1) anyone who does not seem to belong."
      test:
        skill: diplomacy
        to: "satisfy him"
        success: "he lights your way to the next Space."
        complication: "he lets you pass, but follows you."
        miss: "he swings the lantern for 2 Harm, and raises the alarm."

    - rule: "This is holy ground, and pilgrims still leave candles at the entrance. Whoever sheds blood here has disadvantage on their next test."
      key: Sacred
      see: "A **stone angel** holds a real sword above the way in."
      misfits: [cramped, open]
      text: "The sword falls on anyone who passes under it armed. Weapons can be left in the rack beside it, or slid along the ground."
      test:
        skill: agility
        to: "dash through armed"
        success: "the sword misses, and sticks in the ground."
        complication: "you pass, but it cuts your pack open."
        miss: "it strikes you for 3 Harm."

    - rule: "A saint once lived here, and anyone who tells a lie in this place hiccups for a minute. Small animals come up to visitors without fear."
      key: Sacred
      see: "A **bowl of offerings** holds {2d6} coins, and has no guard."
      text: "Whoever takes from it goes blind on leaving this Space, until the coins are returned twice over. A worn inscription says so."
      test:
        skill: lore
        to: "read the inscription"
        success: "you learn the rule, and that a gift earns a reroll."
        complication: "you make out only the word “blind.”"
        miss: "you misread it as an invitation, take a coin and go blind on leaving."

    - rule: "This ground was holy long before there was a Church. All iron grows warm here, and Incantations of Light have advantage."
      key: Sacred
      see: "A **ring of white stones** lies across the whole way."
      misfits: [cramped, wet]
      text: "Only the barefoot may cross it. Anyone in shoes grows heavier at each step, and abandoned boots lie all around it."
      test:
        skill: strength
        to: "cross it shod"
        success: "you reach the far side."
        complication: "you get across, without your boots."
        miss: "you are pressed flat for 2 Harm, until someone unlaces you."

    - rule: "People were coming to this spot before anyone could write. Each Space has a handprint in red ocher, on the side nearest to the prize."
      key: Ancient
      see: "A huge **cracked stone** hangs over the way, and rests on one rotten prop."
      misfits: [upstairs, open]
      text: "Anyone who brushes the prop brings it down, and the gap beside it is narrow."
      test:
        skill: agility
        to: "slip past"
        success: "you get through, and can guide the others."
        complication: "you get through, but it falls behind you."
        miss: "it falls on you for 3 Harm."

    - rule: "People have used this spot for three thousand years, and all have left their marks. A Success on Lore here also tells what is in the next Space."
      key: Ancient
      see: "A **bronze warrior**, green with age, stands with its spear drawn back."
      misfits: [cramped, wet]
      text: "A worn stone in front of it releases the arm. The works are stiff, but still sound."
      test:
        skill: investigation
        to: "find the trigger"
        success: "you wedge it, and may free it again for a pursuer."
        complication: "you find it by setting it off, harmlessly but loudly."
        miss: "the spear strikes you for 3 Harm."

    - rule: "Time runs slowly here. For each hour that the Rogues spend inside, three go by in the world."
      key: Ancient
      see: "A row of sealed **clay jars** blocks the way, each as tall as a child."
      misfits: [wet]
      text: "They hold grain that went bad ages ago, and they burst at a knock."
      test:
        skill: focus
        to: "move them aside"
        success: "you clear a path, and may take a small one to throw."
        complication: "you clear a path, but it takes an hour."
        miss: "one bursts, and the black dust deals 1 Harm to everyone."

    - rule: "A magician once lived here, and the spells have not worn off. Small objects drift slowly back to wherever they were found."
      key: Enchanted
      see: "A **feast** is laid out, with hot pies and cold wine."
      misfits: [cramped, wet]
      text: "The food is real, and restores 1 Health. Whoever eats it falls asleep until they are carried out of this Space."
      test:
        skill: will
        to: "resist the smell"
        success: "you are not tempted, and can hold back a friend."
        complication: "you pocket a pie for later."
        miss: "you eat, and fall asleep."

    - rule: "Faint dance music comes from whichever Space the Rogues have just left. Animals can speak here, though they have little to say."
      key: Enchanted
      see: "A **ring of toadstools** fills the way, and a fiddle is playing inside it."
      misfits: [cramped, wet]
      text: "Whoever steps in must dance. Wearing a coat inside out is a sure protection, as any country child knows."
      test:
        skill: will
        to: "dance across and out"
        success: "you leave with a bow, and 3 gold coins in your shoe."
        complication: "you get out after an hour."
        miss: "you dance until dragged out, and take 2 Harm."

    - rule: "Fairies once held court here, and their glamour lingers. Anything that is carried out looks like dead leaves until the next dawn."
      key: Enchanted
      see: "A **tall mirror** shows the party, with one of you missing."
      misfits: [cramped, wet]
      text: "The missing Rogue's reflection has got out. It steps from hiding (Rank 6), and tries to push the original into the glass."
      test:
        skill: strength
        to: "wrestle it back in"
        success: "it goes in, and must answer one question."
        complication: "it goes in, and takes your weapon along."
        miss: "you change places, until a friend breaks the glass."

    - rule: "The place is so bleak and cold that each rest here costs a roll of the Usage die."
      key: Desolate
      see: "A patch of **sagging ground** lies ahead, with a small black hole in the middle."
      misfits: [wet, upstairs]
      text: "There is a twenty-foot hollow underneath. The edges will bear one person at a time."
      test:
        skill: agility
        to: "edge around"
        success: "you cross, and can fix a rope."
        complication: "you cross, but drop something into the hole."
        miss: "you fall for 3 Harm."

    - rule: "Cold gusts wander through the place. On any Miss, one of them blows out the Rogues' lights."
      key: Desolate
      see: "Five starving **dogs** get to their feet as you come."
      misfits: [cramped, wet]
      text: "They were left behind by their owners, and fight as one Rank 6 creature. Any food draws them off."
      test:
        skill: creature mind
        to: "calm them without food"
        success: "they remember being pets, and follow you."
        complication: "they let you pass, but not return."
        miss: "they attack, and have the initiative."

    - rule: "Everyone who comes here feels utterly forsaken. Anyone who spends a night must test Will or take 1 Fear Token."
      key: Desolate
      see: "A **heap of packs and coats** lies where travelers have sat down."
      misfits: [cramped, wet]
      text: "A great weariness comes over anyone who crosses this spot. Those who gave in to it are under the coats."
      test:
        skill: will
        to: "keep walking"
        success: "you cross, and can pull a friend along."
        complication: "you cross, leaving your pack behind."
        miss: "you sit down, and take 1 Harm an hour until carried off."

    - rule: "Something evil was done here, and it has soaked into the ground. Any food that the Rogues bring with them spoils within the hour, and their holy symbols turn black."
      key: Corrupted
      see: "A pool of **black slime** creeps toward whoever is nearest."
      text: "It eats leather and flesh, but moves at a slow walk and shrinks from salt or fire."
      test:
        skill: agility
        to: "jump over it"
        success: "you land clear."
        complication: "you land clear, but it ruins your boots."
        miss: "you land in it, and take 2 Harm."

    - rule: "Whatever is born here grows wrong, with too many parts. Wounds taken here cannot be healed until the Rogues have left."
      key: Corrupted
      see: "A **sweet-smelling spring** wells up here."
      misfits: [wet, upstairs, built]
      text: "Anyone who comes near feels a terrible thirst. One mouthful makes a patch of scales grow on the face for a month."
      test:
        skill: will
        to: "pass without drinking"
        success: "you pass, and may bottle some."
        complication: "you empty your own flask instead, and roll Ud."
        miss: "you drink, and have disadvantage on Diplomacy until it fades."

    - rule: "The place breeds suspicion. Each Rogue now and then hears a friend's voice muttering about them, although the friend has said nothing."
      key: Corrupted
      see: "A **gold ring** lies on a stone, and each of you feels sure that it is yours."
      text: "It is brass. Whoever picks it up will fight to keep it, until it is carried away from the place."
      test:
        skill: will
        to: "leave it alone"
        success: "you see it for what it is."
        complication: "you leave it, but accuse a friend of wanting it."
        miss: "you snatch it, and strike the nearest Rogue for 1 Harm."

    - rule: "Rot spreads to whatever is brought here. After an hour, any rope that the Rogues carried in snaps on a Miss."
      key: Decomposed
      see: "Swollen **puffballs**, as big as heads, cover the way."
      misfits: [wet]
      text: "They burst at a touch, and the spores choke. A wet cloth over the mouth gives advantage on the test to cross."
      test:
        skill: agility
        to: "pick a way through"
        success: "you cross, and may carry one off to throw."
        complication: "you cross, but cough loudly for an hour."
        miss: "they burst, for 1 Harm to everyone."

    - rule: "A smell of decay clings to visitors for a day after they leave, and gives them disadvantage on Diplomacy in any town."
      key: Decomposed
      see: "Bubbles of **marsh gas** rise through a stretch of black muck, and the lantern flame turns blue."
      misfits: [upstairs, built]
      text: "The gas explodes if a flame is carried across, for 3 Harm. The muck must be crossed in the dark."
      test:
        skill: exploration
        to: "cross without a light"
        success: "you find firm footing for everyone."
        complication: "you cross, soaked to the waist."
        miss: "you sink, and lose something heavy."

    - rule: "Things decay quickly here. After each hour inside, every Rogue rolls the Gear die of one weapon or piece of armor."
      key: Decomposed
      see: "A **walkway of planks** crosses a sunken place, and is furred with white mold."
      misfits: [cramped, upstairs]
      text: "Only a few of the planks are sound. Rusty spikes lie six feet below."
      test:
        skill: investigation
        to: "find the sound planks"
        success: "everyone crosses safely."
        complication: "everyone crosses, and then it collapses."
        miss: "you fall through for 2 Harm."

    - rule: "Rats run everywhere, and have no fear of people. They gnaw into any pack that the Rogues put down, which costs a roll of the Usage die."
      key: Infested
      topics: [rats]
      see: "A moving **carpet of rats** covers one stretch of the way."
      misfits: [wet]
      text: "They part for a torch, but close in behind it, and they climb anyone who stumbles."
      test:
        skill: will
        to: "walk through steadily"
        success: "you cross unbitten."
        complication: "you cross, with a rat in your rations: roll Ud."
        miss: "you fall, and take 2 Harm and 1 Fear Token."

    - rule: "Wasps have nested in the cracks. Whoever rolls a Miss while searching is also stung, for 1 Harm, unless the party carries something that smokes."
      key: Infested
      topics: [insects]
      see: "A **wasps' nest** as big as a barrel hangs over the way."
      text: "Any loud noise brings out the swarm. If it were cut down into a sack, it would make a terrible weapon."
      test:
        skill: stealth
        to: "creep beneath it"
        success: "everyone gets by."
        complication: "you get by, with one sting for 1 Harm."
        miss: "the swarm deals 2 Harm to all, and chases you a Space."

    - rule: "Bats roost all over the place, and fly up squealing when they are startled. Every fight or Miss tells the occupant where the Rogues are."
      key: Infested
      see: "Dozens of **adders** lie knotted together across the way."
      misfits: [wet]
      text: "They are sluggish until something warm comes close. A hot stone or a lantern will draw them aside."
      test:
        skill: agility
        to: "step between them"
        success: "you cross without waking one."
        complication: "you cross, but they wake and block the way back."
        miss: "you are bitten for 2 Harm."

    - rule: "The owner pays two watchmen (Rank 4) to walk through every hour. They carry a horn, and can be heard grumbling a Space away."
      key: Guarded
      see: "A chained **mastiff** lies asleep across the way."
      misfits: [cramped, wet]
      text: "It is Rank 6, and its chain reaches to within a foot of the far side."
      test:
        skill: stealth
        to: "edge past"
        success: "everyone gets by."
        complication: "you get by, but it wakes and barks."
        miss: "it bites for 3 Harm, and the watchmen come."

    - rule: "Warning notices are posted all around, and somebody keeps them freshly painted. Bell wires run from Space to Space at ankle height."
      key: Guarded
      see: "A **swivel gun** on a post points at the way in."
      misfits: [cramped, wet]
      text: "Three wires run from its trigger, and it swings toward whichever is touched."
      test:
        skill: focus
        to: "unhook the wires"
        success: "the gun is yours to aim: one shot, 3 Harm."
        complication: "it is safe, but a bell rings somewhere."
        miss: "it fires, for 3 Harm."

    - rule: "An old soldier (Rank 6) was ordered to guard this place thirty years ago, and still makes his rounds. He obeys anyone who sounds like an officer."
      key: Guarded
      see: "An **iron grating** hangs in a timber frame over the way, and the ground beneath is scarred."
      misfits: [open]
      text: "A loose slab drops it, which cuts the party in two. Raising it again takes three people."
      test:
        skill: investigation
        to: "find the slab"
        success: "you mark it, and can drop the grating when you like."
        complication: "you find it, and the grating sticks halfway."
        miss: "it falls for 2 Harm, and divides the party."

    - rule: "The local people leave a lamb here every quarter day, and do not say for whom. Whoever gives up something dear to them here may reroll one test."
      key: Sacrificial
      topics: [blood]
      see: "A stained **altar** stands across the way, with a knife chained to it."
      misfits: [cramped, wet]
      text: "Nobody can pass until it has been given blood. A cut hand (1 Harm) will do, and so will fresh meat."
      test:
        skill: will
        to: "force your way past"
        success: "you break its hold for everyone."
        complication: "you pass, and your nose bleeds for an hour."
        miss: "the knife takes its own payment of 3 Harm."

    - rule: "A sect meets here at each new moon, and the next is tonight. Eight members (Rank 4) arrive at dusk, expecting to find a victim waiting."
      key: Sacrificial
      see: "A **garland of flowers** hangs in the way, just at the height of a neck."
      text: "It drops onto whoever passes first, and marks them as the offering. The occupant then attacks nobody else."
      test:
        skill: lore
        to: "recognize the custom"
        success: "you lift it down, and may put it on anything you like."
        complication: "you duck in time, and it lands on a friend."
        miss: "it is on you, and will not come off until dawn."

    - rule: "For centuries people have thrown their best possessions away here, to buy good harvests. Broken swords and bent spoons lie in every corner."
      key: Sacrificial
      see: "A smooth **stone chute** opens beside the way, which tilts toward it."
      misfits: [upstairs, open]
      text: "Offerings were slid down it into a pit, and the way past it is still greased."
      test:
        skill: agility
        to: "keep your footing"
        success: "you cross, and can hold a rope for the rest."
        complication: "you cross, but your purse goes down."
        miss: "you slide into the pit for 2 Harm."

    - rule: "Local people call the place {theme.lower}, and keep away from it. Nobody will come if the Rogues call for help."
      see: "A **sheet of old canvas** is spread across the way, with dirt scattered on it."
      text: "It covers a ten-foot pit, which the last people to shelter here dug against visitors."
      test:
        skill: investigation
        to: "find its edges"
        success: "you find the plank that they used for crossing."
        complication: "you find the edge as it crumbles, loudly."
        miss: "you fall in for 2 Harm."

