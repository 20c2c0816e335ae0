"""How tables refer to one another: unknown names, and circles with no way out."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress

from generator.rolling.errors import MOST_PROBLEMS_SHOWN, Report, UserError, suggestion
from generator.rolling.phrases import REPLACE, TRANSFORMS, Reference, parse_phrase, references
from generator.rolling.pronouns import CASES
from generator.rolling.table_files import Text
from generator.rolling.tables import Row, Table

Lookup = Callable[[str], Table]


def check_references(
    texts: Iterable[Text], ids: Collection[str], table: Lookup, report: Report
) -> set[str]:
    """Reports what is unknown, and returns the names that the texts give to results."""
    found: list[tuple[Text, Reference]] = []
    for text in texts:
        if text.has_asides and text.text.count("[[") != text.text.count("]]"):
            report.warn(text.source, text.line, "A '[[' here has no matching ']]'.")
        try:
            found += ((text, reference) for reference in references(parse_phrase(text.text)))
        except UserError as error:
            report.error(text.source, text.line, str(error))
    named = {reference.binding for _, reference in found if reference.binding}
    for text, reference in found:
        name = reference.name
        if reference.dice or name in named or name in text.names:
            continue
        is_shown = len(report.errors) < MOST_PROBLEMS_SHOWN
        if name not in ids:
            hint = suggestion(name, [*ids, *named, *text.names]) if is_shown else ""
            report.error(text.source, text.line, f"There is no table '{name}'.{hint}")
        elif reference.steps:
            known = [*table(name).field_names, *TRANSFORMS, *CASES]
            for step in reference.steps:
                if step in known or step.startswith(REPLACE):
                    continue
                hint = suggestion(step, known) if is_shown else ""
                report.error(text.source, text.line, f"'{name}' has no field '{step}'.{hint}")
    return named


class Links:
    """The tables that can be reached from some, and how soon rolling on each can end."""

    def __init__(self, starts: Iterable[str], ids: Collection[str], table: Lookup) -> None:
        self._ids = ids
        self.needs: dict[str, dict[Row, list[str]]] = {}
        waiting = list(starts)
        while waiting:
            if (id := waiting.pop()) not in self.needs:
                self.needs[id] = {row: self._needed_by(row) for row in table(id).rows}
                waiting += (name for names in self.needs[id].values() for name in names)
        self.heights = self._heights()

    def leads_out(self, id: str, row: Row) -> bool:
        """Whether the row is on a shortest way to an end."""
        height = self.heights.get(id, 0)
        return all(self.heights.get(name, height) < height for name in self.needs[id][row])

    def returns_to(self, id: str) -> bool:
        return any(id in names for rows in self.needs.values() for names in rows.values())

    def circles(self) -> list[list[str]]:
        """Each ring of tables that only ever give one another."""
        circles = []
        seen = set(self.heights)
        for id in self.needs:
            trail = []
            while id not in seen:
                seen.add(id)
                trail.append(id)
                names = next(iter(self.needs[id].values()))
                id = next(name for name in names if name not in self.heights)
            if id in trail:
                circles.append([*trail[trail.index(id) :], id])
        return circles

    def _needed_by(self, row: Row) -> list[str]:
        names: dict[str, None] = {}
        for text in (row.text, *row.fields.values()):
            # A malformed phrase is reported elsewhere.
            with suppress(UserError):
                parts = parse_phrase(text) if "{" in text else ()
                names |= {p.name: None for p in parts if isinstance(p, Reference) and not p.verb}
        return [name for name in names if name in self._ids]

    def _heights(self) -> dict[str, int]:
        unmet = {row: len(names) for rows in self.needs.values() for row, names in rows.items()}
        users: dict[str, list[tuple[str, Row]]] = {id: [] for id in self.needs}
        for id, rows in self.needs.items():
            for row, names in rows.items():
                for name in names:
                    users[name].append((id, row))
        heights = {id: 0 for id, rows in self.needs.items() if not rows or not all(rows.values())}
        reached = list(heights)
        for name in reached:
            for id, row in users[name]:
                unmet[row] -= 1
                if not unmet[row] and id not in heights:
                    heights[id] = heights[name] + 1
                    reached.append(id)
        return heights
