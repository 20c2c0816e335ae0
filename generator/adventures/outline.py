"""The sections that adventures have. A form puts these and its own in order.

That one order feeds every format, `reroll` and the checks. Each section has a macro of the same
name in templates/sections/.
"""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from generator.adventures.forms.registry import procedure_of
from generator.adventures.model import Draft, Scene


class Section(NamedTuple):
    """`content` gives the parts that it prints: it is left out if they are all empty.

    `path` is that of its rolls, if `reroll` can redo them, and `names` are what else a user may
    call it.
    """

    id: str
    content: Callable[[Draft], list[object]]
    path: str = ""
    names: tuple[str, ...] = ()


def scenes_in(draft: Draft, section: str) -> list[Scene]:
    return [scene for scene in draft.scenes if scene.section == section]


TITLE = Section("title", lambda a: [a.title, a.subtitle], "title")
PITCH = Section("pitch", lambda a: [a.pitch], "pitch")
COVER = Section("cover", lambda a: [a.cover], "cover")
TRUTH = Section(
    "truth", lambda a: [a.truth.story, a.truth.guilt, a.truth.turn, a.truth.rule, a.truth.remedy]
)
HISTORY = Section("history", lambda a: [a.history])
OPENING = Section("opening", lambda a: [scenes_in(a, "opening")], "scenes/opening")
SCENES = Section("scenes", lambda a: [scenes_in(a, "scenes")], "scenes/scenes")
OPERATION = Section("operation", lambda a: [a.operation], "operation")
CLOCK = Section("clock", lambda a: [a.truth.pacing, a.truth.escalations, a.truth.answers], "clock")
MOVES = Section("moves", lambda a: [a.moves])
SETTLEMENT = Section(
    "settlement",
    lambda a: [replace(a.settlement, rumors=[])],
    "settlement",
    ("town",),
)
RUMORS = Section("rumors", lambda a: [a.settlement.rumors], "rumors", ("rumours",))
PEOPLE = Section("people", lambda a: [a.cast], "cast", ("cast", "npcs"))
SIDES = Section("sides", lambda a: [a.sides], "sides", ("side-troubles", "side-trouble"))
JOURNEY = Section("journey", lambda a: [a.journey] if a.journey.waypoints else [], "journey")
SITE = Section(
    "site",
    lambda a: [a.site.ground, a.site.rule, a.site.omen, a.site.spaces, a.site.rooms],
    "site",
    ("map",),
)
THREAT = Section("threat", lambda a: [a.threat], "threat", ("foe",))
FINALE = Section("finale", lambda a: [a.finale])
FATE = Section("fate", lambda a: [a.suffer_fate], "fates", ("suffer-fate",))
ENDINGS = Section("endings", lambda a: [a.endings, a.treasure, a.milestones])
HANDOUTS = Section("handouts", lambda a: [a.handouts], "handouts")
PREGENS = Section("pregens", lambda a: [a.pregens])
CLUES = Section("clues", lambda a: [a.truth.questions])

# Every adventure starts with these, which each format sets in its own way.
FRONT = (TITLE, PITCH, COVER)
# A campaign's sections. Their macros are in chapter.j2.
BEFORE_THE_PLOT = (
    Section("before", lambda a: [a.chapter.before, a.chapter.branches] if a.chapter else []),
    Section("setting-out", lambda a: [a.chapter.scenes, a.chapter.people] if a.chapter else []),
    Section("scheme", lambda a: [a.chapter.scheme] if a.chapter else []),
)
AFTER_THE_PLOT = Section("afterward", lambda a: [a.chapter])


def outline(draft: Draft) -> list[Section]:
    """The sections after the front that this adventure has, in order."""
    sections = (*BEFORE_THE_PLOT, *procedure_of(draft.form).sections, AFTER_THE_PLOT)
    return [each for each in sections if any(each.content(draft))]
