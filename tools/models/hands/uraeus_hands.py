"""What the player sees of the uraeus: a tail wound round the grip, and another that ends in three talons."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import cos, radians, sin

from mathutils import Matrix, Vector

from bodies._serpent import IVORY, MALACHITE, SCALE, barb, segment, stations
from forge.assembly import Model
from forge.curves import FRONT, UP, Point, Rows, frame
from forge.paints import FRAME, GOLD, SPIRIT, STEEL
from forge.parts import lathe, slab
from forge.posing import Pose, Skeleton, keyed, turned

LEFT = Vector((0.4, 0, 0))  # far enough aside that the tails do not shade each other
WRIST = LEFT + Vector((0, 0.07, -0.025))
PALM = frame(WRIST, (0, -1, 0.3), UP)
TALONS = [PALM @ turned((0, 0, angle)) @ Matrix.Scale(1.2, 4) for angle in (-52, 52, 180)]
ROOT, KNUCKLE = Vector((0, -0.022, 0.018)), Vector((0, -0.058, 0.075))
BONES = Skeleton({"grip": ("", (0, 0, 0), (0, -0.1, 0))})
BONES.add("hand.L", "", LEFT, LEFT + FRONT)
BONES.add("wrist", "hand.L", WRIST, WRIST + FRONT)
for number, talon in enumerate(TALONS):
    BONES.add(f"finger{number}", "wrist", talon @ ROOT, talon @ KNUCKLE)
    BONES.add(f"claw{number}", f"finger{number}", talon @ KNUCKLE, talon @ (KNUCKLE + UP * 0.1))
model = Model("uraeus_hands", BONES)


def armour(bone: str, rings: Sequence[tuple[Matrix, float]], lit: Sequence[int]) -> None:
    for index, (start, end) in enumerate(pairwise(rings)):
        model.add(bone, segment(start, end, MALACHITE if index % 3 else SCALE, SPIRIT if index in lit else GOLD),
                  barb(end[0] @ Matrix.Translation((0, -end[1], -0.004)), end[1] * 0.7))  # fmt: skip


def gripping() -> None:
    path = [(-0.06, 0.62, -0.46, 0.066), (-0.08, 0.32, -0.21, 0.052), (-0.06, 0.15, -0.115, 0.036)]
    for step in range(13):
        angle, radius = radians(-80 - step * 60), 0.026 - step * 0.001
        out, z = 0.017 + radius, -0.078 + step * 0.0072
        path.append((out * sin(angle), 0.008 - z * 0.18 + out * cos(angle) * 1.2, z, radius))
    rings = stations(path, UP, 1.15)
    for index, (place, radius) in enumerate(rings):
        # The belly lies against the grip.
        outside = (place.translation - Vector((0, 0.015, 0))).xy.to_3d().normalized()
        keel = UP + outside * (2.5 if radius < 0.028 else 0)
        rings[index] = (frame(place.translation, place.col[2].xyz, keel), radius)
    armour("grip", rings, (11, 13, 16, 19))
    tip = rings[-1][0]
    model.add("grip", lathe(tip.translation, tip.col[2].xyz, [(0, 0.012), (0.012, 0.016), (0.06, 0.001)], [GOLD], 4))


def free() -> None:
    path = [(0.44, 0.66, -0.48, 0.066), (0.5, 0.4, -0.21, 0.055), (0.44, 0.2, -0.08, 0.042), (*WRIST, 0.032)]
    armour("hand.L", stations(path, UP, 1.15), (9, 11))
    cuff = [(-0.02, 0.03), (-0.008, 0.04), (0.012, 0.038), (0.026, 0.027), (0.03, 0.017), (0.05, 0.012), (0.07, 0.001)]
    model.add("wrist", lathe(WRIST, PALM.col[2].xyz, cuff, [GOLD, IVORY, GOLD, FRAME, SPIRIT, SPIRIT]))
    finger = [(-0.014, 0.018), (-0.04, 0.002), (-0.062, 0.02), (-0.07, 0.074), (-0.048, 0.08)]
    claw = [(-0.046, 0.072), (-0.074, 0.058), (-0.07, 0.11), (-0.05, 0.15), (-0.012, 0.18), (-0.038, 0.135),
            (-0.033, 0.112), (-0.046, 0.105)]  # fmt: skip
    pin = [(-0.014, 0.007), (-0.012, 0.012), (0.012, 0.012), (0.014, 0.007)]
    for index, place in enumerate(TALONS):
        model.add(f"finger{index}", slab(finger, 0.011, 0.005, MALACHITE, SCALE).moved(place),
                  lathe(KNUCKLE, (1, 0, 0), pin, [GOLD, STEEL], 6, SPIRIT).moved(place))  # fmt: skip
        model.add(f"claw{index}", slab(claw, 0.008, 0.007, IVORY).moved(place))


def posed(keys: Sequence[tuple[float, Mapping[str, Point]]]) -> Callable[[float], Pose]:
    """`talons` is how far they are spread, and how far the wrist is rolled."""

    def at(t: float) -> Pose:
        pose = Pose(BONES)
        pose.orient("wrist", Matrix.Rotation(radians(keyed(keys, t)["talons"].y), 4, PALM.col[2].xyz))
        for index, place in enumerate(TALONS):
            for bone, lag in ((f"finger{index}", 0), (f"claw{index}", 0.03)):
                spread = radians(keyed(keys, t - lag - index * 0.01)["talons"].x)
                bend = Matrix.Rotation(spread * (0.6 if lag else 1), 4, place.col[0].xyz)
                pose.turn(bone, [angle / radians(1) for angle in bend.to_euler()])
        return pose

    return at


CLIPS: dict[str, Rows] = {  # seconds, spread and roll
    "idle": [(0, 0, 0), (1, 4, 4), (2, 0, 0)],
    "windup": [(0, 0, 0), (0.15, 30, -30), (0.3, 26, -34)],
    "attack": [(0, 26, -30), (0.06, -12, 30), (0.35, 0, 0)],
    "cast": [(0, -10, 0), (0.08, 38, 20), (0.3, 30, 24), (0.5, 0, 0)],
    "hack": [(0, -12, -40), (0.08, 42, 30), (0.3, 34, 60), (0.5, -8, 0)],
    "reload": [(0, 0, 0), (0.25, 26, 0), (0.45, -10, 0), (0.8, -10, 90), (1.05, -10, -20), (1.2, 28, 0), (1.5, 0, 0)],
    "slide": [(0, 0, 0), (0.2, 32, 20)],
}
gripping()
free()
for name, moments in CLIPS.items():
    model.clip(name, moments[-1][0], posed([(t, {"talons": (spread, roll)}) for t, spread, roll in moments]))
model.export(shade=0.02)
