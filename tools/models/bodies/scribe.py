"""The scribe: Thoth's baboon in a mantle of silver blades. The player sees its back, so its tools are there."""

from math import cos, pi, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Rows, Surface, above, axis, hull, ramp, spline, steps
from forge.paints import FRAME, GOLD, LINEN, SPIRIT, STEEL, Paint
from forge.parts import Part, lathe, line, plate, skin, slab, solid, tube
from forge.posing import Pose, turned

from ._biped import SIDES, Biped, Controls, Joints, Style
from ._scribe_clips import scribe_clips
from ._silver import SILVER
from ._thoth import BOARD, COPPER, PEWTER, SLATE, lock

TAIL = [(0, .1, .87), (0, .27, .82), (0, .42, .72), (0, .53, .59), (0, .61, .43)]
FAN, VANE, JET = Vector((0, .3, 1.3)), Vector((.15, .25, 1.37)), Vector((.165, .27, 1.03))
BROW, EXHAUST = Vector((0, -.13, 1.73)), Vector((.42, .35, -1)).normalized()
RIG = Biped(
    Joints(hips=(0, 0, .89), spine=(0, 0, .99), chest=(0, 0, 1.13), neck=(0, -.03, 1.48), head=(0, -.07, 1.61),
           crown=(0, -.07, 1.79), shoulder=(.29, 0, 1.39), elbow=(.41, .06, 1.09), wrist=(.51, -.04, .78),
           hip=(.12, 0, .86), knee=(.16, -.09, .5), ankle=(.18, .06, .15), ball=(.19, -.08, .04),
           toe=(.19, -.2, .025), palm=.125),
    Style(gun="one", melee=False, gun_scale=1.35, weight=.15, crouch=0, cadence=.44, stride=1.08),
    {"jaw": ("head", (0, -.1, 1.61), (0, -.34, 1.55)),
     "ruff.L": ("head", (.08, -.1, 1.68), (.25, 0, 1.6)),
     "pack": ("chest", (0, .18, 1.42), (0, .2, 1.05)),
     "fan": ("pack", FAN, FAN - FRONT * .05),
     "vane.L": ("pack", VANE, VANE - UP * .3),
     "jet.L": ("pack", JET, JET + EXHAUST * .1),
     "apron": ("hips", (0, -.1, .9), (0, -.15, .55)),
     **{f"tail{i}": (f"tail{i - 1}" if i else "hips", TAIL[i], TAIL[i + 1]) for i in range(4)}})
BONES = RIG.bones
model = Model("scribe", BONES)


def pivot(bone: str, radius: float, half: float) -> Part:
    profile = [(-half - .006, radius * .5), (-half, radius), (half, radius), (half + .006, radius * .5)]
    return lathe(BONES.head[bone], BONES.axis(bone).col[0].xyz, profile, [GOLD, FRAME], 8, SPIRIT)


def band(limb: Surface, start: float, end: float, paint: Paint, lift: float = .008) -> Part:
    return skin(lambda a, t: above(limb, a, t, lift), [start, end], 8, paint)


def panel(outline: Rows, y: float, half: float, bevel: float, paint: Paint, edge: Paint | None = None) -> Part:
    """An (x, z) outline, as it is seen from behind."""
    return slab(outline, half, bevel, paint, edge).moved(Matrix.Translation((0, y, 0)) @ turned((0, 0, -90)))


def whole(left: Rows) -> Rows:
    return [*left, *[(-x, z) for x, z in left[::-1] if x]]


def large(*parts: Part) -> list[Part]:
    """The face is enlarged about the brow, so that the mane does not swallow it."""
    return [part.moved(Matrix.Translation(BROW - UP * .005) @ Matrix.Scale(1.16, 4) @ Matrix.Translation(-BROW))
            for part in parts]


def face() -> None:
    skull = hull(axis((0, .03, 1.67), FRONT, UP),
                 [(0, .05, .05, .05, 0), (.08, .1, .095, .08, 0), (.17, .1, .088, .08, 0), (.215, .086, .066, .075, 0),
                  (.245, .062, .044, .05, -.022), (.32, .056, .04, .036, -.042), (.39, .052, .036, .028, -.056),
                  (.415, .036, .026, .02, -.06)], 2.6)
    model.add("head", *large(
        skin(skull, [.04, .17, .215, .245, .32, .39, .415], 12, SLATE, 35),
        plate(skull, [(.2, -9, 9, 0), (.245, -13, 13, 0), (.32, -14, 14, 0), (.385, -26, 26, .025)], 2, GOLD,
              lift=.003, ridge=.006, rim=.004, depth=.006)))
    model.pair("head", *large(
        tube([(.022, -.212, 1.684, .004), (.045, -.204, 1.696, .014), (.088, -.176, 1.715, .005)], SPIRIT,
             sides=4),
        tube([(0, -.222, 1.7, .014), (.045, -.212, 1.728, .021), (.098, -.172, 1.748, .02),
              (.14, -.09, 1.775, .002)], SILVER, sides=4),
        *[tube([(*above(skull, a + d, t, .001), r) for d, t, r in ((8, .235, .004), (0, .3, .011),
                                                                  (-2, .385, .005))], BOARD, sides=4)
          for a in (40, 64, 88)],
        tube([(.018, -.378, 1.622, .009), (.014, -.389, 1.612, .007)], FRAME, sides=4),
        tube([(.042, -.34, 1.6, .015), (.05, -.345, 1.55, .012), (.046, -.328, 1.485, .001)], LINEN, sides=4),
        *[tube([(x, y, z, .008), (x, y, z - .032, .001)], LINEN, sides=3)
          for x, y, z in ((.009, -.376, 1.594), (.025, -.37, 1.594), (.047, -.295, 1.598), (.05, -.265, 1.6))]))
    jaw = hull(axis((0, -.08, 1.585), FRONT, UP),
               [(0, .07, .02, .05, 0), (.12, .056, .012, .045, -.006), (.24, .038, .01, .03, -.032),
                (.28, .026, .008, .014, -.036)], 2.6)
    model.add("jaw", *large(
        skin(jaw, [0, .12, .24, .28], 8, SLATE, 35),
        line(jaw, [(0, .05), (0, .14), (0, .22)], SPIRIT, .012, 0),
        plate(jaw, [(.275, 115, 245, 0), (.2, 115, 245, 0), (.12, 125, 235, -.04)], 4, SILVER, lift=.004,
              ridge=.012, back=SLATE)))
    model.pair("jaw", *large(
        tube([(.026, -.348, 1.55, .009), (.031, -.36, 1.598, .001)], LINEN, sides=3)))


def mane() -> None:
    """Locks sweep back from the face, and the moon rides on them."""
    ruff = hull(axis((0, -.17, 1.67), (0, 1, -.12), UP),
                [(0, .085, .075, .07, 0), (.06, .135, .1, .11, 0), (.14, .175, .112, .13, 0),
                 (.24, .19, .1, .13, 0), (.32, .2, .09, .13, 0)])
    diadem = [(-.245, 1.7), (-.245, 1.765), (-.205, 1.83), (-.185, 1.8), (-.03, 1.815), (-.03, 1.76), (-.19, 1.73)]
    model.add("head", slab(diadem, .018, .016, GOLD), *[lock(ruff, a, 20, 0, .17, lift=.01) for a in (-32, 32)])
    model.pair("ruff.L", *[lock(ruff, a, 16, 0, .17, flare=.075) for a in (62, 90, 118, 146)],
               *[lock(ruff, a, 16, .08, .25, flare=.035) for a in (76, 104, 130)])
    hood = hull(axis((0, -.01, 0), UP), [(1.42, .22, .1, .2, 0), (1.55, .22, .1, .19, 0), (1.68, .195, .09, .17, 0),
                                         (1.76, .13, .07, .12, 0), (1.795, .02, .02, .02, 0)])
    model.add("head", skin(hood, [1.52, 1.68, 1.76, 1.79], 10, PEWTER),
              *[lock(hood, a, 22, 1.785, 1.63, flare=.035) for a in steps(100, 260, 4)],
              *[lock(hood, a, 15, 1.71, 1.5, flare=.035) for a in steps(108, 252, 5)])
    crescent = []
    for a in steps(0, 2.3, 7):
        out, thick = Vector((sin(a), 0, -cos(a))), .032 * cos(a / 2.3 * pi / 2) + .001
        at = Vector((0, -.05, 1.925)) + out * .122
        crescent.append([at + d * thick for d in (out, FRONT * .7, -out, FRONT * -.7)])
    moon = [(-.016, .03), (-.012, .052), (-.016, .064), (.016, .064), (.012, .052), (.016, .03)]
    model.pair("head", solid(crescent, GOLD, 40))
    model.add("head", lathe((0, -.05, 1.897), FRONT, moon, [SILVER, SPIRIT, GOLD, SPIRIT, SILVER], 12, SILVER))
    model.add("neck", lathe((0, -.03, 1.44), (0, -.3, 1), [(0, .09), (.08, .07), (.1, .078), (.18, .07)],
                            [FRAME, STEEL]))


def torso() -> None:
    chest = hull(Matrix(), [(1.02, .11, .09, .09, 0), (1.15, .185, .135, .13, 0), (1.3, .245, .175, .165, 0),
                            (1.42, .25, .155, .17, 0), (1.5, .18, .1, .13, 0), (1.55, .07, .06, .07, 0)], 2.3)
    model.add("chest", skin(chest, [1.04, 1.15, 1.3, 1.42, 1.5, 1.55], 12, FRAME),
              plate(chest, [(1.42, -17, 17, 0), (1.32, -17, 17, 0), (1.22, -14, 14, -.07)], 2, BOARD, GOLD, lift=.03,
                    ridge=.008, rim=.01, depth=.03),
              lathe((0, -.205, 1.32), FRONT, [(0, .04), (.016, .036), (.014, .026), (.026, .008)],
                    [GOLD, GOLD, SPIRIT], 6))
    model.pair("chest", *[lock(chest, a, 15, 1.51, 1.27, lift=.02, flare=.035) for a in (33, 60)],
               *[lock(chest, a, 16, 1.36, 1.1, flare=.03) for a in (32, 62)],
               *[lock(chest, a, 14, 1.53, 1.33, lift=.02, flare=.045) for a in (118, 142, 167)],
               *[lock(chest, a, 14, 1.4, 1.16, lift=.008, flare=.045) for a in (112, 134)],
               *[lock(chest, a, 16, 1.26, 1.05, PEWTER, flare=.035) for a in (94, 124)])

    def bend(p: Vector) -> dict[str, float]:
        up, down = ramp(p.z, 1.02, 1.12), ramp(p.z, 1.01, .92)
        return {"chest": up, "hips": down, "spine": 1 - up - down}

    waist = hull(Matrix(), [(.9, .13, .1, .09, 0), (1, .105, .085, .075, 0), (1.13, .14, .11, .1, 0)])
    model.add(bend, skin(waist, steps(.92, 1.12, 5), 8, lambda row, _: STEEL if row % 2 else FRAME),
              *[plate(waist, [(z, -45, 45, -.01), (z - .04, -36, 36, -.026)], 2, BOARD, GOLD, lift=.016, rim=.005,
                      flare=.008, ridge=.008) for z in (1.11, 1.05)])


def pack() -> None:
    """A scribe's palette made a circuit board: its ink well is a fan, and its pens open as wings."""
    board = whole([(.075, 1.45), (.135, 1.4), (.145, 1.27), (.115, 1.2), (.11, 1.07), (0, 1.01)])
    well = [(-.01, .104), (.024, .1), (.028, .09), (.02, .082), (.008, .08), (.006, .062)]
    model.add("pack", panel([(x * 1.1, 1.24 + (z - 1.24) * 1.06) for x, z in board], .21, .065, .02, SLATE),
              panel(board, .28, .016, .014, BOARD, SILVER),
              lathe(FAN, -FRONT, well, [SLATE, SILVER, SILVER, SLATE, SPIRIT], 14, SPIRIT),
              panel(whole([(.022, 1.17), (.032, 1.16), (.032, 1.1), (0, 1.075)]), .3, .012, .006, SLATE, SILVER),
              panel([(0, 1.155), (.014, 1.128), (0, 1.098), (-.014, 1.128)], .312, .004, .004, SPIRIT))
    blade = panel([(.008, .015), (.05, .064), (.004, .082), (-.014, .02)], .016, .004, .004, SLATE, STEEL)
    model.add("fan", *[blade.moved(Matrix.Translation(FAN) @ turned((0, a, 0))) for a in steps(0, 300, 5)],
              lathe(FAN, -FRONT, [(.01, .028), (.028, .024), (.044, .002)], [GOLD], 6))
    traces = ([(.03, 1.15), (.056, 1.15), (.056, 1.19), (.048, 1.21)], [(.03, 1.13), (.084, 1.13), (.084, 1.195)],
              [(.03, 1.11), (.052, 1.11), (.078, 1.088)])
    for trace in traces:
        x, z = trace[-1]
        model.pair("pack", tube([(x, .297, z, .0045) for x, z in trace], GOLD, sides=3),
                   lathe((x, .294, z), -FRONT, [(0, .011), (.008, .009)], [GOLD], 5, SPIRIT))
    nozzle = [(-.2, .02), (-.17, .042), (-.1, .042), (-.095, .034), (-.075, .034), (-.07, .044), (-.04, .036),
              (0, .05), (-.008, .036)]
    model.pair("pack", lathe(JET, EXHAUST, nozzle, [GOLD, COPPER, FRAME, SPIRIT, FRAME, SLATE, SILVER, FRAME], 8,
                             SPIRIT))
    model.pair("jet.L", lathe(JET, EXHAUST, [(0, .03), (.07, .044), (.42, .001)], [SPIRIT], 5))
    model.pair("vane.L", lathe(VANE, -FRONT, [(-.03, .036), (.035, .036), (.042, .02)], [SLATE, GOLD], 8, SPIRIT))
    for i, long in enumerate((.4, .33, .25)):
        place = Matrix.Translation(VANE - FRONT * (.012 * i - .004)) @ turned((7, -8 - 13 * i, 0))
        pen = [(-.016, 0), (.018, 0), (.036, -long * .62), (.004, -long), (-.018, -long * .7)]
        ink = [(.004, .009, -long * .3, .002), (.008, .009, -long * .65, .009), (.005, .007, -long * .88, .001)]
        model.pair("vane.L", panel(pen, 0, .008, .008, SLATE, SILVER if i % 2 else GOLD).moved(place),
                   tube(ink, SPIRIT, sides=3).moved(place))
    # Its tools stand over the left shoulder, as the player aims over the right.
    lean = Vector((.42, .1, 1)).normalized()
    foot = Vector((.125, .22, 1.38))
    case = [(0, .04), (.14, .05), (.145, .058), (.17, .058), (.17, .044)]
    model.add("pack", lathe(foot, lean, case, [BOARD, GOLD, GOLD, GOLD], 6, FRAME))
    for spread, long, paint in ((-.16, .4, COPPER), (.04, .47, SILVER), (.24, .37, GOLD)):
        reed = [(.1, .011), (long - .13, .011), (long - .125, .018), (long - .105, .018), (long - .07, .023),
                (long, .001)]
        model.add("pack", lathe(foot, lean + Vector((spread, spread * .3, 0)), reed,
                                [SLATE, GOLD, SPIRIT, paint, paint], 4))


def loins() -> None:
    hips = hull(Matrix(), [(.5, .25, .18, .2, 0), (.76, .215, .14, .15, 0), (.88, .17, .115, .118, 0),
                           (.97, .13, .098, .092, 0)], 2.3)
    model.add("hips", skin(lambda a, t: above(hips, a, t, .014), [.885, .897, .938, .95], 12,
                           lambda row, _: BOARD if row == 1 else GOLD),
              skin(hull(Matrix(), [(.74, .04, .05, .06, 0), (.9, .15, .1, .1, 0)]), [.74, .9], 8, FRAME),
              lathe(TAIL[0], (0, 1, -.25), [(0, .065), (.05, .056), (.06, .04)], [SLATE, GOLD]))
    model.add("apron", plate(hips, [(.89, -24, 24, 0), (.76, -20, 20, 0), (.6, -13, 13, -.09)], 2, BOARD, GOLD,
                             ridge=.01, back=FRAME),
              line(hips, [(0, .85), (0, .74), (0, .6)], SPIRIT, lift=.02))

    def hang(p: Vector) -> dict[str, float]:
        share = .75 * ramp(p.z, .92, .72)
        return {"thigh.L": share, "hips": 1 - share}

    model.pair(hang, *[lock(hips, a, 19, .89, tip, flare=.02) for a, tip in ((52, .66), (90, .62), (124, .64))],
               lock(hips, 156, 15, .89, .68, BOARD, flare=.015))


def tail() -> None:
    curve = spline([(i, *p) for i, p in enumerate(TAIL)])
    for i, t in enumerate(steps(.2, 3.45, 10)):
        at, r = Vector(curve(t)), .044 - .0015 * i
        along = Vector(curve(t + .33)) - at
        link = [(-.012, r * .62), (along.length * .72, r), (along.length * .76, r * .6), (along.length, r * .55)]
        model.add(f"tail{int(t + .15)}", lathe(at, along, link, [SILVER, SLATE, FRAME if i % 2 else SPIRIT], 6))
    # Its tuft is a brush, wet with light.
    tuft = hull(axis(curve(3.7), BONES.span("tail3")), [(0, .022, .022, .022, 0), (.08, .045, .045, .045, 0),
                                                       (.16, .036, .036, .036, 0), (.29, .001, .001, .001, 0)])
    model.add("tail3", skin(tuft, [0, .08, .16, .29], 6, SPIRIT), band(tuft, 0, .025, GOLD),
              *[lock(tuft, a, 44, .02, .19, flare=.012, rim=.004) for a in (0, 90, 180, 270)])


def arms() -> None:
    cap = hull(axis((.18, 0, 1.475), (1, 0, -.5), UP),
               [(0, .09, .05, .05, 0), (.08, .125, .085, .06, 0), (.18, .122, .1, .06, 0), (.33, .1, .08, .06, 0)])
    model.pair("shoulder.L", skin(cap, [0, .08, .18], 8, SLATE),
               *[lock(cap, a, 24, -.01, .2, lift=.018, flare=.04) for a in (-66, -22, 22, 66)],
               *[lock(cap, a, 24, .1, .33, flare=.03) for a in (-88, -44, 0, 44, 88)])
    arm = hull(BONES.axis("arm.L"), [(-.04, .05, .05, .05, 0), (.05, .078, .082, .082, 0), (.18, .066, .078, .074, 0),
                                     (.32, .042, .046, .046, 0)])
    model.pair("arm.L", skin(arm, [-.04, .05, .18, .32], 8, SLATE), band(arm, .19, .24, BOARD),
               lock(arm, 180, 50, .02, .19, PEWTER, flare=.014),
               band(arm, .18, .192, GOLD, .012), band(arm, .238, .25, GOLD, .012))
    fore = hull(BONES.axis("forearm.L"), [(-.1, .04, .04, .07, 0), (.02, .052, .05, .058, 0),
                                          (.12, .076, .072, .078, 0), (.34, .044, .046, .046, 0)], 2.3)
    model.pair("forearm.L", pivot("forearm.L", .05, .054), skin(fore, [.02, .12, .23, .34], 8, SLATE),
               band(fore, .3, .335, GOLD),
               *[lock(fore, a, 36, .29, tip, flare=.024) for a, tip in ((0, .05), (165, -.03), (240, .03))],
               plate(fore, [(.08, 50, 122, -.05), (.17, 46, 126, 0), (.285, 50, 122, 0)], 2, BOARD, GOLD, lift=.016,
                     ridge=.008, depth=.02),
               line(fore, [(86, .07), (86, .17), (86, .27)], SPIRIT, .005, .026))
    RIG.add_hands(model, SLATE, SILVER, claw=.25)


def legs() -> None:
    thigh = hull(BONES.axis("thigh.L"), [(-.03, .06, .07, .07, 0), (.09, .092, .104, .1, 0), (.22, .086, .1, .086, 0),
                                         (.37, .05, .056, .05, 0)])
    model.pair("thigh.L", skin(thigh, [-.03, .09, .22, .37], 8, SLATE),
               *[lock(thigh, a, 40, .12, .35, PEWTER, flare=.012) for a in (20, 160)],
               line(thigh, [(92, .2), (92, .26), (92, .32)], SPIRIT, .005))
    shin = hull(BONES.axis("shin.L"), [(-.1, .04, .06, .03, 0), (0, .054, .056, .05, 0), (.13, .07, .06, .09, 0),
                                       (.27, .046, .046, .052, 0), (.38, .036, .04, .038, 0)])
    model.pair("shin.L", pivot("shin.L", .055, .058), skin(shin, [0, .13, .27, .38], 8, SLATE),
               band(shin, .31, .34, GOLD),
               plate(shin, [(-.01, -44, 44, -.08), (.06, -62, 62, 0), (.18, -56, 56, 0), (.28, -44, 44, .04)], 2,
                     SILVER, GOLD, lift=.024, flare=-.014, ridge=.014, depth=.018, back=FRAME),
               plate(shin, [(.07, 128, 232, -.02), (.14, 122, 238, 0), (.23, 140, 220, .07)], 2, SILVER, GOLD,
                     ridge=.014),
               line(shin, [(180, .08), (180, .14), (180, .25)], SPIRIT, .006, .024))
    foot = hull(axis((.185, .11, 0), FRONT, UP), [(0, .03, .06, .03, .05), (.06, .048, .11, .045, .05),
                                                  (.2, .064, .04, .03, .034)], 2.3)
    # Its soles are what the player sees of a stride, so they are lit.
    model.pair("foot.L", pivot("foot.L", .04, .046), skin(foot, [0, .06, .13, .2], 8, SLATE),
               plate(foot, [(.1, -70, 70, -.01), (.18, -75, 75, .03)], 4, SILVER, GOLD, ridge=.012, rim=.006),
               line(foot, [(180, .02), (180, .1), (180, .18)], SPIRIT, .012, -.002),
               tube([(.18, .08, .09, .024), (.18, .14, .12, .015), (.18, .17, .21, .001)], GOLD, sides=4),
               tube([(.15, 0, .04, .026), (.1, -.05, .03, .022), (.085, -.13, .004, .001)],
                    lambda row, _: SILVER if row else SLATE, sides=4))
    for x in (-1, 0, 1):
        claw = [(.19 + x * dx, y, z, r) for dx, y, z, r in ((.034, -.07, .036, .026), (.046, -.15, .036, .024),
                                                            (.05, -.25, .004, .001))]
        model.pair("toe.L", tube(claw, lambda row, _: SILVER if row else SLATE, sides=4))


def follow(p: Pose, c: Controls) -> None:
    """The pack and mane bounce behind the body, and the tail keeps its line however the hips lean."""
    gust, _, flutter = c["wind"]
    opened, thrust = c["boost"]
    p.turn("apron", (min(0, *[RIG.swing(p, side).x for side, _ in SIDES]) * .9, 0, 0))
    p.turn("pack", (1.5 + 1.5 * flutter, 0, 0), (0, 0, .01 * flutter))
    p.turn("fan", (0, c["fan"].x, 0))
    for side, x in SIDES:
        p.turn(f"ruff.{side}", (0, -x * 4 * flutter, x * (gust * .2 - c["face"][0] * .35)))
        p.turn(f"vane.{side}", (12 * opened, -x * (50 * opened + 6 * flutter), 0))
        p.turn(f"jet.{side}", (0, 0, 0))
        p.grow(f"jet.{side}", .02 + max(0, thrust))
    (lift, swing, curl), (phase, sway, bob) = c["tail"], c["wave"]
    for i in range(4):
        # It is carried to one side, as a tail that points at the camera would look like a stick.
        pitch = lift + curl * i + bob * sin(2 * phase - i * 1.1)
        p.orient(f"tail{i}", turned((pitch, 0, -(swing + sway * sin(phase - i * .9)) * (.6 + .42 * i))))


for build in (face, mane, torso, pack, loins, tail, arms, legs):
    build()
RIG.bake(model, scribe_clips(RIG.style), follow)
model.export(shade=.05)
