"""The endless modes, the practice range, and the maps that a mod starts from."""
