"""The shape of the locked fight: two benches in the hall's corner, a blast or a long way round above the floor."""

from campaign.quarry.plan import HALL
from campaign.quarry.stoneworks import CUT, FLOOR, PLANKS, SAWN, jar
from kit.mapfile import Map
from kit.shapes import box
from kit.tiers import brink, incline, marksman

LOW, HIGH = HALL + 112, HALL + 224
PERCH = (6600, 5540, LOW)  # Where the uraeus arrives.


def workface(level: Map) -> None:
    """Haul ramps climb to the high bench from the west and from the south. Its bombardier stands by a jar."""
    north, east, corner = ((6160, 6980), (5480, 5900)), ((6980, 7300), (5060, 5480)), ((6980, 7300), (5480, 5900))
    for (x, y), sides in ((north, "S"), (east, "W")):
        level.add(box(x, y, (HALL, LOW), CUT, FLOOR))
        brink(level, x, y, LOW, sides)
    level.add(box(*corner, (HALL, HIGH), CUT, FLOOR))
    brink(level, *corner, HIGH, "SW")
    for x, y, z, ways in (
        ((5820, 6160), (5480, 5900), (HALL, LOW), "ES"),
        ((6680, 6980), (5700, 5900), (LOW, HIGH), "ES"),
        ((6980, 7300), (4720, 5060), (HALL, LOW), "NW"),
        ((7140, 7300), (5200, 5480), (LOW, HIGH), "NW"),
    ):
        level.add(incline(x, y, z, ways, SAWN, PLANKS, CUT))
    marksman(level, "bombardier", (7030, 5530, HIGH), 215, "cleared", brain="sentry")
    for place in ((7120, 5620, HIGH), (6340, 5820, LOW), (5780, 4370, HALL), (7220, 4370, HALL)):
        jar(level, place)
