"""The priest's staff: a ram's skull on a spine, with a captive star between its horns and a fan of seven rays."""

from math import pi, sin

from mathutils import Matrix, Vector

from bodies import _ram
from bodies._ram import BONE
from forge.assembly import Model
from forge.curves import FRONT, UP, axis, hull, ramp, steps
from forge.paints import FRAME, GOLD, LAPIS, MATT, OBSIDIAN, Paint, glowing
from forge.parts import lathe, line, plate, skin, slab, tube
from forge.posing import Pose, Skeleton, turned

BOLT, SAFFRON = glowing(0x8890FF), Paint(MATT, 0xFFD030)
BORE = .068
STAR = Vector((0, -.53, .185))
FACE = Matrix.Translation((0, -.56, .088)) @ turned((22, 0, 0)) @ Matrix.Scale(.47, 4)
RAYS = {f"ray{i}": i - 3 for i in range(7)}
BONES = Skeleton({
    "frame": ("", (0, 0, 0), (0, 0, .05)),
    "star": ("frame", STAR, STAR + UP * .03),
    "wheel": ("frame", (0, -.17, BORE), (0, -.2, BORE)),
    **{name: ("frame", STAR, STAR + UP * .05) for name in RAYS},
    "muzzle": ("frame", (0, -.64, .1), (0, -.67, .1)),
})
model = Model("staff", BONES)


def shaft() -> None:
    rod = hull(axis((0, .07, BORE), FRONT, UP), [(0, .016, .016, .016, 0), (.06, .025, .025, .025, 0),
                                                 (.2, .02, .02, .02, 0), (.44, .016, .016, .016, 0),
                                                 (.52, .022, .022, .022, 0), (.59, .036, .036, .032, 0)])
    model.add("frame", skin(rod, [0, .06, .2, .44, .52, .59], 8, OBSIDIAN),
              lathe((0, .06, BORE), -FRONT, [(0, .024), (.012, .025), (.016, .018), (.028, .016), (.032, .02),
                                             (.056, .001)], [GOLD, OBSIDIAN, BOLT, GOLD, OBSIDIAN], 6),
              slab([(-.034, .055), (.04, .055), (.022, .02), (.036, -.06), (-.004, -.06), (-.02, 0)], .014, .005,
                   OBSIDIAN, FRAME),
              slab([(-.012, .02), (.012, .02), (.026, -.048), (.004, -.048)], .016, .003, LAPIS, GOLD),
              tube([(0, .016, -.055, .022), (0, .006, -.085, .016), (0, -.05, -.09, .002)], GOLD, sides=4),
              *[plate(rod, [(t + .036, -75, 75, 0), (t + .008, -70, 70, -.024)], 4, SAFFRON, lift=.004,
                      flare=.006, ridge=.004, rim=.003, depth=.006) for t in (.035, .075, .115, .155)],
              *[plate(rod, [(t + .026, -60, 60, 0), (t, -50, 50, -.018)], 2, BONE, lift=.001, flare=.005, ridge=.008,
                      rim=.003, depth=.007) for t in steps(.3, .48, 5)],
              *[plate(rod, [(.5, a - 26, a + 26, 0), (.55, a - 24, a + 24, .04)], 2, LAPIS, GOLD, lift=.003,
                      flare=.008, rim=.003, depth=.005) for a in steps(0, 300, 5)])
    model.pair("frame", *[tube([(*rod(a, t + d), r) for a, d, r in ((55, .02, .003), (95, .012, .005),
                                                                    (150, -.008, .002))], GOLD, sides=3)
                          for t in steps(.05, .17, 3)])
    model.pair("frame", line(rod, [(88, t) for t in (.02, .06, .2, .44, .5)], BOLT, .003, 0))
    # A drum of six cells, one for each fan of bolts.
    hub = [(-.032, .022), (-.026, .037), (-.018, .037), (-.018, .02), (.018, .02), (.018, .035), (.032, .02)]
    cell = lathe((0, -.018, .028), -FRONT, [(0, .008), (.036, .008)], [BOLT], 4)
    model.add("wheel", *[part.moved(Matrix.Translation(BONES.head["wheel"])) for part in (
        lathe((0, 0, 0), FRONT, hub, [GOLD, OBSIDIAN, GOLD, FRAME, GOLD, GOLD], 6),
        *[cell.moved(turned((0, a, 0))) for a in steps(0, 300, 5)])])


def head() -> None:
    model.add("frame", *[part.moved(FACE) for part in _ram.skull()])
    model.pair("frame", *[part.moved(FACE) for part in (*_ram.cheek(BOLT), _ram.horn(13))])
    ring = [(.038 * sin(a), 0, -.038 * sin(a + pi / 2), .006) for a in steps(0, 2 * pi, 12)]
    at = Matrix.Translation(STAR)
    model.add("frame", tube([(0, -.49, .085, .014), (0, -.515, .12, .011), (0, -.53, .15, .008)], GOLD, sides=4),
              tube(ring, GOLD, sides=4).moved(at))
    model.add("star", lathe(STAR, UP, [(-.03, .001), (-.012, .024), (.012, .024), (.03, .001)], [BOLT], 5))
    for name, place in RAYS.items():
        tip = .105 - .008 * abs(place) - .014 * (place % 2)
        ray = slab([(-.005, .038), (.005, .038), (.012, .058), (0, tip), (-.012, .058)], .004, .0035,
                   OBSIDIAN if place % 2 else BOLT, GOLD)
        model.add(name, ray.moved(at @ turned((0, place * 22, 0)) @ turned((0, 0, 90))))


def pose(spread: float, thrust: float, spin: float, star: float) -> Pose:
    p = Pose(BONES)
    p.turn("wheel", (0, spin, 0))
    p.turn("star", (0, 0, spin * 6))
    p.grow("star", star)
    for name, place in RAYS.items():
        p.turn(name, (32 * thrust, place * 11 * spread, 0))
    return p


def idle(t: float) -> Pose:
    return pose(.12 * sin(t * pi), 0, 30 * t, 1 + .06 * sin(t * 2 * pi))


def windup(t: float) -> Pose:
    charge = ramp(t, 0, .6)
    return pose(1.2 * charge, -.3 * charge, 360 * (t / .6) ** 2, 1 + .4 * charge)


def attack(t: float) -> Pose:
    kick = ramp(t, -.03, .04) * ramp(t, .3, .08)
    return pose(kick * .6, kick * 1.5, 60 * ramp(t, 0, .2), 1 - .6 * kick)


def reload(t: float) -> Pose:
    """The star gutters and the fan shuts, until the drum has spun a new one alight."""
    shut = ramp(t, 0, .2) * ramp(t, 1, .85)
    return pose(-1.8 * shut + ramp(t, .85, 1) * ramp(t, 1.2, 1), 0, 720 * ramp(t, .1, 1.1), 1 - .85 * shut)


shaft()
head()
for clip, seconds in ((idle, 2), (windup, .6), (attack, .3), (reload, 1.2)):
    model.clip(clip.__name__, seconds, clip)
model.export(shade=.02)
