"""What is known of each form of a word. Most forms of a batch were met in an earlier one."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import TypeVar

Value = TypeVar("Value")
MOST_FORMS = 250_000


class _Memo(dict[str, Value]):
    """`lru_cache` would build a key and relink a list at each of millions of hits."""

    def __init__(self, read: Callable[[str], Value]) -> None:
        self._read = read

    def __missing__(self, form: str) -> Value:
        if len(self) >= MOST_FORMS:
            self.clear()
        self[form] = value = self._read(form)
        return value


@cache
def _memo(read: Callable[..., Value], language: str) -> _Memo[Value]:
    return _Memo(partial(read, language=language))


def read_forms(
    read: Callable[[str, str], Value], forms: Iterable[str], language: str
) -> list[Value]:
    """`read(form, language)` for each."""
    return list(map(_memo(read, language).__getitem__, forms))
