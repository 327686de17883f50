"""The spitting scarab: a lean black beetle that carries a caged sac of venom, curled over its head to a spout."""

from collections.abc import Sequence
from functools import partial
from math import cos, pi, radians, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, above, axis, hull, ramp, spline, steps
from forge.paints import FRAME, GLOSS, GOLD, HARM, OBSIDIAN, STEEL, Paint
from forge.parts import lathe, plate, skin, tube
from forge.posing import Pose, Skeleton

from . import _beetle as beetle
from ._crawler import (
    READY,
    REST,
    ROOT,
    Controls,
    add_blow,
    add_keyed,
    add_shared_clips,
    blade,
    bones,
    leg_parts,
    thorn,
)

LIME, VEIN, MURK = Paint(GLOSS, 0xC8F822), Paint(GLOSS, 0x4C8410), Paint(GLOSS, 0x2C4A10)
LEGS = [
    [(0.12, -0.16, 0.24), (0.32, -0.29, 0.38), (0.42, -0.52, 0)],
    [(0.14, -0.02, 0.22), (0.42, -0.02, 0.38), (0.6, -0.02, 0)],
    [(0.13, 0.1, 0.22), (0.39, 0.27, 0.38), (0.5, 0.52, 0)],
]
QUILLS = [Vector(root) for root in ((0.32, 0.27, 0.52), (0.3, 0.22, 0.67), (0.19, 0.14, 0.78))]
SPOUT = Vector((0, -0.03, 0.8))
RIG = Skeleton(
    bones((0, 0.05, 0.28), LEGS)
    | beetle.HEAD
    | {
        "case.L": (ROOT, (0.16, -0.08, 0.38), (0.16, 0.3, 0.38)),
        "wing.L": (ROOT, (0.07, -0.1, 0.31), (0.07, 0.2, 0.31)),
        "sac": (ROOT, (0, 0.14, 0.3), (0, 0.2, 0.7)),
        "spout": ("sac", SPOUT, SPOUT + FRONT * 0.2),
        "gun": ("spout", SPOUT + FRONT * 0.24, SPOUT + FRONT * 0.3),
    }
    | {f"quill{i}.L": ("sac", root, root + beetle.BACK * 0.3) for i, root in enumerate(QUILLS)}
    | {f"petal{i}": ("spout", SPOUT + FRONT * 0.1, SPOUT + FRONT * 0.2) for i in range(5)}
)
# `venom` is (how swollen the sac is, how wide its petals and quills are, recoil).
EASE: Controls = {**REST, "venom": (0, 0, 0)}
SPIT: Sequence[Controls] = (
    {"shift": (0, 0.03, 0.1), "body": (6, 0, 0), "head": (-8, 0, 0), "mood": (0.8, 0, -0.6), "venom": (0.9, 1, 0)},
    {"shift": (0, 0, 0.07), "body": (11, 0, 0), "head": (-14, 0, 0), "mood": (1, 0, 0.6), "venom": (1.15, 1.25, 0)},
    {"shift": (0, 0.1, -0.04), "body": (-4, 0, 0), "head": (0, 0, 0), "mood": (1.2, 0.2, 0.9), "venom": (-0.5, 0.7, 1)},
)
model = Model("spitting_scarab", RIG)
HOOPS = steps(0.1, 0.9, 5)
CURL = spline(
    [(0, 0.08, 0.28, 0.09), (0.2, 0.22, 0.37, 0.2), (0.4, 0.27, 0.52, 0.27), (0.6, 0.22, 0.68, 0.245),
     (0.8, 0.1, 0.78, 0.15), (1, -0.05, 0.8, 0.06)]
)  # fmt: skip


def bladder(angle: float, t: float) -> Vector:
    """The sac's surface. It is shallow on the inside of its curl, where it would otherwise fold through itself."""
    y, z, radius = map(float, CURL(t))
    dy, dz, _ = CURL(t + 0.05) - CURL(t - 0.05)
    inward = Vector((0, -dz, dy)).normalized()
    s, c = sin(radians(angle)), cos(radians(angle))
    return Vector((radius * s * (1 + 0.28 * sin(t * pi)), y, z)) + inward * radius * c * (0.72 if c > 0 else 0.85)


def lobed(angle: float, t: float) -> Vector:
    """The sac bulges between its hoops."""
    return above(bladder, angle, t, 0.034 * abs(sin((t - HOOPS[0]) / (HOOPS[1] - HOOPS[0]) * pi)) - 0.014)


def sac() -> None:
    model.add(
        "sac",
        skin(
            lobed,
            [t + dt for t in HOOPS[:-1] for dt in (0, 0.012, 0.055, 0.11, 0.148)] + HOOPS[-1:],
            12,
            lambda row, _: (VEIN, LIME, LIME, LIME, VEIN)[row % 5],
            14,
        ),
    )
    for t in (0.74, 0.58, 0.42, 0.26):
        rows = [(t + 0.07, 170, 190, 0), (t - 0.04, 165, 195, -0.07)]
        model.add(
            "sac",
            plate(bladder, rows, 2, OBSIDIAN, GOLD, lift=0.032, flare=0.02, ridge=0.02, rim=0.01, depth=0.04),
            thorn(bladder(180, t), above(bladder, 180, t - 0.04, 0.17), 0.045, GOLD, (1, 0, 0)),
        )
    for t in HOOPS[1:4]:
        model.pair("sac", tube([(*above(bladder, a, t, 0.002), 0.016) for a in steps(60, 170, 4)], OBSIDIAN, sides=3))
    for i, root in enumerate(QUILLS):
        quill = [(-0.02, 0, 0, 0.02), (0.05, 0.07, 0.01, 0.034), (0.06, 0.17, 0.03, 0.022), (0.03, 0.3, 0.05, 0.001)]
        path = [(root.x + x, root.y + y, root.z + z, width * 1.4, width * 0.9) for x, y, z, width in quill]
        model.pair(f"quill{i}.L", blade(path, (1, 0, 0), lambda row, _: GOLD if row == 2 else OBSIDIAN))
    for a in steps(0, 360, 6)[:-1]:
        claw = partial(
            plate, bladder, columns=2, paint=OBSIDIAN, trim=GOLD, lift=0.008, flare=0.012, ridge=0.01, depth=0.02
        )
        model.add("sac", claw([(0.99, a - 28, a + 28, 0), (0.89, a - 24, a + 24, -0.08)]))


def spout() -> None:
    barrel = [
        (-0.02, 0.07),
        (0.05, 0.066),
        (0.06, 0.045),
        (0.1, 0.045),
        (0.105, 0.06),
        (0.14, 0.052),
        (0.14, 0.036),
        (0.19, 0.02),
    ]
    model.add("spout", lathe(SPOUT, FRONT, barrel, [OBSIDIAN, GOLD, STEEL, GOLD, OBSIDIAN, GOLD, HARM], 8, HARM))
    for i in range(5):
        way = petal(i)
        rows = [(0.1, 0.045, 0.02), (0.19, 0.072, 0.028), (0.33, 0.025, 0.001)]
        path = [(*(SPOUT + FRONT * ahead + way * out), width, width * 0.45) for ahead, out, width in rows]
        model.add(f"petal{i}", blade(path, way, GOLD, 3))


def petal(index: int) -> Vector:
    return Vector((sin(radians(72 * index)), 0, cos(radians(72 * index))))


def thorax() -> None:
    back = hull(
        axis((0, 0, 0.28), beetle.BACK, UP),
        [
            (-0.3, 0.12, 0.1, 0.1, 0),
            (-0.18, 0.19, 0.17, 0.1, 0),
            (-0.02, 0.21, 0.17, 0.1, 0),
            (0.34, 0.3, 0.12, 0.1, 0),
        ],
        1.7,
    )
    for t in (-0.26, -0.17, -0.08):
        rows = [(t, -88, 88, -0.02), (t + 0.08, -88, 88, 0.05)]
        model.add(
            ROOT,
            beetle.cut(plate(back, rows, 4, OBSIDIAN, GOLD, flare=0.022, ridge=0.015, rim=0.01, depth=0.025)),
            thorn(back(0, t + 0.05), back(0, t + 0.13) + UP * 0.11, 0.04, GOLD, (1, 0, 0)),
        )
    case = [(-0.1, 40, 72, -0.04), (0.05, 36, 74, 0), (0.18, 46, 72, 0.16)]
    model.pair(
        "case.L",
        beetle.cut(plate(back, case, 2, VEIN, GOLD, lift=0.04, flare=0.06, ridge=0.025, rim=0.012, back=FRAME)),
    )
    model.pair(
        ROOT,
        tube(
            [
                (0.1, 0.12, 0.42, 0.017),
                (0.11, -0.05, 0.48, 0.017),
                (0.1, -0.19, 0.45, 0.017),
                (0.07, -0.25, 0.35, 0.017),
            ],
            LIME,
            6,
            4,
        ),
    )


def pose(c: dict[str, Vector]) -> Pose:
    p = beetle.pose_beetle(RIG, c)
    swell, gape, recoil = c["venom"]
    p.turn("sac", (14 * c["mood"].z - 34 * ramp(c["mood"].y, 0.3, 1), -c["body"].y * 1.3, 0))
    p.grow("sac", 1 + 0.3 * swell)
    for i in range(len(QUILLS)):
        for side, x in (("L", 1), ("R", -1)):
            p.turn(f"quill{i}.{side}", (gape * 24 * i, 0, -x * (14 + 62 * gape)))
            p.grow(f"quill{i}.{side}", 1 + 0.2 * gape)
    for side, x in (("L", 1), ("R", -1)):
        # The wings lie lower than a scarab's, and must clear the knees.
        lift = Matrix.Translation(Vector((x * 0.04, 0, 0.13)) * ramp(c["mood"].y, 0.2, 1))
        for bone in (f"wing.{side}", f"case.{side}"):
            p.moves[bone] = lift @ p[bone]
        p.grow(f"wing.{side}", 1 + 0.2 * ramp(c["mood"].y, 0.2, 1))
    # The spout stays on its mark, however the sac sways.
    p.orient("spout", Matrix())
    p.moves["spout"] = Matrix.Translation((0, 0.05 * recoil, 0)) @ p["spout"]
    p.grow("spout", 1 + 0.3 * swell)
    for i in range(5):
        hinge = Matrix.Translation(SPOUT + FRONT * 0.1 + petal(i) * 0.045)
        p.moves[f"petal{i}"] = (
            p["spout"] @ hinge @ Matrix.Rotation(radians(55 * gape), 4, FRONT.cross(petal(i))) @ hinge.inverted()
        )
    p.place("gun", Matrix.Translation(p.joint("gun")), 0.01)
    return p


sac()
spout()
thorax()
beetle.belly(model, 0.3)
beetle.hinges(model)
beetle.wings(model)
beetle.face(model)
beetle.mandibles(model, 0.22, GOLD, 0.7)
leg_parts(model, MURK, GOLD, 0.9)
add_shared_clips(model, pose, EASE)
add_blow(model, "gun", pose, EASE, SPIT)
add_blow(model, "melee", pose, EASE, beetle.BITE)
GULPS = [
    (t + dt, {"venom": (swell, 0, 0), "mood": (0.2, 0.1, swell - 1), "shift": (0, 0, -0.05 - swell * 0.05)})
    for t in (0.14, 0.38, 0.62)
    for dt, swell in ((0, t - 0.8), (0.12, t - 0.3))
]
add_keyed(model, "reload", pose, EASE, [(0, READY), *GULPS, (1, {**EASE, **READY})])
model.export(scale=1.02, shade=0.04)
