"""What the page says as it keeps the Rogue's sheet. A gamebook's reader is given orders instead."""

from generator.rolling.fixed_words import worded
from generator.solo.model import Do, If, Say, Step, gain, lacks


def report(key: str, *names: str, **blanks: object) -> Say:
    """One of the fixed words, whose numbered blanks get the values that these names then have."""
    return Say(worded("solo", key, **blanks), "rule", values=names)


def explained(term: str) -> Step:
    """What a term means, the first time that it is met. The journal keeps it."""
    flag = f"explained-{term}"
    meaning = Say(worded("solo", f"term-{term}"), "term", worded("solo", "terms"))
    return Do("", [If([lacks(flag)], [gain(flag), meaning])])
