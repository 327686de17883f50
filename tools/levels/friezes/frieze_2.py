"""The Hall of Columns: walls and ice."""

from friezes import backdrop
from friezes.mural import Mural
from kit.mapfile import Map


def glazed_floor(m: Mural) -> None:
    m.ground((0, 600))
    m.say((300, 1000), "Ice keeps your speed")
    m.ground((600, 2000), 0, "ice")
    for start in (1100, 1620):
        m.thorns((start, start + 72), (0, 32))
    m.go_on(2000)


def glazed_wall(m: Mural) -> None:
    """It is too high for two jumps, and gives no hold. The ledges behind lead round."""
    m.ground((0, 620))
    m.say((0, 620), "Ice gives no hold. {up} and {dash} in the air dashes upward")
    m.ledge((150, 290), 96)
    m.ledge((380, 500), 190)
    m.block((620, 660), (-112, 270), "ice")
    m.block((620, 660), (-1600, -112), m.earth)
    m.ground((660, 1200), 270)
    m.go_on(1200, 270)


def piers(m: Mural) -> None:
    """Over the tops by dashing jumps, or along the floor and up the last wall."""
    m.ground((0, 2300), -420)
    for start in (380, 860, 1340, 1820):
        m.block((start, start + 110), (-290, 0), "relief")
    for start in (620, 1580):
        m.thorns((start, start + 80), (-420, -392))
    m.ground((2300, 2800))
    m.checkpoint(2600)
    m.go_on(2800)


def well(m: Mural) -> None:
    """Thorns stop a climb up either wall alone, and the walls are a long kick apart."""
    m.ground((0, 700))
    m.say((120, 700), "Hold {dash} as you kick off a wall to cross to the other", (0, 700))
    m.block((300, 400), (130, 1300), "relief")
    m.ground((700, 1300), 900)
    m.thorns((688, 700), (330, 430))
    m.thorns((400, 412), (640, 740))
    m.ledge((400, 480), 300)
    m.ledge((620, 700), 600)
    m.go_on(1300, 900)


def glazed_slope(m: Mural) -> None:
    """A leap off its foot clears the trench."""
    m.slope((0, 1400), (0, -420), "ice")
    m.ground((1400, 1600), -420, "ice")
    m.ground((1600, 2020), -660)
    m.stair(2020, -660, 2, tread=80)
    m.ground((2180, 2700), -420)
    m.go_on(2700, -420)
    m.checkpoint(-200)


def shaft(m: Mural) -> None:
    """Down past shelves of thorns. One line drops straight through."""
    m.say((-400, 0), "Slide down a wall to pick your way, or {down} and {dash} to dive")
    m.block((420, 520), (-760, 900), "relief")
    m.ground((0, 1000), -900)
    m.thorns((0, 110), (-300, -270))
    m.thorns((250, 420), (-600, -570))
    m.go_on(1000, -900)


def crypt(m: Mural) -> None:
    """A floor of hurdles under a gallery of ice, which a drum reaches."""
    m.ground((0, 2700))
    m.drum((200, 320), 0, 1.4)
    for start in (560, 1260, 1960):
        m.ledge((start, start + 480), 330, "ice")
    for start in (700, 1500, 2300):
        m.block((start, start + 80), (0, 150), "lapis")
    for start in (1080, 1880):
        m.thorns((start, start + 72), (0, 28))
    m.go_on(2700)


def battery(m: Mural) -> None:
    """Each cannon drops you short of the next. The stair is for those who fall."""
    m.ground((0, 500))
    m.checkpoint(60)
    m.cannon((300, 130), (1000, 520))
    m.cannon((1560, 640), (2500, 900))
    m.stair(500, 0, 10, tread=200, rise=72)
    m.ground((2500, 2900), 760)
    m.go_on(2900, 760)


def build() -> Map:
    m = Mural("The Hall of Columns", "#e9cfa6", medals=(70, 48, 34), earth="lapis")
    for stretch in (glazed_floor, glazed_wall, piers, well, glazed_slope, shaft, crypt, battery):
        stretch(m)
    level = m.finish()
    backdrop.paint(level, backdrop.obelisk(), 3584, backdrop.row(m.x, 2900, -2500, 500))
    backdrop.paint(level, backdrop.column(), 1536, backdrop.row(m.x, 1200, -1900))
    backdrop.paint(level, backdrop.ibis(), 1024, backdrop.row(m.x, 2600, 1000, 500))
    backdrop.paint(level, backdrop.band(m.x // 3 + 6000, 500, "malachite"), 1024, [(m.x // 2, -420)])
    return level
