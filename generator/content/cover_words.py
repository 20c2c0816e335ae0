"""What a cover can show: its compositions, the subjects of each, and the topics in them."""

from typing import Literal, NamedTuple

from generator.rolling.choices import match_choice
from generator.rolling.english import slug
from generator.rolling.errors import UserError

Hour = Literal["dusk", "night", "dawn"]
Composition = Literal["landscape", "looming", "interior", "figure", "emblem", "sign"]

# In a truth, this stands for the landmark of its own village or city.
SETTLEMENT = "settlement"
_LANDMARKS = (
    *("old-windmill", "mountain-pass", "woodland-chapel", "ancient-forest", "small-hut"),
    *("strange-valley", "modest-estate", "cursed-meadow", "crumbling-ruins", "distant-hillside"),
    *("crossroads", "nearby", "battlefield", "field-of-fire", "abandoned-farm"),
    *("two-valleys-distant", "sewers", "beneath-hallowed-halls", "ruined-abbey"),
    *("peaceful-creek", "swamp", "cemetery", "small-village", "harbor"),
)
_DEVICES = (
    *("keys", "skull", "bell", "hourglass", "scales", "pistols", "swords", "cup", "flask"),
    *("book", "candle", "watch", "lantern", "shears", "picks", "letter"),
)
SUBJECTS: dict[Composition, tuple[str, ...]] = {
    "landscape": (SETTLEMENT, *_LANDMARKS),
    "looming": (
        *("giant", "wolf", "werewolf", "herald", "rat", "shroud", "spider", "moth", "boar"),
        *("rider", "highwayman", "guiser"),
    ),
    "interior": ("nave", "bedchamber", "library", "dining-room", "staircase", "cellar"),
    "figure": (
        *("watchman", "pilgrim", "duelist", "highwayman", "lady", "scholar", "reaper", "sexton"),
    ),
    "emblem": _DEVICES,
    "sign": _DEVICES,
}
_TOPICS = {
    "field-of-fire": ("fire",),
    "battlefield": ("blood", "murder"),
    "giant": ("body horror",),
    "werewolf": ("body horror",),
    "shroud": ("body horror", "burial alive"),
    "rider": ("body horror",),
    "rat": ("rats",),
    "spider": ("spiders",),
    "moth": ("insects", "blood"),
    "sexton": ("grave robbing", "burial alive"),
    "flask": ("poison",),
}


class Design(NamedTuple):
    composition: Composition
    subject: str

    def __str__(self) -> str:
        return f"{self.composition} {self.subject}"

    @property
    def topics(self) -> tuple[str, ...]:
        return _TOPICS.get(self.subject, ())


# These point to no place, person or creature, so they suit any truth. There are enough for a batch.
SAFE_DESIGNS = (
    Design("landscape", SETTLEMENT),
    *(Design("interior", room) for room in ("staircase", "bedchamber")),
    *(Design("figure", who) for who in ("watchman", "pilgrim")),
    *(Design("emblem", thing) for thing in ("hourglass", "lantern", "candle", "keys", "skull")),
    *(Design("sign", thing) for thing in ("lantern", "cup", "keys", "bell")),
)


def settlement_landmark(is_city: bool) -> str:
    return "nearby" if is_city else "small-village"


def read_design(text: str) -> Design:
    """A composition and then a subject, as in "emblem keys". An unknown word is a UserError."""
    first, _, rest = slug(text).partition("-")
    if not rest:
        raise UserError(f"The cover '{text.strip()}' needs a subject too, as in 'emblem keys'.")
    compositions = {str(name): name for name in SUBJECTS}
    composition = compositions[match_choice(first, compositions, "cover's composition")]
    return Design(composition, match_choice(rest, SUBJECTS[composition], f"{composition} subject"))
