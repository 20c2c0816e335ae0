"""Esoterica worked into a title, hook, rumor or answer, by what is written for each word."""

from collections.abc import Sequence
from typing import TypeVar

from generator.content.situation_shapes import Affair, Figure, Gloss, Remark
from generator.games.fallen.tables.esoterica import (
    BARE_SLOTS,
    SHAPES,
    Esoterica,
    Shape,
    suits,
)
from generator.quick.glosses import gloss, written_for
from generator.quick.writer import Writer
from generator.rolling.phrases import parse_phrase, references
from generator.rolling.row_access import choices

Row = TypeVar("Row", bound=Gloss)


def deepen_esoterica(writer: Writer, esoterica: Esoterica) -> Esoterica:
    if esoterica.shape == SHAPES[0]:
        return esoterica
    text, words = worded(writer, f"esoterica-{esoterica.shape}", esoterica.words)
    return Esoterica(esoterica.shape, text, words)


def worded(writer: Writer, id: str, rolled: Sequence[str] = ()) -> tuple[str, tuple[str, ...]]:
    """One of a table's wordings, and the words in it. `rolled` is an adjective, noun and verb."""
    # Dealt as from a deck, the answers to come could be foreseen.
    wording = writer.recorder.stock(writer.path(id), id, writer.fitting(id, Shape)).wording
    slots = dict.fromkeys(each.name for each in references(parse_phrase(wording)))
    adjective, noun, verb = rolled or ("", "", "")
    words: list[str] = []
    if slots.keys() & {"someone", "subtitle"}:
        figure = _meaning(writer, "esoterica-figure", Figure, "adjective", adjective, words)
        _fill(writer, someone=figure.text, subtitle=figure.title)
    if slots.keys() & {"news", "errand", "heading"}:
        affair = _meaning(writer, "esoterica-affair", Affair, "noun", noun, words)
        _fill(writer, news=affair.news, errand=affair.errand, heading=affair.title)
    if "deed" in slots:
        _fill(writer, deed=_meaning(writer, "esoterica-deed", Remark, "verb", verb, words).text)
    for slot in (slot for slot in slots if slot in BARE_SLOTS):
        words.append(_bare_word(writer, slot, words))
        writer.name(slot, words[-1].lower())
    return writer.text("wording", wording), tuple(words)


def _meaning(
    writer: Writer, id: str, shape: type[Row], name: str, word: str, words: list[str]
) -> Row:
    """What is written for a word, which joins `words`. An avoided word gives way to another."""
    is_known = any(row.value.key == word for row in writer.recorder.tables.table(id).rows)
    if not word or (is_known and not written_for(writer, id, shape, word)):
        row = writer.deal(id, id, [row for row in writer.fitting(id, shape) if row.key])
    else:
        row = gloss(writer, id, shape, word)
    words.append(row.key or word)
    writer.name(name, words[-1])
    return row


def _fill(writer: Writer, **phrases: str) -> None:
    for slot, phrase in phrases.items():
        writer.name(slot, writer.text(slot, phrase))


def _bare_word(writer: Writer, slot: str, taken: list[str]) -> str:
    id, tag = BARE_SLOTS[slot]
    table = writer.recorder.tables.table(id)
    fitting = [row.text for row in table.rows if suits(row, tag) and row.text not in taken]
    return writer.recorder.book(writer.path(slot), id, fitting or choices(table))
