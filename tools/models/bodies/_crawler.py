"""The six-legged rig: its bones, its legs, and the clips that every crawler shares.

The game walks the legs, so clips leave the feet at rest unless one is meant to lift. A body builds its skeleton from
`bones`, adds `leg_parts`, starts each pose with `stand`, and takes the rest of its clips from `add_shared_clips`.
"""

from collections.abc import Callable, Mapping, Sequence
from math import cos, pi, sin

from mathutils import Vector

from forge.assembly import Model
from forge.curves import UP, Point, Rows, frame, hull, ramp, spline, steps
from forge.paints import FRAME, GOLD, OBSIDIAN, STEEL, Paint, Painter
from forge.parts import Part, lathe, plate, skin, solid
from forge.posing import Pose, Skeleton, keyed

Bones = dict[str, tuple[str, Point, Point]]
Controls = Mapping[str, Point]
Keys = Sequence[tuple[float, Controls]]
Poser = Callable[[dict[str, Vector]], Pose]

ROOT = "shell"
PAIRS = ("fore", "mid", "hind")
DIAMOND = ((0, 1), (1, 0), (0, -1), (-1, 0))
ZERO = (0, 0, 0)
# Turns are (pitch forward, roll, yaw to the left), and a foot is moved (outward, back, up) from its rest.
# `mood` is (jaws open, armour flared, tail raised), each about 0 to 1, which each body shows in its own way.
REST: Controls = dict.fromkeys(
    ("shift", "body", "head", "mood", *(f"{pair}.{side}" for pair in PAIRS for side in "LR")), ZERO
)


def bones(middle: Point, legs: Sequence[Sequence[Point]]) -> Bones:
    """The root, and each left leg from its (hip, knee, foot), front to back."""
    result: Bones = {ROOT: ("", middle, Vector(middle) + UP * 0.1)}
    for pair, (hip, knee, foot) in zip(PAIRS, legs, strict=True):
        result[f"{pair}_femur.L"] = (ROOT, hip, knee)
        result[f"{pair}_tibia.L"] = (f"{pair}_femur.L", knee, foot)
        result[f"{pair}_tip.L"] = (f"{pair}_tibia.L", foot, Vector(foot) + UP * 0.05)
    return result


def blade(path: Rows, face: Point, paint: Painter, count: int = 0, section: Rows = DIAMOND) -> Part:
    """A faceted horn or sickle through (x, y, z, half width, half thickness), with its flat towards `face`."""
    curve, rings = spline([(i, *row) for i, row in enumerate(path)]), []
    for t in steps(0, len(path) - 1, count or len(path) - 1):
        *at, width, thickness = map(float, curve(t))
        place = frame(at, (curve(t + 0.01) - curve(t - 0.01))[:3], face)
        rings.append([place @ Vector((x * width, -y * thickness, 0)) for x, y in section])
    return solid(rings, paint, 32)


def thorn(base: Point, tip: Point, width: float, paint: Paint, face: Point = UP, flat: float = 0.5) -> Part:
    """A spike of four triangles, whose open base must be buried."""
    place = frame(base, Vector(tip) - Vector(base), face)
    ring = [place @ Vector((x * width, y * width * flat, 0)) for x, y in DIAMOND]
    return Part([*ring, Vector(tip)], [([i, (i + 1) % 4, 4], paint) for i in range(4)], 20)


def leg_parts(model: Model, armour: Paint, trim: Paint = GOLD, girth: float = 1) -> None:
    """Six armoured legs, of about 230 triangles each. A `girth` of 1 suits a body 0.6 m high."""
    rig, g = model.skeleton, girth
    for pair in PAIRS:
        femur, tibia = f"{pair}_femur.L", f"{pair}_tibia.L"
        hip, knee, foot = rig.head[femur], rig.head[tibia], rig.tail[tibia]
        pin = (knee - hip).cross(foot - knee).normalized()
        out = (knee - (hip + foot) / 2).normalized()
        n = (knee - hip).length
        rows = [(-0.02, 0.022, 0.022), (n * 0.45, 0.036, 0.046), (n, 0.02, 0.024)]
        thigh = hull(frame(hip, knee - hip, out), [(t, w * g, d * g, d * g, 0) for t, w, d in rows])
        hinge = [(-0.034 * g, 0.02 * g), (-0.027 * g, 0.036 * g), (0.027 * g, 0.036 * g), (0.034 * g, 0.02 * g)]
        model.pair(
            femur,
            skin(thigh, [row[0] for row in rows], 5, lambda row, _: (STEEL, FRAME)[row]),
            plate(thigh, [(n * 0.35, -70, 70, 0), (n * 0.7, -70, 70, n * 0.16)], 2, OBSIDIAN, trim, rim=0.007 * g),
        )
        n = (foot - knee).length
        calf = [
            (0, 0.018, 0.024, 0),
            (n * 0.25, 0.044, 0.056, 0.03),
            (n * 0.66, 0.022, 0.03, 0.03),
            (n, 0.002, 0.002, 0),
        ]
        shin = hull(frame(knee, foot - knee, out), [(t, w * g, d * g, d * g, s * g) for t, w, d, s in calf], 1.4)
        greave = [(n * 0.14, -75, 75, -n * 0.1), (n * 0.3, -85, 85, 0), (n * 0.52, -70, 70, n * 0.14)]
        down = (foot - knee).normalized()
        model.pair(
            tibia,
            lathe(knee, pin, hinge, [trim, FRAME], 6, OBSIDIAN),
            skin(shin, [0, n * 0.25, n * 0.7, n], 4, lambda row, _: trim if row == 2 else OBSIDIAN, 30),
            plate(shin, greave, 2, armour, trim, lift=0.01 * g, rim=0.007 * g, depth=0.016 * g),
            thorn(shin(0, n * 0.14) - out * 0.015 * g, knee + (out * 0.06 - down * 0.075) * g, 0.026 * g, trim, pin),
            *[
                thorn(at - out * 0.012 * g, at + (out * 0.055 - down * 0.005) * g, 0.024 * g, trim, pin, 0.35)
                for at in (shin(0, n * share) for share in (0.62, 0.74))
            ],
        )


def feet(fore: Point = ZERO, mid: Point = ZERO, hind: Point = ZERO) -> dict[str, Point]:
    """Controls that move each pair of feet alike."""
    return {f"{pair}.{side}": move for pair, move in zip(PAIRS, (fore, mid, hind), strict=True) for side in "LR"}


def stand(rig: Skeleton, c: Mapping[str, Vector], size: float = 1) -> Pose:
    """Poses the root and the legs. `size` scales the controls' distances, which suit a body 0.6 m high."""
    pose = Pose(rig)
    pose.turn(ROOT, c["body"], c["shift"] * size)
    for pair in PAIRS:
        for side, x in (("L", 1), ("R", -1)):
            femur, tibia = f"{pair}_femur.{side}", f"{pair}_tibia.{side}"
            goal = rig.tail[tibia] + c[f"{pair}.{side}"] * Vector((x, 1, 1)) * size
            # The knee keeps its bend as the leg swings, and turns outward as it lifts, to stay clear of the body.
            line = rig.tail[tibia] - rig.head[femur]
            swing = line.rotation_difference(goal - pose.joint(femur))
            bend = swing @ (rig.span(femur) - line / 2).normalized()
            pose.reach(femur, tibia, goal, bend.lerp(Vector((x, 0, 0)), ramp(goal.z / size, 0.3, 0.8)))
    return pose


def add_keyed(model: Model, name: str, poser: Poser, rest: Controls, keys: Keys, tremble: float = 0) -> None:
    """A clip that lasts until its last key. Its first key is laid over `rest`. `tremble` shakes it, in degrees."""
    whole, seconds = [(0.0, {**rest, **keys[0][1]}), *keys[1:]], keys[-1][0]

    def at(t: float) -> Pose:
        c = keyed(whole, t)
        shake = tremble * sin(t * 2 * pi * 11) * ramp(t, 0, 0.1) * ramp(t, seconds, seconds - 0.06)
        c["body"].y += shake
        c["mood"].y += shake * 0.02
        return poser(c)

    model.clip(name, seconds, at)


def add_blow(model: Model, weapon: str, poser: Poser, rest: Controls, poses: Sequence[Controls]) -> None:
    """A weapon's three clips, from the poses of its warning, its aim and its blow. Each keeps what it does not name."""
    warn, aim, blow = poses
    ready = {**rest, **READY}
    past = {name: Vector(ready[name]).lerp(Vector(value), 1.12) for name, value in warn.items()}
    dip = {"shift": (0, 0, -0.07)}
    add_keyed(
        model, f"windup_{weapon}", poser, ready, [(0, {}), (0.04, dip), (0.17, past), (0.27, warn), (0.4, {})], 1.5
    )
    add_keyed(model, f"commit_{weapon}", poser, ready, [(0, warn), (0.08, aim), (0.3, {})], 2)
    add_keyed(model, f"attack_{weapon}", poser, ready, [(0, {**warn, **aim}), (0.05, blow), (0.13, {}), (0.35, ready)])


READY: Controls = {"shift": (0, 0, -0.025), "body": (3, 0, 0), "head": (-5, 0, 0), "mood": (0.45, 0.04, 0.15)}
SPLAYED = feet((0.1, -0.1, 0.36), (0.12, 0, 0.2), (0.08, 0.08, 0.1))
LIMP: Controls = {"shift": (0, 0, -0.11), "body": (1, 9, 0), "head": (6, -4, 14), "mood": (0.7, 0.1, -0.6)}
ONCE: dict[str, Keys] = {
    "jump": [
        (0, {"shift": (0, 0, -0.07)}),
        (0.1, {"shift": (0, 0, 0.06), "body": (-20, 0, 0), "mood": (0.6, 0.65, -0.3)}),
        (0.3, {"body": (-12, 0, 0), **feet((-0.08, -0.04, 0.26), (-0.1, 0.1, 0.06), (-0.1, 0.08, -0.02))}),
    ],
    "fall": [
        (0, {"mood": (0.6, 0.65, 0)}),
        (0.3, {"body": (8, 0, 0), "mood": (0.8, 0.8, 0.4), **feet(*[(0.07, 0, 0.1)] * 3)}),
    ],
    "dash": [
        (0, READY),
        (0.1, {"shift": (0, -0.08, 0.04), "body": (-8, 0, 0), "mood": (1.1, 0.6, -0.4)}),
        (0.2, feet((0, -0.2, 0.32), (-0.05, 0.22, 0.14), (-0.14, 0.08, 0.14))),
    ],
    "slide": [
        (0, READY),
        (
            0.15,
            {
                "shift": (0, 0, -0.12),
                "mood": (0, 0, -0.7),
                **feet((0.08, 0.1, 0.05), (0, 0.2, 0.05), (-0.08, 0.12, 0.05)),
            },
        ),
    ],
    "flinch": [
        (0, {}),
        (0.05, {"shift": (0, 0.05, -0.03), "body": (-9, 8, 5), "head": (14, 0, -10), "mood": (0.6, 0.2, 0.3)}),
        (0.14, {"body": (3, -3, -2)}),
        (0.26, REST),
    ],
    "stagger": [
        (0, READY),
        (
            0.1,
            {
                "shift": (0, 0.1, 0.08),
                "body": (-30, -22, 10),
                "head": (-14, 0, 16),
                "mood": (1.1, 0.6, -0.3),
                "fore.L": (0.08, 0.1, 0.55),
                "fore.R": (0, 0, 0.15),
                "mid.L": (0.06, 0.05, 0.3),
            },
        ),
        (0.32, {"body": (-20, -10, -8), "head": (8, 0, -14), "fore.L": (0.1, 0, 0.36), "mid.L": (0.1, 0, 0.14)}),
        (0.6, {"body": (-25, -17, 6), "head": (-6, 0, 10), "fore.L": (0.08, 0.08, 0.48), "mood": (0.9, 0.45, -0.2)}),
    ],
}


def add_shared_clips(model: Model, poser: Poser, rest: Controls = REST) -> None:
    """Every clip but those of weapons."""

    def loop(name: str, seconds: float, base: Controls, sway: Callable[[float], Controls]) -> None:
        def at(t: float) -> Pose:
            c = keyed([(0, {**rest, **base})], 0)
            for control, change in sway(2 * pi * t / seconds).items():
                c[control] += Vector(change)
            return poser(c)

        model.clip(name, seconds, at)

    def breathe(a: float) -> Controls:
        click = max(0, sin(a)) ** 4 * abs(sin(a * 4))
        return {
            "shift": (0, 0, 0.008 * sin(a)),
            "body": (1.2 * cos(a), 0, 0),
            "head": (0, 3 * cos(a), 8 * sin(a)),
            "mood": (0.4 * click, 0.025 - 0.025 * cos(a), 0.1 * sin(a - 1)),
        }

    def seethe(a: float) -> Controls:
        return {
            "shift": (0.015 * sin(a), 0, 0.008 * cos(2 * a)),
            "body": (0, 2.5 * sin(a - 0.6), 0),
            "mood": (0.25 * sin(3 * a), 0.025 * sin(2 * a), 0.1 * sin(a)),
        }

    def scuttle(a: float) -> Controls:
        return {
            "shift": (0.012 * sin(a), 0, 0.014 * cos(2 * a)),
            "body": (2 * sin(2 * a), 4 * sin(a), 4 * cos(a)),
            "head": (-2 * sin(2 * a), 0, -4 * cos(a)),
            "mood": (0.3 * sin(a), 0.035 + 0.035 * sin(2 * a - 1), 0.15 * sin(2 * a - 1.5)),
        }

    loop("idle", 1.8, {}, breathe)
    loop("ready", 0.9, READY, seethe)
    loop("run", 0.4, {**READY, "body": (6, 0, 0)}, scuttle)
    loop("strafe", 0.4, READY, scuttle)
    limp: Controls = {**LIMP, **feet((-0.1, 0.08, 0.02), (0.08, 0, 0), (0.05, 0.08, 0))}
    loop("left", 1.2, limp, lambda a: {"head": (2 * sin(a), 0, 0), "fore.R": (0, 0, 0.07 * max(0, sin(a)) ** 8)})
    for name, keys in ONCE.items():
        add_keyed(model, name, poser, rest, keys)
    arched: Controls = {
        "shift": (0, 0, 0.13),
        "body": (-24, 0, 0),
        "head": (-22, 0, 0),
        "mood": (1.3, 1.1, 1),
        **SPLAYED,
    }
    add_keyed(model, "taken", poser, rest, [(0, {}), (0.08, arched), (0.34, {"body": (-30, 0, 6)}), (0.5, rest)], 6)
