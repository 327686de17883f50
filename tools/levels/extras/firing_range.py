"""A practice ground: every body as a dummy, and something to try each weapon on. Everything broken re-forms."""

import math

from kit.architecture import ABYSS, column, jackal, obelisk, pylon, pyramid, terrace, wall
from kit.mapfile import Map, Point
from kit.shapes import SIDES, around, battered, box, sided

BODIES = (
    "ammit",
    "leaping_ammit",
    "ibis",
    "scarab",
    "vessel",
    "medjay",
    "mason",
    "bombardier",
    "priest",
    "jackal",
    "lector",
    "sphinx",
    "winged_sphinx",
    "dancer",
    "scribe",
    "spitting_scarab",
    "iron_scarab",
    "shabti",
    "bastet",
    "uraeus",
    "serqet",
    "wedjat",
)
START = -448
WIDE = (-1152, 1152)
LONG = (-640, 2560)


def prop(level: Map, kind: str, feet: Point) -> None:
    level.entity(f"prop_{kind}", origin=(feet[0], feet[1], feet[2] + 20), angle=270, respawn=3)


def dummy(level: Map, feet: Point, body: str = "medjay", warded: int = 0) -> None:
    level.body(f"body_{body}", feet, 270, brain="none", respawn=2, warded=warded)


def sign(level: Map, x: int, y: int, message: str, half: int = 160) -> None:
    volume = box(around(x, half), around(y, half), (0, 200), "trigger")
    level.entity("trigger_multiple", volume, message=message)


def yard(level: Map) -> None:
    level.body("info_player_start", (0, START, 0), 90)
    level.add(terrace(WIDE, LONG, 0), terrace((-96, 96), (2560, 2624), 0), wall((-96, 96), (2560, 2624), (192, 384)))
    for side in SIDES:
        level.add(wall(sided(side, (96, 1152)), (2560, 2624), (ABYSS, 384)))
        level.add(wall(sided(side, (1152, 1216)), (-640, 2624), (ABYSS, 128)))
        level.add(pylon(sided(side, (128, 1216)), (-832, -640), (0, 224)), jackal(side * 640, 2340, 0, 24))
    level.add(terrace((-1216, 1216), (-960, -640), 0))
    level.add(wall((-128, 128), (-768, -704), (0, 160)))
    # Out of the way, so that no dodge or stray blast ends a practice.
    level.paint(box((-1152, -1024), (2432, 2560), (0, 2), "neon"))
    level.entity("trigger_finish", box((-1152, -1056), (2464, 2560), (0, 128), "trigger"))
    sign(level, -1000, 2300, "The gold corner ends the practice")
    level.add(pyramid(-4400, 4200, 2200, 900), pyramid(4200, 5200, 2600, 1500))


def gallery(level: Map) -> None:
    for place, body in enumerate(BODIES):
        # An arc, so that none hides another. None is straight ahead of the start, so the way to the lane is open.
        turn = place - len(BODIES) // 2 + 0.5
        bearing = math.radians(6.5 * turn + math.copysign(2, turn))
        x, y = round(900 * math.sin(bearing)), START + round(560 * math.cos(bearing))
        level.add(battered(around(x, 32), around(y, 32), (0, 12), 4, "obsidian"))
        level.body(f"body_{body}", (x, y, 12), 270, brain="none", respawn=1, targetname=body, warded=0)
    sign(level, 0, -420, "{hack} takes a body. Kill an empty one and it re-forms, loaded")


def lane(level: Map) -> None:
    """Targets at 400, 800 and 1,600 from the gold line, and a window to hack through."""
    level.paint(box((-256, 256), (376, 392), (0, 1), "neon"))
    sign(level, 0, 330, "{fire} gun   {melee} melee   {ability} and {ability2} abilities")
    for x, y in ((-160, 784), (96, 1184), (160, 1984)):
        level.add(battered(around(x, 20), around(y, 20), (0, 32), 6, "obsidian"))
        prop(level, "target", (x, y, 34))
        dummy(level, (x + 80, y, 0), "mason")
    level.entity("func_window", box((-448, -256), (1500, 1508), (0, 128), "glass"))
    dummy(level, (-352, 1640, 0))
    dummy(level, (-340, 640, 0), "mason", warded=1)
    sign(level, -340, 520, "This mason is warded. Hurt him or pound beside him, then {hack}", 120)


def clutter(level: Map) -> None:
    """A chain of jars that leads to a crowd, and urns and orbs to throw at it."""
    sign(level, -720, 260, "Pound beside a jar to throw it. Kick an orb, or strike it")
    for step in range(4):
        prop(level, "jar", (-800 + 30 * (step % 2), 480 + 130 * step, 0))
    for x, y in ((-860, 960), (-780, 1000), (-700, 960), (-780, 1080)):
        dummy(level, (x, y, 0))
    for x in (-620, -560):
        prop(level, "orb", (x, 440, 0))
    for x, y in ((-620, 760), (-590, 760), (-560, 760), (-605, 790), (-575, 790), (-590, 820)):
        prop(level, "urn", (x, y, 0))


def towers(level: Map) -> None:
    """Heights for a blast jump, a blink and a grapple, and a corner to bank the staff's bolts round."""
    sign(level, 760, 240, "Blast, blink or grapple your way up. Shoot a grenade to fly off it")
    for y, height in ((640, 208), (1088, 400), (1536, 640)):
        level.add(wall((672, 928), around(y, 128), (0, height - 44)))
        prop(level, "target", (800, y, height + 40))
    level.add(obelisk(800, 1960, 0, 980))
    for y in (704, 1216, 1728):
        level.add(column(448, y, (0, 320)))
    dummy(level, (1040, 860, 0))


def pit(level: Map) -> None:
    """Behind the far door, the same bodies fight back."""
    x, y = (-896, 896), (2624, 4416)
    level.entity("trigger_checkpoint", box((-128, 128), (2440, 2472), (0, 256), "trigger"))
    sign(level, 0, 2400, "Through this door they fight back, in five waves")
    level.entity("func_door", box((-96, 96), (2576, 2608), (0, 192), "lapis"), targetname="pit", angle=-1, speed=500)
    level.entity(
        "trigger_wave", box(x, (2850, 2880), (0, 900), "trigger"), wave="roster", spawners="pit_in", lock="pit"
    )
    level.add(terrace(x, y, 0), wall((-960, 960), (4416, 4480), (ABYSS, 384)))
    level.add(battered(around(0, 160), around(3520, 160), (0, 64), 72, "sandstone", "paving"))
    for side in SIDES:
        level.add(wall(sided(side, (896, 960)), y, (ABYSS, 384)))
        level.add(wall(sided(side, (640, 896)), (4160, 4416), (0, 116)))
        level.body("info_vantage", (side * 720, 4240, 160), 270)
        for row in (3200, 3840):
            level.add(column(side * 400, row, (0, 384)))
            level.entity("info_waypoint", origin=(side * 600, row, 200))
        for place in ((side * 250, 4200, 0), (side * 740, 3900, 0), (side * 740, 3400, 0)):
            level.body("info_spawner", place, 270, targetname="pit_in")
    level.entity("info_waypoint", origin=(0, 3520, 240))


def build() -> Map:
    level = Map("The Range", sun_yaw=206, sun_pitch=30, fog_height=-160)
    for part in (yard, gallery, lane, clutter, towers, pit):
        part(level)
    return level
