"""A closed court for endless waves, under a great balance. It is the same in all four quarters."""

from dataclasses import replace
from itertools import product

from kit.architecture import ABYSS, column, cornice, jackal, obelisk, pyramid
from kit.mapfile import Brush, Map, Point
from kit.mechanisms import launcher
from kit.shapes import SIDES, Piece, Span, around, box, drum, grown, sided

QUARTERS = tuple(product(SIDES, SIDES))
HALF = 1280
ACROSS = (-HALF, HALF)
BACK = (896, HALF)  # The depth of a terrace, and both sides of a bastion.
TERRACE, BASTION, PAN, WALL, BEAM, ROOF = 160, 320, 544, 640, 960, 1600
ARM = 400  # From the post of the balance to the middle of a pan.
DARKER = {"sandstone": "granite", "paving": "slate"}


def dark(piece: Piece) -> Piece:
    """The kit's piece in dark stone, against which sand and gold enemies show."""
    return [replace(brush, material=DARKER.get(brush.material, brush.material), top=None) for brush in piece]


def outline(x: Span, y: Span, z: int, width: int = 8) -> Piece:
    """Neon round the edge of a floor."""
    x, y, height = grown(x, 1), grown(y, 1), (z - 4, z + 1)
    return [
        *box((x[0], x[0] + width), y, height, "neon"),
        *box((x[1] - width, x[1]), y, height, "neon"),
        *box(grown(x, -width), (y[0], y[0] + width), height, "neon"),
        *box(grown(x, -width), (y[1] - width, y[1]), height, "neon"),
    ]


def ledge(level: Map, x: Span, y: Span, z: Span) -> None:
    if z[1] - z[0] > 48:
        level.add(box(x, y, (z[0], z[1] - 48), "granite"))
    level.add(box(x, y, (z[1] - 48, z[1]), "glyphs", "slate"))
    level.paint(outline(x, y, z[1]))


def slope(level: Map, foot: tuple[Point, Point], rise: Point) -> None:
    """A ramp that climbs by `rise` from the line `foot`, with neon up both edges."""
    head = [(x + rise[0], y + rise[1], z + rise[2]) for x, y, z in foot]
    level.add([Brush([*foot, *head, *((x, y, z - rise[2]) for x, y, z in head)], "granite", "basalt")])
    for edge in zip(foot, head, strict=True):
        widths = [(0, -3), (0, 3)] if rise[0] else [(-3, 0), (3, 0)]
        strip = [(x + a, y + b, z + c) for x, y, z in edge for a, b in widths for c in (-3, 1)]
        level.paint([Brush(strip, "neon")])


def lamp(level: Map, place: Point, reach: int = 520) -> None:
    level.light(place, reach, (1, 0.8, 0.55))


def shell(level: Map) -> None:
    """Flat walls to run along, carried on upward by clip brushes to a clip roof."""
    outer, thick = grown(ACROSS, 192), (HALF, HALF + 192)
    level.add(box(outer, outer, (-64, 0), "granite", "slate"), box(outer, outer, (ROOF, ROOF + 64), "clip"))
    for side in SIDES:
        for x, y in ((sided(side, thick), ACROSS), (outer, sided(side, thick))):
            level.add(box(x, y, (0, WALL - 48), "granite"), box(x, y, (WALL - 48, WALL), "glyphs"))
            level.add(box(x, y, (WALL, ROOF), "clip"))
            level.paint(dark(cornice(x, y, WALL, 32)))
        level.paint(box(sided(side, (HALF - 1, HALF)), (-896, 896), (BASTION + 16, BASTION + 48), "way"))
        level.paint(jackal(side * 420, HALF + 240, WALL + 44, 30))
    for east, north in QUARTERS:
        level.paint(obelisk(east * (HALF + 96), north * (HALF + 96), WALL + 44, 700))
    level.paint(pyramid(-5200, 2600, 3600, 3400), pyramid(3000, -5600, 3800, 3600))
    level.paint(box(outer, outer, (ABYSS, -64), "granite"))


def tiers(level: Map) -> None:
    """A terrace at each end with a bastion at each corner, all of which an ammit can walk up to."""
    for north in SIDES:
        ledge(level, (-896, 896), sided(north, BACK), (0, TERRACE))
        level.body("info_vantage", (0, north * 980, TERRACE), 180 + 90 * north)
        lamp(level, (0, north * 1130, TERRACE + 200), 640)
        for x in (-256, 0, 256):
            level.paint(box(around(x, 64), sided(north, (HALF - 2, HALF)), (256, 512), "lapis"))
    for east, north in QUARTERS:
        ledge(level, sided(east, BACK), sided(north, BACK), (0, BASTION))
        slope(level, ((east * 448, north * 544, 0), (east * 704, north * 544, 0)), (0, north * 352, TERRACE))
        foot = ((east * 544, north * 1088, TERRACE), (east * 544, north * HALF, TERRACE))
        slope(level, foot, (east * 352, 0, BASTION - TERRACE))
        level.body("info_vantage", (east * 980, north * 980, BASTION), 180 + 90 * north)
        lamp(level, (east * 1050, north * 1050, BASTION + 180))


def pad(level: Map, name: str, x: int, y: int, apex: Point) -> None:
    launcher(level, name, box(around(x, 32), around(y, 32), (0, 16), "trigger"), apex)
    rings = ((65, "neon"), (55, "onyx"), (40, "neon"), (30, "onyx"), (15, "neon"))
    level.paint(*(drum(x, y, (0, 1 + n), (radius, radius), material) for n, (radius, material) in enumerate(rings)))
    lamp(level, (x, y, 48), 260)


def flanks(level: Map) -> None:
    """A balcony halfway along each wall-run, and a screen to slide under or run along."""
    for east in SIDES:
        ledge(level, sided(east, (1088, HALF)), (-192, 192), (BASTION - 48, BASTION))
        level.body("info_vantage", (east * 1150, 0, BASTION), 90 + 90 * east)
        lamp(level, (east * 1040, 0, 160), 600)
        screen = around(east * 736, 16)
        level.add(box(screen, (-192, 192), (40, 168), "lapis"), box(screen, (-192, 192), (168, 216), "glyphs", "gold"))
        level.paint(box(grown(screen, 1), (-192, 192), (39, 46), "neon"))
        level.paint(box(grown(screen, 96), (-32, 32), (0, 1), "gold"))
        for north in SIDES:
            level.add(box(screen, sided(north, (192, 256)), (0, 216), "obsidian", "gold"))
    for east, north in QUARTERS:
        pad(
            level, f"balcony_{east + 1}{north + 1}", east * 1170, north * 620, (east * 1170, north * 190, BASTION + 110)
        )
        level.add(dark(column(east * 920, north * 520, (0, 448), 45)))
        level.add(dark(column(east * 224, north * 680, (0, 384), 40)))
        level.entity("prop_jar", origin=(east * 400, north * 470, 20), respawn=20)
    for north in SIDES:
        level.entity("prop_jar", origin=(north * 820, north * 980, TERRACE + 20), respawn=20)


def balance(level: Map) -> None:
    """Its pans are the perches to pound from, and its beam is for a grapple."""
    level.add(drum(0, 0, (0, 12), (150, 140), "obsidian"), drum(0, 0, (12, 140), (45, 35), "lapis"))
    level.add(drum(0, 0, (140, 188), (40, 40), "glyphs"), drum(0, 0, (188, BEAM - 80), (30, 20), "gold"))
    level.add(
        drum(0, 0, (BEAM - 80, BEAM - 24), (20, 50), "lapis"), drum(0, 0, (BEAM + 24, BEAM + 200), (30, 5), "neon")
    )
    beam = [
        (x, y, BEAM + z)
        for x, half in ((-ARM - 40, 10), (0, 28), (ARM + 40, 10))
        for y, z in product((-16, 16), (-half, half))
    ]
    level.add([Brush(beam, "gold")])
    level.paint(outline((-300, 300), (-300, 300), 0, 6))
    for side in SIDES:
        x = side * ARM
        level.add(drum(x, 0, (PAN - 40, PAN - 8), (50, 120), "gold"), drum(x, 0, (PAN - 8, PAN), (120, 120), "neon"))
        level.paint(drum(x, 0, (PAN, PAN + 1), (110, 110), "slate"))
        for a, b in QUARTERS:
            ends = ((x + a * 80, b * 80, PAN), (x, 0, BEAM))
            level.paint([Brush([(p + 2 * c, q + 2 * d, z) for p, q, z in ends for c, d in QUARTERS], "gold")])
        pad(level, f"pan_{side + 1}", 0, side * 440, (side * 305, side * 105, PAN + 90))
        lamp(level, (x, 0, 300), 700)


def arrivals(level: Map) -> None:
    level.body("info_player_start", (0, -1000, TERRACE), 90)
    for east, north in QUARTERS:
        for feet in ((east * 340, north * 1090, TERRACE), (east * 1090, north * 340, 0), (east * 880, north * 730, 0)):
            level.body("info_spawner", feet, 180 + 90 * north, targetname="arena")
            level.paint(box(around(feet[0], 40), around(feet[1], 40), (feet[2], feet[2] + 1), "lapis"))
        for x, y, z in ((480, 380, 240), (1060, 720, 440), (480, 1000, 400), (960, 200, 440)):
            level.entity("info_waypoint", origin=(east * x, north * y, z))
    for side in SIDES:
        level.entity("info_waypoint", origin=(0, side * 300, 720))
        level.entity("info_waypoint", origin=(side * 960, 0, 140))


def build() -> Map:
    level = Map("The Weighing Floor", mode="endless", sun_yaw=215, sun_pitch=42, fog_height=-400)
    for part in (shell, tiers, flanks, balance, arrivals):
        part(level)
    return level
