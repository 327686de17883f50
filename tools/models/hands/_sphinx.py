"""A lion's forelegs, for both sphinxes. Modelled at twice their size."""

from collections.abc import Callable
from math import pi, sin

from mathutils import Matrix, Vector

from bodies._sphinx import bearing, cuff, feather, toe
from forge.assembly import Model
from forge.curves import FRONT, UP, Point, above, axis, hull, ramp
from forge.paints import FRAME, GOLD, SPIRIT, Paint
from forge.parts import plate, skin
from forge.posing import Pose, Skeleton, keyed, turned

# Each wrist. The right foreleg lies under the gun.
WRISTS = {
    "right": Matrix.Translation((0.17, -0.26, -0.19)) @ turned((-20, 6, 6)) @ Matrix.Scale(0.9, 4),
    "support": Matrix.Translation((1.13, -0.3, -0.19)) @ turned((-20, -6, -10)) @ Matrix.Scale(0.9, 4),
    "free.L": Matrix.Translation((0.14, 0.15, 0.06)) @ turned((-10, 0, 0)) @ Matrix.Scale(0.85, 4),
}
TOES = [Matrix.Translation((x * 0.095, abs(x) * 0.035 - 0.27, 0)) @ turned((-19, 0, x * 9))
        for x in (-1.5, -0.5, 0.5, 1.5)]
# (curl of the first toe, curl of the rest, spread)
GESTURES: dict[str, list[tuple[float, Point]]] = {
    "windup": [(0, (0, 0, 0)), (0.15, (-28, -28, 1))],
    "attack": [(0, (-28, -28, 1)), (0.06, (50, 50, 0)), (0.35, (10, 10, 0))],
    "cast": [(0, (45, 45, -0.3)), (0.1, (-30, -30, 1.2)), (0.3, (-18, -18, 1))],
    "hack": [(0, (20, 20, 0)), (0.1, (-18, 65, 0)), (0.3, (-10, 58, 0))],
    "reload": [(0, (0, 0, 0)), (0.3, (-22, -22, 0.8)), (0.6, (48, 48, -0.3)), (1, (40, 40, -0.3)),
               (1.3, (-15, -15, 0.6))],
    "slide": [(0, (0, 0, 0)), (0.15, (24, 24, 1))],
}


def digit(leg: str, index: int) -> str:
    return f"{leg.removesuffix('.L')}_toe{index}"


def skeleton() -> Skeleton:
    bones = Skeleton({})
    for leg, wrist in WRISTS.items():
        at = Vector() if leg == "free.L" else wrist.translation
        bones.add(leg, "", at, at + FRONT)
        for i, place in enumerate(TOES):
            bones.add(digit(leg, i), leg, (wrist @ place).translation, wrist @ place @ FRONT)
    return bones


def forelegs(model: Model, hide: Paint, armour: Paint) -> None:
    fore = hull(axis((0, 0, 0), -FRONT, UP), [(-0.27, 0.185, 0.05, 0.09, 0), (-0.1, 0.16, 0.085, 0.1, 0),
                                              (0.04, 0.105, 0.085, 0.09, 0), (0.45, 0.15, 0.11, 0.13, 0),
                                              (1.3, 0.19, 0.15, 0.16, 0)], 2.4)
    parts = [
        skin(fore, [-0.27, -0.1, 0.04, 0.45, 1.3], 8, FRAME),
        plate(fore, [(-0.01, -80, 80, 0), (-0.1, -80, 80, -0.02), (-0.17, -78, 78, -0.06)], 4, hide, GOLD, lift=0.016,
              ridge=0.016, rim=0.012, depth=0.02),
        feather(above(fore, 0, -0.01, 0.034), above(fore, 0, -0.21, 0.042), 0.04, UP, armour),
        feather(above(fore, 0, -0.04, 0.046), above(fore, 0, -0.16, 0.052), 0.014, UP, SPIRIT),
        bearing((0, 0.02, 0), 0.06, 0.125),
        cuff(fore, 0.07, 0.02),
        *[plate(fore, [(t, -110, 110, 0), (t + 0.17, -110, 110, 0.09)], 6, hide, GOLD, lift=0.008, flare=0.028,
                ridge=0.016, rim=0.011, depth=0.02) for t in (0.21, 0.38, 0.56)],
        skin(lambda a, t: above(fore, a, t, 0.014), [0.165, 0.19], 10, SPIRIT),
        *[feather(above(fore, 0, t, 0.025), above(fore, 0, t + 0.22, 0.075), 0.04, UP, armour, GOLD) for t in (0.2,
                                                                                                               0.38)],
    ]
    knuckle = [*toe(hide, horn=armour), feather((0, 0.03, 0.07), (0, -0.13, 0.075), 0.018, UP, GOLD)]
    for leg, wrist in WRISTS.items():
        model.add(leg, *[part.moved(wrist) for part in parts])
        for i, place in enumerate(TOES):
            model.add(digit(leg, i), *[part.moved(wrist @ place) for part in knuckle])


def flexed(bones: Skeleton, gesture: Point, phase: float) -> Pose:
    """The paws at rest drum their claws in turn."""
    p = Pose(bones)
    first, rest, spread = gesture
    for i in range(len(TOES)):
        p.turn(digit("free.L", i), (rest if i else first, 0, (i - 1.5) * 9 * spread))
        for leg, lag in (("right", 0.5), ("support", 0)):
            p.turn(digit(leg, i), (-13 * sin(pi * ramp(phase - lag - i * 0.06, 0, 0.3)), 0, 0))
    return p


def add_clips(model: Model, finish: Callable[[Pose, float], Pose] = lambda pose, _: pose) -> None:
    def add(name: str) -> None:
        keys = [(at, {"toes": value}) for at, value in GESTURES[name]]
        model.clip(name, keys[-1][0], lambda t: finish(flexed(model.skeleton, keyed(keys, t)["toes"], 0), 0))

    model.clip("idle", 2, lambda t: finish(flexed(model.skeleton, (0, 0, 0), t / 2), t / 2))
    for name in GESTURES:
        add(name)
