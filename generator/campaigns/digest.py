"""What a campaign keeps of an adventure, so that the next can follow from it."""

from msgspec.structs import replace

from generator.adventures import model as adventure
from generator.adventures.model import DRAWN_JOINT, Draft
from generator.adventures.people_settings import called
from generator.adventures.resolved import Adventure
from generator.adventures.resolving import resolve
from generator.campaigns.model import Campaign, Ending, Episode, Person
from generator.rolling.markup import unveiled

# A season would notice a row of these coming twice.
_NOTICED = ("side-trouble", "space", "waypoint", "landmark/names")


def digested(campaign: Campaign, episode: Episode, number: int, draft: Draft) -> Episode:
    """The episode, brought up to date with its adventure, which may have been edited."""
    told = resolve(draft, veils=True)
    setting = draft.record.request.setting
    known = {person.name: person.id for person in campaign.people}
    returned = {
        each.role: known[each.name]
        for each in (setting.people if setting else ())
        if each.role in roles_taken(draft) and each.name in known
    }
    everyone: list[adventure.Named] = [*told.cast, *told.mentioned]
    ids = {person.id: f"{person.id}-of-{number}" for person in everyone} | returned
    site = next(place.name for place in told.settlement.nearby if place.id == "site")
    patron = told.operation.patron
    return replace(
        episode,
        title=_plain(told.title),
        site=_plain(site),
        peace=_plain(told.settlement.peace),
        task=_plain(told.operation.task),
        met=list(dict.fromkeys([*episode.met, *returned.values()])),
        client=ids[patron] if patron not in returned and _is_untouched(told, patron) else "",
        cast=[_person(ids[each.id], each) for each in everyone if each.id not in returned],
        endings=[
            Ending(
                name=_plain(ending.name),
                # The text may speak of something that only the plea has named.
                text=_plain(" ".join(filter(None, [ending.how, ending.plea, ending.text]))),
                price=_plain(ending.price),
                sequel=_plain(ending.sequel),
                is_failure=ending.is_failure,
                dead=[ids[id] for id in ending.dead if id in ids],
                escaped=[ids[id] for id in ending.escaped if id in ids],
            )
            for ending in told.endings
        ],
        drawn={
            table: DRAWN_JOINT.join(results)
            for table in _NOTICED
            if (results := [roll.result for roll in draft.record.rolls if roll.table == table])
        },
    )


def roles_taken(draft: Draft) -> list[str]:
    """The roles that went to the people whom the campaign offered for them."""
    setting = draft.record.request.setting
    recast = {person.id for person in draft.cast if person.mood} | {p.id for p in draft.mentioned}
    return [each.role for each in (setting.people if setting else ()) if each.role in recast]


def _is_untouched(told: Adventure, id: str) -> bool:
    """Whether every ending leaves this person as they were, unless it lists them as dead."""
    name = called(next(person for person in told.cast if person.id == id).name.split())
    is_suspected = id == told.truth.culprit or id in getattr(told.play, "suspects", ())
    return not is_suspected and all(
        ending.how and (id in ending.dead or name not in f"{ending.text} {ending.price}")
        for ending in told.endings
    )


def _person(id: str, named: adventure.Named) -> Person:
    pronouns = "they" if named.pronouns == "it" else named.pronouns
    person = Person(id=id, name=_plain(named.name), pronouns=pronouns)
    if isinstance(named, adventure.Person):
        person.trade, person.age = _plain(named.role), named.age
        person.portrait = named.portrait
        person.look, person.manner = _plain(named.look), _plain(named.manner)
    return person


def _plain(text: str) -> str:
    return unveiled(text.replace("*", ""))
