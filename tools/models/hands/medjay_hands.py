"""The medjay's hands: obsidian with gold claws, and plated bracers over linen."""

from mathutils import Vector

from forge.curves import Surface, above
from forge.paints import GOLD, LAPIS, MATT, OBSIDIAN, SPIRIT, Paint
from forge.parts import Part, line, plate, skin

from ._arms import Arms, build

WHITE, FOLD = Paint(MATT, 0xFFF6E4), Paint(MATT, 0xA89F94)
SHELL = Paint(OBSIDIAN.finish, 0x3E3C40)  # lighter than the body's, or the fingers merge in the gun's shadow


def bracer(arm: Surface) -> list[Part]:
    def band(lift: float) -> Surface:
        return lambda angle, t: above(arm, angle, t, lift)

    def wound(angle: float, t: float) -> Vector:
        return above(arm, angle, t + .00016 * abs(angle - 180), .003)

    return [
        skin(band(.008), [.008, .015, .034, .041], 10, lambda row, _: LAPIS if row == 1 else GOLD),
        skin(wound, [.12, .165, .17, .2, .205, .24, .245, .32], 8, lambda row, _: FOLD if row % 2 else WHITE),
        *[plate(arm, [(t, -105, 115, .012), (t + .045, -100, 110, .034)], 4, paint, GOLD, lift=.006, flare=.007,
                ridge=.004, rim=.004, depth=.008) for t, paint in ((.045, SHELL), (.09, SHELL))],
        *[line(arm, [(-45, t + .014), (5, t + .028), (55, t + .014)], SPIRIT, .0022, .015) for t in (.05, .095)],
    ]


def back(hand: Surface) -> list[Part]:
    return [
        plate(hand, [(.018, -52, 52, -.008), (.05, -64, 64, 0), (.08, -64, 64, .014)], 4, SHELL, GOLD, lift=.003,
              ridge=.003, rim=.004, depth=.006),
        plate(hand, [(.048, -17, 17, -.012), (.052, -17, 17, .022)], 2, SPIRIT, GOLD, lift=.007, ridge=.002, rim=.004,
              depth=.005),
    ]


build("medjay_hands", Arms(shell=SHELL, tip=GOLD, claws=.018, forearm=bracer, back=back))
