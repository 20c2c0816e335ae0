"""Trees, reeds and weeds. Each stands on its pen's origin."""

from cmath import phase, rect
from dataclasses import dataclass

import numpy as np

from generator.drawing.covers.land import Crest
from generator.drawing.covers.outlines import Counts, arc, blades, mirrored, paths, stamped, xy
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.shading import ribbons, strokes
from generator.drawing.covers.stage import Stage
from generator.drawing.geometry import smooth
from generator.drawing.picture import Points


@dataclass(frozen=True, slots=True)
class Habit:
    """How a bare tree grows: its trunk, the oval (x, y, across, down) it fills, and how densely."""

    trunk: str
    crown: tuple[float, float, float, float]
    girth: float
    buds: int


FRAMING = (
    Habit("0 3, 3 -16, -2 -32, 2 -46", (7, -88, 37, 35), 6.8, 150),
    Habit("0 3, -3 -20, 2 -38, -1 -50, 4 -62", (14, -98, 44, 25), 6.4, 140),
    Habit("0 3, 4 -14, 1 -27, -1 -40", (3, -80, 34, 41), 7.2, 140),
)
PINE = Habit("0 3, 3 -24, -2 -50, 3 -74", (11, -98, 29, 22), 5.4, 13)
WAYSIDE = Habit("0 1, 1 -5, -.5 -10", (0, -20, 12, 10), 2, 30)
ANCIENT = Habit("0 3, -2 -12, 2 -24, 0 -36", (0, -78, 70, 38), 19, 180)
SPREADING = Habit("0 2, -1 -6, 1 -13", (0, -29, 30, 14), 6, 90)
DROWNED = Habit("0 2, -3 -14, 3 -30, 1 -44", (6, -64, 29, 21), 5.2, 55)

# Points of a fir bough, as shares of its reach and of its drop. The 1 adds its height.
_FIR_BOUGH = paths(
    ".3 -.75 1, .62 -.25 1, 1 -.08 1, .8 .05 1, .84 .26 1, .6 .1 1, .58 .38 1, .4 .14 1, .26 .3 1"
)[0]
_FIR_NEEDLES = paths(
    ".1 -.7 1, .4 -.26 1, .78 -.08 1, .08 -.4 1, .26 -.08 1, .5 .1 1, -.04 -.3 1, .04 0 1,.16 .22 1"
)[0]


def bare_tree(pen: Pen, stage: Stage, habit: Habit, *, hanging: float = 0) -> Points:
    """Returns the tips of its twigs. Moss or withes `hanging` long trail from the boughs."""
    nodes, parents = _grow(stage, habit)
    limbs = _limbs(nodes, parents, habit.girth, 0.23 / pen.scale)
    spines, counts = np.concatenate(limbs), np.array([len(limb) for limb in limbs])
    if hanging:
        _withes(pen, stage, nodes[nodes[:, 1] < habit.crown[1] + habit.crown[3] * 0.5], hanging)
    _haloed(pen, spines, counts)
    for limb in limbs:
        _bark(pen, stage, limb)
    return spines[np.cumsum(counts) - 1, :2]


def pine(pen: Pen, stage: Stage) -> None:
    """Tall and bare, under flat pads of needles."""
    along = np.linspace(-1, 1, 31)
    dome = (1 - along**2) ** 0.6
    for x, y in sorted(bare_tree(pen, stage, PINE).tolist(), key=lambda tip: tip[1]):
        pad = pen.at(x, y, stage.about(1.15, 0.3), tilt=stage.about(0, 0.12))
        spikes = np.resize([0, 1], 31) * stage.scatter(31, 0.4, 1.5)
        top = xy(along * (9 + spikes), -dome * (3 + stage.noise(along * 3, x)) - spikes)
        pad.solid(np.vstack([top, xy(along * 9, dome * 0.8 + spikes * 0.5)[::-1]]))
        lit = stage.spaced(9, -0.2, 0.8)
        width = 0.8 if stage.weather == "snow" else 0.3
        pad.white(blades(lit * 8, stage.scatter(9, -1.6, -0.4), lit, 2.4 - abs(lit) * 1.5, width))


def roots(pen: Pen, stage: Stage, girth: float) -> None:
    share = np.linspace(0, 1, 12)
    for side in (-1.0, 1.0, -0.45, 0.5):
        reach = girth * stage.about(2, 0.3) * side
        x = np.sign(side) * girth * 0.36 + reach * share**1.5
        y = girth * ((1.5 - abs(side) * 0.6) * share**0.55 - 0.62)
        y += stage.noise(share * 5, side * 7) * share * girth * 0.14
        root = np.column_stack([x, y, girth * 0.42 * (1 - share) ** 1.1 + 0.1])
        ribbons(pen, root[3:], np.array([9]), "white", 0.4)
        ribbons(pen, root, np.array([12]), "black")
        _bark(pen, stage, root)


def trunk(pen: Pen, stage: Stage, girth: float, height: float) -> None:
    """A forest tree whose crown is out of sight."""
    y = np.linspace(0, -height, 26)
    x = stage.noise(y / 22, stage.about(16, 16)) * (1.5 + girth * 0.3) + y * stage.about(0, 0.05)
    limbs = [np.column_stack([x, y, girth * (1 + y / height * 0.4 + np.exp(y / 3.5) * 1.1)])]
    for index, side in ((11, 1), (15, -1), (19, 1)):
        steps = np.cumsum(xy(side * stage.scatter(6, 0.5, 5), -stage.scatter(6, 1, 6)), axis=0)
        bough = steps - steps[0] + limbs[0][index + stage.stream.below(3), :2]
        limbs.append(np.column_stack([bough, np.linspace(girth * 0.42, 0.15, 6)]))
    _haloed(pen, np.concatenate(limbs), np.array([len(limb) for limb in limbs]))
    _bark(pen, stage, limbs[0])


def fir(pen: Pen, stage: Stage, height: float) -> None:
    tiers = int(4 + height / 8)
    share = np.arange(1, tiers + 1) / tiers
    drop = height / tiers * (0.5 + share * 0.7)
    sides, boughs = [], []
    for side in (-1, 1):
        reach = side * (0.4 + height * 0.2 * share**1.1) * stage.scatter(tiers, 0.68, 1.2)
        y = height * (share**1.25 * 0.86 - 0.97) + stage.scatter(tiers, -0.2, 0.2) * drop
        bough = np.stack([xy(reach, 0), xy(0, drop), xy(0, y)], axis=1)
        sides.append((_FIR_BOUGH @ bough).reshape(-1, 2))
        boughs.append(bough)
    stem = height * 0.018
    pen.solid(np.vstack([[0, -height], sides[1], [stem, 1], [-stem, 1], sides[0][::-1]]))
    if height * pen.scale > 13:
        snowy = stage.weather == "snow"
        lit = np.vstack([boughs[1], boughs[0][:: 1 if snowy else 3]])
        needles = (_FIR_NEEDLES @ lit).reshape(-1, 3, 2)
        width = np.array([0, 0.3 + height / 300, 0]) * (2 if snowy else 1)
        strokes(pen, needles[..., 0], needles[..., 1], width, "white")


def firs(stage: Stage, x: Points, y: Points | float, height: Points | float) -> None:
    for across, down, tall in sorted(np.broadcast(x, y, height), key=lambda row: row[1]):
        fir(stage.pen.at(across, down), stage, tall)


def cypress(pen: Pen, stage: Stage, height: float) -> None:
    share = np.linspace(0, 1, int(height * 0.9))
    body = np.sin(share**0.62 * np.pi) ** 2 * 0.06 + np.sin(share**0.62 * np.pi) * 0.055
    x, y = share**3 * stage.about(0, height * 0.05), -height * share
    sides = []
    for side in (-1, 1):
        sprig = np.resize([0, 1], len(x)) * stage.scatter(len(x), 0, 1)
        bulge = 0.9 + 0.16 * stage.noise(y / 6, side + height) + sprig * 0.2
        sides.append(xy(x + side * body * height * bulge, y - sprig * 2)[::side])
    pen.solid([np.vstack(sides), "box -.5 -4 .5 1"])
    pick = stage.scatter(int(height * 1.1), 2, len(x) - 3).astype(int)
    across = stage.scatter(len(pick), -0.2, 0.75)
    place = x[pick] + across * body[pick] * height
    pen.white(blades(place, y[pick], across * 0.2, 2.4, 0.2 + across * 0.35))


def bush(pen: Pen, stage: Stage, radius: float) -> None:
    """A mass of leaves, lit from the upper right."""
    count = int(radius * 7)
    turn = np.linspace(0, 2 * np.pi, count)
    lobes = (
        0.8 + 0.22 * abs(np.sin(turn * 3.5 + stage.about(0, 2))) + stage.scatter(count, -0.07, 0.07)
    )
    outline = xy(np.cos(turn) * lobes, np.sin(turn) * lobes * 0.85 - 0.6) * radius
    pen.solid(outline)
    count = int((radius / pen.gap) ** 2 * 0.6) + 2
    turn, out = stage.scatter(count, -2.6, 0.6), stage.scatter(count, 0.02, 0.6) ** 0.5 * radius
    x, y = np.cos(turn) * out, np.sin(turn) * out * 0.85 - 0.6 * radius
    pen.white(stamped("-.8 -.2, .1 -.5, .8 .4, 0 .05", x, y, pen.gap * (0.6 + out / radius)))


def hedgerow(stage: Stage, ground: Crest, height: float) -> None:
    """Along a skyline, with a gap in the middle and a tree here and there."""
    for start, end in ((stage.left, 6), (18, stage.right)):
        x = np.arange(start, end, height * 0.3)
        top = ground(x) - height * (0.3 + 0.7 * abs(stage.noise(x / height, height)))
        stage.pen.solid(np.vstack([xy(x, top), xy(x, ground(x) + 0.8)[::-1]]))
        for across in stage.spaced(2, start, end):
            place = stage.pen.at(across, ground.at(across) - height)
            place.black(f"box -.4 -1 .4 {height}")
            bush(place, stage, height * stage.about(1.3, 0.3))


def reeds(pen: Pen, stage: Stage, reach: float, height: float) -> None:
    count = int(reach * 1.3)
    x, lean = stage.spaced(count, -reach, reach), stage.scatter(count, -0.35, 0.35)
    tall = stage.scatter(count, 0.55, 1) * height * (1 - 0.5 * (x / reach) ** 2)
    pen.solid(blades(x, 0, lean + x / reach * 0.2, tall, height * 0.05), 0.3)
    for place, top in zip(x[1::3], tall[1::3] * 1.15, strict=True):
        rush = pen.at(place, 0, top / 20, tilt=stage.about(0, 0.15))
        rush.solid("box -.2 -21.5 .2 0; limb 0 -20 .6, 0 -19 1.5, 0 -16.5 1.5, 0 -15.5 .6", 0.3)


def thistle(pen: Pen) -> None:
    """Thirty units tall."""
    head = "0 -33, .7 -30.5, 2 -32.6, 1.6 -30, 3.2 -31, 1.3 -28, 2.6 -27, 2 -26, 2.4 -24.8, 0 -23.6"
    leaf = (
        "0 -9, 2 -13, 2.8 -11.6, 5 -15.5, 5.4 -13.4, 9.5 -16, 7.2 -12, 8.4 -11, 5 -10.2,"
        "5.4 -8.6, 0 -7.6"
    )
    small = paths(leaf)[0] * 0.65 - [0, 11]
    pen.solid([mirrored([head, leaf, small]), "box -.4 -25 .4 4"])
    pen.cut(mirrored("curve 1 -9, 4 -11.4, 7 -13.6; -1.3 -27.2, 1.2 -25; .2 -27.8, 1.6 -26.4"))


def umbel(pen: Pen) -> None:
    """Dead hemlock, thirty units tall."""
    for x, y, size in ((1, -25, 1), (-6, -17, 0.7)):
        tips = arc(x, y, 6.5 * size, 5.5 * size, 0.57, 0.93, 7)
        spokes = np.stack([tips, tips * 0 + [x, y]], axis=1)
        pen.rods([spokes, f"curve {x} {y}, {x * 0.4} {y * 0.6}, 0 0, 0 4"], 0.4)
        pen.solid(stamped("-1 -.5, 0 -1, 1 -.5, 0 .5", tips[:, 0], tips[:, 1], size), 0.3)


def _grow(stage: Stage, habit: Habit) -> tuple[Points, list[int]]:
    """Each bough heads for its share of scattered buds, then forks and divides them by bearing.

    So the crown is always full, and boughs seldom cross.
    """
    x, y, across, down = habit.crown
    turn, out = stage.scatter(habit.buds, 0, 2 * np.pi), stage.scatter(habit.buds, 0, 1) ** 0.42
    buds = x + across * out * np.cos(turn) + 1j * (y + down * out * np.sin(turn))
    nodes: list[complex] = (smooth(paths(habit.trunk)[0], 2) @ np.array([1, 1j])).tolist()
    parents = list(range(-1, len(nodes) - 1))
    forks: list[tuple[int, list[complex]]] = [(len(nodes) - 1, buds.tolist())]
    while forks:
        fork, share = forks.pop()
        start = nodes[fork]
        heading = sum(share) / len(share) - start
        share.sort(key=lambda bud: phase((bud - start) / heading))
        cut = min(max(1, round(len(share) * stage.about(0.5, 0.33))), len(share) - 1)
        for part in (share[:cut], share[cut:]):
            reach = sum(part) / len(part) - start
            # Forks spring wider than they need to; the next fork bends back toward the buds.
            splay = max(-0.36, min(0.36, phase(reach / heading) * 0.9))
            reach *= rect(
                stage.about(0.45, 0.08) if part[1:] else 0.75, splay + stage.about(0, 0.2)
            )
            steps, crook = 2 + int(abs(reach) / 6), stage.stream.pick((-1j, 1j))
            for step in range(1, steps + 1):
                parents.append(fork if step == 1 else len(nodes) - 1)
                crook *= -1 if stage.stream.chance(0.7) else 1
                nodes.append(start + reach * (step + crook * stage.about(0.17, 0.15)) / steps)
            if part[1:]:
                forks.append((len(nodes) - 1, part))
    return xy(np.real(nodes), np.imag(nodes)), parents


def _limbs(nodes: Points, parents: list[int], girth: float, twig: float) -> list[Points]:
    """Runs of (x, y, width), each following its heaviest fork out to a tip."""
    load, heir = [0] * len(nodes), [0] * len(nodes)
    for node in range(len(nodes) - 1, 0, -1):
        parent = parents[node]
        load[parent] += load[node] + 1
        if not heir[parent] or load[node] > load[heir[parent]]:
            heir[parent] = node
    width = twig + girth * (np.array(load) / load[0]) ** 0.64
    width *= 1 + 0.85 * np.exp(np.minimum(nodes[:, 1], 0) / girth * 1.6)
    spines, limbs = np.column_stack([nodes, width]), []
    for node, parent in enumerate(parents):
        if node == 0 or heir[parent] != node:
            chain: list[int] = [parent, node] if node else [node]
            while heir[chain[-1]]:
                chain.append(heir[chain[-1]])
            limb = spines[chain]
            limb[0, 2] = width[node] * 1.2
            limbs.append(smooth(limb, 1) if width[node] > 2.6 else limb)
    return limbs


def _haloed(pen: Pen, spines: Points, counts: Counts) -> None:
    ribbons(pen, spines, counts, "white", 0.3)
    ribbons(pen, spines, counts, "black")


def _bark(pen: Pen, stage: Stage, limb: Points) -> None:
    if limb[0, 2] <= pen.gap * 2.6:
        return
    limb = smooth(limb[limb[:, 2] > pen.gap * 1.5], 1)
    x, y, width = limb.T
    dx, dy = np.gradient(x), np.gradient(y)
    length = np.hypot(dx, dy) + 1e-9
    grain = np.linspace(0.36, -0.36, max(2, int(np.median(width[:12]) / pen.gap * 0.8)))[:, None]
    run = np.cumsum(length)
    lit = (grain * 0.75 - 0.02 + 0.55 * stage.noise(run / 3, grain * 37)) * pen.gap
    aside = (grain + 0.05 * stage.noise(run / 6, grain * 5)) * width / length
    lit = np.minimum(lit, width * 0.6 / len(grain))
    strokes(pen, x - dy * aside, y + dx * aside, lit, "white")


def _withes(pen: Pen, stage: Stage, nodes: Points, length: float) -> None:
    roots = nodes[:: max(1, len(nodes) // 60)]
    share = np.linspace(0, 1, 6)
    fall = stage.scatter(len(roots), 0.25, 1)[:, None] * length
    x = roots[:, :1] + (roots[:, :1] - nodes[:, 0].mean()) * fall / 170 * share**0.5
    y, width = roots[:, 1:] + fall * share, np.array([0.4, 0.7, 0.4, 0.65, 0.35, 0])
    strokes(pen, x, y, width + 0.6 * pen.gap, "white")
    strokes(pen, x, y, width)
