"""Long work says what it is doing; whoever started it decides where that goes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[str, float | None], None]
_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def report(stage: str, done: float | None = None) -> None:
    """Announce a stage and, if it is known, the share of it that is done."""
    if listener := _listener.get():
        listener(stage, done)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
