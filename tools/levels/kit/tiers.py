"""What gives a locked fight its shape: raised floors, the ramps up to them, and a shooter on a height."""

from itertools import product

from kit.guidance import edge
from kit.mapfile import Map, Point
from kit.shapes import Piece, Span, around, hull

KERB = 28  # Higher than a step, so that walkers go round to the ramp's foot.


def incline(x: Span, y: Span, z: Span, ways: str, stone: str, top: str, kerb: str) -> Piece:
    """It climbs from z[0] to z[1] toward ways[0], with a kerb on the side ways[1]. Each is N, E, S or W."""

    def slope(across: Span, along: Span, lift: int) -> list[Point]:
        crest = {"N": (across, along[1:]), "E": (across[1:], along), "S": (across, along[:1]), "W": (across[:1], along)}
        return [*product(across, along, (z[0], z[0] + lift)), *product(*crest[ways[0]], [z[1] + lift])]

    return hull(stone, slope(x, y, 0), top=top) + hull(stone, slope(*_rim(x, y, ways[1], 8), KERB), top=kerb)


def _rim(x: Span, y: Span, side: str, half: int) -> tuple[Span, Span]:
    return (around(x[side == "E"], half), y) if side in "EW" else (x, around(y[side == "N"], half))


def brink(level: Map, x: Span, y: Span, z: int, sides: str) -> None:
    """Gold edges on those `sides` of a floor: any of N, E, S and W."""
    for side in sides:
        edge(level, *_rim(x, y, side, 4), z)


def marksman(level: Map, body: str, feet: Point, angle: int, won: str, **keys: object) -> None:
    """Holds a post in a locked room. It is no part of a wave, and crumbles when the room fires `won`."""
    level.body(f"body_{body}", feet, angle, targetname="marksman", **keys)
    level.entity("trigger_relay", origin=feet, targetname=won, killtarget="marksman")
