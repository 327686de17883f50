"""The winged sphinx, a black lion that hangs from great white wings."""

from math import cos, pi, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, steps
from forge.paints import FRAME, GOLD, HARM, OBSIDIAN, STEEL
from forge.parts import lathe, slab, tube
from forge.posing import Pose, Skeleton, keyed, turned

from ._sphinx import LEAF, WHITE, at_face, crown, face, feather, legs, lion_bones, pinion, trunk
from ._sphinx_moves import Controls, Stance, actions, add_actions, breathing, lion_pose

ROOT, WRIST, TIP = Vector((0.26, 0.14, 1.15)), Vector((1.05, 0.14, 1.72)), Vector((1.6, 0.14, 1.95))
BONES = Skeleton({
    **lion_bones(),
    "spar.L": ("breast", ROOT, WRIST),
    "pinion.L": ("spar.L", WRIST, TIP),
    "quills.L": ("pinion.L", WRIST, WRIST + Vector((0.6, 0, -0.5))),
})
model = Model("winged_sphinx", BONES)


def wings() -> None:
    back = -FRONT
    for s in steps(0.12, 1, 5):
        at, degrees = ROOT.lerp(WRIST, s), -88 + 36 * s
        model.pair("spar.L", pinion(at + back * 0.03, degrees, 0.7 + 0.42 * s, 0.115, WHITE, OBSIDIAN),
                   pinion(at - back * 0.04, degrees + 3, 0.42 + 0.2 * s, 0.1, WHITE, None))
    for i, s in enumerate(steps(0, 1, 6)):
        at, degrees = WRIST.lerp(TIP, s * 0.8), -42 + 66 * s
        model.pair("quills.L" if i < 3 else "pinion.L",
                   pinion(at + back * 0.03, degrees, 1.15 + 0.22 * s, 0.125, WHITE, OBSIDIAN),
                   pinion(at - back * 0.04, degrees + 2, 0.68, 0.1, WHITE, None))
    # The game's simplest mesh drops single feathers, and keeps these.
    for bone, outline in (
        ("spar.L", [(0.3, 1.15), (1.05, 1.7), (1.55, 1.08), (1.05, 0.82), (0.42, 0.68)]),
        ("quills.L", [(1.02, 1.72), (1.3, 1.8), (2.1, 1.55), (1.62, 1.14)]),
        ("pinion.L", [(1.1, 1.72), (2.4, 2.26), (2.3, 1.88), (2.1, 1.58)]),
    ):
        vane = slab(outline, 0.035, 0.035, WHITE)
        model.pair(bone, vane.moved(Matrix.Translation((0, 0.2, 0)) @ turned((0, 0, -90))))
    for bone, start, end, radius in (("spar.L", ROOT, WRIST, 0.1), ("pinion.L", WRIST, TIP, 0.085)):
        span = end - start
        model.pair(bone, tube([(*start, radius), (*end, radius * 0.7)], FRAME, sides=6),
                   lathe(start, FRONT, [(-0.12, 0.07), (-0.1, 0.13), (0.12, 0.13), (0.14, 0.1), (0.125, 0.06),
                                        (0.15, 0.03)], [GOLD, FRAME, GOLD, OBSIDIAN, HARM], 8),
                   *[feather(start + span * s + FRONT * 0.1, start + span * (s + 0.5) + UP * 0.12 + FRONT * 0.12, 0.09,
                             FRONT + UP * 0.4, OBSIDIAN, GOLD) for s in (0.15, 0.45)])
    model.pair("spar.L", tube([(0.3, 0.05, 1.35, 0.03), (0.9, 0.1, 1.72, 0.02)], STEEL))
    model.pair("pinion.L", pinion(TIP - Vector((0.15, 0, 0.03)), 30, 0.9, 0.075, LEAF, None),
               tube([(*WRIST, 0.07), (1.03, 0.08, 1.98, 0.05), (0.93, -0.08, 2.14, 0.003)], GOLD, 4, 4))


# `wings` is (raise, sweep forward, fold).
STANDING: Stance = {
    "shift": (0, 0, 0.02), "breast": (4, 0, 0), "loins": (14, 0, 0), "head": (6, 0, 0), "crane": (0, 0, 0),
    "open": (0, 0, 0), "wrist": (0.5, -0.42, 0.15), "skew": (0, 0, 0), "hock": (0.48, 1.05, 0.4), "claws": (0, 6, 40),
    "tail": (20, 30, 10), "wings": (24, -24, 34),
}
READY = STANDING | {"open": (0.04, 0.07, 0.25), "wings": (10, -12, 12), "tail": (40, 26, 0)}
ALOFT = READY | {"loins": (0, 0, 0), "wrist": (0.52, -0.68, 0.55), "claws": (30, 8, 115), "hock": (0.38, 1.3, 0.42),
                 "tail": (5, 14, 0), "wings": (0, -6, 0)}
REARED = ALOFT | {"shift": (0, 0.02, 0.08), "breast": (-9, 0, 0), "head": (0, 0, 0), "open": (0.75, 0.8, 1),
                  "wrist": (1, -0.6, 0.95), "claws": (-50, 20, 70), "hock": (0.6, 1, 0.5), "wings": (30, 0, -10)}
BRACED = REARED | {"shift": (0, 0, 0.04), "breast": (7, 0, 0), "open": (1, 0.7, 0.8), "wrist": (0.7, -0.85, 0.7),
                   "claws": (-20, 16, 70), "wings": (8, 20, -8)}
SLUMPED = STANDING | {"shift": (0, 0, -0.18), "breast": (15, 6, 0), "loins": (0, 0, 0), "head": (34, 16, 10),
                      "open": (0.2, -0.1, 0.8), "wrist": (0.66, -0.7, 0.15), "hock": (0.6, 0.9, 0.15),
                      "claws": (0, 24, 0), "tail": (-18, 2, 26), "wings": (-30, -20, 18)}


def pose(c: Controls) -> Pose:
    p = lion_pose(BONES, c)  # its wings give the warning, and the crest stays shut
    lift, sweep, fold = c["wings"]
    for side, x in (("L", 1), ("R", -1)):
        p.turn(f"spar.{side}", (0, -x * lift, -x * sweep))
        p.turn(f"pinion.{side}", (0, x * fold, -x * sweep * 0.6))
        p.turn(f"quills.{side}", (0, -x * fold * 0.45, 0))
    return p


def stand(stance: Stance, phase: float) -> Pose:
    c = breathing(stance, phase)
    c["wings"] += Vector((3 * sin(phase * 2 * pi), 0, 4 * cos(phase * 2 * pi)))
    return pose(c)


def beat(c: Controls, phase: float, strength: float) -> Pose:
    """The stroke is quicker down than up, the tips trail it, and the body hangs behind it."""
    turn = phase * 2 * pi
    turn += 0.35 * sin(turn)
    c["wings"] += Vector((32 * cos(turn) - 6, -14 * cos(turn), -30 * sin(turn - 0.4))) * strength
    c["shift"].z -= 0.05 * cos(turn - 0.6) * strength
    c["loins"].x += 5 * cos(turn - 1.4) * strength
    c["wrist"].z -= 0.07 * cos(turn - 1.6) * strength
    c["hock"].z -= 0.08 * cos(turn - 2) * strength
    c["tail"].y += 12 * cos(turn - 2.4) * strength
    return pose(c)


face(model, LEAF)
crown(model, [(24, 44), (34, 31), (36, 12), (33, -7), (24, -26)], 24, (GOLD, OBSIDIAN))
model.add("jaw", feather(at_face(0, 19, -24), at_face(0, 26, -42), 0.04, FRONT, OBSIDIAN, GOLD))
trunk(model, OBSIDIAN, WHITE)
legs(model, OBSIDIAN, LEAF)
wings()
model.clip("idle", 1.6, lambda t: stand(STANDING, t / 1.6))
model.clip("ready", 1, lambda t: stand(READY, t))
model.clip("fly", 0.6, lambda t: beat(keyed([(0, ALOFT)], 0), t / 0.6, 1))
CLIPS = actions(ALOFT, REARED, BRACED, SLUMPED)
# It goes on beating its wings for as long as it holds the beam.
COMMIT = CLIPS.pop("commit_gun")
model.clip("commit_gun", 1.2, lambda t: beat(keyed(COMMIT, t), t / 0.4, 0.45))
add_actions(model, pose, CLIPS)
model.export()
