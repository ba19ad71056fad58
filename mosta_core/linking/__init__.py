"""References in context: their senses, passages that share one, and proposed targets."""
