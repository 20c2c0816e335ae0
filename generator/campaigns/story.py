"""Where a campaign stands: all that follows from its episodes and records."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from generator.campaigns.model import Campaign, Ending, Episode, Office, Person, Record
from generator.campaigns.pen import first_name, fixed
from generator.content.campaign_shapes import USUAL_STAGES
from generator.rolling.english import letters, listed
from generator.rolling.errors import UserError, suggestion

MILESTONES_TO_A_RANK = 5
_RANK_STEP, _HIGHEST_RANK = 2, 12
# If a record doesn't say how many were earned.
_MILESTONES_OF_A_SUCCESS, _MILESTONES_OF_A_FAILURE = 2, 1
_SENTENCE_END = re.compile(r"(?<=[.?!]) +")


class Outcome(NamedTuple):
    """How one episode went. Without a `record`, that is not yet known.

    The ending's words are cut to what is still true of who lived and died.
    """

    number: int
    episode: Episode
    record: Record | None
    ending: Ending | None
    dead: list[Person]
    escaped: list[Person]

    @property
    def is_failure(self) -> bool:
        return bool(self.ending and self.ending.is_failure)

    @property
    def milestones(self) -> int:
        if self.record and self.record.milestones is not None:
            return self.record.milestones
        return _MILESTONES_OF_A_FAILURE if self.is_failure else _MILESTONES_OF_A_SUCCESS


class Story:
    """`deaths` and `escapes` give the number of the episode, by the person's id."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        rogues = (
            Person(id=f"rogue-{number}", name=name, office="rogue")
            for number, name in enumerate(campaign.party, 1)
        )
        strangers = (person for episode in campaign.episodes for person in episode.cast)
        self.people = {person.id: person for person in (*campaign.people, *rogues, *strangers)}
        self.deaths: dict[str, int] = {}
        self.escapes: dict[str, int] = {}
        self.outcomes: list[Outcome] = []
        records = {record.episode: record for record in campaign.records}
        for number, episode in enumerate(campaign.episodes, 1):
            self._add(self._outcome(number, episode, records.get(number)))

    @property
    def played(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.record]

    @property
    def failures(self) -> int:
        return sum(outcome.is_failure for outcome in self.outcomes)

    @property
    def milestones(self) -> int:
        return sum(outcome.milestones for outcome in self.played)

    def rank(self, milestones: int) -> int:
        gained = _RANK_STEP * (milestones // MILESTONES_TO_A_RANK)
        return min(_HIGHEST_RANK, self.campaign.rank + gained)

    def stage(self, number: int, stages: int) -> int:
        """How many of the scheme's stages have been reached by that episode."""
        usual = min(USUAL_STAGES, 1 + (number - 1) * USUAL_STAGES // (self.campaign.length - 1))
        failures = sum(outcome.is_failure for outcome in self.outcomes[: number - 1])
        return min(stages, usual + failures)

    def is_to_hand(self, person: Person) -> bool:
        """Whether they are alive, however any unrecorded episode turns out."""
        endings = (e for each in self.outcomes if not each.record for e in each.episode.endings)
        return person.id not in self.deaths and not any(person.id in e.dead for e in endings)

    def living(self, office: Office) -> list[Person]:
        return [p for p in self.campaign.people if p.office == office and self.is_to_hand(p)]

    def holder(self, office: Office) -> Person:
        """The living one, or else the last to have died."""
        return (self.living(office) or [p for p in self.campaign.people if p.office == office])[-1]

    def heir_of(self, id: str) -> Person:
        """Whoever now has that person's part: they themselves, unless they have been succeeded."""
        person = self.people[id]
        for later in self.campaign.people:
            if later.succeeds == person.id and person.id in self.deaths:
                person = later
        return person

    def meetings(self, person: Person) -> list[Outcome]:
        return [
            outcome
            for outcome in self.outcomes
            if person.id in outcome.episode.met or person in outcome.episode.cast
        ]

    def visits(self, person: Person) -> int:
        return sum(person.id in episode.visits for episode in self.campaign.episodes)

    def find(self, typed: str, number: int) -> Person:
        """By their whole name or id, or by part of the name. That episode's people come first."""
        episodes = self.campaign.episodes[:number]
        later = {p.id for episode in self.campaign.episodes[number:] for p in episode.cast}
        everyone = [person for person in self.people.values() if person.id not in later]
        here = [p for p in everyone if p in episodes[-1].cast or p.id in episodes[-1].met]
        wanted = letters(typed)
        whole = [p for p in everyone if wanted in (letters(p.name), letters(p.id))]
        partly = [p for p in everyone if wanted and _is_part(typed, p.name)]
        for fitting in (whole, partly):
            fitting = [person for person in fitting if person in here] or fitting
            if len(fitting) == 1:
                return fitting[0]
            if fitting:
                names = listed([person.name for person in fitting], "or")
                raise UserError(f"'{typed}' could be {names}. Give the whole name.")
        hint = suggestion(typed, (person.name for person in everyone))
        hint = hint or f" Adventure {number} has {listed([person.name for person in here])}."
        raise UserError(f"Nobody in this campaign is called '{typed}'.{hint}")

    def _add(self, outcome: Outcome) -> None:
        self.outcomes.append(outcome)
        self.escapes |= {person.id: outcome.number for person in outcome.escaped}
        for person in outcome.dead:
            self.deaths[person.id] = outcome.number
            self.escapes.pop(person.id, None)

    def _outcome(self, number: int, episode: Episode, record: Record | None) -> Outcome:
        if record is None:
            return Outcome(number, episode, None, None, [], [])
        unlisted = Ending(name=fixed("failed"), price=fixed("failed-price"), is_failure=True)
        written = [unlisted, *episode.endings][record.ending]
        dead, escaped, alive = (
            [self.find(name, number).id for name in names]
            for names in (record.dead, record.escaped, record.alive)
        )
        stated = {*dead, *escaped, *alive}
        dead += (id for id in written.dead if id not in stated)
        escaped += (id for id in written.escaped if id not in stated)
        changed = {*dead}.symmetric_difference(written.dead) | {*escaped}.symmetric_difference(
            written.escaped
        )
        names = [first_name(self.people[id]) for id in changed.union(self.deaths)]
        price, sequel = _without(written.price, names), _without(written.sequel, names)
        ending = Ending(
            name=written.name,
            text=_without(written.text, names),
            price=price or fixed("some-price"),
            sequel=sequel if price == written.price else "",
            is_failure=written.is_failure,
        )
        return Outcome(number, episode, record, ending, self._alive(dead), self._alive(escaped))

    def _alive(self, ids: Iterable[str]) -> list[Person]:
        return [self.people[id] for id in dict.fromkeys(ids) if id not in self.deaths]


def _is_part(typed: str, name: str) -> bool:
    return set(map(letters, typed.split())) <= set(map(letters, name.split()))


def _without(text: str, names: list[str]) -> str:
    """The sentences before the first that speaks of any of these people."""
    kept = []
    for sentence in _SENTENCE_END.split(text):
        if any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", sentence) for name in names):
            break
        kept.append(sentence)
    return " ".join(kept)
