# The last adventure of the scheme of the same name.

last-truths:
  kind: truth
  add:
    - id: the-shadow-bank
      form: heist
      about: A ledger holds the shadows of four hundred debtors, and at midnight they will all sign
      tone: comic
      wheres: [modest estate]
      words:
        password: ["Much obliged", "Payable on demand", "Sundry debtors"]
      titles:
        - "The *Shady* Side of {town}"
        - "*Quarter Day* at {site}"
        - "{town} *Falls Due*"
        - "A *Run* on {site}"
        - "The *Long Shadow* of {mayor.full}"
        - "{mayor.full} Is *Overdrawn*"
        - "*Lighting-Up* Time at {town}"
        - "The *Securities* of {town}"
      subtitles:
        - "A withdrawal, without notice"
        - "Or, the season's accounts made up"
      pitch:
        - "Four hundred people in {town} have borrowed money on their shadows. The loans fall due at midnight, and they have all been asked to bring a pen."
        - "The mayor of {town} has started dancing in the street, and says that it is not his idea. Somebody must rob a bank."
      story:
        - >-
          **{villain.full}** owns a bank that has lent money to four hundred people on the security of their shadows. The shadows are pressed in one ledger,
          and whoever moves a shadow with a finger moves its owner. Tonight the debtors are summoned to the lawn of {site}. At midnight the loans fall due,
          and only then is a signature made in this way lawful. {Villain} will have them all sign over their lands and offices.
          **{patron.full}** sends the Rogues to steal the ledger, and to open it at the lime kiln a mile away, whose fire is the brightest light to be had at night.
      rule:
        - "Whoever has the ledger open can move one debtor at a time, or any number of them alike. A shadow flies home if its page is opened in a bright light. A lantern frees one page in a round, but the kiln frees them all."
      summary:
        - {label: "The bank", text: "{Villain.full} keeps four hundred debtors' shadows in a ledger at {site}, and at midnight will make them sign away the region. The ledger must be opened at the lime kiln."}
        - {label: "The twist", text: "The shadows like it in the ledger, where nobody treads on them."}
      history:
        - {date: "Two years ago", text: "{Villain} bought a pair of scissors at a dead conjuror's sale, and found out what they cut.", trace: "The house cat has no shadow."}
        - {date: "All this season", text: "{Agent.full} cut the shadows, and {enforcer.full} saw that nobody repaid.", trace: "Repayments that came by post are heaped, unopened, in {vault}."}
        - {date: "Later in the season", text: "The mayor, {mayor.full}, borrowed 200 coins for a statue of himself, and the magistrates followed.", trace: "No court will hear a complaint."}
        - {date: "Last week", text: "{Villain} added a clause to the deed, so that it also takes the lieutenants' wages.", trace: "The deed is in {study}."}
        - {date: "This morning", text: "{Villain} set out with the ledger in a guarded coach, to drive about the lanes until evening.", trace: "People along its route keep hopping."}
      opening:
        - id: square
          name: "The Mayor Dances"
          look: >-
            At noon the mayor is dancing a hornpipe along the parapet of the bridge, in his chain, with no shadow. "Good day!" he calls.
            "I was about to say something against a certain bank! I withdraw it! Help!"
          text: "{Villain} is making an example of him from miles away. Afterward {patron} drives the Rogues to the lodge gates of {site}, where the leads are."
          things:
            - see: "The **parapet** ends in three more steps."
              text: "Beyond it is a long drop into the mud."
              test: {skill: agility, to: "catch him", success: "he is safe, and won over.", complication: "he is safe and won over, but he kicks you for 1 Harm.", miss: "he goes in head first, and blames you."}
      actions:
        Steal:
          task: ["Steal the ledger from {site}, and open it at the lime kiln before midnight."]
      hook:
        - "\"It is all perfectly legal, so we shall have to steal it,\" says {patron}. \"The ledger comes to the house at {first-hour}. The tradespeople are waiting at the lodge gates, and they have all been inside. I shall go and stoke the kiln.\""
      motivations:
        out of desperation: "{pay} coins, none of it borrowed."
        for monetary reward: "{pay} coins, subscribed by the debtors in very small change."
      pacing:
        - "The clock starts at {start-hour} in the afternoon, at the lodge gates. A scene is one hour, spent on a lead, an errand or the house. Talking to {patron} is free."
      clock:
        - {time: "{First-hour} o'clock", changes: prize-room, text: ["The coach arrives, and its twenty guards are paid off. The ledger is put away in {prize-room}, and the timetable begins."]}
        - {time: "{Middle-hour} o'clock", changes: mayor, text: ["The debtors begin to gather on the lawn. {Mayor}, unless won over, tells {villain} about the Rogues in hope of a discount, and the alarm rises by 1."]}
        - {time: "Midnight", changes: dining, text: ["Unless the ledger is gone, {villain} opens it in {dining}, and four hundred people file through and sign."]}
      answers:
        - {after: "After the first lead", text: "A page brings each Rogue an offer of 50 coins, on the usual security. Anyone who accepts has disadvantage on every roll in the finale."}
        - {after: "At Alarm 2", text: "{Villain} calls out an offer of a partnership, and has the contract ready. Its ninth clause takes their shadows."}
        - {after: "At Alarm 3", text: "{Agent}, unless won over, creeps up with the scissors. One Rogue tests Agility, and on a Miss loses a shadow's arm. That Rogue's next test has disadvantage."}
      cast:
        - id: patron
          recast: {office: patron}
          building: away
          asks: true
          trades: {Philosopher: "patron"}
          found: ["At the lodge gates, and later at the kiln."]
          manners: {Anxious: "Tonight {patron.he} is enjoying crime more than {patron.he} expected."}
          wants: {Protect a community: "Every shadow back on its owner."}
          knows: ["How the ledger works, and who the five leads are."]
          belief: ["{Patron.he} thinks that the shadows are longing to come home."]
          won: ["Being given a part in the plan, and a false name."]
          gives: ["A dark lantern with a mirror behind it, for the chase."]
          lines: ["I have never robbed a bank. Does one wear a hat?"]
        - id: mayor
          pronouns: he
          because: "the opening and the pitch speak of him"
          building: hall
          asks: true
          age: 60
          trades: {Noble: "mayor of {town}"}
          look: ["He is round and purple, and casts no shadow."]
          found: ["At the lodge gates, having come early to complain."]
          manners: {Haughty: "He makes a speech of everything, and loses his way in it."}
          wants: {Repay a debt: "His shadow back, without its being known that he lost it."}
          knows: ["{Key-holder} has the strongbox key tonight."]
          lie: ["He says that he borrowed for the orphans. It was for a statue."]
          won: ["Being caught on the bridge, or a promise to say nothing of the statue."]
          gives: ["He tells the debtors to tie their own bootlaces together before the chase."]
          lines: ["Speaking as one who, and I yield to nobody in this, has always stood on his own two, where was I?"]
        - id: villain
          recast: {office: villain}
          building: away
          trades: {Noble: "banker"}
          manners: {Haughty: "Tonight {villain.he} is as happy as a child before a birthday."}
          wants: {Obtain power: "To own the region, with a receipt."}
          knows: ["Where the ledger and both keys are."]
          lie: ["{Villain.he} tells the lieutenants that they will have a third each."]
          won: ["Nothing but flattery. Asked how it was all done, {villain.he} cannot resist explaining."]
          gives: ["An hour's lecture, once, during which {villain.he} watches nothing."]
          lines: ["I have not taken a thing. People brought them to me, and said thank you."]
        - id: agent
          recast: {office: agent}
          building: away
          trades: {Performer: "cutter of silhouettes"}
          manners: {Greedy: "Tonight {agent.he} is tipsy, and {agent:is} pricing villas."}
          wants: {Obtain power: "A third of the region, preferably with a lake."}
          knows: ["The shadows purr when the ledger is shut."]
          belief: ["{Agent.he} expects to be made a partner at midnight."]
          won: ["A sight of the deed in {study}."]
          gives: ["Silence, and {agent.his} key, if any."]
          lines: ["Four hundred, and never a nick! Well, one ear."]
        - id: enforcer
          recast: {office: enforcer}
          building: away
          trades: {Mercenary: "debt collector"}
          manners: {Somber: "Tonight {enforcer.he} is gloomier than ever, and fights at Rank 6."}
          wants: {Repay a debt: "To be let off the job."}
          knows: ["The whole timetable."]
          lie: ["{Enforcer.he} says that the umbrella is for rain. It hides the lack of a shadow, since {enforcer.he} is page one."]
          won: ["A promise to open page one first."]
          gives: ["Silence, {enforcer.his} key if any, and the umbrella for the chase."]
          lines: ["I only borrowed four coins. It was for an umbrella."]
      twists:
        - id: holiday
          story: "The shadows are happy in the ledger. They have been dragged through gutters all their lives, and this is their first rest. They will go home if they must, but they would like terms."
          sources:
            - {at: square, text: "Between steps, the mayor says that he keeps dreaming of lying flat somewhere dry, and has never been so happy."}
            - {at: agent, text: "\"They jump onto the page, you know. I hardly have to cut.\""}
            - {at: prize-room, see: "A **blotter** lies nearby, covered in gray handprints.", text: "They spell out *NO MORE PUDDLES*, and *SUNDAYS OFF*."}
      settlement:
        - "Every blind in {town} is down, and its debtors are walking out toward {site} with pens."

      hours: [three, four, five, six, seven, eight, nine, ten, eleven, midnight]
      passing: "test Stealth to sneak or Diplomacy to bluff"
      door-key: "the door key"
      prize:
        name: "the ledger"
        key: "the strongbox key"
        lock: "Without the strongbox key, test Mending or Strength, with disadvantage. The ledger is as big as a paving stone, and weighs nothing."
        hidings:
          - {id: study, at: study, told: "The ledger will be in the strongbox in {study}."}
          - {id: bedroom, at: bedroom, told: "The ledger will be in the strongbox in {bedroom}."}
          - {id: vault, at: vault, told: "The ledger will be in the strongbox in {vault}."}
      watchers:
        - person: villain
          carries-keys: true
          guards: true
          haunts: [dining, bedroom, study, gallery, parlor]
          habits:
            - {at: bedroom, text: "{Villain} tries on a coronet before the glass, with {villain.his} coat on the bed. Say \"Your Grace,\" and {villain.he} bows without turning around."}
            - {at: study, text: "{Villain} hangs up {villain.his} coat and folds paper boats. Slide more paper within reach, and {villain.he} never looks up."}
        - person: agent
          carries-keys: true
          guards: true
          haunts: [scullery, vault, study, dining, hall, passage]
          habits:
            - {at: vault, text: "{Agent} takes off {agent.his} coat to sample the wine. Propose a toast from behind a cask, and {agent.he} drinks it with closed eyes."}
            - {at: dining, text: "{Agent} puts everything down to cut the place cards. Hold still in profile, and {agent.he} takes you for a sitter."}
        - person: enforcer
          carries-keys: true
          guards: true
          walks: true
          haunts: [scullery, hall, passage, landing, staircase]
          habits:
            - {at: scullery, text: "{Enforcer} unbuckles {enforcer.his} belt and soaks both feet. Ask how {enforcer.he} is, and {enforcer.he} tells you, staring at the basin."}
            - {at: vault, text: "{Enforcer} hangs up {enforcer.his} coat to count the refused repayments. Drop a coin, and {enforcer.he} crawls after it."}
        - name: "the clerks"
          guards: true
          haunts: [study, dining, scullery, parlor, landing]
          habits:
            - {at: dining, text: "The clerks sharpen four hundred pens. Say that one is missing, and they all count again."}
            - {at: scullery, text: "The clerks have their tea. They have been told that it is unpaid time, and will not notice anything during it."}
        - name: "the peacocks"
          haunts: [dining, bedroom, hall, gallery, vault, study]
          habits:
            - {at: bedroom, text: "The peacocks, who scream at strangers, come in to look at the mirror. Tilt it, and they see nothing else."}
            - {at: dining, text: "The peacocks, who scream at strangers, get at the cake. Cut them a slice, and their beaks are full."}
      ways:
        - {name: "The front door", asks: learning, by: front, text: "A footman admits the larger debtors, if they give the password.", means: "A black-edged invitation, and the password for the front door, which is \"{password}.\"", welcome: [dining]}
        - {name: "The side door", asks: key, by: door, text: "It is unattended, but its lock can't be picked. It opens to the door key.", means: "A spare door key, which opens the side door."}
        - {name: "The high window", asks: test, by: window, text: "It is covered only by black curtain. Test Agility to climb a lemon tree to it."}
        - {name: "The skylight", asks: test, by: roof, text: "It has been painted over, and the paint has stuck it half open. Test Agility to cross the slates."}
        - {name: "The coal chute", asks: test, by: hatch, text: "No fires are allowed near the ledger, so its lid has rusted. Test Strength to lift it quietly."}
        - {name: "The drain", asks: test, by: water, text: "It is waist deep, and full of paper boats. Test Will to wade it in the dark."}
      leads:
        - {id: draper, building: away, name: "The Draper's Van", look: "A draper who hung the house with black curtains has been rolled up in the last one by her own apprentice, who has no shadow and is very sorry.", text: "She talks once she is unrolled. Test Strength to hold the apprentice: a Miss costs 1 Harm."}
        - {id: gardener, building: away, name: "The Lemon Cart", look: "The gardener is up a gatepost, besieged by a peacock.", text: "He talks once it is gone. It follows anything shiny worth 2 coins, or yields to a test of Creature Mind."}
        - {id: notary, building: away, name: "The Notary's Gig", look: "The notary who is to witness the deed is breathing into a paper bag.", text: "She talks once she is assured that stealing a ledger is not, strictly, theft. Any argument will do, with a test of Lore. A Miss costs a fee of 3 coins."}
        - {id: cook, building: away, name: "The Caterer's Tent", look: "A cook has been told to feed four hundred people on one ham.", text: "He talks to anyone who helps to slice it. Test Focus: without a Success, it costs 1 Harm."}
        - {id: lampman, building: away, name: "The Lamp Man's Ditch", look: "The house's lamp trimmer was dismissed for brightness, and is drinking his severance.", text: "He talks once someone has matched him glass for glass. Test Will: after a Miss, that Rogue's next test has disadvantage."}
      alarm:
        sentry: ["A junior clerk is handed a halberd."]
        round: ["A footman is sent to patrol with a dinner gong."]
        locks: ["Bolts are shot all over the house."]
        uproar:
          - "\"A run on the bank!\" The timetable ends, and everyone makes for {dining}. If the Rogues have the ledger, the chase begins. If not, {villain} carries it in. Each Rogue gets one test of Agility to snatch it, and needs a Success. If all fail, the ending is *Signed and Sealed*."
      getaways:
        - {id: van, name: "the draper's van", text: "A friend will lend a van with a fast pony."}
        - {id: carriage, name: "the mayor's carriage", text: "The mayor's coachman has not been paid, and will bring the carriage."}
        - {id: roller, name: "the lawn roller", text: "An under-gardener will harness two hunters to the lawn roller, which nothing can stop."}
      place:
        kinds: [manor]
        names: ["Candlemas Court"]
        look: ["Every window is hung with black. Four hundred chairs stand on the lawn, and a peacock is screaming at them."]
        spaces:
          - id: dining
            uses: [dining-room]
            name: "The Signing Room"
            look: "One rushlight shows a long table, a row of inkwells and a cake in the shape of the region."
            things:
              - {see: "The **ink** stands in a two-gallon jar.", text: "Spoiling it is a job. It puts off the signing, and the last event, by one hour."}
          - id: scullery
            uses: [kitchen]
            name: "The Kitchen"
            look: "The range is cold, by order. A cat with no shadow is stalking a spoon."
            things:
              - {see: "A crate of **fireworks** has been confiscated from the boot boy.", text: "They are bright enough to free a dozen pages at once, and will help in the chase."}
          - id: study
            uses: [library, study]
            name: "The Manager's Office"
            look: "A fleet of paper boats covers the desk."
            things:
              - {see: "The **deed** lies under a paperweight.", text: "It gives everything to {villain}, including the wages of *all servants and partners*. There are three other copies."}
              - {if: {hiding: study}, see: "A **strongbox** is bolted under the desk.", text: "It is locked, and the ledger is inside."}
              - {if: {hiding: bedroom}, see: "A **strongbox** is bolted under the desk.", text: "It is unlocked, and holds bed socks, moved to make room in another."}
              - {if: {hiding: vault}, see: "A **strongbox** is bolted under the desk.", text: "It is unlocked, and holds dusty bottles, moved to make room in another."}
          - id: bedroom
            uses: [bedchamber]
            name: "The Proprietor's Bedroom"
            look: "A coronet waits on a wig stand, with the price still on it."
            things:
              - {see: "A tall **mirror** stands on casters.", text: "Taken along, it cancels one cost in the chase."}
              - {if: {hiding: bedroom}, see: "A **strongbox** is set into the wall.", text: "It is locked, and the ledger is inside."}
              - {if: {hiding: study}, see: "A **strongbox** is set into the wall.", text: "It swings open. Someone short of space has dumped blotters and sealing wax here."}
              - {if: {hiding: vault}, see: "A **strongbox** is set into the wall.", text: "It swings open. Someone short of space has dumped a corkscrew and a funnel here."}
          - id: vault
            uses: [wine-cellar, cellar]
            name: "The Cellar"
            look: "Purses are heaped between the wine racks. Each is labeled *Repayment, refused*."
            things:
              - {see: "The **purses** have their owners' names on them.", text: "Filling a pocket takes no time, and gains 20 coins that belong to poor people."}
              - {if: {hiding: vault}, see: "A **strongbox** is chained to the racks.", text: "It is locked, and the ledger is inside."}
              - {if: {hiding: study}, see: "A **strongbox** is chained to the racks.", text: "Its lid is loose. Pens and pink tape have been turned out of another box into this one."}
              - {if: {hiding: bedroom}, see: "A **strongbox** is chained to the racks.", text: "Its lid is loose. Nightcaps have been turned out of another box into this one."}
          - id: practice
            spare: true
            uses: [parlor]
            name: "The Practice Room"
            look: "A sheet is stretched before a chair, as if for a shadow play."
            things:
              - {see: "A **loose page** is pinned to the sheet.", text: "It holds the head clerk's shadow. Whoever has it can walk him out of the way, and so pass the clerks once with no test."}
      moves:
        - {move: "Attack {villain}", text: "{Villain.he} screams, and the alarm goes to its last step. If {villain.he} is killed or carried off, the head clerk goes on with the signing for the heirs."}
        - {move: "Tie up a watcher", text: "It is a job, and a test of Strength. It removes one person and gains their key, but raises the alarm by 1 when the next hour strikes."}
        - {move: "Strike before {first-hour}", text: "Nobody knows which lanes the coach is in. Rogues can enter the house early and hide; use the timetable's first row, without habits."}
        - {move: "Open the ledger indoors", text: "A lantern frees one debtor in a round. There are four hundred, and the alarm rises by 1 as the first goes whooping across the lawn."}
        - {move: "Destroy the ledger", text: "Tearing a page bruises its debtor, as the first tear shows. Nothing else will mark the paper."}
        - {move: "Keep the debtors away", text: "{Villain} would only walk them here. Locking up the mayor costs an hour, and he tells where the ledger will be."}
        - {move: "Walk away", text: "Midnight brings the ending *Signed and Sealed*."}
      threats:
        - id: banker
          creature: Murderous Noble
          person: villain
          look: ["{Villain} is in evening dress, and has three shadows, two of them other people's."]
          wants: ["Four hundred signatures."]
          tactics: ["{Villain.he} hides behind the clerks (Rank {minion-rank})."]
          weakness: ["{Villain.he} has spent all day behind drawn blinds, and loses a round to any bright light, once."]
      finale:
        - name: "The Run on the Bank"
          start: "Begin when the ledger leaves the house. {Villain} has kept the index, which holds a snipping from every shadow. It is enough to make them all run, though not to make them sign. Even the last hour leaves time to reach the kiln."
          look: "Four hundred people rise from their chairs together, and come after you with the same stride. \"We're so sorry!\" they shout. \"Do go faster!\""
          weakness: "The debtors are moved in groups, so what trips one trips many. Each page that sees a light takes one out of the chase."
          progress: "ground gained toward the kiln"
          rounds:
            - "On the drive, the town council tries to form a human pyramid in the gateway."
            - "In the lane, the magistrates come over the hedge like hurdlers, sobbing."
            - "At the kiln, {villain} arrives on the mayor's back, waving the index."
          tasks:
            - {name: "Force a way", skill: venture, text: "Drive or run ahead through the dark.", cost: "A branch deals you 1 Harm."}
            - {name: "Flash a page", skill: focus, text: "Find the nearest pursuer's page, and show it a light.", cost: "You free the wrong one, and are tackled for 1 Harm."}
            - {name: "Trip the front rank", skill: agility, text: "Put something where they will all step.", cost: "You lose a piece of gear."}
            - {name: "Fend them off", skill: strength, text: "Push away respectable people without hurting them.", cost: "An alderman bites you, apologizing, for 1 Harm."}
          preparations:
            - {text: "They leave where the getaway waits.", at: getaway-lead, marks: 1}
            - {text: "They have the mirror lantern or the fireworks.", at: patron, task: "Flash a page"}
            - {text: "The debtors' laces are tied.", at: mayor, task: "Trip the front rank"}
            - {text: "They have the umbrella.", at: enforcer, task: "Fend them off"}
          win: "They reach the glare of the kiln with the ledger, and the snippings fly out of the index. The debtors stop, and turn to look at {villain}. Choose an ending."
          loss: "The debtors take back the ledger, with many apologies, and the ending is *Signed and Sealed*."
      fates:
        waste: ["A clerk confiscates your candles. Decrease Ud."]
        complication: ["A peacock takes a liking to you. Your next test has disadvantage."]
        loss: ["Your purse is taken as a deposit, and you are given a receipt."]
        danger: ["You walk into a black curtain with a staircase behind it. Test Agility, and on a Miss take 2 Harm."]
        adversary: ["Two footmen (Rank {minion-rank}) ask whether you have an appointment. They flee if hurt."]
        fear: ["Your shadow is lagging behind, and looking at the house with interest. Take a Fear Token."]
      endings:
        - {id: daylight, name: "All Debts Forgiven", how: "They open every page to the kiln.", by: patron, plea: "\"All of them, and now,\" says {patron}.", text: "Four hundred shadows go home. Their owners put {villain} in the lockup, by way of the pond.", price: "The shadows sulk for years, and are always slightly late.", sequel: "A Rogue's own shadow stops speaking to them, in its way."}
        - {id: terms, name: "Sundays Off", how: "They ask the shadows what they want, and make the owners agree before opening the pages.", by: agent, plea: "\"They have feelings, you know,\" says {agent}.", text: "The shadows go home gladly. {Villain} gets away during the negotiations.", price: "Nobody in {town} has a shadow on Sundays, and the region gets a name for witchcraft.", sequel: "A new bank opens over the border, and lends on reflections.", escaped: [villain]}
        - {id: new-management, name: "A Few Pages Kept", how: "They free the poor, and keep the council and the magistrates.", by: enforcer, plea: "\"You could make them do some good,\" sighs {enforcer}. \"That's how it starts.\"", text: "{Villain} is sentenced with remarkable speed, and {town} gets drains and a school.", price: "The Rogues are now what {villain} wanted to be, and {patron} will not speak to them.", sequel: "Four promising strangers are hired to steal the pages."}
        - {id: signed, name: "Signed and Sealed", failure: true, how: "Midnight comes with the ledger in {villain}'s hands.", text: "The signing takes until four, and there is cake.", price: "{Villain} owns the region, and everyone in it waves when {villain.he} goes by.", escaped: [villain]}
      treasure:
        - "The bank's own float is in the ledger's back pocket, in notes worth {3d6+40} coins."
      milestones:
        - "Send a shadow home."
        - "Turn one of the lieutenants."
        - "End the scheme."
      handouts:
        - title: "The Black-Edged Invitation"
          form: letter
          lines:
            - "The Proprietor requests your company on the lawn at {site}, where your loan will fall due at midnight."
            - "Bring a pen. You need not trouble to reply, or to walk. It will be arranged."
      solo:
        - beats:
            - {at: square, silent: true}
            - {at: square/parapet, do: "Catch him (Agility)", test: [agility], success: {text: "He is safe.", gain: [won-mayor]}, complication: {text: "He is safe, but he kicks you.", harm: 1, gain: [won-mayor]}, miss: {text: "He goes in head first, and blames you."}}
            - {at: rule, text: "The bank belongs to **{villain.full}**, who has been behind all this season's oddities. Its ledger holds the shadows of four hundred debtors, and whoever moves a shadow moves its owner. At midnight they will all be made to sign away their lands. The light of the lime kiln would send every shadow home."}
            - {at: patron, do: "Give {patron} a part in the plan, and a false name", gain: [won-patron]}
            - {at: patron/gives, text: "**{Patron} is delighted**, and lends you a lantern with a mirror behind it.", gain: [light]}
            - {at: mayor/knows, text: "\"I have it on the best authority, namely my own, that {key-holder} has the strongbox key.\"", gain: [knows-key-holder]}
            - {at: mayor, do: "Promise to keep his debts out of the story", lacks: [won-mayor], gain: [won-mayor]}
            - {at: mayor/gives, text: "**{Mayor} is won over**, and will tell the debtors to tie their own bootlaces together."}
            - {at: villain, do: "Ask admiringly how it was all done", gain: [won-villain]}
            - {at: villain/gives, text: "**{Villain} cannot resist explaining**, and is still talking to the wall long after you have stepped away."}
            - {at: agent, do: "Show {agent.him} the deed", needs: [deed], gain: [won-agent]}
            - {at: agent/gives, text: "**{Agent} reads it twice**, and will not see you again tonight."}
            - {at: enforcer/knows, text: "\"I'm page one, you know. The umbrella is so that nobody notices.\""}
            - {at: enforcer, do: "Promise to free {enforcer.his} shadow first", gain: [won-enforcer]}
            - {at: enforcer/gives, text: "**{Enforcer} is won over**, and lends you the umbrella."}
            - {at: draper, text: "She will talk once she is unrolled."}
            - {at: draper, do: "Hold back the apprentice (Strength)", test: [strength], success: {text: "She rolls free.", gain: [won-draper]}, miss: {text: "She rolls free while he is hitting you with a yardstick.", harm: 1, gain: [won-draper]}}
            - {at: gardener, text: "He will talk once it is gone."}
            - {at: gardener, do: "Coax it away (Creature Mind)", lacks: [won-gardener], test: [creature mind], success: {text: "It stalks off.", gain: [won-gardener]}, miss: {text: "It goes for you instead, and he climbs down.", harm: 1, gain: [won-gardener]}}
            - {at: gardener, do: "Roll some coins down the lane", price: 2, lacks: [won-gardener], gain: [won-gardener]}
            - {at: notary, text: "She will talk once she is sure that taking a ledger is not, strictly, theft."}
            - {at: notary, do: "Argue the point (Lore)", test: [lore], success: {text: "She is much comforted.", gain: [won-notary]}, miss: {text: "She supplies a better argument, and charges you for it.", coins: -3, gain: [won-notary]}}
            - {at: cook, text: "He will talk to anyone who helps to slice it."}
            - {at: cook, do: "Slice the ham very thin (Focus)", test: [focus], success: {text: "You could read through it.", gain: [won-cook]}, miss: {text: "Some of it is thumb.", harm: 1, gain: [won-cook]}}
            - {at: lampman, text: "He will talk to anyone who matches him glass for glass."}
            - {at: lampman, do: "Drink with him (Will)", test: [will], success: {text: "You keep your head.", gain: [won-lampman]}, miss: {text: "The lane begins to sway.", hinder: true, gain: [won-lampman]}}
            - {at: moves, do: "Urge the debtors to stay away", text: "They would love to, but their legs are not their own."}
            - {at: answer/1, text: "A page brings you an offer of 50 coins, on the usual security. You keep your shadow well away from him."}
            - {at: answer/2, text: "{Villain} calls out an offer of a partnership. The contract is ready, and very long."}
            - {at: answer/3, lacks: [won-agent], text: "{Agent} creeps up behind you with the scissors.", test: [agility], miss: {text: "Your shadow loses an arm.", hinder: true}}
            - {at: clock/1, text: "A guarded coach brings the ledger to {site}, and its guards are paid off."}
            - {at: clock/2, text: "The debtors begin to gather on the lawn."}
            - {at: clock/2, lacks: [won-mayor], text: "The mayor tells the bank about you, in hope of a discount.", count: alarm}
            - {at: clock/3, text: "The ledger is opened, and four hundred people get to their feet."}
            - {at: passing, test: [stealth, diplomacy]}
            - {at: lock, test: [mending, strength]}
            - {at: way/the-high-window, text: "It is covered only by black curtain. With Agility, you could climb a lemon tree to it.", test: [agility]}
            - {at: way/the-skylight, text: "Paint has stuck it half open, but it takes Agility to cross the slates.", test: [agility]}
            - {at: way/the-coal-chute, text: "Its lid has rusted, and it takes Strength to lift it quietly.", test: [strength]}
            - {at: way/the-drain, text: "It is waist deep, and it takes Will to wade it in the dark.", test: [will]}
            - {at: uproar, text: "\"A run on the bank!\" The whole staff comes running."}
            - {at: uproar, lacks: [prize], text: "{Villain} is hugging the ledger. You have one chance to snatch it.", test: [agility], success: {text: "You have it, and go out through a curtain.", gain: [prize]}, complication: {text: "You get only the bookmark."}, miss: {text: "The clerks fall on you."}}
            - {at: prize-room/strongbox, gain: [knows-prize-room]}
            - {at: dining/ink, text: "There is enough for four hundred signatures, and more in the cupboard."}
            - {at: scullery/fireworks, text: "They are bright enough to free a dozen pages at once. You take an armful.", gain: [light]}
            - {at: study/deed, gain: [deed]}
            - {at: bedroom/mirror, text: "Your shadow is visible in it, edging toward the door."}
            - {at: vault/purses, text: "They belong to poor people, who tried to pay and were turned away."}
            - {at: practice/loose-page, text: "It holds the head clerk's shadow. With it you can make him call away the next person who is in your way.", gain: [free-pass]}
            - {at: preparation/1/text, text: "Your getaway is waiting, just where it should be."}
            - {at: preparation/2, needs: [light]}
            - {at: preparation/2/text, text: "You have a bright light, which will help you to flash a page."}
            - {at: preparation/4/text, text: "You have the umbrella, which will help you to fend them off."}
            - {at: cost/1, text: "A branch hits you.", harm: 1}
            - {at: cost/2, text: "You free the wrong one, and are tackled.", harm: 1}
            - {at: cost/3, text: "It was something from your pack.", usage: down}
            - {at: cost/4, text: "An alderman bites you, apologizing.", harm: 1}
            - {at: finale/win, text: "You reach the glare of the kiln with the ledger. The debtors stop, and turn to look at {villain}."}
            - {at: finale/loss, text: "The debtors take back the ledger, with many apologies."}
            - {at: fate/loss, text: "Your purse is taken as a deposit, and you are given a receipt.", coins: -5}
            - {at: fate/danger, text: "You walk into a black curtain with a staircase behind it.", test: [agility], miss: {harm: 2}}
            - {at: fate/adversary, text: "A footman asks whether you have an appointment.", fight: minion}
            - {at: ending/daylight/how, do: "Open every page to the kiln"}
            - {at: ending/daylight/sequel, text: "*Later:* Your own shadow stops speaking to you, in its way."}
            - {at: ending/terms/how, do: "Ask the shadows what they want, and make their owners agree to it"}
            - {at: ending/new-management/how, do: "Free the poor, and keep the council and the magistrates"}
            - {at: ending/new-management/price, text: "You are now what {villain} wanted to be, and {patron} will not speak to you."}
