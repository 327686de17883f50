"""The uraeus, a cobra reared on its coils, with a hood of sliding blades and a pair of rails for a tongue."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import cos, radians, sin, tau

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Point, Surface, above, axis, frame, hull, ramp, spline, steps
from forge.paints import FRAME, GOLD, HARM, OBSIDIAN, STEEL
from forge.parts import lathe, line, plate, skin, slab, solid, tube
from forge.posing import Pose, Skeleton, keyed, turned

from ._serpent import IVORY, MALACHITE, SCALE, barb, segment, stations

# `neck` is a ball under the hood and takes the whole aim, so that the hood faces a foe far below.
BONES = Skeleton({
    "coils": ("", (0, 0, 0), (0, 0, 0.3)),
    "tail1": ("coils", (0.6, 0.1, 0.14), (0.68, 0.25, 0.4)),
    "tail2": ("tail1", (0.68, 0.25, 0.4), (0.6, 0.1, 0.8)),
    "rise1": ("coils", (0, -0.05, 0.5), (0, -0.17, 0.82)),
    "rise2": ("rise1", (0, -0.17, 0.82), (0, 0.06, 1.2)),
    "neck": ("rise2", (0, 0.06, 1.2), (0, 0.1, 1.9)),
    "hood": ("neck", (0, 0.1, 1.32), (0, 0.2, 1.9)),
    "head": ("hood", (0, 0.12, 2.02), (0, -0.4, 2.02)),
    "jaw": ("head", (0, 0.02, 1.95), (0, -0.4, 1.92)),
    "fangs": ("head", (0, -0.33, 1.99), (0, -0.33, 1.8)),
    "tongue": ("head", (0, 0, 1.94), (0, -0.4, 1.94)),
    "gun": ("head", (0, -0.45, 1.94), (0, -0.6, 1.94)),
    "half.L": ("hood", (0, 0.22, 1.75), (0.6, 0.24, 1.75)),
})  # fmt: skip
# Height on the neck: the hood's half width, how far back it lies, and how far its edge is lifted.
HOOD = spline([
    (1.24, 0.15, 0.1, 0), (1.4, 0.3, 0.18, 0.02), (1.58, 0.51, 0.24, 0.03), (1.78, 0.66, 0.27, 0.04),
    (1.98, 0.65, 0.27, 0.03), (2.16, 0.48, 0.24, 0), (2.32, 0.14, 0.18, -0.02),
])  # fmt: skip
BANDS = list(pairwise([1.25, 1.42, 1.58, 1.74, 1.9, 2.05, 2.19, 2.32]))
# The blades are a second hood, this many times the size of the first. They shrink towards its heart to hide in it.
SPREAD, HEART = 1.62, Vector((0, 0.3, 1.72))
for number in range(len(BANDS)):
    for side in "LR":
        BONES.add(f"blade{number}.{side}", f"half.{side}", HEART, HEART + UP)
model = Model("uraeus", BONES)


def sheet(behind: float) -> Surface:
    """One face of the hood's left half, by hundredths of its width. Past 150 is its inside, for `above`."""

    def at(share: float, t: float) -> Vector:
        if share > 150:
            return at(share - 180, t) + Vector((0, -1 if behind else 1, 0))
        width, back, lift = HOOD(t)
        u = share / 100
        return Vector((width * u, back - 0.3 * (width * u) ** 2 + behind * (1.3 - u), t + lift * u * abs(u)))

    return at


def rays(where: float, out: float) -> Vector:
    """The blades' surface, by fiftieths of a metre up the hood's edge and the share of the way out to it."""
    if where > 150:
        return rays(where - 180, out) + Vector((0, 1, 0))
    edge = sheet(0)(100, min(where / 50, 2.36))
    p = HEART.lerp(edge, out)
    p.y = HOOD(max(1.2, min(p.z, 2.4)))[1] - 0.3 * p.x**2 + 0.03
    return HEART + (p - HEART) * SPREAD


def hood() -> None:
    front, back = sheet(0), sheet(0.07)
    for low, high in BANDS:
        middle = (low + high) / 2
        model.pair(
            "half.L",
            plate(front, [(t, -9, 92, 0) for t in (high, middle, low)], 3, IVORY, lift=0.01, flare=0.022, depth=0.03),
            plate(front, [(high + 0.01, 91, 101, 0), (middle, 90, 105, 0), (low - 0.01, 90, 112, 0)], 1, SCALE, GOLD,
                  lift=0.025, flare=0.025, rim=0.012, depth=0.06),
            plate(back, [(high, 0, 99, 0), (middle, 0, 101, -0.02), (low, 0, 104, -0.05)], 2,
                  IVORY if 1.3 < low < 2.1 else MALACHITE, GOLD, flare=0.022, rim=0.012, depth=0.04),
        )  # fmt: skip
    model.pair("half.L", line(front, [(u, 2.325) for u in (0, 50, 100)], GOLD, 0.022))
    # A cobra's spectacles, so that it still stares from behind.
    model.pair(
        "half.L",
        plate(back, [(2, 66, 70, 0), (1.9, 34, 74, 0), (1.78, 22, 62, 0), (1.6, 16, 22, 0)], 2, SCALE, GOLD,
              lift=0.04, rim=0.014, depth=0.04),
        plate(back, [(1.92, 60, 62, 0), (1.85, 42, 59, 0), (1.77, 36, 39, 0)], 1, HARM, lift=0.052),
    )  # fmt: skip
    for index, (low, high) in enumerate(BANDS):
        a, b = low * 50, high * 50
        middle, tip = (a + b) / 2, b - 1.5
        rows = [(0.5, a, b, 0), (0.72, a + 0.3, b - 0.3, 0), (0.9, a + 0.7, b - 0.7, 0.05)]
        point = [(0.89, a + 0.7, b - 0.7, 0.05), (1.02, a + 3, b - 0.8, 0.02), (1.27, tip, tip + 0.1, 0)]
        vein = [(out, middle - half, middle + half, 0) for out, half in ((0.62, 1), (0.76, 0.9), (0.92, 0.05))]
        model.pair(
            f"blade{index}.L",
            plate(rays, rows, 2, IVORY, lift=0, ridge=0.012, depth=0.02, back=IVORY),
            plate(rays, point, 2, SCALE, GOLD, lift=0.006, ridge=0.012, rim=0.011, depth=0.03, back=SCALE),
            plate(rays, vein, 1, HARM, lift=0.016, rim=0.002),
            line(rays, [(middle, 0.55), (middle, 0.75), (tip - 1.5, 1)], GOLD, 0.018, -0.02),
        )


def throat() -> None:
    crest = [(-0.1, 2.3), (-0.06, 2.2), (0.06, 2.2), (0.1, 2.3), (0.055, 2.42), (0.08, 2.48), (0, 2.66),
             (-0.08, 2.48), (-0.055, 2.42)]  # fmt: skip
    gem = [(0, 2.29), (0.03, 2.36), (0, 2.5), (-0.03, 2.36)]
    upright = Matrix.Translation((0, 0.17, -0.04)) @ turned((0, 0, 90))
    model.add("hood", slab(crest, 0.03, 0.016, SCALE, GOLD).moved(upright))
    model.add("hood", slab(gem, 0.036, 0.004, HARM).moved(upright))
    path = [(0, 0.02, 2.06, 0.13), (0, 0.17, 1.98, 0.135), (0, 0.25, 1.78, 0.135), (0, 0.21, 1.52, 0.135),
            (0, 0.09, 1.27, 0.145)]  # fmt: skip
    for start, end in pairwise(stations(path, UP, 0.8)):
        bone = "head" if end[0].translation.z > 2 else "hood"
        model.add(bone, segment(start, end, SCALE), barb(end[0] @ Matrix.Translation((0, -0.13, -0.03)), 0.13))
    chest = hull(Matrix(), [(1.25, 0.13, 0.15, 0.1, -0.08), (1.52, 0.14, 0.16, 0.1, -0.21),
                            (1.78, 0.14, 0.16, 0.1, -0.25), (1.95, 0.13, 0.17, 0.1, -0.19)])  # fmt: skip
    for top in steps(1.43, 1.91, 4):
        rows = [(top, -62, 62, -0.04), (top - 0.11, -58, 58, -0.06)]
        paint = IVORY if top < 1.6 else SCALE
        model.add("hood", plate(chest, rows, 4, paint, GOLD, lift=0.016, flare=0.02, ridge=0.012, depth=0.03))
    core = [(1.66, -1, 1, 0), (1.57, -22, 22, 0), (1.43, -1, 1, 0)]
    model.add("hood", plate(chest, core, 2, HARM, GOLD, lift=0.055, ridge=0.015, rim=0.014, depth=0.04))
    ball = [(-0.15, 0.08), (-0.1, 0.14), (-0.04, 0.162), (-0.015, 0.15), (0.01, 0.15), (0.03, 0.165), (0.12, 0.12)]
    model.add("neck", lathe(BONES.head["neck"], UP, ball, [FRAME, STEEL, FRAME, HARM, FRAME, STEEL], 12))
    model.pair("neck", lathe((0.14, 0.06, 1.2), (1, 0, 0), [(0, 0.08), (0.04, 0.075), (0.05, 0.05), (0.15, 0.002)],
                             [FRAME, GOLD, GOLD]))  # fmt: skip


def head() -> None:
    skull = hull(axis((0, 0.14, 2.02), FRONT, UP), [
        (0, 0.11, 0.09, 0.06, 0), (0.12, 0.205, 0.13, 0.06, 0), (0.26, 0.195, 0.125, 0.055, 0),
        (0.38, 0.155, 0.095, 0.045, -0.005), (0.5, 0.105, 0.06, 0.035, -0.015), (0.58, 0.045, 0.028, 0.025, -0.025),
    ], 2.3)  # fmt: skip
    model.add("head", skin(skull, [0, 0.12, 0.26, 0.38, 0.5, 0.58], 12, SCALE, 25))
    for start, end, wide in ((0.42, 0.56, 30), (0.28, 0.42, 22), (0.14, 0.29, 28), (0.02, 0.15, 40)):
        rows = [(end, -wide * 0.7, wide * 0.7, 0.04), (start, -wide, wide, -0.03)]
        model.add("head", plate(skull, rows, 2, MALACHITE, GOLD, flare=0.018, ridge=0.014, rim=0.007, depth=0.03))
    brow = [above(skull, 30, 0.5, 0), above(skull, 42, 0.39, 0.02), above(skull, 55, 0.27, 0.035)]
    model.pair(
        "head",
        plate(skull, [(0.27, 66, 70, 0), (0.34, 55, 92, 0), (0.42, 49, 88, 0), (0.5, 52, 58, 0)], 2, HARM, OBSIDIAN,
              lift=0.01, rim=0.01),
        line(skull, [(52, 0.385), (67, 0.385), (89, 0.385)], OBSIDIAN, 0.008, 0.012),
        tube([(*brow[0], 0.008), (*brow[1], 0.026), (*brow[2], 0.036), (0.25, 0, 2.2, 0.026),
              (0.3, 0.1, 2.36, 0.002)], GOLD, sides=4),
        plate(skull, [(0.3, 84, 112, 0.03), (0.18, 68, 118, 0), (0.05, 86, 104, -0.07)], 2, MALACHITE, GOLD,
              flare=0.07, ridge=0.012, rim=0.009, back=SCALE),
        line(skull, [(108, 0.26), (108, 0.38), (110, 0.5), (120, 0.575), (180, 0.585)], GOLD, 0.011),
        *[tube([(*skull(120, t), 0.014), (*(skull(120, t) + Vector((0, 0.015, -0.07))), 0.001)], IVORY, sides=3)
          for t in (0.26, 0.32, 0.38, 0.55)],
    )  # fmt: skip
    model.pair("fangs", tube([(0.092, -0.32, 1.99, 0.026), (0.1, -0.35, 1.91, 0.024), (0.098, -0.345, 1.82, 0.014),
                              (0.088, -0.3, 1.73, 0.001)], IVORY))  # fmt: skip
    jaw = hull(axis((0, 0.08, 1.94), FRONT, UP), [
        (0, 0.13, 0.02, 0.06, 0), (0.12, 0.165, 0.012, 0.085, 0), (0.3, 0.11, 0.01, 0.06, 0),
        (0.47, 0.04, 0.01, 0.03, 0),
    ], 1.7)  # fmt: skip
    model.add("jaw", skin(jaw, [0, 0.12, 0.3, 0.47], 8, SCALE, 25),
              tube([(0, 0.04, 1.95, 0.07), (0, -0.08, 1.945, 0.045), (0, -0.27, 1.945, 0.008)], HARM))  # fmt: skip
    for t in (0.08, 0.2, 0.32):
        rows = [(t + 0.12, 130, 230, 0.035), (t, 122, 238, 0.02)]
        model.add("jaw", plate(jaw, rows, 2, MALACHITE, GOLD, flare=0.012, ridge=0.008, rim=0.006))
    model.pair(
        "jaw",
        line(jaw, [(90, t) for t in (0.1, 0.2, 0.3, 0.47)], GOLD, 0.01),
        lathe((0.14, 0.02, 1.94), (1, 0, 0), [(0, 0.055), (0.035, 0.05), (0.04, 0.03)], [FRAME, GOLD], 8, STEEL),
        *[tube([(*jaw(75, t), 0.013), (*(jaw(75, t) + Vector((0, 0.01, 0.065))), 0.001)], IVORY, sides=3)
          for t in (0.24, 0.31, 0.38, 0.45)],
    )  # fmt: skip
    side = [(0, 1.92), (0, 1.96), (-0.2, 1.965), (-0.22, 1.98), (-0.42, 1.945), (-0.26, 1.91)]
    prong = slab(side, 0.012, 0.012, GOLD)
    model.pair("tongue", prong.moved(Matrix.Translation((0.022, 0, 0)) @ turned((0, 0, 3))))
    model.add("tongue", tube([(0, 0.08, 1.94, 0.026), (0, -0.36, 1.94, 0.014)], HARM, sides=4))


def coils() -> None:
    def turn(degrees: float, out: float, z: float, radius: float) -> tuple[float, ...]:
        return (out * sin(radians(degrees)), out * cos(radians(degrees)), z, radius)

    path = [
        (0, 0.04, 1.14, 0.155), (0, -0.1, 0.98, 0.165), (0, -0.17, 0.78, 0.175), (0, -0.07, 0.58, 0.175),
        (0.03, 0.14, 0.52, 0.17), turn(-18, 0.35, 0.48, 0.16),
        turn(-55, 0.4, 0.45, 0.158), turn(-95, 0.39, 0.43, 0.155),
        *[turn(-135 - 45 * i, 0.39 + min(i, 7) * 0.016, max(0.4 - i * 0.04, 0.135), 0.152 - i * 0.002)
          for i in range(11)],
        turn(-632, 0.58, 0.13, 0.11), (0.66, 0.24, 0.24, 0.09), (0.68, 0.24, 0.46, 0.07), (0.62, 0.1, 0.64, 0.05),
    ]  # fmt: skip
    rings = stations(path, (0, 1, 0), 1)
    # A tube's own twist would roll the belly up as it winds.
    for index, (place, radius) in enumerate(rings):
        if 6 <= index < len(rings) - 7:
            keel = UP + place.translation.xy.to_3d().normalized() * 0.8
            rings[index] = (frame(place.translation, place.col[2].xyz, keel), radius)
        elif index >= 6:
            rings[index] = (frame(place.translation, place.col[2].xyz, -rings[index - 1][0].col[1].xyz), radius)
    for index, (start, end) in enumerate(pairwise(rings)):
        left = len(rings) - index
        bone = "rise2" if index < 3 else "rise1" if index < 5 else "coils"
        bone = "tail2" if left < 6 else "tail1" if left < 9 else bone
        model.add(bone, segment(start, end, SCALE if index % 3 else MALACHITE))
        if index % 4 != 1:
            model.add(bone, barb(end[0] @ Matrix.Translation((0, -end[1], -0.03)), end[1] * 0.85))
    sting = slab([(0.04, -0.03), (0.085, 0.08), (0.03, 0.07), (0, 0.34), (-0.03, 0.07), (-0.085, 0.08), (-0.04, -0.03)],
                 0.018, 0.018, GOLD)  # fmt: skip
    model.add("tail2", sting.moved(rings[-1][0] @ turned((0, 0, 70))))
    drum = [(0, 0.44), (0.28, 0.4), (0.3, 0.33), (0.36, 0.32), (0.37, 0.24), (0.5, 0.12)]
    model.add("coils", lathe((0, 0, 0), UP, drum, [FRAME, GOLD, FRAME, STEEL, FRAME], 12))
    for bone, (start, end) in zip(("rise2", "rise2", "rise2", "rise1", "rise1"), pairwise(rings), strict=False):
        length = (end[0].translation - start[0].translation).length
        place = frame(start[0].translation, end[0].translation - start[0].translation, start[0].col[1].xyz)
        # One solid and not loose plates, which the simpler meshes for a distance would drop.
        belly = hull(place, [(t, start[1] * 0.95, start[1] * 0.8, 0.03, start[1] * 0.36) for t in (0, length)], 1.9)
        scutes = [
            [belly(a, (share + 0.2 * (1 - abs(a) / 90)) * length).lerp(belly(180, share * length), sunk)
             for a in (-90, -60, -30, 0, 30, 60, 90)]
            for share, sunk in ((-0.2, 0.08), (0.48, -0.06), (0.47, 0.07), (1.02, -0.06))
        ]  # fmt: skip
        model.add(bone, solid(scutes, IVORY, 40))
        hub = [(0.14, 0.055), (0.19, 0.048), (0.195, 0.024)]
        model.pair(bone, lathe(place @ Vector((0, 0.01, length / 2)), (1, 0, 0), hub, [FRAME, GOLD], 6, HARM))


Keys = Sequence[tuple[float, Mapping[str, Point]]]
# `hood` is how far its halves fold back, and how far the blades are out. `mouth` is the jaw's drop and the tongue's.
READY: dict[str, Point] = {
    "low": (0, 0, 0), "high": (0, 0, 0), "lift": (0, 0, 0), "nape": (3, 0, 0), "look": (7, 0, 0), "hood": (12, 0),
    "mouth": (20, 0), "tail": (0, 0, 0), "droop": (0, 0),
}  # fmt: skip
EASE = READY | {"hood": (26, 0), "mouth": (9, 0), "look": (12, 0, 0), "nape": (5, 0, 0)}
FLARED = READY | {"low": (-4, 0, 0), "high": (6, 0, 0), "nape": (-6, 0, 0), "look": (9, 0, 0), "hood": (-4, 1),
                  "mouth": (52, 0.1), "tail": (0, 22, 0), "lift": (0, 0, 0.04)}  # fmt: skip
AIMED = FLARED | {"nape": (7, 0, 0), "look": (2, 0, 0), "hood": (-12, 1.1), "mouth": (44, 1), "lift": (0, 0, 0)}


def posed(keys: Keys, sway: float = 0, period: float = 1, shiver: float = 0) -> Callable[[float], Pose]:
    def at(t: float) -> Pose:
        now, pose, phase = keyed(keys, t), Pose(BONES), tau * t / period
        # What hangs loose follows a moment late.
        late = keyed(keys, t - 0.04)

        def wave(lag: float) -> Vector:
            return Vector((sin(2 * (phase - lag)) * 0.25, sin(phase - lag), 0)) * sway

        pose.turn("rise1", now["low"] + wave(0), now["lift"])
        pose.turn("rise2", now["high"] - wave(0.5) * 1.7, now["lift"])
        pose.turn("hood", now["nape"] + wave(1))
        pose.orient("head", turned(now["look"] + wave(1.8) * 0.4))
        pose.grow("head", 1.14)
        pose.turn("jaw", (now["mouth"].x, 0, 0))
        pose.turn("fangs", (22 - now["mouth"].x * 0.7, 0, 0))
        pose.turn("tongue", (0, 0, 0), (0, -0.34 * now["mouth"].y, -0.03 * now["mouth"].y))
        pose.place("gun", pose["head"] @ Matrix.Translation(BONES.head["gun"]), 0.01)
        pose.turn("tail1", late["tail"] + wave(2) * 1.5)
        pose.turn("tail2", late["tail"] + wave(3) * 3 + Vector((sin(t * 63) * shiver * 4, 0, 0)))
        for name, sign, droop in (("L", 1, now["droop"].x), ("R", -1, now["droop"].y)):
            fold = now["hood"].x + droop + sin(phase) * sway * 0.8
            pose.turn(f"half.{name}", (0, 0, sign * fold))
            for index in range(len(BANDS)):
                out = keyed(keys, t - index * 0.008)["hood"].y * (1 - ramp(droop, 0, 40))
                pose.turn(f"blade{index}.{name}", (0, sin(t * 63 + index * 2) * shiver * 0.5 * out, 0))
                pose.grow(f"blade{index}.{name}", 0.57 + 0.43 * out)
        return pose

    return at


def clips() -> None:
    flick: Keys = [(1.1, {}), (1.2, {"mouth": (16, 0.8)}), (1.3, {"mouth": (13, 0.4)}), (1.4, {"mouth": (16, 0.8)})]
    model.clip("idle", 2, posed([(0, EASE), *flick, (1.55, EASE)], 5, 2))
    model.clip("ready", 1.2, posed([(0, READY)], 3, 1.2))
    model.clip("windup_gun", 0.4, posed([
        (0, READY), (0.05, {"hood": (30, 0), "nape": (9, 0, 0)}),
        (0.17, FLARED | {"hood": (-10, 1.15), "nape": (-11, 0, 0)}), (0.3, FLARED),
    ], shiver=2))  # fmt: skip
    model.clip("commit_gun", 0.4, posed([(0, FLARED), (0.07, AIMED | {"nape": (13, 0, 0)}), (0.18, AIMED)], shiver=1))
    model.clip("attack_gun", 0.36, posed([
        (0, AIMED),
        (0.05, {"low": (-9, 0, 0), "high": (-5, 0, 0), "nape": (-8, 0, 0), "look": (-8, 0, 0), "mouth": (66, 0.3),
                "hood": (-30, 1.2), "tail": (20, -10, 0)}),
        (0.2, READY | {"nape": (9, 0, 0), "hood": (30, 0.1)}), (0.35, READY),
    ]))  # fmt: skip
    model.clip("reload", 1.5, posed([
        (0, READY), (0.25, {"low": (8, 0, 0), "nape": (12, 0, 0), "look": (42, 0, 0), "hood": (62, 0)}),
        (0.5, {"mouth": (40, 1)}), (0.7, {"mouth": (4, 0)}),
        (1, {"low": (-4, 0, 0), "nape": (-10, 0, 0), "look": (-38, 0, 0)}), (1.25, READY | {"hood": (6, 0.2)}),
        (1.5, READY),
    ], 3, 0.75))  # fmt: skip
    model.clip("flinch", 0.3, posed([
        (0, READY), (0.05, {"high": (-7, 4, 0), "nape": (-6, -7, 0), "look": (-14, 10, 16), "hood": (34, 0)}),
        (0.3, READY),
    ]))  # fmt: skip
    model.clip("stagger", 0.7, posed([
        (0, READY),
        (0.1, {"low": (-14, 12, 0), "high": (-12, 8, 0), "nape": (-10, 10, 14), "look": (-48, 24, 20),
               "mouth": (62, 0.5), "hood": (0, 0.6), "droop": (50, 0), "tail": (20, 30, 0)}),
        (0.4, {"low": (-8, 16, 0), "high": (-6, -4, 0), "look": (-25, 30, -10)}),
        (0.7, {"low": (-10, 12, 0), "high": (-8, 6, 0), "look": (-34, 20, 10)}),
    ], 3, 0.7))  # fmt: skip
    model.clip("taken", 0.5, posed([
        (0, READY),
        (0.08, {"low": (10, 0, 0), "high": (-18, 0, 0), "nape": (-22, 0, 0), "look": (-80, 0, 0), "mouth": (75, 1),
                "hood": (12, 1.3), "lift": (0, 0, 0.05), "tail": (0, 35, 0)}),
        (0.36, {"look": (-68, 12, 0)}), (0.5, READY),
    ], 3, 0.167, 6))  # fmt: skip
    model.clip("left", 0.8, posed([
        (0, READY),
        (0.35, {"low": (10, -10, 0), "high": (22, -8, 0), "nape": (30, -10, 0), "look": (84, -20, 0),
                "hood": (48, 0), "mouth": (28, 0.7), "tail": (0, 34, 0), "lift": (0, 0, -0.03)}),
        (0.55, {"high": (16, -8, 0), "look": (70, -26, 0)}), (0.8, {"high": (20, -8, 0), "look": (78, -22, 0)}),
    ]))  # fmt: skip


for build in (hood, throat, head, coils, clips):
    build()
model.export()
