"""The bombardier: Taweret as a copper boiler, with a hippopotamus's tusks, a crocodile's tail and racks of rockets."""

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Surface, above, axis, hull
from forge.paints import FRAME, GOLD, HARM, LAPIS, OBSIDIAN, STEEL
from forge.parts import Part, lathe, line, plate, skin, slab, tube
from forge.posing import Pose, turned

from ._biped import SIDES, Biped, Clip, Controls, Joints, Key, Style
from ._biped_clips import attack_clips, default_clips, key_poses, keys
from ._masonry import faceted
from ._ordnance import COPPER, IRON, TARNISH, TUSK, rivet

# The head is modelled level about its own joint.
HEAD = Matrix.Translation((0, -.05, 1.79)) @ Matrix.Scale(1.08, 4)
RACK = Matrix.Translation((.42, .27, 1.56)) @ turned((-4, 14, 0))
RIG = Biped(
    Joints(hips=(0, 0, .74), spine=(0, 0, .86), chest=(0, 0, 1.25), neck=(0, .04, 1.55), head=(0, .02, 1.72),
           crown=(0, .02, 1.9), shoulder=(.49, .03, 1.44), elbow=(.67, .09, 1.14), wrist=(.76, -.04, .83),
           hip=(.23, 0, .72), knee=(.29, -.08, .42), ankle=(.31, .03, .15), ball=(.31, -.08, .04),
           toe=(.31, -.2, .03), palm=.18),
    Style(gun="one", gun_scale=1.55, melee=False, weight=.85, stride=.95, cadence=.52, crouch=-.02),
    {"jaw": ("head", HEAD @ Vector((0, 0, -.09)), HEAD @ Vector((0, -.5, -.12))),
     "ear.L": ("head", HEAD @ Vector((.15, .03, .1)), HEAD @ Vector((.23, .07, .24))),
     "rack.L": ("chest", RACK.translation, RACK @ Vector((0, 0, .3))),
     "jars.L": ("rack.L", RACK.translation, RACK @ Vector((0, 0, .2))),
     "tasset.L": ("hips", (.23, 0, .78), (.29, -.08, .42)),
     "tail": ("hips", (0, .3, .78), (0, .62, .46)),
     "tail_tip": ("tail", (0, .62, .46), (0, 1, .3))})
BONES = RIG.bones
model = Model("bombardier", BONES)


def headed(*parts: Part) -> list[Part]:
    return [part.moved(HEAD) for part in parts]


def hoop(surface: Surface, start: float, end: float, lift: float, sides: int = 10) -> Part:
    edge = (end - start) * .2
    return skin(lambda a, t: above(surface, a, t, lift), [start, start + edge, end - edge, end], sides,
                lambda row, _: LAPIS if row == 1 else GOLD)


def axle(bone: str, radius: float, half: float) -> Part:
    profile = [(-half - .014, radius * .55), (-half, radius), (half, radius), (half + .014, radius * .55)]
    return lathe(BONES.head[bone], BONES.axis(bone).col[0].xyz, profile, [GOLD, STEEL], 8, FRAME)


def head() -> None:
    skull = hull(axis((0, .14, 0), FRONT, UP),
                 [(0, .11, .07, .08, 0), (.08, .18, .13, .1, 0), (.2, .195, .15, .1, 0), (.29, .17, .115, .08, -.005),
                  (.36, .15, .06, .06, -.025), (.44, .21, .085, .075, -.04), (.53, .255, .115, .1, -.05),
                  (.61, .24, .095, .1, -.06), (.665, .16, .048, .072, -.07), (.69, .05, .012, .04, -.085)], 2.6)
    model.add("head", *headed(
        skin(skull, [0, .08, .2, .29, .36, .44, .53, .61, .645, .668, .69], 16,
             lambda row, i: FRAME if 6 <= i <= 9 and row < 7 else IRON if row < 2 else COPPER, 30),
        plate(skull, [(.04, -16, 16, 0), (.2, -17, 17, 0), (.29, -9, 9, 0), (.34, -5, 5, .04)], 2, COPPER,
              lift=.012, ridge=.016),
        *[plate(skull, [(t + .04, -62, 62, .012), (t, -62, 62, .02)], 4, COPPER, lift=.004, flare=.014, rim=.006)
          for t in (.335, .385)],
        *[plate(skull, [(t + long, -w, w, .03), (t, -w - 5, w + 5, .02)], 2, COPPER, TARNISH, lift=.004, flare=.014,
                ridge=.008, rim=.008) for t, long, w in ((.43, .05, 22), (.49, .05, 18), (.55, .06, 11))],
        *[plate(skull, [(t + .08, -100, 100, 0), (t, -104, 104, -.04)], 6, COPPER if t else IRON, lift=.008, flare=.024,
                rim=.01, depth=.025) for t in (0, .07)],
        line(skull, [(0, .64), (0, .668), (0, .69), (180, .69), (180, .66)], TARNISH, .009, 0),
        slab([(-.13, .15), (-.08, .235), (-.02, .17), (.02, .215), (.08, .14), (.11, .17), (.14, .06), (0, .1)],
             .012, .01, GOLD)))
    socket = hull(axis((.125, -.01, .11), (.12, -1, -.1), UP),
                  [(0, .04, .03, .05, 0), (.08, .075, .07, .06, 0), (.17, .07, .052, .06, 0),
                   (.2, .05, .02, .05, 0)], 2.6)
    model.pair("head", *headed(
        faceted(skin(socket, [0, .08, .17, .2], 8, OBSIDIAN)),
        tube([(.062, -.212, .088, .004), (.11, -.217, .096, .025), (.165, -.198, .116, .029), (.205, -.135, .15, .004)],
             HARM, sides=4),
        faceted(tube([(.02, -.215, .088, .012), (.09, -.22, .135, .028), (.165, -.185, .172, .034),
                      (.205, -.12, .175, .028), (.22, -.03, .13, .004)], IRON, sides=4)),
        plate(skull, [(.53, 58, 64, 0), (.575, 42, 66, 0), (.618, 36, 46, 0)], 2, OBSIDIAN, COPPER, lift=.01, rim=.026,
              depth=.024),
        line(skull, [(76, .6), (84, .632), (96, .656), (130, .664)], TARNISH, .008, 0),
        *[plate(skull, [(t + .06, 78, 116, 0), (t, 70, 116, -.025)], 2, COPPER, lift=.004, flare=.018, depth=.02)
          for t in (.42, .49)],
        line(skull, [(112, .3), (112, .36), (112, .44), (112, .53), (118, .61), (140, .65), (180, .655)],
             TARNISH, .012, 0),
        *[tube([(x, y, -.11, r), (x, y - .006, z + .055, r * .75), (x, y + .006, z, .002)], TUSK, sides=4)
          for x, y, z, r in ((.04, -.485, -.215, .022), (.125, -.47, -.245, .028), (.15, -.3, -.185, .018))]))
    ear = hull(axis((.15, .04, .09), (.8, .45, 1)), [(0, .022, .02, .025, 0), (.085, .054, .012, .034, 0),
                                                     (.15, .018, .004, .01, 0)])
    model.pair("ear.L", *headed(skin(ear, [0, .07, .12, .15], 6, lambda _, i: OBSIDIAN if i in (0, 5) else COPPER, 30)))
    jaw = hull(axis((0, .12, -.14), FRONT, UP),
               [(0, .15, .06, .07, 0), (.13, .225, .06, .14, 0), (.26, .2, .02, .12, 0), (.37, .19, .008, .09, -.03),
                (.5, .27, .014, .11, -.055), (.61, .255, .012, .095, -.062), (.665, .16, .006, .045, -.062)], 3)
    model.add("jaw", *headed(
        skin(jaw, [0, .13, .26, .37, .5, .61, .66], 12, IRON, 30),
        lathe((0, 0, -.1), FRONT, [(0, .11), (.1, .1), (.13, .07), (.1, .06)], [FRAME, STEEL, HARM], 8, HARM),
        *[plate(jaw, [(t, -w, w, 0), (t + .035, -w, w, .03)], 2, HARM, lift=.008, rim=.004)
          for t, w in ((.27, 30), (.345, 34), (.42, 36), (.495, 26))],
        plate(jaw, [(.46, 150, 210, -.06), (.6, 140, 220, 0), (.652, 125, 235, 0)], 2, TARNISH, ridge=.012)))
    model.pair("jaw", *headed(
        line(jaw, [(84, .27), (86, .37), (86, .5), (86, .61), (80, .658), (0, .664)], GOLD, .011, 0),
        plate(jaw, [(.04, 62, 135, -.05), (.14, 55, 140, 0), (.26, 78, 132, .05)], 4, COPPER, lift=.014, ridge=.014),
        lathe((.24, -.01, -.14), (1, 0, 0), [(0, .05), (.03, .042), (.09, .002)], [GOLD], 6),
        faceted(tube([(.215, -.44, -.26, .052), (.25, -.46, -.19, .05), (.295, -.485, -.1, .04),
                      (.328, -.48, .015, .028), (.315, -.42, .14, .002)],
                     lambda row, _: TUSK if row else GOLD, sides=6)),
        tube([(.08, -.51, -.23, .026), (.082, -.555, -.185, .02), (.085, -.585, -.11, .002)], TUSK, sides=4),
        *[tube([(x, y, -.185, .018), (x, y, -.11, .002)], TUSK, sides=4) for x, y in ((.165, -.295), (.165, -.22))]))

    def stretch(p: Vector) -> dict[str, float]:
        return {"head" if (HEAD.inverted() @ p).z > -.11 else "jaw": 1}

    model.pair(stretch, *headed(
        slab([(.04, -.04), (-.17, -.06), (-.17, -.16), (.04, -.18)], .012, .004, FRAME)
        .moved(Matrix.Translation((.145, 0, 0))),
        tube([(.17, -.2, -.04, .016), (.18, -.21, -.19, .016)], STEEL)))
    model.add("neck", lathe((0, .04, 1.5), UP, [(0, .24), (.08, .21), (.09, .225), (.13, .19), (.24, .16)],
                            [FRAME, STEEL], 10))


def boiler() -> None:
    barrel = hull(Matrix(), [(.62, .29, .29, .22, .02), (.76, .42, .45, .3, .03), (.92, .5, .54, .35, .04),
                             (1.08, .495, .525, .36, .04), (1.24, .42, .41, .34, .03), (1.4, .33, .29, .28, .02)], 2.15)
    model.add("spine", skin(barrel, [.62, .72, .82, .92, 1.08, 1.24, 1.4], 20, COPPER, 16),
              hoop(barrel, .665, .735, .02, 20),
              # The firebox's door has a fanged grate.
              plate(barrel, [(1.17, -15, 15, -.025), (1.08, -12, 12, 0), (1.02, -6, 6, -.04)], 2, OBSIDIAN, GOLD,
                    lift=.02, ridge=.012, rim=.018, depth=.03),
              *[line(barrel, [(a * 1.15, top), (a, (top + low) / 2), (a * .6, low)], HARM, .014, .03)
                for a, top, low in ((-8, 1.15, 1.05), (0, 1.13, 1), (8, 1.15, 1.05))])
    model.pair("spine",
               *[plate(barrel, [(z + .17, 42, 120, 0), (z + .08, 40, 120, 0), (z, 44, 120, -.02)], 4, COPPER, lift=.006,
                       flare=.026, rim=.012, depth=.03) for z in (.83, .98, 1.13)],
               *[rivet(barrel, a, z + .04, .017, IRON, .026) for z in (.83, .98, 1.13) for a in (50, 76)],
               plate(barrel, [(.93, 1, 34, 0), (.85, 1, 34, 0), (.77, 1, 34, 0)], 2, COPPER, lift=.004, flare=.016),
               *[plate(barrel, [(z, 10, end, .012), (z - .05, 8, end - 5, -.004)], 2, COPPER, TARNISH, lift=.012)
                 for z, end in ((1.2, 36), (1.13, 31), (1.06, 25))],
               *[rivet(barrel, a, .8, .014, IRON, .016) for a in (7, 18, 29)],
               line(barrel, [(36, z) for z in (.74, .82, .92, 1.08, 1.24, 1.33)], TARNISH, .012, 0),
               tube([(*above(barrel, a, z, .035), .022) for a, z in ((126, .76), (128, .92), (128, 1.1), (126, 1.3))],
                    STEEL, sides=5))
    chest = hull(Matrix(), [(1.2, .37, .33, .33, 0), (1.33, .43, .35, .36, 0), (1.46, .45, .28, .35, 0),
                            (1.57, .36, .19, .3, 0), (1.63, .2, .1, .22, 0)], 2.5)
    model.add("chest", skin(chest, [1.2, 1.33, 1.46, 1.57, 1.63], 12, FRAME),
              *[plate(chest, [(1.44, a - 10, a + 10, 0), (1.35, a - 10, a + 10, 0), (1.3, a - 9, a + 9, -.045)], 2,
                      LAPIS if a % 48 else OBSIDIAN, GOLD, lift=.025, flare=.07, rim=.012, depth=.04)
                for a in (-48, -24, 0, 24, 48)])
    for bone, surface, heights in (("chest", chest, (1.58, 1.45, 1.33)), ("spine", barrel, (1.17, 1.04, .91))):
        for z in heights:
            at = surface(180, z - .07)
            model.add(bone, plate(surface, [(z, 146, 214, 0), (z - .11, 150, 210, -.05)], 4, COPPER, lift=.012,
                                  flare=.03, ridge=.02, rim=.012, depth=.03), scute(at - FRONT * .02, .13))
    model.pair("chest", tube([(.3, .36, 1.46, .03), (.33, .45, 1.3, .03), (.28, .3, 1.15, .03)], STEEL, 4))


def scute(root: Vector, size: float) -> Part:
    _, y, z = root
    return slab([(y - size * .3, z + size * .5), (y + size, z + size * .35), (y + size * .1, z - size * .55)],
                size * .16, size * .15, GOLD)


def racks() -> None:
    model.pair("rack.L", *[part.moved(RACK) for part in (
        lathe((-.19, 0, -.04), (1, 0, 0), [(0, .05), (.02, .08), (.33, .08), (.36, .04)], [GOLD, FRAME], 8),)])
    for x, y, z, lean in ((-.09, .04, .2, -8), (.1, 0, .12, 1), (.03, .19, .03, -4)):
        place = RACK @ Matrix.Translation((x, y, z)) @ turned((0, lean, 0))
        mortar = [(-.09 - z, .04), (-.05 - z, .075), (.03, .08), (.04, .098), (.13, .108), (.135, .116), (.16, .116)]
        jar = [(.05, .06), (.23, .1), (.27, .092), (.29, .064), (.33, .064), (.33, .09), (.43, .064), (.55, .002)]
        fin = slab([(.03, .5), (.135, .29), (.06, .35)], .008, .008, GOLD)
        model.pair("rack.L", lathe((0, 0, 0), UP, mortar, [FRAME, FRAME, IRON, IRON, GOLD, GOLD], 8).moved(place))
        model.pair("jars.L", *[fin.moved(place @ turned((0, 0, a))) for a in (90, 270)],
                   lathe((0, 0, 0), UP, jar, [COPPER, GOLD, IRON, HARM, GOLD, IRON, COPPER], 8).moved(place))


def loins() -> None:
    pelvis = hull(Matrix(), [(.4, .4, .27, .27, 0), (.6, .42, .29, .28, 0), (.8, .36, .28, .27, 0)], 2.4)
    model.add("hips", lathe((0, .02, .5), UP, [(0, .1), (.12, .26), (.34, .3)], [FRAME], 8),
              *[plate(pelvis, [(z, -w, w, 0), (z - .13, 3 - w, w - 3, -.06)], 2, OBSIDIAN, GOLD, lift=.01, flare=.03,
                      ridge=.02, rim=.012, back=FRAME) for z, w in ((.7, 24), (.57, 18))])
    model.pair("tasset.L", plate(pelvis, [(.76, 50, 135, 0), (.64, 48, 138, 0), (.56, 54, 132, -.06)], 4, OBSIDIAN,
                                 GOLD, lift=.02, flare=.05, rim=.014, back=FRAME))
    for bone, ts, start, end, root, tip in (("tail", (.16, .28, .4), (0, .22, .84), (0, .65, .44), .2, .11),
                                            ("tail_tip", (.03, .14), (0, .6, .48), (0, .94, .26), .115, .006)):
        along = Vector(end) - Vector(start)
        tail = hull(axis(start, along, UP), [(0, root, root, root, 0), (along.length, tip, tip, tip, 0)])
        model.add(bone, skin(tail, [0, along.length], 8, FRAME),
                  *[plate(tail, [(t, -105, 105, 0), (t + .11, -100, 100, .05)], 4, IRON, COPPER, flare=.026, ridge=.012,
                          rim=.012, depth=.02) for t in ts],
                  *[scute(above(tail, 0, t + .08, .02), .11) for t in ts])


def arms() -> None:
    arm = hull(BONES.axis("arm.L"), [(-.15, .04, .05, .05, 0), (-.09, .15, .16, .16, 0), (.03, .175, .19, .19, 0),
                                     (.18, .135, .145, .145, 0), (.35, .085, .085, .085, 0)], 2.2)
    spikes = [(above(arm, 90, t, .02), above(arm, 90, t, h) + UP * .04) for t, h in ((-.06, .16), (.04, .14))]
    model.pair("arm.L", skin(arm, [-.15, -.09, .03, .18, .24, .27, .35], 8,
                             lambda row, _: STEEL if row == 4 else FRAME),
               plate(arm, [(-.135, -50, 230, 0), (-.08, -45, 225, 0), (.02, -30, 210, .06)], 8, OBSIDIAN, GOLD,
                     lift=.02, flare=.03, rim=.016, depth=.03),
               plate(arm, [(.03, -24, 204, .04), (.12, -14, 194, .08)], 6, COPPER, lift=.008, flare=.034, rim=.012,
                     depth=.03),
               *[lathe(root, tip - root, [(0, .05), (.04, .04), ((tip - root).length, .002)], [GOLD, TUSK], 5)
                 for root, tip in spikes])
    fore = hull(BONES.axis("forearm.L"), [(0, .07, .07, .08, 0), (.1, .135, .13, .14, 0), (.22, .13, .125, .13, 0),
                                          (.35, .095, .1, .1, 0)], 2.4)
    model.pair("forearm.L", axle("forearm.L", .085, .085), skin(fore, [.02, .1, .22, .35], 8, IRON, 30),
               plate(fore, [(.07, -10, 200, -.13), (.14, -15, 205, -.03), (.25, -10, 200, 0)], 6, COPPER, lift=.018,
                     ridge=.014, rim=.012, depth=.026),
               hoop(fore, .26, .33, .018, 8), line(fore, [(95, .02), (95, .12), (95, .23)], HARM, .008, .03))
    RIG.add_hands(model, IRON, COPPER, fingers=3, claw=.15)


def legs() -> None:
    thigh = hull(BONES.axis("thigh.L"), [(-.08, .12, .13, .13, 0), (.06, .18, .19, .19, 0), (.2, .16, .17, .16, 0),
                                         (.32, .11, .11, .11, 0)])
    model.pair("thigh.L", skin(thigh, [-.08, .06, .2, .32], 8, IRON, 30),
               plate(thigh, [(.06, -50, 60, 0), (.15, -50, 60, 0), (.21, -42, 52, .03)], 4, LAPIS, GOLD, flare=.012))
    shin = hull(BONES.axis("shin.L"), [(-.08, .1, .12, .1, 0), (.04, .135, .135, .14, 0), (.16, .14, .13, .15, 0),
                                       (.3, .125, .125, .12, 0)], 2.3)
    model.pair("shin.L", axle("shin.L", .09, .135), skin(shin, [0, .06, .16, .3], 8, FRAME),
               plate(shin, [(.08, -110, 110, 0), (.16, -115, 115, 0), (.25, -110, 110, .03)], 6, OBSIDIAN, GOLD,
                     lift=.012, flare=.022, ridge=.012, rim=.012),
               plate(shin, [(-.04, -40, 40, -.06), (.03, -52, 52, 0), (.08, -36, 36, .07)], 2, COPPER, lift=.034,
                     ridge=.034, rim=.016, depth=.04, back=FRAME))
    foot = hull(Matrix.Translation((.31, .01, 0)), [(0, .17, .19, .15, 0), (.06, .165, .18, .15, 0),
                                                    (.17, .11, .11, .1, 0)], 2.4)
    model.pair("foot.L", skin(foot, [0, .03, .07, .17], 10, lambda row, _: IRON if row else STEEL, 30))
    for x in (-1.5, -.5, .5, 1.5):
        back = abs(x) * .04
        path = [(.31 + x * dx, y + back, z, r) for dx, y, z, r in
                ((.055, -.1, .08, .052), (.076, -.2, .056, .052), (.09, -.3, .008, .008))]
        model.pair("toe.L", tube(path, lambda row, _: GOLD if row else IRON, sides=4))
    model.pair("foot.L", hoop(foot, .075, .125, .014))


def extras(p: Pose, c: Controls) -> None:
    """`rack` is degrees tipped forward, degrees spread, and metres that the jars rise."""
    pitch, spread, rise = c["rack"]
    lift, sway, flutter = c["wind"]
    # Its chin soon meets its chest, so it gapes as a hippopotamus does, by throwing its skull back.
    gape = c["face"][0]
    buried = min(gape, max(0, c["head"].x + gape - c["chest"].x - c["hips"].x - 17))
    p.orient("head", turned(c["head"] - Vector((buried * .45, 0, 0))))
    p.turn("jaw", (gape - buried * .55, 0, 0))
    for side, x in SIDES:
        p.turn(f"rack.{side}", (pitch + flutter * 3, x * spread, 0), (x * max(0, spread) * .002, 0, abs(pitch) * .003))
        up = BONES.span(f"jars.{side}").normalized()
        p.turn(f"jars.{side}", (0, 0, 0), up * rise)
        p.turn(f"tasset.{side}", RIG.swing(p, side) * .6)
    p.turn("tail", (lift * .4 - min(0, c["hips"].x) * 1.5 - c["shift"].z * 40, 0, sway + flutter * 9))
    p.turn("tail_tip", (lift * .2, 0, sway + flutter * 16))


for build in (head, boiler, racks, loins, arms, legs):
    build()
poses = key_poses(RIG.style)
# Its arms must clear its belly, its head stay in its weak point, and its scowl show over its muzzle.
poses["idle"] |= {"shift": (0, 0, -.03), "head": (15, 0, 0), "face": (3, 0), "hand.L": (.42, -.18, -.8),
                  "hand.R": (-.42, -.3, -.8), "aim": (30, 0, -6), "fists": (.8, 1), "rack": (0, 0, 0)}
poses["ready"] |= {"shift": (0, 0, -.06), "hips": (2, 0, -4), "chest": (4, 0, 8), "head": (12, 0, 0), "face": (10, 10),
                   "hand.L": (.45, -.42, -.56), "hand.R": (-.3, -.58, -.6), "fists": (.7, 1), "rack": (0, 0, 0)}
poses["run"] |= {"hips": (5, 0, 0), "chest": (10, 0, 0), "head": (10, 0, 0), "hand.R": (-.36, -.42, -.62),
                 "aim": (4, 0, 0), "rack": (-14, 0, 0), "elbows": (20, 10)}
poses["jump"] |= {"hand.R": (-.45, -.3, -.6), "foot.L": (.05, -.18, .26), "rack": (-10, 12, 0)}
poses["dash"] |= {"hips": (20, 0, 0), "chest": (14, 0, 0), "hand.R": (-.4, -.2, -.65), "rack": (-45, 0, 0)}
poses["slide"] |= {"shift": (0, .05, -.55), "hand.R": (-.35, -.75, -.1)}
poses["stagger"] |= {"rack": (-22, 20, 0), "face": (34, -14)}
poses["taken"] |= {"chest": (-26, 0, 0), "head": (-48, 0, 0), "face": (52, 25), "rack": (-18, 30, .08)}
poses["left"] |= {"chest": (24, 10, 6), "head": (40, 16, 10), "face": (12, -35), "hand.L": (.25, -.1, -.95),
                  "hand.R": (-.3, -.1, -.9), "wrist.R": (-40, 0, 0), "rack": (18, 24, -.04)}
poses["windup_gun"] |= {"hand.R": (-.7, -.25, .5), "aim": (-72, 0, -55), "head": (-8, 0, 4), "face": (34, 10)}
poses["commit_gun"] |= {"shift": (0, -.05, -.1), "chest": (6, 0, 22), "hand.R": (-.1, -.98, -.12), "head": (12, 0, 0),
                        "hand.L": (.6, .15, -.6)}
poses["strike_gun"] |= {"shift": (0, .08, -.1), "chest": (-7, 0, 4), "hand.R": (-.2, -.72, -.1), "aim": (-12, 0, 0),
                        "rack": (12, 0, 0)}
poses["windup_melee"] |= {"shift": (.08, .05, -.16), "hand.R": (-.5, -.35, -.6)}
poses["strike_melee"] |= {"chest": (14, 6, -36), "hand.L": (-.1, -.98, -.15), "wrist.L": (0, 0, 40)}
thrown = [poses[f"{step}_ability"] for step in ("windup", "commit", "strike")]
thrown[0] |= {"hand.L": (.3, -.1, .95), "rack": (-50, 0, 0), "hand.R": (-.5, -.1, -.75),
              "wrist.R": (-20, 0, 0), "foot.R": (-.1, -.2, .22)}
# For the barrage it squats and gapes, and its racks fan out before they tip on to the mark.
BRACED: Key = {"hips": (0, 0, 0), "foot.L": (.26, 0, 0), "foot.R": (-.26, 0, 0), "splay": (30, -30), "curl.R": (0, 0),
               "hold": (0, 0), "fists": (1, 1)}
poses["windup_ability"] = BRACED | {
    "shift": (0, .04, -.14), "chest": (4, 0, 0), "head": (-32, 0, 0), "face": (56, 30), "rack": (0, 28, .1),
    "hand.L": (.8, -.2, -.3), "hand.R": (-.8, -.2, -.3), "elbows": (40, 40)}
poses["commit_ability"] = BRACED | {
    "shift": (0, 0, -.2), "chest": (14, 0, 0), "head": (2, 0, 0), "face": (28, 45), "rack": (46, 10, .12),
    "hand.L": (.6, -.1, -.65), "hand.R": (-.6, -.1, -.65), "wind": (25, 0, 0)}
poses["strike_ability"] = {"shift": (0, .14, -.24), "chest": (-4, 0, 0), "head": (-14, 0, 0), "face": (48, 45),
                           "rack": (52, 14, -.12)}
clips = default_clips(RIG.style, poses) | attack_clips("ability2", poses["ready"], *thrown)
# Its hands cannot meet across its belly, so it pumps the launcher, held low so as not to be taken for a wind-up.
FEEDING: Key = {"hand.R": (-.45, -.1, -.55), "aim": (34, 0, -12), "chest": (6, -4, -14), "head": (16, 0, -28)}
clips["reload"] = keys(poses["ready"], (.22, FEEDING), (.42, {"rack": (16, 6, .1), "hand.R": (-.45, .05, -.36)}),
                       (.54, {"rack": (8, 4, -.1), "shift": (0, 0, -.12), "hand.R": (-.45, -.25, -.66)}),
                       (.75, FEEDING | {"rack": (0, 0, 0)}), (.95, poses["ready"] | {"aim": (-10, 0, 0)}),
                       (1.1, poses["ready"]))
running = clips["run"]


def lumber(t: float) -> Controls:
    """The free arm swings wide of the belly."""
    c = running.at(t)
    c["hand.L"].x += .26
    return c


clips["run"] = Clip(running.seconds, lumber)
RIG.bake(model, clips, extras)
model.export(shade=.09)
