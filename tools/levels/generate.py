#!/usr/bin/env python3
"""Writes the generated levels. The build runs this whenever a script here changes."""

import argparse
import hashlib
import importlib
import itertools
import sys
from pathlib import Path

CAMPAIGN = ("gate", "causeway", "shaft", "sphinxes", "quarry", "gallery", "ducts", "ascent")
FRIEZES = ("frieze_1", "frieze_2", "frieze_3")
FIGHTS = (
    "courtyard",
    "kilns",
    "colonnade",
    "terraces",
    "cistern",
    "kennels",
    "aviary",
    "sanctum",
    "ramparts",
    "crossroads",
)
ROOT = Path(__file__).resolve().parents[2]
# Each level's module, which has a `build`, and the map that it writes.
LEVELS = {
    **{name: (f"campaign.{name}.level", f"data/levels/{name}.map") for name in CAMPAIGN},
    **{name: (f"friezes.{name}", f"data/levels/{name}.map") for name in FRIEZES},
    **{name: (f"fights.{name}", f"data/levels/{name}.map") for name in FIGHTS},
    "arena": ("extras.arena", "data/levels/arena.map"),
    "circuit": ("extras.circuit", "data/levels/circuit.map"),
    "firing_range": ("extras.firing_range", "data/levels/range.map"),
}
# These are small and meant to be read, so git keeps them.
EXAMPLES = {
    "starter": ("extras.starter", "data/starter.map"),
    "yard": ("extras.yard", "examples/tutorial/levels/yard.map"),
}


def digest_of(text: bytes) -> str:
    return hashlib.sha256(text).hexdigest()


def write_map(path: Path, text: bytes) -> None:
    """Git does not keep these maps, so one that was edited by hand is set aside and never overwritten."""
    seal = path.with_name(f".{path.name}.sha256")
    old = path.read_bytes() if path.exists() else None
    if old not in (None, text) and not (seal.exists() and seal.read_text(encoding="ascii") == digest_of(old or b"")):
        names = (path.with_name(f"{path.name}.edited-{number}") for number in itertools.count(1))
        aside = path.rename(next(name for name in names if not name.exists()))
        print(f"{path}: was edited by hand, and is kept as {aside.name}", file=sys.stderr)
    path.parent.mkdir(exist_ok=True)
    if old != text:
        draft = path.with_name(f".{path.name}.draft")
        draft.write_bytes(text)
        draft.replace(path)
    seal.write_text(digest_of(text), encoding="ascii")


def main() -> int:
    everything = LEVELS | EXAMPLES
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a map is out of date")
    parser.add_argument("--only", choices=everything, help="one level, by name")
    parser.add_argument("--built", action="store_true", help="only the game's levels, as the build does")
    parser.add_argument("--list", action="store_true", help="print the maps' paths, and write nothing")
    arguments = parser.parse_args()
    status = 0
    for name in [arguments.only] if arguments.only else LEVELS if arguments.built else everything:
        module, target = everything[name]
        path = ROOT / target
        if arguments.list:
            print(path)
            continue
        text = importlib.import_module(module).build().text().encode()
        if arguments.check:
            if not path.exists() or path.read_bytes() != text:
                print(f"{path}: out of date; run tools/levels/generate.py", file=sys.stderr)
                status = 1
        elif name in EXAMPLES:
            path.write_bytes(text)
        else:
            write_map(path, text)
    return status


if __name__ == "__main__":
    sys.exit(main())
