"""Wide runs round two caged pens, with a keeper's deck in each of two opposite corners."""

from fights.arena import LID, QUARTERS, Arena, Stone, opposed
from fights.ornaments import doorway
from kit.architecture import jackal
from kit.mapfile import Map
from kit.shapes import SIDES, around, box, grown, hull, sided

STONE = Stone("tomb_paving", "scaffold_planks", "aswan_dark", "rock", "benben_band", "linen")
WIDE, LONG, DECK, EAVES = 816, 704, 80, 176


def pen(arena: Arena, east: int, north: int) -> None:
    """Its rails stop bodies but not shots, so that a chase round it stays a fight."""
    x, y = around(east, 128), around(north, 96)
    arena.add(box(x, y, (0, 28), "aswan_dark", "ceramic"), box(x, y, (28, LID), "clip"))
    for a, b in QUARTERS:
        arena.paint(box(around(east + a * 122, 8), around(north + b * 90, 8), (0, EAVES), "scaffold_timber"))
    for side in SIDES:
        bars = [(east + offset, north + side * 92) for offset in range(-90, 91, 30)]
        bars += [(east + side * 124, north + offset) for offset in range(-60, 61, 30)]
        arena.paint(*(box(around(a, 2), around(b, 2), (28, EAVES), "resin") for a, b in bars))
    eaves = [(a, b, z) for a in grown(x, 14) for b in grown(y, 14) for z in (EAVES, EAVES + 8)]
    arena.add(hull("ochre", [(a, b, z) for a in x for b in y for z in (EAVES - 6, EAVES)]))
    arena.paint(hull("ochre", [*eaves, (east - 70, north, EAVES + 80), (east + 70, north, EAVES + 80)]))


def build() -> Map:
    arena = Arena("kennels", "The Kennels", STONE, (WIDE, LONG), 384, 144, sky="sandstorm", sun_yaw=225, sun_pitch=55)
    for side in SIDES:
        arena.deck(sided(side, (368, WIDE)), sided(side, (304, LONG)), DECK, "SW" if side > 0 else "NE")
        arena.ramp(sided(side, (144, 368)), sided(side, (464, LONG)), (0, DECK), (side, 0))
        arena.ramp(sided(side, (576, WIDE)), sided(side, (80, 304)), (0, DECK), (0, side))
        pen(arena, side * 330, side * -230)
        arena.block(around(side * -30, 28), around(side * 300, 72), (0, 44), "aswan_dark", "sleeve")
        arena.paint(jackal(side * 330, LONG + 170, 384, 24))
    arena.ring((660, 540, 230), (648, 528, 223), (0, 1), "ochre")

    arena.mural("NS", doorway(44, (0, 104), "obsidian", "scaffold_timber", "ochre"), (-560, -370, -180, 10))
    arena.mural("EW", doorway(70, (0, 150), "obsidian", "scaffold_timber", "ochre"), (120, 400))
    arena.mural("NESW", box((-560, 560), (-4, 0), (250, 266), "scaffold_timber"))
    arena.fill(320, 420)

    arena.start((-250, -250, 0), 40)
    arena.spawners((420, 345, DECK), (-620, -560, DECK), (60, 520, 0), (250, 220, 0), (440, 120, 0), (600, -60, 0))
    arena.spawners((-130, 400, 0), (220, 380, 0), (300, 10, 0))
    arena.props("urn", *opposed((720, 460, DECK), (-600, 600, 0)))
    arena.props("jar", *opposed((-170, 250, 0)))
    return arena
