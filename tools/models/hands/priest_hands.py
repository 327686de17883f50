"""The priest's hands: bare bone with long gold claws, out of wide saffron sleeves."""

from mathutils import Vector

from forge.curves import Surface, above, steps
from forge.paints import GOLD, MATT, OBSIDIAN, SPIRIT, Paint
from forge.parts import Part, line, plate, skin, solid, tube

from ._arms import Arms, build

SAFFRON, FOLD, LINING = (Paint(MATT, srgb) for srgb in (0xFFD430, 0xF2B818, 0x3A160C))
BONE = Paint(MATT, 0xFFE6B4)  # warmer than the skull, which would look grey in the shade of the staff


def sleeve(arm: Surface) -> list[Part]:
    def ring(t: float, lift: float, pleat: float, point: float) -> list[Vector]:
        return [above(arm, a, t - point * (i % 2), lift + pleat * (i % 2) + .012 * (1 - abs(a - 180) / 180))
                for i, a in enumerate(steps(0, 360, 16)[:-1])]

    rings = [ring(.12, -.012, 0, 0), ring(.078, .015, .005, .018), ring(.083, .017, .005, .018),
             ring(.104, .015, .005, .016), ring(.35, .003, .007, 0)]
    return [
        solid(rings, lambda row, i: (LINING, GOLD, OBSIDIAN, FOLD if i % 2 else SAFFRON)[row], 25),
        skin(lambda a, t: above(arm, a, t, .005), [.008, .024], 8, GOLD),
        skin(lambda a, t: above(arm, a, t, .001), [.04, .045], 8, SPIRIT),
        plate(arm, [(.116, -8, 28, -.006), (.14, -10, 30, 0), (.16, -2, 22, .036)], 2, OBSIDIAN, GOLD, lift=.022,
              flare=-.002, ridge=.004, rim=.004, depth=.018),
        line(arm, [(10, .122), (10, .145), (10, .172)], SPIRIT, .0025, .026),
        *[line(arm, [(a, .03), (a, .1)], BONE, .008, 0) for a in (-50, 10, 70)],
    ]


def back(hand: Surface) -> list[Part]:
    return [
        *[tube([(*above(hand, a * .8, .012, .001), .0065), (*above(hand, a * .95, .05, .002), .0052),
                (*above(hand, a, .094, .002), .0095)], BONE, sides=4) for a in (-66, -36, 36, 66)],
        plate(hand, [(.034, -16, 16, -.016), (.04, -16, 16, .034)], 2, SPIRIT, GOLD, lift=.006, ridge=.002, rim=.004,
              depth=.008),
    ]


build("priest_hands", Arms(shell=BONE, tip=GOLD, bulk=.88, claws=.022, forearm=sleeve, back=back))
