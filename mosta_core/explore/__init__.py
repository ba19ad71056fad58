"""Questions that an analyst asks of an analysis."""
