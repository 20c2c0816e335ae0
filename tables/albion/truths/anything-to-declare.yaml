# A Roman customs post, still staffed, has impounded the scholars as undeclared goods.

albion-truths-vanished-scholars:
  kind: truth
  add:
    - id: anything-to-declare
      about: A buried Roman customs post has impounded the scholars as undeclared goods
      shuns: [tramway, queen]
      topics: [fire, confinement]
      covers: [figure scholar, landscape distant-hillside, sign scales, emblem letter, interior cellar, emblem keys]
      wheres: [bath drain, goat door, overflow cemetery, drowned stair, druids' vestry]
      natures: [catacomb, barrow]
      themes:
        Guarded: "A dead clerk in every room asks the purpose of your visit. Inconsistent answers bring {foe}."
        Ancient: "Only Latin is officially audible. Romans and anyone with Linguistics speak it.[[ Others add *-um*, and take -1 to Charisma.]]"
        Haunted: "Ghosts queue through every room. Pushing past costs 1 HP[[ in elbows; waiting takes ten minutes a room]]."
      motifs:
        Knock: "A stamp thuds three times before {foe} enters. Anything lying still by the third is taken for baggage."
        Silver: "Money sorts itself into two heaps as {foe} approaches. The smaller heap is yours."
        Text: "A chalk cross appears on the luggage of whomever {foe} means to search next. It rubs off onto others."
      tokens:
        - name: "lead customs label"
        - name: "bonded goods label"
      words:
        goods: ["parrots, talking", "reference books, leather bound", "antiques, distressed"]
        count: ["four", "five", "six"]
      titles:
        - "Anything to *Declare*, {scholar.full}?"
        - "The *Duty* on {scholar.full}"
        - "{scholar.full}, in *Bond*"
        - "Prefect {prefect.surname}'s *Tariff*"
        - "{scholar.full}, This Side *Up*"
        - {text: "A *Stamp* for {scholar.full}", if: {motif: knock}}
        - {text: "*Sixpence* on {scholar.full}", if: {motif: silver}}
        - {text: "The *Contents* of {scholar.full}", if: {motif: text}}
      subtitles:
        - "Being a report on certain goods delayed in transit"
        - "Or, the Empire regrets any inconvenience"
      pitch:
        - "{Count} scholars walked into the washed-out tunnels under Rope Crown Hill. Nothing has come back but a bill for storage[[, in Latin, and it is going up]]."
        - "The scholars who went under Rope Crown Hill have been missing a week. This morning their college was invited to bid for them."
      story:
        - "The washout reopened a Roman customs post, staffed by the dead under Prefect **{prefect.full}**. It has impounded {count} scholars, including **{scholar.full}**, because somebody labeled them *{goods}*. Unclaimed goods burn Saturday.[[ The post borders the underworld, and claiming them costs 9,000 pounds.]]"
        - "Dead Romans under Prefect **{prefect.full}** still collect duty beneath the hill[[, where the underworld begins]]. {Count} scholars, including **{scholar.full}**, arrived labeled *{goods}*, and were shelved. On Saturday, unclaimed stock is burned.[[ Claiming them costs 9,000 pounds.]]"
      rule:
        - "The staff believe {a token} over their own eyes.[[ Clerks are everywhere, carrying blanks; Burglary gets one. The register, which cannot be altered, exposes relabeled stock in ten minutes. Any stock that has escaped is replaced with townspeople.]]"
      questions:
        where: "Which way did the scholars go in?"
        who: "Who labeled them as goods?"
        how: "How are they got through customs?"
      clock:
        - time: "Tonight, Thursday"
          text:
            - "Dead officers search {tavern}[[, and take away the landlord as *spirits*]]."
            - "A barrier appears across the High Street[[, with a queue already at it]]."
        - time: "Friday night"
          text:
            - "The scholars are packed round with kindling[[, for which they must sign]]."
            - "The scholars are put up for auction[[, and attract no bids]]."
        - time: "Saturday noon"
          text:
            - "Unclaimed stock goes into the furnace[[, and the college is billed for the coal]]."
            - "The furnace is lit, on time[[. The ashes are returned, with a form to complete]]."
      cast:
        - id: patron
          building: hall
          name: Dame Aggorath
          usually: she
          portrait: none
          trades: {Soldier: "Chief Knight Squamous", Noble: "Chief Knight Squamous"}
          favors:
            Soldier: "Lends a sergeant who can stand in any line, holding your place."
            Noble: "Writes one label {patron.himself}, which nobody dares check for an hour."
          manners:
            Haughty: "Blinks sideways at excuses. Respects anything set out in numbered paragraphs."
            Diligent: "Sluggish until warmed on a rock. Call late."
          wants:
            Seek the truth: "To know whose jurisdiction this is[[, and that it is {patron.hers}]]."
            Protect a community: "No quarrel with Rome[[ before {patron.his} Knights have finished molting]]."
          secret:
            - "{Patron.he} has had three notices from the post[[, and cannot read Latin]]."
            - "{Patron.his} sword came through the hill duty unpaid[[, in {patron.his} grandmother's bustle]]."
          ties:
            - {to: carrier, label: "keeps arresting", text: "Arrests {carrier} each spring, and buys the evidence at auction."}
            - {to: bursar, label: "is dunned by", text: "Receives a note from {bursar} hourly, and has begun eating them."}
          lines:
            - "I want facts, in order, on a table."
            - "One does not fight the Civil Service. One outlives it, ordinarily."
        - id: carrier
          building: warehouse
          trades: {Criminal: "carrier and smuggler", Tradesperson: "carrier"}
          favors:
            Criminal: "Gives three blank labels, and a crate with a false bottom."
            Tradesperson: "Lends a cart, which saves an hour on the road."
          manners:
            Cunning: "Chews aniseed, and answers questions only about a hypothetical friend."
            Friendly: "Offers aniseed balls all round. Talks freely while you help unload."
          wants:
            Repay a debt: "Forty pounds for a wagon."
            Explore the world: "Enough put by to retire[[ somewhere without a coast]]."
          secret:
            - "{Carrier.he} left the scholars at the hill's foot[[, to save the horse, and charged for the top]]."
          ties:
            - {to: teacher, label: "hires", text: "Pays {teacher} to put bills of lading into Latin, unread."}
            - {to: bursar, label: "supplies", text: "Supplies {bursar} with port that has never met an exciseman."}
          lines:
            - "It's only smuggling if it arrives."
            - "I had a friend once who went through as a consignment of lard."
        - id: bursar
          building: mansion
          trades: {Philosopher: "college bursar", Noble: "college bursar"}
          favors:
            Philosopher: "Lodges a query, which delays the furnace until Saturday evening."
            Noble: "Writes a query that stalls one official for ten minutes."
          manners:
            Greedy: "Reuses envelopes, and writes in watered violet ink. Melts if bought lunch."
            Anxious: "Stained with violet ink. Cannot see a wrong sum without explaining everything."
          wants:
            Collect a debt: "The expedition's theodolite back[[, and the expedition if convenient]]."
            Protect a community: "The college roof mended[[ before the library floats]]."
          secret:
            - "{Bursar.he} has already let the scholars' rooms[[, and sold their marmalade]]."
          ties:
            - {to: scholar, label: "audits", text: "Has queried every claim of {scholar}'s for nineteen years."}
            - {to: teacher, label: "turned down", text: "Refused {teacher} a fellowship, to save on gravy."}
          lines:
            - "They are irreplaceable. I have had quotations."
            - "Missing is not, strictly, a form of leave."
        - id: teacher
          building: hall
          trades: {Philosopher: "Latin teacher", Performer: "Latin reciter"}
          favors:
            Philosopher: "Comes along to interpret: +1 to Charisma with dead Romans."
            Performer: "Teaches a filthy epigram on the Emperor. Officials lose a round, scandalized."
          manners:
            Haughty: "Corrects your grammar in red pencil. Make mistakes, and {teacher.he} cannot leave."
            Timid: "Gnaws a red pencil. Brave only when asked to translate something."
          wants:
            Seek revenge: "A footnote[[, after thirty years as *a local informant*]]."
            Chronicle events: "To hear an original Roman pronounce a V."
          secret:
            - "{Teacher.he} dreams of being corrected by a real Roman[[, and wakes screaming]]."
          ties:
            - {to: scholar, label: "was robbed by", text: "Lent {scholar} a life's notes, and later saw them reviewed."}
            - {to: patron, label: "once taught", text: "Failed {patron} in Latin, and still has the bite mark."}
          lines:
            - "It is not a dead language. It is merely restless."
            - "Whom. Vanished with *whom*."
        - id: scholar
          at: heart
          trades: {Philosopher: "professor of antiquities", Pilgrim: "traveling epigrapher"}
          manners:
            Haughty: "Sits on a shelf, more offended by the valuation than the captivity."
            Diligent: "Is taking notes on the shelf. Will move if promised a publisher."
          wants:
            Chronicle events: "Two more days[[ with the finest archive in the province]]."
            Protect a community: "The junior scholars released first[[, being perishable]]."
          secret:
            - "{Scholar.he} has a stolen stamp in one sock[[, which reads *Fragile*]]."
          ties:
            - {to: bursar, label: "dreads", text: "Fears the furnace less than explaining the expenses to {bursar}."}
          lines:
            - "Four shillings! I have an honorary degree from Carcosa."
            - "We took the labels off. They fined us and tied them on again."
      mentioned:
        - {id: prefect, usually: he}
      culprits:
        - id: carrier
          story: "**{carrier.full}** tied on the labels, calling them tickets.[[ While the whole post argued over so interesting a consignment, {carrier.he} rolled ninety kegs of brandy past it, for sale to the underworld.]]"
          secret: "{Carrier.he} labeled the scholars as a diversion[[, and expected them out by teatime]]."
          accused: "Offers a third share, then bolts for {site} labeled *Urgent*."
          clues:
            - {at: teacher, text: "{Carrier} lately asked the Latin for *{goods}*."}
            - {at: bursar, text: "The expedition's last receipt includes *tickets, tie-on*[[, from whoever drove them. It smells of aniseed]]."}
            - {at: site, rooms: [storeroom, passage], see: "A brandy **keg** has rolled into a corner.", text: "It is stuck with aniseed, and stenciled with the name of {carrier.surname}[[, imperfectly scraped off]]."}
            - {at: road, text: "A shepherd saw the scholars' driver tie something to each[[, then follow them in, rolling kegs]]."}
        - id: bursar
          story: "**{bursar.full}** labeled the scholars as freight, which travels cheaper.[[ It saved eleven shillings on the carrier's fare, and nobody expected a customs post. Owning up would make the college liable for the duty.]]"
          secret: "{Bursar.he} labeled them freight to save fares[[, and is thinking it over]]."
          accused: "Produces the figures, and asks what anyone else would have done."
          clues:
            - {at: carrier, text: "The scholars came ready labeled, at parcel rates[[, with the account to go to the college]]."}
            - {at: patron, text: "The college insured the expedition against breakage[[, and not against death. {Bursar} signed]]."}
            - {at: site, rooms: [library, gallery], see: "A **waybill** is impaled on a spike.", text: "*{Goods}, {count}*, in watered violet ink[[, on the back of a used envelope]]."}
            - {at: scholar, text: "The labels came with their traveling allowance[[. A violet note said to wear them or pay their own way]]."}
        - id: teacher
          story: "**{teacher.full}** wrote the labels, in Latin, calling them safe-conducts.[[ {Scholar} had published {teacher.his} life's work without a word of thanks.]]"
          secret: "{Teacher.he} mislabeled them on purpose[[, to prove that {scholar} cannot read Latin]]."
          accused: "Weeps, then asks whether anybody noticed the elegance of the ablative."
          clues:
            - {at: carrier, text: "The scholars stopped at {teacher}'s door for safe-conducts[[, and came out with them round their necks]]."}
            - {at: patron, text: "{Teacher} applied for {scholar}'s post the day before anyone was missed."}
            - {at: site, rooms: [library, hall], see: "A framed **declaration** is headed *Model Answer*.", text: "It lists the scholars as goods, in red pencil[[, and corrects two errors in the printed form]]."}
            - {at: road, text: "A child was set *The vain professor is a parcel* to translate[[, by somebody with a red pencil, laughing]]."}
      twists:
        - id: only-border
          story: "The post is all that delays the underworld's dead from coming home.[[ Greyshire's few walkers are those whose papers were in order. Nine million are waiting, and any lapse lets some through.]]"
          evidence: {see: "A **ticket machine** stands beside a painted number.", text: "*Returning dead: now serving 212.* The next ticket is 9,004,117.[[ It is warm from handling.]]"}
          ending:
            - name: "Additional Staff"
              text: "Offer the Prefect the scholars as clerks.[[ {Scholar} signs for them all, if promised the archive. The report urges reinforcements. The queue has never moved more slowly.]]"
              price: "They serve seven years[[, and the party's own dead will wait with everyone else]]."
        - id: real-contraband
          story: "{Scholar} really is smuggling: {scholar.he} has swallowed a small earthquake god.[[ It was chiseled off a wall on the way in. Once outdoors, it will start work.]]"
          evidence: {see: "A little **niche** has a fresh chisel mark.", text: "*God of Earthquakes. Not for export.* Beneath lie {scholar}'s chisel and a glass of water."}
          ending:
            - name: "Seized on Information"
              text: "Show the Prefect {scholar}'s chisel. {Prefect.he} frees the others as a reward[[, and waits, with a sieve. The report encloses the receipt for one god]]."
              price: "The college blacklists the party[[, and {scholar} is not released until spring]]."
        - id: empire-knows
          story: "The Treasury in New Londinium knows of the post, and sends inconvenient people there.[[ The scholars were an accident, but {patron} is down for next month.]]"
          evidence: {see: "A modern **mailbag** bears the Treasury's eagle.", text: "Thanks for last year's burnings, and advice of goods to follow[[ next month]]: *one lizard, titled.*"}
          ending:
            - name: "Return to Sender"
              text: "Take the Treasury's letter to {patron}, who threatens to publish it.[[ The scholars are released, and a Minister is collected from his club.]]"
              price: "The party is audited[[, annually, for life and afterward]]."
      solutions:
        - id: re-export
          story: "To end it, have the scholars mock the Emperor at {heart}. Satirists are prohibited imports, and are expelled.[[ {Teacher} supplies the verses. Roll Charisma to conduct. *10+:* out they go. *7–9:* that, but your weapons are seized. *6−:* it is ruled to be praise, and they burn in an hour.]]"
          answer: "Have the scholars recite satire, and be expelled as prohibited imports."
          favors:
            teacher: "Writes six unforgivable Latin verses, if promised full credit in the report. A Roman, or anyone with Linguistics, conducts them at +1."
          clues:
            - {at: carrier, text: "A wormy cheese sent into the hill was back outside in a minute[[, carried at arm's length]]."}
            - {at: teacher, text: "Roman law forbids storing or burning prohibited goods, such as satirists."}
            - {at: site, see: "A painted **board** lists prohibited imports.", text: "*Wormy cheese, satirists. Labels are not proof. Once demonstrated, to be put out unharmed.*"}
            - {at: road, text: "A poet wandered into the hill, recited something about the Emperor, and was carried out[[ in his chair]]."}
          ending:
            - name: "Refused Entry"
              text: "The scholars are put out on the grass, with tongs.[[ The report encloses the verses, under plain cover.]]"
              price: "They are officially noxious[[, as is the party, and no Roman inn will have them]]."
              unless: {twist: [real-contraband, empire-knows]}
            - name: "Refused Entry"
              text: "The scholars are put out on the grass, with tongs.[[ The report encloses the verses, under plain cover.]]"
              price: "The god goes out too[[, and {scholar}'s hiccups crack every cellar in town]]."
              if: {twist: real-contraband}
            - name: "Refused Entry"
              text: "The scholars are put out on the grass, with tongs.[[ The report encloses the verses, under plain cover.]]"
              price: "They are officially noxious[[, and next month {patron} is collected]]."
              if: {twist: empire-knows}
        - id: audit
          story: "To end it, plant something unlisted at {heart}, and present {bursar}'s demand for a count.[[ Stock is counted outdoors, where the post is powerless. Roll Dexterity. *10+:* everything goes out. *7–9:* that, but your pack is impounded. *6−:* the demand is void, and you are shelved to burn with the scholars.]]"
          answer: "Smuggle something into the stock, then demand a count."
          favors:
            bursar: "Signs the demand, as the goods' owner, once assured that it costs nothing. Lends an unlisted spoon, which Burglary plants at +1."
          clues:
            - {at: patron, text: "In {patron.his} grandmother's day, a kitten was born in the hill.[[ Next morning]] a whole warehouse stood outdoors[[, being counted]]."}
            - {at: bursar, text: "The storage bill's small print: *If stock exceeds ledger, all goods go outside for recounting.*"}
            - {at: site, see: "A **slate** boasts of days without a discrepancy.", text: "*Make up shortages from town. A surplus means everything out on the grass.*"}
            - {at: scholar, text: "The staff shrug at losses, but one extra spoon had them screaming[[ and fetching the handcarts]]."}
          ending:
            - name: "Closed for Stocktaking"
              text: "Everything is carried outdoors, and the scholars stroll off.[[ The post closes for a century's counting.]]"
              price: "Other stock strolls off too[[, including a plague, a pretender and something in a jar]]."
              unless: {twist: [only-border, real-contraband]}
            - name: "Closed for Stocktaking"
              text: "Everything is carried outdoors, and the scholars stroll off.[[ The post closes for a century's counting.]]"
              price: "Nobody minds the border[[, and Greyshire gains nine million relations]]."
              if: {twist: only-border}
            - name: "Closed for Stocktaking"
              text: "Everything is carried outdoors, and the scholars stroll off.[[ The post closes for a century's counting.]]"
              price: "The god strolls off in {scholar}[[, and Greyshire loses its chimneys]]."
              if: {twist: real-contraband}
      where-clues:
        - {at: patron, text: "The bill for storage came under {patron.his} door with {trace} in the fold."}
        - {at: carrier, text: "{Carrier.he} last saw the scholars arguing their way toward {sight}."}
        - {at: bursar, text: "{Scholar} claimed in advance for earplugs, on account of {sound}."}
        - {at: teacher, text: "An old itinerary puts a frontier at the place now marked by {sight}."}
        - {at: road, text: "A dead messenger hurries past with a final demand, shedding {trace}."}
      hook:
        - "**{patron.full}**, Chief of the Knights Squamous, drops {a token} on the table[[ at {tavern}]]. \"Sample, apparently.[[ It came tied to a professor's hat, with a bill. I have mislaid {count} scholars, and I do not intend to pay to get them back.]]\""
        - "**{patron.full}**[[, Chief of the Knights Squamous, basking on a roof,]] hands over {a token}. \"I sent a sergeant after those scholars. He came back wearing this[[, by post, marked *Damaged*]]. Your turn.\""
      deadline:
        - "It is Thursday. Unclaimed goods are destroyed at noon on Saturday."
        - "It is Thursday. The bill is marked *Final: Saturday noon*."
      withheld:
        - "{Patron.he} has described the party to the hill as a deposit."
        - "{Patron.his} Knights dare not go[[: last time, two were classed as handbags]]."
      actions:
        Rescue:
          task: ["Fetch the scholars out, with a report and the paperwork to prove it."]
          thing:
            - {see: "A striped **barrier** stands raised.", text: "It drops once stock goes missing. The only way out is then {back}."}
          ending:
            - name: "Personal Effects"
              text: "Relabeled *Empties*, the scholars are hurried out before anyone checks.[[ The report encloses each {token}, and the college does not dispute the description.]]"
              price: "The post makes up its stock from Greyshire[[, beginning with the choir]]."
              unless: {twist: [real-contraband]}
            - name: "Personal Effects"
              text: "Relabeled *Empties*, the scholars are hurried out before anyone checks.[[ The report encloses each {token}, and the college does not dispute the description.]]"
              price: "The god comes too[[, and the choir is seized to make up the stock, during an earthquake]]."
              if: {twist: real-contraband}
        Steal:
          task: ["Bring back a report, and the hill's own register as evidence."]
          gate: "bonded grille"
          thing:
            - {see: "A **key** hangs under a sign, *Staff Only*.", text: "It opens {heart}, where the register is. Anyone labeled *Staff* may take it."}
          ending:
            - name: "Off the Books"
              text: "Without the register, nothing is in stock. The scholars walk out.[[ The report, with the register and {a token}, runs to nine volumes.]]"
              price: "The post starts again from nothing[[, and everything in the county is undeclared]]."
              unless: {twist: [only-border]}
            - name: "Off the Books"
              text: "Without the register, nothing is in stock. The scholars walk out.[[ The report, with the register and {a token}, runs to nine volumes.]]"
              price: "No dead person's papers can be refused[[, and nine million start for home]]."
              if: {twist: only-border}
        Punish:
          task: ["Get the scholars back, and report who is to blame, with evidence."]
          thing:
            - {see: "A stone **mouth** is marked *Informations*.", text: "Post a name and one clue, and officers fetch that person.[[ Whoever planned a false declaration replaces the goods.]]"}
          ending:
            - name: "A False Declaration"
              text: "The report's evidence gets {culprit} shelved, and the scholars released.[[ The new stock wears {a token} marked *Sundries*.]]"
              price: "Saturday still comes[[, unless the party pays the duty on one sundry: 20 pounds]]."
      motivations:
        for monetary reward: "{pay} pounds on delivery[[, and reasonable expenses, of which {patron.he} has never seen an example]]."
        in service to duty: "{pay} pounds, and commissions as Acting Squires[[, which entitle the holder to be shouted at]]."
        to claim power: "{pay} pounds.[[ {Patron.he} means to annex the hill, and has ordered the flag.]]"
      aid:
        - "{Patron} lends a diplomatic bag. It holds one person, folded, and no official may look inside."
        - "{Patron} supplies a letter so long that any official handed it is out of action for ten minutes."
      opposition:
        - "{Culprit} has sewn a label inside one of the party's coats. It says *Firewood*."
        - "{Culprit} has tipped off the post. The first officials met insist on a full search, taking an hour."
      settlement-size: town
      settlement:
        - "Cheese shops, a forum and a well-bolted graveyard. Since the washout, somebody has been chalking small crosses on everyone's luggage."
        - "A damp market town smelling of rind. Its dead, who usually just wander, have begun forming lines."
      rumors:
        true:
          - "The scholars set off with labels round their necks, like hams."
          - "A sheep came out of the hill stamped on both sides."
          - "Our dead always come back complaining about the wait."
          - "A tramp went in wearing a label off a wine crate, and was laid down."
          - "Whatever is in there stops for lunch, very briefly."
        false:
          - "They can all be bribed. They're Romans."
          - "The scholars found gold and have gone to Carcosa."
          - "Say you're a citizen and they can't touch you."
          - {text: "{Patron} ate them, and this is for the look of the thing.", topics: [cannibalism]}
      waypoints:
        - name: "The Two Lanes"
          place: Trail
          text: "The **path** is roped into lanes. *Goods* costs a shilling each; *Nothing to Declare*, an hour.[[ It has a dead man behind a bush, who searches everybody. The lanes then rejoin.]]"
        - name: "The Misdirected Ox"
          place: Fields
          text: "Dead porters bow to an **ox** whose {token} reads *Senator*. The ox likes the life.[[ A Briton can talk it out of the label; anyone else is tossed for d3 damage.]]"
        - name: "The Duty-Free"
          place: Camp
          text: "A dead **peddler** sells blank labels, 5 shillings each, and enormous bottles of scent.[[ Afterward he tells the post what you bought.]]"
        - name: "The Returned Parcel"
          place: Bridge
          text: "A **tinker** is stuck in a crate marked *Insufficient Address*. Freeing him takes an hour.[[ He has been in and out of the hill four times in the dark, and knows how to distract {foe}.]]"
      hearts:
        - name: "The Bonded Warehouse"
          look: "Shelves climb out of sight above a furnace. The scholars are on the third, between jars."
          things:
            - see: "**{Foe}** guards a register the size of a door."
              text: "The duty on the scholars is 9,000 pounds. Each visitor is issued with {a token}."
              test: {skill: charisma, to: "be trusted with the pen", success: "you fill in your own, and are whatever you like.", complication: "that, but two words at most, and misspelled.", miss: "classed as *Offal*, and shelved until a friend relabels you."}
          table:
            name: "Each round, off the shelves"
            rows:
              - "A ladder on rails, at speed. Roll Dexterity or take d3 damage."
              - "A jar of confiscated wind. Lights go out."
              - "A junior scholar, who is dusted and put back."
              - "An elephant (3 HD), held since the conquest, and out of patience."
        - name: "The Long Counter"
          look: "Twelve windows, eleven shut. Behind them sit the register, a furnace and the shelved scholars."
          things:
            - see: "**{Foe}** occupies the open window."
              text: "The duty on the scholars is 9,000 pounds. Nobody making an inquiry may be touched."
              test: {skill: intelligence, to: "prolong your inquiry", success: "every official joins in for ten minutes, leaving the stock unwatched.", complication: "five minutes, and a fee of 5 shillings.", miss: "the shutter falls; d3 damage."}
          table:
            name: "Each round, an announcement"
            rows:
              - "This window is closing. The far one opens."
              - "Unattended baggage will be destroyed. They mean {scholar}."
              - "Lunch. Nobody official moves for three rounds."
              - "A random search, of whoever spoke last."
      spaces:
        - name: "The Weighbridge"
          room: Hall
          detail: Tools
          look: "A bronze balance with pans like duck ponds. The counterweight is a feather."
          things:
            - see: "The near **pan** takes up the whole floor."
              text: "It sinks under anything that its passenger is concealing."
              test: {skill: charisma, to: "cross, confessing something", success: "it prints a blank label.", complication: "that, but the confession is read out.", miss: "flung at the roof; d3 damage."}
        - name: "Seized Goods"
          room: Storeroom
          detail: Valuables
          look: "Everything that the dead have tried to take with them, in bins."
          things:
            - see: "A **spear** is labeled *Walking Stick*."
              text: "It does d6+1 damage, and no official can see why."
              test: {skill: dexterity, to: "draw it out", success: "yours, with {2d6} shillings from people's eyes.", complication: "yours, but the clatter brings {foe}.", miss: "under a chariot; d3 damage."}
        - name: "The Stamp Room"
          room: Workshop
          detail: Stained
          look: "Nine hundred stamps hang over an ink pad the size of a bed."
          things:
            - see: "One **stamp** is chained to the wall."
              text: "*CANCELED.* It voids any label, or stuns an official for a round."
              test: {skill: strength, to: "snap the chain", success: "the chain parts; there is ink for three uses.", complication: "one use, and purple footprints.", miss: "you stamp yourself; officials ignore you for an hour."}
        - name: "The Staff Room"
          room: Poor Chamber
          detail: Mementos
          look: "Dead men's mugs, a rota, and a card for somebody who nearly retired."
          things:
            - see: "A junior **clerk** is crying dust into a sandwich."
              text: "He has been on probation for sixteen centuries."
              test: {skill: charisma, to: "cheer him up", success: "he countersigns one label, which goes unchecked for an hour.", complication: "that, but he comes along, sniffing.", miss: "he reports you to {foe}, hoping for promotion."}
        - name: "Quarantine"
          room: Pit
          detail: Animal
          look: "Pens of skeletal livestock, each still serving its forty days."
          things:
            - see: "A three-headed **puppy** is alive, and bored."
              text: "It was entered as three dogs, and two cannot be found."
              test: {skill: wisdom, to: "befriend all three", success: "it follows, and keeps one official busy in any fight.", complication: "two heads like you; 1 damage from the third.", miss: "bitten in triplicate; d3 damage."}
        - name: "The Search Room"
          room: Washroom
          detail: Marble
          look: "A cold slab, a screen, and a row of very long gloves."
          things:
            - see: "A searcher's **tunic** hangs behind the screen."
              text: "Its wearer may go through anybody's pockets, including the staff's."
              test: {skill: intelligence, to: "master the patter", success: "you pass as staff until you hurry.", complication: "you pass, after an hour's shift.", miss: "its owner (1 HD) was still in it."}
        - name: "The Forms"
          room: Library
          detail: Complex
          look: "Pigeonholes to the roof. The form for requesting a form is out of stock."
          things:
            - see: "A **Stay of Destruction** lies ready to complete."
              text: "It has ninety boxes, and asks for your mother's maiden name in the ablative."
              test: {skill: intelligence, to: "fill it in", success: "the burning is put off by a day.", complication: "by two hours, and it took one.", miss: "you have applied to be burned; {foe} comes."}
        - name: "The Fumigator"
          room: Corridor
          detail: Acrid
          look: "Everything imported is smoked here, over sulfur and old regulations."
          things:
            - see: "A **cupboard** stands in the thick of the fumes."
              text: "It holds a jar of seized plague spots, which wash off."
              test: {skill: constitution, to: "hold your breath that long", success: "enough for the party; no official will touch a wearer.", complication: "enough for one.", miss: "kippered; d3 damage."}
      signs:
        - {see: "A **wardrobe** lies in very small pieces.", text: "It had a false bottom. A slip apologizes for any damage caused during inspection."}
        - {see: "A **mouse** goes by under escort.", text: "Its label reads *Horse*. Two dead grooms follow with a saddle, looking strained."}
        - {see: "A **hero** sits on a shelf, long dead.", text: "He drew his sword, and was entered as *Scrap*.[[ His helmet is still good.]]"}
        - {see: "A **water clock** has one hour painted red.", text: "Push the float, and the staff lunch for three rounds.[[ It works once.]]"}
      threats:
        - id: prefect
          creature: Lingering Centurion
          pronouns: he
          called: ["Prefect {prefect.surname}"]
          look:
            - "A kipper-colored Roman in a breastplate and sleeve protectors.[[ {Prefect.his} stamping arm is twice the size of the other.]]"
          wants: ["One quarter's accounts with nothing under *Miscellaneous*."]
          tactics:
            - "Asks you to step aside for a moment. Two clerks (each {minion-rank} HD) hold you while {prefect.he} writes the label."
            - "Closes the exits by regulation, one a round, and values each of you aloud. {Prefect.he} draws steel only on those who haggle."
          weakness: ["{Prefect.he} must read any paper handed to {prefect.him}[[, to the end, and initial it]]."]
        - id: hound
          creature: Bronze Molossus
          called: ["the Revenue Hound"]
          look:
            - "A pony-sized bronze mastiff, with a stamp for one forepaw.[[ Prefect {prefect.surname}, now only a skull, gives rulings from a barrel under its chin.]]"
          wants: ["To find something hidden, and be told that it is good."]
          tactics:
            - "Sits down beside whoever has most to hide, points, and then carries them to a shelf."
            - "Clangs along behind, sniffing packs. It takes the bag first, with whoever is still holding on."
          weakness: ["It must fetch anything thrown furtively[[, and take it away to be entered]]."]
      fates:
        waste:
          - "A clerk samples your food for analysis."
          - "Your lamp oil is over the limit. Half is poured away."
        complication:
          - "Someone has tied {a token} to you. It reads *Ballast*."
          - "You are issued {a token}: *Livestock*.[[ A drover is sent for.]]"
        loss:
          - "Your best weapon is impounded[[, against a beautiful receipt]]."
          - "Duty is charged on your name. They keep the first syllable."
        danger:
          - "A crate swings down from a hoist. Roll Dexterity or d3 damage."
          - "The furnace is being tested. The floor does 1 damage to everyone."
        adversary:
          - "Two dead searchers ({minion-rank} HD each)[[, pulling on gloves]]."
          - "A ghost ({minion-rank} HD) thinks you pushed in[[, and has waited centuries]]."
        fear:
          - "You see your own arrival, booked and dated. Take -1 next roll."
          - "Your grandmother is in the queue.[[ She has not moved up.]] Lose a round."
      treasure:
        - "At {heart}, the petty cash: {3d6+10} pounds, in forgotten emperors."
        - "At {heart}, a bolt of Imperial purple, worth 30 pounds or, if worn, a beheading."
      relics:
        - see: "A **bronze stylus** is chained to a broken desk."
          powers:
            Warrant: "Whatever it writes on a person, strangers believe for a minute.[[ So does the person.]]"
            Affirm: "Anything signed with it is binding.[[ It makes two copies, and one goes to the Treasury.]]"
        - see: "An unclaimed **sandal**, with small wings, lies in a tray."
          powers:
            Hover: "Its wearer flies for a round, by one foot.[[ Roll Dexterity to land the right way up.]]"
            Journey: "Tie a message to it, and it delivers anywhere in the county.[[ The recipient pays, and knows whom to blame.]]"
        - see: "A **pepper pot** has been sealed by six separate departments."
          powers:
            Denounce: "Shaken, it makes anyone hiding something sneeze.[[ This includes the shaker.]]"
            Exorcise: "One pinch makes a corpse sneeze itself apart for three rounds.[[ There are three pinches, and six departments will write.]]"
      milestones:
        - "Get a scholar off the shelf."
        - "Learn who wrote the labels."
        - "Win a fight with a label."
        - "Declare everything, truthfully."
        - "Hand in the report before Saturday."
      handouts:
        - title: "Notice of Charges"
          form: ledger
          lines:
            - "Storage, seven days | 14 shillings"
            - "Straw | 2 shillings"
            - "Listening to the goods | 3 pounds"
            - "Preparing this notice | 5 shillings"
            - "Destruction, Saturday | payable in advance"
        - title: "To All Travelers"
          given: "when the party reaches the site"
          form: notice
          lines:
            - "Did you pack your own grave?"
            - "Has anyone asked you to carry a message to the living?"
            - "Goods are what the label says. Staff will not enter into discussion with them."
        - title: "Pushed Through a Knothole"
          given: "when the party comes near the scholars"
          form: letter
          lines:
            - "To anyone,"
            - "We are dry, and have been dusted. Kindly send sandwiches and a solicitor. On no account describe either of them accurately."
            - "{scholar.full}"
