"""The last level's stepped pyramid, and what stands on its terraces."""

from dataclasses import dataclass

from kit.architecture import ABYSS, column, cornice, gold_edge, obelisk
from kit.mapfile import Brush, Map, Point
from kit.placing import chevrons, placed, recut, swung
from kit.shapes import Piece, Span, around, battered, box, disc, hoop

RISE = 896  # Of each tier, and how much narrower it is on every side than the last.
LEDGE = 768
STONES = {
    "sandstone": "benben_stone",
    "paving": "benben_paving",
    "relief": "benben_relief",
    "glyphs": "benben_band",
    "lapis": "benben_red",
}


def build_in(level: Map, *pieces: Piece) -> None:
    """Adds the kit's pieces in basalt and carnelian."""
    level.add(*(recut(piece, STONES) for piece in pieces))


def ring() -> Piece:
    """Rimmed in blue, to show against the dawn."""
    return hoop("neon", (72, 90), (-8, 8)) + hoop("khepri_shell", (90, 116), (-5, 5))


def vantage(level: Map, feet: Point, quarters: int) -> None:
    """A gold ring that a lector blinks into. Unturned, it is entered going north."""
    level.paint(placed(ring(), ring_over(feet), quarters))
    level.body("info_vantage", (feet[0], feet[1], feet[2] + 72), 0)


def ring_over(feet: Point) -> Point:
    return (feet[0], feet[1], feet[2] + 120)


def standard(x: int, y: int, z: int) -> Piece:
    """A column that bears a small sun."""
    return column(x, y, (z, z + 320), 35) + placed(disc("sun", 56, (-10, 10), 12), (x, y, z + 376))


def pinnacle(x: Span, y: Span, z: int, foot: int = ABYSS) -> Piece:
    """A tower whose crown is the floor `x` by `y`."""
    neck_x, neck_y = (x[0] + 32, x[1] - 32), (y[0] + 32, y[1] - 32)
    return (
        battered(x, y, (foot, z - 124), 32, "relief")
        + box(neck_x, neck_y, (z - 124, z - 76), "glyphs")
        + cornice(neck_x, neck_y, z - 76, 64)
    )


@dataclass(frozen=True)
class Face:
    """One side of one tier, seen as if it were the south side: x runs along the way, and y inward from the brink."""

    level: Map
    tier: int
    quarters: int

    @property
    def half(self) -> int:
        return 4864 - RISE * self.tier

    def at(self, x: int, y: int = LEDGE // 2, z: int = 0) -> Point:
        return swung((x, y - self.half, z + RISE * self.tier), self.quarters)

    def put(self, piece: Piece) -> Piece:
        return recut(placed(piece, self.at(0, 0), self.quarters), STONES)

    def add(self, *pieces: Piece) -> None:
        self.level.add(*map(self.put, pieces))

    def entity(self, classname: str, piece: Piece, **keys: object) -> None:
        self.level.entity(classname, self.put(piece), **keys)

    def paint(self, piece: Piece) -> None:
        self.level.paint(self.put(piece))

    def body(self, name: str, place: Point, angle: int, **keys: object) -> None:
        self.level.body(f"body_{name}", self.at(*place), (angle + 90 * self.quarters) % 360, **keys)

    def step(self, act: str, place: Point, routes: str = "", **keys: object) -> None:
        self.level.step(act, self.at(*place), routes, **keys)

    def blink(self, place: Point, routes: str = "") -> None:
        """The tester's far blink to the vantage over that floor."""
        self.step("ability", ring_over(place), routes)

    def vantage(self, place: Point, quarters: int = 3) -> None:
        vantage(self.level, self.at(*place), self.quarters + quarters)

    def lamp(self, place: Point, reach: int = 700) -> None:
        self.level.light(self.at(*place), reach, (1, 0.75, 0.45))

    def edge(self, x: int, y: Span = (0, LEDGE), z: int = 0) -> None:
        self.paint(gold_edge(around(x, 5), y, z))

    def runner(self, x: Span, y: int = LEDGE // 2, z: int = 0) -> None:
        self.paint(chevrons(x, around(y, 64), (z, z + 1)))

    def course(self, x: Span, z: Span, out: Span, material: str) -> Piece:
        """A layer of the ledge, `out` beyond the brink at its foot and head. It is mitred where it meets a corner."""
        corners: list[Point] = []
        for height, over in zip(z, out, strict=True):
            for y in (-over, LEDGE):
                corners += [
                    (end * (self.half - y) // self.half if abs(end) == self.half else end, y, height) for end in x
                ]
        return [Brush(corners, material, "paving")]

    def ledge(self, *clefts: Span) -> None:
        """The terrace from corner to corner. A cleft in the lowest tier is bottomless, and any other holds fire."""
        foot = -RISE if self.tier else ABYSS
        ends = [-self.half, *(end for cleft in clefts for end in cleft), self.half]
        for x in zip(ends[::2], ends[1::2], strict=True):
            self.add(
                self.course(x, (foot, -752), (128 if self.tier else 200, 104), "sandstone"),
                self.course(x, (-752, -240), (104, -24), "relief"),
            )
            self.add(
                self.course(x, (-240, -80), (-24, -24), "benben_frieze"), self.course(x, (-80, -64), (-16, -16), "neon")
            )
            self.add(self.course(x, (-64, 0), (-24, 0), "sandstone"))
        for cleft in clefts:
            self.edge(cleft[0])
            self.edge(cleft[1])
            if self.tier:
                self.add(
                    box(cleft, (-128, -64), (foot, foot + 96), "obsidian"),
                    box(cleft, (-64, LEDGE), (foot, foot + 64), "embers"),
                )
                self.entity("trigger_hurt", box(cleft, (-64, LEDGE), (foot, foot + 88), "trigger"), dmg=10000)

    def beacon(self, order: int) -> None:
        """A checkpoint at the corner where this face begins. Passing it raises a flame, which the summit counts."""
        x = 96 - self.half
        self.add(obelisk(x, 96, 0, 840))
        corner = box((-self.half - 64, LEDGE + 128 - self.half), (-64, LEDGE), (0, 640), "trigger")
        self.entity("trigger_checkpoint", corner, order=order)
        self.entity("trigger_once", corner, target=f"beacon{order}", message=f"Beacon {order - 1} of 3 is lit")
        self.level.entity("trigger_relay", origin=self.at(x, 300, 64), targetname=f"beacon{order}", target="rites")
        flame = battered(around(x, 30), around(96, 30), (48, 700), 26, "sun")
        self.entity("func_door", flame, targetname=f"beacon{order}", angle=-1, speed=900, wait=-1, lip=-130)
