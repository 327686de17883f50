"""The priest: a gaunt caster with a ram's skull, under a tall crown, in saffron vestments and a leopard's pelt."""

from math import cos, radians, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Rows, Surface, above, axis, hull, ramp, spline, steps
from forge.paints import FRAME, GOLD, HARM, LAPIS, MATT, OBSIDIAN, STEEL, Paint
from forge.parts import Part, lathe, line, plate, skin, slab, solid, tube
from forge.posing import Pose, turned

from . import _ram
from ._biped import SIDES, Biped, Clip, Controls, Key, Style, proportions
from ._biped_clips import attack_clips, default_clips, key_poses
from ._ram import BONE, HOLLOW
from ._robe import Robe, robe_bones

# A little yellower than true saffron, which warm light would turn the colour of the walls.
SAFFRON, FOLD, LINING = (Paint(MATT, srgb) for srgb in (0xFFC814, 0xF2AA0C, 0x3A160C))
PELT, SPOT = (Paint(MATT, srgb) for srgb in (0xDDBE88, 0x8A4A18))
FACE = Matrix.Translation((0, -.05, 1.725)) @ Matrix.Scale(1.08, 4)
JOINTS = proportions(1.8, shoulders=.215, hips=.085, legs=.55, arms=.39, palm=.115)._replace(head=(0, -.04, 1.67))
RIG = Biped(JOINTS, Style(gun="one", melee=False, gun_scale=1.45, weight=.75, stride=.72, crouch=0, cadence=.5),
            {"jaw": ("head", FACE @ Vector((0, .01, -.03)), FACE @ Vector((0, -.2, -.2))),
             "ear.L": ("head", (.06, 0, 1.87), (.1, 0, 2.2)), **robe_bones(JOINTS)})
ROBE = Robe(RIG, [(.1, .255, .19, .22, 0), (.35, .22, .17, .17, .01), (.58, .195, .16, .145, .02),
                  (.98, .165, .12, .125, 0), (1.17, .1, .085, .08, 0)])
BONES = RIG.bones
SLANT = 62  # degrees between the staff and the knuckles: it is held by its shaft, as a spear is
SHAFT = Vector((0, 0, .068))  # where the shaft runs in the staff's own model
model = Model("priest", BONES)


def faced(*parts: Part) -> list[Part]:
    return [part.moved(FACE) for part in parts]


def raised(surface: Surface, lifts: Rows) -> Surface:
    """The next layer out, from rows of (distance, lift)."""
    lift = spline(lifts)
    return lambda a, t: above(surface, a, t, float(lift(t)[0]))


def rosette(surface: Surface, angle: float, t: float, size: float, lift: float) -> Part:
    """A leopard's spot: a broken black ring round a russet heart."""
    centre = above(surface, angle, t, lift)
    normal = (above(surface, angle, t, 1) - centre).normalized()
    place = axis(centre, normal, UP) @ turned((0, 0, angle * 37 + t * 4100))
    part = Part([], [])
    rings = [part.ring([place @ Vector((sin(radians(a)) * r, cos(radians(a)) * r * .8, z))
                        for a in steps(0, 360, 5)[:-1]]) for r, z in ((size, 0), (size * .45, .002))]
    part.bridge(rings, HOLLOW, closed=False)
    part.faces.append((rings[1], SPOT))
    return part


def paw(surface: Surface, angle: float, t: float) -> list[Part]:
    at = above(surface, angle, t, .012)
    across = (surface(angle + 4, t) - surface(angle - 4, t)).normalized()
    return [lathe(at, -UP, [(-.03, .024), (-.008, .024), (0, .02), (.035, .036), (.055, .026)],
                  [GOLD, GOLD, PELT, PELT], 5),
            *[tube([(*at + across * s * .02 - UP * .045, .012), (*at + across * s * .036 - UP * .125, .001)], GOLD,
                   sides=3) for s in (-1, 0, 1)]]


def leopard() -> list[Part]:
    """The pelt's head, which faces ahead with its brow on the origin."""
    face = hull(axis((0, .04, .02), (0, -1, -.55), UP),
                [(0, .06, .05, .05, 0), (.05, .078, .062, .055, 0), (.1, .06, .045, .045, 0),
                 (.125, .04, .028, .035, 0), (.165, .034, .02, .02, 0)], 2.2)
    side = [slab([(-.022, 0), (.026, 0), (.04, .06), (-.008, .04)], .007, .007, HOLLOW, GOLD)
            .moved(Matrix.Translation(face(52, .025) - UP * .01) @ turned((0, 28, -45))),
            plate(face, [(.062, 52, 62, 0), (.088, 24, 64, 0), (.116, 20, 28, 0)], 1, HOLLOW, lift=.003, depth=.004),
            line(face, [(54, .078), (40, .094), (27, .106)], HARM, .006, .005),
            tube([(*face(125, .148), .011), (*face(125, .148) + Vector((0, .012, -.07)), .001)], BONE, sides=3),
            *[rosette(face, a, t, .013, .003) for a, t in ((18, .035), (14, .066), (88, .06))]]
    return [skin(face, [0, .05, .1, .125, .165], 8, PELT, 34), *side,
            *[part.moved(Matrix.Diagonal((-1, 1, 1, 1))) for part in side],
            plate(face, [(.14, -28, 28, 0), (.168, -14, 14, .006)], 2, HOLLOW, lift=.004)]


def head() -> None:
    model.add("head", *faced(*_ram.skull()))
    model.pair("head", *faced(*_ram.cheek(HARM), _ram.horn(14)))
    jaw = hull(axis((0, .01, -.02), (0, -1, -.8), UP),
               [(0, .055, .02, .04, 0), (.1, .05, .008, .04, 0), (.18, .03, .006, .022, 0), (.27, .018, .004, .016, 0)])
    model.add("jaw", *faced(skin(jaw, [0, .1, .18, .27], 8, BONE, 34),
                            tube([(*jaw(0, .06), .03), (*jaw(0, .22), .008)], HARM, sides=4),
                            lathe(jaw(180, .2), (0, -.1, -1), [(-.01, .016), (.03, .022), (.045, .02), (.13, .001)],
                                  [OBSIDIAN, GOLD, GOLD], 5)))
    model.pair("jaw", *faced(*[tube([(*jaw(80, t), .006), (*jaw(80, t) + Vector((0, -.016, .022)), .001)], BONE,
                                    sides=3) for t in (.17, .2, .23, .26)]))
    model.add("head", *faced(*[plate(_ram.SKULL, [(t, -115, 115, 0), (t - .04, -115, 115, -.012)], 6, OBSIDIAN, GOLD,
                                     lift=.006, flare=.016, rim=.006) for t in (.075, .045)]),
              lathe((0, .07, 1.87), (0, .18, -1), [(0, .05), (.08, .085), (.19, .065), (.26, .01)], [OBSIDIAN], 6))
    model.add("neck", lathe((0, .02, 1.5), (0, -.25, 1),
                            [(t + d, r) for t in steps(0, .16, 2) for d, r in ((0, .036), (.05, .05))],
                            [STEEL, FRAME], 6))


def crown() -> None:
    place = axis((0, -.02, 1.8), (0, .14, 1))
    mitre = hull(place, [(0, .072, .085, .08, 0), (.1, .08, .088, .08, 0), (.24, .098, .098, .085, 0),
                         (.38, .07, .07, .06, 0), (.52, .024, .024, .024, 0)], 1.6)
    model.add("head", skin(mitre, [0, .1, .24, .38, .52], 8, SAFFRON, 30),
              *[plate(mitre, [(.09, a - 30, a + 30, 0), (.2, a - 24, a + 24, .09)], 2, LAPIS, GOLD, flare=.012,
                      rim=.006) for a in (-62, 62)],
              skin(lambda a, t: above(mitre, a, t, .01), [0, .04, .05, .085, .095], 8,
                   lambda row, _: LAPIS if row == 2 else GOLD, 30),
              lathe(place @ (UP * .5), place.col[2].xyz, [(0, .034), (.02, .022), (.05, .038), (.17, .001)], [GOLD], 4),
              plate(mitre, [(.1, -34, 34, 0), (.2, -20, 20, 0), (.28, -10, 10, .1)], 2, OBSIDIAN, GOLD, lift=.004,
                    ridge=.006, rim=.007),
              *[line(mitre, [(a, t) for t in (.24, .38, .51)], GOLD, .007, 0) for a in (90, 270)],
              line(mitre, [(0, .19), (0, .27), (0, .35)], HARM, .007, .011),
              lathe(mitre(0, .13), FRONT, [(-.02, .05), (.018, .05), (.016, .034), (.028, .012)], [GOLD, GOLD, HARM]))
    for long, lean, paint in ((.43, 7, OBSIDIAN), (.28, 20, LAPIS)):
        outline = [(0, 0), (.035, 0), (.068, long * .55), (.05, long * .8), (.075, long), (-.002, long * .78)]
        at = Matrix.Translation((.07, .02, 1.9)) @ turned((-8, lean, 0)) @ turned((0, 0, -90))
        model.pair("ear.L", slab(outline, .01 if paint is OBSIDIAN else .007, .007, paint, GOLD).moved(at))


def torso() -> None:
    chest = hull(Matrix(), [(1.14, .1, .075, .07, 0), (1.26, .15, .1, .09, 0), (1.38, .2, .135, .125, 0),
                            (1.48, .2, .115, .13, 0), (1.56, .09, .05, .07, 0)], 2.2)

    def bend(p: Vector) -> dict[str, float]:
        up, down = ramp(p.z, 1.2, 1.33), ramp(p.z, 1.22, 1.12)
        return {"chest": up, "hips": down, "spine": 1 - up - down}

    # The robe is open to the waist, on ribs that cage the core.
    gaps = ((1.14, 3), (1.2, 9), (1.26, 19), (1.32, 27), (1.38, 31), (1.48, 33), (1.55, 50))
    rings = [[*[above(chest, a, z, .014 + .008 * (i % 2)) for i, a in enumerate(steps(gap, 360 - gap, 18))],
              chest(0, z) + Vector((0, .05, 0))] for z, gap in gaps]
    model.add(bend, solid(rings, lambda _, i: HOLLOW if i > 17 else FOLD if i % 2 else SAFFRON, 32, HOLLOW))
    model.pair(bend, tube([(*ring[0], .012) for ring in rings], OBSIDIAN, sides=4))
    model.add("chest", lathe((0, -.085, 1.385), UP, [(-.14, .004), (-.03, .04), (.03, .045), (.08, .01)], [HARM], 6))
    model.pair("chest", *[tube([(*chest(gap + 6, z + .02), .011), (*above(chest, gap * .55, z + .008, .008), .011),
                                (*above(chest, 2, z - .028, .008), .003)], BONE, sides=4)
                          for z, gap in ((1.46, 33), (1.42, 32), (1.38, 31), (1.34, 28), (1.3, 23))])
    stole = [(1.53, 46, 78, 0), (1.46, 33, 50, 0), (1.38, 32, 48, 0), (1.28, 25, 42, 0), (1.17, 12, 34, 0)]
    model.pair(bend, plate(chest, stole, 1, LAPIS, GOLD, lift=.034, depth=.02),
               *[line(chest, [(a - 8, z + .012), (a, z - .012), (a + 8, z + .012)], GOLD, .007, .033)
                 for a, z in ((40, 1.38), (36, 1.31), (29, 1.24))])
    back = raised(chest, [(1.14, .035), (1.56, .03)])
    model.add(bend, plate(back, [(z, 180 - w, 180 + w, 0) for z, w in ((1.5, 62), (1.38, 58), (1.26, 44), (1.16, 40))],
                          4, PELT, lift=0, depth=.02),
              *[rosette(back, 180 + a, z, .02, .002) for a, z in ((-40, 1.36), (42, 1.35), (-20, 1.29), (24, 1.27),
                                                                  (0, 1.23), (-26, 1.2))])
    model.add("chest", lathe((0, .15, 1.43), (0, 1, .1),
                             [(-.03, .09), (.02, .1), (.034, .088), (.026, .078), (.028, .05), (.04, .044),
                              (.036, .034), (.05, .012)], [FRAME, GOLD, GOLD, OBSIDIAN, GOLD, GOLD, HARM], 10))
    cowl = hull(Matrix(), [(1.48, .13, .1, .13, 0), (1.58, .12, .08, .125, 0), (1.72, .15, .08, .19, 0)])
    model.add("chest", plate(cowl, [(1.49, 48, 312, 0), (1.57, 70, 290, 0), (1.63, 105, 255, .1)], 8, OBSIDIAN, GOLD,
                             back=LINING))
    cap = hull(axis((.1, .01, 1.505), (1, 0, -.1), UP),
               [(0, .135, .055, .04, 0), (.1, .13, .062, .05, 0), (.19, .11, .07, .05, .012),
                (.39, .015, .03, .02, .15)], 1.7)
    model.pair("shoulder.L",
               plate(cap, [(.02, -100, 100, 0), (.09, -104, 104, .04), (.13, -100, 100, .1), (.16, -92, 92, .14)], 8,
                     OBSIDIAN, GOLD, rim=.012, back=FRAME),
               *[line(cap, [(a * s, t) for a, t in ((80, .05), (72, .13), (35, .2))], HARM, lift=.009)
                 for s in (-1, 1)])


def mantle() -> None:
    """A pleated fall of cloth behind each shoulder, like a folded wing."""

    def ring(drop: float, rise: float) -> list[Vector]:
        face = []
        for i, s in enumerate(steps(0, 1, 6)):
            fall = drop * (.4 + .3 * s + .1 * (i % 2) - rise)
            face.append(Vector((.11 + .17 * s + fall * (.12 + .14 * s), .14 - .05 * s + fall * (.08 + .05 * (i % 2)),
                                1.52 - fall)))
        return [*face, *[p + Vector((0, .01, 0)) for p in face[::-1]]]

    model.pair("chest", solid([ring(.02, 0), ring(1, .06), ring(1, .018), ring(1, 0)],
                              lambda row, i: OBSIDIAN if i % 7 == 6 else
                              (FOLD if i % 2 else SAFFRON, OBSIDIAN, GOLD)[row], 20))


def tier(surface: Surface, top: float, hems: Rows, rows: int, border: Paint, points: float) -> Part:
    """A flounce of knife pleats, from rows of (degrees from the front, height of the hem)."""
    hem = spline(hems)

    def ring(drop: float, rise: float, lift: float = 0) -> list[Vector]:
        angles = steps(-180, 180, 32)[:-1]
        ends = [float(hem(abs(a))[0]) + points * (i % 2) + rise for i, a in enumerate(angles)]
        return [above(surface, a + 3 * (i % 2) * (1 if a > 0 else -1), top + (end - top) * drop,
                      lift + (.006 + .026 * drop) * (.5 - i % 2))
                for i, (a, end) in enumerate(zip(angles, ends, strict=True))]

    rings = [*[ring(drop, .05) for drop in steps(0, 1, rows)], ring(1, .016), ring(1, 0), ring(.8, 0, -.06)]
    return solid(rings, lambda row, i: (*[FOLD if i % 2 == (i < 16) else SAFFRON] * rows, border, GOLD, LINING)[row],
                 24, LINING)


def skirt() -> None:
    cloth = ROBE.surface
    low = raised(cloth, [(.1, .045), (.5, .022), (1.17, .004)])
    high = raised(cloth, [(.4, .07), (.8, .042), (1.17, .01)])
    model.add(ROBE.weights, skin(raised(cloth, [(.1, -.02), (1.17, -.015)]), [.16, .35, .58, .98], 8, LINING),
              tier(low, 1, [(0, .2), (25, .13), (70, .1), (180, .09)], 4, OBSIDIAN, .11),
              tier(high, 1.15, [(0, .86), (30, .66), (80, .52), (180, .44)], 3, OBSIDIAN, .012))
    model.pair(ROBE.weights, *[plate(low, [(top, a - 1, a + 1, 0), (.38, a - 6, a + 6, 0), (.27, a - 8, a + 8, -.15)],
                                     2, OBSIDIAN, GOLD, lift=.002, flare=.034, ridge=.012, depth=.024)
                               for a, top in ((42, .7), (118, .54))])
    front = raised(cloth, [(.2, .062), (.7, .075), (1, .05), (1.17, .03)])
    model.pair(ROBE.weights,
               plate(front, [(1.12, 5, 26, 0), (.98, 3, 18, 0), (.78, 3, 15, 0), (.6, 3, 15, 0), (.44, 3, 15, -.08)],
                     2, LAPIS, GOLD, lift=0, depth=.016, back=LINING),
               *[line(front, [(3, z + .016), (9, z - .016), (15, z + .016)], GOLD, .008, .001)
                 for z in (.8, .71, .62)],
               line(front, [(9, .55), (9, .41)], HARM, .007, .002))
    model.add("hips", skin(lambda a, t: above(cloth, a, t, .04), [1.1, 1.112, 1.158, 1.17], 10,
                           lambda row, _: OBSIDIAN if row == 1 else GOLD),
              *[part.moved(Matrix.Translation((0, -.145, 1.1)) @ turned((18, 0, 0))) for part in leopard()])
    # Armour lies on one hip and the pelt on the other.
    over = raised(high, [(.4, .02), (1.17, .018)])
    model.add(ROBE.weights,
              *[plate(over, [(z, -128, -44, 0), (z - .09, -122, -50, -.09)], 4, paint, GOLD, lift=lift, flare=.035,
                      ridge=.014, depth=.02, rim=.01)
                for z, lift, paint in ((1.11, .022, OBSIDIAN), (1.02, .011, LAPIS), (.93, 0, OBSIDIAN))])
    edge = spline([(20, .99), (38, .8), (56, .66), (74, .77), (100, .8), (125, .72), (145, .6), (162, .68), (180, .62),
                   (198, .68), (215, .6), (232, .95)])

    def pelt(angle: float, t: float) -> Vector:
        return over(angle, 1.12 + (float(edge(min(232, max(20, angle)))[0]) - 1.12) * t)

    hide = Part([], [], 60)
    angles = (20, 38, 56, 74, 100, 125, 145, 162, 180, 198, 215, 232)
    hide.bridge([hide.ring([pelt(a, t) for a in angles]) for t in (0, .3, .62, .94, 1)],
                lambda row, _: HOLLOW if row == 3 else PELT, closed=False)
    spots = [(a + 5 * sin(a + z * 50), z + .012 * cos(a * 3)) for row, z in enumerate(steps(1.05, .7, 5))
             for a in range(32 + row % 2 * 9, 226, 18)]
    model.add(ROBE.weights, hide, tube([(*pelt(20, t), .008) for t in (0, .5, 1)], HOLLOW, sides=3),
              *[rosette(over, a, z, .022 + .03 * (1.05 - z), .002) for a, z in spots if z > edge(a)[0] + .03],
              *[part for a, z in ((56, .66), (145, .6), (215, .6)) for part in paw(over, a, z)],
              tube([(*over(180 + a, z), .018) for a, z in ((0, .66), (3, .5), (-3, .36), (-14, .26))],
                   lambda row, _: HOLLOW if row % 2 else PELT, 8, 4))
    regalia(over)


def regalia(over: Surface) -> None:
    """An ankh and a censer, on chains from the belt."""
    for angle, end in ((-36, .9), (-78, .6)):
        model.add(ROBE.weights, tube([(*above(over, angle, z, .025), .009) for z in steps(1.1, end, 3)],
                                     lambda row, _: FRAME if row % 2 else GOLD, 9, 3))
    ankh = Matrix.Translation(above(over, -36, .9, .035)) @ turned((-10, 0, -22))
    loop = [(0, 0, -.08), (-.03, 0, -.028), (0, 0, 0), (.03, 0, -.028), (0, 0, -.08)]
    cross = [(.012, -.082), (.06, -.07), (.06, -.11), (.012, -.1), (.022, -.2), (0, -.25)]
    model.add(ROBE.weights, tube([(*p, .012) for p in loop], OBSIDIAN, 8, 4).moved(ankh),
              slab([*cross, *[(-y, z) for y, z in cross[-2::-1]]], .007, .007, OBSIDIAN, GOLD)
              .moved(ankh @ turned((0, 0, 90))),
              lathe(above(over, -78, .6, .035), -UP, [(-.01, .01), (.04, .044), (.052, .054), (.058, .042),
                                                     (.078, .042), (.084, .054), (.125, .026), (.2, .001)],
                    [OBSIDIAN, GOLD, GOLD, HARM, GOLD, OBSIDIAN, GOLD], 6))


def limbs() -> None:
    arm = hull(BONES.axis("arm.L"), [(-.05, .04, .04, .04, 0), (.02, .074, .078, .078, 0), (.2, .068, .07, .076, 0),
                                     (.38, .056, .056, .06, 0)])
    model.pair("arm.L", skin(arm, [-.05, .02, .2, .33], 8, lambda _, i: FOLD if i % 2 else SAFFRON, 32),
               plate(arm, [(0, -30, 210, 0), (.08, -15, 195, .09)], 4, LAPIS, GOLD, lift=.016, flare=.03))
    fore = hull(BONES.axis("forearm.L"), [(-.04, .045, .045, .05, 0), (.04, .062, .062, .08, 0),
                                          (.16, .078, .066, .15, 0), (.34, .085, .06, .27, 0)], 1.7)

    def bell(drop: float, lift: float = 0) -> list[Vector]:
        """The sleeve is cut on the slant, to trail a point under the wrist."""
        return [above(fore, a, drop * (.18 + .17 * (1 - abs(a - 180) / 180) ** 1.5), lift + .006 * (i % 2))
                for i, a in enumerate(steps(0, 360, 12)[:-1])]

    model.pair("forearm.L",
               solid([bell(0), bell(.3), bell(.6), bell(.86), bell(.88, .004), bell(1, .004), bell(.5, -.03)],
                     lambda row, i: (*[FOLD if i % 2 else SAFFRON] * 3, GOLD, OBSIDIAN, FOLD)[row], 32, LINING))
    model.pair("forearm.L", plate(fore, [(.03, -60, 60, 0), (.11, -62, 62, 0), (.18, -48, 48, .09)], 4, OBSIDIAN, GOLD,
                                  lift=.014, ridge=.012),
               line(fore, [(0, .07), (0, .22)], HARM, .005, .027))
    at = BONES.axis("forearm.L")
    elbow = [(-.076, .02), (-.07, .044), (-.056, .064), (.056, .064), (.07, .044), (.076, .02)]
    model.pair("forearm.L", lathe(at.translation, at.col[0].xyz, elbow, [STEEL, GOLD, OBSIDIAN, GOLD], 8, HARM),
               tube([(*at @ Vector((0, y, z)), r) for y, z, r in ((.03, .02, .036), (.085, -.04, .022),
                                                                  (.1, -.15, .001))], GOLD, sides=4))
    model.pair("forearm.L", *[part.moved(at) for part in (
        *[tube([(0, y, .05, .017), (0, y * 1.2, .2, .013), (0, y * .7, .33, .015)], BONE, sides=4)
          for y in (-.018, .018)],
        lathe((0, 0, .28), UP, [(0, .04), (.014, .04), (.02, .03), (.05, .03)], [GOLD, GOLD, FRAME]))])
    RIG.add_hands(model, BONE, GOLD, claw=.8)
    shin = hull(BONES.axis("shin.L"), [(.2, .035, .035, .035, 0), (.32, .038, .042, .04, 0), (.46, .028, .03, .03, 0)])
    model.pair("shin.L", skin(shin, [.24, .32, .45], 6, OBSIDIAN))
    foot = hull(BONES.axis("foot.L"), [(-.05, .02, .02, .03, 0), (.02, .04, .04, .05, 0), (.16, .05, .035, .03, 0)])
    model.pair("foot.L", skin(foot, [-.05, .02, .16], 6, OBSIDIAN),
               lathe(JOINTS.ankle, (1, 0, 0), [(-.046, .02), (-.04, .036), (.04, .036), (.046, .02)], [GOLD, FRAME]))
    x, y, _ = JOINTS.ball
    model.pair("toe.L", *[tube([(x + s * .02, y + .02, .045, .034), (x + s * .028, y - .06, .038, .034),
                                (x + s * .024, y - .17, .004, .002)], GOLD, sides=4) for s in (-1, 1)])
    # The staff's own model stops at the grip, for the player's sake. This is the rest of its length.
    butt = [(.02, .015), (.3, .014), (.3, .021), (.33, .021), (.33, .013), (.5, .013), (.52, .026), (.64, .001)]
    model.add("gun", lathe(BONES.head["gun"] + SHAFT, -FRONT, butt, [OBSIDIAN, GOLD, GOLD, GOLD, OBSIDIAN, GOLD, GOLD],
                           6))


def extras(p: Pose, c: Controls) -> None:
    ROBE.drape(p, c)
    socket = p["gun"] @ Matrix.Translation(BONES.head["gun"])
    p.place("gun", socket @ turned((-SLANT, 0, 0)) @ Matrix.Translation(FRONT * .1 - SHAFT))
    for side, x in SIDES:
        p.turn(f"ear.{side}", (-c["face"][1] / 3, x * c["face"][0] * .9, 0))


def speared(clip: Clip) -> Clip:
    def at(t: float) -> Controls:
        c = clip.at(t)
        c["aim"].x += SLANT
        return c

    return Clip(clip.seconds, at)


for build in (head, crown, torso, mantle, skirt, limbs):
    build()
poses = key_poses(RIG.style)
STANCE: Key = {"foot.L": (.1, -.17, 0), "foot.R": (-.11, .15, 0), "splay": (16, -26), "curl.R": (0, 0)}
RAISED: Key = {"hold": (0, 1), "aim": (-78, 0, -30)}
poses["idle"] |= STANCE | {"shift": (0, .02, -.04), "chest": (19, 0, 0), "head": (6, -4, 0), "aim": (-74, 0, -50),
                           "hand.R": (-.46, -.46, -.36), "hand.L": (.46, -.3, -.56), "fists": (.2, 1),
                           "wrist.L": (-20, 10, -10), "face": (15, 0), "elbows": (6, 10)}
poses["ready"] |= STANCE | {"shift": (0, .02, -.05), "chest": (19, 0, -6), "head": (3, 0, 0), "face": (20, 0),
                            "hand.R": (-.24, -.5, -.46), "hand.L": (.42, -.5, -.3), "fists": (.32, 1),
                            "wrist.L": (0, -50, 75), "elbows": (6, 10)}
poses["run"] |= {"hips": (9, 0, 0), "chest": (20, 0, 0), "head": (6, 0, 0), "hand.R": (-.36, -.25, -.68),
                 "aim": (-28, 0, -4)}
poses["jump"] |= {"foot.L": (0, -.05, .2), "foot.R": (0, .2, .06), "hand.R": (-.36, -.3, -.55), "aim": (-35, 0, -8)}
poses["fall"] |= {"foot.R": (-.1, .14, .12), "aim": (-50, 0, -50)}
poses["dash"] |= {"foot.L": (0, .1, .16), "foot.R": (0, .6, .16), "hand.R": (-.3, -.3, -.6), "aim": (0, 0, 0)}
poses["reload"] |= {"hand.R": (-.05, -.6, -.55), "aim": (-62, 0, 35), "hand.L": (-.1, -.7, -.05), "fists": (.2, 1)}
for name in ("stagger", "taken"):
    poses[name] |= RAISED | {"aim": (-55, 0, -80)}
poses["left"] |= {"hold": (0, 1), "aim": (18, 0, 10), "hand.R": (-.2, -.1, -.95)}
poses["windup_gun"] |= STANCE | RAISED | {"hand.R": (-.6, -.2, .7), "hand.L": (.2, -.6, -.4), "shift": (0, 0, -.02)}
poses["commit_gun"] |= {"shift": (0, -.05, -.08), "hand.R": (-.12, -.92, -.3), "head": (4, 0, 0),
                        "foot.L": (.08, -.2, 0), "hand.L": (.62, .2, -.3), "chest": (10, 0, 22), "fists": (.1, 1)}
poses["strike_gun"] |= {"shift": (0, 0, -.07), "hand.R": (-.16, -.72, -.3), "chest": (0, 0, 14)}
for name in ("windup_melee", "commit_melee", "strike_melee"):
    poses[name] |= {"hold": (0, 1), "aim": (-40, 0, -15), "hand.R": (-.42, -.1, -.66), "fists": (.3, 1)}
clips = default_clips(RIG.style, poses)
# It floats up with both arms to the sun, and then bears down behind its open palm.
adoring: Key = {"shift": (0, 0, .07), "hips": (-3, 0, 0), "chest": (-12, 0, 0), "head": (-16, 0, 0), "face": (34, 0),
                "hand.L": (.62, -.15, .76), "hand.R": (-.72, -.15, .72), "aim": (-52, 0, -90), "fists": (0, 1),
                "curl.L": (45, 55), "curl.R": (45, 55), "foot.L": (0, .03, .06), "foot.R": (0, .08, .09),
                "wind": (16, 0, 1)}
burning: Key = RAISED | {"shift": (0, -.05, -.07), "chest": (10, 0, -26), "hand.L": (-.05, -.97, .12), "face": (38, 10),
                         "wrist.L": (0, -60, 80), "fists": (0, 1), "hand.R": (-.75, .1, .1), "wind": (30, 0, 1),
                         "foot.L": (.05, -.26, 0), "foot.R": (-.08, .22, 0), "head": (-4, 0, 0)}
clips |= attack_clips("ability", poses["ready"], adoring, burning, {"chest": (2, 0, -20), "hand.L": (0, -.85, .16)})
# Before a blink it shrinks into its robe.
furled: Key = {"shift": (0, .05, -.26), "chest": (26, 0, 0), "head": (24, 0, 0), "hand.L": (-.36, -.38, .02),
               "hand.R": (.1, -.66, -.4), "aim": (-48, 0, 75), "face": (0, 40), "fists": (.8, 1)}
clips |= attack_clips("ability2", poses["ready"], furled, furled | {"shift": (0, .05, -.3)},
                      adoring | {"hand.L": (.9, .1, -.3), "hand.R": (-.9, -.1, -.3)})
RIG.bake(model, {name: speared(clip) for name, clip in clips.items()}, extras)
model.export(shade=.04)
