# Waypoints in the city: scenes on the way, each with a choice.

waypoint:
  kind: waypoint
  add:
    - name: "The Hired Mourners"
      if: {land: city}
      place: Cemetery
      text: "An **undertaker** needs mourners[[ for a man whom nobody will miss]]. Walk an hour, and keep the black cloaks[[, which no watchman stops or searches]]."

    - name: "The Locked Short Cut"
      topics: [burial alive]
      if: {land: city}
      place: Cemetery
      text: "A **sexton** wants a grave tried[[ for length, and has the key to a shortcut]]. Lie down: save an hour, take 1 Fear Token.[[ The fit is perfect.]]"

    - name: "The Widow's Picnic"
      if: {land: city}
      unless: {tone: grim}
      place: Cemetery
      text: "A **widow** asks her husband's tomb[[, over lunch,]] whether to remarry. Answer: yes earns his pistol; no, money[[: 3 coins]]."

    - name: "The Understudy Death"
      if: {land: city}
      unless: {tone: grim}
      place: Clock tower
      text: "The clock's iron **Death** has jammed. Stand in, testing Agility[[ as the Virtues come around]]: 4 coins, or 2 Harm."

    - name: "The Time Seller"
      if: {land: city}
      place: Clock tower
      text: "[[Under the stopped tower, ]]a **time seller** lends an alarm watch against a weapon. Return it late, and forfeit.[[ It rings at any minute you set, wherever you leave it.]]"

    - name: "The Rampart Sails"
      if: {land: city}
      place: Windmill
      text: "**Sails** sweep the rampart shortcut.[[ The miller wants 2 coins to brake them.]] Run, testing Agility: save an hour, or take 2 Harm."

    - name: "The Snuff Mill"
      if: {land: city}
      unless: {tone: grim}
      place: Windmill
      text: "Brown dust rolls from a **snuff mill**. Sweep an hour, and keep a bagful.[[ Flung, it disables a roomful for a round.]]"

    - name: "The Fine White Flour"
      if: {land: city}
      place: Windmill
      text: "Carts choke the ward gate. Queue an hour, or ride in **flour sacks**, risking 1 Harm[[ from the exciseman's probe, on a d6 roll of 1]]."

    - name: "The Dyers' Planks"
      if: {land: city}
      place: Factory
      text: "Planks cross the **dye vats**. Detour an hour, or test Agility against being dyed blue[[ for a month, which every witness will remember]]."

    - name: "The Mirror Silverers"
      topics: [poison]
      if: {land: city}
      place: Factory
      text: "A trembling **silverer** begs relief[[ from the mercury]]. Work an hour, taking 1 Harm, and keep a mirror[[ that shows the room as it was a minute ago]]."

    - name: "The Debtors' Grate"
      topics: [confinement]
      if: {land: city}
      place: Prison
      text: "A **locksmith** begs at the debtors' grate.[[ He has been there two years.]] Pay his 7 coins, and have his lockpicks."

    - name: "The Lowered Stocking"
      if: {land: city}
      place: Prison
      text: "A **stocking** descends from a cell[[, holding 4 coins and a note]]. Buy the prisoner a file, or keep his money[[; either way, a housebreaker will remember you]]."

    - name: "The Turnkey's Count"
      if: {land: city}
      unless: {tone: grim}
      place: Prison
      topics: [confinement]
      text: "A **turnkey** is one short for inspection. Sit an hour in irons for 6 coins.[[ Then test Diplomacy, or it takes all 6 to get out.]]"

    - name: "The Visitors' Gate"
      if: {land: city}
      place: Asylum
      topics: [confinement, madness]
      text: "An **inmate** holds out a letter[[, lucid and addressed to a lawyer]]. Smuggle it, testing Stealth: her pearl[[, worth 5 coins]], or an hour's questioning."

    - name: "The Emperor's Passport"
      topics: [madness]
      if: {land: city}
      unless: {tone: grim}
      place: Asylum
      text: "A gentle **emperor** issues passports[[ through the railings; he was the mint's best engraver]]. Bow, and pay a coin: each fools one official, briefly[[, until he reads the country]]."

    - name: "The Second Signature"
      topics: [madness, confinement]
      if: {land: city}
      place: Asylum
      text: "A **nephew** needs a witness to commit his sane aunt[[, who waits in the coach]]. Sign for 8 coins, or refuse[[, and she stands bail for you once]]."

    - name: "The Belled Coat"
      if: {land: city}
      place: Hideout
      text: "Thieves train on a **belled coat**[[ in a cellar]]. Pick it, testing Stealth: win lockpicks, or lose your purse."

    - name: "The Talking Alderman"
      if: {land: city}
      unless: {tone: grim}
      place: Statue
      text: "Libels cover a stone **alderman**[[, and by morning everybody believes them]]. Add one for 2 coins; the scrivener remembers faces[[ unless paid 4]]."

    - name: "The Hollow Horse"
      if: {land: city}
      unless: {tone: grim}
      place: Statue
      text: "A **lodger** sublets the inside of a bronze horse: 2 coins, never searched, but it echoes.[[ Every word comes out of its royal rider's mouth.]]"

    - name: "The Lucky Toe"
      if: {land: city}
      place: Statue
      text: "A crowd rubs a statue's **toe**[[ for luck, and pickpockets work the queue]]. Join: one reroll, but test Focus or lose {d6} coins."

    - name: "The Carriers' Queue"
      if: {land: city}
      place: Fountain
      text: "A lame **water carrier** flags[[, with six deliveries left]]. Help an hour; borrow his yoke, which opens any kitchen."

    - name: "The Wine Hour"
      if: {land: city}
      unless: {tone: grim}
      place: Fountain
      text: "The **fountain** runs wine[[ for a royal birthday, and the crush is dreadful]]. Drink: shed a Fear Token, but lose a hat."

    - name: "The Choked Dolphin"
      if: {land: city}
      unless: {tone: grim}
      place: Fountain
      text: "A purse chokes the fountain's **dolphin**.[[ So does an eel.]] Reach in, testing Agility: {2d6} coins, or 1 Harm."

    - name: "The Homing Mare"
      if: {land: city}
      unless: {tone: grim}
      place: Stables
      text: "An **ostler** sells a sound mare for 3 coins[[, for the eleventh time]]. Left untied, she trots home[[, with any message or senseless friend]]."

    - name: "The Judge's Coach"
      if: {land: city}
      place: Stables
      text: "A **coachman** hires out his master's coach[[ while the judge dines]]. Pay 4 coins, and save an hour[[, for no gate stops it]]."

    - name: "The Knacker's Bargain"
      if: {land: city}
      place: Stables
      text: "An old **charger** awaits the knacker. Pay 2 coins; he fears nothing, but obeys bugles[[, and charges the nearest crowd at any horn]]."

    - name: "The Broken Meats"
      if: {land: city}
      place: Palace
      text: "Palace **leftovers** go to any who kneel: rations (Ud), for your name in the book[[, which the almoner lends to the magistrate]]."

    - name: "The Place in Line"
      if: {land: city}
      unless: {tone: grim}
      place: Palace
      text: "A **petitioner**[[, nine years waiting,]] needs his place kept. Stand an hour, and borrow his court suit[[, which opens any polite house]].[[ Meanwhile, naturally, his name is called.]]"

    - name: "The Sword Rental"
      if: {land: city}
      unless: {tone: grim}
      place: Palace
      text: "Gentlemen may cut through the **palace**.[[ The porter rents hilts glued to scabbards.]] Pose, testing Diplomacy: save an hour, or duel[[ an officer who knows the pattern]]."

    - name: "The Spare Finger"
      if: {land: city}
      place: Market
      text: "A **relic merchant** sells a martyr's finger, 4 coins. It cancels one Fear Token, unless doubted[[; his other box holds thirty more]]."

    - name: "The Pig in Question"
      topics: [harm to animals]
      if: {land: city}
      unless: {tone: grim}
      place: Market
      text: "A **farmer** sells a wriggling sack, 2 coins. Even odds: truffle pig, or furious cat.[[ The pig smells out anything buried. The cat deals 1 Harm to whoever opens the sack, who need not be you.]]"

    - name: "The Tooth Drawer's Friend"
      if: {land: city}
      unless: {tone: grim}
      place: Market
      text: "A **tooth drawer** needs a smiling patient[[ to show the crowd]]. Sit: 1 Harm, and test Will for 4 coins."

    - name: "The Tosher's Way"
      if: {land: city}
      place: Sewer
      text: "A **scavenger** offers a sewer shortcut[[, for whatever you drop]]. Save an hour, but stink: disadvantage on Diplomacy[[ until you wash]]."

    - name: "The Flushing Gate"
      topics: [drowning]
      if: {land: city}
      place: Sewer
      text: "A dry **culvert** saves an hour[[, but the sluiceman is already at his wheel]]. Outrun the flush, testing Agility, or take 2 Harm."

    - name: "The Dropped Key"
      if: {land: city}
      place: Sewer
      text: "A **maid's** key lies in the drain.[[ She has eleven sisters, all in service.]] Fetch it, and stink; her name opens servants' doors.[[ Diplomacy has disadvantage until you wash.]]"

    - name: "The Trial Dose"
      topics: [poison]
      if: {land: city}
      place: Apothecary
      text: "An **apothecary** pays 3 coins to watch you swallow something. Roll d6: odd, 1 Harm[[; even, you see in the dark until you next sleep]]."

    - name: "The Soaked Labels"
      topics: [poison]
      if: {land: city}
      unless: {tone: grim}
      place: Apothecary
      text: "A flood has soaked off an apothecary's **labels**.[[ The apprentice has been tasting, and cannot at present speak.]] Any Elixir is 1 coin, rolled when drunk."

    - name: "The Fast Delivery"
      if: {land: city}
      place: Apothecary
      text: "A gouty apothecary has **drops** for a sickbed[[, six flights up]]. Run them (1 Harm); keep the remainder[[, enough to put a strong man to sleep]]."

    - name: "The Sergeant's Round"
      if: {land: city}
      place: Town square
      text: "A **recruiting sergeant** stands free ale[[, with his coin at the bottom of the pot]]. Drink: heal 1, and test Focus or be enlisted.[[ Buying out costs 5 coins.]]"

    - name: "The Pilloried Baker"
      if: {land: city}
      unless: {tone: grim}
      place: Town square
      text: "A pilloried **baker** wants a shield.[[ The crowd has run out of soft things.]] Stand in front of him: 5 coins, and 1 Harm."

    - name: "The Ropewalker's Barrow"
      if: {land: city}
      unless: {tone: grim}
      place: Town square
      text: "A **ropewalker** wants a passenger[[ to wheel above the square, for half the hat]]. Ride, testing Will: {2d6} coins, or[[ a flinch and]] 2 Harm."

    - name: "The Bone Carters"
      if: {land: city}
      place: Catacombs
      text: "**Carters** haul bones[[ from the catacombs, and no gate stops them]]. Ride underneath, saving an hour; test Will against a Fear Token."

    - name: "The Mushroom Grower"
      if: {land: city}
      place: Catacombs
      text: "A **mushroom grower** knows a catacomb shortcut[[ under these streets]]. Carry her baskets: save an hour, take 1 Harm[[ in blisters]]."

    - name: "The Supper Club"
      if: {land: city}
      unless: {tone: grim}
      place: Catacombs
      text: "**Gentlefolk** are lost in the catacombs[[, and call up through a grating]]. Sell your only lantern for 10 coins[[, or spend an hour leading them out, and a magistrate owes you]]."

    - name: "The Sanctuary Ring"
      if: {land: city}
      place: Church
      text: "A **thief** claims sanctuary[[, and has gripped the church's door ring for two days]]. Distract the bailiffs, for her picklocks, or help them, for money[[: 4 coins]]."

    - name: "The Spare Godparent"
      if: {land: city}
      unless: {tone: grim}
      place: Church
      text: "A **christening** lacks a godparent. Stand, paying 2 coins, and seven uncles owe you a favor.[[ They will carry, lift or loom, once.]]"

    - name: "The Penitents' Hoods"
      if: {land: city}
      place: Church
      text: "A hooded **procession** passes every gate unquestioned. Join it barefoot: save an hour, take 1 Harm.[[ Boots follow in a cart.]]"

    - name: "The Proof Mark"
      if: {land: city}
      unless: {tone: grim}
      place: Workshop
      text: "An **armorer** sells a cuirass for 2 coins, if you wear it while he shoots.[[ Roll d6: on a 1, take 3 Harm, and he waives the price.]]"

    - name: "The Prentice Piece"
      if: {land: city}
      place: Workshop
      text: "An **apprentice** lends an unpickable padlock[[ for one trial]]. He has not finished the key[[, so whatever you shut with it stays shut]]."

    - name: "The Chandler's Seconds"
      if: {land: city}
      unless: {tone: grim}
      place: Workshop
      text: "A **chandler** gives away spoiled candles.[[ Powder got into the tallow.]] They explode after roughly ten minutes[[, loud as a pistol; on a d6 roll of 1, at once]]."

    - name: "The Face of Treachery"
      if: {land: city}
      place: Atelier
      text: "A **painter** needs a traitor's face[[ for an engraving]]. Sit for 5 coins, and strangers will mistrust you[[ without knowing why]]."

    - name: "The Uncollected Gown"
      if: {land: city}
      unless: {tone: grim}
      place: Atelier
      text: "A **dressmaker** lends a countess's unpaid finery: advantage on Diplomacy, but bailiffs follow.[[ They know her only by the dress.]]"

    - name: "The Life Cast"
      if: {land: city}
      place: Atelier
      text: "A **waxworker** wants your head's likeness[[ for her window]]. Lie an hour under plaster, and keep a spare[[, which makes a fine decoy]]."
