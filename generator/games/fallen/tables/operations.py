"""Operations: a trouble, a place, and something to do about it."""

from collections import Counter

from msgspec import Struct

from generator.games.fallen.tables.people import Npc, roll_npc
from generator.rolling.recorder import Recorder
from generator.rolling.tables import Row


class Operation(Struct, frozen=True):
    """`task` is the action in words that lead up to the NPC's name."""

    trouble: str
    where: str
    action: str
    from_or_for: str
    npc: Npc
    npc_role: str
    motivation: str
    task: str


def roll_operation(
    recorder: Recorder,
    *,
    trouble: str = "",
    where: str = "",
    action: str = "",
    from_or_for: str = "",
    motivation: str = "",
) -> Operation:
    action = recorder.roll("action", action).text
    side = recorder.roll("from-or-for", from_or_for, what="side").text
    return Operation(
        action=action,
        from_or_for=side,
        npc=roll_npc(recorder),
        npc_role="Opposition" if side.lower() == "from" else "Patron",
        motivation=recorder.roll("operation-motivation", motivation).text,
        where=recorder.roll("where", where, what="place").text,
        trouble=_trouble(recorder, trouble, action),
        task=recorder.gloss("small-task", action).get(side.lower(), f"{action} {side.lower()}"),
    )


class _Dealt(dict[str, Counter[Row]]):
    """For each action, how often a count has had each trouble since it last had them all."""


def _trouble(recorder: Recorder, chosen: str, action: str) -> str:
    """Dealt from a deck with a card for each face of the die, which keeps the table's odds."""
    if chosen:
        return recorder.roll("what", chosen, what="trouble").text
    dealt = recorder.shared(_Dealt).setdefault(action, Counter())
    cards = recorder.tables.table("what").weights()
    if dealt.total() >= sum(cards.values()):
        dealt.clear()
    result = recorder.roll("what", fits=lambda row: dealt[row] < cards[row])
    dealt[result.row] += 1
    return result.text
