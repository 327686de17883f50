"""Four roads climb from four gates to a raised square, and a ring road joins their feet."""

from fights.arena import QUARTERS, Arena, Stone, paired
from fights.ornaments import doorway, panel
from kit.architecture import obelisk, winged_sun
from kit.mapfile import Map
from kit.placing import placed
from kit.shapes import SIDES, around, box, drum, sided

STONE = Stone("moonstone_paving", "benben_paving", "benben_red", "basalt", "glyphs", "copper")
HALF, CUT, SQUARE, TOP, WALL = 800, 320, 240, 64, 448
GATES = {"N": "benben_red", "E": "lapis", "S": "tomb_dado", "W": "obsidian"}


def build() -> Map:
    arena = Arena("crossroads", "The Crossroads", STONE, (HALF, HALF), WALL, CUT, sky="dusk", sun_yaw=215, sun_pitch=48)
    arena.deck(around(0, SQUARE), around(0, SQUARE), TOP, "NESW")
    for side in SIDES:
        arena.ramp(around(0, 112), sided(side, (SQUARE, 464)), (0, TOP), (0, -side))
        arena.ramp(sided(side, (SQUARE, 464)), around(0, 112), (0, TOP), (-side, 0))
        arena.column(side * 440, -440, (0, 360), "benben_relief", 40)
        arena.paint(drum(side * 440, -440, (360, 410), (35, 5), "lake_lamp"))
    for turn in range(4):
        arena.paint(placed(box((-112, 112), (464, HALF), (0, 1), "benben_paving"), (0, 0, 0), turn))
        arena.paint(placed(box((60, 200), (-16, 16), (TOP, TOP + 1), "gallery_blue"), (0, 0, 0), turn))
    arena.add(drum(0, 0, (TOP, TOP + 28), (40, 35), "lapis"))
    for east, north in QUARTERS:
        arena.paint(obelisk(east * 730, north * 730, WALL, 560))
    arena.perch("uraeus", (-450, 450, 192), 40)
    arena.perch("sphinx", (450, 450, 160), 64)

    for wall, leaf in GATES.items():
        arena.mural(wall, doorway(112, (0, 280), leaf, "gallery_white", "benben_red") + winged_sun(-18, 364))
    arena.mural("NESW", panel(60, (90, 340), "benben_frieze", "copper"), (-360, 360))
    arena.sconces("NESW", (-215, 215), 210)
    arena.fill(320, 700)

    arena.start((0, -210, TOP))
    arena.spawners(
        *paired((240, 600, 0), (540, 260, 0), (600, -260, 0)), (0, 660, 0), (-195, 205, TOP), (195, 205, TOP)
    )
    arena.vantages(*paired((190, 60, TOP), (640, 0, 0)), (0, 600, 0), (0, -600, 0))
    arena.waypoints(
        *paired((300, 300, 300), (300, -300, 280), (580, 0, 220)), (0, 0, 320), (0, 580, 220), (0, -580, 220)
    )
    arena.props("urn", *paired((180, 750, 0), (180, -750, 0)))
    arena.props("jar", *paired((290, 170, 0), (170, -290, 0)))
    return arena
