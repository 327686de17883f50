"""The metal that the bastet, her hands and her disc share."""

from forge.paints import Finish, Paint

# Only partly metal, as a mirror would take the level's colour and lose its own.
SILVER = Paint(Finish("silver", .42, .25), 0xEAF4FF)
