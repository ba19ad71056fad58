"""Are the reasons for a membership faithful? See `tests.explore.removal`."""

import mosta_core
from benchmarks.common import shared
from tests.explore.removal import losses

MEMBERSHIPS = 100


def main():
    corpus = mosta_core.read(shared("data/cjeu/intact-2017-2018.zip"))
    for method in ("multiscale", "paper"):
        lost = losses(mosta_core.analyse(corpus, method), MEMBERSHIPS)
        lost["more"] = lost["reasons"] > lost["others"]
        lost["less"] = lost["reasons"] < lost["others"]
        kinds = lost.groupby("kind")
        print(method, kinds.mean().assign(memberships=kinds.size()).round(4), sep="\n")


if __name__ == "__main__":
    main()
