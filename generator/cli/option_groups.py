"""Options that several commands take, declared once."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Any


def with_option_groups(command: Callable[..., None], **fixed: Any) -> Callable[..., None]:
    """Shows Typer each field of a NamedTuple parameter as an option, and gathers them again.

    An option named in `fixed` is not offered, and always has that value.
    """
    parameters = signature(command).parameters
    groups = {n: p.annotation for n, p in parameters.items() if hasattr(p.annotation, "_fields")}
    options = [
        option
        for name, parameter in parameters.items()
        for option in (_fields_of(groups[name]) if name in groups else [parameter])
    ]
    offered = [o.replace(kind=Parameter.KEYWORD_ONLY) for o in options if o.name not in fixed]

    @wraps(command)
    def gathering(**values: Any) -> None:
        values |= fixed
        for name, group in groups.items():
            values[name] = group(*map(values.pop, group._fields))
        command(**values)

    gathering.__dict__["__signature__"] = Signature(offered)
    gathering.__annotations__ = {option.name: option.annotation for option in offered}
    return gathering


def _fields_of(group: type) -> list[Parameter]:
    return list(signature(group).parameters.values())
