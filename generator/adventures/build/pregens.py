"""Ready-made Rogues, each with a reason to care about this adventure."""

from generator.adventures.build.writer import Writer
from generator.adventures.model import Ability, Draft, Pregen
from generator.content.shared_shapes import full_form
from generator.content.stock_shapes import Keyed
from generator.games.characters import Party
from generator.games.fallen.characters.kit import Item
from generator.games.fallen.characters.rogues import Rogue, Wishes, roll_rogue
from generator.rolling.english import slug
from generator.rolling.phrases import literal
from generator.rolling.recorder import Ledger

_REASONS = "rogue-reason"
_TOWNSPERSON = "townsperson"


def make_pregens(writer: Writer, draft: Draft) -> list[Pregen]:
    """The Rogues that `fallen rogue` rolls from this seed, but for names that the cast has."""
    dealer = writer.dealer
    writer.ids["patron"] = draft.operation.patron
    avoided = set(map(slug, dealer.request.avoid))
    names = [word for person in (*draft.cast, *draft.mentioned) for word in person.name.split()]
    callings = dealer.tables.table("rogue-calling").rows
    party = Party([*names, *(row.text for row in callings if avoided & set(row.tags))])
    others = [p.id for p in draft.cast if not p.at and p.id != draft.operation.patron]
    others = dealer.stream("pregens").shuffled(others)
    # The token is spoken of only if the players are shown it at the start.
    is_shown = "token}" in full_form(f"{draft.pitch} {draft.operation.hook}").lower()
    reasons = [
        reason
        for reason in dealer.available(_REASONS, Keyed)
        if (is_shown or "{token" not in reason.text) and (others or _TOWNSPERSON not in reason.text)
    ]
    pregens = []
    for number in range(1, dealer.request.pregens + 1):
        ledger = Ledger(dealer.tables.roller(draft.seed, "rogue", number))
        rogue = roll_rogue(ledger, party, Wishes(rank=draft.rank))
        path = f"pregens/{number}"
        fitting = [reason for reason in reasons if reason.key.lower() == rogue.motivation.lower()]
        reason = dealer.stock(path, _REASONS, fitting or reasons)
        reasons.remove(reason)
        if others:
            writer.ids[_TOWNSPERSON] = others[number % len(others)]
        pregens.append(_in_brief(rogue, writer.text(path, reason.text)))
    return pregens


def _in_brief(rogue: Rogue, reason: str) -> Pregen:
    dice = {"Light": rogue.light_dice, "Dark": rogue.dark_dice}
    lines = {
        "Skills": ", ".join(f"{name} {level}" for name, level in rogue.skills.items() if level),
        "Incantation dice": ", ".join(f"{count} {side}" for side, count in dice.items() if count),
        "Aspects": ", ".join(rogue.aspects),
        "Slots": ", ".join(map(_named, rogue.slots)),
        "Also": ", ".join([*(item.name for item in rogue.unslotted), f"coins ({rogue.coins})"]),
        "Places": f"Peace: {rogue.place_of_peace}. Disturbance: {rogue.place_of_disturbance}",
        **{f"{each.name} ({each.item})": each.effect for each in rogue.foldings},
        "Tarnish Points": f"{rogue.tarnish_unspent} unspent" if rogue.tarnish_unspent else "",
    }
    return Pregen(
        name=literal(rogue.name),
        pronouns=literal(rogue.pronouns),
        role=literal(rogue.calling),
        motivation=literal(rogue.motivation),
        reason=reason,
        stats={"Rank": str(rogue.rank)}
        | {name[:3].upper(): f"{score:+}" for name, score in rogue.abilities.items()},
        lines=[
            Ability(literal(label), literal(f"{text.removesuffix('.')}."))
            for label, text in lines.items()
            if text
        ],
    )


def _named(item: Item) -> str:
    told = item.harm or (item.armor and f"Armor {item.armor}") or (item.usage_die and "Ud")
    told = told or item.note.partition(". ")[0].removesuffix(".")
    return f"{item.name} ({told})" if told else item.name
