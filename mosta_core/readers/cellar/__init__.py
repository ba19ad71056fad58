"""Download judgments from Cellar, the Publications Office's store behind EUR-Lex."""
