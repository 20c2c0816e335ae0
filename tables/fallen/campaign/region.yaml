# The names and descriptions on a campaign's map.

region-name:
  about: "The name of a campaign's region"
  rows: [The Vale of Ember, The Sallow Hundred, The Rushlight Marches, The Vale of Mourne, The Harrow Wolds, The Winter Riding, The Lantern Coast, The Vale of Ousel, The Ravel Downs, The Tallow Marches, The Lesser Palatinate, The Gannet Shore]

borough-name:
  about: "The name of a campaign's home town or city"
  rows: [Aldermarch, Bellminster, Carrowgate, Dunmarket, Eastwold, Fallowbridge, Greyminster, Hallowfield, Kingsmere, Larkhaven, Marlchester, Northwarden, Osterwick, Quarrenden, Ravensford, Sedgeminster, Thornhythe, Wexcastle]

region-tavern:
  about: "A tavern in a campaign's region"
  rows: [The Three Pigeons, The Bishop's Thumb, The Load of Hay, The Quiet Woman, The Case Is Altered, The Eel's Foot, The Cross Keys, The Labor in Vain, The Moon and Sixpence, The World's End, The Wheatsheaf, The Good Intent, The Leather Bottle, The First and Last, The Blue Boar, The Hand and Shears, The Five Alls, The Trip to Market]

# These say only where a place lies, since its plot will say what goes on there.
region-place:
  about: "What anyone knows of a settlement in a campaign's region"
  fields: [sort]
  rows:
    - {sort: home, text: "It is a river town of steep roofs and outside stairs, where the roads of the region meet."}
    - {sort: home, text: "It stands where the river can first be bridged, and has grown rich on the toll."}
    - {sort: home, text: "It is the county town, built along both banks of the river, and it smells of malt and wet slate."}
    - {sort: market, text: "It is a market town, as far up the river as a barge can go."}
    - {sort: market, text: "It is an old wool town on the upper river, with a church too big for it."}
    - {sort: city, text: "It is a walled city under a lid of smoke, and each of its wards keeps to itself."}
    - {sort: city, text: "It is the only city of the region, and its spires can be seen a day before its gates."}
    - {sort: harbor, text: "It lies at the head of a bay, behind a crooked stone pier."}
    - {sort: harbor, text: "It is the only safe landing on that coast, and all its trees lean inland."}
    - {sort: street, text: "It is strung along one street, in a fold of the hills."}
    - {sort: street, text: "It has one long street, which was a road before there were any houses."}
    - {sort: street, text: "It lies along a ridge, so that every back window has a view."}
    - {sort: green, text: "It is built around a green, and hidden by elms until the last turn of the road."}
    - {sort: green, text: "It is a ring of thatch around a green, with old woods behind."}
    - {sort: green, text: "It lies at the bottom of a hollow, and has the sun an hour less than its neighbors."}
    - {sort: crossroads, text: "It has grown up around a crossing of two old drove roads."}
    - {sort: crossroads, text: "It stands on open ground at a crossroads, and is never out of the wind."}
    - {sort: crossroads, text: "It is a crossroads village, whose signpost has lost all four arms."}
    - {sort: ward, text: "It lies just inside the north gate."}
    - {sort: ward, text: "It is the oldest part of the city, and the lowest."}
    - {sort: ward, text: "It is built on the slope behind the law courts."}
    - {sort: ward, text: "It was a suburb until the new wall went around it."}
