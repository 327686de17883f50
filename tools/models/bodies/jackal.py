"""The jackal: a starved, hunched sprinter with a mane of blades, and scythes for fingers."""

from math import cos, radians, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Surface, above, axis, hull, ramp, steps
from forge.paints import FRAME, GOLD, HARM, OBSIDIAN, STEEL, Paint
from forge.parts import Part, lathe, line, plate, skin, slab, solid, tube
from forge.posing import Pose

from ._biped import SIDES, Biped, Controls, Joints, Style
from ._devourer import GUM, IVORY, SATIN, X, blade, spike
from ._jackal_clips import clips

SAND, CREAM = (Paint(SATIN, srgb) for srgb in (0xEAD9A8, 0xF6EBCA))
# The head is modelled about its own joint, looking ahead.
HEAD = Matrix.Translation((0, -.25, 1.37)) @ Matrix.Scale(1.32, 4)
EAR = Vector((.062, 0, .04)), Vector((.175, .015, .21))
TAIL = [Vector(p) for p in ((0, .28, .87), (0, .47, .84), (0, .68, .76), (0, .95, .76))]
RIG = Biped(
    Joints(hips=(0, .2, .85), spine=(0, .16, .95), chest=(0, .08, 1.07), neck=(0, -.08, 1.31), head=(0, -.23, 1.37),
           crown=(0, -.23, 1.5), shoulder=(.28, -.04, 1.26), elbow=(.41, .05, .93), wrist=(.49, -.1, .57),
           hip=(.125, .2, .84), knee=(.19, -.05, .56), ankle=(.2, .3, .32), ball=(.2, .16, .05), toe=(.2, 0, .03),
           palm=.125),
    Style(gun="none", melee=False, weight=.05, crouch=0, stride=1.15, cadence=.4),
    {"jaw": ("head", HEAD @ Vector((0, -.03, -.04)), HEAD @ Vector((0, -.25, -.06))),
     "ear.L": ("head", HEAD @ EAR[0], HEAD @ EAR[1]),
     "mane": ("chest", (0, -.06, 1.38), (0, .1, 1.55)),
     "ruff.L": ("chest", (.08, -.12, 1.33), (.3, 0, 1.45)),
     "gun": ("hand.R", (-.52, -.16, .4), (-.52, -.26, .4)),
     "tail1": ("hips", TAIL[0], TAIL[1]),
     "tail2": ("tail1", TAIL[1], TAIL[2]),
     "tail3": ("tail2", TAIL[2], TAIL[3])})
BONES = RIG.bones
TRUNK = hull(axis((0, .2, .86), (0, -.55, 1)),
             [(0, .11, .08, .085, 0), (.12, .075, .055, .07, -.02), (.22, .13, .11, .11, -.02),
              (.34, .205, .18, .16, -.01), (.46, .235, .18, .18, 0), (.56, .17, .11, .14, 0),
              (.62, .06, .05, .06, 0)], 1.9)
model = Model("jackal", BONES)


def on_head(*parts: Part) -> list[Part]:
    return [part.moved(HEAD) for part in parts]


def lock(surface: Surface, angle: float, t: float, run: float, lift: float, width: float, paint: Paint,
         tip: Paint | None = None) -> Part:
    """A blade of fur that lies along a limb for `run`, and stands `lift` off it at its point."""
    path = [above(surface, angle, t + run * s, lift * rise) for s, rise in ((0, 0), (.5, .45), (1, 1))]
    return blade(path, width, path[1] - surface(angle, t + run / 2), paint, tip)


def pivot(bone: str, radius: float, half: float) -> Part:
    profile = [(-half - .012, radius * .4), (-half, radius * .7), (-half, radius), (half, radius), (half, radius * .7),
               (half + .012, radius * .4)]
    return lathe(BONES.head[bone], BONES.axis(bone).col[0].xyz, profile, [FRAME, GOLD, FRAME, GOLD, FRAME], 8, STEEL)


def head() -> None:
    skull = hull(axis((0, .05, 0), FRONT, UP),
                 [(0, .05, .04, .04, 0), (.05, .088, .068, .06, 0), (.11, .096, .07, .055, 0),
                  (.16, .074, .056, .042, -.003), (.2, .05, .04, .03, -.01), (.26, .039, .034, .022, -.018),
                  (.32, .029, .028, .016, -.024), (.345, .018, .02, .012, -.026)], 2.1)
    fangs = ((.021, -.262, .074, .011), (.008, -.284, .026, .006), (.027, -.232, .028, .007), (.032, -.205, .032, .008),
             (.037, -.176, .042, .009), (.046, -.148, .028, .008))
    model.add("head", *on_head(
        skin(skull, [0, .05, .11, .16, .2, .26, .32, .345], 12,
             lambda row, i: SAND if (i in (0, 11) or row > 3) and row < 6 and i not in (4, 5, 6, 7) else OBSIDIAN),
        slab([(-.268, .01), (-.3, .006), (-.311, -.008), (-.295, -.032), (-.275, -.022)], .017, .006, OBSIDIAN),
        plate(skull, [(.03, -60, 60, 0), (.09, -44, 44, 0), (.15, -17, 17, .04)], 2, SAND, lift=.014, ridge=.008),
        # The muzzle is wrinkled into a snarl of lapped plates.
        *[plate(skull, [(t + .045, -w, w, .012), (t, -w, w, .004)], 4, OBSIDIAN, GOLD, lift=.004, flare=.008,
                ridge=.005, rim=.003) for t, w in ((.268, 62), (.228, 58), (.19, 40))],
        blade([(0, -.14, .06), (0, -.07, .086), (0, .03, .135)], .013, UP, GOLD, keel=.9)))
    model.pair("head", *on_head(
        plate(skull, [(.122, 56, 60, 0), (.15, 50, 73, 0), (.172, 44, 68, 0), (.198, 38, 45, 0)], 1, HARM,
              lift=.009, rim=.003, depth=.006),
        blade([(.012, -.15, .036), (.052, -.105, .06), (.118, -.035, .088)], .02, (.3, -.6, 1), OBSIDIAN, GOLD, .8),
        blade([(.034, -.2, -.024), (.08, -.105, -.016), (.15, -.02, .004)], .02, (1, -.6, 0), CREAM, keel=.6),
        blade([(.07, -.07, -.03), (.115, -.035, -.05), (.175, .015, -.08)], .028, (1, -1, 0), SAND),
        *[spike(Vector((x, y, -.035)), (.002, -.004, -long), r, IVORY, (0, long * .18, 0))
          for x, y, long, r in fangs]))
    jaw = hull(axis((0, 0, -.062), FRONT, UP),
               [(0, .06, .02, .03, 0), (.08, .056, .01, .042, 0), (.16, .033, .008, .028, 0),
                (.275, .016, .006, .016, 0)], 2.2)
    model.add("jaw", *on_head(
        skin(jaw, [0, .08, .16, .24, .275], 8, lambda _, i: GUM if i in (0, 7) else OBSIDIAN),
        tube([(0, -.04, -.048, .028), (0, -.1, -.052, .018), (0, -.17, -.054, .002)], HARM, sides=4),
        plate(jaw, [(.06, 115, 245, 0), (.16, 115, 245, 0), (.265, 120, 240, .01)], 2, CREAM, lift=.004, ridge=.008,
              rim=.003),
        blade([(0, -.17, -.085), (0, -.13, -.115), (0, -.07, -.15)], .018, X, CREAM)))
    model.pair("jaw", *on_head(
        lathe((.05, -.03, -.05), X, [(0, .024), (.018, .024), (.024, .012)], [GOLD], 6, STEEL),
        *[spike(Vector((x, y, -.06)), (.003, -.004, long), .007, IVORY)
          for x, y, long in ((.012, -.25, .042), (.02, -.218, .024), (.025, -.19, .026), (.031, -.16, .026))]))
    rings, place = [], axis(EAR[0], EAR[1] - EAR[0], (.3, -1, -.1))
    for t, w in ((-.02, .03), (.04, .05), (.11, .054), (.21, .036), (.35, .001)):
        section = [(0, .25), (.6, -.1), (.78, -.45), (1, -.25), (.7, .55), (0, .9)]
        section += [(-x, y) for x, y in section[-2:0:-1]]
        rings.append([place @ Vector((x * w, y * w, t)) for x, y in section])
    model.pair("ear.L", *on_head(solid(rings, lambda row, i: SAND if i in (1, 2, 7, 8) and row < 3 else OBSIDIAN, 35),
                                 tube([(*ring[0], .005) for ring in rings[1:4]], HARM, sides=3)))
    model.add("neck", lathe((0, -.02, 1.28), (0, -1, .45), [(0, .12), (.08, .11), (.09, .12), (.25, .09)], [FRAME]))


def mane() -> None:
    # A dark ring sets the pale face off from the pale mane behind it.
    rings = ((-.17, .11, .135, .05, .05, OBSIDIAN, None, 12), (-.12, .13, .16, .18, .066, CREAM, None, 0),
             (-.04, .14, .165, .36, .07, SAND, OBSIDIAN, 12), (.06, .13, .15, .36, .062, SAND, OBSIDIAN, 0))
    for y, radius, reach, sweep, width, paint, tip, first in rings:
        for angle in range(first, 125 if y < -.1 else 90, 24):
            out = Vector((sin(radians(angle)) * 1.1, 0, cos(radians(angle)) * .9))
            # It dips behind the ears, to leave them in the outline.
            root, long = Vector((0, y, 1.33 - max(0, y))) + out * radius, reach * (1 + .3 * cos(radians(angle * 4.5)))
            path = [root, root + out * long * .62 - FRONT * sweep * .36, root + out * long - FRONT * sweep + UP * .03]
            part = blade(path, width, FRONT * .6 + out, paint, tip)
            (model.pair if angle else model.add)("mane" if angle < 40 else "ruff.L", part)
    for t, lift in ((.42, .24), (.35, .2), (.28, .15)):
        root = TRUNK(180, t)
        path = [root, root + Vector((0, .6, .2)) * lift, root + Vector((0, 1.3, .1)) * lift]
        model.add("chest", blade(path, .055, X, OBSIDIAN, GOLD, .4))
    # The spiked collar of the hound that it once was.
    model.add("neck", lathe((0, -.165, 1.345), (0, -1, .2), [(0, .145), (.012, .15), (.04, .142), (.052, .125)],
                            [GOLD, OBSIDIAN], 10, FRAME))
    for angle in (85, 120, 155):
        out = Vector((sin(radians(angle)), cos(radians(angle)) * .2, cos(radians(angle))))
        model.pair("neck", spike(Vector((0, -.19, 1.35)) + out * .14, (out + FRONT * .3) * .07, .02, GOLD))
    # The bib: the mane runs on down the breast to a point.
    for t, angles, paint in ((.36, (0,), CREAM), (.43, (14, 38), CREAM), (.52, (0, 28, 54), CREAM)):
        for angle in angles:
            (model.pair if angle else model.add)("chest", lock(TRUNK, angle, t, -.2, .085, .064, paint))


def torso() -> None:
    def bend(p: Vector) -> dict[str, float]:
        up, down = ramp(p.z, .96, 1.06), ramp(p.z, .96, .88)
        return {"chest": up, "hips": down, "spine": 1 - up - down}

    model.add("chest", skin(TRUNK, [.2, .27, .34, .4, .48, .56, .62], 10,
                            lambda row, i: SAND if row > 2 or i in (0, 9) else FRAME))
    model.add(bend, skin(TRUNK, steps(0, .22, 6), 8, lambda row, _: STEEL if row % 2 else FRAME),
              *[lock(TRUNK, 180, t, -.09, .07, .036, OBSIDIAN, GOLD) for t in (.24, .17, .1)])
    model.pair(bend, tube([(*above(TRUNK, 70, t, lift), .013) for t, lift in ((0, 0), (.12, .03), (.26, 0))], STEEL, 4),
               line(TRUNK, [(22, .02), (24, .11), (20, .22)], HARM, .007, .004))
    # Starved ribs, with the fire showing between them.
    model.pair("chest",
               *[plate(TRUNK, [(t, 14, 128, -.025), (t - .034, 18, 128, -.025)], 4, SAND, lift=.014, flare=.012)
                 for t in (.39, .33, .27)],
               *[line(TRUNK, [(35, t - .01), (70, t - .025), (110, t - .01)], HARM, .006, .007) for t in (.344, .284)],
               *[plate(TRUNK, [(t, 124, 176, 0), (t - .075, 126, 176, -.04)], 2, OBSIDIAN, GOLD, lift=.014, flare=.024,
                       ridge=.014) for t in (.48, .4, .32)])
    pelvis = hull(Matrix.Translation((0, .2, 0)), [(.7, .03, .04, .04, 0), (.8, .12, .09, .1, 0),
                                                   (.88, .14, .1, .11, 0), (.92, .1, .08, .08, 0)])
    model.add("hips", skin(pelvis, [.7, .8, .87, .895, .92], 8, lambda row, _: GOLD if row == 2 else FRAME),
              plate(pelvis, [(.88, -36, 36, -.02), (.81, -34, 34, -.02), (.75, -24, 24, -.07)], 2, OBSIDIAN, GOLD,
                    lift=.014, flare=.02, ridge=.016))
    for i in range(3):
        span = TAIL[i + 1] - TAIL[i]
        near, far = ((.03, .045), (.045, .06), (.058, .012))[i]
        brush = hull(axis(TAIL[i], span, UP), [(0, near, near, near, 0), (span.length, far, far, far, 0)])
        paint = OBSIDIAN if i == 2 else SAND
        model.add(f"tail{i + 1}", skin(brush, [-.02, span.length], 6, paint),
                  *[lock(brush, a + 36 * i, 0, span.length * 1.3, .04, .042, paint)
                    for a in range(0, 360, 72)])


def arms() -> None:
    arm = hull(BONES.axis("arm.L"), [(-.08, .04, .045, .045, 0), (.02, .095, .1, .1, 0), (.13, .074, .088, .082, 0),
                                     (.24, .054, .066, .06, 0), (.36, .036, .042, .042, 0)])
    model.pair("arm.L", skin(arm, [-.08, .02, .13, .24, .255, .29, .36], 8,
                             lambda row, _: (SAND, SAND, SAND, GOLD, OBSIDIAN, STEEL)[row]),
               *[plate(arm, [(t, a - 52, a + 52, -.02), (t + .05, a - 54, a + 54, 0), (t + .09, a - 42, a + 42, .075)],
                       2, SAND, lift=lift, flare=.014, ridge=.03, rim=.008, depth=.02)
                 for t, a, lift in ((-.05, 5, .016), (-.05, 95, .024), (-.05, 180, .016), (.05, 40, .004),
                                    (.05, 140, .004))],
               plate(arm, [(-.07, 45, 150, -.02), (-.02, 35, 160, 0), (.02, 50, 145, .075)], 2, OBSIDIAN, GOLD,
                     lift=.05, flare=.016, ridge=.04, rim=.01, depth=.035, back=FRAME),
               *[blade([arm(a, t), above(arm, a, t - .02, .12), above(arm, a, t, .21) + Vector((0, .1, .06))],
                       .04, FRONT, OBSIDIAN, IVORY, .6) for a, t in ((95, -.02), (105, .04))])
    fore = hull(BONES.axis("forearm.L"),
                [(-.08, .04, .04, .06, 0), (.03, .05, .05, .06, 0), (.12, .07, .07, .078, 0),
                 (.26, .052, .058, .056, 0), (.4, .036, .044, .044, 0)])
    model.pair("forearm.L", pivot("forearm.L", .052, .048), skin(fore, [.02, .12, .26, .41], 8, FRAME),
               plate(fore, [(.07, -70, 190, -.04), (.15, -70, 190, 0), (.26, -60, 180, 0), (.33, -45, 165, .04)], 6,
                     OBSIDIAN, GOLD, lift=.012, ridge=.012),
               line(fore, [(60, .16), (60, .25), (60, .34)], HARM, .005, .024),
               skin(lambda a, t: above(fore, a, t, .012), [.355, .365, .39, .4], 8, GOLD),
               *[lock(fore, a, .17, -.2, .07, .04, SAND) for a in (-15, 25, 95, 140)],
               blade([fore(180, .14), above(fore, 180, 0, .05), above(fore, 180, -.08, .12) + UP * .06], .036, X,
                     OBSIDIAN, GOLD))
    # In palms, as `Biped.hand` has it.
    palm = hull(Matrix(), [(-.1, .22, .28, .28, 0), (.4, .26, .5, .5, 0), (1, .18, .6, .6, 0)], 3)
    parts = [
        ("hand.L", skin(palm, [-.1, .4, 1.02], 8, FRAME)),
        ("hand.L", plate(palm, [(.1, 45, 135, -.12), (.55, 30, 150, 0), (.9, 26, 154, .2)], 2, SAND, OBSIDIAN,
                         lift=.05, ridge=.08, rim=.06, depth=.1)),
        ("thumb.L", tube([(-.05, -.25, .2, .2), (-.18, -.62, .55, .17), (-.27, -.8, .9, .15)], OBSIDIAN, sides=4)),
        ("thumb.L", blade([(-.26, -.78, .8), (-.35, -.95, 1.35), (-.8, -.85, 1.85)], .18, FRONT, IVORY, keel=.7)),
    ]
    for y in (-1, 0, 1):
        end = 3.7 - abs(y) * .3
        parts += [
            ("fingers.L", tube([(0, y * .42, .9, .21), (.02, y * .58, 1.48, .16)], OBSIDIAN, sides=5)),
            ("tips.L", tube([(0, y * .56, 1.36, .2), (.03, y * .64, 1.68, .21)], GOLD, sides=5)),
            ("tips.L", blade([(.02, y * .62, 1.6), (.02, y * .9, 2.65), (-.65, y * 1.08, end)], .24, FRONT, IVORY,
                             keel=.65)),
        ]
    for bone, part in parts:
        model.pair(bone, part.moved(RIG.hand))


def legs() -> None:
    thigh = hull(BONES.axis("thigh.L"), [(-.1, .04, .05, .05, 0), (0, .092, .115, .115, 0), (.12, .105, .13, .12, 0),
                                         (.26, .078, .09, .08, 0), (.38, .05, .055, .05, 0)])
    model.pair("thigh.L", skin(thigh, [-.1, 0, .12, .26, .3, .38], 8, lambda row, _: SAND if row < 3 else FRAME),
               *[plate(thigh, [(t, a - 48, a + 48, -.02), (t + .06, a - 50, a + 50, 0), (t + .11, a - 40, a + 40, .08)],
                       2, SAND, lift=lift, flare=.008, ridge=.03, rim=.008, depth=.02)
                 for t, a, lift in ((-.04, 0, .02), (-.05, 92, .022), (.08, -38, .008), (.08, 48, .01), (.06, 135, .01),
                                    (.17, 0, 0))],
               line(thigh, [(92, .18), (92, .25), (92, .31)], HARM, .006, .006),
               lathe(above(thigh, 92, .03, .02), X, [(0, .06), (.042, .052), (.036, .038), (.05, .018)],
                     [OBSIDIAN, GOLD, FRAME], 8, STEEL),
               *[lock(thigh, a, t, .2, .09, .04, SAND, OBSIDIAN) for a, t in ((140, -.02), (180, .04))])
    shin = hull(BONES.axis("shin.L"), [(-.08, .045, .06, .04, 0), (0, .056, .06, .05, 0), (.12, .066, .056, .085, 0),
                                       (.26, .045, .042, .052, 0), (.43, .03, .034, .03, 0)])
    model.pair("shin.L", pivot("shin.L", .058, .06), skin(shin, [.02, .12, .26, .43], 8, FRAME),
               plate(shin, [(.07, -120, 120, 0), (.16, -125, 125, 0), (.32, -100, 100, .05)], 6, OBSIDIAN, GOLD,
                     ridge=.012),
               plate(shin, [(0, -46, 46, -.1), (.04, -62, 62, 0), (.09, -42, 42, .09)], 2, OBSIDIAN, GOLD, lift=.022,
                     ridge=.026, rim=.011, depth=.02, back=FRAME),
               lathe(shin(180, .12), Vector((.2, .33, .37)) - shin(180, .12),
                     [(-.02, .024), (.13, .024), (.13, .011), (.3, .011)], [GOLD, GOLD, STEEL], 6))
    foot = hull(BONES.axis("foot.L"), [(0, .04, .04, .045, 0), (.14, .036, .038, .036, 0), (.3, .062, .055, .04, 0)])
    model.pair("foot.L", pivot("foot.L", .046, .042), skin(foot, [0, .14, .31], 6, FRAME),
               plate(foot, [(.06, -100, 100, -.02), (.16, -100, 100, 0), (.26, -80, 80, .04)], 4, OBSIDIAN, GOLD,
                     lift=.01, ridge=.012),
               *[lock(foot, a, .24, -.22, .05, .036, SAND) for a in (-65, 0, 65)],
               blade([(.2, .3, .3), (.2, .37, .36), (.2, .42, .47)], .032, X, GOLD, keel=.7))
    model.pair("toe.L", blade([(.2, .17, .05), (.2, .23, .04), (.2, .29, 0)], .03, X, IVORY, keel=.75))
    for x in (-1, 0, 1):
        way = Vector((x * .36, -1, 0)) * (1.12 - .12 * abs(x))
        root = Vector((.2 + x * .028, .17, .05))
        model.pair("toe.L", tube([(*root, .04), (*(root + way * .07), .04), (*(root + way * .11), .028)], OBSIDIAN),
                   blade([root + way * .09, root + way * .17 + UP * .004, root + way * .24 - UP * .048], .028, X, IVORY,
                         keel=.75))


def bristle(p: Pose, c: Controls) -> None:
    """`hackles` is how far the mane stands on end, and `tail` its lift and swing in degrees."""
    back, aside, flutter = c["wind"]
    rise = c["hackles"][0]
    p.turn("mane", (rise * 14 - back * .3 + flutter * 4, 0, 0))
    p.grow("mane", 1 + rise * .3)
    for side, x in SIDES:
        p.turn(f"ruff.{side}", (0, x * flutter * 3, x * (back * .35 - rise * 10)))
        p.grow(f"ruff.{side}", 1 + rise * .22)
    # Its warning flares at this socket, where the game would also hang the first-person claws.
    p.grow("gun", .01)
    lift, swing = c["tail"]
    for i, share in enumerate((.5, .3, .3)):
        p.turn(f"tail{i + 1}", (lift * share + flutter * 5 * i, 0, (swing + aside) * (.4 + .15 * i)))


for build in (head, mane, torso, arms, legs):
    build()
RIG.bake(model, clips(RIG.style), bristle)
model.export(shade=.035)
