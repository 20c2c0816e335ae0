import pytest

from generator.rolling import english


@pytest.mark.parametrize(
    "expected",
    ["a ewe", "an heirloom", "a unicorn", "an unlit lamp", "an unimportant heir", "a one-eyed man",
     "an hour", "a usurer", "an usher", "an urn", "an 18-foot pike", "a 180-foot well",
     "an **owl**", "an émigré", "a house", "an onion"],
)  # fmt: skip
def test_articles(expected):
    assert english.with_article(expected.partition(" ")[2]) == expected


@pytest.mark.parametrize(
    ("one", "many"),
    [("witch", "witches"), ("wolf", "wolves"), ("egg-wife", "egg-wives"), ("abbey", "abbeys"),
     ("effigy", "effigies"), ("highwayman", "highwaymen"), ("talisman", "talismans"),
     ("jar of eyes", "jars of eyes"), ("man-at-arms", "men-at-arms"),
     ("black sheep", "black sheep"), ("lost Child", "lost Children"), ("**ghost**", "**ghosts**")],
)  # fmt: skip
def test_plurals(one, many):
    assert english.plural(one) == many


def test_a_slug_holds_nothing_that_could_steer_a_path():
    assert english.slug("../Widow's Café: A/B") == "widows-cafe-a-b"
