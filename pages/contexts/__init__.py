"""The Contexts page."""
