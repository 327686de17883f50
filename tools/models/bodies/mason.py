"""The mason: a black bull armoured in quarried limestone, with a saw for the sun between its horns."""

from math import cos, pi, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Point, above, axis, hull, ramp, steps
from forge.paints import FRAME, GLOSS, GOLD, HARM, LAPIS, OBSIDIAN, STEEL, Paint
from forge.parts import Part, lathe, line, plate, skin, slab, tube
from forge.posing import Pose, turned

from ._biped import SIDES, Biped, Controls, Joints, Key, Style
from ._biped_clips import attack_clips, default_clips, key_poses
from ._masonry import STONE, ashlar, chain, faceted, saw, stud

SATIN = GLOSS._replace(name="satin", rough=.45)
HORN, HIDE = Paint(SATIN, 0xE6E4DA), Paint(SATIN, 0x2E2D38)
# The head is modelled level about its own middle, then enlarged and lowered as for a charge.
HEAD = Matrix.Translation((0, -.17, 1.86)) @ turned((16, 0, 0)) @ Matrix.Scale(1.14, 4)
SUN = HEAD @ Vector((0, .07, .25))
RIG = Biped(
    Joints(hips=(0, 0, .94), spine=(0, 0, 1.05), chest=(0, 0, 1.22), neck=(0, -.02, 1.66), head=(0, -.11, 1.82),
           crown=(0, -.11, 2), shoulder=(.47, .02, 1.56), elbow=(.64, .08, 1.21), wrist=(.72, -.04, .83),
           hip=(.2, 0, .92), knee=(.27, -.11, .56), ankle=(.3, .05, .2), ball=(.31, -.04, .07), toe=(.31, -.22, .03),
           palm=.215),
    Style(gun="one", gun_scale=1.55, melee_scale=2.1, scale=.97, weight=.95, stride=1.15, crouch=0, cadence=.54),
    {"jaw": ("head", HEAD @ Vector((0, -.02, -.09)), HEAD @ Vector((0, -.3, -.12))),
     "sun": ("head", SUN, SUN + FRONT * .1),
     "tasset.L": ("hips", (.26, 0, 1), (.36, 0, .7)),
     "apron": ("hips", (0, -.22, .98), (0, -.3, .7)),
     "hem": ("apron", (0, -.3, .66), (0, -.32, .4)),
     "tail": ("hips", (0, .2, .98), (0, .34, .5))})
BONES = RIG.bones
model = Model("mason", BONES)


def lowered(*parts: Part) -> list[Part]:
    return [part.moved(HEAD) for part in parts]


def axle(bone: str, radius: float, half: float) -> Part:
    profile = [(-half - .02, radius * .55), (-half, radius), (half, radius), (half + .02, radius * .55)]
    return lathe(BONES.head[bone], BONES.axis(bone).col[0].xyz, profile, [GOLD, FRAME], 8, STEEL)


def chisel(origin: Point, along: Point, length: float, radius: float) -> Part:
    """An obelisk of a spike, in a collar."""
    profile = [(-.2, 1.3), (.16, 1.25), (.16, 1), (.66, .72), (1, .02)]
    sized = [(t * length, r * radius) for t, r in profile]
    return faceted(lathe(origin, along, sized, [FRAME, FRAME, GOLD, GOLD], 4))


def head() -> None:
    skull = hull(axis((0, .13, 0), FRONT, UP),
                 [(0, .1, .09, .09, 0), (.1, .17, .15, .12, 0), (.2, .18, .155, .11, 0), (.26, .155, .125, .09, 0),
                  (.31, .1, .085, .07, -.015), (.38, .085, .065, .05, -.035), (.43, .1, .068, .045, -.042),
                  (.47, .075, .04, .035, -.05)], 2.6)
    ring = [(.052 * sin(a), .012 * cos(a) - .357, .052 * cos(a) - .105, .011) for a in steps(.5, 2 * pi - .5, 8)]
    model.add("head", *lowered(
        skin(skull, [0, .1, .2, .26, .285, .31, .38, .43, .47], 12, HIDE, 35),
        # The white triangle that marks the Apis bull.
        ashlar(skull, [(.07, -32, 32, -.02), (.19, -26, 26, 0), (.255, -13, 13, 0), (.29, -5, 5, .04)], 2, .02,
               ridge=.014),
        *[plate(skull, [(t, -34, 34, 0), (t + .026, -38, 38, .018)], 2, OBSIDIAN, GOLD, lift=.008, flare=.006,
                ridge=.008, rim=.005) for t in (.322, .36)],
        plate(skull, [(.405, -70, 70, 0), (.44, -72, 72, 0), (.468, -66, 66, 0)], 6, FRAME, GOLD, lift=.006),
        tube(ring, GOLD, sides=4)))
    horn = [(.11, .02, .08, .07), (.24, .03, .1, .074), (.38, .02, .11, .066), (.51, -.01, .2, .058),
            (.55, -.07, .35, .04), (.46, -.14, .55, .002)]
    model.pair("head", *lowered(
        plate(skull, [(.232, 60, 63, 0), (.262, 48, 67, 0), (.284, 40, 60, 0), (.305, 36, 42, 0)], 1, HARM, lift=.015,
              rim=.004, depth=.02),
        plate(skull, [(.15, 42, 72, -.03), (.225, 30, 58, 0), (.268, 22, 46, 0), (.308, 18, 35, 0)], 2, OBSIDIAN, GOLD,
              lift=.042, flare=-.024, rim=.008, depth=.035),
        line(skull, [(64, .275), (80, .262), (84, .21), (76, .16)], GOLD, .006),
        ashlar(skull, [(.12, 92, 132, -.06), (.21, 90, 132, 0), (.28, 98, 126, .03)], 2, .016, lift=.02, flare=-.025),
        tube([(.072, -.33, -.016, .004), (.05, -.343, -.034, .012), (.028, -.345, -.052, .003)], HARM, sides=4),
        faceted(tube(horn, lambda row, _: GOLD if row > 8 else HORN, 10, 6)),
        lathe((.16, .024, .088), (1, .06, .14), [(0, .08), (.015, .092), (.035, .092), (.075, .088), (.09, .074)],
              [GOLD, GOLD, LAPIS, GOLD], 7),
        tube([(.15, .05, -.01, .03), (.25, .08, -.02, .045), (.36, .14, -.02, .002)], OBSIDIAN, sides=4),
        *[tube([(x, y, -.075, .013), (x, y, -.125, .001)], HORN, sides=3)
          for x, y in ((.055, -.315), (.075, -.235), (.078, -.2))]))
    jaw = hull(axis((0, .02, -.125), FRONT, UP),
               [(0, .12, .03, .05, 0), (.12, .125, .02, .075, 0), (.22, .09, .012, .06, -.005),
                (.33, .07, .012, .045, -.01)], 3)
    model.add("jaw", *lowered(
        skin(jaw, [0, .12, .22, .33], 8, HIDE, 35),
        tube([(0, -.03, -.11, .06), (0, -.27, -.125, .022)], HARM, sides=4),
        slab([(-.29, -.16), (-.19, -.17), (-.22, -.25), (-.28, -.3)], .03, .018, LAPIS, GOLD)))
    model.pair("jaw", *lowered(tube([(.07, -.26, -.15, .022), (.112, -.28, -.1, .018), (.13, -.28, -.01, .001)], HORN,
                                    sides=4)))
    model.add("sun", saw(SUN, FRONT, .18, 12, GOLD, OBSIDIAN),
              lathe(SUN, FRONT, [(-.03, .03), (-.02, .066), (.02, .066), (.028, .05), (.06, .004)],
                    [GOLD], 8))
    model.add("head", tube([(*(HEAD @ Vector((0, .1, .08))), .04), (*(SUN - FRONT * .04), .025)], FRAME, sides=4))
    model.add("neck", lathe((0, 0, 1.6), (0, -.55, 1), [(0, .2), (.1, .185), (.11, .2), (.15, .19), (.16, .16),
                                                        (.28, .14)], [FRAME, STEEL]))


def torso() -> None:
    chest = hull(Matrix(), [(1.12, .23, .19, .16, 0), (1.26, .33, .25, .22, 0), (1.42, .42, .29, .3, 0),
                            (1.56, .44, .26, .33, 0), (1.68, .37, .15, .3, 0), (1.86, .17, .04, .17, -.03)], 2.6)
    breast = hull(Matrix(), [(1.3, .4, .27, .2, 0), (1.44, .43, .3, .2, 0), (1.64, .44, .25, .2, 0)], 3.6)
    model.add("chest", skin(chest, [1.12, 1.26, 1.42, 1.56, 1.68, 1.78, 1.86], 12, FRAME),
              lathe((0, -.28, 1.3), (0, -1, -.25), [(-.04, .095), (.04, .085), (.03, .06), (.045, .03)],
                    [GOLD, GOLD, HARM], 6),
              *[ashlar(chest, [(z, 160, 200, 0), (z - .11, 162, 198, -.04)], 2, .04, flare=.03, ridge=.03)
                for z in (1.85, 1.72, 1.59)],
              *[chisel(chest(180, z), (0, 1, rise), .28, .05) for z, rise in ((1.8, 1.1), (1.66, .6), (1.53, .2))])
    model.pair("chest",
               ashlar(breast, [(1.62, 10, 62, 0), (1.44, 5, 62, 0), (1.37, 21, 54, 0)], 2, .055, ridge=.012),
               *[stud(breast, 53, z, .055, .024) for z in (1.58, 1.46)],
               ashlar(chest, [(1.31, 24, 92, 0), (1.19, 22, 84, -.02)], 2, .036, flare=.012),
               *[plate(chest, [(z, 96, 172, 0), (z - .05, 96, 172, 0)], 3, HIDE, STEEL, lift=.012, flare=.014)
                 for z in (1.33, 1.25)],
               ashlar(chest, [(1.72, 108, 150, 0), (1.58, 106, 152, 0), (1.42, 112, 146, -.04)], 2, .045),
               line(chest, [(16, 1.335), (40, 1.335), (62, 1.35), (78, 1.42)], HARM, .009, .012),
               ashlar(chest, [(1.845, 96, 150, 0), (1.765, 112, 152, 0)], 2, .03, flare=.02),
               plate(chest, [(1.76, 40, 110, 0), (1.67, 24, 104, 0)], 3, LAPIS, GOLD, lift=.02, rim=.014, depth=.03),
               tube([(.12, -.16, 1.76, .025), (.2, -.15, 1.72, .025), (.24, -.1, 1.66, .025)], STEEL, sides=4))
    # The winch of its grapple.
    model.add("chest", lathe((0, .33, 1.33), (1, 0, 0),
                             [(-.22, .07), (-.2, .14), (-.17, .14), (-.16, .1), (-.08, .115), (-.015, .1), (.015, .1),
                              (.08, .115), (.16, .1), (.17, .14), (.2, .14), (.22, .07)],
                             [GOLD, GOLD, FRAME, STEEL, STEEL, HARM, STEEL, STEEL, FRAME, GOLD, GOLD], 8, FRAME))

    def bend(p: Vector) -> dict[str, float]:
        up, down = ramp(p.z, 1.1, 1.22), ramp(p.z, 1.1, 1)
        return {"chest": up, "hips": down, "spine": 1 - up - down}

    waist = hull(Matrix(), [(.8, .2, .14, .14, 0), (.95, .29, .21, .2, 0), (1.08, .24, .2, .16, 0),
                            (1.24, .26, .23, .17, 0)], 2.6)
    model.add(bend, skin(waist, [.8, .95, 1.05, 1.1, 1.15, 1.22], 10, lambda row, _: STEEL if row == 3 else FRAME),
              *[ashlar(waist, [(z, -w, w, 0), (z - .07, 4 - w, w - 4, -.015)], 2, .03, flare=.012)
                for z, w in ((1.21, 36), (1.125, 48))])
    model.pair(bend, lathe((.26, -.06, 1), (.25, 0, 1), [(0, .04), (.12, .04), (.12, .022), (.3, .022)],
                           [GOLD, GOLD, STEEL], 6))
    model.add("hips", skin(lambda a, t: above(waist, a, t, .035), [.94, .96, 1.02, 1.04], 12,
                           lambda row, _: OBSIDIAN if row == 1 else GOLD),
              plate(waist, [(1.04, -20, 20, .0), (.96, -15, 15, -.04)], 2, LAPIS, GOLD, lift=.085, ridge=.02, rim=.016,
                    depth=.06))


def apron() -> None:
    fall = hull(Matrix(), [(.25, .37, .3, .25, 0), (.66, .36, .29, .25, 0), (.85, .33, .245, .23, 0),
                           (1, .3, .21, .2, 0)], 3)
    model.add("apron", ashlar(fall, [(.93, -44, 44, 0), (.8, -44, 44, 0), (.68, -42, 42, -.02)], 4, .045, ridge=.01,
                              lift=.01))
    # A stepped pyramid stands out from it.
    model.add("apron", *[ashlar(fall, [(z, -w, w, 0), (z - .036, -w - 5, w + 5, 0)], 2, .016, lift=.062)
                         for z, w in ((.865, 3), (.815, 11), (.765, 19))])
    model.pair("apron", stud(fall, 33, .89, .055, .024))
    model.add("hem", *[ashlar(fall, [(.65, a, b, 0), (.52, a, b, 0), (end, a + 2, b - 2, -.06)], 2, .04, ridge=.008)
                       for a, b, end in ((-42, -18, .44), (-12, 12, .35), (18, 42, .44))],
              *[lathe(above(fall, a, .66, .05), UP, [(-.055, .014), (-.04, .022), (.04, .022), (.055, .014)], [GOLD], 4)
                for a in (-28, 0, 28)])
    model.pair("tasset.L", *[plate(fall, [(z, 58, 128, 0), (z - .13, 60, 126, -.05)], 4, OBSIDIAN, GOLD, lift=lift,
                                   flare=.06, ridge=.015, rim=.014, depth=.025, back=FRAME)
                             for z, lift in ((.96, .04), (.85, .035))])
    model.add("hips", ashlar(fall, [(.93, 142, 218, 0), (.74, 148, 212, -.05)], 2, .035, flare=.02))
    links = [Vector((0, .26 + .12 * t ** .6, .98 - .42 * t)) for t in steps(0, 1, 4)]
    model.add("tail", *chain(links, .028, STEEL, (0, 1, 0)),
              lathe(links[-1], -UP, [(-.02, .02), (.04, .07), (.06, .07), (.2, .002)], [GOLD, LAPIS, GOLD], 4))


def arms() -> None:
    cap = hull(axis((.34, .02, 1.6), (1, 0, -.3), UP),
               [(0, .19, .15, .1, 0), (.12, .23, .19, .1, 0), (.26, .22, .19, .1, 0), (.4, .16, .15, .1, 0)], 3)
    model.pair("shoulder.L",
               plate(cap, [(.02, -104, 104, 0), (.16, -108, 108, 0), (.3, -104, 104, .08)], 6, OBSIDIAN, GOLD,
                     lift=-.02, rim=.018, depth=.03, back=FRAME),
               ashlar(cap, [(.04, -86, 86, 0), (.15, -90, 90, 0), (.25, -84, 84, .07)], 4, .05, flare=.02),
               *[chisel(above(cap, a, .17, .05), (.55, a / 70, 1), .17, .04) for a in (-42, 42)],
               chisel(above(cap, 0, .27, .04), (1, 0, .75), .26, .05))
    arm = hull(BONES.axis("arm.L"), [(-.1, .08, .08, .08, 0), (0, .15, .15, .15, 0), (.18, .14, .16, .15, 0),
                                     (.3, .11, .12, .12, 0), (.4, .08, .08, .08, 0)], 2.4)
    model.pair("arm.L", skin(arm, [-.1, 0, .18, .25, .28, .31, .4], 8,
                             lambda row, _: (FRAME, HIDE, HIDE, GOLD, HIDE, STEEL)[row], 40),
               tube([(*above(arm, -15, t, lift), .018) for t, lift in ((.04, 0), (.16, .025), (.3, .035), (.42, 0))],
                    STEEL, 5),
               ashlar(arm, [(.07, 25, 155, 0), (.2, 35, 145, .05)], 4, .035, flare=.03))
    fore = hull(BONES.axis("forearm.L"), [(-.08, .09, .09, .1, 0), (.06, .11, .1, .12, 0), (.16, .135, .13, .14, 0),
                                          (.3, .115, .11, .115, 0), (.42, .08, .085, .085, 0)], 2.6)
    model.pair("forearm.L", axle("forearm.L", .095, .1), skin(fore, [.03, .16, .3, .42], 8, FRAME),
               ashlar(fore, [(.08, 48, 170, -.1), (.18, 46, 172, 0), (.31, 50, 166, 0)], 2, .045, ridge=.01),
               ashlar(fore, [(.13, -80, 26, 0), (.2, -80, 26, 0), (.31, -76, 28, 0)], 2, .032),
               line(fore, [(37, .11), (37, .2), (38, .32)], HARM, .009, .008),
               skin(lambda a, t: above(fore, a, t, .03), [.33, .345, .38, .395], 8,
                    lambda row, _: LAPIS if row == 1 else GOLD, 40),
               chisel(fore(180, .06), fore(180, -.25) - fore(0, -.05), .22, .05))
    RIG.add_hands(model, HIDE, STONE, fingers=3, claw=.05)


def legs() -> None:
    thigh = hull(BONES.axis("thigh.L"), [(-.05, .1, .1, .1, 0), (.12, .17, .17, .18, 0), (.26, .165, .16, .15, 0),
                                         (.4, .1, .1, .1, 0)], 2.4)
    model.pair("thigh.L", skin(thigh, [-.05, .12, .26, .4], 8, HIDE, 40),
               ashlar(thigh, [(.17, -10, 50, 0), (.29, -8, 60, .02)], 2, .03))
    shin = hull(BONES.axis("shin.L"), [(-.1, .09, .11, .08, 0), (.02, .115, .115, .11, 0), (.14, .155, .13, .18, 0),
                                       (.3, .135, .12, .13, 0), (.42, .1, .09, .09, 0)], 2.4)
    model.pair("shin.L", axle("shin.L", .09, .12), skin(shin, [0, .14, .3, .42], 8, FRAME),
               *[plate(shin, [(t, 112, 164, 0), (t + .07, 114, 162, .03)], 2, HIDE, STEEL, lift=.01, flare=.02)
                 for t in (.1, .19)],
               ashlar(shin, [(.1, -80, 104, 0), (.2, -80, 104, 0), (.32, -74, 98, .03)], 4, .035, flare=.012),
               plate(shin, [(-.03, -44, 50, -.06), (.04, -54, 58, 0), (.08, -38, 42, .06)], 2, OBSIDIAN, GOLD, lift=.05,
                     ridge=.025, rim=.016, depth=.05, back=FRAME),
               lathe(shin(180, .1), shin(180, .42) - shin(180, .1), [(0, .04), (.17, .04), (.17, .02), (.34, .02)],
                     [GOLD, GOLD, STEEL], 6))
    pastern = hull(Matrix.Translation((.305, .02, 0)), [(.02, .13, .1, .13, .02), (.12, .13, .13, .12, .02),
                                                        (.22, .095, .09, .1, -.02)], 2.6)
    model.pair("foot.L", axle("foot.L", .06, .11),
               skin(pastern, [.02, .12, .15, .22], 8, lambda row, _: GOLD if row == 1 else FRAME, 40),
               tube([(.3, .1, .12, .05), (.3, .19, .08, .035), (.3, .25, .01, .002)], GOLD, sides=4))
    for x in (-1, 1):
        hoof = slab([(.04, 0), (.02, .17), (-.1, .19), (-.18, .11), (-.22, 0)], .074, .03, OBSIDIAN)
        shoe = slab([(.05, 0), (.05, .03), (-.22, .05), (-.26, 0)], .08, .014, GOLD)
        place = Matrix.Translation((.31 + x * .072, -.02, 0)) @ turned((0, 0, x * 7))
        model.pair("toe.L", hoof.moved(place), shoe.moved(place))


def dangle(p: Pose, c: Controls) -> None:
    lift, side_wind, flutter = c["wind"]
    swings = [RIG.swing(p, side) for side, _ in SIDES]
    lead = min(swing.x for swing in swings)
    p.turn("apron", (min(0, lead * .8), (swings[0].y + swings[1].y) / 2, 0))
    p.turn("hem", (-min(0, lead) * .4 + flutter * 7, 0, 0))
    p.turn("tail", (max(0, lift * 1.4 + flutter * 10), side_wind + flutter * 14, 0))
    p.turn("sun", (0, c["saw"][0], 0))
    p.grow("sun", 1 + c["saw"][1])
    for (side, _), swing in zip(SIDES, swings, strict=True):
        p.turn(f"tasset.{side}", swing * .7)
    # It stands back from the origin, so that its jutting head is in its weak point from the side too.
    p.moves |= {bone: Matrix.Translation((0, .19, 0)) @ move for bone, move in p.moves.items() if bone}


for build in (head, torso, apron, arms, legs):
    build()
poses = key_poses(RIG.style)
poses["idle"] |= {"hips": (0, 1, -4), "chest": (3, -2, 2), "head": (2, 0, 0), "shift": (0, 0, -.03), "saw": (0, 0),
                  "foot.L": (.05, -.06, 0), "foot.R": (-.05, .06, 0), "splay": (14, -18), "fists": (.8, 1),
                  "hand.L": (.16, -.24, -.82), "hand.R": (-.18, -.42, -.9), "aim": (34, 0, -8)}
poses["ready"] |= {"shift": (0, 0, -.04), "chest": (-1, 0, 10), "head": (1, 0, 0), "foot.L": (.08, -.14, 0),
                   "foot.R": (-.08, .14, 0), "wrist.L": (12, 0, -22), "hand.L": (.2, -.4, -.66), "fists": (.9, 1),
                   "hand.R": (-.05, -.74, -.52), "saw": (0, 0), "splay": (14, -22)}
poses["run"] |= {"hips": (4, 0, 0), "chest": (3, 0, 0), "head": (6, 0, 0), "hand.R": (-.25, -.5, -.6)}
# It bellows, with the gun flung out wide of its horns.
poses["windup_gun"] |= {"hand.R": (-.78, -.3, .36), "aim": (-70, 0, -50), "head": (-14, 0, 4), "saw": (120, .2)}
poses["commit_gun"] |= {"shift": (0, 0, -.07), "chest": (0, 0, 26), "hand.R": (.04, -1.05, -.16), "saw": (240, .2)}
poses["strike_gun"] |= {"shift": (0, .06, -.09), "chest": (-9, 0, 10), "hand.R": (0, -.8, .06), "aim": (-7, 0, 0)}
# The maul goes up over one shoulder, and comes down with all its weight.
poses["windup_melee"] |= {"shift": (.08, .05, -.15), "wrist.L": (42, 0, -20), "hand.L": (.9, .05, .2),
                          "saw": (120, .2)}
poses["commit_melee"] |= {"shift": (.03, 0, -.06), "chest": (-14, -10, 30), "hand.L": (.56, .3, .72),
                          "wrist.L": (5, 0, -15), "saw": (240, .2)}
poses["strike_melee"] |= {"shift": (0, -.2, -.26), "chest": (30, 6, -28), "hand.L": (-.3, -.8, -.42),
                          "head": (18, 0, 0)}
# It rears on one hoof to throw the grapple.
poses["windup_ability"] |= {"foot.R": (-.1, -.2, .3), "hand.L": (.66, -.3, .74), "hand.R": (-.15, -.3, -.75),
                            "wrist.R": (-30, 0, 0)}
poses["left"] |= {"chest": (26, 10, 6), "head": (44, 14, 8), "shift": (.03, .06, -.12), "hand.R": (-.15, -.3, -.85),
                  "wrist.R": (-6, 0, 0)}
poses["reload"] |= {"chest": (6, 0, -4), "head": (12, 0, -10), "hand.R": (.1, -.62, -.6), "aim": (-8, -20, 30),
                    "hand.L": (-.55, -.6, -.55)}
lob: Key = {"hold": (0, 0), "fists": (.6, 1), "face": (26, 0), "saw": (120, 0)}
clips = default_clips(RIG.style, poses) | attack_clips(
    "ability2", poses["ready"],
    # The charge is bowled underarm, from a squat.
    windup=lob | {"shift": (0, .08, -.3), "chest": (22, 16, 14), "head": (14, 8, 0), "hand.L": (.8, .3, -.5),
                  "hand.R": (-.9, -.1, .05), "foot.L": (.26, .05, 0), "foot.R": (-.26, -.1, 0), "splay": (36, -36)},
    commit=lob | {"shift": (0, .1, -.24), "chest": (26, 10, 34), "head": (8, 0, 0), "hand.L": (.35, .85, -.35),
                  "hand.R": (-.5, -.6, -.2), "foot.L": (.18, .2, 0), "foot.R": (-.18, -.24, 0), "splay": (30, -16)},
    strike={"shift": (0, -.1, -.06), "chest": (-10, -6, -24), "head": (-10, 0, 0), "hand.L": (.05, -.9, .35),
            "fists": (0, 1), "hand.R": (-.5, .3, -.7), "wind": (20, 0, 0)})
RIG.bake(model, clips, dangle)
model.export(scale=RIG.style.scale, shade=.08)
