"""Libraries that some computers lack. Only what needs one is unavailable, and says why."""

import subprocess
import sys
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock

from mosta_core.errors import MostaError
from mosta_core.runtime import progress

NEEDED_BY = {
    "gensim": "The paper method and LDA topics need gensim",
    "pecanpy": "The paper method needs PecanPy",
    "torch": "The paper method and the transformer baseline need PyTorch",
}
# run.py leaves PyTorch's pin here if it would bring gigabytes of CUDA, or is seldom needed.
DEFERRED = Path(sys.prefix) / "deferred.txt"


class MissingLibrary(MostaError):
    pass


def why_missing(name: str) -> str:
    """ "" if the library is installed, or will be on first use. It is not imported."""
    if find_spec(name) or (name == "torch" and DEFERRED.exists()):
        return ""
    if name != "torch" and sys.version_info >= (3, 14):
        return (
            f"{NEEDED_BY[name]}, which is not available for Python 3.{sys.version_info.minor}."
            " Install Python 3.13 as well, delete MOSTA's .venv folder, and start MOSTA again."
        )
    return (
        f"{NEEDED_BY[name]}, which is not installed. To try again, run:"
        f" {sys.executable} -m pip install -r requirements-paper.txt"
    )


def require(name: str) -> None:
    """Call this before importing the library."""
    if why := why_missing(name):
        raise MissingLibrary(why)
    if not find_spec(name):
        _install_deferred()


def _install_deferred() -> None:
    progress.report("Installing PyTorch, once: a download of up to 3 GB")
    with FileLock(DEFERRED.with_suffix(".lock")):
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "-r", str(DEFERRED)]
        result = subprocess.run(pip, capture_output=True, text=True, errors="replace")
    if result.returncode:
        cause = result.stderr.strip().rpartition("\n")[2]
        raise MissingLibrary(f"{NEEDED_BY['torch']}, which could not be installed: {cause}")
    invalidate_caches()
