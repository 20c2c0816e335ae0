"""A mystery's diagram: the web of suspects."""

from generator.adventures.forms.mystery.model import Mystery
from generator.drawing.diagrams.mystery import Captions, Sitter, Thread, draw_suspects
from generator.drawing.picture import Picture
from generator.publishing.html.inline_markup import as_plain
from generator.publishing.portraits import likenesses
from generator.publishing.view import View
from generator.rolling.english import capital
from generator.rolling.fixed_words import worded


def draw(view: View, width: float) -> Picture:
    adventure, case = view.adventure, view.adventure.play_as(Mystery)

    def name(id: str) -> str:
        return as_plain(view.refer(id))

    threads = [
        Thread(at, capital(name(at)), as_plain(side.sign), side.who) for at, side in case.traces
    ]
    faces = likenesses(view)
    sitters = [
        Sitter(
            person.id,
            name(person.id),
            as_plain(person.role),
            worded("mystery", "lie", holder=name(dossier.broken_at)),
            person.id == adventure.truth.culprit,
            faces.get(person.id),
        )
        for dossier in case.dossiers
        if (person := view.people.get(dossier.suspect))
    ]
    captions = Captions(*(worded("mystery", key) for key in ("clues", "suspects", "key")))
    return draw_suspects(threads, sitters, captions, width)
