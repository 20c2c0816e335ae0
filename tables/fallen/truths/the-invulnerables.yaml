# A club's members cannot be hurt, because the poor are hurt for them.

truths-emergence-of-secret-society:
  kind: truth
  add:
    - id: the-invulnerables
      form: heist
      about: A club of the well-born passes every wound to the paupers who took its charity
      tone: swashbuckling
      land: city
      topics: [blood, self-harm, fire, murder]
      cover-hours: [dusk, night]
      covers: [figure duelist, emblem swords, interior dining-room, sign pistols, interior staircase, landscape settlement]
      wheres: [modest estate]
      words:
        rents: ["Tallow Rents", "Pinchgut Alley", "Cinder Court"]
        password: ["No harm done", "Never felt better", "It is only a scratch"]
      titles:
        - "The *Invulnerables* of {town}"
        - "Not a *Scratch* in {town}"
        - "The *Deserving* Poor of {town}"
        - "{president.full} Feels *Nothing*"
        - "Much *Obliged* to {porter.full}"
        - "*Gunpowder* for {president.full}"
        - "The {president.surname} *Benevolent* Fund"
        - "At {porter.full}'s *Expense*"
      subtitles:
        - "A burglary in aid of the poor"
        - "Or, courage, and where the gentry get it"
      pitch:
        - "The best people in {town} fall off the cathedral and stroll away, while a ragpicker breaks forty bones in bed. Somebody must rob the best people."
        - "A new club duels at breakfast, with real bullets, and stays for lunch. All over {town}, paupers wake up shot. Thieves are wanted by midnight."
      story:
        - >-
          The Invulnerables are a club of twenty rich daredevils who cannot be hurt. Each has a gold medal, and has given a matching tin one
          to a pauper in {rents}, who suffers the wounds instead. At midnight the members will sit on kegs of gunpowder and light them,
          which will kill all twenty paupers. The gold medals are kept in a casket, which leaves the bank only for tonight's
          anniversary dinner at the clubhouse, {site}. The club's president is **{president.full}**, whose pauper is **{porter.full}**.
          {Porter}'s {fishwife:sister}, **{fishwife.full}**, hires the Rogues to steal the casket.
      rule:
        - "A member's wounds go to the pauper who first accepted the tin medal, until the gold one is melted in a forge. No wound short of the gunpowder will kill a pauper. Ropes and nets hold a member like anyone else."
      summary:
        - {label: "The club", text: "Twenty rich daredevils pass their wounds to paupers. At midnight they will sit on lit gunpowder. Their gold medals are in a casket at {site}, for tonight only."}
        - {label: "The twist", text: "The paupers are paid five coins a wound, and live on it."}
      history:
        - date: "Two years ago"
          text: "{President} fainted at a duel, and paid an alchemist, now dead, for a way to be brave."
          trace: "The alchemist's bill is in {committee}."
        - date: "A year ago tonight"
          text: "{President} founded the club, which handed out tin medals with free soup."
          trace: "Each is stamped *Deserving*."
        - date: "In spring"
          text: "A member nearly lost his gold medal, so the club banked all twenty."
          trace: "Members wear empty ribbons."
        - date: "Last week"
          text: "The steward, {steward.full}, shut {porter} up in the club, so that {porter.he} could not run away before tonight."
          trace: "{Fishwife} was left a letter (see the handout), and lends it to the Rogues."
        - date: "Yesterday"
          text: "The members voted for gunpowder, because {president} dared them."
          trace: "The kegs are in {dining}."
      opening:
        - id: dare
          name: "The Brewer's Wagon"
          look: >-
            In the market, a young lord stubs out his cigar on his own palm. Beside you, a flower seller yelps and clutches her hand.
            Then the lord lies down in the road, and his friend whips up a team of horses. "Oh, not the legs," says the flower seller. "Not again."
          text: "The two club members then stroll off. If the Rogues hold them, a dozen footmen come and free them. Then {fishwife} comes over from {fishwife.his} fish stall."
          things:
            - see: "A loaded **wagon** comes rolling."
              text: "It will break the flower seller's legs, and not the lord's."
              test:
                skill: agility
                to: "leap for the reins"
                success: "nobody is hurt, and the market cheers."
                complication: "she is safe, but you take 1 Harm."
                miss: "one of her legs snaps, and the lord gets up laughing."
      actions:
        Steal:
          task: ["Steal the casket, and bring it to the forge in {rents} before midnight."]
      hook:
        - >-
          "That's the Invulnerables. They take the tumble, and we do the bleeding, my {porter:brother} worst of all.
          At midnight they sit on gunpowder. Melt their gold medals and it stops. The gold comes to the club at {first-hour},
          and I know five people who've been inside. Can you steal?"
      motivations:
        out of revenge or punishment: "{pay} coins, and another for each member who says \"ouch.\""
        for monetary reward: "{pay} coins from the burial club of {rents}, which finds it cheaper."
        out of desperation: "{pay} coins, which {fishwife} raised by selling {fishwife.his} boat."
      pacing:
        - "The clock starts at {start-hour} in the afternoon, after the opening. A scene is one hour, spent with an informant (a lead) or at the club. Splitting up saves no time. Shopping and talking to {fishwife} are free. Tell the players that getting the casket out before eleven will leave them a choice of what to do with it. The *alarm* is a separate count, from 0 to 4, of how wary the club is."
      clock:
        - time: "{First-hour} o'clock"
          changes: prize-room
          text: ["Forty dragoons see the casket locked in {prize-room}, and ride off. From now on, use the timetable below."]
        - time: "{Middle-hour} o'clock"
          changes: porter
          text: ["{Porter}'s old wounds open. If the Rogues have not won {porter.him} over by now, {porter.he} will be too weak to help in the final chase."]
        - time: "Midnight"
          changes: dining
          text: ["The members light the kegs in {dining}, unless the Rogues have stopped them. See the Endings."]
      answers:
        - after: "After the first lead"
          text: "A page brings a card from {president}: *I hear that I am to be burgled. Do try.*"
        - after: "At Alarm 2"
          text: "A footman calls through the house that the club will pay the burglars 50 coins to give up. The offer stands only if they all accept. They then get the money, but are locked in a coach until after midnight."
        - after: "At Alarm 3"
          text: "The members break their own fingers to shame the thieves, and screams rise from {rents}. Each Rogue takes a Fear Token."
      cast:
        - id: fishwife
          building: market
          usually: she
          asks: true
          age: 44
          trades: {Tradesperson: "{fishwife:fishmonger/fishwife/fishmonger}"}
          look: ["{Fishwife.he} has red forearms and a gutting knife."]
          found: ["In the market, and later at the forge."]
          manners:
            Dangerous: "{Fishwife.he} is blunt, and {fishwife:respects} anyone who is rude back."
            Suspicious: "{Fishwife.he} is blunt, and {fishwife:trusts} nothing that is free."
          wants:
            Seek revenge: "To see one gentleman bleed his own blood."
            Find a missing person: "{Porter} home, with the usual number of holes."
          knows: ["How the medals work, and where to find the five leads."]
          belief: ["{Fishwife.he} thinks that {porter} is longing to be rescued."]
          won: ["A promise to bring {porter} out too."]
          gives: ["Herring nets, for the chase."]
          lines:
            - "My {porter:brother} never held a sword, and {porter.he} has lost three duels."
            - "I asked what the catch was. They said I was ungrateful."
        - id: porter
          building: warehouse
          usually: he
          kin: fishwife
          age: 38
          trades: {Tradesperson: "coal heaver"}
          look: ["{Porter.he} is huge, bandaged all over, and gets about on a crutch."]
          manners:
            Loyal: "{Porter.he} has the run of the club, {porter:rambles} proudly about the president, and {porter:shouts} at thieves."
          wants:
            Protect a community: "To keep the club going, for the neighbors' sake."
            Repay a debt: "To work off the dinners that {porter.he} has been given."
          knows: ["{Key-holder} has the strongbox key tonight."]
          belief: ["{Porter.he} thinks that the kegs hold brandy."]
          won: ["Being shown gunpowder from the kegs, or the letter left with {fishwife}."]
          gives: ["{Porter.he} joins the Rogues at once, and helps in the chase. {Porter.he} makes no test harder, and nobody notices that {porter.he} has gone."]
          lines:
            - "We went over the weir on Tuesday, or was it the Monday, no, Monday was the bear. I'm told we were magnificent."
            - "It's steady work, and you can do it lying down, which, as I said, you can't with coal."
        - id: president
          building: away
          usually: he
          age: 31
          trades: {Noble: "president of the club"}
          look: ["{President.he} wears silk full of bullet holes, and has perfect skin."]
          manners:
            Haughty: "{President.he} is delighted by burglars, and {president:compliments} their technique."
            Brave: "{President.he} greets every threat with a bow and a better suggestion."
          wants:
            Obtain power: "Witnesses to the greatest feat ever performed."
          knows: ["Where the casket is, and that the powder will kill the paupers."]
          lie: ["{President.he} tells the members that the poor always recover."]
          won: ["A threat to show the members the alchemist's bill from {committee}."]
          gives: ["Silence, until the casket leaves the grounds. {President.he} still won't call off the gunpowder."]
          lines:
            - "A burglar! Do run me through. I insist, you have come all this way."
            - "Pain is a trade like any other, and I leave it to the professionals."
        - id: steward
          building: away
          age: 59
          trades: {Tradesperson: "steward of the club"}
          look: ["{Steward.he} is gray and spotless, with an account book."]
          manners:
            Diligent: "{Steward.he} speaks like a bill, item by item."
          wants:
            Protect a community: "Nobody dead tonight, but {steward.he} dares not defy the president."
          knows: ["Where the casket and both keys are."]
          lie: ["{Steward.he} says that the paupers volunteered. {Steward.he} picked them."]
          won: ["An oath to warn the members once the gold is melted."]
          gives: ["Silence, and all that {steward.he} knows."]
          lines:
            - "Item, one chandelier. Item, one bear. Item, twenty coffins, plain."
        - id: beadle
          recast: {trades: [night guard]}
          building: away
          usually: he
          asks: true
          age: 50
          trades: {Soldier: "night guard"}
          look: ["{Beadle.he} wears two breastplates, and {beadle.his} lantern rattles."]
          manners:
            Frightened: "{Beadle.he} has no medal, and is too frightened to finish a sentence."
          wants:
            Explore the world: "To be a long way off by midnight."
          knows: ["The whole timetable."]
          belief: ["{Beadle.he} thinks that thieves are members playing a joke."]
          won: ["Ten coins for the coach out of town."]
          gives: ["The timetable, without the habits. {Beadle.he} also stops patrolling."]
          lines:
            - "My lord? Only last time, with the axe, and I haven't got a, please don't."
      twists:
        - id: wages
          story: "The club pays its paupers five coins a wound, and their families live on it. The paupers keep this from {fishwife}, and don't believe {fishwife.his} warnings about the gunpowder."
          sources:
            - {at: dare, text: "The lord's friend drops five coins in the flower seller's basket. She hides them quickly from her neighbors."}
            - {at: porter, text: "\"Five coins a wound, we all get. There's children in {rents} with shoes on.\""}
            - {at: prize-room, see: "A **petition** is pinned up nearby.", text: "It bears twenty thumbprints. *We beg the members to be less careful, as the rent is due.*"}
      shares-town: true
      settlement:
        - "The club is ten minutes' run from the slum of {rents}, which has the only forge that is lit at night."

      hours: [three, four, five, six, seven, eight, nine, ten, eleven, midnight]
      passing: "test Stealth to sneak or Diplomacy to bluff"
      door-key: "the door key"
      prize:
        name: "the casket"
        key: "the strongbox key"
        lock: "The casket is the size of a loaf. It is soldered shut, and can be opened only at the forge, where nobody will hinder the Rogues. It lies in a fixed strongbox. Opening the strongbox without its key takes a test of Mending or Strength, with disadvantage."
        hidings:
          - {id: committee, at: committee, told: "The casket will be in the strongbox in {committee}."}
          - {id: bedroom, at: bedroom, told: "The casket will be in the strongbox in {bedroom}."}
          - {id: vault, at: vault, told: "The casket will be in the strongbox in {vault}."}
      watchers:
        - person: president
          carries-keys: true
          guards: true
          haunts: [dining, bedroom, committee, gallery, parlor]
          habits:
            - {at: bedroom, text: "{President} changes shirts, and hands {president.his} coat to anyone who says, \"Your valet.\""}
            - {at: committee, text: "{President} rehearses a speech with closed eyes, and keeps them closed as long as somebody applauds."}
        - person: steward
          carries-keys: true
          guards: true
          haunts: [scullery, vault, committee, dining, hall, passage]
          habits:
            - {at: vault, text: "{Steward} hangs up {steward.his} coat to count the bottles. Murmur a wrong number, and {steward.he} starts again."}
            - {at: scullery, text: "{Steward} hangs up {steward.his} coat to count the spoons. Hide one, and {steward.he} searches on all fours."}
        - person: beadle
          carries-keys: true
          guards: true
          walks: true
          haunts: [scullery, hall, passage, landing, staircase]
          habits:
            - {at: scullery, text: "{Beadle} unbuckles everything to eat supper. Shout \"Catch!\" and {beadle.he} hides under the table."}
            - {at: vault, text: "{Beadle} takes off {beadle.his} belt and has a quiet drink. Knock three times, and {beadle.he} hides in a barrel."}
        - person: porter
          guards: true
          haunts: [scullery, dining, bedroom, parlor, landing]
          habits:
            - {at: scullery, text: "{Porter} has {porter.his} face bandaged, and takes anyone who says \"Hold still\" for the nurse."}
            - {at: bedroom, text: "{Porter} warms the president's bed. Hum a hymn, and {porter.he} falls asleep."}
        - name: "the members"
          haunts: [dining, smoking, lost, vault, committee, hall, gallery]
          habits:
            - {at: dining, text: "The members fence blindfolded. Call \"Touché!\" now and then, and nobody peeps."}
            - {at: dining, text: "The members toast the King's portrait. Keep naming royal cousins, and they never turn around."}
      ways:
        - name: "The front door"
          asks: learning
          by: front
          text: "A footman admits guests who give the password. No bluff works on him."
          means: "Borrowed finery, and the password for the front door, which is \"{password}.\""
          welcome: [dining]
        - name: "The front door"
          asks: learning
          by: front
          text: "A footman admits hired waiters who name their employer. No bluff works on him."
          means: "Waiters' aprons, and the name to give at the front door, which is {Gudgeon|Pettibone|Lamprey} and Sons."
          welcome: [dining, scullery]
        - name: "The side door"
          asks: key
          by: door
          text: "Its lock needs the door key, and can't be picked."
          means: "A spare door key, which opens the side door."
        - {name: "The high window", asks: test, by: window, text: "A member took its bars with him yesterday. Test Agility to swing across from the gutter."}
        - {name: "The skylight", asks: test, by: roof, text: "It is only patched with canvas. Test Agility to cross the slates and slide down a rope."}
        - {name: "The coal chute", asks: test, by: hatch, text: "Its iron lid has rusted shut. Test Strength to heave it up quietly."}
        - {name: "The drain", asks: test, by: water, text: "Its grating is easily forced, but it is flooded for ten yards. Test Will to swim it in the dark."}
      leads:
        - id: surgeon
          building: house
          name: "The Surgeon's Table"
          look: "The club's surgeon is stitching a tinker. \"A lovely thrust. Italian school. The patient was shelling peas.\""
          text: "She talks once a Rogue holds the tinker down. That Rogue tests Will, and takes a Fear Token on a Miss."
        - id: fencer
          building: hall
          name: "The Fencing School"
          look: "The club's fencing master is packing. \"Nobody parries any more! Give me one real bout!\""
          text: "He is Rank 6, and talks after a duel of Honorable Action, whoever wins."
        - id: laundress
          building: house
          name: "The Drying Roof"
          look: "The club's laundress is shrieking at the sky. A duke's shirt has blown onto the church weathercock."
          text: "She talks once it is fetched. One Rogue climbs for it and tests Agility. On anything but a Success, the climber gets it but takes 1 Harm."
        - id: footman
          building: tavern
          name: "The Card Game"
          look: "In {tavern}, a dismissed footman has just staked his breeches against a cardsharp, and lost."
          text: "He talks once he has them back. The sharp sells them for 4 coins. A Success at Investigation finds aces in his hat, and then he returns them for nothing."
        - id: cook
          building: shop
          name: "The Pastry Shop"
          look: "The club's pastry cook is holding off two bailiffs with a bread paddle."
          text: "She talks once the bailiffs (Rank 4) are gone. They take 6 coins, or run from the first drawn sword."
      alarm:
        sentry: ["A footman is handed a blunderbuss."]
        round: ["A groom is sent to patrol with a mastiff."]
        locks: ["Locks clash all over the house."]
        uproar:
          - >-
            "Burglars! Tally-ho!" The timetable ends, and the noise scares off any getaway. If the Rogues have the casket, they burst out with no roll, and the chase begins. If not, the members fetch it and parade it around {dining}.
            Each Rogue gets one test of Agility to snatch it, and any Success starts the chase. If nobody rolls a Success, they are locked up, and the ending is *Twenty Baskets*.
      getaways:
        - {id: hearse, name: "the hearse", text: "A cousin will lend a hearse with two fast horses."}
        - {id: engine, name: "the fire engine", text: "A friend will lend the parish fire engine, with its horses and bell."}
        - {id: coach, name: "the bishop's coach", text: "The bishop's coachman owes a favor, and will bring the coach."}

      place:
        kinds: [manor, townhouse]
        names: ["Harmless House", "Fortitude House", "Achilles Lodge"]
        look:
          - {text: "Music and pistol shots come from the house. The paving around it is dented where members have landed.", if: {place: manor}}
          - {text: "Music and pistol shots come from behind the shutters. The paving is dented where members have landed.", if: {place: townhouse}}
        spaces:
          - id: dining
            uses: [dining-room]
            name: "The Dining Room"
            look: "The table is laid for twenty, and every seat is a keg."
            things:
              - see: "One **fuse** joins all the kegs."
                text: "The kegs hold gunpowder. Taking a pinch costs no time."
          - id: scullery
            uses: [kitchen]
            name: "The Kitchen"
            look: "The cooks have fled. Bandages boil in the soup pot."
            things:
              - see: "A **tray** of glasses stands ready."
                text: "Carrying it gives advantage on one bluff."
          - id: committee
            uses: [library, study]
            name: "The Committee Room"
            look: "An axe marks the place in the minutes."
            things:
              - see: "A **bill** sticks out of the president's desk."
                text: "*To twenty pairs of medals, for a gentleperson who faints at the sight of blood.* It names {president}."
              - {if: {hiding: committee}, see: "A **strongbox** is bolted under the desk.", text: "It is locked, and the casket is inside."}
              - {if: {hiding: bedroom}, see: "A **strongbox** is bolted under the desk.", text: "It is unlocked, and holds only slippers, taken out of the strongbox in {bedroom} to make room for the casket."}
              - {if: {hiding: vault}, see: "A **strongbox** is bolted under the desk.", text: "It is unlocked, and holds only dusty bottles, taken out of the strongbox in {vault} to make room for the casket."}
          - id: bedroom
            uses: [bedchamber]
            name: "The President's Bedroom"
            look: "Every sharp corner has been padded, from old habit."
            things:
              - {if: {hiding: bedroom}, see: "A **strongbox** is set into the wall.", text: "It is locked, and the casket is inside."}
              - {if: {hiding: committee}, see: "A **strongbox** is set into the wall.", text: "It is unlocked, and holds only a gavel, taken out of the strongbox in {committee} to make room for the casket."}
              - {if: {hiding: vault}, see: "A **strongbox** is set into the wall.", text: "It is unlocked, and holds only a corkscrew, taken out of the strongbox in {vault} to make room for the casket."}
          - id: vault
            uses: [wine-cellar, cellar]
            name: "The Wine Cellar"
            look: "Every empty bottle has been opened with teeth."
            things:
              - {if: {hiding: vault}, see: "A **strongbox** is chained to the racks.", text: "It is locked, and the casket is inside."}
              - {if: {hiding: committee}, see: "A **strongbox** is chained to the racks.", text: "It is unlocked, and holds only ink and sealing wax, taken out of the strongbox in {committee} to make room for the casket."}
              - {if: {hiding: bedroom}, see: "A **strongbox** is chained to the racks.", text: "It is unlocked, and holds only silk nightshirts, taken out of the strongbox in {bedroom} to make room for the casket."}
          - id: smoking
            spare: true
            if: {place: manor}
            uses: [parlor]
            name: "The Smoking Room"
            look: "The armchairs are scorched, because members doze off alight."
            things:
              - see: "The **rule book** is propped against a decanter."
                text: "The members always stop to debate a point of order. Quoting the book gets the Rogues past them once, with no test."
          - id: lost
            spare: true
            if: {place: townhouse}
            uses: [shop, storeroom]
            name: "The Lost Property"
            look: "Shredded coats are heaped up, all without a bloodstain."
            things:
              - see: "A member's **ribbon** trails from the heap."
                text: "Wearing it gives advantage on one bluff."
      moves:
        - {move: "Attack a member", text: "The member (Rank {minion-rank}) is delighted, and doesn't fight back. A pauper is maimed instead."}
        - {move: "Tie up a watcher", text: "This is a job. Play it as one test of Strength, and not as a fight. The Rogues get any key, but can't carry the watcher off. The watcher stays there, and watches no more tonight. When the hour ends, someone wonders at the absence, and the alarm rises by 1. The members are too many to tie up or win over."}
        - {move: "Strike before {first-hour}", text: "Forty unbeatable dragoons guard both the casket and the house until then."}
        - {move: "Wet the powder, or start a fire", text: "Either is a job, and raises the alarm by 2. The servants put out any fire, and fetch dry powder well before midnight."}
        - {move: "Get rid of the tins", text: "Losing, melting or passing on a tin medal changes nothing."}
        - {move: "Appeal to the law or the members", text: "This wastes an hour, because the magistrate is a member. No plea or dare will make the club fetch the casket. It will bargain about the gunpowder only when the Rogues have the casket at the forge."}
      threats:
        - id: rake
          plate: none
          creature: Murderous Noble
          person: president
          plain-fight: false
          look: ["{President} can't be hurt until {president.his} gold medal is melted, and every blow maims {porter} instead. To overpower {president}, use *Tie up a watcher* above."]
          wants: ["Never to be laughed at again."]
          tactics: ["{President} explains who will feel each blow. A Rogue who rolls a Miss while tying {president.him} up is stabbed for 3 Harm."]
          weakness: ["{President} never dodges, so the test to tie {president.him} up has advantage."]
      finale:
        - name: "The Chase to the Forge"
          start: "The chase begins when the casket leaves the grounds, because a member on the roof sees it go. If it begins at eleven, winning it gives the ending *Honors Even*, as there is no time left for any other."
          look: "Behind you, a crowd of gentlefolk in evening dress come pouring off the roof, whooping."
          weakness: "The members can't resist being dared to do a stunt, and can't get out of a net. Each hard landing breaks a pauper's bones."
          progress: "streets gained on the way to the forge"
          rounds:
            - "In the market, members dive from the clock tower at the casket."
            - "On the bridge, they charge in a stolen wagon with its brake off."
            - "At the mouth of {rents}, a duchess on a carthorse bars the way, and begs to be shot."
          tasks:
            - {name: "Force a way", skill: venture, text: "Drive or run ahead through the crowds.", cost: "You take 1 Harm."}
            - {name: "Net them", skill: strength, text: "Tangle a pursuer in an awning, a cloak or a net.", cost: "You lose a piece of your own gear, of your choice."}
            - {name: "Break their falls", skill: agility, text: "Get something soft under a leaping lord.", cost: "He lands on you, for 1 Harm."}
            - {name: "Dare them", skill: will, text: "Bet them that they can't do it hopping.", cost: "One throws a bottle, for 1 Harm."}
          preparations:
            - {text: "They leave where the getaway waits.", at: getaway-lead, marks: 1}
            - {text: "They got the casket out with the alarm below 3.", at: prize-room, marks: 1}
            - {text: "They carry the herring nets.", at: fishwife, task: "Net them"}
            - {text: "{Porter} is with them.", at: porter, task: "Break their falls"}
          win: "The members stroll home, sure that no thief would melt good gold. They do no more stunts before midnight, so they won't notice if it is melted. The gold medals all look alike, so the Rogues must melt all or none."
          loss: "The members take back the casket and lock the Rogues up. The ending is *Twenty Baskets*."
      fates:
        waste: ["A member drinks your lamp oil. Decrease Ud."]
        complication:
          - "A guest's lapdog adopts you, loudly. Your next test has disadvantage."
          - "Your cloak is caught in a door. Your next test has disadvantage."
        loss:
          - "A member runs onto your weapon, and wanders off wearing it."
          - "Your purse is collected for the deserving poor."
        danger: ["A member tosses you a lit grenade, sociably. Test Agility, and on a Miss take 3 Harm."]
        adversary: ["Two footmen (Rank {minion-rank}) attack. They flee if hurt. This fight does not raise the alarm."]
        fear:
          - "You jostle a member, and far away a woman cries out. Take a Fear Token."
          - "You find the order for twenty coffins, one of them small. Take a Fear Token."
      endings:
        - id: honors-even
          name: "Honors Even"
          how: "The Rogues melt the gold and tell nobody."
          by: fishwife
          plea: "\"Let them sit on it,\" says {fishwife}."
          text: "{Porter} and the servants slip out, and at midnight the members blow themselves up."
          price: "The paupers lose their wage, and twenty great families want the Rogues dead."
          sequel: "An heir challenges one of them to a duel."
          dead: [president]
        - id: ouch
          name: "Ouch"
          how: "They melt the gold, and run back to warn the club."
          by: steward
          plea: "\"Item, no funerals,\" begs {steward}."
          text: "All twenty members try a pin, and say \"ouch.\" {President} faints, and the club disbands."
          price: "The paupers lose their wage, and {president} goes free."
          sequel: "{President} finds another alchemist, and sends them a present."
          escaped: [president]
        - id: worshipful-company
          name: "The Worshipful Company"
          how: "They threaten to melt the gold, and send the club their terms."
          by: porter
          plea: "\"Fifty a wound, and no gunpowder,\" suggests {porter}."
          text: "The club sends someone to see the gold over the fire, and then signs, but pays thieves nothing. The paupers of {rents} grow rich, and vote the Rogues 50 coins. The paupers keep the casket to hold the club to its word."
          price: "Bleeding becomes a lawful trade. {Fishwife} pays them as agreed, but never forgives them."
          sequel: "A second club opens, and offers the poor forty."
        - id: twenty-baskets
          name: "Twenty Baskets"
          failure: true
          how: "Midnight comes with the gold unmelted and no terms made."
          text: "The members land all over {town}, laughing."
          price: "Twenty paupers die, {porter} among them."
          sequel: "The club advertises free soup."
          dead: [porter]
      treasure:
        - "If the gold is melted, the Rogues may keep it. It is worth {3d6+40} coins."
      milestones:
        - "Stop a member without hurting anyone."
        - "Bring {porter} home."
        - "Make a member say \"ouch.\""
      handouts:
        - title: "The Letter Left with {fishwife}"
          given: "when {fishwife} hires the Rogues"
          form: letter
          lines:
            - "Your {porter:brother} has been selected for a course of nourishing meals. {Porter.he} is required until our anniversary fireworks, after which you may collect {porter.him}. Bring several baskets."
            - "The President"
      solo:
        - beats:
            - {at: have/won-fishwife, text: "Herring nets, for whoever chases you."}
            - {at: have/bill, text: "The alchemist's bill."}
            - {at: have/powder, text: "A pinch of gunpowder from the kegs."}
            - {at: have/disguise, text: "A disguise, which gives advantage on getting past people."}
            - {at: have/free-pass, text: "A point of order, which will get you past one person."}
            - {at: dare, silent: true}
            - {at: dare/wagon, text: "It will break the flower seller's legs, and not the lord's."}
            - at: dare/wagon
              do: "Leap for the reins (Agility)"
              test: [agility]
              success: {text: "Nobody is hurt, and the market cheers."}
              complication: {text: "She is safe, but a wheel goes over your foot.", pierces: true, harm: 1}
              miss: {text: "One of her legs snaps, and he gets up laughing."}
            - {at: hook, text: "**{fishwife.full}** comes over from {fishwife.his} fish stall. \"That's the Invulnerables. They take the tumble, and we do the bleeding, my {porter:brother} {porter} worst of all. At midnight they sit on gunpowder. Melt their gold medals and it stops. The gold comes to the club at {first-hour}, in a casket, and I know five people who've been inside. Can you steal?\""}
            - {at: rule, text: "Each of the twenty members has a gold medal, and has given its tin twin to a pauper. The member's wounds go to that pauper, until the gold is melted in a forge. Ropes and nets hold a member like anyone else."}
            - {at: fishwife/knows, text: "\"They've got {porter} shut up in that club until tonight. Go and see my people. You've no time for all five.\""}
            - {at: fishwife, do: "Promise to bring {porter} out too", gain: [won-fishwife]}
            - {at: fishwife/gives, text: "**{Fishwife} is won over**, and loads you with herring nets. \"They'll come after you. Use these.\""}
            - {at: surgeon, text: "She will talk if you hold him down."}
            - {at: surgeon, do: "Hold the tinker down (Will)", test: [will], success: {text: "You look at the ceiling, and she talks as she sews.", gain: [won-surgeon]}, miss: {text: "You make the mistake of watching. She talks while you recover.", fear: 1, gain: [won-surgeon]}}
            - {at: fencer, text: "He will talk after a bout, whoever wins."}
            - {at: fencer, do: "Give him his bout (Strength)", test: [strength], success: {text: "You parry. He weeps for joy, and tells you everything.", gain: [won-fencer]}, miss: {text: "He pinks you, and is so pleased to see you flinch that he tells you everything.", pierces: true, harm: 1, gain: [won-fencer]}}
            - {at: laundress, text: "She will talk once it is fetched."}
            - {at: laundress, do: "Climb for the shirt (Agility)", test: [agility], success: {text: "You bring it down unsoiled.", gain: [won-laundress]}, complication: {text: "You bring it down, and some slates with it.", harm: 1, gain: [won-laundress]}, miss: {text: "You and the shirt come down together.", harm: 1, gain: [won-laundress]}}
            - {at: footman, text: "He will talk once he has them back."}
            - {at: footman, do: "Watch the sharp closely (Focus)", lacks: [won-footman], test: [focus], success: {text: "You find four aces in his hat, and he gives up the breeches.", gain: [won-footman]}, miss: {text: "You accuse the wrong sleeve, and he kicks you downstairs. The footman grabs the breeches and follows.", harm: 2, gain: [won-footman]}}
            - {at: footman, do: "Buy back the breeches", price: 4, lacks: [won-footman], gain: [won-footman]}
            - {at: cook, text: "She will talk once the bailiffs are gone."}
            - {at: cook, do: "Draw your weapon", lacks: [won-cook], text: "They are not paid enough for that, and run.", gain: [won-cook]}
            - {at: cook, do: "Tell the bailiffs that the shop has the plague (Diplomacy)", lacks: [won-cook], test: [diplomacy], success: {text: "They leave, holding their breath.", gain: [won-cook]}, miss: {text: "They have heard that one."}}
            - {at: cook, do: "Pay them off", price: 6, lacks: [won-cook], text: "She fills your pockets with pies.", usage: up, gain: [won-cook]}
            - {at: moves, do: "Appeal to the magistrate (an hour)", text: "The magistrate is a member, and no member drops a dare.", scenes: 1}
            - {at: moves, do: "Tell the paupers to throw away the tin medals", text: "Some have tried. The wounds find them anyway."}
            - {at: answer/1, text: "A page brings you a card from the club's president, **{president.full}**: *I hear that I am to be burgled. Do try.*"}
            - {at: answer/2, text: "A footman calls through the house, offering the burglar fifty coins to go home."}
            - {at: answer/2, do: "Take the money, and go home", coins: 50, go: twenty-baskets}
            - {at: answer/2, do: "Keep quiet"}
            - {at: answer/3, text: "The members break their own fingers to shame you, and screams rise from {rents}.", fear: 1}
            - {at: clock/1, text: "Forty dragoons deliver the casket to {site}, and ride off. {Porter} is in there too, and could help you in the chase if you win {porter.him} over before {middle-hour} o'clock."}
            - {at: clock/2, lacks: [won-porter], text: "Somewhere in the house, {porter} groans. The old wounds have opened, so {porter.he} will be too weak to help in the chase. You can still get {porter.him} out.", gain: [too-weak]}
            - {at: clock/2, needs: [won-porter], text: "Somewhere in the house, the members drink a toast to midnight."}
            - {at: clock/3, text: "The members take their seats, and somebody strikes a match."}
            - {at: passing, test: [stealth, diplomacy]}
            - {at: lock, test: [mending, strength]}
            - {at: way/the-high-window, text: "A member took its bars with him yesterday. With Agility, you could swing across from the gutter.", test: [agility]}
            - {at: way/the-skylight, text: "It is only patched with canvas, but it takes Agility to cross the slates.", test: [agility]}
            - {at: way/the-coal-chute, text: "Its iron lid has rusted shut, and it takes Strength to heave it up quietly.", test: [strength]}
            - {at: way/the-drain, text: "It is flooded for ten yards, and it takes Will to swim it in the dark.", test: [will]}
            - {at: uproar, text: "\"Burglars! Tally-ho!\" The whole club comes running."}
            - {at: uproar, lacks: [prize], text: "{President} is in front, waving the casket. You have one chance to snatch it.", test: [agility], success: {text: "You have it, and go out through a window.", gain: [prize]}, complication: {text: "Your fingers only brush the lid, and a dozen members sit on you."}, miss: {text: "A dozen members sit on you."}}
            - {at: prize-room/strongbox, gain: [knows-prize-room]}
            - {at: committee/bill, gain: [bill]}
            - {at: scullery/tray, text: "You pick it up. Nobody looks twice at a waiter.", gain: [disguise, taken-tray]}
            - {at: dining/fuse, text: "The kegs hold gunpowder. You pocket a pinch of it.", gain: [powder]}
            - {at: smoking/rule-book, text: "Members defy death, but never a point of order. Quoting it will get you past the next person who is in your way.", gain: [free-pass]}
            - {at: lost/ribbon, text: "You pin it on. It will help you to pass for a member.", gain: [disguise, taken-ribbon]}
            - {at: porter/knows, text: "\"The kegs? That's brandy, for the toast. {Key-holder} has the strongbox key tonight, if it's that you're after, only I'm not to say.\"", gain: [knows-key-holder]}
            - {at: porter, do: "Show {porter.him} the pinch of powder", needs: [powder], lacks: [won-porter], gain: [won-porter]}
            - {at: porter, do: "Read {porter.him} the letter that {fishwife} was left", lacks: [won-porter], text: "\"Baskets?\" says {porter}, and thinks about it.", gain: [won-porter]}
            - {at: porter/gives, text: "**{Porter} is won over**, and will slip out now, to wait for you in the street."}
            - {at: preparation/4, needs: [won-porter], lacks: [too-weak]}
            - {at: president, do: "Threaten to show the members the alchemist's bill", needs: [bill], gain: [won-president]}
            - {at: president, do: "Run {president.him} through", text: "{President} bows. Somewhere in the house, {porter} shrieks.", fear: 1, count: alarm}
            - {at: president/gives, text: "**{President} turns white**, and will keep quiet until the casket leaves the house."}
            - {at: steward/knows, needs: [knows-prize-room], text: "\"Item, you have found out where the casket is. Item, I did not tell you.\""}
            - {at: steward/knows, lacks: [knows-prize-room], text: "\"Item, one casket, in {prize-room}. Item, I did not tell you so.\"", gain: [knows-prize-room]}
            - {at: steward, do: "Swear to warn the members once the gold is melted", lacks: [won-steward], gain: [won-steward]}
            - {at: steward, do: "Offer a share of the gold", lacks: [won-steward], text: "\"Item, one bribe, declined.\" {Steward} rings a small bell.", count: alarm}
            - {at: steward, do: "Ask who has the strongbox key", needs: [won-steward], lacks: [prize-key, prize], text: "\"Item, one key, signed for by {key-holder}.\"", gain: [knows-key-holder]}
            - {at: steward/gives, text: "**{Steward} is won over**, and will look the other way for the rest of the night."}
            - {at: beadle, do: "Give {beadle.him} the coach fare", price: 10, lacks: [won-beadle], gain: [won-beadle]}
            - {at: beadle, do: "Promise to take {beadle.him} with you (Diplomacy)", lacks: [won-beadle], test: [diplomacy], success: {gain: [won-beadle]}, miss: {text: "{Beadle} drops the lantern, and both breastplates.", count: alarm}}
            - {at: beadle/gives, text: "**{Beadle} is won over**, and gives up guarding anything."}
            - {at: preparation/1/text, text: "Your getaway is waiting, just where it should be."}
            - {at: preparation/2, lacks: [alarm-3]}
            - {at: preparation/2/text, text: "The alarm never reached 3, so you have a start on them."}
            - {at: preparation/3/text, text: "You have the herring nets, which will help you to net them."}
            - {at: preparation/4/text, text: "{Porter} is waiting in the street, crutch and all, and will help you to break their falls."}
            - {at: cost/1, text: "You hit a barrow.", harm: 1}
            - {at: cost/2, text: "Half of your pack goes with the net.", usage: down}
            - {at: cost/3, text: "He lands on you.", harm: 1}
            - {at: cost/4, text: "One throws a bottle.", harm: 1}
            - {at: finale/win, text: "You reach the forge. The members stroll home, sure that no thief would melt good gold."}
            - {at: finale/win, needs: [won-porter], text: "{Fishwife} is waiting there, and hugs {porter} until {porter.he} yelps."}
            - {at: finale/loss, text: "The members take back the casket, lock you up, and thank you for the exercise."}
            - {at: fate/complication, text: "A guest's lapdog adopts you, loudly.", hinder: true}
            - {at: fate/loss, text: "Your purse is collected for the deserving poor.", coins: -5}
            - {at: fate/danger, text: "A member tosses you a lit grenade, sociably.", test: [agility], miss: {harm: 3}}
            - {at: fate/adversary, text: "A footman attacks you. He has no medal.", fight: minion}
            - {at: ending/honors-even/how, do: "Melt the gold, and tell nobody"}
            - {at: ending/honors-even/price, text: "The paupers lose their wage, and twenty great families want you dead."}
            - {at: ending/honors-even/sequel, text: "*Later:* An heir challenges you to a duel."}
            - {at: ending/ouch/how, do: "Melt the gold, and run back to warn the club"}
            - {at: ending/ouch/plea, text: "A note comes from the steward, {steward}: \"Item, no funerals.\""}
            - {at: ending/ouch/sequel, text: "*Later:* {President} finds another alchemist, and sends you a present."}
            - {at: ending/worshipful-company/how, do: "Hold the casket over the fire, and send the club the paupers' terms"}
            - {at: ending/worshipful-company/plea, text: "The paupers crowd in. The club pays them five coins a wound, and they live on it. \"Fifty a wound, and no gunpowder,\" one suggests."}
            - {at: ending/worshipful-company/price, text: "Bleeding becomes a lawful trade, and {fishwife} never forgives you."}
