"""The lector's hands: scaled talons, out of sky-blue feathers and written scrolls."""

from mathutils import Vector

from bodies._falcon import FOLD, INK, SKY, sign
from forge.curves import Surface, above
from forge.paints import GOLD, LAPIS, MATT, OBSIDIAN, SPIRIT, Paint
from forge.parts import Part, lathe, plate, skin

from ._arms import Arms, build

PAPYRUS = Paint(MATT, 0xFFE9B4)  # warmer than the body's, which would look grey under an open sky


def sleeve(arm: Surface) -> list[Part]:
    parts = [
        skin(lambda a, t: above(arm, a, t, .006), [.008, .014, .03, .036], 8,
             lambda row, _: OBSIDIAN if row == 1 else GOLD),
        *[plate(arm, [(t, a - 24, a + 24, 0), (t + .05, a - 22, a + 22, .04)], 2, paint, lift=.002, flare=.012,
                ridge=.004, rim=.003, depth=.008)
          for t, paint in ((.036, LAPIS), (.095, SKY), (.16, SKY)) for a in (-58, 84)],
        plate(arm, [(t, -24, 44, 0) for t in (.05, .14, .3)], 2, PAPYRUS, OBSIDIAN, lift=.009, rim=.004, depth=.01),
    ]
    left, right = above(arm, -30, .046, .016), above(arm, 50, .046, .016)
    roll = [(-.04, .001), (-.026, .011), (-.021, .008), (.021, .008), (.026, .011), (.04, .001)]
    parts.append(lathe((left + right) / 2 + (above(arm, 10, .046, .008) - arm(10, .046)), right - left, roll,
                       [GOLD, GOLD, PAPYRUS, GOLD, GOLD], 5))
    for number, t in enumerate((.08, .115, .15, .185)):
        def place(across: float, down: float, t: float = t) -> Vector:
            return above(arm, 10 + across * 16, t + down * .012, .0102)

        facing = above(arm, 10, t, 1) - arm(10, t)
        parts.append(sign(number + 1, place, facing, INK if number else SPIRIT, .0016))
    return parts


def back(hand: Surface) -> list[Part]:
    return [
        *[plate(hand, [(t, -w, w, 0), (t + .018, -w, w, .014)], 2, SKY, GOLD, lift=.002, flare=.004, ridge=.006,
                rim=.0025, depth=.006) for t, w in ((.012, 52), (.038, 60), (.064, 62))],
        lathe(hand(0, .052), above(hand, 0, .052, 1) - hand(0, .052), [(0, .014), (.013, .013), (.015, .008)], [GOLD],
              6, SPIRIT),
    ]


build("lector_hands", Arms(shell=OBSIDIAN, tip=GOLD, sleeve=FOLD, bulk=.88, claws=.026, forearm=sleeve, back=back))
