"""What both sphinxes share: a lion's body, a mask that splits over a lens, and a headcloth of blades."""

from collections.abc import Sequence
from math import cos, radians, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Point, Rows, Surface, above, axis, frame, hull, spline, steps
from forge.paints import FRAME, GOLD, HARM, LAPIS, OBSIDIAN, STEEL, Finish, Paint, glowing
from forge.parts import Part, lathe, line, plate, skin, slab, solid, tube
from forge.posing import turned

STONE = Finish("stone", 0, 0.45)
CREAM, WHITE = Paint(STONE, 0xFFEBC6), Paint(STONE, 0xFAFAFF)
# Less of a mirror than GOLD, so that the face is bright under any sky.
LEAF = Paint(Finish("leaf", 0.7, 0.36), 0xFFC84E)
BURNING = glowing(HARM.srgb, 7)
FACE = Vector((0, -0.37, 1.74))
FANS = 5
CHEST = hull(Matrix(), [(0.3, 0.2, 0.2, 0.25, 0.12), (0.55, 0.33, 0.33, 0.36, 0.17), (0.9, 0.42, 0.42, 0.42, 0.24),
                        (1.15, 0.42, 0.36, 0.38, 0.28), (1.3, 0.33, 0.27, 0.3, 0.3), (1.37, 0.24, 0.22, 0.24, 0.3)],
             2.2)


def at_face(x: float, ahead: float, z: float) -> Vector:
    """A point given in centimetres from the middle of the head."""
    return FACE + Vector((x, -ahead, z)) * 0.0108


def on_face(path: Rows) -> Rows:
    return [(*at_face(x, ahead, z), radius / 100) for x, ahead, z, radius in path]


def lion_bones() -> dict[str, tuple[str, Point, Point]]:
    return {
        "breast": ("", (0, -0.1, 0.6), (0, -0.3, 1.3)),
        "loins": ("breast", (0, 0.05, 0.75), (0, 0.85, 0.55)),
        "neck": ("breast", (0, -0.3, 1.36), (0, -0.3, 1.56)),
        "head": ("neck", (0, -0.3, 1.56), (0, -0.3, 1.9)),
        "jaw": ("head", at_face(0, -2, -12), at_face(0, 20, -24)),
        "lens": ("head", at_face(0, 6, 1), at_face(0, 20, 1)),
        "gun": ("head", at_face(0, 24, 1), at_face(0, 40, 1)),
        "mask.L": ("head", at_face(20, 0, 0), at_face(20, 0, 10)),
        **{f"fan{i}.L": ("head", at_face(0, -4, 2 - 3 * i), at_face(40, -4, 6 - 4 * i)) for i in range(FANS)},
        "arm.L": ("breast", (0.42, -0.26, 0.98), (0.53, -0.1, 0.36)),
        "forearm.L": ("arm.L", (0.53, -0.1, 0.36), (0.5, -0.74, 0.3)),
        "paw.L": ("forearm.L", (0.5, -0.74, 0.3), (0.5, -1.1, 0.3)),
        "haunch.L": ("loins", (0.3, 0.78, 0.62), (0.62, 0.3, 0.5)),
        "shank.L": ("haunch.L", (0.62, 0.3, 0.5), (0.68, 0.8, 0.27)),
        "hind.L": ("shank.L", (0.68, 0.8, 0.27), (0.78, 0.3, 0.27)),
        **{
            f"tail{i}": (f"tail{i - 1}" if i else "loins", (0, 0.95 + 0.3 * i, 0.62), (0, 1.25 + 0.3 * i, 0.62))
            for i in range(4)
        },
    }


def feather(root: Point, tip: Point, width: float, facing: Point, paint: Paint, point: Paint | None = None) -> Part:
    """A keeled blade, with a chevron of another paint at its point."""
    span = Vector(tip) - Vector(root)
    place, rings = frame(root, span, facing), []
    for t, w, lead in ((0, 0.55, 0), (0.45, 1, 0), (0.74, 0.86, 0.08), (1, 0.02, 0)):
        section = ((-1, 0, 0), (0, -0.36, lead), (1, 0, 0))
        rings.append([place @ Vector((x * w * width, y * w * width, (t + z) * span.length)) for x, y, z in section])
    return solid(rings, lambda row, _: point if point and row == 2 else paint, 29)


def bearing(at: Point, radius: float, half: float) -> Part:
    profile = [(-half - 0.01, radius * 0.6), (-half, radius), (half, radius), (half + radius * 0.12, radius * 0.7),
               (half, radius * 0.55)]
    return lathe(at, (1, 0, 0), profile, [GOLD, FRAME, GOLD, GOLD], 8, OBSIDIAN)


def shell(rows: Sequence[Rows], dark: set[tuple[int, int]], paint: Paint) -> Part:
    """Half of a face, from rows of points that run from its middle to the ear."""
    rings = [
        [at_face(*p) for p in row] + [at_face(x * 0.88, ahead * 0.72, z) for x, ahead, z in (row[-1], row[-3], row[0])]
        for row in rows
    ]
    return solid(rings, lambda row, i: OBSIDIAN if (row, i) in dark or i >= len(rows[0]) else paint, 24)


def face(model: Model, paint: Paint) -> None:
    mask: list[Rows] = [
        [(0, 21, 22), (3, 21, 22), (7, 20.3, 22), (12, 18, 22), (17, 13, 22), (20, 6, 22), (21, -3, 22)],
        [(0, 23.6, 11), (2.5, 23, 9), (7, 23, 12), (12, 21, 15), (17.5, 15, 17.5), (20.5, 7, 16), (21.5, -3, 15)],
        [(0, 24.5, 5), (2.5, 25.4, 4), (7, 25, 6.8), (12, 23, 9.8), (18, 17, 13), (21, 8, 12), (21.5, -3, 11)],
        [(0, 24.2, 3), (2, 22.5, 2.6), (6.5, 20.5, 5.3), (11.5, 19, 8), (17, 14.5, 11), (20.6, 8, 10), (21.5, -3, 9)],
        [(0, 25.2, 0), (2, 23, 0), (6.5, 20.4, -0.2), (12.5, 18.8, 1), (17.5, 14.5, 5), (20.8, 8, 7), (21.5, -3, 7)],
        [(0, 27.5, -4), (2, 25.5, -4), (5.5, 21.7, -3), (13, 20.5, -2.6), (19.5, 15.5, 1), (21.8, 7, 1), (21.5, -3, 0)],
        [(0, 30, -9), (2.2, 27.5, -8), (4.8, 22.7, -8), (10, 19.5, -8), (15, 13, -7), (19.5, 6, -7), (20.5, -3, -7)],
        [(0, 24.6, -11), (2, 24, -10.5), (5, 22.3, -10.5), (9.5, 19, -12), (13.5, 12, -13), (18, 5, -13),
         (19, -3, -12)],
        [(0, 25, -14.3), (2, 25, -13.6), (5, 23.3, -14.5), (9, 19, -17), (13, 12, -18), (17, 4, -17), (18, -3, -15)],
        [(0, 23, -15.4), (2, 23, -15.2), (5, 21.6, -15.8), (8.6, 18.4, -18), (12.6, 11.6, -19), (16.6, 4, -18),
         (17.6, -3, -16)],
    ]
    eye = [[(3.8, 23, 1.9), (3.8, 20, 1.9), (3.9, 22.5, 1.5)], [(8, 22.2, 4.9), (8, 19, 3), (8.6, 21, 1.2)],
           [(12, 20.4, 6.8), (11, 17, 4), (12.6, 19.6, 2.8)], [(16.6, 16.2, 9), (16, 15, 8.6), (16.6, 16.1, 8.2)]]
    model.pair(
        "mask.L",
        shell(mask, {(2, 1), (2, 2), (2, 3), *((3, i) for i in range(1, 6))}, paint),
        solid([[at_face(*p) for p in ring] for ring in eye], HARM),
        tube(on_face([(2.4, 25.4, 4.4, 0.6), (7, 25, 7.4, 1.5), (12, 23, 10.4, 1.7), (18, 17, 13.6, 1.4),
                      (24, 9, 18, 0.1)]), OBSIDIAN, sides=4),
        tube(on_face([(11, 19.6, 1, 1.2), (11.4, 20.8, -2.8, 1.2), (9.8, 19.7, -8, 0.7), (9.2, 19.2, -14, 0.1)]),
             LAPIS, sides=4),
        tube(on_face([(5.4, 21.3, -15, 1.3), (5.2, 22.4, -18, 0.9), (4.8, 22, -22.5, 0.1)]), STEEL, sides=4),
    )
    chin: list[Rows] = [
        [(0, 21.5, -16.4), (4.5, 20.3, -16.8), (8.4, 17.8, -18.8), (12.4, 11.4, -19.6), (16.4, 4, -18.6),
         (17, -3, -16)],
        [(0, 23.8, -18), (4, 22, -18.2), (8, 17.8, -20), (12, 11.4, -21), (16, 4, -20), (17, -3, -17)],
        [(0, 21.6, -20.6), (4, 20.6, -20.8), (7.4, 17.4, -22), (11, 11, -23), (15.4, 4, -22), (16, -3, -18)],
        [(0, 23.4, -25), (3.6, 22, -25), (6.4, 17, -26), (9.4, 11, -26), (13.4, 4, -24), (14, -3, -20)],
        [(0, 20, -29), (3, 19, -29), (4.6, 15, -29), (6, 10, -28), (8, 4, -26), (9, -3, -22)],
    ]
    model.pair("jaw", shell(chin, set(), paint),
               *[tube(on_face([(x, ahead, -20, 1.4), (x, ahead, z, 0.1)]), WHITE, sides=3)
                 for x, ahead, z in ((2, 18.5, -13), (6, 16, -11), (9.5, 11, -13))])
    skull = hull(Matrix.Translation(FACE), [(-0.26, 0.08, 0.08, 0.08, 0), (-0.1, 0.17, 0.11, 0.15, 0),
                                            (0.24, 0.19, 0.12, 0.15, 0)], 3)
    model.add("head", skin(skull, [-0.26, -0.1, 0.24], 8, FRAME))
    lens(model)


def lens(model: Model) -> None:
    model.add("lens",
              lathe(at_face(0, 6, 1), FRONT, [(0, 0.16), (0.05, 0.165), (0.06, 0.14), (0.055, 0.125), (0.08, 0.095),
                                              (0.085, 0.08), (0.115, 0.012)],
                    [FRAME, GOLD, OBSIDIAN, HARM, OBSIDIAN, BURNING], 12),
              *[feather(at_face(15 * sin(a), 12, 1 + 15 * cos(a)), at_face(6 * sin(a + 0.4), 16, 1 + 6 * cos(a + 0.4)),
                        0.02, FRONT, GOLD) for a in map(radians, range(0, 360, 60))])


def crown(model: Model, edge: Rows, rake: float, paints: tuple[Paint, Paint]) -> None:
    """The headcloth, whose blades reach out to the (x, z) points of `edge`, and `rake` centimetres back."""
    hood = hull(Matrix.Translation(FACE),
                [(-0.28, 0.3, 0.02, 0.2, -0.1), (0, 0.33, 0.02, 0.3, -0.08), (0.19, 0.31, 0.04, 0.29, -0.05),
                 (0.23, 0.27, 0.25, 0.29, 0), (0.32, 0.235, 0.2, 0.23, 0), (0.39, 0.08, 0.07, 0.08, 0)], 2.2)
    model.add("head", skin(hood, steps(-0.28, 0.19, 9), 12, lambda row, _: paints[row % 2]),
              skin(hood, [0.2, 0.23, 0.32, 0.365, 0.39], 26, lambda _, i: paints[(i + (i > 12)) % 2]),
              plate(hood, [(0.235, -88, 88, -0.005), (0.27, -88, 88, -0.005)], 10, OBSIDIAN, GOLD, rim=0.014,
                    depth=0.04),
              tube([(0, -0.08, 1.6, 0.1), (0, 0.02, 1.45, 0.085), (0, 0.1, 1.3, 0.06), (0, 0.22, 1.26, 0.005)],
                   lambda row, _: paints[row % 2], 7, 6),
              feather(at_face(0, 27, 15), at_face(0, 25, 48), 0.085, FRONT, GOLD),
              feather(at_face(0, 28.6, 22), at_face(0, 27, 40), 0.045, FRONT, LAPIS),
              tube(on_face([(0, 25, 38, 2), (0, 27, 45, 2.6), (0, 33, 45, 3), (0, 39, 41, 0.5)]), GOLD, sides=4))
    outer = spline([(i * FANS / (len(edge) - 1), *p) for i, p in enumerate(edge)])
    inner = spline([(0, 13, 27), (1, 18, 17), (3, 19, -3), (FANS, 13, -23)])
    for i in range(FANS):
        rings = []
        for t in (0.0, 0.24, 0.28, 0.96, 1.0):
            ring = []
            for s, proud in ((0, 0), (0.36, 1.8), (0.5, 2.6), (0.64, 1.8), (1, 0), (0.5, -6)):
                out = t + (t > 0.5) * (0.003 * (rake + 25) * max(0, 1 - abs(s - 0.5) * 2.6) * (1 + (t == 1)))
                x, z = inner(i + s) + (outer(i + s) - inner(i + s)) * out
                ring.append(at_face(x, 1 + proud * (t < 1) - rake * out * out, z))
            rings.append(ring)
        (x, z), (far_x, far_z) = inner(i + 0.5), outer(i + 0.5)
        model.pair(f"fan{i}.L",
                   solid(rings, lambda row, k: (OBSIDIAN, GOLD, paints[k not in (1, 2)], paints[0])[row], 32),
                   tube(on_face([(x * 0.1, -4, z * 0.5 + 3 - i, 2), (x, -3, z, 3),
                                 (x * 0.7 + far_x * 0.3, -2 - rake / 9, z * 0.7 + far_z * 0.3, 0.4)]), HARM, sides=3))
    model.add("neck", lathe((0, -0.3, 1.34), UP, [(0, 0.24), (0.07, 0.23), (0.07, 0.19), (0.095, 0.19), (0.095, 0.2),
                                                  (0.14, 0.17), (0.26, 0.14)],
                            [STEEL, FRAME, HARM, FRAME, STEEL, FRAME], 12))


def trunk(model: Model, hide: Paint, bib: Paint) -> None:
    model.add("breast", skin(CHEST, [0.3, 0.55, 0.9, 1.15, 1.3, 1.37], 12, FRAME),
              skin(lambda a, t: above(CHEST, a, t, 0.03), [1.24, 1.26, 1.33, 1.35, 1.375], 14,
                   lambda row, _: OBSIDIAN if row == 1 else GOLD),
              *[slab([(0, 1.04 + h), (w, 1.07), (0, 1.04 - h * 1.5), (-w, 1.07)], half, w * 0.3, paint, edge)
                .moved(Matrix.Translation((0, -0.74, 0)) @ turned((0, 0, 90)))
                for w, h, half, paint, edge in ((0.12, 0.16, 0.05, OBSIDIAN, GOLD), (0.045, 0.08, 0.065, HARM, HARM))])
    # The mane lies down the breast in chevrons.
    for top, wide, lift in ((1.22, 62, 0.04), (0.96, 54, 0.026), (0.74, 48, 0.018), (0.57, 42, 0.01)):
        model.add("breast", plate(CHEST, [(top, -wide, wide, 0), (top - 0.1, -wide, wide, -0.08),
                                          (top - 0.18, 6 - wide, wide - 6, -0.18)], 4, bib, lift=lift,
                                  flare=0.05, ridge=0.035, rim=0.012, depth=0.04))
    for top in (1.22, 1.02):
        model.add("breast", plate(CHEST, [(top, 112, 248, 0), (top - 0.16, 118, 242, -0.1)], 6, hide, GOLD, lift=0.015,
                                  flare=0.04, ridge=0.03, rim=0.016, depth=0.03))
    loins(model, hide)


def loins(model: Model, hide: Paint) -> None:
    back = hull(axis((0, -0.05, 0.72), (0, 1, -0.13), UP),
                [(0, 0.36, 0.38, 0.36, 0), (0.3, 0.33, 0.29, 0.33, 0), (0.55, 0.25, 0.23, 0.2, 0),
                 (0.85, 0.3, 0.27, 0.26, 0), (1.08, 0.1, 0.1, 0.1, 0)])
    model.add("loins", skin(back, steps(0, 1.08, 9), 10, lambda row, _: STEEL if row in (3, 5) else FRAME))
    for t in (0.12, 0.34, 0.56, 0.78):
        half = 105 - t * 55
        model.add("loins", plate(back, [(t, -half, half, 0), (t + 0.15, 5 - half, half - 5, 0.09)], 6, hide, GOLD,
                                 lift=0.015, flare=0.035, ridge=0.02, rim=0.014, depth=0.03),
                  feather(above(back, 0, t + 0.05, 0), above(back, 0, t + 0.2, 0.2) + UP * 0.03, 0.07, (1, 0, 0), GOLD))
    model.pair("loins", line(back, [(112, 0.15), (105, 0.4), (92, 0.62)], HARM, 0.014, 0.004))
    for i in range(4):
        y, r = 0.95 + 0.3 * i, 0.075 - i * 0.009
        profile = [(t + dt, r * w) for t in (0, 0.15) for dt, w in ((-0.03, 0.6), (0.11, 1.05), (0.11, 0.6))]
        model.add(f"tail{i}", lathe((0, y, 0.62), (0, 1, 0), [*profile, (0.32, r * 0.6)], [hide, GOLD, FRAME], 5))
    model.add("tail3", *[feather((0, 2.1, 0.62), (x, y, 0.62), w, UP, GOLD)
                         for x, y, w in ((0, 2.58, 0.085), (0.17, 2.38, 0.05), (-0.17, 2.38, 0.05))])


def toe(hide: Paint, sides: int = 6, horn: Paint = GOLD) -> list[Part]:
    """From its knuckle at the origin, pointing ahead."""
    digit = hull(axis((0, 0.04, 0), FRONT, UP), [(0, 0.04, 0.05, 0.07, 0), (0.1, 0.05, 0.07, 0.09, 0),
                                                 (0.19, 0.04, 0.05, 0.06, -0.03)], 2.4)
    claw = [[Vector((0, y, z)) + Vector(d) * r for d in ((0.65, 0, 0), (0, -lean, 1), (-0.65, 0, 0), (0, lean, -1))]
            for y, z, r, lean in ((-0.12, -0.02, 0.05, 0), (-0.21, -0.012, 0.04, 0.2), (-0.285, -0.05, 0.022, 0.7),
                                  (-0.34, -0.125, 0.001, 1))]
    return [skin(digit, [0, 0.1, 0.19], sides, hide, 50), solid(claw, horn, 55)]


def paw(hide: Paint) -> list[Part]:
    """From its wrist at the origin, pointing ahead."""
    pad = hull(axis((0, 0, 0), FRONT, UP), [(-0.04, 0.1, 0.09, 0.1, 0), (0.08, 0.16, 0.1, 0.13, 0),
                                            (0.2, 0.18, 0.07, 0.12, 0)], 2.8)
    parts = [skin(pad, [-0.04, 0.08, 0.2], 8, FRAME),
             plate(pad, [(0, -80, 80, 0), (0.14, -80, 80, 0.07)], 4, hide, lift=0.015, ridge=0.025, rim=0.014,
                   depth=0.03)]
    for x in (-1.5, -0.5, 0.5, 1.5):
        place = Matrix.Translation((x * 0.092, abs(x) * 0.035 - 0.22, -0.025)) @ turned((0, 0, x * 7))
        parts += [part.moved(place) for part in toe(hide)]
    return parts


def cuff(limb: Surface, start: float, lift: float) -> Part:
    return skin(lambda a, t: above(limb, a, t, lift), [start, start + 0.022, start + 0.075, start + 0.097], 10,
                lambda row, _: LAPIS if row == 1 else GOLD)


def pinion(root: Vector, degrees: float, length: float, width: float, paint: Paint, point: Paint | None) -> Part:
    """A feather that faces ahead, and lies `degrees` above straight out to the left."""
    way = Vector((cos(radians(degrees)), 0, sin(radians(degrees))))
    return feather(root, root + way * length, width, FRONT + way.cross(FRONT) * 0.22, paint, point)


def legs(model: Model, hide: Paint, armour: Paint) -> None:
    bones = model.skeleton
    arm = hull(bones.axis("arm.L"), [(-0.27, 0.05, 0.08, 0.08, 0), (-0.12, 0.18, 0.21, 0.21, 0),
                                     (0.08, 0.21, 0.24, 0.25, 0), (0.35, 0.15, 0.17, 0.18, 0),
                                     (0.62, 0.09, 0.1, 0.1, 0)])
    model.pair("arm.L", skin(arm, [-0.27, -0.12, 0.08, 0.35, 0.62], 8, FRAME),
               plate(arm, [(-0.04, -50, 200, 0), (0.24, -50, 200, 0.03), (0.42, -40, 190, 0.08)], 6, hide, lift=0.02,
                     flare=0.02, ridge=0.025, rim=0.014, depth=0.03),
               plate(arm, [(0.33, -35, 35, 0.03), (0.46, -40, 40, 0.08)], 2, OBSIDIAN, GOLD, lift=0.045, ridge=0.03,
                     rim=0.014, depth=0.03),
               line(arm, [(5, 0.05), (5, 0.24), (5, 0.35)], OBSIDIAN, 0.014, 0.032),
               bearing(above(arm, 85, 0.22, 0.03), 0.085, 0.03))
    for drop, size in ((0, 1), (0.11, 0.8)):
        cap = hull(axis((0.33 + drop * 0.5, -0.27, 1.15 - drop), (1, 0, -0.15 - drop * 2), UP),
                   [(t * size, w * size, h * size, h * size, rise * size) for t, w, h, rise in (
                       (0, 0.22, 0.13, 0), (0.14, 0.28, 0.18, 0), (0.3, 0.22, 0.15, 0.01), (0.6, 0.08, 0.08, 0.13))],
                   1.6)
        rows = [(t * size, -92, 92, lead * size) for t, lead in ((0, 0), (0.1, 0.04), (0.19, 0.13), (0.25, 0.3))]
        model.pair("arm.L", plate(cap, rows, 6, armour, GOLD, rim=0.024, depth=0.025, back=FRAME))
    fore = hull(axis(bones.head["forearm.L"], bones.span("forearm.L"), UP),
                [(-0.05, 0.1, 0.1, 0.1, 0), (0.2, 0.155, 0.16, 0.14, 0), (0.45, 0.12, 0.12, 0.12, 0),
                 (0.66, 0.1, 0.095, 0.1, 0)], 2.4)
    model.pair("forearm.L", bearing(bones.head["forearm.L"], 0.13, 0.145), skin(fore, [0, 0.2, 0.45, 0.66], 8, FRAME),
               *[plate(fore, [(t + 0.2, -125, 125, 0), (t, -125, 125, -0.08)], 6, hide, lift=0.012, flare=0.03,
                       ridge=0.03, rim=0.014, depth=0.03) for t in (0.16, 0.33)], cuff(fore, 0.52, 0.03),
               feather(above(fore, 0, 0.56, 0.05), above(fore, 0, 0.14, 0.13), 0.05, UP, OBSIDIAN, GOLD),
               feather((0.55, -0.1, 0.33), (0.62, 0.22, 0.3), 0.07, (1, 0, 0), GOLD))
    model.pair("paw.L", *[part.moved(Matrix.Translation(bones.head["paw.L"])) for part in paw(hide)])
    hind_legs(model, hide)


def hind_legs(model: Model, hide: Paint) -> None:
    bones = model.skeleton
    haunch = hull(axis(bones.head["haunch.L"], bones.span("haunch.L"), UP),
                  [(-0.24, 0.05, 0.08, 0.08, 0), (-0.08, 0.18, 0.26, 0.24, 0), (0.2, 0.2, 0.31, 0.27, 0),
                   (0.48, 0.14, 0.2, 0.17, 0), (0.66, 0.06, 0.08, 0.08, 0)], 1.6)
    hip, out = above(haunch, 75, 0.06, 0.03), above(haunch, 75, 0.06, 1) - haunch(75, 0.06)
    model.pair("haunch.L", skin(haunch, [-0.24, -0.08, 0.2, 0.48, 0.66], 8, FRAME),
               lathe(hip, out, [(-0.04, 0.15), (0.04, 0.135), (0.045, 0.11), (0.03, 0.075), (0.032, 0.06),
                                (0.06, 0.04)],
                     [GOLD, GOLD, OBSIDIAN, STEEL, FRAME], 10),
               plate(haunch, [(-0.17, -45, 135, 0), (-0.04, -45, 135, 0), (0.12, -45, 135, 0.03), (0.2, -45, 135, 0.1)],
                     4, hide, GOLD, lift=0.025, flare=0.035, rim=0.02, depth=0.03),
               *[plate(haunch, [(t, -45, 135, 0.04), (t + 0.17, -45, 135, 0.1)], 4, hide, GOLD, lift=0.012, flare=0.035,
                       rim=0.012, depth=0.03) for t in (0.2, 0.38)])
    shank = hull(axis(bones.head["shank.L"], bones.span("shank.L"), UP),
                 [(0, 0.08, 0.1, 0.1, 0), (0.2, 0.1, 0.12, 0.12, 0), (0.55, 0.06, 0.06, 0.06, 0)])
    model.pair("shank.L", skin(shank, [0, 0.2, 0.55], 6, OBSIDIAN), bearing(bones.head["hind.L"], 0.09, 0.085))
    place = frame(bones.head["hind.L"], UP, bones.span("hind.L"))
    foot = hull(axis((0, 0, 0), FRONT, UP), [(0, 0.06, 0.06, 0.07, 0), (0.34, 0.11, 0.08, 0.1, 0)], 2.5)
    toes = [part.moved(Matrix.Translation((x * 0.08, -0.33, 0)) @ turned((0, 0, x * 9)) @ Matrix.Scale(0.85, 4))
            for x in (-1, 0, 1) for part in toe(hide, 4)]
    model.pair("hind.L", *[part.moved(place) for part in (skin(foot, [0, 0.34], 6, hide, 35), *toes)])
