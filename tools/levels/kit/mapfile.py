"""Convex brushes and entities, written as a Valve 220 .map that TrenchBroom opens."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, combinations

Point = tuple[int, int, int]
Vector = Sequence[float]
Colour = tuple[float, float, float]

# These materials are bands, so their pattern hangs from the top of the brush rather than from the world's origin.
BANDS = {"glyphs", "relief", "way"}
# TrenchBroom drops a brush that reaches beyond 32,768.
EDITOR_REACH = 32700
AIMED_ACTS = {"shoot", "ability", "ability2"}


def _minus(a: Point, b: Point) -> Point:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


def _cross(a: Point, b: Point) -> Point:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@cache
def _words(numbers: tuple[float, ...]) -> str:
    return " ".join(f"{round(number, 4) + 0:g}" for number in numbers)


@cache
def _faces(corners: tuple[Point, ...]) -> list[tuple[Point, tuple[int, int, int]]]:
    """Each face's outward normal, and the indices of three of its corners, clockwise from outside."""
    found: dict[Point, tuple[int, int, int]] = {}
    for a, origin in enumerate(corners):
        offsets = [_minus(corner, origin) for corner in corners]
        for b, c in combinations(range(a + 1, len(corners)), 2):
            x, y, z = _cross(offsets[c], offsets[b])
            if not (divisor := math.gcd(x, y, z)):
                continue
            x, y, z = x // divisor, y // divisor, z // divisor
            heights = [x * p + y * q + z * r for p, q, r in offsets]
            if max(heights) <= 0:
                found.setdefault((x, y, z), (a, b, c))
            if min(heights) >= 0:
                found.setdefault((-x, -y, -z), (a, c, b))
    return list(found.items())


@dataclass(frozen=True)
class Brush:
    """The convex hull of `corners`. Faces that look up get `top`, if it is given."""

    corners: Sequence[Point]
    material: str
    top: str | None = None

    def faces(self) -> Iterator[tuple[Point, tuple[Point, Point, Point]]]:
        """Each face's outward normal, and three of its corners clockwise from outside."""
        shape = tuple(_minus(corner, self.corners[0]) for corner in self.corners)
        for normal, (a, b, c) in _faces(shape):
            yield normal, (self.corners[a], self.corners[b], self.corners[c])

    def lines(self) -> Iterator[str]:
        yield "{"
        for normal, points in self.faces():
            rise = normal[2] / math.hypot(*normal)
            material = self.top if self.top and rise > 0.7 else self.material
            places = " ".join(f"( {_words(point)} )" for point in points)
            yield f"{places} {material} {self._axes(normal, rise, material)} 0 1 1"
        yield "}"

    def _axes(self, normal: Point, rise: float, material: str) -> str:
        u: tuple[float, float, float]
        v: Point
        if abs(rise) > 0.7:
            u, v = (0, 1, 0), (1, 0, 0)
        else:
            level = math.hypot(normal[0], normal[1])
            # Chevrons point north, the way on, from whichever side they are seen.
            flip = -1 if material == "way" and normal[0] < 0 else 1
            u, v = (-normal[1] / level * flip, normal[0] / level * flip, 0), (0, 0, -1)
        shift = -min(_dot(v, corner) for corner in self.corners) if material in BANDS else 0
        return f"[ {_words(u)} 0 ] [ {_words(v)} {_words((shift,))} ]"


@dataclass
class Entity:
    keys: dict[str, object]
    brushes: list[Brush] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        yield "{"
        for key, value in self.keys.items():
            yield f'"{key}" "{_words(value) if isinstance(value, tuple) else value}"'
        for brush in self.brushes:
            yield from brush.lines()
        yield "}"


class Map:
    def __init__(self, title: str, **keys: object) -> None:
        self.entities = [Entity({"classname": "worldspawn", "mapversion": 220, "message": title, **keys})]

    def add(self, *pieces: Iterable[Brush]) -> None:
        for piece in pieces:
            self.entities[0].brushes.extend(piece)

    def entity(self, classname: str, brushes: Iterable[Brush] = (), **keys: object) -> None:
        self.entities.append(Entity({"classname": classname, **keys}, list(brushes)))

    def paint(self, *pieces: Iterable[Brush]) -> None:
        """Drawn but not solid, so that it is no lip to catch or stand on."""
        self.entity("func_detail_illusionary", chain(*pieces))

    def light(self, origin: Point, reach: int, colour: Colour | None = None) -> None:
        tint = {"_color": colour} if colour else {}
        self.entity("light", (), origin=origin, light=reach, **tint)

    def body(self, classname: str, feet: Point, angle: int, **keys: object) -> None:
        self.entity(classname, (), origin=(feet[0], feet[1], feet[2] + 24), angle=angle, **keys)

    def step(self, act: str, feet: Point, routes: str = "", **keys: object) -> None:
        """The tester's next step, on the named routes or else on all. An aimed act's `feet` is the very point."""
        lift = 0 if act in AIMED_ACTS else 24
        named = {"routes": routes} if routes else {}
        self.entity("info_route", (), origin=(feet[0], feet[1], feet[2] + lift), act=act, **named, **keys)

    def text(self) -> str:
        lines = ["// Game: Kheper", "// Format: Valve"]
        lines.extend(line for entity in self.entities for line in entity.lines())
        return "\n".join(lines) + "\n"
