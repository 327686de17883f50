"""The tester's routes."""

from campaign.gallery.plan import AISLE, CELL, COURT, DAIS, ENTRY, EYE, LAST, PROCESSION, RISE, UPPER, WEAVE
from kit.mapfile import Map


def routes(level: Map) -> None:
    """Main keeps to priests; `jackal` leaps down the other aisle; the shortcut does too, and cuts a corner by sight."""
    quick = "jackal shortcut"
    level.step("slide", ENTRY.at(0, 200, 0))
    level.step("hack", ENTRY.at(0, 1080, 0), radius=300)
    level.step("jump_ability2", ENTRY.at(0, 2650, 0))
    level.step("run", ENTRY.at(-430, 3400, 0))
    level.step("hack", ENTRY.at(-40, 4080, 0), radius=300)
    level.step("slide", ENTRY.at(160, 4800, 0), "shortcut")
    level.step("run", ENTRY.at(200, 4900, 0))
    level.step("run", PROCESSION.at(0, 250, 0))
    level.step("run", PROCESSION.at(-100, 1250, 0), "main")
    level.step("hack", PROCESSION.at(-AISLE, 1200, 0), "main", body="priest")
    level.step("run", PROCESSION.at(-AISLE, 2300, 0), "main")
    level.step("ability", PROCESSION.at(-AISLE, 3360, 40), "main")
    level.step("fight", PROCESSION.at(-AISLE, 2900, 0), "main", radius=400)
    level.step("shoot", PROCESSION.at(-AISLE, 3360, 72), "main")
    level.step("run", PROCESSION.at(-AISLE, 3480, 0), "main")
    level.step("run", PROCESSION.at(0, 1050, 0), quick)
    level.step("hack", PROCESSION.at(AISLE + 60, 1200, 0), quick, body="jackal")
    level.step("ability", PROCESSION.at(AISLE, 3000, 40), quick)
    for v in (2130, 3080):
        level.step("jump", PROCESSION.at(AISLE, v, 0), quick)
    level.step("run", PROCESSION.at(AISLE, 3480, 0), quick)
    level.step("run", PROCESSION.at(0, 3950, 0))
    level.step("run", PROCESSION.at(0, 4500, 0))
    level.step("hack", COURT.at(0, 0, 0), "shortcut", body="priest", radius=1300)
    level.step("hack", COURT.at(0, 0, 0), "jackal", body="wedjat", radius=1300)
    for act in ("ability", "ability2"):
        level.step(act, COURT.at(0, 0, 40), "jackal")
    level.step("fight", COURT.at(0, 0, 0), radius=1200)
    level.step("run", COURT.at(0, 750, 0))
    level.step("slide", RISE.at(0, 600, 0), "shortcut")
    level.step("run", RISE.at(0, 860, 0))
    level.step("hack", RISE.at(0, 2200, UPPER), radius=300)
    level.step("run", RISE.at(-470, 2410, UPPER), "shortcut")
    level.step("run", RISE.at(-300, 3400, UPPER), "main jackal")
    level.step("run", WEAVE.at(200, 100, UPPER), "main jackal")
    level.step("run", WEAVE.at(200, 500, UPPER), "main jackal")
    level.step("hack", WEAVE.at(-300, 900, UPPER), radius=300)
    level.step("jump_ability2", WEAVE.at(-300, 2450, UPPER))
    level.step("run", WEAVE.at(-120, 2950, UPPER))
    level.step("hack", WEAVE.at(300, 3400, UPPER), radius=400)
    level.step("slide", WEAVE.at(320, 4600, UPPER), "shortcut")
    level.step("run", WEAVE.at(320, 4700, UPPER))
    level.step("slide", LAST.at(0, 1100, DAIS), "shortcut")
    level.step("run", LAST.at(0, 1380, DAIS))
    level.step("hack", (EYE[0], EYE[1] + 100, CELL), radius=300)
    level.step("run", (EYE[0], EYE[1] + 850, CELL))
