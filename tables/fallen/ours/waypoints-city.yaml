# Waypoints in the city: scenes on the way, each with a choice.

waypoint:
  kind: waypoint
  add:
    - name: "The Hired Mourners"
      if: {land: city}
      place: Cemetery
      text: "An **undertaker** needs mourners: an hour's weeping earns the black cloaks.[[ Nobody stops or searches a person wearing one. The deceased's creditors, however, will take you for the heirs.]]"

    - name: "The Locked Short Cut"
      if: {land: city}
      place: Cemetery
      text: "The **sexton** unlocks a shortcut if you lie in a grave to check its length.[[ It saves an hour and costs 1 Fear Token. The fit is perfect, and he makes a note.]]"

    - name: "The Widow's Picnic"
      if: {land: city}
      place: Cemetery
      text: "A **widow** gives her husband's pistol to anyone who will answer in his voice.[[ She dines at his tomb daily, and has one question. Say yes, and she remarries; say no, and she adds 3 coins.]]"

    - name: "The Winder's Price"
      if: {land: city}
      place: Clock tower
      text: "For 5 coins the **clock winder** strikes thirteen at any hour you name.[[ The whole quarter will come out to look. If he is questioned afterward, he describes you very well.]]"

    - name: "The Understudy Death"
      if: {land: city}
      place: Clock tower
      text: "The clock's iron **Death** has jammed. Strike the hour for him, and keep the view.[[ It gives advantage on your next Venture. Test Agility as the Twelve Virtues come around, or take 2 Harm.]]"

    - name: "The Time Seller"
      if: {land: city}
      place: Clock tower
      text: "A **time seller** lends her watch against a weapon. Return it late, and forfeit.[[ The tower has been wrong for years, at her expense. The watch rings at any minute you set, wherever you leave it.]]"

    - name: "The Rampart Sails"
      if: {land: city}
      place: Windmill
      text: "**Sails** sweep the rampart shortcut. Test Agility: save an hour, or take 2 Harm.[[ The miller will put on the brake for 2 coins, but he has money on you.]]"

    - name: "The Snuff Mill"
      if: {land: city}
      place: Windmill
      text: "Brown dust rolls from a **snuff mill**. Sweep an hour, and keep a bagful.[[ Flung, it disables a roomful for a round. The sweeper sneezes at the next test of Stealth: disadvantage.]]"

    - name: "The Fine White Flour"
      if: {land: city}
      place: Windmill
      text: "A **miller** hoists people over the ward wall in sacks, unseen, for 1 coin each.[[ The gate queue takes an hour. On a d6 roll of 1, an exciseman probes your sack: 1 Harm.]]"

    - name: "The Dyers' Planks"
      if: {land: city}
      place: Factory
      text: "Cross the **dye vats** by plank, or lose an hour. Slip, and be blue.[[ Test Agility. The color lasts a month, and every witness you meet will remember it.]]"

    - name: "The Turned-Out Weavers"
      if: {land: city}
      place: Factory
      text: "Striking **weavers** block the street. Give 3 coins for their password, or shove through.[[ Shoving costs 1 Harm. The word gets help from any working household, and the master at the window is noting who learns it.]]"

    - name: "The Mirror Silverers"
      if: {land: city}
      place: Factory
      text: "A trembling **silverer** trades a flawed mirror for an hour at his bench: 1 Harm.[[ He wants to see his daughter married. The glass shows the room as it was a minute ago.]]"

    - name: "The Debtors' Grate"
      if: {land: city}
      place: Prison
      text: "A **locksmith** begs at the debtors' grate. Pay his 7 coins; he opens one lock.[[ He could have left at any time, he says, but it would have been bad for the trade.]]"

    - name: "The Lowered Stocking"
      if: {land: city}
      place: Prison
      text: "A **stocking** descends from a cell, holding 4 coins and an order for a file.[[ The ironmonger is opposite. Fill it, and a housebreaker owes you a favor; keep the money, and he is out on Friday anyway.]]"

    - name: "The Turnkey's Count"
      if: {land: city}
      place: Prison
      topics: [confinement]
      text: "A **turnkey** is one short for inspection. Sit an hour in irons for 6 coins.[[ He is almost certain to let you out. Test Diplomacy, or it takes the 6 coins to remind him.]]"

    - name: "The Visitors' Gate"
      if: {land: city}
      place: Asylum
      topics: [confinement]
      text: "An **inmate** offers her pearl earring if you carry out a letter.[[ It is lucid, and addressed to a lawyer. The porter searches one visitor in three; her husband pays him to.]]"

    - name: "The Emperor's Passport"
      if: {land: city}
      place: Asylum
      text: "A gentle **emperor** issues passports through the railings, for a bow and a bun.[[ He was the mint's best engraver. Each fools one official, provided that it is taken back before he reads the country.]]"

    - name: "The Second Signature"
      if: {land: city}
      place: Asylum
      text: "A **nephew** offers 8 coins for a stranger's signature, committing his aunt.[[ She sits in the coach, doing his accounts. Refuse in her hearing, and she stands bail for you once, anywhere.]]"

    - name: "The Rebels' Laundry"
      if: {land: city}
      place: Hideout
      text: "**Rebels** offer a bolt-hole if you paste up their bills along your way.[[ Their press thumps behind a laundry's mangles. The ink comes off on the hands, and the watch knows it.]]"

    - name: "The Belled Coat"
      if: {land: city}
      place: Hideout
      text: "Pick a **belled coat** in a thieves' cellar (test Stealth), and join the fraternity.[[ Members get a fence and a safe bed. One tinkle costs your own purse, which the class has already taken.]]"

    - name: "The Wrong Parcel"
      if: {land: city}
      place: Hideout
      text: "A hatch passes you someone else's **pistol**. Keep it, and be hunted; return it, be owed.[[ It comes wrapped in a mask. The intended customer, who has your build and hat, is just turning the corner.]]"

    - name: "The Talking Alderman"
      if: {land: city}
      place: Statue
      text: "Libels are pasted on a stone **alderman**. Add one; by tomorrow everybody believes it.[[ A scrivener at the plinth charges 2 coins to make it rhyme, and 4 to forget who asked.]]"

    - name: "The Hollow Horse"
      if: {land: city}
      place: Statue
      text: "A **lodger** in the bronze horse sublets: 2 coins for a bed nobody will search.[[ The hatch is under the tail. Every word spoken inside comes out of the king's mouth, somewhat louder.]]"

    - name: "The Lucky Toe"
      if: {land: city}
      place: Statue
      text: "Rub the **bishop's toe** for one reroll. Pickpockets work the queue: test Focus.[[ A Miss costs {d6} coins. Luck has worn the foot away to the instep, and the chapter is said to take a tenth.]]"

    - name: "The Carriers' Queue"
      if: {land: city}
      place: Fountain
      text: "A lame **water carrier** lends his yoke: any kitchen admits its wearer.[[ First you must do his next six deliveries, all upstairs: an hour gone, or 1 Harm at a run.]]"

    - name: "The Wine Hour"
      if: {land: city}
      place: Fountain
      text: "The **fountain** runs wine for a royal birthday. Drink: shed a Fear Token, lose a hat.[[ The crush is dreadful. Anyone who passes without toasting is followed for three streets by a man with a notebook.]]"

    - name: "The Choked Dolphin"
      if: {land: city}
      place: Fountain
      text: "A **turncock** needs a thin arm down the dolphin's throat. Test Agility; keep the blockage.[[ It is a purse of {2d6} coins, thrown there in a chase; on a Miss, it is that and an eel: 1 Harm.]]"

    - name: "The Homing Mare"
      if: {land: city}
      place: Stables
      text: "An **ostler** sells a mare for 3 coins. Left untied, she trots home.[[ He has sold her eleven times. She is perfectly sound, and will carry a message or a senseless friend back with her.]]"

    - name: "The Judge's Coach"
      if: {land: city}
      place: Stables
      text: "A **coachman** hires out his master's crested coach, 4 coins. No gate stops it.[[ The judge is at dinner for two hours. Petitioners run alongside, and one will push a desperate letter through the window.]]"

    - name: "The Knacker's Bargain"
      if: {land: city}
      place: Stables
      text: "An old **charger** awaits the knacker. Pay 2 coins; he fears nothing, but obeys bugles.[[ Any horn sends him straight at the nearest group of people. He has already put his head on somebody's shoulder.]]"

    - name: "The Broken Meats"
      if: {land: city}
      place: Palace
      text: "Palace **leftovers** go to any who kneel: rations (Ud), for your name in the book.[[ There is most of a swan. The almoner lends his book to the magistrate every week.]]"

    - name: "The Place in Line"
      if: {land: city}
      place: Palace
      text: "A **petitioner**, nine years waiting, trades his court suit for an hour's place-keeping.[[ It admits the wearer to any polite house. While he is gone, naturally, his name is called.]]"

    - name: "The Sword Rental"
      if: {land: city}
      place: Palace
      text: "Anyone wearing a sword may cut through the **palace**. The porter rents them, 1 coin.[[ It saves an hour. They are hilts glued to scabbards, and the young officers inside know the pattern: test Diplomacy, or duel.]]"

    - name: "The Spare Finger"
      if: {land: city}
      place: Market
      text: "A **relic merchant** sells a martyr's finger, 4 coins: it cancels one Fear Token.[[ It works only for a buyer who has not looked in his other box, where there are thirty more.]]"

    - name: "The Pig in Question"
      if: {land: city}
      place: Market
      text: "A **farmer** sells a wriggling sack, 2 coins. Even odds: truffle pig, or furious cat.[[ The pig smells out anything buried. The cat deals 1 Harm to whoever opens the sack, who need not be you.]]"

    - name: "The Tooth Drawer's Friend"
      if: {land: city}
      place: Market
      text: "A **tooth drawer** pays 4 coins if you smile throughout: 1 Harm, and test Will.[[ His drummer, hired to cover the failures, will drown out any noise you like for 2.]]"

    - name: "The Tosher's Way"
      if: {land: city}
      place: Sewer
      text: "A **scavenger** offers a sewer shortcut, unseen. You will stink until you wash.[[ That is disadvantage on Diplomacy. Her fee is whatever you drop, and she takes the slippery side on purpose.]]"

    - name: "The Flushing Gate"
      if: {land: city}
      place: Sewer
      text: "The dry **culvert** saves an hour, if you outrun the sluice. Test Agility.[[ A Miss is 2 Harm and wet powder. The sluiceman will wait for 2 coins, though cellars are filling behind him.]]"

    - name: "The Dropped Key"
      if: {land: city}
      place: Sewer
      text: "Fetch a **maid's** key from the drain, and stink; her name opens any servants' door.[[ Diplomacy is at disadvantage until you wash. She has eleven sisters, all in service, and five minutes before she is missed.]]"

    - name: "The Trial Dose"
      if: {land: city}
      place: Apothecary
      text: "An **apothecary** pays 3 coins to watch you swallow something. Roll d6: odd, 1 Harm.[[ On an even roll you see in the dark until you next sleep. He is equally pleased either way.]]"

    - name: "The Soaked Labels"
      if: {land: city}
      place: Apothecary
      text: "A burst cistern has soaked off the **labels**. Any Elixir is 1 coin, rolled when drunk.[[ Test Lore to know it by smell. The apprentice has been tasting them in order, and cannot at present speak.]]"

    - name: "The Fast Delivery"
      if: {land: city}
      place: Apothecary
      text: "Run **drops** up six flights to a sickbed (1 Harm), and keep the remainder.[[ Three drops ease a heart; ten put a strong man to sleep. The apothecary has gout, and nobody else has stopped.]]"

    - name: "The Sergeant's Round"
      if: {land: city}
      place: Town square
      text: "A **recruiting sergeant** stands free ale. Drink: heal 1, and test Focus or be enlisted.[[ His coin lies at the bottom of the pot. Buying yourself out again costs 5 more.]]"

    - name: "The Pilloried Baker"
      if: {land: city}
      place: Town square
      text: "A pilloried **baker** offers 5 coins to anyone who will stand in front of him.[[ He has ten minutes left, and the crowd has run out of soft things: 1 Harm. Throw something instead, and they stand you dinner.]]"

    - name: "The Ropewalker's Barrow"
      if: {land: city}
      place: Town square
      text: "A **troupe's** ropewalker will wheel one Rogue over the crowd for half the hat.[[ Test Will: {2d6} coins, or a flinch and 2 Harm. While it lasts, nobody in the square is watching anything else.]]"

    - name: "The Bone Carters"
      if: {land: city}
      place: Catacombs
      text: "**Carters** shifting old bones will hide you under the load, past any gate.[[ The fare is 1 coin each, and a test of Will against a Fear Token. They tip without warning.]]"

    - name: "The Mushroom Grower"
      if: {land: city}
      place: Catacombs
      text: "A **mushroom grower** lends her guide string, saving an hour. Carry her manure through.[[ That is 1 Harm in blisters. Without the string, test Exploration among the bones, or roll Ud and come out where you went in.]]"

    - name: "The Supper Club"
      if: {land: city}
      place: Catacombs
      text: "Masked **gentlefolk**, lost among the bones since supper, offer 10 coins for your lantern.[[ Leading them out instead takes an hour, and they tip nothing. You do, however, see a magistrate without his mask.]]"

    - name: "The Sanctuary Ring"
      if: {land: city}
      place: Church
      text: "A **thief** clings to the sanctuary ring. Distract the bailiffs, and earn her picklocks.[[ She has held on for two days. The bailiffs, who have brought chairs, offer 4 coins to whoever tickles her.]]"

    - name: "The Spare Godparent"
      if: {land: city}
      place: Church
      text: "A **christening** lacks a godparent. Stand: pay 2 coins, and gain a family of porters.[[ Seven uncles will carry, lift or loom for you once. The child gets your name, and you will be hearing from it.]]"

    - name: "The Penitents' Hoods"
      if: {land: city}
      place: Church
      text: "A hooded **procession** passes every gate unquestioned. Join it barefoot, for 1 Harm.[[ Boots follow in a cart, and are handed back in no particular order. The sin on your placard is drawn from a hat.]]"

    - name: "The Proof Mark"
      if: {land: city}
      place: Workshop
      text: "An **armorer** sells a cuirass for 2 coins, if you wear it while he shoots.[[ Customers are watching. Roll d6: on a 1, take 3 Harm, and he waives the price.]]"

    - name: "The Prentice Piece"
      if: {land: city}
      place: Workshop
      text: "An **apprentice** lends an unpickable padlock for one trial. He has not finished the key.[[ Whatever you shut with it stays shut, and his name and street are engraved on the front, for anyone wishing to complain.]]"

    - name: "The Chandler's Seconds"
      if: {land: city}
      place: Workshop
      text: "A **chandler** gives away spoiled candles that explode after ten minutes. Roughly ten.[[ Powder got into the tallow. Each is as loud as a pistol; roll d6 on lighting one, and on a 1 it goes off at once.]]"

    - name: "The Face of Treachery"
      if: {land: city}
      place: Atelier
      text: "A **painter** offers 5 coins to sketch one Rogue's face, for a traitor.[[ The engraving will be on every tavern wall within days, and strangers will mistrust the sitter without knowing why.]]"

    - name: "The Uncollected Gown"
      if: {land: city}
      place: Atelier
      text: "A **dressmaker** lends a countess's finery, if you are seen in it: advantage on Diplomacy.[[ Each tear costs 2 coins. The countess has not paid, and the bailiffs know her only by the dress.]]"

    - name: "The Life Cast"
      if: {land: city}
      place: Atelier
      text: "A **waxworker** will copy your head in an hour, and give you the spare.[[ It makes a fine decoy. Test Will under the plaster, or take 1 Fear Token; the other goes in her window, as a poisoner.]]"
