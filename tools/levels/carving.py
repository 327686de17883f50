"""Free shapes, ways to move a piece or cut it from another stone, and fittings that face any way."""

import math
from collections.abc import Mapping
from itertools import product

from kit import Piece
from mapfile import Brush, Map, Point, Vector

SIDES = (-1, 1)


def recut(piece: Piece, palette: Mapping[str, str]) -> Piece:
    """The same piece, with each material that `palette` names exchanged."""
    return [
        Brush(
            brush.corners, palette.get(brush.material, brush.material), brush.top and palette.get(brush.top, brush.top)
        )
        for brush in piece
    ]


def placed(piece: Piece, at: Point, facing: int = 270) -> Piece:
    """A piece that was built on the origin and facing south, moved and turned to that yaw."""
    cos, sin = math.cos(math.radians(facing - 270)), math.sin(math.radians(facing - 270))

    def moved(x: int, y: int, z: int) -> Point:
        return (at[0] + round(x * cos - y * sin), at[1] + round(x * sin + y * cos), at[2] + z)

    return [Brush([moved(*corner) for corner in brush.corners], brush.material, brush.top) for brush in piece]


def hull(material: str, unit: float, *corners: Vector) -> Piece:
    """The convex hull of corners that are given in `unit`s."""
    points = [(round(x * unit), round(y * unit), round(z * unit)) for x, y, z in corners]
    return [Brush(list(dict.fromkeys(points)), material)]


def beam(start: Point, end: Point, half: int, material: str) -> Piece:
    """Square in section, across the axis along which it runs farthest."""
    along = max(range(3), key=lambda axis: abs(end[axis] - start[axis]))
    offsets = list(product(*([0] if axis == along else [-half, half] for axis in range(3))))
    return [Brush([(x + a, y + b, z + c) for x, y, z in (start, end) for a, b, c in offsets], material)]


def ring(inner: int, outer: int, depth: int, material: str, parts: int = 12) -> Piece:
    """Upright, round the origin, and facing south."""
    piece: Piece = []
    for part in range(parts):
        turns = [math.tau * (part + end) / parts for end in (0, 1)]
        rim = product(turns, (inner, outer), (-depth, depth))
        piece += hull(material, 1, *((radius * math.cos(turn), y, radius * math.sin(turn)) for turn, radius, y in rim))
    return piece


def disc(radius: int, depth: int, material: str) -> Piece:
    """What fills a ring."""
    rim = product([math.tau * part / 12 for part in range(12)], (-depth, depth))
    return hull(material, 1, *((radius * math.cos(turn), y, radius * math.sin(turn)) for turn, y in rim))


def postern(level: Map, name: str, leaf: Piece, approach: Piece) -> None:
    """A door that opens for the player alone, so that no body left in a fight follows to the checkpoint beyond."""
    level.entity("func_door", leaf, targetname=name, angle=-2, speed=1600, wait=0.4, lip=-4, dmg=0)
    level.entity("trigger_multiple", approach, target=name, wait=0.1)


def arrows(at: Point, facing: int, count: int = 3) -> Piece:
    """Gold chevrons that lie on a floor and point along any yaw. They are for a func_detail_illusionary."""
    piece: Piece = []
    for index, side in product(range(count), SIDES):
        outline = ((0, -48), (0, -24), (side * 56, 0), (side * 56, 24))
        piece += hull("neon", 1, *((x, y - 96 * index, z) for x, y in outline for z in (0, 1)))
    return placed(piece, at, facing)
