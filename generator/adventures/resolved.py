"""An adventure as it is read: names in place, with its clues and exits gathered."""

from msgspec import Struct

from generator.adventures.model import Conclusion, Draft, Scene, Space
from generator.content.stock_shapes import Way


class FoundClue(Struct):
    conclusion: Conclusion
    at: str
    text: str
    fits: list[str]


class Exit(Struct):
    """A route as seen from one end. `passable` is false at the far end of a one-way route."""

    to: str
    name: str
    way: Way
    note: str
    key: str
    passable: bool
    heading: str


class Adventure(Draft, kw_only=True):
    """A draft with its references resolved: the text as it is read. `draft` is what is saved."""

    draft: Draft

    @property
    def clues(self) -> list[FoundClue]:
        found = []
        for holder in self.holders:
            for clue in () if isinstance(holder, Space) else holder.clues:
                found.append(FoundClue(clue.conclusion, holder.id, clue.text, clue.fits))
            for thing in holder.features if isinstance(holder, Space | Scene) else ():
                if thing.clue:
                    found.append(FoundClue(thing.clue, holder.id, thing.text, thing.fits))
        return found

    def exits(self, space: Space) -> list[Exit]:
        order = [other.id for other in self.site.every_space]
        exits = [
            Exit(
                end,
                route.name,
                route.way,
                route.note,
                route.key,
                passable=forward or route.way != "one-way",
                heading=route.headings[0 if forward else -1] if route.headings else "",
            )
            for route in self.site.routes
            for start, end, forward in [
                (route.start, route.end, True),
                (route.end, route.start, False),
            ]
            if start == space.id
        ]
        return sorted(exits, key=lambda exit: order.index(exit.to))
