# The kinds of place that a location can be. `kind` is one of generator/places/kinds/, and `ground`
# is where its occupant would be met. The row with no key serves the Natures that a pack adds.

location-premises:
  about: For each Nature, a kind of place and what this one was
  kind: premises
  rows:
    - text: "A small castle was blown open in the civil wars, and has been left to fall down."
      key: Ruin
      kind: keep
      ground: Ruin
    - text: "A priory has stood empty since its monks were turned out, and its lead has been stripped."
      key: Ruin
      kind: priory
      ground: Ruin
    - text: "A manor house was abandoned after a fire, and the weather has been getting in ever since."
      key: Ruin
      kind: manor
      setting: wild
      ground: Ruin
    - text: "The old jail was closed as unsafe, and nobody has paid to have it pulled down."
      key: Ruin
      kind: gaol
      setting: city
      ground: Ruin
    - text: "A coaching inn has been falling to pieces since the road was moved."
      key: Ruin
      kind: inn
      ground: Ruin
    - text: "A manor house has been shut up for years, while its heirs go to law."
      key: Estate
      kind: manor
      ground: Ruin
    - text: "A merchant's tall house has been locked since the day that he went bankrupt."
      key: Estate
      kind: townhouse
      setting: city
      ground: Town
    - text: "The home farm of a great estate has had no tenant since the last one ran away."
      key: Estate
      kind: farm
      setting: wild
      ground: Ruin
    - text: "A church was built on top of an ancient burial mound, to keep its occupant down."
      key: Barrow
      kind: church
      ground: Ruin
    - text: "A border tower stands on an ancient burial mound, and its cellars break into the tomb."
      key: Barrow
      kind: keep
      setting: wild
      ground: Ruin
    - text: "The monks of this priory buried the whole district's dead in their vaults, until there was no more room."
      key: Catacomb
      kind: priory
      ground: Ruin
    - text: "A burial club once owned this church, and filled every wall and floor with its members."
      key: Catacomb
      kind: church
      ground: Ruin
    - text: "A rich family built this church to be buried in, and it was locked after the last funeral."
      key: Grave
      kind: church
      ground: Ruin
    - text: "This priory served as a hospital in the plague year, and was walled up with its dead inside."
      key: Grave
      kind: priory
      ground: Ruin
    - text: "Something has made its den in an old inn, and the landlord has not been seen since."
      key: Lair
      kind: inn
      ground: Ruin
    - text: "Robbers held this tower until something worse moved in."
      key: Lair
      kind: keep
      setting: wild
      ground: Ruin
    - text: "The neighbors have all moved away from this house, because of what lives in it now."
      key: Lair
      kind: townhouse
      setting: city
      ground: Town
    - text: "This mill crushed the ore from a tin mine, and was abandoned when the shaft beneath it fell in."
      key: Mine
      kind: mill
      ground: Ruin
    - text: "The convicts who worked a lead mine were kept here, over the mouth of the sealed shaft."
      key: Mine
      kind: gaol
      ground: Ruin
    - text: "This jail was built on the floor of a quarry, by the prisoners who cut its stone."
      key: Quarry
      kind: gaol
      ground: Ruin
    - text: "A mill for sawing stone stands at the bottom of a worked-out quarry."
      key: Quarry
      kind: mill
      ground: Ruin
    - text: "A hunting lodge has been swallowed by its own woods, and trees press against every window."
      key: Woods
      kind: manor
      ground: Woods
    - text: "A mill stands deep in the woods, on a track that has almost grown over."
      key: Woods
      kind: mill
      setting: wild
      ground: Woods
    - text: "A farm stands empty in the middle of its fields, with the last crop rotting around it."
      key: Field
      kind: farm
      ground: Ruin
    - text: "A mill stands alone among fields that nobody has plowed for ten years."
      key: Field
      kind: mill
      setting: wild
      ground: Ruin
    - text: "An old house stands here, shut up and half forgotten."
      kind: manor
      ground: Ruin
