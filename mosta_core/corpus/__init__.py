"""Judgments, collections of them, and their identifiers."""
