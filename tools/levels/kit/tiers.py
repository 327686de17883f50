"""What gives a locked fight its shape: raised floors, the ramps up to them, and a shooter on a height."""

from itertools import product

from kit.guidance import edge
from kit.mapfile import Map, Point
from kit.shapes import Piece, Span, around, hull


def incline(x: Span, y: Span, z: Span, rises: str, material: str, top: str) -> Piece:
    """A wedge that climbs from z[0] to z[1] toward `rises`, which is N, E, S or W."""
    crest = {"N": (x, y[1:]), "E": (x[1:], y), "S": (x, y[:1]), "W": (x[:1], y)}[rises]
    return hull(material, [*product(x, y, z[:1]), *product(*crest, z[1:])], top=top)


def brink(level: Map, x: Span, y: Span, z: int, sides: str) -> None:
    """Gold edges on those `sides` of a floor: any of N, E, S and W."""
    strips = {
        "N": (x, around(y[1], 4)),
        "E": (around(x[1], 4), y),
        "S": (x, around(y[0], 4)),
        "W": (around(x[0], 4), y),
    }
    for side in sides:
        edge(level, *strips[side], z)


def marksman(level: Map, body: str, feet: Point, angle: int, won: str, **keys: object) -> None:
    """Holds a post in a locked room. It is no part of a wave, and crumbles when the room fires `won`."""
    level.body(f"body_{body}", feet, angle, targetname="marksman", **keys)
    level.entity("trigger_relay", origin=feet, targetname=won, killtarget="marksman")
