"""Judgments, and the readers and the client that load them."""
