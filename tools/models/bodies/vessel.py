"""The vessel: a mummy built like a sprinter, in a scarab's horned helm, with the spirit shining through its linen."""

from math import cos, radians, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Point, Rows, Surface, above, axis, hull, ramp, spline, steps
from forge.paints import FRAME, GOLD, LAPIS, MATT, OBSIDIAN, SPIRIT, STEEL, Paint
from forge.parts import Part, lathe, line, plate, skin, slab, solid, tube
from forge.posing import Pose, turned

from ._biped import SIDES, Biped, Controls, Joints, Style
from ._biped_clips import default_clips, key_poses
from ._wraps import ALABASTER, WRAPPINGS

CREASE = Paint(MATT, 0x8C7A62)
SCARF = [(0.05, 0.09, 1.53), (0.13, 0.24, 1.36), (0.22, 0.3, 1.06), (0.33, 0.36, 0.68)]
RIG = Biped(
    Joints(hips=(0, 0, 0.99), spine=(0, 0, 1.09), chest=(0, 0, 1.23), neck=(0, 0.01, 1.51), head=(0, -0.01, 1.62),
           crown=(0, -0.01, 1.8), shoulder=(0.235, 0.01, 1.44), elbow=(0.34, 0.055, 1.17), wrist=(0.43, -0.025, 0.9),
           hip=(0.1, 0, 0.96), knee=(0.135, -0.05, 0.54), ankle=(0.16, 0.04, 0.12), ball=(0.168, -0.09, 0.04),
           toe=(0.168, -0.2, 0.025), palm=0.105),
    Style(gun="one", melee=False, gun_scale=1.05, weight=0.05, crouch=0, cadence=0.42, stride=1.05),
    {"jaw": ("head", (0, -0.02, 1.63), (0, -0.1, 1.57)),
     "case.L": ("chest", (0.04, 0.12, 1.46), (0.1, 0.17, 1.15)),
     "scarf0.L": ("chest", SCARF[0], SCARF[1]),
     "scarf1.L": ("scarf0.L", SCARF[1], SCARF[2]),
     "scarf2.L": ("scarf1.L", SCARF[2], SCARF[3]),
     "ribbon.L": ("forearm.L", (0.41, 0.07, 1.06), (0.43, 0.1, 0.75)),
     "apron": ("hips", (0, -0.09, 1), (0, -0.14, 0.6)),
     "seat": ("hips", (0, 0.09, 1), (0, 0.14, 0.6))})
BONES = RIG.bones
model = Model("vessel", BONES)


def joint(bone: str, radius: float, half: float) -> Part:
    profile = [(-half - 0.005, radius * 0.45), (-half, radius), (half, radius), (half + 0.005, radius * 0.45)]
    return lathe(BONES.head[bone], BONES.axis(bone).col[0].xyz, profile, [GOLD, FRAME], 8, SPIRIT)


def bound(limb: Surface, start: float, end: float, count: int, sides: int = 8, glints: int = 1) -> list[Part]:
    """Bandages, with light in some gaps. They are one surface, as far meshes would shred separate bands."""
    pitch, rings = (end - start) / count, []

    def edge(i: int, angle: float) -> float:
        return start + pitch * (i + (0 < i < count) * 0.42 * cos(radians(angle - 75 - 20 * (i % 3) + 180 * i)))

    for i in range(count):
        rings += [[above(limb, a, edge(at, a) + on, lift) for a in steps(0, 360, sides)[1:]]
                  for at, on, lift in ((i, 0.003, 0.011), (i + 1, 0, 0.005))]
    slits = [[(a, edge(i, a)) for a in steps(0, 360, sides)[:sides // 2]] for i in (count // 2, count - 2)]
    return [solid(rings, lambda row, _: CREASE if row % 2 else WRAPPINGS[row // 2 % 3], 60),
            *[line(limb, slit, SPIRIT, 0.005, 0.009) for slit in slits[:glints]]]


def ribbon(path: Rows, half: float, across: Point, count: int) -> Part:
    """A loose bandage that ripples, and ends in a slanted tear with a band of lapis."""
    curve, rings = spline([(i / (len(path) - 1), *p) for i, p in enumerate(path)]), []
    for t in (*steps(0, 0.84, count), 0.87, 1):
        along = Vector(curve(t + 0.01) - curve(t - 0.01)).normalized()
        side = Matrix.Rotation(0.3 * sin(t * 8) - t, 3, along) @ Vector(across) * half
        face, at = side.cross(along).normalized() * half * 0.3, Vector(curve(t))
        tear = along * half * 1.6 * (t == 1)
        rings.append([at - side - tear, at + face, at + side + tear, at - face])
    return solid(rings, lambda row, _: LAPIS if row == count else WRAPPINGS[0], 60)


def head() -> None:
    skull = hull(Matrix(), [(1.555, 0.014, 0.03, 0.02, 0.075), (1.61, 0.056, 0.082, 0.06, 0.028),
                            (1.67, 0.084, 0.112, 0.09, 0.01), (1.73, 0.088, 0.118, 0.11, 0.005),
                            (1.775, 0.068, 0.085, 0.105, -0.005), (1.8, 0.025, 0.03, 0.05, -0.015)], 1.55)
    horn = [(-0.118, 1.7), (-0.172, 1.765), (-0.182, 1.83), (-0.15, 1.9), (-0.118, 1.89), (-0.122, 1.835),
            (-0.08, 1.805), (0.03, 1.825), (0.15, 1.81), (0.02, 1.77)]
    # The horn's fork holds the sun, as Khepri's forelegs do.
    fork = [(0, -0.138, 1.865, 0.026), (0.058, -0.13, 1.895, 0.024), (0.082, -0.115, 1.96, 0.016),
            (0.056, -0.095, 2.05, 0.001)]
    sun = [(-0.018, 0.014), (-0.011, 0.036), (-0.013, 0.048), (0.013, 0.048), (0.011, 0.036), (0.018, 0.014)]
    model.add("head", skin(skull, [1.6, 1.64, 1.67, 1.73, 1.775, 1.8], 12, OBSIDIAN, 30),
              slab(horn, 0.019, 0.016, OBSIDIAN, GOLD),
              lathe((0, -0.125, 1.93), FRONT, sun, [SPIRIT, GOLD, GOLD, GOLD], 10),
              plate(skull, [(1.7, -5, 5, 0), (1.66, -10, 10, -0.012)], 2, GOLD, lift=0.008, ridge=0.008, rim=0.004))
    model.pair("head", tube(fork, GOLD, 5, 4),
               plate(skull, [(1.68, 13, 40, -0.003), (1.696, 9, 56, 0)], 2, SPIRIT, lift=0.005, rim=0.002,
                     depth=0.004).moved(slant(26)),
               plate(skull, [(1.664, 12, 88, 0), (1.642, 2, 80, 0), (1.618, 1, 34, 0)], 3, ALABASTER, lift=0.007,
                     ridge=0.006, rim=0.004).moved(slant(12)),
               plate(skull, [(1.782, 6, 84, 0), (1.745, 4, 88, 0), (1.706, 2, 90, 0)], 4, LAPIS, GOLD, lift=0.006,
                     flare=0.018, rim=0.007).moved(slant(22)),
               plate(skull, [(1.79, 80, 170, 0), (1.755, 90, 175, 0), (1.7, 92, 175, 0), (1.65, 96, 170, -0.07)], 4,
                     LAPIS, GOLD, lift=0.01, flare=0.042, ridge=0.006, back=FRAME),
               slab([(-0.05, 1.71), (-0.02, 1.75), (0.22, 1.79), (0.1, 1.725), (0.17, 1.705), (0, 1.665)], 0.008,
                    0.008, OBSIDIAN, GOLD).moved(Matrix.Translation((0.102, 0, 0)) @ turned((0, 0, -14))),
               tube([(0.082, 0, 1.66, 0.022), (0.092, -0.065, 1.61, 0.016), (0.036, -0.15, 1.575, 0.001)], GOLD, 4, 4),
               *[tube([(x, y, 1.618, 0.006), (x, y + 0.002, z, 0.001)], ALABASTER, sides=3)
                 for x, y, z in ((0.007, -0.113, 1.6), (0.02, -0.102, 1.584))])
    model.add("jaw", skin(skull, [1.56, 1.602], 8, OBSIDIAN, 30),
              tube([(0, -0.02, 1.604, 0.03), (0, -0.09, 1.602, 0.006)], SPIRIT, sides=4),
              lathe((0, -0.088, 1.575), (0, -0.45, -1), [(0, 0.017), (0.03, 0.018), (0.075, 0.002)], [LAPIS, GOLD], 4))
    model.add("neck", lathe((0, 0.01, 1.5), (0, -0.15, 1), [(0, 0.06), (0.06, 0.046), (0.075, 0.052), (0.14, 0.046)],
                            [FRAME, STEEL]))


def slant(degrees: float) -> Matrix:
    """Raises the outer end of a part on the left, as in a scowl."""
    shear = Matrix.Shear("YZ", 4, (0, sin(radians(degrees))))
    return Matrix.Translation((0, 0, -0.03 * sin(radians(degrees)))) @ shear


def torso() -> None:
    chest = hull(Matrix(), [(1.16, 0.095, 0.078, 0.066, 0), (1.25, 0.14, 0.108, 0.09, 0),
                            (1.35, 0.186, 0.134, 0.108, 0), (1.43, 0.2, 0.118, 0.11, 0),
                            (1.49, 0.165, 0.075, 0.085, 0), (1.53, 0.06, 0.04, 0.05, 0)], 2.3)
    model.add("chest", skin(chest, [1.45, 1.49, 1.53], 12, FRAME), *bound(chest, 1.19, 1.46, 7, 12, 0),
              lathe((0, -0.135, 1.37), FRONT, [(-0.02, 0.05), (0.03, 0.046), (0.026, 0.033), (0.042, 0.012)],
                    [GOLD, GOLD, SPIRIT], 6))
    # The heart is a scarab, whose wings spread over the breast.
    for i, (z, end) in enumerate(((1.425, 74), (1.39, 60), (1.355, 44))):
        rows = [(z + 0.014, 14, end, 0), (z - 0.014, 14, end - 14, 0)]
        model.pair("chest", plate(chest, rows, 3, LAPIS, GOLD, lift=0.024 - 0.002 * i, rim=0.005,
                                  depth=0.016).moved(slant(14)))
    model.pair("case.L",
               plate(chest, [(1.47, 128, 174, 0), (1.39, 112, 176, 0), (1.29, 112, 174, 0), (1.2, 132, 168, -0.07)], 4,
                     LAPIS, GOLD, lift=0.026, flare=0.035, ridge=0.022, rim=0.01, back=FRAME),
               line(chest, [(150, 1.44), (144, 1.39), (143, 1.29), (150, 1.18)], SPIRIT, 0.006, 0.066))
    model.add("chest", *[lathe(chest(180, z), (0, 1, -0.5), [(0, 0.026), (0.05, 0.002)], [GOLD], 4)
                         for z in steps(1.2, 1.38, 3)])
    cowl = hull(Matrix(), [(1.46, 0.14, 0.112, 0.11, 0), (1.52, 0.115, 0.098, 0.1, 0), (1.6, 0.075, 0.05, 0.09, -0.01)])
    model.add("chest", *bound(lambda a, t: cowl(a, t) - UP * 0.03 * cos(radians(a)), 1.47, 1.54, 3, 10, 0))

    def flow(p: Vector) -> dict[str, float]:
        first, second = ramp(p.z, 1.46, 1.26), ramp(p.z, 1.18, 0.94)
        return {"scarf0.L": 1 - first, "scarf1.L": first - second, "scarf2.L": second}

    model.pair(flow, ribbon(SCARF, 0.04, (0.9, -0.4, 0), 10))

    def bend(p: Vector) -> dict[str, float]:
        up, down = ramp(p.z, 1.12, 1.22), ramp(p.z, 1.11, 1.02)
        return {"chest": up, "hips": down, "spine": 1 - up - down}

    waist = hull(Matrix(), [(1, 0.105, 0.08, 0.072, 0), (1.11, 0.076, 0.066, 0.056, 0), (1.23, 0.105, 0.088, 0.07, 0)])
    model.add(bend, skin(waist, steps(1.02, 1.22, 6), 8, lambda row, _: STEEL if row % 2 else FRAME),
              *[plate(waist, [(z, -52, 52, -0.01), (z - 0.034, -42, 42, -0.024)], 2, OBSIDIAN, GOLD, rim=0.005,
                      flare=0.008, ridge=0.008) for z in (1.195, 1.15, 1.105)])
    model.pair(bend, tube([(0.115, 0, 1.22, 0.011), (0.096, 0, 1.12, 0.011), (0.11, 0, 1.02, 0.011)], GOLD, 3, 4),
               tube([(0.085, -0.055, 1.21, 0.005), (0.07, -0.042, 1.12, 0.005), (0.085, -0.05, 1.03, 0.005)], SPIRIT,
                    3, 3))


def loins() -> None:
    hips = hull(Matrix(), [(0.55, 0.2, 0.17, 0.16, 0), (0.85, 0.19, 0.125, 0.125, 0), (0.97, 0.16, 0.105, 0.108, 0),
                           (1.06, 0.112, 0.082, 0.078, 0)], 2.3)

    def belt(angle: float, t: float) -> Vector:
        return above(hips, angle, t, 0.012) - UP * 0.03 * max(0, cos(radians(angle))) ** 2

    model.add("hips", skin(belt, [1, 1.01, 1.04, 1.05], 12, lambda row, _: OBSIDIAN if row == 1 else GOLD),
              skin(hull(Matrix(), [(0.85, 0.03, 0.04, 0.05, 0), (1.01, 0.135, 0.09, 0.09, 0)]), [0.85, 1.01], 8, FRAME),
              plate(hips, [(1.025, -18, 18, 0.012), (0.975, -12, 12, -0.04)], 2, GOLD, lift=0.03, ridge=0.014,
                    depth=0.025))
    model.add("apron", plate(hips, [(0.98, -24, 24, 0), (0.85, -19, 19, 0), (0.66, -11, 11, -0.09)], 2, LAPIS, GOLD,
                             lift=0.008, ridge=0.012, back=FRAME),
              line(hips, [(0, 0.92), (0, 0.8), (0, 0.66)], SPIRIT, lift=0.021))
    model.pair("seat", ribbon([(0.045, 0.1, 1), (0.06, 0.145, 0.85), (0.085, 0.17, 0.52)], 0.042, (1, 0, 0), 4))


def arms() -> None:
    cap = hull(axis((0.165, 0.01, 1.475), (1, 0, -0.22), UP),
               [(0, 0.06, 0.04, 0.04, 0), (0.06, 0.092, 0.066, 0.05, 0), (0.13, 0.086, 0.064, 0.05, 0),
                (0.19, 0.05, 0.056, 0.04, 0.008), (0.25, 0.02, 0.05, 0.03, 0.05)], 1.8)
    model.pair("shoulder.L",
               plate(cap, [(0.01, -92, 92, 0), (0.05, -98, 98, 0.02), (0.08, -98, 98, 0.05), (0.115, -88, 88, 0.115)],
                     6, ALABASTER, GOLD, rim=0.012, back=FRAME),
               plate(cap, [(0.015, -56, 56, 0), (0.06, -60, 60, 0.02), (0.1, -44, 44, 0.07)], 4, LAPIS, GOLD,
                     lift=0.018, ridge=0.02, rim=0.007, depth=0.016))
    arm = hull(BONES.axis("arm.L"), [(-0.05, 0.035, 0.035, 0.035, 0), (0.02, 0.064, 0.068, 0.068, 0),
                                     (0.15, 0.052, 0.064, 0.058, 0), (0.29, 0.032, 0.036, 0.036, 0)])
    model.pair("arm.L", *[skin(arm, ts, 8, FRAME) for ts in ([-0.05, 0.02], [0.22, 0.29])],
               *bound(arm, 0.02, 0.23, 5))
    fore = hull(BONES.axis("forearm.L"), [(-0.06, 0.03, 0.03, 0.05, 0), (0.02, 0.04, 0.038, 0.046, 0),
                                          (0.09, 0.054, 0.054, 0.06, 0), (0.29, 0.028, 0.032, 0.032, 0)])
    model.pair("forearm.L", joint("forearm.L", 0.04, 0.042), *bound(fore, 0.035, 0.26, 6),
               skin(lambda a, t: above(fore, a, t, 0.012), [0.255, 0.286], 8, GOLD),
               plate(fore, [(0.11, 70, 150, -0.15), (0.17, 62, 158, 0), (0.26, 75, 145, 0)], 2, LAPIS, GOLD, lift=0.03,
                     flare=-0.014, ridge=0.01, depth=0.016, back=FRAME))
    model.pair("ribbon.L", ribbon([(0.405, 0.06, 1.07), (0.425, 0.095, 0.93), (0.44, 0.1, 0.72)], 0.022, (1, 0, 0), 4))
    RIG.add_hands(model, OBSIDIAN, ALABASTER, claw=0.1)


def legs() -> None:
    thigh = hull(BONES.axis("thigh.L"), [(-0.04, 0.055, 0.06, 0.06, 0), (0.08, 0.084, 0.092, 0.094, 0),
                                         (0.22, 0.08, 0.094, 0.08, 0), (0.42, 0.044, 0.05, 0.044, 0)])
    model.pair("thigh.L", skin(thigh, [0.34, 0.42], 8, FRAME), *bound(thigh, -0.03, 0.36, 8, 8, 2),
               plate(thigh, [(-0.02, 45, 135, -0.02), (0.06, 48, 132, 0), (0.13, 62, 118, 0.08)], 2, OBSIDIAN, GOLD,
                     lift=0.022, flare=0.016, ridge=0.012, depth=0.016, back=FRAME))
    shin = hull(BONES.axis("shin.L"), [(-0.08, 0.035, 0.055, 0.03, 0), (0, 0.048, 0.052, 0.044, 0),
                                       (0.13, 0.062, 0.052, 0.088, 0), (0.28, 0.04, 0.04, 0.046, 0),
                                       (0.43, 0.03, 0.034, 0.032, 0)])
    model.pair("shin.L", joint("shin.L", 0.048, 0.052), skin(shin, [0.36, 0.43], 8, FRAME),
               *bound(shin, 0.035, 0.37, 6, 8, 0),
               plate(shin, [(-0.02, -40, 40, -0.075), (0.03, -56, 56, 0), (0.09, -34, 34, 0.14)], 2, OBSIDIAN, GOLD,
                     lift=0.026, flare=-0.008, ridge=0.012, rim=0.01, depth=0.02, back=FRAME),
               skin(lambda a, t: above(shin, a, t, 0.012), [0.365, 0.39], 8, GOLD))
    foot = hull(axis((0.164, 0.085, 0), FRONT, UP), [(0, 0.026, 0.05, 0.03, 0.035), (0.05, 0.042, 0.09, 0.04, 0.042),
                                                     (0.18, 0.052, 0.036, 0.03, 0.032),
                                                     (0.31, 0.012, 0.01, 0.01, 0.012)], 2.2)
    model.pair("foot.L", joint("foot.L", 0.036, 0.04), skin(foot, [0, 0.05, 0.12, 0.19], 8, OBSIDIAN),
               plate(foot, [(0.08, -70, 70, -0.01), (0.16, -75, 75, 0.03)], 4, OBSIDIAN, GOLD, ridge=0.012, rim=0.006),
               tube([(0.16, 0.06, 0.08, 0.022), (0.16, 0.115, 0.12, 0.014), (0.16, 0.14, 0.21, 0.001)], GOLD, sides=4))
    for x in (-1, 1):
        claw = [(0.166 + x * dx, y, z, r) for dx, y, z, r in
                ((0.018, -0.07, 0.036, 0.032), (0.028, -0.14, 0.032, 0.03), (0.026, -0.24, 0.004, 0.001))]
        model.pair("toe.L", tube(claw, lambda row, _: GOLD if row else OBSIDIAN, sides=4))


def stream(p: Pose, c: Controls) -> None:
    """Loose ends hang by their weight however the body leans, and a wave runs down them in the wind."""
    lift, aside, flutter = c["wind"]
    swings = [RIG.swing(p, side).x for side, _ in SIDES]
    p.turn("apron", (min(0, *swings) * 0.9, 0, 0))
    p.turn("seat", (max(0, *swings) * 0.8 + max(0, lift * 0.8 + flutter * 8), 0, 0))
    lean, gust = p["chest"].to_euler(), min(62, max(0, lift * 2.4))
    for side, x in SIDES:
        p.turn(f"case.{side}", (gust * 0.3, -x * gust * 0.55, 0))
        for i, wave in enumerate((0.4, -x, x * 1.5)):
            pitch = max(gust * (0.7 + 0.22 * i), lean.x * (57 - 22 * i)) + wave * flutter * 16
            p.orient(f"scarf{i}.{side}", turned((pitch, aside + wave * flutter * 6, lean.z * 40)))
        p.orient(f"ribbon.{side}", turned((gust + flutter * 18, aside, 0)))


for build in (head, torso, loins, arms, legs):
    build()
poses = key_poses(RIG.style)
poses["idle"] |= {"shift": (0, 0, -0.025), "chest": (8, -3, 2), "head": (12, 0, 0), "wind": (5, 0, 0)}
poses["ready"] |= {"shift": (0, 0, -0.055), "wind": (8, 0, 0)}
# It has no blade, so its blow is a straight punch.
poses["windup_melee"] |= {"hand.L": (0.7, 0.3, 0.05), "elbows": (40, 0), "wrist.L": (0, 0, 0)}
poses["commit_melee"] |= {"hand.L": (0.4, 0.1, 0.1), "elbows": (50, 0), "wrist.L": (0, 0, 0)}
poses["strike_melee"] |= {"hand.L": (-0.12, -1, 0.05), "elbows": (30, 0), "wrist.L": (0, 0, 40)}
RIG.bake(model, default_clips(RIG.style, poses), stream)
model.export(shade=0.035)
