"""The strokes, rings and glazes that the wedjat, its glare and its hands share."""

from math import cos, sin, tau

from mathutils import Matrix, Vector

from forge.curves import FRONT, Point, Rows, frame, spline, steps
from forge.paints import GLOSS, GOLD, OBSIDIAN, Finish, Paint
from forge.parts import Part, lathe, solid

IVORY = Paint(Finish("ivory", 0, 0.42), 0xFFF8E8)
FAIENCE = Paint(GLOSS, 0xB0D6FF)


def stroke(path: Rows, count: int, paint: Paint, *, deep: float = 1, scales: bool = False) -> Part:
    """A line of the glyph through (x, y, z, half width): a dark-edged solid, keeled before and behind."""
    curve = spline([(i, *p) for i, p in enumerate(path)])
    half = [(0.7, -0.72), (0.8, -0.8), (1, -0.45), (0.95, 0.5), (0.72, 0.75)]
    section = [(0, -1), *half, (0, 1), *[(-x, y) for x, y in reversed(half)]]
    paints = (paint, GOLD, OBSIDIAN, paint, OBSIDIAN, paint, paint, OBSIDIAN, paint, OBSIDIAN, GOLD, paint)
    rings = []
    for t in steps(0, len(path) - 1, count):
        along = Vector((curve(t + 0.01) - curve(t - 0.01))[:3])
        place, width = frame(curve(t)[:3], along), float(curve(t)[3])
        for size in (1.1, 0.86) if scales and 0 < t < len(path) - 1 else (1,):
            lead = 0.9 if scales and size > 1 else 0.7 * scales
            rings.append([place @ (Vector((x, y * deep, lead * (1 - abs(x)))) * width * size) for x, y in section])
    return solid(rings, lambda row, i: OBSIDIAN if scales and row % 2 else paints[i], 28)


def ring(origin: Point, along: Point, radius: float, width: float, paint: Paint, sides: int = 16) -> Part:
    """A band with gold edges and a dark lining."""
    place = frame(origin, along, Vector(along).orthogonal())
    section = ((-0.5, -1), (0.35, -1), (0.55, -0.6), (0.55, 0.6), (0.35, 1), (-0.5, 1))
    part = Part([], [], 35)
    loops = [
        part.ring([place @ Vector(((radius + r * width) * sin(a), (radius + r * width) * cos(a), z * width))
                   for a in steps(0, tau, sides)[:-1]])
        for r, z in section
    ]  # fmt: skip
    part.bridge([*loops, loops[0]], lambda row, _: (paint, GOLD, paint, GOLD, paint, OBSIDIAN)[row])
    return part


def pin(at: Point, radius: float, half: float, cap: Paint, along: Point = FRONT) -> Part:
    profile = [(-half, 0.55), (-half * 1.12, 0.8), (-half * 0.9, 1), (half * 0.9, 1), (half * 1.12, 0.8), (half, 0.55)]
    return lathe(at, along, [(t, r * radius) for t, r in profile], [OBSIDIAN, GOLD, OBSIDIAN, GOLD, OBSIDIAN], 8, cap)


def about(centre: Point, degrees: float) -> Matrix:
    """Rolls a part about the line that runs ahead through `centre`."""
    return Matrix.Translation(centre) @ Matrix.Rotation(degrees * tau / 360, 4, "Y")
