"""Find references as they are written."""
