"""The words in which tables ask for a settlement's plan."""

from typing import Literal

TownSize = Literal["hamlet", "village", "town", "ward"]
TownLayout = Literal["street", "crossroads", "green", "river", "harbor", "walled"]
# A settlement has one tavern, one church and one market. What is `away` is not on its plan.
Building = Literal[
    "house",
    "cottage",
    "mansion",
    "shop",
    "forge",
    "mill",
    "farm",
    "hall",
    "gaol",
    "warehouse",
    "tavern",
    "church",
    "market",
    "away",
]
