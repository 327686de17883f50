#!/usr/bin/env python3
"""Makes models in data/models/ from their scripts here, with Debian's blender, python3-numpy and gltfpack."""

import argparse
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent


def main() -> int:
    scripts = {path.stem: path for path in sorted(HERE.glob("*/[!_]*.py")) if path.parent.name != "forge"}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"among {', '.join(scripts)}; else all of them")
    names = parser.parse_args().names or list(scripts)
    if unknown := [name for name in names if name not in scripts]:
        parser.error(f"there is no script for {unknown[0]}")
    for name in names:
        module = f"{scripts[name].parent.name}.{name}"
        start = (
            f"import runpy, sys; sys.path.insert(0, {str(HERE)!r}); runpy.run_module({module!r}, run_name='__main__')"
        )
        # Blender takes its Python from the path, and needs Debian's.
        blender = subprocess.run(
            ["blender", "-b", "--factory-startup", "--python-exit-code", "1", "--python-expr", start],
            env={"PATH": "/usr/bin:/bin", "PYTHONDONTWRITEBYTECODE": "1"},
            stdout=subprocess.DEVNULL,
            check=False,
        )
        if blender.returncode != 0:
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
