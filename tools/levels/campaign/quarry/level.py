"""The fifth level. It blasts its way round a pit, then runs up the obelisk that is being raised out of it."""

from itertools import pairwise, product

from campaign.quarry.plan import (
    AXIS,
    BENCHES,
    CEILING,
    DECKS,
    FIRST_WALL,
    FOOT,
    FUSE,
    FUSE_WALL,
    GUNNER,
    HALL,
    HONEYCOMB,
    ISLAND,
    LEDGE_GUNNER,
    MASON,
    MELT,
    NECK,
    QUAY_GUNNER,
    QUAY_MASON,
    RIM,
    SPINE_GUNNER,
    STAGE_HEIGHT,
    STAGES,
    WALL_GUNNER,
    spine,
)
from campaign.quarry.routes import routes
from campaign.quarry.stoneworks import (
    BLOCKS,
    CUT,
    FLOOR,
    PLANKS,
    ROCK,
    TIMBER,
    LeaningBrush,
    bench,
    cannon,
    cliff,
    crane,
    furnace,
    gateway,
    hoist,
    honeycomb,
    jar,
    lamp,
    scaffold,
    stack,
    trestle,
    wedged_wall,
)
from campaign.quarry.workface import PERCH, workface
from campaign.quarry.worksite import pyramid_works
from kit.architecture import ABYSS
from kit.guidance import checkpoint, edge, floor_arrows, prompt
from kit.mapfile import Brush, Map, Point
from kit.mechanisms import deadly, postern, way_back_to_fight
from kit.shapes import SIDES, Piece, Span, around, battered, beam, box, hull

POSTED = {"brain": "sentry", "respawn": 2, "warded": 0}  # For a body that the way needs.


def dismiss(level: Map, guards: str, x: Span, y: Span) -> None:
    """They crumble once passed, or they would have a line of fire to the checkpoint."""
    level.entity("trigger_once", box(x, y, (BENCHES[2], CEILING), "trigger"), killtarget=guards)


def cutting(level: Map) -> None:
    """Down a ramp to a wall full of jars, with nobody about."""
    level.body("info_player_start", (0, -1130, RIM), 78)
    level.add(bench((-700, 700), (-1600, -1000), RIM), bench((-700, 700), (-1000, 1656), 0))
    slope = [(x, y, z) for x in (-400, 400) for y, z in ((-1000, RIM), (-1000, 0), (300, 0))]
    level.add([Brush(slope, BLOCKS, FLOOR)], cliff((-700, 328, 160), 0, 2656, plumb=0))
    level.add(cliff((-700, -1328, 160), 0, 656, plumb=RIM - 128), cliff((0, -1600, RIM - 160), 90, 2400, 2, 192))
    level.add(bench((700, 1100), (-1600, -500), RIM - 32), bench((700, 1100), (-500, 500), 352))
    level.add(bench((700, 1100), (500, 1400), 256), crane((-860, 300, 480), 0, 800), stack((900, 900, 256), 0, 3))
    level.add(stack((-560, 700, 0), 0, 3), stack((540, 1000, 0), 0), stack((-560, -1400, RIM), 270))
    level.add(trestle((-690, -440), (1130, 1380), (0, 640)), box((-700, -420), (1110, 1400), (640, 660), PLANKS))
    level.add(gateway(FIRST_WALL, 270, 1100, 640))
    lamp(level, (0, 1800, 260), 700)
    wedged_wall(level, "first", FIRST_WALL, 270)
    level.paint(floor_arrows((0, 800, 0), 90))
    prompt(level, (-700, 700), (200, 700), 0, "Press {fire} to shoot a jar in the wall and blow it open")
    # The rib is low, so that the obelisk shows over it.
    for x, y in (((-2200, 1164), (1400, 1464)), ((1100, 1164), (-2500, 1400)), ((-2200, 1100), (-2500, -2436))):
        level.add(box(x, y, (640 if y[0] > 0 else 0, CEILING), "clip"))
    level.add(box((-2200, -1100), (1400, 1464), (0, 640), "clip"))
    level.add(box((-2264, -2200), (-2500, 1464), (0, CEILING), "clip"))
    level.add(box((-2264, 1164), (-2500, 1464), (CEILING, CEILING + 64), "clip"))
    checkpoint(level, 1, (-256, 256), (1580, 1612), (0, 384))


def benches(level: Map) -> None:
    """A grenade jump to the bombardier, then two rocket jumps. The mason's way is up the scaffolds."""
    x = (-1000, 700)
    level.add(bench(x, (1656, 2400), 0), cliff((0, 5856, BENCHES[2]), 270, 2800))
    level.add(cliff((-1000, 2978, 400), 0, 2644), cliff((-1000, 5078, 680), 0, 1556, plumb=88))
    for z, y in zip(BENCHES, pairwise((2400, 3500, 4300, 5856)), strict=True):
        level.add(bench(x, y, z))
        edge(level, x, around(y[0], 5), z)
        level.paint(box((-64, 64), (y[0] - 320, y[0] - 64), (below(z), below(z) + 1), "way"))
        level.add(stack((580, y[0] + 400, z), 0))
    prompt(
        level, x, (1700, 2390), -200, "Look down and press {jump} and {ability} together to jump on a grenade's blast"
    )
    prompt(
        level,
        (-300, 700),
        (3210, 3490),
        BENCHES[0] - 200,
        "As a bombardier, look down and press {jump} and {fire} together to rocket-jump",
    )
    level.body("body_bombardier", GUNNER, 90, targetname="wall_guard", **POSTED)
    level.body("body_mason", MASON, 110, **POSTED)
    level.body("body_medjay", (300, 5500, BENCHES[2]), 260, brain="sentry", targetname="bench_guard")
    for place in ((240, 5440), (370, 5560)):
        jar(level, (*place, BENCHES[2]))
    for (across, along, z), floor in zip(DECKS[:2], BENCHES[1:], strict=True):
        scaffold(level, around(across, 170), (along - 130, along + 250), (floor, z))
        hoist(level, (across, along + 100, z), 270)
    level.add(crane((560, 5600, BENCHES[2]), 0, 900))
    level.paint(floor_arrows((300, 5100, BENCHES[2]), 0))


def below(z: int) -> int:
    """The floor at the foot of that bench."""
    return max(floor for floor in (0, *BENCHES) if floor < z)


def smelter(level: Map) -> None:
    """Rocket jumps for distance, over lava, to a wall that wants a barrage."""
    y, quay = (4300, 5856), BENCHES[2]
    level.add(bench((700, 1850), y, quay), gateway((1050, 5078, quay), 180, 778, 480), bench((3800, 5700), y, HALL))
    dismiss(level, "bench_guard", (1080, 1112), (4000, 6400))
    checkpoint(level, 2, (1160, 1192), (4000, 6400), (quay, CEILING))
    level.body("body_bombardier", QUAY_GUNNER, 330, targetname="wall_guard", **POSTED)
    level.body("body_mason", QUAY_MASON, 20, **POSTED)
    level.add(bench((1850, 3800), y, MELT - 96), box((1850, 3800), (4364, 5856), (MELT - 96, MELT), "lava"))
    level.add(box((1850, 3800), (4300, 4364), (MELT - 96, MELT - 24), "obsidian"))
    level.add(box((1850, 3800), (4300, 4364), (MELT - 24, MELT), "lava"))
    for x in (2200, 3400):
        level.add(box(around(x, 90), (4150, 4300), (MELT - 24, MELT), "lava"))
        level.add(box(around(x, 90), (4130, 4150), (ABYSS, MELT), "lava"))
    deadly(level, (1850, 3800), y, (MELT - 96, MELT - 12))
    level.add(battered((2420, 3220), (4760, 5260), (MELT - 96, ISLAND), 10, "obsidian", FLOOR))
    for x, span, z in ((1850, y, quay), (2430, (4770, 5250), ISLAND), (3210, (4770, 5250), ISLAND), (3800, y, HALL)):
        edge(level, around(x, 5), span, z)
    for x, z in ((1500, quay), (2700, ISLAND), (4100, HALL)):
        level.paint(floor_arrows((x, 5040, z), 0))
    for across, along, z in DECKS[2:]:
        scaffold(level, (across - 130, across + 250), around(along, 170), (MELT - 96, z))
        hoist(level, (across + 100, along, z), 180)
    for x in (2000, 2850, 3650):
        furnace(level, (x, 6150, MELT))
    level.add(cliff((2800, 6400, 900), 270, 2800, 3), cliff((4800, 5856, HALL), 270, 1700))
    level.add(stack((4500, 4450, HALL), 270, 3), stack((4700, 5700, HALL)))
    level.add(gateway(HONEYCOMB, 180, 800, 640, 500))
    honeycomb(level, "comb", HONEYCOMB, 180)
    level.body("body_bombardier", WALL_GUNNER, 60, brain="sentry", targetname="wall_guard", warded=0)
    for along in (4930, 5270):
        level.body("body_medjay", (5100, along, HALL), 0, brain="sentry", targetname="wall_guard")
    prompt(level, (3810, 4700), y, HALL, "As a bombardier, press {ability} to throw nine grenades at the wall")
    lamp(level, (4950, 5100, HALL + 300), 800)
    lamp(level, (5500, 5100, HALL + 250))
    dismiss(level, "wall_guard", (5360, 5392), (4844, 5356))
    checkpoint(level, 3, (5440, 5472), (4844, 5356), (HALL, HALL + 384))


def stone_hall(level: Map) -> None:
    """The locked fight, among pillars that were left in the rock."""
    x, y, top = (5700, 7300), (4300, 5900), HALL + 560
    level.add(bench((5700, 7500), (3900, 6100), HALL), cliff((6500, 5900, HALL + 400), 270, 1700, 3, 256))
    level.add(box((7300, 7500), y, (HALL, top + 80), BLOCKS), gateway((6950, 4300, HALL), 90, 550, 640, 400))
    level.add(box((5700, 6400), (4100, 4300), (HALL, top + 80), BLOCKS, FLOOR))
    level.add(box(x, y, (top + 48, top + 80), "clip"))
    for across in range(5800, 7300, 200):
        level.add(box(around(across, 20), y, (top, top + 48), TIMBER))
    for across, along in ((6200, 4750), (6800, 4750), (6200, 5450)):
        level.add(battered(around(across, 70), around(along, 70), (HALL, top - 120), 10, "aswan_relief"))
        level.add(battered(around(across, 60), around(along, 60), (top - 120, top - 48), -50, CUT))
    for across, along in product((6200, 6800), (4750, 5450)):
        outward = 1 if along > 5100 else -1
        lamp(level, (across + (across - 6500), along + outward * 200, HALL + 320 + outward * 60), 620)
    for east, north in (((7290, 7300), y), (x, (5890, 5900)), ((5700, 6630), (4300, 4310))):
        frieze = box(east, north, (HALL + 384, HALL + 432), "glyphs")
        frieze += box(east, north, (HALL, HALL + 64), "obsidian")
        level.paint(frieze)
    level.add(stack((6130, 4374, HALL)))
    workface(level)
    lamp(level, (6650, 5200, HALL + 300), 800)
    for along in (4750, 5450):
        level.add(box(x, around(along, 60), (top - 48, top), "glyphs"))
    level.entity(
        "func_door",
        box((5660, 5690), (4844, 5356), (HALL, HALL + 384), "lapis"),
        targetname="hall_lock",
        angle=-2,
        speed=1200,
    )
    leaf = box((6694, 7206), (4250, 4280), (HALL, HALL + 384), "lapis")
    level.entity("func_door", leaf, targetname="cleared", angle=-2, speed=700, wait=-1, lip=-4)
    for place in ((7150, 4520, HALL), (6500, 5380, HALL), (6700, 5100, HALL), (5800, 4520, HALL), (6500, 4440, HALL)):
        level.body("info_spawner", place, 180, targetname="hall")
    level.body("info_spawner", PERCH, 250, targetname="hall", body="uraeus")
    floor = box((5820, 7300), y, (HALL, top), "trigger")
    level.entity("trigger_wave", floor, wave="quarry", spawners="hall", lock="hall_lock", target="cleared")
    prompt(
        level,
        (5500, 5900),
        (4844, 5356),
        HALL,
        "As a bombardier, press {ability2} to throw a grenade that pulls enemies together",
    )
    level.paint(floor_arrows((6950, 4650, HALL), 270))
    lamp(level, (6950, 4080, HALL + 250))
    leaf = box((6694, 7206), (4200, 4224), (HALL, HALL + 384), "lapis")
    postern(level, "postern", leaf, box((6694, 7206), (4160, 4700), (HALL, HALL + 384), "trigger"))
    checkpoint(level, 4, (6694, 7206), (3960, 3992), (HALL, HALL + 384))


def ledge(level: Map) -> None:
    """The twist: a fuse of jars to race, through a gang of guards, to a wall and the cannon behind it."""
    level.add(bench((6560, 7400), (1000, 3900), HALL), bench((5100, 7400), (400, 1000), HALL))
    level.add(cliff((7400, 2150, HALL), 180, 3500), gateway(FUSE_WALL, 90, 450, 560))
    level.add(cliff((6500, 400, HALL - 100), 90, 1800, 2, 132))
    level.add(stack((7290, 3560, HALL), 270, 1))
    level.body("body_bombardier", LEDGE_GUNNER, 280, targetname="ledge_guard", **POSTED)
    # Or he would fire at the back of whoever races the fuse.
    level.entity("trigger_relay", origin=LEDGE_GUNNER, targetname="train_4", killtarget="ledge_guard")
    wedged_wall(level, "fuse", FUSE_WALL, 90)
    places = [(FUSE[0] + (0, 70, 0, -70)[index % 4], y) for index, y in enumerate(range(FUSE[1], 1450, -120))]
    for index, place in enumerate(places):
        following = f"train_{index + 1}" if index + 1 < len(places) else "fuse_0"
        jar(level, (*place, HALL), targetname=f"train_{index}", target=following, delay=0.1)
    for x, y in ((7080, 2350), (6830, 2100), (7060, 1850)):
        level.body("body_medjay", (x, y, HALL), 270, brain="sentry")
    level.add(crane((6640, 2300, HALL), 180, 700))
    level.paint(floor_arrows((6950, 3750, HALL), 270))
    level.paint(floor_arrows((6700, 700, HALL), 180))
    level.paint(floor_arrows((5900, 700, HALL), 180, 4))
    level.paint(floor_arrows((5300, 560, HALL), 90, 2))
    level.add(stack((5170, 600, HALL), 0))
    lamp(level, (6900, 750, HALL + 260), 900)
    cannon(level, (5300, 800, HALL + 40), (5300, 2300, HALL + 260))


def shaft_of(x: Span, material: str, rough: int = 0) -> Piece:
    """A length of the obelisk, which narrows toward the neck. `rough` is what is still to be cut from it."""
    corners: list[Point] = []
    for along, side in product(x, SIDES):
        half = 220 + (along - NECK) // 30 + rough
        corners += [
            (along, AXIS + side * half, spine(along)),
            (along - half * 4 // 5, AXIS + side * half, spine(along) - 2 * half),
        ]
    return [LeaningBrush(corners, material)]


def obelisk(level: Map) -> None:
    """The landmark, and the last climb, over the carvers' two stages."""
    level.add(bench((FOOT, 5700), (2560, 3440), HALL), box((FOOT, 5600), (3440, 3560), (0, HALL + 420), BLOCKS, FLOOR))
    checkpoint(level, 5, (FOOT, 5700), (2560, 3440), (HALL, HALL + 600))
    level.paint(floor_arrows((5200, AXIS, HALL), 180))
    edge(level, (5690, 5700), (2560, 3440), HALL)
    level.add(battered((4000, 5000), around(AXIS, 620), (ABYSS, 420), 200, ROCK))
    level.add(shaft_of((NECK, 4200), "aswan_polished"), shaft_of((4200, FOOT), "aswan_dark", 50))
    top = spine(NECK)
    tip, shoulders = (NECK - 688, AXIS, top + 20), list(product([NECK], around(AXIS, 220), [top]))
    level.add(
        hull("neon", [*shoulders, *product([NECK - 176], around(AXIS, 220), [top - 440]), tip], top="aswan_polished")
    )
    level.paint(*(beam("neon", shoulder, tip, 5) for shoulder in shoulders))
    for x in (1400, 2500, 3500):
        level.add(trestle(around(x, 240), around(AXIS, 200), (-500, spine(x) - 540), 22, 520))
    for x in STAGES:
        z = spine(x) + STAGE_HEIGHT
        level.add(box((x - STAGE_HEIGHT * 5 // 2, x), around(AXIS, 330), (z - 24, z), PLANKS))
        level.add(box((x - 24, x), around(AXIS, 300), (spine(x), z - 24), PLANKS))
        level.add(trestle((x - 380, x - 30), around(AXIS, 316), (z - 900, z - 24), 12, 440))
        edge(level, around(x, 5), around(AXIS, 330), z)
    level.body("body_bombardier", SPINE_GUNNER, 180, **POSTED)


def summit(level: Map) -> None:
    """The finish is inside a boulder, which goes when its jars do, if the hall has been cleared."""
    top = spine(STAGES[-1]) + STAGE_HEIGHT
    boulder = battered((1030, 1230), around(AXIS, 150), (top, top + 170), 24, CUT)
    level.entity("func_wall", boulder, targetname="boulder")
    level.entity("trigger_finish", box((1070, 1170), around(AXIS, 110), (top, top + 130), "trigger"))
    for y in (-70, 0, 70):
        jar(level, (1260, AXIS + y, top), target="capped", respawn=4)
    level.entity(
        "trigger_once", box((0, 16), (0, 16), (-600, -584), "trigger"), targetname="capped", target="free", spawnflags=1
    )
    level.entity(
        "trigger_relay", origin=(1600, AXIS, top + 64), targetname="cleared", target="free", killtarget="early"
    )
    beyond = box((NECK, 7400), (2500, 3500), (HALL, CEILING), "trigger")
    level.entity(
        "trigger_multiple", beyond, targetname="early", message="Go back and win the fight in the roofed hall first"
    )
    level.entity(
        "trigger_teleport",
        box((1600, 1800), around(AXIS, 400), (top - 400, top + 400), "trigger"),
        **way_back_to_fight(level, "cleared"),
    )
    level.entity("trigger_counter", origin=(1600, AXIS, top + 64), targetname="free", count=2, killtarget="boulder")
    for y in (-130, 130):
        level.add(box((1110, 1130), around(AXIS + y, 8), (top, top + 140), CUT))
    level.add(box((1110, 1130), around(AXIS, 126), (top + 140, top + 156), CUT))
    level.paint(box((1130, 1132), around(AXIS, 138), (top + 146, top + 152), "neon"))


def surroundings(level: Map) -> None:
    """Far stacks of rock, and the fall."""
    for x, y, half, top in (
        (3200, -1500, 900, 700),
        (5600, -2600, 1200, 1300),
        (2600, 900, 380, 100),
        (9800, -800, 1300, 2000),
    ):
        for tier in range(3):
            reach = half - tier * half // 4
            level.add(battered(around(x, reach), around(y, reach), (ABYSS, top + 260 * (tier - 2)), 40, ROCK, FLOOR))
    level.add(crane((2600, 900, 100), 45, 900))
    deadly(level, (-5000, 12000), (-5000, 10000), (ABYSS, -280))


def build() -> Map:
    level = Map(
        "The Quarry", sky="sandstorm", sun_yaw=295, sun_pitch=42, fog_height=-100, bronze=137, silver=94, gold=70
    )
    for part in (cutting, benches, smelter, stone_hall, ledge, obelisk, summit, surroundings, pyramid_works, routes):
        part(level)
    return level
