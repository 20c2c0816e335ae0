"""An Operation to run: one situation in which all of the book's rolls have a part."""

from msgspec import Struct
from msgspec.structs import asdict

from generator.content.situation_shapes import Remark, Situation, Spot, Stake
from generator.games.fallen.tables.names import Name, extra_name
from generator.games.fallen.tables.operations import Operation
from generator.quick.glosses import gloss, written_for
from generator.quick.writer import Writer


class Party(Struct, frozen=True):
    """The patron or the opponent. `trade` is their part in the situation."""

    name: str
    pronouns: str
    trade: str


class FullOperation(Operation, frozen=True):
    """`npc_note` is what the NPC's motive means for the Rogues, and `turn` is a secret."""

    title: str
    patron: Party
    opponent: Party
    npc_note: str
    situation: str
    job: str
    reason: str
    pay: str
    deadline: str
    place: str
    obstacle: str
    turn: str


def deepen_operation(writer: Writer, operation: Operation) -> FullOperation:
    situation = _situation(writer, operation)
    npc = operation.npc.name, operation.npc.pronouns
    other = _unlike(writer, operation.npc.name)
    is_patron = operation.npc_role == "Patron"
    patron = Party(*(npc if is_patron else other), situation.patron)
    opponent = Party(*(other if is_patron else npc), situation.foe)
    for name, party in ("patron", patron), ("foe", opponent):
        writer.name(name, _first(party.name), pronouns=party.pronouns)
    spot = gloss(writer, "operation-place", Spot, operation.where)
    writer.name("place", spot.name)
    for name in ("trouble", "action", "motivation"):
        writer.name(name, getattr(operation, name))
    writer.name("cure", writer.text("cure", situation.cure))
    stake = gloss(writer, "operation-reason", Stake, operation.motivation)
    notes = "operation-patron" if is_patron else "operation-opponent"
    leads = written_for(writer, "operation-lead", Remark, operation.action)
    phrases = {
        "title": situation.name,
        "npc_note": gloss(writer, notes, Remark, operation.npc.motive).text,
        "situation": situation.text,
        "job": situation.job,
        "reason": " ".join([stake.text, *(lead.text for lead in leads[:1])]),
        "pay": stake.pay,
        "deadline": situation.deadline,
        "place": spot.text,
        "obstacle": situation.obstacle,
        "turn": situation.turn,
    }
    fields = asdict(operation)
    fields |= {name: writer.text(name, phrase) for name, phrase in phrases.items()}
    return FullOperation(**fields, patron=patron, opponent=opponent)


def _situation(writer: Writer, operation: Operation) -> Situation:
    """The most particular that there is: for both rolls, for one of them, or for any."""
    trouble, action = operation.trouble.lower(), operation.action.lower()
    rows = writer.fitting("situation", Situation)
    pools = (
        [row for row in rows if (row.trouble.lower(), row.action.lower()) == wanted]
        for wanted in ((trouble, action), (trouble, ""), ("", action), ("", ""))
    )
    return writer.deal("situation", "situation", next(filter(None, pools), []))


def _unlike(writer: Writer, other: str) -> Name:
    """The text calls people by their first names, so the two should differ."""
    name = extra_name(writer.recorder)
    return extra_name(writer.recorder) if _first(name[0]) == _first(other) else name


def _first(name: str) -> str:
    return name.partition(" ")[0]
