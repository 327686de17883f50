"""Serqet's amber pincers. The right is shut on the gun, and the left stands guard across the screen from it."""

from collections.abc import Callable
from math import radians, sin, tau

from mathutils import Matrix, Vector

from bodies._crawler import Controls, Keys
from bodies._scorpion import KNUCKLE, pincer, vertebra
from forge.assembly import Model
from forge.curves import UP, frame
from forge.paints import FRAME, SPIRIT
from forge.parts import tube
from forge.posing import Pose, Skeleton, keyed, turned

from ._arms import MIRROR, units

SIZE = 0.46
ASIDE = Matrix.Translation((-1.5, 0, 0))  # keeps the free left from shading the others


def holding(held: Vector, aim: Vector, back: Vector) -> Matrix:
    """Places a left pincer so that its fingers close on `held`."""
    return frame(held, aim, back) @ Matrix.Scale(SIZE, 4) @ MIRROR @ Matrix.Translation((0, 0, -0.44))


# Each arm's pincer, and the way from its wrist to its elbow.
ARMS = {
    "right": (MIRROR @ holding(units(0, 0, 0.3), units(4, -8, 1.2), units(-1, 0, 1.6)), units(-5, -8, -4)),
    "support": (holding(units(4, 22.5, 0.2), units(7, -4.5, 3.6), units(-1, -0.5, 1)), units(-7, 5, -6)),
    "free.L": (ASIDE @ holding(units(1, 0, 0), units(10, 0, 2.4), units(0, 0.1, 1)), units(-10, 3.5, -3.5)),
}
RIG = Skeleton({})
for order, (name, (place, _)) in enumerate(ARMS.items()):
    origin = ASIDE.translation if name == "free.L" else Vector()
    RIG.add(name, "", origin, origin + UP * 0.1)
    RIG.add(f"pincer{order}", name, place.translation, place @ UP)
    RIG.add(f"finger{order}", f"pincer{order}", place @ KNUCKLE, place @ (KNUCKLE + UP))
model = Model("serqet_hands", RIG)

for order, (name, (place, back)) in enumerate(ARMS.items()):
    hand, finger = pincer(SPIRIT)
    model.add(f"pincer{order}", *[part.moved(place) for part in hand])
    model.add(f"finger{order}", *[part.moved(place) for part in finger])
    at, way = place.translation, back.normalized()
    for length, girth in ((0.11, 0.036), (0.13, 0.042), (0.15, 0.048)):
        at = at + way * length
        model.add(name, *[part.moved(frame(at, -way, -place.col[1].xyz)) for part in vertebra(length, girth)])
    model.add(name, tube([(*(at - way * 0.02), 0.04), (*(at + units(-14, 0, -20)), 0.055)], FRAME, sides=6))

# `gape` opens the left pincer and the right, and `wrist` bends the left. All are in degrees.
REST: Controls = {"gape": (10, 0), "wrist": (0, 0, 0)}
CLIPS: dict[str, Keys] = {
    "idle": [(0, {}), (0.9, {"gape": (26, 0), "wrist": (-4, 0, 0)}), (1.02, {"gape": (-4, 0)}),
             (1.16, {"gape": (16, 0)}), (1.26, {"gape": (-4, 0)}), (2, REST)],
    "windup": [(0, {}), (0.1, {"gape": (48, 0), "wrist": (16, 0, 0)}), (0.3, {})],
    "attack": [(0, {"gape": (48, 0)}), (0.06, {"gape": (-8, 0), "wrist": (6, 0, 0)}), (0.16, {}), (0.3, REST)],
    "cast": [(0, {"wrist": (16, 0, 0)}), (0.07, {"gape": (44, 0), "wrist": (24, 0, 0)}), (0.3, {"gape": (24, 0)})],
    "hack": [(0, {}), (0.07, {"gape": (58, 0), "wrist": (30, 0, 0)}), (0.2, {"gape": (46, 0)}), (0.4, {})],
    "reload": [(0, {}), *[(0.15 * i, {"gape": (36 * (i % 2) - 4, 0)}) for i in range(1, 6)], (0.9, REST)],
    "slide": [(0, {}), (0.12, {"gape": (30, 0), "wrist": (14, 0, 0)}), (0.5, {})],
}  # fmt: skip


def posed(keys: Keys) -> Callable[[float], Pose]:
    def at(t: float) -> Pose:
        c, pose = keyed([(0, {**REST, **keys[0][1]}), *keys[1:]], t), Pose(RIG)
        c["wrist"].z += 1.5 * sin(tau * t / keys[-1][0])
        for order, (place, _) in enumerate(ARMS.values()):
            bent = place @ turned(c["wrist"] if order else (0, 0, 0))
            opened = Matrix.Translation(KNUCKLE) @ Matrix.Rotation(-radians(c["gape"][not order]), 4, "Y")
            pose.moves[f"pincer{order}"] = bent @ place.inverted()
            pose.moves[f"finger{order}"] = bent @ opened @ Matrix.Translation(-KNUCKLE) @ place.inverted()
        return pose

    return at


for cue, keys in CLIPS.items():
    model.clip(cue, keys[-1][0], posed(keys))
model.export(shade=0.02)
