"""Small arenas for the reference fights, in which a bot is measured and which the menu offers."""
