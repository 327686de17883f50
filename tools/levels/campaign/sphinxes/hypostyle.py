"""The pieces of a hall of moonstone: great columns, perches, seals, moon gates and the sphinx itself."""

import math
from itertools import product

from kit.architecture import ABYSS
from kit.mapfile import Map, Point
from kit.placing import faced, placed, recut
from kit.shapes import SIDES, Piece, Span, around, battered, box, disc, drum, grown, hull, limb, radial_hoop

STONE = "moonstone"
FLOOR = "moonstone_paving"
PALETTE = {"sandstone": STONE, "paving": FLOOR, "relief": "moonstone_relief", "rock": "moonstone_smooth"}
LAMPLIGHT = (1, 0.72, 0.36)


def add(level: Map, *pieces: Piece) -> None:
    """Adds the kit's pieces, cut from moonstone."""
    level.add(*(recut(piece, PALETTE) for piece in pieces))


def lamp(level: Map, at: Point, reach: int = 420) -> None:
    level.light(at, reach, LAMPLIGHT)


def great_column(x: int, y: int, top: int, radius: int = 190) -> Piece:
    """It rises from the abyss to an open papyrus flower. Its bands fit if `top` is a multiple of 96."""
    neck = top - 384
    return (
        drum(x, y, (ABYSS, 96), (radius + 20, radius), STONE)
        + drum(x, y, (96, 192), (radius + 10, radius + 10), "silver_glyphs")
        + drum(x, y, (192, neck - 192), (radius, radius - 20), "moonstone_relief")
        + drum(x, y, (neck - 192, neck), (radius - 15, radius - 15), "silver_glyphs")
        + drum(x, y, (neck, top - 192), (radius - 20, radius + 20), "lapis")
        + drum(x, y, (top - 192, top - 96), (radius + 20, radius + 130), "lapis")
        + drum(x, y, (top - 96, top - 72), (radius + 135, radius + 135), "moonlight")
        + box(around(x, 130), around(y, 130), (top - 72, top), STONE)
    )


def architrave(x: Span, y: Span, z: int) -> Piece:
    return box(x, y, (z, z + 192), "moonstone_relief") + battered(x, y, (z + 192, z + 256), -32, STONE)


def deck(x: Span, y: Span, z: int) -> Piece:
    """A floor with nothing under it but a row of piers down its length."""
    piece = box(x, y, (z - 16, z), STONE, FLOOR) + box(x, y, (z - 64, z - 16), "glyphs")
    piece += battered(grown(x, -56), grown(y, -56), (z - 144, z - 64), -48, STONE)
    runs_east = x[1] - x[0] > y[1] - y[0]
    (start, end), middle = (x, sum(y) // 2) if runs_east else (y, sum(x) // 2)
    count = max((end - start) // 520, 1)
    for index in range(count):
        along = start + (end - start) * (2 * index + 1) // (2 * count)
        east, north = (along, middle) if runs_east else (middle, along)
        piece += drum(east, north, (ABYSS, z - 240), (90, 70), STONE)
        piece += drum(east, north, (z - 240, z - 144), (70, 95), "lapis")
    return piece


def frieze(level: Map, x: Span, y: Span, z: int) -> None:
    """A dado and a band of signs on a wall. The signs fit if `z` is a multiple of 96."""
    bands = box(x, y, (z, z + 96), "lapis") + box(x, y, (z + 192, z + 384), "silver_glyphs")
    level.paint(bands)


def capital(x: int, y: int, z: int, radius: int) -> Piece:
    """A flower with a rim of gold, whose flat top is at `z`."""
    return (
        drum(x, y, (z - 8, z), (radius, radius), FLOOR)
        + drum(x, y, (z - 24, z - 8), (radius + 5, radius + 5), "neon")
        + drum(x, y, (z - 120, z - 24), (45, radius), "lapis")
    )


def perch(level: Map, at: Point, angle: int, radius: int = 85, *, has_stem: bool = True) -> None:
    """A sphinx on a flower, in a pool of lamplight."""
    x, y, z = at
    level.add(capital(x, y, z, radius))
    if has_stem:
        level.add(drum(x, y, (z - 216, z - 120), (45, 45), "glyphs"), drum(x, y, (ABYSS, z - 216), (60, 40), STONE))
    else:
        level.add(drum(x, y, (z - 200, z - 120), (5, 45), "gold"))
    level.body("body_sphinx", at, angle, respawn=2)
    lamp(level, (x, y, z + 150), 560)


def seal(level: Map, name: str, at: Point, facing: int, target: str) -> None:
    """A target in a gold ring. A shot anywhere within the ring breaks it, and puts the ring out."""
    level.entity("prop_target", origin=at, angle=facing, targetname=name, target=target, killtarget=f"{name}_glow")
    level.entity(
        "func_wall", faced(radial_hoop("neon", (84, 104), around(0, 8)), at, facing), targetname=f"{name}_glow"
    )
    level.paint(faced(radial_hoop("obsidian", (104, 124), around(0, 12)), at, facing))
    level.entity(
        "trigger_once", faced(disc("trigger", 104, around(0, 28), 12, start=0), at, facing), health=1, target=name
    )


def shutter(level: Map, name: str, at: Point, facing: int) -> None:
    """A doorway on stilts, whose leaf hides a sphinx until it is signalled and sinks."""
    frame = box((-272, 272), (-40, 40), (288, 336), "glyphs") + battered(
        (-272, 272), (-40, 40), (336, 384), -24, "lapis"
    )
    for side in SIDES:
        frame += box(around(side * 224, 40), (-32, 32), (ABYSS - at[2], 288), STONE)
        frame += box(around(side * 180, 4), (-24, 24), (-32, 288), "neon")
    level.add(faced(frame, at, facing))
    leaf = faced(box((-176, 176), (-12, 12), (-32, 288), "lapis"), at, facing)
    level.entity("func_door", leaf, targetname=name, angle=-2, speed=900, wait=-1, lip=0)


def moon_gate(level: Map, at: Point, facing: int) -> None:
    """One end of a portal: a shining disc, centred on `at`."""
    level.paint(
        faced(
            disc("moonlight", 200, around(0, 4), 12, start=0) + radial_hoop("neon", (196, 228), around(0, 16)),
            at,
            facing,
        )
    )
    level.paint(faced(radial_hoop("lapis", (228, 276), around(0, 12)), at, facing))


def _tier(material: str, unit: int, offset: float, *sections: tuple[float, float, float, float]) -> Piece:
    """Each section is (z, half width, front, back)."""
    corners = [
        (offset + side * half, y, z) for z, half, front, back in sections for side in SIDES for y in (front, back)
    ]
    return hull(material, corners, unit)


def _lion(unit: int, stone: str) -> Piece:
    piece = _tier(stone, unit, 0, (0, 4.2, -0.2, 6), (5, 4.8, -0.8, 6), (8.6, 3.8, 0.2, 5))
    piece += limb(stone, unit, 0, (5, 4.2, 0, 7.6), (16, 3.6, 0, 6.2), (21, 2.6, 0, 4))
    for side in SIDES:
        piece += limb(stone, unit, side * 3.7, (-10, 1.3, 0, 1), (-9, 1.4, 0, 1.9), (1, 1.4, 0, 2.8))
        piece += limb(stone, unit, side * 4, (11, 0.8, 0, 2), (15, 1.5, 0, 5.6), (20, 1.2, 0, 3.4))
    return piece


def _face(unit: int, stone: str) -> Piece:
    cheeks = ((9, 0.8, -2.1), (10.2, 1.5, -2.3), (12.4, 1.7, -2.3), (14.6, 1.6, -2.2))
    corners = [(side * half, y, z) for z, half, y in cheeks for side in SIDES]
    corners += [
        (side * half, y, z) for z, half, y in ((9, 1.6, 1), (11, 2.5, -0.7), (14.6, 2.5, -0.9)) for side in SIDES
    ]
    return hull(stone, [*corners, (-2.4, 1, 14.6), (2.4, 1, 14.6)], unit)


def statue(unit: int) -> Piece:
    """A small sphinx for an avenue, on the origin and facing south."""
    stone = "moonstone_smooth"
    return _lion(unit, stone) + _face(unit, stone) + _features(unit, stone, "moonlight") + _headcloth(unit, "solder")


def _features(unit: int, stone: str, glow: str) -> Piece:
    piece = _tier(stone, unit, 0, (11.2, 0.55, -3.05, -2), (13.3, 0.18, -2.38, -2))
    piece += _tier(stone, unit, 0, (10.45, 0.9, -2.5, -2), (10.75, 0.45, -2.62, -2))
    piece += _tier(stone, unit, 0, (10.05, 0.45, -2.55, -2), (10.35, 0.85, -2.5, -2))
    piece += _tier("lapis", unit, 0, (6.6, 0.7, -2.3, -0.6), (9.1, 0.45, -1.95, -0.8))
    piece += _tier(glow, unit, 0, (14.3, 0.15, -2.6, -2), (15.7, 0.45, -2.9, -2.2), (16.3, 0.2, -3, -2.4))
    for side in SIDES:
        for material, front, outline in (
            ("onyx", -2.36, ((0.3, 12.7), (0.8, 13.2), (1.4, 13.2), (2.2, 12.8), (1.1, 12.4))),
            (glow, -2.46, ((0.52, 12.75), (0.87, 13.05), (1.35, 13.05), (1.7, 12.8), (1.1, 12.56))),
            ("lapis", -2.38, ((0.3, 13.45), (0.4, 13.68), (1.3, 13.8), (2.1, 13.45))),
        ):
            piece += hull(material, ((side * x, y, z) for x, z in outline for y in (front, -1.2)), unit)
        piece += _tier(stone, unit, side * 2.75, (11.6, 0.15, -0.9, 0), (13.5, 0.38, -1.3, 0))
    return piece


def _headcloth(unit: int, metal: str) -> Piece:
    """In stripes of blue and metal: two wings, a dome, and a lappet down each side of the breast."""
    halves = (5.5, 5.6, 5.45, 5.25, 5, 4.75, 4.5, 4.2, 3.9, 3.5, 3, 2.4, 1.5)
    piece = _tier(metal, unit, 0, (14.1, 2.55, -2.35, 0), (14.6, 2.55, -2.35, 0))
    piece += _tier("sleeve", unit, 0, (14.6, 2.5, -2.3, 0), (15.8, 2.2, -1.8, 0), (16.7, 1.3, -0.5, 0))
    for stripe in range(len(halves) - 1):
        ends = [(8.5 + 0.7 * index, halves[index]) for index in (stripe, stripe + 1)]
        sections = [(z, half, -0.3, 4.4) for z, half in ends]
        piece += _tier(metal if stripe % 2 else "sleeve", unit, 0, *sections)
    for side, stripe in product(SIDES, range(6)):
        sections = [(8.5 - 0.7 * index, 1.15 - 0.05 * index, -0.9 - 0.08 * index, 1) for index in (stripe, stripe + 1)]
        piece += _tier("sleeve" if stripe % 2 else metal, unit, side * 2.7, *sections)
    return piece


def _crescent(unit: int) -> Piece:
    piece = placed(disc("moonlight", 2 * unit, around(0, unit // 4), 12, start=0), (0, unit, 20 * unit))
    for part in range(10):
        turns = [math.radians(160 + 22 * (part + end)) for end in (0, 1)]
        rim = [(turn, 2.35 + thick * math.sin((turn - math.radians(158)) * 0.8)) for turn in turns for thick in (0, 1)]
        corners = [(reach * math.cos(turn), y, 20 + reach * math.sin(turn)) for turn, reach in rim for y in (0.6, 1.4)]
        piece += hull("gold", corners, unit)
    return piece


def colossus(unit: int) -> Piece:
    """A sphinx that wears the moon and faces south. Its breast is on the origin, and its paws reach 10 units ahead."""
    stone = "moonstone_smooth"
    piece = (
        _lion(unit, stone)
        + _face(unit, stone)
        + _features(unit, stone, "neon")
        + _headcloth(unit, "gold")
        + _crescent(unit)
    )
    for side in SIDES:
        piece += limb("silver_glyphs", unit, side * 3.7, (-6.4, 1.5, 0, 2.3), (-5.2, 1.5, 0, 2.4))
        for toe in (-1, 0, 1):
            piece += limb(
                stone, unit, side * 3.7 + toe * 0.95, (-10.7, 0.3, 0, 0.8), (-9.8, 0.42, 0, 1.7), (-8, 0.4, 0, 2.1)
            )
    return piece


def coffers(x: Span, y: Span, z: int) -> Piece:
    """Crossed beams that let the moon in and nobody out."""
    piece = box(grown(x, 64), grown(y, 64), (z + 32, z + 64), "clip")
    for across in range(x[0] + 400, x[1], 400):
        piece += box(around(across, 32), y, (z, z + 64), STONE)
    for along in (y[0] + 400, y[1] - 400):
        piece += box(x, around(along, 48), (z - 48, z), "glyphs")
    return piece
