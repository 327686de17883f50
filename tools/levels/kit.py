"""Pieces of a necropolis. Each is a list of brushes; a span is (least, greatest) along one axis."""

from itertools import product

from mapfile import Brush, Point

Span = tuple[int, int]
Piece = list[Brush]

ABYSS = -1400  # Foundations go down to here, and vanish in the fog.


def around(centre: int, half: int) -> Span:
    return (centre - half, centre + half)


def grown(span: Span, by: int) -> Span:
    return (span[0] - by, span[1] + by)


def sided(side: int, span: Span) -> Span:
    """`span` for side 1, and its mirror image for side -1."""
    return span if side > 0 else (-span[1], -span[0])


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


def terrace(x: Span, y: Span, z: int, top: str = "paving") -> Piece:
    """A floor on a band of hieroglyphs, on a pier that rises from the abyss."""
    return (
        box(x, y, (z - 16, z), "sandstone", top)
        + box(x, y, (z - 64, z - 16), "glyphs")
        + box(x, y, (ABYSS, z - 64), "sandstone")
    )


def gold_edge(x: Span, y: Span, z: int) -> Piece:
    """A strip that marks a ledge. It is for a func_detail_illusionary, so that it is no lip to catch on."""
    return box(x, y, (z - 2, z + 1), "neon")


def cornice(x: Span, y: Span, z: int, height: int = 48) -> Piece:
    """A roll of gold, and the flared crown above it."""
    flare = height // 2
    return (
        box(grown(x, 4), grown(y, 4), (z, z + 8), "gold")
        + battered(x, y, (z + 8, z + height), -flare, "lapis")
        + box(grown(x, flare), grown(y, flare), (z + height, z + height + 12), "sandstone", "paving")
    )


def wall(x: Span, y: Span, z: Span) -> Piece:
    """Plain courses, under a band of hieroglyphs and a cornice."""
    return box(x, y, (z[0], z[1] - 48)) + box(x, y, (z[1] - 48, z[1]), "glyphs") + cornice(x, y, z[1], 32)


def parapet(x: Span, y: Span, z: int) -> Piece:
    return box(x, y, (z, z + 28)) + box(grown(x, 3), grown(y, 3), (z + 28, z + 36), "obsidian")


def pylon(x: Span, y: Span, z: Span) -> Piece:
    """One sloped tower of a gateway: a plinth, carved faces, a glowing band and a cornice."""
    plinth, band = z[0] + 48, z[1] - 96
    inset = (band - plinth) // 12
    head_x, head_y = grown(x, -inset), grown(y, -inset)
    return (
        box(x, y, (z[0], plinth), "obsidian")
        + battered(x, y, (plinth, band), inset, "relief")
        + box(head_x, head_y, (band, z[1]), "glyphs")
        + cornice(head_x, head_y, z[1], 72)
    )


def column(x: int, y: int, z: Span, radius: int = 40) -> Piece:
    """A papyrus column, with an open flower for its capital."""
    neck = z[1] - 2 * radius
    return (
        drum(x, y, (z[0], z[0] + 24), (radius + 10, radius + 5), "obsidian")
        + drum(x, y, (z[0] + 24, neck - 56), (radius, radius - 5), "sandstone")
        + drum(x, y, (neck - 56, neck - 8), (radius - 5, radius - 5), "glyphs")
        + drum(x, y, (neck - 8, neck), (radius, radius), "gold")
        + drum(x, y, (neck, z[1] - 16), (radius - 5, radius + 25), "lapis")
        + box(around(x, radius), around(y, radius), (z[1] - 16, z[1]))
    )


def obelisk(x: int, y: int, z: int, height: int) -> Piece:
    half = height // 14
    neck, inset = z + height - 2 * half, half // 3
    return (
        battered(around(x, half + 14), around(y, half + 14), (z, z + 40), 4, "obsidian")
        + battered(around(x, half), around(y, half), (z + 40, neck), inset, "relief")
        + battered(around(x, half - inset), around(y, half - inset), (neck, z + height), half - inset, "neon")
    )


def jackal(x: int, y: int, z: int, unit: int) -> Piece:
    """A jackal lying on a shrine and facing south, 13 units long and 14 tall."""

    def part(material: str, *corners: tuple[float, float, float]) -> Piece:
        points = [(x + round(a * unit), y + round(b * unit), z + round(c * unit)) for a, b, c in corners]
        return [Brush(points, material)]

    def limb(material: str, *sections: tuple[float, float, float, float], offset: float = 0) -> Piece:
        """Each section is (y, half width, bottom, top)."""
        corners = [
            (offset + side * half, along, height)
            for along, half, bottom, top in sections
            for side in (-1, 1)
            for height in (bottom, top)
        ]
        return part(material, *corners)

    piece = limb("glyphs", (-7, 2.4, 0, 3), (6, 2.4, 0, 3)) + limb("gold", (-7.3, 2.7, 3, 3.4), (6.3, 2.7, 3, 3.4))
    piece += limb("onyx", (-2.8, 1.2, 3.4, 6.4), (-1, 1.5, 3.4, 7), (4, 1.2, 3.4, 5.8), (5.4, 0.8, 3.4, 4.6))
    piece += limb("onyx", (-3.1, 0.8, 6, 10), (-1.6, 0.9, 6, 10.4), (-0.2, 0.9, 6, 6.8))
    piece += limb("gold", (-3.3, 1.1, 7, 7.8), (-0.5, 1.1, 7.4, 8.2))
    piece += limb("onyx", (-6.6, 0.3, 9.2, 9.8), (-3.8, 0.95, 9, 10.9), (-1.5, 1, 9, 11.1))
    for side in (-1, 1):
        piece += limb("onyx", (-6.6, 0.4, 3.4, 4), (-1.5, 0.5, 3.4, 4.9), offset=side * 1.3)
        piece += limb("onyx", (1.4, 0.3, 3.4, 4.2), (3.4, 0.5, 3.4, 6), (5, 0.4, 3.4, 4.8), offset=side * 1.4)
        ear = [(side * across, along, 10.8) for across, along in ((0.15, -2.6), (1.05, -2.6), (0.6, -1.4))]
        piece += part("onyx", *ear, (side * 1.05, -2, 14.2))
        piece += limb("neon", (-4.4, 0.12, 10.2, 10.3), (-3.5, 0.16, 10.3, 10.65), offset=side * 0.85)
    return piece


def winged_sun(y: int, z: int) -> Piece:
    """A seal for a wall that faces south: 16 deep, and centred on x = 0."""
    rim = [(a * sa, b * sb) for a, b in ((40, 16), (16, 40)) for sa, sb in product((-1, 1), repeat=2)]
    piece = [Brush([(a, depth, z + b) for a, b in rim for depth in (y, y + 16)], "neon")]
    for side, (tier, span) in product((-1, 1), enumerate((168, 136, 104))):
        top = z + 20 - 16 * tier
        feather = ((40, top), (span, top + 8), (span - 16, top - 10), (40, top - 12))
        piece.append(Brush([(side * a, depth, b) for a, b in feather for depth in (y + 8, y + 16)], "gold"))
    return piece


def pyramid(x: int, y: int, half: int, peak: int) -> Piece:
    """A far landmark that stands in the abyss, with a lit cap."""
    cap = half // 10
    shoulder = peak - (peak - ABYSS) // 10
    return battered(around(x, half), around(y, half), (ABYSS, shoulder), half - cap, "rock") + battered(
        around(x, cap), around(y, cap), (shoulder, peak), cap, "gold"
    )
