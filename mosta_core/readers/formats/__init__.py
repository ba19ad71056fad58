"""A reader for each format. Each imports its own library, so import one only when needed."""
