"""Carries a change made to one copy of some data into another copy, edited meanwhile."""

from difflib import SequenceMatcher
from typing import Any

_ABSENT: Any = object()


def merge(before: Any, after: Any, edited: Any) -> Any:
    """`edited`, with whatever changed between `before` and `after`. The change wins a conflict."""
    if before == after:
        return edited
    copies = (before, after, edited)
    if all(isinstance(copy, dict) for copy in copies):
        return _merge_keys(before, after, edited)
    if not all(isinstance(copy, list) for copy in copies):
        return after
    if all(isinstance(item, dict) and "id" in item for copy in copies for item in copy):
        by_id = ({item["id"]: item for item in copy} for copy in copies)
        return list(_merge_keys(*by_id).values())
    if len(before) == len(after) == len(edited):
        return [merge(*items) for items in zip(*copies, strict=True)]
    return _merge_items(before, after, edited)


def _merge_keys(
    before: dict[str, Any], after: dict[str, Any], edited: dict[str, Any]
) -> dict[str, Any]:
    merged = {
        key: merge(*(copy.get(key, _ABSENT) for copy in (before, after, edited)))
        for key in edited | after
    }
    return {key: value for key, value in merged.items() if value is not _ABSENT}


def _merge_items(before: list[Any], after: list[Any], edited: list[Any]) -> list[Any]:
    """The new list, with the user's version of each item that stayed, and then their additions."""
    counterparts: dict[int, Any] = {}
    added = []
    matcher = SequenceMatcher(
        None, list(map(repr, before)), list(map(repr, edited)), autojunk=False
    )
    for _, start, end, first, last in matcher.get_opcodes():
        counterparts |= zip(range(start, end), edited[first:last], strict=False)
        added += edited[first:last][end - start :]
    kept = (
        counterparts.get(before.index(item), _ABSENT) if item in before else item for item in after
    )
    return [item for item in kept if item is not _ABSENT] + added
