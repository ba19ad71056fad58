"""Paths of provisions: `31993L0013/3/1` is Article 3(1) of Directive 93/13."""


def prefixes(path: str) -> list[str]:
    """The act, the article and each further level, down to the path itself."""
    parts = path.split("/")
    return ["/".join(parts[:depth]) for depth in range(1, len(parts) + 1)]


def parent(path: str) -> str:
    return path.rpartition("/")[0]


def act_of(path: str) -> str:
    return path.partition("/")[0]
