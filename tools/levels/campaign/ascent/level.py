"""The last level: once round a stepped pyramid, a tier to each side, and up into the sun that a scarab holds."""

from campaign.ascent.benben import LEDGE, RISE, Face, build_in, pinnacle, ring_over, standard, vantage
from campaign.ascent.summit import SUMMIT, SUN, THRESHOLD, porch, sanctuary, sunrise
from kit.architecture import ABYSS, column, obelisk, parapet, pylon, terrace, wall
from kit.guidance import checkpoint, edge, prompt, runner
from kit.mapfile import Map
from kit.mechanisms import deadly
from kit.placing import chevrons
from kit.shapes import SIDES, around, battered, box, ramp, sided

RIDGE = 1280
QUAY = -640
BRIDGE = -320
POSTED = {"brain": "sentry", "respawn": 3, "warded": 0}  # For a body that the way needs.


def mass(level: Map) -> None:
    """The core, and the sides that the way does not use. Whoever falls onto one can walk back round."""
    for tier in range(5):
        half = Face(level, tier, 0).half - LEDGE
        foot = RISE * (tier - 1) if tier else ABYSS
        build_in(level, box((-half, half), (-half, half), (foot, RISE * tier), top="paving"))
    for tier in range(4):
        for quarters in range(4):
            face = Face(level, tier, quarters)
            if quarters != tier:
                face.ledge()
                face.add(obelisk(96 - face.half, 96, 0, 840))
    deadly(level, (-14000, 14000), (-18000, 14000), (ABYSS, -1000))


def overlook(level: Map) -> None:
    """The start, high enough to show the whole climb, and a slide down to its foot."""
    level.body("info_player_start", (0, -14760, RIDGE), 90)
    road, slope = (-320, 320), (-14592, -10752)
    build_in(level, terrace(road, (-15104, slope[0]), RIDGE), wall(road, (-15168, -15104), (ABYSS, RIDGE + 160)))
    build_in(level, ramp(road, slope, (RIDGE, QUAY), ABYSS))
    runner(level, (-64, 64), (-10752, -9984), QUAY, 1)
    level.entity("trigger_boost", box(road, around(-14400, 16), (RIDGE - 128, RIDGE), "trigger"), speed=300)
    for side in SIDES:
        build_in(level, parapet(sided(side, (292, 316)), (-15100, slope[0]), RIDGE))
        build_in(level, ramp(sided(side, (292, 324)), slope, (RIDGE + 36, QUAY + 36), QUAY - 8, "lapis"))
        for index, y in enumerate(range(-13824, -11000, 768)):
            z = RIDGE - 384 * (index + 1)
            build_in(level, terrace(sided(side, (324, 468)), around(y, 72), z + 48), standard(side * 396, y, z + 48))
    level.step("slide", (0, -10100, QUAY))


def approach(level: Map) -> None:
    """A lector at prayer, and two rings to blink to: the first over a floor, the second over nothing."""
    build_in(level, terrace((-448, 448), (-10752, -8800), QUAY))
    build_in(level, terrace((-256, 256), (-8000, -5760), BRIDGE))
    build_in(level, battered((-320, 320), (-8064, -5696), (ABYSS, BRIDGE - 64), 56, "relief"))
    for side in SIDES:
        build_in(
            level,
            parapet(sided(side, (420, 444)), (-10748, -8804), QUAY),
            parapet(sided(side, (228, 252)), (-7996, -5764), BRIDGE),
        )
        for y in (-10400, -9650, -8900):
            build_in(level, terrace(sided(side, (448, 592)), around(y, 72), QUAY), standard(side * 520, y, QUAY))
        for y in range(-7700, -5800, 576):
            build_in(
                level, terrace(sided(side, (256, 400)), around(y, 72), BRIDGE), obelisk(side * 328, y, BRIDGE, 490)
            )
        for x, y, height in ((2400, -7600, 1680), (5600, -6400, 2240)):
            build_in(level, pinnacle(around(side * x, 256), around(y, 256), QUAY), obelisk(side * x, y, QUAY, height))
    for y, z, half in ((-8800, QUAY, 448), (-8000, BRIDGE, 256), (-5760, BRIDGE, 256), (-4864, 0, 400)):
        edge(level, (-half, half), around(y, 5), z)
    level.body("body_lector", (0, -9100, QUAY), 90, **POSTED)
    prompt(
        level, (-448, 448), (-9700, -8800), QUAY, "As a lector, aim at a gold ring and press {ability} to blink to it"
    )
    vantage(level, (0, -7940, BRIDGE), 0)
    vantage(level, (0, -4810, 0), 0)
    level.step("hack", (0, -9100, QUAY), body="lector")
    level.step("run", (0, -8880, QUAY))
    level.step("ability", ring_over((0, -7940, BRIDGE)))
    level.step("slide", (0, -6200, BRIDGE))
    level.step("run", (0, -5830, BRIDGE))
    level.step("ability", ring_over((0, -4810, 0)))
    level.step("run", (60, -4560, 0))


def stair(face: Face, foot: int) -> None:
    """Four giant steps up to the next tier. They leave the brink clear, for whoever is walking back."""
    for index in range(4):
        x, y, z = (foot + 300 * index, foot + 1300), (352 + 8 * index, RISE + 24), 224 * (index + 1) - index // 3
        face.add(box(x, y, (z - 225, z - 48)), box(x, y, (z - 48, z), "glyphs", "paving"))
        face.edge(x[0], (y[0], RISE - 24), z)


def south(face: Face) -> None:
    """Beasts: a jackal for the clefts and a leaping ammit for the stair. Or two rings, out over the drop."""
    face.ledge((860, 1280), (1620, 2040))
    face.add(pylon((-640, -384), (0, LEDGE), (0, 512)))
    checkpoint(face.level, 1, (-384, 400), (-4900, -4096), (0, 640))
    face.runner((0, 768))
    face.body("jackal", (560, 384, 0), 0, respawn=3)
    face.body("leaping_ammit", (2300, 600, 0), 0, **POSTED)
    stair(face, 2500)
    face.add(pinnacle((1280, 2900), (-560, -304), 320))
    face.vantage((1340, -430, 320))
    face.vantage((3460, 440, RISE))

    face.step("hack", (560, 384, 0), "main shortcut", body="jackal")
    face.step("ability", (1420, 384, 40), "shortcut")
    face.step("jump", (1420, 384, 0), "main shortcut")
    face.step("jump", (2160, 384, 0), "main shortcut")
    face.step("hack", (2300, 600, 0), "main shortcut", body="leaping_ammit")
    for x, z in ((2650, 224), (2950, 448), (3250, 672), (3550, RISE)):
        face.step("jump", (x, 540, z), "main shortcut")

    face.step("run", (700, 100, 0), "lector")
    face.blink((1340, -430, 320), "lector")
    face.step("run", (2840, -430, 320), "lector")
    face.blink((3460, 440, RISE), "lector")
    face.step("run", (3560, 760, RISE))
    face.step("run", (3584, 1200, RISE))


def east(face: Face) -> None:
    """Sphinxes are the stepping stones over a lake of fire, and a bombardier's rockets climb the stair."""
    face.ledge((-2300, 900))
    face.beacon(2)
    face.runner((-3700, -2340))
    # The gateway keeps the first sphinx's gaze off the checkpoint.
    face.add(pylon((-2900, -2740), (0, 240), (0, 448)), pylon((-2900, -2740), (528, LEDGE + 64), (0, 448)))
    for x in (-1200, 0):
        face.add(pinnacle(around(x, 112), around(384, 112), 64, -RISE))
        face.body("sphinx", (x, 384, 64), 270, respawn=3)
    face.body("bombardier", (1150, 560, 0), 0, **POSTED)
    stair(face, 1600)
    for span, z in (((-1700, -80), 200), ((500, 1900), 400)):
        face.add(pinnacle(span, (-520, -264), z, -RISE))
        face.vantage((span[0] + 60, -390, z))
    face.vantage((2560, 440, RISE))
    face.add(pinnacle(around(-3000, 72), around(-320, 72), 0, -RISE))
    face.body("ibis", (-3000, -320, 0), 300, **POSTED)

    face.body("jackal", (900, RISE + 16, RISE), 0, **POSTED)

    face.step("run", (-2950, 384, 0), "main lector")
    face.step("run", (-2420, 384, 0), "main")
    face.step("hack", (-1200, 384, 64), "main", radius=200)
    face.step("hack", (0, 384, 64), "main", radius=200)
    face.step("hack", (1150, 560, 0), "main", body="bombardier")
    for x, z in ((1750, 224), (2050, 448), (2350, 672), (2680, RISE)):
        face.step("blast", (x, 560, z), "main")
    face.step("run", (2680, 1200, RISE), "main")

    face.step("run", (-2600, 384, 0), "lector")
    face.step("ability2", (-1200, 384, 100), "lector")
    face.step("run", (-2380, 200, 0), "lector")
    face.blink((-1640, -390, 200), "lector")
    face.step("run", (-130, -390, 200), "lector")
    face.blink((560, -390, 400), "lector")
    face.step("run", (1840, -390, 400), "lector")
    face.blink((2560, 440, RISE), "lector")
    face.step("run", (2660, 760, RISE), "lector")
    face.step("run", (2680, 1200, RISE), "lector")

    face.step("run", (-3400, 200, 0), "shortcut")
    face.step("hack", (-3000, -320, 0), "shortcut", body="ibis")
    face.step("fly", (-2550, -150, 120), "shortcut")
    face.step("hack", (-1200, 384, 64), "shortcut", radius=200)
    face.step("hack", (0, 384, 64), "shortcut", radius=200)
    face.step("hack", (900, 912, RISE), "shortcut", body="jackal")
    face.step("ability", (2700, 1280, RISE + 40), "shortcut")
    face.step("run", (2700, 1280, RISE), "shortcut")


def north(face: Face) -> None:
    """A wall to run and a gate to slide under, and then a priest's court with a lector to take."""
    face.ledge((-1850, -1150))
    face.beacon(3)
    face.add(
        box((-2100, -900), (640, LEDGE + 128), (-RISE, -8)), chevrons((-2100, -900), (640, LEDGE + 128), (-8, 120))
    )
    face.add(wall((-2100, -900), (640, LEDGE + 128), (120, 360)))
    face.add(pylon((-400, -160), (0, 224), (0, 560)), pylon((-400, -160), (544, LEDGE + 128), (0, 560)))
    face.add(
        box((-340, -220), (176, 592), (40, 52), "neon"),
        box((-340, -220), (176, 592), (52, 300), "lapis"),
        wall((-348, -212), (176, 592), (300, 380)),
    )
    face.runner((-900, 100))
    face.runner((1300, 2000), 330)
    face.runner((-2600, -1900), 540)
    for x in range(200, 1700, 480):
        face.add(column(x, 72, (0, 384)))
    face.add(wall((140, 1700), (32, 112), (384, 448)))
    for x in (-2500, -1500, -700, 400, 1300, 2200):
        face.lamp((x, 360, 220))
    face.body("priest", (900, 640, 0), 180)
    face.body("scarab", (600, 250, 0), 180)
    face.body("scarab", (700, 560, 0), 180)
    face.body("lector", (1500, 300, 0), 0, **POSTED)
    face.vantage((2000, RISE + 40, RISE), 0)

    face.step("step_out", (-2300, 500, 0), "main lector")
    face.step("run", (-2150, 540, 0))
    face.step("wallrun", (-1200, 620, 0))
    face.step("jump", (-950, 400, 0))
    face.step("run", (-750, 384, 0))
    face.step("slide", (100, 384, 0))
    face.step("hack", (1500, 300, 0), body="lector")
    face.step("run", (1960, 330, 0))
    face.blink((2000, RISE + 40, RISE))
    face.step("run", (1850, 1200, RISE))


def west(face: Face) -> None:
    """The twist: the rings are a hostile lector's too. Summoned ibises keep it busy."""
    face.ledge((-500, 300))
    face.beacon(4)
    face.add(pylon((-1200, -1040), (240, LEDGE + 64), (0, 448)))
    face.runner((-1500, -540), 120)
    face.body("lector", (-760, 560, 0), 0, **POSTED)
    face.vantage((380, 384, 0))
    face.vantage((1750, 384, 0))
    face.body("lector", (1300, 560, 0), 180)
    face.body("medjay", (1000, 200, 0), 180)
    for x in (-1700, -700, 600, 1500):
        face.lamp((x, 360, 220))
    prompt(
        face.level,
        (-2176, -1408),
        (500, 1400),
        3 * RISE,
        "As a lector, press {ability2} to summon ibises that fight for you",
    )

    face.step("run", (-1350, 130, 0))
    face.step("run", (-950, 130, 0), "main lector")
    face.step("slide", (-950, 130, 0), "shortcut")
    face.step("hack", (-760, 560, 0), body="lector", radius=300)
    face.step("ability2", (1300, 384, 60))
    face.step("run", (-580, 384, 0))
    face.blink((380, 384, 0))
    face.step("fight", (1000, 384, 0), "main", radius=450)
    face.step("run", (1800, 300, 0), "main lector")
    face.step("slide", (1700, 300, 0), "shortcut")


def last_stair(face: Face) -> None:
    """Back on the south side, under the porch."""
    face.lamp((-700, 400, 420), 900)
    face.runner((-1900, -750), 476)
    prompt(
        face.level,
        (-1300, -280),
        (-2176, -1408),
        3 * RISE,
        "As a lector, aim through the slit in the door and press {ability} to blink inside",
    )
    spare = (-940, 476, 0)  # In line with the slit.
    face.body("lector", spare, 0, **POSTED)
    face.step("hack", spare, radius=200)
    face.step("run", (-820, 476, 0))
    face.level.step("ability", ring_over(THRESHOLD))
    face.level.step("run", (0, -1400, SUMMIT))
    face.level.step("run", (0, -700, SUMMIT))
    face.level.step("fight", (0, -250, SUMMIT), radius=1000)
    face.level.step("run", (0, 0, SUMMIT))
    face.level.step("run", SUN)


def build() -> Map:
    level = Map("The Ascent", sky="dawn", sun_yaw=325, sun_pitch=17, fog_height=-700, bronze=182, silver=125, gold=97)
    mass(level)
    overlook(level)
    approach(level)
    for tier, side in enumerate((south, east, north, west)):
        side(Face(level, tier, tier))
    last_stair(Face(level, 3, 0))
    for part in (porch, sanctuary, sunrise):
        part(level)
    return level
