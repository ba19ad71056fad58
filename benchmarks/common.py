"""The real corpora, the outside scorer and baselines, and stopwatches."""

import importlib
import os
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import ModuleType
from typing import IO, Any, NamedTuple

import psutil

SHARED = Path(__file__).parents[2] / "shared"
MOSTA = [sys.executable, "-m", "mosta_core"]


def shared(name: str) -> Path:
    """A file of the reference folder beside the project. Without it the benchmark is skipped."""
    if not (SHARED / name).exists():
        print(f"Skipped: ../shared/{name} is absent.")
        sys.exit()
    return SHARED / name


def scorer() -> ModuleType:
    sys.path.insert(0, str(shared("tools")))
    return importlib.import_module("score")


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


class Run(NamedTuple):
    """`gigabytes` is the peak of the process and its workers together."""

    seconds: float
    gigabytes: float
    output: str


@contextmanager
def watching_memory(process: psutil.Process) -> Iterator[Callable[[], int]]:
    """Gives a function for the most bytes that the process and its workers have held so far."""
    peak, done = 0, threading.Event()

    def watch() -> None:
        nonlocal peak
        while not done.wait(0.05):
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield lambda: peak
    finally:
        done.set()


def run(*command: object, **environment: str) -> Run:
    """Time a whole process, which must succeed. Its output may be gigabytes; the end is kept."""
    start = time.perf_counter()
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        process = psutil.Popen(
            list(map(str, command)), env=os.environ | environment, stdout=output, stderr=errors
        )
        with watching_memory(process) as peak:
            if process.wait():
                raise RuntimeError(_end_of(errors))
        return Run(time.perf_counter() - start, peak() / 1e9, _end_of(output))


def _end_of(file: IO[bytes]) -> str:
    file.seek(max(0, file.seek(0, os.SEEK_END) - 100_000))
    return file.read().decode(errors="replace")
