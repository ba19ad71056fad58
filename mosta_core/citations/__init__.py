"""References to legislation and cases: finding, resolving, paths and trees."""
