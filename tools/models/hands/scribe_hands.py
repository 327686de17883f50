"""The scribe's hands: an ape's dark fingers with silver claws, and circuit boards set in cuffs of its mane."""

from bodies._silver import SILVER
from bodies._thoth import BOARD, SLATE, lock
from forge.curves import Surface, above
from forge.paints import GOLD, SPIRIT, Paint
from forge.parts import Part, line, plate, skin

from ._arms import Arms, build


def bracer(arm: Surface) -> list[Part]:
    board = [(.028, -16, 46, -.008), (.1, -18, 48, 0), (.2, -12, 42, .03)]
    return [
        skin(lambda a, t: above(arm, a, t, .006), [.004, .016], 8, GOLD),
        plate(arm, board, 2, BOARD, GOLD, lift=.009, rim=.003, depth=.012),
        plate(arm, [(.042, 7, 23, 0), (.056, 7, 23, 0)], 1, SPIRIT, SLATE, lift=.011, rim=.004, depth=.005),
        *[line(arm, [(a, .062), (a, .08), (a + jog, .096), (a + jog, .19)], paint, .0013, .01)
          for a, jog, paint in ((10, -14, GOLD), (20, 14, SPIRIT))],
        *[lock(arm, a, 30, root, root + long, lift=.002, flare=.013, rim=.003)
          for a in (-56, 86) for root, long in ((.02, .09), (.085, .15))],
    ]


def back(hand: Surface) -> list[Part]:
    return [
        plate(hand, [(.022, -60, 60, -.01), (.08, -70, 70, .012)], 4, SILVER, GOLD, lift=.003,
              ridge=.003, rim=.003, depth=.006),
        plate(hand, [(.036, -30, 30, -.008), (.064, -34, 34, .012)], 2, BOARD, lift=.008, rim=.003, depth=.005),
        line(hand, [(0, .034), (0, .07)], SPIRIT, .003, .009),
    ]


build("scribe_hands", Arms(shell=Paint(SLATE.finish, 0x566474), tip=SILVER, sleeve=SLATE, bulk=1.08, claws=.012,
                           support="cup", forearm=bracer, back=back))
