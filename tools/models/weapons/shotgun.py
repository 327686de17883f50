"""The mason's shotgun: two obelisks of red granite, fed by a drum, with a bull's skull over their mouths.

It is modelled in the game's units.
"""

from collections.abc import Callable
from math import cos, pi, sin

from bodies._masonry import CHALK, EMBER, GRANITE, STONE, faceted, saw
from forge.assembly import Model
from forge.curves import FRONT, UP, axis, hull, steps
from forge.paints import FRAME, GOLD, LAPIS, OBSIDIAN, STEEL
from forge.parts import lathe, line, plate, skin, slab, tube
from forge.posing import Pose, Skeleton, keyed

BORE = 2.7
BONES = Skeleton({
    "frame": ("", (0, 0, 0), (0, -4, 0)),
    "drum": ("frame", (0, 0, BORE), (0, -3, BORE)),
    "striker": ("frame", (0, .4, 4.3), (0, 1.4, 5)),
    "barrels": ("frame", (0, -4, BORE), (0, -16, BORE)),
    "pump": ("barrels", (0, -7, 1.2), (0, -11, 1.2)),
    "vent.L": ("barrels", (1, -5, 3.6), (1, -11, 3.6)),
    "saw": ("barrels", (0, -14.6, .6), (1, -14.6, .6)),
    "muzzle": ("frame", (0, -17.5, BORE), (0, -18.5, BORE)),
})
model = Model("shotgun", BONES)
ALONG = axis((0, 0, BORE), FRONT, UP)


def breech() -> None:
    block = hull(ALONG, [(2.7, 1.75, 1.6, 1.5, 0), (3.6, 2.05, 1.75, 1.6, 0), (5, 1.95, 1.3, 1.3, 0)], 3.4)
    strap = hull(ALONG, [(-1.2, 1.7, 1.7, 1.7, 0), (1, 1.8, 1.85, 1.8, 0), (4.5, 1.8, 1.8, 1.8, 0)])
    model.add("frame", skin(block, [2.7, 3.1, 3.6, 5], 12, lambda row, _: (GOLD, LAPIS, OBSIDIAN)[row], 35),
              slab([(-.8, 1.2), (1, 1.2), (.9, .3), (1.6, -2.6), (-.1, -2.7), (-.6, -.2)], .66, .22, OBSIDIAN),
              slab([(-.3, -2.5), (1.8, -2.4), (2.5, -3.5), (-.2, -3.2)], .8, .22, GOLD),
              slab([(-4.6, 1.4), (1.2, 1.1), (1.7, .5), (-3.4, .3)], .8, .2, FRAME, GOLD),
              tube([(0, -3, .5, .18), (0, -2.6, -.7, .18), (0, -.5, -.9, .16)], GOLD, 4, 4),
              slab([(1, .8), (1.6, .7), (1.6, 2.7), (1.1, 2.7)], .3, .14, OBSIDIAN),
              plate(strap, [(4.8, -30, 30, .8), (2.6, -44, 44, 0), (.2, -40, 40, -.7)], 4, GRANITE, GOLD, lift=.24,
                    rim=.14, depth=.3, back=FRAME),
              *[line(strap, [(-24, t), (0, t + .6), (24, t)], EMBER, .11, .24) for t in (.8, 1.8, 2.8)])
    model.pair("frame", lathe((1.9, -3.9, 2.5), (1, 0, 0), [(0, .8), (.3, .72), (.24, .48), (.36, .2)],
                              [GOLD, GOLD, EMBER], 6))
    model.add("striker", slab([(0, 4.4), (1.2, 4.5), (1.6, 4.3), (2.3, 5.3), (1.2, 5), (0, 4.9)],
                              .26, .12, OBSIDIAN, GOLD))
    model.add("drum", lathe((0, 1.5, BORE), FRONT, [(-.7, .02), (0, .48), (.5, .5), (.5, 1.25), (4.2, 1.25)],
                            [GOLD, GOLD, FRAME, EMBER], 12))
    for a in steps(pi / 6, 2 * pi + pi / 6, 6)[:-1]:
        profile = [(0, .24), (-.08, .34), (0, .56), (.3, .6), (.4, .66), (2.7, .66), (2.8, .6), (3.7, .5)]
        model.add("drum", faceted(lathe((1.24 * sin(a), 1.1, BORE + 1.24 * cos(a)), FRONT, profile,
                                        [FRAME, GOLD, OBSIDIAN, FRAME, GRANITE, GOLD, STEEL], 6, EMBER)))


def barrels() -> None:
    shaft = hull(axis((1, 0, BORE), FRONT, UP), [(4.5, 1, 1.05, 1.05, 0), (15, .85, .88, .88, 0)], 4)
    model.pair("barrels", skin(shaft, [4.5, 15], 8, FRAME, 30),
               plate(shaft, [(5.3, 58, 135, .4), (8, 58, 135, 0), (11.8, 58, 135, .7)], 2, GRANITE, lift=.14,
                     rim=.2, depth=.25),
               *[line(shaft, [(66, t + .45), (92, t), (118, t + .45)], EMBER, .11, .13) for t in (6.4, 7.4, 8.4)],
               line(shaft, [(0, 5), (0, 12)], EMBER, .3, -.1),
               lathe((1, -14, BORE), FRONT, [(0, .9), (1.8, 1), (2.9, 1.3), (3.3, 1.25), (3.3, .9), (2.8, .72)],
                     [OBSIDIAN, GRANITE, GOLD, GOLD, FRAME], 8, EMBER))
    model.pair("vent.L", *[plate(shaft, [(t + 1.7, -40, 46, 0), (t, -40, 46, -.5)], 2, GRANITE, lift=.16, flare=.14,
                                 ridge=.08, rim=.16, depth=.18) for t in (5.8, 8.1, 10.4)])
    skull = hull(ALONG, [(12, 1.7, 1.1, 1, 0), (13, 2.2, 1.9, 1.2, 0), (14.4, 2.1, 1.8, 1.1, 0),
                         (15.4, 1.3, 1.4, .6, 0), (17.2, .45, .4, .1, .95)], 2.6)
    model.add("barrels",
              faceted(skin(skull, [12, 12.4, 13, 14.4, 15.4, 17.2], 10, lambda row, _: STONE if row else GOLD)),
              slab([(-5, 3.2), (-5, 3.8), (-12.5, 3.9), (-12.5, 3.2)], .16, .08, GOLD),
              slab([(-12.6, 4.3), (-13.7, 5.2), (-14.4, 4.4)], .14, .1, EMBER),
              slab([(-11.8, 1.9), (-15.4, 1.9), (-15.1, .3), (-14.2, .2)], .42, .14, OBSIDIAN, GOLD),
              lathe((0, -4.5, 1.3), FRONT, [(0, .4), (8.5, .4)], [STEEL], 6))
    model.pair("barrels",
               faceted(tube([(1.6, -13, 3.6, .62), (2.9, -13.2, 3.8, .55), (3.6, -14.2, 4.4, .44),
                             (3.4, -15.8, 5.2, .28), (2.6, -17.6, 5.9, .02)],
                            lambda row, _: GOLD if row in (0, 6, 7) else CHALK, 8)),
               plate(skull, [(14, 56, 60, 0), (14.7, 38, 64, 0), (15.5, 36, 42, 0)], 1, EMBER, OBSIDIAN, lift=.08,
                     rim=.14, depth=.2))
    model.add("saw", saw((0, -14.6, .6), (1, 0, 0), 2.3, 10, CHALK, STEEL))
    fore = hull(axis((0, 0, 1.5), FRONT, UP), [(6.6, 1.3, .4, .9, 0), (9, 1.5, .4, 1.1, 0), (11.4, 1.3, .4, .9, 0)], 3)
    model.add("pump", skin(fore, [6.6, 7, 8.2, 8.5, 9.5, 9.8, 11, 11.4], 8,
                           lambda row, _: GOLD if row in (0, 6) else OBSIDIAN if row % 2 else STEEL, 35))


Key = dict[str, tuple[float, ...]]
REST: Key = {"slide": (0, 0), "open": (0, 0), "drum": (0, 0, 0), "saw": (0, 0)}


def played(*changes: tuple[float, Key]) -> Callable[[float], Pose]:
    """`slide` draws back the barrels and pump, `open` lifts the vents and striker, and `drum` is (turn, left, up)."""

    def at(t: float) -> Pose:
        c, p = keyed([(0, REST), *changes], t), Pose(BONES)
        p.turn("barrels", (0, 0, 0), (0, c["slide"][0], 0))
        p.turn("pump", (0, 0, 0), (0, c["slide"][1], 0))
        p.turn("striker", (-c["open"][1], 0, 0))
        p.turn("drum", (0, c["drum"][0], 0), (c["drum"][1], 0, c["drum"][2]))
        p.turn("saw", (c["saw"][0] + t * 36, 0, 0))
        for side, x in (("L", 1), ("R", -1)):
            p.turn(f"vent.{side}", (0, 0, 0), (x * c["open"][0] * .4, 0, c["open"][0]))
        return p

    return at


breech()
barrels()
model.clip("idle", 2, played((1, {"open": (.1, 0)}), (2, REST)))
model.clip("attack", .6, played((.04, {"slide": (1, 0), "open": (.6, -18)}),
                                (.2, {"slide": (0, 0), "saw": (200, 0)}),
                                (.34, {"slide": (0, 2), "open": (.35, 28), "drum": (68, 0, 0)}),
                                (.46, {"slide": (0, 0), "open": (0, 0), "drum": (60, 0, 0), "saw": (338.4, 0)}),
                                (.6, {})))
model.clip("reload", 1.4, played((.14, {"slide": (-.8, 2), "open": (.6, 35)}),
                                 (.28, {"drum": (-60, 3.4, -.3)}),
                                 (.5, {"drum": (-200, 7, -16)}),
                                 (.62, {}),
                                 (.88, {"drum": (-60, 3.4, -.3)}),
                                 (.98, {"drum": (0, 0, 0)}),
                                 (1.25, {"drum": (360, 0, 0), "saw": (309.6, 0), "open": (.2, 35)}),
                                 (1.33, {"slide": (0, 0), "open": (0, 0)}), (1.4, {})))
model.export(scale=1 / 32, shade=.64)
