"""A rising's diagram, the factions, and their posts on the Spinner's plan."""

from collections.abc import Iterator

from generator.adventures.forms.rising.model import Rising
from generator.drawing.diagrams.rising import Banner, Captions, draw_factions
from generator.drawing.picture import Picture
from generator.drawing.plans import Mark
from generator.publishing.html.inline_markup import as_plain
from generator.publishing.view import View
from generator.rolling.english import capital
from generator.rolling.fixed_words import worded


def draw(view: View, width: float) -> Picture:
    play = view.adventure.play_as(Rising)
    banners = [
        Banner(
            id=faction.leader,
            name=capital(as_plain(faction.name)),
            leader=as_plain(view.refer(faction.leader)),
            strength=faction.strength,
            losses=sum(reprisal.leader == faction.leader for reprisal in play.reprisals),
            resents=faction.grudge.against,
            grudge_holds=faction.grudge.holds,
            errand=faction.errand,
            errand_name=capital(as_plain(view.refer(faction.errand))),
        )
        for faction in play.factions
    ]
    captions = Captions(*(worded("rising", key, needed=play.needed) for key in Captions._fields))
    return draw_factions(banners, captions, width)


def overlays(view: View) -> Iterator[Mark]:
    factions = view.adventure.play_as(Rising).factions
    for id in view.spaces:
        names = [as_plain(each.name).removeprefix("the ") for each in factions if each.post == id]
        if names:
            # A room has space for one name only.
            yield Mark(id, worded("rising", "several", count=len(names)) if names[1:] else names[0])
