"""Set MOSTA up in .venv, then start it.

python3 run.py         the dashboard
python3 run.py test    the tests; further arguments go to pytest
python3 run.py ...     any other arguments go to `mosta`
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "installed.txt"


def install() -> None:
    wanted = b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    if INSTALLED.exists() and INSTALLED.read_bytes() == wanted:
        return
    print("Installing MOSTA in .venv. This takes a few minutes, once.", file=sys.stderr)
    venv.create(VENV, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "-r", "requirements.txt", "-e", "."]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip's message is above.")
    INSTALLED.write_bytes(wanted)


def main(arguments: list) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("MOSTA needs Python 3.11 or newer.")
    install()
    if arguments[:1] == ["test"]:
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=ROOT)
    command = [str(PYTHON), "-P", "-m", "mosta_core", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
