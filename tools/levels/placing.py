"""Moves, turns and recolours pieces, and makes those that have a heading."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from kit import Piece, Span, box
from mapfile import Brush, Point


def swung(point: Point, quarters: int) -> Point:
    """Turned anticlockwise about the world's upright axis."""
    x, y, z = point
    for _ in range(quarters % 4):
        x, y = -y, x
    return (x, y, z)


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


def placed(piece: Piece, at: Point = (0, 0, 0), quarters: int = 0) -> Piece:
    """Turned about the origin, and then moved by `at`."""
    result: Piece = []
    for brush in piece:
        turned = [swung(corner, quarters) for corner in brush.corners]
        moved = replace(brush, corners=[(x + at[0], y + at[1], z + at[2]) for x, y, z in turned])
        result.append(replace(moved, quarters=moved.quarters + quarters) if isinstance(moved, Chevrons) else moved)
    return result


def enlarged(piece: Piece, factor: int) -> Piece:
    return [
        replace(brush, corners=[(x * factor, y * factor, z * factor) for x, y, z in brush.corners]) for brush in piece
    ]


def recut(piece: Piece, stones: Mapping[str, str]) -> Piece:
    """The same shapes in other materials."""
    return [
        replace(brush, material=stones.get(brush.material, brush.material), top=stones.get(brush.top or "", brush.top))
        for brush in piece
    ]


def _rim(radius: int, index: int, sides: int) -> tuple[int, int]:
    angle = math.tau * (index + 0.5) / sides
    return round(radius * math.cos(angle)), round(radius * math.sin(angle))


def disc(radius: int, y: Span, material: str, sides: int = 16) -> Piece:
    """Upright and facing south, about the line x = z = 0."""
    rim = [_rim(radius, index, sides) for index in range(sides)]
    return [Brush([(x, depth, z) for x, z in rim for depth in y], material)]


def hoop(radii: Span, y: Span, material: str, sides: int = 12) -> Piece:
    """A `disc` with a hole in it."""
    arcs = ([_rim(radius, index + end, sides) for radius in radii for end in (0, 1)] for index in range(sides))
    return [Brush([(x, depth, z) for x, z in arc for depth in y], material) for arc in arcs]
