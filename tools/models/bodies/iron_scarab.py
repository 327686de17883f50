"""The iron scarab: a rhinoceros beetle of riveted steel, behind a ram plate and a forked horn."""

from collections.abc import Sequence
from functools import partial

from mathutils import Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Surface, above, axis, hull
from forge.paints import FRAME, GOLD, HARM, OBSIDIAN, STEEL, Finish, Paint
from forge.parts import Part, lathe, line, plate, skin, tube
from forge.posing import Skeleton

from . import _beetle as beetle
from ._crawler import REST, ROOT, Controls, add_blow, add_shared_clips, blade, bones, feet, leg_parts, thorn

# Only half a metal, or it would mirror a dark room and lose its colour.
BRUSHED = Finish("brushed", 0.45, 0.36)
PALE, TEMPERED, IRON = Paint(BRUSHED, 0xC0DAEC), Paint(BRUSHED, 0x6F8494), Paint(BRUSHED, 0x39424A)
LEGS = [
    [(0.14, -0.12, 0.22), (0.37, -0.2, 0.27), (0.46, -0.38, 0)],
    [(0.16, 0.03, 0.2), (0.43, 0.05, 0.26), (0.56, 0.05, 0)],
    [(0.15, 0.17, 0.2), (0.39, 0.31, 0.26), (0.48, 0.48, 0)],
]
RIG = Skeleton(
    bones((0, 0.05, 0.28), LEGS)
    | beetle.HEAD
    | {
        "case.L": (ROOT, (0.17, 0.02, 0.47), (0.17, 0.4, 0.47)),
        "core": (ROOT, (0, 0.17, 0.45), (0, 0.17, 0.55)),
        "wing.L": (ROOT, (0.11, 0.02, 0.41), (0.11, 0.3, 0.41)),
    }
)
KEELED = ((0, 1.25), (0.4, 0.75), (1, 0), (0.5, -0.9), (-0.5, -0.9), (-1, 0), (-0.4, 0.75))
# It paws the ground with its horn low, and then tosses it.
GORE: Sequence[Controls] = (
    {"shift": (0, 0.07, 0.04), "body": (6, 0, 0), "head": (8, 0, 0), "mood": (1, 1, 0), **feet((0.1, 0, 0))},
    {"shift": (0, 0.12, 0.03), "body": (8, 0, 0), "head": (7, 0, 0), "mood": (1.2, 1.08, 0)},
    {"shift": (0, -0.15, 0.07), "body": (-18, 0, 0), "head": (-14, 0, 0), "mood": (-0.3, 0.7, 0),
     **feet((0, -0.14, 0.16), (0, -0.08, 0), (0, -0.12, 0))},
)  # fmt: skip
model = Model("iron_scarab", RIG)


def rivet(surface: Surface, angle: float, t: float, lift: float) -> Part:
    return thorn(
        above(surface, angle, t, lift - 0.008), above(surface, angle, t, lift + 0.018), 0.015, GOLD, (1, 2, 0), 1
    )


def wing_cases() -> None:
    dome = hull(
        axis((0, 0, 0.3), beetle.BACK, UP),
        [(-0.1, 0.28, 0.27, 0.1, 0), (0.1, 0.31, 0.29, 0.1, 0), (0.28, 0.285, 0.25, 0.1, 0),
         (0.42, 0.2, 0.16, 0.08, 0), (0.53, 0.06, 0.04, 0.03, 0)],
        2.4,
    )  # fmt: skip
    for start, end, first in ((-0.04, 0.11, 5), (0.1, 0.24, 5), (0.23, 0.37, 6), (0.36, 0.49, 10)):
        rows = [(start, first, 98, 0.02), (end, first, 100, 0.05)]
        band = plate(dome, rows, 4, PALE, TEMPERED, lift=0, flare=0.032, ridge=0.012, rim=0.014, depth=0.02, back=FRAME)
        model.pair(
            "case.L",
            beetle.cut(band),
            *beetle.spines(dome, [(52, end - 0.02, 0.17)], (0.55, 0.55, 0.7), 0.05, IRON),
            *[rivet(dome, a, end - 0.015, 0.022) for a in (18, 32, 84)],
        )
    model.pair("case.L", line(dome, [(2, -0.02), (2, 0.1), (2, 0.27), (3, 0.41), (6, 0.5)], HARM, 0.013, -0.006))


def ram() -> None:
    """A plough that leans back over the shoulders, so that most of what meets a shot is bare steel."""
    plough = hull(
        axis((0, 0, 0), UP),
        [
            (0.1, 0.36, 0.33, 0.1, 0),
            (0.36, 0.39, 0.31, 0.1, 0),
            (0.52, 0.36, 0.23, 0.1, 0),
            (0.72, 0.3, 0.13, 0.1, -0.04),
        ],
        1.6,
    )
    panel = partial(plate, plough, paint=PALE, trim=TEMPERED, rim=0.014, depth=0.03, back=FRAME)
    model.add(
        ROOT,
        beetle.cut(
            panel([(0.38, -20, 20, 0.02), (0.52, -24, 24, 0), (0.64, -27, 27, 0.08)], 2, lift=0.022, ridge=0.02)
        ),
    )
    model.pair(
        ROOT,
        beetle.cut(panel([(0.34, 22, 54, 0), (0.5, 25, 60, 0), (0.6, 29, 66, 0.07)], 2, ridge=0.018)),
        beetle.cut(panel([(0.31, 50, 84, -0.03), (0.41, 55, 88, 0), (0.5, 62, 92, 0.1)], 2, lift=0.024, ridge=0.022)),
        *[
            rivet(plough, a, z, lift)
            for a, z, lift in (
                (17, 0.47, 0.03),
                (19, 0.54, 0.03),
                (21, 0.61, 0.03),
                (33, 0.58, 0.014),
                (55, 0.58, 0.014),
                (80, 0.35, 0.034),
                (84, 0.46, 0.034),
            )
        ],
        blade(
            [
                (0.24, -0.13, 0.41, 0.05, 0.05),
                (0.37, -0.24, 0.43, 0.044, 0.044),
                (0.42, -0.37, 0.49, 0.028, 0.028),
                (0.38, -0.5, 0.59, 0.001, 0.001),
            ],
            UP,
            lambda row, _: GOLD if row == 2 else IRON,
        ),
        line(plough, [(41, 0.43), (43, 0.52), (46, 0.59)], HARM, 0.01, 0.022),
        *[
            thorn(above(plough, a, z, -0.012), above(plough, a, z, 0) + Vector(way), 0.045, IRON, FRONT)
            for a, z, way in ((47, 0.63, (0.07, 0.05, 0.17)), (78, 0.55, (0.14, 0.04, 0.14)))
        ],
        tube([(0.2, -0.08, 0.52, 0.022), (0.2, 0.02, 0.4, 0.022)], STEEL),
    )
    # The furnace's flues fill the hollow behind the plough.
    flue = [(0, 0.04), (0.12, 0.04), (0.13, 0.05), (0.17, 0.046), (0.15, 0.03)]
    model.pair(ROOT, lathe((0.075, -0.1, 0.54), (0.1, 0.75, 1), flue, [STEEL, GOLD, GOLD, FRAME], 6, HARM))
    neck = hull(axis((0, 0, 0.3), FRONT, UP), [(0, 0.26, 0.26, 0.1, 0), (0.24, 0.17, 0.12, 0.08, 0)])
    model.add(ROOT, skin(neck, [0, 0.24], 8, FRAME))


def horn() -> None:
    path = [(0, -0.35, 0.32, 0.045, 0.07), (0, -0.48, 0.42, 0.052, 0.085), (0, -0.57, 0.57, 0.046, 0.07),
            (0, -0.58, 0.73, 0.052, 0.05), (0, -0.53, 0.93, 0.001, 0.001)]  # fmt: skip
    model.add(
        "head",
        blade(path, (0, -1, -0.4), lambda row, column: GOLD if column in (0, 6) or row > 6 else OBSIDIAN, 8, KEELED),
        thorn((0, -0.52, 0.5), (0, -0.73, 0.54), 0.06, GOLD, (1, 0, 0)),
        thorn((0, -0.56, 0.63), (0, -0.72, 0.7), 0.05, GOLD, (1, 0, 0)),
    )
    tine = [(0, -0.575, 0.69, 0.04, 0.04), (0.1, -0.56, 0.79, 0.052, 0.032), (0.16, -0.51, 0.9, 0.034, 0.02),
            (0.13, -0.43, 1.04, 0.001, 0.001)]  # fmt: skip
    model.pair(
        "head",
        blade(tine, FRONT, lambda row, _: GOLD if row > 2 else OBSIDIAN, 5),
        thorn((0.1, -0.56, 0.79), (0.26, -0.56, 0.8), 0.04, GOLD, FRONT),
    )


wing_cases()
ram()
horn()
beetle.belly(model, 0.44)
beetle.core(model, 0.095)
beetle.hinges(model)
beetle.wings(model)
beetle.face(model)
beetle.mandibles(model, 0.22, PALE, 1.1)
leg_parts(model, TEMPERED, GOLD, 1.3)
poser = partial(beetle.pose_beetle, RIG)
add_shared_clips(model, poser)
add_blow(model, "melee", poser, REST, GORE)
add_blow(model, "ability2", poser, REST, beetle.HURL)
model.export(scale=1.5, shade=0.04)
