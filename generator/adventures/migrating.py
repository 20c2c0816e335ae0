"""Brings an adventure that was saved in an earlier format up to date."""

from msgspec.structs import replace

from generator.adventures.model import FORMAT, Draft

# Format 1 knew one form, the search, whose three endings always came in this order.
_ENDINGS_OF_FORMAT_1 = ("as-hired", "cured", "twist")


def migrated(draft: Draft) -> Draft:
    """Every key that format 2 added has a default, so a file of format 1 is read as it stands."""
    if draft.format == FORMAT:
        return draft
    is_as_built = len(draft.endings) == len(_ENDINGS_OF_FORMAT_1)
    endings = [
        replace(ending, id=_ENDINGS_OF_FORMAT_1[index] if is_as_built else f"ending-{index + 1}")
        for index, ending in enumerate(draft.endings)
    ]
    return replace(draft, format=FORMAT, endings=endings)
