"""The ammit's hands: a lion's paws, out of a mane and a crocodile's scutes."""

from bodies._devourer import FLAX, LION, RUSSET, SATIN, blade, spike
from forge.curves import Surface, above
from forge.paints import GOLD, OBSIDIAN, Paint
from forge.parts import Part, plate

from ._paws import build


def forearm(arm: Surface) -> list[Part]:
    parts = []
    for t in (0.035, 0.085, 0.135, 0.185, 0.235):
        rows = [(t, -42, 42, -0.012), (t + 0.045, -46, 46, 0.012)]
        parts.append(plate(arm, rows, 2, LION.hide, OBSIDIAN, lift=0.005, flare=0.011, ridge=0.006, rim=0.004))
        for a in (-24, 24):
            root = above(arm, a, t + 0.028, 0.01)
            parts.append(spike(root, above(arm, a * 1.2, t + 0.055, 0.036) - root, 0.01, GOLD))
    for row, t in enumerate((0.028, 0.07, 0.12)):
        for a in (-125, -100, -78, -58, 52, 74):
            angle = a + 8 * (-1) ** row
            path = [arm(angle, t), above(arm, angle, t + 0.022, 0.016), above(arm, angle, t + 0.055, 0.06)]
            parts.append(blade(path, 0.016, path[1] - arm(angle, t + 0.045), (FLAX, LION.fur)[row % 2], RUSSET))
    return parts


# Hands are usually in shade, where the body's own tawny is lost against the sand.
build("ammit_hands", LION._replace(fur=Paint(SATIN, 0xF0B052)), forearm, 1)
