"""The shape of the locked fight: a bowl that gathers the orbs, between two ledges from which to pound into it."""

from campaign.shaft.plan import HALL, LOWER
from campaign.shaft.well import WELL_SIDES, Axis, bearing
from kit.mapfile import Brush, Map
from kit.shapes import Piece, Span
from kit.tiers import KERB, marksman

BOTTOM, PERCH = LOWER - 96, LOWER + 128
BED, RIM, FRONT, BACK = 240, 585, 660, 1200  # Distances from the hall's axis.


def _floor() -> Piece:
    foot, top = LOWER - 200, LOWER - 1
    piece = HALL.drum((foot, BOTTOM), (RIM, RIM), "well_stone", "well_floor")
    piece += HALL.ring(range(WELL_SIDES), (BOTTOM, top), (BED, RIM), (RIM, RIM), "well_stone")
    return piece + HALL.ring(range(WELL_SIDES), (foot, top), (RIM, RIM), (BACK, BACK), "well_stone", "well_floor")


def _walk(side: int, heights: Span, out: Span) -> Piece:
    """Along one side, from one height to another."""
    ends = zip((side, side + 1), heights, strict=True)
    return [
        Brush([HALL.at(turn, r, h) for turn, z in ends for r in out for h in (z, LOWER - 8)], "well_red", "well_floor")
    ]


def bowl(level: Map) -> None:
    """A ramp winds up the wall from each door to a ledge."""
    level.add(_floor())
    middle = (LOWER + PERCH) // 2
    for first in (-1, 5):
        profile = ((PERCH, PERCH), (PERCH, PERCH), (PERCH, middle), (middle, LOWER - 1))
        for side, (start, end) in enumerate(profile, first):
            level.add(_walk(side, (start, end), (FRONT, 990)))
            if start > end:
                level.add(_walk(side, (start + KERB, end + KERB), (FRONT - 15, FRONT)))
        level.paint(HALL.strip((first, first + 2), (FRONT - 3, FRONT + 9), (PERCH - 10, PERCH + 1), "neon"))
        x, y, _ = HALL.at(first + 2.5, 330, 0)
        stump = Axis(x, y)
        level.add(stump.drum((BOTTOM, LOWER + 40), (90, 45), "well_ivory"))
        level.add(stump.drum((LOWER + 40, LOWER + 88), (45, 75), "glyphs", "well_floor"))
    marksman(level, "medjay", HALL.at(5.7, 720, PERCH), bearing(9), "hall_won", brain="sentry")
