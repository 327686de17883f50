"""Sealed halls of alabaster and glass, the screens that divide them, and the wedjat eye."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from kit.mapfile import Brush, Map, Point, Vector
from kit.placing import moved, placed
from kit.shapes import Piece, Span, around, battered, box, drum, footprint, grown, plate, sided

HALF = 640  # Of a hall's width.
EAVES, RIDGE = 560, 860
PANE = 320  # The height of the glass in a screen.
LAKE = -700
STONE, RELIEF, FLOOR, WHITE, BLUE = (f"gallery_{name}" for name in ("stone", "relief", "floor", "white", "blue"))


class Sheet(Brush):
    """Glass whose panes are four times the usual size, so that the leading does not hide the view."""

    def lines(self) -> Iterator[str]:
        return (line.replace("] 0 1 1", "] 0 4 4") for line in super().lines())


def glaze(level: Map, piece: Iterable[Brush]) -> None:
    level.entity("func_window", [Sheet(brush.corners, "glass") for brush in piece])


@dataclass(frozen=True)
class Wing:
    """A hall's own axes: `u` to the right and `v` ahead, from the middle of its entrance."""

    x: int
    y: int
    yaw: int

    def at(self, u: int, v: int, z: int) -> Point:
        return moved((u, v, z), (self.x, self.y, 0), self.yaw // 90 - 1)

    def hull(self, corners: Iterable[Point], material: str, top: str | None = None) -> Piece:
        return [Brush([self.at(*corner) for corner in corners], material, top)]

    def spans(self, u: Span, v: Span) -> tuple[Span, Span]:
        """As x and y."""
        return footprint(self.at(u[0], v[0], 0), self.at(u[1], v[1], 0))

    def box(self, u: Span, v: Span, z: Span, material: str, top: str | None = None) -> Piece:
        return box(*self.spans(u, v), z, material, top)

    def sweep(self, section: Sequence[Span], v: Span, floors: Span, material: str, top: str | None = None) -> Piece:
        """A section of (u, height) corners, drawn along a floor that runs from floors[0] to floors[1]."""
        return self.hull([(u, v[end], floors[end] + h) for end in (0, 1) for u, h in section], material, top)

    def floor(self, v: Span, floors: Span, u: Span = (-HALF, HALF)) -> Piece:
        deck = [(across, v[end], floors[end]) for across in u for end in (0, 1)]
        return self.hull([*deck, *product(u, v, [LAKE])], BLUE, FLOOR)


def _section(u: Span, height: Span) -> list[Span]:
    return [(across, up) for across in u for up in height]


def sheen(wing: Wing, u: Span, v: Span, z: Span) -> Piece:
    """A blue tint and slanting glints for an upright pane, which runs along the longer span. To be painted."""
    is_across = u[1] - u[0] > v[1] - v[0]
    (start, end), thin = (u, v) if is_across else (v, u)
    middle, rise = sum(thin) // 2, (z[1] - z[0]) // 4
    core = around(middle, 1)
    piece = wing.box(*((u, core) if is_across else (core, v)), z, "gallery_tint")
    for along, foot, width in (
        (start + 36, z[1] - rise * 3 // 2, 22),
        (start + 72, z[1] - rise * 3 // 2, 8),
        (end - rise - 56, z[0] + rise // 2, 14),
    ):
        streak = [
            (along + a + up, depth, foot + up) for a in (0, width) for up in (0, rise) for depth in grown(thin, 1)
        ]
        piece += wing.hull(streak if is_across else [(b, a, c) for a, b, c in streak], "gallery_glint")
    return piece


def pillar(x: int, y: int, z: Span) -> Piece:
    """A white column with a blue lotus for its head."""
    return (
        drum(x, y, (LAKE, z[0] + 40), (90, 60), STONE)
        + drum(x, y, (z[0] + 40, z[1] - 130), (50, 40), WHITE)
        + drum(x, y, (z[1] - 130, z[1] - 110), (45, 45), "copper")
        + drum(x, y, (z[1] - 110, z[1]), (40, 85), BLUE)
    )


def flank(level: Map, wing: Wing, side: int, v: Span, floors: Span, glazed: bool) -> None:
    """One side of a hall, from the lake to the eaves."""
    u = sided(side, (HALF, HALF + 16))
    sill = [(across, v[end], floors[end] + 48) for across in u for end in (0, 1)]
    level.add(wing.hull([*sill, *product(u, v, [LAKE])], STONE))
    infill = wing.sweep(_section(u, (48, EAVES - 96)), v, floors, RELIEF)
    if glazed:
        glaze(level, infill)
    else:
        level.add(infill)
    level.add(wing.sweep(_section(sided(side, (HALF - 8, HALF + 130)), (EAVES - 96, EAVES - 24)), v, floors, STONE))
    flare = ((HALF - 8, -24), (HALF + 130, -24), (HALF + 170, 24), (HALF - 32, 24))
    level.add(wing.sweep([(side * across, EAVES + up) for across, up in flare], v, floors, BLUE, WHITE))


def nave(level: Map, wing: Wing, v: Span, floors: Span, sides: str = "gg", ribs: bool = True) -> None:
    """Walls, columns and a glass roof, but no floor. `sides` is left and right: `g` for glass or `s` for stone."""
    bays = max(round((v[1] - v[0]) / 500), 1)
    for side, kind in zip((-1, 1), sides, strict=True):
        flank(level, wing, side, v, floors, kind == "g")
        rafter = [(side * HALF, EAVES), (side * HALF, EAVES + 16), (0, RIDGE), (0, RIDGE + 16)]
        glaze(level, wing.sweep(rafter, v, floors, "glass"))
        for bay in range(bays):
            along = v[0] + (v[1] - v[0]) * (2 * bay + 1) // (2 * bays)
            z = floors[0] + (floors[1] - floors[0]) * (2 * bay + 1) // (2 * bays)
            level.add(pillar(*wing.at(side * (HALF + 64), along, 0)[:2], (z, z + EAVES - 96)))
            if ribs:
                rib = [(side * HALF, EAVES - 40), (side * HALF, EAVES + 36), (0, RIDGE - 20), (0, RIDGE + 36)]
                level.add(wing.sweep(rib, around(along, 20), (z, z), WHITE))


def gable(wing: Wing, v: Span, z: int, foot: int, material: str) -> Piece:
    """Fills a hall's section from `foot` above its floor to the roof."""
    return wing.sweep([*_section((-HALF, HALF), (foot, EAVES + 8)), (0, RIDGE + 8)], v, (z, z), material)


def screen(level: Map, wing: Wing, u: Span, v: Span, z: int, panels: str) -> None:
    """Panes under a lintel, along the longer span: `w` warded, `c` clear in a gold frame, `s` stone and `o` open."""
    is_across = u[1] - u[0] > v[1] - v[0]
    (start, end), thin = (u, v) if is_across else (v, u)

    def slab(along: Span, proud: int, height: Span, material: str) -> Piece:
        spans = (along, grown(thin, proud)) if is_across else (grown(thin, proud), along)
        return wing.box(*spans, (z + height[0], z + height[1]), material)

    cuts = [start + (end - start) * index // len(panels) for index in range(len(panels) + 1)]
    for kind, along in zip(panels, pairwise(cuts), strict=True):
        pane = slab(along, 0, (0, PANE), RELIEF)
        if kind == "w":
            level.entity("func_window", pane, warded=1)
        elif kind == "s":
            level.add(pane)
        elif kind == "c":
            glaze(level, pane)
            frame = slab(along, 4, (0, 8), "neon") + slab(along, 4, (PANE - 12, PANE), "neon")
            for post in ((along[0] + 16, along[0] + 28), (along[1] - 28, along[1] - 16)):
                frame += slab(post, 4, (0, PANE), "neon")
            inner = (along[0] + 16, along[1] - 16)
            level.paint(frame, sheen(wing, *((inner, thin) if is_across else (thin, inner)), (z, z + PANE)))
    level.paint([b for cut in cuts for b in slab(around(cut, 16), 6, (0, PANE), WHITE)])
    level.add(slab((start, end), 12, (PANE, PANE + 40), BLUE))
    ends = [(across, along) for across in u for along in v]
    roof = [(a, b, z + RIDGE + 8 - (RIDGE - EAVES) * abs(a) // HALF) for a, b in ends]
    ridge = [(0, along, z + RIDGE + 8) for along in v if u[0] < 0 < u[1]]
    level.add(wing.hull([*((a, b, z + PANE + 40) for a, b in ends), *roof, *ridge], STONE))


def showcase(level: Map, wing: Wing, u: Span, v: Span, z: Span) -> None:
    """One clear pane that stands free, along the longer span, in a blue frame."""
    level.entity("func_window", wing.box(u, v, z, "glass"))
    frame = [brush for height in z for brush in wing.box(grown(u, 6), grown(v, 6), (height, height + 12), BLUE)]
    for end in (0, 1):
        post = (around(u[end], 8), grown(v, 4)) if u[1] - u[0] > v[1] - v[0] else (grown(u, 4), around(v[end], 8))
        frame += wing.box(*post, z, BLUE)
    level.paint(frame, sheen(wing, u, v, z))


def glass_pyramid(level: Map, x: int, y: int, half: int, z: Span) -> None:
    """Four sheets on white hips, under a blue capstone."""
    for yaw in range(0, 360, 90):
        wing = Wing(x, y, yaw)
        sheet = [
            (u, v, height + up)
            for u, v, height in ((-half, half, z[0]), (half, half, z[0]), (0, 0, z[1]))
            for up in (0, 24)
        ]
        glaze(level, wing.hull(sheet, "glass"))
        foot, head = product(around(half, 36), around(half, 36), [z[0]]), product((-36, 36), (-36, 36), [z[1]])
        level.add(wing.hull([*foot, *head], WHITE))
    cap = half // 5
    level.add(battered(around(x, cap), around(y, cap), (z[1] - (z[1] - z[0]) // 6, z[1] + 80), cap, BLUE))


def kiosk(level: Map, x: int, y: int, z: int, shut: Sequence[int]) -> None:
    """Where two halls meet. The sides at the yaws in `shut` are glazed."""
    level.add(Wing(x, y, 0).floor((-HALF, HALF), (z, z)))
    for yaw in range(0, 360, 90):
        wing = Wing(x, y, yaw)
        edge = (HALF - 24, HALF + 60)
        level.add(wing.box((-HALF, HALF), edge, (z + EAVES - 96, z + RIDGE + 20), RELIEF))
        cx, cy, _ = wing.at(HALF + 60, HALF + 60, 0)
        level.add(battered(around(cx, 130), around(cy, 130), (LAKE, z + RIDGE + 20), 40, STONE))
        level.add(battered(around(cx, 90), around(cy, 90), (z + RIDGE + 20, z + RIDGE + 90), -40, BLUE, WHITE))
        if yaw in shut:
            flank(level, Wing(x, y, yaw + 90), 1, (-HALF, HALF), (z, z), glazed=True)
    glass_pyramid(level, x, y, HALF, (z + RIDGE, z + RIDGE + 300))


def wedjat(centre: Point, unit: int, pupil: int) -> Piece:
    """The eye of Horus, facing south. Its iris is `unit` in radius, and its pupil is a hole."""

    def inlay(spots: Iterable[Vector], depth: Span, material: str) -> Piece:
        return placed(plate(material, [(a * unit, b * unit) for a, b in spots], depth), centre)

    def stroke(path: Sequence[Vector], half: float, depth: Span, material: str) -> Piece:
        rungs = []
        for index, (a, b) in enumerate(path):
            (ax, ay), (bx, by) = path[max(index - 1, 0)], path[min(index + 1, len(path) - 1)]
            scale = half / math.hypot(bx - ax, by - ay)
            rungs.append([(a + way * (ay - by) * scale, b + way * (bx - ax) * scale) for way in (-1, 1)])
        return [brush for near, far in pairwise(rungs) for brush in inlay(near + far, depth, material)]

    upper = (
        (-3.4, -0.15),
        (-2.7, 0.3),
        (-2, 0.68),
        (-1, 1.03),
        (0, 1.13),
        (1, 1.03),
        (2.1, 0.62),
        (3.2, 0.15),
        (5, 0.05),
    )
    lower = ((-3.4, -0.15), (-2.1, -0.7), (-1, -1.03), (0, -1.13), (1, -1.03), (2.1, -0.62), (3.2, 0.05))
    brow = [(a, b * 0.9 + 1.15) for a, b in upper]
    curl = (
        (-0.4, -1.2),
        (0.6, -1.75),
        (1.8, -2.25),
        (3, -2.5),
        (3.9, -2.3),
        (4.4, -1.7),
        (4.3, -1.1),
        (3.8, -0.8),
        (3.3, -1.05),
        (3.25, -1.5),
        (3.7, -1.65),
    )
    tear = ((-1.2, -1.05), (-1.25, -2), (-1.3, -3))
    piece: Piece = []
    for index, path in enumerate((upper, lower, brow, curl, tear)):
        piece += stroke(path, 0.16, (-110 + 4 * index, 60), BLUE) + stroke(path, 0.22, (-70 + 4 * index, 80), "gold")
    piece += inlay(((-1.3, -1.3), (-2, -1.75), (-1.35, -2.9)), (-80, 60), BLUE)
    for way in (-1, 1):
        white = ((0.6, 1.05), (2.1, 0.65), (3.3, 0), (2.1, -0.65), (0.6, -1.05))
        piece += inlay([(way * a, b) for a, b in white], (10, 60), WHITE)
    spokes = [(math.cos(math.pi * k / 8), math.sin(math.pi * k / 8)) for k in range(17)]
    for pair, (radii, material) in product(pairwise(spokes), (((pupil / unit, 0.48), "neon"), ((0.48, 1.04), "lapis"))):
        piece += inlay([(a * r, b * r) for a, b in pair for r in radii], (-30, 60), material)
    return piece
