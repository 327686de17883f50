"""The claws: four hinged scythes, whose sheaths fit the fingertips of a paw held palm down. In the game's units."""

from math import pi, sin

from mathutils import Matrix, Vector

from bodies._devourer import SATIN, X, blade
from forge.assembly import Model
from forge.curves import FRONT, UP, axis, hull, ramp, spline, steps
from forge.paints import FRAME, GOLD, OBSIDIAN, STEEL, Paint, glowing
from forge.parts import Part, lathe, plate, skin, solid
from forge.posing import Pose, Skeleton

EMBER = glowing(0xFFA040, 2.4)
IVORY = Paint(SATIN, 0xFFFAD8)  # warmer than the body's, as the sky turns it blue in the shade
# Where each sheath begins, which way it points, and its size.
FINGERS = {
    "inner": axis((.85, -3.9, .4), (.11, -1, .04), UP),
    "outer": axis((2.45, -3.3, .36), (.33, -1, .02), UP) @ Matrix.Scale(.92, 4),
}
HINGE = Vector((0, 0, 1.75))
BONES = Skeleton({"frame": ("", (0, 0, 0), FRONT)} | {
    f"{name}.L": ("frame", place @ HINGE, place @ (HINGE + UP)) for name, place in FINGERS.items()})
BONES.add("muzzle", "frame", (0, -10, 0), (0, -11, 0))
model = Model("claws", BONES)


def sheath() -> list[Part]:
    cup = hull(Matrix(), [(0, .62, .62, .56, 0), (.7, .74, .74, .64, 0), (1.8, .58, .62, .58, 0)], 2.2)
    return [
        skin(cup, [0, .22, .7, 1.8], 8, lambda row, _: FRAME if row else GOLD),
        plate(cup, [(.35, -62, 62, -.45), (.8, -80, 80, 0), (1.35, -62, 62, .85)], 2, GOLD, OBSIDIAN, lift=.16,
              flare=.1, ridge=.2, rim=.15, depth=.2),
        plate(cup, [(.75, -14, 14, -.3), (.85, -14, 14, .6)], 2, EMBER, OBSIDIAN, lift=.38, ridge=.08, rim=.1,
              depth=.16),
        lathe(HINGE, X, [(-.74, .24), (-.64, .46), (.64, .46), (.74, .24)], [GOLD, FRAME, GOLD], 8, STEEL),
    ]


def scythe() -> list[Part]:
    # (along, half width, height of the back, depth of the edge below it)
    curve = spline([(1.6, .46, .55, 1), (3, .6, 1.05, 1.5), (4.6, .5, 1.3, 1.7), (6.2, .38, 1.1, 1.45),
                    (7.8, .2, .35, .8), (9.4, .01, -1.2, .02)])
    # Half a section: the back, a dark flank, a hot line and the edge.
    half = ((.22, -.03), (1, .18), (.9, .36), (.76, .52), (0, 1))
    section = [*half, *[(-x, y) for x, y in half[-2::-1]]]
    paints = (OBSIDIAN, OBSIDIAN, EMBER, IVORY, IVORY, EMBER, OBSIDIAN, OBSIDIAN, GOLD)
    rings = [[Vector((x * w, y * deep - top, t)) for x, y in section]
             for t in steps(1.6, 9.4, 9) for w, top, deep in [curve(t)]]

    def barb(t: float, size: float) -> Part:
        root = Vector((0, .2 - curve(t)[1], t))
        return blade([root, root + Vector((0, -.5, -.4)) * size, root + Vector((0, -.85, -1.2)) * size], .36 * size, X,
                     GOLD, keel=.55)

    return [
        solid(rings, lambda _, i: paints[i], 24),
        barb(3, .9),
        *[blade([(0, deep - top - .3, t), (0, deep - top + .2, t - .2), (0, deep - top + .55, t - .7)], .3, X, OBSIDIAN)
          for t in (3.6, 4.6, 5.6) for _, top, deep in [curve(t)]],
    ]


def flexed(inner: float, outer: float, fan: float = 0) -> Pose:
    p = Pose(BONES)
    for side, x in (("L", 1), ("R", -1)):
        p.turn(f"inner.{side}", (inner, 0, x * fan / 3))
        p.turn(f"outer.{side}", (outer, 0, x * fan))
    return p


def rake(t: float) -> Pose:
    force = ramp(t, 0, .05) * ramp(t, .3, .08)
    return flexed(24 * force, 28 * force, 8 * force)


for finger, place in FINGERS.items():
    model.pair("frame", *[part.moved(place) for part in sheath()])
    model.pair(f"{finger}.L", *[part.moved(place) for part in scythe()])
model.clip("idle", 2, lambda t: flexed(3 * sin(t * pi), 3 * sin(t * pi - 1), 1.5 * sin(t * pi)))
model.clip("attack", .3, rake)
model.clip("reload", .8, lambda t: flexed(-14 * sin(t / .8 * pi), -18 * sin(t / .8 * pi), 10 * sin(t / .8 * pi)))
model.export(scale=1 / 32, shade=.5)
