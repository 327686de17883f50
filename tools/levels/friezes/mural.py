"""A frieze under construction. It is laid out from left to right, each stretch measured from its own first corner."""

from collections.abc import Sequence
from itertools import product

from kit.guidance import notice
from kit.mapfile import Brush, Map
from kit.shapes import Piece, Span, Spot, around, box

THICKNESS = (-64, 64)
BOTTOM = -1600
ROOF = 3600
TALL = 1400  # A checkpoint or a prompt reaches this far above its floor, so that no line passes over it.


class Mural:
    def __init__(self, title: str, plaster: str, medals: tuple[int, int, int], earth: str) -> None:
        bronze, silver, gold = medals
        self.level = Map(title, mode="frieze", plaster=plaster, bronze=bronze, silver=silver, gold=gold)
        self.earth = earth
        self.x = 0
        self.z = 0
        self.level.body("info_player_start", (160, 0, 0), 0)
        self._end_wall((-900, 0))

    def go_on(self, dx: int, dz: int = 0) -> None:
        """Ends a stretch: the next is measured from here."""
        self.x += dx
        self.z += dz

    def ground(self, x: Span, z: int = 0, material: str = "sandstone") -> None:
        """A floor on a band of signs, on earth that reaches the foot of the wall."""
        self.block(x, (z - 64, z), material)
        self.block(x, (z - 112, z - 64), "ice" if material == "ice" else "glyphs")
        self.block(x, (BOTTOM - self.z, z - 112), self.earth)

    def stair(self, x: int, z: int, steps: int, tread: int = 128, rise: int = 80) -> None:
        for step in range(steps):
            self.ground((x + tread * step, x + tread * (step + 1)), z + rise * (step + 1))

    def slope(self, x: Span, z: Span, material: str = "sandstone") -> None:
        self.level.add(self._prism([(x[0], z[0]), (x[1], z[1]), (x[1], z[1] - 64), (x[0], z[0] - 64)], material))
        foot = BOTTOM - self.z
        self.level.add(self._prism([(x[0], z[0] - 64), (x[1], z[1] - 64), (x[1], foot), (x[0], foot)], self.earth))

    def block(self, x: Span, z: Span, material: str = "sandstone") -> None:
        self.level.add(self._box(x, z, material))

    def ledge(self, x: Span, z: int, material: str = "sandstone") -> None:
        self.block(x, (z - 32, z), material)

    def thorns(self, x: Span, z: Span) -> None:
        self.level.entity("func_hazard", self._box(x, z, "thorn"))

    def bumper(self, *corners: Spot, factor: float = 1.2) -> None:
        self.level.entity("func_bumper", self._prism(corners, "gold"), factor=factor)

    def drum(self, x: Span, z: int, factor: float) -> None:
        """A flat bumper that stands on a floor."""
        self.bumper((x[0], z), (x[1], z), (x[1], z + 24), (x[0], z + 24), factor=factor)

    def cannon(self, at: Spot, to: Spot) -> None:
        self.level.entity("info_cannon", origin=self._point(at), target=self._mark("info_notnull", to))

    def portal(self, foot: Spot, to: Spot, angle: int = 0) -> None:
        mouth = self._box(around(foot[0], 20), (foot[1], foot[1] + 96), "trigger")
        twin = self._mark("info_teleport_destination", (to[0], to[1] + 24), angle=angle)
        self.level.entity("trigger_teleport", mouth, target=twin, keep_speed=1)

    def say(self, x: Span, message: str, z: Span = (0, 400)) -> None:
        notice(self.level, self._box(x, z, "trigger"), message)

    def checkpoint(self, x: int, z: int = 0) -> None:
        self.level.entity("trigger_checkpoint", self._box(around(x, 8), (z, z + TALL), "trigger"))

    def finish(self) -> Map:
        self.ground((0, 900))
        self.level.entity("trigger_finish", self._box((560, 620), (0, TALL), "trigger"))
        self._end_wall((900, 1800))
        self.level.add(box((0, self.x + 900), THICKNESS, (ROOF, ROOF + 64), "clip"))
        return self.level

    def _end_wall(self, x: Span) -> None:
        self.block(x, (BOTTOM - self.z, ROOF + 400 - self.z), "relief")

    def _mark(self, classname: str, at: Spot, **keys: object) -> str:
        name = f"mark_{len(self.level.entities)}"
        self.level.entity(classname, (), origin=self._point(at), targetname=name, **keys)
        return name

    def _point(self, at: Spot) -> tuple[int, int, int]:
        return (self.x + at[0], 0, self.z + at[1])

    def _box(self, x: Span, z: Span, material: str) -> Piece:
        return self._prism(list(product(x, z)), material)

    def _prism(self, corners: Sequence[Spot], material: str) -> Piece:
        return [Brush([(self.x + x, y, self.z + z) for x, z in corners for y in THICKNESS], material)]
