"""The one search box: words, phrases, parties, cases and provisions."""
