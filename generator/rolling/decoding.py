"""YAML nodes turned into typed objects, with every problem reported at its line."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

from msgspec import inspect

from generator.rolling.documents import QUOTE_IT, Node
from generator.rolling.errors import Report, UserError, suggestion

T = TypeVar("T")

_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,18}")
_TRUTH_VALUES = {"true": True, "yes": True, "false": False, "no": False}
_BAD: Any = object()
# For each struct: its fields by key, and those that are required.
_FIELDS: dict[type, tuple[dict[str, inspect.Field], list[inspect.Field]]] = {}


class Decoder:
    """`on_text` sees each text with its line and its type's `Meta(extra=...)`.

    A list may be written as its only item, and a struct as its first field.
    """

    def __init__(
        self,
        source: str,
        report: Report,
        on_text: Callable[[str, int, dict[str, Any]], None] = lambda *_: None,
    ) -> None:
        self.source = source
        self.report = report
        self.on_text = on_text

    def decode(self, node: Node, wanted: type[T]) -> T | None:
        value = self._value(node, _shape(cast(type, wanted)), {})
        return None if value is _BAD else cast(T, value)

    def _value(self, node: Node, shape: inspect.Type, notes: dict[str, Any]) -> Any:
        if type(shape) is inspect.StrType and type(node.value) is str:
            self.on_text(node.value, node.line, notes)
            return node.value
        match shape:
            case inspect.Metadata():
                return self._value(node, shape.type, shape.extra or notes)
            case inspect.StructType():
                return self._struct(node, shape, notes)
            case inspect.ListType() | inspect.VarTupleType():
                listed = node.value if isinstance(node.value, list) else [node] * bool(node.value)
                items = [self._value(item, shape.item_type, notes) for item in listed]
                if len(items) < (shape.min_length or 0):
                    return self._bad(node, f"Give at least {shape.min_length} of these.")
                if _BAD in items:
                    return _BAD
                return items if isinstance(shape, inspect.ListType) else tuple(items)
            case inspect.DictType():
                return self._mapping(node, shape, notes)
            case inspect.UnionType():
                return None if node.value == "" else self._value(node, shape.types[0], notes)
        if not isinstance(node.value, str):
            return self._bad(node, f"Expected text here, not a list or mapping. {QUOTE_IT}")
        return self._scalar(node, node.value, shape)

    def _scalar(self, node: Node, text: str, shape: inspect.Type) -> Any:
        match shape:
            case inspect.IntType(ge=least, le=most):
                if not _WHOLE_NUMBER.fullmatch(text):
                    return self._bad(node, f"Expected a whole number, not '{text}'.")
                if least is not None and int(text) < least:
                    return self._bad(node, f"{text} is too small: the least is {least}.")
                if most is not None and int(text) > most:
                    return self._bad(node, f"{text} is too large: the most is {most}.")
                return int(text)
            case inspect.BoolType():
                if text.lower() not in _TRUTH_VALUES:
                    return self._bad(node, f"Expected true or false, not '{text}'.")
                return _TRUTH_VALUES[text.lower()]
            case inspect.LiteralType(values=values):
                if text.lower() not in values:
                    choices = ", ".join(str(value) for value in values if value)
                    return self._bad(node, f"'{text}' is not one of: {choices}.")
                return text.lower()
        raise TypeError(f"Can't decode {shape}.")

    def _mapping(self, node: Node, shape: inspect.DictType, notes: dict[str, Any]) -> Any:
        if node.value == "":
            return {}
        if not isinstance(node.value, dict):
            return self._bad(node, "Expected 'key: value' lines here.")
        if len(node.value) < (shape.min_length or 0):
            return self._bad(node, f"Give at least {shape.min_length} of these.")
        pairs = [
            (
                self._value(node.keys[key], shape.key_type, {}),
                self._value(item, shape.value_type, notes),
            )
            for key, item in node.value.items()
        ]
        return _BAD if any(part is _BAD for pair in pairs for part in pair) else dict(pairs)

    def _struct(self, node: Node, shape: inspect.StructType, notes: dict[str, Any]) -> Any:
        if shape.cls not in _FIELDS:
            required = [field for field in shape.fields if field.required]
            _FIELDS[shape.cls] = {field.encode_name: field for field in shape.fields}, required
        fields, required = _FIELDS[shape.cls]
        if isinstance(node.value, list):
            return self._bad(node, f"Expected the keys {', '.join(fields)} here, not a list.")
        given = node.value if isinstance(node.value, dict) else {next(iter(fields)): node}
        values = {}
        for key, item in given.items():
            if field := fields.get(key.lower()):
                inherited = notes if field is shape.fields[0] else {}
                values[field.name] = self._value(item, field.type, inherited)
            else:
                hint = suggestion(key, fields) or f" The keys are {', '.join(fields)}. {QUOTE_IT}"
                values[key] = self._bad(node.keys[key], f"Unknown key '{key}'.{hint}")
        missing = [field.encode_name for field in required if field.name not in values]
        if missing:
            return self._bad(node, f"This needs {', '.join(map(repr, missing))}.")
        if _BAD in values.values():
            return _BAD
        try:
            return shape.cls(**values)
        except UserError as error:  # from the struct's own __post_init__
            return self._bad(node, str(error))

    def _bad(self, node: Node, message: str) -> Any:
        self.report.error(self.source, node.line, message)
        return _BAD


@cache
def _shape(wanted: type) -> inspect.Type:
    return inspect.type_info(wanted)
