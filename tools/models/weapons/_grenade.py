"""What the grenades share: one bone, and the closed scarab that two of them are."""

from mathutils import Matrix

from forge.assembly import Model
from forge.curves import FRONT, UP, axis, hull
from forge.paints import GOLD, OBSIDIAN, Paint
from forge.parts import Part, plate, skin, tube
from forge.posing import Skeleton

# The fist closes on the origin, so a grenade lies against the palm and stands clear of the fingers.
IN_PALM = Matrix.Translation((-0.02, -0.02, 0.03))


def write(name: str, middle: list[Part], paired: list[Part]) -> None:
    model = Model(name, Skeleton({"frame": ("", (0, 0, 0), (0, 0, 0.05))}))
    mirrored = [part.moved(Matrix.Diagonal((-1, 1, 1, 1))) for part in paired]
    model.add("frame", *[part.moved(IN_PALM) for part in (*middle, *paired, *mirrored)])
    model.export(shade=0.02)


def scarab(shell: Paint, charge: Paint) -> tuple[list[Part], list[Part]]:
    """Its middle and its left side. The charge shows between its plates."""
    rows = [(0, 0.016, 0.012, 0.012, 0), (0.035, 0.056, 0.046, 0.036, 0), (0.085, 0.062, 0.052, 0.04, 0)]
    body = hull(axis((0, 0.08, 0), FRONT, UP), [*rows, (0.13, 0.048, 0.04, 0.03, 0), (0.16, 0.02, 0.016, 0.014, 0)])
    case = [(0.006, 30, 90, 0), (0.035, 13, 92, 0), (0.088, 9, 92, 0)]
    thorax = [(0.106, -88, 88, 0), (0.146, -80, 80, 0.012)]
    belly = [(0.02, 125, 235, 0), (0.07, 125, 235, 0), (0.135, 125, 235, 0)]
    middle = [
        skin(body, [0, 0.035, 0.085, 0.13, 0.16], 8, charge),
        plate(body, thorax, 4, shell, GOLD, lift=0.006, rim=0.005, depth=0.008),
        plate(body, belly, 2, OBSIDIAN, lift=0.006, rim=0.005, depth=0.01),
        tube([(0, -0.065, 0.008, 0.02), (0, -0.1, 0.022, 0.011), (0, -0.104, 0.06, 0.001)], GOLD, sides=4),
    ]
    side = [
        plate(body, case, 3, shell, GOLD, lift=0.006, rim=0.005, depth=0.008),
        tube([(0.022, -0.06, -0.01, 0.011), (0.032, -0.1, -0.012, 0.008), (0.008, -0.124, -0.012, 0)], GOLD, sides=3),
    ]
    return middle, side
