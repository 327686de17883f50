"""First-person hands."""
