"""How the analyst wants a file read."""

from collections.abc import Mapping
from dataclasses import dataclass

# A field of a judgment, such as "text", and the header of its column.
Columns = Mapping[str, str] | None


@dataclass(frozen=True)
class Choice:
    """What is left empty is guessed. `header` is a row's number, or 0 if the table has none."""

    encoding: str = ""
    sheet: str = ""
    header: int | None = None
    columns: Columns = None
