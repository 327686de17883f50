"""One package to a level. Start at `build` in its level.py."""
