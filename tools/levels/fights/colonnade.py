"""A long hall under the stars. Its side walls are flat for running, and two rows of columns flank a raised nave."""

from fights.arena import Arena, Stone, hung, paired
from fights.ornaments import doorway, panel
from kit.mapfile import Map
from kit.placing import placed
from kit.shapes import SIDES, around, box, disc, sided

STONE = Stone("moonstone_paving", "gallery_floor", "granite", "moonstone", "silver_glyphs", "sleeve", "moonlight")
WIDE, LONG, NAVE, DAIS, TALL = 656, 832, 64, 128, 448
ROWS = (-560, -280, 0, 280)


def build() -> Map:
    arena = Arena("colonnade", "The Colonnade", STONE, (WIDE, LONG), 512, 64, sky="moon", sun_yaw=255, sun_pitch=60)
    arena.deck((-144, 144), (-384, 192), NAVE, "EW")
    arena.ramp((-144, 144), (-544, -384), (0, NAVE), (0, 1))
    arena.ramp((-144, 144), (192, 352), (0, NAVE), (0, -1))
    arena.deck((-192, 192), (544, LONG), DAIS, "S")
    arena.inlay((-48, 48), (-384, 192), NAVE, "gallery_blue")
    for side in SIDES:
        arena.ramp(sided(side, (192, 448)), (544, LONG), (0, DAIS), (-side, 0))
        for y in ROWS:
            arena.column(side * 352, y, (0, TALL), "moonstone_smooth")
        arena.paint(hung(box(around(side * 352, 32), (-LONG, LONG), (TALL, TALL + 48), "silver_glyphs")))
        arena.inlay(around(side * 530, 6), (-720, 720), 0, "sleeve")
    for y in ROWS:
        arena.paint(box((-WIDE, WIDE), around(y, 16), (TALL + 48, TALL + 72), "moonstone"))

    arena.mural("EW", panel(720, (120, 216), "gallery_relief", "gallery_white"))
    arena.mural("N", placed(disc("moonlight", 90, (-6, -3)) + disc("gallery_blue", 130, (-3, 0)), (0, 0, 310)))
    arena.mural("S", doorway(96, (0, 280), "lapis", "gallery_white", "gallery_blue"))
    arena.sconces("EW", (-560, -190, 190, 560), 290)
    arena.fill(330, 700)

    arena.start((0, -300, NAVE))
    arena.spawners((0, 150, NAVE), (0, 450, 0))
    arena.spawners(*paired((90, 584, DAIS), (520, 330, 0), (240, 340, 0), (540, -20, 0)))
    arena.props("urn", *paired((150, 780, DAIS), (352, -420, 0)))
    arena.props("jar", *paired((352, 140, 0)))
    return arena
