"""What every fight is built from: a closed yard, raised floors, ramps, cover and markers.

A yard is centred on the origin, with its lowest floor at z = 0. Whatever is too tall to be seen over is carried up to
the lid by a clip brush, so that nobody can stand on it out of sight.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from kit.architecture import column
from kit.mapfile import Colour, Map, Point
from kit.placing import placed, recut, swung
from kit.shapes import SIDES, Piece, Span, Spot, around, battered, beam, box, drum, grown, hull, sided
from kit.sites import PlacedBrush

QUARTERS = tuple(product(SIDES, SIDES))
LID = 1280  # Well above a pound's bounce from the highest floor.
THICK = 96  # Of the outer walls.
WARM: Colour = (1, 0.82, 0.6)
WHITE: Colour = (1, 0.97, 0.92)
# The quarter turns that bring the north wall round to each wall.
TURNS = {"N": 0, "W": 1, "S": 2, "E": 3}


@dataclass(frozen=True)
class Stone:
    """An arena's materials."""

    floor: str
    deck: str  # Raised floors and ramps.
    riser: str  # Their sides.
    wall: str
    band: str  # Along the top of a wall, and round a column.
    trim: str  # Along every brink.
    lamp: str = "lake_lamp"


def prism(outline: Iterable[Spot], z: Span, material: str, top: str | None = None) -> Piece:
    return hull(material, [(x, y, height) for x, y in outline for height in z], top=top)


def octagon(x: int, y: int, cut: int) -> list[Spot]:
    """A rectangle with these half sizes and `cut` taken off each corner, listed anticlockwise."""
    half = [(x, cut - y), (x, y - cut), (x - cut, y), (cut - x, y)]
    return half + [(-a, -b) for a, b in half]


def hung(piece: Piece) -> Piece:
    """With any band of glyphs starting at the top of its brush."""
    return [PlacedBrush(brush.corners, brush.material, brush.top) for brush in piece]


class Arena(Map):
    """Four flat walls round a floor. `half` is half the floor's size, and `cut` is taken off each corner."""

    def __init__(self, name: str, title: str, stone: Stone, half: Span, height: int, cut: int, **keys: object) -> None:
        super().__init__(title, mode="skirmish", wave=name, fog_height=-600, **keys)
        self.stone, self.half, self.height = stone, half, height
        x, y = around(0, half[0] + THICK), around(0, half[1] + THICK)
        self.add(box(x, y, (-64, 0), stone.riser, stone.floor), box(x, y, (LID, LID + 64), "clip"))
        for side in SIDES:
            self._wall(list(product(sided(side, (half[0], x[1])), y)))
            self._wall(list(product(around(0, half[0]), sided(side, (half[1], y[1])))))
        for east, north in QUARTERS:
            a, b = east * half[0], north * half[1]
            self._wall([(a, b), (a - east * cut, b), (a, b - north * cut)])
        self.ring((*half, cut), (half[0] - 20, half[1] - 20, cut - 12), (height, height + 20), stone.trim)

    def _wall(self, outline: Sequence[Spot]) -> None:
        frieze = self.height - 48
        self.add(prism(outline, (0, frieze), self.stone.wall), prism(outline, (self.height, LID), "clip"))
        self.add(hung(prism(outline, (frieze, self.height), self.stone.band, self.stone.wall)))

    def ring(self, outer: Point, inner: Point, z: Span, material: str, top: str | None = None) -> None:
        """Paints what lies between two `octagon`s, or builds it as a floor if it has a `top`."""
        spokes = list(zip(octagon(*outer), octagon(*inner), strict=True))
        sides = [prism(a + b, z, material, top) for a, b in pairwise([*spokes, spokes[0]])]
        (self.add if top else self.paint)(*sides)

    def mural(self, walls: str, piece: Piece, along: Iterable[int] = (0,)) -> None:
        """Paints on each of `walls` a piece that was built for a wall at y = 0 which faces south."""
        for wall, offset in product(walls, along):
            depth = self.half[wall in "NS"]
            self.paint(hung(placed(placed(piece, (offset, depth, 0)), (0, 0, 0), TURNS[wall])))

    def inlay(self, x: Span, y: Span, z: int, material: str) -> None:
        self.paint(box(x, y, (z, z + 1), material))

    def deck(self, x: Span, y: Span, z: int, brinks: str, thickness: int | None = None) -> None:
        """A raised floor, trimmed on `brinks`: any of N, E, S and W. With a `thickness` it is a bridge."""
        self.add(box(x, y, (z - thickness if thickness else 0, z), self.stone.riser, self.stone.deck))
        for side in brinks:
            rim = (around(x[side == "E"], 4), y) if side in "EW" else (x, around(y[side == "N"], 4))
            self.paint(box(*rim, (z - 10, z + 1), self.stone.trim))

    def ramp(self, x: Span, y: Span, z: Span, toward: Spot) -> None:
        """It climbs from z[0] to z[1] along `toward`, which is one step along an axis."""
        up = sum(toward) > 0
        edges = [
            [(x[end], across, z[end == up]) if toward[0] else (across, y[end], z[end == up]) for end in (0, 1)]
            for across in (y if toward[0] else x)
        ]
        corners = [(a, b, height) for edge in edges for a, b, c in edge for height in (z[0], c)]
        self.add(hull(self.stone.riser, corners, top=self.stone.deck))
        for start, end in edges:
            self.paint(beam(self.stone.trim, (*start[:2], start[2] - 2), (*end[:2], end[2] - 2), 4))

    def block(self, x: Span, y: Span, z: Span, material: str, top: str | None = None) -> None:
        """Low cover. Whoever stands on it is in plain view."""
        self.add(box(x, y, z, material, top or self.stone.trim))

    def shaft(self, x: int, y: int, z: int, radius: int) -> None:
        """Clip from `z` to the lid."""
        self.add(drum(x, y, (z, LID), (radius, radius), "clip"))

    def column(self, x: int, y: int, z: Span, material: str, radius: int = 35) -> None:
        """Only its shaft is solid, so that neither its foot nor its capital is a ledge."""
        stones = {"sandstone": material, "glyphs": self.stone.band, "obsidian": self.stone.trim}
        self.paint(hung(recut(column(x, y, z, radius), stones | {"lapis": self.stone.trim})))
        self.add(drum(x, y, (z[0], z[1] - 8), (radius - 10, radius - 10), material))
        self.shaft(x, y, z[0], radius)

    def sconces(self, walls: str, along: Iterable[int], z: int, colour: Colour = WARM, reach: int = 480) -> None:
        bowl = drum(0, -14, (z - 28, z), (5, 20), "copper") + drum(0, -14, (z, z + 26), (15, 5), self.stone.lamp)
        for wall, offset in product(walls, along):
            self.mural(wall, bowl, [offset])
            self.light(swung((offset, self.half[wall in "NS"] - 90, z + 20), TURNS[wall]), reach, colour)

    def fill(self, z: int, reach: int, colour: Colour = WHITE) -> None:
        """Nine lamps with no fitting, so that no part of the floor is dark. A body takes the light of its floor."""
        for x, y in product((-1, 0, 1), repeat=2):
            self.light((x * self.half[0] * 5 // 8, y * self.half[1] * 5 // 8, z), reach, colour)

    def start(self, feet: Point, angle: int = 90) -> None:
        self.body("info_player_start", feet, angle)

    def _facing_centre(self, classname: str, feet: Point, **keys: object) -> None:
        self.body(classname, feet, round(math.degrees(math.atan2(-feet[1], -feet[0]))) % 360, **keys)

    def spawners(self, *places: Point) -> None:
        for x, y, z in places:
            self._facing_centre("info_spawner", (x, y, z))
            centre = drum(x, y, (z + 2, z + 3), (30, 30), self.stone.deck if z else self.stone.floor)
            self.paint(drum(x, y, (z, z + 2), (35, 35), self.stone.trim), centre)

    def perch(self, body: str, feet: Point, half: int = 48) -> None:
        """A pedestal with a spawner at which only `body`, a rooted kind, arrives."""
        x, y = around(feet[0], half), around(feet[1], half)
        z = feet[2]
        self.add(box(x, y, (0, z - 48), self.stone.riser))
        self.add(hung(box(x, y, (z - 48, z), self.stone.band, self.stone.deck)))
        self.paint(battered(grown(x, 1), grown(y, 1), (z - 56, z - 48), -3, self.stone.trim))
        self._facing_centre("info_spawner", feet, body=body)

    def vantages(self, *places: Point) -> None:
        for feet in places:
            self._facing_centre("info_vantage", feet)

    def waypoints(self, *places: Point) -> None:
        for place in places:
            self.entity("info_waypoint", origin=place)

    def props(self, kind: str, *places: Point) -> None:
        for x, y, z in places:
            self.entity(f"prop_{kind}", origin=(x, y, z + 20))


def paired(*places: Point) -> list[Point]:
    """Each place, and its mirror image across x = 0."""
    return [(side * x, y, z) for x, y, z in places for side in SIDES]


def opposed(*places: Point) -> list[Point]:
    """Each place, and the one opposite it through the centre."""
    return [(side * x, side * y, z) for x, y, z in places for side in SIDES]
