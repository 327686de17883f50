"""A circuit board at a beetle's scale. Its enemies only walk, so each component is clipped up to the roof."""

from itertools import pairwise, product

from kit.architecture import pyramid
from kit.mapfile import Brush, Colour, Map
from kit.placing import placed, reshaped
from kit.shapes import SIDES, Piece, Span, Spot, around, battered, box, drum, grown, sided

HALF = 1200
ACROSS = (-HALF, HALF)
ROOF = 640
PITCH = 60  # From one leg of a chip to the next.
LEG = 32  # How far a leg stands out.


def mounted(piece: Piece, at: Spot, upright: bool = False) -> Piece:
    """Moves a piece that was made at the origin and along x. An upright one lies along y instead."""
    return placed(reshaped(piece, lambda x, y, z: (y, x, z)) if upright else piece, (*at, 0))


def pad(x: int, y: int, radius: int = 20) -> Piece:
    return drum(x, y, (0, 2), (radius, radius - 5), "solder")


def track(*spots: Spot) -> Piece:
    """Copper along straight and diagonal runs, with a pad at its end."""
    piece = pad(*spots[-1])
    for (x0, y0), (x1, y1) in pairwise(spots):
        nib = ((0, -7), (0, 7)) if y0 == y1 else ((-7, 0), (7, 0))
        if x0 != x1 and y0 != y1:
            nib = ((-5, 5), (5, -5)) if (x1 > x0) == (y1 > y0) else ((-5, -5), (5, 5))
        corners = [(x + a, y + b, z) for x, y in ((x0, y0), (x1, y1)) for a, b in nib for z in (0, 1)]
        piece.append(Brush(corners, "copper"))
    return piece


def chip(level: Map, at: Spot, legs: int, half: int, height: int, upright: bool = False) -> None:
    """`half` is half its width without the legs, from each of which a track fans out."""
    long, wide = around(0, legs * PITCH // 2), around(0, half)
    seam = height // 2
    body = box(long, wide, (0, seam), "resin") + battered(long, wide, (seam, height), 10, "resin")
    detail = drum(long[0] + 44, 0, (height, height + 1), (20, 20), "solder")
    for side in SIDES:
        end = sided(side, (long[1], long[1] + 1))
        detail += box(end, grown(wide, -24), (seam - 52, seam - 4), "glyphs")
    for side, leg in product(SIDES, range(legs)):
        x = long[0] + PITCH // 2 + leg * PITCH
        shoulder = [
            (x + a, side * y, z)
            for a in (-15, 15)
            for y, z in (
                (half, seam),
                (half + LEG - 8, seam),
                (half + LEG, seam - 10),
                (half + LEG, seam - 26),
                (half, seam - 12),
            )
        ]
        detail += [
            Brush(shoulder, "solder"),
            *box(around(x, 7), sided(side, (half + LEG - 10, half + LEG)), (0, seam - 20), "solder"),
        ]
        bend = 40 if x > 0 else -40
        knee = half + LEG + 30 + (long[1] - abs(x)) // 3
        fan = [(x, side * (half + LEG - 8)), (x, side * knee), (x + bend, side * (knee + 40))]
        detail += track(*fan)
    level.add(mounted(body + box(long, grown(wide, LEG), (0, ROOF), "clip"), at, upright))
    level.paint(mounted(detail, at, upright))


def capacitor(level: Map, at: Spot, radius: int, height: int) -> None:
    x, y = at
    full, waist = (radius, radius), (radius - 5, radius - 5)
    level.add(drum(x, y, (0, 24), full, "resin"), drum(x, y, (24, 36), waist, "solder"))
    level.add(drum(x, y, (36, height - 72), full, "sleeve"), drum(x, y, (height - 72, height - 24), full, "glyphs"))
    level.add(drum(x, y, (height - 24, height), (radius, radius - 10), "solder"), drum(x, y, (0, ROOF), full, "clip"))
    level.paint(pad(x, y, radius + 20))


def resistor(level: Map, at: Spot, bands: tuple[str, str, str], upright: bool = False) -> None:
    def barrel(along: Span, radii: Span, material: str) -> Piece:
        return reshaped(drum(0, 0, along, radii, material), lambda x, y, z: (z, y, 36 + x))

    piece = barrel((-112, -96), (20, 35), "ceramic") + barrel((96, 112), (35, 20), "ceramic")
    stripes = ("ceramic", bands[0], "ceramic", bands[1], "ceramic", bands[2], "ceramic", "gold", "ceramic")
    for along, material in zip(pairwise((-96, -80, -60, -44, -24, -8, 12, 60, 80, 96)), stripes, strict=True):
        piece += barrel(along, (35, 35), material)
    detail: Piece = []
    for side in SIDES:
        piece += box(sided(side, (112, 122)), (-5, 5), (31, 41), "solder")
        piece += box(sided(side, (122, 132)), (-5, 5), (0, 41), "solder")
        detail += pad(side * 127, 0, 30)
    level.add(mounted(piece + box((-132, 132), (-35, 35), (0, ROOF), "clip"), at, upright))
    level.paint(mounted(detail, at, upright))


def led(level: Map, at: Spot, material: str, colour: Colour) -> None:
    x, y = at
    level.add(drum(x, y, (0, 14), (30, 30), "solder"), drum(x, y, (14, 76), (25, 25), material))
    level.add(drum(x, y, (76, 94), (25, 10), material), drum(x, y, (0, ROOF), (30, 30), "clip"))
    level.light((x, y, 130), 460, colour)


def board(level: Map) -> None:
    """A rim of heat sinks to the north and south, and edge connectors to the east and west."""
    outer, rim = grown(ACROSS, 128), (HALF, HALF + 128)
    level.add(box(outer, outer, (-48, 0), "board"), box(outer, outer, (ROOF, ROOF + 64), "clip"))
    for side in SIDES:
        edge = sided(side, rim)
        level.add(box(edge, ACROSS, (0, 112), "resin"), box(edge, ACROSS, (112, ROOF), "clip"))
        level.add(box(outer, edge, (0, 48), "solder"), box(outer, edge, (48, ROOF), "clip"))
        level.add(box(outer, sided(side, (HALF + 112, HALF + 128)), (48, 150), "resin"))
        for place in range(-1140, 1141, 120):
            level.add(box(around(place, 10), sided(side, (HALF, HALF + 112)), (48, 220), "solder"))
            level.paint(box(sided(side, (HALF - 2, HALF)), around(place, 30), (0, 88), "gold"))
            level.paint(box(sided(side, (HALF - 80, HALF)), around(place, 30), (0, 1), "copper"))
    level.paint(pyramid(-4200, 4800, 2600, 1700), pyramid(4800, -3600, 2400, 1400), pyramid(2600, 6200, 2200, 1200))


def components(level: Map) -> None:
    """No two are nearer than 200 to each other or to the rim."""
    chip(level, (-620, 620), 8, 110, 150)
    chip(level, (660, -560), 8, 110, 150, upright=True)
    chip(level, (620, 660), 6, 140, 180)
    chip(level, (-300, -760), 5, 80, 130)
    capacitor(level, (-820, -680), 90, 340)
    capacitor(level, (-860, -220), 70, 260)
    capacitor(level, (30, 820), 70, 300)
    resistor(level, (-600, 110), ("copper", "resin", "sleeve"))
    resistor(level, (780, 60), ("sleeve", "board", "copper"))
    resistor(level, (130, -720), ("resin", "copper", "board"), upright=True)
    for at in ((-400, -300), (380, 200)):
        led(level, at, "neon", (1, 0.75, 0.3))
    for at in ((-60, 440), (240, -320)):
        led(level, at, "green_lamp", (0.65, 1, 0.3))


def wiring(level: Map) -> None:
    """Tracks lead in to the start, and round the rim from one spawner's hole to the next."""
    level.body("info_player_start", (0, 0, 0), 90, body="scribe")
    level.paint(
        drum(0, 0, (0, 2), (100, 100), "copper"),
        drum(0, 0, (2, 3), (80, 80), "circuit"),
        track((0, 90), (0, 300), (-60, 360), (-60, 440)),
        track((-60, 440), (-60, 600), (30, 690), (30, 820)),
        track((90, 20), (200, 20), (380, 200)),
        track((90, -20), (480, -20), (560, 60), (653, 60)),
        track((20, -90), (20, -100), (240, -320)),
        track((-20, -90), (-20, -350), (130, -500), (130, -593)),
        track((-90, -20), (-120, -20), (-400, -300)),
        track((-90, 20), (-300, 20), (-390, 110), (-473, 110)),
        track((-400, -300), (-620, -300), (-700, -220), (-860, -220)),
        track((-727, 110), (-780, 110), (-860, 30), (-860, -220)),
        track((-860, -220), (-860, -440), (-820, -480), (-820, -680)),
    )
    holes = [
        (-440, -1050),
        (440, -1050),
        (1020, -440),
        (1020, 440),
        (440, 1050),
        (-440, 1050),
        (-1020, 440),
        (-1020, -440),
    ]
    for index, (x, y) in enumerate(holes):
        level.body("info_spawner", (x, y, 0), (90, 180, 270, 0)[index // 2], targetname="board")
        level.paint(drum(x, y, (0, 3), (55, 50), "solder"), drum(x, y, (3, 4), (35, 35), "resin"))
    for east, north in product(SIDES, SIDES):
        corner = ((440, 1050), (900, 1050), (1020, 930), (1020, 440))
        level.paint(track(*((east * x, north * y) for x, y in corner)))
    for side in SIDES:
        level.paint(track((-440, side * 1050), (440, side * 1050)), track((side * 1020, -440), (side * 1020, 440)))


def build() -> Map:
    level = Map("The Circuit", mode="circuit", sun_yaw=235, sun_pitch=48, fog_height=-300)
    for part in (board, components, wiring):
        part(level)
    return level
