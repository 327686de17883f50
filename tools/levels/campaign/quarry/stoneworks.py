"""The pieces of a granite quarry: benches, scaffolds, cranes, furnaces, and walls that are packed with jars."""

from itertools import pairwise, product
from random import Random

from kit.architecture import ABYSS
from kit.mapfile import Brush, Map, Point
from kit.placing import faced, placed
from kit.shapes import SIDES, Piece, Span, around, battered, beam, box, drum, grown, hull, radial_hoop, sided

ROCK = "aswan_rock"
BLOCKS = "aswan_blocks"
FLOOR = "aswan_floor"
CUT = "aswan_cut"
SAWN = "aswan_sawn"
TIMBER = "scaffold_timber"
PLANKS = "scaffold_planks"
COURSE = 128  # The side of a block in a wall that can be brought down.


class LeaningBrush(Brush):
    """Its pattern runs along a slope that rises two in five toward the west."""

    def _axes(self, normal: Point, rise: float, material: str) -> str:
        if abs(normal[0]) > abs(normal[1]) + abs(normal[2]):
            return super()._axes(normal, rise, material)
        across = "0 -1 0 120" if abs(rise) > 0.7 else "-0.3714 0 -0.9285 40"
        return f"[ 0.9285 0 -0.3714 0 ] [ {across} ]"


def lamp(level: Map, at: Point, reach: int = 500) -> None:
    level.light(at, reach, (1, 0.85, 0.6))


def bench(x: Span, y: Span, z: int) -> Piece:
    """A worked floor: sawn courses above, and living rock below."""
    return box(x, y, (z - 256, z), BLOCKS, FLOOR) + battered(grown(x, 120), grown(y, 120), (ABYSS, z - 256), 120, ROCK)


def _bank(x: Span, y: Span, z: Span, lean: Span, material: str) -> Piece:
    """A block whose south face leans back, by lean[0] at its west end and lean[1] at its east."""
    brow = [(across, y[0] + back, z[1]) for across, back in zip(x, lean, strict=True)]
    return hull(material, [*product(x, y, z[:1]), *brow, *product(x, y[1:], z[1:])], top=FLOOR)


def _worked_face(x: Span, back: int, z: Span, chance: Random) -> Piece:
    """Two battered lifts, each behind a ledge. The upper is sawn and pale in one bay of three."""
    ledge, lean = chance.randrange(32, 81, 16), chance.randrange(24, 49, 8)
    middle = (z[0] + z[1]) // 2
    piece = _bank(x, (ledge, back), (z[0], middle), (lean, lean), BLOCKS)
    stone = SAWN if chance.randrange(3) == 0 else BLOCKS
    return piece + _bank(x, (ledge + lean + 40, back), (middle, z[1]), (lean, lean), stone)


def cliff(at: Point, facing: int, length: int, tiers: int = 4, plumb: int = 64) -> Piece:
    """A face that has been cut back in uneven steps. `at` is the middle of its foot, and it is sheer up to `plumb`."""
    chance = Random(sum(at))
    cuts = [-length // 2 + length * part // (length // 560) for part in range(length // 560 + 1)]
    piece: Piece = []
    for x, tier in product(pairwise(cuts), range(tiers)):
        front = 300 * tier + (chance.randrange(-32, 97, 32) if tier else 0)
        top = 320 * (tier + 1) + chance.randrange(-96, 97, 48)
        back = 300 * tiers + 200
        if tier == 0:
            sheer = plumb + chance.randrange(0, 97, 32)
            piece += box(x, (0, back), (ABYSS - at[2], sheer), BLOCKS, FLOOR)
            piece += _worked_face(x, back, (sheer, max(top, sheer + 160)), chance)
        elif tier < tiers - 1:
            lean = (chance.randrange(60, 181, 20), chance.randrange(60, 181, 20))
            piece += _bank(x, (front, back - tier), (320 * tier - 100, top), lean, ROCK)
        else:
            crown = [(across, y, top + chance.randrange(100, 400)) for across in x for y in (front + 140, back - 140)]
            piece += hull(ROCK, [*product(x, (front, back - tier), [320 * tier - 100]), *crown])
    return faced(piece, at, facing)


def stack(at: Point, facing: int = 270, rows: int = 2) -> Piece:
    """Dressed blocks on a sledge."""
    piece: Piece = []
    for side in SIDES:
        piece += box((-64 * rows - 24, 64 * rows + 24), around(side * 40, 10), (0, 16), TIMBER)
    for row in range(rows):
        for index in range(rows - row):
            piece += box(
                around(128 * index - 64 * (rows - row - 1), 60), (-64, 64), (16 + 88 * row, 104 + 88 * row), CUT
            )
    return faced(piece, at, facing)


def trestle(x: Span, y: Span, z: Span, half: int = 10, storey: int = 320) -> Piece:
    """Four posts, with rails and crossed braces."""
    corners = [(x[0], y[0]), (x[1], y[0]), (x[1], y[1]), (x[0], y[1])]
    piece = [brush for a, b in corners for brush in box(around(a, half), around(b, half), z, TIMBER)]
    count = max(round((z[1] - z[0]) / storey), 1)
    floors = [z[0] + (z[1] - half - z[0]) * index // count for index in range(count + 1)]
    for (index, (low, high)), (start, end) in product(enumerate(pairwise(floors)), pairwise([*corners, corners[0]])):
        near, far = (start, end) if index % 2 else (end, start)
        piece += beam(TIMBER, (*start, high), (*end, high), half * 2 // 3)
        piece += beam(TIMBER, (*near, low), (*far, high), half // 2)
    return piece


def scaffold(level: Map, x: Span, y: Span, z: Span) -> None:
    """A deck with a gold rim, under a hoarding that takes a grapple."""
    level.add(trestle(grown(x, -24), grown(y, -24), (z[0], z[1] - 40)))
    level.add(box(x, y, (z[1] - 28, z[1]), PLANKS), box(grown(x, 3), grown(y, 3), (z[1] - 40, z[1] - 28), "neon"))


def hoist(level: Map, at: Point, facing: int) -> None:
    """A gold ring on a plate, high over the middle of a deck: a grapple to it drops you on the deck."""
    piece = box((-110, 110), (0, 16), (130, 290), "obsidian") + placed(
        radial_hoop("neon", (44, 64), around(0, 4), 8), (0, -2, 210)
    )
    piece += box((-170, 170), (-4, 20), (290, 314), TIMBER)
    for side in SIDES:
        piece += box(around(side * 140, 10), (-2, 18), (0, 290), TIMBER)
    level.add(faced(piece, at, facing))


def crane(at: Point, facing: int, height: int) -> Piece:
    """Shear legs that lean out, with a block on the rope."""
    tip = (0, -height // 2, height)
    piece = beam("linen", (0, height // 3, 0), tip, 4) + beam("linen", (0, tip[1], height // 2 + 100), tip, 3)
    for side in SIDES:
        piece += beam(TIMBER, (side * height // 6, 0, 0), tip, 14)
    piece += beam(TIMBER, (-height // 12, -height // 4, height // 2), (height // 12, -height // 4, height // 2), 10)
    piece += box((-90, 90), around(tip[1], 60), (height // 2 - 10, height // 2 + 100), CUT)
    return faced(piece, at, facing)


def furnace(level: Map, at: Point) -> None:
    """A bottle kiln that faces south, and pours into the lava at its foot."""
    x, y, z = at
    level.add(
        drum(x, y, (z - 200, z + 420), (330, 280), "granite"), drum(x, y, (z + 420, z + 456), (295, 295), "copper")
    )
    level.add(
        drum(x, y, (z + 456, z + 800), (280, 120), "granite"), drum(x, y, (z + 800, z + 1300), (120, 90), "granite")
    )
    level.add(drum(x, y, (z + 1300, z + 1350), (90, 125), "copper"))
    level.add(box(around(x, 110), (y - 340, y), (z + 150, z + 380), "obsidian"))
    level.add(box(around(x, 64), (y - 352, y - 340), (z - 8, z + 340), "lava"))


def gateway(at: Point, facing: int, half: int, height: int, depth: int = 256) -> Piece:
    """A rib of rock with a way through it, four blocks wide and three high. `at` is the middle of its sill."""
    piece = box((-256, 256), (0, depth), (3 * COURSE, height), BLOCKS, FLOOR)
    piece += box((-320, 320), (-20, 0), (3 * COURSE, 3 * COURSE + 48), "glyphs")
    for side in SIDES:
        piece += box(around(side * 288, 32), (-20, 0), (0, 3 * COURSE), "obsidian")
        cuts = (256, (256 + half) // 2, half)
        for step, x in enumerate(pairwise(cuts)):
            top = height + (64 + 32 * side) * (step + 1)
            span, shoulder = sided(side, x), height - 64 * step
            piece += box(span, (0, depth), (-256, shoulder), BLOCKS, FLOOR)
            piece += _bank(span, (24, depth), (shoulder, top), (48 + 32 * step,) * 2, ROCK if step else SAWN)
        piece += _bank(sided(side, cuts[1:]), (-64, 8), (0, height - 128), (40, 40), ROCK)
    return faced(piece, at, facing)


def jar(level: Map, feet: Point, **keys: object) -> None:
    level.entity("prop_jar", (), origin=(feet[0], feet[1], feet[2] + 19), **keys)


def socket(at: Point, facing: int, column: int, row: int, depth: int = 22) -> Point:
    """Where the jar stands in that block of a wall, counted from its lower left."""
    return faced(hull(CUT, [(COURSE * column - 192, depth, COURSE * row + 40)]), at, facing)[0].corners[0]


def _block(column: int, row: int, *, is_charged: bool) -> Piece:
    x, z = COURSE * column - 192, COURSE * row
    if not is_charged:
        return box(around(x, 64), (0, 96), (z, z + COURSE), CUT)
    piece = box(around(x, 64), (0, 96), (z, z + 40), CUT) + box(around(x, 64), (0, 96), (z + 84, z + COURSE), CUT)
    for side in SIDES:
        piece += box((x + side * 15, x + side * 64), (0, 96), (z + 40, z + 84), "onyx")
    return piece + box(around(x, 15), (38, 96), (z + 40, z + 84), "onyx")


def wedged_wall(level: Map, name: str, at: Point, facing: int) -> None:
    """Fills a gateway. Each pile of blocks has a jar in its top, which drops the pile and lights the next jar."""
    for column in range(4):
        pile = [brush for row in range(3) for brush in _block(column, row, is_charged=row == 2)]
        level.entity("func_wall", faced(pile, at, facing), targetname=f"{name}_pile_{column}")
        wiring = {"target": f"{name}_{(column + 1) % 4}", "killtarget": f"{name}_pile_{column}", "delay": 0.04}
        jar(level, socket(at, facing, column, 2), targetname=f"{name}_{column}", **wiring)


def honeycomb(level: Map, name: str, at: Point, facing: int) -> None:
    """Fills a gateway. Every block has a jar of its own, which stands proud of it, so that one blast spreads to all."""
    for column, row in product(range(4), range(3)):
        block = f"{name}_{column}_{row}"
        level.entity("func_wall", faced(_block(column, row, is_charged=True), at, facing), targetname=block)
        jar(level, socket(at, facing, column, row, -2), killtarget=block)


def cannon(level: Map, at: Point, target: Point) -> None:
    """A barrel of gold hoops on a boom, which fires north."""
    level.entity("info_cannon", origin=at, target="cannon_mark", speed=1500)
    level.entity("info_notnull", origin=target, targetname="cannon_mark")
    for side in SIDES:
        cheek = product([(44, 0), (44, 200), (110, 200), (110, -30)], (-40, 30))
        level.add(placed(hull("obsidian", ((side * x, y, z) for (x, y), z in cheek)), at))
    along = rise = 0
    for index in range(4):
        along = 110 * index * (index + 1) // 2
        rise = (target[2] - at[2]) * along // (target[1] - at[1])
        barrel = radial_hoop("neon", (64 + 10 * index, 76 + 10 * index), around(0, 14)) + radial_hoop(
            "onyx", (76 + 10 * index, 100 + 10 * index), around(0, 10)
        )
        level.paint(placed(barrel, (at[0], at[1] + along, at[2] + rise)))
    level.add(beam(TIMBER, (at[0], at[1], at[2] - 110), (at[0], at[1] + along, at[2] + rise - 150), 14))
