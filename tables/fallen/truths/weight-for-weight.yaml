# A broker sells debtors an escape through the Griglings, who keep whatever they swap for.

truths-several-disappearances:
  kind: truth
  add:
    - id: weight-for-weight
      about: Debtors vanish, swapped to the Griglings for their exact weight in rubbish
      land: city
      topics: [confinement]
      wheres: [sewers, beneath hallowed halls, nearby]
      natures: [mine, catacomb, lair]
      themes:
        Infested: "Griglings fill the walls. Anything put down is instantly swapped for its weight in buttons."
        Guarded: "Each threshold is a scale. Anyone leaving heavier than they came rings a bell[[: Suffer Fate]]."
        Ancient: "Centuries of swaps are stacked here. Ten minutes' search finds any common object, priced by weight."
      motifs:
        Equation: "The Rogues' weights are chalked up ahead of them. Where {foe} waits, they are itemized by limb."
        Knock: "One knock underfoot is an offer from {foe}. Any two knocks, even footsteps, accept a meeting."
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
        - "The bailiffs broke in at dawn and arrested nine stone four of {heap}.[[ It wore the debtor's nightcap.]] That makes {gone} such escapes in {town}, and nobody has written home."
      story:
        - "Griglings[[, working for {foe},]] trade weight for weight. A masked broker sells debtors an escape: they are swapped out of bed for rubbish. This makes them Grigling property[[, which is not mentioned]]. **{debtor.full}** went last."
        - "Debtors pay a masked broker to vanish. Griglings working for {foe} fetch them and leave their weight in rubbish. That is a purchase, and they are kept[[: {gone} so far, lately **{debtor.full}**]]."
      rule:
        - "Griglings accept any swap, weight for weight. Misjudge, and they cut out the difference: 1 Harm a pound.[[ Their goods each wear {a token}, accurate except on people, who dwindle.]]"
      questions:
        where: "Where are the debtors kept?"
        who: "Who is the masked broker?"
        how: "How can every swap be undone?"
      clock:
        - time: "Curfew"
          text:
            - "{Baker} buys an escape[[, to join {debtor}, and is replaced by gravel]]."
            - "A family of five becomes five heaps[[, in descending order]]."
        - time: "Tomorrow's market"
          text:
            - "The Griglings start selling debtors by the pound[[, beginning with hair]]."
            - "A neighbor tries buying his brother back[[, and guesses six pounds out]]."
        - time: "Quarter Day"
          text:
            - "Stocktaking. The debtors are divided into equal lots[[, for easier shelving]]."
      cast:
        - id: bailiff
          trades: {Soldier: "limping bailiff", Mercenary: "limping debt catcher"}
          manners:
            Suspicious: "Values your clothes aloud. Trusts anyone who admits to a debt."
            Anxious: "Never sits, never eats. Grows confiding if walked home."
            Friendly: "Godparent to half of those {bailiff.he} arrests. Ask after them."
          wants:
            Collect a debt: "Every debtor back[[, or receipts for them]]."
            Find a missing person: "{Debtor}, who gave {debtor.his} word[[ not to run]]."
          secret:
            - "{Bailiff.he} warns debtors a day early[[, for a shilling, and so knew every date]]."
            - "{Bailiff.he} delivered one heap to prison[[, and draws its rations]]."
          ties:
            - {to: pawnbroker, label: "supplies", text: "Sells seized goods to {pawnbroker}, the heaps included."}
            - {to: baker, label: "haunts", text: "Has taken {baker}'s furniture, and still calls for breakfast."}
          lines:
            - "The writ says *the body*. It does not say *or equivalent*."
            - "I have been fled from by experts. They take their shoes."
        - id: pawnbroker
          trades: {Tradesperson: "snuff-taking pawnbroker", Criminal: "snuff-taking fence"}
          manners:
            Greedy: "Lends on anything, secrets included. Pledge one to hear one."
            Cunning: "Feigns deafness until somebody names a wrong price."
            Cautious: "Speaks through a grille. Opens it for a real curiosity."
          wants:
            Obtain power: "A seat among the Goldsmiths[[, who call {pawnbroker.him} a ragpicker]]."
            Seek the truth: "To learn who else is lending in {town}."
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
          pronouns: he
          trades: {Mystic: "prison chaplain", Pilgrim: "prison preacher"}
          manners:
            Caring: "Reeks of fever vinegar. Talks to whoever carries his soup pail."
            Somber: "Reeks of fever vinegar. Answers only those who have toured the cells."
            Philosophical: "Reeks of fever vinegar. Put anything as a case of conscience."
          wants:
            Revolt against power: "The debtors' prison pulled down."
            Protect a community: "One week without a funeral."
          secret:
            - "He prays for more vanishings[[, and has hidden two people's farewell notes]]."
            - "He has baptized a Grigling[[, which left its weight in the font]]."
          ties:
            - {to: bailiff, label: "shames", text: "Sends {bailiff} a card for each prisoner who dies."}
            - {to: baker, label: "begs from", text: "Takes {baker}'s stale loaves to the cells."}
          lines:
            - "I buried ninety last year. The average debt was three coins."
            - "Wherever they are, it is not the Common Ward."
        - id: baker
          trades: {Tradesperson: "baker", Performer: "singing pie seller"}
          manners:
            Loyal: "Still sleeps beside the heap. Greet it, and {baker.he} thaws."
            Brave: "Meets callers with a ladle. Respects anyone who stands their ground."
            Diligent: "Works two trades. Buy the day's stock to get ten minutes."
          wants:
            Find a missing person: "The letter that {debtor} promised to send."
            Repay a debt: "To clear the debt honestly[[, by the age of ninety]]."
          secret:
            - "{Baker.he} paid the broker's fee[[, and talked {debtor} into going]]."
            - "{Baker.he} lay awake through the swap[[, and lifted the blanket for them]]."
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
            - "{Debtor.he} has swapped three toes for bread[[, and weighs less than the tag says]]."
          ties:
            - {to: baker, label: "married to", text: "Never told {baker} about the second loan."}
          lines:
            - "They aren't cruel. They dust us."
            - "Whatever you do, don't say *about*."
      culprits:
        - id: bailiff
          story: "The broker is **{bailiff.full}**, who once sold the Griglings {bailiff.his} own body.[[ Each client buys a piece back. Only one leg is still owing, and {bailiff.he} hopes the Rogues will save {bailiff.him} paying.]]"
          secret: "{Bailiff.he} is the broker. One leg is still {heap}[[, and rustles]]."
          accused: "Rolls down one stocking, and asks what you would have done."
          clues:
            - {at: baker, text: "The broker wore a mask, and dragged one foot on the stairs[[, like someone else who calls]]."}
            - {at: chaplain, text: "The broker calls before the writs are unsealed. Only the officer who serves them could know."}
            - {at: pawnbroker, text: "{Bailiff} once pawned a single glove, having no use for it.[[ Now {bailiff.he} has two hands again.]]"}
            - {at: site, rooms: [storeroom, crypt, gallery], see: "A living **leg** stands on a doily, tapping.", text: "Labeled *{bailiff.surname}: one more client.* Other hooks, labeled alike, are empty[[: arm, ear, scalp]]."}
        - id: pawnbroker
          story: "The broker is **{pawnbroker.full}**, who lends until people are desperate, then sells them out.[[ The Griglings cannot tell gold from brass, so {pawnbroker.he} buys up the heaps and sifts them.]]"
          secret: "{Pawnbroker.he} is the broker[[, and finds lost jewels in every heap]]."
          accused: "Shows the contract, clause nine, and offers the Rogues a finder's fee."
          clues:
            - {at: baker, text: "The broker sneezed inside the mask, and brown snuff ran out under the chin."}
            - {at: bailiff, text: "{Pawnbroker} bids for each heap of rubbish[[, and bid for the last one]] before it is found."}
            - {at: debtor, text: "The broker weighed {debtor.him} blindfolded, in a shop where forty unredeemed watches were ticking."}
            - {at: site, rooms: [library, hall, storeroom], see: "**Contracts** are skewered on a hatpin.", text: "Each is written on a pawn ticket, with a thumbprint in snuff."}
        - id: chaplain
          story: "The broker is **{chaplain.full}**, who charges a penny.[[ One debtor in three dies in prison. He knows the terms, thinks any life better, and has taken care never to look.]]"
          secret: "He is the broker[[, and omits the terms for fear that people would refuse]]."
          accused: "Asks how many have died below. So far, none. He waits."
          clues:
            - {at: baker, text: "The broker smelled of vinegar, charged one penny, and said \"Amen\" on shaking hands."}
            - {at: bailiff, text: "Everyone who vanished had first been shown round the cells by {chaplain}[[, as a warning]]."}
            - {at: pawnbroker, text: "{Chaplain} borrowed a carnival mask and a meat scale[[ in spring, for a sermon]], and keeps both."}
            - {at: site, rooms: [shrine, ritual, library], see: "A **parcel** of blankets has come from the broker.", text: "Stamped *Prison Chapel.* Inside, a tract on patience, smelling of vinegar."}
      twists:
        - id: ballast
          story: "The debtors are ballast. Their weight, on a lever, holds up the undermined street.[[ Three hundred people live on it.]]"
          evidence: {see: "A huge **lever** passes overhead, groaning.", text: "One end props up a street. The other carries {heart}, debtors and all.[[ Dust falls when one coughs.]]"}
          ending:
            - name: "Notice to Quit"
              text: "Empty the street first, then free the debtors.[[ Forty houses go down without a death.]]"
              price: "The landlords sue, and the Rogues are now debtors."
        - id: lodgers
          story: "Each heap hid a Grigling child, sent up to be somebody's family.[[ Several have been found, and are loved.]]"
          evidence: {see: "Tiny **cots** stand empty, each labeled with an address.", text: "The debtors' addresses. A slate shows the last lesson: *Good morning. I live here.*"}
          ending:
            - name: "Freedom of the City"
              text: "Get the Griglings a lawful street, and they release everyone.[[ It is all they ever wanted.]]"
              price: "Their law comes too[[, and the butchers take to it]]."
        - id: piecemeal
          story: "The debtors' insides have already been swapped for rubbish. Freed now, they die.[[ Griglings are using the originals.]]"
          topics: [body horror]
          evidence: {see: "A **Grigling** sits apart, listening to its chest.", text: "It has {debtor}'s heart, fairly got for a doorknob.[[ It misses {baker} dreadfully.]]"}
          ending:
            - name: "Sorting Out"
              text: "Trace each organ and swap it home before anyone leaves.[[ Each Grigling says goodbye to it.]]"
              price: "Some are mixed up. {Debtor} now loves a stranger."
      solutions:
        - id: returns
          story: "To end it, return one heap complete, canceling every sale. {Baker}'s lacks a pound[[, now in {pawnbroker}'s window]]."
          answer: "Return one heap complete; {baker}'s missing pound is at {pawnbroker}'s."
          clues:
            - {at: baker, text: "Something knocks nightly, asking, \"Any returns?\" But {baker.he} sold a pound of the heap to {pawnbroker}."}
            - {at: pawnbroker, text: "One heap returned entire cancels the season's trade. {Pawnbroker.he} has part of {baker}'s[[, price 15 coins]]."}
            - {at: debtor, text: "They dread a heap coming back whole. Only {baker} has kept one[[, or nearly]]."}
            - {at: site, rooms: [hall, passage, storeroom], see: "A cobwebbed **hatch** is marked *Returns*.", text: "*One heap back, all goods back. Must be complete.*[[ Only the heap in {baker}'s bed survives.]]"}
          ending:
            - name: "Goods Returned"
              text: "The heap is counted twice. Every debtor wakes in bed."
              price: "The writs still stand[[, and the bailiffs are on the stairs]]."
        - id: false-pound
          story: "To end it, prove the Griglings' master pound light, which voids every swap.[[ It is a cheese, and has lost an ounce. Any shop has a true pound.]]"
          answer: "Test their master pound against a true one, publicly."
          clues:
            - {at: bailiff, text: "Each heap is tagged at slightly more than it weighs[[, as if the Grigling pound had shrunk]]."}
            - {at: chaplain, text: "A Grigling told him that one false weight would undo every bargain.[[ It fainted at the thought.]]"}
            - {at: road, text: "A Grigling flees shrieking from a grocer's brass pound. They are forbidden to compare."}
            - {at: heart, see: "Their **master pound** sits on a cushion.", text: "All swaps rest on it. It is a cheese, with a mouse hole behind."}
          ending:
            - name: "Found Wanting"
              text: "The pans tilt. Weeping, the Griglings give everything back."
              price: "Everything, for six centuries.[[ Several old families turn out to be turnips.]]"
        - id: bad-paper
          story: "To end it, swap {bailiff}'s writs to the Griglings, for any scrap of paper.[[ Owning the debts, they must pay or surrender the debtors.]]"
          answer: "Swap them the writs, so that the debts become theirs."
          clues:
            - {at: bailiff, text: "Whoever accepts a writ must pay it or produce the body.[[ {Bailiff.his} bundle weighs three ounces.]]"}
            - {at: pawnbroker, text: "A Grigling once swapped for a tailor's bill, and gave up all it owned to settle."}
            - {at: debtor, text: "They cannot refuse an even swap, and have begged {debtor.him} never to offer them a writ."}
            - {at: site, rooms: [shrine, pit, crypt], see: "An unpaid **bill** is caged behind warning signs.", text: "Got by swap. The Griglings' word for paper debts means *heavier than it weighs.*"}
          ending:
            - name: "Sold Up"
              text: "Unable to pay, the Griglings hand over the debtors[[, and report to prison]]."
              price: "They die there quickly[[, never having cheated anyone]]."
      where-clues:
        - {at: bailiff, text: "Every heap, when sifted, has {trace} at the bottom."}
        - {at: baker, text: "While the floor stood open that night, {baker.he} heard {sound} a long way off."}
        - {at: pawnbroker, text: "Grigling goods all bear a maker's mark, showing {sight}."}
        - {at: chaplain, text: "A dying prisoner had once fled the Griglings. He came out by {sight}."}
        - {at: road, text: "A tiny barrow has shed a wheel here. Its tire is caked with {trace}."}
      hook:
        - "**{bailiff.full}** wheels up a barrow of {heap}, wearing {a token}. \"This is my prisoner. I want the other one.[[ The law makes me pay for escapes.]]\""
        - "**{bailiff.full}** arrests the Rogues, to get their attention[[, and shows them a bed full of {heap}, with {a token} on top]]. \"Another debtor gone. Work for me, or have the cell.\""
      deadline:
        - "Quarter Day, two days off, when all accounts close."
        - "Every tag is stamped *Keep whole until Quarter Day*: two days."
      withheld:
        - {text: "Anyone recovered goes straight to prison[[, where there is fever]].", unless: {culprit: bailiff}}
        - {text: "The last searcher came back seven pounds lighter[[, and one-armed]].", unless: {culprit: bailiff}}
        - {text: "{Bailiff.he} has given the Griglings the Rogues' weights[[, in case they fail]].", if: {culprit: bailiff}}
      actions:
        Rescue:
          task: ["Bring back {debtor.full}, the latest to go, in one piece."]
          thing:
            - {see: "A **portcullis** hangs, balanced by a rope from within.", text: "Lifting any debtor off the shelf drops it. That leaves {back}."}
          ending:
            - name: "Nine Stone Something"
              text: "Guess {debtor}'s present weight, pay the difference, and walk out."
              price: "The rest watch from their shelves[[, being very good about it]]."
        Revolt:
          task: ["Find the debtors, and raise them against whoever holds them."]
          thing:
            - {see: "Six **debtors** are stacked here as surplus.", text: "They will rise, with crowbars, for anyone who burns a writ before them."}
          ending:
            - name: "Goods in Motion"
              text: "The debtors topple the scales and storm out[[, and on to the prison gates]]."
              price: "Griglings call it theft, and take equal weight[[ from cradles]]."
        Capture:
          task: ["Bring whoever carries the debtors off to answer in court, alive."]
          thing:
            - {see: "A spare **scale pan**, bed-sized, hangs by four chains.", text: "{Foe} will climb in to settle any wager. Kick the counterweight to hoist it."}
          ending:
            - name: "Held as Security"
              text: "The other Griglings ransom {foe} with an equal weight of debtors."
              price: "That is three and a half people.[[ The Rogues choose.]]"
      motivations:
        for monetary reward: "{pay} coins[[, and a penny a pound on all persons recovered]]."
        in service to duty: "{pay} coins as sheriff's officers[[, with a staff that opens any debtor's door]]."
        to claim power: "{pay} coins, and one writ[[, signed, with the name left blank]]."
      aid:
        - "{Bailiff} lends a pocket steelyard, true up to ten pounds."
        - "{Bailiff} brings a fairground weight guesser, who is right within d4 pounds."
      opposition:
        - "{Culprit} has sold one Rogue an escape, unasked. The Griglings collect tonight."
        - "{Culprit} buys up the Rogues' tavern bill. Two catchpoles (Rank 4) follow them with a writ."
      settlement:
        - "Five stories of lodgers to a house, and a chalk score on every door. Lately people sleep in hammocks."
        - "The prison wall keeps these streets in shade. Inmates lower stockings for alms, and some come up full of buttons."
      rumors:
        true:
          - "Chalk a pair of scales on your door, and a mask calls."
          - "My cat came back as nine pounds of nails."
          - "Each of them skipped supper, to be sure of the figure."
          - "The little folk never lie, and never round off."
          - "A heap was tried for debt on Monday, and lost."
        false:
          - "They're all keeping shops in the Indies."
          - "It's a spell. Kiss the heap, and they turn back."
          - "Griglings can't resist gold."
          - "{Baker} has been putting them in pies."
      waypoints:
        - name: "The Public Beam"
          place: Market
          text: "A **weighman** tells anyone's exact weight for 1 coin.[[ He calls it out loudly, and something in the drain repeats it.]]"
        - name: "The Begging Grate"
          place: Prison
          text: "A **prisoner** offers an exact ten-pound fetter for your promise to make her vanish.[[ It is stamped by the Crown, and good for swapping. She will be waiting.]]"
        - name: "The Wishing Basin"
          place: Fountain
          text: "Whatever is thrown in the **basin**, something as heavy is thrown back.[[ Roll d6: 1–3 a dead rat, 4–5 a tool, 6 a finger wearing a ring (5 coins).]]"
      hearts:
        - name: "The Great Beam"
          look: "Scales made from a ship's mast. Debtors sit along shelves, in order of weight."
          things:
            - see: "**{Foe}** ties {a token} to a toe."
              text: "All offers are heard. A cleaver is kept for making change."
              test: {skill: focus, success: "judge any one weight exactly.", complication: "a pound out.", miss: "d4 pounds out."}
          table:
            name: "Business in hand"
            rows:
              - "A Grigling bids a brick for a Rogue's hand."
              - "Someone sneezes, and is weighed again."
              - "A new sleeper arrives, still smiling."
              - "Two Griglings have bought the same man, and fetch a saw."
        - name: "The Showroom"
          look: "A parlor copied from keyhole glimpses. Debtors are the furniture, each wearing {a token}."
          things:
            - see: "**{Foe}** is at home, seated on a notary."
              text: "Callers get tea, and are expected to trade."
              test: {skill: diplomacy, success: "you may lift one thing before bidding.", complication: "that, but they lift you.", miss: "you have offered an ear."}
          table:
            name: "Polite conversation"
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
              text: "He has not been tagged yet, so is nobody's."
              test: {skill: diplomacy, success: "he believes you, and lends his contract: all the terms.", complication: "that, but he screams.", miss: "he calls the porters; Suffer Fate."}
        - name: "The Heap Works"
          room: Workshop
          detail: Tools
          look: "Griglings trim piles of rubbish with tweezers. One pile per Rogue is nearly ready."
          things:
            - see: "The **piles** already have nightcaps."
              text: "Spoil yours, and you cannot be bought today."
              test: {skill: stealth, success: "a pebble added, unseen.", complication: "added, but to a friend's.", miss: "caught tampering; 2 Harm."}
        - name: "Small Change"
          room: Pantry
          detail: Remains
          topics: [body horror]
          look: "Drawers of fingers, ears and teeth, graded by the dram. All are still warm."
          things:
            - see: "One **hand** taps for attention."
              text: "Its owner lives, and can write with it."
              test: {skill: investigation, success: "it gives the true weight of any one debtor.", complication: "that, and will not let go.", miss: "the drawers spill; Suffer Fate."}
        - name: "The Bucket Lift"
          room: Level Change
          detail: Complex
          look: "Two beds hang from one pulley. Whatever goes down sends something up."
          things:
            - see: "The upper **bed** is turned down invitingly."
              text: "Properly ballasted, it swings out over {heart}."
              test: {skill: crafting, success: "a silent ride there.", complication: "you arrive, as a delivery.", miss: "too heavy; 2 Harm."}
        - name: "Manners School"
          room: Hall
          detail: Furniture
          look: "Forty Griglings in paper collars practice saying, \"Lovely day, neighbor.\""
          things:
            - see: "Their **tutor** is a debtor on a chain."
              text: "The class will copy anything that a real person does."
              test: {skill: lore, success: "teach them any one custom; all Griglings keep it.", complication: "they keep it to excess.", miss: "they learn distraint; lose an item."}
        - name: "The Cheat's Niche"
          room: Grave
          detail: Bones
          look: "A grocer who once thumbed the scale has been paying interest for thirty years."
          things:
            - see: "What remains of the **grocer** fits a hatbox, and talks."
              text: "He wants carrying outdoors."
              test: {skill: healing, success: "he survives, and calls weights to the ounce.", complication: "he lasts for one guess.", miss: "he comes apart; take a Fear Token."}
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
            - "Twenty knee-high Griglings in felt slippers, moving as one.[[ They can lift a sleeper without changing the snore.]]"
          wants: ["One of every kind of person, to make a city of its own."]
          tactics: ["Swaps weapons for vegetables in mid-swing, then carries off the lightest Rogue."]
          weakness: ["Cry \"Short weight!\" and all stop to check[[, for one round. It works twice]]."]
        - id: alderman
          creature: Grigling
          rank: "10"
          pronouns: he
          called: ["the Alderman", "Mr. Avoirdupois"]
          look:
            - "Nine Griglings in one furred gown, wearing a real face.[[ It was fairly bought, and is slightly too small.]]"
          wants: ["Enough human parts to be asked to dinner."]
          tactics: ["Shakes hands, holds on, and lets the ones in his waistcoat use their knives."]
          weakness: ["Treated as a gentleman, he cannot strike first[[, or leave before his guest]]."]
      fates:
        waste:
          - "The lamp oil is now an equal weight of gravy. Decrease Ud."
          - "The rations are putty, to the ounce. Decrease Ud."
        complication:
          - "A Rogue's ankle wears {a token}. Someone has put in a bid."
          - "\"I'd give anything,\" someone mutters. A Grigling takes it down."
        loss:
          - "Every coin in one purse is now a washer."
          - "A Rogue's back teeth are pebbles[[. It did not hurt]]."
        danger:
          - "The floor tips like a scale pan. Test Agility, or 2 Harm."
          - "The last in line is suddenly {heap}[[. Find them in {heart}]]."
        adversary:
          - "Collectors, d4 of them (Rank {minion-rank}), come about an ounce."
          - "A rejected heap (Rank {minion-rank}) walks, looking for its bed."
        fear:
          - "You feel lighter, and cannot find where. Take a Fear Token."
          - "A Grigling smiles with your mother's teeth. Take a Fear Token."
      treasure:
        - "A gold ingot (30 coins), used as a doorstop. Any four-pound brick will buy it."
        - "A jar of pearls, filed under *gravel*: {3d6+15} coins, eleven ounces."
      relics:
        - "A **plumb bob** hangs slightly sideways."
        - "A **sugar nipper** lies on a velvet pad."
        - "An iron **feather** has dented its shelf."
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
          form: ledger
          lines:
            - "A tailor | 131 lb. oyster shells"
            - "A curate | 118 lb. wet ashes"
            - "A glover | 140 lb. keys"
            - "Her infant | one flatiron"
        - title: "Found in the Heap"
          form: letter
          lines:
            - "Dear Neighbor,"
            - "Received, one (1). Please find the same enclosed. We hope you are as happy with yours as we are with ours."
            - "Lovely day."
