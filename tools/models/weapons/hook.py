"""The mason's grapple: a winch that throws a chisel with three barbed flukes.

It is modelled in the game's units.
"""

from math import pi, sin

from mathutils import Matrix, Vector

from bodies._masonry import CHALK, GRANITE, STONE, chain, faceted, saw
from forge.assembly import Model
from forge.curves import FRONT, UP, axis, hull, ramp, steps
from forge.paints import FRAME, GOLD, LAPIS, OBSIDIAN, STEEL, glowing
from forge.parts import lathe, line, plate, skin, slab
from forge.posing import Pose, Skeleton

BORE, SUN = 2.6, glowing(0xFFC850)
ROUND = [Matrix.Translation((0, 0, BORE)) @ Matrix.Rotation(a, 4, "Y") for a in steps(0, 2 * pi, 3)[:-1]]
HINGE = Vector((0, -5.2, .8))
BONES = Skeleton({
    "frame": ("", (0, 0, 0), (0, -4, 0)),
    "winch": ("frame", (0, 1.2, BORE), (1, 1.2, BORE)),
    "chisel": ("frame", (0, -4, BORE), (0, -9, BORE)),
    **{f"fluke{i}": ("chisel", m @ HINGE, m @ (HINGE + FRONT)) for i, m in enumerate(ROUND)},
    "muzzle": ("frame", (0, -9, BORE), (0, -10, BORE)),
})
model = Model("hook", BONES)


def launcher() -> None:
    body = hull(axis((0, 0, BORE), FRONT, UP),
                [(-.4, .9, .9, .9, 0), (1, 1.2, 1.2, 1.1, 0), (4, .95, .95, .95, 0)], 2.6)
    model.add("frame", skin(body, [-.4, 1, 4], 8, FRAME),
              slab([(-.9, 1.8), (1, 1.8), (.8, .3), (1.3, -2.4), (-.2, -2.5), (-.6, -.2)], .6, .2, OBSIDIAN),
              slab([(-.4, -2.3), (1.5, -2.2), (2, -3.2), (-.3, -3)], .72, .2, GOLD),
              lathe((0, -3.5, BORE), FRONT, [(0, 1.1), (.2, 1.3), (.6, 1.3), (.8, 1)], [GOLD, LAPIS, GOLD]),
              *[plate(body, [(t + 1.5, a - 42, a + 42, 0), (t, a - 42, a + 42, -.5)], 2, GRANITE, OBSIDIAN, lift=.1,
                      flare=.18, ridge=.15, rim=.11, depth=.22) for a in (0, 110, -110) for t in (.3, 1.9)],
              *[line(body, [(a, 0), (a, 1), (a, 3.5)], SUN, .12, .02) for a in (-55, 55)])
    model.add("winch", lathe((-1, 1.2, BORE), (1, 0, 0), [(0, .85), (.7, .85), (1.3, .85), (2, .85)], [FRAME, SUN]),
              *chain([Vector((0, 1.2 + 1.1 * sin(a), BORE + 1.1 * sin(a + pi / 2))) for a in steps(0, 2 * pi, 8)], .36,
                     STEEL, (1, 0, 0)))
    model.pair("winch", saw((1, 1.2, BORE), (1, 0, 0), 1.6, 10, GOLD, GRANITE),
               lathe((1.1, 1.2, BORE), (1, 0, 0), [(0, .6), (.25, .5), (.35, .2)], [GOLD, SUN], 6))


def grapnel() -> None:
    model.add("chisel", faceted(lathe((0, -1, BORE), FRONT, [(0, .4), (3.6, .4), (3.7, .9), (4.7, .85), (4.8, .45),
                                                            (6.2, .45), (6.1, .95), (9.2, .02)],
                                      [STEEL, GOLD, OBSIDIAN, GOLD, SUN, GOLD, STEEL], 6)))
    claw = [(-4.7, .6), (-4.6, 1.5), (-3.2, 3.9), (-5.5, 3.2), (-7.6, 3.5), (-10, 2), (-7.8, 2.4), (-7.1, 1.7),
            (-6.7, 2.2), (-5.8, 1.4), (-5.6, .6)]
    for i, m in enumerate(ROUND):
        model.add(f"fluke{i}", slab(claw, .3, .24, STONE, CHALK).moved(m),
                  slab([(-4.3, 3), (-5.4, 2.1), (-7.8, 2.9), (-5.5, 2.7)], .36, .06, GRANITE).moved(m),
                  lathe((0, -3.8, 1), (0, -.3, 1), [(0, .2), (.7, .2), (.7, .11), (1.6, .11)], [GOLD, GOLD, STEEL],
                        5).moved(m),
                  lathe(HINGE + UP * .3, (1, 0, 0), [(-.4, .36), (.4, .36)], [GOLD], 6, SUN).moved(m))


def posed(spin: float, spread: float, thrust: float) -> Pose:
    p = Pose(BONES)
    p.turn("winch", (spin, 0, 0))
    p.turn("chisel", (0, 0, 0), (0, -thrust, 0))
    for i, m in enumerate(ROUND):
        hinge = m @ Matrix.Translation(HINGE)
        p.moves[f"fluke{i}"] = p["chisel"] @ hinge @ Matrix.Rotation(-spread, 4, "X") @ hinge.inverted()
    return p


def attack(t: float) -> Pose:
    out = ramp(t, 0, .05) * ramp(t, .45, .2)
    return posed(270 * out, .7 * out, 2.8 * out)


launcher()
grapnel()
model.clip("idle", 2, lambda t: posed(6 * sin(t * pi), .08 * sin(t * pi), 0))
model.clip("attack", .45, attack)
model.clip("reload", .6, lambda t: posed(-360 * ramp(t, 0, .6), .4 * sin(t / .6 * pi), 0))
model.export(scale=1 / 32, shade=.64)
