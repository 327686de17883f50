"""Twelve-sided architecture: a well's walls and ledges, and the djed pillar that stands in it.

A place is a `turn`, counted in sides anticlockwise from the west end of the south side, and a distance from the axis.
Every tall face leans by more than the 17 degrees that a wall-run allows, so that only a bounce gains height.
"""

import math
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from kit.mapfile import Brush, Point
from kit.shapes import Piece, Span

Turns = tuple[float, float]

WELL_SIDES = 12
TIER = 600
LEAN = 0.38
# Whole numbers, so that a side is one flat face wherever the distance is a multiple of 15.
_HALF = ((-4, -15), (4, -15), (11, -11), (15, -4), (15, 4), (11, 11))
CORNERS = (*_HALF, *((-x, -y) for x, y in _HALF))
# One tier of wall: heights above its foot, how far it stands back at each, and the stone.
COURSES = (
    ((0, 420), (0, 165), "well_relief"),
    ((420, 516), (165, 120), "glyphs"),
    ((516, 600), (120, 0), "well_stone"),
)


@dataclass(frozen=True)
class Axis:
    x: int
    y: int

    def on_side(self, side: int, turn: float, out: float, z: float) -> Point:
        """In line with that side, even where `turn` lies beyond it."""
        (ax, ay), (bx, by) = CORNERS[side % WELL_SIDES], CORNERS[(side + 1) % WELL_SIDES]
        share = turn - side
        x, y = ax + (bx - ax) * share, ay + (by - ay) * share
        return (self.x + round(x * out / 15), self.y + round(y * out / 15), round(z))

    def at(self, turn: float, out: float, z: float) -> Point:
        return self.on_side(math.floor(turn), turn, out, z)

    def drum(self, z: Span, radii: Span, material: str, top: str | None = None) -> Piece:
        rings = zip(z, radii, strict=True)
        return [
            Brush([self.at(side, out, height) for height, out in rings for side in range(WELL_SIDES)], material, top)
        ]

    def ring(
        self, sides: Iterable[int], z: Span, inner: Span, outer: Span, material: str, top: str | None = None
    ) -> Piece:
        """`inner` and `outer` each give a distance at the foot and another at the head."""
        section = [(out[end], z[end]) for out in (inner, outer) for end in (0, 1)]
        return [
            Brush([self.at(side + end, out, height) for end in (0, 1) for out, height in section], material, top)
            for side in sides
        ]

    def strip(self, turns: Turns, out: Span, z: Span, material: str, top: str | None = None) -> Piece:
        """A slab that follows the sides round."""
        return [
            Brush([self.on_side(side, t, r, h) for t in part for r in out for h in z], material, top)
            for side, part in _by_side(turns)
        ]

    def wall(self, out: int, tiers: range, openings: Container[tuple[int, int]]) -> Piece:
        """`openings` holds the (side, tier) of each panel to leave out."""
        piece: Piece = []
        for tier in tiers:
            sides = [side for side in range(WELL_SIDES) if (side, tier) not in openings]
            for (foot, head), (low, high), material in COURSES:
                z = (tier * TIER + foot - 4, tier * TIER + head - 4)  # Sunk, or its top would flicker through floors.
                piece += self.ring(sides, z, (out + low, out + high), (out + 345, out + 345), material)
        return piece

    def ledge(self, turns: Turns, out: Span, z: Span) -> Piece:
        """A battered block whose floor is at z[1], on a corbel that hangs below z[0]."""
        spread = (z[1] - z[0]) * LEAN
        foot, piece = out[0] - spread, []
        for side, (start, end) in _by_side(turns):
            head = [self.on_side(side, t, r, z[1]) for t in (start, end) for r in out]
            base, root = [], []
            for turn, way in ((start, -(start == turns[0])), (end, int(end == turns[1]))):
                base += [self.on_side(side, turn + way * turn_of(spread, r), r, z[0]) for r in (foot, out[1])]
                root += [self.on_side(side, turn - way * 0.1, r, z[0] - 330) for r in (out[1] - 240, out[1])]
            piece += [Brush(head + base, "well_red", "well_floor"), Brush(base + root, "well_stone")]
        return piece

    def collar(self, turns: Turns, out: Span, z: int) -> Piece:
        """A gold band round the head of a `ledge`, which shows from below. It is to be painted."""
        band, proud = (z - 22, z + 1), 12
        reach = turn_of(proud, out[0])
        piece = self.strip(turns, (out[0] - proud, out[0] + 6), band, "neon")
        for end, way in zip(turns, (-1, 1), strict=True):
            side = math.floor(end - way * 0.01)
            corners = product((end + way * reach, end - way * reach), (out[0] - proud, out[1]), band)
            piece.append(Brush([self.on_side(side, *corner) for corner in corners], "neon"))
        return piece

    def climb(self, end: float, way: int, out: int, z: int) -> Piece:
        """Gold chevrons that point up a `ledge`'s end, which faces anticlockwise if `way` is 1. To be painted."""
        side, piece = math.floor(end - way * 0.01), []
        for top, wing in product((56, 126, 196), (-70, 70)):
            outline = ((0, top), (0, top + 26), (wing, top + 50), (wing, top + 76))
            corners = [
                self.on_side(side, end + way * turn_of(down * LEAN + proud, out + r), out + r, z - down)
                for r, down in outline
                for proud in (-4, 8)
            ]
            piece.append(Brush(corners, "neon"))
        return piece

    def arrows(self, turns: Sequence[float], way: int, out: int, z: int) -> Piece:
        """Painted on a floor. They point anticlockwise if `way` is 1, and clockwise if it is -1."""
        head = ((0, -60), (0, 60), (turn_of(70, out) * way, 0))
        band = self.strip((min(turns) - 0.1, max(turns) + 0.1), (out - 75, out + 75), (z, z + 1), "onyx")
        marks = [[self.at(turn + t, out + r, z + h) for t, r in head for h in (0, 2)] for turn in turns]
        return band + [Brush(corners, "neon") for corners in marks]

    def lotus(self, z: int, radius: int) -> Piece:
        """A flower that hangs in the air, to land on."""
        return (
            self.drum((z - 20, z), (radius - 15, radius), "neon", "well_floor")
            + self.drum((z - 90, z - 20), (radius - 60, radius - 15), "well_ivory")
            + self.drum((z - 200, z - 90), (15, radius - 60), "well_green")
        )


def _by_side(turns: Turns) -> list[tuple[int, Turns]]:
    cuts = [turns[0], *range(math.floor(turns[0]) + 1, math.ceil(turns[1])), turns[1]]
    return [(math.floor(start), (start, end)) for start, end in pairwise(cuts)]


def turn_of(length: float, out: float) -> float:
    """The part of a side that is so long, so far from the axis."""
    return length * 15 / (8 * out)


def bearing(turn: float) -> int:
    """The yaw of someone who walks anticlockwise there."""
    return round(30 * turn - 15) % 360


def tiered_tower(x: Span, y: Span, tiers: range) -> Piece:
    """A square tower with the courses of the well's wall."""
    return [
        Brush(
            [
                (a, b, tier * TIER + height)
                for height, back in zip(z, backs, strict=True)
                for a in (x[0] + back, x[1] - back)
                for b in (y[0] + back, y[1] - back)
            ],
            material,
        )
        for tier in tiers
        for z, backs, material in COURSES
    ]


def backbone(axis: Axis, z: Span) -> Piece:
    """The djed's trunk: painted vertebrae, 480 apart."""
    piece: Piece = []
    for index, foot in enumerate(range(z[0], z[1], 480)):
        piece += axis.drum((foot, foot + 300), (480, 375), "well_ivory")
        piece += axis.drum((foot + 300, foot + 396), (375, 420), "glyphs")
        piece += axis.drum((foot + 396, foot + 480), (420, 480), ("well_red", "well_green")[index % 2])
    return piece


def crossbar(axis: Axis, z: int, bore: int, material: str) -> Piece:
    """One of the djed's four flared discs: 200 thick, with its top at `z`."""
    sides, hole = range(WELL_SIDES), (bore, bore)
    return (
        axis.ring(sides, (z - 200, z - 72), hole, (390, 750), material)
        + axis.ring(sides, (z - 72, z - 56), hole, (750, 765), "well_lamp")
        + axis.ring(sides, (z - 56, z), hole, (765, 795), "well_ivory", "well_floor")
    )


def lens(centre: Point, radius: int, depth: int, material: str) -> Piece:
    """A lens that stands on its rim and faces south."""
    x, y, z = centre
    rings = ((0, radius), (-depth, radius * 2 // 3), (depth, radius * 2 // 3))
    return [Brush([(x + a * r // 15, y + off, z + b * r // 15) for off, r in rings for a, b in CORNERS], material)]


def osiris(axis: Axis, turn: float, out: int, z: int, unit: int) -> Piece:
    """A mummy in the white crown, 14 units tall, who stands on a corbel and faces the axis."""
    x, y, _ = axis.at(turn, out, z)
    reach = math.hypot(axis.x - x, axis.y - y)
    cos, sin = (axis.x - x) / reach * unit, (axis.y - y) / reach * unit

    def hull(material: str, corners: Sequence[tuple[float, float, float]]) -> Piece:
        points = [
            (x + round(b * cos - a * sin), y + round(b * sin + a * cos), z + round(c * unit)) for a, b, c in corners
        ]
        return [Brush(points, material)]

    def part(material: str, *sections: tuple[float, float, float]) -> Piece:
        """Each section is (height, half width, how far it stands out)."""
        outline = ((-1, -0.8), (1, -0.8), (-1, 0.5), (1, 0.5), (-0.5, 1), (0.5, 1))
        return hull(
            material, [(a * half, b * front if b > 0 else b, h) for h, half, front in sections for a, b in outline]
        )

    piece = hull("well_red", [(a, b, c) for a in (-1.8, 1.8) for b, c in ((2.2, 0), (2.2, -0.5), (-3, 0), (-3, -3.5))])
    piece += part("well_linen", (0, 1, 1.8), (0.8, 0.9, 0.8)) + part(
        "well_linen", (0, 0.8, 0.7), (5.5, 1.3, 1), (8.4, 1.8, 1.1)
    )
    piece += part("lapis", (7.8, 1.3, 1.25), (8.5, 1.9, 1.2), (9, 0.8, 0.7))
    piece += part("well_skin", (9, 0.5, 0.9), (9.7, 0.75, 1.2), (10.6, 0.75, 1.1))
    piece += part("well_linen", (10.6, 0.85, 1.2), (11.8, 0.9, 1.1), (13.6, 0.25, 0.3)) + part(
        "onyx", (8.2, 0.2, 1.5), (9.3, 0.15, 1.1)
    )
    for way in (-1, 1):
        forearm = ((way * 1.75, 6.2), (way * 1.6, 7), (way * 0.3, 7.5), (way * 0.3, 6.9))
        piece += hull("well_linen", [(a, b, c) for a, c in forearm for b in (0, 1.4)])
        piece += hull("well_skin", [(way * a, b, c) for a in (0.05, 0.6) for b in (1, 1.65) for c in (6.9, 7.6)])
        sceptre = ((way * 0.1, 6.4), (way * 0.3, 6.3), (way * 1.6, 9.2), (way * 1.2, 9.4))
        piece += hull("copper", [(a, b, c) for a, c in sceptre for b in (1.25, 1.5)])
        plume = ((0.8, 10.7), (1.4, 11.4), (1.4, 13), (0.9, 13.3), (0.6, 12))
        piece += hull("well_red", [(way * a, b, c) for a, c in plume for b in (0, 0.4)])
        piece += hull("well_lamp", [(way * a, b, c) for a in (0.15, 0.5) for b in (0.8, 1.2) for c in (10.05, 10.2)])
    return piece
