"""Set MOSTA up in .venv, then start it.

python3 run.py         the dashboard
python3 run.py test    the tests; further arguments go to pytest
python3 run.py ...     any other arguments go to `mosta`

MOSTA_PYTHON names the Python that a new .venv is made with.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# mosta_core/runtime/optional.py installs what this file lists when it is first needed.
DEFERRED = VENV / "deferred.txt"
# The Pythons for which every library has a wheel. On a newer one gensim is missing.
WHOLE = ("3.13", "3.12", "3.11")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def works(*command: str) -> bool:
    return bool(shutil.which(command[0])) and not subprocess.call(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )


def choose_python() -> list[str]:
    """This Python, unless another that is installed can run more of MOSTA."""
    if named := os.environ.get("MOSTA_PYTHON"):
        return [named]
    if f"{sys.version_info[0]}.{sys.version_info[1]}" not in WHOLE:
        for version in WHOLE:
            command = ["py", f"-{version}"] if os.name == "nt" else [f"python{version}"]
            if works(*command, "-c", "import ensurepip"):
                return command
    return [sys.executable]


def make_venv() -> None:
    python = choose_python()
    if not works(*python, "-c", "import sys; sys.exit(sys.version_info < (3, 11))"):
        sys.exit(f"MOSTA needs Python 3.11 or newer, which {' '.join(python)} is not.")
    say(f"Installing MOSTA in .venv with {' '.join(python)}. This takes a few minutes, once.")
    if subprocess.call([*python, "-m", "venv", "--clear", str(VENV)], stdout=sys.stderr):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("The installation failed; Python's message is above.")


def pip(*arguments: str) -> bool:
    """Show what is being fetched, and keep pip's other lines for when it fails."""
    command = [str(PYTHON), "-u", "-m", "pip", "install", "--no-warn-conflicts", *arguments]
    with (VENV / "pip.log").open("w", encoding="utf-8") as log:
        process = subprocess.Popen(
            command, cwd=ROOT, stdout=subprocess.PIPE, stderr=log, text=True, errors="replace"
        )
        for line in process.stdout or ():
            if line.startswith("Collecting "):
                say(f"  fetching {line.split()[1]}")
            elif line.startswith("Installing collected"):
                say("  unpacking")
    return not process.wait()


def must_pip(*arguments: str) -> None:
    if not pip(*arguments):
        say((VENV / "pip.log").read_text(encoding="utf-8", errors="replace"))
        sys.exit("The installation failed; pip's message is above.")


def install_core() -> None:
    must_pip("-r", "requirements.txt")
    must_pip("--no-deps", "-e", ".")
    # pip compiles the libraries, but not a project that it installs in place.
    works(str(PYTHON), "-m", "compileall", str(ROOT / "mosta_core"), str(ROOT / "pages"))


def install_paper() -> None:
    """A library that cannot be had here is left out: what needs it says so when it is used."""
    lines = (ROOT / "requirements-paper.txt").read_text(encoding="utf-8").splitlines()
    pins = {line.partition("==")[0]: line for line in lines if line[:1].isalpha()}
    wheels = ("--only-binary=:all:", "-c", "requirements.txt")
    DEFERRED.unlink(missing_ok=True)
    if not pip(*wheels, pins["gensim"], pins["pecanpy"]):
        say("  gensim cannot be had here, so the paper method and LDA topics are unavailable.")
        DEFERRED.write_text(pins["torch"], encoding="utf-8")
    elif sys.platform != "linux":
        if not pip(*wheels, pins["torch"]):
            say("  PyTorch cannot be had here, so the paper method is unavailable.")
    elif not pip(*wheels, f"{pins['torch']}+cpu"):
        # The usual build for Linux does not start without gigabytes of CUDA.
        DEFERRED.write_text(pins["torch"], encoding="utf-8")
        say("  PyTorch will be installed when the paper method is first used.")


def install_tests() -> None:
    needs_torch = DEFERRED.exists() and works(str(PYTHON), "-c", "import gensim")
    deferred = ("-r", str(DEFERRED)) if needs_torch else ()
    must_pip("-c", "requirements.txt", "-r", "requirements-test.txt", *deferred)


def once(what: str, install: Callable[[], None], *lists: str) -> None:
    """Install again only when one of the lists has changed."""
    wanted, done = b"".join((ROOT / name).read_bytes() for name in lists), VENV / f"{lists[0]}.done"
    if not done.exists() or done.read_bytes() != wanted:
        say(f"Installing {what}…")
        install()
        done.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    # A .venv whose making was interrupted has no pip.
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        make_venv()
    once("the libraries", install_core, "requirements.txt", "pyproject.toml")
    once("the paper method's libraries", install_paper, "requirements-paper.txt")
    if arguments[:1] == ["test"]:
        once("the test tools", install_tests, "requirements-test.txt")
        pytest = [str(PYTHON), "-m", "pytest", "-n", "logical", "--maxprocesses=4"]
        # The slow browser tests stand together, and each core has a process already.
        pytest.append("--dist=worksteal")
        one_thread = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
        return subprocess.call([*pytest, *arguments[1:]], cwd=ROOT, env=one_thread)
    command = [str(PYTHON), "-P", "-m", "mosta_core", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
