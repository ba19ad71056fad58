"""Caching, jobs, progress and parallel work. Nothing here knows of judgments."""
