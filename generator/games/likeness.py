"""What a person looks like, read from the public words about them by templates/portraits.toml.

All that the words leave open follows from the name, so a person looks the same in any adventure.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from generator.rolling.choices import match_choice
from generator.rolling.fixed_words import fixed_words
from generator.rolling.streams import Stream

NO_PORTRAIT = "none"
_OUTFIT = ("coat", "collar", "hair", "hat")
_SEXES = {"he": "man", "she": "woman"}
_GROWN, _BEARDED = 14, 21
_WORD = re.compile(r"\w+(?:['-]\w+)*")
_LONGEST_PHRASE = 4
_MIDDLE_AGE = (26, 58)
# What follows one of these qualifies a trade: a "captain of dragoons" is a captain.
_QUALIFIER = re.compile(r",| (?:and|of|with|without|to|who|whose|for|on|from|in|at|turned) ")
_AFTERTHOUGHT = re.compile(r",| (?:and|who|whose|turned) ")
# Things that a person lacks, or that are someone else's; and names, which may be any word.
_NOT_THEIRS = re.compile(
    r"\b(?:[Nn]o|[Ww]ithout(?: an?| the)?|false|your)(?: [\w-]+){1,2}"
    r"|\b(?:anyone|anybody|whoever|those who)\b[^.;]*"
    r"|(?:(?<=[a-z,] )|(?<=Mrs\. )|(?<=[MD]r\. ))[A-Z]\w+"
)


class Sitter(NamedTuple):
    """An `age` of 0 is not known. `position` stands in for a trade whose words are not known.

    `portrait` is a person's field of that name, which overrules the rest.
    """

    name: str
    pronouns: str
    age: int = 0
    trade: str = ""
    look: str = ""
    manner: str = ""
    portrait: str = ""
    position: str = ""


@dataclass(frozen=True, slots=True)
class Likeness:
    """`build` runs from -1, gaunt, to 1, stout. `traits` has the piece that fills each slot."""

    name: str
    sex: str
    age: int
    build: float
    traits: dict[str, str] = field(hash=False)

    @property
    def is_dark(self) -> bool:
        return self.traits["skin"] in ("brown", "dark")


def likeness_of(sitter: Sitter) -> Likeness | None:
    """There is none for someone who refuses it, nor for an `it` who asks for none."""
    wishes = read_portrait(sitter.portrait)
    if NO_PORTRAIT in wishes or (sitter.pronouns == "it" and not wishes):
        return None
    name, wished = " ".join(sitter.name.casefold().split()), ", ".join(wishes)
    sex = _SEXES.get(sitter.pronouns, "neither")
    age = _age(sitter, wished, Stream(name, "age"))
    trades = (trade_of(words) for words in (wished, sitter.trade, sitter.position))
    trade = next(filter(None, trades), list(_table()["trades"])[-1])

    traits = _inborn(name, sex, age) | _outfit(name, sex, age, trade)
    _suit_hair(traits, name, sex, age)
    described = _NOT_THEIRS.sub(".", f"{sitter.look} {sitter.manner}")
    said = _traits(" ".join(_matches("looks", described)).split())
    if sex == "woman":
        said.pop("beard", None)
    # A trade's words can say how someone looks, as a "blind lace teacher" does.
    said |= _traits(" ".join(_matches("looks", f"is {_QUALIFIER.split(sitter.trade)[0]}")).split())
    said |= _traits(" ".join(_matches("looks", wished)).split())
    traits = _reconciled(traits, said)
    build = {"thin": -0.9, "stout": 0.95}.get(traits.get("build", ""))
    build = build or Stream(name, "build").uniform(-0.9, 0.9) * min(age / 35, 1)
    return Likeness(name, sex, age, build, {k: v for k, v in traits.items() if v != "-"})


def read_portrait(text: str) -> list[str]:
    """The words of a `portrait` field, as in "soldier, old, eye patch". Others are a UserError."""
    words = [word.strip() for word in text.split(",") if word.strip()]
    if not words:
        return []
    known = [NO_PORTRAIT, *_index("trades"), *_index("looks"), *_index("ages")]
    known = list(dict.fromkeys(known))
    return [match_choice(word, known, "word for a portrait") for word in words]


def trade_of(words: str) -> str:
    """The trade in the table that dresses someone: by the last known word of the first clause."""
    trades = _index("trades")
    for clause in _QUALIFIER.split(words):
        if known := [phrase for phrase in _phrases(clause) if phrase in trades]:
            whole = [each for each in _phrases(words) if each in trades and known[-1] in each]
            return str(trades[max(whole, key=lambda each: each.count(" "))][-1][1])
    return ""


def known_trade(trade: str) -> str:
    """What a stranger would be told: an "innkeeper and smuggler" is an innkeeper."""
    ends = (found.start() for found in _AFTERTHOUGHT.finditer(trade))
    return next((trade[:end] for end in ends if trade[end] == "," or trade_of(trade[:end])), trade)


def _age(sitter: Sitter, wished: str, stream: Stream) -> int:
    if spans := _matches("ages", wished):
        return stream.between(*spans[-1])
    if sitter.age:
        return sitter.age
    return stream.between(*[_MIDDLE_AGE, *_matches("ages", sitter.trade)][-1])


def _inborn(name: str, sex: str, age: int) -> dict[str, str]:
    """Those who share a surname share a complexion."""
    family, stream = Stream(name.rpartition(" ")[2], "complexion"), Stream(name, "inborn")
    skin = ("fair", "weathered", "brown", "dark")[family.weighted((11, 6, 2, 2))]
    color = stream.pick(("black", "brown", "brown", "fair"))
    is_gray = age > stream.between(48, 66)
    beard = stream.pick(("short-beard", "mustache", "side-whiskers", "stubble", *"------"))
    if skin == "weathered" and (age < 30 or sex == "woman"):
        skin = "fair"
    return {
        "skin": skin,
        "color": "white" if is_gray else "black" if skin in ("brown", "dark") else color,
        "beard": beard,
    }


def _outfit(name: str, sex: str, age: int, trade: str) -> dict[str, str]:
    stream, trades = Stream(name, f"outfit/{trade}"), _table()["trades"]
    wardrobe = trades[trade]
    outfits = wardrobe.get("women", wardrobe["men"]) if sex == "woman" else wardrobe["men"]
    words = stream.pick(outfits).split()
    options = dict(zip(_OUTFIT, words, strict=False)) | _traits(words[len(_OUTFIT) :])
    traits = {slot: stream.pick(pieces.split("|")) for slot, pieces in options.items()}
    if sex == "woman" and "women" not in wardrobe:
        traits["hair"] = stream.pick(("plait", "bun", "queue"))
    if sex != "man" or age < _BEARDED:
        traits["beard"] = "-"
    if age < _GROWN:
        traits |= {"hair": "plait" if sex == "woman" else "tousled", "token": "-", "eyewear": "-"}
    return traits


def _suit_hair(traits: dict[str, str], name: str, sex: str, age: int) -> None:
    stream = Stream(name, "hair")
    thins_at, thinned = stream.between(36, 85), stream.pick(("receding", "balding", "balding"))
    if traits["hair"].endswith("wig") or traits["hair"] == "tonsure":
        traits["beard"] = "-"
        return
    if traits["skin"] == "dark":
        traits["hair"] = "coiled-bun" if sex == "woman" else "coiled"
    elif sex == "man" and age > thins_at:
        traits["hair"] = thinned


def _reconciled(traits: dict[str, str], said: dict[str, str]) -> dict[str, str]:
    """What is said of someone must show, so whatever would hide it gives way."""
    covering = _table()["covering"]
    if said.get("hat") == "any":
        is_hatted = traits["hat"].endswith(("hat", "corn"))
        said["hat"] = traits["hat"] if is_hatted else "round-hat"
    if said.get("hair") == "wig":
        said["hair"] = traits["hair"] if traits["hair"].endswith("wig") else "bob-wig"
    if "hat" not in said and ("hair" in said or ("earring" in said and traits["hat"] in covering)):
        traits["hat"] = "-"
    if "color" in said and traits["hair"].endswith("wig"):
        traits["hair"] = "queue"
    if "earring" in said and traits["hair"] in ("lank", "flowing", "loose", "bob-wig", "full-wig"):
        traits["hair"] = "queue"
    traits = traits | said
    if traits["hat"] in covering:
        traits["hair"] = "bald" if traits["hair"] == "bald" else "tucked"
    elif traits["hat"] != "-" and traits["hair"] == "piled":
        traits["hair"] = "ringlets"
    if traits["hat"] != "-" and traits.get("token") == "quill":
        traits["token"] = "-"
    return traits


def _traits(words: Iterable[str]) -> dict[str, str]:
    return {slot: piece for slot, _, piece in (word.partition("=") for word in words)}


def _matches(section: str, text: str) -> list[Any]:
    """The values of the lines that the text has a phrase of, in the table's order."""
    text, index = text.casefold(), _index(section)
    for phrase in _listed(_table()["misleading"]):
        text = text.replace(phrase, ".")
    found = dict(line for phrase in _phrases(text) for line in index.get(phrase, ()))
    return [found[number] for number in sorted(found)]


def _phrases(text: str) -> Iterator[str]:
    """Every short run of words, in the order that they end."""
    words = _WORD.findall(text.casefold().replace("’", "'"))
    for end in range(1, len(words) + 1):
        for start in reversed(range(max(end - _LONGEST_PHRASE, 0), end)):
            yield " ".join(words[start:end])


@cache
def _index(section: str) -> dict[str, list[tuple[int, Any]]]:
    """For each phrase, the number and value of each line that lists it."""
    lines = _table()[section].items()
    if section == "trades":
        lines = [(trade["words"], name) for name, trade in lines]
    index: dict[str, list[tuple[int, Any]]] = {}
    for number, (phrases, value) in enumerate(lines):
        for phrase in _listed(phrases):
            index.setdefault(phrase, []).append((number, value))
    return index


def _listed(phrases: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in phrases.split(",")]


def _table() -> dict[str, Any]:
    return fixed_words("portraits")
