"""The leaping ammit's hands: paws of bone, on a locust's barbed and plated forelegs."""

from bodies._devourer import LOCUST, OXBLOOD, SATIN, spike
from forge.curves import FRONT, Surface, above
from forge.paints import GOLD, OBSIDIAN, SPIRIT, Paint
from forge.parts import Part, line, plate

from ._paws import build

BONE = Paint(SATIN, 0xFFF2CC)  # warmer than the body's, as hands are usually in blue shade


def forearm(arm: Surface) -> list[Part]:
    parts = [
        plate(arm, [(t, -150, 130, 0) for t in (0.03, 0.12, 0.22, 0.34)], 6, OXBLOOD, lift=0.004),
        line(arm, [(-58, t) for t in (0.03, 0.12, 0.22, 0.32)], SPIRIT, 0.002, 0.005),
    ]
    for t in (0.035, 0.085, 0.135, 0.185, 0.235):
        rows = [(t, -46, 62, -0.02), (t + 0.036, -50, 66, 0.016)]
        parts.append(plate(arm, rows, 4, BONE, OBSIDIAN, lift=0.007, flare=0.009, ridge=0.01, rim=0.003))
        for a, paint in ((-75, BONE), (25, GOLD), (80, BONE)):
            root = above(arm, a, t + 0.025, 0.004)
            parts.append(spike(root, above(arm, a, t + 0.015, 0.055) - root, 0.013, paint, FRONT * 0.022))
    return parts


build("leaping_ammit_hands", LOCUST._replace(hide=BONE, fur=BONE), forearm, 0.85)
