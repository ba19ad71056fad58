"""Kill a fit, an add and an edit at 20 random moments each, and fill the disk under them.

usage: python -m benchmarks.crashes [SMALL_DISK]

SMALL_DISK is an empty folder on a file system of a few megabytes, which will be filled.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from mosta_core import MostaError
from tests import crashing

KILLS = 20


def fill(disk: Path) -> None:
    folder, ballast = disk / "analysis", disk / "ballast"
    crashing.prepare(folder)
    for name, action in crashing.ACTIONS.items():
        refused = 0
        for room in range(0, 200_000, 10_000):
            before = crashing.survivors(folder)
            with suppress(OSError), ballast.open("wb", buffering=0) as file:
                for _ in range(5000):
                    file.write(bytes(4096))
            with ballast.open("r+b") as file:
                file.truncate(max(0, ballast.stat().st_size - room))
            try:
                action(folder, f"{name}-{room}")
            except MostaError:
                refused += 1
                assert crashing.survivors(folder) == before
            assert crashing.survivors(folder)[1] >= before[1]
        print(f"{name} on a full disk: {refused} of 20 refused with a message, nothing lost")


def main() -> None:
    for action in crashing.ACTIONS:
        with tempfile.TemporaryDirectory() as folder:
            crashing.prepare(Path(folder))
            for seed in range(KILLS):
                crashing.kill_and_check(action, Path(folder), seed)
        print(f"{action}: whole after each of {KILLS} kills", flush=True)
    if sys.argv[1:]:
        fill(Path(sys.argv[1]))


if __name__ == "__main__":
    main()
