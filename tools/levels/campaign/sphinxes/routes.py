"""The tester's routes."""

from campaign.sphinxes.plan import (
    CHAIN,
    COURT,
    FAR_SEAL,
    FIRST,
    GALLERY,
    KEEPER,
    LANDING,
    LAST_SEALS,
    LOOKOUT,
    NEAR_SEAL,
    PAWS,
    PORCH,
    PORTER,
    RAFT,
    ROOF,
    SANCTUM,
    STUMPS,
)
from kit.mapfile import Map, Point


def routes(level: Map) -> None:
    """`wings` flies to the roof. `shortcut` steps out halfway along it, and leaps along two stumps."""

    def take(at: Point, names: str = "") -> None:
        level.step("hack", at, names, radius=100)

    level.step("run", (-200, -90, 0))
    take(FIRST)
    take(PORTER)
    level.step("step_out", (-400, 2560, PORCH))
    level.step("run", (-420, 2600, PORCH))
    level.step("run", (-100, 3720, PORCH))
    take(CHAIN[0], "main shortcut")
    take(CHAIN[1], "main shortcut")
    level.step("shoot", NEAR_SEAL, "main")
    for at in CHAIN[2:]:
        take(at, "main")
    level.step("shoot", FAR_SEAL, "main")
    take(LANDING, "main")
    level.step("step_out", (-3950, 7000, GALLERY), "main")
    level.step("run", (-3950, 6980, GALLERY), "main")
    level.step("jump", (-3950, 6250, GALLERY), "main")
    level.step("hack", (-4020, 5500, GALLERY), "main", radius=300)
    level.step("hack", (-1350, 3700, 1300), "wings", body="winged_sphinx", radius=1400)
    level.step("fly", (-1600, 3800, ROOF + 300), "wings")
    level.step("fly", (-1800, 4150, ROOF + 280), "wings")
    level.step("step_out", (-1800, 5400, ROOF + 256), "wings")
    level.step("slide", (-1800, 5300, ROOF + 256), "wings")
    level.step("run", (-1900, 5400, ROOF + 260), "wings")
    level.step("slide", (-3200, 5400, ROOF + 260), "wings")
    level.step("run", (-3800, 5400, GALLERY), "wings")
    level.step("step_out", STUMPS[0], "shortcut")
    for at in STUMPS:
        level.step("jump", at, "shortcut")
    take(LOOKOUT, "shortcut")
    level.step("run", (-3750, 4700, GALLERY))
    level.step("slide", (-3750, 2720, 480))
    level.step("run", (4200, 5500, COURT))
    level.step("slide", (4200, 5900, COURT))
    level.step("run", (4200, 6700, COURT))
    level.step("hack", (4200, 7200, COURT), "wings", body="bastet", radius=1200)
    level.step("fight", (4200, 7200, COURT), radius=1150)
    level.step("run", (3700, 7200, COURT))
    level.step("slide", (2650, 7200, COURT))
    level.step("run", (2450, 7250, COURT))
    take(RAFT)
    level.step("ride", (0, 8700, 1158))
    for at in LAST_SEALS:
        level.step("shoot", at)
    take(KEEPER)
    level.step("step_out", (0, 12000, PAWS), "main wings")
    level.step("hack", (380, SANCTUM - 400, PAWS), "shortcut", body="medjay")
    level.step("run", (60, SANCTUM - 150, PAWS), "shortcut")
    level.step("slide", (0, SANCTUM + 150, PAWS))
