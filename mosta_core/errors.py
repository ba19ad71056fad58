"""The error that users see."""


class MostaError(Exception):
    """A fault that the user can mend. Its message names the cause and is shown as it stands."""


NO_MEMORY = "This computer has run out of memory. Close other programs, or take fewer judgments."
