"""The priest: a gaunt caster with a ram's skull, under a tall crown and in a saffron robe."""

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, above, axis, hull, ramp, steps
from forge.paints import FRAME, GOLD, HARM, LAPIS, MATT, OBSIDIAN, STEEL, Paint
from forge.parts import Part, lathe, line, plate, skin, slab, solid, tube
from forge.posing import Pose, turned

from . import _ram
from ._biped import SIDES, Biped, Clip, Controls, Key, Style, proportions
from ._biped_clips import attack_clips, default_clips, key_poses
from ._ram import BONE, HOLLOW
from ._robe import Robe, robe_bones

# Yellower than true saffron, which warm light would turn the colour of the walls.
SAFFRON, FOLD, LINING = (Paint(MATT, srgb) for srgb in (0xFFE01C, 0xF2C610, 0x3A160C))
FACE = Matrix.Translation((0, -.05, 1.725)) @ Matrix.Scale(1.08, 4)
JOINTS = proportions(1.8, shoulders=.215, hips=.085, legs=.55, arms=.39, palm=.115)._replace(head=(0, -.04, 1.67))
RIG = Biped(JOINTS, Style(gun="one", melee=False, gun_scale=1.45, weight=.75, stride=.72, crouch=0, cadence=.5),
            {"jaw": ("head", FACE @ Vector((0, .01, -.03)), FACE @ Vector((0, -.2, -.2))),
             "ear.L": ("head", (.06, 0, 1.87), (.1, 0, 2.2)), **robe_bones(JOINTS)})
ROBE = Robe(RIG, [(.1, .31, .22, .28, 0), (.35, .245, .18, .19, .01), (.58, .205, .165, .16, .02),
                  (.98, .172, .125, .125, 0), (1.17, .105, .088, .08, 0)])
BONES = RIG.bones
SLANT = 62  # degrees between the staff and the knuckles: it is held by its shaft, as a spear is
SHAFT = Vector((0, 0, .068))  # where the shaft runs in the staff's own model
model = Model("priest", BONES)


def faced(*parts: Part) -> list[Part]:
    return [part.moved(FACE) for part in parts]


def head() -> None:
    model.add("head", *faced(*_ram.skull()))
    model.pair("head", *faced(*_ram.cheek(HARM), _ram.horn(18)))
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
                            [(t + d, r) for t in steps(0, .16, 4) for d, r in ((0, .036), (.026, .05))],
                            [STEEL, FRAME], 6))
    model.pair("neck", tube([(.09, 0, 1.5, .011), (.065, -.02, 1.6, .011), (.06, -.03, 1.7, .011)], GOLD, sides=4))


def crown() -> None:
    place = axis((0, -.02, 1.8), (0, .14, 1))
    mitre = hull(place, [(0, .072, .085, .08, 0), (.1, .08, .088, .08, 0), (.24, .098, .098, .085, 0),
                         (.38, .07, .07, .06, 0), (.52, .024, .024, .024, 0)], 1.6)
    model.add("head", skin(mitre, [0, .1, .17, .24, .31, .38, .52], 8, SAFFRON, 30),
              skin(lambda a, t: above(mitre, a, t, .01), [0, .04, .05, .085, .095], 8,
                   lambda row, _: LAPIS if row == 2 else GOLD, 30),
              lathe(place @ (UP * .5), place.col[2].xyz, [(0, .034), (.02, .022), (.05, .038), (.17, .001)], [GOLD], 4),
              plate(mitre, [(.1, -34, 34, 0), (.22, -24, 24, 0), (.33, -12, 12, .12)], 2, OBSIDIAN, GOLD, lift=.004,
                    ridge=.006, rim=.007),
              *[line(mitre, [(a, t) for t in (.09, .17, .24, .31, .38, .51)], GOLD, .006, 0) for a in (90, 180, 270)],
              line(mitre, [(0, .19), (0, .28), (0, .38)], HARM, .007, .011),
              lathe(mitre(0, .13), FRONT, [(-.02, .05), (.018, .05), (.016, .034), (.028, .012)], [GOLD, GOLD, HARM]))
    for long, lean, paint in ((.43, 7, OBSIDIAN), (.28, 20, LAPIS)):
        outline = [(0, 0), (.035, 0), (.068, long * .55), (.05, long * .8), (.075, long), (-.002, long * .78)]
        at = Matrix.Translation((.07, .02, 1.9)) @ turned((-8, lean, 0)) @ turned((0, 0, -90))
        model.pair("ear.L", slab(outline, .01 if paint is OBSIDIAN else .007, .007, paint, GOLD).moved(at))


def torso() -> None:
    chest = hull(Matrix(), [(1.14, .095, .075, .07, 0), (1.26, .125, .1, .09, 0), (1.38, .18, .135, .125, 0),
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
    model.add(bend, *[plate(chest, [(z, 166, 194, 0), (z - .05, 168, 192, -.035)], 2, GOLD, lift=.026, flare=.02,
                            ridge=.018, depth=.03) for z in (1.33, 1.28, 1.23)])
    model.add("chest", lathe((0, .15, 1.43), (0, 1, .1),
                             [(-.03, .09), (.02, .1), (.034, .088), (.026, .078), (.028, .05), (.04, .044),
                              (.036, .034), (.05, .012)], [FRAME, GOLD, GOLD, OBSIDIAN, GOLD, GOLD, HARM], 10))
    for angle, long in ((100, .2), (125, .24), (150, .3)):
        feather = slab([(-.02, .08), (.02, .08), (.028, long * .7), (0, long), (-.028, long * .7)], .007, .007,
                       OBSIDIAN, GOLD)
        model.pair("chest", feather.moved(Matrix.Translation((0, .16, 1.43)) @ turned((0, angle, 0))
                                          @ turned((0, 0, 90))))
    cowl = hull(Matrix(), [(1.48, .13, .1, .13, 0), (1.58, .12, .08, .125, 0), (1.72, .15, .08, .19, 0)])
    model.add("chest", plate(cowl, [(1.49, 48, 312, 0), (1.57, 70, 290, 0), (1.63, 105, 255, .1)], 8, OBSIDIAN, GOLD,
                             back=LINING))
    cap = hull(axis((.1, .01, 1.505), (1, 0, -.1), UP),
               [(0, .135, .055, .04, 0), (.1, .13, .062, .05, 0), (.18, .095, .062, .05, .008),
                (.33, .02, .04, .03, .07)], 1.7)
    model.pair("shoulder.L",
               plate(cap, [(.02, -100, 100, 0), (.09, -104, 104, .04), (.13, -100, 100, .1), (.16, -92, 92, .14)], 8,
                     OBSIDIAN, GOLD, rim=.012, back=FRAME),
               *[line(cap, [(a * s, t) for a, t in ((80, .05), (72, .13), (35, .2))], HARM, lift=.009)
                 for s in (-1, 1)])


def skirt() -> None:
    cloth = ROBE.surface
    model.add(ROBE.weights, ROBE.skirt(SAFFRON, FOLD, OBSIDIAN, LINING),
              plate(cloth, [(z, -w, w, point) for z, w, point in
                            ((1.12, 17, 0), (1.02, 13, 0), (.9, 11, 0), (.77, 10, 0), (.66, 11, -.12))], 2, OBSIDIAN,
                    GOLD, lift=.02, ridge=.008, rim=.009, depth=.022),
              line(cloth, [(0, z) for z in (1, .9, .77, .63)], HARM, .005, .028))
    model.add(ROBE.weights, plate(cloth, [(z, 180 - w, 180 + w, point) for z, w, point in
                                          ((1.12, 22, 0), (1.02, 16, 0), (.9, 13, 0), (.78, 13, -.12))], 2, OBSIDIAN,
                                  GOLD, lift=.018, ridge=.008, rim=.009, depth=.022))
    model.add("hips", skin(lambda a, t: above(cloth, a, t, .016), [1.1, 1.112, 1.158, 1.17], 12,
                           lambda row, _: OBSIDIAN if row == 1 else GOLD),
              plate(cloth, [(1.16, -24, 24, .015), (1.1, -15, 15, -.06)], 2, GOLD, lift=.034, ridge=.016, depth=.03))
    model.pair(ROBE.weights, *[plate(cloth, [(z, 58, 122, 0), (z - .06, 64, 116, -.08)], 2, OBSIDIAN, GOLD, lift=lift,
                                     flare=.026, ridge=.012, depth=.02) for z, lift in ((1.1, .022), (1.03, .012))])


def limbs() -> None:
    arm = hull(BONES.axis("arm.L"), [(-.05, .04, .04, .04, 0), (.02, .066, .07, .07, 0), (.2, .058, .06, .066, 0),
                                     (.38, .056, .056, .06, 0)])
    model.pair("arm.L", skin(arm, [-.05, .02, .2, .33], 8, lambda _, i: FOLD if i % 2 else SAFFRON, 32),
               plate(arm, [(0, -20, 200, 0), (.08, -5, 185, .08)], 4, LAPIS, GOLD, lift=.01, flare=.02))
    fore = hull(BONES.axis("forearm.L"), [(-.04, .045, .045, .05, 0), (.04, .062, .062, .08, 0),
                                          (.16, .078, .066, .15, 0), (.34, .085, .06, .27, 0)], 1.7)

    def bell(drop: float, lift: float = 0) -> list[Vector]:
        """The sleeve is cut on the slant, to trail a point under the wrist."""
        return [above(fore, a, drop * (.18 + .17 * (1 - abs(a - 180) / 180) ** 1.5), lift + .006 * (i % 2))
                for i, a in enumerate(steps(0, 360, 12)[:-1])]

    model.pair("forearm.L",
               solid([bell(0), bell(.3), bell(.6), bell(.86), bell(.88, .004), bell(1, .004), bell(.5, -.03)],
                     lambda row, i: (*[FOLD if i % 2 else SAFFRON] * 3, GOLD, OBSIDIAN, LINING)[row], 32, LINING))
    at = BONES.axis("forearm.L")
    elbow = [(-.076, .02), (-.07, .044), (-.056, .064), (.056, .064), (.07, .044), (.076, .02)]
    model.pair("forearm.L", lathe(at.translation, at.col[0].xyz, elbow, [STEEL, GOLD, OBSIDIAN, GOLD], 8, HARM),
               tube([(*at @ Vector((0, y, z)), r) for y, z, r in ((.03, .02, .036), (.085, -.04, .022),
                                                                  (.1, -.15, .001))], GOLD, sides=4))
    model.pair("forearm.L", *[part.moved(at) for part in (
        *[tube([(0, y, .05, .017), (0, y * 1.2, .2, .013), (0, y * .7, .33, .015)], BONE, sides=4)
          for y in (-.018, .018)],
        lathe((0, 0, .28), UP, [(0, .04), (.014, .04), (.02, .03), (.05, .03)], [GOLD, GOLD, FRAME]))])
    RIG.add_hands(model, BONE, GOLD, claw=.65)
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


for build in (head, crown, torso, skirt, limbs):
    build()
poses = key_poses(RIG.style)
STANCE: Key = {"foot.L": (.02, -.1, 0), "foot.R": (-.03, .1, 0), "splay": (8, -18), "curl.R": (0, 0)}
RAISED: Key = {"hold": (0, 1), "aim": (-78, 0, -30)}
poses["idle"] |= STANCE | {"shift": (0, 0, -.015), "chest": (8, -2, 4), "head": (4, 0, 0), "aim": (-84, 0, -35),
                           "hand.R": (-.42, -.46, -.46), "hand.L": (.3, -.42, -.6), "fists": (.4, 1),
                           "wrist.L": (0, 10, -50)}
poses["ready"] |= STANCE | {"shift": (0, 0, -.035), "chest": (12, 0, -6), "head": (2, 0, 0),
                            "hand.R": (-.2, -.5, -.52), "hand.L": (.42, -.55, -.22), "fists": (.32, 1),
                            "wrist.L": (0, -55, 70)}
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
model.export(shade=.06)
