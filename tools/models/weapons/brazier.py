"""The lector's brazier: a falcon that carries twin flames on its back, fed by a wheel of eight coals."""

from math import pi, sin

from mathutils import Matrix, Vector

from bodies import _falcon
from forge.assembly import Model
from forge.curves import FRONT, UP, axis, hull, ramp, steps
from forge.paints import FRAME, GLOSS, GOLD, OBSIDIAN, Paint, glowing
from forge.parts import lathe, line, plate, skin, slab, tube
from forge.posing import Pose, Skeleton, turned

FIRE, HEART = glowing(0xFF7A1C), glowing(0xFFC850)
IVORY, EMBER = Paint(GLOSS, 0xFFE4B0), Paint(GLOSS, 0xD04414)
BORE = .066
BOWL, WING, FLAME = Vector((0, -.39, .075)), Vector((.055, -.41, .105)), Vector((.022, -.39, .135))
FACE = Matrix.Translation((0, -.5, .115)) @ Matrix.Scale(.5, 4)
BONES = Skeleton({
    "frame": ("", (0, 0, 0), (0, 0, .05)),
    "wheel": ("frame", (0, -.16, BORE), (0, -.2, BORE)),
    "jaw": ("frame", FACE @ _falcon.HINGE, FACE @ FRONT),
    "wing.L": ("frame", WING, WING + UP * .03),
    "flame.L": ("frame", FLAME, FLAME + UP * .03),
    "muzzle": ("frame", (0, -.6, .11), (0, -.63, .11)),
})
model = Model("brazier", BONES)


def shaft() -> None:
    rod = hull(axis((0, .06, BORE), FRONT, UP), [(0, .016, .014, .016, 0), (.06, .028, .026, .024, 0),
                                                 (.2, .022, .022, .02, 0), (.34, .017, .017, .017, 0),
                                                 (.44, .03, .026, .03, 0), (.54, .034, .03, .036, .04)])
    model.add("frame", skin(rod, [0, .06, .2, .34, .44, .54], 8, OBSIDIAN),
              slab([(-.034, .055), (.04, .055), (.022, .02), (.036, -.06), (-.004, -.06), (-.02, 0)], .014, .005,
                   EMBER, GOLD),
              tube([(0, .016, -.055, .022), (0, .006, -.085, .016), (0, -.04, -.1, .002)], GOLD, sides=4),
              *[plate(rod, [(t + .042, -62, 62, 0), (t + .008, -58, 58, -.028)], 4, paint, GOLD, lift=.003, flare=.006,
                      ridge=.004, rim=.0025, depth=.006)
                for t, paint in ((.025, EMBER), (.075, IVORY), (.125, EMBER), (.29, IVORY))])
    # The tail fans over the wrist.
    tail = slab([(0, -.006), (.045, -.013), (.072, 0), (.045, .013), (0, .006)], .004, .003, IVORY, GOLD)
    model.add("frame", *[tail.moved(Matrix.Translation((0, .025, BORE + .022 - abs(a) * .0002)) @ turned((-8, 0, a))
                                    @ turned((0, 90, 0))) for a in (-36, -18, 0, 18, 36)])
    model.pair("frame", line(rod, [(86, t) for t in (.02, .06, .2, .34, .42)], FIRE, .0035, 0))
    hub = [(-.036, .022), (-.028, .04), (-.02, .04), (-.02, .024), (.02, .024), (.02, .038), (.034, .02)]
    coal = lathe((0, -.02, .03), -FRONT, [(0, .005), (.02, .01), (.04, .005)], [FIRE], 4)
    model.add("wheel", *[part.moved(Matrix.Translation(BONES.head["wheel"])) for part in (
        lathe((0, 0, 0), FRONT, hub, [OBSIDIAN, GOLD, GOLD, FRAME, GOLD, GOLD], 8),
        *[coal.moved(turned((0, a, 0))) for a in steps(0, 315, 7)])])


def bowl() -> None:
    profile = [(-.025, .02), (.01, .05), (.04, .064), (.048, .066), (.056, .071), (.064, .069), (.056, .056),
               (.062, .02)]
    model.add("frame", lathe(BOWL, UP, profile, [OBSIDIAN, OBSIDIAN, FIRE, GOLD, GOLD, OBSIDIAN, FIRE], 10, HEART))
    claw = tube([(0, .034, -.008, .007), (0, .07, .036, .009), (0, .077, .074, .007), (0, .056, .108, .001)],
                lambda row, _: GOLD if row else OBSIDIAN, sides=4)
    model.add("frame", *[claw.moved(Matrix.Translation(BOWL) @ turned((0, 0, a))) for a in steps(30, 330, 5)],
              *[part.moved(FACE) for part in _falcon.skull()])
    model.pair("frame", *[part.moved(FACE) for part in _falcon.cheek(FIRE)])
    model.add("jaw", _falcon.jaw().moved(FACE))
    for x, y, tall, r, paint in ((0, 0, .115, .019, FIRE), (.014, -.018, .075, .013, FIRE),
                                 (-.004, .02, .065, .013, HEART), (.016, .014, .05, .01, HEART)):
        path = [(*FLAME + Vector((x + sway * r, y + up * up * .015, up * tall)), r * size)
                for up, sway, size in ((0, 0, .7), (.22, .3, 1), (.5, -.2, .66), (.75, .35, .3), (1, 0, .03))]
        model.pair("flame.L", tube(path, paint, sides=4))
    for i, long in enumerate((.135, .145, .135, .115, .09)):
        feather = slab([(0, -.008), (long * .65, -.022), (long, .008), (long * .55, .014), (0, .01)], .004, .0035,
                       EMBER if i else OBSIDIAN, GOLD)
        at = Matrix.Translation(WING) @ turned((0, 30, 0)) @ Matrix.Translation((.018 - .003 * i, 0, 0))
        model.pair("wing.L", feather.moved(at @ turned((0, 0, -28)) @ turned((76 - 17 * i, 0, 0))))
    model.pair("wing.L", lathe(WING, (1, 0, -.6), [(-.01, .02), (.026, .02), (.03, .012)], [OBSIDIAN, GOLD], 6, FIRE))


def pose(t: float, spread: float, spin: float, fire: float) -> Pose:
    p = Pose(BONES)
    p.turn("wheel", (0, spin, 0))
    p.turn("jaw", (35 * max(0, spread), 0, 0))
    for side, x in (("L", 1), ("R", -1)):
        p.turn(f"wing.{side}", (12 * spread, 0, -x * 28 * spread))
        p.turn(f"flame.{side}", (7 * sin(t * 5 * pi + x), 6 * sin(t * 7 * pi - x), 40 * sin(t * 3 * pi + x)))
        p.grow(f"flame.{side}", fire * (1 + .1 * x * sin(t * 6 * pi) + .05 * sin(t * 11 * pi)))
    return p


def idle(t: float) -> Pose:
    return pose(t, .06 * sin(t * pi), 22.5 * t, 1)


def attack(t: float) -> Pose:
    kick = ramp(t, -.03, .04) * ramp(t, .4, .1)
    return pose(t, kick, 45 * ramp(t, .05, .3), 1 + .5 * kick - .7 * ramp(t, .06, .16) * ramp(t, .5, .25))


def reload(t: float) -> Pose:
    """The fire sinks, and the wings fan it back to life."""
    low = ramp(t, 0, .15) * ramp(t, .85, .6)
    return pose(t, sin(t * 3 * pi) ** 2 * .8, 360 * ramp(t, .1, .9), 1 - .8 * low)


shaft()
bowl()
for clip, seconds in ((idle, 2), (attack, .5), (reload, 1)):
    model.clip(clip.__name__, seconds, clip)
model.export(shade=.02)
