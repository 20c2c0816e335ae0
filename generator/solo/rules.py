"""Fallen's rules as steps, made from the tables that the rules commands use."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise

from generator.catalog import load_tables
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
    When,
    gain,
    has,
    is_at,
    lacks,
    lose,
)
from generator.solo.reports import explained, report
from generator.solo.voice import voiced

# Passages that every game supplies for the rules to lead to.
DEATH, FATE = "death", "fate"
SUPPLIES = ("rations", "torches")
FOE = "foe-rank"
# A flag: the Rogue has a hurt that has not been tended.
HURT = "hurt"

_say = partial(worded, "solo")
own_tables = cache(load_tables)


def harm(amount: int, *, pierces: bool = False) -> Step:
    """Armor is no help against Harm that `pierces`."""
    key, rule = ("pierced", "rule/hurt") if pierces else ("harm", "rule/harm")
    return Do(_say(key, amount=amount), [Change("harm", amount, "set"), Visit(rule)])


def fear(count: int) -> Step:
    taken = [Change("fear", count), report("feared", "fear"), explained("fear")]
    return Do(_say("fear", count=count), taken)


def coins(amount: int) -> Step:
    if amount > 0:
        gained = [Change("coins", amount), report("gained", "coins", count=amount)]
        return Do(_say("paid", count=amount), gained)
    spent = [Change("coins", amount), report("spent", "coins", count=-amount)]
    short = [lose("coins"), report("penniless")]
    return Do(_say("pay", count=-amount), [If([When("coins", least=-amount)], spent, short)])


def hinder() -> Step:
    set_back = [gain("hindered"), report("hindered"), explained("edge")]
    return Do(_say("hindered"), [If([lacks("hindered")], set_back)])


def usage(how: str, supply: str = SUPPLIES[0]) -> Step:
    """`how` is roll, up or down."""
    steps = [Visit(f"rule/{supply}-{how}"), explained("usage")]
    return Do(_say(f"usage-{how}", supply=supply), steps)


def fate(die: int = 10) -> Step:
    steps = [report("fated"), explained("fate"), Change("fate-die", die, "set"), Visit(FATE)]
    return Do(_say("fate", die=die), steps)


def fight(rank: int) -> Step:
    """Afterward, FOE is 0 unless the Rogue fled."""
    foe = [Change(FOE, rank, "set"), Change("foe-health", rank, "set"), lose("fled")]
    begun = [report("fighting", rank=rank), explained("rank"), explained("fight")]
    return Do(_say("fight", rank=rank), [*foe, *begun, Visit("rule/fight"), Visit("rule/breather")])


def tending() -> Choice:
    """One test of Healing for each hurt. Unless it is a Miss, an Injury's penalty goes too."""
    closed = [lose(HURT), If([has("penalty")], [cure()])]
    test = trial("Healing", closed, closed, [lose(HURT)])
    return Choice("tend", _say("tend"), [test], [has(HURT)])


def breather() -> Step:
    return Do(_say("breather"), [Visit("rule/breather")])


def cure() -> Step:
    return Do(_say("cure"), [lose("penalty"), report("cured")])


def calm() -> Step:
    return Do(_say("calm"), [If([has("fear")], [lose("fear"), report("calmed")])])


def begin() -> Step:
    """Remembers the sheet as it starts, for `rest`."""
    return Do("", [Change(f"full-{name}", 1, "set", of=name) for name in _rested()])


def rest() -> Step:
    """A safe night, and a new day's Luck."""
    restored = [Change(name, 1, "set", of=f"full-{name}") for name in _rested()]
    healed = [Change("health", 1, "set", of="rank"), lose("penalty"), lose(HURT)]
    return Do(_say("rest"), [*restored, *healed, report("rested")])


def _rested() -> list[str]:
    return ["rank", *map(str.lower, ABILITIES)]


def trial(
    name: str, *after: Steps, skills: Sequence[str] = (), supply: str = "", modifier: int = 0
) -> Test:
    """One of the book's tests, with its own results. `after` has what each leads on to."""
    (row,) = (row.value for row in own_tables().table("test").rows if row.value.text == name)
    meanings = [getattr(row, outcome) for outcome in OUTCOMES]
    outcomes = [
        [*_retold(each.text), *_following(each.then, supply or SUPPLIES[0]), *then]
        for each, then in zip(meanings, after or [()] * len(meanings), strict=True)
    ]
    return Test([skill.lower() for skill in skills or [name]], outcomes, modifier=modifier)


def _retold(text: str) -> Steps:
    """The book's results speak of a party's journeys, and some are orders that the steps obey."""
    for written, told in fixed_words("words/solo")["retold"]:
        text = text.replace(written, told)
    return [Say(voiced(text), "rule")] if text else []


def _following(steps: Iterable[row_shapes.Step], supply: str) -> Iterator[Step]:
    for step in steps:
        if step.roll == "suffer-fate":
            yield fate(step.die or 10)
        elif step.roll and not step.sight:
            yield from (Do("", [report("chance")]), rolled(step.roll))
        if step.usage:
            yield usage(step.usage, supply)
        if step.fear:
            yield fear(step.fear)
        if step.penalty:
            yield from (Change("penalty", step.penalty, "set"), gain(HURT), explained("injury"))
        if step.heals:
            level = [Change("health", 1, of="healing")] if step.heals == "by-level" else []
            healed = [*level, Change("health", 1, cap="rank"), report("healed", "health")]
            yield Do(_say(f"heal-{step.heals}"), healed)
        yield from _TAKES.get(step.takes, ())
        yield from _DEALS.get(step.deals, ())


_TAKES: dict[str, Steps] = {
    "one": [harm(1, pierces=True)],
    "d4": [Die(4, into="harm"), Visit("rule/hurt")],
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
        rows.append(Row(row.low, row.high, [*_retold(text.rstrip(".") + "."), *then]))
    return Die(rows[-1].high, rows)


def testing() -> Testing:
    terms = fixed_words("games/fallen")
    bands = zip((SUCCESS, COMPLICATION, -MOST), (terms[each] for each in OUTCOMES), strict=True)
    luck = [
        Choice(name, ability, [report("burned", ability=ability), lose(name)], [has(name)])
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
            Change("harm", -1, of="armor"),
            If([has("harm"), has("armor")], [report("armored")]),
            If([has("harm")], [Visit("rule/hurt")], [report("unharmed")]),
        ],
        "hurt": [
            Change("health", -1, of="harm"),
            gain(HURT),
            report("harmed", "harm"),
            explained("rank"),
            If([lacks("health")], [Visit("rule/wound")]),
        ],
        "wound": [
            *_stepped_down("rank", RANKS, "dropped"),
            Change("health", 1, "set", of="rank"),
            If([lacks("penalty")], [lose(HURT)]),
            If([lacks("rank")], [at_zero]),
        ],
        "foe-harmed": [
            If(
                [lacks("foe-health")],
                [*_stepped_down(FOE, RANKS, "foe-dropped"), Change("foe-health", 1, "set", of=FOE)],
                [report("foe-harmed", "foe-health")],
            )
        ],
        "fight": _round_of_violence(),
        "breather": [If([has(HURT)], [Ask([tending(), Choice("untended", _say("untended"), [])])])],
    }
    for supply in SUPPLIES:
        steps |= _usage_rules(supply)
    return {f"rule/{id}": Passage(each) for id, each in steps.items()}


def _usage_rules(supply: str) -> dict[str, Steps]:
    say = partial(report, supply=supply)
    rows = [
        Row(1, HIGHEST_LOSING_FACE, [Visit(f"rule/{supply}-down")]),
        Row(HIGHEST_LOSING_FACE + 1, SIZES[-1], [say("lasts")]),
    ]
    rising = reversed(list(pairwise((0, *SIZES))))
    grown = [If([is_at(supply, a)], [Change(supply, b, "set")]) for a, b in rising]
    shrunk = _stepped_down(supply, SIZES, "shrunk")
    return {
        f"{supply}-roll": [If([has(supply)], [say("using"), Die(0, rows, supply)], [say("none")])],
        f"{supply}-down": [If([has(supply)], shrunk, [say("none")])],
        f"{supply}-up": [
            If([is_at(supply, SIZES[-1])], [say("full")], [*grown, say("grown", supply)])
        ],
    }


def _stepped_down(name: str, ladder: Sequence[int], key: str) -> Steps:
    return [
        If(
            [is_at(name, higher)],
            [
                Change(name, lower, "set"),
                report(key if lower else f"{key}-out", to=lower, name=name),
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
    defend = If(going_on, [report("defend"), trial("Defense", skills=["Agility"])])
    leading = [Row(1, 3, [defend, act]), Row(4, 6, [act, defend])]
    return [report("initiative"), Die(6, leading), If(going_on, [Visit("rule/fight")])]
