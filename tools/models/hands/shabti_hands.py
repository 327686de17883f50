"""The shabti's hands: iron claws in snapped sleeves of clay, with the spirit burning in their cracks."""

from mathutils import Vector

from bodies._clay import BURNT, CLAY, SOOT, crack, mottled
from forge.curves import Surface, above, steps
from forge.paints import FRAME, OBSIDIAN, SPIRIT, STEEL
from forge.parts import Part, plate, skin, solid

from ._arms import FIST, Arms, Keys, build

TEETH = (0, .022, .006, .03, -.004, .018, .004, .026, 0, .02, .008, .028)


def sleeve(arm: Surface) -> list[Part]:
    def clay(angle: float, t: float) -> Vector:
        return above(arm, angle, t, .012)

    rows = ((.02, 1, 0), (.02, 1, .01), (.025, 1, .013), (.1, 0, .012), (.22, 0, .012), (.33, 0, .012))
    rings = [[above(arm, a, t + tooth * jagged, lift) for a, tooth in zip(steps(0, 330, 11), TEETH, strict=True)]
             for t, jagged, lift in rows]
    return [
        solid(rings, lambda row, i: mottled(row, i) if row > 1 else (SOOT, BURNT)[row], 24),
        skin(lambda a, t: above(arm, a, t, .004), [.004, .01, .02, .023, .04], 10,
             lambda row, _: (STEEL, OBSIDIAN, SPIRIT, FRAME)[row]),
        *crack(clay, [(-30, .048), (-8, .07), (-24, .092), (4, .12), (-12, .16), (10, .22)], .0065, SPIRIT, .001),
        *crack(clay, [(-8, .07), (22, .08), (34, .105), (62, .115)], .003, lift=.001),
        *crack(clay, [(-60, .03), (-78, .055), (-58, .075), (-80, .11), (-64, .17)], .0045, SPIRIT, .001),
        *crack(clay, [(60, .03), (44, .052), (68, .07), (50, .1), (66, .15)], .005, SPIRIT, .001),
    ]


def back(hand: Surface) -> list[Part]:
    return [
        plate(hand, [(.008, -100, 110, -.004), (.03, -100, 80, 0), (.055, -100, 100, 0), (.082, -95, 100, .012)], 8,
              mottled, SOOT, lift=.004,
              rim=.004, depth=.007),
        *crack(hand, [(70, .01), (52, .028), (72, .046), (56, .064), (66, .08)], .004, SPIRIT, .005),
        *crack(hand, [(4, .014), (-14, .036), (12, .052), (-8, .07), (6, .088)], .005, SPIRIT, .005),
    ]


# The left hand carries a second pick, so it stays closed.
HOLDING: Keys = [(0, FIST), (1, {"wrist": (2, 0, 0)}), (2, FIST)]
build("shabti_hands", Arms(shell=CLAY, joint=BURNT, trim=SOOT, tip=OBSIDIAN._replace(srgb=0x45424E), bulk=1.15,
                           claws=.012, support=None, sleeve=FRAME, forearm=sleeve, back=back,
                           clips={"idle": HOLDING, "slide": HOLDING, "reload": HOLDING}))
