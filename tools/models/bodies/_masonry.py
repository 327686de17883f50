"""Dressed limestone, saws and chains, which the mason shares with its hands and tools."""

from itertools import pairwise
from math import cos, pi, sin

from mathutils import Vector

from forge.curves import Point, Rows, Surface, above, frame, steps
from forge.paints import GLOSS, GOLD, MATT, Paint, glowing
from forge.parts import Part, lathe, plate, solid

STONE, CHALK, WEATHERED = (Paint(MATT, srgb) for srgb in (0xBEC2C0, 0xE0E3DE, 0x868A8C))
GRANITE, EMBER = Paint(GLOSS._replace(name="granite", rough=.4), 0xA03622), glowing(0xFFA040)
TONES = (STONE, Paint(MATT, 0xCACDC8), Paint(MATT, 0xB2B7B7))


def hewn(row: int, column: int) -> Paint:
    """Tones that differ a little from facet to facet, as a chisel leaves them."""
    return TONES[(row * 2 + column * column + row * column) % 3]


def faceted(part: Part) -> Part:
    return Part(part.points, part.faces, 9)


def ashlar(surface: Surface, rows: Rows, columns: int, thick: float, *, lift: float = 0, flare: float = 0,
           ridge: float = 0, closed: bool = True) -> Part:
    """A thick block on a surface, with the rows of a `plate`: a hewn face, a pale chamfer and darker sides."""
    part = plate(surface, rows, columns, hewn, CHALK, lift=lift + thick, flare=flare, ridge=ridge, rim=thick * .5,
                 depth=thick * 1.2, back=WEATHERED if closed else None)
    face, around = (len(rows) - 1) * columns, 2 * (len(rows) - 1 + columns)
    # The plate's raised bead is sunk, to make the chamfer.
    for (a, _, _, bead), _ in part.faces[face:face + around]:
        foot = part.points[bead + around]
        part.points[bead] = foot.lerp(part.points[a], .15).lerp(part.points[bead], .62)
    for i in range(face + around, face + 2 * around):
        part.faces[i] = (part.faces[i][0], WEATHERED)
    return faceted(part)


def stud(surface: Surface, angle: float, t: float, lift: float, size: float) -> Part:
    """A gold pyramid of a rivet."""
    foot = above(surface, angle, t, lift)
    profile = [(-size * .8, size), (size * .35, size * .9), (size * 1.5, size * .03)]
    return faceted(lathe(foot, above(surface, angle, t, 1) - foot, profile, [GOLD], 4))


def saw(origin: Point, along: Point, radius: float, teeth: int, edge: Paint, side: Paint) -> Part:
    """A circular blade with raked teeth."""
    m = frame(origin, along, Vector(along).orthogonal())
    turns = [(a + rake / teeth, reach) for a in steps(0, 2 * pi, teeth)[:-1] for rake, reach in ((0, 1), (.6, .76))]
    rim = [m @ (Vector((sin(a), cos(a), 0)) * radius * reach) for a, reach in turns]
    faces = [[m @ (Vector((sin(a + 1.4 / teeth * (reach < 1)) * .64, cos(a + 1.4 / teeth * (reach < 1)) * .64, z))
                   * radius) for a, reach in turns] for z in (-.09, .09)]
    return solid([faces[0], rim, faces[1]], edge, 20, side)


def chain(path: list[Vector], width: float, paint: Paint, facing: Point) -> list[Part]:
    """A link between each two points, every other one lying flat to `facing`."""
    links = []
    for i, (start, end) in enumerate(pairwise(path)):
        along = end - start
        m = frame(start.lerp(end, .5), along, along.cross(Vector(facing)) if i % 2 else facing)
        half, part = along.length / 2 + width * .3, Part([], [], 70)
        section = ((width * .3, 0), (-width * .45, width * .4), (-width * .45, -width * .4))
        rings = [part.ring([m @ Vector((x * (width + out), side, z * (half + out))) for out, side in section])
                 for x, z in ((1, .7), (0, 1.1), (-1, .7), (-1, -.7), (0, -1.1), (1, -.7))]
        part.bridge([*rings, rings[0]], paint)
        links.append(part)
    return links
