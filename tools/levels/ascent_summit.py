"""The top of the last level: a locked fight at the scarab's feet, and a leap into its sun."""

from benben import RISE, Face, build_in, pinnacle, vantage
from guidance import checkpoint
from khepri import SUN_HEIGHT, khepri
from kit import around, battered, box, column, pylon, sided, wall, winged_sun
from mapfile import Map
from placing import disc, placed

SUMMIT = 4 * RISE
SCARAB = (0, 1120, SUMMIT + 560)
SUN = (0, SCARAB[1] + 100, SCARAB[2] + SUN_HEIGHT)
SIDES = (-1, 1)


def porch(level: Map) -> None:
    """A balcony over the south side, and the door that locks behind you."""
    build_in(level, pinnacle((-256, 256), (-1664, -1216), SUMMIT - 1, SUMMIT - RISE))
    vantage(level, (-232, -1500, SUMMIT), 3)
    checkpoint(level, 5, (-320, 320), (-1700, -1180), (SUMMIT, SUMMIT + 400))
    for side in SIDES:
        build_in(level, pylon(sided(side, (144, 512)), (-1200, -1040), (SUMMIT, SUMMIT + 512)))
        leaf = box(sided(side, (0, 176)), (-1136, -1104), (SUMMIT, SUMMIT + 288), "benben_red")
        level.entity("func_door", leaf, targetname="summit_lock", angle=90 - 90 * side, speed=640, wait=2, lip=24)
    build_in(level, wall((-192, 192), (-1168, -1072), (SUMMIT + 288, SUMMIT + 368)), winged_sun(-1184, SUMMIT + 320))


def sanctuary(level: Map) -> None:
    """Glass between the columns keeps the fight in, and the view open. Lectors blink between the four altars."""
    for quarters in range(4):
        face = Face(level, 4, quarters)
        face.ledge()
        for x in ((-1120, -512), (512, 1120)) if quarters == 0 else ((-1120, 1120),):
            face.entity("func_window", box(x, (152, 168), (0, 384), "glass"))
            face.add(wall((x[0] + 64, x[1] - 64), (128, 192), (384, 448)))
        for x in (-1120, -672, 672) if quarters == 0 else (-1120, -672, -224, 224, 672):
            face.add(column(x, 160, (0, 384 if x > -1120 else 560), 45))
        face.add(battered(around(-640, 190), around(640, 190), (0, 64), 100, "lapis", "paving"))
        face.vantage((-640, 640, 64), 0)
        face.add(column(-360, 920, (0, 320), 40))
        for x, y in ((-900, 380), (0, 440)):
            level.body("info_spawner", face.at(x, y), 90 + 90 * quarters, targetname="summit")
    room = box((-1100, 1100), (-900, 1100), (SUMMIT, SUMMIT + 380), "trigger")
    level.entity("trigger_wave", room, wave="ascent", spawners="summit", lock="summit_lock", target="rites")


def sunrise(level: Map) -> None:
    """The fight and three beacons sink the capstone, which hides a pad, and open the sun."""
    level.add(placed(khepri(), SCARAB))
    for side in SIDES:
        build_in(level, pylon(around(side * 700, 200), (1040, 1280), (SUMMIT, SUMMIT + 470)))
    level.entity(
        "trigger_counter",
        origin=(0, 0, SUMMIT + 400),
        targetname="rites",
        count=4,
        target="sunrise",
        message="The sun is open",
    )
    capstone = battered((-128, 128), (-128, 128), (SUMMIT, SUMMIT + 224), 128, "gold")
    level.entity(
        "func_door",
        capstone,
        targetname="sunrise",
        angle=-2,
        speed=300,
        wait=-1,
        lip=-8,
        message="It sinks when the summit is won and the three beacons below are lit",
    )
    level.entity("func_detail_illusionary", box((-96, 96), (-96, 96), (SUMMIT, SUMMIT + 1), "neon"))
    level.entity("trigger_push", box((-72, 72), (-72, 72), (SUMMIT, SUMMIT + 32), "trigger"), target="sun")
    level.entity("info_notnull", origin=SUN, targetname="sun")
    heart = placed(disc(450, (-110, 100), "khepri_sun", 24), SUN)
    level.entity("func_door", heart, targetname="sunrise", angle=90, speed=200, wait=-1, lip=0)
    level.entity("trigger_finish", placed(disc(430, (-90, 80), "trigger", 8), SUN))
