"""The level of the tutorial's mod: the starter map, with a zealot and the tester's route."""

from extras import starter
from kit.mapfile import Map


def build() -> Map:
    level = starter.build()
    level.entities[0].keys["message"] = "The Yard"
    level.body("body_zealot", (-192, 640, 0), 270)
    level.step("hack", (-192, 640, 0), body="zealot")
    level.step("fight", (0, 640, 0))
    level.step("shoot", (-256, 1008, 64))
    level.step("run", (0, 900, 0))
    level.step("run", (0, 1408, 0))
    return level
