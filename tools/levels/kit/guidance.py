"""What tells a player where to go and what to do."""

from itertools import product

from kit.architecture import gold_edge
from kit.mapfile import Map, Point
from kit.placing import chevrons, faced
from kit.shapes import SIDES, Piece, Span, box, hull


def notice(level: Map, volume: Piece, message: str) -> None:
    """Shown for as long as the player is in it."""
    level.entity("trigger_multiple", volume, message=message, wait=0.2)


def prompt(level: Map, x: Span, y: Span, z: int, message: str) -> None:
    """A notice over a floor."""
    notice(level, box(x, y, (z, z + 256), "trigger"), message)


def checkpoint(level: Map, order: int, x: Span, y: Span, z: Span) -> None:
    level.entity("trigger_checkpoint", box(x, y, z, "trigger"), order=order)


def edge(level: Map, x: Span, y: Span, z: int) -> None:
    """A gold strip on a ledge. One of the spans should be about 10 wide."""
    level.paint(gold_edge(x, y, z))


def runner(level: Map, x: Span, y: Span, z: int, quarters: int) -> None:
    """A strip of chevrons on a floor, which points `quarters` turns anticlockwise from east."""
    level.paint(chevrons(x, y, (z, z + 1), quarters))


def floor_arrows(at: Point, facing: int, count: int = 3) -> Piece:
    """Gold chevrons that lie on a floor and point along any yaw. They are to be painted."""
    piece: Piece = []
    for index, side in product(range(count), SIDES):
        outline = ((0, -48), (0, -24), (side * 56, 0), (side * 56, 24))
        piece += hull("neon", ((x, y - 96 * index, z) for x, y in outline for z in (0, 1)))
    return faced(piece, at, facing)
