"""The vortex grenade: two black pyramidions held apart by their charge, in a whirl of blades."""

from forge.curves import UP, steps
from forge.paints import GOLD, OBSIDIAN, glowing
from forge.parts import lathe, slab
from forge.posing import turned

from ._grenade import write

CHARGE = glowing(0xB060FF)
TIERS = [(0.016, 0.05), (0.022, 0.068), (0.031, 0.064), (0.058, 0.046), (0.066, 0.04), (0.088, 0.025), (0.124, 0.001)]
BLADE = [(0.04, -0.012), (0.085, -0.022), (0.118, 0.008), (0.112, 0.07), (0.09, 0.02), (0.04, 0.014)]

parts = [lathe((0, 0, 0), way, TIERS, [GOLD, GOLD, OBSIDIAN, CHARGE, OBSIDIAN, GOLD], 4) for way in (UP, -UP)]
parts.append(lathe((0, 0, 0), UP, [(-0.02, 0.03), (0, 0.056), (0.02, 0.03)], [CHARGE], 8))
blade = slab(BLADE, 0.005, 0.005, OBSIDIAN, CHARGE)
parts += [blade.moved(turned((0, 90, a))) for a in steps(0, 360, 6)[1:]]
write("vortex_grenade", parts, [])
