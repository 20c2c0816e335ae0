# A beloved highwayman is one coat with four wearers, and one of them has begun to kill in it.

truths-violent-group-of-highway-rogues:
  kind: truth
  add:
    - id: one-coat
      about: Four worthies share one highwayman's coat, and one of them kills in it
      topics: [murder, hanging, confinement]
      shuns: [unnatural, ghost, spirit, coiner, smuggler, highwaym, "was a park", almshouse]
      wheres: [mountain pass, old windmill]
      natures: [quarry, ruin, woods]
      themes:
        Guarded: "Lookouts whistle up d4 cutthroats when anyone misses a Stealth test.[[ Those who swagger are let by.]]"
        Desolate: "The gang has eaten the place bare. A hot meal buys any cutthroat's silence[[, or one straight answer]]."
        Haunted: "The gang thinks its victims walk here. Any groan empties a Space for one round[[. The third time, it brings gunfire]]."
      motifs:
        Pistol: "A pistol is cocked and eased, twice, before {foe} steps out. Whoever speaks first has initiative."
        Horseman: "Every horse lifts its head as {foe} comes near. Their ears point the way."
        Identity: "The cutthroats pull off their hats and study their boots a full round before {foe} appears."
      tokens:
        - name: "gilt acorn"
        - name: "green cockade"
        - name: "heron plume"
      words:
        hero: ["Lord Lapwing", "Beau Nightjar", "Jack Candlemas", "Sir Tomorrow"]
        years: ["twelve", "fourteen", "twenty"]
        gang: ["nine deserters", "a dozen jailbirds", "ten discharged hussars"]
      titles:
        - "The *Green Coat* of {town}"
        - "Who Rides to {town} *Tonight*?"
        - "Four *Alibis* in {town}"
        - "The *Last Bow* on the {town} Road"
        - "What {postilion.full} *Saw*"
        - {text: "*Pistols* Before {town}", if: {motif: pistol}}
        - {text: "The {town} *Horseman*", if: {motif: horseman}}
        - {text: "The Best-Loved *Thief* in {town}", if: {motif: identity}}
      subtitles:
        - "A true relation of a robber who was never at home"
        - "With his gallantries, his charities and his three murders"
      pitch:
        - "For {years} years {hero} robbed the rich[[, danced with their wives]] and never fired a shot. This month he has killed three people.[[ The cottagers still leave supper out for him.]]"
        - "Every soul in {town} would lie to a judge for {hero}[[, the highwayman who pays their rent]]. On Sunday he shot a kneeling man[[, bowed to the body]] and carried off the only witness."
      story:
        - "The highwayman {hero} is four friends who share one green coat.[[ They are the magistrate, parson, surgeon and tailor.]] One has stolen it and killed three travelers.[[ The killer has hired a gang, led by Lieutenant **{lieutenant.full}**.]] A witness, **{postilion.full}**, is held hostage[[ to keep the dragoons off]].[[ The other three suspect each other, and cannot inform without hanging.]]"
        - "The magistrate, parson, surgeon and tailor took turns as the highwayman {hero}.[[ They shared one green coat.]] One friend has now killed three travelers.[[ The killer stole the coat, and hired Lieutenant **{lieutenant.full}** and {lieutenant.his} gang.]] A witness, **{postilion.full}**, is held hostage[[ to keep the dragoons off]].[[ The other three suspect each other, and cannot inform without hanging.]]"
      rule:
        - "The gang and the cottagers obey whoever wears the coat.[[ Showing its badge, {a token}, buys one small favor from them.]] The killer[[ keeps the coat at camp, knows a shortcut, and]] wears it when the Rogues arrive."
      questions:
        where: "Where does the gang lie up?"
        who: "Who kills in the green coat?"
        how: "How is the gang broken?"
      clock:
        - time: "Tonight"
          text:
            - "The killer orders the cottagers to surrender their guns.[[ They queue up.]]"
            - "The gang burns the tollhouse.[[ Cottagers, asked politely, carry the straw.]]"
        - time: "Second night"
          text:
            - {text: "The tailor sets out to confess, and is wounded[[ by a shot from the hedge]].", unless: {culprit: justice}}
            - {text: "Dragoons arrive, and take six hostages[[, none of whom will say a word]].", unless: {culprit: justice}}
            - {text: "Dragoons arrive, with {justice}'s warrant for the Rogues.", if: {culprit: justice}}
        - time: "Third night"
          text:
            - "The gang shoots its hostage.[[ Dragoons burn {town} for sheltering the killer.]]"
            - "The gang shoots its hostage, then sacks {town}.[[ Every door is opened to the coat.]]"
      cast:
        - id: justice
          trades: {Noble: "magistrate", Soldier: "colonel turned magistrate", Farmer: "landowner and magistrate"}
          favors:
            Noble: "Signs a warrant to search any house."
            Soldier: "Lends two dragoon carbines (d6 Harm)."
            Farmer: "Lends fresh horses: advantage on one Venture test."
          manners:
            Haughty: "Cross-examines everyone, and respects only those who object."
            Brave: "Settles doubts by wager, and pays up in plain answers."
            Cautious: "Answers only what is put in writing, and then eats the paper."
          wants:
            Protect a community: "This ended quietly[[, with nobody put on oath]]."
            Obtain power: "The hostage bribed to silence[[, before any trial]]."
          secret:
            - "Wore the coat on Mondays[[, and is packed to flee]]."
            - "Wore the coat first.[[ Has warrants ready for the other three.]]"
          ties:
            - {to: parson, label: "vouches for", text: "Has sworn to two hundred chess games with {parson}. Neither can play."}
            - {to: surgeon, label: "fears", text: "Has refused {surgeon}'s drops ever since the first killing."}
          lines:
            - "I have hunted that man for {years} years, and I tell you he has changed."
            - "Alive, if you must. But gagged."
        - id: parson
          trades: {Mystic: "elderly parson", Philosopher: "parson and antiquary"}
          favors:
            Mystic: "Teaches the highwayman's voice: advantage on bluffing cutthroats."
            Philosopher: "Lends a robbery diary: advantage on one Lore test."
          manners:
            Timid: "Stammers, except when describing the robberies. Ask for one."
            Friendly: "Pathetically glad of anyone who remembers a sermon."
            Somber: "Trades confession for confession. The Rogues go first."
          wants:
            Chronicle events: "{Hero}'s good name saved[[, whoever must lie]]."
            Repay a debt: "The killer forgiven[[, and spared the rope]]."
          secret:
            - "Wore the coat in Lent[[, and misses it dreadfully]]."
            - "Wore the coat, and kept one necklace[[. It is in the font]]."
          ties:
            - {to: tailor, label: "loves", text: "Once proposed to {tailor}, masked, and has never dared repeat it."}
            - {to: postilion, label: "misled", text: "Gave {postilion} a book of highwayman ballads, and regrets it."}
          lines:
            - "They say he leapt the m-millrace. Nineteen feet. They always say fifteen."
            - "I buried all three. The congregation cheered the murderer's name."
        - id: surgeon
          trades: {Tradesperson: "barber-surgeon", Philosopher: "parish surgeon", Soldier: "former army surgeon"}
          favors:
            Tradesperson: "Stitches up 2 Harm, and asks nothing."
            Philosopher: "Gives laudanum enough to drop three sentries."
            Soldier: "Teaches a disarm: advantage in one duel."
          manners:
            Diligent: "Talks only to patients. Any scratch will do."
            Dangerous: "Fences before breakfast, and confides in whoever scores a touch."
            Fatalistic: "Tells everyone what they will die of. Likes being contradicted."
          wants:
            Protect a community: "The robberies to continue[[, for the hospital's roof]]."
            Seek the truth: "All four friends made to swear their innocence."
          secret:
            - "Wore the coat on market nights[[, and has poison ready in case of arrest]]."
            - "Wore the coat, and has loaded its pistols with paper[[ for years. Somebody noticed]]."
          ties:
            - {to: justice, label: "stitched", text: "Dug a coachman's bullet out of {justice}, and called it gout."}
            - {to: parson, label: "watches", text: "Counts {parson}'s candles every night from across the lane."}
          lines:
            - "Powder burns on all three. They let him come close."
            - "I used to sleep well, considering how little I was in bed."
        - id: tailor
          trades: {Tradesperson: "tailor", Performer: "theatrical tailor"}
          favors:
            Tradesperson: "Supplies a spare {token} for each Rogue."
            Performer: "Costumes the Rogues as passable cutthroats."
          manners:
            Anxious: "Talks only during a fitting, through pins."
            Grieving: "Wears black for {hero}. Warms to anyone who says he was good."
            Suspicious: "Reads a history in every cuff, and trusts those who admit it."
          wants:
            Destroy an evil: "The green coat back[[, to unpick it stitch by stitch]]."
            Find a missing person: "{Postilion} safe[[, even if all four must confess]]."
          secret:
            - "Made the coat, and wore it best[[, and blames {tailor.himself} for its power]]."
            - "Made the coat and wore it.[[ Hides a written confession.]]"
          ties:
            - {to: surgeon, label: "avoids", text: "Has dined with {surgeon} every Friday, until this month."}
            - {to: justice, label: "presses", text: "Begs {justice} daily to let the truth be told."}
          lines:
            - "It is all in the shoulders. Anybody would be brave in it. I imagine."
            - "Blood never comes out of that green."
        - id: postilion
          at: heart
          trades: {Tradesperson: "captive postilion", Performer: "captive singing postilion"}
          manners:
            Loyal: "Hums highwayman ballads when frightened. Trusts whoever knows the chorus."
            Cunning: "Slipped the ropes yesterday. Waits only for a diversion."
          wants:
            Repay a debt: "To get out, and testify."
            Seek revenge: "To strike {hero}[[, a childhood idol]]."
          secret:
            - {text: "Saw the mask slip, but only a chin.", unless: {twist: thief-taker}}
            - {text: "A Crown spy.[[ Knows the four wearers, but not which one kills.]]", if: {twist: thief-taker}}
            - {text: "Stopped the coach on purpose[[, to shake the great man's hand]].", unless: {twist: thief-taker}}
          ties:
            - {to: tailor, label: "lodges with", text: "Lodges with {tailor}, and owes a month's rent."}
          lines:
            - "He knew my name. It's somebody from home."
            - "He paid for my mother's coffin. I keep thinking about it."
      mentioned:
        - {id: lieutenant, usually: she}
      culprits:
        - id: justice
          story: "The killer is the magistrate, **{justice.full}**, a ruined gambler. The three dead were {justice.his} creditors.[[ {Justice.he} has hired the Rogues so that they will be found at the camp, and blamed.]]"
          secret: "Kills creditors in the coat.[[ Hired the Rogues as scapegoats.]]"
          accused: "Writes a warrant for {parson}, then bolts by the window. Test Agility, or {justice.he} reaches the gang."
          clues:
            - {at: surgeon, text: "Each corpse lost a paper. One scrap reads *I owe*, over a magistrate's seal."}
            - {at: tailor, text: "Three of the gang left jail last month, on an order from the bench."}
            - {at: site, rooms: [library, storeroom], see: "Spent **wadding** litters a row of shot bottles.", text: "It is torn from blank arrest warrants[[, and from a gaming account headed *{justice.surname}*]]."}
            - {at: road, text: "A victim's widow is walking home. Her husband came[[, by invitation,]] to collect a debt from \"{justice:His/Her} Worship.\""}
        - id: parson
          story: "The killer is the parson, **{parson.full}**. The others voted {parson.him} too old to ride.[[ {Parson.he} rode anyway. Three passengers laughed, and {parson.he} shot them.]]"
          secret: "Kills in the coat[[, and would rather be damned as {hero} than pitied as {parson.himself}]]."
          accused: "Straightens, drops twenty years, and runs for a horse. Test Agility, or {parson.he} reaches the gang."
          clues:
            - {at: surgeon, text: "Each body was laid facing east, with oil on the brow."}
            - {at: justice, text: "The parson ordered the second grave dug before anyone had found the body."}
            - {at: site, rooms: [library, shrine], see: "The gang's **orders** are pinned up with a dagger.", text: "They run *firstly, secondly, and lastly, brethren.* On the back is half a sermon."}
            - {at: road, text: "A goose girl saw {hero}, stiff with age, shoot a man for laughing, then bless him[[ in Latin]]."}
        - id: surgeon
          story: "The killer is the surgeon, **{surgeon.full}**. The three dead were governors of the hospital.[[ They sold its firewood, and seventeen patients froze. {Surgeon} meant to stop at three, but now there is a witness.]]"
          secret: "Kills in the coat[[, and recites seventeen patients' names while reloading]]."
          accused: "Describes the frozen ward, then runs for a horse. Test Agility, or {surgeon.he} reaches the gang."
          clues:
            - {at: parson, text: "All three dead governed the hospital[[ where patients froze]]. Its surgeon spat on their graves."}
            - {at: tailor, text: "A scrap of the coat, snagged this week, is freshly mended with surgeon's catgut."}
            - {at: site, rooms: [poor chamber, washroom, laboratory], see: "A wounded **cutthroat** dozes on a pallet.", text: "His masked chief took the ball out in a minute flat[[, and from habit asked for a shilling]]."}
            - {at: road, text: "A shepherd saw {hero} shoot a hospital governor, then kneel and take his pulse[[, by a watch]]."}
      twists:
        - id: rents
          story: "The killer still pays the rent of thirty cottages.[[ That is why the cottagers hide the murders. Without a highwayman, they will be evicted.]]"
          evidence: {see: "Thirty labeled **stockings** hang on a line, clinking.", text: "Each holds a cottage's rent. Notes are pinned on: *Bless you. Rich coach Thursday.*"}
          ending:
            - name: "Under New Management"
              text: "Offer {culprit} escape in exchange for the coat (test Diplomacy).[[ On a Miss, it costs 20 coins too. Wearing it, order {postilion} freed. The Rogues ride in turns, and pay the rents.]]"
              price: "The Rogues inherit three murders."
        - id: thief-taker
          story: "The hostage, {postilion}, is a Crown spy who has identified all four wearers.[[ Once free, {postilion.he} means to hang them all.]]"
          evidence: {see: "A confiscated **riding boot** has a loose heel.", text: "Inside: {postilion}'s commission as Crown spy, and the four wearers' names, marked *To hang.*"}
          ending:
            - name: "One Name Only"
              text: "Offer {postilion} rescue, on oath to name only the killer.[[ Test Stealth to leave together, dressed as cutthroats. On a Miss, each takes 2 Harm running. Dragoons take {culprit}, who hangs alone.]]"
              price: "The Rogues must lie in court[[, and the spy blackmails them ever after]]."
        - id: wrong-man
          story: "The four friends once let a drover hang in their place. The lieutenant is his {lieutenant:daughter}.[[ {Lieutenant.he} took this job to learn their names.]]"
          evidence: {see: "An old **noose** lies wrapped in a drover's smock.", text: "A label: *Father, hanged as {hero}. Lieutenant {lieutenant.surname}.*[[ Four new nooses lie beneath.]]"}
          ending:
            - name: "The Drover's Due"
              text: "Give the lieutenant four names. {Lieutenant.he} frees {postilion} and {lieutenant:disbands} the gang.[[ {Lieutenant.he} wants {tailor}'s confession: show the noose, and test Diplomacy. On a Miss, {lieutenant.he} gets it by force.]]"
              price: "All four hang[[, and {town} never forgives the Rogues]]."
      solutions:
        - id: challenge
          story: "To break the gang, duel the killer for the coat.[[ One of the four must stand second. The guilty one promises, but never comes. At {heart}, test Agility to cut off a button. The winner can dismiss the gang. On a Miss, take 2 Harm, and the gang attacks.]]"
          answer: "Duel for the coat, with a former wearer as second."
          favors:
            justice: "Promises to stand second in the duel, if the Rogues swear never to testify about the coat."
            parson: "Promises to stand second in the duel, for anyone who admires the old robberies aloud."
            surgeon: "Promises to stand second in the duel, for 10 coins toward the hospital's roof."
            tailor: "Promises to stand second in the duel, if given the coat afterward."
          clues:
            - {at: tailor, text: "A cutthroat wanted wire for his chief's buttons. \"Lose one dueling, lose the coat.\""}
            - {at: justice, text: "By {hero}'s own rule, whoever cuts off his button wins the coat.[[ A former wearer must act as second.]]"}
            - {at: site, rooms: [hall, gallery], see: "The gang's **oath** is burned into a plank.", text: "*Who cuts a button takes the coat.[[ Let him bring a second who has worn it.]]*"}
            - {at: road, text: "A one-eared beggar tried dueling for the coat's button.[[ He was refused, having no second who had worn it.]]"}
          ending:
            - name: "First Button"
              unless: {twist: [thief-taker, rents]}
              text: "The gang frees {postilion}, hands over {culprit}, and rides off."
              price: "Every wanted poster now describes the winner."
            - name: "First Button"
              if: {twist: thief-taker}
              text: "The gang frees {postilion}, hands over {culprit}, and rides off."
              price: "{Postilion} hunts the coat's new owner[[, while the three friends flee]]."
            - name: "First Button"
              if: {twist: rents}
              text: "The gang frees {postilion}, hands over {culprit}, and rides off."
              price: "Thirty families lose their rent, and their homes."
        - id: many-coats
          story: "To break the gang, confront it with several green coats.[[ Persuade {tailor} to sew three, which takes half a day. At {heart}, shout contrary orders and test Will. The gang panics and bolts. On a Miss, it obeys the killer, and shoots at every other coat.]]"
          answer: "Confront the gang with several green coats giving contrary orders."
          favors:
            tailor: "Sews three green coats, for anyone who swears to bring {postilion} home and name no innocent wearer."
          clues:
            - {at: tailor, text: "{Tailor.he} has the coat's pattern, and green cloth for three more.[[ Side by side, nobody could choose.]]"}
            - {at: parson, text: "Last week a mummer played {hero}. Cutthroats, seeing a second green coat, fled[[ without their hats]]."}
            - {at: site, rooms: [rich chamber, washroom], see: "A tall **looking glass** has been shot to pieces.", text: "A sentry, sweeping up, admits that he saw two green coats in it, and ran."}
            - {at: postilion, text: "The cutthroats believe that seeing two green coats at once means death, and would run."}
          ending:
            - name: "A Flock of Highwaymen"
              unless: {twist: [thief-taker, wrong-man]}
              text: "The gang bolts, abandoning {postilion}. The one coat left shouting is {culprit}[[, easily taken]]."
              price: "Now every footpad wears green[[, and is obeyed]]."
            - name: "A Flock of Highwaymen"
              if: {twist: thief-taker}
              text: "The gang bolts, abandoning {postilion}. The one coat left shouting is {culprit}[[, easily taken]]."
              price: "{Postilion} arrests everyone in green[[, and {tailor} for sewing it]]."
            - name: "A Flock of Highwaymen"
              if: {twist: wrong-man}
              text: "The gang bolts, abandoning {postilion}. The one coat left shouting is {culprit}[[, easily taken]]."
              price: "Lieutenant {lieutenant.surname} stays behind, with four nooses."
        - id: false-death
          story: "To break the gang, fake {hero}'s death.[[ The cutthroats are sworn only until he dies. Persuade {tailor} to supply a false coat and pig's blood. Die before the sentries at {front}, unseen by the killer, and test Will. On a Miss, the whole gang attacks.]]"
          answer: "Stage {hero}'s death before the gang, in a false coat."
          favors:
            tailor: "Supplies a false coat and pig's blood, for anyone who promises that {hero} will die gallantly."
          clues:
            - {at: parson, text: "When {hero} was rumored dead, half the gang saddled up within the hour."}
            - {at: surgeon, text: "A drunk cutthroat said they are sworn only until {hero} is seen to die."}
            - {at: site, rooms: [storeroom, passage], see: "A **cutthroat** packs saddlebags, grumbling to a horse.", text: "\"We're sworn until we see that coat fall. I shan't stop to check.\""}
            - {at: road, text: "A cottager carries the gang's dinner. \"They'll run the day they see him dead.\""}
          ending:
            - name: "The Last Bow"
              unless: {twist: [thief-taker]}
              text: "The gang flees, leaving {postilion}. Cottagers stone {culprit} as an impostor."
              price: "The murders go untried, and the rents unpaid."
            - name: "The Last Bow"
              if: {twist: thief-taker}
              text: "The gang flees, leaving {postilion}. Cottagers stone {culprit} as an impostor."
              price: "{Postilion} is not fooled, and arrests the other three."
      where-clues:
        - {at: justice, unless: {culprit: justice}, text: "The empty coach was sent back. Its wheels were clogged with {trace}."}
        - {at: surgeon, unless: {culprit: surgeon}, text: "A cutthroat came for sleeping drops, complaining of {sound} at the camp."}
        - {at: parson, unless: {culprit: parson}, text: "A boy taken blindfolded to the camp peeped once. He keeps drawing {sight}."}
        - {at: tailor, text: "A cutthroat left breeches to be mended. The seams are full of {trace}."}
        - {at: road, text: "A passing peddler was once held at the camp, hooded. He remembers {sound}."}
      hook:
        - "**{justice.full}** shows the Rogues a bloody coach, {a token} pinned inside. \"{Hero} has taken its postilion, {postilion}.[[ I need people who did not grow up on the ballads.]]\""
        - "**{justice.full}** [[arrests the Rogues for nothing, locks the cell from inside and ]]produces {a token}. \"{Hero} leaves these on his dead.[[ My constables would hold his horse.]] Now he holds a postilion, {postilion}.\""
      deadline:
        - "{Hero} promises to shoot {postilion} in three nights."
        - "The hostage has three nights, says a note from {hero}."
      withheld:
        - "{Justice} once wore the coat[[, and fears what any prisoner may say in court]]."
        - {text: "{Justice} once wore the coat[[, and suspects the other three]].", unless: {culprit: justice}}
        - {text: "The Rogues' descriptions are already on a warrant[[ for the murders]].", if: {culprit: justice}}
      actions:
        Capture:
          task: ["Take {hero} alive, with his mask left on.", "Bring in the highwayman by night, bound and unseen."]
          thing:
            - {see: "A stolen **carriage** stands open.", text: "Its doors bolt from outside. The killer comes alone to greet any lady inside.[[ Test Strength to shove {culprit.him} in. On a Miss, the gang comes running.]]"}
            - {see: "A **luggage net** is slung overhead, full of trunks.", text: "One cut drops it. The killer comes alone to correct any misquoted ballad.[[ Test Agility to net {culprit.him}. On a Miss, the gang comes running.]]"}
          ending:
            - name: "The Mask Comes Off"
              text: "Delivered alive, {culprit} hangs. Leaderless, the gang frees {postilion} and scatters."
              price: "The prisoner betrays the other three, who hang too."
        Rescue:
          task: ["Bring {postilion} back before the gang tires of guarding a witness.", "Get {postilion} out alive, and to the magistrate first."]
          thing:
            - {see: "A **hay wagon**, reeking of lamp oil, stands chocked.", text: "At any alarm, the gang burns it here. The only way out is then {back}.", topics: [fire]}
          ending:
            - name: "The Witness"
              unless: {twist: [thief-taker]}
              text: "{Postilion} comes home and testifies. Dragoons clear the camp."
              price: "{Culprit} slips home, unnamed, and kills again."
            - name: "The Witness"
              if: {twist: thief-taker}
              text: "{Postilion} comes home with four warrants. Dragoons clear the camp."
              price: "Three harmless robbers hang beside {culprit}."
        Track:
          task: ["Track {hero} to his camp and his hostage. Tell nobody but the magistrate."]
          thing:
            - {see: "Two lines of **bootprints** part beside a dropped glove.", text: "The killer's fine heels lead to {onward}.[[ Old hobnail prints lead to {astray}.]]"}
          ending:
            - name: "Among Friends"
              text: "Lead the three innocent friends to the camp.[[ Show them proof, and test Diplomacy; on a Miss, one warns the killer.]] They shoot {culprit}.[[ One dons the coat, and frees {postilion}.]]"
              price: "All three swear that the Rogues killed {culprit}."
      motivations:
        for monetary reward: "The price on the poster, {pay} coins."
        in service to duty: "{pay} coins, and a Crown warrant."
        out of revenge or punishment: "{pay} coins from the victims' families."
      aid:
        - "{Justice} lends fast horses, and knows a surprising number of shortcuts: advantage on Venture."
        - "{Justice} supplies a blank pardon. It will turn any one cutthroat."
      opposition:
        - "{Culprit}, in the coat, has told the cottagers to misdirect strangers. The Rogues lose an hour setting out."
        - "{Culprit} plants a dead man's watch in the Rogues' baggage, and sends the constable. Test Diplomacy, or lose half a day."
      settlement:
        - "Every sill has a pie cooling for the highwayman, and every baby is named for him. Three new graves have no flowers."
        - "A poor village with no arrears. The reward poster hangs in {tavern}, garlanded."
      rumors:
        true:
          - "He was tall at Easter and short by Whitsun."
          - "He has robbed the magistrate, the parson and the surgeon, and each got everything back."
          - "His new gang, {gang}, has never seen his face."
          - "My cousin wore {a token} at dusk, and was handed a horse."
          - "Four people used to sup together on Fridays. Now they bolt their doors."
        false:
          - "He is the king's brother, and cannot lawfully be hanged."
          - "The real one is a prisoner. The killer is a foreigner."
          - "Bullets pass through him. Only silver will do."
          - "{Postilion} is his sweetheart, and went willingly."
      waypoints:
        - name: "The Supper Stone"
          place: Cairn
          text: "A **pie** waits for {hero}. Eating heals 2 Health, but offended cottagers misdirect you[[: lose an hour]]."
        - name: "The Runaway Chaise"
          place: Bridge
          text: "A driverless **chaise** bolts past. To stop it, test Agility (Miss: 2 Harm).[[ The grateful dowager inside gives you {a token}.]]"
        - name: "The Apprentices"
          place: Woods
          text: "Two **farmhands** in green blankets demand a coin each.[[ Pay, and they hand over {a token}. Frighten them, and they warn the gang.]]"
        - name: "The Garlanded Tollgate"
          place: Outpost
          text: "The **tollkeeper** wants {hero} toasted. Refuse, and lose an hour.[[ Drink, and he teaches the gang's slang: advantage on one bluff.]]"
      hearts:
        - name: "The Robbers' Banquet"
          look: "Coach doors make a table. Above it, a stolen chandelier hangs from a hoisting pole."
          things:
            - see: "The **chief's chair** faces {gang}."
              text: "{Culprit} sits there, masked, in the coat. Lieutenant {lieutenant.surname} stands behind.[[ In a fight, d4 cutthroats (Rank {minion-rank}) join in. The rest lay bets.]]"
              test: {skill: agility, to: "swing to it by chandelier", success: "land beside it, and act first.", complication: "that, but take 1 Harm.", miss: "land in the soup; 2 Harm."}
          table:
            name: "Each round, a toast"
            rows:
              - "\"Absent friends!\" Everyone counts heads."
              - "\"The witness!\" An apple is set on {postilion}'s hat."
              - "\"Our wages!\" Nobody drinks. They are overdue."
              - "\"New faces!\" Each must boast of a crime."
        - name: "The Rehearsal"
          look: "A wheelless coach teeters on trestles above a drop. The gang practices a holdup."
          things:
            - see: "The **chief's place** is on its roof, above {gang}."
              text: "{Culprit} stands there, masked, in the coat. Lieutenant {lieutenant.surname} directs.[[ In a fight, d4 cutthroats (Rank {minion-rank}) join in. The rest lay bets.]]"
              test: {skill: stealth, to: "climb up unseen", success: "reach the roof, where only two can fight.", complication: "that, but the coach falls in three rounds.", miss: "cast as the passenger; Suffer Fate."}
          table:
            name: "Each round of the rehearsal"
            rows:
              - "{Postilion} is put inside, to scream convincingly."
              - "A stray shot: one Rogue tests Agility or takes 2 Harm."
              - "A trestle cracks. All aboard test Agility or fall: 2 Harm."
              - "Smoke pots: advantage on Stealth this round."
      spaces:
        - name: "The Lost Luggage"
          room: Storeroom
          detail: Valuables
          look: "Trunks are stacked into a tottering stair. A cutthroat sleeps on top in a ball gown."
          things:
            - see: "The bottom **trunk** is marked *Theatrical*."
              text: "Inside is a coat green enough to fool the gang for one round."
              test: {skill: exploration, to: "ease it out", success: "it slides out, and the stack stands.", complication: "you have it, and must hold the stack up.", miss: "avalanche; 2 Harm."}
        - name: "The Mare's Stall"
          room: Rich Chamber
          detail: Animal
          look: "Carpets, a silver bucket, and the famous black mare. Her white sock is painted on."
          things:
            - see: "Her **stirrup leather** is worn at four different holes."
              text: "Four people have ridden her. She now shies from the killer."
              test: {skill: creature mind, to: "befriend the mare", success: "she comes at your whistle, even from under a rider.", complication: "that, once.", miss: "she screams; Suffer Fate."}
        - name: "The Ballad Shop"
          room: Workshop
          detail: Stained
          look: "A hand press stands under an awning. Wet verses explain why the dead deserved it."
          things:
            - see: "A **poet** is chained to it by the ankle."
              text: "His verses are sung all over {town}."
              test: {skill: investigation, to: "find the key among the type", success: "he prints your praises: advantage on Diplomacy with cottagers.", complication: "that, but he insists on coming along.", miss: "the type spills; Suffer Fate."}
        - name: "The Passengers"
          room: Grave
          detail: Mementos
          look: "Three hats hang on three stakes. Someone has knelt here often enough to leave hollows."
          things:
            - see: "Each **hat** has {a token} in its band."
              topics: [murder]
              text: "The killer comes here alone every few hours, and unmasks to be sick."
              test: {skill: exploration, to: "find an ambush", success: "a hollow within arm's reach; you act first.", complication: "that, with room for only one.", miss: "a spring gun; 2 Harm."}
        - name: "The Powder Plank"
          room: Level Change
          detail: Wooden
          look: "One plank crosses a twenty-foot drop. The gang keeps its powder underneath."
          things:
            - see: "A **swordsman** sits midway, smoking a pipe."
              text: "Rank {minion-rank}, and bored. A shot here deals everyone 3 Harm."
              test: {skill: diplomacy, to: "talk your way across", success: "he fences for points, and then changes sides.", complication: "that, for 5 coins.", miss: "he shoves; 2 Harm."}
        - name: "The School of Manners"
          room: Hall
          detail: Figure
          look: "Dressmaker's dummies sit in rows, wearing paste jewels. Most have had their throats cut."
          things:
            - see: "A **slate** lists the old rules of the road."
              text: "*Bow. Leave the wedding ring. Never load.* The last is rubbed out."
              test: {skill: lore, to: "recall the famous bow", success: "each {token} now buys two favors.", complication: "that, after an hour's practice.", miss: "a dummy topples; Suffer Fate."}
        - name: "The Share-Out"
          room: Pantry
          detail: Valuables
          look: "Watches and rings lie in heaps on a horse blanket, one heap to a man."
          things:
            - see: "The lieutenant's **paybook** lies under a pistol."
              text: "The shares look thin."
              test: {skill: investigation, to: "check {lieutenant.his} sums", success: "{lieutenant.he} skims; shown this, d4 cutthroats desert.", complication: "that, but {lieutenant.he} learns who told.", miss: "caught reading; Suffer Fate."}
        - name: "The Singing Sentry"
          room: Passage
          detail: Trapped
          look: "Stolen harness bells are strung across the way. Beyond them somebody clears his throat."
          things:
            - see: "The **sentry** sings half a verse, and waits."
              text: "The password is the rest of the ballad."
              test: {skill: lore, to: "finish it", success: "he takes you for recruits: advantage on Diplomacy here.", complication: "that, once you surrender one weapon.", miss: "he fires; 2 Harm."}
      signs:
        - {see: "An **ace of hearts** is nailed up, shot through.", text: "The killer's target. Reloading takes {culprit.him} a full round, back turned."}
        - {see: "A **sentry** stands on one leg, gray with fatigue.", text: "His chief ordered it yesterday. Release him, and he answers one question."}
        - {see: "Six **candles** stand beheaded at a single height.", text: "The killer's sword practice, always neck high. Knowing this gives advantage on one dodge."}
        - {see: "A **deserter** lies under a horse blanket.", text: "A label reads *Looked under the mask.* His fist still holds {a token}."}
      threats:
        - id: wearer
          creature: Rogue
          rank: "8"
          person: culprit
          look:
            - "The killer wears bottle-green velvet to the heels, and a mask.[[ The lieutenant (Rank 6) wants {lieutenant.his} back pay. For 20 coins, {lieutenant.he} stands aside.]]"
            - "The killer wears a much-darned green coat, and bows before firing.[[ The lieutenant (Rank 6) wants {lieutenant.his} back pay. For 20 coins, {lieutenant.he} stands aside.]]"
          wants: ["No witnesses, and then to be asked to supper again."]
          tactics: ["{Culprit} fights on the furniture, talking throughout. At Rank 4, {culprit.he} can be seized and stripped of the coat."]
          weakness: ["Call {culprit.him} by name, and {culprit.he} loses a turn.[[ This works once.]]"]
        - id: hireling
          creature: Rogue
          rank: "10"
          pronouns: she
          called: ["Lieutenant {lieutenant.surname}"]
          look:
            - "The killer's bodyguard has cropped gray hair and six pistols.[[ {Lieutenant.he} does the fighting. Without {lieutenant.him}, {culprit} (Rank 6) surrenders at the first Wound.]]"
          wants: ["To see the face under the mask."]
          tactics: ["{Lieutenant.he} shoots the lights, then the nearest Rogue. Told who wears the mask, {lieutenant.he} stops fighting for a round to stare."]
          weakness: ["{Lieutenant.he} must obey any green coat for one round[[, because {lieutenant.his} men are watching]]."]
      fates:
        waste:
          - "A cottager wearing {a token} wets the Rogues' powder. Decrease Ud."
          - "A pack is slit, and {a token} left inside. Decrease Ud."
        complication:
          - "{Tailor} blunders in, masked, and is seized."
          - "A cutthroat mistakes a Rogue for his chief, and demands wages."
        loss:
          - "The Rogues' mounts or boots are gone."
          - "A pistol ball carries off a Rogue's purse."
        danger:
          - "{Postilion} will be shot in ten minutes, unless someone countermands it."
          - "Stolen horses stampede through. Test Agility or take 2 Harm."
        adversary:
          - "Swinging in on ropes, d4 cutthroats (Rank {minion-rank})."
          - "Cottagers with flails (d4, Rank 4)."
        fear:
          - "A fourth body, still warm, dressed as you. Take a Fear Token."
          - "The coat bows, and you have already knelt. Take a Fear Token."
      treasure:
        - "The highwayman's pistols, worth 20 coins, or 60 to a collector. A hatbox of {3d6+10} coins."
        - "A bishop's traveling service (25 coins), and a map of every gap in every hedge in the county."
      relics:
        - see: "A **dance card** is tucked into a lady's glove."
          powers:
            Bewitch: "Any traveler named on it must dance for three rounds. So must the writer."
            Reveal: "It lists the true name of whoever you dance with, and shows them yours."
        - see: "A dented **post horn** hangs by its cord."
          powers:
            Detain: "One blast halts every horse in earshot for a round, yours included."
            Gather: "One blast brings d4 loyal cottagers, who expect their rent paid."
        - see: "One **silver spur** holds down a pile of bills."
          powers:
            Gallop: "Engraved *Home by dawn.* Your horse outruns any pursuit, then is lame a week."
            Testify: "Engraved *Alibi.* Once, a witness swears you were elsewhere. A friend is suspected instead."
      milestones:
        - "Give an order in the green coat."
        - "Name the killer."
        - "Get one wearer to admit the truth."
        - "Bring {postilion} out alive."
        - "Break the gang without a death."
      handouts:
        - title: "Wanted: {hero}"
          form: notice
          lines:
            - "Tall, or of middling height, or short. Voice deep, or high. Left-handed on Mondays."
            - "Wears a green coat and {a token}."
            - "Formerly for robbery. Now for murder."
            - "{justice.full}, Magistrate"
        - title: "As Sung at {tavern}"
          form: verse
          lines:
            - "He took the bishop's watch and chain,"
            - "He took the bailiff's gray,"
            - "He took the widow down the lane"
            - "And gave her rent away."
            - "So turn your face against the wall"
            - "And never ask him why."
        - title: "Left in the Coach"
          form: letter
          lines:
            - "To the public,"
            - "I regret the upholstery. Your postilion is my guest for three nights, and no longer. Persons following me will be received as this gentleman was."
            - "Your servant, as you are mine,"
            - "{hero}"
