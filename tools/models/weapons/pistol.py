"""The pistol, a stooping falcon: its wings are the slide, its tail the sights, and it fires through its beak."""

from math import pi, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Point, axis, hull, ramp, steps
from forge.paints import FRAME, GLOSS, GOLD, LAPIS, OBSIDIAN, STEEL, Paint, glowing
from forge.parts import Part, lathe, line, plate, skin, slab, tube
from forge.posing import Pose, Skeleton, keyed, turned

ICE, IVORY = glowing(0x8CD8FF), Paint(GLOSS, 0xFFF6E4)
AZURE = Paint(GLOSS, 0x3A78F0)
BORE = 0.076
SUN = Vector((0, -0.128, BORE))
BONES = Skeleton(
    {
        "frame": ("", (0, 0, 0), (0, 0, 0.05)),
        "slide": ("frame", (0, 0, BORE), (0, -0.1, BORE)),
        "wing.L": ("slide", (0.03, SUN.y, BORE), (0.03, 0.05, BORE)),
        "sun": ("frame", SUN, SUN + UP * 0.03),
        "tail": ("slide", (0, 0.02, 0.1), (0, 0.07, 0.12)),
        "jaw": ("frame", (0, -0.24, 0.066), (0, -0.3, 0.06)),
        "cell": ("frame", (0, 0.02, -0.07), (0, 0.03, -0.1)),
        "muzzle": ("frame", (0, -0.32, BORE), (0, -0.35, BORE)),
    }
)
model = Model("pistol", BONES)


def receiver() -> None:
    grip = [(-0.03, 0.04), (0.05, 0.046), (0.024, 0.02), (0.028, -0.02), (0.046, -0.08), (-0.006, -0.08), (-0.02, 0)]
    rail = [(0.052, 0.046), (0.04, 0.058), (-0.235, 0.058), (-0.25, 0.044), (-0.2, 0.028), (-0.05, 0.03), (0.03, 0.034)]
    talon = [(0, -0.098, 0.034, 0.007), (0, -0.1, 0.006, 0.006), (0, -0.074, -0.012, 0.005), (0, -0.02, -0.012, 0.004)]
    model.add(
        "frame",
        slab(grip, 0.015, 0.005, OBSIDIAN, FRAME),
        slab([(-0.012, 0.016), (0.014, 0.016), (0.034, -0.068), (0.003, -0.07)], 0.017, 0.003, LAPIS, GOLD),
        tube([(0, -0.04, 0.032, 0.005), (0, -0.04, 0.014, 0.004), (0, -0.052, 0.001, 0.001)], STEEL, sides=4),
        slab(rail, 0.021, 0.004, OBSIDIAN, GOLD),
        slab([(-0.15, 0.032), (-0.215, 0.034), (-0.262, 0.012), (-0.19, 0.016)], 0.006, 0.006, GOLD),
        tube(talon, GOLD, 5, 4),
        lathe((0, 0.03, BORE), FRONT, [(0, 0.013), (0.26, 0.013)], [ICE], 6),
        *[lathe((0, y, BORE), FRONT, [(0, 0.022), (0.007, 0.022)], [STEEL], 8) for y in (-0.16, -0.174, -0.188)],
    )
    model.add(
        "cell",
        slab([(-0.012, -0.078), (0.052, -0.074), (0.064, -0.1), (0, -0.094)], 0.021, 0.006, GOLD),
        slab([(-0.012, 0.01), (0.014, 0.01), (0.036, -0.078), (0.006, -0.078)], 0.01, 0.003, ICE, STEEL),
    )
    disc = [(0.012, 0.03), (0.036, 0.03), (0.041, 0.026), (0.038, 0.021), (0.038, 0.014), (0.043, 0.008)]
    rays = [
        tube([(0.04, 0, 0.011, 0.003), (0.04, 0, 0.024, 0.002)], GOLD, sides=3).moved(turned((a, 0, 0)))
        for a in steps(0, 360, 6)[1:]
    ]
    sun = [lathe((0, 0, 0), (1, 0, 0), disc, [FRAME, GOLD, GOLD, OBSIDIAN, ICE], 12), *rays]
    model.pair("sun", *[part.moved(Matrix.Translation(SUN + Vector((0.004, 0, 0)))) for part in sun])


def back() -> None:
    rows = [(0, 0.015, 0.016, 0.014, 0), (0.03, 0.024, 0.026, 0.02, 0), (0.12, 0.028, 0.034, 0.02, 0)]
    body = hull(axis((0, 0.052, BORE), FRONT, UP), [*rows, (0.2, 0.022, 0.03, 0.018, 0)], 2.2)
    breech = [(-0.004, 0.02), (0.008, 0.018), (0.011, 0.014), (0.007, 0.008), (0.012, 0.003)]
    model.add(
        "slide",
        skin(body, [0, 0.03, 0.12, 0.2], 8, OBSIDIAN),
        lathe((0, 0.052, BORE - 0.002), -FRONT, breech, [FRAME, GOLD, OBSIDIAN, ICE], 10),
    )
    for t in steps(0.066, 0.196, 3):
        scale = [(t, -46, 46, 0), (t - 0.03, -42, 42, -0.024)]
        model.add("slide", plate(body, scale, 2, IVORY, GOLD, lift=0, flare=0.005, ridge=0.003, rim=0.003, depth=0.004))
    for t in (0.004, 0.018):
        model.add("slide", plate(body, [(t, -120, 120, 0), (t + 0.004, -120, 120, 0)], 6, GOLD, lift=0.002, rim=0.002))
    model.pair("slide", line(body, [(60, 0.026), (60, 0.06), (60, 0.15)], ICE, 0.0022, 0))
    prong = feather(0.052, 0.008, AZURE)
    model.pair("tail", prong.moved(Matrix.Translation((0.008, 0.016, 0.096)) @ turned((42, 0, -16))))


def feather(length: float, half: float, paint: Paint) -> Part:
    """A blade that runs back from the origin."""
    outline = [(0, half * 0.6), (length * 0.55, half), (length, half * 0.7), (length * 0.74, -half), (0, -half * 0.6)]
    return slab(outline, 0.0022, 0.0022, paint, GOLD)


def wings() -> None:
    def laid(part: Part, at: Point, pitch: float, out: float) -> Part:
        return part.moved(Matrix.Translation(at) @ turned((pitch, -14, -out)))

    for i, length in enumerate((0.185, 0.16, 0.135)):
        z, x = BORE + 0.012 - 0.012 * i, 0.027 + 0.003 * i
        model.pair(
            "wing.L",
            laid(feather(length, 0.009, LAPIS), (x, SUN.y + 0.01, z), 4 - 4 * i, 5),
            laid(feather(length * 0.58, 0.0085, AZURE), (x + 0.004, SUN.y + 0.005, z + 0.002), 6 - 5 * i, 6),
        )
    edge = [(0.022, -0.165, 0.09, 0.003), (0.03, -0.135, 0.109, 0.006), (0.032, -0.08, 0.106, 0.005)]
    model.pair("wing.L", tube([*edge, (0.036, -0.01, 0.108, 0.001)], GOLD, 6, 4))


def falcon() -> None:
    rows = [(0, 0.02, 0.022, 0.024, 0), (0.025, 0.027, 0.032, 0.028, 0), (0.055, 0.024, 0.03, 0.02, 0)]
    skull = hull(axis((0, -0.196, 0.086), FRONT, UP), [*rows, (0.082, 0.013, 0.02, 0.008, 0)], 2.2)
    beak = [(-0.268, 0.11), (-0.3, 0.108), (-0.324, 0.094), (-0.331, 0.066), (-0.314, 0.083), (-0.268, 0.08)]
    crest = [(0.075, -30, 30, 0), (0.04, -44, 44, 0), (0.008, -40, 40, -0.026)]
    model.add(
        "frame",
        skin(skull, [0, 0.025, 0.055, 0.082], 10, IVORY),
        plate(skull, crest, 2, LAPIS, GOLD, lift=0.001, flare=0.006, ridge=0.003, rim=0.003, depth=0.004),
        slab(beak, 0.011, 0.008, GOLD),
        slab([(-0.272, 0.11), (-0.24, 0.134), (-0.246, 0.116)], 0.002, 0.001, ICE),
        lathe((0, -0.25, BORE - 0.002), FRONT, [(0, 0.011), (0.045, 0.008)], [STEEL], 6, ICE),
    )
    eye = [(0.032, 62, 66, 0), (0.048, 58, 88, 0), (0.066, 70, 78, 0)]
    cheek = [(0.05, 92, 104, 0), (0.025, 100, 130, 0), (-0.004, 128, 134, 0)]
    model.pair(
        "frame",
        plate(skull, eye, 1, ICE, OBSIDIAN, lift=0.002, rim=0.003, depth=0.003),
        plate(skull, cheek, 1, LAPIS, lift=0.002, flare=0.004, rim=0.002, depth=0.003),
    )
    model.add("jaw", slab([(-0.24, 0.07), (-0.31, 0.066), (-0.28, 0.054), (-0.24, 0.052)], 0.011, 0.006, GOLD))


def pose(recoil: float, spread: float, spin: float, drop: float = 0) -> Pose:
    p = Pose(BONES)
    p.turn("slide", (0, 0, 0), (0, 0.03 * recoil, 0))
    p.turn("sun", (spin, 0, 0))
    p.turn("tail", (22 * spread, 0, 0))
    p.turn("jaw", (26 * max(recoil, spread), 0, 0))
    p.turn("cell", (0, 0, 0), Vector((0, 0.04, -0.16)) * drop)
    for side, x in (("L", 1), ("R", -1)):
        p.turn(f"wing.{side}", (14 * spread, -x * 12 * spread, -x * 20 * spread))
    return p


def idle(t: float) -> Pose:
    return pose(0, 0.04 - 0.04 * sin(t * pi + pi / 2), 30 * t)


def attack(t: float) -> Pose:
    kick = keyed([(0, {"kick": (0.6, 0.2)}), (0.033, {"kick": (1, 0.8)}), (0.12, {"kick": (0, 0.5)})], t)["kick"]
    return pose(kick.x, kick.y * ramp(t, 0.23, 0.1), 120 * ramp(t, 0, 0.2))


def reload(t: float) -> Pose:
    """The wings open, the spent cell drops, and they snap shut on a new one."""
    opened = ramp(t, 0, 0.14) * ramp(t, 0.8, 0.7)
    return pose(opened * 0.8, opened * 1.25, 720 * ramp(t, 0.3, 0.9), ramp(t, 0.08, 0.25) * ramp(t, 0.58, 0.42))


for make in (receiver, back, wings, falcon):
    make()
for clip, seconds in ((idle, 2), (attack, 0.24), (reload, 0.9)):
    model.clip(clip.__name__, seconds, clip)
model.export(scale=1.18, shade=0.02)
