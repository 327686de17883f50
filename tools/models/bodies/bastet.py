"""The bastet: a silver cat on her toes, with scythes on her forearms and a long tail that ends in a sickle."""

from math import cos, pi, radians, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Surface, above, axis, hull, ramp, spline, steps
from forge.paints import FRAME, GOLD, HARM, LAPIS, OBSIDIAN, STEEL, Paint
from forge.parts import Part, lathe, line, plate, skin, slab, solid, tube

from ._bastet_clips import STYLE, TAIL, clips, trail
from ._biped import Biped, Joints
from ._devourer import X, blade, piston, spike
from ._silver import SILVER

# The head is modelled about its own middle, and enlarged so that its face reads across a room.
FACE = Matrix.Translation((0, -.035, 1.7)) @ Matrix.Diagonal((1.12, 1.26, 1.2, 1))
EAR = Vector((.056, 0, .062)), Vector((.112, -.012, .215))
ROOT, LINK = Vector((0, .09, 1.02)), Vector((0, .17, 0))
RIG = Biped(
    Joints(hips=(0, 0, 1.02), spine=(0, 0, 1.12), chest=(0, 0, 1.27), neck=(0, .01, 1.52), head=(0, -.01, 1.65),
           crown=(0, -.01, 1.82), shoulder=(.215, .01, 1.45), elbow=(.32, .06, 1.18), wrist=(.41, -.03, .89),
           hip=(.115, 0, 1), knee=(.16, -.14, .62), ankle=(.18, .12, .31), ball=(.19, .02, .05),
           toe=(.19, -.12, .03), palm=.11),
    STYLE,
    {"jaw": ("head", FACE @ Vector((0, -.02, -.05)), FACE @ Vector((0, -.14, -.07))),
     "ear.L": ("head", FACE @ EAR[0], FACE @ EAR[1]),
     "sash": ("hips", (0, -.1, 1.02), (0, -.15, .7)),
     **{bone: (TAIL[i - 1] if i else "hips", ROOT + LINK * i, ROOT + LINK * (i + 1)) for i, bone in enumerate(TAIL)}})
BONES = RIG.bones
model = Model("bastet", BONES)


def face(*parts: Part) -> list[Part]:
    return [part.moved(FACE) for part in parts]


def axle(bone: str, radius: float, half: float) -> Part:
    profile = [(-half - .008, radius * .5), (-half, radius), (half, radius), (half + .008, radius * .5)]
    return lathe(BONES.head[bone], BONES.axis(bone).col[0].xyz, profile, [GOLD, FRAME], 8, OBSIDIAN)


def bangle(limb: Surface, start: float, lift: float) -> Part:
    return skin(lambda a, t: above(limb, a, t, lift), [start + d for d in (0, .012, .034, .046)], 8,
                lambda row, _: LAPIS if row == 1 else GOLD)


def stripe(limb: Surface, t: float, root: float, point: float, drop: float = .04) -> Part:
    """A tabby's mark: a wedge that tapers round a limb."""
    rings = [[above(limb, root + (point - root) * s, t + drop * s * s + u * (.018 * (1 - s) + .001), lift)
              for u, lift in ((-1, -.006), (-.8, .005), (.8, .005), (1, -.006))] for s in steps(0, 1, 3)]
    return solid(rings, OBSIDIAN)


def head() -> None:
    # Half of each level, in millimetres, from the nose round to the nape: crown, brow, eye, cheek and lip.
    levels = [
        [(0, -30, 94), (18, -30, 92), (36, -22, 90), (50, -5, 86), (55, 20, 82), (40, 50, 76), (0, 60, 78)],
        [(0, -90, 64), (20, -84, 62), (48, -70, 68), (74, -40, 70), (86, 10, 55), (62, 75, 45), (0, 92, 45)],
        [(0, -124, 12), (17, -125, 4), (52, -111, 29), (93, -68, 52), (98, 0, 36), (70, 80, 20), (0, 98, 20)],
        [(0, -126, 8), (18, -113, 0), (50, -98, 22), (84, -62, 42), (98, 0, 28), (70, 80, 14), (0, 98, 14)],
        [(0, -136, -4), (20, -115, -4), (58, -94, 2), (86, -62, 32), (99, 0, 22), (70, 80, 8), (0, 96, 8)],
        [(0, -146, -12), (17, -128, -14), (62, -97, -9), (93, -61, 16), (101, 0, 16), (70, 79, 2), (0, 95, 2)],
        [(0, -160, -23), (20, -151, -24), (52, -108, -23), (100, -60, -10), (110, 0, -18), (68, 70, -20), (0, 84, -20)],
        [(0, -158, -44), (30, -155, -41), (53, -118, -38), (76, -60, -38), (94, 0, -45), (56, 56, -45), (0, 66, -45)],
        [(0, -152, -49), (28, -148, -59), (46, -112, -53), (58, -55, -48), (68, 0, -65), (40, 40, -65), (0, 48, -65)],
    ]

    def paint(row: int, side: int) -> Paint:
        column = min(side, 11 - side)
        if row == 3 and column in (1, 2):
            return HARM
        return OBSIDIAN if (2 <= row <= 4 and 1 <= column <= 3) or (column >= 4 and row > 0) else SILVER

    rings = [[Vector(p) / 1000 for p in (*half, *[(-x, y, z) for x, y, z in half[-2:0:-1]])] for half in levels]
    model.add("head", *face(
        solid(rings, paint, 24, OBSIDIAN),
        solid([[Vector((x, y + d, z)) for x, y, z in ((-.019, -.156, -.019), (0, -.156, -.014), (.019, -.156, -.019),
                                                      (0, -.166, -.042))] for d in (.012, -.003)], OBSIDIAN),
        blade([(0, -.125, .016), (0, -.092, .068), (0, .01, .108)], .016, (0, -1, 1), OBSIDIAN),
        blade([(0, -.118, .036), (0, -.112, .062), (0, -.102, .125)], .014, FRONT, GOLD, keel=.8),
        *[spike(Vector((0, y, z)), (0, .05, .03), .018, GOLD) for y, z in ((.06, .07), (.088, .03), (.085, -.015))]))
    hoop = [(.112 + .022 * sin(a), -.012, .052 + .024 * cos(a), .0045) for a in steps(0, 2 * pi, 8)]
    model.pair("head", *face(
        tube([(.047, -.1, .022, .002), (.048, -.1, .01, .0035), (.048, -.1, -.002, .001)], OBSIDIAN, sides=4),
        blade([(.014, -.126, .005), (.056, -.11, .035), (.122, -.04, .078)], .008, (.4, -1, .5), GOLD),
        blade([(.024, -.126, -.012), (.05, -.114, -.026), (.06, -.1, -.05)], .005, (.7, -1, .4), OBSIDIAN),
        *[blade([(.07, y, z), (.115, y + .012, z - drop * .3), (far, y + .06, z - drop)], .026, (.5, -1, 0), colour)
          for y, z, far, drop, colour in ((-.035, -.012, .17, .02, SILVER), (-.022, -.04, .145, .06, SILVER),
                                          (.02, .005, .17, -.02, OBSIDIAN), (.02, -.05, .115, .08, OBSIDIAN))],
        *[spike(Vector((.044, -.132, z)), (.095, .012, rise), .0025, GOLD) for z, rise in ((-.036, 0), (-.046, -.024))],
        spike(Vector((.028, -.138, -.053)), (0, -.004, -.052), .009, SILVER, (0, .008, 0)),
        *[spike(Vector((x, y, -.05)), (0, 0, -.021), .006, SILVER) for x, y in ((.01, -.145), (.04, -.11),
                                                                                (.046, -.088))]))
    jaw = hull(axis((0, 0, -.068), FRONT, UP),
               [(0, .06, .012, .024, 0), (.06, .052, .008, .03, 0), (.115, .029, .006, .026, 0),
                (.138, .015, .004, .016, 0)], 2.2)
    model.add("jaw", *face(skin(jaw, [0, .06, .115, .138], 8, lambda _, i: OBSIDIAN if i in (0, 1, 6, 7) else SILVER),
                           tube([(0, -.03, -.058, .022), (0, -.115, -.062, .006)], HARM, sides=4),
                           spike(Vector((0, -.11, -.085)), (0, -.012, -.035), .014, SILVER)))
    model.pair("jaw", *face(*[spike(Vector((x, y, -.066)), (0, 0, h), .006, SILVER)
                              for x, y, h in ((.016, -.128, .026), (.03, -.1, .016))]))
    place = axis(EAR[0], EAR[1] - EAR[0], (.4, -1, 0))
    section = [(0, .3), (.6, -.1), (.76, -.46), (1, -.34), (.7, .55), (0, .95)]
    section += [(-x, y) for x, y in section[-2:0:-1]]
    ear = [[place @ Vector((x * w, y * w, t)) for x, y in section]
           for t, w in ((-.025, .04), (.025, .055), (.08, .041), (.135, .02), (.185, .001))]
    model.pair("ear.L", *face(solid(ear, lambda row, i: OBSIDIAN if i in (0, 1, 8, 9) or row == 3 else SILVER, 35),
                              tube([(*ring[0], .004) for ring in ear[1:4]], HARM, sides=3)))
    model.add("ear.L", *face(tube(hoop, GOLD, sides=4)))
    neck = [(t + d, r) for t in (0, .04, .08, .12) for d, r in ((0, .058), (.026, .066))]
    model.add("neck", lathe((0, .01, 1.51), (0, -.15, 1), neck, [OBSIDIAN, GOLD]))


def torso() -> None:
    chest = hull(Matrix(), [(1.2, .075, .075, .06, 0), (1.28, .13, .112, .09, 0), (1.37, .178, .15, .11, 0),
                            (1.45, .19, .12, .11, 0), (1.51, .15, .075, .085, 0), (1.55, .06, .045, .05, 0)], 1.9)
    model.add("chest", skin(chest, [1.2, 1.28, 1.33, 1.37, 1.45, 1.51, 1.55], 12, SILVER, 28),
              *[plate(chest, [(z, 160, 200, 0), (z - .06, 165, 195, -.03)], 2, OBSIDIAN, GOLD, flare=.018, ridge=.02)
                for z in (1.45, 1.38, 1.31)])
    model.pair("chest",
               plate(chest, [(1.45, 4, 78, 0), (1.38, 4, 84, 0), (1.335, 10, 74, -.035)], 4, SILVER, OBSIDIAN,
                     lift=.008, flare=.01, ridge=.012, rim=.007, depth=.018),
               *[stripe(chest, z, 150, 38, -.035) for z in (1.305, 1.26)],
               blade([(.08, .09, 1.38), (.11, .16, 1.47), (.13, .25, 1.6)], .042, X, SILVER, OBSIDIAN),
               piston(Vector((.115, .02, 1.3)), Vector((.065, .02, 1.2)), .014))
    fall = spline([(0, .07, .068, .07, 1.565, 1.55), (.08, .135, .125, .112, 1.545, 1.485),
                   (.16, .195, .168, .135, 1.51, 1.405)])

    def collar(angle: float, t: float) -> Vector:
        width, front, back, side, middle = fall(t)
        s, c = sin(radians(angle)), cos(radians(angle))
        return Vector((width * s, -(front if c > 0 else back) * c, side + (middle - side) * c * c))

    model.add("chest", skin(collar, [0, .06, .07, .1, .112], 14, lambda row, _: (OBSIDIAN, GOLD, LAPIS, GOLD)[row]),
              *[spike(collar(a, .105), (collar(a, .165) - collar(a, .105)) + FRONT * .012, .015, GOLD)
                for a in (-60, -42, -24, 24, 42, 60)],
              plate(chest, [(1.44, -13, 13, .02), (1.39, -13, 13, -.07)], 2, OBSIDIAN, GOLD, lift=.028, ridge=.008,
                    depth=.03),
              plate(chest, [(1.418, -6, 6, .022), (1.4, -6, 6, -.052)], 2, HARM, lift=.038, ridge=.008, rim=.002))

    def bend(p: Vector) -> dict[str, float]:
        up, down = ramp(p.z, 1.16, 1.26), ramp(p.z, 1.15, 1.06)
        return {"chest": up, "hips": down, "spine": 1 - up - down}

    waist = hull(Matrix(), [(.9, .035, .04, .04, 0), (.98, .125, .09, .105, 0), (1.06, .128, .085, .09, 0),
                            (1.15, .074, .066, .056, 0), (1.26, .09, .08, .065, 0)])
    model.add(bend, skin(waist, steps(1.08, 1.26, 8), 8, lambda row, _: STEEL if row % 2 else OBSIDIAN),
              *[plate(waist, [(z, -62, 62, -.01), (z - .04, -54, 54, -.03)], 2, SILVER, lift=.012, flare=.008,
                      ridge=.01) for z in (1.235, 1.185, 1.135)])
    model.pair(bend, line(waist, [(80, 1.24), (82, 1.16), (76, 1.09)], HARM, .005, .004))

    def belt(angle: float, t: float) -> Vector:
        return above(waist, angle, t, .016) - UP * .045 * max(0, cos(radians(angle))) ** 2

    model.add("hips", skin(waist, [.9, .98, 1.04, 1.09], 10, OBSIDIAN),
              skin(belt, [1.05, 1.06, 1.085, 1.095], 12, lambda row, _: LAPIS if row == 1 else GOLD),
              lathe((0, -.1, 1.025), FRONT, [(0, .042), (.022, .036), (.02, .024), (.032, .004)], [GOLD, GOLD, LAPIS]))
    model.add("sash", *[blade([(0, -.108 - d, 1.02), (0, -.13 - d, 1.02 - long / 2), (0, -.135 - d, 1.02 - long)], w,
                              FRONT, paint, GOLD, .25)
                        for d, long, w, paint in ((0, .4, .055, OBSIDIAN), (.012, .22, .034, LAPIS))])


def tail() -> None:
    for i, bone in enumerate(TAIL):
        r = .052 - .0025 * i
        for start in (0, .085):
            at = ROOT + LINK * i + Vector((0, start, 0))
            model.add(bone, lathe(at, LINK, [(-.018, r * .55), (.012, r * .88), (.078, r), (.086, r * .6)],
                                  [FRAME, OBSIDIAN if start and i > 4 else SILVER, GOLD], 6))
        model.add(bone, spike(ROOT + LINK * (i + .25) - UP * r * .7, (0, .05, -.04), .016, GOLD))
    moon = [(-.02, -.02), (-.05, .07), (0, .04), (.08, .1), (.2, .1), (.32, .03), (.4, -.11), (.28, -.015), (.18, .015),
            (.1, -.01), (.11, -.09), (.04, -.04)]
    tip = Matrix.Translation(ROOT + LINK * len(TAIL))
    model.add(TAIL[-1], slab(moon, .018, .018, OBSIDIAN, SILVER).moved(tip),
              lathe((0, .06, .025), X, [(-.026, .004), (-.014, .022), (.014, .022), (.026, .004)], [HARM],
                    6).moved(tip))


def arms() -> None:
    arm = hull(BONES.axis("arm.L"), [(-.06, .03, .03, .03, 0), (.01, .066, .07, .07, 0), (.1, .056, .062, .06, 0),
                                     (.18, .05, .058, .05, 0), (.29, .032, .036, .036, 0)], 1.8)
    model.pair("arm.L", skin(arm, [-.06, .01, .1, .18, .25, .3], 8, lambda row, _: FRAME if row in (0, 4) else SILVER),
               bangle(arm, .17, .007), piston(arm(180, .2), BONES.head["forearm.L"] + Vector((0, .045, 0)), .012),
               plate(arm, [(.02, 10, 170, 0), (.07, 20, 160, .07)], 4, OBSIDIAN, GOLD, lift=.01, flare=.016))
    cap = hull(axis((.17, .01, 1.475), (1, 0, -.05), UP),
               [(0, .06, .04, .03, 0), (.06, .085, .06, .04, 0), (.13, .07, .055, .04, 0), (.23, .02, .04, .03, .05)],
               1.7)
    model.pair("shoulder.L",
               plate(cap, [(0, -90, 90, 0), (.05, -98, 98, .03), (.085, -96, 96, .08), (.11, -88, 88, .13)], 4,
                     OBSIDIAN, GOLD, rim=.01, back=FRAME))
    place = BONES.axis("forearm.L")
    fore = hull(place, [(0, .036, .036, .04, 0), (.08, .06, .058, .064, 0), (.19, .046, .046, .048, 0),
                        (.31, .028, .032, .032, 0)], 1.8)
    scythes = [blade([(.02, .02, t), (.05 + .04 * k, .04 + .05 * k, t - .12 * k), (.05 + .06 * k, .04 + .09 * k,
                                                                                  t - .34 * k)], .018 + .02 * k,
                     (1, -.8, 0), SILVER, None, .3).moved(place) for t, k in ((.15, 1), (.23, .55))]
    model.pair("forearm.L", axle("forearm.L", .04, .038), skin(fore, [.02, .08, .19, .32], 8, OBSIDIAN), *scythes,
               plate(fore, [(.07, -70, 110, -.04), (.14, -70, 110, 0), (.23, -60, 100, .02)], 4, SILVER, GOLD,
                     ridge=.008, rim=.006),
               bangle(fore, .255, .008))
    RIG.add_hands(model, OBSIDIAN, SILVER, claw=.6)


def legs() -> None:
    thigh = hull(BONES.axis("thigh.L"), [(-.07, .04, .04, .05, 0), (0, .082, .085, .095, 0), (.12, .1, .118, .105, 0),
                                         (.26, .078, .095, .075, 0), (.4, .044, .05, .045, 0)], 1.8)
    model.pair("thigh.L", skin(thigh, [-.07, 0, .06, .12, .19, .26, .35, .41], 12,
                               lambda row, _: FRAME if row in (0, 6) else SILVER, 34),
               *[stripe(thigh, t, 160, 22) for t in (.13, .19, .25)],
               plate(thigh, [(.02, -50, 28, -.03), (.12, -56, 24, 0), (.24, -50, 20, .08)], 2, SILVER, OBSIDIAN,
                     lift=.015, flare=.004, ridge=.014, rim=.006, depth=.03),
               plate(thigh, [(-.04, 45, 140, -.03), (.04, 55, 130, .07)], 4, OBSIDIAN, GOLD, lift=.014, flare=.016,
                     ridge=.008, depth=.02))
    shin = hull(BONES.axis("shin.L"), [(-.06, .04, .05, .04, 0), (0, .052, .056, .045, 0), (.12, .066, .058, .092, 0),
                                       (.26, .044, .044, .052, 0), (.4, .03, .034, .03, 0)], 1.8)
    knee = BONES.head["shin.L"]
    model.pair("shin.L", axle("shin.L", .05, .054),
               skin(shin, [.02, .07, .13, .26, .33, .41], 8, lambda row, _: FRAME if row in (0, 4) else SILVER, 40),
               plate(shin, [(.2, -70, 70, .03), (.3, -62, 62, .06)], 2, SILVER, OBSIDIAN, lift=.008, flare=.008,
                     ridge=.012),
               *[stripe(shin, t, 180, 60, .03) for t in (.13, .19)],
               plate(shin, [(.01, -55, 55, -.04), (.05, -65, 65, 0), (.09, -40, 40, .09)], 2, OBSIDIAN, GOLD, lift=.016,
                     ridge=.014, depth=.02, back=FRAME),
               blade([knee + Vector(d) for d in ((0, -.045, -.04), (.004, -.085, .02), (.008, -.1, .13))], .028, FRONT,
                     OBSIDIAN, GOLD, .7),
               piston(shin(180, .18), Vector((.18, .16, .33)), .015))
    foot = hull(BONES.axis("foot.L"), [(0, .036, .04, .04, 0), (.06, .044, .048, .046, 0), (.16, .034, .038, .034, 0),
                                       (.29, .056, .056, .042, 0)], 1.8)
    model.pair("foot.L", axle("foot.L", .044, .044), skin(foot, [0, .06, .16, .29], 8, OBSIDIAN),
               plate(foot, [(.05, -95, 95, -.02), (.15, -90, 90, .03)], 4, SILVER, ridge=.012), bangle(foot, .18, .008),
               blade([(.18, .13, .29), (.18, .2, .33), (.18, .26, .44)], .028, X, SILVER))
    for x, long in ((-1.5, .8), (-.5, 1), (.5, 1), (1.5, .8)):
        toe = [(.19 + x * dx, .04 - dy * long, z, r) for dx, dy, z, r in
               ((.018, 0, .045, .028), (.032, .08, .04, .032), (.036, .13, .032, .022))]
        end = Vector(toe[-1][:3])
        model.pair("toe.L", tube(toe, OBSIDIAN),
                   spike(end + Vector((0, .01, .008)), (x * .008, -.085, .01), .018, SILVER, (0, 0, -.048)))


for build in (head, torso, tail, arms, legs):
    build()
RIG.bake(model, clips(), lambda p, c: trail(RIG, p, c))
model.export(scale=STYLE.scale, shade=.06)
