"""A garden in three steps. Three straight lanes climb it, and three cobras' pedestals look down them."""

from fights.arena import Arena, Stone, paired
from fights.ornaments import crown, doorway
from kit.architecture import pyramid
from kit.mapfile import Map
from kit.shapes import SIDES, around, box, plate

STONE = Stone("tomb_paving", "well_floor", "tomb_stone", "gallery_stone", "lake_glyphs", "ochre")
WIDE, LONG, MIDDLE, TOP, PERCH = 752, 720, 64, 128, 192
LANES = (-624, 0, 624)


def build() -> Map:
    arena = Arena("terraces", "The Terraces", STONE, (WIDE, LONG), 448, 96, sky="dawn", sun_yaw=295, sun_pitch=52)
    arena.deck((-WIDE, WIDE), (-32, 384), MIDDLE, "S")
    arena.deck((-WIDE, WIDE), (384, LONG), TOP, "S")
    for x in LANES:
        arena.ramp(around(x, 128), (-192, -32), (0, MIDDLE), (0, 1))
        arena.ramp(around(x, 128), (224, 384), (MIDDLE, TOP), (0, 1))
        for y, z in (((-600, -192), 0), ((-24, 224), MIDDLE), ((392, 490), TOP)):
            arena.inlay(around(x, 56), y, z, "tomb_tray")
    for side in SIDES:
        arena.block(around(side * 312, 32), (-560, -380), (0, 40), "lake_red", "malachite")
        arena.block(around(side * 312, 96), (384, 432), (TOP, TOP + 24), "lake_red", "malachite")
        arena.perch("uraeus", (side * 370, 8, PERCH), 40)
    arena.perch("uraeus", (0, 540, PERCH), 40)

    vines = box((-110, 110), (-12, 0), (340, 364), "ochre")
    for index, drop in enumerate((90, 150, 110, 170, 80)):
        x = index * 44 - 88
        vines += plate("malachite", [(x - 24, 372), (x + 24, 372), (x + 14, 372 - drop), (x, 350 - drop)], (-16, -2))
    arena.mural("NESW", vines, (-430, 430))
    arena.mural("EW", vines)
    arena.mural("N", doorway(110, (TOP, 330), "well_ivory", "gallery_white", "lake_red"))
    arena.mural(
        "NEW", crown(0, 70, 540) + box((-9, 9), (61, 79), (440, 540), "scaffold_planks"), (-520, -220, 260, 540)
    )
    arena.paint(pyramid(-900, 4200, 3000, 2900))
    arena.fill(340, 520)

    arena.start((0, -390, 0))
    arena.spawners(*paired((150, 440, TOP), (230, 170, MIDDLE), (600, 100, MIDDLE), (330, -75, 0)), (0, 120, MIDDLE))
    arena.props("urn", *paired((312, -590, 0), (480, 660, TOP)))
    arena.props("jar", *paired((312, 330, MIDDLE)))
    return arena
