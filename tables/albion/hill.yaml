# The ways into Rope Crown Hill, what lies behind them, and the routes within.

albion-where:
  about: "A way into Rope Crown Hill"
  rows:
    - "Bath drain"
    - "Goat door"
    - "Overflow cemetery"
    - "Hell's breach"
    - "Fairy postern"
    - "Cheese hoist"
    - "Drowned stair"
    - "Druids' vestry"

albion-landmark:
  about: "Each way into the hill, with its three signs and its first room"
  kind: landmark
  rows:
    - where: "Bath drain"
      names: ["the Bath Drain", "the Prefect's Plughole", "the Warm Culvert"]
      natures: [Barrow, Catacomb, Mine, Lair]
      blurb: "Gurgling pipes feed a drain beneath a headless marble bather. Everything near it is slick with bath oil."
      trace: "bath oil"
      sound: "gurgling pipes"
      sight: "a headless marble bather"
      entrance: "Drain mouth"
      fronts:
        - name: "The Soap Trap"
          look: "Eighteen centuries of lather have set in terraces. The headless bather points the way down."
          things:
            - see: "A bronze **sluice wheel** holds back the hot water."
              text: "Opened, it flushes this room of anyone standing."
              test:
                skill: strength
                success: "it is eased, and will now spin at a touch."
                complication: "that, but it dribbles loudly."
                miss: "scalded; d6 damage."
        - name: "The Lost Towels"
          look: "Behind the marble bather, everything ever dropped in the baths has fetched up against a grating."
          things:
            - see: "Lead **curse tablets** clog the bars."
              text: "Each wishes something specific on a towel thief."
              test:
                skill: intelligence
                success: "one is blank; whoever is named on it drops what they hold."
                complication: "that, but it works on the writer too."
                miss: "read aloud; your hair falls out."
    - where: "Goat door"
      names: ["the Goat Door", "Nanny's Gap", "the Billy Hole"]
      natures: [Barrow, Catacomb, Mine, Lair]
      blurb: "Goat bells clank round a door frame standing in the bare hillside. White goat hair snags on everything."
      trace: "white goat hair"
      sound: "clanking goat bells"
      sight: "a door frame in the hillside"
      entrance: "Door frame"
      fronts:
        - name: "The Goats' Parlor"
          look: "Beyond the door frame, goats stand about on the remains of somebody's best furniture."
          things:
            - see: "The senior **nanny** is eating a map."
              text: "She has got as far as the margin."
              test:
                skill: dexterity
                success: "saved; the referee reveals every exit of the next two rooms."
                complication: "half saved; one room only."
                miss: "butted downhill; d6 damage."
        - name: "The Milking Stage"
          look: "The door frame opens on a stone platform, with one stool and a powerful smell."
          things:
            - see: "A **billy goat** holds the middle of the floor."
              text: "He charges anything that bows, including on request."
              test:
                skill: wisdom
                success: "he comes along, good for one charge (d6+2 damage)."
                complication: "he comes, and so does his bell."
                miss: "you bowed; d6 damage."
    - where: "Overflow cemetery"
      names: ["the Overflow Vault", "Paupers' Slip", "the Sexton's Regret"]
      natures: [Barrow, Catacomb, Mine, Lair]
      blurb: "The washout split a graveyard, leaving an upside-down stone angel. The tenants' snoring shakes down yellow lichen."
      trace: "yellow lichen"
      sound: "slow, massed snoring"
      sight: "an upside-down stone angel"
      entrance: "Split vault"
      fronts:
        - name: "The Slipped Graves"
          look: "Under the angel's head, coffins jut from the bank like drawers. Their occupants are sleeping in."
          things:
            - see: "The **coffin ends** make a staircase."
              text: "Several have notices asking for quiet."
              test:
                skill: dexterity
                success: "down unheard, past a wreath hiding {2d6} shillings."
                complication: "down, but one sleeper asks the time."
                miss: "through a lid; d6 damage, and words."
        - name: "The Family Vault"
          look: "The fallen angel has come through the roof. Six generations snore on, not speaking."
          things:
            - see: "A dead **aunt** is sitting up with her knitting."
              text: "She notices who passes, and disapproves."
              test:
                skill: charisma
                success: "she describes the last three callers, and their boots."
                complication: "that, once you have held her wool an hour."
                miss: "she wakes the family."
    - where: "Hell's breach"
      names: ["the Second Front", "Hell's Back Step", "the Scorch"]
      natures: [Barrow, Catacomb, Mine, Lair]
      blurb: "A melted iron cannon marks where Hell once surfaced. Steam whistles from the crack, dropping yellow brimstone."
      trace: "powdered brimstone"
      sound: "whistling steam"
      sight: "a melted iron cannon"
      entrance: "Scorched crack"
      fronts:
        - name: "The Beachhead"
          look: "Past the melted cannon, the rock has run like toffee. Hoofprints go out, and hurry back."
          things:
            - see: "An unexploded **shell** mutters in the floor."
              text: "It is going over its grievances."
              test:
                skill: dexterity
                success: "lifted out: a bomb, 3d6 damage."
                complication: "that, but it will not stop talking."
                miss: "it spits; d6 damage."
        - name: "The Tea Stall"
          look: "Somebody once sold teas to sightseers from the cannon's carriage. The steam did the boiling."
          things:
            - see: "The **steam vent** has a kettle jammed in it."
              text: "Aimed and unplugged, it does d6 damage across the room."
              test:
                skill: constitution
                success: "you swing it to cover whichever way you like."
                complication: "that, but the whistle carries."
                miss: "blistered; -1 to your next roll."
    - where: "Fairy postern"
      names: ["the Neighbors' Gate", "the Thorn Postern", "Kindly Gap"]
      natures: [Barrow, Catacomb, Mine, Lair]
      blurb: "Tiny fiddles play under a thorn tree hung with spoons. Purple toadstool dust coats whoever stoops beneath it."
      trace: "purple toadstool dust"
      sound: "tiny fiddles"
      sight: "a thorn tree hung with spoons"
      entrance: "Thorn roots"
      fronts:
        - name: "The Cloakroom"
          look: "Under the thorn's roots are a hundred pegs, at knee height. Some hold shadows."
          things:
            - see: "An unclaimed **shadow** is about your size."
              text: "Its ticket expired in the last reign."
              test:
                skill: charisma
                success: "it comes along, and will scout one room ahead."
                complication: "that, but your own leaves in a huff."
                miss: "it trips you at the worst moment."
        - name: "The Dancing Floor"
          look: "Spoons chime overhead. A ring of toadstools surrounds a floor worn a yard deep by feet."
          things:
            - see: "The **toadstool ring** fills most of the way."
              text: "Whoever steps inside dances for an hour, friend or foe."
              test:
                skill: dexterity
                success: "round the edge, with a toadstool that does likewise once."
                complication: "round the edge, minus a boot."
                miss: "in you go."
    - where: "Cheese hoist"
      names: ["the Old Hoist", "Rennet Shaft", "the Truckle Drop"]
      natures: [Barrow, Catacomb, Mine, Lair]
      blurb: "A creaking windlass stands over a shaft, beneath a red wooden cow. Flakes of cheese wax litter everything."
      trace: "flakes of cheese wax"
      sound: "a creaking windlass"
      sight: "a red wooden cow"
      entrance: "Hoist shaft"
      fronts:
        - name: "The Loading Floor"
          look: "Daylight falls past the wooden cow onto a dock where cheeses were once sent down."
          things:
            - see: "The **hoist cradle** hangs at shoulder height."
              text: "It is rated for six cheeses or two persons."
              test:
                skill: strength
                success: "counterweighted, it will shoot everyone to the surface at need."
                complication: "that, but only two at a time."
                miss: "it drops; d6 damage."
        - name: "The Tally Office"
          look: "At the shaft's foot stands a hutch with a window, a stool and a cow-shaped weathercock."
          things:
            - see: "The tallyman's **cashbox** is dipped in wax."
              text: "He sealed everything, in the end."
              test:
                skill: dexterity
                success: "{3d6} shillings and a stick of official sealing wax."
                complication: "the wax only."
                miss: "a mousetrap; -1 to your next roll."
    - where: "Drowned stair"
      names: ["the Wet Stair", "Cousins' Landing", "the Inland Tide"]
      natures: [Barrow, Catacomb, Mine, Lair]
      blurb: "Steps descend behind a barnacled bell buoy, forty miles inland. Breaking surf sounds below; fresh seaweed drapes everything."
      trace: "fresh seaweed"
      sound: "breaking surf"
      sight: "a barnacled bell buoy"
      entrance: "Weedy steps"
      fronts:
        - name: "The Tide Hall"
          look: "Below the buoy, salt water comes and goes across the floor, to no known moon."
          things:
            - see: "A **tide table** is carved beside the steps."
              text: "It was written for readers with gills."
              test:
                skill: intelligence
                success: "you can name the minute this room next floods."
                complication: "that, give or take ten."
                miss: "it is now; lights and matches soaked."
        - name: "The Visitors' Landing"
          look: "The buoy's chain ends at a little quay, where Deep Ones change into their town clothes."
          things:
            - see: "Wicker **hampers** hold hats, gloves and high collars."
              text: "Each is guarded by a crab."
              test:
                skill: dexterity
                success: "a respectable outfit, slightly damp: +1 to one Charisma roll."
                complication: "that, and the crab comes too."
                miss: "nipped to the bone; d6 damage."
    - where: "Druids' vestry"
      names: ["the Druids' Vestry", "Wicker Chapel", "the Low Altar"]
      natures: [Barrow, Catacomb, Mine, Lair]
      blurb: "Quarreling rooks nest in a wicker giant beside the druids' cellar. Squashed mistletoe berries gum the path."
      trace: "squashed mistletoe"
      sound: "quarreling rooks"
      sight: "a wicker giant"
      entrance: "Vestry steps"
      fronts:
        - name: "The Robing Room"
          look: "Between the wicker giant's feet are white robes on pegs, false beards and a flower rota."
          things:
            - see: "The **sickle cupboard** has a child-proof catch."
              text: "A card asks that blades be returned rinsed."
              test:
                skill: dexterity
                success: "a gold sickle: d6 damage, worth 6 pounds."
                complication: "that, but it is engraved with the owner's name."
                miss: "they all fall out; d6 damage."
        - name: "The Harvest Festival"
          look: "Under the wicker giant lie marrows, jam and an altar with a gutter round it."
          things:
            - see: "A prize **marrow** has been opened for augury."
              text: "The seeds are still fairly legible."
              test:
                skill: wisdom
                success: "ask the referee one yes-or-no question about this hill."
                complication: "that, but the answer also reaches your enemies."
                miss: "bad news; -1 to your next roll."

albion-ground:
  about: "What this part of the hill was dug for, and the second way in"
  kind: ground
  rows:
    - nature: Barrow
      family: buried
      kinds: [barrow]
      text: "It leads into a chieftains' barrow[[, extended whenever the family grew]]. A **robbers' trench** also gets in."
      entrance: "Robbers' trench"
    - nature: Barrow
      family: buried
      kinds: [barrow]
      text: "Behind lie grave chambers[[, let to one people after another, furnished]]. A **badger sett** is the back way."
      entrance: "Badger sett"
    - nature: Barrow
      family: buried
      kinds: [barrow]
      text: "It opens on a queen's tomb[[, which she found too damp and left]]. The **tradesmen's entrance** survives."
      entrance: "Tradesmen's entrance"
    - nature: Catacomb
      family: buried
      kinds: [catacomb]
      text: "Beyond run Roman burial galleries[[, dead straight, with milestones]]. A **libation pipe** admits the slim."
      entrance: "Libation pipe"
    - nature: Catacomb
      family: buried
      kinds: [catacomb]
      text: "It joins the parish catacombs[[, dug deep in the hope of some quiet]]. A **coffin chute** also serves."
      entrance: "Coffin chute"
    - nature: Catacomb
      family: buried
      kinds: [catacomb]
      text: "Within are a burial club's vaults[[, abandoned when the treasurer rose and absconded]]. A **mourners' stair** leads in too."
      entrance: "Mourners' stair"
    - nature: Mine
      family: buried
      kinds: [mine]
      text: "It gives on an Imperial lead mine[[, closed when the lead began answering back]]. An **air shaft** also descends."
      entrance: "Air shaft"
    - nature: Mine
      family: buried
      kinds: [mine]
      text: "Behind are flint workings[[, dug with antlers and improved by everybody since]]. A **spoil chute** is another way in."
      entrance: "Spoil chute"
    - nature: Mine
      family: buried
      kinds: [mine]
      text: "It meets the dairies' old salt mine[[, where nothing has ever managed to rot]]. A **pony ramp** also enters."
      entrance: "Pony ramp"
    - nature: Lair
      family: buried
      kinds: [cave]
      text: "A worm bored these tunnels[[ before a Knight Squamous married it]]. Its **breathing hole** is still open."
      entrance: "Breathing hole"
    - nature: Lair
      family: buried
      kinds: [cave]
      text: "Beyond is a dragon's former den[[, since divided into smaller units]]. The **smoke hole** also lets people in."
      entrance: "Smoke hole"
    - nature: Lair
      family: buried
      kinds: [cave]
      text: "The tunnels were an ogre's[[, who retired to the coast and left the fittings]]. His **cat flap** admits adults."
      entrance: "Cat flap"

albion-passage:
  about: "A secret way between two rooms"
  kind: passage
  rows:
    - {text: "painted door", way: secret, note: "secret: real, if knocked on"}
    - {text: "pivoting god", way: secret, note: "secret: one ear is worn shiny"}
    - {text: "false tomb", way: secret, note: "secret: the epitaph says PUSH"}
    - {text: "glamoured gap", way: secret, note: "secret: the wall casts no shadow"}
    - {text: "sliding shelves", way: secret, note: "secret: a draft bends any flame"}
