"""The fourth level. A hall with no floor is crossed from sphinx to sphinx: west, round by a portal, and north."""

from itertools import pairwise, product

from campaign.sphinxes.hypostyle import (
    FLOOR,
    add,
    architrave,
    coffers,
    colossus,
    deck,
    frieze,
    great_column,
    lamp,
    moon_gate,
    perch,
    seal,
    shutter,
    statue,
)
from campaign.sphinxes.mound import fallen_beams, mound
from campaign.sphinxes.plan import (
    CHAIN,
    COURT,
    FAR_SEAL,
    FIRST,
    GALLERY,
    KEEPER,
    LANDING,
    LAST_SEALS,
    LOOKOUT,
    NEAR_SEAL,
    PAWS,
    PORCH,
    PORTER,
    RAFT,
    ROOF,
    ROWS,
    SANCTUM,
    STUMPS,
)
from campaign.sphinxes.routes import routes
from campaign.sphinxes.sanctum import sanctum
from kit.architecture import ABYSS, column, obelisk, parapet, pylon, terrace, wall
from kit.guidance import checkpoint, edge, floor_arrows, prompt
from kit.mapfile import Map
from kit.mechanisms import deadly, postern, way_back_to_fight
from kit.placing import faced, placed
from kit.shapes import SIDES, around, battered, beam, box, drum, ramp, sided


def avenue(level: Map) -> None:
    """Two hacks among sphinxes that look away, and then the first step out."""
    level.body("info_player_start", (0, -900, 0), 90)
    add(level, terrace((-352, 352), (-1400, 0), 0), wall((-352, 352), (-1464, -1400), (ABYSS, 240)))
    edge(level, (-352, 352), (-10, 0), 0)
    prompt(level, (-352, 352), (-400, 0), 0, "Aim at a sphinx and press {hack} to take it, then the next")
    for side in SIDES:
        add(level, terrace(sided(side, (352, 830)), (-1400, -96), 32))
        for y in (-800, -520, -240):
            level.add(faced(statue(14), (side * 510, y, 32), 90 + 90 * side))
            lamp(level, (side * 300, y + 180, 90), 330)
        perch(level, (side * FIRST[0], FIRST[1], FIRST[2]), 90 + 30 * side, has_stem=False)
        level.body("body_sphinx", (side * PORTER[0], PORTER[1], PORCH), 90 + 90 * side, respawn=2, targetname="porter")
        lamp(level, (side * 900, 2400, PORCH + 170), 560)


def porch(level: Map) -> None:
    """The pylon, whose towers frame the colossus and shelter the first checkpoint."""
    add(level, deck((-1100, 1100), (2390, 2700), PORCH), deck((-520, 520), (2700, 3800), PORCH))
    edge(level, (-1100, 1100), (2390, 2400), PORCH)
    edge(level, (-520, 520), (3790, 3800), PORCH)
    for side in SIDES:
        x = sided(side, (520, 1900))
        add(level, terrace(x, (2700, 3580), PORCH), pylon(x, (2700, 3580), (PORCH, 1536)))
        level.paint(floor_arrows((side * 640, 2560, PORCH), 90 + 90 * side))
        lamp(level, (side * 400, 3050, PORCH + 120))
        prompt(
            level,
            sided(side, (800, 1000)),
            (2390, 2520),
            PORCH,
            "A sphinx cannot walk. Aim at nobody and hold {hack} to leave its body",
        )
    level.paint(floor_arrows((0, 2900, PORCH), 90, 5))
    # They re-form looking away, so that the checkpoint is calm.
    level.entity("trigger_once", box((-600, 600), (3100, 3132), (PORCH, 1600), "trigger"), killtarget="porter")
    checkpoint(level, 1, (-600, 600), (3200, 3232), (PORCH, 1600))


def hall(level: Map) -> None:
    """Thirty columns, and the beams that they still carry."""
    for side in SIDES:
        for x in (700, 1800, 3000):
            level.add(*(great_column(side * x, y, ROOF) for y in ROWS))
            level.add(architrave(around(side * x, 120), (ROWS[0] - 200, ROWS[-1] + 200), ROOF))
        for y in ROWS:
            for bay in ((820, 1680), (1920, 2880)):
                level.add(box(sided(side, bay), around(y, 96), (ROOF, ROOF + 192), "moonstone_relief"))


def crossing(level: Map) -> None:
    """A zigzag of sphinxes. The first seal is on the shutter that it opens, and the second is far from its own."""
    for at, angle in zip(CHAIN, (60, 45, 90, 0, 270), strict=True):
        perch(level, at, angle, 150 if at == CHAIN[1] else 85)
    shutter(level, "near", (-1200, 5800, 660), 270)
    seal(level, "near_seal", NEAR_SEAL, 270, "near")
    prompt(level, around(-1200, 100), around(4800, 100), 600, "Press {fire} to shoot the gold ring above the shutter")
    shutter(level, "far", (-3388, 7200, GALLERY), 0)
    seal(level, "far_seal", FAR_SEAL, 270, "far")
    add(level, battered(around(-2400, 90), around(8700, 90), (ABYSS, FAR_SEAL[2] - 120), 60, "relief"))
    wire = ((-2400, 8700, 980), (-3388, 8300, 1150), (-3388, 7470, 1150))
    for start, end in pairwise(wire):
        level.paint(beam("neon", start, end, 5))
    for x, y, z in STUMPS:
        add(level, drum(x, y, (ABYSS, z - 8), (100, 80), "sandstone"), drum(x, y, (z - 8, z), (80, 80), FLOOR))


def wings(level: Map) -> None:
    """Winged sphinxes on their rounds, high in the aisles. One is the way to the roof."""
    rounds = {
        "west": ((-1400, 3740, 1200), (-1550, 3780, 1280), (-1450, 3720, 1140)),
        "east": ((1200, 7200, 1500), (0, 7200, 1700), (0, 6800, 1700), (0, 7250, 1600)),
    }
    for name, places in rounds.items():
        level.body("body_winged_sphinx", places[0], 90, patrol=f"{name}_0", respawn=3, warded=0)
        for index, place in enumerate(places):
            following = f"{name}_{(index + 1) % len(places)}"
            level.entity("info_waypoint", origin=place, targetname=f"{name}_{index}", target=following)
    for x, y in product((-2400, -1200, 0), (4800, 6000, 7200)):
        level.entity("info_waypoint", origin=(x, y, 1250))
    level.add(box((-3400, -1650), around(5400, 128), (ROOF + 192, ROOF + 260), "moonstone", FLOOR))
    for y in (5267, 5533):
        edge(level, (-3400, -1650), around(y, 5), ROOF + 260)
    for x in (-1950, -1650):
        edge(level, around(x, 5), (4000, 5267), ROOF + 256)
    signs = floor_arrows((-1800, 4300, ROOF + 256), 90, 5) + floor_arrows((-1900, 5400, ROOF + 260), 180, 5)
    level.paint(signs)


def gallery(level: Map) -> None:
    """On foot again, and back toward the south, over a break in the floor."""
    x = (-4100, -3400)
    add(level, deck(x, (6700, 7560), GALLERY), deck(x, (4400, 6400), GALLERY))
    add(
        level, wall((-4164, -4100), (4400, 7560), (ABYSS, GALLERY + 448)), wall(x, (7560, 7624), (ABYSS, GALLERY + 448))
    )
    frieze(level, (-4100, -4092), (4400, 7560), 768)
    for y in (6700, 6400):
        edge(level, x, around(y, 5), GALLERY)
    add(level, wall((-3800, -3400), (6900, 6964), (GALLERY, GALLERY + 448)))
    for y in (5100, 5700, 6300):
        add(level, column(-3460, y, (GALLERY, GALLERY + 400), 45))
        add(level, box((-4100, -3410), around(y, 40), (GALLERY + 400, GALLERY + 448), "glyphs"))
        lamp(level, (-3950, y, GALLERY + 160), 480)
    for y in (4800, 6000):
        edge(level, (-3410, -3400), around(y, 200), GALLERY)
    level.paint(floor_arrows((-3950, 7150, GALLERY), 270) + floor_arrows((-3750, 4900, GALLERY), 270))
    level.body("body_sphinx", LANDING, 0, respawn=2)
    lamp(level, (-3750, 7200, GALLERY + 170), 620)
    level.body("body_medjay", LOOKOUT, 0, brain="sentry", respawn=4)
    level.body("body_medjay", (-4020, 5500, GALLERY), 80, brain="sentry", respawn=8)


def portal(level: Map) -> None:
    """A covered slide into one moon gate. The other, across the hall, throws you over a gap."""
    x, foot = (-4000, -3500), 480
    add(level, ramp(x, (3200, 4400), (foot, GALLERY), ABYSS), terrace(x, (2700, 3200), foot))
    for flank in ((-4164, -4000), (-3500, -3400)):
        add(level, box(flank, (2700, 4400), (ABYSS, 1152), "relief"))
    add(level, wall((-4164, -3400), (2600, 4400), (1152, 1248)), box((-4164, -3400), (2600, 2700), (ABYSS, 1152)))
    for y, z in ((4200, 1000), (3700, 880), (3200, 760)):
        lamp(level, (-3750, y, z), 520)
    checkpoint(level, 2, x, (3760, 3792), (foot, 1152))
    moon_gate(level, (-3750, 2730, foot + 150), 90)
    level.paint(floor_arrows((-3750, 3130, foot), 270, 4))
    level.entity("trigger_boost", box(x, (2810, 2830), (foot, 1152), "trigger"), speed=450)
    level.entity("trigger_once", box(x, (2700, 3000), (foot, 1152), "trigger"), target="portcullis")
    level.entity("trigger_teleport", box(x, (2700, 2770), (foot, 1152), "trigger"), target="moonrise", keep_speed=1)
    level.body("info_teleport_destination", (4200, 4470, COURT + 320), 90, targetname="moonrise")
    add(level, terrace((3760, 4640), (4100, 4400), COURT), pylon((3760, 4640), (4100, 4400), (COURT, COURT + 864)))
    moon_gate(level, (4200, 4400, COURT + 400), 90)
    add(level, deck((3900, 4500), (4860, 6400), COURT))
    edge(level, (3900, 4500), (4860, 4870), COURT)
    for side in SIDES:
        add(level, parapet(around(4200 + side * 284, 12), (4880, 5900), COURT))
        add(level, terrace(around(4200 + side * 400, 100), (5300, 5500), COURT))
        add(level, obelisk(4200 + side * 400, 5400, COURT, 700))


def court(level: Map) -> None:
    """The locked fight, under open beams."""
    x, y, top = (3400, 5000), (6400, 8000), COURT + 576
    add(level, terrace((3336, 5064), (6400, 8064), COURT), coffers(x, y, top))
    for side in SIDES:
        tower = (4200 + sided(side, (160, 864))[0], 4200 + sided(side, (160, 864))[1])
        add(level, box(tower, (5900, 6400), (ABYSS, COURT - 1)), pylon(tower, (5900, 6400), (COURT, top + 192)))
        add(level, box(tower, (6330, 6408), (COURT, top + 64), "relief"))
        add(level, box(around(4200 + side * 190, 34), (5940, 6396), (COURT, COURT + 288), "glyphs"))
    add(level, wall((3976, 4424), (5940, 6400), (COURT + 288, top + 32)))
    leaf = box((4044, 4356), (5960, 5984), (COURT, COURT + 288), "lapis")
    locked = "Go through the round portal across the hall to open this door"
    level.entity("func_door", leaf, targetname="portcullis", angle=-1, speed=600, wait=-1, message=locked)
    checkpoint(level, 3, (4044, 4356), (6080, 6112), (COURT, COURT + 288))
    lamp(level, (4200, 6150, COURT + 200))
    level.entity("func_door", placed(leaf, (0, 400, 0)), targetname="court_lock", angle=-1, speed=900)
    add(level, wall((5000, 5064), y, (COURT, top + 32)), wall((3336, 5064), (8000, 8064), (COURT, top + 32)))
    for span in ((6400, 7040), (7360, 8000)):
        add(level, wall((3336, 3400), span, (COURT, top + 32)))
    add(level, wall((3336, 3400), (7040, 7360), (COURT + 288, top + 32)))
    leaf = box((3352, 3384), (7040, 7360), (COURT, COURT + 288), "lapis")
    level.entity("func_door", leaf, targetname="cleared", angle=-1, speed=600, wait=-1)
    for along in (7034, 7366):
        level.add(box((3328, 3408), around(along, 8), (COURT, COURT + 288), "neon"))
    mound(level, top)
    fallen_beams(level)
    for across, along in product((3800, 4600), (6800, 7600)):
        lamp(level, (across + (across - 4200) // 2, along + (along - 7200) // 2, COURT + 180), 600)
    for east, north in (
        ((4992, 5000), y),
        (x, (7992, 8000)),
        ((3400, 3408), (6400, 7020)),
        ((3400, 3408), (7380, 8000)),
    ):
        frieze(level, east, north, COURT)
    for place in ((3560, 7850), (4840, 7850), (4200, 7880), (4840, 6560), (3560, 6560)):
        level.body("info_spawner", (*place, COURT), 270, targetname="court")
    floor = box(x, (6520, 8000), (COURT, top), "trigger")
    level.entity("trigger_wave", floor, wave="sphinxes", spawners="court", lock="court_lock", target="cleared")
    level.paint(floor_arrows((3560, 7200, COURT), 180))


def raft(level: Map) -> None:
    """The twist: this sphinx travels, and has three seals to break before it arrives."""
    add(level, deck((2200, 3336), (7000, 7400), COURT))
    edge(level, (2200, 2600), (7390, 7400), COURT)
    level.paint(floor_arrows((3000, 7200, COURT), 180) + floor_arrows((2400, 7130, COURT), 90))
    leaf = box((3304, 3324), (7020, 7380), (COURT, COURT + 300), "lapis")
    postern(level, "postern", leaf, box((3260, 3800), (7000, 7400), (COURT, COURT + 300), "trigger"))
    checkpoint(level, 4, (3000, 3032), (7000, 7400), (COURT, COURT + 400))
    # Whoever flies here before the fight must not be saved outside its doors.
    level.entity("func_wall", box((2992, 3040), (6992, 7408), (COURT, COURT + 408), "lapis"), targetname="slab")
    level.entity("trigger_relay", origin=RAFT, targetname="cleared", killtarget="slab")
    x, y, z = RAFT
    flower = drum(x, y, (z - 8, z), (170, 170), FLOOR) + drum(x, y, (z - 28, z - 8), (180, 180), "neon")
    flower += drum(x, y, (z - 100, z - 28), (60, 170), "lapis") + drum(x, y, (z - 180, z - 100), (5, 60), "gold")
    level.entity("func_train", flower, targetname="raft", target="course_0", speed=520)
    course = ((RAFT, 0), ((0, y, 1130), 0), ((0, 10200, PAWS), 6), ((0, y, 1130), 0))
    for index, (at, wait) in enumerate(course):
        corner, following = (at[0] - 180, at[1] - 180, at[2] - 180), f"course_{(index + 1) % len(course)}"
        level.entity("path_corner", origin=corner, targetname=f"course_{index}", target=following, wait=wait)
    level.body("body_sphinx", RAFT, 90, respawn=2)
    lamp(level, (x, y - 120, z + 170), 560)
    level.entity("trigger_once", box(around(x, 120), around(y, 120), (z, z + 64), "trigger"), target="raft")
    for index, at in enumerate(LAST_SEALS):
        seal(level, f"last_seal_{index}", at, 270, "last_seals")
    for at in LAST_SEALS[:2]:
        add(level, battered(around(at[0], 110), around(at[1], 110), (ABYSS, at[2] - 120), 76, "relief"))
    level.entity("trigger_counter", origin=KEEPER, targetname="last_seals", count=len(LAST_SEALS), target="last")
    shutter(level, "last", (0, 11288, PAWS), 270)


def forecourt(level: Map) -> None:
    """The run between the paws, to a door that waits for both the seals and the court."""
    add(level, terrace((-1500, 1500), (11300, 19400), PAWS), placed(colossus(240), (0, 14000, PAWS)))
    edge(level, (-560, 560), (11300, 11310), PAWS)
    level.body("body_sphinx", KEEPER, 270, respawn=2)
    level.paint(box((-64, 64), (11700, SANCTUM), (PAWS, PAWS + 1), "way"))
    for side in SIDES:
        level.body("body_medjay", (side * 380, SANCTUM - 400, PAWS), 270, brain="sentry")
        for y in (11600, 12150, 12700):
            lamp(level, (side * 400, y, PAWS + 140), 620)
    sanctum(level)
    leaf = box((-136, 136), (SANCTUM + 20, SANCTUM + 44), (PAWS, PAWS + 480), "lapis")
    locked = "Shoot the three gold rings and win the fight to open this door"
    level.entity("func_door", leaf, targetname="heart", angle=-2, speed=400, wait=-1, lip=-4, message=locked)
    level.entity(
        "trigger_teleport",
        box((-136, 136), (SANCTUM, SANCTUM + 20), (PAWS, PAWS + 480), "trigger"),
        **way_back_to_fight(level, "cleared"),
    )
    for cause in ("last", "cleared"):
        level.entity("trigger_relay", origin=KEEPER, targetname=cause, target="holds")
    level.entity("trigger_counter", origin=KEEPER, targetname="holds", count=2, target="heart")
    level.light((0, 12500, PAWS + 2600), 2400, (0.9, 0.9, 1))


def surroundings(level: Map) -> None:
    """What is left of the rest of the hall, and the fall."""
    for side, (x, y, top) in product(
        SIDES, ((3300, 900, 1152), (5800, 2600, 1536), (6200, 8600, 1920), (3900, 11400, 2304))
    ):
        level.add(great_column(side * x, y + side * 300, top))
    deadly(level, (-8000, 8000), (-4000, 20000), (ABYSS, -260))


def build() -> Map:
    level = Map(
        "The Hall of Sphinxes", sky="moon", sun_yaw=222, sun_pitch=34, fog_height=160, bronze=122, silver=84, gold=59
    )
    for part in (avenue, porch, hall, crossing, wings, gallery, portal, court, raft, forecourt, surroundings, routes):
        part(level)
    return level
