"""The shape of the `room-use` table: the words for each use that a room can have."""

from typing import Annotated

from msgspec import Struct

from generator.content.shared_shapes import Some
from generator.rolling.table_files import Kind


class RoomUse(Struct, eq=False):
    """`types` are the book's Room Types that it can stand for, and `lines` each describe one."""

    use: str
    names: Annotated[list[str], Some]
    types: Annotated[list[str], Some]
    lines: Annotated[list[str], Some]


KINDS = {"room-use": Kind(RoomUse)}
