"""The rig that the two-legged bodies share: a skeleton, a solver that poses it from named controls, and a hand.

    JOINTS = proportions(1.75, shoulders=0.26, digitigrade=True)._replace(head=(0, -0.05, 1.58))
    RIG = Biped(JOINTS, Style(gun="two", weight=0.3), {"jaw": ("head", (0, 0, 1.6), (0, -0.2, 1.58))})
    model = Model("guard", RIG.bones)           # then lay parts along RIG.bones.axis("arm.L") and the rest
    RIG.add_hands(model, OBSIDIAN, GOLD)

    def extras(p: Pose, c: Controls) -> None:   # poses the body's own bones; `jaw` and `ear.L` need no help
        p.turn("cape", (c["wind"].x + 6 * c["wind"].z, c["wind"].y, 0))

    poses = key_poses(RIG.style)                # from _biped_clips; change any, and its clips follow
    poses["windup_gun"] |= {"hand.R": (-0.3, 0, 0.9), "aim": (-80, 0, 0)}
    clips = default_clips(RIG.style, poses)
    clips |= attack_clips("ability2", poses["ready"], windup={...}, commit={...}, strike={...})
    clips["dash"] = keys(poses["ready"], (0.1, {"chest": (40, 0, 0)}), (0.3, {}))
    RIG.bake(model, clips, extras)
    model.export(scale=RIG.style.scale)

Its 29 bones are hips, spine, chest, neck, head, gun, melee, and on each side shoulder, arm, forearm, hand, fingers,
tips, thumb, thigh, shin, foot and toe. `NEUTRAL` lists the controls.
"""

from collections.abc import Callable, Mapping
from math import degrees, radians
from typing import Literal, NamedTuple

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import FRONT, UP, Point, frame, hull, ramp, steps
from forge.paints import Paint
from forge.parts import plate, skin, tube
from forge.posing import Pose, Skeleton, turned

Key = dict[str, Point]  # some controls, as they are written
Controls = dict[str, Vector]  # all of them, at one moment
Hook = Callable[[Pose, Controls], None]
SIDES = (("L", 1), ("R", -1))

# Turns are degrees of (pitch forward, roll to its left, yaw to its left). Places are (left, back, up), on the figure's
# axes however it is turned. A body may add controls of its own to its keys; they are zero where they are not named.
NEUTRAL: Key = {
    "shift": (0, 0, 0),  # of the hips, in leg lengths
    "hips": (0, 0, 0),
    "chest": (0, 0, 0),  # from the hips
    "head": (0, 0, 0),  # from the figure's axes, so it keeps looking ahead
    "hand.L": (0.25, -0.15, -0.85),  # from its shoulder, in arm lengths
    "hand.R": (-0.25, -0.15, -0.85),  # and this is the gun's grip
    "wrist.L": (0, 0, 0),  # (cock away from the thumb, bend to the palm, twist the thumb inward), off the gun
    "wrist.R": (0, 0, 0),
    "elbows": (0, 0),  # degrees that the left and right are lifted outward
    "fists": (0.6, 0.6),  # left and right, from 0 open to 1 closed
    "aim": (0, 0, 0),  # the gun's turn
    "hold": (0, 0),  # from 0 to 1: the left hand is on the gun; the right obeys `aim` and not its forearm
    "foot.L": (0, 0, 0),  # the ball of the foot from rest, in leg lengths
    "foot.R": (0, 0, 0),
    "curl.L": (0, 0),  # the pitch of the foot and of the toes
    "curl.R": (0, 0),
    "splay": (8, -8),  # the yaw of each leg
    "face": (0, 0),  # degrees that the jaw opens and the ears lie back
    "wind": (0, 0, 0),  # for cloth: degrees back, degrees to its right, and a flutter from -1 to 1
}


class Joints(NamedTuple):
    """Where the joints are at rest, in metres; those of limbs on the left. Elbows and knees must be a little bent."""

    hips: Point
    spine: Point
    chest: Point
    neck: Point
    head: Point
    crown: Point
    shoulder: Point
    elbow: Point
    wrist: Point
    hip: Point
    knee: Point
    ankle: Point  # high and far back on a digitigrade leg
    ball: Point
    toe: Point
    palm: float = 0.1  # from the wrist to the knuckles, which sizes the whole hand


class Style(NamedTuple):
    gun: Literal["two", "one", "none"] = "two"  # hands on it
    melee: bool = True  # whether it has a `melee` socket: in the left hand, or in the right if there is no gun
    gun_scale: float = 1.3
    melee_scale: float = 1.3
    scale: float = 1  # what the model is exported at
    weight: float = 0.3  # from 0, nimble, to 1, ponderous
    crouch: float = 0.04  # leg lengths by which the hips are always lowered
    hunch: float = 0  # degrees by which the chest is always bent
    stride: float = 1
    cadence: float = 0.46  # seconds in a cycle of the run


class Clip(NamedTuple):
    seconds: float
    at: Callable[[float], Controls]


def proportions(
    height: float = 1.75,
    *,
    shoulders: float = 0.23,
    hips: float = 0.1,
    legs: float = 0.52,
    arms: float = 0.33,
    palm: float = 0.1,
    digitigrade: bool = False,
) -> Joints:
    """`shoulders` and `hips` are half widths in metres; `legs` and `arms` are shares of the height to the crown."""
    leg, arm = height * legs, height * arms
    trunk = height - leg
    top = leg + trunk * 0.6
    knee, ankle = ((-0.12, 0.62), (0.11, 0.3)) if digitigrade else ((-0.05, 0.54), (0.03, 0.1))
    return Joints(
        hips=(0, 0, leg + trunk * 0.03),
        spine=(0, 0, leg + trunk * 0.15),
        chest=(0, 0, leg + trunk * 0.33),
        neck=(0, 0.01, leg + trunk * 0.68),
        head=(0, -0.01, leg + trunk * 0.82),
        crown=(0, -0.01, height),
        shoulder=(shoulders, 0.01, top),
        elbow=(shoulders + arm * 0.19, 0.01 + arm * 0.08, top - arm * 0.46),
        wrist=(shoulders + arm * 0.34, 0.01 - arm * 0.06, top - arm * 0.92),
        hip=(hips, 0, leg),
        knee=(hips + leg * 0.035, leg * knee[0], leg * knee[1]),
        ankle=(hips + leg * 0.06, leg * ankle[0], leg * ankle[1]),
        ball=(hips + leg * 0.07, leg * (0.02 if digitigrade else -0.11), leg * 0.045),
        toe=(hips + leg * 0.07, leg * (-0.13 if digitigrade else -0.21), leg * 0.025),
        palm=palm,
    )


class Biped:
    def __init__(self, joints: Joints, style: Style, extra: Mapping[str, tuple[str, Point, Point]] = {}) -> None:
        j, self.joints, self.style = joints, joints, style
        along = Vector(j.wrist) - Vector(j.elbow)
        # The left hand's own space, in palms: fingers along Z, the thumb towards -Y and the palm towards -X.
        self.hand = frame(j.wrist, along) @ Matrix.Diagonal((-j.palm, j.palm, j.palm, 1))
        knuckle, middle, tip = (self.hand @ Vector((0, 0, z)) for z in (1, 1.45, 2))
        self.bones = Skeleton(
            {
                "hips": ("", j.hips, j.spine),
                "spine": ("hips", j.spine, j.chest),
                "chest": ("spine", j.chest, j.neck),
                "neck": ("chest", j.neck, j.head),
                "head": ("neck", j.head, j.crown),
                "shoulder.L": ("chest", (j.shoulder[0] * 0.3, j.shoulder[1], j.shoulder[2] + 0.02), j.shoulder),
                "arm.L": ("shoulder.L", j.shoulder, j.elbow),
                "forearm.L": ("arm.L", j.elbow, j.wrist),
                "hand.L": ("forearm.L", j.wrist, knuckle),
                "fingers.L": ("hand.L", knuckle, middle),
                "tips.L": ("fingers.L", middle, tip),
                "thumb.L": ("hand.L", self.hand @ Vector((-0.1, -0.3, 0.25)), self.hand @ Vector((-0.3, -0.8, 0.9))),
                "thigh.L": ("hips", j.hip, j.knee),
                "shin.L": ("thigh.L", j.knee, j.ankle),
                "foot.L": ("shin.L", j.ankle, j.ball),
                "toe.L": ("foot.L", j.ball, j.toe),
                **extra,
            }
        )
        self.leg = j.hip[2]
        self.arm = self.bones.span("arm.L").length + along.length
        # For each hand, the frame of what it holds: Z out through the knuckles, and -Y out by the thumb.
        fist = self.hand @ Vector((-0.36, 0, 0.92))
        self.fists = {s: frame((fist.x * x, *fist.yz), self.bones.span(f"hand.{s}")) for s, x in SIDES}
        self.melee_side = "R" if style.gun == "none" else "L"
        for socket, side, wanted in (("gun", "R", style.gun != "none"), ("melee", self.melee_side, style.melee)):
            if wanted:
                at = self.fists[side].translation
                self.bones.add(socket, f"hand.{side}", at, at + FRONT * 0.1)

    def add_hands(self, model: Model, glove: Paint, armour: Paint, fingers: int = 4, claw: float = 0.2) -> None:
        """Both hands, in about 750 triangles. `claw` is how far the points reach past the fingertips, in palms."""
        palm = hull(Matrix(), [(-0.1, 0.2, 0.25, 0.25, 0), (0.4, 0.22, 0.44, 0.44, 0), (1, 0.15, 0.5, 0.5, 0)], 3)
        back = [(0.15, 45, 135, -0.12), (0.6, 32, 148, 0), (0.95, 28, 152, 0.16)]
        thumb = [(-0.05, -0.25, 0.2, 0.2), (-0.18, -0.58, 0.55, 0.16), (-0.27, -0.7, 0.9, 0.135)]
        point = [(-0.26, -0.7, 0.86, 0.155), (-0.36, -0.68, 1.15, 0.11), (-0.5, -0.6, 1.3 + claw, 0.01)]
        parts = [
            ("hand.L", skin(palm, [-0.1, 0.4, 1.02], 8, glove)),
            ("hand.L", plate(palm, back, 2, armour, lift=0.04, ridge=0.07, rim=0.06, depth=0.1)),
            ("thumb.L", tube(thumb, glove, sides=4)),
            ("thumb.L", tube(point, armour, sides=4)),
        ]
        r = 0.56 / fingers
        for y in steps(r - 0.52, 0.52 - r, fingers - 1):
            end = 2 + claw - abs(y + 0.08) * 0.5
            tip = [(0.01, y * 1.15, 1.4, r * 1.1), (-0.05, y * 1.25, 1.76, r * 0.9), (-0.3, y * 1.25, end, 0.01)]
            parts += [
                ("fingers.L", tube([(0, y, 0.9, r * 1.15), (0, y * 1.15, 1.48, r * 0.9)], glove, sides=4)),
                ("tips.L", tube(tip, armour, sides=4)),
            ]
        for bone, part in parts:
            model.pair(bone, part.moved(self.hand))

    def swing(self, p: Pose, side: str) -> Vector:
        """The turn that carries a thigh from rest, without its twist: give it to the cloth or plates over that leg."""
        rest = self.bones.span(f"thigh.{side}")
        now = (p["hips"].inverted() @ p[f"thigh.{side}"]).to_3x3() @ rest
        return Vector([degrees(a) for a in rest.rotation_difference(now).to_euler()])

    def pose(self, c: Controls, hook: Hook | None = None) -> Pose:
        p = Pose(self.bones)
        p.turn("hips", c["hips"], (c["shift"] - UP * self.style.crouch) * self.leg)
        for bone in ("spine", "chest"):
            p.turn(bone, (c["chest"] + Vector((self.style.hunch, 0, 0))) / 2)
        head = turned(c["head"])
        p.orient("neck", p["chest"].to_quaternion().slerp(head.to_quaternion(), 0.45).to_matrix())
        p.orient("head", head)
        if "jaw" in self.bones.parent:
            p.turn("jaw", (c["face"][0], 0, 0))
        self._arms(p, c)
        for side, x in SIDES:
            self._leg(p, c, side, x)
            if f"ear.{side}" in self.bones.parent:
                p.turn(f"ear.{side}", (-c["face"][1], x * c["face"][1] / 3, 0))
        if hook:
            hook(p, c)
        return p

    def bake(self, model: Model, clips: Mapping[str, Clip], hook: Hook | None = None) -> None:
        """Gives the model these clips. `hook` poses its own bones, after the shared ones."""
        own = {name: value * 0 for clip in clips.values() for name, value in clip.at(0).items()}
        for name, clip in clips.items():

            def pose_at(t: float, clip: Clip = clip) -> Pose:
                return self.pose(own | clip.at(t), hook)

            model.clip(name, clip.seconds, pose_at)

    def _leg(self, p: Pose, c: Controls, side: str, x: int) -> None:
        splay = c["splay"][side == "R"]
        foot, toe = (turned((pitch, 0, splay)) for pitch in c[f"curl.{side}"])
        ball = self.bones.head[f"toe.{side}"] + c[f"foot.{side}"] * self.leg
        ankle = ball - foot @ self.bones.span(f"foot.{side}")
        ankle.z = max(ankle.z, min(self.joints.ankle[2], self.leg * 0.1))  # a heel stays out of the floor
        to = ankle - p.joint(f"thigh.{side}")
        ahead = to.cross(turned((0, 0, splay + x * 8)) @ Vector((1, 0, 0)))
        p.reach(f"thigh.{side}", f"shin.{side}", ankle, ahead)
        p.orient(f"foot.{side}", foot)
        p.orient(f"toe.{side}", toe)

    def _arms(self, p: Pose, c: Controls) -> None:
        style, grip = self.style, frame((0, 0, 0), (0, -1, -0.15), UP)
        right = p.joint("arm.R") + c["hand.R"] * self.arm
        self._arm(p, c, "R", -1, Matrix.Translation(right) @ turned(c["aim"]) @ grip)
        gun = p["hand.R"] @ self.fists["R"] @ grip.inverted()
        # An arm too short for the supporting grip takes the gun nearer the stock.
        for ahead in steps(9, 3, 24):
            under = Vector((0, -ahead, 1.4)) * style.gun_scale / 32 / style.scale
            support = gun @ frame(under, (-0.8, -0.5, 0.35), FRONT)
            wrist = support @ self.fists["L"].inverted() @ self.bones.head["hand.L"]
            if (wrist - p.joint("arm.L")).length < self.arm * 1.02:
                break
        self._arm(p, c, "L", 1, support)
        if style.gun != "none":
            p.place("gun", gun, style.gun_scale)
        if style.melee:
            side = self.melee_side
            p.place("melee", p[f"hand.{side}"] @ self.fists[side] @ grip.inverted(), style.melee_scale)

    def _arm(self, p: Pose, c: Controls, side: str, x: int, grip: Matrix) -> None:
        index, hand = side == "R", f"hand.{side}"
        hold, held = c["hold"][index], grip @ self.fists[side].inverted()
        wrist = (p.joint(f"arm.{side}") + c[hand] * self.arm).lerp(held @ self.bones.head[hand], hold)
        chest = p["chest"].to_quaternion()
        to = chest.inverted() @ (wrist - p.joint(f"arm.{side}")) / self.arm
        p.turn(f"shoulder.{side}", (0, -x * 22 * ramp(to.z, -0.3, 0.7), -x * 16 * ramp(-to.y, 0.3, 1)))
        # Carrying the elbow round from one easy pose keeps it from flipping, wherever the hand goes.
        pole = Vector((x * 0.4, -0.8, -0.4)).rotation_difference(to) @ Vector((x * 0.45, 0.5, -0.7))
        pole = Matrix.Rotation(radians(x * c["elbows"][index]), 3, to) @ pole
        p.reach(f"arm.{side}", f"forearm.{side}", wrist, chest @ pole)
        own = self.fists[side].to_quaternion()
        cock, bend, twist = c[f"wrist.{side}"]
        loose = p[f"forearm.{side}"].to_quaternion() @ own @ turned((-cock, x * bend, x * twist)).to_quaternion()
        p.orient(hand, (loose @ own.inverted()).slerp(held.to_quaternion(), min(1, max(0, hold))).to_matrix())
        closed = max(c["fists"][index], hold)
        for bone, turn in (
            ("fingers", (0, x * (78 * closed - 6), 0)),
            ("tips", (0, x * 88 * closed, 0)),
            ("thumb", (-22 * closed, 0, x * 42 * closed)),
        ):
            local = own @ turned(turn).to_quaternion() @ own.inverted()
            p.orient(f"{bone}.{side}", (p[hand].to_quaternion() @ local).to_matrix())
