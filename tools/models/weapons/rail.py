"""The rail, a cobra stretched out straight: its ribs are the coils, and its forked tongue is the pair of rails."""

from collections.abc import Callable, Mapping, Sequence
from math import sin, tau

from mathutils import Matrix

from bodies._serpent import IVORY, MALACHITE, SCALE, barb, segment
from forge.assembly import Model
from forge.curves import FRONT, UP, Point, axis, frame, hull
from forge.paints import FRAME, GOLD, STEEL, glowing
from forge.parts import lathe, plate, skin, slab, tube
from forge.posing import Pose, Skeleton, keyed, turned

VENOM = glowing(0x30F028, 1.6)
BORE = 0.075
RIBS = [-0.175 + 0.048 * i for i in range(5)]
FINS = [(-0.25, 0.1, 22), (-0.235, 0.125, 14), (-0.22, 0.12, 6), (-0.205, 0.095, -4)]  # root, length and rake
BONES = Skeleton({
    "frame": ("", (0, 0, 0), (0, -0.1, 0)),
    "muzzle": ("frame", (0, -0.875, BORE), (0, -0.95, BORE)),
    "skull": ("frame", (0, -0.26, BORE + 0.02), (0, -0.44, BORE + 0.02)),
    "charge": ("frame", (0, -0.4, BORE), (0, -0.8, BORE)),
    "breech": ("frame", (0, 0.075, BORE), (0, 0.12, BORE)),
    "prong.L": ("frame", (0.02, -0.38, BORE), (0.02, -0.87, BORE)),
    **{f"rib{i}": ("frame", (0, y, BORE), (0, y + 0.04, BORE)) for i, y in enumerate(RIBS)},
    **{f"fin{i}.L": ("frame", (0.02, y, BORE), (0.1, y, BORE)) for i, (y, _, _) in enumerate(FINS)},
})  # fmt: skip
model = Model("rail", BONES)
FLAT = turned((0, 90, 0))  # lays a slab down, so that its outline is (y, x)


def body() -> None:
    grip = [(-0.03, 0.05), (0.03, 0.05), (0.026, 0), (0.046, -0.085), (0.02, -0.11), (-0.008, -0.08), (-0.022, -0.01)]
    keel = [(0.08, 0.05), (0.06, 0.022), (-0.12, 0.02), (-0.16, 0), (-0.3, 0.025), (-0.46, 0.05), (-0.3, 0.06)]
    model.add("frame", slab(grip, 0.016, 0.005, FRAME, STEEL), slab(keel, 0.017, 0.006, SCALE, GOLD),
              lathe((0, 0.07, BORE), FRONT, [(0, 0.029), (0.25, 0.027), (0.3, 0.02)], [VENOM]))  # fmt: skip
    for index, y in enumerate(RIBS):
        radius = 0.041 - index * 0.0012
        start, end = (frame((0, y + along, BORE), (0, 1, 0), UP) for along in (0, 0.022))
        shell = hull(axis((0, y, BORE), (0, 1, 0), UP), [(t, radius, radius * 1.12, radius, 0) for t in (0, 0.03)], 1.8)
        model.add(
            f"rib{index}",
            segment((start, radius * 1.08), (end, radius), MALACHITE),
            plate(shell, [(-0.008, -36, 36, 0.004), (0.022, -30, 30, 0.02)], 2, IVORY, lift=0.003, flare=0.003,
                  ridge=0.002, rim=0.003, depth=0.005),
            barb(end @ Matrix.Translation((0, -radius * 1.2, -0.008)), 0.016),
        )  # fmt: skip
    model.pair("frame", tube([(0.03, 0.07, 0.055, 0.005), (0.046, 0.03, 0.046, 0.005), (0.049, -0.15, 0.046, 0.005),
                              (0.025, -0.22, 0.055, 0.005)], STEEL))  # fmt: skip
    cap = [(-0.012, 0.028), (-0.004, 0.037), (0.012, 0.037), (0.018, 0.031), (0.014, 0.025), (0.016, 0.021)]
    model.add("breech", lathe(BONES.head["breech"], (0, 1, 0), cap, [STEEL, IVORY, GOLD, FRAME, VENOM], 12, SCALE))
    for sixth in range(6):
        around = frame((0, 0.08, BORE), (0, 1, 0), UP) @ turned((0, 0, sixth * 60))
        model.add("breech", barb(around @ Matrix.Translation((0, -0.033, 0)), 0.017))
    sting = [(0.016, 0.015), (0.026, 0.017), (0.03, 0.011), (0.065, 0.001)]
    model.add("breech", lathe(BONES.head["breech"], (0, 1, 0), sting, [SCALE, GOLD, GOLD], 6))


def hood() -> None:
    for index, (y, length, rake) in enumerate(FINS):
        place = Matrix.Translation((0.015, y, BORE + 0.008 - index * 0.002)) @ turned((0, index * 14 - 20, 0))
        place = place @ turned((0, 0, -rake)) @ turned((-42, 0, 0)) @ FLAT
        blade = [(-0.014, 0), (-0.028, 0.55), (-0.014, 0.84), (0.03, 1.1), (0.022, 0.6), (0.012, 0)]
        tip = [(-0.029, 0.66), (-0.016, 0.88), (0.036, 1.18), (0.026, 0.7), (0, 0.78)]
        vein = [(0, 0.2), (-0.006, 0.5), (0, 0.68), (0.004, 0.5)]
        for outline, half, bevel, paint, edge in (
            (blade, 0.003, 0.003, IVORY, IVORY),
            (tip, 0.0045, 0.003, SCALE, GOLD),
            (vein, 0.0038, 0.0005, VENOM, VENOM),
        ):
            flat = slab([(a, b * length) for a, b in outline], half, bevel, paint, edge)
            model.pair(f"fin{index}.L", flat.moved(place))


def head() -> None:
    skull = hull(axis((0, -0.18, BORE + 0.014), FRONT, UP), [
        (0, 0.03, 0.024, 0.03, 0), (0.07, 0.032, 0.04, 0.03, 0.004), (0.13, 0.052, 0.04, 0.015, 0.014),
        (0.2, 0.04, 0.028, 0.008, 0.014), (0.27, 0.014, 0.01, 0.004, 0.008),
    ], 2.3)  # fmt: skip
    model.add("skull", skin(skull, [0, 0.07, 0.13, 0.2, 0.27], 10, SCALE, 25))
    for t in (0.02, 0.07, 0.12, 0.18):
        model.add("skull", plate(skull, [(t + 0.06, -30, 30, 0), (t, -42, 42, -0.02)], 2, MALACHITE, GOLD, lift=0.005,
                                 flare=0.006, ridge=0.004, rim=0.002, depth=0.006))  # fmt: skip
    model.pair(
        "skull",
        plate(skull, [(0.11, 70, 74, 0), (0.15, 56, 88, 0), (0.21, 60, 64, 0)], 1, VENOM, lift=0.005, rim=0.002,
              depth=0.007),
        tube([(*skull(45, 0.22), 0.003), (*skull(50, 0.15), 0.008), (0.05, -0.28, 0.14, 0.006),
              (0.058, -0.24, 0.16, 0.001)], GOLD, sides=4),
        tube([(0.03, -0.39, 0.1, 0.006), (0.038, -0.405, 0.07, 0.005), (0.036, -0.395, 0.035, 0.001)], IVORY, sides=4),
    )  # fmt: skip


def rails() -> None:
    side = [(-0.3, -0.016), (-0.3, 0.016), (-0.52, 0.016), (-0.51, 0.03), (-0.57, 0.014), (-0.72, 0.012),
            (-0.71, 0.026), (-0.9, -0.002), (-0.74, -0.018)]  # fmt: skip
    prong = slab(side, 0.007, 0.004, IVORY, GOLD)
    model.pair("prong.L", prong.moved(Matrix.Translation((0.026, 0, BORE)) @ turned((0, 18, 0))))
    for y in (-0.49, -0.6, -0.68):
        clamp = slab([(y + 0.018, -0.02), (y + 0.022, 0.019), (y - 0.006, 0.02), (y - 0.018, -0.02)], 0.01, 0.01, SCALE)
        model.pair("prong.L", clamp.moved(Matrix.Translation((0.028, 0, BORE)) @ turned((0, 18, 0))))
    model.add("charge", lathe((0, -0.3, BORE), FRONT, [(0, 0.009), (0.42, 0.008), (0.53, 0.001)], [VENOM], 5))


Keys = Sequence[tuple[float, Mapping[str, Point]]]
# `open` is the fins' lift, the rails' parting and the head's. `drive` is the ribs' spacing, the breech's turn and the
# charge's size.
REST: dict[str, Point] = {"open": (0, 0, 0), "drive": (0, 0, 1)}


def posed(keys: Keys, period: float = 0) -> Callable[[float], Pose]:
    def at(t: float) -> Pose:
        now, pose = keyed(keys, t), Pose(BONES)
        phase = tau * t / period if period else 0
        pose.turn("skull", (-now["open"].z, 0, 0))
        pose.turn("breech", (0, now["drive"].y + phase / tau * 360, 0), (0, now["drive"].x * 0.02, 0))
        pose.grow("charge", now["drive"].z)
        for index in range(len(RIBS)):
            late = keyed(keys, t - index * 0.012)["drive"].x
            pose.turn(f"rib{index}", (0, late * (24 if index % 2 else -24), 0), (0, late * index * 0.004, 0))
            pose.grow(f"rib{index}", 1 + 0.035 * sin(phase + index) + 0.2 * late)
        for side, sign in (("L", 1), ("R", -1)):
            pose.turn(f"prong.{side}", (0, 0, sign * now["open"].y))
            for index in range(len(FINS)):
                lift = keyed(keys, t - index * 0.012)["open"].x + 3 * sin(phase - index * 0.7)
                pose.turn(f"fin{index}.{side}", (0, -sign * lift * (1 - index * 0.3), -sign * lift * 0.3))
        return pose

    return at


for build in (body, hood, head, rails):
    build()
model.clip("idle", 2, posed([(0, REST)], 2))
model.clip("attack", 0.65, posed([
    (0, REST), (0.04, {"open": (38, 5, 12), "drive": (1, 60, 0.1)}), (0.22, {"open": (26, 3, 8)}),
    (0.42, {"open": (-8, 0, 0), "drive": (-0.15, 240, 0.7)}), (0.6, REST | {"drive": (0, 360, 1)}),
]))  # fmt: skip
model.clip("reload", 1.5, posed([
    (0, REST), (0.2, {"open": (-18, 6, 20), "drive": (1.3, 90, 0.1)}), (0.6, {"drive": (1.1, 360, 0.1)}),
    (1, {"open": (-14, 5, 16), "drive": (1.3, 630, 0.6)}), (1.12, {"open": (34, -0.5, 0), "drive": (-0.2, 720, 1)}),
    (1.42, REST | {"drive": (0, 720, 1)}),
]))  # fmt: skip
model.export(shade=0.02)
