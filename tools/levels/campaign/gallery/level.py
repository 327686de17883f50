"""The sixth level: sealed halls of glass on a lake, where the only doors are lines of sight."""

from itertools import product

from campaign.gallery.glasshouse import (
    BLUE,
    EAVES,
    HALF,
    LAKE,
    PANE,
    RELIEF,
    RIDGE,
    STONE,
    WHITE,
    Wing,
    gable,
    glass_pyramid,
    glaze,
    kiosk,
    nave,
    pillar,
    screen,
    wedjat,
)
from campaign.gallery.loggia import HEIGHT, cover, loggia
from campaign.gallery.plan import (
    ACROSS,
    AISLE,
    CELL,
    COURT,
    DAIS,
    ENTRY,
    EYE,
    LAST,
    PROCESSION,
    RISE,
    START,
    UPPER,
    WEAVE,
)
from campaign.gallery.routes import routes
from campaign.gallery.vista import avenue, belvedere
from kit.guidance import checkpoint, edge, prompt
from kit.mapfile import Map
from kit.mechanisms import deadly, launcher
from kit.shapes import SIDES, Span, around, battered, box, sided


def hint(level: Map, wing: Wing, u: Span, v: Span, z: int, message: str) -> None:
    prompt(level, *wing.spans(u, v), z, message)


def split(level: Map, order: int, wing: Wing, v: int, z: int) -> None:
    """A checkpoint that fills a hall."""
    checkpoint(level, order, *wing.spans(ACROSS, around(v, 24)), (z, z + RIDGE))


def brinks(level: Map, wing: Wing, u: Span, v: Span, z: int) -> None:
    """Gold edges on both sides of a gap."""
    for along in v:
        edge(level, *wing.spans(u, around(along, 6)), z)


def carpet(level: Map, wing: Wing, u: int, v: Span, floors: Span) -> None:
    """A blue carpet, bordered in gold, along the way on."""
    strips = wing.sweep([(u + a, up) for a in (-88, 88) for up in (0, 1)], v, floors, "neon")
    strips += wing.sweep([(u + a, up) for a in (-80, 80) for up in (0, 2)], v, floors, "lapis")
    level.paint(strips)


def entry(level: Map) -> None:
    """A view of it all, a clear wall with a priest behind it, a gap for his blink, and the first wards."""
    level.body("info_player_start", ENTRY.at(0, -2900, START), 90)
    for v, floors in (((-3200, -2800), (START, START)), ((-2800, -200), (START, 0))):
        level.add(ENTRY.floor(v, floors))
        nave(level, ENTRY, v, floors, ribs=False)
        carpet(level, ENTRY, 0, v, floors)
    level.add(gable(ENTRY, (-3232, -3200), START, LAKE - START, RELIEF))
    nave(level, ENTRY, (-200, 2800), (0, 0))
    nave(level, ENTRY, (2800, 4400), (0, 0), "gs")
    level.add(ENTRY.floor((-200, 1900), (0, 0)), ENTRY.floor((2550, 4400), (0, 0)))
    split(level, 1, ENTRY, -100, 0)
    screen(level, ENTRY, ACROSS, (800, 816), 0, "ccc")
    level.body("body_priest", ENTRY.at(0, 1080, 0), 90, brain="sentry", respawn=2)
    hint(level, ENTRY, ACROSS, (-200, 790), 0, "Press {hack} to take the priest through the glass")
    brinks(level, ENTRY, ACROSS, (1900, 2550), 0)
    hint(level, ENTRY, ACROSS, (900, 1900), 0, "As a priest, jump and press {ability2} to blink across the gap")
    screen(level, ENTRY, ACROSS, (3700, 3716), 0, "wcwww")
    level.body("body_medjay", ENTRY.at(-40, 4080, 0), 90, brain="sentry", respawn=2)
    hint(
        level,
        ENTRY,
        ACROSS,
        (2700, 3690),
        0,
        "Barred glass stops the hack. Aim through the clear pane and press {hack}",
    )
    carpet(level, ENTRY, 0, (3716, 4960), (0, 0))
    kiosk(level, 0, 5040, 0, (90, 180))
    split(level, 2, ENTRY, 4500, 0)


def procession(level: Map) -> None:
    """Three aisles. The middle one goes nowhere: take a priest as he passes a pane, or the jackal on the right."""
    wing = PROCESSION
    nave(level, wing, (0, 1500), (0, 0), "gs")
    nave(level, wing, (1500, 4000), (0, 0))
    level.add(wing.floor((0, 4000), (0, 0), (-HALF, 220)))
    carpet(level, wing, 0, (-720, 1200), (0, 0))
    for u, v in product((-AISLE, 0, AISLE), (700, 1500, 2300, 3100)):
        level.light(wing.at(u, v, 300), 520)
    screen(level, wing, ACROSS, (200, 216), 0, "sos")
    screen(level, wing, (-220, -204), (216, 3400), 0, "wwcwcwwwwww")
    screen(level, wing, (204, 220), (216, 3400), 0, "swwcswwsswws")
    level.add(
        wing.box((-204, 204), (1900, 1916), (0, RIDGE), RELIEF), wing.box((-204, 204), (3384, 3400), (0, RIDGE), RELIEF)
    )
    hint(level, wing, (-204, 204), (216, 1900), 0, "Press {hack} to take the priest as he passes a clear pane")
    for name, v, after in (("near", 600, "far"), ("far", 1800, "near")):
        level.body("info_waypoint", wing.at(-AISLE, v, 0), 0, targetname=name, target=after)
    level.body("body_priest", wing.at(-AISLE, 620, 0), 0, brain="sentry", patrol="far", respawn=2)

    hint(
        level,
        wing,
        (-HALF, -220),
        (216, 2400),
        0,
        "As a priest, press {ability} to fire a beam through the guards at the gold seal",
    )
    for v in (2750, 2900, 3050):
        level.body("body_medjay", wing.at(-AISLE, v, 0), 0, brain="sentry")
    level.add(wing.box((-HALF, -220), (3384, 3400), (PANE, RIDGE - 100), STONE))
    leaf = wing.box((-HALF, -220), (3384, 3400), (0, PANE), "lapis")
    level.entity("func_door", leaf, targetname="vestry", angle=-2, speed=900, wait=-1, lip=-4)
    seal = wing.hull(
        [
            (-AISLE + a, v, 72 + b)
            for v in (3368, 3384)
            for p, q in ((70, 29), (29, 70))
            for a in (-p, p)
            for b in (-q, q)
        ],
        "neon",
    )
    level.entity("func_wall", seal, targetname="seal")
    level.entity(
        "trigger_once", wing.box(around(-AISLE, 80), (3352, 3366), (0, 150), "trigger"), health=1, target="burnt"
    )
    level.entity("trigger_relay", targetname="burnt", target="vestry", killtarget="seal")

    gaps = ((1600, 2030), (2550, 2980))
    for span in ((0, gaps[0][0]), (gaps[0][1], gaps[1][0]), (gaps[1][1], 4000)):
        level.add(wing.floor(span, (0, 0), (220, HALF)))
    for gap in gaps:
        brinks(level, wing, (220, HALF), gap, 0)
    level.body("body_jackal", wing.at(AISLE + 60, 1200, 0), 0, brain="sentry", respawn=2)


def portal(level: Map, wing: Wing, v: Span, top: int, flags: int) -> None:
    """A pylon that ends a hall at the pyramid, with a door that the fight locks."""
    for side in SIDES:
        x, y = wing.spans(sided(side, (200, 920)), v)
        level.add(box(x, y, (LAKE, top), RELIEF), battered(x, y, (top, top + 90), -50, BLUE, WHITE))
    level.add(wing.box((-200, 200), v, (PANE, top), STONE), wing.floor(v, (0, 0), (-200, 200)))
    leaf = wing.box((-200, 200), around(sum(v) // 2, 16), (0, PANE), "lapis")
    level.entity("func_door", leaf, targetname="court", angle=-2, speed=900, wait=-1, lip=-4, spawnflags=flags)
    frame = [brush for along in v for brush in wing.box((-220, 220), around(along, 7), (PANE - 4, PANE + 20), "neon")]
    for side, along in product((-1, 1), v):
        frame += wing.box(sided(side, (196, 220)), around(along, 6), (0, PANE), "neon")
    level.paint(frame)


def court(level: Map) -> None:
    """The fight, under a glass pyramid. Its clear screens are cover that can be hacked through."""
    half = 900
    level.add(COURT.floor((-half, half), (0, 0), (-half, half)))
    portal(level, PROCESSION, (4000, 4200), RIDGE + 40, 1)
    portal(level, RISE, (-200, 0), UPPER + RIDGE + 40, 0)
    checkpoint(level, 3, *PROCESSION.spans((-200, 200), (4000, 4040)), (0, PANE))
    hint(level, PROCESSION, ACROSS, (3500, 4200), 0, "Take the wedjat ahead, and press {ability} to turn an enemy")
    for yaw in range(0, 360, 90):
        side = Wing(COURT.x, COURT.y, yaw)
        if yaw in (0, 270):
            level.add(side.box((-half, half), (half, half + 40), (LAKE, 48), STONE))
            glaze(level, side.box((-half, half), (half, half + 16), (48, EAVES - 96), "glass"))
            level.add(side.box((-half, half + 140), (half - 8, half + 140), (EAVES - 96, EAVES + 24), RELIEF))
            for u in range(-600, half + 200, 390):
                level.add(pillar(*side.at(u, half + 70, 0)[:2], (0, EAVES - 96)))
    loggia(level)
    cover(level)
    for u, v, z in (
        (-700, 700, 0),
        (400, 720, 0),
        (760, 100, HEIGHT),
        (400, -400, 0),
        (-100, -760, HEIGHT),
        (-720, -400, 0),
    ):
        level.body("info_spawner", COURT.at(u, v, z), 270 if v > 0 else 90, targetname="choir")
    glass_pyramid(level, COURT.x, COURT.y, half, (EAVES, 2100))
    inlay = COURT.box((-260, 260), (-260, 260), (0, 1), BLUE) + COURT.box((-230, 230), (-230, 230), (0, 2), STONE)
    level.paint(inlay)
    room = COURT.box((-760, 760), (-760, 760), (0, EAVES), "trigger")
    level.entity("trigger_wave", room, wave="gallery", spawners="choir", lock="court", target="unveiled")


def rise(level: Map) -> None:
    """The guard above is in sight only from the air."""
    for v, sides in (((0, 2000), "sg"), ((2000, 2500), "sg"), ((2500, 3000), "gg")):
        nave(level, RISE, v, (UPPER, UPPER), sides)
    level.add(RISE.floor((0, 1700), (0, 0)), RISE.floor((1700, 3000), (UPPER, UPPER)))
    level.add(RISE.box(ACROSS, (1690, 1700), (0, UPPER), RELIEF))
    split(level, 4, RISE, 150, 0)
    # It shuts for a while behind the player, on the bodies that they left in the fight.
    shutter = RISE.box((-200, 200), (-40, -16), (0, PANE), "lapis")
    level.entity("func_door", shutter, targetname="shutter", angle=-2, speed=900, wait=12, lip=-4, spawnflags=1)
    level.entity("trigger_once", RISE.box(ACROSS, (100, 120), (0, UPPER + RIDGE), "trigger"), target="shutter")
    carpet(level, RISE, 0, (-200, 760), (0, 0))
    level.paint(RISE.box((-160, 160), (760, 960), (0, 2), "way"))
    launcher(level, "apex", RISE.box((-160, 160), (780, 960), (0, 24), "trigger"), RISE.at(0, 1180, UPPER + 260))
    hint(level, RISE, ACROSS, (200, 1690), 0, "Run onto the pad, and press {hack} in the air to take the mason above")
    screen(level, RISE, ACROSS, (1700, 1716), UPPER, "wcw")
    level.body("body_mason", RISE.at(0, 2200, UPPER), 90, brain="sentry", respawn=2, warded=0)
    for u in (-400, 400):
        level.light(RISE.at(u, 900, 300), 800)
    split(level, 5, RISE, 2350, UPPER)
    carpet(level, RISE, 0, (1716, 3880), (UPPER, UPPER))
    kiosk(level, RISE.x, WEAVE.y, UPPER, (0, 90))


def weave(level: Map) -> None:
    """Two lanes, shut by turns, so that a carpet crosses the wall between them twice."""
    wing, z = WEAVE, UPPER
    left, right = (-HALF, -8), (8, HALF)
    nave(level, wing, (0, 4460), (z, z))
    screen(level, wing, (-8, 8), (200, 3800), z, "wcwwswwwwcww")
    for u, v in ((left, 200), (right, 1300), (left, 3784)):
        screen(level, wing, u, (v, v + 16), z, "ww")
    for u, gap in (((-HALF, 0), (1700, 2350)), ((0, HALF), (1316, 2900))):
        level.add(wing.floor((0, gap[0]), (z, z), u), wing.floor((gap[1], 4460), (z, z), u))
    level.add(wing.box((-8, 8), (1300, 2900), (LAKE, z), STONE))
    brinks(level, wing, left, (1700, 2350), z)
    brinks(level, wing, right, (1316, 2900), z)
    level.body("body_priest", wing.at(-300, 900, z), 180, brain="sentry", respawn=2)
    for name, v, after in (("east", 3150, "west"), ("west", 3600, "east")):
        level.body("info_waypoint", wing.at(300, v, z), 180, targetname=name, target=after)
    level.body("body_medjay", wing.at(300, 3200, z), 180, brain="sentry", patrol="west", respawn=2)
    carpet(level, wing, 320, (-720, 700), (z, z))
    carpet(level, wing, 320, (3000, 4460), (z, z))
    kiosk(level, 0, wing.y, z, (180, 270))
    split(level, 6, wing, 4300, z)


def eye(level: Map) -> None:
    """Up a ramp to the eye, whose ward falls once the pyramid is won. The last hack is through its pupil."""
    for v, floors in (((0, 1000), (UPPER, DAIS)), ((1000, 1500), (DAIS, DAIS))):
        level.add(LAST.floor(v, floors))
        nave(level, LAST, v, floors, ribs=False)
        carpet(level, LAST, 0, v, floors)
    glaze(level, gable(LAST, (1500, 1516), DAIS, 0, "glass"))
    hint(
        level, LAST, ACROSS, (700, 1500), DAIS - 100, "Aim at the priest in the pupil of the great eye and press {hack}"
    )
    x, y, z = EYE
    level.add(wedjat(EYE, 900, 380))
    u, height = around(x, 400), around(z, 400)
    glaze(level, box(u, (y + 30, y + 46), height, "glass") + box(u, (y + 46, y + 300), (CELL - 12, CELL), "glass"))
    level.entity("func_window", box(u, (y, y + 16), height, "glass"), warded=1, targetname="lid")
    level.entity("trigger_relay", targetname="unveiled", killtarget="lid", message="The eye is open")
    level.body("body_priest", (x, y + 100, CELL), 90, brain="sentry", respawn=2)
    belvedere(level)


def lake(level: Map) -> None:
    """Still water, with white obelisks and pyramids that stand in it."""
    level.add(box((-16000, 20000), (-12000, 26000), (LAKE - 64, LAKE), "gallery_lake"))
    for x, y, half in ((-7000, 9000, 2400), (12000, 13000, 3000), (-5200, 17000, 1800), (11000, 1000, 1700)):
        level.add(battered(around(x, half), around(y, half), (LAKE, LAKE + half * 9 // 8), half * 9 // 10, STONE))
        cap = half // 10
        level.add(battered(around(x, cap), around(y, cap), (LAKE + half * 9 // 8, LAKE + half * 5 // 4), cap, BLUE))
    for x, y in (*((side * 1700, y) for side in SIDES for y in (400, 2600)), (-1700, 7400), (2800, 7400)):
        level.add(battered(around(x, 170), around(y, 170), (LAKE, 1300), 70, RELIEF))
        level.add(battered(around(x, 100), around(y, 100), (1300, 1520), 100, BLUE))
    deadly(level, (-2000, 8000), (-4000, 14000), (LAKE, -400))


def build() -> Map:
    level = Map("The Gallery", sky="pale", sun_yaw=238, sun_pitch=42, fog_height=-900, bronze=167, silver=115, gold=63)
    for part in (entry, procession, court, rise, weave, eye, lake, avenue, routes):
        part(level)
    return level
