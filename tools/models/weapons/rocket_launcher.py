"""The bombardier's rocket launcher: a crocodile of malachite that spits the jars it carries on its flanks.

It is modelled in the game's units.
"""

from collections.abc import Callable
from math import pi, sin

from mathutils import Matrix

from bodies._masonry import faceted
from bodies._ordnance import FIRE, IRON, TUSK, missile, rivet
from forge.assembly import Model
from forge.curves import FRONT, UP, above, axis, hull
from forge.paints import FRAME, GLOSS, GOLD, OBSIDIAN, STEEL, Paint
from forge.parts import Part, lathe, line, plate, skin, slab, tube
from forge.posing import Pose, Skeleton, keyed, turned

BORE = 3.1
GREEN, DEEP = Paint(GLOSS, 0x4A9A48), Paint(GLOSS, 0x2A6634)
BONES = Skeleton({
    "frame": ("", (0, 0, 0), (0, -4, 0)),
    "drum": ("frame", (0, -1, BORE), (0, -5, BORE)),
    "breech": ("frame", (0, 1, BORE), (0, 3, BORE)),
    "scutes": ("frame", (0, -7, 5), (0, -11, 5)),
    "snout": ("frame", (0, -11.5, BORE + .8), (0, -19, BORE + .8)),
    "jaw": ("frame", (0, -11.5, BORE - .8), (0, -19, BORE - .8)),
    "muzzle": ("frame", (0, -17, BORE), (0, -18, BORE)),
})
model = Model("rocket_launcher", BONES)
# The head is widened and thrown back, so that its eye and teeth show past the body from behind.
GAPING = (Matrix.Translation((0, -11.5, BORE)) @ turned((-5, 0, 0)) @ Matrix.Diagonal((1.35, 1.08, 1.25, 1))
          @ Matrix.Translation((0, 11.5, -BORE)))
ALONG = axis((0, 0, BORE), FRONT, UP)


def stock() -> None:
    model.add("frame", slab([(-.8, 1.4), (1, 1.4), (.9, .3), (1.6, -2.6), (-.1, -2.7), (-.6, -.2)], .66, .22, OBSIDIAN),
              slab([(-.3, -2.5), (1.8, -2.4), (2.5, -3.5), (-.2, -3.2)], .8, .22, GOLD),
              slab([(-9, 1.4), (-6, .5), (1, .5), (1.6, 1.2), (1, 2), (.4, 1), (-6, 1)], .5, .16, FRAME, GOLD),
              tube([(0, -3, .6, .18), (0, -2.6, -.7, .18), (0, -.5, -.9, .16)], GOLD, 4, 4),
              lathe((0, 1, BORE), FRONT, [(0, 1.1), (2.4, 1.1), (3.2, 1), (4, 1.1), (5, 1.1), (5.8, 1), (8, 1.1)],
                    [IRON, FIRE, STEEL], 8))
    rump = hull(ALONG, [(-2.4, 1.15, 1.15, 1.15, 0), (-1.2, 1.6, 1.6, 1.6, 0), (.3, 1.85, 1.85, 1.85, 0)])
    model.add("breech", skin(rump, [-2.2, -1.2, -.2, .3], 12, lambda row, _: GOLD if row == 2 else FRAME, 25),
              lathe((0, 2, BORE), -FRONT,
                    [(0, 1.2), (.7, 1.1), (.7, .92), (.45, .85), (.45, .6), (.8, .45), (1.5, .02)],
                    [IRON, GOLD, IRON, FIRE, IRON, STEEL], 12),
              *[slab([(2.5, -.95), (2.7, -.95), (2.85, 0), (2.7, .95), (2.5, .95)], .1, .08, IRON)
                .moved(Matrix.Translation((0, 0, BORE)) @ turned((0, a, 0))) for a in (0, 60, 120)],
              *[plate(rump, [(t, a - 16, a + 16, 0), (t - .8, a - 15, a + 15, -.55)], 2, paint, lift=.04, flare=.24,
                      ridge=.1, rim=.1, depth=.3)
                for t, paint, angles in ((.1, GREEN, range(-120, 121, 40)), (-.9, DEEP, range(-100, 101, 40)))
                for a in angles],
              *[slab([(y - .5, 0), (y + 1.1, .75), (y + .6, -.2)], .15, .13, GOLD)
                .moved(Matrix.Translation((0, 0, BORE)) @ turned((0, a, 0)) @ Matrix.Translation(UP * z))
                for y, z in ((.2, 1.9), (1.2, 1.65)) for a in (-20, 20)])
    hub, out = Matrix.Translation((0, -3.5, BORE)), Matrix.Translation(UP * 1.7)
    for a in (45, 135, 225, 315):
        place = hub @ turned((0, a, 0)) @ out
        rib = slab([(-3, -.9), (-2.8, .1), (2.4, .1), (3.2, -.4), (3.2, -.9)], .3, .14, GREEN)
        model.add("drum", *[part.moved(place) for part in missile(.37, 8, 0)],
                  rib.moved(hub @ turned((0, a + 45, 0)) @ out))


def neck() -> None:
    body = hull(ALONG, [(6.4, 1.5, 1.5, 1.5, 0), (7.6, 2, 1.85, 1.8, 0), (9.6, 1.9, 1.8, 1.7, 0),
                        (12.4, 1.8, 1.8, 1.6, 0)], 2.3)
    model.add("frame", skin(body, [6.4, 7.2, 7.6, 9.6, 12.4], 12, lambda row, _: (IRON, GOLD, DEEP, DEEP)[row], 30),
              lathe((0, -12, BORE), FRONT, [(0, 1.3), (2.6, 1.1), (3, 1.25), (3, .9), (2.2, .8)],
                    [IRON, GOLD, STEEL, FIRE], 8, FIRE),
              *[line(body, [(a, t) for a in (-105, -70, -35, 0, 35, 70, 105)], FIRE, .13, .04) for t in (8.9, 10.3)])
    for t in (7.9, 9.3, 10.7):
        model.pair("scutes", plate(body, [(t + 1, 4, 50, 0), (t, 4, 50, -.35)], 2, GREEN, lift=.12, flare=.2, ridge=.14,
                                   rim=.14, depth=.3),
                   slab([(-t - 1.2, 0), (-t + .6, 1), (-t + .1, 0)], .17, .14, GOLD)
                   .moved(Matrix.Translation((.95, 0, BORE + 1.65)) @ turned((0, 24, 0))))
        model.pair("frame", plate(body, [(t + 1, 58, 112, 0), (t, 58, 112, -.35)], 2, GREEN, lift=.1, flare=.14,
                                  ridge=.1, rim=.14, depth=.3), rivet(body, 72, t + .4, .17, GOLD, .22))


def enlarged(*parts: Part) -> list[Part]:
    return [part.moved(GAPING) for part in parts]


def jaws() -> None:
    top = hull(axis((0, 0, BORE + .9), FRONT, UP),
               [(11.4, 1.8, 1.1, .5, 0), (12.8, 2, 1.5, .4, 0), (14.6, 1.5, .9, .2, .25), (17, 1, .5, .2, .4),
                (18.8, 1.15, .7, .25, .45), (19.8, .55, .3, .2, .4)], 2.6)
    model.add("snout", *enlarged(
        skin(top, [11.4, 12.8, 14.6, 17, 18.8, 19.8], 10, lambda _, i: FRAME if i in (4, 5) else GREEN, 20),
        plate(top, [(12, -14, 14, -.5), (14.6, -14, 14, 0), (17.6, -18, 18, .9)], 2, GOLD, lift=.06, ridge=.16, rim=.1,
              depth=.15)))
    low = hull(axis((0, 0, BORE - 1), FRONT, UP),
               [(11.4, 1.8, .5, .7, 0), (13, 2.3, .3, 1.3, 0), (16, 1.4, .15, .8, -.3), (19, 1.3, .15, .65, -.4),
                (19.9, .6, .1, .25, -.4)], 2.6)
    model.add("jaw", skin(low, [11.4, 13, 16, 19, 19.9], 8, GREEN, 20))
    model.pair("snout", *enlarged(
        line(top, [(95, t) for t in (11.6, 12.8, 14.6, 17, 18.8, 19.7)], GOLD, .12, 0),
        tube([(1.6, -11.8, 5, .05), (1.6, -12.7, 5.05, .36), (1.2, -14.2, 4.9, .05)], FIRE, sides=4),
        faceted(tube([(.7, -14.7, 5, .1), (1.15, -13.3, 5.45, .32), (1.4, -12.3, 5.55, .28), (1.7, -11, 5.9, .02)],
                     DEEP, sides=4)),
        rivet(top, 38, 18.8, .3, OBSIDIAN),
        *[tube([(*top(108, t), .26), (*(top(104, t) - UP * long), .02)], TUSK, sides=4)
          for t, long in ((13, .7), (14, .8), (15.1, 1.1), (16.2, .8), (17.3, .9), (18.6, 1.5))]))
    model.pair("jaw", lathe(above(low, 90, 11.9, -.2) + UP, (1, 0, 0), [(0, .9), (.6, .8), (.55, .5), (.75, .2)],
                            [GOLD, IRON, FIRE], 8),
               *[tube([(*low(78, t), .24), (*(low(78, t) + UP * long), .02)], TUSK, sides=4)
                 for t, long in ((14.6, .8), (15.7, .8), (16.8, .9), (18.6, 1.3))])


Key = dict[str, tuple[float, ...]]
REST: Key = {"gape": (0, 0), "breech": (0, 0), "drum": (0, 0, 0)}


def played(*changes: tuple[float, Key]) -> Callable[[float], Pose]:
    """`gape` opens the jaws and lifts the scutes, `breech` is (back, turn), and `drum` is (turn, left, up)."""

    def at(t: float) -> Pose:
        c, p = keyed([(0, REST), *changes], t), Pose(BONES)
        gape = c["gape"][0] + 1.5 * sin(pi * t / changes[-1][0]) ** 2
        p.turn("snout", (-gape, 0, 0))
        p.turn("jaw", (gape, 0, 0))
        p.turn("scutes", (0, 0, 0), UP * c["gape"][1])
        p.turn("breech", (0, c["breech"][1], 0), (0, c["breech"][0], 0))
        p.turn("drum", (0, c["drum"][0], 0), (c["drum"][1], 0, c["drum"][2]))
        return p

    return at


stock()
neck()
jaws()
model.clip("idle", 2, played((1, {"gape": (1, .08)}), (2, REST)))
model.clip("attack", .6, played((.04, {"gape": (26, .5), "breech": (.9, 0)}), (.18, {"gape": (20, .35)}),
                                (.3, {"gape": (-6, 0), "breech": (0, 0)}), (.46, {"gape": (0, 0), "drum": (98, 0, 0)}),
                                (.54, {"drum": (90, 0, 0)}), (.6, {})))
model.clip("reload", 1.4, played((.14, {"gape": (16, .4), "breech": (1, 60)}), (.28, {"drum": (-45, 4.4, -.3)}),
                                 (.5, {"drum": (-180, 8, -16)}), (.62, {}), (.88, {"drum": (-45, 4.4, -.3)}),
                                 (.98, {"drum": (0, 0, 0)}), (1.22, {"drum": (180, 0, 0), "breech": (1, 0)}),
                                 (1.3, {"gape": (-6, 0), "breech": (0, 0)}), (1.4, {"gape": (0, 0)})))
model.export(scale=1 / 32, shade=.64)
