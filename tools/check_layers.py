#!/usr/bin/env python3
"""Fails if a file under src/ includes a later layer, or breaks a rule of docs/architecture.md that a search can see."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1] / "src"
EXACT_LAYERS = ["core", "defs", "level", "sim", "replay", "bots"]
LAYERS = [*EXACT_LAYERS, "platform", "render", "audio", "model", "present", "ui", "workbench", "app"]
LIBRARY_OWNERS = {"SDL": "platform", "glad/": "render", "miniaudio": "audio", "verblib": "audio"}
LIBRARY_OWNERS |= {"tiny_gltf": "model", "meshoptimizer": "model"}
INEXACT = re.compile(
    r"\b(std|glm)::(a?(sin|cos|tan)h?|atan2|pow|exp2?|log(2|10)?|hypot|cbrt|rotate|unordered_\w+|\w+_distribution|chrono)\b"
)
SYSTEM_ONLY = re.compile(
    r"#\s*(if|elif).*(_WIN32|__EMSCRIPTEN__|__linux__|__unix__)|#include <(windows|unistd|fcntl|emscripten|sys/|X11/)"
)


def faults_in(layer: str, name: str, line: str) -> Iterator[str]:
    if layer != "platform" and SYSTEM_ONLY.match(line):
        yield "what differs between systems belongs in platform/"
    own = re.match(r'#include "(\w+)/', line)
    if own and LAYERS.index(own[1]) > LAYERS.index(layer):
        yield f"{layer}/ may not use {own[1]}/"
    for header, owner in LIBRARY_OWNERS.items():
        if line.startswith(f"#include <{header}") and layer != owner:
            yield f"only {owner}/ may include {header}"
    # A task's clock says only when to hand back the thread, and no job can see it.
    code = line.replace("std::chrono", "") if (layer, name) == ("core", "task") else line
    if layer in EXACT_LAYERS and (inexact := INEXACT.search(code)):
        yield f"{inexact[0]} is not the same on every machine"


def main() -> int:
    faults = [
        f"{path}:{number}: {fault}"
        for layer in LAYERS
        for path in sorted((SOURCE / layer).rglob("*.?pp"))
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1)
        for fault in faults_in(layer, path.stem, line)
    ]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
