from itertools import combinations, product
from typing import get_args

import msgspec
import pytest

from generator.content.town_words import Building, TownLayout, TownSize
from generator.drawing.lettering import label_box
from generator.drawing.towns import Address, draw_town
from generator.places.town_model import TownPlan
from generator.places.towns import make_town
from generator.rolling.streams import Stream

EVERYONE = [Address(f"The {sort}", sort, sort) for sort in get_args(Building)]
SIZES = get_args(TownSize)


def letters(picture):
    """By target: the letter that stands on the map, which is set before the key."""
    found = {}
    for label in picture.labels:
        if label.target and label.style == "bold":
            found.setdefault(label.target, label)
    return found


@pytest.mark.parametrize(
    ("layout", "size"),
    [(layout, SIZES[index % 4]) for index, layout in enumerate(get_args(TownLayout))],
)
def test_every_sort_of_building_is_lettered_clear_of_the_rest(layout, size):
    picture = draw_town(make_town(Stream(layout), size, [layout]), "Withy", EVERYONE, layout)
    assert set(letters(picture)) == set(get_args(Building)) - {"away"}
    for a, b in combinations(map(label_box, picture.labels), 2):
        assert not (a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3])
    assert min(label.points for label in picture.labels) >= 8
    assert min(layer.width for layer in picture.layers if layer.width) >= 0.09


def test_someone_added_moves_nobody_and_the_tavern_is_shared():
    plan = make_town(Stream("a"), "village")
    first = [Address("The Swan", "tavern", "swan"), Address("Ann", "forge", "ann")]
    more = [*first, Address("Bet", "house", "bet"), Address("Col", "tavern", "col")]
    before, after = (letters(draw_town(plan, "Withy", each, "a")) for each in (first, more))
    assert after["ann"] == before["ann"]
    assert [after[id].text for id in ("swan", "ann", "bet", "col")] == ["A", "B", "C", "A"]


def test_a_crowd_is_cut_short_and_a_bare_plan_is_still_drawn():
    crowd = [Address(f"Person {n}", "mansion", f"p{n}") for n in range(60)]
    plan = TownPlan("street", "hamlet", [[-100, 0, 100, 0]])
    assert 10 < len(letters(draw_town(plan, "Withy", crowd, "a"))) <= 24


def test_every_plan_is_small_and_can_be_saved():
    for size, layout, seed in product(SIZES, get_args(TownLayout), "abcde"):
        plan = make_town(Stream(seed), size, [layout])
        saved = msgspec.json.encode(plan)
        assert len(saved) < 1000
        assert msgspec.json.decode(saved, type=TownPlan) == plan


@pytest.mark.parametrize("change", [{"streets": [[1, 2, 3]]}, {"wall": [0, 0, 9, 9]}])
def test_a_broken_saved_plan_is_refused(change):
    saved = {"layout": "street", "size": "village", "streets": [[0, 0, 9, 9]]} | change
    with pytest.raises(msgspec.ValidationError, match="needs an x and a y"):
        msgspec.convert(saved, TownPlan)
