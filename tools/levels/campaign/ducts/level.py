"""The seventh level: a scarab's way round a giant's tomb, through its jars, to the heart that opens its door."""

from campaign.ducts.furniture import JAR_FLOOR, JAR_RIM, JAR_ROOF, beetle, jar, lid, mummy, table, wings
from campaign.ducts.warren import DUCT_HALF, DUCT_HEIGHT, SLOT_HEIGHT, Warren, without
from kit.architecture import column, cornice, wall
from kit.mapfile import Map, Point
from kit.shapes import SIDES, Span, around, box, circle, lathed, plate, ramp, sided
from kit.sites import EAST, NORTH, SOUTH, WEST, Site

STONE = {
    "sandstone": "tomb_stone",
    "paving": "tomb_paving",
    "relief": "tomb_relief",
    "glyphs": "tomb_glyphs",
    "lapis": "tomb_dado",
}
UPPER = JAR_FLOOR  # The floor of every duct and room beyond the vats.
WING = 2040
ROOF = 3100
JARS = (
    (-900, 3100, "man", SOUTH),
    (-900, 1400, "jackal", EAST),
    (900, 1400, "falcon", NORTH),
    (900, 3100, "baboon", NORTH),
)


def lamp(site: Site, place: Point, reach: int = 900) -> None:
    site.light(place, reach, (1, 0.8, 0.62))


def mouth(site: Site, height: int) -> None:
    """A gold frame, and a pointer above it, on a dark ground that shows them up against alabaster."""
    ground = without(((-120, 120), (-2, 0), (0, height + 112)), ((-80, 80), (-2, 0), (0, height)))
    site.paint(brush for part in ground for brush in box(*part, "onyx"))
    site.paint(box((-88, 88), (-4, 0), (height, height + 8), "neon"))
    site.paint(brush for side in SIDES for brush in box(sided(side, (80, 88)), (-4, 0), (0, height), "neon"))
    site.paint(plate("neon", ((-48, height + 84), (48, height + 84), (0, height + 24)), (-4, 0)))


def slot(tomb: Warren, site: Site, depth: int) -> None:
    """A way through a wall that only a scarab fits, in a gold frame. `site` stands on its sill, facing in."""
    z = site.origin[2]
    tomb.hole(*site.spans(around(0, DUCT_HALF), (0, depth)), (z, z + SLOT_HEIGHT))
    mouth(site, SLOT_HEIGHT)
    site.runner(0, (-384, 0), 0)
    lamp(site, (0, -160, 120), 400)


def window(tomb: Warren, side: int, y: Span, z: Span, warded: int) -> None:
    """Between the hall and a room beside it."""
    tomb.hole(sided(side, (1600, 1664)), y, z)
    tomb.site.entity("func_window", box(sided(side, (1624, 1640)), y, z, "glass"), warded=warded)


def beams(site: Site, x: Span, y: Span, z: int) -> None:
    for along in range(y[0] + 400, y[1] - 200, 640):
        site.add(box(x, around(along, 40), (z - 96, z), "obsidian"))


def hall(tomb: Warren) -> None:
    """Everything is seen from here first: the jars, the ducts between them, and the shut door under the scarab."""
    site = tomb.site
    tomb.room((-1600, 1600), (-400, 4800), (0, ROOF))
    beams(site, (-1600, 1600), (-400, 4200), ROOF)
    site.body("info_player_start", (0, 60, 448), NORTH)
    site.add(box((-448, 448), (-400, 100), (0, 448), "relief", "paving"), ramp((-256, 256), (100, 1200), (448, 0), 0))
    site.runner(0, (1250, 3800), 0)
    for y in (300, 1400, 2400, 3400):
        lamp(site, (0, y, 700 if y < 1000 else 200))
    for side in SIDES:
        site.add(ramp(sided(side, (256, 288)), (100, 1200), (476, 28), 0, "copper"))
        for y in (450, 2250):
            tomb.solid(sided(side, (1280, 1600)), around(y, 160), (0, 128), "glyphs", "paving")
            site.at((side * 1600, y, 128), WEST if side > 0 else EAST).add(mummy(90))
        for y in (500, 2250, 4000):
            lamp(site, (side * 900, y, 200), 1000)
            lamp(site, (side * 700, y, 1300), 1200)
        lamp(site, (side * 500, 3800, 2300), 1200)
        lamp(site, (side * 1100, 3900, 1700), 1000)
        site.add(box(sided(side, (192, 320)), (4736, 4800), (0, 400), "glyphs"))
        site.paint(box(sided(side, (180, 192)), (4728, 4800), (0, 400), "neon"))
    site.add(box((-320, 320), (4736, 4800), (400, 448), "glyphs"), cornice((-320, 320), (4736, 4800), 448))
    site.at((0, 4400, 1080)).add(beetle(), wings())
    site.body("body_medjay", (-330, 2250, 0), brain="sentry")
    site.body("body_scarab", (-300, 3900, 0), brain="sentry", respawn=2)
    site.prompt((-1400, 700), (3200, 4300), 0, "Take the scarab with {hack} to fit into the ducts")
    site.step("slide", (0, 3200, 0))


def gutter(tomb: Warren) -> None:
    """The first duct runs back along the hall, at the feet of its statues. Thorns only knock you back."""
    site = tomb.site
    tomb.solid((-1600, -1380), (3740, 4060), (0, 160), "obsidian")
    slot(tomb, site.at((-1380, 3900, 0), WEST), 40)
    site.at((0, 3900, 0), WEST).runner(0, (100, 996), 0)
    tomb.duct(((-1492, 3900), (-1492, 900), (-1584, 900)), 0)
    site.step("hack", (-300, 3900, 0), body="scarab")
    site.step("slide", (-1470, 3900, 0))
    for y, side in ((3200, 1), (2500, -1), (1800, 1)):
        x = sided(side, (8, DUCT_HALF))
        site.entity("func_hazard", box((x[0] - 1492, x[1] - 1492), around(y, 12), (0, DUCT_HEIGHT), "thorn"))
        site.step("run" if y == 3200 else "slide", (-1492 - side * 44, y - 40, 0))
    site.step("slide", (-1492, 920, 0))
    site.step("run", (-1800, 900, 0))


def vats(tomb: Warren) -> None:
    """Over the slime by slabs and a wall. A pad lifts you to the next slot."""
    site, x = tomb.site, (-3264, -1664)
    tomb.room(x, (500, 4200), (-48, 1300))
    beams(site, x, (500, 4200), 1300)
    for along in (1500, 2800, 3300):
        window(tomb, -1, around(along, 144), (4, 768), 1)
    site.add(box(x, (500, 1200), (-48, 0), "gold", "paving"), box(x, (3200, 3700), (-48, 0), "gold", "paving"))
    site.add(box(x, (3700, 4200), (-48, UPPER), "relief", "paving"), box(x, (1200, 3200), (-48, -14), "slime"))
    site.checkpoint(1, (-1900, -1868), (500, 1200), (0, 600))
    site.add(table(-2350, 1560, 130), table(-2620, 2020, 130), table(-2660, 3060, 90))
    site.add(box((-2816, -2752), (2050, 3200), (-48, 176), "way"), wall((-2816, -2752), (2050, 3200), (176, 320)))
    site.add(*(box(around(-1960, 32), around(y, 150), (-48, 0), "gold", "tomb_alabaster") for y in (1830, 2590)))
    site.pad("ledge", (-1960, 3480, 0), (-1960, 3740, UPPER + 110), 64)
    for y in (1600, 2250, 2900):
        site.at((-3264, y, -48), EAST).add(mummy(70))
        lamp(site, (-2600, y, 700), 1200)
        lamp(site, (-2200, y, 200))
    for y, z in ((800, 300), (3450, 250), (3950, 600)):
        lamp(site, (-2900, y, z))
        lamp(site, (-2100, y, z))
    site.edge(x, (3200, 3210), 0)
    site.edge(x, (3700, 3710), UPPER)
    site.pad("balcony", (-2600, 3480, 0), (-2600, 3740, UPPER + 110), 110)
    site.add(table(-3000, 1925, 70))
    site.body("body_spitting_scarab", (-3000, 1925, 0), EAST, brain="sentry")
    site.body("body_scarab", (-2250, 800, 0), EAST, brain="sentry", respawn=2)
    site.step("run", (-2300, 1050, 0), "main")
    site.step("jump", (-2350, 1560, 0), "main")
    site.step("jump", (-2640, 1980, 0), "main")
    site.step("wallrun", (-2736, 2850, 0), "main")
    site.step("jump", (-2660, 3290, 0), "main")
    site.step("run", (-1960, 920, 0), "shortcut")
    for take_off, landing in ((1100, 1760), (1920, 2520), (2680, 3280)):
        site.step("slide", (-1960, take_off, 0), "shortcut")
        site.step("jump", (-1960, landing, 0), "shortcut")
    site.step("run", (-1960, 3480, 0), "shortcut")
    site.step("run", (-1960, 3900, UPPER), "shortcut")


def furnace(tomb: Warren) -> None:
    """The second route: a burning flue behind the mummies, too long for any scarab but the iron one."""
    site, x, y = tomb.site, (-3520, -3328), (700, 3600)
    tomb.room(x, y, (0, 128), "sandstone")
    for door in ((800, 1100), (3280, 3580)):
        tomb.hole((-3328, -3264), door, (0, 96))
        site.paint(box((-3268, -3260), door, (96, 108), "neon"))
    for along in (1300, 1925, 2575):
        tomb.hole((-3328, -3264), around(along, 96), (16, 112))
        site.entity("func_window", box((-3300, -3292), around(along, 96), (16, 112), "glass"))
    for along in range(900, 3600, 500):
        lamp(site, (-3424, along, 80), 400)
    site.paint(box((-3480, -3368), (1200, 3200), (0, 1), "lava"))
    site.entity("trigger_hurt", box(x, (1200, 3200), (0, 128), "trigger"), dmg=16)
    site.body("body_iron_scarab", (-3050, 950, 0), EAST, brain="sentry", respawn=2, warded=0)
    site.prompt((-3264, -2700), (500, 1200), 0, "Take the iron scarab with {hack} to survive the furnace")
    site.step("run", (-2000, 950, 0), "iron")
    site.step("hack", (-3050, 950, 0), "iron", body="iron_scarab")
    for place in ((-3400, 950, 0), (-3424, 3400, 0), (-2900, 3480, 0)):
        site.step("slide", place, "iron")


def balcony(tomb: Warren) -> None:
    """A fresh scarab waits for whoever has come as something else."""
    site = tomb.site
    site.step("run", (-2600, 3480, 0), "main iron")
    site.step("run", (-2560, 3920, UPPER), "main iron")
    site.checkpoint(2, (-3264, -1664), (3760, 4200), (UPPER, UPPER + 500))
    site.body("body_scarab", (-3150, 4100, UPPER), EAST, brain="sentry", respawn=2)
    site.step("hack", (-3150, 4100, UPPER), "main iron", body="scarab")
    slot(tomb, site.at((-1664, 3900, UPPER), EAST), 64)
    site.step("run", (-2300, 3900, UPPER), "main iron")


def jars(tomb: Warren) -> None:
    """Through all four jars, by bridges that cross the hall. The short bridge burns, and is full of thorns."""
    site = tomb.site
    for x, y, son, onward in JARS:
        here = site.at((x, y, 0))
        way_out = here.at((0, 0, UPPER), onward)
        way_out.paint(box((-13, 13), (0, 418), (0, 1), "tomb_way"))
        mouth(way_out.at((0, 418, 0)), DUCT_HEIGHT)
        here.add(
            jar(), lathed(0, 0, [(JAR_ROOF - 130, 0, "green_lamp"), (JAR_ROOF - 40, 90, "gold"), (JAR_ROOF, 120, "")])
        )
        site.at((x, y, JAR_RIM), SOUTH).add(lid(son))
        lamp(here, (0, 0, UPPER + 120), 700)
        lamp(here, (-x // 3, -520, JAR_RIM + 380), 700)
        for heading in (NORTH, EAST, SOUTH, WEST):
            tomb.solid(
                *here.at((0, 0, 0), heading).spans((-120, 120), (418, 450)), (JAR_FLOOR, JAR_ROOF), "tomb_script"
            )
        for east, north in ((-230, 230), (230, 230), (-230, -230), (230, -230)):
            here.mark("prop_urn", (east, north, UPPER + 24))
    for side in SIDES:
        tomb.duct([(side * 1552, 3900), (side * 900, 3900), (side * 900, 3598)][::-side], UPPER)
        tomb.duct([(side * 900, 2602), (side * 900, 1898)][::-side], UPPER, "glass")
    tomb.duct(((-402, 1400), (402, 1400)), UPPER, "glass")
    tomb.duct(((-402, 3100), (402, 3100)), UPPER)
    tomb.hole((1600, 1664), around(3900, DUCT_HALF), (UPPER, UPPER + DUCT_HEIGHT))
    site.entity("trigger_hurt", box((-320, 320), around(3100, DUCT_HALF), (UPPER, UPPER + 52), "trigger"), dmg=9)
    site.entity("trigger_boost", box((-400, -368), around(3100, DUCT_HALF), (UPPER, UPPER + 52), "trigger"), speed=300)
    site.paint(box((-320, 320), around(3100, DUCT_HALF), (UPPER, UPPER + 2), "lava"))
    for side in SIDES:
        thorns = box((-320, 320), around(3100 + side * 66, 14), (UPPER, UPPER + 16), "thorn")
        site.entity("func_hazard", thorns)
    for y in (3900, 3100):
        site.step("slide", (-900, y, UPPER))
    for x, y in ((-900, 1400), (900, 1400)):
        site.step("slide", (x, y, UPPER), "main iron")
    for x, y in ((900, 3100), (900, 3900), (2000, 3900)):
        site.step("slide", (x, y, UPPER))


def nest(tomb: Warren) -> None:
    """The fight: a scarab among men, who must soon be one of them."""
    site, x, y, top = tomb.site, (1664, 3264), (2036, 3636), UPPER + 900
    tomb.room((1664, 2720), (3700, 4100), (UPPER, UPPER + 400))
    tomb.room(x, y, (UPPER, top))
    beams(site, x, y, top)
    window(tomb, 1, (2560, 3328), (UPPER + 16, UPPER + 592), 0)
    site.paint(lathed(2464, 2836, [(UPPER, 330, "lapis"), (UPPER + 1, 330, "")]))
    site.add(
        lathed(
            2464,
            2836,
            [(top - 400, 0, "sun"), (top - 260, 150, "copper"), (top - 200, 15, "copper"), (top, 15, "")],
        )
    )
    site.checkpoint(3, (1800, 1832), (3700, 4100), (UPPER, UPPER + 400))
    lamp(site, (2200, 3900, UPPER + 200))
    site.at((0, 3900, UPPER), EAST).runner(0, (1700, 2400), 0)
    site.at((2720, 3900, UPPER), WEST).add(mummy(22))
    for doorway, keys in (
        ((3636, 3700), {"targetname": "nest_lock", "spawnflags": 1}),
        ((1972, 2036), {"targetname": "nest_won", "wait": -1}),
    ):
        tomb.hole((2336, 2592), doorway, (UPPER, UPPER + 256))
        leaf = box((2336, 2592), (doorway[0] + 16, doorway[1] - 16), (UPPER, UPPER + 256), "obsidian")
        site.entity("func_door", leaf, angle=-1, speed=600, lip=-4, **keys)
        site.paint(box((2320, 2608), (doorway[0] - 4, doorway[1] + 4), (UPPER + 250, UPPER + 266), "neon"))
        site.at((2464, doorway[1], UPPER), SOUTH).runner(0, (-256, 256), 0)
    for heading in (NORTH, EAST, SOUTH, WEST):
        corner = site.at((2464, 2836, UPPER), heading)
        corner.add(column(400, 400, (0, 804), 50))
        corner.body("info_spawner", (620, 620, 0), targetname="nest_spawners")
        lamp(corner, (0, 450, 300), 1100)
    for along in (2436, 2836, 3236):
        site.at((3264, along, UPPER), WEST).add(mummy(44))
    room = box(x, (y[0], y[1] - 160), (UPPER, top), "trigger")
    site.entity("trigger_wave", room, wave="ducts", spawners="nest_spawners", lock="nest_lock", target="nest_won")
    site.step("run", (2464, 3860, UPPER))
    site.step("run", (2464, 3300, UPPER))
    site.prompt((1840, 2720), (3640, 4100), UPPER, "Take the serqet ahead, and press {ability} to lay a mine")
    site.step("hack", (2464, 2836, UPPER), "iron", body="serqet", radius=1200)
    site.step("ability", (2464, 2836, UPPER), "iron")
    site.step("fight", (2464, 2836, UPPER), radius=600)
    site.step("run", (2464, 2300, UPPER))
    site.step("run", (2464, 1700, UPPER))


def false_door(tomb: Warren) -> None:
    """Spit opens a panel across the slime, and behind it is a slot that a spitter must slide into."""
    site, x = tomb.site, (2064, 2864)
    tomb.room(x, (700, 1972), (UPPER - 48, UPPER + 760))
    site.add(box(x, (1280, 1972), (UPPER - 48, UPPER), "gold", "paving"))
    site.add(box(x, (700, 1040), (UPPER - 48, UPPER), "gold", "paving"))
    site.add(box(x, (1040, 1280), (UPPER - 48, UPPER - 14), "slime"))
    site.checkpoint(4, x, (1780, 1812), (UPPER, UPPER + 760))
    for side in SIDES:
        site.at((2464 + side * 270, 700, UPPER), NORTH).add(mummy(40))
        lamp(site, (2464, 1350 + side * 350, UPPER + 300))
    panel = box((-128, 128), (6, 30), (0, 288), "tomb_shell")
    panel += plate("neon", ((-96, 150), (-30, 190), (30, 190), (96, 150), (30, 112), (-30, 112)), (30, 34))
    panel += plate("onyx", circle(0, 151, 30, 12), (34, 38))
    site.at((2464, 700, UPPER)).entity("func_door_secret", panel, angle=-1, speed=600, spawnflags=1)
    slot(tomb, site.at((2464, 700, UPPER), SOUTH), 32)
    site.body("body_spitting_scarab", (2464, 1420, UPPER), brain="none", respawn=2)
    site.body("body_scarab", (2290, 940, UPPER), NORTH, brain="sentry", respawn=2)
    site.prompt(x, (700, 1780), UPPER, "Press {fire} to shoot the eye, then hold {slide} to slide in under it")
    tomb.hole((2384, 2544), (600, 668), (UPPER, UPPER + SLOT_HEIGHT))
    tomb.solid((2368, 2560), (584, 668), (UPPER - 16, UPPER + 40), "neon")
    site.entity(
        "trigger_teleport", box((2384, 2544), (600, 664), (UPPER, UPPER + 24), "trigger"), target="wing", speed=580
    )
    site.body("info_teleport_destination", (1460, 4250, WING + 1), WEST, targetname="wing")
    site.step("hack", (2464, 1420, UPPER), body="spitting_scarab", radius=300)
    site.step("shoot", (2464, 736, UPPER + 100))
    site.step("jump", (2464, 920, UPPER))
    site.step("slide", (2464, 620, UPPER))


def heart(tomb: Warren) -> None:
    """Along the great scarab's wing, high over the hall, and into its chest. Its heart drops you at the door."""
    site, y = tomb.site, (4464, 4768)
    tomb.room((-200, 200), y, (WING, WING + 200), "sandstone")
    tomb.duct(((1520, 4250), (760, 4250), (760, 4616), (280, 4616)), WING, "glass")
    tomb.hole((-96, 96), around(4616, 96), (WING - 32, WING))
    hatch = box((-96, 96), around(4616, 96), (WING - 16, WING), "obsidian")
    site.entity("func_door", hatch, targetname="heart", angle=180, speed=500, wait=-1)
    site.paint(lathed(0, 4616, [(WING + 50, 0, "sun"), (WING + 120, 60, "gold"), (WING + 200, 15, "")]))
    site.entity("trigger_once", box((-200, 60), y, (WING, WING + 200), "trigger"), target="heart")
    lamp(site, (120, 4616, WING + 100), 500)
    tomb.room((-192, 192), (4864, 6200), (0, 400))
    tomb.hole((-192, 192), (4800, 4864), (0, 400))
    leaf = box((-192, 192), (4808, 4840), (0, 400), "obsidian")
    shut = "Reach the heart of the great scarab above to open this door"
    site.entity("func_door", leaf, targetname="heart", angle=-1, speed=500, wait=-1, message=shut)
    site.runner(0, (4500, 6100), 0)
    site.add(plate("sun", circle(0, 200, 170, 24), (6180, 6200)))
    for along in (4500, 5200, 5800):
        lamp(site, (0, along, 200), 600)
    site.entity("trigger_finish", box((-192, 192), (5900, 6200), (0, 400), "trigger"))
    for place in ((760, 4250, WING), (760, 4616, WING), (200, 4616, WING)):
        site.step("slide", place)
    site.step("run", (0, 4616, 0))
    site.step("slide", (0, 6100, 0))


def build() -> Map:
    level = Map("The Ducts", sky="duat", sun_yaw=250, sun_pitch=58, fog_height=-400, bronze=119, silver=82, gold=58)
    tomb = Warren(Site(level, STONE))
    for part in (hall, gutter, vats, furnace, balcony, jars, nest, false_door, heart):
        part(tomb)
    tomb.build()
    return level
