# The hill is a sleeping giant king, and someone is selling the rope crown that keeps him so.

albion-truths-vanished-scholars:
  kind: truth
  add:
    - id: by-the-yard
      about: The hill is a sleeping giant, and someone is selling the rope crown that keeps him so
      cover-hours: [night]
      covers: [interior bedchamber, landscape distant-hillside, figure scholar, emblem candle, sign lantern]
      wheres: [goat door, druids' vestry, fairy postern, cheese hoist, hell's breach]
      natures: [barrow, lair]
      themes:
        Ancient: "A breath blows through every minute, in and then out.[[ It snuffs bare flames, and carries sound one way at a time.]]"
        Enchanted: "Anyone who sits rolls Constitution or dozes ten minutes[[, dreaming truly of one neighboring room]]."
        Sacred: "Everything is padded with old fleeces. Each shout or shot causes a tremor[[; the third advances the clock]]."
      motifs:
        Trance: "Everybody yawns just before {foe} comes. Whoever yawns first is the one wanted."
        Bedside: "A smell of warm pillows precedes {foe}. Anyone pretending to be asleep is passed over, once."
        Convulsion: "The floor twitches like a dreaming dog: once when {foe} is two rooms off, twice when next door."
      tokens:
        - name: "hank of gray rope"
        - name: "gray rope nightband"
      words:
        price: ["a guinea", "twelve shillings", "two pounds"]
      titles:
        - "Forty *Winks* for {scholar.full}"
        - "{draper.full}'s Old *Rope*"
        - "{scholar.full} Makes *Ends* Meet"
        - "Do Not *Disturb* {scholar.full}"
        - "{scholar.full} Holds the *Line*"
        - {text: "The Long *Nap* of {scholar.full}", if: {motif: trance}}
        - {text: "A *Bedtime* for {scholar.full}", if: {motif: bedside}}
        - {text: "{scholar.full} and the *Fidgets*", if: {motif: convulsion}}
      subtitles:
        - "Being a report on certain movements in the landscape"
        - "Or, uneasy lies the head"
      pitch:
        - "Six scholars went into Rope Crown Hill, on six separate days[[, each to look for the last]]. None came out. Greyshire has never slept better[[, and the hill is nine feet from where it was]]."
        - "Since the washout, Rope Crown Hill has swallowed six scholars and thrown off a flock of sheep.[[ It is hard to get anyone to worry.]] The whole town is wonderfully rested."
      story:
        - "The hill is a buried Nephilim king's head[[, ringed with tunnels]]. A rope crown keeps him asleep, but somebody is cutting it. **{scholar.full}** and five colleagues bridge the gap, asleep.[[ If they let go, he wakes in ten minutes. Each stolen inch unravels into yards of cord, sold in town for insomnia.]]"
        - "The hill is a Nephilim king's head[[, ringed with tunnels]]. He sleeps while his rope crown is whole, but somebody keeps cutting it. **{scholar.full}** and five colleagues bridge the gap, asleep.[[ Pull them down, and he wakes in ten minutes. Each stolen inch unravels into yards of sleeping cure.]]"
      rule:
        - "Anything tied with the rope sleeps until it is untied: people, locks, fires, wounds.[[ To noose a foe with {a token}, roll Dexterity. *10+:* it sleeps. *7–9:* it sleeps one round. *6−:* you noose yourself.]]"
      questions:
        where: "Which opening leads to the scholars?"
        who: "Who is cutting up the crown?"
        how: "How can the scholars safely let go?"
      clock:
        - time: "First snore, tonight"
          text:
            - "The hill frowns.[[ A sheepfold disappears into the crease.]]"
            - "Another inch is cut.[[ The scholars now hold on by fingertips and a scarf.]]"
        - time: "Tomorrow's bedtime"
          text:
            - "A knee comes up under the turnpike[[, with the toll house on it]]."
            - "His dream leaks: mammoths in the High Street[[, faint but heavy]]."
        - time: "The morning after"
          text:
            - "The king sits up.[[ Greyshire slides into his lap.]]"
            - "The king stretches.[[ The county is found later, in the sea.]]"
      cast:
        - id: patron
          building: hall
          name: Dame Aggorath
          usually: she
          portrait: none
          trades: {Soldier: "Chief Knight Squamous", Noble: "Chief Knight Squamous"}
          favors:
            Soldier: "Lends four Knights in felt slippers."
            Noble: "Orders a curfew: no lamps, bells or cockerels for one night."
          manners:
            Dangerous: "Has no eyelids, and resents the well rested. Never yawn at {patron.him}."
            Diligent: "Measures the hill daily with {patron.his} thumb. Warms to anyone bringing figures."
          wants:
            Protect a community: "The landscape to stay where the maps say."
            Seek the truth: "To learn what {patron.his} Order is guarding[[; the instructions were lost]]."
          secret:
            - "{Patron.his} Order was founded to inspect the hill weekly.[[ It has become more of a dining club.]]"
            - "{Patron.he} bought some rope {patron.himself}[[, and slept through the washout and a mutiny]]."
          ties:
            - {to: smith, label: "looks up to", text: "Has to look up at {smith}, and takes it as insolence."}
            - {to: nurse, label: "obeys", text: "Obeys nobody but {nurse}, who has seen {patron.him} between skins."}
          lines:
            - "Hills do not turn over. I have checked with the Ordnance."
            - "Our motto is *Let Him Lie*. We assumed it was about the founder."
        - id: draper
          building: shop
          trades: {Tradesperson: "draper", Performer: "patent remedy seller"}
          favors:
            Tradesperson: "Gives {a token}, and forty yards of blackout cloth."
            Performer: "Lends the sample case: two lengths of rope, and a soothing patter."
          manners:
            Friendly: "Snips the air with pinking shears. Confides in anyone being measured."
            Greedy: "Wears pinking shears on a ribbon. Will trade any secret for a testimonial."
          wants:
            Obtain power: "A shop in New Londinium."
            Repay a debt: "To pay for four hundred unwanted purple bonnets."
          secret:
            - "{Draper.he} finds the rope left on the step each morning[[, and sells it without asking]]."
          ties:
            - {to: nurse, label: "undercuts", text: "Is taking {nurse}'s patients, at {price} a yard."}
            - {to: smith, label: "clothes", text: "Charges {smith} for shirts by the acre."}
          lines:
            - "Sleep, madam, is the new hat."
            - "Have someone untie you in the morning. We did lose a Mr. Pugh."
        - id: nurse
          trades: {Mystic: "infirmary night nurse", Philosopher: "infirmary surgeon"}
          favors:
            Mystic: "Dresses wounds once, mending d6 HP each."
            Philosopher: "Gives three doses of smelling salts. Each wakes a roped sleeper for a minute."
          manners:
            Caring: "Reeks of carbolic, and has not slept for weeks. Take a shift."
            Somber: "Scrubs with carbolic while talking. Answers whoever can look at the ward."
          wants:
            Protect a community: "One night without screaming[[ on the long ward]]."
            Destroy an evil: "An end to surgery by four strong men."
          secret:
            - "{Nurse.he} keeps a dying patient roped[[, one breath short, until his son gets home]]."
          ties:
            - {to: draper, label: "despises", text: "Despises {draper} for charging {price} a yard for mercy."}
            - {to: scholar, label: "treated", text: "Treated {scholar} for insomnia, by prescribing {scholar.his} own book."}
          lines:
            - "You tie it round the leg, and the leg doesn't know."
            - "I'll rest when I'm dead. Though not, round here, necessarily."
        - id: smith
          building: forge
          trades: {Tradesperson: "Nephilim blacksmith", Farmer: "Nephilim plow maker"}
          favors:
            Tradesperson: "Takes two scholars' places in the line, for an hour."
            Farmer: "Carries anything, or anyone, anywhere that has the headroom."
          manners:
            Timid: "Eight feet tall, sooty and apologetic. Blossoms if offered a big enough chair."
            Philosophical: "Eight feet tall and sooty. Thinks before answering; wait the full minute."
          wants:
            Find a missing person: "To meet one relation[[, of any size]]."
            Revolt against power: "Higher doorways[[, by law]]."
          secret:
            - "{Smith.he} goes and {smith:leans} on the hill at night[[, and cannot say why it helps]]."
          ties:
            - {to: nurse, label: "carries for", text: "Carries stretchers for {nurse}, one under each arm."}
            - {to: patron, label: "is watched by", text: "Is questioned by {patron} whenever anything large happens."}
          lines:
            - "Mother said we used to be somebody. She'd point out of the window."
            - "I was the runt."
        - id: scholar
          at: heart
          trades: {Philosopher: "professor of geology", Pilgrim: "gentle amateur of fossils"}
          manners:
            Brave: "Asleep, arms stretched wide. Answers sensibly if addressed as a dream."
            Haughty: "Talks in {scholar.his} sleep, and will take questions at the end."
          wants:
            Protect a community: "Nobody to let go[[, whatever it does to the shoulders]]."
            Chronicle events: "Credit for discovering that the county has dandruff."
          secret:
            - "{Scholar.he} took the first inch, as a sample[[, and showed the whole town what it did]]."
          ties:
            - {to: smith, label: "measured", text: "Once measured {smith}'s skull, and noticed a likeness to the view."}
          lines:
            - "It is not limestone. I wish to withdraw my paper."
            - "Is that the relief? I have had an itch since Tuesday."
      culprits:
        - id: draper
          story: "**{draper.full}** cuts a piece nightly, and sells the cord at {price} a yard.[[ On finding scholars tied into the gap, {draper.he} reasoned that this made it safe to take more.]]"
          secret: "{Draper.he} cuts the crown[[, and hangs {draper.his} coat on the scholars while working]]."
          accused: "Offers a partnership, then tries to slip a loop over the nearest head."
          clues:
            - {at: nurse, text: "{Draper} claims to find the rope by chance, yet takes orders for exact lengths[[, delivered Thursdays]]."}
            - {at: smith, text: "Someone keeps bringing {smith.him} pinking shears to sharpen."}
            - {at: site, rooms: [workshop, storeroom], see: "Gray **offcuts** lie beside a brass yardstick.", text: "Every end is cut in a neat zigzag[[, so as not to fray]]."}
            - {at: scholar, text: "{Scholar.he} dreams that someone comes nightly with shears, asking if there will be anything else."}
        - id: nurse
          story: "**{nurse.full}** cuts the crown for the infirmary, where it stops pain.[[ Forty patients wear it. {Nurse} leaves the scraps on {draper}'s step, so that any blame will fall on the shop.]]"
          secret: "{Nurse.he} cuts the crown for the dying[[, and has seen the scholars, and turned them regularly]]."
          accused: "Takes the party round the ward, and asks which one to untie first."
          clues:
            - {at: draper, text: "The rope is left at the shop before dawn, rolled like bandages[[ and smelling of carbolic]]."}
            - {at: patron, text: "The infirmary went silent a week before any rope was on sale."}
            - {at: site, rooms: [washroom, laboratory], see: "A **bone saw** has been left on a clean towel.", text: "Gray fibers clog it, and it smells of carbolic."}
            - {at: scholar, text: "Someone comes nightly, takes an inch of rope, and then takes everybody's pulse."}
        - id: smith
          story: "**{smith.full}** is tearing up the crown, to meet {smith.his} ancestor.[[ {Smith} has not thought about where the town is. {Smith.he} leaves the scraps at {draper}'s shop, since waste is wicked.]]"
          secret: "{Smith.he} is waking the king, who is family[[, and has baked him something]]."
          accused: "Sits down on the curb and cries. Will help, if allowed to say one thing to him."
          clues:
            - {at: draper, text: "The rope arrives by night, torn by hand[[, and hung on a gutter nine feet up]], with enormous sooty thumbprints."}
            - {at: nurse, text: "{Smith} has rope burns on both palms, and asked what very old people eat."}
            - {at: site, rooms: [shrine, gallery], see: "A **family tree** is drawn in soot, very high up.", text: "It runs from a crowned hill down to one small anvil, marked *me*."}
            - {at: road, text: "You meet a shepherd, who hears someone huge on the hill nightly, calling softly, \"Grandad?\""}
      twists:
        - id: wounded
          story: "The king has a mortal spear wound, and the crown keeps that asleep too.[[ His people put him to bed until a doctor could be found.]]"
          evidence: {see: "A bronze **spear shaft**, thick as an oak, enters warm flesh.", text: "The wound is snoring. Pictures show small people roping a giant, then seeking a doctor.[[ Anyone with Medicine can see that it is curable.]]"}
          ending:
            - name: "The Doctor Will See You"
              text: "Tell {nurse} of the spear, and the infirmary operates.[[ Knights relieve the scholars meanwhile. Healed, the king rises carefully, and sets the town down nearby. The report encloses a splinter.]]"
              price: "It takes a year[[, and the party takes its turn in the line]]."
        - id: his-dream
          story: "A fifth of Greyshire's people are only the king's dream.[[ If he wakes, they vanish. If he sleeps too soundly, he stops dreaming, and they fade.]]"
          evidence: {see: "A familiar **milkmaid** stands here, half finished.", text: "She firms up with each snore, then sets off for town.[[ A cow is forming behind her.]]"}
          ending:
            - name: "A Light Sleeper"
              text: "Replace the scholars with slack common rope. He dozes, and dreams.[[ The report's evidence is the milkmaid, whom {patron} interviews twice and takes on as staff.]]"
              price: "Earthquakes, monthly.[[ One of the party flickers whenever he coughs.]]"
        - id: time-served
          story: "The king was sentenced to a thousand years, and has served three thousand.[[ His crime was objecting to being built on. Nobody came to let him out.]]"
          evidence: {see: "A bronze **warrant** is nailed up, green with age.", text: "*To sleep 1,000 years, for complaining.* Each later century is initialed *Not convenient*."}
          ending:
            - name: "Released Without a Stain"
              text: "Show {patron} the warrant, and {patron.he} signs his release.[[ Greyshire moves house by cart. The scholars let go, and the king wades off to sea.]]"
              price: "The town is now a lake[[, and knows whose idea it was]]."
      solutions:
        - id: haircut
          story: "To end it, cut the king's hair, so that the shortened crown fits.[[ Take {smith}'s scythes to {heart}, mow for two hours, and roll Dexterity. *10+:* the ends meet. *7–9:* they meet, but his wince does d3 damage to each mower. *6−:* a gap remains, and one of you must fill it.]]"
          answer: "Cut the king's hair, so that the shortened crown fits."
          favors:
            smith: "Lends the family scythes to any Nephilim, or for an introduction to the king."
          clues:
            - {at: draper, text: "Any hat goes down three sizes after a haircut."}
            - {at: smith, text: "{Smith.his} family once went into the hill yearly with scythes[[, and came out with mattress stuffing]], to keep something fitting."}
            - {at: site, see: "A **mural** is painted beside a striped pole.", text: "Tiny men mow a head, and a rope goes slack."}
            - {at: scholar, text: "The rope rides on twelve feet of matted roots, which are not roots.[[ Without them there would be plenty.]]"}
          ending:
            - name: "Short Back and Sides"
              text: "The ends meet, and he sleeps. Six long-armed scholars go home.[[ The report's evidence is one curl, on a wagon.]]"
              price: "It needs doing yearly[[, and the party now has the contract]]."
              unless: {twist: [his-dream, time-served]}
            - name: "Short Back and Sides"
              text: "The ends meet, and he sleeps. Six long-armed scholars go home.[[ The report's evidence is one curl, on a wagon.]]"
              price: "He sleeps too soundly[[, and a fifth of Greyshire fades by spring]]."
              if: {twist: his-dream}
            - name: "Short Back and Sides"
              text: "The ends meet, and he sleeps. Six long-armed scholars go home.[[ The report's evidence is one curl, on a wagon.]]"
              price: "He stays a prisoner[[, and the party initials the warrant]]."
              if: {twist: time-served}
        - id: still-early
          story: "To end it, tell the king that it is still early.[[ Learn {nurse}'s night voice. At {heart}, douse all lights, unhook the scholars, and roll Charisma. *10+:* he sleeps five centuries. *7–9:* he does, after rolling on the dairies. *6−:* he wakes in ten minutes, and will not be fooled again.]]"
          answer: "Darken the hill, and murmur in his ear that it's early."
          favors:
            nurse: "Teaches the night voice to anyone who sits an hour with the sleepless. A Nephilim uses it at +1."
          clues:
            - {at: smith, text: "No Nephilim has ever got up while it was dark and somebody said not to."}
            - {at: patron, text: "{Patron.his} Order's one ritual is to douse the lamps and murmur, \"Not yet, dear.\"[[ Nobody knows why.]]"}
            - {at: site, see: "A padded **speaking trumpet** lies by some blackout curtains.", text: "Scratched on it: *Rope broke. Lamps out, told him it was early. He settled.*[[ *Spliced it next morning.*]]"}
            - {at: road, text: "The ground mumbles a question. A passing plowman answers, \"Barely four,\" and it settles."}
          ending:
            - name: "Five More Minutes"
              text: "He sleeps uncrowned, and the scholars go home.[[ The report encloses {a token}, and is to be opened in 499 years.]]"
              price: "Greyshire must give up bells, bands and cockerels[[ forever]]."
              unless: {twist: [wounded, time-served]}
            - name: "Five More Minutes"
              text: "He sleeps uncrowned, and the scholars go home.[[ The report encloses {a token}, and is to be opened in 499 years.]]"
              price: "His wound wakes[[, and will kill him within the century]]."
              if: {twist: wounded}
            - name: "Five More Minutes"
              text: "He sleeps uncrowned, and the scholars go home.[[ The report encloses {a token}, and is to be opened in 499 years.]]"
              price: "He was owed his freedom[[, and the party lied to him in his mother's voice]]."
              if: {twist: time-served}
      where-clues:
        - {at: patron, text: "The hill sneezed on Monday. Out shot a scholar's boot and a quantity of {trace}."}
        - {at: draper, text: "Every length of the rope has to be brushed clean of {trace}."}
        - {at: nurse, text: "Patients who wear the rope all dream of {sound}, just by the ear."}
        - {at: smith, text: "The last scholar borrowed a shackle, and hurried off toward {sight}."}
        - {at: road, text: "A line of sleeping rabbits, where something was dragged, points toward {sight}."}
      hook:
        - "**{patron.full}** drops {a token} over the clock, which snores. \"Six scholars vanish, and this goes on sale.\"[[ The Chief of the Knights Squamous hands it over.]]"
        - "[[The Knights Squamous lie asleep in rows. Their Chief, ]]**{patron.full}**[[,]] pulls {a token} off a sentry. \"Six scholars gone, the hill fidgeting, and *this*.\""
      deadline:
        - "The tremors double nightly. The chimneys can stand two more."
        - "Two nights, after which {patron.he} has promised the dairies to start blasting."
      withheld:
        - "The last scholar left a note: *Send somebody with long arms.*"
        - "{Patron.he} has sent {patron.his} own furniture to the coast."
      actions:
        Track:
          task: ["Find the scholars and this rope's source. Report, with a fresh-cut sample as evidence."]
          thing:
            - {see: "Two **trails** of gray fluff part here.", text: "Beetles lie asleep along the one to {onward}. That toward {astray} is only wool."}
          ending:
            - name: "A Product Recall"
              text: "The report, with {a token} attached, gets every yard spliced back.[[ The scholars wake, and the king does not.]]"
              price: "The infirmary's yards go too[[, and can be heard going]]."
              unless: {twist: [his-dream]}
            - name: "A Product Recall"
              text: "The report, with {a token} attached, gets every yard spliced back.[[ The scholars wake, and the king does not.]]"
              price: "He sleeps too soundly[[, and a fifth of Greyshire fades]]."
              if: {twist: his-dream}
        Punish:
          task: ["Report who supplies the rope, and where the scholars went, with evidence that will convict."]
          thing:
            - {see: "A pot of **sheep dye** stands by some shears.", text: "Smeared on the crown, it marks tonight's cutter with red hands for a month."}
          ending:
            - name: "Making Good"
              text: "The report and one {token} convict {culprit}, who fills the gap[[, stretched as required. The scholars go home]]."
              price: "It is a life sentence[[, and sleepers do not age]]."
        Rescue:
          task: ["Get all six scholars back, with a report and something to prove it."]
          thing:
            - {see: "A long **crease** runs across the roof.", text: "Moving a scholar shuts this entrance. The only way out is then {back}.[[ Six sleepwalking customers wait here. They will follow anyone, and hold any hand offered.]]"}
          ending:
            - name: "A Change of Shift"
              text: "Six others take the scholars' places, and the king sleeps on.[[ The report encloses {a token}, and a proposed rota.]]"
              price: "The rota uses paupers[[, and nobody hurries to relieve them]]."
      motivations:
        for monetary reward: "{pay} pounds."
        out of desperation: "{pay} pounds, counted out while {patron.he} holds the table still."
        to find a cure: "{pay} pounds, and ten more for a cure for the hill."
      aid:
        - "{Patron} issues {patron.his} Order's ceremonial felt overshoes, purpose forgotten. They give +1 to move quietly."
        - "{Patron} lends a flask of regimental coffee. One swallow keeps anybody awake for a minute, even roped."
      opposition:
        - "{Culprit} has sewn rope into one of the party's hatbands. At the first tremor, it slips down and they sleep."
        - "{Culprit} ropes the party's bedposts tonight. Unless somebody keeps watch, the clock advances."
      settlement-size: town
      settlement:
        - "A cheese town where nothing opens before noon. The High Street rises and falls a little, about once a minute."
        - "Cracked chimneys and rosy faces. Even the dead are lying quiet, with gray cord tied round their headstones."
      rumors:
        true:
          - "Tie that rope round a kettle and it goes off the boil."
          - "There's a spring on the hill that only runs when it's sad."
          - "Each scholar sent down for the next, asking how wide they could stretch."
          - "Our well has a pulse."
          - "The two long barrows by the river have got toenails."
        false:
          - "The rope's made from hanged men's beards, up north."
          - "It's a volcano, and only wants a virgin or a goat."
          - "A good loud noise would settle that hill."
          - "The scholars eloped, all six together."
      waypoints:
        - name: "The Knuckles"
          place: Cairn
          text: "Four **knolls** drum like fingers. Going round takes an hour.[[ To dash between, roll Dexterity. *10+:* through, with 3 pounds of gold scraped from a ring. *7–9:* through. *6−:* d6 damage.]]"
        - name: "The Quiet Bull"
          place: Fields
          text: "A **bull** (3 HD) sleeps in mid-charge, {a token} round one horn. Take it?[[ Roll Dexterity or be tossed for d6 damage. A Briton can apologize instead, with Wisdom.]]"
        - name: "The Sleeping Waterfall"
          place: Waterfall
          text: "Children have roped a **waterfall**, which hangs snoring. Climb it to save an hour.[[ Or take the {token}, and pay the mill downstream 2 pounds for the four days' water coming.]]"
        - name: "The Late Mr. Pugh"
          place: Lodge
          text: "Through a window, a roped **bachelor** has slept a week. Breaking in takes an hour.[[ Untied, he gives you {a token}, and his dream, which shows the weakness of {foe}.]]"
      hearts:
        - name: "The Brow"
          look: "A warm, furrowed cliff, bound with gray cable. Six sleepers span a gap, hand in hand."
          things:
            - see: "**{Foe}** fumbles along the line of scholars."
              text: "{Foe.he} attacks jostlers. Whoever joins the line sleeps, and frees one scholar.[[ A Nephilim frees two.]]"
              test: {skill: strength, to: "haul the ends closer", success: "you gain enough slack to spare one scholar.", complication: "that, while you keep hauling.", miss: "the rope whips back; d3 damage."}
          table:
            name: "Each round"
            rows:
              - "A frown. Roll Dexterity or be caught in it: d3 damage."
              - "A bead of sweat, hogshead size. All lights go out."
              - "A scholar's glove is coming off. Grab it this round."
              - "He mumbles. Everybody is deaf for a round."
        - name: "The Ear"
          look: "The crown's cut ends hang over an ear like a chapel. Six scholars dangle between, snoring."
          things:
            - see: "**{Foe}** keeps coming back to the scholars."
              text: "{Foe.he} goes for any noise. Whoever joins the line sleeps, and frees one scholar.[[ A Nephilim frees two.]]"
              test: {skill: dexterity, to: "creep up to the line", success: "you are all left in peace while you work.", complication: "that, but you drop something you need.", miss: "it tickles; his twitch does d6 damage."}
          table:
            name: "Each round, out of the ear"
            rows:
              - "A dreamed mammoth, small and very worried."
              - "An earwig, to scale ({minion-rank} HD)."
              - "A lullaby. Roll Constitution or sleep a round."
              - "Wax, slowly, toward the way you came."
      spaces:
        - name: "The Thicket"
          room: Cavern
          detail: Overgrown
          look: "Red roots as thick as hawsers, all leaning one way. White flakes lie in drifts."
          things:
            - see: "One gray **root** has come loose."
              text: "It makes a hundred feet of rope."
              test: {skill: strength, to: "pluck it", success: "it is yours, and he never feels it.", complication: "yours, but his wince brings {foe}.", miss: "he scratches; d3 damage each."}
        - name: "The Night Nursery"
          room: Shrine
          detail: Mementos
          look: "Offerings from the first Britons: stone cups of milk, and a toy bear forty feet long."
          things:
            - see: "A **music box** is worked by a treadmill."
              text: "While it plays, nothing in the hill attacks."
              test: {skill: constitution, to: "work the treadmill", success: "you keep it going for ten minutes.", complication: "three minutes; then a march, which brings {foe}.", miss: "flung off; d6 damage."}
        - name: "The Tear Duct"
          room: Pool
          detail: Glaring
          look: "A salt pool, fringed with stiff black reeds. Under the far wall, something huge rolls about."
          things:
            - see: "Golden **grit** has collected at the margin."
              text: "A pinch, thrown, puts anybody to sleep for a minute."
              test: {skill: dexterity, to: "gather it", success: "three pinches.", complication: "one pinch, and the blink puts out your lights.", miss: "blinked; d6 damage, and soaked."}
        - name: "The Ropewalk"
          room: Workshop
          detail: Dusty
          look: "The crown was made here, from poppy stalks and sermons."
          things:
            - see: "An ancient **apprentice** is tangled in an offcut."
              text: "Untied, he has a minute before the years catch up."
              test: {skill: charisma, to: "question him", success: "two true answers.", complication: "one; he crumbles, leaving {a token}.", miss: "he spends it screaming; {foe} comes."}
        - name: "The Spilled Dream"
          room: Gallery
          detail: Uncanny
          look: "A sunny morning before the Flood has leaked in here. It comes up to the waist."
          things:
            - see: "A dreamed **apple** bobs by, as big as a calf."
              text: "It is real if believed in."
              test: {skill: wisdom, to: "do so", success: "a satisfying meal for all, which mends d6 HP.", complication: "that, for one person only.", miss: "here comes the rain; d6 damage."}
        - name: "The Watch Room"
          room: Poor Chamber
          detail: Abandoned
          look: "A scaly crest, a cold stove and an inspection book, last signed six centuries ago."
          things:
            - see: "An emergency **locker** has rope round its handles."
              text: "The thing inside is an alarm gong, asleep in mid-stroke."
              test: {skill: dexterity, to: "untie it and muffle the gong", success: "you gain {a token}.", complication: "gained, but somebody must keep hugging the gong.", miss: "the other half of the *bong* advances the clock."}
        - name: "The Parting"
          room: Passage
          detail: Barren
          look: "A dead straight avenue of pink ground, between two red forests."
          things:
            - see: "A **louse** (2 HD) grazes here, wearing an ancient saddle."
              text: "It knows every way round the head."
              test: {skill: wisdom, to: "gentle it", success: "it carries two to {heart}, unnoticed.", complication: "that, but it takes a drink first: 2 damage.", miss: "it bites for d6 damage, and bolts."}
        - name: "The Surveyors' Table"
          room: Library
          detail: Tools
          look: "The scholars mapped the hill here. Somebody has added eyebrows, then fainted."
          things:
            - see: "A **chart** records every tremor since the washout."
              text: "They keep time with his dreaming."
              test: {skill: intelligence, to: "predict the next", success: "you can call it, and all dodge one attack by {foe}.", complication: "only you do.", miss: "it is now; d6 damage."}
      signs:
        - {see: "A **pit pony's cart** is pressed flat into the floor.", text: "The dent around it is deep, curved and recent."}
        - {see: "A **candle flame** lies curled up on its side.", text: "There is {a token} round the candlestick.[[ Untied, the flame stretches and gets up.]]"}
        - {see: "Six **coats** are folded beside some arithmetic.", text: "*Gap: 11 yards. Us: 11 yards, with Perkins.*[[ Underneath: *Gap now 12.*]]"}
        - {see: "A patch of **wall** has goose pimples.", text: "It is warm. Tickling it draws {foe} here, from wherever else."}
      threats:
        - id: hand
          plate: Elder Nephilim, pose 1
          creature: Elder Nephilim
          called: ["the King's Left Hand", "the Royal Hand"]
          look:
            - "A hand like a barn, groping under the turf in its sleep.[[ There is a Roman under one nail.]]"
          wants: ["To find whatever is tickling, and make it stop."]
          tactics:
            - "It draws back for a whole round before each blow. Anyone who spends that round moving away is missed."
            - "It pats about for whatever tickles. Chalk falls a round before each slap, and anyone who then runs is missed."
          weakness: ["Given something soft to hold, it lies still ten minutes.[[ A volunteer will do. A noose stills only one finger.]]"]
        - id: mare
          creature: Night Mare
          pronouns: she
          called: ["the King's Nightmare", "the Gray Mare"]
          look:
            - "A horse as dreamed by someone who predates horses.[[ She has too many knees.]]"
          wants: ["To wake the king, and so be over at last."]
          tactics:
            - "She kicks at the scholars' hands. Anyone who interferes finds that the floor is treacle and their teeth are loose."
            - "Appears as whatever the last speaker dreads, with hooves. She herds people toward the edge, very slowly."
          weakness: ["Described aloud in detail, she grows silly, and loses a round.[[ Each teller can do it once.]]"]
      fates:
        waste:
          - "A snore sucks out every flame."
          - "Your provisions go to sleep."
        complication:
          - "Your foot sleeps, snared in {a token}."
          - "Loose, {a token} snags your weapon, which nods off."
        loss:
          - "A crease swallows your best item."
          - "You blink, and an hour has gone."
        danger:
          - "He turns his head. Roll Dexterity, or d6 damage from the wall."
          - "{Scholar}'s grip is going.[[ Somebody must join the line within ten minutes.]]"
        adversary:
          - "Two head lice, like mastiffs ({minion-rank} HD each)."
          - "A sleepwalking customer ({minion-rank} HD), with scissors."
        fear:
          - "The breathing stops, as if to listen. Take -1 next roll."
          - "You grasp the scale of him. Roll Wisdom or lose a round."
      treasure:
        - "A link of the king's earring lies at {heart}. It is worth 40 pounds."
        - "A spare foot of crown lies at {heart}. It is worth 30 pounds."
      relics:
        - see: "A flint **night light** sits in a saucer."
          powers:
            Illumine: "It gives a light that wakes nothing, and counts as darkness.[[ Its bearer is afraid to put it down.]]"
            Embolden: "Whoever holds it takes no harm from dreams or fear.[[ They must be tucked in nightly.]]"
        - see: "A tiny **bone comb** has been lost in a crack."
          powers:
            Solve: "It undoes any knot or tangle at a stroke.[[ It does your laces too.]]"
            Bewitch: "Whoever is combed with it sits still for three rounds.[[ You get whatever was living in their hair.]]"
        - see: "A clay **hot-water bottle** is still faintly warm."
          powers:
            Repose: "Anything that is handed it dozes for a minute.[[ Roll Constitution to let go of it.]]"
            Regain: "Slept with, it makes any rest comfortable.[[ You cannot be got up before ten.]]"
      milestones:
        - "Put something unlikely to sleep."
        - "Learn who cuts the crown."
        - "Let a scholar lower both arms."
        - "Leave the county where you found it."
        - "Get {patron} to believe the report."
      handouts:
        - title: "Sleep Like the Hills!"
          form: notice
          lines:
            - "{draper.surname}'s Patent Slumber Cord. For infants, invalids, husbands and dogs."
            - "Only {price} the yard. Entirely natural."
            - "The proprietor is not liable for persons who live alone."
        - title: "Left at the Scholars' Lodgings"
          given: "when the party asks where the scholars lodged"
          form: letter
          lines:
            - "Perkins,"
            - "Come at once, and tell nobody, as there would be a panic and panics are noisy. Wear soft shoes. What is your span, fingertip to fingertip? Visit the privy first."
            - "{scholar.full}"
        - title: "Height of Rope Crown Hill"
          form: ledger
          lines:
            - "By the Romans | 412 feet"
            - "Last spring | 412 feet"
            - "Monday | 415 feet"
            - "Monday, a minute later | 409 feet"
            - "Tuesday | surveyor resigned"
