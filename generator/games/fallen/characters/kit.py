"""What a Rogue carries, and the Foldings that Tarnish Points buy for it."""

from collections.abc import Sequence

from msgspec import Struct

from generator.games.characters import Party, roll_different, signed
from generator.games.fallen.tables.treasure import roll_pamphlet
from generator.rolling.choices import match_choice
from generator.rolling.english import listed, slug
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder
from generator.rolling.row_access import field, number
from generator.rolling.tables import Result, Row

LIMITS = {"slots": 10, "at_hand": 4, "weapons": 2, "armor": 2}
GEAR_ROLLS = 3
FULL_DIE = "d20"
# What a Folding can be laid on, the most particular first. Each is a field of its row.
_BEARERS = ("melee", "weapon", "headgear", "armor", "vessel", "organic", "any")
_CHANCE_TO_SPEND_ON_SILVER = 1 / 3


class Item(Struct, kw_only=True):
    """`ability` is the one that a weapon attacks with."""

    name: str
    kind: str = "gear"
    takes_slot: bool = True
    harm: str = ""
    ability: str = ""
    armor: int = 0
    usage_die: str = ""
    gear_die: str = ""
    note: str = ""


class Folding(Struct, frozen=True):
    name: str
    cost: int
    item: str
    effect: str


def roll_kit(
    recorder: Recorder,
    party: Party,
    *,
    weapon: str,
    protection: str,
    gear: Sequence[str],
    item: str,
    finery: str,
) -> list[Item]:
    """In slot order: what is wanted in a fight comes first."""
    arm, guard = recorder.roll("weapon", weapon), recorder.roll("protection", protection)
    is_ranged = "ranged" in arm.row.tags
    armor = number(guard, "armor") or 0
    issued = recorder.tables.table("rogue-outfit").rows
    rolled = roll_different(recorder, "gear", GEAR_ROLLS, gear, "gear")
    adornment = recorder.roll("rogue-finery", finery, what="finery")
    kit = [
        Item(
            name=arm.text,
            kind="weapon",
            harm=field(arm, "harm"),
            ability="Focus" if is_ranged else "Strength",
            gear_die=FULL_DIE,
        ),
        *_random_item(recorder, party, item),
        *(_gear(recorder, party, each.text, each.row) for each in rolled),
        *(_gear(recorder, party, row.text, row) for row in issued),
        Item(name=guard.text, kind="armor", armor=armor, gear_die=FULL_DIE),
        _gear(recorder, party, adornment.text, adornment.row),
    ]
    if sum(each.takes_slot for each in kit) > LIMITS["slots"]:
        raise UserError("These tables give a new Rogue more things than there are slots.")
    return kit


def _gear(recorder: Recorder, party: Party, name: str, row: Row) -> Item:
    return Item(
        name=name,
        takes_slot="no-slot" not in row.tags,
        usage_die=FULL_DIE if "usage-die" in row.tags else "",
        note=party.line_for(recorder, "rogue-belonging", name),
    )


def _random_item(recorder: Recorder, party: Party, chosen: str) -> list[Item]:
    rolled = recorder.roll("random-item", chosen)
    kind = rolled.text
    if kind == "Nothing":
        return []
    if kind == "Random Pamphlet":
        pamphlet = roll_pamphlet(recorder)
        words = listed([word.text for word in pamphlet.words])
        name = rolled.fields.get("item", kind)
        return [Item(name=name, kind="pamphlet", note=f"{words}. {pamphlet.use}")]
    if kind == "Random Elixir":
        elixir = recorder.roll("elixir")
        return [Item(name=elixir.text, kind="elixir", note=elixir.fields.get("effect", ""))]
    name = recorder.roll("treasure-miscellaneous").text if kind == "Random Trinket" else kind
    note = party.line_for(recorder, "rogue-belonging", name)
    return [Item(name=name, kind="trinket", takes_slot=False, note=note)]


def fold(recorder: Recorder, kit: list[Item], points: int, typed: Sequence[str]) -> list[Folding]:
    """Spends Tarnish Points as typed (`NAME` or `NAME=ITEM`), or else by rolling."""
    if list(map(slug, typed)) == ["none"]:
        return []
    foldings: list[Folding] = []
    wishes = []
    for text in typed:
        name, _, item = text.partition("=")
        item = item and match_choice(item, (each.name for each in kit), "carried item")
        wishes.append((recorder.roll("rogue-folding", name, what="Folding"), item))
    # One with no cost of its own takes whatever the others leave.
    for result, item in sorted(wishes, key=lambda wish: not signed(wish[0], "cost")):
        if any(result.text == folding.name for folding in foldings):
            raise UserError(f"{result} is given twice. Keep one.")
        foldings.append(_laid(recorder, result, kit, item, points, foldings))
    spends_all = recorder.part("silver").stream.chance(_CHANCE_TO_SPEND_ON_SILVER)

    def is_open(row: Row) -> bool:
        cost, left = row.fields.get("cost", ""), points - sum(f.cost for f in foldings)
        affordable = cost in map(str, range(1, left + 1)) if cost else left == 1 and spends_all
        is_new = all(row.text != folding.name for folding in foldings)
        return affordable and is_new and any(_bearer(recorder, row, item) for item in kit)

    while not typed and any(map(is_open, recorder.tables.table("rogue-folding").rows)):
        result = recorder.roll("rogue-folding", fits=is_open)
        foldings.append(_laid(recorder, result, kit, "", points, foldings))
    return foldings


def _laid(
    recorder: Recorder,
    result: Result,
    kit: list[Item],
    name: str,
    points: int,
    earlier: list[Folding],
) -> Folding:
    left = points - sum(folding.cost for folding in earlier)
    cost = signed(result, "cost") or max(left, 1)
    if cost > left:
        raise UserError(
            f"{result} costs {cost} in Tarnish Points, and this Rogue has {left} to spend. "
            "Each Rank after 6 earns one; at Rank 12, --tarnish gives more."
        )
    able = [item for item in kit if _bearer(recorder, result.row, item)]
    wanted = [item for item in able if name in ("", item.name)]
    if not wanted:
        others = listed([item.name for item in able], "or")
        raise UserError(f"{result} can't be laid on {name or 'this kit'}. It suits: {others}.")
    # A lasting gift is wasted on what gets used up, and on what has one already.
    spoken_for = {folding.item for folding in earlier}
    lasting = [i for i in wanted if not i.usage_die and i.kind not in ("pamphlet", "elixir")]
    free = [item for item in lasting if item.name not in spoken_for]
    item = recorder.part("bearer").stream.pick(free or lasting or wanted)
    bearer = _bearer(recorder, result.row, item)
    if bearer == "armor":
        item.armor += signed(result, "armor-value")
    if bearer == "melee" and (bonus := signed(result, "harm")):
        item.harm += f"{bonus:+}"
    effect = result.fields[bearer].replace("*X*", str(cost))
    return Folding(result.text, cost, item.name, effect)


def _bearer(recorder: Recorder, folding: Row, item: Item) -> str:
    """The field that says what this Folding does to this item, if it can do anything."""
    rows = recorder.tables.table("rogue-stuff").rows
    stuff = {tag for row in rows if row.text == item.name for tag in row.tags}
    if "unwieldy" in stuff:
        return ""
    stuff |= {"any", item.kind, "melee" if item.ability == "Strength" else ""}
    return next((name for name in _BEARERS if name in stuff and folding.fields.get(name)), "")
