"""What the bombardier, its hands, its launcher and its rockets share."""

from mathutils import Matrix

from forge.curves import FRONT, Surface, above
from forge.paints import GLOSS, GOLD, OBSIDIAN, Finish, Paint, glowing
from forge.parts import Part, lathe, slab
from forge.posing import turned

# It is only partly metal, as a true one would mirror a dark sky and lose its colour.
BEATEN = Finish("beaten", .58, .34)
COPPER, TARNISH = Paint(BEATEN, 0xFF9860), Paint(BEATEN, 0xA04A2C)
IRON, TUSK = Paint(BEATEN, 0x45424F), Paint(GLOSS, 0xFFF4DC)
FIRE = glowing(0xFF8C14, 3.5)


def rivet(surface: Surface, angle: float, t: float, radius: float, paint: Paint, lift: float = 0) -> Part:
    at = above(surface, angle, t, lift)
    profile = [(-radius * .4, radius * 1.2), (radius * .7, radius * .55)]
    return lathe(at, above(surface, angle, t, lift + 1) - at, profile, [paint], 4)


def missile(size: float, sides: int, fins: int) -> list[Part]:
    """A canopic jar with a barbed lid, pointing ahead, 18 times `size` long and centred on the origin."""
    profile = [(-7.5, 1.5), (-6, 1), (-5.4, 1.55), (-2.4, 1.95), (-1.7, 2.05), (1.2, 2.5), (3.2, 2.2), (4.6, 1.4),
               (4, 2.5), (6.8, 1.4), (10.5, .02)]
    paints = [IRON, GOLD, OBSIDIAN, FIRE, TUSK, GOLD, FIRE, IRON, OBSIDIAN, GOLD]
    fin = slab([(0, 2), (4.6, 4.2), (8.6, 4.8), (6, 2.9), (5.2, 1.2)], .22, .22, IRON, GOLD)
    parts = [lathe((0, 0, 0), FRONT, profile, paints, sides, FIRE),
             *[fin.moved(turned((0, (i + .5) * 360 / fins, 0))) for i in range(fins)]]
    return [part.moved(Matrix.Scale(size, 4)) for part in parts]
