"""A tall cage open to the sky. Two bridges cross it between two galleries, with room to fly over and walk under."""

from itertools import pairwise

from fights.arena import QUARTERS, Arena, Stone, octagon, paired
from fights.ornaments import palm
from kit.mapfile import Map
from kit.placing import placed
from kit.shapes import SIDES, around, beam, box, disc, drum, plate, sided

STONE = Stone("tomb_paving", "gallery_floor", "gallery_stone", "lake_stone", "glyphs", "gallery_blue")
WIDE, LONG, CUT, GALLERY, WALL = 720, 816, 128, 144, 640


def cage(arena: Arena) -> None:
    """Ribs that rise from the walls to a hoop."""
    for x, y in [*octagon(WIDE, LONG, CUT), (WIDE, 0), (-WIDE, 0), (0, LONG), (0, -LONG)]:
        curve = [(x * part // 10, y * part // 10, z) for part, z in ((10, WALL), (9, 960), (6, 1200), (2, 1320))]
        arena.paint(*(beam("copper", low, high, 8) for low, high in pairwise(curve)))
    for part, z in ((9, 960), (6, 1200), (2, 1320)):
        x, y, cut = (size * part // 10 for size in (WIDE, LONG, CUT))
        arena.ring((x + 8, y + 8, cut + 4), (x - 8, y - 8, cut - 4), around(z, 8), "copper")


def wings(arena: Arena) -> None:
    piece = disc("khepri_feather", 56, (-8, 0))
    for side in SIDES:
        for row, (span, feather) in enumerate(((420, "gallery_blue"), (340, "malachite"), (250, "khepri_feather"))):
            top = 44 - 36 * row
            outline = [(50, top), (span, top + 50), (span - 40, top + 6), (50, top - 30)]
            piece += plate(feather, [(side * x, z) for x, z in outline], (-4, 0))
    arena.mural("NESW", placed(piece, (0, 0, 430)))


def build() -> Map:
    arena = Arena("aviary", "The Aviary", STONE, (WIDE, LONG), WALL, CUT, sky="pale", sun_yaw=250, sun_pitch=64)
    for side in SIDES:
        x = sided(side, (528, WIDE))
        arena.deck(x, (-304, 304), GALLERY, "EW"[side > 0])
        arena.deck((-528, 528), sided(side, (144, 304)), GALLERY, "NS", thickness=20)
        for north in SIDES:
            arena.ramp(x, sided(north, (304, 592)), (0, GALLERY), (0, -north))
    for east, north in QUARTERS:
        arena.add(drum(east * 250, north * 224, (0, GALLERY - 20), (25, 30), "gallery_white"))
        arena.block(around(east * 300, 40), around(north * 620, 40), (0, 40), "lapis", "malachite")
        palm(arena, east * 300, north * 620, (40, 400))
        arena.light((east * 380, north * 150, 70), 320)
    arena.add(drum(0, 0, (0, 44), (70, 70), "gallery_white"))
    arena.paint(drum(0, 0, (44, 45), (60, 60), "sleeve"))
    cage(arena)
    wings(arena)
    roost = plate("granite", [(-22, 270), (22, 270), (22, 310), (0, 332), (-22, 310)], (-2, 0))
    arena.mural("NESW", roost + box((-28, 28), (-8, 0), (262, 270), "copper"), range(-480, 481, 160))
    arena.fill(380, 560)

    arena.start((0, -210, GALLERY))
    arena.spawners(*paired((230, 224, GALLERY), (570, 265, GALLERY), (70, 520, 0), (200, 400, 0)), (0, -690, 0))
    arena.waypoints(*paired((380, 0, 300), (420, 440, 280), (420, -440, 280), (220, 224, 420), (220, -224, 420)))
    arena.waypoints((0, 0, 260), (0, 500, 200), (0, -500, 200), *paired((260, 0, 80)))
    arena.props("urn", *paired((680, 0, GALLERY), (120, 760, 0)))
    arena.props("jar", (-470, 60, 0), (470, -60, 0))
    return arena
