"""One script for each body, or for each family of them. A module whose name begins with _ is only shared."""
