"""Materials, and the colours that the whole cast shares."""

from collections.abc import Callable
from typing import NamedTuple

from mathutils import Vector


class Finish(NamedTuple):
    """One PBR material. Its colour comes from the vertices, unless it glows."""

    name: str
    metal: float
    rough: float
    glow: float = 0


class Paint(NamedTuple):
    finish: Finish
    srgb: int

    def linear(self) -> Vector:
        channels = [(self.srgb >> shift & 255) / 255 for shift in (16, 8, 0)]
        return Vector([c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels])


Painter = Paint | Callable[[int, int], Paint]  # one paint, or one for each (row, column)


GLOSS = Finish("gloss", 0, 0.22)  # lacquer, glaze and polished stone
MATT = Finish("matt", 0, 0.75)  # cloth, clay and bone
POLISHED = Finish("polished", 1, 0.28)
WORKED = Finish("worked", 0.8, 0.5)


def glowing(srgb: int, strength: float = 2) -> Paint:
    return Paint(Finish(f"glow {srgb:06x} {strength}", 0, 1, strength), srgb)


OBSIDIAN, LAPIS, LINEN = Paint(GLOSS, 0x24232F), Paint(GLOSS, 0x1C3896), Paint(MATT, 0xF4EAD8)
GOLD = Paint(POLISHED, 0xFFD276)
FRAME, STEEL = Paint(WORKED, 0x38353F), Paint(WORKED, 0x77748A)
HARM = glowing(0xFF2E63)  # an enemy's eyes and seams; the game turns them turquoise on an ally
SPIRIT = glowing(0x2FF5D8)  # the player's hands
