"""The shape of the locked fight: a sphinx on a mound commands the court, but for what has fallen from the roof."""

from campaign.sphinxes.hypostyle import FLOOR, add, lamp
from campaign.sphinxes.plan import COURT
from kit.architecture import column
from kit.mapfile import Map
from kit.placing import chevrons, placed
from kit.shapes import around, battered, beam, box
from kit.tiers import brink, marksman

CENTRE = (4200, 7200, COURT)
FOOT, CREST, HEIGHT = 340, 80, 120  # The mound's half widths, and how far it rises.


def mound(level: Map, roof: int) -> None:
    """Every side of it is a ramp, to slide down or to pound from."""
    x, y, z = CENTRE
    level.add(battered(around(x, FOOT), around(y, FOOT), (z, z + HEIGHT), FOOT - CREST, "lapis"))
    brink(level, around(x, CREST), around(y, CREST), z + HEIGHT, "NESW")
    marksman(level, "sphinx", (x, y, z + HEIGHT), 270, "cleared")
    lamp(level, (x, y - 60, z + HEIGHT + 170), 620)
    for quarters in range(4):
        level.paint(placed(beam("moonlight", (CREST, CREST, HEIGHT - 2), (FOOT, FOOT, -2), 4), CENTRE, quarters))
        add(level, placed(column(FOOT + 60, FOOT + 60, (0, roof - z - 48), 55), CENTRE, quarters))


def fallen_beams(level: Map) -> None:
    """Cover from the sphinx, and a step up to the walls that can be run."""
    for x, y in (((3640, 3900), (6540, 6620)), ((4700, 4780), (7070, 7330))):
        level.add(box(x, y, (COURT, COURT + 96), "silver_glyphs", FLOOR))
    band = (COURT + 64, COURT + 192)
    level.paint(chevrons((4990, 5000), (6408, 8000), band, 1), chevrons((3408, 4990), (7990, 8000), band, 2))
