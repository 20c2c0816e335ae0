# What the rest of an Operation's rolls come to: its place, its motivation and its NPC's motive.

operation-place:
  about: For each Where, the spot that an Operation leads to, and something there to use
  kind: spot
  rows:
    - {key: Old windmill, name: the old windmill, text: "The old windmill stands on a bare hill, so anyone coming by day is seen. Its sails pass close to an upper window."}
    - {key: mountain pass, name: the toll house, text: "The toll house stands at the top of the pass, with a cliff behind it. Cloud hides the road for an hour after dawn."}
    - {key: Woodland chapel, name: the woodland chapel, text: "The chapel has one door, and the trees grow right up to its roof. Its bell can be heard in the village."}
    - {key: ancient forest, name: the verderer's lodge, text: "The verderer's lodge is two hours into the forest. One great oak overhangs its yard, and rooks there cry out at strangers."}
    - {key: Small hut, name: the turf hut, text: "The turf hut looks tiny, but stands over a large old cellar. Its walls can be cut through quietly with a spade."}
    - {key: strange valley, name: the hermitage, text: "The hermitage lies in a valley where every sound arrives a full minute late, including shots and cries for help."}
    - {key: Modest estate, name: the manor house, text: "The manor house has a walled garden and too few servants. Tradesmen are let in at the kitchen door without a question."}
    - {key: cursed meadow, name: the hay barn, text: "The hay barn stands in a meadow where anyone who sits down falls asleep. No horse or dog will cross the grass."}
    - {key: Crumbling ruins, name: the ruined keep, text: "Only the ground floor of the keep is sound. The wall above the gate would fall at one good push, for 3 Harm."}
    - {key: distant hillside, name: the beacon tower, text: "The beacon tower is half a day's walk away. A dry gully runs up to its back wall, and lighting the beacon brings soldiers in an hour."}
    - {key: Crossroads, name: the old posting inn, text: "The old posting inn at the crossroads has lost its license. The mail still stops outside at midnight, and makes a great noise for five minutes."}
    - {key: nearby, name: the shuttered house, text: "The shuttered house is only two streets away. It shares an attic with the house next door, which has a room to let."}
    - {key: Battlefield, name: the old redoubt, text: "The old redoubt stands among the graves of a past battle. A half-collapsed trench leads up to it, littered with live shells."}
    - {key: field of fire, name: the lime works, text: "The lime works stand over a coal seam that has burned for years. The smoke hides anyone who leaves the path, but the ground there deals 1 Harm."}
    - {key: Abandoned farm, name: the abandoned farm, text: "The farm's fields have grown shoulder high, and give cover right up to the yard. Geese that have gone wild nest by the gate."}
    - {key: two valleys distant, name: the drovers' hall, text: "The drovers' hall is a hard day's ride away. The only quick road back crosses a rope bridge, which one blow would cut."}
    - {key: Sewers, name: the sluice house, text: "The sluice house is built over the main sewer, and has a hatch down into it. Opening the sluice floods the tunnel for ten minutes."}
    - {key: beneath hallowed halls, name: the minster vaults, text: "The minster vaults are reached by a stair behind the altar, or by the coal chute. During services the organ drowns any noise."}
    - {key: Ruined abbey, name: the ruined abbey, text: "The abbey's gatehouse and cellars still have roofs. The monks' drain runs under the wall, and is just wide enough to crawl through."}
    - {key: peaceful creek, name: the boathouse, text: "The boathouse stands on piles over the creek, and a swimmer can come up inside it. Anglers sit along the bank all day, unnoticed."}
    - {key: Swamp, name: the eel catcher's house, text: "The eel catcher's house is on an island, at the end of one plank walk. A boy at the landing hires out a punt for 1 coin."}
    - {key: cemetery, name: the cemetery lodge, text: "The cemetery lodge is just inside the gates, which are locked at dusk. Nobody looks twice at mourners, or inside a coffin."}
    - {key: Small village, name: the tithe barn, text: "The tithe barn is in the middle of a small village, where strangers are noticed at once. Any shout brings twenty people in a minute."}
    - {key: harbor, name: the bonded warehouse, text: "The bonded warehouse is at the end of the quay. It has a hoist over the water, and at low tide one can walk beneath its floor."}
    - {name: the hideout, text: "The hideout there is an old stone building with one stout door. Its roof is rotten, and a ditch gives cover to within ten paces."}

operation-reason:
  about: For each motivation, why the patron wants an Operation done, and the pay
  kind: stake
  rows:
    - {key: for monetary reward, text: "The county has offered a reward for ending the trouble. {Patron} knows how to earn it, but cannot do it alone.", pay: "{2d6 x 5 + 20} coins, which is half of the reward. {Patron} advances 5 of them."}
    - {key: for monetary reward, text: "The trouble has cost the local merchants dearly, and they have made up a purse. {Patron} holds it, and keeps a tenth.", pay: "{2d6 x 5 + 20} coins, of which 5 are paid now."}
    - {key: for monetary reward, text: "{Patron} has bet heavily that the trouble will be over within the week, and is willing to share the winnings.", pay: "5 coins now, and {2d6 x 5 + 20} when the bet is settled."}
    - {key: in service to duty, text: "{Patron} is serving a year as parish officer, and swore an oath to keep the peace. The other officers have all found excuses.", pay: "{2d6 + 10} coins from the parish chest, 3 of them now, and a letter that will get the Rogues out of one arrest."}
    - {key: in service to duty, text: "{Patron} promised a dying friend to see this put right, and has never broken a promise.", pay: "{2d6 + 10} coins, 3 of them now, and the dead friend's horse."}
    - {key: in service to duty, text: "{Patron} once spoke up for {foe}'s good character, and so feels answerable for all that has followed.", pay: "{2d6 + 10} coins, 3 of them now, and free lodging whenever the Rogues are in the district."}
    - {key: out of revenge or punishment, text: "Years ago, {foe} ruined {patron}'s father with a lie. {Patron} has been waiting ever since for a chance like this.", pay: "5 coins now and {2d6 + 15} afterward, with 10 more if {foe} learns who sent the Rogues."}
    - {key: out of revenge or punishment, text: "When {patron} first complained, {foe} had {patron.him} beaten in the street. {Patron} still limps, and wants {foe} to be sorry.", pay: "5 coins now and {2d6 + 15} afterward, with 10 more if {patron} can be there to watch."}
    - {key: out of revenge or punishment, text: "{Foe} was engaged to marry into {patron}'s family, and made off with the wedding money. {Patron} wants to see {foe.him} fail.", pay: "5 coins now and {2d6 + 15} afterward, and anything of {foe}'s that the Rogues can carry."}
    - {key: out of desperation, text: "{Patron} has been to the constable, the priest and the newspaper, and was laughed at by all three. There is nobody left to ask.", pay: "{d6 + 5} coins now, which is all that {patron} has, and a wedding ring worth 12 afterward."}
    - {key: out of desperation, text: "{Foe} has found out how much {patron} knows. Unless the Rogues succeed, {patron} expects to be dead within the week.", pay: "{d6 + 5} coins now, and afterward the deed to {patron}'s cottage."}
    - {key: out of desperation, text: "People have begun to blame {patron} for the trouble. {Patron.his} windows were broken last night, and worse is promised.", pay: "{d6 + 5} coins now, and afterward a family heirloom, a rifle (d10 Harm)."}
    - {key: to claim power, text: "Whoever ends the trouble is sure to be made the next magistrate, and {patron} intends to take the credit.", pay: "5 coins now and {2d6 + 20} afterward, and one favor from the new magistrate."}
    - {key: to claim power, text: "{Foe} is all that stands between {patron} and the control of the district. {Patron} speaks only of the public good.", pay: "5 coins now and {2d6 + 20} afterward, and an easy post that pays 3 coins a month."}
    - {key: to claim power, text: "{Patron} wants a hold over {foe}, and over everyone who has helped {foe.him}. The Rogues are to bring back any names that they learn.", pay: "5 coins now and {2d6 + 20} afterward, with 3 more for each name."}
    - {key: to find a cure, text: "{cure}", pay: "{2d6 + 12} coins, 4 of them now, and two doses of Twilight Honey (each restores 1 Health)."}
    - {key: to find a cure, text: "{cure}", pay: "{2d6 + 12} coins, 4 of them now. It is the money that had been put by for a funeral."}
    - {text: "{Patron} is acting {motivation}, and has nobody else to send.", pay: "5 coins now, and {2d6 + 15} afterward."}

operation-patron:
  about: For each motive, what it makes a patron ask or do
  kind: remark
  rows:
    - {key: Seek the truth, text: "{Patron} wants a full report afterward, and will hold back the pay if {patron.he} catches the Rogues in a lie."}
    - {key: Collect a debt, text: "{Foe} also owes {patron.him} 30 coins, and the Rogues may keep a third of whatever they recover."}
    - {key: Chronicle events, text: "{Patron} is writing a history of the affair, and insists on coming along with a notebook."}
    - {key: Obtain power, text: "{Patron} asks the Rogues to tell everyone afterward that the plan was {patron.hers}."}
    - {key: Seek revenge, text: "{Patron} has an old grudge against {foe}, and will follow the Rogues with a pistol unless talked out of it."}
    - {key: Revolt against power, text: "{Patron} is wanted for sedition, so the Rogues must not be seen with {patron.him}. {Patron.he} can lend them two hotheads (Rank 4)."}
    - {key: Repay a debt, text: "One of {foe}'s people once saved {patron}'s life, so {patron.he} asks that none of them be killed."}
    - {key: Create discord, text: "{Patron} has secretly hired a second band for the same job, to see what will happen."}
    - {key: Explore the world, text: "{Patron} has been all over {place} and can draw a plan of it, but will leave the country as soon as this is done."}
    - {key: Destroy an evil, text: "{Patron} believes that {foe} serves the Devil, and presses a set of silver spikes on the Rogues."}
    - {key: Find a missing person, text: "{Patron}'s cousin was last seen with {foe}, and {patron.he} will pay 5 coins more for news. The cousin now works for {foe}, willingly."}
    - {key: Protect a community, text: "{Patron} fears that the neighbors will be made to suffer for it, so nothing must show who hired the Rogues."}
    - {text: "{Patron} has staked everything on this, and will lend the Rogues whatever {patron.he} owns."}

operation-opponent:
  about: For each motive, the hold that it gives on an opponent
  kind: remark
  rows:
    - {key: Seek the truth, text: "{Foe} cannot leave a question unanswered, and will come alone to meet anyone who promises a secret."}
    - {key: Collect a debt, text: "{Patron} owes {foe.him} 30 coins, and has not told the Rogues. Anyone who comes to pay it will be let in."}
    - {key: Chronicle events, text: "{Foe} writes everything down in a diary, and would give a great deal to get it back if it were taken."}
    - {key: Obtain power, text: "{Foe} longs for a place at court, and will believe any stranger who seems to come from there."}
    - {key: Seek revenge, text: "{Foe} blames the old squire for {foe.his} family's ruin, and will drop everything for a chance to hurt him."}
    - {key: Revolt against power, text: "{Foe} is saving up to overthrow the crown, and trusts anyone who seems to be wanted by it."}
    - {key: Repay a debt, text: "{Foe} owes 60 coins to some dangerous people, and will run from anyone who claims to be their collector."}
    - {key: Create discord, text: "{Foe} sets {foe.his} own helpers against each other for sport, and any of them could be talked into changing sides."}
    - {key: Explore the world, text: "{Foe} is saving for a voyage, and will talk for hours with anyone who has a map or a traveler's tale."}
    - {key: Destroy an evil, text: "{Foe} believes that all this is needed to fight something worse, and will try to recruit the Rogues before harming them."}
    - {key: Find a missing person, text: "{Foe} spends every coin on the search for a lost sister, and will go anywhere at once on news of her."}
    - {key: Protect a community, text: "{Foe} sends all the gains home to a starving village, and will bargain if it is threatened or provided for."}
    - {text: "{Foe} cares more for that aim than for this business, and will bargain with anyone who can further it."}

operation-lead:
  about: For an action that begins with the opponent unknown, how much the patron knows
  kind: remark
  rows:
    - {key: Track, text: "{Patron} believes that the trail leads to {foe}, but cannot follow it alone."}
