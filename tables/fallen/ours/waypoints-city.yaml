# Waypoints in the city: scenes on the way, each with a choice.

waypoint:
  kind: waypoint
  add:
    - name: "The Hired Mourners"
      if: {land: city}
      place: Cemetery
      text: "An **undertaker** needs mourners: an hour's weeping earns the black cloaks.[[ Nobody stops or searches a person wearing one. The deceased's creditors, however, will take you for the heirs.]]"

    - name: "The Winder's Price"
      if: {land: city}
      place: Clock tower
      text: "For 5 coins the **clock winder** strikes thirteen at any hour you name.[[ The whole quarter will come out to look. If he is questioned afterward, he describes you very well.]]"

    - name: "The Rampart Sails"
      if: {land: city}
      place: Windmill
      text: "**Sails** sweep the rampart shortcut. Test Agility: save an hour, or take 2 Harm.[[ The miller will put on the brake for 2 coins, but he has money on you.]]"

    - name: "The Dyers' Planks"
      if: {land: city}
      place: Factory
      text: "Cross the **dye vats** by plank, or lose an hour. Slip, and be blue.[[ Test Agility. The color lasts a month, and every witness you meet will remember it.]]"

    - name: "The Debtors' Grate"
      if: {land: city}
      place: Prison
      text: "A **locksmith** begs at the debtors' grate. Pay his 7 coins; he opens one lock.[[ He could have left at any time, he says, but it would have been bad for the trade.]]"

    - name: "The Visitors' Gate"
      if: {land: city}
      place: Asylum
      topics: [confinement]
      text: "An **inmate** offers her pearl earring if you carry out a letter.[[ It is lucid, and addressed to a lawyer. The porter searches one visitor in three; her husband pays him to.]]"

    - name: "The Rebels' Laundry"
      if: {land: city}
      place: Hideout
      text: "**Rebels** offer a bolt-hole if you paste up their bills along your way.[[ Their press thumps behind a laundry's mangles. The ink comes off on the hands, and the watch knows it.]]"

    - name: "The Talking Alderman"
      if: {land: city}
      place: Statue
      text: "Libels are pasted on a stone **alderman**. Add one; by tomorrow everybody believes it.[[ A scrivener at the plinth charges 2 coins to make it rhyme, and 4 to forget who asked.]]"

    - name: "The Carriers' Queue"
      if: {land: city}
      place: Fountain
      text: "A lame **water carrier** lends his yoke: any kitchen admits its wearer.[[ First you must do his next six deliveries, all upstairs: an hour gone, or 1 Harm at a run.]]"

    - name: "The Homing Mare"
      if: {land: city}
      place: Stables
      text: "An **ostler** sells a mare for 3 coins. Left untied, she trots home.[[ He has sold her eleven times. She is perfectly sound, and will carry a message or a senseless friend back with her.]]"

    - name: "The Broken Meats"
      if: {land: city}
      place: Palace
      text: "Palace **leftovers** go to any who kneel: rations (Ud), for your name in the book.[[ There is most of a swan. The almoner lends his book to the magistrate every week.]]"

    - name: "The Spare Finger"
      if: {land: city}
      place: Market
      text: "A **relic merchant** sells a martyr's finger, 4 coins: it cancels one Fear Token.[[ It works only for a buyer who has not looked in his other box, where there are thirty more.]]"

    - name: "The Tosher's Way"
      if: {land: city}
      place: Sewer
      text: "A **scavenger** offers a sewer shortcut, unseen. You will stink until you wash.[[ That is disadvantage on Diplomacy. Her fee is whatever you drop, and she takes the slippery side on purpose.]]"

    - name: "The Trial Dose"
      if: {land: city}
      place: Apothecary
      text: "An **apothecary** pays 3 coins to watch you swallow something. Roll d6: odd, 1 Harm.[[ On an even roll you see in the dark until you next sleep. He is equally pleased either way.]]"

    - name: "The Drumhead Shilling"
      if: {land: city}
      place: Town square
      text: "A **recruiting sergeant** stands free ale. Drink: heal 1, and test Focus or be enlisted.[[ His coin lies at the bottom of the pot. Buying yourself out again costs 5 more.]]"

    - name: "The Bone Carters"
      if: {land: city}
      place: Catacombs
      text: "**Carters** shifting old bones will hide you under the load, past any gate.[[ The fare is 1 coin each, and a test of Will against a Fear Token. They tip without warning.]]"

    - name: "The Sanctuary Ring"
      if: {land: city}
      place: Church
      text: "A **thief** clings to the sanctuary ring. Distract the bailiffs, and earn her picklocks.[[ She has held on for two days. The bailiffs, who have brought chairs, offer 4 coins to whoever tickles her.]]"

    - name: "The Proof Mark"
      if: {land: city}
      place: Workshop
      text: "An **armorer** sells a cuirass for 2 coins, if you wear it while he shoots.[[ Customers are watching. Roll d6: on a 1, take 3 Harm, and he waives the price.]]"

    - name: "The Face of Treachery"
      if: {land: city}
      place: Atelier
      text: "A **painter** offers 5 coins to sketch one Rogue's face, for a traitor.[[ The engraving will be on every tavern wall within days, and strangers will mistrust the sitter without knowing why.]]"
