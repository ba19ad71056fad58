"""The Judgment page."""
