"""The mine: a scorpion's egg in a cage of stings, lit on every side so that it shows whichever way up it lands."""

from math import sin, tau

from mathutils import Matrix, Vector

from bodies._crawler import blade, thorn
from bodies._scorpion import AMBER, KEELED
from forge.assembly import Model
from forge.curves import UP, hull, steps
from forge.paints import FRAME, GOLD, OBSIDIAN, glowing
from forge.parts import lathe, plate, skin
from forge.posing import Pose, Skeleton, turned

CHARGE, SPARK = glowing(0x2084FF, 3), glowing(0xA8D0FF, 3)
RIG = Skeleton({name: ("", (0, 0, 0), (0, 0, 0.1)) for name in ("frame", "upper", "lower")})
model = Model("mine", RIG)
GIRTHS = ((-0.05, 0.145), (0, 0.155), (0.05, 0.145), (0.1, 0.112), (0.145, 0.05))
EGG = hull(Matrix(), [(t, r, r, r, 0) for t, r in GIRTHS])
HALVES = {"upper": Matrix(), "lower": turned((180, 0, 0))}
CROWN = [(0.12, 0.078), (0.145, 0.07), (0.16, 0.052), (0.152, 0.04), (0.28, 0.001)]
SCALE = [(0.128, -14, 14, 0), (0.09, -18, 18, 0), (0.05, -16, 16, -0.035)]
HOOK = [(0.13, 0, 0.03), (0.21, -0.015, 0.042), (0.27, 0.025, 0.028), (0.28, 0.125, 0.001)]

for bone, half in HALVES.items():
    model.add("frame", skin(EGG, [0, 0.05, 0.1, 0.14], 12, CHARGE).moved(half))
    model.add(bone, lathe((0, 0, 0), UP, CROWN, [OBSIDIAN, GOLD, FRAME, SPARK], 6).moved(half))
    for angle in steps(0, 300, 5):
        parts = (
            plate(EGG, SCALE, 2, OBSIDIAN, GOLD, lift=0.012, flare=0.012, ridge=0.014, rim=0.006, depth=0.025),
            thorn(EGG(0, 0.085), EGG(0, 0.1) + Vector((0, -0.075, 0.095)), 0.03, AMBER, (1, 0, 0), 0.7),
        )
        model.add(bone, *[part.moved(half @ turned((0, 0, angle))) for part in parts])
for angle in steps(0, 300, 5):
    path = [(out, aside, 0, width, width * 0.45) for out, aside, width in HOOK]
    sting = blade(path, UP, lambda row, _: (OBSIDIAN, OBSIDIAN, OBSIDIAN, GOLD, SPARK, SPARK)[row], 6, KEELED)
    socket = lathe((0, 0, 0), (1, 0, 0), [(0.14, 0.045), (0.168, 0.042), (0.174, 0.03)], [GOLD], 6)
    spur = thorn((0.215, -0.02, 0), (0.27, -0.085, 0), 0.026, AMBER)
    model.add("frame", *[part.moved(turned((0, 0, angle))) for part in (sting, socket, spur)])


def breathe(t: float) -> Pose:
    pose = Pose(RIG)
    for name, sign in (("upper", 1), ("lower", -1)):
        pose.turn(name, (0, 0, 0), UP * sign * 0.012 * (1 + sin(t * tau)))
    return pose


model.clip("idle", 1, breathe)
model.export(shade=0.02)
