"""The site map and each Space's miniature."""

import numpy as np

from generator.drawing.geometry import oval
from generator.drawing.maps.plans import SitePlan
from generator.drawing.picture import Label, Picture


def draw_site_map(plan: SitePlan, width: float = 124, height: float = 176) -> Picture:
    picture = Picture(width, height)
    cells = np.array([space.cell for space in plan.spaces], float).reshape(-1, 2)
    places = (cells + 0.5) / (cells.max(axis=0, initial=0) + 1) * (width, height)
    at = {space.id: place for space, place in zip(plan.spaces, places, strict=True)}
    joined = [route for route in plan.routes if route.start in at and route.end in at]
    picture.stroke([np.array([at[route.start], at[route.end]]) for route in joined])
    for space in plan.spaces:
        x, y = at[space.id]
        picture.fill(oval(x, y, 3))
        picture.labels.append(Label(str(space.number), x, y, 8, "bold", "white", space.id))
    return picture


def draw_miniature(plan: SitePlan, space_id: str, size: float = 20) -> Picture:
    picture = Picture(size, size)
    picture.stroke(oval(size / 2, size / 2, size * 0.4), 0.8)
    return picture
