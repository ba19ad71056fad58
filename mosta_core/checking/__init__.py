"""Check a draft: its citations, pinpoints and quotations against the judgments themselves."""
