"""Operations: a trouble, a place, and something to do about it."""

from msgspec import Struct

from generator.games.fallen.tables.people import Npc, roll_npc
from generator.rolling.recorder import Recorder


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
        trouble=recorder.roll("what", trouble, what="trouble").text,
        task=recorder.gloss("small-task", action).get(side.lower(), f"{action} {side.lower()}"),
    )
