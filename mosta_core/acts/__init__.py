"""The words of acts, by citation path."""
