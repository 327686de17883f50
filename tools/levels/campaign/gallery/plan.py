"""The heights and places that the level and its routes share."""

from campaign.gallery.glasshouse import HALF, Wing

ENTRY, PROCESSION, COURT = Wing(0, 0, 90), Wing(640, 5040, 0), Wing(5740, 5040, 90)
RISE, WEAVE, LAST = Wing(5740, 6140, 90), Wing(5100, 9780, 180), Wing(0, 10420, 90)
ACROSS = (-HALF, HALF)
START, UPPER, DAIS = 1400, 500, 900
EYE = (0, 12700, 1900)
CELL = EYE[2] - 200  # The floor behind the pupil.
AISLE = 426  # The middle of each of the procession's side aisles.
