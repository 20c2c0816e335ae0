"""Finds the parts of truths and stock tables that no adventure could ever draw."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from generator.adventures.checks.pronoun_slips import pronoun_slips
from generator.adventures.checks.untagged_topics import untagged_plot, untagged_text
from generator.adventures.facts import FACTS, MADE
from generator.adventures.model import Request
from generator.adventures.requests import landmarks_for, rows_of
from generator.content.quick_facts import QUICK_FACTS
from generator.content.shared_shapes import Room, Stop, Thing
from generator.content.stock_shapes import KINDS, Ground, Keyed, Landmark
from generator.content.topics import topics_of
from generator.content.truth_shape import Clue, Made, Truth
from generator.games.registry import all_games
from generator.rolling.candidates import Option
from generator.rolling.documents import read_text
from generator.rolling.errors import Problem, suggestion
from generator.rolling.library import Library
from generator.rolling.structs import structs_in
from generator.rolling.tables import Row

# A word that is at fault, and what is wrong with it.
Finding = tuple[str, str]

_KEYS = {
    "favor": ["position"],
    "peace": ["place-of-peace"],
    "road-rule": ["journey-type"],
    "relic-power": ["esoterica-verb"],
    "relic-quirk": ["esoterica-adjective"],
    "track": ["creature-feature-1", "creature-feature-2"],
}


def audit(library: Library, ids: Iterable[str]) -> list[Problem]:
    problems: list[Problem] = []
    for table in map(library.table, ids):
        prefix = max(game.prefix for game in all_games() if table.id.startswith(game.prefix))
        tables = library.preferring(prefix)
        for row in table.rows if table.kind else ():
            if isinstance(row.value, Truth):
                findings = [*_truth_findings(tables, row.value), *pronoun_slips(row.value)]
                findings += untagged_plot(row.value, topics_of(tables))
            else:
                findings = [*_stock_findings(tables, table.id.removeprefix(prefix), row)]
            problems += (Problem(row.source, _line(row, word), text) for word, text in findings)
    return sorted(set(problems))


def untagged(library: Library, ids: Iterable[str]) -> list[Problem]:
    """No fault, since --avoid goes by the words too; but an author may not have meant them so."""
    topics = topics_of(library.preferring(""))
    rows = (row for id in ids if id != "topic" for row in library.table(id).rows)
    return sorted(
        {
            Problem(row.source, _line(row, text), note)
            for row in rows
            for text, note in untagged_text(row, topics)
        }
    )


def _stock_findings(tables: Library, id: str, row: Row) -> Iterator[Finding]:
    if isinstance(row.value, Keyed) and id in _KEYS:
        yield from _strangers([row.value.key], _rows(tables, *_KEYS[id]), _KEYS[id][0])
    if isinstance(row.value, Landmark):
        yield from _strangers([row.value.where], _rows(tables, "where"), "where")
        yield from _strangers(row.value.natures, _rows(tables, "nature"), "nature")
    if isinstance(row.value, Ground):
        yield from _strangers([row.value.nature], _rows(tables, "nature"), "nature")
    if isinstance(row.value, Room) and not (row.value.room and row.value.detail):
        yield row.value.name, "A stock Space needs a 'room' and a 'detail'."
    facts = {name: values for name, fact in FACTS.items() if (values := fact.values(tables))}
    facts["threat"].append(MADE)
    if type(row.value) not in (kind.shape for kind in KINDS.values()):
        for name, source in QUICK_FACTS.items():
            words = _rows(tables, source) if isinstance(source, str) else source
            facts[name] = [*facts.get(name, ()), *words]
    yield from _piece_findings(tables, [row, *structs_in(row.value)], facts)


def _truth_findings(tables: Library, truth: Truth) -> Iterator[Finding]:
    cast = [role.id for role in truth.cast]
    people = [*cast, *(someone.id for someone in truth.mentioned)]
    keyed: list[tuple[Iterable[str], str]] = [
        (fact.values(tables, truth), fact.table)
        for name, fact in FACTS.items()
        if fact.table and fact.offers and name != "threat"
    ]
    for role in truth.cast:
        keyed += [(role.trades, "position"), (role.manners, "trait"), (role.wants, "motive")]
        yield from _strangers((bond.to for bond in role.ties), [*cast, "culprit"], "person")
        yield from _strangers(role.favors, role.trades, "trade of this person's under")
    keyed += ((relic.powers, "esoterica-verb") for relic in truth.relics)
    facts = _facts(tables, truth)
    for foe in truth.threats:
        if bool(foe.creature) == bool(foe.made):
            yield foe.id, "A threat needs either 'creature' or 'made'."
        if bool(foe.person) == bool(foe.called):
            yield foe.id, "A threat needs either 'person' or 'called'."
        keyed.append((filter(None, [foe.creature, foe.also]), "bestiary"))
        yield from _strangers(filter(None, [foe.person]), [*cast, "culprit"], "person")
        for field in Made.__struct_fields__ if foe.made else ():
            step, rows = field.replace("_", "-"), getattr(foe.made, field)
            keyed.append((rows, f"creature-{step}"))
            facts[step].extend(rows or _rows(tables, f"creature-{step}"))
    for keys, table in keyed:
        yield from _strangers(keys, _rows(tables, table), f"row of '{table}'")
    yield from _strangers((culprit.id for culprit in truth.culprits), cast, "person")
    yield from _strangers((id for each in truth.solutions for id in each.favors), cast, "person")
    kin = (person.kin for person in (*truth.cast, *truth.mentioned) if person.kin)
    yield from _strangers(kin, people, "person")
    for clue in (part for part in structs_in(truth) if isinstance(part, Clue)):
        yield from _strangers([clue.at], [*cast, "culprit", "road", "site", "heart"], "holder")
        if (clue.at in ("site", "heart")) != bool(clue.see):
            yield (
                clue.text,
                "A clue has a 'see' if it is at the site or the heart, and not otherwise.",
            )
    for action, job in truth.actions.items():
        if action.lower() == "steal" and not job.gate:
            yield action, "A Steal needs a 'gate': the name of what its key opens."
    landmarks = landmarks_for(tables, truth, Request())
    usable = {
        text.lower() for each, natures in landmarks.items() for text in (each.where, *natures)
    }
    for text in (text for text in (*truth.wheres, *truth.natures) if text.lower() not in usable):
        yield text, f"'{text}' can never be drawn: no landmark suits it and this truth."
    yield from _piece_findings(tables, structs_in(truth), facts)


def _facts(tables: Library, truth: Truth) -> dict[str, list[str]]:
    """The values that each fact can take under this truth."""
    natures = {nature.lower() for nature in truth.natures}
    grounds = (row.value for row in tables.table("ground").rows)
    facts = {name: fact.values(tables, truth) for name, fact in FACTS.items()}
    facts["family"] = [ground.family for ground in grounds if ground.nature.lower() in natures]
    # A made creature's rolls are facts only where the truth has one.
    return facts | {field.replace("_", "-"): [] for field in Made.__struct_fields__}


def _piece_findings(
    tables: Library, pieces: Iterable[Struct], facts: dict[str, list[str]]
) -> Iterator[Finding]:
    rooms, details = _rows(tables, "room-type"), _rows(tables, "detail")
    places = _rows(tables, *(f"in-the-{land}" for land in facts["land"]))
    topics = _rows(tables, "topic")
    for piece in pieces:
        yield from _strangers(getattr(piece, "topics", ()), topics, "topic", exactly=True)
        if isinstance(piece, Option | Row):
            for fact, values in (*piece.when.items(), *piece.unless.items()):
                yield from _strangers([fact], facts, "fact to test")
                yield from _strangers(values, facts.get(fact.lower(), values), f"{fact} here")
        if isinstance(piece, Room):
            yield from _strangers(filter(None, [piece.room]), rooms, "Room Type")
            yield from _strangers(filter(None, [piece.detail]), details, "Detail")
        if isinstance(piece, Thing | Clue):
            yield from _strangers(piece.rooms, rooms, "Room Type")
            if piece.see and piece.see.count("**") != 2:
                yield piece.see, "A 'see' needs exactly one **bold** name."
        if isinstance(piece, Stop):
            yield from _strangers([piece.place], places, "place")


def _strangers(
    words: Iterable[str], known: Iterable[str], what: str, *, exactly: bool = False
) -> Iterator[Finding]:
    fold = str if exactly else str.lower
    known = list(known)
    for word in words:
        if fold(word) not in map(fold, known):
            message = f"This can never be drawn: there is no {what} '{word}'."
            yield word, message + suggestion(word, known)


def _rows(tables: Library, *ids: str) -> list[str]:
    return [row for id in ids for row in rows_of(tables, id)]


def _line(row: Row, word: str) -> int:
    """The first line of the row that has the word."""
    lines = read_text(Path(row.source)).split("\n")[row.line - 1 :]
    return row.line + next((index for index, line in enumerate(lines) if word[:30] in line), 0)
