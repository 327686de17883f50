"""The middle of the first level: the masons' yard, and three ways on from it."""

from itertools import product

from kit.architecture import ABYSS, column, cornice, jackal, obelisk, parapet, pylon, terrace, wall
from kit.guidance import checkpoint, edge, notice, prompt, runner
from kit.mapfile import Brush, Map, Point
from kit.mechanisms import double_door
from kit.placing import placed
from kit.shapes import SIDES, Piece, Span, around, battered, box, disc, drum, hoop, ramp, sided

HALL = 32  # The floor of the hall and the yard.
UPPER = 480  # That of the terraces above the yard.
COURT = 224
YARD = 9664  # The line that the yard is built on.
SLIPWAY = 13760
LOOKOUT = (540, 8690, HALL + 48)  # The eastern of the hall's two.
GATEKEEPER = (3600, 9740, UPPER + 32)
STRAGGLER = (3480, SLIPWAY, UPPER)
OVERSEER = (7460, SLIPWAY, COURT + 160)


def urns(level: Map, x: int, y: int, z: int) -> None:
    for across, along in ((-20, -12), (20, -12), (0, 22)):
        level.entity("prop_urn", origin=(x + across, y + along, z + 18))


def gantry(level: Map, at: Point, quarters: int = 0) -> None:
    """A gold sun to grapple, hung 240 above a floor between two columns. Unturned, it faces south."""
    posts = column(-184, 12, (0, 344), 30) + column(184, 12, (0, 344), 30) + wall((-224, 224), (-20, 44), (344, 400))
    level.add(placed(placed(disc("gold", 104, (0, 24)), (0, 0, 240)) + posts, at, quarters))
    # Only drawn, or a body would lodge on it.
    trim = hoop("neon", (88, 108), (-4, 28), 16) + hoop("lapis", (24, 48), (-2, 26), 8)
    level.paint(placed(placed(trim, (0, 0, 240)), at, quarters))


def landing(level: Map) -> None:
    """A jackal bars the way north, and the road turns east over a gap for a dash-jump. A ramp leads back."""
    level.add(terrace((-384, 384), (9280, 9984), HALL), terrace((-384, 384), (9984, 10624), HALL + 48))
    level.add(jackal(0, 10320, HALL + 48, 44), parapet((-380, -356), (9284, 9980), HALL))
    road, floor = (9344, 9984), HALL - 176
    level.add(terrace((384, 1152), road, floor), terrace((1152, 1280), road, HALL))
    for side in SIDES:
        level.add(parapet((388, 1148), around(YARD + side * 304, 12), floor))
        level.add(placed(ramp(sided(side, (170, 290)), (384, 800), (HALL, floor), floor), (0, YARD, 0), 3))
    edge(level, around(384, 5), around(YARD, 170), HALL)
    edge(level, around(1152, 5), road, HALL)
    runner(level, (-64, 320), around(YARD, 64), HALL, 0)
    prompt(level, (-384, 384), (9300, 9984), HALL, "Press {dash}, then {jump} during the dash, to leap far")
    prompt(level, (600, 1148), road, floor - 200, "Take a ramp back up. Dash on the ground, then {jump} twice")
    urns(level, -280, 9880, HALL)
    level.light((0, 9860, HALL + 360), 900, (1, 0.75, 0.45))
    checkpoint(level, 4, (-384, 384), around(9400, 16), (HALL, HALL + 640))


def yard(level: Map) -> None:
    """A warded mason at work under a cliff, with a sun to grapple at its top. A miss costs nothing."""
    wide = (9088, 10240)
    level.add(terrace((1280, 2816), wide, HALL))
    for side in SIDES:
        rim = YARD + side * 560
        level.add(parapet((1284, 2812), around(rim, 12), HALL), obelisk(1376, YARD + side * 420, HALL, 560))
        level.add(placed(pylon(sided(side, (288, 640)), (-96, 96), (HALL, 800)), (2816, YARD, 0), 3))
        urns(level, 2560, YARD + side * 230, HALL)
    # An obelisk still on its sledge, and blocks waiting to be dressed.
    shaft = [
        (x, 10030 + side * half, HALL + 24 + rise * half)
        for x, half in ((1640, 64), (2360, 44))
        for side in SIDES
        for rise in (0, 2)
    ]
    level.add([Brush(shaft, "relief"), Brush([*shaft[4:], (2470, 10030, HALL + 68)], "gold")])
    for x in (1720, 2000, 2280):
        level.add(box(around(x, 20), around(10030, 96), (HALL, HALL + 24), "obsidian"))
    for x, y, z in ((1760, 9250, 0), (1900, 9270, 0), (1820, 9255, 88), (2300, 9240, 0)):
        level.add(battered(around(x, 60), around(y, 56), (HALL + z, HALL + z + 88), 4, "rock"))
    urns(level, 2080, 9300, HALL)
    for x, y in ((800, YARD), (1600, 9500), (2000, 9800), (2400, 9500)):
        level.light((x, y, HALL + 240), 640, (1, 0.75, 0.45))
    level.body("body_mason", (2080, YARD, HALL), 0, targetname="stonecutter", brain="sentry", respawn=3)
    prompt(level, (1160, 2030), wide, HALL, "The mason is warded. Hurt him until he staggers, then press {hack}")
    prompt(level, (2060, 2800), wide, HALL, "As a mason, aim at the gold disc and press {ability} to grapple")

    level.add(terrace((2816, 4096), wide, UPPER), terrace((3008, 4096), (10240, 10624), UPPER))
    level.add(box((2808, 2816), around(YARD, 288), (HALL, UPPER - 64), "relief"))
    gantry(level, (2944, YARD, UPPER), 3)
    level.add(parapet((2920, 4092), (9092, 9116), UPPER), parapet((4068, 4092), (9120, 10100), UPPER))
    level.add(placed(jackal(0, 0, 0, 28), (3860, YARD - 128, UPPER), 3))
    edge(level, around(2816, 5), around(YARD, 288), UPPER)
    runner(level, around(3328, 64), (9600, 10112), UPPER, 1)
    # It reaches out over the stumps, so that every route crosses it.
    west = box((-1200, 4400), (10500, 10532), (HALL, 1400), "trigger")
    level.entity("trigger_checkpoint", west + box((2816, 4096), (10000, 10032), (UPPER, 1400), "trigger"), order=5)


def guardhouse(level: Map) -> None:
    """A lone shooter to parry. He is warded and keeps a door, so that he has time to fire."""
    y, doorway, lintel = (9912, 9976), around(3328, 112), UPPER + 208
    for wing in ((2912, doorway[0]), (doorway[1], 4064)):
        level.add(wall(wing, y, (UPPER, lintel + 96)))
    level.add(wall(doorway, y, (lintel, lintel + 96)))
    shut = "Beat the guard to open this door"
    leaves = around(sum(y) // 2, 12)
    double_door(level, "guardhouse", doorway, leaves, (UPPER, lintel), "lapis", speed=640, wait=-1, message=shut)
    x, along, z = GATEKEEPER
    level.add(battered(around(x, 56), around(along, 56), (UPPER, z), 4, "obsidian", "paving"))
    level.body("body_medjay", GATEKEEPER, 185, targetname="gatekeeper", target="guardhouse", brain="sentry", warded=1)
    # Whoever takes him arrives here.
    level.entity("trigger_once", box(around(x, 52), around(along, 52), (z, z + 96), "trigger"), target="guardhouse")
    level.light((3300, 9700, UPPER + 200), 640, (1, 0.75, 0.45))
    prompt(
        level,
        (2830, 4064),
        (9120, y[0]),
        UPPER,
        "Press {melee} to parry: strike a shot back, or a guard as he winds up",
    )


def running_wall(x: Span, y: Span) -> Piece:
    foot, band = UPPER - 8, UPPER + 120
    return (
        box(x, y, (ABYSS, foot))
        + box(x, y, (foot, band), "way")
        + box(x, y, (band, band + 144), "relief")
        + wall(x, y, (band + 144, band + 240))
    )


def walls(level: Map) -> None:
    """Step out of the mason to run one wall, and then to leap from a second to a third."""
    level.add(running_wall((2992, 3136), (10368, 11392)), terrace((3008, 3648), (11296, 11936), UPPER))
    level.add(running_wall((3520, 3664), (11712, 12544)), running_wall((3072, 3200), (12544, 13376)))
    level.add(obelisk(3584, 11400, UPPER, 448))
    edge(level, (3136, 4096), around(10624, 5), UPPER)
    edge(level, (3136, 3648), around(11296, 5), UPPER)
    edge(level, (3008, 3520), around(11936, 5), UPPER)
    edge(level, (3200, 3776), around(13248, 5), UPPER)
    prompt(
        level,
        (3008, 3640),
        (10040, 10620),
        UPPER,
        "A mason cannot run on walls. Aim at nobody and hold {hack} to leave his body",
    )
    prompt(level, (3008, 3648), (11400, 11930), UPPER, "Press {jump} on one wall to leap to the next")


def gantries(level: Map) -> None:
    """The mason's way: from sun to sun, over towers that nothing else reaches."""
    for x, y, z in ((4480, 11136, 576), (5248, 11840, 672), (6016, 12544, 576), (6784, 13312, 320)):
        across, along = around(x, 240), (y - 224, min(y + 224, SLIPWAY - 320))
        level.add(battered(around(x, 270), around(y - 20, 240), (ABYSS, z - 108), 60, "relief"))
        level.add(
            cornice(around(x, 208), around(y, 192), z - 108, 48), box(across, along, (z - 48, z), "glyphs", "paving")
        )
        gantry(level, (x, y, z))
        edge(level, across, around(y - 224, 5), z)
    prompt(
        level,
        (3660, 4096),
        (10040, 10620),
        UPPER,
        "As a mason, aim at each gold disc and press {ability} to grapple across",
    )


def stumps(level: Map) -> None:
    """The shortcut: broken columns, and a watchman for whoever has learnt that the hack is a bridge."""
    for x, y, z in ((900, 10560, HALL), (1200, 11240, HALL + 32), (1900, 12300, 640), (2420, 12940, 560)):
        level.add(
            drum(x, y, (ABYSS, z - 128), (110, 90), "sandstone"), drum(x, y, (z - 128, z - 80), (90, 90), "glyphs")
        )
        level.add(drum(x, y, (z - 80, z - 8), (90, 130), "lapis"), drum(x, y, (z - 8, z), (130, 130), "paving"))
    level.body("body_medjay", (1860, 12240, 640), 110, targetname="watchman", brain="sentry", respawn=3)


def slipway(level: Map) -> None:
    """A long slide east between jackals."""
    road = around(SLIPWAY, 320)
    level.add(terrace((2880, 3776), (13248, 14080), UPPER), parapet((2884, 3772), (14052, 14076), UPPER))
    level.add(placed(ramp((-320, 320), (3776, 5824), (UPPER, COURT), ABYSS), (0, SLIPWAY, 0), 3))
    level.add(terrace((5824, 6656), road, COURT))
    runner(level, (3264, 3776), around(SLIPWAY, 64), UPPER, 0)
    runner(level, (5824, 6336), around(SLIPWAY, 64), COURT, 0)
    level.entity("trigger_boost", box((3744, 3776), around(SLIPWAY, 96), (UPPER, UPPER + 64), "trigger"), speed=260)
    for side in SIDES:
        kerb = ramp(sided(side, (292, 322)), (3776, 5824), (UPPER + 36, COURT + 36), COURT - 8, "obsidian")
        level.add(placed(kerb, (0, SLIPWAY, 0), 3), parapet((5824, 6540), around(SLIPWAY + side * 304, 12), COURT))
        for index, x in enumerate(range(4096, 6200, 512)):
            z, y = UPPER - 64 * index, SLIPWAY + side * 448
            level.add(terrace(around(x, 72), around(y, 126), z), placed(jackal(0, 0, 0, 16), (x, y, z), 1 - side))
        urns(level, 6620, SLIPWAY + side * 200, COURT)


def work_gang(level: Map) -> None:
    """A shabti to ride down the slipway, and a crowd to bowl it at.

    The overseer comes within the hack's range just where a husk that is left will burst in the crowd. None of them has
    a brain, since the court's checkpoint is in their sight.
    """
    level.body("body_shabti", STRAGGLER, 0, targetname="straggler", brain="none", respawn=2)
    # A lane down the middle keeps the overseer in view.
    for side, place in product(SIDES, range(5)):
        feet = (6480 + 72 * (place % 2), SLIPWAY + side * (64 + 40 * place), COURT)
        level.body("body_shabti", feet, 180, targetname="gang", brain="none")
    x, y, z = OVERSEER
    level.add(battered(around(x + 40, 116), around(y, 72), (COURT, z), 4, "glyphs", "paving"))
    level.body("body_medjay", OVERSEER, 180, targetname="overseer", brain="none")
    level.light((6500, SLIPWAY, COURT + 200), 640, (1, 0.75, 0.45))
    level.light((x - 120, y, z + 120), 400, (1, 0.75, 0.45))
    road = around(SLIPWAY, 320)
    prompt(level, (2880, 3776), (13248, 14080), UPPER, "Take the shabti with {hack}, and {slide} down at the crowd")
    slope = box((3800, 6440), road, (COURT, UPPER + 256), "trigger")
    notice(level, slope, "Near the crowd, {hack} the guard beyond. The body you leave flies on")
    prompt(
        level,
        (6700, 7616),
        (13470, 14020),
        COURT,
        "A shabti bursts when you leave it. So does any body that is nearly dead",
    )
