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
# `maw` is (twist of the head on to its side, its growth, stretch of the neck). `swell` grows the (left, right) paw,
# and `splay` turns the hind knees outward.
STILL = (0, 0, 0, 0)
SET_BACK = Vector((0, 0.2, 0))  # keeps its snout out of the eye of a player whom it touches
EASE: Key = {
    "shift": (0, 0, -0.02), "hips": (0, 0, 0), "withers": (0, 0, 0), "neck": (0, 0, 0), "head": (7, 0, 0),
    "face": (11, 0), "lag": (0, 0, 0), "tail": (0, 0, 0), "carry": (0, 0),
    "maw": (0, 0, 0), "swell": (0, 0), "splay": (0, 0),
    "fore.L": (0, -0.06, 0, 0), "fore.R": (0, 0.06, 0, 0), "hind.L": STILL, "hind.R": STILL,
}  # fmt: skip


def both(end: str, foot: Point) -> Key:
    return {f"{end}.L": foot, f"{end}.R": foot}


READY: Key = {
    **EASE, "shift": (0, 0, -0.05), "withers": (2, 0, 0), "head": (3, 0, 0), "face": (24, 0.06),
    "fore.L": (0.08, -0.18, 0, 0), "fore.R": (0.08, 0.08, 0, 0),
}  # fmt: skip
# The bite is a V of jaws, the charge a star, and the throw a diagonal. A running body takes only the neck, head and
# mane from these, so the bite and the charge itself must read by those alone.
GAPE: Key = {
    **READY, "shift": (0, 0.1, -0.2), "withers": (-8, 0, 0), "neck": (-22, 0, 0), "head": (-66, 0, 0),
    "face": (76, -0.35), "maw": (90, 0.55, 0.25), **both("fore", (0.6, -0.1, 0, 0)), "splay": (1.2, 1.2),
    **both("hind", (0.2, 0, 0, 0)),
}  # fmt: skip
LUNGE: Key = {**GAPE, "shift": (0, 0.04, -0.22), "neck": (-14, 0, 0), "head": (-58, 0, 0), "face": (88, -0.35)}
REAR: Key = {
    **READY, "shift": (0, -0.25, 0.22), "hips": (-72, 0, 0), "withers": (-8, 0, 0), "neck": (78, 0, 0),
    "head": (-58, 0, 0), "face": (58, 0.55), "maw": (0, 0.2, 0.15), "lag": (0, 0.1, 0.2),
    "carry": (1, 0), "swell": (0.4, 0.4), "tail": (75, 0, 0), "splay": (1, 1),
    **both("fore", (1.7, -0.5, 0.75, -5)), **both("hind", (0.4, -0.2, 0, 0)),
}  # fmt: skip
RAM: Key = {
    **READY, "shift": (0, 0.12, -0.08), "hips": (9, 0, 0), "withers": (6, 0, 0), "neck": (-4, 0, 0),
    "head": (-14, 0, 0), "face": (50, 0.95), "maw": (0, 0.15, 0), **both("fore", (0.65, -0.22, 0, 0)),
    "tail": (60, 0, 0), "splay": (0.8, 0.8), "lag": (0, 0, 0.25),
}  # fmt: skip
HEAVE: Key = {
    **READY, "shift": (0.22, 0.05, 0), "hips": (-18, 20, -8), "withers": (-10, 32, -10), "neck": (14, 10, 14),
    "head": (-6, 24, 30), "face": (50, -0.3), "fore.R": (0.5, 0.2, 3.4, -110), "fore.L": (0.3, -0.1, 0.04, 10),
    "hind.R": (0.3, 0, 0, 0), "tail": (20, 0, 70), "swell": (0, 0.5), "splay": (0.9, 0),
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
    **READY, "hips": (-24, 0, 0), "withers": (-22, 0, 0), "neck": (-6, 0, 0), "head": (-84, 0, 0), "face": (70, 0.5),
    "shift": (0, 0.12, -0.12), "carry": (1, 0), "tail": (50, 0, 0),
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
    twist, growth, stretch = c["maw"]
    p.turn("spine", c["neck"], bones.span("spine").normalized() * stretch)
    p.turn("mane", (0, 0, 0), c["lag"] + Vector((0, -0.4 * c["face"][1], 0)))
    p.grow("mane", 1 + c["face"][1] * 0.8)
    # On its side, the head opens evenly about its aim.
    p.orient("head", turned(c["head"]) @ turned((-c["face"][0] * twist / 170, twist, 0)))
    p.grow("head", 1 + growth)
    p.turn("jaw", (c["face"][0], 0, 0))
    p.grow("gun", 0.01)
    p.turn("tail", c["tail"] * 0.7)
    p.turn("tip", c["tail"] * 0.8)
    for side, x, swell, splay in zip("LR", (1, -1), c["swell"], c["splay"], strict=True):
        for end, foot, trunk, carry in zip(
            ("fore", "hind"), ("paw", "foot"), ("withers", "hips"), c["carry"], strict=True
        ):
            out, back, up, pitch = c[f"{end}.{side}"]
            upper, lower = f"{end}_thigh.{side}", f"{end}_shin.{side}"
            # A tipped foot stands on its toes.
            goal = bones.head[f"{foot}.{side}"] + Vector((x * out, back, up + max(0, sin(pitch * pi / 180)) * 0.16))
            line = (bones.span(upper) + bones.span(lower)).normalized()
            pole = (bones.span(upper) - bones.span(upper).project(line)).normalized()
            pole.x += x * splay * (end == "hind")
            p.reach(upper, lower, (goal + SET_BACK).lerp(p[trunk] @ goal, carry), p[trunk].to_3x3() @ pole)
            # A brandished paw shows its palm, with the claws in line with the leg.
            shown = swell * 2 * (end == "fore")
            roll, yaw = x * out * 40 * shown, x * (6 + out * 40) * (1 - shown)
            p.orient(f"{foot}.{side}", turned((pitch + c["hips"].x * carry, roll, yaw)))
        p.grow(f"paw.{side}", 1 + swell)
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


def animate(model: Model, kick: Point, stilts: bool = False) -> None:
    """`kick` is where the hind feet go in a leap. Legs like `stilts` lift it as it rears, and lie clear of its jaws."""
    leap = {**SPRING, **both("hind", kick)}
    sprawl: Key = {**both("hind", (0.7, 1.3, 0, 0)), "splay": (5, 5)} if stilts else {}
    tall: Key = {"shift": (0, -0.25, 0.6), "splay": (0.3, 0.3), "tail": (110, 0, 0)} if stilts else {}
    gape, lunge, rear = {**GAPE, **sprawl}, {**LUNGE, **sprawl}, {**REAR, **tall}
    ram = {**RAM, **sprawl}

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
    # A ruff must spread beyond high knees to be seen.
    ruff: Key = {"face": (54, 1.8), "lag": (0, 0.55, 0.2)} if stilts else {"face": (54, 0.95), "lag": (0, 0, 0.12)}
    charge: Key = {**READY, "neck": (5, 0, 0), "head": (-22, 0, 0), "maw": (0, 0.12, 0), **ruff}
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
    strain: list[tuple[float, Key]] = [
        (0.23, {"head": (-76, 0, 0), "face": (66, -0.35)}),
        (0.4, {"head": (-68, 0, 0), "face": (84, -0.35)}),
    ]
    play("windup_melee", (0, READY), (0.03, dip), (0.13, gape), *strain)
    play("commit_melee", (0, gape), (0.1, lunge), (0.36, {"head": (-54, 0, 0), "face": (96, -0.35)}))
    snap: Key = {
        "shift": (0, -0.14, -0.14), "withers": (3, 0, 0), "neck": (10, 0, 0), "head": (8, 0, 0), "face": (-1, 0.3),
        "maw": (60, 0.05, 0),
    }  # fmt: skip
    thrash: list[tuple[float, Key]] = [(0.14, {"head": (12, -26, -20)}), (0.22, {"head": (8, 20, 14)})]
    play("attack_melee", (0, lunge), (0.05, snap), *thrash, (0.36, READY))

    paddle: Key = {"hips": (-77, 0, 0), **both("fore", (1.7, -0.7, 0.8, -10)), "face": (62, 0.65)}
    play("windup_ability", (0, READY), (0.05, dip), (0.2, rear), (0.4, paddle))
    scrape: list[tuple[float, Key]] = [
        (0.17, {"fore.R": (0.6, -0.5, 0.25, 10)}),
        (0.3, {"fore.R": (0.6, 0.3, 0, 30)}),
    ]
    play("commit_ability", (0, rear), (0.1, ram), *scrape)
    # A charge starts this again every 0.1 s, so the pose is whole from the first frame, and shakes in that time.
    shakes = [(i / 30, {"head": (-22, roll, 0), "neck": (5, -roll / 2, 0)}) for i, roll in enumerate((4, -4, 0) * 2, 1)]
    play("attack_ability", (0, {**charge, "tail": (40, 0, 0)}), *shakes, (0.33, READY))

    play(
        "windup_ability2",
        (0, READY),
        (0.06, {**dip, "fore.R": (0, -0.4, 0, 30)}),
        (0.2, HEAVE),
        (0.4, {"withers": (-12, 35, -16)}),
    )
    play(
        "commit_ability2",
        (0, HEAVE),
        (0.1, {"withers": (-16, 38, -22), "head": (-14, 20, 10), "face": (60, -0.2)}),
        (0.3, {}),
    )
    hurl: Key = {
        "shift": (0, -0.14, -0.08), "hips": (0, 0, 6), "withers": (2, 6, 16), "neck": (0, 0, 0), "head": (4, -8, 8),
        "fore.R": (0.05, -0.95, 0.95, 10), "swell": (0, 0.25),
    }  # fmt: skip
    play("attack_ability2", (0, HEAVE), (0.05, hurl), (0.15, {"fore.R": (-0.15, -0.6, 0.1, 30)}), (0.35, READY))
