"""A fight from the test of Fear to the last blow, and the Rogues' part in it."""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from generator.games.fallen.combat.combatants import Arms, Breed, Foe, Kit, Rogue, Terms
from generator.games.fallen.combat.fight_state import Field
from generator.games.fallen.combat.foe_actions import Enemy
from generator.games.fallen.rules.outcomes import COMPLICATION, SUCCESS
from generator.rolling.roller import Roller

if TYPE_CHECKING:
    from generator.games.fallen.combat.chronicle import Chronicle

Ending: TypeAlias = Literal["won", "fled", "lost", "undecided"]

MOST_ROUNDS = 50
_PARTY_LEADS_FROM = 4
_STRENGTH_LEFT = attrgetter("rank", "health")


class Band(NamedTuple):
    """Without a `size`, as many as the creature's kind come in."""

    breed: Breed
    size: int | None = None


class Battle(NamedTuple):
    kits: Sequence[Kit]
    bands: Sequence[Band]
    terms: Terms


class Fight:
    def __init__(
        self, roller: Roller, battle: Battle, chronicle: "Chronicle | None" = None
    ) -> None:
        self.field = field = Field(roller, battle.kits, battle.terms, chronicle)
        self._enemy = Enemy(field)
        self._misses = 0
        self._have_led = self._is_fleeing = False
        names = Counter(band.breed.name for band in battle.bands) if battle.bands[1:] else {}
        for breed, count in battle.bands:
            field.bring(
                breed, count or field.pick(breed.pack), numbered=names.get(breed.name, 1) > 1
            )

    def play(self) -> Ending:
        field = self.field
        self._face_fear()
        for foe in field.foes[:]:
            self._enemy.trigger(foe, "start")
        while field.rogues and field.foes and field.round < MOST_ROUNDS:
            field.round += 1
            if self._party_leads():
                self._party_turn()
                self._foes_turn(leading=False)
            else:
                self._foes_turn(leading=True)
                self._party_turn()
        if field.rogues:
            return "undecided" if field.foes else "won"
        return "fled" if any(rogue.fate == "fled" for rogue in field.party) else "lost"

    def _face_fear(self) -> None:
        field = self.field
        worst = max(field.foes, key=lambda foe: foe.breed.creature.fear)
        if fear := worst.breed.creature.fear:
            field.tell("fear", None, worst, amount=fear)
            for rogue in field.rogues:
                total = field.test(rogue, "will", -fear)
                rogue.fear_tokens += total < COMPLICATION
                field.tell("fear-miss" if total < COMPLICATION else "fear-held", rogue, total=total)

    def _party_leads(self) -> bool:
        field = self.field
        modifier, self._misses = field.terms.initiative - self._misses, 0
        leads = {foe.lead for foe in field.foes}
        if "always" in leads or "next" in leads:
            for foe in field.foes:
                foe.lead = "" if foe.lead == "next" else foe.lead
            field.tell("round-foes-seize")
            return False
        if leads == {"never"}:
            field.tell("round-party-seizes")
            return True
        face = field.die(6)
        is_party = face + modifier >= _PARTY_LEADS_FROM
        field.tell("round-party" if is_party else "round-foes", face=face, modifier=modifier)
        return is_party

    def _foes_turn(self, *, leading: bool) -> None:
        """Those who arrive during it act from the next."""
        acting = self.field.foes[:]
        if leading and not self._have_led:
            self._have_led = True
            for foe in acting:
                self._enemy.trigger(foe, "lead")
        for foe in acting:
            if not foe.fate:
                self._enemy.take_turn(foe)

    def _party_turn(self) -> None:
        field = self.field
        for rogue in field.rogues[:]:
            if rogue.fate or not field.foes:
                continue
            if rogue.turns_lost:
                rogue.turns_lost -= 1
                field.tell("turn-lost", rogue)
            elif rogue.held:
                total = field.test(rogue, "strength")
                rogue.held = total < COMPLICATION
                field.tell("still-held" if rogue.held else "breaks-free", rogue, total=total)
            elif self._is_fleeing or (field.terms.flee != "never" and self._loses_heart()):
                self._flee(rogue)
            else:
                self._act(rogue)

    def _loses_heart(self) -> bool:
        field = self.field
        at_zero = field.terms.flee == "zero"
        self._is_fleeing = any(r.fate == "dead" or (at_zero and r.fell) for r in field.party)
        if self._is_fleeing:
            field.tell("retreat")
        return self._is_fleeing

    def _act(self, rogue: Rogue) -> None:
        """Shoot if free to, and otherwise close in; always on the weakest foe that can be hurt."""
        field, kit = self.field, rogue.kit
        mark = kit.firearm and self._weakest(kit.firearm, field.foes)
        if kit.firearm and mark and not field.is_close(rogue):
            if not rogue.loaded:
                rogue.loaded = True
                field.tell("reloads", rogue, weapon=kit.firearm.name)
                return
            if not rogue.no_shot:
                rogue.loaded = False
                self._attack(rogue, mark, kit.firearm)
                return
        was_dizzy, rogue.no_shot = rogue.no_shot, False
        if foe := self._weakest(kit.melee, field.foes):
            self._strike(rogue, foe)
        elif mark and was_dizzy:
            field.tell("turn-lost", rogue)
        elif mark:
            self._break_away(rogue)
        elif any(r.kit.firearm and self._weakest(r.kit.firearm, field.foes) for r in field.rogues):
            foe = min(field.foes, key=lambda foe: len(foe.near))
            field.engage(rogue, foe)
            field.tell("guards", rogue, foe)
        elif any(self._weakest(r.kit.melee, field.foes) for r in field.rogues):
            field.tell("turn-lost", rogue)
        else:
            self._is_fleeing = True
            field.tell("hopeless", rogue, field.foes[0])
            self._flee(rogue)

    @staticmethod
    def _weakest(arms: Arms, foes: list[Foe]) -> Foe | None:
        if len(foes) == 1:
            return None if foes[0].is_proof_against(arms) else foes[0]
        open_to_it = (foe for foe in foes if not foe.is_proof_against(arms))
        return min(open_to_it, key=_STRENGTH_LEFT, default=None)

    def _strike(self, rogue: Rogue, foe: Foe) -> None:
        self.field.engage(rogue, foe)
        self._enemy.trigger(foe, "melee", rogue)
        if foe.near and foe.near[0] is not rogue:
            self._enemy.trigger(foe, "flank", rogue)
        if not (rogue.fate or foe.fate):
            self._attack(rogue, foe, rogue.kit.melee)

    def _attack(self, rogue: Rogue, foe: Foe, arms: Arms) -> None:
        field, terms = self.field, self.field.terms
        bonus = foe.exposed - rogue.next_attack - rogue.violence_penalty
        bonus += foe.breed.hide.bonus(arms.words)
        foe.exposed = rogue.next_attack = 0
        if arms.ranged:
            bonus += (terms.surprise and field.round == 1) - terms.rain
        total = field.test(rogue, "focus" if arms.ranged else "strength", bonus)
        way = "shot" if arms.ranged else "blow"
        if total < COMPLICATION:
            self._misses += 1
            field.tell(f"{way}-miss", rogue, foe, total=total, weapon=arms.name)
        elif foe.faded_until and self._enemy.is_faded(foe, rogue):
            field.tell("passes-through", rogue, foe, total=total, weapon=arms.name)
        elif total >= SUCCESS:
            field.tell(f"{way}-success", rogue, foe, total=total, weapon=arms.name)
            self._enemy.hurt(foe, None, rogue)
        elif (harm := field.die(arms.die) - foe.armor) > 0:
            field.tell(
                f"{way}-complication", rogue, foe, total=total, weapon=arms.name, amount=harm
            )
            self._enemy.hurt(foe, harm, rogue)
        else:
            field.tell(f"{way}-armor", rogue, foe, total=total, weapon=arms.name)

    def _break_away(self, rogue: Rogue, key: str = "breaks-away") -> int:
        """The test to Flee, which a Rogue also makes to get room for a shot."""
        field = self.field
        total = field.test(rogue, "will")
        if total < COMPLICATION:
            field.tell("flee-miss", rogue, total=total)
            return total
        field.tell(key, rogue, total=total)
        if field.is_close(rogue):
            field.disengage(rogue)
            field.tell("parting-blow", rogue)
            field.hurt(rogue, 1)
        if total < SUCCESS and not rogue.fate:
            field.suffer(rogue, "suffer-fate")
        return total

    def _flee(self, rogue: Rogue) -> None:
        if self._break_away(rogue, "flees") >= COMPLICATION and not rogue.fate:
            rogue.fate = "fled"
            self.field.withdraw(rogue)
