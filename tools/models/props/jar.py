"""A fire jar: a spiked iron husk, gaping like a jaw round the charge that is bursting out of it."""

from mathutils import Matrix

from forge.curves import UP, hull
from forge.paints import FRAME, GOLD, HARM, OBSIDIAN, STEEL
from forge.parts import lathe, plate, slab, solid, tube

from ._shards import around, loosened, polar, prop

BELLY = [(0.08, 0.2), (0.24, 0.32), (0.45, 0.37), (0.63, 0.32), (0.77, 0.17)]
husk = hull(Matrix(), [(z, r, r, r, 0) for z, r in BELLY])
model = prop("jar")

# The charge is in wedges, so that each flies off with the plates over it.
wedge = solid([[polar(0, 0.1, z), polar(-30, r, z), polar(0, r, z), polar(30, r, z)] for z, r in BELLY], HARM)
hood = plate(husk, [(0.76, -25, 25, 0), (0.68, -26, 26, 0), (0.585, -25, 25, -0.13)], 2, OBSIDIAN, GOLD, lift=0.02,
             flare=0.012, ridge=0.025, rim=0.014, depth=0.03, back=FRAME)
bowl = plate(husk, [(0.08, -26, 26, 0), (0.2, -27, 27, 0.02), (0.32, -26, 26, 0.13)], 2, OBSIDIAN, lift=0.02,
             flare=0.012, ridge=0.02, rim=0.014, depth=0.03, back=FRAME)
spike = tube([(0, -0.3, 0.62, 0.06), (0, -0.4, 0.7, 0.036), (0, -0.44, 0.86, 0.002)], STEEL, sides=4)
barb = lathe((0, -0.35, 0.31), (0, -1, -0.15), [(0, 0.055), (0.135, 0.002)], [STEEL], 4)
claw = slab([(-0.18, 0.02), (-0.26, 0.2), (-0.35, 0.12), (-0.39, 0)], 0.03, 0.03, FRAME, GOLD)
tongue = tube([(0, -0.06, 0.86, 0.055), (0.03, -0.105, 0.96, 0.042), (0.05, -0.08, 1.07, 0.002)], HARM, sides=3)
model.add("whole", *around(6, [loosened(wedge), hood, spike]), *around(6, [bowl, barb], 30), *around(3, [claw], 60),
          *around(3, [tongue]),
          lathe((0, 0, 0), UP, [(0.02, 0.17), (0.1, 0.23)], [FRAME], 6),
          lathe((0, 0, 0), UP, [(0.75, 0.2), (0.81, 0.13), (0.86, 0.15), (0.89, 0.19)], [OBSIDIAN, FRAME, GOLD], 6),
          tube([(0, 0, 0.87, 0.07), (0.015, 0, 0.98, 0.08), (-0.025, 0, 1.08, 0.04), (0.015, 0, 1.19, 0.002)], HARM,
               sides=4))
model.export(scale=0.95, shade=0.05)
