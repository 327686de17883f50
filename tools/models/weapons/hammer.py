"""The mason's maul: a block of red granite with a toothed ram for its face and a bull's horn for its peen.

It is modelled in the game's units.
"""

from math import pi, sin

from bodies._masonry import CHALK, EMBER, GRANITE, ashlar, faceted, saw
from forge.assembly import Model
from forge.curves import FRONT, UP, axis, hull, ramp, steps
from forge.paints import FRAME, GOLD, LAPIS, OBSIDIAN, STEEL
from forge.parts import lathe, line, plate, skin, tube
from forge.posing import Pose, Skeleton

HEAD = 12
BONES = Skeleton({
    "frame": ("", (0, 0, 0), (0, 0, 4)),
    "ram": ("frame", (0, -4, HEAD), (0, -7, HEAD)),
    "sun": ("frame", (0, -.9, HEAD), (1, -.9, HEAD)),
})
model = Model("hammer", BONES)
ALONG = axis((0, -.9, HEAD), FRONT, UP)


def haft() -> None:
    shaft = hull(axis((0, 0, 0), (0, -.07, 1)), [(-4, .62, .7, .7, 0), (3, .6, .68, .68, 0), (7, .66, .8, .8, 0),
                                                 (10, 1.1, 1.5, 1.5, 0)])
    model.add("frame", skin(shaft, [*steps(-3.4, 2.6, 8), 7, 10], 8, lambda row, _: OBSIDIAN if row % 2 else STEEL),
              faceted(lathe((0, .22, -3.1), (0, .07, -1), [(0, .7), (.3, 1.15), (.8, 1.2), (1.1, 1), (3, .02)],
                            [GOLD, LAPIS, GOLD, GOLD], 6)),
              lathe((0, -.18, 2.5), (0, -.07, 1), [(0, .7), (.3, 1.1), (.8, 1.1), (1.1, .7)], [GOLD, LAPIS, GOLD]),
              *[plate(shaft, [(t + 1.8, a - 58, a + 58, 0), (t, a - 54, a + 54, -.9)], 2, GRANITE, GOLD, lift=.14,
                      flare=.16, ridge=.14, rim=.12, depth=.25) for a in (0, 180) for t in (4.6, 6.3, 8)],
              *[line(shaft, [(a, 3.6), (a, 7), (a, 9.6)], EMBER, .15, .02) for a in (90, 270)])


def head() -> None:
    block = hull(ALONG, [(-3.4, 1.5, 1.7, 1.7, 0), (-2, 1.9, 2.2, 2.2, 0), (1.5, 1.9, 2.2, 2.2, 0),
                         (3.6, 2.2, 2.6, 2.6, 0)], 5)
    model.add("frame", skin(block, [-3.4, -2, 1.5, 3, 3.6], 16, lambda row, _: GOLD if row == 3 else FRAME, 30),
              *[plate(block, [(-2.9, a - 36, a + 36, -.7), (-1.8, a - 38, a + 38, 0), (2.6, a - 38, a + 38, 0)], 2,
                      GRANITE, GOLD, lift=.3, rim=.2, depth=.45) for a in (90, 270)],
              *[ashlar(block, [(t + 1.5, a - 38, a + 38, 0), (t, a - 38, a + 38, -.5)], 2, .4, flare=.3, ridge=.15)
                for a in (0, 180) for t in (-2.6, -.7, 1.2)],
              *[line(block, [(a, -3), (a, -2), (a, 1.5), (a, 3)], EMBER, .16, .02) for a in (45, 135, 225, 315)],
              lathe((0, 2.3, HEAD), -FRONT, [(0, 1.7), (.3, 1.9), (.9, 1.8), (1.1, 1.6), (1.15, 1.1)],
                    [GOLD, LAPIS, GOLD, EMBER]),
              faceted(tube([(0, 3, HEAD, 1.2), (0, 5, HEAD - .1, 1), (0, 6.6, HEAD - 1, .6), (0, 7.4, HEAD - 3, .02)],
                           lambda row, _: GOLD if row > 3 else CHALK, 6, 6)),
              faceted(lathe((0, -.9, HEAD + 2.2), UP, [(0, 1), (.8, .95), (.8, .75), (2, .55), (3, .02)],
                            [FRAME, FRAME, GOLD, GOLD], 4)))
    face = hull(ALONG, [(4.1, 2.1, 2.4, 2.4, 0), (4.6, 2.7, 3.1, 3.1, 0), (5.8, 2.8, 3.2, 3.2, 0),
                        (6.4, 2.4, 2.8, 2.8, 0)], 5)
    bands = (GOLD, OBSIDIAN, EMBER, OBSIDIAN, GOLD)
    model.add("ram", skin(face, [4.1, 4.6, 5.1, 5.3, 5.8, 6.4], 16, lambda row, _: bands[row], 20),
              lathe((0, -2, HEAD), FRONT, [(0, 1.6), (3.2, 1.6)], [EMBER]),
              *[lathe((x, -2, HEAD + z), FRONT, [(0, .3), (3.2, .3)], [STEEL], 5)
                for x in (-1.5, 1.5) for z in (-1.7, 1.7)],
              *[faceted(lathe((x, -7.2, HEAD + z), FRONT, [(0, .9), (1.5, .02)], [CHALK], 4))
                for x in (-1.45, 0, 1.45) for z in (-1.7, 0, 1.7)])
    model.pair("sun", saw((2.35, -.9, HEAD), (1, 0, 0), 1.9, 10, CHALK, GOLD),
               lathe((2.4, -.9, HEAD), (1, 0, 0), [(0, .85), (.25, .75), (.22, .55), (.4, .2)],
                     [OBSIDIAN, OBSIDIAN, EMBER]))


def posed(spin: float, thrust: float) -> Pose:
    p = Pose(BONES)
    p.turn("sun", (spin, 0, 0))
    p.turn("ram", (0, 0, 0), (0, -thrust, 0))
    return p


haft()
head()
model.clip("idle", 2, lambda t: posed(t * 36, .15 * sin(t * pi)))
model.clip("windup", .25, lambda t: posed(t * 1440, -.5 * ramp(t, 0, .2)))
model.clip("attack", .45, lambda t: posed(360 * sin(t / .45 * pi / 2), 1.6 * ramp(t, 0, .04) * ramp(t, .45, .15)))
model.export(scale=1 / 32, shade=.64)
