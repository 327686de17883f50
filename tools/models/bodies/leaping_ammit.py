"""The leaping ammit: the devourer starved to its bones, on the folded legs of a locust."""

from mathutils import Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, above, axis, hull, steps
from forge.paints import FRAME, GOLD, HARM, OBSIDIAN
from forge.parts import line, plate, skin, tube

from ._devourer import (
    BONE,
    LOCUST,
    NAPE,
    OXBLOOD,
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

BONES = skeleton((0.34, 0.5, 1.0), (1.0, 1.3, 2.2), (0.82, 0.95, 0.16))
model = Model("leaping_ammit", BONES)


def frill() -> None:
    """Feelers, and a dark ruff that sets off the skull."""
    skull = head(model, LOCUST, 0.72, 1.3)
    feeler = [(*skull(24, 0.34), 0.04), (0.17, -0.52, 2.08, 0.028), (0.25, -0.26, 2.34, 0.02), (0.32, 0.2, 2.46, 0.003)]
    model.pair("head", tube(feeler, lambda row, _: GOLD if row in (1, 6) else OBSIDIAN, 7, 4))
    hood = hull(
        axis(NAPE, -FRONT, UP),
        [(-0.12, 0.36, 0.38, 0.3, 0), (0.1, 0.46, 0.46, 0.36, 0), (0.5, 0.4, 0.36, 0.3, -0.08)],
        1.7,
    )
    model.add(
        "spine",
        *[
            plate(
                hood,
                [(t, -115, 115, 0), (t + 0.18, -105, 105, 0.1)],
                6,
                OXBLOOD,
                GOLD,
                flare=0.07,
                ridge=0.04,
                rim=0.016,
                back=FRAME,
            )
            for t in (-0.08, 0.08, 0.24)
        ],
    )
    for a, reach in ((46, 0.8), (72, 0.86), (98, 0.68), (128, 0.6)):
        path = [around(a, 0.34, -0.08), around(a, reach - 0.12, -0.03), around(a - 8, reach, 0.26)]
        model.pair(bristling, blade(path, 0.075, FRONT, OBSIDIAN, BONE))


def thorax() -> None:
    body = trunk(
        model,
        BONE,
        [
            (-0.42, 0.2, 0.2, 0.2, 0.1),
            (-0.2, 0.42, 0.42, 0.45, 0.15),
            (0.1, 0.42, 0.46, 0.42, 0.17),
            (0.42, 0.28, 0.3, 0.28, 0.12),
            (0.75, 0.28, 0.26, 0.24, 0.05),
            (1.05, 0.22, 0.2, 0.2, 0.05),
        ],
    )
    for y in (0.08, 0.22, 0.36):
        rib = [
            (*above(body, a, y + a * 0.0006, 0.03), r) for a, r in ((8, 0.035), (50, 0.045), (95, 0.04), (140, 0.01))
        ]
        model.pair(flexing, tube(rib, BONE, sides=4), line(body, [(a, y + 0.12) for a in (50, 80, 110)], HARM, 0.014))
    # Wing cases, too small to fly on.
    model.pair(
        "hips", blade([(0.12, 0.35, 1.5), (0.22, 0.9, 1.5), (0.2, 1.65, 1.52)], 0.17, (0.7, 0, 1), OXBLOOD, GOLD, 0.3)
    )
    belly = hull(
        axis((0, 0.85, 1.06), (0, 1, -0.1), UP),
        [
            (0, 0.24, 0.22, 0.22, 0),
            (0.35, 0.28, 0.25, 0.28, 0),
            (0.75, 0.17, 0.16, 0.17, 0.03),
            (1.05, 0.04, 0.04, 0.04, 0.14),
        ],
    )
    model.add(
        swishing,
        skin(belly, steps(0, 1.05, 5), 8, OXBLOOD),
        spike(belly(0, 1) - UP * 0.05, (0, 0.25, 0.12), 0.06, GOLD, (0, 0, 0.12)),
    )
    for t in steps(0.05, 0.8, 4):
        model.add(swishing, plate(belly, [(t, -125, 125, 0), (t + 0.13, -125, 125, 0.05)], 6, BONE, flare=0.035))


def hind_legs() -> None:
    knee, ankle = BONES.head["hind_shin.L"], BONES.head["foot.L"]
    femur = hull(
        axis(BONES.head["hind_thigh.L"], BONES.span("hind_thigh.L"), FRONT),
        [
            (-0.12, 0.08, 0.1, 0.1, 0),
            (0.2, 0.18, 0.25, 0.25, 0),
            (0.6, 0.18, 0.24, 0.24, 0),
            (1.1, 0.1, 0.12, 0.12, 0),
            (1.58, 0.06, 0.07, 0.07, 0),
        ],
        1.8,
    )
    model.pair(
        "hind_thigh.L",
        skin(femur, [-0.12, 0.2, 0.6, 1.1, 1.58], 8, OXBLOOD),
        *[
            plate(
                femur,
                [(t, -85, 165, -0.04), (t + 0.17, -85, 165, 0.05)],
                6,
                BONE,
                OBSIDIAN,
                lift=0.015,
                flare=0.02,
                rim=0.012,
            )
            for t in steps(0.16, 1.16, 5)
        ],
        piston(above(femur, 180, 0.7, 0.02), knee + Vector((0, 0.14, -0.05)), 0.045),
    )
    tibia = hull(
        BONES.axis("hind_shin.L"),
        [
            (0, 0.07, 0.08, 0.08, 0),
            (0.35, 0.12, 0.14, 0.14, 0),
            (1.3, 0.065, 0.07, 0.07, 0),
            (1.85, 0.11, 0.13, 0.1, 0),
            (2.08, 0.05, 0.06, 0.06, 0),
        ],
        1.5,
    )
    model.pair(
        "hind_shin.L",
        hub(knee, 0.14, 0.09, HARM),
        blade(
            [knee, knee + Vector((0.04, 0.03, 0.2)), knee + Vector((0.05, -0.1, 0.42))], 0.08, X, OBSIDIAN, GOLD, 0.7
        ),
        skin(
            tibia, [0, 0.35, 1.2, 1.26, 1.85, 2.08], 6, lambda row, _: (OBSIDIAN, OXBLOOD, GOLD, OBSIDIAN, FRAME)[row]
        ),
        plate(tibia, [(1.4, -80, 110, -0.12), (1.85, -90, 120, 0), (2, -70, 100, 0.08)], 4, BONE, ridge=0.02),
        *[spike(tibia(115, t), (0.15, 0.12, -0.05), 0.04, BONE, (0, 0, -0.07)) for t in steps(0.3, 1.7, 6)],
    )
    model.pair("foot.L", hub(ankle, 0.09, 0.08))
    for x, y in ((-0.16, -0.38), (0.2, -0.36), (0, 0.3)):
        path = [ankle, ankle + Vector((x * 0.6, y * 0.6, -0.02)), ankle + Vector((x, y, -0.16))]
        model.pair("foot.L", blade(path, 0.065, X, BONE, OBSIDIAN, 0.8))


frill()
forelegs(model, LOCUST, 0.78)
thorax()
hind_legs()
animate(model, (0, 1.6, -0.2, 70), stilts=True)
model.export(shade=0.16)
