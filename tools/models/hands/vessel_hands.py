"""The vessel's hands: alabaster fingers, a scarab on each, and bandages with the spirit's light between them."""

from itertools import pairwise
from math import cos, radians

from mathutils import Vector

from bodies._wraps import ALABASTER, WRAPPINGS
from forge.curves import Surface, above, steps
from forge.paints import GOLD, LAPIS, SPIRIT
from forge.parts import Part, line, plate, skin

from ._arms import FIST, Arms, Keys, build


def wraps(surface: Surface, edges: list[float], thick: float) -> list[Part]:
    """A band between each two distances. They slant each way in turn, so that wedges open between them."""
    bands = []
    for i, (start, end) in enumerate(pairwise(edges)):
        band, lift = Part([], [], 60), thick * (1.5 if i % 2 else 1)
        leans = [(a, 0.0035 * cos(radians(a - 70 - 25 * (i % 3) + 180 * i))) for a in steps(0, 360, 10)[1:]]
        rings = [[above(surface, a, t + lean, lift) for a, lean in leans] for t in (start, end + 0.003)]
        band.bridge([band.ring(ring) for ring in rings], WRAPPINGS[i % 3])
        bands.append(band)
    return bands


def forearm(arm: Surface) -> list[Part]:
    def raised(angle: float, t: float) -> Vector:
        return above(arm, angle, t, 0.005)

    guard = [(0.012, -6, 26, 0), (0.03, -10, 30, 0), (0.042, -2, 22, 0.03)]
    return [
        skin(raised, [0.004, 0.013], 8, GOLD),
        skin(lambda a, t: above(arm, a, t, 0.0015), [0.012, 0.2], 10, SPIRIT),
        *wraps(arm, [0.017, 0.037, 0.058, 0.082, 0.11, 0.145, 0.19, 0.25, 0.33], 0.003),
        plate(arm, guard, 2, LAPIS, GOLD, lift=0.007, ridge=0.003, flare=0.003, rim=0.004, depth=0.006),
        line(arm, [(10, 0.016), (10, 0.055)], SPIRIT, 0.002, 0.0115),
    ]


def scarab(hand: Surface) -> list[Part]:
    shield = [(0.012, -52, 52, -0.006), (0.045, -66, 66, 0), (0.082, -68, 68, 0.008)]
    head = [(0.066, -22, 22, 0), (0.074, -12, 12, 0.007)]
    cases = [[(0.022, 6 * s, 12 * s, 0), (0.042, 7 * s, 38 * s, 0), (0.06, 8 * s, 38 * s, 0)] for s in (-1, 1)]
    return [
        *wraps(hand, [0.008, 0.036], 0.0015),
        plate(hand, shield, 4, ALABASTER, GOLD, lift=0.004, rim=0.003, depth=0.006),
        *[plate(hand, rows, 1, LAPIS, lift=0.008, rim=0.002, depth=0.005) for rows in cases],
        plate(hand, head, 2, SPIRIT, lift=0.008, rim=0.002, depth=0.005),
    ]


# It punches, so its fist may turn over with nothing to hold.
PUNCH: Keys = [(0, FIST), (0.06, {"wrist": (14, -6, 42)}), (0.3, {"wrist": (8, 0, 30)})]
build("vessel_hands", Arms(shell=ALABASTER, support="cup", forearm=forearm, back=scarab, clips={"attack": PUNCH}))
