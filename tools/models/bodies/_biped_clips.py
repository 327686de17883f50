"""The key poses and clips that a two-legged body starts from. `_biped` shows how to use and replace them."""

from collections.abc import Mapping
from math import cos, pi, sin

from mathutils import Vector

from forge.curves import ramp, spline
from forge.posing import keyed

from ._biped import NEUTRAL, SIDES, Clip, Controls, Key, Style

TRAILING = {"head": 0.025, "face": 0.03, "wind": 0.06}  # seconds by which loose things follow the body
# (phase, back, up, foot pitch, toe pitch): land, bear, push, fold, swing and reach.
STEP = [
    (0, -0.4, 0, -14, -6),
    (0.15, 0, 0, 0, 0),
    (0.3, 0.42, 0, 36, 0),
    (0.45, 0.68, 0.3, 85, 85),
    (0.62, 0.28, 0.42, 60, 90),
    (0.82, -0.38, 0.28, -5, 25),
]


def mirrored(key: Key) -> Key:
    """The same pose on the other side."""
    result: Key = {}
    for name, v in key.items():
        swapped = name.translate(str.maketrans("LR", "RL"))
        if name in ("hips", "chest", "head", "aim"):
            result[name] = (v[0], -v[1], -v[2])
        elif name in ("elbows", "fists", "hold"):
            result[name] = (v[1], v[0])
        elif name == "splay":
            result[name] = (-v[1], -v[0])
        elif name == "wind":
            result[name] = (v[0], -v[1], v[2])
        else:
            result[swapped] = (-v[0], v[1], v[2]) if name.startswith(("shift", "hand", "foot")) else v
    return result


def mixed(a: Key, b: Key, share: float) -> Key:
    """`share` of the way from `a` to `b`. Above 1 it overshoots."""
    starts = {name: Vector(a[name]) if name in a else Vector(value) * 0 for name, value in b.items()}
    return a | {name: start + (Vector(b[name]) - start) * share for name, start in starts.items()}


def keys(start: Key, *later: tuple[float, Key]) -> Clip:
    """A clip that eases from `start` through (seconds, changes). A key keeps the controls that it does not name."""
    first = {name: Vector(value) * 0 for _, key in later for name, value in key.items()} | NEUTRAL | start
    track, seconds = [(0.0, first), *later], later[-1][0]

    def at(t: float) -> Controls:
        c = keyed(track, t)
        for name, lag in TRAILING.items():
            c[name] = keyed(track, t - lag * ramp(t, seconds, seconds * 0.5))[name]
        return c

    return Clip(seconds, at)


def attack_clips(weapon: str, ready: Key, windup: Key, commit: Key, strike: Key) -> dict[str, Clip]:
    """One weapon's three clips. `windup` and `commit` are changes from `ready`, and `strike` from `commit`."""
    wound, marked = ready | windup, ready | commit
    struck = marked | strike
    rise = (0.17, mixed(ready, wound, 1.08)), (0.27, mixed(ready, wound, 0.96)), (0.4, wound)
    return {
        f"windup_{weapon}": keys(ready, *rise),
        f"commit_{weapon}": keys(wound, (0.1, mixed(wound, marked, 1.06)), (0.2, marked)),
        f"attack_{weapon}": keys(marked, (0.06, struck), (0.14, mixed(marked, struck, 1.08)), (0.36, ready)),
    }


def key_poses(style: Style) -> dict[str, Key]:
    """`idle` and `ready` are whole poses. The rest are changes from `ready`, but `strike_X` from `commit_X`."""
    two, armed = style.gun == "two", style.gun != "none"

    def by_gun(both: Key, one: Key, none: Key) -> Key:
        return {"two": both, "one": one, "none": none}[style.gun]

    free: Key = {"hold": (0, 0)}
    carry = by_gun(
        {"hand.R": (0.12, -0.42, -0.5), "aim": (8, 0, 38), "hold": (1, 1)},
        {"hand.R": (-0.2, -0.4, -0.55), "aim": (15, 0, 5), "hold": (0, 1)},
        {"hand.R": (-0.25, -0.2, -0.6)})
    poses: dict[str, Key] = {
        "idle": NEUTRAL | {
            "hips": (0, 2, -10), "chest": (3, -3, 2), "head": (9, 0, 0), "splay": (10, -24),
            "foot.L": (0.06, -0.1, 0), "foot.R": (-0.06, 0.1, 0), "hand.L": (0.28, -0.16, -0.86),
        } | by_gun(
            {"hand.R": (0.1, -0.4, -0.5), "aim": (24, 0, 55), "hold": (1, 1)},
            {"hand.R": (-0.25, -0.25, -0.98), "aim": (52, 0, -5), "hold": (0, 1)},
            {"hand.R": (-0.28, -0.16, -0.86), "wrist.R": (25, 0, 0)}),
        "ready": NEUTRAL | {
            "shift": (0, 0, -0.07), "hips": (4, 0, -8), "head": (7, 0, 0), "face": (6, 8), "splay": (10, -30),
            "foot.L": (0.1, -0.2, 0), "foot.R": (-0.12, 0.2, 0), "curl.R": (8, 0),
            "hand.L": (0.32, -0.4, -0.58), "fists": (0.45, 1 if armed or style.melee else 0.45),
        } | by_gun(
            {"chest": (9, 0, -26), "hand.R": (0.06, -0.56, -0.3), "hold": (1, 1)},
            {"chest": (9, 0, 16), "hand.R": (-0.06, -0.82, -0.34), "hold": (0, 1)},
            {"chest": (14, 0, 4), "hand.R": (-0.34, -0.42, -0.55)}),
        "run": carry | {"hips": (9, 0, 0), "chest": (24, 0, -12 * two), "head": (8, 0, 0), "face": (10, 28)},
        "jump": carry | {
            "shift": (0, 0, 0.03), "hips": (0, 0, 0), "chest": (4, 0, -10), "head": (-6, 0, 0), "wind": (-6, 0, 0),
            "foot.L": (0, -0.18, 0.42), "curl.L": (25, 40), "foot.R": (0, 0.3, 0.1), "curl.R": (55, 60),
            "hand.L": (0.55, 0.25, -0.55), "face": (8, 30), "splay": (8, -8)},
        "fall": {
            "shift": (0, 0, 0), "hips": (2, 0, 0), "chest": (14, 0, -6), "head": (18, 0, 0), "wind": (38, 0, 1),
            "foot.L": (0.1, -0.16, 0.1), "curl.L": (15, 35), "foot.R": (-0.1, 0.16, 0.26), "curl.R": (40, 55),
            "hand.L": (0.85, -0.1, 0.1), "hand.R": (-0.7, -0.35, -0.05), "fists": (0.1, 1), "face": (14, -8),
            "hold": (0, armed), "aim": (-15, 0, -25), "splay": (16, -16)},
        "dash": carry | {
            "shift": (0, -0.12, -0.17), "hips": (30, 0, 0), "chest": (26, 0, -8), "head": (8, 0, 0),
            "foot.L": (-0.02, -0.2, 0.2), "curl.L": (30, 45), "foot.R": (0, 0.72, 0.16), "curl.R": (80, 85),
            "hand.L": (0.35, 0.8, -0.25), "face": (16, 50), "wind": (40, 0, 1), "splay": (4, -4)},
        "slide": {
            "shift": (0, 0.05, style.crouch - 0.68), "hips": (-48, 0, -14), "chest": (16, 8, 0), "head": (0, 0, 0),
            "foot.L": (-0.02, -0.86, 0.03), "curl.L": (-60, -45), "foot.R": (-0.14, -0.36, 0), "curl.R": (-25, 0),
            "hand.L": (0.6, 0.4, -0.55), "hand.R": (-0.2, -0.8, -0.05), "hold": (0, armed), "fists": (0.1, 1),
            "face": (14, 45), "wind": (30, 0, 1), "splay": (4, -35)},
        "reload": {
            "chest": (10, 0, -8), "head": (22, 0, -14), "hand.R": (-0.02, -0.55, -0.42), "aim": (-30, -20, 34),
            "hand.L": (-0.42, -0.6, -0.52), "hold": (0, 1), "fists": (0.8, 1)},
        "stagger": free | {
            "shift": (0.03, 0.17, -0.12), "hips": (-12, 6, 12), "chest": (-24, 9, 14), "head": (-30, 16, 22),
            "hand.L": (0.88, 0.15, 0.12), "hand.R": (-0.85, 0.05, -0.3), "fists": (0.05, 0.8), "face": (30, -14),
            "foot.L": (0.14, -0.26, 0.1), "curl.L": (-22, -15), "foot.R": (-0.14, 0.34, 0), "wind": (-10, 8, 0)},
        "taken": free | {
            "shift": (0, -0.08, 0.07), "hips": (-8, 0, 0), "chest": (-38, 0, 0), "head": (-62, 0, 0),
            "hand.L": (0.9, 0.3, 0.25), "hand.R": (-0.9, 0.3, 0.25), "fists": (0, 0.2), "face": (40, 25),
            "wrist.L": (0, -35, 0), "wrist.R": (0, -35, 0), "foot.L": (0.13, 0.08, 0.03), "foot.R": (-0.13, 0.1, 0.03),
            "curl.L": (32, 25), "curl.R": (32, 25), "splay": (20, -20), "wind": (25, 0, 0)},
        "left": free | {
            "shift": (0.03, 0.06, -0.17), "hips": (8, -6, 6), "chest": (40, 14, 6), "head": (62, 20, 10),
            "hand.L": (0.04, -0.08, -0.98), "hand.R": (-0.06, -0.04, -0.98), "fists": (0.3, 0.6), "face": (20, -35),
            "foot.L": (0.05, -0.06, 0), "foot.R": (-0.05, 0.1, 0), "splay": (-14, 16), "curl.R": (14, 0)},
        # The gun is flung high on one side.
        "windup_gun": {
            "shift": (-0.03, 0.08, -0.06), "hips": (-3, 0, -14), "chest": (-12, 8, -6), "head": (2, 0, 4),
            "hand.R": (-0.5, -0.2, 0.62), "aim": (-68, 0, -60), "hold": (0, 1), "hand.L": (0.66, -0.2, -0.6),
            "fists": (0.1, 1), "face": (32, 0), "foot.L": (0.17, -0.22, 0), "wind": (8, 0, 0)},
        "commit_gun": {
            "shift": (0, -0.05, -0.15), "head": (11, -6 * two, 0), "face": (14, 34), "foot.L": (0.14, -0.3, 0),
        } | by_gun({"chest": (13, 0, -32), "hand.R": (0.1, -0.56, -0.08)},
                   {"chest": (10, 0, 34), "hand.R": (0.04, -1.08, 0), "hand.L": (0.5, 0.2, -0.55)}, {}),
        "strike_gun": {"shift": (0, 0, -0.14), "head": (5, -6 * two, 0), "face": (22, 42), "wind": (-6, 0, 0)}
        | by_gun({"chest": (6, 0, -37), "hand.R": (0.1, -0.47, -0.06), "aim": (-3, 0, 0)},
                 {"chest": (3, 0, 28), "hand.R": (0.04, -0.92, 0.06), "aim": (-7, 0, 0)}, {}),
    }
    # Blows and throws are written for the left hand, with the right out of the way.
    aside = free | {"hand.R": (-0.5, 0.1, -0.7), "fists": (1, 1), "wrist.R": (20, 0, 0)}
    handed: dict[str, Key] = {
        # The blade is swept out wide, over a deep crouch.
        "windup_melee": aside | {
            "shift": (0.08, 0.05, -0.2), "hips": (4, 0, 14), "chest": (6, -14, 24), "head": (8, -6, 0),
            "hand.L": (0.86, 0.1, 0.36), "wrist.L": (15, 0, -20), "hand.R": (-0.55, -0.6, -0.4), "face": (30, 30),
            "foot.L": (0.26, 0.12, 0), "foot.R": (-0.24, -0.2, 0), "splay": (34, -16), "curl.R": (0, 0)},
        "commit_melee": aside | {
            "shift": (0.03, -0.04, -0.15), "hips": (6, 0, 16), "chest": (-6, -12, 36), "head": (10, -6, 0),
            "hand.L": (0.42, 0.2, 0.76), "wrist.L": (-10, 0, 0), "hand.R": (-0.3, -0.75, -0.3), "face": (36, 40),
            "foot.L": (0.2, 0.16, 0), "foot.R": (-0.18, -0.26, 0), "splay": (30, -12), "curl.R": (0, 0)},
        "strike_melee": aside | {
            "shift": (-0.02, -0.2, -0.22), "hips": (12, 0, -14), "chest": (24, 8, -36), "head": (12, 4, 0),
            "hand.L": (-0.36, -0.78, -0.42), "wrist.L": (48, 0, 25), "hand.R": (-0.6, 0.5, -0.45),
            "foot.L": (0.08, -0.44, 0), "foot.R": (-0.14, 0.26, 0), "curl.R": (25, 0), "splay": (6, -26),
            "wind": (22, -14, 0)},
        # It rears tall on one leg, with the missile straight overhead.
        "windup_ability": aside | {
            "shift": (-0.06, 0.08, 0.01), "hips": (-6, -4, 10), "chest": (-14, -14, 14), "head": (-6, 0, 0),
            "hand.L": (0.08, 0.12, 0.98), "hand.R": (-0.3, -0.1, -0.85), "fists": (0.55, 1), "face": (22, -6),
            "foot.L": (-0.06, 0.14, 0), "foot.R": (-0.04, -0.26, 0.36), "curl.R": (20, 40), "splay": (20, -12)},
        "commit_ability": aside | {
            "shift": (0, 0.12, -0.08), "hips": (-8, 0, 20), "chest": (-18, -6, 36), "head": (-4, 0, 0),
            "hand.L": (0.35, 0.62, 0.45), "hand.R": (-0.2, -0.85, 0), "fists": (0.55, 1), "face": (26, 20),
            "foot.L": (0.06, 0.24, 0), "foot.R": (-0.08, -0.36, 0.06), "curl.R": (-14, 0), "splay": (32, -8)},
        "strike_ability": aside | {
            "shift": (0, -0.16, -0.15), "hips": (12, 0, -10), "chest": (26, 4, -32), "head": (6, 0, 0),
            "hand.L": (-0.1, -0.96, -0.05), "fists": (0, 1), "wrist.L": (0, 25, 60), "wind": (20, 0, 0),
            "foot.L": (0.06, 0.3, 0.03), "curl.L": (40, 10), "foot.R": (-0.08, -0.36, 0), "curl.R": (0, 0)},
    }
    return poses | {name: key if armed else mirrored(key) for name, key in handed.items()}


def breathing(key: Key, seconds: float, depth: float = 1) -> Clip:
    """A pose kept alive, round and round."""

    def at(t: float) -> Controls:
        c, turn = keyed([(0, NEUTRAL | key)], 0), 2 * pi * t / seconds
        c["shift"] += Vector((0.008 * cos(turn), 0, 0.011 * sin(turn))) * depth
        c["chest"].x -= 2.2 * depth * sin(turn - 0.6)
        c["head"].x -= 1.8 * depth * sin(turn - 1.4)
        c["face"][0] += 2 * depth * (1 + sin(turn - 1))
        c["wind"].z += 0.3 * sin(turn - 2)
        for side, _ in SIDES:
            c[f"hand.{side}"].z += 0.014 * depth * sin(turn - 1.5)
        return c

    return Clip(seconds, at)


def gait(style: Style, key: Key, sideways: bool = False) -> Clip:
    """A cycle of running under a pose of the upper body. Hands that are off the gun swing."""
    step = spline([(row[0] + lap, *row[1:]) for lap in (-1, 0, 1) for row in STEP])

    def at(t: float) -> Controls:
        c, phase = keyed([(0, NEUTRAL | key)], 0), t / style.cadence
        turn, bounce = 2 * pi * phase, sin((phase - 0.27) * 4 * pi)
        twist = (4 if sideways else 11) * cos(turn)
        c["shift"] = Vector((0.04 * style.weight * sin(turn), -0.04, -0.08 + (0.03 + 0.025 * style.weight) * bounce))
        c["hips"] += Vector((0, -4 * sin(turn), 0))
        c["hips"].z = -twist
        c["chest"] += Vector((3 * sin(2 * turn - 1), (4 + 6 * style.weight) * sin(turn), twist * 1.2))
        c["head"].x += 2.5 * sin(2 * turn - 1.8)
        c["wind"] = Vector((10 if sideways else 24, 0, sin(2 * turn - 2.4)))
        c["splay"] = Vector((16, 4) if sideways else (3, -3))
        for index, (side, x) in enumerate(SIDES):
            back, up, *curl = step((phase + index / 2) % 1)
            back, up = back * style.stride, max(0, up) * (1 - 0.45 * style.weight) * min(1, style.stride)
            if sideways:
                c[f"foot.{side}"] = Vector((x * 0.08 - (back - 0.1) * 0.62, -x * 0.13, up * 0.6))
                c[f"curl.{side}"] = Vector(curl) * 0.35
            else:
                c[f"foot.{side}"], c[f"curl.{side}"] = Vector((-x * 0.05, back, up)), Vector(curl)
            pump = x * cos(turn - 0.3)
            if c["hold"][index] < 0.5 and not sideways:
                c[f"hand.{side}"] = Vector((x * (0.2 + 0.1 * pump), 0.52 * pump - 0.12, -0.6 + 0.22 * pump * pump))
                c["chest"].z += twist * 0.5
            else:
                c[f"hand.{side}"] += Vector((0, 0.04 * pump, -0.025 * bounce))
        if not sideways:
            c["aim"] += Vector((3 * bounce, 0, 4 * sin(turn)))
        return c

    return Clip(style.cadence, at)


def shaken(clip: Clip, degrees: float) -> Clip:
    """The same clip with a seizure's tremor, which dies away."""

    def at(t: float) -> Controls:
        c, force = clip.at(t), degrees * ramp(t, 0, 0.08) * ramp(t, clip.seconds, clip.seconds * 0.6)
        c["chest"] += Vector((sin(t * 61), sin(t * 47), 0)) * force
        c["head"] += Vector((0, sin(t * 53), sin(t * 71))) * force * 2
        c["wind"].z += sin(t * 50) * force / degrees
        for side, x in SIDES:
            c[f"hand.{side}"].z += sin(t * 57 + x) * force / 50
        return c

    return Clip(clip.seconds, at)


def default_clips(style: Style, poses: Mapping[str, Key] | None = None) -> dict[str, Clip]:
    """Every clip of a body with a gun (unless its style has none), a blow and a thrown ability. Delete the unwanted."""
    poses = poses or key_poses(style)
    ready, slow = NEUTRAL | poses["ready"], 1 + 0.4 * style.weight
    whole = {name: ready | key for name, key in poses.items()}

    def into(name: str, seconds: float, start: Key = ready) -> Clip:
        return keys(start, (seconds, mixed(start, whole[name], 1.05)), (seconds * 2.2, whole[name]))

    hurt: Key = {"chest": (-14, 5, 10), "head": (-20, 9, 12), "shift": (0, 0.04, -0.02), "face": (20, 25)}
    flinched = ready | {name: Vector(ready[name]) + Vector(change) for name, change in hurt.items()}
    slumped = mixed(whole["stagger"], whole["left"], 0.22)
    clips = {
        "idle": breathing(poses["idle"], 2),
        "ready": breathing(ready, 1.2 * slow),
        "run": gait(style, whole["run"]),
        "strafe": gait(style, ready, sideways=True),
        "jump": into("jump", 0.14, ready | {"shift": (0, 0, -0.18)}),
        "fall": into("fall", 0.22, whole["jump"]),
        "dash": into("dash", 0.07),
        "slide": into("slide", 0.11),
        "flinch": keys(ready, (0.05, flinched), (0.18 * slow, mixed(ready, flinched, -0.15)), (0.28 * slow, ready)),
        "stagger": keys(ready, (0.09, mixed(ready, whole["stagger"], 1.1)), (0.3, whole["stagger"]), (0.7, slumped)),
        "taken": shaken(keys(ready, (0.08, whole["taken"]), (0.5, mixed(ready, whole["taken"], 0.92))), 5),
        "left": breathing(whole["left"], 1.6, 1.8),
    }
    if style.gun != "none":
        clips["reload"] = keys(
            ready,
            (0.18, whole["reload"]),
            (0.42, {"hand.L": (0.16, 0, -0.8), "chest": (14, 5, 6)}),
            (0.68, whole["reload"] | {"hand.L": Vector(whole["reload"]["hand.L"]) - Vector((0, 0, 0.2))}),
            (0.77, whole["reload"] | {"aim": Vector(whole["reload"]["aim"]) - Vector((12, 0, 0))}),
            (1.05, ready),
        )
    for weapon in ("gun", "melee", "ability")[style.gun == "none" :]:
        clips |= attack_clips(weapon, ready, *(poses[f"{step}_{weapon}"] for step in ("windup", "commit", "strike")))
    return clips
