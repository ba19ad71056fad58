"""Decide which instrument each reference means."""
