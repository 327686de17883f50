"""What tells a player where to go and what to do."""

from kit import Span, box, gold_edge
from mapfile import Map


def prompt(level: Map, x: Span, y: Span, z: int, message: str) -> None:
    """Shown for as long as the player is over that floor."""
    level.entity("trigger_multiple", box(x, y, (z, z + 256), "trigger"), message=message, wait=0.2)


def checkpoint(level: Map, order: int, x: Span, y: Span, z: Span) -> None:
    level.entity("trigger_checkpoint", box(x, y, z, "trigger"), order=order)


def edge(level: Map, x: Span, y: Span, z: int) -> None:
    """A gold strip on a ledge. One of the spans should be about 10 wide."""
    level.entity("func_detail_illusionary", gold_edge(x, y, z))
