# A village shares out its deaths by song, and someone has been selling room for more.

truths-emergence-of-secret-society:
  kind: truth
  add:
    - id: sung-over
      about: Masked singers share out every death, and someone is selling them those of strangers
      tone: grim
      weathers: [clear, mist, snow, cloud]
      wheres: [woodland chapel, small hut, cursed meadow]
      natures: [woods, barrow, field]
      themes:
        Sacred: "Only song kills here. Whatever else should die drops, awake[[, and dies when carried out]]."
        Sacrificial: "Any Harm taken here can be passed to a companion who hums.[[ They must offer before being asked.]]"
        Enchanted: "Speech comes out as song. Whoever gives an order tests Will, or hums afterward[[ and takes a share]]."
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
        - "A masked choir sings each death out of the dying and shares it among volunteers.[[ They can bear little more.]] Someone now sells it strangers' deaths, tricking neighbors into humming them. **{bearer.full}** holds nine shares[[, and the singers, believing her willing, have carried her off]]."
        - "Masked villagers sing over the dying, dividing each death among themselves[[, and can bear little more]]. Someone is taking strangers' money and teaching their deaths to the unwitting. **{bearer.full}** has nine shares.[[ The choir, thinking her willing, has taken her.]]"
      rule:
        - "Each death is a tune. Humming it takes a share (1 lasting Harm) off the sufferer. Ten kill.[[ The choir leaves {a token} per share.]]"
      questions:
        where: "Where have the singers taken {bearer}?"
        who: "Who spreads the strangers' deaths?"
        how: "How can the deaths be lifted?"
      clock:
        - time: "At milking"
          text:
            - "A dairymaid hums, and rope marks rise[[ on her neck. She lives, and cannot swallow]]."
            - "A new tune reaches the plowmen.[[ By night, six have one stranger's stroke between them.]]"
        - time: "Next evening"
          text:
            - "A dying {buyer}'s coach arrives."
        - time: "The moonset after"
          text:
            - "{Bearer} takes her tenth share, and dies[[ ten ways. It lasts until noon]]."
      cast:
        - id: carter
          pronouns: he
          trades: {Tradesperson: "carter", Farmer: "carter and hay dealer"}
          manners:
            Strong: "Carried her everywhere, lately. Give him something to lift, and he talks."
            Anxious: "Claps a hand over any mouth that hums. Thank him for it."
            Somber: "Answers only while driving, with his eyes on the road."
          wants:
            Find a missing person: "{Bearer} home[[, if only to die in her own bed]]."
            Seek revenge: "To pull off every mask."
          secret:
            - "He drives sick strangers in by night."
          ties:
            - {to: fiddler, label: "is jealous of", text: "Hates how {bearer} used to stop work when {fiddler} played."}
            - {to: midwife, label: "begged", text: "Knelt in the street to {midwife}, who could do nothing."}
          lines:
            - "She always sang at her work. I used to ask her to stop."
            - "She has a bullet hole. Nobody has ever shot at her."
        - id: midwife
          pronouns: she
          trades: {Mystic: "midwife", Tradesperson: "midwife and herb seller"}
          manners:
            Caring: "Takes your pulse while you talk. Confides in anyone wounded."
            Haughty: "Delivered half the village, and answers only to those who call her Mother."
            Cautious: "Speaks of the singers only as weather. Ask if it will rain."
          wants:
            Protect a community: "Never to wrap another infant."
            Repay a debt: "One share off {bearer}."
          secret:
            - "She founded the choir[[, which has since shut her out]]."
          ties:
            - {to: sexton, label: "ruined", text: "Leaves eggs for {sexton}, whose trade she has seen wither."}
            - {to: bearer, label: "delivered", text: "Delivered {bearer}, blue, and breathed into her for an hour."}
          lines:
            - "I lost eleven babies in one winter. Tell me what is unnatural."
            - "This limp is a little of the smith. I am glad to have it."
        - id: fiddler
          trades: {Performer: "fiddler", Rogue: "wandering fiddler, stranded"}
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
            - {to: sexton, label: "lodges with", text: "Rents {sexton}'s bier to sleep on, and hears weeping upstairs."}
          lines:
            - "Drowning is in three-time. You would know it anywhere."
            - "They dance so carefully here. Everyone has something broken."
        - id: sexton
          trades: {Tradesperson: "gravedigger", Pilgrim: "gravedigger and lay reader"}
          manners:
            Diligent: "Keeps one grave dug and weeded. Opens up to whoever admires it."
            Philosophical: "Asks how your parents died, and listens hungrily. Tell the truth."
            Grieving: "Wears black for the living. Warms to anyone who does not laugh."
          wants:
            Destroy an evil: "The singing stopped[[, and the old let go]]."
            Seek the truth: "To learn who keeps singing over {sexton.his} mother[[, aged 104]]."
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
            - "She has the strangers' memories[[, and is losing {carter}'s face among them]]."
          ties:
            - {to: carter, label: "wife of", text: "Does not want {carter} to see her like this."}
          lines:
            - "The drowned one is the worst. He keeps thinking he can reach the boat."
            - "It was only something I had on my mind."
      culprits:
        - id: midwife
          story: "**{midwife.full}** passes the deaths off as lullabies. The fees buy off a witchfinder[[, who has every singer's name. She chose the strongest women, and miscounted]]."
          secret: "She sells deaths to pay a witchfinder[[ who would burn thirty neighbors]]."
          accused: "Hands over the witchfinder's next demand, and asks how they would pay it."
          clues:
            - {at: carter, text: "{Bearer} got her first tune helping at a birth."}
            - {at: fiddler, text: "The new tunes have all been slowed into lullabies."}
            - {at: site, see: "A stranger's **purse** lies under a stone, ready for collection.", text: "The fee for a death, tied up with navel-string thread[[ in the newborn's knot]]."}
            - {at: road, text: "A footman bearing gold seeks the woman with the birthing stool.[[ His master is eighty, and a bachelor.]]"}
        - id: fiddler
          story: "**{fiddler.full}** plays the deaths at dances, for gold.[[ No other music ever made a room fall silent, and {fiddler.he} would now do it for nothing.]]"
          secret: "{Fiddler.he} plays strangers' deaths for pay[[, with wax in {fiddler.his} own ears]]."
          accused: "Begins to play. Everyone listening tests Will or hums, while {fiddler.he} backs toward the door."
          clues:
            - {at: carter, text: "{Bearer} sickened the morning after each dance.[[ She came home humming.]]"}
            - {at: midwife, text: "Everyone stricken is a dancer[[; the lame are spared]]. Whoever stands nearest the music fares worst."}
            - {at: site, see: "A **listening stool** stands beside an empty litter.", text: "Under it lie rosin dust, earplugs and a snapped gut string."}
            - {at: road, text: "A footman says his dying master was visited by someone who listened, then tuned up."}
        - id: sexton
          story: "**{sexton.full}** whistles the deaths under windows, to overload the choir.[[ {Sexton.his} mother has begged to die for {years} years. One funeral, {sexton.he} thinks, will end the singing.]]"
          secret: "{Sexton.he} imports deaths to break the choir[[, so that {sexton.his} mother can die]]."
          accused: "Takes the Rogues upstairs to meet {sexton.his} mother, and leaves them alone with her."
          clues:
            - {at: carter, text: "Someone whistled under their window at night, and left the print of a spade."}
            - {at: fiddler, text: "The new tunes all keep one slow stroke, with a grunt[[ and a pause for throwing]]: digging time."}
            - {at: site, see: "A **bag of fees** hangs from a coffin strap.", text: "Unspent, and smeared with churchyard clay. The label reads *For Mother's stone.*"}
            - {at: road, text: "A footman was told to leave his dying master's fee in the open grave."}
      twists:
        - id: never-healed
          story: "Forty of the saved never healed. They lie hidden, awake, in their last agony."
          evidence: {see: "A row of **cradles** holds very old people.", text: "One was gored {years} years ago, and is still open.[[ More lie in the village lofts.]] He mouths, *Enough.*", topics: [body horror]}
          ending:
            - name: "Forty Funerals"
              text: "Carry the saved before the choir, and it lets them go[[, one a night, each by name]]."
              price: "Three were not ready."
        - id: on-purpose
          story: "{Bearer} found out at her third share. She took six more deliberately, off children[[ who had picked the tunes up. Unless she is watched, she will take them again]]."
          topics: [harm to children]
          evidence: {see: "A **sampler** lies where it was dropped.", text: "Six children's names in {bearer}'s stitching, each marked *taken off.*[[ A seventh is begun.]]"}
          ending:
            - name: "Her Own Choice"
              text: "Let {bearer} finish. She draws in every stray tune, and dies.[[ The children of {town} may sing again.]]"
              price: "{Carter} asks whether they could have stopped her."
        - id: already-owed
          story: "{Bearer}'s husband is already dead, unawares.[[ His wagon crushed him.]] Silence the choir, and he falls."
          evidence: {see: "A **wagon wheel** is hung with candle ends.", text: "The rim is stained. Chalked round it: *{carter.full}. Sing nightly or lose him.[[ He is not to be told.]]*"}
          ending:
            - name: "One Voice"
              text: "The choir disbands, and {bearer} sings for {carter} alone[[, every night, once he is asleep]]."
              price: "One sore throat will kill him."
      solutions:
        - id: send-home
          story: "To end it, call each stranger's name over {bearer}. A named death goes home.[[ The names are sewn inside the masks, so nine singers must be unmasked.]]"
          answer: "Read the owners' names from inside the masks, aloud, over {bearer}."
          clues:
            - {at: midwife, text: "The singers never name the dying aloud.[[ One did, once, and]] a death that hears its name goes home."}
            - {at: sexton, text: "A stricken reaper happened to read a stranger's name aloud, and recovered.[[ The stranger fell dead that hour.]]"}
            - {at: site, see: "A cracked **mask** lies face down.", text: "Sewn inside: a stranger's name, and *Whose death I sing. Never say it.*"}
            - {at: road, text: "A tinker read a name from a dropped mask's lining. His cough vanished."}
          ending:
            - name: "Returned to Owner"
              text: "Nine strangers die at table, far away. {Bearer} sits up."
              price: "One was a bride of twenty.[[ Her father hires men.]]"
        - id: all-sing
          story: "To end it, bring a hundred willing people to hum together. The shares thin to nothing.[[ Each must be told the truth first.]]"
          answer: "Get a hundred people to hum together, knowing what it is."
          clues:
            - {at: midwife, text: "Among three, a death cripples; among ten, aches. A willing hundred might never feel it."}
            - {at: fiddler, text: "Once a whole fair knowingly hummed for a crushed drover.[[ He stood up.]] Nobody even sneezed."}
            - {at: site, see: "A **tally post** is notched from top to bottom.", text: "*3 voices, bedridden. 10, a limp. 100, nothing.[[ But they must be told, and willing.]]*"}
            - {at: heart, see: "A ring of **hassocks** lies mostly unused.", text: "There are a hundred. Each is stitched *Ask me, and it will weigh nothing.*"}
          ending:
            - name: "The Whole Parish"
              text: "The hum shakes down leaves, and {bearer} breathes.[[ Everyone walks home with one gray hair.]]"
              price: "Word spreads.[[ By spring]] the dying line every road."
        - id: amen
          story: "To end it, someone must sing *Amen*, and die of every stranger's death at once.[[ The gravedigger's ancient mother would do it gladly, if carried there.]]"
          answer: "Someone ready to die must finish the song with Amen."
          clues:
            - {at: fiddler, text: "Every tune stops two notes short, like a hymn without its Amen."}
            - {at: sexton, text: "{Sexton.his} mother[[, aged 104,]] begs to be carried to the singers, to die. She wants \"the last word.\""}
            - {at: site, see: "A **hymnal** lies open, full of small holes.", text: "Every Amen is cut out. Margin: *Whoever ends it takes them all.*"}
            - {at: road, text: "A parson's starling sang Amen after a sick hummer. It fell dead[[, drowned and scorched]]. She rose cured."}
          ending:
            - name: "Amen"
              text: "One voice closes the song, and stops. {Bearer} wakes[[ to the first passing bell in {years} years]]."
              price: "It is not quick[[, and somebody has to hold the singer]]."
      where-clues:
        - {at: carter, text: "He tore a sleeve from one of the singers. It is thick with {trace}."}
        - {at: fiddler, text: "On still nights the singing comes from far off, mixed with {sound}."}
        - {at: sexton, text: "{Sexton.his} mother was once carried to the singers, and remembers seeing {sight}."}
        - {at: midwife, text: "Those who have been sung over come home with {trace} on their blankets."}
        - {at: road, text: "A litter was set down here to change bearers. They left {trace}."}
      hook:
        - "**{carter.full}** [[stops his wagon and ]]shows nine {token.plural}. \"The singers left one whenever my wife sickened. Last night they took her.\""
        - "[[A Rogue starts to hum, and a stranger's hand clamps over their mouth. ]]**{carter.full}** has a fistful of {token.plural}. \"My wife hummed. She got nine of these[[, and nine sicknesses]]. Then the masks took her.\""
      deadline:
        - "A note on her pillow promises \"the tenth\" in two nights."
        - "She cannot last beyond moonset, two nights from now."
      withheld:
        - "He held the door for the singers."
        - "He caught the first tune, and let her hum it off him."
      actions:
        Rescue:
          task: ["Carry {bearer} away from the singers, alive."]
          thing:
            - {see: "Masked **children** sit plaiting straw, and do not look up.", text: "If {bearer} is moved, they link arms here, singing. That leaves {back}."}
          ending:
            - name: "Out of Earshot"
              text: "With her ears stopped, {bearer} never takes the tenth share.[[ {Carter} drives her somewhere without birds.]]"
              price: "She keeps the nine."
        Revolt:
          task: ["Turn the volunteers against the choir's leaders, and stop the next singing."]
          thing:
            - {see: "Five **volunteers** rest with their masks pushed up.", text: "They believe {bearer} offered. Shown any clue otherwise, they will fall silent on a signal."}
          ending:
            - name: "The Rest"
              text: "Voice by voice the choir stops, and no tenth share is sung."
              price: "The next sick child in {town} dies."
        Track:
          task: ["Follow the singers to {bearer}, and learn who has done this."]
          thing:
            - {see: "Two **trails** part here, one wet and one dry.", text: "Seawater, coughed up, leads to {onward}. Dropped {token.plural} lead to {astray}."}
          ending:
            - name: "Found"
              text: "Led to {bearer}, {carter} hums four shares off her."
              price: "{Culprit} fills someone else within the month."
      motivations:
        to find a cure: "{pay} coins[[, and his place in the singers' debt: one death, of the Rogues' choosing, sung away]]."
        out of desperation: "His horse and wagon, worth {pay} coins."
        out of revenge or punishment: "{pay} coins[[, saved for a cradle]], and five more for a name."
      aid:
        - "{Carter} hands out beeswax. With stopped ears a Rogue cannot catch a tune, or hear a warning."
        - "{Carter} lends his harness bells. Shaken hard, they put any singer off the note for one round."
      opposition:
        - "{Culprit} has taught the potboy at {tavern} a tune. Each Rogue who sleeps there tests Will, or wakes humming."
        - "{Culprit} tells the choir that the Rogues have volunteered. Three masks follow them everywhere, singing softly."
      settlement:
        - "Whole streets share one small limp. Sheep graze the churchyard, and {a token} hangs in most windows."
        - "Five generations sit on every bench. Each wears {a token}, or several, and nobody sings by day."
      rumors:
        true:
          - "When the smith was burned, thirty people woke with one blister each."
          - "Coaches come by night with invalids, who leave sitting up."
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
        - name: "The Hare"
          place: Fields
          text: "A snared **hare**, weeks past dying, hums thinly. Join in, and it dies[[ at last; take a share, and advantage on Stealth until it is lifted]]."
          topics: [harm to animals]
        - name: "The Washing Place"
          place: Pond
          text: "**Women** rinse linen masks, in silence. Help, and borrow one[[; it passes among the choir until its wearer is expected to sing]]."
      hearts:
        - name: "The Singing Ring"
          look: "Thirty masks sway around a bed. Its sheets are soaked, scorched and frosted."
          things:
            - see: "**{Foe}** holds one long note over the pillow."
              text: "Whoever comes within reach tests Will each round, or hums."
              test: {skill: incantation, success: "a descant silences the singers for three rounds.", complication: "that, but take a share.", miss: "take two shares."}
          table:
            name: "The death now passing through {bearer}"
            rows:
              - "Drowning. She must be turned over this round."
              - "Fire. The bedding catches."
              - "A fall. She screams all the way down."
              - "Old age. For one round she is calm, and can answer anything."
        - name: "The Lying-In"
          look: "Masked figures queue at a straw pallet, each to kiss the sick woman's feet."
          things:
            - see: "**{Foe}** wets her lips, and counts in the next verse."
              text: "Anyone may approach who accepts {a token} and a share."
              test: {skill: diplomacy, success: "the singers pause to ask her if she offered.", complication: "they will, if a Rogue hums meanwhile.", miss: "they sing louder; Suffer Fate."}
          table:
            name: "A mask slips"
            rows:
              - "The landlord of {tavern}, weeping. He can be led away."
              - "A girl with eight shares, about to take a ninth."
              - "A {buyer}'s footman, with a pistol."
              - "An old man who collapses, leaving a gap in the ring."
      spaces:
        - name: "The Mask Pegs"
          room: Storeroom
          detail: Shrouded
          look: "Tall straw costumes hang in rows. Every mask has the same kind, tired face."
          things:
            - see: "One **costume** is breathing."
              text: "A singer is hiding from her turn.[[ She has seven shares and two children.]]"
              test: {skill: diplomacy, success: "she gives up her costume and the way to {heart}.", complication: "that, if a Rogue takes a share.", miss: "she wails; Suffer Fate."}
        - name: "The Paying Guests"
          room: Rich Chamber
          detail: Valuables
          look: "A silk tent, a Turkey carpet, a smell of gangrene."
          things:
            - see: "A dying **banker** waits with his watch open."
              text: "He was told that the peasants enjoy it."
              test: {skill: healing, success: "eased, he withdraws, and lends his two guards.", complication: "he withdraws, if someone stays until the end.", miss: "his guards (Rank {minion-rank}) draw."}
        - name: "The First Cradle"
          room: Shrine
          detail: Mementos
          look: "A cradle stands heaped with {token.plural}. Here the first death was sung out."
          things:
            - see: "A **child** of {years} years lies in it, still newborn."
              text: "No singer will raise voice or hand near whoever carries her."
              topics: [harm to children]
              test: {skill: stealth, success: "she sleeps on in your arms.", complication: "she wakes, and watches you with understanding.", miss: "she speaks; take a Fear Token."}
        - name: "The Hives"
          room: Workshop
          detail: Animal
          look: "Straw beehives stand in a row, each droning a different tune."
          things:
            - see: "One **hive** is tied with black crape."
              text: "The choir once tried lodging deaths in bees.[[ Thrown, it deals 3 Harm, by smallpox.]]"
              topics: [insects]
              test: {skill: creature mind, success: "the swarm hums one share off you, and drops.", complication: "that, but your hands swell shut for an hour.", miss: "stung; take a share."}
        - name: "The Practice Well"
          room: Well
          detail: Uncanny
          look: "Novices sing down this shaft, where nobody can catch it. Years of scraps still echo."
          things:
            - see: "The **bucket rope** quivers like a plucked string."
              text: "A covered bucketful, opened, drowns out all song for two rounds."
              test: {skill: focus, success: "you draw it without listening.", complication: "you draw it, and have heard your own death.", miss: "you hum; take a share."}
        - name: "The Resting Benches"
          room: Poor Chamber
          detail: Furniture
          look: "Worn-out singers lie under one long quilt, coughing in unison."
          things:
            - see: "An **old alto** beckons, holding up nine fingers."
              text: "She is afraid of humming in her sleep, and has not slept since harvest."
              test: {skill: will, success: "watch over her an hour; she teaches you never to catch a tune.", complication: "that, but the clock advances.", miss: "you doze. She hums."}
      signs:
        - {see: "A **fox** lies drowned on dry ground.", text: "It howled along. Ten verses were enough.", topics: [harm to animals]}
        - {see: "Used **earplugs** lie in a dish, bloody at the tips.", text: "Wax holds for three rounds against {foe}, then melts."}
        - {see: "A **slate** lists the night's verses.", text: "Between verses the singers all breathe together: one silent round in every five."}
        - {see: "A **constable** sits against a post, gray and smiling.", text: "He struck a singer, who sang the blow back."}
      threats:
        - id: choir
          creature: Galdr
          rank: "8"
          called: ["the Night Choir", "the Kind Choir"]
          look:
            - "Thirty neighbors in towering straw and linen masks, limping in step.[[ They carry sickles, and broth.]]"
          wants: ["Never again to stand at a graveside, whoever must be leaned on."]
          tactics: ["Surrounds, embraces and sings. Each Wound drops one singer, whom the rest at once begin to save."]
          weakness: ["It must break off to sing over anyone dying[[, even an enemy, even a good actor]]."]
        - id: first-voice
          creature: Galdr
          rank: "10"
          pronouns: she
          called: ["the First Voice", "Mother Burden"]
          look:
            - "The choir's leader, bent double, her mask grown on.[[ She holds nine shares always, and sings them in nine voices at once.]]"
          wants: ["Someone strong enough to lead after her. She is listening to the Rogues."]
          tactics: ["Sings a Rogue's own cradle song, in their mother's voice. Test Will, or hum and take a share."]
          weakness: ["One more share kills her. She flees anyone humming[[ a death she does not already hold]]."]
      fates:
        waste:
          - "The torches shrink at a low note. Decrease Ud."
          - "The water tastes of a stranger's medicine. Decrease Ud."
        complication:
          - "A tune lodges in your head. Test Will[[ at the next silence]], or hum."
          - "You find {a token} in your hand.[[ You were humming.]] Take a share."
        loss:
          - "Your voice goes to the choir until morning."
          - "A stranger's last memory replaces your happiest[[ one. Say what is gone]]."
        danger:
          - "{Carter} has followed, and is starting to hum."
          - "A singer takes a tenth share, and dies against you."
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
        - "A **tuning fork** stands in a cup of milk."
        - "A **feeding cup** has been mended with silver wire."
        - "Two unused **eye pennies** lie on a folded cloth."
      milestones:
        - "Take a share for someone else."
        - "Learn who sells the singing."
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
