"""The lector: a falcon-headed sorcerer before a great disc, in a sky-blue robe and a cape of scrolls that spreads."""

from math import cos, radians, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, above, axis, hull, ramp, spline, steps
from forge.paints import FRAME, GOLD, HARM, LAPIS, MATT, OBSIDIAN, STEEL, Paint
from forge.parts import Part, lathe, line, plate, skin, slab, solid, tube
from forge.posing import Pose, turned

from . import _falcon
from ._biped import SIDES, Biped, Controls, Key, Style, proportions
from ._biped_clips import attack_clips, breathing, default_clips, key_poses
from ._falcon import FOLD, INK, PAPYRUS, SKY
from ._robe import Robe, robe_bones

SHEET = Paint(MATT, 0xB8E4FF)  # paler than the robe, in whose shadow the scrolls hang
FACE = Matrix.Translation((0, -.085, 1.725)) @ turned((-3, 0, 0)) @ Matrix.Scale(1.32, 4)
DISC, ROOT = Vector((0, .27, 1.85)), Vector((.2, .2, 1.46))
# Each scroll's bone, its length, how far it bows outward, and the degrees that it swings when the cape is spread.
SCROLLS = (("inner", 1.1, .12, 42), ("middle", .98, .36, 62), ("outer", .74, .56, 76))
JOINTS = proportions(1.76, shoulders=.28, hips=.1, legs=.53, arms=.38, palm=.125)._replace(head=(0, -.03, 1.62))
RIG = Biped(JOINTS, Style(gun="one", melee=False, gun_scale=1.35, scale=.97,
                          weight=.7, stride=.7, crouch=0, cadence=.52),
            {"jaw": ("head", FACE @ _falcon.HINGE, FACE @ Vector((0, -.2, -.06))),
             "disc": ("chest", DISC, DISC + UP * .1),
             **{f"{name}.L": ("chest", ROOT, ROOT - UP * .2) for name, *_ in SCROLLS}, **robe_bones(JOINTS)})
ROBE = Robe(RIG, [(.09, .38, .27, .3, 0), (.33, .315, .225, .22, .01), (.56, .265, .195, .18, .02),
                  (.92, .205, .145, .14, 0), (1.1, .135, .105, .1, 0)])
BONES = RIG.bones
model = Model("lector", BONES)


def head() -> None:
    model.add("head", *[part.moved(FACE) for part in (
        *_falcon.skull(), line(_falcon.SKULL, [(0, .1), (0, .15), (0, .205)], HARM, .005, .014))])
    model.pair("head", *[part.moved(FACE) for part in _falcon.cheek(HARM)])
    model.add("jaw", _falcon.jaw().moved(FACE),
              tube([(0, -.05, -.05, .022), (0, -.15, -.056, .005)], HARM, sides=4).moved(FACE))
    # Hackles sweep back from the crown and cheeks.
    for angle, long, paint in ((16, .17, PAPYRUS), (88, .14, PAPYRUS), (116, .15, PAPYRUS), (140, .13, PAPYRUS)):
        root = _falcon.SKULL(angle, .1)
        out = Vector((root.x, 0, root.z)).normalized()
        path = [(*root - out * .012 + Vector((0, back * long, 0)) + out * rise * long, r)
                for back, rise, r in ((-.1, 0, .014), (.3, .12, .028), (.8, .5, .001))]
        model.pair("head", tube(path, paint, sides=4).moved(FACE))
    neck = hull(Matrix(), [(1.46, .13, .11, .12, 0), (1.56, .095, .085, .11, .01), (1.68, .085, .08, .1, .03)])
    model.add("neck", skin(neck, [1.46, 1.56, 1.68], 8, FRAME),
              *[plate(neck, [(1.68, a - 24, a + 24, 0), (1.58, a - 22, a + 22, -.08)], 2, PAPYRUS, flare=.04,
                      ridge=.014, rim=.006) for a in steps(54, 306, 6)])


def disc() -> None:
    profile = [(-.06, .06), (-.04, .1), (-.026, .29), (-.036, .3), (-.03, .345), (.03, .345), (.036, .31), (.02, .3),
               (.02, .275), (.02, .258), (.028, .25), (.04, .02)]
    model.add("disc", lathe(DISC, FRONT, profile, [GOLD, OBSIDIAN, GOLD, GOLD, OBSIDIAN, GOLD, GOLD, OBSIDIAN, HARM,
                                                   OBSIDIAN, OBSIDIAN], 20, OBSIDIAN))
    model.pair("chest", tube([(.06, .13, 1.36, .03), (.12, .31, 1.52, .026), (0, .32, 1.85, .022)], GOLD, sides=4))
    for i in range(12):
        tip = .47 if i % 2 else .56
        ray = slab([(-.04, .33), (.04, .33), (.048, .385), (0, tip), (-.048, .385)], .016, .013,
                   OBSIDIAN if i % 2 else SKY, GOLD)
        model.add("disc", ray.moved(Matrix.Translation(DISC) @ turned((0, i * 30, 0)) @ turned((0, 0, 90))))


def scroll(order: int, long: float, bow: float) -> list[Part]:
    """A thick sheet that arcs out from the shoulder blade, down to a spiked roller."""
    curve = spline([(0, 0, 0, 0, .045), (.25, bow * .45, .05, -long * (.22 - .07 * order), .095),
                    (.6, bow * .82, .09, -long * (.58 - .04 * order), .122), (1, bow * 1.1, .1, -long, .135)])

    def at(across: float, t: float, out: float = 0) -> Vector:
        along = Vector((curve(t + .01) - curve(t - .01))[:3]).normalized()
        side = Vector((-along.z, -.3, along.x)).normalized()
        centre = ROOT + Vector(curve(t)[:3]) + FRONT * .025 * (order - 1)
        return centre + side * across * float(curve(t)[3]) + side.cross(along) * out

    section = ((-1, 0), (-.8, .016), (.8, .016), (1, 0), (.8, -.016), (-.8, -.016))
    paints = (OBSIDIAN, SKY, OBSIDIAN, OBSIDIAN, SHEET, OBSIDIAN)
    parts = [solid([[at(a, t, out) for a, out in section] for t in steps(0, 1, 7)], lambda _, i: paints[i], 30)]
    for row, t in enumerate((.55, .71, .86)):
        for out in (-.02, .02):
            def place(a: float, down: float, t: float = t, out: float = out) -> Vector:
                return at(a * .4, t + down * .052, out)

            facing = (at(0, t, out) - at(0, t)).normalized()
            parts.append(_falcon.sign(row + order * 2, place, facing, HARM if row == 2 else INK, .007))
    end, across = at(0, 1), at(1, 1) - at(0, 1)
    half = [(.22, .001), (.15, .028), (.14, .052), (.125, .038)]
    down = (end - at(0, .97)).normalized()
    return [*parts, lathe(end, across, [*[(-t, r) for t, r in half], *half[::-1]],
                          [GOLD, GOLD, OBSIDIAN, PAPYRUS, OBSIDIAN, GOLD, GOLD], 6),
            solid([[end + down * t + across * a * wide + across.cross(down) * b * wide
                    for a, b in ((-1, 0), (0, .22), (1, 0), (0, -.22))]
                   for t, wide in ((0, .6), (.075, .7), (.26, .01))],
                  lambda row, _: OBSIDIAN if row else GOLD, 20)]


def torso() -> None:
    chest = hull(Matrix(), [(1.06, .125, .095, .09, 0), (1.18, .16, .125, .11, 0), (1.32, .235, .175, .145, 0),
                            (1.43, .255, .15, .15, 0), (1.53, .11, .08, .1, 0)], 2.1)

    def bend(p: Vector) -> dict[str, float]:
        up, down = ramp(p.z, 1.14, 1.27), ramp(p.z, 1.16, 1.06)
        return {"chest": up, "hips": down, "spine": 1 - up - down}

    model.add(bend, solid([[above(chest, a, z, .007 * (i % 2)) for i, a in enumerate(steps(0, 360, 20)[:-1])]
                           for z in (1.06, 1.18, 1.26, 1.32, 1.43, 1.53)], lambda _, i: FOLD if i % 2 else SKY, 30))
    model.add("chest", plate(chest, [(1.525, -110, 110, 0), (1.47, -100, 100, -.02), (1.44, -80, 80, -.06)], 8,
                             OBSIDIAN, GOLD, lift=.022, depth=.02),
              line(chest, [(a, 1.44 + abs(a) * .0009) for a in steps(-60, 60, 6)], GOLD, .008, .026),
              lathe(chest(0, 1.37), (0, -1, .15), [(0, .07), (.04, .068), (.048, .054), (.04, .044), (.065, .012)],
                    [OBSIDIAN, GOLD, GOLD, HARM], 6, HARM),
              plate(chest, [(1.5, 130, 230, 0), (1.38, 135, 225, 0), (1.26, 160, 200, -.1)], 4, OBSIDIAN, GOLD,
                    lift=.016, ridge=.02))
    model.pair("chest", *[plate(chest, [(z + .07, a - 8, a + 8, 0), (z, a - 6, a + 9, -.06)], 2, LAPIS, GOLD, lift=.012,
                                flare=.01, ridge=.006, rim=.005) for a, z in ((18, 1.35), (38, 1.375), (58, 1.39))],
               lathe(ROOT, -FRONT, [(-.08, .06), (.05, .075), (.062, .06), (.056, .035), (.075, .01)],
                     [FRAME, GOLD, OBSIDIAN, HARM]))
    # Each pauldron is a folded wing.
    for lift, rise, long, paint in ((0, .2, .34, OBSIDIAN), (-.05, -.12, .34, LAPIS), (-.09, -.5, .32, OBSIDIAN)):
        cap = hull(axis((.15, .01, 1.475 + lift * .6), (1, 0, rise), UP),
                   [(0, .14, .05, .04, 0), (.12, .135, .065, .05, 0), (.22, .09, .055, .05, 0),
                    (.4, .015, .03, .03, .04)], 1.7)
        model.pair("shoulder.L", plate(cap, [(.02, -100, 100, 0), (.11, -104, 104, .04), (.2, -95, 95, long - .2)], 6,
                                       paint, GOLD, rim=.009, back=FRAME))
        if not lift:
            model.pair("shoulder.L", line(cap, [(-72, .05), (-66, .14), (-35, .23)], HARM, lift=.009),
                       line(cap, [(72, .05), (66, .14), (35, .23)], HARM, lift=.009))


def skirt() -> None:
    cloth = ROBE.surface
    model.add(ROBE.weights, ROBE.skirt(SKY, FOLD, OBSIDIAN, INK, 11, .11))
    model.add("hips", skin(lambda a, t: above(cloth, a, t, .016), [1.02, 1.035, 1.095, 1.11], 12,
                           lambda row, _: OBSIDIAN if row == 1 else GOLD),
              lathe(cloth(0, 1.06), FRONT, [(0, .06), (.04, .055), (.045, .035), (.055, .01)], [GOLD, GOLD, HARM], 4))
    model.add(ROBE.weights, *[plate(cloth, [(1.03, a - 16, a + 16, 0), (z + .05, a - 15, a + 15, 0),
                                            (z, a - 11, a + 11, -.09)], 2, LAPIS if a % 72 else OBSIDIAN, GOLD,
                                    lift=.016, flare=.02, ridge=.01, rim=.006, depth=.02)
                              for a in range(0, 360, 36) for z in [.93 - .04 * cos(radians(2 * a))]])


def limbs() -> None:
    arm = hull(BONES.axis("arm.L"), [(-.05, .04, .04, .04, 0), (.04, .068, .07, .07, 0), (.2, .058, .062, .062, 0),
                                     (.32, .036, .036, .036, 0)])
    model.pair("arm.L", skin(arm, [-.05, .04, .2, .21, .235, .245, .32], 8,
                             lambda row, _: (OBSIDIAN, OBSIDIAN, GOLD, LAPIS, GOLD, STEEL)[row], 40))
    at = BONES.axis("forearm.L")
    fore = hull(at, [(0, .04, .04, .04, 0), (.08, .066, .066, .072, 0), (.2, .054, .054, .056, 0),
                     (.32, .036, .036, .036, 0)], 1.8)
    model.pair("forearm.L", skin(fore, [0, .08, .2, .28, .32], 8, lambda row, _: GOLD if row == 2 else FRAME),
               plate(fore, [(.27, -50, 200, 0), (.17, -50, 200, 0), (.07, -40, 190, -.07)], 6, OBSIDIAN, GOLD,
                     flare=.012),
               line(fore, [(75, .06), (75, .16), (75, .25)], HARM, .005, .016),
               lathe(at.translation, at.col[0].xyz, [(-.06, .018), (-.054, .048), (.054, .048), (.06, .018)],
                     [GOLD, FRAME], 8, HARM),
               *[slab([(.03, z + .05), (.03, z - .02), (.07 + long * .7, z - long), (.07 + long * .4, z - long * .2)],
                      .01, .008, LAPIS, GOLD).moved(at) for z, long in ((.08, .18), (.15, .14), (.22, .1))])
    RIG.add_hands(model, FRAME, GOLD, 3, .8)
    shin = hull(BONES.axis("shin.L"), [(.2, .04, .04, .04, 0), (.32, .042, .046, .04, 0), (.44, .032, .034, .03, 0)])
    model.pair("shin.L", skin(shin, [.22, .32, .43], 6, OBSIDIAN))
    x, y, _ = JOINTS.ball
    model.pair("foot.L", tube([(*JOINTS.ankle, .046), (x, y, .05, .05)], OBSIDIAN))
    model.pair("toe.L", *[tube([(x + s * .02, y + .02, .04, .026), (x + s * .05, y - .08, .06, .028),
                                (x + s * .07, y - .15, .05, .02), (x + s * .08, y - .21, 0, .001)],
                               lambda row, _: GOLD if row else FRAME, sides=4) for s in (-1, 0, 1)])


def extras(p: Pose, c: Controls) -> None:
    """`cape` is how far the left and right are spread, and how far both wrap forward. `sun` is (growth, spin)."""
    ROBE.drape(p, c)
    blown, _, flutter = c["wind"]
    lean = c["hips"].x + c["chest"].x
    for index, (side, x) in enumerate(SIDES):
        for order, (name, _, _, swing) in enumerate(SCROLLS):
            wave = flutter * (7 - 5 * order) + 2 * sin(flutter * 2 + order)
            spread, wrap = swing * c["cape"][index] + wave / 3, c["cape"].z * (25 + 25 * order)
            p.turn(f"{name}.{side}", (blown * .8 - max(-8, lean * .5) + wave, -x * spread, -x * wrap))
        # These barely show, and every bone that moves adds 6 KB to the file.
        for bone in ("thumb", "toe"):
            p.turn(f"{bone}.{side}", (0, 0, 0))
    p.turn("disc", (0, c["sun"].y + 6 * flutter, 0))
    p.grow("disc", 1 + c["sun"].x * .6)


for build in (head, disc, torso, skirt, limbs):
    build()
for number, (bone, length, bowed, _) in enumerate(SCROLLS):
    model.pair(f"{bone}.L", *scroll(number, length, bowed))
poses = key_poses(RIG.style)
STANCE: Key = {"foot.L": (.04, -.1, 0), "foot.R": (-.05, .08, 0), "splay": (10, -18), "curl.R": (0, 0),
               "hips": (2, 0, -3), "cape": (0, 0, 0), "sun": (0, 0)}
poses["idle"] |= STANCE | {"shift": (0, 0, -.015), "chest": (7, 0, 3), "head": (7, 0, 0), "aim": (-8, 0, -22),
                           "hand.R": (-.36, -.42, -.6), "hand.L": (.34, -.36, -.66), "fists": (.4, 1),
                           "wrist.L": (0, 10, -50)}
poses["ready"] |= STANCE | {"shift": (0, 0, -.04), "chest": (10, 0, 6), "head": (4, 0, 0), "cape": (.1, .1, 0),
                            "hand.R": (-.2, -.62, -.48), "hand.L": (.4, -.55, -.3), "fists": (.35, 1),
                            "wrist.L": (0, -45, 70), "face": (8, 0)}
poses["run"] |= {"chest": (12, 0, 0), "head": (9, 0, 0), "cape": (.15, .15, -.4), "aim": (0, 0, 0)}
poses["jump"] |= {"foot.L": (0, -.05, .2), "foot.R": (0, .2, .06), "cape": (-.1, -.1, 0)}
poses["fall"] |= {"foot.R": (-.1, .14, .12), "cape": (.7, .7, 0)}
poses["dash"] |= {"foot.L": (0, .1, .16), "foot.R": (0, .6, .16), "cape": (0, 0, -.8), "head": (28, 0, 0)}
poses["slide"] |= {"cape": (.8, .8, 0), "wind": (60, 0, 1)}
poses["stagger"] |= {"cape": (.55, .2, 0), "sun": (-.2, 25)}
poses["taken"] |= {"cape": (.8, .8, 0), "sun": (.2, 60), "wind": (40, 0, 0)}
poses["left"] |= {"cape": (-.15, -.2, .2), "sun": (-.3, 20)}
poses["windup_gun"] |= STANCE | {"hand.R": (-.62, -.25, .66), "aim": (-50, 0, -70), "cape": (-.2, 1, 0),
                                 "chest": (-6, 10, -6), "hand.L": (.1, -.6, -.4), "sun": (0, 30)}
poses["commit_gun"] |= {"shift": (0, -.05, -.08), "chest": (10, 0, 20), "hand.R": (-.05, -.98, -.1), "head": (4, 0, 0),
                        "foot.L": (.08, -.2, 0), "cape": (.35, .35, 0), "sun": (0, 60), "fists": (.1, 1)}
poses["strike_gun"] |= {"shift": (0, 0, -.07), "chest": (0, 0, 14), "cape": (.45, .45, .4)}
poses["windup_melee"] |= {"cape": (.75, -.15, 0), "fists": (.3, 1)}
poses["commit_melee"] |= {"cape": (.9, 0, 0), "fists": (.3, 1)}
poses["strike_melee"] |= {"cape": (.3, .3, .4), "fists": (.3, 1)}
clips = default_clips(RIG.style, poses)
# Before a blink it mantles, as a falcon does over its kill, and the disc shuts.
mantled: Key = {"shift": (0, .05, -.2), "chest": (20, 0, 0), "head": (22, 0, 0), "hand.L": (-.42, -.45, .02),
                "hand.R": (.25, -.55, -.3), "aim": (-35, 0, 70), "fists": (.8, 1), "cape": (-.2, -.2, 1.1),
                "sun": (-.65, -90)}
clips |= attack_clips("ability", poses["ready"], mantled, mantled | {"shift": (0, .05, -.24)},
                      {"shift": (0, 0, 0), "chest": (-8, 0, 0), "head": (-8, 0, 0), "hand.L": (.9, 0, -.3),
                       "hand.R": (-.9, -.1, -.3), "aim": (0, 0, -60), "cape": (.6, .6, 0), "sun": (.2, 0)})
# To summon, it rises on spread scrolls and screams under a swollen disc.
calling: Key = {"shift": (0, 0, .1), "hips": (-2, 0, 0), "chest": (-10, 0, 0), "head": (-8, 0, 0), "face": (40, 0),
                "hand.L": (.8, -.3, .45), "hand.R": (-.8, -.35, .4), "aim": (-45, 0, -75), "fists": (.1, 1),
                "curl.L": (45, 55), "curl.R": (45, 55), "foot.L": (0, .03, .1), "foot.R": (0, .08, .13),
                "wind": (0, 0, 1), "cape": (1.1, 1.1, 0), "sun": (.6, 90)}
clips |= attack_clips("ability2", poses["ready"], calling, calling | {"cape": (1.25, 1.25, 0), "sun": (.7, 120)},
                      {"shift": (0, -.05, -.12), "chest": (24, 0, 0), "head": (0, 0, 0), "hand.L": (.6, -.6, -.45),
                       "hand.R": (-.6, -.6, -.45), "aim": (10, 0, -40), "cape": (.5, .5, .6), "foot.L": (.05, -.1, 0),
                       "foot.R": (-.05, .1, 0), "curl.L": (0, 0), "curl.R": (0, 0)})
clips |= {"idle": breathing(poses["idle"], 1.5), "left": breathing(poses["ready"] | poses["left"], 1.1, 1.4)}
RIG.bake(model, clips, extras)
model.export(scale=.97, shade=.045)
