"""What resolving a reference to an instrument gives."""

# An instrument's root and the rule that gave it, or no root and the reason.
Answer = tuple[str, str]
OTHER = ("", "other instrument")
UNSTATED = ("", "no instrument named")
NO_ANTECEDENT = ("", "no antecedent")


def answer_of(root: str, rule: str) -> Answer:
    return (root, rule) if root else OTHER
