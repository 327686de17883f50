"""The ram's skull that the priest wears and that tips its staff. It faces ahead, with its brow above the origin."""

from math import cos, radians, sin

from mathutils import Vector

from forge.curves import UP, axis, hull
from forge.paints import FRAME, GLOSS, GOLD, MATT, Finish, Paint
from forge.parts import Part, line, plate, skin, tube

BONE, HOLLOW, HORN = Paint(Finish("bone", 0, .5), 0xFFEFCC), Paint(MATT, 0x0E0C10), Paint(GLOSS, 0x342C30)
SKULL = hull(axis((0, .06, .04), (0, -1, -.62), UP),
             [(0, .045, .04, .04, 0), (.05, .082, .078, .07, 0), (.11, .098, .09, .066, 0), (.16, .086, .08, .05, 0),
              (.21, .05, .066, .034, 0), (.28, .038, .052, .024, 0), (.35, .03, .026, .018, 0),
              (.385, .014, .004, .014, 0)], 1.9)


def skull() -> list[Part]:
    return [
        skin(SKULL, [0, .05, .11, .16, .185, .21, .28, .35, .385], 12, BONE, 34),
        plate(SKULL, [(.08, -20, 20, 0), (.14, -12, 12, 0), (.2, -9, 9, .07)], 2, GOLD, lift=.005, ridge=.007,
              rim=.003, depth=.008),
    ]


def cheek(glow: Paint) -> list[Part]:
    """The left of the face."""
    return [
        plate(SKULL, [(.118, 56, 80, 0), (.16, 36, 92, 0), (.188, 28, 84, 0), (.225, 26, 48, 0)], 3, HOLLOW, lift=.004,
              rim=.003, depth=.006),
        plate(SKULL, [(.142, 62, 65, 0), (.166, 48, 63, 0), (.186, 39, 54, 0), (.208, 31, 34, 0)], 2, glow, lift=.009,
              rim=.002, depth=.005),
        tube([(*SKULL(a, t) + Vector((x, 0, z)), r) for a, t, x, z, r in
              ((78, .075, .035, .03, .002), (58, .115, .008, .008, .019), (34, .16, 0, .006, .015),
               (14, .215, 0, 0, .004))], BONE, sides=4),
        tube([(*SKULL(a, t) + Vector((x, 0, 0)), r) for a, t, x, r in
              ((112, .08, .02, .003), (98, .15, .008, .016), (88, .2, .006, .011), (84, .26, 0, .003))], BONE, sides=4),
        plate(SKULL, [(.285, 30, 34, 0), (.33, 12, 52, 0), (.368, 10, 30, 0)], 1, HOLLOW, lift=.003, rim=.002,
              depth=.004),
        line(SKULL, [(66, .2), (62, .24), (66, .285)], FRAME, .003, 0),
        *[tube([(*SKULL(112, t), .008), (*SKULL(112, t) + Vector((.002, .55, -.85)) * long, .001)], BONE, sides=3)
          for t, long in ((.235, .026), (.262, .03), (.29, .032), (.32, .062), (.355, .032))],
    ]


def horn(ridges: int) -> Part:
    """The left one: up and back from the brow, once round, and out to a point."""
    path = []
    # Each ridge swells slowly and drops at once, so that they overlap like sleeves.
    for i, s in enumerate([*[(n + part) / ridges for n in range(ridges) for part in (0, .8)], 1]):
        angle, reach = radians(-62 + 385 * s), .138 - .05 * s
        flick, back = max(0, s - .78) / .22, reach * sin(angle)
        # The coil is turned half to the front, so that it shows as a ring from there too.
        path.append((.047 + .2 * s ** .5 + .62 * back * min(1, s * 5) + .1 * flick ** 2,
                     .03 + back * .8 - .07 * s - .07 * flick ** 2,
                     .03 + reach * cos(angle) - .025 * (1 - s) ** 3 + .045 * flick ** 3,
                     (.056 * (1 - s ** 2.2) + .001) * (1 - .16 * (1 - i % 2) * (1 - flick))))
    part = tube(path, lambda row, _: GOLD if row >= ridges * 1.6 or row % 4 == 1 else HORN, sides=5)
    part.crease = 30
    return part
