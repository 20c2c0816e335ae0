"""Which Spaces join which, and the walks between them as ways are shut."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.adventures.model import Site
from generator.places import graph


class Warren(NamedTuple):
    """`near` has, for each Space, those that are one plain step away."""

    near: Mapping[str, Sequence[str]]

    @classmethod
    def of(cls, site: Site) -> "Warren":
        near: dict[str, list[str]] = {space.id: [] for space in site.every_space}
        for route in site.routes:
            if route.start in near and route.end in near and route.way in ("open", "one-way"):
                near[route.start].append(route.end)
                if route.way == "open":
                    near[route.end].append(route.start)
        return cls(near)

    @property
    def ways(self) -> set[frozenset[str]]:
        return {frozenset((id, other)) for id, others in self.near.items() for other in others}

    def shut(self, between: Collection[str]) -> "Warren":
        """Without the way between two Spaces."""
        return Warren(
            {
                id: [other for other in others if {id, other} != set(between)]
                for id, others in self.near.items()
            }
        )

    def walks(self, start: str, avoiding: Collection[str] = ()) -> dict[str, list[str]]:
        """A shortest walk to each Space that can be reached, nearest first."""
        near = {
            id: [other for other in others if other not in avoiding]
            for id, others in self.near.items()
        }
        return graph.walks(near, start)

    def walk(self, start: str, end: str) -> list[str]:
        """With both its ends, or empty if there is none."""
        return self.walks(start).get(end, [])

    def can_walk(self, walk: Sequence[str]) -> bool:
        return all(id == to or to in self.near.get(id, ()) for id, to in pairwise(walk))

    def tour(self, start: str, stops: Iterable[str], end: str) -> list[str]:
        """A walk that always makes for the nearest stop that it has yet to see, then for `end`."""
        walk, left = [start], set(stops) - {start}
        while onward := next((w for id, w in self.walks(walk[-1]).items() if id in left), None):
            walk += onward[1:]
            left.difference_update(onward)
        return walk + self.walk(walk[-1], end)[1:]

    def reached(self, start: str, bars: Iterable[tuple[str, str]]) -> set[str]:
        """Where one can go without forcing a bar. Each is a Space, and the Space of its find."""
        left = list(bars)
        while True:
            reached = set(self.walks(start, {bar for bar, _ in left}))
            still = [(bar, find) for bar, find in left if find not in reached]
            if still == left:
                return reached
            left = still
