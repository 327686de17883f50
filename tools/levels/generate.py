#!/usr/bin/env python3
"""Writes the generated levels."""

import argparse
import importlib
import sys
from pathlib import Path

CAMPAIGN = ("gate", "causeway", "shaft", "sphinxes", "quarry", "gallery", "ducts", "ascent")
OTHERS = ("arena", "circuit", "frieze_1", "frieze_2", "frieze_3")
ROOT = Path(__file__).resolve().parents[2]
MAPS = {name: f"data/levels/{name}.map" for name in CAMPAIGN + OTHERS} | {
    "firing_range": "data/levels/range.map",
    "starter": "data/starter.map",
    "yard": "examples/tutorial/levels/yard.map",
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a map is out of date")
    parser.add_argument("--only", choices=MAPS, help="one level, by its script")
    arguments = parser.parse_args()
    status = 0
    for name in [arguments.only] if arguments.only else MAPS:
        path = ROOT / MAPS[name]
        text = importlib.import_module(name).build().text()
        if not arguments.check:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            print(f"{path}: out of date; run tools/levels/generate.py", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
