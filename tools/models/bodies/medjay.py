"""The medjay, a jackal-headed automaton with a rifle."""
from math import cos, degrees, pi, radians, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Point, above, axis, frame, hull, ramp, spline, steps
from forge.paints import FRAME, GOLD, LAPIS, OBSIDIAN, STEEL, Paint
from forge.paints import HARM as GLOW
from forge.parts import Part, lathe, line, plate, skin, slab, solid, tube
from forge.posing import Pose, Skeleton, keyed, turned

BONES = Skeleton({
    'hips': ('', (0, 0, 1.17), (0, 0, 1.27)),
    'spine': ('hips', (0, 0, 1.27), (0, 0, 1.43)),
    'chest': ('spine', (0, 0, 1.43), (0, .01, 1.73)),
    'neck': ('chest', (0, .01, 1.73), (0, -.01, 1.89)),
    'head': ('neck', (0, -.01, 1.89), (0, -.01, 2.03)),
    'jaw': ('head', (0, -.03, 1.895), (0, -.25, 1.87)),
    'ear.L': ('head', (.056, -.005, 1.985), (.1, -.005, 2.27)),
    'shoulder.L': ('chest', (.08, .01, 1.68), (.255, .01, 1.655)),
    'arm.L': ('shoulder.L', (.255, .01, 1.655), (.38, .06, 1.35)),
    'forearm.L': ('arm.L', (.38, .06, 1.35), (.48, -.03, 1.04)),
    'hand.L': ('forearm.L', (.48, -.03, 1.04), (.51, -.057, .947)),
    'thigh.L': ('hips', (.1, 0, 1.14), (.14, -.13, .71)),
    'shin.L': ('thigh.L', (.14, -.13, .71), (.17, .13, .37)),
    'foot.L': ('shin.L', (.17, .13, .37), (.18, .03, .06)),
    'toe.L': ('foot.L', (.18, .03, .06), (.18, -.14, .03)),
    'tasset.L': ('hips', (.11, -.02, 1.17), (.24, -.08, .9)),
    'tail.L': ('hips', (.06, .08, 1.22), (.1, .2, .8)),
    'apron': ('hips', (0, -.11, 1.21), (0, -.2, .75)),
})
FIST = BONES.axis('hand.L') @ Vector((-.03, 0, .08))  # the middle of what the left hand holds
RAKE = Vector((0, -1, -.15))  # where the knuckles point on the pistol grip, in the rifle's space


def grasp(side: str, knuckles: Point, thumb: Point, at: Point) -> Matrix:
    """Moves a hand from rest to a grip in the rifle's space."""
    fist = Vector((FIST.x if side == 'L' else -FIST.x, FIST.y, FIST.z))
    return frame(at, knuckles, thumb) @ frame(fist, BONES.span(f'hand.{side}')).inverted()


GRIPS = {'R': grasp('R', RAKE, UP, (0, 0, 0)), 'L': grasp('L', (-.8, -.45, .45), FRONT, (0, -.3, .035))}
RIFLE = GRIPS['R'].inverted()
BONES.add('rifle', 'hand.R', RIFLE @ Vector((0, 0, .1)), RIFLE @ Vector((0, -.85, .1)))
model = Model('medjay', BONES)


def stripes(row: int, _: int) -> Paint:
    return GOLD if row % 2 else LAPIS


def nod(p: Vector) -> dict[str, float]:
    return {'head': ramp(p.z, 1.74, 1.9), 'chest': ramp(p.z, 1.9, 1.74)}


def hinge(bone: str, radius: float, half: float) -> Part:
    profile = [(-half - .004, radius * .62), (-half, radius), (half, radius), (half + .004, radius * .62)]
    return lathe(BONES.head[bone], BONES.axis(bone).col[0].xyz, profile, [GOLD, FRAME], 12, OBSIDIAN)


def head() -> None:
    skull = hull(axis((0, .07, 1.93), FRONT, UP),
                 [(0, .04, .03, .03, .01), (.05, .078, .072, .07, .01), (.11, .088, .08, .07, .01),
                  (.165, .076, .07, .054, .005), (.205, .05, .046, .038, -.008), (.25, .038, .037, .027, -.018),
                  (.32, .029, .031, .021, -.026), (.352, .021, .027, .012, -.028)], 2.4)
    model.add('head', skin(skull, [.03, .11, .14, .165, .185, .21, .25, .32, .352], 16, OBSIDIAN),
              slab([(-.258, 1.934), (-.291, 1.933), (-.298, 1.921), (-.284, 1.898), (-.265, 1.905)], .017, .006, FRAME),
              plate(skull, [(.13, -15, 15, 0), (.165, -11, 11, 0), (.185, -9, 9, 0), (.21, -9, 9, 0), (.25, -9, 9, 0),
                            (.325, -7, 7, 0)], 2, GOLD, lift=.002, ridge=.003, rim=.003, depth=.004),
              plate(skull, [(.095, -84, 84, 0), (.118, -84, 84, .012)], 10, GOLD, lift=.014, rim=.005),
              tube([(0, -.085, 2, .008), (0, -.1, 2.018, .011), (0, -.088, 2.045, .019), (0, -.094, 2.068, .011),
                    (0, -.122, 2.062, .004)], GOLD, sides=4))
    model.pair('head',
               plate(skull, [(.15, 58, 61, 0), (.17, 52, 66, 0), (.188, 48, 62, 0), (.208, 45, 48, 0)], 1, GLOW, GOLD,
                     lift=.003, rim=.003, depth=.005),
               plate(skull, [(.125, 28, 56, 0), (.165, 19, 49, 0), (.19, 17, 43, 0), (.22, 20, 37, 0)], 2, OBSIDIAN,
                     lift=.014, flare=-.009, rim=.005),
               plate(skull, [(.085, 88, 132, .025), (.14, 90, 128, .01), (.18, 100, 120, .03)], 4, GOLD,
                     lift=.018, flare=-.015, ridge=.004, rim=.005),
               line(skull, [(60, .15), (66, .13), (68, .1)], GOLD),
               line(skull, [(112, .21), (116, .25), (114, .29), (112, .335)], GOLD, .003, 0),
               *[tube([(x, y, 1.892, .006), (x, y, z, .001)], GOLD, sides=3)
                 for x, y, z in ((.02, -.25, 1.856), (.024, -.215, 1.871), (.027, -.19, 1.871))])
    jaw = hull(axis((0, 0, 1.874), FRONT, UP), [(0, .058, .02, .03, 0), (.08, .054, .012, .042, 0),
                                                (.16, .03, .008, .027, 0), (.262, .016, .005, .013, 0)], 2.4)
    model.add('jaw', skin(jaw, [0, .08, .16, .235, .262], 8, OBSIDIAN),
              tube([(0, -.05, 1.884, .024), (0, -.15, 1.882, .006)], GLOW, sides=4))
    model.pair('jaw', line(jaw, [(100, .07), (100, .16), (100, .25)], GOLD, .003, 0),
               tube([(.012, -.235, 1.874, .005), (.014, -.237, 1.897, .001)], GOLD, sides=3))

    rings, place = [], axis(BONES.head['ear.L'], BONES.span('ear.L'), (.6, -1, 0))
    for t, w in ((-.03, .036), (.025, .05), (.075, .052), (.14, .039), (.21, .021), (.285, .001)):
        section = [(0, .2), (.42, 0), (.6, -.36), (.82, -.52), (1, -.28), (.75, .6), (0, 1.05)]
        section += [(-x, y) for x, y in section[-2:0:-1]]
        rings.append([place @ Vector((x * w, y * w, t)) for x, y in section])
    model.pair('ear.L', solid(rings, lambda _, i: GOLD if i in (2, 3, 8, 9) else OBSIDIAN),
               tube([(*ring[0], .004) for ring in rings[1:5]], GLOW, sides=3))


def nemes() -> None:
    hood = hull(Matrix(), [(1.765, .19, .012, .085, -.035), (1.8, .205, .014, .095, -.035),
                           (1.89, .168, .022, .11, -.025), (1.975, .128, .05, .1, -.005),
                           (2.01, .092, .065, .075, 0), (2.03, .035, .035, .035, 0)], 1.6)
    heights = [z + dz for z in steps(1.765, 2.02, 8) for dz in (0, .021)][:-1]
    queue = [(t + dt, .044 - t * .09) for t in steps(0, .2, 4) for dt in (0, .035)] + [(.29, .004)]
    model.add(nod, skin(hood, [*heights, 2.03], 16, stripes, 50),
              lathe((0, .09, 1.83), (0, .42, -1), queue, [LAPIS, GOLD], 6))
    lappet = spline([(0, .098, .012, 1.945, .02), (1, .122, -.04, 1.825, .042), (2, .128, -.122, 1.735, .04),
                     (3, .124, -.168, 1.65, .035), (4, .118, -.172, 1.565, .03)])
    rings = [[Vector((x + w * u, y + d + u * .012, z - d * .4))
              for u, d in ((-1, .014), (-.8, -.003), (.8, -.003), (1, .014))]
             for x, y, z, w in map(lappet, [t + dt for t in steps(0, 3.8, 8) for dt in (0, .32)] + [4.4])]
    model.pair(nod, solid(rings, stripes, 40),
               tube([(.05, -.03, 1.88, .009), (.04, -.058, 1.8, .009), (.02, -.065, 1.73, .009)], STEEL, sides=4))
    model.add('neck', lathe((0, .005, 1.72), (0, -.15, 1), [(0, .062), (.06, .05), (.07, .056), (.09, .046),
                                                            (.1, .054), (.18, .048)], [FRAME, STEEL]))


def torso() -> None:
    chest = hull(Matrix(), [(1.37, .085, .07, .06, 0), (1.45, .135, .11, .09, 0), (1.55, .19, .145, .115, 0),
                            (1.64, .21, .13, .12, 0), (1.71, .17, .075, .09, 0), (1.75, .07, .04, .05, 0)], 2.3)
    model.add('chest', skin(chest, [1.37, 1.45, 1.55, 1.64, 1.71], 10, FRAME),
              lathe((0, -.146, 1.485), (0, -1, -.3), [(-.02, .042), (.016, .038), (.012, .026), (.022, .012)],
                    [GOLD, GOLD, GLOW], 10))
    model.pair('chest',
               plate(chest, [(1.64, 5, 76, 0), (1.56, 5, 78, 0), (1.505, 17, 70, -.025)], 4, OBSIDIAN, GOLD, lift=.012,
                     flare=.012, rim=.011),
               plate(chest, [(1.5, 20, 120, -.03), (1.445, 16, 115, -.03)], 4, OBSIDIAN, GOLD, lift=.004, flare=.012,
                     rim=.008),
               plate(chest, [(1.45, 24, 140, -.03), (1.405, 28, 135, -.025)], 4, OBSIDIAN, GOLD, lift=.002, flare=.012,
                     rim=.008),
               plate(chest, [(1.64, 112, 170, 0), (1.55, 112, 170, 0), (1.47, 130, 168, -.03)], 2, OBSIDIAN, GOLD,
                     lift=.014, ridge=.012))
    model.pair('chest',
               lathe((.085, .135, 1.47), (.16, .14, 1), [(0, .012), (.02, .024), (.03, .03), (.09, .03), (.1, .027),
                                                         (.115, .027), (.125, .033), (.17, .028)],
                     [STEEL, GOLD, OBSIDIAN, GOLD, GLOW, GOLD, GOLD]),
               tube([(.085, .135, 1.48, .009), (.1, .11, 1.41, .009), (.06, .045, 1.385, .009)], STEEL, 5, 4),
               line(chest, [(44, 1.6), (46, 1.55), (36, 1.525), (20, 1.515)], GLOW, .003, .022))

    drape = spline([(0, .064, .068, .06, 1.78, 1.755), (.1, .16, .14, .125, 1.755, 1.675),
                    (.2, .25, .176, .16, 1.715, 1.565)])

    def collar(angle: float, t: float) -> Vector:
        width, front, back, side, middle = drape(t)
        s, c = sin(radians(angle)), cos(radians(angle))
        depth, droop = (front, 1) if c > 0 else (back, .7)
        return Vector((width * s, -depth * c, side + (middle - side) * c * c * droop))

    bands = [GOLD, OBSIDIAN, GLOW, OBSIDIAN, GOLD, LAPIS, GOLD]
    model.add('chest', skin(collar, [0, .03, .05, .058, .074, .092, .122, .138], 20, lambda row, _: bands[row]))
    for a in steps(0, 360, 22)[:-1]:
        if abs(a % 180 - 90) > 12:
            model.add('chest', plate(collar, [(.14, a - 6.5, a + 6.5, 0), (.19, a - 6.5, a + 6.5, .025)], 2, GOLD,
                                     lift=.003, flare=.004, ridge=.005, rim=.004))

    def bend(p: Vector) -> dict[str, float]:
        up, down = ramp(p.z, 1.33, 1.45), ramp(p.z, 1.3, 1.2)
        return {'chest': up, 'hips': down, 'spine': 1 - up - down}

    waist = hull(Matrix(), [(1.2, .085, .075, .06, 0), (1.3, .06, .068, .055, 0), (1.45, .09, .11, .07, 0)])
    model.add(bend, skin(waist, steps(1.2, 1.42, 6), 8, lambda row, _: STEEL if row % 2 else FRAME),
              *[plate(waist, [(z, -44, 44, -.012), (z - .036, -36, 36, -.022)], 2, OBSIDIAN, GOLD, flare=.008, rim=.008)
                for z in (1.425, 1.372, 1.319)])
    model.add(bend, *[plate(waist, [(z, 158, 202, 0), (z - .028, 165, 195, -.016)], 2, GOLD, flare=.012, ridge=.008)
                      for z in steps(1.44, 1.3, 3)])
    model.pair(bend, tube([(.125, 0, 1.46, .011), (.088, -.01, 1.34, .011), (.1, -.02, 1.22, .011)], STEEL, 4),
               tube([(.09, -.06, 1.45, .004), (.058, -.048, 1.33, .004), (.07, -.055, 1.22, .004)], GLOW, 4, 3))


def kilt() -> None:
    skirt = hull(Matrix(), [(.68, .26, .255, .16, 0), (.95, .238, .21, .145, 0), (1.1, .192, .154, .122, 0),
                            (1.2, .128, .098, .092, 0), (1.26, .11, .088, .08, 0)], 2.2)

    def belt(angle: float, t: float) -> Vector:
        return above(skirt, angle, t, .016) - UP * .025 * max(0, cos(radians(angle))) ** 2

    model.add('hips', skin(belt, [1.195, 1.207, 1.24, 1.252], 14, lambda row, _: LAPIS if row == 1 else GOLD),
              skin(hull(Matrix(), [(1.03, .03, .04, .04, 0), (1.2, .12, .085, .08, 0)]), [1.03, 1.2], 6, FRAME),
              plate(skirt, [(1.235, -17, 17, .012), (1.185, -13, 13, -.035)], 2, GOLD, lift=.028, ridge=.012),
              plate(skirt, [(1.215, -6, 6, .01), (1.195, -5, 5, -.02)], 2, GLOW, lift=.04, ridge=.008, rim=.002))
    rows = [(z + dz, -w, w, -.035) for z, w in zip(steps(1.18, .8, 5), steps(17, 10, 5), strict=False) for dz in (0, -.055)]
    model.add('apron', plate(skirt, rows, 2, stripes, GOLD, lift=.014, ridge=.012, rim=.009, back=FRAME))
    for a, end, bone in ((38, .93, 'tasset.L'), (69, .95, 'tasset.L'), (100, .96, 'tasset.L'), (132, .92, 'tail.L'),
                         (164, .84, 'tail.L')):
        rows = [(1.13, a - 13, a + 13, 0), (1.06, a - 13, a + 13, 0), (end + .03, a - 12, a + 12, -.04),
                (end, a - 10, a + 10, -.06)]
        model.pair(bone, plate(skirt, rows, 2, lambda row, _: GOLD if row == 2 else OBSIDIAN, GOLD, lift=0, ridge=.009,
                               depth=.006, back=FRAME))
        model.pair(lambda p: {bone: ramp(p.z, 1.22, 1.1), 'hips': ramp(p.z, 1.1, 1.22)},
                   plate(skirt, [(1.2, a - 12.5, a + 12.5, 0), (1.11, a - 12.5, a + 12.5, -.04)], 2, LAPIS, GOLD,
                         flare=.012, ridge=.006, rim=.006))


def arms() -> None:
    cap = hull(axis((.205, .01, 1.7), (1, 0, -.2), UP),
               [(0, .07, .04, .04, 0), (.06, .098, .07, .06, 0), (.13, .094, .072, .06, 0), (.19, .06, .068, .05, .008),
                (.26, .03, .06, .04, .05)], 1.8)
    model.pair('shoulder.L',
               plate(cap, [(.01, -92, 92, 0), (.05, -98, 98, .02), (.08, -98, 98, .05), (.105, -95, 95, .08),
                           (.125, -88, 88, .11)], 10,
                     OBSIDIAN, GOLD, rim=.016, back=FRAME),
               *[line(cap, [(a * s, t) for a, t in ((78, .045), (76, .11), (50, .135), (25, .165), (0, .195))], GLOW,
                      lift=.008) for s in (-1, 1)])
    arm = hull(BONES.axis('arm.L'), [(-.05, .035, .035, .035, 0), (.02, .068, .072, .072, 0), (.12, .053, .06, .06, 0),
                                     (.2, .047, .06, .052, 0), (.31, .028, .032, .032, 0)])
    model.pair('arm.L', skin(arm, [-.05, .02, .12, .19, .215, .26, .33], 10,
                             lambda row, _: (FRAME, FRAME, OBSIDIAN, GOLD, OBSIDIAN, STEEL)[row]),
               plate(arm, [(-.02, -35, 190, .01), (.04, -25, 180, .05)], 6, LAPIS, GOLD, lift=.014, flare=.022,
                     back=FRAME),
               tube([(*above(arm, 200, t, lift), .007) for t, lift in ((.06, 0), (.2, .014), (.3, .03), (.36, 0))],
                    STEEL, 5, 4),
               plate(arm, [(.04, -20, 175, .03), (.1, -8, 165, .06)], 6, LAPIS, GOLD, lift=.008, flare=.02))
    place = BONES.axis('forearm.L')
    fore = hull(place, [(-.06, .03, .03, .05, 0), (.02, .036, .034, .045, 0), (.09, .05, .05, .058, 0),
                        (.2, .036, .038, .04, 0), (.32, .025, .028, .028, 0)])
    model.pair('forearm.L', hinge('forearm.L', .036, .036),
               skin(fore, [.02, .09, .2, .34], 8, FRAME),
               plate(fore, [(.07, 30, 200, -.1), (.14, 30, 200, -.03), (.26, 40, 190, .01)], 4, OBSIDIAN, GOLD,
                     lift=.016, flare=-.008, ridge=.006),
               plate(fore, [(.07, -110, 10, 0), (.15, -110, 10, 0), (.24, -105, 15, 0)], 3, OBSIDIAN, GOLD, lift=.006,
                     rim=.005),
               skin(lambda a, t: above(fore, a, t, .017), [.205, .225, .265, .285], 10,
                    lambda row, _: LAPIS if row == 1 else GOLD),
               line(fore, [(115, .02), (115, .11), (115, .2)], GLOW, lift=.02))
    hand = [skin(hull(Matrix(), [(0, .016, .022, .022, 0), (.04, .019, .04, .04, 0), (.092, .014, .042, .042, 0)], 3),
                 [0, .04, .092], 6, OBSIDIAN),
            tube([(-.01, -.025, .02, .014), (-.04, -.045, .04, .012), (-.06, -.035, .075, .006)], GOLD, sides=4),
            *[tube([(.004, y, .08, .011), (-.014, y, .113, .011), (-.048, y, .11, .01), (-.06, y, .08, .004)], GOLD,
                   sides=4)
              for y in (-.027, 0, .027)]]
    model.pair('hand.L', *[part.moved(BONES.axis('hand.L')) for part in hand])


def legs() -> None:
    thigh = hull(BONES.axis('thigh.L'), [(0, .05, .05, .05, 0), (.14, .068, .07, .08, 0), (.3, .066, .074, .07, 0),
                                         (.44, .04, .045, .04, 0)])
    model.pair('thigh.L', skin(thigh, [0, .14, .3, .44], 8, FRAME),
               plate(thigh, [(.1, -90, 105, 0), (.22, -95, 105, 0), (.3, -90, 100, .02), (.35, -70, 80, .04)], 6,
                     OBSIDIAN, GOLD, ridge=.008, rim=.01))
    shin = hull(BONES.axis('shin.L'), [(-.08, .035, .055, .03, 0), (0, .05, .056, .04, 0), (.12, .06, .052, .088, 0),
                                       (.26, .042, .042, .05, 0), (.42, .028, .03, .028, 0)])
    model.pair('shin.L', hinge('shin.L', .05, .054), skin(shin, [.02, .07, .14, .26, .42], 8, FRAME),
               plate(shin, [(.07, -95, 95, 0), (.14, -105, 105, 0), (.24, -95, 95, 0), (.34, -70, 70, .05)], 6,
                     OBSIDIAN, GOLD, ridge=.01, rim=.01),
               plate(shin, [(.1, 100, 160, -.04), (.2, 100, 160, .07)], 2, OBSIDIAN, GOLD, lift=.01, ridge=.008,
                     rim=.006),
               plate(shin, [(-.025, -36, 36, -.07), (.02, -52, 52, 0), (.06, -36, 36, .06)], 2, LAPIS, GOLD, lift=.024,
                     ridge=.012, rim=.013, depth=.02, back=FRAME),
               line(shin, [(0, .15), (0, .24), (0, .34)], GLOW, lift=.017),
               lathe(shin(180, .13) + FRONT * .01, Vector((.171, .175, .39)) - shin(180, .13),
                     [(-.02, .018), (.13, .018), (.13, .009), (.27, .009)], [GOLD, GOLD, STEEL], 6))
    foot = hull(BONES.axis('foot.L'), [(-.05, .02, .02, .05, 0), (.05, .038, .042, .046, 0), (.17, .03, .033, .03, 0),
                                       (.32, .048, .05, .036, 0)])
    model.pair('foot.L', hinge('foot.L', .044, .042),
               skin(foot, [0, .06, .17, .33], 8, FRAME),
               plate(foot, [(.07, -85, 85, -.025), (.15, -85, 85, .02), (.22, -70, 70, .06)], 4, OBSIDIAN, GOLD,
                     lift=.012, ridge=.01),
               line(foot, [(0, .08), (0, .15), (0, .23)], GLOW, .003, .021),
               skin(lambda a, t: above(foot, a, t, .007), [.215, .235, .265, .285], 10,
                    lambda row, _: LAPIS if row == 1 else GOLD),
               tube([(.17, .14, .35, .03), (.172, .195, .385, .02), (.174, .235, .46, .002)], GOLD, sides=4))
    model.pair('toe.L', hinge('toe.L', .04, .04),
               tube([(.18, .04, .05, .024), (.18, .09, .03, .018), (.18, .13, 0, .002)], GOLD, sides=4))
    for x, length in ((-1, .85), (0, 1), (1, .85)):
        path = [(.18 + x * dx, .03 - dy * length, z, r) for dx, dy, z, r in
                ((.018, 0, .055, .028), (.036, .08, .042, .03), (.046, .13, .034, .023), (.056, .21, .003, .002))]
        model.pair('toe.L', tube(path, lambda row, _: GOLD if row == 2 else OBSIDIAN))


def rifle() -> None:
    parts = [
        slab([(.08, .06), (.06, .14), (-.1, .162), (-.17, .148), (-.46, .14), (-.51, .09), (-.44, .056), (-.17, .056),
              (-.13, .03), (-.02, .04)], .032, .01, OBSIDIAN),
        slab([(.06, .13), (.21, .135), (.25, .11), (.245, -.015), (.205, -.005), (.16, .055), (.06, .07)], .022, .01,
             OBSIDIAN, GOLD),
        slab([(-.025, .05), (.02, .05), (.035, -.065), (-.008, -.06)], .016, .005, FRAME),
        slab([(-.17, .147), (-.2, .162), (-.48, .155), (-.5, .125), (-.22, .118)], .038, .012, GOLD),
        slab([(-.19, .1), (-.45, .1), (-.45, .092), (-.19, .092)], .034, .001, GLOW),
        slab([(-.01, .15), (.045, .215), (-.06, .19), (-.2, .15)], .01, .01, GOLD),
        slab([(-.47, .156), (-.72, .152), (-.85, .122), (-.5, .114)], .02, .008, LAPIS, GOLD),
        slab([(-.44, .072), (-.66, .07), (-.82, .066), (-.97, .09), (-.87, .022), (-.76, -.012), (-.66, -.012),
              (-.59, .01), (-.57, .036), (-.46, .034)], .012, .016, OBSIDIAN, GOLD),
        lathe((0, -.09, .095), (1, 0, 0), [(-.048, .028), (-.046, .036), (-.05, .052), (-.036, .064), (.036, .064),
                                           (.05, .052), (.046, .036), (.048, .028)],
              [GLOW, GOLD, GOLD, FRAME, GOLD, GOLD, GLOW], 12, OBSIDIAN),
        lathe((0, -.47, .092), FRONT, [(0, .008), (.26, .008), (.26, .022), (.33, .015)], [GLOW, GOLD, GOLD], 6),
        *[lathe((0, y, .092), FRONT, [(0, .026), (.016, .026)], [STEEL], 6) for y in (-.53, -.58, -.63)],
        tube([(0, -.2, .038, .018), (0, -.43, .038, .018)], FRAME, sides=6),
    ]
    model.add('rifle', *[part.moved(RIFLE) for part in parts])


# Controls. Turns are (pitch forward, roll, yaw to the left). `gun` places the grip and `foot` the ball of the foot.
# `face` is (jaw, ears), `curl` is (foot, toe) pitch, `splay` turns each leg out, `wind` lifts each tail of the kilt,
# and `free` takes the left hand off the rifle.
GUARD = {
    'shift': (0, 0, -.02), 'hips': (0, 2, -14), 'chest': (4, -3, -4), 'head': (14, 0, 0), 'face': (0, 0),
    'gun': (-.15, -.24, 1.29), 'aim': (25, 0, 56),
    'foot.L': (.25, -.13, .06), 'foot.R': (-.25, .15, .06), 'curl.L': (0, 0), 'curl.R': (0, 0), 'splay': (8, -28),
    'wind': (0, 0), 'free': (0, 0, 0),
}


def pose(c: dict[str, Vector]) -> Pose:
    p = Pose(BONES)
    p.turn('hips', c['hips'], c['shift'])
    p.turn('spine', c['chest'] / 2)
    p.turn('chest', c['chest'] / 2)
    p.turn('neck', (c['head'].x / 2, 0, 0))
    p.orient('head', turned(c['head']))
    p.turn('jaw', (c['face'][0], 0, 0))
    gun = Matrix.Translation(c['gun'] + c['shift']) @ turned(c['aim'])
    swings = []
    for side, x, splay in zip('LR', (1, -1), c['splay'], strict=False):
        p.turn(f'ear.{side}', (-c['face'][1], x * c['face'][1] / 4, 0))
        hand = gun @ GRIPS[side]
        loose = c['free'] * (side == 'L')
        wrist = hand @ BONES.head[f'hand.{side}'] + loose
        to = wrist - p.joint(f'arm.{side}')
        p.turn(f'shoulder.{side}', (0, -x * 22 * ramp(to.z, -.15, .25), -x * 14 * ramp(-to.y, .2, .6)))
        p.reach(f'arm.{side}', f'forearm.{side}', wrist, (x * .9, .3, -.7))
        p.orient(f'hand.{side}', hand.to_quaternion().slerp(p[f'forearm.{side}'].to_quaternion(),
                                                            ramp(loose.length, 0, .2)).to_matrix())
        foot, toe = (turned((pitch, 0, splay)) for pitch in c[f'curl.{side}'])
        hock = c[f'foot.{side}'] - foot @ BONES.span(f'foot.{side}')
        p.reach(f'thigh.{side}', f'shin.{side}', hock, turned((0, 0, splay)) @ Vector((x * .22, -1, .2)))
        p.orient(f'foot.{side}', foot)
        p.orient(f'toe.{side}', toe)
        rest = BONES.span(f'thigh.{side}')
        swing = rest.rotation_difference((p['hips'].inverted() @ p[f'thigh.{side}']).to_3x3() @ rest).to_euler()
        swings.append(degrees(swing.x))
        p.turn(f'tasset.{side}', (swings[-1], degrees(swing.y), 0))
        p.turn(f'tail.{side}', (max(0, swings[-1] * .7) + c['wind'][side == 'R'], 0, 0))
    p.turn('apron', (min(swings) * .85, 0, 0))
    return p


def idle(t: float) -> Pose:
    c, breath = keyed([(0, GUARD)], t), sin(t * 2 * pi / 3)
    c['shift'].z += breath * .008
    c['chest'].x -= breath * 1.5
    c['aim'].x += sin(t * 2 * pi / 3 - .8) * 1.5
    c.update(keyed([(0, {'head': GUARD['head'], 'face': (0, 0)}), (.7, {}), (.9, {'face': (0, 14)}),
                    (1.2, {'head': (5, 3, 24), 'face': (0, 0)}), (2.1, {}), (2.6, {'head': GUARD['head']})], t))
    return pose(c)


def run(t: float) -> Pose:
    phase = t / .6
    turn, bounce = sin(phase * 2 * pi), sin((phase - .22) * 4 * pi)
    # (phase, y, z, foot pitch, toe pitch): land, bear, push, fold, swing and reach.
    cycle = [(0, -.42, .06, -18, 0), (.15, 0, .06, -8, 0), (.3, .46, .06, 30, 0), (.45, .76, .38, 80, 85),
             (.62, .32, .5, 50, 100), (.82, -.4, .36, -15, 40)]
    stride = spline([(row[0] + lap, *row[1:]) for lap in (-1, 0, 1) for row in cycle])
    c = keyed([(0, GUARD | {'shift': (0, -.06, -.1 + .04 * bounce), 'hips': (22, 0, -10 * cos(phase * 2 * pi)),
                            'chest': (16, 0, -10 + 13 * cos(phase * 2 * pi)), 'head': (10, 0, 0), 'face': (8, 30),
                            'gun': (-.15 + .02 * turn, -.43, 1.2), 'aim': (4 + 3 * bounce, 0, 46 + 5 * turn),
                            'splay': (0, 0), 'wind': (10 + 7 * bounce, 10 - 7 * bounce)})], 0)
    for side, x, lag in (('L', .13, 0), ('R', -.13, .5)):
        y, z, *curl = stride((phase + lag) % 1)
        c[f'foot.{side}'], c[f'curl.{side}'] = Vector((x, y, max(z, .06))), Vector(curl)
    return pose(c)


def windup(t: float) -> Pose:
    """Dips, rears back with arms flung wide, hangs there, then slams down into the aim."""
    return pose(keyed([
        (0, GUARD),
        (.12, {'shift': (0, 0, -.08), 'chest': (14, 0, 0), 'head': (20, 0, 0), 'aim': (32, 0, 58)}),
        (.38, {'shift': (-.03, .13, -.1), 'hips': (-4, 0, -20), 'chest': (-13, 6, -6), 'head': (4, 0, 6),
               'face': (28, 6), 'gun': (-.5, -.14, 1.72), 'aim': (-60, 0, -52), 'free': (1.2, .12, -.86),
               'foot.L': (.3, -.26, .12), 'curl.L': (-16, 14), 'wind': (6, 6), 'splay': (20, -28)}),
        (.56, {'shift': (-.04, .17, -.13), 'chest': (-18, 8, -8), 'gun': (-.52, -.08, 1.8), 'aim': (-66, 0, -62),
               'head': (2, 0, 14), 'face': (34, 8), 'free': (1.22, .08, -.88), 'foot.L': (.32, -.34, .14)}),
        (.7, {'free': (0, 0, 0), 'splay': (8, -28),
              'shift': (0, -.1, -.22), 'hips': (10, 0, -34), 'chest': (14, 0, -10), 'head': (12, 0, 0),
              'face': (16, 30), 'gun': (-.14, -.36, 1.46), 'aim': (6, 0, 0), 'foot.L': (.24, -.44, .06),
              'curl.L': (-10, 0), 'curl.R': (12, 0)}),
        (.84, {'shift': (0, -.08, -.17), 'chest': (9, 0, -10), 'gun': (-.14, -.33, 1.5), 'aim': (0, 0, 0)}),
    ], t))


for build in (head, nemes, torso, kilt, arms, legs, rifle):
    build()
for clip, seconds in ((idle, 3), (run, .6), (windup, 1)):
    model.clip(clip.__name__, seconds, clip)
model.export(scale=.86)
