#!/usr/bin/env python3
"""Writes the generated levels."""

import argparse
import importlib
import sys
from pathlib import Path

CAMPAIGN = ("gate", "causeway", "shaft", "sphinxes", "quarry", "gallery", "ducts", "ascent")
FRIEZES = ("frieze_1", "frieze_2", "frieze_3")
ROOT = Path(__file__).resolve().parents[2]
# Each level's module, which has a `build`, and the map that it writes.
LEVELS = {
    **{name: (f"campaign.{name}.level", f"data/levels/{name}.map") for name in CAMPAIGN},
    **{name: (f"friezes.{name}", f"data/levels/{name}.map") for name in FRIEZES},
    "arena": ("extras.arena", "data/levels/arena.map"),
    "circuit": ("extras.circuit", "data/levels/circuit.map"),
    "firing_range": ("extras.firing_range", "data/levels/range.map"),
    "starter": ("extras.starter", "data/starter.map"),
    "yard": ("extras.yard", "examples/tutorial/levels/yard.map"),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a map is out of date")
    parser.add_argument("--only", choices=LEVELS, help="one level, by name")
    arguments = parser.parse_args()
    status = 0
    for name in [arguments.only] if arguments.only else LEVELS:
        module, target = LEVELS[name]
        path = ROOT / target
        text = importlib.import_module(module).build().text()
        if not arguments.check:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            print(f"{path}: out of date; run tools/levels/generate.py", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
