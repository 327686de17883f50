"""A ball of the night sky: twelve lapis panels, each with a gold star, whose pattern shows how it rolls."""

from math import acos, degrees, sqrt

from mathutils import Matrix, Vector

from forge.paints import GLOSS, GOLD, LAPIS, Paint
from forge.parts import Part
from forge.posing import turned

from ._shards import around, loosened, polar, prop

RADIUS = 18 / 32
CORNER, EDGE = 0.7639, 0.618  # how far a dodecahedron's face reaches, one unit from its centre
SKY = Paint(GLOSS, 0x2A54C4)


def ring(corner: float, edge: float, height: float) -> list[Vector]:
    return [polar(36 * i, corner if i % 2 else edge, 1).normalized() * RADIUS * height for i in range(10)]


def panel() -> Part:
    part = Part([], [], 32)
    rings = [part.ring(ring(*row)) for row in
             ((0.44, 0.13, 0.985), (0.58, 0.38, 0.985), (CORNER * 0.92, EDGE * 0.92, 0.985), (CORNER, EDGE, 1.01))]
    part.bridge(rings[::-1], lambda row, _: (GOLD, SKY, SKY)[row])
    peak, root = part.ring([Vector((0, 0, RADIUS * 1.03)), Vector((0, 0, RADIUS * 0.5))])
    for i in range(10):
        part.faces += [([rings[0][i - 1], rings[0][i], peak], GOLD), ([rings[-1][i], rings[-1][i - 1], root], LAPIS)]
    return loosened(part)


model = prop("orb")
tilt = degrees(acos(1 / sqrt(5)))
half = [panel(), *around(5, [panel().moved(turned((tilt, 0, 0)) @ turned((0, 0, 180)))])]
for flip in (0, 180):
    model.add("whole", *[part.moved(Matrix.Translation((0, 0, RADIUS)) @ turned((flip, 0, 0))) for part in half])
model.export(shade=0.02)
