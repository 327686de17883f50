"""The second level: a broken road that winds down over a lake to the sun's barque. Keep the speed that it gives."""

from campaign.causeway.lake import BED, barque, horned_sun, lotus, oar, slab, stele, strakes, viaduct
from kit.architecture import column, cornice, jackal, obelisk, pylon, wall
from kit.mapfile import EDITOR_REACH, Map, Point
from kit.mechanisms import way_back_to_fight
from kit.placing import placed
from kit.shapes import RING, SIDES, Span, around, battered, box, hoop, hull, lathed, sided
from kit.sites import EAST, NORTH, SOUTH, WEST, Site

STONE = {
    "sandstone": "lake_stone",
    "paving": "lake_paving",
    "relief": "lake_relief",
    "glyphs": "lake_glyphs",
    "lapis": "lake_red",
}
ROAD = (-256, 256)
BY_ROAD = "main ibis"  # The routes that go round the first corner.
COURT = 600
QUAY = 112
DECK = 900


def road(site: Site, y: Span, start: int, end: int | None = None, top: str = "paving") -> None:
    site.add(viaduct(ROAD, y, (start, start if end is None else end), top))


def ring(site: Site, y: int, z: int, speed: int) -> None:
    """A gold hoop over the whole road, which adds speed."""
    site.paint(placed(hoop("neon", (300, 320), around(y, 10), 16, start=-0.5), (0, 0, z + 96)))
    site.entity("trigger_boost", box(ROAD, around(y, 16), (z - 32, z + 320), "trigger"), speed=speed)


def lamps(site: Site, y: Span, heights: Span, count: int) -> None:
    for index in range(count):
        along, z = (span[0] + (span[1] - span[0]) * index // (count - 1) for span in (y, heights))
        site.add(*(lotus(side * 440, along, z + 220, 45) for side in SIDES))


def low_door(site: Site, x: Span, y: Span, z: int, top: int) -> None:
    """A portcullis that has stuck 40 above the floor."""
    site.add(box(x, y, (z + 40, z + 52), "neon"), box(x, y, (z + 52, top), "lapis"))
    site.runner(0, (y[0] - 384, y[1] + 128), z)


def first_slide(site: Site) -> None:
    """Down a ramp, through a ring, under a door and over a gap: the whole idea, with nothing in the way."""
    site.body("info_player_start", (0, 384, 2000), NORTH)
    site.add(viaduct((-640, 640), (-400, 400), (2000, 2000)), wall((-640, 640), (-464, -400), (1888, 2400)))
    for side in SIDES:
        site.add(obelisk(side * 520, 200, 2000, 700))
        site.add(box(sided(side, (280, 600)), (2700, 2940), (BED, 1400)))
        site.add(pylon(sided(side, (256, 600)), (2700, 2940), (1400, 1900)))
    road(site, (400, 2400), 2000, 1500)
    road(site, (2400, 3400), 1500)
    lamps(site, (1000, 2200), (1640, 1440), 3)
    ring(site, 1500, 1725, 300)
    low_door(site, (-288, 288), (2788, 2852), 1500, 1700)
    site.add(cornice((-288, 288), (2788, 2852), 1700))
    site.edge(ROAD, (3390, 3400), 1500)
    site.prompt(ROAD, (420, 1400), 1760, "Rings add speed. Hold {slide} to slide and keep it")
    road(site, (4050, 5400), 1340)
    site.edge(ROAD, (4050, 4060), 1340)
    site.checkpoint(1, (-1500, 1500), (5100, 5132), (1200, 3000))
    site.step("slide", (0, 3100, 1500))
    site.step("jump", (0, 4600, 1340))
    site.step("slide", (0, 5200, 1340))


def jackal_run(site: Site) -> None:
    """A longer gap with no ring before it, so that the speed must be the body's own."""
    site.add(viaduct((-640, 640), (5400, 6500), (1340, 1340), kerbs=False))
    for x, y in ((-520, 5640), (520, 5640), (-520, 6200)):
        site.add(jackal(x, y, 1340, 30))
    site.body("body_jackal", (0, 6100, 1340), NORTH, brain="sentry", respawn=2)
    site.prompt(ROAD, (5200, 6900), 1300, "Take the jackal with {hack}, then press {ability} to run faster")
    road(site, (6500, 8000), 1340, 1140, "ice")
    road(site, (8000, 8500), 1140)
    lamps(site, (7000, 8400), (1270, 1140), 3)
    site.runner(0, (8116, 8500), 1140)
    site.edge(ROAD, (8490, 8500), 1140)
    site.add(viaduct((-600, 600), (9400, 10600), (1000, 1000), kerbs=False))
    site.edge((-600, 600), (9400, 9410), 1000)
    site.add(box((-600, 600), (10536, 10600), (1000, 1048), "glyphs"), obelisk(-480, 10400, 1000, 910))
    site.at((0, 0, 0), EAST).add(box((-10536, -10504), (-384, 600), (1000, 1128), "way"))
    site.body("body_medjay", (-380, 10100, 1000), brain="sentry")
    site.step("hack", (0, 6100, 1340), body="jackal")
    site.step("ability", (0, 9000, 1340), BY_ROAD)
    site.step("slide", (0, 8200, 1140), BY_ROAD)
    site.step("jump", (0, 9900, 1000), BY_ROAD)


def fallen_obelisks(site: Site) -> None:
    """The shortcut: three narrow beams that cut the corner, with no kerbs."""

    def along(distance: int, z: int, aside: int = 0) -> Point:
        return (500 + distance + aside, 6300 + distance * 4 // 5 - aside, z)

    for start, end, high, low in ((0, 1100, 1339, 1300), (1550, 2500, 1200, 1160), (3000, 3950, 1060, 1020)):
        ends = ((start, high), (end, low))
        site.add(hull("relief", [along(d, z - h, a) for d, z in ends for a in (-56, 56) for h in (0, 128)]))
        site.paint(hull("neon", [along(d, z + h, a) for d, z in ends for a in (-4, 4) for h in (0, 1)]))
        for distance, z in ((start + 200, high), (end - 200, low)):
            site.add(lotus(*along(distance, z - 120), 60, flame=False))
        if not start:
            site.step("run", along(40, high), "shortcut")
            site.step("ability", along(2000, high), "shortcut")
        else:
            site.step("jump", along(start + 400, high - 16), "shortcut")
        site.step("slide", along(end - 250, low + 10), "shortcut")
    site.step("jump", along(4500, 900), "shortcut")


def wall_chain(site: Site, start: int, length: int, z: int, routes: str) -> None:
    """Three walls, on alternate sides, with only the lake below."""
    site.edge(ROAD, (start + 90, start + 100), z)
    nose = ((112, start), (208, start), (256, start - 480), (280, start - 480), (280, start))
    site.add(hull("way", [(x, y, height) for x, y in nose for height in (z - 112, z + 144)], top="lapis"))
    site.step("slide", (64, start - 120, z), routes)
    for index, side in enumerate((1, -1, 1)):
        y = (start + index * (length + 40), start + index * (length + 40) + length)
        site.add(stele(side, 112, y, z))
        site.step("wallrun", (side * 92, y[1] - 160, z), routes)


def steles(site: Site) -> None:
    """A chain of wall-runs, and then a longer one out of a ring."""
    road(site, (600, 1500), 1000)
    site.runner(0, (-128, 1280), 1000)
    wall_chain(site, 1400, 820, 1000, BY_ROAD)
    site.add(viaduct((-384, 384), (4100, 5600), (900, 900), kerbs=False))
    site.edge((-384, 384), (4100, 4110), 900)
    site.runner(0, (4900, 5540), 900)
    site.add(*(obelisk(-300, y, 900, 560) for y in (4400, 4900, 5400)))
    site.checkpoint(2, (-1500, 1500), (5400, 5432), (800, 2600))
    site.step("jump", (60, 4600, 900), BY_ROAD)
    site.step("slide", (60, 5500, 900))
    road(site, (5600, 6800), 900, 700, "ice")
    road(site, (6800, 7400), 700)
    lamps(site, (5900, 6900), (850, 700), 3)
    ring(site, 6150, 808, 260)
    wall_chain(site, 7300, 1060, 700, "")
    road(site, (10700, 11736), COURT)
    site.edge(ROAD, (10700, 10710), COURT)
    site.checkpoint(3, (-1000, 1000), (11400, 11736), (COURT, 2000))
    site.step("jump", (0, 11150, COURT))
    site.step("slide", (0, 12200, COURT))


def court(site: Site) -> None:
    """A fight under a glass roof, entered by sliding. Winning it also unseals the barque's shrine."""
    outer, top = (-964, 964), COURT + 640
    site.add(battered((-1060, 1060), (-1060, 1060), (BED, COURT - 64), 96, "relief"))
    site.add(box(outer, outer, (COURT - 64, COURT), "glyphs", "paving"))
    for heading in (NORTH, EAST, SOUTH, WEST):
        face = site.at((0, 0, 0), heading)
        face.add(wall((-964, 900), (900, 964), (COURT + 320, top)))
        for x in ((-964, -192), (192, 900)):
            face.add(box(x, (900, 964), (COURT, COURT + 128), "lapis"))
            face.add(box(x, (900, 964), (COURT + 128, COURT + 320), "relief"))
        face.add(column(480, 480, (COURT, top - 48), 50), box((-900, 440), (440, 520), (top - 48, top), "glyphs"))
        face.body("info_spawner", (700, 700, COURT), targetname="court_spawners")
        face.light((0, 600, COURT + 200), 800, (1, 0.75, 0.5))
        if heading in (EAST, SOUTH):
            face.entity("func_window", box((-192, 192), (924, 940), (COURT, COURT + 320), "glass"))
        else:
            face.add(*(pylon(sided(side, (200, 760)), (964, 1156), (COURT - 64, top + 360)) for side in SIDES))
            face.add(*(box(sided(side, (200, 760)), (964, 1156), (BED, COURT - 64)) for side in SIDES))
    site.entity("func_window", box((-900, 900), (-900, 900), (top, top + 8), "glass"))
    site.paint(lathed(0, 0, [(COURT, 300, "lapis"), (COURT + 1, 300, "")]))
    site.paint(lathed(0, 0, [(COURT + 1, 120, "lake_lamp"), (COURT + 2, 120, "")]))
    site.add(*(jackal(side * 300, 736, COURT, 24) for side in SIDES))
    entrance = site.at((0, 0, 0), EAST)
    low_door(entrance, (-192, 192), (-964, -900), COURT, COURT + 320)
    shutter = box((-192, 192), (-948, -916), (COURT, COURT + 40), "obsidian")
    entrance.entity("func_door", shutter, targetname="court_lock", angle=-1, speed=400, spawnflags=1, lip=-4)
    leaf = box((-192, 192), (916, 948), (COURT, COURT + 320), "obsidian")
    site.entity("func_door", leaf, targetname="court_won", angle=-2, speed=600, wait=-1, lip=-4)
    room = box((-760, 900), (-900, 900), (COURT, top - 64), "trigger")
    site.entity("trigger_wave", room, wave="causeway", spawners="court_spawners", lock="court_lock", target="court_won")
    site.runner(0, (384, 1152), COURT)
    site.step("fight", (0, 0, COURT))
    site.step("run", (0, 200, COURT))
    site.step("run", (0, 800, COURT))


def cistern(site: Site) -> None:
    """A pad throws you into a raised tank, and the way on is under its sluice."""
    road(site, (964, 1600), COURT)
    site.pad("cistern", (0, 1420, COURT), (0, 2420, 1100), 160)
    y, floor, brim = (2800, 4700), 300, 520
    site.add(battered((-540, 540), (2700, 4800), (BED, floor), 64, "relief", "paving"))
    site.add(*(box(sided(side, (384, 448)), y, (floor, brim + 32), "glyphs", "lapis") for side in SIDES))
    site.add(box((-448, 448), (2736, 2800), (floor, brim + 32), "glyphs", "lapis"))
    site.add(hull("sandstone", [(x, *yz) for x in (-384, 384) for yz in ((4100, floor), (4700, floor), (4700, 540))]))
    site.add(box((-384, 384), y, (floor, brim), "water"))
    site.add(box((-384, 384), (3860, 3924), (440, 456), "neon"), wall((-520, 520), (3864, 3920), (456, 1100)))
    site.runner(0, (3300, 4100), floor)
    for along in (3300, 3700, 4100):
        site.light((0, along, 420), 500, (1, 0.85, 0.6))
    site.prompt((-384, 384), (2800, 3860), floor, "Look down and hold {forward} to swim under the gate")
    site.step("run", (0, 1420, COURT))
    site.step("run", (0, 3600, 400))
    site.step("run", (0, 3980, 350))
    site.step("run", (0, 4800, 540))
    site.add(viaduct((-448, 448), (4700, 5600), (540, 540), kerbs=False))
    site.checkpoint(4, (-1500, 1500), (4760, 4792), (400, 2400))


def drum_and_chute(site: Site) -> None:
    """Off the end, onto a drum that throws you at the speed you fell, and down the longest slide."""
    site.runner(0, (4820, 5588), 540)
    site.edge((-448, 448), (5590, 5600), 540)
    site.add(lathed(0, 5980, [(BED, 390, "lapis"), (64, 480, "glyphs"), (112, 480, "")]))
    skin = [(30 * a, 5980 + 30 * b, z) for a, b in RING for z in (112, 256 - 9 * b)]
    site.entity("func_bumper", hull("gold", skin), factor=1.5)
    site.add(*(lotus(side * 600, 5980, 520, 45) for side in SIDES))
    site.prompt((-448, 448), (5300, 5600), 540, "Hold {forward} and drop onto the gold drum to bounce across")
    site.add(viaduct(ROAD, (6460, 7300), (440, 440), kerbs=False))
    site.edge(ROAD, (6460, 6470), 440)
    road(site, (7300, 9000), 440, QUAY, "ice")
    lamps(site, (7400, 8900), (440, QUAY), 3)
    ring(site, 7600, 382, 300)
    site.step("run", (0, 6800, 440), "main shortcut")
    site.step("slide", (0, 9200, QUAY), "main")


def lily_pads(site: Site) -> None:
    """The second shortcut, which leaves the ferry behind: three small pads, whose throws must be steered."""
    pads = ((11900, 17000, 400), (10000, 17700, 400), (8100, 18800, 400))
    apexes = ((10960, 17330, 760), (9060, 18230, 800), (7380, 20600, 1560))
    for index, (pad, apex) in enumerate(zip(pads, apexes, strict=True)):
        site.add(lotus(*pad, 75, flame=False))
        site.pad(f"lily_{index}", pad, apex, 90)
        site.step("run" if index else "jump", pad, "shortcut")
    site.step("run", (6900, 21800, DECK), "shortcut")


def ferry(site: Site) -> None:
    """It waits at the quay, and leaves as soon as it is boarded. A wall behind it stops whoever comes too fast."""
    reach = 5700
    site.add(box((-560, 560), (9000, 9628), (BED, QUAY), "glyphs", "paving"))
    site.add(wall((-560, 560), (9976, 10040), (BED, 480)))
    site.runner(0, (9100, 9612), QUAY)
    boat = site.at((0, 9800, QUAY - 168), WEST)
    piece = boat.placed(barque(56) + strakes(56))
    x, y, z = (min(corner[axis] for brush in piece for corner in brush.corners) for axis in range(3))
    site.level.entity("func_train", piece, targetname="ferry", target="berth", speed=950)
    site.level.entity("path_corner", origin=(x, y, z), targetname="berth", target="landing", wait=-1)
    site.level.entity("path_corner", origin=(x - reach, y, z), targetname="landing", target="berth", wait=4)
    site.entity("trigger_multiple", box((-600, 600), (9700, 9970), (QUAY, 400), "trigger"), target="ferry", delay=0.4)
    for along, side in ((1700, -1), (2700, 1), (3700, -1)):
        boat.add(lotus(side * 620, along, 360, 60, flame=False), lotus(-side * 620, along, 560, 60))
        boat.body("body_medjay", (side * 620, along, 360), brain="sentry")
    landing = site.at((-reach, 0, 0))
    landing.add(box((-560, 560), (9976, 10560), (BED, QUAY), "glyphs", "paving"))
    landing.edge((-560, 560), (9976, 9986), QUAY)
    landing.add(*(obelisk(side * 440, 10400, QUAY, 630) for side in SIDES))
    landing.pad("deck", (0, 10280, QUAY), (0, 11250, 1350), 160)
    site.step("slide", (0, 9780, QUAY), "main")
    landing.step("ride", (0, 9820, QUAY), "main")
    landing.step("run", (0, 10280, QUAY), "main")
    landing.step("run", (0, 11800, DECK), "main")


def ibis_flight(site: Site) -> None:
    """The second route: from perch to perch across the lake, taking a fresh bird before each one tires."""
    perches = ((12330, 15200, 620), (10400, 17100, 860), (8500, 19000, 1100))
    goals = ((11000, 16500, 900), (9100, 18400, 1140), (7150, 21200, 1120))
    site.prompt(
        (12252, 13148),
        (14800, 15280),
        540,
        "An ibis flies where you look. Press {hack} to take the next before it tires",
    )
    for perch, goal in zip(perches, goals, strict=True):
        site.add(lotus(*perch, 45, flame=False))
        site.paint(lathed(*perch[:2], [(perch[2] - 12, 105, "neon"), (perch[2] - 2, 105, "")]))
        site.body("body_ibis", perch, brain="sentry", respawn=2)
        site.step("hack", perch, "ibis", radius=300)
        site.step("fly", goal, "ibis")
    site.step("fly", (6700, 21800, DECK + 40), "ibis")
    site.step("step_out", (5000, 22000, DECK), "ibis")


def great_barque(site: Site) -> None:
    """The landmark. The finish is in the shrine amidships, under the sun."""
    site.add(barque(300))
    site.paint(strakes(300))
    site.at((0, 0, 0), EAST).add(horned_sun(DECK + 760, 1500))
    for side in SIDES:
        for y in range(-2800, 2200, 700):
            site.at((0, 0, 0), SOUTH).add(oar((side * 860, y, 800), (side * 1700, y + 400, -80), 36))
        site.add(wall(sided(side, (192, 520)), (-700, 700), (DECK, DECK + 700)))
        site.add(box(sided(side, (176, 192)), (-716, -684), (DECK, DECK + 448), "neon"))
        for y in (-2300, -1750, -1200, 1200, 1750, 2300):
            site.add(column(side * 560, y, (DECK, DECK + 560), 50))
    site.add(box((-192, 192), (-700, 700), (DECK + 448, DECK + 744), "relief"))
    site.add(box((-192, 192), (200, 700), (DECK, DECK + 448), "sun"))
    leaf = box((-192, 192), (-680, -648), (DECK, DECK + 448), "obsidian")
    sealed = "Win the fight in the court to open this door"
    site.entity("func_door", leaf, targetname="court_won", angle=-2, speed=600, wait=-1, lip=-4, message=sealed)
    site.entity(
        "trigger_teleport",
        box((-192, 192), (-700, -680), (DECK, DECK + 448), "trigger"),
        **way_back_to_fight(site.level, "court_won"),
    )
    site.runner(0, (-3100, 200), DECK)
    ring(site, -1750, DECK, 400)
    site.checkpoint(5, (-900, 900), (-2200, -700), (DECK, DECK + 900))
    site.entity("trigger_finish", box((-192, 192), (-300, 200), (DECK, DECK + 448), "trigger"))
    site.step("run", (0, -2400, DECK))
    site.step("slide", (0, 0, DECK))


def lake(site: Site) -> None:
    """It drowns whoever falls in. Sunken temples stand about in it."""
    x = y = (-EDITOR_REACH, EDITOR_REACH)
    site.add(box(x, y, (BED, 0), "water"), slab(x, y, (BED, BED), (0, 64), "lake_bed"))
    site.entity("trigger_hurt", box(x, y, (BED, -8), "trigger"), dmg=10000)
    for east, north, height in ((-3200, 5200, 1300), (4600, 3400, 1000), (5200, 14400, 900), (17000, 14600, 1500)):
        for side in SIDES:
            site.add(pylon((east + side * 640 - 480, east + side * 640 + 480), around(north, 200), (-48, height)))
        site.add(wall(around(east, 260), around(north, 100), (height // 2, height * 2 // 3)))
    for east, north in ((-2400, 9000), (-2600, 13000), (2400, 13400), (8600, 7200), (9400, 12800), (15400, 19000)):
        site.add(obelisk(east, north, -20, 1540))


def build() -> Map:
    level = Map(
        "The Causeway", sky="afterglow", sun_yaw=145, sun_pitch=13, fog_height=-200, bronze=125, silver=86, gold=62
    )
    north = Site(level, STONE)
    for part in (first_slide, jackal_run, fallen_obelisks):
        part(north)
    steles(north.at((0, 10000, 0), EAST))
    for part in (court, cistern, drum_and_chute, ferry):
        part(north.at((12700, 10000, 0)))
    lily_pads(north)
    ibis_flight(north)
    great_barque(north.at((4000, 22000, 0), WEST))
    lake(north)
    return level
