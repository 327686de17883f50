"""The sting: the end of a scorpion's tail, which curls up from the grip to a caged bulb of lightning and a barb."""

from collections.abc import Callable
from itertools import pairwise
from math import cos, radians, sin, tau

from mathutils import Matrix, Vector

from bodies._crawler import Controls, Keys, blade, thorn
from bodies._scorpion import AMBER, hub, vertebra
from forge.assembly import Model
from forge.curves import FRONT, UP, above, axis, frame, hull, spline, steps
from forge.paints import FRAME, GOLD, OBSIDIAN, STEEL, glowing
from forge.parts import lathe, line, plate, skin, tube
from forge.posing import Pose, Skeleton, keyed

CHARGE, SPARK = glowing(0x2084FF, 2), glowing(0xA8D0FF, 3)
ACROSS = Vector((1, 0, 0))
JOINTS = [
    Vector((0, y, z))
    for y, z in ((0.01, -0.15), (0.018, -0.08), (0.01, -0.01), (-0.018, 0.05), (-0.072, 0.09), (-0.14, 0.102))
]
NECK, NOSE, TIP = JOINTS[-1], JOINTS[-1] + FRONT * 0.21, Vector((0, -0.64, 0.0625))
PETALS = (0, 72, 144, 216, 288)
RIG = Skeleton(
    {f"joint{i}": (f"joint{i - 1}" if i else "", a, b) for i, (a, b) in enumerate(pairwise(JOINTS))}
    | {
        "bulb": ("joint4", NECK, NOSE),
        "core": ("bulb", NECK.lerp(NOSE, 0.5), NOSE),
        "barb": ("bulb", NOSE, TIP),
        "arcs": ("barb", NOSE + FRONT * 0.1, NOSE + FRONT * 0.2),
        "prong.L": ("bulb", NOSE + ACROSS * 0.025, NOSE + FRONT * 0.1),
        "muzzle": ("barb", TIP, TIP + FRONT * 0.05),
    }
    | {f"petal{a}": ("bulb", NECK, NOSE) for a in PETALS}
)
model = Model("sting", RIG)
GIRTHS = ((0, 0.026), (0.04, 0.05), (0.09, 0.068), (0.15, 0.056), (0.21, 0.026))
BULB = hull(axis(NECK, FRONT, UP), [(t, r, r, r, 0) for t, r in GIRTHS])


def tail() -> None:
    for i, (a, b) in enumerate(pairwise(JOINTS)):
        place = frame(a, b - a, (b - a).cross(ACROSS))
        parts = vertebra((b - a).length, 0.027 + 0.0025 * i, CHARGE, OBSIDIAN, AMBER)
        model.add(f"joint{i}", *[part.moved(place) for part in parts])
    model.add("joint0", lathe(JOINTS[0], -UP, [(-0.006, 0.024), (0.01, 0.024), (0.05, 0.001)], [GOLD, OBSIDIAN], 6))


def bulb() -> None:
    collar = [(-0.008, 0.024), (-0.002, 0.036), (0.014, 0.038), (0.02, 0.03)]
    model.add(
        "bulb",
        lathe(NECK, FRONT, collar, [STEEL, GOLD, FRAME], 10),
        lathe(NOSE - FRONT * 0.012, FRONT, collar, [STEEL, GOLD, FRAME], 10),
    )
    model.add("core", skin(lambda a, t: above(BULB, a, t, -0.005), steps(0.005, 0.205, 6), 10, CHARGE))
    for a in PETALS:
        model.add(
            f"petal{a}",
            *[
                plate(BULB, [(t, a - 17, a + 17, 0), (t + 0.032, a - 16, a + 16, 0.004),
                             (t + 0.064, a - 9, a + 9, 0.03)], 2, paint, GOLD, lift=lift, flare=0.002, ridge=0.006,
                      rim=0.003, depth=0.006, back=FRAME)
                for t, lift, paint in ((0.018, 0.004, OBSIDIAN), (0.1, 0.001, AMBER))
            ],
            thorn(BULB(a, 0.07), above(BULB, a, 0.11, 0.03), 0.012, GOLD, way(a + 90)),
        )  # fmt: skip


def way(angle: float) -> Vector:
    return Vector((sin(radians(angle)), 0, cos(radians(angle))))


def barb() -> None:
    hook = [(-0.35, 0.1, 0.028), (-0.42, 0.17, 0.034), (-0.51, 0.205, 0.03), (-0.6, 0.165, 0.02), (*TIP.yz, 0.001)]
    path = [(0, y, z, w, w * 0.7) for y, z, w in hook]
    curve = spline([(i / 10, *row) for i, row in enumerate(path)])

    def back(angle: float, t: float) -> Vector:
        along = Vector((curve(t + 0.002) - curve(t - 0.002))[:3])
        out = ACROSS * sin(radians(angle)) * 0.75 + along.cross(ACROSS).normalized() * cos(radians(angle))
        return Vector(curve(t)[:3]) + out * float(curve(t)[3])

    model.add(
        "barb",
        blade(path, ACROSS, lambda row, _: SPARK if row > 5 else GOLD if row == 5 else OBSIDIAN, 8),
        *[
            plate(back, [(t, -62, 62, 0), (t + 0.042, -68, 68, 0.022)], 2, AMBER, GOLD, lift=0.001, flare=0.006,
                  ridge=0.002, rim=0.002, depth=0.01)
            for t in steps(0.02, 0.22, 4)
        ],
        *[thorn(back(0, t), above(back, 0, t + 0.02, 0.036), 0.014, OBSIDIAN, ACROSS) for t in steps(0.09, 0.24, 3)],
        *[line(back, [(a, t) for t in steps(0.02, 0.3, 6)], CHARGE, 0.004, -0.001) for a in (100, -100)],
    )  # fmt: skip
    prong = [(0.025, -0.34, 0.016), (0.1, -0.38, 0.022), (0.115, -0.47, 0.015), (0.05, -0.56, 0.001)]
    tine = [(x, y, 0.085 + x * 0.4, w, w * 0.6) for x, y, w in prong]
    model.pair(
        "prong.L",
        blade(tine, UP, lambda row, _: GOLD if row > 3 else OBSIDIAN, 6),
        thorn((0.095, -0.38, 0.123), (0.15, -0.34, 0.15), 0.016, AMBER),
        thorn((0.112, -0.44, 0.13), (0.16, -0.42, 0.155), 0.013, AMBER),
        hub(Vector((0.04, -0.35, 0.1)), UP, 0.016, 0.015, CHARGE),
    )
    bolt = [(0.07, -0.535, 0.113), (0.03, -0.5, 0.125), (0.04, -0.48, 0.09), (0.012, -0.45, 0.11), (0, -0.43, 0.15)]
    model.pair("arcs", tube([(*at, 0.003) for at in bolt], SPARK, sides=3))


# `strike` is how far the tail uncurls, the barb's thrust and the core's size. `open` is the cage, prongs and spin.
REST: Controls = {"strike": (0, 0, 1), "open": (0, 0, 0)}


def posed(keys: Keys, period: float = 0) -> Callable[[float], Pose]:
    def at(t: float) -> Pose:
        c, pose = keyed(keys, t), Pose(RIG)
        phase = tau * t / period if period else 0
        for i in (3, 4):
            curl = c["strike"].x + 0.8 * sin(phase - i * 0.7)
            pose.turn(f"joint{i}", (curl, 0, 0), RIG.span(f"joint{i}") * c["strike"].y * 3)
        pose.turn("bulb", (-c["strike"].x * 1.6 - 1.4 * sin(phase - 2.4), 0, 0))
        pose.grow("core", c["strike"].z)
        pose.turn("barb", (0, 0, 0), FRONT * c["strike"].y * 0.3)
        pose.turn("arcs", (0, 14 * sin(phase * 13), 0))
        pose.grow("arcs", max(0.01, c["strike"].z ** 3 * (0.9 + 0.15 * sin(phase * 17))))
        for side, x in (("L", 1), ("R", -1)):
            pose.turn(f"prong.{side}", (0, 0, x * (c["open"].y + 2 * sin(phase * 2))))
        spin = Matrix.Translation(NECK) @ Matrix.Rotation(radians(c["open"].z), 4, "Y")
        for a in PETALS:
            lift = Matrix.Rotation(radians(c["open"].x + 1.5 - 1.5 * cos(phase * 2)), 4, FRONT.cross(way(a)))
            pose.moves[f"petal{a}"] = pose["bulb"] @ spin @ lift @ Matrix.Translation(-NECK)
        return pose

    return at


for build in (tail, bulb, barb):
    build()
model.clip("idle", 2, posed([(0, REST)], 2))
model.clip("attack", 0.45, posed([
    (0, REST), (0.04, {"strike": (9, 0.07, 1.2), "open": (20, 24, 0)}), (0.14, {"strike": (4, 0.03, 0.7)}),
    (0.28, {"strike": (-4, 0, 0.9), "open": (-1, -6, 0)}), (0.45, REST),
]))  # fmt: skip
model.clip("reload", 1.2, posed([
    (0, REST), (0.18, {"strike": (-12, 0, 0.45), "open": (28, 30, 0)}), (0.85, {"strike": (-9, 0.04, 1.15),
    "open": (24, 20, 360)}), (0.97, {"strike": (4, 0, 0.95), "open": (-2, -8, 360)}),
    (1.2, {**REST, "open": (0, 0, 360)}),
]))  # fmt: skip
model.export(shade=0.02)
