"""The grenade: a scarab, closed up round a coal."""

from forge.paints import GOLD, LAPIS, glowing
from forge.parts import tube

from ._grenade import scarab, write

middle, side = scarab(LAPIS, glowing(0xFF9A14))
for y in (-0.03, 0.005, 0.04):
    side.append(tube([(0.05, y, -0.006, 0.007), (0.066, y, -0.026, 0.007), (0.03, y, -0.046, 0.001)], GOLD, sides=3))
write("grenade", middle, side)
