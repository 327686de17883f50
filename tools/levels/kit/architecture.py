"""Pieces of a necropolis."""

from itertools import product

from kit.mapfile import Brush
from kit.placing import placed
from kit.shapes import SIDES, Piece, Span, around, battered, box, drum, grown, hull, limb

ABYSS = -1400  # Foundations go down to here, and vanish in the fog.


def terrace(x: Span, y: Span, z: int, top: str = "paving") -> Piece:
    """A floor on a band of hieroglyphs, on a pier that rises from the abyss."""
    return (
        box(x, y, (z - 16, z), "sandstone", top)
        + box(x, y, (z - 64, z - 16), "glyphs")
        + box(x, y, (ABYSS, z - 64), "sandstone")
    )


def gold_edge(x: Span, y: Span, z: int) -> Piece:
    """A strip that marks a ledge. It is to be painted, so that it is no lip to catch on."""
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

    piece = limb("glyphs", unit, 0, (-7, 2.4, 0, 3), (6, 2.4, 0, 3)) + limb(
        "gold", unit, 0, (-7.3, 2.7, 3, 3.4), (6.3, 2.7, 3, 3.4)
    )
    piece += limb("onyx", unit, 0, (-2.8, 1.2, 3.4, 6.4), (-1, 1.5, 3.4, 7), (4, 1.2, 3.4, 5.8), (5.4, 0.8, 3.4, 4.6))
    piece += limb("onyx", unit, 0, (-3.1, 0.8, 6, 10), (-1.6, 0.9, 6, 10.4), (-0.2, 0.9, 6, 6.8))
    piece += limb("gold", unit, 0, (-3.3, 1.1, 7, 7.8), (-0.5, 1.1, 7.4, 8.2))
    piece += limb("onyx", unit, 0, (-6.6, 0.3, 9.2, 9.8), (-3.8, 0.95, 9, 10.9), (-1.5, 1, 9, 11.1))
    for side in SIDES:
        piece += limb("onyx", unit, side * 1.3, (-6.6, 0.4, 3.4, 4), (-1.5, 0.5, 3.4, 4.9))
        piece += limb("onyx", unit, side * 1.4, (1.4, 0.3, 3.4, 4.2), (3.4, 0.5, 3.4, 6), (5, 0.4, 3.4, 4.8))
        ear = [(side * across, along, 10.8) for across, along in ((0.15, -2.6), (1.05, -2.6), (0.6, -1.4))]
        piece += hull("onyx", [*ear, (side * 1.05, -2, 14.2)], unit)
        piece += limb("neon", unit, side * 0.85, (-4.4, 0.12, 10.2, 10.3), (-3.5, 0.16, 10.3, 10.65))
    return placed(piece, (x, y, z))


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
