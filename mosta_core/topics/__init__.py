"""Topic models: fuzzy latent semantic analysis (fLSA) beside LDA."""
