"""The mason's hands: iron under blocks of limestone, with chisels on the knuckles."""

from bodies._masonry import STONE, ashlar, stud
from forge.curves import Surface, above
from forge.paints import GOLD, LAPIS, OBSIDIAN, SPIRIT, Paint
from forge.parts import Part, line, plate, skin

from ._arms import Arms, build

IRON = Paint(OBSIDIAN.finish._replace(name="satin", rough=.45), 0x45444E)


def masonry(arm: Surface) -> list[Part]:
    """Courses of blocks, with the spirit for mortar."""
    courses = ((.052, .05, (-85, 0, 85)), (.118, .055, (-42, 42)))
    return [
        skin(lambda a, t: above(arm, a, t, .009), [.008, .015, .032, .039], 8,
             lambda row, _: LAPIS if row == 1 else GOLD),
        *[ashlar(arm, [(t, a - 35, a + 35, 0), (t + long, a - 35, a + 35, .01)], 2, .012, flare=.006, closed=False)
          for t, long, angles in courses for a in angles],
        plate(arm, [(.185, -125, 125, 0), (.29, -115, 115, .09)], 4, OBSIDIAN, GOLD, lift=.006, flare=.012, ridge=.006),
        *[line(arm, [(a, t) for a in (-105, -40, 40, 105)], SPIRIT, .0035, .009) for t in (.044, .11)],
    ]


def back(hand: Surface) -> list[Part]:
    return [
        ashlar(hand, [(.02, -48, 48, -.006), (.05, -60, 60, 0), (.08, -60, 60, .004)], 2, .007, ridge=.002,
               closed=False),
        plate(hand, [(.04, -15, 15, -.012), (.044, -15, 15, .014)], 2, SPIRIT, GOLD, lift=.01, ridge=.002, rim=.004,
              depth=.006),
        *[stud(hand, a, .076, .007, .01) for a in (-32, 32)],
    ]


build("mason_hands", Arms(shell=STONE, joint=IRON, bulk=1.35, forearm=masonry, back=back))
