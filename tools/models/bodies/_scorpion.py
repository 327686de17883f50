"""A scorpion's pincer and the joints of its tail, which Serqet shares with her hands and her sting.

Each lies along Z from the origin, with its back towards -Y, at the size that it has on her body.
"""

from dataclasses import replace

from mathutils import Matrix, Vector

from forge.curves import FRONT, UP, above, hull, spline, steps
from forge.paints import FRAME, GLOSS, GOLD, LAPIS, OBSIDIAN, STEEL, Paint
from forge.parts import Part, lathe, line, plate, skin, tube

from ._crawler import blade, thorn

AMBER, HONEY, RESIN = Paint(GLOSS, 0xFFB01C), Paint(GLOSS, 0xFFBC48), Paint(GLOSS, 0x9C4A10)
KEELED = ((0, 1), (0.7, 0.62), (1, -0.1), (0, -1), (-1, -0.1), (-0.5, 0.62))
KNUCKLE = Vector((-0.075, 0, 0.26))  # where the moving finger turns, about Y
PALM = hull(Matrix(), [(0.02, 0.05, 0.045, 0.04, 0), (0.1, 0.125, 0.09, 0.07, 0), (0.2, 0.15, 0.1, 0.075, 0),
                       (0.3, 0.125, 0.06, 0.05, 0), (0.33, 0.08, 0.03, 0.03, 0)], 1.8)  # fmt: skip


def hub(at: Vector, along: Vector, half: float, radius: float, cap: Paint = OBSIDIAN, sides: int = 6) -> Part:
    rows = [(-half, radius * 0.55), (-half * 0.85, radius), (half * 0.85, radius), (half, radius * 0.55)]
    return lathe(at, along, rows, [GOLD, FRAME], sides, cap)


def _finger(rows: list[tuple[float, float, float]], inward: int) -> list[Part]:
    """A toothed sickle through (x, z, half width)."""
    curve = spline([(i, *row) for i, row in enumerate(rows)])
    path = [(x, 0, z, width, width * 0.72) for x, z, width in rows]
    edge = (3, 4) if inward < 0 else (1, 2)
    parts = [blade(path, FRONT, lambda row, side: OBSIDIAN if row > 3 or side in edge else AMBER, 6, KEELED)]
    for t, size in zip(steps(0.75, 2.15, 3), (0.045, 0.065, 0.045, 0.04), strict=True):
        x, z, width = map(float, curve(t))
        tip = (x + inward * (width + size * 0.8), 0, z - 0.025)
        parts.append(thorn((x + inward * width * 0.4, 0, z), tip, 0.03, GOLD, FRONT))
    return parts


def pincer(glow: Paint) -> tuple[list[Part], list[Part]]:
    """The hand with its fixed finger, which is towards +X, and the finger that moves."""
    hand = [
        lathe((0, 0, -0.04), UP, [(0, 0.04), (0.03, 0.058), (0.07, 0.058)], [STEEL, GOLD], 6),
        skin(PALM, [0.02, 0.1, 0.2, 0.3, 0.33], 8, lambda row, _: OBSIDIAN if row == 3 else AMBER, 20),
        *[
            plate(PALM, [(t, -115, 115, 0), (t + 0.035, -112, 112, 0.04)], 6, paint, GOLD, lift=lift, flare=0.012,
                  ridge=0.012, rim=0.008, depth=0.03)
            for t, lift, paint in ((0.025, 0.032, OBSIDIAN), (0.07, 0.029, LAPIS))
        ],
        *[
            replace(plate(PALM, [(t, 9 * x, 82 * x, 0), (t + 0.085, 9 * x, 82 * x, 0.05)], 2, AMBER, RESIN, lift=lift,
                          flare=0.011, ridge=0.018, rim=0.004, depth=0.03), crease=12)
            for x in (1, -1)
            for t, lift in ((0.11, 0.009), (0.195, 0.004))
        ],
        line(PALM, [(0, 0.15), (0, 0.22), (0, 0.3)], glow, 0.008, 0.003),
        *_finger([(0.055, 0.24, 0.085), (0.1, 0.39, 0.066), (0.07, 0.54, 0.042), (-0.03, 0.68, 0.002)], -1),
        tube([(0.075, -0.06, 0.29, 0.009), (0.103, -0.049, 0.39, 0.009), (0.078, -0.033, 0.52, 0.003)], GOLD, 4, 3),
        *[
            thorn(above(PALM, 90, t, -0.02), PALM(90, t) + Vector((size, 0, -size * 0.7)), 0.04, OBSIDIAN, FRONT)
            for t, size in ((0.13, 0.07), (0.21, 0.085), (0.29, 0.06))
        ],
    ]  # fmt: skip
    finger = _finger([(-0.075, 0.25, 0.05), (-0.125, 0.38, 0.048), (-0.105, 0.51, 0.032), (-0.025, 0.61, 0.002)], 1)
    finger.append(thorn((-0.13, 0, 0.35), (-0.23, 0, 0.29), 0.034, OBSIDIAN, FRONT))
    return hand, [hub(KNUCKLE, FRONT, 0.058, 0.04, STEEL), *finger]


def vertebra(n: float, g: float, core: Paint = FRAME, coat: Paint = AMBER, crest: Paint = OBSIDIAN) -> list[Part]:
    """A joint of the tail, `n` long and `g` in girth, which flares to a spiked lip over the hinge of the next."""
    rows = [(0.06, 0.62), (0.3, 0.95), (0.74, 1.08), (0.9, 0.84), (1.2, 0.7)]
    shell = hull(Matrix(), [(t * n, r * g, r * g, r * g * 0.85, 0) for t, r in rows], 1.9)
    keel = [(n * 0.25, -24, 24, -n * 0.1), (n * 0.8, -42, 42, n * 0.26)]
    return [
        lathe((0, 0, -n * 0.16), UP, [(0, g * 0.62), (n * 0.28, g * 0.6)], [core], 6),
        skin(shell, [t * n for t, _ in rows[:4]], 8, lambda row, _: (coat, coat, OBSIDIAN)[row], 20),
        plate(shell, keel, 2, crest, GOLD, lift=g * 0.05, flare=g * 0.14, ridge=g * 0.2, rim=g * 0.07, depth=g / 4),
        thorn(shell(0, n * 0.6), shell(0, n * 0.75) + FRONT * g * 0.9 + UP * n * 0.3, g * 0.36, GOLD, (1, 0, 0)),
        *[
            thorn(above(shell, 90 * x, n * 0.62, -g * 0.15), (x * g * 1.75, 0, n), g * 0.42, OBSIDIAN, FRONT)
            for x in (1, -1)
        ],
        *[
            plate(shell, [(n * 0.3, a - 26, a + 26, -n * 0.08), (n * 0.72, a - 32, a + 32, n * 0.24)], 2, coat,
                  lift=g * 0.05, flare=g * 0.12, ridge=g * 0.14, rim=g * 0.05, depth=g / 4)
            for a in (115, 180, 245)
        ],
    ]  # fmt: skip
