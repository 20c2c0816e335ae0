# yaml-language-server: $schema=pack.schema.json
# A whole truth, about as short as one can be. Wherever there is a list, add options for variety.
# Small layouts leave out what is in [[double brackets]]. After each change:
#   fallen tables check THIS-FOLDER
#   fallen adventure --tables THIS-FOLDER --set truth=millers-toll --out -

# The trouble that it lies behind. For the others: fallen tables list truths
truths-livestock-mutilated:
  kind: truth
  add:
    - id: millers-toll
      about: The thing that turns the mill is paid short, and takes its tenth from the herds
      wheres: [swamp, ruined abbey]
      natures: [ruin, barrow]
      themes:
        Haunted: "Whoever eats here loses a tenth of the meal to a wet mouth in the dark."
      motifs:
        Silver: "Coins sweat pond water when {foe} is near."
      tokens: [toll dish]
      titles: ["The *Tenth* of {town}", "Short *Measure* at {town}"]
      subtitles: ["Or, what is owed to the wheel"]
      pitch:
        - "Every cow in {town} has lost exactly a tenth of herself[[, neatly, and without waking]]. Last night it started on the dogs."
      story:
        - "The mill at {town} has no stream worth the name. A toad turns the wheel, for one {token} of flour in ten. Since harvest it has been paid short[[, and now collects the difference in meat]]."
      rule:
        - "It takes a tenth of whatever is declared aloud, and must stop to count it."
      questions:
        where: "Where does it take the meat?"
        who: "Who has been paying it short?"
        how: "How is the debt settled?"
      clock:
        - {time: Tonight, text: "It takes a hoof from every horse."}
        - {time: Tomorrow night, text: "It takes a finger from every sleeper."}
        - {time: Third dawn, text: "It counts the children, and rounds up."}

      # The first is the patron. The keys are rows of Position, Trait and Motive.
      cast:
        - id: patron
          trades: {Farmer: cowkeeper}
          manners: {Diligent: "Weighs the cows daily, and trusts anyone who helps."}
          wants: {Protect a community: "One whole animal left by spring."}
          secret: ["Leaves a neighbor's cows nearest the gate at night."]
          ties: [{to: miller, label: owes, text: "Owes {miller} for a year's grinding."}]
          lines: ["She still milks. Nine parts of a pail."]
        - id: miller
          trades: {Tradesperson: miller}
          manners: {Cunning: "Keeps a thumb on everything; respects whoever points it out."}
          wants: {Obtain power: "A second mill, with real water."}
          secret: ["Has never once looked under the wheel."]
          ties: [{to: cooper, label: employs, text: "Gives {cooper} work that is paid after dark."}]
          lines: ["It is a very efficient stream."]
        - id: cooper
          trades: {Tradesperson: cooper}
          manners: {Timid: "Answers truthfully from inside a barrel."}
          wants: {Repay a debt: "To owe nobody anything by Easter."}
          secret: ["Sleeps with all ten fingers in a locked box."]
          ties: [{to: patron, label: courts, text: "Mends pails for {patron} that were not broken."}]
          lines: ["I only make them the size I am told."]

      culprits:
        - id: miller
          story: "**{miller.full}** had a false bottom put in the {token}[[, and sells the flour that it saves]]."
          secret: "Has forty sacks hidden that belong to the toad."
          accused: "Offers the Rogues a tenth."
          clues:
            - {at: cooper, text: "{Miller} ordered a round of oak, just the width of {a token}."}
            - {at: road, text: "A carter hauls unmarked flour from the mill, by night."}
            - {at: site, see: "A **toll dish** lies bitten in half.", text: "It has two bottoms. The upper bears {miller}'s mark."}
      twists:
        - id: brood
          story: "It has young to feed, and they turn every other mill in the county."
          evidence: {see: "Fat **tadpoles** circle in a trough.", text: "Each wears a tag with the name of a mill."}
          ending:
            - name: The Apprentices
              text: "Carry the young to their mills[[, and each is fed where it works]]."
              price: "Bread is dearer by a tenth in nine parishes."
      solutions:
        - id: arrears
          story: "To end it, pour out the arrears before it from an honest {token}[[, counting aloud]]."
          answer: "Pay the arrears in flour, counting aloud."
          clues:
            - {at: patron, text: "One cow was spared: a flour sack had burst in her stall."}
            - {at: cooper, text: "The old millers counted aloud at the wheel, and something counted back."}
            - {at: heart, see: "A **tally** is scratched in the slime.", text: "Forty sacks are drawn there, and beside them an open mouth."}
          ending:
            - name: Paid in Full
              text: "It checks the count twice, and goes back under the wheel."
              price: "That was all the flour in {town}."
      where-clues:
        - {at: patron, text: "Each wound is plugged with {trace}."}
        - {at: cooper, text: "Followed it one night, until {sound} was too close."}
        - {at: road, text: "Webbed prints lead off toward {sight}."}

      hook:
        - "**{patron.full}** leads most of a cow into {tavern}. \"It left {a token} in the manger.[[ I think it is a receipt.]]\""
      deadline: ["The herds will not last three nights."]
      withheld: ["{Patron} has heard it counting outside the nursery."]
      actions:
        Track:
          task: ["Follow it home, and make it stop."]
          thing: [{see: "Two **slime trails** cross here.", text: "The warm one leads to {onward}, the dry one to {astray}."}]
          ending:
            - name: The Still Wheel
              text: "Killed or driven off, it takes nothing more."
              price: "The mill never turns again."
      motivations:
        for monetary reward: "{pay} coins, and a cheese."
      aid: ["{Patron} lends a bag of salt and a steelyard."]
      opposition: ["{Culprit} has told it that the Rogues are this week's payment."]
      settlement: ["Everything on four legs limps. The mill wheel turns briskly in two inches of water."]
      rumors:
        true:
          - "The mill ran all through the drought."
          - "Nothing with an odd number of legs is taken twice."
          - "It will not cross the salting shed."
        false:
          - "{Cooper} sells the meat in town."
          - "It is a wolf that was once a surgeon."
          - "Cows painted blue are safe."
      waypoints:
        - {name: The Tithe Bridge, place: Bridge, text: "One **plank** in ten is gone. Count them, or test Agility."}

      # The heart is the climax. With six spaces here, even the largest site feels like this truth's.
      hearts:
        - name: The Counting Pool
          look: "Black water, ringed with cuts of beef in rows of ten."
          things:
            - {see: "**{Foe}** squats behind a heap of pebbles.", text: "It asks each Rogue what they have to declare."}
      spaces:
        - name: The Larder
          room: Pantry
          detail: Bones
          look: "Tenths of cattle hang in order of size, all still warm."
          things: [{see: "A **tail** flicks at flies.", text: "Pressed back on its owner, any piece takes root."}]
        - name: The Treadwheel
          room: Pit
          detail: Tools
          look: "A practice wheel, worn to the shape of two wide feet."
          things: [{see: "A **wedge** holds it still.", text: "Set turning, it brings {foe} at once, to work."}]
        - name: The Sack Bed
          room: Poor Chamber
          detail: Abandoned
          look: "A century of empty flour sacks, licked clean and folded."
          things: [{see: "One **sack** has eyeholes.", text: "Its wearer is taken for a delivery."}]
        - name: The Contract Wall
          room: Library
          detail: Mementos
          look: "Seven millers have left floury handprints here, each beside a webbed one."
          things: [{see: "There is a **gap** for an eighth.", text: "Whoever fills it owns the mill, and the debt."}]
        - name: The Salt Line
          room: Corridor
          detail: Tracks
          look: "Somebody once got this far with a bag of salt."
          things: [{see: "The **bag** is half full.", text: "Enough to close one doorway against {foe}."}]
        - name: The Change Drawer
          room: Storeroom
          detail: Dark
          look: "Niches hold whatever it took in error, waiting to be claimed."
          things: [{see: "A **glass eye** looks out from one.", text: "It shows true weights, and is worth 8 coins."}]
      signs:
        - {see: "An **anvil** is missing its tip.", text: "One bite, exactly a tenth."}
        - {see: "Nine **rats** sit very still.", text: "They bolt a minute before {foe} arrives.", topics: [rats]}
      threats:
        - id: toad
          creature: Mill Toad
          called: [the Toad]
          look: ["As big as a hay cart, and white with old flour."]
          wants: ["What it is owed, and not a crumb more."]
          tactics: ["Takes one bite from each Rogue in turn, and keeps count."]
          weakness: ["Shout a wrong number, and it must start again."]
      fates:
        waste: ["A tenth of the rations is gone. Decrease Ud."]
        complication: ["A Rogue finds {a token} in their pack: they are next."]
        loss: ["A blade is shorter than it was."]
        danger: ["The water rises by the depth of one large toad."]
        adversary: ["A tadpole like a mastiff (Rank {minion-rank}) wants feeding."]
        fear: ["Something counts your fingers. Take a Fear Token."]
      treasure: ["A silver {token}, the first miller's, worth 20 coins."]
      relics: ["A **brass weight** sits on a lily pad."]
      milestones: ["Find the false measure.", "Make a cow whole.", "Settle the account."]
      handouts:
        - title: Left in the Manger
          form: ledger
          lines: ["Owed | forty sacks", "Received | one haunch", "Still owed | forty sacks, nearly"]
