"""Rooms and ducts, described by the air in them. Walls are put round that air, and pierced wherever it meets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from kit.shapes import Span, around, box, grown
from kit.sites import Site

Block = tuple[Span, Span, Span]

DUCT_HALF = 80
DUCT_HEIGHT = 52  # Too low to step out in, so that no vessel is ever shut in one.
SLOT_HEIGHT = 24  # Lower than a vessel's slide.
SKIN = 8


def without(block: Block, hole: Block) -> list[Block]:
    if any(a[1] <= b[0] or b[1] <= a[0] for a, b in zip(block, hole, strict=True)):
        return [block]
    rest, parts = list(block), []
    for axis in (2, 0, 1):
        (low, high), (start, end) = rest[axis], hole[axis]
        for span in ((low, start), (end, high)):
            if span[0] < span[1]:
                rest[axis] = span
                parts.append((rest[0], rest[1], rest[2]))
        rest[axis] = (max(low, start), min(high, end))
    return parts


def without_any(block: Block, holes: Iterable[Block]) -> list[Block]:
    parts = [block]
    for hole in holes:
        parts = [part for whole in parts for part in without(whole, hole)]
    return parts


@dataclass
class Warren:
    """Where two solids overlap, the earlier is kept."""

    site: Site
    solids: list[tuple[Block, str, str | None]] = field(default_factory=list)
    holes: list[Block] = field(default_factory=list)

    def solid(self, x: Span, y: Span, z: Span, material: str, top: str | None = None) -> None:
        self.solids.append(((x, y, z), material, top))

    def hole(self, x: Span, y: Span, z: Span) -> None:
        self.holes.append((x, y, z))

    def room(self, x: Span, y: Span, z: Span, roof: str = "glass") -> None:
        """Its walls are 32 thick, and banded."""
        wide, long = grown(x, 32), grown(y, 32)
        self.solid(wide, long, (z[0] - 32, z[0]), "sandstone", "paving")
        self.solid(wide, long, (z[1], z[1] + 16), roof)
        bands = [(z[0], "sandstone"), (z[1] - 48, "glyphs"), (z[1], "")]
        if z[1] - z[0] > 700:
            bands[:1] = [(z[0], "lapis"), (z[0] + 128, "glyphs"), (z[0] + 176, "relief"), (z[1] - 280, "sandstone")]
        for (low, material), (high, _) in pairwise(bands):
            for part in without((wide, long, (low, high)), (x, y, z)):
                self.solid(*part, material)

    def duct(self, corners: Sequence[Span], z: int, floor: str = "tomb_tray") -> None:
        """A glazed tube with copper ribs and gold arrows. Both ends are open."""
        top = z + DUCT_HEIGHT
        for a, b in pairwise(corners):
            x, y = (grown((min(a[i], b[i]), max(a[i], b[i])), DUCT_HALF) for i in (0, 1))
            self.hole(x, y, (z, top))
            length = abs(b[0] - a[0]) + abs(b[1] - a[1])
            run = self.site.at((*a, z), ((b[0] - a[0]) // length, (b[1] - a[1]) // length))
            back, ahead = (DUCT_HALF + SKIN * (end in corners[1:-1]) for end in (a, b))
            skin = run.spans(around(0, DUCT_HALF + SKIN), (-back, length + ahead))
            self.solid(*skin, (z - SKIN, z), floor)
            self.solid(*skin, (z, top + SKIN), "glass")
            run.paint(box((-13, 13), (0, length), (0, 1), "tomb_way"))
            rail = (-back if a == corners[0] else back, length + (ahead if b == corners[-1] else -ahead))
            run.paint(brush for side in (-84, 84) for brush in box(around(side, 8), rail, (-12, 3), "copper"))
            for along in range(200, length - 120, 320):
                rib = without(((-96, 96), around(along, 8), (-16, 68)), ((-76, 76), (0, length), (0, 49)))
                run.paint(brush for part in rib for brush in box(*part, "copper"))
                run.light((0, along + 100, 40), 230, (1, 0.85, 0.6))

    def build(self) -> None:
        taken = list(self.holes)
        panes = []
        for block, material, top in self.solids:
            for part in without_any(block, taken):
                if material == "glass":
                    panes += box(*part, material)
                else:
                    self.site.add(box(*part, material, top))
            taken.append(block)
        self.site.entity("func_window", panes)
