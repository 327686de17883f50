"""What is painted behind a frieze. A motif is a list of convex shapes, drawn about the middle of its foot."""

import math
from collections.abc import Iterable

from kit.mapfile import Brush, Map
from kit.shapes import Spot

Motif = list[tuple[str, list[Spot]]]

HALVING_DEPTH = 512  # The game draws scenery this far behind the plane at half its size.


def _upright(x: int, half: int, bottom: int, top: int) -> list[Spot]:
    return [(x - half, bottom), (x + half, bottom), (x + half, top), (x - half, top)]


def papyrus() -> Motif:
    motif: Motif = []
    for lean, height in ((-52, 330), (0, 400), (52, 330)):
        motif.append(("malachite", [(lean // 5 - 3, 0), (lean // 5 + 3, 0), (lean + 2, height), (lean - 2, height)]))
        fan = [(0, -14), (30, 28), (12, 40), (-12, 40), (-30, 28)]
        motif.append(("malachite", [(lean + x, height + z) for x, z in fan]))
    return motif


def palm() -> Motif:
    motif: Motif = [("ochre", [(-12, 0), (12, 0), (5, 380), (-5, 380)])]
    for degrees in (-20, 25, 68, 112, 155, 200):
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        frond = [(0, 0), (58, 13), (100, 0), (58, -13)]
        motif.append(("malachite", [(round(a * cos - b * sin), 380 + round(a * sin + b * cos)) for a, b in frond]))
    return motif


def pyramid() -> Motif:
    return [("sandstone", [(-420, 0), (420, 0), (42, 396), (-42, 396)]), ("gold", [(-42, 396), (42, 396), (0, 440)])]


def ibis() -> Motif:
    return [
        ("linen", [(-30, 0), (-4, -9), (22, 0), (0, 8)]),
        ("lapis", [(-8, 6), (8, 5), (-20, 40)]),
        ("ochre", [(20, 2), (20, -2), (58, -3)]),
    ]


def column() -> Motif:
    return [
        ("linen", _upright(0, 24, 0, 640)),
        ("ochre", _upright(0, 27, 640, 660)),
        ("malachite", [(-24, 660), (24, 660), (64, 740), (-64, 740)]),
        ("ochre", _upright(0, 34, 740, 1100)),
    ]


def obelisk() -> Motif:
    return [("relief", [(-40, 0), (40, 0), (24, 520), (-24, 520)]), ("gold", [(-24, 520), (24, 520), (0, 566)])]


def barque() -> Motif:
    return [
        ("ochre", [(-90, 0), (90, 0), (150, 34), (-150, 34)]),
        ("malachite", [(132, 34), (150, 34), (176, 100), (146, 96)]),
        ("malachite", [(-132, 34), (-150, 34), (-176, 100), (-146, 96)]),
        (
            "gold",
            [(round(44 * math.cos(k * math.pi / 6)), 80 + round(44 * math.sin(k * math.pi / 6))) for k in range(12)],
        ),
    ]


def star() -> Motif:
    return [("gold", [(0, -13), (6, 0), (0, 13), (-6, 0)])]


def band(length: int, height: int, material: str) -> Motif:
    return [(material, _upright(0, length // 2, -height, 0))]


def paint(level: Map, motif: Motif, depth: int, feet: Iterable[Spot]) -> None:
    """`feet` are in the level's units. The motif is enlarged to make up for its depth, so it shows at its own size."""
    times = 1 + depth // HALVING_DEPTH
    brushes = []
    for x, z in feet:
        for material, corners in motif:
            face = [(x + a * times, depth, z + b * times) for a, b in corners]
            behind = (sum(p[0] for p in face) // len(face), depth + 16, sum(p[2] for p in face) // len(face))
            brushes.append(Brush([*face, behind], material))
    level.paint(brushes)


def row(length: int, spacing: int, z: int, stagger: int = 0) -> list[Spot]:
    """Feet along a level, each up to `stagger` out of line."""
    places = enumerate(range(-spacing, length + 2 * spacing, spacing))
    return [(x + stagger * (index * 7 % 5) // 4, z + stagger * (index * 3 % 7) // 6) for index, x in places]
