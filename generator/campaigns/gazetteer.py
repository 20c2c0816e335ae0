"""A campaign at a glance. The players' is made without the secrets, and so can't show one."""

from msgspec import Struct

from generator.campaigns.model import Campaign, Faction, Person, Region, Settlement
from generator.campaigns.pen import Pen, fixed, plain
from generator.campaigns.recap import introduced, whereabouts
from generator.campaigns.region import journey
from generator.campaigns.scheming import Scheming
from generator.campaigns.story import Outcome, Story
from generator.content.campaign_shapes import USUAL_STAGES
from generator.rolling.english import slug
from generator.rolling.library import Library


class Known(Struct, kw_only=True):
    """`status` is alive, dead or escaped, and `episodes` are those that they were in."""

    id: str
    name: str
    pronouns: str
    trade: str
    age: int
    look: str
    manner: str
    status: str
    episodes: list[int]
    office: str = ""
    about: str = ""
    wants: str = ""
    favor: str = ""
    recurs: bool = False
    portrait: str = ""


class Locality(Struct, kw_only=True):
    """`hours` are from home, and `changes` are what adventures have done there."""

    id: str
    name: str
    kind: str
    about: str
    tavern: str = ""
    within: str = ""
    hours: int | None = None
    changes: list[str] = []


class Told(Struct, kw_only=True):
    """One episode. Its `ending` is empty until it has been recorded."""

    number: int
    title: str
    place: str
    ending: str = ""
    is_failure: bool = False
    dead: list[str] = []
    escaped: list[str] = []
    sign: str = ""
    file: str = ""
    truth: str = ""
    form: str = ""
    price: str = ""
    milestones: int = 0
    note: str = ""


class Plotting(Struct, kw_only=True):
    """`stage` of its `stages` have been reached. Only failures go past the `usual_stages`."""

    id: str
    villain: str
    lieutenants: list[str]
    lair: str
    aim: str
    weakness: str
    tell: str
    stage: int
    stages: list[str]
    usual_stages: int = USUAL_STAGES


class Gazetteer(Struct, kw_only=True):
    """`region` is what the map is drawn from. `next` is next, record or done."""

    name: str
    seed: str = ""
    length: int
    next: str
    rank: int
    milestones: int
    party: list[str]
    places: list[Locality]
    factions: list[Faction]
    people: list[Known]
    episodes: list[Told]
    rumors: list[str]
    scheme: Plotting | None = None
    region: Region


def gazetteer(tables: Library, campaign: Campaign, *, for_players: bool = False) -> Gazetteer:
    story = Story(campaign)
    outcomes = story.played if for_players else story.outcomes
    is_waiting = bool(story.outcomes) and not story.outcomes[-1].record
    rumors = [] if for_players and is_waiting else story.outcomes[-1:]
    people = {
        id: known
        for id, person in story.people.items()
        if (known := _known(story, person, outcomes, for_players))
    }
    leaders = {faction.name: story.heir_of(faction.leader) for faction in campaign.factions}
    rogues = (person for person in story.people.values() if person.office == "rogue")
    return Gazetteer(
        name=campaign.region.name,
        seed="" if for_players else campaign.seed,
        length=campaign.length,
        next="record" if is_waiting else "next" if len(outcomes) < campaign.length else "done",
        rank=story.rank(story.milestones),
        milestones=story.milestones,
        party=[person.name for person in rogues if person.id not in story.deaths],
        places=[_locality(story, id, for_players) for id in campaign.region.places],
        factions=[
            Faction(each.name, each.about, "" if for_players else each.help, leader.name)
            for each in campaign.factions
            if (leader := leaders[each.name]).id in people
        ],
        # Any other order could tell who matters most.
        people=sorted(people.values(), key=lambda person: person.name.split()[::-1]),
        episodes=[_told(story, outcome, for_players) for outcome in outcomes],
        rumors=[rumor.text for outcome in rumors for rumor in outcome.episode.rumors],
        scheme=None if for_players else _plotting(tables, story),
        region=campaign.region,
    )


def episode_told(campaign: Campaign, number: int) -> Told:
    story = Story(campaign)
    return _told(story, story.outcomes[number - 1], is_public=False)


def _known(story: Story, person: Person, outcomes: list[Outcome], is_public: bool) -> Known | None:
    """Players may have missed a plot's own people, so they see only those who mattered."""
    episodes = [each.number for each in story.meetings(person) if each in outcomes]
    fate = "dead" if person.id in story.deaths else "escaped" if person.id in story.escapes else ""
    is_seen = fate or any(person.id in (*o.episode.met, o.episode.client) for o in outcomes)
    if person.office == "rogue" or not (
        is_seen if is_public else person.trade or person.office or fate
    ):
        return None
    known = Known(
        id=person.id,
        name=person.name,
        pronouns=person.pronouns,
        trade=person.trade,
        age=person.age,
        look=person.look,
        manner=person.manner,
        status=fate or "alive",
        episodes=episodes,
        portrait=person.portrait,
    )
    if is_public:
        # An id is the name of a part, such as `villain`.
        known.id, known.manner = slug(person.name), ""
    else:
        known.office, known.about, known.recurs = person.office, person.about, bool(person.office)
        known.wants, known.favor = person.wants, person.favor
    return known


def _locality(story: Story, id: str, is_public: bool) -> Locality:
    region = story.campaign.region
    place, way = region.places[id], journey(region, id)
    locality = Locality(
        id=id, name=place.name, kind="site", about=place.about, hours=way[0] if way else None
    )
    if isinstance(place, Settlement):
        locality.kind, locality.tavern = place.size, place.tavern
        locality.within = region.places[place.within].name if place.within else ""
    for outcome in story.played:
        if outcome.episode.place == id and outcome.ending:
            text = fixed("was-here", title=outcome.episode.title)
            locality.changes.append(text if is_public else f"{text} {outcome.ending.price}")
    return locality


def _told(story: Story, outcome: Outcome, is_public: bool) -> Told:
    episode, record, ending = outcome.episode, outcome.record, outcome.ending
    told = Told(number=outcome.number, title=episode.title, place=whereabouts(story, episode.place))
    told.sign = "" if record and record.missed_sign else episode.sign
    if record and ending:
        told.ending, told.is_failure = ending.name, ending.is_failure
        told.milestones = outcome.milestones
        told.dead = [person.name for person in outcome.dead]
        told.escaped = [person.name for person in outcome.escaped]
        told.price, told.note = ("", "") if is_public else (ending.price, record.note)
    if not is_public:
        told.file, told.truth, told.form = episode.file, episode.truth, episode.form
    return told


def _plotting(tables: Library, story: Story) -> Plotting:
    campaign = story.campaign
    scheming = Scheming(Pen(tables, campaign.seed), story)
    scheme, say = scheming.scheme, scheming.pen.say
    return Plotting(
        id=scheme.id,
        villain=introduced(story.holder("villain")),
        lieutenants=[introduced(story.holder("agent")), introduced(story.holder("enforcer"))],
        lair=campaign.region.places[campaign.lair].name,
        aim=plain(say(scheme.aim)),
        weakness=plain(say(scheme.weakness)),
        tell=plain(say(scheme.tell)),
        stage=scheming.stage(min(campaign.length, len(story.played) + 1)),
        stages=[plain(say(stage.text)) for stage in scheme.stages],
    )
