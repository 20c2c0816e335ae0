"""What every form's own part of a saved adventure has in common."""

from collections.abc import Iterable
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

# The id of a person, scene, Waypoint, Space or other named thing. It is checked on loading.
Id = Annotated[str, Meta(extra={"verbatim": True, "is_id": True})]


class Play(Struct, tag_field="form"):
    """The structure that was generated for this seed. A subclass's tag is its form's id."""

    def named(self) -> Iterable[tuple[str, str]]:
        """The id and name of each thing here that a text may refer to."""
        return ()


OwnPlay = TypeVar("OwnPlay", bound=Play)
