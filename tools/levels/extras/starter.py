"""What a new map begins as in TrenchBroom: a yard, a guard, a door that opens to a button, and a finish."""

from kit.mapfile import Map
from kit.shapes import box


def build() -> Map:
    level = Map("My level")
    level.add(box((-384, 384), (-256, 1536), (-64, 0), top="paving"))
    for x in ((-384, -128), (128, 384)):
        level.add(box(x, (1024, 1088), (0, 256)))
    level.add(box((-128, 128), (1024, 1088), (192, 256), "glyphs"))
    level.body("info_player_start", (0, -128, 0), 90)
    level.body("body_medjay", (192, 768, 0), 90)
    level.entity(
        "func_door", box((-128, 128), (1040, 1072), (0, 192), "lapis"), targetname="door", angle=-2, speed=400, wait=-1
    )
    level.entity("func_button", box((-288, -224), (1008, 1024), (32, 96), "neon"), target="door", angle=90, wait=-1)
    level.paint(box((-128, 128), (1344, 1472), (0, 1), "way"))
    level.entity("trigger_finish", box((-384, 384), (1344, 1472), (0, 256), "trigger"))
    return level
