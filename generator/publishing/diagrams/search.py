"""A search's diagram: the ties between its people, and who holds a clue to what."""

from generator.drawing import maps
from generator.drawing.picture import Picture
from generator.publishing.html.inline_markup import as_plain
from generator.publishing.portraits import likenesses
from generator.publishing.view import View
from generator.rolling.english import capital

_HEIGHT = 82


def draw(view: View, width: float) -> Picture:
    faces = likenesses(view)
    people = [
        maps.WebPerson(
            p.id,
            as_plain(p.name),
            as_plain(p.role),
            p.tie.to,
            as_plain(p.tie.label),
            faces.get(p.id),
        )
        for p in view.adventure.cast
    ]
    conclusions = [
        maps.WebConclusion(
            f"{capital(question.conclusion)}?",
            tuple(
                maps.WebHolder(holder.id, as_plain(holder.name))
                for holder in view.holders_of(question.conclusion)
            ),
        )
        for question in view.adventure.truth.questions
    ]
    return maps.draw_web(people, conclusions, width, _HEIGHT)
