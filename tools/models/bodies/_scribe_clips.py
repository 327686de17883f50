"""How the scribe moves: an ape's rolling lope, with a tail that whips after it and a pack that opens to boost it."""

from math import cos, pi, sin

from mathutils import Vector

from ._biped import Clip, Controls, Style
from ._biped_clips import default_clips, key_poses, keys, mixed

# Its own controls: `tail` is degrees of (lift, swing to its left, curl), `boost` is (vanes open, length of the jets),
# `wave` is (phase, degrees of sway, degrees of bob) for the tail, and `fan` is the fan's turn.


def _alive(clip: Clip, sway: float, bob: float, spins: int) -> Clip:
    """Sends one wave down the tail, and turns the fan by whole blades so that a loop has no seam."""

    def at(t: float) -> Controls:
        share = t / clip.seconds
        return clip.at(t) | {"wave": Vector((2 * pi * share, sway, bob)), "fan": Vector((60 * spins * share, 0))}

    return Clip(clip.seconds, at)


def _loping(clip: Clip, reach: float) -> Clip:
    """From behind, a stride is seen only as roll and as elbows, knees and heels thrown wide, so it adds those."""

    def at(t: float) -> Controls:
        c, turn = clip.at(t), 2 * pi * t / clip.seconds
        c["shift"].x += .025 * sin(turn + .5)
        c["chest"].y += 3 * sin(turn - .5)
        c["hand.L"].x += .16 + .06 * cos(turn)
        c["hand.R"] += Vector((0, -.16 * cos(turn - .3), .05 * cos(turn - .3))) * reach
        c["elbows"] += Vector((14, 10)) * reach
        for side, x in (("L", 1), ("R", -1)):
            c[f"foot.{side}"].x += x * .2 * c[f"foot.{side}"].z * reach
        return c

    return Clip(clip.seconds, at)


def scribe_clips(style: Style) -> dict[str, Clip]:
    poses = key_poses(style)
    poses["idle"] |= {"shift": (0, 0, -.03), "chest": (8, -3, 2), "head": (6, 0, 0), "tail": (-4, 28, 36),
                      "hand.L": (.3, -.2, -.86), "hand.R": (-.36, -.4, -.72), "aim": (24, 0, -4), "elbows": (10, 10),
                      "foot.L": (.09, -.1, 0), "foot.R": (-.09, .1, 0)}
    poses["ready"] |= {"shift": (0, 0, -.06), "chest": (8, 0, 12), "hand.R": (-.34, -.94, -.02), "tail": (-8, 34, 40),
                       "hand.L": (.42, -.3, -.66), "elbows": (14, 0), "boost": (.08, 0)}
    poses["commit_gun"] |= {"chest": (9, 0, 20), "hand.R": (-.3, -1.04, .06), "shift": (0, -.03, -.1)}
    poses["strike_gun"] |= {"chest": (4, 0, 14), "hand.R": (-.3, -.9, .12), "shift": (0, 0, -.1), "boost": (.3, 0)}
    poses["run"] |= {"hips": (14, 0, 0), "chest": (17, 0, 0), "head": (4, 0, 0), "hand.R": (-.4, -.62, -.3),
                     "aim": (-4, 0, 0), "tail": (0, 16, 40), "boost": (.25, 0)}
    poses["jump"] |= {"chest": (6, 6, -8), "hand.L": (.62, -.3, .5), "hand.R": (-.5, -.55, -.25), "fists": (.25, 1),
                      "foot.L": (.14, -.16, .5), "foot.R": (-.1, .26, .26), "splay": (24, -16), "tail": (-22, 36, 26),
                      "boost": (.7, .55)}
    poses["fall"] |= {"hand.L": (.88, -.1, .18), "hand.R": (-.62, -.6, -.05), "aim": (-4, 0, -10),
                      "tail": (10, 44, 42), "boost": (1, 0), "foot.L": (.16, -.14, .14), "foot.R": (-.16, .14, .3)}
    poses["dash"] |= {"hand.L": (.62, .66, -.3), "hand.R": (-.45, -.55, -.3), "hips": (26, 0, 0), "chest": (18, 0, -6),
                      "foot.L": (.1, -.16, .26), "tail": (0, 16, 22), "boost": (1.15, 1)}
    poses["slide"] |= {"hips": (-42, 0, -14), "chest": (20, 16, 4), "hand.L": (.62, .25, -.6), "wrist.L": (0, -50, 0),
                       "hand.R": (-.34, -.86, .02), "tail": (28, 48, 24), "boost": (.6, 0),
                       "shift": (0, .02, -.77)}
    poses["stagger"] |= {"tail": (20, -30, 14), "boost": (.7, 0)}
    poses["taken"] |= {"tail": (20, 0, 28), "boost": (1.2, .4)}
    poses["left"] |= {"tail": (-36, 0, -4), "boost": (-.1, 0)}
    clips = {name: clip for name, clip in default_clips(style, poses).items()
             if not name.endswith(("melee", "ability"))}
    ready = poses["ready"]
    jump, dash = ready | poses["jump"], ready | poses["dash"]
    # It leaves the ground at full stretch, and only then gathers its legs.
    clips["jump"] = keys(
        ready | {"shift": (0, 0, -.16)},
        (.07, jump | {"foot.L": (0, .04, -.02), "foot.R": (0, .14, 0), "curl.L": (50, 50), "chest": (-6, 0, 0),
                      "hand.L": (.4, -.3, .8), "boost": (.3, 1), "tail": (-40, 0, 10)}),
        (.22, mixed(ready, jump, 1.08)), (.36, jump | {"boost": (.7, .2)}))
    clips["dash"] = keys(ready, (.05, mixed(ready, dash, 1.12)), (.16, dash))
    clips["run"], clips["strafe"] = _loping(clips["run"], 1), _loping(clips["strafe"], .25)
    waves = {"idle": (9, 1.5, 12), "ready": (9, 2, 9), "run": (22, 10, 4), "strafe": (15, 5, 4), "left": (2, 0, 0),
             "flinch": (0, 0, 0)}
    return {name: _alive(clip, *waves.get(name, (8, 2, 3))) for name, clip in clips.items()}
