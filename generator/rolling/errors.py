"""Users' mistakes, as opposed to our bugs."""

from collections.abc import Iterable
from typing import NamedTuple

MOST_PROBLEMS_SHOWN = 50
_MOST_ERRORS = 1000


class UserError(Exception):
    """Something that the user can mend; the message says what and where."""


class TooManyErrors(UserError):
    """Reading stops here: a file so far wrong is not worth the time."""


class Problem(NamedTuple):
    source: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.source}:{self.line}: {self.message}"


class Report:
    """Gathers problems, so that all of them are told at once."""

    def __init__(self) -> None:
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []

    def error(self, source: str, line: int, message: str) -> None:
        self.errors.append(Problem(source, line, message))
        if len(self.errors) >= _MOST_ERRORS:
            self.raise_errors(is_all=False)

    def warn(self, source: str, line: int, message: str) -> None:
        self.warnings.append(Problem(source, line, message))

    def raise_errors(self, is_all: bool = True) -> None:
        errors, self.errors = sorted(set(self.errors)), []
        if errors:
            lines = [str(error) for error in errors[:MOST_PROBLEMS_SHOWN]]
            if not is_all:
                raise TooManyErrors("\n".join([*lines, "...and more."]))
            if len(errors) > len(lines):
                lines.append(f"...and {len(errors) - len(lines)} more.")
            raise UserError("\n".join(lines))


def suggestion(word: str, known: Iterable[str]) -> str:
    """' Did you mean ...?' for the nearest known word, or nothing if none is near."""
    from difflib import get_close_matches

    by_lower_case = {name.lower(): name for name in known}
    nearest = get_close_matches(word.lower()[:80], by_lower_case, n=1)
    return f" Did you mean '{by_lower_case[nearest[0]]}'?" if nearest else ""
