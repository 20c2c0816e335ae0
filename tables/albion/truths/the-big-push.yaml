# Hell's sappers never believed in the armistice, and the scholars have corrected their survey.

albion-truths-vanished-scholars:
  kind: truth
  add:
    - id: the-big-push
      about: Hell's sappers never believed in the armistice, and the scholars have corrected their survey
      topics: [fire, torture, confinement]
      shuns: [dispute, rot]
      covers: [emblem letter, landscape distant-hillside, figure scholar, sign swords, emblem picks]
      wheres: [hell's breach, cheese hoist, overflow cemetery, bath drain, goat door]
      natures: [lair, catacomb, mine]
      themes:
        Guarded: "Listening posts hear everything above a murmur.[[ Any small news that is whispered counts as stolen, and is believed.]]"
        Corrupted: "Every door, ladder and sentry wants a bribe.[[ A shilling does; so does a really shameful anecdote.]]"
        Decomposed: "The props are a century old. Any bang brings down d3 damage[[ on everyone in the room]]."
      motifs:
        Knock: "Picks tap inside the walls. They stop ten seconds before {foe} comes through, on the side that was loudest."
        Demon: "Flames lean toward {foe} and stand at attention. At twenty paces they salute, and go out."
        Groan: "The props groan in rising notes as {foe} nears. On the top note, move."
      tokens:
        - name: "infernal ration tin"
        - name: "brimstone fuse cap"
      words:
        target: ["the Cheese Exchange", "the Corn Hall", "the public baths"]
        tons: ["ninety", "two hundred", "sixty-six"]
      titles:
        - "Sergeant {sergeant.surname}'s *War*"
        - "{scholar.full} and the Big *Push*"
        - "The *Undermining* of {scholar.full}"
        - "{scholar.full} Assists the *Enemy*"
        - "No *Peace* for {scholar.full}"
        - {text: "A *Tapping* Under {major.full}", if: {motif: knock}}
        - {text: "The *Devil* and {scholar.full}", if: {motif: demon}}
        - {text: "{scholar.full} Takes the *Strain*", if: {motif: groan}}
      subtitles:
        - "Being a dispatch from a war concluded some time ago"
        - "Or, it will all be over by Saturnalia"
      pitch:
        - "Five scholars went to survey the tunnels under Rope Crown Hill, and stayed there. On Sunday, Greyshire celebrates a century of peace with Hell."
        - "The bunting is up for the hundredth Armistice Day. Five scholars are missing under Rope Crown Hill[[, and one has sent a printed card, with *I am well* and *I am in torment* both ticked]]."
      story:
        - "Hell's Ninth Sappers disbelieved the armistice, and tunneled in circles for a century. Then they captured **{scholar.full}** and four other surveyors, who corrected their arithmetic. Their mine explodes Sunday.[[ It is {tons} tons of brimstone, under {target}. Sergeant **{sergeant.full}** commands them.]]"
        - "Hell's invasion ended a century ago, but Sergeant **{sergeant.full}**'s sappers kept digging in circles. Now **{scholar.full}** and four other captured surveyors have corrected their sums. Greyshire explodes on Sunday.[[ The mine lies beneath {target}, where Hell's unsuspecting ambassador will be standing.]]"
      rule:
        - "Devils disbelieve whatever they are freely told. They believe whatever they buy, steal or wring out.[[ Small news costs them a pound, or you 1 HP. No pound will buy belief in peace.]]"
      questions:
        where: "Which opening leads to the enemy lines?"
        who: "Who betrayed the scholars to the devils?"
        how: "How is the war brought to an end?"
      clock:
        - time: "Friday, stand-to"
          text:
            - "The beer at {tavern} boils in the cellar."
            - "The town pump runs boiling."
        - time: "Saturday, lights out"
          text:
            - "The bandstand sinks, with the band."
            - "The graveyard subsides.[[ Its occupants are billeted on their descendants.]]"
        - time: "Sunday at eleven"
          text:
            - "The mine explodes, during the two minutes' silence."
            - "Greyshire rises four hundred feet."
      cast:
        - id: patron
          building: hall
          name: Dame Aggorath
          usually: she
          portrait: none
          trades: {Soldier: "Chief Knight Squamous", Noble: "Chief Knight Squamous"}
          favors:
            Soldier: "Lends a bomb (3d6 damage), entered in the books as drain cleaner."
            Noble: "Lends {patron.his} seal. Any paper bearing it is worth a devil's stealing."
          manners:
            Brave: "Lies on the warm pavement, giving orders. Lie down too."
            Cautious: "Will not say *war*. Grants much to those who call it *the drains*."
          wants:
            Protect a community: "Sunday to go off well[[, or rather not to]]."
            Obtain power: "A barony[[, promised if the infernal ambassador enjoys his visit]]."
          secret:
            - "{Patron.his} grandmother was to deliver the armistice here[[, and went to the races]]."
            - "{Patron.he} has known for days[[, but the warm ground is doing wonders for {patron.his} back]]."
          ties:
            - {to: major, label: "outranks", text: "Has rejected forty of {major}'s plans for defending the bandstand."}
            - {to: coalman, label: "distrusts", text: "Wonders how {coalman} sells coal that is already lit."}
          lines:
            - "We are at peace. I will have that understood if I have to shell someone."
            - "It is subsidence until I have it in writing."
        - id: major
          building: mansion
          usually: he
          trades: {Soldier: "militia major, retired", Noble: "squire and militia major"}
          favors:
            Soldier: "Drills the party in resisting questions: +1 under interrogation."
            Noble: "Lends a white flag. Devils suspect a trick, and retreat one room."
          manners:
            Haughty: "Explains everything with lead soldiers. Lose a game, and {major.he} adores you."
            Somber: "Paints lead soldiers. Ask which battles {major.he} was in, then be kind."
          wants:
            Destroy an evil: "One battle[[, after fifty years of unbroken peace]]."
            Chronicle events: "A last chapter for {major.his} memoirs[[, so far mostly lunches]]."
          secret:
            - "{Major.he} met a devil in {major.his} cellar, and surrendered.[[ It did not believe {major.him}.]]"
          ties:
            - {to: postie, label: "spies on", text: "Has watched {postie} for signs of treachery, and grown fond."}
            - {to: scholar, label: "lent maps to", text: "Lent {scholar} {major.his} maps, and wants them back unfolded properly."}
          lines:
            - "Born too late, sir. I have had to be brave about small things."
            - "Your devil is a sound fellow, once he thinks he has cheated you."
        - id: postie
          building: shop
          trades: {Tradesperson: "tiefling postal clerk", Occultist: "tiefling telegraph clerk"}
          favors:
            Tradesperson: "Addresses the party as field post. The first sentries carry them in."
            Occultist: "Sends small news in an easy code. The devils intercept and believe it."
          manners:
            Loyal: "Knits mustard-yellow horn cozies. Opens up to anyone who asks after family."
            Suspicious: "Hides small horns under mustard-yellow knitting. Trusts those who buy stamps first."
          wants:
            Protect a community: "No bricks through tiefling windows[[ when this gets out]]."
            Find a missing person: "Great-grandfather, Sergeant {sergeant.surname}, kept safe[[ and out of Hell]]."
          secret:
            - "{Postie.he} steams open the mail[[ by breathing on it, and cannot always stop]]."
          ties:
            - {to: coalman, label: "is engaged to", text: "Has been engaged to {coalman} for nine years, pending funds."}
            - {to: patron, label: "petitions", text: "Asks {patron} yearly to let tieflings march in the parade."}
          lines:
            - "I'm from Dairy Lane. Before that? Also Dairy Lane."
            - "Hell's all right to be from. You wouldn't want to be sent back."
        - id: coalman
          building: warehouse
          trades: {Tradesperson: "coal merchant", Criminal: "coal merchant and fence"}
          favors:
            Tradesperson: "Lends a coal cart. Sentries wave it through, with anyone under the sacks."
            Criminal: "Sells the devils one small lie for you, and keeps the money."
          manners:
            Greedy: "Weighs everything, and gives receipts on blue sugar paper. Answers cost sixpence."
            Cunning: "Doodles sums on blue sugar paper. Cannot resist explaining a good dodge."
          wants:
            Collect a debt: "The town's winter bills paid."
            Obtain power: "A villa[[, on high ground, some way off]]."
          secret:
            - "{Coalman.his} coal is dumped nightly by unknown diggers."
          ties:
            - {to: major, label: "overcharges", text: "Sells {major} sandbags by the ounce."}
            - {to: postie, label: "saves up for", text: "Is saving to marry {postie}, and keeps raising the figure."}
          lines:
            - "I don't take sides. I take a deposit."
            - "Give a thing away and people wonder what's wrong with it."
        - id: scholar
          at: site
          trades: {Philosopher: "professor of geometry", Tradesperson: "county surveyor"}
          manners:
            Diligent: "Chained to a theodolite; Burglary frees {scholar.him}. Cannot leave an error uncorrected."
            Frightened: "On parole, being too scared to run. Steadies if given a sum."
          wants:
            Repay a debt: "To undo the damage[[, without saying anything inaccurate]]."
            Protect a community: "Four colleagues freed from {heart}."
          secret:
            - "Nobody tortured {scholar.him}.[[ They left the wrong working on a blackboard, and waited.]]"
          ties:
            - {to: major, label: "blames", text: "Blames {major}'s maps, which show the enemy in pink."}
          lines:
            - "They had been carrying the one. For a *century*."
            - "I keep telling them it's over. They've started to pity me."
      mentioned:
        - {id: sergeant, usually: he}
      culprits:
        - id: major
          story: "**{major.full}** let the devils steal a note of the surveyors' route.[[ {Major.he} has drilled fifty years for an attack that never arrived. {Major.he} thought that the enemy needed a little help.]]"
          secret: "{Major.he} betrayed the surveyors, to get {major.his} battle[[, and did not know about the brimstone]]."
          accused: "Hands over {major.his} sword, then marches on {site} alone with an umbrella."
          clues:
            - {at: coalman, text: "{Major} ordered six hundred sandbags for Sunday[[, a week before anybody vanished]]."}
            - {at: postie, text: "{Major} has already posted the newspapers an account of Sunday's battle[[, in which {major.he} is slightly wounded]]."}
            - {at: site, rooms: [library, hall], see: "A captured **dispatch** is proudly framed.", text: "The surveyors' route, marked *Do Not Steal*. A lead soldier served as paperweight."}
            - {at: road, text: "You meet a hedger, who saw an old officer drop a paper down a hole[[, four times, until it stayed]]."}
        - id: postie
          story: "**{postie.full}** sold the devils the surveyors' route, to stop the survey.[[ The sergeant is {postie}'s great-{sergeant:grandfather}. If he is reported, he will be sent back to Hell. {Postie} knows nothing of the mine.]]"
          secret: "{Postie.he} betrayed the surveyors[[, charging a pound so as to be believed]]."
          accused: "Asks if you have ever seen Hell. Told of the mine, offers to guide you."
          clues:
            - {at: major, text: "Every week {postie} carries a parcel toward the hill, and comes back without it[[, singed]]."}
            - {at: patron, text: "The scholars told their route only to the post office."}
            - {at: site, rooms: [poor chamber, washroom], see: "A sergeant's **locker** hangs open.", text: "Mustard-yellow horn cozies, and a note: *Surveyors coming Tuesday, Grandad. Detain them. One pound.*"}
            - {at: scholar, text: "Their captors waited with a postal telegram[[, and all wore the same mustard-yellow knitting]]."}
        - id: coalman
          story: "**{coalman.full}** sold the surveyors at ten pounds a head.[[ {Coalman.he} has supplied the sappers for years, and has lately insured the whole High Street, none of which {coalman.he} owns.]]"
          secret: "{Coalman.he} sold the surveyors[[, and has a seat on Sunday's early coach]]."
          accused: "Names a price for confessing, and sells the party's plans while they consider it."
          clues:
            - {at: postie, text: "{Coalman} has been posting insurance forms for other people's houses[[, and suggests spending Sunday at the seaside]]."}
            - {at: patron, text: "Fifty pounds in scorched sovereigns reached the bank on Wednesday, in a coal sack."}
            - {at: site, rooms: [storeroom, workshop], see: "The quartermaster's **spike** is thick with bills.", text: "On blue sugar paper: *Surveyors, five, delivered, 50 pounds.*"}
            - {at: scholar, text: "They were given a lift on a coal cart, and tipped down a chute[[, having first been weighed]]."}
      twists:
        - id: they-know
          story: "The sappers have privately guessed that the war is over, and were missing on purpose.[[ They dread being sent home to Hell. Now that their sums are right, they need a new excuse.]]"
          evidence: {see: "A hidden **allotment** grows leeks under a lamp.", text: "Its diary: *Missed again, thank badness. If we ever arrive, they will send us home.*"}
          ending:
            - name: "Hostilities Continue"
              text: "Sell the sergeant a new error, for a pound.[[ {Sergeant.he} gratefully frees the scholars, and digs off the wrong way. The report encloses a leek, and certifies the war as ongoing.]]"
              price: "The party has lied under oath[[, and the brimstone stays where it is]]."
        - id: treaty-clause
          story: "The armistice gives Hell whatever its troops are under when they stop.[[ That is now half of Greyshire. The sappers must be coaxed back before the war ends.]]"
          evidence: {see: "A **lawyer's skeleton** clutches a red-taped treaty.", text: "Clause nine: *Each side keeps whatever it is under when it stops.*[[ He has underlined it with a fingernail.]]"}
          ending:
            - name: "A Strategic Withdrawal"
              text: "Sell the sergeant orders to retreat, for a pound.[[ {Sergeant.he} abandons the mine and scholars, and stops under a field. The report encloses clause nine, and Hell opens a consulate there.]]"
              price: "It was somebody's field[[, and her sheep are now damned]]."
        - id: ours-too
          story: "{Patron} has {patron.his} Knights digging their own mine under Hell.[[ The sappers have captured one of {patron.his} drills. An honest report shows that Albion broke the peace too.]]"
          evidence: {see: "A captured **hand drill** bears a scaly coat of arms.", text: "*This end toward Hell.* The work order is signed by {patron}, and dated last year."}
          ending:
            - name: "Mutual Embarrassment"
              text: "Show {patron} the drill. Cornered, {patron.he} lets the sergeant extort a truce.[[ Both mines are filled in, and the scholars are handed over on a bridge. The report is filed under *Drains*.]]"
              price: "{Patron} loses {patron.his} command[[, and has a long, cold memory]]."
      solutions:
        - id: wrung-out
          story: "To end it, let the sappers wring the armistice out of you.[[ Get caught at {heart} with {patron}'s sealed copy. Deny everything, and roll Constitution. *10+:* they believe it. *7–9:* they believe it, after d3 damage. *6−:* you break too soon; they burn it, and chain you to a keg.]]"
          answer: "Get captured, and let them drag the armistice out of you."
          favors:
            patron: "Lends {patron.his} sealed copy of the armistice. The party must swear never to write the word *war*."
          clues:
            - {at: patron, text: "Eleven heralds have announced the peace into that hill. Each was laughed at[[, for volunteering it]]."}
            - {at: major, text: "Hell's main army accepted the armistice only after stealing it from a courier[[ who fought like a tiger]]."}
            - {at: site, see: "A **manual** lies open at *Grading Intelligence*.", text: "*Offered: false. Found on a prisoner: likely. Denied three times, then sobbed: obey at once.*"}
            - {at: scholar, text: "They ignored {scholar.his} news of peace, but believed {scholar.his} age, which {scholar.he} had tried to conceal."}
          ending:
            - name: "The Truth Comes Out"
              text: "The sappers draw the fuse, and release the scholars.[[ The report encloses their signed surrender, still smoking.]]"
              price: "Hell lists whoever broke as a reliable source[[, and will be in touch]]."
              unless: {twist: [treaty-clause, they-know]}
            - name: "The Truth Comes Out"
              text: "The sappers draw the fuse, and release the scholars.[[ The report encloses their signed surrender, still smoking.]]"
              price: "Unless they withdrew first, Hell owns half Greyshire."
              if: {twist: treaty-clause}
            - name: "The Truth Comes Out"
              text: "The sappers draw the fuse, and release the scholars.[[ The report encloses their signed surrender, still smoking.]]"
              price: "Now officially informed, they must go home[[. One leaves you his leeks]]."
              if: {twist: they-know}
        - id: let-them-win
          story: "To end it, sell the sappers a shed as Greyshire, and surrender it.[[ Take the key of {coalman}'s shed to {heart}, and roll Charisma to haggle. *10+:* sold. *7–9:* sold, with all your weapons thrown in. *6−:* too cheap; they never believe the party again.]]"
          answer: "Sell them a false Greyshire, and surrender it."
          favors:
            coalman: "Gives the key of a shed on the moor, and paints GREYSHIRE on the door. Wants whatever the devils pay."
          clues:
            - {at: coalman, text: "A voice down a hole once offered {coalman.him} fifty pounds for a description of Greyshire[[, any description]]."}
            - {at: postie, text: "Infernal soldiers go home the instant that a mayor hands over a key.[[ Nobody checks the mayor.]]"}
            - {at: site, see: "A **sand table** models the objective.", text: "One hut, one cow and a question mark. *On its surrender, defuse and disband.*"}
            - {at: road, text: "Devils surfaced in a pigsty last year, asking hopefully if this was Greyshire.[[ The farmer foolishly said yes, for nothing.]]"}
          ending:
            - name: "The Fall of Greyshire"
              text: "They take the shed, defuse the mine, and march home singing.[[ The scholars are freed. The report encloses the surrender; losses, one rake.]]"
              price: "Hell's maps now show Greyshire as theirs[[, and a governor is on his way]]."
              unless: {twist: [they-know, treaty-clause]}
            - name: "The Fall of Greyshire"
              text: "They take the shed, defuse the mine, and march home singing.[[ The scholars are freed. The report encloses the surrender; losses, one rake.]]"
              price: "Victorious, they must go home[[. The singing is not very good]]."
              if: {twist: they-know}
            - name: "The Fall of Greyshire"
              text: "They take the shed, defuse the mine, and march home singing.[[ The scholars are freed. The report encloses the surrender; losses, one rake.]]"
              price: "Hell owns the shed[[, and is sending a governor for it]]."
              if: {twist: treaty-clause}
      where-clues:
        - {at: patron, text: "The scholars' one postcard has been censored, but not cleaned of {trace}."}
        - {at: major, text: "{Major.his} grandfather's war diary has enemy diggers going to ground where one now sees {sight}."}
        - {at: postie, text: "Letters marked *On Active Service* are always left near {sight}."}
        - {at: coalman, text: "Up through the cellar floor come picks, swearing and, far behind them, {sound}."}
        - {at: road, text: "Cloven bootprints, in step, have tracked {trace} across the road."}
      hook:
        - "**{patron.full}**[[, Chief of the Knights Squamous,]] produces {a token}. \"From my missing surveyors' camp.[[ A relic of Hell's invasion.]] It is still hot.\""
        - "The floor[[ of {tavern}]] thumps, and {a token} pops up. **{patron.full}** sits on it. \"Find my scholars. Quietly.[[ We have been at peace with Hell for a century,\" says the Chief of the Knights Squamous, \"and you saw nothing.]]\""
      deadline:
        - "It is Friday. Hell's ambassador lays a wreath Sunday at eleven."
        - "Before Sunday's parade, two days off. The thumping is getting closer."
      withheld:
        - "Out of uniform, the party can be shot as spies."
        - "If they fail, {patron.he} will flood the tunnels."
      actions:
        Steal:
          task: ["Report on the digging, and bring the diggers' own plans as evidence."]
          gate: "blast door"
          thing:
            - {see: "A **corporal** wears a key, and looks open to offers.", text: "The key opens {heart}, where the plans are.[[ He swaps it for anything you seem desperate to keep.]]"}
          ending:
            - name: "Back to Circles"
              text: "Planless, the sappers veer off, and the scholars slip away.[[ The mine is carried along with them. The report encloses the drawings, and {a token}.]]"
              price: "They are now heading for the next town."
              unless: {twist: [they-know]}
            - name: "Back to Circles"
              text: "Planless, the sappers veer off, and the scholars slip away.[[ The mine is carried along with them. The report encloses the drawings, and {a token}.]]"
              price: "They send a card of thanks[[, which the Treasury takes for proof of treason]]."
              if: {twist: they-know}
        Capture:
          task: ["Bring back a report, and a prisoner to swear to it."]
          thing:
            - {see: "A salt-lined **ore tub** stands on rails.", text: "Mark it *Secret*, guard it badly, and a devil climbs in. He cannot climb out.[[ The rails run outside.]]"}
          ending:
            - name: "The Prisoner Is Helpful"
              text: "{Patron} lets Hell's ambassador steal the prisoner. The mine is countermanded.[[ The scholars are returned, with {a token} each for their trouble.]]"
              price: "Hell punishes the whole company[[, and sends the party tickets]]."
              unless: {twist: [treaty-clause, ours-too]}
            - name: "The Prisoner Is Helpful"
              text: "{Patron} lets Hell's ambassador steal the prisoner. The mine is countermanded.[[ The scholars are returned, with {a token} each for their trouble.]]"
              price: "Hell claims the half of Greyshire above the tunnel[[, and raises the rents]]."
              if: {twist: treaty-clause}
            - name: "The Prisoner Is Helpful"
              text: "{Patron} lets Hell's ambassador steal the prisoner. The mine is countermanded.[[ The scholars are returned, with {a token} each for their trouble.]]"
              price: "The prisoner mentions the Knights' mine[[, and {patron} is cashiered]]."
              if: {twist: ours-too}
        Rescue:
          task: ["Recover all five scholars, and report with proof of who had them."]
          thing:
            - {see: "A **demolition charge** is wired to the roof.", text: "Any escape sets it off, sealing this entrance. The only way out is then {back}."}
          ending:
            - name: "The Escape Committee"
              text: "The scholars get home, each with {a token} as evidence.[[ The report gets the High Street cleared in time.]]"
              price: "The mine still goes off[[, and the next county receives {target}]]."
      motivations:
        in service to duty: "{pay} pounds and a medal."
        out of desperation: "{pay} pounds, being the fireworks budget."
        for monetary reward: "{pay} pounds, and salvage rights."
      aid:
        - "{Patron} lends a locked dispatch box, chained to the wrist. Whatever is put inside, the enemy will want."
        - "{Patron} issues asbestos greatcoats: 1 armor, and 3 against fire. They itch like sin."
      opposition:
        - "{Culprit} has sold the devils the party's description. Disguises take -1, and sentries have the kettle on."
        - "{Culprit} denounces the party as warmongers. In town, Charisma rolls take -1 until they are seen buying a flag."
      settlement-size: town
      settlement:
        - "Flags, trestles and a triumphal arch of cheese, which is running. The pavements are warm enough to sit on."
        - "A market town rehearsing a pageant. Snowdrops are out in a dead straight line from the hill to the High Street."
      rumors:
        true:
          - "The tapping's gone round and round for years. Last week it straightened out."
          - "A devil won't take a free sample."
          - "One enemy company never turned up for the surrender."
          - "The worms have all left town, in a column."
          - "The scholars were the only people in the county who could do angles."
        false:
          - "Just tell them it's over. They'll be glad to hear it."
          - "Holy water works. Ask for the strong."
          - "It's the new underground railway, and it's a surprise."
          - "The tieflings are all in on it. They have a signal."
      waypoints:
        - name: "The Periscope"
          place: Fields
          text: "A **periscope** watches from the turnips. Small news, acted out furtively before it, is believed.[[ Wave, and you are taken for an army: two sentries (1 HD each) wait at the entrance.]]"
        - name: "The Deserter"
          place: Mill
          text: "A **devil** disguised as a milkmaid will swap his uniform for a compliment.[[ It must be dragged out of you, which takes an hour. The uniform passes any sentry.]]"
        - name: "The War Memorial"
          place: Statue
          text: "An old **herald** proclaims the armistice daily, to the ground. Borrow his tabard?[[ No devil believes a word that its wearer says, which has its uses.]]"
        - name: "The Wire"
          place: Trail
          text: "Red-hot **wire** crosses the lane. Going round takes an hour.[[ A Tiefling can simply lift it. Others roll Dexterity. *10+:* unsinged. *7–9:* 1 damage. *6−:* d3 damage, and a sentry takes your name.]]"
      hearts:
        - name: "The Mine Chamber"
          look: "Kegs to the roof, under somebody's cellar. Four scholars sit on top, as tamping."
          things:
            - see: "**{Foe}** waits by the plans and the plunger."
              text: "{Foe.he} and ten sappers await Sunday.[[ Stealing the plunger gains only a day. A Tiefling, taken for their own spy, has +1 here.]]"
              test: {skill: charisma, to: "let slip a postponement", success: "the explosion is put off a day.", complication: "that, once they have twisted your arm: d3 damage.", miss: "too eager; you are chained to a keg."}
          table:
            name: "Each round"
            rows:
              - "A sapper lights his pipe on a keg. Somebody should stop him."
              - "Overhead, the band rehearses. Every devil looks up for a round."
              - "The rum ration arrives. Prisoners are included."
              - "A scholar points out a flaw in the fuse. It is mended."
        - name: "The Forward Sap"
          look: "Ten devils dig in relays, plans pinned overhead. Four roped scholars hand kegs along, criticizing."
          things:
            - see: "**{Foe}** lies across a fuse as thick as a leg."
              text: "{Foe.he} dozes between shifts. Cutting the fuse delays the mine one day.[[ A Tiefling, taken for one of Hell's spies, has +1 here.]]"
              test: {skill: dexterity, to: "cut out a yard unnoticed", success: "done, and you keep it.", complication: "done, but it lights in your hand; d3 damage.", miss: "caught, and chained to a keg."}
          table:
            name: "Each round"
            rows:
              - "They strike a wine cellar. The devils lose a round."
              - "They strike a grave. Its owner joins in, on your side."
              - "They strike the town drain. Roll Strength or be swept back."
              - "A whistle: change of shift, and twice as many devils."
      spaces:
        - name: "The Roundabout"
          room: Tunnel
          detail: Complex
          look: "A century of tunnel crosses itself here eleven times. Each crossing has a plaque."
          things:
            - see: "A **signpost** has just been corrected in chalk."
              text: "Patrols follow it without looking."
              test: {skill: intelligence, to: "turn it plausibly", success: "all pursuit goes round for an hour.", complication: "for ten minutes, and then from behind you.", miss: "you follow it yourself; an hour lost."}
        - name: "The Interrogation Dugout"
          room: Laboratory
          detail: Tortured
          topics: [torture]
          look: "The rack is being used to dry socks. The pincers are oiled daily, in hope."
          things:
            - see: "A young **torturer** has never had a proper go."
              text: "Headquarters believes any small news screamed here."
              test: {skill: constitution, to: "hold out, then scream", success: "one lie is believed.", complication: "believed, for d3 damage.", miss: "you tell him the actual plan."}
        - name: "The Cookhouse"
          room: Pantry
          detail: Acrid
          look: "A century of empty tins, all deviled ham. The joke has worn off."
          things:
            - see: "The **cook** has smelled cheese on you."
              text: "He would betray anything for a change of diet."
              test: {skill: charisma, to: "haggle", success: "he gives a pass that satisfies any sentry, and {a token}.", complication: "that, for all the food you have.", miss: "too eager; he screams *poison*, and {foe} comes."}
        - name: "The Concert Party"
          room: Hall
          detail: Wooden
          look: "A plank stage, set for the same revue that has run since the invasion."
          things:
            - see: "A hamper holds **costumes**: mayor, general, shepherdess."
              text: "The troops have seen no other humans to compare."
              test: {skill: charisma, to: "wear one furtively", success: "every devil takes you for the real thing.", complication: "that, after an hour's encores.", miss: "pelted with hot tins; d3 damage."}
        - name: "The Canary"
          topics: [harm to animals]
          room: Passage
          detail: Charming
          look: "A cage hangs from a prop. The sappers use it to detect dangerous pockets of goodness."
          things:
            - see: "A moth-eaten **vulture** sniffs at you."
              text: "It faints near virtue, and devils then evacuate for ten minutes."
              test: {skill: wisdom, to: "impress it with a kindness", success: "it comes along, and faints once, when you like.", complication: "it faints now, and is spent.", miss: "it perks up, and screeches for {foe}."}
        - name: "The Dead Letters"
          room: Storeroom
          detail: Dusty
          look: "Sacks of mail from Hell, all marked OBVIOUS TRICK and none opened."
          things:
            - see: "A **pay packet** has split, showing gold."
              text: "It is hot."
              test: {skill: constitution, to: "pocket it", success: "{2d6} pounds, and a blank order form, obeyed if stolen from you.", complication: "the money, and 1 damage.", miss: "branded with a royal profile; d3 damage."}
        - name: "The Pumps"
          room: Well
          detail: Damp
          look: "A century of seepage is held back by one imp on a treadle."
          things:
            - see: "The **sluice bar** has rusted into place."
              text: "Lifted, it damps the brimstone.[[ Repair frees it without a roll.]]"
              test: {skill: strength, to: "lift it", success: "the explosion is put off six hours, for drying.", complication: "that, but everyone's lights go out.", miss: "swept against the props; d6 damage."}
        - name: "The Listening Post"
          room: Poor Chamber
          detail: Tools
          look: "Ear trumpets run up to every cellar in town. The log is mostly cheese."
          things:
            - see: "One **trumpet** is marked *Headquarters*."
              text: "Its listener has dozed off."
              test: {skill: dexterity, to: "reach it without waking him", success: "you overhear the weakness of {foe}, and may be overheard saying one thing.", complication: "one or the other.", miss: "he wakes, and rings for {foe}."}
      signs:
        - {see: "A **boulder** has a neat, glowing hole through it.", text: "It was in the way.[[ So, from the hat, was somebody else.]]"}
        - {see: "A **herald's trumpet** is tied in a knot.", text: "Its label: *Said war was over. Did not even have to be asked.*"}
        - {see: "A **poster** shows a devil with a finger to his lips.", text: "*If it's free, it's a lie.*[[ Beneath stands an untouched hamper from the Peace Society.]]"}
        - {see: "Two **chalk lines** run along the floor.", text: "The old one curves. The new one is dead straight, and labeled *Greyshire, Sunday*."}
      threats:
        - id: sergeant
          creature: Sapper Devil
          pronouns: he
          called: ["Sergeant {sergeant.surname}"]
          look:
            - "A stooped red devil, horns worn flat by low ceilings."
          wants: ["To bring {sergeant.his} lads through it, and not be made a fool of."]
          tactics:
            - "{Sergeant.he} drops the floor under the best armored. {Sergeant.he} takes prisoners, and asks them things until they are reluctant."
            - "Offers a cigarette, and watches what you try to hide. Fights from a hole, and has always dug another."
          weakness: ["Shout \"Bells!\" and {sergeant.he} spends a round donning earmuffs.[[ It is drill; {sergeant.he} need not believe you.]]"]
        - id: worm
          creature: Siege Worm
          pronouns: she
          called: ["Long Bertha", "the Regimental Worm"]
          look:
            - "Sixty feet of riveted worm, with a regimental number.[[ Sergeant {sergeant.surname} rides behind her head, shouting.]]"
          wants: ["To go straight on, for once, and arrive."]
          tactics:
            - "She withdraws into the wall, and listens for boots. A round later, she comes through wherever they were loudest."
            - "Circles through the rock until the floor is an island, then waits for the sergeant to ask for surrender."
          weakness: ["She is blind, and follows any steady drumming[[, even away from the war]]."]
      fates:
        waste:
          - "Your water boils away."
          - "Your matches all strike at once."
        complication:
          - "You kick {a token} down a shaft. Sentries wake."
          - "You tread on {a token}. It clicks: roll Dexterity or d6 damage."
        loss:
          - "Your boots are requisitioned."
          - "A censor cuts a hole in your notes."
        danger:
          - "Brimstone gas. Roll Constitution or take d6 damage."
          - {text: "{Scholar} is to be shot in an hour, for being right.", topics: [murder]}
        adversary:
          - "A wiring party of d4 devils ({minion-rank} HD each)."
          - "A messenger imp ({minion-rank} HD), carrying a lit bomb."
        fear:
          - "A crack shows where they come from. Take -1 next roll."
          - "A devil checks a list, and says, \"See you soon.\"[[ Lose a round.]]"
      treasure:
        - "Six flasks of century-old rum, at {heart}, are worth 4 pounds each."
        - "The regimental mascot, at {heart}, is a gold goat worth 35 pounds. It is only asleep."
      relics:
        - see: "A **shell case** has been engraved with forget-me-nots."
          powers:
            Testify: "Held to the ear, it repeats the last secret told nearby.[[ It then tells the next holder one of yours.]]"
            Burn: "Anything put in it is fired a hundred yards, for d6 damage.[[ You are deaf for an hour.]]"
        - see: "An officer's **swagger stick** twitches on a shelf."
          powers:
            Warrant: "Any soldier it points at obeys one order.[[ He will remember you, on some dark night.]]"
            Embolden: "Its holder has +1 when going first.[[ They cannot go anywhere else.]]"
        - see: "A dented **mouth organ** is too warm to be forgotten."
          powers:
            Bewitch: "Played, it makes soldiers stop a round and think of home.[[ Devils scream. It blisters the lips: 1 HP.]]"
            Banish: "It sounds Hell's retreat, and lesser devils fall back one room.[[ It works once on each, and they resent it.]]"
      milestones:
        - "Make a devil believe something true."
        - "Learn who betrayed the surveyors."
        - "Get through Sunday without a bang."
        - "Bring all five scholars up."
        - "Write the report without the word *war*."
      handouts:
        - title: "Field Service Postcard"
          given: "when the party asks for word of the scholars"
          form: letter
          lines:
            - "Nothing is to be written on this card. Delete as applicable."
            - "I am quite well. I am in torment. I have been captured by nobody. I hope to be underneath you shortly."
            - "{scholar.full}"
        - title: "Armistice Day: Order of Events"
          form: ledger
          lines:
            - "Nine o'clock | Parade of veterans, living"
            - "Half past | Parade of veterans, other"
            - "Ten o'clock | The Ambassador is shown a cheese"
            - "Eleven | Silence, at {target}"
            - "Two minutes past | Refreshments"
        - title: "Heard Through a Cellar Floor"
          given: "when the party first listens underground"
          form: verse
          lines:
            - "We're nearly there, we're nearly there,"
            - "We've nearly been for years;"
            - "And if you say the war is done,"
            - "We'll want it with some tears."
