"""The bastet's hands: black paws with silver claws, and lapped silver bracers that carry scythes."""

from math import degrees

from bodies._devourer import blade
from bodies._silver import SILVER
from forge.curves import FRONT, UP, Surface, above, frame
from forge.paints import GOLD, LAPIS, OBSIDIAN, SPIRIT, Paint
from forge.parts import Part, line, plate, skin

from ._arms import EASY, GRIP, Arms, Keys, build, shape

SHELL = Paint(OBSIDIAN.finish, 0x38373F)
# The `claws` are made for a paw held palm down, so in a blow the wrist turns over to meet their sheaths.
OVER = frame(UP, GRIP.fingers, GRIP.back).inverted() @ frame(UP, FRONT, UP)
RAKE = shape([(-30, 38, -14), (-32, 46, -18), (-28, 38, -14), (-22, 20, -8)], 13, EASY,
             [degrees(turn) for turn in OVER.to_euler()])
BLOWS: dict[str, Keys] = {"windup": [(0, RAKE), (.3, {})], "attack": [(0, RAKE), (.3, {})]}


def bracer(arm: Surface) -> list[Part]:
    return [
        skin(lambda a, t: above(arm, a, t, .007), [.006, .012, .026, .032], 10,
             lambda row, _: LAPIS if row == 1 else GOLD),
        *[plate(arm, [(t, -110, 120, -.012), (t + .046, -105, 115, .024)], 4, SILVER, SHELL, lift=.006, flare=.007,
                ridge=.005, rim=.004, depth=.008) for t in (.05, .104, .158, .212)],
        skin(lambda a, t: above(arm, a, t, .012), [.27, .278, .304, .312], 10,
             lambda row, _: LAPIS if row == 1 else GOLD),
        plate(arm, [(.315, -100, 120, 0), (.345, -90, 110, .05)], 4, SILVER, GOLD, lift=.012, flare=.012, ridge=.008,
              rim=.004, back=SHELL),
        *[line(arm, [(-32, t + .006), (5, t + .022), (42, t + .006)], SPIRIT, .002, .013) for t in (.056, .11, .164)],
        *[blade([arm(105, t), above(arm, 105, t + long * .35, long * .26), above(arm, 105, t + long, long * .36)],
                long * .11, arm(15, t) - arm(195, t), SILVER, None, .3) for t, long in ((.04, .1), (.1, .2))],
    ]


def back(hand: Surface) -> list[Part]:
    return [
        plate(hand, [(.018, -56, 56, -.008), (.05, -74, 74, 0), (.08, -72, 72, .016)], 4, SILVER, GOLD, lift=.003,
              ridge=.004, rim=.003, depth=.006),
        plate(hand, [(.048, -12, 12, -.022), (.052, -12, 12, .026)], 2, SPIRIT, SHELL, lift=.008, ridge=.002, rim=.004,
              depth=.005),
    ]


build("bastet_hands", Arms(shell=SHELL, tip=SILVER, sleeve=SHELL, bulk=1.1, claws=.03, support=None, forearm=bracer,
                           back=back, clips=BLOWS))
