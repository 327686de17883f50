"""The falcon's head and the writing that the lector, its brazier and its hands share."""

from collections.abc import Callable
from itertools import pairwise

from mathutils import Vector

from forge.curves import FRONT, UP, Rows, above, axis, hull
from forge.paints import GOLD, MATT, OBSIDIAN, Paint
from forge.parts import Part, plate, skin, solid, tube

SKY, FOLD, INK = (Paint(MATT, srgb) for srgb in (0xAEDCFF, 0x94CAFC, 0x101A3A))
PAPYRUS = Paint(MATT, 0xFFF6E2)
SKULL = hull(axis((0, .1, 0), FRONT, UP), [(0, .04, .04, .05, 0), (.05, .085, .078, .09, 0), (.12, .092, .076, .09, 0),
                                           (.18, .07, .056, .068, -.006), (.225, .034, .036, .034, -.016)])
HINGE = Vector((0, -.04, -.055))
# Each sign is strokes through (across, down) points, from -1 to 1: water, ankh, eye, pillar and basket.
SIGNS = (
    (((-1, .3), (-.5, -.3), (0, .3), (.5, -.3), (1, .3)),),
    (((0, 1), (0, -.1), (-.45, -.8), (.45, -.8), (0, -.1)), ((-.8, .1), (.8, .1))),
    (((-1, -.1), (0, -.6), (1, -.1), (0, .3), (-1, -.1)), ((0, -.4), (-.2, 1))),
    (((0, -1), (0, 1)), ((-.6, -.8), (.6, -.8)), ((-.6, -.35), (.6, -.35)), ((-.8, 1), (.8, 1))),
    (((-1, -.5), (1, -.5), (.6, .4), (-.6, .4), (-1, -.5)),),
)


def sign(number: int, at: Callable[[float, float], Vector], facing: Vector, paint: Paint, width: float) -> Part:
    """`at` places a sign's own (across, down) points."""
    # A point that no face uses, behind the writing, tells the model which way these flat strokes face.
    part = Part([at(0, 0) - facing], [])
    for stroke in SIGNS[number % len(SIGNS)]:
        for start, end in pairwise(at(*p) for p in stroke):
            along = (end - start).normalized() * width
            side, lead = along.cross(facing).normalized() * width, along * .4
            corners = [start - lead - side, start - lead + side, end + lead + side, end + lead - side]
            part.faces.append((part.ring(corners), paint))
    return part


def _bill(stations: Rows, paints: list[Paint]) -> Part:
    """Through the (y, z) of its ridge, the (y, z) of its cutting edge, and its half width."""
    section = ((0, 0), (.62, .25), (1, .8), (.85, 1), (-.85, 1), (-1, .8), (-.62, .25))
    rings = [[Vector((x * half, y, z)).lerp(Vector((x * half, y2, z2)), down) for x, down in section]
             for y, z, y2, z2, half in stations]
    return solid(rings, lambda row, _: paints[row], 35)


def skull() -> list[Part]:
    beak = [(-.1, .036, -.075, -.046, .052), (-.145, .028, -.125, -.042, .04), (-.2, .002, -.165, -.06, .026),
            (-.228, -.04, -.182, -.052, .017), (-.228, -.088, -.198, -.08, .01), (-.2, -.145, -.198, -.142, .001)]
    return [skin(SKULL, [0, .05, .12, .18, .225], 10, PAPYRUS, 34), _bill(beak, [GOLD] * 5),
            plate(SKULL, [(.02, -75, 75, 0), (.08, -62, 62, 0), (.14, -45, 45, 0), (.2, -28, 28, .04)], 4, PAPYRUS,
                  lift=.005, ridge=.008)]


def cheek(eye: Paint) -> list[Part]:
    def on(*path: tuple[float, float, float, float]) -> list[tuple[float, ...]]:
        return [(*above(SKULL, angle, t, lift), r) for angle, t, lift, r in path]

    return [
        plate(SKULL, [(.09, 58, 72, 0), (.14, 42, 94, 0), (.18, 36, 98, 0), (.218, 36, 96, 0)], 3, INK, lift=.003,
              rim=.003),
        tube(on((62, .216, .005, .003), (70, .19, .004, .012), (68, .162, .004, .013), (60, .12, .006, .002)), eye,
             sides=4),
        tube([*on((30, .232, .008, .006), (45, .195, .014, .014), (49, .14, .018, .018)), (.098, .03, .072, .014),
              (.125, .12, .115, .001)], OBSIDIAN, sides=4),
        tube(on((92, .172, -.003, .017), (116, .162, -.003, .017), (138, .13, .002, .003)), INK, sides=4),
    ]


def jaw() -> Part:
    return _bill([(-.03, -.1, -.04, -.05, .056), (-.11, -.09, -.115, -.05, .036), (-.16, -.08, -.158, -.062, .02),
                  (-.188, -.064, -.186, -.06, .002)], [OBSIDIAN, GOLD, GOLD])
