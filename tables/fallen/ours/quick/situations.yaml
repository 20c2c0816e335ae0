# A situation for each trouble and action of an Operation. One of its two people is the book's NPC,
# of any position, who has since come to the trade given here. `cure` is the patron's reason when
# the motivation is to find one. Rows with no trouble, or no action, serve those that a pack adds.

situation:
  about: What is going on in an Operation, for each trouble and action
  kind: situation
  rows:
    - name: "The Passenger List"
      trouble: Several disappearances
      action: Steal
      patron: a ferry keeper
      foe: an agent for the colonies
      text: "Seven young people have vanished since Easter. {Foe} has been selling them to a ship's captain as bound servants, and writes each sale in a ledger that is kept at {place}."
      job: "Steal the ledger, which says where each of the seven was sent."
      deadline: "The ship sails in two days, and {foe} will hand the ledger to the captain."
      obstacle: "The ledger is chained inside a desk, and a deaf clerk (Rank 4) sleeps with his head on the lid. He feels every footstep through the floor."
      turn: "The last page shows that two of the seven paid {foe} to be taken away. One of them was running from {patron}'s own family."
      cure: "The town's only physician is among the missing, and {patron}'s mother will not last the month without him."

    - name: "The Night Shift"
      trouble: Several disappearances
      action: Rescue
      patron: a schoolteacher
      foe: the holder of a mining lease
      topics: [confinement]
      text: "Five laborers went to a hiring fair and never came home. {Foe} keeps them in irons under {place}, digging for a hoard that {foe.he} once saw in a dream."
      job: "Bring all five diggers out alive."
      deadline: "The shaft is filling with water, and will flood by tomorrow night."
      obstacle: "The five share one chain, so they can only move together. The overseer (Rank 6) wears the key around his neck and has a mastiff (Rank 4)."
      turn: "The hoard is real. The diggers struck it yesterday and told nobody, and they will not leave without their 40 coins."
      cure: "One of the five is an herbalist, and the only person who can mix the drops that keep {patron}'s heart beating."

    - name: "The Obliging Coach"
      trouble: Several disappearances
      action: Capture
      patron: an innkeeper
      foe: a coach driver
      topics: [confinement]
      text: "Four travelers have accepted a lift from {foe} on wet nights, and none of them arrived. {Foe.his} coach has been seen standing behind {place}."
      job: "Take {foe} alive, since nobody else knows where the passengers are."
      deadline: "The passengers were left with a week's water, and that was five days ago."
      obstacle: "{Foe} never gets down from the box while strangers are near. The coach doors have no handles on the inside."
      turn: "{Foe} delivers the passengers to the magistrate's locked ice house, so handing {foe.him} over to the law will set {foe.him} free. {Foe.he} says so when caught."
      cure: "The last passenger was carrying medicine from the capital for {patron}'s sick son."

    - name: "The Levy"
      trouble: Several disappearances
      action: Revolt
      patron: a blacksmith
      foe: a recruiting officer
      text: "Every month a few more plowboys disappear. {Foe} has pressed thirty of them into a private regiment, which drills behind a stockade at {place}."
      job: "Get in among the recruits and lead them in a mutiny."
      deadline: "The regiment marches to the wars in three days."
      obstacle: "The recruits have been told that their families sold them, and they believe it. Only the four sergeants (Rank 6) have powder for their muskets."
      turn: "{Patron}'s nephew has been made a sergeant and loves the life. He will report the plot if he hears of it."
      cure: "The regiment has seized the district's whole stock of fever bark, and {patron}'s household is down with fever."

    - name: "Fresh Subjects"
      trouble: Several disappearances
      action: Punish
      patron: a sexton
      foe: a supplier to the anatomy school
      topics: [murder]
      text: "Six beggars have gone from their usual corners. {Foe} gave each a hot supper at {place}, smothered them, and sold the bodies to the surgeons. The constable does not count beggars."
      job: "Make {foe} confess in front of witnesses, and then give {foe.him} to the beggars' own court."
      deadline: "{Foe} has invited a blind fiddler to supper tomorrow."
      obstacle: "The neighbors think {foe} a saint of charity, and will turn out as a Mob (Rank 8) to defend {foe.him}. The victims' boots are in the loft."
      turn: "The surgeon who bought the bodies knew what they were. He offers the Rogues 20 coins to leave his name out."
      cure: "One of the dead now sits on {patron}'s chest every night, and {patron} will go on wasting away until the murderer is punished."

    - name: "The Sleepwalkers"
      trouble: Several disappearances
      action: Track
      patron: a baker
      foe: a traveling mesmerist
      text: "Three people have risen from their beds and walked off into the night. Each had been treated for sleeplessness by {foe}, who is calling them to {place} to work as unpaid servants."
      job: "Follow the next sleepwalker, {patron}'s sister, and find where they all go."
      deadline: "She has reached the garden gate two nights running. Tonight she will not stop."
      obstacle: "She walks in a dead straight line, over a roof and through a millrace. Keeping up takes a test of Agility, and if she wakes the trail is lost."
      turn: "The sleepers wake only when {foe} says their names backward. {Foe} has forgotten one of the names, and is frightened."
      cure: "{Patron}'s sister has not truly woken for nine days, and only the one who put her to sleep can end it."

    - name: "The Iron Jaws"
      trouble: Livestock mutilated
      action: Steal
      patron: a sheep farmer
      foe: a professional wolf hunter
      topics: [harm to animals]
      text: "Sheep are being found with their throats torn out, and the parish pays {foe} every week to hunt the wolf. There is no wolf. {Foe} does it with a pair of spring-loaded iron jaws, hidden at {place}."
      job: "Steal the iron jaws and bring them to the parish meeting."
      deadline: "The meeting is on Friday, when the parish will vote {foe} a year's wages in advance."
      obstacle: "The jaws hang among twenty set traps in an unlit room. Crossing it takes a test of Agility, and a Miss deals 2 Harm and wakes the hounds."
      turn: "The smell of blood has drawn a real beast, a Giant Rat (Rank 6), and it attacks the flock on the night of the meeting."
      cure: "{Patron}'s shepherd was bitten in the dark, and will be shut up as a madman unless it is proved that no mad wolf did it."

    - name: "The Scapegoat"
      trouble: Livestock mutilated
      action: Rescue
      patron: a midwife
      foe: a witch finder
      topics: [harm to animals, torture]
      text: "Cattle have been found with their tongues cut out. {Foe} has blamed a simple cowherd named Wat, and is holding him at {place} until he confesses."
      job: "Get Wat out, and over the parish boundary."
      deadline: "Wat has been kept awake for three nights, and will sign anything by dawn."
      obstacle: "Six angry farmers (Rank 4) take turns on guard. Wat screams if a stranger touches him, but will follow anyone who is leading a cow."
      turn: "Wat did cut the tongues. They were black with a cattle plague, and every beast that he treated has lived."
      cure: "{Patron}'s own cows are sickening, and nobody but Wat has ever been able to doctor them."

    - name: "The Reader of Entrails"
      trouble: Livestock mutilated
      action: Capture
      patron: a horse dealer
      foe: a fortune-teller
      topics: [harm to animals]
      text: "Eleven horses have been opened in the night, and their livers taken. {Foe} reads the future in them at {place}, and sells what {foe.he} learns to grain merchants."
      job: "Catch {foe} and deliver {foe.him}, unhurt, to the county court."
      deadline: "The court sits in three days, and not again until spring."
      obstacle: "The readings work. {Foe} has foreseen the Rogues' first plan, whatever it is, and has two hired men (Rank 6) waiting. Only a plan chosen by chance is a surprise."
      turn: "The last three livers all showed the town's dam breaking. {Foe} needs one more reading to learn the day."
      cure: "{Patron} has a sickness that no doctor can name, and means to make {foe} foretell its remedy."

    - name: "The Lord's Hounds"
      trouble: Livestock mutilated
      action: Revolt
      patron: a tenant farmer
      foe: the master of the hunt
      topics: [harm to animals]
      text: "{Foe} trains a pack of boarhounds by loosing them on the tenants' flocks. The lease forbids any tenant to raise a hand to a dog. The kennels are at {place}."
      job: "Persuade the twelve tenant families to march on the kennels together and burn the lease."
      deadline: "The lambs go out to pasture in four days."
      obstacle: "The first family to move will be evicted, so each is waiting for old Mother Garrity to go first. She wants her grandson got out of his job as kennel boy."
      turn: "{Foe} has lost control of the thirty hounds, and lets them hunt sheep so that they will not hunt people. Somebody will have to deal with them afterward."
      cure: "{Patron}'s daughter was bitten, and the stone that draws out the madness is locked up in the kennel master's chest."

    - name: "Cheap Land"
      trouble: Livestock mutilated
      action: Punish
      patron: a dairy farmer
      foe: a land agent
      topics: [harm to animals]
      text: "{Foe} has been laming cattle by night, and then buying the ruined farms for a tenth of their worth. {Foe.he} keeps the deeds at {place}."
      job: "Frighten {foe} into signing the farms back. {Patron} does not want {foe.him} killed."
      deadline: "{Foe} will sell all the farms to a canal company on Monday."
      obstacle: "A bodyguard (Rank 8) goes everywhere with {foe.him}. However, {foe} is terrified of ghosts, and one of the ruined farmers died last month."
      turn: "The dead farmer really does walk. He arrives in the middle of whatever the Rogues are doing, and he does want {foe} killed."
      cure: "The healing spring on which {patron}'s lame child depends is on one of those farms, and {foe} has fenced it off."

    - name: "A Growing Appetite"
      trouble: Livestock mutilated
      action: Track
      patron: a goatherd
      foe: a dealer in rare animals
      topics: [harm to animals, spiders]
      text: "Something has been taking one bite out of a different animal each night, and the bites are getting bigger. It is a young Giant Flay Spider (Rank 6) that escaped from {foe}, and it nests at {place}."
      job: "Follow the creature from its latest kill to its nest, and mark the way for the hunters."
      deadline: "In three nights it will shed its skin and be Rank 10."
      obstacle: "It travels through the treetops, leaving only threads, so following it takes a test of Survival. {Foe} is going ahead and sweeping the threads away."
      turn: "{Foe} has been leading goats to the nest, because the spider has {foe.his} partner wrapped up alive and eats whatever is nearest."
      cure: "The surgeon says that only fresh silk from the nest will close the bite on {patron}'s brother's leg."

    - name: "The Perfumer's Flask"
      trouble: Permeating stench
      action: Steal
      patron: a keeper of a laundry
      foe: a seller of scented pomanders
      text: "The whole town smells of bad eggs, and everyone is buying pomanders from {foe}. {Foe.he} makes the smell too, by uncorking a small black flask at {place} each dawn."
      job: "Steal the flask without spilling it."
      deadline: "The summer fair opens in two days, and the traders are threatening to go elsewhere."
      obstacle: "Whoever comes within ten paces of the flask must test Will or be sick. Whoever carries it can be followed by smell for a mile."
      turn: "There is an imp in the flask, and it has been ill for years. It begs to be washed, and will answer one question truly in return."
      cure: "The smell is choking {patron}'s father, whose lungs are weak, and he cannot be moved."

    - name: "The Boiling House"
      trouble: Permeating stench
      action: Rescue
      patron: a parish nurse
      foe: the owner of a glue works
      topics: [harm to children]
      text: "The reek comes from {place}, where {foe} boils dead horses for glue. Eight orphans stir the vats, and the fumes are turning them blind."
      job: "Bring the eight children away, along with the papers that bind them to {foe}."
      deadline: "{Foe} is moving the works to another county on Saturday."
      obstacle: "The children sleep on a platform above the vats, and the foreman (Rank 6) takes away the ladder at night. The papers are in his hat."
      turn: "The eldest girl has dammed the chimney so that the works will blow up at midnight. She has not told the Rogues, because she does not trust them."
      cure: "One of the eight is {patron}'s godchild, whose sight can still be saved if the eyes are treated this week."

    - name: "Overdue for Burial"
      trouble: Permeating stench
      action: Capture
      patron: an undertaker
      foe: a moneylender
      topics: [body horror, poison]
      text: "{Foe} died three weeks ago, but has refused to stop going about {foe.his} business. The smell has emptied two streets. {Foe.he} now spends the nights at {place}."
      job: "Get {foe} into a coffin, and bring it to the churchyard in one piece."
      deadline: "The bishop passes through on Sunday, and nobody else can make the burial hold."
      obstacle: "{Foe} feels no pain, takes 1 Harm at most from any blow, and has hired a lawyer to prove that {foe.he} is alive."
      turn: "{Foe} was poisoned, and will lie down willingly once the poisoner is named. It was the lawyer."
      cure: "Everyone whom the corpse has touched has a spreading gray rash, {patron} included. It will fade when the body is buried."

    - name: "The Carts Stand Still"
      trouble: Permeating stench
      action: Revolt
      patron: a night-soil carter
      foe: the commissioner of drains
      text: "{Foe} collects a tax for cleaning the town and spends none of it. The filth is carted no farther than {place}, by debtors who work for nothing."
      job: "Rouse the forty carters to stop work and tip their loads at {foe}'s own door."
      deadline: "The duke's inspector visits in three days, and will stay for just one hour."
      obstacle: "Any carter who disobeys goes back to the debtors' prison. They will not move until {foe}'s book of debts has been destroyed in front of them."
      turn: "The inspector takes a third of the tax. His honest young secretary is the one who needs to see the protest."
      cure: "The filth has got into the well in {patron}'s street, and the children there will not recover until it is cleared."

    - name: "Spoiled Beef"
      trouble: Permeating stench
      action: Punish
      patron: an army pensioner
      foe: an army contractor
      topics: [poison]
      text: "{Foe} sold rotten beef to the army, and sixty soldiers died of it. The two hundred barrels that were left over are stinking at {place}."
      job: "See that {foe} is served {foe.his} own beef in front of the colonel, and made to say what it is."
      deadline: "The colonel dines with {foe} tomorrow, to sign a new contract."
      obstacle: "The barrels are guarded by three porters (Rank 6). The dinner is by invitation, although the cook is short of two waiters."
      turn: "The colonel knew about the beef. His officers did not, and there will be swords drawn at the table when they find out."
      cure: "{Patron}'s brother ate the beef and still lingers. The surgeon can save him only if {foe} admits what was used to hide the taste."

    - name: "Upwind"
      trouble: Permeating stench
      action: Track
      patron: a chandler
      foe: a collector of curiosities
      text: "A smell of low tide drifts through the town every night, far from any shore. {Foe} has a young Nuckelavee (Rank 8) in a tank at {place}, and carts its foul water away after dark."
      job: "Trace the smell to its source, and bring back proof of what it is."
      deadline: "The tank is cracking, and will burst within three nights."
      obstacle: "The carter dumps the water in a different ditch each night, and doubles back. Salt dries white in his wheel ruts, which a test of Investigation will show."
      turn: "The creature's mother is following the same trail, one night behind the Rogues. She will leave in peace if she gets it back."
      cure: "{Patron} has had waking nightmares since the smell began, and the apothecary cannot treat them without knowing the cause."

    - name: "The Wax Family"
      trouble: Rumors of a dangerous curse
      action: Steal
      patron: a miller
      foe: a maker of wax figures
      topics: [harm to children]
      text: "The members of {patron}'s family are falling lame, one after another. {Foe} has made a wax doll of each of them, and keeps the dolls on a shelf at {place}."
      job: "Steal all six dolls, and do not let them be damaged."
      deadline: "{Foe} has sworn to put the dolls in the fire on Sunday night."
      obstacle: "Whatever happens to a doll happens to its person. They soften in a warm pocket, and {foe}'s cat sleeps among them."
      turn: "There is a seventh doll, of {foe}, stuck with old pins. It bears the thumbprint of {patron}'s mother, who began the feud."
      cure: "{Patron}'s youngest child can no longer stand, and will walk again as soon as the pin is drawn from her doll."

    - name: "The Luckless Girl"
      trouble: Rumors of a dangerous curse
      action: Rescue
      patron: a dressmaker
      foe: a churchwarden
      topics: [confinement, murder, poison]
      text: "Three men have died after proposing to Susannah Pike, and people say that she is cursed. {Foe} has shut her up at {place}, for the safety of the parish."
      job: "Free Susannah and put her on the mail coach."
      deadline: "The door is to be bricked up at noon tomorrow."
      obstacle: "Susannah believes in the curse, and will not come out for fear of killing the Rogues. Two nervous watchmen (Rank 4) have a bell to raise the parish."
      turn: "There is no curse. Her devoted brother poisoned all three suitors, and he has kindly packed a lunch for her rescuers."
      cure: "A fourth suitor, {patron}'s son, is dying. Only Susannah can say what he ate and drank at her house."

    - name: "The Bad Penny"
      trouble: Rumors of a dangerous curse
      action: Capture
      patron: a toll keeper
      foe: a pawnbroker
      text: "Whoever holds a certain silver coin at midnight has a terrible accident. {Foe} slips it into people's change, and then buys their goods cheaply from their heirs. {Foe.he} lodges at {place}."
      job: "Seize {foe}, and hold {foe.him} until {foe.he} says who has the coin now."
      deadline: "The coin will strike again at midnight tonight."
      obstacle: "{Foe} has a bolt-hole under the floor and a servant (Rank 6) with a blunderbuss. The coin cannot be thrown away, but only given or spent."
      turn: "The coin has changed hands twice today. It is now among the coins that {patron} gave the Rogues in advance."
      cure: "{Patron}'s partner held the coin and has lain senseless ever since. Only {foe} knows how its harm is undone."

    - name: "The Curse Tax"
      trouble: Rumors of a dangerous curse
      action: Revolt
      patron: a weaver
      foe: a self-appointed prophet
      topics: [fire]
      text: "{Foe} says that the village is cursed, and that only {foe.his} nightly prayers at {place} hold off the doom. For this the villagers hand over a third of all that they earn."
      job: "Convince the villagers to refuse the next payment and turn {foe} out."
      deadline: "The payment falls due in two days, and this time {foe} has asked for a child as a servant."
      obstacle: "Anyone who grumbles has a barn burned by {foe}'s three disciples (Rank 6), and the curse gets the blame. The village needs to see one of them caught at it."
      turn: "{Foe} invented the curse, but ten years of belief have made it slightly real. On the first night without prayers, the well runs red and everyone panics."
      cure: "{Foe} has forbidden all doctors, and {patron}'s baby needs one."

    - name: "The Robbed Barrow"
      trouble: Rumors of a dangerous curse
      action: Punish
      patron: a shepherd
      foe: an antiquary
      topics: [burial alive, grave robbing]
      text: "{Foe} took a gold collar from an ancient grave, and since then no hen has laid and no bread has risen in the parish. {Foe.he} is staying at {place}, and laughs at the complaints."
      job: "Carry out the old penalty: {foe} must spend one night shut in the grave, wearing the collar."
      deadline: "At the new moon, in three nights, the grave's owner will come to the village to look for it."
      obstacle: "{Foe} has two armed servants (Rank 6), and has already packed the collar in one of nine identical crates."
      turn: "The dead queen does not much want the collar. She is lonely, and unless somebody bargains with her she will keep {foe} for good."
      cure: "{Patron}'s hands have been slowly turning to clay since the grave was opened, and will mend when the penalty is paid."

    - name: "The Hair in the Bread"
      trouble: Rumors of a dangerous curse
      action: Track
      patron: a brewer
      foe: a seller of charms
      text: "Nine households have found a knot of black hair baked into their bread, and in each of them someone has lost their voice. {Foe} ties the knots at {place}, and sells the voices to singers."
      job: "Find out who puts the knots in the flour, and follow them home."
      deadline: "A buyer comes for the nine voices in two days."
      obstacle: "The knots are delivered by a tame jackdaw. Following it across country takes a test of Survival, unless it is tempted down with something shiny."
      turn: "The voices are kept in unlabeled bottles. Each goes to whoever is nearest when the cork is drawn."
      cure: "{Patron}'s twin is one of the nine, and has not been able to make a sound for a month."

    - name: "The Screaming Skull"
      trouble: Shrieking noises nightly
      action: Steal
      patron: an innkeeper
      foe: a collector of relics
      text: "{Foe} bought an old skull and took it to {place}. It has screamed from dusk to dawn ever since, because it wants to go back to its niche in {patron}'s cellar."
      job: "Steal the skull and return it to its niche."
      deadline: "The neighbors have not slept for six nights, and mean to burn the place down tomorrow."
      obstacle: "The skull is locked in an iron box, which {foe} sits on all day. At night everyone wears earplugs, but the skull screams louder when it is moved."
      turn: "The skull falls quiet if it is spoken to politely. It does not want the niche at all, but the rest of its body, which is under {patron}'s floor."
      cure: "Someone in {patron}'s family has always sickened when the skull left the house, and this time it is the baby."

    - name: "The Voice in the Wall"
      trouble: Shrieking noises nightly
      action: Rescue
      patron: an old family servant
      foe: the guardian of a rich orphan
      topics: [confinement, madness]
      text: "The shrieks from {place} are put down to a ghost. They come from Letitia Vane, an heiress, whom {foe} has locked up there in order to have her declared mad."
      job: "Get Letitia out, and bring her before a judge looking calm and sane."
      deadline: "Two bribed doctors will sign the certificate in two days."
      obstacle: "A nurse (Rank 6) doses her with laudanum every morning, so she can walk only at night. She has learned to bite anyone who opens the door."
      turn: "Letitia's shrieks are a signal to her sweetheart, who is tunneling in with a keg of gunpowder and no idea how much to use."
      cure: "The laudanum is killing Letitia, whom {patron} raised from the cradle. She must be weaned from it this week."

    - name: "The False Banshee"
      trouble: Shrieking noises nightly
      action: Capture
      patron: an excise officer
      foe: a smuggler
      text: "A shrieking white figure keeps everyone indoors after dark. It is {foe}, on stilts, clearing the roads so that brandy can be carried to {place}."
      job: "Catch {foe} in the costume, so that the whole village can see the trick."
      deadline: "The last cargo of the season moves tomorrow night."
      obstacle: "{Foe} can outrun a horse over rough ground, and six porters (Rank 4) follow a hundred yards behind. A rope at knee height would do it."
      turn: "On the night, there are two white figures. The second is a real spirit (Rank 8, Fear 2), and it has come to shriek for {foe}'s death."
      cure: "The doctor will not travel at night while the banshee is about, and {patron}'s child has fits that come only after dark."

    - name: "The Night Ward"
      trouble: Shrieking noises nightly
      action: Revolt
      patron: a street singer
      foe: the keeper of a private madhouse
      topics: [confinement, madness, torture]
      text: "The cries come from {place}, where {foe} keeps twenty patients and ducks them in ice water every night. Most are sane, and were put there by their heirs."
      job: "Get yourselves admitted, and lead the patients in taking the keys."
      deadline: "The ringleader of the last attempt is to have his skull drilled on Thursday."
      obstacle: "The five attendants (Rank 6) take away all weapons at the door. The patients obey only an old woman who believes that she is an admiral."
      turn: "One quiet, helpful patient is there because he has killed four people. He is the first to volunteer."
      cure: "{Patron}'s brother is inside with a lung fever, and will recover only if the duckings stop."

    - name: "The Singing Lesson"
      trouble: Shrieking noises nightly
      action: Punish
      patron: a choir leader
      foe: a teacher of music
      topics: [harm to children]
      text: "{Foe} is searching for a note that will break stone, and makes charity pupils scream for it all night at {place}. Two of them will never speak again."
      job: "Wreck {foe}'s demonstration, so that no one will ever send {foe.him} a pupil again."
      deadline: "{Foe} performs for the officers of the artillery in two days."
      obstacle: "Soldiers (Rank 6) already guard the door. The pupils will help, but only if they are promised somewhere else to live."
      turn: "The smallest pupil has found the note and kept it secret. She means to sing it at the demonstration, with everyone under the roof."
      cure: "{Patron}'s niece has been coughing blood since her lessons. The surgeon must know what {foe} made her drink, and {foe} will tell only when ruined."

    - name: "The Cry on the Hill"
      trouble: Shrieking noises nightly
      action: Track
      patron: a gamekeeper
      foe: a keeper of a sideshow
      text: "Something circles the village every night, shrieking. It is a mother Grigling (Rank 4), searching for the child that {foe} trapped and is keeping in a cage at {place}."
      job: "Follow the shrieker through one night, and find out what it is looking for."
      deadline: "Her whole clan will come up from the caves in two nights, and they will be armed."
      obstacle: "She sets snares behind her as she goes. Each hour of following takes a test of Survival, and a Miss hangs a Rogue by the ankle."
      turn: "The child has learned card tricks, is fed on cake, and does not want to go home."
      cure: "{Patron}'s old father has not slept since the noise began, and the doctor says that three more such nights will kill him."

    - name: "The Duke's Seal"
      trouble: Merciless tyrant
      action: Steal
      patron: a town clerk
      foe: the duke's deputy
      topics: [hanging]
      text: "{Foe} rules the valley in the name of an absent duke, and hangs people for gathering firewood. No order is lawful without the duke's seal, which {foe.he} keeps at {place}."
      job: "Steal the seal."
      deadline: "Nine death warrants will be sealed on Friday morning."
      obstacle: "{Foe} wears the seal on a chain, and takes it off only for a weekly bath. Four guards (Rank 6) stand outside the door."
      turn: "{Patron} has a stack of warrants ready for sealing too, and not all of the names on them are guilty. One falls out of {patron.his} coat."
      cure: "{Foe} has closed the roads, and only a sealed pass will get {patron}'s sick child to the hospital in the city."

    - name: "The Hostages"
      trouble: Merciless tyrant
      action: Rescue
      patron: the mayor's secretary
      foe: a military governor
      topics: [hanging, harm to children]
      text: "{Foe} holds one child from each of the town's five leading families at {place}. While they are there, nobody dares to protest at anything {foe.he} does."
      job: "Bring out all five children on the same night."
      deadline: "The town cannot pay Monday's tax, and {foe} has promised to hang one hostage if it is late."
      obstacle: "The children are counted every hour by a sergeant (Rank 8), though he counts only the shapes in the beds."
      turn: "There are six children. The sixth is {foe}'s own, who begs to come too and will cry out if left behind."
      cure: "The youngest hostage, {patron}'s godson, needs a daily medicine that his jailers have refused to give him."

    - name: "The Hanging Judge"
      trouble: Merciless tyrant
      action: Capture
      patron: a printer
      foe: a traveling judge
      topics: [hanging]
      text: "{Foe} has hanged forty people in a year, and taken their property. The high court has issued a warrant for {foe.him}, but no local officer dares to serve it. {Foe.he} sleeps at {place}."
      job: "Arrest {foe} and carry {foe.him} over the county line, ten miles off."
      deadline: "The warrant expires in three days."
      obstacle: "Six dragoons (Rank 6) guard {foe.him} and will give chase. They have not been paid since spring."
      turn: "The victims' families are waiting at the county line with a rope. If they get {foe}, there will be no trial, and no property will be returned."
      cure: "{Foe} has jailed the only surgeon who can save {patron}'s leg, and all {foe.his} sentences are void once {foe.he} is arrested."

    - name: "The Locked Granary"
      trouble: Merciless tyrant
      action: Revolt
      patron: a baker
      foe: the collector of the grain tax
      topics: [starvation]
      text: "{Foe} has taken the whole harvest and stored it at {place}, waiting for the price to rise. People are eating acorns, and complaining is punished with the whip."
      job: "Unite the farmers and the townspeople, and lead them to open the store."
      deadline: "Wagons will take the grain abroad in four days."
      obstacle: "Each group thinks that the other informs on it. Ten guards (Rank 4) have a small cannon, which is aimed down the only road."
      turn: "Half of the sacks hold sand. {Foe}'s own steward has been stealing the grain, and he will set fire to the store to hide it."
      cure: "{Patron}'s children have the hunger sickness, and the only cure for that is bread."

    - name: "Forty Lashes"
      trouble: Merciless tyrant
      action: Punish
      patron: a carter
      foe: a magistrate
      topics: [mob violence, torture]
      text: "{Foe} had an old man flogged to death for failing to take off his hat. The law will do nothing, because {foe} is the law here. {Foe.he} spends every Thursday night at {place}."
      job: "Put {foe} in the town's own pillory, in time for the market to find {foe.him} there."
      deadline: "Market day is Friday, and next week {foe} leaves for a higher post."
      obstacle: "Two constables (Rank 6) go everywhere with {foe.him}. The pillory is in full view of the watch house, and its key is inside."
      turn: "The crowd brings stones instead of eggs. Unless the Rogues step in, it will be a killing, and soldiers will burn the town for it."
      cure: "The old man's widow has neither eaten nor spoken since, and {patron} believes that seeing justice done will bring her back."

    - name: "A Different Bed Each Night"
      trouble: Merciless tyrant
      action: Track
      patron: a retired captain
      foe: a usurping landlord
      text: "{Foe} seized the estate by force, and burns out any tenant who is a day late with the rent. Being afraid of assassins, {foe.he} sleeps in a secret refuge, which is at {place}."
      job: "Find out where {foe} sleeps, and do not be noticed."
      deadline: "The rightful heir arrives in three days, with enough men for just one attack."
      obstacle: "Three identical coaches leave the manor at dusk by three different roads. Only one of them is followed, an hour later, by a maid with a hot supper."
      turn: "The refuge is also where {foe} nurses the old lord, who is supposed to be dead. He gave the estate away to keep it from his far crueler heir."
      cure: "{Foe} keeps the district's only physician at {foe.his} side day and night, and {patron}'s wound has begun to fester."

    - name: "The Egg"
      trouble: Reports of mysterious creature
      action: Steal
      patron: a forester
      foe: a natural philosopher
      topics: [blood, insects]
      text: "A huge winged thing has been tearing the roofs off barns. It is a Blood Sack Moth (Rank 12), and it is looking for the egg that {foe} is keeping warm at {place}."
      job: "Steal the egg, and leave it on the hilltop where it was found."
      deadline: "The egg will hatch in two nights."
      obstacle: "The egg is as big as a barrel, and sits in a bath of hot sand that two students (Rank 4) tend in shifts. Any flame carried outdoors draws the moth."
      turn: "The egg starts to hatch on the way. The grub takes the first Rogue that it sees for its mother, and wants blood."
      cure: "{Patron}'s son was bitten by the moth, and a piece of the eggshell is the only thing that will stop the bleeding."

    - name: "The Wild Man"
      trouble: Reports of mysterious creature
      action: Rescue
      patron: a parson's housekeeper
      foe: the owner of a menagerie
      topics: [confinement]
      text: "The hairy monster that was seen in the woods has been caught, and {foe} shows it for a penny at {place}. {Patron} has recognized it as {patron.his} brother, who was lost in the wars."
      job: "Get him out of the cage and bring him home."
      deadline: "On Saturday he is to be matched against six dogs."
      obstacle: "He has forgotten how to speak, and fights anyone who comes near (Rank 8). He grows calm when he hears his regiment's marching song."
      turn: "He is a Wirwalf, and let himself be caged so as to harm nobody. The moon is full tomorrow."
      cure: "A hermit has promised to restore the brother's mind, if he is brought to her before the week is out."

    - name: "The Thing in the Reeds"
      trouble: Reports of mysterious creature
      action: Capture
      patron: a schoolteacher
      foe: a trophy hunter
      text: "A Bogge Trolle (Rank 6) has been peering in at windows, and hides by day at {place}. {Foe} has come to shoot it, but {patron} is sure that it means no harm."
      job: "Take the creature alive before {foe} can kill it."
      deadline: "{Foe}'s hounds arrive at dawn the day after tomorrow."
      obstacle: "The creature is almost invisible while it keeps still, and {foe} has set wolf traps all around. It cannot resist the sound of someone reading aloud."
      turn: "It only ever looks in at one family. They took its child from the marsh nine years ago, and have raised her as their own."
      cure: "The moss that grows on a living Trolle's back is the one remedy for {patron}'s marsh fever."

    - name: "The Monster's Share"
      trouble: Reports of mysterious creature
      action: Revolt
      patron: a cooper
      foe: the captain of the militia
      text: "A beast has been heard near {place}, and {foe} has put the village under curfew and takes its best food as bait. This has gone on for two years, and the militia have grown fat."
      job: "Get the villagers to break the curfew together and go to see the beast for themselves."
      deadline: "In three days {foe} will draw lots for a human bait, and the lots are rigged against {patron}."
      obstacle: "The villagers are truly afraid, and will need some proof first. The roaring is made with a drum and a rosined cord, which two militiamen (Rank 6) guard."
      turn: "Two years of bait have attracted a real Demon Boar (Rank 10). The militia have only just found out, and dare not tell anyone."
      cure: "The herb that eases {patron}'s mother's fits must be picked by night, and the curfew forbids it."

    - name: "The Maker of Monsters"
      trouble: Reports of mysterious creature
      action: Punish
      patron: a drover
      foe: a disgraced surgeon
      topics: [body horror, harm to animals]
      text: "Dogs with the wrong heads and sheep with hands have been found wandering the lanes. {Foe} sews them together at {place}, and turns out the failures to starve."
      job: "Burn {foe}'s notes and instruments while {foe.he} watches, and drive {foe.him} from the county."
      deadline: "{Foe} has bought a prisoner from the jail, to be delivered tomorrow night."
      obstacle: "The one success, a bear with four arms (Rank 10), guards the door. It obeys whoever is wearing {foe}'s apron."
      turn: "The creatures love {foe}, and need {foe.his} stitching to stay alive. Eleven of them will follow the Rogues home."
      cure: "{Foe} gave {patron} a new hand, which is now turning black. The way to save the arm is in those notes, so read them first."

    - name: "The Hoofprints on the Roof"
      trouble: Reports of mysterious creature
      action: Track
      patron: a thatcher
      foe: an alchemist
      text: "A line of small hoofprints appears each morning, running over walls and rooftops. They are made by an imp (Rank 4) that {foe} sends out from {place} to steal one hair from every sleeper."
      job: "Follow the prints back to wherever they start."
      deadline: "The prints are made of frost, and are gone an hour after sunrise. The imp needs only two more nights to finish."
      obstacle: "The trail crosses the church roof and the river weir. Each takes a test of Agility, and a Miss deals 2 Harm."
      turn: "With the hairs, {foe} can take a year of life from each sleeper. The imp hates the work, and has been leaving prints on purpose."
      cure: "{Patron}'s daughter has been aging a year every night since the prints crossed her windowsill."

    - name: "The Bark Chest"
      trouble: Spreading illness
      action: Steal
      patron: a parish nurse
      foe: a dealer in drugs
      topics: [plague]
      text: "Fever is in forty houses. {Foe} bought up all the fever bark in the province, keeps it in a chest at {place}, and sells it at twenty times the price."
      job: "Steal the chest and bring it to the church, where the sick are lying."
      deadline: "The worst cases have two days to live."
      obstacle: "The chest takes two people to carry, and the bark is ruined if it gets wet. Three guards (Rank 6) watch it, and one of them has begun to shiver."
      turn: "Only the top layer is real, and the rest is oak chips. There is enough for twelve people, and {foe} was cheated too."
      cure: "{Patron} has the fever as well, and is hiding it in order to go on working."

    - name: "The Red Cross on the Door"
      trouble: Spreading illness
      action: Rescue
      patron: a glover
      foe: the officer of health
      topics: [confinement, plague]
      text: "{Foe} has everyone suspected of the spotted fever nailed up together at {place}. {Patron}'s daughter was taken there yesterday with nothing worse than flea bites."
      job: "Bring the girl out before she catches the fever."
      deadline: "Nobody has stayed well in there for more than three days."
      obstacle: "Four watchmen (Rank 4) have orders to shoot anyone who leaves. Each Rogue who goes in must test Strength, or fall ill within the week."
      turn: "The girl has been nursing the others, and has found that nine more are healthy. She will not leave without them."
      cure: "The girl has had cowpox and cannot take the fever. A doctor believes that he can make a remedy from her blood."

    - name: "The Healthy Carrier"
      trouble: Spreading illness
      action: Capture
      patron: a physician
      foe: a traveling cook
      topics: [plague]
      text: "Every house where {foe} has stayed has come down with the flux, though {foe.he} has never been ill for a day. {Foe.he} has changed {foe.his} name and gone to {place}."
      job: "Bring {foe} to the doctors, alive and unhurt."
      deadline: "{Foe} has offered to help cook for a wedding of two hundred guests on Saturday."
      obstacle: "{Foe} thinks the whole story a slander, and has four loyal friends (Rank 4) who agree. Anyone who accepts food from them must test Strength or sicken."
      turn: "The town council means to lock {foe} in a cell for life. {Foe} would come willingly in return for a cottage and a pension."
      cure: "The doctors believe that whatever keeps {foe} well can be made into a remedy, and {patron}'s family is among the sick."

    - name: "The Cordon"
      trouble: Spreading illness
      action: Revolt
      patron: a grocer
      foe: the commander of the quarantine
      topics: [plague, starvation]
      text: "The sickness in the lower town ended a month ago, but {foe} keeps the barriers up and sells food across them at a huge profit. {Foe.his} headquarters are at {place}."
      job: "Organize the people inside, and break the barrier."
      deadline: "The food inside will run out in three days."
      obstacle: "Twenty soldiers (Rank 4) hold the barrier, and honestly believe that they are saving the country. Their sergeant has a sweetheart inside."
      turn: "On the eve of the rising, a child inside falls ill. It may be only measles, but it takes a test of Healing to be sure."
      cure: "{Patron}'s father needs a surgeon for the stone, and no surgeon is allowed across the barrier."

    - name: "The Cordial"
      trouble: Spreading illness
      action: Punish
      patron: a gravedigger
      foe: a seller of patent medicine
      topics: [poison]
      text: "{Foe} has been fouling the wells with a mild poison, and then selling the antidote as a cordial. Three old people have died. {Foe.he} bottles both mixtures at {place}."
      job: "Make {foe} drink {foe.his} own poison on {foe.his} own stage, with no cordial at hand."
      deadline: "{Foe} gives a last show tomorrow evening, and then moves on to the next town."
      obstacle: "The town adores {foe} for curing it. A strongman (Rank 8) guards the bottles, which can be told apart only by taste."
      turn: "The cordial does not cure, but only holds off the poison for a week. The whole town needs the true antidote, and only {foe} knows it."
      cure: "{Patron} has been poisoned and cannot afford the cordial. {Foe} will have to reveal the recipe in order to save {foe.himself}."

    - name: "Secondhand Clothes"
      trouble: Spreading illness
      action: Track
      patron: a tailor
      foe: a dealer in old clothes
      topics: [grave robbing, plague]
      text: "Smallpox has broken out in five villages, each time in someone who had just bought a fine coat very cheaply. {Foe} digs the clothes out of a plague pit, and airs them at {place}."
      job: "Trace the coats back through the peddlers to their source."
      deadline: "Three cartloads go to the city fair in two days."
      obstacle: "The peddler who sold the last coat is in jail, delirious. He gives directions only to someone he takes for his mother, which needs a test of Diplomacy."
      turn: "One cart has left early, and its load was given to the orphanage as charity. The Rogues pass it on the road."
      cure: "A doctor who had found a treatment was buried in that pit, with his notes in his coat. {Patron}'s apprentice will die without them."

    - name: "The Robbers' Bank"
      trouble: Violent group of highway rogues
      action: Steal
      patron: a mail coach guard
      foe: the chief of a gang of robbers
      text: "{Foe}'s gang has robbed eleven coaches and shot three drivers. They keep the takings in one strongbox at {place}, and trust each other only because it has three locks."
      job: "Steal the strongbox, so that the gang will fall out and break up."
      deadline: "They will share out the money and scatter in three nights."
      obstacle: "Eight robbers (Rank 4) sleep around the box, which weighs as much as a calf. All but two of them ride out when a rich coach is expected."
      turn: "The box is full of stones. {Foe} emptied it weeks ago, and has been hoping that somebody would steal it and take the blame."
      cure: "A parcel of medicine for {patron}'s son was on the last coach, and it went into the box with the rest."

    - name: "The Wrong Passenger"
      trouble: Violent group of highway rogues
      action: Rescue
      patron: a servant to a countess
      foe: the chief of a gang of robbers
      text: "{Foe}'s gang believe that they have kidnapped a countess, and are holding her at {place}. She is really {patron}'s sister, a servant who was wearing her mistress's cloak."
      job: "Get her out before the gang learn who she is."
      deadline: "The real countess has refused to pay, and her letter will reach them tomorrow at noon."
      obstacle: "Seven robbers (Rank 4) wait on the prisoner hand and foot, so that she is never alone. They are expecting someone to come and discuss the ransom."
      turn: "She has played the part so well that half of the gang would now follow her instead of {foe}, and she is tempted."
      cure: "The sister has fits that can kill her, and her drops were left behind in the coach."

    - name: "The Velvet Mask"
      trouble: Violent group of highway rogues
      action: Capture
      patron: a wool merchant
      foe: a famous highway robber
      topics: [murder]
      text: "{Foe} leads the gang that works the north road, and has lately taken to shooting people who have nothing worth stealing. Every week {foe.he} meets a lover at {place}."
      job: "Take {foe} alive, for trial."
      deadline: "The next meeting is tomorrow night, and afterward the pair mean to go abroad."
      obstacle: "{Foe} carries four pistols, and has a mare that comes at a whistle and fights (Rank 4). The local children act as lookouts."
      turn: "The shootings were done by {foe}'s lieutenant in a copy of the mask. It was he who told {patron} about the meetings."
      cure: "{Patron} was shot with a poisoned ball, and only the gang's leader can say what the poison was."

    - name: "Winter Quarters"
      trouble: Violent group of highway rogues
      action: Revolt
      patron: a village blacksmith
      foe: the chief of a band of deserters
      text: "{Foe} and fifteen deserters have settled in at {place}. They rob the road by day, and make the nearest village feed them, shoe their horses and hold its tongue."
      job: "Train the villagers, and lead them in throwing the gang out."
      deadline: "Twenty more deserters will join the gang in five days."
      obstacle: "The village has thirty adults, two fowling pieces and no courage. The robbers (Rank 4) all get drunk on {foe}'s birthday, which is in three days."
      turn: "The village elder has been taking a share of the loot, and will warn {foe} unless he is watched."
      cure: "The gang have carried off the village's bonesetter for their own use, and {patron}'s son has a broken thigh."

    - name: "The Inside Hand"
      trouble: Violent group of highway rogues
      action: Punish
      patron: a coach painter
      foe: a clerk of the coach office
      topics: [harm to children]
      text: "The robbers always know which coach carries money, because {foe} tells them. Four people have died of it. {Foe.he} leaves the messages under a stone at {place}."
      job: "Swap the next message for one that leads the gang into an ambush, so that they will blame {foe}."
      deadline: "The next message will be left tonight, and collected at dawn."
      obstacle: "The messages are in a cipher, and the key is in the prayer book that {foe} always carries. A robber (Rank 6) watches the stone from a tree."
      turn: "The gang are holding {foe}'s little boy to make {foe.him} obey. If they think themselves betrayed, the boy will suffer for it."
      cure: "No carrier will bring {patron}'s medicine up the road until the informer has been dealt with."

    - name: "The Backward Horseshoes"
      trouble: Violent group of highway rogues
      action: Track
      patron: a constable
      foe: the chief of a gang of robbers
      text: "After every robbery, {foe}'s gang vanish within a mile, and soldiers have searched for them in vain. They shoe their horses backward, and their hideout is at {place}."
      job: "Let yourselves be robbed, and then follow the gang home."
      deadline: "The soldiers will be withdrawn in three days."
      obstacle: "The six robbers (Rank 6) take their victims' boots and horses. A test of Investigation shows that the hoofprints are deeper at the wrong end."
      turn: "The soldiers' captain is at the hideout, playing cards and collecting his share. He is the man to whom the Rogues were told to report."
      cure: "The gang stole the nanny goat whose milk is the only food that {patron}'s sick baby can keep down."

    - name: "The Saint's Arm"
      trouble: Outbreak of conflict
      action: Steal
      patron: a churchwarden
      foe: the leader of the next parish
      text: "Two parishes have come to blows over a saint's arm bone, and a man has been killed. {Foe} carried the bone off to {place}, and is arming the neighbors to keep it."
      job: "Steal the bone, and leave it exactly on the parish boundary so that it looks like a miracle."
      deadline: "The two sides will meet with scythes and muskets on Sunday."
      obstacle: "Twelve old women pray around the bone day and night, in shifts. They are only Rank 4, but nothing gets past them."
      turn: "The bone is a sheep's. {Patron} sold the real one years ago, and is afraid that {foe} will have it examined."
      cure: "The arm is said to heal whatever it touches, and {patron} wants one minute with it for a dying friend."

    - name: "The Envoy"
      trouble: Outbreak of conflict
      action: Rescue
      patron: a notary
      foe: a captain of irregulars
      text: "Two towns are at war over a river toll. An envoy was carrying the terms of peace when {foe}, who is doing well out of the war, seized him and hid him at {place}."
      job: "Free the envoy, and get him and his papers to the bridge where the two sides are waiting."
      deadline: "The truce ends at sunset tomorrow."
      obstacle: "The envoy has gout and must be carried. Six soldiers (Rank 6) guard him, wearing the colors of the other side."
      turn: "The envoy arranged his own capture, because he gambled away the money that was meant to seal the peace. He is 50 coins short."
      cure: "The hospital is across the river, and {patron}'s wounded son cannot be taken there until the fighting stops."

    - name: "The First Shot"
      trouble: Outbreak of conflict
      action: Capture
      patron: a magistrate's clerk
      foe: a dealer in gunpowder
      topics: [murder]
      text: "The Harkers and the Dunnes have been killing each other since young Tom Harker was shot from a hedge. It was {foe} who shot him, in order to sell arms to both families. {Foe.he} stores them at {place}."
      job: "Bring {foe} before the heads of both families, alive and able to talk."
      deadline: "The Harkers mean to burn the Dunnes' farm after the funeral, in two days."
      obstacle: "Each family has lent {foe} two sons (Rank 6) as guards, on alternate days. The store holds so much powder that a single shot would level it."
      turn: "Old Dunne paid {foe} to give Tom a fright. He will try to kill the prisoner before that comes out."
      cure: "The only doctor is a Dunne, and he will not treat {patron}'s sister, who married a Harker, while the feud lasts."

    - name: "Both Sides of the Line"
      trouble: Outbreak of conflict
      action: Revolt
      patron: an army surgeon
      foe: a colonel
      text: "Two regiments have fought over {place} for a month, though it is of no use to either. {Foe} has received news of the peace, and is hiding it in the hope of a victory first."
      job: "Persuade {foe}'s soldiers to refuse the next attack."
      deadline: "The attack is ordered for dawn, the day after tomorrow."
      obstacle: "Talk of mutiny is a hanging matter, and the provost (Rank 8) has ears everywhere. The men would believe the dispatch, which is in {foe}'s writing case."
      turn: "The enemy have not heard of the peace either. If these soldiers lay down their arms, somebody must cross the lines and say so."
      cure: "Sixty wounded men, {patron}'s brother among them, will live only if the wagons are freed to take them to a hospital."

    - name: "The Flag of Truce"
      trouble: Outbreak of conflict
      action: Punish
      patron: a drum maker
      foe: an officer of militia
      topics: [murder]
      text: "During the bread riots, {foe} invited the rioters' six leaders to talk, and had them shot. The fighting has been worse ever since. {Foe.he} now lives under guard at {place}."
      job: "Get {foe} to accept a duel with {patron}'s champion, who is one of you, and win it."
      deadline: "{Foe} leaves to receive a medal in three days."
      obstacle: "{Foe} ignores challenges from common people, but cannot bear to be laughed at in public. {Foe.his} second (Rank 6) will tamper with the weapons."
      turn: "{Foe} acted on a written order from the mayor, and has kept it. {Foe.he} offers it in exchange for {foe.his} life."
      cure: "The rioters hold the apothecary's street, and will let nothing out of it, not even {patron}'s medicine, until the six are avenged."

    - name: "The Missing Cannon"
      trouble: Outbreak of conflict
      action: Track
      patron: a quartermaster
      foe: the leader of the rebels
      text: "The valley has risen against its landlords, and last night {foe} stole the garrison's great cannon. Twelve oxen have dragged it to {place}."
      job: "Find the cannon, and learn what it is aimed at."
      deadline: "The powder for it will arrive in two days."
      obstacle: "The rebels drove sheep over the ruts, and every cottager gives false directions. Twelve oxen eat a great deal, however, and somebody has been buying hay."
      turn: "The cannon is cracked, which is why it was left unguarded. If it is fired, it will kill the forty rebels and children who have gathered to watch."
      cure: "The garrison's surgeon was carried off with the gun, and {patron} has a musket ball that must come out."

    - name: "The Roll of Members"
      trouble: Emergence of secret society
      action: Steal
      patron: a newspaper editor
      foe: the master of a secret lodge
      topics: [poison]
      text: "The Brothers of the Lamp now win every lawsuit and contract in town, and nobody knows who they are. {Foe} keeps the roll of members at {place}, where they meet in hoods."
      job: "Steal the roll, or make a full copy of it."
      deadline: "The town elects its council in three days."
      obstacle: "The roll is brought out only at meetings, for a new member to sign. The doorkeeper (Rank 8) asks for a password, which the members' laundress knows."
      turn: "{Patron}'s name is on the roll, struck out. {Patron.he} founded the society, and wants the list in order to blackmail it."
      cure: "One of the members poisoned {patron}, slowly, and the roll shows which of them is a chemist and would have the antidote."

    - name: "The Ninth Degree"
      trouble: Emergence of secret society
      action: Rescue
      patron: a bookbinder
      foe: the head of a mystical order
      topics: [burial alive]
      text: "{Patron}'s son has joined the Order of the Second Birth, and signed over his inheritance. For his last initiation, {foe} will bury him for three days at {place}. No rich initiate has ever survived it."
      job: "Get the young man out of the ground and bring him home."
      deadline: "He was buried this morning, with air enough for one day and night."
      obstacle: "There are nine mounds, and twelve members (Rank 4) chant among them. Only one mound has a candle that flickers at ground level."
      turn: "He is furious at being dug up early, and will run back unless he is shown that his breathing tube was stopped with wax."
      cure: "The young man joined because the Order promised to cure his consumption. {Patron} has now found a doctor who really can."

    - name: "The Voice Behind the Curtain"
      trouble: Emergence of secret society
      action: Capture
      patron: a curate
      foe: a ventriloquist
      text: "Half of the town's servants have joined the Listeners, who meet at {place} to hear an angel speak. The angel is {foe}, and it asks them for their employers' secrets and keys."
      job: "Drag {foe} out from behind the curtain in mid-sermon, and bring {foe.him} away alive."
      deadline: "The angel has told them all to leave the doors unlocked on Saturday night."
      obstacle: "Forty believers are a Mob (Rank 8), whether they are defending {foe} or tearing {foe.him} apart. {Foe.he} can throw {foe.his} voice to any corner."
      turn: "The angel has also made several cruel masters mend their ways. The servants beg the Rogues to let it go on speaking."
      cure: "The angel told {patron}'s sister to stop taking her medicine, and she will not start again until she sees the fraud."

    - name: "The Lower Degrees"
      trouble: Emergence of secret society
      action: Revolt
      patron: a journeyman printer
      foe: the founder of a secret brotherhood
      text: "The Friends of Labor began as a burial club. Now {foe} takes half of every member's wages, and has those who try to leave beaten. They meet at {place}."
      job: "Join the society, and get its members to vote {foe} out."
      deadline: "The yearly meeting, at which any member may speak, is in three days."
      obstacle: "Members are masked and forbidden to know one another, so each thinks that nobody else is unhappy. Four wardens (Rank 6) count the votes."
      turn: "{Foe} has spent the money on two hundred muskets for a rising. Whoever wins the vote inherits them, and the soldiers are already on their way."
      cure: "The society's sick fund would pay for the operation that {patron}'s child needs, but {foe} refuses to open it."

    - name: "The Wager Club"
      trouble: Emergence of secret society
      action: Punish
      patron: a chimney sweep
      foe: the president of a gentlemen's club
      topics: [drowning, harm to children, torture]
      text: "A club of rich idlers meets at {place} to bet on how long poor people can survive various ordeals. {Foe} devises the ordeals, and the last one killed {patron}'s apprentice."
      job: "Put {foe} through the next ordeal {foe.himself}, with the club looking on."
      deadline: "The club meets tomorrow night, and has already hired a hungry boy."
      obstacle: "The victim is always brought in hooded, by two footmen (Rank 6). The ordeal is a barrel that slowly fills with water."
      turn: "When the members see who is in the barrel, they merely double their bets. Nobody but the Rogues will let {foe} out."
      cure: "The club made {patron} swallow something for a bet, and {foe} will name the antidote only in fear of {foe.his} life."

    - name: "The Chalk Crows"
      trouble: Emergence of secret society
      action: Track
      patron: a member of the night watch
      foe: the leader of a secret court
      topics: [mob violence, poison]
      text: "A crow is chalked on someone's door each week, and by Sunday that person has been tarred or worse. The sentences are passed by a secret court, which {foe} convenes at {place}."
      job: "Follow whoever draws the next crow, and find where the court sits."
      deadline: "There is a crow on {patron}'s door now, and it is Friday."
      obstacle: "The chalker is a child, who passes the word to a milkmaid, who passes it to a priest. Each takes a test of Stealth to follow."
      turn: "Everyone whom the court has punished was guilty of something that the law ignored. The Rogues arrive in time to hear the evidence against {patron}."
      cure: "The court's last victim, {patron}'s brother, was given a slow poison, and only the court has the antidote."

    - name: "The Signed Oath"
      trouble: Reports of a conspiracy
      action: Steal
      patron: a frightened councilor
      foe: the leader of a plot
      topics: [murder, poison]
      text: "Seven leading citizens have sworn to murder the governor. {Foe} made them all sign the oath, so that none can back out, and keeps it at {place}. {Patron} signed it, and now repents."
      job: "Steal the oath, so that {patron} can safely warn the governor."
      deadline: "The governor is to be shot at the theater in two nights."
      obstacle: "The paper is inside the barrel of a loaded pistol, which {foe} keeps on the table. Two other plotters (Rank 6) are always in the room."
      turn: "{Foe} is the governor's own spy, and invented the plot in order to collect seven estates when the signers hang."
      cure: "{Foe} gave each signer a slow poison as a pledge, and the recipe for the antidote is on the back of the oath."

    - name: "The Clerk Who Could Add"
      trouble: Reports of a conspiracy
      action: Rescue
      patron: a bank cashier
      foe: a trustee of the town's funds
      topics: [confinement]
      text: "A junior clerk named Abel Finch noticed that the town's treasury is empty. {Foe} and the other trustees have locked him up at {place}, and mean to blame him for it."
      job: "Free Abel and bring him to the auditor."
      deadline: "The auditor comes on Thursday, and Abel is to be found dead with a confession on Wednesday night."
      obstacle: "Three bailiffs (Rank 6) guard him, and believe that they are holding a real thief. Abel has lost his spectacles and can see nothing."
      turn: "Abel did take 10 coins, which is how he found that the rest was gone. He will not testify unless somebody makes up the sum."
      cure: "The missing money was meant to keep the fever hospital open, and {patron}'s mother is a patient there."

    - name: "The Courier"
      trouble: Reports of a conspiracy
      action: Capture
      patron: a postmaster
      foe: a courier for foreign spies
      topics: [poison, suicide]
      text: "Somebody in the garrison is going to open the gates to the enemy. {Foe} carries the messages, learned by heart, and rests at {place} between journeys."
      job: "Take {foe} alive and quietly, and learn the traitor's name."
      deadline: "The enemy will be at the gates in three nights."
      obstacle: "{Foe} carries poison in a ring, and will swallow it if given a round to do so. A lookout (Rank 4) will warn the traitor if there is any noise."
      turn: "The traitor is the commandant. The town cannot be held, and he has bargained to open the gates if nobody is harmed."
      cure: "The plotters have been drugging the garrison's wine. {Patron}'s son drank too much of it, and only they know what will wake him."

    - name: "The Stolen Election"
      trouble: Reports of a conspiracy
      action: Revolt
      patron: a schoolteacher
      foe: the new mayor
      text: "{Foe} and a few friends burned the real ballots, declared themselves elected, and are selling off the town common. They meet at {place}."
      job: "Bring out the three guilds together, and make the council resign."
      deadline: "The sale of the common will be sealed at noon on Friday."
      obstacle: "The butchers will not march behind the weavers, nor the weavers behind the butchers. The bargemen want proof, and one sack of ballots escaped the fire."
      turn: "The surviving ballots show that {foe} would have won honestly. The fraud was needless, and {patron} wants that kept quiet."
      cure: "The buyer has fenced off the mineral spring on the common, which is all that keeps {patron}'s palsy at bay."

    - name: "The False Witness"
      trouble: Reports of a conspiracy
      action: Punish
      patron: a lace seller
      foe: a paid informer
      topics: [hanging]
      text: "{Foe} invented a plot against the crown, and has sworn away five lives at 10 coins a head. The government lodges {foe.him} safely at {place}."
      job: "Trick {foe} into swearing to something that can be proved false, so that {foe.he} is jailed for perjury."
      deadline: "{Foe} testifies against {patron}'s father in three days."
      obstacle: "Two officers (Rank 6) search every visitor. {Foe} is running short of stories, however, and will buy gossip from anyone."
      turn: "By pure chance, one of {foe}'s inventions is true. The real plotters think that they are discovered, and are coming to kill {foe.him} and any visitors."
      cure: "{Patron}'s father has jail fever, and will recover only if he is released."

    - name: "Thirty Barrels"
      trouble: Reports of a conspiracy
      action: Track
      patron: a customs officer
      foe: a ruined landowner
      text: "Thirty barrels of gunpowder have been bought in small lots, under false names. {Foe} is collecting them at {place}, in order to blow up the bishop's procession as it passes."
      job: "Follow the last barrel from the shop, and find the rest."
      deadline: "The procession is the day after tomorrow."
      obstacle: "The barrel is moved to a brewer's dray among twenty others just like it. It leaks a little, and a test of Investigation finds the black grains."
      turn: "The man who is to light the fuse has been told that it burns for ten minutes. It burns for ten seconds, and he would talk if he knew."
      cure: "The bishop is coming to lay hands on the sick, and {patron}'s blind daughter will be at the front of the crowd."

    - name: "The Proof"
      action: Steal
      patron: a town clerk
      foe: a person of influence
      text: "The talk everywhere is of one thing: {trouble.lower}. {Foe} is behind it, and the proof is {small-prize} that {foe.he} keeps at {place}."
      job: "Steal the proof and bring it to {patron}."
      deadline: "{Foe} will destroy it in two days, when a magistrate arrives."
      obstacle: "It is locked in a cupboard beside {foe}'s bed. Two servants (Rank 6) keep watch in turn, and one of them drinks."
      turn: "The proof also shows that {patron} helped at the start. {Foe} points this out if cornered."
      cure: "{Foe} keeps a rare medicine in the same cupboard, and {patron}'s child will die without it."

    - name: "The One Who Knew"
      action: Rescue
      patron: an innkeeper
      foe: a person of influence
      text: "The talk everywhere is of one thing: {trouble.lower}. One person, {small-captive}, found out that {foe} is behind it, and is now locked up at {place}."
      job: "Bring the prisoner out alive."
      deadline: "The prisoner will be shipped abroad in two nights."
      obstacle: "Three guards (Rank 6) share the one key. They let in nobody but the woman who brings their dinner."
      turn: "The prisoner will not leave without one of the guards, who has been kind and would be killed for the escape."
      cure: "The prisoner is the only person who knows how to treat {patron}'s illness."

    - name: "The Hired Hand"
      action: Capture
      patron: a constable
      foe: a person of influence
      text: "The talk everywhere is of one thing: {trouble.lower}. It is the work of {small-quarry}, whom {foe} pays and shelters at {place}."
      job: "Take the hireling alive, to give evidence against {foe}."
      deadline: "{Foe} means to have the hireling silenced tomorrow night."
      obstacle: "The hireling (Rank 6) sleeps by day behind a barred door, and has a rope ready at the back window."
      turn: "The hireling is eager to be caught, but only after collecting 20 coins of back pay from {foe}'s desk."
      cure: "{Patron}'s brother fell ill when the trouble began, and only the hireling knows what was done to him."

    - name: "Enough"
      action: Revolt
      patron: a weaver
      foe: a landlord
      text: "The talk everywhere is of one thing: {trouble.lower}. {Foe} could end it with a word, but makes money from it, and sits safely at {place}."
      job: "Rouse the neighbors to march there together and force {foe}'s hand."
      deadline: "Soldiers will arrive to protect {foe} in three days."
      obstacle: "Everyone owes {foe} money. They will march only if the blacksmith does, and {foe} holds the mortgage on his forge."
      turn: "The loudest of the rebels is in {foe}'s pay, and has orders to start a fire so that the rest can be hanged for it."
      cure: "No doctor will come to the district while the trouble lasts, and {patron}'s child needs one."

    - name: "Above the Law"
      action: Punish
      patron: a carpenter
      foe: a friend of the judge
      text: "The talk everywhere is of one thing: {trouble.lower}. {Foe} caused it, was tried, and bought the jury. {Foe.he} is celebrating at {place}."
      job: "Make {foe} confess aloud in front of {foe.his} own guests."
      deadline: "The party is tomorrow night, and {foe} goes abroad the next morning."
      obstacle: "A bodyguard (Rank 8) checks the invitations. {Foe} boasts when drunk, but is drinking only water on a lawyer's advice."
      turn: "The judge is among the guests, and will order the Rogues' arrest unless he is offered a way to look innocent."
      cure: "{Patron}'s sister has been ill since the trouble began, and cannot be treated until {foe} admits what was done."

    - name: "The Go-Between"
      action: Track
      patron: a carrier
      foe: a person of influence
      text: "The talk everywhere is of one thing: {trouble.lower}. A stranger in a green coat is seen each time. He is {small-quarry}, and he reports to {foe} at {place}."
      job: "Follow the stranger, and find out who employs him."
      deadline: "He makes his last visit to the town tonight."
      obstacle: "He changes coats at an inn, and crosses a river by the only boat. Keeping him in sight takes two tests of Stealth."
      turn: "He knows that he is followed, and allows it. He wants witnesses, because he expects {foe} to kill him instead of paying."
      cure: "{Patron}'s child has been ill since the trouble began, and whoever is behind it must know the remedy."

    - name: "A Plain Order"
      patron: a town clerk
      foe: a person of influence
      text: "The talk everywhere is of one thing: {trouble.lower}. {Foe} is behind it, and directs it all from {place}."
      job: "Go there and put a stop to it. {Patron}'s order is “{action},” and {patron.he} leaves the details to you."
      deadline: "{Foe} will be finished, and gone, in three days."
      obstacle: "Four hired guards (Rank 6) watch the way in. They have not been paid this month, and they admit anyone who brings supplies."
      turn: "{Foe} is acting under threat from a creditor, and will change sides if the Rogues can promise protection."
      cure: "{Patron}'s child has been ill since the trouble began, and {foe} has the remedy."
