"""Plain solids. A piece is a list of brushes; a span is (least, greatest) along one axis."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise, product

from kit.mapfile import Brush, Point

Span = tuple[int, int]
Spot = tuple[int, int]  # A place in a plane.
Piece = list[Brush]

SIDES = (-1, 1)
# Whole multiples of these keep each side of a twelve-sided ring flat.
RING = [(a * sa, b * sb) for a, b in ((15, 4), (11, 11), (4, 15)) for sa, sb in product((-1, 1), repeat=2)]


def around(centre: int, half: int) -> Span:
    return (centre - half, centre + half)


def grown(span: Span, by: int) -> Span:
    return (span[0] - by, span[1] + by)


def sided(side: int, span: Span) -> Span:
    """`span` for side 1, and its mirror image for side -1."""
    return span if side > 0 else (-span[1], -span[0])


def footprint(a: Point, b: Point) -> tuple[Span, Span]:
    """The spans in x and y between two opposite corners."""
    return (min(a[0], b[0]), max(a[0], b[0])), (min(a[1], b[1]), max(a[1], b[1]))


def box(x: Span, y: Span, z: Span, material: str = "sandstone", top: str | None = None) -> Piece:
    return [Brush(list(product(x, y, z)), material, top)]


def battered(x: Span, y: Span, z: Span, inset: int, material: str = "sandstone", top: str | None = None) -> Piece:
    """A box whose top is `inset` smaller on every side, or larger if that is negative."""
    base = product(x, y, [z[0]])
    crown = product(grown(x, -inset), grown(y, -inset), [z[1]])
    return [Brush([*base, *crown], material, top)]


def ramp(x: Span, y: Span, heights: Span, bottom: int, top: str = "paving") -> Piece:
    """Its floor runs from heights[0] at y[0] to heights[1] at y[1]."""
    floor = [(across, y[end], heights[end]) for across in x for end in (0, 1)]
    return [Brush([*floor, *product(x, y, [bottom])], "sandstone", top)]


def drum(x: int, y: int, z: Span, radii: Span, material: str) -> Piece:
    """Eight-sided, with one radius at its foot and another at its head."""
    corners: list[Point] = []
    for height, radius in zip(z, radii, strict=True):
        # Both ends keep the same proportions, so that each side is one flat face.
        long, short = radius // 5 * 5, radius // 5 * 2
        for a, b in product((-long, long), (-short, short)):
            corners += [(x + a, y + b, height), (x + b, y + a, height)]
    return [Brush(corners, material)]


def hull(material: str, corners: Iterable[Sequence[float]], unit: float = 1, top: str | None = None) -> Piece:
    """The convex hull of corners that are given in `unit`s."""
    points = [(round(x * unit), round(y * unit), round(z * unit)) for x, y, z in corners]
    return [Brush(list(dict.fromkeys(points)), material, top)]


def symmetric(material: str, corners: Iterable[Sequence[float]], unit: float = 1, top: str | None = None) -> Piece:
    """One brush, from the corners on one side of x = 0."""
    return hull(material, [(side * x, y, z) for x, y, z in corners for side in SIDES], unit, top)


def limb(material: str, unit: int, offset: float, *sections: tuple[float, float, float, float]) -> Piece:
    """It lies along y at x = `offset`. Each section is (y, half width, bottom, top)."""
    corners = [
        (offset + side * half, y, z) for y, half, bottom, top in sections for side in SIDES for z in (bottom, top)
    ]
    return hull(material, corners, unit)


def spar(material: str, start: Point, end: Point, halves: Span) -> Piece:
    """A tapering limb between two points."""
    axes = ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1))
    ends = zip((start, end), halves, strict=True)
    return hull(material, [(x + a * h, y + b * h, z + c * h) for (x, y, z), h in ends for a, b, c in axes])


def beam(material: str, start: Point, end: Point, half: int) -> Piece:
    """Square in section, across the axis along which it runs farthest."""
    along = max(range(3), key=lambda axis: abs(end[axis] - start[axis]))
    offsets = list(product(*([0] if axis == along else [-half, half] for axis in range(3))))
    return [Brush([(x + a, y + b, z + c) for x, y, z in (start, end) for a, b, c in offsets], material)]


def lathed(x: int, y: int, profile: Sequence[tuple[int, int, str]]) -> Piece:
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


def circle(x: float, z: float, radius: float, sides: int, start: float = 0.5) -> list[tuple[float, float]]:
    """An outline for a `plate`. Its first corner is `start` sides anticlockwise from +x."""
    turns = [math.tau * (index + start) / sides for index in range(sides)]
    return [(x + radius * math.cos(turn), z + radius * math.sin(turn)) for turn in turns]


def disc(material: str, radius: int, y: Span, sides: int = 16, start: float = 0.5) -> Piece:
    """Upright and facing south, about the line x = z = 0."""
    return plate(material, circle(0, 0, radius, sides, start), y)


def hoop(material: str, radii: Span, y: Span, sides: int = 12, start: float = 0.5) -> Piece:
    """A `disc` with a hole in it."""
    inner, outer = (circle(0, 0, radius, sides, start) for radius in radii)
    arcs = zip(pairwise([*inner, inner[0]]), pairwise([*outer, outer[0]]), strict=True)
    return [brush for near, far in arcs for brush in plate(material, near + far, y)]


def radial_hoop(material: str, radii: Span, y: Span, sides: int = 12) -> Piece:
    """A `hoop` that starts at 0. It lists its corners spoke by spoke, so its faces are written differently."""
    spokes = list(zip(*(circle(0, 0, radius, sides, 0) for radius in radii), strict=True))
    return [brush for a, b in pairwise([*spokes, spokes[0]]) for brush in plate(material, a + b, y)]
