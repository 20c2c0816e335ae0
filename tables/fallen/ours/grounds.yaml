# What lies behind or beneath a landmark, and the second way in.

ground:
  about: "The ground of a site, for each Nature"
  kind: ground
  rows:
    - nature: "Ruin"
      family: built
      text: "Behind stands the shell of a burgher's palace[[, quarried for doorsteps by three generations]]. A **fallen oriel** is a second way in."
      entrance: "Fallen oriel"
    - nature: "Ruin"
      family: built
      text: "Beyond lies a slighted fort[[, blown up by its own garrison to save paying them]]. The **sally port** offers another way in."
      entrance: "Sally port"
    - nature: "Ruin"
      family: built
      text: "It adjoins a roofless almshouse[[, with the rules still painted in every room]]. Anyone circling finds the **dole hatch** unbarred."
      entrance: "Dole hatch"
    - nature: "Ruin"
      family: built
      if: {land: wild}
      text: "At its back molders a bishop's summer palace[[, abandoned with the scaffolding up]]. A **mason's ramp** also leads inside."
      entrance: "Mason's ramp"
    - nature: "Estate"
      family: built
      text: "It backs onto a shuttered mansion[[, forty years in the law courts and still furnished]]. The **coal hatch** also lets people in."
      entrance: "Coal hatch"
    - nature: "Estate"
      family: built
      text: "The grounds belong to a bankrupt spice merchant's house[[, ticketed for an auction nobody attended]]. Its **orangery door** hangs open."
      entrance: "Orangery door"
    - nature: "Estate"
      family: built
      text: "Behind a wall stands a dower house[[, enlarged by each widow to spite the last]]. The **laundry steps** also lead in."
      entrance: "Laundry steps"
    - nature: "Estate"
      family: built
      if: {land: wild}
      text: "Beyond sprawls a moated grange[[, with half its windows bricked against the tax]]. A **punt** reaches it from behind."
      entrance: "Punt"
    - nature: "Barrow"
      family: buried
      text: "Beneath lies a chieftain's burial mound[[, so broad that later builders took it for a hill]]. A **robbers' trench** also leads in."
      entrance: "Robbers' trench"
    - nature: "Barrow"
      family: buried
      text: "The footings rest on a chambered tomb[[, raised before anyone here had iron]]. A **tilted capstone** leaves a second way in."
      entrance: "Tilted capstone"
    - nature: "Barrow"
      family: buried
      text: "Underneath, a queen lies buried in her ship[[, with chambers for all her household]]. An **antiquary's shaft** offers another entrance."
      entrance: "Antiquary's shaft"
    - nature: "Barrow"
      family: buried
      if: {land: wild}
      text: "Behind rise seven turf mounds, joined underground[[, which the plow has always gone around]]. A **badger sett** also leads in."
      entrance: "Badger sett"
    - nature: "Catacomb"
      family: buried
      text: "Below run bone galleries[[, stacked by the cartload when the churchyards filled]]. The **bone chute** is a second way in."
      entrance: "Bone chute"
    - nature: "Catacomb"
      family: buried
      text: "Underneath, a burial club dug vaults[[ at a penny a week, until the treasurer left]]. Their **coffin hoist** also leads in."
      entrance: "Coffin hoist"
    - nature: "Catacomb"
      family: buried
      text: "A banned sect tunneled out its tombs below[[, and held services among them]]. A **false cistern** was their other door."
      entrance: "False cistern"
    - nature: "Catacomb"
      family: buried
      if: {land: wild}
      text: "Hermits hollowed the rock beneath[[, each cutting a cell that became his tomb]]. Their **bread hatch** also admits visitors."
      entrance: "Bread hatch"
    - nature: "Lair"
      family: buried
      text: "Beneath spreads a den of burrows and broken cellars[[, rubbed smooth at shoulder height]]. A **rank hole** behind also leads in."
      entrance: "Rank hole"
    - nature: "Lair"
      family: buried
      text: "Below are the pens of a closed bear garden[[, dug wider by later tenants]]. The **feeding grate** offers another entrance."
      entrance: "Feeding grate"
    - nature: "Lair"
      family: buried
      text: "Smugglers hollowed a den underneath[[, and everything that has used it since has left bedding]]. Their **bolthole** opens round the back."
      entrance: "Bolthole"
    - nature: "Lair"
      family: buried
      if: {land: wild}
      text: "Caves run back behind it[[, where wolves denned until the bounty was doubled]]. A **split boulder** marks a second way in."
      entrance: "Split boulder"
    - nature: "Grave"
      family: buried
      text: "Beneath lies one alderman's enormous tomb[[, begun at his wedding and never thought finished]]. The **masons' hatch** also leads in."
      entrance: "Masons' hatch"
    - nature: "Grave"
      family: buried
      text: "The ground below is hollow with paupers' graves[[, boarded over and fallen into one another]]. A **sunken slab** gives another entrance."
      entrance: "Sunken slab"
    - nature: "Grave"
      family: buried
      text: "Underneath, one family's vault has been enlarged for centuries[[, to keep certain relations apart]]. The **mourners' stair** also leads inside."
      entrance: "Mourners' stair"
    - nature: "Grave"
      family: buried
      if: {land: wild}
      text: "A regiment lies buried beneath[[, officers in brick and the rest in clay]]. A **washed-out bank** opens a second way in."
      entrance: "Washed-out bank"
    - nature: "Mine"
      family: buried
      if: {land: wild}
      text: "A tin mine lies below[[, worked out and sold twice since]]. Its **whim shaft**[[, where a horse once wound up the ore,]] also leads in."
      entrance: "Whim shaft"
    - nature: "Mine"
      family: buried
      text: "Old coal workings wander underneath[[, well past the boundary in the lease]]. A **drainage adit** offers another way in."
      entrance: "Drainage adit"
    - nature: "Mine"
      family: buried
      text: "Siege tunnels wander below[[, where the attackers dug and the defenders dug to meet them]]. A **listening shaft** also leads inside."
      entrance: "Listening shaft"
    - nature: "Mine"
      family: buried
      text: "Rock salt was mined beneath[[, and the galleries preserve whatever was dropped there]]. The **bucket shaft** is another way in."
      entrance: "Bucket shaft"
    - nature: "Woods"
      family: open
      text: "Behind lies a walled pleasure garden, gone to forest[[, with statues in the thickets]]. A **toppled elm** also leads in."
      entrance: "Toppled elm"
    - nature: "Woods"
      family: open
      text: "Mulberry woods crowd behind it[[, planted for a silk trade that never came]]. The **pickers' wicket** is another way in."
      entrance: "Pickers' wicket"
    - nature: "Woods"
      family: open
      if: {land: wild}
      text: "Beyond stretches a coppice, fifty years uncut[[, with every stool grown into a cage]]. A **charcoal track** also leads in."
      entrance: "Charcoal track"
    - nature: "Woods"
      family: open
      if: {land: wild}
      text: "Black yews close in behind[[, grown for bows and spared by gunpowder]]. A **deer leap** offers a second way in."
      entrance: "Deer leap"
    - nature: "Quarry"
      family: open
      text: "Behind gapes the quarry that built the district[[, with a last column half cut]]. A **sledge ramp** also leads in."
      entrance: "Sledge ramp"
    - nature: "Quarry"
      family: open
      text: "The ground drops away into brickmakers' clay pits[[, terraced and slick as soap]]. A **barrow run** offers another way in."
      entrance: "Barrow run"
    - nature: "Quarry"
      family: open
      text: "Beyond lies a white maze of chalk diggings[[, eaten away to feed the lime kilns]]. The **kiln steps** also lead in."
      entrance: "Kiln steps"
    - nature: "Quarry"
      family: open
      if: {land: wild}
      text: "Slate workings bite into the slope behind[[, among tips that slide at a cough]]. A **quarrymen's chain** gives another way in."
      entrance: "Quarrymen's chain"
    - nature: "Field"
      family: open
      text: "Behind stretch the old tenter fields[[, with rows of hooked frames where cloth once dried]]. A **broken paling** also admits visitors."
      entrance: "Broken paling"
    - nature: "Field"
      family: open
      text: "Beyond lies a fairground that lost its charter[[, the booths still marked out in weeds]]. The **drovers' gate** also leads in."
      entrance: "Drovers' gate"
    - nature: "Field"
      family: open
      text: "Walled tulip fields spread behind[[, left to themselves the week the price fell]]. A **dry sluice** is another way in."
      entrance: "Dry sluice"
    - nature: "Field"
      family: open
      if: {land: wild}
      text: "Around it lie unreaped barley strips[[, self-sown and higher than a hat]]. A **sunken lane** offers a second way in."
      entrance: "Sunken lane"
