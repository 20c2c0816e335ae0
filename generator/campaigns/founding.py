"""Makes a new campaign from a seed, around whatever the user brings."""

from collections.abc import Iterable, Mapping
from itertools import count

import msgspec
from msgspec.structs import replace

from generator.adventures.build.adventure import SEED_LENGTH, check_seed, pack_names
from generator.adventures.people_settings import (
    implied_by,
    pronouns_of,
    read_pronouns,
    split_pronouns,
)
from generator.adventures.requests import last_truths
from generator.campaigns.avoidable_topics import can_avoid
from generator.campaigns.model import FORMAT, LONGEST, SHORTEST, Campaign, Faction, Office, Person
from generator.campaigns.pen import Pen, first_name, fixed
from generator.campaigns.region import MOST_SITES, make_region
from generator.content.campaign_shapes import Folk, Power, Scheme
from generator.content.topics import topics_named
from generator.games.registry import DEFAULT_GAME, game_named
from generator.rolling.choices import match_choice
from generator.rolling.english import slug
from generator.rolling.errors import UserError
from generator.rolling.library import Library

FACTIONS, TRAVELERS = 3, 6
_OF_A_PERSON = ("pronouns", "trade", "about", "look", "manner")
SETTINGS = (
    "town",
    "town.about",
    "tavern",
    "region",
    "scheme",
    "party",
    *(key for who in ("patron", "villain") for key in (who, *(f"{who}.{k}" for k in _OF_A_PERSON))),
)


def found(
    tables: Library,
    seed: str,
    length: int,
    typed: Mapping[str, str],
    party: Iterable[str] = (),
    rank: int = 6,
    avoid: Iterable[str] = (),
) -> Campaign:
    # Each adventure's seed is this one and its number.
    check_seed(seed, SEED_LENGTH - len(f"-{LONGEST}"))
    if not SHORTEST <= length <= LONGEST:
        raise UserError(f"A season has from {SHORTEST} to {LONGEST} adventures, not {length}.")
    game_named(DEFAULT_GAME).check_strength(rank)
    settings, avoid = _read(typed), topics_named(tables, avoid)
    pen = Pen(tables, seed, avoid)
    scheme = _scheme(pen, settings.get("scheme", ""), avoid)
    decoys = [other.lair for other in _schemes(pen) if other is not scheme]
    region, lair = make_region(pen, length, [scheme.lair, *decoys][:MOST_SITES])
    home = region.home
    home.name, home.about = settings.get("town", home.name), settings.get("town.about", home.about)
    home.tavern = settings.get("tavern", home.tavern)
    region.name = settings.get("region", region.name)
    taken = {place.name for place in region.settlements}
    for twin in (place for place in region.settlements[1:] if place.name == home.name):
        twin.name = next(name for name in pen.words("town-name") if name not in taken)

    lists = [party] if isinstance(party, str) else list(party)
    rogues = [n.strip() for names in [settings.get("party", ""), *lists] for n in names.split(",")]
    rogues = list(dict.fromkeys(filter(None, rogues)))
    own = [split_pronouns(settings.get(office, ""))[0] for office in ("patron", "villain")]
    people: list[Person] = []

    def add(id: str, office: Office, folk: Folk) -> None:
        person = newcomer(pen, id, office, folk, [*own, *rogues, *(p.name for p in people)])
        people.append(_as_given(tables, person, settings))

    add("patron", "patron", pen.nth("campaign-patron", Folk, 0))
    add("villain", "villain", pen.nth("campaign-villain", Folk, 0))
    add("agent", "agent", scheme.agent)
    add("enforcer", "enforcer", scheme.enforcer)
    factions = []
    for number, power in enumerate(pen.deck("campaign-faction", Power)[:FACTIONS], 1):
        add(f"leader-{number}", "leader", power.leader)
        people[-1].favor = fixed("favor-of-a-leader", help=power.help)
        factions.append(Faction(power.name, power.about, power.help, people[-1].id))
    for number, folk in enumerate(pen.deck("campaign-traveler", Folk)[:TRAVELERS], 1):
        add(f"traveler-{number}", "traveler", folk)
    if first_name(people[0]) == first_name(people[1]):
        raise UserError("The patron and the villain can't share a first name: the text uses it.")
    campaign = Campaign(
        format=FORMAT,
        seed=seed,
        length=length,
        party=rogues,
        avoid=avoid,
        packs=pack_names(tables),
        scheme=scheme.id,
        lair=lair,
        records=[],
        people=people,
        factions=factions,
        region=region,
        episodes=[],
    )
    try:
        return msgspec.convert(msgspec.to_builtins(campaign) | {"rank": rank}, Campaign)
    except msgspec.ValidationError as error:
        raise UserError(f"Something that you gave is too long or too many. {error}.") from None


def scheme_of(pen: Pen, id: str) -> Scheme:
    if scheme := next((each for each in _schemes(pen) if each.id == id), None):
        return scheme
    known = ", ".join(each.id for each in _schemes(pen))
    raise UserError(f"These tables have no scheme '{id}'. They have: {known}.")


def newcomer(pen: Pen, id: str, office: Office, folk: Folk, names: Iterable[str]) -> Person:
    """Nobody shares a word of their name with one of `names`, while the tables have others."""
    taken = {word for name in names for word in name.split()}
    stream = pen.stream.at("people", id)
    given, family = (
        stream.pick([row for row in rows if row.text not in taken] or rows)
        for rows in (pen.tables.table(table).rows for table in ("given-name", "family-name"))
    )
    shared = ("trade", "age", "trait", "look", "manner", "line", "wants", "favor")
    return Person(
        id=id,
        name=f"{given.text} {family.text}",
        pronouns=pronouns_of(given),
        office=office,
        **{key: getattr(folk, key) for key in shared},
    )


def successor(pen: Pen, campaign: Campaign, dead: Person, names: Iterable[str]) -> Person:
    """Someone to carry on a dead person's part, with their own face and the same work."""
    ids = {person.id for person in campaign.people}
    id = next(id for n in count(1) if (id := f"successor-{n}") not in ids)
    folk = pen.nth("campaign-successor", Folk, sum(bool(p.succeeds) for p in campaign.people))
    person = newcomer(pen, id, dead.office, folk, names)
    if dead.office in ("patron", "villain"):
        return replace(person, succeeds=dead.id)
    return replace(person, succeeds=dead.id, trade=dead.trade, wants=dead.wants, favor=dead.favor)


def _schemes(pen: Pen) -> list[Scheme]:
    rows = pen.tables.table("campaign-scheme").rows
    return pen.stream.at("scheme").shuffled(row.value for row in rows)


def _scheme(pen: Pen, wanted: str, avoid: list[str]) -> Scheme:
    schemes = _schemes(pen)
    if wanted:
        schemes = [scheme_of(pen, match_choice(wanted, [each.id for each in schemes], "scheme"))]
    truths = {truth.id: truth for truth in last_truths(pen.tables)}
    for scheme in schemes:
        if scheme.last not in truths:
            raise UserError(f"The scheme '{scheme.id}' needs '{scheme.last}' in 'last-truths'.")
        told = [scheme.aim, scheme.weakness, scheme.early, *(each.text for each in scheme.stages)]
        is_clear = all(map(pen.passes, [*told, truths[scheme.last]]))
        if is_clear and can_avoid(pen.tables, scheme.last, avoid, is_last=True):
            return scheme
    raise UserError(f"{'That' if wanted else 'Every'} scheme has a topic that is to be avoided.")


def _read(typed: Mapping[str, str]) -> dict[str, str]:
    spelled = {slug(key): key for key in SETTINGS}
    settings = {}
    for typed_key, value in typed.items():
        key = slug(typed_key).removesuffix("-name")
        key = spelled.get(key) or match_choice(typed_key, SETTINGS, "key to set")
        settings[key] = " ".join(value.split())
        if not settings[key] or not settings[key].isprintable():
            raise UserError(f"Give '{key}' some printable text.")
    return settings


def _as_given(tables: Library, person: Person, settings: Mapping[str, str]) -> Person:
    """Where the user describes someone, nothing of ours is left that might say otherwise."""
    given = {key: settings[k] for key in _OF_A_PERSON if (k := f"{person.id}.{key}") in settings}
    if "about" in given:
        person = Person(
            id=person.id,
            name=person.name,
            pronouns=person.pronouns,
            trade=person.trade,
            office=person.office,
        )
    if person.id in settings:
        person.name, pronouns = split_pronouns(settings[person.id])
        person.pronouns = pronouns or implied_by(tables, person.name) or "they"
    if "pronouns" in given:
        person.pronouns = read_pronouns(given.pop("pronouns"))
    return replace(person, **given)
