"""What the three scarabs share: a face, mandibles, wing cases over a core, and how those move."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import cos, radians, sin

from mathutils import Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Point, Surface, axis, hull, ramp, steps
from forge.paints import FRAME, GOLD, HARM, OBSIDIAN, STEEL, Finish, Paint
from forge.parts import Part, lathe, plate, skin
from forge.posing import Pose, Skeleton

from ._crawler import ROOT, Bones, Controls, blade, feet, stand, thorn

ENAMEL = Finish("enamel", 0.3, 0.24)
EMERALD, DEEP = Paint(ENAMEL, 0x22D46C), Paint(ENAMEL, 0x0B7038)
BACK = -FRONT
BEVELLED = ((0.45, 0.8), (-0.45, 1), (-1.1, 0), (-0.45, -1), (0.45, -0.8), (1.3, 0))
NECK = Vector((0, -0.24, 0.28))
SKULL = hull(
    axis(NECK, FRONT, UP),
    [(-0.04, 0.11, 0.08, 0.07, 0), (0.06, 0.155, 0.105, 0.07, 0), (0.15, 0.125, 0.07, 0.045, 0),
     (0.23, 0.04, 0.02, 0.02, -0.01)],
    1.8,
)  # fmt: skip
HEAD: Bones = {
    "head": (ROOT, NECK, NECK + FRONT * 0.2),
    "mandible.L": ("head", (0.115, -0.36, 0.225), (0.115, -0.6, 0.2)),
}

BITE: Sequence[Controls] = (
    {"shift": (0, 0.06, 0.03), "body": (-10, 0, 0), "head": (4, 0, 0), "mood": (1.1, 1, 0.6),
     **feet((0.12, -0.02, 0.2))},
    {"shift": (0, 0.1, -0.05), "body": (7, 0, 0), "head": (-12, 0, 0), "mood": (1.35, 1.08, 0.9), **feet()},
    {"shift": (0, -0.17, 0.02), "body": (-5, 0, 0), "head": (6, 14, 0), "mood": (-0.35, 0.7, -0.3),
     **feet((-0.06, -0.2, 0.08), (0, 0, 0), (0, -0.1, 0.03))},
)  # fmt: skip
# It rears as Khepri does to lift the sun.
HURL: Sequence[Controls] = (
    {"shift": (0, 0.1, 0.17), "body": (-50, 0, 0), "head": (26, 0, 0), "mood": (0.7, 0, 1),
     **feet((-0.14, 0.36, 1.1), (-0.02, -0.06, 0.3))},
    {"body": (-58, 0, 0), "head": (34, 0, 0), **feet((-0.2, 0.55, 1.18), (0, -0.06, 0.34))},
    {"shift": (0, -0.08, -0.04), "body": (12, 0, 0), "head": (-6, 0, 0), "mood": (0.2, 0.3, 0.6),
     **feet((-0.14, -0.18, 0.05))},
)  # fmt: skip


def cut(part: Part) -> Part:
    """Shades every facet flat, like a gem's."""
    return replace(part, crease=9)


def face(model: Model, trim: Paint = GOLD) -> None:
    """The eyes lie high on the skull, as a beetle is seen from above."""
    model.add(
        "head",
        skin(SKULL, [-0.04, 0.06, 0.15, 0.23], 8, OBSIDIAN, 30),
        plate(SKULL, [(0.03, -34, 34, 0), (0.12, -30, 30, 0), (0.205, -30, 30, 0.035)], 2, OBSIDIAN, trim, ridge=0.02),
        lathe((0, -0.37, 0.235), FRONT, [(0, 0.04), (0.04, 0.025)], [HARM], 5),
    )
    eye = [(0.08, 56, 60, 0), (0.125, 48, 73, 0), (0.165, 44, 66, 0), (0.2, 44, 47, 0)]
    model.pair(
        "head",
        plate(SKULL, eye, 1, HARM, lift=0.006, rim=0.004),
        blade(
            [(0.015, -0.47, 0.305, 0.004, 0.004), (0.075, -0.385, 0.36, 0.022, 0.014),
             (0.135, -0.315, 0.375, 0.028, 0.014), (0.2, -0.27, 0.4, 0.001, 0.001)],
            (0.3, -0.3, 1),
            trim,
        ),
        thorn((0.022, -0.3, 0.245), (0.018, -0.485, 0.185), 0.014, trim, FRONT, 1),
        thorn((0.06, -0.42, 0.26), (0.056, -0.45, 0.195), 0.014, trim, FRONT, 1),
        thorn((0.035, -0.39, 0.19), (0.04, -0.48, 0.165), 0.02, STEEL),
    )  # fmt: skip


def mandibles(model: Model, length: float, edge: Paint, girth: float = 1) -> None:
    root = model.skeleton.head["mandible.L"]
    rows = [(0, 0, 0, 0.03), (0.075, 0.25, -0.005, 0.05), (0.085, 0.58, -0.02, 0.04), (0.02, 0.86, -0.03, 0.024),
            (-0.075, 1, -0.03, 0.001)]  # fmt: skip
    path = [(root.x + x, root.y - s * length, root.z + z, w * girth, w * 0.65 * girth) for x, s, z, w in rows]
    model.pair(
        "mandible.L",
        blade(path, UP, lambda row, column: OBSIDIAN if row < 4 and column < 4 else edge, 6, BEVELLED),
        lathe(root, UP, [(-0.04, 0.04), (0.03, 0.042), (0.04, 0.022)], [FRAME, edge], 6, OBSIDIAN),
        *[
            thorn(at, at + Vector((-reach, -0.035, 0)), 0.026, edge)
            for at, reach in ((Vector(path[1][:3]), 0.105), (Vector(path[2][:3]), 0.11), (Vector(path[3][:3]), 0.055))
        ],
        thorn(path[1][:3], Vector(path[1][:3]) + Vector((0.1, 0.04, 0.02)), 0.03, edge),
    )


def belly(model: Model, end: float) -> None:
    """The ribbed frame that bears the legs, as far back as `end`."""
    rows = [(-0.26, 0.1, 0.09, 0.07, 0), (-0.1, 0.18, 0.13, 0.12, 0), (end - 0.2, 0.2, 0.12, 0.12, 0),
            (end, 0.06, 0.04, 0.04, 0)]  # fmt: skip
    under = hull(axis((0, 0, 0.27), BACK, UP), rows)
    model.add(
        ROOT,
        *[
            plate(under, [(t, 140, 220, 0), (t + 0.07, 145, 215, 0.06)], 2, OBSIDIAN, GOLD, flare=0.012)
            for t in (-0.16, -0.04, 0.08)
        ],
    )
    model.add(ROOT, skin(under, steps(-0.26, end, 6), 8, lambda row, _: STEEL if row % 2 else FRAME, 30))


def core(model: Model, radius: float) -> None:
    """The sun that the wing cases hide, in a ring of rays."""
    dome = [(-0.9, 0.5), (0.1, 1.25), (0.1, 1), (0.65, 0.72), (0.9, 0.25)]
    at = model.skeleton.head["core"]
    rays = [Vector((sin(radians(a)), cos(radians(a)), 0)) * radius for a in steps(0, 360, 10)[:-1]]
    model.add(
        "core",
        lathe(at, UP, [(t * radius, r * radius) for t, r in dome], [FRAME, GOLD, HARM, HARM], 10, HARM),
        *[thorn(at + ray, at + ray * 1.8, radius * 0.3, GOLD) for ray in rays],
    )


def hinges(model: Model) -> None:
    """Struts that stretch from the frame to each wing case, and to the core."""
    for bone in ("case.L", "core"):
        if bone in model.skeleton.head:
            top = model.skeleton.head[bone]
            strut = lathe(top, -UP, [(0.01, 0.022), (0.13, 0.036)], [STEEL], 5)
            (model.add if bone == "core" else model.pair)(partial(_stretched, bone, top.z - 0.07), strut)


def _stretched(bone: str, height: float, point: Vector) -> dict[str, float]:
    return {bone if point.z > height else ROOT: 1}


def wings(model: Model) -> None:
    """A fan of feathers, modelled small enough to lie under its case."""
    root = model.skeleton.head["wing.L"]
    for angle, length in zip(steps(-22, 22, 3), (0.3, 0.28, 0.245, 0.2), strict=True):
        way = Vector((sin(radians(angle)), cos(radians(angle)), 0))
        rows = [(0, 0.004), (0.68, 0.018), (1, 0.001)]
        path = [(*(root + way * length * share), width, width * 0.2) for share, width in rows]
        model.pair("wing.L", blade(path, UP, lambda row, column: HARM if column in (0, 1) else OBSIDIAN))


def spines(surface: Surface, places: Sequence[Point], lean: Point, width: float, paint: Paint) -> list[Part]:
    """Thorns at (angle, distance, length) on a shell."""
    return [
        thorn(surface(a, t) - Vector(lean) * 0.02, surface(a, t) + Vector(lean) * length, width, paint)
        for a, t, length in places
    ]


def pose_beetle(rig: Skeleton, c: Mapping[str, Vector]) -> Pose:
    pose = stand(rig, c)
    jaws, flare, _ = c["mood"]
    flare = max(flare, 0)
    pose.turn("head", c["head"])
    if "core" in rig.head:
        risen = ramp(flare, 0.3, 1)
        pose.turn("core", (70 * risen, 0, 0), Vector((0, -0.08, 0.27)) * risen)
        pose.grow("core", 1 + 0.25 * risen)
    for side, x in (("L", 1), ("R", -1)):
        pose.turn(f"mandible.{side}", (0, 0, x * jaws * 36))
        swing = flare * ramp(flare, -0.6, 0.7)
        pose.turn(f"case.{side}", (72 * flare, x * 42 * swing, -x * 10 * flare), Vector((x * 0.07, 0, 0.02)) * flare)
        if f"wing.{side}" in rig.head:
            spread = ramp(flare, 0.2, 1)
            pose.turn(f"wing.{side}", (80 * spread, x * 80 * spread, 0), Vector((x * 0.08, 0, 0.08)) * spread)
            pose.grow(f"wing.{side}", 1 + 1.7 * spread)
    return pose
