"""How the bastet moves. Her own control, `tail`, is its lift at the root, its sweep to her left, and its curl."""

from math import pi, sin

from mathutils import Vector

from forge.curves import ramp
from forge.posing import Pose, turned

from ._biped import SIDES, Biped, Clip, Controls, Key, Style
from ._biped_clips import default_clips, key_poses

STYLE = Style(gun="one", melee=False, gun_scale=1, scale=.92, weight=0, crouch=.01, stride=1.1, cadence=.44)
TAIL = [f"tail{i}" for i in range(7)]
LOOPS = ("idle", "ready", "run", "strafe", "left")
OPEN: Key = {"hold": (0, 0), "fists": (.12, 1)}
POSES: dict[str, Key] = {
    "idle": {"shift": (-.03, 0, -.025), "hips": (0, 6, -8), "chest": (4, -10, 8), "head": (9, 4, 0),
             "hand.L": (.36, -.12, -.82), "hand.R": (-.42, -.14, -.88), "aim": (55, -50, 0), "fists": (.25, 1),
             "face": (8, 0), "tail": (-42, 78, 122)},
    "ready": {"shift": (0, .03, -.09), "hips": (8, 0, -8), "chest": (10, 0, 14), "head": (5, 0, 0), "face": (22, 0),
              "foot.L": (.13, -.18, 0), "foot.R": (-.15, .16, 0), "splay": (18, -28), "hand.L": (.48, -.3, -.64),
              "wrist.L": (0, -20, 10), "hand.R": (-.48, -.6, -.42), "aim": (0, -52, 0), "fists": (.25, 1),
              "tail": (-25, 74, 112)},
    "run": {"hips": (16, 0, 0), "chest": (22, 0, 0), "head": (8, 0, 0), "hand.R": (-.7, .35, -.5),
            "aim": (20, -35, 0), "fists": (.2, 1), "tail": (8, 24, 40)},
    "jump": {"hand.R": (-.65, .1, -.45), "aim": (10, -30, 0), "tail": (-45, 15, 20)},
    "fall": {"tail": (35, 50, 50)},
    "dash": {"hand.R": (-.5, .7, -.3), "tail": (10, 0, 5)},
    "slide": {"tail": (8, 25, 50)},
    "reload": {"aim": (-55, 0, 20), "tail": (-10, 30, 150)},
    "stagger": {"tail": (10, -50, -40)},
    "taken": {"tail": (50, 40, 15)},
    "left": {"tail": (-72, 40, 72)},
    # She rears on one leg with the disc on edge overhead, coils it behind her, and throws sidearm.
    "windup_gun": {"shift": (-.02, .05, 0), "chest": (-10, 12, -20), "hand.R": (-.42, .05, .92), "aim": (-82, 0, -10),
                   "hand.L": (.9, -.25, -.1), "foot.L": (.1, -.2, .36), "curl.L": (35, 45), "foot.R": (0, .08, 0),
                   "face": (34, 0), "tail": (10, 70, 90)},
    "commit_gun": {"shift": (-.05, .06, -.15), "hips": (8, 0, -16), "chest": (8, 8, -20), "head": (8, 0, 0),
                   "hand.R": (-1, .15, .28), "aim": (0, 35, 0), "hand.L": (.35, -.85, -.1), "fists": (.1, 1),
                   "foot.L": (.16, -.32, 0), "foot.R": (-.22, .24, 0), "face": (26, 36), "tail": (15, 60, 70)},
    "strike_gun": {"shift": (.02, -.16, -.18), "hips": (14, 0, 14), "chest": (18, -6, 34), "head": (8, 0, 0),
                   "hand.R": (.12, -1.06, 0), "aim": (0, 0, 0), "hand.L": (.7, .55, -.25), "curl.R": (30, 0),
                   "face": (36, 44), "tail": (20, -55, 50)},
    # She drops low and wide with her claws spread, and rakes across.
    "windup_melee": OPEN | {"shift": (.04, .06, -.3), "hips": (16, 0, 10), "chest": (14, -10, 14), "face": (38, 48),
                            "hand.L": (.9, .05, .36), "hand.R": (-.88, -.1, -.3), "wrist.L": (0, -25, 40),
                            "foot.L": (.34, .08, 0), "foot.R": (-.34, -.12, 0), "tail": (35, -80, 55)},
    "commit_melee": OPEN | {"tail": (40, -40, 60)},
    "strike_melee": OPEN | {"fists": (.35, 1), "wrist.L": (0, 25, 60), "tail": (15, 65, 40)},
}


def lashing(clip: Clip, loops: bool) -> Clip:
    """Adds the phase of a wave down the tail, which follows the body a little late."""
    def at(t: float) -> Controls:
        c = clip.at(t)
        c["tail"] = clip.at(t if loops else max(0, t - .07 * ramp(t, clip.seconds, clip.seconds / 2)))["tail"]
        c["wave"] = Vector((2 * pi * t / clip.seconds, 0))
        return c

    return Clip(clip.seconds, at)


def clips() -> dict[str, Clip]:
    poses = key_poses(STYLE)
    for name, changes in POSES.items():
        poses[name] = poses[name] | changes
    return {name: lashing(clip, name in LOOPS) for name, clip in default_clips(STYLE, poses).items()
            if "ability" not in name}


def trail(rig: Biped, p: Pose, c: Controls) -> None:
    p.turn("sash", (min(0, *(rig.swing(p, side).x * .6 for side, _ in SIDES)) + 3 * c["wind"].z, 0, 0))
    lift, sweep, curl = c["tail"]
    for i, bone in enumerate(TAIL):
        share, wave = i / (len(TAIL) - 1), c["wave"].x - i * .75
        pitch = lift + curl * sin(share * 2.7) * .9 + 12 * share * sin(wave + 1)
        p.orient(bone, turned((0, 0, -sweep * min(1, .6 + share))) @ turned((0, 0, (5 + 14 * share) * sin(wave)))
                 @ turned((pitch, 0, 0)))
