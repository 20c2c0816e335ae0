"""Trees, reeds and weeds. Each stands on its pen's origin."""

from dataclasses import dataclass

import numpy as np

from generator.drawing.cover.outlines import Counts, arc, blades, mirrored, paths, stamped, xy
from generator.drawing.cover.pen import Pen
from generator.drawing.cover.shading import ribbons, strokes
from generator.drawing.cover.stage import Stage
from generator.drawing.geometry import ease, smooth
from generator.drawing.picture import Points


@dataclass(frozen=True, slots=True)
class Habit:
    """How a bare tree grows: its trunk, the oval (x, y, across, down) it fills, and how densely."""

    trunk: str
    crown: tuple[float, float, float, float]
    girth: float
    buds: int


FRAMING = (
    Habit("0 3, 2 -16, -1 -34, 2 -52", (6, -88, 31, 38), 6.5, 300),
    Habit("0 3, -2 -20, 0 -42, 5 -66", (15, -98, 39, 26), 6, 280),
    Habit("0 3, 4 -14, 1 -27, -1 -40", (1, -74, 28, 38), 7, 270),
)
WAYSIDE = Habit("0 1, 1 -5, -.5 -10", (0, -20, 12, 10), 2, 70)
ANCIENT = Habit("0 3, -2 -12, 2 -26, 0 -40", (0, -78, 68, 38), 21, 560)
SPREADING = Habit("0 2, -1 -6, 1 -13", (0, -29, 30, 14), 6, 170)
DROWNED = Habit("0 2, -3 -14, 3 -30, 1 -44", (6, -64, 29, 21), 6, 120)


def bare_tree(pen: Pen, stage: Stage, habit: Habit, *, hanging: float = 0) -> None:
    """With `hanging`, moss or willow withes that long trail from the boughs."""
    nodes, parents = _grow(stage, habit)
    limbs = _limbs(nodes, parents, habit.girth, max(0.16, 0.15 / pen.scale))
    spines, counts = np.concatenate(limbs), np.array([len(limb) for limb in limbs])
    if hanging:
        _withes(pen, stage, nodes[nodes[:, 1] < habit.crown[1] + habit.crown[3] * 0.5], hanging)
    _haloed(pen, spines, counts)
    for limb in limbs:
        if limb[0, 2] > pen.gap * 2.6:
            _bark(pen, stage, limb)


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
    if girth > pen.gap * 2.6:
        _bark(pen, stage, limbs[0])


def fir(pen: Pen, stage: Stage, height: float) -> None:
    tiers = int(4 + height / 4.5)
    share = np.arange(1, tiers + 1) / tiers
    y, drop = height * (share * 0.88 - 1), height / tiers
    sides, boughs = [], []
    for side in (-1, 1):
        reach = side * (0.5 + height * 0.2 * share) * stage.scatter(tiers, 0.72, 1.15)
        tips = xy(reach, y + stage.scatter(tiers, -0.2, 0.3) * drop)
        edge = [tips * [0.6, 1] - [0, drop * 0.35], tips, tips * [0.62, 1], tips * [0.3, 1]]
        sides.append(np.stack(edge, axis=1).reshape(-1, 2))
        boughs.append(tips)
    stem = height * 0.02
    pen.solid(np.vstack([[0, -height], sides[1], [stem, 1], [-stem, 1], sides[0][::-1]]))
    if height * pen.scale > 13:
        tips = np.vstack(boughs if stage.weather == "snow" else boughs[1:])
        inward = np.array([[0.0, 0.2, 0.4], [0.25, 0.5, 0.8], [-0.3, -0.25, -0.3]])[:, None, :]
        x = (tips[:, :1] * inward).reshape(-1, 3)
        y = np.tile(tips[:, 1:] - drop * np.array([0.95, 0.45, 0.12]), (3, 1))
        strokes(pen, x, y, np.array([0, 0.9 if stage.weather == "snow" else 0.5, 0]), "white")


def firs(stage: Stage, x: Points, y: Points | float, height: Points | float) -> None:
    for across, down, tall in sorted(np.broadcast(x, y, height), key=lambda row: row[1]):
        fir(stage.pen.at(across, down), stage, tall)


def cypress(pen: Pen, stage: Stage, height: float) -> None:
    share = np.linspace(0, 1, int(height * 0.9))
    body = np.sin(share**0.62 * np.pi) ** 2 * 0.06 + np.sin(share**0.62 * np.pi) * 0.055
    x, y = share**3 * stage.about(0, height * 0.05), -height * share
    ragged = body * height * (1 + np.resize([0.1, -0.1], len(x)) * stage.scatter(len(x), 0, 2))
    pen.solid([np.vstack([xy(x - ragged, y), xy(x + ragged, y)[::-1]]), "box -.5 -4 .5 1"])
    pick = stage.scatter(int(height * 1.1), 2, len(x) - 3).astype(int)
    across = stage.scatter(len(pick), -0.2, 0.75)
    place = x[pick] + across * body[pick] * height
    pen.white(blades(place, y[pick], across * 0.2, 2.4, 0.2 + across * 0.35))


def bush(pen: Pen, stage: Stage, radius: float) -> None:
    """A mass of leaves, lit from the upper right."""
    count = int(radius * 7)
    turn = np.linspace(0, 2 * np.pi, count)
    lobes = 0.8 + 0.22 * abs(np.sin(turn * 3.5 + stage.about(0, 2))) + stage.scatter(count, -0.07, 0.07)
    outline = xy(np.cos(turn) * lobes, np.sin(turn) * lobes * 0.85 - 0.6) * radius
    pen.solid(outline)
    count = int((radius / pen.gap) ** 2 * 0.6) + 2
    turn, out = stage.scatter(count, -2.6, 0.6), stage.scatter(count, 0.02, 0.6) ** 0.5 * radius
    x, y = np.cos(turn) * out, np.sin(turn) * out * 0.85 - 0.6 * radius
    pen.white(stamped("-.8 -.2, .1 -.5, .8 .4, 0 .05", x, y, pen.gap * (0.6 + out / radius)))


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
    leaf = "0 -9, 2 -13, 2.8 -11.6, 5 -15.5, 5.4 -13.4, 9.5 -16, 7.2 -12, 8.4 -11, 5 -10.2, 5.4 -8.6, 0 -7.6"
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
    """Shoots race for scattered buds, so the crown fills without tangling."""
    x, y, across, down = habit.crown
    turn, out = stage.scatter(habit.buds, 0, 2 * np.pi), stage.scatter(habit.buds, 0, 1) ** 0.45
    buds = x + across * out * np.cos(turn) + 1j * (y + down * out * np.sin(turn))
    step = (across * down / habit.buds) ** 0.5 * 1.25
    nodes = smooth(paths(habit.trunk)[0], 2) @ np.array([1, 1j])
    parents = list(range(-1, len(nodes) - 1))
    fork = len(nodes) - 1
    for side in (-0.6, 0.05, 0.65):
        goal = complex(x + across * stage.about(side, 0.15), y - down * stage.about(0.7 - abs(side), 0.2))
        start = fork - 2 * (side > 0.5)
        share = np.linspace(0, 1, int(abs(goal - nodes[start]) / step) + 2)[1:]
        crook = stage.noise(share * 4.5, side * 9 + goal.real) * 0.11 - side * 0.3 * (share - 1)
        bough = nodes[start] + (goal - nodes[start]) * (share + 1j * crook * ease(0, 0.4, share))
        parents += [start, *range(len(nodes), len(nodes) + len(bough) - 1)]
        nodes = np.concatenate([nodes, bough])
    nearest, distance, fresh = np.zeros(len(buds), int), np.full(len(buds), np.inf), fork
    for _ in range(24):
        gaps = abs(buds[:, None] - nodes[fresh:])
        closer = gaps.min(axis=1) < distance
        nearest[closer], distance[closer] = fresh + gaps.argmin(axis=1)[closer], gaps.min(axis=1)[closer]
        alive = distance > step * 1.05
        buds, nearest, distance = buds[alive], nearest[alive], distance[alive]
        if not len(buds):
            break
        pull = np.zeros(len(nodes), complex)
        np.add.at(pull, nearest, (buds - nodes[nearest]) / distance)
        growing = np.unique(nearest)
        heading = nodes[growing] - nodes[np.array(parents)[growing]]
        aim = np.angle(pull[growing] / (abs(pull[growing]) + 1e-9) + 0.55 * heading / abs(heading))
        aim += stage.scatter(len(growing), -0.5, 0.5)
        fresh = len(nodes)
        nodes = np.concatenate([nodes, nodes[growing] + step * np.exp(1j * aim)])
        parents += growing.tolist()
    return xy(nodes.real, nodes.imag), parents


def _limbs(nodes: Points, parents: list[int], girth: float, twig: float) -> list[Points]:
    """Runs of (x, y, width), each following its heaviest fork out to a tip."""
    load, heir = [0] * len(nodes), [0] * len(nodes)
    for node in range(len(nodes) - 1, 0, -1):
        parent = parents[node]
        load[parent] += load[node] + 1
        if not heir[parent] or load[node] > load[heir[parent]]:
            heir[parent] = node
    width = twig + girth * (np.array(load) / load[0]) ** 0.66
    width *= 1 + 0.9 * np.exp(np.minimum(nodes[:, 1], 0) / girth * 1.3)
    spines, limbs = np.column_stack([nodes, width]), []
    for node, parent in enumerate(parents):
        if node == 0 or heir[parent] != node:
            chain = [parent, node] if node else [node]
            while heir[chain[-1]]:
                chain.append(heir[chain[-1]])
            limb = spines[chain]
            limb[0, 2] = width[node] * 1.2
            limbs.append(smooth(limb, 1) if width[node] > 1.3 else limb)
    return limbs


def _haloed(pen: Pen, spines: Points, counts: Counts) -> None:
    ribbons(pen, spines, counts, "white", 0.36)
    ribbons(pen, spines, counts, "black")


def _bark(pen: Pen, stage: Stage, limb: Points) -> None:
    limb = smooth(limb[limb[:, 2] > pen.gap * 1.5], 1)
    x, y, width = limb.T
    dx, dy = np.gradient(x), np.gradient(y)
    length = np.hypot(dx, dy) + 1e-9
    grain = np.linspace(0.36, -0.36, max(2, int(np.median(width[:12]) / pen.gap * 0.8)))[:, None]
    run = np.cumsum(length)
    lit = (0.14 + grain * 0.8 + 0.5 * stage.noise(run / 3.5, grain * 37)) * pen.gap
    aside = (grain + 0.05 * stage.noise(run / 6, grain * 5)) * width / length
    lit = np.minimum(lit, width * 0.6 / len(grain))
    strokes(pen, x - dy * aside, y + dx * aside, lit, "white")


def _withes(pen: Pen, stage: Stage, nodes: Points, length: float) -> None:
    roots = nodes[:: max(1, len(nodes) // 85)]
    share = np.linspace(0, 1, 6)
    fall = stage.scatter(len(roots), 0.25, 1)[:, None] * length
    x = roots[:, :1] + (roots[:, :1] - nodes[:, 0].mean()) * fall / 170 * share**0.5
    y, width = roots[:, 1:] + fall * share, np.array([0.4, 0.7, 0.4, 0.65, 0.35, 0])
    strokes(pen, x, y, width + 0.6 * pen.gap, "white")
    strokes(pen, x, y, width)
