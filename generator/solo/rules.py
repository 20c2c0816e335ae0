"""Fallen's rules as steps, made from the tables that the rules commands use."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise

from generator.content.catalog import load_tables
from generator.games.fallen.ranks import RANKS
from generator.games.fallen.rules import row_shapes
from generator.games.fallen.rules.consequences import steps_after
from generator.games.fallen.rules.outcomes import COMPLICATION, OUTCOMES, SUCCESS
from generator.games.fallen.rules.usage import HIGHEST_LOSING_FACE, SIZES
from generator.games.fallen.terms import ABILITIES, SKILLS
from generator.rolling.fixed_words import fixed_words, worded
from generator.solo.model import (
    MOST,
    Ask,
    Change,
    Choice,
    Die,
    Do,
    Go,
    If,
    Passage,
    Row,
    Say,
    Step,
    Steps,
    Test,
    Testing,
    Visit,
    gain,
    has,
    is_at,
    lacks,
    lose,
)
from generator.solo.voice import voiced

# Passages that every game supplies for the rules to lead to.
DEATH, FATE = "death", "fate"
SUPPLIES = ("rations", "torches")
FOE = "foe-rank"

_say = partial(worded, "solo")
own_tables = cache(load_tables)


def harm(amount: int) -> Step:
    return Do(_say("harm", amount=amount), [Change("harm", amount, "set"), Visit("rule/harm")])


def fear(count: int) -> Step:
    return Do(_say("fear", count=count), [Change("fear", count)])


def coins(amount: int) -> Step:
    return Do(_say("paid" if amount > 0 else "pay", count=abs(amount)), [Change("coins", amount)])


def hinder() -> Step:
    return Do(_say("hindered"), [gain("hindered")])


def usage(how: str, supply: str = SUPPLIES[0]) -> Step:
    """`how` is roll, up or down."""
    return Do(_say(f"usage-{how}", supply=supply), [Visit(f"rule/{supply}-{how}")])


def fate(die: int = 10) -> Step:
    return Do(_say("fate", die=die), [Change("fate-die", die, "set"), Visit(FATE)])


def fight(rank: int) -> Step:
    """Afterward, FOE is 0 unless the Rogue fled."""
    foe = [Change(FOE, rank, "set"), Change("foe-health", rank, "set"), lose("fled")]
    return Do(_say("fight", rank=rank), [*foe, Visit("rule/fight")])


def calm() -> Step:
    return Do(_say("calm"), [lose("fear")])


def begin() -> Step:
    """Remembers the sheet as it starts, for `rest`."""
    return Do("", [Change(f"full-{name}", 1, "set", of=name) for name in _rested()])


def rest() -> Step:
    """A safe night, and a new day's Luck."""
    restored = [Change(name, 1, "set", of=f"full-{name}") for name in _rested()]
    return Do(_say("rest"), [*restored, Change("health", 1, "set", of="rank")])


def _rested() -> list[str]:
    return ["rank", *map(str.lower, ABILITIES)]


def trial(
    name: str, *after: Steps, skills: Sequence[str] = (), supply: str = "", modifier: int = 0
) -> Test:
    """One of the book's tests, with its own results. `after` has what each leads on to."""
    (row,) = (row.value for row in own_tables().table("test").rows if row.value.text == name)
    meanings = [getattr(row, outcome) for outcome in OUTCOMES]
    outcomes = [
        [Say(voiced(each.text), "rule"), *_following(each.then, supply or SUPPLIES[0]), *then]
        for each, then in zip(meanings, after or [()] * len(meanings), strict=True)
    ]
    return Test([skill.lower() for skill in skills or [name]], outcomes, modifier=modifier)


def _following(steps: Iterable[row_shapes.Step], supply: str) -> Iterator[Step]:
    for step in steps:
        if step.roll == "suffer-fate":
            yield fate(step.die or 10)
        elif step.roll and not step.sight:
            yield rolled(step.roll)
        if step.usage:
            yield usage(step.usage, supply)
        if step.fear:
            yield fear(step.fear)
        if step.penalty:
            yield Change("penalty", step.penalty, "set")
        if step.heals:
            level = [Change("health", 1, of="healing")] if step.heals == "by-level" else []
            yield Do(_say(f"heal-{step.heals}"), [*level, Change("health", 1, cap="rank")])
        yield from _TAKES.get(step.takes, ())
        yield from _DEALS.get(step.deals, ())


_TAKES: dict[str, Steps] = {
    "one": [harm(1)],
    "d4": [Die(4, into="harm"), Visit("rule/harm")],
    "foes-harm": [*(If([is_at(FOE, rank)], [harm(rank // 2)]) for rank in RANKS)],
    "wound": [Visit("rule/wound")],
}
_DEALS: dict[str, Steps] = {
    "one": [Change("foe-health", -1), Visit("rule/foe-harmed")],
    "weapon": [
        Die(of="weapon", into="harm"),
        Change("foe-health", -1, of="harm"),
        Visit("rule/foe-harmed"),
    ],
    "wound": [lose("foe-health"), Visit("rule/foe-harmed")],
}


@cache
def rolled(id: str) -> Die:
    """A roll on one of the book's tables, with whatever its rows call for."""
    tables = own_tables()
    rows = []
    for row in tables.table(id).rows:
        text = tables.roller(id).phrase(row.text)
        then = _following(steps_after(tables, text), SUPPLIES[0])
        rows.append(Row(row.low, row.high, [Say(text.rstrip(".") + ".", "rule"), *then]))
    return Die(rows[-1].high, rows)


def testing() -> Testing:
    terms = fixed_words("games/fallen")
    bands = zip((SUCCESS, COMPLICATION, -MOST), (terms[each] for each in OUTCOMES), strict=True)
    luck = [
        Choice(name, ability, [Do(_say("burned", ability=ability), [lose(name)])], [has(name)])
        for ability in ABILITIES
        for name in [ability.lower()]
    ]
    return Testing(2, 6, list(bands), ["fear", "penalty"], "hindered", luck)


def asides() -> list[Choice]:
    words = [rolled(f"esoterica-{part}") for part in ("adjective", "noun", "verb")]
    tests = [
        Choice(f"test/{name}", name, [trial(name)], group=_say("aside-tests"))
        for name in (*ABILITIES, *SKILLS)
    ]
    return [
        Choice("fate", _say("aside-fate"), [rolled("suffer-fate")]),
        Choice("esoterica", _say("aside-esoterica"), words),
        *(
            Choice(f"usage/{s}", _say("aside-usage", supply=s), [usage("roll", s)])
            for s in SUPPLIES
        ),
        *tests,
    ]


def rule_passages() -> dict[str, Passage]:
    revived = [Change("rank", RANKS[0], "set"), Change("health", RANKS[0], "set")]
    at_zero = trial("At zero", (), (), [Go(DEATH)], skills=["Will"])
    at_zero.outcomes = [*([*revived, *each] for each in at_zero.outcomes[:2]), at_zero.outcomes[2]]
    steps: dict[str, Steps] = {
        "harm": [
            If([has("armor")], [Say(_say("armored"), "rule"), Change("harm", -1, of="armor")]),
            Change("health", -1, of="harm"),
            If([lacks("health")], [Visit("rule/wound")]),
        ],
        "wound": [
            *_stepped_down("rank", RANKS, "dropped"),
            Change("health", 1, "set", of="rank"),
            If([lacks("rank")], [at_zero]),
        ],
        "foe-harmed": [
            If(
                [lacks("foe-health")],
                [*_stepped_down(FOE, RANKS, "foe-dropped"), Change("foe-health", 1, "set", of=FOE)],
            )
        ],
        "fight": _round_of_violence(),
    }
    for supply in SUPPLIES:
        losing = Row(1, HIGHEST_LOSING_FACE, [Visit(f"rule/{supply}-down")])
        rising = reversed(list(pairwise((0, *SIZES))))
        steps |= {
            f"{supply}-roll": [If([has(supply)], [Die(rows=[losing], of=supply)])],
            f"{supply}-down": _stepped_down(supply, SIZES, "shrunk"),
            f"{supply}-up": [If([is_at(supply, a)], [Change(supply, b, "set")]) for a, b in rising],
        }
    return {f"rule/{id}": Passage(each) for id, each in steps.items()}


def _stepped_down(name: str, ladder: Sequence[int], key: str) -> Steps:
    return [
        If(
            [is_at(name, higher)],
            [
                Change(name, lower, "set"),
                Say(_say(key if lower else f"{key}-out", to=lower), "rule"),
            ],
        )
        for lower, higher in pairwise((0, *ladder))
    ]


def _round_of_violence() -> Steps:
    away = [gain("fled")]
    attack = trial("Attack", skills=["Strength"])
    shot = trial("Attack", skills=["Focus"])
    moves = [
        Choice("fight/attack", _say("attack"), [If([has("ranged")], [shot], [attack])]),
        Choice("fight/flee", _say("flee"), [trial("Flee", away, away, (), skills=["Will"])]),
    ]
    going_on = [has(FOE), lacks("fled")]
    act = If(going_on, [Ask(moves)])
    defend = If(going_on, [Say(_say("defend"), "rule"), trial("Defense", skills=["Agility"])])
    leading = [Row(1, 3, [defend, act]), Row(4, 6, [act, defend])]
    return [Say(_say("initiative"), "rule"), Die(6, leading), If(going_on, [Visit("rule/fight")])]
