"""An ammit's forepaws in first person: both palm down, with four hinged toes and a dewclaw."""

from collections.abc import Callable, Sequence
from functools import partial

from mathutils import Matrix, Vector

from bodies._devourer import Coat, X, blade, spike
from forge.assembly import Model
from forge.curves import FRONT, UP, Point, Surface, above, axis, hull
from forge.paints import FRAME, GOLD, OBSIDIAN, SPIRIT, STEEL
from forge.parts import Part, lathe, plate, skin, tube
from forge.posing import Pose, Skeleton, keyed

Dress = Callable[[Surface], Sequence[Part]]
Keys = Sequence[tuple[float, dict[str, Point]]]

# The left paw, about its grip. The game carries it by its root, so it is built aside, where it shades nothing.
ASIDE = Matrix.Translation((0.6, 0, 0))
WRIST, ELBOW = Vector((0.005, 0.075, -0.035)), Vector((0.12, 0.42, -0.07))
SPREADS = (-1, -1 / 3, 1 / 3, 1)

# `toes` is (curl at the knuckle, curl at the tip, spread), and `wrist` is (pitch down, roll, yaw).
EASY: dict[str, Point] = {"toes": (0, 0, 0), "wrist": (0, 0, 0)}
SHUT: dict[str, Point] = {"toes": (48, 50, -6), "wrist": (10, 0, 0)}
BARED: dict[str, Point] = {"toes": (-24, 8, 17), "wrist": (-28, 0, 0)}
# The `claws` ride on the grip, not on the toes, so the toes barely move in the first three.
CLIPS: dict[str, Keys] = {
    "idle": [(0, EASY), (1, {"toes": (-3, 6, 1)}), (2, EASY)],
    "windup": [(0, EASY), (0.1, {"toes": (-5, 10, 3)}), (0.3, {})],
    "attack": [(0, EASY), (0.06, {"toes": (2, -4, -1)}), (0.3, EASY)],
    "cast": [(0, SHUT), (0.08, BARED), (0.3, {"toes": (-10, -15, 6), "wrist": (-8, 0, 0)})],
    "hack": [(0, SHUT), (0.07, {"toes": (-32, -10, 23), "wrist": (-40, 0, 0)}), (0.2, BARED), (0.4, {})],
    "reload": [(0, EASY), (0.2, BARED), (0.4, SHUT), (0.8, EASY)],
    "slide": [(0, EASY), (0.12, {"toes": (-10, 30, 12), "wrist": (-14, 0, 0)}), (0.5, {})],
}


def _joints(spread: float) -> list[Vector]:
    """A toe's knuckle, its middle joint and its end."""
    root = Vector((spread * 0.068, -0.03 + abs(spread) * 0.016, -0.012 - abs(spread) * 0.006))
    way = Vector((spread * 0.17, -1, 0))
    return [root, root + way * 0.056 + UP * 0.026, root + way * 0.1 + UP * 0.022]


def _toe(coat: Coat, start: Vector, end: Vector, width: float) -> list[Part]:
    length = (end - start).length
    rows = [(0.004, width * 0.75, 0.013, 0.012, 0), (length / 2, width, 0.022, 0.024, 0)]
    toe = hull(axis(start, end - start, UP), [*rows, (length, width * 0.8, 0.014, 0.014, 0)])
    shell = [(0.012, -40, 40, 0), (length * 0.75, -46, 46, 0.018)]
    return [
        lathe(start, X, [(-width * 0.9, 0.013), (width * 0.9, 0.013)], [STEEL], 6, GOLD),
        skin(toe, [0.004, length / 2, length], 6, FRAME),
        plate(toe, shell, 2, coat.fur, OBSIDIAN, lift=0.006, flare=0.005, ridge=0.002, rim=0.004, depth=0.008),
    ]


def _limb(coat: Coat, dress: Dress, girth: float) -> dict[str, list[Part]]:
    rows = [(0, 0.052, 0.036, 0.036, 0), (0.05, 0.086, 0.044, 0.04, 0.008), (0.1, 0.094, 0.028, 0.03, 0.018)]
    paw = hull(axis(WRIST, FRONT, UP), rows, 2.5)
    girths = ((0, 0.052), (0.07, 0.062), (0.2, 0.076), (0.36, 0.07))
    arm = hull(axis(WRIST, ELBOW - WRIST, UP), [(t, r * girth, r * girth, r * girth, 0) for t, r in girths], 2.2)
    boss = [(0.02, -16, 16, -0.012), (0.045, -32, 32, 0), (0.07, -22, 22, 0.025)]
    gem = [(0.03, -1, 1, 0), (0.05, -8, 8, 0), (0.08, -1, 1, 0)]
    limb = {
        "free.L": [
            skin(arm, [-0.01, 0.07, 0.2, 0.36], 8, FRAME),
            skin(
                lambda a, t: above(arm, a, t, 0.008),
                [0, 0.007, 0.014, 0.018, 0.026],
                10,
                lambda row, _: (GOLD, OBSIDIAN, SPIRIT, GOLD)[row],
            ),
            tube([(*ELBOW, 0.065), (*(ELBOW + Vector((0.1, 0.4, -0.4))), 0.08)], coat.armour, sides=6),
            *dress(arm),
        ],
        "palm": [
            skin(paw, [0, 0.05, 0.1], 10, FRAME),
            *[
                plate(
                    paw,
                    [(0.014, s * 20, s * 105, 0), (0.05, s * 20, s * 105, 0), (0.082, s * 20, s * 100, 0.012)],
                    2,
                    coat.armour,
                    GOLD,
                    lift=0.004,
                    ridge=0.005,
                    rim=0.004,
                )
                for s in (-1, 1)
            ],
            plate(paw, boss, 2, coat.hide, GOLD, lift=0.01, ridge=0.004, rim=0.004, depth=0.008),
            plate(paw, gem, 2, SPIRIT, OBSIDIAN, lift=0.017, ridge=0.004, rim=0.003),
            blade(
                [paw(-100, 0.03), paw(-100, 0.055) - X * 0.018, paw(-120, 0.1) - X * 0.028],
                0.014,
                UP,
                coat.talon,
                keel=0.8,
            ),
        ],
    }
    for i, spread in enumerate(SPREADS):
        knuckle, middle, end = _joints(spread)
        way = (end - middle).normalized()
        talon = [end - way * 0.01, end + way * 0.04 + UP * 0.01, end + way * 0.085 + UP * 0.002]
        limb[f"toe{i}"] = [
            *_toe(coat, knuckle, middle, 0.023),
            spike(knuckle + UP * 0.024, (spread * 0.012, -0.02, 0.032), 0.011, GOLD),
        ]
        limb[f"talon{i}"] = [*_toe(coat, middle, end, 0.022), blade(talon, 0.013, X, coat.talon, keel=0.7)]
    return limb


def _pose(skeleton: Skeleton, keys: Keys, t: float) -> Pose:
    pose, controls = Pose(skeleton), keyed(keys, t)
    pose.turn("palm", controls["wrist"])
    knuckle, tip, fan = controls["toes"]
    for i, spread in enumerate(SPREADS):
        pose.turn(f"toe{i}", (knuckle, 0, fan * spread))
        pose.turn(f"talon{i}", (tip, 0, 0))
    return pose


def build(name: str, coat: Coat, dress: Dress, girth: float) -> None:
    """`dress` lays parts on the left forearm, by distance from the wrist, with angle 0 on top and 90 outside."""
    skeleton = Skeleton({})
    joints = [("grip", "", Vector((-0.6, 0, 0))), ("free.L", "", Vector()), ("palm", "free.L", WRIST)]
    for i, spread in enumerate(SPREADS):
        joints += [(f"toe{i}", "palm", _joints(spread)[0]), (f"talon{i}", f"toe{i}", _joints(spread)[1])]
    for bone, parent, at in joints:
        skeleton.add(bone, parent, ASIDE @ at, ASIDE @ at + FRONT * 0.04)
    model = Model(name, skeleton)
    for bone, parts in _limb(coat, dress, girth).items():
        model.add(bone, *[part.moved(ASIDE) for part in parts])
        model.add("grip", *[part.moved(Matrix.Diagonal((-1, 1, 1, 1))) for part in parts])
    for cue, keys in CLIPS.items():
        model.clip(cue, keys[-1][0], partial(_pose, skeleton, keys))
    model.export(shade=0.025)
