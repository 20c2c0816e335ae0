"""Treasure, Elixirs and Pamphlets."""

from msgspec import Struct
from msgspec.structs import replace

from generator.games.fallen.tables.esoterica import roll_adjective
from generator.rolling.choices import match_choice
from generator.rolling.english import plural, title_case
from generator.rolling.recorder import Recorder
from generator.rolling.row_access import field, number
from generator.rolling.tables import Result

GRADES = ("plain", "odd", "magical")


class Word(Struct, frozen=True):
    """A word of Incantation. `reading` is one thing that it might let somebody do."""

    text: str
    side: str
    epithet: str
    reading: str


class Pamphlet(Struct, frozen=True):
    looks: str
    use: str
    words: tuple[Word, ...]


class Treasure(Struct, frozen=True, kw_only=True):
    """`item` is the book's row, and `name` what to call this one.

    An odd one has an Esoterica adjective and verb as its `oddity_words`.
    """

    name: str
    type: str
    item: str
    grade: str = GRADES[0]
    amount: int = 1
    harm: str = ""
    armor: int | None = None
    cost: int | None = None
    effect: str = ""
    oddity: str = ""
    oddity_words: tuple[str, ...] = ()
    words: tuple[Word, ...] = ()
    use: str = ""
    drawback: str = ""


def glossed_word(recorder: Recorder, text: str, side: str) -> Word:
    gloss = recorder.gloss("odd-word", text)
    return Word(text, side, gloss.get("epithet", text), gloss.get("reading", ""))


def roll_pamphlet(recorder: Recorder, *, side: str = "") -> Pamphlet:
    words = _words(recorder, 2, side)
    return Pamphlet(recorder.roll("small-pamphlet").text, _use(recorder, "Pamphlet"), words)


def roll_treasure(recorder: Recorder, *, type: str = "", grade: str = "") -> Treasure:
    grade = match_choice(grade or GRADES[0], GRADES, "grade")
    category = recorder.roll("treasure", type)
    source = field(category, "table")
    if source == "incantation":
        treasure = _with_words(recorder, category, _words(recorder, 2), "Pamphlet")
        treasure = replace(treasure, name=category.text)
    elif source == "elixir" and grade == "magical":
        treasure = _new_substance(recorder, category)
    else:
        treasure = _plain(recorder, category, recorder.roll(source))
    if grade == "odd":
        treasure = _odd(recorder, treasure)
    elif grade == "magical" and not treasure.words:
        treasure = _magical(recorder, treasure)
    name = f"{treasure.amount} {treasure.name}" if treasure.amount != 1 else treasure.name
    return replace(treasure, name=title_case(name), grade=grade)


def _plain(recorder: Recorder, category: Result, item: Result) -> Treasure:
    fields = item.fields
    amount = recorder.dice(fields["amount"]) if fields.get("amount") else 1
    one = fields.get("one", item.text)
    return Treasure(
        name=one if amount == 1 else fields.get("many") or plural(one),
        type=category.text,
        item=item.text,
        amount=amount,
        harm=fields.get("harm", ""),
        armor=number(item, "armor"),
        cost=number(item, "cost"),
        effect=fields.get("effect", ""),
    )


def _with_words(
    recorder: Recorder, category: Result, words: tuple[Word, ...], form: str
) -> Treasure:
    return Treasure(name=form, type=category.text, item=form, words=words, use=_use(recorder, form))


def _use(recorder: Recorder, form: str) -> str:
    return recorder.gloss("odd-use", form).get("use", "")


def _new_substance(recorder: Recorder, category: Result) -> Treasure:
    first, second = _words(recorder, 2)
    elixir = _with_words(recorder, category, (first, second), "Elixir")
    return replace(elixir, name=f"{first.epithet} {recorder.roll('odd-substance')}")


def _odd(recorder: Recorder, treasure: Treasure) -> Treasure:
    words = roll_adjective(recorder), recorder.roll("esoterica-verb").text
    return replace(treasure, name=f"{words[0]} {treasure.name}", oddity_words=words)


def _magical(recorder: Recorder, treasure: Treasure) -> Treasure:
    (word,) = _words(recorder, 1)
    return replace(
        treasure,
        name=f"{word.epithet} {treasure.name}",
        words=(word,),
        use=_use(recorder, "Artifact"),
        drawback=recorder.roll("odd-drawback").text,
    )


def _words(recorder: Recorder, count: int, side: str = "") -> tuple[Word, ...]:
    rows = recorder.tables.table("incantation").rows
    if side:
        side = match_choice(side, (row.fields.get("side", "") for row in rows), "side")
    words = []
    for _ in range(count):
        word = recorder.roll("incantation", fits=lambda row: side in ("", row.fields.get("side")))
        words.append(glossed_word(recorder, word.text, word.fields.get("side", "")))
    return tuple(words)
