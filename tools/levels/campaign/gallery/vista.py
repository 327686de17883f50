"""What lies behind the eye: a room that opens on an avenue of obelisks, and on a pyramid across the lake."""

from campaign.gallery.glasshouse import BLUE, FLOOR, LAKE, RELIEF, STONE, pillar
from campaign.gallery.plan import CELL, EYE
from kit.mapfile import Map
from kit.shapes import SIDES, around, battered, box, sided

FAR = EYE[1] + 900  # The room's open end.


def belvedere(level: Map) -> None:
    """The finish is under a gold-edged lintel, at the brink."""
    x, y, z = EYE
    u, height, depth = around(x, 400), around(z, 400), (y + 60, FAR)
    level.add(box(u, (y + 300, FAR), (height[0], CELL), STONE, FLOOR))
    level.add(battered(around(x, 560), (y + 80, y + 1060), (LAKE, height[0]), 20, STONE))
    level.add(box(around(x, 440), depth, (height[0] - 40, height[0]), STONE))
    level.add(box(around(x, 440), depth, (height[1], height[1] + 40), STONE))
    level.add(box(around(x, 440), (FAR, FAR + 40), height, "clip"))
    level.add(box(u, (FAR - 140, FAR), (CELL + 340, height[1]), RELIEF))
    trim = box(u, (FAR - 10, FAR), (CELL + 332, CELL + 340), "neon") + box(u, (FAR - 10, FAR), (CELL, CELL + 1), "neon")
    for side in SIDES:
        level.add(box(sided(side, (400, 440)), depth, height, RELIEF))
        level.add(pillar(side * 300, FAR - 60, (CELL, CELL + 340)))
        trim += box(sided(side, (80, 88)), (y + 300, FAR - 10), (CELL, CELL + 1), "neon")
    level.paint(trim, box(around(x, 80), (y + 300, FAR - 10), (CELL, CELL + 1), "lapis"))
    level.light((x, y + 250, CELL + 200), 520)
    level.entity("trigger_finish", box(u, (FAR - 340, FAR), (CELL, height[1]), "trigger"))


def avenue(level: Map) -> None:
    """It is only drawn, for nobody can get there."""
    for side in SIDES:
        for y in range(FAR + 1900, FAR + 6000, 1300):
            x = side * 1500
            level.paint(
                battered(around(x, 190), around(y, 190), (LAKE, 2000), 90, RELIEF),
                battered(around(x, 100), around(y, 100), (2000, 2240), 100, "gold"),
            )
    y, tiers = FAR + 9400, ((LAKE, 3600, STONE), (2500, 1200, BLUE), (2740, 1020, STONE), (3300, 600, "gold"))
    for (foot, half, material), top in zip(tiers, (2500, 2740, 3300, 4100), strict=True):
        level.paint(battered(around(0, half), around(y, half), (foot, top), (top - foot) * 3 // 4, material))
