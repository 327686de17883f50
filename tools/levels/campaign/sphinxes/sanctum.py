"""The finish: a court between the colossus's paws, open to the sky, where a small sphinx lies under the moon."""

from campaign.sphinxes.hypostyle import add, lamp, moon_gate, statue
from campaign.sphinxes.plan import PAWS, SANCTUM
from kit.architecture import column, cornice
from kit.mapfile import Map
from kit.placing import placed
from kit.shapes import SIDES, around, box, sided

DOOR, HALF, BACK, TOP = 136, 540, 13860, PAWS + 480


def sanctum(level: Map) -> None:
    """Its door is the only way in."""
    front = (SANCTUM, SANCTUM + 56)
    for side in SIDES:
        add(level, box(sided(side, (DOOR + 96, HALF)), (front[0] + 12, front[1]), (PAWS, PAWS + 384), "relief"))
        level.add(box(sided(side, (DOOR, DOOR + 96)), front, (PAWS, TOP), "glyphs"))
        level.paint(box(sided(side, (DOOR - 2, DOOR + 8)), (SANCTUM - 8, SANCTUM), (PAWS, TOP), "neon"))
        level.add(box(sided(side, (HALF - 24, HALF)), (front[1], BACK), (PAWS, PAWS + 384), "silver_glyphs"))
        level.add(box(sided(side, (DOOR + 96, HALF)), (front[0] + 12, BACK), (PAWS + 384, TOP), "clip"))
        for y in (SANCTUM + 380, SANCTUM + 660):
            add(level, column(side * 330, y, (PAWS, PAWS + 384), 35))
        lamp(level, (side * 200, SANCTUM + 300, PAWS + 220), 460)
    lintel = around(0, DOOR + 96)
    level.add(box(lintel, front, (TOP, TOP + 96), "glyphs"), box(lintel, (front[1], BACK), (TOP, TOP + 32), "clip"))
    add(level, cornice(lintel, front, TOP + 96, 72))
    level.add(box(around(0, HALF), (BACK, BACK + 160), (PAWS, TOP), "silver_glyphs"))
    level.add(box(around(0, 110), (SANCTUM + 340, BACK), (PAWS, PAWS + 48), "glyphs", "lapis"))
    level.add(placed(statue(14), (0, SANCTUM + 520, PAWS + 48)))
    moon_gate(level, (0, BACK - 20, PAWS + 360), 270)
    level.entity("trigger_finish", box(around(0, DOOR), (front[1] + 4, front[1] + 240), (PAWS, TOP), "trigger"))
