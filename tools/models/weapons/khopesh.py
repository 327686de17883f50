"""The medjay's khopesh: a sickle sword of obsidian with a burning edge, in the game's units."""

from math import pi, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, axis, hull, ramp, spline, steps
from forge.paints import FRAME, GOLD, LAPIS, LINEN, OBSIDIAN, POLISHED, STEEL, Paint, glowing
from forge.parts import lathe, plate, skin, slab, solid, tube
from forge.posing import Pose, Skeleton

FIRE, HONED = glowing(0xFFE08A), Paint(POLISHED._replace(name="honed", metal=.5), 0xE8E6EA)
BONES = Skeleton({
    "frame": ("", (0, 0, 0), (0, 0, 4)),
    "wheel": ("frame", (0, -.5, 7.6), (1, -.5, 7.6)),
    "barbs": ("frame", (0, -3, 14), (0, -1, 14)),
    "muzzle": ("frame", (0, -6, 14), (0, -7, 14)),
})
model = Model("khopesh", BONES)
# (along, y and z of the back, y and z of the edge)
SWEEP = spline([(0, -.2, 8.3, -1.2, 7), (1, -1.9, 9.4, -4.2, 7.9), (2, -3.1, 11.5, -6.3, 10.8),
                (3, -3.3, 14, -6.8, 14.6), (4, -2.4, 16.4, -5.2, 18.2), (5, -.7, 18.1, -2, 20.4),
                (6, 2, 20.7, 1.96, 20.78)])


def across(t: float, share: float, x: float = 0) -> Vector:
    """A point of the blade, `share` of the way from its back to its edge."""
    back_y, back_z, edge_y, edge_z = SWEEP(t)
    thickness = 1 - .9 * ramp(t, 4.6, 6)
    return Vector((x * thickness, back_y + (edge_y - back_y) * share, back_z + (edge_z - back_z) * share))


def blade() -> None:
    half = [(0, .13), (.06, .46), (.16, .46), (.2, .3), (.62, .26), (.64, .2), (.72, .2), (.74, .22)]
    section = [*half, (1, 0), *[(share, -x) for share, x in half[::-1]]]
    paints = [GOLD, GOLD, GOLD, OBSIDIAN, OBSIDIAN, FIRE, GOLD, HONED]
    paints += [*paints[::-1], FIRE]  # the player sees its back in a swing
    model.add("frame", solid([[across(t, *at) for at in section] for t in steps(0, 6, 16)], lambda _, i: paints[i], 30),
              slab([(-1.4, 17.9), (.2, 18.9), (1.7, 16.2), (.1, 17.4)], .26, .24, GOLD))
    # Feathers inlaid along the flat.
    for t in steps(.8, 4.5, 7):
        corners = [(t, .26), (t + .3, .26), (t + .5, .42), (t + .3, .57), (t, .57), (t + .18, .42)]
        model.add("frame", slab([across(*corner).yz for corner in corners], .36, .07, LAPIS, GOLD))
    for t in steps(1.6, 3.8, 3):
        model.add("barbs", slab([across(t, .1).yz, across(t + .5, .1).yz, across(t - .12, -.36).yz], .16, .15, GOLD))


def hilt() -> None:
    wraps = [(z + dz, r) for z in steps(.2, 3.4, 4) for dz, r in ((0, .52), (.68, .62))]
    model.add("frame", lathe((0, .35, -2.3), (0, -.15, 1), wraps, [LINEN, FRAME]),
              lathe((0, -.25, 1.7), (0, -.05, 1), [(0, .6), (.2, .85), (.5, .8), (1, 1.15), (1.2, .6)],
                    [GOLD, LAPIS, GOLD, GOLD]),
              slab([(.6, 2.4), (1.9, 3.9), (.4, 3.3), (-1.1, 3.3), (-2.7, 2.6), (-2.9, .2), (-2, 2.1)], .34, .26,
                   OBSIDIAN, GOLD),
              slab([(.3, 3), (.1, 7.2), (-1.1, 7.2), (-.9, 3)], .3, .16, FRAME),
              slab([(-.25, 3.4), (-.4, 6.6), (-.6, 6.6), (-.45, 3.4)], .34, .03, FIRE),
              *[slab([(.5 - d, z), (.5 - d, z + .4), (-.35 - d, z + .75), (-1.2 - d, z + .4), (-1.2 - d, z),
                      (-.35 - d, z + .3)], .46, .13, LAPIS, GOLD) for z, d in ((3.6, 0), (4.6, .05), (5.6, .1))],
              lathe((0, -.5, 7.6), (1, 0, 0), [(-.5, .85), (-.58, 1.05), (-.4, 1.3), (.4, 1.3), (.58, 1.05), (.5, .85)],
                    [GOLD, GOLD, STEEL, GOLD, GOLD], 12, FIRE))
    model.add("wheel", lathe((0, -.5, 7.6), (1, 0, 0), [(-.7, .2), (-.55, .42), (.55, .42), (.7, .2)], [GOLD], 6),
              *[slab([(-.12, .3), (.12, .3), (.36, .85), (-.1, .9)], .56, .04, OBSIDIAN).moved(
                  Matrix.Translation((0, -.5, 7.6)) @ Matrix.Rotation(a, 4, "X")) for a in steps(0, 2 * pi, 6)[:-1]])
    # The pommel is a jackal's head.
    skull = hull(axis((0, 1.2, -2.8), FRONT + UP * -.25, UP),
                 [(0, .3, .3, .3, 0), (.7, .8, .8, .7, 0), (1.5, .68, .66, .55, 0), (2.1, .36, .3, .32, -.1),
                  (3.3, .16, .14, .14, -.15)])
    model.add("frame", skin(skull, [0, .7, 1.5, 2.1, 3.3], 8, GOLD))
    model.pair("frame", tube([(.45, .7, -2.6, .36), (.6, 1.5, -2.1, .28), (.66, 2.5, -1.4, .01)], OBSIDIAN, sides=4),
               plate(skull, [(1.1, 60, 66, 0), (1.55, 46, 80, 0), (2, 52, 58, 0)], 1, FIRE, lift=.04, rim=.03,
                     depth=.1))


def posed(spin: float, bristle: float) -> Pose:
    p = Pose(BONES)
    p.turn("wheel", (spin, 0, 0))
    p.turn("barbs", (0, 0, 0), (0, .25 * (bristle - 1), 0))
    return p


blade()
hilt()
model.clip("idle", 2, lambda t: posed(t * 60, .5 + .5 * sin(t * pi)))
model.clip("attack", .4, lambda t: posed(360 * sin(t / .4 * pi / 2), 1))
model.export(scale=1 / 32, shade=.64)
