# Feelings that people paid to be rid of have grown into a beast, which gives them back to the wrong owners.

truths-reports-of-mysterious-creature:
  kind: truth
  add:
    - id: lost-property
      about: "A beast made of cast-off griefs and tempers is returning them to the wrong people"
      topics: [harm to children]
      shuns: [little ease, clay register, three knockers, slighted fort, coiner, bear garden, clay foreman, swearing stone, assay, run brandy, cockpit, cockers, tennis, rent hall, leech wife]
      wheres: [abandoned farm, woodland chapel, nearby]
      natures: [mine, lair, ruin]
      themes:
        Enchanted: "Whatever a Rogue drops here grows legs and follows[[, trying to climb into the wrong pocket]]."
        Desolate: "Feeling drains away here. Leaving each Space, name something new you love, or take 1 Harm."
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
        easer: [the Easer, the Comforter, the Kind Neighbor]
        tool: [silver spoon, ivory buttonhook, glass crochet hook]
        count: [sixty, ninety, seventy]
      titles:
        - "The *Lost Property* of {town}"
        - "Somebody Else's *Sorrow* in {town}"
        - "What {town} *Threw Away*"
        - "A *Parcel* for {child.full}"
        - "The *Heartsease* of {town}"
        - {text: "*Misdelivered* to {child.full}", if: {motif: transference}}
        - {text: "What {baker.full} *Forgot*", if: {motif: remembrance}}
        - {text: "The Long *Sigh* of {town}", if: {motif: groan}}
      subtitles: ["A tale of things left until called for", "Or, is this yours?"]
      pitch:
        - "{town} was perfectly contented, until something began leaving presents on the pillows. Now the nun has a soldier's temper[[, the miser is in love,]] and a child is dying of grief."
        - "A beast goes round {town} at night, trying the windows. It takes nothing. People wake sorry for things they never did, and mourning strangers."
      story:
        - {if: {origin: from a well}, text: "A veiled villager, {easer}, draws unwanted feelings out[[ through the mouth, with a magic {tool}]]. Dropped down a well, they became a beast, {foe}, which returns them to the wrong owners. Little **{child}** is dying[[ of the grief that her {baker:father/mother}, **{baker.full}**, shed when widowed]]."}
        - {if: {origin: from humans}, text: "A veiled villager, {easer}, draws unwanted feelings out[[ through the mouth, with a magic {tool}]]. Thrown away, they knit into a beast, {foe}, which returns them to the wrong owners. Little **{child}** is dying[[ of the grief that her {baker:father/mother}, **{baker.full}**, shed when widowed]]."}
        - {if: {origin: from nightmares}, text: "A veiled villager, {easer}, draws unwanted feelings out[[ through the mouth, with a magic {tool}]]. The discarded feelings dreamed up a beast, {foe}, which returns them to the wrong owners. Little **{child}** is dying[[ of the grief that her {baker:father/mother}, **{baker.full}**, shed when widowed]]."}
        - {if: {origin: from a curse}, text: "A veiled villager, {easer}, draws unwanted feelings out[[ with a magic {tool}, and curses each to find another home]]. They became a beast, {foe}, which returns them to the wrong owners. Little **{child}** is dying[[ of the grief that her {baker:father/mother}, **{baker.full}**, shed when widowed]]."}
      rule:
        - "Each feeling resembles {a token}. Say \"That is mine,\" or swallow it, and it is yours.[[ Claiming one from the beast stills it a round; each beyond your third deals 2 Harm. Killed, it re-forms by dusk.]]"
      questions:
        where: "Where does the beast keep its hoard?"
        who: "Who is {easer}?"
        how: "How can the feelings be settled?"
      clock:
        - {time: "Tonight", text: [{if: {seeks: home}, text: "{Foe} tries every door, asking to live there[[, and leaves a feeling as rent]]."}, {if: {seeks: mate}, text: "{Foe} courts the saddest Rogue[[, with a stranger's first love]]."}, {if: {seeks: revenge}, text: "{Foe} gives the gentle smith eleven tempers at once."}, {if: {seeks: safety}, text: "Shot at, {foe} unloads six terrors into the nearest cradles."}]}
        - {time: "Tomorrow", text: [{if: {seeks: home}, text: "It moves into the bakehouse.[[ Everyone who eats the bread is homesick.]]"}, {if: {seeks: mate}, text: "It builds a bride of spare feelings[[, which lacks only a heart]]."}, {if: {seeks: revenge}, text: "A shepherdess, given another's guilt, confesses to murder.[[ The gallows is got out.]]"}, {if: {seeks: safety}, text: "It delivers its dreads to everyone.[[ Nobody dares light a fire or lift a baby.]]"}]}
        - {time: "Third night", text: [{if: {seeks: home}, text: "The whole beast climbs into {child}, killing her.[[ She was the only one who made room.]]"}, {if: {seeks: mate}, text: "The bride takes {child}'s heart, and she dies."}, {if: {seeks: revenge}, text: "The beast bursts over {town}, killing {child}.[[ By dawn the neighbors have seen to each other.]]"}, {if: {seeks: safety}, text: "It walls itself in, with {child} for company.[[ She dies by morning.]]"}]}
      cast:
        - id: baker
          trades: {Tradesperson: "widowed baker", Farmer: "widowed baker and beekeeper"}
          favors:
            Tradesperson: "Lends the bakehouse, and three buns; each stills the beast a round."
            Farmer: "Gives honeycomb, which holds the beast still for two rounds, once."
          manners:
            Friendly: "Hums, even at the sickbed. Ask why, and {baker.he} is frightened."
            Caring: "Brings buns for every trouble. Will try anything prescribed firmly."
          wants:
            Protect a community: "{Child} to eat something."
            Seek the truth: "To know why {baker.he} keeps laying three plates."
          secret: ["{Baker.he} suspects whose grief it is, and dreads its return."]
          ties:
            - {to: barber, label: "leans on", text: "Has {barber} in daily, to look at {child}'s tongue."}
            - {to: dyer, label: "hired", text: "Paid {dyer} to turn the mourning clothes yellow."}
          lines:
            - "She's six. She keeps saying the bed is too wide."
            - "I was married, yes. I'm told it was very happy."
        - id: barber
          trades: {Tradesperson: "barber and tooth-drawer", Mystic: "tooth-drawer and healer"}
          favors:
            Tradesperson: "Lends long forceps: advantage on reaching into the beast."
            Mystic: "Brews a cordial that lets one Rogue claim two more feelings unharmed."
          manners:
            Caring: "Says \"There, now\" continually. Cannot refuse anyone in pain."
            Timid: "Murmurs \"There, now,\" and tells everything to anyone being shaved."
          wants:
            Protect a community: "Nobody ever to hurt again."
            Repay a debt: "To atone for a brother's lonely death."
          secret:
            - "{Barber.he} has been given a poisoner's remorse[[, and is working out whose]]."
            - "{Barber.he} leaves supper out for the beast."
          ties:
            - {to: reeve, label: "distrusts", text: "Shaves {reeve}'s household, and hears how the rents have risen."}
            - {to: mourner, label: "misses", text: "Keeps a chair for {mourner}, who has wandered off."}
          lines:
            - "You wouldn't keep a bad tooth because it was yours."
            - "There, now. Where does it hurt?"
        - id: reeve
          trades: {Noble: "reeve", Soldier: "constable"}
          favors:
            Noble: "Orders the whole village onto the green, once."
            Soldier: "Lends a net, and calls off the men with guns."
          manners:
            Haughty: "Raps for silence with a wooden leg. Melts when consulted."
            Diligent: "Stumps about on a peg, recording quarrels. Talks to anyone tidy."
            Cunning: "Polishes a wooden leg, and agrees warmly. Respects a bargain."
          wants:
            Obtain power: "To fence the common without a riot."
            Destroy an evil: "The beast shot before the magistrate visits."
          secret:
            - "{Reeve.he} has received a dairymaid's passion for the smith[[, and walks out nightly]]."
            - "{Reeve.he} had {reeve.his} conscience drawn, and fears who has it."
          ties:
            - {to: dyer, label: "watches", text: "Has fined {dyer} twice for staring at funerals."}
            - {to: baker, label: "landlord of", text: "Doubled {baker}'s rent, and was thanked."}
          lines:
            - "Not one blow struck in three years. Until this beast."
            - "Contentment is a public duty."
        - id: dyer
          trades: {Tradesperson: "dyer", Performer: "dyer and mummer"}
          favors:
            Tradesperson: "Comes along, and can claim three feelings for the Rogues."
            Performer: "Mimics any villager well enough to lure the beast."
          manners:
            Philosophical: "Purple-handed. Copies your expression, a moment late. Trades facts for sad stories."
            Somber: "Purple-handed, and never blinks. Opens up if you explain a joke."
          wants:
            Seek the truth: "To find out what crying is for."
            Explore the world: "To miss somebody, once."
          secret:
            - "The beast passes {dyer.his} window by[[, though {dyer.he} leaves it wide open]]."
            - "{Dyer.he} follows the beast nightly, hoping it drops something."
          ties:
            - {to: baker, label: "studies", text: "Used to follow {baker} to the grave, taking notes."}
            - {to: barber, label: "lodges with", text: "Lodges over {barber}, and studies the patients' screams."}
          lines:
            - "I don't have feelings. Is this the right face?"
            - "They had so much, and they threw it out."
        - id: mourner
          pronouns: he
          at: heart
          trades: {Farmer: "old shepherd", Pilgrim: "old carrier"}
          manners:
            Loyal: "Grooms the beast, searching for his own grief. Help, and he interprets."
            Diligent: "Tries on one feeling after another. Wait for a mild one."
          wants:
            Find a missing person: "His grief back[[. His wife's face went with it]]."
          secret: ["He suggests addresses to the beast[[, and his memory is bad]]."]
          ties:
            - {to: baker, label: "advised", text: "Recommended {easer} to {baker}, and is sorry."}
          lines:
            - "Forty years married, and it's like a book I lent someone."
            - "It hurts all over. It just can't put them down."
      mentioned:
        - {id: child, pronouns: she, kin: baker}
        - {id: master, pronouns: he}
      culprits:
        - id: barber
          story: "**{barber.full}** is {easer}, out of pity.[[ {Barber.his} brother died of a sorrow that could have been drawn in a minute. {Barber.he} has turned nobody away since, and hides because it is witchcraft.]]"
          secret: "{Barber.he} is {easer}."
          accused: "Names four people who would be dead otherwise, and asks which was the mistake."
          clues:
            - {at: baker, text: "{Easer} tied a towel round {baker.his} neck, and tipped back the chair."}
            - {at: dyer, text: "Everyone comes back from {easer} with their hair trimmed."}
            - {at: site, see: "A torn **black veil** has been dragged here.", text: "Its pocket holds a drawn tooth and a razor strop."}
            - {at: mourner, text: "The beast remembers its birth: steady fingers, and someone saying, \"There, now.\""}
        - id: reeve
          story: "**{reeve.full}** is {easer}, to make the village governable.[[ Tempers are drawn free. Three rent rises have passed without a murmur, and the common is next.]]"
          secret: "{Reeve.he} is {easer}."
          accused: "Calls a vote of confidence. Nobody has enough indignation left to vote against."
          clues:
            - {at: baker, text: "{Easer} walked round behind {baker.him} in the dark: step, knock, step, knock."}
            - {at: barber, text: "Whoever protests at the rent gets a free invitation from {easer} next morning."}
            - {at: site, see: "A cast-off **veiled gown** has been dragged here.", text: "Wrapped inside are one shoe and a wooden leg's ferrule."}
            - {at: road, text: "At {easer}'s abandoned roadside booth, a single bootprint alternates with a round hole."}
        - id: dyer
          story: "**{dyer.full}** is {easer}. Feeling almost nothing, {dyer.he} wanted to try other people's feelings.[[ None would stay in longer than an evening, so {dyer.he} threw them out and fetched more.]]"
          secret: "{Dyer.he} is {easer}[[, and has worn every neighbor's heart for a night]]."
          accused: "Admits it at once, and asks the Rogues to describe how they feel, slowly."
          clues:
            - {at: barber, text: "{Easer} wears gloves, yet they leave a taste of alum and vat lye."}
            - {at: reeve, text: "The night {baker} stopped weeping, {dyer} was heard sobbing, for the first time ever."}
            - {at: site, see: "Cast-off **gloves** lie knotted in a veil.", text: "White outside. Inside, every finger is stained purple."}
            - {at: mourner, text: "{Easer} held up his grief and asked, \"Is it nice? I've never had one.\""}
      twists:
        - id: well-rid
          story: "One feeling, caged at the lair, is schoolmaster **{master.full}**'s urge to strangle his wife.[[ He begged to lose it, and they have been happy since. If the rest go home, so does it, unless claimed.]]"
          evidence: {see: "A **birdcage** is wired shut around something that flexes.", text: "Schoolmaster {master.surname}'s label: *If this comes home I shall kill my wife. Somebody claim it.*"}
          ending:
            - name: "That Is Mine"
              text: "A Rogue claims the urge, then leads the beast to market.[[ Owners reclaim the rest. {Baker} grieves, {child} recovers, and {culprit} gives up the veil.]]"
              price: "The urge fastens on that Rogue's next love."
          topics: [domestic abuse, murder]
        - id: somebody
          story: "{Foe} has grown one feeling of its own: it loves {child}. Emptied, it dies."
          evidence: {see: "A **bird's nest** is set apart, lined with {child}'s hair.", text: "In it, {a token} sighs her name: the beast's own love.[[ Nobody can claim it.]]"}
          ending:
            - name: "Enough to Live On"
              text: "Asked, it keeps {child}'s grief, and lets owners fetch the rest.[[ Shrunk to a dog's size, it sleeps on her feet. {Culprit} retires.]]"
              price: "{Baker} never remembers being in love."
        - id: no-mistake
          story: "Some deliveries have done good. A beaten wife has a temper, the usurer a conscience.[[ Neither wants to give it up.]]"
          evidence: {see: "Thank-you **notes** are tucked under a jam pot.", text: "[[Thanks for wrong deliveries. ]]*Whoever's temper this is, I hit him back. Never take it away.*"}
          ending:
            - name: "The Swapping Fair"
              text: "Lead the beast to the green, and let everyone choose.[[ {Baker} takes back {child}'s grief, and she recovers. The beast is shared out by dusk.]]"
              price: "Nobody wants the shame.[[ It is given to {culprit}.]]"
          topics: [domestic abuse]
      solutions:
        - id: labels
          story: "To end it, walk {foe} round {town}, reading it the owners' names.[[ It has swallowed {easer}'s account book, but cannot read. Still it, reach down its throat and test Strength (Miss: 2 Harm, and try again). It follows whoever reads.]]"
          answer: "Pull the account book from its throat, and read it the names."
          clues:
            - {at: reeve, text: "The beast paws helplessly at doorplates. When {reeve.he} read one aloud, it delivered there correctly."}
            - {at: baker, text: "{Easer} wrote every name in a book. The beast coughs up scraps of ruled paper."}
            - {at: site, rooms: [library, poor chamber], see: "A stolen **spelling primer** has been licked nearly blank.", text: "It has tried to learn its letters. Beside lies a half-digested page of customers."}
            - {at: heart, see: "A square **lump** shows in the beast's gullet.", text: "An account book. The beast gapes at anyone who reads aloud, and points."}
          ending:
            - name: "Signed For"
              text: "It shrinks away, door by door. {Baker} grieves; {child} wants toast.[[ {Culprit}'s name is on the flyleaf.]]"
              price: "The beaten wife loses her temper for good[[, and her husband gets it back]]."
              if: {twist: no-mistake}
            - name: "Signed For"
              text: "It shrinks away, door by door. {Baker} grieves; {child} wants toast.[[ {Culprit}'s name is on the flyleaf.]]"
              price: "Unless somebody claimed his urge, the schoolmaster kills."
              if: {twist: well-rid}
            - name: "Signed For"
              text: "It shrinks away, door by door. {Baker} grieves; {child} wants toast.[[ {Culprit}'s name is on the flyleaf.]]"
              price: "It dies on {child}'s step[[, holding out the one feeling left]]."
              if: {twist: somebody}
        - id: supper
          story: "To end it, bake all the feelings into one loaf, for all {town} to share.[[ Test Creature Mind to lead the beast to {baker}'s bakehouse, and Diplomacy to gather everyone (each Miss: three hours, and try again). The beast fetches {child}'s grief for the dough.]]"
          answer: "Bake the feelings into one loaf, and share it among everyone."
          clues:
            - {at: baker, text: "One feeling fell in the dough. Twenty customers were slightly wistful, and it never came back."}
            - {at: barber, text: "Twins split one of the beast's terrors between them, on bread. Each was merely uneasy."}
            - {at: road, text: "Passing mourners share a loaf baked with the widow's tears. \"A crumb each, and it's carried.\""}
            - {at: site, rooms: [pantry, storeroom, workshop], see: "A heap of **dough** bears the dent of a body.", text: "The beast keeps trying to bake itself. Around it are laid {count} plates."}
          ending:
            - name: "The Bitter Loaf"
              text: "Everyone eats, and cries a little. {Child} recovers[[, and has seconds. Even the worst feeling is harmless by the crumb. {Culprit} has no more customers]]."
              price: "Nobody there, Rogues included, is wholly happy again."
              unless: {twist: somebody}
            - name: "The Bitter Loaf"
              text: "Everyone eats, and cries a little. {Child} recovers[[, and the whole village finds that it loves her. {Culprit} has no more customers]]."
              price: "The beast knew what the oven meant."
              if: {twist: somebody}
        - id: first-stitch
          story: "To end it, {culprit} must claim the first feeling ever drawn: {culprit.his} own loneliness.[[ It is the beast's core; without it, the rest fly home. Test Diplomacy to bring {culprit.him} to the lair (on a Miss, only force will), and still the beast for two rounds.]]"
          answer: "Make {easer} reach into the beast and claim the first feeling."
          clues:
            - {at: baker, text: "{Easer} said, \"I tried it on myself first. All the rest stick to that one.\""}
            - {at: road, text: "A pearl fisher saw the beast. \"Layers, round one grit. Its maker must claim that.\""}
            - {at: site, see: "A burst **jar** still has its label.", text: "*No. 1. My own. If ever I take this back, all come undone.*"}
            - {at: heart, see: "One gray **lump** beats behind the beast's ribs.", text: "Every other feeling is tied to it. It leaps at any mention of {easer}."}
          ending:
            - name: "Unraveled"
              text: "{Culprit} reaches in. Every feeling flies home, and {child} recovers.[[ The beast goes up like starlings.]]"
              price: "Three years' feeling lands in one night.[[ Somebody must sit with {baker}.]]"
              if: {twist: no-mistake}
            - name: "Unraveled"
              text: "{Culprit} reaches in. Every feeling flies home, and {child} recovers.[[ The beast goes up like starlings.]]"
              price: "The schoolmaster's urge flies too[[, unless claimed. Run]]."
              if: {twist: well-rid}
            - name: "Unraveled"
              text: "{Culprit} reaches in. Every feeling flies home, and {child} recovers."
              price: "The beast dies.[[ Its love has nowhere to fly.]]"
              if: {twist: somebody}
      where-clues:
        - {at: baker, text: "Where the beast leaned on {child}'s quilt, it left {trace}."}
        - {at: barber, text: "Whoever gets a feeling from the beast dreams of its lair, and {sound}."}
        - {at: reeve, text: "{Reeve.he} chased the beast until it dropped a parcel, smeared with {trace}."}
        - {at: dyer, text: "{Dyer.he} has watched the beast go home at dawn, toward {sight}."}
        - {at: road, text: "A dog that follows the beast home trots by, covered in {trace}."}
      hook:
        - "**{baker.full}** shows {baker.his} daughter {child}, facing the wall. \"A beast fed her {a token}: somebody's grief.[[ We all had ours drawn by {easer}, behind a veil.]]\""
        - "**{baker.full}** holds out {a token}. \"Somebody's sorrow.[[ We paid {easer} to take them away, and never saw a face.]] A beast fed one to my {child}.\""
      deadline:
        - "{Child} has stopped drinking, and may last three nights."
        - "{Child}'s heart will bear it three more nights."
      withheld:
        - {unless: {action: steal}, text: "{Baker} tried claiming the grief, and failed.[[ Only the beast can take back what it has fed someone.]]"}
        - {if: {action: steal}, text: "{Baker} tried claiming the grief, and failed.[[ Once swallowed, only the beast or the {tool} can draw it out.]]"}
      actions:
        Capture:
          task: ["Catch the beast, and make it take its present back."]
          thing:
            - {see: "A **box bed** stands open, with a stout bolt.", text: "{Foe} climbs in after anyone who lies there crying.[[ Test Agility to roll out and bolt it (Miss: 2 Harm, and try again).]]"}
          ending:
            - name: "Kept in the Barn"
              text: "Penned, it takes back {child}'s grief, and delivers no more.[[ She is skipping by Sunday.]]"
              price: "It swells yearly, and the barn creaks.[[ {Culprit} is still in business.]]"
        Track:
          task: ["Follow the beast home, and find whose grief {child} has."]
          thing:
            - {see: "The beast's **trail** forks here.", text: "Toward {onward}, torn labels; one reads *Grief, {baker.full}.* Trying {astray} wastes an hour."}
          ending:
            - name: "Return to Sender"
              text: "Told whose grief it is, the beast moves it to {baker}.[[ {Child} recovers.]]"
              price: "It goes on misdelivering everyone else's[[, and {culprit} goes on drawing them]]."
        Steal:
          task:
            - "The beast took {easer}'s {tool}, which draws out feelings. Steal it, and cure {child}."
          gate: "wicker hatch"
          thing:
            - {see: "Somebody's **avarice**, toad-sized, squats on a key.", text: "It opens {heart}, for a coin. There the beast lies on the {tool}.[[ Still it, or test Stealth (Miss: it attacks).]]"}
          ending:
            - name: "Drawn Again"
              text: "The {tool}, taken from {heart}, cures {child} in a minute."
              price: "The beast still delivers[[, and {culprit}'s customers queue for the Rogues]]."
      motivations:
        to find a cure: "{pay} coins[[, and the first chance to be rid of anything the Rogues cannot bear]]."
        for monetary reward: "{pay} coins, saved for a headstone that no longer seemed important."
        in service to duty: "{pay} coins[[, and a godparent's place at the table]]."
      aid:
        - "{Baker} lends a jar holding somebody's courage. Claimed, it cancels one Fear Token and forbids retreat."
        - "{Baker} lends {child}'s doll. The beast will not strike whoever carries it."
      opposition:
        - {unless: {action: steal}, text: "{Culprit} comes veiled by night, and draws one Rogue's curiosity: disadvantage on Investigation until it is claimed from the beast."}
        - "{Culprit} slips a leftover cowardice into a Rogue's porridge: take a Fear Token."
      settlement:
        - "Smooth faces, unweeded graves. Here and there someone howls in a garden, with {a token} under the tongue, while neighbors smile over the hedge."
        - "The doors have never been slammed. Every chimney is stuffed with thorns, yet each morning another pillow has {a token} on it."
      rumors:
        true:
          - "The beast cries at every window before it climbs in."
          - "Old {mourner} went to ask the beast for his grief back."
          - "The nun said \"That's mine\" about {a token}, and got the sergeant's temper."
          - "{Easer} knew all our names. It is somebody local."
          - "The beast is smaller after every visit, and walks easier."
        false:
          - "The beast eats children, beginning with their spirits."
          - "What {easer} draws out dies in the open air."
          - "Sleep with your mouth tied and the beast passes by."
          - "Old {mourner} turns into the beast. He has been missing a week."
      waypoints:
        - name: "The Homesick Scarecrow"
          place: Fields
          text: "A homesick **scarecrow** hops north. Claim its longing (a Fear Token) for advantage on Venture.[[ It falls down.]]"
        - name: "The Wrong Confession"
          place: Chapel
          text: "A **goose girl** has a robber's guilt. Claim it (a Fear Token), and remember his hoard[[: 15 coins, under the step]]."
        - name: "The Dropped Parcel"
          place: Bridge
          text: "A dropped **sorrow** lies crying. Carrying it prevents Stealth, but calms the beast[[: advantage on any test to handle it]]."
        - name: "The Ox in Love"
          place: Mill
          text: "An **ox**, fed a curate's passion, blocks the way, gazing at the mill.[[ Go round, losing an hour, or claim the passion and adore the next person met.]]"
      hearts:
        - name: "The Sorting Nest"
          look: "Feelings lie in {count} little heaps, breathing. Stolen doorplates stand behind them."
          things:
            - see: "**{Foe}** shifts one from heap to heap, undecided."
              text: "It offers each Rogue {a token} (roll below). After three refusals it attacks."
              test: {skill: creature mind, to: "calm it", success: "it lies down, and can be led.", complication: "that, once you accept a present.", miss: "it insists; 2 Harm."}
          table:
            name: "Is this yours? (Felt for one round)"
            rows:
              - "A sergeant's temper: attack whoever speaks next."
              - "A bride's second thoughts: lose your next action."
              - "A mother's worry: you must guard the youngest."
              - "Yes. It is. Tell everyone what."
        - name: "The Lying-In"
          look: "Stolen quilts, trodden into a bowl. The air is as thick as before a quarrel."
          things:
            - see: "**{Foe}** lies panting, too full to turn over."
              text: "Each round it brings up {a token} (roll below)."
              test: {skill: healing, to: "ease its belly", success: "it follows you anywhere.", complication: "that, but take a Fear Token.", miss: "it rolls on you; 2 Harm."}
          table:
            name: "What surfaces next"
            rows:
              - "Spite. It says the truest unkind thing about a Rogue."
              - "Panic. It bolts once round the Space: test Agility or 2 Harm."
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
              test: {skill: will, to: "pick it up", success: "pocket it; thrown, it deals 4 Harm.", complication: "that, but you snap at everyone.", miss: "it goes off; 2 Harm."}
        - name: "The Grief Pond"
          room: Pool
          detail: Damp
          look: "Gray shapes drift in salt water, each about the weight of a particular person."
          things:
            - see: "A cradle-sized **grief** nudges the bank."
              text: "It wants only to be picked up."
              test: {skill: strength, to: "rock it asleep", success: "lose a Fear Token.", complication: "that, but it takes an hour.", miss: "it pulls you under; 2 Harm."}
        - name: "The Conscience Loft"
          room: Gallery
          detail: Shrieking
          look: "Consciences hang upside down in rows, hardly used, clearing their throats."
          things:
            - see: "A plump **conscience** drops onto a Rogue's shoulder."
              text: "It lists its owner's sins, leaving out the name."
              test: {skill: investigation, to: "guess whose it is", success: "learn one villager's secret.", complication: "that, and it announces one of yours.", miss: "they all begin; Suffer Fate."}
        - name: "The Practice Bedroom"
          room: Poor Chamber
          detail: Figure
          look: "A window frame, a heap of leaves, a turnip in a nightcap. The beast rehearses here."
          things:
            - see: "The **turnip** has been tucked in very tightly."
              text: "Take its place, and {foe} comes gently, alone."
              test: {skill: stealth, to: "pass for the turnip", success: "it carries you tenderly to {heart}.", complication: "that, after feeding you a dread; 1 Fear Token.", miss: "you sneeze; Suffer Fate."}
        - name: "The Shames"
          room: Tunnel
          detail: Hidden
          look: "A low way, lined with pink, hairless things that try to get behind each other."
          things:
            - see: "The **shames** scream if looked at."
              text: "Most are for very little."
              test: {skill: exploration, to: "cross blindfold", success: "one follows you: advantage on one Stealth test.", complication: "you cross, blushing for an hour.", miss: "you tread on one; Suffer Fate."}
        - name: "The Unclaimed Hopes"
          room: Shrine
          detail: Beautiful
          look: "Small lights bump about overhead. People paid more to lose these than anything."
          things:
            - see: "One **hope** has sunk within reach."
              text: "That a ship nine years overdue will come in."
              test: {skill: lore, to: "tell it of a ship that did", success: "it lights your way, and rerolls one Miss.", complication: "it gives only light.", miss: "it goes out; take a Fear Token."}
        - name: "The Dead Letters"
          room: Library
          detail: Markings
          look: "Stolen signboards and gravestones lean in rows. The beast has been studying addresses."
          things:
            - see: "A **map** of {town} is laid out in crusts."
              text: "It has mistaken the churchyard for a street."
              test: {skill: investigation, to: "work out its round", success: "advantage on your first test against it.", complication: "that, after an hour.", miss: "a gravestone topples; 2 Harm."}
        - name: "The First Loves"
          room: Storeroom
          detail: Mementos
          look: "Moth-winged things cling to a rack of old bonnets, each humming a different dance."
          things:
            - see: "The oldest **love** has forgotten how its tune ends."
              text: "It was the fashion fifty harvests ago."
              test: {skill: lore, to: "finish the tune", success: "it follows; hummed, it stills the beast for three rounds, once.", complication: "that, for one round.", miss: "they swarm; take a Fear Token."}
        - name: "The Worries"
          room: Passage
          detail: Complex
          look: "Thousands of mouse-sized worries run in circles, wearing grooves in the ground."
          things:
            - see: "One **groove** runs straight."
              text: "Somebody was right to worry about where she left her savings."
              test: {skill: exploration, to: "follow it through the swarm", success: "a stocking holds 12 coins.", complication: "that, but a worry moves in; 1 Fear Token.", miss: "you circle for an hour."}
      signs:
        - {see: "The beast's **passage** is plain here.", text: "It has left {tracks}. Touch the place, and weep for a stranger's dog."}
        - {see: "A **bear trap** has been sprung and wrenched flat.", text: "The beast gave it someone's remorse, and it will never close again."}
        - {see: "A **fox** lies dead with its cheeks full.", text: "The beast fed it four feelings at once. Three is all a body holds."}
        - {see: "A **rag** has been tied round a broken sapling.", text: "The beast snapped it in passing, and came back to bandage it."}
      threats:
        - id: foundling
          made: {origin: [from a well, from humans], seeks: [Home, Mate], base: [Troll, Horse, Wolf, Human], feature-1: [Hair, Water, Heat, Bark], feature-2: [Antlers, Tail, Eyeless], acts: [Wounded, Bold, Jealous]}
          called: [the Foundling, Poor Tom Bundle]
          look:
            - {if: {feature-2: antlers}, text: "Cart-sized and lumpy as a stocking.[[ Parcels hang from every tine of its antlers, and all of them are crying.]]"}
            - {if: {feature-2: tail}, text: "A heap of frowns and wrung hands.[[ Its tail is a string of small regrets, holding on to each other.]]"}
            - {if: {feature-2: eyeless}, text: "A huge, eyeless, tear-stained face on borrowed legs.[[ It feels your cheeks to learn who you are.]]"}
          wants:
            - {if: {seeks: home}, text: "To be let in somewhere, and told that it was missed."}
            - {if: {seeks: mate}, text: "One other creature that feels as much as it does."}
          tactics:
            - "Hugs, and thumbs {a token} into the mouth. Test Will, or spend a round weeping for a stranger."
          weakness:
            - {if: {feature-2: antlers}, text: "Knock a parcel from its antlers, and it loses a round[[, once for each Rogue]]."}
            - {if: {feature-2: tail}, text: "Hold its tail like a hand, and it follows[[ for three rounds]]."}
            - {if: {feature-2: eyeless}, text: "Finding a wet cheek, it stops a round to dry it[[, once for each Rogue]]."}
          rank: "8"
        - id: packman
          made: {origin: [from nightmares, from a curse], seeks: [Revenge, Safety], base: [Spider, Wraith, Spirit], feature-1: [Frost, Ethereal, Skeletal], feature-2: [Wings, Speech, Fangs], acts: [Vengeful, Stealthy, Reclusive]}
          called: [the Packman, the Night Carrier]
          look:
            - {if: {feature-2: wings}, text: "Thin and stooping, under wings of stitched handkerchiefs.[[ Its hump is all parcels.]]"}
            - {if: {feature-2: speech}, text: "All elbows and pockets, each with a mouth[[ saying what somebody bit back]]."}
            - {if: {feature-2: fangs}, text: "A long stoop, ending in everyone's gritted teeth.[[ It carries its parcels in them, like kittens.]]"}
          wants:
            - {if: {seeks: revenge}, text: "Those who threw its feelings away to have them all back."}
            - {if: {seeks: safety}, text: "To be rid of its load before somebody shoots it."}
          tactics:
            - "Drops behind the bravest and posts a terror into their mouth. Test Will, or flee one Space."
          weakness:
            - {if: {feature-2: wings}, text: "Tears soak its wings. It cannot fly while anyone weeps."}
            - {if: {feature-2: speech}, text: "Ask what is wrong, and it stops a round to tell you[[, once for each Rogue]]."}
            - {if: {feature-2: fangs}, text: "Hand it anything fragile, and it dares not bite[[ for two rounds]]."}
          rank: "8"
      fates:
        waste:
          - "A cast-off gluttony is in the rations. Decrease Ud."
          - "The lantern has caught despair. Decrease Ud."
        complication:
          - "A Rogue swallows {a token}, and adores the next person met."
          - "Two Rogues exchange their worst fears, and must say them aloud."
        loss:
          - "A keepsake stops meaning anything, and is left behind."
          - "A weapon gets a conscience, and misses its next blow."
        danger:
          - "{Child} has sleepwalked here. Carrying her home takes an hour."
          - "A stray despair lands on you. Test Will or take 2 Harm."
        adversary:
          - "A nun (Rank {minion-rank}), with a sergeant's temper and a flail."
          - "Six stray grudges (Rank 4 together), which never let go."
        fear:
          - "You miss someone unbearably. Who? Take a Fear Token."
          - "You remember burying your child. Take a Fear Token."
      treasure:
        - "The fees, swallowed by mistake: {3d6+15} coins. Somebody's stage fright, in {a token} (8 coins to a rival)."
        - "A miser's thrift, in {a token}: its claimant pays half for everything. Lost wedding rings worth 20 coins."
      relics:
        - see: "A **tear bottle** has been corked with a thimble."
          powers:
            Extract: "Weep into it to shed a Fear Token.[[ It holds three, and returns them all if broken.]]"
            Afflict: "One drop makes anyone weep for a round.[[ There are three, and the pourer weeps too.]]"
        - see: "A **mourning ring** hangs on a loop of wool."
          powers:
            Reveal: "Its wearer knows who anyone they touch misses most[[, and misses that person until dawn]]."
            Locate: "Touched to a feeling, it tugs toward the true owner.[[ The wearer has that feeling meanwhile.]]"
        - see: "A **baby's shoe** stands by itself, neatly laced."
          powers:
            Detain: "Set down, it stops any pursuer for a round[[, to look for the baby. You must go back for it]]."
            Repose: "Under a pillow, it gives a night free of all feeling.[[ Lose a Fear Token, and one happy memory.]]"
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
