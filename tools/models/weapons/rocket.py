"""The rocket: a finned canopic jar, on a tongue of fire. It is modelled in the game's units."""

from bodies._ordnance import FIRE, missile
from forge.assembly import Model
from forge.curves import FRONT
from forge.parts import lathe
from forge.posing import Skeleton

model = Model("rocket", Skeleton({"frame": ("", (0, 0, 0), (0, -4, 0))}))
model.add("frame", *missile(1, 10, 4), lathe((0, 7.4, 0), -FRONT, [(0, 1), (1.3, 1.4), (5.5, .02)], [FIRE], 6))
model.export(scale=1 / 32, shade=.64)
