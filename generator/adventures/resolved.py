"""An adventure as it is read: names in place, with its clues and exits gathered."""

from msgspec import Struct

from generator.adventures.model import Conclusion, Draft, Person, Space, Waypoint
from generator.content.stock_shapes import Way


class FoundClue(Struct):
    conclusion: Conclusion
    at: str
    text: str


class Exit(Struct):
    """A route as seen from one end. `passable` is false at the far end of a one-way route."""

    to: str
    name: str
    way: Way
    note: str
    key: str
    passable: bool


class Adventure(Draft, kw_only=True):
    """A draft with its references resolved: the text as it is read. `draft` is what is saved."""

    draft: Draft

    @property
    def clues(self) -> list[FoundClue]:
        holders: list[Person | Waypoint] = [*self.cast, *self.journey.waypoints]
        return [
            FoundClue(clue.conclusion, holder.id, clue.text)
            for holder in holders
            for clue in holder.clues
        ] + [
            FoundClue(feature.clue, space.id, feature.text)
            for space in self.site.spaces
            for feature in space.features
            if feature.clue
        ]

    def exits(self, space: Space) -> list[Exit]:
        order = [other.id for other in self.site.spaces]
        exits = [
            Exit(
                end, route.name, route.way, route.note, route.key, forward or route.way != "one-way"
            )
            for route in self.site.routes
            for start, end, forward in [
                (route.start, route.end, True),
                (route.end, route.start, False),
            ]
            if start == space.id
        ]
        return sorted(exits, key=lambda exit: order.index(exit.to))
