"""Solids, plates and inlays."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from math import copysign, cos, pi, sin

from mathutils import Matrix, Vector

from .curves import FRONT, UP, Point, Rows, Surface, above, frame, spline, steps
from .paints import Paint, Painter


@dataclass
class Part:
    points: list[Vector]
    faces: list[tuple[list[int], Paint]]
    crease: float = 50  # edges that fold more than this are shaded sharp
    rounded: frozenset[int] = frozenset()  # but edges among these points never are

    def ring(self, points: Sequence[Vector]) -> list[int]:
        self.points += points
        return list(range(len(self.points) - len(points), len(self.points)))

    def bridge(self, rings: Sequence[list[int]], paint: Painter, closed: bool = True) -> None:
        for row, (a, b) in enumerate(itertools.pairwise(rings)):
            for i in range(len(a) - (not closed)):
                j = (i + 1) % len(a)
                self.faces.append(([a[i], a[j], b[j], b[i]], paint(row, i) if callable(paint) else paint))

    def moved(self, matrix: Matrix) -> Part:
        return Part([matrix @ p for p in self.points], self.faces, self.crease, self.rounded)


def solid(rings: Sequence[Sequence[Vector]], paint: Painter, crease: float = 50, cap: Paint | None = None) -> Part:
    """Joins rings of points and caps both ends."""
    part = Part([], [], crease)
    ids = [part.ring(ring) for ring in rings]
    part.bridge(ids, paint)
    part.faces += [(ids[0][::-1], cap or part.faces[0][1]), (ids[-1], cap or part.faces[-1][1])]
    return part


def skin(surface: Surface, ts: Sequence[float], sides: int, paint: Painter, crease: float = 62) -> Part:
    return solid([[surface(a, t) for a in steps(0, 360, sides)[:-1]] for t in ts], paint, crease)


def lathe(
    origin: Point, along: Point, profile: Rows, paints: Sequence[Paint], sides: int = 8, cap: Paint | None = None
) -> Part:
    """Turns (distance, radius) pairs about an axis, with a paint for each band, repeating."""
    m = frame(origin, along, Vector(along).orthogonal())
    rings = [[m @ Vector((r * sin(a), r * cos(a), t)) for a in steps(0, 2 * pi, sides)[:-1]] for t, r in profile]
    return solid(rings, lambda row, _: paints[row % len(paints)], max(50, 365 / sides), cap)


def tube(path: Rows, paint: Painter, count: int = 0, sides: int = 5) -> Part:
    """A cable, finger or claw through (x, y, z, radius) points, in `count` lengths."""
    curve, rings, front = spline([(i, *p) for i, p in enumerate(path)]), [], None
    for t in steps(0, len(path) - 1, count or len(path) - 1):
        along = Vector((curve(t + 0.01) - curve(t - 0.01))[:3])
        m = frame(curve(t)[:3], along, front or (UP if abs(along.normalized().z) < 0.7 else FRONT))
        front = -m.col[1].xyz
        rings.append([m @ (Vector((sin(a), -cos(a), 0)) * float(curve(t)[3])) for a in steps(0, 2 * pi, sides)[:-1]])
    return solid(rings, paint, 400 / sides)


def outward(loop: Sequence[Vector], normals: Sequence[Vector]) -> list[Vector]:
    """Mitred unit offsets that grow a closed loop within its surface."""
    result, centre = [], sum(loop, Vector()) / len(loop)
    for i, (p, n) in enumerate(zip(loop, normals, strict=False)):
        a, b = (p - loop[i - 1]).cross(n).normalized(), (loop[(i + 1) % len(loop)] - p).cross(n).normalized()
        result.append((a + b) / max(0.45, 1 + a.dot(b)))
    sign = copysign(1, sum(o.dot(p - centre) for o, p in zip(result, loop, strict=False)))
    return [o * sign for o in result]


def slab(outline: Rows, half: float, bevel: float, paint: Paint, edge: Paint | None = None) -> Part:
    """A (y, z) side view, thickened along X and chamfered."""
    loop = [Vector((0, y, z)) for y, z in outline]
    x = Vector((1, 0, 0))
    inner = [p - o * bevel for p, o in zip(loop, outward(loop, [x] * len(loop)), strict=False)]
    waist = [(loop, bevel - half), (loop, half - bevel)] if half > bevel else [(loop, 0)]
    rings = [[p + x * d for p in ring] for ring, d in [(inner, -half), *waist, (inner, half)]]
    return solid(rings, edge or paint, 25, paint)


def plate(
    surface: Surface,
    rows: Rows,
    columns: int,
    paint: Painter,
    trim: Paint | None = None,
    *,
    lift: float = 0.008,
    flare: float = 0,
    ridge: float = 0,
    rim: float = 0.008,
    depth: float = 0.012,
    back: Paint | None = None,
) -> Part:
    """Armour on a surface, from rows of (distance, first angle, last angle, chevron).

    `chevron` slides the middle of a row along the surface, `flare` lifts the last row, `ridge` keels the middle.
    The edge is a raised bead of `trim`, or else a chamfer. `back` closes a plate that hangs free.
    """
    part, normals, grid = Part([], [], 38), [], []
    for (t, first, last, chevron), rise in zip(rows, steps(0, 1, len(rows) - 1), strict=False):
        points = []
        for s in steps(0, 1, columns):
            middle = 1 - abs(2 * s - 1)
            where = (surface, first + (last - first) * s, t + chevron * middle)
            points.append(above(*where, lift + flare * rise + ridge * middle))
            normals.append(above(*where, 1) - above(*where, 0))
        grid.append(part.ring(points))
    part.bridge(grid, paint, closed=False)
    edge = grid[0][:-1] + [r[-1] for r in grid[:-1]] + grid[-1][:0:-1] + [r[0] for r in grid[:0:-1]]
    out = outward([part.points[i] for i in edge], [normals[i] for i in edge])
    profile = [(rim * 0.6, rim * 0.45), (rim, -depth)] if trim else [(rim * 0.6, -depth)]
    rings = [
        part.ring([part.points[i] + o * grow + normals[i] * rise for i, o in zip(edge, out, strict=False)])
        for grow, rise in profile
    ]
    part.bridge([r[::-1] for r in [edge, *rings]], trim or part.faces[0][1])
    part.rounded = frozenset(rings[0] if trim else ())
    if back:
        under = dict(zip(edge, rings[-1], strict=False))
        part.bridge(
            [[under.get(i) or part.ring([part.points[i] - normals[i] * depth])[0] for i in row[::-1]] for row in grid],
            back,
            closed=False,
        )
    return part


def line(surface: Surface, path: Rows, paint: Paint, width: float = 0.004, lift: float = 0.002) -> Part:
    """A thin inlay through (angle, distance) points on a surface."""
    return tube([(*above(surface, a, t, lift), width) for a, t in path], paint, sides=3)
