"""A clay wine jar, painted with a garland of lotus petals, and already cut into the shards that it will break into."""

from itertools import pairwise

from mathutils import Vector

from forge.paints import GLOSS, LAPIS, LINEN, MATT, Paint
from forge.parts import Part, lathe, tube

from ._shards import loosened, polar, prop

CLAY, BISCUIT, SOOT = Paint(MATT, 0xC06A3C), Paint(MATT, 0xE3A877), Paint(MATT, 0x3A2620)
BLUE = Paint(GLOSS, 0x3C78D0)
SIDES, WALL = 14, 0.028
# (height, radius, half steps round, paints of the teeth that point up and down in the band above)
RINGS = [
    (0.07, 0.105, 0, CLAY, CLAY),
    (0.11, 0.135, 0, LAPIS, CLAY),
    (0.29, 0.245, 1, CLAY, CLAY),
    (0.45, 0.315, 2, LINEN, BLUE),
    (0.61, 0.344, 3, SOOT, SOOT),
    (0.635, 0.343, 3, LAPIS, LINEN),
    (0.74, 0.29, 4, CLAY, CLAY),
    (0.815, 0.15, 5, LINEN, LINEN),
    (0.85, 0.122, 5, BLUE, LINEN),
    (0.98, 0.135, 6, LAPIS, LAPIS),
    (1.035, 0.195, 6, CLAY, CLAY),
    (1.06, 0.19, 6, CLAY, CLAY),
]
SEEDS = [polar(start + 360 * i / count, radius, height + 0.04 * (-1) ** i)
         for count, start, radius, height in ((3, 20, 0.22, 0.26), (5, 0, 0.32, 0.6), (2, 90, 0.15, 0.95))
         for i in range(count)]
Corner = tuple[int, int]  # ring and side
Facet = tuple[list[Corner], Paint]


def point(corner: Corner, sunk: float = 0) -> Vector:
    height, radius, shift, *_ = RINGS[corner[0]]
    return polar((corner[1] + shift / 2) * 360 / SIDES, radius - sunk, height)


def facets() -> list[Facet]:
    result: list[Facet] = []
    for row, ((*_, shift, rising, hanging), (*_, next_shift, _, _)) in enumerate(pairwise(RINGS)):
        for i in range(SIDES):
            a, b, c, d = (row, i), (row, (i + 1) % SIDES), (row + 1, (i + 1) % SIDES), (row + 1, i)
            result += [([a, b, c, d], rising)] if shift == next_shift else [([a, b, d], rising), ([b, c, d], hanging)]
    return result


def nearest(corners: list[Corner]) -> Vector:
    centre = sum(map(point, corners), Vector()) / len(corners)
    return min(SEEDS, key=lambda seed: float((seed - centre).length))


def shard(own: list[Facet]) -> Part:
    """Gives a patch of the surface a wall, whose broken edge shows the paler clay within."""
    corners = sorted({corner for face, _ in own for corner in face})
    part = Part([], [], 44)
    outer, inner = (dict(zip(corners, part.ring([point(c, sunk) for c in corners]), strict=True)) for sunk in (0, WALL))
    edges = [edge for face, _ in own for edge in pairwise([*face, face[0]])]
    for face, paint in own:
        part.faces += [([outer[c] for c in face], paint), ([inner[c] for c in face[::-1]], CLAY)]
    part.faces += [([outer[b], outer[a], inner[a], inner[b]], BISCUIT) for a, b in edges if (b, a) not in edges]
    return loosened(part)


model = prop("urn")
model.add("whole", *[shard([f for f in facets() if nearest(f[0]) is seed]) for seed in SEEDS],
          lathe((0, 0, 0), (0, 0, 1), [(0, 0.19), (0.03, 0.18), (0.085, 0.1)], [SOOT, CLAY], 10))
model.pair("whole", tube([(0.115, 0, 0.93, 0.03), (0.25, 0, 0.98, 0.027), (0.32, 0, 0.88, 0.026),
                          (0.275, 0, 0.72, 0.032)], CLAY, 6, 4))
model.export(shade=0.015)
