"""Keyed rooms that have no geometry, as a user may add by hand, drawn apart in rows."""

from dataclasses import replace

from msgspec.structs import replace as revised

from generator.drawing.plans.plan import Plan, words
from generator.places.model import Room, Storey

ANNEX_LEVEL = 99
_SIDE, _PITCH, _IN_A_ROW = 16, 22, 4


def with_annexes(plan: Plan) -> Plan:
    known = {room.id for room in plan.place.rooms}
    known |= {key.room for key in plan.keys if key.is_approach}
    ids = dict.fromkeys(key.room for key in plan.keys if key.room not in known)
    if not ids:
        return plan
    rooms = []
    for index, id in enumerate(ids):
        x, y = index % _IN_A_ROW * _PITCH, index // _IN_A_ROW * _PITCH
        rooms.append(Room(id, "annex", [x, y, x + _SIDE, y + _SIDE], ANNEX_LEVEL))
    storeys = [*plan.place.storeys, Storey(ANNEX_LEVEL, words()["annexes"])]
    return replace(plan, place=revised(plan.place, storeys=storeys, rooms=plan.place.rooms + rooms))
