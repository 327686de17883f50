"""The sphinx, a couchant lion of cream stone whose gold mask splits over a lens amid a sunburst of blades."""

from mathutils import Matrix

from forge.assembly import Model
from forge.curves import UP, Point, hull
from forge.paints import FRAME, GOLD, HARM, MATT, OBSIDIAN, STEEL, Paint
from forge.parts import lathe, line, skin, tube
from forge.posing import Pose, Skeleton

from ._sphinx import CREAM, FANS, feather, hind_legs, lens, lion_bones, loins
from ._sphinx_moves import Controls, actions, add_actions, breathing, lion_pose
from ._sphinx_royal import breast, death_mask, forelegs, headcloth, sunburst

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
    "shift": (0, 0, 0), "breast": (0, 0, 0), "loins": (0, 0, 0), "head": (9, 0, 0), "crane": (0, 0, 0),
    "open": (0, 0, 0), "wrist": (0.5, -0.74, 0.3), "skew": (0, 0, 0), "hock": (0.68, 0.8, 0.27), "claws": (0, 0, 0),
    "tail": (35, 38, 16),
}
READY = COUCHANT | {"breast": (3, 0, 0), "head": (8, 0, 0), "open": (0.02, 0.07, 0.3), "tail": (55, 28, 0),
                    "wrist": (0.56, -0.74, 0.3), "claws": (0, 8, 0)}
REARED = READY | {"shift": (0, 0.02, 0.1), "breast": (-9, 0, 0), "loins": (-7, 0, 0), "head": (0, 0, 0),
                  "open": (0.75, 1, 1), "wrist": (1.1, -0.88, 1.08), "claws": (-16, 30, 0), "tail": (75, 14, 0),
                  "crane": (0, 0, 0.05)}
BRACED = READY | {"shift": (0, -0.03, 0), "breast": (7, 0, 0), "head": (0, 0, 0), "open": (1, 0.9, 0.8),
                  "wrist": (0.68, -0.74, 0.3), "claws": (0, 16, 0), "tail": (70, 30, 0)}
SLUMPED = COUCHANT | {"shift": (0, 0, -0.1), "breast": (15, 6, 0), "head": (34, 16, 10), "open": (0.2, -0.1, 0.8),
                      "wrist": (0.66, -0.76, 0.29), "claws": (0, 24, 0), "tail": (-22, 2, 26)}


def pose(c: Controls) -> Pose:
    p = lion_pose(BONES, c)
    mask, fan, _ = c["open"]
    p.grow("lens", 0.62 + 0.3 * mask)
    # At rest the rays are drawn into the headcloth, and only their points bristle behind it.
    shut = max(0, 1 - fan)
    for side, x in (("L", 1), ("R", -1)):
        for i in range(FANS):
            p.turn(f"fan{i}.{side}", (-62 * shut, 0, x * 48 * shut))
            p.grow(f"fan{i}.{side}", 0.3 + 0.7 * fan)
    return p


plinth()
for build in (death_mask, lens, headcloth, sunburst, breast, forelegs):
    build(model)
loins(model, CREAM)
hind_legs(model, CREAM)
model.clip("idle", 2, lambda t: pose(breathing(COUCHANT, t / 2)))
model.clip("ready", 1, lambda t: pose(breathing(READY, t)))
add_actions(model, pose, actions(READY, REARED, BRACED, SLUMPED))
model.export()
