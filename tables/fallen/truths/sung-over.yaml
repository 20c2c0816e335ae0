# A village shares out its deaths by song, and someone has been selling room for more.

truths-emergence-of-secret-society:
  kind: truth
  add:
    - id: sung-over
      about: Masked singers share out every death, and someone is selling them those of strangers
      tone: grim
      weathers: [clear, mist, snow, cloud]
      topics: [body horror]
      shuns: [highwayman, fencing, tulip, pleasure garden, fairground, ship, mole, gamekeeper, stilt hire, balk]
      wheres: [woodland chapel, small hut, cursed meadow]
      natures: [woods, barrow, field]
      themes:
        Sacred: "Nobody dies of wounds here. Whoever should lies awake instead[[, until carried out]]."
        Sacrificial: "Any Harm taken here can be passed to a companion who hums.[[ They must offer before being asked.]]"
        Enchanted: "Speech comes out as song. Whoever shouts tests Will, or takes a share."
      motifs:
        Groan: "A low note comes up through the feet a minute before {foe} does. There is time to stop your ears."
        Bedside: "Each Rogue smells the sickroom of someone they lost. Walk toward the smell to find {foe}."
        Veil: "Breath hangs before the face like gauze, and will not clear until {foe} has passed by."
      tokens:
        - name: "tongueless bell"
        - name: "rowan bead"
        - name: "wax tear"
      words:
        years: ["twelve", "fourteen", "nineteen"]
        buyer: ["margrave", "bishop", "shipowner"]
      titles:
        - "Nobody *Dies* in {town}"
        - "The *Burden* of {bearer.full}"
        - "*Sung Over* at {town}"
        - "{bearer.full}'s Tenth *Share*"
        - "A Little *Each* in {town}"
        - {text: "The Low *Note* of {town}", if: {motif: groan}}
        - {text: "Sitting *Up* with {bearer.full}", if: {motif: bedside}}
        - {text: "The *Veiled* Choir of {town}", if: {motif: veil}}
      subtitles:
        - "A song for many voices, not all of them asked"
        - "In which neighbors bear one another's burdens"
      pitch:
        - "Nobody has died in {town} for {years} years. Masked singers visit the sickbeds. Now a healthy woman is coughing up seawater[[, ninety miles from the sea]]."
        - "The graveyard at {town} has been let for grazing.[[ Masked singers walk the lanes at night, and are left milk.]] If you hear a tune there, do not join in."
      story:
        - "Thirty masked villagers keep {town} alive by singing deaths into shares, for volunteers to bear. Someone now sells this cure to strangers, tricking neighbors into humming.[[ **{bearer.full}**, {carter}'s wife, has shares of nine strangers. Thinking her a willing saint, **{foe}** has taken her to {site}, for a tenth. The singers know nothing of any money.]]"
        - "A masked choir shares each death in {town} among volunteers, so nobody dies. Someone is selling its cure, teaching strangers' deaths to the unwitting.[[ **{bearer.full}**, {carter}'s wife, holds shares of nine strangers. Believing that she offered her life, **{foe}** has carried her to {site} for a tenth. The singers think that it is all charity.]]"
      rule:
        - "Each death is a tune. Hum it, and take a share of its symptoms. Ten shares kill.[[ Each gives a Rogue 1 Harm, unhealable until {bearer} leaves the choir. The singers leave {a token} per share.]]"
      questions:
        where: "Where have the singers taken {bearer}?"
        who: "Who is selling the choir's cure?"
        how: "How can {bearer} be cured?"
      clock:
        - time: "This evening"
          text:
            - "A dairymaid hums, and rope marks rise[[ on her neck]]."
            - "A new tune reaches the plowmen.[[ By night, six have one stranger's stroke between them.]]"
        - time: "Tomorrow noon"
          text:
            - "A dying {buyer} arrives.[[ His footmen make the reapers hum at pistol point.]]"
        - time: "Tomorrow midnight"
          text:
            - "{Bearer} hums a tenth share, and dies[[ ten ways]]."
      cast:
        - id: carter
          pronouns: he
          trades: {Tradesperson: "carter", Farmer: "carter and hay dealer"}
          favors:
            Tradesperson: "Drives the Rogues: skip one Venture test."
            Farmer: "Lends a hay wagon that hides six, or carries an invalid."
          manners:
            Strong: "Carried her everywhere, lately. Give him something to lift, and he talks."
            Anxious: "Claps a hand over any mouth that hums. Thank him for it."
            Somber: "Answers only while driving, with his eyes on the road."
          wants:
            Find a missing person: "{Bearer} home[[, if only to die in her own bed]]."
            Seek revenge: "To pull off every mask."
          secret:
            - "He once hauled an invalid's trunks for 5 coins[[, and fears he helped]]."
          ties:
            - {to: fiddler, label: "is jealous of", text: "Hates how {bearer} used to stop work when {fiddler} played."}
            - {to: midwife, label: "begged", text: "Knelt in the street to {midwife}, who could do nothing."}
          lines:
            - "She always sang at her work. I used to ask her to stop."
            - "She has a bullet hole. Nobody has ever shot at her."
        - id: midwife
          pronouns: she
          trades: {Mystic: "midwife", Tradesperson: "midwife and herb seller"}
          favors:
            Mystic: "Hums one share off a Rogue, and keeps it."
            Tradesperson: "Gives a gargle that stops anyone humming for an hour."
          manners:
            Caring: "Takes your pulse while you talk. Confides in anyone wounded."
            Haughty: "Delivered half the village, and answers only to those who call her Mother."
            Cautious: "Speaks of the singers only as weather. Ask if it will rain."
          wants:
            Protect a community: "The singing to go on[[, and no more infants buried]]."
            Repay a debt: "One share off {bearer}."
          secret:
            - "She founded the choir[[, which has since shut her out and moved]]."
          ties:
            - {to: sexton, label: "ruined", text: "Leaves eggs for {sexton}, whose trade she has seen wither."}
            - {to: bearer, label: "delivered", text: "Delivered {bearer}, blue, and breathed into her for an hour."}
          lines:
            - "I lost eleven babies in one winter. Tell me what is unnatural."
            - "This limp is a little of the smith. I am glad to have it."
        - id: fiddler
          trades: {Performer: "fiddler", Rogue: "wandering fiddler, stranded"}
          favors:
            Performer: "Teaches a jig that drowns the singing for two rounds, once."
            Rogue: "Hands over a stolen choir mask and costume."
          manners:
            Frightened: "Chews a rag to keep from humming. Talks if promised an escort."
            Friendly: "Will swap any confidence for a tune from far away."
            Cunning: "Feigns deafness, until a wrong note makes {fiddler.him} wince."
          wants:
            Explore the world: "To get beyond earshot of {town}."
            Chronicle events: "Every death written down in notes."
          secret:
            - "{Fiddler.he} hides behind hedges to copy the singers' tunes."
          ties:
            - {to: bearer, label: "loves", text: "Has loved {bearer} for years, and never said it."}
            - {to: sexton, label: "lodges with", text: "Lodges with {sexton}, and hears weeping upstairs."}
          lines:
            - "Drowning is in three-time. You would know it anywhere."
            - "They dance so carefully here. Everyone has something broken."
        - id: sexton
          trades: {Tradesperson: "gravedigger", Pilgrim: "gravedigger and lay reader"}
          favors:
            Tradesperson: "Lends the wheeled bier. Singers stand aside for it, one round."
            Pilgrim: "Rings the passing bell, gathering the whole village in an hour."
          manners:
            Diligent: "Keeps one grave dug and weeded. Opens up to whoever admires it."
            Philosophical: "Asks how your parents died, and listens hungrily. Tell the truth."
            Grieving: "Wears black for the living. Warms to anyone who does not laugh."
          wants:
            Destroy an evil: "The singing stopped[[, and the old let go]]."
            Seek the truth: "Leave for {sexton.his} mother, aged 104, to die."
          secret:
            - "{Sexton.he} smothered {sexton.his} mother, at her asking. She lived."
          ties:
            - {to: midwife, label: "pleads with", text: "Asks {midwife} every Sunday how much longer Mother can last."}
            - {to: carter, label: "measured for", text: "Was seen pacing out a grave, and {carter} knows whose length."}
          lines:
            - "Children here ask me what the stones are for."
            - "I turn Mother at six and at ten. She weighs what a hen does."
        - id: bearer
          pronouns: she
          at: heart
          kin: carter
          trades: {Tradesperson: "weaver", Farmer: "shepherd"}
          manners:
            Brave: "Hums without stopping. Can speak while someone else holds the tune."
            Caring: "Burns, shivers and drips by turns. Will speak if her hand is held."
          wants:
            Protect a community: "Nobody else to catch this."
            Seek the truth: "The names of those she is dying for."
          secret:
            - "She has the strangers' memories[[, and is forgetting {carter}]]."
          ties:
            - {to: carter, label: "wife of", text: "Does not want {carter} to see her like this."}
          lines:
            - "The drowned one is the worst. He keeps thinking he can reach the boat."
            - "I never offered. Nobody asked me anything."
      culprits:
        - id: midwife
          story: "The seller is **{midwife.full}**, who teaches the tunes as lullabies.[[ She founded the choir, and pays a blackmailer who would have it burned for witchcraft. She never guessed that {bearer} would catch every tune.]]"
          secret: "She sells deaths to pay a blackmailer[[, who could burn thirty neighbors]]."
          accused: "Confesses. Forty coins, or a good fright, would silence the blackmailer, a clerk at {tavern}."
          clues:
            - {at: carter, text: "{Bearer} got her first tune helping at a birth."}
            - {at: fiddler, text: "The new tunes have all been slowed into lullabies."}
            - {at: site, see: "A stranger's **purse** lies under a stone, ready for collection.", text: "A fee, labeled *For her who delivers the babies.*[[ A note inside demands hush money.]]"}
            - {at: road, text: "A footman bearing gold seeks the woman with the birthing stool.[[ His master is eighty, and a bachelor.]]"}
        - id: fiddler
          story: "The seller is **{fiddler.full}**, who plays the tunes at dances.[[ No other music ever made a room fall silent for {fiddler.him}. {Bearer} never missed a dance.]]"
          secret: "{Fiddler.he} plays strangers' deaths for pay[[, with wax in {fiddler.his} own ears]]."
          accused: "Plays, backing toward the door. Listeners test Will, or take a share."
          clues:
            - {at: carter, text: "{Bearer} first sickened the morning after a dance.[[ She came home humming.]]"}
            - {at: midwife, text: "Everyone newly stricken is a dancer. Whoever stands nearest the music fares worst."}
            - {at: site, see: "A dropped **purse** is labeled *For the music.*", text: "With the fee are rosin, earplugs and a snapped gut string."}
            - {at: road, text: "A footman says his dying master was visited by someone who listened, then tuned up."}
        - id: sexton
          story: "The seller is **{sexton.full}**, who whistles the tunes under windows.[[ The choir will not let {sexton.his} ancient mother die. One young woman's funeral, {sexton.he} thinks, will shame it into stopping.]]"
          secret: "{Sexton.he} imports deaths to break the choir[[, so that {sexton.his} mother can die]]."
          accused: "Takes the Rogues upstairs to meet {sexton.his} mother, and leaves them alone with her."
          clues:
            - {at: carter, text: "Someone whistled under their window at night, and left the print of a spade."}
            - {at: fiddler, text: "The new tunes all keep one slow stroke, with a grunt[[ and a pause for throwing]]: digging time."}
            - {at: site, see: "A **bag of fees** hangs from a coffin strap.", text: "Unspent, and smeared with churchyard clay. The label reads *For Mother's stone.*"}
            - {at: road, text: "A footman was told to leave his dying master's fee in the open grave."}
      twists:
        - id: never-healed
          words: {hush: ["The forty die at last."], still: ["The forty suffer on."], silence: ["Forty graves are needed first."], meanwhile: ["Nobody frees the forty."]}
          story: "Forty of those the choir saved never healed.[[ They lie hidden, awake, in their last agony, and will die if the singing stops.]]"
          evidence: {see: "A row of **cradles** holds very old people.", text: "One, gored {years} years ago, is still open. He mouths, *Forty of us. Enough.*", topics: [body horror]}
          ending:
            - name: "Forty Funerals"
              text: "Shown the forty's suffering, the choir lets them die[[, and disbands, ending {culprit}'s trade. {Bearer} goes home]]."
              price: "Three were not ready.[[ {Bearer} keeps her nine shares.]]"
        - id: on-purpose
          words: {hush: ["Little Wat is first."], still: ["{Bearer} takes Wat's share, and limps for life."], silence: ["Little Wat is the first."], meanwhile: ["Little Wat dies."]}
          story: "Tricked into three shares, {bearer} secretly took six more off children.[[ Even one can kill a child. Now little Wat has caught another, and she means to make it her tenth.]]"
          topics: [harm to children]
          evidence: {see: "A **sampler** lies where it was dropped.", text: "{Bearer}'s stitching: six children's names, marked *I took theirs.*[[ Then: *Wat is dying. My tenth.*]]"}
          ending:
            - name: "Her Own Choice"
              text: "Let {bearer} take the tenth. She dies, and a child recovers.[[ The horrified choir drives {culprit} out, and sings for no more strangers.]]"
              price: "{Carter} asks whether they could have stopped her."
        - id: already-owed
          words: {hush: ["{Carter} drops dead at dawn."], still: ["{Carter} can never leave the choir's hearing."], silence: ["It is {carter}, by morning."], meanwhile: ["{Carter} still lives by the nightly song."]}
          story: "{Carter} died under his wagon last spring, and does not know.[[ Only the choir's nightly singing keeps him walking.]]"
          evidence: {see: "A **wagon wheel** is hung with candle ends.", text: "The rim is stained. Chalked round it: *{carter.full}. Sing nightly or lose him.[[ He is not to be told.]]*"}
          ending:
            - name: "One Voice"
              text: "Told the truth, {bearer} goes home to sing for {carter} nightly.[[ The choir lets her, and disbands, ending {culprit}'s trade.]]"
              price: "One sore throat will kill him.[[ She keeps her nine shares.]]"
      solutions:
        - id: send-home
          story: "To cure her, read the nine strangers' names over her. Named deaths go home.[[ The names are sewn inside the singers' masks. Test Diplomacy to be given all nine; after a Miss, snatch them, three to each Agility test (Miss: take a share).]]"
          answer: "Read the owners' names from inside the masks, aloud, over {bearer}."
          clues:
            - {at: midwife, text: "The singers never name the dying aloud: a named death goes home.[[ They write it in their masks instead.]]"}
            - {at: sexton, text: "A stricken reaper happened to read a stranger's name aloud, and recovered.[[ The stranger fell dead that hour.]]"}
            - {at: site, see: "A cracked **mask** lies face down.", text: "Sewn inside: a stranger's name, and *Whose death I sing. Never say it.*"}
            - {at: road, text: "A tinker read a name from a dropped mask's lining. His cough vanished."}
          ending:
            - name: "Returned to Owner"
              text: "Nine strangers die, far away. {Bearer} sits up.[[ {Culprit} never sells another cure.]]"
              price: "One was a bride of twenty.[[ {still}]]"
        - id: all-sing
          story: "To cure her, have a hundred willing people hum with her.[[ The choir is thirty, and too secretive to ask. Test Diplomacy at the church door, and seventy follow the Rogues to her. Complication: they demand the seller's name first. Miss: try again in six hours.]]"
          answer: "Get a hundred people to hum together, knowing what it is."
          clues:
            - {at: midwife, text: "Shares hummed together weigh less. A willing hundred might never feel one."}
            - {at: fiddler, text: "Once a whole fair knowingly hummed for a crushed drover.[[ He stood up.]] Nobody even sneezed."}
            - {at: site, see: "A **tally post** is notched from top to bottom.", text: "*Ten hummed: lame a month. Thirty: a day. A hundred: nothing? We dare not ask.*"}
            - {at: heart, see: "A crowd of **sparrows** hums the tune overhead.", text: "A hundred share it, unharmed. One that hums alone falls stunned."}
          ending:
            - name: "The Whole Parish"
              text: "Her shares thin to nothing, and {bearer} walks home.[[ Everyone has one gray hair, and {culprit} has nothing left to sell.]]"
              price: "By spring the dying line every road.[[ {still}]]"
        - id: amen
          story: "To cure her, someone must sing *Amen* beside her, and die instead.[[ {Sexton}'s ancient mother will, gladly, if carried there. Keep the singers off her for two rounds: test Strength each round (Miss: take a share, and begin again). Amen ends the choir's power forever.]]"
          answer: "Someone ready to die must finish the song with Amen."
          clues:
            - {at: fiddler, text: "Every tune stops two notes short, like a hymn without its Amen."}
            - {at: sexton, text: "{Sexton.his} mother[[, aged 104,]] begs to be carried to the singers, to die. She wants \"the last word.\""}
            - {at: site, see: "A **hymnal** lies open, full of small holes.", text: "Every Amen is cut out. Margin: *Whoever ends it takes them all.*"}
            - {at: road, text: "A parson's starling sang Amen after a sick hummer. It fell dead[[, drowned and scorched]]. She rose cured."}
          ending:
            - name: "Amen"
              text: "The old woman closes the song, dying nine ways.[[ {Bearer} wakes cured, and {culprit}'s trade is over.]]"
              price: "Death returns to {town}.[[ {hush}]]"
      where-clues:
        - {at: carter, text: "He tore a sleeve from one of the singers. It is thick with {trace}."}
        - {at: fiddler, text: "On still nights the singing comes from far off, mixed with {sound}."}
        - {at: sexton, text: "{Sexton.his} mother, once carried off to be sung over, remembers {sight}."}
        - {at: midwife, text: "The singers leave {trace} on the sickroom floors."}
        - {at: road, text: "{Bearer}'s litter was set down here. The bearers' boots left {trace}."}
      hook:
        - "**{carter.full}** shows nine {token.plural}. \"Masked singers left one whenever my wife sickened. Last night they took her.[[ Her name is {bearer}.]]\""
        - "[[A Rogue whistles a jig, and a hand clamps over their mouth. ]]**{carter.full}** holds nine {token.plural}. \"My wife {bearer} hummed, and got these[[, and nine sicknesses]]. Then masked singers took her.\""
      deadline:
        - "Tomorrow midnight. A note on her pillow promises \"the tenth\" then."
        - "Tomorrow midnight, when the singers said she would \"finish.\""
      withheld:
        - "He held the door for the singers[[, thinking they would cure her]]."
        - "He caught one tune, and let her hum it off him."
      actions:
        Rescue:
          task: ["Carry {bearer} away from the singers, alive."]
          thing:
            - {see: "Six masked **children** sit plaiting straw.", text: "If {bearer} is moved, they block this way, singing.[[ Passing costs two shares each.]] That leaves {back}."}
          ending:
            - name: "Out of Earshot"
              text: "Home, with her ears stopped, {bearer} escapes the tenth share."
              price: "She keeps nine, bedridden.[[ {Culprit} goes on selling. {meanwhile}]]"
        Revolt:
          task: ["Persuade the singers to stop, and bring {bearer} home alive."]
          thing:
            - {see: "Five **singers** rest with their masks pushed up.", text: "They believe {bearer} offered. Shown two clues to the seller, they mutiny[[: one Diplomacy test then stops the choir (Miss: it attacks)]]."}
          ending:
            - name: "The Rest"
              text: "The choir stops for good. {Bearer} lives, bedridden with nine shares.[[ {Culprit} is driven out.]]"
              price: "People die here again.[[ {silence}]]"
        Track:
          task: ["Follow the singers, and bring {carter} to {bearer} while she lives."]
          thing:
            - {see: "Two **trails** part here, one wet and one dry.", text: "Seawater, coughed up by {bearer}, leads to {onward}. Dropped {token.plural} lead to {astray}."}
          ending:
            - name: "Found"
              text: "{Carter} hums four shares off {bearer}. Both limp home.[[ The choir, ashamed, lets them.]]"
              price: "{Culprit} fills someone else within the month.[[ {meanwhile}]]"
      motivations:
        to find a cure: "{pay} coins[[, and his right to have one death sung away]]."
        out of desperation: "His horse and wagon, worth {pay} coins."
        out of revenge or punishment: "{pay} coins, and five more for whoever is to blame."
      aid:
        - "{Carter} hands out beeswax. It keeps out any tune for three rounds, then melts."
        - "{Carter} lends his harness bells. Shaken hard, they put any singer off the note for one round."
      opposition:
        - "{Culprit} has taught the potboy at {tavern} a tune. Guests test Will, or take a share."
        - "{Culprit} leaves word that the Rogues have volunteered. Three singers follow them, humming: disadvantage on Stealth."
      settlement:
        - "Whole streets share one small limp. Sheep graze the churchyard, and {a token} hangs in most windows."
        - "Five generations sit on every bench. Each wears {a token}, or several, and nobody sings by day."
      rumors:
        true:
          - "When the smith was burned, thirty people woke with one blister each."
          - "Rich invalids lodge nearby, meet somebody by night, and leave cured."
          - "The deaf cobbler has never had a day's illness."
          - "Find {a token} on your sill, and you have been thanked for something."
          - "The singers never used to take anyone who had not offered."
        false:
          - "There are no faces under the masks."
          - "{Carter} has been poisoning his wife."
          - "Hum it backward and it comes out again."
          - "It cannot get into you on a Sunday."
      waypoints:
        - name: "The Waiting Coach"
          place: Trail
          text: "A **mother** offers 20 coins to whoever hums her daughter's fever.[[ The girl is six. One share buys her a week.]]"
          topics: [harm to children]
        - name: "The Snared Hare"
          place: Fields
          text: "A snared **hare**, weeks past dying, hums thinly. Join in, and take a share.[[ It dies at last, and the singers will take you for a volunteer: advantage on Diplomacy with them.]]"
          topics: [harm to animals]
        - name: "The Washing Place"
          place: Pond
          text: "**Women** rinse linen masks, in silence. Help, and borrow one[[; it passes among the choir until its wearer is expected to sing]]."
        - name: "The Runaway"
          place: Bridge
          text: "A **singer** with eight shares has collapsed, fleeing the choir.[[ Carry him to shelter, losing an hour, and he gives his mask. Left, he is fetched back, and reports the Rogues.]]"
      hearts:
        - name: "The Singing Ring"
          look: "Thirty masks sway around a bed. Its sheets are soaked, scorched and frosted."
          things:
            - see: "**{Foe}** holds one long note over the pillow."
              text: "Anyone reaching the bed unmasked tests Will, or takes a share."
              test: {skill: incantation, to: "outsing them", success: "the singers are silent for three rounds.", complication: "that, but take a share.", miss: "take two shares."}
          table:
            name: "The death now passing through {bearer}"
            rows:
              - "Drowning. Turn her over, or she cannot speak again tonight."
              - "Fire. The bedding catches: 1 Harm to anyone near."
              - "A fall. Her scream gives the nearest a Fear Token."
              - "Old age. For one round she is calm, and can answer anything."
        - name: "The Lying-In"
          look: "Masked figures queue at a straw pallet, each to kiss the sick woman's feet."
          things:
            - see: "**{Foe}** wets her lips, and counts in the next verse."
              text: "Anyone may approach who accepts {a token} and a share."
              test: {skill: diplomacy, to: "have her asked if she offered", success: "she says no, and they stand back three rounds.", complication: "that, if a Rogue takes a share.", miss: "they sing louder; Suffer Fate."}
          table:
            name: "A mask slips"
            rows:
              - "The landlord of {tavern}, weeping. He can be led away."
              - "A girl with eight shares, about to take a ninth."
              - "A neighbor of {carter}'s, ashamed. She gives up her mask."
              - "An old man who collapses, leaving a gap in the ring."
      spaces:
        - name: "The Mask Pegs"
          room: Storeroom
          detail: Shrouded
          look: "Tall straw costumes hang in rows. Every mask has the same kind, tired face."
          things:
            - see: "One **costume** is breathing."
              text: "A singer is hiding from her turn.[[ She has seven shares and two children.]]"
              test: {skill: diplomacy, to: "calm her", success: "she gives up her costume, a perfect disguise.", complication: "that, once you hum a share off her.", miss: "she wails; Suffer Fate."}
        - name: "The Paying Guests"
          room: Rich Chamber
          detail: Valuables
          look: "A silk tent, a Turkey carpet, a smell of gangrene."
          things:
            - see: "A dying **banker** waits with his watch open."
              text: "The singers think him a charity case. He paid a hooded go-between."
              test: {skill: healing, to: "ease him", success: "he withdraws, and lends his two guards.", complication: "that, after an hour's nursing.", miss: "his two guards (Rank {minion-rank}) draw."}
        - name: "The First Cradle"
          room: Shrine
          detail: Mementos
          look: "A cradle stands heaped with {token.plural}. Here the first death was sung out."
          things:
            - see: "A **child** of {years} years lies in it, still newborn."
              text: "Shown her, the singers fall silent for three rounds, once."
              topics: [harm to children]
              test: {skill: lore, to: "recall her cradle song", success: "she sleeps in your arms.", complication: "she watches you; disadvantage on Will.", miss: "she speaks; take a Fear Token."}
        - name: "The Hives"
          room: Workshop
          detail: Animal
          look: "Straw beehives stand in a row, each droning a different tune."
          things:
            - see: "One **hive** is tied with black crape."
              text: "The choir once tried lodging shares in bees."
              topics: [insects]
              test: {skill: lore, to: "tell the bees properly", success: "they take one share off a Rogue, and drop.", complication: "that, but stings deal 1 Harm.", miss: "take a share."}
        - name: "The Practice Well"
          room: Well
          detail: Uncanny
          look: "Novices sing down this shaft, where nobody can catch it. Years of scraps still echo."
          things:
            - see: "A lidded **bucket** quivers on its rope."
              text: "A bucketful of echoes, opened, drowns all song for two rounds."
              test: {skill: exploration, to: "climb down and fill it", success: "you have one bucketful.", complication: "that, and a Fear Token.", miss: "you hum; take a share."}
        - name: "The Resting Benches"
          room: Poor Chamber
          detail: Furniture
          look: "Worn-out singers lie under one long quilt, coughing in unison."
          things:
            - see: "An **old alto** beckons, holding up nine fingers."
              text: "She dares not sleep, for fear of humming."
              test: {skill: will, to: "watch while she sleeps", success: "she teaches you a charm: advantage against every tune.", complication: "that, but lose two hours.", miss: "you doze; she hums, and dies. Take a Fear Token."}
        - name: "The Share Sticks"
          room: Library
          detail: Markings
          look: "Notched hazel sticks hang from a line, one for each neighbor."
          things:
            - see: "One **stick** has nine fresh notches."
              text: "It is {bearer}'s. Every other bears a thumbprint of consent."
              test: {skill: investigation, to: "check it against the rest", success: "she never signed: advantage on persuading any singer.", complication: "that, but the clatter brings one.", miss: "you notch your own; take a share."}
        - name: "The Last Bedclothes"
          room: Washroom
          detail: Stained
          look: "Sheets dry on poles, each stained with the death that missed it."
          things:
            - see: "**{Bearer}'s blanket** is scorched and dripping."
              text: "Something is knotted into it."
              test: {skill: investigation, to: "unpick it safely", success: "her wedding ring; seeing it, she stops humming and can talk.", complication: "that, but take 1 Harm.", miss: "it sings; take a share."}
        - name: "The Hummed Path"
          room: Passage
          detail: Uncanny
          look: "Straw pipes line the way, playing old deaths in the draft."
          things:
            - see: "Muffled **footprints** wind between them."
              text: "The singers know a silent line."
              test: {skill: exploration, to: "find it", success: "you pass, and surprise whoever is next met.", complication: "you pass, an hour later.", miss: "take a share."}
      signs:
        - {see: "A **fox** lies drowned on dry ground.", text: "It howled along. Ten verses were enough.", topics: [harm to animals]}
        - {see: "Used **earplugs** lie in a dish, bloody at the tips.", text: "Wax keeps out the singing for three rounds, then melts."}
        - {see: "A **slate** lists the night's verses.", text: "Between verses the singers all breathe together: one silent round in every five."}
        - {see: "A **constable** sits against a post, gray and smiling.", text: "He struck a singer, who sang the blow back into him."}
      threats:
        - id: choir
          creature: Galdr
          rank: "8"
          called: ["the Night Choir", "the Kind Choir"]
          look:
            - "Thirty neighbors in towering straw and linen masks, limping in step.[[ They carry sickles, and broth.]]"
          wants: ["Never again to stand at a graveside, whoever must be leaned on."]
          tactics: ["Fights as one. Embraces a Rogue each round: test Will, or take a share. Beaten, it scatters, leaving {bearer} uncured."]
          weakness: ["It stops for three rounds to sing over anyone dying[[, even a good actor, once]]."]
        - id: first-voice
          creature: Galdr
          rank: "10"
          pronouns: she
          called: ["the First Voice", "Mother Burden"]
          look:
            - "The choir's leader, bent double, her mask grown on.[[ She holds nine shares herself. Her singers fight only for her, or the song.]]"
          wants: ["Someone strong enough to lead after her. She is listening to the Rogues."]
          tactics: ["Sings in a Rogue's mother's voice: test Will, or take a share. If she falls, the choir scatters, leaving {bearer} uncured."]
          weakness: ["A tenth share would kill her.[[ Each share bearer can drive her off for a round, once, by humming.]]"]
      fates:
        waste:
          - "The torches shrink at a low note. Decrease Ud."
          - "The water tastes of a stranger's medicine. Decrease Ud."
        complication:
          - "A tune lodges in your head. Test Will, or take a share."
          - "You find {a token} in your hand.[[ You were humming.]] Take a share."
        loss:
          - "Your voice goes to the choir until morning."
          - "A stranger's last memory replaces your happiest[[ one. Say what is gone]]."
        danger:
          - "{Carter} is here, and humming. Gag him, or he collapses."
          - "A singer convulses with a stranger's fit. Test Agility, or 2 Harm."
        adversary:
          - "A {buyer}'s footmen, d4 (Rank {minion-rank}), want fresh throats."
          - "Two singers (Rank {minion-rank}) come to hold you down[[, saying hush]]."
        fear:
          - "They are rehearsing your own death. Take a Fear Token."
          - "Your lungs fill with seawater, then clear. Take a Fear Token."
      treasure:
        - "A {buyer}'s deposit of {3d6+15} coins, and a pitch pipe that stops any song once."
        - "Nine mourning rings, ordered and never needed, worth {2d6+18} coins together."
      relics:
        - see: "A **tuning fork** stands in a cup of milk."
          powers:
            Reveal: "Struck, it sounds beside whoever will die soonest.[[ They hear it too.]]"
            Stifle: "Struck, it silences all song for a round.[[ The striker is mute for an hour.]]"
        - see: "A **feeding cup** has been mended with silver wire."
          powers:
            Trade: "Two who drink from it exchange one Wound.[[ Both keep the scar.]]"
            Repose: "A sip gives any sufferer a painless night.[[ Whoever held the cup feels it instead.]]"
        - see: "Two unused **coffin nails** lie on a folded cloth."
          powers:
            Detain: "Held by the dying, each delays death an hour.[[ It eases nothing.]]"
            Banish: "Driven into a doorpost, each keeps sickness out.[[ It goes next door.]]"
      milestones:
        - "Take a share for someone else."
        - "Name the seller."
        - "Hear {bearer} speak."
        - "Let someone die who wants to."
        - "Unmask a singer without violence."
      handouts:
        - title: "Left on the Sill"
          form: letter
          lines:
            - "Dear neighbor,"
            - "Somebody is alive this morning because of you. You may feel cold, or short of breath. Keep this {token}, and count them. We will never ask you for a tenth."
            - "Those who sing"
        - title: "A Skipping Rhyme"
          form: verse
          lines:
            - "One for a shiver, two for a stitch,"
            - "Three for a stumble, four for an itch,"
            - "Five, six, take to your sticks,"
            - "Seven, eight, lie down straight,"
            - "Nine, be dumb. Ten, don't hum."
        - title: "Burials in {town}"
          form: ledger
          lines:
            - "Ann Tolley, an infant | buried"
            - "Her brother | buried"
            - "The smith, burned | got up"
            - "Old Pask, of age | put off"
            - "Old Pask | put off"
            - "Old Pask | put off, protesting"
