"""The tester's routes."""

from campaign.quarry.plan import (
    AXIS,
    BENCHES,
    DECKS,
    FIRST_WALL,
    FUSE,
    GUNNER,
    HALL,
    HONEYCOMB,
    ISLAND,
    LEDGE_GUNNER,
    MASON,
    QUAY_GUNNER,
    QUAY_MASON,
    SPINE_GUNNER,
    STAGE_HEIGHT,
    STAGES,
    WALL_GUNNER,
    spine,
)
from campaign.quarry.stoneworks import socket
from campaign.quarry.workface import PERCH
from kit.mapfile import Map, Point


def routes(level: Map) -> None:
    """`scaffolds` is the mason's, as far as the hall. `shortcut` leaps the pit, with no fuse or cannon."""
    rockets, ropes, round_about = "main shortcut", "scaffolds", "main scaffolds"

    def grapple(deck: Point, reach: tuple[int, int]) -> None:
        level.step("ability", (deck[0] + reach[0], deck[1] + reach[1], deck[2] + 210), ropes)
        level.step("jump", (deck[0] + reach[0] // 3, deck[1] + reach[1] // 3, deck[2]), ropes)

    level.step("slide", (0, 600, 0))
    level.step("shoot", socket(FIRST_WALL, 270, 1, 2))
    level.step("run", (0, 1900, 0))
    level.step("blast", (0, 2560, BENCHES[0]))
    level.step("hack", GUNNER, rockets, body="bombardier")
    level.step("blast", (0, 3680, BENCHES[1]), rockets)
    level.step("blast", (0, 4480, BENCHES[2]), rockets)
    level.step("hack", MASON, ropes, body="mason")
    for deck in DECKS[:2]:
        grapple(deck, (0, 100))
    level.step("run", (-300, 4700, BENCHES[2]), ropes)
    level.step("slide", (700, 5080, BENCHES[2]))
    level.step("run", (1450, 5080, BENCHES[2]))
    level.step("hack", QUAY_GUNNER, rockets, body="bombardier")
    level.step("run", (1600, 5000, BENCHES[2]), rockets)
    level.step("blast", (2760, 5010, ISLAND), rockets)
    level.step("blast", (4000, 5060, HALL), rockets)
    level.step("hack", QUAY_MASON, ropes, body="mason")
    level.step("run", (1700, 5400, BENCHES[2]), ropes)
    for deck in DECKS[2:]:
        grapple(deck, (100, 0))
    level.step("dash", (4000, 5450, HALL), ropes)
    level.step("ability2", (5100, 5100, HALL + 420), "main")
    level.step("run", (4400, 5100, HALL), "main")
    level.step("ability", (5200, 5100, HALL + 200), "main")
    level.step("run", (4750, 5100, HALL), ropes)
    level.step("ability2", (5200, 5100, HALL + 150), ropes)
    level.step("run", (4850, 5100, HALL), round_about)
    level.step("shoot", (5198, 5164, HALL + 58), "shortcut")
    for column in (1, 2):
        x, y, z = socket(HONEYCOMB, 180, column, 0)
        level.step("shoot", (x, y, z + 18), round_about)
    level.step("hack", WALL_GUNNER, rockets, radius=200)
    level.step("run", (5120, 5200, HALL), rockets)
    level.step("run", (5350, 5100, HALL))
    level.step("run", (6000, 5100, HALL))
    level.step("hack", PERCH, ropes, body="uraeus")
    level.step("fight", (6500, 5100, HALL), radius=900)
    level.step("run", (6900, 4950, HALL))
    level.step("slide", (6950, 3750, HALL))
    level.step("hack", LEDGE_GUNNER, "shortcut", body="bombardier")
    level.step("blast", (5550, AXIS, HALL), "shortcut")
    level.step("run", (6950, 3560, HALL), round_about)
    level.step("shoot", (FUSE[0], FUSE[1], HALL + 18), round_about)
    level.step("slide", (6950, 900, HALL), round_about)
    level.step("slide", (5600, 700, HALL), round_about)
    level.step("run", (5300, 700, HALL), round_about)
    level.step("run", (5300, AXIS, HALL), round_about)
    level.step("slide", (4000, AXIS, spine(4000)))
    level.step("hack", SPINE_GUNNER, radius=200)
    for x in STAGES:
        level.step("run", (x + 220, AXIS, spine(x + 220)))
        level.step("blast", (x - 70, AXIS, spine(x) + STAGE_HEIGHT))
    top = spine(STAGES[-1]) + STAGE_HEIGHT
    level.step("shoot", (1260, AXIS, top + 24))
    level.step("run", (1090, AXIS, top))
