"""The gaze, a cobra that carries a caged sun on its back and spits its light. Modelled at twice its size."""

from math import cos, pi, sin

from mathutils import Vector

from bodies._sphinx import LEAF, WHITE, bearing, feather
from forge.assembly import Model
from forge.curves import FRONT, UP, above, axis, frame, hull, ramp, spline, steps
from forge.paints import FRAME, GLOSS, GOLD, LAPIS, OBSIDIAN, STEEL, Paint, glowing
from forge.parts import Part, lathe, plate, skin, slab, solid, tube
from forge.posing import Pose, Skeleton, keyed

SUNLIGHT, CARNELIAN = glowing(0xFFD84A, 3.2), Paint(GLOSS, 0xB5391A)
SPINE = spline([(0, 0.5, -0.12, 0.03), (1, 0.27, -0.05, 0.055), (2, 0.05, 0.01, 0.065), (3, -0.12, 0.15, 0.06),
                (4, -0.26, 0.29, 0.052), (5, -0.46, 0.33, 0.048)])
SUN, FACING = Vector((0, 0.05, 0.16)), Vector((0, 1, 0.75)).normalized()
RIBS = [2.4, 2.8, 3.2, 3.6, 4, 4.4]


def along(t: float) -> Vector:
    return Vector((0, *SPINE(t)[:2]))


def snake(angle: float, t: float) -> Vector:
    place = axis(along(t), along(t + 0.01) - along(t - 0.01), UP)
    return place @ (Vector((sin(angle * pi / 180), -cos(angle * pi / 180), 0)) * float(SPINE(t)[2]))


BONES = Skeleton({
    "frame": ("", (0, 0, 0), (0, -0.2, 0)),
    "sun": ("frame", SUN, SUN + FACING),
    "cage": ("frame", SUN, SUN + FACING),
    "skull": ("frame", along(5), along(5) + FRONT),
    "fangs": ("skull", (0, -0.5, 0.3), (0, -0.7, 0.3)),
    "muzzle": ("frame", (0, -0.84, 0.29), (0, -1, 0.29)),
    **{f"rib{i}.L": ("frame", snake(90, t), snake(90, t) + UP) for i, t in enumerate(RIBS)},
})
model = Model("gaze", BONES)


def hoop(radius: float, width: float, out: float, paint: Paint) -> Part:
    place = frame(SUN + FACING * out, FACING)
    section = ((-width, 0), (0, width * 0.8), (width, 0), (0, -width))
    return solid([[place @ Vector(((radius + r) * sin(a), (radius + r) * cos(a), z)) for r, z in section]
                  for a in steps(0, 2 * pi, 16)], paint, 40)


def body() -> None:
    model.add("frame", skin(snake, steps(0, 5.1, 14), 8, FRAME),
              tube([(*snake(0, t), 0.013) for t in steps(0.2, 5, 12)], SUNLIGHT, sides=4),
              slab([(0.3, -0.07), (0.02, 0), (-0.16, 0.07), (-0.12, -0.06), (-0.22, -0.24), (-0.04, -0.2),
                    (0.05, -0.12), (0.16, -0.14), (0.24, -0.32), (0.42, -0.38)], 0.05, 0.015,
                   OBSIDIAN, GOLD),
              bearing((0, 0, -0.04), 0.06, 0.075),
              lathe(SUN, FACING, [(-0.12, 0.05), (-0.04, 0.1), (-0.01, 0.105), (-0.02, 0.07)], [FRAME, GOLD, OBSIDIAN],
                    16),
              hoop(0.108, 0.012, -0.005, LEAF))
    for t in (0.25, 0.65, 1.05, 1.45, 3.3, 3.7, 4.1, 4.5):
        model.add("frame", plate(snake, [(t + 0.3, -115, 115, 0), (t + 0.04, -115, 115, -0.1)], 6, LAPIS, GOLD,
                                 lift=0.004, flare=0.012, ridge=0.008, rim=0.008))
    model.pair("frame", tube([(0.05, 0.26, -0.1, 0.011), (0.11, 0.16, -0.02, 0.011), (0.08, 0.04, 0.09, 0.011)],
                             STEEL, 5))
    model.add("sun", lathe(SUN, FACING, [(-0.03, 0.072), (0.012, 0.068), (0.042, 0.046), (0.056, 0.008)], [SUNLIGHT],
                           10))
    model.add("cage", hoop(0.085, 0.008, 0.012, OBSIDIAN))
    place = frame(SUN, FACING)
    for a in steps(0, 2 * pi, 6)[:-1]:
        model.add("cage", feather(place @ Vector((0.1 * sin(a), 0.1 * cos(a), 0.018)),
                                  place @ Vector((0.03 * sin(a + 0.5), 0.03 * cos(a + 0.5), 0.08)), 0.015, FACING,
                                  OBSIDIAN))
    for i, (t, reach) in enumerate(zip(RIBS, (0.13, 0.19, 0.25, 0.29, 0.28, 0.2), strict=True)):
        normal = (snake(0, t) - along(t)).normalized()
        tip = along(t - 0.3) + Vector((reach + 0.03, 0, 0)) - normal * 0.02
        model.pair(f"rib{i}.L", feather(along(t), tip, 0.052, normal, LEAF),
                   feather(along(t) + normal * 0.012, along(t).lerp(tip, 0.86) + normal * 0.009, 0.04, normal, LAPIS,
                           CARNELIAN))


def head() -> None:
    skull = hull(axis((0, -0.43, 0.335), FRONT, UP), [(0, 0.05, 0.045, 0.04, 0), (0.09, 0.088, 0.06, 0.03, 0),
                                                      (0.2, 0.066, 0.045, 0.015, 0), (0.32, 0.025, 0.018, 0.012, 0)],
                 1.7)
    model.add("skull", skin(skull, [0, 0.09, 0.2, 0.32], 8, LEAF, 25),
              plate(skull, [(0.28, -30, 30, 0.02), (0.16, -32, 32, 0), (0.03, -38, 38, -0.06)], 2, LAPIS, GOLD,
                    lift=0.003,
                    ridge=0.012, rim=0.006),
              lathe((0, -0.5, 0.3), FRONT, [(0, 0.02), (0.16, 0.018), (0.16, 0.026), (0.2, 0.022)],
                    [SUNLIGHT, FRAME, FRAME], 6))
    model.pair("skull", feather(above(skull, 72, 0.12, 0.002), above(skull, 72, 0.24, 0.004), 0.016, (1, 0, 0.5),
                                SUNLIGHT),
               feather(above(skull, 48, 0.24, 0.004), (0.1, -0.43, 0.42), 0.018, (1, 0, 1), OBSIDIAN),
               tube([(0.032, -0.69, 0.33, 0.012), (0.034, -0.71, 0.28, 0.009), (0.03, -0.69, 0.23, 0.001)], WHITE,
                    sides=4))
    jaw = hull(axis((0, -0.46, 0.295), (0, -1, -0.28), UP),
               [(0, 0.05, 0.01, 0.02, 0), (0.08, 0.07, 0.008, 0.05, 0), (0.26, 0.016, 0.005, 0.01, 0)], 1.7)
    model.add("fangs", skin(jaw, [0, 0.08, 0.26], 6, LEAF, 25))
    model.pair("fangs", *[tube([(*jaw(80, t), 0.009), (*(jaw(80, t) + UP * 0.04), 0.001)], WHITE, sides=3)
                          for t in (0.14, 0.19, 0.24)])


def pose(spread: float, gape: float, sun: float, spin: float, ripple: float = 0) -> Pose:
    p = Pose(BONES)
    p.turn("skull", (-4 - 10 * gape, 0, 0))
    p.grow("skull", 1.35)
    p.turn("fangs", (22 * gape, 0, 0))
    p.grow("sun", sun)
    p.place("cage", frame(SUN, FACING) @ frame((0, 0, 0), UP, (sin(spin), -cos(spin), 0))
            @ frame((0, 0, 0), FACING).inverted())
    for i in range(len(RIBS)):
        for side, x in (("L", 1), ("R", -1)):
            wave = 3 * sin(ripple - i)
            p.turn(f"rib{i}.{side}", (0, x * (wave - spread * (i - 1.5) * 6 + 50 * max(0, -spread)), -x * 10 * spread))
            p.grow(f"rib{i}.{side}", 1 + 0.22 * spread)
    return p


def attack(t: float) -> Pose:
    """It stays open for as long as the beam lasts."""
    held = ramp(t, 0.8, 0.58)
    shake = 0.08 * sin(t * 20 * pi) * held
    return pose(held * 1.1 + shake, held, 1 + 0.25 * held + shake, 2 * pi * (1 - (1 - t / 0.8) ** 2))


def reload(t: float) -> Pose:
    keys = [(0, (0, 0, 1)), (0.25, (-0.7, 0.5, 0.2)), (0.9, (-0.6, 0, 0.3)), (1.2, (0.8, 0.6, 1.3)), (1.5, (0, 0, 1))]
    spread, gape, sun = keyed([(at, {"all": value}) for at, value in keys], t)["all"]
    return pose(spread, gape, sun, -4 * pi * ramp(t, 0.2, 1.4))


body()
head()
model.clip("idle", 2, lambda t: pose(0, 0.1, 1 + 0.04 * sin(t * 2 * pi), t * pi, t * pi))
model.clip("windup", 0.35, lambda t: pose(ramp(t, 0, 0.25), ramp(t, 0.1, 0.35), 1 + t * 0.7, 2 * pi * (t / 0.35) ** 2))
model.clip("attack", 0.8, attack)
model.clip("reload", 1.5, reload)
model.export(scale=0.5, shade=0.04)
