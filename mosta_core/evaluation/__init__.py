"""Score clusters, sweep k and λ, and compare methods."""
