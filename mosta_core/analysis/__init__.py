"""A fitted corpus: its pipeline, its folder, and what is derived from it."""
