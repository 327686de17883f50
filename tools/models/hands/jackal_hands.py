"""The jackal's hands: both palm down, in black bracers that bristle with pale fur. The `claws` cap the fingers."""

from functools import partial

from mathutils import Matrix, Vector

from bodies._devourer import SATIN, X, blade
from forge.assembly import Model
from forge.curves import FRONT, UP, Surface, above
from forge.paints import GOLD, OBSIDIAN, SPIRIT, Paint
from forge.parts import Part, plate, skin
from forge.posing import Skeleton

from ._arms import CLAW, CLIPS, FLAT, MIRROR, Arms, Hold, Keys, Shape, _bones, _limb, _place, _pose, shape, units

SAND, CREAM = Paint(SATIN, 0xFFDF98), Paint(SATIN, 0xFFEFB8)
SHELL = Paint(OBSIDIAN.finish, 0x35333C)
PAW = Hold(Vector((0, .086, -.013)), FRONT, UP, units(-10, 3.4, -.2), units(-15, -3, -20))
DEWCLAW = ((.75, .25, .6), (.6, .15, .8), (.35, .05, .9), (1, -.15, 0))
# The `claws` ride on the grip, so whenever they are shown the fingertips must stay in their sheaths.
SHEATHED = shape([(-30, 38, -14), (-32, 46, -18), (-28, 38, -14), (-22, 20, -8)], 10.4, DEWCLAW)
OWN: dict[str, Keys] = {
    "idle": [(0, SHEATHED), (1, {"thumb2": (-.1, .5, .8)}), (2, SHEATHED)],
    "windup": [(0, SHEATHED), (.1, {"thumb1": (.9, 0, .4), "thumb2": (.8, 0, .6)}), (.3, {})],
    "attack": [(0, SHEATHED), (.06, {"thumb2": (-.1, .6, .7)}), (.3, SHEATHED)],
    "cast": [(0, CLAW), (.08, FLAT | {"spread": (16, 0), "wrist": (20, 0, 0)}), (.3, CLAW)],
    "slide": [(0, SHEATHED), (.5, {})],
}


def bracer(arm: Surface) -> list[Part]:
    def fur(angle: float, t: float, paint: Paint) -> Part:
        # Each lock sweeps outward more than back, or the eye would see it only end on.
        root, out = arm(angle, t), (above(arm, angle, t, 1) - arm(angle, t))
        back = (arm(angle, t + .01) - root).normalized()
        path = [root - out * .004, root + out * .024 + back * .012, root + out * .052 + back * .045]
        return blade(path, .021, back, paint, SHELL)

    return [
        skin(lambda a, t: above(arm, a, t, .007), [.006, .012, .026, .032], 10,
             lambda row, _: SHELL if row == 1 else GOLD),
        *[plate(arm, [(t, -38, 38, -.014), (t + .042, -34, 34, .024)], 2, SHELL, GOLD, lift=.007, flare=.01, ridge=.006,
                rim=.0035, depth=.008) for t in (.048, .098, .148, .198)],
        *[plate(arm, [(t, -5, 5, -.01), (t + .003, -5, 5, .02)], 2, SPIRIT, lift=.018, ridge=.003, rim=.001)
          for t in (.064, .114, .164)],
        *[fur(-angle, t, paint) for t, paint, angles in
          ((.03, CREAM, (28, 58, 90, -130)), (.066, SAND, (36, 70, 104, -140)), (.11, CREAM, (40, 78, -130)),
           (.16, SAND, (42, 85, -130)), (.22, SAND, (45, 85))) for angle in angles],
        *[plate(arm, [(t, 42, 100, -.008), (t + .04, 46, 96, .03)], 2, SAND, SHELL, lift=.003, flare=.007,
                ridge=.005, rim=.003, depth=.006) for t in (.042, .09, .14, .19)],
    ]


def back(hand: Surface) -> list[Part]:
    return [
        *[plate(hand, [(.014, s * 14, s * 62, 0), (.05, s * 20, s * 76, 0), (.082, s * 8, s * 76, .016)], 2, SAND,
                SHELL, lift=.004, ridge=.005, rim=.003, depth=.006) for s in (-1, 1)],
        plate(hand, [(.02, -16, 16, -.016), (.045, -30, 30, 0), (.062, -20, 20, .03)], 2, SHELL, GOLD, lift=.009,
              ridge=.004, rim=.003, depth=.008),
        plate(hand, [(.042, -11, 11, -.016), (.046, -11, 11, .026)], 2, SPIRIT, lift=.014, ridge=.002, rim=.001),
        *[blade([hand(a, .07), above(hand, a, .098, .012), above(hand, a, .142, .028)], .0125, FRONT, CREAM, SHELL)
          for a in (-68, -36, 36, 68)],
        blade([hand(-90, .07), above(hand, -90, .045, .012), above(hand, -90, .012, .036)], .011, FRONT, GOLD, keel=.6),
    ]


def build(arms: Arms) -> None:
    place, skeleton = _place(arms, PAW), Skeleton({})
    # The game carries the free arm by its root, so it is built where it does not shade the other.
    aside = Matrix.Translation((.4, 0, 0))
    skeleton.add("grip", "", (0, 0, 0), UP * .05)
    skeleton.add("free.L", "", aside.translation, aside @ (UP * .05))
    for bone, at in {"palm": Matrix(), **_bones(FLAT)}.items():
        parent = {"m": "free.L", "0": "palm"}.get(bone[-1]) or f"{bone[:-1]}{int(bone[-1]) - 1}"
        skeleton.add(bone, parent, (aside @ place @ at).translation, aside @ place @ at @ (UP * .03))
    model = Model("jackal_hands", skeleton)

    def limb(controls: Shape) -> dict[str, list[Part]]:
        parts = _limb(arms, PAW, controls)
        hook = blade([(0, 0, .008), (0, -.012, .05), (0, .034, .088)], .018, X, SHELL, None, .7)
        parts["thumb2"].append(hook.moved(place @ _bones(controls)["thumb2"]))
        return parts

    for parts in limb(SHEATHED).values():
        model.add("grip", *[part.moved(MIRROR) for part in parts])
    for bone, parts in limb(FLAT).items():
        model.add(bone, *[part.moved(aside) for part in parts])
    for cue, keys in (CLIPS | OWN).items():
        model.clip(cue, keys[-1][0], partial(_pose, skeleton, aside @ place, keys))
    model.export(shade=.02)


build(Arms(shell=SHELL, tip=GOLD, sleeve=SHELL, bulk=1.2, claws=.02, forearm=bracer, back=back))
