"""The real corpora, the outside scorer and baselines, and stopwatches."""

import importlib
import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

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


def run(*command: object, **environment: str) -> Run:
    """Time a whole process, which must succeed."""
    start, peak = time.perf_counter(), 0
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with psutil.Popen(list(map(str, command)), env=os.environ | environment, **pipes) as process:
        while True:
            try:
                output, errors = process.communicate(timeout=0.1)
                break
            except subprocess.TimeoutExpired:
                with suppress(psutil.Error):
                    family = [process, *process.children(recursive=True)]
                    peak = max(peak, sum(each.memory_info().rss for each in family))
        if process.returncode:
            raise RuntimeError(errors)
    return Run(time.perf_counter() - start, peak / 1e9, output)
