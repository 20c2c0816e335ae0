# Shops. Their stock and prices are the book's.

shop-type:
  about: "A type of shop, and what it may have in stock"
  kind: shop-type
  rows:
    - text: "General Store"
      sells:
        - "Rope"
        - "Shovel"
        - "Sleeping bag"
        - "Pack of candles"
        - "Lantern & oil"
        - "Writing kit"
        - "Iron spikes"
        - "Venison jerky"
        - "Needle & thread"
        - "Rags"
        - "Hatchet"
        - "Thin cloak"
        - "Sturdy boots"
        - "Brewing kit"
      looks:
        - "Goods hang so thickly from the ceiling that customers go about bent double."
        - "The shop is somebody’s front parlor, and the family is having dinner behind the counter."
        - "Everything here smells of cheese and lamp oil, including the cheese and the lamp oil."
    - text: "Ironmongery"
      sells:
        - "Grappling hook"
        - "Shovel"
        - "Lantern & oil"
        - "Iron spikes"
        - "Animal trap"
        - "Lockpicks"
        - "Hatchet"
        - "Smith’s hammer"
        - "Dagger"
        - "Unfashionable helmet"
        - "Set of silver spikes"
        - "Small cart"
      looks:
        - "Three hundred small drawers line the walls, each with a sample nailed to the front."
        - "The shop is the front of a forge, and all business is done between hammer blows."
        - "Chains and pothooks hang across the doorway, so nobody comes or goes quietly."
    - text: "Armory"
      sells:
        - "Dagger"
        - "Flintlock pistol"
        - "Pole arm"
        - "Musket"
        - "Sabre"
        - "Rifle"
        - "Rapier"
        - "Cuirass"
        - "Buff coat"
        - "Unfashionable helmet"
        - "Set of silver spikes"
      looks:
        - "The stock is kept behind an iron grille, and there is a much-shot mattress in the yard for trying it."
        - "Customers must leave pipes and hobnailed boots at the door, because of the powder."
        - "Most of the stock was gathered from a battlefield, and some still has names scratched on it."
    - text: "Clothing Shop"
      sells:
        - "Buff coat"
        - "Thin cloak"
        - "Leather long coat"
        - "Tricorn hat"
        - "Cassock"
        - "Sturdy boots"
        - "Needle & thread"
        - "Rags"
        - "Sleeping bag"
      looks:
        - "Coats hang in rows from the rafters, and turn slowly when the door opens."
        - "Two apprentices sit cross-legged in the window, sewing and missing nothing."
        - "The one mirror is tilted to make everybody look taller."
    - text: "Saddlery"
      sells:
        - "Horse"
        - "Fine saddle"
        - "Small cart"
        - "Whip"
        - "Rope"
        - "Leather long coat"
        - "Sturdy boots"
        - "Sleeping bag"
        - "Lantern & oil"
        - "Needle & thread"
      looks:
        - "A stuffed horse stands in the middle of the floor, wearing one of everything."
        - "The shop opens on a stable yard, and a mare keeps putting her head in at the window."
        - "It is warm and dim, and smells of leather and beeswax. Carters come here to sit."
    - text: "Pawnshop"
      sells:
        - "Spyglass"
        - "Lockpicks"
        - "Writing kit"
        - "Silver chain 12’"
        - "Set of silver spikes"
        - "Fine saddle"
        - "Rapier"
        - "Flintlock pistol"
        - "Dagger"
        - "Cassock"
        - "Cuirass"
        - "Tricorn hat"
        - "Brewing kit"
      looks:
        - "Customers stand in separate wooden stalls, so that they need not see each other."
        - "Every shelf is full of ticketed bundles, and one whole wall is wedding clothes."
        - "Forty unredeemed clocks strike the hour, over about ten minutes."
    - text: "Chandlery"
      sells:
        - "Pack of candles"
        - "Lantern & oil"
        - "Rope"
        - "Grappling hook"
        - "Spyglass"
        - "Rags"
        - "Writing kit"
        - "Needle & thread"
        - "Venison jerky"
        - "Brewing kit"
      looks:
        - "The floor is slippery with tallow, and a vat of it bubbles in the back room."
        - "It is so dark that customers have to feel their way along the shelves."
        - "The counter is a ship’s hatch, and a figurehead holds up the ceiling."
    - text: "Hunting Supplies"
      sells:
        - "Animal trap"
        - "Venison jerky"
        - "Musket"
        - "Rifle"
        - "Hatchet"
        - "Dagger"
        - "Sleeping bag"
        - "Spyglass"
        - "Rope"
        - "Set of silver spikes"
        - "Silver chain 12’"
        - "Leather long coat"
      looks:
        - "Antlers cover the ceiling, and a chalk line on the floor shows where it is safe to walk among the traps."
        - "An old hound lies across the threshold, and has to be stepped over."
        - "Plaster casts of footprints hang behind the counter. The largest has no label."

shop-dealing:
  about: "How a shopkeeper does business"
  kind: sentence
  rows:
    - "{npc} never lowers a price, but throws in a candle for anyone who does not ask."
    - "{npc} loves to haggle, and takes a coin off for a successful test of Diplomacy. {Npc.he} is hurt if nobody tries."
    - "{npc} would rather barter, and values anything foreign at twice its worth."
    - "{npc} gives credit up to 5 coins to anyone who leaves a lock of hair."
    - "{npc} buys secondhand goods at half price, and writes down a description of the seller."
    - "{npc} takes a coin off the bill for a piece of news that {npc.he} has not heard."
    - "{npc} weighs every coin, and refuses any that bears the late king’s head."
    - "{npc} will hire out anything for a coin a day, with the full price left as a pledge."
    - "{npc} charges a coin extra to anyone who is rude to the errand boy."
    - "{npc} opens at any hour for those who knock at the back, but the prices are then doubled."
    - "{npc} takes a coin off for customers who promise to come back and say how the thing performed."
    - "{npc} hates to part with the stock, and has to be talked into each sale."

shop-oddity:
  about: "The one odd thing in a shop, with its cost in coins"
  kind: curio
  rows:
    - text: "A lantern with a green glass"
      cost: 9
      behind: "Its light shows the footprints of anyone who has died within the year, as they were on their last day."
    - text: "A left boot, very fine"
      cost: 1
      behind: "Its heel holds a rolled note that promises 25 coins to whoever brings it to a certain prisoner."
    - text: "A compass that does not point north"
      cost: 5
      behind: "It points to its last owner, who is buried nearby. Lately it has begun to move."
    - text: "A child’s tin whistle"
      cost: 2
      behind: "It makes no sound that people can hear, but every rat within a mile comes to listen."
    - text: "A locked box with no keyhole"
      cost: 4
      behind: "It opens when someone tells it a secret, and then tells the previous owner’s, aloud."
    - text: "A coat with a bullet hole over the heart"
      cost: 6
      behind: "The next shot fired at its wearer goes through that same hole and does no Harm. It works once."
    - text: "A portrait of one of the Rogues"
      cost: 3
      behind: "It is sixty years old. An address is written on the back."
    - text: "A jar of pickled walnuts that ticks"
      cost: 2
      behind: "A thief hid a gold watch in it, worth 15 coins, and gets out of jail tomorrow."
    - text: "A candle that is said to be a hanged man’s"
      cost: 7
      behind: "While it burns, nobody who is asleep in the same house can wake. It has ten minutes left in it."
    - text: "A pair of spectacles with one black lens"
      cost: 8
      behind: "Through that lens, anyone who has killed a person appears to be wearing red gloves."
    - text: "A key as long as a forearm"
      cost: 3
      behind: "It opens the town’s floodgate, and the council believes that it is safe in the mayor’s desk."
    - text: "A stuffed owl"
      cost: 4
      behind: "It turns its head toward anyone who is hiding, which is why the shop has never been robbed."
    - text: "A diary for next year, partly filled in"
      cost: 6
      behind: "The entries are dull, and accurate. They stop on the ninth of March."
    - text: "A bottle with a storm in it"
      cost: 10
      behind: "Uncorking it brings an hour of violent wind and rain. The sailor who pawned it wants it back."
    - text: "A wedding ring that is always warm"
      cost: 5
      behind: "It cools when its wearer is lied to. Three owners have brought it back."
    - text: "A sword stick with a broken blade"
      cost: 3
      behind: "The rest of the blade was found in a murdered judge, and the constables have a drawing of it."
    - text: "A map of the town with one street too many"
      cost: 4
      behind: "The street is there between midnight and one, and its shops are open."
    - text: "A set of ivory teeth"
      cost: 3
      behind: "They chatter when anything unnatural comes within twenty paces, and also when it is cold."
    - text: "A saint’s finger in a snuffbox"
      cost: 8
      behind: "It is a dried parsnip. Whoever believes in it still has advantage on one test of Will."
    - text: "A hand mirror that runs slow"
      cost: 9
      behind: "It shows what was in front of it a minute ago, so it can be slid under a door and read afterward."
    - text: "A ball of red thread"
      cost: 2
      behind: "It cannot be cut or broken except by the person who tied it. There are thirty feet."
    - text: "A doll with real hair"
      cost: 1
      behind: "Each morning it is found facing the same way. Followed for nine miles, it leads to a well."
    - text: "A dueling pistol, one of a pair"
      cost: 7
      behind: "It deals d6 Harm, and grows hot when its twin is near. The twin’s owner has sworn to kill whoever carries it."
    - text: "A pillow stuffed with hops and something else"
      cost: 4
      behind: "Whoever sleeps on it loses a Fear Token, and the nearest other sleeper gains one."
