"""A fort's yard between a high wall-walk and a low one. Each walk has a bastion for a sphinx."""

from fights.arena import QUARTERS, Arena, Stone, opposed, paired
from fights.ornaments import banner, doorway
from kit.mapfile import Map
from kit.shapes import SIDES, around, battered, box, sided

STONE = Stone("benben_paving", "aswan_cut", "benben_stone", "sandstone", "benben_band", "aswan_dark")
WIDE, LONG, FRONT, LOW, HIGH, WALL = 784, 672, 432, 96, 160, 448


def build() -> Map:
    arena = Arena("ramparts", "The Ramparts", STONE, (WIDE, LONG), WALL, 64, sky="afterglow", sun_yaw=305, sun_pitch=50)
    for north, z in ((1, HIGH), (-1, LOW)):
        arena.deck((-WIDE, WIDE), sided(north, (FRONT, LONG)), z, "NS"[north > 0])
        for east in SIDES:
            arena.ramp(sided(east, (576, WIDE)), sided(north, (FRONT - 2 * z, FRONT)), (0, z), (0, north))
        for x in (-480, -300, 0, 480):
            arena.block(around(north * x, 32), sided(north, (FRONT, FRONT + 24)), (z, z + 36), "benben_stone")
        arena.perch("sphinx", (north * 300, north * (FRONT - 64), z + 32), 64)
    for x, y, _ in opposed((-330, 200, 0)):
        arena.block(around(x, 80), around(y, 28), (0, 48), "scaffold_planks", "scaffold_timber")
    arena.inlay((-90, 90), (-FRONT, FRONT), 0, "aswan_floor")
    arena.paint(
        box((-84, 84), (FRONT - 2, FRONT), (0, 132), "aswan_dark"),
        box((-70, 70), (FRONT - 4, FRONT - 2), (0, 120), "benben_red"),
    )

    arena.mural("NESW", box((-32, 32), (-4, 40), (WALL + 20, WALL + 76), "sandstone"), range(-576, 577, 128))
    for east, north in QUARTERS:
        tower = around(east * (WIDE + 110), 150), around(north * (LONG + 110), 150)
        arena.paint(battered(*tower, (WALL, 720), 16, "sandstone"), battered(*tower, (720, 770), -12, "aswan_dark"))
    arena.mural("NESW", banner((230, 385), "gallery_blue"), (-440, -220, 220, 440))
    arena.mural("EW", doorway(70, (0, 200), "benben_red", "aswan_dark", "aswan_dark"))
    arena.sconces("NS", (-550, 0, 550), 290)
    arena.fill(330, 560)

    arena.start((0, -320, 0))
    arena.spawners(*paired((140, 480, HIGH), (170, 240, 0), (470, 90, 0), (520, -500, LOW)), (0, 330, 0))
    arena.props("urn", *paired((420, 630, HIGH), (120, -630, LOW)))
    arena.props("jar", (-420, 380, 0), (420, -380, 0), (-330, 250, 0))
    return arena
