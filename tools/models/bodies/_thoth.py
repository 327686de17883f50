"""The paints and the lock of silver mane that the scribe, its hands and its mender share."""

from forge.curves import Surface
from forge.paints import GLOSS, MATT, POLISHED, Paint
from forge.parts import Part, plate

from ._silver import SILVER

# A flat board that was glossy would flash white whenever the sun is behind the player.
BOARD, COPPER = Paint(MATT, 0x0E8A4A), Paint(POLISHED, 0xF09048)
PEWTER, SLATE = Paint(SILVER.finish, 0xA9B6C8), Paint(GLOSS, 0x2A323C)


def lock(surface: Surface, angle: float, half: float, root: float, tip: float, paint: Paint = SILVER, *,
         lift: float = .004, flare: float = .04, rim: float = .006) -> Part:
    """A keeled blade of hair, `half` degrees to each side, whose point stands off to lap the next."""
    long = tip - root
    rows = [(root + long * at, angle - half * wide, angle + half * wide, long * point)
            for at, wide, point in ((0, .85, 0), (.42, 1, .06), (.7, .72, .3))]
    return plate(surface, rows, 2, paint, SLATE, lift=lift, flare=flare, ridge=rim * 2.2, rim=rim, depth=rim * 1.6,
                 back=PEWTER)
