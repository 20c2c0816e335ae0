import pytest

import generator
from generator.rolling.english import slug
from generator.rolling.streams import Stream
from generator.solo.player import InformedPlayer
from generator.solo.sealing import seal


@pytest.fixture(scope="module")
def game():
    return seal(generator.adventure("wren", settings={"truth": "wolf-rota"}).draft)


def played(game, ids):
    player = InformedPlayer(game.book, Stream("wren"), ids)
    player.play()
    return player.values, "\n".join(player.read)


def test_a_trap_watched_at_the_wrong_hour_loses_and_the_right_hour_is_told(game):
    ids = game.script.walkthrough()
    right = next(id for id in ids if id.startswith("wait/"))
    space = right.split("/")[1]
    watch = game.script.watches[space]
    other = next(each for each in game.script.watches.values() if each != watch)
    values, read = played(game, [f"wait/{space}/{slug(other)}" if i == right else i for i in ids])
    assert values["late"] and not values["finale"] and not values["won"]
    assert f"The watch for springing it was {watch}." in read


def test_a_rival_left_alone_kills_on_the_third_night(game):
    values, read = played(game, ["leave/dawn", *["idle", "stay-in"] * 3])
    assert values["beaten"] and not values["won"]
    assert f"at {game.script.hunt.rival.stands[-1].watch} on the third night" in read
