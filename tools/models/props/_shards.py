"""What the props share. The game breaks a model between parts that have no point in common."""

from collections.abc import Sequence
from math import cos, radians, sin

from mathutils import Matrix, Vector

from forge.assembly import Model
from forge.curves import UP
from forge.parts import Part
from forge.posing import Skeleton


def prop(name: str) -> Model:
    return Model(name, Skeleton({"whole": ("", (0, 0, 0), UP)}))


def polar(degrees: float, radius: float, height: float) -> Vector:
    return Vector((radius * sin(radians(degrees)), -radius * cos(radians(degrees)), height))


def around(count: int, parts: Sequence[Part], start: float = 0) -> list[Part]:
    """Copies at even turns about the upright axis."""
    turns = [Matrix.Rotation(radians(start + 360 * i / count), 4, "Z") for i in range(count)]
    return [part.moved(turn) for turn in turns for part in parts]


def loosened(part: Part, share: float = 0.004) -> Part:
    """A hair smaller, so that it is not welded to its neighbours."""
    centre = sum(part.points, Vector()) / len(part.points)
    return part.moved(Matrix.Translation(centre * share) @ Matrix.Scale(1 - share, 4))
