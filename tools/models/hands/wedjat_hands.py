"""What the player sees of the wedjat: taloned hands, each with an eye, on feathered arms within loose rings."""

from bodies._horus import FAIENCE, IVORY, ring
from bodies._sphinx import feather
from forge.curves import UP, Surface, above
from forge.paints import GOLD, LAPIS, OBSIDIAN, SPIRIT
from forge.parts import Part, line, plate, tube

from ._arms import Arms, build


def forearm(arm: Surface) -> list[Part]:
    parts = [ring((0, 0, 0.03), UP, 0.044, 0.006, FAIENCE, 16), line(arm, [(10, 0.02), (10, 0.12), (10, 0.3)], SPIRIT)]
    for start, paint in ((0.045, IVORY), (0.11, FAIENCE), (0.18, IVORY)):
        for first, last in ((-115, 0), (20, 140)):
            rows = [(start, first, last, 0), (start + 0.06, first, last, 0.03)]
            parts.append(plate(arm, rows, 4, paint, GOLD, lift=0.003, flare=0.008, ridge=0.003, rim=0.003))
    for start in (0.06, 0.12):
        facing = arm(40, start) - arm(220, start)
        parts.append(feather(arm(105, start), above(arm, 105, start + 0.12, 0.05), 0.016, facing, FAIENCE, LAPIS))
    return [*parts, *[tube([(*arm(a, 0.03), 0.007), (*above(arm, a, 0.05, 0.035), 0.001)], GOLD, sides=3)
                      for a in (-60, 60, 180)]]  # fmt: skip


def back(hand: Surface) -> list[Part]:
    shield = [(0.012, -55, 55, -0.006), (0.05, -68, 68, 0), (0.084, -66, 66, 0.01)]
    almond = [(0.02, -2, 2, 0), (0.042, -19, 19, 0), (0.062, -17, 17, 0), (0.09, -2, 2, 0)]
    return [
        plate(hand, shield, 4, FAIENCE, GOLD, lift=0.003, rim=0.003, depth=0.006),
        plate(hand, almond, 2, SPIRIT, OBSIDIAN, lift=0.006, rim=0.005, depth=0.004),
        tube([(*above(hand, 0, t, 0.007), r) for t, r in ((0.034, 0.001), (0.052, 0.004), (0.072, 0.001))], OBSIDIAN),
    ]


ARMS = Arms(shell=IVORY, joint=OBSIDIAN, tip=GOLD, bulk=0.88, claws=0.03, support=None, forearm=forearm, back=back)
build("wedjat_hands", ARMS)
