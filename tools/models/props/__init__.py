"""Things that stand about a level, and what they break into."""
