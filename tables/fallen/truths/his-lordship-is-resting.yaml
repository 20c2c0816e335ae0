# The tyrant died two winters ago, and someone keeps him in office.

truths-merciless-tyrant:
  kind: truth
  add:
    - id: his-lordship-is-resting
      about: The tyrant is two years dead, and his edicts must worsen or someone will notice
      topics: [hanging, domestic abuse, torture, confinement]
      shuns: [monks, boudoir, horoscope, highway, trapper, slighted fort, almshouse, playhouse, marmot, auction, law courts, churn, spice fortune, no beast]
      covers: [emblem letter, interior staircase, interior dining-room, sign scales, landscape settlement]
      wheres: [modest estate, two valleys distant]
      natures: [estate, ruin]
      themes:
        Decomposed: "Footmen burn lavender everywhere. Entering {heart}, test Will, or gag and Suffer Fate."
        Guarded: "Sentries guard the even-numbered Spaces, and pass anyone claiming an appointment[[. Repeat a claim, and Suffer Fate]]."
        Desolate: "Liveries stuffed with straw make up the staff's numbers. A motionless Rogue passes for one."
      motifs:
        Antechamber: "A bell rings three rooms ahead of {foe}, and everyone in earshot faces the wall."
        Corpse: "Bluebottles arrive shortly before {foe}. Nobody brushes them off."
        Baron: "A cry of \"Long may he live!\" passes from mouth to mouth as {foe} approaches."
      tokens:
        - name: "black seal"
        - name: "boar's head seal"
        - name: "wax crest"
      words:
        keeping: ["packed in salt and varnished", "smoked like a ham", "stuffed with bran"]
        edicts: ["two hundred", "three hundred"]
      titles:
        - "Lord {lord.surname} Is *Resting*"
        - "The *Health* of Lord {lord.surname}"
        - "By *Order*, at {town}"
        - "Long *Live* {lord.full}"
        - "What {sweep.full} *Saw*"
        - {text: "An *Audience* with Lord {lord.surname}", if: {motif: antechamber}}
        - {text: "No *Flies* on Lord {lord.surname}", if: {motif: corpse}}
        - {text: "Many Happy *Returns* to {town}", if: {motif: baron}}
      subtitles:
        - "He has never been better"
        - "A study in firm government"
      pitch:
        - "Lord {lord.surname} has taxed stairs, banned Tuesday and had a goose flogged.[[ Everybody in {town} saw him only last week, looking splendid.]] On his birthday he starts hanging people."
        - "Since retiring from view, Lord {lord.surname} has issued {edicts} edicts, each worse than the last.[[ The early ones were about hats.]] The latest concerns a chimney sweep and a rope."
      story:
        - "Lord **{lord.full}** died two winters ago. Someone keeps the body[[, {keeping},]] at a secret retreat, and forges his edicts.[[ Visitors are taken there blindfolded. Everyone suspects the truth, but all have sworn to seeing him alive.]] The sweep, **{sweep.full}**, called him dead, and will hang."
        - "Lord **{lord.full}** is two years dead[[, and {keeping}]]. Someone hides him at a secret retreat, and forges his edicts.[[ Visitors are taken there blindfolded. Everyone suspects the truth, but all have sworn to seeing him alive.]] The sweep, **{sweep.full}**, called him dead, and will hang."
      rule:
        - "Test Diplomacy to have any harsh order obeyed in his name.[[ On a Miss, Suffer Fate. His {token} gives advantage.]] Kind orders are taken for forgeries.[[ Orders about {sweep} count only in front of the corpse.]]"
      questions:
        where: "Where is His Lordship kept?"
        who: "Who writes his edicts?"
        how: "How can his reign be ended?"
      clock:
        - time: "Tonight's edict"
          text:
            - "Everyone must wear a bell.[[ Those who ring are fined.]]"
            - "Breathing through the nose is forbidden.[[ Pegs are issued, and charged for.]]"
        - time: "Tomorrow's edict"
          text:
            - "Each household must denounce one member by dusk.[[ Grandmothers volunteer.]]"
            - {text: "Everyone who knows the sweep forfeits an ear.[[ A queue forms.]]", topics: [body horror]}
        - time: "His birthday"
          text:
            - "{Sweep} hangs, with nine others. Their families must applaud."
      cast:
        - id: cheesewright
          building: farm
          trades: {Farmer: "cheesemaker", Tradesperson: "cheesemonger"}
          favors:
            Farmer: "Lends a ripe cheese, which explains any smell and distracts any dog."
            Tradesperson: "Supplies a delivery note: advantage on one Diplomacy test at the retreat."
          manners:
            Frightened: "Praises His Lordship loudly, while writing the truth in spilled flour."
            Brave: "Says what {cheesewright.he} thinks, but only in the cheese cellar."
            Loyal: "Believes there has been some mistake. Break it gently."
          wants:
            Find a missing person: "{Sweep} back[[, and shouted at properly]]."
            Revolt against power: "{Sweep} freed, and every edict burned."
          secret:
            - "{Cheesewright.he} has sworn to three audiences[[, and never had one]]."
            - "{Cheesewright.he} reported a neighbor for sighing[[, and now has the neighbor's cow]]."
          ties:
            - {to: lady, label: "petitions", text: "Sends {lady} a cheese daily, with a petition inside."}
            - {to: steward, label: "owes", text: "Owes {steward} two years' tax on the holes in {cheesewright.his} cheese."}
          lines:
            - "A wonderful man. Wonderful. Shut the door."
            - "I've been sent the bill for the rope."
        - id: lady
          building: mansion
          usually: she
          kin: lord
          trades: {Noble: "His Lordship's {lady:wife}"}
          favors:
            Noble: "Coaches a Rogue in his voice: advantage on one order in his name."
          manners:
            Cautious: "{Lady.his} right hand was once broken. Trusts those who never shout."
            Friendly: "Pours left-handed, the right being crooked. Starved of gossip; bring some."
          wants:
            Protect a community: "{Lady.his} husband left undisturbed[[, and far from {lady.his} daughters]]."
            Explore the world: "To take {lady.his} daughters abroad[[, without anybody inquiring after {lady.his} husband]]."
          secret:
            - "{Lady.he} has not been sent for in two years[[, and gives thanks nightly]]."
            - "{Lady.he} has been sending him poisoned quinces[[ for a year, and is baffled]]."
          ties:
            - {to: steward, label: "distrusts", text: "Asks {steward} daily how {lady.his} husband seemed. They agree: well."}
            - {to: tutor, label: "employs", text: "Keeps {tutor} on, though {lady.his} daughters now spell *tyrant* beautifully."}
          lines:
            - "We have never been happier. He hardly says a word."
            - "It was a door. I used to be always walking into that door."
        - id: steward
          trades: {Noble: "steward and poor cousin", Mercenary: "estate steward"}
          favors:
            Noble: "Lends family livery, which no servant questions."
            Mercenary: "Sells a genuine appointment: advantage on one Diplomacy test at the retreat."
          manners:
            Greedy: "Takes snuff constantly. Sells appointments, and anything else."
            Anxious: "Spills snuff on everything. Grows talkative at the word *audit.*"
          wants:
            Collect a debt: "The reign to last until {steward.he} is paid."
            Obtain power: "A quiet birthday[[, with the hanging on time]]."
          secret:
            - "{Steward.he} finds the edicts on the doormat[[, and invents the conversations]]."
            - "{Steward.he} has sold four hundred audiences[[, and no buyer has dared complain]]."
          ties:
            - {to: tutor, label: "watches", text: "Keeps a file on {tutor}, who corrects its grammar."}
            - {to: sweep, label: "hired", text: "Picked {sweep} for the job, as the cheapest."}
          lines:
            - "You have just missed him."
            - "He was saying so only this morning. You were there, I think?"
        - id: tutor
          trades: {Philosopher: "family tutor", Noble: "tutor, of fallen family"}
          favors:
            Philosopher: "Drafts one edict in the proper style: advantage on passing it off."
            Noble: "Introduces the Rogues as visiting gentry: advantage on Diplomacy with servants."
          manners:
            Philosophical: "Quotes Latin on tyrants. Will argue all night, and let things slip."
            Haughty: "Corrects everyone, in Latin. Make a mistake and be lectured usefully."
          wants:
            Create discord: "{Sweep} martyred[[, so that somebody finally throws something]]."
            Chronicle events: "The reign toppled[[, to finish {tutor.his} history of it]]."
          secret:
            - "{Tutor.he} writes the seditious ballads[[, which nobody can understand]]."
            - "{Tutor.he} has carried a dagger for two years[[, awaiting an appointment]]."
          ties:
            - {to: cheesewright, label: "agitates", text: "Keeps lending {cheesewright} pamphlets, which come back round cheese."}
            - {to: lady, label: "pities", text: "Once heard {lady} through a wall, and went on teaching."}
          lines:
            - "What would it take? I ask purely as a historian."
            - "Nero at least could be seen."
        - id: sweep
          kin: cheesewright
          at: heart
          trades: {Tradesperson: "chimney sweep", Criminal: "sweep and petty thief"}
          manners:
            Fatalistic: "Is kept gagged. Ungagged, tells the plain truth to everyone."
            Timid: "Has been beaten into agreeing that the corpse blinked. Believe {sweep.him}."
          wants:
            Seek the truth: "One other person to say it aloud."
            Repay a debt: "{Cheesewright} kept out of it."
          secret:
            - {text: "{Sweep.he} landed on His Lordship[[, and still has an ear in one pocket]].", topics: [body horror]}
            - "{Sweep.he} could escape up the flue[[, but {cheesewright} would hang instead]]."
          ties:
            - {to: cheesewright, label: "raised by", text: "Was brought up by {cheesewright}, the eldest, never to tell lies."}
          lines:
            - "There's a mouse lives in him."
            - "I only said, should he be that color?"
      mentioned:
        - {id: lord, pronouns: he, because: "the whole story is told of His Lordship"}
      culprits:
        - id: lady
          topics: [harm to children]
          story: "His {lady:wife}, **{lady.full}**, keeps the body and forges the edicts.[[ As a {lady:widow}, {lady.he} would lose custody of {lady.his} daughters. {Lady.he} once issued a pardon, and people asked if he was ill. Since then {lady.he} has made each edict crueler.]]"
          secret: "{Lady.he} writes the edicts[[, and has begun to think of them easily]]."
          accused: "Answers in his voice, perfectly. Then is sick, and asks who will protect {lady.his} girls."
          clues:
            - {at: tutor, text: "For two years the edicts have sloped backward, as if written left-handed."}
            - {at: steward, text: "His Lordship has canceled both daughters' betrothals[[, which he had spent years arranging]], and doubled his {lady:wife}'s allowance."}
            - {at: site, rooms: [library, rich chamber], see: "A **writing desk** holds drafts of edicts.", text: "The inkwell is on the left. A splint for a {lady:woman}'s hand lies by it."}
            - {at: road, text: "A courier collects the edicts from a veiled {lady:woman}, who flinches when he raises his arm."}
        - id: steward
          story: "The steward, **{steward.full}**, keeps the body, forges the edicts and pockets the fines.[[ {Steward.he} meant to stop after recovering nineteen years' unpaid wages. That took five weeks.]]"
          secret: "{Steward.he} writes the edicts[[, and makes the corpse call {steward.him} cousin]]."
          accused: "Produces an edict condemning the Rogues, dated yesterday. Then offers a tenth share."
          clues:
            - {at: lady, text: "{Lady.his} husband hated tobacco. Lately his edicts make {lady.him} sneeze."}
            - {at: cheesewright, text: "Every fine is now paid at the steward's back door[[, and no receipt given]]."}
            - {at: site, rooms: [library, storeroom], see: "A **strongbox** sits under a pile of draft edicts.", text: "Gritty with snuff. The lid is labeled *Back wages*, crossed out, then *Interest.*"}
            - {at: road, text: "A land agent has sold three farms this year to somebody's unpaid steward."}
        - id: tutor
          story: "The tutor, **{tutor.full}**, keeps the body and forges the edicts, to provoke a revolution.[[ The people keep obeying, so {tutor.he} keeps making the edicts crueler.]]"
          secret: "{Tutor.he} writes the edicts[[, and weeps when they are obeyed]]."
          accused: "\"At last!\" Begs to be torn apart by the people. Draws steel if they decline."
          clues:
            - {at: lady, text: "{Lady.his} husband could barely spell. For two years his edicts have had Latin mottoes."}
            - {at: steward, text: "The last six edicts follow, in order, a chapter on Caligula in the schoolroom."}
            - {at: site, rooms: [library, gallery], see: "**Draft edicts** fill a child's old copybook.", text: "Each is marked out of ten. In the margin: *Surely NOW they will rise?*"}
            - {at: cheesewright, text: "After each edict, someone with chalky cuffs comes to ask hopefully whether people are angry."}
      twists:
        - id: many-hands
          story: "Villagers have forged the cruelest edicts themselves, against their neighbors.[[ If the reign ends, the victims will find out.]]"
          evidence: {see: "A **pigeonhole** is labeled *Not mine.*", text: "Ninety edicts forged by villagers against neighbors, sealed with carved turnips.[[ One blinded a man over a hedge.]]"}
          ending:
            - name: "All His Own Work"
              text: "Promise {culprit} silence, if {culprit.he} will declare His Lordship dead.[[ Test Diplomacy; on a Miss, {foe} attacks first. Burn the forgeries. {Sweep} goes free, and the dead man takes the blame.]]"
              price: "The victims never learn who maimed them[[, and go on lending them things]]."
        - id: leases
          story: "Every lease in {town} ends when he is declared dead.[[ His heir will then evict everyone, and flood the village for a lake.]]"
          evidence: {see: "A **landscape plan** has come from the heir.", text: "It shows {town} as a lake. *To begin when Uncle dies, and the leases lapse.*"}
          ending:
            - name: "A Change of Heart"
              text: "Show {culprit} the heir's plan, and demand the pen.[[ Test Diplomacy; on a Miss, {foe} attacks first. The Rogues banish {sweep} to safety, and slowly soften the edicts. His Lordship lives forever.]]"
              price: "To stay believable, he must hang someone yearly.[[ The Rogues choose.]]"
        - id: blocked-flue
          story: "{Sweep} killed him at an earlier sweeping, by leaving a coat in his flue.[[ {Sweep} does not know. If the coat is seen, {sweep} and {cheesewright} will both hang.]]"
          evidence: {see: "A sooty **bundle** has been pulled from a flue.", text: "{Sweep}'s coat. The forger's label: *Left in flue two winters ago. Smothered him.*[[ The law hangs a lord's killer with all kin.]]"}
          ending:
            - name: "Natural Causes"
              text: "Free {sweep}, and burn the corpse and coat together.[[ Test Stealth; on a Miss, {foe} attacks amid the flames. Everyone agrees that he died in the fire. {Culprit} stops writing.]]"
              price: "His servants are hanged for carelessness."
      solutions:
        - id: assassinate
          story: "To end it, assassinate the corpse before witnesses.[[ If he dies today, nobody lied yesterday. First persuade {lady} to come and identify him as freshly dead. At {heart}, test Stealth to strike. On a Miss, the blow is hushed up, and {foe} attacks.]]"
          favors:
            lady: "Swears that he was alive until the blow, if the Rogues first hide {lady.his} daughters from his family."
          answer: "Publicly assassinate the corpse, so that nobody has been lying."
          clues:
            - {at: cheesewright, text: "\"We've all sworn he's well. If he were killed *tomorrow*, nobody could say otherwise.\""}
            - {at: tutor, text: "His guards have been practicing looking away.[[ A public murder would let them all go home.]]"}
            - {at: site, see: "A **sentry's breastplate** has a note tucked in.", text: "*Should anyone shoot His Lordship before witnesses, we shall be too slow. Please.*"}
            - {at: road, text: "A gunsmith says that eleven villagers have asked whether somebody couldn't shoot him, publicly."}
          ending:
            - name: "Cut Down in His Prime"
              text: "One blow, a puff of dust. His edicts lapse, freeing {sweep}.[[ Several people heard last words. Nobody asks about the past two years, so no villager is punished.]]"
              price: "The Rogues are wanted for murder[[, on four hundred oaths]]."
              unless: {twist: leases}
            - name: "Cut Down in His Prime"
              text: "One blow, a puff of dust. His edicts lapse, freeing {sweep}.[[ The heir cannot inherit until the murderers are caught, so the leases hold.]]"
              price: "The Rogues must stay on the run forever."
              if: {twist: leases}
        - id: abdicate
          story: "To end it, forge his abdication, worded as a punishment.[[ It needs {a token}, peeled from any edict, and his favorite insults, which {lady} knows. Read it out at {heart}, and test Diplomacy. On a Miss, it is judged too kind, and {foe} attacks.]]"
          favors:
            lady: "Dictates his favorite insults, if the abdication also gives {lady.him} sole custody of {lady.his} daughters."
          answer: "Forge a sealed abdication, worded as his cruelest punishment yet."
          clues:
            - {at: steward, text: "A sealed pardon came once. It was burned as an obvious forgery. Nothing spiteful is questioned."}
            - {at: lady, text: "His favorite threat was to go away forever, and see how they all liked that."}
            - {at: site, see: "A **style book** lies open beside a stick of wax.", text: "*Anything passes if it sounds like a punishment.* An unfinished example: *You no longer deserve me.*"}
            - {at: road, text: "A forger freed his brother with an edict \"condemning him to go home to his wife.\""}
          ending:
            - name: "You Do Not Deserve Me"
              text: "{town} is sentenced to govern itself, and to keep {sweep}.[[ People wail convincingly. {Culprit} must lay down the pen.]]"
              price: "His old sentences stand[[, and thirty neighbors stay in prison for life]]."
              unless: {twist: leases}
            - name: "You Do Not Deserve Me"
              text: "{town} is sentenced to govern itself, and to keep {sweep}.[[ People wail convincingly. {Culprit} must lay down the pen.]]"
              price: "The leases hold while he lives[[, so somebody must go on varnishing him forever]]."
              if: {twist: leases}
        - id: puppet
          story: "To end it, work the corpse's wires, and have him repeal everything.[[ From his own mouth, even mercy is believed. First persuade {lady} to teach you his voice. At {heart}, slip behind his chair and test Crafting. On a Miss, his head comes off, and {foe} attacks.]]"
          favors:
            lady: "Teaches a Rogue his voice, if the speech will give {lady.him} sole custody of {lady.his} daughters."
          answer: "Work the corpse's wires, and have him repeal everything in person."
          clues:
            - {at: tutor, text: "By the charter, the lord's spoken word before his tenants cancels every written edict."}
            - {at: cheesewright, text: "Last birthday he waved from afar, jerkily. Someone else's feet showed under his chair."}
            - {at: heart, see: "**Wires** run from His Lordship's wrists and jaw.", text: "They end at a stool behind him, with a speaking tube. Anybody would fit.", topics: [body horror]}
            - {at: road, text: "A puppeteer was paid to wire one life-size figure. \"Whoever sits behind that rules the valley.\""}
          ending:
            - name: "Last Words"
              text: "He repeals everything, and pardons {sweep}. Then the jaw drops off.[[ Everyone agrees that it was a beautiful death. {Culprit} retires.]]"
              price: "He is remembered as a saint[[, and his victims pay for the statue]]."
              unless: {twist: [leases, blocked-flue]}
            - name: "Last Words"
              text: "He repeals everything, and pardons {sweep}. Then the jaw drops off.[[ Everyone agrees that it was a beautiful death. {Culprit} retires.]]"
              price: "The leases are renewed, as his dying wish[[, but the heir doubles the rent]]."
              if: {twist: leases}
            - name: "Last Words"
              text: "He repeals everything, and pardons {sweep}. Then the jaw drops off.[[ Everyone agrees that it was a beautiful death. {Culprit} retires.]]"
              price: "The body is examined[[. Unless the coat is burned, {sweep} and {cheesewright} must flee]]."
              if: {twist: blocked-flue}
      where-clues:
        - {at: cheesewright, text: "{Sweep}'s brushes were sent home, clogged with {trace}."}
        - {at: steward, text: "The edicts arrive from his secret retreat smudged with {trace}."}
        - {at: lady, text: "He always liked to be ill where he could see {sight}."}
        - {at: tutor, text: "The courier, who is led there blindfolded, complains of {sound}."}
        - {at: road, text: "A carter takes lavender and varnish weekly to a spot near {sight}."}
      hook:
        - "**{cheesewright.full}** smiles terribly. \"Wonderful news! My {sweep:brother/sister} {sweep} is to be hanged![[ For something {sweep.he} saw at His Lordship's secret retreat! Where they keep {sweep.him}!]]\"[[ The warrant bears {a token}.]] {Cheesewright.he} mouths, *Help.*"
        - "[[The Rogues are fined at the gate for arriving. ]]**{cheesewright.full}** [[pays for them, and ]]shows a warrant bearing {a token}. \"My {sweep:brother/sister} {sweep} swept His Lordship's chimney, and must hang.[[ They won't even say where it was.]]\""
      deadline:
        - "The hanging opens his birthday revels, the day after tomorrow."
        - "His birthday is in two days. The gallows has bunting."
      withheld:
        - "{Cheesewright} signed the denunciation[[. It was put in front of {cheesewright.him}, and had a seal on]]."
        - "Hiring strangers is a hanging matter[[, for the strangers]]."
      actions:
        Revolt:
          task: ["Stop the hanging, by getting His Lordship's subjects to defy him together."]
          thing:
            - {see: "Forty **petitioners**, brought blindfolded, have waited here since spring.", text: "Each pretends to have met him. Test Diplomacy to make one admit otherwise.[[ All forty then storm {heart}, and no guard resists. On a Miss, they denounce the Rogues.]]"}
          ending:
            - name: "Nor Have I"
              topics: [mob violence]
              text: "\"I never saw him\" spreads. {Sweep} is freed, the corpse burned.[[ People remember what they did for him.]]"
              price: "In their shame, the crowd hangs {culprit}[[ and every servant]]."
              unless: {twist: [leases, blocked-flue]}
            - name: "Nor Have I"
              text: "\"I never saw him\" spreads. {Sweep} is freed, the corpse burned.[[ {Culprit} flees. People remember what they did for him.]]"
              price: "The leases lapse[[, and the heir evicts all {town}]]."
              if: {twist: leases}
            - name: "Nor Have I"
              text: "\"I never saw him\" spreads. {Sweep} is freed, the corpse burned.[[ {Culprit} flees. People remember what they did for him.]]"
              price: "The crowd finds the coat[[, and {sweep} must run for the border]]."
              if: {twist: blocked-flue}
        Steal:
          task: ["Steal His Lordship, bodily, and hold him hostage for {sweep}."]
          gate: "green baize door"
          thing:
            - {see: "A **dinner tray** waits, with a key under the napkin.", text: "The key opens {heart}. Return it within the hour, or a maid is flogged."}
          ending:
            - name: "Light Luggage"
              text: "Carry off the corpse, and trade it for {sweep}.[[ Test Stealth; on a Miss, {foe} attacks. {Culprit} cannot rule without it, and gets most of it back.]]"
              price: "The edicts resume[[, and the next is about the Rogues]]."
        Rescue:
          task: ["Get {sweep} out of His Lordship's custody, unhanged."]
          thing:
            - {see: "A sealed **standing order** hangs by a dozing guard.", text: "If {sweep} escapes, musketeers hold this Space. The only way out is then {back}."}
          ending:
            - name: "He Told Us Himself"
              text: "Get {sweep} out by {back}, under orders to be hanged elsewhere.[[ {Sweep} and {cheesewright} cross the border. {Culprit} goes on writing.]]"
              price: "The gallows is paid for, so a neighbor hangs."
      motivations:
        out of desperation: "{pay} coins, hidden in a cheese[[, since savings are illegal]]."
        to claim power: "{pay} coins, and any office the Rogues can say he promised them."
        for monetary reward: "{pay} coins[[, and a third of any fines recovered]]."
      aid:
        - "{Cheesewright} has a blank sheet bearing {a token}, sent by mistake. One order written on it needs no test."
        - "{Cheesewright} lends the cheese cart, which goes everywhere and explains any smell."
      opposition:
        - "{Culprit} issues an edict: strangers must hop. In public, hop (disadvantage on Agility) or be fined 2 coins."
        - "{Culprit} proclaims that His Lordship has refused to see the Rogues. Nobody dares sell them anything."
      settlement:
        - "Edicts paper every wall, inches thick. Everyone is smiling. The stocks have been extended twice, and there is a waiting list."
        - "People climb to bed by rope, to avoid the stair tax. Many lack an ear. All ask whether you have seen him yet."
      rumors:
        true:
          - "I saw a man flog himself because the paper had {a token}."
          - "His tailor has had no order in two years."
          - "Everyone's met him lately. No two agree about the beard."
          - "He used to come and watch the floggings. He loved them."
          - "Say he told you so himself. Who's going to ask him?"
        false:
          - "I saw him Thursday. He jumped a gate."
          - "He has turned Upior, and that's why he shuns daylight."
          - "He goes among us dressed as a beggar. Or a dog."
          - "He's a kind man, and doesn't know what's done in his name."
      waypoints:
        - name: "The Two Edicts"
          place: Bridge
          text: "One edict forbids crossing; another, turning back. Nine **travelers** live on the bridge.[[ Any harsh ruling \"from His Lordship\" frees them, and earns advantage on the next Venture test.]]"
        - name: "The Honor Prisoner"
          place: Outpost
          text: "A **plowman** starves in an unlocked cage, by order. Freed, he reports the Rogues[[: Suffer Fate. Fed, he gives them his sentence, with {a token} on it]]."
        - name: "The Empty Coach"
          place: Trail
          text: "His Lordship's **coach** passes, empty. Everyone bows and converses with it.[[ Join in and lose an hour, or be reported and Suffer Fate. His hat, if taken, gives advantage on one order.]]"
        - name: "The Condemned Mill"
          place: Mill
          text: "Two constables are flogging a **windmill**, for turning on Tuesday. Four hundred lashes remain.[[ Help for an hour, or announce a worse sentence. Either earns their spare warrant, bearing {a token}.]]"
      kinds: [manor]
      heart-rooms: [dining-room, gallery, music-room]
      hearts:
        - name: "The Levee"
          look: "Behind gauze, His Lordship sits rouged and nodding. {Sweep}, gagged, fans away the flies."
          things:
            - see: "**{Foe}** waits to interpret the nods."
              text: "Petitions are heard from ten paces. Whoever remarks on his condition is attacked."
              test: {skill: diplomacy, to: "announce what he just whispered", success: "any harsh order is obeyed, until the next edict.", complication: "obeyed, but a Rogue is kept as surety.", miss: "he is said to be displeased; Suffer Fate."}
          table:
            name: "Each round, everyone ignores this"
            rows:
              - "A moth leaves his mouth."
              - "He slides slowly off the chair."
              - "A spaniel makes off with his hand."
              - "His wig catches fire from a candle."
        - name: "The Birthday Table"
          look: "His Lordship presides over a cake. {Sweep} stands noosed on a stool, for the rehearsal."
          things:
            - see: "**{Foe}** is ready to kick the stool."
              text: "The stool goes when the corpse drops its handkerchief, in four rounds.[[ This is only a rehearsal, but the rope is real.]]"
              test: {skill: stealth, to: "reach him under the table", success: "you hold his hand shut, while friends free {sweep}.", complication: "that, but it comes off; Suffer Fate.", miss: "it falls; {sweep} has three rounds to live."}
          table:
            name: "Each round, a toast"
            rows:
              - "\"His appetite!\" Someone must secretly clear his plate."
              - "\"His mercy!\" The rope is shortened."
              - "\"His guests!\" Each Rogue must kiss him."
              - "\"His health!\" Whoever drinks last gets the next stool."
      spaces:
        - name: "The Dinners"
          room: Pantry
          detail: Rotten
          look: "Seven hundred dinners, sent back untouched and shelved by date. Nobody has authority to discard them."
          things:
            - see: "A haggard **cook** is garnishing another."
              text: "She thinks it is her fault."
              test: {skill: diplomacy, to: "pass on his compliments", success: "she takes you in as waiters.", complication: "that, but insists on coming to thank him.", miss: "she howls; Suffer Fate."}
        - name: "The Repair Shop"
          room: Workshop
          detail: Tools
          look: "Varnish, wire, glass eyes in egg cups. Three wax noses are labeled *Stern*, *Sterner*, *Sunday.*"
          things:
            - see: "A **spare face** dries on a wig block."
              text: "Its wearer is His Lordship, at ten paces, until it softens."
              test: {skill: lore, to: "copy his bearing from the portraits", success: "pass as him for an hour.", complication: "it lasts until the first candle.", miss: "it sticks; 1 Harm to remove."}
        - name: "The Physicians"
          room: Hall
          detail: Furniture
          look: "Three doctors sit round a flask of cold tea, which they are told is his water."
          things:
            - see: "Today's **bulletin** awaits a word for *better.*"
              topics: [murder]
              text: "None has seen the patient. A fourth asked to, and is buried."
              test: {skill: lore, to: "outdo them in medical Latin", success: "they pass you into {heart} as a specialist.", complication: "that, for a 3-coin share of your fee.", miss: "they bleed you; 2 Harm."}
        - name: "The Ear Room"
          room: Storeroom
          detail: Bloody
          topics: [body horror, harm to children]
          look: "Forfeited ears hang on strings, ticketed. Some still have earrings. Some are very small."
          things:
            - see: "The **constable** sits beneath, holding his shears."
              text: "He took his own daughter's. He needs His Lordship to have ordered it."
              test: {skill: will, to: "tell him the truth", success: "he lays down the shears, and fights for you.", complication: "he runs amok; Suffer Fate.", miss: "he takes yours; 2 Harm."}
        - name: "Signs of Life"
          room: Rich Chamber
          detail: Uncanny
          look: "A boy in enormous boots stamps up and down, coughing, and sometimes throws a plate."
          things:
            - see: "The **boy** has a timetable of noises."
              text: "He is paid to sound like His Lordship. Guards obey his bellow."
              test: {skill: investigation, to: "work out the timetable", success: "you can have the guards called away, twice.", complication: "once; his voice is breaking.", miss: "he bellows for them now; Suffer Fate."}
        - name: "The Sealing Room"
          room: Library
          detail: Markings
          look: "Next month's edicts hang drying on a line. The last few are only lists of names."
          things:
            - see: "**Blank sheets** hang among them, each bearing {a token}."
              text: "Most are still wet, and would smear."
              test: {skill: investigation, to: "find the dry one", success: "it is yours: one order that needs no test.", complication: "torn; there is room for five words.", miss: "the line rings a bell; Suffer Fate."}
        - name: "The Draft"
          room: Passage
          detail: Odorous
          look: "Bellows, worked by a weight, pump air from somewhere. The ivy at the outlet has died."
          things:
            - see: "A canvas **duct** sags overhead, just wide enough."
              text: "It keeps His Lordship aired."
              test: {skill: exploration, to: "crawl up it", success: "a peephole on {heart}; advantage on your first test there.", complication: "that, but take a Fear Token.", miss: "it splits; 2 Harm."}
        - name: "The Presents"
          room: Storeroom
          detail: Dusty
          look: "Two years of bribes stand unopened. Several hampers have air holes, and have stopped moving."
          things:
            - see: "A **sedan chair** is buried at the back."
              text: "Curtains drawn, it might contain anybody."
              test: {skill: exploration, to: "work it free", success: "while you carry it, servants face the wall.", complication: "that, but an hour passes.", miss: "an avalanche of clocks; 2 Harm."}
      signs:
        - {see: "A **footman** stands in a barrel, by order.", text: "He said \"the late,\" meaning the post. Forty people pelted him; none was asked to."}
        - {see: "A **mourning band** is nailed up, with its sleeve.", text: "The arm is still inside. Somebody is quick to punish hints."}
        - {see: "A **parrot** lies strangled in its cage.", text: "Its placard reads *Repeated the sweep.* Even quoting the truth is fatal here."}
        - {see: "A **cudgel rack** stands empty, below thirty name pegs.", text: "Each peg is a villager's. They volunteer, and are at their worst when watched.", if: {threat: loyalists}}
        - {see: "A **visitor's hat** has a small, neat slit.", text: "The Crown's inspector wore it, until someone stood politely aside to let him go first.", if: {threat: regent}}
      threats:
        - id: regent
          plate: none
          creature: Murderous Noble
          person: culprit
          look:
            - "{Culprit} arrives before the Rogues, wearing the dead man's dressing gown.[[ Its pocket holds a knife.]]"
          wants: ["One more week. There has only ever been one more week."]
          tactics: ["{Culprit} hands out death warrants, and stabs whoever stops to read one."]
          weakness: ["Any order in His Lordship's name costs {culprit.him} a round.[[ This works three times.]]"]
        - id: loyalists
          creature: Mob
          called: ["the Loyal Association", "the Birthday Committee"]
          topics: [mob violence]
          look:
            - "Thirty villagers live at the retreat as his guard, with cudgels.[[ They fight as one. Each has maimed a neighbor on his orders.]]"
          wants: ["Him alive. Otherwise they did it all themselves."]
          tactics: ["They sing his anthem over anything they do not wish to hear, and beat the speaker in time."]
          weakness: ["Start a cheer, and nobody dares stop[[ for three rounds]]."]
      fates:
        waste:
          - "A new edict taxes light. Decrease Ud."
          - "The smell gets into the food. Decrease Ud."
        complication:
          - "An official asks how he seemed. Test Diplomacy, or pay 2 coins."
          - "New edict: walk backward. Disadvantage on the next test."
        loss:
          - "His Lordship has admired a Rogue's weapon. It is collected."
          - "One Rogue is declared dead by edict, and politely ignored."
        danger:
          - "A mantrap, by order. Test Agility or take 2 Harm."
          - "{Cheesewright} has been arrested. Pay 5 coins, or {cheesewright.he} hangs too."
        adversary:
          - "Here come d4 bailiffs (Rank {minion-rank}), with shears."
          - "His Lordship's mastiff (Rank {minion-rank}), which knows, and is inconsolable."
        fear:
          - "You catch yourself remembering meeting him. Take a Fear Token."
          - {text: "A child shows you her branding, proudly. Take a Fear Token.", topics: [harm to children]}
      treasure:
        - {text: "His signet, finger included (15 coins), which makes {a token}; and {3d6+20} coins in fines.", topics: [body horror]}
        - "Two years' birthday presents, unopened ({3d6+20} coins), and one blank warrant bearing {a token}."
      relics:
        - see: "A **glass eye** has rolled into a corner."
          powers:
            Peer: "Left anywhere, it shows its owner that place. Meanwhile the owner looks dead."
            Terrify: "Whoever it is pointed at must bow for a round. Its holder then bows too."
        - see: "A silver **ear trumpet** is stopped with cobweb."
          powers:
            Reveal: "It hears what a flatterer really thinks. The listener is then deaf for an hour."
            Testify: "Through it, His Lordship names his forger, then demands a bow. Refusing deals 1 Harm."
        - see: "A **hand bell** stands here, its clapper tied."
          powers:
            Usher: "Rung, it fetches a servant who obeys one order, and afterward reports it."
            Dictate: "Once daily, the next words after its ring are believed, provided that they are unkind."
      milestones:
        - "Save {sweep} from the rope."
        - "Learn who writes the edicts."
        - "Give an order in His Lordship's name."
        - "Say that he is dead, in company."
        - "End the reign."
      handouts:
        - title: "Edicts Now in Force"
          form: ledger
          lines:
            - "12. Hats to be lower | 1 coin"
            - "58. No Tuesday | the stocks"
            - "103. No sniffing | flogging"
            - "161. No past tense of His Lordship | an ear"
            - "199. No weeping at sentences | the same sentence"
        - title: "Bulletin"
          form: notice
          lines:
            - "His Lordship passed a quiet night. He is no worse than yesterday, and has entirely lost his cough."
            - "He is resting, and will see everybody shortly."
            - "Persons he has declined to see are traitors."
        - title: "To the Family"
          form: letter
          lines:
            - "His Lordship is pleased to hang {sweep.full} on his birthday, for an error of observation."
            - "You are invited. Rope, 2 coins. Ladder, 1 coin. You will bring a cake."
