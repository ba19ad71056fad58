"""Long work that outlives the page that started it."""

import logging
import threading
from collections.abc import Callable, Hashable
from typing import Any

from mosta_core.errors import NO_MEMORY, MostaError
from mosta_core.runtime import progress

_jobs: dict[Hashable, "Job"] = {}
_lock = threading.Lock()


class Job:
    """Runs in a thread of its own. Pages poll `stage`, `done` and `finished`."""

    def __init__(self, work: Callable[[], Any]) -> None:
        self.stage = "Starting"
        self.done: float | None = None
        self.result: Any = None
        self.error: str | None = None
        self.finished = threading.Event()
        threading.Thread(target=self._run, args=(work,), daemon=True).start()

    def _note(self, stage: str, done: float | None) -> None:
        self.stage, self.done = stage, done

    def _fail(self, message: str) -> None:
        """No page may be following this job, so the terminal is told too."""
        self.error = message
        logging.getLogger(__name__).warning("%s: %s", self.stage, message)

    def _run(self, work: Callable[[], Any]) -> None:
        try:
            with progress.listening(self._note):
                self.result = work()
        except (MostaError, OSError) as error:
            self._fail(str(error))
        except MemoryError:
            self._fail(NO_MEMORY)
        except Exception:
            logging.getLogger(__name__).exception("%s failed", self.stage)
            self.error = f"MOSTA failed at this step: {self.stage}. The terminal has the details."
        finally:
            self.finished.set()


def start(key: Hashable, work: Callable[[], Any]) -> Job:
    """Start `work`, unless a job with this key exists: then that job is returned."""
    with _lock:
        if key not in _jobs:
            _jobs[key] = Job(work)
        return _jobs[key]


def find(key: Hashable) -> Job | None:
    return _jobs.get(key)


def forget(key: Hashable) -> None:
    _jobs.pop(key, None)
