"""The end of the first level: a locked court, the chasm, and the great gate that floats beyond it."""

from campaign.gate.terraces import AISLE, ENDS, INSIDE, TERRACE, aisle, stelae
from campaign.gate.yard import COURT, urns
from kit.architecture import ABYSS, cornice, jackal, obelisk, parapet, pylon, pyramid, terrace, wall, winged_sun
from kit.guidance import checkpoint, edge, prompt, runner
from kit.mapfile import Brush, Map
from kit.mechanisms import double_door, way_back_to_fight
from kit.placing import enlarged, placed, recut
from kit.shapes import SIDES, Piece, around, battered, box, sided
from kit.tiers import brink, marksman

AXIS = 7168  # The line that all of it is built on.
BALCONY = 16640  # Where the balcony begins.
GATE = COURT + 384
WARDEN = (AXIS, BALCONY + 1592, GATE)
CEILING = 3200


def on_axis(piece: Piece) -> Piece:
    return placed(piece, (AXIS, 0, 0))


def doors(level: Map, y: int, name: str, wait: int) -> None:
    double_door(
        level, name, around(AXIS, 160), around(y, 16), (COURT, COURT + 256), "lapis", speed=640, wait=wait, lip=12
    )


def forecourt(level: Map) -> None:
    """Where the routes meet, before the court's door."""
    level.add(on_axis(terrace((-512, 512), (13440, 14336), COURT)))
    level.add(
        on_axis(wall((448, 512), (13440, 14336), (COURT, COURT + 224))),
        on_axis(parapet((-130, 444), (13444, 13468), COURT)),
    )
    runner(level, around(AXIS, 64), (13696, 14336), COURT, 1)
    checkpoint(level, 6, around(AXIS, 512), around(14040, 16), (COURT, COURT + 640))
    for side in SIDES:
        level.add(on_axis(pylon(sided(side, (160, 896)), (14336, 14592), (COURT, COURT + 704))))
    level.add(on_axis(wall((-224, 224), (14368, 14560), (COURT + 256, COURT + 400))))
    level.add(placed(winged_sun(0, 0), (AXIS, 14352, COURT + 304)))
    doors(level, 14464, "court_lock", wait=2)


def court(level: Map) -> None:
    """A locked fight, in which to use every move so far, with always a fresh body to take."""
    forecourt(level)
    level.add(on_axis(terrace((-896, 896), (14336, BALCONY), COURT)))
    level.paint(on_axis(box((-144, 144), INSIDE, (COURT, COURT + 1), "lapis")))
    level.add(on_axis(stelae()))
    marksman(level, "medjay", (AXIS + 650, 15790, TERRACE), 240, "court_won", brain="sentry")
    for side in SIDES:
        level.add(on_axis(aisle(side)))
        x = sided(side, AISLE)
        for end, facing in zip(ENDS, "NS", strict=True):
            brink(level, (AXIS + x[0], AXIS + x[1]), end, TERRACE, facing + ("W" if side > 0 else "E"))
        for y, z in ((14800, TERRACE), (15392, COURT), (16000, TERRACE)):
            level.light((AXIS + side * 640, y, z + 160), 520, (1, 0.72, 0.4))
        for y in (15000, 15784):
            urns(level, AXIS + side * 400, y, COURT)
        for across, y, z in ((240, 15800, COURT), (680, 15392, COURT), (640, 14920, TERRACE)):
            level.body("info_spawner", (AXIS + side * across, y, z), 270 if y > 15000 else 90, targetname="court")
        level.add(on_axis(wall(sided(side, (160, 896)), (16192, BALCONY), (COURT, COURT + 560))))
        level.add(on_axis(box(sided(side, (160, 172)), (16184, 16192), (COURT, COURT + 256), "neon")))
    level.add(on_axis(box((-160, 160), (16192, BALCONY), (COURT + 256, COURT + 604), "relief")))
    level.add(placed(winged_sun(0, 0), (AXIS, 16176, COURT + 330)))
    for y in (16060, 16420):
        level.light((AXIS, y, COURT + 180), 480, (1, 0.8, 0.45))
    doors(level, 16240, "court_won", wait=-1)
    room = on_axis(box((-832, 832), (14720, 16192), (COURT, COURT + 600), "trigger"))
    level.entity("trigger_wave", room, wave="gate", spawners="court", lock="court_lock", target="court_won")
    prompt(
        level,
        around(AXIS, 300),
        (14060, 14700),
        COURT,
        "Beat the guards to open the doors. Take a body, kill with it, and take the next",
    )


def chasm(level: Map) -> None:
    """The far side is 1,120 away and 384 up, floats, and has no wall to climb."""
    lip = BALCONY + 448
    level.add(on_axis(terrace((-256, 256), (BALCONY, lip), COURT)))
    for side in SIDES:
        level.add(on_axis(parapet(sided(side, (228, 252)), (BALCONY + 4, lip - 4), COURT)))
    edge(level, around(AXIS, 256), around(lip, 5), COURT)
    checkpoint(level, 7, around(AXIS, 448), around(BALCONY + 64, 16), (COURT, COURT + 288))
    prompt(
        level,
        around(AXIS, 256),
        (BALCONY + 100, lip),
        COURT,
        "Too far for any jump. Aim at the guard and press {hack} to take his place",
    )

    # Bounces and wall-runs could gain any height, so the only way to the balcony is the door, under this lid.
    limits, screen = (-2400, 2400), (16192, BALCONY)
    fence = box(limits, (BALCONY, lip + 384), (COURT + 288, CEILING), "clip") + box(
        limits, screen, (COURT + 604, CEILING), "clip"
    )
    fence += box(limits, (12800, BALCONY), (CEILING, CEILING + 64), "clip")
    for side in SIDES:
        fence += box(sided(side, (896, 2400)), screen, (ABYSS, COURT + 604), "clip")
        fence += box(sided(side, (2400, 2464)), (14400, BALCONY), (ABYSS, CEILING), "clip")
    level.add(on_axis(fence))

    prow = lip + 1120
    level.add(on_axis(battered((-16, 16), (prow + 128, prow + 416), (GATE - 144, GATE - 16), -128, "obsidian")))
    level.add(on_axis(box((-144, 144), (prow, prow + 544), (GATE - 16, GATE), "gold", "paving")))
    edge(level, around(AXIS, 144), around(prow, 5), GATE)
    level.body("body_medjay", WARDEN, 90, targetname="warden", brain="sentry", respawn=2)


def towers() -> Piece:
    """The gate itself, which is seen from the start. Its sill is at the origin."""
    piece = cornice((-112, 112), (-24, 100), 600, 48) + box((-112, 112), (-24, 100), (552, 600), "glyphs")
    for side in SIDES:
        piece += pylon(sided(side, (100, 680)), (0, 280), (-48, 1000))
        piece += box(sided(side, (56, 108)), (-20, 40), (-48, 552), "glyphs")
        piece += box(sided(side, (54, 62)), (-23, -20), (0, 552), "neon")
        for x in (250, 500):
            piece += battered(around(side * x, 9), (-22, -4), (-48, 1120), 4, "obsidian")
            piece += battered(around(side * x, 12), (-25, -1), (1120, 1220), 12, "neon")
    piece += placed(winged_sun(0, 0), (0, -44, 780))
    return recut(enlarged(piece, 4), {"relief": "great_relief", "glyphs": "great_glyphs"})


def beyond(level: Map, y: int) -> None:
    """What the gate frames: a road of obelisks that leads on to a pyramid. It is only drawn."""
    road = (y, y + 4200)
    piece = terrace((-224, 224), road, GATE + 96) + recut(pyramid(0, y + 7100, 3600, 3550), {"rock": "basalt"})
    for side in SIDES:
        for along in range(y + 700, road[1], 1100):
            piece += terrace(around(side * 400, 112), around(along, 112), GATE + 96)
            piece += obelisk(side * 400, along, GATE + 96, 980)
    level.paint(on_axis(piece))


def great_gate(level: Map) -> None:
    """An island with an avenue of colossi, and a ramp up to the finish."""
    shore = BALCONY + 2112
    sill = (AXIS, shore + 1920, GATE + 192)
    for half, y, depth in ((1024, (shore, shore + 1664), 700), (2880, (shore + 1664, shore + 3264), 1500)):
        keel = [(x, end, GATE - 64) for x in (-half, half) for end in y]
        keel += [(x, sum(y) // 2 + 200, GATE - depth) for x in (-half // 2, half // 2)]
        level.add(on_axis([Brush(keel, "rock"), *box((-half, half), y, (GATE - 64, GATE - 16), "glyphs")]))
        level.add(on_axis(box((-half, half), y, (GATE - 16, GATE), top="paving")))
    slope = [
        (x, y, z)
        for x in (-224, 224)
        for y, z in ((shore + 768, GATE), (shore + 1792, sill[2]), (shore + 2700, sill[2]), (shore + 2700, GATE))
    ]
    level.add(on_axis([Brush(slope, "sandstone", "paving")]), placed(towers(), sill))
    runner(level, around(AXIS, 64), (shore - 256, shore + 768), GATE, 1)
    level.entity(
        "trigger_boost", on_axis(box((-96, 96), around(shore + 640, 16), (GATE, GATE + 64), "trigger")), speed=260
    )
    for side in SIDES:
        level.add(
            on_axis(jackal(side * 620, shore + 1100, GATE, 72)), on_axis(obelisk(side * 880, shore + 160, GATE, 1260))
        )
        urns(level, AXIS + side * 200, shore + 500, GATE)
    level.light((AXIS, sill[1] - 200, sill[2] + 400), 700, (1, 0.8, 0.45))
    beyond(level, shore + 3264)
    level.body("body_mason", (AXIS + 150, sill[1] - 100, sill[2]), 200, targetname="doorkeeper")
    seal = placed(box((-240, 240), (-40, 200), (-40, 1064), "trigger"), sill)
    level.entity("trigger_teleport", seal, **way_back_to_fight(level, "court_won"))
    level.entity("trigger_finish", placed(box((-200, 200), (0, 160), (0, 1024), "trigger"), sill))
