"""A scarab's toothed forelegs and its mandibles, as it sees them.

They are laid out on the screen, in the game's units, and then carried back into the space of each hand. There are three
sets: the right, the free left, and a left that is shown in its place while the body has a gun.
"""

from collections.abc import Mapping
from math import cos, pi, radians, sin

from mathutils import Matrix, Vector

from bodies._beetle import BEVELLED, DEEP, EMERALD, cut
from bodies._crawler import Controls, Keys, blade, thorn
from forge.assembly import Model
from forge.curves import UP, Point, frame, hull, spline, steps
from forge.paints import FRAME, GOLD, OBSIDIAN, SPIRIT, STEEL
from forge.parts import Part, lathe, line, plate, skin, tube
from forge.posing import Pose, Skeleton, keyed, turned

MIRROR = Matrix.Diagonal((-1, 1, 1, 1))
ASIDE = Matrix.Translation((60, 0, 0))  # keeps the free left from shading the others


def seen(across: float, down: float, depth: float) -> Vector:
    """The point at shares of the way from the middle of the screen to its left and lower edges."""
    return Vector((across, -1, -down * 0.57)) * depth


def carry(shift: Point, turn: Point) -> Matrix:
    """Where the game holds a hand, from the same numbers as in src/present/hands.cpp."""
    roll, pitch, yaw = turn
    return Matrix.Translation((shift[1], -shift[0], shift[2])) @ turned((pitch, 0, yaw)) @ turned((0, -roll, 0))


LEFT, RIGHT, ARMED = (
    carry((22, 10, -7), (0, -22, -12)),
    carry((22, -10, -7), (0, -23.5, 15)),
    carry((22, -10, -9), (0, -1.5, 3)),
)
# From the left of the screen into each set's space.
SETS = {
    "_right": RIGHT.inverted() @ MIRROR,
    ".L": ASIDE @ LEFT.inverted(),
    "_spare": ARMED.inverted() @ MIRROR @ ARMED @ RIGHT.inverted() @ MIRROR,
}
HIP, KNEE, WRIST = Vector((17, 2, -22)), seen(0.87, 0.74, 19), seen(0.63, 0.3, 26)
TOE, CLAW = seen(0.54, 0.25, 28), seen(0.47, 0.27, 29.5)
HINGE = seen(0.36, 1.25, 12)
JOINTS = {
    "leg": ("", HIP),
    "spade": ("leg", KNEE),
    "toe": ("spade", WRIST),
    "claw": ("toe", CLAW),
    "mandible": ("", HINGE),
}
RIG = Skeleton({})
for suffix, root, origin in zip(
    SETS, ("right", "hand.L", "support"), (Vector(), ASIDE.translation, Vector()), strict=True
):
    RIG.add(root, "", origin, origin + UP)
    for name, (parent, at) in JOINTS.items():
        RIG.add(name + suffix, parent + suffix if parent else root, SETS[suffix] @ at, SETS[suffix] @ at + UP)
model = Model("scarab_hands", RIG)
FACING = Vector((-0.55, 0.55, 0.65))  # from a leg, roughly towards the eye


def add(bone: str, *parts: Part) -> None:
    for suffix, place in SETS.items():
        model.add(bone + suffix, *[part.moved(place) for part in parts])


def leg() -> None:
    n = (KNEE - HIP).length
    thigh = hull(frame(HIP, KNEE - HIP, FACING), [(0, 1.8, 1.8, 1.8, 0), (n - 6, 1.8, 1.6, 1.6, 0), (n, 1, 1, 1, 0)])
    add(
        "leg",
        skin(thigh, [0, n - 6, n], 6, FRAME),
        *[thorn(thigh(0, n - t), thigh(0, n - t + 2) + FACING * 2, 0.7, GOLD) for t in (5, 9, 13)],
        *[
            plate(
                thigh,
                [(n - t - 4, -110, 110, 0), (n - t, -110, 110, 1.2)],
                4,
                EMERALD,
                GOLD,
                ridge=0.3,
                lift=0.1,
                flare=0.4,
                rim=0.22,
                depth=0.5,
            )
            for t in (3, 7, 11, 15)
        ],
    )
    n = (WRIST - KNEE).length
    place = frame(KNEE, WRIST - KNEE, FACING)
    rows = [(0, 0.9, 0.8), (n * 0.3, 1.6, 1.1), (n * 0.72, 2, 1), (n, 0.9, 0.6)]
    spade = hull(place, [(t, width, depth, depth, 0) for t, width, depth in rows], 1.6)
    hub = [(-1.2, 1.5), (0.8, 1.6), (1.15, 1.3), (0.95, 0.95), (1.3, 0.7), (1.2, 0.42)]
    along, side = place.col[2].xyz, place.col[0].xyz
    outer = 90 if side.z > 0 else -90
    out = side * (outer / 90)
    add(
        "spade",
        lathe(KNEE, -place.col[1].xyz, hub, [FRAME, GOLD, OBSIDIAN, STEEL, OBSIDIAN], 10, SPIRIT),
        skin(spade, [row[0] for row in rows], 8, OBSIDIAN, 30),
        *[
            cut(
                plate(
                    spade,
                    [(n * t, -70, 70, 0.3), (n * (t + 0.22), -70, 70, 0.9)],
                    4,
                    EMERALD,
                    GOLD,
                    lift=0.12,
                    flare=0.3,
                    ridge=0.1,
                    rim=0.14,
                    depth=0.4,
                )
            )
            for t in (0.2, 0.44, 0.68)
        ],
        *[line(spade, [(0, n * t + 0.6), (0, n * (t + 0.2) + 0.6)], SPIRIT, 0.11, 0.45) for t in (0.2, 0.44, 0.68)],
        tube(
            [
                (*(KNEE - out * 1.2), 0.3),
                (*(KNEE - out * 2.1 + along * 3), 0.3),
                (*(KNEE - out * 1.4 + along * 6), 0.2),
            ],
            STEEL,
            4,
            4,
        ),
    )
    for t, size in zip(steps(0.28, 0.88, 3), (2.2, 2.6, 2.9, 3.1), strict=True):
        base = spade(outer, n * t)
        path = [
            (*(base - out * 0.5), 0.75, 0.4),
            (*(base + out * size * 0.5 + along * 0.1), 0.42, 0.24),
            (*(base + (out + along * 0.7) * size), 0.02, 0.02),
        ]
        add("spade", blade(path, FACING, lambda row, _: GOLD if row else OBSIDIAN))
    for start, end in ((WRIST, TOE), (TOE, CLAW)):
        n = (end - start).length
        add(
            "toe",
            lathe(
                start,
                end - start,
                [(-0.3, 0.4), (0.3, 0.42), (0.35, 0.6), (n - 0.4, 0.85), (n, 0.7)],
                [STEEL, GOLD, DEEP, GOLD],
                6,
            ),
        )
    for spread in (Vector((-0.3, 1.2, -0.5)), Vector((0, -1.2, 0.5))):
        hook = [((0, 0, 0), 0.45), ((-1.5, -0.6, 0), 0.55), ((-2.7, -0.9, -1.2), 0.34), ((-3, -0.8, -3.2), 0.02)]
        add(
            "claw",
            blade(
                [(*(CLAW + Vector(at) + spread * min(i, 1.5)), w, w * 0.6) for i, (at, w) in enumerate(hook)],
                (0, 1, 0),
                GOLD,
                4,
            ),
        )


def mandible() -> None:
    spine = [
        (HINGE + Vector((-2, 8, -3)), 1.2),
        (HINGE, 1.2),
        (seen(0.41, 0.92, 15), 1.25),
        (seen(0.34, 0.69, 19), 1.1),
        (seen(0.22, 0.55, 22.5), 0.8),
        (seen(0.08, 0.5, 24.5), 0.02),
    ]
    face = (0, 0.35, 1)
    path = [(*at, width, width * 0.5) for at, width in spine]
    curve = spline([(i, *row) for i, row in enumerate(path)])

    def back(angle: float, t: float) -> Vector:
        place = frame(curve(t)[:3], (curve(t + 0.01) - curve(t - 0.01))[:3], face)
        return place @ (Vector((0.8 * sin(radians(angle)) - 0.25, -0.62 * cos(radians(angle)), 0)) * float(curve(t)[3]))

    add(
        "mandible",
        blade(path, face, lambda row, column: OBSIDIAN if row < 8 and column < 4 else GOLD, 10, BEVELLED),
        *[
            cut(
                plate(
                    back,
                    [(t, -75, 75, 0), (t + 0.48, -70, 70, 0.26)],
                    2,
                    EMERALD,
                    GOLD,
                    lift=0.1,
                    flare=0.2,
                    ridge=0.1,
                    rim=0.09,
                    depth=0.3,
                )
            )
            for t in steps(0.1, 3.4, 6)
        ],
        tube([(*(back(90, t) + Vector((-0.25, 0, 0.4))), 0.06) for t in steps(1, 4, 6)], SPIRIT, sides=3),
        *[
            thorn(at, at + Vector((-reach, -0.5, 0)), 0.75, GOLD, face)
            for at, reach in (
                (spine[2][0], 2.9),
                (spine[2][0].lerp(spine[3][0], 0.55), 2.3),
                (spine[3][0], 3),
                (spine[4][0].lerp(spine[3][0], 0.3), 2.3),
            )
        ],
    )


# `gape` opens the mandibles and `thrust` moves them, both on the screen. `spade` and `curl` bend the legs.
# `held` keeps the left leg from swinging as a fist would, so that a bite is seen as one.
REST: Controls = {"held": (0, 0), "gape": (0, 0), "thrust": (0, 0, 0), "spade": (0, 0, 0), "curl": (0, 0)}


def pose(c: Mapping[str, Vector], left: Matrix = LEFT, right: Matrix = RIGHT) -> Pose:
    """`left` and `right` are where the game has the hands. The mandibles undo that, as they belong to the head."""
    p = Pose(RIG)
    undo = {".L": ASIDE @ left.inverted() @ LEFT @ ASIDE.inverted(), "_right": right.inverted() @ RIGHT}
    held = ASIDE @ Matrix().lerp(left.inverted() @ LEFT, c["held"][0]) @ ASIDE.inverted()
    for suffix, place in SETS.items():

        def about(at: Vector, degrees: Point, place: Matrix = place) -> Matrix:
            return place @ Matrix.Translation(at) @ turned(degrees) @ Matrix.Translation(-at) @ place.inverted()

        thrust = Matrix.Translation(place.to_3x3() @ c["thrust"])
        p.moves["mandible" + suffix] = undo.get(suffix, Matrix()) @ thrust @ about(HINGE, (0, 0, c["gape"][0]))
        p.moves["leg" + suffix] = held if suffix == ".L" else Matrix()
        p.moves["spade" + suffix] = p["leg" + suffix] @ about(KNEE, c["spade"])
        p.moves["toe" + suffix] = p["spade" + suffix] @ about(WRIST, (0, -c["curl"][0], 0))
        p.moves["claw" + suffix] = p["toe" + suffix] @ about(CLAW, (0, -c["curl"][1], 0))
    return p


def idle(t: float) -> Pose:
    c, a = keyed([(0, REST)], 0), t * pi
    c["gape"][0] = 1.5 * sin(a) - 7 * max(0, sin(a)) ** 4 * abs(sin(a * 4))
    c["spade"].x = 1.5 * sin(a)
    c["curl"] = Vector((5 * sin(a - 0.8), 9 * sin(a - 1.5)))
    return pose(c)


def act(name: str, left: Matrix, right: Matrix, keys: Keys) -> None:
    whole = [(0.0, {**REST, **keys[0][1]}), *keys[1:]]
    model.clip(name, keys[-1][0], lambda t: pose(keyed(whole, t), left, right))


leg()
mandible()
DRAWN = carry((20, -12.5, -9), (0, -23.5, 15))
WIDE = {"gape": (24, 0), "thrust": (0, 0, 1), "spade": (-10, 0, 8), "curl": (-25, -30)}
SHUT = {"gape": (-17, 0), "thrust": (0, -2.5, 2), "spade": (8, 0, -6), "curl": (25, 35)}
BITING = {"held": (0.85, 0)}
TUCKED = {"thrust": (0, 6, -9)}
model.clip("idle", 2, idle)
act("windup", carry((20, 17, -4), (-25, -25, 15)), RIGHT, [(0, BITING), (0.08, WIDE), (0.2, {})])
act(
    "attack",
    carry((27, 0, -9), (50, 8, -30)),
    DRAWN,
    [(0, {**WIDE, **BITING}), (0.05, SHUT), (0.14, {}), (0.3, {**REST, **BITING})],
)
act("cast", carry((26, 9, -7), (20, -12, -10)), DRAWN, [(0, WIDE), (0.07, {"spade": (16, 0, -8)}), (0.3, REST)])
act("hack", carry((27, 6, -5), (60, -20, -14)), RIGHT, [(0, {}), (0.08, {**WIDE, **TUCKED}), (0.3, {})])
act("slide", carry((25, 11, -9), (70, -14, 10)), RIGHT, [(0, {}), (0.12, {**TUCKED, "curl": (-20, -20)})])
act(
    "reload",
    LEFT,
    RIGHT,
    [(0, TUCKED), *[(t, {"curl": (30 * (i % 2), 40 * (i % 2))}) for i, t in enumerate(steps(0.15, 0.9, 5))]],
)
model.export(scale=1 / 32, shade=0.35)
