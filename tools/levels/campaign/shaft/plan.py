"""The heights and places that the level and its routes share."""

from campaign.shaft.well import TIER, Axis
from kit.mapfile import Point

WELL, HALL = Axis(0, 0), Axis(-3570, 0)
WALL = 2055
LEDGE = (1380, 2250)
LANE = 1680  # The middle of a ledge.
PIT = 1.15  # Its length in sides: room for two bounces at a run.
DEPTH = 240  # Of a pit, below its near side.
RISE = 200  # From a pit's near side to its far one.
LOWER, UPPER = 2 * TIER, 4 * TIER
SILL, TERRACE = LOWER - 3 * RISE, LOWER - RISE
BALCONY = UPPER + 3 * RISE
SUMMIT = BALCONY + 1260
BORE = 180
SUN = (0, 0, SUMMIT + 580)
LEAPS = ((5.7, 1000, TERRACE + 40), (7, 900, TERRACE + 230), (8.35, 950, TERRACE + 380))
DARES = ((-660, -1430, SILL - DEPTH), (-1020, -1070, SILL - DEPTH))
RISING_LOTUS = (-1350, -740, LOWER)
SUN_YAW, SUN_PITCH = 262, 68
WARM = (1, 0.74, 0.46)


def lane(turn: float, z: int) -> Point:
    return WELL.at(turn, LANE, z)
