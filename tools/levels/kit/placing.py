"""Moves, turns and recolours pieces, and makes those that have a heading."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from kit.mapfile import Brush, Point
from kit.shapes import Piece, Span, box


def swung(point: Point, quarters: float) -> Point:
    """Turned anticlockwise about the world's upright axis."""
    x, y, z = point
    cos, sin = math.cos(math.radians(90 * quarters)), math.sin(math.radians(90 * quarters))
    return (round(x * cos - y * sin), round(x * sin + y * cos), z)


def moved(point: Point, at: Point, quarters: float) -> Point:
    """Turned about the origin, and then moved by `at`."""
    x, y, z = swung(point, quarters)
    return (x + at[0], y + at[1], z + at[2])


@dataclass(frozen=True)
class Chevrons(Brush):
    """A brush of `way` that points `quarters` turns anticlockwise from east, rather than always north."""

    quarters: int = 0

    def _axes(self, normal: Point, rise: float, material: str) -> str:
        ahead = swung((1, 0, 0), self.quarters)
        if abs(rise) <= 0.7 and normal[0] * ahead[0] + normal[1] * ahead[1] != 0:
            return super()._axes(normal, rise, material)
        across = swung(ahead, 1) if abs(rise) > 0.7 else (0, 0, -1)
        shift = -min(sum(a * b for a, b in zip(across, corner, strict=True)) for corner in self.corners)
        return "[ {} {} {} 0 ] [ {} {} {} {} ]".format(*ahead, *across, shift)


def chevrons(x: Span, y: Span, z: Span, quarters: int = 0) -> Piece:
    return [Chevrons(box(x, y, z)[0].corners, "way", None, quarters)]


def reshaped(piece: Piece, move: Callable[[int, int, int], Point]) -> Piece:
    return [replace(brush, corners=[move(*corner) for corner in brush.corners]) for brush in piece]


def placed(piece: Piece, at: Point, quarters: float = 0) -> Piece:
    """With every corner `moved`. Chevrons turn with it."""
    return [
        replace(brush, quarters=brush.quarters + round(quarters)) if isinstance(brush, Chevrons) else brush
        for brush in reshaped(piece, lambda x, y, z: moved((x, y, z), at, quarters))
    ]


def faced(piece: Piece, at: Point, yaw: int) -> Piece:
    """A piece that was built on the origin and facing south, placed to face that yaw."""
    return placed(piece, at, (yaw - 270) / 90)


def enlarged(piece: Piece, factor: int) -> Piece:
    return reshaped(piece, lambda x, y, z: (x * factor, y * factor, z * factor))


def recut(piece: Iterable[Brush], stones: Mapping[str, str]) -> Piece:
    """The same shapes in other materials."""
    return [
        replace(brush, material=stones.get(brush.material, brush.material), top=stones.get(brush.top or "", brush.top))
        for brush in piece
    ]
