# Stock for a Room Type or a landmark that has none of its own left, as when a pack has added it.

quick-town:
  about: What stock text calls the town, where no adventure has named one
  rows: [the nearest town]

any-space:
  about: A Space that can be of any Room Type
  kind: any-space
  rows:
    - name: "The Ransacked {type.title}"
      look: "This {type.lower} has been turned upside down by somebody in a hurry."
      things:
        - see: "One heavy **chest** has been hacked at, but is still locked."
          text: "The searchers gave up on it. A small hole beside the lock hides a needle."
          test:
            skill: investigation
            to: "open it safely"
            success: "you find the catch, and {2d6} coins inside."
            complication: "it opens with a crack that is heard in the next Space."
            miss: "the needle deals 2 Harm, and the lock jams."
        - see: "A **lantern** stands on the ground, still warm."
          text: "It has an hour of oil left. Its owner will be back for it, with a crowbar."
    - name: "The Lodger's {type.title}"
      look: "Somebody has been secretly living in this {type.lower}, and keeps it very tidy."
      things:
        - see: "A **curtain** of sacks hides one corner, and a snore comes from behind it."
          text: "The sleeper is a bankrupt schoolmaster (Rank 4), hiding from his creditors."
          test:
            skill: diplomacy
            to: "wake him without a fright"
            success: "he tells you what is in the next two Spaces."
            complication: "he will talk, in return for a meal (roll Ud)."
            miss: "he runs off shouting, and you Suffer Fate."
        - see: "A **string of spoons** is stretched across the far way out."
          text: "It is his alarm, and could be taken down and used elsewhere."

any-waypoint:
  about: A Waypoint that can be at any landmark
  kind: any-waypoint
  rows:
    - {name: "The Lost Child", text: "A small **boy** is sitting by the {place}, and says that he lives an hour back the way you came. Take him home and lose two hours, and his mother gives you rations (Ud). Leave him, and each Rogue tests Will or takes 1 Fear Token."}
    - {name: "The Private Toll", text: "Three **men with cudgels** (Rank 4) have set up a toll at the {place}. Pay 1 coin each, or lose an hour going around. A Success on Diplomacy shames them into letting you by."}
    - {name: "The Saddled Horse", text: "A saddled **horse** is grazing by the {place}, with no rider. Take it, and be called a thief in the next town. Or search for an hour and find its owner, who has a broken leg and pays 6 coins."}
    - {name: "The Coming Storm", text: "A **storm** breaks as you reach the {place}. Shelter there and lose an hour, or press on with wet powder and disadvantage on the next Venture."}
    - {name: "The Shortcut", text: "An old **woman** at the {place} offers to show you a shortcut for 2 coins. It saves an hour, but leads through a plague village, where each Rogue tests Will or takes 1 Fear Token."}
    - {name: "The Sealed Letter", text: "An exhausted **courier** at the {place} begs you to carry his letter to the end of your road. It earns 8 coins if it arrives before dark. Two riders (Rank 6) are an hour behind, and want it."}
    - {name: "The Fresh Grave", text: "There is a new **grave** beside the {place}, with a good sabre (d6 Harm) stuck in it for a marker. Take the sabre, and its owner walks behind you tonight, for 1 Fear Token."}
    - {name: "The Peddler's Bargain", text: "A **peddler** resting at the {place} wants to lighten his pack. He sells rope, candles or a lantern at half price, but talks so long that buying costs an hour."}
