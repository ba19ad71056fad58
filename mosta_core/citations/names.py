"""A lawyer's names for paths."""

KINDS = {"L": "Directive", "R": "Regulation", "D": "Decision"}


def path_name(path: str) -> str:
    """ "Directive 93/13, Article 3(1)"."""
    act, *below = path.split("/")
    year, number = int(act[1:5]), int(act[6:])
    short = year % 100 if year < 1999 else year
    numbering = f"No {number}/{short}" if act[5] == "R" and year < 2015 else f"{short}/{number}"
    name = f"{KINDS[act[5]]} {numbering}"
    return f"{name}, {short_name(path)}" if below else name


def short_name(path: str) -> str:
    """The name of a node below its act ("Article 3(1)"), or of the act itself."""
    act, *below = path.split("/")
    if not below:
        return path_name(act)
    return f"Article {below[0]}" + "".join(f"({level})" for level in below[1:])
