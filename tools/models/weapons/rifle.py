"""The medjay's rifle: an ivory sceptre with a jackal's head for a muzzle, and its ears for a sight.

It is modelled in the game's units.
"""

from math import pi, sin

from mathutils import Matrix

from forge.assembly import Model
from forge.curves import FRONT, UP, axis, hull, steps
from forge.paints import FRAME, GLOSS, GOLD, LAPIS, OBSIDIAN, STEEL, Paint, glowing
from forge.parts import lathe, line, plate, skin, slab, tube
from forge.posing import Pose, Skeleton, keyed

IVORY, FIRE = Paint(GLOSS._replace(name="ivory", rough=.45), 0xFFF3D6), glowing(0xFFE08A)
BORE = 2.3
BONES = Skeleton({
    "frame": ("", (0, 0, 0), (0, -4, 0)),
    "bolt": ("frame", (0, -3, 3.5), (0, -5, 3.5)),
    "wheel": ("frame", (0, -1.2, BORE), (1, -1.2, BORE)),
    "magazine": ("frame", (0, -3.8, 1.2), (0, -4.4, -2)),
    "vent.L": ("frame", (.7, -8, 3.1), (.7, -11, 3.1)),
    "snout": ("frame", (0, -14, BORE), (0, -19, BORE)),
    "jaw": ("snout", (0, -15.6, 1.8), (0, -19, 1.8)),
    "muzzle": ("frame", (0, -20, BORE), (0, -21, BORE)),
})
model = Model("rifle", BONES)
ALONG = axis((0, 0, BORE), FRONT, UP)


def receiver() -> None:
    body = hull(ALONG, [(-3.6, .4, .35, .6, -.25), (-2.4, .8, .9, .95, 0), (0, .95, 1.15, 1.05, 0),
                        (4, .92, 1.1, 1.1, 0), (7, .8, .95, 1, 0), (12.2, .66, .8, .9, 0)], 2.8)
    model.add("frame", skin(body, [-3.6, -2.4, 0, 4, 7, 12.2], 12, FRAME),
              slab([(-.8, 1.4), (.9, 1.4), (.8, .4), (1.5, -2.4), (-.1, -2.5), (-.6, -.2)], .58, .2, OBSIDIAN),
              slab([(-.3, -2.3), (1.7, -2.2), (2.3, -3.2), (-.1, -2.9)], .68, .2, GOLD),
              tube([(0, -2.5, 1.3, .16), (0, -2.3, .1, .16), (0, -.5, -.2, .14)], GOLD, 4, 4),
              slab([(-2.6, 1.4), (-5.3, 1.4), (-5, .45), (-2.8, .7)], .78, .18, OBSIDIAN, GOLD),
              line(body, [(0, 0), (0, 4), (0, 7), (0, 12)], FIRE, .13, 0),
              *[line(body, [(a, -2.9), (a, -1.8), (a, -.2)], FIRE, .09, .03) for a in (-65, 65)],
              # Plates like a crocodile's scutes, down the butt that faces the player.
              *[plate(body, [(t + .9, -58, 58, 0), (t, -52, 52, -.5)], 4, paint, GOLD, lift=.1, flare=.16, ridge=.12,
                      rim=.1, depth=.2) for t, paint in ((-.7, IVORY), (-1.7, LAPIS), (-2.7, IVORY))],
              lathe((0, 3.4, 2), (0, 1, -.15), [(0, .55), (.25, .5), (.2, .32), (.32, .2)], [GOLD, GOLD, FIRE]))
    model.pair("frame",
               plate(body, [(2.3, 14, 128, .7), (4.5, 14, 128, 0), (6.9, 14, 112, .9)], 5, IVORY, GOLD, lift=.14,
                     rim=.12, depth=.25),
               plate(body, [(-3, 72, 140, -.4), (-1.8, 68, 150, 0), (.2, 68, 150, -.5)], 3, IVORY, GOLD, lift=.1,
                     rim=.1, depth=.2),
               # A wing, spreading forward from the sun wheel.
               *[plate(body, [(2.6, a, a + 13, 0), (end, a + 4, a + 14, .5)], 2, LAPIS, GOLD, lift=.34, ridge=.04,
                       rim=.06, depth=.2) for a, end in ((58, 6), (78, 5.2), (98, 4.4))],
               plate(body, [(7.6, 112, 178, 0), (12, 104, 178, 0)], 2, OBSIDIAN, lift=.1, rim=.1, depth=.2),
               *[line(body, [(52, t + .4), (78, t), (104, t + .1)], FIRE, .13, 0) for t in steps(8.2, 11, 4)],
               tube([(.62, .12, 3.42, .1), (.8, .44, 4.4, .07), (.9, .58, 4.85, .02)], FIRE, sides=3),
               slab([(.6, 3.1), (1.25, 5.1), (-.9, 3.3)], .16, .14, OBSIDIAN, GOLD).moved(
                   Matrix.Translation((-.05, -.6, .1)) @ Matrix.Rotation(.2, 4, "Y")))
    model.pair("vent.L", *[plate(body, [(t + 1.5, 12, 64, 0), (t, 12, 70, -.5)], 2, IVORY, GOLD, lift=.1, flare=.2,
                                 rim=.08, depth=.18) for t in (8, 9.3, 10.6)])
    model.pair("wheel", lathe((.8, -1.2, BORE), (1, 0, 0), [(0, 1.12), (.36, 1.02), (.36, .8), (.24, .74), (.24, .42),
                                                            (.44, .3)], [GOLD, GOLD, FRAME, FIRE, GOLD], 12, LAPIS),
               *[slab([(-.13, .3), (.13, .3), (.3, .85), (-.1, .85)], .08, .03, OBSIDIAN).moved(
                   Matrix.Translation((1.08, -1.2, BORE)) @ Matrix.Rotation(a, 4, "X"))
                 for a in steps(0, 2 * pi, 6)[:-1]])
    model.add("bolt", slab([(-2.6, 3.3), (-2.8, 3.85), (-3.7, 3.8), (-5.6, 3.3)], .24, .12, STEEL, GOLD),
              tube([(0, -3.4, 3.55, .2), (.9, -3.3, 3.7, .16), (1.5, -2.6, 3.75, .02)], GOLD, sides=4))
    model.add("magazine",
              slab([(-2.9, 1), (-4.9, 1), (-5.2, -.8), (-6.3, -2.5), (-4.9, -3.2), (-3.4, -1.2)], .5, .18, LAPIS, GOLD),
              slab([(-6.2, -2.2), (-7.1, -2.7), (-4.9, -3.7), (-4.5, -2.95)], .62, .16, GOLD),
              *[slab([(y, z), (y - .9, z + .2), (y - .98, z - .05), (y - .08, z - .25)], .54, .04, FIRE)
                for y, z in ((-3.6, 0), (-3.8, -.7), (-4.15, -1.4), (-4.6, -2.05))])


def head() -> None:
    skull = hull(ALONG, [(13.4, .6, .6, .6, 0), (14.6, 1.1, 1.25, .9, 0), (15.9, 1, 1.15, .4, .1),
                         (17, .62, .62, .2, .25), (19.9, .34, .36, .1, .25)], 2.3)
    model.add("frame", lathe((0, -12, BORE), FRONT, [(0, 1.15), (.25, 1.25), (.7, 1.2), (.9, .95), (.9, .55), (2, .55)],
                             [GOLD, LAPIS, GOLD, GOLD, FIRE], 10))
    model.add("snout", skin(skull, [13.4, 14.6, 15.9, 16.5, 17.2, 19.9], 10, OBSIDIAN),
              lathe((0, -15, 2.1), FRONT, [(0, .3), (3.6, .26), (3.6, .36), (4.3, .3)], [FIRE, GOLD, GOLD], 6),
              plate(skull, [(13.9, -24, 24, -.5), (15, -16, 16, 0), (16, -12, 12, 0), (17.2, -16, 16, 0),
                            (19.7, -18, 18, .5)], 2, GOLD, lift=.06, ridge=.1, rim=.06, depth=.12))
    model.pair("snout",
               plate(skull, [(15, 52, 56, 0), (15.9, 40, 66, 0), (16.9, 44, 48, 0)], 1, FIRE, GOLD, lift=.06, rim=.07,
                     depth=.12),
               plate(skull, [(13.9, 76, 130, -.9), (14.6, 76, 126, 0), (15.4, 82, 116, .5)], 2, IVORY, GOLD,
                     lift=.4, flare=-.3, ridge=.1, rim=.09, depth=.3, back=FRAME),
               slab([(.5, 0), (2.2, 1.9), (-.2, 1), (-1, 0)], .18, .14, OBSIDIAN, GOLD).moved(
                   Matrix.Translation((.55, -14.5, 3.1)) @ Matrix.Rotation(.4, 4, "Y")),
               *[tube([(x, y, 2.5, .16), (x, y + .1, z, .01)], IVORY, sides=3)
                 for x, y, z in ((.3, -19.3, 1.6), (.42, -18.3, 1.9), (.5, -17.5, 1.9))])
    model.add("jaw", slab([(-14.6, 1.7), (-17, 1.6), (-19.4, 1.45), (-22, 1.9), (-20.2, .6), (-17.6, .45), (-15.2, .9)],
                          .32, .3, OBSIDIAN, GOLD))


REST = {"bolt": (0, 0), "magazine": (0, 0, 0), "open": (0, 0), "wheel": (0, 0)}


def posed(changes: list[tuple[float, dict[str, tuple[float, ...]]]], t: float) -> Pose:
    """`bolt` draws back the bolt and the head, `open` lifts the vents and the jaw, and `magazine` is (y, z, pitch)."""
    c, p = keyed([(0, REST), *changes], t), Pose(BONES)
    p.turn("bolt", (0, 0, 0), (0, c["bolt"][0], 0))
    p.turn("snout", (0, 0, 0), (0, c["bolt"][1], 0))
    p.turn("jaw", (c["open"][1], 0, 0))
    p.turn("wheel", (c["wheel"][0], 0, 0))
    p.turn("magazine", (c["magazine"][2], 0, 0), (0, *c["magazine"].xy))
    for side, x in (("L", 1), ("R", -1)):
        p.turn(f"vent.{side}", (0, 0, 0), (x * c["open"][0] * .7, 0, c["open"][0]))
    return p


def idle(t: float) -> Pose:
    breath = sin(t * pi / 2) ** 2
    p = posed([(1e-3, {"open": (.07 * breath, 3 * breath)})], t)
    p.turn("wheel", (t * 60, 0, 0))
    return p


def attack(t: float) -> Pose:
    return posed([(.03, {"bolt": (1.3, .7), "open": (.3, 14), "wheel": (30, 0)}),
                  (.1, REST | {"wheel": (60, 0)})], t)


def reload(t: float) -> Pose:
    return posed([(.12, {"bolt": (1.5, .6), "open": (.5, 22), "magazine": (0, -.4, 0)}),
                  (.42, {"magazine": (1, -14, 50), "wheel": (-40, 0)}),
                  (.55, {"magazine": (2, -14, -25)}),
                  (.82, {"magazine": (0, -.9, -8)}),
                  (.9, {"magazine": (0, .12, 0)}),
                  (1.05, {"magazine": (0, 0, 0), "bolt": (1.9, .8), "wheel": (180, 0)}),
                  (1.13, {"bolt": (0, 0), "open": (0, 0), "wheel": (300, 0)}),
                  (1.3, {"wheel": (360, 0)})], t)


receiver()
head()
for clip, seconds in ((idle, 2), (attack, .1), (reload, 1.3)):
    model.clip(clip.__name__, seconds, clip)
model.export(scale=1 / 32, shade=.64)
