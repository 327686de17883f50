"""How both ammits move."""

from collections.abc import Callable, Mapping, Sequence
from math import cos, pi, sin

from mathutils import Vector

from forge.assembly import Model
from forge.curves import Point, spline
from forge.posing import Pose, Skeleton, keyed, turned

Key = Mapping[str, Point]
Controls = dict[str, Vector]

# Turns are (pitch down, roll, yaw to the left), and `head` ignores the turns below it. `face` is (jaw, flare of the
# mane). A foot is (outward, back, up, pitch) from rest; `carry` lifts the (fore, hind) feet along with the trunk.
STILL = (0, 0, 0, 0)
SET_BACK = Vector((0, 0.2, 0))  # keeps its snout out of the eye of a player whom it touches
EASE: Key = {
    "shift": (0, 0, -0.02), "hips": (0, 0, 0), "withers": (0, 0, 0), "neck": (0, 0, 0), "head": (7, 0, 0),
    "face": (11, 0), "lag": (0, 0, 0), "tail": (0, 0, 0), "carry": (0, 0),
    "fore.L": (0, -0.06, 0, 0), "fore.R": (0, 0.06, 0, 0), "hind.L": STILL, "hind.R": STILL,
}  # fmt: skip


def both(end: str, foot: Point) -> Key:
    return {f"{end}.L": foot, f"{end}.R": foot}


READY: Key = {
    **EASE, "shift": (0, 0, -0.05), "withers": (2, 0, 0), "head": (3, 0, 0), "face": (24, 0.06),
    "fore.L": (0.08, -0.18, 0, 0), "fore.R": (0.08, 0.08, 0, 0),
}  # fmt: skip
GAPE: Key = {
    **READY, "shift": (0, 0.14, -0.1), "withers": (-5, 0, 0), "neck": (-12, 0, 0), "head": (-44, 0, 0),
    "face": (80, 0.55), **both("fore", (0.4, -0.1, 0, 0)), "tail": (20, 0, 0),
}  # fmt: skip
LUNGE: Key = {**GAPE, "shift": (0, 0.08, -0.14), "withers": (3, 0, 0), "neck": (2, 0, 0), "head": (-34, 22, 0)}
REAR: Key = {
    **READY, "shift": (0, 0.12, -0.12), "hips": (-44, 0, 0), "withers": (-12, 0, 0), "neck": (30, 0, 0),
    "head": (-30, 0, 0), "face": (42, 0.3), "carry": (1, 0), "fore.L": (0.6, -0.45, 0.6, 25),
    "fore.R": (0.6, -0.45, 0.4, 40), "tail": (50, 0, 0),
}  # fmt: skip
RAM: Key = {
    **READY, "shift": (0, 0.12, -0.04), "hips": (9, 0, 0), "withers": (9, 0, 0), "neck": (6, 0, 0),
    "head": (-6, 0, 0), "face": (42, 0.42), **both("fore", (0.36, -0.22, 0, 0)), "tail": (30, 0, 0),
}  # fmt: skip
HEAVE: Key = {
    **READY, "shift": (0.1, 0.1, -0.06), "hips": (-9, 8, -8), "withers": (-10, 22, -14), "neck": (6, 14, 14),
    "head": (4, 22, 6), "face": (36, 0.1), "fore.R": (0.55, 0.25, 2.4, -110), "fore.L": (0.1, 0, 0.04, 10),
    "tail": (10, 0, 30),
}  # fmt: skip
SPRING: Key = {
    **READY, "shift": (0, 0, 0.12), "hips": (-20, 0, 0), "withers": (-4, 0, 0), "neck": (14, 0, 0),
    "head": (-12, 0, 0), "face": (40, -0.05), "carry": (1, 1), **both("fore", (0.1, -0.45, 0.5, 30)),
    "lag": (0, 0.08, -0.08),
}  # fmt: skip
DROP: Key = {
    **SPRING, "hips": (8, 0, 0), "neck": (0, 0, 0), "head": (4, 0, 0), "face": (50, 0.3), "lag": (0, 0, 0.1),
    **both("fore", (0.4, -0.5, 0.3, -35)), **both("hind", (0.12, 0.1, 0.2, 20)), "tail": (30, 0, 0),
}  # fmt: skip
FLAT: Key = {
    **READY, "shift": (0, 0, -0.36), "hips": (4, 0, 0), "withers": (6, 0, 0), "neck": (14, 0, 0), "head": (-4, 0, 0),
    "face": (30, 0.2), **both("fore", (0.42, -0.45, 0, 0)), **both("hind", (0.18, 0.1, 0, 0)), "tail": (25, 0, 0),
}  # fmt: skip
ROCKED: Key = {
    **READY, "shift": (-0.1, 0.25, -0.16), "hips": (-18, -10, 8), "withers": (-8, -10, 8), "neck": (-8, 0, 14),
    "head": (-40, -24, 30), "face": (52, -0.15), "fore.L": (0.6, 0.1, 1.15, -20), "fore.R": (0.25, 0.2, 0.22, 35),
    "tail": (30, 0, -25),
}  # fmt: skip
SEIZED: Key = {
    **REAR, "hips": (-24, 0, 0), "withers": (-22, 0, 0), "neck": (-6, 0, 0), "head": (-84, 0, 0), "face": (70, 0.5),
    **both("fore", (0.85, -0.1, 0.6, -40)), **both("hind", (0.16, 0, 0, 0)),
}  # fmt: skip
LIMP: Key = {
    **EASE, "shift": (0.05, 0, -0.26), "hips": (6, 6, 0), "withers": (9, 8, 0), "neck": (18, 0, 8),
    "head": (26, 24, 14), "face": (16, -0.18), "fore.L": (0.3, 0.2, 0.06, 60), "fore.R": (0.25, -0.3, 0, 0),
    "lag": (0, 0, -0.08), "tail": (-12, 0, 20),
}  # fmt: skip

# (phase, way along the stride, lift, pitch): land, bear, push, fold and reach.
STRIDE = [
    (0, -0.9, 0, -8),
    (0.16, 0, 0, 0),
    (0.32, 0.85, 0.04, 20),
    (0.48, 1, 0.6, 85),
    (0.68, 0, 1, 70),
    (0.87, -1, 0.75, -20),
]
stride = spline([(row[0] + lap, *row[1:]) for lap in (-1, 0, 1) for row in STRIDE])


def pose(bones: Skeleton, c: Controls) -> Pose:
    p = Pose(bones)
    p.turn("hips", c["hips"], c["shift"] + SET_BACK)
    p.turn("withers", c["withers"])
    p.turn("spine", c["neck"])
    p.turn("mane", (0, 0, 0), c["lag"] + Vector((0, -0.4 * c["face"][1], 0)))
    p.grow("mane", 1 + c["face"][1] * 0.8)
    p.orient("head", turned(c["head"]))
    p.turn("jaw", (c["face"][0], 0, 0))
    p.grow("gun", 0.01)
    p.turn("tail", c["tail"] * 0.7)
    p.turn("tip", c["tail"] * 0.8)
    for side, x in (("L", 1), ("R", -1)):
        for end, foot, trunk, carry in zip(
            ("fore", "hind"), ("paw", "foot"), ("withers", "hips"), c["carry"], strict=True
        ):
            out, back, up, pitch = c[f"{end}.{side}"]
            upper, lower = f"{end}_thigh.{side}", f"{end}_shin.{side}"
            # A tipped foot stands on its toes.
            goal = bones.head[f"{foot}.{side}"] + Vector((x * out, back, up + max(0, sin(pitch * pi / 180)) * 0.16))
            line = (bones.span(upper) + bones.span(lower)).normalized()
            pole = (bones.span(upper) - bones.span(upper).project(line)).normalized()
            p.reach(upper, lower, (goal + SET_BACK).lerp(p[trunk] @ goal, carry), p[trunk].to_3x3() @ pole)
            p.orient(f"{foot}.{side}", turned((pitch + c["hips"].x * carry, 0, x * (6 + out * 40))))
    return p


def breathing(key: Key, phase: float, depth: float) -> Controls:
    c, a = keyed([(0, key)], 0), phase * 2 * pi
    c["shift"].z += sin(a) * 0.015
    c["withers"] += Vector((sin(a - 0.5) * 1.6, cos(a) * 1.5, 0))
    c["head"] += Vector((sin(a - 1.2) * 2.5, cos(a) * 3, sin(a) * 3))
    c["face"] += Vector((sin(a - 1.8) * depth, sin(a - 2.2) * 0.04))
    c["tail"].z += sin(a) * 16
    return c


def gallop(key: Key, phase: float, reach: float) -> Controls:
    c, a = keyed([(0, key)], 0), phase * 2 * pi
    c["shift"] += Vector((0, 0.05 * cos(a), -0.01 + 0.06 * cos(a - 0.2)))
    c["hips"] += Vector((5 * sin(a - 0.6), 3 * sin(a), 0))
    c["withers"] += Vector((-4 * cos(a), -5 * sin(a), 0))
    c["neck"].x -= 5 * sin(a - 0.9)
    c["head"].x += 5 * sin(a - 1.6)
    c["face"][0] += 8 * sin(a - 2.2)
    c["lag"] += Vector((0, 0.04, 0.06 * sin(a - 0.8)))
    c["tail"] += Vector((12 + 16 * cos(a - 1.2), 0, 8 * sin(a)))
    for foot, start, share in (("fore.L", 0, 1), ("fore.R", 0.14, 1), ("hind.L", 0.52, 0.75), ("hind.R", 0.63, 0.75)):
        way, lift, pitch = stride((phase - start) % 1)
        inward = -0.08 if foot.startswith("fore") else 0.04
        c[foot] = Vector((inward, way * reach * share + 0.04, max(lift, 0) * 0.32 * share, pitch * share))
    return c


def sidle(phase: float) -> Controls:
    c, a = keyed([(0, READY)], 0), phase * 2 * pi
    c["shift"].z += 0.035 * cos(2 * a) - 0.05
    c["hips"] += Vector((0, 5 + 3 * sin(a), 4 * cos(a)))
    c["lag"].x -= 0.05
    c["tail"].z += 20 + 10 * sin(a)
    for foot, start in (("fore.L", 0), ("fore.R", 0.5), ("hind.L", 0.5), ("hind.R", 0)):
        way, lift, pitch = stride((phase - start) % 1)
        c[foot] = Vector((way * (-0.3 if foot.endswith("L") else 0.3), 0, max(lift, 0) * 0.24, pitch * 0.3))
    return c


def animate(model: Model, kick: Point) -> None:
    """`kick` is where the hind feet go in a leap."""
    leap = {**SPRING, **both("hind", kick)}

    def clip(name: str, seconds: float, controls: Callable[[float], Controls]) -> None:
        model.clip(name, seconds, lambda t: pose(model.skeleton, controls(t / seconds)))

    def play(name: str, *keys: tuple[float, Key]) -> None:
        clip(name, keys[-1][0], lambda share: keyed(keys, share * keys[-1][0]))

    def shudder(key: Key) -> Sequence[tuple[float, Key]]:
        return [(0.1 + i / 15, {**key, "neck": Vector(key["neck"]) + Vector((0, 7, 5)) * (-1) ** i}) for i in range(7)]

    clip("idle", 2, lambda phase: breathing(EASE, phase, 4))
    clip("ready", 1, lambda phase: breathing(READY, phase, 6))
    clip("run", 0.5, lambda phase: gallop({**READY, "head": (0, 0, 0)}, phase, 0.55))
    clip("strafe", 0.5, sidle)
    charge: Key = {**READY, "neck": (12, 0, 0), "head": (-16, 0, 0), "face": (52, 0.3)}
    clip("dash", 0.8, lambda share: gallop(charge, share * 2 + 0.85, 0.68))
    play("jump", (0, FLAT), (0.13, leap), (0.4, {"hips": (-12, 0, 0), "lag": (0, 0, 0)}))
    play("fall", (0, leap), (0.27, DROP))
    play("slide", (0, DROP), (0.07, {**FLAT, "shift": (0, 0, -0.44), "lag": (0, 0, -0.12)}), (0.27, FLAT))
    jolt: Key = {"withers": (-3, 4, 0), "neck": (-8, 0, 5), "head": (-6, 10, 9), "face": (40, 0.2)}
    play("flinch", (0, READY), (0.05, jolt), (0.27, READY))
    play("stagger", (0, READY), (0.1, ROCKED), (0.3, {"head": (-24, 10, -8)}), (0.55, {"head": (-28, -16, 20)}))
    play("taken", (0, READY), *shudder(SEIZED))
    play("left", (0, SEIZED), (0.2, {**LIMP, "head": (34, 10, 8), "shift": (0.05, 0, -0.32)}), (0.45, LIMP))

    dip: Key = {"shift": (0, 0, -0.14), "head": (18, 0, 0), "face": (6, -0.08)}
    play("windup_melee", (0, READY), (0.05, dip), (0.17, GAPE), (0.4, {"head": (-50, 0, 0), "face": (88, 0.62)}))
    play("commit_melee", (0, GAPE), (0.1, LUNGE), (0.36, {"head": (-40, 30, 0), "face": (86, 0.55)}))
    snap: Key = {"shift": (0, -0.14, -0.14), "neck": (10, 0, 0), "head": (10, 6, 0), "face": (-1, 0)}
    thrash: list[tuple[float, Key]] = [(0.14, {"head": (12, -26, -20)}), (0.22, {"head": (8, 20, 14)})]
    play("attack_melee", (0, LUNGE), (0.05, snap), *thrash, (0.36, READY))

    paddle: Key = {"hips": (-48, 0, 0), "fore.L": REAR["fore.R"], "fore.R": REAR["fore.L"], "face": (48, 0.38)}
    play("windup_ability", (0, READY), (0.05, dip), (0.2, REAR), (0.4, paddle))
    scrape: list[tuple[float, Key]] = [
        (0.17, {"fore.R": (0.25, -0.5, 0.25, 10)}),
        (0.3, {"fore.R": (0.25, 0.4, 0, 30)}),
    ]
    play("commit_ability", (0, REAR), (0.08, RAM), *scrape)
    # Each stamp of a charge starts this again, so it begins as it goes on.
    clip("attack_ability", 0.33, lambda share: gallop(charge, share * 0.6, 0.6))

    play(
        "windup_ability2",
        (0, READY),
        (0.06, {**dip, "fore.R": (0, -0.4, 0, 30)}),
        (0.2, HEAVE),
        (0.4, {"withers": (-12, 25, -20)}),
    )
    play(
        "commit_ability2",
        (0, HEAVE),
        (0.1, {"withers": (-14, 24, -28), "head": (-8, 8, 0), "face": (48, 0.25)}),
        (0.3, {}),
    )
    hurl: Key = {
        "shift": (0, -0.14, -0.08), "hips": (0, 0, 6), "withers": (2, 6, 16), "neck": (0, 0, 0), "head": (4, -8, 8),
        "fore.R": (0.05, -0.95, 0.95, 10),
    }  # fmt: skip
    play("attack_ability2", (0, HEAVE), (0.05, hurl), (0.15, {"fore.R": (-0.15, -0.6, 0.1, 30)}), (0.35, READY))
