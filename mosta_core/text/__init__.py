"""Words and phrases of judgments."""
