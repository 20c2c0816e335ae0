# A beloved highwayman is one coat with four wearers, and one of them has begun to kill in it.

truths-violent-group-of-highway-rogues:
  kind: truth
  add:
    - id: one-coat
      about: Four worthies share one highwayman's coat, and one of them kills in it
      topics: [hanging]
      wheres: [crossroads, mountain pass, old windmill]
      natures: [quarry, ruin, woods]
      themes:
        Guarded: "Lookouts whistle up d4 cutthroats (Rank 4) at anyone sneaking. Those who swagger are let by."
        Desolate: "The gang has eaten the place bare. A hot meal buys any cutthroat's silence[[, or one straight answer]]."
        Haunted: "The gang thinks its victims walk here. Any groan empties a Space for one round[[. The third time, it brings gunfire]]."
      motifs:
        Pistol: "A pistol is cocked and eased, twice, before {foe} steps out. Whoever speaks first has initiative."
        Horseman: "Every horse lifts its head as {foe} comes near. Their ears point the way."
        Identity: "The cutthroats pull off their hats and study their boots a full round before {foe} appears."
      tokens:
        - name: "gilt button"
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
        - "The highwayman {hero} is a green coat, worn in turn by the magistrate, parson, surgeon and tailor[[, so that each has alibis]]. One has stolen it, hired a gang[[ under **{lieutenant.full}**]] and killed thrice.[[ The others cannot inform without hanging too.]]"
        - "The magistrate, parson, surgeon and tailor invented {hero}, sharing his green coat. One has stolen it, hired cutthroats[[ under **{lieutenant.full}**]] and killed thrice. The others cannot inform without hanging[[, nor tell which it is]]."
      rule:
        - "Gang and cottagers obey the coat, whoever wears it. [[In poor light, ]]its badge, {a token}, buys one order."
      questions:
        where: "Where does the gang lie up?"
        who: "Who kills in the green coat?"
        how: "How is the gang broken?"
      clock:
        - time: "Moonrise"
          text:
            - "The coat orders the cottagers to hand over their guns.[[ They queue to do it.]]"
            - "The gang burns the tollhouse.[[ Cottagers, asked politely, carry the straw.]]"
        - time: "Market day"
          text:
            - "The tailor sets out to confess, and is shot[[ from the saddle]]."
            - "Dragoons arrive, and take six hostages[[, none of whom will say a word]]."
        - time: "Assize eve"
          text:
            - "The gang kills its hostage and the circuit judge.[[ Dragoons burn {town} for sheltering it.]]"
            - "The gang shoots its hostage, then sacks {town}.[[ Every door is opened to the coat.]]"
      cast:
        - id: justice
          trades: {Noble: "magistrate", Soldier: "colonel turned magistrate", Farmer: "landowner and magistrate"}
          manners:
            Haughty: "Cross-examines everyone, and respects only those who object."
            Brave: "Settles doubts by wager, and pays up in plain answers."
            Cautious: "Will discuss any crime frankly, provided it is put as a supposition."
          wants:
            Protect a community: "This ended before the assize[[, with nobody put on oath]]."
            Obtain power: "A judge's robe[[, earned by this case]]."
          secret:
            - "Wore the coat on Mondays.[[ Has booked a passage abroad.]]"
            - "Wore the coat first.[[ Has warrants ready for the other three.]]"
          ties:
            - {to: parson, label: "vouches for", text: "Has sworn to two hundred chess games with {parson}. Neither can play."}
            - {to: surgeon, label: "fears", text: "Has refused {surgeon}'s drops ever since the first killing."}
          lines:
            - "I have hunted that man for {years} years, and I tell you he has changed."
            - "Alive, if you must. But gagged."
        - id: parson
          trades: {Mystic: "elderly parson", Philosopher: "parson and antiquary"}
          manners:
            Timid: "Stammers, except when describing the robberies. Ask for one."
            Friendly: "Pathetically glad of anyone who remembers a sermon."
            Somber: "Trades confession for confession. The Rogues go first."
          wants:
            Chronicle events: "The ballads of {hero} printed[[, with the errors corrected]]."
            Repay a debt: "Headstones for the three dead[[, and no questions about the money]]."
          secret:
            - "Wore the coat in Lent.[[ Creeps out nightly, looking for bodies.]]"
            - "Wore the coat, and kept one necklace[[. It is in the font]]."
          ties:
            - {to: tailor, label: "loves", text: "Once proposed to {tailor}, masked, and has never dared repeat it."}
            - {to: postilion, label: "taught", text: "Taught {postilion} to read, out of highwayman ballads."}
          lines:
            - "They say he leapt the m-millrace. Nineteen feet. They always say fifteen."
            - "I buried all three. The congregation cheered the murderer's name."
        - id: surgeon
          trades: {Tradesperson: "barber-surgeon", Philosopher: "parish surgeon", Soldier: "former army surgeon"}
          manners:
            Diligent: "Talks only to patients. Any scratch will do."
            Dangerous: "Fences before breakfast, and confides in whoever scores a touch."
            Fatalistic: "Tells everyone what they will die of. Likes being contradicted."
          wants:
            Protect a community: "A roof on the fever house before winter."
            Seek the truth: "One honest supper with three old friends[[, pistols on the table]]."
          secret:
            - "Wore the coat on market nights.[[ Is hiding a gutshot cutthroat in the cellar.]]"
            - "Wore the coat, and has loaded its pistols with paper[[ for years. Somebody noticed]]."
          ties:
            - {to: justice, label: "stitched", text: "Dug a coachman's bullet out of {justice}, and called it gout."}
            - {to: parson, label: "watches", text: "Counts {parson}'s candles every night from across the lane."}
          lines:
            - "Powder burns. He was near enough to be recognized."
            - "I used to sleep well, considering how little I was in bed."
        - id: tailor
          trades: {Tradesperson: "tailor", Performer: "theatrical tailor"}
          manners:
            Anxious: "Talks only during a fitting, through pins."
            Grieving: "Wears black for {hero}. Warms to anyone who says he was good."
            Suspicious: "Reads a history in every cuff, and trusts those who admit it."
          wants:
            Destroy an evil: "The green coat back[[, to unpick it stitch by stitch]]."
            Find a missing person: "{Postilion} safe[[, at any price]]."
          secret:
            - "Made the coat, and wore it best.[[ Was seen burning green rags.]]"
            - "Made the coat and wore it.[[ Hides a written confession.]]"
          ties:
            - {to: surgeon, label: "avoids", text: "Has dined with {surgeon} every Friday, until this month."}
            - {to: justice, label: "presses", text: "Begs {justice} daily to let the truth be told."}
          lines:
            - "It is all in the shoulders. Anybody would be brave in it. I imagine."
            - "Blood never comes out of that green."
        - id: postilion
          at: heart
          trades: {Tradesperson: "captive postilion", Performer: "captive post-horn player"}
          manners:
            Loyal: "Saw the murder, and still insists that {hero} had his reasons."
            Cunning: "Slipped the ropes yesterday. Waits only for a diversion."
          wants:
            Repay a debt: "To bring the coach horses out as well."
            Seek revenge: "To strike {hero}[[, a childhood idol]]."
          secret:
            - "Saw the mask slip, but only a chin[[. The killer cannot be sure of that]]."
            - "Stopped the coach on purpose[[, hoping to shake the great man's hand]]."
          ties:
            - {to: tailor, label: "lodges with", text: "Lodges with {tailor}, whose bed is often cold."}
          lines:
            - "He called me by my pet name. How would he know that?"
            - "He paid for my mother's coffin. I keep thinking about it."
      mentioned:
        - {id: lieutenant, pronouns: she}
      culprits:
        - id: justice
          story: "The killer is **{justice.full}**, the magistrate, who has gambled away the orphans' fund.[[ The three dead were creditors, invited to call and be paid. The gang is there to make it look like robbery.]]"
          secret: "Kills creditors in the coat.[[ Hired the Rogues to hang for it.]]"
          accused: "Writes the Rogues a warrant for {parson}, then goes out by the window."
          clues:
            - {at: surgeon, text: "Each corpse lost a paper. One scrap reads *I owe*, over a magistrate's seal."}
            - {at: tailor, text: "Three of the gang were in irons last month. Only the magistrate could have released them."}
            - {at: site, rooms: [library, storeroom], see: "Spent **wadding** litters a row of shot bottles.", text: "It is torn from blank arrest warrants[[, and from a gaming account headed *{justice.surname}*]]."}
            - {at: road, text: "A victim's widow is walking home. Her husband came[[, by invitation,]] to collect a debt from \"{justice:His/Her} Worship.\""}
        - id: parson
          story: "The killer is **{parson.full}**, the parson, whom the others voted too old to ride.[[ {Parson.he} stole the coat for one last night, and a passenger laughed. The next two had heard the story.]]"
          secret: "Kills in the coat[[, and would rather be damned as {hero} than pitied as {parson.himself}]]."
          accused: "Straightens, loses twenty years, and asks whether the Rogues prefer swords."
          clues:
            - {at: surgeon, text: "Each body was laid facing east, with oil on the brow.[[ It was done properly, by someone with practice.]]"}
            - {at: justice, text: "The church bell was rung for the second victim an hour before the body was found.[[ The parson keeps the key.]]"}
            - {at: site, rooms: [library, shrine], see: "The gang's **orders** are pinned up with a dagger.", text: "They run *firstly, secondly, and lastly, brethren.* On the back is half a sermon."}
            - {at: road, text: "A goose girl saw {hero}, stiff with age, mount from a gate. He blessed her[[ in Latin]]."}
        - id: surgeon
          story: "The killer is **{surgeon.full}**, the surgeon. The dead were governors who sold the fever house's firewood.[[ Seventeen patients froze, and no court would hear it. Two governors remain, and travel with the judge.]]"
          secret: "Kills in the coat[[, and recites seventeen patients' names while reloading]]."
          accused: "Agrees, describes the frozen ward bed by bed, and asks for two more days."
          clues:
            - {at: parson, text: "All three dead governed the fever house[[, where patients froze last winter]]. Its surgeon spat on their graves."}
            - {at: tailor, text: "A scrap of the coat, caught on a thorn, was mended with catgut[[, knotted as on skin]]."}
            - {at: site, rooms: [poor chamber, washroom, laboratory], see: "A wounded **cutthroat** dozes on a pallet.", text: "His masked chief took the ball out in a minute flat[[, and from habit asked for a shilling]]."}
            - {at: road, text: "A shepherd saw the second killing. {Hero} fired, then knelt and took the pulse[[, by a watch]]."}
      twists:
        - id: rents
          story: "The killer still pays the village's rents.[[ The cottagers know about the murders. They scrub the road afterward.]] Stop it, and thirty families are evicted."
          evidence: {see: "Thirty labeled **stockings** hang on a line, clinking.", text: "Each holds a cottage's rent. Notes are pinned on: *Bless you. Rich coach Thursday.*[[ One is in a child's hand.]]"}
          ending:
            - name: "Under New Management"
              text: "Put {culprit} quietly on a ship, and take turns in the coat.[[ The rents are paid, and the ballads improve.]]"
              price: "The Rogues inherit three murders[[, and mistrust each other]]."
        - id: thief-taker
          story: "The gang's captive, {postilion}, is a Crown spy and has all four names.[[ Freed, {postilion.he} will hang the three who never hurt anybody beside the one who did.]]"
          evidence: {see: "A confiscated **riding boot** has a loose heel.", text: "Inside is {postilion}'s commission as thief-taker[[, at forty coins a neck]], and four respectable names."}
          ending:
            - name: "One Name Only"
              text: "Make {postilion} swear to a single highwayman.[[ Offered sole credit for {years} years of glory, {culprit} keeps silent on the scaffold.]]"
              price: "The murderer gets the statue.[[ Three friends must subscribe to it.]]"
        - id: wrong-man
          story: "The four once let a drover hang as {hero}. His daughter, {lieutenant}, leads the gang[[, and means to unmask them all]]."
          evidence: {see: "An old **noose** lies wrapped in a drover's smock.", text: "With it, a ballad: *{hero} Cheats the Rope.* Across that: *Father did not. {Lieutenant}.*[[ Four new nooses lie beneath.]]"}
          ending:
            - name: "The Drover's Due"
              text: "Give {lieutenant} four signed confessions, and she disbands the gang."
              price: "All four hang[[, and {town} never forgives the Rogues]]."
      solutions:
        - id: challenge
          story: "To break the gang, claim the coat by single combat, then dismiss them.[[ Their oath binds them to whoever cuts a button from it. Tricks are allowed; the first Success takes one.]]"
          answer: "Challenge the wearer, cut off a button, and dismiss the gang."
          clues:
            - {at: tailor, text: "A cutthroat wanted wire for his chief's buttons. \"Lose one dueling, lose the gang.\""}
            - {at: justice, text: "This gang has had five chiefs. Each won it by challenge[[, cutting a button off the last]], and was obeyed at once."}
            - {at: site, rooms: [hall, gallery], see: "The gang's **oath** is burned into a plank.", text: "*Any may challenge. Who cuts the chief's button is chief[[, to keep us or disband us]].*"}
            - {at: road, text: "A one-eared beggar led this gang until he lost a button in a duel.[[ Anyone may ask for one, he says.]]"}
          ending:
            - name: "First Button"
              text: "The gang bows to the winner, and rides off when told.[[ Unbuttoned, {culprit} looks very small.]]"
              price: "Every poster now describes the winner[[, who is wanted for three murders]]."
        - id: many-coats
          story: "To break the gang, show it several green coats at once, giving contrary orders.[[ {Tailor} can make three in a night. The cutthroats will bolt.]]"
          answer: "Confront the gang with several green coats giving contrary orders."
          clues:
            - {at: tailor, text: "{Tailor.he} has the coat's pattern, and green cloth for three more.[[ Side by side, nobody could choose.]]"}
            - {at: parson, text: "A mummer once played {hero}. Cutthroats, seeing two green coats, fought over which to obey[[, then fled]]."}
            - {at: site, rooms: [rich chamber, washroom], see: "A tall **looking glass** has been shot to pieces.", text: "Chalked on the frame: *Saw two chiefs. Half of us ran. Never again.*"}
            - {at: postilion, text: "The gang has sworn to scatter if a second green coat ever appears."}
          ending:
            - name: "A Flock of Highwaymen"
              text: "Green coats shout from every side, and the gang bolts.[[ The one left shouting is {culprit}.]]"
              price: "Now every footpad wears green[[, and is obeyed]]."
        - id: false-death
          story: "To break the gang, stage {hero}'s death before witnesses.[[ A green rag and a long fall will do.]] Nobody will shelter it afterward."
          answer: "Stage {hero}'s death in public."
          clues:
            - {at: parson, text: "When {hero} was rumored dead, every door closed on the gang within the hour."}
            - {at: surgeon, text: "A drunk cutthroat said they are sworn only until {hero} is seen to die.[[ {Surgeon} has pig's blood, and would certify anything.]]"}
            - {at: site, rooms: [storeroom, passage], see: "Packed **saddlebags** hang ready in a row.", text: "Chalked above: *If folk see the Green One fall, ride.[[ Don't stop to check.]]*"}
            - {at: road, text: "A cottager carries the gang's dinner. \"[[For his sake. ]]The day I see him dead, they can run.\""}
          ending:
            - name: "The Fatal Leap"
              text: "He dies beautifully, and the gang runs.[[ When {culprit} next rides out, the mourners stone the impostor.]]"
              price: "The murders are never answered for[[, and next quarter nobody pays the rents]]."
      where-clues:
        - {at: justice, unless: {culprit: justice}, text: "The empty coach was sent back. Its wheels were clogged with {trace}."}
        - {at: surgeon, unless: {culprit: surgeon}, text: "The last victim, dumped after a night with the gang, died complaining of {sound}."}
        - {at: parson, unless: {culprit: parson}, text: "Children who carry suppers to the gang have all begun drawing {sight}."}
        - {at: tailor, text: "A cutthroat left breeches to be mended. The seams are full of {trace}."}
        - {at: road, text: "A peddler was held overnight. He remembers only {sound}."}
      hook:
        - "**{justice.full}** shows the Rogues a bloody coach, {a token} pinned inside. \"{Hero} has taken its postilion, {postilion}.[[ I need people who did not grow up on the ballads.]]\""
        - "**{justice.full}** [[arrests the Rogues for nothing, locks the cell from inside and ]]produces {a token}. \"{Hero} leaves these on his dead.[[ My constables would hold his horse.]] Now he holds a postilion, {postilion}.\""
      deadline:
        - "The assize judge drives in three nights from now."
        - "Three nights, until the assize. Then dragoons will be asking."
      withheld:
        - "The highwayman must never reach a courtroom[[, where he could name {justice}]]."
        - {text: "{Justice} knows it is one of three dear friends[[, and has dined with each since]].", unless: {culprit: justice}}
        - {text: "The Rogues' descriptions are already on a warrant[[ for the murders]].", if: {culprit: justice}}
      actions:
        Capture:
          task: ["Take {hero} alive, with his mask left on.", "Bring in the highwayman by night, bound and unseen."]
          thing:
            - {see: "A stolen **carriage** stands open.", text: "Its doors bolt from outside. The highwayman always leans in to hand a lady down."}
            - {see: "A **luggage net** is slung overhead, full of trunks.", text: "One cut drops it. Sing a ballad of {hero} wrongly beneath, and the wearer comes[[ to correct it]]."}
          ending:
            - name: "The Mask Comes Off"
              text: "Delivered alive, {culprit} names three friends before breakfast."
              price: "{Town} loses all four[[, and the gang stays on without manners]]."
        Rescue:
          task: ["Bring {postilion} back before the gang tires of guarding a witness.", "Get {postilion} out alive, and to the magistrate first."]
          thing:
            - {see: "A **hay wagon**, reeking of lamp oil, stands chocked.", text: "At any alarm it is fired and rolled across this entrance. That leaves {back}.", topics: [fire]}
          ending:
            - name: "The Witness"
              text: "{Postilion} comes home, and tells all {town} what its hero did."
              price: "Nobody believes it.[[ {Postilion}'s windows are broken, and the coat rides again.]]"
        Track:
          task: ["Follow {hero} home, and see whose door he goes in at.", "Run the highwayman to earth, and tell nobody else where."]
          thing:
            - {see: "Two lines of **hoofprints** part beside a dropped glove.", text: "One horse is shod backward: follow its heels to {onward}. The other leads to {astray}."}
          ending:
            - name: "The Back Door"
              text: "The trail ends at {culprit}'s stable. The other three[[ thank the Rogues, and]] go in."
              price: "One shot is heard.[[ All three swear that the Rogues fired it.]]"
      motivations:
        for monetary reward: "The price on the poster, {pay} coins."
        in service to duty: "{pay} coins, and a Crown warrant."
        out of revenge or punishment: "{pay} coins from the victims' families."
      aid:
        - "{Justice} lends fast horses, and knows a surprising number of ways to leave the road unseen."
        - "{Justice} supplies a blank pardon. It will turn any one cutthroat."
      opposition:
        - "{Culprit}, in the coat, has told the cottagers to misdirect strangers. The first directions given are always false."
        - "{Culprit} plants a dead man's watch in the Rogues' baggage, and sends the constable at breakfast."
      settlement:
        - "Every sill has a pie cooling for the highwayman, and every baby is named for him. Three new graves have no flowers."
        - "A poor village with no arrears. The reward poster hangs in {tavern}, garlanded."
      rumors:
        true:
          - "He was tall at Easter and short by Whitsun."
          - "He has robbed the magistrate, the parson and the surgeon, and each got everything back."
          - "His own gang, {gang}, has never seen his face."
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
          text: "A hot **pie** waits for {hero}. Eating heals 2 Health, but a child tells the gang.[[ A note beneath names tonight's coach.]]"
        - name: "The Runaway Chaise"
          place: Bridge
          text: "A driverless **chaise** bolts toward the parapet. Test Agility to board.[[ A Miss is 2 Harm. The dowager inside, four times robbed, says {hero} danced differently each time.]]"
        - name: "The Apprentices"
          place: Woods
          text: "Two **farmhands** in green blankets demand money, hoping to join the gang. Follow them in[[, and see how it treats volunteers, or frighten them home]]."
      hearts:
        - name: "The Robbers' Banquet"
          look: "Coach doors make a table. Above it, a stolen chandelier hangs from a ship's rope."
          things:
            - see: "The **green coat** presides, over {gang}."
              text: "After dusk {culprit} wears it, masked. By day it holds straw, and the lieutenant watches."
              test: {skill: agility, success: "ride the chandelier to anywhere, and act first.", complication: "that, but it comes down burning.", miss: "land in the soup; 2 Harm."}
          table:
            name: "The next toast"
            rows:
              - "\"Absent friends!\" Everyone counts heads."
              - "\"The witness!\" An apple is set on {postilion}'s hat."
              - "\"Our wages!\" Nobody drinks. They are overdue."
              - "\"New faces!\" Each must boast of a crime."
        - name: "The Rehearsal"
          look: "A wheelless coach teeters on trestles above a drop. The gang practices murdering a judge."
          things:
            - see: "The **green coat** is on its roof, skirts flying."
              text: "After dusk {culprit} wears it, masked. By day the lieutenant guards it, on a pole."
              test: {skill: stealth, success: "reach the roof, where only two can fight.", complication: "that, but the coach starts to tip.", miss: "cast as the judge; Suffer Fate."}
          table:
            name: "Once more, from the top"
            rows:
              - "{Postilion} is put inside, to scream convincingly."
              - "Someone has loaded with ball."
              - "A trestle cracks. All aboard slide a yard."
              - "Smoke pots. Nobody can tell who is who."
      spaces:
        - name: "The Lost Luggage"
          room: Storeroom
          detail: Valuables
          look: "Trunks are stacked into a tottering stair. A cutthroat sleeps on top in a ball gown."
          things:
            - see: "The bottom **trunk** is marked *Theatrical*."
              text: "Masks, wigs and a long coat, nearly green."
              test: {skill: strength, success: "it slides out, and the stack stands.", complication: "you have it, and must hold the stack up.", miss: "avalanche; 2 Harm."}
        - name: "The Mare's Stall"
          room: Rich Chamber
          detail: Animal
          look: "Carpets, a silver bucket, and the famous black mare. Her white sock is painted on."
          things:
            - see: "Her **stirrup leather** is worn at four different holes."
              text: "She loves four people, and shies from one of them now."
              test: {skill: creature mind, success: "she comes at your whistle, even from under a rider.", complication: "that, once.", miss: "she screams; Suffer Fate."}
        - name: "The Ballad Shop"
          room: Workshop
          detail: Stained
          look: "A hand press stands under an awning. Wet verses explain why the dead deserved it."
          things:
            - see: "A **poet** is chained to it by the ankle."
              text: "Whatever he prints, {town} believes by morning."
              test: {skill: crafting, success: "he is free, and will print anything.", complication: "that, but he insists on coming along.", miss: "the type spills; Suffer Fate."}
        - name: "The Passengers"
          room: Grave
          detail: Mementos
          look: "Three hats hang on three stakes. Someone has knelt here often enough to leave hollows."
          things:
            - see: "Each **hat** has {a token} in its band."
              text: "The killer comes alone at midnight, and unmasks to be sick."
              test: {skill: exploration, success: "a hiding place within arm's reach.", complication: "that, with room for only one.", miss: "a spring gun; 2 Harm."}
        - name: "The Powder Plank"
          room: Level Change
          detail: Wooden
          look: "One plank crosses a twenty-foot drop. The gang keeps its powder underneath."
          things:
            - see: "A **swordsman** sits midway, smoking a pipe."
              text: "Rank {minion-rank}, bored. Nobody dares shoot here."
              test: {skill: diplomacy, success: "he fences for points, and then changes sides.", complication: "that, for 5 coins.", miss: "he drops the pipe; Suffer Fate."}
        - name: "The School of Manners"
          room: Hall
          detail: Figure
          look: "Dressmaker's dummies sit in rows, wearing paste jewels. Most have had their throats cut."
          things:
            - see: "A **slate** lists the old rules of the road."
              text: "*Bow. Leave the wedding ring. Never load.* The last is rubbed out."
              test: {skill: lore, success: "learn the famous bow; each {token} buys you two orders.", complication: "that, but a pupil wants lessons.", miss: "a dummy topples; Suffer Fate."}
      signs:
        - {see: "An **ace of hearts** is nailed up, shot through.", text: "Five balls, one hole. Scuffs show that the shooter always steps left to reload."}
        - {see: "A **sentry** stands on one leg, gray with fatigue.", text: "The coat told him to, yesterday. He will owe anyone who countermands it."}
        - {see: "Six **candles** stand beheaded at a single height.", text: "One sword stroke. The seventh, set lower, was missed: duck, and dodge with advantage once."}
        - {see: "A **deserter** lies under a horse blanket.", text: "*Peeped,* says the label on his toe. His fist still holds {a token}."}
      threats:
        - id: wearer
          creature: Rogue
          rank: "8"
          person: culprit
          look:
            - "Bottle-green velvet to the heels, a black silk mask, padded shoulders.[[ Inside it, nothing is forbidden.]]"
            - "A green coat with four sets of darns, and a mask.[[ It bows before firing, and stays bowed a little too long afterward.]]"
          wants: ["To finish the business, hang up the coat, and be asked to supper again."]
          tactics: ["Fights on tables and stairs, talking throughout. Wounded, throws the coat to a cutthroat and leaves as a rescued hostage."]
          weakness: ["Greeted by {culprit.his} everyday name, {culprit.he} loses a turn[[, and the gang sees the shoulders drop]]."]
        - id: hireling
          creature: Rogue
          rank: "10"
          pronouns: she
          called: ["Lieutenant {lieutenant.surname}"]
          look:
            - "The gang's drillmaster: gray crop, cavalry saber, six pistols.[[ She stands one pace behind the coat, measuring it by eye.]]"
          wants: ["The face under the mask, and then the coat for herself."]
          tactics: ["Shoots the lights, then the horses. Offers quarter once, to whoever can tell her who her employer is."]
          weakness: ["She dares not disobey the coat before her men[[, even knowing that a Rogue is in it]]."]
      fates:
        waste:
          - "A cottager wearing {a token} wets the Rogues' powder. Decrease Ud."
          - "A pack is slit, and {a token} left inside. Decrease Ud."
        complication:
          - "{Tailor} blunders in, masked."
          - "A cutthroat mistakes a Rogue for his chief, unmasked."
        loss:
          - "The Rogues' mounts or boots are gone."
          - "A pistol ball carries off a Rogue's purse."
        danger:
          - "{Postilion} is stood against a wheel."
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
        - "A **dance card** is tucked into a lady's glove."
        - "A dented **post horn** hangs by its cord."
        - "One **silver spur** holds down a pile of bills."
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
            - "I regret the upholstery. Your postilion is my guest until the assize. Persons following me will be received as this gentleman was."
            - "Your servant, as you are mine,"
            - "{hero}"
