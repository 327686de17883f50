"""The last level's landmark: a winged scarab that stands on end and holds up the sun."""

import math
from itertools import pairwise

from kit.mapfile import Brush
from kit.placing import placed, reshaped
from kit.shapes import Piece, hoop, plate, spar

SUN_HEIGHT = 3700
SUN_RADIUS = 860


def _shell(material: str, *sections: tuple[int, int, int, int]) -> Piece:
    """Domed toward the south. Each section is (height, least x, greatest x, depth)."""
    corners = []
    for z, left, right, depth in sections:
        shoulder = (right - left) // 4
        corners += [(left, 240, z), (right, 240, z), (left, -depth // 3, z), (right, -depth // 3, z)]
        corners += [(left + shoulder, -depth, z), (right - shoulder, -depth, z)]
    return [Brush(corners, material)]


def _leg(*joints: tuple[int, int, int]) -> Piece:
    """Each joint is (x, z, half its thickness)."""
    bones = pairwise(((x, 80, z), half) for x, z, half in joints)
    return [brush for (start, a), (end, b) in bones for brush in spar("gold", start, end, (a, b))]


def _wing() -> Piece:
    """Three tiers of feathers, fanned from the shoulder."""
    piece: Piece = []
    for index in range(11):
        low, high = math.radians(-24 + 6.4 * index), math.radians(-24 + 6.4 * index + 5.8)
        length = 2100 + 190 * index
        for start, end, y, material in (
            (0.1, 0.46, 250, "khepri_shell"),
            (0.45, 0.49, 230, "neon"),
            (0.48, 0.68, 270, "khepri_feather"),
            (0.67, 0.7, 250, "gold"),
            (0.69, 0.94, 290, "khepri_shell"),
            (0.94, 1.0, 280, "neon"),
        ):
            tip = [(end, (low + high) / 2)] if end == 1 else [(end, low), (end, high)]
            outline = [
                (300 + round(length * share * math.cos(angle)), 1500 + round(length * share * math.sin(angle)))
                for share, angle in ((start, low), (start, high), *tip)
            ]
            piece += plate(material, outline, (y, 350))
    return piece


def khepri() -> Piece:
    """Its hind feet are at z = 0 and its back is to the south. The heart of the sun is left open, to the sky beyond."""
    half = _shell("khepri_shell", (420, 16, 200, 120), (760, 16, 520, 340), (1300, 16, 640, 420), (1720, 16, 580, 360))
    half += _leg((420, 900, 130), (900, 620, 110), (640, 120, 80), (700, -40, 110))
    half += _leg((520, 1500, 120), (980, 1380, 100), (1120, 900, 50))
    half += _leg((440, 2080, 140), (1000, 2420, 120), (1040, 3000, 95), (860, 3400, 60)) + _wing()
    piece = half + reshaped(half, lambda x, y, z: (-x, y, z))
    piece += _shell("neon", (460, -120, 120, 80), (1300, -400, 400, 250), (1790, -540, 540, 300))
    piece += _shell("khepri_shell", (1780, -600, 600, 400), (2040, -560, 560, 400), (2300, -340, 340, 260))
    piece += _shell("gold", (2280, -280, 280, 220), (2360, -280, 280, 220))
    piece += _shell("khepri_shell", (2360, -260, 260, 220), (2520, -330, 330, 200), (2620, -220, 220, 100))
    for x in (-240, -80, 80, 240):
        piece += _leg((x * 3 // 4, 2560, 80), (x * 5 // 4, 2790 - abs(x) // 3, 10))
    sun = hoop("sun", (440, SUN_RADIUS), (0, 240), 24) + hoop("neon", (SUN_RADIUS, SUN_RADIUS + 70), (-30, 270), 24)
    return piece + placed(sun + hoop("neon", (424, 444), (200, 260), 24), (0, 0, SUN_HEIGHT))
