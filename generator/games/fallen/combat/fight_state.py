"""The state of a fight, and what can happen to a Rogue in it."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from generator.games.fallen.combat.combatants import Breed, Foe, Kit, Rogue, Terms
from generator.games.fallen.ranks import RANKS
from generator.games.fallen.rules.consequences import steps_after
from generator.games.fallen.rules.outcomes import COMPLICATION, SUCCESS
from generator.rolling.roller import Roller

if TYPE_CHECKING:
    from generator.games.fallen.combat.chronicle import Chronicle

_MOST_FOES_STANDING = 60


def _unrecorded(*_: object, **__: object) -> None:
    """Fights that are only counted have no telling."""


class Field:
    """`rogues` and `foes` are those still fighting; `party` and `enemies` are everyone."""

    def __init__(
        self, roller: Roller, kits: Sequence[Kit], terms: Terms, chronicle: "Chronicle | None"
    ) -> None:
        self.roller = roller
        self.random = roller.stream.random
        self.pick = roller.stream.pick
        self.terms = terms
        self.tell: Callable[..., None] = chronicle.tell if chronicle else _unrecorded
        self.party = [Rogue(kit) for kit in kits]
        self.rogues = list(self.party)
        self.enemies: list[Foe] = []
        self.foes: list[Foe] = []
        self.round = 0
        self._arrivals: Counter[str] = Counter()

    def die(self, sides: int) -> int:
        return int(self.random() * sides) + 1

    def test(self, rogue: Rogue, ability: str, bonus: int = 0) -> int:
        dice = int(self.random() * 6) + int(self.random() * 6) + 2
        return dice + rogue.modifiers[ability] + bonus - rogue.fear_tokens - rogue.penalty

    def dodge(self, rogue: Rogue, foe: Foe) -> int:
        return self.test(rogue, "agility", foe.clumsy - rogue.violence_penalty)

    def bring(self, breed: Breed, count: int, *, numbered: bool = False) -> list[Foe]:
        """Puts creatures on the field, each with its companion."""
        arrived = []
        for _ in range(min(count, _MOST_FOES_STANDING - len(self.foes))):
            master = None
            for each in filter(None, (breed, breed.companion)):
                number = self._arrivals[each.name] = self._arrivals.get(each.name, 0) + 1
                is_one_of_many = numbered or count > 1 or number > 1
                foe = Foe(each, f"{each.name} {number}" if is_one_of_many else each.name)
                foe.master, master = master, foe
                arrived.append(foe)
        self.enemies += arrived
        self.foes += arrived
        return arrived

    def is_close(self, rogue: Rogue) -> bool:
        return any(rogue in foe.near for foe in self.foes)

    def quarry(self, foe: Foe) -> Rogue:
        """One of those in close combat with it, or else anyone."""
        return self.pick(foe.near or self.rogues)

    def engage(self, rogue: Rogue, foe: Foe) -> None:
        if rogue not in foe.near:
            foe.near.append(rogue)

    def disengage(self, rogue: Rogue) -> None:
        for foe in self.foes:
            if rogue in foe.near:
                foe.near.remove(rogue)
            if foe.grip and foe.grip[0] is rogue:
                foe.grip = None

    def hurt(self, rogue: Rogue, harm: int | None) -> None:
        """No `harm` means a Wound."""
        rank = rogue.rank
        if harm is None:
            rogue.wound()
        else:
            rogue.harm(harm)
        if rogue.rank == rank:
            self.tell("rogue-health", rogue, health=rogue.health)
            return
        rogue.hurt = True
        if rogue.rank:
            self.tell("rogue-falls", rogue, rank=rogue.rank)
        else:
            self._test_at_zero(rogue)

    def suffer(self, rogue: Rogue, table: str) -> None:
        """An Injury, or Suffer Fate. Only Fear Tokens and penalties bear on the fight."""
        text = self.roller.roll(table).text
        self.tell(table, rogue, what=text.rstrip("."))
        if table == "injury":
            rogue.conditions.append(text)
        for step in steps_after(self.roller.tables, text):
            rogue.fear_tokens += step.fear
            rogue.penalty += step.penalty

    def withdraw(self, rogue: Rogue) -> None:
        self.disengage(rogue)
        self.rogues.remove(rogue)

    def _test_at_zero(self, rogue: Rogue) -> None:
        rogue.fell = True
        self.tell("rogue-at-zero", rogue)
        total = self.test(rogue, "will") + self._burn_luck(rogue)
        if total < COMPLICATION:
            rogue.fate = "dead"
            self.withdraw(rogue)
            self.tell("zero-miss", rogue, total=total)
            return
        rogue.rank = rogue.health = RANKS[0]
        self.tell("zero-success" if total >= SUCCESS else "zero-complication", rogue, total=total)
        self.suffer(rogue, "injury")
        if total < SUCCESS:
            self.suffer(rogue, "suffer-fate")

    def _burn_luck(self, rogue: Rogue) -> int:
        """The dice of the lowest modifiers go first."""
        own = rogue.kit.fighter.modifiers
        unburned = (ability for ability in own if own[ability] > 0 and ability not in rogue.burned)
        gained = 0
        for ability in sorted(unburned, key=own.__getitem__)[: self.terms.luck]:
            face = self.die(6)
            gained += face
            rogue.burned.append(ability)
            rogue.modifiers[ability] -= own[ability]
            self.tell("luck", rogue, what=ability.title(), face=face)
        return gained
