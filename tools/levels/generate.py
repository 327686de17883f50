#!/usr/bin/env python3
"""Writes the generated levels into data/levels/."""

import argparse
import sys
from pathlib import Path

import arena
import circuit
import firing_range
import frieze_1
import frieze_2
import frieze_3
import gate

LEVELS = {
    "gate": gate.build,
    "range": firing_range.build,
    "arena": arena.build,
    "circuit": circuit.build,
    "frieze_1": frieze_1.build,
    "frieze_2": frieze_2.build,
    "frieze_3": frieze_3.build,
}
FOLDER = Path(__file__).resolve().parents[2] / "data" / "levels"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a map is out of date")
    check = parser.parse_args().check
    status = 0
    for name, build in LEVELS.items():
        path = FOLDER / f"{name}.map"
        text = build().text()
        if not check:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            print(f"{path}: out of date; run tools/levels/generate.py", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
