"""What the obelisk points at: a pyramid that is still being built."""

from campaign.quarry.plan import AXIS
from campaign.quarry.stoneworks import CUT, FLOOR, ROCK, crane, trestle
from kit.architecture import ABYSS
from kit.mapfile import Map
from kit.placing import placed
from kit.shapes import SIDES, around, battered

CENTRE = (-5600, AXIS, 0)
FOOT, STEP, STEPS = 600, 460, 7


def pyramid_works(level: Map) -> None:
    """It is only drawn. Its capstone waits on a scaffold, and cranes stand on its steps."""
    piece = battered(around(0, 3200), around(0, 3200), (ABYSS, FOOT), 300, ROCK, FLOOR)
    for step in range(STEPS):
        half, z = 2700 - 350 * step, FOOT + STEP * step
        piece += battered(around(0, half), around(0, half), (z, z + STEP - 96), 90, "aswan_relief")
        piece += battered(around(0, half - 80), around(0, half - 80), (z + STEP - 96, z + STEP), 20, CUT)
        if step in (3, 5):
            piece += crane((half - 200, SIDES[step == 3] * (half - 300), z + STEP), 90 * SIDES[step == 3], 900)
    top = FOOT + STEP * STEPS
    piece += trestle(around(0, 340), around(0, 340), (top, top + 320), 24)
    piece += battered(around(0, 420), around(0, 420), (top + 320, top + 880), 420, "neon")
    level.paint(placed(piece, CENTRE))
