# Something to say at the table for each of the book's landmarks and Details.

small-wild:
  about: What is seen at each landmark in the wild
  fields: [sight]
  rows:
    - text: Statue
      sight: "{A saint has been turned to face the hedge.|A mossy general points back the way you came.|The head is new, and does not fit.}"
    - text: Cairn
      sight: "{Every traveler adds a stone, and something keeps pushing them off.|A boot sticks out near the bottom.|The top stones are warm.}"
    - text: Outpost
      sight: "{The flag is up, but nobody answers.|Three soldiers have not heard that their war is over.|The loopholes all face inward.}"
    - text: Well
      sight: "{The rope is taut.|The lid has been chained down, and the chain is new.|Ribbons and children’s shoes hang from the windlass.}"
    - text: Pond
      sight: "{It reflects a house that is not there.|The cattle stand round it and will not drink.|An empty punt turns slowly in the middle.}"
    - text: Lighthouse
      sight: "{It stands miles from any water, and is lit.|The keeper signals to something inland.|Dead birds lie heaped about its foot.}"
    - text: Chapel
      sight: "{The candles are lit and the door is nailed shut.|Sheep have the nave, and keep out of the chancel.|Its bell lies in the road.}"
    - text: Lodge
      sight: "{Supper is laid for a hunt that has not come back.|One of the trophies is wearing an earring.|Smoke rises, but the path is grown over.}"
    - text: Mill
      sight: "{The wheel turns, though the race is dry.|The miller grinds only at night.|Flour dusts the road, and shows odd tracks.}"
    - text: Lair
      sight: "{Wool and harness litter the mouth of a hole.|Something has worn the rocks smooth, going in and out.|The birds stop singing fifty yards off.}"
    - text: Waterfall
      sight: "{There is a lamp burning behind it.|Under the roar, someone seems to be calling.|It runs red for a minute each hour.}"
    - text: Fields
      sight: "{The crop stands rotting, with the scythes lying in it.|There are far too many scarecrows.|The plow has gone carefully round one spot.}"
    - text: Trail
      sight: "{The blazes on the trees have been moved.|Dropped belongings mark it, each dearer than the last.|It is well trodden, in one direction only.}"
    - text: Swamp
      sight: "{A plank road sinks a little at each step.|Small lights keep pace with you.|A carriage roof shows above the weed.}"
    - text: Camp
      sight: "{The pot is still boiling, and nobody is by.|Charcoal burners offer a place at the fire, too eagerly.|The tents were cut open from within.}"
    - text: Ruin
      sight: "{A staircase climbs to nothing, and has been swept.|One window still has its curtains.|Someone has numbered the fallen stones.}"
    - text: Rapids
      sight: "{The ferry rope has been cut.|A coffin is wedged between two rocks.|The stepping stones are one short.}"
    - text: Village
      sight: "{Every shutter closes as you pass.|There is a wedding on, and nobody is smiling.|You see no one between ten and sixty.}"
    - text: Woods
      sight: "{Every trunk has a nail in it.|The trees were planted in rows, like pews.|An axe rings somewhere, and stops when you do.}"
    - text: Bridge
      sight: "{The toll keeper wants names, not coins.|The middle has been taken up and neatly stacked.|The horses will cross only blindfolded.}"

small-city:
  about: What is seen at each landmark in the city
  fields: [sight]
  rows:
    - {text: Cemetery, sight: "The newer graves have iron cages over them."}
    - {text: Clock tower, sight: "It struck thirteen last night, and the keeper has not come down."}
    - {text: Windmill, sight: "The sails turn against the wind."}
    - {text: Factory, sight: "More hands go in each morning than come out."}
    - {text: Prison, sight: "The prisoners have begun asking for stronger locks."}
    - {text: Asylum, sight: "Every patient is drawing the same door."}
    - {text: Hideout, sight: "A chalk mark and a boy who whistles give it away."}
    - {text: Statue, sight: "Someone blindfolds the founder every night."}
    - {text: Fountain, sight: "The coins in it are all from a country nobody knows."}
    - {text: Stables, sight: "The horses are found lathered each dawn in locked stalls."}
    - {text: Palace, sight: "One wing is shuttered, and still has its meals sent up."}
    - {text: Market, sight: "One stall sells things that were buried with their owners."}
    - {text: Sewer, sight: "The rats are leaving, in good order."}
    - {text: Apothecary, sight: "There is a queue at the back door and none at the front."}
    - {text: Town square, sight: "A scaffold is going up, though there has been no trial."}
    - {text: Catacombs, sight: "The skulls have been rearranged since Sunday."}
    - {text: Church, sight: "The congregation sits well back from the altar."}
    - {text: Workshop, sight: "The hammering goes on, a week after the master’s funeral."}
    - {text: Atelier, sight: "All who sat for a portrait here have taken to their beds."}

small-detail:
  about: What is seen for each Detail of a Space
  fields: [sight]
  rows:
    - text: Damp
      sight: "{Water beads on everything, and drips upward here and there.|Powder left open here is useless in a minute.}"
    - text: Mildew
      sight: "{Gray fur grows on every surface but one.|The mold has grown in the shape of handwriting.}"
    - text: Remote
      sight: "{The sounds of the world stop at the way in.|It takes far longer to cross than it should.}"
    - text: Dusty
      sight: "{The dust lies ankle deep, and something has been swept along through it.|A clean square in the dust shows where something stood.}"
    - text: Mementos
      sight: "{Locks of hair are pinned in rows, each with a date.|A stranger’s whole life is laid out, from rattle to shroud.}"
    - text: Blocked
      sight: "{The way on is barricaded, from this side.|Rubble fills the far end, and air sighs through it.}"
    - text: Caliginous
      sight: "{A murk hangs here that lanterns only thicken.|The gloom lies in layers, like smoke in an alehouse.}"
    - text: Markings
      sight: "{Someone has tallied the days, and lately begun again.|Arrows are scratched low down, as if by someone crawling.}"
    - text: Charming
      sight: "{Fresh flowers stand in a jug. Somebody is fond of this place.|A music box is just running down.}"
    - text: Overgrown
      sight: "{White roots have come through and taken hold of everything.|Ivy has filled it, except for a path of a child’s height.}"
    - text: Crumbling
      sight: "{Grit sifts down at every loud word.|The edge of the footing falls away as you watch.}"
    - text: Odorous
      sight: "{A smell of roast meat comes from nowhere.|It smells strongly of one person’s perfume.}"
    - text: Bones
      sight: "{Small bones have been sorted by size.|A thighbone has been made into a flute.}"
    - text: Remains
      sight: "{A body sits against the wall with its boots set neatly by.|Two skeletons hold the ends of the same rope.}"
    - text: Broken
      sight: "{Everything that could be snapped in two has been.|A great mechanism has stripped its own teeth.}"
    - text: Tortured
      sight: "{Iron rings are set at the height of wrists, and worn bright.|The very timbers are wrung like washing.}"
    - text: Past
      sight: "{A meal was laid here a century ago, and never cleared.|Your own voices come back to you, saying older things.}"
    - text: Dark
      sight: "{Flames shrink to blue beads.|The dark here has an edge, like a curtain.}"
    - text: Stone
      sight: "{One great slab is warm to the hand.|A stone has been levered up and badly put back.}"
    - text: Pillars
      sight: "{There is one more pillar on the way out than on the way in.|One pillar rings hollow, and then rings again.}"
    - text: Carved
      sight: "{Carved faces crowd the way, all looking at the same spot.|A frieze tells a story, and the last panel is fresh.}"
    - text: Ashen
      sight: "{Soft ash covers the ground, with the shape of a sleeper in it.|Burned letters drift about, with a word left here and there.}"
    - text: Stained
      sight: "{A tide line runs all round, well above your heads.|Something was scrubbed here, for a long time, in vain.}"
    - text: Abandoned
      sight: "{Work was dropped here in the middle of a stroke.|A coat hangs ready, with a key in the pocket.}"
    - text: Acrid
      sight: "{The air stings the eyes and blackens silver.|Yellow fumes lie knee deep.}"
    - text: Shattered
      sight: "{Broken glass lies everywhere, and announces every step.|Someone has begun piecing a mirror back together.}"
    - text: Hidden
      sight: "{The way in is behind something that has often been moved.|A draft comes from where there is no opening.}"
    - text: Tapestry
      sight: "{A woven hunt hangs here, and the quarry is wearing clothes.|A hanging bellies out, at about the height of a man.}"
    - text: Power
      sight: "{Hair lifts, teeth ache, and buckles hum.|Loose nails stand on end and point.}"
    - text: Beautiful
      sight: "{A single shaft of light makes it hard to leave.|Frost or salt has made a garden of every surface.}"
    - text: Rotten
      sight: "{The footing gives like cheese.|Last year’s offerings have run together.}"
    - text: Furniture
      sight: "{Chairs stand in a ring, facing outward.|A wardrobe lies on its back, tied shut.}"
    - text: Shady
      sight: "{The shadows lie the wrong way for the light.|There is a corner that the light never quite gets to.}"
    - text: Rustic
      sight: "{Corn dollies and a besom hang from a peg.|A shepherd has been living here, or something with his crook.}"
    - text: Uncanny
      sight: "{It is very like a place where one of you lived as a child.|Everything here is a copy, made by someone who did not know its use.}"
    - text: Majestic
      sight: "{It was made for someone three times your height.|Broad steps rise to an empty seat.}"
    - text: Animal
      sight: "{There is a bed of trampled straw, still warm.|Something small and many watches from overhead.}"
    - text: Glaring
      sight: "{Tin and mirrors throw your light back in your eyes.|It has been limewashed so white that it hurts.}"
    - text: Polluted
      sight: "{A greasy trickle kills whatever it touches.|Something holy has been put to a filthy use.}"
    - text: Tools
      sight: "{Tools are laid out in order, with one missing.|A spade and a saw lie here, both recently cleaned.}"
    - text: Shrieking
      sight: "{The wind screams through a crack, and sometimes stops for breath.|A hinge somewhere cries like a hare.}"
    - text: Barren
      sight: "{It has been scraped so bare that there is not even a spider.|The ground has been sown with salt.}"
    - text: Trapped
      sight: "{A wire glints at the height of a shin.|An earlier visitor shows exactly where not to step.}"
    - text: Tracks
      sight: "{Bare footprints go in, and shod ones come out.|Something was dragged through here, and caught at the corners.}"
    - text: Bloody
      sight: "{There is blood, and it has not finished running.|Red handprints climb out of reach.}"
    - text: Shrouded
      sight: "{Sheets cover everything, and one of them stirs.|Cobweb hangs in curtains, with one tall gap.}"
    - text: Symbol
      sight: "{A chalk sign has been rubbed out and redrawn many times.|An open eye is painted wherever you might hide.}"
    - text: Complex
      sight: "{Steps, nooks and turnings fold in on each other.|Cords and pulleys run off in every direction.}"
    - text: Wooden
      sight: "{New props hold up old timber, and they are bending.|A row of wooden hands waits to be painted.}"
    - text: Statue
      sight: "{A statue stands with its hands held out for something.|A stone child has been given a real scarf.}"
    - text: Figure
      sight: "{Someone is standing at the far end, facing away.|A straw figure wears clothes very like yours.}"
    - text: Scorched
      sight: "{All is burned black but for one clean circle.|The soot shows where three people were standing.}"
    - text: Valuables
      sight: "{A purse lies in plain sight, in the very middle.|Candlesticks are bundled in a sheet, ready to go.}"
    - text: Open
      sight: "{There is no cover at all, and a feeling of being watched from above.|Every door, lid and drawer stands wide.}"
    - text: Cosmic
      sight: "{Stars show overhead, in no order that you know.|A brass orrery turns, with one planet too many.}"
    - text: Threshold
      sight: "{A line of salt crosses the way, scuffed in one place.|The sill is worn hollow, and has a horseshoe on the wrong side.}"
    - text: Stain
      sight: "{A dark patch has the outline of a kneeling person.|A wet mark spreads a little whenever someone speaks.}"
    - text: Marble
      sight: "{The veins in the marble have a slow pulse.|A white slab has a gutter cut round its edge.}"
    - text: Hearth
      sight: "{A fire is laid and ready, with a kettle filled.|The ashes are warm, and there are buttons in them.}"
    - text: Dead
      sight: "{Moths and mice lie dead in drifts, all pointing one way.|There is no echo, no draft and no smell at all.}"
