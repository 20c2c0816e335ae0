"""A campaign, as it is saved. docs/campaigns.md describes the file. All its text is plain."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from generator.content.campaign_shapes import Sight
from generator.content.town_words import TownLayout

FORMAT = 1
SHORTEST, USUAL_LENGTH, LONGEST = 3, 6, 12
# The region's map, in cells.
WIDTH, HEIGHT = 120, 150
MOST_MILESTONES = 20

Name = Annotated[str, Meta(min_length=1, max_length=60)]
Text = Annotated[str, Meta(max_length=2000)]
Number = Annotated[int, Meta(ge=1, le=LONGEST)]
Point = Annotated[list[Annotated[int, Meta(ge=0, le=HEIGHT)]], Meta(min_length=2, max_length=2)]
Office = Literal["", "patron", "villain", "agent", "enforcer", "leader", "traveler", "rogue"]
_Few = Meta(max_length=100)


class Person(Struct, kw_only=True):
    """An `office` is a part in the campaign. Whoever `succeeds` a dead person takes theirs."""

    id: str
    name: Name
    pronouns: Literal["he", "she", "they"] = "they"
    trade: Annotated[str, Meta(max_length=80)] = ""
    office: Office = ""
    age: Annotated[int, Meta(ge=0, le=999)] = 0
    trait: Text = ""
    look: Text = ""
    manner: Text = ""
    about: Text = ""
    line: Text = ""
    wants: Text = ""
    favor: Text = ""
    portrait: Text = ""
    succeeds: str = ""

    @property
    def has_card(self) -> bool:
        """Someone without a card may be a corpse or a beast, and so is only ever glimpsed."""
        return bool(self.office or self.trade)


class Faction(Struct):
    name: Name
    about: Text
    help: Text
    leader: str


class Settlement(Struct, kw_only=True):
    """A ward lies `within` a city, and is drawn as part of it. Adventures are never in a `city`."""

    id: str
    name: Name
    size: Literal["hamlet", "village", "town", "ward", "city"]
    layout: TownLayout = "street"
    tavern: Name
    about: Text = ""
    at: Point
    within: str = ""


class Site(Struct, kw_only=True):
    id: str
    name: Name
    about: Text = ""
    sight: Sight
    at: Point


class Road(Struct):
    start: str
    end: str
    hours: Annotated[int, Meta(ge=1, le=999)]


class Region(Struct, kw_only=True):
    """The first settlement is home. The `river` runs to the sea."""

    name: Name
    coast: Literal["east", "west"]
    settlements: Annotated[list[Settlement], Meta(min_length=2, max_length=40)]
    sites: Annotated[list[Site], Meta(min_length=1, max_length=20)]
    roads: Annotated[list[Road], _Few]
    river: Annotated[list[Point], Meta(min_length=2, max_length=20)]

    @property
    def home(self) -> Settlement:
        return self.settlements[0]

    @property
    def places(self) -> dict[str, Settlement | Site]:
        places: list[Settlement | Site] = [*self.settlements, *self.sites]
        return {place.id: place for place in places}

    def settlement(self, id: str) -> Settlement:
        return next(place for place in self.settlements if place.id == id)


class Ending(Struct, kw_only=True):
    """`dead` and `escaped` hold people's ids."""

    name: Text
    text: Text = ""
    price: Text
    sequel: Text = ""
    is_failure: bool = False
    dead: list[str] = []
    escaped: list[str] = []


class Rumor(Struct):
    """A plot that has been heard of. It stays at its `place` until it is played."""

    truth: str
    place: str
    text: Text = ""


class Episode(Struct, kw_only=True):
    """What later adventures need to know of one that has been made, so that they needn't read it.

    `cast` has the plot's own people, of whom the `client` can safely be met again. `met` has
    everyone else who had a card, and `visits` those of them who had a scene of their own.
    `sign` is what could be learned there of the scheme, and `peace` the town's Place of Peace.
    """

    title: Text
    file: str
    truth: str
    form: str
    place: str
    site: Text = ""
    peace: Text = ""
    task: Text = ""
    sign: Text = ""
    met: Annotated[list[str], _Few] = []
    visits: Annotated[list[str], _Few] = []
    client: str = ""
    cast: Annotated[list[Person], _Few] = []
    endings: Annotated[list[Ending], _Few] = []
    rumors: Annotated[list[Rumor], _Few] = []
    drawn: dict[str, str] = {}


class Record(Struct, kw_only=True):
    """What happened at the table. Ending 0 is a failure that the adventure doesn't list.

    People are given by name. They add to the ending's own dead and escaped, or overrule them.
    """

    episode: Number
    ending: Annotated[int, Meta(ge=0, le=100)]
    dead: Annotated[list[str], _Few] = []
    escaped: Annotated[list[str], _Few] = []
    alive: Annotated[list[str], _Few] = []
    milestones: Annotated[int, Meta(ge=0, le=MOST_MILESTONES)] | None = None
    missed_sign: bool = False
    note: Text = ""


class Campaign(Struct, kw_only=True):
    """`rank` is the party's at the start. `lair` is the id of the scheme's site."""

    format: int
    seed: str
    length: Annotated[int, Meta(ge=SHORTEST, le=LONGEST)] = USUAL_LENGTH
    rank: Literal[6, 8, 10, 12] = 6
    party: Annotated[list[Name], Meta(max_length=20)]
    avoid: list[str]
    packs: list[str] = []
    scheme: str
    lair: str
    records: Annotated[list[Record], Meta(max_length=LONGEST)]
    people: Annotated[list[Person], _Few]
    factions: Annotated[list[Faction], Meta(max_length=20)]
    region: Region
    episodes: Annotated[list[Episode], Meta(max_length=LONGEST)]
