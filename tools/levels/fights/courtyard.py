"""The plainest fight: an open court with four palms, between a porch and a terrace."""

from fights.arena import QUARTERS, Arena, Stone, paired
from fights.ornaments import banner, doorway, palm, panel
from kit.architecture import pylon, winged_sun
from kit.mapfile import Map
from kit.shapes import SIDES, around, box, sided

STONE = Stone("benben_paving", "well_floor", "granite", "lake_stone", "glyphs", "gallery_blue")
HALF, TERRACE = 704, 80


def build() -> Map:
    arena = Arena("courtyard", "The Courtyard", STONE, (HALF, HALF), 416, 96, sky="dusk", sun_yaw=240, sun_pitch=52)
    arena.deck((-HALF, HALF), (384, HALF), TERRACE, "S")
    arena.deck((-224, 224), (-HALF, -320), TERRACE, "NEW")
    for side in SIDES:
        arena.ramp(sided(side, (480, HALF)), (160, 384), (0, TERRACE), (0, 1))
        arena.ramp(sided(side, (224, 416)), (-HALF, -480), (0, TERRACE), (-side, 0))
        arena.paint(pylon(sided(side, (140, 560)), (HALF + 8, HALF + 240), (300, 760)))
    for east, north in QUARTERS:
        x, y = east * 288, north * 150 + 10
        arena.block(around(x, 48), around(y, 48), (0, 44), "lake_red", "malachite")
        palm(arena, x, y, (44, 310 + 20 * north))
    arena.inlay((-160, 160), (-150, 170), 0, "gallery_blue")
    arena.paint(box((-144, 144), (-134, 154), (1, 2), "tomb_tray"))

    arena.mural("NS", doorway(80, (TERRACE, 256), "lapis", "gallery_white", "lake_red") + winged_sun(-18, 336))
    arena.mural("EW", panel(96, (130, 310), "lake_relief", "ochre"), (-320, 0, 320))
    arena.mural("NS", banner((170, 350), "ochre"), (-480, -288, 288, 480))
    arena.sconces("EW", (-160, 160), 220)
    arena.fill(300, 520)

    arena.start((0, -368, TERRACE))
    arena.spawners((0, 280, 0), (0, 500, TERRACE))
    arena.spawners(*paired((300, 460, TERRACE), (170, 220, 0), (470, 40, 0)), (-580, -280, 0))
    arena.props("urn", *paired((180, -640, TERRACE), (440, 640, TERRACE)))
    arena.props("jar", *paired((380, 330, 0)))
    return arena
