"""The unevenness of rock that was never dressed."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.maps.marks import bearings, lengths
from generator.drawing.picture import Points

# In cells, by the kind of place.
ROUGHNESS = {"cave": 0.62, "mine": 0.3}
_WAVES = bearings([0.3, 1.4, 2.5, 0.9, 2.0]) * np.array([[0.45], [0.6], [0.8], [1.5], [1.9]])
_SWAYS = bearings([1.2, 3.1, 0.2, 2.2, 4.4]) * np.array([[1], [0.9], [0.7], [0.45], [0.35]])
_STEADY_REACH = 6


def roughened(void: BaseGeometry, amount: float, steady: Points) -> BaseGeometry:
    """Each point moves by where it lies, so a wall is the same whatever else is shown.

    Walls stay where they were near the `steady` points, which have something set in them.
    """

    def shaken(points: Points) -> Points:
        near = lengths(points[:, None] - steady).min(axis=1, initial=_STEADY_REACH * 2)
        share = np.clip(near / _STEADY_REACH * 2 - 1, 0, 1)[:, None]
        return np.asarray(points + np.sin(points @ _WAVES.T) @ _SWAYS * amount * share)

    flared = void.buffer(amount * 3, 2).buffer(-amount * 3, 2)
    return shapely.transform(flared.segmentize(1.2), shaken).simplify(0.1).buffer(0)
