"""The top of the last level: a locked fight at the scarab's feet, and a leap into its sun."""

from campaign.ascent.benben import RISE, Face, build_in, pinnacle, ring, ring_over
from campaign.ascent.khepri import SUN_HEIGHT, khepri
from kit.architecture import column, pylon, wall, winged_sun
from kit.guidance import checkpoint, runner
from kit.mapfile import Map
from kit.mechanisms import double_door, launcher
from kit.placing import placed
from kit.shapes import SIDES, around, battered, box, disc, hoop, sided

SUMMIT = 4 * RISE
SCARAB = (0, 1120, SUMMIT + 560)
SUN = (0, SCARAB[1] + 100, SCARAB[2] + SUN_HEIGHT)
THRESHOLD = (-237, -1700, SUMMIT)  # Just inside the false door.


def false_door(level: Map) -> None:
    """The only way in. A far blink needs just a line of sight, and the slit is narrower than any body."""
    x, y, _ = THRESHOLD
    plate, tall = (-256, -254), (SUMMIT, SUMMIT + 288)
    for span in ((-1920, y - 11), (y + 11, -1150)):
        build_in(level, box(plate, span, tall, "lapis"))
    level.paint(
        [*box((-259, -256), (y - 19, y - 11), tall, "neon"), *box((-259, -256), (y + 11, y + 19), tall, "neon")]
    )
    level.paint(placed(ring(), ring_over((x - 32, y, SUMMIT)), 3))
    level.body("info_vantage", (x, y, SUMMIT + 72), 0)


def porch(level: Map) -> None:
    """A sealed room on a tower, and the door that locks behind you."""
    build_in(level, pinnacle((-256, 256), (-1920, -1216), SUMMIT - 1, SUMMIT - RISE))
    false_door(level)
    tall = (SUMMIT - 1, SUMMIT + 288)
    level.entity(
        "func_window", box((-254, 256), (-1920, -1908), tall, "glass") + box((244, 256), (-1908, -1150), tall, "glass")
    )
    build_in(level, wall((-256, 256), (-1920, -1072), (SUMMIT + 288, SUMMIT + 448)), column(208, -1872, tall, 30))
    level.add(winged_sun(-1936, SUMMIT + 344))
    level.light((0, -1500, SUMMIT + 200), 520, (1, 0.8, 0.5))
    runner(level, (-64, 64), (-1760, -1140), SUMMIT, 1)
    checkpoint(level, 5, (-250, 240), (-1900, -1180), (SUMMIT, SUMMIT + 280))
    for side in SIDES:
        build_in(level, pylon(sided(side, (144, 512)), (-1200, -1040), (SUMMIT, SUMMIT + 608)))
    double_door(
        level,
        "summit_lock",
        (-176, 176),
        (-1136, -1104),
        (SUMMIT, SUMMIT + 288),
        "benben_red",
        speed=640,
        wait=2,
        lip=24,
    )


def sanctuary(level: Map) -> None:
    """Glass keeps the fight in, and the view open. Lectors blink between the four altars."""
    for quarters in range(4):
        face = Face(level, 4, quarters)
        face.ledge()
        for span in ((-1128, -440), (440, 1112)) if quarters == 0 else ((-1128, 1112),):
            face.entity("func_window", box(span, (152, 168), (0, 448), "glass"))
            face.add(wall((max(span[0], -1056), min(span[1], 1056)), (128, 192), (384, 448)))
        face.entity("func_window", box((-1128, 256), (152, 1024), (448, 456), "glass"))
        for x in (-1120, -672, 672) if quarters == 0 else (-1120, -672, -224, 224, 672):
            face.add(column(x, 160, (0, 384 if x > -1120 else 560), 45))
        face.add(battered(around(-640, 190), around(640, 190), (0, 48), 100, "lapis", "paving"))
        face.vantage((-640, 640, 48), 0)
        face.add(column(-300, 980, (0, 448), 35), box((-268, 256), (1012, 1024), (436, 448), "neon"))
        face.paint(box((-200, 200), (168, 1080), (0, 1), "lapis"))
        face.lamp((0, 640, 330), 620)
        for x, y in ((-900, 380), (0, 440)):
            level.body("info_spawner", face.at(x, y), 90 + 90 * quarters, targetname="summit")
    level.body("info_spawner", Face(level, 4, 2).at(-580, 700, 48), 270, targetname="summit", body="uraeus")
    hatch = box((-256, 256), (-256, 256), (SUMMIT + 448, SUMMIT + 456), "glass")
    level.entity("func_door", hatch, targetname="sunrise", angle=0, speed=1200, wait=-1, lip=0)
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
        killtarget="heart",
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
        message="Win this fight and light the three beacons on the way up to sink the capstone",
    )
    level.paint(box((-96, 96), (-96, 96), (SUMMIT, SUMMIT + 1), "neon"))
    launcher(level, "sun", box((-72, 72), (-72, 72), (SUMMIT, SUMMIT + 32), "trigger"), SUN)
    level.paint(*(placed(hoop("neon", (410, 430), around(y, 10), 24), SUN) for y in (600, 1100, 1800)))
    heart = placed(disc("sun", 450, (-110, 100), 24), SUN)
    level.entity("func_wall", heart, targetname="heart")
    level.entity("trigger_finish", placed(disc("trigger", 430, (-90, 80), 8), SUN))
