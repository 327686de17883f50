"""Serqet: an amber scorpion, from whose shoulders rises a masked goddess with pincers for hands."""

from collections.abc import Sequence
from itertools import pairwise
from math import sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Point, above, axis, frame, hull, ramp, steps
from forge.paints import FRAME, GLOSS, GOLD, HARM, LAPIS, OBSIDIAN, STEEL, Paint
from forge.parts import Part, lathe, line, plate, skin, solid, tube
from forge.posing import Pose, Skeleton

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
    feet,
    leg_parts,
    stand,
    thorn,
)
from ._scorpion import AMBER, HONEY, KEELED, KNUCKLE, RESIN, hub, pincer, vertebra

MASK = Paint(GLOSS, 0xFFE2A6)
BACK, ACROSS = Vector((0, 1, 0)), Vector((1, 0, 0))
LEGS = [
    [(0.17, -0.2, 0.34), (0.48, -0.24, 0.5), (0.72, -0.46, 0)],
    [(0.2, 0.04, 0.33), (0.56, 0.1, 0.54), (0.84, 0.12, 0)],
    [(0.19, 0.26, 0.33), (0.5, 0.44, 0.54), (0.68, 0.72, 0)],
]
SHOULDER, ELBOW, WRIST = Vector((0.2, -0.25, 0.96)), Vector((0.46, -0.14, 0.82)), Vector((0.5, -0.43, 0.86))
AIM, FACE = Vector((-0.16, -0.75, -0.62)), Vector((0.3, -0.6, 0.7))
HAND = frame(WRIST, AIM, FACE) @ Matrix.Diagonal((1.12, 1.12, 1.08, 1))
SKULL = Matrix.Translation((0, -0.3, 1.19)) @ Matrix.Scale(1.15, 4)
TAIL = [
    Vector((0, y, z))
    for y, z in ((0.48, 0.43), (0.74, 0.58), (0.88, 0.85), (0.87, 1.15), (0.73, 1.42), (0.5, 1.62), (0.22, 1.72))
]
BARB, EGG = Vector((0, -0.42, 1.6)), Vector((0, 0.2, 0.6))
RIG = Skeleton(
    bones((0, 0.05, 0.38), LEGS)
    | {
        "spine": (ROOT, (0, -0.24, 0.5), (0, -0.25, 0.76)),
        "chest": ("spine", (0, -0.25, 0.76), (0, -0.26, 1.02)),
        "head": ("chest", (0, -0.27, 1.08), (0, -0.27, 1.3)),
        "jaw": ("head", SKULL @ Vector((0, 0, -0.05)), SKULL @ Vector((0, -0.1, -0.1))),
        "crown.L": ("head", SKULL @ Vector((0.05, 0.05, 0.06)), SKULL @ Vector((0.2, 0.05, 0.2))),
        "arm.L": ("chest", SHOULDER, ELBOW),
        "forearm.L": ("arm.L", ELBOW, WRIST),
        "pincer.L": ("forearm.L", WRIST, WRIST + AIM * 0.3),
        "finger.L": ("pincer.L", HAND @ KNUCKLE, HAND @ (KNUCKLE + UP * 0.3)),
        "hatch.L": (ROOT, (0.25, 0.2, 0.46), (0.25, 0.4, 0.46)),
        "egg": (ROOT, EGG, EGG + UP * 0.1),
    }
    | {f"tail{i}": (f"tail{i - 1}" if i else ROOT, a, b) for i, (a, b) in enumerate(pairwise(TAIL))}
    | {"sting": ("tail5", TAIL[-1], BARB), "gun": ("sting", BARB, BARB + FRONT * 0.1)}
)
model = Model("serqet", RIG)


def carapace() -> None:
    rows = [(-0.52, 0.07, 0.03, 0.04, -0.06), (-0.38, 0.2, 0.13, 0.11, -0.02), (-0.15, 0.26, 0.17, 0.13, 0),
            (0.15, 0.29, 0.19, 0.13, 0), (0.38, 0.22, 0.16, 0.11, 0.01), (0.54, 0.1, 0.1, 0.08, 0.05)]  # fmt: skip
    back = hull(axis((0, 0, 0.38), BACK, UP), rows, 1.9)
    model.add(
        ROOT,
        skin(back, [row[0] for row in rows], 8, lambda row, side: AMBER if side in (0, 1, 6, 7) else OBSIDIAN, 20),
        plate(back, [(-0.5, -30, 30, -0.07), (-0.32, -22, 22, 0)], 2, OBSIDIAN, GOLD, ridge=0.03, depth=0.03),
    )
    for t in (-0.16, -0.02, 0.12, 0.26, 0.38):
        tergite = [(t, 3, 96, 0), (t + 0.14, 3, 100, 0.02)]
        model.pair(
            "hatch.L" if -0.1 < t < 0.3 else ROOT,
            plate(back, tergite, 3, AMBER, OBSIDIAN, lift=0.012, flare=0.04, rim=0.014, depth=0.03, back=RESIN),
            thorn(back(42, t + 0.06), above(back, 42, t + 0.17, 0.14), 0.04, OBSIDIAN, ACROSS),
        )
    model.pair(
        ROOT,
        plate(back, [(-0.46, 44, 92, -0.02), (-0.32, 36, 96, 0.05)], 2, OBSIDIAN, GOLD, flare=0.02, ridge=0.02),
        line(back, [(68, -0.44), (67, -0.38), (66, -0.31)], HARM, 0.011, 0.03),
        blade([(0.08, -0.44, 0.3, 0.04, 0.03), (0.14, -0.56, 0.28, 0.04, 0.025), (0.05, -0.69, 0.2, 0.002, 0.002)],
              UP, GOLD, 4),
        *[hub(Vector(hip), BACK, 0.06, 0.07) for hip, _, _ in LEGS],
    )  # fmt: skip
    shell = [(-0.14, 0.02), (-0.1, 0.09), (-0.05, 0.135), (0.05, 0.135), (0.1, 0.1), (0.13, 0.04), (0.24, 0.002)]
    spikes = [Matrix.Rotation(a, 3, "Z") @ ACROSS for a in steps(0, 5.236, 5)]
    model.add(
        "egg",
        lathe(EGG, UP, shell, [GOLD, OBSIDIAN, HARM, OBSIDIAN, GOLD, HARM], 6),
        *[
            thorn(EGG + way * 0.08, EGG + way * 0.23, 0.036, paint, UP, 1)
            for flat in spikes
            for way, paint in ((flat, OBSIDIAN), ((flat + UP).normalized(), AMBER), ((flat - UP).normalized(), AMBER))
        ],
    )


def torso() -> None:
    rows = [(0.44, 0.17, 0.16, 0.15, 0), (0.58, 0.125, 0.1, 0.1, 0), (0.7, 0.08, 0.065, 0.06, 0),
            (0.8, 0.125, 0.095, 0.075, 0.005), (0.89, 0.165, 0.135, 0.09, 0.01), (0.98, 0.18, 0.085, 0.085, 0.01),
            (1.04, 0.06, 0.045, 0.05, 0.015)]  # fmt: skip
    trunk = hull(axis((0, -0.24, 0), UP), rows, 2)
    model.add("spine", skin(trunk, [0.44, 0.58, 0.7, 0.8], 8, FRAME))
    for t in (0.66, 0.72, 0.78):
        band = [(t + 0.02, -62, 62, -0.02), (t - 0.035, -52, 52, -0.035)]
        model.add("spine", plate(trunk, band, 2, AMBER, RESIN, flare=0.016, ridge=0.018, rim=0.005, depth=0.02))
    for a in (24, 68, 112):
        tasset = [(0.61, a - 18, a + 18, 0), (0.51, a - 19, a + 19, -0.07)]
        model.pair("spine", plate(trunk, tasset, 2, LAPIS, GOLD, lift=0.012, flare=0.03, ridge=0.012, depth=0.02))
    model.pair("spine", tube([(0.11, -0.2, 0.57, 0.014), (0.1, -0.21, 0.7, 0.011), (0.11, -0.22, 0.83, 0.011)], STEEL))
    model.add(
        "chest",
        skin(trunk, [0.77, 0.82, 0.89, 0.98, 1.04], 10, AMBER, 20),
        lathe((0, -0.26, 1.02), UP, [(0, 0.045), (0.03, 0.04), (0.045, 0.048), (0.12, 0.04)], [FRAME, GOLD], 6),
        plate(trunk, [(1.03, -100, 100, 0), (1, -85, 85, -0.02), (0.985, -70, 70, -0.05)], 6,
              lambda row, _: (OBSIDIAN, LAPIS)[row], GOLD, lift=0.014, depth=0.02),
        plate(trunk, [(0.92, -2, 2, 0), (0.875, -11, 11, 0), (0.8, -2, 2, 0)], 2, HARM, OBSIDIAN, lift=0.015,
              ridge=0.01, rim=0.012, depth=0.025),
        *[thorn(trunk(180, t), trunk(180, t) + Vector((0, 0.12, 0.05)), 0.04, GOLD, ACROSS) for t in (0.8, 0.88)],
    )  # fmt: skip
    model.pair(
        "chest",
        plate(trunk, [(1, 105, 168, 0), (0.92, 100, 170, 0), (0.85, 115, 168, -0.05)], 2, OBSIDIAN, GOLD, ridge=0.02),
        tube([(0.04, -0.18, 0.8, 0.014), (0.05, -0.12, 0.7, 0.014), (0.05, -0.09, 0.58, 0.014)], HARM, 3, 4),
    )
    breast = [(0.94, 20, 72, 0), (0.885, 16, 80, -0.01), (0.845, 22, 66, -0.025)]
    model.pair("chest", plate(trunk, breast, 2, HONEY, RESIN, ridge=0.026, rim=0.006, depth=0.02))


def mirrored(rows: Sequence[Sequence[Point]]) -> list[list[Vector]]:
    """Whole rings from their left halves, which start on the middle line, in millimetres."""
    return [[Vector(p) / 1000 for p in (*row, *[(-x, y, z) for x, y, z in row[:0:-1]])] for row in rows]


def face() -> list[Part]:
    rows = [
        [(0, -78, 125), (30, -74, 125), (60, -56, 125), (80, -20, 125), (80, 40, 125)],
        [(0, -112, 42), (20, -113, 48), (60, -98, 78), (93, -50, 96), (92, 40, 96)],
        [(0, -112, 22), (12, -110, 24), (58, -98, 56), (94, -52, 78), (92, 40, 84)],
        [(0, -106, 14), (17, -95, 18), (56, -87, 46), (86, -52, 62), (92, 40, 74)],
        [(0, -112, 2), (17, -95, 9), (58, -87, 18), (86, -52, 56), (92, 40, 62)],
        [(0, -117, -8), (13, -99, -2), (62, -89, 3), (92, -48, 38), (92, 40, 50)],
        [(0, -134, -34), (17, -103, -36), (68, -87, -18), (93, -42, 14), (90, 40, 20)],
        [(0, -108, -46), (20, -101, -46), (48, -80, -46), (74, -32, -36), (76, 40, -30)],
        [(0, -112, -58), (18, -105, -56), (36, -86, -84), (68, -30, -84), (66, 40, -60)],
    ]

    def paint(row: int, column: int) -> Paint:
        side = min(column, 8 - column)
        if row == 3 and side in (1, 2):
            return HARM
        return OBSIDIAN if 1 <= row <= 4 and side else MASK

    return [solid(mirrored(rows), paint, 28, OBSIDIAN)]


def head() -> None:
    jaw = [
        [(0, -104, -80), (18, -98, -81), (36, -82, -80), (66, -28, -62), (60, 20, -55)],
        [(0, -106, -96), (17, -98, -96), (38, -76, -94), (60, -28, -84), (54, 20, -75)],
        [(0, -104, -142), (9, -98, -138), (22, -76, -128), (36, -30, -108), (34, 10, -95)],
    ]
    model.add("jaw", solid(mirrored(jaw), MASK, 28, OBSIDIAN).moved(SKULL))
    rows = [(-0.17, 0.15, 0.03, 0.11, -0.03), (-0.04, 0.145, 0.04, 0.12, -0.01), (0.07, 0.122, 0.07, 0.12, 0),
            (0.125, 0.098, 0.11, 0.1, 0), (0.175, 0.04, 0.05, 0.04, 0)]  # fmt: skip
    wig = hull(Matrix.Translation((0, 0.03, 0)), rows, 2.3)
    levels = [-0.17, -0.15, -0.11, -0.094, -0.05, -0.034, 0.01, 0.026, 0.07, 0.086, 0.125, 0.155, 0.175]
    middle = [
        *face(),
        lathe((0, -0.05, -0.075), FRONT, [(0, 0.026), (0.034, 0.018)], [HARM], 6),
        *[thorn(wig(180, t) + FRONT * 0.02, wig(180, t) + Vector((0, 0.07, 0.04)), 0.03, GOLD, ACROSS)
          for t in (-0.06, 0.04, 0.12)],
        skin(wig, levels, 10, lambda row, _: GOLD if row in (0, 2, 4, 6, 8) else LAPIS, 30),
        blade([(0, -0.105, 0.06, 0.004, 0.004), (0, -0.105, 0.125, 0.036, 0.018), (0, -0.07, 0.2, 0.018, 0.014),
               (0, -0.11, 0.27, 0.002, 0.002)], FRONT, GOLD),
        blade([(0, -0.115, 0.09, 0.002, 0.002), (0, -0.122, 0.125, 0.016, 0.01), (0, -0.105, 0.165, 0.002, 0.002)],
              FRONT, HARM),
    ]  # fmt: skip
    lappet = [(0.1, -0.02, 0.08, 0.02), (0.115, -0.04, -0.03, 0.034), (0.105, -0.06, -0.13, 0.034),
              (0.09, -0.1, -0.24, 0.004)]  # fmt: skip
    side = [
        blade([(*at, w, w * 0.8) for *at, w in lappet], FRONT, lambda row, _: (LAPIS, LAPIS, GOLD)[row % 3], 15,
              KEELED),
        blade([(0, -0.095, 0.105, 0.014, 0.01), (0.06, -0.07, 0.122, 0.014, 0.01), (0.105, -0.02, 0.125, 0.016, 0.01),
               (0.15, 0.03, 0.17, 0.002, 0.002)], FRONT, GOLD),
        thorn((0.021, -0.096, -0.052), (0.02, -0.106, -0.1), 0.008, MASK, FRONT, 0.8),
        thorn((0.007, -0.103, -0.054), (0.007, -0.106, -0.072), 0.007, MASK, FRONT),
    ]  # fmt: skip
    model.add("head", *[part.moved(SKULL) for part in middle])
    model.pair("head", *[part.moved(SKULL) for part in side])
    # Her crown is a scorpion's legs.
    for lean, reach in ((0.42, 0.3), (0.85, 0.29), (1.3, 0.25)):
        place = SKULL @ Matrix.Translation((0.01, 0.06, 0.04)) @ Matrix.Rotation(lean, 4, "Y")
        leg = [(0, 0, 0.08, 0.018, 0.012), (0.035, 0, reach * 0.66, 0.03, 0.016), (-0.03, -0.03, reach, 0.002, 0.002)]
        model.pair("crown.L", blade(leg, FRONT, lambda row, _: GOLD if row else OBSIDIAN, 4).moved(place))


def arms() -> None:
    pin = (ELBOW - SHOULDER).cross(WRIST - ELBOW).normalized()
    n = (ELBOW - SHOULDER).length
    rows = [(-0.04, 0.04), (0.05, 0.062), (n * 0.6, 0.048), (n, 0.034)]
    upper = hull(frame(SHOULDER, ELBOW - SHOULDER, UP), [(t, r, r, r, 0) for t, r in rows])
    model.pair(
        "arm.L",
        skin(upper, [t for t, _ in rows], 6, lambda row, _: OBSIDIAN if row == 2 else AMBER, 30),
        *[
            plate(upper, [(t, -100, 100, -0.01), (t + 0.09, -95, 95, 0.06)], 4, AMBER, OBSIDIAN, lift=lift, flare=0.022,
                  ridge=0.015, rim=0.009, depth=0.03)
            for t, lift in ((-0.02, 0.034), (0.06, 0.02), (0.13, 0.008))
        ],
        blade([(0.23, -0.24, 1, 0.04, 0.025), (0.32, -0.22, 1.07, 0.03, 0.018), (0.37, -0.2, 1.19, 0.002, 0.002)],
              FRONT, OBSIDIAN),
    )  # fmt: skip
    out = (ELBOW - (SHOULDER + WRIST) / 2).normalized()
    place = frame(ELBOW, WRIST - ELBOW, out)
    model.pair(
        "forearm.L",
        hub(ELBOW, pin, 0.05, 0.052),
        thorn(ELBOW, ELBOW + out * 0.18, 0.04, GOLD, pin),
        *[part.moved(place) for part in vertebra((WRIST - ELBOW).length, 0.074)],
    )
    hand, finger = pincer(HARM)
    model.pair("pincer.L", *[part.moved(HAND) for part in hand])
    model.pair("finger.L", *[part.moved(HAND) for part in finger])


def tail() -> None:
    for i, (a, b) in enumerate(pairwise(TAIL)):
        place = frame(a, b - a, (b - a).cross(ACROSS))
        model.add(f"tail{i}", *[part.moved(place) for part in vertebra((b - a).length, 0.14 - 0.006 * i)])
    rows = [(-0.04, 0.055), (0.03, 0.065), (0.1, 0.135), (0.2, 0.155), (0.3, 0.115), (0.38, 0.05)]
    bulb = hull(axis(TAIL[-1], (0, -1, 0.12), UP), [(t, r, r, r, 0) for t, r in rows])
    hook = [(0, -0.1, 1.76, 0.065), (0, -0.25, 1.78, 0.048), (0, -0.37, 1.72, 0.03), (0, -0.45, 1.54, 0.002)]
    model.add(
        "sting",
        skin(bulb, [t for t, _ in rows], 8, lambda row, _: (FRAME, RESIN, AMBER, AMBER, AMBER)[row], 20),
        blade([(*at, w, w * 0.8) for *at, w in hook], ACROSS, lambda row, _: HARM if row > 3 else OBSIDIAN, 6),
        plate(bulb, [(0.08, -25, 25, -0.03), (0.2, -30, 30, 0), (0.34, -40, 40, 0.05)], 2, OBSIDIAN, GOLD, ridge=0.02),
        thorn(bulb(0, 0.18), bulb(0, 0.2) + Vector((0, -0.08, 0.16)), 0.05, GOLD, ACROSS),
    )
    model.pair(
        "sting",
        *[line(bulb, [(a, 0.17), (a, 0.26), (a, 0.37)], HARM, 0.013) for a in (67, 135)],
        blade([(0.11, 0.08, 1.74, 0.04, 0.025), (0.23, -0.02, 1.75, 0.036, 0.02), (0.2, -0.24, 1.72, 0.002, 0.002)],
              UP, OBSIDIAN, 4),
    )  # fmt: skip


def both(wrist: Point, aim: Point, back: Point, sides: str = "LR") -> dict[str, Point]:
    """Controls for the pincers, as for the left: where the wrist is, where they point, and where their backs face."""
    return {f"{name}.{s}": value for s in sides for name, value in (("wrist", wrist), ("aim", aim), ("back", back))}


# `tail` is (how far its root leans forward, how much it uncurls, its lean to the left), in degrees.
# `brood` is (how far the hatches are open, how high the mine is, how swollen the sting is).
# At ease the tail leans to one side, so that its arch is seen from the front.
GUARD = both((0.56, -0.44, 0.68), (0.34, -0.14, 0.9), (-0.12, -1, 0))
EASE: Controls = {**REST, **GUARD, "torso": (0, 0, 0), "tail": (0, 1, 0), "brood": (0, 0, 0)}
STING: Sequence[Controls] = (
    {"shift": (0, 0.04, 0.06), "body": (6, 0, 0), "torso": (8, 0, 0), "head": (-14, 0, 0), "mood": (1, 0, 0),
     "tail": (22, 15, 0), "brood": (0, 0, 1), **both((0.8, -0.25, 0.92), (1, -0.1, -0.05), (0, -1, 0.3))},
    {"shift": (0, 0, 0.03), "body": (10, 0, 0), "torso": (14, 0, 0), "head": (-22, 0, 0), "tail": (34, 12, 0),
     "brood": (0, 0, 1.4), **both((0.78, -0.3, 1), (1, -0.3, 0.15), (0, -0.8, 0.6))},
    {"shift": (0, -0.1, -0.03), "body": (15, 0, 0), "torso": (24, 0, 0), "head": (-34, 0, 0), "mood": (1.3, 0, 0),
     "tail": (48, 11, 0), "brood": (0, 0, -0.3), **both((0.7, -0.15, 0.95), (1, 0, 0), (0, -0.8, 0.6))},
)  # fmt: skip
SNAP: Sequence[Controls] = (
    {"shift": (0, 0.1, 0.12), "body": (-14, 0, 0), "torso": (2, 0, 0), "head": (10, 0, 0), "mood": (1.4, 0, 0),
     "tail": (-14, -2, 0), **both((0.52, -0.25, 1.36), (0.4, -0.1, 1), (0, -1, 0)), **feet((0, -0.08, 0.22))},
    {"body": (-18, 0, 0), "mood": (1.7, 0, 0), **both((0.42, -0.2, 1.44), (0.1, 0.1, 1), (0, -1, 0))},
    {"shift": (0, -0.16, -0.04), "body": (8, 0, 0), "torso": (14, 0, 0), "head": (-18, 0, 0), "mood": (-0.45, 0, 0),
     "tail": (0, 3, 0), **both((0.36, -0.74, 1.08), (-0.18, -1, 0.3), (0.8, 0, 0.6)), **feet()},
)  # fmt: skip
LAY: Sequence[Controls] = (
    {"shift": (0, 0, -0.06), "body": (6, 0, -10), "torso": (8, -12, 0), "head": (-12, 10, 8), "mood": (1.1, 0, 0),
     "tail": (-12, 5, -58), "brood": (1, 1, 0), **both((0.62, -0.2, 1.28), (0.9, 0, 0.8), (0, -1, 0), "L"),
     **both((0.3, -0.55, 0.85), (-0.8, -0.6, -0.2), (0.2, -0.6, 0.8), "R")},
    {"torso": (-6, -18, 14), "tail": (-18, 6, -66), "brood": (1.1, 1.15, 0)},
    {"shift": (0, -0.06, 0.05), "body": (12, 0, 4), "torso": (16, 8, -24), "head": (-24, -6, 18), "tail": (14, 4, 12),
     "brood": (0.8, 0, 0), **both((0.42, -0.72, 1.1), (0, -1, 0.1), (0.3, 0, 1), "L")},
)  # fmt: skip


def pose(c: dict[str, Vector]) -> Pose:
    p = stand(RIG, c, 1.15)
    gape, flare, rear = c["mood"]
    spread, slack = ramp(flare, 0.1, 1.1), ramp(rear, -0.3, -0.6) * ramp(flare, 0.4, 0.2)
    bend = c["torso"] + Vector((42 * slack - 10 * spread, -c["body"].y * (0.9 - 2 * slack), -c["body"].z * 0.6))
    p.turn("spine", bend * 0.55)
    p.turn("chest", bend * 0.45)
    p.turn("head", c["head"] + Vector((5 + 18 * slack, 0, 0)))
    p.turn("jaw", (16 * max(gape, 0), 0, 0))
    hatch, egg, swell = c["brood"]
    for side, x in (("L", 1), ("R", -1)):
        flip = Vector((x, 1, 1))
        # The pincers weave against the body's roll, like a boxer's fists.
        weave = Vector((flare * 0.3, x * c["body"].z * 0.014, rear * 0.2 + x * c["body"].y * 0.009))
        wrist = (c[f"wrist.{side}"] + weave).lerp(Vector((0.72, -0.22, 1.2)), spread)
        aim = (c[f"aim.{side}"] + UP * max(rear, 0) * 0.5).lerp(Vector((0.9, -0.2, 0.6)), spread)
        wrist, aim = wrist.lerp(Vector((0.42, -0.6, 0.78)), slack), aim.lerp(Vector((0.1, -1, 0.25)), slack)
        back = c[f"back.{side}"].lerp(Vector((0, -1, 0.2)), spread).lerp(UP, slack)
        carried = p["chest"].to_3x3()
        p.reach(f"arm.{side}", f"forearm.{side}", p["chest"] @ (wrist * flip), carried @ Vector((x * 0.7, 0.6, -0.5)))
        rest = frame((0, 0, 0), AIM * flip, FACE * flip).inverted()
        p.orient(f"pincer.{side}", carried.to_4x4() @ frame((0, 0, 0), aim * flip, back * flip) @ rest)
        pin = Matrix.Translation(RIG.head[f"finger.{side}"])
        opened = Matrix.Rotation(-x * (0.2 + 0.45 * gape), 4, HAND.col[1].xyz.normalized() * flip)
        p.moves[f"finger.{side}"] = p[f"pincer.{side}"] @ pin @ opened @ pin.inverted()
        p.turn(f"crown.{side}", (0, x * 10 * gape, 0))
        p.grow(f"crown.{side}", 1 + 0.12 * gape)
        p.turn(f"hatch.{side}", (0, x * (80 * hatch + 30 * spread), 0))
    # The mine leaps from her back into her left pincer.
    nest, grasp = p[ROOT] @ (EGG - UP * 0.2), p["pincer.L"] @ HAND @ Vector((-0.08, 0, 0.52))
    p.place("egg", Matrix.Translation(nest.lerp(grasp, min(egg, 1))), 0.3 + 0.85 * ramp(egg, 0, 0.6))
    lean, uncurl, sway = c["tail"]
    wag = c["head"].z * 0.5 - c["body"].y * 1.1
    arch = ramp(abs(lean) + abs(sway), 20, 0) * (1 - slack)
    p.turn("tail0", (lean + 12 * rear - 24 * slack, sway + wag + 60 * slack, -34 * arch))
    for i in range(1, len(TAIL) - 1):
        p.turn(f"tail{i}", (-uncurl - 7 * spread - 2 * rear, wag * 0.5 * sin(i * 0.6), 0))
    p.turn("sting", (uncurl * 2.6 - lean * 0.5 - 10 * rear, 0, 0))
    p.grow("sting", 1 + 0.25 * swell)
    p.place("gun", Matrix.Translation(p.joint("gun")), 0.01)
    return p


for build in (carapace, torso, head, arms, tail):
    build()
leg_parts(model, OBSIDIAN, AMBER, 1.45)
add_shared_clips(model, pose, EASE)
for weapon, poses in (("gun", STING), ("melee", SNAP), ("ability", LAY)):
    add_blow(model, weapon, pose, EASE, poses)
PUMPS = [
    (t + dt, {"tail": (-6 - 10 * squeeze, -3 * squeeze, 14), "brood": (0.3 * squeeze, 0, t - squeeze)})
    for t in (0.15, 0.45, 0.75)
    for dt, squeeze in ((0, 1), (0.15, 0))
]
add_keyed(model, "reload", pose, EASE, [(0, READY), *PUMPS, (1.2, {**EASE, **READY})])
model.export(shade=0.025)
