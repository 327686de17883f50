"""The furniture of a giant's tomb: canopic jars, mummy cases and the winged scarab."""

import math
from itertools import pairwise

from kit.placing import placed
from kit.shapes import SIDES, Piece, around, battered, box, circle, hoop, hull, lathed, plate, spar, symmetric

JAR_RADIUS = 450
JAR_FLOOR, JAR_ROOF = 320, 640  # The room in a jar's belly.
JAR_RIM = 900


def jar() -> Piece:
    """A canopic jar without its lid, and without the four flats of its belly where ducts may enter."""
    foot = [(0, 375, "obsidian"), (48, 360, ""), (48, 300, "tomb_alabaster"), (JAR_FLOOR - 48, JAR_RADIUS, "glyphs")]
    shoulder = [(JAR_ROOF, JAR_RADIUS, "glyphs"), (JAR_ROOF + 48, JAR_RADIUS, "tomb_alabaster")]
    shoulder += [(800, 405, "tomb_alabaster"), (JAR_RIM - 24, 300, "gold"), (JAR_RIM, 315, "")]
    piece = lathed(0, 0, [*foot, (JAR_FLOOR - 1, JAR_RADIUS, "")]) + lathed(0, 0, shoulder)
    piece += lathed(0, 0, [(JAR_FLOOR - 1, JAR_RADIUS, "tomb_tray"), (JAR_FLOOR, JAR_RADIUS, "")])
    wall = (((450, 120), (418, 120)), ((330, 330), (308, 308)), ((120, 450), (120, 418)))
    for east in SIDES:
        for north in SIDES:
            for a, b in pairwise(wall):
                corners = [(east * x, north * y, z) for x, y in a + b for z in (JAR_FLOOR, JAR_ROOF)]
                piece += hull("tomb_script", corners)
    return piece


def lid(son: str) -> Piece:
    """The head of one of the four sons of Horus, in a wig, facing +Y with its chin over zero."""
    unit = 60
    skin = {"man": "tomb_alabaster", "baboon": "copper", "jackal": "tomb_jet", "falcon": "tomb_feather"}[son]
    wig = [
        (4.4, -3.2, 0),
        (4.6, 0.8, 0),
        (2, -4.4, 0),
        (3.8, 1, 5.4),
        (3.2, -2.6, 5.6),
        (2, 1.4, 7.4),
        (1.8, -1.6, 7.4),
    ]
    piece = symmetric("tomb_wig", wig, unit)
    piece += symmetric(skin, [(2.5, 0.6, 6.2), (2, 3, 6), (2.3, 3.1, 3.6), (1, 3.2, 1), (2.2, 0.6, 0)], unit)
    snout = {
        "man": [(0.2, 3, 5), (0.6, 3.1, 3), (0.3, 4, 3.1)],
        "baboon": [(0.9, 3, 4.4), (1.4, 3, 1.4), (1.1, 5.6, 3.2), (1.1, 5.4, 1.6)],
        "jackal": [(1, 3, 4.6), (1.5, 3, 2), (0.45, 7.6, 3.2), (0.4, 7.4, 2.4)],
        "falcon": [(0.5, 3, 4.7), (1, 3, 2.6), (0.4, 4.9, 4), (0.05, 5.5, 1.9)],
    }[son]
    piece += symmetric("gold" if son == "falcon" else skin, snout, unit)
    if son == "man":
        piece += symmetric("gold", [(0.4, 2.4, 1.2), (0.4, 3.2, 1.2), (0.6, 3.2, -0.8), (0.6, 4.4, -0.8)], unit)
    for side in SIDES:
        lappet = [(2.4, 0.6, 5.4), (3.7, 0.6, 5.2), (2.4, 2.2, 5), (2.2, 4.4, -0.4), (3.9, 3.4, -0.4), (2.4, 0, 0)]
        eye = [(x, y, z) for x, z in ((0.6, 4.6), (1.3, 5.2), (2.1, 4.9), (1.4, 4.4)) for y in (2.8, 3.2)]
        ear = [(0.7, 1.8, 6.2), (2.7, 1.6, 5.8), (1.7, -0.2, 7), (2.5, 1, 12)] if son == "jackal" else []
        for material, corners in (("tomb_wig", lappet), ("green_lamp", eye), (skin, ear)):
            piece += hull(material, [(side * x, y, z) for x, y, z in corners], unit) if corners else []
    return piece


def mummy(unit: int) -> Piece:
    """An upright case, 16 units tall, with its back to y = 0 and its face toward +Y."""
    body = ((0, 1.5, 3.4), (1.2, 1.2, 1.8), (7, 2, 2.4), (10, 2.6, 2.8), (10.8, 2.6, 2.8), (12, 2.2, 2))
    materials = ("obsidian", "tomb_script", "tomb_alabaster", "gold", "tomb_wig")
    piece: Piece = []
    for ends, material in zip(pairwise(body), materials, strict=True):
        piece += symmetric(
            material, [c for z, x, y in ends for c in ((x, 0, z), (x, y - 0.8, z), (x - 0.8, y, z))], unit
        )
    piece += symmetric("tomb_wig", [(2.2, 0, 12), (2.2, 1.8, 12), (1.6, 0, 15), (1.6, 1.9, 15), (0.8, 1, 16)], unit)
    piece += symmetric(
        "gold", [(1.1, 1.6, 14.8), (0.8, 2.6, 14.6), (0.8, 2.7, 13.2), (0.3, 2.7, 12), (1, 1.6, 12.4)], unit
    )
    for side in SIDES:
        eye = [
            (side * x, y, z) for x, z in ((0.15, 13.8), (0.45, 14.1), (0.8, 13.95), (0.45, 13.7)) for y in (2.4, 2.75)
        ]
        arm = [(side * x, y, z + h) for x, z in ((2.2, 8), (-1.2, 9.8)) for y in (2, 3.1 + side / 20) for h in (0, 0.7)]
        piece += hull("onyx", eye, unit) + hull("tomb_wig", arm, unit)
    return piece


def beetle() -> Piece:
    """The body of a scarab that climbs a wall, seen from the south. Its back is at y = 0, and its tail at z = 0."""
    piece: Piece = []
    for side in SIDES:
        case = [(8, 0, 0), (150, 0, 50), (300, 0, 220), (350, 0, 450), (320, 0, 640), (8, 0, 600)]
        case += [(8, -130, 70), (170, -150, 200), (240, -170, 440), (220, -150, 620), (8, -270, 300), (8, -270, 590)]
        piece += hull("tomb_shell", [(side * x, y, z) for x, y, z in case])
        legs = (
            ((240, 800), (520, 960), (560, 1200), (380, 1330)),
            ((300, 520), (520, 480), (600, 280)),
            ((240, 220), (440, 100), (420, -120)),
        )
        for leg in legs:
            for index, (a, b) in enumerate(pairwise(leg)):
                halves = (56 - 12 * index, 44 - 12 * index)
                piece += spar("gold", (side * a[0], -60, a[1]), (side * b[0], -60, b[1]), halves)
        piece += plate("green_lamp", circle(side * 120, 960, 34, 6), (-150, 0))
    piece += symmetric("gold", [(320, 0, 600), (320, 0, 680), (200, -160, 600), (200, -160, 680), (12, -250, 640)])
    piece += symmetric("neon", [(10, 0, 20), (10, -120, 70), (10, -255, 300), (10, -255, 600), (10, 0, 600)])
    thorax = [(330, 0, 670), (310, 0, 800), (170, 0, 910), (220, -160, 670), (140, -150, 870), (70, -260, 650)]
    piece += symmetric("tomb_shell", [*thorax, (70, -240, 800)])
    piece += symmetric("onyx", [(130, 0, 900), (150, 0, 1010), (60, 0, 1080), (100, -160, 890), (70, -130, 1030)])
    piece += plate("sun", circle(0, 1440, 340, 24), (-100, 0)) + placed(
        hoop("gold", (335, 375), (-130, 0), 24, start=-0.5), (0, 0, 1440)
    )
    return piece


def wings() -> Piece:
    """Three tiers of feathers that fan out from the beetle's shoulders."""
    piece: Piece = []
    tiers = ((0.45, "gold", "copper"), (0.72, "tomb_shell", "tomb_wig"), (1, "tomb_feather", "tomb_alabaster"))
    for side in SIDES:
        for tier, (share, *materials) in enumerate(tiers):
            for index in range(11):
                reach = (1420 - 62 * index) * share
                turn = math.radians(16 - 7 * index)
                blade = ((0, 0), (0.9, -0.062), (1, 0), (0.9, 0.062))
                outline = [
                    (side * (180 + reach * r * math.cos(turn + by)), 700 + reach * r * math.sin(turn + by))
                    for r, by in blade
                ]
                piece += plate(materials[index % 2], outline, (-24 + 16 * tier - 6 * (index % 2), 32))
    return piece


def table(x: int, y: int, half: int) -> Piece:
    """An embalmer's slab, just clear of the slime."""
    return battered(around(x, half - 32), around(y, half - 32), (-48, -12), -32, "obsidian") + box(
        around(x, half), around(y, half), (-12, 0), "gold", "tomb_alabaster"
    )
