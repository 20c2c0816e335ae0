"""Makes a place to order: of a kind, with the rooms that a plot needs."""

from collections.abc import Collection, Sequence
from importlib import import_module

from generator.places import graph
from generator.places.builder import Builder, Misfit
from generator.places.fitting import add_hearths, add_windows
from generator.places.grammar import Grammar, Program
from generator.places.joining import (
    add_entrances,
    add_entry,
    add_hidden_room,
    add_loop,
    add_secret_doors,
    join_rooms,
)
from generator.places.linking import add_hidden_place, add_secret_lines
from generator.places.model import Entry, Place, Storey
from generator.places.uses import HIDDEN_ROOM
from generator.places.views import turned
from generator.rolling.errors import UserError, suggestion
from generator.rolling.streams import Stream

# Each is a module in kinds/ with a `GRAMMAR`.
KINDS = (
    "manor",
    "church",
    "priory",
    "mill",
    "keep",
    "gaol",
    "inn",
    "townhouse",
    "farm",
    "catacomb",
    "barrow",
    "mine",
    "cave",
    "sewer",
    "wood",
    "marsh",
    "quarry",
    "field",
    "ship",
    "wharf",
)
MOST_ROOMS_MADE = 30

# A use, or several of which any one will do.
Need = str | Sequence[str]

_ATTEMPTS = 80
_STOREY_NAMES = {-2: "deep", -1: "cellars", 0: "ground", 1: "upper", 2: "top"}


def grammar_of(kind: str) -> Grammar:
    if kind not in KINDS:
        raise UserError(f"There is no kind of place called '{kind}'.{suggestion(kind, KINDS)}")
    grammar: Grammar = import_module(f"generator.places.kinds.{kind.replace('-', '_')}").GRAMMAR
    return grammar


def kinds_for(needs: Sequence[Need], least_storeys: int = 1) -> list[str]:
    """The kinds that can supply all of these rooms."""
    return [
        kind
        for kind in KINDS
        if None not in _settled(grammar_of(kind), needs)
        and grammar_of(kind).storeys >= least_storeys
    ]


def rooms_for(place: Place, needs: Sequence[Need]) -> list[str]:
    """The id of a different room for each of the needs that the place was made with."""
    spare = list(place.rooms)
    ids = []
    for use in _settled(grammar_of(place.kind), needs):
        room = next(room for room in spare if room.use == use)
        spare.remove(room)
        ids.append(room.id)
    return ids


def make_place(
    stream: Stream,
    kind: str,
    needs: Sequence[Need] = (),
    *,
    least_rooms: int = 10,
    most_rooms: int = 0,
    least_storeys: int = 1,
    least_loops: int = 1,
    sorts_of_entry: int = 1,
    entries: Collection[Entry] = (),
    secret_doors: int = 1,
    arrangement: str = "",
    is_bare: bool = False,
) -> Place:
    """Every room but a hidden one is reached by plain ways, from two or more entrances.

    `most_rooms` is four more than the least unless it is given, and gives way only to what else is
    asked for. The main building has `sorts_of_entry` different sorts of way in, counting its
    doors as one and including `entries`. There are up to `secret_doors`, where walls allow.
    Open ground that `is_bare` may do without the places that its kind always has.
    """
    grammar = grammar_of(kind)
    uses = _checked(kind, grammar, needs, least_storeys, entries, arrangement)
    most_rooms = min(max(most_rooms or least_rooms + 4, least_rooms), MOST_ROOMS_MADE)
    if max(least_rooms, len(needs)) > MOST_ROOMS_MADE:
        raise UserError(f"A place can be made with at most {MOST_ROOMS_MADE} rooms.")
    hidden = uses.count(HIDDEN_ROOM)
    size = stream.at("size").between(least_rooms, most_rooms)
    names = [arrangement] if arrangement else stream.at("plan").shuffled(grammar.arrangements)
    for attempt in range(_ATTEMPTS):
        chance = stream.at("attempt", attempt)
        others = [sort for sort in chance.shuffled(grammar.entries) if sort not in entries]
        sorts: list[Entry] = [sort for sort in entries if sort != "door"]
        sorts += others[: max(0, sorts_of_entry - 1 - len(sorts))]
        program = Program(grammar, chance, is_bare=is_bare and bool(grammar.line))
        program.need([use for use in uses if use != HIDDEN_ROOM])
        if {"hatch", "water"} & set(sorts) and -1 in grammar.levels.values():
            program.need_level(-1)
        program.need_storeys(least_storeys)
        # A size that keeps failing is stepped up, and at the last even past the most.
        most = most_rooms + max(0, attempt - _ATTEMPTS // 2) // 8
        program.grow(min(size + attempt // 8, most) - hidden, most - hidden)
        builder = Builder(chance, program.zones(), grammar.fabric)
        name = names[attempt // 4 % len(names)]
        try:
            grammar.arrangements[name](builder)
            if not grammar.line:
                join_rooms(builder, max(least_loops, len(builder.rooms) // 6))
            while graph.loop_count(_assembled(builder, kind, name)) < least_loops:
                if grammar.line or not add_loop(builder):
                    raise Misfit
            add_entrances(builder, 2)
            _add_entries(builder, _assembled(builder, kind, name), sorts)
            for _ in range(hidden):
                if grammar.line:
                    add_hidden_place(builder, grammar.line)
                else:
                    add_hidden_room(builder)
        except Misfit:
            continue
        if grammar.line:
            add_secret_lines(builder, grammar.line, secret_doors)
        else:
            add_secret_doors(builder, secret_doors)
        add_hearths(builder)
        add_windows(builder)
        quarters = 0 if grammar.faces_east else chance.below(4)
        return turned(_assembled(builder, kind, name), quarters, mirrored=chance.chance(0.5))
    raise UserError(f"No {kind} of {least_rooms} to {most_rooms} rooms has all that was asked for.")


def _settled(grammar: Grammar, needs: Sequence[Need]) -> list[str | None]:
    """For each need, the first of its uses that the kind can still supply."""
    uses: list[str | None] = []
    for need in needs:
        choices = [need] if isinstance(need, str) else need
        fitting = (use for use in choices if grammar.can_supply(use, uses.count(use) + 1))
        uses.append(next(fitting, None))
    return uses


def _checked(
    kind: str,
    grammar: Grammar,
    needs: Sequence[Need],
    storeys: int,
    entries: Collection[Entry],
    arrangement: str,
) -> list[str]:
    uses = _settled(grammar, needs)
    if None in uses:
        need = needs[uses.index(None)]
        wanted = need if isinstance(need, str) else " or ".join(need)
        known = ", ".join(sorted(grammar.uses))
        raise UserError(f"The {kind} has no room to spare for '{wanted}'. Its rooms are: {known}.")
    if storeys > grammar.storeys:
        raise UserError(f"The {kind} has at most {grammar.storeys} storeys.")
    for sort in entries:
        if sort not in ("door", *grammar.entries):
            raise UserError(f"The {kind} has no way in by {sort}.")
    if arrangement and arrangement not in grammar.arrangements:
        known = ", ".join(grammar.arrangements)
        raise UserError(f"The {kind} has no arrangement '{arrangement}'. It has: {known}.")
    return [use for use in uses if use]


def _add_entries(builder: Builder, place: Place, sorts: list[Entry]) -> None:
    house = [place.room(id) for id in graph.main_building(place)]
    have = {way.sort for way in graph.ways_in(place)}
    if not all(sort in have or add_entry(builder, sort, house) for sort in sorts):
        raise Misfit


def _assembled(builder: Builder, kind: str, arrangement: str) -> Place:
    grammar = grammar_of(kind)
    names = _STOREY_NAMES | grammar.storey_names | builder.storey_names
    levels = sorted({room.storey for room in builder.rooms})
    storeys = [Storey(level, names.get(level, "deep" if level < 0 else "top")) for level in levels]
    return Place(
        kind, arrangement, storeys, builder.rooms, builder.openings, builder.features, grammar.feet
    )
