"""The sphinx, a couchant lion of cream stone whose gold mask splits over a burning lens."""

from mathutils import Matrix

from forge.assembly import Model
from forge.curves import UP, Point, hull, steps
from forge.paints import FRAME, GOLD, HARM, LAPIS, MATT, OBSIDIAN, STEEL, Paint
from forge.parts import lathe, line, plate, skin, tube
from forge.posing import Skeleton

from ._sphinx import CHEST, CREAM, LEAF, crown, face, feather, legs, lion_bones, on_face, trunk
from ._sphinx_moves import actions, add_actions, breathing, lion_pose

BONES = Skeleton({"plinth": ("", (0, 0, 0), (0, 0, 0.15)), **lion_bones()})
model = Model("sphinx", BONES)


def plinth() -> None:
    rows = [(0, 0.88, 1.3, 1.08, 0), (0.16, 0.84, 1.26, 1.04, 0)]
    block = hull(Matrix(), rows, 9)
    model.add("plinth", skin(block, [0, 0.025, 0.125, 0.15], 24, lambda row, _: GOLD if row == 2 else OBSIDIAN, 30),
              skin(hull(Matrix(), [(0, 0.8, 1.2, 1, 0), (1, 0.8, 1.2, 1, 0)], 9), [0.14, 0.155], 24,
                   Paint(MATT, 0x1E1C28), 30))
    # The ram that roots it, and lifts it when it rears.
    model.add("plinth", lathe((0, -0.08, 0.15), UP, [(0, 0.38), (0.05, 0.36), (0.05, 0.32), (0.13, 0.29), (0.13, 0.24),
                                                     (0.155, 0.24), (0.155, 0.22), (0.6, 0.22)],
                              [GOLD, GOLD, OBSIDIAN, FRAME, HARM, FRAME, STEEL], 12),
              feather((0, -0.4, 0.16), (0, -1.16, 0.16), 0.14, UP, OBSIDIAN, GOLD))
    model.pair("plinth", tube([(0.15, 0.05, 0.4, 0.045), (0.24, 0.35, 0.24, 0.045), (0.2, 0.6, 0.2, 0.045),
                               (0.2, 0.8, 0.12, 0.045)], STEEL, 5))
    model.pair("plinth", *[line(block, [(a, 0.07), (a + 15, 0.07)], HARM, 0.012, 0) for a in (0, 60, 105)])


COUCHANT: dict[str, Point] = {
    "shift": (0, 0, 0), "breast": (0, 0, 0), "loins": (0, 0, 0), "head": (5, 0, 0), "crane": (0, 0, 0),
    "open": (0, 0, 0), "wrist": (0.5, -0.74, 0.3), "skew": (0, 0, 0), "hock": (0.68, 0.8, 0.27), "claws": (0, 0, 0),
    "tail": (35, 38, 16),
}
READY = COUCHANT | {"breast": (3, 0, 0), "head": (3, 0, 0), "open": (0.04, 0.07, 0.2), "tail": (55, 28, 0),
                    "wrist": (0.56, -0.74, 0.3), "claws": (0, 8, 0)}
REARED = READY | {"shift": (0, 0.02, 0.1), "breast": (-9, 0, 0), "loins": (-7, 0, 0), "head": (0, 0, 0),
                  "open": (0.75, 1, 1), "wrist": (0.95, -0.62, 0.92), "claws": (-50, 20, 0), "tail": (75, 14, 0),
                  "crane": (0, 0, 0.05)}
BRACED = READY | {"shift": (0, -0.03, 0), "breast": (7, 0, 0), "head": (0, 0, 0), "open": (1, 0.9, 0.8),
                  "wrist": (0.68, -0.74, 0.3), "claws": (0, 16, 0), "tail": (70, 30, 0)}
SLUMPED = COUCHANT | {"shift": (0, 0, -0.1), "breast": (15, 6, 0), "head": (34, 16, 10), "open": (0.2, -0.1, 0.8),
                      "wrist": (0.66, -0.76, 0.29), "claws": (0, 24, 0), "tail": (-22, 2, 26)}

plinth()
face(model, LEAF)
crown(model, [(22, 35), (36, 28), (45, 10), (53, -10), (60, -32)], 5, (LEAF, LAPIS))
model.add("jaw", tube(on_face([(0, 16, -26, 4), (0, 23, -34, 5), (0, 32, -43, 4.4), (0, 42, -47, 0.3)]),
                      lambda row, _: GOLD if row % 2 else OBSIDIAN, 7, 4))
trunk(model, CREAM, CREAM)
LAPPET = [(z, 22 + i * 0.5, 52 - i * 1.8, -0.08 * (i == 8)) for i, z in enumerate(steps(1.36, 0.92, 8))]
model.pair("breast", plate(CHEST, LAPPET, 2, lambda row, _: LEAF if row % 2 else LAPIS, GOLD, lift=0.085, flare=0.06,
                           rim=0.012, depth=0.08))
legs(model, CREAM, OBSIDIAN)
model.clip("idle", 2, lambda t: lion_pose(BONES, breathing(COUCHANT, t / 2)))
model.clip("ready", 1, lambda t: lion_pose(BONES, breathing(READY, t)))
add_actions(model, lambda c: lion_pose(BONES, c), actions(READY, REARED, BRACED, SLUMPED))
model.export()
