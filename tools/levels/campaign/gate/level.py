"""The first level: one lesson to a terrace, and at the end a gap that only the hack crosses."""

from campaign.gate.court import chasm, court, great_gate
from campaign.gate.routes import first_steps, last_steps, middle_steps
from campaign.gate.yard import (
    HALL,
    LOOKOUT,
    gantries,
    guardhouse,
    landing,
    slipway,
    stumps,
    urns,
    walls,
    work_gang,
    yard,
)
from kit.architecture import ABYSS, column, jackal, obelisk, parapet, pylon, pyramid, terrace, wall, winged_sun
from kit.guidance import checkpoint, edge, prompt
from kit.mapfile import Map
from kit.mechanisms import deadly, double_door
from kit.shapes import SIDES, Span, around, battered, box, ramp, sided

ROAD = (-320, 320)
ACROSS = (-448, 448)


def parapets(level: Map, y: Span, z: int) -> None:
    for side in SIDES:
        level.add(parapet(sided(side, (292, 316)), (y[0] + 4, y[1] - 4), z))


def forecourt(level: Map) -> None:
    """Jump, then double jump."""
    level.body("info_player_start", (0, -256, 0), 90)
    level.add(terrace(ROAD, (-448, 448), 0), terrace(ROAD, (448, 960), 40), terrace(ROAD, (960, 1408), 128))
    level.add(wall(ROAD, (-512, -448), (ABYSS, 192)))
    for span, z in (((-448, 448), 0), ((448, 960), 40), ((960, 1408), 128)):
        parapets(level, span, z)
    for side in SIDES:
        for y, z in ((208, 0), (720, 40)):
            level.add(terrace(sided(side, (320, 512)), (y - 176, y + 160), z), jackal(side * 416, y, z, 16))
        level.add(terrace(sided(side, (320, 512)), (1200, 1392), 128), obelisk(side * 416, 1296, 128, 630))
    edge(level, ROAD, around(448, 5), 40)
    edge(level, ROAD, around(960, 5), 128)
    prompt(level, ROAD, (-160, 400), 0, "Press {jump} to jump")
    prompt(level, ROAD, (470, 930), 40, "Press {jump} again in the air to jump higher")


def dash_gap(level: Map) -> None:
    """A miss costs only the walk back up."""
    level.add(terrace(ROAD, (1408, 1968), -16), terrace(ROAD, (1968, 2560), 144))
    for step in range(8):
        level.add(box(ROAD, (1408 + 24 * step, 1432 + 24 * step), (-16, 112 - 16 * step), top="paving"))
    parapets(level, (1600, 1968), -16)
    parapets(level, (1968, 2432), 144)
    edge(level, ROAD, around(1408, 5), 128)
    edge(level, ROAD, around(1968, 5), 144)
    prompt(level, ROAD, (1000, 1600), 120, "Jump, then press {dash} to dash. Your three dashes refill on the ground")
    prompt(level, ROAD, (1640, 1960), -250, "Climb the steps behind you. Jump, then press {dash} twice")


def low_door(level: Map) -> None:
    """Slide under a shut gateway, down a ramp, over ice and through a boost."""
    for side in SIDES:
        x = sided(side, (160, 736))
        level.add(terrace(sided(side, (320, 736)), (2432, 2752), 144), pylon(x, (2432, 2752), (144, 656)))
    level.add(terrace(ROAD, (2560, 2752), 144))
    door = (-224, 224)
    level.add(box(door, (2512, 2520), (184, 196), "neon"), box(door, (2520, 2672), (184, 196), "lapis"))
    level.add(box(door, (2512, 2672), (196, 388), "lapis"))
    level.add(wall(door, (2504, 2680), (388, 468)))
    level.paint(box(around(0, 64), (2128, 2752), (144, 145), "way"))
    level.light((0, 2600, 168), 200, (1, 0.8, 0.45))
    prompt(level, ROAD, (2000, 2500), 144, "Hold {slide} to slide under the door")

    level.add(ramp(ROAD, (2752, 3456), (144, -16), ABYSS), terrace(ROAD, (3456, 3840), -16, "ice"))
    level.add(terrace(ROAD, (3840, 4800), -16))
    for side in SIDES:
        for y in range(2944, 3900, 288):
            level.add(box(sided(side, (320, 448)), around(y, 64), (ABYSS, 96)), column(side * 384, y, (96, 480)))
        level.add(wall(sided(side, (344, 424)), (2880, 3872), (480, 544)))
        level.add(ramp(sided(side, (292, 320)), (2752, 3456), (180, 20), -16, "obsidian"))
    parapets(level, (3456, 4800), -16)
    level.paint(box(around(0, 64), (3840, 4096), (-16, -15), "way"))
    level.entity("trigger_boost", box(around(0, 64), (3840, 3872), (-16, 48), "trigger"), speed=260)
    checkpoint(level, 1, ACROSS, around(4224, 16), (-16, 624))


def wall_run(level: Map) -> None:
    """A chasm between two marked walls. The road narrows to them, so that a runner is already beside one."""
    for side in SIDES:
        x, y = sided(side, (176, 320)), (4608, 5632)
        level.add(box(x, y, (ABYSS, -24)), box(x, y, (-24, 104), "way"), box(x, y, (104, 248), "relief"))
        level.add(wall(x, y, (248, 344)), obelisk(side * 248, 4520, -16, 448))
    level.add(terrace(ROAD, (5536, 6144), -16))
    parapets(level, (5632, 6144), -16)
    edge(level, (-176, 176), around(4800, 5), -16)
    edge(level, (-176, 176), around(5536, 5), -16)
    prompt(level, ROAD, (4260, 4790), -16, "Jump beside a wall and hold {forward} to run along it")
    checkpoint(level, 2, ACROSS, around(5728, 16), (-16, 624))


def sunken_court(level: Map) -> None:
    """Pound into it, and bounce out of the far side. Steps lead back up for another try."""
    floor = -208
    level.add(terrace((-448, 448), (6144, 6720), floor))
    level.paint(box(around(0, 64), (6272, 6528), (floor, floor + 1), "way"))
    for side in SIDES:
        level.add(ramp(sided(side, (200, 320)), (6144, 6528), (-16, floor), floor))
        level.add(parapet(sided(side, (420, 444)), (6148, 6716), floor))
    edge(level, (-200, 200), around(6144, 5), -16)
    edge(level, ROAD, around(6720, 5), HALL)
    prompt(level, ROAD, (5780, 6140), -16, "Jump off, then tap {slide} in the air to pound the floor and bounce high")
    prompt(
        level,
        ROAD,
        (6400, 6716),
        floor - 250,
        "Take a ramp back up, jump off, and tap {slide} at the top of the jump",
    )


def hall(level: Map) -> None:
    """A guard with his back turned, workers to spend his surge on, two shooters, and a door that opens to a shot."""
    wide = (-704, 704)
    level.add(terrace(ROAD, (6720, 7424), HALL), terrace(wide, (7424, 9024), HALL))
    parapets(level, (6720, 7424), HALL)
    checkpoint(level, 3, ACROSS, around(6848, 16), (HALL, HALL + 640))
    # The altar hides the porter, so that nobody hacks past the court by accident.
    level.add(
        box((-128, 128), (6960, 7008), (HALL, HALL + 48), "glyphs"),
        box((-132, 132), (6956, 7012), (HALL + 48, HALL + 54), "gold"),
    )
    level.body("body_medjay", (0, 7480, HALL), 90, targetname="porter")
    prompt(
        level, ROAD, (6940, 7400), HALL, "Aim at the guard and press {hack} to hack: you take his body, health and gun"
    )

    for side in SIDES:
        level.add(pylon(sided(side, (176, 704)), (7424, 7616), (HALL, 480)))
        level.add(wall(sided(side, (640, 704)), (7616, 9024), (HALL, 224)))
        for y in (7904, 8288, 8672):
            level.add(column(side * 288, y, (HALL, 448), 45))
            level.light((side * 500, y, HALL + 120), 330, (1, 0.72, 0.4))
        level.add(wall(sided(side, (244, 332)), (7840, 9024), (448, 512)))
        level.add(battered(sided(side, (448, 640)), (8592, 8784), (HALL, HALL + 48), 0, "obsidian", "paving"))
        urns(level, side * 200, 7330, HALL)
        urns(level, side * 420, 8900, HALL)
        # They re-form, so that there is always a gun for the seal.
        lookout = (side * LOOKOUT[0], *LOOKOUT[1:])
        level.body("body_medjay", lookout, 90 + side * 70, targetname="lookout", brain="sentry", respawn=6)
    for x, y in ((-130, 7900), (110, 7960), (-70, 8080)):
        level.body("body_shabti", (x, y, HALL), 90, targetname="sweeper")
    prompt(level, wide, (7430, 7900), HALL, "A fresh body surges. Kill with {fire} now, and the hack is ready at once")
    prompt(level, wide, (7960, 8640), HALL, "Guards shoot where you are heading. When one winds up, change course")

    top = HALL + 208
    for side in SIDES:
        level.add(terrace(sided(side, (128, 832)), (9024, 9280), HALL))
        level.add(wall(sided(side, (128, 832)), (9024, 9280), (HALL, 640)))
    double_door(level, "seal", (-128, 128), (9056, 9088), (HALL, top), "lapis", speed=420, wait=-1, lip=12)
    level.add(terrace((-128, 128), (9024, 9280), HALL), box((-128, 128), (9024, 9280), (top, 684), "relief"))
    level.entity("func_button", winged_sun(9008, top + 64), target="seal", angle=90, wait=-1, speed=200, lip=2)
    prompt(level, (-256, 256), (8680, 9050), HALL, "Press {fire} to shoot the gold seal above the door")


def surroundings(level: Map) -> None:
    """Things far off, and the fall."""
    for x, y, half, peak in (
        (-4200, 5200, 2200, 900),
        (4000, 3200, 1900, 600),
        (-3400, 14000, 3000, 2000),
        (12500, 11000, 2800, 1900),
    ):
        level.add(pyramid(x, y, half, peak))
    for x, y, height in (
        (-1100, 1500, 560),
        (1150, 4300, 700),
        (-1200, 6600, 770),
        (2600, 7800, 980),
        (5200, 9000, 1260),
    ):
        level.add(terrace(around(x, 112), around(y, 112), -160), obelisk(x, y, -160, height))
    deadly(level, (-7000, 16000), (-3000, 24000), (ABYSS, -520))


def build() -> Map:
    level = Map("The Gate", sky="dusk", sun_yaw=202, sun_pitch=21, fog_height=-160, bronze=135, silver=93, gold=64)
    lessons = (forecourt, dash_gap, low_door, wall_run, sunken_court, hall)
    fork = (landing, yard, guardhouse, walls, gantries, stumps, slipway, work_gang)
    for part in (*lessons, *fork, court, chasm, great_gate, surroundings, first_steps, middle_steps, last_steps):
        part(level)
    return level
