"""People and beasts in silhouette. People are 100 units tall and face right."""

import numpy as np

from generator.drawing.covers.outlines import mirrored, stamped
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.shading import shade
from generator.drawing.covers.stage import Stage

_HEAD = "oval 4 -85 5.3 6.3; 8 -88, 11.6 -83.4, 8 -82; blob -2 -91, -7 -78, 3 -77, 4 -88"
_HATS = (
    "blob -10 -96!, -2 -94, 0 -99, 8 -99, 10 -94, 18 -95!, 12 -88, -4 -88",
    "-3 -91, -.5 -105, 7.5 -105, 10 -91; limb -11 -88 1.5, 4 -91.5 4.5, 19 -91 1.5",
    "blob -3 -91!, -2 -99, 9 -99, 10 -91!; limb -13 -87 1.5, 3 -91 4.5, 20 -94 1.5;"
    "limb 2 -95 3, -7 -96 5, -14 -94 4.5, -20 -96 1",
)
_CLOAK = "blob 5 -81!, -8 -78, -13 -60, -21 -43, -33 -33!, -23 -31, -18 -25!, -9 -29, 2 -28!, 9 -62"
_COAT = (
    "blob -2 -80, 7 -79, 11 -66, 8 -55, 15 -31!, 0 -29, -15 -32!, -6 -55, -9 -73;"
    "limb 5 -34 9, 12 -22 7, 12 -15 7, 14 -3 4; 11 -6, 16 -5, 23 -2, 23 0, 11 0;"
    "limb -3 -33 9, -5 -20 6.5, -11 -14 7, -17 -5 4; -21 -5, -15 -8, -13 -3, -8 0, -15 0;"
    "limb -4 -48 2.4, -35 -17 1.3"
)
_GOWN = (
    "blob -2 -79, 7 -78, 11 -68, 6 -57!, 15 -44, 19 -18, 22 0!, -4 1, -31 0!, -22 -14, -19 -46,"
    "-5 -57!, -8 -72;"
    "blob 0 -81!, -10 -74, -19 -55!, -6 -57, 6 -66!;"
    "blob -3 -78, -8 -92, 2 -97, 13 -92!, 5 -88, 3 -79"
)
_COWL = (
    "blob 13 -89!, 4 -98, -5 -94, -13 -82!, -7 -79!, -14 -66, -15 -30, -25 0!, -2 1, 17 0!,"
    "12 -35, 12 -68, 7 -79!;"
    "10 -70, 24 -64, 19 -47"
)
_BEAK = "blob 7 -89!, 18 -85, 26 -75!, 16 -80, 6 -79!; box -4 -101 9 -92; box -12 -94 19 -91"
_ARM = "limb 2 -74 9, 12 -59 7.5, 24 -64 7; oval 27.5 -65 3"
_COAT_FOLDS = (
    "curve -4 -72, -9 -52, -21 -35; curve -2 -60, -5 -44, -11 -32; curve 6 -52, 7 -42, 9 -34;"
    "-1 -79, 6 -78"
)
_GOWN_FOLDS = (
    "curve -6 -51, -15 -34, -19 -5; curve -1 -50, -5 -30, -7 -4; curve 4 -51, 8 -32, 9 -5;"
    "-5 -56, 5 -56"
)
_LAMP = "0 -3, 7 6, 5.5 21, -5.5 21, -7 6"
_FLAME = "blob 0 0!, -7 -7, -3 -15, -6 -25!, 4 -17, 7 -7"

_HORSE = (
    "blob -48 -78, -30 -87, -5 -80, 16 -86, 30 -105, 45 -114, 49 -122!, 53 -112, 60 -102, 70 -86,"
    "63 -80, 54 -91, 46 -93!, 41 -78, 37 -56, 20 -48, -8 -47, -26 -54, -42 -50, -53 -62;"
    "limb 25 -60 15, 27 -32 7, 27 -26 7.5, 26 -8 4.5, 29 0 8;"
    "limb 30 -62 14, 46 -44 7, 49 -38 7, 43 -23 4.5, 38 -16 7.5;"
    "limb -40 -70 22, -39 -46 13, -53 -31 7.5, -53 -26 7, -54 -8 4.5, -51 0 8;"
    "limb -34 -66 20, -25 -46 12, -36 -29 7.5, -27 -8 4.5, -23 0 8;"
    "limb -47 -79 4, -62 -76 8, -63 -50 11, -73 -30 1"
)
CRANIUM = (
    "blob 0 -5.8, 3.9 -4.6, 4.3 -.6, 3.4 .8, 4 2.3, 2.1 2.7!, 1.9 4.8!, -1.9 4.8!, -2.1 2.7!,"
    "-4 2.3, -3.4 .8, -4.3 -.6, -3.9 -4.6"
)
_CROW = (
    "blob 9.5 -10.6!, 5.6 -12.2, 3.6 -13.4, 1 -12, -1 -8.6, -6 -4.6, -11.5 -.6!, -9.5 0!,"
    "-3 -2.8, 2 -2.8, 5 -6.4, 5.4 -9.8!;"
    "limb -.4 -3.5 .9, -.6 0 .5; limb 1.4 -3.5 .9, 1.9 0 .5"
)


def traveler(pen: Pen, stage: Stage, height: float, carries: str = "", dress: str = "") -> None:
    """Carries a lantern, pole, staff or torch; wears a cloak, coat, gown, cowl or beak."""
    pen, pick = pen.at(0, 0, height / 100, tilt=stage.about(0.03, 0.03)), stage.stream.pick
    dress = dress or pick(
        ("cloak", "cloak", "cloak", "coat", "coat", "gown", "gown", "cowl", "beak")
    )
    if dress == "beak" and "plague" in stage.avoid:
        dress = "cowl"
    carries = carries or pick(("lantern", "lantern", "pole", "staff", "torch"))
    body = {
        "cloak": [_COAT, _CLOAK, pick(_HATS)],
        "coat": [_COAT, pick(_HATS)],
        "gown": [_GOWN],
        "cowl": [_COWL],
        "beak": [_COWL, _BEAK],
    }[dress]
    handle = {
        "lantern": "box 27.3 -64 28.7 -56",
        "pole": "limb 31 0 2, 27 -70 2, 25 -118 2, 38 -120 2, 39 -110 1.5",
        "staff": "limb 33 0 2, 27 -70 2.6, 26 -104 3.4",
        "torch": "limb 26 -55 2, 33 -88 4.4",
    }[carries]
    pen.black("blob -44 3, -10 -1.5, 30 0, 0 5")
    pen.solid([_HEAD, _ARM, handle, *body], 0.5)
    if pen.scale > 0.08:
        pen.cut(_COAT_FOLDS if dress in ("cloak", "coat") else _GOWN_FOLDS, 1.1)
        pen.white("blob 5 -88, 8.4 -87, 9.4 -83.6, 7.4 -80.4, 4.6 -82")
    if carries == "torch":
        pen.at(33, -87).pale(_FLAME)
    elif carries != "staff":
        lantern(pen.at(28, -56) if carries == "lantern" else pen.at(39, -110))


def corpse(pen: Pen, length: float) -> None:
    """On its back, with one knee up and a shaft standing in its chest."""
    pen = pen.at(0, 0, length / 100)
    pen.black("blob -62 3, 0 -3, 62 2, 0 7")
    pen.solid(
        "oval -44 -6 7 6; -47 -11, -43 -15, -41 -11;"
        "blob -38 0!, -36 -13, -20 -16, 0 -11, 10 -12, 14 0!;"
        "limb 4 -7 11, 24 -22 8, 28 -20 8, 38 -2 6; limb 8 -4 9, 46 -3 6;"
        "43 0, 45 -13, 49 -13, 50 0;"
        "limb -32 -6 7, -40 7 6, -57 9 4; limb -22 -12 2, -12 -52 1.6; -14 -44, -16 -55, -7 -53",
        0.5,
    )
    pen.cut("curve -32 -10, -18 -11, -4 -7; -2 -10, -1 -2", 1.2)


def lantern(pen: Pen) -> None:
    """Hangs 21 units below the origin."""
    pen.solid(_LAMP)
    pen.white(mirrored(".6 7, 4.6 7, 3.6 18.5, .6 18.5"))


def rider(pen: Pen, stage: Stage, height: float) -> None:
    pen = pen.at(0, 0, height / 145)
    seated = stamped(f"{_HEAD}; {_CLOAK}; {_ARM}; {stage.stream.pick(_HATS)}", -4, -43)
    pen.black("blob -80 4, -20 -2, 50 0, 0 6")
    pen.solid([_HORSE, seated], 0.5)
    pen.cut(
        "curve 24 -107, 42 -90, 62 -87; curve 4 -88, 17 -72, 10 -50, 19 -47;"
        "curve -1 -76, 6 -69, 3 -47; curve -9 -114, -15 -94, -30 -77;"
        "curve -5 -102, -10 -85, -17 -73; curve -30 -72, -24 -62, -28 -55",
        1.3,
    )


def chalk_giant(pen: Pen) -> None:
    """The antlered man of the downs, cut in outline with a staff in each hand."""
    half = (
        "curve 0 -31, 2.6 -30.6, 2.6 -26.6, 1.2 -25!, 5 -24.4!, 8.6 -20.6!, 12 -25!, 12 -22.4!,"
        "8.6 -17.6!, 4.6 -21!, 3.2 -15, 4.8 -10, 4.4 -1.4!, 7 0!, 2.2 0!, 1.8 -7, 0 -12"
    )
    antler = "curve 1.4 -31, 4 -33, 5 -38; 3.4 -33, 7.4 -34.6; 4.4 -35, 2.4 -37"
    lines = mirrored(
        [half, antler, "12.4 -32, 12.4 0; oval 1 -28.4 .1; 1 -21, 2.8 -21.6; 1 -19, 2.6 -19.4"]
    )
    pen.line(lines, 2)
    pen.cut(lines, 0.95)


def wraith(pen: Pen, height: float) -> None:
    """A shrouded corpse, beckoning."""
    pen = pen.at(0, 0, height / 100)
    shroud = (
        "blob 9 -95!, 3 -101, -6 -95, -6 -82, -13 -74, -10 -46, -16 -20, -36 -3!, -15 -7, -17 2!,"
        "-5 -10, -3 3!, 4 -12, 9 0!, 8 -36, 9 -62!, 16 -48!, 22 -70!, 10 -78"
    )
    pen.pale([shroud, "limb 20 -69 2.6, 27 -76 2, 30 -84 3.6"], 0.6)
    shade(pen, shroud, lambda x, y: 0.2 - x / 42 + 0.16 * np.sin(x * 0.9 + y / 9), 1.68)
    pen.black("blob 9 -95!, 0 -96, -2 -84, 5 -76!, 11 -84")
    skull(pen.at(5, -87, 1.1, tilt=0.15))


def crow(pen: Pen) -> None:
    """Thirteen units tall."""
    pen.solid(_CROW)
    pen.white("oval 4 -11.4 .4")
    pen.cut("curve 2.4 -9, 1.6 -5.6, -6 -3.4; curve .6 -8.4, -.6 -6.2, -4.6 -4.4", 0.25)


def heron(pen: Pen) -> None:
    """Twenty-four units tall."""
    pen.rods("0 -10, -.5 -5, 0 0; 1 -10, 2.6 -5.6, 1.8 0", 0.4)
    pen.pale(
        "blob 4 -15, 0 -16, -4.5 -12, -7.5 -7.6!, 0 -9, 3.6 -11;"
        "limb 2.6 -13 2.6, 5.6 -16 1.6, 1.6 -20 1.2, 2.6 -23 1.7, 5.4 -22.8 1.3",
        0.5,
    )
    pen.black(
        "5 -23.5, 10 -22, 5 -22.1; oval 4.2 -23 .3; limb 3 -23.6 .6, -1.6 -22.4 .1;"
        "blob 2 -14, -2 -10.4, -7 -8!, -2.6 -12.2"
    )


def rat(pen: Pen) -> None:
    pen.solid(
        "blob 6 -1!, 3 -3, -1 -4.2, -4 -2.6, -4 0!, 2 0; oval 2.6 -3.2 .8;"
        "limb -3.6 -.8 .7, -7 0 .5, -9 -2 .4, -11.5 -1 .1"
    )
    pen.white("oval 3.9 -1.8 .3")


def skull(pen: Pen) -> None:
    """Ten units tall, centered on the origin."""
    pen.pale(CRANIUM, min(0.4, 0.3 * pen.scale + 0.1))
    pen.black(mirrored("blob .4 -.5, 3.1 -1.3, 3.1 1.3, .8 1; 0 1, .7 2.7, 0 2.5"))
    pen.line("0 3.5, 0 4.8; 1.05 3.5, 1.05 4.8; -1.05 3.5, -1.05 4.8", 0.16)
