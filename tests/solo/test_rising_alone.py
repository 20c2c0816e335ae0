import pytest

import generator
from generator.rolling.streams import Stream
from generator.solo.player import InformedPlayer
from generator.solo.sealing import unchecked


@pytest.fixture(scope="module")
def game():
    return unchecked(generator.adventure("c3", settings={"truth": "freehold"}).draft)


def muster(game, way, flags):
    """Plays the day itself, with this coalition joined."""
    book, script = game
    player = InformedPlayer(book, Stream("day"), [*script.walkthrough()[:2], "rise"])
    player.values.update({f"won-{id}": 1 for id in way.leaders}, pledged=way.strength)
    player.values.update(dict.fromkeys(flags, 1))
    player.play()
    return player


def test_a_hidden_informer_keeps_their_faction_away_and_the_verdict_says_so(game):
    script = game.script
    way = next(each for each in script.rising.winners() if script.culprit in each.leaders)
    mended = [f"mended-{id}" for id in way.grudges]
    hidden = muster(game, way, mended)
    assert not hidden.values["finale"]
    assert any("You never proved it" in text for text in hidden.read)
    assert muster(game, way, [*mended, "knows-culprit"]).values["finale"]


def test_a_grudge_that_was_never_mended_loses_the_day(game):
    way = next(each for each in game.script.rising.winners() if each.grudges)
    player = muster(game, way, ["knows-culprit"])
    assert not player.values["finale"]
    assert any("never mended the grudge" in text for text in player.read)
