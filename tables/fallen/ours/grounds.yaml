# What lies behind or beneath a landmark, and the second way in.

ground:
  about: "The ground of a site, for each Nature"
  kind: ground
  rows:
    - nature: "Ruin"
      family: built
      kinds: [manor]
      text: "The ruins beyond were a burgher's palace[[, long since robbed for doorsteps]]. A **fallen window** also leads in."
      entrance: "Fallen window"
    - nature: "Ruin"
      family: built
      kinds: [keep]
      text: "The old walls beyond were once a fort[[, given up without a shot]]. The **sally port** also leads in."
      entrance: "Sally port"
    - nature: "Ruin"
      family: built
      kinds: [priory]
      text: "The decayed rooms beyond began as an almshouse[[, until the bequest ran out]]. Its **dole hatch** is another entrance."
      entrance: "Dole hatch"
    - nature: "Ruin"
      family: built
      kinds: [priory, manor]
      if: {land: wild}
      text: "A bishop began the crumbling halls beyond[[, and died before he had paid for them]]. A **mason's ramp** also leads inside."
      entrance: "Mason's ramp"
    - nature: "Estate"
      family: built
      kinds: [manor]
      text: "An old mansion adjoins[[, once forty years in the law courts]]. Its **coal hatch** is a second way in."
      entrance: "Coal hatch"
    - nature: "Estate"
      family: built
      kinds: [manor, townhouse]
      text: "The house beyond was built on a spice fortune[[, which lasted one generation]]. Its **garden wicket** also leads in."
      entrance: "Garden wicket"
    - nature: "Estate"
      family: built
      kinds: [manor]
      text: "A rambling dower house adjoins[[, enlarged by one widow after another]]. The **laundry steps** are another way in."
      entrance: "Laundry steps"
    - nature: "Estate"
      family: built
      kinds: [farm]
      if: {land: wild}
      text: "The buildings beyond were once a monks' grange[[, and have changed hands often]]. A **cart door** also leads in."
      entrance: "Cart door"
    - nature: "Barrow"
      family: buried
      kinds: [barrow]
      text: "The passages below began as a chieftain's tomb[[, forgotten before the first deed was drawn]]. A **robbers' trench** also leads in."
      entrance: "Robbers' trench"
    - nature: "Barrow"
      family: buried
      kinds: [barrow]
      text: "A chambered tomb lies underneath[[, raised before anyone here had iron]]. A **tilted capstone** leaves a second way in."
      entrance: "Tilted capstone"
    - nature: "Barrow"
      family: buried
      kinds: [barrow]
      text: "The chambers below were dug for a heathen queen[[, and plundered within the year]]. An **antiquary's shaft** also leads in."
      entrance: "Antiquary's shaft"
    - nature: "Barrow"
      family: buried
      kinds: [barrow]
      if: {land: wild}
      text: "Old burial mounds were once joined up underneath[[, by diggers who left no name]]. A **badger sett** also leads in."
      entrance: "Badger sett"
    - nature: "Catacomb"
      family: buried
      kinds: [catacomb]
      text: "The galleries below were cut when the churchyards filled[[, two centuries ago]]. The **bone chute** also leads in."
      entrance: "Bone chute"
    - nature: "Catacomb"
      family: buried
      kinds: [catacomb]
      text: "A burial club dug the vaults below[[, until the subscriptions failed]]. Its **coffin hoist** also leads in."
      entrance: "Coffin hoist"
    - nature: "Catacomb"
      family: buried
      kinds: [catacomb]
      text: "A banned sect first tunneled below[[, to bury its dead in peace]]. A **false cistern** was its other door."
      entrance: "False cistern"
    - nature: "Catacomb"
      family: buried
      kinds: [catacomb]
      if: {land: wild}
      text: "Hermits hollowed the ground beneath long ago[[, each cutting his own tomb]]. Their **air shaft** also leads in."
      entrance: "Air shaft"
    - nature: "Lair"
      family: buried
      kinds: [cave]
      text: "Burrows and broken cellars run together underneath[[, widened by one tenant after another]]. A **rank hole** also leads in."
      entrance: "Rank hole"
    - nature: "Lair"
      family: buried
      kinds: [cave]
      text: "A showman once kept beasts in the hollows below[[, until one got out]]. The **feeding grate** also leads in."
      entrance: "Feeding grate"
    - nature: "Lair"
      family: buried
      kinds: [cave]
      text: "Outlaws dug the first den underneath[[, and others have enlarged it since]]. Their **bolthole** is a second way in."
      entrance: "Bolthole"
    - nature: "Lair"
      family: buried
      kinds: [cave]
      if: {land: wild}
      text: "Wolves denned in the caves below[[, until the bounty was doubled]]. A **split boulder** marks another way in."
      entrance: "Split boulder"
    - nature: "Grave"
      family: buried
      kinds: [catacomb]
      text: "The vaults below began as one rich man's tomb[[, which he never thought finished]]. The **masons' hatch** also leads in."
      entrance: "Masons' hatch"
    - nature: "Grave"
      family: buried
      kinds: [catacomb]
      text: "Paupers were once buried below[[, so thickly that the pits ran together]]. A **sunken slab** gives another entrance."
      entrance: "Sunken slab"
    - nature: "Grave"
      family: buried
      kinds: [catacomb]
      text: "One family dug its vaults underneath[[, generation by generation, until it died out]]. The **mourners' stair** also leads inside."
      entrance: "Mourners' stair"
    - nature: "Grave"
      family: buried
      kinds: [catacomb]
      if: {land: wild}
      text: "The diggings below once took a regiment's dead[[, officers first]]. A **washed-out bank** opens another way in."
      entrance: "Washed-out bank"
    - nature: "Mine"
      family: buried
      kinds: [mine]
      if: {land: wild}
      text: "Tin was once mined below[[, by three companies that each failed]]. An old **winding shaft** also leads in."
      entrance: "Winding shaft"
    - nature: "Mine"
      family: buried
      kinds: [mine]
      text: "Old coal workings wander underneath[[, well past the boundary in the lease]]. A **drainage adit** offers another way in."
      entrance: "Drainage adit"
    - nature: "Mine"
      family: buried
      kinds: [mine]
      text: "The tunnels below were dug for building stone[[, and then left off the maps]]. A **ladder shaft** also leads inside."
      entrance: "Ladder shaft"
    - nature: "Mine"
      family: buried
      kinds: [mine]
      text: "Lead miners hollowed the ground beneath[[, until the vein pinched out]]. The **bucket shaft** is another way in."
      entrance: "Bucket shaft"
    - nature: "Woods"
      family: open
      kinds: [wood]
      text: "The way comes out among trees[[, on ground that was a park before it was forgotten]]. A **toppled elm** also leads in."
      entrance: "Toppled elm"
    - nature: "Woods"
      family: open
      kinds: [wood]
      text: "The wood beyond has overrun older holdings[[, left when their leases fell in]]. A **broken wicket** is another way in."
      entrance: "Broken wicket"
    - nature: "Woods"
      family: open
      kinds: [wood]
      if: {land: wild}
      text: "The wood beyond was once a coppice[[, cut every seventh year for the forges]]. A **charcoal track** also leads in."
      entrance: "Charcoal track"
    - nature: "Woods"
      family: open
      kinds: [wood]
      if: {land: wild}
      text: "The trees beyond were a royal chase[[, until the kings stopped coming]]. A **deer leap** also leads in."
      entrance: "Deer leap"
    - nature: "Quarry"
      family: open
      kinds: [quarry]
      text: "The way opens into the quarry that built the district[[, long since weathered over]]. A **sledge ramp** also leads in."
      entrance: "Sledge ramp"
    - nature: "Quarry"
      family: open
      kinds: [quarry]
      text: "Brickmakers once dug the broken, open ground beyond[[, and moved on]]. A **barrow run** also leads in."
      entrance: "Barrow run"
    - nature: "Quarry"
      family: open
      kinds: [quarry]
      text: "Old diggings lie open to the sky beyond[[, where limeburners once got their stone]]. The **kiln steps** also lead in."
      entrance: "Kiln steps"
    - nature: "Quarry"
      family: open
      kinds: [quarry]
      if: {land: wild}
      text: "Slate was once cut from the ground beyond[[, for roofs in three counties]]. A **quarrymen's chain** also leads in."
      entrance: "Quarrymen's chain"
    - nature: "Field"
      family: open
      kinds: [field]
      text: "The open ground beyond was common land[[, until somebody fenced it]]. A **broken paling** also lets people in."
      entrance: "Broken paling"
    - nature: "Field"
      family: open
      kinds: [field]
      text: "Fairs were held on the fields beyond[[, until the charter lapsed]]. The **drovers' gate** also leads in."
      entrance: "Drovers' gate"
    - nature: "Field"
      family: open
      kinds: [field]
      text: "The way comes out in walled fields[[, which ruined the last man to buy them]]. A **dry sluice** also leads in."
      entrance: "Dry sluice"
    - nature: "Field"
      family: open
      kinds: [field]
      if: {land: wild}
      text: "The fields beyond were once plowed in strips[[, one to each household]]. A **sunken lane** also leads in."
      entrance: "Sunken lane"
    - nature: "Ruin"
      family: built
      kinds: [priory]
      wheres: [Ruined abbey]
      text: "A smaller priory was built beyond[[, out of the old stones]], and has fallen in its turn. Its **alms door** also leads in."
      entrance: "Alms door"
    - nature: "Ruin"
      family: built
      kinds: [farm]
      wheres: [Abandoned farm, Small village]
      text: "A second farmstead is falling down beyond[[, where the last tenants held out]]. A **broken gate** also leads in."
      entrance: "Broken gate"
    - nature: "Ruin"
      family: built
      kinds: [mill]
      wheres: [Old windmill]
      text: "A later mill stands in ruins beyond[[, built to take the trade of the first]]. Its **carters' way** also leads in."
      entrance: "Carters' way"
    - nature: "Ruin"
      family: built
      kinds: [wharf]
      wheres: [harbor]
      if: {land: city}
      text: "A rotting wharf lies beyond[[, shut since its owners went bankrupt]]. The **porters' way** also leads in."
      entrance: "Porters' way"
    - nature: "Catacomb"
      family: buried
      kinds: [sewer]
      wheres: [Sewers]
      text: "The drains beyond were cut through old burial vaults[[, and nobody moved the dead]]. A **flushers' tunnel** also leads in."
      entrance: "Flushers' tunnel"
    - nature: "Lair"
      family: buried
      kinds: [sewer]
      wheres: [Sewers]
      text: "The drains beyond were struck off the plans[[, and have had many tenants since]]. A **storm culvert** also leads in."
      entrance: "Storm culvert"
    - nature: "Woods"
      family: open
      kinds: [marsh]
      wheres: [Swamp, peaceful creek]
      text: "The alder wood beyond stands in a bog[[, which has risen since the dikes were let go]]. An **eelers' path** also leads in."
      entrance: "Eelers' path"
    - nature: "Field"
      family: open
      kinds: [marsh]
      wheres: [Swamp, peaceful creek]
      text: "The meadows beyond have gone back to bog[[, since nobody would pay to drain them]]. A **peat track** also leads in."
      entrance: "Peat track"
