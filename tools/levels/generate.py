#!/usr/bin/env python3
"""Writes the generated levels into data/levels/."""

import argparse
import importlib
import sys
from pathlib import Path

CAMPAIGN = ("gate", "causeway", "shaft", "sphinxes", "quarry", "gallery", "ducts", "ascent")
OTHERS = ("arena", "circuit", "frieze_1", "frieze_2", "frieze_3")
MODULES = {name: name for name in CAMPAIGN + OTHERS} | {"range": "firing_range"}
FOLDER = Path(__file__).resolve().parents[2] / "data" / "levels"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a map is out of date")
    parser.add_argument("--only", choices=MODULES, help="one level")
    arguments = parser.parse_args()
    status = 0
    for name in [arguments.only] if arguments.only else MODULES:
        path = FOLDER / f"{name}.map"
        text = importlib.import_module(MODULES[name]).build().text()
        if not arguments.check:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            print(f"{path}: out of date; run tools/levels/generate.py", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
