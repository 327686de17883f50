"""The glare, an eye in a lidded case whose light runs out through focusing rings. Modelled at four times its size."""

from collections.abc import Mapping, Sequence
from math import sin, tau

from mathutils import Matrix, Vector

from bodies._horus import FAIENCE, IVORY, about, pin, ring, stroke
from bodies._sphinx import feather
from forge.assembly import Model
from forge.curves import FRONT, UP, Point, above, axis, hull, ramp, steps
from forge.paints import FRAME, GOLD, LAPIS, OBSIDIAN, STEEL, glowing
from forge.parts import lathe, line, plate, skin, slab, solid, tube
from forge.posing import Pose, Skeleton, keyed, turned

LIGHT = glowing(0xFFF2B0, 1.8)
BORE = Vector((0, 0, 0.44))
CASE = hull(axis(BORE, FRONT, UP), [(t, r, r, r, 0) for t, r in ((-0.26, 0.1), (-0.12, 0.17), (0.12, 0.19),
                                                                (0.45, 0.14), (0.75, 0.075))])
# The eye on its back looks at its bearer. In its own space it faces -Y, as the wedjat does.
FACE = Matrix.Translation(BORE + Vector((0, 0.22, -0.01))) @ turned((-24, 8, 172)) @ Matrix.Scale(0.86, 4)
WHITE = hull(FACE @ axis((0, 0, 0), (1, 0, 0), FRONT),
             [(x, r, r, r, 0) for x, r in ((-0.36, 0.01), (-0.2, 0.115), (0, 0.16), (0.2, 0.115), (0.36, 0.01))])
HOOPS = ((0.62, 0.31), (0.95, 0.25), (1.24, 0.18))
BONES = Skeleton({
    name: (parent, head, Vector(head) + UP * 0.1)
    for name, (parent, head) in {
        "frame": ("", (0, 0, 0)),
        "muzzle": ("frame", BORE + FRONT * 1.45),
        "upper": ("frame", FACE.translation),
        "lower": ("frame", FACE.translation),
        "pupil": ("frame", FACE @ (FRONT * 0.175)),
        "prong.L": ("frame", BORE + Vector((0.17, -0.2, 0))),
        **{f"hoop{i}": ("frame", BORE + FRONT * far) for i, (far, _) in enumerate(HOOPS)},
    }.items()
})  # fmt: skip
model = Model("glare", BONES)


def body() -> None:
    model.add("frame", skin(CASE, [-0.26, -0.12, 0.12, 0.45, 0.75], 8, FRAME),
              slab([(-0.08, 0.3), (0.1, 0.3), (0.07, 0.14), (0.12, -0.26), (0.04, -0.4), (-0.03, -0.24), (-0.06, 0.1)],
                   0.06, 0.025, LAPIS, OBSIDIAN),
              lathe(BORE, FRONT, [(0.7, 0.085), (0.78, 0.07), (0.78, 0.045), (1.2, 0.035), (1.48, 0.003)],
                    [GOLD, STEEL, LIGHT, LIGHT], 6),
              line(CASE, [(0, 0), (0, 0.3), (0, 0.72)], LIGHT, 0.022, 0.022))
    for start, paint in ((0.44, IVORY), (0.2, FAIENCE), (-0.04, IVORY)):
        model.pair("frame", plate(CASE, [(start + 0.27, 12, 140, 0), (start + 0.03, 12, 140, -0.08)], 4, paint, GOLD,
                                  lift=0.012, flare=0.03, ridge=0.01, rim=0.014, depth=0.04))
    model.pair("prong.L", pin(BONES.head["prong.L"], 0.06, 0.07, LIGHT, (1, 0, 0)),
               feather((0.2, -0.16, 0.44), (0.44, -0.6, 0.5), 0.07, (1, 0, 1), LAPIS, GOLD),
               tube([(0.19, -0.2, 0.44, 0.04), (0.39, -0.6, 0.44, 0.045), (0.33, -1.05, 0.44, 0.034),
                     (0.16, -1.46, 0.44, 0.002)], lambda row, _: GOLD if row > 3 else FAIENCE, 6, 4))
    for i, (_, radius) in enumerate(HOOPS):
        centre = BONES.head[f"hoop{i}"]
        model.add(f"hoop{i}", ring(centre, FRONT, radius, 0.024, LIGHT, 14))
        for a in (0, 120, 240):
            path = [(0, 0.03, radius + 0.1, 0.002), (0, 0, radius, 0.05), (0, -0.02, radius * 0.5, 0.003)]
            tooth = tube(path, LAPIS, sides=4)
            model.add(f"hoop{i}", tooth.moved(about(centre, a)))


def eye() -> None:
    model.add("frame", skin(WHITE, steps(-0.36, 0.36, 6), 8, IVORY),
              lathe((0, 0, 0), FRONT, [(0.08, 0.12), (0.146, 0.104), (0.158, 0.092), (0.16, 0.08), (0.178, 0.01)],
                    [OBSIDIAN, OBSIDIAN, GOLD, LIGHT], 12).moved(FACE))
    slit = ((0, 0.076), (0.024, 0), (0, -0.076), (-0.024, 0))
    model.add("pupil", solid([[FACE @ Vector((x, y, z)) for x, z in slit] for y in (-0.15, -0.182)], OBSIDIAN))
    up = 1 if (WHITE(90, 0) - FACE.translation).z > 0 else -1
    for bone, side, edge in (("upper", up, 25), ("lower", -up, 44)):
        xs = steps(-0.35, 0.35, 6)
        model.add(bone, tube([(*above(WHITE, side * edge, x, 0.03), 0.024 - abs(x) * 0.03) for x in xs], OBSIDIAN,
                             sides=4),
                  plate(WHITE, [(x, side * (edge + 6), side * 135, 0) for x in steps(-0.32, 0.32, 4)], 6, FAIENCE,
                        GOLD, lift=0.04, rim=0.012, depth=0.045))
    for x in (-0.23, -0.16, 0.16, 0.23):
        lash = [(*above(WHITE, up * 25, x, 0.036), 0.016), (*above(WHITE, -up * 8, x, 0.014), 0.001)]
        model.add("upper", tube(lash, GOLD, sides=3))
    brow = [(0.36, -0.05, 0.08, 0.002), (0.16, -0.06, 0.18, 0.04), (-0.14, 0, 0.225, 0.042), (-0.5, 0.14, 0.2, 0.002)]
    curl = [(-0.02, -0.04, -0.14, 0.03), (-0.2, -0.03, -0.3, 0.032), (-0.37, 0, -0.3, 0.03), (-0.4, 0, -0.17, 0.025),
            (-0.3, 0, -0.15, 0.02), (-0.29, 0, -0.22, 0.004)]
    tear = [(0.14, -0.04, -0.11, 0.03), (0.18, -0.04, -0.25, 0.05), (0.2, -0.04, -0.4, 0.002)]
    for path, count in ((brow, 5), (curl, 10), (tear, 2)):
        model.add("frame", stroke(path, count, FAIENCE).moved(FACE))


def clip(name: str, keys: Sequence[tuple[float, Point]], turns: int) -> None:
    """Each key is how far the lids are shut, the prongs spread and the rings drawn back."""
    seconds = keys[-1][0]
    controls: list[tuple[float, Mapping[str, Point]]] = [(t, {"all": value}) for t, value in keys]

    def at(t: float) -> Pose:
        p, (shut, spread, drawn) = Pose(BONES), keyed(controls, t)["all"]
        for bone, angle in (("upper", 26), ("lower", -42)):
            p.moves[bone] = FACE @ turned((angle * shut, 0, 0)) @ FACE.inverted()
        p.grow("pupil", 1 - 0.5 * max(0, drawn))
        for side, x in (("L", 1), ("R", -1)):
            p.turn(f"prong.{side}", (0, 0, x * 14 * spread))
        phase = t / seconds if name == "idle" else ramp(t, 0, seconds)
        for i in range(len(HOOPS)):
            p.turn(f"hoop{i}", (0, 120 * turns * phase * (-1) ** i, 0), FRONT * (-0.15 * i * drawn))
            p.grow(f"hoop{i}", 1 + 0.25 * spread + 0.02 * sin(tau * phase))
        return p

    model.clip(name, seconds, at)


body()
eye()
clip("idle", [(0, (0, 0, 0)), (1, (0.12, 0.1, 0.1)), (2, (0, 0, 0))], 3)
clip("attack", [(0, (0, 0, 0)), (0.04, (-0.5, 1, 1)), (0.18, (0.3, 0.2, -0.2)), (0.33, (0, 0, 0))], 1)
clip("reload", [(0, (0, 0, 0)), (0.2, (1, 1.4, 1.2)), (0.7, (1, 1.2, 1.3)), (0.82, (-0.5, -0.1, -0.4)),
                (1, (0, 0, 0))], 6)
model.export(scale=0.25, shade=0.06)
