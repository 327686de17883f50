"""The Night Barque: portals, drums and cannons, with a floor under each for those who miss."""

from friezes import backdrop
from friezes.mural import Mural
from kit.mapfile import Map


def first_door(m: Mural) -> None:
    m.ground((0, 1100))
    m.say((0, 800), "A portal keeps your speed. Dash in")
    m.portal((860, 0), (1500, 330))
    m.ground((1100, 1300), 620)
    m.ground((1300, 2500))
    m.ledge((1420, 1640), 300)
    m.ledge((2000, 2160), 300)
    m.ground((2500, 3000), 300)
    m.go_on(3000, 300)


def drums(m: Mural) -> None:
    """Bounce from each to the next, or drop and climb."""
    m.ground((0, 2200), -480)
    for start in (360, 900, 1440):
        m.block((start, start + 180), (-330, -140), "relief")
        m.drum((start, start + 180), -140, 1.05)
    for start in (660, 1200, 1760):
        m.thorns((start, start + 72), (-480, -452))
    m.ground((2200, 2700))
    m.checkpoint(2500)
    m.go_on(2700)


def serpent(m: Mural) -> None:
    """A winding way between teeth. The portal over its mouth skips the first two bends."""
    m.ground((0, 2900))
    m.portal((420, 250), (1640, 20))
    m.block((600, 2700), (330, 1100), "relief")
    for start in (760, 1300, 1900, 2400):
        m.block((start, start + 70), (0, 140))
    for start in (1040, 2160):
        m.block((start, start + 70), (96, 330))
        m.thorns((start, start + 70), (84, 96))
    m.go_on(2900)


def floes(m: Mural) -> None:
    m.stair(0, 0, 2, tread=100, rise=-130)
    m.ground((200, 2300), -340, "ice")
    for start, height in ((380, 0), (900, 70), (1420, 140), (1940, 70)):
        m.ledge((start, start + 190), height, "ice")
    for start in (760, 1300, 1840):
        m.thorns((start, start + 64), (-340, -308))
    m.stair(2300, -340, 3, tread=80, rise=85)
    m.ground((2540, 3000))
    m.checkpoint(2800)
    m.go_on(3000)


def mast(m: Mural) -> None:
    """A wall to climb past a spur of thorns, or a sloping drum that throws a dashing jump most of the way."""
    m.ground((0, 900))
    m.bumper((420, 0), (600, 0), (600, 60), factor=1.45)
    m.ledge((700, 790), 330)
    m.thorns((888, 900), (400, 470))
    m.ground((900, 1400), 700)
    m.go_on(1400, 700)


def sky_road(m: Mural) -> None:
    """Each cannon drops you into the next, so the ride is for those who catch the first."""
    m.cannon((260, 60), (1100, 200))
    m.cannon((1690, 50), (2700, 260))
    m.cannon((3290, 120), (4700, -200))
    m.slope((0, 900), (-140, -600))
    m.ground((900, 4900), -600)
    for start in (1500, 2600, 3700):
        m.block((start, start + 120), (-600, -450), "relief")
        m.thorns((start + 520, start + 600), (-600, -572))
    m.go_on(4900, -600)
    m.checkpoint(-100)


def last_door(m: Mural) -> None:
    """The portal at the foot of the slope comes out over the last pit, at the speed you brought."""
    m.slope((0, 900), (0, -300), "ice")
    m.ground((900, 1200), -300, "ice")
    m.portal((1140, -300), (1500, 420))
    m.ground((1200, 1400), 500)
    m.ground((1400, 2100), -160)
    m.stair(2100, -160, 4, tread=70)
    m.go_on(2380, 240)


def build() -> Map:
    m = Mural("The Night Barque", "#5a6aa6", medals=(75, 50, 33), earth="obsidian")
    for stretch in (first_door, drums, serpent, floes, mast, sky_road, last_door):
        stretch(m)
    level = m.finish()
    for height in (600, 1700):
        backdrop.paint(level, backdrop.star(), 3584, backdrop.row(m.x + 3000, 900 + height // 8, height, 1100))
    backdrop.paint(level, backdrop.pyramid(), 2560, backdrop.row(m.x, 7000, -1700, 600))
    backdrop.paint(level, backdrop.barque(), 1536, backdrop.row(m.x, 4200, 40))
    backdrop.paint(level, backdrop.band(m.x // 3 + 6000, 700, "water"), 1024, [(m.x // 2, 120)])
    return level
