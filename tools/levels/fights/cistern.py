"""A dry cistern under an open eye. A walk rings the basin, and four ramps lead down into it."""

from fights.arena import QUARTERS, Arena, Stone, paired
from kit.mapfile import Map
from kit.placing import placed
from kit.shapes import SIDES, around, box, disc, drum, sided

STONE = Stone("well_floor", "gallery_floor", "well_green", "well_stone", "silver_glyphs", "well_linen", "well_lamp")
HALF, CUT, WALK, ROOF = 752, 440, 96, 480
BASIN = (496, 496, 290)


def build() -> Map:
    arena = Arena("cistern", "The Dry Cistern", STONE, (HALF, HALF), ROOF, CUT, sky="deep", sun_yaw=240, sun_pitch=66)
    arena.ring((HALF, HALF, CUT), BASIN, (0, WALK), STONE.riser, STONE.deck)
    arena.ring((504, 504, 295), (492, 492, 288), (WALK - 10, WALK + 1), STONE.trim)
    arena.ring((HALF, HALF, CUT), (440, 440, 258), (ROOF + 20, ROOF + 60), "well_relief")
    arena.ring((440, 440, 258), (428, 428, 251), (ROOF + 10, ROOF + 60), "well_linen")
    arena.ring((220, 220, 129), (196, 196, 115), (0, 1), "sleeve")
    for side in SIDES:
        arena.ramp(around(0, 96), sided(side, (288, 496)), (0, WALK), (0, side))
        arena.ramp(sided(side, (288, 496)), around(0, 96), (0, WALK), (side, 0))
    for east, north in QUARTERS:
        arena.column(east * 388, north * 388, (WALK, ROOF + 20), "well_ivory")
        arena.light((east * 470, north * 470, 330), 460, (1, 0.85, 0.65))
    arena.add(drum(0, 0, (0, 52), (80, 80), "well_green"))
    arena.paint(drum(0, 0, (44, 54), (85, 85), "well_linen"), drum(0, 0, (54, 55), (60, 60), "lake_bed"))

    inlet = disc("well_linen", 84, (-6, 0), 12) + disc("lake_bed", 66, (-8, -6), 12)
    for x in (-36, -12, 12, 36):
        inlet += box(around(x, 3), (-11, -8), (-56, 56), "copper")
    arena.mural("NESW", placed(inlet, (0, 0, 280)) + box((-34, 34), (-1, 0), (WALK, 210), "well_green"))
    arena.sconces("NESW", (-210, 210), 250)
    arena.fill(320, 560)

    arena.start((0, -528, WALK))
    arena.spawners(*paired((170, 270, 0), (280, -170, 0), (580, 130, WALK), (560, -70, WALK)), (0, 170, 0))
    arena.spawners((0, 610, WALK))
    arena.props("urn", *paired((500, 500, WALK), (500, -500, WALK)))
    arena.props("jar", (-380, 170, 0), (380, 170, 0), (0, -120, 0))
    return arena
