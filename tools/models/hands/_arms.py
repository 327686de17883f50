"""The first-person rig: a right hand on the grip, a supporting hand, a free left hand, and their clips.

    def bracer(arm: Surface) -> list[Part]:
        return [plate(arm, [(0.03, -80, 120, 0), (0.2, -80, 120, 0.03)], 6, LAPIS, GOLD, rim=0.004)]

    build("medjay_hands", Arms(shell=OBSIDIAN, tip=GOLD, claws=0.02, forearm=bracer))

A hook dresses the left arm, in metres, and is used for all three. On the forearm, distance runs from the wrist at 0 to
the elbow at 0.34, of which the first 0.2 is usually seen, and angle 0 is on top and 90 on the outer side. On the hand,
distance runs from the wrist at 0 to the knuckles at 0.1, and angle 0 is its back and 90 the thumb's side.
Three bare arms are about 3,100 triangles.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import pi, sin
from typing import Literal, NamedTuple

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import UP, Point, Surface, frame, hull
from forge.paints import FRAME, GOLD, OBSIDIAN, SPIRIT, Paint
from forge.parts import Part, lathe, line, plate, skin, solid, tube
from forge.posing import Pose, Skeleton, keyed, turned

Dress = Callable[[Surface], Sequence[Part]]
Shape = dict[str, Point]
Keys = Sequence[tuple[float, Shape]]


@dataclass(frozen=True)
class Arms:
    shell: Paint = OBSIDIAN  # the armour of the fingers and hand
    joint: Paint = FRAME  # the palm, and the machinery between plates
    trim: Paint = GOLD
    tip: Paint | None = None  # the last joint of each finger; else `shell`
    sleeve: Paint | None = None  # the arm under its dress; else `joint`
    bulk: float = 1  # from 0.85 to 1.5
    claws: float = 0  # metres that each finger runs on to a point
    support: Literal["barrel", "cup"] | None = "barrel"
    forearm: Dress | None = None  # else a plain bracer
    back: Dress | None = None  # else a plain plate
    clips: Mapping[str, Keys] = field(default_factory=dict)  # in place of those in CLIPS


def units(ahead: float, left: float, up: float) -> Vector:
    """A place given as the game gives it."""
    return Vector((left, -ahead, up)) / 32


class Hold(NamedTuple):
    """Where a left arm lies. All but `wrist` are directions."""

    wrist: Vector
    fingers: Vector
    back: Vector
    elbow: Vector
    shoulder: Vector


GRIP = Hold(units(-2.75, 0.6, -0.6), units(1, 0.22, 0), units(0, 1, 0), units(-10, 2.7, -3.3), units(-15, -3, -20))
CUP = Hold(units(-1.2, 2.9, -2), units(8.5, -1.2, 4.6), units(-0.4, 1, 0.3), units(-11, 14, -4), units(-13, 12, -12))
BARREL = Hold(units(7.2, 2.6, -1.2), units(4, -2.2, 8.5), units(-0.55, 1, 0), units(-14, 13, -12), units(-14, 16, -11))
MIRROR = Matrix.Diagonal((-1, 1, 1, 1))
ELBOW = 0.34

# A hand's own space has the wrist at the origin, the fingers up Z, the thumb towards +X and the palm facing +Y.
# Each digit is its root, the lengths of its three bones, and its half width.
DIGITS = {
    "index": ((0.0375, 0, 0.1), (0.05, 0.034, 0.031), 0.0122),
    "middle": ((0.0125, -0.003, 0.104), (0.054, 0.037, 0.032), 0.0124),
    "ring": ((-0.0125, -0.002, 0.099), (0.05, 0.034, 0.031), 0.012),
    "little": ((-0.036, 0.002, 0.09), (0.041, 0.028, 0.028), 0.011),
    "thumb": ((0.026, 0.01, 0.022), (0.052, 0.04, 0.036), 0.0145),
}


def shape(curls: Sequence[Point], spread: float, thumb: Sequence[Point], wrist: Point = (0, 0, 0)) -> Shape:
    """From each finger's three bends, the degrees between fingers, and where the thumb's bones and nail point.

    `wrist` bends the hand back, leans it to the thumb, and twists it.
    """
    names = (*list(DIGITS)[:4], "thumb0", "thumb1", "thumb2", "nail")
    return dict(zip(names, (*curls, *thumb), strict=True)) | {"spread": (spread, 0), "wrist": wrist}


TUCKED = ((0.55, 0.6, 0.55), (-0.1, 0.6, 0.8), (-0.8, 0.3, 0.5), (1, 0.7, 0))
ALONG = ((0.3, 0.85, 0.4), (0.05, 0.5, 0.9), (-0.15, 0.15, 1), (1, 0.7, -0.3))
OUT = ((0.8, 0.25, 0.55), (0.85, 0.1, 0.55), (0.9, -0.15, 0.4), (0.3, -1, -0.3))
EASY = ((0.65, 0.4, 0.65), (0.35, 0.4, 0.85), (0.05, 0.45, 0.9), (1, -0.6, 0))
FLAT = shape([(0, 0, 0)] * 4, 6, OUT)
TRIGGER = shape([(22, 62, 45), (62, 72, 52), (62, 72, 52), (58, 68, 50)], 0, ALONG)
CUPPED = shape([(42, 58, 40)] * 4, 0, ((0.7, 0.25, 0.7), (0.2, 0.3, 1), (-0.2, 0.3, 1), (1, -0.9, 0)))
CRADLE = shape([(20, 50, 42), (20, 52, 40), (16, 50, 40), (12, 42, 36)], 5, EASY)
FIST = shape([(72, 88, 55), (76, 90, 55), (78, 90, 55), (80, 86, 55)], -1, TUCKED)
LOOSE = shape([(18, 28, 18), (26, 36, 22), (34, 42, 24), (42, 46, 26)], 4, EASY)
CLAW = shape([(5, 55, 45), (8, 58, 45), (10, 58, 45), (12, 55, 45)], 11, EASY, (25, 0, 0))
SPLAYED = shape([(-12, 8, 10), (-8, 8, 10), (-8, 10, 12), (-12, 12, 14)], 17, OUT, (48, 0, 18))
POINTING = shape([(-4, 2, 4), (2, 4, 4), (48, 60, 30), (58, 66, 34)], 8, OUT, (38, 0, 45))
SKIMMING = shape([(-4, 12, 10), (0, 16, 12), (4, 18, 12), (6, 20, 14)], 11, OUT, (24, 0, 0))

CLIPS: dict[str, Keys] = {
    "idle": [(0, LOOSE), (0.9, {"index": (26, 36, 22), "little": (50, 54, 30), "wrist": (4, 0, 0)}), (2, LOOSE)],
    "windup": [(0, FIST), (0.15, {"wrist": (10, 6, 0)}), (0.3, {})],
    "attack": [(0, FIST), (0.06, {"wrist": (-6, -12, 0)}), (0.3, FIST)],
    "cast": [(0, CLAW), (0.08, POINTING | {"wrist": (14, 0, 45)}), (0.3, POINTING)],
    "hack": [(0, CLAW), (0.07, SPLAYED | {"spread": (21, 0), "wrist": (60, 0, 18)}), (0.2, SPLAYED), (0.4, {})],
    "reload": [(0, LOOSE), (0.2, CLAW), (0.4, FIST), (0.6, SKIMMING), (0.8, LOOSE)],
    "slide": [(0, LOOSE), (0.12, SKIMMING), (0.3, {"wrist": (30, 4, 0)}), (0.5, SKIMMING)],
}


def _bones(controls: Shape) -> dict[str, Matrix]:
    """Each finger bone's frame in the hand's space, with Z along it and -Y its back."""
    frames = {}
    for order, (digit, (root, lengths, _)) in enumerate(DIGITS.items()):
        at = Matrix.Translation(root) @ turned((0, (1.4 - order) * controls["spread"][0], 0))
        for i, length in enumerate(lengths):
            if digit == "thumb":
                at = frame(at.translation, controls[f"thumb{i}"], controls["nail"])
            else:
                at = at @ turned((-controls[digit][i], 0, 0))
            frames[f"{digit}{i}"] = at
            at = at @ Matrix.Translation((0, 0, length))
    return frames


def _phalanx(arms: Arms, digit: str, i: int) -> list[Part]:
    """A keeled shell, whose point overhangs the next hinge, on a hinge of its own."""
    _, lengths, half = DIGITS[digit]
    length, half = lengths[i], half * (1.3 if (digit, i) == ("thumb", 0) else 1 - 0.08 * i)

    def ring(z: float, size: float, peak: float = 0, drop: float = 0) -> list[Vector]:
        section = ((0, -1.12, 1), (0.9, -0.68, 0.35), (0.86, 0.42, -0.5), (0, 0.95, -0.9))
        both = (*section, *[(-x, y, lean) for x, y, lean in section[2:0:-1]])
        return [Vector((x * half * size, y * half * size + drop, z + lean * peak)) for x, y, lean in both]

    shell = arms.tip or arms.shell if i == 2 else arms.shell
    rings = [ring(0.006, 0.8), ring(0.013, 1.04)]
    if i < 2 and digit == "thumb":
        # The thumbs are nearest the eye, so they are waisted and edged.
        rings += [ring(length - 0.012, 0.84, 0.008), ring(length - 0.007, 0.94, 0.008)]
    elif i < 2:
        rings.append(ring(length - 0.005, 0.97, 0.008))
    elif arms.claws:
        claw = arms.claws
        rings += [ring(length * 0.7 + claw * 0.3, 0.72, 0.003), ring(length + claw, 0.04, 0, claw / 2)]
    else:
        rings += [ring(length - 0.009, 0.88, 0.002), ring(length + 0.002, 0.36, 0.002, 0.001)]
    pad = shell if i == 2 and arms.claws else arms.joint
    edge = shell if i == 2 else arms.trim
    hinge = [(-half * 0.92, half * 0.76), (half * 0.92, half * 0.76)]
    barrel = arms.trim if i == 0 and digit != "thumb" else arms.joint
    return [
        solid(rings, lambda row, side: pad if side in (2, 3) else (shell, shell, edge)[row], 40, arms.joint),
        lathe((0, 0, 0), (1, 0, 0), hinge, [barrel], 6, arms.joint if (digit, i) == ("thumb", 0) else arms.trim),
    ]


def _plain_back(arms: Arms, hand: Surface) -> list[Part]:
    rows = [(0.018, -50, 50, -0.006), (0.05, -60, 60, 0), (0.082, -62, 62, 0.01)]
    return [
        plate(hand, rows, 4, arms.shell, arms.trim, lift=0.003, ridge=0.003, rim=0.004, depth=0.006),
        line(hand, [(0, 0.024), (0, 0.05), (0, 0.08)], SPIRIT, 0.003, 0.006),
    ]


def _plain_bracer(arms: Arms, arm: Surface) -> list[Part]:
    rows = [(0.035, -110, 130, -0.015), (0.12, -110, 130, 0), (0.24, -100, 120, 0.04)]
    return [
        plate(arm, rows, 6, arms.shell, arms.trim, lift=0.005, rim=0.005, depth=0.008),
        line(arm, [(10, 0.04), (10, 0.12), (10, 0.22)], SPIRIT, 0.003, 0.006),
    ]


def _palm(arms: Arms) -> list[Part]:
    rows = [(-0.012, 0.02, 0.014, 0.014, 0), (0.025, 0.04, 0.019, 0.022, 0), (0.065, 0.049, 0.018, 0.018, 0)]
    hand = hull(Matrix(), [*rows, (0.098, 0.049, 0.013, 0.012, 0)], 2.8)
    dress = arms.back or partial(_plain_back, arms)
    return [skin(hand, [-0.012, 0.025, 0.065, 0.096], 10, arms.joint), *dress(hand)]


def _arm(arms: Arms, hold: Hold, wrist: Vector, top: Vector) -> list[Part]:
    girths = ((-0.01, 0.028), (0.03, 0.03), (0.12, 0.039), (0.24, 0.048), (ELBOW, 0.044))
    arm = hull(Matrix(), [(t, r * arms.bulk, r * arms.bulk, r * arms.bulk, 0) for t, r in girths], 2.2)
    sleeve, dress = arms.sleeve or arms.joint, arms.forearm or partial(_plain_bracer, arms)
    place = frame(wrist, hold.elbow, top) @ MIRROR
    elbow, back = place @ Vector((0, 0, ELBOW - 0.02)), hold.shoulder.normalized()
    upper = [(*(elbow + back * far), r * arms.bulk) for far, r in ((-0.03, 0.036), (0.04, 0.052), (0.7, 0.06))]
    cuff = [(t, r * arms.bulk) for t, r in ((-0.016, 0.018), (-0.004, 0.03), (0.01, 0.03))]
    parts = [
        skin(arm, [0.008, 0.12, 0.24, ELBOW], 10, sleeve),
        lathe((0, 0, 0), UP, cuff, [arms.joint], 8),
        *dress(arm),
    ]
    return [*[part.moved(place) for part in parts], tube(upper, sleeve, sides=6)]


def _place(arms: Arms, hold: Hold) -> Matrix:
    """From the hand's space to the model's. A bulky hand grows about what it holds."""
    held = Matrix.Translation((0, 0.03, 0.085))
    return frame(hold.wrist, hold.fingers, hold.back) @ held @ Matrix.Scale(1.1 * arms.bulk**0.6, 4) @ held.inverted()


def _limb(arms: Arms, hold: Hold, controls: Shape, top: Vector = UP) -> dict[str, list[Part]]:
    place = _place(arms, hold)
    limb = {"free.L": _arm(arms, hold, place.translation, top), "palm": [part.moved(place) for part in _palm(arms)]}
    for bone, at in _bones(controls).items():
        limb[bone] = [part.moved(place @ at) for part in _phalanx(arms, bone[:-1], int(bone[-1]))]
    return limb


def _pose(skeleton: Skeleton, place: Matrix, keys: Keys, t: float) -> Pose:
    pose, controls, rest = Pose(skeleton), keyed(keys, t), _bones(FLAT)
    # A tremor that ends as it begins keeps a held pose alive.
    bent = place @ turned(controls["wrist"] + Vector((sin(2 * pi * t / keys[-1][0]), 0, 0)))
    pose.moves["palm"] = bent @ place.inverted()
    for bone, at in _bones(controls).items():
        pose.moves[bone] = bent @ at @ (place @ rest[bone]).inverted()
    return pose


def build(name: str, arms: Arms) -> None:
    """Writes data/models/NAME.glb."""
    place, skeleton = _place(arms, GRIP), Skeleton({})
    for bone in ("grip", "support", "free.L"):
        skeleton.add(bone, "", (0, 0, 0), (0, 0, 0.05))
    skeleton.add("palm", "free.L", place.translation, place @ Vector((0, 0, 0.1)))
    for bone, at in _bones(FLAT).items():
        parent = "palm" if bone[-1] == "0" else f"{bone[:-1]}{int(bone[-1]) - 1}"
        skeleton.add(bone, parent, (place @ at).translation, place @ at @ Vector((0, 0, 0.03)))
    # The game carries the free arm by its root, so it can be built where it does not shade the others.
    aside = Matrix.Translation((0.3, 0, 0.15))
    for bone in list(skeleton.parent)[2:]:
        skeleton.head[bone], skeleton.tail[bone] = aside @ skeleton.head[bone], aside @ skeleton.tail[bone]
    model = Model(name, skeleton)
    for parts in _limb(arms, GRIP, TRIGGER).values():
        model.add("grip", *[part.moved(MIRROR) for part in parts])
    if arms.support:
        hold, controls = (CUP, CUPPED) if arms.support == "cup" else (BARREL, CRADLE)
        for parts in _limb(arms, hold, controls).values():
            model.add("support", *parts)
    # The game rolls the free arm inward whenever it shows it.
    for bone, parts in _limb(arms, GRIP, FLAT, units(0, 1, 1)).items():
        model.add(bone, *[part.moved(aside) for part in parts])
    for cue, keys in {**CLIPS, **arms.clips}.items():
        model.clip(cue, keys[-1][0], partial(_pose, skeleton, aside @ place, keys))
    model.export(shade=0.02)
