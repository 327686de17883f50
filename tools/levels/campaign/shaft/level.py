"""The third level: a well, climbed by bounces out of pits, round a djed pillar with an eclipsed sun on its head."""

import math

from campaign.shaft.bowl import BOTTOM, bowl
from campaign.shaft.plan import (
    BALCONY,
    BORE,
    DARES,
    DEPTH,
    HALL,
    LANE,
    LEAPS,
    LEDGE,
    LOWER,
    PIT,
    RISE,
    RISING_LOTUS,
    SILL,
    SUMMIT,
    SUN,
    SUN_PITCH,
    SUN_YAW,
    TERRACE,
    UPPER,
    WALL,
    WARM,
    WELL,
    lane,
)
from campaign.shaft.routes import routes
from campaign.shaft.well import (
    TIER,
    WELL_SIDES,
    Axis,
    Turns,
    backbone,
    bearing,
    crossbar,
    lens,
    osiris,
    tiered_tower,
    turn_of,
)
from kit.guidance import checkpoint, edge, notice, prompt
from kit.mapfile import Brush, Map, Point
from kit.mechanisms import deadly
from kit.shapes import SIDES, Span, around, battered, box, grown, sided


def lamp(level: Map, place: Point, reach: int = 1100) -> None:
    """A bowl of fire that hangs in the air."""
    x, y, z = place
    bowl = Axis(x, y).drum((z, z + 30), (15, 45), "copper") + Axis(x, y).drum((z + 30, z + 84), (30, 0), "well_lamp")
    level.paint(bowl)
    level.light((x, y, z + 140), reach, WARM)


def landing(level: Map, turns: Turns, z: int, below: int, inner: int = LEDGE[0]) -> None:
    """A ledge, edged in gold and lit, whose block reaches down to `below`."""
    level.add(WELL.ledge(turns, (inner, LEDGE[1]), (below - 48, z)))
    level.paint(WELL.collar(turns, (inner, LEDGE[1]), z))
    count = round(turns[1] - turns[0])
    for index in range(count):
        turn = turns[0] + (turns[1] - turns[0]) * (index + 0.9) / count
        lamp(level, WELL.at(turn, 1930, z + 200))


def bullseye(level: Map, place: Point) -> None:
    """Marks where to pound."""
    spot, z = Axis(*place[:2]), (place[2], place[2] + 1)
    rings = spot.ring(range(WELL_SIDES), z, (135, 135), (150, 150), "neon") + spot.drum(z, (45, 45), "neon")
    level.paint(rings)


def pit(level: Map, near: float, far: float, z: int) -> None:
    """Sunk below a take-off at `z`, with a lift back up for whoever does not bounce."""
    floor = z - DEPTH
    level.add(WELL.ledge((min(near, far), max(near, far)), LEDGE, (floor - 48, floor)))
    level.paint(WELL.climb(far, -1 if far > near else 1, LANE, z + RISE))
    back = near + turn_of(270, 1950) * (1 if far > near else -1)
    lift = WELL.strip((min(near, back), max(near, back)), (1890, 2040), (z - 12, z + 4), "gold", "lapis")
    level.entity("func_plat", lift, height=DEPTH, speed=130)
    level.light(WELL.at((near + far) / 2, 1600, floor + 200), 600, WARM)


def hint(level: Map, turns: Turns, z: int, message: str) -> None:
    """A prompt over part of a ledge."""
    notice(level, WELL.strip(turns, (1200, 2200), (z, z + 256), "trigger"), message)


def orbs(level: Map, centre: Point, count: int) -> None:
    """A ring to pound in the middle of."""
    for index in range(count):
        origin = Axis(*centre[:2]).at(WELL_SIDES * index / count, 120, centre[2] + 19)
        level.entity("prop_orb", origin=origin, respawn=4)


def masonry(level: Map) -> None:
    """The well, cleft from top to bottom on the south, and the colossi in its walls."""
    tiers = range(-2, 8)
    level.add(WELL.wall(WALL, tiers, {(0, tier) for tier in tiers} | {(9, 2), (9, 4)}))
    for side in SIDES:
        level.add(tiered_tower(sided(side, (480, 2400)), (-2900, -WALL), tiers))
        for x, y, z in ((1150, -2950, 300), (1950, -2950, 300)):
            level.paint(osiris(Axis(side * x, y - 1000), 6.5, 900, z, 120))
            level.light((side * x, y - 520, z + 800), 1300, WARM)
    upper = [(turn, 3800) for turn in range(2, 12)]
    for turn, z in (*upper, (1.5, 1700), (2.5, 1700), (10.6, 600), (11.5, 600), (10.6, 2200), (11.5, 2200)):
        level.paint(osiris(WELL, turn, WALL - 130, z, 80))
        level.light(WELL.at(turn, 1450, z + 600), 900, (0.8, 0.88, 1))
    for turn in range(1, 10):
        level.light(WELL.at(turn + 0.5, 1500, 1750), 1100, (1, 0.85, 0.7))
    deadly(level, (-6000, 4000), (-6000, 4000), (-1400, -620))


def sunbeams(level: Map) -> None:
    """Shafts of light, slanting down from the rim."""
    slant = math.tan(math.radians(90 - SUN_PITCH))
    for x, y, radius in ((-1050, 700, 150), (-1350, 300, 75), (1100, 800, 195), (950, 250, 60)):
        corners = []
        for z in (-400, 4700):
            reach = (z + 400) * slant
            across, along = math.cos(math.radians(SUN_YAW)), math.sin(math.radians(SUN_YAW))
            end = Axis(x + round(reach * across), y + round(reach * along))
            corners += [end.at(turn, radius, z) for turn in range(0, WELL_SIDES, 2)]
        level.paint([Brush(corners, "well_ray")])


def approach(level: Map) -> None:
    """The first pit, with the pillar in view and nothing to fear."""
    road, start, floor, sill = (-330, 330), SILL - 170, SILL - 170 - DEPTH, SILL
    level.body("info_player_start", (0, -4500, start), 90)
    for half, span, z in ((330, (-4700, -3900), start), (330, (-3900, -3220), floor), (660, (-3220, -2250), sill)):
        foot = floor - 48
        spread = (z - foot) * 2 // 5
        x, length = around(0, half + spread), grown(span, spread)
        level.add(battered(x, length, (foot, z), spread, "well_red", "well_floor"))
        level.add(battered(around(0, 60), around(sum(span) // 2, 200), (-1200, foot), -320, "well_stone"))
    edge(level, road, around(-3900, 6), start)
    for y, z in ((-4050, start), (-3100, sill), (-2500, sill)):
        for side in SIDES:
            lamp(level, (side * 380, y, z + 110), 700)
    level.paint(box((-672, 672), (-3232, -3214), (sill - 22, sill + 1), "neon"))
    bullseye(level, (0, -3600, floor))
    lift = box((190, 328), (-3900, -3660), (start - 12, start + 4), "gold", "lapis")
    level.entity("func_plat", lift, height=DEPTH, speed=130)
    prompt(
        level,
        road,
        (-4350, -3900),
        start,
        "Jump twice, then tap {slide} over the pit to pound. A longer fall bounces higher",
    )
    landing(level, (0, 0.85), sill, sill - DEPTH)
    level.paint(box(around(0, 64), (-3100, -1900), (sill, sill + 1), "way"))
    checkpoint(level, 1, (-700, 700), (-2400, -2360), (sill, sill + 900))


def lower_turn(level: Map) -> None:
    """Two long pits, the ammit and a gap for its charge, and a third pit."""
    for near, z in ((0.85, SILL), (2.5, SILL + RISE), (7.6, TERRACE)):
        pit(level, near, near + PIT, z)
        for along in (0.35, 0.8):
            bullseye(level, lane(near + along, z - DEPTH))
    hint(level, (0.2, 0.85), SILL, "Tap {slide} again at the top of a bounce to go higher")
    level.paint(WELL.arrows((0.48, 0.6, 0.72), 1, 1740, SILL))
    orbs(level, lane(2.85, SILL + RISE - DEPTH), 6)
    landing(level, (2, 2.5), SILL + RISE, SILL - DEPTH)
    landing(level, (3.65, 5.9), TERRACE, SILL + RISE - DEPTH, 1260)
    orbs(level, lane(4.7, TERRACE), 6)
    level.body("body_ammit", lane(5.4, TERRACE), bearing(5.4), respawn=3, warded=0)
    hint(level, (4, 4.8), TERRACE, "Jump and tap {slide} among the orbs to send them flying")
    hint(level, (5.2, 5.9), TERRACE, "Take the ammit with {hack}, then jump and press {ability} to charge over the gap")
    landing(level, (6.4, 7.6), TERRACE, TERRACE - DEPTH, 1260)
    for turn, out in ((6.95, 1700), (7.05, 1820)):
        level.body("body_medjay", WELL.at(turn, out, TERRACE), bearing(turn + 6), brain="sentry")
    landing(level, (8.75, 10), LOWER, TERRACE - DEPTH)
    # One checkpoint in two places: across the terrace, and on the shortcut.
    sheet = WELL.strip((3.85, 3.9), (450, 2250), (TERRACE - 100, TERRACE + 800), "trigger")
    sheet += WELL.strip((9.8, 9.85), (1200, 2250), (LOWER, LOWER + 800), "trigger")
    level.entity("trigger_checkpoint", sheet, order=2)


def lotuses(level: Map) -> None:
    """Flowers over the drop: three for the leaping ammit, and two to pound on that lead to one which rises."""
    flowers = [(WELL.at(*leap), 210) for leap in LEAPS] + [(dare, 150) for dare in DARES]
    for (x, y, z), radius in flowers:
        level.add(Axis(x, y).lotus(z, radius))
        level.light((x, y, z + 220), 520, WARM)
    level.entity("func_plat", Axis(*RISING_LOTUS[:2]).lotus(LOWER, 165), height=410, speed=200)
    level.body("body_leaping_ammit", WELL.at(*LEAPS[0]), bearing(6.5), brain="sentry", respawn=3, warded=0)


def gateway(level: Map, z: int) -> None:
    """The passage between the well and the hall."""
    level.add(box((-2790, -2250), (-660, 660), (z - 60, z), "well_stone", "well_floor"))
    for side in SIDES:
        level.add(battered((-2740, -2130), sided(side, (150, 860)), (z, z + TIER), 60, "well_ivory"))
    level.add(box((-2700, -2170), (-260, 260), (z + 400, z + TIER), "glyphs"))
    level.paint(box((-2140, -2128), (-200, 200), (z + 388, z + 404), "neon"))
    level.light((-2400, 0, z + 260), 600, WARM)


def hall(level: Map) -> None:
    """A second, smaller well that locks, with orbs to bowl at the devourers."""
    level.add(HALL.wall(855, range(2, 6), {(3, 2), (3, 4), (9, 2), (9, 4)}))
    bowl(level)
    gateway(level, LOWER)
    checkpoint(level, 3, (-2400, -2360), (-300, 300), (LOWER, LOWER + 400))
    door = (LOWER, LOWER + TIER)
    for x, flags in (((-2640, -2608), 1), ((-4560, -4528), 0)):
        leaf = box(x, (-330, 330), door, "lapis")
        level.entity("func_door", leaf, targetname="hall", angle=-2, speed=1200, wait=-1, lip=-4, spawnflags=flags)
    level.entity(
        "trigger_wave",
        HALL.drum(door, (690, 690), "trigger"),
        wave="shaft",
        spawners="pack",
        lock="hall",
        target="hall_won",
    )
    level.entity("trigger_relay", targetname="hall_won", target="seals")
    for turn in (3.3, 9.3, 4.5, 10.5, 3.8, 9.9):
        level.body("info_spawner", HALL.at(turn, 730, LOWER), bearing(turn + 3), targetname="pack")
    for turn in range(0, WELL_SIDES, 2):
        lamp(level, HALL.at(turn + 0.5, 800, LOWER + 340), 800)
    for turn in (0.5, 6.5):
        level.paint(osiris(HALL, turn, 790, LOWER + 620, 70))
        level.light(HALL.at(turn, 400, LOWER + 1300), 1000, (0.8, 0.88, 1))
    level.light((HALL.x, 0, LOWER + 420), 1500, WARM)
    frame = box((-4440, -4420), (-220, 220), (LOWER + 400, LOWER + 420), "neon")
    for side in SIDES:
        frame += box((-4440, -4420), sided(side, (200, 220)), (LOWER, LOWER + 400), "neon")
    level.paint(frame)
    bullseye(level, (HALL.x, 0, BOTTOM))
    orbs(level, (HALL.x, 0, BOTTOM), 8)


def great_lift(level: Map) -> None:
    """Up from the back of the hall, and over it toward the pillar."""
    x: Span = (-5130, -4770)
    z = (LOWER - 60, UPPER + TIER)
    level.add(box((-5190, -4600), (-400, 400), (LOWER - 60, LOWER - 2), "well_stone", "well_floor"))
    level.add(box((x[0] - 60, x[0]), (-400, 400), z, "well_ivory"))
    level.add(box((x[0] - 60, -4600), (-400, 400), (z[1], z[1] + 60), "well_stone"))
    for side in SIDES:
        level.add(box((x[0], -4600), sided(side, (180, 400)), z, "well_red"))
    level.entity(
        "func_plat", box(x, (-180, 180), (UPPER - 16, UPPER), "gold", "lapis"), height=UPPER - LOWER - 4, speed=700
    )
    for height in range(LOWER + 200, UPPER + 400, 400):
        level.light((-4900, 0, height), 450, WARM)
    level.add(box((x[1], -2790), (-200, 200), (UPPER - 48, UPPER + 1), "glyphs", "well_floor"))
    for side in SIDES:
        edge(level, (x[1], -2790), around(side * 196, 5), UPPER + 1)
    level.entity("trigger_boost", box((-4400, -4360), (-200, 200), (UPPER, UPPER + 64), "trigger"), speed=300)
    gateway(level, UPPER)
    checkpoint(level, 4, (-2700, -2660), (-300, 300), (UPPER, UPPER + 400))


def upper_turn(level: Map) -> None:
    """Back the other way, through three pits whose floors are seals."""
    landing(level, (8.85, 9.95), UPPER, UPPER - DEPTH)
    hint(level, (8.85, 9.9), UPPER, "Tap {slide} over each of the next three pits to pound its gold seal")
    level.paint(WELL.arrows((9.5, 9.35, 9.2), -1, 1740, UPPER))
    for index, ordinal in enumerate(("first", "second", "third")):
        near, z = 8.85 - 1.7 * index, UPPER + RISE * index
        pit(level, near, near - PIT, z)
        floor = z - DEPTH
        plate = WELL.strip((near - 1.1, near - 0.2), (1440, 1870), (floor - 8, floor + 10), "gold", "lapis")
        plate += Axis(*lane(near - 0.5, z)[:2]).drum((floor, floor + 16), (165, 150), "neon")
        message = f"The {ordinal} seal is broken"
        level.entity("func_button", plate, angle=-2, lip=6, speed=200, wait=-1, target="seals", message=message)
        landing(level, (near - 1.7 if index < 2 else 3, near - PIT), z + RISE, floor)
    level.body("body_ammit", WELL.at(6.5, 2000, UPPER + RISE - DEPTH), bearing(9.5))
    orbs(level, lane(6.75, UPPER + RISE - DEPTH + 16), 6)
    level.body("body_medjay", WELL.at(4.9, 2030, BALCONY - RISE - DEPTH), bearing(10.5), brain="sentry")
    level.add(box((795, LEDGE[0]), (-200, 200), (BALCONY - 40, BALCONY), "glyphs", "well_floor"))
    for side in SIDES:
        edge(level, (795, LEDGE[0]), around(side * 196, 5), BALCONY)
    # The hall counts too, so that no leap past it opens the pillar.
    level.entity(
        "trigger_counter",
        targetname="seals",
        count=4,
        target="pillar",
        killtarget="eclipse",
        message="The pillar is open",
    )


def djed(level: Map) -> None:
    """The pillar: its hollow head holds a lift to the sun, which takes one last bounce to touch."""
    level.add(backbone(WELL, (-1400, BALCONY - 200)))
    bore, doorway = (BORE, BORE), (2, 3, 4)
    for index, z in enumerate(range(BALCONY, SUMMIT + 1, 420)):
        level.add(crossbar(WELL, z, BORE, ("well_red", "well_green")[index % 2]))
        if z < SUMMIT:
            sides = [side for side in range(WELL_SIDES) if index > 0 or side not in doorway]
            level.add(WELL.ring(sides, (z, z + 220), bore, (480, 390), "glyphs"))
        level.light((0, 0, z + 150), 420, WARM)
        for turn in range(0, WELL_SIDES, 3):
            level.light(WELL.at(turn + 0.5, 950, z - 230), 600, WARM)
    level.add(WELL.drum((BALCONY - 200, BALCONY - 16), bore, "well_stone"))
    leaf = WELL.ring(doorway, (BALCONY, BALCONY + 220), (330, 300), (420, 345), "gold")
    level.entity(
        "func_door",
        leaf,
        targetname="pillar",
        angle=-2,
        speed=500,
        wait=-1,
        lip=-4,
        message="Pound the three gold seals and win the fight to open this door",
    )
    level.entity(
        "func_plat", WELL.drum((SUMMIT - 14, SUMMIT), bore, "gold", "lapis"), height=SUMMIT - BALCONY, speed=600
    )
    level.entity("trigger_checkpoint", WELL.drum((BALCONY, BALCONY + 200), (780, 780), "trigger"), order=5)
    for z in range(400, BALCONY - 600, 960):
        for turn in (0, 4, 8):
            level.light(WELL.at(turn + 0.5, 900, z), 900, WARM)
    level.paint(lens(SUN, 420, 12, "neon") + lens(SUN, 300, 210, "sun"))
    level.entity("func_wall", lens(SUN, 330, 240, "onyx"), targetname="eclipse")
    level.entity("trigger_finish", lens((SUN[0], SUN[1], SUN[2] - 1), 315, 210, "trigger"))
    level.light((0, -200, SUMMIT + 250), 1100, WARM)
    prompt(
        level,
        around(0, 700),
        around(0, 700),
        SUMMIT,
        "Jump, then tap {slide} at the top of each bounce to reach the sun",
    )


def build() -> Map:
    level = Map(
        "The Shaft", sky="deep", sun_yaw=SUN_YAW, sun_pitch=SUN_PITCH, fog_height=-100, bronze=156, silver=107, gold=71
    )
    for part in (masonry, sunbeams, approach, lower_turn, lotuses, hall, great_lift, upper_turn, djed, routes):
        part(level)
    return level
