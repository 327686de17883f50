"""The shape of the first locked fight, about x = 0: a terrace in each corner, and a wall to run between each pair."""

from campaign.gate.yard import COURT
from kit.architecture import column, cornice, wall
from kit.shapes import SIDES, Piece, around, battered, box, sided
from kit.tiers import incline

INSIDE = (14592, 16192)
TERRACE = COURT + 112
AISLE = (456, 832)  # From the colonnade to the wall.
GAP = (15040, 15744)  # Between two terraces: a wall-run long.
ENDS = ((INSIDE[0], GAP[0]), (GAP[1], INSIDE[1]))


def aisle(side: int) -> Piece:
    """Two terraces, each with a ramp from beside a door, under a colonnade."""
    x, outer = sided(side, AISLE), sided(side, (832, 896))
    piece = box(outer, INSIDE, (COURT, TERRACE - 8)) + box(outer, INSIDE, (TERRACE - 8, TERRACE + 120), "way")
    piece += wall(outer, INSIDE, (TERRACE + 120, TERRACE + 272))
    lanes = ((INSIDE[0], INSIDE[0] + 224), (INSIDE[1] - 224, INSIDE[1]))
    for y, lane, inward in zip(ENDS, lanes, "NS", strict=True):
        piece += box(x, y, (COURT, TERRACE - 48)) + box(x, y, (TERRACE - 48, TERRACE), "glyphs", "paving")
        ways = ("E" if side > 0 else "W") + inward
        piece += incline(sided(side, (176, AISLE[0])), lane, (COURT, TERRACE), ways, "sandstone", "paving", "gold")
    for along, foot in ((GAP[0] - 60, TERRACE), (sum(GAP) // 2, COURT), (GAP[1] + 60, TERRACE)):
        piece += column(side * 516, along, (foot, COURT + 512), 45)
    return piece + wall(sided(side, (472, 560)), (14720, INSIDE[1]), (COURT + 512, COURT + 576))


def stelae() -> Piece:
    """Cover, on either side of the carpet."""
    piece: Piece = []
    for side in SIDES:
        x, y = side * 230, sum(GAP) // 2 + side * 200
        piece += battered(around(x, 72), around(y, 28), (COURT, COURT + 128), 6, "relief")
        piece += cornice(around(x, 66), around(y, 22), COURT + 128, 20)
    return piece
