"""The medjay: a jackal-headed guard of obsidian, in a headcloth, corselet and kilt of white linen."""

from math import cos, radians, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Surface, above, axis, hull, ramp, spline, steps
from forge.paints import FRAME, GOLD, HARM, LAPIS, MATT, OBSIDIAN, STEEL, Paint
from forge.parts import Part, lathe, line, plate, skin, slab, solid, tube
from forge.posing import Pose

from ._biped import SIDES, Biped, Controls, Joints, Style
from ._biped_clips import default_clips, key_poses

WHITE, PLEAT, FOLD = (Paint(MATT, srgb) for srgb in (0xF0EFEC, 0xCFCED4, 0xA09FAA))
IVORY = Paint(OBSIDIAN.finish, 0xFFF6E0)
# The head is modelled at life size, and enlarged so that its face reads across a room.
LARGE = Matrix.Translation((0, -0.02, 1.89)) @ Matrix.Scale(1.24, 4) @ Matrix.Translation((0, 0, -1.9))
EAR = Vector((0.056, -0.012, 1.975)), Vector((0.098, -0.012, 2.25))
RIG = Biped(
    Joints(hips=(0, 0, 1.15), spine=(0, 0, 1.27), chest=(0, 0, 1.43), neck=(0, .01, 1.73), head=(0, -.02, 1.88),
           crown=(0, -.02, 2.03), shoulder=(.3, .01, 1.645), elbow=(.42, .06, 1.34), wrist=(.52, -.03, 1.03),
           hip=(.12, 0, 1.12), knee=(.17, -.12, .69), ankle=(.2, .11, .34), ball=(.21, .02, .06),
           toe=(.21, -.16, .03), palm=.125),
    Style(scale=.86, gun_scale=1.4, melee_scale=1.45, weight=.25, stride=.9, crouch=-.015),
    {"jaw": ("head", LARGE @ Vector((0, -.03, 1.895)), LARGE @ Vector((0, -.25, 1.87))),
     "ear.L": ("head", LARGE @ EAR[0], LARGE @ EAR[1]),
     "kilt.L": ("hips", (.12, 0, 1.12), (.17, -.12, .69)),
     "apron": ("hips", (0, 0, 1.12), (0, -.2, .7)),
     "seat": ("hips", (0, 0, 1.12), (0, .1, .7))})
BONES = RIG.bones
model = Model("medjay", BONES)


def large(*parts: Part) -> list[Part]:
    return [part.moved(LARGE) for part in parts]


def hinge(bone: str, radius: float, half: float) -> Part:
    profile = [(-half - .006, radius * .6), (-half, radius), (half, radius), (half + .006, radius * .6)]
    return lathe(BONES.head[bone], BONES.axis(bone).col[0].xyz, profile, [GOLD, FRAME], 10, STEEL)


def cuff(limb: Surface, start: float, lift: float) -> Part:
    return skin(lambda a, t: above(limb, a, t, lift), [start + d for d in (0, .016, .056, .072)], 8,
                lambda row, _: LAPIS if row == 1 else GOLD)


def head() -> None:
    skull = hull(axis((0, .07, 1.93), FRONT, UP),
                 [(0, .04, .03, .03, .01), (.05, .078, .072, .07, .01), (.11, .088, .08, .07, .01),
                  (.165, .078, .068, .054, .003), (.205, .052, .044, .038, -.01), (.25, .04, .036, .027, -.02),
                  (.31, .03, .03, .021, -.028), (.34, .021, .026, .012, -.03)], 2.3)
    model.add("head", *large(
        skin(skull, [.03, .11, .14, .165, .185, .21, .25, .31, .34], 14, OBSIDIAN),
        slab([(-.246, 1.931), (-.279, 1.93), (-.288, 1.919), (-.272, 1.896), (-.253, 1.903)], .017, .006, FRAME),
        plate(skull, [(.13, -15, 15, 0), (.165, -10, 10, 0), (.185, -8, 8, 0), (.21, -9, 9, 0), (.25, -9, 9, 0),
                      (.313, -7, 7, 0)], 2, GOLD, lift=.002, ridge=.003, rim=.003, depth=.004),
        plate(skull, [(.098, -86, 86, 0), (.12, -86, 86, .016)], 8, GOLD, lift=.015, rim=.005),
        tube([(0, -.085, 2, .008), (0, -.098, 2.016, .011), (0, -.086, 2.042, .02), (0, -.092, 2.066, .011),
              (0, -.122, 2.058, .003)], GOLD, sides=4)))
    model.pair("head", *large(
        plate(skull, [(.142, 53, 56, 0), (.166, 47, 65, 0), (.188, 44, 62, 0), (.212, 42, 46, 0)], 1, HARM,
              lift=.005, rim=.003, depth=.006),
        plate(skull, [(.122, 26, 52, 0), (.165, 18, 45, 0), (.19, 16, 42, 0), (.224, 20, 38, 0)], 2, OBSIDIAN,
              lift=.018, flare=-.012, rim=.005),
        plate(skull, [(.085, 90, 132, .025), (.14, 92, 128, .01), (.18, 102, 120, .03)], 2, GOLD,
              lift=.02, flare=-.017, ridge=.005, rim=.005),
        line(skull, [(50, .21), (68, .185), (72, .16), (64, .125)], GOLD, .0035),
        line(skull, [(112, .21), (116, .25), (114, .29), (112, .325)], GOLD, .003, 0),
        *[tube([(x, y, 1.892, r), (x, y + .003, z, .001)], IVORY, sides=3)
          for x, y, z, r in ((.022, -.236, 1.842, .008), (.027, -.208, 1.866, .006), (.031, -.184, 1.864, .006),
                             (.035, -.16, 1.866, .006), (.008, -.26, 1.87, .005))]))
    jaw = hull(axis((0, 0, 1.872), FRONT, UP),
               [(0, .06, .02, .034, 0), (.08, .056, .012, .046, 0), (.16, .032, .008, .03, 0),
                (.252, .017, .005, .016, 0)], 2.4)
    model.add("jaw", *large(skin(jaw, [0, .08, .16, .225, .252], 8, OBSIDIAN),
                            tube([(0, -.05, 1.882, .03), (0, -.19, 1.878, .008)], HARM, sides=4)))
    model.pair("jaw", *large(line(jaw, [(100, .07), (100, .16), (100, .24)], GOLD, .003, 0),
                             *[tube([(x, y, 1.872, .005), (x, y, 1.897, .001)], IVORY, sides=3)
                               for x, y in ((.014, -.224), (.02, -.195))]))
    rings, place = [], axis(EAR[0], EAR[1] - EAR[0], (.6, -1, 0))
    for t, w in ((-.03, .036), (.025, .048), (.075, .05), (.14, .038), (.2, .021), (.275, .001)):
        section = [(0, .2), (.42, 0), (.66, -.4), (.84, -.52), (1, -.28), (.75, .6), (0, 1.05)]
        section += [(-x, y) for x, y in section[-2:0:-1]]
        rings.append([place @ Vector((x * w, y * w, t)) for x, y in section])
    model.pair("ear.L", *large(solid(rings, lambda _, i: GOLD if i in (2, 3, 8, 9) else OBSIDIAN),
                               tube([(*ring[0], .004) for ring in rings[1:5]], HARM, sides=3)))


def headcloth() -> None:
    def nod(p: Vector) -> dict[str, float]:
        return {"head": ramp(p.z, 1.72, 1.92), "chest": ramp(p.z, 1.92, 1.72)}

    hood = hull(Matrix(), [(1.745, .27, .012, .1, -.02), (1.79, .29, .016, .125, -.02), (1.89, .24, .03, .135, -.01),
                           (1.985, .19, .06, .125, .01), (2.025, .135, .08, .095, .02),
                           (2.05, .05, .045, .045, .02)], 1.45)
    heights = [z + dz for z in steps(1.745, 1.995, 5) for dz in (0, .011)]
    model.add(nod, skin(hood, [*heights, 2.03, 2.05], 12, lambda row, _: WHITE if row % 2 or row > 10 else LAPIS, 35),
              lathe((0, .11, 1.82), (0, .5, -1),
                    [(0, .056), (.1, .048), (.1, .054), (.14, .046), (.2, .03), (.3, .003)],
                    [WHITE, GOLD, GOLD, LAPIS, GOLD], 6))
    lappet = spline([(0, .135, .01, 1.9, .03), (1, .16, -.055, 1.8, .058), (2, .158, -.142, 1.735, .056),
                     (3, .148, -.2, 1.65, .05), (4, .14, -.215, 1.57, .044)])
    stations = [t + dt for t in steps(.2, 3.2, 5) for dt in (0, .48)]
    rings = [[Vector((x + w * u, y + d + abs(u) * .012 + u * .014, z - d * .4 - (t > 3.9) * (u == 0) * .045))
              for u, d in ((-1, .014), (-.9, -.008), (0, -.008), (.9, -.008), (1, .014))]
             for t in (*stations, 4) for x, y, z, w in [lappet(t)]]
    model.pair(nod, solid(rings, lambda row, _: GOLD if row == 11 else LAPIS if row % 2 else WHITE, 40),
               tube([(*hood(90, z), .012) for z in (1.745, 1.79, 1.89, 1.985, 2.03)], GOLD, sides=4),
               tube([(.06, -.05, 1.86, .012), (.05, -.078, 1.79, .012), (.025, -.085, 1.72, .012)], STEEL, sides=4))
    model.add("neck", lathe((0, 0, 1.71), (0, -.2, 1), [(0, .085), (.06, .068), (.07, .076), (.1, .064), (.18, .066)],
                            [FRAME, STEEL]))


def torso() -> None:
    chest = hull(Matrix(), [(1.35, .115, .09, .075, 0), (1.44, .175, .135, .11, 0), (1.54, .232, .172, .135, 0),
                            (1.63, .25, .155, .14, 0), (1.7, .21, .095, .105, 0), (1.75, .08, .05, .06, 0)], 2.3)
    model.add("chest", skin(chest, [1.35, 1.44, 1.54, 1.63, 1.71], 10, FRAME),
              lathe((0, -.178, 1.5), (0, -1, -.2), [(-.03, .056), (.022, .05), (.016, .036), (.03, .016)],
                    [GOLD, GOLD, HARM], 8))
    model.pair("chest",
               plate(chest, [(1.65, 3, 84, 0), (1.56, 3, 88, 0), (1.51, 14, 82, -.03)], 4, WHITE, GOLD, lift=.018,
                     flare=.014, rim=.009, depth=.02),
               plate(chest, [(1.53, 2, 110, 0), (1.44, 2, 110, -.02)], 4, WHITE, lift=.006, flare=.016, rim=.01),
               plate(chest, [(1.46, 2, 130, 0), (1.385, 2, 130, -.02)], 4, WHITE, lift=.002, flare=.014, rim=.01),
               plate(chest, [(1.64, 104, 174, 0), (1.55, 104, 174, 0), (1.47, 120, 172, -.03)], 2, OBSIDIAN, GOLD,
                     lift=.016, ridge=.012))
    fall = spline([(0, .08, .085, .07, 1.775, 1.745), (.1, .18, .16, .14, 1.75, 1.68),
                   (.2, .28, .21, .18, 1.71, 1.57)])

    def collar(angle: float, t: float) -> Vector:
        width, front, back, side, middle = fall(t)
        s, c = sin(radians(angle)), cos(radians(angle))
        depth, droop = (front, 1) if c > 0 else (back, .7)
        return Vector((width * s, -depth * c, side + (middle - side) * c * c * droop))

    bands = [GOLD, OBSIDIAN, GOLD, LAPIS, GOLD]
    model.add("chest", skin(collar, [0, .03, .07, .085, .125, .142], 16, lambda row, _: bands[row]),
              *[plate(collar, [(.143, a - 6, a + 6, 0), (.18, a - 6, a + 6, .025)], 2, GOLD, lift=.003, flare=.004,
                      ridge=.005, rim=.004) for a in (-15, 0, 15)],
              *[plate(chest, [(z, 168, 192, 0), (z - .05, 166, 194, -.025)], 2, GOLD, lift=.02, flare=.014, ridge=.014)
                for z in (1.57, 1.5, 1.43)])

    def bend(p: Vector) -> dict[str, float]:
        up, down = ramp(p.z, 1.31, 1.42), ramp(p.z, 1.3, 1.2)
        return {"chest": up, "hips": down, "spine": 1 - up - down}

    waist = hull(Matrix(), [(1.2, .115, .09, .08, 0), (1.29, .092, .082, .07, 0), (1.42, .12, .11, .085, 0)])
    model.add(bend, skin(waist, steps(1.2, 1.4, 6), 8, lambda row, _: STEEL if row % 2 else FRAME),
              *[plate(waist, [(z, -56, 56, -.012), (z - .036, -46, 46, -.03)], 2, WHITE, lift=.014, flare=.012,
                      ridge=.01) for z in (1.39, 1.345, 1.3)])
    model.pair(bend, tube([(.15, 0, 1.42, .015), (.118, -.01, 1.32, .015), (.125, -.02, 1.21, .015)], STEEL, 3),
               tube([(.11, -.07, 1.4, .005), (.086, -.056, 1.31, .005), (.095, -.065, 1.21, .005)], HARM, 3, 3))

    model.pair("chest",
               lathe((.11, .165, 1.44), (.2, .16, 1), [(0, .014), (.03, .038), (.11, .038), (.12, .033), (.145, .033),
                                                       (.155, .042), (.21, .034)],
                     [STEEL, OBSIDIAN, GOLD, HARM, GOLD, GOLD], 6),
               tube([(.11, .165, 1.45, .011), (.12, .135, 1.36, .011), (.07, .06, 1.32, .011)], STEEL, 4, 4))


def kilt() -> None:
    skirt = hull(Matrix(), [(.6, .33, .17, .19, .11), (.8, .305, .168, .18, .075), (.95, .275, .165, .17, .042),
                            (1.1, .225, .155, .145, .01), (1.2, .158, .118, .11, 0), (1.27, .135, .102, .094, 0)], 2.6)

    def hang(p: Vector) -> dict[str, float]:
        """Each side follows its thigh, the front whichever leads and the back whichever trails, so no leg is bared."""
        loose, side = ramp(p.z, 1.22, 1.03), ramp(abs(p.x), .05, .24)
        middle = "apron" if p.y < -.03 else "seat"
        return {"hips": 1 - loose, "kilt.L" if p.x > 0 else "kilt.R": loose * side, middle: loose * (1 - side)}

    def cloth(angle: float, drop: float, lift: float) -> Vector:
        # It is cut away beside the apron, and hangs to a point outside each knee.
        turn = min(angle, 360 - angle)
        hem = max(.9 - turn * .0038, .62 + (turn - 72) * .0022) if turn < 144 else .778 - (turn - 144) * .003
        return above(skirt, angle, 1.22 + (hem - 1.22) * drop, lift)

    rows = ((0, 0), (.2, 0), (.42, 0), (.68, 0), (.95, 0), (1, .002), (.45, -.04))
    rings = [[cloth(a, drop, lift + (.004 + .016 * drop) * (i % 2)) for i, a in enumerate(steps(0, 360, 40)[:-1])]
             for drop, lift in rows]
    model.add(hang, solid(rings, lambda row, i: (*[PLEAT if i % 2 else WHITE] * 4, LAPIS, FOLD)[row], 70, FOLD))
    model.pair(hang, *[plate(skirt, [(z, 62, 122, 0), (z - .08, 66, 118, -.05)], 2, OBSIDIAN, GOLD, lift=lift,
                             flare=.022, ridge=.012, depth=.02) for z, lift in ((1.2, .026), (1.12, .018))])
    widths = ((1.19, 22, 0), (1.11, 21, 0), (1.02, 21, 0), (.84, 20, 0), (.64, 13, -.1))
    model.add(hang, plate(skirt, [(z, -w, w, point) for z, w, point in widths], 2, WHITE, GOLD, lift=.024, ridge=.03,
                          rim=.011, back=FOLD))

    def belt(angle: float, t: float) -> Vector:
        return above(skirt, angle, t, .018) - UP * .025 * max(0, cos(radians(angle))) ** 2

    model.add("hips", skin(belt, [1.19, 1.204, 1.246, 1.26], 14, lambda row, _: LAPIS if row == 1 else GOLD),
              plate(skirt, [(1.24, -19, 19, .012), (1.18, -14, 14, -.045)], 2, GOLD, lift=.04, ridge=.018, depth=.03),
              plate(skirt, [(1.215, -6, 6, .01), (1.19, -5, 5, -.024)], 2, HARM, lift=.056, ridge=.008, rim=.002))


def arms() -> None:
    cap = hull(axis((.245, .01, 1.695), (1, 0, -.2), UP),
               [(0, .085, .05, .04, 0), (.07, .125, .088, .06, 0), (.15, .12, .09, .06, 0), (.22, .078, .082, .05, .01),
                (.32, .03, .07, .04, .075)], 1.8)
    model.pair("shoulder.L",
               plate(cap, [(.01, -92, 92, 0), (.06, -98, 98, .02), (.095, -98, 98, .06), (.125, -95, 95, .1),
                           (.15, -88, 88, .14)], 8, OBSIDIAN, GOLD, rim=.016, back=FRAME),
               *[tube([(x, .01, 1.74, r), (x + h * .25, .015, 1.76 + h * .5, r * .62),
                       (x + h * .32, .04, 1.76 + h, .002)], GOLD, sides=4)
                 for x, h, r in ((.335, .19, .04), (.42, .12, .03))],
               *[line(cap, [(a * s, t) for a, t in ((78, .05), (76, .125), (50, .16), (25, .2))], HARM, lift=.009)
                 for s in (-1, 1)])
    arm = hull(BONES.axis("arm.L"), [(-.06, .045, .045, .045, 0), (.02, .088, .092, .092, 0), (.12, .074, .082, .08, 0),
                                     (.2, .066, .08, .07, 0), (.31, .04, .046, .046, 0)])
    model.pair("arm.L", skin(arm, [-.06, .02, .12, .19, .22, .27, .33], 8,
                             lambda row, _: (FRAME, FRAME, OBSIDIAN, GOLD, OBSIDIAN, STEEL)[row]),
               plate(arm, [(-.02, -35, 190, .01), (.045, -25, 180, .05)], 6, LAPIS, GOLD, lift=.016, flare=.024),
               plate(arm, [(.045, -20, 175, .03), (.11, -8, 165, .06)], 6, LAPIS, GOLD, lift=.008, flare=.022))
    fore = hull(BONES.axis("forearm.L"),
                [(-.06, .04, .04, .062, 0), (.02, .05, .048, .06, 0), (.09, .07, .068, .078, 0),
                 (.2, .054, .056, .058, 0), (.32, .035, .04, .04, 0)])
    model.pair("forearm.L", hinge("forearm.L", .05, .05), skin(fore, [.02, .09, .2, .34], 8, FRAME),
               plate(fore, [(.07, 30, 200, -.12), (.14, 30, 200, -.03), (.25, 40, 190, .01)], 4, OBSIDIAN, GOLD,
                     lift=.018, flare=-.008, ridge=.008),
               plate(fore, [(.07, -130, 15, 0), (.15, -130, 15, 0), (.25, -130, 20, 0)], 4, WHITE, lift=.012),
               cuff(fore, .23, .018), line(fore, [(115, .02), (115, .11), (115, .21)], HARM, lift=.024))
    RIG.add_hands(model, OBSIDIAN, GOLD)


def legs() -> None:
    thigh = hull(BONES.axis("thigh.L"), [(.14, .07, .07, .07, 0), (.3, .088, .092, .09, 0), (.45, .06, .062, .06, 0)])
    model.pair("thigh.L", skin(thigh, [.16, .3, .38, .45], 8, OBSIDIAN))
    shin = hull(BONES.axis("shin.L"), [(-.08, .05, .07, .04, 0), (0, .068, .072, .055, 0), (.12, .086, .07, .112, 0),
                                       (.26, .064, .058, .072, 0), (.42, .042, .044, .04, 0)])
    model.pair("shin.L", hinge("shin.L", .064, .072), skin(shin, [.02, .07, .14, .26, .42], 8, FRAME),
               plate(shin, [(.07, -95, 95, 0), (.14, -105, 105, 0), (.24, -95, 95, 0), (.33, -70, 70, .05)], 6,
                     OBSIDIAN, GOLD, ridge=.014, rim=.01),
               plate(shin, [(.01, -44, 44, -.06), (.05, -56, 56, 0), (.09, -38, 38, .08)], 2, LAPIS, GOLD, lift=.026,
                     ridge=.016, rim=.013, depth=.024, back=FRAME),
               lathe(shin(180, .13) + FRONT * .01, Vector((.2, .17, .37)) - shin(180, .13),
                     [(-.02, .024), (.12, .024), (.12, .012), (.25, .012)], [GOLD, GOLD, STEEL], 6))
    foot = hull(BONES.axis("foot.L"), [(-.05, .03, .03, .06, 0), (.05, .055, .058, .06, 0), (.16, .046, .048, .044, 0),
                                       (.3, .066, .066, .05, 0)])
    model.pair("foot.L", hinge("foot.L", .056, .058), skin(foot, [0, .06, .16, .31], 8, FRAME),
               plate(foot, [(.06, -90, 90, -.025), (.13, -90, 90, .02), (.19, -75, 75, .04)], 4, OBSIDIAN, GOLD,
                     lift=.012, ridge=.012),
               cuff(foot, .19, .008),
               tube([(.2, .13, .32, .04), (.202, .195, .36, .026), (.204, .24, .45, .002)], GOLD, sides=4))
    model.pair("toe.L", tube([(.21, .02, .055, .04), (.21, .1, .034, .026), (.21, .155, 0, .002)], GOLD, sides=4))
    for x, length in ((-1, .85), (0, 1), (1, .85)):
        path = [(.21 + x * dx, .03 - dy * length, z, r) for dx, dy, z, r in
                ((.026, 0, .058, .04), (.05, .1, .05, .041), (.064, .16, .042, .031), (.076, .26, .003, .002))]
        model.pair("toe.L", tube(path, lambda row, _: GOLD if row == 2 else OBSIDIAN))


def drape(p: Pose, c: Controls) -> None:
    lift, _, flutter = c["wind"]
    swings = [RIG.swing(p, side) for side, _ in SIDES]
    roll = (swings[0].y + swings[1].y) / 2
    p.turn("apron", (min(swing.x for swing in swings), roll, 0))
    p.turn("seat", (max(swing.x for swing in swings) + max(0, lift * 0.3 + flutter * 4), roll, 0))
    for (side, _), swing in zip(SIDES, swings, strict=True):
        p.turn(f"kilt.{side}", swing)


for build in (head, headcloth, torso, kilt, arms, legs):
    build()
poses = key_poses(RIG.style)
poses["idle"] |= {"shift": (0, 0, -.03), "chest": (7, -3, 2), "head": (14, 0, 0),
                  "hand.R": (-.04, -.42, -.6), "aim": (20, 0, 50)}
# It is drilled, and stands tall, which also keeps its head in its weak point.
poses["ready"] |= {"shift": (0, 0, -.045), "foot.L": (.03, -.2, 0), "foot.R": (-.04, .2, 0), "splay": (2, -18),
                   "hand.R": (.04, -.58, -.4), "head": (12, 0, 0)}
poses["run"] |= {"hips": (7, 0, 0), "chest": (17, 0, -12)}
poses["commit_gun"] |= {"shift": (0, -.04, -.085), "foot.L": (.06, -.3, 0), "hand.R": (.08, -.58, -.14)}
poses["strike_gun"] |= {"shift": (0, 0, -.075), "hand.R": (.08, -.49, -.12)}
poses["windup_melee"] |= {"shift": (.06, .05, -.11), "splay": (16, -6)}
poses["commit_melee"] |= {"shift": (.03, -.04, -.09), "hand.L": (.5, .1, .8), "wrist.L": (30, 0, 0)}
# A knee raised any higher would lift the kilt out of sight.
poses["jump"] |= {"foot.L": (0, .08, .26), "curl.L": (45, 50), "foot.R": (0, .36, .1)}
poses["windup_ability"] |= {"foot.R": (-.04, -.3, .04), "curl.R": (0, 0), "wrist.R": (-25, 0, 0)}
poses["left"] |= {"hand.R": (-.15, -.2, -.9), "wrist.R": (-25, 0, 0)}
RIG.bake(model, default_clips(RIG.style, poses), drape)
model.export(scale=RIG.style.scale, shade=.07)
