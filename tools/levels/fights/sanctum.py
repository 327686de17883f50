"""A green shrine under a slotted roof. Two aisles and a broad ramp climb from the nave to the altar's floor."""

from fights.arena import Arena, Stone, paired
from fights.ornaments import doorway, panel
from kit.architecture import winged_sun
from kit.mapfile import Map
from kit.placing import placed
from kit.shapes import SIDES, around, box, hoop, sided

STONE = Stone("tomb_paving", "well_floor", "tomb_relief", "tomb_stone", "tomb_glyphs", "copper", "green_lamp")
WIDE, LONG, AISLE, ALTAR, ROOF = 688, 704, 64, 128, 512


def build() -> Map:
    arena = Arena("sanctum", "The Sanctum", STONE, (WIDE, LONG), ROOF, 112, sky="duat", sun_yaw=260, sun_pitch=68)
    arena.deck((-WIDE, WIDE), (400, LONG), ALTAR, "S")
    arena.ramp((-128, 128), (128, 400), (0, ALTAR), (0, 1))
    for side in SIDES:
        x = sided(side, (432, WIDE))
        arena.deck(x, (-304, 400), AISLE, "EW"[side > 0])
        arena.ramp(x, (-464, -304), (0, AISLE), (0, 1))
        arena.ramp(x, (240, 400), (AISLE, ALTAR), (0, 1))
        for y in (-480, -190):
            arena.column(side * 260, y, (0, ROOF), "tomb_script")
        arena.column(side * 300, 540, (ALTAR, ROOF), "tomb_script")
    for y in (-480, -190, 170, 540):
        arena.paint(box((-WIDE, WIDE), around(y, 56), (ROOF, ROOF + 48), "tomb_relief"))
    arena.block(around(0, 56), (-70, -14), (0, 36), "tomb_dado")
    arena.inlay((-80, 80), (-640, 128), 0, "malachite")

    halo = placed(hoop("green_lamp", (50, 62), (-8, -3)), (0, 0, 270))
    arena.mural(
        "N", doorway(120, (ALTAR, 370), "tomb_alabaster", "tomb_dado", "tomb_wig") + halo + winged_sun(-18, 440)
    )
    arena.mural("S", doorway(90, (0, 260), "tomb_dado", "tomb_alabaster", "tomb_wig"))
    arena.mural("EW", panel(90, (190, 410), "tomb_script", "copper"), (-360, 0, 360))
    arena.sconces("EW", (-180, 180), 260, (0.9, 1, 0.7))
    arena.sconces("NS", (-420, 420), 290, (0.9, 1, 0.7))
    arena.fill(350, 740)

    arena.start((0, -370, 0))
    arena.spawners(*paired((170, 450, ALTAR), (570, 190, AISLE), (480, 90, AISLE), (220, 240, 0)), (0, 470, ALTAR))
    arena.vantages(*paired((380, 440, ALTAR), (480, 0, AISLE), (480, -260, AISLE)), (0, 430, ALTAR), (0, -580, 0))
    arena.props("urn", *paired((170, 660, ALTAR), (650, -160, AISLE)))
    arena.props("jar", *paired((380, 340, 0)))
    return arena
