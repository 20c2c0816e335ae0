"""What foes do and suffer in a fight: their attacks, their hurts, and their abilities' effects."""

from functools import cache

from generator.games.fallen.combat.combatants import Breed, Foe, Power, Rogue
from generator.games.fallen.combat.fight_state import Field
from generator.games.fallen.creatures.ability_effects import Call, Effect, Trigger
from generator.games.fallen.creatures.stat_blocks import Entry, from_entry
from generator.games.fallen.ranks import stepped
from generator.games.fallen.rules.outcomes import COMPLICATION, SUCCESS
from generator.rolling.english import either, slug

# These come of an exchange with one Rogue, who is then the usual target.
_EXCHANGES = frozenset(["attack", "wound", "parry", "miss", "melee", "flank", "harmed"])
# Abilities that set each other off are followed only so far.
_DEEPEST_CHAIN = 12


class Enemy:
    """The foes' side of a fight."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self._depth = 0

    def take_turn(self, foe: Foe) -> None:
        """An attack, or with equal chance any Special that would change something."""
        field = self.field
        if foe.grip:
            rogue, harm = foe.grip
            field.tell("grip-bites", rogue, foe, amount=harm)
            field.hurt(rogue, harm)
        for _ in range(field.terms.attacks * foe.breed.turns):
            if foe.fate or not field.rogues:
                return
            rogue = field.quarry(foe)
            specials = [p for p in foe.breed.powers.get("turn", ()) if _is_ready(foe, p, rogue)]
            if specials and (special := field.pick([None, *specials])):
                self._use(foe, special, "turn", rogue)
            else:
                self.attack(foe, rogue)

    def attack(self, foe: Foe, rogue: Rogue) -> None:
        field = self.field
        field.engage(rogue, foe)
        self.trigger(foe, "attack", rogue)
        if rogue.fate or foe.fate:
            return
        extra, foe.next_harm = foe.next_harm, 0
        total = field.dodge(rogue, foe)
        if total >= SUCCESS:
            field.tell("defense-success", rogue, foe, total=total)
            if foe.armor or foe.is_proof_against(rogue.kit.melee) or self.is_faded(foe, rogue):
                field.tell("riposte-fails", rogue, foe)
            else:
                field.tell("riposte", rogue, foe)
                self.hurt(foe, 1, rogue)
            self.trigger(foe, "parry", rogue)
        elif total >= COMPLICATION:
            if foe.grudge and foe.grudge[0] is rogue:
                extra += foe.grudge[1]
            harm = foe.rank // 2 + extra - rogue.kit.fighter.armor
            key = "defense-complication" if harm > 0 else "defense-armor"
            field.tell(key, rogue, foe, total=total, amount=harm)
            if harm > 0:
                field.hurt(rogue, harm)
        else:
            field.tell("defense-miss", rogue, foe, total=total)
            field.hurt(rogue, None)
            self.trigger(foe, "wound", rogue)
            self.trigger(foe, "miss", rogue)

    def is_faded(self, foe: Foe, rogue: Rogue) -> bool:
        is_spared = foe.faded_but_for.isdisjoint(rogue.kit.melee.words)
        return self.field.round < foe.faded_until and is_spared

    def hurt(self, foe: Foe, harm: int | None, by: Rogue | None) -> None:
        """No `harm` means a Wound."""
        rank = foe.rank
        if harm is None:
            foe.wound()
        else:
            foe.harm(harm)
        foe.grip = None
        if not foe.rank:
            foe.fate = "slain"
            self._remove(foe)
            return
        has_fallen = foe.rank < rank
        self.field.tell("foe-falls" if has_fallen else "foe-health", by, foe)
        fallen_to = foe.rank if has_fallen else 0
        if by:
            self.trigger(foe, "harmed", by)
        if has_fallen:
            self.trigger(foe, "rank-lost", by)
        for power in foe.breed.powers.get("fall", ()):
            if power.ability.trigger_rank in (None, fallen_to) and power not in foe.spent:
                self._use(foe, power, "fall", by)

    def trigger(self, foe: Foe, trigger: Trigger, rogue: Rogue | None = None) -> None:
        for power in foe.breed.powers.get(trigger, ()):
            if _is_ready(foe, power, rogue):
                self._use(foe, power, trigger, rogue)

    def _remove(self, foe: Foe) -> None:
        field = self.field
        field.tell(f"foe-{foe.fate}", None, foe)
        if foe.fate == "slain":
            self.trigger(foe, "defeat")
            if foe.master:
                self.trigger(foe.master, "companion-falls")
        field.foes.remove(foe)
        if len(field.foes) == 1 and (power := field.foes[0].waiting):
            field.foes[0].waiting = None
            self._use(field.foes[0], power, "fall", None)

    def _use(self, foe: Foe, power: Power, trigger: Trigger, rogue: Rogue | None) -> None:
        field, effect = self.field, power.effect
        if (foe.fate and trigger != "defeat") or not field.rogues or self._depth > _DEEPEST_CHAIN:
            return
        if effect.where and field.terms.ground not in map(slug, effect.where):
            return
        if effect.alone and len(field.foes) > 1:
            foe.waiting = power
            return
        if effect.once or trigger == "fall":
            foe.spent.append(power)
        if effect.chance < 100 and field.die(100) > effect.chance:
            if not effect.otherwise:
                return
            effect = effect.otherwise
        if effect.one_of:
            effect = field.pick(effect.one_of)
        targets = self._targets(foe, effect, trigger, rogue) if effect.touches_rogues else []
        if effect.touches_rogues and not targets and not (effect.self_harm or effect.lead):
            return
        self._depth += 1
        field.tell("power", None, foe, name=power.ability.name, what=effect.tell, trigger=trigger)
        for target in targets:
            if not target.fate and not self._is_saved(foe, effect, target):
                self._afflict(foe, effect, target)
        if not foe.fate:
            self._change(foe, effect)
            self._act(foe, power, effect)
        self._depth -= 1

    def _targets(
        self, foe: Foe, effect: Effect, trigger: Trigger, rogue: Rogue | None
    ) -> list[Rogue]:
        field = self.field
        has_opponent = trigger in _EXCHANGES or trigger == "turn"
        match effect.target or ("opponent" if has_opponent else "near"):
            case "all":
                return list(field.rogues)
            case "any":
                return [field.pick(field.rogues)]
            case "close":
                if trigger == "lead" and not foe.near:
                    field.engage(field.quarry(foe), foe)
                return [each for each in field.rogues if field.is_close(each)]
            case "opponent" if rogue:
                return [] if rogue.fate else [rogue]
        return [field.quarry(foe)]

    def _is_saved(self, foe: Foe, effect: Effect, rogue: Rogue) -> bool:
        field, save = self.field, effect.save
        if not save:
            return False
        total = field.dodge(rogue, foe) if save == "dodge" else field.test(rogue, save)
        is_saved = total >= (SUCCESS if effect.needs_success else COMPLICATION)
        key = f"{'resist' if save in ('will', 'focus', 'strength') else 'evade'}-"
        key += "success" if is_saved else "near" if total >= COMPLICATION else "miss"
        field.tell(key, rogue, foe, what=save.title(), total=total)
        return is_saved

    def _afflict(self, foe: Foe, effect: Effect, rogue: Rogue) -> None:
        field = self.field
        tell = field.tell
        if effect.harm:
            tell("takes-harm", rogue, amount=effect.harm)
            field.hurt(rogue, effect.harm)
            if rogue.fate:
                return
        if effect.fear:
            rogue.fear_tokens += effect.fear
            tell("takes-fear", rogue, amount=effect.fear)
        if effect.turns:
            rogue.turns_lost = max(rogue.turns_lost, effect.turns)
            tell("loses-turn" if effect.turns == 1 else "loses-turns", rogue, amount=effect.turns)
        if effect.condition and effect.condition not in rogue.conditions:
            rogue.conditions.append(effect.condition)
            rogue.violence_penalty += effect.penalty.violence
            for ability in rogue.modifiers:
                rogue.modifiers[ability] -= getattr(effect.penalty, ability)
            tell("condition", rogue, what=effect.condition)
        if effect.next_attack:
            rogue.next_attack = effect.next_attack
            tell("next-attack", rogue, amount=effect.next_attack)
        if effect.grudge:
            foe.grudge = rogue, effect.grudge
            tell("grudge", rogue, amount=effect.grudge)
        if effect.grip:
            foe.grip = rogue, effect.grip
            tell("grip", rogue, amount=effect.grip)
        if effect.loses:
            tell("loses", rogue, what=effect.loses)
        match effect.hinders:
            case "no-shot":
                rogue.no_shot = True
            case "held":
                rogue.held = True
            case "pushed":
                field.disengage(rogue)
            case "unloaded" if rogue.kit.firearm and rogue.loaded:
                rogue.loaded = False
            case _:
                return
        tell(effect.hinders, rogue)

    def _change(self, foe: Foe, effect: Effect) -> None:
        tell = self.field.tell
        if effect.armor:
            foe.armor += effect.armor
            tell("armor", None, foe, amount=foe.armor)
        if effect.regains_rank:
            foe.rank = foe.health = min(stepped(foe.rank, 1), foe.breed.creature.rank)
            tell("regains", None, foe)
        if effect.heals:
            foe.health += effect.heals
            tell("heals", None, foe)
        if effect.next_harm:
            foe.next_harm = effect.next_harm
            tell("next-harm", None, foe, amount=effect.next_harm)
        if effect.exposed:
            foe.exposed = effect.exposed
            tell("exposed", None, foe, amount=effect.exposed)
        if effect.clumsy:
            foe.clumsy = effect.clumsy
            tell("clumsy", None, foe, amount=effect.clumsy)
        if effect.fades_but_for:
            foe.faded_but_for = frozenset(map(slug, effect.fades_but_for))
            foe.faded_until = self.field.round + 2
            tell("fades", None, foe, what=either(effect.fades_but_for))
        if effect.lead:
            foe.lead = effect.lead
            tell(f"lead-{effect.lead}", None, foe)
        if effect.breaks_off:
            foe.near.clear()

    def _act(self, foe: Foe, power: Power, effect: Effect) -> None:
        field = self.field
        if call := effect.calls:
            breed = _underling(call) if call.rank else foe.breed.without(power.ability)
            arrived = field.bring(breed, field.die(call.most), numbered=call.most > 1)
            for each in arrived:
                self.trigger(each, "start")
            if arrived:
                field.tell("arrive" if arrived[1:] else "arrives", None, arrived[0], group=arrived)
        if effect.attacks and field.rogues:
            self.attack(foe, field.quarry(foe))
        if effect.self_harm and not foe.fate:
            field.tell("self-harm", None, foe, amount=effect.self_harm)
            self.hurt(foe, effect.self_harm, None)
        if effect.leaves and not foe.fate:
            foe.fate = effect.leaves
            self._remove(foe)


def _is_ready(foe: Foe, power: Power, rogue: Rogue | None) -> bool:
    """Not used up, not outgrown, and not a condition that its target already has."""
    ability, effect = power
    if ability.rule.while_at and foe.rank < (ability.trigger_rank or 0):
        return False
    if rogue and (effect.condition in rogue.conditions or (effect.turns and rogue.turns_lost)):
        return False
    return not (foe.spent and power in foe.spent)


@cache
def _underling(call: Call) -> Breed:
    return Breed(from_entry(Entry(call.name, int(call.rank))))
