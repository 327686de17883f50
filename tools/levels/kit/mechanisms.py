"""Doors, pads and pitfalls."""

from kit.mapfile import Map, Point
from kit.shapes import Piece, Span, box


def double_door(level: Map, name: str, x: Span, y: Span, z: Span, material: str, **keys: object) -> None:
    """Two leaves that part to the west and the east."""
    middle = sum(x) // 2
    for half, angle in (((x[0], middle), 180), ((middle, x[1]), 0)):
        level.entity("func_door", box(half, y, z, material), targetname=name, angle=angle, **keys)


def postern(level: Map, name: str, leaf: Piece, approach: Piece) -> None:
    """A door that opens for the player alone, so that no body left in a fight follows to the checkpoint beyond."""
    level.entity("func_door", leaf, targetname=name, angle=-2, speed=1600, wait=0.4, lip=-4, dmg=0)
    level.entity("trigger_multiple", approach, target=name, wait=0.1)


def launcher(level: Map, name: str, volume: Piece, apex: Point) -> None:
    """Throws whoever enters `volume` through `apex`."""
    level.entity("trigger_push", volume, target=name)
    level.entity("info_notnull", origin=apex, targetname=name)


def way_back_to_fight(level: Map, won: str) -> dict[str, object]:
    """The keys of a teleport that sends whoever has skipped a locked room into it, until that fires `won`."""
    room = next(entity for entity in level.entities if "wave" in entity.keys and entity.keys["target"] == won)
    x, y, z = zip(*room.brushes[0].corners, strict=True)
    level.body("info_teleport_destination", (sum(x) // len(x), sum(y) // len(y), min(z) + 64), 0, targetname="skipped")
    level.entity("trigger_relay", targetname=won, killtarget="way_back")
    return {"targetname": "way_back", "target": "skipped", "keep_speed": 1}


def deadly(level: Map, x: Span, y: Span, z: Span) -> None:
    level.entity("trigger_hurt", box(x, y, z, "trigger"), dmg=10000)
