# The restless dead have founded a learned society, and are excavating the living.

albion-truths-vanished-scholars:
  kind: truth
  add:
    - id: the-proceedings
      about: The restless dead have founded a learned society, and are excavating the living
      shuns: [queen, tramway, fox hunt]
      tone: horror
      topics: [body horror, madness]
      weathers: [cloud, mist, rain, snow]
      covers: [emblem picks, landscape distant-hillside, interior bedchamber, figure scholar, sign book]
      wheres: [overflow cemetery, druids' vestry, fairy postern, hell's breach]
      natures: [barrow, catacomb]
      themes:
        Haunted: "A dead member sketches in each room. Stay three rounds, and they have your likeness."
        Ancient: "String divides every floor into squares. Runners roll Dexterity, or ring a bell, bringing {foe}."
        Desolate: "Each hour here costs one small memory, named by the player.[[ It turns up in the next room, labeled.]]"
      motifs:
        Research: "A pencil scratches somewhere when {foe} is near. It stops when you move, and hurries when you keep still."
        Exhibition: "A small numbered card appears beside whoever {foe} will come for. It can be moved."
        Biography: "Just before {foe} arrives, you forget what you came in for. Whoever forgets first is nearest."
      tokens:
        - name: "measured portrait"
        - name: "numbered pencil likeness"
      words:
        age: ["nine", "seven", "eleven"]
      titles:
        - "The *Excavation* of {scholar.full}"
        - "*Early* {scholar.full}"
        - "What Lay *Under* {scholar.full}"
        - "{president.full} in the *Chair*"
        - "The *Remains* of {scholar.full}"
        - {text: "A *Paper* on {scholar.full}", if: {motif: research}}
        - {text: "{scholar.full}, on *Loan*", if: {motif: exhibition}}
        - {text: "The *Life* of {scholar.full}, Backward", if: {motif: biography}}
      subtitles:
        - "Being a report on recent work among the living"
        - "Or, please keep perfectly still"
      pitch:
        - "Five scholars went to dig in Rope Crown Hill. One has come back, aged sixty-four[[ and unhurt]]. He cannot walk or talk yet."
        - "Scholars have vanished under Rope Crown Hill. Now people are waking to find drawings of themselves asleep."
      story:
        - "Greyshire's dead, under President **{president.full}**, have founded a Society to excavate the living. They have peeled **{scholar.full}**, fifty-eight, back to the age of {age}.[[ The other four scholars are babies in old bodies; one has been sent home. Peeled years can be smoothed back on. Small gaps heal.]]"
        - "Greyshire's dead have a Society, under President **{president.full}**, that peels years of memory off the living. **{scholar.full}**, fifty-eight, is down to age {age}.[[ The other four scholars have the minds of babies; one has been sent home. The years can be smoothed back on. Small gaps heal.]]"
      rule:
        - "The dead touch only those whose likeness they hold. Drawing takes three rounds. Disguise or Glamour spoils it.[[ The party begins undrawn. Sketch a corpse's bare face (roll Dexterity), and it follows you, harmless; on a 6−, you are drawn.]]"
      questions:
        where: "Which opening leads to the dig?"
        who: "Who gave the dead the scholars' likenesses?"
        how: "How is the Society made to backfill?"
      clock:
        - time: "Dusk"
          text:
            - "Pegs and string appear round the party's beds[[, very neatly]]."
            - "The postman loses eleven years[[, and goes home to the wrong wife]]."
        - time: "The small hours"
          text:
            - "Another scholar is crated for return[[, empty, with thanks]]."
            - "Dead sketchers stand at every bedroom window.[[ Sleepers are drawn.]]"
        - time: "Midnight following"
          text:
            - "The Society reaches the bottom of {scholar}[[, and votes to open Greyshire, street by street]]."
            - "The last of {scholar} comes away[[. The members applaud, and shoulder their spades for town]]."
      cast:
        - id: patron
          building: hall
          name: Dame Aggorath
          usually: she
          portrait: none
          trades: {Soldier: "Chief Knight Squamous", Noble: "Chief Knight Squamous"}
          favors:
            Soldier: "Lends a dead corporal, who can attend meetings unchallenged and report back."
            Noble: "Writes a press pass. Any corpse poses for its bearer, once."
          manners:
            Cautious: "Changes hats every few minutes. Trusts people who keep their own diaries."
            Somber: "Spoon-feeds the scholar who came back. Take a turn, and {patron.he} talks."
          wants:
            Protect a community: "The dead back in their graves."
            Repay a debt: "To make good {patron.his} word[[; {patron.he} told the scholars it was safe]]."
          secret:
            - "They came for {patron.him} once.[[ {Patron.he} had just shed {patron.his} skin, and they took that instead.]]"
          ties:
            - {to: sexton, label: "relies on", text: "Has {sexton} count the dead nightly, and doubts the totals."}
            - {to: spouse, label: "cannot face", text: "Crosses the road to avoid {spouse}."}
          lines:
            - "He held the chair of ancient history. Today he found his feet."
            - "If you hear a pencil, pull a face and keep it moving."
        - id: artist
          building: shop
          trades: {Performer: "silhouette cutter", Tradesperson: "portrait painter"}
          favors:
            Performer: "Cuts a false profile. The dead waste three rounds matching it."
            Tradesperson: "Teaches quick sketching: +1 to draw the dead."
          manners:
            Anxious: "Signs everything with a little wren. Speaks freely only while drawing you."
            Haughty: "Signs work with a wren. Criticize it, and out comes everything."
          wants:
            Obtain power: "One patron who values accuracy[[ over chins]]."
            Repay a debt: "To stay solvent."
          secret:
            - "{Artist.he} taught an evening class[[, and only slowly noticed that the pupils did not breathe]]."
          ties:
            - {to: spouse, label: "painted", text: "Did {spouse}'s wedding portrait, and put in what {artist.he} saw."}
            - {to: sexton, label: "lodges with", text: "Rents {sexton}'s attic, and hears the gate go at night."}
          lines:
            - "The living always want something left out."
            - "The dead never have to blink. I do envy that."
        - id: sexton
          building: church
          trades: {Farmer: "gravedigger", Mystic: "sexton"}
          favors:
            Farmer: "Lends shrouds and clay. The party passes for dead until somebody sneezes."
            Mystic: "Lends the burial register. Called by name, any corpse stops for a round."
          manners:
            Loyal: "Caked in blue clay. Calls the dead \"my lot\"; speak well of them."
            Fatalistic: "Leaves blue clay on everything. Talks while you dig, and only then."
          wants:
            Protect a community: "The town's children left alone[[, at any price]]."
            Seek revenge: "An apology for every barrow ever opened."
          secret:
            - "{Sexton.he} lent the dead their trowels[[, pleased that they had found an interest]]."
          ties:
            - {to: scholar, label: "resents", text: "Saw {scholar} put {sexton.his} great-grandmother in a glass case."}
            - {to: artist, label: "houses", text: "Houses {artist}, but will not have a pencil downstairs."}
          lines:
            - "They don't mean harm. No more did the professors."
            - "It's being warm they can't remember. They think it must be further down."
        - id: spouse
          kin: scholar
          trades: {Noble: "the professor's spouse", Philosopher: "the professor's spouse"}
          favors:
            Noble: "Lends {scholar}'s diaries, which show any loose year's proper place."
            Philosopher: "Lends {scholar}'s digging manual. Quoting it halts the dead a round, twice."
          manners:
            Grieving: "Presses violets in everything. Ask about the early years, never the late."
            Diligent: "Indexes {scholar}'s books, marking places with violets. Longs to be asked anything."
          wants:
            Find a missing person: "{Scholar} back[[, as {scholar.he} used to be]]."
            Chronicle events: "Thirty years of marriage to have counted."
          secret:
            - "{Spouse.he} had packed to leave {scholar}[[, and now cannot go]]."
          ties:
            - {to: scholar, label: "married to", text: "Married {scholar} thirty years ago, and was last noticed in the tenth."}
            - {to: patron, label: "haunts", text: "Brings {patron} a clean shirt for {scholar}, daily."}
          lines:
            - {text: "We met on a dig. I was holding the other end of the tape.", unless: {twist: [the-bad-year]}}
            - {text: "If it goes backward, there will have been a day when I was new.", unless: {twist: [the-bad-year]}}
            - {text: "There were three of us, for a while. One of us should remember that.", if: {twist: the-bad-year}}
        - id: scholar
          at: heart
          trades: {Philosopher: "professor of archaeology", Pilgrim: "celebrated barrow digger"}
          manners:
            Frightened: "Gray-haired, and {age} years old. Will go with anyone who seems kind."
            Brave: "Gray-haired, aged {age}, and trying not to cry. Likes being given a job."
          wants:
            Find a missing person: "Mother[[, who has been dead for twenty years]]."
            Protect a community: "Help for the other three[[, who are babies now]]."
          secret:
            - "{Scholar.he} pretends to be asleep[[, because they dig slower]]."
          ties:
            - {to: spouse, label: "has forgotten", text: "Wears {spouse}'s ring, and thinks it came from a cracker."}
          lines:
            - "Please, what has happened to my hands?"
            - "It doesn't hurt. They show it to you, and you don't know whose it is."
      mentioned:
        - {id: president, usually: he}
      culprits:
        - id: artist
          story: "**{artist.full}** drew the scholars, and sold the dead the drawings.[[ They said that the work was perfect, which nobody had ever said. {Artist.he} delivers to the graveyard, and has never seen the dig.]]"
          secret: "{Artist.he} sells the dead likenesses[[, and would love to do the party]]."
          accused: "Keeps you talking, glancing up and down, one hand moving under the table."
          clues:
            - {at: spouse, text: "All five scholars were given free sittings the day before."}
            - {at: sexton, text: "{Artist} has paid a year's rent in pennies that {sexton} remembers laying on people's eyes."}
            - {at: site, rooms: [gallery, library], see: "Five fine **studies** of the scholars hang on a string.", text: "They are far better than the dead can do. Each is signed with a wren."}
            - {at: scholar, text: "The dead people have a picture of {scholar.him} old, with a little bird in the corner."}
        - id: sexton
          topics: [harm to children]
          story: "**{sexton.full}** gave the dead the scholars' photograph, to spare the school.[[ The Society had meant to begin on something shallow. {Sexton.he} pointed out that professors go deeper.]]"
          secret: "{Sexton.he} traded five strangers for thirty children[[, and must soon find five more]]."
          accused: "Shows thirty drawings of schoolchildren, got back in exchange, and waits."
          clues:
            - {at: patron, text: "The expedition's photograph was stolen from its lodgings. There was blue clay on the sill."}
            - {at: artist, text: "{Sexton} came home at dawn with drawings of all the schoolchildren, and hid them[[, shaking]]."}
            - {at: site, rooms: [library, hall], see: "The Society's **minutes** lie open on a coffin.", text: "*School postponed. Our gravedigger proposes five deeper sites, and supplies a photograph.*"}
            - {at: road, text: "A dead woman says that their gravedigger has found them something better than children."}
        - id: spouse
          story: "**{spouse.full}** gave the dead the family album, asking for twenty years off {scholar}[[, back to when their marriage was happy. The dead found it interesting, and kept going. The other scholars were in the pictures]]."
          secret: "{Spouse.he} asked them to dig back to love[[, and had one afternoon of it]]."
          accused: "Says that it worked, for an afternoon. Offers {spouse.his} own years in exchange."
          clues:
            - {at: artist, text: "{Spouse} collected every picture of {scholar} and colleagues[[ last month]], asking which was most exact."}
            - {at: sexton, text: "Somebody smelling of violets went to the hill on the third day[[, dressed twenty years out of fashion]], and came back howling."}
            - {at: site, rooms: [rich chamber, gallery], see: "A family **album** has been taken apart here.", text: "A pressed violet marks one page: *Please stop at this one.*"}
            - {at: patron, text: "{Spouse} booked a second honeymoon the day the scholars vanished[[, and canceled it three days later]]."}
      twists:
        - id: second-time
          story: "The party has done this job twice already[[, and each time had the week lifted. Last time they left a companion behind. {Patron} cannot bear to say]]."
          evidence: {see: "Shallow **trays** bear the party's own names.", text: "Two lost weeks each. Worn, they recall a companion, who is crated here, alive."}
          ending:
            - name: "The Other One"
              text: "Uncrate your friend.[[ She has every member's name, which is all {patron} needs to exorcise them and refill the scholars.]]"
              price: "You remember leaving her behind."
        - id: the-bad-year
          topics: [harm to children]
          story: "{Scholar} and {spouse} once buried a child. With that year gone, {scholar} is happy.[[ It is too large a gap to heal: no later year will go back without it.]]"
          evidence: {see: "One **tray** is kept apart, under black cloth.", text: "*{Scholar}, year 38. A small coffin. Contaminates all layers above.*[[ Even the dead wear gloves.]]", topics: [harm to children]}
          ending:
            - name: "Backfilled to Thirty-Seven"
              text: "Bring {spouse} to tell the Society about the child.[[ Ashamed, the dead refill the scholars, stop {scholar} at thirty-seven, and disband.]]"
              price: "{Scholar} runs upstairs, calling the child's name."
        - id: bedrock
          story: "Beneath everybody's first year lies the same thing, awake, and wanting out.[[ It looks from the eyes of the scholar who was sent back, and is learning quickly. The dead take it for a colleague.]]"
          evidence: {see: "A **section drawing** shows a man in layers.", text: "Under *Birth* is an eye. *It says to keep digging.* Overleaf: *THEN THE DEAD.*[[ They have not turned over.]]"}
          ending:
            - name: "Covered Over"
              text: "Show the members the back of the section drawing.[[ They refill everyone in a hurry, and disband.]]"
              price: "Covering the thing takes a year from everyone present."
      solutions:
        - id: publish-first
          story: "To end it, read the scholars' biographies aloud at {heart}. The Society restores any site already published.[[ Only {spouse} can write them. Roll Intelligence. *10+:* the dead concede. *7–9:* they concede, but keep one of the reader's years. *6−:* they reject the paper for good, and everyone is drawn.]]"
          answer: "Write up the scholars' lives, and read them to the Society."
          favors:
            spouse: "Writes all five biographies in an hour, if asked about {spouse.his} own life first. A reader with Lore takes +1."
          clues:
            - {at: sexton, text: "They started on the old druid, discovered his published memoirs, and put everything back."}
            - {at: spouse, text: "{Scholar} refilled any barrow that a rival had written up.[[ The dead have borrowed {scholar.his} manual, and follow it exactly.]]"}
            - {at: site, see: "The Society's **rules** are cut on a headstone.", text: "*Original work only. A site described elsewhere shall be restored at once.*"}
            - {at: road, text: "A dead man sits in the ditch with a biography, moaning that he has been forestalled."}
          ending:
            - name: "Anticipated in the Literature"
              text: "The dead put every year back, and resign."
              price: "The biographies omit nothing[[, and the scholars never forgive it]]."
              unless: {twist: [the-bad-year]}
            - name: "Anticipated in the Literature"
              text: "The dead put every year back, and resign."
              price: "{Scholar} gets the small coffin back[[, and hears it read aloud]]."
              if: {twist: the-bad-year}
        - id: deeper-site
          story: "To end it, sketch the President at {heart}. The Society will refill the scholars, and excavate {president.him} instead.[[ Only {artist}'s pupils are exact enough. Snatch {president.his} veil, and roll Dexterity. *10+:* motion carried. *7–9:* carried, but {president.he} takes one of your years. *6−:* {president.he} hides {president.his} face for good; everyone is drawn.]]"
          answer: "Present the Society with an accurate likeness of its President."
          favors:
            artist: "Teaches portraiture in an hour, to anyone who sits for {artist.him} and admits that the result is accurate."
          clues:
            - {at: artist, text: "One very old corpse fled, covering his face, when {artist.he} took out a pencil."}
            - {at: patron, text: "The President's tomb effigy has had its face chiseled off[[, from inside. {President.he} is by far the oldest thing in the parish]]."}
            - {at: site, see: "A **suggestion box** is stuffed with one suggestion.", text: "*Backfill these and open the President. Nine centuries! If only we had a likeness.*"}
            - {at: scholar, text: "The others keep looking at the head one the way they look at {scholar.him}.[[ {President.he} won't have mirrors.]]"}
          ending:
            - name: "A Change of Chair"
              text: "The scholars are refilled, and the members close on their President.[[ The report encloses {president.his} top layer.]]"
              price: "{President.he} is conscious throughout[[, and afterward they will be very skilled]]."
              unless: {twist: [the-bad-year, bedrock]}
            - name: "A Change of Chair"
              text: "The scholars are refilled, and the members close on their President.[[ The report encloses {president.his} top layer.]]"
              price: "{Scholar} buries that child again[[, all in one afternoon]]."
              if: {twist: the-bad-year}
            - name: "A Change of Chair"
              text: "The scholars are refilled, and the members close on their President.[[ The report encloses {president.his} top layer.]]"
              price: "The thing under {president.him} has waited nine centuries[[, and they will reach it]]."
              if: {twist: bedrock}
      where-clues:
        - {at: patron, text: "The scholar who came back was packed in straw and {trace}."}
        - {at: artist, text: "The bedside drawings are on reused paper. On the back of one is {sight}."}
        - {at: sexton, text: "The dead come home at dawn with {trace} on their knees."}
        - {at: spouse, text: "{Scholar}'s last note says that the dig is promising, apart from {sound}."}
        - {at: road, text: "A line of surveyor's pegs, made of finger bones, runs toward {sight}."}
      hook:
        - "**{patron.full}**[[, Chief of the Knights Squamous,]] rocks an old scholar. Pinned to him is {a token}.[[ \"I sent five. Our dead are digging into people, a year at a time.]] Four are still there.\""
        - "**{patron.full}**[[, Chief of the Knights Squamous,]] passes over {a token}. \"The dead drew my scholars, then started digging into them.\"[[ {Patron.he} hesitates, and passes another. It shows this table, with spaces left for the party.]]"
      deadline:
        - "Tomorrow midnight, when the dead have advertised their *Final Results*."
        - "By tomorrow midnight. The dead have booked every wheelbarrow."
      withheld:
        - "{Patron.he} chose the party because nobody would notice them changed[[, or come asking]]."
        - "{Patron.he} signed the dead's permit to dig[[, without reading where]]."
      actions:
        Steal:
          task: ["Bring back a report, and the diggers' portfolio of likenesses as evidence."]
          gate: "museum gate"
          thing:
            - {see: "A dead **curator** keeps a key inside her ribs.", text: "She trades the key to {heart} for one happy memory."}
          ending:
            - name: "Without Illustrations"
              text: "With no {token} to publish, the dead abandon the dig.[[ The scholars are refilled. The report has four hundred plates.]]"
              price: "They draw faster with practice.[[ Greyshire takes to wearing masks.]]"
        Rescue:
          task: ["Recover the scholars, and whatever was taken from them, and report with both."]
          thing:
            - {see: "A **spoil heap** leans on one plank.", text: "Any alarm tips it. The only way out is then {back}.[[ It is mostly forgotten Tuesdays.]]"}
          ending:
            - name: "Some Assembly Required"
              text: "The scholars come home with their trays.[[ The report, with {a token} as evidence, has them refilled and the Society walled in.]]"
              price: "The trays got mixed.[[ Each now loves someone else's family.]]"
              unless: {twist: [the-bad-year]}
            - name: "Some Assembly Required"
              text: "The scholars come home with their trays.[[ The report, with {a token} as evidence, has them refilled and the Society walled in.]]"
              price: "The trays got mixed.[[ Somebody else now mourns {scholar}'s child.]]"
              if: {twist: the-bad-year}
        Capture:
          task: ["Report on the dig, and bring in its chief digger as evidence."]
          thing:
            - {see: "A **camera** stands loaded beside a glass case.", text: "A corpse photographed barefaced follows its picture into the case.[[ The subject must keep still for a round. The case has wheels, and a lock.]]"}
          ending:
            - name: "Acquired for the Nation"
              text: "Cased, with {a token}, {foe} accompanies the report.[[ As ransom, the members refill the scholars and disband.]]"
              price: "The museum's visitors stand very still[[, and the exhibit has a pencil]]."
      motivations:
        in service to duty: "{pay} pounds. {Patron.he} has them write the sum on their arms."
        to find a cure: "{pay} pounds, doubled if the old man ever speaks again."
        out of revenge or punishment: "{pay} pounds, and a warrant to cremate[[, with the names left blank]]."
      aid:
        - "{Patron} lends the Knights' pantomime box: six false noses, four wigs and a pot of greasepaint."
        - "{Patron} lends {patron.his} last shed skin. Propped up, it keeps any sketcher busy for ten minutes."
      opposition:
        - "Tonight {culprit} passes the dead an exact likeness of one of the party, who then counts as drawn."
        - "{Culprit} sends a sketcher to the party's window tonight. Anyone who sleeps uncovered has been drawn by morning."
      settlement-size: town
      settlement:
        - "A cheese town with its curtains pinned shut. Men are shaving off their beards, without quite saying why."
        - "The graves are all neatly shut, with cards saying *At a Meeting*. People keep counting their birthdays."
      rumors:
        true:
          - "They came for the barber, but he'd had a tooth out, and they went away."
          - "The dead have borrowed every book on digging."
          - "Old Mrs. Tapp lost her widowhood overnight. She keeps laying two places."
          - "They never take a fidget."
          - "There's a thing like an onion skin blowing round the common, laughing."
        false:
          - "It makes you younger. My cousin's going up to ask."
          - "They can't come in unless they're invited."
          - "Keep perfectly still and they'll pass you by."
          - "Once it's off, it's gone. Kinder to use a pillow."
      waypoints:
        - name: "The Test Pit"
          place: Fields
          text: "A **shepherd**'s last ten years are blowing away. Catching them takes an hour.[[ Refilled, he lends his smock and beard, as a disguise. Otherwise he asks after a dog long dead.]]"
        - name: "The Sketching Party"
          place: Ruin
          text: "Dead **ladies** at easels face the road. Pass disguised, lose an hour, or be drawn.[[ Their landscapes have party-shaped gaps.]]"
        - name: "The Lost Summer"
          place: Woods
          text: "Somebody's twentieth **year** hangs on a thorn. Worn, it is a disguise.[[ It is warm, and in love with a cooper. So is the wearer, until dawn.]]"
        - name: "The Barrow Boy"
          place: Trail
          text: "A dead **porter**'s barrow of trowels is stuck. Push, and lose an hour.[[ He gives you a visitor's ticket, which any member must stop a round to read. Refuse, and he sketches the rudest of you.]]"
      hearts:
        - name: "The Main Trench"
          look: "Four scholars lie pegged out among trays of years. Twenty dead members watch, sketching."
          things:
            - see: "**{Foe}** kneels beside the portfolio of likenesses, digging."
              text: "Stealing or burning the portfolio leaves everyone undrawn, for now."
              test: {skill: dexterity, to: "snatch it", success: "you have it, and every {token} inside.", complication: "that, but you held still, and are drawn.", miss: "you jog the trowel; {scholar} forgets how to read."}
          table:
            name: "Each round, a find"
            rows:
              - "A first snowfall. Passed round, it melts."
              - "A nightmare, intact. It gets loose ({minion-rank} HD)."
              - "A mother's voice. Everyone living loses a round."
              - "A whole spring, of no interest."
        - name: "The Lecture Theater"
          look: "Twenty dead members sit in tiers. Four gray scholars play among trays of their years."
          things:
            - see: "**{Foe}** lectures from the portfolio of likenesses."
              text: "Stealing or burning it leaves everyone undrawn, for now."
              test: {skill: charisma, to: "hold the floor (Romans take +1)", success: "for three rounds nobody draws, or watches the portfolio.", complication: "that, but you are drawn.", miss: "drawn, and proposed as next week's subject."}
          table:
            name: "Each round"
            rows:
              - "A member asks what *warm* was. Nobody can say."
              - "Lights down for a slide. It is {scholar}'s first kiss."
              - "A vote. All hands are raised; nobody draws this round."
              - "Someone you buried draws you from memory."
      spaces:
        - name: "The Drying Room"
          room: Gallery
          detail: Shrouded
          look: "Years hang on lines, thin as onion skin, each a whole person. They turn to look."
          things:
            - see: "One **year** of {scholar} is mouthing something."
              text: "It is age fifty-eight, and knows the dig."
              test: {skill: wisdom, to: "unpeg it and wear it", success: "it is a disguise, and points out secret ways.", complication: "that, but you answer to {scholar}.", miss: "it clings; d3 damage to peel."}
        - name: "The Sieves"
          room: Workshop
          detail: Dusty
          look: "Dead volunteers shake out the small stuff: tunes, smells, the names of cats."
          things:
            - see: "A **bucket** is marked *Skills, Assorted*."
              text: "Something swallowed from it lasts until you sleep."
              test: {skill: constitution, to: "keep a mouthful down", success: "+1 to sketch the dead.", complication: "that, and you miss a stranger's cat terribly.", miss: "it displaces your own skill today."}
        - name: "The Reconstruction"
          room: Rich Chamber
          detail: Furniture
          look: "A parlor, as the dead imagine one. The fire is red wool. The family is wired."
          things:
            - see: "One **chair** at the tea table is empty."
              text: "Whoever sits is an exhibit, and may not be touched."
              test: {skill: constitution, to: "sit quite still", success: "you last while any search goes by.", complication: "that, but you stiffen: -1 next roll.", miss: "you fidget, and a visitor draws you."}
        - name: "The Finished Sites"
          room: Crypt
          detail: Barren
          look: "Tramps and peddlers lie in drawers, fed and clean. There is nobody in any of them."
          things:
            - see: "An old **woman** grips your finger, as babies do."
              text: "Her years are in a box at her feet, shuffled."
              test: {skill: intelligence, to: "put them back in order", success: "she wakes, and tells you how to stall {foe}.", complication: "that, backward, over an hour.", miss: "you drop them; her crying brings {foe}."}
        - name: "The Life Class"
          room: Hall
          detail: Figure
          look: "Easels surround a chair with straps. The early drawings give people the wrong number of things."
          things:
            - see: "A **sketch** of one of you lacks only the mouth."
              text: "Unfinished, it is harmless. The student has stepped out."
              test: {skill: dexterity, to: "alter it subtly", success: "the next likeness made of that person is useless.", complication: "that, but the student sees you, and draws you.", miss: "you finish it; that person is drawn."}
        - name: "The Washing Trough"
          room: Pool
          detail: Stained
          look: "Finds are rinsed here. The feeling comes off in the water, which is quite warm."
          things:
            - see: "The **water** is thick with other people's gladness."
              text: "Splashed on the dead, it stops them for a minute, remembering."
              test: {skill: wisdom, to: "bottle some", success: "two flasks, and dry hands.", complication: "one flask, and you cannot stop smiling.", miss: "you drink, and an hour goes."}
        - name: "The Shored Section"
          room: Pit
          detail: Blocked
          look: "A shaft cut through one very old hermit's years, stacked forty feet deep."
          things:
            - see: "A **camera plate** has fallen to the bottom."
              text: "It is an exact likeness of a dead student, who must follow it."
              test: {skill: strength, to: "climb down and back", success: "he turns up, carries your things, and vouches for you once.", complication: "that, but you have lost an hour in somebody's thirties.", miss: "the shoring goes; d3 damage."}
        - name: "The Label Office"
          room: Library
          detail: Dusty
          look: "Everything found in people is cataloged here. Most of it is filed under *Ritual*."
          things:
            - see: "A **card index** includes the party."
              text: "Without a card, nobody can find your likeness."
              test: {skill: intelligence, to: "work out the filing", success: "all your likenesses are lost, and must be redrawn.", complication: "only one person's.", miss: "you file yourself as *Urgent*; {foe} comes."}
      signs:
        - {see: "A **fox** sits pegged in string, blinking.", text: "It has been taken back to a cub, and tries to suckle.", topics: [harm to animals]}
        - {see: "A crumpled **drawing** is stamped *Inaccurate*.", text: "The subject had parted his hair differently. A note: *Site got away.*"}
        - {see: "A **trowel** has been worn thin as a leaf.", text: "Touch the edge, and you cannot recall coming into this room."}
        - {see: "A scholar's **diary** lies open.", text: "The writing grows rounder on each page. The last entry is a crayoned house."}
      threats:
        - id: president
          creature: Barrow Antiquary
          pronouns: he
          called: ["President {president.surname}", "the President"]
          look:
            - "A brown, dry {president:gentleman} in a stolen frock coat, veiled.[[ {President.he} has beautiful, patient hands.]]"
          wants: ["To find the layer where being alive is kept."]
          tactics:
            - "Has the doors shut, and converses pleasantly while the members draw. Then {president.he} asks you to lie down."
            - "Lifts the last minute from any attacker who has been drawn, so that they keep arriving, and being greeted."
          weakness: ["{President.he} must stop and correct a wrong date[[, giving {president.his} reasons, for a full round]]."]
        - id: specimen
          creature: Articulated Specimen
          called: ["the Type Specimen", "the Field Assistant"]
          look:
            - "Five skeletons, wired into one by a careless museum.[[ It digs for President {president.surname}, who sits veiled behind it. Two arms draw; the rest hold you.]]"
          wants: ["To find, in somebody, which of its five lives was its own."]
          tactics:
            - "Follows along the ceiling, drawing. It comes down when the picture is finished, and shows it to you."
            - "Lies in a heap among other bones, one hand sketching. It takes whoever stops to rest."
          weakness: ["Call out any common name, and its parts fight a round[[ over who was meant]]."]
      fates:
        waste:
          - "Your candles are stubs.[[ You have been standing here for some time.]]"
          - "Your food is gone. You have no memory of being full."
        complication:
          - "You find {a token} of yourself, a copy. You are drawn."
          - "Behind you, somebody finishes {a token}. You are drawn."
        loss:
          - "You inhale somebody's dust, and forget the way in."
          - "You lose one friend's name[[, and why you trusted them]]."
        danger:
          - "Surveyor's string, ankle high. Roll Dexterity or take d3 damage."
          - "{Scholar} loses another year."
        adversary:
          - "Two dead students ({minion-rank} HD each), with a head clamp."
          - "A loose year ({minion-rank} HD), looking for someone to be[[. It was a bad one]]."
        fear:
          - "An empty tray has your number on it. Take -1 next roll."
          - "Your hairline has a loose edge. Take -1 next roll."
      treasure:
        - "At {heart}, the subscriptions: {3d6+15} pounds, in pairs of pennies."
        - "At {heart}, an unclaimed golden year. A rich invalid would give 40 pounds."
      relics:
        - see: "A bone **folding rule** lies on a square of felt."
          powers:
            Unfold: "Laid along anything, it shows it a year earlier for each joint opened.[[ Each use takes one of your birthdays.]]"
            Detain: "Laid round a corpse, it makes a site that cannot move for three rounds.[[ Nor can you.]]"
        - see: "A **baby's rattle** is labeled *Ritual Object*."
          powers:
            Terrify: "Shaken, it makes the dead stop a round to theorize.[[ Afterward they all want it.]]"
            Regain: "Shaken, it returns one lost memory.[[ You cry for ten minutes, and must be carried.]]"
        - see: "A soft **brush**, of human eyelashes, rests in a jar."
          powers:
            Peer: "Brushed on a sleeper's brow, it shows their yesterday.[[ They do not get it back.]]"
            Stifle: "One stroke wipes the face from any picture.[[ For an hour, friends cannot place you either.]]"
      milestones:
        - "Put one year back where it belongs."
        - "Learn who supplied the likenesses."
        - "Spoil a picture just in time."
        - "Leave with every birthday you came with."
        - "Remember to hand in the report."
      handouts:
        - title: "Finds from Site Two"
          given: "when the party reaches the site"
          form: ledger
          lines:
            - "Year 58 | committees; discarded"
            - "Year 41 | a medal, some envy"
            - "Year 28 | a wedding, nearly complete"
            - "Year 19 | rain on a tent; purpose unknown"
            - "Year 12 | a dog (fragile)"
        - title: "Returned with the First Scholar"
          given: "when the party asks about the scholar who came back"
          form: letter
          lines:
            - "Madam,"
            - "We return the enclosed with thanks, having finished with it. Every care was taken. You will recall that when your people opened me, they used a pickaxe, and kept my wife."
            - "{president.full}, President"
        - title: "Pushed Under Every Door"
          form: notice
          lines:
            - "You have been identified as being of interest."
            - "Please do not alter your hair, weight or expression."
            - "There is no need to stay awake."
