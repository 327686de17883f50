"""The fired clay of the shabti, its pick and its hands."""

from collections.abc import Sequence

from forge.curves import Rows, Surface, above, steps
from forge.paints import MATT, Paint
from forge.parts import Part, solid

# Redder than any sandstone, and blackened at its edges as kiln ware is.
CLAY, BURNT, SOOT, PLASTER = (Paint(MATT, srgb) for srgb in (0xC85C3E, 0x7E3524, 0x1A1518, 0xEFEDE6))
SHARDS = [CLAY, *(Paint(MATT, srgb) for srgb in (0xD46E4C, 0xBA4F36, 0xCE6242))]


def mottled(row: int, column: int) -> Paint:
    """No two shards took the fire alike."""
    return SHARDS[(row // 2 * 3 + column * 5 + row // 2 * column) % len(SHARDS)]


def crack(surface: Surface, path: Rows, width: float, fire: Paint | None = None, lift: float = 0) -> list[Part]:
    """A sooty split through (angle, distance) points, which narrows to nothing and may have fire in it."""

    def seam(points: Sequence[Sequence[float]], half: float, proud: float, paint: Paint) -> Part:
        spots = [above(surface, a, t, lift) for a, t in points]
        rings = []
        for i, ((a, t), size) in enumerate(zip(points, steps(half, half * .12, len(points) - 1), strict=True)):
            out = above(surface, a, t, lift + 1) - spots[i]
            side = (spots[min(i + 1, len(spots) - 1)] - spots[max(i - 1, 0)]).cross(out).normalized() * size
            rings.append([spots[i] + side + out * proud, spots[i] - side + out * proud, spots[i] - out * width * 2])
        return solid(rings, paint, 30)

    return [seam(path, width, 0, SOOT), *([seam(path[:-1], width * .45, width * .12, fire)] if fire else [])]
