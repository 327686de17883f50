"""The armoured length of a snake, which the uraeus shares with its gun and its hands."""

from math import cos, radians, sin

import numpy as np
from mathutils import Matrix, Vector

from forge.curves import Point, Rows, frame, spline, steps
from forge.paints import GLOSS, GOLD, Finish, Paint
from forge.parts import Part, solid

IVORY = Paint(Finish("ivory", 0, 0.45), 0xFFF6E0)
SCALE, MALACHITE = Paint(GLOSS, 0x14261F), Paint(GLOSS, 0x17452D)
# Degrees from the keel of the back, and how far out each corner stands.
SECTION = [(0, 1.16), (32, 1), (72, 1.04), (112, 1), (150, 0.98), (180, 1)]
SECTION += [(-angle, out) for angle, out in SECTION[-2:0:-1]]


def stations(path: Rows, back: Point, pitch: float) -> list[tuple[Matrix, float]]:
    """Frames and radii along (x, y, z, radius) points, `pitch` radii apart. Each frame's -Y is the snake's back."""
    curve = spline([(i, *p) for i, p in enumerate(path)])
    ts = steps(0, len(path) - 1, len(path) * 12)
    samples = np.array([curve(t) for t in ts])
    lengths = np.linalg.norm(np.diff(samples[:, :3], axis=0), axis=1) / samples[1:, 3]
    gone = np.concatenate([[0], np.cumsum(lengths)])
    result, keel = [], Vector(back)
    for t in np.interp(steps(0, gone[-1], round(gone[-1] / pitch)), gone, ts):
        place = frame(curve(t)[:3], Vector((curve(t + 0.02) - curve(t - 0.02))[:3]), keel)
        keel = -place.col[1].xyz
        result.append((place, float(curve(t)[3])))
    return result


def segment(start: tuple[Matrix, float], end: tuple[Matrix, float], paint: Paint, lip: Paint = GOLD) -> Part:
    """One ring of armour with an ivory belly. It flares to a point over whatever lies beyond `end`."""

    def ring(station: tuple[Matrix, float], grow: float, along: float, point: float) -> list[Vector]:
        place, radius = station
        corners = [(radians(a), out * grow, along + point * (a in (0, 72, -72))) for a, out in SECTION]
        return [place @ (Vector((sin(a) * out, -cos(a) * out, z)) * radius) for a, out, z in corners]

    def colour(row: int, column: int) -> Paint:
        return IVORY if 3 <= column <= 6 else lip if row else paint

    return solid([ring(start, 0.86, -0.1, 0), ring(end, 1.02, -0.06, 0.32), ring(end, 1, 0, 0.36)], colour, 30, SCALE)


def barb(place: Matrix, size: float, paint: Paint = GOLD) -> Part:
    """A thorn that stands on a station's back and rakes along it."""
    base = [Vector(p) for p in ((0, 0, -0.6), (0.24, 0, 0), (0, 0, 0.35), (-0.24, 0, 0))]
    tip = [p * 0.02 + Vector((0, -0.8, 0.9)) for p in base]
    return solid([base, tip], paint, 20).moved(place @ Matrix.Scale(size, 4))
