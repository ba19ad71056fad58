"""Points of law: passages of judgments, and the issues in which they recur."""
