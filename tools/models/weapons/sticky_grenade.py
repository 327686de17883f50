"""The sticky grenade: a scarab with its hooked legs spread."""

from forge.paints import GOLD, OBSIDIAN, glowing
from forge.parts import tube

from ._grenade import scarab, write

middle, side = scarab(OBSIDIAN, glowing(0xD8F040))
for y in (-0.04, 0, 0.04):
    leg = [(0.045, y, -0.012, 0.009), (0.105, y * 2, 0.026, 0.011), (0.135, y * 2.8, -0.06, 0.001)]
    side.append(tube(leg, GOLD, sides=3))
write("sticky_grenade", middle, side)
