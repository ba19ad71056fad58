"""Views of judgments as vectors, their fusion, and the map."""
