"""What stands in the sacred lake, whose surface is at zero: viaducts, lotus pillars and barques."""

from itertools import pairwise

from kit.architecture import cornice
from kit.mapfile import Point
from kit.placing import placed
from kit.shapes import (
    SIDES,
    Piece,
    Span,
    around,
    battered,
    box,
    circle,
    grown,
    hoop,
    hull,
    lathed,
    plate,
    sided,
    spar,
    symmetric,
)

BED = -256
# Each is the rail's (half width, y, z) and the keel's, from amidships to the papyrus flower at either end.
RIBS = (
    ((3, 11, 3), (2, 11, -1)),
    ((2.4, 14, 3.8), (1.4, 15, 0.6)),
    ((1.6, 16.5, 5.6), (0.9, 18.2, 3.4)),
    ((1, 17.8, 8), (0.7, 19.6, 7)),
    ((0.7, 17.9, 10), (0.6, 19.3, 10.1)),
    ((0.8, 17.7, 10.6), (0.8, 19.4, 10.8)),
    ((1.8, 15.9, 12.4), (1.8, 20.2, 13.2)),
    ((1.6, 16, 12.8), (1.6, 20, 13.6)),
)


def slab(x: Span, y: Span, heights: Span, depth: Span, material: str, top: str | None = None) -> Piece:
    """A layer that lies between two depths under a slope."""
    return hull(material, [(a, y[end], heights[end] - d) for a in x for end in (0, 1) for d in depth], top=top)


def pier(x: Span, y: int, top: int) -> Piece:
    """It flares at the head to carry a road, and stands on a red footing."""
    waist, neck = grown(x, -72), max(top - 160, 64)
    return (
        battered(grown(waist, 48), around(y, 128), (BED, 48), 8, "lapis")
        + battered(grown(waist, 40), around(y, 120), (48, neck), 40, "relief")
        + (battered(waist, around(y, 80), (neck, top), -64, "lapis") if top > neck else [])
    )


def viaduct(x: Span, y: Span, heights: Span, top: str = "paving", kerbs: bool = True) -> Piece:
    """A stretch of road, level or sloping, on piers."""
    piece = slab(x, y, heights, (0, 24), "sandstone", top)
    piece += slab(grown(x, -8), y, heights, (24, 72), "glyphs" if heights[0] == heights[1] else "lapis")
    piece += slab(x, y, heights, (72, 112), "sandstone")
    count = max(round((y[1] - y[0]) / 900), 1)
    for index in range(count):
        share = (index + 0.5) / count
        along, height = (round(span[0] + (span[1] - span[0]) * share) for span in (y, heights))
        piece += pier(x, along, max(height - 80, 64)) if height > 160 else []
    for across in ((x[0] - 24, x[0]), (x[1], x[1] + 24)) if kerbs else ():
        piece += slab(across, y, heights, (-28, 24), "lapis")
    return piece


def lotus(x: int, y: int, top: int, radius: int = 75, flame: bool = True) -> Piece:
    """A pillar that rises from the lake and opens into a flower, with or without a lamp in it."""
    neck = top - 2 * radius
    profile = [(BED, radius + 15, "sandstone"), (neck - 48, radius, "glyphs"), (neck, radius, "lapis")]
    profile += [(top, 2 * radius, "lake_lamp")]
    if flame:
        profile += [(top, radius, "lake_lamp"), (top + 2 * radius, 0, "")]
    return lathed(x, y, profile)


def stele(side: int, near: int, y: Span, z: int) -> Piece:
    """A wall to run along, `near` from the middle of the road, with its chevrons at a runner's height above `z`."""
    x = sided(side, (near, near + 96))
    return (
        box(x, y, (BED, z - 112))
        + box(x, y, (z - 112, z + 272), "way")
        + box(x, y, (z + 272, z + 464), "relief")
        + box(x, y, (z + 464, z + 512), "glyphs")
        + cornice(x, y, z + 512, 64)
    )


def barque(unit: int) -> Piece:
    """A papyrus boat along y, 40 units long. Its deck is 22 long, 6 wide and 3 above the water."""
    piece = symmetric("lake_hull", [(x, end * y, z) for x, y, z in RIBS[0] for end in SIDES], unit, "paving")
    materials = ("lake_hull", "lake_hull", "lake_hull", "lake_hull", "gold", "lapis", "lake_lamp")
    for end in SIDES:
        for ribs, material in zip(pairwise(RIBS), materials, strict=True):
            piece += symmetric(material, [(x, end * y, z) for rib in ribs for x, y, z in rib], unit)
    return piece


def strakes(unit: int) -> Piece:
    """A barque's glowing sheer line, to be drawn but not touched."""
    line = [(x, -y, z) for (x, y, z), _ in reversed(RIBS[:5])] + [rail for rail, _ in RIBS[:5]]
    piece: Piece = []
    for side in SIDES:
        for ends in pairwise(line):
            offsets = ((-0.1, 0.01), (0.1, 0.01), (0.1, -0.3), (-0.1, -0.3))
            piece += hull("lake_lamp", [(side * (x + a), y, z + b) for x, y, z in ends for a, b in offsets], unit)
    return piece


def oar(rowlock: Point, tip: Point, girth: int) -> Piece:
    x, y, z = ((a + 2 * b) // 3 for a, b in zip(rowlock, tip, strict=True))
    return spar("lapis", rowlock, (x, y, z), (girth, girth)) + spar("gold", (x, y, z), tip, (girth, 3 * girth))


def horned_sun(z: int, radius: int) -> Piece:
    """The sun's disc, facing south, in a cradle of horns that stands on `z`."""
    centre = z + radius + 240
    piece = plate("sun", circle(0, centre, radius, 28), (-120, 120))
    piece += placed(hoop("gold", (radius - 8, radius + 56), (-150, 150), 28, start=-0.5), (0, 0, centre))
    piece += plate("neon", circle(0, centre, radius * 0.72, 28), (-140, 140))
    roots = circle(0, centre, radius + 200, 84)
    for index in range(1, 42, 2):
        tip = circle(0, centre, radius * (2.1 if index % 4 == 1 else 1.6), 84)[index]
        piece += plate("lake_lamp", (roots[index - 1], tip, roots[index + 1]), (-24, 24))
    inner = circle(0, centre, radius + 56, 28)
    for index in range(13, 28):
        corners = []
        for at in (index, index + 1):
            thickness = 8 + 260 * (1 - (abs(at - 20.5) / 7.5) ** 2)
            corners += [inner[at % 28], circle(0, centre, radius + 56 + thickness, 28)[at % 28]]
        piece += plate("lake_hull", corners, (-220, 220))
    return piece
