"""A potters' yard. Tight lanes wind round five kilns, between two drying floors, and jars stand at the turns."""

from fights.arena import Arena, Stone, paired
from kit.mapfile import Map
from kit.placing import placed
from kit.shapes import SIDES, box, drum, lathed, plate, sided

STONE = Stone("benben_paving", "scaffold_planks", "brick", "aswan_cut", "lake_glyphs", "scaffold_timber")
HALF, FLOOR = 672, 80
KILNS = ((0, 40), (-230, -290), (230, -290), (-200, 390), (200, 390))
FIRE = (1, 0.55, 0.25)


def kiln(arena: Arena, x: int, y: int) -> None:
    profile = [(0, 105, "brick"), (96, 105, "ochre"), (112, 105, "brick"), (168, 75, "brick"), (200, 30, "aswan_dark")]
    arena.add(lathed(x, y, [*profile, (330, 30, "")]))
    arena.shaft(x, y, 0, 110)
    arena.paint(drum(x, y, (330, 340), (35, 35), "lake_lamp"))
    mouth = [(side * across, z) for side in SIDES for across, z in ((18, 8), (18, 42), (8, 58))]
    hearth = box((-24, 24), (-107, -103), (0, 68), "resin") + plate("sun", mouth, (-109, -107))
    for turn in range(4):
        arena.paint(placed(hearth, (x, y, 0), turn))
    for side in SIDES:
        arena.light((x, y + side * 145, 50), 220, FIRE)


def build() -> Map:
    arena = Arena("kilns", "The Kilns", STONE, (HALF, HALF), 384, 160, sky="afterglow", sun_yaw=250, sun_pitch=58)
    for side in SIDES:
        x = sided(side, (480, HALF))
        arena.deck(x, (-128, 256), FLOOR, "EW"[side > 0])
        arena.ramp(x, (-320, -128), (0, FLOOR), (0, 1))
        arena.ramp(x, (256, 416), (0, FLOOR), (0, -1))
    for x_at, y_at in KILNS:
        kiln(arena, x_at, y_at)

    shelf = box((-150, 150), (-14, 0), (190, 198), "scaffold_timber")
    for offset in range(-120, 121, 60):
        shelf += drum(offset, -2, (198, 222), (10, 20), "ceramic") + drum(offset, -2, (222, 244), (20, 5), "ochre")
    arena.mural("NESW", shelf)
    arena.mural("NESW", box((-12, 12), (-6, 0), (0, 336), "scaffold_timber"), (-480, -170, 170, 480))
    arena.mural("NEW", drum(0, 150, (300, 760), (70, 45), "brick"), (-330, 270))
    arena.sconces("NESW", (-325, 325), 210)
    arena.fill(400, 640)

    arena.start((0, -320, 0))
    arena.spawners(*paired((525, 90, FLOOR), (525, 210, FLOOR), (270, 70, 0), (390, 300, 0)), (0, 560, 0))
    arena.props("jar", *paired((125, 100, 0), (345, -220, 0), (455, 0, 0), (110, 490, 0)))
    arena.props("urn", *paired((630, 100, FLOOR), (130, -620, 0)))
    return arena
