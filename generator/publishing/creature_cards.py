"""A creature's card, with its plate and stats."""

from collections.abc import Iterator

from generator.drawing.creatures import Subject, draw_plate
from generator.drawing.picture import Picture
from generator.games.fallen.creatures.stat_blocks import Creature
from generator.games.plates import read_plate
from generator.publishing.cards import Card, Line, card_of
from generator.quick.series import Rolled
from generator.rolling.fixed_words import worded


def creature_card(rolled: Rolled[Creature], number: int) -> Card:
    """Its `number` in the series varies the picture."""
    creature = rolled.thing

    def draw(width: float, height: float) -> Picture | None:
        if not (plate := read_plate(creature.plate)):
            return None
        subject = Subject(plate.figure, f"{rolled.seed}/{number}", plate.features, plate.pose)
        return draw_plate(subject, width, height)

    return card_of(creature.name, list(_paragraphs(creature)), draw)


def _paragraphs(creature: Creature) -> Iterator[Line]:
    stats = {name: getattr(creature, name) for name in ("rank", "armor", "fear", "menace", "harm")}
    yield Line("name", "", creature.name)
    yield Line("stats", "", worded("creatures", "card-stats", **stats))
    if creature.verse:
        yield Line("verse", "", creature.verse)
    if creature.lore:
        yield Line("text", "", creature.lore)
    yield from (Line("text", f"{each.label}.", each.text) for each in creature.abilities)
    if other := creature.companion:
        stats = {name: getattr(other, name) for name in ("name", "rank", "armor", "harm")}
        yield Line("stats", "", worded("creatures", "card-companion", **stats))
        yield from (Line("text", f"{each.label}.", each.text) for each in other.abilities)
