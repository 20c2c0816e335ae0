# A broker sells debtors an escape through the Griglings, who keep whatever they swap for.

truths-several-disappearances:
  kind: truth
  add:
    - id: weight-for-weight
      about: Debtors vanish, swapped to the Griglings for their exact weight in rubbish
      land: city
      topics: [confinement, body horror]
      shuns: [boudoir, horoscope, highway, trapper, rock salt, wolves, vanished city, bear garden]
      cover-hours: [night, dawn]
      covers: [emblem scales, sign scales, interior bedchamber, landscape settlement]
      wheres: [sewers, beneath hallowed halls]
      natures: [catacomb, lair]
      themes:
        Infested: "Griglings fill the walls. Anything put down is instantly swapped for its weight in buttons."
        Guarded: "Each threshold is a scale. Anyone leaving heavier than they came rings a bell[[: Suffer Fate]]."
        Ancient: "Centuries of swaps are stacked here. Ten minutes' search finds any common object."
      motifs:
        Equation: "The Rogues' weights are chalked up ahead of them. Where {foe} waits, they are itemized by limb."
        Knock: "One knock underfoot means that {foe} is near. Knocking twice in reply accepts a meeting."
        Bedside: "Hollows in the dust fit each Rogue's sleeping shape. They are warm wherever {foe} has just been."
      tokens:
        - name: "tin weight tag"
        - name: "bone weight tag"
        - name: "leather weight tag"
      words:
        heap: ["doorknobs", "candle ends", "wet coal", "odd spoons"]
        gone: ["twelve", "fifteen", "twenty"]
      titles:
        - "*Weight* for Weight in {town}"
        - "{debtor.full}, *Nine Stone Four*"
        - "*No Robbery* in {town}"
        - "The *Remainder* of {debtor.full}"
        - "*Small Change* for {debtor.full}"
        - {text: "The *Sum* of {debtor.full}", if: {motif: equation}}
        - {text: "*Knock Twice* for {debtor.full}", if: {motif: knock}}
        - {text: "The Made *Beds* of {town}", if: {motif: bedside}}
      subtitles:
        - "A history in which nobody is cheated"
        - "With tables for converting persons into goods"
      pitch:
        - "In {town}, {gone} debtors have vanished on the eve of arrest. Each bed held a heap of rubbish, tucked in.[[ Somebody has thought to weigh the heaps.]]"
        - "The bailiffs broke in at dawn and arrested nine stone four of {heap}.[[ It wore the debtor's nightcap, and was released to the family.]] That makes {gone} such escapes in {town}, and nobody has written home."
      story:
        - "Griglings are small underground traders who swap things weight for weight. A masked broker sells debtors an escape: Griglings lift them out of bed, and leave rubbish.[[ The Griglings consider that a purchase. They keep {gone} debtors in a hidden store, run by {foe}. The latest debtor is **{debtor.full}**, who is married to {baker.full}.]]"
        - "Debtors pay a masked broker to vanish. Small underground traders called Griglings fetch them, and leave their weight in rubbish. To Griglings, that is a purchase.[[ They keep {gone} debtors in a hidden store, run by {foe}. The latest debtor is **{debtor.full}**, who is married to {baker.full}.]]"
      rule:
        - "Griglings accept any even swap, and leave {a token}. Test Focus to match a weight.[[ They take any shortfall in flesh: 1 Harm on a Complication, d4 on a Miss. They will swap back only one debtor.]]"
      questions:
        where: "Where are the debtors kept?"
        who: "Who is the masked broker?"
        how: "How can every swap be undone?"
      clock:
        - time: "Curfew"
          text:
            - "{Baker} begs the Griglings to be taken too[[, and is told to wait for stocktaking]]."
            - "The Griglings take a family of five[[, leaving five heaps, in descending order]]."
        - time: "Tomorrow's market"
          text:
            - "The Griglings start selling debtors by the pound[[, beginning with hair]]."
            - "The Griglings post each family a price list[[, by the joint]]."
        - time: "Quarter Day"
          text:
            - "Stocktaking. The debtors are divided into equal lots[[, for easier shelving]]."
      cast:
        - id: bailiff
          trades: {Soldier: "bailiff", Mercenary: "court bailiff"}
          favors:
            Soldier: "Lends a staff of office: advantage on one Diplomacy test with Griglings."
            Mercenary: "Lends the arrest book, which describes every debtor: advantage on matching their weights."
          manners:
            Suspicious: "Limps round you, valuing your clothes. Trusts anyone who admits a debt."
            Anxious: "Limps, yet never sits. Grows confiding if walked home."
            Friendly: "Limps from door to door, godparent to half the debtors. Ask after them."
          wants:
            Collect a debt: "Every debtor back[[, or receipts for them]]."
            Find a missing person: "{Debtor}, who gave {debtor.his} word[[ not to run]]."
          secret:
            - "{Bailiff.he} warns debtors a day early[[, for a coin, and so knew every date]]."
            - "{Bailiff.he} has booked two vanished debtors into prison[[, and draws their rations]]."
          ties:
            - {to: pawnbroker, label: "supplies", text: "Sells every heap to {pawnbroker} for scrap, except the one {baker} guards."}
            - {to: baker, label: "haunts", text: "Has taken {baker}'s furniture, and still calls for breakfast."}
          lines:
            - "The writ says *the body*. It does not say *or equivalent*."
            - "I have been fled from by experts. They take their shoes."
        - id: pawnbroker
          building: shop
          trades: {Tradesperson: "pawnbroker", Criminal: "pawnbroker and fence"}
          favors:
            Tradesperson: "Lends pocket scales: advantage on one test to match a weight."
            Criminal: "Lends a loaded pound weight, which prevents the Harm from one bad match."
          manners:
            Greedy: "Takes snuff, and lends on anything. Pledge a secret to hear one."
            Cunning: "Takes snuff and feigns deafness, until somebody names a wrong price."
            Cautious: "Sneezes snuff through a grille. Opens it for a real curiosity."
          wants:
            Obtain power: "Every debt paid in full[[, by the families if need be]]."
            Seek the truth: "To find where the Griglings keep their gold."
          secret:
            - "{Pawnbroker.he} once tried short weight on a Grigling[[. The left glove is stuffed]]."
            - "{Pawnbroker.he} holds most of the debts[[, under six names]]."
          ties:
            - {to: chaplain, label: "lends to", text: "Has {chaplain}'s communion cup, and lets it out on Sundays."}
            - {to: debtor, label: "ruined", text: "Lent {debtor} four coins, and is now owed sixty."}
          lines:
            - "Everything is worth something. That is the horror of it."
            - "I never ask whose. I ask how heavy."
        - id: chaplain
          building: gaol
          usually: he
          trades: {Mystic: "prison chaplain", Pilgrim: "prison preacher"}
          favors:
            Mystic: "Binds wounds in vinegar, healing 2 Harm once."
            Pilgrim: "Teaches a Grigling greeting, which halts their first attack for a round."
          manners:
            Caring: "Reeks of fever vinegar. Talks to whoever carries {chaplain.his} soup pail."
            Somber: "Reeks of fever vinegar. Answers only those who have toured the cells."
            Philosophical: "Reeks of fever vinegar. Put anything as a case of conscience."
          wants:
            Revolt against power: "The debtors' prison pulled down."
            Protect a community: "No debtor ever brought back to {chaplain.his} prison."
          secret:
            - "{Chaplain.he} prays for more vanishings[[, and tells prisoners' families how to arrange one]]."
            - "{Chaplain.he} has baptized a Grigling[[, which left its weight in the font]]."
          ties:
            - {to: bailiff, label: "shames", text: "Sends {bailiff} a card for each prisoner who dies."}
            - {to: baker, label: "begs from", text: "Takes {baker}'s stale loaves to the cells."}
          lines:
            - "I buried ninety last year. The average debt was three coins."
            - "Wherever they are, it is not my prison."
        - id: baker
          building: shop
          trades: {Tradesperson: "baker", Performer: "singing pie seller"}
          favors:
            Tradesperson: "Gives six one-pound loaves: advantage on one test to match a weight."
            Performer: "Teaches a song that makes {debtor} follow any plan quietly."
          manners:
            Loyal: "Still sleeps beside the heap. Greet it, and {baker.he} thaws."
            Brave: "Meets callers with a ladle. Respects anyone who stands their ground."
            Diligent: "Works two trades. Buy the day's stock to get ten minutes."
          wants:
            Find a missing person: "To follow {debtor}, and never be fetched back."
            Repay a debt: "{Debtor} home, and kept out of {bailiff}'s hands."
          secret:
            - {unless: {twist: lodgers}, text: "{Baker.he} paid the broker's fee[[, and talked {debtor} into going]]."}
            - {unless: {twist: lodgers}, text: "{Baker.he} lay awake through the swap[[, and lifted the blanket for them]]."}
            - {if: {twist: lodgers}, text: "{Baker.he} hides a Grigling child in the flour bin.[[ It sneezes, and calls visitors Uncle.]]"}
          ties:
            - {to: debtor, label: "married to", text: "Married to {debtor}, and starved to keep {debtor.him} plump."}
            - {to: pawnbroker, label: "hates", text: "Pawned the wedding ring to {pawnbroker}, and visits it."}
          lines:
            - "Nine stone four. I'd know it anywhere, by the dip in the bed."
            - "They said a cottage by the sea."
        - id: debtor
          kin: baker
          at: heart
          trades: {Performer: "bankrupt dancing teacher", Philosopher: "bankrupt almanac maker"}
          manners:
            Friendly: "Incurably hopeful. Will back any plan, too loudly."
            Frightened: "Holds still and acts like goods until called by name."
          wants:
            Repay a debt: "To stop {baker} from following."
            Revolt against power: "All {gone} out together[[, or none]]."
          secret:
            - "{Debtor.he} has swapped three toes for bread[[, and is ashamed]]."
          ties:
            - {to: baker, label: "married to", text: "Never told {baker} about the second loan."}
          lines:
            - "They aren't cruel. They dust us."
            - "Never round off. They fetch the cleaver."
      culprits:
        - id: bailiff
          story: "The broker is the bailiff, **{bailiff.full}**, who once pawned {bailiff.his} limbs to the Griglings.[[ Paying in debtors, {bailiff.he} has regained all but one leg. Now the court demands them back. Undoing every swap would restore the leg too, but {bailiff} has never seen the store.]]"
          secret: "{Bailiff.he} is the broker. One leg is still {heap}[[, and rattles]]."
          accused: "Rolls down one stocking, and asks what you would have done."
          clues:
            - {at: baker, text: "The broker wore a mask, and took the stairs unevenly. One leg rattled."}
            - {at: chaplain, text: "The broker calls before the writs are unsealed. Only the officer who serves them could know."}
            - {at: pawnbroker, text: "{Bailiff} once pawned a single glove, having no use for it.[[ Now {bailiff.he} has two hands again.]]"}
            - {at: site, rooms: [storeroom, crypt, gallery], see: "A living **leg** stands on a doily, tapping.", text: "Its label reads *{bailiff.surname}: not yet paid for.*[[ Two empty doilies bear the same name.]]"}
        - id: pawnbroker
          story: "The broker is **{pawnbroker.full}**, who lends until people are desperate, then sells them an escape.[[ Griglings mistake jewels for gravel, and leave them in the heaps. {Pawnbroker} buys each heap as scrap, and sifts it.]]"
          secret: "{Pawnbroker.he} is the broker[[, and finds lost jewels in every heap]]."
          accused: "Shows the contract, clause nine, and offers the Rogues a finder's fee."
          clues:
            - {at: baker, text: "The broker sneezed inside the mask, and brown snuff ran out under the chin."}
            - {at: bailiff, text: "{Pawnbroker} bids for each heap of rubbish[[, and bid for the last one]] before it is found."}
            - {at: debtor, text: "The broker weighed {debtor.him} blindfolded, in a shop where forty unredeemed watches were ticking."}
            - {at: site, rooms: [library, hall, storeroom], see: "**Contracts** are skewered on a hatpin.", text: "Each is written on a pawn ticket, with a thumbprint in snuff."}
        - id: chaplain
          story: "The broker is the chaplain, **{chaplain.full}**, who charges one coin.[[ One debtor in three dies in the prison. {Chaplain.he} thinks that any other life must be better, and has taken care never to look.]]"
          secret: "{Chaplain.he} is the broker[[, and lets {chaplain.his} clients believe in a cottage by the sea]]."
          accused: "Asks how many have died below. So far, none. {Chaplain.he} waits."
          clues:
            - {at: baker, text: "The broker smelled of vinegar, charged one coin, and said \"Amen\" on shaking hands."}
            - {at: bailiff, text: "Everyone who vanished had first been shown round the cells by {chaplain}[[, as a warning]]."}
            - {at: pawnbroker, text: "{Chaplain} borrowed a carnival mask and a meat scale[[ in spring, for a sermon]], and keeps both.", topics: [cannibalism]}
            - {at: site, rooms: [shrine, ritual, library], see: "A **parcel** of blankets has come from the broker.", text: "Stamped *Prison Chapel.* Inside, a tract on patience, smelling of vinegar."}
      twists:
        - id: ballast
          story: "The debtors' nightly work at a pump keeps the river from undermining Thimble Street.[[ Griglings are too light to turn its wheel. If the debtors all leave, the street will collapse.]]"
          evidence: {see: "A **treadwheel** drives a groaning pump.", text: "Chalked on it: *Debtors to tread nightly, or Thimble Street falls in.*"}
          ending:
            - name: "Honest Work"
              text: "Get {bailiff}'s promise that pumping will pay the debts.[[ Put it to {foe}, and test Diplomacy. The debtors go home by day, and the street stands. On a Miss, {debtor} stays as security.]]"
              price: "The debtors tread the wheel nightly for nine years."
        - id: lodgers
          topics: [harm to children]
          story: "A Grigling child came up with each heap, to be raised as human.[[ The families secretly love them. {Baker} keeps one in the flour bin. If the debtors go home, the children must return.]]"
          evidence: {see: "Tiny **cots** stand empty, each labeled with an address.", text: "The addresses are the debtors'. A slate teaches Grigling children: *I live here now.*[[ Below: *If your debtor comes home, you must leave.*]]"}
          ending:
            - name: "Freedom of the City"
              text: "Have {chaplain} christen the children, and show {foe} the register.[[ Test Diplomacy. The delighted Griglings leave their children, and free the debtors. On a Miss, {debtor} stays as security.]]"
              price: "The children inherit the debts.[[ The smallest is arrested first.]]"
        - id: piecemeal
          story: "The Griglings have swapped hearts with the debtors, to learn how people feel.[[ Now the Griglings are homesick. A debtor with a Grigling's heart dies after one day above ground.]]"
          topics: [body horror]
          evidence: {see: "A **Grigling** sits apart, listening to its chest.", text: "\"I have {debtor}'s heart. They all have ours, which stop above ground.\"[[ It misses {baker} dreadfully.]]"}
          ending:
            - name: "Sorting Out"
              text: "Bring {baker} down to talk of home, and test Diplomacy.[[ The weeping Griglings return every heart, and free the debtors. On a Miss, they keep {baker} to talk to.]]"
              price: "{Debtor} gets the wrong heart, and loves a stranger.[[ The debtors still face prison.]]"
      solutions:
        - id: returns
          story: "To end it, return one heap complete, which cancels every sale.[[ Only {baker} has kept a heap. {Pawnbroker} has bought a pound of it, and wants 8 coins. Wheel everything to {heart}, and test Strength. On a Miss some spills, and the Griglings take d4 Harm in flesh instead.]]"
          answer: "Return one heap complete; {baker}'s missing pound is at {pawnbroker}'s."
          favors:
            baker: "Gives up the heap, to anyone who swears to hide {debtor} from the bailiffs afterward."
            pawnbroker: "Hands over the missing pound of {baker}'s heap, for 8 coins or a Rogue's weapon in pawn."
          clues:
            - {at: baker, text: "Something knocks nightly, asking, \"Any returns?\" But {baker.he} sold a pound of the heap to {pawnbroker}."}
            - {at: pawnbroker, text: "A Grigling once told {pawnbroker.him} that one complete return cancels everything.[[ {Pawnbroker.he} has part of {baker}'s heap, price 8 coins.]]"}
            - {at: debtor, text: "They dread a heap coming back whole. Only {baker} has kept one[[, or nearly]]."}
            - {at: site, rooms: [hall, passage, storeroom], see: "A cobwebbed **hatch** is marked *Returns*.", text: "*One heap back, all goods back. Must be complete.*[[ Only the heap in {baker}'s bed survives.]]"}
          ending:
            - name: "Goods Returned"
              text: "The heap is counted twice. Every debtor wakes in bed[[, whole, and the Griglings dismiss {culprit}]]."
              price: "Thimble Street collapses[[, and the debtors go to prison]]."
              if: {twist: ballast}
            - name: "Goods Returned"
              text: "The heap is counted twice. Every debtor wakes in bed[[, whole, and the Griglings dismiss {culprit}]]."
              price: "The Grigling children go back[[, screaming for their new mothers. The debtors go to prison]]."
              if: {twist: lodgers}
            - name: "Goods Returned"
              text: "The heap is counted twice. Every debtor wakes in bed[[, whole, and the Griglings dismiss {culprit}]]."
              price: "Their own hearts return, in time for prison[[, where fever kills one in three]]."
              if: {twist: piecemeal}
        - id: false-pound
          story: "To end it, prove that the Griglings' master pound is light. That cancels every swap.[[ The pound is a nibbled cheese, kept in {heart}. Borrow {pawnbroker}'s brass pound, and test Diplomacy to demand a comparison. On a Miss, {foe} attacks, and the weighing takes two rounds of the fight.]]"
          answer: "Weigh their master pound against {pawnbroker}'s brass one."
          favors:
            pawnbroker: "Lends the brass pound, to anyone who leaves a weapon in pawn and calls it a matter of settling a bet."
          clues:
            - {at: bailiff, text: "Each heap is tagged at slightly more than it weighs[[, as if the Grigling pound had shrunk]]."}
            - {at: chaplain, text: "A Grigling told {chaplain.him} that one false weight would undo every bargain.[[ It fainted at the thought.]]"}
            - {at: road, text: "A Grigling flees shrieking from a grocer's brass pound. They are forbidden to compare."}
            - {at: heart, see: "Their **master pound** sits on a cushion.", text: "All swaps rest on it. It is a cheese, with a mouse hole behind."}
          ending:
            - name: "Found Wanting"
              text: "The pans tilt. Weeping, the Griglings give everything back[[: {debtor} and the rest go home whole, and name {culprit}]]."
              price: "Six centuries of swaps reverse.[[ Several old families turn back into turnips.]]"
              unless: {twist: [ballast, lodgers]}
            - name: "Found Wanting"
              text: "The pans tilt. Weeping, the Griglings give everything back[[: {debtor} and the rest go home whole, and name {culprit}]]."
              price: "The pump stops, and Thimble Street collapses."
              if: {twist: ballast}
            - name: "Found Wanting"
              text: "The pans tilt. Weeping, the Griglings give everything back[[: {debtor} and the rest go home whole, and name {culprit}]]."
              price: "They take back their children[[, who scream for their new mothers]]."
              if: {twist: lodgers}
        - id: bad-paper
          story: "To end it, swap the arrest writs to the Griglings.[[ Whoever holds a writ owes the debt, and must free the debtor. First, persuade {bailiff} to part with the writs. In {heart}, test Focus to match their weight with any trinket. On a Miss the swap stands, but {foe} attacks.]]"
          answer: "Swap them the writs, so that the debts become theirs."
          favors:
            bailiff: "Parts with the arrest writs, for a signed receipt that makes the Rogues answerable to the court."
          clues:
            - {at: bailiff, text: "Whoever accepts a writ must pay the debt and free the debtor.[[ {Bailiff.his} bundle weighs three ounces.]]"}
            - {at: pawnbroker, text: "A Grigling once swapped for a tailor's bill, and gave up all it owned to settle."}
            - {at: debtor, text: "They cannot refuse an even swap, and have begged {debtor.him} never to offer them a writ."}
            - {at: site, rooms: [shrine, pit, crypt], see: "An unpaid **bill** is caged behind warning signs.", text: "The sign reads: *Never swap for a debt. Whoever holds it owes it.*"}
          ending:
            - name: "Sold Up"
              text: "The Griglings free every debtor, whole and cleared.[[ Having no coin, they report to prison, and name {culprit} as their partner.]]"
              price: "The Griglings die there[[, never having cheated anyone]]."
              unless: {twist: ballast}
            - name: "Sold Up"
              text: "The Griglings free every debtor, whole and cleared.[[ Having no coin, they report to prison, and name {culprit} as their partner.]]"
              price: "The Griglings die there, and Thimble Street collapses."
              if: {twist: ballast}
      where-clues:
        - {at: bailiff, text: "Every heap, when sifted, has {trace} at the bottom."}
        - {at: baker, text: "While the floor stood open that night, {baker.he} heard {sound} a long way off."}
        - {at: pawnbroker, text: "Grigling goods all bear a maker's mark, showing {sight}."}
        - {at: chaplain, text: "A dying prisoner had once fled the Griglings. He came out by {sight}."}
        - {at: road, text: "A tiny barrow has shed a wheel here. Its tire is caked with {trace}."}
      hook:
        - "**{bailiff.full}** wheels up some rubbish. \"This was half a tailor. Something takes my debtors, lately {debtor.full}.[[ It leaves a heap, and {a token}. They pay some masked broker, and the court fines me.]]\""
        - "**{bailiff.full}** shows the Rogues a bed full of {heap}[[, with {a token} on top]]. \"That was {debtor.full}. Something takes my debtors.[[ They pay some masked broker, and the court fines me.]]\""
      deadline:
        - "Quarter Day, two days off, when all accounts close."
        - "Every tag is stamped *Keep whole until Quarter Day*: two days."
      withheld:
        - {text: "Anyone recovered goes straight to prison[[, where there is fever]].", unless: {culprit: bailiff}}
        - {text: "The last searcher came back seven pounds lighter[[, and one-armed]].", unless: {culprit: bailiff}}
        - {text: "{Bailiff} sold every one of them[[, and dreads being asked about the limp]].", if: {culprit: bailiff}}
      actions:
        Rescue:
          task: ["Bring back {debtor.full}, the latest to go, in one piece."]
          thing:
            - {see: "A **portcullis** hangs, balanced by a rope from within.", text: "It drops when any debtor is freed. The only way out is then {back}."}
          ending:
            - name: "Nine Stone Four"
              text: "Match {debtor}'s weight in rubbish, and {debtor.he} goes home[[ to {baker}. {Culprit} is never charged]]."
              price: "The rest stay[[, and are divided into lots on Quarter Day]]."
              unless: {twist: piecemeal}
            - name: "Nine Stone Four"
              text: "Ask for {debtor}'s heart back, then match {debtor.his} weight in rubbish.[[ {Debtor.he} goes home to {baker}. {Culprit} is never charged.]]"
              price: "The rest stay[[, and are divided into lots on Quarter Day]]."
              if: {twist: piecemeal}
        Revolt:
          task: ["Rouse the debtors to walk out together. They are too many to carry."]
          thing:
            - {see: "Six **debtors** have been set to polishing doorknobs.", text: "They will rouse the rest if {bailiff} has promised them no prison.[[ To lead everyone out past {foe}, test Will. On a Miss, the Rogues must fight while the debtors run.]]"}
          ending:
            - name: "Goods in Motion"
              topics: [harm to children]
              text: "{Debtor} leads the debtors out.[[ They find {culprit}, and burn the mask.]]"
              price: "Griglings call it theft, and take equal weight[[ from cradles]]."
              unless: {twist: [ballast, piecemeal]}
            - name: "Goods in Motion"
              text: "{Debtor} leads the debtors out.[[ They find {culprit}, and burn the mask.]]"
              price: "The pump stops, and the Griglings drown[[ under the falling street]]."
              if: {twist: ballast}
            - name: "Goods in Motion"
              text: "{Debtor} leads the debtors out.[[ They find {culprit}, and burn the mask.]]"
              price: "Whoever left without their own heart dies next day."
              if: {twist: piecemeal}
        Capture:
          task: ["Bring the thieves' leader to court alive, to answer for the missing debtors."]
          thing:
            - {see: "A spare **scale pan**, bed-sized, hangs by four chains.", text: "{Foe} will climb in to settle any wager about weight.[[ Test Strength to pull the chains shut, making a cage. A Miss starts a fight.]]"}
          ending:
            - name: "Held as Security"
              text: "The court forbids further swaps, and jails {culprit}.[[ As bail, the Griglings return one debtor, whom the Rogues choose.]]"
              price: "{Baker} is watching them choose.[[ The rest stay below, and are divided into lots on Quarter Day.]]"
      motivations:
        for monetary reward: "{pay} coins[[, and one more for each debtor recovered]]."
        in service to duty: "{pay} coins as sheriff's officers[[, with a staff that opens any debtor's door]]."
        to claim power: "{pay} coins, and one writ[[, signed, with the name left blank]]."
      aid:
        - "{Bailiff} lends a pocket steelyard: advantage on two tests to match a weight."
        - "{Bailiff} sends a porter (Rank 4), who will push a barrow anywhere, and fight once."
      opposition:
        - "{Culprit}, masked, has put a Rogue's name down for an escape. Four Griglings (Rank 4) collect tonight, unless given that Rogue's weight in anything."
        - {text: "{Culprit} secretly buys up the Rogues' tavern bill. Two catchpoles (Rank 4) follow, demanding 6 coins or an hour before a magistrate.", unless: {culprit: bailiff}}
      shares-town: true
      settlement:
        - "Five stories of lodgers to a house, and a chalk score on every door. Lately people sleep in hammocks."
        - "The prison wall keeps these streets in shade. Inmates lower stockings for alms, and some come up full of buttons."
      rumors:
        true:
          - "Chalk a pair of scales on your door, and a mask calls."
          - "My cat came back as nine pounds of nails."
          - "Each of them was weighed by the mask, the night before."
          - "The little folk never lie, and never round off."
          - "A heap was tried for debt, lost, and was sold for scrap."
        false:
          - "They're all keeping shops in the Indies."
          - "It's a spell. Kiss the heap, and they turn back."
          - "Griglings can't resist gold."
          - {text: "{Baker} has been putting them in pies.", topics: [cannibalism]}
      waypoints:
        - name: "The Public Beam"
          place: Market
          text: "A **weighman** coaches anyone for 1 coin: advantage on matching one weight.[[ He calls out theirs loudly, and something in the drain repeats it.]]"
        - name: "The Begging Grate"
          place: Prison
          text: "A **prisoner** offers her fetter for 4 coins, which is her whole debt.[[ Swung, it deals 2 Harm. Freed, she comes along to swing it.]]"
        - name: "The Wishing Basin"
          place: Fountain
          text: "Whatever is thrown in the **basin**, something as heavy is thrown back.[[ Roll d6: 1–3 a dead rat, 4–5 a tool, 6 a finger wearing a ring (5 coins).]]"
        - name: "The Removal"
          place: Stables
          text: "Six **Griglings** carry off a sleeping mastiff. Match its weight in cobbles to keep it.[[ Its butcher pays 5 coins. Following them loses an hour in drains.]]"
      kinds: [sewer, catacomb, cave]
      heart-rooms: [cellar, rotunda, cavern, lair]
      hearts:
        - name: "The Great Beam"
          look: "Scales made from a ship's mast. Debtors sit along shelves, in order of weight."
          things:
            - see: "**{Foe}** ties {a token} to a toe."
              text: "Any offer is weighed at once. A cleaver makes change."
              test: {skill: focus, to: "match a debtor's weight", success: "exact; the swap is made.", complication: "made, less 1 Harm of you.", miss: "made, less d4 Harm of you."}
          table:
            name: "While they bargain"
            rows:
              - "A Grigling bids a brick for a Rogue's hand."
              - "Someone sneezes, and is weighed again."
              - "A new sleeper arrives, still smiling."
              - "Two Griglings have bought the same man, and fetch a saw."
        - name: "The Showroom"
          look: "A parlor with scales on the sideboard. Debtors are the furniture, each wearing {a token}."
          things:
            - see: "**{Foe}** is at home, seated on a notary."
              text: "The Rogues are given tea, and are expected to trade."
              test: {skill: diplomacy, to: "handle the goods before bidding", success: "you can match one debtor's weight without a test.", complication: "that, but they handle you; a Fear Token.", miss: "you have offered an ear; 2 Harm."}
          table:
            name: "While they take tea"
            rows:
              - "\"Are you using both of those?\""
              - "\"How is your weather? We have just had ours done.\""
              - "The hatstand faints, and is marked down."
              - "\"Do try the footstool.\" It is {debtor}."
      spaces:
        - name: "The Seaside"
          room: Gallery
          detail: Charming
          look: "A cottage and waves, painted on sacking. New arrivals are unpacked here."
          things:
            - see: "A **newcomer** in a nightshirt waits for sunrise."
              text: "He thinks that this is the seaside, and still has his contract."
              test: {skill: investigation, to: "read it through with him", success: "clause six lets you reclaim one thing that Griglings take.", complication: "that, but he screams; Suffer Fate.", miss: "he calls the porters; Suffer Fate."}
        - name: "The Heap Works"
          room: Workshop
          detail: Tools
          look: "Griglings trim piles of rubbish with tweezers. One pile per Rogue is nearly ready."
          things:
            - see: "The **piles** already have nightcaps."
              text: "Any Rogue whose pile is finished will be collected at dawn."
              test: {skill: stealth, to: "spoil a pile", success: "a pebble in every pile, unseen.", complication: "only your own.", miss: "caught tampering; 2 Harm."}
        - name: "Small Change"
          room: Pantry
          detail: Remains
          topics: [body horror]
          look: "Drawers of fingers, ears and teeth, graded by the dram. All are still warm."
          things:
            - see: "One **hand** taps for attention."
              text: "Its owner lives, and can write with it."
              test: {skill: investigation, to: "question it", success: "it draws a map, with every secret way.", complication: "that, and grips you; 1 Harm.", miss: "the drawers spill; Suffer Fate."}
        - name: "The Bucket Lift"
          room: Level Change
          detail: Complex
          look: "Two beds hang from one pulley. Whatever goes down sends something up."
          things:
            - see: "The upper **bed** is turned down invitingly."
              text: "Properly ballasted, it swings out over {heart}."
              test: {skill: crafting, to: "ballast the bed", success: "a silent ride there.", complication: "you arrive, announced as a delivery.", miss: "too heavy; 2 Harm."}
        - name: "Manners School"
          room: Hall
          detail: Furniture
          look: "Forty Griglings in paper collars practice saying, \"Lovely day, neighbor.\""
          things:
            - see: "Their **tutor** is a debtor on a chain."
              text: "The class will copy anything that a real person does."
              test: {skill: lore, to: "invent a convincing custom", success: "all Griglings keep it today, if it costs nothing.", complication: "they keep it for ten minutes.", miss: "they learn about bailiffs; lose an item."}
        - name: "The Cheat's Niche"
          room: Crypt
          detail: Bones
          look: "A grocer who once thumbed the scale has been paying interest for thirty years."
          things:
            - see: "What remains of the **grocer** fits a hatbox, and talks."
              text: "He can still judge any weight. Two Grigling clerks guard him, and love a precedent."
              test: {skill: lore, to: "argue that his debt has lapsed", success: "released, he matches any weight without a test.", complication: "that, for 2 coins' costs.", miss: "the clerks add costs; pay 3 coins."}
        - name: "The Unsorted"
          room: Storeroom
          detail: Dusty
          look: "Doorknobs, spoons and oyster shells rise in dunes, waiting to be somebody."
          things:
            - see: "A **scoop** sticks out near the summit."
              text: "Somewhere below it is a clerk's lost set of weights."
              test: {skill: exploration, to: "dig for the weights", success: "advantage on every test to match a weight.", complication: "advantage on one.", miss: "the dune slides; 2 Harm."}
        - name: "The Undersides"
          room: Tunnel
          detail: Markings
          look: "Speaking tubes hang in hundreds, each labeled with a bed. Snores come out of them."
          things:
            - see: "One **tube** is labeled *Head Office*."
              text: "Its branches all look alike."
              test: {skill: exploration, to: "trace it to a listening hole", success: "you overhear plans; advantage on your first test in {heart}.", complication: "that, but an hour passes.", miss: "you are overheard; Suffer Fate."}
      signs:
        - {see: "A **mastiff's collar** lies buckled around a log.", text: "Swapped in mid-leap. The log has {a token} on it: *84 lb.*"}
        - {see: "A **cleaver** is stuck in a ruled block.", text: "The rulings fit a forearm, and are numbered in ounces."}
        - {see: "A **thimble of sand** sits on a saucer.", text: "Payment for the sweat the Rogues have dropped so far.[[ It is correct.]]"}
        - {see: "A **sword hilt** ends in a bunch of leeks.", text: "Its owner shouted, \"I'll give you this!\" and was taken at his word."}
      threats:
        - id: company
          creature: Grigling
          rank: "8"
          called: ["the Worshipful Company", "the Night Porterage"]
          look:
            - "Twenty knee-high Griglings in felt slippers, who fight as one.[[ They lift sleepers without changing the snore.]]"
          wants: ["One of every kind of person, to make a city of its own."]
          tactics: ["They swap weapons for vegetables in mid-swing. An attacker must test Agility, or be disarmed for a round."]
          weakness: ["If anyone cries \"Short weight!\" they stop to check.[[ This gains a round, and works twice.]]"]
        - id: alderman
          plate: none
          creature: Grigling
          rank: "10"
          pronouns: he
          called: ["the Alderman", "Mr. Avoirdupois"]
          look:
            - "Nine Griglings in one furred gown, who fight as one.[[ Their human face is slightly too small.]]"
          wants: ["Enough human parts to be asked to dinner."]
          tactics: ["He shakes a Rogue's hand, and holds on. The Griglings in his waistcoat then use their knives."]
          weakness: ["While he is treated as a gentleman, he cannot strike first."]
      fates:
        waste:
          - "The lamp oil is now an equal weight of gravy. Decrease Ud."
          - "The rations are putty, to the ounce. Decrease Ud."
        complication:
          - "A Grigling tags a Rogue as sold. Pay one item instead."
          - "Someone mutters, \"I'd give anything.\" A Grigling takes one item."
        loss:
          - "Every coin in one purse is now a washer."
          - "A Rogue's back teeth are pebbles[[. It did not hurt]]."
        danger:
          - "The floor tips like a scale pan. Test Agility, or 2 Harm."
          - "A sack of {heap} drops. Test Agility, or 2 Harm."
        adversary:
          - "Collectors, d4 of them (Rank {minion-rank}), come about an ounce."
          - "A rejected heap (Rank {minion-rank}) walks, looking for its bed."
        fear:
          - "You feel lighter, and cannot find where. Take a Fear Token."
          - "A Grigling smiles with your mother's teeth. Take a Fear Token."
      treasure:
        - "A gold ingot (30 coins), used as a doorstop. Any brick of that weight will buy it."
        - "A jar of pearls, filed under *gravel*: {3d6+15} coins, eleven ounces."
      relics:
        - see: "A **plumb bob** hangs slightly sideways."
          powers:
            Reveal: "Held over anyone, it tells their exact weight. Every Grigling hears the holder's."
            Locate: "It leans toward whoever owes its holder most. The holder's creditors feel the same pull."
        - see: "A **sugar nipper** lies on a velvet pad."
          powers:
            Extract: "It painlessly nips up to five pounds off anything. Flesh never grows back."
            Trade: "Snapped, it swaps two equally heavy things in sight. One of them must be yours."
        - see: "An iron **feather** has dented its shelf."
          powers:
            Suffice: "Once daily, it makes any weighing come right. Its owner loses a pound."
            Hover: "Its holder weighs nothing for a round, then double for an hour: disadvantage on Agility."
      milestones:
        - "Get the better of a swap."
        - "Unmask the broker."
        - "Bring {debtor} up to daylight."
        - "Leave weighing what you did on arrival."
        - "Free someone from a debt."
      handouts:
        - title: "Slipped Under Doors"
          form: notice
          lines:
            - "EMBARRASSED? PRESSED? EXPECTING CALLERS?"
            - "Persons removed by night, without noise or luggage. No client has ever been arrested, or complained."
            - "Chalk a pair of scales on your door. Eat nothing after weighing."
        - title: "Seized in Lieu of Persons"
          topics: [harm to children]
          form: ledger
          lines:
            - "A tailor | 131 lb. oyster shells"
            - "A curate | 118 lb. wet ashes"
            - "A glover | 140 lb. keys"
            - "Her infant | one flatiron"
        - title: "Found in the Heap"
          given: "when the Rogues search a debtor's bed"
          form: letter
          lines:
            - "Dear Neighbor,"
            - "Received, one (1). Please find the same enclosed. We hope you are as happy with yours as we are with ours."
            - "Lovely day."
