"""An adventure as lists and mappings, in the form that is saved."""

from functools import cache
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec.structs import astuple, fields


def plain_data(value: Any) -> Any:
    """Defaults are left out, so a field added later changes no earlier file's fingerprint.

    msgspec's own `omit_defaults` goes by identity, and so differs after a trip between processes.
    """
    if isinstance(value, list):
        return [item if type(item) is str else plain_data(item) for item in value]
    if not isinstance(value, Struct):
        return value
    config = value.__struct_config__
    tag = {config.tag_field: config.tag} if config.tag_field else {}
    return tag | {
        name: item if type(item) is str else plain_data(item)
        for (name, default), item in zip(_defaults(type(value)), astuple(value), strict=True)
        if item != default
    }


@cache
def _defaults(shape: type[Struct]) -> list[tuple[str, Any]]:
    return [
        (
            field.name,
            field.default if field.default_factory is NODEFAULT else field.default_factory(),
        )
        for field in fields(shape)
    ]
