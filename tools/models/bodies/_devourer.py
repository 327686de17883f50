"""What both ammits share: a crocodile's head, a lion's forelegs, and the blades that they bristle with."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from mathutils import Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Point, Rows, Surface, above, axis, frame, hull, ramp, spline, steps
from forge.paints import FRAME, GLOSS, GOLD, HARM, MATT, OBSIDIAN, STEEL, Finish, Paint
from forge.parts import Part, lathe, line, plate, skin, solid, tube
from forge.posing import Skeleton

SATIN = Finish("satin", 0, 0.45)
IVORY, GUM = Paint(GLOSS, 0xFFF6E0), Paint(MATT, 0x5A1028)
X = Vector((1, 0, 0))
NAPE = Vector((0, -0.2, 1.5))


class Coat(NamedTuple):
    hide: Paint
    scute: Paint
    fur: Paint
    talon: Paint
    armour: Paint


OLIVE, MOSS = Paint(SATIN, 0xB4C48E), Paint(SATIN, 0x3C4630)
FLAX, TAWNY, RUSSET = Paint(SATIN, 0xE2BC78), Paint(SATIN, 0xC4944E), Paint(SATIN, 0x4E2A16)
BONE, OXBLOOD = Paint(SATIN, 0xF2EEE2), Paint(GLOSS, 0x4A1418)
LION = Coat(OLIVE, MOSS, TAWNY, IVORY, OBSIDIAN)
LOCUST = Coat(BONE, OBSIDIAN, BONE, OBSIDIAN, OXBLOOD)


def skeleton(hip: Point, knee: Point, ankle: Point) -> Skeleton:
    # Only the neck is a `spine`, so that it aims and bites with its head while all four legs go on running.
    return Skeleton(
        {
            "hips": ("", (0, 0.75, 1), (0, 0.3, 1.1)),
            "withers": ("hips", (0, 0.35, 1.1), (0, -0.1, 1.3)),
            "spine": ("withers", (0, -0.08, 1.35), (0, -0.3, 1.58)),
            "mane": ("spine", NAPE, NAPE + UP * 0.3),
            "head": ("spine", (0, -0.32, 1.6), (0, -0.8, 1.6)),
            "jaw": ("head", (0, -0.42, 1.5), (0, -1.4, 1.4)),
            "gun": ("head", (0, -1.1, 1.45), (0, -1.2, 1.45)),
            "fore_thigh.L": ("withers", (0.52, -0.14, 1.2), (0.72, 0.06, 0.7)),
            "fore_shin.L": ("fore_thigh.L", (0.72, 0.06, 0.7), (0.64, -0.32, 0.2)),
            "paw.L": ("fore_shin.L", (0.64, -0.32, 0.2), (0.64, -0.6, 0.1)),
            "hind_thigh.L": ("hips", hip, knee),
            "hind_shin.L": ("hind_thigh.L", knee, ankle),
            "foot.L": ("hind_shin.L", ankle, Vector(ankle) + FRONT * 0.2),
            "tail": ("hips", (0, 1.15, 1.05), (0, 1.5, 0.9)),
            "tip": ("tail", (0, 1.5, 0.9), (0, 1.9, 0.8)),
        }
    )


def blade(
    path: Sequence[Point], width: float, face: Point, paint: Paint, tip: Paint | None = None, keel: float = 0.45
) -> Part:
    """A keeled lock, horn or fin through three points, `width` either side, whose flat looks towards `face`."""
    curve, rings = spline([(i, *p) for i, p in enumerate(path)]), []
    for t, share in ((0, 0.75), (0.7, 1), (1.4, 0.55), (2, 0.02)):
        place, w = frame(curve(t), curve(t + 0.01) - curve(t - 0.01), face), width * share
        rings.append([place @ Vector((x * w, y * w, 0)) for x, y in ((-1, 0), (0, -keel), (1, 0), (0, keel * 0.6))])
    return solid(rings, lambda row, _: tip if tip and row == 2 else paint, 34)


def spike(root: Vector, way: Point, radius: float, paint: Paint, hook: Point = (0, 0, 0)) -> Part:
    """A four-sided tooth or barb, whose point is bent aside by `hook`."""
    place = frame(root, way, Vector(way).orthogonal())
    ring = [place @ Vector((x * radius, y * radius, 0)) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))]
    rings = [ring, [p.lerp(root, 0.25) + Vector(way) * 0.5 for p in ring]] if any(hook) else [ring]
    part = Part([], [], 100)
    ids = [part.ring(each) for each in rings]
    part.bridge(ids, paint)
    point = part.ring([root + Vector(way) + Vector(hook)])[0]
    part.faces += [([ids[-1][i - 1], ids[-1][i], point], paint) for i in range(4)]
    return part


def hub(at: Point, radius: float, half: float, middle: Paint = OBSIDIAN) -> Part:
    profile = [
        (-half - 0.015, radius * 0.5),
        (-half, radius),
        (half, radius),
        (half + 0.015, radius * 0.72),
        (half, radius * 0.55),
    ]
    return lathe(at, X, profile, [GOLD, FRAME, GOLD, FRAME], 8, middle)


def piston(start: Vector, end: Vector, radius: float) -> Part:
    length = (end - start).length
    profile = [(0, radius), (length * 0.55, radius), (length * 0.55, radius / 2), (length, radius / 2)]
    return lathe(start, end - start, profile, [GOLD, FRAME, STEEL], 6)


def around(angle: float, radius: float, back: float) -> Vector:
    """A point about the neck, `angle` degrees from the top."""
    return NAPE + Vector((sin(radians(angle)) * radius, back, cos(radians(angle)) * radius))


def bristling(p: Vector) -> dict[str, float]:
    """The roots of a mane stay on the neck, while its points flare and lag."""
    share = ramp((p - NAPE).xz.length, 0.25, 0.75)
    return {"mane": share, "spine": 1 - share}


def swishing(p: Vector) -> dict[str, float]:
    root, tip = ramp(p.y, 1.3, 1.05), ramp(p.y, 1.35, 1.65)
    return {"hips": root, "tail": 1 - root - tip, "tip": tip}


def _teeth(gum: Surface, angle: float, rows: Rows, up: float) -> list[Part]:
    return [
        spike(
            gum(angle, t) - Vector((0.022, 0, up * 0.025)),
            (size * 0.16, -size * 0.08, up * (size + 0.025)),
            0.016 + size * 0.13,
            IVORY,
            (-size * 0.08, size * 0.22, 0) if size > 0.12 else (0, 0, 0),
        )
        for t, size in rows
    ]


def head(model: Model, coat: Coat, snout: float, fangs: float) -> Surface:
    """`snout` scales the width of the muzzle, and `fangs` the teeth. Gives the skull, to lay more on."""

    def shaped(rows: Rows) -> Rows:
        return [(t, w * (1 + (snout - 1) * ramp(t, 0.3, 0.7)), *rest) for t, w, *rest in rows]

    rows = [
        (0, 0.22, 0.17, 0.14, 0),
        (0.14, 0.35, 0.24, 0.12, 0),
        (0.3, 0.37, 0.27, 0.07, -0.01),
        (0.44, 0.33, 0.24, 0.04, -0.01),
        (0.6, 0.25, 0.165, 0.03, -0.04),
        (0.78, 0.235, 0.17, 0.03, -0.085),
        (0.96, 0.17, 0.11, 0.03, -0.035),
        (1.1, 0.205, 0.16, 0.03, -0.07),
        (1.21, 0.155, 0.16, 0.03, -0.1),
        (1.3, 0.04, 0.08, 0.03, -0.125),
    ]
    skull = hull(axis((0, -0.24, 1.61), (0, -1, -0.04), UP), shaped(rows), 2.3)
    angles: Sequence[float] = (0, 24, 52, 78, 93, 125, 235, 267, 282, 308, 336)
    rings = [[skull(a, row[0]) for a in angles] for row in rows]
    model.add(
        "head",
        solid(rings, lambda _, i: GUM if 4 <= i <= 6 else OBSIDIAN if i in (3, 7) else coat.hide, 20, coat.hide),
        *[
            plate(skull, [(t + 0.13, -w, w, 0.05), (t, -w - 4, w + 4, 0.02)], 2, coat.hide, flare=0.028, ridge=0.02)
            for t, w in ((0.86, 22), (0.73, 19), (0.6, 17), (0.47, 11))
        ],
        plate(skull, [(1.28, -22, 22, 0.015), (1.21, -12, 12, 0), (1.05, -8, 8, -0.05)], 2, coat.hide, ridge=0.03),
        plate(skull, [(0.42, -7, 7, 0.08), (0.3, -17, 17, 0), (0.1, -12, 12, -0.1)], 2, GOLD, lift=0.02, ridge=0.04),
    )
    eye = [(0.4, 45, 49, 0), (0.47, 42, 58, 0), (0.54, 39, 55, 0), (0.62, 35, 39, 0)]
    socket = [(0.3, 52, 72, 0), (0.44, 30, 78, 0), (0.54, 24, 72, 0), (0.68, 26, 38, 0)]
    brow = [above(skull, 18, 0.66, 0), above(skull, 34, 0.44, 0.06), above(skull, 50, 0.2, 0.24)]
    model.pair(
        "head",
        plate(skull, socket, 2, OBSIDIAN, lift=0.008),
        plate(skull, eye, 2, HARM, lift=0.03, rim=0.004),
        blade(brow, 0.066, (0.3, -0.6, 1), OBSIDIAN, GOLD, 0.6),
        blade([skull(82, 0.52), above(skull, 84, 0.3, 0.05), above(skull, 80, 0.1, 0.2)], 0.075, X, coat.hide, GOLD),
        blade([skull(22, 1.25), above(skull, 27, 1.17, 0.02), above(skull, 30, 1.03, 0.07)], 0.04, UP, coat.scute),
        line(skull, [(77, row[0]) for row in rows[4:]], GOLD, 0.011, 0.002),
        *[spike(skull(48, t), (0.03, 0.05, 0.055), 0.035, coat.scute) for t in (0.72, 0.82, 0.92, 1.04)],
        *[
            plate(skull, [(t + 0.11, 56, 68, 0.02), (t, 52, 72, -0.02)], 2, coat.hide, flare=0.016, ridge=0.008)
            for t in (0.64, 0.77, 0.9, 1.03)
        ],
        *[spike(skull(a, t), (0.03, 0.14, 0.13), 0.05, coat.scute) for a, t in ((24, 0.3), (26, 0.19), (62, 0.24))],
        *_teeth(skull, 92, [(t, size * fangs) for t, size in UPPER], -1),
        spike(skull(120, 1.265), (0, -0.01, -0.1 * fangs), 0.026, IVORY),
    )

    rows = [
        (0, 0.27, 0.07, 0.12, 0),
        (0.16, 0.38, 0.07, 0.25, 0),
        (0.36, 0.33, 0.03, 0.22, 0),
        (0.55, 0.24, 0.02, 0.16, -0.01),
        (0.72, 0.2, 0.02, 0.13, -0.03),
        (0.88, 0.18, 0.02, 0.15, 0),
        (1.06, 0.18, 0.02, 0.17, -0.025),
        (1.18, 0.08, 0.02, 0.13, -0.03),
    ]
    jaw = hull(axis((0, -0.32, 1.47), (0, -1, -0.02), UP), shaped(rows), 2.3)
    angles = (55, 84, 97, 135, 180, 225, 263, 276, 305)
    rings = [[jaw(a, row[0]) for a in angles] for row in rows]
    tongue = [(0, -0.5, 1.51, 0.08), (0, -0.78, 1.475, 0.04), (0, -1.02, 1.455, 0.025), (0, -1.28, 1.46, 0.004)]
    model.add(
        "jaw",
        solid(rings, lambda _, i: GUM if i in (0, 7, 8) else coat.hide, 20, coat.hide),
        tube(tongue, HARM, sides=4),
    )
    model.add("head", lathe((0, -0.3, 1.5), FRONT, [(0, 0.26), (0.32, 0.2), (0.3, 0.14)], [GUM, FRAME], 8, HARM))
    for a in steps(0, 360, 8)[:-1]:
        # A grinder rings the furnace in its throat.
        out = Vector((sin(radians(a)), 0, cos(radians(a))))
        model.add("head", spike(Vector((0, -0.61, 1.5)) + out * 0.16, FRONT * 0.07 - out * 0.11, 0.04, STEEL))
    model.pair(
        "jaw",
        hub((0.37, -0.44, 1.46), 0.095, 0.05),
        *[plate(jaw, [(t, 2, 8, 0), (t - 0.14, 40, 41, 0)], 1, HARM, lift=0.004) for t in (0.55, 0.68, 0.81)],
        plate(
            jaw, [(0.56, 112, 140, 0.08), (0.4, 106, 150, 0), (0.25, 112, 155, 0)], 2, coat.hide, flare=0.04, ridge=0.02
        ),
        *[spike(jaw(140, t), (0.05, 0.1, -0.09), 0.04, GOLD) for t in (0.7, 0.86, 1.02)],
        *_teeth(jaw, 88, [(t, size * fangs) for t, size in LOWER], 1),
    )
    return skull


# Each tooth's distance along its jaw, and its length.
UPPER = ((0.46, 0.06), (0.55, 0.08), (0.65, 0.11), (0.77, 0.2), (0.87, 0.09), (1.05, 0.11), (1.15, 0.23), (1.23, 0.11))
LOWER = ((0.42, 0.06), (0.52, 0.08), (0.63, 0.09), (0.75, 0.08), (0.88, 0.2), (1.02, 0.09), (1.12, 0.13))


def forelegs(model: Model, coat: Coat, girth: float) -> None:
    bones = model.skeleton

    def limb(bone: str, rows: Rows) -> Surface:
        return hull(bones.axis(bone), [(t, w * girth, f * girth, b * girth, 0) for t, w, f, b in rows], 2.2)

    arm = limb(
        "fore_thigh.L",
        [(-0.26, 0.08, 0.1, 0.1), (-0.1, 0.23, 0.26, 0.26), (0.15, 0.23, 0.27, 0.25), (0.56, 0.12, 0.13, 0.14)],
    )
    model.pair(
        "fore_thigh.L",
        skin(arm, [-0.26, -0.1, 0.15, 0.4, 0.56], 8, FRAME),
        *[
            plate(
                arm,
                [(t, -30, 190, 0), (t + 0.17, -25, 185, 0.1)],
                6,
                coat.armour,
                GOLD,
                lift=0.03,
                flare=0.06,
                rim=0.02,
                depth=0.03,
            )
            for t in (-0.16, 0.02, 0.2)
        ],
        *[
            spike(arm(a, t), way, 0.06, GOLD, (0, 0.08, 0.06))
            for a, t, way in ((85, -0.04, (0.24, 0.02, 0.16)), (88, 0.17, (0.22, 0.04, 0.07)))
        ],
    )
    fore = limb(
        "fore_shin.L",
        [(0, 0.13, 0.13, 0.14), (0.17, 0.19, 0.2, 0.19), (0.42, 0.15, 0.15, 0.13), (0.66, 0.12, 0.12, 0.1)],
    )
    model.pair(
        "fore_shin.L",
        hub(bones.head["fore_shin.L"], 0.125, 0.16 * girth),
        skin(fore, [0, 0.17, 0.42, 0.66], 8, FRAME),
        *[
            plate(
                fore,
                [(t, -105, 105, -0.03), (t + 0.14, -100, 100, 0.09)],
                4,
                coat.fur,
                OBSIDIAN,
                lift=0.02,
                flare=0.045,
                ridge=0.035,
                rim=0.016,
            )
            for t in (0.06, 0.19, 0.32)
        ],
        skin(lambda a, t: above(fore, a, t, 0.03), [0.49, 0.51, 0.57, 0.59], 8, lambda r, _: (GOLD, OBSIDIAN)[r % 2]),
        piston(above(fore, 180, 0.12, 0.03), above(fore, 180, 0.62, 0.03), 0.04),
        *[
            blade([fore(135, t), above(fore, 135, t - 0.08, 0.1), above(fore, 140, t - 0.24, n)], 0.06, X, coat.fur)
            for t, n in ((0.2, 0.26), (0.36, 0.17))
        ],
    )
    wrist = bones.head["paw.L"]
    paw = hull(
        axis(wrist - UP * 0.09, FRONT, UP),
        [(-0.14, 0.08, 0.06, 0.1, 0), (0, 0.17 * girth, 0.15, 0.11, 0), (0.2, 0.2 * girth, 0.08, 0.1, 0)],
        2.6,
    )
    model.pair("paw.L", skin(paw, [-0.14, 0, 0.2], 8, OBSIDIAN))
    for spread in steps(-1, 1, 3):
        way = Vector((spread * 0.38, -1, 0)).normalized()
        root = Vector((wrist.x + spread * 0.125 * girth, wrist.y - 0.08 + abs(spread) * 0.03, 0))
        toe = [
            (*(root + way * d + UP * z), r * girth)
            for d, z, r in ((0, 0.16, 0.06), (0.14, 0.14, 0.075), (0.24, 0.1, 0.055))
        ]
        claw = [root + way * d + UP * z for d, z in ((0.2, 0.12), (0.34, 0.115), (0.45, 0))]
        model.pair(
            "paw.L", tube(toe, lambda row, _: (OBSIDIAN, coat.fur)[row]), blade(claw, 0.048, X, coat.talon, keel=0.7)
        )


def trunk(model: Model, belly: Paint, rows: Rows) -> Surface:
    """The frame from chest to rump. Distance along it is Y."""
    body = hull(axis((0, 0, 1), -FRONT, UP), rows, 2.3)
    model.add(flexing, skin(body, [row[0] for row in rows], 12, FRAME))
    model.add("spine", lathe((0, 0.1, 1.3), (0, -1, 0.55), [(0, 0.3), (0.3, 0.34), (0.55, 0.24)], [FRAME], 8))
    for y in (-0.18, 0, 0.18, 0.36, 0.54):
        model.add(flexing, plate(body, [(y + 0.15, 138, 222, 0), (y, 135, 225, -0.06)], 4, belly, flare=0.035))
    # The heart that it has eaten, caged in its breast.
    heart = Vector((0, -0.4, 0.93))
    profile = [(-0.1, 0.2), (0.04, 0.17), (0.05, 0.13), (0.02, 0.11), (0.07, 0.05)]
    model.add("withers", lathe(heart, (0, -1, -0.35), profile, [OBSIDIAN, GOLD, FRAME, HARM], 6, HARM))
    model.pair(
        "withers",
        *[
            blade([(0.42, -0.24, z + 0.16), (0.26, -0.45, z + 0.06), (0.035, -0.5 + dy, z)], 0.04, FRONT, belly)
            for z, dy in ((0.94, 0), (0.84, 0.03), (0.72, 0.12))
        ],
    )
    return body


def flexing(p: Vector) -> dict[str, float]:
    share = ramp(p.y, 0.15, 0.6)
    return {"hips": share, "withers": 1 - share}
