"""The Overlaps page."""
