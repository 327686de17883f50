"""What a blast breaks off the level: a dozen chunks of sandstone, some with the wall's dressed and painted face."""

from random import Random

import bmesh
from mathutils import Matrix, Vector

from forge.curves import UP
from forge.paints import MATT, Paint
from forge.parts import Part
from forge.posing import turned

from ._shards import polar, prop

STONES = [Paint(MATT, srgb) for srgb in (0xD2A878, 0xB98D62, 0x9A7450)]
FACES = [Paint(MATT, srgb) for srgb in (0xE8CFA0, 0x3A5AA8, 0xE8CFA0, 0xE8CFA0, 0xB0583A, 0xE8CFA0)]
dice = Random(7)


def chunk(stone: Paint, face: Paint) -> Part:
    """A block with its corners struck off. Its top is what is left of the wall."""
    mesh = bmesh.new()
    bmesh.ops.create_cube(mesh, size=1)
    for i in range(10):
        normal = polar(i * 137.5 + dice.uniform(-25, 25), 1, dice.uniform(-1.3, 0.7)).normalized()
        cut = bmesh.ops.bisect_plane(mesh, geom=[*mesh.verts, *mesh.edges, *mesh.faces], plane_no=normal,
                                     plane_co=normal * dice.uniform(0.34, 0.54), clear_outer=True, dist=0.02)
        if cut["geom_cut"]:
            bmesh.ops.holes_fill(mesh, edges=mesh.edges)
    bmesh.ops.recalc_face_normals(mesh, faces=mesh.faces)
    mesh.verts.index_update()
    faces = [([v.index for v in f.verts], face if f.normal.dot(UP) > 0.99 else stone) for f in mesh.faces]
    return Part([v.co.copy() for v in mesh.verts], faces, 10)


model = prop("rubble")
for i in range(12):
    # None may have a seventh of all the surface, or the game would tear it.
    size = Vector((dice.uniform(1.15, 1.3), dice.uniform(0.85, 1), dice.uniform(0.6, 0.8))) * (0.165 - 0.005 * i)
    place = Matrix.Translation(polar(i * 72 + i // 5 * 36, (0.22, 0.18, 0.08)[i // 5], 0.1 + 0.15 * (i // 5)))
    turn = turned([dice.uniform(-60, 60) for _ in range(3)])
    model.add("whole", chunk(STONES[i % 3], FACES[i % 6]).moved(place @ turn @ Matrix.Diagonal((*size, 1))))
model.export(shade=0.005)
