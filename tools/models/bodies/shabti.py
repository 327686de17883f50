"""The shabti: a walking coffin of cracked clay with a plaster death mask, whose lid parts on a furnace."""

from dataclasses import replace
from math import cos, radians, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Rows, above, axis, hull, ramp, steps
from forge.paints import FRAME, GOLD, HARM, LAPIS, MATT, OBSIDIAN, STEEL, Paint
from forge.parts import Part, lathe, plate, skin, solid, tube
from forge.posing import Pose

from ._biped import SIDES, Biped, Controls, Joints, Style
from ._biped_clips import attack_clips, default_clips, key_poses
from ._clay import BURNT, PLASTER, SOOT, crack, mottled

REED, DARK_REED, PITCH = (Paint(MATT, srgb) for srgb in (0x6E5A42, 0x33261E, 0x26242E))
FACE = Matrix.Translation((0, -.085, 1.275)) @ Matrix.Scale(1.08, 4)
RIG = Biped(
    Joints(hips=(0, 0, .62), spine=(0, 0, .68), chest=(0, 0, .76), neck=(0, 0, 1.12), head=(0, -.03, 1.2),
           crown=(0, -.03, 1.46), shoulder=(.335, .01, 1.02), elbow=(.44, .06, .79), wrist=(.52, -.03, .52),
           hip=(.15, .04, .6), knee=(.2, -.03, .35), ankle=(.22, .05, .09), ball=(.225, -.06, .035),
           toe=(.225, -.18, .02), palm=.115),
    Style(gun="none", melee_scale=1.35, weight=.55, crouch=0, stride=1.05, cadence=.4),
    {"jaw": ("head", FACE @ Vector((0, .02, -.05)), FACE @ Vector((0, -.1, -.15))),
     "lid.L": ("chest", (.27, 0, .75), (.27, 0, 1.1)),
     "basket": ("chest", (0, .17, 1.05), (0, .3, .7)),
     "gun": ("hand.R", (-.52, -.06, .42), (-.52, -.16, .42)),  # where a wind-up flares
     "apron": ("hips", (0, -.04, .68), (0, -.1, .2))})
BONES = RIG.bones
model = Model("shabti", BONES)
COFFIN = hull(Matrix(), [(.68, .19, .15, .12, 0), (.8, .228, .178, .14, 0), (.92, .275, .2, .155, 0),
                         (1.03, .305, .195, .16, 0), (1.11, .255, .155, .14, 0), (1.17, .14, .09, .1, 0)], 2.6)
FOREARM = [(.06, .09, .085, .098, 0), (.12, .088, .085, .09, 0), (.24, .06, .062, .062, 0), (.29, .056, .06, .06, 0)]
SHARDS = (.035, -.012, .012, .075, .06, .01, .09, .05, .02, .085, .095, .06)  # how much is left of the crown
# An ankh over rippling water, as strokes through (left, up) points.
SPELL: list[Rows] = [
    [(0, .53), (-.026, .575), (-.016, .604), (.016, .604), (.026, .575), (0, .53)], [(0, .53), (0, .43)],
    [(-.046, .522), (.046, .522)],
    *[[(x, z + .014 * (i % 2)) for i, x in enumerate(steps(-.042, .042, 4))] for z in (.375, .335, .295)]]


def cast(rows: list[Rows]) -> list[list[Vector]]:
    """Rings of a face, from the (left, forward, up) points of its left half."""
    return [[FACE @ Vector((x * s, -y, z)) for s, half in ((-1, row[:0:-1]), (1, row)) for x, y, z in half]
            for row in rows]


def mask() -> None:
    rings = cast([
        [(0, .096, .13), (.02, .094, .13), (.048, .078, .13), (.074, .05, .128), (.092, 0, .125)],
        [(0, .116, .095), (.02, .114, .095), (.056, .1, .098), (.09, .068, .104), (.112, 0, .09)],
        [(0, .13, .03), (.015, .132, .028), (.055, .122, .052), (.1, .08, .072), (.118, 0, .05)],
        [(0, .124, .012), (.015, .105, .016), (.052, .075, .02), (.098, .06, .055), (.118, 0, .03)],
        [(0, .136, -.014), (.014, .116, -.002), (.056, .104, -.026), (.098, .075, .002), (.117, 0, 0)],
        [(0, .156, -.052), (.021, .12, -.052), (.056, .106, -.042), (.096, .075, -.028), (.11, 0, -.03)],
        [(0, .122, -.063), (.02, .116, -.062), (.048, .092, -.068), (.072, .056, -.07), (.098, 0, -.07)],
        [(0, .127, -.086), (.018, .121, -.083), (.044, .096, -.092), (.066, .055, -.098), (.086, 0, -.095)]])
    model.add("head", solid(rings, lambda row, i: SOOT if row in (2, 3) and i in (1, 2, 5, 6) else PLASTER, 42, SOOT))

    def on(*path: tuple[float, float, float, float], paint: Paint, sides: int = 3) -> Part:
        return tube([(x, -y, z, r) for x, y, z, r in path], paint, sides=sides).moved(FACE)

    model.pair("head",
               on((.026, .106, .008, .002), (.05, .096, .015, .014), (.084, .08, .036, .002), paint=HARM, sides=4),
               on((.056, .1, -.02, .009), (.056, .104, -.042, .006), (.049, .092, -.07, .001), paint=SOOT),
               *[on((x, y, -.085, .012), (x, y, z, .001), paint=SOOT)
                 for x, y, z in ((.01, .098, -.13), (.03, .08, -.14), (.046, .052, -.134))])
    model.add("head", on((.036, .084, .132, .008), (.02, .106, .112, .006), (.046, .105, .092, .005),
                         (.036, .125, .046, .003), paint=SOOT),
              on((0, .02, -.07, .066), (0, .01, -.15, .036), paint=HARM, sides=5))
    chin = cast([[(0, .12, -.094), (.018, .115, -.093), (.044, .094, -.1), (.066, .055, -.1), (.086, 0, -.095)],
                 [(0, .112, -.115), (.017, .107, -.115), (.038, .088, -.118), (.058, .052, -.12), (.076, 0, -.115)],
                 [(0, .116, -.15), (.016, .11, -.152), (.028, .088, -.154), (.04, .055, -.15), (.05, 0, -.14)]])
    model.add("jaw", solid(chin, PLASTER, 42, SOOT),
              tube([(0, -.088, -.145, .022), (0, -.108, -.19, .028), (0, -.14, -.25, .002)], GOLD, sides=4).moved(FACE))


def wig() -> None:
    def nod(p: Vector) -> dict[str, float]:
        return {"head": ramp(p.z, 1.1, 1.26), "chest": ramp(p.z, 1.26, 1.1)}

    hair = hull(Matrix(), [(1.12, .215, .04, .12, .02), (1.24, .205, .075, .135, .02), (1.35, .178, .12, .13, .025),
                           (1.41, .152, .165, .115, .03), (1.53, .1, .105, .07, .03)], 2.4)
    # Its crown has burst like a pot, and the fire shows within.
    broken = [(a, 1.43 + h) for a, h in zip(steps(0, 330, 11), SHARDS, strict=True)]
    rings = [[hair(a, z) for a, _ in broken] for z in (1.12, 1.24, 1.35, 1.392, 1.412)]
    rings += [[hair(a, z) for a, z in broken], [above(hair, a, 1.435, -.04) for a, _ in broken]]
    model.add(nod, solid(rings, lambda row, _: (*[PITCH] * 3, GOLD, PITCH, BURNT)[row], 28, SOOT),
              *[tube([(x, y, 1.42, .034), (x * 1.4, y + .01, 1.42 + h * .45, .018), (x, y + .04, 1.42 + h, .001)], HARM,
                     sides=3) for x, y, h in ((.025, -.1, .15), (-.03, -.06, .1), (.02, -.03, .08))])
    fall = [(.135, -.07, 1.39, .028), (.158, -.105, 1.27, .046), (.16, -.15, 1.16, .05), (.156, -.195, 1.085, .046),
            (.155, -.203, 1.065, .048), (.15, -.215, 1.01, .003)]
    model.pair(nod, solid([[Vector((x + u * w, y + v * w + u * .01, z))
                            for u, v in ((-1, .6), (-.8, -.4), (0, -.7), (.8, -.4), (1, .8))] for x, y, z, w in fall],
                          lambda row, _: (PITCH, PITCH, LAPIS, GOLD, GOLD)[row], 30))


def coffin() -> None:
    heights = (.69, .76, .82, .87, .92, .97, 1.02)
    for side, x, gaps in (("L", 1, (6, 0, 14, 11, 24, 13, 7)), ("R", -1, (-3, 7, 4, 19, 16, 21, 4))):
        rings = [[*[COFFIN(x * a, z) for a in (gap, 34, 52, 72, 91)], Vector((x * .13, -.02, z)),
                  above(COFFIN, x * gap, z, -.035)] for z, gap in zip(heights, gaps, strict=True)]
        model.add(f"lid.{side}", solid(rings, lambda row, i: SOOT if i > 3 else mottled(row, i), 20))
    model.add("lid.L", *crack(COFFIN, [(23, .92), (36, .895), (42, .93), (56, .885), (68, .9)], .014, HARM, .002))
    model.add("lid.R", *crack(COFFIN, [(-18, .87), (-32, .835), (-36, .79), (-52, .775), (-58, .72)], .014, HARM, .002))
    model.add("lid.L", *crack(COFFIN, [(4, .76), (22, .775), (34, .735), (50, .76), (66, .72)], .007, lift=.002))
    model.add("lid.R", *crack(COFFIN, [(-20, .92), (-38, .945), (-48, .91), (-66, .96)], .007, lift=.002))
    model.add("chest", skin(COFFIN, [1.026, 1.11, 1.17], 16, mottled, 20),
              solid([[COFFIN(a, z) for a in steps(93, 267, 6)] for z in (.69, .8, .92, 1.026)],
                    lambda row, i: SOOT if i == 6 else mottled(row, i), 20),
              skin(lambda a, t: above(COFFIN, a, t, -.05), [.72, .8, .92, 1.04], 8,
                   lambda _, i: HARM if i in (0, 7) else SOOT),
              *[tube([(*above(COFFIN, a, z + abs(a) * .0009, -.034), .014) for a in (-42, 0, 42)], FRAME, sides=3)
                for z in (.8, .855, .91, .965)])
    model.add("spine", lathe((0, .01, .56), UP, [(0, .1), (.05, .16), (.2, .14)], [FRAME]))
    # The foot of the coffin hangs between its legs, with the spell that sets it to work.
    foot = hull(Matrix(), [(.17, .075, .04, .02, .13), (.24, .098, .055, .03, .12), (.46, .148, .085, .04, .085),
                           (.66, .19, .115, .06, .03)], 2.8)
    model.add("apron", skin(foot, [.21, .26, .35, .46, .56, .645], 12, mottled, 20),
              *crack(foot, [(58, .635), (40, .57), (54, .52), (38, .45), (52, .38)], .016, HARM, .002),
              *crack(foot, [(-70, .55), (-42, .5), (-52, .44), (-34, .37)], .008, lift=.002),
              *[tube([(x, foot(0, z).y, z, .0075) for x, z in stroke], SOOT, sides=3) for stroke in SPELL],
              plate(foot, [(.245, -80, 80, .02), (.2, -80, 80, -.05)], 4, OBSIDIAN, GOLD, lift=.006, back=SOOT))
    model.add("hips", skin(lambda a, t: above(COFFIN, a, .7, .012) + UP * (t - .7), [.635, .65, .69], 12,
                           lambda row, _: OBSIDIAN if row else GOLD, 32))


def basket() -> None:
    wicker = hull(axis((0, .185, .72), (0, .19, 1)), [(0, .1, .07, .07, 0), (.25, .2, .11, .15, 0),
                                                      (.56, .3, .11, .18, 0)], 2.6)
    coils = [[above(wicker, a, t + dt, lift) for a in steps(0, 360, 10)[:-1]]
             for t in steps(0, .42, 4) for dt, lift in ((0, -.004), (.03, .012))]
    model.add("basket", solid([*coils, [wicker(a, .52) for a in steps(0, 360, 10)[:-1]]],
                              lambda row, _: REED if row % 2 else DARK_REED, 25),
              *[tube([(*above(wicker, a, t, .012), r) for t, r in ((-.1, .002), (.02, .02), (.26, .02), (.53, .02))],
                     FRAME, sides=3) for a in (108, 144, 180, 216, 252)],
              solid([[above(wicker, a, t, lift) for a in steps(0, 360, 10)[:-1]]
                     for t, lift in ((.5, 0), (.56, .022), (.53, -.04))], FRAME, 30, HARM))
    for x, y, lean, tall, r in ((.21, .33, .14, .31, .062), (.1, .39, .04, .2, .08), (-.06, .38, -.03, .17, .09),
                                (-.2, .33, -.1, .24, .07), (-.25, .39, -.16, .13, .045), (.25, .4, .13, .1, .05)):
        flint = tube([(x * .85, y - .04, 1.2, r * .8), (x + lean * .4, y - .02, 1.22 + tall * .45, r),
                      (x + lean, y + .03, 1.24 + tall, .002)], OBSIDIAN, sides=4)
        model.add("basket", replace(flint, crease=20))


def hinge(bone: str, radius: float, half: float) -> Part:
    return lathe(BONES.head[bone], BONES.axis(bone).col[0].xyz, [(-half, radius), (half, radius)], [FRAME], 6, STEEL)


def potsherd(bone: str, rows: Rows, teeth: tuple[float, ...]) -> Part:
    """A clay sleeve, snapped off unevenly at its first row."""
    limb = hull(BONES.axis(bone), rows)
    angles = steps(0, 360, len(teeth))[:-1]
    rings = [[limb(a, row[0] - (tooth if row is rows[0] else 0)) for a, tooth in zip(angles, teeth, strict=True)]
             for row in rows]
    well = [BONES.axis(bone) @ Vector((.03 * sin(radians(a)), -.03 * cos(radians(a)), rows[1][0])) for a in angles]
    return solid([well, *rings], lambda row, i: (SOOT, mottled(0, i), mottled(0, i), OBSIDIAN)[row], 32)


def limbs() -> None:
    cap = hull(axis((.24, .01, 1.06), (1, 0, -.3), UP),
               [(0, .11, .085, .06, 0), (.09, .14, .115, .08, 0), (.2, .125, .1, .05, .01),
                (.3, .07, .08, .03, .03)], 2)
    model.pair("shoulder.L",
               plate(cap, [(0, -100, 100, 0), (.08, -105, 105, .02), (.14, -100, 100, .1)], 4, mottled, SOOT,
                     flare=.016, ridge=.012, rim=.014, depth=.03, back=SOOT),
               tube([(.35, .01, 1.12, .042), (.4, .015, 1.2, .026), (.41, .03, 1.29, .002)], OBSIDIAN, sides=4))
    arm = hull(BONES.axis("arm.L"), [(-.02, .06, .065, .065, 0), (.12, .06, .068, .068, 0), (.25, .04, .04, .04, 0)])
    model.pair("arm.L", skin(arm, [-.02, .11, .125, .17, .185, .26], 6, lambda row, _: STEEL if row % 2 else FRAME))
    model.pair("arm.L", plate(arm, [(-.03, -20, 200, 0), (.075, -10, 190, .09)], 4, mottled, SOOT, lift=.024,
                              flare=.022, rim=.01, depth=.03))
    for side, x in SIDES:
        fore = hull(BONES.axis(f"forearm.{side}"), FOREARM)
        path = [(x * a, t) for a, t in ((45, .05), (30, .1), (58, .14), (36, .19), (50, .235))]
        model.add(f"forearm.{side}", *crack(fore, path, .013, HARM))
    model.pair("forearm.L", hinge("forearm.L", .05, .056),
               potsherd("forearm.L", FOREARM, (-.02, .02, .06, .02, .13, .01, .03, -.01)))
    RIG.add_hands(model, FRAME, OBSIDIAN, fingers=3, claw=.45)
    thigh = hull(BONES.axis("thigh.L"), [(-.04, .06, .06, .06, 0), (.08, .085, .085, .085, 0), (.26, .05, .05, .05, 0)])
    model.pair("thigh.L", plate(thigh, [(-.02, 20, 170, 0), (.07, 20, 170, .02), (.13, 30, 160, .07)], 4, mottled, SOOT,
                                lift=.012, flare=.016, rim=.01, depth=.024))
    model.pair("thigh.L", skin(thigh, [-.04, .08, .16, .18, .26], 6, lambda row, _: STEEL if row == 2 else FRAME))
    model.pair("shin.L", hinge("shin.L", .055, .066),
               potsherd("shin.L", [(.05, .088, .1, .085, 0), (.11, .088, .09, .095, 0), (.22, .064, .064, .066, 0),
                                   (.27, .066, .068, .066, 0)], (.11, .02, .04, -.02, 0, -.02, .02, .03)))
    boot = hull(axis((.222, .12, .03), FRONT, UP), [(0, .04, .04, .03, 0), (.07, .07, .085, .03, 0),
                                                    (.2, .082, .045, .03, 0)], 2.6)
    model.pair("foot.L", skin(boot, [0, .07, .2], 8, OBSIDIAN, 32))
    model.pair("toe.L", *[tube([(.225 + x * .045, -.05, .036, .036), (.225 + x * .058, -.125, .036, .032),
                                (.225 + x * .066, -.21 + abs(x) * .02, .002, .002)], STEEL, sides=3)
                          for x in (-1, 0, 1)])


def rattle(p: Pose, c: Controls) -> None:
    """The lid gapes with the jaw, and the load follows late."""
    lift, roll, flutter = c["wind"]
    for side, x in SIDES:
        p.turn(f"lid.{side}", (0, 0, x * 30 * ramp(c["face"][0], 10, 38)))
    p.turn("basket", (lift * .12 + flutter * 4, roll * .4, 0))
    p.turn("apron", (min(0, *(RIG.swing(p, side).x for side, _ in SIDES)) * .55, 0, 0))


for build in (mask, wig, coffin, basket, limbs):
    build()
poses = key_poses(RIG.style)
# Its head lolls, as nothing living holds it.
poses["idle"] |= {"hips": (0, 2, -4), "head": (6, 11, 0), "hand.R": (-.3, -.3, -.76), "wrist.R": (15, 0, 0),
                  "chest": (9, -3, 2), "shift": (0, 0, -.05), "fists": (.3, 1)}
poses["ready"] |= {"chest": (16, 0, 6), "head": (6, -8, 0), "face": (3, 0), "hand.L": (.36, -.36, -.66),
                   "hand.R": (-.4, -.4, -.55), "fists": (.3, 1)}
poses["run"] |= {"hips": (7, 0, 0), "chest": (14, 0, 0), "head": (4, 7, 0), "face": (16, 0), "fists": (.25, 1)}
poses["commit_melee"] |= {"hand.R": (-.5, .05, .8), "wrist.R": (15, 0, 0), "chest": (-8, 10, -20),
                          "head": (-8, 6, 0)}
# Its foes are taller than it is.
poses["strike_melee"] |= {"hand.R": (.2, -.92, .05), "wrist.R": (40, 0, 10), "chest": (16, -8, 30), "head": (-4, 0, 0)}
poses["windup_melee"] |= {"chest": (2, 12, -12), "face": (38, 0), "head": (-8, 8, 0)}
clips = default_clips(RIG.style, poses)
clips = {name: clip for name, clip in clips.items() if not name.endswith("_ability")}
# The right hand keeps the pick, so the left throws.
throw = key_poses(RIG.style._replace(gun="one"))
clips |= attack_clips("ability2", poses["ready"], *(throw[f"{at}_ability"] for at in ("windup", "commit", "strike")))
RIG.bake(model, clips, rattle)
model.export(shade=.06)
