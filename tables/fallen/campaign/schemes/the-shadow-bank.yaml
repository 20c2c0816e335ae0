# A bank lends on the security of shadows, and whoever holds a shadow can work its owner.

campaign-scheme:
  kind: scheme
  add:
    - id: the-shadow-bank
      last: the-shadow-bank
      aim: "{Villain} runs a secret bank at {lair}, which lends money on the security of the borrower's shadow. The shadows are pressed in a ledger. Whoever holds it can work the borrowers like puppets. The law lets a creditor use the security only once a loan falls due, and then {villain.he} will have them sign over the region."
      weakness: "A pressed shadow flies home if its page is opened in a bright light."
      tell: "While talking, {villain.he} folds a scrap of paper into a tiny boat, and leaves it behind."
      early: "{Villain} has the town's good opinion, and every loan is lawful. The servants at {lair} admit no callers, and will speak only of the Proprietor. Until the last night, the ledger leaves in a guarded coach at any alarm, so a burglar finds only lawful accounts. A lieutenant who is caught admits only the errand, and is bailed out within a day."
      unmasking: "Once the Rogues have answered, a frightened debtor brings {patron} a private summons. It is signed by {villain} as Proprietor, and says that the loans fall due tonight at {lair}. The debtor adds that the bank's people will never work near a bright light, which tells {patron} the rest."
      mark: "a snuffed candle"
      dirt: "scraps of peacock feather"
      trace: "a tiny paper boat"
      lair:
        names: ["Candlemas Court", "Evenfall House", "Vesper Lodge"]
        about: "It is a country house with a shy tenant, known for its peacocks and its lemon trees."
        sight: mansion
      agent: {trade: "cutter of silhouettes", age: 37, look: "A pair of long black scissors hangs from a velvet ribbon.", manner: "Flatters everyone, and looks at the wall behind them.", line: "What a profile! Have you ever thought of raising money on it?", wants: "A commission on every shadow."}
      enforcer: {trade: "debt collector", age: 46, look: "Smoked spectacles and a huge black umbrella are worn in all weathers.", manner: "Is mournful and polite, and cracks each knuckle in turn.", line: "I don't enjoy this. I've tried to.", wants: "Every account in order."}
      stages:
        - {text: "{Agent} goes about the fairs, lending small sums to the poor and cutting off their shadows as security.", news: "Several people who were penniless have new hats, and keep well away from lamps and windows."}
        - {text: "The bank moves on to shopkeepers and farmers. {Enforcer} sees that nobody repays early.", news: "Three shops have been repainted, and all three have put up awnings."}
        - {text: "{Villain} practices with the pressed shadows, and learns to move their owners.", news: "On Tuesday, eleven people in the market raised their left arms at the same moment. None of them will discuss it."}
        - {text: "The bank lends to the magistrates and the town council.", news: "The council has voted to meet after dark, by one candle."}
        - {text: "{Villain} has a deed drawn up that conveys the whole region, and sets one day for all the loans to fall due.", news: "Everyone of importance has had a black-edged card, and has gone off their food. None of them will show it."}
        - {text: "With time to spare, {villain} takes the shadows of the constables too.", news: "The constables now walk in step, even when they are in different streets."}
        - {text: "{Villain} has begun to buy up old debts, and to take the debtors' shadows as security for those too.", news: "Parents are keeping their children indoors on sunny days."}
      signs:
        - {name: "Profiles Taken", met: agent, look: "A traveling artist is packing up a booth, whose sign is a snuffed candle. A tinker stands under its lamp, counting money. There is something wrong with the ground behind him.", text: "The tinker has no shadow. The artist is {agent.full}, who lent him 10 coins on it, and says that this is quite lawful. {Agent} posts the shadows to a bank, and will not say where. The bank's packing case is padded with peacock feathers.", gist: "An artist was lending money on people's shadows, for a bank. The bank's packing case was padded with peacock feathers.", means: "The feathers are from {lair}, so this tells where."}
        - {name: "The Refusal", look: "A traveler with no shadow is staring at a letter. Its seal shows a snuffed candle.", text: "She tried to repay her loan early. The letter says: *The Proprietor prefers to keep the security.* It has no signature or address. Caught in the envelope is a tiny boat, folded from a corner of the same paper.", gist: "The owner of a bank refused to give a shadow back. The letter had a tiny paper boat caught in it.", means: "{Villain.full} folded the boat without thinking, so this tells who."}
        - {name: "The One That Came Home", look: "A drover is dancing in the road, and watching his shadow do the same.", text: "He had pledged it to a bank. He has heard that the courier dropped a parcel across the road from a forge, and that it fell open. Nothing happened until the smith opened his door, and a white glare fell on the paper. At that very minute the shadow came back over the hedges.", gist: "A pledged shadow flew home when its parcel fell open in the glare of a forge.", means: "Bright light frees a pressed shadow, so this tells what can stop the scheme."}
        - {name: "A Reminder", met: enforcer, look: "Someone under a black umbrella is holding a peddler upside down, and putting coins back into his pockets.", text: "This is {enforcer.full}, who is passing through, and is refusing a repayment. {Enforcer.he} lets go if asked. {Enforcer.he} is sucking a lemon, with the leaf still on it, and says that they are free where {enforcer.he} works.", gist: "A debt collector was refusing to be paid, and had a fresh lemon from the place where the bank is.", means: "The lemon grew at {lair}, so this tells where."}
        - {name: "Idle Hands", look: "A clerk with no shadow is sitting on a wall. His hands are folding his own hat, and he is begging them to stop.", text: "It happens most evenings, as though someone were fidgeting with him. He pledged his shadow at a fair. His hands always make a little boat. Then they write *I freely give all that I own*, and practice his signature.", gist: "A man who had pledged his shadow found his hands moving by themselves. They kept folding little boats, and practicing how to sign away his goods.", means: "{Villain.full} is practicing on his shadow, and the habit comes through. This tells who."}
        - {name: "The Chandler's Order", look: "A carter is repacking a spilled load. Every crate is marked with a snuffed candle.", text: "It is all black curtain and smoked glass. The note says: *For the room where the Ledger is opened. Nothing brighter than one rushlight. On no account any mirrors or fireworks.*", gist: "The bank ordered black curtains, so that its ledger need never be opened in a bright light.", means: "The ledger cannot stand light, so this tells what can stop the scheme."}
        - {name: "The Draft", look: "A law stationer's boy is using a spoiled parchment as a kite.", text: "It is a draft deed, by which *the undersigned freely give all their lands and offices* to a blank. There is room for four hundred signatures. It came back with corrections, a scrap of peacock feather and a paper boat.", gist: "A draft deed had four hundred people giving everything to one. It came with a peacock feather and a paper boat.", means: "{Villain.full} corrected it at {lair}, so this tells both who and where."}
      omens:
        - "Half the householders of {home} have had a letter to say that their loans fall due on the same night."
        - "A stationer in {home} has had an order for four hundred pens."
        - "The mayor of {home} was seen at noon in the open square, and there was nothing on the ground behind him."
