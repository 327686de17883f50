"""The mender, a scribe's pen made a soldering iron: an ibis's beak is its split nib, and a spool feeds it light."""

from math import cos, pi, sin

from mathutils import Matrix, Vector

from bodies._silver import SILVER
from bodies._thoth import BOARD, COPPER, SLATE, lock
from forge.assembly import Model
from forge.curves import FRONT, UP, axis, hull, ramp, steps
from forge.paints import FRAME, GOLD, STEEL, glowing
from forge.parts import lathe, line, plate, skin, slab, tube
from forge.posing import Pose, Skeleton, turned

SOLDER = glowing(0xB8FF5A, 1.6)
BORE = .085
SPOOL, WELL, BEAD = Vector((.04, -.085, BORE)), Vector((0, -.02, BORE + .03)), Vector((0, -.5, BORE - .012))
BONES = Skeleton({
    "frame": ("", (0, 0, 0), (0, 0, .05)),
    "spool": ("frame", SPOOL, SPOOL + UP * .03),
    "well": ("frame", WELL, WELL + UP * .03),
    "coil": ("frame", (0, -.17, BORE), (0, -.28, BORE)),
    "fin.L": ("frame", (.03, -.15, BORE + .02), (.05, -.05, BORE + .05)),
    "nib.L": ("frame", (.01, -.36, BORE), (.01, -.5, BORE)),
    "bead": ("frame", BEAD, BEAD + FRONT * .03),
    "muzzle": ("frame", BEAD, BEAD + FRONT * .03)})
model = Model("mender", BONES)


def stock() -> None:
    reed = hull(axis((0, .075, BORE), FRONT, UP), [(0, .02, .02, .02, 0), (.04, .03, .03, .03, 0),
                                                   (.16, .035, .034, .034, 0), (.245, .028, .028, .028, 0)], 2.6)
    grip = [(-.035, .06), (.055, .06), (.028, .025), (.033, -.02), (.052, -.09), (-.008, -.09), (-.024, 0)]
    guard = [(0, -.115, .055, .007), (0, -.112, .012, .006), (0, -.08, -.012, .005), (0, -.02, -.014, .004)]
    cap = [(-.004, .025), (.008, .023), (.011, .018), (.007, .012), (.015, .003)]
    model.add("frame", slab(grip, .017, .006, SLATE, FRAME), tube(guard, GOLD, 5, 4),
              slab([(-.012, .018), (.016, .018), (.038, -.076), (.004, -.078)], .019, .003, BOARD, GOLD),
              tube([(0, -.046, .055, .005), (0, -.046, .018, .004), (0, -.058, .002, .001)], STEEL, sides=4),
              slab([(-.012, -.084), (.056, -.082), (.078, -.116), (0, -.1)], .021, .007, SILVER, GOLD),
              skin(reed, [0, .04, .16, .245], 10, SLATE),
              lathe((0, .075, BORE), -FRONT, cap, [FRAME, GOLD, SLATE, SOLDER], 10),
              *[lock(reed, 0, 30, root, root - .06, lift=.001, flare=.007, rim=.002) for root in (.065, .2, .24)],
              plate(reed, [(.004, -130, 130, 0), (.009, -130, 130, 0)], 6, GOLD, lift=.002, rim=.002))
    model.pair("frame", plate(reed, [(.025, 42, 118, -.006), (.07, 40, 120, 0), (.125, 40, 120, 0)], 3, BOARD, GOLD,
                              lift=.003, rim=.003, depth=.005),
               plate(reed, [(.04, 62, 92, 0), (.058, 62, 92, 0)], 1, SLATE, SILVER, lift=.007, rim=.002, depth=.005),
               *[line(reed, [(a, .06), (a, .078), (a + jog, .09), (a + jog, .12)], paint, .0013, .004)
                 for a, jog, paint in ((64, -16, SOLDER), (77, -12, GOLD), (90, 8, SOLDER))])
    jar = [(0, .016), (.008, .02), (.024, .02), (.026, .023), (.032, .02), (.043, .002)]
    bar = tube([(.02, 0, 0, .003), (.023, 0, .014, .003), (.021, 0, .028, .003)], SLATE, sides=3)
    model.add("frame", lathe(WELL, UP, [(-.004, .028), (.006, .026), (.008, .02)], [SLATE, GOLD]))
    model.add("well", lathe(WELL, UP, jar, [GOLD, SOLDER, GOLD, GOLD, SILVER]),
              lathe(WELL, -UP, [(0, .009), (.052, .009)], [COPPER], 6),
              *[bar.moved(Matrix.Translation(WELL) @ turned((0, 0, a))) for a in steps(0, 300, 5)])


def feed() -> None:
    reel = [(-.008, .04), (-.003, .04), (-.003, .033), (.009, .033), (.009, .04), (.014, .038), (.012, .03)]
    spoke = tube([(.013, 0, .004, .005), (.014, 0, .036, .003)], GOLD, sides=3)
    model.pair("spool", lathe(SPOOL, (1, 0, 0), reel, [SILVER, SLATE, SOLDER, SLATE, SILVER, SILVER], 12, SLATE),
               lathe(SPOOL, (1, 0, 0), [(.01, .012), (.02, .01), (.024, .002)], [GOLD, SOLDER], 6),
               *[spoke.moved(Matrix.Translation(SPOOL) @ turned((a, 0, 0))) for a in steps(0, 300, 5)])
    wire = [(.043, -.09, BORE + .034, .0022), (.046, -.18, BORE + .03, .0022), (.038, -.27, BORE + .016, .0022),
            (.018, -.31, BORE + .004, .0022)]
    model.pair("frame", tube(wire, SOLDER, 5, 3))
    model.add("frame", lathe((0, -.16, BORE), FRONT, [(0, .016), (.14, .013)], [SOLDER], 6),
              slab([(-.1, .056), (-.31, .062), (-.345, .03), (-.28, .042), (-.12, .036)], .008, .005, SLATE, GOLD),
              *[lathe((0, y, BORE), FRONT, [(0, r), (.009, r)], [GOLD], 10) for y, r in ((-.165, .033), (-.283, .027))])
    winding = [(r * sin(a), -.178 - .1 * a / (10 * pi), BORE + r * cos(a), .0048)
               for a in steps(0, 10 * pi, 40) for r in [.027 - a * .0002]]
    model.add("coil", tube(winding, COPPER, sides=4))
    for i, long in enumerate((.11, .085)):
        vane = [(0, .008), (long * .6, .012), (long, .006), (long * .7, -.008), (0, -.006)]
        place = Matrix.Translation(BONES.head["fin.L"] + Vector((-.008 - .006 * i, -.01, .004 * i)))
        model.pair("fin.L", slab(vane, .0025, .0025, SILVER if i else BOARD, GOLD).moved(
            place @ turned((18 + 14 * i, 0, -12))))


def ibis() -> None:
    skull = hull(axis((0, -.288, BORE), FRONT, UP), [(0, .02, .022, .02, 0), (.03, .027, .032, .022, 0),
                                                     (.06, .022, .026, .018, 0), (.085, .014, .017, .012, 0)])
    model.add("frame", skin(skull, [0, .03, .06, .085], 8, SILVER),
              lock(skull, 0, 30, .08, -.012, BOARD, lift=.001, flare=.014, rim=.002),
              tube([(0, -.37, BORE, .005), (*BEAD, .002)], SOLDER, sides=4))
    model.pair("frame", plate(skull, [(.02, 50, 56, 0), (.04, 50, 80, 0), (.064, 68, 76, 0)], 1, SOLDER, SLATE,
                              lift=.002, rim=.003, depth=.003))
    half = [(.009, -.36, BORE + .002, .014), (.014, -.42, BORE + .006, .011), (.014, -.48, BORE - .004, .007),
            (.003, -.545, BORE - .032, .0006)]
    model.pair("nib.L", tube(half, GOLD, 6, 4))
    model.add("bead", lathe(BEAD, FRONT, [(-.016, .001), (0, .009), (.02, .001)], [SOLDER], 6))


def pose(spread: float, spin: float, bead: float, lift: float = 0) -> Pose:
    p = Pose(BONES)
    p.turn("spool", (spin, 0, 0))
    p.turn("coil", (0, spin * 3, 0))
    p.turn("well", (0, 0, 180 * lift), (0, 0, .045 * lift))
    p.grow("bead", bead)
    for side, x in (("L", 1), ("R", -1)):
        p.turn(f"nib.{side}", (0, 0, x * 9 * spread))
        p.turn(f"fin.{side}", (14 * spread, 0, -x * 20 * spread))
    return p


def idle(t: float) -> Pose:
    return pose(.08 - .08 * cos(t * pi), 60 * t, 1 + .15 * sin(t * 3 * pi))


def attack(t: float) -> Pose:
    """Shots come every tenth of a second, so it stays open that long, and a third of a turn looks like none."""
    held = ramp(t, .24, .1)
    return pose(held, 120 * min(t / .1, 1 + ramp(t, .1, .24)), 1 + held * (1.2 + .5 * cos(t * 20 * pi)))


def reload(t: float) -> Pose:
    """The well unscrews, the spool winds back, and the bead is lit again."""
    opened = ramp(t, 0, .15) * ramp(t, .9, .78)
    return pose(opened * 1.3, -720 * ramp(t, .15, 1), 1 - .9 * opened, ramp(t, .08, .3) * ramp(t, .72, .55))


for make in (stock, feed, ibis):
    make()
for clip, seconds in ((idle, 2), (attack, .24), (reload, 1)):
    model.clip(clip.__name__, seconds, clip)
model.export(shade=.02)
