"""How a table or a saved file says which picture a creature gets.

A `plate` is a figure, then any features and a pose, as in "Wolf, Frost, Antlers, pose 2".
"""

from typing import NamedTuple

from generator.rolling.choices import match_choice

NO_PLATE = "none"
FIGURES = (
    *("Aesche Giant", "Blood Sack Moth", "Bogge Trolle", "Bone Collector", "Dead Knight"),
    *("Demon Boar", "Galdr", "Giant Flay Spider", "Giant Rat", "Grigling"),
    *("Headless Rider & Demon Steed", "Magician", "Mob", "Murderous Noble", "Nuckelavee"),
    *("Reegant", "Rogue", "Trezlya", "Upior", "Wirwalf"),
    *("Wolf", "Human", "Spirit", "Troll", "Wraith", "Spider", "Demon", "Horse", "Bat", "Vampire"),
    *("Lingering Centurion", "Bronze Molossus", "Fairy Gentlewoman", "Redcap", "Sapper Devil"),
    *("Siege Worm", "Mother Cheese", "Rind Walker", "Elder Nephilim", "Night Mare"),
    *("Barrow Antiquary", "Articulated Specimen"),
)
FEATURES = (
    *("Frost", "Blood", "Hair", "Metallic", "Ethereal", "Heat", "Acid", "Water", "Bark"),
    *("Skeletal", "Antlers", "Wings", "Scales", "Hooves", "Odorous", "Fangs", "Tail", "Eyeless"),
    *("Horns", "Speech", "Bald", "Long Ears", "Owl Mask"),
)
POSES = ("pose 1", "pose 2")


class Plate(NamedTuple):
    """`pose` counts from 0. Without one, the seed picks."""

    figure: str
    features: tuple[str, ...]
    pose: int | None


def read_plate(text: str) -> Plate | None:
    """A word that isn't known is a UserError."""
    first, *rest = (word.strip() for word in text.split(","))
    if first.lower() in ("", NO_PLATE):
        return None
    words = [match_choice(word, (*FEATURES, *POSES), "plate's feature") for word in rest if word]
    return Plate(
        match_choice(first, FIGURES, "plate"),
        tuple(word for word in words if word in FEATURES),
        next((POSES.index(word) for word in words if word in POSES), None),
    )


def made_plate(base: str, *features: str) -> str:
    """For Make A Creature. Words that a user has added to its tables have no drawing."""
    known = [feature for feature in features if feature in FEATURES]
    return ", ".join([base, *known]) if base in FIGURES else ""
