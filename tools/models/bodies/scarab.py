"""The scarab: a low dome of cut emerald behind gold mandibles."""

from functools import partial

from forge.assembly import Model
from forge.curves import FRONT, UP, Surface, above, axis, hull
from forge.paints import FRAME, GOLD, HARM, OBSIDIAN, Paint
from forge.parts import Part, lathe, line, plate
from forge.posing import Skeleton

from . import _beetle as beetle
from ._beetle import DEEP, EMERALD
from ._crawler import REST, ROOT, add_blow, add_shared_clips, blade, bones, leg_parts

LEGS = [
    [(0.14, -0.15, 0.24), (0.35, -0.27, 0.35), (0.47, -0.5, 0)],
    [(0.16, 0, 0.22), (0.44, 0.02, 0.33), (0.63, 0.02, 0)],
    [(0.15, 0.14, 0.22), (0.4, 0.32, 0.33), (0.52, 0.56, 0)],
]
RIG = Skeleton(
    bones((0, 0.05, 0.28), LEGS)
    | beetle.HEAD
    | {
        "case.L": (ROOT, (0.15, -0.02, 0.47), (0.15, 0.4, 0.47)),
        "core": (ROOT, (0, 0.17, 0.44), (0, 0.17, 0.54)),
        "wing.L": (ROOT, (0.11, 0.02, 0.41), (0.11, 0.3, 0.41)),
    }
)
model = Model("scarab", RIG)


def feather(dome: Surface, first: float, last: float, start: float, end: float, trim: Paint | None = None) -> Part:
    """One of the pointed plates that lap down a wing case. Those with a trim lie on top."""
    rows = [(start, first, last, 0), ((start + end) / 2, first, last, 0.02), (end, first + 1, last - 1, 0.09)]
    lift, flare = (0.012, 0.022) if trim else (0.006, 0.016)
    return beetle.cut(plate(dome, rows, 2, EMERALD, trim, lift=lift, flare=flare, ridge=0.011, rim=0.007, depth=0.026))


def wing_cases() -> None:
    dome = hull(
        axis((0, 0, 0.33), beetle.BACK, UP),
        [
            (-0.04, 0.25, 0.22, 0.1, 0),
            (0.1, 0.305, 0.27, 0.1, 0),
            (0.28, 0.275, 0.235, 0.1, 0),
            (0.43, 0.17, 0.13, 0.08, 0),
            (0.52, 0.05, 0.03, 0.03, 0),
        ],
        1.9,
    )
    rows = [(-0.02, 5, 94, 0), (0.1, 4, 96, 0.02), (0.26, 4.5, 96, 0.03), (0.4, 7, 96, 0.03), (0.5, 22, 96, 0.05)]
    model.pair(
        "case.L",
        plate(dome, rows, 4, OBSIDIAN, GOLD, lift=-0.008, rim=0.013, depth=0.016, back=FRAME),
        *[
            feather(dome, first, last, 0, end, GOLD)
            for first, last, end in ((9, 31, 0.21), (35, 55, 0.17), (59, 79, 0.13))
        ],
        *[
            feather(dome, first, last, start, end)
            for first, last, start, end in ((9, 33, 0.2, 0.44), (36, 58, 0.16, 0.41), (60, 82, 0.12, 0.36))
        ],
        *[
            plate(
                dome,
                [(t, 83, 103, 0.02), (t + 0.09, 86, 102, 0.09)],
                2,
                OBSIDIAN,
                GOLD,
                flare=0.035,
                ridge=0.012,
                back=FRAME,
            )
            for t in (0.02, 0.15, 0.28)
        ],
        *beetle.spines(dome, [(55, 0.5, 0.14)], (0.15, 1, 0.15), 0.035, GOLD),
    )
    model.pair("case.L", line(dome, [(2, -0.02), (1.5, 0.1), (2, 0.27), (3, 0.41), (8, 0.49)], HARM, 0.014, -0.01))


def shield() -> None:
    collar = hull(
        axis((0, 0, 0.32), FRONT, UP),
        [
            (0.02, 0.28, 0.255, 0.1, 0),
            (0.13, 0.275, 0.225, 0.1, 0),
            (0.23, 0.21, 0.15, 0.1, 0),
            (0.3, 0.14, 0.09, 0.1, 0),
        ],
        1.9,
    )
    rows = [(0.06, -96, 96, -0.05), (0.14, -98, 98, -0.01), (0.21, -96, 96, 0.01), (0.255, -92, 92, 0.035)]
    boss = above(collar, 0, 0.15, 0)
    model.add(
        ROOT,
        plate(collar, rows, 8, OBSIDIAN, GOLD, lift=-0.004, rim=0.014, depth=0.03, back=FRAME),
        beetle.cut(
            plate(
                collar,
                [(0.045, -15, 15, -0.07), (0.14, -21, 21, 0), (0.25, -15, 15, 0.06)],
                2,
                EMERALD,
                GOLD,
                lift=0.016,
                ridge=0.018,
                rim=0.011,
                depth=0.02,
            )
        ),
        lathe(
            boss,
            above(collar, 0, 0.15, 1) - boss,
            [(0, 0.058), (0.04, 0.048), (0.038, 0.032), (0.05, 0.014)],
            [GOLD, OBSIDIAN, HARM],
            8,
            HARM,
        ),
    )
    horn = [(0.21, -0.19, 0.35, 0.03, 0.02), (0.3, -0.12, 0.42, 0.034, 0.018), (0.38, 0.07, 0.52, 0.001, 0.001)]
    cheek = [(0.05, 22, 84, 0), (0.14, 26, 86, 0), (0.225, 22, 80, 0.025)]
    model.pair(
        ROOT,
        blade(horn, (0.6, -0.2, 1), GOLD, 3),
        beetle.cut(plate(collar, cheek, 4, EMERALD, lift=0.012, ridge=0.014, depth=0.02)),
    )


wing_cases()
shield()
beetle.belly(model, 0.44)
beetle.core(model, 0.09)
beetle.hinges(model)
beetle.wings(model)
beetle.face(model)
beetle.mandibles(model, 0.34, GOLD)
leg_parts(model, DEEP)
poser = partial(beetle.pose_beetle, RIG)
add_shared_clips(model, poser)
add_blow(model, "melee", poser, REST, beetle.BITE)
add_blow(model, "ability2", poser, REST, beetle.HURL)
model.export(shade=0.04)
