"""Turns a thing, as a table has it, into a Feature. Adventures and the quick commands share it."""

import re
from collections.abc import Callable

from generator.adventures.model import Feature, Test
from generator.content.shared_shapes import Thing
from generator.rolling.english import capital

BOLD = re.compile(r"\*\*(.+?)\*\*")


def feature_from(thing: Thing, say: Callable[[str], str]) -> Feature:
    """`say` expands a phrase."""
    see = say(thing.see)
    name = BOLD.search(see)
    feature = Feature(capital(name[1]) if name else "", see, say(thing.text))
    feature.secret = say(thing.secret)
    if check := thing.test:
        outcomes = (check.success, check.complication, check.miss, check.to)
        feature.test = Test(check.skill.title(), *map(say, outcomes))
    return feature
