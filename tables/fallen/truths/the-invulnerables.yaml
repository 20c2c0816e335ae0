# A club's members cannot be hurt, because the poor are hurt for them.

truths-emergence-of-secret-society:
  kind: truth
  add:
    - id: the-invulnerables
      about: A club of the well-born passes every wound to the paupers who took its charity
      tone: swashbuckling
      land: city
      topics: [blood, self-harm, harm to children, confinement, torture]
      shuns: [larch, "silver bullet", antler, "barrel run", coiner, squatter, bracken, walnut, hills, "banned sect", roofless, dower, spice fortune, skull-lined, churchyards filled]
      wheres: [modest estate, beneath hallowed halls]
      natures: [estate, catacomb]
      themes:
        Sacrificial: "Whenever a Rogue takes Harm, a footman offers to put it on the parish.[[ Accept, and somebody outside screams.]]"
        Enchanted: "The club's furnishings are charmed too. Damage one, and something of yours breaks instead."
        Guarded: "Doormen (Rank {minion-rank}) eject anyone who looks careful.[[ The reckless pass for members.]]"
      motifs:
        Pistol: "Shots and laughter, always in that order, precede {foe} by one Space."
        Contribution: "A footman rattling an alms box walks a minute ahead of {foe}. Give, and he dawdles."
        Transference: "When {foe} is next door, bruises slide from one Rogue to another, settling on the poorest."
      tokens:
        - name: "medal"
          words: {gift: "stamped *Deserving*"}
        - name: "badge"
          words: {gift: "lettered *Bear Up*"}
        - name: "locket"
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
        - "A club of rich idlers passes its wounds to paupers[[ in {rents}, a slum]]. **{porter.full}** bleeds for the president, **{president.full}**.[[ Each pauper was given a tin {token} as charity. A local person picks the victims.]] {Porter} is held at the secret clubhouse.[[ Tomorrow night the members will sit on lit gunpowder.]]"
        - "The Invulnerables are a club of[[ {members}]] rich idlers. Paupers[[ in {rents}, a slum,]] suffer their wounds for them.[[ A local person picks the victims, and each is given a tin {token} as charity.]] **{porter.full}** bleeds for the president, **{president.full}**.[[ {Porter.he} is held at the secret clubhouse until tomorrow's gunpowder stunt.]]"
      rule:
        - "A member's gold {token} sends all Harm to whoever last accepted its tin twin.[[ Discarding the tin does nothing, and no neighbor will take it. A member who loses the gold, or whose pauper dies, can be hurt.]]"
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
            - "Members try the lion's cage. A seamstress is mauled[[, in church]]."
        - time: "Anniversary, tomorrow midnight"
          text:
            - "The members sit on lit gunpowder. Their paupers burst[[, {porter} first]]."
      cast:
        - id: fishwife
          usually: she
          trades: {Tradesperson: "{fishwife:fishmonger/fishwife/fishmonger}", Criminal: "{fishwife:fishmonger/fishwife/fishmonger} and fence"}
          favors:
            Tradesperson: "Lends eel skins, to bind members without bruising."
            Criminal: "Supplies a stolen invitation, which admits the Rogues as guests."
          manners:
            Dangerous: "Guts herring while {fishwife.he} talks. Respects anyone who insults {fishwife.him} back."
            Suspicious: "Trusts nothing free. Charge {fishwife.him} for your help."
            Loyal: "Calls {fishwife.his} {porter:brother} a fool, and hits whoever agrees."
          wants:
            Seek revenge: "To see one gentleman bleed[[ his own blood]]."
            Find a missing person: "{Porter} back[[, with the usual number of holes]]."
          secret:
            - "{Fishwife.he} stabbed a member[[ on Monday]]. {Fishwife.his} neighbor lost a lung."
          ties:
            - {to: curate, label: "heckles", text: "Corrects {curate}'s sermons on poverty, from the pew."}
            - {to: broker, label: "owes", text: "Has pawned {fishwife.his} knives to {broker}, and rents them back."}
          lines:
            - "{Porter.he} never held a sword, and {porter.he} has lost three duels."
            - "I asked what the catch was. They said I was ungrateful."
        - id: curate
          usually: he
          trades: {Mystic: "curate", Pilgrim: "curate and almoner"}
          favors:
            Mystic: "Gathers the club's paupers, and vouches for the Rogues."
            Pilgrim: "Writes a reference admitting the Rogues as deserving poor."
          manners:
            Friendly: "Calls everyone \"my poor friend.\" Tells anything to a convincing penitent."
            Timid: "Wilts before a title. Invent one."
            Philosophical: "Finds the good in any affliction. Tread on {curate.his} foot."
          wants:
            Obtain power: "A deanery[[, which the club has in its gift]]."
            Protect a community: "The club to keep funding {curate.his} soup kitchen."
          secret:
            - "{Curate.he} preached the charity's sermon, for five coins[[, and has been sick ever since]]."
          ties:
            - {to: surgeon, label: "follows", text: "Follows {surgeon} on rounds, in case of deathbeds."}
            - {to: porter, label: "praised", text: "Held {porter} up from the pulpit as a model of patience."}
          lines:
            - "We are sent no more than we can bear. There is a committee."
            - "The rich suffer too, in their way. I am told."
        - id: surgeon
          trades: {Philosopher: "parish surgeon", Soldier: "retired naval surgeon"}
          favors:
            Philosopher: "Gives laudanum for three members. Sleep is no Harm."
            Soldier: "Lends stretchers, and patches 2 Harm."
          manners:
            Diligent: "Has not slept since Sunday. Answers whoever holds the patient down."
            Somber: "Speaks only in prognoses. Bring brandy."
            Haughty: "Cannot let a wrong diagnosis pass. Offer one."
          wants:
            Protect a community: "The club shut[[, even if the soup kitchen goes with it]]."
            Chronicle events: "The Rogues gone[[, before a brawl with members fills the ward]]."
          secret:
            - "{Surgeon.he} foresees wounds from the society column[[, and buys lint, and warns nobody]]."
          ties:
            - {to: porter, label: "stitches", text: "Has sewn {porter} up eleven times, and now uses laces."}
            - {to: broker, label: "despises", text: "Finds {broker} at every deathbed first, pricing the blankets."}
          lines:
            - "A lovely thrust. Italian school. The patient was shelling peas."
            - "A hunting fall. She has never seen a horse."
        - id: broker
          trades: {Tradesperson: "pawnbroker", Rogue: "pawnbroker, born a beggar"}
          favors:
            Tradesperson: "Lends pawned finery, good enough to pass for members."
            Rogue: "Teaches pocket picking: advantage on stealing a gold {token}."
          manners:
            Greedy: "Values your clothes aloud. Sells answers at a coin apiece."
            Cunning: "Never lies, and never volunteers. Ask exactly."
            Cautious: "Talks through a grille, and only to customers. Pledge something."
          wants:
            Collect a debt: "The president kept alive[[, to repay ninety coins]]."
            Obtain power: "To dine at the club[[, going in by the front door]]."
          secret:
            - "{Broker.he} accepted a tin {token}[[ in pawn]], and hides the wounds."
          ties:
            - {to: curate, label: "lends to", text: "Holds the communion plate, which {curate} redeems on Saturdays."}
            - {to: fishwife, label: "grew up with", text: "Shared a doorway with {fishwife} as a child, and denies it."}
          lines:
            - "Everyone has something left. It is a matter of looking."
            - "Gentry never pay. It is how you can tell."
        - id: porter
          usually: he
          at: heart
          kin: fishwife
          trades: {Tradesperson: "coal heaver", Soldier: "discharged {porter:pikeman/pikewoman/soldier}"}
          manners:
            Loyal: "Is proud of the president's exploits. Show {porter.him} who else bleeds."
            Strong: "Apologizes for the mess. Does whatever {porter.his} {fishwife:sister} is said to want."
          wants:
            Repay a debt: "To work off the dinners[[ {porter.he} has been given]]."
            Protect a community: "To stay[[, since {porter.his} {fishwife:sister} is next on the list]]."
          secret:
            - "Another 4 Harm will kill {porter.him}[[, and {porter.he} knows it]]."
          ties:
            - {to: fishwife, label: "{porter:brother} of", text: "Would sooner explode than hear {fishwife} say {fishwife.he} told {porter.him} so."}
          lines:
            - "We went over the weir on Tuesday. I'm told we were magnificent."
            - "It's steady work, and you can do it lying down."
      mentioned:
        - {id: president}
      culprits:
        - id: curate
          words: {after: ["{Curate} gets no deanery, and the paupers learn why."]}
          story: "The curate, **{curate.full}**, picks the victims. The club has promised {curate.him} a deanery.[[ {Curate.he} chooses the devout, because they have least to fear from death.]]"
          secret: "{Curate.he} sells the club {curate.his} best parishioners[[, and envies them their place in heaven]]."
          accused: "Forgives the Rogues, loudly, until a crowd gathers on {curate.his} side."
          clues:
            - {at: fishwife, text: "Everyone chosen sits in the front pews. No drunkard or Sabbath breaker has been touched."}
            - {at: surgeon, text: "Each victim was asked about their health at confession, and got the gift next day."}
            - {at: site, rooms: [library, hall], see: "The club's **stud book** lies open.", text: "Each pauper comes with a character reference, citing chapter and verse[[, on the back of a sermon]]."}
            - {at: road, text: "A passing tailor is delivering a dean's gaiters to the curate, on the club's account."}
        - id: surgeon
          words: {after: ["{Surgeon} confesses, and goes on stitching."]}
          story: "The surgeon, **{surgeon.full}**, picks the victims. {Surgeon.he} chooses those likeliest to survive.[[ When the club chose at random, it maimed nine children.]]"
          secret: "{Surgeon.he} certifies paupers fit to be wounded[[, so that weaker ones are spared]]."
          accused: "Holds out the list and a pen. \"Then you choose. I need three by morning.\""
          clues:
            - {at: fishwife, text: "Before the gift came, each victim had their chest thumped and tongue looked at, free."}
            - {at: broker, text: "Someone redeemed a case of lancets with club gold[[, and bought lint before anyone was hurt]]."}
            - {at: site, rooms: [library, laboratory], see: "The club's **stud book** lies open.", text: "Each pauper is graded in medical Latin, with pulse.[[ A note begs them to avoid the liver.]]"}
            - {at: porter, text: "Whoever chose {porter.him} had cold hands, said \"Cough,\" and then said sorry."}
        - id: broker
          words: {after: ["The paupers burn {broker}'s shop."]}
          story: "The pawnbroker, **{broker.full}**, picks the victims from among {broker.his} debtors.[[ The club has promised to make {broker.him} a member. The promise is a joke.]]"
          secret: "{Broker.he} sells the club {broker.his} debtors[[, and practices bowing at night]]."
          accused: "Offers the Rogues a gold {token} each, and their pick of the ledger."
          clues:
            - {at: curate, text: "Each victim had just pledged their last blanket.[[ The gift came the day the interest fell due.]]"}
            - {at: surgeon, text: "Each gift came with a pinhole and a scrap of numbered ticket[[, like unredeemed goods]]."}
            - {at: site, rooms: [library, storeroom], see: "The club's **stud book** lies open.", text: "Paupers are entered as *forfeit pledges*, under a stamp of three gold balls."}
            - {at: porter, text: "{Porter.he} was told {porter.his} debt was canceled if {porter.he} took a present.[[ {Porter.he} even got {porter.his} boots back.]]"}
      twists:
        - id: waiting-list
          topics: [starvation]
          story: "The club secretly pays its paupers five coins a wound.[[ Their children would starve without the money.]]"
          evidence: {see: "A **petition** is black with thumbprints.", text: "The paupers beg the club to keep paying five coins a wound.[[ *It is all that our children eat.*]]"}
          ending:
            - name: "The Worshipful Company"
              text: "Show members the petition, and dare them to pay fifty a wound.[[ Test Diplomacy. They soon take up whist, and {porter} goes home rich. On a Miss, they light the gunpowder.]]"
              price: "Bleeding becomes a lawful trade[[, with child apprentices]]."
        - id: arrears
          story: "When a pauper dies, every old wound returns to the member.[[ No member knows this. The servants hide the bodies, and are looking forward to the gunpowder.]]"
          evidence: {see: "A **rug** has been nailed down over something wide.", text: "A dead member. A servant's note: *Pauper died; sixty wounds came back. Say he's abroad.*"}
          ending:
            - name: "Called In"
              topics: [murder]
              text: "Carry the dead member to {heart}, and test Healing to explain.[[ The terrified club cancels the gunpowder, and cossets its paupers. On a Miss, one member first kills his own, to see.]]"
              price: "{Porter} and the rest are never let outdoors again."
        - id: whipping-boys
          story: "The president has taught the members that the poor feel no pain.[[ They believe it. {Porter} is too polite to correct them.]]"
          evidence: {see: "The president's **essay** hangs in a gilt frame.", text: "*On the Numbness of the Lower Orders.* It proves screaming to be a dialect."}
          ending:
            - name: "The Introduction"
              text: "Have {fishwife} nag {porter} into telling the members that it hurts.[[ Test Diplomacy. The appalled members melt down their gold. On a Miss, they first stab {porter.him}, to check: 2 Harm.]]"
              price: "The president has {porter} jailed for slander."
      solutions:
        - id: prizes
          story: "To end it, award the paupers' {token.plural} to the members, gilded and shuffled.[[ Each member then bleeds for another. Ask {fishwife} to collect them first. At {heart}, test Diplomacy to present the prizes. On a Miss, the gilding flakes, and the gunpowder is lit in five rounds.]]"
          favors:
            fishwife: "Collects every pauper's tin, and finds gilt paint, if promised a front seat when the gentlemen bleed."
          answer: "Gild the paupers' {token.plural}, and award them to the members."
          clues:
            - {at: broker, text: "Members accept anything gilded and called a prize.[[ \"They'd take back their own tin.\"]]"}
            - {at: surgeon, text: "One pauper's {token} was painted gold and given to a lord. His lordship now bleeds."}
            - {at: site, rooms: [workshop, storeroom], see: "A pot of **gilding** stands among blank award scrolls.", text: "Dipped, a tin {token} would pass for a prize. The anniversary awards lack a presenter."}
            - {at: road, text: "A passing member proudly accepts a gilded tin lid, as a prize for walking."}
          ending:
            - name: "Honors Even"
              unless: {twist: [waiting-list]}
              text: "Newly decorated, the members exchange pistol shots, and die. {Porter} goes home.[[ {after}]]"
              price: "The members' heirs want the Rogues hanged."
            - name: "Honors Even"
              if: {twist: waiting-list}
              text: "Newly decorated, the members exchange pistol shots, and die. {Porter} goes home.[[ {after}]]"
              price: "The paupers lose their wage, and blame the Rogues."
        - id: thanks
          story: "To end it, each pauper must tell their member, face to face, \"No, thank you.\"[[ First persuade {curate} to gather them. Test Diplomacy to bring them into {heart} as an entertainment. On a Miss, the footmen lock them out, and the gunpowder is lit in five rounds.]]"
          favors:
            curate: "Gathers the paupers, who will come for nobody else, if told that the bishop has begun asking questions."
          answer: "Bring each pauper to refuse the gift to their member's face."
          clues:
            - {at: curate, text: "Recipients must say \"Thank you,\" or the gift does not take.[[ The club dreads their unsaying it.]]"}
            - {at: fishwife, text: "One crone told her benefactor where to put his gift. She healed; he has a limp."}
            - {at: site, rooms: [hall, passage], see: "The **house rules** hang in a gilt frame.", text: "*Rule 1. No member shall let his pauper address him, lest the gift be declined.*"}
            - {at: heart, see: "A velvet **gag** lies ready on a salver.", text: "For {porter}, whenever {porter.he} starts a sentence with \"No.\"[[ The footmen watch {porter.his} lips.]]"}
          ending:
            - name: "Ingratitude"
              unless: {twist: [waiting-list]}
              text: "One by one they decline, {porter} last. Mortal again, the club disbands.[[ {after}]]"
              price: "All charity in {town} stops[[, including the real kind]]."
            - name: "Ingratitude"
              if: {twist: waiting-list}
              text: "One by one they decline, {porter} last. Mortal again, the club disbands.[[ {after}]]"
              price: "The paupers lose their wage, and blame the Rogues."
        - id: circle
          story: "To end it, make the president accept {porter}'s tin {token}.[[ That melts every pair in the club. First persuade {porter} to part with it. Then pass it in a handshake at {heart}, testing Stealth. On a Miss, the president recoils, and the gunpowder is lit in five rounds.]]"
          favors:
            porter: "Parts with {porter.his} tin {token}, once shown who else bleeds, and that {porter.his} death makes it {porter.his} {fishwife:sister}'s turn."
          answer: "Make the president accept {porter}'s tin {token}."
          clues:
            - {at: broker, text: "Both halves of a pair once lay in one drawer. They melted[[, and every other in the street smoked]]."}
            - {at: curate, text: "The president shakes any hand, yet will not touch a tin {token}[[, even with tongs]]."}
            - {at: site, rooms: [laboratory, workshop, library], see: "The maker's **instructions** are propping up a table leg.", text: "*Every pair will melt if the president ever accepts the tin half of one.*"}
            - {at: porter, text: "{Porter.he} offered {porter.his} {token} back once. The president screamed, and every member's began to smoke."}
          ending:
            - name: "Self-Sufficiency"
              unless: {twist: [waiting-list]}
              text: "Every {token} melts. {Porter} walks home, and the club, mortal again, disbands.[[ {after}]]"
              price: "The melting burns every pauper, and three die."
            - name: "Self-Sufficiency"
              if: {twist: waiting-list}
              text: "Every {token} melts. {Porter} walks home, and the club, mortal again, disbands.[[ {after}]]"
              price: "The paupers lose their wage, and blame the Rogues."
      where-clues:
        - {at: fishwife, text: "The sedan chair that fetched {fishwife.his} {porter:brother} left {trace} on {fishwife.his} step."}
        - {at: surgeon, text: "Wounds arrive dirty. {Surgeon.he} keeps picking {trace} out of them."}
        - {at: curate, text: "The dying hear what their members hear: corks, cheering and {sound}."}
        - {at: broker, text: "A member pawned a sketch of the view from the club: {sight}."}
        - {at: road, text: "A member climbs out of a dent in the pavement, and strolls clubward, toward {sight}."}
      hook:
        - "**{fishwife.full}** shows the Rogues a mattress, run through from inside. \"My {porter:brother}'s. Ever since some charity gave {porter.him} {a token}[[, {gift}]].[[ Now they've fetched {porter.him} away for {porter.his} health.]]\""
        - "[[A gentleman falls six stories, bows and leaves. Down the street, someone screams. ]]\"Charity does that,\" says **{fishwife.full}**. \"My {porter:brother} {porter} took their tin {token}, and now they've taken {porter.him}.\""
      deadline:
        - "The club's anniversary is tomorrow midnight. It has ordered gunpowder."
        - "Tomorrow midnight, when the club promises \"a feat never yet survived.\""
      withheld:
        - "The gift was meant for {fishwife.him}. {Fishwife.he} sent {porter} to the door."
        - "{Fishwife.he} saw the first wounds, and waited a week[[, because the charity also sent coal]]."
      actions:
        Steal:
          task: ["Steal the club president's gold {token}, so that {porter} stops bleeding and can come home."]
          gate: "members' door"
          thing:
            - {see: "A **member** hangs by the neck, reading the paper.", text: "He lends his key to {heart} to anyone who will fetch him a drink.", topics: [hanging]}
          ending:
            - name: "Lifted"
              text: "Lift the gold (test Stealth), and the president's next dare is fatal.[[ {Porter} goes home, and the gunpowder is canceled. On a Miss, the Rogues must take it by force.]]"
              price: "The other paupers bleed on[[, and {culprit} picks more]]."
        Revolt:
          task: ["Raise {rents} to fetch {porter} home, without anyone striking a member."]
          thing:
            - {see: "Eight **footmen** are rolling bandages for their own mothers.", text: "Their mothers bleed for members. To recruit the footmen, test Diplomacy.[[ They fetch a mob from {rents}, armed with feather beds. On a Miss, they warn the president.]]"}
          ending:
            - name: "The Gentle Riot"
              unless: {twist: [waiting-list]}
              text: "The mob rolls each member in a feather bed, and frees {porter}.[[ The members stay rolled up. {Culprit} is tarred.]]"
              price: "{rents} must feed its prisoners forever[[. They bite their tongues on purpose]]."
            - name: "The Gentle Riot"
              if: {twist: waiting-list}
              text: "The mob rolls each member in a feather bed, and frees {porter}.[[ The members stay rolled up. {Culprit} is tarred.]]"
              price: "The paupers' wages stop, and winter is coming."
        Rescue:
          task: ["Get {porter} out of the club, and find someone else to accept {porter.his} {token}."]
          thing:
            - {see: "A **doorman** polishes a bell marked *Stock*.", text: "Once {porter} is missed, members block this Space. The only way out is then {back}."}
          ending:
            - name: "Passed On"
              topics: [murder]
              text: "{Porter} goes home, once somebody else accepts {porter.his} {token}.[[ {Culprit} can suggest names.]]"
              price: "The gunpowder kills that person instead.[[ The club carries on.]]"
      motivations:
        out of revenge or punishment: "{pay} coins, and another for each member who says \"ouch.\""
        for monetary reward: "{pay} coins from the burial club of {rents}[[, which finds it cheaper]]."
        to claim power: "{pay} coins, and {rents} will answer when the Rogues whistle."
      aid:
        - "{Fishwife} lends a herring net. It holds a member without leaving a mark."
        - "{Fishwife} supplies the club's oysters, and can deliver two Rogues under them."
      opposition:
        - "{Culprit} has a child offer the kindest Rogue a tin {token}. Whoever accepts it takes 1 Harm at each clock step."
        - "{Culprit} warns the club. A member picks a quarrel with the Rogues, and bares his chest."
      settlement:
        - "The gentry never look before crossing the street. In {rents}, a few chosen people sleep in tourniquets."
        - "The fashion is for coats with bullet holes. In {rents} they have the holes without the coats."
      rumors:
        true:
          - "Whenever a lord falls, somebody in our street lands."
          - "A drayman left his tin {token} at home, and was still shot."
          - "My neighbor never drinks, and wakes with a lord's hangover."
          - "Somebody local tells the charity whom to visit."
          - "The members insist that their paupers take gentle exercise."
        false:
          - "A silver bullet gets through to them."
          - "The poor do it to themselves, for sympathy."
          - "It wears off if you leave the parish."
          - "{Fishwife} sold {fishwife.his} {porter:brother} for a barrel of herring."
      waypoints:
        - name: "The Leap"
          topics: [suicide]
          place: Clock tower
          text: "A **member** prepares to jump. Test Diplomacy to stop him, or his pauper is crippled.[[ Stopped, he signs the Rogues an invitation to the club, forgetting the address.]]"
        - name: "The Distribution"
          place: Church
          text: "**Ladies** offer soup, with a tin {token}. Whoever accepts takes 1 Harm each clock step.[[ The gunpowder will kill that Rogue too, but servants let them pass, as stock.]]"
        - name: "The Affair of Honor"
          topics: [murder]
          place: Town square
          text: "Two **duelists** need seconds. To unload their pistols, test Stealth.[[ On a Miss, two paupers are shot. Otherwise the baffled pair tip 5 coins.]]"
        - name: "The Carriage Race"
          place: Market
          text: "A **member** lies in the road, awaiting a dray. Dragging him clear costs 1 Harm.[[ Otherwise the flower seller beside you breaks both legs.]]"
      hearts:
        - name: "The Dining Room"
          look: "Members sit on powder kegs, smoking. {Porter} is displayed among the desserts, in bandages."
          things:
            - see: "**{Foe}** presides, taking no risks, to save {porter} for midnight."
              text: "Guests may stay if they propose an amusing dare.[[ Members never fight seriously. They step in front of blows, for fun.]]"
              test: {skill: diplomacy, to: "propose a dare", success: "you stay, with advantage on your next test here.", complication: "that, but you go first.", miss: "you are the dare; Suffer Fate."}
          table:
            name: "Each round, a toast"
            rows:
              - "\"The King!\" They eat the glasses: 1 Harm to their paupers."
              - "\"Absent friends!\" One shoots another, whose pauper takes 3 Harm."
              - "\"The poor!\" Drunk in vitriol (2 Harm), unless someone swaps the decanter."
              - "\"Our guests!\" A friendly stab: test Agility, or take 2 Harm."
        - name: "The Proving Room"
          topics: [suicide]
          look: "Members queue before a small cannon, among powder kegs. {Porter} sits by, on a drip tray."
          things:
            - see: "**{Foe}** holds the match, saving {porter} for midnight."
              text: "In three rounds the cannon fires, killing the first member's pauper.[[ Members never fight seriously. They step in front of blows, for fun.]]"
              test: {skill: crafting, to: "spike the cannon", success: "you spike it unnoticed.", complication: "spiked, but they fetch sabers in five rounds.", miss: "it swings toward you; 3 Harm."}
          table:
            name: "Each round, a member"
            rows:
              - "Hands a Rogue a pistol, and begs to be shot."
              - "Takes off his gold {token} to polish it."
              - "Rings for a fresh pauper, as his own is wearing out."
              - "Catches fire, and goes on with his story."
      spaces:
        - name: "The Smoking Room"
          room: Rich Chamber
          detail: Scorched
          look: "Three members sit in the fireplace, discussing the idleness of the poor."
          things:
            - see: "Their **wager book** lies on the fender."
              text: "Any bet written here must be taken, on pain of expulsion."
              test: {skill: lore, to: "word a binding bet", success: "your wording keeps all three perfectly still until dawn.", complication: "that, for a 10-coin stake.", miss: "they bet on your durability; 2 Harm."}
        - name: "The Spares"
          room: Poor Chamber
          detail: Stained
          look: "Seven spare paupers wait on numbered shelves, being read an improving tract."
          things:
            - see: "The **matron** is ladling beef tea into Number Six."
              text: "She releases stock only against a member's chit."
              test: {skill: crafting, to: "forge a chit", success: "your forgery frees all seven.", complication: "six; she wants one for the books.", miss: "she finds you a shelf; Suffer Fate."}
        - name: "The Members' Stairs"
          room: Level Change
          detail: Broken
          look: "A gallery overlooks a forty-foot pit. Its staircase was removed as unnecessary."
          things:
            - see: "A stout **baronet** is backing up for a run."
              text: "His pauper has six children."
              test: {skill: strength, to: "catch him", success: "you catch him; delighted, he signs you in as guests.", complication: "that, but take 2 Harm.", miss: "he lands. Take a Fear Token."}
        - name: "The Trophy Gallery"
          room: Gallery
          detail: Mementos
          look: "Portraits of members in heroic poses. Beneath each hangs somebody else's bloody shirt."
          things:
            - see: "Each **shirt** has a laundry mark."
              text: "Together they show which pauper bears which member."
              test: {skill: investigation, to: "match the marks", success: "you can name each member's victim: advantage on Diplomacy here.", complication: "that, for one test only.", miss: "a member explains each picture; lose an hour."}
        - name: "The Poison Cellar"
          room: Pantry
          detail: Acrid
          look: "Racks of claret, hemlock and aqua fortis, arranged by year."
          things:
            - see: "The **butler** decants something that smokes."
              text: "His niece bleeds for a member. He waters everything he dares."
              topics: [poison]
              test: {skill: healing, to: "mix a sleeping draft", success: "three doses. Sleep is no Harm, so members feel it.", complication: "one dose only.", miss: "the fumes; 2 Harm."}
        - name: "The Gift Room"
          room: Workshop
          detail: Tools
          look: "Orphans stitch {token.plural} onto cards: one gold, one tin, one uplifting motto."
          things:
            - see: "One finished **pair** has not been assigned."
              text: "The gold half protects anyone, once somebody accepts the tin."
              test: {skill: investigation, to: "find it among the hundreds", success: "it is yours.", complication: "yours, and an orphan will be whipped for it.", miss: "the overseer rings; Suffer Fate."}
        - name: "The Servants' Way"
          room: Passage
          detail: Trapped
          look: "Members have set mantraps along here, to liven up the walk to dinner."
          things:
            - see: "A **maid** has chalked the safe route, faintly."
              text: "Servants are not invulnerable."
              test: {skill: exploration, to: "follow her marks", success: "through, with a tray and livery that pass anywhere here.", complication: "through, but a trap takes your pack.", miss: "snap; 2 Harm."}
        - name: "The Committee Room"
          room: Library
          detail: Furniture
          look: "Every chair has been fallen off. An axe marks the secretary's place."
          things:
            - see: "The **rule book** is propped against a decanter."
              text: "Members defy death, but never a point of order."
              test: {skill: lore, to: "find a useful rule", success: "cite it to halt the whole club for three rounds.", complication: "that, once you pay 5 coins' subscription.", miss: "you are fined 5 coins."}
        - name: "The Lost Property"
          room: Storeroom
          detail: Shattered
          look: "Shredded coats and flattened hats are heaped to the ceiling, all without a bloodstain."
          things:
            - see: "A gold **chain** glints deep in the heap."
              text: "A member changed coats carelessly."
              test: {skill: exploration, to: "dig it out", success: "his gold {token}; he will do anything to avoid a scratch.", complication: "that, but he comes looking.", miss: "a forgotten saber; 2 Harm."}
      signs:
        - {see: "Flattened **bullets** fill a sweetmeat dish.", text: "Each is labeled with a date, *{president.surname}*, and *Borne by {porter.surname}.*"}
        - {see: "A **crater** has been roped off, with a plaque.", text: "*Here the President alighted.*[[ The flagstones are cracked a yard deep.]]"}
        - {see: "A **burglar** sits weeping over a bent knife.", text: "He stabbed a member, and heard somebody streets away scream."}
        - {see: "A **fencing master** is packing his bags.", text: "Members never parry or dodge now. A child could trip one[[, or pick his pocket]]."}
      threats:
        - id: projector
          creature: Magician
          called: ["President {president.surname}"]
          look:
            - "The charm's rosy inventor wears a gold {token} and ink stains.[[ Until the gold is off, the president's wounds go to {porter}.]]"
          wants: ["To prove that pain, like any other labor, is best left to specialists."]
          tactics: ["The president warns that every blow will land on {porter}, then summons the Malevolent Entity, a walking heap of used bandages."]
          weakness: ["The president takes off the gold to explain it[[ to anyone who is taking notes]]."]
        - id: rake
          creature: Murderous Noble
          called: ["President {president.surname}"]
          look:
            - "A yawning exquisite wears a gold {token} over slashed silk.[[ Until the gold is off, the president's wounds go to {porter}.]]"
          wants: ["A sensation. Any at all."]
          tactics: ["The president invites every blade, knowing that each blow lands on {porter}. Anyone who hesitates is stabbed."]
          weakness: ["The president never dodges. Tests to trip or bind have advantage[[, and do {porter} no Harm]]."]
      fates:
        waste:
          - "A member borrows your lamp oil, and drinks it. Decrease Ud."
          - "A bleeding pauper needs your bandages. Decrease Ud."
        complication:
          - "A lady presses a tin {token} on you. Test Will, or accept[[, and take 2 Harm]]."
          - "A member demands a duel. Declining takes an hour."
        loss:
          - "A member runs onto your blade[[ for fun]], and wanders off wearing it."
          - "Your purse is collected for the deserving poor."
        danger:
          - "A member tosses you a lit grenade[[, sociably]]. Test Agility, or 3 Harm."
          - "{Fishwife} bursts in, and raises a cleaver over a member."
        adversary:
          - "Drunken members, d4 (Rank {minion-rank}). Their Harm goes to paupers."
          - "A beadle (Rank {minion-rank}), wholly vulnerable, and bitter about it."
        fear:
          - "You jostle a member. Somewhere a woman cries. Take a Fear Token."
          - "Someone else's scar opens on you. Take a Fear Token."
      treasure:
        - "The charity's funds, {3d6+20} coins, of which two were ever spent on soup."
        - "The club's loving cup, dented by many heads, worth {2d6+18} coins."
      relics:
        - see: "A **snuffbox** has a bullet lodged in its lid."
          powers:
            Transcend: "It stops one bullet meant for you. The nearest friend takes 1 Harm."
            Torment: "Whoever takes a pinch feels every wound they have caused, for a round. You too."
        - see: "A pair of **sugar tongs** lies in a surgeon's basin."
          powers:
            Extract: "They lift 2 Harm out of anyone, and must drop it into somebody else."
            Trade: "Whatever they hand over counts as accepted. Once a day; the holder takes 1 Harm."
        - see: "An **alms dish** is chained up, very clean."
          powers:
            Gather: "Rattled, it draws a coin from everyone richer than you. They remember your face."
            Benefit: "Put in 5 coins to heal a stranger 2 Harm. It never helps friends."
      milestones:
        - "Stop a member without hurting anyone."
        - "Accept a pauper's {token}."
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
            - "Your {porter:brother} has been selected for a course of nourishing meals. {Porter.he} is required at our anniversary, after which you may collect {porter.him}. Bring several baskets."
            - "The Committee"
