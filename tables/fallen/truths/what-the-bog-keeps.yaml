# A village sinks its sins in the bog. Someone has robbed it, and the rest are coming up.

truths-permeating-stench:
  kind: truth
  add:
    - id: what-the-bog-keeps
      about: "Sins told to the bog are rising, and everyone stinks of what they did"
      topics: [murder, drowning]
      shuns: [chalk, dew pond, bear, tulip, fairground, tenter, barley, mulberry, pleasure garden, smuggler, wolves, charcoal, wrestling, tinker, rowan collar]
      weathers: [mist, rain, cloud]
      wheres: [swamp, peaceful creek, small hut]
      natures: [lair, woods]
      themes:
        Decomposed: "This is all bog, rotten with sins. Whoever lies aloud sinks, and is stuck a round."
        Sacred: "The bog here keeps confidences. Whoever repeats a jar's words here takes a Fear Token."
        Corrupted: "Bog gas fills every Space. After each hour, test Will or take a Fear Token[[, remembering a stranger's sin]]."
      motifs:
        Confessor: "A low voice says, \"Go on,\" from whichever tussock {foe} is about to be."
        Remembrance: "Each Rogue recalls someone they wronged. The face is clearer the nearer {foe} stands."
        Honesty: "Within earshot of {foe}, polite remarks come out as what was meant."
      tokens:
        - {name: "butter crock"}
        - {name: "stone bottle"}
        - {name: "mustard pot"}
      titles:
        - "What the *Bog* Keeps at {town}"
        - "The Good *Name* of {mayor.full}"
        - "*Downwind* of {town}"
        - "{mayor.full} *Opens a Window*"
        - "A Change of *Air* for {town}"
        - {text: "Who *Listens* at {town}", if: {motif: confessor}}
        - {text: "*Lest* {town} Remember", if: {motif: remembrance}}
        - {text: "The *Honest* Air of {town}", if: {motif: honesty}}
      subtitles:
        - "An inquiry into the drains, and other matters"
        - "In which everything comes up"
      pitch:
        - "{town} has had no crime in living memory. Since Tuesday it can be smelled six miles off.[[ Each inhabitant stinks of something different, and none of them can think why.]]"
        - "The mayor of {town} smells of smoke, the parson of pennies, and the midwife will not leave the pond.[[ Washing makes it worse.]] They would like it looked into, discreetly."
      story:
        - "Villagers speak their sins into jars[[ (any {token} serves)]]. {Foe}, a blind troll, holds these under the bog[[ at {site}, leading sinners there blindfold, by roundabout ways]]. Robbed on Monday, he let go in shame.[[ The jars are rising and leaking, so]] everyone stinks.[[ In that reek he cannot find the thief. Once consoled, he could sink them again.]]"
        - "{town} confesses into jars[[ (any {token} serves)]], which a blind troll, {foe}, keeps under the bog[[ at {site}. He leads sinners there blindfold, by roundabout ways]]. Robbed on Monday, he let go in shame.[[ The jars are leaking, and]] everyone stinks.[[ In that reek he cannot find the thief. Once consoled, he could sink them again.]]"
      rule:
        - "Everyone smells of their worst deed. Tell yours, and the hearer wears it instead until dawn.[[ The troll cannot find the scentless, until they touch him or a jar. Ask what each Rogue smells of.]]"
      questions:
        where: "Where does the troll keep the sins?"
        who: "Who robbed the bog?"
        how: "What will clear the air?"
      clock:
        - time: "Tonight, Friday"
          text:
            - "A wife recognizes her husband's smell: her sister's lavender.[[ The first window is broken.]]"
            - "The children learn to read the smells[[, and follow people about, announcing them]]."
        - time: "Saturday"
          text:
            - "The troll drowns the midwife, mistaking her for the thief."
            - "The worst smelling are driven out[[, on no other evidence]]."
        - time: "Sunday service"
          text:
            - "Every jar bursts, shouting its sin. By dusk {town} burns."
            - "The jars burst and tell everything. Neighbors fetch their scythes."
      cast:
        - id: mayor
          trades: {Noble: "mayor, smelling of smoke", Tradesperson: "mayor, smelling of soot"}
          manners:
            Haughty: "Notices no smell whatever. Helpful to anyone who agrees."
            Anxious: "Conducts all business from downwind. Step closer, and {mayor.he} gives way."
            Friendly: "Offers everyone a clothes peg. Decline it, and {mayor.he} nearly weeps."
          wants:
            Protect a community: "Every jar back under, unheard."
            Obtain power: "To be returned unopposed[[, as usual]]."
          secret:
            - "{Mayor.he} burned a rival's barn[[, and had not known about the tramp]]."
            - "{Mayor.he} burned {mayor.his} father's will[[. A brother died in the poorhouse]]."
          ties:
            - {to: cutter, label: "licenses", text: "Buys {cutter}'s peat without ever meeting {cutter.his} eye."}
            - {to: potter, label: "avoids", text: "Has not visited {potter}, an old friend, since {potter} was widowed."}
          lines:
            - "It is a very close summer. That remains the council's official position."
            - "We are not better than other people. We were tidier."
          favors:
            Noble: "Signs a warrant to search any house in the parish."
            Tradesperson: "Lends a cart and bog boards: advantage on one Venture test."
        - id: parson
          pronouns: he
          trades: {Mystic: "parson, smelling of pennies", Philosopher: "bookish parson, smelling coppery"}
          manners:
            Timid: "Brightens painfully at any caller. Confess something, however small."
            Philosophical: "Is classifying the smells in Latin. Bring him a new one."
            Somber: "Sits daily in an unused confessional. Answers from inside."
          wants:
            Seek the truth: "To be told one thing that matters."
            Destroy an evil: "The bog drained[[, and confession brought back to church]]."
          secret:
            - "He robs the poor box[[, and tells the bog like everybody else]]."
            - "He laid pennies on a dying woman's eyes[[ early, to get home to supper]]."
          ties:
            - {to: potter, label: "calls on", text: "Calls on {potter} weekly, and is kept on the step."}
            - {to: mayor, label: "dines with", text: "Has dined with {mayor} for twenty years, discussing weather."}
          lines:
            - "I thought I had been sent to a parish of saints. It was very lonely."
            - "One does not like to lose to a pond."
          favors:
            Mystic: "Comes along, to hear the Rogues' sins and wear their smells."
            Philosopher: "Names the deed behind any one smell, from his notes."
        - id: cutter
          trades: {Farmer: "peat-digger, smelling of dog", Criminal: "peat-thief, smelling of dog"}
          manners:
            Cunning: "Sniffs callers, and smiles. Trades only in other people's business."
            Suspicious: "Used to being the one who smells. Shake hands, and {cutter.he} softens."
            Strong: "Digs while talking, and stops talking when you stop digging."
          wants:
            Collect a debt: "An apology from everyone[[ who ever held their nose]]."
            Explore the world: "To be asked to tea by the gentry."
          secret:
            - "{Cutter.he} sells rag nosegays at a coin each[[, knowing that they do nothing]]."
            - "{Cutter.he} still leaves scraps for the dog {cutter.he} drowned[[. It swam back twice]]."
          ties:
            - {to: mayor, label: "resents", text: "Has never been let past {mayor}'s scullery."}
            - {to: potter, label: "feeds", text: "Leaves firing at {potter}'s door, and denies it."}
          lines:
            - "Forty years I've been the dirty one."
            - "I drowned a dog. Now go and ask the gentry theirs."
          favors:
            Farmer: "Lends a long spade, which frees anyone from the bog at once."
            Criminal: "Daubs the Rogues with peat. The troll cannot smell them for an hour."
        - id: potter
          pronouns: he
          trades: {Tradesperson: "potter, smelling of feathers", Farmer: "crockmaker, smelling of feathers"}
          manners:
            Grieving: "Pauses for his late wife to finish his sentences. Wait with him."
            Caring: "The only one who still shakes hands. Answers whoever asks after him."
            Diligent: "Makes the jars that everyone buys. Talks while the wheel turns."
          wants:
            Repay a debt: "To be blamed by somebody."
            Chronicle events: "To remember his dead wife's voice."
          secret:
            - "He smothered his dying wife with a pillow[[. He thinks that she asked]]."
          ties:
            - {to: parson, label: "pities", text: "Has nearly told {parson} something, eleven times."}
            - {to: mayor, label: "misses", text: "Still sets out the checkers for {mayor}."}
          lines:
            - "I don't mind it. It's how her room smelled."
            - "My wife only went to the bog once. I never asked."
          favors:
            Tradesperson: "Gives a fresh jar. A sin told into it leaves you scentless one hour."
            Farmer: "Gives wax to reseal six jars, which the troll takes as friendship."
      mentioned:
        - {id: wife, pronouns: she, kin: potter}
        - {id: maid, pronouns: she}
        - {id: smith, pronouns: he}
      culprits:
        - id: parson
          story: "**{parson.full}** stole a barrowload of jars, because nobody ever confesses to him.[[ He followed the troll to the place. Each night he opens one in the vestry, and forgives it.]]"
          secret: "He has the stolen jars in the vestry[[, and has never been happier]]."
          accused: "Asks whether he might confess, and to whom."
          clues:
            - {at: mayor, text: "Wednesday's sermon described {mayor.his} own sin exactly[[, which {mayor.he} has told only to a jar]]."}
            - {at: cutter, text: "Someone's barrow stuck in the lane on Monday night. Its owner swore in Latin."}
            - {at: potter, text: "Voices of people long dead come from the vestry. A living one answers, \"Go in peace.\""}
            - {at: site, rooms: [pool, shrine, pit], see: "A **rake** lies where jars have been dragged out.", text: "Caught in it is a strip of starched white collar, spotted with candle wax."}
        - id: cutter
          story: "**{cutter.full}** stole the best families' jars, for blackmail[[, having stumbled on the place while digging. They have called {cutter.him} filthy for forty years. The price is an invitation to tea]]."
          secret: "{Cutter.he} has the stolen jars under the bed[[, and a new hat]]."
          accused: "Sniffs the accuser, names their sin, and suggests terms."
          clues:
            - {at: mayor, text: "An unsigned note quotes {mayor.his} sin, and demands respect: *Forty years is enough.*"}
            - {at: parson, text: "The gentry are getting unsigned notes that demand invitations to tea. Each has a peaty thumbprint."}
            - {at: road, text: "A goose girl saw a peat sledge go by on Monday night, clinking."}
            - {at: site, rooms: [pit, storeroom, grave], see: "A **trench** has been cut where jars once lay.", text: "Beautiful spadework, by someone who digs daily. A trace of wet dog lingers."}
        - id: potter
          story: "**{potter.full}** stole his dead wife's one jar, to hear her voice again.[[ He followed the troll to the place. It will speak only once, and he cannot bring himself to open it.]]"
          secret: "He smothered his dying wife, and has her jar.[[ It says she ate the last pear.]]"
          accused: "Fetches it, and asks the Rogues to stay while he listens."
          clues:
            - {at: mayor, text: "The newest grave has had no flowers since Monday. Until then they came daily."}
            - {at: cutter, text: "A man followed the troll on Monday night, with clay on his sleeves."}
            - {at: parson, text: "A widower asked him how long a voice would keep in a jar."}
            - {at: site, rooms: [grave, shrine, pool], see: "One small **hollow** has flowers in it.", text: "Only this jar was taken. Its peg says *{wife}, wife.* The mud smells of feathers."}
      twists:
        - id: first-sin
          story: "The troll was the first thing sunk here: an unwanted baby of the mayor's family.[[ He listens to every jar in case it mentions him.]]"
          topics: [harm to children]
          evidence: {see: "An ancient **cradle** is weighted with stones.", text: "The troll has tried to lie in it. It is carved *{mayor.surname}*.[[ Beneath, in peat: *MINE. WHY?*]]"}
          ending:
            - name: "One of the Family"
              text: "Told of the cradle, {mayor} takes the troll home.[[ Consoled, he first sinks every jar for good, and forgives {culprit}. The air clears.]]"
              price: "Kept dry, the troll lives one winter.[[ New sins must be lived with.]]"
          words:
            after: ["He never learns whose child he was."]
            left: ["Nobody tells the troll whose child he was."]
            freed: ["No jar mentioned the troll."]
        - id: innocent
          story: "One jar would clear **{maid.full}**, a maid jailed for the schoolmaster's theft.[[ The judge sits at the county town, a day's ride off.]]"
          evidence: {see: "One **jar** has been pushed up again and again.", text: "The schoolmaster's voice: *I took the spoons, and let the maid get fourteen years.*"}
          ending:
            - name: "Read in Court"
              text: "Carry the schoolmaster's jar to the judge, and {maid} comes home.[[ The Crown arrests {culprit}, and carts off every jar, which ends the smell.]]"
              price: "Six villagers hang[[, and the troll is homeless]]."
          words:
            after: ["Unless a judge hears the schoolmaster's jar, {maid} stays jailed."]
            left: ["{Maid} serves her fourteen years."]
            freed: ["{Maid} is freed, and never comes back."]
        - id: no-remorse
          story: "Sinking a sin removes the remorse, so people do it again.[[ Only the stench has stopped **{smith.full}**, the smith, from beating his wife. She serves at {tavern}.]]"
          evidence: {see: "Two hundred matching **jars** stand in a row.", text: "All are the smith's: *I hit her again. There, that's better.*[[ They stop when the stench began.]]"}
          ending:
            - name: "Let It Stink"
              text: "Told about the smith, the troll unstops every jar, and retires.[[ Each smell, {culprit}'s included, lasts until amends are made.]]"
              price: "Some wrongs are past mending[[, and those people live alone]]."
          topics: [domestic abuse]
          words:
            after: ["Once he smells clean, the smith starts again."]
            left: ["The smith's wife is soon bruised again."]
            freed: ["The smith's is the first."]
      solutions:
        - id: put-back
          story: "To end it, the thief must return the goods to the troll, and say why.[[ Shown two clues, {culprit} agrees. The troll lunges halfway through: test Strength to hold him off. A Complication costs 2 Harm; on a Miss, take 2 Harm and test again.]]"
          answer: "The thief returns what was stolen, and confesses to the troll."
          clues:
            - {at: mayor, text: "The last such stench ended when a thief took a jar back, and owned up."}
            - {at: cutter, text: "Something goes round the doors at night, saying, \"Bring it back and say so.\""}
            - {at: road, text: "Words are smeared on a wall in peat: *WHO TOOK, BRING. WHO BRINGS, TELL.*"}
            - {at: heart, see: "One new, empty **crock** is set apart.", text: "It is marked *For the thief to tell.* Beside it, room for the stolen goods."}
          ending:
            - name: "Down Again"
              text: "He hears {culprit} out, and lies down on the jars.[[ The air clears by morning.]]"
              price: "Everyone remembers who smelled of what.[[ {after}]]"
        - id: hear-him
          story: "To end it, ask the troll what he has done, and listen until dawn.[[ He once let a traveler drown, sooner than drop the jars. Test Will three times: at the cries, the choice and the silence. A Complication costs a Fear Token; a Miss, two.]]"
          answer: "Hear the troll's own confession, all night."
          clues:
            - {at: potter, text: "After each telling, the troll draws breath as if to speak. People always hurry off."}
            - {at: parson, text: "Something huge sat in the confessional one night, said, \"I,\" and lost its nerve."}
            - {at: cutter, text: "A child once asked the troll how he was. He nearly told her, and stood straighter."}
            - {at: site, rooms: [poor chamber, workshop, cavern], see: "A huge, clumsy **urn** has been molded by hand.", text: "He has tried telling it something. Scratched on it: *NO GOOD WITHOUT SOMEONE.*"}
          ending:
            - name: "His Turn"
              text: "Unburdened, he sinks the jars, and the air clears.[[ {Culprit} quietly returns what was stolen.]]"
              price: "The listener smells of bog for life.[[ {after}]]"
        - id: deliver
          story: "To end it, fetch jars from {heart}, and open each before the person wronged.[[ Then it stops smelling. Deliver three: a moved boundary, a stolen legacy, a bigamy. Test Diplomacy for each (Complication: an hour's tears; Miss: a brawl, 2 Harm). The village does the rest.]]"
          answer: "Open each jar before the person it wronged."
          clues:
            - {at: parson, text: "One boy has stopped smelling. He blurted it out to the sister he had robbed."}
            - {at: mayor, text: "Each smell is worst near one particular neighbor, and strains toward them like a dog."}
            - {at: road, text: "Two old women sit by an open jar, not speaking. They smell of nothing at all."}
            - {at: site, rooms: [library, storeroom, gallery], see: "The troll's **pegs** sort the jars by household.", text: "Each is filed under the person wronged, and marked *TO BE CALLED FOR.*"}
          ending:
            - name: "The Delivery"
              text: "By Sunday the bog is empty, and the air clear.[[ Even {culprit} owns up. The troll is out of work.]]"
              price: "Five marriages end.[[ {freed}]]"
      where-clues:
        - {at: mayor, text: "{Mayor} lost a shoe there, blindfold. It came back full of {trace}."}
        - {at: parson, text: "The oldest parish book says, *Sins are taken toward {sight}.*"}
        - {at: cutter, text: "{Cutter.his} blindfold slipped once, as the troll led {cutter.him} in, and showed {sight}."}
        - {at: potter, text: "Blindfold, holding the troll's finger, he once heard {sound}."}
        - {at: road, text: "{A token} bobs down the ditch, muttering a sin. It is crusted with {trace}."}
      hook:
        - "Mayor **{mayor.full}** hails the Rogues by speaking trumpet[[, waving {a token}]]. \"We sink our sins in the bog, in jars. Somebody's robbed it.[[ Hence the atmosphere.]]\""
        - "[[The Rogues' horses refuse the parish boundary. ]]Mayor **{mayor.full}** comes out, trailing flies[[ and hiding {a token}]]. \"We bottle our sins and sink them. Some thief has stirred them up.\""
      deadline:
        - "Sunday, in two days, when everyone must sit in one church."
        - "The bishop comes on Sunday, in two days, with his nose."
      withheld:
        - {text: "A troll keeps the jars, and is angry.[[ {Mayor} admits it if asked.]]", if: {side: from}}
        - {text: "{Mayor.he} omits the troll who keeps the jars[[, and means to banish the Rogues afterward]].", if: {side: from}}
        - "Nineteen of the jars are {mayor.his} own[[, and the troll who keeps them is dangerous]]."
      actions:
        Track:
          task: ["Follow the stench to its source, so that the council can bury it."]
          thing:
            - {see: "Two **smells** cross here, thick enough to lean on.", text: "The troll's, plain wet peat, leads to {onward}. A leaking jar's leads to {astray}."}
          ending:
            - name: "The Report"
              text: "Shown the place, the council caps it with clay. The smell stops.[[ {Culprit} is never found out. {left}]]"
              price: "The troll is underneath.[[ On still nights he can be heard saying, \"Go on.\"]]"
        Steal:
          task:
            - "Fetch the mayor's largest jar from the source of the smell, unopened."
          gate: "bog oak gate"
          thing:
            - {see: "An iron **key** lies down a well of clear slime.", text: "It opens {heart}, where the mayor's jar floats.[[ Three shameful truths, told over the well, raise it.]]"}
          ending:
            - name: "One Clean Citizen"
              text: "With that jar sealed in lead, {mayor} smells of nothing.[[ The rest burst on Sunday, and {culprit} is never named.]]"
              price: "Half of {town} burns[[, and {mayor} sits in judgment on the remainder]]."
        Punish:
          task:
            - "Find who robbed the bog, and bring them before the council, with proof."
          thing:
            - {see: "A **ducking stool** has grown into the peat.", text: "[[Sins have soaked it. ]]Whoever sits there blurts their latest, which the council accepts as proof.[[ Two can carry it.]]"}
          ending:
            - name: "The Common Sewer"
              text: "The council hands {culprit}[[, and what was stolen,]] to the troll.[[ Consoled, he sinks the jars, and the air clears.]]"
              price: "{Culprit} helps hold them down, for life.[[ {left}]]"
      motivations:
        to find a cure: "{pay} coins on the first fresh morning[[, boiled]]."
        for monetary reward: "{pay} coins[[, half for the work and half for never mentioning it]]."
        in service to duty: "{pay} coins as Inspectors of Nuisances[[, entitled to sniff anybody]]."
      aid:
        - "{Mayor} lends a goose, the town's one blameless inhabitant. It hisses at any stump that is a troll."
        - "{Mayor} lends three buns, the troll's customary fee. Each buys one round's peace from him."
      opposition:
        - "{Culprit} smears a Rogue's pack with mud from the theft. Tonight the troll comes for that Rogue."
        - "{Culprit} points out that the smell grew worse when the Rogues came. Nobody will lodge them."
      settlement:
        - "Whitewashed, prizewinning and unbearable. Neighbors converse across the street. The stocks have never been used. Every sill has {a token} ready."
        - "Washing hangs on every line, and the soap is gone. Married couples sit at opposite ends of their gardens, each nursing {a token}."
      rumors:
        true:
          - "The babies smell of nothing. Everyone is borrowing one."
          - "I told my cousin mine, and she stank of it all night."
          - "I once got through {a token} a week. We were all so happy."
          - "Something sniffed at my keyhole and said, \"Not you.\""
          - "The ditches have been talking since Monday, in our grandparents' voices."
        false:
          - "The worse the smell, the worse the sin."
          - "It's a dead whale, somehow."
          - "The troll repeats everything to the Devil."
          - "Smash your own jar, and you're free."
      waypoints:
        - name: "The Bather"
          place: Pond
          text: "A raw-scrubbed **midwife** in a pond begs someone to hear her sin.[[ It takes an hour: she swapped two babies. The listener smells of milk until dawn. She tells the troll's weakness.]]"
        - name: "The Early Riser"
          place: Swamp
          text: "{A token} mutters in the **reeds**. Open it, or push it under?[[ Opened, it tells one innocent townsperson's secret, and they know who heard. Sunk, it earns the troll's thanks: he forgoes his first attack.]]"
        - name: "The Leaving Cart"
          place: Bridge
          text: "A **family** flees the smell, taking it along. An hour's persuasion turns them home.[[ They give a ham (increase Ud). Their smallest asks why Father smells of Grandmother's stairs.]]"
        - name: "The Sniffing Committee"
          place: Trail
          text: "Four masked **neighbors** stop all comers. Name your worst deed, or detour for an hour.[[ Whatever is named is all over {town} by supper. They themselves decline to say.]]"
      hearts:
        - name: "The Keeping Pool"
          look: "Thousands of jars jostle in black water, all murmuring. Their keeper's shape dents the mud."
          things:
            - see: "**{Foe}** is pushing down {a token}. Two more rise."
              text: "He seizes anyone who touches a jar unasked."
              test: {to: "help him, and win a hearing", skill: strength, success: "he rests, talks, and lets you take jars.", complication: "that, but one opens; take a Fear Token.", miss: "pulled under; 2 Harm."}
          table:
            name: "A jar bursts"
            rows:
              - "\"I watered the milk.\" It is sobbing."
              - "\"I heard him calling, and finished my dinner.\""
              - "\"I loved the other one more.\""
              - "A child: \"I wished it, and then it happened.\""
        - name: "The Telling Stool"
          look: "A stool, worn to a shine, faces a mossy bank. Jars bob in the bog around."
          things:
            - see: "The bank is **{foe}**, resting from the search."
              text: "He holds out {a token}. Whoever sits and confesses truly is safe[[, and may take jars]]."
              test: {to: "get by with a lie", skill: will, success: "he believes it.", complication: "he asks a companion whether it is true.", miss: "he smells it; 2 Harm."}
          table:
            name: "What he says"
            rows:
              - "\"That's not all of it.\""
              - "\"Your friend has one about you.\""
              - "\"I've had worse. I've had that twice.\""
              - "\"Nobody ever comes to say it turned out well.\""
      spaces:
        - name: "The Children's Shelf"
          room: Gallery
          detail: Charming
          look: "Children's sins, in thimbles and eggcups, are laid on the softest moss."
          things:
            - see: "One **eggcup** is as heavy as an anvil."
              text: "Inside, a boy says that his sulking caused his mother's fever."
              test: {to: "explain fevers to it", skill: lore, success: "it floats, and the grateful troll forgoes one attack.", complication: "that, after an hour.", miss: "it drops on your foot; 1 Harm."}
        - name: "The Blindfold Pegs"
          room: Corridor
          detail: Furniture
          look: "Here the troll rests his sinners on the way in. Spare blindfolds hang in a row."
          things:
            - see: "Each **blindfold** smells of its owner."
              text: "Wearing one, a Rogue is that villager to the troll."
              test: {to: "choose well", skill: investigation, success: "someone he likes: advantage on tests to sway him.", complication: "someone he is tired of; it works once.", miss: "someone he suspects; he attacks on meeting."}
        - name: "The First Scapegoat"
          room: Grave
          detail: Remains
          look: "A leather corpse lies in the peat, from before they thought of using jars."
          things:
            - see: "The **corpse** would like a word."
              text: "He was sunk for everyone's sins, and wonders if it helped."
              test: {to: "tell him how history went", skill: lore, success: "comforted, he tells the troll's weakness.", complication: "that, but take a Fear Token.", miss: "he holds on; Suffer Fate."}
        - name: "The Deep End"
          room: Pit
          detail: Odorous
          look: "The seven worst jars are chained in a peat shaft. Nothing grows near it."
          things:
            - see: "One **chain** has nearly rusted through."
              text: "Thrown, that jar drives everyone from a Space for three rounds."
              test: {to: "climb down for it", skill: exploration, success: "it is yours, safely stopped.", complication: "yours, but it bursts in an hour.", miss: "you hear it; take a Fear Token."}
        - name: "The Troll's Corner"
          room: Poor Chamber
          detail: Mementos
          look: "All his wages, neatly kept: a bun, a mitten, and a child's letter."
          things:
            - see: "The **letter** is worn to scraps with touching."
              text: "Being blind, he has never read it. Hearing it stops him for two rounds."
              test: {to: "piece it together", skill: investigation, success: "*Thanks. I slept.*", complication: "that, after an hour.", miss: "it tears, and he howls; Suffer Fate."}
        - name: "The Conscience Moss"
          room: Transition
          detail: Uncanny
          look: "Bright moss floats on deep bog water. It bears people according to their consciences."
          things:
            - see: "A lost **strongbox** sits halfway over."
              text: "It holds 12 coins. Whoever has just confessed something has advantage."
              test: {to: "find a way over", skill: exploration, success: "it is yours.", complication: "yours, but the bog takes your boots.", miss: "through; 2 Harm."}
        - name: "The Quarrel"
          room: Pool
          detail: Broken
          look: "Two cracked jars have drifted together in a bog hole, and are comparing notes."
          things:
            - see: "The **jars** are a husband's and a wife's."
              text: "Each poisoned the other's mother. They are getting louder."
              test: {to: "reconcile them", skill: diplomacy, success: "they sink, leaving their hush money: 8 coins.", complication: "that, but they tell your sin first.", miss: "both burst; 2 Harm."}
        - name: "The Stopper Works"
          room: Workshop
          detail: Tools
          look: "The troll has been plugging leaks with moss, clay and his own hair. Hundreds still hiss."
          things:
            - see: "A tub of **bog butter** would make better seals."
              text: "He cannot manage the small ones."
              test: {to: "seal them", skill: mending, success: "the clock's next step comes six hours late.", complication: "that, but you reek: disadvantage on Stealth.", miss: "one spits; take a Fear Token."}
      signs:
        - {see: "A **handprint** in the peat would hold a calf.", text: "It is years deep. Little jars are rising between the fingers."}
        - {see: "A **scarecrow** has been pushed into the ground, hat deep.", text: "It wore a sinner's old coat, and would not answer him."}
        - {see: "One **stump** has been sniffed clean of moss.", text: "Somebody guilty sat here. The clean patch is a yard wide."}
        - {see: "A fallen **nest** has been put back, very clumsily.", text: "The fingermarks have crushed the branch. Every egg is whole."}
      threats:
        - id: weary
          creature: Bogge Trolle
          rank: "8"
          pronouns: he
          called: ["Old Hush", "the Keeper"]
          look:
            - "A troll like a peat stack, with enormous ears[[, bent double from holding things down. His eyes grew over long ago, out of tact]]."
          wants: ["To be trusted again. He had never lost a jar."]
          tactics:
            - "Presses meddlers gently under: test Strength, or 2 Harm a round. If he dies, every jar bursts at once."
          weakness:
            - "He must stop and listen to any true confession[[, for a round. Each works once]]."
        - id: soured
          creature: Bogge Trolle
          rank: "10"
          pronouns: he
          called: ["Gaffer Know-All", "Tell-Me-Tom"]
          look:
            - "A bloated, eyeless troll, studded with jars.[[ They have leaked into him, and he half thinks that he did it all.]]"
          wants: ["The thief, and then to be punished for everything."]
          tactics:
            - "Recites a Rogue's sin, and charges whoever gasps. If he dies, every jar bursts at once."
          weakness:
            - "Told \"That wasn't you,\" he stands puzzled[[ for a round, once for each sin named]]."
      fates:
        waste:
          - "The bread tastes of somebody's adultery. Decrease Ud."
          - "Marsh gas burns the torches down in a breath. Decrease Ud."
        complication:
          - "{A token} breaks underfoot. That Rogue reeks: disadvantage on Stealth today."
          - "A lost, blindfold villager clings on. Leading him out takes an hour."
        loss:
          - "The bog takes whatever a Rogue came by least honestly."
          - "A boot goes down for good: disadvantage on Agility until replaced."
        danger:
          - "A bubble of old spite bursts. Test Will, or strike a friend[[ for 1 Harm]]."
          - "The guiltiest Rogue sinks. Test Strength, or 2 Harm."
        adversary:
          - "Masked householders (d4, Rank {minion-rank} each), silencing whoever has heard too much."
          - "An old murder (Rank {minion-rank}) gets up, made of peat."
        fear:
          - "A jar speaks in your father's voice. Take a Fear Token."
          - "One is already labeled for you, next year. Take a Fear Token."
      treasure:
        - "{3d6+15} ill-gotten coins lie sunk at {heart}."
        - "A gold torc (25 coins), sunk in {heart}. Strangers tell its wearer things."
      relics:
        - see: "The troll's black **ear trumpet** pokes from the moss."
          powers:
            Reveal: "Once a day, hear what a speaker is leaving out.[[ They hear the same of you.]]"
            Interpret: "Held to a stopped jar or shut door, it hears everything inside.[[ You are then deaf for an hour.]]"
        - see: "A sinner's **pomander** has been worn smooth."
          powers:
            Stifle: "Its bearer has no smell, and the troll cannot find them.[[ Nor can they smell smoke or poison.]]"
            Trade: "Swap smells with whoever you hand it to, until dawn.[[ You also get their dreams.]]"
        - see: "A bog oak **stopper** is wet with old tears."
          powers:
            Extract: "Whisper a fear to it, and lose a Fear Token.[[ It holds three, then returns them all.]]"
            Detain: "Bitten, it keeps you from blurting anything, even under Incantation.[[ You are mute for an hour afterward.]]"
      milestones:
        - "Tell another Rogue the worst thing you did."
        - "Learn who robbed the bog."
        - "Leave a jar unopened."
        - "Carry somebody else's smell for them."
        - "Thank the troll."
      handouts:
        - title: "By Order of the Council"
          form: notice
          lines:
            - "There is no smell."
            - "Persons are not to guess at one another's."
            - "Sunday's service will be held with the doors off."
        - title: "Said over the Jar"
          form: verse
          lines:
            - "Here's what I did, and here's the lid."
            - "Take it, neighbor, keep it hid."
            - "Down it goes and home go I,"
            - "You stay wet, and I stay dry."
        - title: "The Apothecary's Casebook"
          form: ledger
          lines:
            - "The miller | chalk | no mystery"
            - "Both Miss Pyms | the same hair oil | not speaking"
            - "The sexton | gold teeth | soap, no effect"
            - "Myself | almonds | not relevant"
