"""Somebody described in one argument: a name, then key=value pairs, with commas between."""

import re
from collections.abc import Iterable

from generator.rolling.errors import UserError, suggestion

_WHOLE_NUMBER = re.compile(r"[-+]?\d{1,6}", re.ASCII)
_LONGEST_NAME = 60


class Spec:
    def __init__(self, text: str, keys: Iterable[str]) -> None:
        keys = list(keys)
        parts = [part.strip() for part in text.split(",")]
        self.name = "" if "=" in parts[0] else parts.pop(0)
        self.values: dict[str, str] = {}
        for part in filter(None, parts):
            key, _, value = (word.strip() for word in part.partition("="))
            if key.lower() not in keys:
                hint = suggestion(key, keys)
                raise UserError(f"There is no key '{key}'.{hint} The keys are {', '.join(keys)}.")
            if not value:
                raise UserError(f"'{key}' needs a value, after an equals sign.")
            self.values[key.lower()] = value
        if max(len(self.name), len(self.values.get("name", ""))) > _LONGEST_NAME:
            raise UserError(f"A name may be at most {_LONGEST_NAME} characters.")

    def number(self, key: str, least: int, most: int) -> int | None:
        text = self.values.get(key)
        if text is None:
            return None
        if not (_WHOLE_NUMBER.fullmatch(text) and least <= int(text) <= most):
            raise UserError(f"'{key}' is a whole number from {least} to {most}, not '{text}'.")
        return int(text)
