"""The diagram of people and clues."""

from collections.abc import Sequence

from generator.drawing.maps.plans import WebConclusion, WebPerson
from generator.drawing.picture import Label, Picture


def draw_web(
    people: Sequence[WebPerson],
    conclusions: Sequence[WebConclusion],
    width: float = 124,
    height: float = 80,
) -> Picture:
    picture = Picture(width, height)
    for row, person in enumerate(people):
        picture.labels.append(Label(person.name, width / 2, 5 + 5 * row, target=person.id))
    return picture
