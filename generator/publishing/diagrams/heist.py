"""A heist's diagram, the hours and rounds, and what it adds to the Spinner's plan."""

from collections.abc import Iterator

from generator.adventures.forms.heist.model import ON_THE_ROUND, Heist
from generator.drawing.diagrams.heist import Cell, ChartWords, Presence, RoomRow, draw_hours
from generator.drawing.picture import Picture
from generator.drawing.plans import Mark, Route
from generator.publishing.html.inline_markup import as_plain
from generator.publishing.view import View
from generator.rolling.english import capital
from generator.rolling.fixed_words import fixed_words


def draw(view: View, width: float) -> Picture:
    heist, words = view.adventure.play_as(Heist), fixed_words("words/heist")
    rows = []
    for id, space in view.spaces.items():
        cells = [_cell(heist, id, hour) for hour in range(len(heist.hours))]
        has_prize = id == heist.prize.room
        if has_prize or any(cell.present or cell.is_on_round for cell in cells):
            rows.append(RoomRow(id, view.numbers[id], _short(space.name), cells, has_prize))
    hours = [capital(as_plain(hour)) for hour in heist.hours]
    return draw_hours(hours, rows, ChartWords(*(words[key] for key in ChartWords._fields)), width)


def overlays(view: View) -> Iterator[Route | Mark]:
    heist, words = view.adventure.play_as(Heist), fixed_words("words/heist")
    if rooms := [room for room in heist.round if room in view.spaces]:
        yield Route(words["round"], rooms)
    for room, word in ((heist.prize.room, "prize"), (heist.getaway.room, "getaway")):
        if room in view.spaces:
            yield Mark(room, words[word])


def _cell(heist: Heist, room: str, hour: int) -> Cell:
    posts = [(each, each.posts[hour]) for each in heist.watchers if hour < len(each.posts)]
    present = [
        Presence(_short(each.name), each.person, each.habit.hour == hour, bool(each.keys))
        for each, post in posts
        if post == room
    ]
    return Cell(present, room in heist.round and any(post == ON_THE_ROUND for _, post in posts))


def _short(name: str) -> str:
    return capital(as_plain(name).removeprefix("The ").removeprefix("the "))
