"""A particular treasure: what it looks like, what it is worth, and what else there is to it."""

from msgspec.structs import asdict

from generator.content.situation_shapes import Particular
from generator.content.stock_shapes import Keyed
from generator.games.fallen.tables.treasure import Treasure
from generator.quick.esoterica import worded
from generator.quick.glosses import gloss, written_for
from generator.quick.writer import Writer

# What a collector adds, in coins, for each grade.
_PREMIUMS = {"odd": 10, "magical": 25}


class FullTreasure(Treasure, frozen=True, kw_only=True):
    """`worth` is in coins, for all of it. An odd one has an `oddity` to use, and a `quirk`."""

    look: str
    note: str
    worth: int
    quirk: str = ""


def deepen_treasure(writer: Writer, treasure: Treasure) -> FullTreasure:
    particular = gloss(writer, "treasure-particular", Particular, treasure.item)
    # Ours is the worth of a fine example, but a pack's own price stands.
    each = particular.worth if particular.key else treasure.cost or particular.worth
    # A Pamphlet or a new Elixir is magical by nature, and is priced as such already.
    is_enchanted = treasure.oddity_words or treasure.drawback
    fields = asdict(treasure)
    fields |= {
        "look": writer.text("look", particular.look),
        "note": writer.text("note", particular.note),
        "worth": each * treasure.amount + (_PREMIUMS[treasure.grade] if is_enchanted else 0),
    }
    if treasure.oddity_words:
        adjective, verb = treasure.oddity_words
        fields["oddity"] = _relic(writer, "relic-power", verb) or worded(writer, "odd-quirk")[0]
        fields["quirk"] = _relic(writer, "relic-quirk", adjective)
    return FullTreasure(**fields)


def _relic(writer: Writer, id: str, word: str) -> str:
    rows = written_for(writer, id, Keyed, word)
    return writer.text(id, writer.deal(id, id, rows).text) if rows else ""
