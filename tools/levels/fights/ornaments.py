"""Pieces that tell one arena from another. Those for `Arena.mural` are built on a wall at y = 0 that faces south."""

from fights.arena import Arena
from kit.placing import placed
from kit.shapes import SIDES, Piece, Span, around, box, drum, grown, hull, plate, sided


def panel(half: int, z: Span, material: str, frame: str) -> Piece:
    x = around(0, half)
    return box(grown(x, 8), (-2, 0), grown(z, 8), frame) + box(x, (-3, -2), z, material)


def doorway(half: int, z: Span, leaf: str, frame: str, lintel: str) -> Piece:
    """A shut door between two jambs, under a flared lintel."""
    piece = box(around(0, half), (-2, 0), z, leaf) + box((-2, 2), (-3, -2), z, frame)
    for side in SIDES:
        piece += box(sided(side, (half, half + 28)), (-6, 0), z, frame)
    outline = [(side * (half + out), z[1] + up) for side in SIDES for out, up in ((28, 0), (48, 48))]
    return piece + plate(lintel, outline, (-10, 0))


def banner(z: Span, cloth: str) -> Piece:
    outline = [(-28, z[1]), (28, z[1]), (28, z[0] + 32), (0, z[0]), (-28, z[0] + 32)]
    return plate(cloth, outline, (-4, 0)) + box((-38, 38), (-8, 0), (z[1], z[1] + 8), "copper")


def crown(x: int, y: int, z: int) -> Piece:
    """A palm's fronds."""
    rising = hull("malachite", [(0, 0, -6), (0, 0, 6), (64, -20, 26), (64, 20, 26), (64, 0, 36)])
    drooping = hull("malachite", [(64, -20, 26), (64, 20, 26), (64, 0, 36), (136, 0, -22)])
    return [brush for turn in range(7) for brush in placed(rising + drooping, (x, y, z), turn * 4 / 7)]


def palm(arena: Arena, x: int, y: int, z: Span) -> None:
    arena.add(drum(x, y, z, (15, 10), "scaffold_planks"))
    arena.shaft(x, y, z[0], 15)
    arena.paint(crown(x, y, z[1]))
