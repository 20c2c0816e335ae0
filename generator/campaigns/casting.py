"""Which of a campaign's people fit a plot's roles, and who else an adventure brings back."""

from typing import NamedTuple

from generator.campaigns.model import Person
from generator.campaigns.story import Story
from generator.content.cast_shapes import Mentioned, Role
from generator.content.truth_shape import Truth

_RETURNING = 2


class Company(NamedTuple):
    """Who has a scene before the plot. The `bearer` brings the last ending's price."""

    bearer: Person | None
    fugitives: list[Person]
    visitors: list[Person]


def recast(story: Story, truth: Truth) -> dict[str, Person]:
    """By role. A role is left to a stranger unless someone fits all that it asks."""
    cast: dict[str, Person] = {}
    for role in (*truth.cast, *truth.mentioned):
        fitting = [person for person in _candidates(story, role) if person not in cast.values()]
        if fitting:
            cast[role.id] = max(fitting, key=lambda person: len(story.meetings(person)))
    return cast


def company(story: Story, busy: list[Person], *, is_last: bool) -> Company:
    """Those who are `busy` have a part in the plot, and so can't be at home as well."""
    number, last = len(story.outcomes) + 1, story.outcomes[-1] if story.outcomes else None
    turns = zip(story.living("traveler"), story.living("leader"), strict=False)
    folk = [
        *(p for pair in turns for p in pair),
        *story.living("leader"),
        *story.living("traveler"),
    ]
    folk = [p for n, p in enumerate(folk) if p not in busy and p not in folk[:n]]
    known = sorted(filter(story.meetings, folk), key=lambda p: story.meetings(p)[-1].number)
    unmet = [person for person in folk if person not in known]

    owed = (story.people[id] for id in story.escapes)
    owed = (p for p in owed if not any(m.number > story.escapes[p.id] for m in story.meetings(p)))
    back = [p for p in owed if p not in busy and p.office not in ("rogue", "patron")]
    fugitives = [person for person in back if person not in folk]
    visitors = [person for person in back if person in folk]
    villain = story.holder("villain")
    is_due = not story.meetings(villain) or number == story.campaign.length // 2 + 1 > 2
    if not is_last:
        visitors += [villain] if is_due and villain.id not in story.escapes else []
        visitors += [person for person in known[:1] if person not in visitors]
        room = 3 if last is None else 2
        visitors += unmet[: max(0, room - len(visitors) - len(fugitives))]
    # With a new patron, or after other deaths, it takes more visitors to make up two known faces.
    # A fugitive who is only glimpsed is not one of them.
    seen = [person for person in fugitives if person.has_card]
    cast = [story.holder("patron"), *seen, *busy]
    for person in (*known, *[villain] * (villain.id not in story.escapes)):
        faces = {each.id for each in (*cast, *visitors) if story.meetings(each)}
        if len(faces) < _RETURNING and story.meetings(person) and person not in (*cast, *visitors):
            visitors.append(person)
    if last is None:
        return Company(None, fugitives, visitors)
    client = story.people.get(last.episode.client)
    if (
        client
        and last.record
        and not last.is_failure
        and story.is_to_hand(client)
        and client not in fugitives
    ):
        return Company(client, fugitives, visitors)
    bearers = [*(p for p in visitors if p in known), *known, story.holder("patron")]
    return Company(bearers[0], fugitives, visitors)


def _candidates(story: Story, role: Mentioned) -> list[Person]:
    wanted = role.recast
    if wanted is None or role.kin:
        return []
    if wanted.office and wanted.office != "friend":
        return [story.holder(wanted.office)]
    travelers = [p for p in story.living("traveler") if role.pronouns in ("", p.pronouns)]
    if wanted.office:
        return travelers
    traits = [trait.lower() for trait in role.manners] if isinstance(role, Role) else []
    return [
        person
        for person in travelers
        if person.trade.lower() in map(str.lower, wanted.trades)
        and person.trait.lower() in traits
        and wanted.youngest <= person.age <= wanted.oldest
    ]
