from generator.places import graph
from generator.places.model import Opening, Place, Room, Storey
from generator.places.views import turned

PLACE = Place(
    "manor",
    "test",
    [Storey(-1, "cellars"), Storey(0, "ground")],
    [
        Room("hall", "hall", [0, 0, 20, 20]),
        Room("kitchen", "kitchen", [20, 0, 40, 20]),
        Room("yard", "yard", [0, 20, 40, 40], fabric="walled"),
        Room("cellar", "cellar", [20, 0, 40, 20], -1),
    ],
    [
        Opening("gate", "yard", [20, 40]),
        Opening("door", "hall", [20, 10], "kitchen"),
        Opening("door", "hall", [10, 20], "yard"),
        Opening("door", "kitchen", [30, 20], "yard"),
        Opening("trapdoor", "cellar", [30, 5], "kitchen", secret=True),
        Opening("window", "hall", [10, 0]),
    ],
)


def directions(place, id):
    return {each.to: each.direction for each in graph.exits(place, id)}


def test_an_exit_is_named_for_the_wall_that_it_is_in():
    assert directions(PLACE, "hall") == {"kitchen": "east", "yard": "south", "": "north"}
    assert directions(PLACE, "kitchen") == {"hall": "west", "yard": "south", "cellar": "down"}
    assert directions(turned(PLACE, 1), "hall") == {"kitchen": "south", "yard": "west", "": "east"}
    assert directions(turned(PLACE, 0, mirrored=True), "hall")["yard"] == "north"


def test_secret_and_hard_ways_count_only_when_asked_for():
    assert graph.distances(PLACE, "hall") == {"hall": 0, "kitchen": 1, "yard": 1}
    assert graph.distances(PLACE, "hall", every_way=True)["cellar"] == 2
    assert [way.kind for way in graph.entrances(PLACE)] == ["gate"]


def test_each_loop_is_told_once():
    assert graph.loops(PLACE) == [["hall", "kitchen", "yard"]]
    assert graph.loop_count(PLACE) == 1


def test_ways_in_lead_under_the_roof():
    found = [way[:3] for way in graph.ways_in(PLACE)]
    assert found == [("door", "yard", "hall"), ("door", "yard", "kitchen"), ("window", "", "hall")]
