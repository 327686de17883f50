"""Curves, frames and surfaces."""

from collections.abc import Callable, Sequence
from math import copysign, cos, radians, sin
from typing import Any, TypeAlias

import numpy as np
from mathutils import Matrix, Vector

Point: TypeAlias = "Vector | Sequence[float]"
Rows = Sequence[Sequence[float]]
Surface = Callable[[float, float], Vector]  # (degrees round from the front, distance along) -> point
Values: TypeAlias = Any  # an array, to which numpy gives no type that says more
FRONT, UP = Vector((0, -1, 0)), Vector((0, 0, 1))


def steps(start: float, end: float, count: int) -> list[float]:
    return [start + (end - start) * i / count for i in range(count + 1)]


def ramp(x: float, start: float, end: float) -> float:
    t = min(1, max(0, (x - start) / (end - start)))
    return t * t * (3 - 2 * t)


def spline(rows: Rows) -> Callable[[float], Values]:
    """A smooth curve through rows of (t, values...), in rising t. It gives the values as an array."""
    table = np.array(rows, float)
    ts, values = table[:, 0], table[:, 1:]
    slopes = np.gradient(values, ts, axis=0)

    def at(t: float) -> Values:
        i = int(np.clip(np.searchsorted(ts, t) - 1, 0, len(ts) - 2))
        span = ts[i + 1] - ts[i]
        s = (t - ts[i]) / span
        return (
            values[i]
            + (values[i + 1] - values[i]) * s * s * (3 - 2 * s)
            + span * s * (1 - s) * (slopes[i] * (1 - s) - slopes[i + 1] * s)
        )

    return at


def frame(origin: Point, along: Point, front: Point = FRONT) -> Matrix:
    """A right-handed frame with Z on `along` and -Y towards `front`."""
    z = Vector(along).normalized()
    x = z.cross(Vector(front)).normalized()
    return Matrix.Translation(origin) @ Matrix((x, z.cross(x), z)).transposed().to_4x4()


def axis(origin: Point, along: Point, front: Point = FRONT) -> Matrix:
    """A `frame` for modelling, whose +X is the figure's left whichever way it points."""
    m = frame(origin, along, front)
    return m @ Matrix.Diagonal((copysign(1, m[0][0]), 1, 1, 1))


def hull(place: Matrix, rows: Rows, power: float = 2) -> Surface:
    """A loft through rows of (distance, half width, front depth, back depth, shift forward).

    `power` shapes the section: 1 is a diamond, 2 an ellipse, 4 nearly a box.
    """
    section = spline(rows)

    def at(angle: float, t: float) -> Vector:
        width, front, back, shift = section(t)
        s, c = sin(radians(angle)), cos(radians(angle))
        r = (abs(s) ** power + abs(c) ** power) ** (-1 / power)
        return place @ Vector((width * r * s, -shift - (front if c > 0 else back) * r * c, t))

    return at


def above(surface: Surface, angle: float, t: float, lift: float) -> Vector:
    p = surface(angle, t)
    n = (surface(angle + 4, t) - surface(angle - 4, t)).cross(surface(angle, t + 0.004) - surface(angle, t - 0.004))
    return p + n.normalized() * lift * copysign(1, n.dot(p - surface(angle + 180, t)))
