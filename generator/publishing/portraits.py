"""People's portraits. None depends on the seed, or on anything that the players can't see."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.adventures.model import Draft, Person
from generator.adventures.resolving import resolve
from generator.games.likeness import Likeness, Sitter, known_trade, likeness_of
from generator.publishing.html.inline_markup import as_plain
from generator.publishing.view import View


class Caption(NamedTuple):
    """All that players are told with a portrait."""

    id: str
    name: str
    trade: str


def likenesses(view: View) -> dict[str, Likeness]:
    """By id, for those of the cast who have one. Abridging a text changes no face."""
    cast = _with_cards(
        resolve(view.adventure.draft, veils=True) if view.abridged else view.adventure
    )
    return {person.id: likeness for person in cast if (likeness := _likeness(person))}


def captions(view: View, ids: Iterable[str]) -> list[Caption]:
    """In the order of their names, since that of the cast could point to the culprit."""
    by_id = {person.id: person for person in _with_cards(view.adventure)}
    people = (by_id[id] for id in ids)
    found = (Caption(p.id, as_plain(p.name), known_trade(as_plain(p.role))) for p in people)
    return sorted(found, key=lambda caption: caption.name)


def _with_cards(adventure: Draft) -> list[Person]:
    return [*adventure.cast, *(adventure.chapter.people if adventure.chapter else ())]


def _likeness(person: Person) -> Likeness | None:
    texts = person.name, person.role, person.look, person.manner
    name, trade, look, manner = map(as_plain, texts)
    sitter = Sitter(name, person.pronouns, person.age, trade, look, manner, person.portrait)
    return likeness_of(sitter)
