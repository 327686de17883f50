"""Rounded and slanting brushes, for boats, jars and statues."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise, product

from kit import Piece, Span
from mapfile import Brush, Point

# Whole multiples of these keep each side of a twelve-sided ring flat.
RING = [(a * sa, b * sb) for a, b in ((15, 4), (11, 11), (4, 15)) for sa, sb in product((-1, 1), repeat=2)]


def hull(material: str, corners: Iterable[Sequence[float]], unit: float = 1, top: str | None = None) -> Piece:
    points = [(round(x * unit), round(y * unit), round(z * unit)) for x, y, z in corners]
    return [Brush(list(dict.fromkeys(points)), material, top)]


def mirrored(material: str, corners: Iterable[Sequence[float]], unit: float = 1, top: str | None = None) -> Piece:
    """One brush, from the corners on one side of x = 0."""
    return hull(material, [(side * x, y, z) for x, y, z in corners for side in (-1, 1)], unit, top)


def turned(x: int, y: int, profile: Sequence[tuple[int, int, str]]) -> Piece:
    """As on a lathe. Each entry is a height, the radius there, and the material up to the next."""
    piece: Piece = []
    for low, high in pairwise(profile):
        if high[0] > low[0]:
            rings = [(x + a * (r // 15), y + b * (r // 15), z) for z, r, _ in (low, high) for a, b in RING]
            piece += hull(low[2], rings)
    return piece


def plate(material: str, outline: Iterable[Sequence[float]], y: Span) -> Piece:
    """An upright slab, from its outline in x and z."""
    return hull(material, [(x, depth, z) for x, z in outline for depth in y])


def circle(x: float, z: float, radius: float, sides: int) -> list[tuple[float, float]]:
    turns = [math.tau * (index + 0.5) / sides for index in range(sides)]
    return [(x + radius * math.cos(turn), z + radius * math.sin(turn)) for turn in turns]


def hoop(material: str, z: int, radii: Span, y: Span, sides: int = 12) -> Piece:
    """An upright ring about x = 0."""
    inner, outer = circle(0, z, radii[0], sides), circle(0, z, radii[1], sides)
    return [b for i in range(sides) for b in plate(material, (inner[i - 1], inner[i], outer[i - 1], outer[i]), y)]


def spar(material: str, start: Point, end: Point, halves: Span) -> Piece:
    """A tapering limb between two points."""
    axes = ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1))
    ends = zip((start, end), halves, strict=True)
    return hull(material, [(x + a * h, y + b * h, z + c * h) for (x, y, z), h in ends for a, b, c in axes])
