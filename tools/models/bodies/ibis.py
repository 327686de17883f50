"""The ibis: a black serpent's neck and a sickle of a beak, between white wings of knives."""

from collections.abc import Mapping
from math import cos, pi, sin

from mathutils import Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, axis, hull, ramp, steps
from forge.paints import FRAME, GOLD, HARM, OBSIDIAN, STEEL
from forge.parts import lathe, plate, skin, solid, tube
from forge.posing import Pose, Skeleton, keyed, turned

from ._crawler import Controls, Keys, blade, thorn
from ._ibis import PEARL, WHITE, bearing, feather, hinge

ACROSS = Vector((1, 0, 0))
SHOULDER, WRIST = Vector((0.1, -0.05, 0.47)), Vector((0.4, -0.14, 0.47))
HIP, HOCK, ANKLE = Vector((0.07, 0.06, 0.36)), Vector((0.09, 0.15, 0.2)), Vector((0.1, 0.04, 0.03))
NECK = [Vector((0, y, z)) for y, z in ((-0.11, 0.45), (-0.2, 0.51), (-0.18, 0.6), (-0.21, 0.68))]
SKULL = NECK[-1]


# Each primary's root, bearing and length.
QUILLS = [
    (WRIST + Vector((0.13 - 0.026 * i, 0.025 + 0.004 * i, -0.003 * i)), 6 + 14.5 * i, 0.6 - 0.036 * i) for i in range(6)
]
RIG = Skeleton(
    {
        "hips": ("", (0, 0.05, 0.38), (0, 0.05, 0.45)),
        "body": ("hips", (0, 0.05, 0.38), (0, -0.1, 0.4)),
        "tail": ("body", (0, 0.2, 0.4), (0, 0.4, 0.4)),
        "crop": ("body", NECK[0], NECK[1]),
        "throat": ("crop", NECK[1], NECK[2]),
        "nape": ("throat", NECK[2], NECK[3]),
        "head": ("nape", SKULL, SKULL + FRONT * 0.1),
        "jaw": ("head", SKULL + Vector((0, -0.04, -0.03)), SKULL + FRONT * 0.3),
        "crest": ("head", SKULL + Vector((0, -0.02, 0.03)), SKULL + UP * 0.2),
        "arm.L": ("body", SHOULDER, WRIST),
        "hand.L": ("arm.L", WRIST, WRIST + ACROSS * 0.2),
        **{f"quill{i}.L": ("hand.L", root, root + bearing(a)) for i, (root, a, _) in enumerate(QUILLS)},
        "thigh.L": ("hips", HIP, HOCK),
        "shin.L": ("thigh.L", HOCK, ANKLE),
        "foot.L": ("shin.L", ANKLE, ANKLE + FRONT * 0.1),
    }
)
model = Model("ibis", RIG)


def trunk() -> None:
    rows = [(-0.22, 0.04, 0.03, 0.03, 0), (-0.08, 0.095, 0.08, 0.085, 0), (0.07, 0.13, 0.1, 0.14, 0)]
    rows += [(0.16, 0.11, 0.085, 0.125, 0), (0.22, 0.04, 0.05, 0.05, 0)]
    body = hull(axis((0, 0.03, 0.41), (0, -1, 0.12), UP), rows, 1.7)
    model.add("body", skin(body, [row[0] for row in rows], 8, OBSIDIAN, 30))
    for start, end, paint in ((0.15, 0.06, WHITE), (0.05, -0.04, PEARL), (-0.05, -0.14, WHITE)):
        belly = [(start, 105, 255, 0), (end, 110, 250, -0.05)]
        model.add("body", plate(body, belly, 4, paint, lift=0.012, flare=0.014, ridge=0.012, depth=0.025))
    for start, end in ((0.13, 0.02), (0.01, -0.12)):
        back = [(start, -60, 60, 0), (end, -55, 55, -0.06)]
        model.add("body", plate(body, back, 2, WHITE, GOLD, lift=0.012, flare=0.016, ridge=0.01))
    for first, last in ((20, 62), (66, 108), (112, 154)):
        collar = [(0.212, first, last, 0), (0.175, first, last, 0), (0.135, first + 10, last - 10, -0.09)]
        model.pair("body", plate(body, collar, 2, OBSIDIAN, GOLD, lift=0.008, flare=0.03, ridge=0.012, rim=0.007))
    core = [(0, 0.06), (0.028, 0.05), (0.022, 0.036), (0.045, 0.004)]
    model.add("body", lathe((0, -0.18, 0.385), (0, -1, -0.6), core, [GOLD, OBSIDIAN, HARM], 4))
    for i, length in enumerate((0.4, 0.33, 0.26)):
        root = Vector((0.015 * i, 0.16, 0.405 - 0.006 * i))
        quill = feather(root, root + bearing(90 - 17 * i) * length, 0.042, WHITE, OBSIDIAN)
        (model.pair if i else model.add)("tail", quill)


def neck() -> None:
    for i, bone in enumerate(("crop", "throat", "nape")):
        span, r = RIG.span(bone).length, 0.062 - 0.009 * i
        profile = [(-0.025, r * 0.6), (0.004, r * 1.12), (0.016, r * 1.08), (span + 0.012, r * 0.72)]
        model.add(bone, lathe(NECK[i], RIG.span(bone), profile, [FRAME, GOLD, OBSIDIAN], 6))
        for x in (-r, r):
            rod = [(*(NECK[i + k] + ACROSS * x * (1 - 0.15 * k)), 0.009) for k in (0, 1)]
            model.add(bone, tube(rod, STEEL, sides=3))
        at = NECK[i].lerp(NECK[i + 1], 0.6)
        model.add(bone, thorn(at, at + Vector((0, 0.11, 0.06 - 0.02 * i)), 0.03, GOLD, ACROSS, 0.4))


def head() -> None:
    rows = [(-0.06, 0.025, 0.025, 0.025, 0.0), (-0.01, 0.066, 0.056, 0.05, 0), (0.06, 0.068, 0.05, 0.04, 0)]
    rows.append((0.15, 0.03, 0.028, 0.02, -0.006))
    skull = hull(axis(SKULL, FRONT, UP), rows, 1.6)

    def at(x: float, ahead: float, z: float) -> Vector:
        return SKULL + Vector((x, -ahead, z))

    ridge = [(0.12, -0.002, 0.03, 0.034), (0.26, -0.008, 0.03, 0.024), (0.41, -0.056, 0.037, 0.023)]
    ridge += [(0.54, -0.15, 0.034, 0.02), (0.62, -0.3, 0.002, 0.002)]
    section = ((1, 0), (0.35, 0.8), (-0.45, 1), (-1, 0), (-0.45, -1), (0.35, -0.8))
    upper = [(*at(0, ahead, z), deep, wide) for ahead, z, deep, wide in ridge]
    lower = [(0.02, -0.04, 0.016, 0.045), (0.23, -0.048, 0.014, 0.021), (0.37, -0.086, 0.012, 0.014)]
    lower += [(0.49, -0.16, 0.01, 0.008), (0.56, -0.26, 0.002, 0.002)]
    model.add(
        "head",
        skin(skull, [row[0] for row in rows], 8, OBSIDIAN, 30),
        blade(upper, ACROSS, lambda row, _: GOLD if row else OBSIDIAN, 8, section),
        blade([(*at(0, *p), w, w) for p, w in (((0.15, 0.035), 0.008), ((0.06, 0.062), 0.016), ((-0.1, 0.13), 0.001))],
              ACROSS, GOLD),
    )  # fmt: skip
    model.add("jaw", blade([(*at(0, y, z), deep, wide) for y, z, deep, wide in lower], ACROSS, OBSIDIAN, 5))
    eye = [(0.03, 0.145, 0.004, 0.002), (0.058, 0.105, 0.014, 0.018), (0.094, 0.05, 0.04, 0.002)]
    brow = [(0.014, 0.16, 0.024, 0.005), (0.056, 0.1, 0.042, 0.014), (0.088, 0.02, 0.064, 0.014)]
    brow.append((0.12, -0.11, 0.11, 0.001))
    model.pair(
        "head",
        blade([(*at(x, y, z), w, w * 0.8) for x, y, z, w in eye], (1, -0.6, 0), HARM),
        blade(
            [(*at(x, y, z), w * 1.2, w * 0.7) for x, y, z, w in brow],
            (0.5, 0, 1),
            lambda row, _: GOLD if row > 1 else OBSIDIAN,
        ),
        thorn(at(0.05, 0.07, -0.018), at(0.11, -0.07, -0.05), 0.026, GOLD, ACROSS),
        tube([(*at(wide * 0.98, y, z - 0.004), 0.004) for y, z, _, wide in ridge[:3]], HARM, 3, 3),
    )
    for ahead, z, x in ((0.17, -0.02, 0.022), (0.225, -0.026, 0.018), (0.28, -0.042, 0.014), (0.335, -0.06, 0.01)):
        model.pair("head", thorn(at(x, ahead, z), at(x + 0.006, ahead - 0.025, z - 0.04), 0.013, WHITE, ACROSS))
    model.pair("crest", feather(at(0.015, 0.02, 0.03), at(0.06, -0.2, 0.08), 0.028, OBSIDIAN, GOLD))


def wings() -> None:
    # These solids keep the wing white at a distance, where the feathers are dropped.
    for bone, ribs in (
        ("arm.L", [(SHOULDER - ACROSS * 0.02, 90, 0.24), (SHOULDER.lerp(WRIST, 0.5), 88, 0.28), (WRIST, 80, 0.29)]),
        ("hand.L", [(WRIST, 92, 0.27), (WRIST + ACROSS * 0.08, 45, 0.32), (WRIST + Vector((0.13, 0.01, 0)), 6, 0.42)]),
    ):
        foil = ((0, 0), (0.22, 0.026), (1, 0), (0.22, -0.03))
        rings = [[at + bearing(a) * chord * t + UP * z for t, z in foil] for at, a, chord in ribs]
        model.pair(bone, solid(rings, WHITE, 20))
    for i, s in enumerate(steps(0.05, 0.92, 5)):
        root, way = SHOULDER.lerp(WRIST, s) + Vector((0, 0.03, 0)), bearing(96 - 12 * s * s)
        model.pair("arm.L", feather(root, root + way * (0.34 + 0.06 * s), 0.043, (WHITE, PEARL)[i % 2], OBSIDIAN))
        for z in (0.024, -0.028):
            model.pair("arm.L", feather(root + UP * z, root + way * 0.2 + UP * z * 0.9, 0.038, WHITE))
    for i, (root, angle, length) in enumerate(QUILLS):
        way = bearing(angle)
        model.pair(f"quill{i}.L", feather(root, root + way * length, 0.054, (WHITE, PEARL)[i % 2], OBSIDIAN))
        for z in (0.024, -0.022) if i else ():
            model.pair("hand.L", feather(root + UP * z, root + way * length * 0.48 + UP * z * 0.8, 0.036, WHITE))
    spar = [(*SHOULDER, 0.036, 0.04), (*(SHOULDER.lerp(WRIST, 0.5) + FRONT * 0.005), 0.03, 0.03), (*WRIST, 0.02, 0.022)]
    edge = [(0, 0, 0.024), (0.15, -0.005, 0.032), (0.34, 0.005, 0.018), (0.52, 0.045, 0.001)]
    model.pair(
        "arm.L",
        blade(spar, UP, OBSIDIAN),
        hinge(SHOULDER + ACROSS * 0.015, (0.3, -1, 0), 0.048, 0.045),
        hinge(WRIST, UP, 0.044, 0.036, HARM),
    )
    for s in steps(0.12, 0.72, 4):
        for z, paint in ((0.036, OBSIDIAN), (-0.04, WHITE)):
            root = SHOULDER.lerp(WRIST, s) + UP * z
            model.pair("arm.L", feather(root, root + bearing(88 - 14 * s) * 0.08 + UP * z * 0.25, 0.025, paint))
    ram = [(0, 0.016), (0.12, 0.016), (0.125, 0.008), (0.26, 0.008)]
    model.pair("arm.L", lathe(SHOULDER + Vector((0.02, -0.06, -0.02)), (1, -0.17, 0.07), ram, [GOLD, FRAME, STEEL], 4))
    hook = [(*WRIST, 0.026, 0.014), (*(WRIST + Vector((0.005, -0.085, 0))), 0.02, 0.01)]
    hook.append((*(WRIST + Vector((-0.06, -0.16, 0))), 0.001, 0.001))
    model.pair(
        "hand.L",
        blade([(*(WRIST + Vector((x, y, 0))), w, w * 0.7) for x, y, w in edge], UP, GOLD),
        blade(hook, UP, GOLD),
    )


def legs() -> None:
    thigh = [(*HIP, 0.04, 0.04), (*HIP.lerp(HOCK, 0.35), 0.056, 0.042), (*HOCK, 0.026, 0.022)]
    shin = [(*HOCK, 0.02, 0.016), (*HOCK.lerp(ANKLE, 0.3), 0.036, 0.028), (*ANKLE, 0.02, 0.018)]
    model.pair("thigh.L", blade(thigh, ACROSS, WHITE))
    model.pair(
        "shin.L",
        blade(shin, ACROSS, OBSIDIAN),
        lathe(HOCK, ACROSS, [(-0.028, 0.032), (0.028, 0.032)], [STEEL], 6, GOLD),
        thorn(HOCK, HOCK + Vector((0, 0.1, 0.03)), 0.018, GOLD, ACROSS),
    )
    for angle, reach in ((-90, 0.16), (-52, 0.13), (-128, 0.13), (90, 0.09)):
        toe = [(0, 0, 0.016), (0.55, 0.008, 0.018), (1, -0.03, 0.001)]
        path = [(*(ANKLE + bearing(angle) * reach * t + UP * z), r) for t, z, r in toe]
        model.pair("foot.L", tube(path, lambda row, _: (FRAME, GOLD)[row], sides=3))


# A wing's `arm` and `hand` are (trailing edge down, raised, swept back). `lop` is added on the left and taken from the
# right. `neck` bends its three bones forward, and `head` is level whatever they do. `mood` is (gape, crest and tail
# spread, primaries closed). `legs` is (trailing, stride ahead, stride aside), and `beat` is (phase, strength).
STAND: Controls = {
    "shift": (0, 0, 0), "hips": (0, 0, 0), "body": (-18, 0, 0), "neck": (10, 0, 10), "head": (6, 0, 0),
    "arm": (54, 40, 14), "hand": (0, -9, 62), "lop": (0, 0, 0), "mood": (0, 0, 0.55), "tail": (10, 0),
    "legs": (0, 0, 0), "beat": (0, 0),
}  # fmt: skip
MANTLED: Controls = {
    "shift": (0, 0, -0.04), "body": (-10, 0, 0), "neck": (16, -8, 16), "arm": (58, 34, 0), "hand": (0, -6, 48),
    "mood": (0.25, 0.5, 0.15),
}  # fmt: skip
ALOFT: Controls = {
    "hips": (-8, 0, 0), "body": (-6, 0, 0), "neck": (26, 30, 10), "head": (10, 0, 0), "arm": (44, 8, -4),
    "hand": (6, -10, 10), "mood": (0.1, 0.3, 0), "tail": (-6, 0), "legs": (1, 0, 0),
}  # fmt: skip
REARED: Controls = {
    "body": (-44, 0, 0), "neck": (14, -20, 10), "head": (-34, 0, 0), "arm": (46, 48, -30), "hand": (0, 4, -22),
    "mood": (1, 1, -0.15), "tail": (-30, 0), "shift": (0, 0.06, 0.04),
}  # fmt: skip
STOOPED: Controls = {
    "body": (8, 0, 0), "neck": (8, 10, 24), "head": (-8, 0, 0), "arm": (48, 58, 10), "hand": (0, -30, 62),
    "mood": (0.3, 0.2, 0.6), "tail": (8, 0), "shift": (0, 0.03, 0),
}  # fmt: skip
SPEARED: Controls = {
    "body": (12, 0, 0), "neck": (16, 62, -24), "head": (-14, 0, 0), "arm": (30, 22, 42), "hand": (0, -8, 30),
    "mood": (0, -0.3, 0.9), "tail": (0, 0), "shift": (0, -0.16, 0),
}  # fmt: skip


def pose(c: Mapping[str, Vector]) -> Pose:
    p, (phase, strength), (gape, spread, closed) = Pose(RIG), c["beat"], c["mood"]
    # The downstroke is the quicker, and each joint lags the one before.
    stroke = phase + 0.3 * sin(phase)
    p.turn("hips", c["hips"], c["shift"] - UP * 0.035 * strength * cos(stroke - 0.5))
    p.turn("body", c["body"] + ACROSS * 4 * strength * sin(stroke))
    p.turn("tail", (c["tail"].x + 12 * strength * cos(stroke - 1.4), 0, c["tail"].y))
    p.grow("tail", 1 + 0.15 * spread)
    for bone, bend in zip(("crop", "throat", "nape"), c["neck"], strict=True):
        p.turn(bone, (bend - 4 * strength * cos(stroke - 0.5), 0, 0))
    p.orient("head", turned(c["head"]))
    p.grow("head", 1.15)
    p.turn("jaw", (30 * gape, 0, 0))
    p.turn("crest", (40 * spread, 0, 0))
    for side, x in (("L", 1), ("R", -1)):
        arm = c["arm"] + c["lop"] * x + Vector((-7 * sin(stroke), 34 * cos(stroke), -10 * sin(stroke))) * strength
        hand = c["hand"] + Vector((0, 26 * cos(stroke - 1.2), 26 * max(0, -sin(stroke)))) * strength
        for bone, (twist, lift, sweep) in (("arm", arm), ("hand", hand)):
            p.turn(f"{bone}.{side}", (-twist, -lift * x, sweep * x))
        fold = closed + 0.35 * strength * max(0, -sin(stroke))
        for i, (_, angle, _) in enumerate(QUILLS):
            p.turn(f"quill{i}.{side}", (0, 0, -(angle - 6) * fold * 0.7 * x))
        trailing, ahead, aside = c["legs"]
        step = phase + (x < 0) * pi
        lifted = max(0, sin(step)) * (ahead + aside)
        rest = RIG.head[f"foot.{side}"]
        planted = rest + Vector((-0.08 * aside * cos(step), 0.17 * ahead * cos(step), 0.1 * lifted))
        trailed = p["hips"] @ Vector((0.06 * x, 0.4, 0.28 + 0.025 * strength * cos(stroke - 2)))
        p.reach(f"thigh.{side}", f"shin.{side}", planted.lerp(trailed, trailing), (0, 1, 0.8))
        p.orient(f"foot.{side}", turned((150 * trailing + 45 * lifted, 0, 10 * x)))
    return p


def cycle(name: str, seconds: float, held: Controls, strength: float, bob: float = 0) -> None:
    """A loop of one wingbeat and two steps, in which the neck pumps by `bob` degrees."""

    def at(t: float) -> Pose:
        c, phase = keyed([(0, {**STAND, **held})], 0), 2 * pi * t / seconds
        c["beat"] = Vector((phase, strength))
        c["neck"] += Vector((1, -0.4, 0.6)) * bob * sin(2 * phase)
        c["hips"].y += bob * 0.4 * sin(phase)
        if seconds > 1:
            # A bird's head moves in jerks.
            s = t / seconds
            c["head"] += Vector((0, 10, 26)) * (
                ramp(s, 0.2, 0.26) - 1.7 * ramp(s, 0.5, 0.57) + 0.7 * ramp(s, 0.8, 0.86)
            )
        return pose(c)

    model.clip(name, seconds, at)


def act(name: str, keys: Keys, shiver: float = 0) -> None:
    whole, seconds = [(0.0, {**STAND, **keys[0][1]}), *keys[1:]], keys[-1][0]

    def at(t: float) -> Pose:
        c = keyed(whole, t)
        c["hand"] = keyed(whole, t * (0.75 + 0.25 * t / seconds))["hand"]
        c["beat"] = Vector((t * 55, shiver))
        return pose(c)

    model.clip(name, seconds, at)


for build in (trunk, neck, head, wings, legs):
    build()
cycle("idle", 2, {}, 0.07, 2)
cycle("ready", 0.9, MANTLED, 0.14, 3)
cycle("run", 0.4, {**MANTLED, "body": (2, 0, 0), "arm": (44, 34, 16), "legs": (0, 1, 0)}, 0.3, 12)
cycle("strafe", 0.4, {**MANTLED, "hips": (0, 8, 0), "lop": (0, 10, 0), "legs": (0, 0, 1)}, 0.25, 6)
cycle("fly", 0.54, ALOFT, 1)
act("windup_melee", [(0, ALOFT), (0.06, {"arm": (40, -12, -8)}), (0.2, REARED), (0.4, {"head": (-42, 0, 0)})], 0.1)
act("commit_melee", [(0, {**ALOFT, **REARED}), (0.1, STOOPED), (0.3, {"neck": (0, 4, 26)})], 0.04)
act(
    "attack_melee",
    [(0, {**ALOFT, **STOOPED, "mood": (1, 0, 0.6)}), (0.06, SPEARED), (0.15, {"head": (28, 0, 0)}),
     (0.35, {**ALOFT, "shift": (0, 0, 0)})],
)  # fmt: skip
act("dash", [(0, ALOFT), (0.1, SPEARED), (0.3, {})], 0.04)
act("flinch", [(0, {}), (0.05, {"body": (-34, 12, 0), "head": (-25, 0, 25), "lop": (0, 20, 0)}), (0.25, STAND)])
ROCKED: Controls = {"body": (-50, 20, 10), "head": (-45, 20, 35), "arm": (30, 6, -8), "lop": (0, 30, -20)}
act(
    "stagger",
    [(0, MANTLED), (0.1, {**REARED, **ROCKED}), (0.35, {"lop": (0, -14, 8)}), (0.6, {"lop": (0, 18, 0)})],
    0.1,
)
SEIZED: Controls = {"body": (-62, 0, 0), "neck": (10, 0, 0), "head": (-95, 0, 0), "arm": (20, 10, -14)}
act("taken", [(0, MANTLED), (0.08, {**REARED, **SEIZED}), (0.5, {"head": (-110, 0, 14)})], 0.22)
LIMP: Controls = {
    "shift": (0, 0, -0.12), "body": (8, 8, 0), "neck": (24, 56, 20), "head": (0, 58, 14), "arm": (12, -10, 8),
    "hand": (0, -10, 36), "lop": (0, 8, 0), "mood": (0.5, -0.3, 0.4), "tail": (-24, 8),
}  # fmt: skip
act("left", [(0, MANTLED), (0.2, LIMP), (0.35, {"shift": (0, 0, -0.1)}), (0.6, LIMP)])
model.export(shade=0.018)
