"""A sitter's own head: which brow, nose, mouth and jaw, and how the whole is pulled about."""

from math import radians

import numpy as np

from generator.drawing.covers.outlines import xy
from generator.drawing.geometry import ease
from generator.drawing.picture import Points
from generator.drawing.relief import Bone, PatternBook, Step
from generator.games.likeness import Likeness
from generator.rolling.streams import Stream

# The ages at which each set of lines comes to a face.
_LINED_AT = (33, 44, 53, 62, 72)
_GROWN = 19
# The head nods about this point, in the neck.
_PIVOT = -5 + 18j


def profile(book: PatternBook, who: Likeness) -> Step:
    """The head and neck as one shape."""
    chosen = {"skull": "any"} | _profile_names(who)
    sections = [book.read("profiles")[part][name] for part, name in chosen.items()]

    def joined(key: str) -> str:
        return "; ".join(filter(None, (section.get(key) for section in sections)))

    return Step(
        stuff="skin",
        mass=", ".join(section["mass"] for section in sections),
        puff=0.42,
        grain="12 -14, 2 -8, -10 4; 12 8, 2 15, -10 27",
        hollows=joined("hollows"),
        light=joined("light"),
        black=joined("black"),
        lines=joined("lines"),
        cuts=joined("cuts"),
    )


def features(who: Likeness) -> list[str]:
    """The pieces that are drawn on the face."""
    stream = Stream(who.name, "features")
    eyes, brows = ["open", "hooded", "narrow"], ["level", "heavy", "raised"]
    if who.sex == "man" and who.age < _GROWN:
        eyes, brows = ["open"], ["level", "raised"]
    elif who.sex != "man":
        eyes, brows = ["lashed", "lashed", "open"], ["arched", "arched", "raised"]
    if who.age > 58:
        eyes = ["hooded", "hooded", "narrow"]
        brows[0] = "tufted" if who.sex == "man" else "level"
    pieces = [f"{stream.pick(eyes)}-eye", f"{stream.pick(brows)}-brow"]
    wear = who.age + stream.uniform(-4, 4) - 4 * who.build - 4 * (who.sex != "man")
    # Among the lines of a dark skin, the finest wrinkles would only clog.
    lined_at = _LINED_AT[:3] if who.is_dark else _LINED_AT
    pieces += [f"lines-{number}" for number, age in enumerate(lined_at, 1) if wear >= age]
    if who.age > 30 and not who.is_dark and who.build < (-0.3 if who.sex == "man" else -0.75):
        pieces.append("hollow-cheek")
    if who.age > (24 if who.sex == "man" else 55) and who.build < 0.3 and not who.is_dark:
        pieces.append("sinews")
    return [f"features/{piece}" for piece in pieces]


def shaped(bone: Bone, who: Likeness) -> Bone:
    """A bone that gives whatever hangs on it this sitter's proportions and bearing."""
    stream = Stream(who.name, "proportions")

    def about(reach: float) -> float:
        return stream.uniform(-reach, reach)

    youth = 1 - float(ease(4, _GROWN + 1, who.age))
    years = float(ease(45, 85, who.age))
    manly = {"man": 1, "woman": 0}.get(who.sex, 0.4) * float(ease(12, 22, who.age))
    bold, build = 0.85 + 0.3 * manly - 0.6 * youth, who.build
    # A place, the reach of the pull there, and the pull: x is real, and y imaginary.
    pulls = [
        (18 + 7j, 4.2, (about(0.9) + about(0.8) * 1j) * bold + years * (0.4 + 0.6j)),
        (13 + 20j, 5.5, (about(1.2) + about(0.7) * 1j) * bold + years * 0.5 - youth),
        (14 + 13j, 5, about(0.6)),
        (12 - 11j, 7, about(1)),
        (9.5 + 14j, 2.2, (about(0.55) + 0.3 * years - 0.15) * 1j),
        (8 + 0j, 4.5, about(0.5) + (about(0.4) + youth) * 1j),
        (5 + 27j, 7, build * (1.7 + 0.7j) + manly * 0.6 - youth),
        (-15 + 22j, 9, -build * 1.6 - manly + 0.8 + 2 * youth),
        (-26 + 36j, 13, -years * (1 + 3j) - build * 1.5),
    ]
    places, reaches, moves = map(np.array, zip(*pulls, strict=True))
    longer = about(0.07) + 0.05 * manly - 0.03 - 0.2 * youth - 0.02 * build
    narrower = 0.25 * youth + 0.07 * (1 - manly)
    nod = 1j * radians(about(5) + 4 * years - 2)

    # 1 - (distance / reach) squared, as weights for x, y and their squares, and a constant.
    falloff = 1 / (reaches * 1.8) ** 2
    weights = np.array([2 * places.real, 2 * places.imag, *-np.ones((2, len(pulls)))]) * falloff
    constant, steps = 1 - abs(places) ** 2 * falloff, xy(moves.real, moves.imag)

    def warp(points: Points) -> Points:
        nearness = np.concatenate([points, points * points], axis=-1) @ weights + constant
        np.maximum(nearness, 0, out=nearness)
        flat, y = (points + (nearness * nearness) @ steps).view(complex), points[..., 1:]
        flat.imag += np.interp(y, (0, 24), (0, 24 * longer))
        below = np.interp(y, (18, 34), (0, 1))
        flat += (flat - _PIVOT) * nod * (1 - below) - (flat.real + 5) * narrower * below
        return bone.place(flat.view(float))

    return Bone(np.eye(2), np.zeros(2), bone.scale, warp)


def _profile_names(who: Likeness) -> dict[str, str]:
    stream = Stream(who.name, "profile")
    if who.age < 14:
        brows, noses, mouths, jaws = "domed", "button", "even", "round oval"
    elif who.sex == "man":
        brows, mouths, jaws = "sloped square", "thin even even", "firm firm square slight"
        noses = "straight aquiline long blunt arched broad snub"
    else:
        brows, jaws = "smooth smooth domed", "oval oval slight round"
        noses = "fine fine snub arched straight"
        mouths = "bowed bowed full" if who.sex == "woman" and who.age < 52 else "even"
    if who.is_dark and who.age >= 14:
        noses, mouths = "broad broad straight snub", "full even"
    if who.age > 66:
        mouths, jaws = "thin sunken", "slack"
    if who.build > 0.55 and who.age > 24:
        jaws = "double"
    options = {"brow": brows, "nose": noses, "mouth": mouths, "jaw": jaws}
    chosen = {part: stream.pick(names.split()) for part, names in options.items()}
    return chosen | ({"nose": who.traits["nose"]} if "nose" in who.traits else {})
