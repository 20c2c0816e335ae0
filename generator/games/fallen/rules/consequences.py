"""What follows from a test: further rolls, Usage dice, Fear Tokens, Harm and healing."""

from collections.abc import Iterable

from msgspec import Struct

from generator.games.fallen.rules.circumstances import Circumstances, Opponent
from generator.games.fallen.rules.health import Body, checked_body
from generator.games.fallen.rules.players_dice import PlayersDice
from generator.games.fallen.rules.row_shapes import Means, Step
from generator.games.fallen.rules.usage import use_die
from generator.games.fallen.rules.wording import Voice
from generator.rolling.english import title_case
from generator.rolling.errors import UserError
from generator.rolling.fixed_words import worded
from generator.rolling.roller import Tables
from generator.rolling.row_access import table_of_kind

_MOST_LINES = 50


class Standing(Struct, frozen=True):
    """How things are afterward. A Rank or die of 0 is gone; None was never known."""

    fear_tokens: int
    usage: int
    gear: int
    rank: int | None
    health: int | None
    foe_rank: int | None
    foe_health: int | None


def steps_after(tables: Tables, result: str) -> tuple[Step, ...]:
    """What a row of Suffer Fate, the Injuries or the Curses calls for, by its first words."""
    rows = table_of_kind(tables, "consequence", "consequence").rows
    return next((row.value.then for row in rows if result.startswith(row.text)), ())


class Sequel:
    def __init__(
        self,
        hand: PlayersDice,
        facts: Circumstances,
        opponent: Opponent,
        level: int,
        fear_tokens: int,
    ) -> None:
        self.lines: list[str] = []
        self._hand = hand
        self._tables = hand.recorder.tables
        self._voice = Voice(hand.recorder.part("wording"), "rule-wording")
        self._facts = facts
        self._level = level
        self._fear_tokens = fear_tokens
        self._dice = {"usage": facts.usage, "gear": facts.gear}
        self._opponent = opponent
        self._rogue = _body(facts.rank, facts.health, "--health needs --rank.")
        self._foe = _body(opponent.rank, facts.foe_health, "--foe-health needs the foe's Rank.")

    @property
    def standing(self) -> Standing:
        rogue, foe = self._rogue, self._foe
        return Standing(
            self._fear_tokens,
            self._dice["usage"],
            self._dice["gear"],
            *((rogue.rank, rogue.health) if rogue else (None, None)),
            *((foe.rank, foe.health) if foe else (None, None)),
        )

    def follow(self, steps: Iterable[Step], means: Means = "") -> None:
        for step in steps:
            if step.if_close and not self._facts.close:
                continue
            if step.roll:
                self._roll(step)
            for kind, how in (("usage", step.usage), ("gear", step.gear)):
                if how and self._dice[kind]:
                    use = use_die(self._hand, self._voice, kind, self._dice[kind], how)
                    self._dice[kind] = use.after
                    self.lines.append(use.text)
            if step.fear:
                self._fear_tokens += step.fear
                self._say("fear-tokens", amount=self._fear_tokens)
            if step.takes:
                self._take(step.takes)
            if step.deals:
                self._deal(step.deals, means)
            if step.heals:
                self._heal(1 + (max(self._level, 0) if step.heals == "by-level" else 0))

    def _roll(self, step: Step) -> None:
        if len(self.lines) > _MOST_LINES:
            raise UserError("The rows of 'consequence' call for one another without end.")
        result = self._hand.table(step.roll, step.die)
        more = result.fields.get("effect", "")
        if step.sight:
            more = self._hand.recorder.sight(step.sight, result.text)
        self._say(
            "rolled",
            name=title_case(step.roll.replace("-", " ")),
            die=result.die,
            face=result.face,
            what=f"{result.text.rstrip('.')}. {more}".strip(),
        )
        self.follow(steps_after(self._tables, result.text))

    def _take(self, what: str) -> None:
        facts = self._facts
        if what == "wound":
            self._strike("you", self._rogue, None)
        elif what != "foes-harm":
            self._strike("you", self._rogue, self._hand.die(4) if what == "d4" else 1)
        elif rank := self._opponent.rank:
            self._strike("you", self._rogue, rank // 2, facts.armor)

    def _deal(self, what: str, means: Means) -> None:
        if guard := self._opponent.guard_against(means):
            self.lines.append(worded("creatures", "unharmed", name=guard.name, text=guard.text))
            return
        harm = None if what == "wound" else 1
        if what == "weapon":
            harm = self._hand.die(self._opponent.weapon.die)
        self._strike("foe", self._foe, harm, self._opponent.armor)

    def _strike(self, side: str, body: Body | None, harm: int | None, armor: int = 0) -> None:
        """No `harm` means a Wound."""
        if harm is None:
            self._say(f"{side}-wounded")
            if body:
                body.wound()
        else:
            taken = max(harm - armor, 0)
            self._say(f"{side}-{'armored' if armor else 'harmed'}", amount=taken, total=harm)
            if body:
                body.harm(taken)
        self._add_state(side, body)

    def _heal(self, amount: int) -> None:
        self._say("healed", amount=amount)
        if self._rogue:
            self._rogue.heal(amount)
        self._add_state("you", self._rogue)

    def _add_state(self, side: str, body: Body | None) -> None:
        if body:
            key = "stands" if body.rank else f"{side}-at-zero"
            self.lines[-1] += " " + self._voice.say(key, rank=body.rank, health=body.health)

    def _say(self, key: str, **blanks: object) -> None:
        self.lines.append(self._voice.say(key, **blanks))


def _body(rank: int | None, health: int | None, lacking: str) -> Body | None:
    if rank is None and health is not None:
        raise UserError(lacking)
    return None if rank is None else checked_body(rank, health)
