"""A sun that hangs in the air to be shot: rings of panels about a bright bull's-eye, alike on both faces."""

from mathutils import Matrix

from forge.curves import UP, Rows, steps
from forge.paints import GLOSS, GOLD, LAPIS, OBSIDIAN, Paint, glowing
from forge.parts import Part, lathe, solid
from forge.posing import turned

from ._shards import around, loosened, polar, prop

IVORY, SUN = Paint(GLOSS, 0xFFF3DC), glowing(0xFFC24A, 2.5)


def sector(degrees: float, lengths: int, face: Rows, paints: list[Paint]) -> Part:
    """Part of a ring, from (radius, half thickness) rows and a paint for each band between them."""
    section = [*face, *[(r, -half) for r, half in face[::-1] if half]]
    bands = [*paints, *paints[::-1], OBSIDIAN]
    rings = [[polar(a, r, half) for r, half in section] for a in steps(-degrees / 2, degrees / 2, lengths)]
    return loosened(solid(rings, lambda _, column: bands[column], 35, OBSIDIAN))


def ray(reach: float, spread: float, paint: Paint) -> Part:
    """A faceted point, `spread` degrees to each side at its widest."""
    rows = ((0.43, 0.05), (0.51, 1), (reach, 0.02))
    section = ((-spread, 0), (0, 0.06), (spread, 0), (0, -0.06))
    return solid([[polar(a * size, r, z * size) for a, z in section] for r, size in rows], paint, 15)


eye = [(-0.1, 0.06), (-0.065, 0.135), (-0.075, 0.16), (0, 0.185), (0.075, 0.16), (0.065, 0.135), (0.1, 0.06)]
parts = [
    lathe((0, 0, 0), UP, eye, [SUN, GOLD, GOLD, GOLD, GOLD, SUN], 12),
    *around(4, [sector(90, 4, [(0.16, 0.045), (0.29, 0.03), (0.32, 0)], [OBSIDIAN, OBSIDIAN])], 45),
    *around(8, [sector(45, 2, [(0.3, 0.055), (0.41, 0.05), (0.48, 0.035), (0.52, 0)], [IVORY, LAPIS, GOLD])], 22.5),
    *around(8, [ray(0.63, 11, LAPIS)]),
    *around(8, [ray(0.6, 8, SUN)], 22.5),
]
model = prop("target")
model.add("whole", *[part.moved(Matrix.Translation((0, 0, 20 / 32)) @ turned((90, 0, 0))) for part in parts])
model.export(shade=0.02)
