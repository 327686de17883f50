"""The winged sun: a burning lens in a turning ring, between two cobras and two wings of blades."""

from math import pi, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, ramp, steps
from forge.paints import FRAME, GOLD, LAPIS, MATT, OBSIDIAN, Paint, glowing
from forge.parts import Part, lathe, slab, tube
from forge.posing import Pose, Skeleton, turned

FIRE, CORE, IVORY = glowing(0xFFB030), glowing(0xFFE6A0, 5), Paint(MATT, 0xFFF0CC)
EMBER = glowing(0xFF8A00, 1.3)  # deeper, or the lens is lost among the gold
SUN = Vector((0, -.085, .085))
WRIST = SUN + Vector((.115, 0, .05))
BONES = Skeleton({
    "frame": ("", (0, 0, 0), (0, 0, .05)),
    "ring": ("frame", SUN, SUN + UP * .03),
    "lens": ("frame", SUN, SUN + UP * .03),
    "wing.L": ("frame", SUN + Vector((.05, 0, .02)), WRIST),
    "pinion.L": ("wing.L", WRIST, WRIST + UP * .03),
    "muzzle": ("frame", SUN + FRONT * .03, SUN + FRONT * .06),
})
model = Model("sun_disc", BONES)


def blade(root: Vector, degrees: float, long: float, half: float, thick: float, paint: Paint) -> Part:
    """A feather that faces the holder, turned `degrees` outward from straight up."""
    outline = [(-half * .6, 0), (half * .6, 0), (half, long * .6), (-half * .7, long), (-half, long * .5)]
    place = Matrix.Translation(root) @ turned((0, degrees, 0)) @ turned((0, 0, -90))
    return slab(outline, thick, .0028, paint, GOLD).moved(place)


def disc() -> None:
    face = [(.016, .044), (.018, .048), (.01, .051), (.01, .067), (.014, .069), (.006, .072)]
    bands = [GOLD, GOLD, OBSIDIAN, GOLD, GOLD]
    lens = [(.012, .045), (.02, .036), (.019, .033), (.021, .029), (.028, .016), (.03, .002)]
    model.add("frame", lathe(SUN, FRONT, [*[(-t, r) for t, r in face], *face[::-1]], [*bands, LAPIS, *bands[::-1]], 16),
              lathe((0, 0, -.07), (0, -.1, 1), [(-.03, .001), (0, .022), (.012, .015), (.09, .016), (.1, .021)],
                    [GOLD, GOLD, OBSIDIAN, GOLD], 6),
              tube([(0, -.008, .02, .016), (0, -.04, .022, .012), (0, -.085, .022, .013)], FRAME))
    for way in (FRONT, -FRONT):
        model.add("lens", lathe(SUN, way, lens, [EMBER, OBSIDIAN, EMBER, FIRE, CORE], 12))
    for i, angle in enumerate(steps(0, 330, 11)):
        ray = slab([(-.009, .048), (.009, .048), (0, .066 if i % 2 else .108)], .013 if i % 2 else .004, .003,
                   FIRE if i % 2 else EMBER, GOLD if i % 2 else EMBER)
        model.add("ring", ray.moved(Matrix.Translation(SUN) @ turned((0, angle, 0)) @ turned((0, 0, 90))))
    coil = ((.01, -.07, .005), (.05, -.078, .008), (.078, -.066, .009), (.08, -.042, .014), (.09, -.024, .009),
            (.116, -.032, .003))
    model.pair("frame", tube([(x, SUN.y + .012, SUN.z + z, r) for x, z, r in coil], GOLD, 9))


def wings() -> None:
    root = BONES.head["wing.L"]
    for i, share in enumerate(steps(.3, 1, 3)):
        at = root.lerp(WRIST, share)
        model.pair("wing.L", blade(at, 168 - 13 * i, .072 + .012 * i, .012, .003 + i * .0003, LAPIS),
                   blade(at, 166 - 13 * i, .042 + .005 * i, .011, .006 + i * .0003, IVORY))
    for i in range(4):
        model.pair("pinion.L", blade(WRIST, 114 - 16 * i, .115 + .014 * i, .014, .003 + i * .0003, OBSIDIAN),
                   blade(WRIST, 114 - 16 * i, .066 + .008 * i, .011, .006 + i * .0003, FIRE if i == 3 else IVORY))
    model.pair("wing.L", tube([(*root, .012), (*root.lerp(WRIST, .6) + UP * .008, .01), (*WRIST, .011),
                               (*WRIST + Vector((.006, 0, .05)), .001)], GOLD, 5, 4),
               lathe(WRIST, FRONT, [(-.014, .007), (-.011, .015), (.011, .015), (.014, .007)], [OBSIDIAN, GOLD], 8,
                     EMBER))


def pose(spread: float, spin: float, swell: float = 0) -> Pose:
    p = Pose(BONES)
    p.turn("ring", (0, spin, 0))
    p.grow("ring", 1 + .14 * swell)
    p.grow("lens", 1 + .1 * swell)
    for side, x in (("L", 1), ("R", -1)):
        p.turn(f"wing.{side}", (0, -x * 14 * spread, -x * 18 * swell))
        p.turn(f"pinion.{side}", (0, -x * 16 * spread, 0))
    return p


def idle(t: float) -> Pose:
    return pose(.2 * sin(t * pi), 30 * t)


def windup(t: float) -> Pose:
    return pose(-2 + 3 * ramp(t, 0, .22), 180 * ramp(t, 0, .27), ramp(t, .1, .27))


def attack(t: float) -> Pose:
    flare = ramp(t, .3, .05)
    return pose(flare, 400 * t, flare)


def reload(t: float) -> Pose:
    return pose(-2.2 * ramp(t, 0, .2) * ramp(t, .8, .6), -360 * ramp(t, 0, .8))


disc()
wings()
for clip, seconds in ((idle, 2), (windup, .27), (attack, .3), (reload, .8)):
    model.clip(clip.__name__, seconds, clip)
model.export(shade=.02)
