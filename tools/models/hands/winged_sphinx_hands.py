"""The winged sphinx's black forelegs, between the tips of its wings."""

from math import pi, sin

from mathutils import Matrix, Vector

from bodies._sphinx import LEAF, WHITE, pinion
from forge.assembly import Model
from forge.curves import steps
from forge.paints import GOLD, OBSIDIAN
from forge.posing import Pose, turned

from ._sphinx import add_clips, forelegs, skeleton

# Each wing's foreleg, place, and side.
WINGS = {"right_vane": ("right", (-1.02, -0.15, -0.22), -1), "left_vane": ("support", (2.24, -0.3, -0.22), 1)}
BONES = skeleton()
for name, (leg, root, _side) in WINGS.items():
    BONES.add(name, leg, root, Vector(root) + Vector((0, 0, 1)))
model = Model("winged_sphinx_hands", BONES)


def beating(p: Pose, phase: float) -> Pose:
    for bone, (_, _, x) in WINGS.items():
        p.turn(bone, (5 * sin(phase * 4 * pi - 1), x * 7 * sin(phase * 4 * pi), 0))
    return p


forelegs(model, OBSIDIAN, LEAF)
for name, (_leg, root, side) in WINGS.items():
    place = Matrix.Translation(root) @ Matrix.Diagonal((side, 1, 1, 1)) @ turned((-22, 0, 160))
    for s in steps(0, 1, 7):
        degrees, length = 88 - 100 * s, 0.92 - 0.42 * s
        model.add(name, pinion(Vector(), degrees, length, 0.062, WHITE, OBSIDIAN).moved(place),
                  pinion(Vector((0, -0.035, 0)), degrees + 5, length * 0.6, 0.045, WHITE, GOLD).moved(place))
add_clips(model, beating)
model.export(scale=0.5, shade=0.04)
