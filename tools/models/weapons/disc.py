"""The disc: a ring of hinged silver talons that turns about a cat's mask. It lies flat, in the game's units."""

from math import cos, pi, radians, sin

from mathutils import Matrix, Vector

from bodies._silver import SILVER
from forge.assembly import Model
from forge.curves import UP, ramp, spline, steps
from forge.paints import FRAME, GLOSS, GOLD, LAPIS, OBSIDIAN, Paint, glowing
from forge.parts import Part, lathe, slab, solid
from forge.posing import Pose, Skeleton, turned

MOON, EDGE = glowing(0xB060FF, 2), Paint(GLOSS, 0xFFFDF0)
LEVEL = 2.5  # clear of the fist that holds it from below
PIVOT = Vector((0, -5.2, LEVEL))
TALONS = {f"talon{i}": turned((0, 0, 60 * i)) for i in range(6)}
BONES = Skeleton({
    "frame": ("", (0, 0, 0), UP),
    "ring": ("frame", UP * LEVEL, UP * (LEVEL + 1)),
    "muzzle": ("frame", (0, -7, LEVEL), (0, -8, LEVEL)),
    **{name: ("ring", place @ PIVOT, place @ PIVOT + UP) for name, place in TALONS.items()},
})
model = Model("disc", BONES)


def polar(degrees: float, radius: float, rise: float = 0) -> Vector:
    return Vector((radius * sin(radians(degrees)), -radius * cos(radians(degrees)), LEVEL + rise))


def flat(part: Part, rise: float = 0) -> Part:
    """Lays a slab down, so that its outline is (back, left)."""
    return part.moved(Matrix.Translation(UP * (LEVEL + rise)) @ turned((0, 90, 0)))


def sector() -> list[Part]:
    """A sixth of the ring, with a scale of armour and a talon's hinge."""
    section = [(4.1, 0), (4.25, .26), (4.48, .3), (4.6, .44), (5.5, .4), (5.75, 0)]
    section += [(r, -z) for r, z in section[-2:0:-1]]
    paints = (MOON, OBSIDIAN, GOLD, OBSIDIAN, OBSIDIAN)
    scale = [[polar(a, 5.1 + u * w, .38 + h * z) for u, z in ((-1, 0), (-.8, .6), (0, 1), (.8, .6), (1, 0))]
             for a, w, h in ((9, .3, .16), (20, .44, .34), (37, .34, .28), (53, .02, .08))]
    return [
        solid([[polar(a, r, z) for r, z in section] for a in steps(0, 60, 4)], lambda _, i: paints[min(i, 9 - i)], 30),
        solid(scale, lambda _, i: LAPIS if i in (1, 2) else GOLD, 30),
        lathe(PIVOT, UP, [(-.6, .5), (.55, .58), (.72, .42), (.72, .26)], [FRAME, GOLD, OBSIDIAN], 8, MOON),
    ]


def talon() -> Part:
    # (degrees round, the radius of the spine, of the edge, half the thickness)
    curve = spline([(-16, 5.3, 5.6, .2), (0, 5.2, 7, .34), (18, 5.9, 8.1, .32), (36, 7.1, 8.7, .22),
                    (60, 8.8, 8.85, .02)])
    section = ((0, 0), (.08, 1), (.3, 1), (.43, 1), (.7, .9), (1, 0), (.7, -.9), (.43, -1), (.3, -1), (.08, -1))
    paints = (GOLD, OBSIDIAN, MOON, SILVER, EDGE)
    rings = [[polar(a, spine + (edge - spine) * u, half * z) for u, z in section]
             for a in steps(-16, 60, 8) for spine, edge, half in [curve(a)]]
    return solid(rings, lambda _, i: paints[min(i, 9 - i)], 12)


def hub() -> None:
    grip = [(-2.9, .02), (-2.2, .62), (-1.9, .48), (1.3, .48), (1.6, .8), (LEVEL - .2, 1.2)]
    model.add("frame", lathe((0, 0, 0), UP, grip, [GOLD, GOLD, OBSIDIAN, GOLD, FRAME], 6))
    for turn in (0, 120, 240):
        spoke = slab([(-1, -.7), (-2.6, -.25), (-4.3, -.7), (-4.3, .4), (-2.8, .6), (-1, .6)], .18, .14, OBSIDIAN,
                     GOLD)
        model.add("ring", flat(spoke, -.08).moved(turned((0, 0, turn))))
    # The mask looks up at whoever holds it.
    mask = [(-1.5, 0), (-1.6, .65), (-3.3, 1.8), (-.8, 1.85), (.3, 2.45), (.6, 1.85), (1.25, 2), (1.35, 1.1),
            (1.9, .55)]
    mask += [(y, -x) for y, x in mask[:0:-1]]
    snout = [[Vector((x * w, y, LEVEL + .25 + z * h)) for x, z in ((-1, 0), (-.4, 1), (.4, 1), (1, 0))]
             for y, w, h in ((-1.3, .12, .1), (.4, .26, .3), (.9, .5, .42), (1.15, .5, .42), (1.55, .12, .1))]
    lean = Matrix.Translation(UP * (LEVEL + 1.1)) @ turned((-33, 0, 0)) @ Matrix.Translation(UP * -LEVEL)
    model.add("frame", flat(slab(mask, .3, .16, OBSIDIAN, SILVER)).moved(lean),
              solid(snout, lambda row, _: GOLD if row < 2 else SILVER, 25).moved(lean),
              lathe(UP * LEVEL, UP, [(-.2, 1.2), (.5, .8), (1, .6)], [FRAME], 6))
    model.pair("frame", *[flat(part, .32).moved(lean) for part in (
        slab([(.5, .35), (-.1, .7), (-.6, 1.65), (.35, 1.35)], .14, .06, MOON),
        slab([(.3, .2), (-.6, .55), (-.95, 2.1), (-.2, .8)], .12, .08, GOLD),
        slab([(-1.45, .9), (-2.7, 1.55), (-1.1, 1.55)], .06, .06, SILVER),
        slab([(1.5, .75), (2.7, .6), (1.7, .4)], .08, .06, SILVER))])


def pose(spin: float, spread: float) -> Pose:
    p = Pose(BONES)
    p.turn("frame", (-6, 4, 0))  # tipped, or its holder would see it nearly on edge
    p.turn("ring", (0, 0, -spin))
    for name in TALONS:
        p.turn(name, (0, 0, -spread))
    return p


for name, place in TALONS.items():
    model.add("ring", *[part.moved(place) for part in sector()])
    model.add(name, talon().moved(place))
hub()
model.clip("idle", 2, lambda t: pose(60 * t, 3 * sin(t * pi)))
model.clip("attack", .5, lambda t: pose(360 * ramp(t, -.5, .5) * 2, 22 * ramp(t, .5, .1)))
model.clip("reload", .8, lambda t: pose(360 * ramp(t, 0, .8), -24 * ramp(t, 0, .15) * ramp(t, .75, .62)))
model.export(scale=.92 / 32, shade=.64)
