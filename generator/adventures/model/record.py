"""What was asked for, and how the adventure was made."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from generator.adventures.model.campaign import Setting
from generator.games.registry import DEFAULT_GAME, game_id
from generator.rolling.phrases import Verbatim
from generator.rolling.recorder import Roll

MOST_SPACES = 20
MOST_PREGENS = 6
Size = Literal["one-page", "short", "standard", "long"]


class Request(Struct, kw_only=True):
    """What the user asked for, beside the seed. In Albion, `rank` is the party's level."""

    game: Verbatim = DEFAULT_GAME
    size: Size = "standard"
    spaces: Annotated[int, Meta(ge=3, le=MOST_SPACES)] | None = None
    rank: Annotated[int, Meta(ge=1, le=12)] = 6
    settings: dict[Verbatim, Verbatim] = {}
    avoid: list[Verbatim] = []
    pregens: Annotated[int, Meta(ge=0, le=MOST_PREGENS)] = 0
    setting: Setting | None = None
    solo: bool = False

    def __post_init__(self) -> None:
        self.game = game_id(self.game)


class Record(Struct):
    """How the adventure was made. `fingerprint` tells whether it has been edited since."""

    version: Verbatim
    tables: Verbatim
    request: Request
    packs: list[Verbatim] = []
    fingerprint: Verbatim = ""
    attempt: int = 0
    rerolls: dict[Verbatim, int] = {}
    rolls: list[Roll] = []
