"""What a fit reads from judgments, and the contracts of its stages."""
