"""The Provisions page."""
