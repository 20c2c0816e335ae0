"""An encounter: who is met, what they are doing, and what they want."""

from msgspec import Struct
from msgspec.structs import asdict

from generator.content.situation_shapes import Meeting, Remark
from generator.games.fallen.creatures.stat_blocks import Creature, Entry, at_rank, from_entry
from generator.games.fallen.ranks import RANKS, check_ranks
from generator.games.fallen.tables.names import roll_name
from generator.games.fallen.tables.people import Rival, roll_rival
from generator.quick.glosses import gloss, written_for
from generator.quick.writer import Writer
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder
from generator.rolling.row_access import table_of_kind

_HIGHEST_RANKS = {"Wanderer": 8, "Rival": 12}


class Encounter(Struct, frozen=True):
    """`who` is a row of the Bestiary, Wanderers or Rivals. A creature has no `name`."""

    ground: str
    kind: str
    who: str
    name: str = ""
    pronouns: str = ""
    rival: Rival | None = None
    stats: Creature | None = None


class FullEncounter(Encounter, frozen=True, kw_only=True):
    doing: str
    wants: str
    secret: str
    helped: str
    crossed: str
    terrain: str


class _Met(set[str]):
    """The creatures that the results of one count have had."""


def roll_encounter(recorder: Recorder, *, ground: str = "", rank: int | None = None) -> Encounter:
    if rank is not None:
        check_ranks(rank)
    place = recorder.roll("encounter-ground", ground, what="ground")
    barred = {kind for kind, highest in _HIGHEST_RANKS.items() if (rank or 0) > highest}
    if "lonely" in place.row.tags:
        barred.add("Wanderer")
    kind = recorder.roll("encounter-kind", fits=lambda row: row.text not in barred).text
    if kind == "Wanderer":
        return Encounter(place.text, kind, recorder.roll("wanderer").text, *roll_name(recorder))
    if kind == "Rival":
        rival = roll_rival(recorder)
        return Encounter(place.text, kind, rival.type, rival.name, rival.pronouns, rival)
    return roll_creature_met(recorder, place.text, rank)


def roll_creature_met(recorder: Recorder, ground: str, rank: int | None = None) -> Encounter:
    """Among those that are met on this ground, and whose own Rank is nearest to the one asked."""
    table_of_kind(recorder.tables, "bestiary", "creature")
    written = {row.value.key for row in recorder.tables.table("encounter-creature").rows}
    meetings = recorder.available("encounter-creature", Meeting)
    here = {meeting.key for meeting in meetings if _suits(meeting, ground)}
    entries = recorder.available("bestiary", Entry)
    if not entries:
        raise UserError("Every creature in the Bestiary has a topic that is to be avoided.")
    entries = [each for each in entries if each.text in here or each.text not in written] or entries
    if rank is not None:
        steps = [abs(RANKS.index(each.rank) - RANKS.index(rank)) for each in entries]
        entries = [e for e, step in zip(entries, steps, strict=True) if step <= max(1, min(steps))]
    # One count meets every creature that fits before it meets any again.
    met = recorder.shared(_Met)
    names = {each.text for each in entries}
    if names <= met:
        met -= names
    names -= met
    creature = from_entry(recorder.roll("bestiary", fits=lambda row: row.text in names).row.value)
    met.add(creature.name)
    return Encounter(
        ground, "Creature", creature.name, stats=at_rank(creature, rank or creature.rank)
    )


def deepen_encounter(
    writer: Writer, encounter: Encounter, *, rank: int | None = None
) -> FullEncounter:
    id = f"encounter-{encounter.kind.lower()}"
    own = written_for(writer, id, Meeting, encounter.who)
    here = [meeting for meeting in own if _suits(meeting, encounter.ground)]
    meeting = writer.deal(id, id, here or own or written_for(writer, id, Meeting, ""))
    writer.name("creature", encounter.who)
    writer.name("npc", encounter.name.partition(" ")[0], pronouns=encounter.pronouns)
    parts = ("doing", "wants", "secret", "helped", "crossed")
    phrases = {name: getattr(meeting, name) for name in parts}
    phrases["terrain"] = gloss(writer, "encounter-terrain", Remark, encounter.ground).text
    fields = asdict(encounter)
    fields |= {name: writer.text(name, text) for name, text in phrases.items()}
    fields["stats"] = encounter.stats or from_entry(Entry(encounter.name, rank or meeting.rank))
    return FullEncounter(**fields)


def _suits(meeting: Meeting, ground: str) -> bool:
    return not meeting.grounds or ground.lower() in map(str.lower, meeting.grounds)
