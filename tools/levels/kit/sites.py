"""A part of a level with its own origin, heading and stone, so that each is written as if it ran north from zero."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from kit.guidance import checkpoint, edge, prompt
from kit.mapfile import Brush, Colour, Map, Point
from kit.mechanisms import launcher
from kit.placing import moved, recut
from kit.shapes import Piece, Span, box, footprint

NORTH, EAST, SOUTH, WEST = (0, 1), (1, 0), (0, -1), (-1, 0)
YAWS = {NORTH: 90, EAST: 0, SOUTH: 270, WEST: 180}


@dataclass(frozen=True)
class PlacedBrush(Brush):
    """Its chevrons point along `heading`, and a level's own glyphs hang from its top as the kit's do."""

    heading: Span = NORTH

    def _axes(self, normal: Point, rise: float, material: str) -> str:
        kind = material.rpartition("_")[2]
        if kind != "way":
            return super()._axes(normal, rise, kind)
        x, y = self.heading
        if abs(rise) > 0.7:
            across = [a * y - b * x for a, b, _ in self.corners]
            return f"[ {x} {y} 0 0 ] [ {y} {-x} 0 {64 - (min(across) + max(across)) // 2} ]"
        along = f"{x} {y}" if normal[0] * y - normal[1] * x else f"{y} {-x}"
        return f"[ {along} 0 0 ] [ 0 0 -1 {max(corner[2] for corner in self.corners)} ]"


@dataclass(frozen=True)
class Site:
    """Its +Y is `heading`. `stone` renames the kit's materials."""

    level: Map
    stone: Mapping[str, str]
    origin: Point = (0, 0, 0)
    heading: Span = NORTH

    def point(self, local: Point) -> Point:
        return moved(local, self.origin, YAWS[self.heading] // 90 - 1)

    def at(self, origin: Point, heading: Span = NORTH) -> "Site":
        """A site within this one."""
        (x, y), (east, north) = heading, self.heading
        return replace(self, origin=self.point(origin), heading=(x * north + y * east, y * north - x * east))

    def spans(self, x: Span, y: Span) -> tuple[Span, Span]:
        return footprint(self.point((x[0], y[0], 0)), self.point((x[1], y[1], 0)))

    def placed(self, piece: Iterable[Brush]) -> Piece:
        return [
            PlacedBrush([self.point(corner) for corner in brush.corners], brush.material, brush.top, self.heading)
            for brush in recut(piece, self.stone)
        ]

    def add(self, *pieces: Iterable[Brush]) -> None:
        self.level.add(*map(self.placed, pieces))

    def entity(self, classname: str, piece: Iterable[Brush], **keys: object) -> None:
        self.level.entity(classname, self.placed(piece), **keys)

    def paint(self, piece: Iterable[Brush]) -> None:
        """Drawn, but not solid."""
        self.level.paint(self.placed(piece))

    def mark(self, classname: str, place: Point, **keys: object) -> None:
        self.level.entity(classname, (), origin=self.point(place), **keys)

    def light(self, place: Point, reach: int, colour: Colour) -> None:
        self.level.light(self.point(place), reach, colour)

    def yaw(self, facing: Span) -> int:
        return YAWS[self.at((0, 0, 0), facing).heading]

    def body(self, classname: str, feet: Point, facing: Span = SOUTH, **keys: object) -> None:
        self.level.body(classname, self.point(feet), self.yaw(facing), **keys)

    def step(self, act: str, feet: Point, routes: str = "", **keys: object) -> None:
        self.level.step(act, self.point(feet), routes, **keys)

    def prompt(self, x: Span, y: Span, z: int, message: str) -> None:
        prompt(self.level, *self.spans(x, y), self.origin[2] + z, message)

    def checkpoint(self, order: int, x: Span, y: Span, z: Span) -> None:
        checkpoint(self.level, order, *self.spans(x, y), (self.origin[2] + z[0], self.origin[2] + z[1]))

    def edge(self, x: Span, y: Span, z: int) -> None:
        edge(self.level, *self.spans(x, y), self.origin[2] + z)

    def runner(self, x: int, y: Span, z: int) -> None:
        """A strip of gold chevrons on a floor."""
        self.paint(box((x - 64, x + 64), y, (z, z + 1), "way"))

    def pad(self, name: str, place: Point, apex: Point, half: int = 128) -> None:
        """A square in a gold frame, which throws a body through `apex`."""
        x, y, z = place
        across, along = (x - half, x + half), (y - half, y + half)
        self.paint(box((x - half - 12, x + half + 12), (y - half - 12, y + half + 12), (z, z + 1), "neon"))
        self.paint(box(across, along, (z + 1, z + 2), "way"))
        volume = self.placed(box(across, along, (z, z + 24), "trigger"))
        launcher(self.level, name, volume, self.point((apex[0], apex[1], apex[2] + 24)))
