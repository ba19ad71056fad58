"""What each table of `mosta export` holds. Kept apart, since `--help` imports nothing slow."""

TABLES = {
    "memberships": "Each judgment with each of its clusters",
    "clusters": "Names and sizes",
    "judgments": "Each with its place on the map and its clusters",
    "neighbours": "The ten most similar to each judgment",
    "citations": "The provisions and cases that each judgment cites",
    "rulings": "What each operative part rules on each provision",
    "missing": "Decisions that are cited but not in the collection",
    "issues": "The passages on each point of law; slow the first time",
}
