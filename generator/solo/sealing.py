"""From a saved adventure to its game."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from msgspec.structs import replace

from generator.adventures.forms.registry import procedure_of
from generator.adventures.model import Draft
from generator.adventures.resolving import is_as_rolled, resolve
from generator.content.topics import screen_for
from generator.games.registry import game_named
from generator.rolling.errors import UserError
from generator.solo import rules, sheet
from generator.solo.avoiding import without_topics
from generator.solo.model import Book, Rules
from generator.solo.script import START, Script
from generator.solo.soundness import dead_ends, leaks, secrets_of


class Sealed(NamedTuple):
    """The `script` that wrote the book knows its secrets, and is for checks alone."""

    book: Book
    script: Script


def seal(draft: Draft) -> Sealed:
    """It is refused if it would spoil itself or strand the player. No message says how."""
    sealed = unchecked(draft)
    if any(dead_ends(sealed.book)):
        raise UserError(_flawed("leave its player with no way on"))
    if any(leaks(*sealed)):
        raise UserError(_flawed("tell a secret too soon"))
    return sealed


def unchecked(draft: Draft) -> Sealed:
    module = f"generator.solo.forms.{draft.form}"
    if not (draft.solo and game_named(draft.game).has_solo_rules and find_spec(module)):
        raise UserError(
            "This adventure's plot is written only for a Spinner, so it has no solo edition. "
            "`fallen adventure --edition solo` rolls one that has."
        )
    # No Spinner is there to make good an edit that has broken the puzzle.
    if not is_as_rolled(draft):
        adventure = resolve(draft)
        if any(procedure_of(draft.form).faults(adventure, adventure.play)):
            raise UserError(
                f"This {draft.form} has been edited so that it no longer holds together, and can't "
                "be played alone. `fallen render` without --edition says why, with spoilers."
            )
    script: Script = import_module(module).GAME(draft)
    script.write()
    shared = _rules()
    book = Book(
        start=START,
        passages=script.passages,
        rules=replace(
            shared,
            sheet=[
                replace(f, is_vital=f.is_vital or f.name in script.watched) for f in shared.sheet
            ],
            rogues=sheet.ready_rogues(script.a),
            passages=shared.passages | script.due(),
        ),
        tracks=list(script.tracks.values()),
        holdings=script.holdings(),
        clues=script.clues,
        secrets=[script.voiced(text) for _, text in secrets_of(script) if text],
    )
    if avoid := draft.record.request.avoid:
        book = without_topics(book, screen_for(rules.own_tables(), avoid))
    return Sealed(book, script)


@cache
def _rules() -> Rules:
    return Rules(rules.testing(), sheet.fields(), [], rules.asides(), rules.rule_passages())


def _flawed(would: str) -> str:
    return (
        f"The solo edition of this adventure would {would}, so it was not made. If the saved file "
        "or the plot is your own work, `generator.solo_faults` says where, with spoilers."
    )
