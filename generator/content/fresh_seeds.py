"""A new seed that can be said aloud."""

import os

from generator.rolling.english import slug
from generator.rolling.roller import Tables
from generator.rolling.streams import Stream

_UNFIT = frozenset(["delicate", "not-attributive"])


def fresh_seed(tables: Tables) -> str:
    """Such as `ghostly-parson-4821`. This is the one place where chance comes in unseeded."""
    stream = Stream(os.urandom(16).hex())
    words = []
    for id in ("esoterica-adjective", "esoterica-noun"):
        fit = [row.text for row in tables.table(id).rows if _UNFIT.isdisjoint(row.tags)]
        words.append(stream.pick(fit or [""]))
    return slug(f"{' '.join(words)[:60]} {stream.between(1000, 9999)}")
