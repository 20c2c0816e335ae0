# Feelings that people paid to be rid of have grown into a beast, which gives them back to the wrong owners.

truths-reports-of-mysterious-creature:
  kind: truth
  add:
    - id: lost-property
      about: A beast made of cast-off griefs and tempers is returning them to the wrong people
      topics: [harm to children]
      wheres: [abandoned farm, woodland chapel, nearby]
      natures: [mine, lair, ruin]
      themes:
        Enchanted: "Whatever a Rogue drops here grows legs and follows[[, trying to climb into the wrong pocket]]."
        Desolate: "Feeling drains away here. Leaving each Space, name something you care for, or lose 1 Health."
        Haunted: "Each Space keeps a stranger's mood (d4): rage, shame, longing, dread. Acting on it gives advantage[[, once]]."
      motifs:
        Transference: "Just before {foe} comes, each Rogue feels what the one on their left is feeling."
        Remembrance: "A smell of somebody else's childhood runs a minute ahead of {foe}."
        Groan: "Everyone sighs together when {foe} is one Space away."
      tokens:
        - {name: "speckled egg"}
        - {name: "wet knot"}
        - {name: "warm pebble"}
      words:
        easer: ["the Easer", "the Comforter", "the Kind Neighbor"]
        tool: ["long silver spoon", "ivory buttonhook", "glass crochet hook"]
        count: ["sixty", "ninety", "seventy"]
      titles:
        - "The *Lost Property* of {town}"
        - "Somebody Else's *Sorrow* in {town}"
        - "What {town} *Threw Away*"
        - "A *Parcel* for {child.full}"
        - "The *Heartsease* of {town}"
        - {text: "*Misdelivered* to {child.full}", if: {motif: transference}}
        - {text: "What {baker.full} *Forgot*", if: {motif: remembrance}}
        - {text: "The Long *Sigh* of {town}", if: {motif: groan}}
      subtitles:
        - "A tale of things left until called for"
        - "Or, is this yours?"
      pitch:
        - "{town} was perfectly contented, until something began leaving presents on the pillows. Now the nun has a soldier's temper[[, the miser is in love,]] and a child is dying of grief."
        - "A beast goes round {town} at night, trying the windows. It takes nothing.[[ It tucks the blankets in.]] People wake sorry for things they never did, and mourning strangers."
      story:
        - {if: {origin: from a well}, text: "A veiled figure, {easer}, extracts unwanted feelings[[ for a fee]]. Dropped down a well, they grew into {foe}, which returns them[[ by night]] to the wrong owners. Little **{child}** is dying of an adult's grief."}
        - {if: {origin: from humans}, text: "A veiled figure, {easer}, extracts unwanted feelings. [[Each came with a shred of flesh, and ]]they knit into {foe}, which returns them to the wrong owners. Little **{child}** is dying of an adult's grief."}
        - {if: {origin: from nightmares}, text: "A veiled figure, {easer}, extracts unwanted feelings[[ from sleepers]]. They [[went on dreaming together, and ]]dreamed up {foe}, which returns them to the wrong owners. Little **{child}** is dying of an adult's grief."}
        - {if: {origin: from a curse}, text: "A veiled figure, {easer}, extracts unwanted feelings[[, cursing each: *Go, find another home*]]. They banded together as {foe}, which forces them on new owners. Little **{child}** is dying of an adult's grief."}
      rule:
        - "Each cast-off feeling resembles {a token}. Whoever says \"That is mine\" takes it on.[[ Every one claimed from {foe} stills it for a round.]]"
      questions:
        where: "Where does the beast keep its hoard?"
        who: "Who is {easer}?"
        how: "How can the feelings be settled?"
      clock:
        - time: "Tonight"
          text:
            - {if: {seeks: home}, text: "{Foe} tries every door, asking to live there[[, and leaves a feeling as rent]]."}
            - {if: {seeks: mate}, text: "{Foe} courts the saddest Rogue[[, with a stranger's first love]]."}
            - {if: {seeks: revenge}, text: "{Foe} gives the gentle smith eleven tempers at once."}
            - {if: {seeks: safety}, text: "Shot at, {foe} hides six terrors in the nearest cradles."}
        - time: "Tomorrow"
          text:
            - {if: {seeks: home}, text: "It moves into the bakehouse.[[ Everyone who eats the bread is homesick.]]"}
            - {if: {seeks: mate}, text: "It starts building a bride[[, of feelings that people were still using]]."}
            - {if: {seeks: revenge}, text: "A shepherdess, given another's guilt, confesses to murder.[[ The gallows is got out.]]"}
            - {if: {seeks: safety}, text: "It confiscates everyone's courage.[[ Nobody will light a fire or lift a baby.]]"}
        - time: "Third night"
          text:
            - {if: {seeks: home}, text: "The beast climbs into {child}, all of it[[, since she was the only one who made room]]."}
            - {if: {seeks: mate}, text: "The bride takes {child}'s heart.[[ All {town} attends the wedding, feeling nothing.]]"}
            - {if: {seeks: revenge}, text: "The beast bursts over {town}, killing {child}.[[ By dawn the neighbors have seen to each other.]]"}
            - {if: {seeks: safety}, text: "It walls itself in, with {child} for company.[[ She lasts until morning.]]"}
      cast:
        - id: baker
          trades: {Tradesperson: "widowed baker", Farmer: "widowed baker and beekeeper"}
          manners:
            Friendly: "Hums, even at the sickbed. Ask why, and {baker.he} is frightened."
            Caring: "Brings buns for every trouble. Will try anything prescribed firmly."
          wants:
            Protect a community: "{Child}, who is six, to eat something."
            Seek the truth: "To know why {baker.he} keeps laying three plates."
          secret:
            - "{Child} has {baker}'s own grief, for a dead spouse.[[ {Baker.he} dreads its return.]]"
          ties:
            - {to: barber, label: "leans on", text: "Has {barber} in daily, to look at {child}'s tongue."}
            - {to: dyer, label: "hired", text: "Paid {dyer} to turn the mourning clothes yellow."}
          lines:
            - "She's six. She keeps saying the bed is too wide."
            - "I was married, yes. I'm told it was very happy."
        - id: barber
          trades: {Tradesperson: "barber and tooth-drawer", Mystic: "tooth-drawer and healer"}
          manners:
            Caring: "Says \"There, now\" continually. Cannot refuse anyone in pain."
            Timid: "Murmurs \"There, now,\" and tells everything to anyone being shaved."
          wants:
            Protect a community: "Nobody ever to hurt again."
            Repay a debt: "To atone for a brother's lonely death."
          secret:
            - "{Barber.he} has been given a poisoner's remorse[[, and is working out whose]]."
            - "{Barber.he} leaves the shed open for the beast."
          ties:
            - {to: reeve, label: "distrusts", text: "Shaves {reeve}'s household, and hears how the rents have risen."}
            - {to: mourner, label: "misses", text: "Keeps a chair for {mourner}, who has wandered off."}
          lines:
            - "You wouldn't keep a bad tooth because it was yours."
            - "There, now. Where does it hurt?"
        - id: reeve
          trades: {Noble: "wooden-legged reeve", Soldier: "wooden-legged constable"}
          manners:
            Haughty: "Raps for silence with the leg. Melts when consulted."
            Diligent: "Records every quarrel. Shows the book to anyone tidy."
            Cunning: "Agrees warmly, then asks it in writing. Respects a bargain."
          wants:
            Obtain power: "To fence the common without a riot."
            Destroy an evil: "The beast shot before the magistrate visits."
          secret:
            - "{Reeve.he} has received a dairymaid's passion for the smith[[, and walks out nightly]]."
            - "{Reeve.he} sold {reeve.his} conscience, and fears who has it."
          ties:
            - {to: dyer, label: "watches", text: "Has fined {dyer} twice for staring at funerals."}
            - {to: baker, label: "landlord of", text: "Doubled {baker}'s rent, and was thanked."}
          lines:
            - "Not one blow struck in three years. Until the nun."
            - "Contentment is a public duty."
        - id: dyer
          trades: {Tradesperson: "purple-handed dyer", Performer: "purple-handed dyer and mummer"}
          manners:
            Philosophical: "Copies your expression, a moment late. Trades facts for sad stories."
            Somber: "Never blinks or lies. Opens up if you explain a joke."
          wants:
            Seek the truth: "To find out what crying is for."
            Explore the world: "To miss somebody, once."
          secret:
            - "The beast passes {dyer.his} window by[[, though {dyer.he} leaves it wide open]]."
            - "{Dyer.he} follows the beast nightly, hoping it drops something."
          ties:
            - {to: baker, label: "studies", text: "Used to follow {baker} to the grave, taking notes."}
            - {to: barber, label: "lodges with", text: "Lodges over {barber}, and listens to the extractions."}
          lines:
            - "I don't have feelings. Is this the right face?"
            - "They had so much, and they threw it out."
        - id: mourner
          pronouns: he
          at: heart
          trades: {Farmer: "old shepherd", Pilgrim: "old carrier"}
          manners:
            Loyal: "Grooms the beast, searching its coat. Help, and he interprets."
            Diligent: "Tries on one feeling after another. Wait for a mild one."
          wants:
            Find a missing person: "His grief back[[. His wife's face went with it]]."
          secret:
            - "He has been suggesting addresses[[, and his memory is bad]]."
          ties:
            - {to: baker, label: "advised", text: "Recommended {easer} to {baker}, and is sorry."}
          lines:
            - "Forty years married, and it's like a book I lent someone."
            - "It means no harm. It just can't put them down."
      mentioned:
        - {id: child, pronouns: she, kin: baker}
      culprits:
        - id: barber
          story: "**{barber.full}** wears the veil, out of pity.[[ {Barber.his} brother died of a sorrow that could have been drawn in a minute. {Barber.he} has turned nobody away since.]]"
          secret: "{Barber.he} is {easer}."
          accused: "Names four people who would be dead otherwise, and asks which was the mistake."
          clues:
            - {at: baker, text: "{Easer} tied a towel round {baker.his} neck, tipped back the chair, and said, \"Open.\""}
            - {at: dyer, text: "Everyone comes back from {easer} with their hair trimmed."}
            - {at: site, see: "A torn **black veil** has been dragged here.", text: "Its pocket holds a drawn tooth and a razor strop."}
            - {at: mourner, text: "The beast remembers its birth: steady fingers, and someone saying, \"There, now.\""}
        - id: reeve
          story: "**{reeve.full}** wears the veil, to make the village governable.[[ Tempers are drawn free. Three rent rises have passed without a murmur, and the common is next.]]"
          secret: "{Reeve.he} is {easer}."
          accused: "Calls a vote of confidence. Nobody has enough indignation left to vote against."
          clues:
            - {at: baker, text: "{Easer} walked round behind {baker.him} in the dark: step, knock, step, knock."}
            - {at: barber, text: "Whoever complains to {reeve} gets a card from {easer} next morning."}
            - {at: site, see: "A cast-off **veiled gown** has been dragged here.", text: "Wrapped inside are one shoe and a wooden leg's ferrule."}
            - {at: road, text: "Outside {easer}'s abandoned booth, a single bootprint alternates with a round hole."}
        - id: dyer
          story: "**{dyer.full}** wears the veil. Feeling almost nothing, {dyer.he} wanted to try other people's.[[ None would stay in longer than an evening, so {dyer.he} threw them out and fetched more.]]"
          secret: "{Dyer.he} is {easer}[[, and has worn every neighbor's heart for a night]]."
          accused: "Admits it at once, and asks the Rogues to describe how they feel, slowly."
          clues:
            - {at: barber, text: "Everyone who has visited {easer} has a purple fingermark at the back of the throat."}
            - {at: reeve, text: "The night {baker} stopped weeping, {dyer} was heard sobbing, for the first time ever."}
            - {at: site, see: "Cast-off **gloves** lie knotted in a veil.", text: "White outside. Inside, every finger is stained purple."}
            - {at: mourner, text: "{Easer} held up his grief in purple fingers, and asked, \"Is it nice?\""}
      twists:
        - id: well-rid
          story: "One cast-off is the schoolmaster's longing to strangle his wife. He begged to lose it[[, and they have been happy for three years]]."
          evidence: {see: "A **birdcage** is wired shut around something that flexes.", text: "The schoolmaster's writing: *If this comes back I shall kill her. Please.*"}
          ending:
            - {name: "That Is Mine", text: "A Rogue claims the schoolmaster's longing, and carries it far away.", price: "It attaches to whoever they next love."}
        - id: somebody
          story: "{Foe} has grown one feeling of its own: it loves {child}. Emptied, it dies."
          evidence: {see: "A **bird's nest** is set apart, lined with {child}'s hair.", text: "In it is {a token} that nobody can claim.[[ It is the beast's own.]]"}
          ending:
            - {name: "Enough to Live On", text: "Leave it a few griefs, and it dwindles to a dog's size[[, and sleeps on {child}'s feet]].", price: "Their owners never again love their dead."}
        - id: no-mistake
          story: "Some deliveries have done good. The beaten wife has a temper, the usurer a conscience.[[ Neither will give it up.]]"
          evidence: {see: "Thank-you **notes** are tucked under a jam pot.", text: "*I hit him back. Don't ever take it away.* [[Another: ]]*I have forgiven every debt.*"}
          ending:
            - {name: "The Swapping Fair", text: "Let {town} choose who carries what, aloud, on the green.", price: "Nobody wants the shame.[[ It goes to the pauper, for a shilling.]]"}
      solutions:
        - id: labels
          story: "To end it, walk {foe} round {town}, reading it the owners' names.[[ It has swallowed the account book, but cannot read. Someone must reach down its throat.]]"
          answer: "Pull the account book from its throat, and read it the names."
          clues:
            - {at: reeve, text: "It paws helplessly at doorplates. When {reeve.he} read one aloud, it delivered there correctly."}
            - {at: baker, text: "{Easer} wrote every name in a book. The beast coughs up scraps of ruled paper."}
            - {at: site, rooms: [library, poor chamber], see: "A stolen **spelling primer** has been licked nearly blank.", text: "It has tried to learn its letters. Beside lies a half-digested page of customers."}
            - {at: heart, see: "A square **lump** shows in the beast's gullet.", text: "An account book. The beast gapes at anyone who reads aloud, and points."}
          ending:
            - {name: "Signed For", text: "It shrinks at every door.[[ At the last, {baker} says \"That is mine,\" and sits down on the floor. {Child} asks for toast.]]", price: "All {town} knows what everybody hid."}
        - id: supper
          story: "To end it, bake the whole hoard into one loaf, and have all {town} eat.[[ Shared, each feeling is bearable. Everyone must come, and {foe} must be coaxed into the trough.]]"
          answer: "Bake the feelings into one loaf, and share it among everyone."
          clues:
            - {at: baker, text: "One feeling fell in the dough. Twenty customers were slightly wistful, and it never came back."}
            - {at: barber, text: "Twins split a delivered terror between them, on bread. Each was merely uneasy."}
            - {at: road, text: "Mourners share a loaf baked with the widow's tears. \"A crumb each, and it's carried.\""}
            - {at: site, rooms: [pantry, storeroom, workshop], see: "A stolen **kneading trough** bears the dent of a body.", text: "It keeps lying down here. Around the trough it has laid {count} plates."}
          ending:
            - {name: "The Bitter Loaf", text: "Everyone eats, and everyone cries a little.[[ {Child} has seconds. Nothing is left of {foe} but a warm oven.]]", price: "Nobody there, Rogues included, is wholly happy again."}
        - id: first-stitch
          story: "To end it, {easer} must claim the very first cast-off, at the beast's core.[[ It is {culprit}'s loneliness. The rest then fly home.]]"
          answer: "Make {easer} reach in and claim the first cast-off."
          clues:
            - {at: baker, text: "{Easer} said, \"I tried it on myself first. All the rest stick to that one.\""}
            - {at: road, text: "A pearl fisher has studied it. \"Layers, round one grit. Its maker must claim that.\""}
            - {at: site, see: "A burst **jar** still has its label.", text: "*No. 1. My own. If ever I take this back, all come undone.*"}
            - {at: heart, see: "One gray **lump** beats behind the beast's ribs.", text: "Every other feeling is tied to it. It leaps at any mention of {easer}."}
          ending:
            - {name: "Unraveled", text: "{Culprit} reaches in to the shoulder.[[ The beast goes up like starlings, and down {count} chimneys.]]", price: "Three years' feeling lands in one night.[[ Somebody must sit with {baker}.]]"}
      where-clues:
        - {at: baker, text: "It left {tracks}, and on {child}'s quilt, {trace}."}
        - {at: barber, text: "Everyone who gets a delivery has a ringing in the ears, like {sound}."}
        - {at: reeve, text: "{Reeve.he} chased it until it dropped a parcel, smeared with {trace}."}
        - {at: dyer, text: "{Dyer.he} has watched it go home at dawn, dragging its feet, toward {sight}."}
        - {at: road, text: "A dog with a bishop's doubts keeps running off, and returning covered in {trace}."}
      hook:
        - "**{baker.full}** [[asks the Rogues upstairs, and ]]shows a child facing the wall. \"A beast fed her {a token}. It's somebody's grief.[[ We all had ours drawn, you see, by {easer}, behind a veil.]]\""
        - "[[A weeping ox blocks the road. Beside it, ]]**{baker.full}** holds out {a token}. \"Somebody's sorrow.[[ We paid {easer} to take them away, and never saw a face.]] A beast gave one to my daughter.\""
      deadline:
        - "{Child} has stopped drinking, and may last three nights."
        - "A heart that size will bear it three more nights."
      withheld:
        - "{Child} will surrender the grief only to {baker}[[, who has tried, and cannot finish the sentence]]."
        - "{Child} lets no stranger claim the grief.[[ It is all she has of her dead parent.]]"
      actions:
        Capture:
          task: ["Catch the beast, and make it take its present back."]
          thing:
            - {see: "A **box bed** stands open, with a stout bolt.", text: "{Foe} climbs in to comfort anyone who lies there crying.[[ Real tears only.]]"}
          ending:
            - {name: "Kept in the Barn", text: "Penned, it takes back {child}'s grief, and delivers no more.", price: "It swells yearly, and the barn creaks."}
        Track:
          task: ["Follow the beast home, and find whose grief {child} has."]
          thing:
            - {see: "The beast's **trail** forks here.", text: "Toward {onward}, {tracks}. Toward {astray}, only a runaway jealousy."}
          ending:
            - {name: "Return to Sender", text: "The hoard has one gap, shaped like {baker}'s wedding ring.[[ Shown it, {baker.he} takes the grief home.]]", price: "The ovens stay cold for a year."}
        Steal:
          task: ["Steal the {tool} that draws out feelings. The beast has it."]
          gate: "wicker hatch"
          thing:
            - {see: "A cast-off **avarice**, toad-sized, squats on a key.", text: "The key opens {heart}. It lets go only for something shinier."}
          ending:
            - {name: "Drawn Again", text: "The {tool}, taken from {heart}, cures {child} in a minute.", price: "A queue forms.[[ The Rogues must put the leavings somewhere.]]"}
      motivations:
        to find a cure: "{pay} coins[[, and the first chance to be rid of anything the Rogues cannot bear]]."
        for monetary reward: "{pay} coins, saved for a headstone that no longer seemed important."
        in service to duty: "{pay} coins.[[ {Child} has picked a Rogue for godparent, and holds on to one finger.]]"
      aid:
        - "{Baker} lends a jar holding somebody's courage. Claimed, it cancels one Fear Token and forbids retreat."
        - "{Baker} lends {child}'s doll. The beast will not strike whoever carries it."
      opposition:
        - {unless: {action: steal}, text: "{Culprit} comes veiled by night, and draws one Rogue's curiosity: disadvantage on Investigation until reclaimed."}
        - "{Culprit} slips a cast-off cowardice into the Rogues' porridge. Whoever claims the biggest bowl has it."
      settlement:
        - "Smooth faces, unweeded graves. Here and there someone howls in a garden, with {a token} under the tongue, while neighbors smile over the hedge."
        - "The doors have never been slammed. Every chimney is stuffed with thorns, yet each morning another pillow has {a token} on it."
      rumors:
        true:
          - "Where it has called, you find {tracks}."
          - "After its last round, we found {spoor}."
          - "The nun said \"That's mine\" about a thimble, and got the sergeant's temper."
          - "{Easer} knew all our names. It is somebody local."
          - "It is smaller after every visit, and walks easier."
        false:
          - "It eats children, beginning with their spirits."
          - "What {easer} draws out dies in the open air."
          - "Sleep with your mouth tied and it passes by."
          - "{Mourner} turns into it. He has been missing a week."
      waypoints:
        - {name: "The Homesick Scarecrow", place: Fields, text: "A homesick **scarecrow** hops north. Claim its longing (a Fear Token), and never be lost.[[ The scarecrow falls down.]]"}
        - {name: "The Wrong Confession", place: Chapel, text: "A **goose girl** has a robber's guilt. Whoever claims it sleeps badly, but finds 15 coins[[ where he buried them]]."}
        - {name: "The Dropped Parcel", place: Bridge, text: "[[Past {spoor}, ]]a dropped **sorrow** lies crying. Carrying it prevents Stealth, but wins the beast's trust."}
      hearts:
        - name: "The Sorting Nest"
          look: "Feelings lie in {count} little heaps, breathing. Stolen doorplates stand behind them."
          things:
            - see: "**{Foe}** moves one across, then moves it back."
              text: "It offers each Rogue {a token}, hopefully. Three refusals enrage it."
              test: {skill: creature mind, success: "it lies down, and can be led.", complication: "that, once you accept a present.", miss: "it insists; 2 Harm."}
          table:
            name: "Is this yours?"
            rows:
              - "A sergeant's temper: attack whoever speaks next."
              - "A bride's second thoughts: undo your last action."
              - "A mother's worry: you must guard the youngest."
              - "Yes. It is. Tell everyone what."
        - name: "The Lying-In"
          look: "Stolen quilts, trodden into a bowl. The air is as thick as before a quarrel."
          things:
            - see: "**{Foe}** lies panting, too full to turn over."
              text: "Every few minutes it brings up {a token}, and licks it clean."
              test: {skill: healing, success: "ease it, and it follows you anywhere.", complication: "that, but take a Fear Token.", miss: "it rolls on you; 2 Harm."}
          table:
            name: "What surfaces next"
            rows:
              - "Spite. It says the truest unkind thing about a Rogue."
              - "Panic. It bolts through the nearest exit, and whoever is there."
              - "Shame. It hides its face for two rounds."
              - "Love, unreturned. It will not let one Rogue leave."
      spaces:
        - name: "The Tempers"
          room: Forge
          detail: Scorched
          look: "Red, hedgehog-sized things are tethered just out of each other's reach. The ground smokes."
          things:
            - see: "The biggest **temper** has nearly chewed through its string."
              text: "A grandmother's, held in for sixty years."
              test: {skill: will, success: "pocket it; thrown, it deals 4 Harm.", complication: "that, but you snap at everyone.", miss: "it goes off; 2 Harm."}
        - name: "The Grief Pond"
          room: Pool
          detail: Damp
          look: "Gray shapes drift in salt water, each about the weight of a particular person."
          things:
            - see: "A cradle-sized **grief** nudges the bank."
              text: "It wants only to be picked up."
              test: {skill: strength, success: "rock it asleep; lose a Fear Token.", complication: "that, but it takes an hour.", miss: "it pulls you under; 2 Harm."}
        - name: "The Conscience Loft"
          room: Gallery
          detail: Shrieking
          look: "They hang upside down in rows, hardly used, clearing their throats."
          things:
            - see: "A plump **conscience** drops onto a Rogue's shoulder."
              text: "It lists its owner's sins until it hears a worse one."
              test: {skill: diplomacy, success: "it tells one villager's secret.", complication: "that, and one of yours.", miss: "they all begin; Suffer Fate."}
        - name: "The Practice Bedroom"
          room: Poor Chamber
          detail: Figure
          look: "A window frame, a heap of leaves, a turnip in a nightcap. It rehearses here."
          things:
            - see: "The **turnip** has been tucked in very tightly."
              text: "Take its place, and {foe} comes gently, alone."
              test: {skill: stealth, success: "it takes you for the turnip, and carries you to {heart}.", complication: "that, after feeding you a dread.", miss: "you sneeze; Suffer Fate."}
        - name: "The Shames"
          room: Tunnel
          detail: Hidden
          look: "A low way, lined with pink, hairless things that try to get behind each other."
          things:
            - see: "The **shames** scream if looked at."
              text: "Most are for very little."
              test: {skill: agility, success: "pass blindfold; one follows, and can hide anything small.", complication: "pass, blushing for an hour.", miss: "you tread on one; Suffer Fate."}
        - name: "The Unclaimed Hopes"
          room: Shrine
          detail: Beautiful
          look: "Small lights bump about overhead. People paid more to lose these than anything."
          things:
            - see: "One **hope** has sunk within reach."
              text: "That a ship nine years overdue will come in."
              test: {skill: focus, success: "it lights your way, and rerolls one Miss.", complication: "that, but you keep watching the horizon.", miss: "it goes out; take a Fear Token."}
      signs:
        - {see: "The beast's **passage** is plain here.", text: "It has left {tracks}. Touch the place, and weep for a stranger's dog."}
        - {see: "A **bear trap** has been sprung and wrenched flat.", text: "Nearby, {spoor}. The trap has been given someone's remorse, and will not close."}
        - {see: "A **fox** lies dead with its cheeks full.", text: "Four feelings at once stopped its heart. Anyone's limit is three."}
        - {see: "A **rag** has been tied round a broken sapling.", text: "It snapped the trunk in passing, and came back to bandage it."}
      threats:
        - id: foundling
          made: {origin: [from a well, from humans], seeks: [Home, Mate], base: [Troll, Horse, Wolf, Human], feature-1: [Hair, Water, Heat, Bark], feature-2: [Antlers, Tail, Eyeless], acts: [Wounded, Bold, Jealous]}
          called: ["the Foundling", "Poor Tom Bundle"]
          look:
            - {if: {feature-2: antlers}, text: "Cart-sized and lumpy as a stocking.[[ Parcels hang from every tine of its antlers, and all of them are crying.]]"}
            - {if: {feature-2: tail}, text: "A heap of frowns and wrung hands.[[ Its tail is a string of small regrets, holding on to each other.]]"}
            - {if: {feature-2: eyeless}, text: "A huge, eyeless, tear-stained face on borrowed legs.[[ It feels your cheeks to learn who you are.]]"}
          wants:
            - {if: {seeks: home}, text: "To be let in somewhere, and told that it was missed."}
            - {if: {seeks: mate}, text: "One other creature that feels as much as it does."}
          tactics: ["Hugs, too hard, and thumbs {a token} into the mouth. Test Will or act on it."]
          weakness:
            - {if: {feature-2: antlers}, text: "It must stop to pick up any parcel knocked from its antlers."}
            - {if: {feature-2: tail}, text: "Hold its tail like a hand, and it walks where led."}
            - {if: {feature-2: eyeless}, text: "Finding a wet cheek, it stops everything to dry it."}
        - id: packman
          made: {origin: [from nightmares, from a curse], seeks: [Revenge, Safety], base: [Spider, Bat, Wraith, Spirit], feature-1: [Frost, Ethereal, Skeletal, Acid], feature-2: [Wings, Speech, Fangs], acts: [Vengeful, Stealthy, Reclusive]}
          called: ["the Packman", "the Night Carrier"]
          look:
            - {if: {feature-2: wings}, text: "Thin and stooping, under wings of stitched handkerchiefs.[[ The pack on its back is its back.]]"}
            - {if: {feature-2: speech}, text: "All elbows and pockets, each with a mouth[[ saying what somebody bit back]]."}
            - {if: {feature-2: fangs}, text: "A long stoop, ending in everyone's gritted teeth.[[ It carries its parcels in them, like kittens.]]"}
          wants:
            - {if: {seeks: revenge}, text: "Those who threw it away to learn how that feels."}
            - {if: {seeks: safety}, text: "To hide every piece of itself where nobody can draw it out."}
          tactics: ["Drops behind the bravest and posts {a token} down their collar. Test Will or flee."]
          weakness:
            - {if: {feature-2: wings}, text: "Tears soak its wings. It cannot rise while anyone weeps."}
            - {if: {feature-2: speech}, text: "Ask what is wrong, and it must stop and tell you."}
            - {if: {feature-2: fangs}, text: "Hand it something fragile, and it dares not bite."}
      fates:
        waste:
          - "A cast-off gluttony is in the rations. Decrease Ud."
          - "The lantern has caught despair. Decrease Ud."
        complication:
          - "A Rogue swallows {a token}, and adores the next person met."
          - "Two Rogues exchange their worst fears."
        loss:
          - "A keepsake stops meaning anything."
          - "A weapon gets a conscience, and refuses first blows."
        danger:
          - "{Child} has sleepwalked here, looking for a grave."
          - "{Mourner} tries on a despair, and stops moving."
        adversary:
          - "The nun (Rank {minion-rank}), with a sergeant's temper and a flail."
          - "Stray grudges (d4, Rank 4), which never let go."
        fear:
          - "You miss someone unbearably. Who? Take a Fear Token."
          - "You remember burying your child. Take a Fear Token."
      treasure:
        - "The fees, swallowed by mistake: {3d6+15} coins. Somebody's stage fright, in {a token} (8 coins to a rival)."
        - "A miser's thrift, in {a token}: its claimant pays half for everything. Lost wedding rings worth 20 coins."
      relics:
        - "A **tear bottle** has been corked with a thimble."
        - "A **mourning ring** hangs on a loop of wool."
        - "A **baby's shoe** stands by itself, neatly laced."
      milestones:
        - "Carry a stranger's feeling."
        - "Get {child} to eat."
        - "Unveil {easer}."
        - "Find {mourner}'s grief."
        - "Comfort the beast."
      handouts:
        - title: "{Easer}'s Charges"
          form: ledger
          lines:
            - "Tempers | no charge"
            - "Jealousy | 2 coins"
            - "Grief, parent | 3 coins"
            - "Grief, child | what you can afford"
            - "Conscience | 10 coins"
            - "Hope | by arrangement"
        - title: "Found"
          form: notice
          lines:
            - "On Tuesday, in my chest, a passion for someone called Robert."
            - "I am eighty-one and have the bees to see to."
            - "Owner please apply at the end cottage."
        - title: "What {child} Says at Night"
          form: verse
          lines:
            - "Your coat is on the nail, my dear,"
            - "Your dent is in the bed."
            - "I saved up things to tell you, dear,"
            - "And tell the wall instead."
