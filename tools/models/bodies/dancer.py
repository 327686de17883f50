"""The dancer of the friezes, stepped off the wall: white linen, a gold collar, a black wig and a sash of spirit."""

from collections.abc import Callable
from math import cos, pi, radians, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Rows, Surface, above, axis, hull, ramp, spline, steps
from forge.paints import GOLD, LAPIS, LINEN, MATT, Finish, Paint, glowing
from forge.parts import Part, lathe, line, plate, skin, solid, tube
from forge.posing import Pose, turned

from ._biped import SIDES, Biped, Clip, Controls, Joints, Style
from ._biped_clips import breathing, default_clips, key_poses

SATIN = Finish("satin", 0, 0.5)
SKIN, LIPS, INK = Paint(SATIN, 0xB46C40), Paint(SATIN, 0x8C2E22), Paint(MATT, 0x15131F)
FOLD, SASH = Paint(MATT, 0xE4DAC8), glowing(0x2FF5D8, 0.8)
TAIL = [(0.025, 0.09, 1.07), (0.08, 0.19, 0.88), (0.12, 0.24, 0.62), (0.16, 0.27, 0.34)]
RIG = Biped(
    Joints(hips=(0, 0, 0.98), spine=(0, 0, 1.08), chest=(0, 0, 1.21), neck=(0, 0.012, 1.45), head=(0, 0, 1.55),
           crown=(0, 0, 1.75), shoulder=(0.17, 0.012, 1.385), elbow=(0.285, 0.045, 1.13), wrist=(0.39, -0.01, 0.89),
           hip=(0.085, 0, 0.95), knee=(0.1, -0.03, 0.53), ankle=(0.11, 0.025, 0.09), ball=(0.115, -0.09, 0.025),
           toe=(0.115, -0.16, 0.015), palm=0.082),
    Style(gun="none", melee=False, scale=1.5 / 1.76, weight=0, crouch=0, cadence=0.4, stride=1.1),
    {"wig": ("head", (0, 0.02, 1.68), (0, 0.06, 1.48)),
     "skirt.L": ("hips", (0.085, 0, 0.95), (0.1, 0, 0.55)),
     **{f"sash{i}.L": (f"sash{i - 1}.L" if i else "hips", TAIL[i], TAIL[i + 1]) for i in range(3)}})
BONES = RIG.bones
model = Model("dancer", BONES)
trunk = hull(Matrix(), [(1, 0.135, 0.088, 0.098, 0), (1.1, 0.098, 0.07, 0.068, 0), (1.2, 0.118, 0.088, 0.076, 0),
                        (1.29, 0.142, 0.122, 0.082, 0), (1.36, 0.158, 0.094, 0.086, 0), (1.41, 0.15, 0.058, 0.074, 0),
                        (1.445, 0.075, 0.036, 0.056, 0), (1.47, 0.038, 0.026, 0.048, 0)], 2.2)


def band(surface: Surface, start: float, end: float) -> Part:
    """A gold bangle inlaid with lapis."""
    a, b = start + (end - start) * 0.3, start + (end - start) * 0.7
    return skin(lambda angle, t: above(surface, angle, t, 0.007), [start, a, b, end], 8,
                lambda row, _: LAPIS if row == 1 else GOLD)


def jointed(upper: str, lower: str, blend: float) -> Callable[[Vector], dict[str, float]]:
    def shares(p: Vector) -> dict[str, float]:
        share = ramp((p - BONES.head[lower]).dot(BONES.span(lower).normalized()), -blend, blend)
        return {upper: 1 - share, lower: share}

    return shares


def limb(upper: str, lower: str, rows: Rows) -> Surface:
    """One hull along two bones, measured from the joint between them."""
    first = hull(axis(BONES.head[lower], BONES.span(upper)), rows)
    second = hull(BONES.axis(lower), rows)
    return lambda a, t: first(a, t).lerp(second(a, t), ramp(t, -0.05, 0.05))


def face() -> None:
    skull = hull(Matrix(), [(1.508, 0.014, 0.016, 0.02, 0.062), (1.535, 0.046, 0.052, 0.05, 0.036),
                            (1.575, 0.069, 0.078, 0.07, 0.016), (1.615, 0.081, 0.086, 0.08, 0.008),
                            (1.66, 0.082, 0.087, 0.09, 0.006), (1.72, 0.066, 0.07, 0.08, 0)], 2.1)
    nose = [[Vector((-half, -0.088, z)), Vector((0, -out, z + 0.002)), Vector((half, -0.088, z))]
            for z, half, out in ((1.577, 0.008, 0.098), (1.586, 0.016, 0.114), (1.612, 0.009, 0.104),
                                 (1.648, 0.007, 0.093))]

    def painted(top: Rows, bottom: Rows, paint: Paint, lift: float) -> Part:
        return solid([[above(skull, p[0], p[1], by) for p, by in ((a, lift), (b, lift), (b, -0.004), (a, -0.004))]
                      for a, b in zip(top, bottom, strict=True)], paint)

    model.add("head", skin(skull, [1.508, 1.518, 1.535, 1.555, 1.575, 1.595, 1.615, 1.66, 1.72], 16, SKIN),
              solid(nose, SKIN, 80),
              painted([(-18, 1.561), (-5, 1.567), (0, 1.565), (5, 1.567), (18, 1.561)],
                      [(-18, 1.56), (-8, 1.551), (0, 1.549), (8, 1.551), (18, 1.56)], LIPS, 0.003))
    # Kohl sweeps back to the temple, as it does in the paintings.
    model.pair("head",
               painted([(10, 1.62), (19, 1.635), (32, 1.64), (47, 1.635), (70, 1.639)],
                       [(10, 1.618), (19, 1.613), (32, 1.612), (47, 1.621), (70, 1.636)], INK, 0.001),
               painted([(14, 1.621), (21, 1.63), (32, 1.634), (45, 1.629)],
                       [(14, 1.62), (21, 1.617), (32, 1.616), (45, 1.626)], LINEN, 0.002),
               painted([(20, 1.63), (24, 1.634), (31, 1.636), (35, 1.633)],
                       [(20, 1.622), (24, 1.616), (31, 1.616), (35, 1.623)], INK, 0.003),
               painted([(10, 1.648), (24, 1.657), (40, 1.66), (64, 1.652)],
                       [(10, 1.644), (24, 1.651), (40, 1.655), (64, 1.651)], INK, 0.001))
    model.add(jointed("neck", "head", 0.03),
              tube([(0, 0.014, 1.43, 0.046), (0, 0.008, 1.49, 0.035), (0, 0, 1.58, 0.04)], SKIN, 3, 8))


def wig() -> None:
    dome = hull(Matrix(), [(1.46, 0.128, 0.11, 0.128, 0), (1.56, 0.115, 0.1, 0.122, 0), (1.66, 0.101, 0.104, 0.115, 0),
                           (1.715, 0.086, 0.092, 0.1, 0), (1.748, 0.056, 0.06, 0.068, 0), (1.764, 0.01, 0.01, 0.01, 0)])

    def plaited(angle: float, t: float) -> Vector:
        return above(dome, angle, t, 0.003 * cos(radians(angle * 18)))

    def sway(p: Vector) -> dict[str, float]:
        share = ramp(p.z, 1.68, 1.5)
        return {"head": 1 - share, "wig": share}

    model.add("head", skin(plaited, [1.668, 1.715, 1.748, 1.764], 36, INK),
              skin(lambda a, t: above(dome, a, t, 0.012), [1.686, 1.704], 16, GOLD),
              lathe((0, -0.104, 1.698), FRONT, [(0, 0.02), (0.012, 0.018), (0.02, 0.007)], [GOLD, SASH], 6),
              *[tube([(0, -0.106, 1.705, 0.006), (x * 0.6, -0.112, 1.73, 0.01), (x, -0.108, z, 0.001)], GOLD, sides=4)
                for x, z in ((-0.036, 1.752), (0, 1.775), (0.036, 1.752))])
    model.add(sway, plate(dome, [(z, 66, 294, 0) for z in (1.68, 1.58, 1.49)], 10, INK, lift=-0.004, back=INK))
    for angle in steps(60, 171, 7):
        end = 1.47 + 0.02 * sin(radians(angle - 60) * 1.5)
        braid = [(*dome(angle, z), r) for z, r in ((1.69, 0.01), (1.6, 0.017), (end + 0.015, 0.017))]
        # The beads are separate, or far meshes would smear their gold up the braids.
        bead = lathe(dome(angle, end + 0.02), -UP, [(0, 0.012), (0.012, 0.018), (0.038, 0.003)], [GOLD], 4)
        model.pair(sway, tube(braid, INK, sides=4), bead)


def dress() -> None:
    def bend(p: Vector) -> dict[str, float]:
        up, down = ramp(p.z, 1.13, 1.27), ramp(p.z, 1.13, 1.04)
        return {"chest": up, "hips": down, "spine": 1 - up - down}

    def gathered(angle: float, t: float) -> Vector:
        return above(trunk, angle, t, 0.003 * cos(radians(angle * 14)))

    model.add(bend, skin(gathered, [1.04, 1.1, 1.15, 1.2, 1.25, 1.29, 1.33, 1.37, 1.41], 28,
                         lambda _, column: FOLD if column % 2 else LINEN),
              skin(trunk, [1.405, 1.445, 1.47], 12, SKIN))
    # The collar spreads over each shoulder to cover the joint.
    cap = hull(axis((0.11, 0.012, 1.398), (1, 0, -0.3), UP),
               [(0, 0.07, 0.044, 0.04, 0), (0.06, 0.064, 0.052, 0.04, 0), (0.13, 0.056, 0.05, 0.04, 0)])
    model.pair("shoulder.L",
               plate(cap, [(0.005, -100, 100, 0), (0.04, -100, 100, 0.015), (0.065, -92, 92, 0.05)], 6, GOLD,
                     lift=0.008, flare=0.012, back=GOLD))

    def collar(angle: float, t: float) -> Vector:
        """From the neck at 0 to the rim at 1, which hangs lowest on the breast."""
        c = cos(radians(angle))
        return above(trunk, angle, 1.462 - t * (0.04 + (0.08 if c > 0 else 0.05) * c * c), 0.011)

    bands = [GOLD, LAPIS, GOLD, LAPIS, GOLD]
    model.add("chest", skin(collar, [0, 0.2, 0.42, 0.66, 0.78, 1], 20, lambda row, _: bands[row]))
    for angle in steps(9, 171, 9):
        root, way = collar(angle, 0.92), (collar(angle, 1.25) - collar(angle, 0.95)).normalized()
        model.pair("chest", lathe(root, way, [(0, 0.007), (0.018, 0.013), (0.042, 0.001)], [GOLD], 4))
    skirt = hull(Matrix(), [(0.55, 0.245, 0.185, 0.19, 0), (0.75, 0.208, 0.142, 0.155, 0),
                            (0.93, 0.175, 0.108, 0.128, 0), (1.06, 0.112, 0.076, 0.08, 0)], 2.2)

    def pleat(angle: float, t: float, sunk: float = 0) -> Vector:
        depth = cos(radians(angle * 16)) * ramp(t, 1.1, 0.6)
        return above(skirt, angle, t, 0.009 * depth - sunk) - UP * 0.008 * depth

    def drape(p: Vector) -> dict[str, float]:
        free, left = ramp(p.z, 1.03, 0.82), ramp(p.x, -0.1, 0.1)
        return {"hips": 1 - free, "skirt.L": free * left, "skirt.R": free * (1 - left)}

    rows = [(1.06, 0), (0.99, 0), (0.92, 0), (0.82, 0), (0.62, 0), (0.595, 0), (0.6, 0.008), (0.9, 0.02)]
    model.add(drape, solid([[pleat(a, *row) for a in steps(0, 360, 32)[:-1]] for row in rows],
                           lambda row, column: GOLD if row == 4 else FOLD if column % 2 else LINEN, 70))


def sash() -> None:
    def girdle(angle: float, t: float) -> Vector:
        return above(trunk, angle, t - 0.014 * cos(radians(angle)), 0.013)

    model.add("hips", skin(girdle, [1.035, 1.043, 1.07, 1.097, 1.105], 14, lambda row, _: SASH if row % 3 else GOLD),
              lathe((0, -0.08, 1.055), FRONT, [(0, 0.036), (0.018, 0.032), (0.028, 0.012)], [GOLD, LAPIS], 6),
              lathe((0, 0.075, 1.08), -FRONT, [(0, 0.025), (0.03, 0.038), (0.055, 0.015)], [SASH], 6))
    curve, rings = spline([(i / 3, *p) for i, p in enumerate(TAIL)]), []
    for t in (*steps(0, 0.9, 9), 0.93, 1):
        along, at = Vector(curve(t + 0.01) - curve(t - 0.01)).normalized(), Vector(curve(t))
        side = Matrix.Rotation(0.35 * sin(t * 9) - 0.45 * t, 3, along) @ Vector((0.02 + 0.04 * t, 0, 0))
        across, point = side.cross(along).normalized() * 0.008, along * 0.05 * (t == 1)
        rings.append([at - side, at + across + point, at + side, at - across + point])

    def flow(p: Vector) -> dict[str, float]:
        first, second = ramp(p.z, 0.98, 0.78), ramp(p.z, 0.72, 0.5)
        return {"sash0.L": 1 - first, "sash1.L": first - second, "sash2.L": second}

    model.pair(flow, solid(rings, lambda row, _: GOLD if row == 9 else SASH, 60))


def arms() -> None:
    arm = limb("arm.L", "forearm.L", [(t, r, r * 1.08, r * 1.08, 0) for t, r in (
        (-0.315, 0.016), (-0.295, 0.036), (-0.25, 0.044), (-0.14, 0.039), (0, 0.029), (0.07, 0.035), (0.27, 0.018))])
    lengths = [-0.315, -0.295, -0.25, -0.2, -0.14, -0.04, 0, 0.04, 0.09, 0.18, 0.275]
    model.pair(jointed("arm.L", "forearm.L", 0.04), skin(arm, lengths, 8, SKIN), band(arm, 0.18, 0.245),
               skin(lambda a, t: above(arm, a, t, 0.006), [-0.312, -0.295, -0.26, -0.232, -0.22], 8,
                    lambda row, _: GOLD if row == 3 else LAPIS))
    palm = hull(Matrix(), [(-0.1, 0.2, 0.23, 0.23, 0), (0.45, 0.18, 0.38, 0.38, 0), (1.05, 0.11, 0.4, 0.4, 0)], 2.6)
    parts = [("hand.L", skin(palm, [-0.1, 0.45, 1.05], 8, SKIN)),
             ("thumb.L", tube([(-0.05, -0.2, 0.2, 0.17), (-0.16, -0.5, 0.62, 0.12), (-0.2, -0.62, 1.15, 0.06)], SKIN,
                              sides=4))]
    for y in steps(-0.3, 0.3, 3):
        end = 2.1 - abs(y + 0.08) * 0.7
        parts += [("fingers.L", tube([(0, y, 0.9, 0.125), (0, y, 1.5, 0.11)], SKIN, sides=4)),
                  ("tips.L", tube([(0, y, 1.42, 0.11), (0.04, y * 0.9, end, 0.06)], SKIN, sides=4))]
    for bone, part in parts:
        model.pair(bone, part.moved(RIG.hand))


def legs() -> None:
    leg = limb("thigh.L", "shin.L", [(-0.36, 0.066, 0.07, 0.07, 0), (-0.2, 0.064, 0.07, 0.066, 0),
                                     (-0.04, 0.045, 0.05, 0.044, 0), (0.03, 0.042, 0.044, 0.044, 0),
                                     (0.14, 0.05, 0.042, 0.066, 0), (0.3, 0.032, 0.031, 0.036, 0),
                                     (0.39, 0.024, 0.026, 0.026, 0), (0.46, 0.027, 0.03, 0.03, 0)])
    model.pair(jointed("thigh.L", "shin.L", 0.05),
               skin(leg, [-0.3, -0.2, -0.06, 0, 0.06, 0.14, 0.22, 0.3, 0.39, 0.46], 10, SKIN), band(leg, 0.35, 0.4))
    foot = hull(axis((0.113, 0.068, 0), FRONT, UP),
                [(0, 0.014, 0.02, 0.018, 0.025), (0.035, 0.029, 0.075, 0.034, 0.034), (0.09, 0.031, 0.044, 0.026, 0.03),
                 (0.16, 0.039, 0.02, 0.018, 0.018), (0.21, 0.03, 0.012, 0.012, 0.012),
                 (0.24, 0.01, 0.005, 0.006, 0.008)])
    model.pair(jointed("foot.L", "toe.L", 0.02), skin(foot, [0, 0.035, 0.09, 0.16, 0.21, 0.24], 8, SKIN),
               line(foot, [(-90, 0.07), (-45, 0.1), (0, 0.16), (45, 0.1), (90, 0.07)], GOLD, 0.006))


def stream(p: Pose, c: Controls) -> None:
    lift, aside, flutter = c["wind"]
    p.turn("wig", (min(16, lift * 0.5) + flutter * 5, aside * 0.5, 0))
    lean, gust = p["hips"].to_euler(), min(66, max(0, lift * 2.6))
    for side, x in SIDES:
        p.turn(f"skirt.{side}", RIG.swing(p, side) * 0.95)
        for i, wave in enumerate((0.4, -x, x * 1.5)):
            pitch = max(gust * (0.8 + 0.16 * i), lean.x * (57 - 22 * i)) + wave * flutter * 16
            p.orient(f"sash{i}.{side}", turned((pitch, aside + wave * flutter * 8, lean.z * 40)))


def swaying(clip: Clip) -> Clip:
    """She never stands quite still: her hips keep time, and a ripple runs along her arms."""

    def at(t: float) -> Controls:
        c, turn = clip.at(t), 2 * pi * t / clip.seconds
        c["shift"].x += 0.025 * sin(turn)
        c["hips"].y -= 4 * sin(turn)
        c["chest"].y += 7 * sin(turn - 0.4)
        c["wind"].y += 8 * sin(turn - 1.2)
        for side, x in SIDES:
            c[f"hand.{side}"].z += 0.05 * x * sin(turn - 0.8)
            c[f"wrist.{side}"].y += 14 * x * sin(turn - 1.6)
        return c

    return Clip(clip.seconds, at)


for build in (face, wig, dress, sash, arms, legs):
    build()
poses = key_poses(RIG.style)
# One palm up and one down, as on the walls.
poses["idle"] |= {
    "shift": (0, 0, -0.015), "hips": (0, 3, -6), "chest": (-3, -4, 6), "head": (0, 3, 0), "fists": (0.05, 0.05),
    "hand.L": (0.56, -0.08, 0.36), "hand.R": (-0.56, -0.02, -0.52), "elbows": (-35, 80), "wrist.L": (0, -70, -75),
    "wrist.R": (0, -65, -80), "foot.L": (0.04, -0.2, 0), "curl.L": (38, 0), "foot.R": (0.05, 0.04, 0),
    "splay": (18, -24), "wind": (4, 0, 0)}
poses["ready"] |= {
    "shift": (0, 0, -0.04), "chest": (2, 0, 8), "head": (2, 0, 0), "hand.L": (0.5, -0.6, -0.25), "fists": (0.1, 0.1),
    "hand.R": (-0.75, 0.2, -0.45), "wrist.L": (0, -35, 40), "wrist.R": (0, -35, 40), "foot.L": (0, -0.2, 0),
    "foot.R": (-0.02, 0.18, 0), "curl.R": (25, 0), "wind": (7, 0, 0)}
poses["run"] |= {"chest": (15, 0, 0), "head": (2, 0, 0), "wrist.L": (0, 0, 0), "wrist.R": (0, 0, 0)}
poses["jump"] |= {"hand.L": (0.2, -0.15, 0.95), "hand.R": (-0.6, 0.4, -0.55), "chest": (-4, -6, 0)}
poses["fall"] |= {"hand.L": (0.85, 0, 0.4), "hand.R": (-0.85, 0, 0.4), "fists": (0, 0), "chest": (0, 0, 0)}
# An arabesque.
poses["dash"] |= {
    "shift": (0, -0.05, -0.03), "hips": (32, 0, 0), "chest": (-16, 0, -14), "head": (-4, 0, 0),
    "hand.L": (0.1, -0.97, 0.2), "hand.R": (-0.35, 0.9, 0), "foot.L": (-0.06, -0.05, 0), "curl.L": (25, 0),
    "foot.R": (0, 1.05, 0.6), "curl.R": (130, 140), "wrist.L": (0, 0, 70)}
poses["slide"] |= {"fists": (0.1, 0.1)}
poses["stagger"] |= {"fists": (0.1, 0.1)}
clips = {name: clip for name, clip in default_clips(RIG.style, poses).items() if "_" not in name}  # she never attacks
clips |= {"idle": swaying(breathing(poses["idle"], 2)), "ready": swaying(clips["ready"])}
RIG.bake(model, clips, stream)
model.export(scale=RIG.style.scale, shade=0.02)
