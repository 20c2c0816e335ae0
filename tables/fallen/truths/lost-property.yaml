# Feelings that people paid to be rid of have grown into a beast, which gives them back to the wrong owners.

truths-reports-of-mysterious-creature:
  kind: truth
  add:
    - id: lost-property
      about: "A beast made of cast-off griefs and tempers is returning them to the wrong people"
      topics: [harm to children]
      shuns: [little ease, clay register, three knockers, slighted fort, coiner, bear garden, clay foreman, swearing stone, assay, run brandy, cockpit, cockers, tennis, rent hall, leech wife, porthole, showman, outlaws, wolves]
      cover-hours: [night]
      covers: [interior bedchamber, landscape settlement, figure lady, emblem candle]
      wheres: [abandoned farm, woodland chapel]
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
        - "Nobody *Cries* in {town}"
        - {text: "*Misdelivered* to {child.full}", if: {motif: transference}}
        - {text: "What {baker.full} *Forgot*", if: {motif: remembrance}}
        - {text: "The Long *Sigh* of {town}", if: {motif: groan}}
      subtitles: ["A tale of things left until called for", "Or, is this yours?"]
      pitch:
        - "{town} was perfectly contented, until something began leaving presents on the pillows. Now the nun has a soldier's temper[[, the miser is in love,]] and a child is dying of grief."
        - "A beast goes round {town} at night, trying the windows. It takes nothing. People wake sorry for things they never did, and mourning strangers."
      story:
        - {if: {origin: from a well}, text: "A veiled villager called {easer} drew out people's unwanted feelings[[ with a magic {tool}, and dropped them down a well]]. The feelings became a beast, {foe}. It returns them to the wrong owners.[[ **{baker.full}** was widowed, and paid to lose the grief. The beast fed that grief to {baker.his} {child:daughter}.]] Little **{child}** is dying[[ of it]]."}
        - {if: {origin: from humans}, text: "A veiled villager called {easer} drew out people's unwanted feelings[[ with a magic {tool}, and threw them away]]. The feelings became a beast, {foe}. It returns them to the wrong owners.[[ **{baker.full}** was widowed, and paid to lose the grief. The beast fed that grief to {baker.his} {child:daughter}.]] Little **{child}** is dying[[ of it]]."}
        - {if: {origin: from nightmares}, text: "A veiled villager called {easer} drew out people's unwanted feelings[[ with a magic {tool}]]. The feelings dreamed themselves into a beast, {foe}. It returns them to the wrong owners.[[ **{baker.full}** was widowed, and paid to lose the grief. The beast fed that grief to {baker.his} {child:daughter}.]] Little **{child}** is dying[[ of it]]."}
        - {if: {origin: from a curse}, text: "A veiled villager called {easer} drew out people's unwanted feelings[[ with a cursed {tool}, and threw them away]]. The feelings became a beast, {foe}. It returns them to the wrong owners.[[ **{baker.full}** was widowed, and paid to lose the grief. The beast fed that grief to {baker.his} {child:daughter}.]] Little **{child}** is dying[[ of it]]."}
      rule:
        - "A loose feeling resembles {a token}. Say \"That is mine\" to claim it, and take a Fear Token.[[ Each one claimed from the beast makes it lie quiet for a round. If killed, the beast re-forms by dusk.]]"
      questions:
        where: "Where does the beast keep its hoard?"
        who: "Who is {easer}?"
        how: "How can the feelings be settled?"
      clock:
        - {time: "Tonight", text: [{if: {seeks: home}, text: "{Foe} tries every door, asking to live there[[, and leaves a feeling as rent]]."}, {if: {seeks: mate}, text: "{Foe} courts the saddest Rogue[[, with a stranger's first love]]."}, {if: {seeks: revenge}, text: "{Foe} gives the gentle smith eleven tempers at once."}, {if: {seeks: safety}, text: "Shot at, {foe} unloads six terrors into the nearest cradles."}]}
        - {time: "Tomorrow", text: [{if: {seeks: home}, text: "It moves into the bakehouse.[[ Everyone who eats the bread is homesick.]]"}, {if: {seeks: mate}, text: "It builds a bride of spare feelings[[, which lacks only a heart]]."}, {if: {seeks: revenge}, text: "A shepherdess, given another's guilt, confesses to murder.[[ The gallows is got out.]]"}, {if: {seeks: safety}, text: "It delivers its dreads to everyone.[[ Nobody dares light a fire or lift a baby.]]"}]}
        - {time: "Third night", text: [{if: {seeks: home}, text: "The whole beast climbs into {child}, killing {child.him}.[[ {Child.he} was the only one who made room.]]"}, {if: {seeks: mate}, text: "The bride takes {child}'s heart, and {child.he} dies."}, {if: {seeks: revenge}, text: "The beast bursts over {town}, killing {child}.[[ By dawn the neighbors have seen to each other.]]"}, {if: {seeks: safety}, text: "It walls itself in, with {child} for company.[[ {Child.he} dies by morning.]]"}]}
      cast:
        - id: baker
          building: shop
          trades: {Tradesperson: "widowed baker", Farmer: "widowed baker and beekeeper"}
          favors:
            Tradesperson: "Lends the bakehouse, and three buns. Each quiets the beast for a round."
            Farmer: "Gives honeycomb, which quiets the beast for two rounds, once."
          manners:
            Friendly: "Hums, even at the sickbed. Ask why, and {baker.he} is frightened."
            Caring: "Brings buns for every trouble. Will try anything prescribed firmly."
          wants:
            Protect a community: "{Child} cured, without anyone having to be sad."
            Seek the truth: "To know why {baker.he} keeps laying three plates."
          secret: ["{Baker.he} suspects whose grief it is, and dreads its return."]
          ties:
            - {to: barber, label: "leans on", text: "Has {barber} in daily, to look at {child}'s tongue."}
            - {to: dyer, label: "hired", text: "Paid {dyer} to turn the mourning clothes yellow."}
          lines:
            - "{Child.he}'s six. {Child.he} keeps saying the bed is too wide."
            - "I was married, yes. I'm told it was very happy."
        - id: barber
          building: shop
          trades: {Tradesperson: "barber and tooth-drawer", Mystic: "tooth-drawer and healer"}
          favors:
            Tradesperson: "Lends long forceps: advantage on reaching into the beast."
            Mystic: "Brews a cordial: one Rogue can claim two feelings without Fear."
          manners:
            Caring: "Says \"There, now\" continually. Cannot refuse anyone in pain."
            Timid: "Murmurs \"There, now,\" and tells everything to anyone being shaved."
          wants:
            Protect a community: "Nobody ever to have their pain back."
            Repay a debt: "The beast nursed[[, whatever {reeve} says about shooting it]]."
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
          trades: {Noble: "reeve and {reeve:landlord}", Soldier: "constable and {reeve:landlord}"}
          favors:
            Noble: "Orders the whole village onto the green, once."
            Soldier: "Lends a net, and calls off the men with guns."
          manners:
            Haughty: "Raps for silence with a wooden leg. Melts when consulted."
            Diligent: "Stumps about on a peg, recording quarrels. Talks to anyone tidy."
            Cunning: "Polishes a wooden leg, and agrees warmly. Respects a bargain."
          wants:
            Obtain power: "Nobody's temper returned before the rents are due."
            Destroy an evil: "The beast shot, feelings and all."
          secret:
            - "{Reeve.he} has received a dairymaid's passion for the smith[[, and walks out nightly]]."
            - "{Reeve.he} had {reeve.his} conscience drawn, and fears who has it."
          ties:
            - {to: dyer, label: "watches", text: "Has fined {dyer} twice for staring at funerals."}
            - {to: baker, label: "landlord of", text: "Doubled {baker}'s rent, and was thanked."}
          lines:
            - "Not one complaint in three years. Until this beast."
            - "Contentment is a public duty."
        - id: dyer
          building: shop
          trades: {Tradesperson: "dyer", Performer: "dyer and mummer"}
          favors:
            Tradesperson: "Comes along, and can claim three feelings for the Rogues."
            Performer: "Mimics any villager well enough to lure the beast."
          manners:
            Philosophical: "Purple-handed. Copies your expression, a moment late. Trades facts for sad stories."
            Somber: "Purple-handed, and never blinks. Opens up if you explain a joke."
          wants:
            Seek the truth: "The beast kept alive[[, to learn what crying is for]]."
            Explore the world: "To keep {baker}'s grief[[, and miss somebody for once]]."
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
          usually: he
          at: heart
          trades: {Farmer: "old shepherd", Pilgrim: "old carrier"}
          manners:
            Loyal: "Grooms the beast, searching for {mourner.his} own grief. Help, and {mourner.he} interprets."
            Diligent: "Tries on one feeling after another. Wait for a mild one."
          wants:
            Find a missing person: "{Mourner.his} grief back[[. {Mourner.his} wife's face went with it]]."
          secret: ["{Mourner.he} suggests addresses to the beast[[, and {mourner.his} memory is bad]]."]
          ties:
            - {to: baker, label: "advised", text: "Recommended {easer} to {baker}, and is sorry."}
          lines:
            - "Forty years married, and it's like a book I lent someone."
            - "It hurts all over. It just can't put them down."
      mentioned:
        - {id: child, usually: she, kin: baker}
      culprits:
        - id: barber
          story: "**{barber.full}** is {easer}, and acted out of pity.[[ {Barber.his} brother died of sorrow, so {barber.he} turned nobody away. The veil was needed because the work is witchcraft.]]"
          secret: "{Barber.he} is {easer}."
          accused: "Names four people who would be dead otherwise, and asks which was the mistake."
          clues:
            - {at: baker, text: "{Easer} tied a towel round {baker.his} neck, and tipped back the chair."}
            - {at: dyer, text: "Everyone came back from {easer} with their hair trimmed."}
            - {at: site, see: "A torn **black veil** has been dragged here.", text: "Its pocket holds a drawn tooth and a razor strop."}
            - {at: mourner, text: "The beast remembers its birth: steady fingers, and someone saying, \"There, now.\""}
        - id: reeve
          story: "**{reeve.full}** is {easer}, and wanted obedient tenants.[[ {Reeve.he} drew their tempers free of charge. Three rent rises have passed without a murmur.]]"
          secret: "{Reeve.he} is {easer}."
          accused: "Calls a vote of confidence. Nobody has enough indignation left to vote against."
          clues:
            - {at: baker, text: "{Easer} was used to being obeyed, and knew exactly what rent {baker.he} paid."}
            - {at: barber, text: "Whoever protested at the rent got a free invitation from {easer} next morning."}
            - {at: site, see: "A cast-off **veiled gown** has been dragged here.", text: "Wrapped inside are one shoe and a wooden leg's ferrule."}
            - {at: road, text: "At {easer}'s abandoned roadside booth, round holes dot the mud, as if from a stick."}
        - id: dyer
          story: "**{dyer.full}** is {easer}. {Dyer.he} feels almost nothing, and wanted to try other people's feelings.[[ None would stay in longer than an evening.]]"
          secret: "{Dyer.he} is {easer}[[, and has worn every neighbor's heart for a night]]."
          accused: "Admits it at once, and asks the Rogues to describe how they feel, slowly."
          clues:
            - {at: barber, text: "{Easer} wore gloves, yet they left a taste of alum and vat lye."}
            - {at: reeve, text: "The night {baker} stopped weeping, {dyer} was heard sobbing, for the first time ever."}
            - {at: site, see: "Cast-off **gloves** lie knotted in a veil.", text: "White outside. Inside, every finger is stained purple."}
            - {at: mourner, text: "{Easer} held up {mourner.his} grief and asked, \"Is it nice? I've never had one.\""}
      twists:
        - id: well-rid
          topics: [murder]
          story: "One of the feelings is {baker}'s old urge to smother {child}.[[ {Baker.he} had it drawn when {child.he} was a baby. It will go home with the rest, unless somebody else claims it.]]"
          evidence: {see: "One small **feeling** flexes under a stolen pillow.", text: "It mutters in {baker}'s voice: *Hold the pillow down, and {child} will stop crying.*"}
          ending:
            - name: "That Is Mine"
              text: "Claim the urge, and beg {baker} to take back the grief.[[ Test Diplomacy; on a Miss, a Rogue must take that too. The beast moves it, and {child} recovers. Nobody else's feelings return.]]"
              price: "Whoever claims the urge is never safe near children."
        - id: somebody
          story: "The beast has grown one feeling of its own. It loves {child}.[[ It will die if all the other feelings are taken from it.]]"
          evidence: {see: "A **bird's nest** is set apart, lined with {child}'s hair.", text: "In it lies the beast's own love, sighing {child.his} name.[[ Nobody else can claim it.]]"}
          ending:
            - name: "Enough to Live On"
              text: "Show the beast its nest, and explain that {child} is dying.[[ Test Creature Mind; on a Miss, it first lashes out (2 Harm). It takes {child.his} grief, frees the rest, and becomes {child.his} dog.]]"
              price: "{Baker} never remembers being in love."
        - id: no-mistake
          story: "Some wrong deliveries have done good. Three beaten wives now have tempers.[[ Their husbands never needed anger to hit them. The wives will be defenseless again if every feeling goes home.]]"
          evidence: {see: "Thank-you **notes** are tucked under a jam pot.", text: "[[Three village wives thank the beast. ]]*{Reeve} hushed up my bruises. Now I hit back. Leave me this temper.*"}
          ending:
            - name: "The Swapping Fair"
              text: "Blackmail {reeve} with the notes into holding a fair.[[ Test Diplomacy; on a Miss, the Rogues are banished afterward. There everyone chooses a feeling from the beast. {Baker} takes the grief, and {child} recovers.]]"
              price: "Old {mourner} takes the despair that nobody wants.[[ {Mourner.he} is dead by spring.]]"
          topics: [domestic abuse]
      solutions:
        - id: labels
          story: "To end it, walk the beast round {town}, reading it the owners' names.[[ They are in an account book, which it has swallowed. At {heart}, quiet it for two rounds and test Strength to pull the book out. On a Miss, pages tear, and each Rogue must claim one nameless feeling.]]"
          answer: "Pull the account book from its throat, and read it the names."
          clues:
            - {at: reeve, text: "The beast paws helplessly at doorplates. When {reeve.he} read one aloud, it delivered there correctly."}
            - {at: baker, text: "{Easer} wrote every name in a book. The beast coughs up scraps of ruled paper."}
            - {at: site, rooms: [library, poor chamber], see: "A stolen **spelling primer** has been licked nearly blank.", text: "It has tried to learn its letters. Beside lies a half-digested page of customers."}
            - {at: heart, see: "A square **lump** shows in the beast's gullet.", text: "An account book. The beast gapes at anyone who reads aloud, and points."}
          ending:
            - name: "Signed For"
              topics: [domestic abuse]
              text: "The beast shrinks, door by door. {Baker} grieves; {child} wants toast.[[ {Culprit}'s name is on the flyleaf.]]"
              price: "The beaten wives lose their new tempers[[, and the beatings resume]]."
              if: {twist: no-mistake}
            - name: "Signed For"
              topics: [murder]
              text: "The beast shrinks, door by door. {Baker} grieves; {child} wants toast.[[ {Culprit}'s name is on the flyleaf.]]"
              price: "Unless the urge was claimed, {baker} kills {child}."
              if: {twist: well-rid}
            - name: "Signed For"
              text: "The beast shrinks, door by door. {Baker} grieves; {child} wants toast.[[ {Culprit}'s name is on the flyleaf.]]"
              price: "It dies on {child}'s step[[, holding out the one feeling left]]."
              if: {twist: somebody}
        - id: supper
          story: "To end it, bake all the feelings into one loaf, for all {town} to share.[[ First persuade {baker} to bring dough to {heart}. Test Creature Mind to coax the beast into the dough. It fetches {child}'s grief too. On a Miss, it panics, and must be beaten and kneaded in.]]"
          favors:
            baker: "Brings the dough to {heart} and bakes the loaf, once promised that {baker.his} own share of grief will be one crumb."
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
              text: "Everyone eats, and cries a little. {Child} recovers[[, and the whole village finds that it loves {child.him}. {Culprit} has no more customers]]."
              price: "The beast knew what the oven meant."
              if: {twist: somebody}
        - id: first-stitch
          story: "To end it, {culprit} must claim {culprit.his} own loneliness, the first feeling ever drawn.[[ All the rest are tied to it. If promised secrecy, {culprit.he} comes to {heart}. Test Strength to hold the beast while {culprit.he} reaches in. On a Miss, it swallows {culprit.him}, and must be fought open.]]"
          answer: "Make {easer} reach into the beast and claim the first feeling."
          clues:
            - {at: baker, text: "{Easer} said, \"I tried it on myself first. All the rest stick to that one.\""}
            - {at: road, text: "A pearl fisher saw the beast. \"Layers, round one grit. Its maker must claim that.\""}
            - {at: site, see: "A burst **jar** still has its label.", text: "*No. 1. My own. If ever I take this back, all come undone.*"}
            - {at: heart, see: "One gray **lump** beats behind the beast's ribs.", text: "Every other feeling is tied to it. It leaps at any mention of {easer}."}
          ending:
            - name: "Unraveled"
              text: "{Culprit} reaches in. Every feeling flies home, and {child} recovers.[[ The beast goes up like starlings.]]"
              price: "The beaten wives lose their new tempers[[, and the beatings resume]]."
              if: {twist: no-mistake}
            - name: "Unraveled"
              text: "{Culprit} reaches in. Every feeling flies home, and {child} recovers.[[ The beast goes up like starlings.]]"
              price: "{Baker}'s urge flies home too[[, unless it was claimed. Run]]."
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
        - "**{baker.full}** shows {baker.his} {child:daughter} {child}, facing the wall. \"A beast fed {child.him} {a token}: somebody's grief.[[ We all had ours drawn by {easer}, behind a veil.]]\""
        - "**{baker.full}** holds out {a token}. \"Somebody's sorrow.[[ We paid {easer} to take them away, and never saw a face.]] A beast fed one to my {child}.\""
      deadline:
        - "{Child} has stopped drinking, and may last three nights."
        - "{Child}'s heart will bear it three more nights."
      withheld:
        - {unless: {action: steal}, text: "{Baker} once tried claiming the grief, and was glad to fail.[[ A feeling cannot be claimed once a person swallows it.]]"}
        - {if: {action: steal}, text: "{Baker} has no idea how to use the {tool}.[[ {Easer} must be found, and asked.]]"}
      actions:
        Capture:
          task: ["Catch the beast, and make it take its present back."]
          thing:
            - {see: "A **box bed** stands open, with a stout bolt.", text: "The beast climbs in after anyone who lies there crying.[[ Test Agility to roll out and bolt the door. On a Miss, the Rogue is shut in with it.]]"}
          ending:
            - name: "Kept in the Barn"
              text: "Bolted in the box bed, the beast takes back {child}'s grief.[[ It delivers no more. {Child.he} is skipping by Sunday.]]"
              price: "Nobody else gets a feeling back.[[ The beast cries in {baker}'s barn every night.]]"
        Track:
          task: ["Follow the beast home, learn whose grief {child} has, and get it sent there."]
          thing:
            - {see: "The beast's **trail** forks here.", text: "Torn labels lead to {onward}. One reads *Grief, {baker.full}.*[[ The trail to {astray} is old, and wastes an hour.]]"}
          ending:
            - name: "Return to Sender"
              text: "Read the beast the torn label. It gives {baker} the grief.[[ {Child} recovers.]]"
              price: "The beast goes on misdelivering everyone else's feelings."
        Steal:
          task:
            - "The beast took {easer}'s {tool}, which draws out feelings. Steal it, and cure {child}."
          gate: "wicker hatch"
          thing:
            - {see: "Somebody's **avarice**, toad-sized, squats on a key.", text: "The key opens {heart}. The avarice lets go only if claimed.[[ Whoever claims it can never again pay for a round of drinks.]]"}
          ending:
            - name: "Drawn Again"
              text: "Shown the {tool}, {culprit} admits everything, and cures {child}."
              price: "The beast still delivers[[, and {culprit} is back in business]]."
      motivations:
        to find a cure: "{pay} coins[[, and bread for life]]."
        for monetary reward: "{pay} coins, saved for a headstone that no longer seemed important."
        in service to duty: "{pay} coins[[, and a godparent's place at the table]]."
      aid:
        - "{Baker} lends a jar holding somebody's courage. Whoever opens it loses a Fear Token, and cannot retreat that day."
        - "{Baker} lends {child}'s doll. The beast will not strike whoever carries it."
      opposition:
        - "{Culprit} tells the village that the Rogues lead the beast about. Nobody will sell them food."
        - "{Culprit} slips a leftover cowardice into a Rogue's porridge: take a Fear Token."
      settlement:
        - "Smooth faces, unweeded graves. Here and there someone howls in a garden, with {a token} under the tongue, while neighbors smile over the hedge."
        - "The doors have never been slammed. Every chimney is stuffed with thorns, yet each morning another pillow has {a token} on it."
      rumors:
        true:
          - "The beast cries at every window before it climbs in."
          - "Old {mourner} went to ask the beast for {mourner.his} grief back."
          - "The nun said \"That's mine\" about {a token}, and got the sergeant's temper."
          - "{Easer} knew all our names. It is somebody local."
          - "The beast is smaller after every visit, and walks easier."
        false:
          - {text: "The beast eats children, beginning with their spirits.", topics: [cannibalism]}
          - "What {easer} draws out dies in the open air."
          - "Sleep with your mouth tied and the beast passes by."
          - "Old {mourner} turns into the beast. {Mourner.he} has been missing a week."
      waypoints:
        - name: "The Homesick Scarecrow"
          place: Fields
          text: "A **scarecrow** hops after a loose homesickness. Claim the feeling for advantage on Venture.[[ The scarecrow falls down.]]"
        - name: "The Wrong Confession"
          place: Chapel
          text: "A **goose girl** is about to swallow a robber's guilt. Claim it first[[, and remember where he hid 15 coins]]."
        - name: "The Dropped Parcel"
          place: Bridge
          text: "A dropped **sorrow** lies crying. Carrying it prevents Stealth, but calms the beast[[: advantage on any test to handle it]]."
        - name: "The Ox in Love"
          place: Mill
          text: "An **ox** blocks the way, nosing a curate's lost passion.[[ Go round, losing an hour, or claim the passion and adore the next person met.]]"
      kinds: [mine, cave, farm, manor]
      heart-rooms: [lair, cavern, loft, attic]
      hearts:
        - name: "The Sorting Nest"
          look: "Feelings lie in {count} little heaps, breathing. Stolen doorplates stand behind them."
          things:
            - see: "**{Foe}** sorts them, using the stolen {tool}."
              text: "The beast offers each Rogue a feeling. After three refusals, it attacks.[[ When quiet, it drops the {tool}, which only {easer} can work.]]"
              test: {skill: creature mind, to: "calm it", success: "it lies quiet for two rounds.", complication: "that, once you accept a present.", miss: "it attacks."}
          table:
            name: "Each round, it offers (felt for one round)"
            rows:
              - "A sergeant's temper: attack whoever speaks next."
              - "A bride's second thoughts: lose your next action."
              - "A mother's worry: you must guard the youngest."
              - "A feeling that really is yours: tell everyone what it is."
        - name: "The Lying-In"
          look: "Stolen quilts, trodden into a bowl. The air is as thick as before a quarrel."
          things:
            - see: "**{Foe}** lies panting on the stolen {tool}."
              text: "The beast is painfully full. It attacks anyone who grabs at it.[[ When quiet, it yields the {tool}, which only {easer} can work.]]"
              test: {skill: healing, to: "ease its belly", success: "it lies quiet for two rounds.", complication: "that, but take a Fear Token.", miss: "it rolls on you (2 Harm), and attacks."}
          table:
            name: "Each round, it brings up"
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
              test: {skill: investigation, to: "guess whose it is", success: "learn any villager's Secret, except {culprit}'s.", complication: "that, and it announces one of yours.", miss: "they all begin; Suffer Fate."}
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
              test: {skill: lore, to: "finish the tune", success: "it follows; hummed, it quiets the beast for three rounds, once.", complication: "that, for one round.", miss: "they swarm; take a Fear Token."}
        - name: "The Worries"
          room: Passage
          detail: Complex
          look: "Thousands of mouse-sized worries run in circles, wearing grooves in the ground."
          things:
            - see: "One **groove** runs straight."
              text: "Somebody was right to worry about where she left her savings."
              test: {skill: exploration, to: "follow it through the swarm", success: "a stocking holds 12 coins.", complication: "that, but a worry moves in; 1 Fear Token.", miss: "you circle for an hour."}
      signs:
        - {see: "The beast's **marks** are plain here.", text: "It has left {tracks}. Touch the place, and weep for a stranger's dog."}
        - {see: "A **bear trap** has been sprung and wrenched flat.", text: "The beast gave it someone's remorse, and it will never close again."}
        - {see: "A **fox** lies dead with its cheeks full.", text: "The beast fed it a widow's grief. It lasted three nights."}
        - {see: "A **rag** has been tied round a broken sapling.", text: "The beast snapped it in passing, and came back to bandage it."}
      threats:
        - id: foundling
          plate: none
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
            - "The beast hugs a Rogue, and offers a stranger's sorrow. Test Will, or spend a round weeping."
          weakness:
            - {if: {feature-2: antlers}, text: "Knock a parcel from its antlers, and it loses a round[[, once for each Rogue]]."}
            - {if: {feature-2: tail}, text: "Hold its tail like a hand, and it follows[[ for three rounds]]."}
            - {if: {feature-2: eyeless}, text: "Finding a wet cheek, it stops a round to dry it[[, once for each Rogue]]."}
          rank: "8"
        - id: packman
          plate: none
          made: {origin: [from nightmares, from a curse], seeks: [Revenge, Safety], base: [Spider, Wraith, Spirit], feature-1: [Frost, Ethereal], feature-2: [Wings, Speech, Fangs], acts: [Vengeful, Stealthy]}
          called: [the Packman, the Night Carrier]
          look:
            - {if: {feature-2: wings}, text: "Thin and stooping, under wings of stitched handkerchiefs.[[ Its hump is all parcels.]]"}
            - {if: {feature-2: speech}, text: "All elbows and pockets, each with a mouth[[ saying what somebody bit back]]."}
            - {if: {feature-2: fangs}, text: "A long stoop, ending in everyone's gritted teeth.[[ It carries its parcels in them, like kittens.]]"}
          wants:
            - {if: {seeks: revenge}, text: "Those who threw its feelings away to have them all back."}
            - {if: {seeks: safety}, text: "To be rid of its load before somebody shoots it."}
          tactics:
            - "The beast drops behind the bravest Rogue, and breathes a stranger's terror. Test Will, or flee one Space."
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
          - "A stray passion brushes you. Adore the next person met."
          - "Two Rogues exchange their worst fears, and must say them aloud."
        loss:
          - "A keepsake stops meaning anything, and is left behind."
          - "A weapon gets a conscience, and misses its next blow."
        danger:
          - "{Child} has sleepwalked here. Carrying {child.him} home takes an hour."
          - "A stray despair lands on you. Test Will or take 2 Harm."
        adversary:
          - "A nun (Rank {minion-rank}), with a sergeant's temper and a flail."
          - "Six stray grudges (Rank 4 together), which never let go."
        fear:
          - "You miss someone unbearably. Who? Take a Fear Token."
          - "You remember burying your child. Take a Fear Token."
      treasure:
        - "The fees, swallowed by mistake: {3d6+15} coins. The {tool}, worth 8."
        - "A miser's thrift: whoever claims it pays half for everything. The {tool}, worth 20 coins."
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
        - "Claim a stranger's feeling."
        - "Get {child} to eat."
        - "Unveil {easer}."
        - "Help {mourner} remember {mourner.his} wife."
        - "Comfort the beast."
      handouts:
        - title: "{Easer}'s Charges"
          given: "once the Rogues have heard of {easer}"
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
          given: "when the Rogues visit {child}"
          form: verse
          lines:
            - "Your coat is on the nail, my dear,"
            - "Your dent is in the bed."
            - "I saved up things to tell you, dear,"
            - "And tell the wall instead."
