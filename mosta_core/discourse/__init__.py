"""A judgment's passages: who speaks in each, and what the Court decides."""
