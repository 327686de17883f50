"""The tester's routes."""

from campaign.shaft.plan import (
    BALCONY,
    HALL,
    LEAPS,
    LOWER,
    PIT,
    RISE,
    RISING_LOTUS,
    SILL,
    SUMMIT,
    TERRACE,
    UPPER,
    WELL,
    lane,
)
from kit.mapfile import Map


def routes(level: Map) -> None:
    """Main takes every pit; `leap` crosses by the lotuses; the shortcut turns left at once, over the drop."""
    level.step("pound", (0, -3080, SILL))
    level.step("run", (0, -2050, SILL))
    level.step("run", lane(0.7, SILL), "main leap")
    for turn, z in ((2.15, SILL + RISE), (3.8, TERRACE)):
        level.step("pound", lane(turn, z), "main leap")
        level.step("run", lane(turn + 0.25, z), "main leap")
    level.step("run", WELL.at(4.5, 1450, TERRACE), "main leap")
    level.step("hack", lane(5.4, TERRACE), "main", body="ammit")
    level.step("jump_ability", lane(6.6, TERRACE), "main")
    level.step("fight", lane(7, TERRACE), "main", radius=500)
    level.step("run", lane(6.9, TERRACE), "main")
    level.step("run", lane(7.45, TERRACE), "main")
    level.step("pound", lane(8.9, LOWER), "main")
    level.step("hack", WELL.at(*LEAPS[0]), "leap", body="leaping_ammit")
    for flower in (*LEAPS[1:], (9.4, 1550, LOWER)):
        level.step("jump", WELL.at(*flower), "leap")
    level.step("run", (-330, -1760, SILL), "shortcut")
    level.step("pound", (*RISING_LOTUS[:2], LOWER - 290), "shortcut")
    level.step("ride", RISING_LOTUS, "shortcut")
    level.step("jump", lane(9.85, LOWER), "shortcut")
    level.step("run", (-2100, 0, LOWER))
    level.step("run", (-3100, 0, LOWER))
    level.step("hack", (HALL.x, 0, LOWER), "main", body="medjay", radius=1100)
    level.step("fight", (HALL.x, 0, LOWER), radius=1100)
    level.step("run", (-4300, 0, LOWER))
    level.step("run", (-4900, 0, UPPER))
    level.step("run", (-4600, 0, UPPER))
    level.step("slide", (-2150, 0, UPPER))
    level.step("run", lane(9, UPPER))
    for index in range(3):
        far, z = 8.85 - PIT - 1.7 * index, UPPER + RISE * (index + 1)
        level.step("pound", lane(far - 0.15, z))
        level.step("run", lane(far - 0.42, z))
    level.step("run", (1450, 60, BALCONY))
    level.step("run", (600, 0, BALCONY))
    level.step("run", (0, 0, SUMMIT))
    level.step("run", (-260, 0, SUMMIT))
    level.step("pound", (0, 0, SUMMIT + 300))
