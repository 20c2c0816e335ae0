"""Rolling creatures and curiosities."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from generator.api.quick import Common, series
from generator.rolling.errors import UserError

if TYPE_CHECKING:
    from generator.games.fallen.creatures.stat_blocks import Creature
    from generator.games.fallen.tables.esoterica import Esoterica
    from generator.games.fallen.tables.treasure import Pamphlet, Treasure
    from generator.quick.series import Series

CREATURE_FORMATS = ("md", "json", "html", "pdf", "svg")
MOST_CARDS = 60
_LONGEST_STEM = 80


def creature(
    name: str = "",
    *,
    make: bool = False,
    hit_dice: str | int = "",
    rank: int | None = None,
    armor: int | None = None,
    fear: int | None = None,
    menace: int | None = None,
    base: str = "",
    feature_1: str = "",
    feature_2: str = "",
    origin: str = "",
    acts: str = "",
    seeks: str = "",
    **common: Unpack[Common],
) -> "Series[Creature]":
    """Creatures, with their stats. The arguments are the options of `fallen creature`."""
    from generator.games.fallen.creatures.ordering import Order, roll_creature

    order = Order(
        name=name,
        rank=rank,
        hit_dice=str(hit_dice),
        make=make,
        parts={
            "base": base,
            "feature_1": feature_1,
            "feature_2": feature_2,
            "origin": origin,
            "acts": acts,
            "seeks": seeks,
        },
        stats={"armor": armor, "fear": fear, "menace": menace},
    )
    return series("creature", partial(roll_creature, order=order), **common)


def creature_page(creatures: "Series[Creature]") -> str:
    """What `creature` gave, as a web page of cards."""
    from generator.publishing.creature_cards import cards_html

    return cards_html(_few_enough(creatures))


def creature_drawings(creatures: "Series[Creature]") -> list[str]:
    """What `creature` gave, as the SVG text of a card for each."""
    from generator.publishing.creature_cards import card_drawings

    return list(card_drawings(_few_enough(creatures)))


def write_creatures(
    creatures: "Series[Creature]",
    out: str | Path,
    format: str = "pdf",
    *,
    paper: str = "a4",
    tell: Callable[[str], None] = lambda _: None,
) -> list[Path]:
    """Writes what `creature` gave in the folder `out`. `tell` is given any warnings."""
    from generator.api.rendering import render
    from generator.publishing.files.disk import numbered
    from generator.publishing.files.tracking import Origin, tracked
    from generator.publishing.print_options import print_options, read_print_options
    from generator.rolling.choices import match_choice
    from generator.rolling.english import slug

    format = match_choice(format, CREATURE_FORMATS, "format")
    options = print_options(read_print_options({"paper": paper}))
    if format == "pdf":
        from generator.publishing.creature_cards import cards_pdf

        contents = [cards_pdf(_few_enough(creatures), options, tell)]
    elif format == "svg":
        contents = [drawing.encode() for drawing in creature_drawings(creatures)]
    else:
        text = creature_page(creatures) if format == "html" else render(creatures, format)
        contents = [text.encode()]
    first = creatures[0]
    title = f"{first.name} {first.seed}"
    if len(creatures) > 1:
        title = f"{len(creatures)} {first.command}s {title}"
    stem = slug(title)[:_LONGEST_STEM] or first.command
    files = {f"{name}.{format}": each for name, each in zip(numbered(stem), contents, strict=False)}
    with tracked(Path(out), tell) as folder:
        return folder.write(Origin(stem, format), files)


def _few_enough(creatures: "Series[Creature]") -> "Series[Creature]":
    if len(creatures) > MOST_CARDS:
        raise UserError(f"HTML, PDF and SVG hold {MOST_CARDS} cards at most. Lower --count.")
    return creatures


def pamphlet(*, side: str = "", **common: Unpack[Common]) -> "Series[Pamphlet]":
    """Pamphlets, with their words. The arguments are the options of `fallen pamphlet`."""
    from generator.games.fallen.tables.treasure import roll_pamphlet

    return series("pamphlet", partial(roll_pamphlet, side=side), **common)


def treasure(*, type: str = "", grade: str = "", **common: Unpack[Common]) -> "Series[Treasure]":
    """Treasures, with their worth. The arguments are the options of `fallen treasure`."""
    from generator.games.fallen.tables.treasure import roll_treasure
    from generator.quick.treasures import deepen_treasure

    roll = partial(roll_treasure, type=type, grade=grade)
    return series("treasure", roll, deepen_treasure, **common)


def esoterica(
    *, shape: str = "", words: int | None = None, **common: Unpack[Common]
) -> "Series[Esoterica]":
    """Spark words, or sentences. The arguments are the options of `fallen esoterica`."""
    from generator.games.fallen.tables.esoterica import roll_esoterica
    from generator.quick.esoterica import deepen_esoterica

    roll = partial(roll_esoterica, shape=shape, words=words)
    return series("esoterica", roll, deepen_esoterica, **common)
