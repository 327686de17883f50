"""The ammit, the devourer: a crocodile's head and a lion's mane and forelegs, on a hippopotamus."""

from mathutils import Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, above, axis, hull, ramp, steps
from forge.paints import FRAME, GLOSS, GOLD, HARM, OBSIDIAN, STEEL, Paint
from forge.parts import lathe, line, plate, skin

from ._devourer import (
    FLAX,
    LION,
    NAPE,
    OLIVE,
    RUSSET,
    TAWNY,
    X,
    around,
    blade,
    bristling,
    flexing,
    forelegs,
    head,
    hub,
    piston,
    skeleton,
    spike,
    swishing,
    trunk,
)
from ._devourer_clips import animate

SLATE = Paint(GLOSS, 0x343A46)
# Rows of the mane: (locks a side, last angle, distance back, reach, sweep, width, paint, paint of the points).
LOCKS = (
    (10, 150, -0.08, 0.76, 0.06, 0.07, TAWNY, FLAX),
    (11, 150, -0.02, 0.93, 0.2, 0.085, TAWNY, RUSSET),
    (7, 98, 0.08, 1.02, 0.3, 0.115, RUSSET, OBSIDIAN),
    (6, 98, 0.18, 1.1, 0.42, 0.13, OBSIDIAN, OBSIDIAN),
    (4, 70, 0.36, 0.8, 0.62, 0.12, TAWNY, RUSSET),
)
BONES = skeleton((0.38, 0.86, 0.95), (0.52, 0.62, 0.55), (0.5, 0.92, 0.17))
model = Model("ammit", BONES)


def mane() -> None:
    """A dark collar sets off the head, and a dark last row sets the mane off from the sand."""
    model.add(
        "spine",
        lathe(
            NAPE + UP * 0.03,
            FRONT,
            [(-0.1, 0.36), (0.08, 0.46), (0.12, 0.44), (0.14, 0.3)],
            [FRAME, GOLD, OBSIDIAN],
            12,
        ),
    )
    for count, last, back, reach, sweep, width, paint, tip in LOCKS:
        for i in range(count):
            a = last * (i + 0.5) / count
            if 98 < a < 120:
                continue  # The shoulder is here.
            length = reach * (1 + 0.08 * (-1) ** i) * (0.84 + 0.08 * ramp(a, 10, 60))
            drift = sweep * ramp(a, 130, 40) - 0.22 * ramp(a, 85, 135)
            middle = around(a, (0.33 + length) / 2, back + min(drift * 0.3, drift))
            path = [around(a, 0.36, back), middle, around(a + 9 * ramp(a, 0, 40), length, back + drift)]
            model.pair(bristling, blade(path, width, around(a, 0.4, -1) - NAPE, paint, tip))


def barrel() -> None:
    body = trunk(
        model,
        OLIVE,
        [
            (-0.42, 0.2, 0.2, 0.2, 0.1),
            (-0.2, 0.45, 0.45, 0.45, 0.15),
            (0.1, 0.48, 0.5, 0.48, 0.15),
            (0.42, 0.44, 0.46, 0.46, 0.05),
            (0.75, 0.52, 0.46, 0.46, 0),
            (1.05, 0.47, 0.4, 0.4, -0.02),
            (1.28, 0.2, 0.2, 0.2, 0),
        ],
    )
    for y, wide in ((0.14, 120), (0.36, 115), (0.58, 72), (0.8, 70), (1.02, 118)):
        rows = [(y, -wide, wide, 0), (y + 0.19, -wide, wide, 0.05)]
        fin = [
            body(0, y + 0.04),
            above(body, 0, y + 0.12, 0.2),
            above(body, 0, y + 0.14, 0.4 - y * 0.12) - FRONT * 0.14,
        ]
        model.add(
            flexing, plate(body, rows, 8, SLATE, GOLD, flare=0.055, rim=0.016), blade(fin, 0.09, X, OBSIDIAN, GOLD)
        )
        model.pair(flexing, spike(body(36, y + 0.13), (0.11, 0.1, 0.18), 0.065, STEEL))
    model.pair(flexing, *[line(body, [(a, y) for a in (62, 82, 102)], HARM, 0.013, 0.06) for y in (0.27, 0.49)])
    tail = hull(
        axis((0, 1.15, 1.06), (0, 1, -0.4), UP),
        [(0, 0.2, 0.18, 0.18, 0), (0.4, 0.13, 0.13, 0.13, 0), (0.85, 0.01, 0.02, 0.02, 0.08)],
        1.5,
    )
    model.add(swishing, skin(tail, steps(0, 0.85, 5), 6, FRAME))
    for t in (0.1, 0.26, 0.42, 0.58):
        rows = [(t, -130, 130, 0), (t + 0.15, -130, 130, 0.05)]
        model.add(swishing, plate(tail, rows, 4, SLATE, GOLD, flare=0.03, rim=0.012))
    model.pair(swishing, *[spike(tail(35, t), (0.04, 0.1, 0.14), 0.05, GOLD) for t in (0.2, 0.36, 0.52, 0.68)])


def hind_legs() -> None:
    thigh = hull(
        BONES.axis("hind_thigh.L"),
        [
            (-0.3, 0.1, 0.14, 0.14, 0),
            (-0.1, 0.26, 0.33, 0.33, 0),
            (0.18, 0.26, 0.3, 0.34, 0),
            (0.5, 0.16, 0.17, 0.18, 0),
        ],
        2.2,
    )
    model.pair(
        "hind_thigh.L",
        skin(thigh, [-0.3, -0.1, 0.18, 0.5], 8, FRAME),
        plate(
            thigh,
            [(-0.2, -5, 185, 0), (-0.05, -15, 195, 0), (0.15, -15, 195, 0.08)],
            6,
            SLATE,
            GOLD,
            lift=0.02,
            flare=0.035,
            rim=0.02,
        ),
        plate(thigh, [(0.17, -25, 200, 0.05), (0.36, -20, 195, 0.06)], 6, SLATE, GOLD, flare=0.035, rim=0.02),
        hub(thigh(90, 0.02) + X * 0.02, 0.12, 0.05),
    )
    shin = hull(
        BONES.axis("hind_shin.L"), [(0, 0.16, 0.16, 0.16, 0), (0.2, 0.19, 0.19, 0.2, 0), (0.48, 0.15, 0.15, 0.15, 0)]
    )
    model.pair(
        "hind_shin.L",
        hub(BONES.head["hind_shin.L"], 0.13, 0.18),
        skin(shin, [0, 0.14, 0.3, 0.34, 0.5], 8, lambda row, _: (FRAME, SLATE, GOLD, FRAME)[row]),
    )
    model.pair("hind_shin.L", piston(above(shin, 180, 0, 0.05), above(shin, 180, 0.42, 0.03), 0.05))
    ankle = BONES.head["foot.L"]
    sole = Vector((ankle.x, ankle.y - 0.03, 0))
    model.pair(
        "foot.L",
        lathe(
            sole, UP, [(0, 0.22), (0.05, 0.23), (0.08, 0.2), (0.2, 0.16), (0.26, 0.1)], [FRAME, GOLD, SLATE, FRAME], 6
        ),
        spike(sole + Vector((0, 0.12, 0.14)), (0, 0.2, 0.1), 0.06, GOLD),
        *[
            spike(sole + Vector((x * 0.13, abs(x) * 0.05 - 0.17, 0.075)), (x * 0.08, -0.16, -0.07), 0.07, GOLD)
            for x in (-1, 0, 1)
        ],
    )


head(model, LION, 1.05, 1)
forelegs(model, LION, 1.05)
mane()
barrel()
hind_legs()
animate(model, (0, 0.5, 0.05, 70))
model.export(shade=0.16)
