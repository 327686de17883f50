"""The ibis's wings and beak, as it sees them. They are built about the eye, and then moved into each hand's space."""

from collections.abc import Mapping
from math import pi, sin

from mathutils import Matrix, Vector

from bodies._crawler import Controls, Keys, blade, thorn
from bodies._ibis import PEARL, WHITE, bearing, feather, hinge
from forge.assembly import Model
from forge.curves import FRONT, UP, axis, frame, hull, steps
from forge.paints import FRAME, GOLD, OBSIDIAN, SPIRIT, STEEL, WORKED, Paint
from forge.parts import Part, lathe, line, plate, skin
from forge.posing import Pose, Skeleton, keyed, turned

from ._arms import MIRROR, units

# Where src/present/hands.cpp holds each hand: at rest, and then the left as it acts.
LEFT = Matrix.Translation(units(22, 10, -7)) @ turned((-22, 0, -12))
RIGHT = Matrix.Translation(units(22, -10, -7)) @ turned((-23.5, 0, 15))
DRAWN = Matrix.Translation(units(20, 17, -4)) @ turned((-25, 0, 15)) @ turned((0, 25, 0))
SWUNG = Matrix.Translation(units(27, 0, -9)) @ turned((8, 0, -30)) @ turned((0, -50, 0))
ASIDE = Matrix.Translation((3, 0, 0))  # keeps the left wing from shading the right

# A wing lies flat, with its wrist at the origin, its arm back along Y, and its feathers towards X.
WING = Matrix.Translation(units(25, 13.5, -9.3)) @ turned((-26, -22, -14))
SIDES = {".L": ASIDE @ LEFT.inverted() @ WING, "_right": RIGHT.inverted() @ MIRROR @ WING}
FEATHERS = [(Vector((0.01, -0.075 + 0.015 * i, 0.002 * i)), -64 + 12 * i, 0.41 - 0.014 * i) for i in range(6)]
FEATHERS += [(Vector((0.01, 0.03 + 0.043 * i, 0.012 + 0.002 * i)), 3 + 5 * i, 0.32) for i in range(5)]
BEAK = RIGHT.inverted() @ Matrix.Translation(units(6, 0, -7.6)) @ turned((-2.5, 0, 0))

RIG = Skeleton({"right": ("", (0, 0, 0), UP), "beak": ("right", BEAK.translation, BEAK @ FRONT)})
RIG.add("hand.L", "", ASIDE.translation, ASIDE @ UP)
for suffix, place in SIDES.items():
    RIG.add("arm" + suffix, "hand.L" if suffix == ".L" else "right", place.translation, place @ UP)
    RIG.add("claw" + suffix, "arm" + suffix, place.translation, place @ UP)
    for index, start in enumerate(row[0] for row in FEATHERS):
        RIG.add(f"quill{index}{suffix}", "arm" + suffix, place @ start, place @ (start + UP))
model = Model("ibis_hands", RIG)


def add(bone: str, *parts: Part) -> None:
    for suffix, place in SIDES.items():
        model.add(bone + suffix, *[part.moved(place) for part in parts])


def wing() -> None:
    for i, (root, angle, length) in enumerate(FEATHERS):
        way, lift = bearing(angle), UP * 0.009
        add(
            f"quill{i}",
            feather(root, root + way * length, 0.034, (WHITE, PEARL)[i % 2], OBSIDIAN, STEEL),
            feather(root + lift, root + way * length * 0.52 + lift * 1.4, 0.023, WHITE, edge=GOLD),
            feather(root + lift * 2, root + way * length * 0.25 + lift * 2.6, 0.015, OBSIDIAN),
        )
    rows = [(0, 0.017), (0.1, 0.027), (0.26, 0.036), (0.6, 0.042)]
    arm = hull(frame((0, 0, 0.01), (0.04, 1, 0), UP), [(t, r, r, r, 0) for t, r in rows], 1.7)
    add("arm", skin(arm, [t for t, _ in rows], 6, FRAME))
    for t in (0.05, 0.115, 0.18, 0.245):
        scale = [(t + 0.065, -105, 105, 0), (t + 0.012, -105, 105, -0.028)]
        add(
            "arm",
            plate(arm, scale, 4, OBSIDIAN, GOLD, lift=0.002, flare=0.007, ridge=0.003, rim=0.004, depth=0.008),
            line(arm, [(0, t), (0, t + 0.036)], SPIRIT, 0.0028, 0.011),
        )
    ram = [(0, 0.004), (0.09, 0.004), (0.092, 0.009), (0.11, 0.009), (0.112, 0.007), (0.3, 0.008)]
    edge = [(0, 0, 0.012, 0.018, 0.014), (0, -0.1, 0.014, 0.022, 0.014), (0.05, -0.22, 0.01, 0.013, 0.008)]
    add(
        "arm",
        hinge((0, 0, 0.02), UP, 0.034, 0.018, FRAME, 10),
        lathe(
            (0, 0, 0.038),
            UP,
            [(0, 0.028), (0.006, 0.025), (0.006, 0.015), (0.011, 0.011)],
            [OBSIDIAN, OBSIDIAN, GOLD],
            10,
            SPIRIT,
        ),
        lathe((-0.026, 0.005, 0.008), (-0.07, 1, 0), ram, [STEEL, GOLD, GOLD, GOLD, FRAME], 5),
        blade([*edge, (0.14, -0.4, 0.004, 0.001, 0.001)], UP, GOLD, 5),
    )
    hook = [
        (0, 0, 0.016, 0.016),
        (-0.05, -0.025, 0.016, 0.016),
        (-0.075, -0.07, 0.016, 0.01),
        (-0.07, -0.125, 0.016, 0.001),
    ]
    add("claw", blade([(*row, row[3] * 0.6) for row in hook], UP, lambda row, _: GOLD if row else OBSIDIAN, 4))


def beak() -> None:
    rows = [(-0.45, 0.06, 0.04, -0.03), (0.1, 0.046, 0.036, 0), (0.35, 0.032, 0.03, 0.008), (0.6, 0.019, 0.022, 0)]
    rows += [(0.8, 0.01, 0.012, -0.014), (1.05, 0.001, 0.001, -0.04)]
    bill = hull(axis((0, 0, 0), FRONT, UP), [(t, wide, deep, deep, up) for t, wide, deep, up in rows], 1.15)
    parts = [skin(bill, [row[0] for row in rows], 8, Paint(WORKED, 0xFFC850), 20)]
    for t in (-0.12, -0.03, 0.06, 0.15, 0.24):
        scale = [(t, -70, 70, 0), (t + 0.07, -60, 60, 0.06)]
        parts.append(plate(bill, scale, 2, OBSIDIAN, GOLD, lift=0.002, flare=0.005, rim=0.003, depth=0.006))
    parts.append(line(bill, [(0, 0.37), (0, 0.48), (0, 0.6)], SPIRIT, 0.002, 0))
    for t in steps(0.16, 0.52, 4):
        for x in (1, -1):
            at = bill(90 * x, t)
            parts.append(thorn(at - Vector((0.008 * x, 0, 0)), at + Vector((0.016 * x, 0.02, -0.004)), 0.014, WHITE))
    model.add("beak", *[part.moved(BEAK) for part in parts])


# `fan` is (feathers spread, claw closed, wing raised). `held` keeps the left wing from swinging as a fist would.
REST: Controls = {"fan": (0, 0, 0), "held": (0, 0), "thrust": (0, 0, 0)}


def pose(c: Mapping[str, Vector], left: Matrix = LEFT, ripple: float = 0) -> Pose:
    p, (spread, claw, raised) = Pose(RIG), c["fan"]
    p.moves["beak"] = Matrix.Translation(RIGHT.inverted().to_3x3() @ units(*c["thrust"]))
    held = ASIDE @ Matrix().lerp(left.inverted() @ LEFT, c["held"][0]) @ ASIDE.inverted()
    for suffix, place in SIDES.items():
        arm = (held if suffix == ".L" else Matrix()) @ place @ turned((0, -raised, 0))
        p.moves["arm" + suffix] = arm @ place.inverted()
        p.moves["claw" + suffix] = arm @ turned((0, 0, -claw)) @ place.inverted()
        for i, (root, _, _) in enumerate(FEATHERS):
            turn = turned((0, 2.5 * sin(ripple + i * 0.45), spread * (i - 4.5) * 2.4))
            at = Matrix.Translation(root)
            p.moves[f"quill{i}{suffix}"] = arm @ at @ turn @ at.inverted() @ place.inverted()
    return p


def act(name: str, keys: Keys, left: Matrix = LEFT) -> None:
    whole, seconds = [(0.0, {**REST, **keys[0][1]}), *keys[1:]], keys[-1][0]
    model.clip(name, seconds, lambda t: pose(keyed(whole, t), left, 2 * pi * t / seconds))


wing()
beak()
REARED: Controls = {"held": (0.8, 0), "fan": (1, -25, 24), "thrust": (-4, 0, 0.5)}
act("idle", [(0, {}), (0.7, {"fan": (0.3, 8, 5)}), (1.6, REST)])
act("windup", [(0, {"held": (0.8, 0)}), (0.08, REARED), (0.2, {})], DRAWN)
SPEARED: Controls = {"held": (0.92, 0), "fan": (-1.2, 30, -22), "thrust": (7, 2.5, 6)}
act("attack", [(0, REARED), (0.05, SPEARED), (0.13, {}), (0.3, {**REST, "held": (0.92, 0)})], SWUNG)
act("cast", [(0, {"fan": (-1, 20, 0)}), (0.08, {"fan": (1, -20, 10)}), (0.3, REST)])
act("hack", [(0, {}), (0.08, {"fan": (-0.6, -30, -25), "thrust": (-10, 0, -6)}), (0.3, {})])
act("reload", [(0, {}), (0.3, {"fan": (-1, 25, -8)}), (0.6, REST)])
act("slide", [(0, {}), (0.12, {"fan": (-1, 10, -10)}), (0.4, {})])
model.export(shade=0.02)
