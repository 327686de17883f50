"""What the levels share. A helper that only one level needs lives beside that level."""
