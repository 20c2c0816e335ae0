# A club's members cannot be hurt, because the poor are hurt for them.

truths-emergence-of-secret-society:
  kind: truth
  add:
    - id: the-invulnerables
      about: A club of the well-born passes every wound to the paupers who took its charity
      land: city
      topics: [blood]
      wheres: [modest estate, nearby, beneath hallowed halls]
      natures: [estate, catacomb]
      themes:
        Sacrificial: "Whenever a Rogue takes Harm, a footman offers to put it on the parish.[[ Accept, and somebody outside screams.]]"
        Enchanted: "Nothing here can be broken. Force a lock, and something the Rogue owns breaks instead[[, cheapest first]]."
        Guarded: "Porters (Rank {minion-rank}) eject anyone who looks careful. The bandaged are taken to the kitchen[[ and weighed]]."
      motifs:
        Pistol: "Shots and laughter, always in that order, precede {foe} by one Space."
        Contribution: "A footman rattling an alms box walks a minute ahead of {foe}. Give, and he dawdles."
        Transference: "When {foe} is next door, bruises slide from one Rogue to another, settling on the poorest."
      tokens:
        - name: "Sunday medal"
          words: {gift: "stamped *Deserving*"}
        - name: "parish badge"
          words: {gift: "lettered *Bear Up*"}
        - name: "keepsake locket"
          words: {gift: "engraved *For Others*"}
      words:
        members: ["twenty", "twenty-four", "thirty"]
        rents: ["Tallow Rents", "Pinchgut Alley", "Cinder Court"]
      titles:
        - "The *Invulnerables* of {town}"
        - "Not a *Scratch* in {town}"
        - "The *Deserving* Poor of {town}"
        - "{president.full} Feels *Nothing*"
        - "Much *Obliged* to {porter.full}"
        - {text: "*Pistols* for {president.full}", if: {motif: pistol}}
        - {text: "The {president.surname} *Benevolent* Fund", if: {motif: contribution}}
        - {text: "At {porter.full}'s *Expense*", if: {motif: transference}}
      subtitles:
        - "A modest scheme for the employment of the poor"
        - "Or, courage, and where the gentry get it"
      pitch:
        - "The best people in {town} have taken to jumping off the cathedral. They stroll away laughing.[[ Doctors credit good breeding.]] In other news, a laundress has broken forty bones in bed."
        - "A new club duels at breakfast, with real bullets, and stays for lunch.[[ Nobody has had a scratch.]] Across {town}, paupers keep waking up shot.[[ The magistrates blame gin.]]"
      story:
        - "The Invulnerables, [[{members} ]]rich idlers, pass their wounds to paupers, each given {a token} as charity. A local picks the victims. **{porter.full}** bleeds for the president[[, and is kept at the club for its anniversary]]."
        - "A charity gave {members} paupers {a token} each. Its donors, the Invulnerables, [[wear gilt ones and ]]pass them every injury. A local picks the victims. **{porter.full}** bleeds for the president[[, and is being fattened at the club]]."
      rule:
        - "A member's gilt {token} sends all Harm to whoever last accepted its plain twin.[[ Throwing that away does nothing; somebody else must take it.]]"
      questions:
        where: "Where does the club meet?"
        who: "Who picks the paupers?"
        how: "How is the club ruined?"
      clock:
        - time: "Breakfast"
          text:
            - "Members duel with axes. A tinker loses both hands[[, across town]]."
            - "Members race off a roof. A ragpicker breaks her back[[, queuing for soup]]."
        - time: "Tomorrow noon"
          text:
            - "The charity extends its bounty to the orphanage."
            - "The War Office orders ten thousand pairs[[, and inquires about the provinces]]."
        - time: "Anniversary, tomorrow midnight"
          text:
            - "The members sit on lit gunpowder. Their paupers burst[[, {porter} first]]."
      cast:
        - id: fishwife
          pronouns: she
          trades: {Tradesperson: "fishwife", Criminal: "fishwife and fence"}
          manners:
            Dangerous: "Guts herring while she talks. Respects anyone who insults her back."
            Suspicious: "Trusts nothing free. Charge her for your help."
            Loyal: "Calls her brother a fool, and hits whoever agrees."
          wants:
            Seek revenge: "To see one gentleman bleed[[ his own blood]]."
            Find a missing person: "{Porter} back[[, with the usual number of holes]]."
          secret:
            - "She stabbed a member[[ on Monday]]. Her neighbor died of it."
          ties:
            - {to: curate, label: "heckles", text: "Corrects {curate}'s sermons on poverty, from the pew."}
            - {to: broker, label: "owes", text: "Has pawned her knives to {broker}, and rents them back."}
          lines:
            - "He's never touched a drop, and he's dying of port."
            - "I asked what the catch was. They said I was ungrateful."
        - id: curate
          pronouns: he
          trades: {Mystic: "curate", Pilgrim: "curate and almoner"}
          manners:
            Friendly: "Calls everyone \"my poor friend.\" Tells anything to a convincing penitent."
            Timid: "Wilts before a title. Invent one."
            Philosophical: "Finds the good in any affliction. Tread on his foot."
          wants:
            Obtain power: "A deanery[[, somewhere with fewer poor]]."
            Protect a community: "To keep the soup kitchen open[[ until spring]]."
          secret:
            - "He preached the charity's sermon, for five coins[[, and has been sick ever since]]."
          ties:
            - {to: surgeon, label: "follows", text: "Follows {surgeon} on rounds, in case of deathbeds."}
            - {to: porter, label: "praised", text: "Held {porter} up from the pulpit as a model of patience."}
          lines:
            - "We are sent no more than we can bear. There is a committee."
            - "The rich suffer too, in their way. I am told."
        - id: surgeon
          trades: {Philosopher: "parish surgeon", Soldier: "retired naval surgeon"}
          manners:
            Diligent: "Has not slept since Sunday. Answers whoever holds the patient down."
            Somber: "Speaks only in prognoses. Bring brandy."
            Haughty: "Cannot let a wrong diagnosis pass. Offer one."
          wants:
            Protect a community: "Twelve clean beds[[ and a second saw]]."
            Chronicle events: "To publish[[ on bullet wounds without bullets]]."
          secret:
            - "{Surgeon.he} foresees wounds from the society column[[, and buys lint, and warns nobody]]."
          ties:
            - {to: porter, label: "stitches", text: "Has sewn {porter} up eleven times, and now uses laces."}
            - {to: broker, label: "despises", text: "Finds {broker} at every deathbed first, pricing the blankets."}
          lines:
            - "A lovely thrust. Italian school. The patient was shelling peas."
            - "That is gout. She has not eaten since Thursday."
        - id: broker
          trades: {Tradesperson: "pawnbroker", Rogue: "pawnbroker, born a beggar"}
          manners:
            Greedy: "Values your clothes aloud. Sells answers at a coin apiece."
            Cunning: "Never lies, and never volunteers. Ask exactly."
            Cautious: "Talks through a grille, and only to customers. Pledge something."
          wants:
            Collect a debt: "Ninety coins that the club's president owes[[ on a tiara]]."
            Obtain power: "To be asked to dinner[[ by the front door]]."
          secret:
            - "{Broker.he} accepted a pawned {token}, and hides the wounds."
          ties:
            - {to: curate, label: "lends to", text: "Holds the communion plate, which {curate} redeems on Saturdays."}
            - {to: fishwife, label: "grew up with", text: "Shared a doorway with {fishwife} as a child, and denies it."}
          lines:
            - "Everyone has something left. It is a matter of looking."
            - "Gentry never pay. It is how you can tell."
        - id: porter
          pronouns: he
          at: heart
          kin: fishwife
          trades: {Tradesperson: "coal heaver", Soldier: "discharged pikeman"}
          manners:
            Loyal: "Is proud of the president's exploits. Show him who else bleeds."
            Strong: "Apologizes for the mess. Does whatever his sister is said to want."
          wants:
            Repay a debt: "To work off the dinners[[ he has been given]]."
            Protect a community: "To last[[, since a child is next on the list]]."
          secret:
            - "One more Wound will kill him.[[ He says he feels fine.]]"
          ties:
            - {to: fishwife, label: "brother of", text: "Would sooner explode than hear {fishwife} say she told him so."}
          lines:
            - "We went over the weir on Tuesday. I'm told we were magnificent."
            - "It's steady work, and you can do it lying down."
      mentioned:
        - {id: president}
      culprits:
        - id: curate
          story: "**{curate.full}** picks them from his congregation, for a promised deanery.[[ He chooses the most devout, reasoning that they have the least to fear from death.]]"
          secret: "He sells the club his best parishioners[[, and envies them their place in heaven]]."
          accused: "Forgives the Rogues, loudly, until a crowd gathers on his side."
          clues:
            - {at: fishwife, text: "Everyone chosen sits in the front pews. No drunkard or Sabbath breaker has been touched."}
            - {at: surgeon, text: "Each victim was asked about their health at confession, and got the gift next day."}
            - {at: site, rooms: [library, hall], see: "The club's **stud book** lies open.", text: "Each pauper comes with a character reference, citing chapter and verse[[, on the back of a sermon]]."}
            - {at: road, text: "A tailor is making a dean's gaiters on the club's account, for delivery to {rents}."}
        - id: surgeon
          story: "**{surgeon.full}** picks those likeliest to survive.[[ The club was choosing at random, and killed nine children. Its fee pays for the only ward in {rents}.]]"
          secret: "{Surgeon.he} certifies paupers fit to be wounded[[, so that weaker ones are spared]]."
          accused: "Holds out the list and a pen. \"Then you choose. I need three by morning.\""
          clues:
            - {at: fishwife, text: "Before the gift came, each victim had their chest thumped and tongue looked at, free."}
            - {at: broker, text: "Someone redeemed a case of lancets with club gold[[, and bought lint before anyone was hurt]]."}
            - {at: site, rooms: [library, laboratory], see: "The club's **stud book** lies open.", text: "Each pauper is graded in medical Latin, with pulse.[[ A note begs them to avoid the liver.]]"}
            - {at: porter, text: "Whoever chose him had cold hands, said \"Cough,\" and then said sorry."}
        - id: broker
          story: "**{broker.full}** picks debtors, and insures their lives.[[ The club has promised to consider {broker.him} for membership. It does so weekly, as an entertainment.]]"
          secret: "{Broker.he} sells the club {broker.his} debtors[[, and practices bowing at night]]."
          accused: "Offers the Rogues a gilt {token} each, and their pick of the ledger."
          clues:
            - {at: curate, text: "Each victim had just pledged their last blanket.[[ The gift came the day the interest fell due.]]"}
            - {at: surgeon, text: "Each gift came with a pinhole and a scrap of numbered ticket[[, like unredeemed goods]]."}
            - {at: site, rooms: [library, storeroom], see: "The club's **stud book** lies open.", text: "Paupers are entered as *forfeit pledges*, under a stamp of three gold balls."}
            - {at: porter, text: "He was told his debt was canceled if he took a present.[[ He even got his boots back.]]"}
      twists:
        - id: waiting-list
          story: "Most of the paupers know. They get a coin a wound[[, the best wage in {rents}]], and want it."
          evidence: {see: "A **petition** is black with thumbprints.", text: "Two hundred paupers beg to be considered for vacancies.[[ Several offer to take less.]]"}
          ending:
            - name: "The Worshipful Company"
              text: "Organize the paupers. At fifty coins a wound, [[payable first, ]]members prefer whist."
              price: "It is now a lawful trade[[, with apprentices]]."
        - id: arrears
          story: "The wounds are only lent. When a pauper dies, all return at once[[, unless a new one accepts by midnight. Several paupers have worked this out]]."
          topics: [suicide]
          evidence: {see: "A **rug** has been nailed down over something wide.", text: "A member whose pauper died unreplaced. Sixty wounds came home.[[ The minutes say *resigned.*]]"}
          ending:
            - name: "Called In"
              text: "Warn the members. In terror, they stable their paupers like racehorses[[, and never run again]]."
              price: "The paupers may never go outdoors."
        - id: whipping-boys
          story: "The members honestly believe that the poor cannot feel pain.[[ The president has told them so, and keeps them out of earshot.]]"
          evidence: {see: "A prize **essay** is framed in gilt.", text: "*On the Numbness of the Lower Orders.* It proves screaming to be a dialect.[[ Every member has a copy.]]"}
          ending:
            - name: "The Introduction"
              text: "Sit the members at their paupers' bedsides. Most vomit, and resign.[[ One proposes marriage.]]"
              price: "Five find that it adds something[[, and start a smaller club]]."
      solutions:
        - id: prizes
          story: "To end it, gild the paupers' {token.plural} and award them to members[[ for valor]].[[ No member has ever refused an honor. Each then bears another's wounds.]]"
          answer: "Gild the paupers' {token.plural}, and award them to the members."
          clues:
            - {at: broker, text: "Members will accept anything gilded and called a prize.[[ One wears a mustard lid, for Gallantry.]]"}
            - {at: surgeon, text: "One pauper's {token} was painted gold and given to a lord. His lordship now bleeds."}
            - {at: site, rooms: [workshop, storeroom], see: "A pot of **gilding** stands among blank award scrolls.", text: "Dipped, a plain {token} would pass for a prize. The anniversary awards lack a presenter."}
            - {at: road, text: "A member begs a sweep's brass badge, thinking it an order of chivalry.[[ He asks if there are more.]]"}
          ending:
            - name: "Honors Even"
              text: "Freshly decorated, the members salute one another with pistols.[[ There is a short, astonished silence.]]"
              price: "Their heirs want someone hanged[[, and have the presenters' description]]."
        - id: thanks
          story: "To end it, each pauper must tell their member, face to face, \"No, thank you.\"[[ The charm runs on gratitude. Half of them must be carried in, past the porters.]]"
          answer: "Bring each pauper to refuse the gift to their member's face."
          clues:
            - {at: curate, text: "Recipients must say \"Thank you\" to the donor's face. The club is strangely strict[[ about it]]."}
            - {at: fishwife, text: "One crone told her benefactor where to put his gift. She healed; he has a limp."}
            - {at: site, rooms: [hall, passage], see: "The **house rules** hang in a gilt frame.", text: "*Rule 1. No member shall let his pauper address him, lest the gift be declined.*"}
            - {at: heart, see: "A velvet **gag** lies ready on a salver.", text: "For {porter}, whenever he starts a sentence with \"No.\"[[ The footmen watch his lips.]]"}
          ending:
            - name: "Ingratitude"
              text: "One by one they decline, and the scars go home.[[ Several members learn the word *ow.*]]"
              price: "All charity in {town} stops[[, including the real kind]]."
        - id: circle
          story: "To end it, make the president accept {porter}'s {token}. Every pair melts.[[ Only a trick or a public wager will do it.]]"
          answer: "Make the president accept {porter}'s {token}."
          clues:
            - {at: broker, text: "Both halves of a pair once lay in one drawer. They melted[[, and every other in the street smoked]]."}
            - {at: curate, text: "The president takes any wager, yet will not touch a plain {token}[[, even with tongs]]."}
            - {at: site, rooms: [laboratory, workshop, library], see: "The maker's **instructions** are propping up a table leg.", text: "*All pairs hang from the president's. Never let one person hold both its halves.*"}
            - {at: porter, text: "He offered his {token} back once. The president screamed, and every member's began to smoke."}
          ending:
            - name: "Self-Sufficiency"
              text: "One stubbed toe circles the president forever. Every {token} melts."
              price: "Each pauper is branded by it[[, and known to the magistrates]]."
      where-clues:
        - {at: fishwife, text: "The sedan chair that fetched her brother left {trace} on her step."}
        - {at: surgeon, text: "Wounds arrive dirty. {Surgeon.he} keeps picking {trace} out of them."}
        - {at: curate, text: "The dying hear what their members hear: corks, cheering and {sound}."}
        - {at: broker, text: "A member pawned a sketch of the view from the club: {sight}."}
        - {at: road, text: "A member has left a deep dent in the pavement[[, and his hat]]. It holds {trace}."}
      hook:
        - "**{fishwife.full}** shows the Rogues a mattress, run through from inside. \"My brother's. Ever since some charity gave him {a token}[[, {gift}]].[[ Now they've fetched him away for his health.]]\""
        - "[[A gentleman falls six stories, bows and leaves. Down the street, someone screams. ]]\"That's {a token} does that,\" says **{fishwife.full}**. \"Charity. My brother took one, and now they've taken him.\""
      deadline:
        - "The club's anniversary is tomorrow midnight. It has ordered gunpowder."
        - "Tomorrow midnight, when the club promises \"a feat never yet survived.\""
      withheld:
        - "The gift was meant for her. She sent {porter} to the door."
        - "She saw the first wounds, and waited a week[[, because the charity also sent coal]]."
      actions:
        Steal:
          task: ["Steal the gilt {token} from around the club president's neck."]
          gate: "members' door"
          thing:
            - {see: "A **member** hangs by the neck, reading the paper.", text: "His key opens {heart}. He will not notice losing it.[[ Somewhere, someone is strangling.]]", topics: [hanging]}
          ending:
            - name: "Lifted"
              text: "Unaware[[ of the theft]], the president steps off a balcony. {Porter} feels nothing."
              price: "The rest carry on.[[ And a Rogue now holds a very useful thing.]]"
        Revolt:
          task: ["Raise {rents} against the club, without anyone striking a member."]
          thing:
            - {see: "Eight **footmen** are rolling bandages for their own mothers.", text: "Given a plan that hurts no pauper, they will open every door[[ and bring mattresses]]."}
          ending:
            - name: "The Gentle Riot"
              text: "The mob rolls each member in a feather bed, and stacks them[[ somewhere very safe]]."
              price: "They must be fed forever[[, and keep biting their tongues on purpose]]."
        Rescue:
          task: ["Get {porter} out of the club, and his {token} onto someone else."]
          thing:
            - {see: "A **hall porter** polishes a bell marked *Stock*.", text: "If {porter} is missed, members block this Space, daring anyone to hit them. Try {back}."}
          ending:
            - name: "Passed On"
              text: "{Porter} goes home, and starts to heal, once somebody accepts his {token}."
              price: "The Rogues choose who[[, or draw straws]]."
      motivations:
        out of revenge or punishment: "{pay} coins, and another for each member who says \"ouch.\""
        for monetary reward: "{pay} coins from the burial club of {rents}[[, which finds it cheaper]]."
        to claim power: "{pay} coins, and {rents} will answer when the Rogues whistle."
      aid:
        - "{Fishwife} lends a herring net. It holds a member without leaving a mark."
        - "{Fishwife} supplies the club's oysters, and can deliver two Rogues under them."
      opposition:
        - "{Culprit} sends a beggar child to give the kindest Rogue {a token}, as a present."
        - "{Culprit} warns the club. A member picks a quarrel with the Rogues, and bares his chest."
      settlement:
        - "Uphill, nobody looks before crossing the street. Downhill in {rents}, people sleep in tourniquets, each with {a token}."
        - "The fashion is for coats with bullet holes. In {rents} they have the holes without the coats."
      rumors:
        true:
          - "Whenever a lord falls, somebody in our street lands."
          - "Old Peg threw her {token} in the river, and was still shot."
          - "The baby next door woke with a hangover."
          - "Somebody local tells the charity whom to visit."
          - "The members insist that their paupers take gentle exercise."
        false:
          - "A silver bullet gets through to them."
          - "The poor do it to themselves, for sympathy."
          - "It wears off if you leave the parish."
          - "{Fishwife} sold her brother for a barrel of herring."
      waypoints:
        - name: "The Leap"
          place: Clock tower
          text: "A **member** prepares to jump. Talk him down (test Diplomacy), or find hay.[[ Below, a flower seller wearing {a token} has started to pray.]]"
        - name: "The Distribution"
          place: Church
          text: "**Ladies** offer soup, with {a token}. Accept, and be admitted to the club as stock.[[ Take d4 Harm each time the clock advances.]]"
        - name: "The Affair of Honor"
          place: Town square
          text: "Two **duelists** need seconds. Accept, and draw the bullets (test Stealth).[[ Unhurt as ever, they invite the Rogues to dine.]]"
      hearts:
        - name: "The Dining Room"
          look: "Members sit on powder kegs, smoking. A bandaged man is displayed among the desserts."
          things:
            - see: "**{Foe}** carves, between outspread fingers, carelessly."
              text: "Any guest may stay who proposes an amusing dare."
              test: {skill: diplomacy, success: "the whole club attempts it, wherever you say.", complication: "that, but you go first.", miss: "you are the dare; Suffer Fate."}
          table:
            name: "The next toast"
            rows:
              - "\"The King!\" They eat the glasses."
              - "\"Absent friends!\" Each shoots the member on the left."
              - "\"The poor!\" Drunk in vitriol, unless someone swaps the decanter."
              - "\"Our guests!\" They assume that the Rogues are invulnerable too."
        - name: "The Proving Room"
          look: "Members queue before a small cannon. A bandaged man sits by, on a drip tray."
          things:
            - see: "**{Foe}** stands at the muzzle, calling for a light."
              text: "It fires in three rounds, unless something more interesting happens."
              test: {skill: crafting, success: "you spike it unnoticed.", complication: "spiked, but they fetch the sabers.", miss: "it swings toward you; 3 Harm."}
          table:
            name: "Meanwhile, a member"
            rows:
              - "Hands a Rogue a pistol, and begs to be shot."
              - "Takes off his {token} to polish it."
              - "Rings for a fresh pauper, his own having stopped."
              - "Catches fire, and goes on with his story."
      spaces:
        - name: "The Smoking Room"
          room: Rich Chamber
          detail: Scorched
          look: "Three members sit in the fireplace, discussing the idleness of the poor."
          things:
            - see: "Their **wager book** lies on the fender."
              text: "Any bet written here must be taken, on pain of expulsion."
              test: {skill: lore, success: "your wording keeps all three perfectly still until dawn.", complication: "that, for a 10-coin stake.", miss: "they bet on your durability; 2 Harm."}
        - name: "The Spares"
          room: Poor Chamber
          detail: Stained
          look: "Paupers wait on numbered shelves, being read an improving tract."
          things:
            - see: "The **matron** is ladling beef tea into Number Six."
              text: "She releases stock only against a member's chit."
              test: {skill: crafting, success: "your forgery frees all seven.", complication: "six; she wants one for the books.", miss: "she finds you a shelf; Suffer Fate."}
        - name: "The Members' Stairs"
          room: Level Change
          detail: Broken
          look: "A forty-foot drop with a handsome banister. The steps were removed as unnecessary."
          things:
            - see: "A stout **baronet** is backing up for a run."
              text: "His pauper is eighty."
              test: {skill: strength, success: "you catch him; delighted, he signs you in as guests.", complication: "that, but take 2 Harm.", miss: "he lands. Take a Fear Token."}
        - name: "The Trophy Gallery"
          room: Gallery
          detail: Mementos
          look: "Portraits of members in heroic poses. Beneath each hangs somebody else's bloody shirt."
          things:
            - see: "Each **shirt** has a laundry mark."
              text: "Together they show which pauper bears which member."
              test: {skill: investigation, success: "one member's pauper is a condemned poisoner. Hit that one freely.", complication: "that, but you are only fairly sure.", miss: "a member arrives to explain each picture."}
        - name: "The Cellar Book"
          room: Pantry
          detail: Acrid
          look: "Racks of claret, hemlock and aqua fortis, arranged by year."
          things:
            - see: "The **butler** decants something that smokes."
              text: "His niece wears {a token}. He waters everything he dares."
              topics: [poison]
              test: {skill: healing, success: "you mix a sleeping draft. Sleep is no Harm, so members feel it.", complication: "one dose only.", miss: "the fumes; 2 Harm."}
        - name: "The Gift Room"
          room: Workshop
          detail: Tools
          look: "Orphans stitch pairs onto cards: one gilt, one plain, one uplifting motto."
          things:
            - see: "One finished **pair** has not been assigned."
              text: "It works for anyone, and on anyone who accepts the plain half."
              test: {skill: stealth, success: "it is yours.", complication: "yours, and an orphan will be whipped for it.", miss: "the overseer rings; Suffer Fate."}
      signs:
        - {see: "Flattened **bullets** fill a sweetmeat dish.", text: "Each is labeled with a date, *{president.surname}*, and *Borne by {porter.surname}.*"}
        - {see: "A **crater** has been roped off, with a plaque.", text: "*Here the President alighted.*[[ The flagstones are cracked a yard deep.]]"}
        - {see: "A **burglar** sits weeping over a bent knife.", text: "He stabbed {foe} nine times, and heard someone else beg him to stop."}
        - {see: "A **fencing master** is packing his bags.", text: "Members never parry or dodge now. A child could trip one[[, or pick his pocket]]."}
      threats:
        - id: projector
          creature: Magician
          called: ["Doctor {president.surname}", "President {president.surname}"]
          look:
            - "The club's president and inventor: rosy, unlined, wearing a gilt {token}.[[ Has pamphlets.]]"
          wants: ["To prove that pain, like any other labor, is best left to specialists."]
          tactics: ["Answers threats by pushing a pen slowly through one hand, and asking {porter} to describe it."]
          weakness: ["Takes off the gilt {token} to explain it[[ to anyone taking notes]]."]
        - id: rake
          creature: Murderous Noble
          called: ["{president:Lord/Lady} {president.surname}", "the Honorable {president.full}"]
          look:
            - "The club's president, exquisite in a shredded coat and gilt {token}.[[ Has felt nothing for a year, and yawns when stabbed.]]"
          wants: ["A sensation. Any at all."]
          tactics: ["Walks up the blade to stab its owner. Every Wound lands on {porter}, who apologizes."]
          weakness: ["Can be tripped, netted or sat on.[[ Without the gilt {token}, faints at a scratch.]]"]
      fates:
        waste:
          - "A member borrows your lamp oil, and drinks it. Decrease Ud."
          - "A bleeding pauper needs your bandages. Decrease Ud."
        complication:
          - "A footman hands you something, and you take it: a plain {token}."
          - "A member slaps you with a glove. Pistols, now."
        loss:
          - "A member runs onto your blade[[ for fun]], and wanders off wearing it."
          - "Your purse is collected for the deserving poor."
        danger:
          - "A member tosses you a lit grenade[[, sociably]]. Test Agility, or 3 Harm."
          - "{Fishwife} bursts in, and raises a cleaver over a member."
        adversary:
          - "Drunken members, d4 (Rank {minion-rank}). Each Wound kills a pauper."
          - "A beadle (Rank {minion-rank}), wholly vulnerable, and bitter about it."
        fear:
          - "You jostle a member. Somewhere a child cries. Take a Fear Token."
          - "Someone else's scar opens on you. Take a Fear Token."
      treasure:
        - "The charity's funds, {3d6+20} coins, of which two were ever spent on soup."
        - "The club's loving cup, dented by many heads, worth {2d6+18} coins."
      relics:
        - "A **snuffbox** has a bullet lodged in its lid."
        - "A pair of **sugar tongs** lies in a surgeon's basin."
        - "An **alms dish** is chained up, with its slot soldered shut."
      milestones:
        - "Stop a member without hurting anyone."
        - "Take a pauper's {token} on yourself."
        - "Learn who picks the paupers."
        - "Make a member say \"ouch.\""
        - "Bring {porter} home."
      handouts:
        - title: "To the Deserving Poor"
          form: notice
          lines:
            - "Persons of sober habits and sound limbs may receive, FREE, {a token}."
            - "Nothing is asked in return. Recipients should avoid ladders, and keep a basin by the bed."
        - title: "From the Society Column"
          form: ledger
          lines:
            - "Monday | Sir H. fell from a steeple. Danced after."
            - "Tuesday | Lady M. run over, twice, by request."
            - "Wednesday | The Misses P. fought with hatchets."
            - "Thursday | Mortality among the poor again disappointing."
        - title: "Left with the Neighbors"
          form: letter
          lines:
            - "Madam,"
            - "Your brother has been selected for a course of nourishing meals. He is required at our anniversary, after which you may collect him. Bring several baskets."
            - "The Committee"
