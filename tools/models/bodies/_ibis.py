"""The ibis's feathers and hinges, which its body and its first-person wings share."""

from math import cos, radians, sin

from mathutils import Vector

from forge.curves import UP, Point, frame
from forge.paints import FRAME, GOLD, OBSIDIAN, Finish, Paint
from forge.parts import Part, lathe

ENAMEL = Finish("enamel", 0, 0.45)
WHITE, PEARL = Paint(ENAMEL, 0xFFFBF0), Paint(ENAMEL, 0xE8E4E0)


def bearing(degrees: float) -> Vector:
    """From straight out along the left wing, round towards the tail."""
    return Vector((cos(radians(degrees)), sin(radians(degrees)), 0))


def feather(
    root: Vector, tip: Vector, half: float, paint: Paint, point: Paint | None = None, edge: Paint | None = None
) -> Part:
    """A keeled knife that lies flat. Its `point` starts at a gold chevron, and `edge` is a bevel along both sides."""
    place, length = frame(root, tip - root, UP), (tip - root).length
    sides = (
        ((1, 0), (0.78, 0.6), (0, 1), (-0.78, 0.6), (-1, 0), (0, -1)) if edge else ((1, 0), (0, 1), (-1, 0), (0, -1))
    )
    rows = ((0, 0.6), (0.66, 1), (0.69, 0.95)) if point else ((0, 0.75), (0.66, 1))
    part = Part([], [], 14)
    rings = [
        part.ring(
            [
                place @ Vector((x * half * wide, -y * half * 0.24, t * length + (1 - abs(x)) * half * (t > 0)))
                for x, y in sides
            ]
        )
        for t, wide in rows
    ]

    def painter(row: int, side: int) -> Paint:
        if point and row == 1:
            return GOLD
        return edge if edge and side in (0, 3) else point if point and row == 2 else paint

    part.bridge(rings, painter)
    end, last = part.ring([tip])[0], rings[-1]
    part.faces += [([last[i - 1], last[i], end], painter(len(rows) - 1, (i - 1) % len(last))) for i in range(len(last))]
    part.faces.append((rings[0][::-1], paint))
    return part


def hinge(at: Point, along: Point, radius: float, half: float, light: Paint = FRAME, sides: int = 6) -> Part:
    """A gold-rimmed drum with a `light` in each end."""
    profile = [(-half * 1.15, radius * 0.5), (-half, radius), (half, radius), (half * 1.15, radius * 0.5)]
    return lathe(at, along, profile, [GOLD, OBSIDIAN], sides, light)
