"""Seeded randomness: one independent stream for each named part of a result."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """Every draw is built on `Random.random()`, the only sequence that Python keeps stable."""

    __slots__ = ("path", "random", "seed")

    def __init__(self, seed: str, path: str = "") -> None:
        self.seed = seed
        self.path = path
        key = f"{len(seed)}:{seed}/{path}".encode(errors="surrogatepass")
        self.random = Random(int.from_bytes(blake2b(key, digest_size=8).digest())).random

    def at(self, *steps: str | int) -> "Stream":
        """The stream of a part below this one, unmoved by whatever was drawn here."""
        return Stream(self.seed, "/".join((self.path, *map(str, steps))))

    def below(self, count: int) -> int:
        return int(self.random() * count)

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def uniform(self, low: float, high: float) -> float:
        return low + self.random() * (high - low)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, weights: Iterable[int]) -> int:
        """The index of one weight, drawn in proportion to it."""
        totals = list(accumulate(weights))
        return bisect_right(totals, self.below(totals[-1]))

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())
