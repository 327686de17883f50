"""How both sphinxes move."""

from collections.abc import Callable, Mapping, Sequence
from math import pi, sin

from mathutils import Vector

from forge.assembly import Model
from forge.curves import Point
from forge.posing import Pose, Skeleton, keyed, turned

Controls = dict[str, Vector]
Stance = dict[str, Point]
Keys = Sequence[tuple[float, Mapping[str, Point]]]


# Turns are (pitch forward, roll, yaw to the left). `open` is (mask, headcloth, jaw), each from 0 to 1. `wrist` and
# `hock` place the left legs' joints, `claws` is (fore pitch, fore splay, hind pitch), `skew` is added to the right
# wrist, and `tail` is (lift, curl, sweep).
def lion_pose(bones: Skeleton, c: Controls) -> Pose:
    p = Pose(bones)
    p.turn("breast", c["breast"], c["shift"])
    p.orient("loins", turned(c["loins"]))
    p.turn("neck", (c["head"] - c["breast"]) / 2)
    p.turn("head", (c["head"] - c["breast"]) / 2, c["crane"] * 0.8)
    mask, _, jaw = c["open"]
    p.turn("jaw", (20 * jaw, 0, 0), (0, -0.02 * jaw, -0.04 * jaw))
    p.grow("lens", 0.9 + 0.45 * mask)
    p.grow("gun", 0.01)
    for side, x in (("L", 1), ("R", -1)):
        flip = Vector((x, 1, 1))
        p.turn(f"mask.{side}", (0, x * 9 * mask, x * 5 * mask), (x * 0.2 * mask, -0.02 * mask, 0))
        p.reach(f"arm.{side}", f"forearm.{side}", c["wrist"] * flip + c["skew"] * (x < 0), (x * 0.25, 1, -0.6))
        p.orient(f"paw.{side}", turned((c["claws"].x, 0, x * c["claws"].y)))
        p.reach(f"haunch.{side}", f"shank.{side}", c["hock"] * flip, (x * 0.5, -1, 0.2))
        p.orient(f"hind.{side}", turned((c["claws"].z, 0, 0)))
    lift, curl, sweep = c["tail"]
    for i in range(4):
        p.turn(f"tail{i}", (curl if i else lift, 0, sweep))
    return p


def breathing(stance: Stance, phase: float) -> Controls:
    c, turn = keyed([(0, stance)], 0), phase * 2 * pi
    c["shift"].z += 0.012 * sin(turn)
    c["breast"].x -= 1.2 * sin(turn)
    c["open"].y += 0.025 * (1 + sin(turn - 1))
    c["tail"].y += 5 * sin(turn - 1)
    c["tail"].z += 11 * sin(turn)
    return c


def actions(ready: Stance, reared: Stance, braced: Stance, slumped: Stance) -> dict[str, Keys]:
    return {
        "windup_gun": [(0, ready), (0.05, {"breast": (8, 0, 0), "head": (14, 0, 0), "open": (0, -0.06, 0)}),
                       (0.19, reared | {"open": (0.6, 1.15, 1)}), (0.3, reared), (0.4, {"breast": (-11, 0, 0)})],
        "commit_gun": [(0, reared), (0.08, braced | {"shift": (0, -0.05, -0.05), "open": (1.1, 0.75, 1)}),
                       (0.2, braced)],
        "attack_gun": [(0, braced), (0.04, {"shift": (0, 0.08, 0), "breast": (-3, 0, 0), "open": (1.2, 1.2, 1.2)}),
                       (0.35, braced)],
        "reload": [(0, ready), (0.25, {"head": (22, 0, 0), "open": (0.35, 0.3, 0.6), "crane": (0, 0, 0.08)}),
                   (0.6, {"head": (22, 0, 16), "open": (0.3, 0.1, 0.6)}),
                   (1, {"head": (22, 0, -16), "open": (0.35, 0.3, 0.6)}), (1.3, ready | {"crane": (0, 0, -0.04)}),
                   (1.5, ready)],
        "flinch": [(0, ready), (0.05, {"breast": (-3, 2, 0), "head": (-9, 7, 6), "open": (0.15, 0.2, 0.6)}),
                   (0.25, ready)],
        "stagger": [(0, ready), (0.1, {"breast": (-16, -12, 8), "head": (-26, -22, 18), "open": (0.5, 0.35, 1.2),
                                       "skew": (-0.25, 0.15, 0.65), "tail": (20, 10, -25)}),
                    (0.35, {"breast": (-8, -7, 4), "head": (-8, -28, 10), "skew": (-0.2, 0.05, 0.35)}),
                    (0.6, {"breast": (-10, -9, 4), "head": (-14, -18, 14)})],
        "taken": [(0, ready), (0.08, reared | {"breast": (-22, 0, 0), "head": (-48, 8, 0), "open": (1.2, 1.2, 1.3),
                                               "wrist": (1.1, -0.4, 1.15)}),
                  (0.17, {"head": (-38, -12, 8), "open": (0.7, 0.7, 1)}),
                  (0.26, {"head": (-46, 10, -8), "open": (1.1, 1.1, 1.3)}), (0.5, ready)],
        "left": [(0, ready), (0.25, slumped | {"head": (44, 18, 10)}), (0.4, slumped | {"head": (30, 14, 10)}),
                 (0.55, slumped)],
    }


def add_actions(model: Model, pose: Callable[[Controls], Pose], clips: Mapping[str, Keys]) -> None:
    def add(name: str, keys: Keys) -> None:
        model.clip(name, keys[-1][0], lambda t: pose(keyed(keys, t)))

    for clip in clips.items():
        add(*clip)
