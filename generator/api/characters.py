"""Rolling player characters, for each of the three games."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from generator.api.quick import check_count
from generator.api.tables import tables_and_seed

if TYPE_CHECKING:
    from generator.publishing.character_sheets import Sheets
    from generator.quick.series import Report
    from generator.rolling.library import Library


def rogue(**options: Any) -> "list[Report[Any]]":
    """A party of Fallen's Rogues. The arguments are the options of `fallen rogue`."""
    from generator.games.fallen.characters.rogues import Wishes, roll_rogue

    return _party("rogue", roll_rogue, Wishes, **options)


def albion_character(**options: Any) -> "list[Report[Any]]":
    """The arguments are the options of `fallen albion character`."""
    from generator.games.albion.characters import Wishes, roll_agent

    return _party("albion", roll_agent, Wishes, **options)


def bdp_character(**options: Any) -> "list[Report[Any]]":
    """The arguments are the options of `fallen bdp character`."""
    from generator.games.bdp.characters import Wishes, roll_adventurer

    return _party("bdp", roll_adventurer, Wishes, **options)


def members(
    sheets: "Sheets", design: str, roll: Callable[..., Any], wishes: Any, count: int
) -> "Iterator[Report[Any]]":
    """`roll` takes a recorder, the party and the wishes. Only the first has the wished name."""
    from msgspec.structs import asdict, replace

    from generator.games.characters import Party
    from generator.quick.series import Report
    from generator.rolling.recorder import Recorder
    from generator.rolling.roller import Roller
    from generator.rolling.streams import Stream

    party = Party()
    unnamed = replace(wishes, persona=wishes.persona._replace(name="", look=""))
    for number in range(1, count + 1):
        recorder = Recorder.below(Roller(sheets.tables, Stream(sheets.seed).at(design, number)))
        character = roll(recorder, party, wishes if number == 1 else unnamed)
        more = {"seed": sheets.seed, "credit": sheets.credit, "rolls": recorder.shown_rolls()}
        yield Report(character, asdict(character) | more, partial(sheets.markdown, character))


def _party(
    design: str,
    roll: Callable[..., Any],
    wish: Callable[..., Any],
    *,
    seed: str | None = None,
    count: int = 1,
    tables: "Library | None" = None,
    name: str = "",
    pronouns: str = "",
    look: str = "",
    warden: bool = False,
    **choices: Any,
) -> "list[Report[Any]]":
    from generator.games.characters import Persona
    from generator.publishing.character_sheets import DESIGNS, Sheets

    check_count(count)
    sheets = Sheets(DESIGNS[design], *tables_and_seed(tables, seed), secrets=warden)
    wishes = wish(persona=Persona(name, pronouns, look), **choices)
    return list(members(sheets, design, roll, wishes, count))
