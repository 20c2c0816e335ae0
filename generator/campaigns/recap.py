"""What has gone before, as an adventure tells it to the Spinner."""

import re
from collections.abc import Iterator

from generator.adventures.model import Note
from generator.campaigns.model import Ending, Person, Settlement
from generator.campaigns.pen import first_name, fixed, told, within_a_sentence
from generator.campaigns.region import journey
from generator.campaigns.story import Outcome, Story
from generator.rolling.english import counted, listed
from generator.rolling.markup import verbatim

# In a later adventure, it would point to the wrong map.
_ROOM_NUMBER = re.compile(r" \(\d+\)")


def gone_before(
    story: Story, place: Settlement, truth: str, rank: int, new: list[Person]
) -> list[Note]:
    """`new` are those who have just succeeded someone."""
    notes = {}
    region, home = story.campaign.region, story.campaign.region.home
    if not story.outcomes:
        patron = story.holder("patron")
        about = told(
            "home", region=within_a_sentence(region.name), home=home.name, about=home.about
        )
        notes["label-region"] = f"{about} {told('patron', who=introduced(patron))}"
        sites = (told("site", name=site.name, about=site.about) for site in region.sites)
        notes["label-sites"] = " ".join([fixed("sites"), *sites])
    else:
        *earlier, last = story.outcomes
        notes["label-earlier"] = " ".join(_in_brief(outcome) for outcome in earlier)
        notes["label-last"] = " ".join(_in_full(story, last))
        notes["label-note"] = verbatim(last.record.note) if last.record else ""
        notes["label-since"] = " ".join(_since(story, new))
    notes["label-now"] = " ".join(_whither(story, place, truth))
    notes["label-party"] = " ".join(_party(story, rank))
    return [Note(fixed(key), text) for key, text in notes.items() if text]


def branches(story: Story) -> list[Note]:
    """For an adventure that is written before the last one has been played."""
    if not story.outcomes or story.outcomes[-1].record:
        return []
    notes = []
    for ending in story.outcomes[-1].episode.endings:
        texts = [
            verbatim(f"{ending.text} {ending.price}"),
            ending.sequel and told("later", sequel=ending.sequel),
        ]
        texts += (told("is-dead", who=story.people[id].name) for id in ending.dead)
        texts += (told("if-escaped", who=story.people[id].name) for id in ending.escaped)
        notes.append(Note(told("if-ending", ending=ending.name), " ".join(filter(None, texts))))
    notes.append(Note(fixed("label-if-failed"), fixed("if-failed")))
    return [*notes, Note(fixed("label-if-dead"), fixed("if-dead"))]


def in_its_own_words(ending: Ending) -> str:
    """A price often can't be understood without the sentences before it."""
    return _ROOM_NUMBER.sub("", f"{ending.text} {ending.price}".strip())


def introduced(person: Person) -> str:
    return fixed("who", name=person.name, trade=person.trade) if person.trade else person.name


def spoken_of(story: Story, id: str) -> str:
    """A place as people at home would call it. A trouble at home is in one part of the town."""
    place = story.campaign.region.places[id]
    return fixed("quarter", home=place.name) if place is story.campaign.region.home else place.name


def whereabouts(story: Story, id: str) -> str:
    """A place's name, and for a ward its city's."""
    places = story.campaign.region.places
    place = places[id]
    if isinstance(place, Settlement) and place.within:
        return fixed("ward", ward=place.name, city=places[place.within].name)
    return place.name


def _in_brief(outcome: Outcome) -> str:
    if not outcome.ending:
        return told("earlier-unplayed", title=outcome.episode.title)
    key = "earlier-failed" if outcome.is_failure else "earlier"
    return told(key, title=outcome.episode.title, ending=outcome.ending.name)


def _in_full(story: Story, outcome: Outcome) -> Iterator[str]:
    episode = outcome.episode
    yield told("last", title=episode.title, place=whereabouts(story, episode.place))
    yield told("task", task=episode.task)
    if outcome.record and outcome.ending:
        key = "ended-badly" if outcome.is_failure else "ended"
        yield told(key if outcome.record.ending else "ended-unlisted", ending=outcome.ending.name)
        if outcome.record.ending:
            yield from _ending_quoted(outcome, outcome.ending)
        yield from (told("died", who=introduced(person)) for person in outcome.dead)
        yield from (told("escaped", who=introduced(person)) for person in outcome.escaped)
        # Whoever escaped comes back in a scene, which the ending's own sequel could contradict.
        sequel = outcome.ending.sequel
        if sequel and not any(first_name(person) in sequel for person in outcome.escaped):
            yield told("loose-end", sequel=sequel)


def _ending_quoted(outcome: Outcome, ending: Ending) -> Iterator[str]:
    """In its adventure's own words, and then who the people in them are."""
    text = in_its_own_words(ending)
    yield told("quoted", text=text)
    words = set(re.findall(r"\w+", f"{text} {ending.sequel} {outcome.episode.task}"))
    others = (p for p in outcome.episode.cast if p not in (*outcome.dead, *outcome.escaped))
    if named := [introduced(p) for p in others if p.trade and first_name(p) in words]:
        yield told("named", names=listed(named))


def _since(story: Story, new: list[Person]) -> Iterator[str]:
    yield fixed("weeks-pass")
    for person in new:
        key = "new-villain" if person.office == "villain" else "succeeds"
        yield told(key, who=introduced(person), dead=story.people[person.succeeds].name)
    last = len(story.outcomes)
    if dead := [story.people[id].name for id, number in story.deaths.items() if number < last]:
        yield told("the-dead", names=listed(dead))


def _whither(story: Story, place: Settlement, truth: str) -> Iterator[str]:
    region = story.campaign.region
    is_last = len(story.outcomes) + 1 == story.campaign.length
    if is_last:
        hours = counted((journey(region, story.campaign.lair) or (1,))[0], "hour")
        lair = region.places[story.campaign.lair].name
        yield told("to-the-lair", home=region.home.name, lair=lair, hours=hours)
    elif place is region.home:
        yield told("at-home", home=spoken_of(story, place.id))
    else:
        yield told("away", place=whereabouts(story, place.id), about=place.about)
        if way := journey(region, place.id):
            by = listed(
                [
                    region.places[id].name
                    for id in way[1]
                    if isinstance(region.places[id], Settlement)
                ]
            )
            hours = counted(way[0], "hour")
            yield told("road-by" if by else "road", hours=hours, home=region.home.name, by=by)
    if is_last:
        return
    rumors = (rumor for outcome in story.outcomes[-1:] for rumor in outcome.episode.rumors)
    heard = (rumor for rumor in rumors if (rumor.place, rumor.truth) == (place.id, truth))
    yield from (told("followed", rumor=rumor.text) for rumor in heard)
    for outcome in story.outcomes[:-1]:
        if outcome.episode.place == place.id and outcome.ending:
            price = in_its_own_words(outcome.ending)
            yield told("changed", place=place.name, title=outcome.episode.title, price=price)


def _party(story: Story, rank: int) -> Iterator[str]:
    rogues = (p for p in story.people.values() if p.office == "rogue")
    if names := [person.name for person in rogues if person.id not in story.deaths]:
        yield told("party", names=listed(names))
    if story.played and len(story.played) == len(story.outcomes):
        yield fixed("milestones", milestones=counted(story.milestones, "milestone"))
    yield fixed("rank", rank=rank)
