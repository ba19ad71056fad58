"""The one search box: questions, words, phrases, parties, cases and provisions."""
