"""The sentences that the Court repeats: its tests, their history, and overviews made of them."""
