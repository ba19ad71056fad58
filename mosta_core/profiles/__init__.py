"""What sets of judgments are like, and how they relate."""
