"""Puts names in place of references, so that a draft can be read."""

import re
from collections.abc import Callable
from hashlib import blake2b
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from generator.adventures.model import Draft, Named, Record, Request
from generator.adventures.people_settings import called
from generator.adventures.plain_data import plain_data
from generator.adventures.resolved import Adventure
from generator.places import model as geometry
from generator.places.town_model import TownPlan
from generator.rolling.errors import UserError, suggestion
from generator.rolling.markup import full_form, short_form, unveiled, with_escapes_veiled
from generator.rolling.phrases import Reference, parse_phrase
from generator.rolling.pronouns import Agreement

Mention = Callable[[str, str], str]

LONGEST_NAME = 100

_LEADING_THE = re.compile("^The ")
_NAMING_STEPS = ((), ("full",), ("surname",), ("number",))
_NO_RECORD = Record("", "", Request())


class _Entity(NamedTuple):
    text: str
    fields: dict[str, str]
    is_linked: bool = False


class Names:
    """Everything that a draft's text can refer to. `mention` may dress each person or Space.

    When it `is_forgiving`, a name that can't be read is noted in `problems`, by its text.
    """

    def __init__(
        self, draft: Draft, mention: Mention | None = None, *, is_forgiving: bool = False
    ) -> None:
        self.problems: dict[str, str] = {}
        self._is_forgiving = is_forgiving
        self._mention: Mention | None = None
        self._entities: dict[str, _Entity] = {}
        town, threat = draft.settlement, draft.threat
        # Each round of names may refer only to those before it, so none can contain itself.
        self._entities = {
            "town": _Entity(self._read(town.name), {}),
            "tavern": _Entity(self._place(town.tavern), {}),
            **{place.id: _Entity(self._place(place.name), {}) for place in town.nearby},
            **{other.id: self._person(other, is_linked=False) for other in draft.mentioned},
            **{person.id: self._person(person, is_linked=True) for person in draft.cast},
        }
        foe = self._read(threat.called)
        self._entities |= {
            "token": _Entity(self._read(draft.token), {"pronouns": "it"}),
            "foe": _Entity(foe, {"pronouns": threat.pronouns, "full": foe}),
        }
        self._entities |= {
            id: _Entity(self._place(name), {}, is_linked=True)
            for id, name in (*((s.id, s.name) for s in draft.scenes), *draft.play.named())
        }
        trades = {person.id: self._read(person.role) for person in draft.cast}
        spaces = [(space.id, self._place(space.name)) for space in draft.site.every_space]
        for id, trade in trades.items():
            self._entities[id].fields["trade"] = trade
        for number, (id, name) in enumerate(spaces, 1):
            fields = {"name": name, "number": str(number)}
            self._entities[id] = _Entity(f"{name} ({number})", fields, is_linked=True)
        self._mention = mention

    def say(self, text: str) -> str:
        """The text with its names put in, and its plain signs veiled."""
        if "{" not in text and "\\" not in text and "}" not in text:
            return text
        phrase = parse_phrase(with_escapes_veiled(text) if "\\" in text else text)
        said, agreement = [], Agreement()
        for part in phrase:
            if isinstance(part, str):
                said.append(agreement.applied(part))
            else:
                said.append(self._name(part))
                is_they = isinstance(part, Reference) and part.is_they(said[-1])
                agreement.note(said[-1], is_they=is_they)
        return "".join(said)

    def _name(self, reference: object) -> str:
        if not isinstance(reference, Reference) or reference.dice or reference.count:
            raise UserError("In a saved adventure, braces hold only an id, such as {town}.")
        entity = self._entities.get(reference.name)
        if entity is None:
            named = (id for id, e in self._entities.items() if e.text.lower() == reference.name)
            hint = suggestion(next(named, reference.name), self._entities)
            raise UserError(f"Nobody and nothing here has the id '{reference.name}'.{hint}")
        text = reference.worded(entity.text, entity.fields)
        names_it = reference.steps in _NAMING_STEPS and not reference.forms
        if self._mention and entity.is_linked and names_it:
            return self._mention(reference.name, text)
        return text

    def _read(self, name: str) -> str:
        try:
            text = self.say(full_form(name))
            if len(text) > LONGEST_NAME:
                raise UserError(f"A name may be at most {LONGEST_NAME} characters.")
        except UserError as error:
            if not self._is_forgiving:
                raise
            self.problems[name] = str(error)
            return "?"
        return text

    def _place(self, name: str) -> str:
        return _LEADING_THE.sub("the ", self._read(name))

    def _person(self, person: Named, *, is_linked: bool) -> _Entity:
        words = self._read(person.name).split() or [""]
        fields = {"full": " ".join(words), "surname": words[-1], "pronouns": person.pronouns}
        return _Entity(called(words), fields, is_linked)


def resolve(
    draft: Draft, *, abridged: bool = False, mention: Mention | None = None, veils: bool = False
) -> Adventure:
    """With `abridged`, every text is in its short form. With `veils`, plain signs stay veiled."""
    form, say = short_form if abridged else full_form, Names(draft, mention).say

    def resolved(value: Any) -> Any:
        if type(value) is str:
            return say(form(value)) if veils else unveiled(say(form(value)))
        if type(value) is list:
            return [resolved(item) for item in value]
        if isinstance(value, Struct) and not isinstance(value, geometry.Place | TownPlan):
            return type(value)(**{name: resolved(item) for name, item in asdict(value).items()})
        return value

    fields = {
        name: value if name in ("seed", "record") else resolved(value)
        for name, value in asdict(draft).items()
    }
    return Adventure(**fields, draft=draft)


def fingerprint(draft: Draft) -> str:
    content = msgspec.json.encode(plain_data(replace(draft, record=_NO_RECORD)), order="sorted")
    return blake2b(content, digest_size=6).hexdigest()


def is_as_rolled(draft: Draft) -> bool:
    """Whether its seed and options alone would still give this adventure."""
    return not draft.record.rerolls and draft.record.fingerprint == fingerprint(draft)
