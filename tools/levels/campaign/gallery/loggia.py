"""The shape of the locked fight: a raised walk behind glass, which the hack reaches sooner than the ramps do."""

from campaign.gallery.glasshouse import BLUE, FLOOR, RELIEF, WHITE, Wing, showcase
from campaign.gallery.plan import COURT
from kit.mapfile import Map
from kit.placing import placed
from kit.shapes import around, battered, box
from kit.tiers import brink, incline, marksman

HEIGHT = 120
FRONT, BACK = 600, 900  # From the middle of the court.
END, FOOT = 260, 680  # Where the walk becomes a ramp, and where that meets the floor.


def loggia(level: Map) -> None:
    """It runs along the east and south sides, away from the doors. A priest watches from its corner."""
    east, south = (FRONT, BACK), (-BACK, -FRONT)
    walk = box(east, (-BACK, END), (0, HEIGHT), RELIEF, FLOOR) + box((-END, FRONT), south, (0, HEIGHT), RELIEF, FLOOR)
    walk += incline(east, (END, FOOT), (0, HEIGHT), "SW", BLUE, FLOOR, WHITE)
    walk += incline((-FOOT, -END), south, (0, HEIGHT), "EN", BLUE, FLOOR, WHITE)
    level.add(placed(walk, COURT.at(0, 0, 0)))
    brink(level, *COURT.spans((-END, FRONT), (-FRONT, END)), HEIGHT, "SE")
    showcase(level, COURT, (FRONT + 4, FRONT + 16), (-FRONT, -240), (HEIGHT, HEIGHT + 180))
    showcase(level, COURT, (240, FRONT), (-FRONT - 16, -FRONT - 4), (HEIGHT, HEIGHT + 180))
    marksman(level, "priest", COURT.at(FRONT + 50, -FRONT + 160, HEIGHT), 150, "unveiled", brain="sentry", respawn=8)


def cover(level: Map) -> None:
    """Two screens that stop only shots, and two stelae that stop sight as well."""
    for yaw in (90, 270):
        showcase(level, Wing(COURT.x, COURT.y, yaw), (-330, -110), (270, 282), (0, 200))
        x, y, _ = Wing(COURT.x, COURT.y, yaw).at(290, 380, 0)
        level.add(battered(around(x, 36), around(y, 90), (0, 200), 10, RELIEF))
        level.add(battered(around(x, 26), around(y, 80), (200, 232), -16, BLUE, WHITE))
