# A village shares out its deaths by song, and someone has been selling room for more.

truths-emergence-of-secret-society:
  kind: truth
  add:
    - id: sung-over
      about: Masked singers share out every death, and someone is selling them those of strangers
      tone: tragic
      weathers: [clear, mist, snow, cloud]
      topics: [body horror, drowning, suicide, confinement]
      shuns: [highwayman, fencing, tulip, pleasure garden, fairground, ship, mole, gamekeeper, stilt hire, balk, walled fields, fairs]
      cover-hours: [dusk, night]
      covers: [looming guiser, landscape cemetery, interior bedchamber, emblem hourglass]
      wheres: [woodland chapel, cursed meadow]
      natures: [woods, barrow, field]
      themes:
        Sacred: "Whoever is fatally wounded here lies awake, and dies only when carried out."
        Sacrificial: "Any Harm taken here can be passed to a companion.[[ The companion must offer before being asked.]]"
        Enchanted: "Speech comes out as song. Whoever shouts tests Will, or takes a share."
      motifs:
        Groan: "A low note comes up through the feet a minute before {foe} arrives."
        Bedside: "Near {foe}, each Rogue smells the sickroom of someone they lost."
        Veil: "Breath hangs before the face like gauze while {foe} is near."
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
        - "Nobody has died in {town} for {years} years. Masked singers visit the sickbeds. Now a healthy {bearer:woman} is coughing up seawater[[, ninety miles from the sea]]."
        - "The graveyard at {town} has been let for grazing.[[ Masked singers walk the lanes at night, and are left milk.]] If you hear a tune there, do not join in."
      story:
        - "A masked choir keeps {town} alive. It sings each death into shares, which volunteers bear. Someone is secretly selling this cure to strangers.[[ The seller learns their deaths at the bedside, and tricks villagers into humming them.]] **{bearer.full}** has caught nine shares.[[ Thinking {bearer.him} willing, the singers have carried {bearer.him} to {site} for a tenth.]]"
        - "Nobody dies in {town}, because a masked choir shares out each death among volunteers. Someone is secretly selling this cure to strangers.[[ The seller learns their deaths at the bedside, and tricks villagers into humming them.]] **{bearer.full}** now bears nine shares.[[ Taking {bearer.him} for a saint, the singers have carried {bearer.him} to {site} for a tenth.]]"
      rule:
        - "Each death is a tune. Whoever hums it takes a share of that death. Ten shares kill.[[ Each deals a Rogue 1 Harm, until the adventure ends. Humming never takes a share off someone else.]]"
      questions:
        where: "Where have the singers taken {bearer}?"
        who: "Who is selling the choir's cure?"
        how: "How can {bearer} be cured?"
      clock:
        - time: "This evening"
          text:
            - {text: "A dairymaid hums, and rope marks rise[[ on her neck]].", topics: [hanging]}
            - "A new tune reaches the plowmen.[[ By night, six of them are palsied.]]"
        - time: "Tomorrow noon"
          text:
            - "A dying {buyer}'s footmen arrive.[[ They make the reapers hum at pistol point.]]"
        - time: "Tomorrow midnight"
          text:
            - "{Bearer} hums a tenth share, and dies[[ ten ways]]."
      cast:
        - id: carter
          building: warehouse
          usually: he
          trades: {Tradesperson: "carter", Farmer: "carter and hay dealer"}
          favors:
            Tradesperson: "Drives the Rogues: skip one Venture test."
            Farmer: "Lends a hay wagon that hides six, or carries an invalid."
          manners:
            Strong: "Carried {bearer.him} everywhere, lately. Give {carter.him} something to lift, and {carter.he} talks."
            Anxious: "Claps a hand over any mouth that hums. Thank {carter.him} for it."
            Somber: "Answers only while driving, with {carter.his} eyes on the road."
          wants:
            Find a missing person: "{Bearer} home[[, if only to die in {bearer.his} own bed]]."
            Seek revenge: "{Carter.his} {bearer:wife} back, and every mask pulled off."
          secret:
            - "{Carter.he} once carted a sick stranger here[[ for 5 coins, and fears that {carter.he} helped]]."
          ties:
            - {to: fiddler, label: "is jealous of", text: "Hates how {bearer} used to stop work when {fiddler} played."}
            - {to: midwife, label: "begged", text: "Knelt in the street to {midwife}, who could do nothing."}
          lines:
            - "{Bearer.he} always sang at {bearer.his} work. I used to ask {bearer.him} to stop."
            - "{Bearer.he} has a bullet hole. Nobody has ever shot at {bearer.him}."
        - id: midwife
          building: cottage
          usually: she
          trades: {Mystic: "midwife", Tradesperson: "midwife and herb seller"}
          favors:
            Mystic: "Gives a lozenge: advantage on one Will test against a tune."
            Tradesperson: "Gives a gargle that stops anyone humming for an hour."
          manners:
            Caring: "Takes your pulse while you talk. Confides in anyone wounded."
            Haughty: "Delivered half the village, and answers only to those who call {midwife.him} {midwife:Father/Mother/Elder}."
            Cautious: "Speaks of the singers only as weather. Ask if it will rain."
          wants:
            Protect a community: "The singing to go on[[, and no more infants buried]]."
            Repay a debt: "{Bearer} cured, and the choir left unharmed."
          secret:
            - "{Midwife.he} founded the choir[[, which has since shut {midwife.him} out and moved]]."
          ties:
            - {to: sexton, label: "ruined", text: "Leaves eggs for {sexton}, whose trade {midwife.he} has seen wither."}
            - {to: bearer, label: "delivered", text: "Delivered {bearer}, blue, and breathed into {bearer.him} for an hour."}
          lines:
            - {text: "I lost eleven babies in one winter. Tell me what is unnatural.", topics: [harm to children]}
            - "This limp is a little of the smith. I am glad to have it."
        - id: fiddler
          building: cottage
          trades: {Performer: "fiddler", Rogue: "wandering fiddler, stranded"}
          favors:
            Performer: "Teaches a jig that drowns the singing for two rounds, once."
            Rogue: "Hands over a stolen choir mask and costume."
          manners:
            Frightened: "Chews a rag to keep from humming. Talks if promised an escort."
            Friendly: "Will swap any confidence for a tune from far away."
            Cunning: "Feigns deafness, until a wrong note makes {fiddler.him} wince."
          wants:
            Explore the world: "To take {bearer} far from {town}[[, and from {carter}]]."
            Chronicle events: "The singing to go on[[ until every tune is written down]]."
          secret:
            - "{Fiddler.he} hides behind hedges to copy the singers' tunes."
          ties:
            - {to: bearer, label: "loves", text: "Has loved {bearer} for years, and never said it."}
            - {to: sexton, label: "lodges with", text: "Lodges with {sexton}, and hears weeping upstairs."}
          lines:
            - "Drowning is in three-time. You would know it anywhere."
            - "They dance so carefully here. Everyone has something broken."
        - id: sexton
          building: church
          trades: {Tradesperson: "gravedigger", Pilgrim: "gravedigger and lay reader"}
          favors:
            Tradesperson: "Lends the wheeled bier. Singers stand aside for it, one round."
            Pilgrim: "Rings the passing bell, gathering the whole village in an hour."
          manners:
            Diligent: "Keeps one grave dug and weeded. Opens up to whoever admires it."
            Philosophical: "Asks how your parents died, and listens hungrily. Tell the truth."
            Grieving: "Wears black for the living. Warms to anyone who does not laugh."
          wants:
            Destroy an evil: "The singing stopped[[, so that {sexton.his} {mother:mother} {mother} can die]]."
            Seek the truth: "The choir to let {sexton.his} {mother:mother} {mother} die."
          secret:
            - "{Sexton.he} smothered {sexton.his} {mother:mother}, at {mother.his} asking. {Mother.he} lived."
          ties:
            - {to: midwife, label: "pleads with", text: "Asks {midwife} every Sunday how much longer {mother} can last."}
            - {to: carter, label: "measured for", text: "Was seen pacing out a grave, and {carter} knows whose length."}
          lines:
            - "Children here ask me what the stones are for."
            - "I turn {mother:Father/Mother/the old one} at six and at ten. {Mother.he} weighs what a hen does."
        - id: bearer
          usually: she
          at: heart
          kin: carter
          trades: {Tradesperson: "weaver", Farmer: "shepherd"}
          manners:
            Brave: "Hums without stopping. Can speak while someone else holds the tune."
            Caring: "Burns, shivers and drips by turns. Will speak if {bearer.his} hand is held."
          wants:
            Protect a community: "Nobody else to catch this."
            Seek the truth: "The names of those {bearer.he} is dying for."
          secret:
            - "{Bearer.he} has the strangers' memories[[, and is forgetting {carter}]]."
          ties:
            - {to: carter, label: "{bearer:wife} of", text: "Does not want {carter} to see {bearer.him} like this."}
          lines:
            - "The drowned one is the worst. He keeps thinking he can reach the boat."
            - "I never asked for this. Nobody asked me anything."
      mentioned:
        - {id: mother, usually: she, kin: sexton}
      culprits:
        - id: midwife
          story: "The seller is **{midwife.full}**. {Midwife.he} teaches the strangers' tunes as lullabies.[[ {Midwife.he} founded the choir, which has since shut {midwife.him} out. {Midwife.his} fees feed the village's many old people. {Midwife.he} never guessed that {bearer} would catch every tune.]]"
          secret: "{Midwife.he} sells the cure[[, to feed old people who cannot die]]."
          accused: "Confesses, and asks who else will feed sixty great-grandparents."
          clues:
            - {at: carter, text: "{Bearer} got {bearer.his} first tune helping at a birth."}
            - {at: fiddler, text: "The new tunes have all been slowed into lullabies."}
            - {at: site, see: "A stranger's **purse** lies under a stone, ready for collection.", text: "It holds a fee, labeled *For the one who delivers the babies.*"}
            - {at: road, text: "A footman bearing gold seeks the {midwife:woman} with the birthing stool.[[ His master is eighty, and a bachelor.]]"}
        - id: fiddler
          story: "The seller is **{fiddler.full}**. {Fiddler.he} plays the strangers' tunes at dances.[[ No other music ever made a room fall silent for {fiddler.him}. {Fiddler.he} never meant to hurt {bearer}, but {bearer.he} came to every dance.]]"
          secret: "{Fiddler.he} plays strangers' deaths for pay[[, with wax in {fiddler.his} own ears]]."
          accused: "Plays, backing toward the door. Listeners test Will, or take a share."
          clues:
            - {at: carter, text: "{Bearer} first sickened the morning after a dance.[[ {Bearer.he} came home humming.]]"}
            - {at: midwife, text: "Everyone newly stricken is a dancer. Whoever stands nearest the music fares worst."}
            - {at: site, see: "A dropped **purse** is labeled *For the music.*", text: "With the fee are rosin, earplugs and a snapped gut string."}
            - {at: road, text: "A footman says his dying master was visited by someone who listened, then tuned up."}
        - id: sexton
          story: "The seller is **{sexton.full}**. {Sexton.he} whistles the strangers' tunes under windows.[[ Whistling takes no share. The choir will not let {sexton.his} ancient {mother:mother} die. {Sexton.he} hopes that one young {bearer:woman}'s funeral will shame it into stopping.]]"
          secret: "{Sexton.he} imports deaths to break the choir[[, so that {sexton.his} {mother:mother} can die]]."
          accused: "Shows the Rogues {sexton.his} {mother:mother}, who whispers, \"Please, dears. I am so tired.\""
          clues:
            - {at: carter, text: "Someone whistled under their window at night, and left the print of a spade."}
            - {at: fiddler, text: "The new tunes all keep one slow stroke, with a grunt[[ and a pause for throwing]]: digging time."}
            - {at: site, see: "A **bag of fees** hangs from a coffin strap.", text: "Unspent, and smeared with churchyard clay. The label reads *For my {mother:mother}'s stone.*"}
            - {at: road, text: "A footman was told to leave his dying master's fee in the open grave."}
      twists:
        - id: never-healed
          topics: [harm to children]
          words: {silence: ["Twelve invalids need graves at once."], hush: ["All twelve invalids die, ready or not."], still: ["The twelve invalids suffer on."]}
          story: "Twelve people whom the choir saved have never healed.[[ They lie awake in their last agony, and will die if the singing stops. Most long for that. Three are children, who do not.]]"
          evidence: {see: "Twelve **invalids** lie in a row of cots.", text: "One man's wound has been open {years} years. He says, \"Tell the singers: enough.\"[[ A child beside him says, \"Not me.\"]]", topics: [body horror]}
          ending:
            - name: "Nine Funerals"
              text: "Carry the singers the invalids' plea, and test Diplomacy.[[ They let nine die, keep singing for the children, and free {bearer}. On a Miss, all twelve die. {Culprit}'s trade ends.]]"
              price: "{Bearer} keeps {bearer.his} nine shares, and never walks again."
        - id: on-purpose
          words: {silence: ["The first is a child with croup."], hush: ["{Bearer} blames {bearer.himself} for every grave."], still: ["Sick strangers keep coming, and bribe children to hum."]}
          story: "{Bearer} has decided to take the tenth share.[[ {Bearer.he} fears that children will catch the strangers' tunes next. Only {bearer.his} death will make the choir refuse strangers.]]"
          topics: [harm to children]
          evidence: {see: "A **sampler** lies where it was dropped.", text: "{Bearer} has stitched: *Let me finish, or it will be the children next.*"}
          ending:
            - name: "{Bearer.his} Own Choice"
              text: "Let {bearer} denounce the trade, hum the tenth share, and die.[[ Test Strength to hold {carter} back. On a Miss, {carter.he} is maimed fighting the singers. They banish {culprit}, and refuse all strangers forever.]]"
              price: "{Carter} buries {carter.his} {bearer:wife}[[, and never forgives the Rogues. {Sexton}'s {mother:mother} lingers]]."
        - id: already-owed
          words: {silence: ["The first is {carter}, by morning."], hush: ["{Carter} drops dead at dawn."], still: ["{Carter} can never leave the choir's hearing."]}
          story: "{Carter} was crushed by {carter.his} wagon last spring, and does not remember it.[[ {Carter.he} lives only because the choir sings for {carter.him} every night. If the singing stops, {carter.he} dies.]]"
          evidence: {see: "A **wagon wheel** is hung with candle ends.", text: "The rim is stained. Chalked round it: *{carter.full}. Sing nightly or lose {carter.him}.[[ {Carter.he} is not to be told.]]*"}
          ending:
            - name: "One Voice"
              text: "Tell {bearer} about the wheel. {Bearer.he} asks to sing for {carter}.[[ Test Diplomacy, and the singers send {bearer.him} home with {carter.his} tune. On a Miss, they also tell {carter.him} why. They shun {culprit}.]]"
              price: "{Bearer.he} keeps {bearer.his} nine shares.[[ One sore throat of {bearer.hers} will kill {carter.him}.]]"
      solutions:
        - id: send-home
          words:
            midwife-gift:
              - {if: {culprit: midwife}, text: "Gives up the list of names, to anyone who promises that the old people will be fed."}
              - {unless: {culprit: midwife}, text: "Gives a gargle that stops anyone humming for an hour."}
            fiddler-gift:
              - {if: {culprit: fiddler}, text: "Gives up the list of names, to anyone who promises that {bearer} will never be told."}
              - {unless: {culprit: fiddler}, text: "Teaches a jig that drowns the singing for two rounds, once."}
            sexton-gift:
              - {if: {culprit: sexton}, text: "Gives up the list of names, to anyone who promises to plead with the choir for {sexton.his} {mother:mother}."}
              - {unless: {culprit: sexton}, text: "Lends the wheeled bier. Singers stand aside for it, one round."}
          story: "To cure {bearer}, read the nine strangers' names over {bearer.him} at {heart}.[[ A death goes home if named over its bearer. {Culprit} carries the list. Test Will to read on while the choir sings. On a Miss, the reader also takes three shares.]]"
          favors:
            midwife: "{midwife-gift}"
            fiddler: "{fiddler-gift}"
            sexton: "{sexton-gift}"
          answer: "Get the strangers' names from the seller, and read them over {bearer}."
          clues:
            - {at: midwife, text: "The choir hides who bears whose death. Naming it over them sends it home."}
            - {at: sexton, text: "A stricken reaper happened to read a stranger's name aloud, and recovered.[[ The stranger fell dead that hour.]]"}
            - {at: site, see: "A torn **receipt** is caught on a thorn.", text: "*Your death is placed. Your name is on my list. Never speak it near the bearer.*"}
            - {at: road, text: "A peddler caught his master's cough by humming. Cursing him by name sent it back."}
          ending:
            - name: "Returned to Owner"
              text: "Nine strangers die, far away. {Bearer} sits up.[[ {Culprit} never sells another cure. {Sexton}'s {mother:mother} still cannot die.]]"
              price: "One of the nine was a young bride.[[ {still}]]"
        - id: all-sing
          story: "To cure {bearer}, have a hundred willing people hum with {bearer.him} at {heart}.[[ The choir has thirty voices. The village supplies seventy more, if {sexton} is persuaded to call it together. Test Focus to keep them all in tune. On a Miss, every Rogue also takes two shares.]]"
          favors:
            sexton: "Rings the bell and brings seventy villagers, if the Rogues will plead before them all for {sexton.his} {mother:mother}'s release."
          answer: "Get a hundred people to hum together, knowing what it is."
          clues:
            - {at: midwife, text: "Shares hummed together weigh less. A willing hundred might never feel one."}
            - {at: fiddler, text: "Once a whole fair knowingly hummed for a crushed drover.[[ He stood up.]] Nobody even sneezed."}
            - {at: site, see: "A **tally post** is notched from top to bottom.", text: "*Ten hummed: lame a month. Thirty: a day. A hundred: nothing? We dare not ask.*"}
            - {at: heart, see: "A crowd of **sparrows** hums the tune overhead.", text: "A hundred share it, unharmed. One that hums alone falls stunned.", topics: [harm to animals]}
          ending:
            - name: "The Whole Parish"
              text: "{Bearer}'s shares thin to almost nothing, and {bearer.he} walks home.[[ {Culprit} has no secret left to sell. The village votes to let {sexton}'s {mother:mother} die.]]"
              price: "The whole parish is a little ill forever.[[ {still}]]"
        - id: amen
          story: "To cure {bearer}, someone must sing *Amen* at {heart}, and die in {bearer.his} place.[[ {Sexton}'s bedridden {mother:mother}, {mother}, longs to do it. Persuade {sexton} to let {mother.him} be carried there. Test Strength to hold the singers off {mother.him}. On a Miss, {sexton} shields {mother.him}, and dies with {mother.him}.]]"
          favors:
            sexton: "Wheels {sexton.his} {mother:mother} to the singers, once someone has told {mother.him} how nine deaths will hurt, and {mother.he} still says yes."
          answer: "Someone ready to die must finish the song with Amen."
          clues:
            - {at: fiddler, text: "Every tune stops two notes short, like a hymn without its Amen."}
            - {at: sexton, text: "{Sexton.his} {mother:mother}[[, {mother}, aged 104,]] calls downstairs: \"Carry me to them. I'll give them their Amen.\""}
            - {at: site, see: "A **hymnal** lies open, full of small holes.", text: "Every Amen is cut out. Margin: *Whoever ends it takes them all.*"}
            - {at: road, text: "A runaway's note: *We swear never to sing Amen. Whoever does dies, and ends it all.*"}
          ending:
            - name: "Amen"
              text: "{Mother} closes the song forever, and dies nine ways.[[ {Bearer} wakes cured, and {culprit}'s trade is over.]]"
              price: "Death returns to {town}, starting with the babies.[[ {hush}]]"
      where-clues:
        - {at: carter, text: "{Carter.he} tore a sleeve from one of the singers. It is thick with {trace}."}
        - {at: fiddler, text: "On still nights the singing comes from far off, mixed with {sound}."}
        - {at: sexton, text: "{Sexton.his} {mother:mother}, once carried off to be sung over, remembers {sight}."}
        - {at: midwife, text: "The singers leave {trace} on the sickroom floors."}
        - {at: road, text: "{Bearer}'s litter was set down here. The bearers' boots left {trace}."}
      hook:
        - "**{carter.full}** shows nine {token.plural}. \"Masked singers left one whenever my {bearer:wife} sickened. Last night they took {bearer.him}.[[ {Bearer.his} name is {bearer}.]]\""
        - "[[A Rogue whistles a jig, and a hand clamps over their mouth. ]]**{carter.full}** holds nine {token.plural}. \"My {bearer:wife} {bearer} hummed, and got these[[, and nine sicknesses]]. Then masked singers took {bearer.him}.\""
      deadline:
        - "Tomorrow midnight. A note on {bearer.his} pillow promises \"the tenth\" then."
        - "Tomorrow midnight, when the singers said {bearer.he} would \"finish.\""
      withheld:
        - "{Carter.he} held the door for the singers[[, thinking they would cure {bearer.him}]]."
        - "{Carter.he} heard {bearer.him} humming for weeks[[, and told {bearer.his} only to be quiet]]."
      actions:
        Rescue:
          task: ["Carry {bearer} away from the singers, alive."]
          thing:
            - {see: "Six masked **children** sit plaiting straw.", text: "If {bearer} is moved, they block this way.[[ They link arms, and scream for the choir.]] The only way out is then {back}.", topics: [harm to children]}
          ending:
            - name: "Out of Earshot"
              text: "Silence the singers, and carry {bearer} off, willing or not.[[ Test Strength; on a Miss, take two shares. Ears stopped, {bearer.he} escapes the tenth.]]"
              price: "{Bearer.he} keeps nine, bedridden.[[ {Culprit} goes on selling, and {sexton}'s {mother:mother} cannot die.]]"
        Revolt:
          task: ["Turn the singers against the song, so that {bearer} can come home."]
          thing:
            - {see: "Five **singers** rest with their masks pushed up.", text: "Shown evidence against the seller, these five will mutiny.[[ With their help, test Diplomacy at {heart} to stop the choir. On a Miss, the others fight first.]]"}
          ending:
            - name: "The Rest"
              text: "The choir stops for good. {Bearer} lives, bedridden with nine shares.[[ {Sexton}'s {mother:mother} dies at last. {Culprit} is driven out.]]"
              price: "People die here again.[[ {silence}]]"
        Track:
          task: ["Follow the singers, and bring {carter} to {bearer} while {bearer.he} lives."]
          thing:
            - {see: "Two **trails** part here, one wet and one dry.", text: "{Bearer}'s trail of seawater leads to {onward}. The dry trail leads to {astray}."}
          ending:
            - name: "Found"
              text: "{Carter} takes the tenth share {carter.himself}, and carries {bearer} home.[[ The choir, ashamed, lets them go.]]"
              price: "{Bearer} stays bedridden, and {carter} limps.[[ {Culprit} goes on selling.]]"
      motivations:
        to find a cure: "{pay} coins[[, and {carter.his} right to have one death sung away]]."
        out of desperation: "{Carter.his} horse and wagon, worth {pay} coins."
        out of revenge or punishment: "{pay} coins, and five more for whoever is to blame."
      aid:
        - "{Carter} hands out beeswax. It keeps out any tune for three rounds, then melts."
        - "{Carter} lends {carter.his} harness bells. Shaken hard, they put any singer off the note for one round."
      opposition:
        - "{Culprit} has taught the potboy at {tavern} a tune. Guests test Will, or take a share."
        - "{Culprit} leaves word that the Rogues have volunteered. Three singers follow them, humming: disadvantage on Stealth."
      settlement-size: town
      settlement:
        - "Whole streets share one limp. Sheep graze the churchyard, and {a token} hangs in most windows."
        - "Five generations sit on every bench. Each wears {a token}, or several, and nobody sings by day."
      rumors:
        true:
          - "When the smith was burned, thirty people woke with one blister each."
          - "Rich invalids pass through by night, and leave cured."
          - "The deaf cobbler has never had a day's illness."
          - "Find {a token} on your sill, and you have been thanked for something."
          - "The singers never used to take anyone who had not offered."
        false:
          - "There are no faces under the masks."
          - "{Carter} has been poisoning {carter.his} {bearer:wife}."
          - "Hum it backward and it comes out again."
          - "It cannot get into you on a Sunday."
      waypoints:
        - name: "The Waiting Coach"
          place: Trail
          text: "A **mother** offers 20 coins to whoever hums her daughter's fever.[[ The girl is six. One share saves her.]]"
          topics: [harm to children]
        - name: "The Snared Hare"
          place: Fields
          text: "A snared **hare**, weeks past dying, hums thinly. Join in, and take a share.[[ It dies at last, and you have advantage on Diplomacy with the singers.]]"
          topics: [harm to animals]
        - name: "The Washing Place"
          place: Pond
          text: "**Women** rinse linen masks, in silence. Help, and borrow one[[; it passes among the choir until its wearer is expected to sing]]."
        - name: "The Runaway"
          place: Bridge
          text: "A **singer** with eight shares has collapsed, fleeing the choir.[[ Carry him to shelter, losing an hour, and he gives his mask.]]"
      kinds: [wood, barrow, field]
      heart-rooms: [clearing, stones, burial-chamber, cavern]
      hearts:
        - name: "The Singing Ring"
          look: "Thirty masks sway around a bed. Its soaked, scorched sheets are strewn with {token.plural}."
          things:
            - see: "**{Foe}** holds one long note over the pillow."
              text: "Anyone who approaches the bed without a mask tests Will, or takes a share."
              test: {skill: incantation, to: "outsing them", success: "the singers are silent for three rounds.", complication: "that, but take a share.", miss: "take two shares."}
          table:
            name: "Each round, a death passes through {bearer}"
            rows:
              - "Drowning. Turn {bearer.him} over, or {bearer.he} cannot speak again tonight."
              - "Fire. The bedding catches: 1 Harm to anyone near."
              - "A fall. {Bearer.his} scream gives the nearest a Fear Token."
              - "Old age. For one round {bearer.he} is calm, and can answer anything."
        - name: "The Lying-In"
          topics: [harm to children]
          look: "Masked figures queue at a straw pallet, each to kiss the sick {bearer:woman}'s feet."
          things:
            - see: "**{Foe}** is counting in the next verse."
              text: "Anyone may approach the pallet who accepts {a token} and hums one share."
              test: {skill: diplomacy, to: "ask whether {bearer.he} ever volunteered", success: "{bearer.he} says no, and they stand back three rounds.", complication: "that, if a Rogue takes a share.", miss: "they sing louder; Suffer Fate."}
          table:
            name: "Each round, a mask slips"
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
              test: {skill: diplomacy, to: "calm her", success: "she gives up her costume, a perfect disguise.", complication: "that, if you hum her next share instead.", miss: "she wails; Suffer Fate."}
        - name: "The Paying Guests"
          room: Rich Chamber
          detail: Valuables
          look: "A silk tent, a Turkey carpet, a smell of gangrene."
          things:
            - see: "A dying **banker** waits with his watch open."
              text: "He paid by night to be next, and saw no face."
              test: {skill: healing, to: "ease him", success: "he withdraws, and lends his two guards.", complication: "that, after an hour's nursing.", miss: "his two guards (Rank {minion-rank}) draw."}
        - name: "The First Cradle"
          room: Shrine
          detail: Mementos
          look: "A cradle stands heaped with {token.plural}. Here the first death was sung out."
          things:
            - see: "A **child** of {years} years lies in it, still newborn."
              text: "The sight of her silences the singers for three rounds, once."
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
              test: {skill: lore, to: "tell the bees properly", success: "they bear the next share that you would take.", complication: "that, but stings deal 1 Harm.", miss: "take a share."}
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
              test: {skill: investigation, to: "check it against the rest", success: "proof that {bearer.he} never consented: advantage on persuading any singer.", complication: "that, but the clatter brings one.", miss: "you notch your own; take a share."}
        - name: "The Last Bedclothes"
          room: Washroom
          detail: Stained
          look: "Sheets dry on poles, each stained with the death that missed it."
          things:
            - see: "**{Bearer}'s blanket** is scorched and dripping."
              text: "Something is knotted into it."
              test: {skill: investigation, to: "unpick it safely", success: "{bearer.his} wedding ring; seeing it, {bearer.he} stops humming and can talk.", complication: "that, but take 1 Harm.", miss: "it sings; take a share."}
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
          plate: Galdr, pose 1
          creature: Galdr
          rank: "8"
          called: ["the Night Choir", "the Kind Choir"]
          look:
            - "Thirty neighbors in towering straw and linen masks, limping in step.[[ They carry sickles, and broth.]]"
          wants: ["Never to stand at another graveside."]
          tactics: ["The thirty fight as one, incanting Decay, Swarm and Writhe. Beaten, they scatter and leave {bearer} uncured."]
          weakness: ["The singers stop for three rounds to tend anyone dying.[[ A good actor can fool them once.]]"]
        - id: first-voice
          plate: Galdr, pose 2
          creature: Galdr
          rank: "10"
          pronouns: she
          called: ["the First Voice", "Mother Burden"]
          look:
            - "The choir's leader is bent double, and her mask has grown on.[[ She bears nine shares herself.]]"
          wants: ["A successor. She is listening to the Rogues."]
          tactics: ["She incants Decay, Swarm and Writhe. Her singers only watch. If she falls, they scatter, leaving {bearer} uncured."]
          weakness: ["She fears a tenth share, and retreats a round from humming.[[ Each Rogue can do this once.]]"]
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
          - "{Carter} is here, and humming. Gag {carter.him}, or {carter.he} collapses."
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
          given: "when the Rogues ask about {bearer}"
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
          topics: [harm to children]
          form: ledger
          lines:
            - "Ann Tolley, an infant | buried"
            - "Her brother | buried"
            - "The smith, burned | got up"
            - "Old Pask, of age | put off"
            - "Old Pask | put off"
            - "Old Pask | put off, protesting"
