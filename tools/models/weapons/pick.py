"""The shabti's pick: a beak of black iron, hot from the small clay kiln that holds it, in the game's units."""

from math import pi, sin

from mathutils import Vector

from bodies._clay import BURNT, CLAY, PLASTER, SOOT, crack, mottled
from forge.assembly import Model
from forge.curves import UP, above, axis, hull, spline, steps
from forge.paints import FRAME, GOLD, OBSIDIAN, STEEL, glowing
from forge.parts import lathe, plate, skin, slab, solid, tube
from forge.posing import Pose, Skeleton

FIRE, RAG = glowing(0xF07830, 1.6), PLASTER._replace(srgb=0xC8B088)
BONES = Skeleton({
    "frame": ("", (0, 0, 0), (0, 0, 4)),
    "flame": ("frame", (0, -1.2, 10.6), (0, -1.3, 11.6)),
    "beak": ("frame", (0, -2, 9), (0, -6, 8.5)),
    "muzzle": ("beak", (0, -11, 4), (0, -12, 4)),
})
model = Model("pick", BONES)
HAFT = axis((0, .17, 0), (0, -.133, 1))
EYE = ((8.78, 6, 11), (8.98, 7, 22), (9.3, 25, 28))  # heights, and degrees from the nose
# (along, y and z of the back, y and z of the edge, half thickness)
BEAK = spline([(0, -1.6, 10.2, -1.6, 7.9, .75), (1, -4.6, 10.3, -4.1, 8.2, .72), (2, -7.4, 9.1, -6.5, 7.6, .56),
               (3, -9.7, 6.9, -8.8, 6.1, .34), (4, -11.2, 3.6, -11.16, 3.6, .02)])


def beak() -> None:
    def at(t: float, share: float, x: float = 0) -> Vector:
        back_y, back_z, edge_y, edge_z, half = BEAK(t)
        return Vector((x * half, back_y + (edge_y - back_y) * share, back_z + (edge_z - back_z) * share))

    half = [(.08, .3), (.26, 1), (.46, 1), (.5, .72), (.6, .72), (.64, .85)]
    section = [(0, 0), *half, (1, 0), *[(share, -x) for share, x in half[::-1]]]
    paints = [STEEL, OBSIDIAN, FRAME, FRAME, FIRE, FRAME, STEEL]
    paints += paints[::-1]
    model.add("beak", solid([[at(t, *point) for point in section] for t in steps(0, 4, 12)],
                            lambda row, i: FIRE if row > 9 else paints[i], 28),
              *[slab([at(t, .8).yz, at(t + .36, .8).yz, at(t - .05, 1.55).yz], .18, .17, STEEL) for t in (1, 1.5, 2)],
              *[slab([at(t, .3).yz, at(t + .6, .2).yz, at(t + .45, -.06).yz, at(t - .14, -.34).yz], .3, .26, BURNT,
                     CLAY) for t in (.75, 1.35, 1.95)])
    model.add("frame", slab([(-2, 10.5), (-3.7, 10.6), (-3.1, 9.3), (-3.6, 7.8), (-1.8, 7.3)], .92, .2, OBSIDIAN,
                           GOLD),
              tube([(0, -.2, 9.3, .8), (0, 1.2, 9.35, .62), (0, 2.3, 8.9, .36), (0, 3.3, 7.7, .01)],
                   lambda row, _: STEEL if row > 2 else FRAME, 5, 4),
              lathe((0, .1, 9.3), (0, 1, .05), [(0, .95), (.55, .88), (.7, .7), (.85, .66)], [OBSIDIAN, GOLD, FIRE],
                    6),
              tube([(0, -.4, 5, .24), (0, -2, 6.3, .2), (0, -3, 8, .24)], STEEL, 4))


def kiln() -> None:
    pot = hull(HAFT, [(6.5, .6, .6, .6, 0), (7.6, 1.15, 1.2, 1.2, 0), (9.3, 1.55, 1.6, 1.6, 0),
                      (10.2, 1.25, 1.3, 1.3, 0), (10.7, .95, .95, .95, 0)])
    model.add("frame", skin(pot, [6.5, 7, 7.6, 8.4, 9.3, 9.8, 10.2, 10.7], 12,
                            lambda row, i: SOOT if row in (0, 6) else mottled(row, i), 25),
              lathe((0, 0, 10.5), (0, 0, 1), [(0, 1.05), (.2, 1.15), (.35, 1.05), (.25, .85)], [FRAME], 12,
                    FIRE).moved(HAFT))
    model.pair("frame",
               # Its maker's mask looks out of each side, with the fire behind its eyes and teeth.
               plate(pot, [(7.75, 92, 124, -.1), (8.3, 78, 138, 0), (9.2, 74, 142, 0), (9.9, 80, 136, .2)], 4, PLASTER,
                     SOOT, lift=.1, ridge=.24, rim=.14, depth=.3),
               *[plate(pot, [(t, 108 + s * a, 108 + s * b, 0) for t, a, b in EYE],
                       1, FIRE, SOOT, lift=.33, flare=-.09, rim=.14, depth=.2) for s in (-1, 1)],
               tube([(*above(pot, 108, t, lift), r) for t, lift, r in
                     ((9.3, .28, .06), (8.5, .38, .2), (8.35, .3, .1))], PLASTER, sides=4),
               plate(pot, [(7, 96, 120, -.2), (7.8, 88, 128, 0)], 2, FIRE, SOOT, lift=.14, rim=.1, depth=.2),
               *[tube([(*above(pot, a, 7.85, .2), .11), (*above(pot, a, 7.15, .32), .01)], PLASTER, sides=3)
                 for a in (94, 108, 122)],
               *crack(pot, [(142, 8.9), (156, 8.3), (146, 7.8), (164, 7.4), (160, 7)], .11, FIRE, .01),
               *crack(pot, [(78, 8.5), (66, 8.2), (72, 7.7), (52, 7.3)], .1, FIRE, .01))
    model.add("flame", lathe((0, 0, 10.95), UP,
                             [(-.7, .5), (0, .55), (.5, .26), (1.1, .01)], [FIRE], 5).moved(HAFT))
    model.add("frame", *[tube([(*pot(a, 10.2), .26), (*(pot(a, 10.7).lerp(pot(a, 9.3), .3) + UP * .9), .2),
                               (*(pot(a, 10.7) + UP * 1.3), .01)], OBSIDIAN, sides=4) for a in steps(30, 330, 5)])


def haft() -> None:
    wraps = [(z + dz, r) for z in steps(-2.8, 1.4, 6) for dz, r in ((0, .52), (.6, .62))]
    up = (0, 0, 1)
    parts = [lathe((0, 0, 0), up, wraps, [RAG, SOOT]),
             lathe((0, 0, 0), up, [(-4.9, .01), (-3.5, .8), (-3.2, .8), (-2.8, .5)], [STEEL, GOLD, FRAME], 6),
             lathe((0, 0, 0), up, [(2, .5), (2.2, .85), (2.5, .8), (2.7, .42), (6.2, .42), (6.3, .8), (6.7, .8)],
                   [GOLD, GOLD, FRAME, FIRE, GOLD, GOLD]),
             *[lathe((0, 0, z), up, [(0, .5), (.1, .6), (.8, .72), (1.02, .5)], [SOOT, CLAY, SOOT], 6)
               for z in (2.7, 3.86, 5.02)]]
    model.add("frame", *[part.moved(HAFT) for part in parts])


def posed(draught: float, thrust: float = 0) -> Pose:
    p = Pose(BONES)
    p.turn("flame", (0, 0, 0), (0, -.04 * draught, .3 * draught))
    p.turn("beak", (0, 0, 0), (0, -.9 * thrust, 0))
    return p


beak()
kiln()
haft()
model.clip("idle", 2, lambda t: posed(sin(t * pi) ** 2 * (1 + .3 * sin(t * 9 * pi))))
model.clip("attack", .3, lambda t: posed(1.6 * sin(pi * t / .3), sin(pi * (t / .3) ** .5)))
model.export(scale=1 / 32, shade=.64)
