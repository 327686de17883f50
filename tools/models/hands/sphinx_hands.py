"""The sphinx's forelegs of cream stone."""

from bodies._sphinx import CREAM
from forge.assembly import Model
from forge.paints import OBSIDIAN

from ._sphinx import add_clips, forelegs, skeleton

model = Model("sphinx_hands", skeleton())
forelegs(model, CREAM, OBSIDIAN)
add_clips(model)
model.export(scale=0.5, shade=0.04)
