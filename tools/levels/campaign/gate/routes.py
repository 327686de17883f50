"""The tester's routes."""

from campaign.gate.court import AXIS, BALCONY, GATE, WARDEN
from campaign.gate.yard import COURT, GATEKEEPER, HALL, LOOKOUT, OVERSEER, SLIPWAY, STRAGGLER, UPPER, YARD
from kit.mapfile import Map


def first_steps(level: Map) -> None:
    """The tester's way to the landing. The shortcut does not stop for the hall's guards."""
    level.step("jump", (0, 560, 40))
    level.step("jump", (0, 1060, 128))
    level.step("dash", (0, 2060, 144))
    level.step("slide", (0, 4300, -16))
    level.step("run", (100, 4600, -16))
    level.step("wallrun", (156, 5500, -16))
    level.step("jump", (0, 5750, -16))
    level.step("pound", (0, 6800, HALL))
    level.step("run", (190, 6940, HALL))
    level.step("run", (150, 7080, HALL))
    level.step("hack", (0, 7480, HALL), body="medjay")
    level.step("run", (0, 7700, HALL), "grapple shortcut")
    level.step("ability", (0, 8100, HALL + 100), "grapple")
    level.step("fight", (0, 8000, HALL), "main grapple", radius=700)
    level.step("run", (0, 8480, HALL), "main grapple")
    level.step("hack", LOOKOUT, "main grapple", body="medjay", radius=1200)
    level.step("run", (0, 8480, HALL), "main grapple")
    level.step("shoot", (0, 9016, 304))
    level.step("run", (0, 8900, HALL), "main grapple")
    level.step("run", (0, 9560, HALL), "main grapple")
    level.step("slide", (0, 9500, HALL), "shortcut")


def middle_steps(level: Map) -> None:
    """Its three ways from the landing to the court."""
    level.step("run", (60, YARD, HALL), "main grapple")
    level.step("dash", (1300, YARD, HALL), "main grapple")
    level.step("run", (1600, YARD, HALL), "main grapple")
    level.step("hack", (2080, 9664, HALL), "main grapple", body="mason")
    level.step("run", (2260, 9664, HALL), "main grapple")
    level.step("ability", (2944, 9664, UPPER + 240), "main grapple")
    level.step("run", (3100, 9664, UPPER), "main grapple")
    level.step("fight", GATEKEEPER, "main grapple", radius=200)
    level.step("hack", GATEKEEPER, "grapple", body="mason")
    level.step("run", (3328, 9800, UPPER), "main grapple")
    level.step("run", (3328, 10200, UPPER), "main grapple")

    level.step("step_out", (3328, 10600, UPPER), "main")
    level.step("run", (3200, 10480, UPPER), "main")
    level.step("wallrun", (3156, 11240, UPPER), "main")
    level.step("jump", (3328, 11480, UPPER), "main")
    level.step("run", (3440, 11800, UPPER), "main")
    level.step("wallrun", (3500, 12400, UPPER), "main")
    level.step("wallrun", (3220, 13150, UPPER), "main")
    level.step("jump", (3400, 13450, UPPER), "main")

    level.step("run", (3980, 10440, UPPER), "grapple")
    for x, y, z in ((4480, 11136, 576), (5248, 11840, 672), (6016, 12544, 576), (6784, 13312, 320)):
        level.step("ability", (x, y, z + 240), "grapple")
        level.step("run", (x + 60, y + 130, z), "grapple")

    level.step("run", (240, 9840, HALL), "shortcut")
    level.step("jump", (290, 10140, HALL + 48), "shortcut")
    level.step("dash", (900, 10560, HALL), "shortcut")
    level.step("dash", (1200, 11240, HALL + 32), "shortcut")
    level.step("hack", (1900, 12300, 640), "shortcut", radius=300)
    level.step("dash", (2420, 12940, 560), "shortcut")
    level.step("dash", (3080, 13480, UPPER), "shortcut")

    level.step("hack", STRAGGLER, "main shortcut", body="shabti")
    level.step("run", (3750, SLIPWAY, UPPER), "main shortcut")
    level.step("slide", (5600, SLIPWAY, COURT + 28), "main shortcut")
    level.step("hack", OVERSEER, "main shortcut", radius=100)


def last_steps(level: Map) -> None:
    """Its way through the court and over the chasm."""
    level.step("run", (AXIS, 14100, COURT))
    level.step("run", (AXIS, 14900, COURT))
    level.step("fight", (AXIS, 15400, COURT), radius=1100)
    level.step("run", (AXIS, 16000, COURT))
    level.step("run", (AXIS, BALCONY + 330, COURT))
    level.step("hack", WARDEN, radius=300)
    level.step("run", (AXIS, WARDEN[1] + 700, GATE))
    level.step("slide", (AXIS, WARDEN[1] + 2500, GATE + 192))
