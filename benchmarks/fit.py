"""`mosta fit` on the 3,975 judgments, as a whole process, against its two baselines.

usage: python -m benchmarks.fit [PYTHON_WITH_BERTOPIC]
"""

import statistics
import sys
import tempfile

from benchmarks.common import MOSTA, run, shared


def main() -> None:
    table = shared("data/cjeu/judgments-2007-2018.parquet")

    def fit(*options: str, repeats: int = 1, **environment: str) -> float:
        with tempfile.TemporaryDirectory() as out:
            command = (*MOSTA, "fit", table, "--out", out, *options)
            runs = [run(*command, **environment) for _ in range(repeats)]
        seconds = statistics.median(each.seconds for each in runs)
        cold = "with numba's cache empty" if environment else ""
        peak = max(each.gigabytes for each in runs)
        print("mosta fit", *options, cold, f": {seconds:.1f} s, {peak:.2f} GB", flush=True)
        return seconds

    def baseline(python: str, script: str, ours: float) -> None:
        # Its own stopwatch leaves out its imports and its scoring; its process includes them.
        result = run(python, "-B", shared(f"tools/{script}"), table)
        seconds = min(result.seconds, float(result.output.split()[-1]))
        print(result.output, end="")
        print(f"{script}: {seconds:.1f} s; ours takes {ours / seconds:.3f} of that", flush=True)

    guided, paper = fit(repeats=3), fit("--method=paper", "--lambda=0.1")
    for options in ((), ("--method=paper",)):
        with tempfile.TemporaryDirectory() as empty:
            fit(*options, NUMBA_CACHE_DIR=empty)
    baseline(sys.executable, "plain_mosta.py", paper)
    if sys.argv[1:]:
        baseline(sys.argv[1], "bertopic_peer.py", guided)


if __name__ == "__main__":
    main()
