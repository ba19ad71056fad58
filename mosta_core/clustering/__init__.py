"""From fused vectors to named, overlapping clusters."""
