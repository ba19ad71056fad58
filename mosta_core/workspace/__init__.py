"""The analyst's analyses on this computer, and the steps that change them."""
