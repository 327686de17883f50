"""Skeletons, poses and keys."""

import itertools
from collections.abc import Mapping, Sequence
from math import radians, sqrt

from mathutils import Euler, Matrix, Vector

from .curves import Point, axis, frame, ramp


def other(bone: str) -> str:
    return bone.replace(".L", ".R")


def turned(degrees: Point) -> Matrix:
    return Euler([radians(d) for d in degrees]).to_matrix().to_4x4()


class Skeleton:
    """Bones as name: (parent, head, tail), parents first. Each `.L` bone gains its `.R`."""

    def __init__(self, bones: dict[str, tuple[str, Point, Point]]) -> None:
        self.parent: dict[str, str] = {}
        self.head: dict[str, Vector] = {}
        self.tail: dict[str, Vector] = {}
        for name, (parent, head, tail) in bones.items():
            self.add(name, parent, head, tail)
            if other(name) != name:
                self.add(other(name), other(parent), (-head[0], *head[1:]), (-tail[0], *tail[1:]))

    def add(self, name: str, parent: str, head: Point, tail: Point) -> None:
        self.parent[name], self.head[name], self.tail[name] = parent, Vector(head), Vector(tail)

    def span(self, bone: str) -> Vector:
        return self.tail[bone] - self.head[bone]

    def axis(self, bone: str) -> Matrix:
        return axis(self.head[bone], self.span(bone))


class Pose:
    """Each bone's move from rest, in the figure's space. Pose parents before their children."""

    def __init__(self, skeleton: Skeleton) -> None:
        self.rest = skeleton
        self.moves = {"": Matrix()}

    def __getitem__(self, bone: str) -> Matrix:
        return self.moves[bone] if bone in self.moves else self[self.rest.parent[bone]]

    def joint(self, bone: str) -> Vector:
        return self[self.rest.parent[bone]] @ self.rest.head[bone]

    def turn(self, bone: str, degrees: Point, shift: Point = (0, 0, 0)) -> None:
        """Turns a bone from where its parent carries it."""
        head = self.rest.head[bone]
        self.moves[bone] = (
            self[self.rest.parent[bone]]
            @ Matrix.Translation(head + Vector(shift))
            @ turned(degrees)
            @ Matrix.Translation(-head)
        )

    def orient(self, bone: str, rotation: Matrix) -> None:
        """Turns a bone from rest, however its parent is turned."""
        self.moves[bone] = (
            Matrix.Translation(self.joint(bone))
            @ rotation.to_3x3().to_4x4()
            @ Matrix.Translation(-self.rest.head[bone])
        )

    def place(self, bone: str, matrix: Matrix, scale: float = 1) -> None:
        """Puts a socket, such as `gun`, where `matrix` says. With no turn in it, what the socket holds points ahead."""
        self.moves[bone] = matrix @ Matrix.Scale(scale, 4) @ Matrix.Translation(-self.rest.head[bone])

    def grow(self, bone: str, scale: float) -> None:
        """Scales a bone about its joint, after it has been turned."""
        head = self.rest.head[bone]
        self.moves[bone] = self[bone] @ Matrix.Translation(head) @ Matrix.Scale(scale, 4) @ Matrix.Translation(-head)

    def reach(self, upper: str, lower: str, goal: Vector, pole: Point) -> None:
        """Two-bone IK, with the middle joint bent towards `pole`."""
        a, b, to = self.rest.span(upper), self.rest.span(lower), goal - self.joint(upper)
        d = min(to.length, (a.length + b.length) * 0.999)
        along = (a.length_squared - b.length_squared + d * d) / (2 * d)
        m = frame((0, 0, 0), to, pole)
        first = m @ Vector((0, -sqrt(max(0, a.length_squared - along * along)), along))
        second = to.normalized() * d - first
        for bone, was, now in ((upper, a, first), (lower, b, second)):
            self.orient(bone, frame(to, now, first.cross(second)) @ frame(to, was, a.cross(b)).inverted())


def keyed(keys: Sequence[tuple[float, Mapping[str, Point]]], t: float) -> dict[str, Vector]:
    """Eases between (seconds, controls) keys. A key keeps the controls it does not name."""
    now = {name: Vector(value) for name, value in keys[0][1].items()}
    for (start, _), (end, controls) in itertools.pairwise(keys):
        now.update({name: now[name].lerp(Vector(value), ramp(t, start, end)) for name, value in controls.items()})
    return now
