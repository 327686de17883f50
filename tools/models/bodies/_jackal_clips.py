"""How the jackal moves: low, with its claws wide, raking at the ground as it runs."""

from math import cos, pi, sin

from mathutils import Vector

from forge.curves import spline

from ._biped import NEUTRAL, SIDES, Clip, Controls, Key, Style
from ._biped_clips import attack_clips, breathing, default_clips, gait, key_poses, keys, mirrored

# (phase, outward, back, up, wrist bend, fist): reach, rake the ground, fling back and recover.
RAKE = [(0, .2, -.82, -.3, -25, .05), (.25, .2, -.25, -.76, -35, .2), (.5, .42, .62, -.5, 25, .2),
        (.75, .42, -.05, -.42, 45, .45)]


def hands(place: tuple[float, float, float], wrist: tuple[float, float, float], fist: float) -> Key:
    """Both arms alike, from the left's."""
    left: Key = {"hand.L": place, "wrist.L": wrist, "fists": (fist, fist)}
    return left | mirrored(left)


def _poses(style: Style) -> dict[str, Key]:
    poses = key_poses(style)
    poses["idle"] = NEUTRAL | hands((.26, -.24, -.74), (0, 0, 45), .22) | {
        "shift": (0, .1, -.01), "hips": (4, 2, -6), "chest": (1, -3, 6), "head": (15, 5, 0), "face": (14, 0),
        "foot.L": (.06, -.15, 0), "foot.R": (-.06, .06, 0), "splay": (14, -20), "hand.R": (-.24, -.36, -.7),
        "hackles": (0, 0), "tail": (-25, 0)}
    poses["ready"] = poses["idle"] | hands((.36, -.46, -.5), (0, -10, 65), .2) | {
        "shift": (0, .13, -.05), "chest": (3, 0, 6), "head": (10, 0, 0), "face": (24, 0), "elbows": (22, 22),
        "foot.L": (.12, -.2, 0), "foot.R": (-.12, .14, 0), "hand.R": (-.42, -.32, -.56), "tail": (10, 0),
        "hackles": (.15, 0)}
    poses["run"] = {"hips": (13, 0, 0), "chest": (-4, 0, 0), "head": (4, 0, 0), "face": (24, 6), "tail": (5, 0),
                    "elbows": (5, 5)}
    poses["jump"] |= hands((.4, .6, -.5), (0, 20, 20), .15) | {"chest": (-8, 0, 0), "tail": (-30, 0)}
    poses["fall"] |= hands((.7, -.4, .05), (0, 25, 70), .2) | {"chest": (0, 0, 0), "tail": (60, 0), "face": (32, 0)}
    poses["dash"] |= hands((.3, -.9, .02), (0, -15, 80), .15) | {
        "hips": (26, 0, 0), "chest": (0, 0, 0), "head": (0, 0, 0), "face": (42, 40), "shift": (0, .2, .02),
        "foot.L": (0, .72, .38), "foot.R": (0, .92, .22), "curl.L": (70, 85), "tail": (-10, 0)}
    poses["slide"] |= {"shift": (0, .05, -.6), "hips": (-52, 0, -14), "fists": (.1, .2), "tail": (110, 0),
                       "hand.L": (.7, .4, -.3), "hand.R": (-.45, -.65, -.1)}
    poses["stagger"] |= {"chest": (-34, 9, 14), "fists": (.05, .15), "tail": (30, 40), "hackles": (-.3, 0)}
    poses["taken"] |= {"chest": (-52, 0, 0), "fists": (0, 0), "tail": (80, 0), "hackles": (1, 0), "face": (48, 25)}
    poses["left"] |= hands((.26, -.1, -.93), (0, 70, 80), .1) | {
        "chest": (8, 10, 6), "shift": (.03, .06, -.06), "head": (52, 20, 10), "face": (26, -12), "tail": (-80, 0),
        "hackles": (-.6, 0), "elbows": (0, 0)}
    # Both sets of claws are spread as wide as they go, then raised, then crossed through the mark.
    poses["windup_melee"] = hands((.8, -.14, .2), (-25, 5, -5), .1) | {
        "shift": (0, .1, -.2), "hips": (0, 0, 0), "chest": (-6, 0, 0), "head": (0, 0, 0), "face": (42, 4),
        "foot.L": (.24, -.16, 0), "foot.R": (-.24, -.04, 0), "splay": (30, -30), "hackles": (1, 0), "tail": (80, 0)}
    poses["commit_melee"] = poses["windup_melee"] | hands((.58, -.2, .62), (0, 15, 0), .2) | {
        "shift": (0, -.06, -.1), "chest": (-10, 0, 0), "head": (6, 0, 0), "face": (48, 18)}
    poses["strike_melee"] = hands((-.22, -.85, -.42), (0, 15, 35), .25) | {
        "shift": (0, -.26, -.16), "hips": (12, 0, 0), "chest": (12, 0, -8), "head": (10, 0, 0), "face": (4, 40),
        "hand.R": (.2, -.9, -.12), "foot.L": (.12, -.55, 0), "curl.R": (30, 0), "hackles": (.3, 0), "wind": (25, 0, 0),
        "tail": (10, 0)}
    for step in ("windup", "commit", "strike"):
        throw = poses[f"{step}_ability"]
        pitch, roll, yaw = throw["chest"]
        poses[f"{step}_ability2"] = throw | {"chest": (pitch - 16, roll, yaw), "tail": (30, -yaw),
                                             "fists": (.2, 0 if step == "strike" else .6)}
    # It rears and howls to hasten itself.
    poses["windup_ability"] = hands((.6, .3, -.72), (0, 0, 0), .1) | {
        "shift": (0, -.06, .05), "hips": (-10, 0, 0), "chest": (-32, 0, 0), "head": (-58, 0, 0), "face": (20, 35),
        "hackles": (.7, 0), "elbows": (0, 0), "tail": (-20, 0)}
    poses["commit_ability"] = poses["windup_ability"] | {"head": (-72, 0, 0), "face": (40, 45), "hackles": (1, 0)}
    poses["strike_ability"] = hands((.6, .5, -.5), (0, -20, 0), 0) | {
        "shift": (0, -.08, -.14), "hips": (8, 0, 0), "chest": (4, 0, 0), "head": (-10, 0, 0), "face": (48, 45),
        "tail": (60, 0)}
    return poses


def _wagging(clip: Clip, degrees: float) -> Clip:
    """The same cycle with a lashing tail, and claws that flex."""

    def at(t: float) -> Controls:
        c, turn = clip.at(t), 2 * pi * t / clip.seconds
        c["tail"][1] += degrees * sin(turn - 1)
        c["fists"] += Vector((sin(turn), cos(turn))) * .07
        c["hackles"][0] += .08 * sin(turn - .8)
        return c

    return Clip(clip.seconds, at)


def _sprint(style: Style, key: Key) -> Clip:
    legs, rake = gait(style, key), spline([(row[0] + lap, *row[1:]) for lap in (-1, 0, 1) for row in RAKE])

    def at(t: float) -> Controls:
        c = legs.at(t)
        c["shift"] += Vector((0, .2, .03))  # which keeps its head in its weak point
        for index, (side, x) in enumerate(SIDES):
            out, back, up, bend, fist = rake((t / legs.seconds + (1 - index) / 2) % 1)
            c[f"hand.{side}"], c[f"wrist.{side}"] = Vector((x * out, back, up)), Vector((0, bend, 75))
            c["fists"][index] = fist
            c[f"foot.{side}"].y += .06
        return c

    return Clip(legs.seconds, at)


def clips(style: Style) -> dict[str, Clip]:
    poses = _poses(style)
    ready, made = poses["ready"], default_clips(style, poses)
    made |= attack_clips("ability2", ready, *(poses[f"{step}_ability2"] for step in ("windup", "commit", "strike")))
    # Its brain gives the wind-up only 0.2 s, on the run, so the pose must already be there.
    wound = ready | poses["windup_melee"]
    return made | {
        "idle": _wagging(breathing(poses["idle"], 1.6, 1.8), 18),
        "ready": _wagging(breathing(ready, .8, 1.6), 26),
        "run": _wagging(_sprint(style, ready | poses["run"]), 16),
        "strafe": _wagging(made["strafe"], 20),
        "windup_melee": keys(ready, (.12, wound | {"hackles": (1.3, 0), "chest": (-11, 0, 0)}), (.24, wound), (.4, {})),
    }
