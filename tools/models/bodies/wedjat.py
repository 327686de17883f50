"""The wedjat, an Eye of Horus with fanged lids, driven by a ringed engine that has an eye of its own."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import copysign, cos, degrees, radians, sin, tau

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Point, above, axis, frame, hull, spline, steps
from forge.paints import FRAME, GOLD, HARM, LAPIS, OBSIDIAN, STEEL
from forge.parts import lathe, line, plate, skin, slab, solid, tube
from forge.posing import Pose, Skeleton, keyed, turned

from ._horus import FAIENCE, IVORY, about, pin, ring, stroke

Keys = Sequence[tuple[float, Mapping[str, Point]]]
CENTRE, BACK = Vector((0, 0, 0.86)), -FRONT
GIRTH = spline([(-0.62, 0.012), (-0.46, 0.14), (-0.25, 0.275), (0, 0.335), (0.25, 0.29), (0.48, 0.16), (0.68, 0.03)])
LEAVES = [about(CENTRE, a) for a in steps(0, 360, 6)[:-1]]
VANES = [about(CENTRE, a) for a in (0, 72, 144, 216, 288)]
SCALE = 0.86
HOVER = CENTRE.z / SCALE - CENTRE.z  # keeps the pupil in the weak point
LEAF, VANE = Vector((0, -0.325, 0.175)), Vector((0, 0.56, 0.17))
BONES = Skeleton({
    name: (parent, head, Vector(head) + UP * 0.1)
    for name, (parent, head) in {
        "spine": ("", CENTRE),
        "eye": ("spine", CENTRE),
        **{name: ("eye", CENTRE) for name in ("upper", "hood", "lower", "chin")},
        "iris": ("eye", CENTRE + FRONT * 0.33),
        "pupil": ("eye", CENTRE + FRONT * 0.35),
        "gun": ("eye", CENTRE + FRONT * 0.4),
        "crest": ("eye", (0, 0, 1.2)),
        "liner": ("eye", (0.62, 0, 0.86)),
        "tear": ("eye", (-0.2, -0.08, 0.55)),
        "curl0": ("eye", (0.0, -0.04, 0.51)),
        "curl1": ("curl0", (0.36, 0.08, 0.14)),
        "orbit0": ("eye", CENTRE + BACK * 0.36),
        "orbit1": ("eye", CENTRE + BACK * 0.53),
        **{f"leaf{i}": ("eye", place @ LEAF) for i, place in enumerate(LEAVES)},
        **{f"vane{i}": ("eye", place @ VANE) for i, place in enumerate(VANES)},
    }.items()
})  # fmt: skip
model = Model("wedjat", BONES)


def ball(angle: float, x: float) -> Vector:
    """Round in section, so that the lids slide over it."""
    return CENTRE + Vector((x, 0, 0)) + Vector((0, -cos(radians(angle)), sin(radians(angle)))) * float(GIRTH(x)[0])


def eyeball() -> None:
    model.add("eye", skin(ball, steps(-0.62, 0.68, 12), 16, lambda _, i: FRAME if 3 < i < 12 else IVORY),
              lathe(CENTRE, FRONT, [(0.2, 0.225), (0.29, 0.208), (0.314, 0.196), (0.326, 0.184), (0.326, 0.1)],
                    [OBSIDIAN, OBSIDIAN, GOLD, OBSIDIAN], 20),
              pin((0.63, 0, 0.86), 0.06, 0.085, HARM),
              stroke([(-0.5, 0, 0.87, 0.06), (-0.64, -0.04, 0.83, 0.055), (-0.76, -0.12, 0.7, 0.003)], 4, FAIENCE))
    model.add("iris", lathe(CENTRE, FRONT, [(0.25, 0.17), (0.335, 0.168), (0.352, 0.02)], [HARM], 16))
    for a in steps(0, 360, 20)[:-1]:
        fibre = tube([(0, -0.336, 0.168, 0.008), (0, -0.346, 0.075 + a % 36 / 600, 0.001)], OBSIDIAN, sides=3)
        model.add("iris", fibre.moved(about(CENTRE, a)))
    slit = [(0, 0.15), (0.04, 0.06), (0.05, 0), (0.04, -0.06), (0, -0.15), (-0.04, -0.06), (-0.05, 0), (-0.04, 0.06)]
    model.add("pupil", solid([[CENTRE + Vector((x * s, y, z * s)) for x, z in slit]
                              for y, s in ((-0.27, 1), (-0.36, 1), (-0.371, 0.4))], OBSIDIAN))
    leaf = [(-0.095, 0.162), (0, 0.188), (0.095, 0.162), (0.055, 0.135)]
    for i, place in enumerate(LEAVES):
        model.add(f"leaf{i}", solid([[place @ Vector((x, y - (0.19 - z) * 0.35, z)) for x, z in leaf]
                                     for y in (-0.31, -0.339)], OBSIDIAN, 30, GOLD))
    for side in (-1, 1):
        for lean in (-1, 1):
            path = [(lean * 5, side * 0.21), (lean * 11, side * 0.27), (lean * 9, side * 0.35)]
            model.add("eye", line(ball, path, HARM, 0.004))
    model.add("liner", stroke([(0.58, 0, 0.86, 0.075), (0.77, 0, 0.87, 0.08), (0.95, 0.03, 0.9, 0.06),
                               (1.14, 0.1, 0.97, 0.003)], 4, FAIENCE, scales=True))


def lid(bone: str, outer: str, side: int, edge: Callable[[float], float]) -> None:
    xs = steps(-0.6, 0.64, 12)
    rim = [(*above(ball, side * edge(x), x, 0.046), 0.046 - 0.04 * abs(x)) for x in xs]
    model.add(bone, tube(rim, OBSIDIAN, sides=5),
              tube([(*above(ball, side * (edge(x) + 3), x, 0.088 - 0.04 * abs(x)), 0.008) for x in xs], GOLD, sides=3))
    for x in (-0.42, -0.29, 0.3, 0.44):
        root = above(ball, side * edge(x), x, 0.045)
        tip = above(ball, side * (edge(x) - 27), x * 0.96, 0.03)
        model.add(bone, tube([(*root, 0.03), (*tip, 0.001)], GOLD, sides=4))

    tiers = ((bone, 4, 36, 0.064, FAIENCE, 5), (outer, 32, 66, 0.086, IVORY, 4), ("eye", 74, 112, 0.03, FAIENCE, 5))
    for owner, start, end, lift, paint, count in tiers:
        for a, b in pairwise(steps(-0.56, 0.6, count)):
            rows = [(x, side * (edge(x) + start - point), side * (edge(x) + end + point * 2), 0)
                    for x, point in ((a + 0.006, 0), ((a + b) / 2, 5 * (start > 4)), (b - 0.006, 0))]
            model.add(owner, plate(ball, rows, 3, paint, OBSIDIAN, lift=lift, flare=0.012 * copysign(1, a + b),
                                   rim=0.009, depth=lift + 0.01))


def marks() -> None:
    brow = [(-0.66, -0.2, 1.0, 0.004), (-0.42, -0.24, 1.12, 0.075), (-0.08, -0.2, 1.29, 0.105),
            (0.32, -0.06, 1.34, 0.1), (0.7, 0.14, 1.29, 0.075), (1.06, 0.42, 1.34, 0.003)]
    model.add("crest", stroke(brow, 9, FAIENCE, deep=1.15, scales=True))
    for x, y, z, long in ((-0.3, -0.2, 1.2, 0.4), (-0.05, -0.15, 1.31, 0.55), (0.22, -0.06, 1.35, 0.55),
                          (0.48, 0.05, 1.33, 0.42)):
        horn = [(x, y, z, 0.055), (x + 0.05, y + long * 0.5, z + 0.08, 0.048), (x + 0.16, y + long, z + 0.2, 0.001)]
        model.add("crest", tube(horn, lambda row, _: GOLD if row == 2 else OBSIDIAN, 3, 4))
    for x, y, z in ((-0.12, -0.17, 1.26), (0.3, -0.04, 1.32)):
        strut = [(0, 0.024), (0.12, 0.024), (0.12, 0.04), (0.15, 0.04), (0.15, 0.026), (0.4, 0.026)]
        model.add("crest", lathe((x, y, z), (-x * 0.3, 0.3, -1), strut, [STEEL, GOLD, GOLD, GOLD, STEEL], 6))
    model.add("tear", pin(BONES.head["tear"], 0.075, 0.12, HARM),
              stroke([(-0.2, -0.08, 0.58, 0.07), (-0.215, -0.11, 0.42, 0.09), (-0.24, -0.14, 0.28, 0.135),
                      (-0.24, -0.17, 0.14, 0.075), (-0.22, -0.24, -0.03, 0.003)], 4, IVORY, deep=1.1, scales=True),
              stroke([(-0.27, -0.1, 0.42, 0.05), (-0.39, -0.06, 0.36, 0.05), (-0.47, 0.02, 0.2, 0.002)], 3, FAIENCE))
    model.add("curl0", pin(BONES.head["curl0"], 0.07, 0.11, HARM),
              stroke([(0, -0.04, 0.51, 0.07), (0.15, 0, 0.3, 0.085), (0.36, 0.08, 0.14, 0.075)], 4, FAIENCE,
                     scales=True))
    curl = [(0.36, 0.08, 0.14, 0.075), (0.56, 0.2, 0.09, 0.075), (0.74, 0.32, 0.19, 0.07), (0.77, 0.38, 0.38, 0.064),
            (0.63, 0.32, 0.5, 0.056), (0.49, 0.24, 0.42, 0.048), (0.53, 0.25, 0.3, 0.04), (0.61, 0.28, 0.32, 0.03)]
    model.add("curl1", pin(BONES.head["curl1"], 0.075, 0.085, STEEL), stroke(curl, 15, FAIENCE, deep=1.15),
              pin(curl[-1][:3], 0.055, 0.06, HARM))
    for (x, y, z, _), (dx, dz) in zip(curl[1:4], ((0.15, -0.1), (0.19, 0.02), (0.11, 0.17)), strict=True):
        model.add("curl1", tube([(x, y, z, 0.05), (x + dx, y + 0.06, z + dz, 0.001)], GOLD, sides=4))


def engine() -> None:
    case = hull(axis(CENTRE, BACK, UP), [(t, r, r, r, 0) for t, r in ((0.1, 0.31), (0.34, 0.28), (0.52, 0.21),
                                                                     (0.7, 0.15))])
    model.add("eye", skin(case, [0.1, 0.34, 0.52, 0.7], 10, FRAME),
              lathe(CENTRE, BACK, [(0.66, 0.165), (0.73, 0.16), (0.74, 0.135), (0.72, 0.12), (0.76, 0.07),
                                   (0.77, 0.01)], [OBSIDIAN, GOLD, OBSIDIAN, HARM, HARM], 12),
              slab([(0.7, 0.74), (0.78, 0.78), (0.81, 0.86), (0.78, 0.94), (0.7, 0.98)], 0.03, 0.026, OBSIDIAN))
    for a in steps(0, 360, 5)[:-1]:
        rows = [(0.2, a - 28, a + 28, 0), (0.4, a - 29, a + 29, 0), (0.54, a - 26, a + 26, 0.05)]
        model.add("eye", plate(case, rows, 2, IVORY, lift=0.015, ridge=0.02, depth=0.04),
                  line(case, [(a + 36, 0.3), (a + 36, 0.5), (a + 36, 0.66)], HARM, 0.008))
    for i, place in enumerate(VANES):
        fin = stroke([(0, 0, 0, 0.05), (0, 0.035, 0.2, 0.1), (0, 0.03, 0.4, 0.07), (0, -0.02, 0.66, 0.002)], 3, IVORY,
                     deep=0.55)
        model.add(f"vane{i}", fin.moved(place @ frame(VANE, (0, 1, 0.26), UP)))
    # An eye on each flank, so that it is known from the side.
    flank = hull(axis(CENTRE, BACK, UP), [(0.06, 0.6, 0.22, 0.22, 0), (0.18, 0.55, 0.25, 0.25, 0),
                                          (0.32, 0.3, 0.24, 0.24, 0)], 1.7)
    model.add("eye", skin(flank, [0.06, 0.12, 0.18, 0.25, 0.32], 12, OBSIDIAN))
    almond = [(0.07, 100, 102, 0), (0.12, 68, 116, 0), (0.18, 60, 114, 0), (0.24, 58, 96, 0), (0.29, 56, 60, 0)]
    model.pair("eye", plate(flank, almond, 4, HARM, GOLD, lift=0.02, rim=0.018, depth=0.05),
               tube([(*above(flank, a, 0.17, 0.022), r) for a, r in ((62, 0.003), (76, 0.026), (90, 0.036),
                                                                    (102, 0.026), (113, 0.003))], OBSIDIAN, sides=4))
    for bone, radius, paint in (("orbit0", 0.44, LAPIS), ("orbit1", 0.36, FAIENCE)):
        model.add(bone, ring(BONES.head[bone], BACK, radius, 0.034, paint, 18))
        for a in steps(0, 360, 6)[:-1]:
            barb = tube([(0, 0, radius - 0.02, 0.036), (0, 0.01, radius + 0.04, 0.034),
                         (0.03, 0.08, radius + 0.12, 0.001)], GOLD, sides=4)
            model.add(bone, barb.moved(about(BONES.head[bone], a)))


# `lids` is degrees open, above and below; `iris` the size of the light and of the pupil; `brow` its lift and tilt;
# `marks` swings the tear, the curl and the liner outward; `trail` sweeps them back and spreads the vanes; `rings`
# is their size, how far they have run ahead, and their tilt.
EASE: dict[str, Point] = {
    "shift": (0, 0, 0), "turn": (0, -6, 0), "lids": (-3, 0), "iris": (1, 1), "brow": (0, 0), "marks": (0, 0, 0),
    "trail": (0, 0), "rings": (1, 0, 0),
}  # fmt: skip
READY = EASE | {"turn": (3, -9, 0), "lids": (-4, -4), "iris": (0.95, 0.8), "brow": (-0.01, -3), "trail": (4, 8)}


def pose(c: dict[str, Vector], late: dict[str, Vector], phase: float, spin: float) -> Pose:
    """What hangs from the eye follows `late`, so that it lags."""
    p, sway = Pose(BONES), sin(phase - 1)
    p.turn("spine", c["turn"] + Vector((cos(phase), sway, 0)), c["shift"] + UP * (HOVER + 0.02 * sin(phase)))
    for bone, angle in (("upper", -c["lids"].x), ("hood", -c["lids"].x * 0.6), ("lower", c["lids"].y),
                        ("chin", c["lids"].y * 0.6)):
        p.turn(bone, (angle, 0, 0))
    p.turn("iris", (0, 0, 0), FRONT * 0.006 * (1 - c["iris"].x))
    p.grow("iris", c["iris"].x)
    p.grow("pupil", c["iris"].y)
    p.grow("gun", 0.01)
    for i, place in enumerate(LEAVES):
        shut = 1 - c["iris"].x
        p.turn(f"leaf{i}", (0, 0, 0), place.to_3x3() @ Vector((0, 0, -0.1 * shut)))
    p.turn("crest", (0, late["brow"].y, 0), UP * (late["brow"].x + 0.006 * sway))
    tear, curl, liner = late["marks"]
    p.turn("tear", (late["trail"].x + 3 * sway, tear, 0))
    p.turn("curl0", (late["trail"].x + 3 * sway, -curl * 0.3, 0))
    p.turn("curl1", (late["trail"].x * 0.3, curl * 0.6 + 4 * sin(phase - 2), 0))
    p.turn("liner", (0, -liner + 2 * sway, late["trail"].x * 0.5))
    for i, place in enumerate(VANES):
        lift = Matrix.Rotation(radians(late["trail"].y + 3 * sway), 4, place.col[0].xyz)
        p.turn(f"vane{i}", [degrees(a) for a in lift.to_euler()])
        p.grow(f"vane{i}", 1 + max(0, late["trail"].y - 20) / 70)
    size, ahead, tilt = c["rings"]
    size = max(size, 1 + 0.9 * sin(ahead * tau / 1.9))  # they swell to pass over the eye
    for i, way in enumerate((1, -1)):
        centre = BONES.head[f"orbit{i}"] + FRONT * ahead * (1 + i * 0.3)
        lean = turned((way * (tilt + 5 * sin(phase)), 0, way * 5 * cos(phase)))
        p.place(f"orbit{i}", p["eye"] @ Matrix.Translation(centre) @ lean @ turned((0, way * spin, 0)), size)
    return p


def clip(name: str, keys: Keys, *, spin: float = 60, shake: float = 0, bob: bool = False) -> None:
    seconds = keys[-1][0]

    def at(t: float) -> Pose:
        c = keyed(keys, t)
        c["turn"] += Vector((sin(t * 70), sin(t * 53), 0)) * shake * (1 - t / seconds)
        return pose(c, keyed(keys, t - 0.04 * (1 - t / seconds)), tau * t / seconds * bob, spin * t / seconds)

    model.clip(name, seconds, at)


def clips() -> None:
    shut: dict[str, Point] = {"lids": (-24, -40)}
    clip("idle", [(0, EASE), (0.4, {}), (0.5, {"turn": (2, -6, 12)}), (1, {}), (1.08, shut), (1.14, {}), (1.34, EASE),
                  (2, {})], spin=360, bob=True)
    for name, held in (("ready", READY), ("fly", READY | {"turn": (6, -9, 0), "trail": (12, 4)})):
        clip(name, [(0, held), (0.5, {}), (0.6, {"iris": (0.76, 0.62)}), (1, {}), (1.5, held)], spin=360, bob=True)
    for name, turn in (("run", (12, -6, 0)), ("strafe", (4, 10, 0))):
        clip(name, [(0, READY | {"turn": turn, "trail": (28, -6)}), (0.53, {})], spin=360, bob=True)
    clip("dash", [(0, READY), (0.1, {"turn": (14, -20, 0), "trail": (55, -12), "lids": (-16, -18)}), (0.3, {})])
    wide: dict[str, Point] = {"lids": (22, 14), "iris": (1.05, 0.45)}
    warnings: dict[str, dict[str, Point]] = {
        "gun": wide | {"shift": (0, 0.14, 0.04), "turn": (-6, 0, 0), "brow": (0.24, -12), "marks": (62, 70, 24),
                       "trail": (-8, 78)},
        "ability": {"turn": (0, -62, 0), "lids": (8, 4), "iris": (1, 1.15), "marks": (-8, 90, -20),
                    "rings": (1.2, 0.9, 0)},
        "ability2": {"shift": (0, 0, 0.1), "turn": (-20, 0, 0), "lids": (-24, -28), "brow": (0.1, 4),
                     "marks": (-14, -25, -25), "rings": (2.3, 0.2, 14), "trail": (0, 30)},
    }  # fmt: skip
    for weapon, warning in warnings.items():
        held = READY | warning
        aimed = held | ({"shift": (0, -0.04, 0), "turn": (0, -8, 0), "lids": (-10, -10), "iris": (0.5, 0.3),
                         "brow": (0.04, -10), "rings": (0.95, 0.95, 0)} if weapon == "gun" else {})
        blow = aimed | wide | ({"rings": (3.2, 0.3, 70), "marks": (50, 60, 30), "brow": (0.2, 0)}
                               if weapon == "ability2" else {"shift": (0, 0.22, 0.03), "trail": (-24, 45)})
        clip(f"windup_{weapon}", [(0, READY), (0.05, shut), (0.2, held), (0.4, {})], spin=180, shake=1.5)
        clip(f"commit_{weapon}", [(0, held), (0.1, aimed), (0.3, {})], spin=180, shake=1)
        clip(f"attack_{weapon}", [(0, aimed), (0.05, blow), (0.13, {}), (0.35, READY)], spin=120)
    clip("reload", [(0, READY), (0.2, shut | {"turn": (22, 4, 0), "trail": (0, 50)}), (0.7, {"trail": (0, 30)}),
                    (0.82, wide | {"turn": (-8, -9, 0)}), (1, READY)], spin=720)
    clip("flinch", [(0, READY), (0.05, {"lids": (-24, -26), "turn": (-10, 2, 12), "shift": (0, 0.08, 0),
                                        "marks": (14, 14, 10)}), (0.3, READY)], spin=0)
    clip("stagger", [(0, READY), (0.1, wide | {"turn": (-30, 28, 20), "shift": (0, 0.14, 0), "brow": (0.16, 14),
                                               "marks": (45, 70, -25), "trail": (-20, 45), "rings": (1.3, -0.1, 26)}),
                     (0.4, {"turn": (-16, 14, -14)}), (0.7, {"turn": (-22, 22, 6)})], shake=3)
    clip("taken", [(0, READY), (0.08, {"turn": (-42, 0, 0), "lids": (30, 24), "iris": (0.45, 0.2), "brow": (0.26, 0),
                                       "marks": (70, 100, 40), "trail": (20, 70), "rings": (1.9, 0.2, 40)}),
                   (0.36, {"iris": (1.05, 0.3)}), (0.5, READY)], spin=360, shake=9)
    clip("left", [(0, READY), (0.35, {"turn": (22, 20, 0), "shift": (0, 0, -0.06), "lids": (-14, 6), "iris": (0.5, 0.6),
                                      "brow": (-0.03, 7), "marks": (-18, -10, -38), "trail": (-30, -14),
                                      "rings": (1, 0, 14)}),
                  (0.55, {"turn": (12, 13, 0)}), (0.8, {"turn": (16, 17, 0)})], spin=20)


eyeball()
lid("upper", "hood", 1, lambda x: 30 + 34 * x + 62 * x * x)
lid("lower", "chin", -1, lambda x: 47 - 6 * x + 20 * x * x)
marks()
engine()
clips()
model.export(scale=SCALE, shade=0.07)
