"""Points of law: segments of judgments, and the issues in which they recur."""
