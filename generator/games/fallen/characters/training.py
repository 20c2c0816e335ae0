"""A Rogue's Abilities and Skills: as first chosen, and as each new Rank improves them."""

from collections.abc import Sequence

from msgspec import Struct

from generator.games.characters import checked_line, read_scores, roll_suited
from generator.games.fallen.terms import ABILITIES, SKILLS
from generator.rolling.choices import listed_in, match_choice
from generator.rolling.english import capital, listed, slug
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder
from generator.rolling.row_access import choices

SKILL_POINTS = 5
HIGHEST_SKILL = 4
_POINTS_AN_ADVANCE = 2
_ADVANCES = ("ability", "skills", "aspect")
# How often each of a calling's Skills, best first, draws a point.
_LEANINGS = (4, 3, 2)
_ASPECT_LENGTH = 24


class Advance(Struct, frozen=True):
    rank: int
    kind: str
    gain: str


def assign_abilities(recorder: Recorder, typed: Sequence[str], needed: str) -> dict[str, int]:
    """The +0 is chosen, and is not the `needed` Ability if that can be helped. The rest fall."""
    scores = read_scores(typed, ABILITIES, "Ability", 0, 3)
    if len(set(scores.values())) < len(scores):
        raise UserError("The Abilities take +0, +1, +2 and +3 once each.")
    stream = recorder.part("abilities").stream
    rest = stream.shuffled(name for name in ABILITIES if name not in scores)
    values = [value for value in range(len(ABILITIES)) if value not in scores.values()]
    if rest[:1] == [needed] and values[0] == 0:
        rest.insert(stream.between(1, max(1, len(rest) - 1)), rest.pop(0))
    scores |= zip(rest, values, strict=True)
    return {name: scores[name] for name in ABILITIES}


class Training:
    """`fixed` Skills stay as typed until a new Rank raises them; other points follow `leanings`."""

    def __init__(
        self,
        recorder: Recorder,
        abilities: dict[str, int],
        fixed: dict[str, int],
        leanings: Sequence[str],
    ) -> None:
        if sum(fixed.values()) > SKILL_POINTS:
            raise UserError(
                f"A new Rogue has {SKILL_POINTS} Skill points, not {sum(fixed.values())}. "
                "Later ones come from --advance."
            )
        self.abilities = abilities
        self.skills = dict.fromkeys(SKILLS, 0) | fixed
        self.aspects: list[str] = []
        self.advances: list[Advance] = []
        self._recorder = recorder
        self._leanings = [skill for skill in leanings if skill in SKILLS]
        self._stream = recorder.part("skills").stream
        self._barred = {skill for skill, level in fixed.items() if not level}
        unspent = SKILL_POINTS - sum(fixed.values())
        # A calling's first two Skills are never left at nothing.
        for skill in [skill for skill in self._leanings[:2] if skill not in fixed][:unspent]:
            self.skills[skill] = 1
        while sum(self.skills.values()) < SKILL_POINTS:
            self._raise(self._likely_skill(set(fixed)))

    def advance(self, ranks: Sequence[int], typed: Sequence[str]) -> None:
        """One gain for each new Rank: those typed, in order, and then rolled ones."""
        if len(typed) > len(ranks):
            raise UserError(
                f"Too many advances: this Rank earns {len(ranks)}, not {len(typed)}. Raise --rank."
            )
        for index, rank in enumerate(ranks):
            text = typed[index] if index < len(typed) else self._stream.pick(_ADVANCES)
            kind, wish = self._read_advance(text)
            gain = {"ability": self._ability, "skills": self._skills, "aspect": self._aspect}[kind]
            self.advances.append(Advance(rank, kind, gain(wish)))

    def _read_advance(self, text: str) -> tuple[str, str]:
        """A kind, with or without `=` and what to gain; or just what to gain."""
        key, equals, wish = text.partition("=")
        if equals or slug(key) in (*_ADVANCES, "skill"):
            return match_choice(key, _ADVANCES, "kind of advance"), wish.strip()
        aspects = choices(self._recorder.tables.table("rogue-aspect"))
        first = next(iter(listed_in(text.split("+"))), "")
        if slug(first) == "wil":
            return "ability", first
        name = match_choice(first, [*ABILITIES, *SKILLS, *aspects], "Ability, Skill or Aspect")
        if name in SKILLS:
            return "skills", text
        return ("ability" if name in ABILITIES else "aspect"), name

    def _ability(self, wish: str) -> str:
        name = match_choice(wish, ABILITIES, "Ability") if wish else self._stream.pick(ABILITIES)
        self.abilities[name] += 1
        return f"{name} +1"

    def _skills(self, wish: str) -> str:
        names = [match_choice(name, SKILLS, "Skill") for name in listed_in(wish.split("+"))]
        if len(names) > _POINTS_AN_ADVANCE:
            raise UserError(f"An advance gives {_POINTS_AN_ADVANCE} Skill points, not '{wish}'.")
        raised = []
        for index in range(_POINTS_AN_ADVANCE):
            raised.append(names[index % len(names)] if names else self._likely_skill(self._barred))
            self._raise(raised[-1])
        return listed([f"{name} +{raised.count(name)}" for name in dict.fromkeys(raised)])

    def _aspect(self, wish: str) -> str:
        aspect = capital(checked_line(wish, "Aspect", _ASPECT_LENGTH))
        if aspect in self.aspects:
            raise UserError(f"This Rogue is {aspect} already.")
        if not aspect:
            taken = self.aspects
            aspect = roll_suited(
                self._recorder, "rogue-aspect", "", "", lambda row: row.text not in taken
            ).text
        self.aspects.append(aspect)
        return aspect

    def _likely_skill(self, barred: set[str]) -> str:
        room = [s for s in SKILLS if s not in barred and self.skills[s] < HIGHEST_SKILL]
        if not room:
            raise UserError("These Skills leave points with nowhere to go. Fix fewer of them.")
        odds = {skill: 10 * odds for skill, odds in zip(self._leanings, _LEANINGS, strict=False)}
        return room[self._stream.weighted(odds.get(skill, 2) for skill in room)]

    def _raise(self, skill: str) -> None:
        if self.skills[skill] == HIGHEST_SKILL:
            raise UserError(f"{skill} can't go above {HIGHEST_SKILL}. Lower it with --skills.")
        self.skills[skill] += 1
