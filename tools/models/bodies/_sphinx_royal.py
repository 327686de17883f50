"""The couchant sphinx's own forequarters: a death mask, a solid headcloth that hides a sunburst, and sickle claws."""

from math import cos, radians, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Rows, above, axis, hull, spline, steps
from forge.paints import FRAME, GOLD, HARM, LAPIS, OBSIDIAN, STEEL, Finish, Paint
from forge.parts import Part, lathe, line, plate, skin, slab, solid, tube
from forge.posing import turned

from ._sphinx import CHEST, CREAM, FACE, FANS, WHITE, at_face, bearing, cuff, feather, on_face

ELECTRUM = Paint(Finish("electrum", 0.7, 0.3), 0xFFDE94)
MASK: list[Rows] = [
    [(0, 20, 20), (1.5, 20, 20), (4, 19.5, 20), (8, 18, 20), (12, 15, 20), (15, 10.5, 20), (17, 0, 20)],
    [(0, 22.2, 10), (1.5, 21.8, 10), (4, 21.2, 11), (8, 19.6, 12.5), (12, 16.4, 14), (15.3, 11.5, 15), (17, 0, 15)],
    [(0, 22.8, 3.4), (1.5, 23.2, 2.8), (4, 23, 3.8), (8, 21.6, 5.8), (12.4, 18.2, 8), (16.2, 12.6, 10.4), (17, 0, 12)],
    [(0, 22.8, 2), (1.1, 21.8, 1.6), (3, 19.4, 2.6), (7.6, 18.4, 4.8), (11.8, 15.8, 6.8), (15.4, 11.4, 9), (17, 0, 11)],
    [(0, 23.4, 0), (1.1, 22.4, 0), (3, 19.6, -1), (7.8, 18.6, -0.8), (12, 16.2, 1), (15.5, 11.4, 4.6), (17, 0, 9)],
    [(0, 24.8, -3.5), (1, 23.8, -3.5), (3, 20.4, -3.6), (8.2, 19.6, -3.4), (13, 17.2, -1.6), (17.2, 12, 1.6),
     (18, 0, 5)],
    [(0, 26.8, -9.4), (1.1, 25.2, -8.4), (3, 21.2, -7.6), (6.6, 18.8, -8), (10, 14.4, -7), (14.8, 9.4, -5),
     (17, 0, -3)],
    [(0, 22.2, -10.6), (1.1, 22, -10.2), (2.9, 20.9, -9.8), (6.2, 18.6, -11), (9.4, 14, -11.4), (13.8, 8.8, -10),
     (16.6, 0, -7)],
    [(0, 22.7, -13.6), (1.3, 22.8, -13.1), (3.2, 21.5, -13.4), (6, 18.6, -13.8), (8.8, 14, -17.4), (13.2, 8.4, -15),
     (16, 0, -11)],
    [(0, 21.6, -14.8), (1.3, 21.5, -14.6), (3.2, 20.6, -14.7), (5.8, 18.2, -14.6), (8.4, 13.8, -18.6), (12.8, 8, -16),
     (15.6, 0, -12)],
]
JAW: list[Rows] = [
    [(0, 20.8, -15.3), (2.8, 20, -15.2), (5.4, 17.8, -15), (8.2, 13.6, -19.4), (12.6, 8, -16.8), (15.4, 0, -13)],
    [(0, 22.2, -17.2), (2.6, 21.2, -17.2), (5.2, 17.8, -18), (8.2, 13.6, -20), (12.8, 8, -17.8), (15.6, 0, -14)],
    [(0, 20.4, -19.4), (2.6, 19.8, -19.4), (5, 17.4, -20), (8, 13.4, -21.2), (12.6, 8, -19), (15.4, 0, -15)],
    [(0, 22, -24), (2.6, 21, -23.8), (4.6, 17.8, -23.8), (7.4, 13.2, -23.4), (12, 8, -21), (15, 0, -17)],
    [(0, 20, -27), (2.2, 19.4, -27), (3.4, 16.4, -26.6), (6, 12, -25.4), (10, 7, -23), (12, 0, -19)],
]


def half_face(rows: list[Rows], dark: set[tuple[int, int]]) -> Part:
    rings = [[at_face(*p) for p in row] + [at_face(x * 0.8, y * 0.7, z) for x, y, z in (row[-1], row[-3], row[0])]
             for row in rows]
    return solid(rings, lambda row, i: OBSIDIAN if (row, i) in dark else ELECTRUM, 26)


def fang(x: float, ahead: float, z: float, length: float, radius: float) -> Part:
    return tube(on_face([(x, ahead, z, radius), (x * 0.97, ahead + 0.5, z + length, 0.05)]), WHITE, sides=3)


def death_mask(model: Model) -> None:
    eye = [[(3.4, 21, 1), (3.4, 18, 1), (3.5, 20.9, 0.7)], [(7.6, 20.2, 3.1), (6.5, 13, 0.5), (8, 19.7, 1.3)],
           [(11.4, 17.8, 5.2), (9, 9, 6), (11.8, 17.3, 3.5)], [(15.6, 12.8, 7.8), (15, 12, 7.5), (15.6, 12.7, 7.4)]]
    sockets = {(row, i) for row in (2, 3) for i in range(1, 6)} - {(3, 1)}
    hollows = {(row, i) for row in (6, 7, 8) for i in (4, 5)}
    model.pair("mask.L", half_face(MASK, sockets | hollows),
               solid([[at_face(*p) for p in ring] for ring in eye], HARM),
               tube(on_face([(1.4, 23.2, 2.9, 0.3), (4, 23, 4.3, 0.8), (8, 21.6, 6.4, 1), (12.4, 18.2, 8.7, 1),
                             (16.2, 12.6, 11.2, 0.8), (21, 7, 15, 0.05)]), OBSIDIAN, sides=3),
               tube(on_face([(8, 18.7, -0.6, 0.8), (8.2, 19.7, -3.4, 0.6), (6.6, 18.9, -7.8, 0.4),
                             (5.7, 18.7, -13, 0.1)]), OBSIDIAN, sides=3),
               *[tube(on_face([(x, ahead, z, 0.8), (x - 1.2, ahead - 0.6, z - 11.5, 0.6)]), STEEL, sides=4)
                 for x, ahead, z in ((11.4, 12.8, -6), (13.2, 11, -5.4), (14.9, 8.8, -4.6))],
               tube(on_face([(0, 21.6, -15, 0.5), (3.2, 20.6, -14.9, 0.55), (6.4, 18, -14.6, 0.2)]), OBSIDIAN, sides=3),
               fang(3.6, 17, -14.4, -7, 1.2), fang(6, 14, -16, -5.6, 1.1))
    model.pair("jaw", half_face(JAW, set()),
               *[fang(x, ahead, z, 5.4, 1.1) for x, ahead, z in ((2, 16, -17), (4.6, 14, -18), (7.4, 10, -19))])
    model.add("jaw", tube(on_face([(0, 17, -25, 2.6), (0, 21, -32, 3.2), (0, 28, -40, 3), (0, 37, -47, 0.1)]),
                          lambda row, _: GOLD if row % 3 == 1 else OBSIDIAN, 8, 4))
    skull = hull(Matrix.Translation(FACE), [(-0.25, 0.06, 0.1, 0.08, 0), (-0.1, 0.15, 0.11, 0.1, 0),
                                            (0.22, 0.16, 0.1, 0.1, 0)], 2.4)
    model.add("head", skin(skull, [-0.25, -0.1, 0.22], 8, OBSIDIAN))
    model.add("neck", lathe((0, -0.3, 1.34), UP, [(0, 0.2), (0.07, 0.19), (0.07, 0.15), (0.26, 0.12)],
                            [STEEL, HARM, FRAME], 10))


def headcloth(model: Model) -> None:
    """One closed block, as the simpler meshes flatten thin vanes to nothing."""
    outline = spline([(-30, 59, 28), (-10, 51, 36), (8, 42, 39), (20, 34, 37), (27, 26, 32)])

    def ring(z: float, proud: float = 0) -> list[Vector]:
        wide, deep = outline(z) + proud
        rise = (z + 22) * 0.2
        half = [(18, proud + 2, z), (wide - 2, proud - 6, z + rise), (wide, -10, z + rise),
                (wide * 0.85, -deep * 0.6 - 6, z + rise), (wide * 0.45, -deep * 0.9, z + rise / 2)]
        return [at_face(*p) for p in [(0, -1, z), *half, (0, -deep, z), *[(-x, y, h) for x, y, h in half[::-1]]]]

    # The stripes are separate, so that far off they drop away and do not grey the blue.
    levels = steps(-30, 25, 9)
    model.add("head", solid([ring(z) for z in levels], lambda _, i: OBSIDIAN if i in (0, 11) else LAPIS, 35, LAPIS))
    for z in levels[:-1]:
        stripe = Part([], [], 35)
        stripe.bridge([stripe.ring(ring(z + dz, 0.5)[1:]) for dz in (0, 2)], ELECTRUM, closed=False)
        model.add("head", stripe)
    hem = [(outline(z)[0] - 0.5, -7, z + (z + 22) * 0.2, 2.4) for z in (25, 19, 7, -11, -30)]
    model.pair("head", tube(on_face([(17, 1, 27, 1.5), *hem, (69, -4, -41, 0.1)]), ELECTRUM, sides=4))
    dome = hull(Matrix.Translation(FACE), [(0.15, 0.19, 0.225, 0.25, 0), (0.24, 0.22, 0.21, 0.28, 0),
                                           (0.33, 0.24, 0.13, 0.27, 0), (0.385, 0.13, 0.03, 0.18, 0)], 1.9)
    model.add("head", skin(dome, [0.19, 0.25, 0.33, 0.385], 45,
                           lambda _, i: LAPIS if (i + 2) % 3 else ELECTRUM),
              plate(dome, [(0.19, -92, 92, -0.05), (0.225, -92, 92, -0.04)], 8, OBSIDIAN, GOLD, lift=0.012, ridge=0.012,
                    rim=0.01, depth=0.04),
              feather(at_face(0, 24.5, 30), at_face(0, 23.5, 8), 0.034, FRONT, GOLD),
              feather(at_face(0, 23, 21), at_face(0, 22, 47), 0.062, FRONT, GOLD),
              feather(at_face(0, 24.4, 24), at_face(0, 24, 41), 0.038, FRONT, OBSIDIAN),
              tube(on_face([(0, 15, 26, 4), (0, 19, 36, 3), (0, 23, 43, 2.4), (0, 29, 42, 2.6), (0, 36, 37, 0.1)]),
                   GOLD, sides=4))


def ray(degrees: float, reach: float, width: float, back: float) -> Part:
    way, across = (Vector((cos(radians(a)), 0, sin(radians(a)))) for a in (degrees, degrees + 90))
    root = at_face(0, -back, -4)
    rings = [[root + way * reach * (t + lead * (s == 0)) + across * s * width * w + FRONT * (d * w * 0.07 + t * t * 0.2)
              for s, d in ((-1, 0), (-0.7, 0.5), (0, 1), (0.7, 0.5), (1, 0), (0, -1))]
             for t, w, lead in ((0.15, 0.3, 0), (0.52, 0.85, 0.05), (0.66, 1, 0.08), (1, 0.01, 0))]
    return solid(rings, lambda row, i: ELECTRUM if row == 2 or i in (0, 3) else LAPIS if row else OBSIDIAN, 25)


def sunburst(model: Model) -> None:
    for i in range(FANS):
        degrees, reach = 78 - 24 * i, 1.6 + 0.04 * i
        way = Vector((cos(radians(degrees)), 0, sin(radians(degrees))))
        root = at_face(0, -16, -4)
        model.pair(f"fan{i}.L", ray(degrees, reach, 0.19, 20),
                   lathe(root + way * 0.4, way + FRONT * 0.14, [(0, 0.02), (0.45, 0.062), (reach * 0.5, 0.002)],
                         [HARM], 4))
        (model.pair if i else model.add)(f"fan{i}.L", ray(degrees + 12, reach * 0.8, 0.16, 25))


def breast(model: Model) -> None:
    model.add("breast", skin(CHEST, [0.3, 0.55, 0.9, 1.15, 1.3, 1.37], 10, FRAME),
              skin(lambda a, t: above(CHEST, a, t, 0.03), [1.24, 1.26, 1.33, 1.35, 1.375], 12,
                   lambda row, _: OBSIDIAN if row == 1 else GOLD),
              *[slab([(0, 1.03 + h), (w, 1.05), (0, 1.03 - h * 1.7), (-w, 1.05)], half, w * 0.3, paint, edge)
                .moved(Matrix.Translation((0, -0.77, 0)) @ turned((0, 0, 90)))
                for w, h, half, paint, edge in ((0.1, 0.13, 0.04, OBSIDIAN, GOLD), (0.045, 0.075, 0.065, HARM, HARM))],
              *[plate(CHEST, [(top, 112, 248, 0), (top - 0.16, 118, 242, -0.1)], 4, CREAM, GOLD, lift=0.015, flare=0.04,
                      ridge=0.03, rim=0.016, depth=0.03) for top in (1.22, 1.02)])
    # Each course of the mane is one saw-edged block, which stays pale where single locks would be dropped.
    for top, drop, wide, locks in ((1.25, 0.36, 80, 7), (1.02, 0.36, 66, 5), (0.8, 0.34, 56, 5), (0.62, 0.28, 44, 3)):
        rings = []
        for share, lift, keel in ((0, 0.02, 0.01), (0.5, 0.055, 0.035), (1, 0.07, 0.05)):
            edge = [above(CHEST, a * (1 - 0.1 * share), top - share * drop * (0.62 + 0.42 * (i % 2) - abs(a) / 420),
                          lift + keel * (i % 2)) for i, a in enumerate(steps(-wide, wide, locks * 2))]
            rings.append([*edge, Vector((0, -0.15, top - share * drop * 0.4))])
        rings.append([p.lerp(rings[1][-1], 0.35) for p in rings[-1]])
        model.add("breast", solid(rings, CREAM, 18))
    lappet = [(z + dz, 27 - i, 56 - i * 3.4, -0.1 * (i == 5 and dz < 0))
              for i, z in enumerate(steps(1.37, 1.02, 5)) for dz in (0, -0.022)]
    model.pair("breast", plate(CHEST, lappet, 2, lambda row, _: LAPIS if row % 2 else ELECTRUM, GOLD, lift=0.08,
                               flare=0.045, rim=0.01, depth=0.08))


def talon() -> list[Part]:
    """An arched toe and its sickle, from the knuckle at the origin."""
    sickle = [[Vector((0, y, z)) + Vector(d) * r for d in ((0.5, 0, 0), (0, -lean, 1), (-0.5, 0, 0), (0, lean, -1))]
              for y, z, r, lean in ((-0.1, 0.035, 0.05, 0), (-0.22, 0.05, 0.05, 0.2), (-0.32, -0.005, 0.034, 0.8),
                                    (-0.385, -0.14, 0.001, 1))]
    return [tube([(0, 0.04, -0.03, 0.055), (0, -0.06, -0.02, 0.062), (0, -0.16, -0.04, 0.045)], OBSIDIAN, sides=4),
            feather((0, 0.07, 0.04), (0, -0.21, 0.095), 0.055, UP, CREAM), solid(sickle, GOLD, 50)]


def forelegs(model: Model) -> None:
    bones = model.skeleton
    arm = hull(bones.axis("arm.L"), [(-0.27, 0.05, 0.08, 0.08, 0), (-0.1, 0.19, 0.23, 0.21, 0),
                                     (0.08, 0.21, 0.26, 0.24, 0), (0.35, 0.13, 0.16, 0.16, 0),
                                     (0.62, 0.07, 0.08, 0.08, 0)], 1.8)
    model.pair("arm.L", skin(arm, [-0.27, -0.1, 0.08, 0.35, 0.62], 8, FRAME),
               *[plate(arm, [(t, -60, 170, 0), (t + 0.1, -55, 165, 0.07), (t + 0.15, -45, 155, 0.17)], 6, CREAM, GOLD,
                       lift=0.015, flare=0.04, ridge=0.02, rim=0.02, depth=0.03) for t in (-0.06, 0.13)],
               plate(arm, [(-0.02, -22, 38, 0), (0.1, -16, 32, 0.05), (0.17, -6, 22, 0.12)], 2, LAPIS, GOLD, lift=0.05,
                     flare=0.035, ridge=0.025, rim=0.012, depth=0.04),
               lathe(above(arm, 88, 0.1, 0.03), (1, 0, 0.1), [(0, 0.13), (0.06, 0.12), (0.065, 0.095), (0.045, 0.06),
                                                              (0.048, 0.04), (0.13, 0.002)],
                     [OBSIDIAN, GOLD, OBSIDIAN, HARM, STEEL], 10),
               tube([(*above(arm, 10, 0.25, 0), 0.028), (*above(arm, 0, 0.6, 0.12), 0.022)], STEEL),
               line(arm, [(60, 0.36), (60, 0.56)], HARM, 0.014, 0.004))
    for i, (x, z, reach, rise) in enumerate(((0.34, 1.27, 0.56, 0.14), (0.44, 1.17, 0.46, -0.02))):
        blade = hull(axis((x, -0.3, z), (1, 0.25, -0.3 - i * 0.2), UP),
                     [(0, 0.2, 0.07, 0.07, 0), (0.14, 0.29, 0.13, 0.1, 0), (0.3, 0.19, 0.1, 0.06, rise * 0.3),
                      (reach, 0.004, 0.004, 0.004, rise + 0.08)], 1)
        rings = [[blade(a, t) for a in (0, 76, 90, 180, 270, 284)] for t in (0, 0.14, 0.3, reach)]
        model.pair("arm.L", solid(rings, lambda _, k: GOLD if k in (1, 4) else OBSIDIAN, 25),
                   line(blade, [(-45, 0.08), (-45, 0.15), (-45, 0.3)], HARM, 0.01))
    fore = hull(axis(bones.head["forearm.L"], bones.span("forearm.L"), UP),
                [(-0.05, 0.09, 0.09, 0.09, 0), (0.2, 0.16, 0.17, 0.14, 0), (0.45, 0.12, 0.12, 0.11, 0),
                 (0.66, 0.085, 0.08, 0.085, 0)], 1.8)
    model.pair("forearm.L", bearing(bones.head["forearm.L"], 0.12, 0.13), skin(fore, [0, 0.2, 0.45, 0.66], 8, FRAME),
               *[plate(fore, [(t + 0.19, -140, 140, 0), (t, -130, 130, -0.12)], 6, CREAM, GOLD, lift=0.012, flare=0.03,
                       ridge=0.03, rim=0.018, depth=0.03) for t in (0.18, 0.35)], cuff(fore, 0.54, 0.025),
               feather(above(fore, 0, 0.56, 0.06), above(fore, 0, 0.16, 0.15), 0.055, UP, OBSIDIAN, GOLD),
               *[feather(above(fore, 75, t, 0), above(fore, 75, t - 0.26, 0.2), 0.055, UP, OBSIDIAN, GOLD)
                 for t in (0.36, 0.52)])
    pad = hull(axis((0, 0, 0), FRONT, UP), [(-0.04, 0.08, 0.08, 0.09, 0), (0.08, 0.15, 0.09, 0.12, 0),
                                            (0.2, 0.18, 0.06, 0.11, 0)], 2.4)
    parts = [skin(pad, [-0.04, 0.08, 0.2], 8, FRAME),
             plate(pad, [(0.01, -85, 85, 0), (0.13, -80, 80, 0.09)], 4, CREAM, GOLD, lift=0.015, ridge=0.035, rim=0.011,
                   depth=0.03)]
    for x in (-1.5, -0.5, 0.5, 1.5):
        place = Matrix.Translation((x * 0.09, abs(x) * 0.045 - 0.21, -0.015)) @ turned((0, 0, x * 10))
        parts += [part.moved(place) for part in talon()]
    model.pair("paw.L", *[part.moved(Matrix.Translation(bones.head["paw.L"])) for part in parts])
