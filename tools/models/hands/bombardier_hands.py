"""The bombardier's hands: iron, under riveted laps of copper, with a tusk on each bracer."""

from bodies._ordnance import COPPER, IRON, TUSK, rivet
from forge.curves import Surface, above
from forge.paints import GOLD, LAPIS, OBSIDIAN, SPIRIT
from forge.parts import Part, line, plate, skin, tube

from ._arms import Arms, build


def boilerplate(arm: Surface) -> list[Part]:
    laps = ((.05, .04), (.104, .045), (.165, .12))
    tusk = ((.075, .012, .011), (.07, .034, .009), (.045, .056, .001))
    return [
        skin(lambda a, t: above(arm, a, t, .008), [.008, .015, .03, .037], 8,
             lambda row, _: LAPIS if row == 1 else GOLD),
        *[plate(arm, [(t, -120, 120, -.008), (t + long, -120, 120, .012)], 6, COPPER, lift=.006, flare=.01,
                ridge=.003, rim=.005, depth=.01) for t, long in laps],
        plate(arm, [(.05, -12, 12, -.012), (.11, -18, 18, 0), (.26, -14, 14, .04)], 2, OBSIDIAN, GOLD, lift=.017,
              ridge=.003, rim=.003, depth=.014),
        *[rivet(arm, a, t + .02, .0045, IRON, .011) for t, _ in laps[:2] for a in (-42, 42)],
        line(arm, [(0, t) for t in (.11, .25)], SPIRIT, .002, .021),
        line(arm, [(a, .041) for a in (-105, -38, 38, 105)], SPIRIT, .003, .006),
        tube([(*above(arm, -2, t, lift), r) for t, lift, r in tusk], TUSK, sides=4),
    ]


def back(hand: Surface) -> list[Part]:
    """A little firebox, with the spirit behind its grate."""
    return [
        plate(hand, [(.02, -58, 58, -.006), (.084, -66, 66, .008)], 4, COPPER, lift=.004, rim=.004,
              depth=.007),
        plate(hand, [(.034, -20, 20, -.01), (.068, -40, 40, -.004)], 2, OBSIDIAN, GOLD, lift=.008, rim=.003,
              depth=.006),
        *[line(hand, [(a * .5, .034), (a, .062)], SPIRIT, .003, .008) for a in (-26, 0, 26)],
    ]


build("bombardier_hands", Arms(shell=COPPER, trim=GOLD, bulk=1.3, claws=.006, forearm=boilerplate, back=back))
