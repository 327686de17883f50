"""The Reed Marsh: one move at a time, each asked for by a prompt."""

from friezes import backdrop
from friezes.mural import Mural
from kit.mapfile import Map


def steps(m: Mural) -> None:
    m.say((0, 520), "{left} {right} Run.  {jump} Jump: hold it to go higher")
    m.ground((0, 640))
    m.ground((640, 1120), 72)
    m.say((760, 1120), "{jump} Jump again in the air")
    m.ground((1120, 1500), 216)
    m.slope((1500, 1932), (216, 0))
    m.go_on(1932)


def ditches(m: Mural) -> None:
    m.say((-300, 620), "Hold {dash} to dash. Jump out of it to keep its speed")
    for start in (0, 860):
        m.ground((start, start + 540))
        m.ground((start + 540, start + 860), -88)
    m.go_on(1720)


def brambles(m: Mural) -> None:
    m.ground((0, 1900))
    m.say((100, 460), "Thorns throw you back")
    for start, height in ((480, 24), (960, 56), (1440, 24)):
        m.thorns((start, start + 88), (0, height))
    m.checkpoint(1760)
    m.go_on(1900)


def basin(m: Mural) -> None:
    """The floor is safe. The stepping stones above it take a dash and both jumps."""
    m.say((-140, 100), "The high way is the fast way")
    m.ground((0, 120))
    m.stair(120, 0, 3, rise=-110)
    m.ground((504, 1800), -400)
    for start in (800, 1300):
        m.block((start, start + 96), (-400, -320), "lapis")
    m.stair(1800, -400, 4, tread=112)
    for start in (560, 1160, 1760):
        m.ledge((start, start + 150), 0)
    m.go_on(2248)


def gorge(m: Mural) -> None:
    m.ground((0, 360))
    m.stair(360, 0, 3)
    m.ground((744, 1000), 240)
    m.say((620, 1500), "Press {jump} a third time, and hold it, to hover", (200, 700))
    m.ground((1000, 1500), -160)
    m.thorns((1220, 1300), (-160, -136))
    m.stair(1500, -160, 3, tread=80)
    m.ground((1740, 2300), 160)
    m.checkpoint(2140, 160)
    m.go_on(2300, 160)


def low_roof(m: Mural) -> None:
    """The roof leaves no room for a second jump."""
    m.say((-100, 420), "{dash} in the air dashes straight across")
    m.block((300, 1500), (170, 520), "relief")
    m.ground((0, 440))
    m.ground((440, 740), -88)
    m.ground((740, 1020))
    m.ground((1020, 1320), -88)
    m.thorns((480, 700), (158, 170))
    m.thorns((1060, 1280), (158, 170))
    m.ground((1320, 1700))
    m.go_on(1700)


def chimney(m: Mural) -> None:
    """Climb it, or come down on the drum from high enough to be thrown over."""
    m.ground((0, 900))
    m.say((0, 420), "A drum throws you back harder than you hit it")
    m.drum((440, 560), 0, 1.6)
    m.say((700, 900), "Push into a wall to slide. {jump} kicks off it, again and again", (0, 520))
    m.ground((900, 1500), 520)
    m.checkpoint(1300, 520)
    m.go_on(1500, 520)


def last_flight(m: Mural) -> None:
    """The cannon is a leap away. Miss it, and there is a walk."""
    m.ground((0, 240))
    m.say((0, 240), "Jump into the cannon")
    m.cannon((390, 40), (2500, -380))
    m.slope((240, 1040), (-160, -680))
    m.ground((1040, 2900), -680)
    for start in (1400, 1900):
        m.thorns((start, start + 88), (-680, -640))
    m.go_on(2900, -680)


def build() -> Map:
    m = Mural("The Reed Marsh", "#eee0bb", medals=(65, 44, 31), earth="ochre")
    for stretch in (steps, ditches, brambles, basin, gorge, low_roof, chimney, last_flight):
        stretch(m)
    level = m.finish()
    backdrop.paint(level, backdrop.pyramid(), 3584, backdrop.row(m.x, 6400, -2300, 900))
    backdrop.paint(level, backdrop.ibis(), 2048, backdrop.row(m.x, 2300, 700, 700))
    backdrop.paint(level, backdrop.palm(), 1536, backdrop.row(m.x, 2900, -1300, 300))
    backdrop.paint(level, backdrop.band(m.x // 3 + 6000, 600, "water"), 1024, [(m.x // 2, -150)])
    backdrop.paint(level, backdrop.papyrus(), 512, backdrop.row(m.x, 1500, -700, 200))
    return level
